id: premise
title: Journey
opening: You have to get $prize as far as $last. $villain, $villain_role, would much prefer that you did not.
start: first
people:
  friend:
    name: $friend
    template: ordinary
    side: ally
    description: $friend, $friend_role, knows the way, and keeps looking back along it.
    want: to get there, and be out of debt
    secret: {text: "$friend has been marking the route in chalk for $villain, to pay off a debt, and has hated every step.", words: [chalk, debt]}
    shrugs:
      - "I know the way. I never said I knew anything else."
      - "Sorry, what? I was looking behind us."
      - "Ask me when we get there."
    lines:
      - {says: "$friend, $friend_role. I've done this route eleven times, and enjoyed it once.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "hey, you the guide?", "and you are?", "tell me about yourself", "morning"]}
      - {says: "We get $prize to $last, and $villain tries to see that we don't. I do the directions. You do everything else.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?", "so what's the job", "what are we doing again", "explain this to me", "what's the plan"]}
      - {says: "$Second, then $third, then $last. It's easy, apart from those.", unless: [across], about: [way, next], asks: ["where do I go next?", "which way do we go?", "what's ahead?", "how far is it?", "what's the route?", "lead the way", "where to first", "talk me through the trip", "which stops are on the way"]}
      - {says: "That's $last, right there. Nothing left between us and it but whoever got here first.", needs: [across], about: [way, next], asks: ["where do I go next?", "which way do we go?", "what's ahead?", "where should I start?", "how far is it?", "are we there yet", "is that it over there", "how much further", "where to now"]}
      - {says: "There are people at $last counting the hours until $prize gets there. Don't make me think about it.", about: [$prize, $last], asks: ["tell me about $prize", "what's in $last?", "what do you know about $prize?", "tell me about $last", "who is waiting for us?", "why do they need $prize", "who are we delivering to", "why does this matter so much", "who's expecting us"]}
      - {says: "$villain does very nicely out of things as they are. No, we've never met. Why do you ask?", unless: ["secret:friend"], about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "are we being followed?", "why do you keep looking back?", "have you ever met $villain", "do you know $villain_role", "what's $villain like", "ever had dealings with $villain"]}
      - {says: "I owed more than I'll ever earn. Any more arrows will point the wrong way, if that's worth anything.", needs: ["secret:friend"], about: [twist, debt, chalk], asks: ["why did you do it?", "you betrayed us", "can I trust you?", "you've been marking the route", "are we being followed?", "how could you", "are you still on their side", "will you do it again", "you sold us out"]}
      - {says: "$villain bought up everything I owed, and was very nice about it. Will be waiting outside $last, and can't bear to be seen doing anything shabby.", needs: ["secret:friend"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "who do you owe", "what has $villain got on you", "what's $villain's weak spot", "how do you know $villain"]}
      - {says: "$Token gets us past $guard. That, or a very good story.", unless: [through], about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "do we need anything?", "should I take $token", "why bring $token", "do we need a pass", "is $token important"]}
      - {says: "$guard looks after $second, and has never made a decision. Bring something that makes it somebody else's fault.", unless: [through], about: [$guard, $guard_role, $second], asks: ["what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?", "how do we get past $guard", "will they stop us at $second", "how do I handle $guard_role", "how do we get through the barrier"]}
      - {says: "$Third is the bad bit. There's generally somebody like $insider sat beside it, working up to it. Listen to them, they've had time to look.", unless: [across], about: [$insider, $insider_role, $third], asks: ["what's in $third?", "tell me about $insider", "tell me about $third", "what do you think of $insider?", "what's the worst part of the trip", "is $third dangerous", "do you know $insider_role", "can I trust $insider"]}
      - {says: "They can hold out at $last until tonight. They'll signal when it's getting desperate, and then they'll stop signalling.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "when's the deadline", "when do we have to be there", "are we late", "will we make it in time"]}
      - {says: "To get there, sit down, and not have anybody waiting for me to do anything.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "why are you doing this job", "what do you get out of it", "why did you sign up", "what are you hoping for"]}
      - {says: "Keep moving, and keep $prize out of the wet. I'll bring up the rear. I like it at the rear.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?", "anything I should know", "how do we keep $prize safe", "any rules for the trip", "what do you suggest"]}
      - {says: "I'm with you all the way to $last. If I drop behind now and then, it's my bootlace.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side", "stick with me", "you coming or what", "keep up", "don't wander off"]}
      - {says: "That? It's flour. I had a bun. Can we get on?", unless: ["secret:friend"], about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "what's that on your cuffs?", "did you make these marks?", "what's that white stuff", "why is your sleeve dusty", "what's up your sleeve", "you're acting shifty"]}
      - {says: "Don't be nice to me, it puts me off my stride. And you're not rid of me before $last.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "cheers", "you're a good guide", "nice work", "I appreciate it"]}
      - {says: "Not a coin. So much off the debt for each arrow, and the rest if $prize never gets there.", needs: ["secret:friend"], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?", "how much did you sell us for", "was it worth the money", "what was the deal", "did $villain pay you"]}
      - {says: "$Second is to be closed, and $third spoiled. If we get by those, $villain will be outside $last, alone, and can't afford a scene.", needs: ["secret:friend"], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?", "what has $villain got planned", "is there an ambush", "tell me their whole plan", "what traps did they set"]}
      - {says: "Last week, as far as $second, to see how the going was. Nothing was wrong with it then.", about: ["last time", "trip"], asks: ["when did you last come this way", "when was your last trip", "have you been here lately", "what was it like last time", "did you scout the route", "what did you see last week"]}
      - {says: "The first time. I didn't know yet what was coming, and somebody else had the heavy bag.", about: ["enjoyed", "eleven"], asks: ["which time did you enjoy", "eleven times?", "what was the good trip", "how do you know the way so well", "are you any good as a guide", "how long have you been doing this"]}
      - {says: "While they go without at $last, they have to go to $villain for everything. Once we get there with $prize, they don't.", about: ["why", "stop"], asks: ["why does $villain want to stop us", "what does $villain gain", "why would anyone want $prize stopped", "what's $villain's problem", "who wants us to fail", "why are they after us"]}
      - {says: "I checked on $prize a minute ago, and all's well. I'll check again in a minute. It gives me something to do with my hands.", about: ["condition", "check"], asks: ["when did you last see $prize", "is $prize ok", "how is $prize holding up", "have you checked the cargo", "any damage so far", "is everything still in one piece"]}
      - {says: "Nobody told me more about $prize than they told you. I was given a place and a time, and I find it's lighter not to know.", about: ["inside", "origin"], asks: ["what exactly are we carrying", "where did $prize come from", "what's really inside", "who does $prize belong to", "can I open it", "what's it worth"]}
      - {says: "Word came from $last, asking for anybody. Everyone else had a bad knee. I shouldn't count on more than a dinner and a speech.", about: ["hired", "reward"], asks: ["who hired us", "why me", "do I get paid", "what's in it for me", "is there a reward", "who sent us on this"]}
      - {says: "There's only the one way that gets us there by tonight. The others are very pretty, and you arrive on Thursday.", about: ["shortcut", "detour"], asks: ["is there a shortcut", "can we take a different route", "let's go round instead", "any faster way", "can't we just fly there", "let's stay off the main road"]}
      - {says: "Habit. There's nobody there. I just like to see a place getting smaller.", unless: ["secret:friend"], about: ["behind", "followed"], asks: ["what's behind us", "is someone on our tail", "who are you looking for back there", "you seem nervous", "what are you scared of", "did you see something"]}
      - {says: "It's a very bad lace. Don't wait for me, and there's no need to watch.", unless: ["secret:friend"], about: ["bootlace", "rear"], asks: ["what's wrong with your bootlace", "why do you keep stopping", "why do you like the rear", "your laces are tied fine", "why do you keep leaning on things", "walk in front where I can see you"]}
      - {says: "The map's mine, and you can look all you like. Pinholes? It'll have been on a wall. Maps often have.", unless: ["secret:friend"], about: ["map", "pinholes"], asks: ["can I borrow your map", "why are there holes in the map", "who copied the map", "show me the map", "has anyone else had this map", "where did you get the map"]}
      - {says: "Only you and me, in theory. But people guess things. They guess them very exactly, sometimes.", unless: ["secret:friend"], about: ["knew", "leak"], asks: ["who else knows our route", "how did they know we were coming", "somebody tipped them off", "is there a spy", "who knew when we were leaving", "did you tell anyone"]}
      - {says: "Marks? You get all sorts of marks, on a route. I wouldn't go looking closely at them, we'll be here all day.", unless: ["secret:friend"], about: ["marks", "arrows"], asks: ["what are these white marks", "who drew that arrow", "what does the arrow mean", "have you seen this mark", "is someone leaving a trail", "where do the arrows point"]}
      - {says: "One bad year. I borrowed to get through it, and then borrowed to get through the borrowing. I've paid it twice over, and the debt's still bigger than it was.", needs: ["secret:friend"], about: ["debt", "owe"], asks: ["how much do you owe", "how did you get into debt", "what was the money for", "can't you just pay it off", "what if I pay your debt", "why didn't you ask for help"]}
      - {says: "I lent $villain the map for an hour, and named the time we'd leave. After that it was an arrow at every stop. That's all of it.", needs: ["secret:friend"], about: ["map", "arrows", "told"], asks: ["what did you tell $villain", "who copied the map", "how did they know we were coming", "what are the arrows for", "how long has this been going on", "is there anything else you haven't told me"]}
      - {says: "I'd rather you shouted. But thank you. I'll get you to $last, and you won't see that chalk again.", needs: ["secret:friend"], about: ["forgive", "chance"], asks: ["I forgive you", "it's ok, I understand", "you get one more chance", "no more arrows", "hand over the chalk", "we'll deal with $villain together", "can you lay a false trail"]}
      - {says: "There's food for one day in the baggage, and you're welcome to my half. I've nothing else to lend, and nothing with an edge on it.", about: ["food", "borrow", "supplies"], asks: ["can I borrow something", "got any food", "what supplies do we have", "do you have a weapon", "lend me some money", "I'm hungry", "what did you pack"]}
      - {says: "A minute, if you must. Any long halt comes out of tonight, and they're using tonight at $last.", about: ["rest", "camp"], asks: ["can we take a break", "let's make camp", "I need a rest", "wait here a moment", "can we stop for the night", "slow down"]}
      - {says: "I'll hold the coats. If it comes to blows I'll be next to $prize, looking like luggage.", about: ["fight", "protect"], asks: ["can you fight", "watch my back", "guard $prize for me", "what if we get attacked", "cover me", "are you any use in a scrap"]}
      - {says: "You could. I think about it hourly. And then I think of them at $last, going out to look.", about: ["quit", "sell"], asks: ["what if we just give up", "let's turn back", "why not sell $prize", "can we keep $prize for ourselves", "I don't want to go", "let's just hand it over"]}
      - {says: "Along the side, if you like climbing, or by rope if you don't. Ask $insider, who's had longer to hate it than I have.", needs: ["through"], unless: ["across"], about: ["gap", "cross"], asks: ["how do we get over the gap", "can we jump it", "will the ledge hold", "was this gap here before", "how do we get $prize across", "should we use the rope"]}
      - {says: "Straight in at the gate, if nobody's standing in the way. If somebody is, be loud about it. They'll all be out watching for us.", needs: ["across"], about: ["gate", "inside"], asks: ["how do we get in", "how do we get past $villain", "should we make a run for it", "will they open the gate", "will the crowd help us", "what do we do at $last"]}
      - {says: "Then you've a better reason than mine, and I'm sorry for it. We'll get there. Say it back to me now and then, would you?", about: ["promise", "family"], asks: ["this is personal for me", "my family is depending on this", "we're going to make it", "don't worry, I've got this", "I promised I'd get there", "trust me, it'll be fine"]}
      - {says: "They need $prize at $last, by tonight. Without, they're at $villain's mercy, and there isn't much.", about: ["cargo", "needed"], asks: ["what is $prize for?", "why does it have to get there?", "who needs it?", "why does she have to go there?", "who is waiting for him?"]}
      - {says: "All's well with $prize so far, and will be, if we're gentle and don't dawdle. $Third is the part I'd worry about.", about: ["safe", "survive"], asks: ["will $prize make it?", "will it survive the trip?", "is she going to be all right?", "is he safe?", "will my sister make it?", "is my father in danger?"]}
      - {says: "Through the barrier at $second, over $third, and in at the gate of $last. Anybody there will take delivery, and probably kiss you.", about: ["deliver", "destination"], asks: ["how do I get it there?", "how do I get $prize to $last?", "where am I taking her?", "how do I get him through?", "who do I hand it to?", "how do I get my family there?"]}
      - {says: "$villain is $villain_role, and the one who wants us stopped.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$guard is $guard_role, and minds the way through $second.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$insider is $insider_role, another traveller. Set off before us, for $third.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
    reactions:
      cowed:
        - "$friend goes grey, and seems to lose an inch all round. “All right. You don't have to do that.”"
        - "$friend gives in at once, with the promptness of someone who has had a lot of practice."
      defiant:
        - "“Do it, then,” says $friend, “and find the way by yourself.” It is a good point."
        - "$friend has bigger worries than {actor}, and glances back to see how they are getting on."
      fooled:
        - "$friend believes it, and looks as if there had been quite enough to think about already."
        - "“Since when?” says $friend, taken in completely, and starts reckoning the distances over again."
      unfooled:
        - "“You looked at your feet,” says $friend. “Everyone does. I don't believe you.”"
        - "$friend winces, like a musician hearing a wrong note, and waits for the true version."
      persuaded:
        - "$friend looks back, looks ahead, and for once settles on ahead. “Yes. All right.”"
        - "“You're a better sort than I was expecting,” says $friend unhappily, and agrees."
      unmoved:
        - "“Not that,” says $friend, meeting nobody's eye. “Ask me something else. Ask me the way.”"
        - "$friend would clearly like to say yes, and says no to a point beside {actor}'s ear."
  guard:
    name: $guard
    template: muscle
    stays: true
    description: $guard, $guard_role, has had orders to look out for exactly you.
    want: not to be blamed
    shrugs:
      - "I've had no instructions about that."
      - "You'd have to ask higher up."
      - "I wouldn't like to say, in case it was wrong."
    lines:
      - {says: "Closed, to anyone travelling with $prize. Orders came an hour ago. Funny, them knowing you'd come this way.", unless: [through, "has:token"], about: [hello, greeting], asks: ["hello", "hi there", "can we pass?", "let us through", "why is it closed?", "open up", "we need to get by", "what's the hold up", "why are you stopping us"]}
      - {says: "Closed, I'm afraid, to anyone with $prize. Unless that's what I think it is, that you've got there.", unless: [through], needs: ["has:token"], about: [hello, greeting], asks: ["hello", "hi there", "can we pass?", "let us through", "what would it take?", "lift the barrier", "we need to get by", "open up please", "what's the hold up"]}
      - {says: "You're through. It's done, it's nothing to do with me, and please don't stand where I can see you.", needs: [through], about: [hello, greeting], asks: ["hello", "hi there", "good evening", "excuse me", "can we pass?", "are we good to go", "so we can go now?", "we're back", "are we cleared"]}
      - {says: "$guard, $guard_role. I'm only in charge of $second in the sense of being here.", about: [name, yourself], asks: ["who are you?", "what's your name?", "what do you do?", "tell me about yourself", "what are you doing here?", "are you in charge here", "and you are?", "what's your job", "who am I talking to"]}
      - {says: "Yesterday anyone could come through $second. Today there's a barrier and a piece of paper. I liked yesterday.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?", "what's with the barrier", "is it always like this", "since when is there a checkpoint", "what changed"]}
      - {says: "If you had $token, now, it'd be out of my hands. I love it when things are out of my hands.", unless: ["has:token", through], about: [$token], asks: ["what is $token for?", "tell me about $token", "what would it take?", "is there a toll?", "is there another way?", "do I need a permit", "what papers do we need", "what would get us through", "is there some kind of pass"]}
      - {says: "That's $token, that is. That outranks a piece of paper. Oh, what a relief.", needs: ["has:token"], about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "will this do", "I've got $token", "here's my pass", "check this out"]}
      - {says: "Signed by $villain, who isn't exactly over me, but is over somebody who is. It describes you very well. It's even got what you had for breakfast.", about: [orders, paper], asks: ["who gave the order?", "what's on the paper?", "can I see your orders?", "how did they know we were coming?", "who signed that", "says who", "on whose authority", "read me the order"]}
      - {says: "Came through in a tearing hurry, asked my name, and wrote it down. I haven't felt well since.", about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "when did you last see $villain", "has $villain been through", "what did $villain say to you", "are you scared of $villain"]}
      - {says: "I know $friend. Came through last week with no load at all, and went back looking ill.", about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "have you seen my guide before", "do you two know each other", "when was $friend last here", "you recognise $friend?"]}
      - {says: "$insider went on to $third two days ago, and hasn't come back or got there.", about: [$insider, $insider_role], asks: ["tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "when did you last see $insider", "who else has come through", "is anyone ahead of us", "seen any other travellers"]}
      - {says: "I've nothing against $prize personally. I've got cousins at $last. It's just that it's written down.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "what have you got against $prize", "it's harmless", "why pick on us", "is $prize illegal or something"]}
      - {says: "Straight on for $third, and then you'll see $last. There was a bang from that way earlier. I didn't log it.", about: [way, next, $third], asks: ["where do I go next?", "what's in $third?", "which way do we go?", "tell me about $third", "what's ahead?", "what's on the other side", "how's the way from here", "is it clear up ahead", "how far to $last"]}
      - {says: "The order runs out tomorrow, when I gather it won't matter. You're welcome to wait.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "when does it open again", "how long is it closed for", "when does the order expire", "can we wait it out"]}
      - {says: "I can't leave my post. I just want to get to the end of today and have it be nobody's fault.", about: [want, need, come, join], asks: ["what do you want?", "come with us", "what are you after?", "will you come with me?", "what's in it for you?", "leave your post and join us", "can you escort us", "walk with us a bit", "what would make your day"]}
      - {says: "I can't advise you. I certainly can't advise you that the barrier stops short at the far end.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?", "off the record, how do I get in", "give me a hint", "any way round this thing", "what would you do in my shoes"]}
      - {says: "I'm not in on anything. I've gone to great lengths all my life not to be in on things.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you", "are you in on this", "you work for $villain don't you", "grow a spine", "you're pathetic"]}
      - {says: "Your own guide? Well, that's a weight off. I was afraid it'd turn out to be me.", needs: ["secret:friend"], about: [twist, marks], asks: ["$friend has been marking our route", "$friend betrayed us", "$friend works for $villain", "I know who made the marks", "my guide sold us out", "it was $friend all along", "I found the spy", "$friend drew that arrow"]}
      - {says: "Don't thank me, it makes it sound as if I did something.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "cheers", "you've been a big help", "have a good one", "we'll be off then"]}
      - {says: "It doesn't say why. They don't, as a rule. If they gave reasons, people would start agreeing and disagreeing.", about: ["why", "reason"], asks: ["why was the order given", "what's the reason for this", "what did we do wrong", "what are we accused of", "why does $villain want us stopped", "what law is this"]}
      - {says: "It came from $third, and it sounded like a good deal of something going downwards. If I'd logged it I'd have had to go and look.", about: ["bang", "log"], asks: ["what bang", "what was that noise earlier", "why didn't you log it", "did something explode", "what did you hear", "did you go and check"]}
      - {says: "$villain, in a hurry, and some people with tools, not in one. That's all today, until you. I looked at my feet for most of it.", about: ["saw", "today"], asks: ["what did you see", "seen anything odd today", "who was with $villain", "did they have any gear with them", "anything suspicious", "how many people has $villain got"]}
      - {says: "Two of them, at $last, and they've written twice asking when you're due. I've put the letters under something.", about: ["cousins", "family"], asks: ["what cousins", "you have family at $last?", "don't you care about your cousins", "how are things at $last", "your own family needs this", "people are counting on us"]}
      - {says: "I'd be had in for a talk. There's a little chair. Nobody shouts, they just ask you to take them through your thinking.", about: ["blame", "trouble"], asks: ["what happens if you let us through", "what are you so afraid of", "will you get in trouble", "who would blame you", "what's the worst they can do", "would they sack you"]}
      - {says: "Not here, and not today. They're all very careful to be somewhere else. I'm the highest person you can actually find.", about: ["superior", "boss"], asks: ["let me talk to your boss", "who's your superior", "get me someone in charge", "can I appeal", "I want to make a complaint", "who is higher up"]}
      - {says: "I can't be bribed. I can find money, if somebody were to put it to me properly that they'd dropped some.", unless: ["through"], about: ["bribe", "money"], asks: ["can I pay you", "how much to look the other way", "do you take bribes", "name your price", "would some cash help", "what's it going to cost"]}
      - {says: "We ran out of barrier. There's a space at the far end that I've been meaning to report, and I find that I seldom face that way.", unless: ["through"], about: ["end", "space"], asks: ["what's at the far end", "it stops short?", "can we squeeze round the side", "would you notice if we snuck past", "will $prize fit through there", "why doesn't it reach"]}
      - {says: "It was put up within the hour, and I did the paint. Don't lean on it. It's the only part I'm proud of.", about: ["paint", "barrier"], asks: ["who built the barrier", "why is the paint wet", "when did this go up", "can I touch the barrier", "did you paint this", "nice barrier"]}
      - {says: "That's not one of mine. I only had the one colour, and that's on top of it. So it's since I finished, and I'd rather not work out any more.", unless: ["secret:friend"], about: ["mark", "arrow"], asks: ["what's that white mark", "who drew the arrow", "did you put that on the post", "what does this arrow mean", "was that mark there before", "did you see who marked it"]}
      - {says: "It's got the route, the hour, and the breakfast. Whoever told $villain must have been near enough to pass the salt. I don't speculate.", unless: ["secret:friend"], about: ["breakfast", "informed"], asks: ["how do they know what I had for breakfast", "who tipped you off", "who described us", "is someone spying on us", "where did the details come from", "what does it say about me"]}
      - {says: "Had a long talk with somebody, out of my hearing, which I was glad of. Then stood about a bit, and went home. It's not an offence.", unless: ["secret:friend"], about: ["week", "ill"], asks: ["what was $friend doing here last week", "why did $friend look ill", "who did $friend meet", "no load at all?", "was $friend alone", "did $friend say anything"]}
      - {says: "You can read it from there, but I have to keep hold of it. Without it I'm just somebody standing in the way.", about: ["borrow", "paper"], asks: ["can I have that paper", "give me the order", "can I borrow your orders", "let me keep that as evidence", "just tear it up", "what if you lost the paper"]}
      - {says: "It's all signed for, down to the buttons. If I lend you anything there's a form, and the form's signed for too.", about: ["lend", "weapon"], asks: ["can I borrow your weapon", "got any rope", "can you spare some supplies", "lend me your uniform", "any food or water here", "got anything we could use"]}
      - {says: "I'm armed, yes, and I'd have to do something about it. Please don't. We'd both hate it, and I'm the one who'd have to write it up.", unless: ["through"], about: ["fight", "armed"], asks: ["what if we just barge through", "are you going to stop me", "are you armed", "would you really fight us", "what if I break the barrier", "you and whose army"]}
      - {says: "You can go through, and welcome, without $prize. I gather that rather takes the point out of it.", unless: ["through"], about: ["without", "alone"], asks: ["can I go through on my own", "what if we leave $prize here", "is it closed to everyone", "can just one of us pass", "does the order cover me", "can you carry $prize through for us"]}
      - {says: "New orders would do it, or an emergency, or anything with somebody else's name on. You'd have to say it as if you meant it. I'm very ready to believe things.", unless: ["through"], about: ["exception", "emergency"], asks: ["can you make an exception", "what if it's an emergency", "is there a loophole", "what if the order was cancelled", "could the paper be wrong", "what if I take the blame"]}
      - {says: "If anybody asks, I was checking the hinge. I shan't send word ahead. That would be showing initiative.", needs: ["through"], about: ["report", "tell"], asks: ["will you report us", "don't tell anyone we came through", "are you going to warn $villain", "you never saw us", "will you be all right", "stall anyone who follows us"]}
      - {says: "That's kind. People generally start with shouting. It doesn't alter anything, but I'll think about it tonight.", about: ["sorry", "kind"], asks: ["sorry to be a bother", "you're just doing your job", "rough day?", "I don't blame you", "are you ok", "you seem like a decent person"]}
      - {says: "I'm never sure. It's how I've lasted. I only mean what's written down, and I don't mean that very hard.", about: ["sure", "mean"], asks: ["are you sure", "what do you mean", "seriously?", "you can't mean that", "do you agree with this", "is that your final word"]}
      - {says: "They want $prize at $last, and $villain doesn't. I've only had the one side in writing.", about: ["cargo", "needed"], asks: ["what is $prize for?", "why does it have to get there?", "who needs it?", "why does she have to go there?", "who is waiting for him?"]}
      - {says: "No harm will come to $prize from me. My orders are to stop things, not to do anything to them.", about: ["safe", "survive"], asks: ["will $prize make it?", "will it survive the trip?", "is she going to be all right?", "is he safe?", "will my sister make it?", "is my father in danger?"]}
      - {says: "Through here, then $third, then $last. Only not through here, unless you've something official, such as $token.", about: ["deliver", "destination"], asks: ["how do I get it there?", "how do I get $prize to $last?", "where am I taking her?", "how do I get him through?", "who do I hand it to?", "how do I get my family there?"]}
      - {says: "$villain is $villain_role, who signed my orders to stop you.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$friend is $friend_role, and your guide. Comes through here a good deal.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
      - {says: "$insider is $insider_role, and went on to $third two days ago, before there was a barrier.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
    reactions:
      cowed:
        - "“That's duress,” says $guard, with dawning gratitude. “Nobody can be blamed for duress.”"
        - "$guard compares a reprimand next week with {actor} now, and goes with the nearer one."
      defiant:
        - "$guard trembles, but holds. “You can only hit me. They can have me in for a talk.”"
        - "“I'm more frightened of them than of you,” says $guard. “No offence. It's close.”"
      fooled:
        - "“Oh, thank goodness,” says $guard, believing every word. “So it's somebody else's decision.”"
        - "$guard takes it for gospel, and asks only how {actor} would like it spelled."
      unfooled:
        - "“I'd love that to be true,” says $guard wistfully. “But there'd have been a form.”"
        - "$guard has made a lifelong study of excuses, and knows a home-made one."
      persuaded:
        - "$guard checks in every direction for a superior, finds none, and dares a very small nod."
        - "“All right,” says $guard. “But if anybody asks, I argued for much longer.”"
      unmoved:
        - "“I quite agree,” says $guard, “and if it were up to me, I'd be terrified. No.”"
        - "$guard sees the justice of it, sees who would get the blame, and stays with no."
  insider:
    name: $insider
    template: ordinary
    stays: true
    description: $insider, $insider_role, has been stuck here for two days and has noticed things.
    want: company
    shrugs:
      - "I've had two days to think, and I never thought of that."
      - "No idea. But do stay and wonder about it with me."
      - "That hasn't come past here."
    lines:
      - {says: "People! I'm $insider, $insider_role. Sit down, have some of this, it's nearly tea.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "hey there", "and you are?", "mind if we join you", "tell me about yourself"]}
      - {says: "There was a perfectly good way through $third, if you didn't look down. Then $villain's people went over it with tools, and now there's less.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?", "who did this", "what happened to the path", "was this sabotage", "why is there a gap"]}
      - {says: "It can be crossed. Keep left, go slowly, and don't trust anything that looks firm.", unless: [across], about: [cross, gap, across], asks: ["how do we get across?", "is it safe?", "is there another way?", "can we get $prize over?", "how do I get over", "which side is safest", "can it be crossed", "is there a way to the other side"]}
      - {says: "I got halfway and thought about it. That's the mistake.", about: [stuck], asks: ["do you need help?", "why are you stuck?", "do you need help?", "how long have you been here?", "why haven't you crossed", "what are you doing here", "did you try to get over", "what's keeping you here"]}
      - {says: "$villain went through at a run, to be at $last before you. Kept stopping to read little white marks. Has anyone looked at your friend's cuffs?", unless: ["secret:friend"], about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "has anyone come this way?", "noticed anything odd?", "when did you last see $villain", "what did you see", "who's been past", "which way did $villain go"]}
      - {says: "$villain went through at a run, to be at $last before you, and then stopped to get the breath back and comb things.", needs: ["secret:friend"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "when did you last see $villain", "who's been past", "where's $villain now", "which way did $villain go"]}
      - {says: "Seems nice. Keeps stopping to lean on things, at about hand height. I'd have a look at where.", unless: ["secret:friend"], about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "notice anything about my guide", "is $friend up to something", "does $friend seem off to you", "what's $friend leaning on"]}
      - {says: "I did wonder. Don't be too hard on $friend. Those are the most reluctant arrows I ever saw.", needs: ["secret:friend"], about: [twist, chalk, marks], asks: ["$friend was marking the route", "$friend betrayed us", "you were right about the cuffs", "what should I do about $friend?", "$friend confessed", "my guide was the spy", "should I forgive $friend", "did you know it was $friend"]}
      - {says: "$guard wished me a safe journey, and then asked me not to quote it.", about: [$guard, $guard_role, $second], asks: ["what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?", "did you come through the barrier", "did $guard give you trouble", "have you met $guard_role", "how did you get past $second"]}
      - {says: "So that's $prize! They've been watching for you from $last all day. I wave, and they look so disappointed.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "we've brought $prize", "know what we're carrying?", "are they expecting us", "have you heard about $prize"]}
      - {says: "Once you're over, it's ten minutes to $last. I know all their routines by now. There's one who comes out and cries.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "tell me about $last", "what's ahead?", "how much further", "is that $last over there", "what's on the far side", "are we nearly there"]}
      - {says: "I've got a rope, and you're welcome to it. I've thrown it across twice. It's the next part I can't do.", about: [rope, camp], asks: ["do you have a rope?", "can I borrow your gear?", "what's in your camp?", "got anything useful?", "can I borrow your rope", "lend us that rope", "mind if I use this", "is that your rope"]}
      - {says: "They've been burning fewer lights over there each night. I shouldn't stop for a second cup.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "are we too late", "how are they holding up over there", "have we got time to rest", "how bad is it at $last"]}
      - {says: "Go one at a time, send $prize in the middle, and whatever you do, don't have a think.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?", "who should go first", "what's the trick to it", "anything I should know", "how would you do it"]}
      - {says: "You go on. I only wanted somebody to talk to. I'll follow when I've seen it not kill you.", about: [want, need, come, join], asks: ["what do you want?", "come with us", "what are you after?", "will you come with me?", "what's in it for you?", "cross with us", "we'll take you over", "what do you get out of helping", "want a hand across"]}
      - {says: "Me, a spy? I'd love to be. They have somebody to report to.", about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "you're in on it, aren't you?", "what aren't you telling me?", "do you work for $villain", "are you a spy", "were you left here to watch us", "this is a trap isn't it"]}
      - {says: "Must you? Well. It's been much the best part of the week.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "cheers", "we'd better get going", "take care of yourself", "nice meeting you"]}
      - {says: "Four of them, with bars and saws, working along underneath. I offered them tea. They said they were on piece rates.", about: ["tools", "people"], asks: ["what did the people with tools do", "how many were there", "did you watch them break it", "what tools", "why didn't you stop them", "did you talk to the wreckers"]}
      - {says: "Packed up and went, as soon as the big piece dropped. There's nobody lying in wait. I'd have been over to chat.", about: ["ambush", "gone"], asks: ["where did $villain's people go", "are they still around", "is there an ambush", "will they come back", "is anyone hiding here", "are we alone"]}
      - {says: "They only cut under the parts that looked firm, since that's where you'd put your foot. Tread on whatever looks worst.", about: ["firm", "ledge"], asks: ["why not trust the firm bits", "why keep left", "will the ledge hold", "what are these tool marks", "where do I put my feet", "which parts are safe"]}
      - {says: "Far enough that I dropped a spoon and got bored. I shouldn't look. It's what started me thinking.", about: ["deep", "fall"], asks: ["how deep is it", "what's at the bottom", "what if I fall", "can we climb down", "how far down does it go", "has anyone fallen in"]}
      - {says: "It's just too wide to be sure of. You might jump it, with a run, but I wouldn't with $prize.", unless: ["across"], about: ["jump", "wide"], asks: ["can I jump it", "how wide is the gap", "could we throw $prize over", "think I could leap that", "is it too far to jump", "what if I take a run up"]}
      - {says: "Make it fast at both ends, and send $prize over in a sling. It's a good rope. It's had nothing to do but rest.", unless: ["across"], about: ["rig", "sling"], asks: ["how do I rig the rope", "will the rope hold", "is the rope long enough", "can we make a bridge", "could we haul $prize over", "what do I tie it to"]}
      - {says: "You can go round, and it takes a day. I keep nearly doing it, but then I'd have wasted the two.", unless: ["across"], about: ["round", "detour"], asks: ["can we go round", "how long is the detour", "why don't you go back", "is there a longer way", "any other crossing", "is there a bridge somewhere"]}
      - {says: "I'll call out every step, if you can talk me into looking. I'm very good on it, in theory.", unless: ["across"], about: ["guide", "steps"], asks: ["can you guide us over", "talk me through it", "show me where to step", "will you hold the rope", "help us cross", "can you spot me"]}
      - {says: "It's mostly hot water by now, but it remembers being tea. Help yourself. That's what the other cup is for.", about: ["tea", "kettle"], asks: ["can I have some tea", "nearly tea?", "what's in the kettle", "got anything to eat", "I'd love a cup", "who's the second cup for", "can I borrow your kettle"]}
      - {says: "To $last, on a visit. Nobody's expecting me. I thought that would make it more of a surprise.", about: ["going", "visit"], asks: ["where were you headed", "why are you travelling", "what's your business at $last", "is anyone waiting for you", "where are you from", "why are you out here alone"]}
      - {says: "I don't know the name. Comes out about noon, looks this way, and goes in again with a sleeve up. I think they've somebody who can't wait much longer.", about: ["cries"], asks: ["who comes out and cries", "why are they crying", "what routines", "what have you seen at $last", "who's the one crying", "what do they do all day over there"]}
      - {says: "I've shouted and I've waved a blanket. It's too far for words, so they just wave back.", about: ["signal", "shout"], asks: ["can we signal them", "can they hear us from here", "have you called for help", "why don't they come and help", "can they come and fetch $prize", "can we get a message over"]}
      - {says: "Little white arrows, about hand height, always on the way that you were going to come. Somebody's being followed by appointment.", unless: ["secret:friend"], about: ["marks", "arrows"], asks: ["what white marks", "what are the arrows for", "who's making the marks", "what's this arrow", "where are the marks", "what was $villain reading"]}
      - {says: "One's white and one isn't. I don't say it means anything. I only say I'd look, and I'd do it kindly.", unless: ["secret:friend"], about: ["cuffs", "sleeve"], asks: ["what about the cuffs", "what's wrong with $friend's sleeve", "what are you getting at", "are you accusing my guide", "you think $friend did it?", "why should I look at the cuffs"]}
      - {says: "Keep $friend by you, and say it all out loud at $last. A debt like that doesn't do well in front of people.", needs: ["secret:friend"], about: ["debt"], asks: ["how do we fix $friend's debt", "can $friend be helped", "should I leave $friend behind", "can I still rely on $friend", "will $villain come after $friend", "how do we get $friend off the hook"]}
      - {says: "$villain combs before being looked at, and never after. Somebody like that won't stop you with a crowd watching, so see that it's watching.", about: ["weakness", "crowd"], asks: ["how do I beat $villain", "does $villain have a weakness", "how do we get into $last", "will $villain fight", "what's $villain afraid of", "how do I get past $villain"]}
      - {says: "Because they're very polite to $villain over there, and I don't think they would be if they had $prize. You can see it in the bowing.", about: ["why", "motive"], asks: ["why would $villain do this", "why wreck the crossing", "what does $villain gain", "why stop $prize getting there", "what's $villain's game", "why go to all this trouble"]}
      - {says: "Before the tools. It was a whole path then, and I still only got halfway. I don't want you thinking that I needed a reason.", about: ["halfway", "thought"], asks: ["what did you think about", "when did you try to cross", "are you scared of heights", "what happened halfway", "why did you turn back", "was it broken when you got here"]}
      - {says: "Nothing at all. You've said more to me than anyone since the day before yesterday. Send somebody back with a biscuit, if you think of it.", about: ["owe", "cost"], asks: ["what do I owe you", "how much for the rope", "can I pay you", "how can I repay you", "do you need anything", "shall we send help back"]}
      - {says: "You did it! I had my hands over my eyes, but I heard it go well. Now run along, before you start thinking.", needs: ["across"], about: ["made", "done"], asks: ["we made it", "we found a way over", "did you see that", "that wasn't so hard", "your turn now", "the crossing's ready"]}
      - {says: "They're desperate for $prize at $last. I can see them from here, coming out to look.", about: ["cargo", "needed"], asks: ["what is $prize for?", "why does it have to get there?", "who needs it?", "why does she have to go there?", "who is waiting for him?"]}
      - {says: "I should think $prize will be all right, if nobody drops anybody. It's only the gap.", about: ["safe", "survive"], asks: ["will $prize make it?", "will it survive the trip?", "is she going to be all right?", "is he safe?", "will my sister make it?", "is my father in danger?"]}
      - {says: "Over the gap, by my rope or along the left side. Then it's ten minutes to $last, and they'll be at the gate.", about: ["deliver", "destination"], asks: ["how do I get it there?", "how do I get $prize to $last?", "where am I taking her?", "how do I get him through?", "who do I hand it to?", "how do I get my family there?"]}
      - {says: "$villain is $villain_role, and has everyone at $last in one pocket. You'd be a hole in it.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$guard is $guard_role, who minds $second. You'll have met.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$friend is $friend_role, and your guide. I'd have thought you would know.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
    reactions:
      cowed:
        - "$insider's face falls a long way. “There's no need. I'd have done it for the conversation.”"
        - "$insider backs down at once, all apologies, and goes on apologising after {actor} has finished."
      defiant:
        - "“I've been terrified for two days,” says $insider comfortably. “It's worn right off.”"
        - "$insider is so pleased to be spoken to that the threat goes down as a chat."
      fooled:
        - "“No!” says $insider, enthralled, believing all of it. “And then what happened?”"
        - "$insider has had no news for days, and swallows {actor}'s without chewing."
      unfooled:
        - "“Your ear moved,” says $insider kindly. “I notice things. But it was a lovely story.”"
        - "$insider points out two holes in the tale, and offers to help {actor} mend them."
      persuaded:
        - "“Well, since it's you,” says $insider, who has known {actor} for several minutes, and agrees."
        - "$insider lights up at being needed for something, and says yes before the end."
      unmoved:
        - "“No, I don't think so,” says $insider. “But do keep trying, it passes the time.”"
        - "$insider gets halfway to agreeing, thinks about it, and comes all the way back."
  villain:
    name: $villain
    template: leader
    stays: true
    description: $villain, $villain_role, has come a long way round to be standing here looking rested.
    want: for nothing to arrive
    shrugs:
      - "I don't see that it affects the price."
      - "I have people who would know. I left them behind."
      - "You are playing for time, and it's my time you're helping."
    lines:
      - {says: "$villain, $villain_role. You've made very good time. I had hoped to be sitting down.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "so you're $villain", "we meet at last", "and you are?", "you wanted a word?"]}
      - {says: "Leave $prize with me, and say that you lost your way. People do.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what's your offer?", "what are your terms", "say your piece", "what do you want from me", "let's hear your deal"]}
      - {says: "They need it, and so long as they need it, they need me. You're about to ruin a very good arrangement.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "why are you doing this?", "why do you want us to fail", "what do you gain from this", "why stop the delivery", "what's your motive"]}
      - {says: "How did I find you? Ask $friend.", about: [found], asks: ["how did you find us?", "who told you?", "who has been helping you?", "how did you get here first?", "how did you know our route", "who's your spy", "have you been following us", "who tipped you off"]}
      - {says: "I'm not in your way. I am merely standing where it is. Come any further, and I shall have to be seen to do something.", about: [pass, move, way], asks: ["let us through", "get out of the way", "step aside", "are you going to stop us?", "move", "you're in my way", "we're going in", "back off"]}
      - {says: "I wish no harm to $prize. I should just like it all to happen on Thursday.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "what do you want with $prize", "are you going to destroy $prize", "will you hurt $prize", "why do you care about $prize"]}
      - {says: "A bad investment. Half of those arrows pointed into ditches. I shall be adding it to the bill.", needs: ["secret:friend"], about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "was $friend any use to you", "$friend is with us now", "your spy turned on you", "how did the arrows work out"]}
      - {says: "$friend owed, and I offered easy terms. A stick of chalk! Some creditors would have asked for a finger.", needs: ["secret:friend"], about: [twist, debt, chalk], asks: ["you blackmailed $friend", "I know about the chalk", "cancel the debt", "leave $friend alone", "you used $friend", "what does $friend owe you", "let $friend off", "you made $friend betray us"]}
      - {says: "I gave $guard one thing to do, in writing. One forgets that some people can be spoken to by anybody.", about: [$guard, $guard_role, $second], asks: ["what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?", "your barrier didn't work", "you closed $second", "we got past your guard", "did you sign that order"]}
      - {says: "$Third was never safe. I merely had it made obvious. Is that person with the kettle still there?", about: [$insider, $insider_role, $third], asks: ["what's in $third?", "tell me about $insider", "tell me about $third", "what do you think of $insider?", "you wrecked the crossing", "we could have died at $third", "did you make that gap", "your sabotage failed"]}
      - {says: "They're devoted to me in $last. They've had to be. You might turn round, the view's better.", about: [$last, way, next], asks: ["what's in $last?", "where do I go next?", "tell me about $last", "which way do we go?", "what is $last like?", "do they even like you here", "do you run this place", "what are you to these people", "are these your people"]}
      - {says: "They can't hear us from there. So long as I keep smiling, I am welcoming you. Kindly don't raise your voice.", about: [crowd, watching], asks: ["everyone is watching", "what will they think of you?", "I'll tell them what you did", "the crowd can see you", "can they hear us", "what if I shout", "why are you smiling", "shall I call them over"]}
      - {says: "That gets you through gates. I am not a gate.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "I've got $token", "this says I can pass", "$token outranks you", "see this pass?"]}
      - {says: "I don't have to beat you, you know. I only have to keep you chatting.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "are you stalling", "you're wasting my time", "I don't have time for this", "why all the talk"]}
      - {says: "Walk in beside you, as if I'd helped? That is almost worth considering. No. Take the money, is my advice.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?", "walk in with us", "you could share the credit", "help us and be the hero", "switch sides"]}
      - {says: "I have never broken a rule. I have closed one road, and neglected another.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "people will die because of you", "you're a criminal", "you're a monster", "you should be ashamed", "you'll be arrested for this"]}
      - {says: "So polite. But you're not going anywhere, unless it's back.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "we're done here", "see you around", "I'm leaving", "nice chatting"]}
      - {says: "Whatever I have, at whatever I ask. It isn't as good as $prize, but it has had the great merit of being the only thing there is.", about: ["arrangement", "sell"], asks: ["what arrangement", "what do you sell them", "why do they need you", "how do you make money off this", "what hold do you have on them", "are you gouging these people"]}
      - {says: "By Thursday they'll have signed for another year. After that you may bring in $prize with a band.", about: ["Thursday", "late"], asks: ["why Thursday", "what happens on Thursday", "what if we're late", "what difference does a few days make", "why the delay", "what happens after tonight"]}
      - {says: "More than you're getting, payable once it's too late. I don't carry it about. One meets such people on the road.", about: ["money", "price"], asks: ["what money", "how much are you offering", "what's in it for me", "show me the cash", "what will you pay for $prize", "double it and we'll talk", "pay me up front"]}
      - {says: "You couldn't afford what I lose by it. But if you know a way for me to come out of this looking well, make your case.", about: ["bargain", "buy"], asks: ["can I pay you to leave", "what would it take to let us by", "can we split it", "is there a compromise", "can we make a deal", "name your price"]}
      - {says: "Somewhere dry, and well looked after, until it no longer matters. I'd give you a receipt.", about: ["keep", "hand over"], asks: ["what will you do with $prize", "what if I hand it over", "where would you take $prize", "will I get $prize back", "would $prize be safe with you", "suppose I say yes"]}
      - {says: "No is a perfectly good opening figure. Take your time. Take all of it.", about: ["refuse", "never"], asks: ["no deal", "never", "you're not getting $prize", "I'm not for sale", "forget it", "over my dead body"]}
      - {says: "Some will have a hard night, and I shall be very generous afterwards, at the usual rate. I don't enjoy it. I just don't mind it.", about: ["suffer", "conscience"], asks: ["what about the people in there", "don't you care who gets hurt", "how do you sleep at night", "they're desperate", "my family is in there", "have you no heart"]}
      - {says: "That you'd been unavoidably lost. I was very moving. It's most awkward, your standing there.", about: ["told", "announcement"], asks: ["what did you tell them", "do they know we're here", "did you say we weren't coming", "what lies have you been spreading", "why do they look surprised", "what do they think is going on"]}
      - {says: "I sent them home. One can't be seen welcoming people with a gang. I'm quite alone, and was very expensively taught.", about: ["alone", "guards"], asks: ["where are your people", "are you alone", "no bodyguards?", "who's backing you up", "where's your gang", "is anyone else with you"]}
      - {says: "I can, and I will if you make me. But you'll have started it, and I shall look terribly surprised.", about: ["fight", "armed"], asks: ["are you armed", "want to fight about it", "can you even fight", "what if I hit you", "what will you do if I keep walking", "is that a threat"]}
      - {says: "It's forty yards, and you have $prize to think of. You might do it. I should hate to be seen running.", about: ["gate", "run"], asks: ["how do I get in", "what if we run for it", "is the gate open", "think you can catch me", "how far is the gate", "can you lock us out"]}
      - {says: "A piece of paper closing a road, and some wear and tear. It proves nothing. Still, I'd prefer you didn't say it any louder.", about: ["proof", "evidence"], asks: ["I have proof", "I saw your name on the order", "there's a witness", "$insider saw your people", "I found the tool marks", "I can prove what you did"]}
      - {says: "All of them, a little. It's what makes us a community. I know every name, and the figure beside it.", about: ["owe", "accounts"], asks: ["do they all owe you", "how much does $last owe you", "are you a loan shark", "why don't they stand up to you", "who's in your pocket", "why are they scared of you"]}
      - {says: "That is $friend's account, brought up to this morning. It's light because it's what I owe $friend, after deductions.", needs: ["secret:friend"], about: ["purse", "account"], asks: ["what's in the purse", "what's that purse for", "is that $friend's pay", "give me the purse", "why is the purse so light", "can I see the account"]}
      - {says: "More than $friend will ever earn. I went to some trouble to get the figure right. It isn't for sale, since a paid debt is no use to anybody.", needs: ["secret:friend"], about: ["amount", "buy debt"], asks: ["how big is the debt", "I'll pay what $friend owes", "can I buy the debt", "why pick $friend", "what happens to $friend now", "how did you get hold of the debt"]}
      - {says: "I came through $second ahead of you, and $third while there was more of it. I've been here long enough to stop panting.", about: ["travelled", "waiting"], asks: ["how long have you been waiting", "which way did you come", "how did you cross the gap", "when did you get here", "how are you not tired", "when did you pass us"]}
      - {says: "I've never set eyes on $prize before, except as a figure in red. I had imagined something more alarming.", about: ["seen", "before"], asks: ["when did you last see $prize", "have you seen $prize before", "did $prize belong to you", "do you even know what this is", "want a look at $prize", "is this what you expected"]}
      - {says: "Nobody. I'm the person that other people turn out to be working for.", about: ["employer", "behind"], asks: ["who do you work for", "who put you up to this", "who's your boss", "is someone else behind this", "are you acting alone", "who gave you the right"]}
      - {says: "Of being disliked out loud. In private they may do as they please, it doesn't affect the takings.", about: ["afraid", "fear"], asks: ["what are you afraid of", "you look worried", "what's your weakness", "why are you whispering", "scared of a scene?", "why do you care what they think"]}
      - {says: "I lend to anybody. You would have it in a moment, and I should have you for life. Ask around before you say yes.", about: ["borrow", "loan"], asks: ["can I borrow some money", "lend me something", "give me a loan", "can I work for you", "are you hiring", "what are your rates"]}
      - {says: "Then I shall have been in favour all along, and somebody else will have misunderstood me. But you aren't in yet.", about: ["lose", "over"], asks: ["you've lost", "it's over", "what will you do when we get in", "give up", "admit you're beaten", "will you come after us"]}
      - {says: "They believe that they need $prize at $last. They have me. I find it hurtful.", about: ["cargo", "needed"], asks: ["what is $prize for?", "why does it have to get there?", "who needs it?", "why does she have to go there?", "who is waiting for him?"]}
      - {says: "I wish no harm to $prize. I only wish for $prize to be somewhere else until tomorrow.", about: ["safe", "survive"], asks: ["will $prize make it?", "will it survive the trip?", "is she going to be all right?", "is he safe?", "will my sister make it?", "is my father in danger?"]}
      - {says: "It is forty yards to the gate, and I am in one of them. I'd rather you didn't run, and very much rather you didn't shout.", about: ["deliver", "destination"], asks: ["how do I get it there?", "how do I get $prize to $last?", "where am I taking her?", "how do I get him through?", "who do I hand it to?", "how do I get my family there?"]}
      - {says: "$friend is $friend_role, and your guide. So thorough about the route.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
      - {says: "$guard is $guard_role, whom I asked to detain you at $second. I shall be writing.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$insider is $insider_role, I believe. Sits beside $third, and is no concern of mine.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
    reactions:
      cowed:
        - "$villain stops looking rested. “There is no reason,” with a swallow, “for this to become physical.”"
        - "$villain prices {actor}'s threat, finds that it is fully backed, and loses a good deal of colour."
      defiant:
        - "“You've come a long way, and you're overtired,” says $villain, not giving an inch."
        - "$villain smiles at {actor} with the calm of one who has always been able to afford it."
      fooled:
        - "$villain's eyes flick sideways, doing sums. The sums come out badly, and it never occurs to $villain to check the figures."
        - "“I was not informed of that,” says $villain, believing it, and somebody is going to be dismissed."
      unfooled:
        - "“I pay a great deal to be well informed,” says $villain, “and so I know that isn't so.”"
        - "$villain examines the story like a doubtful coin, and does not even trouble to bite it."
      persuaded:
        - "$villain knows when a market has turned. “I have always said so,” and the smile hardly slips."
        - "$villain looks for a way to come out of this well, and sees that {actor} has just described it. “Agreed.”"
      unmoved:
        - "“That is a moral argument,” says $villain, with interest. “I haven't heard one in years. No.”"
        - "$villain lets {actor} finish, invites {actor} to say it all again, and then refuses."
scenes:
  first:
    title: $FIRST
    text: Everything is ready at $first, including $prize. $friend, $friend_role, wants to be off, and has nearly left $token behind. The way lies through $second.
    details: ["bundles, packed and tied", "the start of a long way"]
    people: [friend]
    things:
      token: {name: $token, text: "It is known all along the route, and opens more gates than money does.", portable: true}
      prize: {name: $prize, aliases: [cargo], text: "So far, so good. Rough handling would be bad for $prize, and delay would be worse."}
      map: {name: the map, aliases: [route, chart], text: "$Second, $third, $last. It is $friend's, and has pinholes at the corners, as if it had been held flat and copied."}
      baggage: {name: the baggage, aliases: [bundles, supplies, packs, provisions], text: "Food for one day, which is all there is time for. It could be packed a good deal better."}
      cuffs: {name: "the cuffs", aliases: ["cuff", "sleeve", "sleeves", "$friend's cuffs", "$friend's sleeve"], text: "$friend's right cuff is white with dust, and the left is clean. There is something short and hard up the sleeve."}
      laces: {name: "the bootlaces", aliases: ["bootlace", "laces", "boots"], text: "$friend's laces are double-knotted, and have not come undone in years."}
    exits:
      - {to: second, name: $second, aliases: [onward, road, set off], glimpse: "A smell of wet paint drifts from $second. Somebody there is pacing a short beat and rustling a piece of paper."}
    beats:
      - {moves: [roll], at: [friend], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "“Stop. It's me,” says $friend, and holds out a stub of chalk. “I gave $villain the route, and I'm to mark it as we go. I owe more than I can pay.”"}
      - {moves: [look], at: [cuffs], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "A stub of chalk drops out of the sleeve. “It's me,” says $friend. “I've been leaving arrows for $villain. I owe, you see.”"}
      - {moves: [roll], at: [baggage, prize], sets: [packed], text: "Everything is made fast, and $prize will travel the better for it."}
      - {moves: [look], at: [laces], clue: "$friend keeps dropping behind, and a loose bootlace is not the reason."}
      - {moves: [look], at: [map], clue: "Somebody has copied $friend's map."}
    troubles:
      - {text: "The heaviest bundle in $first comes off the top of the pile, and {actor} is there to meet it.", harm: 1}
      - {text: "Well-wishers arrive to see $prize off. One of them has prepared a few words.", clock: time}
    hints:
      - {text: "Pick up $token.", needs: ["here:token"]}
      - {text: "Go to $second."}
      - {text: "Ask $friend about the route."}
    answers:
      - {says: "Set off for $second with $prize. It would be a pity to leave $token behind.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "Not here. Whatever $villain has in mind will be somewhere along the way.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "There is one route that gets $prize there in time: $second, $third, $last. Only you and $friend are supposed to know it.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "Word came from $last that they cannot wait any longer. Several people were asked to go, and you were the slowest to think of a reason.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "One person can manage $prize, and two can do it without language. It will slow a climb or a run, and stop neither.", about: ["heavy", "carry"], asks: ["how heavy is $prize", "can I carry $prize alone", "is $prize hard to move", "will $prize slow us down", "can we run with $prize", "how do we move $prize"]}
      - {says: "A day's food, some blankets and a good deal of string. Repacked properly, it would be less likely to shift at a bad moment.", about: ["baggage", "supplies"], asks: ["what's in the bundles", "what supplies do we have", "do we have enough food", "is it worth repacking", "what gear are we bringing", "is anything missing"]}
      - {says: "$villain, $villain_role, does well out of what they lack at $last, and is known for never being seen to do anything wrong.", about: ["$villain"], asks: ["what do I know about $villain", "why does $villain want us stopped", "have I heard of $villain", "who's against us", "what's $villain's reputation", "is $villain dangerous"]}
      - {says: "$friend knows the route better than anyone, and came cheap. $friend also looks short of sleep, and keeps tugging one sleeve down.", unless: ["secret:friend"], about: ["$friend", "guide"], asks: ["what do I know about $friend", "does $friend seem nervous", "is the guide any good", "can we trust the guide", "how does $friend look", "who hired $friend"]}
    tries:
      - {says: "{actor} goes once round $prize, checking everything that can be checked. All is well, and this is the last time that it will be so easy to say.", about: ["$prize", "cargo"], asks: ["i check on $prize", "pat $prize", "make sure the cargo is ok", "give $prize a once over", "i reassure $prize", "fuss over the cargo"]}
      - {says: "{actor} samples the provisions. They have been chosen to keep, and taste as though they already have.", about: ["provisions", "food"], asks: ["i eat something", "grab a snack", "taste the rations", "have breakfast", "nibble the provisions", "take a drink"]}
      - {says: "{actor} waves goodbye to $first. Somebody waves back, with the warmth of a person who is not going.", about: ["goodbye", "wave"], asks: ["i wave goodbye", "say my farewells", "take a last look round", "bid farewell to $first", "salute the place", "blow a kiss goodbye"]}
      - {says: "{actor} strikes up a song for the road. $friend asks how many verses there are, and does a sum about the distance.", needs: ["here:friend"], about: ["song"], asks: ["i sing a travelling song", "whistle a tune", "hum something", "start a marching song", "sing to cheer us up", "play some music"]}
  second:
    title: $SECOND
    text: A barrier has been put across $second, so lately that the paint is wet. $guard, $guard_role, looks at $prize, and then at a piece of paper. On the far side lies $third.
    details: [a freshly painted barrier, "somebody holding a piece of paper"]
    people: [guard]
    things:
      barrier: {name: the barrier, aliases: [gate], text: "It was put up in a hurry, and does not quite reach the far side. There is a small white mark on the post."}
      paper: {name: the piece of paper, aliases: [paper, orders, order], text: "It closes $second to $prize, by order of $villain. It gives the hour that you set out, which was only settled last night."}
      end: {name: "the end of the barrier", aliases: [far end, end], text: "Whoever built it ran out of barrier. The space left is narrow and nasty, but $prize might be got through it."}
      prize: {name: $prize, aliases: [cargo], text: "No harm has come to $prize so far, apart from being stared at by $guard."}
      marks: {name: "a white mark", aliases: ["mark", "marks", "white marks", "arrow", "post", "where they lean"], text: "It is a small arrow on the post, drawn on top of the wet paint. Only $friend has leaned there."}
      cuffs: {name: "the cuffs", aliases: ["cuff", "sleeve", "sleeves", "$friend's cuffs", "$friend's sleeve"], text: "$friend's right cuff is white with dust, and the left is clean. There is something short and hard up the sleeve."}
      laces: {name: "the bootlaces", aliases: ["bootlace", "laces", "boots"], text: "$friend's laces are double-knotted, and have not come undone in years."}
    exits:
      - {to: third, name: $third, aliases: [onward], needs: [through], blocked: "The barrier is down. Talk, sneak or fight your way through.", glimpse: "A thread of smoke goes up from a small camp in $third. Now and then something comes loose there, and is a long time landing."}
      - {to: first, name: $first}
    beats:
      - {moves: [roll], at: [friend], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "“Stop. It's me,” says $friend, and holds out a stub of chalk. “I gave $villain the route, and I'm to mark it as we go. I owe more than I can pay.”"}
      - {moves: [look], at: [marks], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "$friend sees you studying the arrow, and hides a white cuff too late. “Yes. They're mine. They're for $villain to follow. I owe, you see.”"}
      - {moves: [look], at: [cuffs], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "A stub of chalk drops out of the sleeve. “It's me,” says $friend. “I've been leaving arrows for $villain. I owe, you see.”"}
      - {moves: [roll], at: [end], unless: [through], sets: [through], text: "You get $prize round the end of the barrier, with an inch to spare. $Third lies ahead."}
      - {moves: [roll], at: [guard], unless: [through], sets: [through], text: "$guard raises the barrier, purely to check that it works, and looks hard the other way. $Third lies ahead."}
      - {moves: [talk, give], needs: ["has:token", "here:guard"], unless: [through], sets: [through], text: "$guard catches sight of $token, brightens, and lifts the barrier."}
      - {moves: [roll], unless: [through], sets: [through], text: "The barrier is no longer a problem. $Third lies ahead."}
      - {fallen: [guard], unless: [through], sets: [through], text: "Nobody is left to hold the barrier down."}
      - {moves: [look], at: [paper], clue: "$villain knew your route, and the hour you would leave."}
      - {moves: [look], at: [laces], clue: "$friend keeps dropping behind, and a loose bootlace is not the reason."}
      - {moves: [look], at: [barrier, end], clue: "The barrier stops short at the far end."}
    snags:
      - {text: "$guard needs it all in writing, with a copy, and $prize waits in the open while it dries.", needs: ["here:guard"], clock: time}
      - {text: "{actor} comes away with a broad stripe of wet paint, and will be easy to describe from here to $last."}
    troubles:
      - {text: "$guard insists on inspecting everything, twice.", clock: time, needs: ["here:guard"]}
      - {text: "The barrier swings up, thinks again, and comes down on {actor}.", harm: 1}
    hints:
      - {text: "Ask $guard what it would take to pass.", needs: ["has:token"], unless: [through]}
      - {text: "Bluff $guard with a lie about new orders.", unless: [through]}
      - {text: "Sneak round the end of the barrier.", unless: [through]}
      - {text: "Go to $third.", needs: [through]}
    answers:
      - {says: "Get $prize past the barrier, and on to $third.", unless: [through], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "The barrier is dealt with. Go on to $third.", needs: [through], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "$guard is armed, and dreads having to do anything about it. What you stand to lose in $second is time.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Show $guard $token, if you brought it. Or bluff, plead, pay, squeeze round the end of the barrier, or break it.", unless: [through], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "An hour ago $villain had $second closed, to you in particular. Somebody has said which way you were coming.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "It is one long bar on a pivot, with a weight at the end. It could be lifted or broken by somebody strong, though not quietly.", unless: ["through"], about: ["barrier", "strong"], asks: ["how strong is the barrier", "could I lift the barrier", "can we smash through", "what's the barrier made of", "is it locked", "could we climb over it"]}
      - {says: "Only $guard. Everybody who might have shared the responsibility has found something to do elsewhere.", needs: ["here:guard"], about: ["guards", "alone"], asks: ["how many guards are there", "is $guard alone", "is anyone else around", "could $guard call for backup", "are there other travellers", "who else is on duty"]}
      - {says: "$guard has no love for the order, and wants only an excuse. A bribe, a bluff or a plea might each provide one.", needs: ["here:guard"], unless: ["through"], about: ["bribe", "bluff"], asks: ["would a bribe work", "could I bluff my way through", "does $guard look bribable", "would $guard listen to reason", "what's my read on $guard", "would $guard fall for a lie"]}
      - {says: "It is genuine, as far as it goes. $villain has no right to close $second, but knows somebody who has, and it holds until tomorrow.", about: ["order", "legal"], asks: ["is the order real", "is this legal", "can $villain even do that", "is the paper forged", "when does the order run out", "could we just wait"]}
    tries:
      - {says: "{actor} touches the paint. It is wet, as advertised, and now has the fingerprint that all wet paint gets in the end.", about: ["paint", "barrier"], asks: ["i touch the paint", "poke the wet paint", "see if the paint is dry", "sniff the paint", "dab a finger on the barrier", "feel the barrier"]}
      - {says: "{actor} knocks on the barrier. $guard, from two feet away, asks who it is.", needs: ["here:guard"], unless: ["through"], about: ["barrier", "knock"], asks: ["i knock on the barrier", "tap on the gate", "rap on the bar", "bang on the barrier", "knock politely", "drum on the barrier"]}
      - {says: "{actor} salutes. $guard returns it at once, and then looks worried about what may have been agreed to.", needs: ["here:guard"], about: ["salute"], asks: ["i salute", "bow to $guard", "tip my hat", "stand to attention", "give the guard a nod", "wave at $guard"]}
      - {says: "{actor} stands in line for a moment. There is nobody else in it, and it still does not move.", unless: ["through"], about: ["queue", "wait"], asks: ["i queue up", "stand in line", "wait my turn", "tap my foot", "sigh loudly", "sit down by the barrier"]}
  third:
    title: $THIRD
    text: The way through $third has given out, leaving a gap that would be bad enough without $prize. $insider, $insider_role, is camped on this side of it. You can see $last from here.
    details: ["a gap where the way should be", a small camp]
    people: [insider]
    things:
      gap: {name: the gap, aliases: [crossing], text: "It was helped to collapse. What is left along one side might take a careful weight."}
      marks: {name: a white mark, aliases: [mark, marks, white marks, arrow, arrows, where they lean, "where $friend leans"], text: "It is an arrow, at the height of a hand, just where $friend was leaning. It was not there when you arrived."}
      ledge: {name: the ledge, aliases: [edge, left side], text: "It runs along the left of the gap, a foot wide at best. The parts that look firm have tool marks under them."}
      rope: {name: the rope, aliases: [line, coil], text: "It is $insider's, and long enough to reach. Rigged properly, it would take $prize over with no climbing at all."}
      camp: {name: the camp, aliases: [campsite], text: "A blanket, a kettle, and two cups, one of them set out in hope."}
      prize: {name: $prize, aliases: [cargo], text: "The journey is beginning to tell on $prize, and the gap will not help."}
      cuffs: {name: "the cuffs", aliases: ["cuff", "sleeve", "sleeves", "$friend's cuffs", "$friend's sleeve"], text: "$friend's right cuff is white with dust, and the left is clean. There is something short and hard up the sleeve."}
      laces: {name: "the bootlaces", aliases: ["bootlace", "laces", "boots"], text: "$friend's laces are double-knotted, and have not come undone in years."}
      kettle: {name: "the kettle", aliases: ["tea", "cups"], text: "It has been kept on the boil for two days, in case of company."}
      tools: {name: "the tool marks", aliases: ["tool marks"], text: "They are fresh, and under all the parts that look firm. The crumbling parts have been left alone, and will hold."}
    exits:
      - {to: last, name: $last, aliases: [onward], needs: [across], blocked: "The gap is in the way. Climb, rig or leap a way across.", glimpse: "A murmur comes from $last, of a good many people waiting. One figure stands well out in front of them, quite at ease."}
      - {to: second, name: $second}
    beats:
      - {moves: [roll], at: [friend], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "“Stop. It's me,” says $friend, and holds out a stub of chalk. “I gave $villain the route, and I'm to mark it as we go. I owe more than I can pay.”"}
      - {moves: [look], at: [marks], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "$friend sees you studying the arrow, and hides a white cuff too late. “Yes. They're mine. They're for $villain to follow. I owe, you see.”"}
      - {moves: [look], at: [cuffs], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "A stub of chalk drops out of the sleeve. “It's me,” says $friend. “I've been leaving arrows for $villain. I owe, you see.”"}
      - {moves: [roll], at: [insider], unless: [across], sets: [across], text: "$insider has had two days to study the gap, and talks you through it foot by foot. The way to $last is open."}
      - {moves: [roll], at: [rope], unless: [across], sets: [across], text: "The rope holds, and $prize goes over the gap in a sling, turning slowly. $Last is ten minutes off."}
      - {moves: [roll], unless: [across], sets: [across], text: "There is a way over now, and $prize will just about go along it. $Last is ten minutes off."}
      - {moves: [look], at: [laces], clue: "$friend keeps dropping behind, and a loose bootlace is not the reason."}
      - {moves: [look], at: [friend], needs: ["here:friend"], unless: ["secret:friend"], text: "$friend moves one cuff out of sight. It is white with something."}
      - {moves: [look], at: [tools, ledge, gap], clue: "The left side of the gap will hold, except where it looks firm."}
    snags:
      - {text: "The baggage shifts at the worst moment, and it is that or $prize. You listen to your dinner going down, and lose time making all fast.", unless: [packed], clock: time}
      - {text: "{actor} takes the whole weight of $prize on one arm, for longer than arms are meant to.", harm: 1}
    troubles:
      - {text: "The edge gives way, and {actor} stops the fall mostly by face.", harm: 1}
      - {text: "Another yard of $third drops away, and it all has to be thought out again.", clock: time}
    hints:
      - {text: "Climb across the gap.", unless: [across]}
      - {text: "Look at the white mark.", unless: ["secret:friend"]}
      - {text: "Rig the rope across the gap.", unless: [across]}
      - {text: "Go to $last.", needs: [across]}
    answers:
      - {says: "Get yourselves and $prize over the gap. The white mark is worth a look, too.", unless: [across], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "The crossing is made. Go on to $last.", needs: [across], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "The gap is, and its edges are not to be trusted. $insider is harmless.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Climb along the ledge, rig $insider's rope, jump, or get $insider to guide you. Going round would take a day that you do not have.", unless: [across], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "The way through $third was bad already, and $villain's people have been at it with tools.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "About four long strides across, and a good deal more than that down. It could be jumped, but not comfortably, and not with $prize.", about: ["wide", "deep"], asks: ["how wide is the gap", "how deep is it", "could I jump it", "what's at the bottom", "would a fall kill me", "how big is the drop"]}
      - {says: "It is sound and long enough, and there is something solid to tie it to on each side. $insider is only too glad to lend it.", about: ["rope", "anchor"], asks: ["would the rope hold", "is there anything to tie a rope to", "is the rope long enough", "can we use the rope", "would a sling work", "could the rope take $prize"]}
      - {says: "It is ten minutes beyond the gap. There are a few lights, an open gate, and one figure standing well out in front of it.", about: ["view", "$last"], asks: ["what can I see of $last", "what's on the other side", "how far is $last from here", "can I see anyone over there", "is anybody waiting ahead", "can they see us"]}
      - {says: "$insider is just what $insider seems: stuck, lonely and observant. Two days of staring have gone into that gap, and into everyone who has passed.", about: ["$insider"], asks: ["what do I know about $insider", "does $insider seem honest", "is $insider a threat", "what's my read on $insider", "could $insider help us", "why is $insider camped here"]}
    tries:
      - {says: "{actor} drops a scrap of something into the gap, and listens. It is a while before there is any news.", about: ["gap", "drop"], asks: ["i drop a stone down the gap", "toss a pebble in", "throw something into the gap", "spit over the edge", "kick a rock off the edge", "drop something to see how deep it is"]}
      - {says: "{actor} shouts into the gap. The echo comes back sounding less confident.", about: ["echo", "shout"], asks: ["i shout into the gap", "yell hello", "test the echo", "call across to $last", "holler down the hole", "scream into the void"]}
      - {says: "{actor} has a sip from the spare cup. $insider watches it go down like a parent at a prize-giving.", needs: ["here:insider"], about: ["tea", "cup", "kettle"], asks: ["i drink the tea", "pour myself a cup", "sip some tea", "accept the cup", "have a cuppa", "taste what's in the kettle"]}
      - {says: "{actor} sits for a moment on the blanket. It has been worn into the exact shape of somebody putting a thing off.", about: ["blanket", "camp"], asks: ["i sit down at the camp", "sit on the blanket", "warm my hands", "take the weight off my feet", "flop down by the kettle", "catch my breath"]}
  last:
    title: $LAST
    safe: true
    text: People are coming out of $last to watch for $prize. Between them and you stands $villain, $villain_role, who got here first, and would like a word.
    details: ["a crowd, watching", an open gate]
    people: [villain]
    things:
      crowd: {name: the crowd, aliases: [people, onlookers, faces], text: "Half of $last has turned out. They all owe $villain something, and are just too far off to hear. A good shout would fix that."}
      gate: {name: the gate, aliases: [entrance, door], text: "It is forty yards off and open, with somebody ready to slam it behind you."}
      prize: {name: $prize, aliases: [cargo], text: "Forty yards more is about all that can be asked of $prize.", portable: true}
      marks: {name: "a white mark", aliases: ["mark", "marks", "white marks", "arrow", "where they lean"], text: "It is a small white arrow, just where $friend was standing. It points at a ditch."}
      cuffs: {name: "the cuffs", aliases: ["cuff", "sleeve", "sleeves", "$friend's cuffs", "$friend's sleeve"], text: "$friend's right cuff is white with dust, and the left is clean. There is something short and hard up the sleeve."}
      purse: {name: "the purse", aliases: [], text: "The purse is $villain's, and very light. Inside is $friend's account, with the interest brought up to this morning."}
    exits:
      - {to: third, name: $third}
    beats:
      - {moves: [roll], at: [friend], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "“Stop. It's me,” says $friend, and holds out a stub of chalk. “I gave $villain the route, and I'm to mark it as we go. I owe more than I can pay.”"}
      - {moves: [look], at: [marks], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "$friend sees you studying the arrow, and hides a white cuff too late. “Yes. They're mine. They're for $villain to follow. I owe, you see.”"}
      - {moves: [look], at: [cuffs], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "A stub of chalk drops out of the sleeve. “It's me,” says $friend. “I've been leaving arrows for $villain. I owe, you see.”"}
      - {moves: [roll], at: [crowd], text: "The crowd hears, and starts walking this way.", ending: words}
      - {needs: ["here:friend", "here:villain", "secret:friend"], unless: [purse], sets: [purse], text: "$villain holds up a purse, and prepares to shock you. “They know,” says $friend. “I told them myself.” $villain has to put it away again."}
      - {needs: ["here:friend", "here:villain"], unless: ["secret:friend"], sets: [purse], text: "$villain tosses $friend a purse. $friend lets it fall. “I've been marking our route for $villain. I'm sorry.”", reveals: friend}
      - {fallen: [villain], ending: force}
      - {moves: [roll], at: [villain], ending: words}
      - {moves: [roll], ending: dash}
      - {cleared: true, needs: [fighting], ending: words}
      - {moves: [look], at: [crowd], clue: "$villain dare not be seen stopping you, and the crowd is one shout away."}
      - {moves: [take], at: [prize], text: "You gather up $prize, and go. $villain cannot be seen to grab, and has to settle for walking very fast.", ending: dash}
      - {moves: [give], at: [prize, token], text: "They know at the gate what that means, and they come out to fetch you, all of them.", ending: words}
      - {moves: [look], at: [token], needs: ["has:token"], text: "$Token is known at $last, even from forty yards. The crowd starts walking this way.", ending: words}
      - {moves: [talk, pause, give], needs: [stirred], text: "The crowd has come near enough to hear, and keeps coming. Hands reach past $villain for $prize.", ending: words}
      - {moves: [talk, pause], needs: [noticed], sets: [stirred], text: "Some of the crowd have started this way. One word more would bring the rest."}
      - {moves: [talk, pause], unless: [noticed], sets: [noticed], text: "At the gate, heads turn. $villain would be obliged if you kept your voice down."}
    snags:
      - {text: "$villain gets a hand to $prize, and {actor} is hurt in getting it off again.", harm: 1, needs: ["here:villain"]}
    troubles:
      - {text: "$villain calls out that there has been a mistake, and that this is not $prize at all. People begin to drift back inside.", clock: time, needs: ["here:villain"]}
      - {text: "$villain steps in close, smiling for the crowd, and does something to {actor}'s ribs that the crowd cannot see.", harm: 1, sets: [fighting], sides: {villain: foe}, needs: ["here:villain"]}
    hints:
      - {text: "Threaten $villain with the watching crowd."}
      - {text: "Make a dash past $villain."}
      - {text: "Appeal to the crowd for help."}
    answers:
      - {says: "Get $prize past $villain, and into $last.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "$villain will fight if it comes to that, but would hate to be seen starting it.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Run for the gate, call on the crowd, shame or bargain with $villain, or fight.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "$villain got here first, and has been telling $last that you are not coming.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "They can see everything and hear nothing. A good shout would reach them, and they need only one person to say it first.", about: ["crowd", "hear"], asks: ["can the crowd hear us", "whose side is the crowd on", "would they help if I shouted", "do they know what $villain did", "why doesn't the crowd do something", "how far off are the people"]}
      - {says: "Forty yards, level and open. $villain is fresh and you have $prize, so it would be close.", about: ["gate", "run"], asks: ["how far is the gate", "could we make a run for it", "is the gate open", "can I outrun $villain", "is anything blocking the gate", "how do I get into $last"]}
      - {says: "$villain has come alone, so as to look like a welcome. There is something under the coat, but using it would be seen.", needs: ["here:villain"], about: ["armed", "alone"], asks: ["is $villain armed", "is $villain alone", "are there hidden guards", "could I take $villain in a fight", "is this an ambush", "how tough does $villain look"]}
      - {says: "Only for as long as it suited. Whatever is offered, they would go without $prize at $last, and that is the whole of what is being bought.", about: ["offer", "deal"], asks: ["is $villain's offer real", "would $villain keep a deal", "what if we hand over $prize", "should I take the money", "is $villain lying", "can I trust the offer"]}
    tries:
      - {says: "{actor} waves to the crowd. It waves back, and $villain is obliged to wave too.", needs: ["here:villain"], about: ["crowd", "wave"], asks: ["i wave at the crowd", "wave to the people", "give them a thumbs up", "smile at the onlookers", "bow to the crowd", "salute the crowd"]}
      - {says: "{actor} holds out a hand. $villain shakes it warmly, turned a little so that it shows from the gate.", needs: ["here:villain"], unless: ["fighting"], about: ["handshake"], asks: ["i shake $villain's hand", "offer a handshake", "hold out my hand", "bow to $villain", "clap $villain on the shoulder", "hug $villain"]}
      - {says: "{actor} beats off some of the dirt of the journey. There is more journey underneath.", about: ["dust", "clothes"], asks: ["i dust myself off", "straighten my clothes", "tidy myself up", "fix my hair", "wipe my face", "brush off the dirt"]}
      - {says: "{actor} moves a step closer to $prize, and stays there. $villain's smile goes on, with nobody in it.", needs: ["here:villain"], about: ["$prize", "cargo"], asks: ["i stand by $prize", "keep hold of $prize", "shield the cargo", "step in front of $prize", "put a hand on $prize", "fold my arms and stare"]}
answers:
  - {says: "$Last can wait until tonight. There is enough time for the journey, but each mishap or long halt takes some.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "Almost none. They are signalling from $last, and a mishap or two more will make you too late.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "From $first the way goes through $second, then $third, and so to $last.", about: [route, far], asks: ["what's the route?", "where are we taking $prize?", "how far is it?", "where do I need to go?"]}
  - {says: "Wherever you go, $prize goes too. You need not say so each time.", about: [carrying, $prize], asks: ["do we have $prize with us?", "who is carrying $prize?", "where is $prize?", "did we leave $prize behind?"]}
snags:
  - {text: "It all has to be unpacked and packed again, and $first is still in sight at noon.", needs: ["here:baggage"], clock: time}
  - {text: "Somebody who has been leaning on something all morning stops leaning, and hurries off towards $second.", needs: ["here:baggage"]}
hearsay:
  - {says: "Somebody's taking $prize all the way to $last, against the wishes of $villain. Oh, it's you. Well, somebody had to.", about: [news], asks: ["what's going on?", "what's happening here?", "any news?", "what happened?", "what's all the fuss?"]}
  - {says: "$villain doesn't want you to arrive, and is used to having things not happen. Never seems to hurry, either.", about: [$villain], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "what's $villain like?", "do you know $villain_role?"]}
  - {says: "Knows the way as well as anybody. Seems a bit off colour lately, but travel takes some people like that.", about: [$friend], asks: ["who is $friend?", "tell me about $friend", "can I trust $friend?", "what's $friend like?", "do you know $friend_role?"]}
  - {says: "$guard is at $second, with orders. Give $guard a piece of paper and it's like giving a dog a slipper.", about: [$guard], asks: ["who is $guard?", "tell me about $guard", "how do I deal with $guard?", "what's $guard like?", "do you know $guard_role?"]}
  - {says: "Set off days ago, and I hear got as far as $third. Not one to miss much, sitting still.", about: [$insider], asks: ["who is $insider?", "tell me about $insider", "have you seen $insider?", "what's $insider like?", "do you know $insider_role?"]}
  - {says: "I only know they're waiting at $last, and that I'm glad it isn't me doing the carrying.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "have you seen $prize?", "what's so special about $prize?", "what about $prize?"]}
  - {says: "Through $second, then $third, and you'll see $last ahead. It sounds quite short when I say it.", about: [way, $last], asks: ["how do I get to $last?", "where is $last?", "which way should I go?", "can you give me directions?", "tell me about $last"]}
  - {says: "$friend for the route. For the state of it, ask anyone you find sitting beside it.", about: [advice], asks: ["who would know more?", "who should I talk to?", "where should I start?", "any advice?", "who can help me?"]}
  - {says: "Somebody was seen going towards $second with a pole and a pot of paint. No good ever came of that.", about: [rumours], asks: ["heard any rumours?", "any gossip?", "what are people saying?", "seen anything strange?", "noticed anything odd?"]}
  - {says: "They want you at $last by tonight. I wouldn't stop to talk to people like me.", about: [time], asks: ["how long have we got?", "how much time is there?", "is there any hurry?", "when will it happen?", "am I too late?"]}
  - {says: "Fine, thanks. I'm not going anywhere, and it suits me.", about: [health], asks: ["are you all right?", "how are you?", "are you okay?", "how are you holding up?", "are you scared?"]}
  - {says: "Thin. Nothing's come through from $last for two days, not even complaints.", about: [business], asks: ["how's business?", "how is trade?", "are you busy?", "how's work?", "getting many customers?"]}
  - {says: "Not me. I went on a journey once, and it was just the same at the other end, with sore feet.", about: [help], asks: ["come with me", "will you help me?", "join us", "want to come along?", "I could use a hand"]}
  - {says: "Not at all. Directions are the one thing I can give away and still have.", about: [thanks], asks: ["thanks", "thank you", "that's very helpful", "much obliged", "cheers for that"]}
  - {says: "Safe journey. Count everything now, so that you'll know what you've lost.", about: [goodbye], asks: ["goodbye", "see you later", "I'll be off", "farewell", "I have to go"]}
  - {says: "They're stopping people at $second, and it's bad going at $third. If there were a better way, we'd all be using it.", about: [road], asks: ["is the way safe?", "what's the road like?", "any trouble ahead?", "is there a shortcut?", "is there another route?"]}
clocks:
  time:
    title: Time on the road
    steps:
      - {text: "Time is getting on, and $prize has still not been delivered."}
      - {text: "The weather turns, and it turns towards you."}
      - {text: "All this is doing $prize no good."}
      - {text: "A signal goes up from $last. They cannot wait much longer.", sets: [pressed]}
      - {text: "The signal goes up again, lower."}
      - {text: "There is no third signal.", ending: late}
endings:
  force: {won: true, title: Delivered, text: "You step over $villain, and bring $prize into $last, safe and in time, to the people who were waiting. Nobody ever comes to collect from $friend. Somebody asks if you had a good trip."}
  words: {won: true, title: Right of Way, text: "$villain counts the faces watching from $last, and discovers business elsewhere. You bring $prize in to a cheer, safe and in time. $friend's debt is not mentioned again, there being so many witnesses."}
  dash: {won: true, title: The Last Few Yards, text: "You get $prize into $last, in time and in one piece, at a speed that nobody intended, with $villain a poor second. The gate shuts with $friend on the right side of it, and the debt on the other."}
  late: {title: Overdue, text: "You get $prize to $last in the end, unharmed, and too late to be of any use. $villain has put the prices up. $friend owes nothing now, and cannot look at you."}
