id: anything-to-declare
title: Anything to Declare
follows: last-train
summary: The new world has had forty days of noon, because its night is being held at Customs. Get it released before everybody goes mad for want of sleep.
opening: >-
  One way or another, everything from Terminus ends up here. The next world is forty days old, and
  it has been noon for all of them. Nobody has slept. The night was packed, everyone is sure of
  that: an old porter carried it himself, in a hatbox. It got as far as Customs.
start: quay

items: {docket: luggage docket, stamp: release stamp, hatbox: the hatbox}

people:
  rasp:
    name: Rasp
    template: thug
    side: foe
    pronoun: he
    aliases: [tout, thug, man]
    description: A red-eyed tout with a crowbar, who rents out the only shadow on the quay by the minute.
    want: To keep his corner.
    voice: Hoarse and jumpy, and loses the ends of words.
    life: Rasp sold umbrellas in the old universe, and has been awake so long that he can hear colours. He is not on speaking terms with one of the gulls.
    shrugs:
      - Dunno. Knew once. S'gone.
      - Wha'? Sorry. Was lookin' at a noise.
      - Ask me when I've had a lie dow'.
    reactions:
      hurt:
        - The {blow} lands, and Rasp yelps a moment later, when the news gets through. “Tha' was purple! Tha' was really loud!”
        - Rasp reels, bleeding, with both eyelids going like moths. “Felt tha'. Firs' thing I've felt since Tuesd'.”
        - The {blow} doubles Rasp up. He comes back slowly, wheezing, and tells {actor} that there will be a charge for it.
        - Rasp clutches the place, and his red eyes water. “Harder,” he croaks. “Nearly wen' off, then.”
      dodges:
        - Rasp jumps at something that is not there, and so gets out of the way of the {blow}, which is.
        - The {blow} misses Rasp, who is twitching too much to be aimed at. “Heard it comin'. Sort of yellow.”
        - Rasp's knees give for an instant, and the {blow} goes over him. “Wasn' asleep,” he says bitterly.
      strikes:
        - The crowbar comes round in a jittery arc, and cracks into {actor}. “Time's up,” says Rasp. “Nex' customer.”
        - Rasp swings at everything he can see, and some of it is {actor}. The crowbar lands hard.
        - “Pay up, pay up, pay u',” Rasp gabbles, and drives it home on {actor} with the crowbar.
        - Hot from all that sun, Rasp's crowbar thumps into {actor} and leaves a welt.
      misses:
        - With a hoarse cry, Rasp brings the crowbar down on somebody who is not there, just to the left of {actor}.
        - Halfway through the swing Rasp forgets what it was for, and the crowbar drifts past {actor}.
        - The sun gets in Rasp's eyes, as it has all month, and the crowbar goes wide of {actor}.
      dies:
        - Rasp drops, and his eyes close at last. He is dead, and looks ten years younger.
      downed:
        - Rasp goes down, out cold, with a smile spreading over his face. He is the luckiest man in the world.
      cowed:
        - Rasp's nerves, which were down to the last thread, go. “A'right! A'right! Don' shout, it's all orange!”
        - Rasp shies from {actor} like a horse from a newspaper. “Didn' mean nothin'. Whatever you say. Whatev'.”
      defiant:
        - Rasp laughs, high and cracked. “Seen worse'n you all mornin'. Mos' of 'em came out of my sleeve.”
        - “Wha'll you do, knock me out?” Rasp thrusts his chin at {actor}. “Promise?”
      fooled:
        - Rasp is in no state to check. “S'that right? Thought so. Somebody said. Migh' have been a gull.”
        - It is no stranger than anything else that Rasp has heard today, and he believes it at once.
      unfooled:
        - Rasp squints at {actor}. “Nah. Came out green, tha' did. Lies always come out green.”
        - “Sold umbrellas, I did,” says Rasp, not taken in. “Know when a thing won' hold wat'.”
      persuaded:
        - Rasp tries to think of the other side of the argument, and it is too far. “Yeah. Fair enou'. Go on.”
        - Rasp rubs his eyes with his wrist, and sags. “S'pose so. Firs' sense I've heard in a fortni'.”
      unmoved:
        - “Los' you after the firs' bit,” says Rasp. “But no.”
        - Rasp shakes his head, and has some trouble stopping. “Business is busin'. Can' be done.”
    lines:
      - says: My shadow. Found it first. Penny a minute, and you've had three.
        about: [shadow, want, problem]
        asks: ["what do you want?", "what's your problem?", "why are you attacking?", "what are you doing?",
          "whose shadow is it?", "why the crowbar", "what have i done to you", "i dont owe you anything"]
        unless: [quay-clear]
      - says: Jus' want to keep my corner. Never had a corner before. Always been more in the middle of the pavemen'.
        about: [shadow, want, corner]
        asks: ["what do you want?", "what's your problem?", "why did you attack us?", "whose shadow is it?"]
        needs: [quay-clear]
      - says: Don' say mornin'. Don' say evenin', neither. S'noon. Say noon.
        about: [hello, greeting]
        asks: ["hello", "good morning", "hi there", "hey, you", "excuse me", "noon", "hey mate", "afternoon"]
      - says: Rasp. I'm in shade. Was in umbrellas, but people walk off with the underneath.
        about: [name, yourself, job]
        asks: ["who are you?", "what's your name?", "what do you do here?", "tell me about yourself"]
      - says: New world, innit. Lovely. Sun went up the firs' day, and stuck, and tha's all the history there's been.
        about: [place, happening, noon]
        asks: ["where are we?", "what's going on?", "what is this place?", "why is it always noon?",
          "why won't the sun set?"]
      - says: Night? Up at Customs, and it can stop there. Bad for trade. Free shade for everybody, where's the sense in that?
        about: [night, hatbox]
        asks: ["where is the night?", "what happened to the night?", "have you seen a hatbox?",
          "don't you want the night back?", "who has it?", "who took the night", "any idea where the dark went"]
        unless: [boxed]
      - says: Tha's it? In there? Take it away, it'll ruin me. No, hol' it closer. Oh, tha's cool. Tha's lovely. Take it away.
        about: [hatbox, found]
        asks: ["look at this hatbox", "we have the night", "we got it out of Customs",
          "do you want the hatbox?"]
        needs: ["has:hatbox"]
      - says: She lay down in it without paying. Waving some docket. Rules is rules.
        about: [nan, woman, hit]
        asks: ["what did you do to her?", "who is she?", "leave her alone", "why did you hit the old woman?",
          "what happened here?", "what has she done to you", "get away from the old lady", "did you do that to her head"]
      - says: Bit of card with a number on. Tried to pay me with it. Don' take cards.
        about: [docket, card]
        asks: ["what docket?", "look at this docket", "what was she waving?", "what is the docket for?"]
      - says: Tried it. Lay in my own shadow a whole day, at cos'. S'not dark enough. S'only noon with a hat on.
        about: [sleep, tired, all right]
        asks: ["don't you want to sleep?", "are you all right?", "can you sleep in the shadow?",
          "when did you last sleep?", "you look terrible", "you need a nap", "how long have you been awake"]
      - says: Penny a minute, tuppence lyin' down. No children, no dogs, no bringin' your own hat.
        about: [price, rent, buy]
        asks: ["how much is the shade?", "can I rent the shadow?", "what do you charge?",
          "can I buy anything?", "can I stand in it?", "whats it cost", "let me in the shade"]
      - says: Can't put it down. Hand's been shut since the twelf' day. You'd have to talk me roun', and loud, I drift.
        about: [crowbar, stop, fight]
        asks: ["put the crowbar down", "do we have to fight?", "can we talk about this?",
          "will you let us pass?", "calm down", "drop it", "back off", "take it easy friend"]
        unless: [quay-clear]
      - says: I've stopped. Tha's jus' the arm. It does tha' by itself.
        about: [crowbar, stop, behave]
        asks: ["put the crowbar down", "are you going to behave?", "have you had enough?",
          "will you attack us again?"]
        needs: [quay-clear]
      - says: Seven foot of lookin'-glass with lamps on. Came down and tried to arres' my shadow. Wouldn' come near it, though. Did it by pointin'.
        about: [comptroller, charge, boss]
        asks: ["who is the Comptroller?", "who's in charge here?", "who runs Customs?",
          "who do you work for?"]
      - says: Up the steps. One clerk, half a mile of count'. Tare, they're called. Keeps their eyes open with matches, the show-off.
        about: [customs, clerk, tare, way]
        asks: ["where should we go?", "what's up the steps?", "who is Clerk Tare?",
          "how do we get into Customs?", "what's in the Long Room?"]
      - says: Her with the coffee? Had one cup off her, the firs' week. Still payin'. Still blinkin' in threes.
        about: [sallow, demon, coffee]
        asks: ["who is Mrs. Sallow?", "can we trust the demon?", "is the coffee safe?",
          "where can I get a drink?", "tell me about the coffee woman", "should i try the coffee"]
      - says: Old boy in a cap? Wen' in with a box, and never came out. Said sorry to the door.
        about: [tolliver, porter]
        asks: ["have you seen the porter?", "where is Tolliver?", "who carried the hatbox?",
          "what happened to the old man?"]
      - says: Don' go up there. Things in the fields. One of 'em's mine, the one with all the teeth fallin' out. Don' tell it where I am.
        about: [hill, road, dreams, advice]
        asks: ["any advice?", "what's on the Hill?", "what about the dreams?", "is it dangerous?",
          "what should we watch out for?"]
      - says: Tha's hers. Little moon on it. Keep it away from my shadow, it makes hol's.
        about: [lamp]
        asks: ["whose lamp is that?", "what is the little lamp for?", "can I take the lamp?",
          "look at this lamp"]
      - says: Leave the corner? There's four thousan' people watchin' for me to scratch.
        about: [come, join, help]
        asks: ["will you come with us?", "can you help us?", "want to join us?", "can you show us the way?"]
      - says: Had a wife. Or a hatstan'. Tall, anyway. It'll come back to me when I've slep'.
        about: [family, past]
        asks: ["do you have a family?", "where are you from?", "what did you do before?",
          "were you on the train?"]
      - says: Never touched the nigh'. Jus' did well out of it. Tha's not a crime, tha's economi'.
        about: [accuse, insult, thief]
        asks: ["did you steal the night?", "you're a bully", "you should be ashamed", "you're lying",
          "this is your fault"]
      - says: Don' thank me, it's all pink. Goes righ' through my head.
        about: [thanks, thank, sorry]
        asks: ["thanks", "thank you", "that's helpful", "sorry about that"]
      - says: Yeah. G'nigh'. Oh, tha's cruel, who said tha'?
        about: [goodbye, bye]
        asks: ["goodbye", "we're leaving", "see you later", "stay out of trouble"]
      - says: "Noon. Thank you. Firs' civil word I've had all day, and it's been a long one."
        about: [noon, greeting]
        asks: ["fine noon", "good noon to you", "happy noon", "ok its noon", "noon then"]
      - says: "Don' pay now, I'd only lose coun'. It's gone pas' money. You'll have to talk me roun' or knock me dow'."
        about: [pay, penny]
        asks: ["ill pay you", "heres your threepence", "ill pay for her", "what if i settle up", "take the money and go"]
        unless: [quay-clear]
      - says: "She dropped it, an' it's roun' here somewhere. You'll see it when I've stopped wavin' this abou'."
        about: [docket, card]
        asks: ["wheres the card now", "give me the docket", "did you take her docket", "what did you do with the card", "hand over her ticket"]
        unless: [quay-clear]
      - says: "Started abou' day twenty. Blue's a sort of hum. You're mos'ly beige, with a squeak in it."
        about: [colours, hear]
        asks: ["you can hear colours", "what do you mean its orange", "what colour am i", "are you hallucinating", "why is everything purple"]
      - says: "Tha' one, by the bollard. It knows wha' it said."
        about: [gull]
        asks: ["which gull", "whats your problem with the gull", "do the gulls talk to you", "what did the gull say", "who are you talking to"]
      - says: "Do it, then. Ruin me. Go back to umbrellas, I s'pose, they've let the rain in. Wake me when it's over. Oh, I'd like tha'."
        about: [night, promise, trade]
        asks: ["im going to bring the night back", "ill sort it out", "you'll be asleep soon", "what will you do when its dark", "you could sell umbrellas again"]
      - says: "Sorry, missus. There. Did tha' come out? Meant it, whichever one of her it wen' to."
        about: [apologise, nan]
        asks: ["say sorry to her", "apologise to the lady", "you owe nan an apology", "are you sorry", "tell her you didnt mean it"]
        needs: [quay-clear, "here:nan"]
      - says: "Keep an eye ou'? Can' do anythin' else with 'em. Won' leave the corner, though, an' half of wha' I see isn' there."
        asks: ["keep an eye on nan", "guard the quay for me", "keep watch", "stall anyone who comes", "watch my back"]
  nan:
    name: Nan Vesperine
    template: casualty
    pronoun: she
    aliases: [nan, lamplighter, old woman, woman]
    description: An old lamplighter with a cut head, and a brass pole that she has had no use for yet.
    want: To light one lamp.
    voice: Gentle, rambling and stubborn. Calls everyone "dear".
    life: Nan lit the eight lamps of Terminus, knows the names of all the moths, and takes her tea black. She had a sister who went in for fireworks.
    shrugs:
      - It's slipped my mind, dear. Most things have, since about the ninth day.
      - I couldn't shed any light on that, dear.
      - My sister would have known. She'd have been wrong, but she'd have known.
    reactions:
      hurt:
        - Nan Vesperine cries out, and hangs on to her brass pole. “That wasn't called for, dear. That wasn't called for at all.”
      dodges:
        - Nan Vesperine's head nods at just that moment, and the {blow} misses. “Was that a moth?” she asks hopefully.
      dies:
        - Nan Vesperine goes out quietly, like a wick turned down. She is dead, with the brass pole still in her hand.
      downed:
        - Nan Vesperine slips sideways, senseless and breathing. “Oh, there it is,” she murmurs. “Lovely and dark.”
      cowed:
        - Nan Vesperine's pole rattles in her hands. “As you like, dear, as you like. I'm too tired to be brave.”
        - Nan Vesperine shrinks into her shawl, and nods, and goes on nodding until {actor} looks away.
      defiant:
        - “I've been up ladders in gales, dear,” says Nan Vesperine placidly. “You're only a bit of a draught.”
        - Nan Vesperine pats the air near {actor}, not at all frightened. “Somebody's overtired.”
      fooled:
        - “Is it, dear? Well, fancy,” says Nan Vesperine, and tucks it away with the other things that she believes.
        - Nan Vesperine takes {actor}'s word for it, and is reminded of a cousin to whom just the same thing happened.
      unfooled:
        - Nan Vesperine smiles, and shakes her head. “That one's smoking, dear. It wants trimming.”
        - “I'm sleepy, dear, not simple,” says Nan Vesperine, and waits for the real story.
      persuaded:
        - Nan Vesperine goes all round the subject, by way of her sister, and arrives at yes.
        - “Well, if you think so, dear,” says Nan Vesperine, brightening. “You've a good steady flame to you.”
      unmoved:
        - “I'm sure you're right, dear,” says Nan Vesperine, who is plainly not going to do anything of the kind.
        - Nan Vesperine hears it all with a sweet smile, and is about as movable as a lamp post.
    lines:
      - says: Good afternoon, dear. Only just, and it's been only just for six weeks.
        about: [hello, greeting]
        asks: ["hello", "hi there", "good morning", "excuse me", "good evening"]
      - says: Only a knock, dear. I saw stars, and it was lovely. I shouldn't say no to a bandage.
        about: [hurt, all right, head]
        asks: ["are you all right?", "are you hurt?", "what happened to you?", "how can I help you?",
          "do you need a bandage?", "any dizziness", "let me see that cut", "you're bleeding"]
        unless: [tended]
      - says: Much better, dear. You've tied it a bit low over one eye, and I'd like it left.
        about: [hurt, better, head]
        asks: ["are you all right?", "how's your head?", "feeling better?", "do you need anything else?"]
        needs: [tended]
      - says: Nan Vesperine. I'm the lamplighter. It's a quiet trade, just at present.
        about: [name, yourself, job]
        asks: ["who are you?", "what's your name?", "what do you do?", "tell me about yourself"]
      - says: It's the next world, dear, and very nicely finished. Only the sun can't go down until there's a night for it to go down into, and ours is stuck in Customs.
        about: [place, happening, noon]
        asks: ["what's going on?", "where are we?", "why is it always noon?", "why won't the sun set?",
          "why can't anyone sleep?", "how do you lose a night", "whats wrong with the sun", "why is everyone awake"]
      - says: Tolliver carried it the whole way and never let it touch the ground. Then they asked if he'd packed it himself. It's in the Bonded Store, behind the Long Room.
        about: [night, hatbox]
        asks: ["where is the night?", "what happened to the hatbox?", "where should I go?",
          "how do we find it?", "who has the night?", "wheres the hatbox now", "what do i do first"]
        unless: [boxed]
      - says: Oh, there she is. I can smell the dew from here. Straight up the Hill with her, dear, by the Store's back door, and don't jiggle the owl.
        about: [hatbox, found, night]
        asks: ["look at this hatbox", "we have the night", "where should I go?", "do you want the hatbox?",
          "what do we do now?"]
        needs: ["has:hatbox"]
      - says: It has to be opened on the Hill, so that it can spread. If it would open indoors, you'd only have a very dark room.
        about: [open, hill, release]
        asks: ["how do I release it?", "what do I do with it?", "can I just open the box?", "why the Hill?",
          "where do we open it?"]
      - says: They've got him in the Interview Room, off the Long Room. He slipped me the docket as he went in. Do look in on him, dear, he knows a back way into everything.
        about: [tolliver, porter]
        asks: ["where is Tolliver?", "who is Tolliver?", "what happened to the porter?",
          "who carried the hatbox?", "is there another way in?"]
      - says: That's what they gave Tolliver for the hatbox. Hand it in at the window, dear. I've been meaning to, but I get as far as the steps and forget what legs are for.
        about: [docket, card]
        asks: ["what is the docket for?", "look at this docket", "where did you get the docket?",
          "who do I give the docket to?", "why didn't you claim it?", "tell me about the docket", "whats this card", "what do i do with this ticket"]
        unless: [admitted]
      - says: The Comptroller was born here, the first morning. Never seen a night. I'd be wary too, if I'd only had it described.
        about: [comptroller, customs, charge]
        asks: ["who is holding it?", "why won't they release it?", "who runs Customs?",
          "who is the Comptroller?", "who's in charge here?", "who do i yell at", "whose fault is this"]
        unless: ["secret:tare"]
      - says: Afraid of it, the poor mite? Well, of course she is. You don't argue with that, dear. You leave a little light on, and say that you'll be just outside.
        about: [comptroller, afraid, dark]
        asks: ["the Comptroller is afraid of the dark", "who is the Comptroller?", "how do we convince her?",
          "why won't they release it?", "what should we say to her?"]
        needs: ["secret:tare"]
      - says: People have started dreaming with their eyes open, and the dreams are getting out. A few more hours, I'd say.
        about: [time, sleep, dreams]
        asks: ["how long do we have?", "what happens if nobody sleeps?", "how bad is it?",
          "is there a hurry?", "what are the dreams?"]
      - says: He's not wicked, dear, he's overtired. I've seen the same in toddlers, only they can't lift the crowbar.
        about: [rasp, tout, crowbar]
        asks: ["who is Rasp?", "who hit you?", "why did he attack you?", "is he dangerous?",
          "did he deserve it?"]
      - says: It's a night light, dear. It's no use for seeing by, it's for knowing where the room is. Take it along, I'd sooner it was wanted.
        about: [lamp, moon]
        asks: ["what is the little lamp for?", "can I take the lamp?", "is that your lamp?",
          "look at this lamp", "who needs the lamp?", "why would i need a night light", "may i borrow your lamp", "whats the moon lamp for"]
      - says: There's a wick at one end and a hook at the other, and me in the middle. I did the eight at Terminus with this. Nobody told me that they weren't to be done again.
        about: [pole, terminus, past]
        asks: ["what is the pole for?", "did you light the lamps at Terminus?", "what did you do before?",
          "do you have a family?", "were you on the train?"]
      - says: Clerk Tare's a good soul under the matchsticks, and bursting to tell somebody something. Give them a proper reason, dear. They don't get many.
        about: [tare, clerk]
        asks: ["who is Clerk Tare?", "how do we get past the clerk?", "who should we talk to?",
          "what's in the Long Room?"]
        unless: ["secret:tare", "out:tare"]
      - says: She'd sell you your own eyelids, dear, as a pair. Don't take the coffee, and don't put anything down where she can reach it.
        about: [sallow, demon, coffee, advice]
        asks: ["who is Mrs. Sallow?", "can we trust the demon?", "is the coffee safe?", "any advice?",
          "what should we watch out for?"]
        unless: ["out:mrs-sallow"]
      - says: I'd like to light one lamp, dear, and have it make a difference. There's a moment when it's not quite dark, and you go along the street just ahead of it. That's all.
        about: [want, wish]
        asks: ["what do you want?", "what can we do for you?", "what do you miss?", "what is night like?"]
      - says: I'll stop here, dear. If you manage it, there's sixty lamps along this quay, and I mean to be standing under the first.
        about: [come, join]
        asks: ["will you come with us?", "can you show us the way?", "why do you stay here?",
          "can you help us?", "come up to customs with me", "walk with us"]
      - says: That's the tiredness talking, dear. I called a bollard much worse on Thursday.
        about: [insult, accuse]
        asks: ["you're useless", "you're lying", "did you lose the night?", "you old fool",
          "this is your fault"]
      - says: Bless you, dear. You'd have lovely eyes if they were shut.
        about: [thanks, thank]
        asks: ["thank you", "thanks for your help", "much obliged", "you've been very kind"]
      - says: Mind how you go, dear. I'll say the other thing when it's true.
        about: [goodbye, bye]
        asks: ["goodbye", "we have to go", "goodnight", "we'll be back", "take care", "bye", "see you tonight"]
      - says: "Not the pole, dear. I'd fall over, and I shall want it in a hurry if you succeed. The little lamp's the one for lending."
        about: [pole, borrow]
        asks: ["may i borrow the pole", "can i have your pole", "lend me that stick", "could i use the pole as a weapon", "can i hold it"]
      - says: "He said, \"On the Hill, Mrs. Vesperine, and keep it level,\" and then he begged the officer's pardon for having an arm to be taken by."
        about: [tolliver, said]
        asks: ["did the porter say anything", "what did tolliver tell you", "did he leave a message", "what were his last words to you", "how did he seem"]
      - says: "Until nobody can tell what's a dream and what's a Tuesday, dear. After that there'll be no one sensible left to put to bed."
        about: [hours, until]
        asks: ["a few hours until what", "what happens after that", "and then what", "whats the worst that can happen", "what do you mean a few more hours"]
      - says: "Whoever seems to want it, dear. There's always one, and it's seldom who you'd think. You'll know them when you see them."
        about: [lamp, minds]
        asks: ["who is going to need it", "who minds the most", "who is the lamp meant for", "somebody up where", "who should i give the lamp to"]
        unless: ["secret:tare"]
      - says: "It stays on the whole night, dear, that's the point of it. It's filled and trimmed, so just keep it upright, and hand it over when it's wanted."
        about: [lamp, oil, lit]
        asks: ["will the lamp stay lit", "does it need oil", "how do i light it", "how long does it burn", "ill take good care of it"]
      - says: "She went in for fireworks, dear. All that dark, and she only wanted it for a background. We didn't speak, but I always looked up."
        about: [sister, fireworks]
        asks: ["tell me about your sister", "what sister", "is your sister here", "what happened to her", "were you close"]
      - says: "I'm sure you will, dear. I'll get the paper off the first lamp, just in case, and if it's too soon I'll put it back."
        about: [promise, reassure]
        asks: ["ill sort it out", "we'll get the night back", "dont worry", "you'll light your lamp tonight", "leave it to me"]
      - says: "That's a nice name, dear. I shall have lost it by the steps, but I'll know that it was nice."
        about: [introduction, my name]
        asks: ["im Vesper", "my name is Tom", "call me Ash", "nice to meet you", "let me introduce myself"]
      - says: "I'm staying just as I am, dear, as flat as I can. You watch his arm, it starts before he does."
        about: [stay down, safe]
        asks: ["keep your head down", "stay back", "get behind me", "dont move", "ill deal with him"]
        needs: ["here:rasp"]
        unless: [quay-clear]
      - says: "They've tried cellars, dear, and bags on their heads. That's only the light being somewhere else. Night's a thing in itself, with a smell."
        about: [blindfold, cellar]
        asks: ["why not just close your eyes", "have you tried a blindfold", "cant people sleep indoors", "what about curtains", "isnt a dark room enough"]
      - says: "I'll watch, dear, we're all very good at that now. And if anybody wants holding up, I'll tell them about my sister."
        asks: ["keep an eye on rasp", "keep watch for me", "guard the quay", "stall anyone who comes", "mind my things"]
  tare:
    name: Clerk Tare
    template: bystander
    pronoun: they
    aliases: [clerk, tare, official]
    description: A clerk with matchsticks propping both eyes, and a rubber stamp on a chain.
    want: To be given a reason.
    voice: Toneless and exact, with sudden yawns.
    life: Tare has counted every sheep that came through Customs, twice, to no effect. They own a pillow, still in its wrapper, and sometimes get it out to look at.
    stays: true
    grudge: A notice arrives from Clerk Tare. The recipient has been selected for a random inspection, for ever.
    secret:
      text: There is no duty owing on the night. The Comptroller looked in the box once, through the owl's airhole, and has been afraid of the dark ever since.
      words: [afraid of the dark, frightened, terrified]
    shrugs:
      - That would be another window.
      - I have no entry for that. I have looked at where it would be.
      - Please repeat the question. No, it was the same.
    reactions:
      hurt:
        - Clerk Tare jerks, bleeding, and the matchsticks bend. “Pain,” they say. “Sharp. One. I shall have to declare it.”
      dodges:
        - Clerk Tare sways out of the way of the {blow}, and back again, and does not appear to know of it.
      dies:
        - “This position,” says Clerk Tare, “is closed,” and dies with both eyes still propped open.
      downed:
        - Clerk Tare is knocked senseless with both eyes wide open. A long, grateful snore comes out.
      cowed:
        - Clerk Tare would shut their eyes if they could. “That is a reason,” they say hastily. “That will do as a reason.”
        - A tremor gets into Clerk Tare's voice, its first expression in weeks. “Your case has been moved to the front.”
      defiant:
        - Clerk Tare yawns in {actor}'s face, right to the back teeth. “Menaces are dutiable. Was there anything else?”
        - “I cannot be made to feel worse,” says Clerk Tare, unblinking. “It has been looked into.”
      fooled:
        - Clerk Tare checks the story against nothing at all, and it tallies. “That seems to be correct.”
        - “I must have been told that,” says Clerk Tare, believing it, “and been looking at the time like someone who was listening.”
      unfooled:
        - “The contents,” says Clerk Tare, “do not match the description.” They stare at {actor}, having no alternative.
        - Clerk Tare finds the false bottom in the story at once. “Everybody puts it there,” they say, and yawn.
      persuaded:
        - Clerk Tare's lip trembles. “That is a reason. That is an actual reason. I had forgotten what they were like.”
        - Clerk Tare goes over it for errors, and a slow nod begins. “Approved,” they say, through a yawn.
      unmoved:
        - “That is a feeling,” says Clerk Tare. “I am only able to accept reasons. Refused.”
        - Clerk Tare waits for {actor} to stop. “No,” they say, and some time later, “Next.”
    lines:
      - says: Anything to declare? Hopes, grudges, soft fruit?
        about: [hello, greeting]
        asks: ["hello", "hi there", "excuse me", "good afternoon", "is this window open?"]
      - says: Tare. Clerk, second class. It means the weight of the container when there is nothing in it. My parents were also clerks.
        about: [name, yourself, family]
        asks: ["who are you?", "what's your name?", "what do you do here?", "do you have a family?",
          "tell me about yourself"]
      - says: This is the Customs House. Everything from the old universe is examined here before it is let into the new. We have done as far as wasps.
        about: [customs, place, happening]
        asks: ["what is this place?", "what's going on?", "where are we?", "what does Customs do?"]
      - says: One night, used. Held for containing undeclared stars, owls and regrets. It can be released to the holder of the docket.
        about: [night, hatbox, held]
        asks: ["where is the night?", "why is it being held?", "I want the hatbox",
          "how do I get it released?", "can we pay the duty?", "im here to collect the night", "release the hatbox", "what is it charged with", "how much is owed"]
        unless: [admitted]
      - says: The article is in the Store, and the door is open. I am looking the other way. It does not show, because of the matchsticks.
        about: [night, hatbox, door]
        asks: ["where is the night?", "I want the hatbox", "can we go in?", "what do we do now?",
          "how do I get it released?"]
        needs: [admitted]
        unless: [boxed]
      - says: I do not see a hatbox. If I saw one, I would tell it to go by the Store and the Hill Road, and not to be put down near the duty-free.
        about: [hatbox, found]
        asks: ["look at this hatbox", "we have the night", "where do we take it?", "what do we do now?",
          "I have a hatbox to declare"]
        needs: ["has:hatbox"]
      - says: That appears to be a docket. I cannot act on its appearing. It has to be handed across the counter.
        about: [docket, papers]
        asks: ["look at this docket", "we have the docket", "is this the right paper?",
          "what do I do with the docket?", "heres my docket", "im the holder", "will this do"]
        needs: ["has:docket"]
      - says: It was issued to a porter, and last seen with a lamplighter on the quay. Failing the docket, I can accept a reason. The door accepts neither, but is badly fitted.
        about: [docket, lost, reason]
        asks: ["what docket?", "where do we get the docket?", "we don't have a docket",
          "is there another way?", "can you open the door?", "just open the door", "i lost the docket", "let me through"]
        unless: ["has:docket", admitted]
      - says: The Comptroller's reasons are sound. They are so sound that I have been asked not to look at them. I could be argued with. Nobody has tried.
        about: [comptroller, why, hiding]
        asks: ["why won't the Comptroller release it?", "what are you hiding?", "who is in charge?",
          "what's the real reason?", "who is the Comptroller?", "who signed the order", "something is off here", "tell me the truth"]
        unless: ["secret:tare"]
      - says: Forty days old, and nobody has ever tucked her in. She thinks that when the light goes, it stays gone.
        about: [comptroller, why, afraid]
        asks: ["why is she afraid?", "tell me about the Comptroller", "what are you hiding?",
          "she is afraid of the dark", "why won't the Comptroller release it?", "frightened of what", "why would she be scared", "what did she see"]
        needs: ["secret:tare"]
      - says: Tell her that it comes back. Or bring her something small that stays lit. I drafted a memorandum to that effect, and it came out as a lullaby.
        about: [convince, comfort]
        asks: ["how do I convince her?", "what should we say to her?", "would a lamp help?",
          "look at this lamp"]
        needs: ["secret:tare"]
      - says: The Comptroller is out inspecting the horizon. Her office is over the Store. If anything is moved, she will be on the Hill before it.
        about: [office, whereabouts]
        asks: ["where is the Comptroller?", "can we see the Comptroller?", "I want to speak to your manager",
          "where is her office?"]
        unless: ["out:comptroller"]
      - says: The Store has a sniffer. It is trained to find anything that a person would rather keep. It respects the stamp.
        about: [store, hound, sniffer]
        asks: ["is the store guarded?", "what is in there?", "is it dangerous?", "any advice?",
          "how do we get past the dog?"]
        unless: ["out:sniffer"]
      - says: It says RELEASED. It goes to whoever hands in the docket, and need only be carried. I have never used it. I breathe on it sometimes.
        about: [stamp]
        asks: ["what is the stamp for?", "can I have the stamp?", "how do I use the stamp?",
          "look at this stamp"]
      - says: The porter is helping us with our enquiry. There is only the one. He is in the Interview Room, which is not locked, but he has not been told that he may go.
        about: [tolliver, porter, interview]
        asks: ["where is Tolliver?", "what did you do with the porter?", "why is he being held?",
          "what's in the Interview Room?", "can we see him?", "let the porter go", "is the old man under arrest"]
        unless: ["out:tolliver"]
      - says: Mrs. Sallow holds the concession. She has applied for the night eleven times, as unclaimed goods. I have mislaid the form eleven times. It is tiring.
        about: [sallow, demon, coffee]
        asks: ["who is Mrs. Sallow?", "can we trust the demon?", "is the coffee safe?", "what does she want?"]
        unless: ["out:mrs-sallow"]
      - says: Disturbances on the quay are outside the building. I have heard that there is a shadow. I try not to think about it.
        about: [rasp, nan, quay]
        asks: ["do you know Rasp?", "the lamplighter was attacked", "who is Nan?", "I want to report a crime"]
      - says: Rain was admitted, and Tuesdays. Thunder and autumn are pending. Wasps said that they were with the bees.
        about: [register, admitted, wasps]
        asks: ["what's in the register?", "what else is being held?", "what has been let in?",
          "why are there wasps?"]
      - says: I am perfectly well. The matchsticks are not to keep me awake. They are so that the public can tell which side of me is the front.
        about: [matchsticks, all right, tired]
        asks: ["are you all right?", "why the matchsticks?", "are you tired?", "don't you want to sleep?", "you look dreadful", "doesnt that hurt your eyes"]
      - says: A staircase came to the window this morning, and I served it. I would put the remaining time at hours.
        about: [time, dreams]
        asks: ["how long do we have?", "what happens if nobody sleeps?", "what about the dreams?",
          "is there a hurry?", "how long have you been seeing staircases", "how bad is it getting"]
      - says: I would like a reason. I have been given orders, guidance and a leaflet. I would like, once, to do something because.
        about: [want, reason]
        asks: ["what do you want?", "what would it take?", "how can we persuade you?", "can we bribe you?"]
      - says: Noted. Hopes are free up to a litre. Grudges must be carried in a clear bag.
        about: [declare, hopes]
        asks: ["I have nothing to declare", "I declare a grudge", "do I have to declare my weapons?",
          "what do I need to declare?", "one grudge no fruit", "nothing", "just my sword"]
      - says: If I leave the window, it is closed, and then they all are. Also I believe that the counter is holding me up.
        about: [come, join]
        asks: ["will you come with us?", "can you help us?", "can you fetch it for us?",
          "why don't you leave?"]
      - says: Your complaint has been received. I agree with it. That is not a stage in the process.
        about: [insult, accuse, complaint]
        asks: ["you're useless", "this is your fault", "you're lying", "I want to complain",
          "you heartless bureaucrat"]
      - says: There is no box for that. I shall put it under Other. Next.
        about: [thanks, goodbye]
        asks: ["thank you", "thanks for your help", "goodbye", "we'll be back", "much obliged"]
      - says: "The Comptroller. She is head of Customs, seven feet tall, and in her sixth week. I should not have used a pronoun without introducing it."
        about: [her, who]
        asks: ["tell whom", "who is her", "who do you mean by she", "who are we talking about", "which woman"]
        needs: ["secret:tare"]
      - says: "It begins, \"Further to the sun, hush.\" It goes on to say that all items removed will be returned in the morning. I am not able to do the tune at this window."
        about: [memorandum, lullaby]
        asks: ["sing me the memorandum", "how does the lullaby go", "can i hear it", "what did the memo say", "read me your draft"]
        needs: ["secret:tare"]
      - says: "Agreeing is not opening. For opening I need the docket, or to be argued with until I give way. I would not take long."
        about: [agree, open]
        asks: ["if you agree then open the door", "so do something about it", "then why wont you help", "just press the button", "cant you bend the rules"]
        unless: [admitted]
      - says: "A reason is a sentence with because in it, that is about somebody. People are suffering would be a start. It has to be put to me as if you meant to win."
        about: [reason, example]
        asks: ["what kind of reason", "what counts as a reason", "give me an example", "what do you want me to say", "how do i argue with you"]
        unless: [confided]
      - says: "There is no form. There was going to be, but forms come after wasps. Nothing can be had in writing but the stamp."
        about: [form, writing, receipt]
        asks: ["is there a form to fill in", "i want that in writing", "can i have a receipt", "where do i sign", "can i appeal"]
      - says: "Stars, uncounted, one owl, and regrets, assorted, of the kind that come on at three. They are all part of the night. It is like holding a cat for containing a cat."
        about: [stars, owls, regrets]
        asks: ["what undeclared stars", "whats wrong with owls", "what regrets", "can i declare them now", "why are those contraband"]
      - says: "Your place will be held. There is nobody behind you for half a mile, but I shall hold it. It will be something to do."
        about: [queue, place, wait]
        asks: ["hold my place", "ill be right back", "wait here", "do i need to queue", "am i next"]
      - says: "Name noted. Purpose of visit, existence. Length of stay, we shall see."
        about: [introduction, my name]
        asks: ["im Vesper", "my name is Tom", "do you need my name", "nice to meet you", "i've just arrived"]
      - says: "I have a pillow. It is still in the wrapper. If you succeed, I intend to open it without filling anything in."
        about: [promise, pillow]
        asks: ["ill sort it out", "you'll sleep tonight", "hang in there", "what will you do when night comes", "we'll fix this"]
      - says: "You will not get me into trouble. I am the only one who processes trouble, and I am very behind."
        about: [trouble, sorry]
        asks: ["will you get in trouble", "sorry to put you on the spot", "i wont tell anyone", "will you lose your job", "sorry for the bother"]
      - says: "I cannot take sides. Anybody who comes to this window will be dealt with in the usual way. You could not ask for a longer delay."
        asks: ["keep an eye on mrs sallow", "stall the comptroller", "guard the door for me", "delay anyone who follows", "keep watch"]
  mrs-sallow:
    name: Mrs. Sallow
    template: demon
    pronoun: she
    aliases: [demon, sallow, saleswoman]
    description: A plump demon at the duty-free counter, with a coffee pot that never stops pouring.
    want: To sell the night by the slice.
    voice: Motherly, and always closing. Calls everyone "my lamb".
    life: Mrs. Sallow taught her son everything that he knows, and is still invoicing him. She knits purses with no opening, and keeps his baby teeth in the till.
    stays: true
    shrugs:
      - Not a line that I carry, my lamb.
      - Mother doesn't know, but she can order it in.
      - Never you mind about that. Have you eaten?
    reactions:
      hurt:
        - The {blow} goes home, and Mrs. Sallow bleeds a dark roast. “After all I've done for you,” she says.
        - Mrs. Sallow gasps, wounded, and the stream from her coffee pot wavers for the first time.
        - “Oh, you've hurt Mother,” says Mrs. Sallow, pressing a hand to the place. “I hope you're proud, and insured.”
        - The {blow} rocks Mrs. Sallow on her little hooves. Something much older than the smile looks out at {actor}.
      dodges:
        - The {blow} bounces off Mrs. Sallow, who wears chainmail under her cardigan. “Somebody's fractious,” she says.
        - Mrs. Sallow turns aside to top up a cup, and the {blow} misses. She has not spilled a drop.
        - Mrs. Sallow bats the {blow} away like a small hand from a biscuit tin. “Not until you've paid, my lamb.”
      strikes:
        - Mrs. Sallow gives {actor} a fond pinch, with her claws out, and it bleeds.
        - “This hurts you more than it hurts me,” says Mrs. Sallow, and her claws make sure of it for {actor}.
        - A plump hand reaches out as if to straighten {actor}'s collar. Mrs. Sallow's claws go in like hatpins.
        - Still pouring with one hand, Mrs. Sallow rakes {actor} with the claws of the other.
      misses:
        - The claws close just short of {actor}. “Come to Mother,” says Mrs. Sallow, a little out of breath.
        - Mrs. Sallow swipes at {actor}, but will not risk the coffee pot, and falls short.
        - A set of lacquered claws goes past {actor} on a gust of coffee. “That one's deferred,” says Mrs. Sallow, “with interest.”
      dies:
        - “You'll get my bill,” says Mrs. Sallow, and dies, crumbling into a heap of warm grounds.
      downed:
        - Mrs. Sallow subsides like a cake, alive and senseless. The coffee pot goes on pouring.
      cowed:
        - The coffee pot chatters in Mrs. Sallow's hand. “There, there, my lamb. Mother was only teasing. Anything you like.”
        - Mrs. Sallow takes a fresh look at {actor}, and marks herself down. “No need for unpleasantness. I'm sure we can oblige.”
      defiant:
        - “Aren't you fierce!” says Mrs. Sallow, not a bit afraid. “My boy was just the same, until I sold his teeth.”
        - Mrs. Sallow beams at the threat as if {actor} had drawn it in crayon, and carries on pouring.
      fooled:
        - Mrs. Sallow's eyes go as round as coins. “You did right to come to me with that,” she says, believing all of it.
        - “Well, I never,” says Mrs. Sallow, and for the first time in her life buys something at the asking price.
      unfooled:
        - “A mother always knows, my lamb,” says Mrs. Sallow. “Besides, I hold the patent on that one.”
        - Mrs. Sallow licks a handkerchief, and offers to wipe the fib off {actor}'s face.
      persuaded:
        - Mrs. Sallow looks at {actor} with moist pride. “Beaten down, at my age. Why couldn't you have been mine? Done.”
        - “Oh, go on, then,” says Mrs. Sallow, and winces as the margin goes. “Don't tell the family.”
      unmoved:
        - “Bless you, no,” says Mrs. Sallow comfortably. “But it's lovely to see you trying.”
        - Mrs. Sallow dabs away a tear, puts it by for resale, and refuses.
    lines:
      - says: Look at you, worn to a thread. Come to Mother, and bring your purse.
        about: [hello, greeting]
        asks: ["hello", "hi there", "good afternoon", "excuse me"]
      - says: Mrs. Sallow, my lamb. Duty-free, which is how I've always tried to live. A demon, yes, but a mother first, and then a demon again.
        about: [name, yourself, demon]
        asks: ["who are you?", "what's your name?", "are you a demon?", "what do you do here?",
          "tell me about yourself"]
      - says: You'll have met my boy, with the trolley. No head for business. He let people have the first one free.
        about: [son, sallow, family]
        asks: ["are you related to Mr. Sallow?", "do you have a family?", "we know your son",
          "how is your son?", "any relation to the tea seller", "i met a mr sallow once", "is that your boy with the trolley"]
        unless: ["after:last-train:sallow-dead"]
      - says: I heard what became of my boy. Cut down with so much still owing. I don't bear grudges, my lamb, I add them on at the end.
        about: [son, sallow, family]
        asks: ["are you related to Mr. Sallow?", "do you have a family?", "we killed your son",
          "sorry about your son"]
        needs: ["after:last-train:sallow-dead"]
      - says: He did sell me, yes, and I was never so proud. I'd bought the buyer by the Friday.
        about: [sold, past]
        asks: ["didn't your son sell you?", "he said he got a good price for you", "how did you get here?",
          "what did you do before?"]
      - says: Bring the hatbox to me, my lamb. Eight hours each for those who can pay, and a tenth of it all for you.
        about: [offer, hatbox, want]
        asks: ["what do you want?", "what are you offering?", "can you help?", "what's in it for us?",
          "do you have a job for us?", "make me an offer", "whats the deal", "what would you pay for the night"]
        unless: ["has:hatbox"]
      - says: Oh, the little love. Look at its ribbon. Just pop it down anywhere, my lamb, and you need never work again, or sleep for less than cost.
        about: [hatbox, found, offer]
        asks: ["look at this hatbox", "we have the night", "what do you want?",
          "what will you give us for it?", "is the offer still open?"]
        needs: ["has:hatbox"]
      - says: Slice it, my lamb. Thick for the gentry, thin for the trade, and the crumbs swept up for naps. Give it away whole and they'd only lie there.
        about: [slice, plan, poor]
        asks: ["what would you do with the night?", "what's the catch?", "what about people who can't pay?",
          "why do you want it?", "how do you slice a night?", "whats the cheese wire for", "suppose i did bring it", "who gets to sleep"]
      - says: A tenth is what I gave my own husband, and he was very happy with it, right up until the audit.
        about: [haggle, tenth, share]
        asks: ["can you make a better offer?", "I want half", "only a tenth?",
          "can we make a different deal?"]
      - says: Coffee, mostly. It has been a wonderful forty days.
        about: [sell, business, buy]
        asks: ["what do you sell?", "how is business?", "can I buy a potion?", "do you have any weapons?",
          "what's in the duty-free?"]
      - says: That cup's free, my lamb, and it'll do you a world of good. The wakefulness has to come from somewhere, and go somewhere, but it's nobody you know.
        about: [coffee, cup, free]
        asks: ["can I have some coffee?", "is the coffee really free?", "is the coffee safe?",
          "what does the small print say?", "whats the catch with the cup", "who pays for the coffee", "ill have a cup"]
      - says: I lost the knack of stopping it, some time in the old universe. There's a drain. It comes up in the sea, which is why the fish look like that.
        about: [pot, pouring]
        asks: ["why does the pot never stop?", "where does all the coffee go?", "what's in the pot?",
          "can you stop pouring?"]
      - says: A whole new world, and not a wink in it. The night's in bond, the sun's stuck, and everyone's up and shopping. Some would call it a crisis.
        about: [happening, place, noon]
        asks: ["what's going on?", "where are we?", "why is it always noon?", "why can't anyone sleep?"]
      - says: Just behind that steel door, my lamb, with a dog round it. So near that I can hear the owl.
        about: [night, store, where]
        asks: ["where is the night?", "where is the hatbox?", "what's in the Bonded Store?",
          "is the store guarded?"]
        unless: [boxed]
      - says: A docket, a sob story or a good hard shove, my lamb. Or ask the old porter, they always know a hatch. That's on the house, so wipe your feet.
        about: [door, advice, way in]
        asks: ["how do we get into the Store?", "any advice?", "how do we open the steel door?",
          "is there another way in?", "how do i get past that door", "got a key"]
        unless: [admitted]
      - says: A great big girl, and my best customer for lamp oil. I never ask why, my lamb. It might be something that could be cured.
        about: [comptroller, charge]
        asks: ["who is the Comptroller?", "why won't she release it?", "who's in charge here?",
          "what is she hiding?"]
        unless: ["secret:tare"]
      - says: Afraid of the dark! And I've been letting her have the wicks at trade. Thank you, my lamb, that's worth knowing.
        about: [comptroller, afraid]
        asks: ["the Comptroller is afraid of the dark", "who is the Comptroller?",
          "why won't she release it?", "did you know she was scared?"]
        needs: ["secret:tare"]
      - says: Poor Tare. I sell them the matchsticks, singly. They know something, and it's spoiling in there like a pear.
        about: [tare, clerk]
        asks: ["who is Clerk Tare?", "what do you think of the clerk?", "can we trust the clerk?",
          "does the clerk know anything?"]
        unless: ["secret:tare", "out:tare"]
      - says: Rasp has promise, but only the one shadow. The lamplighter and the porter do things for nothing, and you see where it's got them.
        about: [rasp, nan, tolliver]
        asks: ["do you know Rasp?", "who is Nan?", "where is Tolliver?", "what do you think of the porter?"]
      - says: Up the Hill? And let it out, all over everybody? My lamb, that's not generosity, that's spillage.
        about: [hill, release, refuse]
        asks: ["we're going to open it on the Hill", "the night belongs to everyone", "no deal",
          "we won't sell it", "what's on the Hill?", "its not for sale", "its not mine to sell", "im not putting it down"]
      - says: Mother doesn't fetch, my lamb. If I took it, it would be stolen. If you hand it to me, it's stock.
        about: [come, join, fetch]
        asks: ["will you come with us?", "why don't you get it yourself?", "will you fight for us?",
          "will you take it by force?"]
      - says: Hold up the night? I only wish I'd thought of it. No, call me what you like, my lamb, it's lovely to hear the old words.
        about: [accuse, insult, trust]
        asks: ["are you behind this?", "you're evil", "can we trust you?", "you're lying", "you're a crook", "you're profiting from this", "you should be ashamed"]
      - says: Such nice manners. I'll put them toward your balance.
        about: [thanks, thank]
        asks: ["thank you", "thanks for the tip", "much obliged", "that's kind of you"]
      - says: Wrap up warm, and come back with something in a box.
        about: [goodbye, bye]
        asks: ["goodbye", "we'll think about it", "see you later", "we're leaving"]
      - says: "Nobody else, my lamb. Who'd buy lamp oil at noon? Just the one customer, by the barrel, and I never ask."
        about: [oil, customer]
        asks: ["who else buys the oil", "who buys lamp oil", "why sell lamp oil in daylight", "how much oil does she buy", "can i buy some oil"]
      - says: "Of course, my lamb. What would you like instead? Pet is a penny, and your own name is rather more."
        about: [lamb, name]
        asks: ["dont call me lamb", "im not your lamb", "you're not my mother", "stop calling me that", "my name is Vesper"]
      - says: "Red tape, my lamb, with a nose on. It goes soft for the clerk's stamp, and I'm told it's never had a treat. I'd have sold it one, but it has no pockets."
        about: [dog, sniffer]
        asks: ["whats the deal with the dog", "what dog", "how do i get past the hound", "does it bite", "does the dog have a weakness"]
        unless: [tamed, "out:sniffer"]
      - says: "The chocolate's for display, my lamb, and the matchsticks are spoken for. There's one little sample to a customer, and only if I'm talked into it. I do hate that."
        about: [chocolate, sample, matchsticks]
        asks: ["can i have some chocolate", "any free samples", "how much are the matchsticks", "got anything under the counter", "give me a discount"]
      - says: "Mr. Sallow senior was found to be a loss, my lamb, and written off. I keep him in the accounts, with flowers."
        about: [husband, audit]
        asks: ["what happened to your husband", "what audit", "are you a widow", "where is your husband now", "what became of your last partner"]
      - says: "Somebody on the quay, my lamb, who was just about to drop off. I don't pick them. It goes by who was enjoying it most."
        about: [third party, wakefulness]
        asks: ["who is the third party", "whose sleep does it take", "where does the wakefulness go", "does it hurt somebody", "who did i just wake up"]
      - says: "Eleven times, my lamb, as unclaimed goods, and the form goes astray every time. I'd think it was deliberate, if the poor thing had the strength."
        about: [applied, form]
        asks: ["did you apply for the night", "why havent you got it already", "the clerk keeps losing your form", "cant you just buy it from customs", "have you tried to claim it"]
      - says: "Not a wink, my lamb, and never have. Somebody might be buying something."
        about: [sleep, tired]
        asks: ["dont you sleep", "arent you tired", "do demons need sleep", "would you keep a slice for yourself", "how do you stay so fresh"]
      - says: "Every word, my lamb. Mother never lies, it's so much cheaper to leave things out."
        about: [sure, honest]
        asks: ["are you sure", "is that true", "do you mean that", "whats in the small print of this deal", "would you really pay up"]
      - says: "Mother's always watching, my lamb, that's free. Doing anything about it is a subscription, and the list's closed."
        asks: ["keep an eye on the clerk", "stall the comptroller", "guard this for me", "watch my back", "distract them for me"]
  tolliver:
    name: Tolliver
    template: bystander
    pronoun: he
    aliases: [porter, old man, old porter]
    description: An old porter on a hard chair, with his hands still held a hatbox apart.
    want: To finish delivering the hatbox.
    voice: Courteous and breathless. Calls everyone "passenger".
    life: Tolliver can guess the weight of any bag by its owner's walk. He has a packet of sweet peas in his waistcoat, and has been choosing a wall for them.
    stays: true
    grudge: A luggage label arrives. It says, in Tolliver's careful hand, that he is sure it was not meant.
    shrugs:
      - I couldn't say, passenger. I've told them that, too.
      - That's beyond a porter, passenger.
      - I don't get the news in here, passenger, only the question.
    reactions:
      hurt:
        - Tolliver takes the {blow} with a small gasp, and puts his cap straight. “Is this part of the interview, passenger?”
      dodges:
        - Tolliver stoops from habit for a bag that is not there, and the {blow} goes over him. “Beg pardon, passenger.”
      dies:
        - Tolliver says, “End of the line, then,” and dies. His hands are still curved to the shape of a hatbox.
      downed:
        - Tolliver folds up neatly, senseless and breathing, in a position where nobody will trip over him.
      cowed:
        - Tolliver's hand creeps up to his cap, trembling. “Just as you say, passenger. I'm quite used to it by now.”
        - “Yes, passenger. Certainly, passenger,” says Tolliver, shrinking, and would sign anything at all.
      defiant:
        - “I've had forty days of that from professionals, passenger,” says Tolliver. “You've a nicer voice, but no.”
        - Tolliver stands as straight as he goes. “I'm sorry, passenger. I don't carry for people who shout.”
      fooled:
        - “Is that so, passenger? They tell me nothing,” says Tolliver, and believes it gratefully.
        - Tolliver takes {actor}'s story by both handles, and never thinks to ask what is in it.
      unfooled:
        - Tolliver coughs. “I shouldn't try to bring that one through, passenger. It rattles.”
        - “Did you pack that story yourself, passenger?” Tolliver asks gently. “Only it's coming open at the side.”
      persuaded:
        - Tolliver thinks it over, and his shoulders set themselves for a load. “Very good, passenger. Since it's you.”
        - “Nobody's asked me nicely since we docked,” says Tolliver, and has to blow his nose. “Yes, passenger.”
      unmoved:
        - Tolliver turns his cap round and round. “I'd like to, passenger, but I'm in enough trouble as it is.”
        - “It's kindly meant, passenger,” says Tolliver, “but I couldn't see my way to it.”
    lines:
      - says: Good afternoon, passenger. I'd get up, but I've been asked to take a seat, and nobody's asked for it back.
        about: [hello, greeting]
        asks: ["hello", "hi there", "excuse me", "good afternoon", "do you remember us?"]
      - says: Tolliver, passenger. Porter, late of Terminus. At present I'm an irregularity.
        about: [name, yourself]
        asks: ["who are you?", "what's your name?", "what do you do?", "tell me about yourself"]
      - says: They asked if I'd packed it myself, passenger, and I said no. Then they asked if anybody had given me anything to carry. I said that it was more or less the whole job.
        about: [held, interview, happening]
        asks: ["why are you being held?", "what happened?", "what's going on?", "what did they ask you?",
          "what are you doing here?", "why are you in here", "what are you accused of", "what do they think you did"]
      - says: Nicely, thank you, passenger. It's the first sit-down I've had in fifty years. It's only that I don't know what to do with my hands.
        about: [all right, hurt, tired]
        asks: ["are you all right?", "have they hurt you?", "are you tired?", "how are you?",
          "do you need anything?", "your poor arms", "have you been in that chair the whole time"]
      - says: Just the other side of that wall, passenger, in the Bonded Store. I can hear the owl. I do hope that they've kept it off the floor.
        about: [night, hatbox, where]
        asks: ["where is the night?", "where is the hatbox?", "what happened to the hatbox?",
          "what's behind the wall?"]
        unless: [boxed]
      - says: You've got it, passenger! And the right way up! A hand underneath, if I may, and out by the loading door. No, I won't take it. It's gone past my stage.
        about: [hatbox, found]
        asks: ["look at this hatbox", "we have the night", "do you want the hatbox?", "where do we take it?",
          "what do we do now?"]
        needs: ["has:hatbox"]
      - says: A lady's, passenger, in a dark dress with spangles. She asked me to hold it for a moment. I never knew what it was until a little leaked out at the owl's airhole, and it was half past two in here.
        about: [lady, owner, packed]
        asks: ["whose hatbox is it?", "who packed it?", "who gave it to you?", "did you know what was in it?",
          "who is the lady?", "tell me about the lady", "what was she like", "who gave you the box"]
      - says: On the Hill, passenger, at the very top. She was particular about that, and I wrote it on the docket. There's a stone to stand it on.
        about: [hill, open]
        asks: ["where do we open it?", "what do we do with it?", "why the Hill?", "can I just open the box?", "where is it meant to go", "tell me about the hill"]
      - says: That's the baggage hatch, passenger. It goes through to the Store. There's a knack, but I'd have to be talked into it, being under suspicion. Or it might be forced.
        about: [hatch, way in]
        asks: ["what's that hatch?", "is there another way in?", "how do we get into the Store?",
          "can you open the hatch?", "how does the hatch open", "whats the knack", "is there a back way"]
        unless: [hatch-open]
      - says: It's open now, passenger. Go feet first, and try to think like a parcel.
        about: [hatch, way in]
        asks: ["what's that hatch?", "is there another way in?", "how do we get into the Store?",
          "is the hatch safe?"]
        needs: [hatch-open]
      - says: I slipped it to Mrs. Vesperine, passenger, as they took me in. Hand it to the clerk, and they're bound to give you the stamp.
        about: [docket, stamp]
        asks: ["where is the docket?", "look at this docket", "what is the docket for?",
          "how do we get the stamp?"]
        unless: ["has:stamp"]
      - says: It's only a dog, passenger, under the procedure. It's had everything off everybody, and never once been given anything. I've been saving it my biscuit.
        about: [sniffer, dog, biscuit, advice]
        asks: ["is the store guarded?", "how do we get past the Sniffer?", "any advice?",
          "can I have the biscuit?", "why haven't you eaten the biscuit?", "may i take that for the dog", "whats guarding it", "is that biscuit spare"]
        unless: ["out:sniffer", tamed]
      - says: A very tall young person, passenger. She sent us all out while she examined it. When we came back she was sitting on the lid, and ordering lamps.
        about: [comptroller, charge]
        asks: ["who is the Comptroller?", "who's in charge here?", "why won't she release it?",
          "what did you see?"]
        unless: ["secret:tare"]
      - says: I did wonder, passenger. I've carried for a great many children. They're always grandest just before they cry.
        about: [comptroller, afraid]
        asks: ["the Comptroller is afraid of the dark", "who is the Comptroller?",
          "why won't she release it?", "how do we convince her?"]
        needs: ["secret:tare"]
      - says: The clerk comes in on the hour to ask the question, passenger, and we both have a little rest. I've nothing against them.
        about: [tare, clerk]
        asks: ["who is Clerk Tare?", "who questions you?", "can we trust the clerk?",
          "how do they treat you?"]
        unless: ["out:tare"]
      - says: She offered to stand my bail, passenger, against the hatbox. I knew the son. I shouldn't put it down in that room, not even to do up a lace.
        about: [sallow, demon]
        asks: ["who is Mrs. Sallow?", "can we trust the demon?", "should we sell it?", "is the coffee safe?"]
        unless: ["out:mrs-sallow"]
      - says: Mrs. Vesperine did our lamps, passenger, and never missed a night. I don't know the gentleman with the crowbar, but there's generally one.
        about: [nan, rasp, quay]
        asks: ["do you know Nan?", "the lamplighter was attacked", "who is Rasp?",
          "what's happening on the quay?"]
      - says: Only to see it delivered, passenger. I've never had a piece go astray, and I shouldn't like to start with the night.
        about: [want, wish]
        asks: ["what do you want?", "how can we help you?", "what can we do for you?",
          "why does it matter to you?"]
      - says: It isn't locked, passenger, but I said that I'd wait. If I went, it would look as if I'd packed it.
        about: [come, join, escape]
        asks: ["will you come with us?", "why don't you leave?", "we're here to rescue you",
          "you're free to go", "is the door locked?", "get up and walk out", "nobody is stopping you"]
      - says: We'll not mention the watch, passenger. It's been twelve o'clock the whole time, so I've hardly felt the want of it.
        about: [watch, sorry]
        asks: ["sorry about the watch", "do you want your watch back?", "I took your watch",
          "what time is it?"]
        needs: ["after:last-train:robbed"]
      - says: I was killed, passenger, yes. But I had hold of the hatbox, and it was labelled through, so I was sent on with it.
        about: [dead, alive]
        asks: ["aren't you dead?", "how are you alive?", "I saw you die", "how did you get here?"]
        needs: ["after:last-train:tolliver-dead"]
      - says: It's all gone, passenger, benches and all. I came away last, and did the gate. I keep thinking that I've left a tap on.
        about: [terminus, past]
        asks: ["what happened to Terminus?", "do you miss the station?", "were you on the train?",
          "where is everyone from Terminus?"]
      - says: Very likely, passenger. If I'd said yes, everybody would be in bed. But I hadn't packed it, you see.
        about: [accuse, insult, fault]
        asks: ["this is your fault", "why didn't you just lie?", "you old fool", "you're a smuggler", "just say you packed it", "why not tell them what they want"]
      - says: No need, passenger. It's been a pleasure to be asked something else.
        about: [thanks, thank]
        asks: ["thank you", "thanks for your help", "much obliged", "you've been very kind"]
      - says: Safe onward journey, passenger. Lift with the knees.
        about: [goodbye, bye]
        asks: ["goodbye", "we have to go", "we'll be back", "take care"]
      - says: "She never came back, passenger. But she did say a moment, and I don't suppose that they're the same length for everybody. I rather think that she'll be there when it's opened."
        about: [lady, return]
        asks: ["did the lady ever come back", "where is she now", "have you seen her since", "will she want it back", "is the lady the night"]
      - says: "That's my hand, passenger. OPEN ON THE HILL. The last word ran a little, as I was being led away at the time."
        about: [docket, writing]
        asks: ["is this your writing", "did you write on the docket", "what does the back say", "i cant read the last word", "who wrote this note"]
        needs: ["has:docket"]
      - says: "Only the one, passenger. It came with the first day's tea. I've looked at it a good deal, but it's not been touched."
        about: [biscuit, another]
        asks: ["got another biscuit", "any more where that came from", "is there anything else to eat", "how old is the biscuit", "have they fed you"]
      - says: "About the size of a sofa, passenger, to judge by the nose, which is all that fits under the hatch."
        about: [dog, size]
        asks: ["how big is the dog", "have you seen the dog", "what sort of dog", "what does it look like", "is it a big one"]
      - says: "I know there's no tap, passenger. I know there's no wall for it to be on. It's just that I can't remember turning it off."
        about: [tap]
        asks: ["theres no tap", "what tap", "the station is gone relax", "stop worrying about the tap", "im sure you turned it off"]
      - says: "Forty days old, passenger, so yes, for all the height. They come on very fast here. It's the light, I expect, like tomatoes."
        about: [comptroller, child, age]
        asks: ["is the comptroller a child", "how old is she", "what do you mean young person", "why is she so tall", "you mean shes a baby"]
      - says: "Thank you, passenger. I've never handed a piece on before, but I think that you've the walk for it."
        about: [promise, deliver]
        asks: ["it shall be delivered", "you have my word", "ill get it to the hill", "leave it with me", "ill sort it out"]
      - says: "Level, passenger, with a hand underneath, and never on the ground. If it hoots, you're going too fast."
        about: [carry, owl]
        asks: ["how should i carry it", "is it fragile", "is it heavy", "why is there an owl", "any tips for handling it"]
      - says: "Sweet peas, passenger. I've a packet in my waistcoat, and I've been thinking about a wall. But a sleep first, if there's one going."
        about: [after, sweet peas]
        asks: ["what will you do afterwards", "any plans when you get out", "will you retire", "whats in your waistcoat", "what are you looking forward to"]
      - says: "I'll be here, passenger, facing the door. If anybody comes I shall help them with their enquiry. It generally takes some weeks."
        asks: ["keep watch for me", "guard the door", "stall the comptroller", "keep an eye on the hatch", "cover for me"]
  sniffer:
    name: The Sniffer
    template: hound
    side: foe
    pronoun: it
    aliases: [sniffer, hound, dog]
    description: A customs hound made of red tape, nearly all of it nose.
    life: The Sniffer turns round three times before lying down, and then has to be untied. It buries receipts.
    shrugs:
      - Whuff.
      - Snrrf?
      - Hff. Hff.
    reactions:
      hurt:
        - The {blow} cuts through several layers of the Sniffer, and loose ends spring out all over. It honks with pain.
        - The Sniffer yelps, and comes partly unwound. A yard of it trails behind, twitching.
        - Red shreds fly, and the Sniffer's great nose crumples like a rejected form. It glares at {actor} round the side.
        - The {blow} tears the Sniffer along a perforation. It howls, in triplicate.
      dodges:
        - The {blow} goes into the Sniffer's red tape, is passed from one loop to another, and comes to nothing.
        - The Sniffer smells the {blow} coming, and has coiled out of the way before it is submitted.
        - A loophole opens in the Sniffer, and the {blow} goes harmlessly through it.
      strikes:
        - Somewhere under the nose there is a mouth, and it is full of staples. The Sniffer shuts it on {actor}.
        - The Sniffer whips a coil round {actor}, and bites. It is like every paper cut at once.
        - With a businesslike snort, the Sniffer sinks its teeth into {actor} and retains a sample.
        - Red tape hisses, teeth click, and {actor} has been painfully clipped at one corner by the Sniffer.
      misses:
        - The nose arrives well before the teeth, and the Sniffer only bumps {actor} wetly.
        - The Sniffer springs at {actor}, and is held up by its own procedures.
        - A sneeze takes the Sniffer in mid-bite, and its jaws snap shut nowhere near {actor}.
      dies:
        - The Sniffer's last knot parts, and it unravels into a heap of dead tape. There was never anything in the middle.
      downed:
        - The Sniffer collapses in a hopeless tangle, beaten. Its nose whistles faintly, pending.
      cowed:
        - The Sniffer winds itself up small and tight, and peers at {actor} from behind its nose.
        - The Sniffer smells a higher authority. It whines, and every loop of it goes limp.
      defiant:
        - The Sniffer draws all its knots tighter, and growls at {actor} like a drawer of files.
        - The Sniffer inhales the threat, finds nothing in it, and blows it back.
      fooled:
        - The Sniffer snuffles all over the story, and passes it. Its tail flutters like a ribbon on a parcel.
        - For once the great nose is wrong. The Sniffer blinks at {actor}, entirely satisfied.
      unfooled:
        - The Sniffer takes one breath of it, stiffens, and points at {actor} with its whole body.
        - Finding what people are hiding is the Sniffer's entire trade. It sneezes with contempt.
      persuaded:
        - The Sniffer takes a long breath of {actor}, finds nothing to object to, and lets out a little slack.
        - A few of the Sniffer's knots ease. It says “Whuff,” in the tone of one making an exception.
      unmoved:
        - The Sniffer is made of red tape, and no appeal has ever got to the end of it.
        - The Sniffer breathes damply on {actor} throughout, and does not slacken by a thread.
    lines:
      - says: Snnnnnff. Grrrr.
        about: [hello, greeting]
        asks: ["hello", "here, boy", "hi there", "hey, dog", "hi doggy", "hello pup"]
        unless: [tamed]
      - says: Whuff! Whuff-whuff!
        about: [hello, greeting]
        asks: ["hello", "here, boy", "hi there", "hey, dog"]
        needs: [tamed]
      - says: Rrruff. Ruff, ruff, stroke, ruff.
        about: [name, yourself]
        asks: ["who are you?", "what's your name?", "what are you?", "what do you do here?"]
      - says: Hrrrrrr.
        about: [good dog, pet]
        asks: ["good dog", "who's a good boy?", "can I pet you?", "easy now", "nice doggy", "there there"]
        unless: [tamed]
      - says: Hnnn. Hnnnnnn. Hah-hah-hah.
        about: [good dog, pet]
        asks: ["good dog", "who's a good boy?", "can I pet you?", "do you want a scratch?", "what a good boy", "you've been very thorough", "belly rub"]
        needs: [tamed]
      - says: Rowf! Rowf! Rowf!
        about: [sit, stay, down]
        asks: ["sit", "stay", "get back", "bad dog", "let us past", "down boy", "heel", "shoo"]
        unless: [tamed]
      - says: Hrrumph.
        about: [sit, stay, down]
        asks: ["sit", "stay", "lie down", "roll over"]
        needs: [tamed]
      - says: Snff? Snff-snff-snff-snff. Hnnn?
        about: [food, biscuit, treat]
        asks: ["are you hungry?", "want a treat?", "do you want a biscuit?", "look at this biscuit", "din dins", "look what ive got for you"]
      - says: Grrrrrrrrrr.
        about: [hatbox, night]
        asks: ["can we have the hatbox?", "give me the box", "where is the night?", "what are you guarding?"]
        unless: [tamed]
      - says: Snff. Hoo? Whuff.
        about: [hatbox, night, owl]
        asks: ["can we have the hatbox?", "look at this hatbox", "where is the night?",
          "can you smell the owl?"]
        needs: [tamed]
      - says: Snnnff. Snnnnnnnff. Aroo!
        about: [declare, search]
        asks: ["I have nothing to declare", "what do you smell?", "are you searching me?",
          "I'm not carrying anything"]
      - says: Hff. Yip. Yip-yip.
        about: [stamp, papers]
        asks: ["look at this stamp", "we have the docket", "our papers are in order", "the clerk sent us", "smell this stamp", "its been released"]
      - says: Awooooo.
        about: [comptroller, mistress]
        asks: ["where is the Comptroller?", "who's your master?", "where's your mistress?",
          "who do you work for?"]
      - says: Hhhaaaaaow. Snp.
        about: [sleep, tired]
        asks: ["are you tired?", "don't you want to sleep?", "are you all right?", "go to sleep"]
      - says: Hnnn. Hff.
        about: [come, goodbye]
        asks: ["will you come with us?", "walkies", "goodbye", "thank you", "want to go for a walk", "come along boy"]
  dream:
    name: The Loose Dream
    template: husk
    side: foe
    pronoun: it
    aliases: [dream, nightmare]
    description: Somebody's dream about an examination, walking about with nobody to have it.
    want: To have its paper answered.
    voice: An invigilator's, from the far end of a long hall.
    life: The Loose Dream smells of floor polish, and squeaks as it walks between desks that are not there. It is always ten minutes from the end.
    shrugs:
      - You may turn over your papers.
      - The invigilator cannot help with the questions.
      - That was covered in the lesson that you missed.
    reactions:
      hurt:
        - The {blow} knocks a piece out of the Loose Dream, the part with the corridor. It wavers, and makes less sense.
        - The Loose Dream blurs with pain, and is briefly somebody's aunt. “No talking,” it gasps.
        - Ink runs from the Loose Dream where the {blow} went in, and some of its questions go blank.
        - The Loose Dream thins, like something half remembered at breakfast. It has been hurt, and marks {actor} down for it.
      dodges:
        - The {blow} slows, as things do in dreams, and arrives at the Loose Dream with no force at all.
        - It turns out that the Loose Dream was in a different room all along. The {blow} touches nothing.
        - “That is not the question that was set,” says the Loose Dream, and the {blow} does not count.
      strikes:
        - A pencil, horribly sharp, jabs into {actor}. “Show your working,” says the Loose Dream.
        - The Loose Dream puts a long cross on {actor} with both pencils, pressing hard enough to draw blood.
        - For a moment {actor} cannot run, and has not revised. The Loose Dream's pencil goes in.
        - “Wrong,” says the Loose Dream, and underlines {actor} painfully with a pencil.
      misses:
        - Both pencils stab at {actor}, and turn out to be made of rubber. The Loose Dream looks at them.
        - The Loose Dream rushes at {actor} with pencils raised, and rushes, and gets no nearer.
        - A pencil scratches the air beside {actor}. “See me afterwards,” says the Loose Dream.
      dies:
        - “Pencils down,” whispers the Loose Dream, and it is over for good. Already the details are going.
      downed:
        - The Loose Dream sinks down, beaten and very faint, mumbling the instructions to candidates.
      cowed:
        - The Loose Dream has never been on this side of a fright. Its pencils shake, and it asks to be excused.
        - The Loose Dream looks down, and finds that it has come without its trousers. It cringes before {actor}.
      defiant:
        - The Loose Dream grows taller, and acquires a gown. “Candidates,” it tells {actor}, “will be silent.”
        - Dread is what the Loose Dream is made of, and the threat only fills it out a little.
      fooled:
        - It makes no sense, and so the Loose Dream accepts it completely. “Of course,” it says. “It always was.”
        - The Loose Dream rearranges itself until {actor}'s story is true, and awards a tick.
      unfooled:
        - “You have copied that,” says the Loose Dream, and {actor} feels about eleven years old.
        - The Loose Dream draws a slow line through the story, from corner to corner.
      persuaded:
        - The Loose Dream goes over {actor}'s answer, and its pencils droop. “Pass,” it says, wonderingly.
        - The clock inside the Loose Dream stops ticking. “That,” it concedes, “is an acceptable answer.”
      unmoved:
        - “That was last year's paper,” says the Loose Dream, and gives {actor} no marks.
        - The Loose Dream waits until {actor} has finished, and reveals that there were more questions on the back.
    lines:
      - says: You are late. It started an hour ago. It has always started an hour ago.
        about: [hello, greeting]
        asks: ["hello", "hi there", "excuse me", "good afternoon"]
      - says: I am the one where you have not been to any of the classes. You know me. Everybody knows me.
        about: [name, yourself]
        asks: ["who are you?", "what are you?", "what's your name?", "are you a dream?"]
      - says: Somebody must sit the paper. Anybody. Attempt all questions.
        about: [want, paper]
        asks: ["what do you want?", "why are you attacking?", "what would it take?", "how can we help you?", "why are you bothering us", "what do i have to do"]
      - says: It is on the desk. It is in a subject that you have never heard of. Candidates who answer it may leave.
        about: [exam, question]
        asks: ["what's the exam?", "what is the question?", "can I take the test?", "what's on the paper?",
          "what if I pass?", "what subject is it", "tell me about the test"]
      - says: A dentist's. He is sixty-one, and passed with distinction. He has not been home to have me in forty days.
        about: [dreamer, owner]
        asks: ["whose dream are you?", "who dreamed you?", "where did you come from?",
          "do you have a family?", "who do you belong to", "whos dreaming this"]
      - says: Nobody is asleep. We were all ready, and nobody came. So we have come out to look for them.
        about: [happening, dreams]
        asks: ["what's going on?", "why are the dreams loose?", "what are you doing here?",
          "who are the others?"]
      - says: That is the hall. That is where I am held. Give it here, and I will get in, and shut the lid.
        about: [hatbox, night]
        asks: ["do you want the hatbox?", "look at this hatbox", "we have the night",
          "why do you want the box?"]
      - says: No candidate may leave during the first half hour, or the last. There is nothing in between.
        about: [pass, stop, fight]
        asks: ["let us pass", "do we have to fight?", "stop", "get out of the way", "calm down", "let me by", "i dont have time for this"]
      - says: Spare pencils are not provided. These are for marking.
        about: [pencils]
        asks: ["can I borrow a pencil?", "why do you have pencils?", "put the pencils down",
          "are those sharp?", "i havent got a pencil", "lend me something to write with"]
      - says: You have ten minutes. You have always had ten minutes.
        about: [time, long]
        asks: ["how long do we have?", "what time is it?", "is there a hurry?", "can I have more time?", "i need an extension", "how long is the exam"]
      - says: She has never been to sleep. She has not had any of us. There is a very large one waiting for her, about bees.
        about: [comptroller, hill]
        asks: ["who is the Comptroller?", "what's on the Hill?", "who is up there?",
          "have you seen the Comptroller?"]
      - says: Candidates may not confer. Candidates may not discuss other candidates.
        about: [nan, rasp, tare, sallow]
        asks: ["do you know Nan?", "who is Mrs. Sallow?", "do you know the clerk?", "have you seen Tolliver?"]
      - says: Read the question. Read it again. It has changed.
        about: [advice, hint]
        asks: ["any advice?", "can you give me a hint?", "what should we do?", "what's the answer?"]
      - says: I shall be with you. Tonight, if there is one, and on and off until you are ninety.
        about: [come, join]
        asks: ["will you come with us?", "will you follow us?", "will you leave us alone?",
          "will I see you again?"]
      - says: That is what they all say, and then they notice what they are not wearing.
        about: [insult, real, wake]
        asks: ["you're not real", "you're only a dream", "I'm not scared of you", "wake up",
          "I left school years ago"]
      - says: Leave quietly. Others are still failing.
        about: [goodbye, thanks]
        asks: ["goodbye", "thank you", "we're leaving", "I've finished"]
      - says: "Discuss. It does not say what. Candidates who write anything at all, and finish, will be the first."
        about: [discuss, question]
        asks: ["discuss what", "thats not a question", "what does question one mean", "what am i supposed to write", "the question makes no sense"]
      - says: "Yes. If there is a night, I go home to him, and he wakes up shouting. We both miss it very much."
        about: [home, night]
        asks: ["dont you get to go home if night comes", "we're on the same side", "im trying to bring the night back", "dont you miss your dentist", "you'd have a sleeper again"]
      - says: "Not once. She was born at noon, and it has been noon since. She does not know that she is tired. She thinks that it is what being alive is."
        about: [never slept, comptroller]
        asks: ["she has never slept", "not even once", "what do you mean she hasnt had any of you", "why hasnt she slept", "is she tired"]
      - says: "Nobody has revised. That is the point of me. Sit down."
        about: [revise, excuse]
        asks: ["i havent studied", "i didnt revise", "im not ready", "i was off sick", "i have a note from my mum", "can i be excused"]
      - says: "Candidates who fail may try again. And again. It is usually on a Sunday night."
        about: [fail, resit]
        asks: ["what if i fail", "can i retake it", "whats the pass mark", "what if i get it wrong", "can i cheat"]
  comptroller:
    name: The Comptroller
    template: guard
    pronoun: she
    aliases: [comptroller, officer, aurora]
    description: Seven feet of mirrored armor, hung with lit lanterns at noon. The voice inside is very young.
    want: For the light never to go out.
    voice: Grand and official, with a wobble.
    life: The Comptroller is forty days old. She likes bees, and has only just found out about sneezing. She has a favourite stone, and has promoted it.
    stays: true
    shrugs:
      - That has not been invented yet.
      - I know, but it is confidential. What is it?
      - We have not got to that. I am only on wasps.
    reactions:
      hurt:
        - The {blow} stars the Comptroller's mirrored plate. “Ow,” she says, astonished. “What is that? Is it going to keep on?”
        - The Comptroller staggers, with all her lanterns swinging. From inside the helmet comes a wet, official sniff.
        - The {blow} gets through to whoever is in there. “That is prohibited!” cries the Comptroller, a full octave too high.
        - The Comptroller looks at the red on her gauntlet, and then at {actor}. Nobody has told her about blood.
      dodges:
        - The {blow} slides off the Comptroller's mirrors in a spray of light. “Refused entry,” she says.
        - There are dozens of {actor} in the Comptroller's armor, all dazzled, and the {blow} goes astray among them.
        - The Comptroller hops aside, clanking, unhurt. She only learned hopping last week, and is pleased with it.
      strikes:
        - The sword comes down in a sheet of glare, and cuts {actor}. “You were warned,” says the Comptroller. “There was a leaflet.”
        - With a great clash of lanterns, the Comptroller swings her sword into {actor}, and very nearly says sorry.
        - “By the powers vested in me!” The Comptroller's sword catches {actor} harder than she seems to have expected.
        - Holding the sword in both hands, like a spoon, the Comptroller gives {actor} a long, stinging cut.
      misses:
        - The Comptroller's sword tangles in her own lanterns, and never gets as far as {actor}.
        - A sneeze booms inside the helmet, and the Comptroller's sword goes wide of {actor}.
        - The sword sweeps grandly past {actor}, and takes the Comptroller round with it. “That was a practice,” she says.
      dies:
        - The Comptroller says, “But I haven't finished,” and falls with a noise like a chandelier. She is dead, at forty days old.
      downed:
        - The Comptroller sits down with a crash, and tips over, senseless. Small, steady breaths mist the inside of her visor.
      cowed:
        - The Comptroller's armor begins to rattle from the inside. “The Customs has decided,” she gulps, “by itself, to do as you say.”
        - The Comptroller shrinks down inside her armor until the helmet is empty. “All right,” says the breastplate.
      defiant:
        - The Comptroller stamps her foot, and every lantern jumps. “I am the oldest person born here, and I shan't!”
        - “Threats have not been admitted to this world,” says the Comptroller, “so you cannot have made one.” She stands firm.
      fooled:
        - Nobody has told the Comptroller about lying yet. “Oh,” she says. “I knew that. It is well known.”
        - The Comptroller believes {actor} at once, and repeats it under her breath so as to have it right.
      unfooled:
        - “You said a thing, and it isn't so!” The Comptroller is appalled. “Do other people know that can be done?”
        - The Comptroller tilts her helmet at {actor}. “I was not born yesterday. It was nearly six weeks ago.”
      persuaded:
        - The Comptroller is quiet for a long time. “Do you promise?” she says, in a much smaller voice, and then, “Very well.”
        - The grandeur goes out of the Comptroller with a creak. “The Customs,” she says, “had not thought of it like that.”
      unmoved:
        - The Comptroller puts her gauntlets over the sides of her helmet. “The application is refused. Refused, refused, refused.”
        - “No,” says the Comptroller. It was her first word, and she is still very good at it.
    lines:
      - says: That article is prohibited. Hand it over, and step away from the lid.
        about: [hatbox, halt, pass]
        asks: ["let me pass", "what do you want?", "hello", "look at this hatbox", "we have the night"]
        unless: [comforted]
      - says: The article is admitted. You may take it up. Do it quickly, please, and tell me just before.
        about: [hatbox, ready, pass]
        asks: ["can we pass?", "are you ready?", "hello", "what do you want?", "can we open it now?"]
        needs: [comforted]
      - says: I am the Comptroller of Customs, and the first person ever born. It says Aurora in my helmet. I was given the post because I was here.
        about: [name, yourself, age]
        asks: ["who are you?", "what's your name?", "how old are you?", "are you the Comptroller?",
          "tell me about yourself", "what should i call you", "whats your age", "are you aurora"]
      - says: Nothing is going on. It is a lovely day. It is going to go on being one.
        about: [happening, noon]
        asks: ["what's going on?", "why is it always noon?", "what are you doing here?",
          "why won't the sun set?"]
        unless: [comforted]
      - says: It is a matter of public safety. It makes everything go away. I have seen it do so.
        about: [why, night]
        asks: ["why are you holding the night?", "what is wrong with the dark?", "why won't you release it?",
          "what did you see in the box?", "what do you think is in the box", "whats so dangerous about it", "tell me about the dark", "why is it prohibited"]
      - says: Certainly not. That is the armor. It is a kind of armor that rattles.
        about: [afraid, shaking]
        asks: ["are you afraid?", "why are you shaking?", "are you all right?", "what are you hiding?", "are you ok in there", "your sword is wobbling", "you seem nervous"]
        unless: ["secret:tare"]
      - says: Who told you? I only lifted one side. I put my hand in, and I hadn't got a hand. I had to take it out to see if it was still there.
        about: [afraid, dark]
        asks: ["are you afraid?", "you're afraid of the dark", "we know you're scared", "we read your report",
          "are you all right?", "its ok to be scared", "i know about the dark", "the clerk told me"]
        needs: ["secret:tare"]
        unless: [comforted]
      - says: I still am, a bit. I am told that this is allowed, and that it is called being brave. I do not care for it.
        about: [afraid, brave]
        asks: ["are you afraid?", "are you all right?", "you're very brave", "how do you feel?", "being scared is fine", "good job"]
        needs: [comforted]
      - says: Comes back? By itself? Every time? And what evidence have you for that, from where you come from?
        about: [morning, back]
        asks: ["the sun comes back", "there will be a morning", "it's only for a few hours",
          "the night doesn't last", "morning always comes", "the dark goes away again"]
        unless: [comforted]
      - says: From that side, you said. Grey first, and then pink. I shall watch, and if it is late there will be a fine.
        about: [morning, back]
        asks: ["the sun comes back", "there will be a morning", "it's only for a few hours",
          "will you wait for the dawn?"]
        needs: [comforted]
      - says: They are tired because they are not trying. I have issued a leaflet.
        about: [sleep, people]
        asks: ["people need to sleep", "everyone is going mad", "look what it's doing to them",
          "don't you care?", "how long do we have?"]
        unless: [comforted]
      - says: You lie down, and go away, and do not know where? On purpose? And people are asking for this?
        about: [sleeping, dreams]
        asks: ["have you ever slept?", "sleep is nice", "aren't you tired?", "do you know what a dream is?", "its the best part of the day", "you should try a nap"]
      - says: A small light, that stays on the whole time? Is that allowed? I should have to hold it, to be sure.
        about: [lamp, light]
        asks: ["you could have a night light", "we will light a lamp", "look at this lamp",
          "would a little lamp help?"]
        unless: [comforted]
      - says: The whole time? Even the middle? You would have to put that to me properly, as a promise.
        about: [stay, promise]
        asks: ["I'll stay with you", "you won't be alone", "I'll hold your hand", "what would it take?", "i wont leave you", "ill sit with you till morning"]
        unless: [comforted]
      - says: There were some specks. I thought that it had gone mouldy. Do you mean that those are lights, and they are supposed to be there?
        about: [stars, moon, owl]
        asks: ["the night has stars in it", "have you seen the stars?", "there's a moon",
          "the night is beautiful", "what about the owl?"]
      - says: There are thirty-one. They are in case the sun goes out, and then in case of each other.
        about: [lanterns, armor]
        asks: ["why so many lanterns?", "what are the lanterns for?", "why the mirrors?",
          "what's under the armor?"]
      - says: It is a real one. I have read the instructions. I would much rather that you did not make me find out what it does.
        about: [sword, fight]
        asks: ["put the sword down", "do we have to fight?", "will you attack us?", "can you use that sword?"]
        unless: [comforted]
      - says: That stamp was issued in error, and so was the docket. I overrule them. I have just invented overruling.
        about: [stamp, docket, papers]
        asks: ["look at this stamp", "we have the docket", "the clerk released it", "our papers are in order", "its been stamped released", "all in order by your own office"]
        unless: [comforted]
      - says: Clerk Tare is a good officer, and looks at me as if I needed a coat. The porter may go when he has packed it himself.
        about: [tare, tolliver, staff]
        asks: ["what about Clerk Tare?", "let Tolliver go", "why are you holding the porter?",
          "do you know the clerk?"]
      - says: Mrs. Sallow sells me oil, and calls me her lamb. I have since seen a lamb, and what it is for. The people on the quay I know only as a noise.
        about: [sallow, nan, rasp]
        asks: ["what about Mrs. Sallow?", "the demon wants to buy it", "do you know Nan?",
          "do you know Rasp?"]
      - says: I was in the grass, and it was light, and there was a bee. Nobody else had arrived. I do not think that I have a mother, unless it was the bee.
        about: [family, born, bees]
        asks: ["do you have a family?", "where are your parents?", "where were you born?",
          "do you like bees?"]
      - says: I shall supervise from here. It is an excellent place to supervise from, with one's eyes shut.
        about: [come, join]
        asks: ["will you come with us?", "come up to the Summit", "do you want to open it yourself?",
          "will you help us?", "you could undo the ribbon", "come up with us"]
      - says: I am not a baby. I am the oldest person from here. You are all just luggage.
        about: [insult, baby, fault]
        asks: ["you're just a baby", "you coward", "this is all your fault", "you're being selfish",
          "grow up"]
      - says: You are welcome. Is that right? Nobody has done the first half before.
        about: [thanks, thank]
        asks: ["thank you", "thanks", "that's good of you", "well done"]
      - says: Is that the one where people come back? I get them mixed up.
        about: [goodbye, bye]
        asks: ["goodbye", "goodnight", "see you in the morning", "we're leaving"]
      - says: "I can. Everything here was invented by somebody just doing it, and mostly by me. You may invent objecting, if you like. Overruled."
        about: [overrule, invent]
        asks: ["you cant just invent overruling", "thats not how it works", "you cant make up rules", "is that even legal", "i object"]
        unless: [comforted]
      - says: "That is me, in the corner. I ran out of black. It was in a drawer marked NOT INTERESTING, and I do not know what more I could have done."
        about: [report, drawing]
        asks: ["is this you in the corner", "i found your drawing", "its a very good report", "did you crayon this", "i looked in your drawer"]
        needs: [drawer-open]
      - says: "It was there the whole time? Even when I could not see it? Then where does the rest of everything go? It stays? That would have to be put to me properly."
        about: [hand, still there]
        asks: ["your hand was still there", "things dont vanish in the dark", "everything stays where it is", "you just cant see it thats all", "the dark cant hurt you"]
        needs: ["secret:tare"]
        unless: [comforted]
      - says: "The porter may go as soon as it is dark. I shall put down that it packed itself. Somebody should give him a chair, or take it away, whichever it is."
        about: [porter, release]
        asks: ["will you release the porter now", "can tolliver go", "he cant have packed it himself", "pardon the old man", "drop the enquiry"]
        needs: [comforted]
      - says: "Thank you. Not a long time before, or I shall think about it. And not so short that it is during."
        about: [warning, before]
        asks: ["ill tell you just before", "ill count to three", "ill warn you first", "we'll go slowly", "say when you're ready"]
        needs: [comforted]
      - says: "The whole time. I am only checking. I may check again in a minute."
        about: [stays on, whole time]
        asks: ["yes the whole time", "it stays on all night", "ill be right here", "it wont go out", "i promise"]
        needs: [comforted]
      - says: "It will be kept in the Store, with more lamps, for ever. Nobody will be hurt. It will simply be a nice day."
        about: [keep, confiscate]
        asks: ["what will you do with it", "what if i hand it over", "will you destroy it", "how long will you keep it", "what happens to the owl"]
        unless: [comforted]
      - says: "There is no duty that would be enough. I have thought of the biggest number, and it is more than that. It is more than ninety."
        about: [duty, pay, bribe]
        asks: ["can i pay the duty", "how much do you want", "ill pay the fine", "can i bribe you", "name your price"]
        unless: [comforted]
      - says: "No. They are all in use. That one is looking after that one."
        about: [lanterns, borrow]
        asks: ["can i have a lantern", "put out a lantern", "lend me a light", "you dont need all those", "take off the helmet"]
      - says: "How do you do. I have read about that. Now I say mine, which is Comptroller, and then I think that we are friends or else it is a duel."
        about: [introduction, my name]
        asks: ["im Vesper", "my name is Tom", "nice to meet you", "can we be friends", "let me introduce myself"]
      - says: "It is very shiny, yes. I grew it myself. Compliments are admitted, and you may bring in another."
        about: [compliment, armor]
        asks: ["i love your armor", "you look magnificent", "you're doing a great job", "what lovely lanterns", "you're very tall"]
      - says: "Sorry is the one for when you have trodden on somebody. I accept it. I have not had one before, and shall keep it with my stone."
        about: [sorry, stone]
        asks: ["im sorry", "i didnt mean to upset you", "sorry for shouting", "forgive me", "i apologise"]
      - says: "I am keeping watch already. I have never once left off. I do not see how anybody could, with all that there is behind things."
        asks: ["keep watch for us", "guard the path", "stand guard", "keep an eye on the road", "watch my back"]

scenes:
  quay:
    title: The Quay
    text: >-
      The sun stands straight overhead, and the paint is still wet on the sea. Thousands sit along the
      quay with their eyes open. In the one shadow, under a crane, a tout named Rasp stands over an old
      lamplighter, Nan Vesperine, and turns with his crowbar raised. Her little lamp has rolled against
      a bollard. Steps go up to the Long Room of the Customs House.
    view: >-
      From up here the town is all roofs and no shadows, like a map of itself, and the sea ends a
      mile out in bare undercoat. Behind the half mile of the Customs House, one white road climbs
      through the fields to the Hill.
    details:
      - a smell of new paint and low tide
      - gulls walking, too tired to fly
      - a yawn travelling down the quay and back
      - street lamps still in their brown paper
      - hot flagstones with the chalk marks on
    people: [rasp, nan]
    things:
      crane: {name: the crane, aliases: [shadow, shade], text: "Its shadow is the size of a door, and has been worn thin in the middle."}
      lamp: {name: the little lamp, aliases: [lamp, lantern, night light], portable: true, text: "A nursery lamp with a moon on the shade, filled and trimmed. Nan has been saving it for the first evening."}
      sun: {name: the sun, aliases: [sky], text: "It was the size of a plum once, and has done well. It keeps edging toward the west, finding nothing there, and coming back."}
      sea: {name: the sea, aliases: [water, paint, waves], text: "A good strong blue, with one coat still to go. The tide is waiting to hear from the moon."}
      crowd: {name: the crowd, aliases: [people, thousands, sleepless], text: "They sit in rows with pillows on their knees. One man is telling a bedtime story to his own feet."}
      pole: {name: the brass pole, aliases: [pole], text: "Eight feet long, with a wick and a hook. It has been polished every day, for something to do."}
      street-lamps: {name: the row of street lamps, aliases: [street lamps, lamp posts], text: "Sixty of them, never lit. The gulls think that they are a kind of tree."}
      bollard: {name: the bollard, aliases: [bollards], text: "Somebody has tucked it in."}
      customs-front: {name: the Customs House, aliases: [building], text: "It was the first thing built, so that the rest could be let in. Over the door is carved NOT SO FAST."}
      pillow: {name: a pillow, aliases: [pillows], portable: true, text: "It has been turned over so many times that it has no cool side left."}
    exits:
      - {to: long-room, name: the Long Room, aliases: [customs, customs house, steps, inside, onward], glimpse: "Sunlight falls through a glass roof on a counter with no visible end. There is a reek of coffee, and somewhere a yawn."}
    beats:
      - {needs: ["after:last-train:ending:all-aboard"], gives: [potion], text: "Twelve shabby carriages stand at the end of the quay. A girl in oven gloves, ten at last, runs up with a bottle for {actor}, and is too tired to say what it is for."}
      - {needs: ["after:last-train:ending:freight"], text: "Nine hundred people go by in a line, carrying Mr. Sallow's luggage. None of them looks at {actor}."}
      - {needs: ["after:last-train:ending:on-time"], text: "Everyone here had a ticket. That is Pip's star up there, and it is hard to look at."}
      - {needs: ["after:last-train:ending:spotless"], text: "The perfect world lasted a week, and then somebody left a gate open. The rest of creation has been arriving ever since."}
      - {needs: ["after:last-train:ending:metered"], text: "The slot in the sun has jammed with a bent coin. As junior partner, {actor} has been getting the letters."}
      - {needs: ["after:last-train:ending:long-evening"], text: "The long evening ended as evenings do. Pip opened the tin herself, when everyone was ready, and this is what came out."}
      - {needs: ["after:last-train:ending:lights-out"], text: "Terminus closed with {actor} inside it. But a small gold light held on, and lost property is always forwarded in the end."}
      - {fallen: [nan], sets: [nan-dead]}
      - {cleared: true, sets: [quay-clear], gives: [docket], rewards: {level: 1}, clue: "The night is in the Bonded Store, and must be opened on the Hill.", text: "A luggage docket lies on the flagstones: one hatbox, Bonded Store. On the back, in a porter's careful hand, it says OPEN ON THE HILL."}
      - {moves: [heal], at: [nan], unless: ["has:lamp", tended], sets: [tended, "easy:comptroller"], rewards: {morality: 4}, text: "Nan pats {actor}'s hand, and says to take the little lamp. Somebody up there is going to need it."}
      - {moves: [heal], at: [nan], needs: ["has:lamp"], unless: [tended], sets: [tended, "easy:comptroller"], rewards: {morality: 4}, text: "Nan pats {actor}'s hand, and says to keep the little lamp. Somebody up there is going to need it."}
      - {moves: [take], at: [lamp], needs: ["here:nan"], text: "\"Keep it upright, dear,\" says Nan. \"It's for whoever minds the most.\""}
      - {moves: [give], at: [hatbox], unless: ["has:hatbox", "here:hatbox"], gives: [hatbox], text: "A moan goes along the quay, and the hatbox is hurriedly passed back. It is no good down here. It has to go up the Hill."}
    snags:
      - text: The whole quay turns to look at {actor}, slowly, like cows.
    troubles:
      - text: "{actor} steps back into the sea, and comes out blue to the knee."
      - text: The crane's hook swings round, with a sleepless man at the controls, and clips {actor} on the ear.
        harm: 1
    hints:
      - {text: Tell Rasp to back off., unless: [quay-clear]}
      - {text: Attack Rasp until he drops., unless: [quay-clear]}
      - {text: Bandage Nan Vesperine., unless: [tended, nan-dead]}
      - {text: Take the little lamp., needs: ["here:lamp"]}
      - {text: Go to the Long Room.}
    answers:
      - says: The quay is a mile of new stone, with the sea on one side and the Customs House on the other. The crane is a few strides off, and the steps are just beyond it.
        about: [layout, size, distance]
        asks: ["what does the quay look like?", "how big is this place?", "how far are the steps?",
          "describe the area"]
      - says: The steps to the Long Room are the only way inland. Nothing enters this world except through Customs, the party included.
        about: [exits, way out]
        asks: ["where can we go?", "is there another way out?", "can we go round Customs?",
          "can we go straight to the Hill?", "is there a boat?", "any other way in", "can we skip customs"]
      - says: The crane's legs and the seated crowd would hide somebody who kept low. There is no darkness to help.
        about: [cover, hide]
        asks: ["is there any cover?", "can I hide?", "can I sneak past him?", "how bright is it?"]
      - says: Rasp has a crowbar and no armor, and is fighting several people who are not there. He is alone, and might be talked down, more easily once he is hurt.
        about: [rasp, armed, dangerous]
        asks: ["how tough is Rasp?", "what is he armed with?", "can he be reasoned with?",
          "do we have to fight him?", "is he alone?", "how dangerous is the tout", "can i talk him down"]
        needs: ["here:rasp"]
        unless: [quay-clear]
      - says: Nobody else on the quay has the energy to be a threat.
        about: [safe, threat]
        asks: ["is it safe now?", "are there more enemies?", "is the fight over?", "will the crowd attack?"]
        needs: [quay-clear]
      - says: Nan has a cut head and is badly shaken. She can talk, and a first-aid kit or a potion would put her right.
        about: [nan, wound, heal]
        asks: ["how badly is she hurt?", "is Nan dying?", "can I help her?", "what does she need?", "is the old woman ok", "does she need first aid"]
        needs: ["here:nan"]
        unless: [tended]
      - says: Nan has stopped bleeding, and has gone back to watching the sky for signs of improvement.
        about: [nan, wound, better]
        asks: ["how badly is she hurt?", "will Nan be all right?", "how does she look now?",
          "does she need anything else?"]
        needs: ["here:nan", tended]
      - says: The little lamp is Nan's, and she would be glad to see it used. Taking it is not theft. Nothing else here is worth carrying.
        about: [lamp, loot]
        asks: ["can I take the lamp?", "is there anything worth taking?", "whose lamp is it?",
          "anything useful here?", "is it stealing to take the lamp", "any loot"]
        needs: ["here:lamp"]
      - says: They are the passengers from Terminus, forty days awake. They can be spoken to, and will answer something that was said last week.
        about: [crowd, people]
        asks: ["who are these people?", "can the crowd help?", "is anyone watching?",
          "why are they just sitting there?"]
      - says: The shadow is a little cooler than the rest, and no darker than a hat. Nobody has managed to sleep in it.
        about: [shadow, sleep]
        asks: ["can I sleep in the shadow?", "why is there only one shadow?",
          "what's special about the shadow?", "can we make more shade?"]
      - says: "The crowbar is raised at the party now. Rasp has forgotten about Nan, as he forgets most things that he is not looking at."
        about: [rasp, crowbar, target]
        asks: ["who is he threatening", "is the crowbar aimed at me or her", "will he hit nan again", "is she in danger", "has he noticed us"]
        needs: ["here:rasp", "here:nan"]
        unless: [quay-clear]
      - says: "The sea is real water under the top coat, and will be safe to swim in when it is dry. There are no boats, and nowhere yet for them to go."
        about: [sea, paint]
        asks: ["is the sea really paint", "can we swim", "is the water safe", "why is the sea wet paint", "whats across the sea"]
      - says: "The street lamps are in working order, and have never had a dusk to work in. Lighting one now would not show."
        about: [street lamps]
        asks: ["do the street lamps work", "why are they wrapped in paper", "would lighting a lamp help", "how many street lamps are there", "who lights them"]
      - says: "Everybody knows that the Comptroller was born here on the first day, wears mirrors, and signed the order holding the night. Nobody on the quay has been told why."
        about: [comptroller, rumour]
        asks: ["whats common knowledge about the comptroller", "what do people say about customs", "what have i heard in forty days", "any rumours", "what do the locals think"]
    tries:
      - says: "{actor} dips a finger in the sea. It comes out blue, and leaves a fingerprint on the sea that will puzzle sailors for a day or two."
        about: [sea, paint]
        asks: ["i touch the sea", "dip a finger in the water", "see if the blue comes off", "paddle", "taste the sea"]
      - says: "{actor} puts one foot in the crane's shadow. It is very slightly cooler, and four thousand people watch the foot with hatred."
        about: [crane, shadow]
        asks: ["i stand in the shadow", "step into the shade", "try the shadow", "cool off under the crane", "put a foot in the shade"]
      - says: "{actor} yawns. It goes off down the quay from mouth to mouth, and is back in a minute or so, much larger."
        about: [yawn, crowd]
        asks: ["i yawn", "stretch and yawn", "fake a yawn", "yawn at the crowd", "start a yawn"]
      - says: "{actor} sings a lullaby to the nearest row. They listen with tears running from their wide open eyes, and one asks for it to stop."
        about: [crowd, lullaby]
        asks: ["i sing a lullaby", "sing to the crowd", "tell them a bedtime story", "hum something soothing", "try to lull someone to sleep"]
      - says: "{actor} shakes a fist at the sun. It edges hopefully toward the west, and comes back, looking as sorry as anybody."
        about: [sun]
        asks: ["i shout at the sun", "shake my fist at the sky", "tell the sun to set", "wave at the sun", "beg the sun to go down"]
      - says: "{actor} plumps the pillow and tries a cheek on it. Both sides are the warm side."
        about: [pillow]
        asks: ["i fluff the pillow", "try the pillow", "turn the pillow over", "put the pillow on my face", "hug the pillow"]
        needs: ["here:pillow"]
      - says: "{actor} sits on the bollard, and is asked in a whisper to get off. Somebody has only just got it settled."
        about: [bollard]
        asks: ["i sit on the bollard", "pat the bollard", "untuck the bollard", "lean on the bollard", "kiss the bollard goodnight"]
      - says: "{actor} peels back a corner of brown paper from a street lamp. The wick inside is as white as a milk tooth, and the paper is folded down again."
        about: [street lamps]
        asks: ["i unwrap a street lamp", "peek under the brown paper", "tap a lamp post", "lean on a lamp post", "peel the paper off"]
    stunts:
      - asks: ["i push him into the sea", "shove rasp off the quay", "kick him into the water", "throw the tout in the harbour", "dunk him"]
        blow: true
        at: [rasp]
        works: "{actor} sends {target} off the edge, and he hits the sea with a slap. It is not dry yet, and he climbs back blue down one side."
        fails: "{actor} charges, and {target} flinches from something else altogether, just in time. {actor} stops with both toes over wet paint."
      - asks: ["i hit him with the brass pole", "swing nan's pole at rasp", "hook his ankle with the pole", "jab him with the lamplighter's stick", "trip him with the pole"]
        blow: true
        at: [rasp]
        works: "{actor} swings the far end of the brass pole, with Nan still attached to the near one. The hook takes {target} behind the ear."
        fails: "Eight feet of polished brass slides through {actor}'s hands, and {target} steps over two of the three poles that he can see."
        needs: ["here:nan"]
      - asks: ["i hit him with a pillow", "smother rasp with the pillow", "throw a pillow in his face", "whack him with a cushion", "stuff a pillow over his head"]
        blow: true
        at: [rasp]
        works: "{actor} lets {target} have a pillow. After forty days of being punched into shape, it is as hard as a loaf."
        fails: "{target} leans his cheek into the pillow as it comes, with a little moan, and {actor} has to pull it away from him."
      - asks: ["i swing the crane hook at him", "drop the crane's load on rasp", "hit him with the crane", "jump on him from the crane", "release the winch on him"]
        blow: true
        at: [rasp]
        works: "{actor} makes use of the crane. {target} looks up to see who is getting into his shadow, and it is the last thing that he should have done."
        fails: "The crane is new, and stiff, and gives {actor} a long squeal of warning. {target} moves over."
      - asks: ["i shove him out of the shade", "drag rasp into the sun", "push him out of his shadow", "flash the sun in his eyes", "throw him onto the hot stones"]
        blow: true
        at: [rasp]
        works: "{actor} gets {target} in the full noon, and it lands on his red eyes like a plank. He scuttles back to the middle of his shadow."
        fails: "{target} knows his shadow to the inch. He goes round and round the edge of it, with {actor} one step behind."
      - asks: ["i grab his crowbar", "turn the crowbar on him", "wrench the crowbar into his face", "twist his arm", "disarm rasp"]
        blow: true
        at: [rasp]
        works: "{target}'s hand has been shut on the crowbar for weeks, so {actor} uses the whole arm. He hits himself, and looks round for who did it."
        fails: "{actor} gets hold of the crowbar, which has been out in the sun for forty days, and lets go of it again."
      - asks: ["i trip him over the bollard", "slam his head on the bollard", "sweep his legs", "ram rasp into a street lamp", "tackle him"]
        blow: true
        at: [rasp]
        works: "{actor} runs {target} into the nearest ironwork. It makes a noise that he will later describe as maroon."
        fails: "{target}'s knees go of their own accord, a moment early, and {actor} passes over the top."
      - asks: ["i yawn at him", "sing rasp a lullaby", "count sheep out loud", "lull him to sleep", "hum until he nods off"]
        works: "{actor} does it slowly, and with feeling. A yawn takes Rasp by the jaw and bends him backwards, crowbar and all."
        fails: "It goes round Rasp, down the quay and back, and gets {actor} instead."
        needs: ["here:rasp"]
        unless: ["quay-clear"]
      - asks: ["i shout that someone's stealing his shadow", "point at the gull", "throw a penny to distract him", "yell that there's a cloud", "point behind him"]
        works: "Rasp spins round at once, having expected this for weeks. {actor} is left with a clear view of the back of his neck."
        fails: "Rasp is already seeing several things more alarming, and has no room for {actor}'s."
        needs: ["here:rasp"]
        unless: ["quay-clear"]
      - asks: ["i hide in the crowd", "sneak past rasp", "duck behind the bollard", "creep round the crane", "blend in with the sleepless"]
        works: "{actor} sags, and stares at nothing. Among several thousand people doing the same, it is as good as a wall."
        fails: "{actor} is the only one on the quay who is moving with any purpose. Rasp says that he can hear it, and it is green."
        needs: ["here:rasp"]
        unless: ["quay-clear"]
      - asks: ["i climb the crane", "swing the crane round", "move his shadow", "turn the crane's handle", "sabotage the crane"]
        at: [crane]
        works: "{actor} gets the jib to shift a yard, and the shadow goes with it. Four thousand heads turn, and turn back as it swings home."
        fails: "The crane has been in the sun for forty days, and is like a stove. {actor} comes away blowing on both hands."

  long-room:
    title: The Long Room
    safe: true
    text: >-
      A counter runs for half a mile under a glass roof. One window is open, and Clerk Tare sways
      behind it, over a register. Opposite, Mrs. Sallow keeps the duty-free, in a fog of coffee. A steel
      door leads to the Bonded Store, and a smaller one to the Interview Room.
    view: >-
      From up here the rope barriers can be seen to spell WELCOME, for the benefit of nobody who is
      in them. Through the glass the Quay lies on one side, paved with upturned faces, and on the
      other the roof of the Bonded Store backs on to the fields.
    details:
      - sunlight standing in the room like furniture
      - a pen on a chain, asleep
      - the steady trickle of the coffee pot
      - rope barriers laid out for a million
      - a wasp, looking as if it has every right
    people: [tare, mrs-sallow]
    things:
      register: {name: the register, aliases: [book, ledger], text: "Admitted: rain, Tuesdays, wasps (in error). Held: night. The word has been underlined until the pen went through, and there is a blot like a tear."}
      coffee: {name: the cup of coffee, aliases: [coffee, cup], portable: true, text: "Free, says the card. The other side of the card is all small print."}
      door: {name: the steel door, aliases: [door, lock], text: "It has a new lock, fitted by somebody who had only had locks described."}
      counter: {name: the counter, aliases: [window, windows, desk], text: "It has nine hundred windows. All but one say POSITION CLOSED, and are envied."}
      glass-roof: {name: the glass roof, aliases: [roof, ceiling, skylight], text: "It came with blinds. They have been taken down, by order, and burned for the light."}
      duty-free: {name: the duty-free, aliases: [shop, stall, coffee pot, pot], text: "Coffee, matchsticks, lamp oil and very large bars of chocolate. A shelf has been cleared, and a cheese wire laid ready."}
      small-print: {name: the card, aliases: [small print], text: "THE DRINKER'S REFRESHMENT WILL BE DEDUCTED FROM A THIRD PARTY. It goes on, but the rest is mostly laughing."}
      leaflet: {name: a leaflet, aliases: [leaflets, pamphlet], portable: true, text: "STAYING UP: IT IS EASY. There is a drawing of a person being awake, and another of a bee."}
    exits:
      - {to: store, name: the Bonded Store, aliases: [store, steel door], needs: [admitted], blocked: "The steel door is locked. Clerk Tare points at the window without looking.", glimpse: "Lamps hiss in there, dozens of them, and something grumbles in a crate. A draught at floor level smells of bonfires and dew."}
      - {to: interview-room, name: the Interview Room, aliases: [interview, smaller door, small door], glimpse: "There is green paint, a hard chair, and a light left on for no reason. It smells of very old tea."}
      - {to: quay, name: the Quay, aliases: [outside, steps]}
    beats:
      - {sets: ["easy:door", "easy:tare"]}
      - {moves: [give], at: [docket], needs: ["here:tare"], unless: ["has:docket", admitted], sets: [admitted, stamped], gives: [stamp], text: "Clerk Tare reads the docket, weeps briefly, unlocks the steel door, and pushes the stamp across the counter, chain and all."}
      - {moves: [persuade], at: [tare], unless: [admitted], reveals: tare, sets: [admitted, confided, "easy:comptroller"], text: "Clerk Tare presses the button for the steel door, and leans close enough to whisper."}
      - {moves: [check], at: [door, store], unless: [admitted], sets: [admitted], text: "The lock drops off, and rolls away under the counter. Nobody on the staff appears to have seen."}
      - {fallen: [tare], unless: [admitted], sets: [admitted], rewards: {morality: -5}, text: "The clerk slumps on the button, and the steel door swings open."}
      - {moves: [take], at: [coffee], gives: [potion], rewards: {morality: -3}, text: "It is wonderful. Out on the quay, somebody who had very nearly dropped off is suddenly wide awake."}
      - {moves: [give], at: [hatbox], needs: ["here:mrs-sallow"], unless: ["has:hatbox"], ending: sliced, text: "The hatbox has hardly left {actor}'s hands before it is in Mrs. Sallow's, and there is a receipt."}
      - {moves: [give], at: [docket], needs: ["here:tare", admitted], unless: ["has:docket", stamped], sets: [stamped], gives: [stamp], text: "It is a little late for the docket, but Clerk Tare reads it twice, for pleasure, and pushes the stamp across the counter, chain and all."}
      - {moves: [persuade], at: [tare], needs: [admitted], unless: [confided, "secret:tare"], reveals: tare, sets: [confided, "easy:comptroller"], text: "Clerk Tare looks along half a mile of empty counter, both ways, and leans close enough to whisper."}
      - {moves: [persuade], at: [mrs-sallow], gives: [potion], text: "Mrs. Sallow feels about under the counter, and parts with a free sample. She has to sit down afterward."}
      - {moves: [look], at: [register], clue: "Whoever ordered the night held pressed very hard on the pen."}
    snags:
      - text: "{actor} is given a numbered ticket. The number has a comma in it."
    troubles:
      - text: A shutter comes down on {actor}'s fingers. It says BACK IN FIVE MINUTES, and goes up again.
        harm: 1
      - text: Mrs. Sallow looks {actor} over fondly, and writes down a figure.
    hints:
      - {text: Hand over the luggage docket., needs: ["has:docket", "here:tare"], unless: [stamped]}
      - {text: Convince Clerk Tare to tell the truth., unless: ["secret:tare"]}
      - {text: Go to the Bonded Store., needs: [admitted]}
      - {text: Go to the Interview Room., unless: ["beat:interview-room:0"]}
      - {text: Force the steel door., unless: [admitted]}
      - {text: Spend CP on a new skill.}
    answers:
      - says: The room is half a mile long and ten paces wide. Everything that matters is at this end, with the open window on one side, the duty-free on the other, and the doors between.
        about: [layout, size]
        asks: ["what does the Long Room look like?", "how big is it?", "describe the area",
          "where is everything?"]
      - says: The steel door leads to the Bonded Store, the small door to the Interview Room, and the steps back to the Quay. The way to the Hill is through the Store.
        about: [exits, doors]
        asks: ["where can we go?", "what exits are there?", "is there another way out?",
          "how do we get to the Hill?"]
      - says: Clerk Tare would open it for the docket, or if persuaded. The lock could be forced with an easy check. There may also be a way through from the Interview Room.
        about: [steel door, locked, way in]
        asks: ["how do we get into the Store?", "is the door locked?", "can I pick the lock?",
          "what are our options?", "is there another way in?", "can we skip the clerk", "could i break the door down", "what gets that door open"]
        unless: [admitted]
      - says: The steel door is open, and nobody is going to shut it.
        about: [steel door, open]
        asks: ["how do we get into the Store?", "is the door locked?", "can we go in now?", "did it work?"]
        needs: [admitted]
      - says: Nothing here attacks unless it is attacked. It is a fair place to talk, or to spend CP.
        about: [safe, rest]
        asks: ["is it safe here?", "can we rest here?", "are they hostile?", "are there any guards?"]
      - says: Clerk Tare is unarmed, honest, and close to tears. They look like somebody who knows a thing and would love to be made to say it.
        about: [tare, trust, mood]
        asks: ["can we trust the clerk?", "is Tare hiding something?", "how does the clerk look?",
          "is the clerk armed?", "is the clerk lying", "does tare know something"]
        needs: ["here:tare"]
        unless: ["secret:tare"]
      - says: Mrs. Sallow is a demon of the second tier, with claws, and chainmail under her cardigan. She means every word of her offers, and is a very bad person to fight.
        about: [sallow, dangerous, trust]
        asks: ["how tough is the demon?", "can we trust Mrs. Sallow?", "could we beat her?", "is she lying?", "do i believe her", "is mrs sallow dangerous"]
        needs: ["here:mrs-sallow"]
      - says: The coffee is as good as a potion, and somebody on the quay pays for it. Taking it is a small cruel deed.
        about: [coffee, safe, loot]
        asks: ["is the coffee safe?", "what happens if I take the coffee?", "is it really free?",
          "is there anything worth taking?", "what does the coffee do", "should i drink it"]
        needs: ["here:coffee"]
      - says: Handing the hatbox to anyone in this room, or putting it down, lets Mrs. Sallow have it, and ends the story. Sleep would be for those who can pay.
        about: [hatbox, sell, ending]
        asks: ["what happens if I give her the hatbox?", "can I put the hatbox down?", "should we sell it?",
          "can I give it to the clerk?"]
        needs: ["here:mrs-sallow"]
      - says: The counter would hide a regiment, lying down. The glass roof leaves no shadow anywhere.
        about: [cover, hide]
        asks: ["is there any cover?", "can I hide?", "can I get behind the counter?", "can I sneak past?"]
      - says: "The entry is in order, and there is no slip in it to be used. It is signed by the Comptroller, in large, new, joined-up writing."
        about: [register, entry]
        asks: ["is there a loophole in the register", "who signed the entry", "whose writing is it", "is the order valid", "can the entry be voided"]
      - says: "There is no queue. The ropes were laid out for everybody, and everybody gave up in the second week and went to sit on the quay."
        about: [queue, ropes]
        asks: ["do we have to queue", "why is it so empty", "what are the ropes for", "where are the other clerks", "is any other window open"]
      - says: "The duty-free has nothing that the party need. The cleared shelf and the cheese wire are for the night, should anybody be so kind."
        about: [duty-free, cheese wire]
        asks: ["can we buy anything useful", "what is the cheese wire for", "why is that shelf empty", "whats for sale", "do they sell weapons"]
      - says: "The wasp has been admitted, in error, and has papers. It is doing no harm, and is looking forward to it."
        about: [wasp]
        asks: ["whats with the wasp", "is the wasp dangerous", "why is there a wasp", "will it sting", "is the wasp important"]
    tries:
      - says: "{actor} knocks at a closed window. A second notice comes down behind the first, saying STILL."
        about: [window, counter]
        asks: ["i knock on a closed window", "try another window", "bang on the counter", "ring for service", "rap on the shutter"]
      - says: "{actor} walks the rope barriers properly, back and forth, for some time, and comes out four feet from the start. It feels oddly like having achieved something."
        about: [ropes, queue]
        asks: ["i queue up", "follow the rope barriers", "wait in line", "walk the queue", "zigzag through the ropes"]
      - says: "{actor} picks up the pen on its chain. It mumbles, writes half a z, and turns over."
        about: [pen]
        asks: ["i use the pen", "wake the pen", "tug the pen on its chain", "write in the register", "sign my name"]
      - says: "{actor} flaps at the wasp. It produces a very small entry permit, and carries on."
        about: [wasp]
        asks: ["i swat the wasp", "shoo the wasp", "catch the wasp", "wave the wasp away", "poke the wasp"]
      - says: "{actor} sniffs the coffee, without touching the cup. One eyelid goes up by itself, and stays there for a while."
        about: [coffee]
        asks: ["i sniff the coffee", "smell the cup", "inhale the steam", "lean over the coffee", "waft the coffee toward me"]
        needs: ["here:coffee"]
      - says: "{actor} reaches toward a very large bar of chocolate. \"Looking's a penny, my lamb,\" says Mrs. Sallow, and the hand comes back of its own accord."
        about: [duty-free, chocolate]
        asks: ["i browse the duty free", "reach for the chocolate", "pinch a chocolate bar", "twang the cheese wire", "poke about the stall"]
        needs: ["here:mrs-sallow"]
      - says: "{actor} shouts down the Long Room. The echo is told to wait, and will be seen in its turn."
        about: [shout, echo]
        asks: ["i shout down the hall", "yell for a manager", "test the echo", "call out hello", "scream in frustration"]
      - says: "{actor} knocks on the steel door. On the other side, something takes a long, professional sniff of the knock."
        about: [steel door]
        asks: ["i knock on the steel door", "listen at the door", "put my ear to the steel", "tap on the store door", "peek through the keyhole"]
        unless: [admitted]
    stunts:
      - asks: ["i pick the lock", "jiggle the lock with a pin", "jimmy the steel door", "slide a leaflet in the latch", "unscrew the lock"]
        at: [door]
        works: "{actor} feels about for the works. There are none, only a small drawing of some, and the screws are on the outside."
        fails: "{actor} tries everything that would open a real lock. This one has never heard of any of it."
        unless: ["admitted"]
      - asks: ["i kick the door in", "force the steel door", "shoulder the door open", "shoot the lock", "smash the lock", "pry the door open"]
        at: [door]
        works: "{actor} lets the door have it, and the boom goes down half a mile of counter and back."
        fails: "The door booms, and stays shut. {actor} gets a close look at a pencilled note, saying PLEASE DO NOT."
        unless: ["admitted"]
      - asks: ["i steal the stamp", "snatch the stamp off the chain", "swipe the clerk's stamp", "pick tare's pocket", "reach over and grab the stamp"]
        works: "{actor} has the stamp, and gets a whole yard with it. Then the chain runs out, and Clerk Tare, on the other end, reels it in without comment."
        fails: "Clerk Tare cannot blink, and so sees the whole thing. {actor}'s hand is given a numbered ticket."
        needs: ["here:tare"]
        unless: ["stamped"]
      - asks: ["i vault the counter", "climb over the counter", "crawl through a closed window", "sneak behind the desk", "jump the barriers"]
        at: [counter]
        works: "{actor} goes over the counter in style. It is exactly the same on that side, with less to lean on, and nothing to do but come back."
        fails: "The rope barriers take {actor} left, right, left, and out at the beginning."
      - asks: ["i steal some chocolate", "shoplift from the duty free", "swipe the cheese wire", "rob her till", "pinch some lamp oil"]
        at: [duty-free]
        works: "{actor} gets it off the shelf unseen. It is on elastic."
        fails: "“That's not for little fingers, my lamb,” says Mrs. Sallow, and raps {actor}'s with a spoon."
        needs: ["here:mrs-sallow"]
      - asks: ["i throw coffee in her face", "tip the pot over her", "scald the demon with coffee", "smash the coffee pot on her head", "hit her with a chocolate bar"]
        blow: true
        at: [mrs-sallow]
        works: "{actor} turns the stock on the management. {target} gets it full in the cardigan, at the full retail price."
        fails: "Nothing in the duty-free will go near {target} without a receipt, and {actor} is left holding it."

  interview-room:
    title: The Interview Room
    safe: true
    text: >-
      A table, a hard chair, and a bright light, which in this world is hardly worth the trouble.
      Tolliver, the old porter, has been helping Customs with its enquiry for forty days. There is a
      biscuit at his elbow, and a transcript as thick as a mattress. Low in the wall is a baggage hatch.
    details:
      - green paint to shoulder height
      - a cup of tea with a skin like a drum
      - an owl, very faint, through the wall
      - a clock with both hands on twelve
    people: [tolliver]
    things:
      hatch: {name: the baggage hatch, aliases: [hatch, flap, chute], text: "An iron flap, the size of a large trunk, marked TO BOND. It is made to be opened by somebody with both hands full."}
      biscuit: {name: the biscuit, aliases: [biscuit, cookie, treat], portable: true, text: "Plain, official, and stamped NICE, pending confirmation. Something has been sniffing at it under the hatch."}
      transcript: {name: the transcript, aliases: [papers, statement, file], text: "DID YOU PACK IT YOURSELF? NO, SORRY. It goes on like that for nine hundred and sixty pages. On one of them, both parties hum."}
      interview-table: {name: the table, aliases: [desk], text: "It has a clean ring on it, as wide as a hatbox, where the varnish is still cold."}
      hard-chair: {name: the hard chair, aliases: [chair, seat], text: "One leg has been shortened, to unsettle the suspect. Tolliver has mended it."}
      bright-light: {name: the bright light, aliases: [light, bulb], text: "It is pointed at the chair. The window behind it is brighter."}
    exits:
      - {to: store, name: the Bonded Store, aliases: [store, through, baggage hatch], needs: [hatch-open], blocked: "The baggage hatch is shut. It could be forced, and a porter might know the knack.", glimpse: "Lamps hiss in there, dozens of them, and something grumbles in a crate. A draught at floor level smells of bonfires and dew."}
      - {to: long-room, name: the Long Room, aliases: [out, door], glimpse: "Sunlight falls through a glass roof on a counter with no visible end. There is a reek of coffee, and somewhere a yawn."}
    beats:
      - {sets: ["easy:tolliver"]}
      - {needs: ["after:last-train:tended", "here:tolliver"], gives: [first-aid-kit], text: "Tolliver knows {actor} at once. He has kept the bandage, washed and rolled, and has been adding to it in case he could ever return the favour."}
      - {moves: [persuade], at: [tolliver], unless: [hatch-open], sets: [hatch-open], rewards: {morality: 2}, clue: "The Sniffer in the Bonded Store has never been given anything, and might like a biscuit.", text: "Without leaving the chair, Tolliver puts out a heel and taps the hatch in one particular place. It rolls up. \"You'll want the biscuit, passenger,\" he says. \"There's a dog.\""}
      - {moves: [check], at: [hatch, store], unless: [hatch-open], sets: [hatch-open], text: "The hatch goes up with a bang. Beyond it are rollers, lamplight, and the sound of a very large nose."}
      - {fallen: [tolliver], rewards: {morality: -5}, text: "The enquiry is adjourned. Through the wall, the owl has stopped."}
      - {moves: [give], at: [hatbox], needs: ["here:tolliver"], unless: ["has:hatbox", "here:hatbox"], gives: [hatbox], text: "Tolliver holds it for a moment, with his eyes shut, and straightens the ribbon. Then he hands it back. \"The Hill, passenger.\""}
    snags:
      - text: Somewhere a pen starts up, and adds {actor} to the transcript.
    troubles:
      - text: The transcript slides off the table, all forty days of it, and lands on {actor}'s foot.
        harm: 1
    hints:
      - {text: Ask Tolliver about the hatbox., unless: [boxed]}
      - {text: Convince Tolliver to open the baggage hatch., unless: [hatch-open]}
      - {text: Take the biscuit., needs: ["here:biscuit"], unless: [tamed, "out:sniffer"]}
      - {text: Go to the Bonded Store., needs: [hatch-open]}
      - {text: Go back to the Long Room.}
    answers:
      - says: The room is four paces square. The table is in the middle, the door behind the party, and the hatch at knee height in the far wall.
        about: [layout, size]
        asks: ["what does the room look like?", "how big is it?", "describe the area", "where is the hatch?"]
      - says: The door to the Long Room is not locked. The only other way is the baggage hatch, which goes through to the Bonded Store.
        about: [exits, ways]
        asks: ["where can we go?", "is there another way out?", "are we locked in?",
          "where does the hatch go?"]
      - says: The hatch can be forced with a check, or Tolliver could easily be persuaded to open it. A person would fit, lying down.
        about: [hatch, open]
        asks: ["how do we open the hatch?", "can I fit through?", "can I force it?", "is the hatch locked?", "is there a pedal or kick plate", "whats the trick to the hatch", "does the hatch need a key"]
        unless: [hatch-open]
      - says: The hatch is open, and will stay so. It comes out inside the Store, past the steel door.
        about: [hatch, open]
        asks: ["how do we open the hatch?", "can I fit through?", "can we go through now?",
          "is the hatch locked?"]
        needs: [hatch-open]
      - says: Tolliver is unhurt, and nothing keeps him here but having said that he would wait. He will go when the hatbox is delivered.
        about: [tolliver, prisoner]
        asks: ["is Tolliver hurt?", "can we free him?", "is he a prisoner?", "can we trust the porter?", "why doesnt he just leave", "is he tied up"]
        needs: ["here:tolliver"]
      - says: Nobody is watching, and the next question is not due for an hour. It is quite safe.
        about: [safe, guards]
        asks: ["is it safe here?", "are there any guards?", "is anyone watching?", "can we rest here?"]
      - says: The biscuit is going spare. It would do little for a person, and might mean a great deal to a dog.
        about: [biscuit, loot]
        asks: ["is there anything worth taking?", "can I take the biscuit?", "what is the biscuit for?",
          "anything useful here?", "is the biscuit important", "would he mind if i took it"]
        needs: ["here:biscuit"]
      - says: "From the sniffing, it is about the size of a sofa, and mostly nose. It is on the far side of the wall, and does not come through."
        about: [dog, sniffing]
        asks: ["how big is the dog", "whats sniffing at the hatch", "can the dog get in here", "what is behind the hatch", "what can i hear through the wall"]
        unless: ["out:sniffer"]
      - says: "The transcript has one question and one answer, nine hundred and sixty times. There is no clue in it, except to the character of both parties."
        about: [transcript]
        asks: ["is there anything useful in the transcript", "any clues in the papers", "did he confess", "does his story ever change", "whats in the statement"]
      - says: "The ring is where the hatbox stood while it was examined. It has been cold for forty days, and is the nicest thing in the room."
        about: [table, ring]
        asks: ["what made the ring on the table", "why is the varnish cold", "was the hatbox here", "whats that mark", "why is there a clean circle"]
      - says: "The clock has not stopped. It is keeping perfect time."
        about: [clock]
        asks: ["is the clock broken", "why are both hands on twelve", "has the clock stopped", "does the clock work", "is the clock right"]
    tries:
      - says: "{actor} switches off the bright light. It makes no difference at all, and is switched on again for the look of the thing."
        about: [bright light, bulb]
        asks: ["i turn off the light", "switch the lamp off", "unscrew the bulb", "point the light away", "flick the light switch"]
      - says: "{actor} swings the light round and leans on the table. \"No, passenger, sorry,\" says Tolliver, before anything has been asked."
        about: [bright light, interrogate]
        asks: ["i shine the light in his face", "play bad cop", "lean over the table like a detective", "slam my hands on the table", "pace about like an interrogator"]
        needs: ["here:tolliver"]
      - says: "{actor} nibbles a corner of the biscuit, and makes no impression on it. It is an official biscuit, and would need a dog."
        about: [biscuit]
        asks: ["i eat the biscuit", "nibble the biscuit", "take a bite", "dunk the biscuit in the tea", "taste the cookie"]
        needs: ["here:biscuit"]
      - says: "{actor} prods the tea. The skin gives a low, clear note, and the tea stays safe underneath."
        about: [tea, cup]
        asks: ["i drink the tea", "poke the skin on the tea", "stir the tea", "sip from the cup", "sniff the tea"]
      - says: "{actor} feels under the table, and finds no key or button. Somebody has been dusting there, from the chair, with a handkerchief."
        about: [table]
        asks: ["i check under the table", "search for a button", "look for a key", "search the room", "feel beneath the desk"]
      - says: "{actor} lays a cheek on the cold ring in the varnish. For one second it is half past two in the morning, and nothing needs doing."
        about: [table, ring]
        asks: ["i touch the cold ring", "put my face on the cold spot", "feel the varnish", "rest my head on the table", "press my hand on the mark"]
      - says: "{actor} hoots at the wall. After a pause, the wall hoots back, with the air of one asking how much longer."
        about: [wall, owl]
        asks: ["i hoot at the owl", "knock on the wall", "listen at the wall", "call to the owl", "make owl noises"]
        unless: [boxed]
    stunts:
      - asks: ["i force the hatch", "pry the baggage hatch open", "heave the flap up", "lever the hatch with the chair", "lift the iron flap"]
        at: [hatch]
        works: "{actor} gets a purchase under the iron flap, and heaves. A counterweight wakes up somewhere inside the wall."
        fails: "The flap rises an inch, sees that {actor} is not luggage, and drops."
        unless: ["hatch-open"]
      - asks: ["i kick the hatch", "bump it with my hip", "knee the flap with my hands full", "ram the hatch with the table", "shoot the hatch"]
        at: [hatch]
        works: "{actor} catches it low and to the left, on a patch worn bright by porters."
        fails: "The hatch tolls like a bell, and something on the other side sneezes. {actor} has hit the wrong corner."
        unless: ["hatch-open"]
      - asks: ["i forge the transcript", "write a release order", "alter his statement", "change no to yes", "tear out the pages"]
        at: [transcript]
        works: "{actor} makes a very fair job of page four hundred. It is the same as the other nine hundred and fifty-nine again by the time that the ink is dry."
        fails: "The transcript slides off the table all in one piece, on to {actor}'s foot."
      - asks: ["i smash the light", "shoot the bulb", "rip the lamp off the table", "short out the light", "throw the lamp at the wall"]
        at: [bright-light]
        works: "{actor} gives the light a crack, and it goes out for a count of five. Nobody can tell."
        fails: "The light swings round on its arm, and asks {actor}, in its way, about the night in question."

  store:
    title: The Bonded Store
    text: >-
      Here is everything that the new world has not yet let in: thunder in a crate, autumn in bales,
      a tank of second thoughts. Forty lamps are trained on one striped hatbox. The Sniffer uncoils
      from around it. Stairs climb to the Comptroller's Office, and a loading door gives on to the Hill Road.
    view: >-
      From up here the crates go back for acres, stencilled SNOW, ECHOES and MIDDLE AGE. It is plain
      that the world has so far been given about a shelf and a half.
    details:
      - a low grumble from the crate
      - one red leaf, escaped
      - the hiss of forty lamps
      - chalk crosses on everything
      - dew on the floor, in a small ring
    people: [sniffer]
    things:
      hatbox: {name: the hatbox, aliases: [hat box, box, night, ribbon], portable: true, text: "Striped, ribboned, and beaded with dew. Its label says BACK IN A MOMENT. The knot will not come undone anywhere but the top of the Hill."}
      crate: {name: the crate of thunder, aliases: [crate, thunder], text: "It grumbles when it is leaned on. Something glass is packed in the straw."}
      bales: {name: the bales, aliases: [autumn, bale], text: "They smell of bonfires. Apparently there is a query about all the dying."}
      tank: {name: the tank of second thoughts, aliases: [tank, second thoughts], text: "They swim up to the glass, and then think better of it."}
      store-lamps: {name: the ring of lamps, aliases: [lamps, forty lamps], text: "They are bolted down, and all point inward, like spears round a bear."}
      loading-door: {name: the loading door, text: "It is wide enough for weather. A notice says GOODS ONLY, AND WHOEVER IS UNDER THEM."}
      leaf: {name: a red leaf, aliases: [leaf], portable: true, text: "The only one in the world. It is dying, and has never looked better."}
    exits:
      - {to: road, name: the Hill Road, aliases: [loading door, road, hill, onward], needs: ["has:hatbox"], blocked: "The loading door is for goods only. It will not open for anyone without the hatbox.", glimpse: "A white road climbs between hedges, in full sun. Things are grazing beside it that are not the shape of cows."}
      - {to: office, name: the Comptroller's Office, aliases: [office, stairs, upstairs], glimpse: "Candlelight comes down the stairs, far more than one room could need, with a smell of metal polish. A bee is going round."}
      - {to: long-room, name: the Long Room, aliases: [steel door], glimpse: "Sunlight falls through a glass roof on a counter with no visible end. There is a reek of coffee, and somewhere a yawn."}
    beats:
      - {needs: ["has:stamp", "here:sniffer"], unless: [tamed], sets: [tamed], sides: {sniffer: neutral}, text: "The Sniffer smells the stamp, and rolls over to have its paperwork scratched."}
      - {cleared: true, sets: [store-clear]}
      - {needs: [store-clear], unless: [boxed], text: "Nothing now lies between {actor} and the hatbox but a good deal of lamplight."}
      - {moves: [hide], unless: [boxed, store-clear], sets: [crept], text: "{actor} comes round behind the bales, downwind of the nose. The hatbox is within reach."}
      - {moves: [check], at: [crate], sets: [crate-open], gives: [potion, first-aid-kit], text: "The lid comes up with a boom. Somebody has been smuggling medicine in the thunder."}
      - {moves: [take], at: [hatbox], needs: [store-clear], unless: [boxed], sets: [boxed], rewards: {level: 1}, text: "It is cool, and has never touched the ground. Inside, very faintly, there is an owl."}
      - {moves: [take], at: [hatbox], needs: [crept], unless: [boxed], sets: [boxed], rewards: {level: 1}, text: "{actor} has it before the nose can turn. It is cool, and inside, very faintly, there is an owl."}
      - {moves: [take], at: [hatbox], unless: [boxed], sets: [boxed], harm: 1, rewards: {level: 1}, text: "It has to be dragged out through the Sniffer's coils, which cut like paper. Inside, very faintly, an owl complains."}
      - {moves: [give], at: [biscuit], needs: ["here:sniffer"], unless: ["has:biscuit", tamed], sets: [tamed], sides: {sniffer: neutral}, rewards: {morality: 2}, text: "The Sniffer has seized eleven thousand things, and never been given one. It lies down with the biscuit between its paws, and goes off duty to look at it."}
      - {unless: [admitted], sets: [admitted], text: "From this side, the steel door to the Long Room opens with a handle."}
      - {moves: [give], at: [hatbox], needs: ["here:sniffer"], unless: ["has:hatbox", "here:hatbox"], gives: [hatbox], text: "The Sniffer cannot accept goods without a form, and noses the hatbox back."}
    snags:
      - text: Some second thoughts slop out of the tank, and {actor} wonders whether that was wise.
    troubles:
      - text: A little thunder gets out through a knothole, and goes off beside {actor}'s head.
        harm: 1
      - text: A bale bursts, and for a minute it is October. Everybody feels that they have wasted their lives.
    hints:
      - {text: Give the biscuit to the Sniffer., needs: ["has:biscuit", "here:sniffer"], unless: [tamed]}
      - {text: Take the hatbox., needs: ["here:hatbox"]}
      - {text: Hide behind the bales., unless: [store-clear, crept, boxed]}
      - {text: Go to the Hill Road., needs: ["has:hatbox"]}
      - {text: Force the crate of thunder open., needs: [store-clear], unless: [crate-open]}
      - {text: Go to the Comptroller's Office., needs: [store-clear], unless: ["secret:tare"]}
    answers:
      - says: The Store is a brick vault about sixty paces long, stacked to the roof. The lamps stand in a ring in the middle, with the stairs to one side and the loading door at the far end.
        about: [layout, size]
        asks: ["what does the Store look like?", "how big is it?", "describe the area",
          "how far is the hatbox?"]
      - says: The loading door leads to the Hill Road, and opens for whoever has the hatbox. The stairs go up to the Comptroller's Office, and the steel door back to the Long Room.
        about: [exits, doors]
        asks: ["where can we go?", "what exits are there?", "how do we get to the Hill?",
          "what's up the stairs?"]
      - says: The bales give good cover, and smell strongly enough to baffle a nose. Somebody hidden could reach the hatbox unhurt, and lead the way out.
        about: [cover, hide, sneak]
        asks: ["is there any cover?", "can I hide?", "can we sneak past?", "can I steal the hatbox?", "could i creep up on it", "can it smell me if i hide"]
      - says: The Sniffer is the size of a sofa, bites, and follows anyone who runs. It cannot be argued with, but it respects the release stamp, and it is still a dog about biscuits.
        about: [sniffer, dangerous]
        asks: ["how dangerous is the Sniffer?", "can it be reasoned with?", "can I calm the dog?",
          "do we have to fight it?", "does it have a weakness?", "what do i know about sniffers", "would the stamp work on it", "how big is the hound"]
        needs: ["here:sniffer"]
        unless: [tamed]
      - says: Nothing in the Store is on duty any longer. The thunder is only grumbling.
        about: [safe, guards]
        asks: ["is it safe now?", "are there more guards?", "is the fight over?", "can we rest here?"]
        needs: [store-clear]
      - says: The hatbox is not locked down, and weighs about as much as a hat. Snatching it from under the Sniffer would hurt.
        about: [hatbox, take, trap]
        asks: ["can I just take the hatbox?", "is it trapped?", "how heavy is it?", "is that the night?"]
        needs: ["here:hatbox"]
        unless: [store-clear]
      - says: The hatbox only has to be picked up. It weighs about as much as a hat.
        about: [hatbox, take, trap]
        asks: ["can I just take the hatbox?", "is it trapped?", "how heavy is it?", "is that the night?"]
        needs: ["here:hatbox", store-clear]
      - says: Something glass clinks in the crate of thunder, and the lid could be forced. The rest is seasons and misgivings.
        about: [loot, crate]
        asks: ["is there anything worth taking?", "what's in the crate?", "are there any supplies?",
          "anything useful here?", "whats that clinking", "is the thunder worth opening"]
        unless: [crate-open]
      - says: The crate has given up its medicine. The rest is seasons and misgivings.
        about: [loot, crate]
        asks: ["is there anything worth taking?", "what's in the crate?", "are there any supplies?",
          "did we miss anything?"]
        needs: [crate-open]
      - says: The lamps were put there by the Comptroller's order. They are not for seeing the hatbox by. They seem meant to keep it in.
        about: [lamps, why]
        asks: ["why are there so many lamps?", "what are the lamps for?", "can we put the lamps out?",
          "who put the lamps there?", "are the lamps a ward", "is the ring of light magic"]
      - says: "The Sniffer is between the party and the hatbox, but clear of it. Nothing aimed at the one will harm the other."
        about: [sniffer, hatbox, aim]
        asks: ["is the hound touching the hatbox", "could i hit the box by accident", "is it safe to shoot", "can the hatbox be damaged", "where exactly is the dog"]
        needs: ["here:sniffer", "here:hatbox"]
        unless: [tamed]
      - says: "Thunder, autumn and second thoughts are only waiting their turn, and will be let in by and by. None of them is needed tonight, or would go in a pocket."
        about: [thunder, autumn, goods]
        asks: ["should we release autumn too", "can we use the thunder as a weapon", "why is autumn being held", "can we take the other goods", "what else is stored here"]
      - says: "Second thoughts are harmless in small amounts. A splash makes a person wonder, and nobody who fell in has yet decided whether to come out."
        about: [tank, second thoughts]
        asks: ["are the second thoughts dangerous", "whats in the tank", "is it safe to touch the water", "can i drink from the tank", "are they fish"]
      - says: "A chalk cross means that a thing has been looked at by Customs. It does not mean that anything will come of it."
        about: [chalk, crosses]
        asks: ["what are the chalk crosses", "why is everything marked", "do the crosses mean anything", "what does a cross stand for", "who drew the crosses"]
    tries:
      - says: "{actor} leans into a bale and breathes. It is bonfires, wet leaves and new pencil cases, and it is some time before anything else seems urgent."
        about: [bales, autumn]
        asks: ["i smell the bales", "bury my face in autumn", "sniff the autumn", "lean on a bale", "breathe in the bonfire smell"]
      - says: "{actor} knocks on the crate. The answer comes four seconds later, so it is nearly a mile away."
        about: [crate, thunder]
        asks: ["i knock on the crate", "listen to the thunder", "lean on the crate", "tap the crate", "put my ear to the crate"]
      - says: "{actor} goes to dip a finger in the tank, and then does not, and then wishes that it had been done after all."
        about: [tank, second thoughts]
        asks: ["i dip a finger in the tank", "tap on the tank", "drink from the tank", "catch a second thought", "feed the second thoughts"]
      - says: "{actor} blows at one of the forty lamps. It ducks, and comes up again, and the other thirty-nine close ranks."
        about: [lamps]
        asks: ["i blow out a lamp", "turn the lamps off", "turn a lamp away", "snuff the lamps", "kick a lamp"]
      - says: "{actor} scratches the Sniffer somewhere about subsection four. A back leg thumps the floor, in triplicate."
        about: [sniffer]
        asks: ["i pet the sniffer", "scratch the dog", "rub its belly", "stroke the hound", "tickle its ears"]
        needs: ["here:sniffer", tamed]
      - says: "{actor} brings the stamp down on the hatbox. RELEASED sits on the dew for a moment, and runs, and the owl says something about the noise."
        about: [stamp, hatbox]
        asks: ["i stamp the hatbox", "mark it released", "use the stamp on the box", "stamp the lid", "make it official with the stamp"]
        needs: ["has:stamp", "has:hatbox"]
      - says: "{actor} puts an ear to the hatbox. There is a long way inside it, with crickets, and something shifts its feet on a branch."
        about: [hatbox, owl]
        asks: ["i listen to the hatbox", "put my ear to the box", "hoot at the owl", "shake the hatbox gently", "tap on the lid"]
        needs: ["has:hatbox"]
      - says: "{actor} picks at the ribbon. The knot tightens, politely, and waits for the Hill."
        about: [hatbox, ribbon]
        asks: ["i untie the ribbon", "open the hatbox", "peek under the lid", "cut the ribbon", "lift the lid a crack"]
        needs: ["has:hatbox"]
    stunts:
      - asks: ["i unravel it", "pull the loose end of the tape", "cut through the red tape", "unwind the sniffer", "yank its tail"]
        blow: true
        at: [sniffer]
        works: "{actor} finds the loose end, and goes off with it. {target} spins like a bobbin, and loses several subsections."
        fails: "{actor} pulls out ten yards of tape, and it only refers to another ten."
      - asks: ["i punch it on the nose", "kick the sniffer's nose", "smack its snout", "bop the dog on the nose", "stab it in the nose"]
        blow: true
        at: [sniffer]
        works: "It would be hard to hit {target} anywhere else. {actor} gets the nose dead centre, and it honks like a bus."
        fails: "The nose breathes in, and {actor} is drawn off balance and thoroughly read."
      - asks: ["i push a bale onto it", "throw autumn at the dog", "topple the bales on the sniffer", "kick leaves up its nose", "drop a bale on it"]
        blow: true
        at: [sniffer]
        works: "{actor} tips a bale of autumn on to {target}, and it gets the whole of October up the nose."
        fails: "The bale drifts down from side to side, being mostly leaves. {target} strolls out from under it, towards {actor}."
      - asks: ["i shove the crate at it", "ram the sniffer with the thunder", "kick the crate into the dog", "throw it against the crate", "aim the thunder at it"]
        blow: true
        at: [sniffer]
        works: "{actor} brings {target} and the crate together, and a clap gets out through the slats. Every loop of tape stands straight on end."
        fails: "{actor} heaves, and the crate only grumbles. The bang comes four seconds later, when {target} has moved."
      - asks: ["i push it into the lamps", "set fire to the tape", "burn the sniffer with a lamp", "kick it into the ring of lamps", "throw hot oil at the dog"]
        blow: true
        at: [sniffer]
        works: "{actor} gets a length of {target} against a hot lamp. There is a smell of sealing wax, and it runs round after its own smoke."
        fails: "{target} has been coiling among those lamps for forty days, and pours itself between two of them, away from {actor}."
      - asks: ["i tie it in a knot", "tangle the dog in its own tape", "wrap its tape round a lamp", "strangle the sniffer", "wrestle it"]
        blow: true
        at: [sniffer]
        works: "{actor} takes two handfuls of {target}, and ties a reef knot. It has to tear something to get out."
        fails: "{actor} ties a good tight knot. {target} is made of those, and is slightly improved."
      - asks: ["i shove it into the tank", "dunk the sniffer in second thoughts", "tip the tank over the dog", "slam it against the glass", "throw it in the tank"]
        blow: true
        at: [sniffer]
        works: "{actor} slams {target} into the tank, and a wave slops over it. It has never doubted anything before, and its colours run."
        fails: "A drop gets on {actor} first, and by the time that all the arguments have been gone into, {target} is elsewhere."
      - asks: ["i hide behind the bales", "sneak round to the hatbox", "creep past the sniffer", "roll in the leaves to hide my scent", "crawl downwind of it"]
        works: "{actor} keeps close to the autumn, and smells of nothing but bonfires. The great nose sweeps by, and finds it all in order."
        fails: "{actor} brushes a bale, and it crackles from end to end. The nose comes round like a gun turret."
        needs: ["here:sniffer"]
        unless: ["store-clear"]
      - asks: ["i throw something smelly", "distract it with paperwork", "wave a form at the dog", "toss a sock for it", "splash second thoughts at it", "declare something"]
        works: "{actor} gives the Sniffer something to look into. It cannot leave a thing unexamined, and goes over it twice from end to end."
        fails: "The Sniffer files it for later, and keeps its nose on {actor}."
        needs: ["here:sniffer"]
        unless: ["store-clear"]
      - asks: ["i pry open the crate", "force the lid of the thunder", "smash the crate", "kick the crate open", "shoot the crate"]
        at: [crate]
        works: "{actor} gets one corner of the lid started, and the thunder puts its shoulder to the rest."
        fails: "The lid lifts a hair, says something to {actor} that is felt mainly in the fillings, and sits down again."
        unless: ["crate-open"]
      - asks: ["i shoot out the lamps", "smash the ring of lamps", "unbolt a lamp", "cut off the oil", "throw something at the lamps"]
        at: [store-lamps]
        works: "{actor} puts out three at a stroke, and there is a wedge of real dusk on the floor. Their neighbours lean over and light them again."
        fails: "The lamp flares up at {actor}, and takes an interest in an eyebrow."

  office:
    title: The Comptroller's Office
    safe: true
    text: >-
      The Comptroller is out. Her walls are mirrors, and there is a candle in every corner and another
      inside the cupboard. A great desk stands on a rug with ducks on it, and has one locked drawer.
      The bed has had its legs sawn off, so that there is no under.
    details:
      - hot wax and metal polish
      - the same tired face, reflected several thousand times
      - a bee going round the ceiling, on official business
      - pencil marks on the door frame, a foot a week
    things:
      drawer: {name: the drawer, aliases: [desk, locked drawer, lock], text: "It is labelled SECRET, and under that, NOT INTERESTING. The desk above it has two trays, IN and KEEP OUT."}
      bed: {name: the bed, aliases: [cot, legs], text: "Seven feet long, with bars at the sides. It has never been slept in, but somebody has sat in the exact middle a good deal."}
      mirrors: {name: the wall of mirrors, aliases: [mirrors, mirror, walls], text: "They are angled so that a person at the desk can see behind everything at once."}
      cupboard: {name: the cupboard, aliases: [wardrobe, closet], text: "It holds six smaller suits of armor, all outgrown. The least would fit a loaf."}
      rug: {name: the rug, aliases: [ducks, carpet], text: "The ducks have been numbered, and one has been let off with a caution."}
      bee: {name: the bee, text: "It wears a very small lanyard."}
      candle: {name: a candle, aliases: [candles], portable: true, text: "Government issue, and guaranteed for an hour. Somebody has written AND THEN WHAT on the side."}
    exits:
      - {to: store, name: the Bonded Store, aliases: [store, stairs, down, downstairs, out], glimpse: "Lamps hiss in there, dozens of them, and something grumbles in a crate. A draught at floor level smells of bonfires and dew."}
    beats:
      - {sets: ["easy:drawer"]}
      - {moves: [check], at: [drawer], sets: [drawer-open, "easy:comptroller"], reveals: tare, text: "The drawer slides out. In it is the official report on the hatbox: one page, crayoned black from edge to edge, with a very small person in the corner."}
    snags:
      - text: The bee has seen everything, and leaves by the window to make its report.
    troubles:
      - text: A candle goes over, and {actor} puts it out with the nearest thing, which is {actor}.
        harm: 1
    hints:
      - {text: Force the drawer open., unless: [drawer-open]}
      - {text: Look at the bed., unless: [drawer-open]}
      - {text: Go back to the Bonded Store.}
    answers:
      - says: The office is eight paces square, and looks endless because of the mirrors. The desk faces the door, and the bed is as far from the cupboard as it can get.
        about: [layout, size]
        asks: ["what does the office look like?", "how big is it?", "describe the area", "is this a bedroom?"]
      - says: The stairs down to the Store are the only way out.
        about: [exits, ways]
        asks: ["where can we go?", "is there another way out?", "is there a secret door?",
          "what exits are there?"]
      - says: The drawer has the same kind of lock as everything here, and would not put up much of a fight. It is the only thing in the room that anyone has tried to hide.
        about: [drawer, clue]
        asks: ["are there any clues?", "can I open the drawer?", "is there anything worth taking?",
          "is there a key?", "what should I look at?", "where is the drawer key", "whats the point of this room", "how hard is the lock"]
        unless: [drawer-open]
      - says: The report is a picture of the inside of the hatbox, by somebody who thought that it would never stop. Knowing that should make her easier to talk to.
        about: [report, clue]
        asks: ["what does the report mean?", "are there any clues?", "what was in the drawer?",
          "who is the small person?", "what does the drawing show", "why is it all black"]
        needs: [drawer-open]
      - says: Nobody is here but the bee, and nobody is coming. The Comptroller has gone out toward the Hill.
        about: [safe, comptroller]
        asks: ["is it safe here?", "where is the Comptroller?", "will she come back?", "can we rest here?", "is anyone home", "will we get caught"]
        unless: ["out:comptroller"]
      - says: Somebody has gone to great trouble to leave no shadow anywhere in the room. There is nowhere to hide, which seems to be the idea.
        about: [candles, mirrors, hide]
        asks: ["why so many candles?", "why the mirrors?", "can I hide here?", "why has the bed no legs?"]
      - says: "She is forty days old, and has grown about a foot a week. The suits in the cupboard are all hers."
        about: [age, armor, height]
        asks: ["how old is the comptroller", "is she a child", "whose are the little suits", "what are the pencil marks", "is this a nursery"]
      - says: "The outgrown armor is all mirror, and made for somebody who was a different shape every week. None of it would fit the party."
        about: [armor, cupboard]
        asks: ["would the armor fit me", "can we take the small suits", "is the armor worth anything", "could i disguise myself as her", "is there anything useful in the cupboard"]
      - says: "A candle may be taken, and lasts an hour. It would not see anybody through a night."
        about: [candle]
        asks: ["can i take a candle", "would a candle do as a night light", "how long do the candles last", "are the candles useful", "what does and then what mean"]
      - says: "The bee is on the staff. It has no powers of arrest, and is thought to be a favourite."
        about: [bee]
        asks: ["is the bee a spy", "why does the bee have a lanyard", "will the bee sting", "whats the bee doing", "is the bee a guard"]
    tries:
      - says: "{actor} opens the cupboard. Six small suits of armor stand in order of size, round a candle, like a family at a picnic."
        about: [cupboard]
        asks: ["i open the cupboard", "look in the wardrobe", "search the closet", "try on a little helmet", "rummage in the cupboard"]
      - says: "{actor} blows out one candle. A very small shadow appears, and looks round at the mirrors, and the next candle leans over and lights it again."
        about: [candle, candles]
        asks: ["i blow out a candle", "snuff the candles", "pinch out a flame", "put out one candle", "make a shadow"]
      - says: "{actor} writes THEN MORNING in the wax, under AND THEN WHAT. It stays legible for nearly a minute, and looks well there."
        about: [candle, write]
        asks: ["i write then morning on the candle", "scratch an answer in the wax", "leave her a note", "write a reply", "carve a message on the candle"]
        needs: ["here:candle"]
      - says: "{actor} searches the trays, the rug and the backs of the mirrors. There is no key, only a stone on a cushion, labelled DEPUTY."
        about: [desk, trays, rug]
        asks: ["i search the room", "look for the key", "look under the rug", "go through the trays", "check behind the mirrors"]
      - says: "{actor} sits on the bed, which is a long way down. From the exact middle, no part of the floor can reach."
        about: [bed]
        asks: ["i sit on the bed", "bounce on the bed", "climb into the cot", "try to look under the bed", "test the mattress"]
      - says: "{actor} pulls a face at the mirrors. Several thousand people pull it back, and all of them need a night's sleep."
        about: [mirrors]
        asks: ["i pull a face in the mirror", "check my reflection", "wave at the mirrors", "fix my hair", "pose in the mirror"]
      - says: "{actor} salutes the bee. It dips a wing, without leaving its round."
        about: [bee]
        asks: ["i salute the bee", "say hello to the bee", "wave to the bee", "try to catch the bee", "buzz at the bee"]
    stunts:
      - asks: ["i pick the drawer's lock", "force the drawer", "pry the desk open", "jimmy the lock", "smash the drawer", "yank the drawer out"]
        at: [drawer]
        works: "{actor} hardly has to start. The lock was chosen for having a duck on it."
        fails: "The drawer sticks. Several thousand of {actor} can be seen failing to open it."
        unless: ["drawer-open"]
      - asks: ["i catch the bee", "swat the bee", "steal the bee's lanyard", "trap the bee in my hands", "grab the bee"]
        works: "{actor} cups the bee in mid-round. It shows its pass, and has to be let go."
        fails: "{actor} goes for the bee, and gets one of its reflections, which is a wall."
      - asks: ["i smash the mirrors", "shoot the mirror", "kick the glass in", "pry a mirror off the wall", "throw something at the mirrors"]
        at: [mirrors]
        works: "{actor} fetches the mirror a crack, and it swings out. There is another behind it, in case."
        fails: "The mirror is armor plate. {actor} bounces off, in company with several thousand others."
      - asks: ["i hide in the cupboard", "squeeze into the little armor", "climb into the wardrobe", "crouch behind the desk", "crawl under the rug"]
        at: [cupboard]
        works: "{actor} folds up very small, and keeps clear of the candle. It would be perfect, in a room without mirrors."
        fails: "Six small suits of armor go over one after another, in order of size, with {actor} last."

  road:
    title: The Hill Road
    text: >-
      The road climbs through fields that have not been named yet. The dreams of the sleepless have got
      out, and are grazing. One of them, the Loose Dream, smells the hatbox, and comes down the road
      with a pencil in each hand. It has set out a small desk, with an examination paper on it. Above is the Hill.
    view: >-
      From up here the fields go out in squares to the horizon, where some are only ruled. Dreams
      are straying up from the town by every hedge, in their thousands, and the road runs white
      through the middle of them from Customs to the Hill.
    details:
      - hedges with the labels still on
      - a smell of floor polish, out of doors
      - somebody's teeth, browsing in the ditch
      - a lark going up for the nine hundredth time
      - white dust, and no shade
    people: [dream]
    things:
      dreams: {name: the grazing dreams, aliases: [dreams, herd], text: "Flying, mostly, and houses with an extra room. They are thin, and want to go home."}
      paper: {name: the examination paper, aliases: [paper, exam, examination, test, question, questions], text: "QUESTION ONE. DISCUSS. A bold enough candidate might attempt it, and an examination that has been sat is over."}
      school-desk: {name: the small desk, aliases: [desk], text: "It is made for somebody of eleven. The name carved in the lid is that of whoever is looking."}
      fields: {name: the fields, aliases: [field, hedges, hedge], text: "Green, square, and blank where the names will go. One field has been pencilled in as Kevin."}
      milestone: {name: the milestone, aliases: [stone, signpost], text: "It says HILL 1 on this side, and on the other, EVERYWHERE ELSE, TO FOLLOW."}
    exits:
      - {to: hill, name: the Hill, aliases: [top, up, summit, onward], glimpse: "Spots of mirror light swim over a slope of clover, and there is a smell of hot lamp oil."}
      - {to: store, name: the Bonded Store, aliases: [down, customs], glimpse: "Lamps hiss in there, dozens of them, and something grumbles in a crate. A draught at floor level smells of bonfires and dew."}
    beats:
      - {cleared: true, sets: [road-clear], rewards: {level: 1}, text: "The dream comes apart into a feeling of having forgotten something. The others fall in behind {actor}, like sheep at dusk."}
      - {moves: [check], at: [paper, school-desk], needs: ["here:dream"], leave: [dream], rewards: {morality: 2}, text: "{actor} writes something, anything, and rules a line under it. The Loose Dream reads it through. In all its nights, nobody has ever finished."}
    snags:
      - text: One of the grazing dreams looks up, and it is {actor}'s. Both pretend not to have noticed.
    troubles:
      - text: A dream of falling wanders across the road, and {actor} has it.
        harm: 1
      - text: The road turns to treacle for a while, and {actor} runs hard in one place.
    hints:
      - {text: Try to answer the examination paper., needs: ["here:dream"]}
      - {text: Attack the Loose Dream., needs: ["here:dream"]}
      - {text: Spend CP on a new skill., needs: [road-clear]}
      - {text: Go to the Hill.}
    answers:
      - says: The road is a cart wide and a mile long, between hedges. The desk stands in the middle of it, a few strides ahead.
        about: [layout, distance]
        asks: ["how far is the Hill?", "describe the area", "how wide is the road?", "what's the layout?"]
      - says: The road goes up to the Hill and down to the Bonded Store. The fields on either side are not finished.
        about: [exits, round]
        asks: ["where can we go?", "can we go around?", "can we cut across the fields?",
          "is there another way up?"]
      - says: The hedges and the larger dreams give cover. Somebody hidden could lead the party past.
        about: [cover, hide]
        asks: ["is there any cover?", "can I hide?", "can we sneak past?", "can we avoid the fight?"]
      - says: The Loose Dream has two sharp pencils and no armor, and is flimsier than it feels. It cannot be argued with. It can be fought, slipped past, or sat.
        about: [dream, dangerous]
        asks: ["how dangerous is the dream?", "can it be reasoned with?", "do we have to fight it?",
          "can a dream be hurt?", "does it have a weakness?", "is it solid", "will steel touch it", "how do you get rid of a bad dream"]
        needs: ["here:dream"]
      - says: The paper takes some nerve, and resits are allowed. Any answer will do, so long as it is finished.
        about: [paper, exam]
        asks: ["can I take the exam?", "what's on the paper?", "what is the right answer?",
          "what happens if I pass?", "what do i roll for the exam", "do i need to know the subject"]
        needs: ["here:dream"]
      - says: The other dreams are harmless, and only want somebody to have them. They will go home when there is a night to go to.
        about: [dreams, herd, safe]
        asks: ["are the other dreams dangerous?", "what are the dreams?", "is it safe now?",
          "can I ride a dream?", "will the herd attack", "what are those things in the field"]
      - says: Something on the Hill is flashing like a lighthouse, and clanking. It would be as well to heal first.
        about: [ahead, hill]
        asks: ["what's ahead?", "what can I see on the Hill?", "is anyone up there?", "is anyone watching?"]
        unless: ["out:comptroller"]
      - says: "It is the examination dream, which nearly everybody has had. It ends when the paper is finished, and the sleeper has always woken first."
        about: [dream, lore]
        asks: ["what do i know about this dream", "have i had this dream", "what is the loose dream", "why an exam", "what do the old tales say about dreams"]
      - says: "The dream wants the hatbox because the night is where it lives. It cannot get in while the ribbon is tied."
        about: [dream, hatbox]
        asks: ["why does it want the hatbox", "can it steal the box", "what if i give it the hatbox", "could it get inside", "why is it coming for us"]
        needs: ["here:dream"]
      - says: "The teeth are somebody's dream of losing them. They eat only grass, and fall out if startled."
        about: [teeth, ditch]
        asks: ["whose teeth are those", "do the teeth bite", "whats in the ditch", "why are there teeth", "are the teeth dangerous"]
      - says: "Nothing here has been named, because nobody has been rested enough. Kevin is provisional."
        about: [fields, kevin, names]
        asks: ["why is the field called kevin", "why have the fields no names", "who names things", "why are there labels on the hedges", "can i name a field"]
    tries:
      - says: "{actor} folds into the little desk, knees to chin. At once it is a hot afternoon in June, and everybody else has started writing."
        about: [desk]
        asks: ["i sit at the desk", "squeeze into the little desk", "take my seat", "sit down like a pupil", "put my hand up"]
      - says: "{actor} lifts the desk lid. Inside are a very old apple and the games kit that was supposed to have been brought."
        about: [desk, lid]
        asks: ["i open the desk", "look inside the desk", "search the desk for answers", "lift the lid", "check under the desk"]
      - says: "{actor} holds out a handful of grass to the thinnest dream. It takes it with soft lips, and for a moment there is a door in the old house that was never there before."
        about: [dreams, herd]
        asks: ["i feed a dream", "pet one of the grazing dreams", "hold out some grass", "stroke a dream", "call one over"]
      - says: "{actor} leans on a dream of flying, and rises four inches. It is too thin to do more, and is sorry."
        about: [dreams, flying]
        asks: ["i ride a dream", "climb on a flying dream", "mount one of the herd", "try to fly", "hop on a dream"]
      - says: "{actor} names a field. It tries the name on, and glances across at Kevin, and does not commit itself."
        about: [fields]
        asks: ["i name a field", "give the field a name", "name it after myself", "write on a hedge label", "rename kevin"]
      - says: "{actor} sits on the milestone, and empties some white dust out of a boot. It is still HILL 1."
        about: [milestone]
        asks: ["i sit on the milestone", "lean on the stone", "pat the milestone", "empty my boots", "perch on the signpost"]
      - says: "{actor} clicks a tongue at the teeth. They look up, chewing, and a molar drops out from shyness."
        about: [teeth]
        asks: ["i poke the teeth", "call to the teeth", "pet the teeth", "smile at the teeth", "prod the thing in the ditch"]
    stunts:
      - asks: ["i answer the exam", "sit the examination", "write an essay", "discuss", "fill in the paper", "attempt question one"]
        at: [paper]
        works: "{actor} takes a breath, and turns the paper over. It is on the one thing that was never revised, but there is plenty of ink."
        fails: "{actor} reads the question, and it is now in Portuguese. Somewhere, everybody else asks for more paper."
        needs: ["here:dream"]
      - asks: ["i cheat on the exam", "copy the answers", "bluff my way through the test", "scribble any old nonsense", "draw a picture on the paper", "guess"]
        at: [paper]
        works: "{actor} abandons all hope of being right, and finds that it goes much faster."
        fails: "{actor} gets as far as the first word, and the pencil turns to liquorice. “Eyes on your own work,” says the Loose Dream."
        needs: ["here:dream"]
      - asks: ["i hit it with the desk", "throw the desk at the dream", "flip the desk onto it", "slam the desk lid on its fingers", "kick the desk into it"]
        blow: true
        at: [dream]
        works: "{actor} does with the small desk what every candidate has wanted to. {target} takes it lid first."
        fails: "{actor} heaves at the desk, and is somehow sitting at it. It takes a moment to get the knees out."
      - asks: ["i snap its pencils", "stab it with its own pencil", "grab a pencil and jab it", "knock the pencils out of its hands", "rub it out"]
        blow: true
        at: [dream]
        works: "{actor} turns one of the pencils round, and uses the end with the rubber. A stripe of {target} comes off in crumbs."
        fails: "{actor} grabs a pencil, and it is a fish. {target} has two more."
      - asks: ["i pinch it", "slap the dream awake", "throw water on it", "shout wake up and hit it", "shake it"]
        blow: true
        at: [dream]
        works: "{actor} gives {target} what always works on a sleeper. It flickers, and for an instant is a bedroom ceiling."
        fails: "{actor} reaches for {target} through air like porridge, and arrives next week."
      - asks: ["i stampede the herd at it", "ride a dream into it", "throw the teeth at it", "drive the dreams over it", "set the teeth on the nightmare"]
        blow: true
        at: [dream]
        works: "{actor} stirs up the local livestock, and it goes through {target} at a gallop, leaving hoofmarks and a molar."
        fails: "The livestock looks at {actor}, and goes on chewing. It has known {target} for years."
      - asks: ["i shove it into the hedge", "push the dream in the ditch", "slam it on the milestone", "trip it", "tackle the nightmare"]
        blow: true
        at: [dream]
        works: "{actor} runs {target} into the side of the road, which is real, and disagrees with it badly."
        fails: "{actor} runs at {target} as hard as possible, and stays in exactly the same place."
      - asks: ["i shout pens down", "ring a bell for the end of the exam", "yell fire drill", "put my hand up and ask for more paper", "tell it someone is cheating"]
        works: "{actor} has the tone exactly. The Loose Dream wheels round, and goes off down a row of desks that is not there."
        fails: "“Candidates will remain seated,” says the Loose Dream, and {actor} very nearly does."
        needs: ["here:dream"]
      - asks: ["i hide in the hedge", "sneak past the dream", "creep along the ditch", "duck behind the herd", "crawl through the field"]
        works: "{actor} goes along behind a dream of a house, by way of its extra room. The Loose Dream marks somebody absent."
        fails: "{actor} is halfway along the hedge, and has the sudden conviction of having no trousers on. The Loose Dream looks straight round."
        needs: ["here:dream"]
      - asks: ["i mark the paper myself", "write finished on it", "sign the exam and hand it in", "rewrite the question", "give myself full marks"]
        at: [paper]
        works: "{actor} pulls the paper over, with the air of somebody who has been told that it does not count."
        fails: "The paper has grown a second side, and {actor} turns it over to find a third."
        needs: ["here:dream"]

  hill:
    title: The Hill
    text: >-
      The whole bright world lies spread out below, twitching. The Comptroller has got here first,
      and stands before the Summit with every lantern lit and her sword out. Its point is going round in
      small circles.
    view: >-
      From up here the road hangs down to the Customs House like a dropped ribbon. Beyond it, a yawn
      can be watched crossing the whole town, as wind crosses barley.
    details:
      - spots of mirror light swimming over the grass
      - a faint, continuous rattle of armor
      - bees in the clover, on their fortieth day without a break
      - hot lamp oil on the wind
    people: [comptroller]
    things:
      lanterns: {name: the lanterns, aliases: [wicks], text: "Thirty-one of them, and a pocket full of spare wicks."}
      view: {name: the view, aliases: [world, horizon, below], text: "Sea, quay, fields, and a range of mountains still under dust sheets. In the west is a slot, with nothing in it."}
      path: {name: the path, aliases: [track], text: "Twenty steps of turf. It has been paced across so often that there is a second path, sideways."}
      clover: {name: the clover, aliases: [grass, bees, flowers], text: "There is a hollow in it, about as long as a baby. A small brass plate says THE COMPTROLLER BEGAN HERE."}
    exits:
      - {to: summit, name: the Summit, aliases: [top, cairn, onward], needs: [way-open], blocked: "The Comptroller steps across the path, clanking.", glimpse: "Twenty steps of turf lead up to a flat stone, and a great deal of sky. Nobody is there."}
      - {to: road, name: the Hill Road, aliases: [down], glimpse: "A white road climbs between hedges, in full sun. Things are grazing beside it that are not the shape of cows."}
    beats:
      - {moves: [give], at: [lamp], unless: ["has:lamp", "out:comptroller"], reveals: tare, sets: [way-open, comforted], sides: {comptroller: neutral}, rewards: {morality: 5}, text: "The Comptroller turns the little lamp round until she finds the moon. She asks whether it stays on the whole time. Then she sits down on the grass with it, and says that she is ready."}
      - {moves: [persuade], at: [comptroller], unless: [comforted], reveals: tare, sets: [way-open, comforted], sides: {comptroller: neutral}, rewards: {morality: 4}, text: "The sword sinks. The Comptroller will admit one night, on approval, provided that somebody holds her gauntlet."}
      - {moves: [give], at: [hatbox], unless: ["has:hatbox", comforted, "out:comptroller"], ending: noon}
      - {moves: [attack], at: [comptroller], results: [success, partial, failure], unless: [comforted], sides: {comptroller: foe}}
      - {moves: [hide], unless: [way-open], sets: [way-open], text: "With so many lanterns in her eyes, she can see nothing at all. The path is open."}
      - {fallen: [comptroller], reveals: tare, sets: [way-open], rewards: {morality: -4}, text: "The lanterns go out one after another. The armor was mostly empty."}
      - {moves: [give], at: [hatbox], needs: [comforted], unless: ["has:hatbox", "out:comptroller"], ending: goodnight, text: "The Comptroller carries the hatbox up the last of the path herself, at arm's length. She counts to three, and then to three again, and pulls the ribbon."}
      - {moves: [give], at: [candle], unless: ["has:candle", comforted, "out:comptroller"], text: "The Comptroller knows all about candles. They get shorter. It would have to be something that stays on the whole time."}
    snags:
      - text: One of the lanterns gutters, and everything has to wait until it has been seen to.
    troubles:
      - text: The Comptroller turns too quickly, and {actor} gets the whole sun in both eyes, and then a lantern on the head.
        harm: 1
      - text: The Comptroller lights another lantern, and hangs it on the last.
    hints:
      - {text: Hand over the little lamp., needs: ["has:lamp"], unless: [comforted, "out:comptroller"]}
      - {text: Convince the Comptroller that morning will come., unless: [comforted, "out:comptroller"]}
      - {text: Go to the Summit., needs: [way-open]}
      - {text: Sneak past while she is dazzled., unless: [way-open]}
    answers:
      - says: The hilltop is a slope of clover some fifty paces across. One short path goes up to the Summit, and the road goes back down.
        about: [layout, exits]
        asks: ["describe the area", "how far is the Summit?", "where can we go?", "is there another way up?"]
      - says: She can be persuaded, or given something that would help more than words. She can also be crept past, or fought. How she is left will matter.
        about: [options, past]
        asks: ["how do we get past her?", "what are our options?", "do we have to fight?",
          "can she be reasoned with?", "whats the kind way past", "can i talk her round"]
        needs: ["here:comptroller"]
        unless: [way-open]
      - says: The path is open. Walking up to the Summit with the hatbox lets out the night, and ends the story.
        about: [summit, open]
        asks: ["can we go up now?", "what happens at the Summit?", "what do we do now?", "is this final?"]
        needs: [way-open]
      - says: The Comptroller has a sword, good armor and a long reach, and is the most dangerous thing in the way. She will not strike first.
        about: [comptroller, armed, dangerous]
        asks: ["how tough is the Comptroller?", "what is she armed with?", "can we beat her?",
          "will she attack?", "how good is her armor", "will she swing first"]
        needs: ["here:comptroller"]
        unless: [comforted]
      - says: She stands very straight, and keeps her visor turned to the hatbox as if it might spring. It does not look like a question of paperwork.
        about: [mood, shaking]
        asks: ["how does she look?", "why is her sword shaking?", "is she lying?", "what's her mood?", "is she about to swing or cry", "why is she rattling"]
        needs: ["here:comptroller"]
        unless: ["secret:tare"]
      - says: She is forty days old and afraid of the dark. A promise of morning might do it, and a night light certainly would.
        about: [mood, weakness]
        asks: ["how does she look?", "does she have a weakness?", "what should I say to her?",
          "what's her mood?"]
        needs: ["here:comptroller", "secret:tare"]
        unless: [comforted]
      - says: There is no cover at all, but she is so dazzled by her own lanterns that it hardly matters. Creeping past might well work, and would leave her to meet the night alone.
        about: [cover, hide, sneak]
        asks: ["is there any cover?", "can I hide?", "can we sneak past?", "can she see us?"]
        needs: ["here:comptroller"]
        unless: [comforted]
      - says: Handing over the hatbox, or putting it down where she can seize it, ends the story. It would be noon for good.
        about: [hatbox, surrender]
        asks: ["what if I give her the hatbox?", "can I put the hatbox down?", "should we surrender it?",
          "what if we do as she says?"]
        needs: ["here:comptroller"]
        unless: [comforted]
      - says: The little lamp was left behind. There is still a way back for it, through the Store and the Long Room.
        about: [lamp, back]
        asks: ["where is the little lamp?", "can we go back for the lamp?", "do we have a night light?",
          "did we forget anything?", "did i leave the night light behind", "is it too late to fetch the lamp"]
        unless: ["has:lamp", comforted, "out:comptroller"]
      - says: "The little lamp is with the party, filled and trimmed. It only has to be handed to her."
        about: [lamp, have]
        asks: ["do i still have the night light", "did we bring the lamp", "would the lamp help here", "how do i use the lamp on her", "is the lamp ready to use"]
        needs: ["has:lamp", "here:comptroller"]
        unless: [comforted]
      - says: "The stamp and the docket carry no weight up here. She is the authority that they were issued by."
        about: [stamp, docket]
        asks: ["will the stamp work on her", "does the docket help", "can we pull rank", "is our paperwork any use", "does she have to obey the stamp"]
        needs: ["here:comptroller"]
        unless: [comforted]
      - says: "The slot in the west is where the sun goes down. It is ready, and has never been used."
        about: [slot, west, horizon]
        asks: ["what is the slot in the west", "where does the sun go", "whats on the horizon", "why are the mountains covered", "what can i see from here"]
      - says: "She is as ready as she is going to be, and will not change her mind. She would like it to be soon."
        about: [comptroller, ready]
        asks: ["is she ok now", "will she stop us", "can we leave her here", "is she still scared", "will she be all right"]
        needs: [comforted, "here:comptroller"]
    tries:
      - says: "{actor} takes the great mirrored gauntlet, and holds it. Somewhere a long way up inside, a much smaller hand holds back."
        about: [gauntlet, comptroller]
        asks: ["i hold her hand", "take her gauntlet", "squeeze her hand", "hug her", "pat her arm"]
        needs: [comforted, "here:comptroller"]
      - says: "{actor} holds out a hand. The Comptroller looks at it for some time, and her free gauntlet starts forward and is called back."
        about: [hand, comptroller]
        asks: ["i offer her my hand", "reach out to her", "open my arms", "hold her hand", "try to hug her"]
        needs: ["here:comptroller"]
        unless: [comforted]
      - says: "{actor} sings a lullaby. The sword point slows, and the helmet begins to tip, and jerks upright. \"What was that? What was it doing to me?\""
        about: [lullaby, sing]
        asks: ["i sing a lullaby", "sing to her", "hum softly", "sing the clerks lullaby", "tell her a bedtime story"]
        needs: ["here:comptroller"]
        unless: [comforted]
      - says: "{actor} sits down in the clover. A bee lands on one knee, stands there a moment with its head hanging, and goes back to work."
        about: [clover, bees]
        asks: ["i sit in the clover", "lie on the grass", "watch the bees", "smell the clover", "look for a four leaf clover"]
      - says: "{actor} polishes the little brass plate with a cuff. The hollow beside it is still warm, and has one bee in it, keeping the place."
        about: [hollow, brass plate]
        asks: ["i polish the brass plate", "touch the hollow", "kneel by the little plaque", "feel the dent in the grass", "put a flower in the hollow"]
      - says: "{actor} bows. The Comptroller has not had one before, and looks on the ground to see what was dropped."
        about: [bow, comptroller]
        asks: ["i bow to her", "salute the comptroller", "curtsey", "kneel before her", "doff my hat"]
        needs: ["here:comptroller"]
      - says: "{actor} waves to the world below. After a while, a very long way down, a brass pole waves back."
        about: [view, world]
        asks: ["i wave at the world", "shout down the hill", "wave toward the quay", "call out to everyone below", "signal to nan"]
        unless: [nan-dead]
    stunts:
      - asks: ["i sneak past her", "creep through the clover", "crawl round the comptroller", "slip by while she's dazzled", "hide in the glare", "tiptoe behind her"]
        works: "{actor} goes wide through the clover, keeping to where the glare is worst. The sword goes on pointing at nobody."
        fails: "{actor} kneels on a bee. “Halt!” cries the Comptroller, an octave higher than she meant to."
        needs: ["here:comptroller"]
        unless: ["way-open"]
      - asks: ["i tell her a lantern's gone out", "point behind her", "throw a stone to distract her", "hoot like an owl", "shout that there's a shadow"]
        works: "The Comptroller goes right round, clanking, and counts all thirty-one lanterns. {actor} is forgotten as far as about twenty."
        fails: "“That is a diversion,” the Comptroller tells {actor}. “I have read about those.” She does look, but only a little."
        needs: ["here:comptroller"]
        unless: ["comforted"]
      - asks: ["i blow out her lanterns", "shoot a lantern", "steal her spare wicks", "snuff a lantern", "snatch a lantern off her"]
        at: [lanterns]
        works: "{actor} gets at one lantern, and it goes out. The Comptroller makes a very small sound, and needs four matches to light it again."
        fails: "The lantern swings away on its hook, and comes back hot against {actor}'s knuckles."
        needs: ["here:comptroller"]
        unless: ["comforted"]
      - asks: ["i trip her", "sweep her legs", "push her down the hill", "tackle the comptroller", "shove her over"]
        blow: true
        at: [comptroller]
        works: "{actor} takes {target} below the knee, and she goes down like a dresser full of plates. She is up again at once, feeling for each lantern."
        fails: "{actor} goes for a leg, but it is only the reflection of the other one, and {target} stays where she is."
      - asks: ["i smash her mirror armor", "crack her visor", "throw a rock at her breastplate", "shatter the mirrors", "punch her helmet"]
        blow: true
        at: [comptroller]
        works: "{actor} stars the mirror from edge to edge. Something inside {target} rattles about, with a good deal of room to do it in."
        fails: "{target} turns, and {actor} gets the whole sun in the face, and strikes out at a green blot."
      - asks: ["i smash a lantern on her", "swing her lanterns into her", "spill the lamp oil on her", "yank her by the lanterns", "hit her with her own lantern"]
        blow: true
        at: [comptroller]
        works: "{actor} sets the lanterns swinging, and they come back all together. Hot oil runs in at {target}'s joints."
        fails: "{target} throws both arms round her lanterns, and {actor} hits an elbow like a gatepost."
      - asks: ["i knock her sword aside", "grab her sword arm", "disarm her", "twist her wrist", "kick the sword"]
        blow: true
        at: [comptroller]
        works: "{actor} goes in past the wavering point, and bangs the gauntlet back against the helmet. {target} hangs on to the sword with both hands."
        fails: "The point is shaking too much to be got past. It is everywhere that {actor} tries, by accident."
      - asks: ["i throw my coat over her head", "slam her visor shut", "blindfold her", "cover her helmet", "pull a bag over her head"]
        blow: true
        at: [comptroller]
        works: "{actor} shuts the light out of the helmet for one second. {target} hurts herself badly, getting it back."
        fails: "{target} sees a shadow coming, and has never moved so fast. {actor} covers some clover."

  summit:
    title: The Summit
    safe: true
    text: There is a flat stone here, of just the right size for a hatbox.
    view: >-
      From up here the world can be seen to curve, and the seam shows. It is noon all the way round,
      even on the parts that are facing the other way.
    details: [a wind that has been saving itself, the whole sky within reach, thyme and warm rock]
    things:
      flat-stone: {name: the flat stone, aliases: [stone, cairn, rock], text: "It has a shallow ring cut in it, and the words THIS SIDE UP, addressed to the world in general."}
    exits:
      - {to: hill, name: the Hill, aliases: [down], glimpse: "Spots of mirror light swim over a slope of clover, and there is a smell of hot lamp oil."}
    beats:
      - {needs: ["has:hatbox", comforted], unless: ["out:comptroller"], ending: goodnight, text: "The hatbox pulls toward the stone, and settles into the ring. The ribbon undoes itself."}
      - {needs: ["has:hatbox"], ending: nightfall, text: "The hatbox pulls toward the stone, and settles into the ring. The ribbon undoes itself."}
    hints:
      - {text: Go back to the Hill and fetch the hatbox., unless: ["has:hatbox"]}
    answers:
      - says: Nothing can happen here without the hatbox. It is wherever it was put down.
        about: [hatbox, nothing]
        asks: ["why is nothing happening?", "what do we do here?", "where is the hatbox?",
          "how do we release the night?", "what am i missing", "why wont it end"]
        unless: ["has:hatbox"]
      - says: The Summit is a few paces of bare rock, with nobody on it. The only way off is the path to the Hill.
        about: [layout, exits]
        asks: ["describe the area", "where can we go?", "is anyone here?", "is there another way down?", "how big is the summit", "whats up here"]
      - says: "The whole quay can be seen from here, with its sixty lamps. None is lit yet."
        about: [view, quay]
        asks: ["can i see the quay", "has nan lit a lamp", "what can i see from the top", "is it getting dark", "whats the view like"]
      - says: "The ring in the stone fits the hatbox and nothing else. No words or ceremony are needed."
        about: [stone, ring]
        asks: ["what is the ring in the stone for", "is there a ritual", "do i need to say anything", "would something else fit", "what does this side up mean"]
      - says: "It is quite safe. Nothing comes up here but the wind."
        about: [safe, wind]
        asks: ["is it safe up here", "could i fall", "is anything following us", "can we wait here", "is the wind dangerous"]
    tries:
      - says: "{actor} sits on the flat stone. It is warm, and makes it plain that it was expecting somebody rounder, with a ribbon."
        about: [flat stone]
        asks: ["i sit on the stone", "stand on the flat rock", "lie on the stone", "climb on the cairn", "perch on the rock"]
      - says: "{actor} runs a finger round the ring in the stone. It gives a low note, like the first of an owl."
        about: [flat stone, ring]
        asks: ["i touch the ring", "trace the carving", "knock on the stone", "brush off the stone", "feel the groove"]
      - says: "{actor} reaches up and touches the sky. It is hot, and could do with turning over."
        about: [sky]
        asks: ["i touch the sky", "reach up", "poke the sky", "stretch toward the sun", "jump for the sky"]
      - says: "{actor} shouts goodnight to the world. Several thousand voices, a long way down, ask not to be teased."
        about: [shout]
        asks: ["i shout goodnight", "yell from the summit", "call down to the world", "howl at the sun", "announce bedtime"]
      - says: "{actor} crushes a sprig of thyme and sniffs it. It is plainly saving its best for the evening."
        about: [thyme]
        asks: ["i smell the thyme", "sniff the herbs", "rub some thyme", "breathe the air", "taste the thyme"]
    stunts:
      - asks: ["i lift the flat stone", "turn the stone over", "pry up the rock", "push the stone off", "smash the stone"]
        at: [flat-stone]
        works: "{actor} gets one edge up. The underneath says NO, THE OTHER SIDE, and it drops back into its bed."
        fails: "The stone is attached to the Hill, and the Hill to the world. {actor} moves none of them."
      - asks: ["i grab the sun", "shoot the sun", "throw a rock at the sun", "push the sun west", "lasso the sun"]
        works: "{actor} actually gets it to budge. It rolls a little way west, finds nothing there, and comes back."
        fails: "The sun is further off than it looks, and quite as hot. {actor} sees a green plum for some minutes."

hearsay:
  - says: "It's been noon for forty days, and nobody's slept. The night's stuck in Customs. Did I say that, or only think it?"
    asks: ["what's going on", "what's happening here", "what's wrong with everyone", "why is everyone awake", "what's the news"]
  - says: "It's the next world. It hasn't a name yet. We had a meeting, but everybody just stared."
    asks: ["where am i", "what is this place", "what world is this", "what's this town called", "is this the next world"]
  - says: "It's twelve o'clock. The sun can't go down without a night to go down into. You can see it trying, poor thing."
    asks: ["why is it always noon", "why won't the sun set", "what time is it", "what's wrong with the sun", "when does it get dark"]
  - says: "Forty days, the same as everybody. Or one, if you go by the sun."
    asks: ["how long has this been going on", "when did you last sleep", "how long have you been here", "when did you arrive", "since when"]
  - says: "It came in a hatbox, and the hatbox went up the steps into Customs. Plenty saw it go in."
    asks: ["where is the night", "who has the night", "what happened to the night", "have you seen a hatbox", "where's the hatbox"]
    unless: ["boxed"]
  - says: "Something undeclared, they say. Ask the clerk in the Long Room. I did, but I forgot to listen."
    asks: ["why won't they release it", "why is it being held", "what's customs' problem", "is there duty to pay", "whose fault is this"]
    unless: ["secret:tare"]
  - says: "Try the old lamplighter, she knew the porter. Then it's up the steps to the Long Room, and the one window that's open."
    asks: ["who should i ask", "who knows more", "where do i start", "what should i do", "where do i go"]
    unless: ["admitted", "nan-dead"]
  - says: "The Comptroller. Seven feet of mirrors, with lanterns on, at noon. I looked straight at her on Tuesday, and I've still got it."
    asks: ["who's in charge", "who is the comptroller", "who runs customs", "what's the comptroller like", "who do i complain to"]
  - says: "Rasp has the only shadow, under the crane, at a penny a minute. I saved up and had four. It's overrated."
    asks: ["who is rasp", "who's the man with the crowbar", "whose shadow is that", "is there any shade", "how much is the shade"]
    unless: ["quay-clear"]
  - says: "Nan Vesperine, the lamplighter. Sixty lamps, and she's not had the paper off one. She still turns up every day."
    asks: ["who is nan", "who's the old woman", "tell me about the lamplighter", "why aren't the lamps lit", "who's that with the pole"]
    unless: ["nan-dead"]
  - says: "Old Tolliver carried it. Customs asked him to step aside for a moment, and that was the first day."
    asks: ["who is the porter", "where is tolliver", "who carried the hatbox", "what happened to the old man", "have you seen a porter"]
  - says: "Clerk Tare, with the matchsticks. Take a docket if you have one, and a good reason if you haven't."
    asks: ["who is the clerk", "tell me about tare", "how do i get past the clerk", "who's at the window", "will the clerk help"]
    unless: ["out:tare"]
  - says: "Mrs. Sallow has the duty-free. The coffee's free, and I've never known anything cost so much."
    asks: ["who is mrs sallow", "is the coffee safe", "can i trust the demon", "where can i get a drink", "who runs the duty free"]
    unless: ["out:mrs-sallow"]
  - says: "Everything from the old universe has to be let in, one thing at a time. We've had rain, Tuesdays and wasps. I'd have done it in another order."
    asks: ["what's in customs", "what's up the steps", "what's the long room", "what else are they holding", "what does customs do"]
  - says: "The Hill's round behind Customs. Our dreams have got out, and they're all over the road. If you see one about a goat, it isn't mine."
    asks: ["what's on the hill", "how do i get to the hill", "what are the dreams", "what's in the fields", "is the road safe"]
  - says: "I've tried a cellar, a blindfold and a bucket. It's still noon, you can feel it through the bucket."
    asks: ["why not close your eyes", "have you tried a blindfold", "can't you sleep indoors", "what about a cellar", "why can't anyone sleep"]
  - says: "Not long. I had a chat with my mother this morning, and she turned out to be a bollard. We'd never got on so well."
    asks: ["how long do we have", "what happens if nobody sleeps", "how bad is it", "is there a hurry", "will people go mad"]
  - says: "They say you can hear an owl, if you put your ear to the Customs House. And they say a man dropped off on day nine, but he'd only died."
    asks: ["heard any rumours", "any gossip", "what are people saying", "seen anything strange", "tell me something useful"]
  - says: "I'm fine. I'm fine. I'm fine. Have I answered yet?"
    asks: ["are you all right", "how are you", "are you ok", "you look tired", "do you need help"]
  - says: "I came from Terminus, with the rest. I had my name a moment ago. It's sewn in my pillow, if it matters."
    asks: ["who are you", "what's your name", "what do you do", "tell me about yourself", "were you on the train"]
  - says: "There's only two trades, shade and coffee, and they're both taken. I had thought of pyjamas."
    asks: ["how's business", "what do you sell", "can i buy something", "is there a shop", "got anything to trade"]
  - says: "Whatever you like. I can't count past about six now, and it's a different six each time."
    asks: ["what does it cost", "how much is that", "do you take money", "can you lend me a penny", "what's the price"]
  - says: "I'm right behind you. No, I see that I'm not. You'd better go on."
    asks: ["come with me", "will you help me", "join us", "show me the way", "follow me"]
  - says: "It's all new, so don't lean on anything. The sea wants another coat, and the tide can't start until there's a moon."
    asks: ["why is the sea wet paint", "what's wrong with the sea", "why is everything new", "is the world finished", "where's the tide"]
  - says: "Don't drink the coffee, and try a stair with your foot before you use it. Some of them are only being dreamed."
    asks: ["any advice", "what should i watch out for", "is it dangerous", "got any tips", "anything i should know"]
  - says: "Good noon. Are you real? You needn't be, I'm only asking."
    asks: ["hello", "hi there", "good morning", "excuse me", "good afternoon"]
  - says: "You're welcome. What did I say?"
    asks: ["thanks", "thank you", "cheers", "that helps", "much obliged"]
  - says: "Goodbye. Don't say the other one, it sets people off."
    asks: ["goodbye", "bye", "see you", "goodnight", "i have to go"]
  - says: "I put my boots on the wrong feet this morning. They were a Mr. Abney's, and he was very decent about it."
    asks: ["how has it affected you", "how are you coping", "what's it like not sleeping", "has it been hard", "how do you keep going", "how are you holding up"]
  - says: "I came to ask about something, and sat down to remember what. I've brought my pillow, so it may have been that."
    asks: ["why are you here", "what are you doing here", "what are you waiting for", "why have you got a pillow", "why is everyone sitting here", "what brings you here"]
  - says: "There's lunch. We've had a hundred and twenty of them. I'd give a leg for a breakfast."
    asks: ["is there anything to eat", "where can i get food", "are you hungry", "what do you eat", "i'm starving", "what's for dinner"]
  - says: "There's any amount of beds. Lie in one as long as you like, it's a good way to get to know a ceiling."
    asks: ["where can i sleep", "is there an inn", "can i get a room", "i need a bed", "where can i rest", "where can i lie down"]
  - says: "Sunny, with sunny intervals. We had the rain once, but it came down lit."
    asks: ["how's the weather", "is it always this hot", "nice day", "will it rain", "lovely weather", "are there any clouds"]
  - says: "I've two children, or one who moves about. They were told they could stay up until it got dark."
    asks: ["do you have a family", "any children", "are you married", "where is your family", "how are the children", "are you here alone"]
  - says: "Knock knock. No, wait. Is that somebody at the door?"
    asks: ["tell me a joke", "know any jokes", "say something funny", "make me laugh", "cheer me up", "heard any good ones"]
  - says: "Lie on my left side. I've thought it all through, and then about four o'clock I shall turn over."
    asks: ["what will you do", "what are your plans", "what will you do when night comes", "what are you looking forward to", "what do you want", "what do you hope for"]
  - says: "I saw all of it, I can't shut them. There was a horse in it, and my old headmistress, so you may want a second opinion."
    asks: ["did you see what happened", "did you see that", "did you see the fight", "were you watching", "what was that noise", "did anyone come past"]
  - says: "I'll watch it. I watch everything now. Which of the three is yours?"
    asks: ["watch this for me", "mind my bag", "hold this a moment", "look after this", "keep an eye on my things", "guard this for me"]
  - says: "I've been, and they're on their way. No, I only thought I had. It was a nice walk, too."
    asks: ["fetch help", "go and get help", "call the guards", "get a doctor", "raise the alarm", "send for somebody"]
  - says: "Better not. The last thing I carried was soft, and it took four people to get my head off it."
    asks: ["help me carry this", "give me a hand", "can you lift this", "take the other end", "carry my bag", "help me push"]
  - says: "I am running. Isn't this running?"
    asks: ["get to safety", "run for it", "you should hide", "take cover", "get out of here", "it isn't safe here"]
  - says: "They're too tired to fly. One asked me the way to the sea yesterday, and I carried it."
    asks: ["why are the gulls walking", "what's wrong with the birds", "can't the gulls fly", "do the animals sleep", "what about the seagulls", "are the birds awake too"]

byways:
  - names: ["beach", "shore", "seaside", "sands", "waterfront"]
    text: "The sand has been laid, and raked once, and a rope keeps people off the wet edge of the sea. One line of blue footprints comes back up it, belonging to somebody who could not wait."
  - names: ["harbour", "pier", "jetty", "dock", "boat", "ferry"]
    text: "New boats lie along a new pier, stuck fast in the second coat. Their crews sit aboard with a book of tide tables, which is blank."
    keeper: "harbourmaster"
  - names: ["town", "street", "high street", "square", "town centre"]
    text: "The streets have been put up in rows, with the doors still tied shut for transit. People walk along them at a slant, stopping now and then to apologise to a wall."
  - names: ["home", "bedroom", "flat", "cottage"]
    text: "The house is forty days old, and smells of putty. The bed has been made, unmade, turned round, moved to the other wall and shouted at."
  - names: ["inn", "hotel", "hostel", "lodging house", "guest house"]
    text: "The inn has thirty feather beds, each with somebody lying rigid in it. It charges by the night, and has yet to take a penny."
    keeper: "landlady"
  - names: ["pub", "bar", "tavern", "alehouse", "taproom"]
    text: "The pub opened at noon, and cannot lawfully close until eleven. The same customers have been having a quick one at lunchtime for forty days."
    keeper: "barkeep"
  - names: ["bakery", "cafe", "restaurant", "canteen", "kitchen"]
    text: "Tables are laid for lunch, as they have been after every lunch so far. The bread is meant to rise overnight, and is served in sheets."
    keeper: "baker"
  - names: ["shop", "market", "general shop", "grocer's", "chemist's"]
    text: "The shelves are labelled for everything that has yet to clear Customs, and hold dust, which got through early. A notice says that there is no more cocoa and that it did not work."
    keeper: "shopkeeper"
  - names: ["cellar", "basement", "cave", "crypt", "coal hole"]
    text: "Steps go down to a brick vault, where sixty people are lying with sacks on their heads. It is noon down here too, only damper."
  - names: ["station", "railway station", "platform", "railway", "tracks"]
    text: "A short new platform stands where the rails come down out of the sky. The clock says twelve, and a stack of return forms is being used to prop the gate."
  - names: ["roof", "rooftop", "balcony", "tower", "belfry"]
    text: "The tiles are too hot to touch, and the sun is directly overhead, like somebody reading over a shoulder. The weathercock has crowed itself hoarse, on the off chance."

answers:
  - says: The night is in a hatbox, somewhere in the Customs House. Get it out, and open it on the Hill.
    about: [goal, quest]
    asks: ["what are we supposed to do?", "why am I here?", "what's the quest?", "what is going on?",
      "how do we win?"]
    unless: [boxed]
  - says: The night is out of bond. What remains is to carry the hatbox up the Hill Road to the Summit.
    about: [goal, quest]
    asks: ["what are we supposed to do?", "what's left to do?", "what's the quest?",
      "where do we take the hatbox?", "how do we win?"]
    needs: [boxed]
  - says: The party came from Terminus with everybody else, and have been awake as long. They are simply bearing it better.
    about: [party, why here]
    asks: ["who are we?", "how did we get here?", "are we still dead?", "have we slept?"]
  - says: This is the world that came after Terminus. It is forty days old, has no name yet, and is being unpacked through Customs one thing at a time.
    about: [world, setting]
    asks: ["where are we?", "what is this world?", "what's the setting?", "what happened to Terminus?"]
  - says: The sun cannot set until there is a night to set into, and nobody here can sleep until it does. Blindfolds and cellars have been tried.
    about: [noon, sun, sleep]
    asks: ["why is it always noon?", "why can't anyone sleep?", "can't they just close their eyes?",
      "what time is it?"]
  - says: If the world stays awake much longer, it will stop being able to tell itself from a dream. It gets a stage worse with each long rest, and may when the party dawdle or keep failing.
    about: [time, stakes]
    asks: ["how much time do we have?", "what happens if we fail?", "is there a time limit?",
      "what's at stake?", "can we lose?"]
  - says: The party can lie down with their eyes shut, and it mends them as sleep would. It is not sleep, and a long rest lets the world get a stage worse.
    about: [rest, lie down]
    asks: ["can we rest?", "can we sleep?", "what does resting cost?", "can we afford to rest?"]
  - says: The hatbox holds the whole night, with its stars, dew and one owl. The ribbon will not come undone anywhere but on the Summit of the Hill.
    about: [hatbox, night, open]
    asks: ["what's in the hatbox?", "can I open the hatbox?", "can I peek inside?",
      "how can a night fit in a box?", "can we open it here?"]
  - says: The docket is the receipt for one hatbox, and says OPEN ON THE HILL on the back. It should be handed to the clerk in the Long Room.
    about: [docket]
    asks: ["what is the docket for?", "what does the docket say?", "who do we give the docket to?",
      "how do I use the docket?"]
    needs: ["has:docket"]
  - says: The stamp says RELEASED. It only has to be carried, and the Sniffer in the Bonded Store respects it.
    about: [stamp]
    asks: ["what is the stamp for?", "what does the stamp say?", "how do I use the stamp?",
      "do I need to stamp the hatbox?"]
    needs: ["has:stamp"]
  - says: The little lamp is a child's night light. It is no use at noon, except to somebody who is thinking about later.
    about: [lamp]
    asks: ["what is the little lamp for?", "who needs the lamp?", "how do I use the lamp?",
      "why are we carrying a lamp?"]
    needs: ["has:lamp"]
  - says: The Comptroller is head of Customs, and the first person born in this world. It is by her order that the night is held, and she has not said why.
    about: [comptroller, customs]
    asks: ["who is the Comptroller?", "who runs Customs?", "why is the night being held?",
      "who is behind this?"]
    unless: ["secret:tare"]
  - says: The Comptroller is head of Customs, and forty days old. She looked in the hatbox once, through the owl's airhole, and is holding the night because she is afraid of the dark.
    about: [comptroller, customs]
    asks: ["who is the Comptroller?", "who runs Customs?", "why is the night being held?",
      "who is behind this?"]
    needs: ["secret:tare"]
  - says: Tolliver is the old porter from Terminus, who carried the hatbox. Customs took him to the Interview Room, off the Long Room.
    about: [tolliver, porter]
    asks: ["who is Tolliver?", "who is the old porter?", "who carried the hatbox?", "where is the porter?"]
  - says: Deeds are weighed here, as they were at Terminus. It will also matter who gets the night, and how it is let out.
    about: [deeds, morality]
    asks: ["do our choices matter?", "can I be evil?", "is there more than one ending?",
      "does it matter if I steal?"]

beats:
  - {moves: [give], at: [hatbox], unless: ["has:hatbox", "here:hatbox"], gives: [hatbox], text: "The owl objects so strongly that the hatbox is handed straight back."}
  - {moves: [respawn], text: "{actor} is returned to the world, with a chalk cross on one shoulder and a small charge for handling."}

snags:
  - text: A yawn gets hold of {actor}, and it is some time before it lets go.
  - text: For a moment {actor} can hear the colour of the sky. It is a sort of whine.
  - text: "{actor} says the last sentence again, in case it was only a thought."

troubles:
  - {text: "{actor} blinks, and the blink goes on for some time.", clock: waking}
  - {text: "{actor} puts a foot on a step that was only being dreamed, and comes down hard.", harm: 1}

clocks:
  waking:
    title: The world stays awake
    steps:
      - text: Down on the quay, somebody has started laughing, and cannot find the end of it.
      - text: A staircase from somebody's dream goes by, looking for a house.
      - text: The sea forgets which way up it goes, and has to be reminded.
      - text: It is getting hard to tell who is a person, and who is being dreamed.
      - ending: delirium

endings:
  goodnight: {title: Goodnight, text: "It comes out slowly, blue first, and then the stars, still in their tissue paper. The whole world lies down where it is. On the Hill one small light stays on, and someone very young keeps watch beside it, until the east goes grey and she shakes everybody awake to tell them that it came back."}
  nightfall: {title: Nightfall, text: "The dark goes over the world like a dropped cloth, and a great sigh comes up to meet it. Everyone sleeps for a week. But the first thing born here met the first night alone, and ever afterwards, in this world, children will cry at dusk and not know why."}
  sliced: {title: By the Slice, text: "Mrs. Sallow cuts it with a cheese wire. The rich sleep beautifully. The poor club together for a nap, and a tenth of every snore in the world is paid into an account whose owner lies awake, by choice, to save money."}
  noon: {title: Held Indefinitely, text: "The Comptroller signs for the hatbox, and thanks everyone for their cooperation. People adapt. They grow a second eyelid and a short temper, and tell their children about a thing called evening, which the children do not believe."}
  delirium: {title: Wide Awake, text: "The last person who could tell the difference gives up. From then on the world is a dream with nobody asleep to have it. It is very colourful. Somewhere in it is a hatbox, with an owl inside, being patient."}
