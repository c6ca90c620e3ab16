stats:
  plan: devise a strategy and carry it out
  improv: make do with what is at hand
  bully: threaten something bad
  network: promise something good
  trick: lie, con, bluff and fast-talk
  risk: meddle with what you don't understand
spread: [2, 1, 1, 0, 0, -1]
