# How players say the things that every homebrew 2d6 game has.
rest:
  label: sleep
  meaning: sleeps for the night
  examples: [I rest., I go to bed., We make camp., I sleep until morning., I lie low for a night to recover., We turn in for the night.]
treat:
  label: bandage
  meaning: gives first aid
  examples: [I bandage my wounds., I patch her up., I give him first aid., I stitch the cut., I try to stop the bleeding., I splint my arm.]
advance:
  label: upgrade
  meaning: spends XP on a stat
  examples: [I level up., I spend my XP., I raise a stat., I take an advance., I use my experience to improve.]
