# For games on the infinite_city engine, beside common.yaml.

synonyms:
  - asked: [objective]
    options:
      take_out: [kill, finish off]
      capture: [alive, capture, subdue, knock out, unconscious, arrest, non-lethal, not kill, not to kill,
        wound, cripple, kneecap, in the knee, in the leg, in the foot, in the arm, in the shoulder]
      drive_off: [drive off, drive away, drive back, chase off, scatter, rout]
      get_past: [past, break through, way through, way out, escape]
      protect: [protect, defend, rescue, hold the line, hold off, buy time]
      disarm: [disarm, knock gun, knock weapon, knock from hand, knock out of hand]
      wear_down: [wear down, wound, weaken]
  - asked: [weapon]
    options:
      fists: [fist, punch, kick, headbutt, bare hands, knee]
      stunner: [stun gun, taser, stun baton, shock baton]
      pistol: [handgun, revolver, gun, sidearm, shoot, fire]
      knife: [dagger, blade, stab]
      sword: [sabre, saber, katana, machete, blade, slash]
      club: [bat, pipe, crowbar, wrench, baton, hammer]
      hex: [spell, hex, magic missile, cast, zap]
      rifle: [rifle, machine gun, carbine, shotgun, gun, shoot, fire]
      monoblade: [enchanted sword, plasma blade, blade, slash]
      stormcall: [major spell, lightning, fireball, spell, cast]
      explosives: [grenade, bomb, dynamite, rocket, charges]
      cannon: [artillery, tank, war magic]
  - asked: [hold]
    options:
      self: [less damage, myself, less harm, dodge]
      bystanders: [collateral, crowd]
      team: [team, allies, ally, crew]
      payback: [revenge, grudge, payback]
      feared: [fear, reputation, word spreads]

setting:
  villains: [reality broker, psychic landlord, gate baron, retired god]
  guards: [four-armed bouncer, clockwork constable, tram marshal]
  friends: [noodle cook, dream courier, cab driver]
  insiders: [junior oracle, night porter, alien clerk]
  tokens: [brass tram token, humming key, bottled echo]
  routes:
    - [last tram stop, upside-down arcade, pipe gardens, glass penthouse]
    - [night market, embassy of a drowned world, service tunnels, clock tower]
    - [canal steps, casino of lost hours, boiler cathedral, roof of the world]
  templates: {ordinary: bystander, muscle: mook, leader: tough, beast: tough}
  rewards: {xp: 1}
