- id: vesper
  name: Vesper
  pronoun: she
  description: A courier in an armored coat, who has never once delivered a parcel by the planned route.
  build: {stat-1: [improv], stat-2: [trick], stat-3: [bully], stat-4: [plan], stat-5: [network], stat-6: [risk], armor: ["1"], weapon: [pistol]}
- id: okoro
  name: Okoro
  pronoun: he
  description: A retired debt collector from a world that no longer exists. He rarely needs to ask twice.
  build: {stat-1: [bully], stat-2: [plan], stat-3: [network], stat-4: [improv], stat-5: [trick], stat-6: [risk], armor: ["1"], weapon: [club]}
- id: quill
  name: Quill
  pronoun: they
  description: A hedge magician, expelled from three academies, who has to press every button.
  build: {stat-1: [risk], stat-2: [improv], stat-3: [trick], stat-4: [network], stat-5: [plan], stat-6: [bully], armor: ["0"], weapon: [hex]}
- id: marisol
  name: Marisol
  pronoun: she
  description: A fixer with a friend in every reality, and a plan for when they let her down.
  build: {stat-1: [network], stat-2: [plan], stat-3: [trick], stat-4: [bully], stat-5: [risk], stat-6: [improv], armor: ["1"], weapon: [knife]}
