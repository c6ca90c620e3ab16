stats:
  grit: haul, wade and brawl
  salt: know the sea and its moods
  tongue: haggle with the living and the drowned
spread: [2, 1, -1]
