# A voice has these phrases, except where it gives its own. ` | ` separates the choices.
#
# {A} and {T} are the actor and the target as subjects, {a} and {t} as objects, and {r} and {s} as
# possessives. <verb> agrees with the subject before it. Anyone may be "I" or "you", so a phrase
# has no pronoun. {w} is " with a spear", {d} " for 5 damage" and {h} " for 5 hit points", or
# nothing where the log does not say. {x} is "the spear" and {y} "a spear".
# In a stretch of blows, {f} is " from Juno and Pike".
#
# remarks.py and arcs.py say when each of their keys is true, and what {n} and {m} count. {p} is
# {n}, or "all" if it equals {m}. An arc_ is `title // setup // payoff`, and an honour_ is the same fact
# as a closing aside. A phrase may joke and judge, but it adds no event, bystander or place.
#
# A wry_ fall is one that no remark follows.
#
# A small model's sentence is begun with an open_ phrase, which must itself say who did what.
task: >-
  Tell the one blow that you are given, in one short sentence in the present tense: where on the
  body it lands, and what it does there. Use plain, concrete words. No similes, no feelings, no
  speech, no scenery and no other people. Add no weapon. Nobody falls.
phrases:
  hit: "{A} <hit> {t}{w}{d} | {A} <strike> {t}{w}{d} | {A} <land> a hit on {t}{w}{d}"
  hit_edge: "{A} <cut> into {t}{w}{d} | {A} <slash> {t}{w}{d} | {A} <hack> at {t}{w}{d}"
  hit_point: "{A} <stab> {t}{w}{d} | {A} <stick> {t}{w}{d}"
  hit_blunt: "{A} <batter> {t}{w}{d} | {A} <smash> {t}{w}{d} | {A} <clout> {t}{w}{d}"
  hit_shot: "{A} <shoot> {t}{w}{d} | {A} <put> a shot into {t}{w}{d}"
  critical: "{A} <land> a critical hit on {t}{w}{d} | {A} critically <hit> {t}{w}{d}"
  miss: "{A} <miss> {t}{w} | {A} <attack> {t}{w} and <miss>"
  miss_edge: "{A} <swing> at {t}{w} and <miss> | {A} <slash> at {t}{w} but <cut> only air"
  miss_blunt: "{A} <swing> at {t}{w} and <miss>"
  miss_point: "{A} <jab> at {t}{w} and <miss>"
  miss_shot: "{A} <shoot> at {t}{w} and <miss> | {A} <aim> at {t}{w} but <shoot> wide"
  fumble: "{A} <attack> {t}{w} and <fumble> | {A} <fumble> an attack on {t}{w}"
  attack: "{A} <attack> {t}{w} | {A} <go> for {t}{w}"
  blind_hit: "{A} <attack>{w} and <hit>{d} | {A} <land> an attack{w}{d}"
  blind_critical: "{A} <land> a critical hit{w}{d}"
  blind_miss: >-
    {A} <attack>{w} and <miss> | {A} <try> an attack{w}, to no effect | {A} <miss>{w}
    | {A} <fail> to land an attack{w}
  blind_fumble: "{A} <attack>{w} and <fumble>"
  blind_attack: "{A} <attack>{w} | {A} <make> an attack{w} | {A} <go> on the attack{w}"
  deals: "{A} <deal> {n} damage to {t}{w} | {A} <hurt> {t}{w} for {n} damage"
  damage: "{T} <take> {n} damage | {T} <suffer> {n} damage"
  heal: "{A} <heal> {t}{h} | {A} <patch> {t} up{h}"
  recover: "{T} <recover> {p} | {T} <regain> {p}"
  down: "{T} <go> down | {T} <fall>"
  dead: "{T} <die> | {T} <be> killed"
  up: "{T} <get> back up"
  respawn: "{T} <respawn>"
  opening: The fight begins.
  sides: "{A} <face> {t}."
  turn: Here the fight turns.
  then: ", and | , then"
  meanwhile: The fight goes on.
  standing: At the end, {A} <be> still standing.
  unfinished: The log ends with {a} still facing {t}.
  first: That is first blood.
  hardest: It is the hardest blow of the fight.
  brink: That leaves {t} on {n} HP.
  avenged: That one is for {t}.
  repaid: That makes them even.
  honour_best: "{A} <deal> the most damage, {n} in all."
  honour_in_vain: "{A} dealt the most damage, {n} in all."
  open_hit: >-
    {A} <catch> {t} square in the | {A} <find> a gap and <hit> {t} in the
    | {A} <time> it right and <catch> {t} across the | {A} <land> one on {s}
    | {A} <wait> for an opening and <get> {t} in the | {A} <put> everything into a blow to {s}
  open_edge: >-
    {A} <bring> {x} down on {s} | {A} <step> in and <rake> {x} across {s}
    | {A} <swing> {x} low and <open> a cut along {s} | {A} <feint>, then <hack> {x} into {s}
  open_point: >-
    {A} <drive> {x} into {s} | {A} <find> a home for {x} in {s}
    | {A} <lunge> and <sink> {x} into {s}
  open_blunt: >-
    {A} <slam> {x} into {s} | {A} <wind> up and <crack> {x} against {s}
    | {A} <bring> {x} round into {s} | {A} <introduce> {x} to {s}
  open_shot: >-
    {A} <level> {x} and <shoot> {t} in the | {A} <steady> {x} and <put> a shot through {s}
    | {A} <snap> {x} up and <hit> {t} in the
  open_other: "{A} <catch> {t} with {y} to the | {A} <land> {y} on {s}"
  open_spell: >-
    {A} <send> {y} into {s} | {A} <hurl> {y} that strikes {t} in the
    | {A} <loose> {y}, and it bursts against {s}
