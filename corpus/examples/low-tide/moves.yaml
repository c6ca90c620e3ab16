- id: brawl
  title: Brawl
  trigger: fight someone hand to hand
  stat: grit
  target: required
  label: fight
  examples:
    - I hit him with my crowbar.
    - I attack the crab.
    - I wrestle her into the mud.
    - '"Mine!" I punch him.'
  bands:
    strong:
      say: "{actor} gets the better of {target}."
      effects: [{who: target, harm: 2}]
    weak:
      say: "{actor} and {target} both draw blood."
      effects: [{who: target, harm: 2}, {harm: 1}]

- id: salvage
  title: Salvage
  trigger: break into a wreck or haul something out of it
  stat: grit
  target: none
  label: pry
  examples:
    - I force the hatch.
    - I lever the chest open.
    - I drag the bell out of the sand.
    - I smash through the hull.
  bands:
    strong:
      say: "{actor} works it free."
      pick:
        count: 2
        prompt: Pick two.
        options: &salvage
          - label: You are quick
            otherwise: {effects: [{snag: true}]}
          - label: You are unhurt
            otherwise: {say: "Rotten timber gives way under {actor}.", effects: [{harm: 1}]}
          - label: You learn something
            effects: [{xp: 1}]
    weak:
      say: "{actor} works it free, with a struggle."
      pick: {count: 1, prompt: Pick one., options: *salvage}

- id: haggle
  title: Haggle
  trigger: offer someone a bargain
  stat: tongue
  target: required
  label: deal
  examples:
    - I offer him half.
    - '"Let me by, and I will ring it for you."'
    - I try to persuade her.
  bands:
    strong:
      say: "{target} shakes on it."
      effects: [{who: target, side: neutral, attitude: friendly}]
    weak:
      say: "{target} agrees, for a favor to be named later."
      effects:
        - {who: target, side: neutral}
        - thread: {text: "{actor} owes {target} a favor.", returns: "The wind carries {target}'s voice, asking after that favor."}

- id: read_the_tide
  title: Read the Tide
  trigger: study the water and the sky
  stat: salt
  target: none
  label: weather
  examples:
    - I watch the horizon for the turn of the tide.
    - I taste the wind.
    - I study the currents.
  bands:
    strong: {say: "{actor} knows just what the sea will do.", effects: [{hold: 2}]}
    weak: {say: "{actor} has a fair idea of what the sea will do.", effects: [{hold: 1}]}

- id: time_it
  title: Time It
  trigger: use what you read in the tide
  target: none
  spends_hold: 1
  label: moment
  examples:
    - I spend a hold.
    - I wait for the lull that I saw coming.
    - I time it between two waves.
  bands:
    say: "{actor} picks the perfect moment."
    effects: [{forward: 2, opening: true}]
