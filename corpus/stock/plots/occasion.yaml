id: premise
title: Occasion
opening: It has fallen to you to see that $prize goes off well at $last, and things have already begun to go wrong. $villain, $villain_role, will be there, and has never yet been pleased with anything.
start: first
items:
  rota: the rota
  invitations: the old invitations
people:
  friend:
    name: $friend
    template: ordinary
    description: $friend, $friend_role, has been up since long before anyone, and is holding three things that belong somewhere else.
    want: to get to the end of $prize and sit down
    grudge: $friend is still hurt by what you did, and has put it on the list to be upset about afterwards.
    shrugs:
      - "I don't know. It isn't on the list."
      - "No idea. Is it going to be a problem? Don't tell me."
      - "I knew that this morning. It's been pushed out by something else."
    lines:
      - {says: "Yes, please. If I stay here people will ask me things. You have the ideas, and I'll carry them.", joins: true, about: [come, join], asks: ["come with me", "will you come with us?", "want to join me?", "come along", "I need you beside me", "let's go together", "follow me", "will you help me?"]}
      - {says: "It's $friend. $Friend_Role, on an ordinary day. Today I'm whatever is missing.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "good morning"]}
      - {says: "The helpers are leaving, the supplies haven't come, and people are turning up early. Apart from that, $prize is going beautifully.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what's gone wrong?", "fill me in", "where do things stand?", "how bad is it?"]}
      - {says: "Stop the helpers going. Get our supplies out of $guard at $second, and see to the early arrivals at $third. Then it's $last, and we look as if we'd meant it.", unless: [rallied], about: [way, next], asks: ["what do I do next?", "where do I go?", "what needs doing?", "where do I start?", "what's the plan?", "what now?"]}
      - {says: "We've got hands. Now it's supplies at $second, tempers at $third, and $villain at $last.", needs: [rallied], about: [way, next], asks: ["what do I do next?", "where do I go?", "what needs doing?", "where to from here?", "what's the plan?", "what now?"]}
      - {says: "At $last. It looked lovely when I left it. I keep wishing that I hadn't left it.", about: [where, $last], asks: ["where is it?", "where is $prize?", "where is it being held?", "is the place ready?", "tell me about $last", "how far is it?"]}
      - {says: "Enough, if nothing else goes wrong. I've said that four times, and it's been less each time.", about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "when does it start?", "can it wait?", "are we late?"]}
      - {says: "We only get one go at $prize, and people will remember it for years. I'd like them to be able to do that without wincing.", about: [$prize], asks: ["tell me about $prize", "why does $prize matter?", "what's the occasion?", "why do you care?", "what's at stake?", "is it worth it?"]}
      - {says: "$villain is $villain_role. Goes to everything, enjoys none of it, and says so at the end. Whatever $villain says is how it went.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what is $villain like?", "what do you think of $villain?", "who do we have to impress?", "who is $villain_role?"]}
      - {says: "One thing is luck, and two is us. But somebody has been sending notes, and they're all beautifully spelled.", unless: ["secret:insider"], about: [why, sabotage], asks: ["why is everything going wrong?", "is this sabotage?", "who is behind it?", "who would want to spoil it?", "are we cursed?", "who sent the notes?"]}
      - {says: "All those places laid, and nobody came. I was so enjoying being angry with $villain, too.", needs: ["secret:insider"], about: [why, twist], asks: ["why is everything going wrong?", "nobody came to $villain's party", "the invitations were never sent", "I know the real reason", "what do you make of the secret?", "should we tell $villain?"]}
      - {says: "$guard is $guard_role, and has everything that we ordered. Not unkind. Just very attached to things being in order.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "how do I get round $guard?", "can I trust $guard?", "who has the supplies?", "who is $guard_role?"]}
      - {says: "$insider is $insider_role, and has known $villain for ever. Always first to offer help, and always looks as if it were a punishment.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "can I trust $insider?", "who knows $villain best?", "who could help us?", "who is $insider_role?"]}
      - {says: "It wouldn't be $prize without $token. Whoever has it is in charge, and handing it to somebody is the greatest honour that we've got.", about: [$token], asks: ["what is $token for?", "tell me about $token", "can I take $token?", "whose is $token?", "anything I should bring?", "should I give $token away?"]}
      - {says: "Each of them got a note, saying that they wouldn't be needed. They're not angry. They're being dignified, which takes longer.", unless: [rallied], about: [helpers, leaving], asks: ["why are they leaving?", "who are these people?", "will anyone help?", "how do I get them to stay?", "how do I keep the helpers?", "what's wrong with the helpers?"]}
      - {says: "Look at them go. Somebody has just folded something without being asked.", needs: [rallied], about: [helpers, leaving], asks: ["how are the helpers?", "have we got enough hands?", "will they stay?", "did that go well?", "who is doing what?", "are they on our side?"]}
      - {says: "It began as six things. I've crossed off nine, and there are fourteen left.", about: [list, jobs], asks: ["what's on the list?", "can I see the list?", "what's left to do?", "did you write this?", "have we forgotten anything?", "what's been done?"]}
      - {says: "Everybody who ought to, and several who oughtn't to be near each other. I had a plan for that. It got wet.", about: [guests, coming], asks: ["who is coming?", "how many are we expecting?", "who was invited?", "tell me about the guests", "will anyone turn up?", "who doesn't get on?"]}
      - {says: "Anything that can be eaten, drunk, lit or sat on is at $second. We have half a biscuit, and I'm saving it for an emergency.", about: [food, supplies], asks: ["is there any food?", "what about the drinks?", "got any supplies?", "where are the decorations?", "what have we got?", "can I borrow something?"]}
      - {says: "We can't not have $villain. Then it would be $prize that $villain was kept away from, and that's all that anyone would remember.", about: [uninvite, ban], asks: ["can we keep $villain away?", "why invite $villain?", "can't we throw $villain out?", "could we lock $villain out?", "does $villain have to come?", "can we ignore $villain?"]}
      - {says: "Because when the first thing fell over, everybody looked at you. That's how these appointments are made.", about: [me, chosen], asks: ["why me?", "why don't you do it?", "who's in charge?", "am I the right person?", "whose idea was this?", "who chose me?"]}
      - {says: "Nobody else knows what was supposed to happen. So whatever does happen, nod.", about: [advice, tips], asks: ["any advice?", "what should I say?", "what would you do?", "got any tips?", "how do I please $villain?", "how do we pull this off?"]}
      - {says: "Try it. It can't be worse than the plan, and it hasn't had time to go wrong yet.", about: [idea, improvise], asks: ["I have an idea", "what if we improvise?", "let's change the plan", "could we do it differently?", "hear me out", "we'll make do"]}
      - {says: "Not a word from me. I'll smile, and if anybody asks me anything I'll offer them a seat.", about: [secret, quiet], asks: ["can you keep a secret?", "don't tell anyone", "act natural", "nobody must find out", "cover for me", "let's get our story straight"]}
      - {says: "To hear one person say that it went well. Then to take my shoes off.", about: [want, need], asks: ["what do you want?", "what are you hoping for?", "what do you need?", "what can I do for you?", "what would make you happy?", "what will you do afterwards?"]}
      - {says: "Then everyone goes home early, and is very kind about it for the rest of our lives.", about: [fail, lose], asks: ["what if we fail?", "what if it's a disaster?", "what if nobody comes?", "what happens if we're too slow?", "is there another chance?", "what's the worst that can happen?"]}
      - {says: "No hitting. I know. I've thought about it too. But it's all that anybody would talk about.", about: [fight, force], asks: ["should I fight?", "can I punch $villain?", "why not use force?", "should I bring a weapon?", "what if I attack?", "will there be a brawl?"]}
      - {says: "It's all spent. There was a bit put by for surprises, and the first surprise had it.", about: [money, cost], asks: ["do we have any money?", "what's the budget?", "could we buy more?", "who is paying?", "is there a reward?", "can we hire someone?"]}
      - {says: "$Second is where our things are, and $third is where our people are. The trick is to get both to $last.", about: [$second, $third], asks: ["what's at $second?", "what's at $third?", "tell me about $second", "tell me about $third", "what's ahead?", "what should I expect on the way?"]}
      - {says: "Perfectly calm. This eye does that by itself.", about: [feeling, afraid], asks: ["how are you?", "are you all right?", "are you scared?", "how are you holding up?", "are you nervous?", "have you slept?"]}
      - {says: "You can't panic, I'm panicking. We'll take turns. Yours is after $prize.", about: [nerves, doubt], asks: ["I'm scared", "I don't think I can do this", "this is a disaster", "I'm panicking", "I'm nervous", "do you think we can manage?"]}
      - {says: "Don't be nice to me yet. I'll go all to pieces, and there's nobody free to pick them up.", about: [comfort, calm], asks: ["it wasn't your fault", "you're doing well", "calm down", "take a deep breath", "we can do this", "it'll be all right"]}
      - {says: "Like somebody who has everything in hand. Turn round. Well, stay facing people.", about: [appearance, clothes], asks: ["how do I look?", "what should I wear?", "am I presentable?", "should I get changed?", "does the stain show?", "is there a dress code?"]}
      - {says: "If I wanted to wreck $prize, I'd only have had to stay in bed.", about: [liar, trust, fool], asks: ["can I trust you?", "you're lying", "did you send the notes?", "what are you hiding?", "you're useless", "this is your fault"]}
      - {says: "It's today or not at all. People have washed.", about: [quit, postpone], asks: ["let's give up", "this is hopeless", "can we postpone it?", "should we cancel?", "let's do it another day", "why bother?"]}
      - {says: "Thank me when it's over. Mind the thing behind you.", about: [thanks, goodbye], asks: ["thanks", "thank you", "goodbye", "see you later", "wish me luck", "I'm off"]}
    reactions:
      cowed:
        - "$friend goes quiet. “That's a good voice. Use it on $guard.”"
        - "“All right,” says $friend, and puts everything down in the wrong place."
      defiant:
        - "“I have been shouted at since dawn,” says $friend. “You'll have to wait your turn.”"
        - "$friend puts it down to hunger, and offers {actor} the half biscuit."
      fooled:
        - "$friend believes it at once, and crosses something off."
        - "“Oh, thank goodness,” says $friend, who has no time to check."
      unfooled:
        - "“That's your everything-is-fine face,” says $friend. “Save it for $villain.”"
        - "$friend waits, list in hand, for the true version."
      persuaded:
        - "“Yes,” says $friend. “Why not? Yes.”"
        - "$friend agrees, and breathes out for the first time today."
      unmoved:
        - "“No,” says $friend. “I'm sorry. There isn't room on the list.”"
        - "$friend tries hard to agree, and cannot."
  guard:
    name: $guard
    template: muscle
    stays: true
    description: $guard, $guard_role, has everything that $prize needs, neatly stacked, and a note saying not to part with it.
    want: to see, just once, what it all gets used for
    grudge: Word comes that $guard has added something to your bill. It is down as “Manner”.
    shrugs:
      - "That's not on the order."
      - "I only see things as far as the way out."
      - "Couldn't tell you. Mind the stack."
    lines:
      - {says: "Can't. It's been stopped. Give me a reason that I can write down, and I'll see.", unless: [supplied], about: [release, supplies], asks: ["give me the supplies", "I've come for our order", "hand it over", "can I take these?", "we need those things", "let me through", "please release them", "I'm here about $prize"]}
      - {says: "It's all yours, and on its way. Keep the top one level.", needs: [supplied], about: [release, supplies], asks: ["give me the supplies", "is that everything?", "can I take these?", "are we done?", "may I go on?", "will it get there?"]}
      - {says: "$guard. $Guard_Role. Nothing leaves $second unless I've ticked it.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "good day"]}
      - {says: "I had it all ready. Then a note came, to say that $prize was off. Now here you are, looking very much as if it's on.", about: [happening, situation], asks: ["what's going on?", "what's the hold-up?", "why wasn't it delivered?", "what's the problem?", "what happened to our order?", "why is it still here?"]}
      - {says: "Something to show that it's still on. $Token would do, or a rota with names on it. Or just talk sense at me. I'm not stone.", about: [rules, need], asks: ["what would it take?", "what do you need from me?", "how do I get the supplies?", "what are the rules?", "how can I prove it?", "what would change your mind?"]}
      - {says: "By way of $third, and good luck. I could hear them from here, and that was when they were saying hello.", about: [way, next], asks: ["what do I do next?", "where do I go?", "which way is it?", "what comes after this?", "who do I see next?", "what's at $third?"]}
      - {says: "It says $last on the labels. I've sent no end of things there. I've never been.", about: [where, $last], asks: ["where is it?", "where is $villain?", "where is $prize?", "where is it all going?", "tell me about $last", "how far is $last?"]}
      - {says: "If it went now, it'd be just in time. Some of it's meant to be cold and some of it's meant to be hot, and they're meeting in the middle.", about: [time, long, hurry], asks: ["how long have we got?", "how long will it take?", "how much time is left?", "will it keep?", "can you hurry?", "am I too late?"]}
      - {says: "I can't give you what's been stopped. Nobody has stopped the odds and ends, though. I'm just looking at them, in a general way.", about: [help], asks: ["will you help me?", "can you do me a favour?", "give me a hint", "any advice?", "what would you do?", "can't you make an exception?"]}
      - {says: "Me? To $prize? I can't leave $second. But nobody has ever asked, and I'd like a moment with that.", about: [come, invite], asks: ["come with me", "will you join us?", "you're invited", "would you like to come?", "be our guest", "we'll save you a place"]}
      - {says: "I thought it sounded nice, going by the order. You can tell a lot from an order. Somebody had taken trouble.", about: [$prize], asks: ["tell me about $prize", "what do you think of $prize?", "have you heard about $prize?", "will it go well?", "do you know what this is for?", "what have you heard?"]}
      - {says: "$villain is $villain_role. Came by earlier, looked under all the lids, and asked to borrow something to write with.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what's $villain like?", "has $villain been here?", "do you know $villain?", "what did $villain want?"]}
      - {says: "It isn't signed. It's there on the spike, have it if you like. Whoever it was corrected my sign on the way out.", about: [note, who], asks: ["who sent the note?", "who cancelled it?", "can I see the note?", "who stopped the order?", "what does the note say?", "whose writing is that?"]}
      - {says: "That's one of you saying it's on, and one note saying it's off. Keep going. You're ahead on volume.", unless: [supplied], about: [mistake, forged], asks: ["it isn't cancelled", "the note is a fake", "there's been a mistake", "it's still on", "I never sent that", "you've been tricked"]}
      - {says: "One order, years back. Best of everything, for forty. It all came back the next day, and not a lid had been lifted.", about: [before, ledger], asks: ["has $villain ever ordered anything?", "what's in the ledger?", "has this happened before?", "why is $villain like this?", "what changed?", "heard any gossip?"]}
      - {says: "$insider is $insider_role. Carries that bag everywhere. I offered to deliver it once, and had to fetch a chair.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "can I trust $insider?", "have you seen $insider?", "who knows $villain best?", "who is $insider_role?"]}
      - {says: "$friend changed the order eleven times, and apologised for twelve.", about: [$friend, $friend_role], asks: ["do you know $friend?", "tell me about $friend", "do you remember $friend?", "$friend sent me", "who placed the order?", "who is $friend?"]}
      - {says: "Nobody would be carrying $token about if it was off. That's as good as a signature.", about: [$token], asks: ["do you recognise $token?", "tell me about $token", "what is $token worth?", "does $token count?", "I have $token", "is $token proof enough?"]}
      - {says: "All that you asked for, or the nearest that we had. Don't open the long one until you're feeling strong.", about: [contents, order], asks: ["what's in the order?", "is it all there?", "what's in the boxes?", "is anything missing?", "is the food all right?", "did you get it right?"]}
      - {says: "Left over from other people's big days. None of it matches. I've often thought that somebody clever could do something with it.", about: [odds, spare], asks: ["what are the odds and ends?", "have you anything else?", "got anything spare?", "can I use those?", "is there a substitute?", "what's in that pile?"]}
      - {says: "It pulls to the left, and it screams. But it's never dropped anything that mattered to me.", about: [cart, carry], asks: ["can I borrow the cart?", "how do I carry it all?", "do you deliver?", "whose cart is that?", "is it heavy?", "can you load it up?"]}
      - {says: "It's paid for. That's what's so upsetting. I wouldn't say no to a little something for the upset.", about: [bribe, pay], asks: ["do you take bribes?", "what's your price?", "would money help?", "what do we owe?", "would you like a tip?", "I'll pay double"]}
      - {says: "I send it all out full, and it comes back sticky. I'd like to know what happens in between.", about: [want, wish], asks: ["what do you want?", "what can I do for you?", "what's in it for you?", "what would you like?", "do you need anything?", "what would make you happy?"]}
      - {says: "Everybody I meet is having the most important day of their life. It's tiring, but you see some hats.", about: [job, feeling], asks: ["do you like your job?", "how are you?", "how's business?", "are you busy?", "are you tired?", "how long have you done this?"]}
      - {says: "You might win. But we'd be doing it next to all your breakables.", about: [fight, force], asks: ["what if I fight you?", "could you stop me?", "what if I just take it?", "how tough are you?", "are you armed?", "do you want trouble?"]}
      - {says: "It always is. I've never had anybody come in for something that they needed next week.", about: [urgent, emergency], asks: ["it's urgent", "this is an emergency", "people are waiting", "it can't wait", "I'm begging you", "you don't understand"]}
      - {says: "I never know anything. It's half of the service.", about: [secret, quiet], asks: ["can you keep a secret?", "don't tell anyone", "keep this quiet", "you never saw me", "don't tell $villain", "be discreet"]}
      - {says: "I've been called worse, by people in nicer clothes.", about: [insult, complaint], asks: ["you're useless", "you're a fool", "you're lying", "I want to complain", "who's in charge here?", "you've ruined everything"]}
      - {says: "Go on. Bring the boxes back, and tell me how it went.", about: [thanks, goodbye], asks: ["thanks", "thank you", "goodbye", "see you later", "you've been a help", "take care"]}
    reactions:
      cowed:
        - "$guard has seen what people are like on the day, and steps well back."
        - "“No need for that,” says $guard. “It's only a note.”"
      defiant:
        - "“I've had three weddings in one morning,” says $guard. “You don't frighten me.”"
        - "$guard lets {actor} finish, and straightens a label."
      fooled:
        - "$guard writes it down, and once it is written down it is true."
        - "“Nobody tells me anything,” says $guard, and looks for the right column."
      unfooled:
        - "$guard runs a finger down the ledger. “No,” says $guard. “Nice, though.”"
        - "“I had that one last week,” says $guard, “with tears.”"
      persuaded:
        - "$guard looks at the note, and at {actor}, and prefers {actor}."
        - "“Well, it'd only spoil,” says $guard."
      unmoved:
        - "“I feel for you,” says $guard, “but I can't tick a feeling.”"
        - "$guard is sympathetic, and stays in front of the stack."
  insider:
    name: $insider
    template: ordinary
    stays: true
    description: $insider, $insider_role, is trying to keep the peace with one hand. The other never leaves an old bag.
    want: to own up to something, and be forgiven
    grudge: $insider has not forgotten how you behaved, and has moved your place to the draughty end.
    secret: {text: "$villain once laid on a great day for everybody, and nobody came. $villain has been spoiling other people's ever since, and sent today's notes. But nobody meant any slight. $insider forgot to deliver the invitations, and has never dared to say so. $villain would give anything to be wanted.", words: [undelivered]}
    shrugs:
      - "I don't know. I was watching those two."
      - "I'm not the one to ask. I'm not the one to rely on at all."
      - "I couldn't say. Would you like something to drink?"
    lines:
      - {says: "$insider. $Insider_Role. I said that I'd look after anyone who came early. I thought it would be one or two.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "are you $insider?"]}
      - {says: "Each half was sent a note, saying that it would go in first. Now it's about that, and also everything since they were born.", about: [happening, quarrel], asks: ["what's going on?", "what are they arguing about?", "who started it?", "what's the quarrel?", "why are they blocking the way?", "tell me about $third"]}
      - {says: "They all want to stop. They only need an excuse. Feed them, move them, flatter them, or give them something else to look at.", unless: [settled], about: [calm, settle], asks: ["how do I calm them down?", "can you get them to stop?", "let me through", "how do I get past?", "help me settle them", "what do they want?", "what do I do next?"]}
      - {says: "Get on to $last, while they're still being sorry. I'll send them in after you.", needs: [settled], about: [way, next], asks: ["what do I do next?", "where do I go?", "can I go on?", "are they all right now?", "is everyone ready?", "what now?"]}
      - {says: "Just on from here, at $last. $villain went in early, to get a seat with a view of the mistakes.", about: [where, $last], asks: ["where is it?", "where is $prize?", "where is $villain?", "has $villain arrived?", "tell me about $last", "how do I get to $last?"]}
      - {says: "Not long. Once the first one says “well, we mustn't keep you”, they'll all go.", about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "will they wait?", "am I too late?", "when does it start?"]}
      - {says: "Anything. Anything at all. Only don't give me something to deliver.", unless: ["secret:insider"], about: [help], asks: ["will you help me?", "can you take a message?", "can you put in a word?", "whose side are you on?", "I need your help", "can I rely on you?"]}
      - {says: "I've told you the worst thing that I know. Use it, if it helps. I think I'd like it to be used.", needs: ["secret:insider"], about: [help], asks: ["will you help me?", "may I tell $villain?", "can you put in a word?", "whose side are you on?", "anything else I should know?", "will you own up?"]}
      - {says: "Somebody has to stay between these two lots. And I'm not at my best near $villain.", about: [come, join], asks: ["come with me", "will you join us?", "stand beside me", "take me to $villain", "come inside", "lead the way"]}
      - {says: "$villain is $villain_role, and used to love this sort of thing. First to arrive, and stayed to wash up. You wouldn't think it.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what is $villain like?", "how well do you know $villain?", "is $villain always like this?", "what do you think of $villain?"]}
      - {says: "There's a reason. It isn't anything that you did. It's more something that somebody didn't.", unless: ["secret:insider"], about: [why, reason], asks: ["why is $villain so hard to please?", "what's the real reason?", "why would $villain spoil it?", "what changed?", "what are you hiding?", "tell me the truth"]}
      - {says: "Every time that it goes well for somebody else, $villain is back there with forty empty places. It's easier if nothing ever goes well.", needs: ["secret:insider"], about: [why, reason], asks: ["why is $villain so hard to please?", "what's the real reason?", "why would $villain spoil it?", "what changed?", "what does $villain want?", "tell me the truth"]}
      - {says: "I know the writing. I'd rather not say how. I've had a lot of it by me, for some time.", unless: ["secret:insider"], about: [notes, sabotage], asks: ["who sent the notes?", "do you know this writing?", "is this sabotage?", "who is behind it?", "did you send them?", "was it $villain?"]}
      - {says: "$villain wrote them all. Put one down in front of the guests, and they'd know it at once. That would work. It wouldn't be kind.", needs: ["secret:insider"], about: [notes, sabotage], asks: ["who sent the notes?", "do you know this writing?", "can I prove it?", "should I expose $villain?", "who is behind it?", "was it $villain?"]}
      - {says: "It was raining, and I thought that I'd go in the morning. Then it was the day after. Then it had been a year, and it seemed rude to bring it up.", needs: ["secret:insider"], about: [forgot, confess], asks: ["how did you forget?", "why didn't you deliver them?", "why didn't you say?", "what happened last time?", "how long ago was it?", "does $villain know?"]}
      - {says: "Nothing. Some post. It isn't urgent. Not any more.", unless: [found], about: [bag], asks: ["what's in the bag?", "can I see the bag?", "why do you carry that?", "whose bag is that?", "shall I hold that for you?", "what are you clutching?"]}
      - {says: "Give them to $villain. Say that I'm sorry, and that I'm just outside, and that I don't expect anything.", needs: [found], about: [invitations, bag], asks: ["what do I do with the invitations?", "who were they for?", "should I show them to $villain?", "what was in the bag?", "can I keep these?", "would they have come?"]}
      - {says: "Don't try to be perfect. $villain is ready for perfect, and has notes on it.", unless: ["secret:insider"], about: [advice, tips], asks: ["any advice?", "what should I say?", "how do I please $villain?", "what would you do?", "got any tips?", "what works on $villain?"]}
      - {says: "Ask $villain to help. Or hand over $token, in front of everybody. People ask $villain to things, but never for anything.", needs: ["secret:insider"], about: [advice, tips], asks: ["any advice?", "what should I say?", "how do I please $villain?", "what would you do?", "got any tips?", "what works on $villain?"]}
      - {says: "I do so want $prize to go well. I want them all to go well. I go to a great many, and stack things.", about: [$prize], asks: ["tell me about $prize", "what do you think of $prize?", "will it go well?", "do we have a chance?", "are you looking forward to it?", "why did you come?"]}
      - {says: "The loud one speaks for that side, and the quiet one for this. Watch the quiet one.", about: [guests, sides], asks: ["who are these people?", "who are the ringleaders?", "which side is right?", "who should I talk to?", "tell me about the guests", "do they always do this?"]}
      - {says: "I was keeping those for when things got bad. I suppose I was waiting to be sure.", about: [refreshments, food], asks: ["is there any food?", "can I hand these round?", "whose is the tray?", "anything to drink?", "have they eaten?", "are they hungry?"]}
      - {says: "There's the side way, for staff. If you opened it, one lot could use each, and both be first.", about: [side, shortcut], asks: ["is there another way?", "is there a back way?", "where does that go?", "can I go round?", "could they go in together?", "any shortcuts?"]}
      - {says: "$guard is $guard_role, and delivers everything, always. I find it hard to be around.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "$guard held up our order", "do you know $guard_role?", "are you friends with $guard?"]}
      - {says: "$friend has checked everything three times. I do admire people who check.", about: [$friend, $friend_role], asks: ["do you know $friend?", "who is $friend?", "tell me about $friend", "$friend sent me", "what do you think of $friend?", "have you seen $friend?"]}
      - {says: "They'd hush for $token. And I've seen $villain look at it, like somebody outside a shop.", about: [$token], asks: ["tell me about $token", "do you recognise $token?", "would $villain want $token?", "what is $token for?", "should I offer $token?", "is $token any use?"]}
      - {says: "$villain has a notice ready, to say that it's all off. It'll be offered very gently. Don't carry it out here, or they'll read it and go.", about: [notice, trap], asks: ["is there a trap?", "what should I avoid?", "what is $villain planning?", "what should I watch out for?", "what else can go wrong?", "any warnings?"]}
      - {says: "Oh, yes. It's the one thing that I'm good at.", about: [secret, quiet], asks: ["can you keep a secret?", "don't tell anyone", "keep this quiet", "cover for me", "don't tell $villain", "play along"]}
      - {says: "I'd like to go somewhere with both hands free.", about: [want, feeling], asks: ["what do you want?", "how are you?", "what can I do for you?", "are you all right?", "what would make you happy?", "do you need anything?"]}
      - {says: "That's good of you. It isn't you that I need it from, but it's nice to hear how it would sound.", needs: ["secret:insider"], about: [comfort, forgive], asks: ["it was an accident", "anyone could forget", "I forgive you", "don't blame yourself", "it's not too late", "it wasn't your fault"]}
      - {says: "Please don't. It's taken all that I have to keep them to remarks.", about: [fight, force], asks: ["what if I attack $villain?", "could I use force?", "should I throw them out?", "let them fight", "shall I knock their heads together?", "what if it comes to blows?"]}
      - {says: "Yes. I've thought so for years.", about: [insult, coward], asks: ["you coward", "you're useless", "shame on you", "this is your fault", "I don't trust you", "you're a fool"]}
      - {says: "Good luck. If you hear a crash, it's probably only us.", about: [thanks, goodbye], asks: ["thanks", "thank you", "goodbye", "see you later", "you've been a help", "wish me luck"]}
    reactions:
      cowed:
        - "$insider has been expecting to be shouted at for years, and is almost grateful."
        - "$insider gets behind the bag. “Yes. All right. Yes.”"
      defiant:
        - "“I say worse to myself every morning,” says $insider."
        - "$insider trembles a good deal, and holds on."
      fooled:
        - "$insider assumes that it is true, and probably $insider's fault."
        - "“Oh dear,” says $insider, believing every word."
      unfooled:
        - "“No,” says $insider gently. “I know what hiding something looks like.”"
        - "$insider winces, as one who has done it better and for longer."
      persuaded:
        - "$insider's grip on the bag loosens. “Yes. Perhaps it's time.”"
        - "$insider nods, and goes on nodding, and has to sit down."
      unmoved:
        - "“In the morning, perhaps,” says $insider."
        - "$insider very nearly agrees, and offers {actor} a drink instead."
  villain:
    name: $villain
    template: leader
    stays: true
    description: $villain, $villain_role, is beautifully turned out, and looks at everything as if checking it for dust.
    want: to be wanted, and not merely expected
    grudge: $villain has not forgotten what you said, and is repeating it to people, with the pauses.
    shrugs:
      - "I could not say. I am only here to watch."
      - "I should have thought that you would know that."
      - "Is this the time?"
    lines:
      # The last scene's beats name the first six lines by number, so new lines go after them.
      - {says: "I gave one of these myself, once. Forty places, and everything perfect. I sat until the lights burned down, and not one person came. I have never seen why it should be different for anybody else.", about: [why, reason], asks: ["why?", "why are you doing this?", "why do you want to spoil it?", "what's the real reason?", "why are you so hard to please?", "what happened to you?", "what have you got against us?", "what's really wrong?"]}
      - {says: "Me? You want me to help? Well, somebody should. Give me that.", needs: [saved], about: [help, join], asks: ["will you help me?", "we need you", "please join us", "I want you here", "show me how it should be done", "will you say a few words?", "lend us a hand", "stay and be part of it", "I can't do this without you"]}
      - {says: "All of them? They came back, after being told that they were not needed?", needs: [saved, rallied], about: [helpers, together], asks: ["look how hard everyone has worked", "we all did this together", "the helpers stayed", "let's thank the helpers", "everyone pitched in", "these people came back for it"]}
      - {says: "You would read that out. Here, in front of everyone.", needs: [saved, "has:note"], about: [expose, notes], asks: ["this note is in your writing", "I'll show everyone the note", "I can prove that you did it", "you sabotaged us, and here is the proof", "I'm going to expose you", "everybody, look at this note"]}
      - {says: "Never sent? Say that again. No, show me.", needs: [saved, "secret:insider"], about: [invitations, truth], asks: ["your invitations were never sent", "nobody got your invitations", "$insider forgot to deliver them", "they would have come", "nobody snubbed you", "I found your invitations"]}
      - {says: "That is for somebody who matters. You cannot mean me.", needs: [saved, "has:token"], about: [honour, $token], asks: ["will you do the honours?", "I want you to have $token", "you're the guest of honour", "please take $token", "you should be the one to hold $token", "take the place of honour"]}
      - {says: "$villain, $villain_role. I was on the list. I saw that I had been added at the bottom.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "welcome", "so glad you could come", "are you $villain?"]}
      - {says: "It is falling down, I think. Do not let me distract you.", unless: [saved], about: [happening, situation], asks: ["what's going on?", "what happened?", "what was that noise?", "what's gone wrong now?", "did you see that?", "did you do that?"]}
      - {says: "You have got it on its feet again. Now they are waiting to hear what I think, and so am I.", needs: [saved], about: [happening, situation], asks: ["what's going on?", "what happens now?", "why is everyone looking at you?", "what's your verdict?", "how did we do?", "are you satisfied?"]}
      - {says: "I think that $prize is very brave, considering.", about: [$prize, opinion], asks: ["what do you think of $prize?", "are you enjoying yourself?", "isn't it going well?", "do you like it?", "is everything all right?", "tell me about $prize"]}
      - {says: "I should have had it at another time, in another place, and tied that at the back. But nobody asked me.", about: [fault, complaint], asks: ["what's wrong with it?", "what would you have done?", "any complaints?", "what don't you like?", "could you do better?", "any advice?"]}
      - {says: "In your place I should give up gracefully. But I expect that you will try something.", unless: [saved], about: [next, help], asks: ["what do I do next?", "will you help me?", "what should I do?", "how do I fix this?", "can it be saved?", "what now?"]}
      - {says: "I have been given a seat, a drink and a view. Nobody has given me anything to do. I merely mention it.", needs: [saved], about: [next, terms], asks: ["what do I do next?", "what would it take?", "what would change your mind?", "how can I please you?", "how can I win you over?", "what now?"]}
      - {says: "Until somebody reaches for a coat. I have mine on my knee.", about: [time, long, hurry], asks: ["how long have we got?", "how much time do I have?", "are you leaving?", "how long are you staying?", "can I have more time?", "is it too late?"]}
      - {says: "Nothing. I never want anything. It saves such a lot of waiting.", about: [want, need], asks: ["what do you want?", "what do you need?", "can I get you anything?", "what can I do for you?", "what would make you happy?", "what are you after?"]}
      - {says: "It says that $prize is off, and that it is nobody's fault. Carry it out to $third, and it will all be over. I thought that you might like to have it by you.", about: [notice, cancel], asks: ["what's that notice?", "what have you written?", "do you want me to cancel?", "what if I call it off?", "is that for me?", "why did you bring that?"]}
      - {says: "Notes? A great many people can spell. Not here, perhaps.", about: [notes, accuse], asks: ["did you send the notes?", "are you behind this?", "was it you?", "did you stop our order?", "did you send the helpers home?", "are you sabotaging us?"]}
      - {says: "Naturally. I always plan to have mine on the floor.", unless: [saved], about: [bluff, planned], asks: ["it's meant to do that", "it's all part of the plan", "everything is under control", "it's a tradition", "nothing is wrong", "that was deliberate"]}
      - {says: "I notice everything. I do not always know what it is that I have noticed, but I keep it.", about: [suspect, hiding], asks: ["do you suspect anything?", "have you noticed anything?", "we're not hiding anything", "what do you know?", "there's nothing to see", "who told you?"]}
      - {says: "I have tried a little of everything, so as to be fair. It was nearly warm.", about: [food, drink], asks: ["have something to eat", "would you like a drink?", "how's the food?", "are you hungry?", "try some of this", "let me fill your cup"]}
      - {says: "I do not join in. I used to. I was thought to be rather good.", about: [dance, sing], asks: ["will you dance?", "sing with us", "do you like music?", "do you ever have fun?", "did you use to enjoy these?", "why not join in?"]}
      - {says: "$friend has worked very hard. One can see every bit of it.", about: [$friend, $friend_role], asks: ["do you know $friend?", "who is $friend?", "tell me about $friend", "be kind to $friend", "$friend worked hard on this", "what do you think of $friend?"]}
      - {says: "$guard does what a note says. It is a rare quality, and I had hoped for more from it.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "did you visit $guard?", "$guard saw you", "were you at $second?", "what do you think of $guard?"]}
      - {says: "$insider is my oldest friend, and has not looked me in the eye for years. I assume that it is pity.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "do you trust $insider?", "$insider is worried about you", "how do you know $insider?", "what do you think of $insider?"]}
      - {says: "It goes to whoever is most wanted. I have often watched it go by.", about: [$token], asks: ["do you recognise $token?", "tell me about $token", "what is $token for?", "do you know what this is?", "have you ever held $token?", "what do you think of $token?"]}
      - {says: "They go to everybody's. Nearly everybody's.", about: [guests, crowd], asks: ["who are these people?", "do you know the guests?", "why do they listen to you?", "what do you think of the guests?", "why sit alone?", "don't you like people?"]}
      - {says: "It is free. They generally are, next to me.", about: [seat, empty], asks: ["is this seat taken?", "why the empty seat?", "may I sit?", "who sits there?", "are you expecting someone?", "did you come alone?"]}
      - {says: "I cannot be bought. I can be given things, and I will tell you what is wrong with them.", about: [bribe, presents], asks: ["what's your price?", "can I pay you?", "would a gift help?", "do you like presents?", "can you be bought?", "let's make a deal"]}
      - {says: "You could have me put out. I should stand just outside, where everybody passes.", about: [fight, leave], asks: ["get out", "please leave", "what if I fight you?", "I'll have you thrown out", "go home", "you aren't welcome"]}
      - {says: "Very likely. But I am punctual, and I always come.", about: [insult, rude], asks: ["you're horrible", "you're a snob", "you're cruel", "you're lying", "shame on you", "you ruin everything"]}
      - {says: "This? It was made for another occasion. It has hardly been seen.", about: [flattery, praise], asks: ["you look wonderful", "what a lovely outfit", "you have such good taste", "it's an honour", "I value your opinion", "I've always admired you"]}
      - {says: "Nobody asks that. I am in a slight draught. Thank you.", about: [feeling, lonely], asks: ["how are you?", "are you all right?", "are you lonely?", "are you comfortable?", "are you unhappy?", "do you want to talk?"]}
      - {says: "Do not apologise yet. You will want to do it all together, at the end.", about: [sorry, apology], asks: ["I'm sorry", "forgive the mess", "I apologise", "we did our best", "please be patient", "give us a chance"]}
      - {says: "Going? And it is your own occasion. How I envy you.", about: [thanks, goodbye], asks: ["thanks", "thank you", "goodbye", "excuse me", "I'll be going", "I give up"]}
    reactions:
      cowed:
        - "$villain has never been stood up to at one of these, and sits down rather suddenly."
        - "$villain has a remark ready, looks at {actor}, and swallows it."
      defiant:
        - "“And threats,” says $villain, as if ticking off the last thing on a list."
        - "$villain waits until {actor} has finished, and brushes off a crumb."
      fooled:
        - "$villain would sooner die than admit to not having heard of it. “Naturally,” says $villain."
        - "“Is that how it is done now?” says $villain, shaken."
      unfooled:
        - "“How inventive,” says $villain. “And so quickly, too.”"
        - "$villain raises one eyebrow, and leaves it there."
      persuaded:
        - "$villain looks for the flaw in it, and is left looking."
        - "Something happens at the corner of $villain's mouth. It is put a stop to, but people saw."
      unmoved:
        - "“That was nicely put,” says $villain. “It is the first thing today that has been.”"
        - "$villain hears {actor} out, and moves the notice a little nearer."
scenes:
  first:
    title: $FIRST
    text: $friend, $friend_role, meets you at $first with $token and a long list. Nothing for $prize is where it should be, and the helpers are putting on their coats. Each has had a note to say that they are not needed.
    details: [a long list, helpers in their coats]
    people: [friend]
    things:
      token: {name: $token, text: "It is the one thing that has not been lost, dropped or sat on. Whoever carries it is in charge of $prize, and to be handed it is an honour.", portable: true}
      list: {name: the list, aliases: [plan, checklist, jobs, schedule], text: "It is $friend's, and goes on to the back. Every job has a helper's name beside it, and a reason. One says “because nobody else does it so well”.", portable: true}
      helpers: {name: the helpers, aliases: [staff, volunteers, crew, crowd, people, everyone], text: "They are leaving very slowly, so as to give somebody a chance to stop them. They keep glancing at the old hand."}
      veteran: {name: the old hand, aliases: [veteran, eldest, oldest], text: "The old hand has seen a hundred of these through, and has been doing up the same button for some time. The rest will go or stay as the old hand does."}
      muddle: {name: the muddle, aliases: [mess, heap, preparations, work], text: "It is everything that has been got ready so far, half done and in one heap. It hurts the helpers to look at it. Anybody who started on it would be shown how."}
      scraps: {name: the crumpled notes, aliases: [notes, scraps, messages], text: "They all say “You will not be needed.” None is signed. The writing is lovely, with a long tail on every y."}
    exits:
      - {to: second, name: $second, aliases: [onward, ahead], glimpse: "At $second a great many things are stacked up ready to go, and somebody is standing in front of them."}
    beats:
      - {moves: [roll], at: [veteran], unless: [rallied], sets: [rallied], gives: [rota], text: "The old hand undoes the button. All round $first the coats come off, and somebody draws up a rota and hands it to you.", clue: "The helpers are back at work, and will stand by you at $last."}
      - {moves: [roll], at: [helpers], unless: [rallied], sets: [rallied], gives: [rota], text: "One helper supposes that it could not hurt to stay a little. Then they all do, and put their names on a rota for you.", clue: "The helpers are back at work, and will stand by you at $last."}
      - {moves: [roll, take], at: [muddle], unless: [rallied], sets: [rallied], gives: [rota], text: "You make a start on the muddle. The helpers bear it as long as they can. “Not like that,” says the old hand, and soon there is a rota.", clue: "The helpers are back at work, and will stand by you at $last."}
      - {moves: [roll], at: [list, scraps], unless: [rallied], sets: [rallied], gives: [rota], text: "It gets about that the notes were none of your doing. The helpers are now staying in order to spite somebody, and have a rota for it.", clue: "The helpers are back at work, and will stand by you at $last."}
      - {moves: [take], at: [token], unless: [rallied], sets: [wavering], text: "The helpers see who has $token, and slow down. A word to them now might do it."}
      - {moves: [look, take], at: [list], unless: [rallied], sets: [wavering], text: "The helpers read the list over your shoulder, and find their own names. A word to them now might do it."}
      - {moves: [talk, pause], needs: [wavering], unless: [rallied], sets: [rallied], gives: [rota], text: "The helpers have been listening. “Well, if we're wanted,” says the old hand. The coats come off, and you are handed a rota with every name on it.", clue: "The helpers are back at work, and will stand by you at $last."}
      - {moves: [give], unless: [rallied], sets: [rallied], gives: [rota], text: "The helpers see you part with something, on a day like this, and are ashamed of their coats. They draw up a rota, and hand it to you.", clue: "The helpers are back at work, and will stand by you at $last."}
      - {moves: [talk, pause], unless: [rallied, wavering], sets: [wavering], text: "The helpers have stopped to listen, with one arm in. A little more, and they will stay."}
      - {moves: [look], at: [scraps], clue: "Somebody with lovely writing is sending notes to upset $prize."}
      - {moves: [look], at: [helpers, veteran], unless: [rallied], clue: "If the old hand stays, the rest will."}
      - {moves: [roll], unless: [rallied], sets: [rallied], gives: [rota], text: "It is the first thing that has gone right today, and the helpers want to see if there will be another. They stay, and hand you a rota.", clue: "The helpers are back at work, and will stand by you at $last."}
    snags:
      - {text: "Something that was finished gets trodden on, and has to be finished again.", clock: patience}
      - {text: "One of the helpers has a relative who would love to perform. You seem to have agreed."}
    troubles:
      - {text: "Two helpers carry the same long thing in opposite directions. It takes a while to sort out.", clock: patience}
      - {text: "There is a smell of burning. By the time that it is traced, there is less to carry.", clock: patience}
    hints:
      - {text: "Pick up $token.", needs: ["here:token"]}
      - {text: "Ask $friend to come with you.", needs: ["here:friend"], unless: ["line:friend:0"]}
      - {text: "Ask $friend how to keep the helpers.", unless: [rallied]}
      - {text: "Go to $second.", needs: [rallied]}
      - {text: "Look at the list.", needs: ["here:list"], unless: [rallied]}
    answers:
      - {says: "Get the helpers to stay, take $token, and go on to $second. You can go without either, but you will have less to fall back on.", unless: [rallied], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "what's the next step?", "where do I start?"]}
      - {says: "You have your helpers. Be sure of $token, and go on to $second for the supplies.", needs: [rallied], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "are we finished here?", "what's the next step?", "anything left to do?"]}
      - {says: "Nobody at $first means you any harm. Some of the heap might.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone against us?", "what could go wrong?"]}
      - {says: "Thank them, beg them, order them about, or start on the work yourself. Anything that shows them that they are wanted will do.", unless: [rallied], about: [helpers, stay], asks: ["how do I win them over?", "how do I make them stay?", "is there another way?", "can I do it myself?", "would a speech work?"]}
      - {says: "It was all going well until the notes came. Then everybody put down what they were holding, wherever they were.", about: [happened], asks: ["what happened here?", "what went wrong?", "why is it such a mess?", "why are they leaving?", "how did we get here?"]}
      - {says: "They are not signed. Somebody further on may know the writing.", about: [notes, who], asks: ["who sent the notes?", "what do the notes say?", "do I know the writing?", "is it sabotage?", "are the notes real?"]}
      - {says: "Yes, it is meant for you. It shows that $prize is still on, and it would honour anyone you gave it to.", about: [$token], asks: ["can I take $token?", "what is $token for?", "do I need $token?", "is $token valuable?", "whose is $token?"]}
      - {says: "$friend will come if asked, and would love to be somewhere else.", unless: ["line:friend:0"], about: [$friend], asks: ["can $friend come along?", "will $friend help?", "can I trust $friend?", "do I have to go alone?", "should I bring $friend?"]}
    tries:
      - {says: "{actor} calls for attention, and gets it, along with four questions.", about: [clap, attention], asks: ["I clear my throat", "clap my hands", "whistle", "wave at the helpers", "get their attention"]}
      - {says: "{actor} rolls up both sleeves. It achieves nothing, but it is noticed.", about: [sleeves, ready], asks: ["I roll up my sleeves", "put on an apron", "crack my knuckles", "get ready to work", "square my shoulders"]}
      - {says: "{actor} does what can be done about appearances. It should last as far as $second.", about: [tidy, clothes], asks: ["I tidy myself up", "straighten my clothes", "put on my best outfit", "smarten up", "comb my hair"]}
      - {says: "{actor} puts an arm round $friend, who allows three breaths for it.", needs: ["here:friend"], about: [hug, comfort], asks: ["I hug $friend", "pat $friend on the back", "squeeze $friend's hand", "put an arm round $friend", "smile at $friend"]}
      - {says: "{actor} steps aside and has a short, silent scream. There turns out to be a helper there, doing the same.", about: [panic, breathe], asks: ["I panic", "scream into my hands", "take a deep breath", "count to ten", "groan"]}
  second:
    title: $SECOND
    text: Everything that was ordered for $prize is stacked at $second, and going nowhere. $guard, $guard_role, stands in front of it, beside a note on a spike. The note says that $prize is off. There is no use in going on to $third empty-handed.
    details: [a stack of supplies, a note on a spike]
    people: [guard]
    things:
      supplies: {name: the supplies, aliases: [order, stack, boxes, crates, delivery, food], text: "It is all there, labelled for $last. One box is dripping and one is upside down. The far side of the stack is out of $guard's sight."}
      note: {name: the unsigned note, aliases: [note, message, cancellation, spike], text: "It says “Not wanted today, or any day.” The writing is lovely, with a long tail on every y. Anybody who had ever had a complaint from the writer would know it.", portable: true}
      ledger: {name: the ledger, aliases: [book, order book, records], text: "Your order lacks only a tick. Many years back there is one for $villain, for forty people. It is marked “Returned unopened”."}
      cart: {name: the cart, aliases: [handcart, barrow, trolley, wagon], text: "It would take the whole stack, and is already pointing the right way. Only a wedge is holding it."}
      odds: {name: the odds and ends, aliases: [odds, leftovers, junk, spares, pile], text: "They are left over from years of other people's occasions, and free to anyone. With a little nerve, they could be made to look like a theme."}
    exits:
      - {to: third, name: $third, aliases: [onward, ahead], needs: [supplied], blocked: "You have nothing yet for $prize. Talk the supplies out of $guard, make off with them, or contrive something else.", glimpse: "From $third comes the sound of a great many people being icily polite, and one who has given that up."}
      - {to: first, name: $first}
    beats:
      - {fallen: [guard], unless: [supplied], sets: [supplied], clock: patience, text: "The supplies are yours, less what was fallen on. The way to $third is open, and the story gets there first."}
      - {moves: [give], at: [token], to: [guard], sets: [supplied], gives: [token], text: "$guard looks $token over, and hands it back with care. “Then it's on.” The supplies are ticked off and loaded, and the way to $third is open."}
      - {moves: [give], at: [rota], to: [guard], sets: [supplied], gives: [rota], text: "$guard reads the rota with real pleasure, and hands it back. “That outranks a note.” The supplies are loaded, and the way to $third is open."}
      - {moves: [give], to: [guard], unless: [supplied], sets: [supplied], text: "Things only ever leave $second, and $guard hardly knows what to do with one that arrives. The supplies are yours, and the way to $third is open."}
      - {moves: [take], at: [note], needs: ["here:guard"], unless: [supplied], sets: [supplied], text: "$guard considers the bare spike. “I don't seem to have anything saying that it's off.” The supplies are yours, and the way to $third is open.", clue: "The unsigned note is in writing that people would know."}
      - {moves: [take], at: [odds], unless: [supplied], sets: [supplied], text: "You gather up the odds and ends. $guard cannot bear to see you go with only those, and throws in the order. The way to $third is open."}
      - {moves: [talk], at: [guard], needs: ["has:token"], unless: [supplied], sets: [supplied], text: "Then $guard notices $token. “Why, it's on. You might have said.” The supplies are loaded, and the way to $third is open."}
      - {moves: [talk], at: [guard], needs: ["has:rota"], unless: [supplied], sets: [supplied], text: "Then $guard notices the rota. “Nobody has a rota for something that's off.” The supplies are loaded, and the way to $third is open."}
      - {moves: [talk], needs: [doubting], unless: [supplied], sets: [supplied], text: "“Well, you're here, and whoever wrote that isn't,” says $guard, and makes a tick. The supplies are yours, and the way to $third is open."}
      - {moves: [talk], unless: [supplied], sets: [doubting], text: "$guard looks at the note again, and turns it over in search of a name. A little more might do it."}
      - {moves: [roll], at: [guard], unless: [supplied], sets: [supplied], text: "$guard makes a tick, and then helps you to load. The supplies are yours, and the way to $third is open."}
      - {moves: [roll], at: [odds], unless: [supplied], sets: [supplied], text: "It is nothing like what was ordered, and it is a good deal better. $guard throws in the order too, out of respect. The way to $third is open."}
      - {moves: [roll], at: [cart, supplies], unless: [supplied], sets: [supplied], text: "The supplies leave $second at some speed, and $guard decides that this counts as delivery. The way to $third is open."}
      - {moves: [roll], at: [ledger, note], unless: [supplied], sets: [supplied], text: "The paperwork now says that $prize is on, and $guard has never argued with paperwork. The supplies are yours, and the way to $third is open."}
      - {moves: [look], at: [note], clue: "The unsigned note is in writing that people would know. It could be worth keeping."}
      - {moves: [look], at: [ledger], clue: "$villain once ordered for forty people, and sent it all back unopened."}
      - {moves: [look], at: [odds], unless: [supplied], clue: "The odds and ends are free, and could be made to do."}
      - {moves: [pause], needs: [doubting], unless: [supplied], sets: [supplied], text: "The dripping box goes on dripping, until $guard can stand it no longer. “Oh, take it.” The way to $third is open."}
      - {moves: [roll], unless: [supplied], sets: [supplied], text: "It is not how things are done at $second, but it works. You have all that $prize needs, and the way to $third is open."}
    snags:
      - {text: "One box turns out to be for somebody else's occasion, of a very different kind. It has to be repacked.", clock: patience}
      - {text: "Something sticky gets on {actor}, in a place where it will show."}
    troubles:
      - {text: "$guard decides that the whole order had better be counted again, aloud.", needs: ["here:guard"], clock: patience}
      - {text: "The top box comes off the stack and lands on {actor}. It is marked “Sundries”, and they are heavy ones.", harm: 1}
      - {text: "A wheel comes off the cart, and sets out for $third by itself.", clock: patience}
    hints:
      - {text: "Ask $guard what it would take.", unless: [supplied]}
      - {text: "Pick up the unsigned note.", needs: ["here:note"]}
      - {text: "Look at the odds and ends.", unless: [supplied]}
      - {text: "Go to $third.", needs: [supplied]}
    answers:
      - {says: "Get the supplies from $guard, or find something that will do instead.", unless: [supplied], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "You have what you came for. The unsigned note might be worth taking too. Then go on to $third.", needs: [supplied], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "are we finished here?", "can I go on?", "what's the next step?"]}
      - {says: "Nobody will start a fight. Do not pull anything out from the bottom of the stack.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Show $guard the rota or $token, give a tip, or keep talking. Or take the note away, run off with the cart, or make do with the odds and ends. Your own idea may be better.", unless: [supplied], about: [round, past, another way], asks: ["is there another way?", "how do I get the supplies?", "can we do without?", "can I improvise?", "what are my options?"]}
      - {says: "The order was about to leave when somebody put a note on the spike. $guard has never yet disobeyed the spike.", about: [happened], asks: ["what happened here?", "what went on here?", "why wasn't it delivered?", "who stopped it?", "why is it all still here?"]}
      - {says: "It is the same writing as on the helpers' notes. Shown at the right moment, it would tell everybody who has been meddling.", about: [note, evidence], asks: ["what good is the note?", "can I take the note?", "is it the same writing?", "is this evidence?", "who wrote it?"]}
      - {says: "It is paid for, so it would hardly be stealing. $guard cannot see the far side of the stack.", unless: [supplied], about: [sneak, steal], asks: ["could I sneak it out?", "can I steal the supplies?", "is there any cover?", "can I take the cart?", "would I be seen?"]}
      - {says: "$guard hates waste, and is longing for an excuse. Almost any would do.", needs: ["here:guard"], about: [$guard], asks: ["can $guard be persuaded?", "could I win a fight?", "would a bribe work?", "what's $guard's weakness?", "would a bluff work?"]}
    tries:
      - {says: "{actor} lifts a lid and samples a corner. It is good, which makes it worse.", about: [taste, sample], asks: ["I taste the food", "sample something", "sniff the boxes", "have a nibble", "lift a lid"]}
      - {says: "{actor} counts the boxes, and gets one more than was ordered. One of them shifts slightly.", about: [count, boxes], asks: ["I count the boxes", "check the labels", "tap a crate", "go over the order", "shake a box"]}
      - {says: "{actor} tries on something from the odds and ends. “That's been to two funerals and a coronation,” says $guard.", needs: ["here:guard"], about: [wear, hat], asks: ["I try on a hat", "put on a garland", "drape something round me", "dress up", "try something on"]}
      - {says: "{actor} leans on the cart. It lets out a scream, and settles.", about: [lean, cart], asks: ["I lean on the cart", "sit on the cart", "kick the wheel", "tap my foot", "drum my fingers"]}
  third:
    title: $THIRD
    text: Everybody has come early, and they have got as far as $third. There they have split into two camps, over who goes in first, and nobody can get by. $insider, $insider_role, hovers between them with a tray, and keeps tight hold of an old bag.
    details: [two camps not speaking loudly, a tray going nowhere]
    people: [insider]
    things:
      camps: {name: the two camps, aliases: [guests, camps, crowd, families, arrivals, people, everyone], text: "Each has a note promising it first place, in lovely writing. They are tired and hungry, and would give it up at once if the other lot did."}
      leaders: {name: the ringleaders, aliases: [leaders, loud one, quiet one, elders], text: "One is loud and one is quiet. They have on the very same outfit, and neither has been able to mention it."}
      tray: {name: the tray, aliases: [refreshments, drinks, snacks, food], text: "It is full of small good things. Everybody is watching it, and nobody could keep up a feud with a mouth full."}
      bag: {name: the old bag, aliases: [bag, satchel], text: "The strap is worn thin from being gripped. The corner of something gilt-edged is sticking out."}
      side: {name: the side way, aliases: [side door, back way, staff entrance], text: "It goes to $last too, and is only blocked by some stacked seats. With two ways in, both camps could be first."}
    exits:
      - {to: last, name: $last, aliases: [onward, ahead, inside], needs: [settled], blocked: "The two camps are in the way. Calm them, feed them, distract them, or find another way in.", glimpse: "At $last everything looks ready. One figure is already seated, bolt upright. Something is creaking."}
      - {to: second, name: $second}
    beats:
      - {needs: ["has:notice"], text: "Somebody reads the notice in your hand, and tells somebody else.", ending: lost_off}
      - {fallen: [insider], unless: [settled], sets: [settled], clock: patience, text: "The two camps are united at last, in what they think of you. The way to $last is open."}
      - {moves: [look, take, roll], at: [bag], unless: [found], sets: [found], gives: [invitations], reveals: insider, text: "In the bag are forty invitations, yellow with age and still sealed. They are in the same lovely writing as the notes, and they are from $villain. The rest is not hard to piece together.", clue: "The old invitations prove that nobody ever snubbed $villain."}
      - {moves: [roll], at: [insider], unless: ["secret:insider"], sets: [settled, found], gives: [invitations], reveals: insider, text: "$insider drops the tray, and both camps stoop to help. Under cover of that, you are handed a bundle out of the bag, and told everything. The way to $last is open."}
      - {moves: [give], at: [token], to: [insider], gives: [token], sets: [settled], reveals: insider, text: "$insider holds up $token, and both camps remember why they came. “Don't trust me with it,” says $insider, giving it back, and tells you why. The way to $last is open."}
      - {moves: [give], at: [note], to: [insider], gives: [note], sets: [settled], reveals: insider, text: "$insider knows the writing, goes grey, and gives it back. The camps compare it with their own notes, and make peace. Then $insider talks. The way to $last is open."}
      - {moves: [give], to: [insider], unless: ["secret:insider"], sets: [settled], reveals: insider, text: "$insider has not felt deserving of anything for years, and bursts into tears. Both camps gather round, and you get the story in whispers. The way to $last is open."}
      - {moves: [talk], at: [insider], needs: [asked], unless: ["secret:insider"], sets: [settled], reveals: insider, text: "It all comes out at last, in a whisper. The camps go quiet in the hope of overhearing, and lose the thread of their quarrel. “They're in the bag,” says $insider. The way to $last is open."}
      - {moves: [talk, give, roll], at: [insider], needs: ["secret:insider"], unless: [settled], sets: [settled], text: "$insider, who has nothing left to dread, turns round and tells both camps to be ashamed of themselves. They are. The way to $last is open."}
      - {moves: [talk], at: [insider], unless: ["secret:insider", asked], sets: [asked], text: "The tray has begun to rattle. $insider is very near to saying something more."}
      - {moves: [roll], at: [camps], unless: [settled], sets: [settled], text: "Somebody says “After you,” and somebody else says “No, after you.” It threatens to start again, but it holds. The way to $last is open."}
      - {moves: [roll], at: [leaders], unless: [settled], sets: [settled], text: "The ringleaders agree to go in arm in arm, each believing that this is a victory. The way to $last is open."}
      - {moves: [roll, take], at: [tray], unless: [settled], sets: [settled], text: "The tray goes round. The quarrel carries on for a moment, indistinctly, and turns into a discussion of the filling. The way to $last is open."}
      - {moves: [look, roll], at: [side], unless: [settled], sets: [settled], text: "The stacked seats are soon shifted. Now there are two ways in, and each camp is sure that it has the better. The way to $last is open."}
      - {moves: [look], at: [camps, leaders], unless: [settled], clue: "Both camps were promised first place, by the same writer. They only need an excuse to stop."}
      - {moves: [talk, pause], needs: [cooling], unless: [settled], sets: [settled], text: "The loud one asks what they were arguing about, and the quiet one cannot remember. The way to $last is open."}
      - {moves: [talk, pause], unless: [settled], sets: [cooling], text: "The quarrel drops a little, as some of them turn to see what you will do. A few more words might end it."}
      - {moves: [give], unless: [settled], sets: [settled], text: "It is the first gracious thing that has been done at $third today, and neither camp will be outdone. The way to $last is open."}
      - {moves: [roll], unless: [settled], sets: [settled], text: "Both camps stop to watch, and afterwards they have something new to talk about. The way to $last is open."}
    snags:
      - {text: "Somebody brings up what was said at the last one, and it all has to be gone through.", clock: patience}
      - {text: "A guest takes {actor} for the person in charge of coats. There are a great many."}
    troubles:
      - {text: "Somebody arrives who was certainly not meant to, and has to be steered behind something.", clock: patience}
      - {text: "A sweeping gesture, meant for the other camp, gets {actor} on the ear.", harm: 1}
      - {text: "The smallest guest goes missing, and is found after a long search, helping to look.", clock: patience}
    hints:
      - {text: "Ask $insider why $villain is so hard to please.", unless: ["secret:insider"]}
      - {text: "Look at the old bag.", unless: [found]}
      - {text: "Ask $insider how to calm them down.", unless: [settled]}
      - {text: "Go to $last.", needs: [settled]}
      - {text: "Look at the side way.", unless: [settled]}
    answers:
      - {says: "End the quarrel, so that everyone can go in. It would also be worth learning what $insider knows about $villain.", unless: [settled], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "You may go on to $last, and begin. This is the last place to learn anything first.", needs: [settled], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "are we finished here?", "am I ready?", "what's the next step?"]}
      - {says: "They are all in their good clothes, so it will not come to blows. The danger is that they will go home.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "will they fight?", "what could go wrong?"]}
      - {says: "Reason with them, scold them, fib to them or entertain them. Or take the tray round, or open the side way. Nearly anything would be an excuse to stop.", unless: [settled], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "how do I stop the quarrel?", "is there a back way?", "what are my options?"]}
      - {says: "Two lots of people were each promised first place. They did not need much encouragement.", about: [happened], asks: ["what happened here?", "what are they arguing about?", "who started it?", "who is in the right?", "why is nobody going in?"]}
      - {says: "It is not fastened. $insider would rather that you did not look, and would be relieved if you did.", unless: [found], about: [bag], asks: ["can I open the bag?", "what's in the bag?", "would $insider stop me?", "is there any evidence here?", "why the bag?"]}
      - {says: "They show that nobody stayed away on purpose. $villain has never known that, and they could be handed over at $last.", needs: [found], about: [invitations], asks: ["what good are the invitations?", "what do they prove?", "how do I use them?", "should I tell $villain?", "who were they for?"]}
      - {says: "$insider is on your side, and has kept something quiet for too long. Asking twice would probably be enough.", needs: ["here:insider"], unless: ["secret:insider"], about: [$insider], asks: ["is $insider hiding something?", "can $insider be persuaded?", "whose side is $insider on?", "what does $insider know?", "can I trust $insider?"]}
    tries:
      - {says: "{actor} goes along shaking hands. Each camp counts how many the other got.", about: [greet, mingle], asks: ["I greet the guests", "shake hands", "mingle", "welcome everyone", "smile and wave"]}
      - {says: "{actor} listens for a while. It seems to go back to a borrowed ladder.", about: [listen, eavesdrop], asks: ["I listen to the argument", "eavesdrop", "hear both sides", "follow the quarrel", "listen to the gossip"]}
      - {says: "{actor} eats something small off the tray. It is the first thing all day, and the world steadies.", about: [eat, drink], asks: ["I eat a snack", "have a drink", "help myself", "try the refreshments", "have a bite"]}
      - {says: "{actor} stands between the camps, and is talked through like a window.", unless: [settled], about: [stand, between], asks: ["I stand between them", "fold my arms", "roll my eyes", "sigh loudly", "give them a look"]}
  last:
    title: $LAST
    safe: true
    text: Everyone is in at $last, and $prize has begun. For a moment it is perfect. Then the centrepiece leans, and goes over, and takes a good deal with it. In the hush $villain, $villain_role, lays a notice where you can reach it, to say that it is all off. “Whenever you are ready,” says $villain.
    details: [a fallen centrepiece, an empty seat]
    people: [villain]
    things:
      wreck: {name: the centrepiece, aliases: [wreck, wreckage, mess, display, decorations], text: "It was what everybody was meant to look at, and they certainly are. It could be propped, hidden, or passed off as intended. One of its ties has been neatly undone."}
      notice: {name: the notice, aliases: [announcement, sign], text: "It regrets that $prize is off, in lovely writing, with a long tail on every y. If you leave $last with it, that is the end.", portable: true}
      guests: {name: the guests, aliases: [audience, crowd, company, customers, people, everyone], text: "They want it to go well, and will take up anything that they are given. Afterwards they will think what $villain thinks, as they always do."}
      seat: {name: the empty seat, aliases: [seat, chair], text: "It is next to $villain. There is one next to $villain at every occasion. $villain has moved a coat off it, just in case."}
    exits:
      - {to: third, name: $third}
    beats:
      - {fallen: [villain], ending: lost_brawl}
      - {needs: ["here:friend"], unless: [saved], text: "$friend looks at the list, and then folds it up small. “Over to you.”"}
      # The second step: what will the verdict be?
      - {moves: [talk], needs: [saved, "line:villain:1"], ending: wanted}
      - {moves: [talk], needs: [saved, "line:villain:2"], ending: together}
      - {moves: [talk], needs: [saved, "line:villain:3"], text: "You hold up the unsigned note, and ask if anybody knows the writing.", ending: exposed}
      - {moves: [talk], needs: [saved, "line:villain:4", "has:invitations"], takes: [invitations], ending: mended}
      - {moves: [talk], needs: [saved, "line:villain:4"], text: "The bag is sent for, and comes in from hand to hand.", ending: mended}
      - {moves: [talk], needs: [saved, "line:villain:5"], takes: [token], ending: honour}
      - {moves: [give], at: [invitations], to: [villain], needs: [saved], ending: mended}
      - {moves: [give], at: [token], to: [villain], needs: [saved], ending: honour}
      - {moves: [give], at: [rota], to: [villain], needs: [saved], text: "There is one gap on the rota. $villain finds it at once.", ending: wanted}
      - {moves: [give], at: [note], to: [villain], needs: [saved], text: "You hand the note back, folded, so that nobody sees. $villain understands what you could have done, and asks in a low voice if there is anything that needs doing.", ending: wanted}
      - {moves: [give], at: [note], to: [friend], text: "$friend holds it by one corner, ready for when you want it."}
      - {moves: [give, roll], at: [note], needs: [saved], text: "The unsigned note is out where everyone can see it, and so is the writing.", ending: exposed}
      - {moves: [roll], at: [invitations], needs: [saved], takes: [invitations], ending: mended}
      - {moves: [roll], at: [token], needs: [saved], takes: [token], ending: honour}
      - {moves: [roll], at: [rota], needs: [saved], ending: together}
      - {moves: [roll], at: [guests], needs: [saved, rallied], text: "The helpers take it up first, and the guests take it from them.", ending: together}
      - {moves: [roll], at: [seat], needs: [saved], text: "The seat beside $villain is empty no longer.", ending: wanted}
      - {moves: [roll], at: [villain], needs: [saved], text: "$villain had an answer ready for everything but that.", ending: triumph}
      - {moves: [give], at: [notice], needs: [saved], text: "You will not be needing the notice, and everyone sees you decide so.", ending: triumph}
      - {moves: [give], to: [villain], needs: [saved], text: "“For me?” says $villain, and looks for what is wrong with it, and cannot see very well just now.", ending: wanted}
      - {moves: [pause], needs: [saved], unless: [stayed], sets: [stayed], text: "You let it run. Nothing falls over. A little longer, and $villain will have missed the moment."}
      - {moves: [pause], needs: [saved, stayed], text: "It goes on going well, all by itself, until it is too late to say otherwise.", ending: triumph}
      - {moves: [talk], at: [villain], needs: [saved, thawing, melting], text: "“You have a whole occasion to run,” says $villain, “and you are still here, talking to me.”", ending: wanted}
      - {moves: [talk], needs: [saved, thawing, melting], text: "One word leads to another, all round $last, and the moment for a verdict goes by.", ending: triumph}
      - {moves: [talk], needs: [saved, thawing], sets: [melting], text: "$villain has put the coat down. One more word would do it."}
      - {moves: [talk], needs: [saved], sets: [thawing], text: "$villain has still not given the verdict, and seems to be listening."}
      # The first step: get it going again.
      - {moves: [talk], needs: ["line:villain:0"], unless: [saved], sets: [saved], text: "It was said more loudly than $villain meant. The guests set about the wreckage, so as to have somewhere to look, and $prize is going again."}
      - {moves: [give], at: [invitations], to: [villain], unless: [saved], sets: [saved], gives: [invitations], text: "$villain sees the gilt edges, and pushes them back unread. “Not with everyone staring.” A snap of the fingers gets the wreckage cleared, and $prize is going again."}
      - {moves: [give], at: [token], to: [villain], unless: [saved], sets: [saved], gives: [token], text: "“Not in this mess,” says $villain, and returns it. But everybody has seen $token, and remembered what they came for, and $prize is going again."}
      - {moves: [give], at: [note], unless: [saved], sets: [saved], gives: [note], text: "$villain sees what it is, and has it back in your hand in an instant, and calls for the wreckage to be cleared. So $prize is going again."}
      - {moves: [give], at: [rota], unless: [saved], sets: [saved], gives: [rota], text: "The rota has a line for this. The helpers close over the wreckage, somebody hands the rota back, and $prize is going again."}
      - {moves: [give], at: [notice], unless: [saved], sets: [saved], text: "You put the notice from you. Somebody says “Quite right,” and picks up a piece of the centrepiece, and $prize is going again."}
      - {moves: [give], unless: [saved], sets: [saved], text: "It looks so like part of the proceedings that the guests take it for one, and $prize is going again."}
      - {moves: [roll, take], at: [wreck], unless: [saved], sets: [saved], text: "The centrepiece ends up a different shape, and several people prefer it. So $prize is going again."}
      - {moves: [roll], at: [guests], unless: [saved], sets: [saved], text: "The guests come with you, gratefully, all at once. Nobody is looking at the wreckage now, and $prize is going again."}
      - {moves: [roll], at: [villain], unless: [saved], sets: [saved], text: "$villain is at a loss for just long enough. The guests take it for approval, and $prize is going again."}
      - {moves: [talk, pause], needs: [rallied], unless: [saved], sets: [saved], text: "It is all the time that the helpers need. When people look round again the wreckage has gone, and $prize is going again."}
      - {moves: [talk, pause], needs: [steadied], unless: [saved], sets: [saved], text: "You carry on as if this were the plan, and it becomes the plan. Somebody props up the centrepiece, and $prize is going again."}
      - {moves: [talk, pause], unless: [saved], sets: [steadied], text: "The guests see that you have not run, and stay in their places. Keep going, and they will follow."}
      - {moves: [take], at: [notice], text: "“Leave $last with that, and it is all off,” says $villain. “Or you can put it down, and go on suffering.”"}
      - {moves: [look], at: [seat], clue: "Nobody ever sits by $villain, who keeps hoping that somebody will."}
      - {moves: [look], at: [notice], clue: "$villain's notice is in the same writing as all the notes."}
      - {moves: [look], at: [note], text: "$villain has seen what you are holding. You could hand it back quietly, or put it down where all the guests can read it."}
      - {needs: [saved], text: "Now it comes to the part that matters, and $villain rises to say how it has all been. Whatever is said will stick. There is just time to get in first, with a word, a gift, or an idea of your own.", clue: "$villain's verdict will decide it, and $villain would rather be wanted than right."}
      - {needs: [saved, "has:notice"], takes: [notice], text: "Somebody borrows the notice from you, to wedge the centrepiece."}
      - {moves: [roll], needs: [saved], text: "It was on nobody's list, and it is exactly what was needed.", ending: triumph}
      - {moves: [roll], unless: [saved], sets: [saved], text: "Nobody expected that, and it quite puts the centrepiece out of their heads. So $prize is going again."}
    snags:
      - {text: "One of the guests takes the pause for an invitation to say a few words. They are not few.", clock: patience}
      - {text: "Something tears, at the back of {actor}'s clothes. It will be all right so long as nobody has to bow."}
    troubles:
      - {text: "“Oh dear,” says $villain, just loudly enough for the back.", clock: patience}
      - {text: "Half the lights go out, and the wrong half are brought back first.", clock: patience}
      - {text: "The last piece of the centrepiece comes down. It has been waiting for {actor}.", harm: 1}
    hints:
      - {text: "Ask $villain what is really wrong.", unless: [saved]}
      - {text: "Persuade the guests that it was all part of the plan.", unless: [saved]}
      - {text: "Look at the empty seat.", unless: [saved]}
      - {text: "Give the old invitations to $villain.", needs: [saved, "has:invitations"]}
      - {text: "Tell $villain, “We need you.”", needs: [saved]}
      - {text: "Give $token to $villain.", needs: [saved, "has:token"]}
      - {text: "Put down the unsigned note.", needs: [saved, "has:note"]}
    answers:
      - {says: "Get $prize going again. Mend the damage, pass it off, give them something else to look at, or just keep talking.", unless: [saved], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "how do I save it?", "how do I win?", "what's the next step?"]}
      - {says: "Head off $villain's verdict. Ask for $villain's help, hand over something that you have brought, or finish $prize in a way of your own.", needs: [saved], about: [goal, objective, choice], asks: ["what do I need to do here?", "what are my options?", "what can I offer?", "how do I win?", "what's the next step?"]}
      - {says: "There are three ways to lose. The guests can run out of patience, you can leave with the notice, or you can knock $villain down.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "how could I lose?", "what could go wrong?"]}
      - {says: "Put it down before the guests, and $villain is found out, and nobody will heed the verdict. Hand it back quietly, and you may make a friend.", needs: ["has:note"], about: [note, expose], asks: ["how do I use the note?", "what would the note do?", "can I expose $villain?", "should I give the note back?", "can I prove it?"]}
      - {says: "Give them to $villain, once $prize is going again. They are years late, and they will still be news.", needs: ["has:invitations"], about: [invitations], asks: ["how do I use the invitations?", "should I tell $villain?", "what would the invitations do?", "when should I hand them over?", "is it kind to tell?"]}
      - {says: "It calls the whole thing off. Picking it up does no harm. Leaving with it ends $prize.", about: [notice], asks: ["can I take the notice?", "what's the notice for?", "can I tear it up?", "what if I call it off?", "what does the notice say?"]}
      - {says: "$villain came early, dressed with care, and has kept a seat free. That is not how people behave at something that they hate.", about: [$villain, mood], asks: ["can $villain be won over?", "how does $villain look?", "what is $villain thinking?", "what does $villain want?", "what's $villain's weakness?"]}
      - {says: "One of its ties was undone, by somebody who then coiled the end.", about: [happened, centrepiece], asks: ["what happened here?", "why did it fall?", "was it an accident?", "can it be fixed?", "is anyone hurt?"]}
      - {says: "They are on your side, and will follow any lead. A speech, a song, a toast or a barefaced lie would all do.", about: [guests], asks: ["how are the guests taking it?", "can I appeal to the crowd?", "would a speech work?", "whose side are they on?", "can I distract them?"]}
    tries:
      - {says: "{actor} smiles all round, like somebody for whom this is going to plan. Two people smile back, and one checks behind them.", about: [smile, bow], asks: ["I smile", "take a bow", "act natural", "keep a straight face", "wave to the guests"]}
      - {says: "{actor} sits down next to $villain, who says nothing, and moves over by an inch that was not needed.", about: [sit, seat], asks: ["I sit in the empty seat", "take a seat", "sit beside $villain", "sit down", "keep $villain company"]}
      - {says: "{actor} nudges a piece of the centrepiece out of sight with one foot. A guest, without looking, does the same.", about: [nudge, tidy], asks: ["I nudge it under something", "kick a piece aside", "brush off the crumbs", "stand in front of the mess", "straighten a decoration"]}
      - {says: "{actor} tops up $villain's cup. “A little too full,” says $villain, and drinks it.", about: [pour, serve], asks: ["I pour $villain a drink", "top up the cups", "pass a plate", "serve the guests", "refill $villain's glass"]}
      - {says: "{actor} glances at $friend, who has both eyes shut and both thumbs up.", needs: ["here:friend"], about: [$friend, glance], asks: ["I glance at $friend", "squeeze $friend's hand", "nod to $friend", "wink at $friend", "turn to $friend"]}
beats:
  - {moves: [look], at: [rota], text: "Every helper is on it, some of them twice. There is one gap, next to “Seeing that it is done properly”."}
  - {moves: [look], at: [invitations], text: "There are forty, each with its own message. The top one says “Do come. It would not be the same without you.”"}
answers:
  - {says: "There is time to put things right. Each blunder or long delay wears on people's patience, and at the sixth they go home.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "Very little. People are looking for their coats, and a blunder or two more will send them home.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "$Prize is at $last, and so is $villain. The way from $first is by $second, and then $third.", about: [where, $prize], asks: ["where is $prize?", "where is $villain?", "where do I need to go?", "where is it being held?", "how far is it?"]}
  - {says: "Some of it is luck, and some of it is notes. Somebody who knows $villain well may be able to say more.", unless: ["secret:insider"], about: [why, motive], asks: ["why is everything going wrong?", "what does $villain want?", "what's the motive?", "who is behind it?"]}
  - {says: "Nobody came to $villain's own great day, and $villain cannot bear to see another go well. Being wanted would cure it.", needs: ["secret:insider"], about: [why, motive], asks: ["why is everything going wrong?", "what does $villain want?", "what's the motive?", "who is behind it?"]}
  - {says: "The helpers and $token from $first, the note from $second, and whatever you can learn at $third. Each gives you another way to win. Quick wits might do, with nothing else.", about: [prepare, gather], asks: ["what would help?", "what should I bring?", "what should I gather?", "how do I prepare?", "what do I need for $prize?"]}
  - {says: "Yes. Say what you do. Cooking, singing, fibbing, flattery or anything else may carry you past a difficulty.", about: [idea, improvise], asks: ["can I try my own idea?", "can I improvise?", "do I have to follow the plan?", "can I do something different?"]}
  - {says: "Nobody needs to be fought. A scuffle would cost time, and knocking $villain down would be the end of $prize.", about: [fight, force], asks: ["do I have to fight?", "can I hit $villain?", "does it have to be talk?", "would violence work?"]}
hearsay:
  - {says: "It's $prize today. I heard it was off, then I heard it was on, and then I heard a crash.", about: [news], asks: ["what's going on?", "what's happening here?", "any news?", "what happened?", "what's all the fuss?"]}
  - {says: "Came to a do of ours, and said that the soup was interesting. We've never made it since.", about: [$villain], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "what's $villain like?", "do you know $villain_role?"]}
  - {says: "Went past three times this morning, with the same chair.", about: [$friend], asks: ["who is $friend?", "tell me about $friend", "can I trust $friend?", "what's $friend like?", "do you know $friend_role?"]}
  - {says: "Believes anything that's written down. Soft as butter otherwise.", about: [$guard], asks: ["who is $guard?", "tell me about $guard", "how do I deal with $guard?", "what's $guard like?", "do you know $guard_role?"]}
  - {says: "Lovely person. Takes that bag to the baths.", about: [$insider], asks: ["who is $insider?", "tell me about $insider", "have you seen $insider?", "what's $insider like?", "do you know $insider_role?"]}
  - {says: "I wouldn't miss $prize. Whichever way it goes, it'll be something to have been at.", about: [$prize], asks: ["tell me about $prize", "what do you think of $prize?", "are you coming?", "will it go well?", "were you invited?"]}
  - {says: "It's $second, then $third, then $last. Follow the things that have been dropped.", about: [way, $last], asks: ["how do I get to $last?", "where is $last?", "which way should I go?", "can you give me directions?", "where is $villain?"]}
  - {says: "Feed people early, and give the difficult one a job.", about: [advice], asks: ["who would know more?", "who should I talk to?", "where should I start?", "any advice?", "who can help me?"]}
  - {says: "They say that $villain gave a great do once. I can't find anybody who was at it.", about: [rumours], asks: ["heard any rumours?", "any gossip?", "what are people saying?", "seen anything strange?", "noticed anything odd?"]}
  - {says: "People will wait about as long as their shoes let them.", about: [time], asks: ["how long have we got?", "how much time is there?", "is there any hurry?", "when does it start?", "am I too late?"]}
  - {says: "Better than you, by the look of it. You've something in your hair.", about: [health], asks: ["are you all right?", "how are you?", "are you okay?", "how are you holding up?", "how's life?"]}
  - {says: "Brisk. Mostly glue, and things for getting stains out.", about: [business], asks: ["how's business?", "how is trade?", "are you busy?", "how's work?", "getting many customers?"]}
  - {says: "I would, only I've changed. I'll come along after and say that you should have asked.", about: [help], asks: ["come with me", "will you help me?", "join us", "want to come along?", "I could use a hand"]}
  - {says: "Not at all. Save me a bit of whatever there is.", about: [thanks], asks: ["thanks", "thank you", "that's very helpful", "much obliged", "cheers for that"]}
  - {says: "Good luck. Walk, don't run. It frightens the guests.", about: [goodbye], asks: ["goodbye", "see you later", "I'll be off", "farewell", "I have to go"]}
clocks:
  patience:
    title: Patience runs out
    steps:
      - {text: "Time is getting on. Somebody asks, quite pleasantly, whether it is all going to plan."}
      - {text: "Word comes that something has begun to drip at $last. A bowl has been put under it."}
      - {text: "$villain has been heard to say that it is a shame, when people have tried so hard."}
      - {text: "People are remembering that they have an early start, and looking about for their coats.", sets: [pressed]}
      - {text: "The first of them is on the way out, saying a long goodbye. The rest are watching to see how it is done."}
      - {text: "“Well, we mustn't keep you,” says somebody, and that is that.", ending: late}
endings:
  triumph: {won: true, title: As If You Had Meant It, text: "Hardly any of $prize goes as it was planned, and all of it goes well. What had to be done is done, and what had to go unnoticed goes unnoticed. $villain thinks for a long time, and says, “I have been to worse.” There is a gasp. For years afterwards, people try to get their own centrepieces to fall like that."}
  wanted: {won: true, title: Something to Do, text: "$villain takes charge of one corner, and then of several, and turns out to be wonderful at it. From there on $prize goes off without a hitch, the hitches being otherwise occupied. The verdict is that it was very well run. When everyone else has left $last, $villain is still there, drying things."}
  together: {won: true, title: All Hands, text: "The helpers bring it home. Whatever slips is caught, and soon the guests are catching things too, and $prize goes off as well as anyone could wish. $villain begins a verdict, is handed the end of something, and never gets to finish. Afterwards you all sit down among the leftovers, and $friend falls asleep on the list."}
  honour: {won: true, title: The Place of Honour, text: "$villain holds $token as if it might be asked for back. It is not. Nobody can find fault with an occasion from the very middle of it, and $villain says a few words that have people feeling for their handkerchiefs. So $prize goes off beautifully. $Token comes home to $first next day, polished, with a signed note."}
  mended: {won: true, title: Better Late, text: "$villain turns over the invitations, and finds every seal whole. “Then nobody knew.” Half of the names are here at $last, so they are handed round, and one guest after another accepts. $insider is sent for, called an idiot, and given the empty seat. After that nothing could spoil $prize, and nobody tries. It is remembered as the best that there ever was."}
  exposed: {won: true, title: Lovely Writing, text: "The note goes from hand to hand. Everybody has had a complaint in that writing, and everybody turns to look. $villain remembers another engagement. With nobody to tell them otherwise, the guests find that $prize is going splendidly, and it goes on so to the end. It is a complete success. There are two empty seats now, and you notice them only once."}
  lost_off: {title: Nobody's Fault, text: "The word goes round that $prize is off. Everybody is very understanding, and $last is empty in no time. $villain is the last to go, and does not look as pleased as you expected. You and $friend will be living on the supplies for weeks."}
  lost_brawl: {title: All That Anyone Remembers, text: "$villain goes down among the remains of the centrepiece, and the guests leave in a body. That is the end of $prize. It is talked of for years, just as you hoped, and people lower their voices to do it."}
  late: {title: We Mustn't Keep You, text: "They go in twos and threes, saying that it was a lovely idea, and $prize never quite happens. $villain does not even trouble to give a verdict. When the last of them has gone, everything at $last is finally ready."}
