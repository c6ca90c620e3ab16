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
    - how many hit points do I have
    - how much damage can I take before I die
    - what do the harm levels mean
    - how serious is 4 or 5 harm
    - explain the health track
    - how much harm can i take
    - how many boxes do i have
    - is 3 harm serious
    - at what point am i dying
    - im at 4 harm, how bad is that
    - whats my hp in this game
    - how many hit points do i have
    - at what point are my injuries serious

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
    - whats the max armor
    - can i get armor 3
    - what does armor do for me
    - can i layer armor to go higher
    - what is the heaviest protection there is
    - my gear says armor 3, is that allowed
    - can a power suit give more than 2 armor
    - how much protection can i pile on
    - what does a vest do for me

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
    - how fast does harm recover
    - does sleeping or resting heal harm
    - do I need a doctor or treatment
    - what does first aid or a medic do
    - what happens to untreated injuries
    - will my harm worsen by itself
    - does 3 harm heal on its own
    - how do I stabilise someone
    - how do i recover
    - do light wounds go away by sleeping
    - do i need a doctor
    - what if i leave a bad wound untreated
    - how fast do i heal after the hospital
    - will 3 harm clear up on its own
    - am i bleeding out at 5 harm
    - how many days to get back to full
    - im banged up with light harm, how many nights until its gone
    - nobody can treat me, will i get worse
    - i saw a medic, how quickly do i mend
    - does 3 harm heal overnight
    - how long am i laid up
    - do i need a doctor or can i walk it off
    - will my wounds fester if nobody patches me up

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
    - how do I die
    - is death permanent
    - what is the cost of cheating death
    - how many times can I return from dying
    - my harm track is full
    - can I survive dying a second time
    - my harm track is full, am i dead
    - can i cheat death
    - whats the price of coming back
    - can i come back from the dead a second time
    - is there a death save
    - i took my sixth harm, what are my choices
    - does the stat loss from dying ever go away
    - is my character gone for good
    - i just marked my last box, is that the end of him
    - i already came back once and im down again
    - how much harm do i return with
    - can i do the comeback more than once
    - my last box is filled, is that the end
    - can i cheat death a second time
    - what does it cost me to pull through
