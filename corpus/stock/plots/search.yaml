id: premise
title: Search
opening: Every clue to $prize points to $last. Only $villain, $villain_role, has ever got that far, and has not come back.
start: first
people:
  friend:
    name: $friend
    template: ordinary
    description: $friend, $friend_role, has packed for everything, and is counting it again so as not to be frightened.
    want: to see the far end, and to come back with as many as set out
    grudge: $friend has written down what you did, and then, after some thought, crossed it out.
    shrugs:
      - "That isn't in my notes. I'll leave a space."
      - "I don't know. I don't think I packed for that."
      - "No idea. Isn't that odd? Usually I at least have a wrong one."
    lines:
      - {says: "$friend, $friend_role, and for today in charge of the list. You're on it. You're first.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "tell me about yourself", "good to see you"]}
      - {says: "We're looking for $prize. Everybody else has stopped, or never began. This is as far as the maps go, so from here it's looking.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "why are we here?", "fill me in", "what do we know so far?", "remind me what we're doing"]}
      - {says: "Oh, good. I'd packed for two, and I didn't like to say. You go in front, and I'll write down the turnings.", joins: true, about: [come, join, along], asks: ["come with me", "will you come along?", "join me", "let's go together", "are you coming?", "I want you with me", "come with us", "follow me", "come along"]}
      - {says: "Of course I will. I'll do the counting and the worrying, and that leaves you both hands free. I'm right behind you.", joins: true, about: [help], asks: ["will you help me?", "I need your help", "can you give me a hand?", "help me find $prize", "can I count on you?", "I can't do this alone", "back me up"]}
      - {says: "At $last, if anywhere. I've been through every account there is. They agree on nothing else, not even the spelling.", unless: [found], about: [where, $prize], asks: ["where is $prize?", "where is it?", "where is she?", "where is he?", "where should we look?", "where will I find $prize?", "any idea where to search?"]}
      - {says: "At $last, just as the accounts said. You've found $prize. I've written it down twice, for the pleasure.", needs: [found], about: [where, found, $prize], asks: ["where is $prize?", "we found it", "we did it", "can you believe it?", "is that really $prize?", "I found her", "the search is over"]}
      - {says: "Follow the tags to $second, find a way on to $third, and then there's only $last. It looks very short, written down.", unless: [found], about: [way, next], asks: ["what do I do next?", "where do I go next?", "which way do we go?", "what's the plan?", "how do I get there?", "what's the route?", "where do we start?"]}
      - {says: "Give $villain some sort of answer, and then home, with $prize. I've been looking forward to writing that word.", needs: [found], about: [way, next], asks: ["what do I do next?", "where do I go next?", "what now?", "what's the plan?", "can we go home?", "how do we finish this?", "are we done here?"]}
      - {says: "A few hours. Nobody keeps their bearings here for longer. Then you come out where you began, and never hit on the way again.", about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "what if we're too slow?", "can it wait?", "is there a deadline?", "have we time to rest?"]}
      - {says: "I have nine pages on $prize, and you know more than all nine. What matters is that nobody has looked in the right place.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "why does $prize matter?", "what's so special about $prize?", "describe $prize", "what are we looking for?", "how will I recognise $prize?"]}
      - {says: "Nobody took $prize. I did check. Some things are just lost, and round here whatever is lost ends up at $last.", about: [stolen, taken, lost], asks: ["who took $prize?", "was it stolen?", "was she kidnapped?", "how did $prize get lost?", "is somebody hiding $prize?", "did $villain steal it?", "how did it end up there?"]}
      - {says: "I believe we'll find $prize, and not too late. I've no evidence. I've put it in ink anyway.", unless: [found], about: [hope, real, alive], asks: ["is it even real?", "is she still alive?", "is he all right?", "do you think we'll find $prize?", "what if there's nothing there?", "is it just a legend?", "is there any hope?"]}
      - {says: "$villain is $villain_role, and came this way on a search, long before us. The best there ever was. The reports just stop, in the middle of a page.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "do you know $villain_role?", "who came before us?", "can I trust $villain?", "what became of $villain?", "has anyone tried this before?"]}
      - {says: "$guard is $guard_role. People who got as far as $third say that they were turned round by somebody who never raised a voice.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "do you know $guard_role?", "is the way guarded?", "is $guard dangerous?", "how do I get past $guard?", "who will try to stop us?"]}
      - {says: "$insider is $insider_role, and went in with $villain. Sent word about being home shortly. That's the oldest paper I've got.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "do you know $insider_role?", "can I trust $insider?", "does anybody live here?", "who might know the way?", "who went with $villain?"]}
      - {says: "Four went in: $villain, $guard, $insider, and whoever wrote the tags. People have glimpsed three. I keep doing the sum.", about: [many, expedition], asks: ["how many went in?", "who was in the expedition?", "who else is in there?", "how big was the party?", "did any of them come back?", "who was the fourth?", "what are we up against?"]}
      - {says: "$Token was hanging with the first tag, like something left to be picked up on the way home. I'd bring it. Somebody may know it.", about: [$token], asks: ["what is $token for?", "tell me about $token", "whose is $token?", "do you recognise this?", "should I take $token?", "anything I should bring?", "where did $token come from?"]}
      - {says: "They're numbered, so that whoever tied them could count their way home. I think I'd have liked that person. Look at the knots.", about: [tags, knots], asks: ["what are these tags?", "who left the markers?", "what do the numbers mean?", "should we follow the tags?", "can we trust the trail?", "who tied these?", "what about the knots?"]}
      - {says: "It comes back late. I said hello when I got here, and had unpacked before I got an answer. They say it's later the further you go.", about: [echo, sound], asks: ["what's that echo?", "did you hear that?", "why is the echo so slow?", "what was that voice?", "is somebody copying us?", "why does sound act strangely?", "was that me?"]}
      - {says: "NOTHING HERE, it says. Nobody ever went to that much trouble over nothing. It's been given a second coat.", about: [sign, warning], asks: ["what does the sign mean?", "who put up the sign?", "should we heed the warning?", "it says there's nothing here", "why would someone write that?", "is somebody warning us off?"]}
      - {says: "$First? It's the last place that anybody is sure of. I've been standing about here being sure of it.", about: [$first], asks: ["tell me about $first", "what is this place?", "where are we?", "what do you know about $first?", "have you been here before?", "why start at $first?"]}
      - {says: "Most people get to $second, walk for an hour, and get to $second. One account does it five times and then becomes rude.", about: [$second, circles], asks: ["tell me about $second", "what's at $second?", "is $second safe?", "why do people turn back?", "are we going in circles?", "how do we get through $second?"]}
      - {says: "Two accounts reach $third. Both are in very small writing from there on, as though the pen were too loud.", about: [$third], asks: ["tell me about $third", "what's at $third?", "is $third safe?", "has anyone reached $third?", "what comes after $second?", "what should I expect at $third?"]}
      - {says: "I have a page headed $last. It's a lovely clean page.", about: [$last], asks: ["tell me about $last", "what's at $last?", "what's at the end?", "has anyone seen $last?", "what is $last like?", "what's at the heart of this place?"]}
      - {says: "Nobody's come back bitten. They come back quiet, and a day later than they thought. I'd almost prefer bitten.", about: [danger, monsters], asks: ["is it dangerous?", "are there monsters?", "are there traps?", "is it haunted?", "what should I watch out for?", "will we have to fight?", "has anyone been hurt here?"]}
      - {says: "Yes, very. But I've never seen anything like it, either. The two keep taking turns.", about: [afraid, feeling], asks: ["are you scared?", "are you all right?", "how are you holding up?", "you look nervous", "do you want to turn back?", "how do you feel?", "isn't it beautiful?"]}
      - {says: "String, spare string, food for two, and something to write with. The rest is things to keep those in.", about: [supplies, pack], asks: ["what did you pack?", "got any supplies?", "what's in the bag?", "do you have a light?", "have we any food?", "can I borrow some rope?", "what gear do we have?"]}
      - {says: "There's no map. There are six, but they're of six different places. I'm making a seventh as we go.", about: [map, notes], asks: ["do you have a map?", "show me the map", "what do your notes say?", "what are you writing?", "has it been charted?", "can I read your notebook?"]}
      - {says: "I want to be there when you find $prize. And I want to count us afterwards, and get the same number.", about: [want, why], asks: ["what do you want?", "why did you come?", "what's in it for you?", "why do you care?", "what are you hoping for?", "why are you helping me?"]}
      - {says: "Look at the back of things. And be nice to anybody we meet. They can't get many chances.", about: [advice, tips], asks: ["any advice?", "what would you do?", "got any tips?", "I'm stuck", "what do you think?", "any ideas?", "give me a hint"]}
      - {says: "Somebody has gone to great lengths to be left alone, and hasn't hurt a soul doing it. That isn't greed. I don't know what it is.", unless: [known], about: [motive, hidden], asks: ["why is $villain hiding?", "why keep people out?", "what does $villain want?", "why did $villain never come back?", "what's the secret here?", "why has nobody found $prize?"]}
      - {says: "All this time, listening for one sentence. Oh, dear. We still go home with $prize. But I'd like to do it kindly.", needs: [known], about: [motive, partner, twist], asks: ["$villain is waiting for an echo", "what do you make of $villain's story?", "$villain lost a partner", "should I feel sorry for $villain?", "what does $villain want?", "should we leave $villain in peace?"]}
      - {says: "That's addressed to somebody, and it's been a long while in the post. I think we had better deliver it to $villain.", needs: [read], about: [message, tag], asks: ["what do you make of the last tag?", "who is the message for?", "should I show $villain the tag?", "there's writing on the back", "what should I do with the tag?", "did you read this?"]}
      - {says: "Promise, and nobody ever sees this but us. Refuse, and it's never quiet again. We have $prize either way. I can burn a map, if you ask me to.", needs: [asked], about: [promise, choice], asks: ["should I promise?", "should we keep it secret?", "should we tell people?", "what would you choose?", "what do I say to $villain?", "what's the right thing to do?"]}
      - {says: "I have hidden one thing from you. It's a cake, and it's for when we find $prize.", about: [liar, hiding, trust], asks: ["what are you hiding?", "you're lying", "can I trust you?", "is there something you're not telling me?", "whose side are you on?", "tell me the truth"]}
      - {says: "We could. You'd be quiet all the way home, and then for some years. Let's try one more corner.", unless: [found], about: [quit, back], asks: ["let's give up", "maybe we should go home", "this is hopeless", "I can't go on", "should we turn back?", "I'm frightened"]}
      - {says: "If we get separated, make for $first. I shall be the one standing very still, with a list.", about: [wait, separated], asks: ["wait here", "what if we get separated?", "where shall we meet?", "stay put", "keep watch", "what if I get lost?"]}
      - {says: "Don't say goodbye here. It comes back later, and it'll upset me twice. Say “see you shortly.”", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "I'm off", "wish me luck", "that's a help"]}
    reactions:
      cowed:
        - "$friend holds the list up like a shield. “All right. There's no need. I was on your side already.”"
        - "$friend goes very small, and agrees, and starts counting things again."
      defiant:
        - "“I'm already as frightened as I go,” says $friend. “You'll have to wait your turn.”"
        - "$friend looks at {actor} steadily. “That's this place talking. Have something to eat.”"
      fooled:
        - "“Really?” says $friend, and writes it down, and underlines it."
        - "$friend believes it at once, because it was {actor} who said it."
      unfooled:
        - "$friend turns back two pages. “That isn't what you said before.”"
        - "“You do a thing with your face,” says $friend kindly. “You always have.”"
      persuaded:
        - "“Yes,” says $friend, and adds it to the list, near the top."
        - "$friend takes a breath, does up a strap that was done up already, and agrees."
      unmoved:
        - "“I've put it under Later,” says $friend. It is a long section."
        - "$friend hears {actor} out, and is sorry, and still thinks not."
  insider:
    name: $insider
    template: ordinary
    stays: true
    description: $insider, $insider_role, is dressed for the journey home, and has been for so long that the straps have been mended twice.
    want: to go home, but not to be the first to go
    grudge: Somewhere behind you, $insider is telling the echo what you did, and being agreed with.
    secret: {text: "“There were four of us,” says $insider. “$villain's partner fell behind at $third, and called something out, and $villain was in too much of a hurry to listen. There wasn't another chance. So $villain sits at $last, waiting for the echo. If anyone finds $prize there'll be crowds, and it will be drowned out. I did see the poor soul writing, on the last tag. I never liked to look.”", words: [partner]}
    shrugs:
      - "I did know that. I think I put it down somewhere."
      - "Couldn't say. Ask me another, though. This is lovely."
      - "That'll be since my time."
    lines:
      # A beat at the second place waits on line 0.
      - {says: "The real way? Do you know, nobody's ever just asked. They follow the tags and swear. It's the double knots. Mine are the single ones.", about: [real way, guide, help], asks: ["show me the way", "which is the real way?", "will you help me?", "how do I get to $third?", "how do I stop going in circles?", "can you point me the right way?", "how do I get through here?", "which tags are the true ones?"]}
      - {says: "$insider, $insider_role. You've only just caught me, I'm on my way out. Sit down, sit down.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "is somebody there?", "you must be $insider"]}
      - {says: "We came on a search, and it went a bit quiet. I'm just seeing to a few things, and then I'm off home.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what are you doing here?", "what is all this about?", "what became of the expedition?", "what's your story?", "how did you get here?"]}
      - {says: "I'm meant to say there's nothing here. So: there's nothing here. And it certainly isn't worth trying $last for $prize.", about: [where, $prize], asks: ["where is $prize?", "where is it?", "have you seen $prize?", "where is she?", "where is he?", "I'm looking for $prize", "am I close?"]}
      - {says: "I only had a glimpse of $prize, from well back. I remember thinking, somebody will come all this way, and they'll be right to.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "is $prize real?", "what is $prize like?", "describe $prize", "so it does exist?"]}
      - {says: "Nothing comes to harm at $last. It's that sort of place. It's only that nothing leaves, until somebody comes asking.", about: [alive, safe], asks: ["is $prize safe?", "is she alive?", "is he all right?", "is it still in one piece?", "am I too late?", "why hasn't she come home?"]}
      - {says: "Took? Nobody took $prize. Whatever goes astray round here fetches up at $last. I've lost three spoons to it.", about: [stolen, taken], asks: ["who took $prize?", "did $villain steal $prize?", "was it stolen?", "is she a prisoner?", "how did $prize get there?", "did you take it?"]}
      - {says: "On to $third, if you can pick the right tags. Then it's $guard, and whispering, and then $last. Or you could stay for a bite.", about: [way, next], asks: ["what do I do next?", "where do I go next?", "what's ahead?", "what comes after this?", "how far is it?", "what should I expect?"]}
      - {says: "You've a few hours before it all starts looking alike. When you catch yourself thinking there's no hurry, run.", about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "what if I'm too slow?", "can I rest here?", "what happens if I stay?"]}
      - {says: "I'd love to, but I'm going the other way. Any minute now. Call in as you come back, in case I've been held up.", about: [come, join], asks: ["come with me", "will you come along?", "join us", "be my guide", "walk with me", "take me there yourself"]}
      - {says: "Oh, a fortnight? It might be more. These were new boots, and so were the ones I made out of them.", about: [years, since], asks: ["how long have you been here?", "when did you arrive?", "do you know what year it is?", "have you been here for years?", "when did you last see anyone?", "do you live here?"]}
      - {says: "I am leaving. I get as far as the edge, and then I think, who'll take $villain's dinner up? So I just do that first.", about: [leave, home], asks: ["why don't you leave?", "why haven't you gone home?", "are you trapped here?", "are you lost?", "what's keeping you?", "don't you miss home?"]}
      - {says: "$villain is $villain_role, and led us in. Always a hundred steps in front, in those days. Doesn't go anywhere now.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "do you know $villain_role?", "who's in charge?", "is $villain still alive?", "is $villain dangerous?", "where is $villain?"]}
      - {says: "$guard is $guard_role, and keeps the hush at $third. Used to sing, you know. All day, all the verses.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "do you know $guard_role?", "is anyone on guard?", "what is $guard like?", "is $guard dangerous?"]}
      - {says: "It's noise that $guard minds, more than people. Promise to be quiet, or get some felt on your feet. Or make a din somewhere else.", about: [past, $third], asks: ["how do I get past $guard?", "what's $guard's weakness?", "tell me about $third", "what's at $third?", "is there a way round the guard?", "is there a password?"]}
      - {says: "$friend? I don't know the name, but I heard somebody counting at $first. It got here a while ago. Very soothing.", about: [$friend, $friend_role], asks: ["who is $friend?", "do you know $friend?", "have you met $friend_role?", "this is $friend", "what do you think of $friend?", "$friend told me about you"]}
      - {says: "That was left at the start, to be collected on the way out. Not by me. You'd better show it to $villain. Gently.", about: [$token], asks: ["do you recognise $token?", "whose is $token?", "what is $token for?", "I found this at $first", "is this yours?", "tell me about $token"]}
      - {says: "Some of them are mine. They go round in a nice ring, past the best views. People get tired, and go home, and no harm done.", about: [tags, circles], asks: ["did you move the tags?", "why does the trail go in a circle?", "what are the blank tags for?", "are these markers fake?", "have you been misleading people?", "why am I back here again?"]}
      - {says: "Isn't it good? It takes about an hour, here. I say something at breakfast and have company for the washing up.", about: [echo, sound], asks: ["what's that echo?", "who's that talking?", "why is the echo so late?", "why can I hear your voice twice?", "what are those voices?", "is this place haunted?"]}
      - {says: "Nobody knows. $villain used to say it was the shape of the place. It's later at $third, and at $last I've never known one come back at all.", about: [cause, strange], asks: ["what causes the echo?", "is it magic?", "how does this place work?", "why is it so strange here?", "who made this place?", "does it get worse further in?"]}
      - {says: "Did I put out four? Habit. Don't use that one. No, I can't say, I gave my word. You would have to talk me round.", unless: [known], about: [cups, fourth], asks: ["why are there four cups?", "who is the fourth cup for?", "who wrote the tags?", "who else was with you?", "did somebody die?", "what happened to the fourth?"]}
      - {says: "That's the partner's. Slow, and thorough, and always stopping to tie something. It was the heart, we think. Just sat down.", needs: [known], about: [cups, fourth, partner], asks: ["who is the fourth cup for?", "tell me about the partner", "who wrote the tags?", "how did the partner die?", "what was the partner like?", "what happened to the fourth?"]}
      - {says: "There is a reason, and it isn't a wicked one. I'm not to tell. I'm very easily persuaded, though, it's always been a fault.", unless: [known], about: [why, reason], asks: ["why keep people away?", "what does $villain want?", "why hide $prize?", "what's the real reason?", "why is $villain still here?", "what's the secret?"]}
      - {says: "For the quiet. One party with a picnic, just at the wrong moment, and $villain would have missed it twice.", needs: [known], about: [why, reason], asks: ["why keep people away?", "what does $villain want?", "why hide $prize?", "why does the quiet matter?", "why is $villain still here?", "what harm would visitors do?"]}
      - {says: "Between ourselves, no. I think it came and went while we were all crying. But you try saying so.", needs: [known], about: [return, believe], asks: ["will the echo ever come?", "do you believe it?", "is $villain mad?", "can an echo last that long?", "is $villain wasting time?", "have you told $villain to stop?"]}
      - {says: "I was too far ahead, with the bags. It was only three or four words. It didn't sound like a scream. It sounded like somebody mentioning something.", needs: [known], about: [words, called], asks: ["what did the partner call out?", "did you hear the words?", "what were the last words?", "was it a cry for help?", "where were you when it happened?", "didn't anyone hear?"]}
      - {says: "It's at $third, just where it was tied. $guard won't have anything touched, and $villain can't go near. So nobody's turned it over.", needs: ["secret:insider"], about: [last tag, writing], asks: ["where is the last tag?", "what's written on the last tag?", "why has nobody read it?", "does $villain know about the writing?", "why didn't you look?", "should I fetch the tag?"]}
      - {says: "It's the loveliest place I ever saw, and I couldn't stand it above ten minutes. You can hear yourself blink.", about: [$last], asks: ["tell me about $last", "what's at $last?", "have you been to the end?", "what is $last like?", "what's at the centre?", "is $last dangerous?"]}
      - {says: "$Second? You get fond. I've named most of it. Some days there seems to be a bit more, and I name that.", about: [$second], asks: ["tell me about $second", "what is this place?", "where am I?", "do you like it here?", "how big is $second?", "do you know your way around?"]}
      - {says: "A few dozen, over the time. They all went round the ring and home. One left me a hat. None of them had your look.", about: [others, seekers], asks: ["have others come looking?", "has anyone else been through?", "what happened to the other seekers?", "am I the first?", "do you get many visitors?", "did anyone make it?"]}
      - {says: "People drop things when they give up, and a lot of it's lunch. Have some. I wouldn't ask what it was.", about: [food, supplies], asks: ["what do you eat?", "have you any food?", "how do you survive?", "can you spare supplies?", "can I have a drink?", "got anything useful?"]}
      - {says: "Nothing here will go for you. It just lets you walk until you're somebody who lives here.", about: [danger, monsters], asks: ["is it dangerous here?", "are there monsters?", "any traps ahead?", "what should I be afraid of?", "is it safe to go on?", "does anything else live here?"]}
      - {says: "I'd like us all to go home together. I don't want to be the one who went first.", about: [want, need], asks: ["what do you want?", "what can I do for you?", "do you need anything?", "what would make you happy?", "what are you hoping for?", "can I help you?"]}
      - {says: "Don't sit down for long. And when you meet $villain, ask why. Everybody has always been too tactful.", about: [advice, tips], asks: ["any advice?", "what would you do?", "got any tips?", "how should I handle $villain?", "anything I should know?", "what should I watch out for?"]}
      - {says: "Only about the tags. And there being nothing here. And leaving, I suppose. Otherwise I've been very frank.", about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "you tricked me", "is this a trap?", "why should I believe you?"]}
      - {says: "Tell them I'm on my way, and not to wait supper. No, tell them to wait.", about: [message, family], asks: ["can I take a message home?", "do you have family?", "is anyone waiting for you?", "shall I tell people you're alive?", "who should I tell?", "people think you're dead"]}
      - {says: "When $villain comes back past these cups, I shall believe it. Then I shall really have to think about making a move.", needs: [way], about: [found, success], asks: ["I found $prize", "we made it to the end", "I met $villain", "it's over", "I've been to $last", "you can go home now"]}
      - {says: "Going already? Well, say it nice and loud, and I'll have it again in an hour.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "I must be going", "take care", "you've been a help"]}
    reactions:
      cowed:
        - "$insider gets behind the luggage. “There's no call for that. I was just going.”"
        - "It is so long since anyone was sharp with $insider that it works like cold water."
      defiant:
        - "“Ooh, a threat,” says $insider, settling in. “Go on. Do another.”"
        - "$insider points out, quite cheerfully, that there is not much left to take away."
      fooled:
        - "“Is that so?” says $insider, who has had no news for an age and would swallow any."
        - "$insider takes it in whole, and can be seen putting it by to enjoy later."
      unfooled:
        - "“That's nicely made,” says $insider. “I mislead people myself, you know.”"
        - "$insider smiles at {actor}, as one who has also said that there is nothing here."
      persuaded:
        - "$insider puts down the bag, for the first time today. “Well, since it's you.”"
        - "“I oughtn't,” says $insider, with enormous relief."
      unmoved:
        - "“I'd like to, but I'm just off,” says $insider, and stays exactly there."
        - "$insider agrees with every word, and offers {actor} more to drink, and does nothing."
  guard:
    name: $guard
    template: muscle
    stays: true
    description: $guard, $guard_role, is wrapped in felt wherever anything might clink, and spends words as if each had to be carried in.
    want: quiet, for somebody else's sake
    grudge: You have the feeling that $guard is thinking about you, very quietly, and not well.
    shrugs:
      - "Don't know. Hush."
      - "Not worth the noise."
      - "Never wondered."
    lines:
      # A beat at the third place waits on line 0.
      - {says: "You asked softly. First who has. Heel, then toe.", about: [promise, quietly], asks: ["I promise to be quiet", "I won't make a sound", "may I pass if I'm silent?", "I'll go quietly", "I whisper, please may I go through?", "I'll tiptoe", "you won't hear a thing from me"]}
      - {says: "$guard. $Guard_Role. Lower, please.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "are you the guard?", "you must be $guard"]}
      - {says: "No. You're loud. You're loud standing still. Promise otherwise, and we'll see.", unless: [through], about: [pass, aside], asks: ["let me through", "step aside", "can I pass?", "out of my way", "I need to get to $last", "how do I get past you?", "what would make you move?"]}
      - {says: "Go on. I haven't heard you.", needs: [through], about: [pass, aside], asks: ["can I go now?", "may I pass?", "are we all right?", "will you stop me?", "is the way clear?", "so I can go through?"]}
      - {says: "Nothing is happening. It takes a lot of work.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what are you doing here?", "what is all this?", "what are you guarding?", "what's your job here?"]}
      - {says: "At $last. Behind $villain. I don't lie, it takes longer.", about: [where, $prize], asks: ["where is $prize?", "where is it?", "where is she?", "where is he?", "have you seen $prize?", "is $prize through there?", "I'm looking for $prize"]}
      - {says: "Saw $prize once. Nearly said something.", about: [$prize], asks: ["tell me about $prize", "what is $prize like?", "is $prize real?", "what do you know about $prize?", "describe $prize", "is it worth the journey?"]}
      - {says: "No harm has come to $prize. None would. We're not that sort.", about: [safe, alive], asks: ["is $prize safe?", "is she alive?", "is he hurt?", "have you harmed $prize?", "is it damaged?", "am I too late?"]}
      - {says: "Took nothing. Locked up nothing. Just never said.", about: [stolen, taken], asks: ["did you steal $prize?", "who took $prize?", "are you holding her prisoner?", "does $villain own $prize?", "you're thieves", "what right have you to $prize?"]}
      - {says: "Home, for choice. Otherwise me, then $last, then $villain.", about: [way, next], asks: ["what do I do next?", "where do I go next?", "which way now?", "what's ahead?", "how far is it?", "what's behind you?"]}
      - {says: "Not long. You've started looking behind you. That's how it begins.", about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "what if I'm too slow?", "can it wait?", "am I running out of time?"]}
      - {says: "Can't. Somebody might come and cough.", about: [come, join], asks: ["come with me", "will you come along?", "join us", "take me to $villain", "leave your post", "walk me there"]}
      - {says: "Am helping. Not you. But here's some: promise to be quiet.", about: [help], asks: ["will you help me?", "I need your help", "give me a hand", "can't you do something?", "be on my side", "help me find $prize"]}
      - {says: "$villain. $Villain_Role. Carried me out of somewhere, once. So.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "who do you work for?", "why obey $villain?", "do you know $villain_role?", "why are you so loyal?"]}
      - {says: "$insider. $Insider_Role. Talks. Had to be moved to $second. I miss it.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "do you know $insider_role?", "$insider sent me", "can I trust $insider?", "why is $insider back there?"]}
      - {says: "$friend. The one who counts. Has a bag that squeaks.", about: [$friend, $friend_role], asks: ["who is $friend?", "do you know $friend?", "can $friend come too?", "this is $friend", "what do you think of $friend?", "have you met $friend_role?"]}
      - {says: "Know it. Know whose. Hand it here a moment, and I'd not be able to stop you.", about: [$token], asks: ["do you recognise $token?", "whose is $token?", "what is $token for?", "I found this at $first", "does this mean anything to you?", "tell me about $token"]}
      - {says: "Somebody's listening. Ask $villain what for. Not mine to say.", unless: [known], about: [why, quiet], asks: ["why must I be quiet?", "why are you whispering?", "why keep people out?", "what does $villain want?", "why are you doing this?", "what's the reason for the silence?"]}
      - {says: "You know why. A few words, still on their way. I keep the road clear.", needs: [known], about: [why, quiet], asks: ["why must I be quiet?", "I know about the echo", "why keep people out?", "I know what $villain is waiting for", "why are you doing this?", "is this all for the partner?"]}
      - {says: "Was singing, at the time. That's why nobody caught the words. So now I don't.", needs: [known], about: [partner, sing, guilt], asks: ["were you there when it happened?", "did you hear the last words?", "why did you stop singing?", "do you blame yourself?", "tell me about the partner", "what did the partner say?"]}
      - {says: "Used to. Don't.", unless: [known], about: [sing, song], asks: ["do you sing?", "I hear you used to sing", "give us a song", "do you like music?", "don't you miss noise?", "can you hum?"]}
      - {says: "Somebody sat down there. It stays as it was. I dust round.", about: [pack, resting place], asks: ["whose pack is that?", "who sat there?", "is that a grave?", "did somebody die here?", "why is that spot so clean?", "can I look in the pack?"]}
      - {says: "Ninety-nine. There's no hundred. Never touched it.", unless: [read], about: [tag], asks: ["what's that tag?", "why do the tags stop?", "have you read the last tag?", "what's on the back of the tag?", "can I take the tag?", "who tied that one?"]}
      - {says: "On the back? All this time? Take it to $villain. Run. No. Walk.", needs: [read], about: [tag, message], asks: ["there's a message on the tag", "did you know about the writing?", "have you read the last tag?", "listen to what this says", "can I take the tag?", "$villain needs to see this"]}
      - {says: "Taken off visitors. Bells, spoons, one trumpet. Don't knock it. I'd have to catch them all.", about: [heap, noisy], asks: ["what's that heap?", "why all the bells?", "whose things are those?", "what if I knock that over?", "do you confiscate things?", "can I have the trumpet?"]}
      - {says: "For feet. Spares are there. Can't object to what I can't hear.", about: [felt, feet], asks: ["what's the felt for?", "why are you wrapped up?", "can I borrow some felt?", "what's on your feet?", "how do you move so quietly?", "should I wrap my boots?"]}
      - {says: "Takes a month, here. That cough just now was mine.", about: [echo], asks: ["what about the echo?", "what was that sound?", "how slow is the echo here?", "who coughed?", "where do the voices come from?", "is this place haunted?"]}
      - {says: "Can fight. Do it silently. You'd find that the worst part.", about: [fight, threat], asks: ["what if I fight you?", "are you going to attack?", "are you armed?", "could you stop me?", "how strong are you?", "have you killed anyone?"]}
      - {says: "Please don't. It'd be going round for years.", about: [shout, noise], asks: ["what if I shout?", "what happens if I make a noise?", "I could scream", "what if I sing?", "may I call out?", "what if I sneeze?"]}
      - {says: "Money clinks. But nobody's given me anything in a long time.", about: [bribe, gift], asks: ["do you take bribes?", "what's your price?", "would money help?", "do you want a present?", "are you paid for this?", "can I offer you something?"]}
      - {says: "For it to be over. Then one song. All the verses.", about: [want, need], asks: ["what do you want?", "what can I do for you?", "what would make you happy?", "do you need anything?", "what will you do afterwards?", "are you happy here?"]}
      - {says: "Stopped counting. It made a noise in my head.", about: [years, since], asks: ["how long have you been here?", "when did you arrive?", "how many years has it been?", "don't you ever leave?", "when do you sleep?", "have you always stood there?"]}
      - {says: "Beautiful. Don't say so when you get there. Everyone wants to.", about: [$last], asks: ["tell me about $last", "what's at $last?", "what is $last like?", "have you been to the end?", "is $last dangerous?", "who's at $last?"]}
      - {says: "$Third. Where we stopped being four.", about: [$third], asks: ["what is this place?", "tell me about $third", "where am I?", "why stand here?", "what happened at $third?", "what's special about this spot?"]}
      - {says: "No other way. Looked, so as to stand in it.", about: [round, another way], asks: ["is there another way?", "can I go round?", "is there a back way?", "is this the only path?", "any shortcuts?", "could I sneak by?"]}
      - {says: "Let $villain finish sentences. There aren't many.", about: [advice, tips], asks: ["any advice?", "what would you do?", "how do I talk to $villain?", "got any tips?", "anything I should know?", "will $villain listen to me?"]}
      - {says: "Perhaps. Call me it quieter.", about: [insult, liar], asks: ["you're mad", "you're lying", "this is ridiculous", "you're a fool", "you're wasting your life", "I don't trust you"]}
      - {says: "A nod would have done. But thank you.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "I'll be going", "farewell", "much obliged"]}
    reactions:
      cowed:
        - "$guard sees that {actor} is prepared to be very loud indeed, and lifts both hands."
        - "$guard gives back a step, without a sound. “Anything. Only softly.”"
      defiant:
        - "$guard waits for the threat to die away, and then says “Hush.”"
        - "$guard looks at {actor} as at a dripping tap, which will be seen to."
      fooled:
        - "$guard listens for lies by their loudness, and this one was quiet. There is a slow nod."
        - "“Oh,” breathes $guard, believing it, and even that is kept short."
      unfooled:
        - "“Heard your breath change,” says $guard. “No.”"
        - "$guard has done nothing but listen for a very long time, and can hear the join."
      persuaded:
        - "$guard thinks, and spends a whole word on it. “Yes.”"
        - "Something shifts under all that felt. $guard nods to {actor}, once."
      unmoved:
        - "$guard lays one finger to the lips, and that is the whole of the reply."
        - "“Well put,” whispers $guard. “Long, though. No.”"
  villain:
    name: $villain
    template: leader
    stays: true
    description: $villain, $villain_role, has the stillness of someone who is listening to something else, and has been for years.
    want: to hear a few words that were missed the first time
    grudge: $villain has not forgotten what you did, but will not leave $last even for that.
    shrugs:
      - "I used to know that sort of thing."
      - "I can't tell you. I have been attending to something else."
      - "I'm sorry, I thought I heard... No. I don't know."
    lines:
      # Beats at the last place wait on lines 0 to 4.
      - {says: "My partner fell behind at $third, and called something after me. I was nearly here, so I didn't stop. Those were the last words, and I missed them. But everything comes back in this place, if you wait. If $prize should be found, people will come, and I shall miss them again.", about: [why, reason, motive], asks: ["why?", "why are you doing this?", "why keep $prize hidden?", "what are you listening for?", "why do you need the quiet?", "why did you never go home?", "what are you waiting for?", "why do you stay here?", "why keep people away?"]}
      - {says: "On the back of the tag? Say it slowly. Say it just as it's written.", needs: [read], unless: [heard], about: [message, last words], asks: ["I know what your partner said", "your partner left you a message", "it's written on the last tag", "your partner wasn't cross", "the tag says go home after", "I read the last tag", "I can tell you the last words"]}
      - {says: "Thank you. I had forgotten what it is to be told yes.", needs: [asked], about: [promise, "yes"], asks: ["I promise", "yes", "I promise to keep the secret", "I won't tell anyone", "your secret is safe with me", "you have my word", "agreed, nobody will know the way"]}
      - {says: "No. Well. I shouldn't have promised either, when I was you.", needs: [asked], about: [refuse, "no"], asks: ["no", "I refuse", "the world deserves to know", "I'm going to tell everyone", "I can't promise that", "people should see this place", "no deal"]}
      - {says: "Then go well. It was a good search. I'm sorry that it was mine you ran into.", needs: [wavering], unless: ["has:prize"], about: [give up], asks: ["I mean it, keep $prize", "I give up the search", "I'll go home with nothing", "I'm leaving $prize here", "let $prize stay lost", "I don't want $prize any more"]}
      - {says: "$villain. I was $villain_role, and I found things. You needn't speak up. I hear very well.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "you must be $villain", "are you the keeper of this place?"]}
      - {says: "I came looking, as you have. I got here. It turned out not to be the important thing that happened that day.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "what happened to your expedition?", "what's your story?", "how did you get here?"]}
      - {says: "A few steps behind me. I won't insult you, you've come too far. I am asking you not to take those steps.", unless: [found], about: [where, $prize], asks: ["where is $prize?", "where is it?", "where is she?", "where is he?", "is $prize here?", "I've come for $prize", "what's behind the screen?"]}
      - {says: "You have found $prize. I remember how it feels. Stop and enjoy the feeling. I never did.", needs: [found], about: [where, found, $prize], asks: ["where is $prize?", "is this really $prize?", "I found it", "I've come for $prize", "so it was true", "is that really her?"]}
      - {says: "Everything that you hoped, I should think. I have hardly looked. I put up the screen so as not to be reminded what I was hurrying for.", about: [$prize, screen], asks: ["tell me about $prize", "what do you know about $prize?", "what is $prize like?", "why the screen?", "is $prize what they say?", "don't you want $prize yourself?"]}
      - {says: "I took nothing, and I hold nothing. What is lost comes here by itself. All I did was not send word. I know that's not nothing.", about: [stolen, taken], asks: ["did you steal $prize?", "did you take her?", "is he your prisoner?", "how did $prize get here?", "you're a thief", "does $prize belong to you?"]}
      - {says: "No harm has come to $prize. Nothing changes here. That's the whole attraction.", about: [safe, alive], asks: ["is $prize safe?", "is she alive?", "is he all right?", "have you harmed $prize?", "is it still whole?", "am I too late?"]}
      - {says: "Turn round, and say that there was nothing here. That's what I'd like. What you will do is get past me. I would have.", unless: [found], about: [way, next], asks: ["what do I do next?", "what now?", "what do you expect me to do?", "where do I go from here?", "how do I reach $prize?", "how does this end?"]}
      - {says: "You answer me, yes or no. Then you count the tags backwards, with $prize, until you're home.", needs: [found], about: [way, next], asks: ["what do I do next?", "what now?", "how do I get out?", "which way is home?", "what are my choices?", "how does this end?"]}
      - {says: "You? Not long. Soon you won't be sure which way you came, and the place will put you out like a cat. I have as long as it takes.", about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "what if I stay too long?", "can it wait?", "am I running out of time?"]}
      - {says: "And have it come the moment I'd gone? No. Not until I know what was said.", unless: [heard], about: [come, join], asks: ["come with me", "come home with us", "will you leave with me?", "join us", "it's time to go home", "you can't stay here for ever"]}
      - {says: "Yes. I've been told to. You'll have to go slowly, I mean to keep stopping for people.", needs: [heard], about: [come, join], asks: ["come with me", "come home with us", "yes", "of course there's room", "it's time to go home", "are you ready to leave?"]}
      - {says: "I have spent years being no help to anyone. I don't think I could stop all at once. But I'll listen. It's what I do.", about: [help], asks: ["will you help me?", "I need your help", "please help", "can't you do something?", "help me with $prize", "won't you meet me halfway?"]}
      - {says: "Quiet. A little more of it. It may be only one more day.", about: [want, need], asks: ["what do you want?", "what can I do for you?", "what's your price?", "what would make you happy?", "what are your terms?", "what do you need?"]}
      - {says: "I know that you need $prize. Everyone who was turned back needed something. I've heard them all go by, afterwards, saying so.", about: [plea, selfish], asks: ["I need $prize", "lives depend on this", "you're being selfish", "I've come so far", "think of the people you turned away", "this matters to me", "that's cruel"]}
      - {says: "Because nobody finds a thing and keeps still about it. First you, then a friend of yours, then somebody selling pies.", about: [crowds, people], asks: ["what harm would it do?", "why would people come?", "can't I just take $prize and go?", "what's wrong with visitors?", "what are you afraid of?", "why does it matter if I tell?"]}
      - {says: "Slow. Thorough. Stopped to label things. I used to say, I can't be forever waiting for you.", needs: [known], about: [partner], asks: ["tell me about your partner", "what was your partner like?", "who did you lose?", "who wrote the tags?", "did you love them?", "do you miss them?"]}
      - {says: "I think it was “Wait.” Or “Help me.” Or something about how I never listened. I've had time to think of most things.", needs: [known], unless: [heard], about: [guess, said], asks: ["what do you think the words were?", "what do you hope to hear?", "what if it's something terrible?", "can't you guess what was said?", "was it a cry for help?", "what are you afraid it says?"]}
      - {says: "A count of ten at $first. An hour at $second. A month at $third. I have done the sum for here many times, and it always comes out at soon.", about: [echo], asks: ["how does the echo work?", "will the echo ever come?", "how slow is the echo here?", "how do you know it will come back?", "why is there no echo here?", "what if it never comes?"]}
      - {says: "That is kind, and you weren't there. It would have cost me one minute to turn round.", needs: [known], about: [fault, sorry], asks: ["it wasn't your fault", "I'm sorry for your loss", "you have to forgive yourself", "you couldn't have known", "let it go", "I lost someone too"]}
      - {says: "I can't. I get as far as seeing the pack. $guard keeps it all just as it was, and I have never looked.", about: [$third, back], asks: ["have you been back to $third?", "why not go back there?", "have you seen the last tag?", "did you look through the pack?", "tell me about $third", "did you search for a note?"]}
      - {says: "That was hung up at $first, for luck, to be fetched on the way out. It isn't mine. May I hold it?", about: [$token], asks: ["do you recognise $token?", "whose is $token?", "I found this at $first", "what is $token for?", "tell me about $token", "does this mean anything to you?"]}
      - {says: "$guard is $guard_role, and had a fine voice. I never asked for the silence. I never said to stop, either.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "do you know $guard_role?", "why does $guard serve you?", "I got past your guard", "is this fair on $guard?"]}
      - {says: "$insider is $insider_role, and says goodbye to me every day, when the dinner comes. I should be lost if it were ever true.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "do you know $insider_role?", "$insider told me everything", "$insider wants to go home", "who feeds you?"]}
      - {says: "$friend is the one who keeps your notes? Then walk at that pace. If something is called after you, stop.", about: [$friend, $friend_role], asks: ["who is $friend?", "do you know $friend?", "this is $friend", "what do you think of $friend?", "have you met $friend_role?", "I didn't come alone"]}
      - {says: "I don't know what $last may be for. I had a theory, and it was going to make my name. Now I just think it's where things stop.", about: [$last], asks: ["what is this place?", "tell me about $last", "who made this?", "where are we?", "why do lost things come here?", "what have you learned here?"]}
      - {says: "I kept a tally until the cord ran out. Then I undid it and began again. I don't recall how often.", about: [years, tally], asks: ["how long have you been here?", "what's that cord?", "how many years has it been?", "what are the knots for?", "when did you arrive?", "do you count the days?"]}
      - {says: "The sign was mine, and the ring of tags was my idea. I wanted people to go home disappointed and well. It seemed the least harm.", about: [sign, tricks], asks: ["did you put up the sign?", "did you fake the trail?", "why say there's nothing here?", "you sent me in circles", "how many have you turned away?", "did you hurt the others?"]}
      - {says: "I would, if you made me. I'd hate it. It would be so noisy.", about: [fight, threat], asks: ["will you fight me?", "are you going to stop me?", "are you armed?", "what if I use force?", "would you kill for this?", "do I have to go through you?"]}
      - {says: "Very likely. But it does come back, you've heard it. I am only mad about how long.", about: [mad, liar], asks: ["you're mad", "you're lying", "this is insane", "you've wasted your life", "I don't believe you", "you're a fool"]}
      - {says: "Then you go home with $prize, and no tale to tell. Nobody will ever know where you went. And I go on as I am.", needs: [asked], about: [if, terms], asks: ["what happens if I promise?", "what would it cost me?", "what exactly are you asking?", "can I still have $prize?", "what becomes of you?", "how can you trust my word?"]}
      - {says: "You'd still have $prize, and be famous besides. Others would come, and some would find what they had lost. It's not a bad case. I've made it myself.", needs: [asked], about: [if, otherwise], asks: ["what happens if I refuse?", "what if I tell people?", "and if I don't?", "would you stop me leaving?", "couldn't this place help others?", "what if word gets out anyway?"]}
      - {says: "When you're nearly there, and somebody calls, turn round. That's all I know. It took the whole of my life.", about: [advice, tips], asks: ["any advice?", "what would you do?", "got any tips?", "what should I know?", "one seeker to another?", "do you regret it?"]}
      - {says: "Softly, please. I shall be getting that back one day, and I'd like it to be a pleasant one.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "farewell", "I'll leave you in peace", "take care of yourself"]}
    reactions:
      cowed:
        - "$villain flinches, less at the threat than at the size of the sound. “Enough. Please.”"
        - "It comes to $villain that the dead hear nothing at all, and the fight goes out of the argument."
      defiant:
        - "“The worst has been done,” says $villain. “I did it. What else have you got?”"
        - "$villain waits for {actor} to finish, as one waits for a cart to go by."
      fooled:
        - "$villain has wanted news for so long that it is let in without being searched."
        - "“Is that true?” says $villain, and has believed it before {actor} can answer."
      unfooled:
        - "“I wrote NOTHING HERE,” says $villain. “I know how it's done.”"
        - "$villain listens right to the bottom of it, and shakes a slow head."
      persuaded:
        - "$villain turns, and for the first time gives {actor} both ears. “Yes. I see.”"
        - "“I said something like that once,” says $villain. “I was right, too.”"
      unmoved:
        - "$villain holds up a hand, listens to nothing for a while, and lowers it. “No.”"
        - "“Tomorrow, perhaps,” says $villain. It has the polish of long use."
scenes:
  first:
    title: $FIRST
    text: The maps give out at $first. A sign says NOTHING HERE, and behind it a line of numbered tags leads off towards $second. Somebody has hung $token beside the first of them. $friend, $friend_role, says your name, and a good while later the echo says it too.
    details: [a line of numbered tags, a sign that protests too much]
    people: [friend]
    things:
      token: {name: $token, text: "It was hung up with a careful double knot, by somebody who meant to collect it on the way home. It has waited a long time.", portable: true}
      tags: {name: the numbered tags, aliases: [tags, markers, knots, numbers], text: "They are numbered from one, in a round, patient hand. Each is tied on with a double knot. They go in, and there is no sign that anyone counted them back."}
      sign: {name: the sign, aliases: [notice, warning], text: "NOTHING HERE, it says, and underneath, PLEASE. The letters have been gone over more than once, and the work was done from the far side."}
      echo: {name: the echo, aliases: [sound, voice], text: "It takes a slow count of ten to come back. It is perfect, down to the breath, and it comes from the direction of $last."}
      leavings: {name: the abandoned gear, aliases: [gear, leavings, rubbish, camp], text: "Other seekers have come out here, and dropped whatever they were sick of carrying. Nothing is torn or bloody. One diary ends “Passed the same thing again.”"}
      notes: {name: the notes, aliases: [notebook, list, map, maps], text: "$friend has copied out every account of $prize. The route runs $second, $third, $last, and the writing gets larger and emptier as it goes."}
    exits:
      - {to: second, name: $second, aliases: [onward, inside, in, deeper], glimpse: "The tags dwindle away towards $second. Two people seem to be chatting there, and they have the same voice."}
    beats:
      - {moves: [look], at: [tags, token], unless: [knots], sets: [knots], clue: "The true tags are tied with a double knot."}
      - {moves: [look], at: [sign], clue: "Somebody further in wants no visitors, and is polite about it."}
      - {moves: [look], at: [echo], clue: "Sounds come back late here, and from the direction of $last."}
      - {moves: [look], at: [leavings, notes], clue: "Earlier seekers went round in circles at $second, and came home unhurt."}
      - {moves: [roll], at: [friend], text: "“I did leave one thing out of the notes,” says $friend, “because it scared me. Four went in with that search, counting $villain. Only three have been seen since.”", clue: "One of $villain's party has never been seen again."}
      - {moves: [roll], unless: [knots], sets: [knots], text: "In the course of it, {actor} notices that every tag is tied in the same way, with a double knot. It seems worth remembering.", clue: "The true tags are tied with a double knot."}
      - {needs: ["has:token"], text: "A little later, from a long way in, comes the small sound of $token being taken down."}
    snags:
      - {text: "When {actor} looks up, the sign seems to be on the other side. It takes a while to agree that it always was.", clock: bearings}
      - {text: "The noise goes off towards $last, in no hurry, to tell whoever is there."}
    troubles:
      - {text: "{actor} sets off confidently, and arrives at the back of the sign.", clock: bearings}
      - {text: "Some of the abandoned gear gives way under {actor}. The yelp comes back later, to rub it in.", harm: 1}
    hints:
      - {text: "Pick up $token.", needs: ["here:token"]}
      - {text: "Ask $friend to come along.", needs: ["here:friend"], unless: ["line:friend:2", "line:friend:3"]}
      - {text: "Go to $second."}
      - {text: "Look at the numbered tags.", unless: [knots]}
    answers:
      - {says: "Look about, take what may be useful, and follow the tags to $second. $friend would come if asked.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "where do I begin?", "what's the next step?"]}
      - {says: "Nothing at $first means you harm. The danger further in is of losing your way, a little at a time.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Nothing bars the way but the sign, and you can walk round that. The tags are the only trail there is.", about: [round, past, another way], asks: ["is there another way?", "how do I get in?", "can we go round?", "is the way open?", "how do I get through?"]}
      - {says: "$villain's party went in from here long ago, tying tags. Others have tried since, and come out again tired.", about: [happened], asks: ["what happened here?", "has anyone been here?", "who came this way?", "does anything look out of place?", "why is it abandoned?"]}
      - {says: "It is only your own sound, coming back much later than it should. Nobody has ever explained it.", about: [echo], asks: ["what is that echo?", "what can I hear?", "why is the echo late?", "is someone out there?", "is the echo natural?"]}
      - {says: "Whoever tied the tags also hung up $token. It is free to take, and anyone from that party would know it.", about: [$token], asks: ["what is $token for?", "whose is $token?", "can I take $token?", "is $token important?", "why is it hanging there?"]}
      - {says: "The tags are old, and the sign is kept fresh. So somebody in there is alive, and has a brush.", about: [sign, tags, old], asks: ["how old are the tags?", "who made the sign?", "is the sign recent?", "does anyone still live here?", "should I believe the sign?"]}
      - {says: "$friend is frightened, well prepared and entirely on your side, and is hoping to be asked along.", about: [$friend, trust], asks: ["can I trust $friend?", "should I bring $friend?", "what do I know about $friend?", "will $friend come?", "is $friend any use?"]}
      - {says: "There is no trace of $prize so near the edge. Whatever is lost here ends up at $last.", about: [trace, $prize], asks: ["is there any sign of $prize?", "any tracks?", "could $prize be here?", "are there clues?", "did $prize come this way?"]}
    tries:
      - {says: "{actor} calls out. There is time to feel foolish, and then the call comes back, sounding more hopeful than it went.", about: [shout, call], asks: ["I shout hello", "call out for $prize", "test the echo", "yell", "whistle", "clap my hands"]}
      - {says: "{actor} turns the sign round. The back says THANK YOU.", about: [sign], asks: ["I turn the sign round", "check behind the sign", "knock on the sign", "straighten the sign", "push the sign over", "touch the lettering"]}
      - {says: "{actor} goes through the packing once more. It is all there, and none of it looks like enough.", about: [pack, prepare], asks: ["I check my gear", "tighten my straps", "count the supplies", "get ready", "lace my boots", "repack my bag"]}
      - {says: "{actor} takes a last look the way you came. It seems small already, like a place in a story.", about: [back, home], asks: ["I look back", "wave goodbye to home", "take a deep breath", "say a prayer", "steel myself", "take in the view"]}
      - {says: "{actor} leaves a mark beside the first tag. There are a good many others, each made by somebody sure of being the last.", about: [mark], asks: ["I leave a mark", "scratch my initials", "mark the entrance", "tie my own marker", "draw an arrow", "write my name"]}
  second:
    title: $SECOND
    text: Nothing you heard about $second did the place justice. The tags wind through one marvel after another, and then you pass number thirty for the second time. $insider, $insider_role, is sitting there on a packed bag, with four cups set out. Somewhere beyond all this there must be a way to $third.
    details: [a trail that meets itself, somebody sitting on a packed bag]
    people: [insider]
    things:
      trail: {name: the trail of tags, aliases: [trail, tags, markers, knots], text: "There are two number thirty-ones, leading different ways. The writing is much alike. One is tied with a single knot, and one with a double."}
      cups: {name: the four cups, aliases: [cups, cup], text: "Three are worn with use. The fourth is washed every day, and never gets dirty."}
      bag: {name: the packed bag, aliases: [bag, luggage], text: "It is strapped up for the journey home. It has been sat on for so long that it has become a chair."}
      blanks: {name: the blank tags, aliases: [blanks, spare tags, practice], text: "They are tucked behind the bag, with a sheet on which somebody has been practising a round, patient hand."}
      rut: {name: the worn track, aliases: [track, rut, footprints, tracks], text: "Many feet have worn a ring. One pair leaves it every day, with short steps, like somebody carrying a full dish."}
      tangle: {name: the tangle, aliases: [clutter, wreckage, heap, barrier], text: "Odds and ends of $second have been heaped across one gap, to look as if they fell there. It could be climbed, or shoved through."}
      marvels: {name: the marvels, aliases: [marvel, view, sights, wonders], text: "Everything here is a little larger, older and better made than it needs to be. It all has the air of having just stopped moving."}
    exits:
      - {to: third, name: $third, aliases: [onward, deeper], needs: [way], blocked: "The tags bring you round to the same four cups. Ask $insider the real way, study the trail, or strike out on your own.", glimpse: "From the direction of $third comes a thick, tended silence, like a made bed."}
      - {to: first, name: $first}
    beats:
      - {needs: [found, "out:villain"], ending: force}
      - {needs: [heard], text: "There are steps behind you, out of practice, and you stop and wait for them.", ending: answered}
      - {needs: [wavering], unless: ["has:prize"], ending: lost_unfound}
      - {needs: [found], ending: told}
      - {moves: [roll], at: [insider], unless: ["secret:insider"], sets: [way], reveals: insider, text: "$insider points out the true way to $third, and then, having started, cannot stop."}
      - {moves: [talk], at: [insider], needs: ["line:insider:0"], unless: [way], sets: [way], text: "The double knots lead off at an angle that you would never have tried. The way to $third is open."}
      - {moves: [give], at: [token], to: [insider], sets: [way], gives: [token], text: "$insider holds $token, looks at the fourth cup, and hands it back. “That ought to go on to $villain. Follow the double knots.” The way to $third is open.", clue: "$Token belonged to the fourth of $villain's party."}
      - {moves: [give], to: [insider], unless: [way], sets: [way], text: "“For me?” says $insider. “Oh, now I can't send you round again. It's the double knots.” The way to $third is open."}
      - {moves: [look], at: [trail], needs: [knots], unless: [way], sets: [way], text: "The tags at $first all had double knots. {actor} follows only those, and the ring comes undone. The way to $third is open."}
      - {moves: [roll], at: [trail, blanks], unless: [way], sets: [way], text: "Once {actor} has told one false tag from a true one, the rest are easy. The true ones lead to $third."}
      - {moves: [roll], at: [rut], unless: [way], sets: [way], text: "{actor} keeps to the short, careful steps, and the odd drip of gravy. They go straight towards $third."}
      - {moves: [roll], at: [tangle], unless: [way], sets: [way], text: "The tangle was built to discourage, and not to hold. Behind it the old tags go on, towards $third."}
      - {fallen: [insider], unless: [way], sets: [way], clock: bearings, text: "Behind where $insider always sat is a tag with a double knot, and then another. The way to $third is open. It is much quieter now."}
      - {moves: [roll], unless: [way], sets: [way], text: "For once, the next corner is one that you have not seen before. Beyond it the old tags go on, towards $third."}
      - {moves: [look], at: [trail, blanks], unless: [way], sets: [knots], clue: "Some tags are forged. Another look at the trail might sort them by their knots."}
      - {moves: [look], at: [rut], unless: [way], sets: [way], text: "That one pair of feet knows where it is going. {actor} has only to keep to them, and the way to $third is open."}
      - {moves: [look], at: [cups], clue: "$insider still sets out a cup for somebody who does not come."}
    snags:
      - {text: "{actor} stops to look at something wonderful, just for a moment, and finds that a foot has gone to sleep.", clock: bearings}
      - {text: "Something that you said on arriving comes back, close behind {actor}, in a confidential tone."}
    troubles:
      - {text: "It all seems to be going well until the four cups come into view.", unless: [way], clock: bearings}
      - {text: "A piece of $second that has held for ages has been waiting for somebody to lean on it. It is {actor}.", harm: 1}
      - {text: "$insider is reminded of a story, and it goes round in much the same way as the trail.", needs: ["here:insider"], clock: bearings}
    hints:
      - {text: "Offer $insider news from home for the whole story.", unless: ["secret:insider"]}
      - {text: "Go to $third.", needs: [way]}
      - {text: "Ask $insider which is the real way.", unless: [way]}
      - {text: "Look at the worn track.", unless: [way]}
    answers:
      - {says: "Find the true way on to $third. $insider knows it, and knows a good deal else.", unless: [way], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "You have the way now. Go on to $third, once you have had all that you want from $insider.", needs: [way], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "Nothing here bites. But it is very pleasant, and every turn round the ring costs you some of your bearings.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Ask $insider, or make a present of something. Sort the tags by their knots, follow the worn track, or force the tangle.", unless: [way], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "how do I break the loop?", "how do I find the way?", "how do I get through?"]}
      - {says: "$villain's party camped here on the way in. Later one of them came back this far, and began adding tags.", about: [happened], asks: ["what happened here?", "who camped here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "Nothing has moved. Somebody has forged a second set of tags, and they are laid in a ring.", about: [circles, loop], asks: ["why am I going in circles?", "is the place moving?", "am I lost?", "have I been here before?", "is it an illusion?"]}
      - {says: "$insider is harmless, lonely, and bursting with something. An appeal, a bluff or a hard word would bring it out.", needs: ["here:insider"], about: [$insider, trust], asks: ["can I trust $insider?", "is $insider lying?", "is $insider a ghost?", "what do I know about $insider?", "is $insider hiding something?"]}
      - {says: "It is $insider's own voice, from an hour ago. The echo is slower here than at $first.", about: [echo, voice], asks: ["who else is talking?", "what can I hear?", "whose is the second voice?", "is the echo different here?", "is somebody else here?"]}
      - {says: "Yes. The way back to $first is easy, and everything here has been arranged to make it so.", about: [back, retreat], asks: ["can I go back?", "can I find my way out?", "is the way behind me clear?", "could I return to $first?", "can I still turn round?"]}
    tries:
      - {says: "{actor} has a drink from one of the three worn cups. It is hot, and has been made from something that was once a leaf.", about: [drink, cups], asks: ["I have a drink", "take a cup", "accept some tea", "sip from a cup", "share a meal", "pour myself some"]}
      - {says: "{actor} sits down. It is remarkably comfortable, and there seems to be no hurry at all. {actor} gets up again quickly.", about: [sit, rest], asks: ["I sit down", "rest a moment", "take a seat", "put my feet up", "sit by $insider", "lie down"]}
      - {says: "{actor} calls out, and nothing comes back. It will be along in an hour, when nobody is expecting it.", about: [shout, echo], asks: ["I shout", "call for $prize", "test the echo", "sing a note", "whistle", "yell hello"]}
      - {says: "{actor} lays a hand on the nearest marvel. It is very slightly warm, like a seat that somebody has just left.", about: [touch, marvels], asks: ["I touch the marvels", "run my hand over it", "admire the view", "sketch the place", "wipe away the dust", "stand and stare"]}
  third:
    title: $THIRD
    text: At $third everything that could rattle has been wrapped in felt. The tags end here, beside a pack that somebody set down long ago. You do not hear $guard, $guard_role, who is simply there, between you and $last, with a finger to the lips.
    details: [a hush with felt round it, one last tag]
    people: [guard]
    things:
      tag: {name: the last tag, aliases: [tag, message, ninety-nine], text: "The front says 99. On the back, in the same round hand, gone shaky: “$villain, I only said go on without me. Not cross. Go home after.”", portable: true}
      pack: {name: the old pack, aliases: [pack, resting place], text: "It is propped where somebody sat down for a minute. A stub of something to write with lies by it, just under the last tag."}
      felt: {name: the spare felt, aliases: [felt, wrappings, slippers], text: "It has been cut into pieces about the size of a foot, with ties. Anyone wearing it would make no more noise than a thought.", portable: true}
      heap: {name: the heap of noisy things, aliases: [heap, bells, spoons, trumpet, pile], text: "Bells, spoons, buckles and one trumpet, all taken from visitors and stacked with great care. One nudge would keep $guard busy for some time."}
      edge: {name: the far edge, aliases: [edge, side, shadows, cover], text: "$guard keeps watch by ear, with eyes half shut. Somebody slow enough could go along the edge in plain sight."}
    exits:
      - {to: last, name: $last, aliases: [onward, deeper], needs: [through], blocked: "$guard is in the way, without seeming to have moved. Promise to be quiet, muffle your feet, make a diversion, or fight.", glimpse: "No sound at all comes from $last. Somebody is sitting there, facing this way, with head on one side."}
      - {to: second, name: $second, aliases: [home, homeward]}
    beats:
      - {needs: [found], unless: [wavering], text: "From here the tags count down towards home. Go on to $second, and you will be away with $prize, and whatever is unsaid at $last will stay so."}
      - {needs: [wavering], unless: ["has:prize"], text: "You have left $prize behind. Go on to $second, and it will be for good."}
      - {moves: [talk], at: [guard], needs: ["line:guard:0"], unless: [through], sets: [through, "past:third"], text: "$guard moves aside like a shadow when the lamp is moved. The way to $last is open."}
      - {moves: [talk], at: [guard], needs: ["line:guard:23"], unless: [through], sets: [through, "past:third"], text: "$guard has stood beside those words for years, and now has to sit down. The way to $last is open."}
      - {moves: [give], at: [tag], to: [guard], sets: [through, "past:third", read], gives: [tag], text: "$guard reads the back of the tag twice, and returns it with both hands. “To $villain. Now.” The way to $last is open."}
      - {moves: [give], at: [token], to: [guard], sets: [through, "past:third"], gives: [token], text: "$guard holds $token a moment, beside the old pack, and gives it back. “Should go the whole way. Take it.” The way to $last is open."}
      - {moves: [give], to: [guard], unless: [through], sets: [through, "past:third"], text: "$guard shakes the gift, finds that it can be kept quiet, and is too touched to stand in anybody's way. You may go on to $last."}
      - {moves: [roll], at: [guard], unless: [through], sets: [through, "past:third"], text: "$guard could still stop you, but not quietly, and so does not. The way to $last is open."}
      - {moves: [roll], at: [heap], unless: [through], sets: [through, "past:third"], text: "The heap begins to slide. $guard dives, and catches all of it, and dares not move a finger. The way to $last is open."}
      - {moves: [roll], at: [edge, felt], unless: [through], sets: [through, "past:third"], text: "It is the slowest walk of {actor}'s life, and $guard hears none of it. The way to $last is open."}
      - {needs: ["has:felt", "here:guard"], unless: [through], sets: [through, "past:third"], text: "With the felt tied on, {actor} makes no sound at all. $guard listens hard, finds nothing to object to, and leaves the way to $last open."}
      - {fallen: [guard], unless: [through], sets: [through, "past:third"], clock: bearings, text: "$guard takes care to fall quietly. The way to $last is open, and the noise of the fight has gone on ahead."}
      - {moves: [roll], unless: [through], sets: [through, "past:third"], text: "$guard turns an ear the wrong way, just for a moment. The way to $last is open."}
      - {needs: ["past:third"], unless: [through], sets: [through]}
      - {moves: [look], at: [pack], unless: [read], clue: "Whoever sat down at $third wrote something on the last tag."}
    snags:
      - {text: "{actor}'s stomach rumbles. Everything has to stop until it has died away, and by then it is hard to say which way you were facing.", clock: bearings}
      - {text: "A month-old cough goes off beside {actor}'s ear, and {actor} bites a tongue rather than cry out.", harm: 1}
    troubles:
      - {text: "$guard takes {actor} by the shoulders, turns {actor} round three times, and lets go. It is gently done, and horribly effective.", needs: ["here:guard"], unless: [through], clock: bearings}
      - {text: "Some of the felt was covering a hole. {actor} finds out which.", harm: 1}
      - {text: "The trumpet rolls off the heap, and finds every hard thing on the way down. $guard has had enough.", needs: ["here:guard"], unless: [through], sides: {guard: foe}}
    hints:
      - {text: "Pick up the last tag.", needs: ["here:tag", known]}
      - {text: "Sneak past $guard.", unless: [through]}
      - {text: "Tell $guard, “I promise to be quiet.”", unless: [through]}
      - {text: "Pick up the spare felt.", needs: ["here:felt"], unless: [through]}
      - {text: "Go to $last.", needs: [through]}
      - {text: "Look at the old pack.", unless: [read, known]}
      - {text: "Go to $second.", needs: [found]}
    answers:
      - {says: "Get by $guard, and on to $last. It may be worth seeing why the tags stop here.", unless: [through], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "The way to $last is open, and the way home is by $second. The last tag may matter to somebody.", needs: [through], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "$guard is strong, and would rather turn you round than hurt you. A real din might change that.", needs: ["here:guard"], about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "could I win a fight?", "what could go wrong?"]}
      - {says: "Promise $guard to be quiet, or hand over $token. Tie on the spare felt, creep along the far edge, upset the heap, or fight.", unless: [through], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "The one who tied the tags sat down here, and did not get up. Nothing has been moved since.", about: [happened], asks: ["what happened here?", "why do the tags stop?", "whose pack is that?", "did somebody die here?", "why is it like this?"]}
      - {says: "The last tag hangs with its number outwards, and there is something on the back. It can be read, or taken, and $guard will not make a noise about it.", unless: [read], about: [tag], asks: ["what's on the last tag?", "can I reach the tag?", "is the tag important?", "can I take the tag?", "is anything written here?"]}
      - {says: "It was meant for $villain, who has never seen it. You could hand it over, or simply say what it says.", needs: [read], about: [tag, message], asks: ["who is the message for?", "what do I do with the tag?", "is the tag important?", "does $villain know about this?", "what does the message mean?"]}
      - {says: "$guard minds noise far more than trespass, and has never once been asked in a whisper.", needs: ["here:guard"], about: [$guard, weakness], asks: ["what's $guard's weakness?", "can $guard be reasoned with?", "what do I know about $guard?", "would a bluff work?", "what does $guard want?"]}
      - {says: "It is all to keep sound from reaching $last. Somebody there is trying to hear something.", about: [felt, silence], asks: ["why is it so quiet?", "what's the felt for?", "why is everything wrapped?", "what can I hear?", "does noise matter here?"]}
    tries:
      - {says: "{actor} puts a finger to the lips as well. $guard looks like someone who has met a fellow countryman abroad.", needs: ["here:guard"], about: [hush, gesture], asks: ["I put a finger to my lips", "nod silently", "wave at $guard", "bow to the guard", "mime a greeting", "shush back"]}
      - {says: "{actor} keeps still and listens. There is a heartbeat, and a faint creak which turns out to be eyelids.", about: [listen], asks: ["I listen", "hold my breath", "stand still", "cup my ear", "listen for $prize", "wait in silence"]}
      - {says: "{actor} stands a moment by the old pack. It is a good spot. Whoever chose it could see both the way on and the way home.", about: [respects, pack], asks: ["I pay my respects", "bow my head", "kneel by the pack", "say a prayer", "take off my hat", "sit beside the pack"]}
      - {says: "{actor} presses a hand into the wrappings. They are years deep, and every stitch is the same size.", about: [felt, touch], asks: ["I touch the felt", "poke the wrappings", "stroke the padding", "lean on the felt", "squeeze the wrapping", "feel the stitches"]}
  last:
    title: $LAST
    safe: true
    text: You come to $last, and for a while you can only look. Everything ever lost hereabouts has come to rest here, in long shining drifts, and your steps make no echo at all. Past the end of a patched screen you get your first glimpse of $prize. In front of the screen sits $villain, $villain_role, listening. “Please,” says $villain. “No further.”
    details: [drifts of lost things, somebody listening in front of a screen]
    people: [villain]
    things:
      prize: {name: $prize, aliases: [prize], text: "You had been afraid of not knowing, when the moment came. You would know $prize anywhere.", portable: true}
      screen: {name: the patched screen, aliases: [screen, curtain], text: "It is made of old bedding, and would not stop a child. It is placed so that $villain need not see what is behind it."}
      drifts: {name: the drifts of lost things, aliases: [drifts, lost things, treasure], text: "Buttons, letters, odd gloves, a crown, three spoons. They have sorted themselves by size, like a beach. You see something that you lost when you were six."}
      seat: {name: the seat, aliases: [stool, chair], text: "It is worn to a shine, and it faces away from all the wonder, back towards $third."}
      cord: {name: the knotted cord, aliases: [cord, tally], text: "There is a knot for each day of listening. It has been filled, and unpicked, and filled again, until it is as soft as wool."}
    exits:
      - {to: third, name: $third, aliases: [home, homeward, out]}
    beats:
      # With the villain down.
      - {needs: [found], fallen: [villain], ending: force}
      - {fallen: [villain], text: "$villain goes down, still trying to listen. Nothing stands between you and $prize but some old bedding."}
      - {needs: ["out:villain", "has:prize"], ending: force}
      - {moves: [look, roll, pause], needs: ["out:villain"], text: "{actor} puts the screen aside.", ending: force}
      # The message, which may come before the finding or after.
      - {moves: [give], at: [tag], to: [villain], unless: [heard], sets: [heard, known], text: "$villain turns the tag over, and reads it aloud. “I only said go on without me. Not cross. Go home after.” So that is what was called out at $third, all that time ago. “Not cross,” says $villain, and stops listening."}
      - {moves: [talk], needs: ["line:villain:1"], unless: [heard], sets: [heard, known], text: "{actor} says it. “I only said go on without me. Not cross. Go home after.” $villain has waited years for those words, and did not expect them to come on foot."}
      - {moves: [roll], at: [villain], needs: [asked, read], unless: [heard], sets: [heard, known], text: "In the course of it, the words on the last tag come out. “Not cross?” says $villain. “It says that? Not cross?”"}
      - {needs: [heard, asked], ending: answered}
      - {needs: [heard], unless: [found], sets: [found, homing], text: "$villain gets up, and folds the screen away, and you have found $prize. “I seem to have been told to go home,” says $villain. “Is there room for one more?”"}
      - {moves: [talk, pause, roll, take, give], needs: [homing], ending: answered}
      # The second step is to answer the villain.
      - {moves: [talk], needs: ["line:villain:4"], unless: ["has:prize"], ending: lost_unfound}
      - {moves: [talk], needs: ["line:villain:2"], ending: promised}
      - {moves: [talk], needs: ["line:villain:3"], ending: told}
      - {moves: [give], at: [prize], to: [villain], sets: [wavering], text: "$villain does not know where to look. “You would leave $prize here, and go home with nothing? I only asked for silence. Take $prize back, or tell me that you give up the search.”"}
      - {moves: [give], at: [prize], to: [friend], text: "$friend takes charge of $prize, and makes one large tick on the list. $villain is still waiting for an answer."}
      - {moves: [give], at: [token], to: [villain], needs: [asked], text: "$villain's hands close round $token. “That was my partner's. I'll take it for your word.”", ending: promised}
      - {moves: [roll], at: [villain], needs: [asked], text: "$villain hears you out, and has nothing left to set against it.", ending: yielded}
      - {moves: [roll], needs: [asked], text: "$villain's head turns, after some sound that is not there. By the time it turns back, you have gone.", ending: told}
      - {moves: [take], at: [prize], needs: [asked], text: "Nobody stops you. Nothing ever held $prize here but the lack of somebody coming. There is only $villain's question left, and the walk home."}
      - {moves: [pause], needs: [asked, nudged], unless: [wavering], text: "You have said nothing for so long that $villain, who is a judge of silences, takes this one for a promise.", ending: promised}
      - {moves: [pause], needs: [asked], unless: [nudged], sets: [nudged], text: "$villain lets you have the moment, and then asks again. “Will you keep it secret? Yes or no. Or keep still a little longer, and I'll take that for yes.”"}
      # The first step is to reach what was sought.
      - {moves: [roll], at: [villain], needs: [known], unless: [found], sets: [found], text: "$villain listens once more towards $third, in case it should come just now, and it does not. The screen is drawn aside, and you have found $prize."}
      - {moves: [roll], at: [villain], unless: [found], sets: [found, known], text: "“My partner called something after me, at $third,” says $villain, “and I didn't stop to hear. There was no other chance. I am waiting for the echo. That's all this is.” $villain draws the screen aside, and you have found $prize."}
      - {moves: [give], at: [token], to: [villain], unless: [found], sets: [found], text: "$villain knows $token at once, and needs both hands for it, and forgets to be in the way. You step round the screen, and you have found $prize."}
      - {moves: [take], at: [prize], unless: [found], sets: [found], text: "$villain half rises, but could not stop you without a noise. After all this way, it is as simple as reaching out. You have found $prize."}
      - {moves: [roll], at: [screen, drifts], unless: [found], sets: [found], text: "The drifts shift with a long whisper, and the screen leans over and lies down. You have found $prize."}
      - {moves: [roll], unless: [found], sets: [found], text: "$villain is a moment too slow, being out of the habit of moving. You are past the screen, and you have found $prize."}
      - {moves: [look], at: [prize], unless: [found], sets: [found], text: "One good look is all that it takes, and it cannot be taken back. $villain sees your face, and sighs. You have found $prize."}
      - {needs: ["has:prize"], unless: [found], sets: [found]}
      - {moves: [talk], at: [villain], needs: [softened], unless: [found], sets: [found], text: "It is years since anybody stayed to talk. $villain moves the seat a little to one side, without remarking on it. You walk round the screen, and you have found $prize."}
      - {moves: [talk], at: [villain], unless: [found, softened], sets: [softened]}
      - {needs: [found, "here:villain"], unless: [heard], sets: [asked], text: "“Go home with $prize, then,” says $villain. “But tell nobody the way. People would come, and I must have quiet. Will you promise?”"}
      - {moves: [look], at: [seat, cord], unless: [known], clue: "$villain is waiting for some sound from $third, and would say why if asked."}
    snags:
      - {text: "A drift of lost things lets go, and {actor} is struck by a number of other people's keepsakes.", harm: 1}
      - {text: "$villain's head comes up at the noise, wild with hope, and then goes down again. It is hard to watch.", needs: ["here:villain"], unless: [heard]}
    troubles:
      - {text: "{actor} glances back, and for a moment there seem to be three ways in, all alike.", clock: bearings}
      - {text: "“Hush!” cries $villain. “That might have been it!” The seat comes round hard, and catches {actor} on the shin.", needs: ["here:villain"], unless: [heard], harm: 1}
      - {text: "$villain stands up at last, and is a good deal larger than the sitting suggested. “I did say please.”", needs: ["here:villain"], unless: [heard, found], sides: {villain: foe}}
    hints:
      - {text: "Ask $villain, “Why are you doing this?”", unless: [known]}
      - {text: "Offer $villain your help in return for $prize.", unless: [found]}
      - {text: "Slip round the patched screen.", unless: [found]}
      - {text: "Take $prize.", needs: ["here:prize"], unless: [asked]}
      - {text: "Give the last tag to $villain.", needs: ["has:tag"], unless: [heard]}
      - {text: "Tell $villain, “I know what your partner said.”", needs: [read, known], unless: [heard, "has:tag"]}
      - {text: "Tell $villain, “I promise to keep the secret.”", needs: [asked]}
      - {text: "Tell $villain, “The world deserves to know.”", needs: [asked]}
      - {text: "Offer $villain a deal: a year of quiet, and no more.", needs: [asked]}
      - {text: "Tell $villain, “Come home with us.”", needs: [homing]}
    answers:
      - {says: "Reach $prize, behind the screen. Only $villain is in the way, and can be talked round, slipped past or overcome.", unless: [found], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "You have found $prize, and will go home with $prize whichever you choose. Promise $villain your silence, or refuse, or find a way to end the waiting.", needs: [asked], about: [goal, objective, choice], asks: ["what do I need to do here?", "what are my choices?", "what now?", "how do I finish this?", "what's the next step?"]}
      - {says: "Give $villain a word, and start for home with $prize.", needs: [homing], about: [goal, objective], asks: ["what do I need to do here?", "what are my choices?", "what now?", "how do I finish this?", "what's the next step?"]}
      - {says: "There is no trap and no curse. $villain would fight only if driven to it. The real danger is of wanting to stay.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is $prize cursed?", "what could go wrong?"]}
      - {says: "Talk with $villain for a while, or hand over $token. Go round by the drifts, pull down the screen, or simply walk up to $prize.", unless: [found], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "can I reach $prize?", "how do I get through?"]}
      - {says: "$villain got here first, long ago, and went back for somebody, and returned alone. Then $villain sat down.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "why is $villain sitting there?", "why is it like this?"]}
      - {says: "There is no trick. You have come to the right place, you are in time, and nothing holds $prize here.", about: [real, $prize], asks: ["is it really $prize?", "is it a fake?", "is she all right?", "can I bring $prize home?", "am I in time?", "is he alive?"]}
      - {says: "Only the missed words would do it. Whoever tied the tags wrote everything down, and the last tag is at $third.", needs: [known], unless: [heard], about: [$villain, waiting], asks: ["can I help $villain?", "how do I end the waiting?", "could $villain be brought home?", "is there a better way?", "how can I learn the last words?"]}
      - {says: "The way home is by $third and $second, counting the tags down. If you walk out with no promise made, word will get about.", about: [leave, home], asks: ["how do I get home?", "can I just leave?", "what if I walk away?", "where's the way out?", "can I go back for the tag?"]}
      - {says: "They were all lost by somebody, and each is waiting for that person. You came for $prize, and that is as much as one search can carry.", about: [drifts, loot], asks: ["is there any treasure?", "can I take anything else?", "what's in the drifts?", "is any of it valuable?", "whose are all these things?"]}
    tries:
      - {says: "{actor} listens too. The silence is so deep and so nearly over that it is easy to see how a person might give it one more minute.", about: [listen], asks: ["I listen", "listen for the echo", "sit with $villain", "keep still", "hold my breath", "wait quietly"]}
      - {says: "{actor} speaks the name of $prize, softly. For the first time in the whole search, it is not a question.", about: [call, $prize], asks: ["I call to $prize", "say her name", "call his name", "greet $prize", "whisper to $prize", "speak to $prize"]}
      - {says: "{actor} stays close by $prize for a while. Everything that you came to ask has its answer here, and the answers will keep until you are home.", needs: [found], about: [embrace, $prize], asks: ["I embrace $prize", "hug her", "touch $prize", "study $prize", "use $prize", "read it", "hold him close"]}
      - {says: "{actor} lets a handful of the drift run out. Somebody once turned a home upside down for each of these.", about: [drifts], asks: ["I sift the drifts", "run my fingers through the lost things", "pick through the buttons", "scoop up a handful", "rummage about", "look for something of mine"]}
      - {says: "{actor} makes a small sound, to try it. It goes away into $last like a coin down a well, and there is no splash.", about: [echo], asks: ["I test the echo", "snap my fingers", "hum a note", "clap once", "whistle softly", "tap my foot"]}
beats:
  - {needs: ["secret:insider"], sets: [known]}
  - {needs: ["line:villain:0"], unless: [known], sets: [known], clue: "$villain is waiting for the echo of a partner's last words, called out at $third."}
  - {moves: [look], at: [tag], unless: [read], sets: [read], clue: "The last tag has a message for $villain on the back."}
  - {needs: ["has:tag"], unless: [read], sets: [read], text: "There is writing on the back. “$villain, I only said go on without me. Not cross. Go home after.”", clue: "The last tag has a message for $villain on the back."}
answers:
  - {says: "You will find $prize at $last. The way there from $first is by $second, and then $third.", unless: [found], about: [where, $prize], asks: ["where is $prize?", "where do I need to go?", "what's the route?", "how far is it?", "where should I search?"]}
  - {says: "You have found $prize, at $last. What is left is to settle with $villain, and go home.", needs: [found], about: [where, $prize], asks: ["where is $prize?", "have I found it?", "is the search over?", "where do I need to go?", "have I won?"]}
  - {says: "You have some hours. Each blunder or long delay costs you a little of your bearings, and when they are gone the search is over.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "Very little. Every way has begun to look like every other, and a blunder or two more will lose you the place for good.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "Nobody took $prize. Whatever is lost hereabouts ends up at $last, and stays until somebody comes.", about: [stolen, lost], asks: ["who took $prize?", "was $prize stolen?", "how did $prize get there?", "why is $prize lost?", "is somebody holding $prize?"]}
  - {says: "Somebody has been turning seekers back, without hurting any. $insider knows why, and $villain would tell you if asked.", unless: [known], about: [why, motive], asks: ["why has nobody found $prize?", "what does $villain want?", "why did $villain never return?", "who is keeping people out?", "what's the motive?"]}
  - {says: "$villain missed a partner's last words, and is waiting at $last for their echo. If word of $prize gets out, there will be too much noise to hear it.", needs: [known], about: [why, motive], asks: ["why has nobody found $prize?", "what does $villain want?", "why did $villain never return?", "what is $villain waiting for?", "what's the motive?"]}
  - {says: "Sounds come back late here, and later the further in you go. It does no harm, except to the nerves.", about: [echo], asks: ["how does the echo work?", "what's strange about this place?", "is the echo dangerous?", "why do sounds come back?", "is this place haunted?"]}
  - {says: "$villain, $villain_role, led an earlier search, with $guard, $insider and one other. None of them came home.", about: [$villain, expedition], asks: ["who is $villain?", "who came before me?", "what do I know about the expedition?", "who else is in here?", "who left the tags?"]}
hearsay:
  - {says: "Somebody's going in after $prize again. Oh, it's you? Well, you look very capable. They all did.", about: [news], asks: ["what's going on?", "what's happening here?", "any news?", "what happened?", "what's the talk?"]}
  - {says: "$villain could find anything. Walked so fast that the others used to get there a day later.", about: [$villain], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "what's $villain like?", "do you know $villain_role?"]}
  - {says: "$friend has been round asking everybody everything, and writing it down. Bought all my string.", about: [$friend], asks: ["who is $friend?", "tell me about $friend", "can I trust $friend?", "what's $friend like?", "do you know $friend_role?"]}
  - {says: "Went in with $villain, singing. You could hear it for miles. Then one day you couldn't.", about: [$guard], asks: ["who is $guard?", "tell me about $guard", "how do I deal with $guard?", "what's $guard like?", "do you know $guard_role?"]}
  - {says: "$insider is expected back any day. My mother used to say the same.", about: [$insider], asks: ["who is $insider?", "tell me about $insider", "have you seen $insider?", "what's $insider like?", "do you know $insider_role?"]}
  - {says: "I've heard of $prize, of course. If I were looking, I'd try $last. That's why I'm not looking.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "have you seen $prize?", "where is $prize?", "is $prize real?"]}
  - {says: "Follow the tags to $second. After that they say it's $third, but most people find it's $second.", about: [way, $last], asks: ["how do I get to $last?", "where is $last?", "which way should I go?", "can you give me directions?", "tell me about $last"]}
  - {says: "If you meet anybody in there, ask them the way. It sounds obvious, but explorers never will.", about: [advice], asks: ["who would know more?", "who should I talk to?", "where should I start?", "any advice?", "who can help me?"]}
  - {says: "They say that nothing said in there is ever quite finished with. My uncle went in to swear, and it followed him about.", about: [rumours, echo], asks: ["heard any rumours?", "any gossip?", "what about the echo?", "seen anything strange?", "is it haunted?"]}
  - {says: "A few hours, and then your head turns round. Nobody has ever found the way twice.", about: [time], asks: ["how long have we got?", "how much time is there?", "is there any hurry?", "how long can I stay in there?", "am I too late?"]}
  - {says: "Well enough. I know where I am, and I've come to value that.", about: [health], asks: ["are you all right?", "how are you?", "are you okay?", "how are you holding up?", "are you scared?"]}
  - {says: "Steady. They buy on the way in, and leave it all behind on the way out, and I give it a wipe.", about: [business], asks: ["how's business?", "how is trade?", "are you busy?", "how's work?", "getting many customers?"]}
  - {says: "Not me. I've lost nothing that I want as much as that.", about: [help], asks: ["come with me", "will you help me?", "join us", "want to come along?", "I could use a hand"]}
  - {says: "You're welcome. If you see a green glove in there, it's mine.", about: [thanks], asks: ["thanks", "thank you", "that's very helpful", "much obliged", "cheers for that"]}
  - {says: "Go well. Count your turnings.", about: [goodbye], asks: ["goodbye", "see you later", "I'll be off", "farewell", "I have to go"]}
clocks:
  bearings:
    title: Losing your bearings
    steps:
      - {text: "For a moment you cannot think which way you came. Then you can."}
      - {text: "You come on a fresh footprint, going the other way. It is yours."}
      - {text: "You hear your own voice, some way off, saying something that you had forgotten saying. It sounds tired."}
      - {text: "Every way has begun to look like the way back. You have to say the name of $prize to remember why you came.", sets: [pressed]}
      - {text: "The numbers on the tags will not stay in order. One more wrong turning will be the last."}
      - {text: "You take a step that you are quite sure of, and it is the wrong one.", ending: late}
endings:
  answered: {won: true, title: Go Home After, text: "You have found $prize, and you come back to $first with everything that you went for. $villain walks last, gathering up the tags, and stops whenever anybody speaks. The old camp is struck at last, and the sign comes down. Long afterwards, at $last, with nobody there, a voice may or may not say four ordinary words. You are home by then, with $prize."}
  promised: {won: true, title: Nothing Here, text: "You have found $prize, and you come back to $first with everything that you went for. On the way out you straighten the sign. People ask where you have been, and you say that you got lucky, and lose the map. Somewhere a long way in, $villain is still listening, in perfect quiet. The search is over, and you are home with $prize."}
  told: {won: true, title: On the Map, text: "You have found $prize, and you come back to $first with everything that you went for, and no promise made. Word gets about. Within the year there is a handrail, and strangers are coming away from $last in tears, with things that they had given up for ever. $villain sits on among them, with a hand behind one ear. You did what you set out to do, and you are home with $prize."}
  yielded: {won: true, title: One Seeker to Another, text: "$villain stands aside, and tells you which tags to trust on the way down. You have found $prize, and you come back to $first with everything that you went for. How long the quiet lasts is now up to you, and some days you nearly tell. The search is over, and you are home with $prize."}
  force: {won: true, title: The Last Word, text: "You have found $prize, and nobody is left standing to object. You come back to $first with everything that you went for. The sound of the fight stays behind at $last, going slowly round, and some day it will come back to whoever is there. The search is over, and you are home with $prize."}
  lost_unfound: {title: Left in Peace, text: "You walk back to $first with nothing, and it is surprising how much it weighs. You got all the way to $prize, and came away. When people ask, you tell them what the sign says. Nobody will find $prize now, and you could not find the way again."}
  late: {title: Where You Came In, text: "You come round a corner, and there is the back of the sign. You are at $first, without $prize, and though you try for days the tags never lead anywhere again. As you turn for home, your own voice drifts out after you, still calling for $prize."}
