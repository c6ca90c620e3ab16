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
  - asked: [dying]
    options:
      die: [death, let go]
  - asked: [agreed]
    options:
      'yes': ['yes', sure]
      'no': ['no', refuse]
