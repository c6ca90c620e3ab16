- id: jory
  name: Jory
  pronoun: she
  description: A wrecker with a crowbar, who has never learned to swim.
  build: {stat-1: [grit], stat-2: [salt], stat-3: [tongue], armor: ["0"]}
