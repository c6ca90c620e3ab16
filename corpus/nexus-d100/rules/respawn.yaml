- id: respawn
  title: Respawn
  origin: core
  text: >-
    Death is not the end. After a wait of 3 rounds you respawn in the area where you died, at 50%
    health and with -25% to base attack and defense, which shrinks by 5 each round. It costs 10 CP
    at tier 1, and your level in CP at tiers 2 and 3.
  see: [respawn-cost, respawn-wait, respawn-penalty]

- id: respawn-cost
  title: The cost of respawning
  origin: core
  text: >-
    Respawning costs a flat 10 CP at tier 1 (levels 1-9). At tiers 2 and 3 it costs CP equal to your
    level.
  note: >-
    The draft says CP, though the browser game charges AP; the respawn_currency switch chooses.
  see: [respawn-currency]

- id: respawn-currency
  title: "Switch: respawn currency"
  origin: house
  text: >-
    The respawn_currency switch sets what a respawn is paid in: cp, the default, as the draft has
    it, or ap, as the browser game charges.
  see: [respawn-cost, respawn-debt]

- id: respawn-debt
  title: CP debt
  origin: house
  text: >-
    If you lack the CP for a respawn, you still return, and go into debt. You can buy nothing until
    the debt is paid.
  see: [respawn-cost]

- id: respawn-wait
  title: The wait to respawn
  origin: core
  text: >-
    If you die in combat you wait 3 rounds: die in round 1, and you return on your first pass of
    round 4.
  see: [respawn-outside-combat]

- id: respawn-place
  title: Where you respawn
  origin: core
  text: >-
    You respawn in the area where you died, which keeps the party together. Only the browser game
    sends tier 1 to a random part of Valhalla, and higher tiers to their own plane.

- id: respawn-health
  title: Health after a respawn
  origin: core
  text: >-
    You respawn at 50% of your health, not full.
  see: [respawn-penalty]

- id: respawn-penalty
  title: The respawn penalty
  origin: core
  text: >-
    You respawn with -25% base attack and -25% base defense. The penalty shrinks by 5 each round: it
    is 25, 20, 15, 10, 5 and 0 in your first to sixth rounds alive.
  see: [respawn-penalty-ends]

- id: respawn-penalty-ends
  title: When the penalty resets or ends
  origin: house
  text: >-
    Dying again resets the respawn penalty to 25: it does not stack. The penalty ends when the
    combat does.
  see: [respawn-penalty]

- id: respawn-outside-combat
  title: Respawning outside combat
  origin: house
  text: >-
    Out of combat, a respawn is immediate, with no wait.
  see: [respawn-wait]

- id: respawn-gear
  title: Gear and AP after a respawn
  origin: house
  text: >-
    You keep all your gear when you respawn, and your AP is raised to 10 if it was lower.

- id: party-wipe
  title: When the whole party is dead
  origin: house
  text: >-
    If the whole party is dead, the rounds keep ticking, and each of you respawns when the wait is
    over.
  see: [respawn-wait]
