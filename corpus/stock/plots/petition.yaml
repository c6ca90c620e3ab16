id: premise
title: Petition
opening: Only $villain, $villain_role, can grant $prize, and so far the answer is no. There will be one more hearing, at $last. After that the answer stands for good.
start: first
items:
  cord: the knotted cord
  ribbon: the faded ribbon
people:
  friend:
    name: $friend
    template: ordinary
    description: $friend, $friend_role, has asked for $prize once already, and has been thinking of better things to say ever since.
    want: to hear somebody say it properly
    grudge: $friend is still hurt by what you did, and has decided to be on your side anyway. It is being done rather pointedly.
    shrugs:
      - "I don't know. I only rehearsed the one subject."
      - "No idea. It'll come to me in the middle of the night."
      - "You've got me there. I hope $villain doesn't ask that."
    lines:
      - {says: "Yes. I was coming anyway, a little way behind. You talk, and I'll stand there and be a second person.", joins: true, about: [come, join], asks: ["come with me", "will you come with us?", "want to join me?", "come along", "I need you beside me", "let's go together", "follow me", "will you help me?"]}
      - {says: "It's me, $friend. $Friend_Role, and so far the whole of your following.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "good to see you"]}
      - {says: "I went and asked for $prize, and $villain said no. We're allowed one more hearing. I thought it had better be you.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "where do things stand?", "tell me everything"]}
      - {says: "Get some knots tied at $first. Then get by $guard at $second, and see $insider at $third. Then it's $last, and you open your mouth.", unless: [backed], about: [way, next], asks: ["what do I do next?", "where do I go?", "which way do we go?", "where do I start?", "what's the plan?", "what now?"]}
      - {says: "We've got our knots. It's $guard at $second, $insider at $third, and $villain at $last, in rising order of difficulty.", needs: [backed], about: [way, next], asks: ["what do I do next?", "where do I go?", "which way do we go?", "where to from here?", "what's the plan?", "what now?"]}
      - {says: "At $last, with $villain, one word away. I've never known such a short distance take so long.", about: [where, $last], asks: ["where is it?", "where is $prize?", "where is $villain?", "where is the hearing?", "tell me about $last", "how far is it?"]}
      - {says: "Until the hearing closes, and that's soon. There's time to do it well. There isn't time to do it twice.", about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "when is the hearing?", "can it wait?", "what's the deadline?"]}
      - {says: "I think about $prize when I wake up, before I've remembered my own name. It's such a small thing for $villain to say.", about: [$prize], asks: ["tell me about $prize", "why does $prize matter?", "what are we asking for?", "why do you care?", "what's at stake?", "is it worth it?"]}
      - {says: "$villain is $villain_role, and the only one who can say yes. Not cruel, I thought. It was more like talking to someone holding very still.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what is $villain like?", "what do you think of $villain?", "is $villain cruel?", "who is $villain_role?"]}
      - {says: "“It has never been done.” That's all I got. But $villain looked at my one knot for a long time first.", unless: ["secret:insider"], about: [why, refused], asks: ["why did $villain refuse?", "what did $villain say?", "why was it turned down?", "what reason was given?", "why won't they agree?", "what does $villain want?"]}
      - {says: "So it was never us. It was the last lot. Well, I tied mine wet, and it isn't coming out.", needs: ["secret:insider"], about: [why, twist], asks: ["why did $villain refuse?", "$villain said yes once", "they all backed out last time", "I know the real reason", "what do you make of the secret?", "would you take your knot back?"]}
      - {says: "$guard is $guard_role, and keeps the line at $second. I was sent away twice, and I went. I've wondered since if that was the mistake.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "how do I get past $guard?", "can I trust $guard?", "who keeps the line?", "who is $guard_role?"]}
      - {says: "$insider is $insider_role, and has been with $villain longer than anyone. Started to tell me something, and turned it into a cough.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "can I trust $insider?", "who knows $villain best?", "who could help us?", "who is $insider_role?"]}
      - {says: "It's the best thing we've got, and everyone knows it. Carry $token and you speak for us. Leave it with somebody, and they'll know we mean to come back.", about: [$token], asks: ["what is $token for?", "tell me about $token", "can I take $token?", "whose is $token?", "anything I should bring?", "should I give $token away?"]}
      - {says: "It's how you ask $villain for things. Everyone who backs you ties a knot in a cord. It's very old-fashioned, but you can't forge a bad knot.", about: [cord, knots, twine], asks: ["what is the twine for?", "why knots?", "what's the cord?", "how does a petition work?", "what does a knot mean?", "do we need signatures?"]}
      - {says: "They all want us to get it. They'd just like to be found to have wanted it afterwards. Ask them to their faces.", unless: [backed], about: [onlookers, support], asks: ["will anyone back us?", "who are these people?", "why won't they help?", "how do I get support?", "how do I win them over?", "are they on our side?"]}
      - {says: "All those knots. I keep counting, and getting a different number, and liking every one.", needs: [backed], about: [onlookers, support], asks: ["will anyone back us?", "how many knots have we got?", "is that enough support?", "will they stand by us?", "did that go well?", "are they on our side?"]}
      - {says: "I'd learned it all by heart. Then $villain looked at me, and I said the end first, and thanked a piece of furniture.", about: [before, tried], asks: ["how did your hearing go?", "what did you say?", "what went wrong last time?", "have you tried asking?", "did you meet $villain?", "why did you fail?"]}
      - {says: "Because you finish your sentences. And because when I thought who I'd want asking for me, I didn't have to think.", about: [me, chosen], asks: ["why me?", "why don't you do it?", "can't someone else speak?", "am I the right person?", "why should I be the one?", "who chose me?"]}
      - {says: "Say what you want in the first breath. Then stop, and find out what $villain is afraid of. I did neither.", about: [advice, tips], asks: ["any advice?", "what should I say?", "what would you do?", "got any tips?", "how do I convince $villain?", "what's our best argument?"]}
      - {says: "To hear $villain say yes. Then something to eat. I haven't planned beyond that.", about: [want, need], asks: ["what do you want?", "what are you hoping for?", "what do you need?", "what can I do for you?", "what would make you happy?", "what will you do afterwards?"]}
      - {says: "Then it's no for good, and we get up the next day and live in that. I'd rather not describe it.", about: [fail, lose], asks: ["what if we fail?", "what if the answer is no?", "can we appeal?", "what happens if we're too slow?", "is there another chance?", "what's the worst that can happen?"]}
      - {says: "You can't knock a yes out of somebody. If $villain falls, there's nobody left who can say it.", about: [fight, force], asks: ["should I fight?", "can't we just kill $villain?", "why not use force?", "should I bring a weapon?", "what if I attack?", "could we overthrow $villain?"]}
      - {says: "It has to be given, or it's nothing. You might as well try to steal a handshake.", about: [steal, forge], asks: ["can we steal it?", "could we forge it?", "why not just take $prize?", "can we fake the answer?", "do we really need permission?", "could we cheat?"]}
      - {says: "$villain has more of everything than we do. A little something might sweeten $guard, though. Nobody thinks of $guard.", about: [bribe, gift], asks: ["should I bring a gift?", "can $villain be bribed?", "could we pay for it?", "would money help?", "what can we offer?", "who takes bribes?"]}
      - {says: "If there's anything to know, it's at $third. They keep all the old petitions there, and $insider keeps them very close.", about: [leverage, weakness], asks: ["do we have any leverage?", "what's $villain's weakness?", "is there any dirt on $villain?", "has it ever been granted?", "is there a precedent?", "where can I find evidence?"]}
      - {says: "$Second is where you wait, and $third is where they put what you asked for. I didn't care for either.", about: [$second, $third], asks: ["what's at $second?", "what's at $third?", "tell me about $second", "tell me about $third", "what's ahead?", "what should I expect on the way?"]}
      - {says: "That's my speech. Don't use it. There's one good line near the bottom, and I never got that far.", about: [speech, notes], asks: ["what are these notes?", "can I read your speech?", "did you write this?", "can I use your words?", "why is it all crossed out?", "have you prepared anything?"]}
      - {says: "Sick with nerves, thank you. It's quite restful, now that it's on your behalf.", about: [feeling, afraid], asks: ["how are you?", "are you all right?", "are you scared?", "how are you holding up?", "are you nervous?", "have you slept?"]}
      - {says: "So was I. Be frightened and say it anyway. It sounds more as if you mean it.", about: [nerves, doubt], asks: ["I'm scared", "I don't think I can do this", "what if I freeze?", "I'm no good at speeches", "I'm nervous", "do you think we can win?"]}
      - {says: "That's kind. I did thank the furniture, though.", about: [comfort, fault], asks: ["it wasn't your fault", "you did your best", "don't blame yourself", "I'm proud of you", "you were brave to try", "it'll be all right"]}
      - {says: "All right. I'm $villain. No. There, that's about the level of it. You were much better than I was.", about: [rehearse, practise], asks: ["let's rehearse", "can I practise on you?", "pretend to be $villain", "listen to my speech", "how does this sound?", "test me"]}
      - {says: "I tied the first knot, when there wasn't a second. You can be cross with me, but you can't be rid of me.", about: [liar, trust, fool], asks: ["can I trust you?", "you're lying", "whose side are you on?", "what are you hiding?", "you're useless", "will you betray me?"]}
      - {says: "I'd answer for it myself, if I were worth more. Put me down for whatever I come to.", about: [surety, vouch], asks: ["will you vouch for me?", "would you answer for it?", "will you back me up?", "will you speak for us?", "will you tie a knot?", "can I count on you?"]}
      - {says: "We could stop. I'd never say a word about it. I'd just be very quiet, for years.", about: [quit, stop], asks: ["let's give up", "this is hopeless", "why bother?", "should we go home?", "maybe we should drop it", "should I take the money instead?"]}
      - {says: "Twine, a speech and $token. That's the whole treasury, and you're welcome to it.", about: [supplies, reward], asks: ["got any supplies?", "can I borrow something?", "is there a reward?", "do you have any money?", "what have we got?", "what's in it for me?"]}
      - {says: "Thank me when it's yes. And stand up straight, it helps the voice.", about: [thanks, goodbye], asks: ["thanks", "thank you", "goodbye", "see you later", "wish me luck", "I'm off"]}
    reactions:
      cowed:
        - "$friend goes quiet. “You could just have asked. It's what we're for, today.”"
        - "“All right,” says $friend, stepping back. “Save some of that for $villain.”"
      defiant:
        - "“I have been refused by $villain,” says $friend. “You'll have to do better than that.”"
        - "$friend puts it down to nerves, and tells {actor} to breathe."
      fooled:
        - "$friend believes it at once, having never seen the need to check anything that {actor} says."
        - "“Really?” says $friend, and starts working it into the speech."
      unfooled:
        - "“You do a thing with your face,” says $friend. “Don't do it at $last.”"
        - "$friend waits, kindly, for {actor} to get to the true version."
      persuaded:
        - "“Yes,” says $friend. “There, you see? That's how it sounds.”"
        - "$friend agrees, and looks at {actor} with a good deal of hope."
      unmoved:
        - "“No,” says $friend, and is startled to find out how easy it is."
        - "$friend thinks it over loyally, and still cannot agree."
  guard:
    name: $guard
    template: muscle
    stays: true
    description: $guard, $guard_role, says “not today” for a living, and has had to stop listening in order to keep it up.
    want: to be asked by somebody who means it
    grudge: Word comes that $guard has entered a complaint about you. It has been given a pebble, and will be heard in its turn.
    shrugs:
      - "That's decided further up."
      - "I only know about the line."
      - "Couldn't tell you. Next."
    lines:
      - {says: "Not today. That's not me being rude. It's just what comes first.", unless: [through], about: [pass, through], asks: ["let me through", "can I pass?", "I need to see $villain", "I'm here for the hearing", "step aside", "may I go on?", "please let me by", "I'm asking again"]}
      - {says: "You're through. Don't stand about looking pleased, it upsets the line.", needs: [through], about: [pass, through], asks: ["let me through", "can I pass?", "I need to see $villain", "are we done?", "may I go on?", "am I allowed in now?"]}
      - {says: "$guard. $Guard_Role. I keep the line, and the line keeps me.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "good day"]}
      - {says: "People want things. $villain can't hear them all. So they take a pebble and wait, and most of them get over it.", about: [happening, situation], asks: ["what's going on?", "what's happening here?", "what is all this?", "why is there a line?", "what is everyone waiting for?", "how does this work?"]}
      - {says: "A low pebble, a well-knotted cord, or something to show who you speak for. Failing that, some people just keep asking.", about: [rules, need], asks: ["what would it take to pass?", "what are the rules?", "who gets through?", "how do I get a hearing?", "what do I need?", "how can I skip the line?"]}
      - {says: "On to $third, once I've said so. $insider announces you from there. Nobody walks up to $villain cold.", about: [way, next], asks: ["what do I do next?", "where do I go?", "which way is it?", "what comes after this?", "who do I see next?", "what's at $third?"]}
      - {says: "$villain's at $last, and so is anything that $villain hasn't given away. That's most things.", about: [where, $last], asks: ["where is it?", "where is $villain?", "where is $prize?", "where's the hearing?", "tell me about $last", "how far is $last?"]}
      - {says: "The hearing closes shortly. Going by pebbles, you'd be called in about six years. You see the difficulty.", about: [time, long, hurry], asks: ["how long have we got?", "how long is the wait?", "how much time is left?", "when does the hearing close?", "when is my turn?", "am I too late?"]}
      - {says: "I'm not allowed to help. I'm allowed to mention that I only have to say no twice.", about: [help], asks: ["will you help me?", "can you do me a good turn?", "give me a hint", "any advice?", "what would you do?", "can't you make an exception?"]}
      - {says: "If I left, they'd all move up one, and there'd be no living with them.", about: [come, join], asks: ["come with me", "will you join us?", "take me to $villain", "walk me there", "leave your post", "escort me"]}
      - {says: "Oh, $prize. Yes, we've had that. I thought it was one of the better ones, not that I listen.", about: [$prize], asks: ["tell me about $prize", "I've come about $prize", "what do you think of $prize?", "do I have a chance?", "is my cause just?", "have others asked for $prize?"]}
      - {says: "$villain is $villain_role. Fair, pays on time, never shouts. Says no like someone putting down a heavy bag.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what's $villain like?", "who do you work for?", "is $villain fair?", "what mood is $villain in?"]}
      - {says: "Before my time. There didn't use to be a line, I'm told. You just went up and asked. Then one year they needed me.", about: [why, refuse], asks: ["why does $villain refuse?", "was it always like this?", "what changed?", "why is it so hard to be heard?", "what is $villain afraid of?", "why keep people out?"]}
      - {says: "Small things, now and then. Nothing like yours. It has never been done. We're all told to say that, in those words.", about: [granted, precedent], asks: ["does anyone get a yes?", "has it ever been granted?", "has anybody succeeded?", "is there a precedent?", "does $villain ever agree?", "what are the odds?"]}
      - {says: "$insider is $insider_role, and looks after the refusals. Dusts them. Be gentle, and you'll hear more than you would by pushing.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "can I trust $insider?", "how do I handle $insider?", "who knows $villain best?", "who is $insider_role?"]}
      - {says: "I remember $friend. Apologised to me for being sent away. Got in at last by holding something for somebody.", about: [$friend, $friend_role], asks: ["do you know $friend?", "tell me about $friend", "do you remember $friend?", "$friend sent me", "how did $friend get in?", "who is $friend?"]}
      - {says: "I know $token. They wouldn't let that leave $first with just anybody. Whoever carries it counts as a deputation.", about: [$token], asks: ["do you recognise $token?", "tell me about $token", "what is $token worth?", "does $token count?", "I carry $token", "what does $token mean to you?"]}
      - {says: "One knot's a grievance. Ten's a petition. Past that I'm supposed to stand up straighter.", about: [cord, knots], asks: ["how many knots do I need?", "what about the cord?", "does support matter?", "why knots?", "I have people behind me", "do you count the knots?"]}
      - {says: "Each has a number scratched on it. We're on nine. Nine went home years ago, but I can't go on to ten until I'm sure.", about: [pebbles, number], asks: ["what are the pebbles for?", "what number are you on?", "can I have a pebble?", "who is next?", "why isn't the line moving?", "who has number nine?"]}
      - {says: "Presents for $villain, from people who want things. They go straight through. I don't look at who's underneath.", about: [bearers, presents], asks: ["who are the bearers?", "what are they carrying?", "why do they get through?", "where do the presents go?", "do presents work?", "do you check the loads?"]}
      - {says: "It's a pole on two trestles. It isn't meant to stop you. It's meant to make it clear that you've been stopped.", about: [pole, barrier], asks: ["what's the pole for?", "can you lift the barrier?", "is that all that's in the way?", "what if I climb over?", "is the pole heavy?", "who put this here?"]}
      - {says: "Some have been here so long that they've married each other. The one at the front has forgotten what it was about.", about: [line, petitioners], asks: ["who are these people?", "how long have they waited?", "who's at the front?", "what do they all want?", "tell me about the line", "don't you pity them?"]}
      - {says: "I don't take bribes. I've been known to take a present, but it would be the first.", about: [bribe, pay], asks: ["do you take bribes?", "what's your price?", "would money help?", "can I pay to go ahead?", "would you like a gift?", "is there a fee?"]}
      - {says: "Me? Nobody's asked. I put in for a stool once. I've got the pebble somewhere.", about: [want, wish], asks: ["what do you want?", "what can I do for you?", "have you ever petitioned?", "what would you ask for?", "do you need anything?", "what would make you happy?"]}
      - {says: "It's steady. I used to listen to what they'd come about, and I couldn't eat. So now I look at the tops of their heads.", about: [job, feeling], asks: ["do you like your job?", "how are you?", "doesn't it bother you?", "how do you stand it?", "are you tired?", "how long have you done this?"]}
      - {says: "Not on duty. Ask me when you're through, and I might find that my hands had done it.", unless: [through], about: [support, side], asks: ["will you tie a knot?", "will you back us?", "whose side are you on?", "would you sign?", "do you support us?", "will you vouch for me?"]}
      - {says: "I hope you get it. There. That's the first opinion I've had since I started.", needs: [through], about: [support, side], asks: ["will you tie a knot?", "will you back us?", "whose side are you on?", "would you sign?", "do you support us?", "will you vouch for me?"]}
      - {says: "You might win. Then you'd get to $last as the one who hit me, and have to start from there.", about: [fight, force], asks: ["what if I fight you?", "could you stop me?", "are you armed?", "how tough are you?", "has anyone forced their way in?", "do you want trouble?"]}
      - {says: "It's urgent for all of them. That one came about a fire.", about: [urgent, emergency], asks: ["it's urgent", "this is an emergency", "lives depend on it", "it can't wait", "my case is special", "you don't understand"]}
      - {says: "You've a right to a last hearing, yes. Nobody said that you'd a right to get to it.", about: [appointment, right], asks: ["I have an appointment", "I was promised a hearing", "I know my rights", "I'm expected", "this isn't fair", "I was summoned"]}
      - {says: "There's no other way. There's the way that the presents go, but that's for presents.", about: [round, shortcut], asks: ["is there another way?", "is there a back way?", "can I go round?", "any shortcuts?", "how else could I get in?", "could I sneak by?"]}
      - {says: "No bowing. Say it short. If something's put by you that clinks, leave it where it is.", about: [manners, etiquette], asks: ["how should I address $villain?", "should I bow?", "what's the etiquette?", "what should I avoid?", "how do I behave at the hearing?", "any warnings?"]}
      - {says: "I've been called that by experts, with years to prepare.", about: [insult, liar], asks: ["you're heartless", "you're a fool", "you're lying", "shame on you", "you petty tyrant", "I don't trust you"]}
      - {says: "Complaints go to $villain. You'll want a pebble.", about: [complaint, superior], asks: ["I want to complain", "who's your superior?", "I'll report you", "let me speak to someone in charge", "who can overrule you?", "I'll have your job"]}
      - {says: "I could pass it on. By the time that it's been through me and $insider, it'll be a remark about the line.", about: [message], asks: ["can you take a message?", "tell $villain I'm here", "will you pass this on?", "ask $villain for me", "can $villain come out?", "send word ahead"]}
      - {says: "Nobody says that. Go on, before I start taking an interest.", about: [thanks, goodbye], asks: ["thanks", "thank you", "goodbye", "see you later", "you've been a help", "take care"]}
    reactions:
      cowed:
        - "$guard works out what the job pays, and what this would cost, and takes a step back."
        - "“No need for that,” says $guard. “It's only a line.”"
      defiant:
        - "“I get that about twice a day,” says $guard, “and usually from someone bigger.”"
        - "$guard lets {actor} finish, and looks over {actor}'s head for whoever is next."
      fooled:
        - "$guard has not heard that one before, and concludes that it must be true."
        - "“Nobody tells me anything,” says $guard, and believes it out of habit."
      unfooled:
        - "“That's the fourth of those today,” says $guard. “The second one cried.”"
        - "$guard says the last few words along with {actor}."
      persuaded:
        - "$guard makes the mistake of listening, and is lost."
        - "$guard looks {actor} in the face, which is against all practice. “Oh, all right.”"
      unmoved:
        - "“Very moving,” says $guard. “Not today.”"
        - "$guard nods all the way through, and it turns out to have been a stiff neck."
  insider:
    name: $insider
    template: ordinary
    stays: true
    description: $insider, $insider_role, keeps every petition that $villain has refused, and knows them all by touch.
    want: to see $villain say yes again, and come to no harm by it
    grudge: $insider has not forgotten how you behaved, and has picked out a peg for your petition. It is a low one.
    secret: {text: "$villain said yes once, to a plea very like yours. It went wrong. All who had backed it crept in and untied their knots, and $villain paid for it alone. A good case will not win $prize. Somebody must promise to answer for what comes after.", words: [untied]}
    shrugs:
      - "That isn't among the things I keep."
      - "I don't know, and I'm usually the one who does."
      - "Nobody has ever put in a cord about that."
    lines:
      - {says: "$insider. $Insider_Role. I announce people on their way up, and hang up what's left on their way down.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "are you $insider?"]}
      - {says: "These are the refusals. I've a peg ready for yours. Please don't take it personally, I like to be ahead.", about: [happening, situation], asks: ["what's going on?", "what is this place?", "what are all these cords?", "what are you doing?", "what happens here?", "tell me about $third"]}
      - {says: "I could. I'd be sending you up to be refused, and $villain is bad for days after a good one. Tell me why I should.", unless: [called], about: [announce, pass], asks: ["will you announce me?", "let me through", "I need to see $villain", "can I go on?", "announce me", "please announce us", "I need you to announce me", "I'm here for the hearing"]}
      - {says: "You're expected now. Go on to $last, and don't begin with the history of the matter.", needs: [called], about: [announce, next], asks: ["will you announce me?", "what do I do next?", "where do I go?", "can I go on?", "is $villain ready?", "what now?"]}
      - {says: "You get announced, by me or by that gong, and you go on to $last. The wise ones have a look round first.", unless: [called], about: [way, next], asks: ["what do I do next?", "where do I go?", "which way is it?", "what's the procedure?", "how do I get to $last?", "what now?"]}
      - {says: "At $last, all set out and lacking one mark. $villain had me get it ready. That happens with the ones that hurt.", about: [where, $prize], asks: ["where is it?", "where is $prize?", "tell me about $prize", "is it drawn up?", "what do you know about $prize?", "where is $villain?"]}
      - {says: "Not long. When the hearing closes, I put yours on its peg, and nothing has ever come off a peg.", about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "when does the hearing end?", "am I too late?", "what if I miss it?"]}
      - {says: "I'd like to. I've been with $villain a long time, and I'd have to be sure that it was help for both of you.", unless: ["secret:insider"], about: [help], asks: ["will you help me?", "can you put in a word?", "will you back us?", "whose side are you on?", "I need your help", "will you vouch for me?"]}
      - {says: "I've told you the only useful thing that I know. Be careful with it. It's somebody's worst day.", needs: ["secret:insider"], about: [help], asks: ["will you help me?", "can you put in a word?", "will you back us?", "whose side are you on?", "anything else I should know?", "will you vouch for me?"]}
      - {says: "No. $villain would see my face, and know what I was hoping. I can hear quite well from here.", about: [come, join], asks: ["come with me", "will you join us?", "stand beside me", "take me to $villain", "come to the hearing", "lead the way"]}
      - {says: "$villain is $villain_role, and used to be the easiest touch for miles. You'll have to take my word for that.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what is $villain like?", "how well do you know $villain?", "is $villain cruel?", "what do you think of $villain?"]}
      - {says: "There is a reason, and it isn't you. I've never told it to anyone. Nobody has stayed long enough to ask me twice.", unless: ["secret:insider"], about: [why, refuse], asks: ["why does $villain refuse?", "what's the real reason?", "what is $villain afraid of?", "what changed?", "what are you hiding?", "tell me the truth"]}
      - {says: "Because of the last time. $villain isn't asking whether you deserve it. $villain is wondering where you'll be if it goes wrong.", needs: ["secret:insider"], about: [why, refuse], asks: ["why does $villain refuse?", "what's the real reason?", "what is $villain afraid of?", "what changed?", "what does $villain want?", "tell me the truth"]}
      - {says: "It has never been done. That is the form of words. I'm required to say it, and I have now said it.", unless: ["secret:insider"], about: [precedent, granted], asks: ["has it ever been granted?", "is there a precedent?", "did $villain ever say yes?", "has anyone succeeded?", "were they all refused?", "has it been done before?"]}
      - {says: "They promised that no harm would come of it, and harm came, to people who'd had no say. $villain made it good, every bit. It took eleven years.", needs: ["secret:insider"], about: [precedent, wrong], asks: ["what went wrong?", "what happened last time?", "what did it cost?", "how did $villain pay?", "who was hurt?", "has it been done before?"]}
      - {says: "Ordinary people. They came one at a time, and each said that one knot wouldn't be missed. I held the ribbon for them.", needs: ["secret:insider"], about: [backers, who], asks: ["who backed out?", "who were they?", "why did they untie them?", "did nobody stay?", "were you there?", "why didn't you stop them?"]}
      - {says: "That's just a box. It's where I keep the thing that isn't anywhere.", unless: [found], about: [box], asks: ["what's in the box?", "why is that box apart?", "can I open the box?", "whose box is that?", "why is there no dust on it?", "what are you standing in front of?"]}
      - {says: "The one knot left is $villain's. Show that ribbon in public, and $villain will have to give way. Hand it back quietly, and I don't know. Nobody's tried kindness.", needs: [found], about: [ribbon, box], asks: ["what is this ribbon?", "whose knot is this?", "how do I use the ribbon?", "what was in the box?", "should I show it to $villain?", "can I keep the ribbon?"]}
      - {says: "Listen more than seems natural. There's a question that $villain never gets to, because people will keep making speeches.", unless: ["secret:insider"], about: [advice, tips], asks: ["any advice?", "what should I say?", "how do I convince $villain?", "what would you do?", "got any tips?", "what works on $villain?"]}
      - {says: "Give $villain something that will still be there next year. Your word, or $token, or a cord full of people who'll stay tied.", needs: ["secret:insider"], about: [advice, tips], asks: ["any advice?", "what should I say?", "how do I convince $villain?", "what would you do?", "what can I offer?", "who can answer for it?"]}
      - {says: "You come when you're sent for. If it goes wrong, you help to put it right, for as long as that takes. That's all. It's a great deal.", needs: ["secret:insider"], about: [surety, promise], asks: ["what does answering for it mean?", "what would I be promising?", "what will it cost me?", "what's the catch?", "what is a surety?", "would I be bound for ever?"]}
      - {says: "$guard is $guard_role, and softer than the job. I get sent a note when there's a sad one coming.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "$guard let me through", "do you know $guard_role?", "are you friends with $guard?"]}
      - {says: "One knot, very tight. I remember $friend. $villain didn't eat afterwards.", about: [$friend, $friend_role], asks: ["do you remember $friend?", "who is $friend?", "tell me about $friend", "$friend sent me", "how did $friend do?", "where is $friend's petition?"]}
      - {says: "People bring $villain things that they can spare. I don't believe that $token can be spared. That would be noticed.", about: [$token], asks: ["tell me about $token", "do you recognise $token?", "would $villain want $token?", "what is $token for?", "should I offer $token?", "is $token any use?"]}
      - {says: "Anyone will tie a knot. $villain looks to see how tight.", about: [cord, knots], asks: ["will the cord help?", "do the knots matter?", "how many knots is enough?", "what do you think of my petition?", "does support count?", "why knots?"]}
      - {says: "One stroke means that a petitioner is coming, and then $villain has to hear them. It doesn't say anywhere who must strike it.", about: [gong], asks: ["what's the gong for?", "can I strike the gong?", "who rings that?", "what if I announce myself?", "is that an alarm?", "how are people announced?"]}
      - {says: "That's worn by $villain, coming down when there's nobody about, to go through the refusals. You aren't meant to know that it leads anywhere.", about: [track, shortcut], asks: ["where does that track go?", "is there another way?", "is there a back way?", "who made this track?", "does $villain come here?", "can I go round?"]}
      - {says: "You'll find a purse set out. It's quite sincere. But if you walk away with it, you've been answered.", about: [purse, trap], asks: ["is there a trap?", "what should I avoid?", "will $villain try to buy me off?", "what should I watch out for?", "what's at $last?", "what's the purse for?"]}
      - {says: "I'd like to have a peg that I didn't need. Just one. I'd leave it empty and look at it.", about: [want, need], asks: ["what do you want?", "what's in it for you?", "what can I do for you?", "what are you hoping for?", "what would make you happy?", "do you need anything?"]}
      - {says: "Somebody should remember what people asked for. And somebody should be there when $villain has finished saying no.", about: [loyal, stay], asks: ["why do you stay?", "why keep them all?", "why serve $villain?", "do you like this work?", "are you loyal to $villain?", "how long have you been here?"]}
      - {says: "Four thousand and six. That one wanted a bridge. That one only wanted to be told that it had been right.", about: [refusals, many], asks: ["how many were refused?", "what did they ask for?", "which is the oldest?", "tell me about the others", "whose cord is that?", "do you know them all?"]}
      - {says: "You're in the right, I think. So were about half of these.", about: [chance, case], asks: ["do I have a chance?", "is my case good?", "am I in the right?", "will $villain say yes?", "what are my odds?", "do you agree with me?"]}
      - {says: "Then there'd be nobody who could grant it, and I should have lost a friend. Please don't.", about: [fight, force], asks: ["what if I attack $villain?", "could I use force?", "should I kill $villain?", "is $villain dangerous?", "can $villain be beaten?", "what if it comes to a fight?"]}
      - {says: "Only $villain. I've looked. I spent one whole year looking.", about: [else, authority], asks: ["can anyone else grant it?", "can you grant it?", "who is above $villain?", "is there a loophole?", "could you forge the mark?", "can I appeal?"]}
      - {says: "Very likely. I've kept quiet for a long time, and I've called it several nicer things than that.", about: [insult, coward], asks: ["you coward", "you're lying", "shame on you", "you're as bad as $villain", "I don't trust you", "you're a fool"]}
      - {says: "Good luck. I hope not to see that petition again, and I mean it warmly.", about: [thanks, goodbye], asks: ["thanks", "thank you", "goodbye", "see you later", "you've been a help", "wish me luck"]}
    reactions:
      cowed:
        - "$insider backs into the refusals, and they all swing. “Mind them. Please. I'll do as you say.”"
        - "$insider has only ever been shouted at on the way down, and is not ready for it."
      defiant:
        - "“I have four thousand of these,” says $insider, “and some came with much worse threats than that.”"
        - "$insider trembles a good deal, and does not move."
      fooled:
        - "$insider has wanted good news for years, and does not look this piece in the mouth."
        - "“That must have been misfiled,” says $insider, stricken, and believes it."
      unfooled:
        - "“No,” says $insider gently. “I'd have a record.”"
        - "$insider has heard the same story before, and can point to the peg."
      persuaded:
        - "$insider puts down the duster. “Yes. I think that it might be you.”"
        - "$insider listens to {actor} with closed eyes, and nods at the end."
      unmoved:
        - "“That was nicely put,” says $insider. “They often are.”"
        - "$insider sighs, and gives your peg a wipe."
  villain:
    name: $villain
    template: leader
    stays: true
    description: $villain, $villain_role, listens like someone waiting for a pain to pass.
    want: never again to be left alone with a yes
    grudge: $villain has not forgotten what you said, and lets it be known that it was not the way to ask.
    shrugs:
      - "That is not before me."
      - "I do not know. You may tell people that I said so."
      - "You have one hearing. Is that how you wish to spend it?"
    lines:
      # The last scene's beats name the first six lines by number, so new lines go after them.
      - {says: "Because I said yes once. It went wrong, and people were hurt who had never asked for anything. All those who had begged me came and untied their knots. I paid for it alone, for eleven years.", about: [why, refuse, reason], asks: ["why?", "why do you refuse?", "why won't you grant $prize?", "what's the real reason?", "what are you afraid of?", "why are you doing this?", "what happened last time?", "why say no?"]}
      - {says: "You. In your own name, and knowing what it may come to. Very well.", needs: [heard], about: [word, promise, myself], asks: ["I will answer for it", "you have my word", "I promise", "I swear it", "I will", "yes, me", "I take full responsibility", "hold me to it", "I'll be here"]}
      - {says: "All of them? Then let me see those knots.", needs: [heard, backed], about: [everyone, together], asks: ["we all will", "all of us will answer for it", "everyone who tied a knot will", "the people stand behind it", "we'll share the burden", "our knots will stay tied"]}
      - {says: "You would tell them that. Here, in front of everyone.", needs: [heard, "has:ribbon"], about: [precedent, expose], asks: ["this ribbon is a precedent", "the ribbon proves that you are bound", "I'll show everyone the ribbon", "I invoke the precedent", "you granted it before, so you must again", "your own rule binds you"]}
      - {says: "Nobody has ever said that. Is that my ribbon that you have there?", needs: [heard, "has:ribbon"], about: [comfort, fault], asks: ["it wasn't your fault", "you were right to say yes", "I'm sorry they left you alone", "let me tie a knot in your ribbon", "you deserved better", "they should have stood by you"]}
      - {says: "You would leave that with me? I know what it is to you.", needs: [heard, "has:token"], about: [pledge], asks: ["keep $token as a pledge", "I pledge $token", "hold $token as security", "I'll leave $token with you", "$token is my guarantee", "have $token until we make good"]}
      - {says: "I am $villain, $villain_role. You know that, or you have come a long way by mistake.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "greetings", "what do you do?", "are you $villain?"]}
      - {says: "No. It has never been done. You may go on, if you have prepared something.", unless: [heard], about: [$prize, grant], asks: ["will you grant $prize?", "I've come to ask for $prize", "please say yes", "give us $prize", "I beg you", "will you reconsider?", "hear my petition"]}
      - {says: "I would like to. That has never been the difficulty. Tell me who answers for it.", needs: [heard], about: [$prize, grant], asks: ["will you grant $prize?", "I've come to ask for $prize", "please say yes", "give us $prize", "I beg you", "will you reconsider?"]}
      - {says: "This is a last hearing. You speak, I refuse, and we both feel that everything was done properly.", about: [happening, situation], asks: ["what's going on?", "what is this?", "how does this work?", "what happens here?", "is this the hearing?", "may I speak?"]}
      - {says: "There, in front of you, complete but for my mark. You may pick it up. People find that it does not help.", about: [where], asks: ["where is it?", "where is $prize?", "is that $prize?", "is it ready?", "what's missing from it?", "can I see it?"]}
      - {says: "Make your case. Or ask me something. Hardly anybody asks me anything, except for things.", unless: [heard], about: [next, advice], asks: ["what do I do next?", "what should I say?", "what would change your mind?", "how can I convince you?", "what would it take?", "what now?"]}
      - {says: "Give me your own word, or leave me a pledge, or show me people who will stay. Any of those. I am not particular, only tired.", needs: [heard], about: [next, terms], asks: ["what do I do next?", "what are your terms?", "what would change your mind?", "how can I convince you?", "what would it take?", "what are my options?"]}
      - {says: "Until I close the hearing. I do not hurry people, but I do stop them.", about: [time, long, hurry], asks: ["how long have we got?", "how much time do I have?", "when does this end?", "is there any hurry?", "can I have more time?", "can I come back tomorrow?"]}
      - {says: "There is a purse. It is the help that I can give without anyone being the worse for it.", about: [help], asks: ["will you help me?", "can't you do anything?", "won't you help us?", "is there anything you can offer?", "can we compromise?", "meet me halfway"]}
      - {says: "If I came and looked, I should say yes. That is why I stay at $last.", about: [come, join], asks: ["come with me", "come and see for yourself", "join us", "visit $first", "have you seen how things are?", "walk back with me"]}
      - {says: "To be sure that nobody will be hurt by it. Failing that, not to be the only one there when they are.", about: [want, need], asks: ["what do you want?", "what do you need?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "what are you after?"]}
      - {says: "It is for your trouble. Walk away with it, and the matter is closed. Most do, and I think no less of them.", about: [purse, money], asks: ["what's the purse for?", "is that a bribe?", "are you buying me off?", "how much is in it?", "what if I take the money?", "is that for me?"]}
      - {says: "I am sent presents all day. I have not opened one in years. They all say the same thing.", about: [bribe, presents], asks: ["what's your price?", "can I pay you?", "do you want gold?", "do you like presents?", "would a gift help?", "can you be bought?"]}
      - {says: "Of course it is just. If I refused only the unjust ones, I should have my afternoons free.", about: [justice, fair], asks: ["it's only fair", "our cause is just", "you know I'm right", "we deserve this", "where's the justice?", "it's the right thing to do"]}
      - {says: "I know. I can tell you who will suffer if I refuse. It is the ones who will suffer if I agree that nobody brings me.", about: [suffer, mercy], asks: ["people will suffer", "have mercy", "don't you care?", "think of what it means to us", "have you no heart?", "do you know what no will do?"]}
      - {says: "That is what they said, and they believed it too. Do not tell me that nothing will go wrong.", about: [risk, safe], asks: ["nothing will go wrong", "there's no risk", "what harm could it do?", "it's perfectly safe", "this time is different", "it costs you nothing"]}
      - {says: "Promises come later, if at all. You do not yet know what you would be promising.", unless: [heard], about: [word, promise], asks: ["you have my word", "I promise", "I swear it", "I'll do anything", "trust me", "I take full responsibility"]}
      - {says: "You come when I send. If harm comes of it, you help me to mend it, however long that takes. It may be never. It was eleven years.", needs: [heard], about: [cost, meaning], asks: ["what would that mean?", "what would it cost me?", "what's the catch?", "how long would I be bound?", "what are you asking of me?", "what if it goes wrong?"]}
      - {says: "It has never been done. I find that I say it a little faster each year.", unless: [heard], about: [precedent, before], asks: ["has it ever been done?", "is there a precedent?", "have you ever said yes?", "never?", "is that really true?", "did you grant it before?"]}
      - {says: "I remember $friend, who got it all in the wrong order. It was the best that I have heard in years.", about: [$friend, $friend_role], asks: ["do you remember $friend?", "who is $friend?", "tell me about $friend", "you turned $friend away", "$friend sent me", "what did you think of $friend?"]}
      - {says: "$guard keeps them from me, so that I need refuse only the determined. It is not a thing that I am proud of.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "why the line?", "do you know how long they wait?", "$guard needs a stool", "what do you think of $guard?"]}
      - {says: "$insider keeps everything, and thinks that I do not know about the box. Nobody will be punished for talking to you.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "$insider told me", "will you punish $insider?", "do you trust $insider?", "$insider is worried about you"]}
      - {says: "I know what $token is worth, which is little, and what it would cost you, which is not.", about: [$token], asks: ["do you recognise $token?", "tell me about $token", "what is $token worth?", "do you know what this is?", "have you seen $token before?", "what do you think of $token?"]}
      - {says: "I have seen a great many knots. They go in so easily. I have also seen how they come out.", about: [cord, knots], asks: ["have you seen the cord?", "do the knots mean nothing?", "how many knots would do?", "why knots?", "does support matter to you?", "do you count them?"]}
      - {says: "They come to see it done properly. I have told them for years that it has never been done at all, and they rely on that.", about: [listeners, audience], asks: ["who are these people?", "who is listening?", "can we talk alone?", "why the audience?", "do they have a say?", "do they know?"]}
      - {says: "That was for whoever would sit down with me afterwards, and go through the damage. It has not been used.", about: [stool, seat], asks: ["whose stool is that?", "why the empty seat?", "may I sit?", "who sits there?", "are you expecting someone?", "what's the stool for?"]}
      - {says: "You could try. Then nobody could grant it, and you would have that to carry home instead.", about: [fight, force], asks: ["what if I fight you?", "aren't you afraid of me?", "could I make you?", "what if you died?", "are you armed?", "will you have me thrown out?"]}
      - {says: "Yes, probably. I was called generous once, and it did far more harm.", about: [insult, coward], asks: ["you coward", "you're a tyrant", "you're cruel", "you're lying", "shame on you", "you're a monster"]}
      - {says: "I am wise, mighty and famous for my mercy. I had all that this morning. Go on to the part with the verb.", about: [flattery, praise], asks: ["you are wise and great", "o mighty one", "everyone praises your mercy", "it's an honour", "you look magnificent", "I've always admired you"]}
      - {says: "Nobody asks that. I am tired, and I remember every one of them. Thank you.", about: [feeling, lonely], asks: ["how are you?", "are you all right?", "are you lonely?", "do you regret it?", "do you ever sleep?", "is it hard, saying no?"]}
      - {says: "What I give, I do not take back. That is rather the whole of my trouble.", about: [keep, trust], asks: ["how do I know you'll keep to it?", "can I trust you?", "would you go back on a yes?", "is your mark binding?", "will it last?", "what if you change your mind?"]}
      - {says: "You have nothing to thank me for yet. The hearing is still open, if you have not finished.", about: [thanks, goodbye], asks: ["thanks", "thank you", "goodbye", "farewell", "I'll be going", "I give up"]}
    reactions:
      cowed:
        - "$villain had forgotten that a petitioner could be alarming, and pays much closer attention."
        - "Something in $villain gives a step. The listeners pretend not to have seen."
      defiant:
        - "“I have been threatened by people with armies,” says $villain. “They are on pegs.”"
        - "$villain waits until {actor} has quite finished, and then a little longer."
      fooled:
        - "$villain would very much like it to be true, and lets it by."
        - "“I had not been told that,” says $villain slowly."
      unfooled:
        - "“No,” says $villain. “But I am touched that you thought it worth a lie.”"
        - "$villain looks at {actor} until the story has been taken back."
      persuaded:
        - "$villain has the usual answer ready, and does not give it."
        - "It goes home. $villain is quiet, in a different way from before."
      unmoved:
        - "“That was well said,” says $villain. “I shall think of it often. No.”"
        - "$villain has heard it before, from somebody who meant it just as much."
scenes:
  first:
    title: $FIRST
    text: $friend, $friend_role, waits at $first with $token and a ball of twine. By custom, all who back a plea to $villain tie a knot in one cord. So far there is $friend's. Some onlookers wish you well, from a safe distance.
    details: [a ball of twine, onlookers with their hands behind them]
    people: [friend]
    things:
      token: {name: $token, text: "It would fetch very little, and nobody at $first would part with it for anything. Whoever carries it speaks for them.", portable: true}
      twine: {name: the ball of twine, aliases: [twine, string], text: "A length has been measured off, hopefully, with room for sixty knots. $friend's is at one end, pulled very tight.", portable: true}
      onlookers: {name: the onlookers, aliases: [crowd, people, neighbours, bystanders, everyone], text: "They would all like you to win $prize. Each is willing to be the third to say so. They keep glancing at the eldest."}
      eldest: {name: the eldest, aliases: [elder, oldest, old one], text: "The eldest has seen a good many petitions go off to $last, and is waiting to be asked personally. The rest will do whatever the eldest does."}
      speech: {name: the speech, aliases: [notes, draft], text: "It is $friend's, and nearly all crossed out. One line has survived, near the bottom: “We would not ask if we could bear not to.”", portable: true}
      refusal: {name: the refusal, aliases: [answer, reply, notice], text: "It came back from $villain, and says “It has never been done.” The word “never” has been gone over twice, as if it would not stay put."}
    exits:
      - {to: second, name: $second, aliases: [onward, ahead], glimpse: "From $second comes the sound of a great many people not getting anywhere. Now and then one voice says “Not today.”"}
    beats:
      - {moves: [roll], at: [eldest], unless: [backed], sets: [backed], gives: [cord], text: "The eldest gets up, in stages, and ties a knot like a walnut. After that there is some pushing to be next.", clue: "The people at $first have tied their knots, and will stand behind your plea."}
      - {moves: [roll], at: [onlookers], unless: [backed], sets: [backed], gives: [cord], text: "One onlooker steps forward, or is pushed, and ties a knot. Then they all do, and say that they had been just about to.", clue: "The people at $first have tied their knots, and will stand behind your plea."}
      - {moves: [roll], at: [twine, speech], unless: [backed], sets: [backed], gives: [cord], text: "Somehow the loose end gets in among the onlookers, and nobody likes to be the one to pass it on bare. It comes back lumpy.", clue: "The people at $first have tied their knots, and will stand behind your plea."}
      - {moves: [take], at: [token], unless: [backed], sets: [stirred], text: "The onlookers see who has $token, and come a little nearer. A word to them now might do it."}
      - {moves: [look, take], at: [speech], unless: [backed], sets: [stirred], text: "The one good line gets said aloud, half by accident. Several onlookers look at their feet. A word to them now might do it."}
      - {moves: [take], at: [twine], unless: [backed], sets: [stirred], text: "The loose end dangles in front of the onlookers, with its one knot. It is hard to look at. A word to them now might do it."}
      - {moves: [talk, pause], needs: [stirred], unless: [backed], sets: [backed], gives: [cord], text: "The onlookers have been listening. “Oh, give it here,” says the eldest, and ties a knot. The cord goes all round $first, and comes back heavy.", clue: "The people at $first have tied their knots, and will stand behind your plea."}
      - {moves: [give], unless: [backed], sets: [backed], gives: [cord], text: "The onlookers see you part with something, and are ashamed to have risked less. One by one they come up and tie their knots.", clue: "The people at $first have tied their knots, and will stand behind your plea."}
      - {moves: [talk], unless: [backed, stirred], sets: [stirred], text: "The onlookers have edged up to hear. A little more, and they will be involved."}
      - {moves: [look], at: [refusal], clue: "$villain says that it has never been done, and seems to need to say so."}
      - {moves: [look], at: [onlookers, eldest], unless: [backed], clue: "If the eldest ties a knot, the rest will follow."}
      - {moves: [roll], unless: [backed], sets: [backed], gives: [cord], text: "The onlookers decide that you might really do it, and that they would like to have been in on it. The cord fills up with knots.", clue: "The people at $first have tied their knots, and will stand behind your plea."}
    snags:
      - {text: "One of the onlookers has a few words to add, and they turn out to be a life story.", clock: hearing}
      - {text: "Somebody asks you to mention a drain to $villain, while you are there. You seem to have agreed."}
    troubles:
      - {text: "An argument breaks out over the wording, between two people who are both on your side. It takes a long time.", clock: hearing}
      - {text: "Somebody slips off towards $last, to tell $villain that they had nothing to do with this.", clock: hearing}
    hints:
      - {text: "Pick up $token.", needs: ["here:token"]}
      - {text: "Ask $friend to come with you.", needs: ["here:friend"], unless: ["line:friend:0"]}
      - {text: "Ask $friend how to get support.", unless: [backed]}
      - {text: "Go to $second.", needs: [backed]}
      - {text: "Look at the speech.", needs: ["here:speech"], unless: [backed]}
    answers:
      - {says: "Get the onlookers to tie their knots, take $token, and go on to $second. You can go without either, but you will have less to offer.", unless: [backed], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "what's the next step?", "where do I start?"]}
      - {says: "You have your backers. Be sure of $token, and go on to $second.", needs: [backed], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "are we finished here?", "what's the next step?", "anything left to do?"]}
      - {says: "Nobody at $first wishes you harm. The only risk is in letting them all have their say.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone against us?", "what could go wrong?"]}
      - {says: "Make a speech, shame them, tell them that everyone else has agreed, or go to work on the eldest. Plain talk will do it too, if you keep on.", unless: [backed], about: [support, onlookers], asks: ["how do I win them over?", "how do I get knots?", "is there another way?", "how can I gather support?", "would a speech work?"]}
      - {says: "$friend went to ask for $prize, and came back with a refusal and the right to one more hearing.", about: [happened], asks: ["what happened here?", "what went on before?", "has anyone asked already?", "why was it refused?", "how did we get here?"]}
      - {says: "A knot means “I am for this, and you may say so.” It is the custom with $villain, and older than anybody's handwriting.", about: [knots, custom], asks: ["what do the knots mean?", "why a cord?", "what is the twine for?", "what's the custom?", "can't they just sign?"]}
      - {says: "They are not against you. They have to go on living near $villain, and would like to see how it turns out first.", unless: [backed], about: [afraid, onlookers], asks: ["why are they hanging back?", "are they afraid?", "who are the onlookers?", "what's the mood?", "do they agree with us?"]}
      - {says: "Yes, it is meant for you. It shows whom you speak for, and it could be left with somebody as a pledge.", about: [$token], asks: ["can I take $token?", "what is $token for?", "do I need $token?", "is $token valuable?", "whose is $token?"]}
      - {says: "$friend will come if asked, and is trying not to look like someone waiting to be asked.", unless: ["line:friend:0"], about: [$friend], asks: ["can $friend come along?", "will $friend help?", "can I trust $friend?", "do I have to go alone?", "should I bring $friend?"]}
    tries:
      - {says: "{actor} gives a small cough. Every onlooker finds something to examine in the middle distance.", unless: [backed], about: [cough, attention], asks: ["I clear my throat", "cough loudly", "wave at the crowd", "clap my hands", "get their attention"]}
      - {says: "{actor} runs through an opening, very quietly. It goes very well, with nobody being $villain.", about: [rehearse], asks: ["I rehearse", "practise my speech", "go over my words", "run through the argument", "think what to say"]}
      - {says: "{actor} does what can be done about appearances. The result is honest.", about: [tidy, clothes], asks: ["I tidy myself up", "straighten my clothes", "brush myself down", "smarten up", "comb my hair"]}
      - {says: "{actor} puts an arm round $friend, who is humming like a struck pan, and slowly stops.", needs: ["here:friend"], about: [hug, comfort], asks: ["I hug $friend", "pat $friend on the back", "squeeze $friend's hand", "put an arm round $friend", "smile at $friend"]}
      - {says: "{actor} tugs at $friend's knot. It would be easier to undo $friend.", about: [knot, tug], asks: ["I tug the knot", "test the knot", "pull on the twine", "feel the knot", "fiddle with the string"]}
  second:
    title: $SECOND
    text: At $second is the line of those who want something from $villain. Some of them have put up shelves. At the head of it $guard, $guard_role, stands by a pole laid across the way to $third. Only bearers with presents are going through.
    details: [a line that does not move, a pole across the way]
    people: [guard]
    things:
      line: {name: the line, aliases: [queue, petitioners, crowd, people], text: "Each of them holds a cord and a numbered pebble. They were told “not today”, and asked once more, and were told again. None of them liked to ask a third time."}
      pole: {name: the pole, aliases: [barrier, bar, trestles], text: "It rests on two trestles, at about the height of good manners. It could be lifted, ducked or broken."}
      bearers: {name: the bearers, aliases: [presents, porters, loads, procession], text: "They carry presents for $villain, piled higher than their faces. The last one is about to drop something, and would welcome another pair of legs."}
      bowl: {name: the bowl of pebbles, aliases: [bowl, pebbles, numbers], text: "The top one is numbered four thousand and seven. The numbers are only scratched on, and could be scratched off."}
      bundle: {name: an abandoned bundle, aliases: [bundle, blanket, bedroll], text: "Somebody waited here for a long time, and then went home. A pebble has been left on top, like a full stop."}
      nine: {name: the worn pebble, aliases: [pebble, nine, number nine], text: "It lies by an abandoned bundle, rubbed smooth by one thumb. The number can just be made out. It is nine, and nine is being called.", portable: true}
    exits:
      - {to: third, name: $third, aliases: [onward, ahead], needs: [through], blocked: "$guard and the pole are in the way. Talk, trick, sneak or push your way past.", glimpse: "$Third is very quiet. Something hangs there in rows, and somebody is going along it with a duster."}
      - {to: first, name: $first}
    beats:
      - {fallen: [guard], unless: [through], sets: [through], clock: hearing, text: "The way to $third is open. The line stays exactly where it is, and news of what you did goes on ahead of you."}
      - {moves: [give], at: [token], to: [guard], sets: [through], gives: [token], text: "$guard looks $token over, and hands it back with both hands. “That makes you a deputation. Deputations don't queue.” The way to $third is open."}
      - {moves: [give], at: [cord], to: [guard], sets: [through], gives: [cord], text: "$guard counts the knots, and hands the cord back with one more than it had. Neither of you mentions it. The way to $third is open."}
      - {moves: [take, give], at: [nine], needs: ["here:guard"], unless: [through], sets: [through], text: "“Nine?” says $guard. “Nine!” The pole goes up, and the way to $third is open. Behind you, ten bursts into tears."}
      - {moves: [give], to: [guard], unless: [through], sets: [through], text: "“For $villain?” says $guard, and has to have it explained. Nobody has ever brought anything for $guard. The pole goes up, and the way to $third is open."}
      - {moves: [talk], at: [guard], needs: ["has:cord"], unless: [through], sets: [through], text: "Then $guard notices the cord, and how far it goes on, and stands up straighter. “That's a proper petition, that is.” The way to $third is open."}
      - {moves: [talk], at: [guard], needs: ["has:token"], unless: [through], sets: [through], text: "Then $guard notices $token. “You might have said that you were a deputation.” The pole goes up, and the way to $third is open."}
      - {moves: [talk], at: [guard], needs: [twice], unless: [through], sets: [through], text: "“And that's three times you've come at me,” says $guard. “I only have to stand two. You'd be amazed how few find out.” The way to $third is open."}
      - {moves: [talk], at: [guard], needs: [once], unless: [through], sets: [twice], text: "The pole stays down. But $guard has put up two fingers, and seems to be waiting for something."}
      - {moves: [talk], at: [guard], unless: [through], sets: [once]}
      - {moves: [roll], at: [guard], unless: [through], sets: [through], text: "$guard lifts the pole, and tells the line that you are a special case. The way to $third is open."}
      - {moves: [roll], at: [bearers], unless: [through], sets: [through], text: "The presents go by with more legs under them than before. The way to $third is open, since you have now been delivered."}
      - {moves: [roll], at: [bowl, nine, bundle], unless: [through], sets: [through], text: "You turn out to be holding the very number that is being called. The pole goes up, and the way to $third is open."}
      - {moves: [roll], at: [line], unless: [through], sets: [through], text: "The line has never agreed on anything, but it agrees on you. You are passed up to the front and over the pole. The way to $third is open."}
      - {moves: [roll], at: [pole], unless: [through], sets: [through], text: "It was only ever a pole. The line gasps, and the way to $third is open."}
      - {moves: [look], at: [line], unless: [through], clue: "Nobody at $second has tried asking $guard a third time."}
      - {moves: [look], at: [bundle, nine], unless: [through], clue: "The worn pebble is number nine, and nine is being called."}
      - {moves: [look], at: [bearers], unless: [through], clue: "Nobody checks who is under the presents."}
      - {moves: [roll], unless: [through], sets: [through], text: "There is a stir all down the line, and when it settles you are on the other side of the pole. The way to $third is open."}
    snags:
      - {text: "Somebody says “There is a line, you know,” and it is passed all the way back, and has to be answered.", clock: hearing}
      - {text: "A petitioner of long standing gets {actor} in the ribs, with an elbow that has had years of practice.", harm: 1}
    troubles:
      - {text: "$guard sends {actor} to the back of the line, to think about it. It is a long walk, both ways.", needs: ["here:guard"], unless: [through], clock: hearing}
      - {text: "A present comes off the top of a pile and lands on {actor}. It is a bust of $villain, and solid.", harm: 1}
      - {text: "The bowl goes over, and nothing can happen at $second until every pebble is back in order.", clock: hearing}
    hints:
      - {text: "Ask $guard what it would take to pass.", unless: [through]}
      - {text: "Sneak past among the bearers.", unless: [through]}
      - {text: "Pick up the worn pebble.", needs: ["here:nine"], unless: [through]}
      - {text: "Go to $third.", needs: [through]}
    answers:
      - {says: "Get past $guard and on to $third. Waiting your turn would take years.", unless: [through], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "Nothing is stopping you now. Go on to $third.", needs: [through], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "are we finished here?", "can I go on?", "what's the next step?"]}
      - {says: "Nobody will start a fight. The danger at $second is of sitting down.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Show $guard the cord or $token, give a present, or keep asking. Or find a better pebble, slip in with the bearers, or shift the pole.", unless: [through], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "can I skip the line?", "how do I get through?"]}
      - {says: "Nothing has happened at $second for some years. That is what it is for.", about: [happened], asks: ["what happened here?", "what went on here?", "why is it like this?", "why is the line so long?", "has it always been this way?"]}
      - {says: "Number nine is being called, and has been for years. Whoever had it gave up, and left it by a bundle.", unless: [through], about: [pebbles, number], asks: ["what number is being called?", "what are the pebbles for?", "could I get a lower number?", "whose turn is it?", "can I forge a number?"]}
      - {says: "It could work. The bearers cannot see round their loads, and nobody counts the legs.", unless: [through], about: [sneak, bearers], asks: ["could I sneak past?", "can I pose as a bearer?", "is there any cover?", "are the presents checked?", "would I be seen?"]}
      - {says: "$guard is strong, bored, and kinder than is convenient. Talk is likelier than force, and force would be reported.", needs: ["here:guard"], about: [$guard], asks: ["can $guard be persuaded?", "could I win a fight?", "would a bribe work?", "what's $guard's weakness?", "would a bluff work?"]}
      - {says: "They have nothing to lose but their places. If they took to you, they could pass you right to the front.", about: [line, petitioners], asks: ["would the line help me?", "who is waiting?", "can I rally the petitioners?", "will they mind if I push in?", "what do they want?"]}
    tries:
      - {says: "{actor} stands in the line for a bit. The person in front offers to show {actor} round, and explains about the rota.", about: [queue, wait], asks: ["I join the line", "wait my turn", "stand in the queue", "go to the back", "queue up"]}
      - {says: "{actor} stirs the pebbles. It is the most that any of them has moved this year.", about: [pebbles, bowl], asks: ["I stir the pebbles", "rattle the bowl", "run my hand through the pebbles", "count the pebbles", "tap the bowl"]}
      - {says: "{actor} leans on the pole. $guard leans on the other end, and for a moment it is almost company.", needs: ["here:guard"], unless: [through], about: [lean, pole], asks: ["I lean on the pole", "rest on the barrier", "tap the pole", "put my hand on the bar", "sit on the trestle"]}
      - {says: "{actor} nods to the nearest petitioner, who came about a cradle and now needs a dowry.", about: [greet, petitioner], asks: ["I nod to a petitioner", "wave at the line", "smile at the people waiting", "shake hands with someone", "listen to the line"]}
  third:
    title: $THIRD
    text: Every petition that $villain has refused is kept at $third, cord after cord, on racks of pegs. $insider, $insider_role, is dusting them, and keeps between you and a small box. Nobody goes on to $last without being announced. There is a gong for it.
    details: [racks of knotted cords, a gong]
    people: [insider]
    things:
      racks: {name: the racks, aliases: [pegs, refusals, petitions, records], text: "They go back for years, in order. Before a certain day there are hardly any. After it, there is nothing else. One peg is bare at just that place, and the small box is under it."}
      box: {name: the small box, aliases: [box, lid, casket], text: "It is the only thing at $third that is worn from handling. It has no fastening, having always had $insider."}
      gong: {name: the gong, aliases: [beater, striker], text: "One stroke announces a petitioner, who must then be heard. The beater hangs beside it, in anybody's reach."}
      track: {name: the worn track, aliases: [track, path, back way, footprints], text: "It comes round behind the racks from $last, stops at the small box, and goes back. Somebody comes here often, and alone."}
      peg: {name: the new peg, aliases: [label], text: "It has been labelled for $prize already, in beautiful lettering. There is a blot, where the writer stopped for a while."}
    exits:
      - {to: last, name: $last, aliases: [onward, ahead, hearing], needs: [called], blocked: "You have not been announced. Win over $insider, strike the gong, or find another way round.", glimpse: "At $last somebody is coming to the end of a long plea. There is a pause, and one short word, quite gently said."}
      - {to: second, name: $second}
    beats:
      - {needs: ["has:purse"], text: "Behind you, the hearing is closed. You were told that it would be.", ending: lost_paid}
      - {fallen: [insider], unless: [called], sets: [called], clock: hearing, text: "There is nobody left to announce you, or to stop you. The way to $last is open, and $villain will have heard."}
      - {moves: [look, take, roll], at: [box], unless: [found], sets: [found], gives: [ribbon], reveals: insider, text: "In the box is an old petition, done on ribbon and marked “Granted”. It is kinked all along, where there used to be knots. One is left, and it is $villain's own. A slip in the lid tells the rest.", clue: "The faded ribbon proves that $villain has granted such a thing before."}
      - {moves: [roll], at: [racks], unless: [found], sets: [found], gives: [ribbon], reveals: insider, text: "The dates lead to one bare peg, and the peg to the box. In it is a petition on faded ribbon, marked “Granted”, with one knot left. A slip in the lid tells the rest.", clue: "The faded ribbon proves that $villain has granted such a thing before."}
      - {moves: [roll], at: [insider], unless: ["secret:insider"], sets: [called], reveals: insider, text: "“I'll announce you,” says $insider, and strikes the gong. “But you had better know what you are walking into. The proof is in that box.”"}
      - {moves: [give], at: [token], to: [insider], gives: [token], sets: [called], reveals: insider, text: "$insider holds $token for a moment, and gives it back. “You can't spare this. Good. Keep it for $villain.” The gong is struck for you, and under the noise $insider talks."}
      - {moves: [give], at: [cord], to: [insider], gives: [cord], sets: [called], reveals: insider, text: "$insider tries each knot with a thumbnail, and gives the cord back. “These might hold.” The gong is struck for you, and under the noise $insider talks."}
      - {moves: [give], to: [insider], unless: ["secret:insider"], sets: [called], reveals: insider, text: "$insider is only ever handed things to hang up, and is undone by this. The gong is struck for you, and under the noise $insider talks."}
      - {moves: [talk], at: [insider], needs: [asked], unless: ["secret:insider"], sets: [called], reveals: insider, text: "Nobody has ever stayed for a second question. $insider strikes the gong for you, and speaks low while it is still ringing. “The proof is in that box.”"}
      - {moves: [talk, give, roll], at: [insider], needs: ["secret:insider"], unless: [called], sets: [called], text: "“You know, and you still want to go up,” says $insider, and strikes the gong. The way to $last is open."}
      - {moves: [talk], at: [insider], unless: ["secret:insider", asked], sets: [asked], text: "The duster has stopped. $insider is very near to saying something more."}
      - {moves: [roll, take], at: [gong], unless: [called], sets: [called], text: "The gong speaks, and every cord at $third shivers. You have been announced, and the way to $last is open."}
      - {moves: [roll], at: [track], unless: [called], sets: [called], text: "The track goes round behind the racks, and nobody sees who is on it. The way to $last is open."}
      - {moves: [look], at: [track], unless: [called], sets: [called], text: "What comes from $last must go to it. The way is open, with no announcing at all.", clue: "$villain comes in private to look at the small box."}
      - {moves: [look], at: [racks], unless: [found], clue: "The refusals all began on one day, and the small box has to do with it."}
      - {moves: [pause], needs: [lingered], unless: [called], sets: [called], text: "With one thing and another, the gong gets struck. It counts. The way to $last is open."}
      - {moves: [pause], unless: [called], sets: [lingered]}
      - {moves: [roll], unless: [called], sets: [called], text: "In the course of it something hits the gong. That is an announcement, whoever meant it, and the way to $last is open."}
    snags:
      - {text: "A rack sways, and years of other people's hopes have to be put back in order.", clock: hearing}
      - {text: "The dust of old refusals gets into {actor}'s throat, just when a voice will be needed."}
    troubles:
      - {text: "$insider finds a fault in the form of your plea, and reads you the whole of the rule.", needs: ["here:insider"], clock: hearing}
      - {text: "A rack comes down on {actor}. One would not have thought that string could weigh so much.", harm: 1}
      - {text: "Somebody else is called to $last ahead of you, and has brought diagrams.", clock: hearing}
    hints:
      - {text: "Ask $insider why $villain refuses.", unless: ["secret:insider"]}
      - {text: "Look at the small box.", unless: [found]}
      - {text: "Ask $insider to announce you.", unless: [called]}
      - {text: "Go to $last.", needs: [called]}
      - {text: "Look at the worn track.", unless: [called]}
    answers:
      - {says: "Get yourself announced. It would also be worth learning why $villain always says no.", unless: [called], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "You may go on to $last. This is the last place to learn anything first.", needs: [called], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "are we finished here?", "am I ready?", "what's the next step?"]}
      - {says: "Nothing at $third will hurt you, unless it falls over. It is bad for the spirits.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Talk $insider round, give something, or lean harder. Or strike the gong yourself, or see where the worn track goes.", unless: [called], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "how do I get announced?", "is there a back way?", "how do I get through?"]}
      - {says: "$villain has said no about four thousand times, and $insider has not been able to throw any of them away.", about: [happened], asks: ["what happened here?", "what are all these cords?", "why is it like this?", "how many were refused?", "what is this place for?"]}
      - {says: "It is not fastened. $insider would rather that you did not look, and would be relieved if you did.", unless: [found], about: [box], asks: ["can I open the box?", "is the box locked?", "what's in the box?", "would $insider stop me?", "is there any evidence here?"]}
      - {says: "It proves that it has been done before. Laid out in public, it would force $villain to give way. Handed back, it might do something better.", needs: [found], about: [ribbon, leverage], asks: ["what good is the ribbon?", "what does the ribbon prove?", "how do I use it?", "is this leverage?", "whose knot is left?"]}
      - {says: "$insider is fond of $villain, and has kept something quiet for too long. Asking twice would probably be enough.", needs: ["here:insider"], unless: ["secret:insider"], about: [$insider], asks: ["is $insider hiding something?", "can $insider be persuaded?", "whose side is $insider on?", "what does $insider know?", "can I trust $insider?"]}
      - {says: "Anybody could strike it. It has simply never occurred to a petitioner.", about: [gong], asks: ["can I strike the gong?", "what does the gong do?", "can I announce myself?", "is the gong guarded?", "can I reach the beater?"]}
    tries:
      - {says: "{actor} runs a hand along the cords. Some have hundreds of knots. The worst have two.", about: [cords, touch], asks: ["I touch the cords", "run my hand along the racks", "feel the knots", "walk along the racks", "count the cords"]}
      - {says: "{actor} helps with the dusting for a moment. $insider corrects the grip, and is more touched than the job deserves.", needs: ["here:insider"], about: [dust, help], asks: ["I help with the dusting", "dust a rack", "tidy the cords", "straighten a peg", "blow off the dust"]}
      - {says: "{actor} turns the label on the new peg face down. It is a small thing, but it needed doing.", about: [label, peg], asks: ["I turn the label over", "flick the peg", "cover the label", "wiggle the peg", "scowl at the peg"]}
      - {says: "{actor} stands quiet for all the people who got this far. It takes a while, even in a lump.", about: [respect, pray], asks: ["I bow my head", "say a prayer", "pay my respects", "stand in silence", "take a deep breath"]}
  last:
    title: $LAST
    safe: true
    text: $villain, $villain_role, is hearing pleas at $last, before rows of listeners. Two things have been set out for you. One is the grant of $prize, complete but for $villain's mark. The other is a fat purse, for going away. “I have already said no,” says $villain. “But you may speak.”
    details: [rows of listeners, an empty stool]
    people: [villain]
    things:
      prize: {name: $prize, aliases: [prize, grant, document, terms], text: "It is all there, just as you would have put it, with a space at the end for $villain's mark. The space is smudged from being looked at.", portable: true}
      purse: {name: the purse, aliases: [money, payoff, settlement], text: "It is a generous amount. Whoever leaves $last with it has withdrawn the plea for good.", portable: true}
      listeners: {name: the listeners, aliases: [audience, crowd, court, rows, everyone], text: "They have been told for years that it has never been done, and they believe it. $villain could not be caught out in front of them and go on refusing."}
      stool: {name: the empty stool, aliases: [stool, seat], text: "It stands beside $villain, facing the same way. It was put there for somebody, long ago, and has never been sat on."}
    exits:
      - {to: third, name: $third}
    beats:
      - {fallen: [villain], ending: lost_silence}
      - {needs: ["here:friend"], unless: [heard], text: "$friend comes up level with you, and stands there being a second person."}
      # The second step: who answers for it?
      - {moves: [talk], needs: [heard, "line:villain:1"], ending: word}
      - {moves: [talk], needs: [heard, "line:villain:2"], ending: together}
      - {moves: [talk], needs: [heard, "line:villain:3"], text: "You hold up the faded ribbon, and say what it is.", ending: precedent}
      - {moves: [talk], needs: [heard, "line:villain:4"], takes: [ribbon], ending: mended}
      - {moves: [talk], needs: [heard, "line:villain:5"], takes: [token], ending: pledge}
      - {moves: [give], at: [ribbon], to: [villain], needs: [heard], ending: mended}
      - {moves: [give], at: [ribbon], to: [friend], text: "$friend holds it like an egg, ready for when you want it."}
      - {moves: [give, roll], at: [ribbon], needs: [heard], text: "The faded ribbon is out where everyone can see it, with the word “Granted” uppermost.", ending: precedent}
      - {moves: [give], at: [token], to: [villain], needs: [heard], ending: pledge}
      - {moves: [give], at: [cord], to: [villain], needs: [heard], ending: together}
      - {moves: [roll], at: [cord], needs: [heard], ending: together}
      - {moves: [roll], at: [token], needs: [heard], takes: [token], ending: pledge}
      - {moves: [give], at: [prize], to: [villain], needs: [heard], text: "“If I take this from you, it is you that I shall send for,” says $villain. You do not draw it back.", ending: word}
      - {moves: [roll], at: [prize], needs: [heard], text: "There turns out to be room on it for two marks, and yours goes down first.", ending: word}
      - {moves: [roll], at: [listeners], needs: [heard, "has:ribbon"], text: "You have the listeners, and you have the faded ribbon. It only remains to bring them together.", ending: precedent}
      - {moves: [roll], at: [listeners], needs: [heard, backed], text: "One of the listeners stands, and asks if there is any room left on that cord.", ending: together}
      - {moves: [roll], at: [villain], needs: [heard], text: "“You have gone a long way for this, in front of witnesses,” says $villain. “Then it is you that I shall hold to it.”", ending: word}
      - {moves: [pause], needs: [heard], unless: [stayed], sets: [stayed], text: "$villain notices that you have not left. Stay much longer, and it will be taken for a promise."}
      - {moves: [pause], needs: [heard, stayed], text: "You are still there. It dawns on $villain that this is your answer.", ending: word}
      - {moves: [talk], at: [villain], needs: [heard, pressing, urged], text: "“You have heard the worst, and you are still here talking,” says $villain. “I shall take that as your word.”", ending: word}
      - {moves: [talk], at: [villain], needs: [heard, urged], sets: [pressing], text: "“I must have an answer,” says $villain. “If you go on standing there, I shall think that it is you.”"}
      - {moves: [talk], at: [villain], needs: [heard], sets: [urged]}
      - {moves: [give], to: [villain], needs: [heard], text: "“That is kind,” says $villain, “but you can spare it. I asked who will answer for this.”"}
      - {moves: [take], at: [prize], needs: [heard], text: "$villain lets you lift it. “Bring it here to me, then, if you will answer for it.”"}
      # The first step: get past the usual answer.
      - {moves: [talk], needs: ["line:villain:0"], unless: [heard], sets: [heard], text: "It has never been said aloud at $last. The listeners are not sure what they have heard."}
      - {moves: [give], at: [ribbon], to: [villain], unless: [heard], sets: [heard], gives: [ribbon], text: "$villain cannot look at it, and pushes it back to you. “Not yet. So you know. I said yes, and they all crept away, and I paid.”"}
      - {moves: [give], at: [token], to: [villain], unless: [heard], sets: [heard], gives: [token], text: "“Not until you know what for,” says $villain, and returns it. “I said yes once. It went wrong, and all who had begged me untied their knots. I paid alone.”"}
      - {moves: [give], at: [cord], to: [villain], unless: [heard], sets: [heard], gives: [cord], text: "$villain returns it. “I had one as long as that, once, and I said yes. It went wrong, and they came and untied every knot. I paid alone.”"}
      - {moves: [give], at: [prize], to: [villain], unless: [heard], sets: [heard], gives: [prize], text: "$villain very nearly marks it, and sends it back. “I did this once. It went wrong, and all who had begged me untied their knots. I paid alone.”"}
      - {moves: [give], at: [purse], unless: [heard], sets: [heard], text: "Nobody has ever given it back. “Then you had better know,” says $villain. “I said yes once. It went wrong, and all who had begged me untied their knots. I paid alone.”"}
      - {moves: [give], to: [villain], unless: [heard, opened], sets: [opened], text: "$villain has it put with the other presents, but is looking at you now. A few plain words might get further."}
      - {moves: [roll], at: [villain], unless: [heard], sets: [heard], text: "“Enough,” says $villain. “It has been done. I did it. It went wrong, and all who had begged me untied their knots, and I paid for it alone.”"}
      - {moves: [talk], at: [villain], needs: ["secret:insider"], unless: [heard], sets: [heard], text: "$villain stops, and looks at you properly. “You have been told about the last time. I can see it. Then we can leave out the speeches.”"}
      - {moves: [talk], at: [villain], needs: [opened], unless: [heard], sets: [heard], text: "You are not going away, and $villain is too tired to keep it up. “I said yes once. It went wrong, and all who had begged me untied their knots. I paid alone.”"}
      - {moves: [talk], at: [villain], unless: [heard], sets: [opened], text: "$villain's eye strays to the empty stool. There is a reason behind all this, and it could be asked for."}
      - {moves: [take], at: [prize], unless: [heard], text: "Nobody stops you. Without the mark it is only a good idea. It could be put in front of $villain, though."}
      - {moves: [take], at: [purse], unless: [heard], text: "“Leave $last with that, and the plea is withdrawn for good,” says $villain. “Or you can give it back.”"}
      - {moves: [look], at: [stool], unless: [heard], sets: [opened], clue: "$villain once expected somebody to stay, and nobody did."}
      - {moves: [look], at: [ribbon], text: "$villain has seen what you are holding. You could hand it over quietly, or put it down where all the listeners can read it."}
      - {moves: [roll], at: [listeners], unless: [heard], sets: [heard], text: "The listeners begin to murmur, and on your side. An old one says what they have all been taught to forget. There was a yes once, and it went wrong, and its backers left $villain to pay."}
      - {needs: [heard], sets: ["secret:insider"], text: "“So here is the only question,” says $villain. “If I grant $prize, and it goes wrong, who will answer for it with me?” You could give your own word, or offer something that you have brought.", clue: "$villain was once left to pay for a yes alone, and will grant $prize if somebody will answer for it."}
      - {needs: [heard, "has:purse"], takes: [purse], text: "The purse is quietly taken away from you. Things have got past that."}
      - {moves: [roll], needs: [heard], text: "Whatever else that proved, it proved that you do not give up. $villain has been looking for just that.", ending: word}
      - {moves: [roll], unless: [heard], sets: [heard], text: "That was not in the order of business, and the usual answer will not cover it. In the hush, the old story goes along the rows. There was a yes once, and it went wrong, and its backers left $villain to pay."}
    snags:
      - {text: "One of the listeners rises on a point of order, and has to be sat down again.", clock: hearing}
      - {text: "{actor}'s voice cracks on the important word. It does no harm at all."}
    troubles:
      - {text: "$villain asks how many more there are to hear. It is not a good sign.", clock: hearing}
      - {text: "Somebody laughs, in the back row, and it takes {actor} a long time to get the quiet back.", clock: hearing}
      - {text: "An attendant decides that {actor} has come too near, and explains this with a staff.", harm: 1}
    hints:
      - {text: "Ask $villain why the answer is no.", unless: [heard]}
      - {text: "Persuade $villain to hear you out.", unless: [heard]}
      - {text: "Look at the empty stool.", unless: [heard]}
      - {text: "Give the knotted cord to $villain.", needs: [heard, "has:cord"]}
      - {text: "Give the faded ribbon to $villain.", needs: [heard, "has:ribbon"]}
      - {text: "Tell $villain, “I will answer for it.”", needs: [heard]}
      - {text: "Give $token to $villain.", needs: [heard, "has:token"]}
      - {text: "Put down the faded ribbon.", needs: [heard, "has:ribbon"]}
    answers:
      - {says: "Get $villain past the usual answer. Plead, press, or simply ask why.", unless: [heard], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "how do I begin?", "how do I win?", "what's the next step?"]}
      - {says: "Settle who answers for $prize. It can be you, on your word. It can be $token, left as a pledge, or the knotted cord and all who tied it, if you have brought them.", needs: [heard], about: [goal, objective, choice], asks: ["what do I need to do here?", "what are my options?", "what can I offer?", "how do I win?", "what's the next step?"]}
      - {says: "There are three ways to lose. You can run out of time, leave with the purse, or strike down the only one who can say yes.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "how could I lose?", "what could go wrong?"]}
      - {says: "Hand it to $villain, and it is a kindness. Put it down before the listeners, and it is a precedent, which $villain must follow and will not forgive.", needs: ["has:ribbon"], about: [ribbon, leverage], asks: ["how do I use the ribbon?", "what would the ribbon do?", "can I expose $villain?", "should I give the ribbon back?", "is there another way?"]}
      - {says: "You can pick it up, but it is worth nothing without $villain's mark, and everybody would know a false one.", about: [$prize, take], asks: ["can I just take $prize?", "could I steal it?", "can I forge the mark?", "is it valid?", "what does it lack?"]}
      - {says: "It is real money, and it is instead of $prize. Picking it up does no harm. Leaving with it ends the matter.", about: [purse], asks: ["can I take the purse?", "what's the purse for?", "can I have both?", "is it a bribe?", "what if I take the money?"]}
      - {says: "$villain had the grant made ready, which is not what people do when they want to refuse.", about: [$villain, mood], asks: ["can $villain be persuaded?", "how does $villain look?", "what is $villain thinking?", "does $villain want to say yes?", "what's $villain's weakness?"]}
      - {says: "Your word binds you, for years perhaps. A pledge costs you $token. The cord binds everyone who tied it, a little each.", needs: [heard], about: [cost], asks: ["what would it cost?", "what's the catch?", "which is best?", "what am I promising?", "would I get $token back?"]}
      - {says: "$villain has been refusing people since early on, and has not enjoyed one of them.", about: [happened], asks: ["what happened here?", "what went on here?", "who was before me?", "how have the others done?", "has anyone won today?"]}
      - {says: "They have no vote. But $villain minds what they think, and they can be stirred.", about: [listeners], asks: ["who are the listeners?", "can I appeal to the crowd?", "do they have a say?", "whose side are they on?", "would they back me?"]}
    tries:
      - {says: "{actor} gets down low. “Please don't,” says $villain. “It only makes it harder to hear.”", about: [kneel, bow], asks: ["I kneel", "bow deeply", "curtsy", "go down on one knee", "prostrate myself"]}
      - {says: "{actor} sits down on the stool, beside $villain, facing the same way. There are a great many people to be seen from there, all wanting something.", about: [sit, stool], asks: ["I sit on the stool", "take a seat", "sit beside $villain", "sit down", "use the empty seat"]}
      - {says: "{actor} says nothing at all. It is so long since $villain heard any that it makes quite an impression.", about: [silence, wait], asks: ["I say nothing", "wait in silence", "stand my ground", "hold $villain's gaze", "stay where I am"]}
      - {says: "{actor} reads out the grant of $prize, as if it were already so. It sounds perfectly possible. $villain's attention follows every word.", about: [read, aloud], asks: ["I read $prize aloud", "read out the terms", "recite the grant", "read it to the listeners", "go through the wording"]}
      - {says: "{actor} glances at $friend, who is mouthing the whole speech, in the right order.", needs: ["here:friend"], about: [$friend, glance], asks: ["I glance at $friend", "squeeze $friend's hand", "nod to $friend", "smile at $friend", "turn to $friend"]}
beats:
  - {moves: [look], at: [cord], text: "No two knots are alike. You can tell who tied most of them, and what it cost."}
  - {moves: [look], at: [ribbon], text: "It is marked “Granted”, and is kinked where sixty knots used to be. The one that is left has been pulled tight every day for years."}
answers:
  - {says: "There is time to do it properly. Each blunder or long delay brings the close of the hearing nearer, and at the sixth the refusal is final.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "Very little. The hearing is nearly over, and a blunder or two more will close it.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "$villain is at $last, and only $villain can grant $prize. The way from $first is by $second, and then $third.", about: [where, $prize], asks: ["where is $prize?", "where is $villain?", "where do I need to go?", "where is the hearing?", "how far is it?"]}
  - {says: "The reason given is that it has never been done. Somebody close to $villain may know a better one.", unless: ["secret:insider"], about: [why, motive], asks: ["why does $villain refuse?", "what does $villain want?", "what's the motive?", "why was the answer no?"]}
  - {says: "$villain said yes once, and was left to pay for it alone. To win $prize, you must show that somebody will answer for it this time.", needs: ["secret:insider"], about: [why, motive], asks: ["why does $villain refuse?", "what does $villain want?", "what's the motive?", "why was the answer no?"]}
  - {says: "Backers from $first, $token, and whatever you can learn at $third. Each gives you another way to win. Your own word might do, with nothing else.", about: [leverage, support], asks: ["what would help my case?", "what leverage is there?", "what should I gather?", "how do I prepare?", "what do I need for the hearing?"]}
  - {says: "Force may get you to $last. It cannot get you $prize, because $villain has to be there to grant it.", about: [fight, force], asks: ["can I fight my way through?", "can I kill $villain?", "does it have to be talk?", "would violence work?"]}
hearsay:
  - {says: "Somebody's having another go at $villain, about $prize. Oh, is it you? Well, you look healthy.", about: [news], asks: ["what's going on?", "what's happening here?", "any news?", "what happened?", "what's all the fuss?"]}
  - {says: "Never cheated anybody, and never gave anybody anything. My gran says that you used to come away with your arms full.", about: [$villain], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "what's $villain like?", "do you know $villain_role?"]}
  - {says: "Went up there all alone, with one knot. I'd have tied one, only I was carrying something.", about: [$friend], asks: ["who is $friend?", "tell me about $friend", "can I trust $friend?", "what's $friend like?", "do you know $friend_role?"]}
  - {says: "Says “not today” to everybody. My cousin's a bit deaf, and kept asking, and got straight in.", about: [$guard], asks: ["who is $guard?", "tell me about $guard", "how do I deal with $guard?", "what's $guard like?", "do you know $guard_role?"]}
  - {says: "Knows everything that $villain ever did, and has the look of someone carrying a full basin.", about: [$insider], asks: ["who is $insider?", "tell me about $insider", "have you seen $insider?", "what's $insider like?", "do you know $insider_role?"]}
  - {says: "I'm all for $prize. Privately. This is private, is it?", about: [$prize], asks: ["tell me about $prize", "what do you think of $prize?", "do you support us?", "should it be granted?", "will you tie a knot?"]}
  - {says: "It's $second, then $third, then $last. Coming back is the same, but slower.", about: [way, $last], asks: ["how do I get to $last?", "where is $last?", "which way should I go?", "can you give me directions?", "where is $villain?"]}
  - {says: "Take plenty of knots, and be nice to $insider. Everyone saves their manners for $villain, and it's too late by then.", about: [advice], asks: ["who would know more?", "who should I talk to?", "where should I start?", "any advice?", "who can help me?"]}
  - {says: "They say that $villain walks down to $third when there's nobody about, and just stands there.", about: [rumours], asks: ["heard any rumours?", "any gossip?", "what are people saying?", "seen anything strange?", "noticed anything odd?"]}
  - {says: "Till the hearing closes. After that you could have the best case in the world, and use it to prop something open.", about: [time], asks: ["how long have we got?", "how much time is there?", "is there any hurry?", "when is the hearing?", "am I too late?"]}
  - {says: "Can't complain. Well, I can, but there's a line.", about: [health], asks: ["are you all right?", "how are you?", "are you okay?", "how are you holding up?", "how's life?"]}
  - {says: "Twine's doing well. Twine and cushions.", about: [business], asks: ["how's business?", "how is trade?", "are you busy?", "how's work?", "getting many customers?"]}
  - {says: "I'm right behind you. It'll look as if I'm over here, but that's the angle.", about: [help], asks: ["come with me", "will you help me?", "join us", "want to come along?", "I could use a hand"]}
  - {says: "Not at all. If it's yes, mention me.", about: [thanks], asks: ["thanks", "thank you", "that's very helpful", "much obliged", "cheers for that"]}
  - {says: "Good luck. Speak up, and don't lock your knees.", about: [goodbye], asks: ["goodbye", "see you later", "I'll be off", "farewell", "I have to go"]}
clocks:
  hearing:
    title: The hearing closes
    steps:
      - {text: "Time is getting on, and $villain does not keep a hearing open for ever."}
      - {text: "Word goes round that no new matters will be taken. Yours is an old one, and still stands."}
      - {text: "Somebody has begun making a fair copy of the refusal, to save time later."}
      - {text: "The listeners at $last are feeling about for their belongings. It is nearly over.", sets: [pressed]}
      - {text: "The last call goes out for anyone with anything to say about $prize."}
      - {text: "The hearing is declared closed, in an ordinary voice, while you still have things to say.", ending: late}
endings:
  word: {won: true, title: On Your Word, text: "$villain makes the mark, and says yes, a little rustily. You have won $prize, in full and for good. Your name is beside it, and if trouble ever comes of it you will be sent for, and you will go. The stool is yours. You take the news back to $first, and have to say it three times."}
  together: {won: true, title: Every Knot, text: "$villain tries the knots one at a time, beginning with $friend's, and not one gives. “Then yes,” says $villain, and makes the mark. You have won $prize, in full and for good, and everyone who tied a knot will answer for a little of it. The cord is kept at $last, where anybody may come and undo theirs. Nobody ever does."}
  pledge: {won: true, title: Something to Come Back For, text: "$villain sets $token on the empty stool, and makes the mark. “Yes,” says $villain. “Come and see it whenever you like.” You have won $prize, in full and for good. They miss $token badly at $first, so somebody is always going up to visit it, and staying to talk. It may be that this was the idea."}
  mended: {won: true, title: The Second Knot, text: "Before you let go of the ribbon, you tie a knot in it, next to the only one. It is years too late, and no use to anybody. $villain looks at it for a long time, and then says yes, and asks for nothing. You have won $prize, freely given and for good. Soon afterwards, the line at $second begins to move."}
  precedent: {won: true, title: It Has Been Done, text: "The ribbon goes along the rows, and everybody reads the word on it. What was granted once cannot be called impossible, and $villain makes the mark without looking at you. You have won $prize, in full and for good, and you owe nothing for it. They cheer you all the way to $first. The stool is taken away."}
  lost_paid: {title: For Your Trouble, text: "The plea is marked as withdrawn, and goes on its peg. $villain will never grant $prize now. It really is a generous purse, and they are very nice about it at $first. Nobody there can think of anything that they want to buy."}
  lost_silence: {title: Nobody to Ask, text: "$villain is down, and the listeners are running. The grant is still there, with its space at the end, and the only one who could fill it never will. You have lost $prize for good. It comes out later that $villain had been hoping to be talked round."}
  late: {title: The Answer Stands, text: "The refusal is final, and your petition goes on its peg at $third. $villain will not grant $prize, and will not hear of it again. On the way back to $first you think of exactly what you should have said. You will go on improving it for years."}
