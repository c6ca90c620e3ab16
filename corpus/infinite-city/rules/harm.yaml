- id: harm
  title: The harm track
  origin: parent
  text: >-
    Harm has 6 boxes. Harm of 1-2 heals with time, 3 is stable, 4-5 gets worse until it is treated,
    and at 6 you are dying.
  see: [healing, dying]
  asks:
    - how many harm boxes do I have
    - what do the levels of harm mean
    - when does harm get worse
    - how does harm work
    - how many harm boxes do I have
    - how many hit points do I have
    - how much damage can I take before I die
    - what do the harm levels mean
    - how serious is 4 or 5 harm
    - explain the health track

- id: armor
  title: Armor
  origin: parent
  text: >-
    Armor is rated 0, 1 or 2, so 2 is the most that you can have. It comes off the damage that you
    take.
  see: [damage-taken]
  asks:
    - what is the max armor
    - what does armor do
    - what is the maximum armor
    - how high can armor go
    - can I have armor 3 or more
    - what armor values exist
    - what does armor do

- id: healing
  title: Healing harm
  origin: house
  text: >-
    Harm of 1-2 heals by itself, 1 a night. Deeper harm needs treatment, which stabilises you, and
    then you heal 1 a day. Untreated, 3 harm stays as it is, and 4-5 harm worsens by 1 a day.
  see: [harm]
  asks:
    - how do I heal
    - how long does recovery take
    - do I need a doctor
    - how do I heal
    - how fast does harm recover
    - does sleeping or resting heal harm
    - do I need a doctor or treatment
    - what does first aid or a medic do
    - what happens to untreated injuries
    - will my harm worsen by itself
    - does 3 harm heal on its own
    - how do I stabilise someone

- id: dying
  title: Dying
  origin: house
  text: >-
    At 6 harm you are dying, and the player chooses: die, or return at 3 harm with a permanent -1 to
    one stat. A character can return only once.
  see: [harm]
  asks:
    - what happens at 6 harm
    - can my character die
    - can I come back from death
    - what happens at 6 harm
    - how do I die
    - can I come back from death
    - is death permanent
    - what is the cost of cheating death
    - how many times can I return from dying
    - my harm track is full
    - can I survive dying a second time
