# Ways of asking the game master for each thing that the state can tell. {} is a name.
place:
  asks: ['where am I?', 'where are we?', 'what is this place?', describe the scene again]
company:
  asks: ['who is here?', 'is anyone else around?', 'how many of them are there?', 'who else is with us?']
  about: [anyone else, anybody]
ways:
  asks: ['where can I go from here?', 'what are the exits?', 'is there another way out?', 'which way now?']
  about: [exits, way out, ways]
sights:
  asks: ['what do I see?', 'what is around me?', 'is there anything interesting here?', 'what is in the
      room?']
  about: [interesting, notice]
gear:
  asks: ['what am I carrying?', 'what do I have with me?', 'what is in my inventory?', 'what is in my
      bag or pockets?', 'what weapons do I have?', 'am I armed?',
    'what gear have I got?', 'how much money do I have?',
    'do I have any potions, ammo or rope left?', 'how many coins and arrows do I have?']
  about: [inventory, carrying, gear, equipment, pockets, have on me, my pack, my bag]
count:
  asks: ['how many {} do I have?', 'how much {} have I got left?', 'do I still have {}?']
lack:
  asks: ['do I have {}?', 'did I pick up {}?', 'have I got {} or not?']
threads:
  asks: ['what was the side effect?', 'what trouble is still coming?', 'who is after us?', 'do I owe anyone anything?',
    'what did that cost me?']
  about: [side effect, loose ends, consequence]
talents:
  asks: ['what am I good at?', 'what are my stats?', 'what skills do I have?', 'what spells do I know?',
    'which is my best stat?', 'what is my character good at?']
  about: [good at, my stats, my skills, my spells, abilities]
means:
  asks: ['what gear and skills do I have?', 'what are my weapons, spells and abilities?']
own health:
  asks: ['how hurt am I?', 'how many hit points do I have?', 'how many hp do I have left?',
    'what is my hp at?', 'am I wounded?', 'how is my health?',
    'how much more damage or harm can I take?', 'am I close to dying?']
  about: [my health, my hp]
all health:
  asks: ['how is everyone doing?', 'how hurt is everybody?', 'what hp is everyone on?', 'who is hurt?']
  about: [everyone, everybody]
clock:
  asks: ['how much time is left?', 'how long have we got?', 'how many are left?', 'how many have gone so far?',
    'how bad has it got by now?']
  about: [time left, are left, clock]
self:
  asks: ['who am I?', 'who am I again?', 'who am I playing?', 'what do I look like?', 'what is my character like?']
  about: [my character]
options:
  asks: ['what can I do?', 'what should I do now?', 'what are my options?', I am stuck]
  about: [options, stuck]
clues:
  asks: ['what do we know so far?', 'what clues have we found?']
  about: [clues]
goal:
  asks: ['what is our goal?', 'why are we here?', 'what are we supposed to do?']
  about: [goal, quest, mission]
thing:
  asks: ['what is {}?', 'what does {} look like?', 'what is on {}?', 'I look at {}']
looks:
  asks: ['who is {}?', 'what does {} look like?', 'how does {} seem?']
arms:
  asks: ['is {} armed?', 'what weapon does {} have?', 'what is {} carrying?']
range:
  asks: ['how far away is {}?', 'how close is {}?', 'can I reach {} from here?']
  about: [how far, distance]
health:
  asks: ['how hurt is {}?', 'is {} wounded?', 'is {} dead?', 'is {} still alive?', 'is {} still up?', 'is {} down?', 'how many hit points
      does {} have left?', 'is {} close to going down?']
  about: [hurt, wounded, injured, hp, alive, dead, bloodied]
whereabouts:
  asks: ['where is {}?', 'where did {} go?', 'is {} still here?', 'is {} with me?', 'did {} come along?',
    'what happened to {}?']
directions:
  asks: ['how do I get to {}?', 'which way is {}?', 'where is {}?', 'how far is {} from here?']
purchases:
  asks: ['what can I spend my CP on?', 'what can I spend my XP on?', 'what skills can I buy?', 'what can I learn now?',
    'what can I raise?']
  about: [spend, can i learn]
track:
  asks: ['how much {} do I have?', 'how much {} have I got?', 'what is my {}?', 'what is my {} at now?']
just now:
  asks: ['what just happened?', 'what hurt me there?', 'what was that?', 'why did I take damage?', 'did that work?']
last roll:
  asks: ['what did I roll?', 'what did I need to roll?', 'what was the target for that roll?', 'how close was that roll?',
    'why did that miss?', 'what were the modifiers on that?']
glimpse:
  asks: ['what is through {}?', 'what can I hear from {}?', 'I listen at {}', 'I peek into {}',
    'can I see anything beyond {}?', 'I look down {} before going']
  about: [listen, hear, peek, peep, eavesdrop, keyhole, voices]
healing:
  asks: ['how do I heal?', 'is there a way to heal?', 'how can I get my hit points back?', 'how do I get rid of this harm?',
    'can I patch myself up?']
  about: [heal]
# This one is put to a person.
farewell:
  asks: [goodbye, I say goodbye to him, 'bye for now', 'farewell, and take care']
invitation:
  asks: ['will you come with us?', 'will you come with me?', 'you in?', 'are you in?', 'want to come?', 'wanna come along?',
    'you coming?', 'are you coming or not?', 'care to join me?', 'fancy tagging along?', come with me, come with us, come along then,
    join us, "you're coming with me", 'are you with me?', 'want to team up?']
