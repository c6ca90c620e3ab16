- id: threads-return
  title: When a thread comes back
  origin: house
  text: >-
    An open thread comes back in a later scene. A grudge or a lie brings a foe. Collateral damage or
    an unpaid bargain gives -1 forward to Network, and a side effect gives -1 forward.
  see: [hold-threads]
  asks:
    - What happens when a thread comes back?
    - What does a side effect actually do?
    - What is the penalty for collateral damage?
    - what does a grudge do when it comes back
    - what is the penalty for collateral damage
    - i never paid up on a deal, what does that cost me later
    - my old lie has caught up with me, what happens
    - what does a side effect do later on
    - we hurt bystanders a while ago, what are the consequences now
    - how do open threads bite
    - i stiffed someone on a deal and it has resurfaced, whats the effect
    - the gm brought back the damage we did to the neighbourhood, what do i suffer
    - the guy i angered is back, what does that mean mechanically
    - that weird side effect is haunting me now, what penalty

- id: outnumbered
  title: Clearly outnumbered
  origin: house
  text: >-
    You are clearly outnumbered when the foes are at least twice as many as your side, and at least
    2 more.
  see: [incoming-damage]
  asks:
    - How many enemies count as outnumbered?
    - Is two against one clearly outnumbered?
    - how many enemies make us outnumbered
    - is 2 on 1 outnumbered
    - what ratio counts as outnumbered
    - they have one more guy than us, is that enough for the extra damage
    - when does the outnumbered rule apply
    - how big does their mob have to be to count as swarming us
    - when are we ganged up on enough to matter
