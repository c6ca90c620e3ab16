- id: harm
  title: The harm track
  origin: parent
  text: >-
    Harm has 6 boxes. Harm of 1-2 heals with time, 3 is stable, 4-5 gets worse until it is treated,
    and at 6 you are dying.
  see: [healing, dying]

- id: armor
  title: Armor
  origin: parent
  text: >-
    Armor is rated 0, 1 or 2, so 2 is the most that you can have. It comes off the damage that you
    take.
  see: [damage-taken]

- id: healing
  title: Healing harm
  origin: house
  text: >-
    Harm of 1-2 heals by itself, 1 a night. Deeper harm needs treatment, which stabilises you, and
    then you heal 1 a day. Untreated, 3 harm stays as it is, and 4-5 harm worsens by 1 a day.
  see: [harm]

- id: dying
  title: Dying
  origin: house
  text: >-
    At 6 harm you are dying, and the player chooses: die, or return at 3 harm with a permanent -1 to
    one stat. A character can return only once.
  see: [harm]
