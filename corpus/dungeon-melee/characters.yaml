- id: brannoch
  name: Brannoch
  pronoun: he
  description: A gate guard who outlasted the gate. He oils his mail every night and apologises to furniture.
  build: {class: [fighter], score-16: [str], score-15: [con], score-13: [dex], score-12: [wis], score-9: [cha], weapon: [sword], armor: [chain+shield]}
- id: ysolde
  name: Ysolde
  pronoun: she
  description: A paladin in her grandmother's plate, who has sworn more oaths than she can easily list.
  build: {class: [paladin], score-16: [str], score-15: [cha], score-13: [con], score-12: [wis], score-9: [int], weapon: [hammer], armor: [plate]}
- id: fenna
  name: Fenna
  pronoun: she
  description: A fen ranger who counts the exits first, and talks more easily to dogs than to people.
  build: {class: [ranger], score-16: [dex], score-15: [wis], score-13: [str], score-12: [con], score-9: [int], weapon: [spear]}
- id: odo
  name: Odo
  pronoun: he
  description: A road priest with a dented mace, on blunt and familiar terms with his god.
  build: {class: [cleric], score-16: [wis], score-15: [con], score-13: [str], score-12: [cha], score-9: [int], weapon: [mace], armor: [chain+shield]}
- id: wick
  name: Wick
  pronoun: they
  description: A chimney sweep's apprentice, who noticed how many houses can be entered from the top.
  build: {class: [thief], score-16: [dex], score-15: [cha], score-13: [int], score-12: [con], score-9: [str], weapon: [rapier]}
- id: merrin
  name: Merrin
  pronoun: she
  description: A wizard with singed cuffs, eleven years overdue at the college library.
  build: {class: [wizard], score-16: [int], score-15: [con], score-13: [dex], score-12: [wis], score-9: [cha], weapon: [staff]}
