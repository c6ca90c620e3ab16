# A style has plain's phrases, except where it gives its own. ` | ` separates the choices.
#
# {A} and {T} are the actor and the target as subjects, and {a} and {t} as objects. <verb> agrees
# with the subject before it. {w} is " with a spear", {d} " for 5 damage", {h} " for 5 hit points"
# and {l} the target's hit points, or nothing where the log does not say.
#
# The model's part of a passage opens with a start_ phrase, and takes its image from a theme: left
# alone, a small model repeats itself. An after_ phrase stands in for the model.
plain:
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
    meanwhile: In the exchanges that follow, | Over the next stretch,
    standing: At the end, {A} <be> still standing.
    best: "{A} <deal> the most damage, {n} in all."

epic:
  brief: >-
    You are a bard telling a battle saga. Add two short, vivid sentences about the moment that you
    are given: how it looks, sounds and feels. Nothing new happens.
  examples:
    "Oren slashes Tam with a sword. (storms)": >-
      The blow falls like lightning on a black sea. Tam reels, teeth bared against the pain.
    "Tam shoots at Oren with a bow and misses. (birds)": >-
      The shot goes by like a startled swallow. Fortune smiles on Oren, for now.
    "Oren batters the ogre with a mace, and the ogre falls. (forests)": >-
      The ogre topples like an old oak in a winter gale. A terrible hush settles with the dust.
    "Tam heals Oren. (dawn)": >-
      Warmth spreads like first light over a frozen field. The world grows steady again.
    "The wolf hits Tam. (the forge)": >-
      Pain flares like a furnace with its door flung wide. Legends are made in such heat.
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
    meanwhile: "The battle rolls on: | Long the struggle runs: | Through the din,"
    standing: When quiet comes, {A} still <stand>. | The dust settles, and {A} still <stand>.
    best: >-
      The song belongs to {a}, with {n} damage dealt. | None can outdo {a}, with {n} damage dealt.
    theme: >-
      the sea | winter | fire | mountains | rivers | wolves | bells | stars | the harvest
      | the desert | night | wind | lions | ice | volcanoes | the moon
    start_hit: >-
      The blow lands like | Pain flares like | The sound rolls out like | It comes as sudden as
      | The shock runs deep, like | The air shudders like
    start_miss: The attack passes like | All that fury is spent like | The chance slips by like
    start_fall: "{T} <topple> like | {T} <crumple> like | The end comes like"
    start_heal: Warmth spreads like | Strength returns like | Hope stirs like
    start_attack: The attack comes like | Courage burns like | The air hums like
    after_hit: >-
      The sound of it carries far. | That debt will be remembered. | No quarter is asked.
      | It is a deed worth a verse.
    after_miss: Fate looks the other way. | The songs will pass over that. | The moment is lost.
    after_fall: A hush follows. | So ends that verse. | The field feels emptier.
    after_heal: Hope kindles again. | The tale is not over yet.

noir:
  brief: >-
    You are a weary private eye narrating a fight in a noir novel. Add two short, hard-boiled
    sentences about the moment that you are given. Nothing new happens.
  examples:
    "Oren tags Tam with a knife. (rent)": >-
      It lands cold as a landlord on the first of the month. Tam takes the news badly.
    "Tam shoots at Oren with a pistol and misses. (gambling)": >-
      The try is as hopeless as a bet on last week's horse. Luck never stays for breakfast.
    "Oren catches the thug with a crowbar, and the thug goes down. (laundry)": >-
      The thug drops like a wet coat off a bent hook. Some stains never wash out.
    "Tam patches Oren up. (loans)": >-
      Relief comes like a favor from a loan shark. Nothing in this town is free.
    "The dog gets to Tam. (coffee)": >-
      The pain is bitter as diner coffee at closing time. Nobody orders a second cup.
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
    meanwhile: "It goes on a while: | The bill runs up: | The rest is bookkeeping:"
    standing: >-
      When it's over, {A} <be> still upright. | {A} <be> still standing, for what that's worth.
    best: >-
      The books put {a} on top, with {n} damage dealt. | Nobody did more harm than {a}: {n} damage.
    theme: >-
      rain | whiskey | jazz | trains | cigarettes | taxes | neon | cheap hotels | poker | lawyers
      | fog | telephones | newspapers | alley cats | taxis | pawn shops
    start_hit: >-
      It lands like | The pain arrives like | It's about as subtle as | It sounds like
      | It's as ugly as | It stings like
    start_miss: The try is as hopeless as | It's about as much use as | The chance is gone like
    start_fall: "{T} <drop> like | {T} <fold> like | The lights go out like"
    start_heal: Relief comes like | It's as welcome as | It feels like
    start_attack: Trouble moves in like | It's a gamble, like | The air is as tense as
    after_hit: >-
      Nobody apologises. | Some messages don't need a stamp. | That's the going rate.
      | It isn't pretty, and it rarely is.
    after_miss: Luck is a lousy business partner. | Plans are cheap. | So much for that idea.
    after_fall: Nobody sends flowers. | Every tab comes due. | The world doesn't stop to look.
    after_heal: Call it a loan. | It'll hold, for now.

sports:
  brief: >-
    You are an excited ringside commentator. Add two short, punchy sentences about the moment that
    you are given. Nothing new happens.
  examples:
    "Oren scores on Tam with a sword. (trains)": >-
      That one came in like an express with no brakes! Tam will be feeling it all week!
    "Tam goes for Oren with a mace and misses. (golf)": >-
      That was as wild as a golfer in a gale! The replay is going to be hard to watch!
    "Oren nails the ogre, and the ogre is down. (camping)": >-
      The ogre folds like a cheap tent in a hurricane! This place has gone absolutely wild!
    "Tam heals Oren. (racing)": >-
      That was as quick as a pit crew on the final lap! Championships turn on moments like this!
    "The wolf connects with Tam. (cooking)": >-
      That was as smooth as butter on a hot griddle! Somebody has been practising, folks!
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
    meanwhile: "Let's check the numbers: | Back and forth it goes: | On the scorecard,"
    standing: >-
      At the final bell, {A} <be> still standing! | That's the match, and {A} <be> still up!
    best: >-
      Top scorer: {a}, with {n} damage. | Player of the match is {a}, with {n} damage dealt.
    theme: >-
      rockets | bowling | trucks | fireworks | baseball | the circus | weather | fishing | skiing
      | rodeo | pinball | demolition | tennis | dancing | farming | roller coasters
    start_hit: >-
      That one came in like | That was as loud as | That had all the power of | That was as sharp as
      | It sounded like | That was as quick as
    start_miss: That was as wild as | That was about as accurate as | That sailed by like
    start_fall: "{T} <fold> like | {T} <drop> like | That finish was like"
    start_heal: That was as quick as | That's as refreshing as | That's as welcome as
    start_attack: Here it comes, like | That's as bold as | The tension is like
    after_hit: >-
      You love to see it! | That's going on the highlight reel! | Textbook stuff! | What a play!
    after_miss: Oh, what a waste! | That's a chance gone begging! | The coach won't like that!
    after_fall: Unbelievable scenes! | What a moment, folks! | You don't see that every day!
    after_heal: Smart play! | Great work from the corner!
