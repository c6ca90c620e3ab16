- id: force-your-way
  title: Force Your Way
  origin: core
  text: >-
    When you go after something by brute force against an enemy who resists, roll 2d6 with no stat
    added. On 7+ pick as many options as your STR (at least one), and on 10+ one more. The options:
    deal your damage, create an advantage, get what you were after, or avoid their resistance. On 6
    or less the enemy makes a move against you.
  see: [force-options, picks, force-miss]

- id: force-no-stat
  title: Force Your Way adds no stat
  origin: core
  text: >-
    Force Your Way is a flat 2d6 with no stat added. STR does not change the roll: it sets how many
    options you pick on a hit.
  see: [picks]

- id: force-options
  title: Force Your Way's options
  origin: core
  text: >-
    Force Your Way has four options: deal your damage; create an advantage that you describe, with
    +1 forward to act on it; get what you were after; or avoid the enemy's resistance and take no
    damage.
  see: [picks, picks-distinct]

- id: force-advantage
  title: Creating an advantage
  origin: core
  text: >-
    With this Force Your Way option you create an advantage, which you, the player, describe. You
    take +1 forward to act on it.
  see: [control]

- id: force-no-enemy
  title: Brute force with no enemy
  origin: core
  text: >-
    Force Your Way needs an enemy who resists. Brute force with no enemy, such as on a door, is Defy
    Danger with STR.
  see: [defy-danger]

- id: force-miss
  title: A miss on Force Your Way
  origin: core
  text: >-
    On 6 or less on Force Your Way you pick nothing, and the enemy makes a move against you. You may
    try to avoid it; if not, you bear the consequences.
  see: [avoid-move]

- id: picks
  title: How many picks
  origin: house
  text: >-
    On a 7-9, Force Your Way gives as many picks as your STR modifier, and at least 1. A 10+ gives
    one more, up to 4 in all. So STR 0 or less gets 1 pick, or 2 on a 10+.
  note: >-
    To the letter, the draft gives STR 0 no pick and STR -1 one; the house rule wins.
  see: [force-options]

- id: picks-distinct
  title: Picks are distinct
  origin: house
  text: >-
    Each Force Your Way option can be picked only once. What you do not pick does not happen: you
    deal no damage unless you pick it, and unless you pick avoiding their resistance, the enemy
    deals its damage to you.
  see: [force-options]

- id: avoid-move
  title: Avoiding the enemy's move
  origin: house
  text: >-
    After a miss, avoiding the enemy's move is Defy Danger. On 10+ you avoid it, on 7-9 you take
    half, and on 6 or less you take it all.
  see: [force-miss]

- id: martial-bonus
  title: "Switch: martial bonus"
  origin: core
  text: >-
    The martial_bonus switch gives fighters, paladins and the like +1 or +2 ongoing to Force Your
    Way. It is off (0) by default.
  note: >-
    The draft floats this idea without adopting it.

- id: damage-on-strong-hit-only
  title: "Switch: damage on a strong hit only"
  origin: core
  text: >-
    With the damage_on_strong_hit_only switch, Force Your Way offers dealing your damage only on a
    10+. It is off by default, so you may pick damage on a 7-9 too.
  note: >-
    The draft floats this idea without adopting it.

- id: assault
  title: Assault
  origin: core
  text: >-
    When you attack an enemy while you control the situation, roll+STR. On 10+ you deal your damage.
    On 7-9 the enemy strikes back, and you choose: pull back and defend, which hands them control,
    or press on, dealing your damage and taking their attack.
  see: [assault-miss, control]

- id: assault-or-force
  title: Assault or Force Your Way
  origin: core
  text: >-
    Attacking in melee is Assault (roll+STR) only while you control the situation. Without control,
    it is Force Your Way (2d6 with no stat).
  see: [control, move-choice]

- id: assault-miss
  title: A miss on Assault
  origin: house
  text: >-
    On 6 or less on Assault, the enemy deals its damage to you and takes control.
  see: [assault]

- id: pull-back
  title: Pulling back
  origin: house
  text: >-
    If you pull back on an Assault 7-9, neither side deals damage, and the enemy gains control.
  see: [assault]

- id: press-on
  title: Pressing on
  origin: core
  text: >-
    If you press on after an Assault 7-9, you deal your damage and also take the enemy's attack.
  see: [assault]

- id: control
  title: Control
  origin: house
  text: >-
    Control is tracked for each enemy separately. You gain it by surprise, by position, or by
    creating an advantage with Force Your Way. You lose it by pulling back, by a miss, or by losing
    your footing. In an even fight nobody has it.
  see: [assault-or-force]

- id: move-choice
  title: Who chooses the melee move
  origin: house
  text: >-
    The engine chooses between Assault and Force Your Way, from who has control. Neither the player
    nor the model does.
  see: [control]

- id: hack-and-slash
  title: Hack and Slash is replaced
  origin: parent
  text: >-
    There is no Hack and Slash in this game. It is replaced by Assault, when you control the
    situation, and Force Your Way, when you do not.
  see: [assault-or-force]
