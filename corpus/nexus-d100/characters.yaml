- id: mara
  name: Mara Voss
  pronoun: she
  description: A night-shift paramedic turned sharpshooter, who died with her boots on and kept them.
  build:
    {start: [mortal], free-skill: [ranged-combat], buy-1: [firearms], buy-2: [advanced-firearms],
     buy-3: [strength], weapons: [pistol, dagger], armor: [leather-jacket]}
- id: bram
  name: Bram Okoro
  pronoun: he
  description: A dockhand with a borrowed sword, slow to anger and slower to fall.
  build:
    {start: [mortal], free-skill: [melee-combat], buy-1: [melee-weapons], buy-2: [strength],
     buy-3: [stamina], buy-4: [first-aid], weapons: [sword, crowbar], armor: [chainmail-shirt]}
- id: ilse
  name: Ilse Marrow
  pronoun: she
  description: A proofreader who found a misprint in the universe, and learned to say it aloud.
  build:
    {start: [mortal], free-skill: [read-magic], buy-1: [combat-casting], buy-2: [advanced-casting],
     buy-3: [fire-bolt], buy-4: [holy-bolt], weapons: [pistol], armor: [leather-jacket]}
- id: wren
  name: Wren
  pronoun: they
  description: A poacher from a forest that no longer exists, quiet even for the dead.
  build:
    {start: [mortal], free-skill: [ranged-combat], buy-1: [archery], buy-2: [advanced-archery],
     buy-3: [hide], weapons: [shortbow, dagger], armor: [leather-jacket]}
- id: kessik
  name: Kessik
  pronoun: he
  description: A debt collector who was good at it, and is now a demon of the second tier.
  build:
    {start: [veteran], path: [demon], free-skill: [melee-combat], buy-1: [melee-weapons],
     buy-2: [unarmed], buy-3: [advanced-light], buy-4: [strength], buy-5: [blood-claws],
     buy-6: [whip-of-suffering], buy-7: [done], weapons: [sword], armor: [riot-armor]}
- id: seraphine
  name: Seraphine Adair
  pronoun: she
  description: A field surgeon who never left a patient, and is now an angel of the third tier.
  build:
    {start: [legend], path: [angel], free-skill: [melee-combat], buy-1: [melee-weapons],
     buy-2: [advanced-light], buy-3: [dodge], buy-4: [smite], buy-5: [wings], buy-6: [strength],
     buy-7: [stamina], buy-8: [first-aid], buy-9: [surgery], buy-10: [read-magic],
     buy-11: [combat-casting], buy-12: [self-healing], buy-13: [advanced-dodge], buy-14: [judgment],
     buy-15: [done], weapons: [rapier], armor: [plate-armor]}
