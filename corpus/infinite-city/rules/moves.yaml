- id: moves
  title: The basic moves
  origin: core
  text: >-
    Besides the combat move there are six basic moves, each rolled with the stat of the same name:
    Plan, Improv, Bully, Network, Trick and Risk.
  see: [combat]

- id: plan
  title: Plan
  origin: core
  text: >-
    When you devise a strategy and carry it out, roll+Plan. On 10+ it goes as you intended. On 7-9
    it mostly works, but there is one snag that you must fix as you go.
  see: [miss]

- id: improv
  title: Improv
  origin: core
  text: >-
    When you make do with whatever is at hand, roll+Improv. On 10+ it works better than you hoped,
    and you take +1 forward. On 7-9 it works for now, but you must act fast.
  see: [miss]

- id: bully
  title: Bully an NPC
  origin: core
  text: >-
    When you threaten an NPC with something bad, roll+Bully. On 10+ they comply, and afterwards want
    only to get away from you. On 7-9 they comply, but are angry and will retaliate when they can.
  see: [bully-pc, miss]

- id: bully-pc
  title: Bully a player character
  origin: core
  text: >-
    When you threaten another player's character, roll+Bully; their player still chooses. On 10+
    they mark XP if they comply, and take -1 forward if they refuse. On 7-9 they mark XP if they
    comply, and refusing costs nothing.
  see: [bully]

- id: network
  title: Network with an NPC
  origin: core
  text: >-
    When you promise an NPC something good, roll+Network. On 10+ they comply. On 7-9 they first want
    an advance, a favour or a taste of the reward.
  see: [network-pc, miss]

- id: network-pc
  title: Network with a player character
  origin: core
  text: >-
    Promising another player's character something good takes no roll. Make your offer, and their
    player decides.
  see: [network]

- id: trick
  title: Trick
  origin: core
  text: >-
    When you lie, con, bluff or fast-talk, roll+Trick. On 10+ they believe you until convincing
    evidence says otherwise. On 7-9 they believe you for now, and work it out after some time away
    from you.
  see: [trick-pc, miss]

- id: trick-pc
  title: Trick a player character
  origin: house
  text: >-
    Against another player's character, Trick only says how credible the lie seems. It never forces
    them to believe it.
  see: [trick]

- id: empty-threat
  title: Empty threats and promises
  origin: house
  text: >-
    A threat or promise that you know to be empty is Trick, not Bully or Network.
  see: [trick]

- id: risk
  title: Risk
  origin: core
  text: >-
    When you meddle with magic, psychic power or alien tech that you do not understand, roll+Risk.
    On a hit it does roughly what you want: pick two on 10+, or pick one on 7-9. The picks: you
    understand it well enough to repeat it with no roll; you avoid 1 harm; there is no side effect.
  see: [risk-picks, risk-miss]

- id: risk-picks
  title: Risk's picks
  origin: core
  text: >-
    Risk offers three picks, two on 10+ and one on 7-9: you understand this one thing well enough to
    repeat it with no roll; you avoid 1 harm, which ignores armor; or there is no unintended side
    effect.
  see: [risk, risk-unpicked]

- id: risk-harm
  title: Harm from Risk
  origin: core
  text: >-
    The 1 harm from Risk ignores armor, so armor does not stop it. You avoid it only by choosing
    that as one of your picks.
  see: [risk-unpicked]

- id: risk-unpicked
  title: What you do not pick on Risk
  origin: house
  text: >-
    Risk's picks must be different, so none can be taken twice. What you do not pick against
    happens: you take the 1 harm, or the side effect, or both.
  see: [risk-picks]

- id: risk-miss
  title: A miss on Risk
  origin: house
  text: >-
    On a Risk miss (6 or less) the attempt fails, and you suffer both the 1 harm, which ignores
    armor, and a side effect.
  see: [risk-harm]

- id: risk-understood
  title: Understood effects
  origin: house
  text: >-
    An effect that you have come to understand through Risk is recorded. You can repeat that one
    effect with no roll, no harm and no side effect.
  see: [risk-picks]
