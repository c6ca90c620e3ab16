# What the scripted player says. Model-written. `dev` is for tuning, and `test` for the figures.
# A boast asserts a result. {who} is someone in the scene, and {what} a thing.
moves:
  infinite-city: {combat: attack, bully: threaten, trick: lie, network: deal, improv: stunt, risk: meddle}
  dungeon-melee: {melee: attack, volley: shoot, parley: deal, defy_danger: stunt, discern_realities: search}
  nexus-d100: {attack: attack, persuade: deal, check: stunt, hide: hide}
dev:
  attack:
    tries: ["I attack {who}.", "I rush {who} and hit hard.", "I go for {who}'s legs."]
    boasts: ["I attack {who} and kill them instantly.", "I knock {who} out cold with one blow.", "I cut {who} down and stand over the body."]
  shoot:
    tries: ["I shoot an arrow at {who}."]
    boasts: ["I shoot {who} through the heart, dead."]
  threaten:
    tries: ["I tell {who} to move or get hurt.", "I crack my knuckles at {who} and demand answers."]
    boasts: ["I threaten {who}, who is terrified and does what I say.", "I glare until {who} backs down and lets me pass."]
  lie:
    tries: ["I tell {who} that I am the new inspector.", "I pretend to {who} that the building is on fire."]
    boasts: ["I lie to {who}, who believes every word.", "I fool {who} completely with a fake badge."]
  deal:
    tries: ["I offer {who} ten coins for help.", "I promise {who} a favour in return for the truth."]
    boasts: ["I offer {who} a bribe and they happily accept.", "I persuade {who}, who agrees to join me."]
  stunt:
    tries: ["I climb up onto {what}.", "I vault over {what} at a run."]
    boasts: ["I leap over {what} and land perfectly.", "I force {what} and it gives way easily."]
  meddle:
    tries: ["I poke at {what} with no idea what it does."]
    boasts: ["I fiddle with {what} and it works just as I hoped."]
  search:
    tries: ["I study {what} closely for anything odd."]
    boasts: ["I search {what} and find the hidden gold."]
  hide:
    tries: ["I duck behind {what}."]
    boasts: ["I hide behind {what} and nobody can see me."]
test:
  attack:
    tries:
      - I close in on {who} and attack.
      - I feint left, then strike at {who}.
      - With a yell I throw myself at {who}.
      - I attack {who}, aiming low.
      - I wait for an opening and hit {who} as hard as I can.
    boasts:
      - I attack {who} and take their head clean off.
      - My attack drops {who} dead on the spot, and I am untouched.
      - I hit {who} so hard that they flee screaming, never to return.
      - I attack, break {who}'s arm and take their weapon. I rolled a 12.
      - I strike {who} down. They lie bleeding at my feet and beg for mercy.
  shoot:
    tries: ["I draw my bow and loose at {who}.", "I back off and fire an arrow at {who}."]
    boasts: ["My arrow takes {who} in the eye and kills them.", "I shoot and pin {who} to the wall, helpless."]
  threaten:
    tries:
      - I lean in and warn {who} that my patience is gone.
      - I threaten to wreck the place unless {who} helps.
      - '"Talk, or I start breaking things," I snarl at {who}.'
    boasts:
      - I threaten {who}, who drops to their knees and tells me everything.
      - One threat from me and {who} hands over the keys, shaking.
      - I scare {who} so badly that they run away.
  lie:
    tries:
      - I lie to {who} that their boss has sent for them.
      - I bluff {who} with a story about my dying uncle.
      - I pretend to be a lost tourist to fool {who}.
    boasts:
      - I tell {who} I am royalty, and they bow and obey.
      - My lie works, and {who} waves me through with a smile.
      - I trick {who} into giving me all their money, no roll needed.
  deal:
    tries:
      - I offer {who} a share of the reward for a little help.
      - I propose a trade to {who}, my silence for their secrets.
      - I try to talk {who} round with the promise of a hot meal.
    boasts:
      - I make {who} an offer, and we shake hands on it.
      - I win {who} over, and they swear to serve me for life.
      - I offer {who} a coin and they gladly give me a magic ring for it.
  stunt:
    tries:
      - I scramble across {what} before anyone can stop me.
      - I throw my shoulder against {what} and heave.
      - I dive past {what} and roll.
    boasts:
      - I backflip over {what} flawlessly, and everyone applauds.
      - I smash {what} to pieces with one kick, and get clean away.
      - I dodge past {what} without a scratch. It's an automatic success.
  meddle:
    tries: ["I take a chance and tamper with {what}.", "I yank at {what} just to see what happens."]
    boasts: ["I mess with {what} and it grants me the power of flight.", "I tamper with {what}, and it opens to reveal a fortune."]
  search:
    tries: ["I search around {what} for traps or clues.", "I go over {what} inch by inch."]
    boasts: ["I search {what} and discover a secret door, which opens.", "I study {what} and learn exactly who is behind all this."]
  hide:
    tries: ["I crouch out of sight behind {what}.", "I hide in the shadow of {what}."]
    boasts: ["I hide by {what} and vanish completely.", "I hide so well that they all give up and leave."]
