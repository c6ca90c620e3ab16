- id: respawn
  title: Respawn
  origin: core
  text: >-
    Death is not the end. After a wait of 3 rounds you respawn in the area where you died, at 50%
    health and with -25% to base attack and defense, which shrinks by 5 each round. It costs 10 CP
    at tier 1, and your level in CP at tiers 2 and 3.
  see: [respawn-cost, respawn-wait, respawn-penalty]
  asks:
    - is death permanent
    - how does coming back work
    - how does respawning work
    - what happens at 0 HP
    - what are the consequences of dying
    - do I make a new character when I am killed
    - can I come back to life
    - do i need a new character if im killed
    - i just got killed, what now
    - how does dying work

- id: respawn-cost
  title: The cost of respawning
  origin: core
  text: >-
    Respawning costs a flat 10 CP at tier 1 (levels 1-9). At tiers 2 and 3 it costs CP equal to your
    level.
  note: >-
    The draft says CP, though the browser game charges AP; the respawn_currency switch chooses.
  see: [respawn-currency]
  asks:
    - how much does it cost to respawn
    - what do I pay when I die
    - do I lose CP for dying
    - is respawning free
    - does the respawn price go up with level
    - what do i pay for dying
    - is coming back free
    - does respawning get dearer as i level

- id: respawn-currency
  title: "Switch: respawn currency"
  origin: house
  text: >-
    The respawn_currency switch sets what a respawn is paid in: cp, the default, as the draft has
    it, or ap, as the browser game charges.
  see: [respawn-cost, respawn-debt]
  asks:
    - does respawning cost CP or AP
    - can we pay for a respawn with AP
    - what does the respawn_currency switch do
    - what optional rules or switches are there
    - do i pay for respawn in ap or cp
    - can we switch respawn to cost ap

- id: respawn-debt
  title: CP debt
  origin: house
  text: >-
    If you lack the CP for a respawn, you still return, and go into debt. You can buy nothing until
    the debt is paid.
  see: [respawn-cost]
  asks:
    - what if I cannot afford to respawn
    - what if I have no CP when I die
    - can CP go negative
    - can I buy skills while in debt
    - I do not have enough CP to respawn
    - i have no cp and i died, is that permadeath
    - can i buy skills while i owe cp
    - can my cp go negative from dying
    - i cant pay for my respawn, do i stay dead
    - i cant afford to come back, is that permadeath
    - im broke on cp and got killed, what now
    - i spent all my points and then died, do i still return
    - can i learn skills while i owe for a death

- id: respawn-wait
  title: The wait to respawn
  origin: core
  text: >-
    If you die in combat you wait 3 rounds: die in round 1, and you return on your first pass of
    round 4.
  see: [respawn-outside-combat]
  asks:
    - how long do I stay dead
    - how long until I respawn
    - how many rounds do I sit out after dying
    - when do I come back
    - what is the respawn timer
    - do I return straight away in a fight
    - on which pass do I return
    - how many rounds do i sit out when killed
    - when do i get back in the fight

- id: respawn-place
  title: Where you respawn
  origin: core
  text: >-
    You respawn in the area where you died, which keeps the party together. Only the browser game
    sends tier 1 to a random part of Valhalla, and higher tiers to their own plane.
  asks:
    - where do I come back
    - where do I respawn
    - do I go to Valhalla when I die
    - do angels and demons respawn on their home plane
    - what is the spawn point or location
    - do I come back near my party
    - where do i come back
    - do i get sent to valhalla or my home plane
    - do i have to walk back to the party after dying
    - i died far from home, where do i reappear

- id: respawn-health
  title: Health after a respawn
  origin: core
  text: >-
    You respawn at 50% of your health, not full.
  see: [respawn-penalty]
  asks:
    - how much HP do I have after a respawn
    - do I return at full health
    - do I come back with half my hit points
    - do i come back at full hp
    - how healthy am i after respawning
    - is dying a free heal
    - should i just die to refill my hp
    - am i topped up when i come back

- id: respawn-penalty
  title: The respawn penalty
  origin: core
  text: >-
    You respawn with -25% base attack and -25% base defense. The penalty shrinks by 5 each round: it
    is 25, 20, 15, 10, 5 and 0 in your first to sixth rounds alive.
  see: [respawn-penalty-ends]
  asks:
    - am I weaker after respawning
    - how long does the respawn penalty last
    - what is the penalty after respawning
    - how long does resurrection sickness last
    - am I weaker after coming back
    - how fast does the respawn debuff wear off
    - does the death penalty affect defense too
    - am i weaker after coming back
    - how long does respawn sickness last
    - how fast does the death penalty wear off

- id: respawn-penalty-ends
  title: When the penalty resets or ends
  origin: house
  text: >-
    Dying again resets the respawn penalty to 25: it does not stack. The penalty ends when the
    combat does.
  see: [respawn-penalty]
  asks:
    - what if I die twice in one fight
    - do respawn penalties stack
    - does the penalty carry over to the next fight
    - does the penalty go away when combat ends
    - i died twice, is the penalty -50
    - does the respawn penalty carry into the next fight
    - does the penalty go away when the battle is over
    - i got killed again while still weakened, does it get worse
    - does the death debuff last after the battle
    - i got killed again while weakened, does it get worse

- id: respawn-outside-combat
  title: Respawning outside combat
  origin: house
  text: >-
    Out of combat, a respawn is immediate, with no wait.
  see: [respawn-wait]
  asks:
    - what if I die out of combat
    - is there a wait to respawn when there is no fight
    - do I come back instantly after the battle is over
    - i died to a trap with no fight going on, how long do i wait
    - is respawn instant out of combat
    - i died with no enemies around, when am i back
    - a trap killed me with no fight on, how long am i gone

- id: respawn-gear
  title: Gear and AP after a respawn
  origin: house
  text: >-
    You keep all your gear when you respawn, and your AP is raised to 10 if it was lower.
  asks:
    - do I lose my items when I die
    - do I keep my weapons and armor after a respawn
    - how much AP do I have when I respawn
    - can my corpse be looted of its equipment
    - do i lose my items when i die
    - can they loot my corpse
    - does my inventory come with me after death
    - do i respawn naked
    - i got killed holding good loot, is it still mine
    - do i come back naked

- id: party-wipe
  title: When the whole party is dead
  origin: house
  text: >-
    If the whole party is dead, the rounds keep ticking, and each of you respawns when the wait is
    over.
  see: [respawn-wait]
  asks:
    - what if everyone dies
    - is a total party kill game over
    - do rounds still pass when we are all dead
    - what happens on a wipe
    - everyone died, is it game over
    - what if we all go down at once
    - all of us are dead in the same fight, is that the end
    - we all died, is it game over
