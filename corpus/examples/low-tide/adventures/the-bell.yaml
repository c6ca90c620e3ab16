id: the-bell
title: The Bell of the Patience
opening: The sea has gone out, and the Patience lies bare for the first time in sixty years. Her bell is solid silver.
start: flats
people:
  crab:
    name: Old Pincher
    template: mook
    side: foe
    pronoun: it
    aliases: [crab]
    description: A crab as wide as a door, wearing a ship's cauldron.
  bosun:
    name: The Bosun
    template: tough
    pronoun: he
    aliases: [bosun, sailor, drowned man]
    description: A drowned man with a beard of mussels.
    want: to hear the end of his watch rung
    voice: slow, with water in it
    lines:
      - {says: "Sixty years on watch. Nobody rang eight bells, you see."}
scenes:
  flats:
    title: The Flats
    text: Ribbed sand runs to the horizon. Old Pincher, a giant crab, squats on the only firm path to the wreck.
    details: [stranded jellyfish like dropped lenses, gulls that will not land]
    people: [crab]
    exits:
      - {to: wreck, name: the wreck, aliases: [ship, path]}
    hints:
      - {text: "Fight the crab, or read the tide and time your run."}
  wreck:
    title: The Patience
    text: The bell hangs in a cage of barnacles. Beside it stands the Bosun, dripping, still on watch.
    details: [an eel in the compass bowl, rigging furred with weed]
    people: [bosun]
    things:
      bell: {name: the bell, text: Black with tarnish. It would take a crowbar to free it.}
    exits:
      - {to: flats, name: the flats}
    beats:
      - {moves: [salvage], ending: silver}
      - {moves: [haggle], at: [bosun], ending: relieved}
    troubles:
      - {text: "The Bosun takes {actor} for a boarder, and draws his cutlass.", sides: {bosun: foe}}
    hints:
      - {text: "Pry the bell loose, or offer the Bosun what he wants."}
clocks:
  tide:
    title: The tide returns
    steps:
      - text: A thin white line appears on the horizon.
      - text: The puddles begin to join hands.
      - ending: drowned
endings:
  silver: {title: Silver, text: "The bell buys a house on a hill. On wet nights, someone stands watch at the gate."}
  relieved: {title: Eight Bells, text: "Eight strokes ring out. The Bosun salutes and runs away into the sand like water, leaving the bell behind."}
  drowned: {title: A New Hand, text: "The sea comes home faster than a horse. The Patience has a new hand on watch."}
