# The rules that the engine gives every homebrew 2d6 game.
- id: roll
  title: Rolling a move
  origin: parent
  text: Roll 2d6 and add the move's stat. 10+ is a strong hit, 7-9 is a weak hit, and 6 or less is a miss.
  asks: ["Which dice do I roll?", "What does a 7 mean?", "What counts as a success?"]
- id: forward
  title: Forward
  origin: parent
  text: A forward applies to your next roll that it fits, and is then gone. Forwards add up, to at most +3 or -3.
  asks: ["Do bonuses stack?", "What does +1 forward mean?"]
- id: hold
  title: Hold
  origin: parent
  text: Some moves give hold, and others cost it. You keep hold until you spend it.
  asks: ["What is hold for?", "Does hold run out?"]
- id: help
  title: Helping
  origin: parent
  text: One friend may help with a roll, for +1. The helper also takes any harm that the move does to you.
  asks: ["Can I assist another player?", "What is the bonus for helping?"]
- id: harm
  title: Harm
  origin: parent
  text: A character has 6 harm boxes, and is dying when all are full.
  asks: ["How many hit points do I have?", "How much harm can I take?"]
  see: [dying]
- id: damage-taken
  title: Harm after armor
  origin: parent
  text: Armor is taken off any harm that does not ignore it, down to 0.
  asks: ["Does armor reduce damage?"]
- id: armor
  title: Armor
  origin: parent
  text: A new character has 0 or 1 armor, and nobody can have more than 2.
  asks: ["What is the best armor?"]
- id: npc-harm
  title: Harm to NPCs
  origin: parent
  text: A mook falls at 2 harm, a tough at 4 and a boss at 6.
  asks: ["How much does it take to kill an enemy?"]
- id: dying
  title: Dying
  origin: parent
  text: At 6 harm you die or, once only, come back at 3 harm with -1 to a stat of your choice.
  asks: ["What happens if I die?", "Can I come back from the dead?"]
- id: healing
  title: Healing
  origin: parent
  text: Each night's rest heals 1 harm if you have fewer than 3, or have been treated. Untreated, 3 harm stays as it is, and 4 or more worsens by 1 a night.
  asks: ["How do I recover?", "What does first aid do?"]
- id: advancement
  title: XP and advancement
  origin: parent
  text: A miss marks 1 XP. Spend 5 XP to raise a stat by 1, up to +3.
  asks: ["How do I level up?", "When do I get experience?"]
