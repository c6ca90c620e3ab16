# A style has plain's phrases, except where it gives its own. ` | ` separates the choices.
#
# {A} and {T} are the actor and the target as subjects, and {a} and {t} as objects. <verb> agrees
# with the subject before it. {w} is " with a spear", {d} " for 5 damage", {h} " for 5 hit points"
# and {l} the target's hit points, or nothing where the log does not say.
#
# {s} is the target's possessive, {x} "the spear", {y} "a spear" and {n} an amount.
# In a stretch of blows, {f} is " from Juno and Pike", and {m} "3 times".
#
# A small model's sentence is begun with an open_ phrase, which must itself say who did what.
plain:
  task: >-
    Tell the one blow that you are given, in two short sentences in the present tense: the attack,
    then what it does. Use plain, concrete words for what can be seen and heard. No similes, no
    feelings and no speech. Add no weapon, and nothing else happens.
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
    blind_miss: "{A} <attack>{w} and <miss> | {A} <try> an attack{w}, to no effect"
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
    first: drawing first blood
    hardest: the hardest blow of the fight
    brink: leaving just {l}
    reply: In reply, | In return,
    at_last: At last | Finally,
    again: Once more | Again
    opening: The fight begins.
    sides: "{A} <face> {t}."
    turn: Here the fight turns.
    then: ", and | , then"
    meanwhile: The fight goes on.
    standing: At the end, {A} <be> still standing.
    best: "{A} <deal> the most damage, {n} in all."
    avenged: That one is for {t}.
    repaid: That makes them even.
    weight_critical: A critical hit, for {n}.
    weight_hardest: At {n} damage, it is the hardest blow of the fight.
    weight_both: "A critical hit for {n}: the hardest blow of the fight."
    weight_brink: That leaves {t} with {l}.
    weight_first: First blood.
    open_hit: >-
      {A} <catch> {t} square in the | {A} <find> a gap and <hit> {t} in the
      | {A} <get> past {s} guard and <strike> the
      | {A} <time> it right and <catch> {t} across the
    open_hit_edge: >-
      {A} <bring> {x} down on {s} | {A} <step> in and <rake> {x} across {s}
      | {A} <swing> {x} low and <open> a cut along {s} | {A} <feint>, then <hack> {x} into {s}
    open_hit_point: >-
      {A} <drive> {x} into {s} | {A} <slip> {x} past {s} guard and into
      | {A} <lunge> and <sink> {x} into {s}
    open_hit_blunt: >-
      {A} <slam> {x} into {s} | {A} <wind> up and <crack> {x} against {s}
      | {A} <bring> {x} round into {s}
    open_hit_shot: >-
      {A} <level> {x} and <shoot> {t} in the | {A} <steady> {x} and <put> a shot through {s}
      | {A} <snap> {x} up and <hit> {t} in the
    open_hit_other: "{A} <catch> {t} with {y} to the | {A} <land> {y} on {s}"
    open_hit_spell: >-
      {A} <send> {y} into {s} | {A} <hurl> {y} that strikes {t} in the
      | {A} <loose> {y}, and it bursts against {s}
    open_miss: >-
      {A} <go> for {t} and <miss>, | {A} <attack>, but {T} <duck> | {A} <try> for {t} and <hit> only
    open_miss_edge: &swing >-
      {A} <swing> {x} at {t} and <hit> only | {A} <swing> at {t}, but {x} goes wide and
      | {A} <come> in with {x}, but {T} <duck>
    open_miss_blunt: *swing
    open_miss_point: >-
      {A} <jab> {x} at {t} and <hit> only | {A} <lunge> with {x}, but {T} <twist> aside
    open_miss_shot: >-
      {A} <aim> {x} at {t}, but the shot goes wide and | {A} <fire> {x} at {t} and <hit> only
    open_miss_other: "{A} <try> {y}, but {T} <twist> aside | {A} <aim> {y} at {t} and <catch> only"
    open_miss_spell: "{A} <hurl> {y} at {t}, but it goes wide and | {A} <loose> {y}, but {T} <duck>"
    open_hurt: "{T} <stagger> back, | {T} <double> over, | {T} <stay> up, | {T} <reel> and"
    open_down: >-
      {T} <sway>, then <go> down | {T} <go> down hard, | {T} <take> one more step and <fall>,
      | {T} <fold> at the knees and <go> down,
    open_dead: >-
      {T} <fall> dead, | {T} <take> one more step and <drop> dead, | {T} <topple> over dead,
      | {T} <die> on the spot,

epic:
  voice: You are a bard telling a battle saga.
  examples:
    "Ansa hits Dorrick with a sword. Dorrick is hurt, but stays up.": >-
      Ansa whirls the sword into Dorrick's hip, and torn mail rings spill to the earth.
      Dorrick limps backward, leaving red footprints.
    "Dorrick misses Ansa with a bow. Ansa is unhurt.": >-
      Dorrick bends the bow, but the arrow hisses past Ansa's ear and is never found.
      Ansa does not so much as blink.
    "I hit the ogre with a mace. The ogre dies.": >-
      I heave the mace into the ogre's jaw, and teeth scatter far and wide.
      The ogre crashes down dead, and the dust is slow to settle.
    "The wolf hits Ansa. Ansa falls down.": >-
      The wolf takes Ansa behind the knee, where no armor reaches.
      Ansa goes down, one hand still clawing at the dirt.
  phrases:
    hit: >-
      {A} <strike> {t}{w}{d} | {A} <smite> {t}{w}{d} | {A} <wound> {t}{w}{d}
      | {A} <break> through and <hit> {t}{w}{d} | {A} <land> a blow on {t}{w}{d}
    critical: >-
      {A} <land> a mighty critical hit on {t}{w}{d}
      | {A} <find> the perfect opening and <deal> {t} a critical blow{w}{d}
    miss: >-
      {A} <assail> {t}{w} in vain | {A} <come> at {t}{w} but <find> only air
      | {A} <try> for {t}{w} and <miss> the mark
    fumble: "{A} <come> at {t}{w} and <fumble> | {A} <fumble> an attack on {t}{w}"
    down: "{T} <fall> | {T} <be> brought down | {T} <go> down"
    dead: "{T} <fall> dead | {T} <be> slain"
    up: "{T} <rise> again"
    respawn: "{T} <return> from death | {T} <walk> among the living again"
    first: and first blood is drawn | drawing first blood
    hardest: the mightiest blow of the day | a blow that no other will match
    reply: In answer, | Stung, | Not to be outdone,
    opening: Hear now how it went. | Let the tale be told. | Gather close, for this is a true tale.
    sides: "{A} <stand> against {t}. | {A} <meet> {t} in battle."
    turn: Now the tide turns. | Here fortune changes sides.
    meanwhile: The struggle wears on. | Neither side will yield. | The din goes on.
    worst: >-
      In the press that follows, {T} <suffer> most: {n} damage{f}.
      | The struggle wears on, and {T} <bear> the brunt, {n} damage{f}.
      | Then the storm breaks over {t}, with {n} damage{f}.
    answer: >-
      {T} <pay> for it, taking {n}{f}. | It comes at a price, for {T} <take> {n}{f}.
      | Nor is it cheaply done: {T} <take> {n}{f}.
    also: "{T} <bleed> too, for {n}{f}. | Another {n} falls on {t}{f}."
    cold: "{A} <strike> {m}, and <find> only air. | {A} <attack> {m}, all in vain."
    avenged: "{T} <be> avenged. | That blow is for {t}."
    repaid: The debt is paid.
    weight_hardest: At {n} damage, no blow this day will match it.
    weight_both: It is a critical hit for {n}, and no blow this day will match it.
    hapless: Of {a}, with {n} attacks and not one hit, the songs are kindly silent.
    unscathed: "{A} <leave> the field without a scratch."
    slayer: "{A} alone <account> for {n} of the fallen."
    standing: When quiet comes, {A} still <stand>. | The dust settles, and {A} still <stand>.
    best: >-
      The song belongs to {a}, with {n} damage dealt. | None can outdo {a}, with {n} damage dealt.
    after_fall: A hush follows. | So ends that verse. | The field feels emptier.

noir:
  voice: You are a dry, weary narrator of a noir novel.
  examples:
    "Ansa hits Dorrick with a knife. Dorrick is hurt, but stays up.": >-
      Ansa works the knife into Dorrick's side, and ruins a perfectly good coat.
      Dorrick backs off, counting ribs and not liking the total.
    "Dorrick misses Ansa with a pistol. Ansa is unhurt.": >-
      Dorrick fires at Ansa and hits only a wall that never did anything to anybody.
      Ansa looks almost insulted.
    "I hit the thug with a crowbar. The thug dies.": >-
      I lay the crowbar across the thug's jaw, and put some dentist's kid through college.
      The thug drops dead, still looking surprised.
    "The dog hits Ansa. Ansa falls down.": >-
      The dog takes Ansa behind the knee, without waiting for an introduction.
      Ansa goes down, and the floor is no softer than it looks.
  phrases:
    hit: >-
      {A} <tag> {t}{w}{d} | {A} <let> {t} have it{w}{d} | {A} <catch> {t}{w}{d}
      | {A} <hit> {t} where it hurts{w}{d} | {A} <nail> {t}{w}{d}
    critical: >-
      {A} <hand> {t} a critical hit{w}{d} | {A} <make> it personal with a critical hit on {t}{d}
    miss: >-
      {A} <make> a play for {t}{w} and <miss> | {A} <go> for {t}{w} and <come> up empty
      | {A} <go> for {t}{w} and <hit> nothing but air
    fumble: "{A} <make> a play for {t}{w} and <fumble> it | {A} <botch> a move on {t}{w}"
    heal: "{A} <patch> {t} up{h} | {A} <put> {t} back together{h}"
    down: "{T} <go> down | {T} <hit> the floor"
    dead: "{T} <wind> up dead | {T} <be> dead"
    up: "{T} <get> up off the floor"
    respawn: "{T} <come> back from the dead | {T} <check> out of the morgue"
    first: and that's first blood
    hardest: the worst that anyone gets all fight
    reply: By way of thanks, | To settle the account, | Naturally,
    opening: >-
      It starts the way these things always start. | Nobody came here to talk.
      | Trouble never knocks.
    sides: "{A} <have> business with {t}. | It's {a} against {t}."
    turn: That's when the luck changes hands. | Every racket has a turning point.
    meanwhile: It goes on a while. | The bill runs up. | Nobody's in a hurry to leave.
    worst: >-
      It goes on a while, and {T} <pick> up the tab: {n} damage{f}.
      | The next few minutes are hard on {t}: {n} damage{f}.
      | Then it gets ugly for {t}, to the tune of {n} damage{f}.
    answer: >-
      It isn't free: {T} <take> {n}{f}. | {T} <get> {n} back in change{f}.
      | {T} <pay> for the privilege, with {n}{f}.
    also: "{T} <draw> {n} more{f}. | There's another {n} for {t}{f}."
    cold: "{A} <try> {m} and <come> up empty. | {A} <miss> {m}, and it's getting embarrassing."
    avenged: That one's for {t}. | Call it a message from {t}.
    repaid: That squares the account.
    weight_first: That's first blood.
    weight_critical: "A critical hit: {n} damage, no receipt. | It's a critical, and the bill is {n}."
    weight_hardest: That's {n} damage, the worst that anyone gets all fight.
    weight_both: It's a critical for {n}, the worst that anyone gets all fight.
    hapless: "{A} <go> 0 for {n}, and should think about another line of work."
    unscathed: "{A} <walk> away without a mark."
    slayer: "{A} <put> away {n} of them personally."
    standing: >-
      When it's over, {A} <be> still upright. | {A} <be> still standing, for what that's worth.
    best: >-
      The books put {a} on top, with {n} damage dealt. | Nobody did more harm than {a}: {n} damage.
    after_fall: Nobody sends flowers. | Every tab comes due. | The world doesn't stop to look.

sports:
  voice: You are an excited ringside commentator.
  examples:
    "Ansa hits Dorrick with a sword. Dorrick is hurt, but stays up.": >-
      Ansa whips the sword into Dorrick's hip, and they heard that one in the cheap seats!
      Dorrick wobbles away, and those legs are not taking orders!
    "Dorrick misses Ansa with a bow. Ansa is unhurt.": >-
      Dorrick lets fly at Ansa and hits only the third row, so keep your heads down, folks!
      Ansa never even had to move!
    "I hit the ogre with a mace. The ogre dies.": >-
      I put the mace right on the ogre's jaw, and that is textbook follow-through!
      The ogre drops dead, and somebody had better fetch a bigger stretcher!
    "The wolf hits Ansa. Ansa falls down.": >-
      The wolf takes Ansa behind the knee, and the referee sees nothing wrong with it!
      Ansa goes down, and the whole crowd is up out of its seats!
  phrases:
    hit: >-
      {A} <connect> with {t}{d} | {A} <score> on {t}{w}{d} | {A} <nail> {t}{w}{d}
      | {A} <get> through and <hit> {t}{w}{d} | {A} <land> a clean hit on {t}{w}{d}
    critical: >-
      {A} <land> a huge critical hit on {t}{w}{d} | {A} <rock> {t} with a critical hit{d}
    miss: >-
      {A} <go> for {t}{w} and <miss> | {A} <line> up {t}{w} and <send> it wide
      | {A} <whiff> against {t}{w}
    fumble: "{A} <go> for {t}{w} and <fumble> it | {A} <fumble> the attempt on {t}{w}"
    down: "{T} <be> down | {T} <hit> the canvas | {T} <go> down"
    dead: "{T} <be> dead and out of this contest | {T} <be> stone dead"
    up: "{T} <be> back up"
    respawn: "{T} <respawn> and <be> back in the game"
    first: opening the scoring
    hardest: the biggest hit of the match
    reply: Straight back at it, | On the counter,
    opening: And we are under way! | There's the bell, folks! | Here we go!
    sides: On the card today, {a} against {t}! | It's {a} versus {t}!
    turn: And the lead changes hands! | Here's the swing in momentum!
    meanwhile: No let-up here! | The pace picks up! | They're earning their money now!
    worst: >-
      Now {T} <be> under real pressure, taking {n} damage{f}!
      | It's a rough spell for {t}, with {n} damage{f}! | And it's raining on {t}: {n} damage{f}!
    answer: >-
      But it's not all one way, as {T} <take> {n}{f}! | {T} <pay> for it, though, with {n}{f}!
    also: "{T} <soak> up {n}{f} as well! | That's {n} on {t}{f}, too!"
    cold: "{A} <whiff> {m}, and the coach can't watch! | {A} <try> {m} and <get> nothing!"
    avenged: That one's for {t}! | And that's payback for {t}!
    repaid: How's that for payback!
    weight_first: And that opens the scoring!
    weight_critical: A critical hit, for {n}! | That's a critical, and {n} on the board!
    weight_hardest: At {n} damage, that's the biggest hit of the match!
    weight_both: A critical for {n}, and the biggest hit of the match!
    weight_brink: "{T} <be> hanging on with {l}!"
    hapless: Spare a thought for {a}, 0 for {n} on the day.
    unscathed: And not a scratch on {a}!
    slayer: That's {n} takedowns for {a}!
    standing: >-
      At the final bell, {A} <be> still standing! | That's the match, and {A} <be> still up!
    best: >-
      Top scorer: {a}, with {n} damage. | Player of the match is {a}, with {n} damage dealt.
    after_fall: Unbelievable scenes! | What a moment, folks! | You don't see that every day!
