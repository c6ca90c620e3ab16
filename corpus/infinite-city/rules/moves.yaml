- id: moves
  title: The basic moves
  origin: core
  text: >-
    Besides the combat move there are six basic moves, each rolled with the stat of the same name:
    Plan, Improv, Bully, Network, Trick and Risk.
  see: [combat]
  asks:
    - what are the basic moves
    - list all the moves
    - how many moves are there
    - what actions can I take
    - which stat goes with which move
    - list the basic moves
    - what moves can i make outside a fight

- id: plan
  title: Plan
  origin: core
  text: >-
    When you devise a strategy and carry it out, roll+Plan. On 10+ it goes as you intended. On 7-9
    it mostly works, but there is one snag that you must fix as you go.
  see: [miss]
  asks:
    - what do I roll for a heist or a scheme
    - what happens on a 7-9 with Plan
    - what happens on a 10+ with Plan
    - how does the Plan move work
    - when do I roll Plan
    - what do I roll to carry out a scheme, strategy or heist
    - what is the snag on a 7-9
    - what does a 10+ on Plan do
    - we case the bank and run the heist as designed, which move
    - what does a partial on plan mean
    - i work out a scheme and execute it, whats the roll
    - my plan got a full success, any snags
    - we spent all night on blueprints and now pull the job, what do i roll
    - my careful scheme got a 7-9, what goes wrong
    - we mapped out the heist and now we pull it off
    - my scheme partly worked, whats the hitch

- id: improv
  title: Improv
  origin: core
  text: >-
    When you make do with whatever is at hand, roll+Improv. On 10+ it works better than you hoped,
    and you take +1 forward. On 7-9 it works for now, but you must act fast.
  see: [miss]
  asks:
    - what do I roll to jury-rig something out of scrap
    - what do I roll to wing it
    - what happens on a 7-9 with Improv
    - how does the Improv move work
    - when do I roll Improv
    - what do I roll to wing it or improvise
    - I jury-rig a tool from whatever is lying around
    - what does a 7-9 or a 10+ on Improv do
    - i jury rig something out of junk, which move
    - winging it with whatever is lying around, what do i roll
    - what do i get for a great improv roll
    - whats the catch on a partial improv
    - macgyvering a fix
    - i bodge a tool together from scraps, what move is it
    - my makeshift fix got a 7-9, does it hold
    - i jury-rig something out of junk
    - i wing it with what is lying around

- id: bully
  title: Bully an NPC
  origin: core
  text: >-
    When you threaten an NPC with something bad, roll+Bully. On 10+ they comply, and afterwards want
    only to get away from you. On 7-9 they comply, but are angry and will retaliate when they can.
  see: [bully-pc, miss]
  asks:
    - what do I roll to scare or blackmail someone
    - what happens on a 7-9 with Bully
    - will they hold a grudge after I threaten them
    - how does the Bully move work
    - how do I intimidate or threaten an NPC
    - what do I roll to scare someone into talking
    - will the NPC retaliate after I threaten them
    - how do I blackmail, coerce or interrogate someone
    - does the NPC still obey on a 7-9
    - i lean on a shopkeeper to make him talk, which move
    - how do i scare an npc into doing what i say
    - i hold a gun to his head and mean it
    - does he hold a grudge after i threaten him
    - partial on a shakedown, does he give in
    - how does blackmail work
    - i scared the witness with a 10+, will he come after me
    - i rough him up and demand answers, what do i roll
    - he did what i said but on a 7-9, is there a catch
    - i lean on the witness until he talks
    - i put a gun to his head and tell him to open up
    - will the guy i scared come after me later
    - whats the catch if my threat only half lands
    - the npc gave in on a partial, will he hold it against me
    - how is threatening different from lying or bribing

- id: bully-pc
  title: Bully a player character
  origin: core
  text: >-
    When you threaten another player's character, roll+Bully; their player still chooses. On 10+
    they mark XP if they comply, and take -1 forward if they refuse. On 7-9 they mark XP if they
    comply, and refusing costs nothing.
  see: [bully]
  asks:
    - can I force another player to obey
    - what does a player get for giving in to my threat
    - can I Bully another player
    - what happens when I threaten a PC
    - does a player character have to obey my threat
    - another player is intimidating me, can I refuse
    - do I get XP for giving in to a threat
    - what is the penalty for refusing a Bully
    - can i threaten another player
    - can bully force a party member to do something
    - what does a pc get for giving in to my threat
    - another player threatened my character, can i refuse
    - whats the penalty for a pc who stands up to me
    - i threatened my friends character and he says no, what happens to him
    - does a party member get xp for caving to my threat
    - can i strong-arm a party member into obeying

- id: network
  title: Network with an NPC
  origin: core
  text: >-
    When you promise an NPC something good, roll+Network. On 10+ they comply. On 7-9 they first want
    an advance, a favour or a taste of the reward.
  see: [network-pc, miss]
  asks:
    - what do I roll to bribe someone
    - what do I roll to make a deal or offer a favour
    - what happens on a 7-9 with Network
    - how does the Network move work
    - how do I persuade or convince an NPC
    - what do I roll to bribe, bargain or make a deal
    - I offer an NPC a reward or payment
    - does the NPC want something up front
    - how do I negotiate for a favour
    - how do i bribe a guard
    - i offer an npc a fair deal, whats the roll
    - how do i persuade someone with a reward
    - partial on a bribe, what do they want
    - calling in a favour with a promise to repay
    - i sweet talk the official with a real offer of cash, which move
    - i got a 7-9 making a deal, do they want something up front
    - i offer the fixer a share of the take, what do i roll
    - i slip the bouncer a bribe
    - i cut a deal with a contact and mean to honour it
    - she wants something up front, which result is that
    - i dangle a reward to get him on board
    - how does network differ from bully

- id: network-pc
  title: Network with a player character
  origin: core
  text: >-
    Promising another player's character something good takes no roll. Make your offer, and their
    player decides.
  see: [network]
  asks:
    - do I roll to make a deal with another player
    - can I use Network on another player
    - do I roll to persuade a PC
    - how do I bribe or make a deal with a party member
    - must a player character accept my offer
    - can i roll network on another player
    - i want to pay a party member to do a job, any dice
    - can i persuade my friends character with a roll
    - bribing a fellow pc
    - i offer a party member a deal, any dice

- id: trick
  title: Trick
  origin: core
  text: >-
    When you lie, con, bluff or fast-talk, roll+Trick. On 10+ they believe you until convincing
    evidence says otherwise. On 7-9 they believe you for now, and work it out after some time away
    from you.
  see: [trick-pc, miss]
  asks:
    - what do I roll to con or deceive someone
    - how long does a lie hold
    - what happens on a 7-9 with Trick
    - how does the Trick move work
    - what do I roll to lie or deceive
    - how do I fool, con or scam someone
    - how long does a lie hold up
    - when do they realise I lied
    - do they believe me forever
    - which stat is for bluffing and fast talk
    - how do i lie to someone
    - i pose as an inspector to get in, which move
    - how long until they see through my con
    - will the mark figure out the scam
    - what ends a really good lie
    - spinning a story to the cops
    - i fooled him on a 7-9, when does he wise up
    - i flash a fake badge, what do i roll
    - i pose as an inspector to get past the desk
    - how long before the mark sees through my story
    - i spin a yarn for the cops
    - will the guard still be fooled later on
    - i con an official, which move
    - when is it trick and not one of the other social moves

- id: trick-pc
  title: Trick a player character
  origin: house
  text: >-
    Against another player's character, Trick only says how credible the lie seems. It never forces
    them to believe it.
  see: [trick]
  asks:
    - can I Trick another player
    - does a PC have to believe my lie
    - what happens when I deceive a party member
    - another player lied to my character
    - can i lie to another player
    - does a pc have to believe my bluff if i roll high
    - another player rolled trick on me, must i play along
    - deceiving a party member
    - does my teammate have to buy my lie

- id: empty-threat
  title: Empty threats and promises
  origin: house
  text: >-
    A threat or promise that you know to be empty is Trick, not Bully or Network.
  see: [trick]
  asks:
    - is a bluffed threat Bully or Trick
    - what if I make a promise that I will not keep
    - is a fake threat Bully or Trick
    - I threaten with an unloaded gun
    - I promise something I never intend to deliver
    - is a false promise Network or Trick
    - what if I cannot back up my threat
    - I do not mean to pay what I offer
    - i threaten him with an unloaded gun, bully or trick
    - i promise money i never intend to pay, which move
    - i wouldnt really go through with the threat, what do i roll
    - is a fake promise still network
    - my threat is hollow and i know it
    - i say ill shoot but the gun is a toy
    - i offer a reward i dont actually have, is that network
    - i threaten something i could never do, which stat
    - i wave an unloaded gun at him, which move
    - i promise a payout that i never mean to hand over
    - im only bluffing about hurting him

- id: risk
  title: Risk
  origin: core
  text: >-
    When you meddle with magic, psychic power or alien tech that you do not understand, roll+Risk.
    On a hit it does roughly what you want: pick two on 10+, or pick one on 7-9. The picks: you
    understand it well enough to repeat it with no roll; you avoid 1 harm; there is no side effect.
  see: [risk-picks, risk-miss]
  asks:
    - what do I roll to use a strange artifact or cast unknown magic
    - when do I roll Risk
    - how does the Risk move work
    - what do I roll to use a strange artifact or alien device
    - I tamper with magic that I do not understand
    - how do I try an unfamiliar spell, ritual or psychic power
    - i fiddle with a strange artifact, which move
    - how do i use magic i dont understand
    - pressing buttons on weird alien machinery, what do i roll
    - reading aloud from a cursed book
    - trying out psychic powers for the first time
    - how many picks on risk
    - i mess with a glowing relic nobody understands, what do i roll
    - got a 10+ poking the strange device, what do i get
    - i poke at a weird artifact
    - i push buttons on an alien gadget
    - i read aloud from a strange tome

- id: risk-picks
  title: Risk's picks
  origin: core
  text: >-
    Risk offers three picks, two on 10+ and one on 7-9: you understand this one thing well enough to
    repeat it with no roll; you avoid 1 harm, which ignores armor; or there is no unintended side
    effect.
  see: [risk, risk-unpicked]
  asks:
    - what can I choose on a Risk hit
    - list the Risk options
    - what can I pick on Risk
    - list the choices for Risk
    - how many picks does Risk give
    - can I get all three Risk picks
    - how do I avoid the side effect
    - what are the options on risk
    - list the risk choices
    - how do i avoid the side effect when meddling

- id: risk-harm
  title: Harm from Risk
  origin: core
  text: >-
    The 1 harm from Risk ignores armor, so armor does not stop it. You avoid it only by choosing
    that as one of your picks.
  see: [risk-unpicked]
  asks:
    - does armor protect against Risk harm
    - does armor block magical backlash
    - how much harm does Risk cause
    - how do I avoid getting hurt by Risk
    - is the psychic feedback armor piercing
    - does armor reduce harm from meddling with magic or alien tech
    - does armor stop the harm from risk
    - will body armor protect me from magical backlash
    - the artifact zaps me for 1, do i subtract armor
    - how do i not get hurt when meddling
    - does my body armor help against the magical blowback

- id: risk-unpicked
  title: What you do not pick on Risk
  origin: house
  text: >-
    Risk's picks must be different, so none can be taken twice. What you do not pick against
    happens: you take the 1 harm, or the side effect, or both.
  see: [risk-picks]
  asks:
    - what happens with the Risk options I do not choose
    - do I take harm if I do not pick avoid harm
    - can I take one Risk pick twice
    - is there a side effect if I do not pick against it
    - can a successful Risk still hurt me
    - can i double up on a risk pick
    - what happens with the risk options i didnt choose
    - if i choose to understand it do i still get hurt
    - can i choose the same risk option two times

- id: risk-miss
  title: A miss on Risk
  origin: house
  text: >-
    On a Risk miss (6 or less) the attempt fails, and you suffer both the 1 harm, which ignores
    armor, and a side effect.
  see: [risk-harm]
  asks:
    - what happens if I fail a Risk roll
    - what happens when I miss on Risk
    - what if meddling with magic goes wrong
    - I rolled 6 or less on Risk
    - does the device still work if I fail
    - i failed a risk roll, how bad is it
    - the artifact blew up in my face on a miss, what do i suffer
    - do i get a pick when risk fails
    - missed while meddling with magic
    - i rolled really low tinkering with the artifact, what happens to me
    - what if i blow the roll on weird tech

- id: risk-understood
  title: Understood effects
  origin: house
  text: >-
    An effect that you have come to understand through Risk is recorded. You can repeat that one
    effect with no roll, no harm and no side effect.
  see: [risk-picks]
  asks:
    - do I roll again for a device that I already worked out
    - can I reuse an effect that I understand
    - what does understanding an effect do
    - do I roll again for something I already understand
    - can I repeat a spell I have mastered safely
    - does understanding one device cover others
    - is there still harm when I reuse an understood effect
    - i already figured this device out, do i roll again
    - can i reuse an effect i understand for free
    - does understanding one function unlock the rest of the gadget
    - is repeating it safe
    - i mastered this gadget a while back, is there still a roll every time i use it
    - i figured the device out last time, must i roll again
