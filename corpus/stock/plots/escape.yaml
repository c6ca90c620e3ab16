id: premise
title: Escape
opening: $villain, $villain_role, lets nobody out of $prize. The one way out is at $last, and it is about to be stopped up for good.
start: first
people:
  friend:
    name: $friend
    template: ordinary
    description: $friend, $friend_role, is stuck here too, has a plan, and is being very cheerful about it.
    want: to see you get out
    grudge: $friend brings up what you said earlier, word for word, and then lets it go. There is an escape on.
    secret: {text: "The way out at $last stays open only while somebody holds a rope, and whoever holds it is left behind. $friend has meant all along to be that somebody.", words: [sacrifice]}
    shrugs:
      - "That isn't in the plan. I could put it in, but something else would fall out."
      - "No idea. Ask me outside."
      - "I don't know. I've only been studying the one thing."
    lines:
      - {says: "It's me, $friend. $Friend_Role, when I'm at liberty. Don't look pleased to see me, it gets noticed.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "is that you?", "hey", "tell me about yourself", "good to see you"]}
      - {says: "$villain has decided that nobody leaves, and is having the way out stopped up to make sure. So it's now, or it's a very long time.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "why now?", "why are we stuck?", "how bad is it?", "tell me everything"]}
      - {says: "Out of $first, through $second, across $third, and there's $last. Then you walk out. I've timed it, all but the parts where we're caught.", about: [plan, escape, route], asks: ["what's the plan?", "how do we escape?", "how do I get out?", "talk me through it", "how do we get out of $prize?", "what's the route?", "have you got a plan?", "can we get away?"]}
      - {says: "At $last. There's only the one. I've looked for others, and found a great deal of $prize.", about: [where, exit, $last], asks: ["where is the way out?", "where is it?", "where's the exit?", "tell me about $last", "is there another way out?", "what's at $last?", "which way is out?", "how far is it?"]}
      - {says: "First we get past $guard and the fence. Fool the count with the blankets, cut the lashings, or just be nice. Nobody's tried nice.", unless: [loose], about: [next, advice], asks: ["what do I do next?", "what should I do?", "any advice?", "where do we start?", "how do we get past $guard?", "what now?", "how do we get through the fence?", "what would you do?"]}
      - {says: "We need the true way through $second. The signs are no good. $insider knows it, and likes to be asked.", needs: [loose], unless: [bearings], about: [next, advice], asks: ["what do I do next?", "what should I do?", "any advice?", "where do we go next?", "which way now?", "what now?", "are we lost?", "what would you do?"]}
      - {says: "Over the gap at $third. They let carriers across, so look like somebody who hates a sack.", needs: [bearings], unless: [crossed], about: [next, advice], asks: ["what do I do next?", "what should I do?", "any advice?", "where do we go next?", "how do we get across?", "what now?", "how do we use the plank?", "what would you do?"]}
      - {says: "Get $villain away from the way out at $last. Talk, dodge or shove. I'll see to the rest.", needs: [crossed], unless: [open], about: [next, advice], asks: ["what do I do next?", "what should I do?", "any advice?", "where do we go next?", "how do we get past $villain?", "what now?", "what's the last step?", "what would you do?"]}
      - {says: "You walk out, is what. Or if you must be clever, be quick. There's that post. There's $villain, with two hands and nothing in them.", needs: [open], about: [next, advice], asks: ["what do I do next?", "what should I do?", "any advice?", "how do we both get out?", "is there another way?", "what now?", "who else could hold it?", "what would you do?"]}
      - {says: "Until they've carried enough sacks to $last. They're about halfway, and they aren't being paid, so we have a little while.", unless: [pressed], about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "can it wait?", "what's the deadline?", "when does it close?", "what if we're too slow?"]}
      - {says: "Hardly any. They're down to the last few sacks. Whatever you were going to do carefully, do it the other way.", needs: [pressed], about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "can it wait?", "what's the deadline?", "are we too late?", "can we still make it?"]}
      - {says: "Try and stop me. I'm with you every step of the way to $last.", joins: true, unless: [open], about: [come, join], asks: ["come with me", "will you come with me?", "let's go together", "join me", "are you coming?", "follow me", "stay close", "come with us", "let's get out of here"]}
      - {says: "I'd love to. Find something else to hold this, and watch me run.", needs: [open], about: [come, join], asks: ["come with me", "will you come with me?", "let's go together", "let go of the rope", "are you coming?", "follow me", "come on", "run for it"]}
      - {says: "Of course I'll help. It's my plan. Strictly speaking, you're helping.", joins: true, about: [help], asks: ["will you help me?", "I need your help", "can I count on you?", "give me a hand", "are you with me?", "back me up", "help me escape"]}
      - {says: "I could draw you every inch of $prize, and I'd like you never to need the drawing.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what is this place?", "where are we?", "what's wrong with $prize?", "describe $prize", "why must we leave?"]}
      - {says: "$villain is $villain_role, and says who goes, which is nobody. Never shouts. Asks if you're warm enough. I'd prefer shouting.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "who's in charge?", "who is keeping us here?", "is $villain dangerous?", "do you know $villain_role?"]}
      - {says: "Something happened at $last once, and $villain took it personally. $insider knows the story. So does $villain, if you care to ask.", about: [why, motive], asks: ["why won't they let us go?", "what does $villain want?", "why can't anyone leave?", "why close the way out?", "why is $villain doing this?", "what's the reason for it?"]}
      - {says: "$guard is $guard_role, and counts us. So long as the number comes right, I don't think it matters what we're made of.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "can $guard be fooled?", "who's watching us?", "what's the guard's weakness?", "do you know $guard_role?"]}
      - {says: "$insider is $insider_role, at $second. Eleven escapes, and still here. I've been taking lessons, mostly in what not to do.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "can I trust $insider?", "who else can help?", "who knows the way?", "where is $insider?", "do you know $insider_role?"]}
      - {says: "At $second it's all signs, and they all bring you back. At $third there's a gap, and one plank. I've been on the carrying, so I've seen.", about: [$second, $third], asks: ["what's at $second?", "what's at $third?", "tell me about $second", "tell me about $third", "what lies ahead?", "is the way guarded?", "how do you know the route?"]}
      - {says: "$Token came from outside, for $villain, and got no further than the heap at $second. There's a tag on it. It's worth reading.", about: [$token], asks: ["what is $token for?", "tell me about $token", "whose is $token?", "do you recognise this?", "should I take $token?", "what's on the tag?", "look what I found"]}
      - {says: "One bundle's plenty. It's quicker with one. You carry it, and then you'll have it.", unless: ["secret:friend"], about: [bundle, packed], asks: ["why only one bundle?", "where are your things?", "what did you pack?", "aren't you bringing anything?", "is this all for me?", "what's in the bundle?"]}
      - {says: "These? I've been taking exercise. It's important to keep busy. Look, is that $guard doing something?", unless: ["secret:friend"], about: [hands, blisters], asks: ["what happened to your hands?", "where did you get those blisters?", "are you hurt?", "show me your hands", "is that a rope burn?", "why are your palms raw?"]}
      - {says: "There's a weight across it, and a rope that lifts the weight. It's very simple. Leave that part to me.", unless: ["secret:friend"], about: [rope, weight, opens], asks: ["how does the way out open?", "what happens at the end?", "is it locked?", "what's the catch?", "what's the rope for?", "do we need a key?"]}
      - {says: "I have never told you a lie. I've put some things in a helpful order. Press me if you like, but I'd rather you didn't.", unless: ["secret:friend"], about: [hiding, lying], asks: ["what are you hiding?", "you're lying", "what aren't you telling me?", "why so cheerful?", "something's wrong", "I don't trust you", "why do you keep saying you and not we?"]}
      - {says: "Because one out is better than none, and I did the sum, and I wanted it to be you. That's all. It wasn't even hard.", needs: ["secret:friend"], about: [twist, staying, why], asks: ["why would you stay behind?", "why didn't you tell me?", "you were going to stay", "I know about the rope", "how could you?", "why you?", "what were you hiding?"]}
      - {says: "I thought you'd be like this. All right. A stout pole might prop it, or a good knot, or another pair of hands. I'd be delighted to be wrong.", needs: ["secret:friend"], about: [together, both], asks: ["I'm not leaving you", "we go together or not at all", "there must be another way", "I won't go without you", "can we both get out?", "we'll find a way", "could we wedge it?"]}
      - {says: "No. I've got the blisters already, and it would be a waste. You are getting out of $prize. That's the whole point of me today.", needs: ["secret:friend"], about: [instead, swap], asks: ["I'll hold it instead", "let me stay", "you go, I'll stay", "swap with me", "give me the rope", "save yourself"]}
      - {says: "I know you would. It doesn't open from the far side, but I know you would.", needs: ["secret:friend"], about: [promise, return], asks: ["I'll come back for you", "I promise to return", "wait for me", "I'll bring help", "I won't forget you", "I'll get you out later"]}
      - {says: "You'll want to eat something hot, and then walk a long way in a straight line. I think about that a lot. You, in a straight line.", about: [outside, after], asks: ["what will you do outside?", "what's out there?", "where do we go afterwards?", "what do you miss?", "what happens once we're free?", "do you think about home?"]}
      - {says: "There's the spoon, which I've sharpened, and the cake, which was like that already. Help yourself to both.", about: [tools, borrow, spoon], asks: ["do we have any tools?", "got a weapon?", "what have we got?", "can I borrow something?", "what's the spoon for?", "anything I should take?", "is there any food?"]}
      - {says: "Terrified. I find it goes off if I'm brisk. Are you? Be brisk with me.", about: [scared, feeling], asks: ["are you scared?", "are you all right?", "how are you?", "I'm frightened", "I can't do this", "are you okay?", "how are you holding up?"]}
      - {says: "You, out of $prize, getting smaller in the distance. I've wanted other things, but they've worn off.", about: [want, need], asks: ["what do you want?", "what's in it for you?", "what do you need?", "why are you helping me?", "what can I do for you?", "what are you hoping for?"]}
      - {says: "I know. Me too. Don't, or I'll go blotchy and it'll be noticed.", about: [love, sorry], asks: ["I love you", "you mean everything to me", "I'm sorry", "I'm proud of you", "I'm glad you're here", "you're all I have"]}
      - {says: "Thank me from the outside. And don't say goodbye, I haven't got to that bit.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "thank you", "goodbye", "see you later", "that's helpful", "wish me luck", "bye"]}
    reactions:
      cowed:
        - "$friend's cheerfulness goes out, and there is somebody very tired behind it. “All right.”"
        - "“Not you as well,” says $friend quietly, and gives way."
      defiant:
        - "“I've been frightened by experts,” says $friend. “You've got crumbs on you.”"
        - "$friend pats {actor} on the arm, and puts it down to nerves."
      fooled:
        - "$friend believes it, because it is {actor} saying it, and starts fitting it into the plan."
        - "“Really?” says $friend. “Well, that changes step four.”"
      unfooled:
        - "“You do a thing with your face,” says $friend. “You're doing it now.”"
        - "$friend knows {actor} far too well, and waits for the true version."
      persuaded:
        - "$friend opens a mouth full of objections, looks at {actor}, and shuts it. “Oh, very well.”"
        - "“That isn't the plan,” says $friend. “It's better. How annoying.”"
      unmoved:
        - "“No,” says $friend brightly, in the voice that has never once been got round."
        - "$friend nods all the way through, and has not shifted an inch."
  guard:
    name: $guard
    template: muscle
    description: $guard, $guard_role, counts everybody, over and over, and is long overdue to be relieved.
    want: the number to come right, and then a sit down
    grudge: $guard has reported you after all, in writing, with a note at the bottom about being relieved.
    shrugs:
      - "That's one for the next shift. If you see the next shift, tell me."
      - "I couldn't say. Now you've made me lose count."
      - "They don't tell me things. They just ask me how many."
    lines:
      - {says: "$guard, $guard_role. I do the count. Stand still a moment, you're thirty-one.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "hey you", "are you the guard?", "good evening"]}
      - {says: "Nothing's going on. Everybody is staying, as usual, and soon they'll be staying permanently. It should make the count easier.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "any news?", "what's all the noise?", "fill me in", "why is everyone so busy?"]}
      - {says: "If I let you by, it comes to thirty-nine. Then I have to go and say thirty-nine to $villain. You haven't seen the face.", unless: [loose], about: [pass, release], asks: ["let me out", "let me through", "can I leave?", "open the fence", "step aside", "I want to go", "may I pass?", "let us go"]}
      - {says: "Carriers only, on the plank. I don't look at faces, I haven't the time. I look at armbands and sacks.", needs: [bearings], unless: [crossed], about: [pass, plank], asks: ["let me across", "let me through", "can I use the plank?", "who is allowed over?", "step aside", "lower the plank", "may I pass?", "how do I cross?"]}
      - {says: "You're over, and I didn't see it, and I'm facing this way for a reason. Go on.", needs: [crossed], about: [pass, through], asks: ["can I go on?", "are you going to stop me?", "so I can pass", "are we good?", "will you follow me?", "will you chase us?"]}
      - {says: "Forty. It has always been forty. I've never been asked what they look like, only how many.", about: [count, tally, many], asks: ["what are you counting?", "how many of us are there?", "what's the tally for?", "how does the count work?", "what's the number?", "do you check faces?", "when is the next count?"]}
      - {says: "Me. I'm forty. I noticed that a while ago, and I try not to dwell on it.", about: [forty, prisoner], asks: ["who is number forty?", "are you on the count?", "are you trapped too?", "can you leave?", "aren't you a prisoner as well?", "do you count yourself?"]}
      - {says: "It's at $last, and I'm only telling you so that you know where not to go.", about: [where, exit, $last], asks: ["where is the way out?", "where is it?", "where's the exit?", "tell me about $last", "which way is out?", "how do I get out?", "is there another way out?"]}
      - {says: "Officially, sit where I can see you. Unofficially, anything about your size that keeps still is you, as far as I'm concerned.", unless: [loose], about: [next, advice], asks: ["what do I do next?", "what should I do?", "any advice?", "what would you do?", "how do I get past you?", "got any tips?", "what now?"]}
      - {says: "Officially, go back. Unofficially, I have never once stopped a person who was carrying something and looked fed up.", needs: [loose], about: [next, advice], asks: ["what do I do next?", "what should I do?", "any advice?", "what would you do?", "how do I get past you?", "got any tips?", "what now?"]}
      - {says: "Until the last sack's in place at $last. I'm counting those as well. It isn't a large number any more.", about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "when does it close?", "is there any hurry?", "what's the deadline?", "how many sacks are left?"]}
      - {says: "I can't help. I can lose my place, sometimes, if somebody's talking to me kindly. It's a known fault.", about: [help], asks: ["will you help me?", "help us escape", "look the other way", "do me a favour", "can you turn a blind eye?", "whose side are you on?"]}
      - {says: "I can't leave my post until I'm relieved. If it ever stood open for everybody, mind, I'd have to follow along. To count them.", about: [come, join], asks: ["come with me", "will you come with us?", "join us", "escape with us", "why don't you leave?", "don't you want to get out?"]}
      - {says: "I was told it would be for one shift. Somebody is supposed to come. I've kept a bit of my lunch for them.", about: [shift, relieved, tired], asks: ["when does your shift end?", "aren't you tired?", "who relieves you?", "how long have you been on duty?", "take a break", "do you ever sleep?", "you look exhausted"]}
      - {says: "$villain is $villain_role, and has never said a hard word to me. Just asks for the number, and then breathes out.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "who do you work for?", "who's in charge?", "what do you think of $villain?", "are you afraid of $villain?", "where is $villain?"]}
      - {says: "“Everybody stays, so nobody's left.” That's what $villain says. I've had it explained, and it was very sad, and I still didn't follow.", about: [why, motive], asks: ["why can't we leave?", "why are you keeping us here?", "what does $villain want?", "why close the way out?", "what's the reason?", "why is $villain doing this?"]}
      - {says: "$friend is $friend_role, and thirty-two. No trouble. Volunteers for the carrying, and hangs about at the far end.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "what has $friend been doing?", "do you know $friend_role?", "have you been watching $friend?"]}
      - {says: "$insider is $insider_role, and number seven. Has been missing eleven times. Does the signs at $second now, on the principle of the poacher.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "can I trust $insider?", "do you know $insider_role?", "has anyone ever escaped?"]}
      - {says: "I don't have opinions about $prize. I had one once, and it kept me awake.", about: [$prize], asks: ["tell me about $prize", "what is this place?", "what do you think of $prize?", "do you like it here?", "where am I?", "is it safe to stay?"]}
      - {says: "If that's $token off the heap, it's from outside, and I haven't seen it. $villain won't have such things mentioned.", about: [$token], asks: ["tell me about $token", "what is $token for?", "do you recognise this?", "whose is $token?", "look at this", "have you seen $token?"]}
      - {says: "Don't try $second, you'll only come back. And there's a gap at $third. They've put me down for that as well, so I'll have to run.", unless: [bearings], about: [$second, $third], asks: ["what's at $second?", "what's at $third?", "tell me about $second", "tell me about $third", "what lies ahead?", "what's past the fence?"]}
      - {says: "There's a short cut for staff. I do the count, then I run here and do the plank, then I run back. I'm most of the staff.", needs: [bearings], about: [shortcut, again], asks: ["how did you get here?", "you again", "weren't you at $first?", "are you following me?", "is there a short cut?", "how did you get ahead of us?"]}
      - {says: "I tied that fence myself. The rattles were my idea. The lashings are only old cord, so I'll thank you not to lean.", about: [fence, rattles], asks: ["what's the fence for?", "who built the fence?", "what are the rattles?", "how strong is the fence?", "is there a key?", "give me the key"]}
      - {says: "There's nothing here to spend it on. I wouldn't say no to something to eat. I'd have to put the tally down to hold it.", about: [bribe, money, hungry], asks: ["do you take bribes?", "what's your price?", "are you hungry?", "what if I paid you?", "would you like some cake?", "how much to let me by?"]}
      - {says: "To be relieved. Somebody walks up and says “I'll take it from here,” and I go home. I run through it most days.", about: [want, need], asks: ["what do you want?", "what do you need?", "what would make you happy?", "what's in it for you?", "what can I do for you?", "what do you dream of?"]}
      - {says: "There's my mother. She said she'd write. I expect she's been busy.", unless: [delivered], about: [home, family, letter], asks: ["do you have a family?", "is anyone waiting for you?", "do you get letters?", "where's home?", "who do you miss?", "heard from outside?"]}
      - {says: "She's kept my bed made. She says the dog's had puppies, and the puppies have had puppies. I'd like a minute.", needs: [delivered], about: [home, family, letter], asks: ["what does the letter say?", "who is it from?", "good news?", "how is your mother?", "are you crying?", "will you go home?"]}
      - {says: "I walk you back and put a notch in. Nobody gets hurt unless they insist. Then it's me that has to do it, and I'm unfortunately good.", about: [caught, punish], asks: ["what if I run?", "what happens if I'm caught?", "what's the punishment?", "would you hurt me?", "will you kill us?", "what if I just walk past?"]}
      - {says: "Everybody's here by mistake. I've had thirty-nine mistakes explained to me, and they were all very convincing.", about: [innocent, mistake], asks: ["I'm innocent", "there's been a mistake", "I shouldn't be here", "I don't belong here", "I demand my rights", "I want to complain"]}
      - {says: "Very likely. I did think it was wrong, at first. Then I thought, well, the next shift can take it up.", about: [wrong, shame], asks: ["this is wrong", "shame on you", "you coward", "how do you live with yourself?", "think for yourself", "you're a fool", "we'll all die here"]}
      - {says: "That's the first time anybody's asked. My feet, mainly. Where was I? Don't tell me. No, do.", about: [kind, feeling], asks: ["how are you?", "are you all right?", "that sounds hard", "you're doing a good job", "I feel sorry for you", "you deserve better"]}
      - {says: "I'd win, and then I'd have to count you lying down.", about: [fight, armed], asks: ["what if I fight you?", "are you armed?", "I could take you", "how strong are you?", "want a fight?", "put down your weapon"]}
      - {says: "There's me. When $villain says “the guards”, I try to stand wide.", about: [guards, backup], asks: ["how many guards are there?", "are you alone?", "do you have backup?", "who else is on watch?", "where are the others?", "who comes if you shout?"]}
      - {says: "Ill people count the same. Is it catching?", about: [ill, sick], asks: ["I feel sick", "I need a doctor", "what if I were ill?", "my friend is unwell", "fetch a healer", "I have a fever"]}
      - {says: "Don't say goodbye, it sounds like going somewhere. Say “see you at the count”.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "thank you", "goodbye", "see you later", "I'm off", "that's helpful", "bye"]}
    reactions:
      cowed:
        - "$guard works out what the job pays, and what {actor} is offering to do, and steps back."
        - "“I was only meant to be here one shift,” says $guard, and has no more fight than that."
      defiant:
        - "“If you put me out of action, they'd have to send somebody,” says $guard, almost wistfully, and stays put."
        - "$guard is too tired to be frightened, and asks {actor} to keep still."
      fooled:
        - "$guard would so much like it to be true that it goes straight in."
        - "“Nobody tells me anything,” says $guard, believing it, and alters the tally."
      unfooled:
        - "“Number seven tried that,” says $guard. “With a limp. It was better with the limp.”"
        - "$guard checks it against the tally, twice, and it does not come out."
      persuaded:
        - "$guard lets out a breath that has been kept in since the shift began. “Go on, then.”"
        - "“I suppose anybody might miscount,” says $guard slowly, and looks ten years younger."
      unmoved:
        - "“I do see that,” says $guard. “But it's got to come to forty.”"
        - "$guard's lips have been moving throughout. It was not agreement. It was the twenties."
  insider:
    name: $insider
    template: ordinary
    stays: true
    description: $insider, $insider_role, has tried to escape eleven times, and now follows it as a spectator.
    want: to see it done properly, just once
    grudge: Word comes that $insider has been going over your attempt with anybody who will listen, and gives it three out of ten.
    shrugs:
      - "That never came up, in any of the eleven."
      - "I don't know, and I've been under most of this place."
      - "Outside my field. Most things are outside."
    lines:
      - {says: "$insider, $insider_role. Eleven attempts. You'll have heard of the sixth, with the barrel.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "hey", "you must be $insider", "tell me about yourself"]}
      - {says: "You're escaping. No, don't stop, it's nice to see. It'll be the last one, too, once they've finished with the sacks.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "what are you doing here?", "fill me in", "do you know why I'm here?"]}
      - {says: "$Last, by way of $third. Finding $third is the art. I could tell you, but I like to see a person work for it, or at least keep asking.", unless: [bearings], about: [where, way, $third], asks: ["where is the way out?", "where is it?", "which way do I go?", "how do I get to $third?", "how do I get out?", "can you give me directions?", "which path is right?", "show me the way"]}
      - {says: "Go where no sign points, and that's $third. Over the gap, and that's $last. You have the makings, you know.", needs: [bearings], about: [where, way, $third], asks: ["where is the way out?", "where is it?", "which way do I go?", "how do I get to $third?", "how do I get out?", "can you give me directions?", "which path is right?", "show me the way"]}
      - {says: "Never believe a sign. Look at what the ground says. And go through the heap before you leave, I always regretted not.", about: [next, advice], asks: ["what do I do next?", "what should I do?", "any advice?", "what would you do?", "got any tips?", "what now?", "what should I watch out for?"]}
      - {says: "Going by the sacks, long enough for one good attempt, or two of my early ones.", about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "when does it close?", "what's the deadline?", "am I too late?"]}
      - {says: "I advise. I don't take part. But you may have the armband off the heap, and I can be softened with presents.", about: [help], asks: ["will you help me?", "help us escape", "I need your help", "can you do anything for us?", "do me a favour", "whose side are you on?"]}
      - {says: "No, I've retired. If I failed a twelfth time it would start to look like me. Leave it standing open, and I might stroll through.", about: [come, join], asks: ["come with me", "will you come with us?", "join us", "try one more time", "lead the way", "don't you want to get out?"]}
      - {says: "All mine. $villain wanted somebody who knew every wrong turning. They aren't lies, exactly. It is a way out, if you count $first.", about: [signs], asks: ["what are these signs?", "did you paint the signs?", "which sign is true?", "why do the paths loop?", "why mislead people?", "can I trust the signs?"]}
      - {says: "Whatever gets sent in from outside. $villain won't have it delivered, or described. I keep it dusted.", about: [heap, parcels], asks: ["what's in the heap?", "whose things are these?", "what are all these parcels?", "is there anything for me?", "why wasn't it delivered?", "can I take something?"]}
      - {says: "$Token came for $villain, with that tag on. I tried to mention it, and got as far as “from outside”. Somebody should just put it in $villain's hand.", about: [$token, tag], asks: ["what is $token for?", "tell me about $token", "whose is $token?", "who sent this?", "what does the tag mean?", "does $villain know about this?", "should I take $token?"]}
      - {says: "That's for $guard, from the mother. Hand it over at the right moment, and you could march a band past.", about: [letter], asks: ["whose letter is this?", "what's the letter?", "who wrote to $guard?", "should I take the letter?", "what does the letter say?", "why hasn't $guard had it?"]}
      - {says: "A carrier's. From my ninth. It's no good alone, but with a sack on your shoulder you're invisible.", about: [armband, disguise], asks: ["what's the armband for?", "is there a disguise?", "can I have the armband?", "how do I pass as a carrier?", "whose armband is it?", "what should I wear?"]}
      - {says: "$villain is $villain_role, and the only one here who ever got an escape to work. It was other people's.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "who's in charge?", "do you know $villain_role?", "is $villain cruel?"]}
      - {says: "Six got out once, and $villain saw them off. They swore to come back. $villain waited, and then started counting everybody.", about: [why, motive], asks: ["why can't anyone leave?", "what does $villain want?", "why is $villain doing this?", "what happened to $villain?", "has anyone ever escaped?", "who were the six?", "why close the way out?"]}
      - {says: "$guard is $guard_role, and has caught me nine times, always with an apology. You'll meet again at the plank.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "how do I get past $guard?", "do you know $guard_role?", "is $guard after us?"]}
      - {says: "$friend is $friend_role, and my best pupil. Asked one question that I didn't care for. I promised not to say which, unless pushed.", unless: ["secret:friend"], about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "what did you teach $friend?", "is $friend hiding something?", "do you know $friend_role?"]}
      - {says: "$friend asked me how long a person could hold it. Not how to get round it. I thought, that one's fond of somebody.", needs: ["secret:friend"], about: [$friend, $friend_role, twist], asks: ["who is $friend?", "tell me about $friend", "did you know $friend meant to stay?", "what did you teach $friend?", "why didn't you stop $friend?", "what did $friend ask you?"]}
      - {says: "I got all the way, on the eleventh. It's the last ten steps that are the trouble. I've given my word about those, so you'd have to lean on me.", unless: ["secret:friend"], about: [catch, $last, rope], asks: ["what's at $last?", "tell me about $last", "what's the catch?", "why did you fail?", "how does the way out open?", "how far did you get?", "what are you hiding?"]}
      - {says: "I'd gone alone, you see. I hauled it open, and stood there ten steps off, looking out. About an hour. Then I came back for supper.", needs: ["secret:friend"], about: [catch, $last, rope], asks: ["what's at $last?", "tell me about $last", "what's the catch?", "why did you fail?", "how does the way out open?", "how far did you get?", "tell me about the rope"]}
      - {says: "I've had leisure to think. There's a pole at $third that might prop it. There's a post, if one holds while another ties. Or get $villain to take the rope.", needs: ["secret:friend"], about: [both, together], asks: ["how do we both get out?", "can it be wedged?", "is there a way round the rope?", "could we tie it off?", "does someone have to stay?", "how do I save $friend?"]}
      - {says: "A gap, and a plank that's drawn back after each carrier. I've been over it, under it and, on the fourth, down it. There's a ledge on the left.", about: [gap, plank, ahead], asks: ["what's at $third?", "tell me about $third", "what lies ahead?", "how do I cross the gap?", "how deep is the gap?", "what about the plank?"]}
      - {says: "As a thing to get out of, I can't fault $prize. As a place to spend your life, I have notes.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what is this place?", "do you like it here?", "what do you think of $prize?", "how big is this place?"]}
      - {says: "Two tunnels, a barrel, a false beard, a kite. The kite was vanity. The eighth I don't discuss.", about: [attempts, tried], asks: ["tell me about your escapes", "what have you tried?", "what about the barrel?", "what was the eighth?", "how did you try to get out?", "which was your best attempt?"]}
      - {says: "There's no other. I have been over every inch, some of it from underneath. It's $last or nothing.", about: [another, tunnel], asks: ["is there another way out?", "can we dig?", "is there a secret passage?", "could we climb out?", "is there a short cut?", "what about the tunnels?"]}
      - {says: "Report you? I'd as soon boo at a wedding. I shall say that I was looking at my brush.", about: [report, alarm], asks: ["will you tell on us?", "don't raise the alarm", "can I trust you?", "are you a spy?", "will you report me?", "keep this quiet"]}
      - {says: "It gets me a stool and first go at the soup. And a good escape deserves a good obstacle. That's what I tell myself, on the stool.", about: [traitor, work], asks: ["why work for $villain?", "you're a traitor", "you've given up", "shame on you", "what are you paid?", "you coward"]}
      - {says: "Six out of ten so far. A nice start, a bit noisy. You lose a mark for stopping to ask.", about: [marks, doing], asks: ["how am I doing?", "what are our chances?", "will we make it?", "is it a good plan?", "rate my escape", "do you think I can do it?"]}
      - {says: "To see it done. I don't need to be in it. I'd just like to hear the count come out short.", about: [want, need], asks: ["what do you want?", "what's in it for you?", "what do you need?", "what can I do for you?", "what's your price?", "what would make you happy?"]}
      - {says: "I only saw a strip of it. It went on a long way, and nobody had put up a sign.", about: [outside], asks: ["what's outside?", "have you seen the outside?", "what's it like out there?", "is it safe out there?", "what's beyond $last?", "do you miss it?"]}
      - {says: "You can get round $villain, or through. But nobody has ever stood there and listened, and I did wonder afterwards.", about: [persuade, weakness], asks: ["how do I get past $villain?", "can $villain be reasoned with?", "what's $villain's weakness?", "should I fight $villain?", "what do I say to $villain?", "will $villain be waiting?"]}
      - {says: "The carriers drag their sacks, being human. I'm meant to sweep up after them. I've been slack, lately.", about: [scuffs, ground], asks: ["what are these scuffs?", "which way do the carriers go?", "what's on the ground?", "can I follow the tracks?", "what's been dragged here?", "who comes through here?"]}
      - {says: "Nothing dreadful. You're walked back and given something hot, and $villain sits with you. It's the sitting that breaks people.", about: [caught, punish], asks: ["what if I'm caught?", "were you punished?", "what did they do to you?", "what's the punishment?", "will they kill me?", "what if we fail?"]}
      - {says: "Quite content. I hardly think about it at all, except when I'm awake.", about: [feeling, happy], asks: ["how are you?", "are you all right?", "are you happy here?", "do you regret it?", "doesn't it hurt?", "I'm sorry for you"]}
      - {says: "Off you go. I hope never to see you again, and I don't say that to everybody.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "thank you", "goodbye", "see you later", "that's helpful", "wish me luck", "bye"]}
    reactions:
      cowed:
        - "“Crude,” says $insider, from behind the stool, “but effective. I never had the shoulders for it.”"
        - "$insider puts down the brush with a hand that is not quite steady, and gives in."
      defiant:
        - "“I have been down the gap head first,” says $insider. “Do go on.”"
        - "$insider hears the threat out, and suggests a way in which it might be tightened up."
      fooled:
        - "$insider, who knows every trick there is, has not met that one, and takes it for the truth."
        - "“Is that so?” says $insider, quite taken in, and drips paint on one foot."
      unfooled:
        - "“My third attempt,” says $insider fondly. “Almost word for word. It didn't work then.”"
        - "$insider shuts both eyes, like somebody hearing a favourite tune played badly."
      persuaded:
        - "Something that $insider had put away for good sits up and takes notice. “Well. Perhaps.”"
        - "“Oh, that's nicely put,” says $insider. “Eight out of ten. All right.”"
      unmoved:
        - "“No,” says $insider. “It wants more conviction in the middle.”"
        - "$insider goes back to the sign, and puts a careful point on the wrong end of an arrow."
  villain:
    name: $villain
    template: leader
    stays: true
    description: $villain, $villain_role, has an old scar across each palm, and looks at people as if checking that they are still there.
    want: never to be left behind again
    grudge: $villain has not forgotten it, and sends round to ask whether you are warm enough.
    shrugs:
      - "I don't know. It has never been needed, here."
      - "That sounds like an outside sort of question."
      - "I couldn't tell you. Is it a reason to go?"
    lines:
      - {says: "$villain, $villain_role. And you are thirty-one. You've come a long way from where I left you.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "you must be $villain", "are you in charge?", "so it's you"]}
      - {says: "I am having this stopped up. Then nobody will have to think about it any more, and we can all settle.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "what are you doing?", "what are the sacks for?", "what's your plan?"]}
      - {says: "Because somebody has to hold the rope. I held it once, for six people that I loved. They said they'd come back for me. So now everybody stays, and nobody is left.", about: [why, motive, reason], asks: ["why?", "why are you doing this?", "why won't you let us go?", "why keep us here?", "why can't anyone leave?", "explain yourself", "why close the way out?", "what made you like this?"]}
      - {says: "No. You may have anything else. Is it the food? I can speak to somebody about the food.", unless: [open], about: [release, pass], asks: ["let me out", "let us go", "step aside", "I'm leaving", "open the way", "get out of my way", "set me free", "I want to go home"]}
      - {says: "It's open. I am not stopping you. I only want you to look at who has the rope, and remember it, as I'm sure they did.", needs: [open], about: [release, pass], asks: ["let me out", "let us go", "step aside", "I'm leaving", "will you stop me?", "get out of my way", "can I go now?", "I want to go home"]}
      - {says: "It's there, under the weight. I have never hidden it. I've only made it difficult to arrive at.", about: [where, exit, $last], asks: ["where is the way out?", "where is it?", "where's the exit?", "is this the way out?", "tell me about $last", "is there another way out?"]}
      - {says: "The rope lifts the weight. Let go, and it comes down. It is ten steps from the rope to the way out, and the weight falls in about six.", about: [rope, weight], asks: ["how does it open?", "what's the rope for?", "how does it work?", "what's the catch?", "how heavy is the weight?", "why must someone stay?", "how do I get out?"]}
      - {says: "Go back to $first, and have something hot. If you won't, then choose which of you is to be left. I'd like to see it done honestly, for once.", about: [next, advice], asks: ["what do I do next?", "what should I do?", "any advice?", "what would you do?", "what now?", "what are my choices?"]}
      - {says: "Until the last sack is in. I shan't hurry them. I shan't slow them, either.", about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "when does it close?", "is there any hurry?", "what's the deadline?", "can you stop the carriers?"]}
      - {says: "I helped once. You would have to give me a very good reason, and I've had a long time to think of the answers.", unless: [read], about: [help, hold], asks: ["will you help me?", "will you hold the rope?", "hold it for us", "help us get out", "take the rope", "do the right thing"]}
      - {says: "I could. I know just how it's done. Give me a moment, and keep talking.", needs: [read], about: [help, hold], asks: ["will you help me?", "will you hold the rope?", "hold it for us", "help us get out", "take the rope", "do the right thing"]}
      - {says: "And who would hold it for me? No. There is nobody out there who's expecting me.", unless: [read], about: [come, join], asks: ["come with me", "will you come with us?", "join us", "you could leave too", "don't you want to get out?", "let's all go"]}
      - {says: "I'd have to be last. But with enough of you on the far side, and your shoulders under it. Do you suppose they'd know me?", needs: [read], about: [come, join], asks: ["come with me", "will you come with us?", "join us", "you could leave too", "they're waiting for you", "let's all go"]}
      - {says: "I know what's wrong with $prize. I know it better than you do. But whatever comes, it will come to all of us together.", about: [$prize, doomed], asks: ["tell me about $prize", "we can't stay here", "we'll all die here", "this place is a nightmare", "what do you think of $prize?", "can't you see what's happening?"]}
      - {says: "The last one through turned round and waved. “Back before you know it.” I stayed just here, so as to be easy to find.", about: [six, left, story], asks: ["who were the six?", "who left you?", "what happened to them?", "tell me about the ones who left", "did they come back?", "how long did you wait?"]}
      - {says: "Nothing from outside is delivered. If I let it in, I should go through it every day, looking. This way there might be something.", unless: [read], about: [heap, letters], asks: ["why stop the letters?", "have you looked in the heap?", "maybe they wrote to you", "why is nothing delivered?", "have you had any word?", "there's a message for you"]}
      - {says: "I gave them $token, to remember me by. So it can't be here. If you have something, put it in my hand, and don't describe it.", unless: [read], about: [$token, tag], asks: ["tell me about $token", "do you recognise this?", "whose is $token?", "I have $token", "I found something of yours", "what is $token for?"]}
      - {says: "They came back. They were standing just there, on the other side, and I was on this side making a rule about parcels.", needs: [read], about: [$token, tag, twist], asks: ["tell me about $token", "what does the tag say?", "they came back for you", "you weren't forgotten", "do you believe it now?", "are you all right?"]}
      - {says: "$friend is $friend_role, and has been coming here to practise. I watched. It's just how I used to stand.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "did you know about $friend?", "what do you think of $friend?", "leave $friend alone", "do you know $friend_role?"]}
      - {says: "Nothing will be done to $friend. There'll be meals, and a blanket, and every day somebody will not come back. That's all.", about: [behind, stays], asks: ["what happens to whoever stays?", "will you hurt $friend?", "will you punish $friend?", "what if I go alone?", "promise $friend will be safe", "what if I leave $friend?"]}
      - {says: "$guard is $guard_role, and keeps asking to be relieved. I do mean to see to it. But then $guard would go home.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "I got past your guard", "why is $guard never relieved?", "call your guards", "do you know $guard_role?"]}
      - {says: "$insider is $insider_role, and has come back to me eleven times. I know it wasn't on purpose. I still like it.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "$insider helped us", "what do you think of $insider?", "why the signs?", "do you know $insider_role?"]}
      - {says: "Forty at every count. It isn't much to ask. Other people want gold.", about: [want, need], asks: ["what do you want?", "what do you need?", "what are your terms?", "what would make you happy?", "what's in it for you?", "what would it take?"]}
      - {says: "That's what they said. It was said very well, too. One of them cried.", unless: [read], about: [promise, return], asks: ["I'll come back for you", "I promise to return", "you have my word", "we'll send help", "trust me", "I won't forget you"]}
      - {says: "I have everything that there is, here. What would you pay me with, a promise?", about: [bribe, deal], asks: ["can I buy my way out?", "name your price", "let's make a deal", "I can pay", "take my money", "what if I trade you something?"]}
      - {says: "People have tried the post. It takes one to hold and one to tie, and they've always come alone, or quarrelled.", about: [post, wedge], asks: ["can it be tied off?", "what about the post?", "could we wedge it?", "has anyone propped it open?", "can two get out?", "what if we jam it?"]}
      - {says: "Not from the far side. I suppose not. I have never been there to try, and I don't see what you're getting at.", unless: [read], about: [far, side], asks: ["does it open from outside?", "maybe they couldn't get back in", "what if they tried to return?", "is there a rope on the other side?", "can anyone get in?", "perhaps they did come back"]}
      - {says: "The rope did that. I held on for some time after they'd gone, in case anybody had forgotten something.", about: [scars, hands], asks: ["what happened to your hands?", "where did you get those scars?", "show me your palms", "did it hurt?", "are those rope burns?", "how long did you hold it?"]}
      - {says: "I shall, if you make me. I'm stronger than I look. I once held that thing up for most of a day.", about: [fight, armed], asks: ["will you fight me?", "are you armed?", "I'll go through you", "you can't stop me", "I don't want to hurt you", "what if I use force?"]}
      - {says: "Yes, I expect so. But you'll notice that I'm a monster with company.", about: [monster, wrong], asks: ["you're a monster", "this is wrong", "you're mad", "you're a tyrant", "shame on you", "I hate you", "you're lying"]}
      - {says: "I dare say you don't deserve it. Nor did I. It isn't given out on merit.", about: [innocent, fair], asks: ["I'm innocent", "I don't belong here", "it isn't fair", "what did I do?", "you have no right", "why me?"]}
      - {says: "Please don't be kind. I have it all arranged so as not to need that.", about: [sorry, pity], asks: ["I'm sorry that happened", "that must have hurt", "you must be lonely", "I understand", "you didn't deserve that", "I forgive you"]}
      - {says: "You'd stay, and let another go? I did that. Think very hard. It's a fine feeling, and it lasts about an hour.", about: [instead, surrender], asks: ["take me instead", "I'll stay if $friend goes", "keep me", "I give up", "I surrender", "what if I hold the rope?"]}
      - {says: "I never punish. I only keep.", about: [punish, caught], asks: ["will you punish me?", "what will you do to us?", "are you going to kill me?", "what if I go back?", "am I in trouble?", "will you come after us?"]}
      - {says: "Don't say that word. Say anything else. And whatever you do, don't wave.", about: [thanks, thank, goodbye, bye], asks: ["goodbye", "thanks", "thank you", "farewell", "see you later", "I'm off", "bye"]}
    reactions:
      cowed:
        - "$villain has only ever had to be sad at people, and has nothing ready for this."
        - "$villain's scarred hands come up, open. “There's no need. There was never any need.”"
      defiant:
        - "“You can't do anything to me,” says $villain. “It's been done.”"
        - "$villain looks at {actor} with great tenderness, and does not move."
      fooled:
        - "$villain has not believed anybody for a long time, and is out of practice at telling. It goes in."
        - "“Is that true?” says $villain, and wants it so badly that it is."
      unfooled:
        - "“I have been lied to by people I liked much better,” says $villain."
        - "$villain smiles a little. It is the same voice that the others used."
      persuaded:
        - "$villain looks down at two old scars, for some time. “Yes,” it comes at last, very small."
        - "Something that $villain has been holding up for a long while is put down."
      unmoved:
        - "“You'll feel differently when it's shut,” says $villain. “It's the hoping that tires people.”"
        - "$villain listens closely, thanks {actor} for being so frank, and says no."
scenes:
  first:
    title: $FIRST
    text: You are kept at $first, behind a fence hung with rattles. $guard, $guard_role, is counting heads again. $friend, $friend_role, edges up with a bundle. “It's now,” says $friend. “Get us past that, and make for $second.”
    details: [a fence hung with rattles, a pile of blankets]
    people: [friend, guard]
    things:
      fence: {name: the fence, aliases: [barrier, bars, lashings, lock, door], text: "It is made of whatever was to hand, and stands between you and $second. The lashings are old cord. A sharp edge would do it, or a hard shove."}
      rattles: {name: the rattles, aliases: [rattle, alarm], text: "They hang all along the fence, except at one low corner, where $guard ran out. A person could wriggle under there."}
      blankets: {name: the blankets, aliases: [blanket, bedding, dummy, dummies], text: "Rolled up and leaned together, they would look like two people who had lost heart. Nobody here would think that odd."}
      tally: {name: the tally, aliases: [count, stick, notches], text: "It is a stick with forty notches. $guard runs a thumb down it, and looks up only to see that there is a shape for each."}
      spoon: {name: the sharpened spoon, aliases: [spoon], text: "$friend has put an edge on it, a little at each meal. It would go through old cord.", portable: true}
      cake: {name: the stale cake, aliases: [cake, food, ration], text: "It has been saved for an occasion. $guard has counted it several times.", portable: true}
      bundle: {name: the bundle, aliases: [pack, bag, luggage], text: "$friend has packed it beautifully. There is one cup, one pair of socks, and food for one.", portable: true}
      blisters: {name: the blisters, aliases: [hands, palms], text: "They run straight across both of $friend's palms. It takes a rope to do that, and a good many goes."}
    exits:
      - {to: second, name: $second, aliases: [onward, out, outside], needs: [loose], blocked: "The fence is in the way, and so is the count. Talk, trick, sneak or break your way out.", glimpse: "A great many signs stand about at $second, all pointing. Somebody is whistling there, and stirring paint."}
    beats:
      - {moves: [roll], at: [friend], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "“Oh, all right,” says $friend. “I never said that we'd both get out. I was careful not to.” The rest comes in a rush."}
      - {moves: [roll], at: [blankets, tally], unless: [loose], sets: [loose, "past:first", dummies], text: "The count comes to forty, and two of them are blankets. Nobody looks at what is slipping through the fence. The way to $second is open."}
      - {moves: [roll], at: [rattles], unless: [loose], sets: [loose, "past:first"], text: "The low corner lifts, and not one rattle has anything to say. The way to $second is open."}
      - {moves: [roll], at: [fence, spoon], unless: [loose], sets: [loose, "past:first"], text: "The old lashings give, and a length of fence leans politely aside. The way to $second is open."}
      - {moves: [roll], at: [guard], needs: ["here:guard"], unless: [loose], sets: [loose, "past:first"], text: "$guard starts the count again from the far end, facing away, and takes it very slowly. The way to $second is open."}
      - {moves: [give], to: [guard], needs: ["here:guard"], unless: [loose], sets: [loose, "past:first"], text: "“For me?” $guard has to put down the tally to hold it, and goes off to look at it properly. The way to $second is open."}
      - {moves: [talk], at: [guard], needs: [muddled], unless: [loose], sets: [loose, "past:first"], text: "Nobody has talked to $guard for so long in ages. “Call it forty,” says $guard, and unhooks a corner of the fence. The way to $second is open."}
      - {moves: [talk], at: [guard], needs: [chatted], unless: [loose], sets: [muddled], text: "$guard has lost count, and does not seem to mind. A little more talk might do it."}
      - {moves: [talk], at: [guard], unless: [loose], sets: [chatted]}
      - {moves: [take], at: [spoon], unless: [loose], text: "It has a wicked edge, for a spoon. One good look at the fence would show where to use it."}
      - {moves: [look], at: [fence], needs: ["has:spoon"], unless: [loose], sets: [loose, "past:first"], text: "One lashing is doing all the work, and the spoon goes through it like porridge. The way to $second is open."}
      - {moves: [roll], unless: [loose], sets: [loose, "past:first"], text: "Between one count and the next there is a moment when you are nobody's business. It is long enough. The way to $second is open."}
      - {fallen: [guard], unless: [loose], sets: [loose, "past:first"], clock: closing, text: "The tally rolls away, and the fence is only a fence. The way to $second is open, but every rattle on it has been heard."}
      - {needs: ["past:first"], unless: [loose], sets: [loose], text: "In the scramble a length of the fence goes flat. The way to $second is open."}
      - {needs: [loose, "here:friend"], sides: {friend: ally}, text: "$friend is right at your heels. “That's step one. I never really expected to see step two.”"}
      - {moves: [look, take], at: [bundle], unless: ["secret:friend"], clue: "$friend has packed for one."}
      - {moves: [look], at: [blisters], unless: ["secret:friend"], clue: "$friend has been practising with a rope, and has not said why."}
      - {moves: [look], at: [tally, blankets], unless: [loose], clue: "$guard counts shapes, and never looks at faces."}
    snags:
      - {text: "One rattle goes on by itself, long after the others. Everybody takes great care not to hear it."}
      - {text: "The fence keeps a strip of {actor}'s sleeve, and some of what was in it.", harm: 1}
    troubles:
      - {text: "$guard gets thirty-nine, then forty-one, and makes everybody sit down while it is gone into.", needs: ["here:guard"], clock: closing}
      - {text: "A fence stake springs back, and catches {actor} across the ear.", harm: 1}
    hints:
      - {text: "Rig the blankets into dummies, to fool the count.", unless: [loose]}
      - {text: "Bluff $guard with a lie about being the next shift.", unless: [loose]}
      - {text: "Pick up the stale cake.", needs: ["here:cake"], unless: [loose]}
      - {text: "Give the stale cake to $guard.", needs: ["has:cake"], unless: [loose]}
      - {text: "Go to $second.", needs: [loose]}
      - {text: "Look at the bundle.", needs: ["here:bundle"], unless: ["secret:friend"]}
    answers:
      - {says: "Get past the fence and the count, and away to $second. It is the first step out of $prize.", unless: [loose], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "what's the next step?", "how do I start?"]}
      - {says: "You are loose. Take anything that you want from here, and go on to $second.", needs: [loose], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "what's the next step?", "can I go now?"]}
      - {says: "Only if you start something. $guard is strong, and would much rather count. The real danger is in staying.", needs: ["here:guard"], about: [danger, safe], asks: ["is it dangerous here?", "is it safe?", "is anyone watching us?", "what could go wrong?", "could I win a fight?"]}
      - {says: "Make dummies of the blankets, wriggle under the rattles, or cut or force the fence. $guard can be fooled, frightened, fed, or simply kept talking.", unless: [loose], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "how do I get through the fence?", "how do I get out of here?", "can I sneak out?"]}
      - {says: "This is where $villain keeps people between counts. Word has just come that the way out is being stopped up, and everybody has gone rather quiet.", about: [happened], asks: ["what happened here?", "what is this place?", "why are we kept here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "There is a sharpened spoon, a stale cake, some blankets and a bundle. Great escapes have been made with less, though not often.", about: [tools, useful], asks: ["is there anything useful?", "what can I use?", "are there any tools?", "is there anything sharp?", "what can I take?"]}
      - {says: "With your life. $friend is keeping something back, but it is the way that people keep back a present.", unless: ["secret:friend"], about: [$friend, trust], asks: ["can I trust $friend?", "is $friend lying?", "is $friend hiding something?", "how does $friend seem?", "what do I know about $friend?"]}
      - {says: "$guard is worn out, hungry and never spoken to. Any of those is a way in.", needs: ["here:guard"], about: [$guard, weakness], asks: ["can $guard be fooled?", "what's $guard's weakness?", "would a bribe work?", "how alert is $guard?", "how does $guard look?"]}
      - {says: "They sit where they were put, and take care not to see what you are doing. None will help, and none will tell.", about: [others, prisoners], asks: ["who else is here?", "will the others help?", "are there other prisoners?", "will anyone give us away?", "what are the rest doing?"]}
    tries:
      - {says: "{actor} paces out $first. It comes to the same as last time.", about: [pace, measure], asks: ["I pace up and down", "walk in circles", "measure the place", "stretch my legs", "pace about"]}
      - {says: "{actor} shouts to be let out. Somebody further along says that they tried that, but it's nice to hear it again.", about: [shout, call], asks: ["I shout for help", "yell to be let out", "scream", "call out", "make a fuss"]}
      - {says: "{actor} scratches a small mark, beside a great many other people's. It is meant to be the last.", about: [scratch, mark], asks: ["I scratch a mark", "carve my name", "mark off the day", "leave a message", "write my initials"]}
      - {says: "{actor} says “seventeen, nine, twenty-four” in a helpful voice. $guard sighs, and goes back to one.", needs: ["here:guard"], about: [numbers, tease], asks: ["I call out random numbers", "count along", "tease $guard", "wave at the guard", "pull a face"]}
      - {says: "{actor} squeezes $friend's hand. $friend winces, and squeezes back harder.", needs: ["here:friend"], about: [hug, comfort], asks: ["I hug $friend", "hold $friend's hand", "comfort $friend", "pat $friend on the back", "put an arm round $friend"]}
    stunts:
      - {at: [blankets], asks: ["I make a dummy from the blankets", "stuff the bedding", "roll the blankets into decoys", "rig the blankets"], works: "{actor} rolls and tucks. The result has rather more presence than some of the people.", fails: "{actor}'s dummy sits up well for a moment, and then its head rolls off."}
      - {at: [fence], asks: ["I cut the lashings", "force the fence", "climb the fence", "saw through the cord with the spoon"], works: "{actor} finds the place where the fence was finished in a hurry.", fails: "{actor} has picked the one part of the fence that was made properly."}
  second:
    title: $SECOND
    text: Signs stand all over $second, and each says WAY OUT, and no two agree. $insider, $insider_role, is touching one up. Close by is a heap of undelivered parcels, with $token on top. Somewhere here is the true way to $third.
    details: [a crowd of signs, a heap of parcels]
    people: [insider]
    things:
      token: {name: $token, aliases: [tag], text: "A tag is tied on. “For $villain. We came back for you. It does not open from this side. We will keep coming.” It has never been delivered.", portable: true}
      signs: {name: the signs, aliases: [sign, arrows, signposts], text: "They are lovely work, and each leads round to another. Between them they point in every direction but one."}
      scuffs: {name: the scuffs, aliases: [tracks, marks, ground, trail], text: "Heavy sacks have been dragged through here, by people who knew where they were going. The marks are faint, and half swept away."}
      heap: {name: the heap, aliases: [parcels, post, pile], text: "It is everything that was ever sent in from outside. Near the top are $token, a letter for $guard, and an old armband that somebody has hidden there."}
      letter: {name: the letter, aliases: [envelope], text: "It is addressed to $guard, in a large, anxious hand. On the back is written “Are you eating?”", portable: true}
      armband: {name: the armband, aliases: [band, disguise], text: "The carriers wear them. This one was made out of a sock, and is better than the real thing.", portable: true}
      screen: {name: the painted screen, aliases: [screen, painting, view, dead end], text: "It is a picture of a dead end, life size and very fine. It stirs a little when anybody walks past."}
    exits:
      - {to: third, name: $third, aliases: [onward, true way], needs: [bearings], blocked: "Every way that you try comes round to the same signs. Get the true one from $insider, or work it out.", glimpse: "From $third comes a shuffle of loaded feet, and now and then the scrape of a plank."}
      - {to: first, name: $first}
    beats:
      - {moves: [roll], at: [insider], needs: ["here:insider"], unless: [bearings, "secret:friend"], sets: [bearings, "past:second"], reveals: friend, text: "“For $third, go behind the painted screen,” says $insider. “And you had better hear about the far end, since $friend won't tell you.”"}
      - {moves: [roll], at: [insider], needs: ["here:insider"], unless: [bearings], sets: [bearings, "past:second"], text: "“Behind the painted screen,” says $insider. “It's my best work, so go round the edge.” The way to $third is open."}
      - {moves: [roll], at: [insider], needs: ["here:insider"], unless: ["secret:friend"], reveals: friend, text: "“I promised $friend that I wouldn't say,” says $insider, “but I never could keep anything in. Myself included.”"}
      - {moves: [roll], at: [signs], unless: [bearings], sets: [bearings, "past:second"], text: "There is one direction in which no sign points. It has a painted screen across it, and behind that is the way to $third."}
      - {moves: [roll], at: [scuffs], unless: [bearings], sets: [bearings, "past:second"], text: "The scuffs ignore every sign, and run straight under the painted screen. The way to $third is open."}
      - {moves: [roll], at: [screen], unless: [bearings], sets: [bearings, "past:second"], text: "The dead end tears from top to bottom. Behind it is the way to $third."}
      - {moves: [give], to: [insider], needs: ["here:insider"], unless: [bearings], sets: [bearings, "past:second"], text: "“Bribery. I do like to see the classics kept up.” $insider points the brush at the painted screen. The way to $third is behind it."}
      - {moves: [talk], at: [insider], needs: [flattered], unless: [bearings], sets: [bearings, "past:second"], text: "$insider cannot bear to watch it done badly any longer, and hooks the painted screen aside with one foot. The way to $third is open."}
      - {moves: [talk], at: [insider], needs: [consulted], unless: [bearings], sets: [flattered], text: "$insider has not been consulted for ages, and is warming up. One more question should do it."}
      - {moves: [talk], at: [insider], unless: [bearings], sets: [consulted]}
      - {moves: [look], at: [screen], needs: [suspicious], unless: [bearings], sets: [bearings, "past:second"], text: "You put out a finger, and the dead end swings aside. The way to $third is open."}
      - {moves: [look], at: [signs, scuffs], unless: [bearings], sets: [suspicious], clue: "The signs all point away from the painted screen, and the scuffs lead towards it."}
      - {moves: [roll], unless: [bearings], sets: [bearings, "past:second"], text: "A carrier plods by with a sack, walks straight into a dead end, and does not come out. It is a painted screen. The way to $third is behind it."}
      - {fallen: [insider], unless: [bearings], sets: [bearings, "past:second"], clock: closing, text: "$insider goes down, and takes the painted screen along. Behind it is the way to $third."}
      - {moves: [look, take], at: [token], sets: [tag], clue: "The tag on $token is for $villain. Some people who got out came back, and $villain was never told."}
      - {moves: [look, take], at: [letter], clue: "$guard has never had the letter from home, and would forget everything else for it."}
      - {moves: [look, take], at: [armband], clue: "With the armband and a sack, anybody would pass for a carrier."}
    snags:
      - {text: "One of the signs is so well done that {actor} follows it for a bit, knowing better."}
      - {text: "{actor} backs into a wet sign, and will be saying TUO YAW to everybody from now on."}
    troubles:
      - {text: "A promising way goes left, left and left, and arrives at the back of the same sign.", clock: closing}
      - {text: "The heap shifts, and somebody's long-awaited boots come down on {actor}.", harm: 1}
    hints:
      - {text: "Pick up $token.", needs: ["here:token"]}
      - {text: "Offer $insider a part in one last escape, in return for the truth.", unless: [bearings]}
      - {text: "Look at the signs.", unless: [bearings, suspicious]}
      - {text: "Look at the painted screen.", needs: [suspicious], unless: [bearings]}
      - {text: "Go to $third.", needs: [bearings]}
      - {text: "Pick up the letter.", needs: ["here:letter"], unless: ["out:guard"]}
    answers:
      - {says: "Find the true way to $third. $insider knows it, and the heap has things in it that will help further on.", unless: [bearings], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "You know the way now. Take what you want from the heap, and go on to $third.", needs: [bearings], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "Nothing here will hurt you on purpose. It is built to use up your time.", about: [danger, safe], asks: ["is it dangerous here?", "is it safe?", "is anyone watching us?", "what could go wrong?", "are there any traps?"]}
      - {says: "Win over $insider, with talk, a threat or a present. Or puzzle out the signs, track the scuffs, or try that painted screen.", unless: [bearings], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "how do I get through?", "which way is right?", "how do I find the true way?"]}
      - {says: "People used to get this far quite often. So $villain had the signs put up, and now they get back to $first by themselves.", about: [happened], asks: ["what happened here?", "what is this place?", "why all the signs?", "does anything look out of place?", "why is it like this?"]}
      - {says: "$insider works for $villain, and is longing for you to succeed. There will be no alarm from that quarter.", needs: ["here:insider"], about: [$insider, trust], asks: ["can I trust $insider?", "is $insider lying?", "will $insider give us away?", "whose side is $insider on?", "what do I know about $insider?"]}
      - {says: "$Token would mean a great deal to $villain, and the letter to $guard. The armband is half of a disguise.", about: [heap, useful], asks: ["is there anything useful?", "what should I take?", "what's worth having in the heap?", "what is $token for?", "what use is the letter?"]}
      - {says: "None of them. That is what makes them useful, if you think about where they do not point.", about: [signs, honest], asks: ["which sign is true?", "can I trust the signs?", "should I follow a sign?", "is there a pattern?", "where do the signs lead?"]}
    tries:
      - {says: "{actor} turns a sign round. It is just as wrong that way, which takes skill.", about: [turn, sign], asks: ["I turn a sign round", "spin the arrow", "swap two signs", "straighten a sign", "tap a sign"]}
      - {says: "{actor} shakes a parcel. It was a cheese, and has had time to become several other things.", about: [parcel, shake], asks: ["I shake a parcel", "open a parcel", "sniff the parcels", "unwrap something", "poke the heap"]}
      - {says: "{actor} admires the lettering. “It's the W,” says $insider. “People trust a good W.”", needs: ["here:insider"], about: [admire, paint], asks: ["I admire the signs", "watch $insider paint", "applaud the work", "nod at the lettering", "dip a finger in the paint"]}
      - {says: "{actor} keeps still and listens. A sack is being dragged along, somewhere behind what looks like a dead end.", about: [listen], asks: ["I listen", "stop and listen", "cup my ear", "listen for footsteps", "keep quiet a moment"]}
    stunts:
      - {at: [screen], asks: ["I tear through the screen", "charge the dead end", "rip down the painting", "cut the screen open"], works: "{actor} goes at a solid dead end with every sign of confidence, and is right.", fails: "{actor} goes at the painted screen just where the frame is."}
      - {at: [scuffs, signs], asks: ["I track the scuffs", "work out the signs", "follow the drag marks", "puzzle out the route"], works: "{actor} stops reading, and starts noticing.", fails: "{actor} reasons it out step by step, and ends up facing $first."}
  third:
    title: $THIRD
    text: A deep gap runs right across $third, with one plank over it. Carriers shuffle across with sacks, to stop up the way out, and the plank is drawn back after each. You can see $last on the far side.
    details: [a deep gap with one plank, a line of carriers]
    things:
      plank: {name: the plank, aliases: [bridge, board], text: "It is run out for anybody with a sack and an armband, and hauled in behind them. There is a moment, each time, when it is out and nobody is on it."}
      gap: {name: the gap, aliases: [drop, pit, chasm], text: "It is a little too wide to jump, for a sensible person. The bottom is a matter of opinion."}
      ledge: {name: the ledge, aliases: [edge, side, handholds], text: "It runs round the left end of the gap, out of everybody's sight, and is about as wide as a foot. Somebody has scratched “4th attempt” on it."}
      sack: {name: a sack, aliases: [sacks, load], text: "It is full of rubble, and hides the face of whoever is under it.", portable: true}
      carriers: {name: the carriers, aliases: [line, queue, workers, crowd], text: "They are stuck here just as you are, and are burying their own way out, because it is their turn. They would be glad to be asked for something else."}
      pole: {name: the stout pole, aliases: [pole, prop, beam, wedge], text: "It is taller than you, and very strong. You could vault with it. It would also hold up something heavy, for a little while.", portable: true}
      drawing: {name: the scratched drawing, aliases: [drawing, diagram, scratches], text: "It is low down, where a carrier might rest. It shows a weight, a rope, and two small figures. One is running. The other has the rope."}
    exits:
      - {to: last, name: $last, aliases: [onward, across, over, far side], needs: [crossed], blocked: "The gap is in the way, and the plank is for carriers. Talk, trick, climb or jump your way over.", glimpse: "Sacks thud down at $last, one after another. A quiet voice is thanking each carrier by number."}
      - {to: second, name: $second}
    beats:
      - {unless: ["out:guard", "here:guard", crossed], arrive: [guard], sides: {guard: neutral}, text: "$guard trots up by some short cut, badly winded, and takes charge of the plank. “I do this as well. Don't I know you?”"}
      - {moves: [give], at: [letter], to: [guard], needs: ["here:guard"], sets: [crossed, "past:third", delivered], text: "$guard knows the writing, and sits down on the end of the plank to read. It will not be drawn back for some time. The way to $last is open."}
      - {moves: [talk], at: [guard], needs: ["has:letter"], unless: [crossed], takes: [letter], sets: [crossed, "past:third", delivered], text: "Then $guard sees the writing on the letter, holds out a hand for it, and forgets that there is a plank. The way to $last is open."}
      - {needs: ["has:sack", "has:armband"], unless: [crossed], takes: [sack], sets: [crossed, "past:third"], text: "A sack and an armband make a carrier. The plank is run out, and somebody even takes the load off you. The way to $last is open."}
      - {moves: [roll], at: [guard], needs: ["here:guard"], unless: [crossed], sets: [crossed, "past:third"], text: "“If you're over there, you're somebody else's number,” says $guard, and shoves out the plank. The way to $last is open."}
      - {moves: [roll], at: [sack, carriers], unless: [crossed], sets: [crossed, "past:third"], text: "The carriers close up round you without a word, and the line is a little longer than it was. The way to $last is open."}
      - {moves: [roll], at: [ledge], unless: [crossed], sets: [crossed, "past:third"], text: "The ledge lasts just as long as it is needed. From the far side it is easy to kick the plank across, and the way to $last is open."}
      - {moves: [roll], at: [gap, pole], unless: [crossed], sets: [crossed, "past:third"], text: "There is a long moment with nothing in it, and then the far side. You shove the plank back across. The way to $last is open."}
      - {moves: [roll], at: [plank], unless: [crossed], sets: [crossed, "past:third"], text: "The plank comes down across the gap, and jams there. The way to $last is open."}
      - {moves: [talk], at: [guard], needs: [wavering], unless: [crossed], sets: [crossed, "past:third"], text: "“I am going to rest my eyes,” says $guard, “and I'm leaving the plank out while I do it.” The way to $last is open."}
      - {moves: [talk], at: [guard], needs: [greeted], unless: [crossed], sets: [wavering], text: "$guard keeps glancing over the gap, like somebody who has wondered too. A little more talk might do it."}
      - {moves: [talk], at: [guard], unless: [crossed], sets: [greeted]}
      - {moves: [give], to: [guard], needs: ["here:guard"], unless: [crossed], sets: [crossed, "past:third"], text: "“Well, you were carrying it,” says $guard. “That's a carrier.” The plank is run out, and the way to $last is open."}
      - {moves: [roll], unless: [crossed], sets: [crossed, "past:third"], text: "A sack bursts, everybody turns to look, and the plank is left lying across the gap. The way to $last is open."}
      - {fallen: [guard], needs: ["beat:third:0"], unless: [crossed], sets: [crossed, "past:third"], clock: closing, text: "Nobody is left to draw back the plank, and the carriers do not feel that it is their place. The way to $last is open."}
      - {needs: ["past:third"], unless: [crossed], sets: [crossed], text: "In the scramble the plank is left lying across the gap. The way to $last is open."}
      - {moves: [look], at: [drawing], unless: ["secret:friend"], reveals: friend, text: "It is $friend's work. The one with the rope has been given a smile, and you understand it all at once."}
      - {moves: [take], at: [sack], unless: [crossed], text: "That is half of a carrier. The other half is an armband, or a good deal of nerve."}
      - {moves: [look, take], at: [pole], clue: "The stout pole would prop up something heavy."}
    snags:
      - {text: "The carriers take the stir for an inspection, and speed up.", clock: closing}
      - {text: "{actor} meets the edge of the gap with both shins.", harm: 1}
    troubles:
      - {text: "The plank is hauled in, and everybody is counted. The sacks go on being thrown across meanwhile.", needs: ["here:guard"], clock: closing}
      - {text: "{actor} goes over the edge as far as the armpits, and is pulled back by a carrier, who does not mention it.", harm: 1}
    hints:
      - {text: "Sneak across among the carriers.", unless: [crossed]}
      - {text: "Give the letter to $guard.", needs: ["has:letter", "here:guard"], unless: [crossed]}
      - {text: "Climb along the ledge.", unless: [crossed]}
      - {text: "Pick up the stout pole.", needs: ["here:pole", "secret:friend"]}
      - {text: "Go to $last.", needs: [crossed]}
      - {text: "Look at the scratched drawing.", unless: ["secret:friend"]}
    answers:
      - {says: "Get over the gap. The way out of $prize is just beyond it, at $last.", unless: [crossed], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "The gap is dealt with. Go on to $last. The stout pole might be worth bringing.", needs: [crossed], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "The gap is. A slip would hurt, and a commotion would hurry the sacks along.", about: [danger, safe], asks: ["is it dangerous here?", "is it safe?", "is anyone watching us?", "what could go wrong?", "what if I fall?"]}
      - {says: "Pass for a carrier, creep along the ledge, vault with the pole, or seize the plank. Whoever is minding it can be talked round, too.", unless: [crossed], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "how do I get across?", "can we go round?", "how do I cross the gap?"]}
      - {says: "With a run, and luck. With the pole it would need less of both.", about: [jump, wide], asks: ["can I jump it?", "how wide is the gap?", "how deep is it?", "could I vault across?", "is it too far to leap?"]}
      - {says: "They will not give you away. They have all thought of it themselves, and would like to see how it comes out.", about: [carriers, trust], asks: ["will the carriers help?", "will they raise the alarm?", "who are the carriers?", "can I blend in?", "whose side are they on?"]}
      - {says: "$guard very nearly knows you, and is trying not to. An excuse would be welcome, and a letter from home more so.", needs: ["here:guard"], about: [$guard, recognise], asks: ["does $guard recognise me?", "will $guard stop us?", "can $guard be fooled again?", "is $guard angry?", "would a bribe work?"]}
      - {says: "You can see a bank of sacks at $last, a rope going up, and somebody standing very still.", about: [far side, ahead], asks: ["what's on the other side?", "can I see the way out?", "what's ahead?", "is $villain there?", "how close are we?"]}
    tries:
      - {says: "{actor} drops a bit of rubble into the gap. The carriers all stop to listen, and after a while they go on again.", about: [drop, stone], asks: ["I drop a stone in the gap", "toss a pebble down", "spit over the edge", "kick some rubble in", "test the depth"]}
      - {says: "{actor} nods to a carrier. “Good luck,” says the carrier, without moving a lip.", about: [nod, greet], asks: ["I nod to the carriers", "wave at the workers", "smile at a carrier", "wink at the line", "greet the carriers"]}
      - {says: "{actor} calls down the gap. The echo comes back up, like everything else that tries to leave.", about: [shout, echo], asks: ["I shout into the gap", "listen for an echo", "call down", "whistle", "yell hello"]}
      - {says: "{actor} looks back the way that you came. It is the furthest you have been from $first in some time.", about: [rest, breath], asks: ["I catch my breath", "rest a moment", "sit on a sack", "take a breather", "glance behind me"]}
    stunts:
      - {at: [gap, pole], asks: ["I jump the gap", "vault across with the pole", "take a running leap", "leap over"], works: "{actor} runs out of $third, and keeps going.", fails: "{actor} takes a splendid run, and thinks better of it one step too late for dignity."}
      - {at: [ledge], asks: ["I climb along the ledge", "edge round the gap", "creep along the side", "inch across the ledge"], works: "{actor} goes along the ledge sideways, thinking thin thoughts.", fails: "A piece of the ledge leaves without {actor}, who scrambles back."}
  last:
    title: $LAST
    safe: true
    text: Here at $last is the way out, half buried in sacks, with a great weight sitting across it. A rope to lift the weight hangs ten steps off, by an old post. $villain, $villain_role, is standing in front of the rope. “I thought it might be you.”
    details: [a great weight across the way out, a hanging rope]
    people: [villain]
    things:
      rope: {name: the rope, aliases: [line, cord], text: "Haul on it, and the weight goes up. Let go, and it comes down. It does not reach to the way out, and it is dark in two places, from hands.", portable: true}
      weight: {name: the weight, aliases: [slab, block, gate, door], text: "It is all that is left between you and the outside. Once it was up, something stout might keep it there."}
      post: {name: the old post, aliases: [post, knot, stump], text: "It would take a turn of the rope, if one person held the strain while another tied."}
      sacks: {name: the sacks, aliases: [rubble, bank], text: "They are banked up on both sides of the way out. Enough of them, shoved under the weight, might stop it coming all the way down."}
      hollow: {name: the worn place, aliases: [hollow, spot], text: "Somebody has sat here a great deal, facing the weight. It is the shape of $villain."}
      prize: {name: $prize, aliases: [], text: "From here you can look back on nearly all of $prize. You had remembered something larger."}
    exits:
      - {to: outside, name: the way out, aliases: [out, outside, through, exit, freedom, escape, onward, home, opening, $prize], needs: [open], blocked: "The weight is across it. Get to the rope first, by talk, trickery or force.", glimpse: "It is very quiet out there, and it goes on for a long way."}
      - {to: third, name: $third, unless: [open], blocked: "Not now. The way out is open, and it will not be open twice."}
    beats:
      # How it ends, once something other than the friend is keeping the way open.
      - {needs: [away, "out:friend"], ending: alone}
      - {needs: [away, willing], ending: everyone}
      - {needs: [away, handed], ending: held}
      - {needs: [away, fast], ending: together}
      - {needs: [away], ending: dash}
      # The first step is to reach the rope.
      - {moves: [give], at: [token], needs: ["here:villain"], unless: [open], sets: [open, read], text: "$villain knows $token at once, and reads the tag, and reads it again. “They came back?” Nobody is guarding the rope now."}
      - {moves: [roll], at: [villain], needs: ["here:villain"], unless: [open], sets: [open], text: "$villain takes one step to the side. “Pull it, then, and see what it costs.”"}
      - {moves: [roll], at: [rope, post], unless: [open], sets: [open], text: "It is a matter of three quick steps and an elbow, and the rope is yours."}
      - {moves: [roll], at: [sacks, weight], unless: [open], sets: [open], text: "The bank of sacks gives way, and comes down just where anybody would stand to guard the rope."}
      - {moves: [take], at: [rope], unless: [open], sets: [open], harm: 1, text: "{actor} simply walks up and takes hold. It has to be dragged out of another grip, and some skin goes with it."}
      - {moves: [talk], at: [villain], needs: [spoken, "has:token"], unless: [open], takes: [token], sets: [open, read], text: "Then $villain sees $token, holds out a hand for it, and reads the tag twice. “They came back?” Nobody is guarding the rope now."}
      - {moves: [talk], at: [villain], needs: [listened], unless: [open], sets: [open], text: "Nobody has ever stayed to hear so much of it. $villain stands aside. “Pull it, then, and see what it costs.”"}
      - {moves: [talk], at: [villain], needs: [spoken], unless: [open], sets: [listened], text: "$villain has drifted half a step from the rope, in order to talk. A little more might do it."}
      - {moves: [talk], at: [villain], unless: [open], sets: [spoken]}
      - {moves: [roll], unless: [open], sets: [open], text: "For one moment there is nobody between you and the rope, and you do not wait for a second."}
      - {fallen: [villain], unless: [open], sets: [open], text: "There is nobody in front of the rope any more."}
      - {needs: ["past:last"], unless: [open], sets: [open], text: "The struggle has carried you round to the rope."}
      - {needs: [open, "here:friend", "secret:friend"], unless: [raised], sets: [raised, "past:last", forewarned], text: "The weight goes up, and there is the outside. $friend has got the rope, just as you feared. “Go on. Or be clever, but be quick.” You could tie it off, prop the weight, find other hands for it, or go alone."}
      - {needs: [open, "here:friend"], unless: [raised], sets: [raised, "past:last"], reveals: friend, text: "The weight goes up, and there is the outside. $friend has got the rope, and has both heels dug in. “Off you go,” says $friend, and does not follow."}
      - {needs: [raised, "here:friend"], unless: [forewarned], text: "You could tie off the rope, prop the weight, find other hands for it, or go alone."}
      - {needs: [open], unless: [raised], sets: [raised, "past:last"], text: "You haul, and the weight goes up, and there is the outside. It sinks as soon as you slacken. You could tie off the rope, prop the weight, or let go and run."}
      # The second is to settle who, or what, holds it.
      - {moves: [give], at: [token], needs: [raised, "here:villain"], sets: [away, willing, read], text: "$villain reads the tag. “They came back. All this time.” Then $villain walks over, and takes the rope in two scarred hands."}
      - {moves: [roll], at: [villain], needs: [raised, read, "here:villain"], sets: [away, willing], text: "$villain puts $token carefully away. “Give it here. You're holding it all wrong.”"}
      - {moves: [roll], at: [villain], needs: [raised, tag, "has:token", "here:villain"], takes: [token], sets: [away, willing], text: "You finish by holding up $token, tag outwards. $villain reads it, and is quiet, and reaches for the rope."}
      - {moves: [roll], at: [villain], needs: [raised, "here:villain"], sets: [away, handed], text: "Somehow the rope is in $villain's hands. They close on it by themselves, along the old scars."}
      - {moves: [give], at: [rope], to: [villain], needs: [raised, read, "here:villain"], sets: [away, willing], text: "$villain takes it like an old friend's arm. “Fetch the others,” says $villain."}
      - {moves: [give], at: [rope], to: [villain], needs: [raised, "here:villain"], sets: [away, handed], text: "$villain has taken it before thinking, and has never in all this time been able to let it drop."}
      - {moves: [give], at: [rope], to: [friend], needs: [raised, "here:friend"], sets: [returned], text: "“Thank you,” says $friend, taking the strain. “Now think of something else.”"}
      - {moves: [give], at: [rope], needs: [raised], sets: [away, fast], text: "The rope goes down round the old post, twice, with the end tucked under. It creaks, and it holds."}
      - {moves: [give, roll], at: [pole], needs: [raised], sets: [away, fast], text: "The stout pole goes in under the weight. It bends like a bow, and thinks about it, and holds."}
      - {moves: [roll, look], at: [weight], needs: [raised, "has:pole"], takes: [pole], sets: [away, fast], text: "There is a notch under the weight that might have been made for the stout pole. It goes in, and it holds."}
      - {moves: [roll], at: [rope, post], needs: [raised], sets: [away, fast], text: "It takes three turns round the old post, and a knot with no name. The rope creaks, and holds with nobody on it."}
      - {moves: [roll], at: [sacks, weight], needs: [raised], sets: [away, fast], text: "In go the sacks, one on another, under the weight. They were carried all this way to keep you in, and they hold it open nicely."}
      - {moves: [talk], at: [villain], needs: [raised, read, asked], sets: [away, willing], text: "“Well, I can't keep them waiting,” says $villain, and takes the rope."}
      - {moves: [talk], at: [villain], needs: [raised, asked], sets: [away, handed], text: "$villain cannot watch it happen to somebody else after all. “Oh, give it here.”"}
      - {moves: [talk], at: [villain], needs: [raised], sets: [asked], text: "$villain cannot stop looking at the rope, and both scarred hands have begun to curl. Another word might do it."}
      - {moves: [talk], at: [friend], needs: [raised, forewarned, argued], unless: [holding], sets: [away, fast], text: "You have had time to think about this, and it shows. $friend walks the rope round the old post, step by step as you say, and you tie it. It holds."}
      - {moves: [talk], at: [friend], needs: [raised, forewarned], sets: [argued], text: "$friend has begun to look at the old post, and to hope, which was not in the plan. Keep talking."}
      - {moves: [roll], at: [friend], needs: [raised, "here:friend"], sets: [away], text: "“Together, then,” says $friend. “It's ten steps, and it falls in six. On three.” You both go on two."}
      - {moves: [roll], results: [success], needs: [raised, "has:pole"], takes: [pole], sets: [away, fast], text: "That does it, and the stout pole makes sure. The weight stays up, with nobody holding it."}
      - {moves: [roll], results: [success], needs: [raised], sets: [away, fast], text: "The rope whips round the old post, and bites. The weight stays up, with nobody holding it."}
      - {moves: [roll], needs: [raised], sets: [away], text: "For a breath or two the weight hangs there, with nobody holding it. Then it starts down, and it is now or not at all."}
      - {moves: [take], at: [rope], needs: [raised, "here:friend"], sets: [holding], text: "You take the strain, and $friend is furious. You could tie the rope to the post, or hand it to somebody. If you only stand and wait, it is you who will be left."}
      - {moves: [pause], needs: [holding, cautioned, "has:rope", "here:friend"], unless: [returned], text: "You hold on, and go on holding, until $friend understands that you mean it.", ending: lost_stayed}
      - {moves: [pause], needs: [holding, "has:rope", "here:friend"], unless: [returned], sets: [cautioned], text: "“Don't you dare,” says $friend. Wait any longer, and $friend will have to go, and you will not get out at all."}
      - {moves: [pause], needs: [raised], unless: [holding], text: "The rope slips by a hand's breadth. The way out is there for the walking through, but not for ever."}
      - {moves: [look], at: [hollow], clue: "$villain has spent a long time here, waiting for somebody."}
    snags:
      - {text: "The rope runs a little, and takes a stripe off {actor}'s palm.", harm: 1}
      - {text: "Another sack thuds into place. The carriers are sorry, but nobody has told them to stop.", clock: closing}
    troubles:
      - {text: "“Carry on, please,” $villain calls to the carriers, and the sacks come faster.", needs: ["here:villain"], clock: closing}
      - {text: "The weight drops a foot, with a noise that is felt in the teeth, and is hauled up again.", needs: [raised]}
      - {text: "A sack slides off the bank, and {actor} is underneath.", harm: 1}
    hints:
      - {text: "Give $token to $villain.", needs: ["has:token", "here:villain"], unless: [read]}
      - {text: "Bluff $villain with a lie about a breakout at $first.", unless: [open]}
      - {text: "Dodge past and make a dash for the old post.", unless: [open]}
      - {text: "Ask $villain why nobody may leave.", unless: [open]}
      - {text: "Offer $villain a way out too, in return for holding the rope.", needs: [raised]}
      - {text: "Jam the weight with the stout pole.", needs: [raised, "has:pole"]}
      - {text: "Rig the rope to the old post.", needs: [raised]}
    answers:
      - {says: "Get to the rope, and raise the weight. Then settle what is to hold it while you walk out of $prize.", unless: [open], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "The way out is open while the rope is held. Tie it to the post, prop the weight, get $villain to take it, or let go and run. Or walk out now, and leave whoever has it.", needs: [open], about: [goal, objective, choices], asks: ["what do I need to do here?", "what's the aim here?", "what are my options?", "how do we both get out?", "what's the next step?"]}
      - {says: "$villain will not strike first. The sacks are the danger, and they keep coming.", about: [danger, safe], asks: ["is it dangerous here?", "is it safe?", "what could go wrong?", "will $villain attack?", "is $villain armed?"]}
      - {says: "Talk $villain aside, by fair means or foul. Or dodge round, bring down the sacks, or fight. Anything that came from outside for $villain would do it at once.", unless: [open], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "how do I reach the rope?", "how do I open it?", "how do I get through?"]}
      - {says: "Six people went out here once, and one held the rope. That one has been here ever since, and has got into a position of authority.", about: [happened], asks: ["what happened here?", "what is this place?", "has anyone got out here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "It could be done. It is ten steps, and the weight falls in about six, so it would have to be done very well.", about: [run, dive], asks: ["could we run for it?", "how fast does it fall?", "can I dive under?", "how far is it from the rope?", "is there time to get through?"]}
      - {says: "Yes. The old post would take the rope, and a stout pole or enough sacks would hold the weight. It has to be raised first.", about: [tie, prop], asks: ["can I tie the rope off?", "could I wedge it open?", "will the post hold?", "can the weight be propped?", "does anyone have to stay?"]}
      - {says: "$villain wants to be proved wrong, and has arranged never to be. Word from the six would do it. So might being asked, and asked again.", needs: ["here:villain"], about: [$villain, reason], asks: ["can $villain be reasoned with?", "would $villain hold the rope?", "what's $villain's weakness?", "would a deal work?", "how does $villain look?"]}
      - {says: "You would be out of $prize, and free. $friend would be unhurt, and still here.", needs: [open, "here:friend"], about: [alone, leave], asks: ["what if I go alone?", "can I just leave?", "what happens to $friend?", "would $friend be safe?", "can I come back later?"]}
    tries:
      - {says: "{actor} breathes in. A thread of outside is getting past the weight, and it smells of nothing that has been counted.", about: [smell, breathe], asks: ["I smell the air", "take a deep breath", "sniff", "feel for a draught", "breathe it in"]}
      - {says: "{actor} knocks on the weight. $villain's head comes round very fast, and then pretends that it did not.", needs: ["here:villain"], unless: [open], about: [knock], asks: ["I knock on the weight", "tap the slab", "rap on it", "bang on the weight", "pat the weight"]}
      - {says: "{actor} makes a short gesture in the direction of $prize. It has been saved up for some time.", about: [gesture, farewell], asks: ["I wave goodbye to $prize", "make a rude gesture", "shake my fist", "spit on the ground", "salute the place"]}
      - {says: "{actor} shows two empty hands. $villain looks at them, and says that they have never held anything for long.", needs: ["here:villain"], unless: [open], about: [hands, peace], asks: ["I raise my hands", "show my empty hands", "lower my weapon", "hold out my palms", "bow to $villain"]}
      - {says: "{actor} wipes $friend's forehead. “Lovely,” says $friend, through shut teeth. “Anything else you'd like to get done?”", needs: [raised, "here:friend"], about: [hug, comfort], asks: ["I hug $friend", "comfort $friend", "kiss $friend", "wipe $friend's brow", "touch $friend's shoulder"]}
    stunts:
      - {at: [rope, post], needs: [raised], asks: ["I tie the rope to the post", "tie off the rope", "knot it round the post", "make the rope fast"], works: "{actor}'s fingers turn out to have been paying attention, at some point, to somebody who knew knots.", fails: "{actor}'s knot looks very well, and pours off the post like water."}
      - {at: [weight, sacks, pole], needs: [raised], asks: ["I wedge the weight", "prop it open with the pole", "pile sacks under the weight", "jam it open"], works: "{actor} gets in under the weight, and tries not to think of it as a weight.", fails: "It goes in crooked, and is spat out again past {actor}'s ear."}
      - {at: [rope], unless: [raised], asks: ["I pull the rope", "haul on the rope", "lunge for the rope", "heave the weight up"], works: "{actor} goes for the rope, and means it.", fails: "{actor} gets a fingertip to the rope, and sets it swinging out of reach."}
  # Only a threshold, so that walking out is a thing that can be done. Nobody stays in it.
  outside:
    title: The Way Out
    safe: true
    text: The way out is three steps long, and the third is outside.
    exits:
      - {to: last, name: $last}
    beats:
      - {needs: ["out:friend"], text: "You let go, and run as you have never run.", ending: alone}
      - {needs: [lookedback], ending: promise}
      - {sets: [lookedback], goes: last, text: "On the second you look round. $friend has the rope in both hands, and cannot follow. Go through again, and you go alone."}
beats:
  - {moves: [roll], at: [friend], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "“Oh, all right,” says $friend. “I never said that we'd both get out. I was careful not to.” The rest comes in a rush."}
answers:
  - {says: "The way out is being stopped up, a sack at a time. There is long enough, but each blunder or delay brings more sacks.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "Very little. The way out is nearly buried, and a blunder or two more will finish it.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "The only way out of $prize is at $last. From $first you go through $second, and then across $third.", about: [where, exit, route], asks: ["where is the way out?", "how do I escape?", "where do I need to go?", "how far is it?", "where's the exit?", "how do I get out of $prize?"]}
  - {says: "$villain, $villain_role, cannot bear for anybody to leave. It goes back to the last time that somebody did. $insider knows the story, and $villain will tell it if asked.", about: [why, motive], asks: ["why can't I leave?", "what does $villain want?", "who is keeping me here?", "why is the way out being closed?", "who is $villain?"]}
  - {says: "$friend has a plan for getting to $last, and goes a little vague about the very end.", unless: ["secret:friend"], about: [plan, catch], asks: ["what's the plan?", "is there a catch?", "what do I know so far?", "will the plan work?", "what happens at the end?"]}
  - {says: "Somebody or something must hold the rope at $last, and $friend means to. A prop, a good knot or $villain's hands would get you both out.", needs: ["secret:friend"], about: [plan, catch], asks: ["what's the plan?", "is there a catch?", "what do I know so far?", "can we both get out?", "how do I save $friend?"]}
  - {says: "Nobody is coming. If you are to get out of $prize, you will have to do it yourself.", about: [rescue, wait], asks: ["is anyone coming for us?", "can I wait for rescue?", "can I call for help?", "will they let me go in the end?", "what if I just stay?"]}
hearsay:
  - {says: "They're stopping up the way out. I'm down for two sacks after dinner. Well, you have to join in.", about: [news], asks: ["what's going on?", "what's happening here?", "any news?", "what happened?", "what's all the fuss?"]}
  - {says: "$villain knows all our birthdays. It's horrible.", about: [$villain], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "who's in charge?", "do you know $villain_role?"]}
  - {says: "$friend has been giving things away. I got the good comb. I didn't like to ask.", about: [$friend], asks: ["who is $friend?", "tell me about $friend", "can I trust $friend?", "what's $friend like?", "do you know $friend_role?"]}
  - {says: "$guard once counted a coat for three days. It was the happiest I've seen anybody here.", about: [$guard], asks: ["who is $guard?", "tell me about $guard", "how do I get past $guard?", "what's $guard like?", "do you know $guard_role?"]}
  - {says: "$insider does the signs at $second. Ask about the barrel, and you'll be told anything else you want, eventually.", about: [$insider], asks: ["who is $insider?", "tell me about $insider", "where is $insider?", "what's $insider like?", "do you know $insider_role?"]}
  - {says: "You get used to $prize. That's the thing I hold against it most.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what is this place?", "do you like it here?", "how long have you been here?"]}
  - {says: "It's at $last, past $second and $third. Don't go by the signs. And you didn't get it from me.", about: [way, $last], asks: ["where is the way out?", "how do I get to $last?", "which way should I go?", "how do I escape?", "can you give me directions?"]}
  - {says: "Talk to $insider, and have a look through the parcels while you're there.", about: [advice], asks: ["any advice?", "who should I talk to?", "where should I start?", "what do I do next?", "who can help me?"]}
  - {says: "They say that somebody knocks, at $last, from the other side. $villain says it's the weight settling.", about: [rumours], asks: ["heard any rumours?", "any gossip?", "what are people saying?", "seen anything strange?", "has anyone ever escaped?"]}
  - {says: "Until the sacks run out. We're going as slowly as we can, but people will be conscientious.", about: [time], asks: ["how long have we got?", "how much time is there?", "is there any hurry?", "when does it close?", "am I too late?"]}
  - {says: "Not first. I'd go ninth, or tenth. You get it open, and see if I don't.", about: [help], asks: ["come with me", "will you help me?", "join us", "don't you want to leave?", "I could use a hand"]}
  - {says: "Don't thank me, I haven't seen you. I hope to go on not seeing you.", about: [thanks, goodbye], asks: ["thanks", "thank you", "goodbye", "see you later", "I have to go"]}
clocks:
  closing:
    title: The way out is stopped up
    steps:
      - {text: "Another load of sacks is piled against the way out. It is a little smaller than it was."}
      - {text: "The carriers have found a rhythm, and one of them has started a song."}
      - {text: "Word goes round that there will be extra supper when the sacks are done. It works."}
      - {text: "The way out is down to about the width of a person. There are not many sacks left to carry.", sets: [pressed]}
      - {text: "The last few sacks are on their way. If you are ever to get out of $prize, it must be now."}
      - {text: "The last sack goes in at $last, and somebody pats it.", ending: late}
endings:
  together: {won: true, title: Two Short, text: "You take $friend by the sleeve, and you both walk out, not even very fast. Behind you something gives, and the weight comes down on nobody. $friend has not packed a thing, and stands there laughing about it. You are out of $prize, the two of you, and free for good."}
  everyone: {won: true, title: Nobody Left, text: "You walk out first, with $friend beside you. Then the carriers put down their sacks and come too, and everybody else who can. On the far side you all get your shoulders under the weight, and $villain lets go and comes last. Six people are waiting a little way off. You are out of $prize, and free, and nobody will ever count you again."}
  held: {won: true, title: Other Hands, text: "$villain holds the rope, for the second time, and holds it well. You and $friend go through side by side, and neither of you waves. The weight stays up a good while longer than it needs to. You are both out of $prize, and free, and nobody comes after you."}
  dash: {won: true, title: Ten Steps in Six, text: "You have $friend by the wrist, and you do the last four steps lying down. The weight lands behind you, and keeps one shoe. You count each other, and it comes to two. You are out of $prize, both of you, bruised and free."}
  promise: {won: true, title: Back Before You Know It, text: "You take the third step. The last thing that you see under the weight is $friend, looking thoroughly pleased. You are out of $prize, and free, just as it was planned. You mark the place, and go to find a great many people with shovels. Some promises get kept."}
  alone: {won: true, title: One Short, text: "You go through with nothing to spare, and the weight comes down behind you. You are out of $prize, and free. $friend is not beside you to see that the plan worked. You walk a long way, in a straight line."}
  lost_stayed: {title: The One Who Held It, text: "$friend goes through backwards, calling you names, and crying. Then your hands open. $friend is free, and you are not, and the last sacks go in that same hour. You did not get out of $prize. Now and then, from the far side, somebody knocks."}
  late: {title: All Present, text: "The way out is gone, and it is hard to see quite where it was. You are walked back to $first, and given something hot. You did not get out of $prize, and now nobody will. Somebody has already begun sharpening another spoon."}
