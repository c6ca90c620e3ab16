# For every game. tools/stock.py says what each field is for.

snags:
  - It takes longer than it should, and somebody notices.
  - It makes far more noise than anyone would like.
  - Something small goes wrong, and will have to be put right on the move.
  - It leaves a trail that anyone could follow.

troubles:
  - Somewhere close by, somebody has heard, and is coming to look.
  - The moment is lost, and the same approach will not be so easy again.
  - Word of the attempt is already on its way to the wrong ears.

newcomers:
  - {name: Rusk, pronoun: he, look: a shaved head and a long coat}
  - {name: Mallory, pronoun: she, look: tattooed knuckles}
  - {name: Odo, pronoun: he, look: a neck as thick as his head}
  - {name: Brill, pronoun: she, look: a grey braid and a limp cigar}
  - {name: Garrow, pronoun: he, look: one ear and no patience}
  - {name: Tansy, pronoun: she, look: 'heavy boots and a small, cold smile'}

terms:
  myself: [myself, self, my own]
  again: [again, repeat, as before]
  newcomer: [thug, muscle, newcomer]

synonyms:
  - options:
      cancel: [cancel, never mind, back off]
  - asked: [paid]
    options:
      bought: [pay, order, purchase]
  - asked: [dying]
    options:
      die: [death, let go]
  - asked: [agreed]
    options:
      'yes': ['yes', sure]
      'no': ['no', refuse]

# Whoever a premise or a side trip needs. The names suit anyone, since a model picks their trades.
extras:
  - {name: Marrow, look: chews a dead match, voice: quick and low, life: "Marrow bets on anything, loses, and keeps a list of who is to blame."}
  - {name: Ibbet, look: wears three scarves, voice: fussy and exact, life: "Ibbet is always cold, and is writing a history of soup."}
  - {name: Roake, look: has a nose that was set by a friend, voice: slow and blunt, life: "Roake keeps pigeons, and prefers them to people."}
  - {name: Pell, look: has ink on both cuffs, voice: apologetic and wordy, life: "Pell has been engaged for eleven years, and sees no reason to rush."}
  - {name: Vashti, look: has one gold tooth and shows it, voice: amused and unhurried, life: "Vashti has been rich twice, and recommends it."}
  - {name: Corvin, look: never quite stops humming, voice: smooth and reasonable, life: "Corvin once sang for a living, and waits to be asked about it."}
  - {name: Ferro, look: is missing the tips of two fingers, voice: wary and bitterly funny, life: "Ferro tells a different story about the fingers every time."}
  - {name: Dagan, look: has boots far better than the coat, voice: gruff and sparing, life: "Dagan has five sisters, and came here for the quiet."}
  - {name: Sunny, look: has not smiled in living memory, voice: flat and gloomy, life: "Sunny expects the worst, and grows very fine onions."}
  - {name: Thessaly, look: peers over cracked spectacles, voice: dry and schoolmasterly, life: "Thessaly corrects people's grammar, and collects keys."}
  - {name: Lark, look: is always eating something, voice: cheerful and breathless, life: "Lark knows where to get a pie at any hour."}
  - {name: Yevane, look: smells strongly of cloves, voice: formal and a little foreign, life: "Yevane has toothache, and a low opinion of the local weather."}
  - {name: Joss, look: has a burn where one eyebrow was, voice: eager and too loud, life: "Joss invents things, and is no longer allowed to indoors."}
  - {name: Nettle, look: knits without looking, voice: sharp and motherly, life: "Nettle has buried two spouses, and misses one."}
  - {name: Bracken, look: carries a very small dog, voice: grand and easily hurt, life: "Bracken comes of a good family, which has asked for this not to be mentioned."}
  - {name: Quillon, look: winds a watch that has no hands, voice: vague and courteous, life: "Quillon is late for something, and has been for years."}

# What a premise is filled in from when there is no model. An engine's file may have its own.
setting:
  villains: [magnate, magistrate, collector, captain]
  guards: [sentry, hired blade, doorkeeper]
  friends: [innkeeper, courier, old soldier]
  insiders: [servant, clerk, apprentice]
  tokens: [brass seal, signet ring, carved whistle]
  routes:
    - [crossroads, market hall, cellars, high tower]
    - [quayside, customs house, old tunnels, great warehouse]

# For anyone with no reactions of their own, or none left. They suit a beast as well as a person.
reactions:
  hurt:
    - "The {blow} catches {name} squarely, and turns a rush into a stumble."
    - "{name} takes the {blow} in the side, and is a good deal more careful of {actor} afterwards."
    - "The {blow} gets through. {name} makes a small, surprised noise, and stays up out of spite."
    - "{name} moves too late, and the {blow} leaves a mark that will be there tomorrow."
    - "The {blow} spins {name} half round. It takes a moment to find {actor} again."
    - "{name} had plainly expected that to miss, and gives a yard of ground to think it over."
  dodges:
    - "{name} is no longer quite there when the {blow} arrives."
    - "The {blow} passes close enough to be insulting, and {name} takes it that way."
    - "{name} drops under the {blow}, with no grace and no harm."
    - "{actor} has the right place and the wrong moment, and {name} is untouched."
    - "{name} flinches at exactly the right time, and the {blow} goes by."
  strikes:
    - "{name} comes straight back, and {actor} feels it in the ribs."
    - "{actor} sees {name}'s answer coming, which does not make it hurt any less."
    - "{name} finds the gap that {actor} had hoped nobody would notice."
    - "Then {name} connects, and for a moment {actor} can taste metal."
    - "{name} catches {actor} high on the shoulder, hard enough to numb the arm."
    - "{actor} turns to meet {name}, and meets the attack instead."
  misses:
    - "{name} goes for {actor}, and gets only the place where {actor} was."
    - "{actor} feels {name}'s attack go by, about an inch from mattering."
    - "{name} puts everything into an attack on {actor}, except aim."
    - "{actor} slips, and the slip is all that makes {name} miss."
    - "{name} hurries it, and {actor} leans out of the way."
  dies:
    - "{name} takes one more step, on nothing but habit, and falls dead."
    - "The {blow} ends it. {name} goes down all at once, dead, and it is suddenly much quieter."
    - "{name} looks at {actor} as if about to object, and dies instead."
  downed:
    - "{name} sinks down by stages, and stays there, breathing and beaten."
    - "All the fight goes out of {name}, who ends up in a heap, alive and past caring."

# How a risky deed comes out, after a small model has told the attempt. Each suits any such deed.
outcomes:
  feat:
    success:
      - "It goes exactly as pictured, which surprises nobody more than {actor}."
      - "For one long moment it could go either way. It goes {actor}'s."
      - "It has no right to work, and it works beautifully."
      - "The timing is perfect, and {actor} has the sense to look as if it were meant."
      - "It comes off so neatly that it seems a pity there is no applause."
      - "Something gives, and for once it is the right thing."
      - "Nobody had guarded against that, because nobody had thought of it."
    partial:
      - "It works, with nothing whatever to spare."
      - "It is not elegant, and it is not free, but it works."
      - "It comes off, though not in any way that {actor} would care to try twice."
      - "It works just well enough, and {actor} can already feel the bill being drawn up."
    failure:
      - "It is a fine idea, and it lasts until about half way."
      - "It nearly works. {actor} has time to think so, just before it does not."
      - "The timing is out by a heartbeat, and a heartbeat turns out to be plenty."
      - "Everything moves except the one thing that needed to."
      - "It had gone much better in {actor}'s head, where there was more room."
      - "{actor} commits to it completely, which only makes the failure easier to see."
      - "The first half goes to plan. The second half has plans of its own."
  climbing:
    success:
      - "There is a hold wherever one is wanted, and {actor} arrives at the top hardly out of breath."
      - "It goes hand over hand, and the ground gets smaller without any fuss."
    partial:
      - "One hold comes away as a souvenir, but the next one does not, and {actor} gets there."
      - "It takes both knees and some language, but {actor} reaches the top."
    failure:
      - "Ten feet up, the holds run out. {actor} takes the quick way down, having seen nothing new."
      - "A foot finds a ledge, and the ledge turns out to be paint. {actor} is soon back at the bottom."
  stealing:
    success:
      - "It takes two fingers and one second, and nobody so much as blinks."
      - "Every eye is elsewhere for just long enough."
    partial:
      - "It comes away, and somebody frowns after {actor}, trying to think what is wrong."
    failure:
      - "Somebody turns round at just the wrong moment, and {actor} has to make it into a stretch."
      - "A voice says, “Can I help you?” in a way that means the opposite. {actor}'s hand comes back empty."
  sneak:
    success:
      - "Nobody looks round. {actor} has made less noise than the dust."
      - "A head begins to turn, thinks better of it, and turns back."
      - "{actor} is, for as long as it matters, part of the furniture."
    failure:
      - "It is perfectly silent, right up to the one step that is not."
      - "There is a lull in every other noise, just in time for {actor}'s."
      - "{actor} is very well hidden from the wrong direction."
  meddle:
    success:
      - "Something on the far side of it takes notice of {actor}, and decides to oblige."
      - "It resists, considers, and does as it is told, with an air of keeping count."
    failure:
      - "It wakes all at once, and meddles back. The jolt goes up {actor}'s arm and out through the teeth."
      - "Whatever {actor} has asked of it, the answer is a white flash, and a smell of singed hair."
      - "It takes hold of {actor} instead, wrings hard, and lets go when it is bored."
      - "There is a right way to do that, and {actor} has found the one next to it, which bites."
  plan:
    success:
      - "Each piece falls where {actor} said that it would, in order, like a drawer of spoons."
      - "Everyone does just what the plan needs of them, without having been told that there is one."
    failure:
      - "The plan allows for everything except what happens."
      - "Step one goes perfectly. It turns out to have been the only step that was ever going to."
