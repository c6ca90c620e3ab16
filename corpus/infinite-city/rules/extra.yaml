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
