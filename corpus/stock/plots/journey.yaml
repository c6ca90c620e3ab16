premises:
  - escort a merchant caravan across the desert
  - deliver a parcel to the other side of the galaxy
  - carry the ring to the volcano
  - a road trip through the wasteland with the last seeds
  - get the witness to the courthouse alive
  - smuggle medicine past the blockade
  - a pilgrimage over the mountains before winter
  - we are shipwrecked and have to make it home
  - escape from the burning city with my grandmother
  - a race across the continent by airship
  - an expedition upriver to a lost city
  - lead the refugees to the border
  - drive a truck of explosives through the jungle
  - take the orphan to her aunt, with assassins on our trail
  - bring my father's ashes to the sea
  - a pizza has to arrive in thirty minutes
prize: the cargo
outline:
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
        - {says: "$friend, $friend_role. I've done this route eleven times, and enjoyed it once.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "We get $prize to $last, and $villain tries to see that we don't. I do the directions. You do everything else.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?"]}
        - {says: "$Second, then $third, then $last. It's easy, apart from those.", unless: [across], about: [way, next], asks: ["where do I go next?", "which way do we go?", "what's ahead?", "how far is it?", "what's the route?"]}
        - {says: "That's $last, right there. Nothing left between us and it but whoever got here first.", needs: [across], about: [way, next], asks: ["where do I go next?", "which way do we go?", "what's ahead?", "where should I start?", "how far is it?"]}
        - {says: "There are people at $last counting the hours until $prize gets there. Don't make me think about it.", about: [$prize, $last], asks: ["tell me about $prize", "what's in $last?", "what do you know about $prize?", "tell me about $last", "who is waiting for us?"]}
        - {says: "$villain does very nicely out of things as they are. No, we've never met. Why do you ask?", unless: ["secret:friend"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "are we being followed?", "why do you keep looking back?"]}
        - {says: "I owed more than I'll ever earn. Any more arrows will point the wrong way, if that's worth anything.", needs: ["secret:friend"], about: [twist, debt, chalk], asks: ["why did you do it?", "you betrayed us", "can I trust you?", "you've been marking the route", "are we being followed?"]}
        - {says: "$villain bought up everything I owed, and was very nice about it. Will be waiting outside $last, and can't bear to be seen doing anything shabby.", needs: ["secret:friend"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?"]}
        - {says: "$Token gets us past $guard. That, or a very good story.", unless: [through], about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "do we need anything?"]}
        - {says: "$guard looks after $second, and has never made a decision. Bring something that makes it somebody else's fault.", unless: [through], about: [$guard, $guard_role, $second], asks: ["who is $guard?", "what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?"]}
        - {says: "$Third is the bad bit. There's generally somebody like $insider sat beside it, working up to it. Listen to them, they've had time to look.", unless: [across], about: [$insider, $insider_role, $third], asks: ["who is $insider?", "what's in $third?", "tell me about $insider", "tell me about $third", "what do you think of $insider?"]}
        - {says: "They can hold out at $last until tonight. They'll signal when it's getting desperate, and then they'll stop signalling.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "To get there, sit down, and not have anybody waiting for me to do anything.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?"]}
        - {says: "Keep moving, and keep $prize out of the wet. I'll bring up the rear. I like it at the rear.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?"]}
        - {says: "I'm with you all the way to $last. If I drop behind now and then, it's my bootlace.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side"]}
        - {says: "That? It's flour. I had a bun. Can we get on?", unless: ["secret:friend"], about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "what's that on your cuffs?", "did you make these marks?"]}
        - {says: "Don't be nice to me, it puts me off my stride. And you're not rid of me before $last.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
        - {says: "Not a coin. So much off the debt for each arrow, and the rest if $prize never gets there.", needs: ["secret:friend"], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?"]}
        - {says: "$Second is to be closed, and $third spoiled. If we get by those, $villain will be outside $last, alone, and can't afford a scene.", needs: ["secret:friend"], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?"]}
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
        - {says: "Closed, to anyone travelling with $prize. Orders came an hour ago. Funny, them knowing you'd come this way.", unless: [through, "has:token"], about: [hello, greeting], asks: ["hello", "hi there", "can we pass?", "let us through", "why is it closed?"]}
        - {says: "Closed, I'm afraid, to anyone with $prize. Unless that's what I think it is, that you've got there.", unless: [through], needs: ["has:token"], about: [hello, greeting], asks: ["hello", "hi there", "can we pass?", "let us through", "what would it take?"]}
        - {says: "You're through. It's done, it's nothing to do with me, and please don't stand where I can see you.", needs: [through], about: [hello, greeting], asks: ["hello", "hi there", "good evening", "excuse me", "can we pass?"]}
        - {says: "$guard, $guard_role. I'm only in charge of $second in the sense of being here.", about: [name, yourself], asks: ["who are you?", "what's your name?", "what do you do?", "tell me about yourself", "what are you doing here?"]}
        - {says: "Yesterday anyone could come through $second. Today there's a barrier and a piece of paper. I liked yesterday.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?"]}
        - {says: "If you had $token, now, it'd be out of my hands. I love it when things are out of my hands.", unless: ["has:token", through], about: [$token], asks: ["what is $token for?", "tell me about $token", "what would it take?", "is there a toll?", "is there another way?"]}
        - {says: "That's $token, that is. That outranks a piece of paper. Oh, what a relief.", needs: ["has:token"], about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "Signed by $villain, who isn't exactly over me, but is over somebody who is. It describes you very well. It's even got what you had for breakfast.", about: [orders, paper], asks: ["who gave the order?", "what's on the paper?", "can I see your orders?", "how did they know we were coming?"]}
        - {says: "Came through in a tearing hurry, asked my name, and wrote it down. I haven't felt well since.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?"]}
        - {says: "I know $friend. Came through last week with no load at all, and went back looking ill.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "$insider went on to $third two days ago, and hasn't come back or got there.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?"]}
        - {says: "I've nothing against $prize personally. I've got cousins at $last. It's just that it's written down.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?"]}
        - {says: "Straight on for $third, and then you'll see $last. There was a bang from that way earlier. I didn't log it.", about: [way, next, $third], asks: ["where do I go next?", "what's in $third?", "which way do we go?", "tell me about $third", "what's ahead?"]}
        - {says: "The order runs out tomorrow, when I gather it won't matter. You're welcome to wait.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "I can't leave my post. I just want to get to the end of today and have it be nobody's fault.", about: [want, need, come, join], asks: ["what do you want?", "come with us", "what are you after?", "will you come with me?", "what's in it for you?"]}
        - {says: "I can't advise you. I certainly can't advise you that the barrier stops short at the far end.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?"]}
        - {says: "I'm not in on anything. I've gone to great lengths all my life not to be in on things.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you"]}
        - {says: "Your own guide? Well, that's a weight off. I was afraid it'd turn out to be me.", needs: ["secret:friend"], about: [twist, marks], asks: ["$friend has been marking our route", "$friend betrayed us", "$friend works for $villain", "I know who made the marks"]}
        - {says: "Don't thank me, it makes it sound as if I did something.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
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
        - {says: "People! I'm $insider, $insider_role. Sit down, have some of this, it's nearly tea.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "There was a perfectly good way through $third, if you didn't look down. Then $villain's people went over it with tools, and now there's less.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?"]}
        - {says: "It can be crossed. Keep left, go slowly, and don't trust anything that looks firm.", unless: [across], about: [cross, gap, across], asks: ["how do we get across?", "is it safe?", "is there another way?", "can we get $prize over?"]}
        - {says: "I got halfway and thought about it. That's the mistake.", about: [stuck], asks: ["do you need help?", "why are you stuck?", "do you need help?", "how long have you been here?"]}
        - {says: "$villain went through at a run, to be at $last before you. Kept stopping to read little white marks. Has anyone looked at your friend's cuffs?", unless: ["secret:friend"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "has anyone come this way?", "noticed anything odd?"]}
        - {says: "$villain went through at a run, to be at $last before you, and then stopped to get the breath back and comb things.", needs: ["secret:friend"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?"]}
        - {says: "Seems nice. Keeps stopping to lean on things, at about hand height. I'd have a look at where.", unless: ["secret:friend"], about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "I did wonder. Don't be too hard on $friend. Those are the most reluctant arrows I ever saw.", needs: ["secret:friend"], about: [twist, chalk, marks], asks: ["$friend was marking the route", "$friend betrayed us", "you were right about the cuffs", "what should I do about $friend?"]}
        - {says: "$guard wished me a safe journey, and then asked me not to quote it.", about: [$guard, $guard_role, $second], asks: ["who is $guard?", "what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?"]}
        - {says: "So that's $prize! They've been watching for you from $last all day. I wave, and they look so disappointed.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?"]}
        - {says: "Once you're over, it's ten minutes to $last. I know all their routines by now. There's one who comes out and cries.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "tell me about $last", "what's ahead?"]}
        - {says: "I've got a rope, and you're welcome to it. I've thrown it across twice. It's the next part I can't do.", about: [rope, camp], asks: ["do you have a rope?", "can I borrow your gear?", "what's in your camp?", "got anything useful?"]}
        - {says: "They've been burning fewer lights over there each night. I shouldn't stop for a second cup.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "Go one at a time, send $prize in the middle, and whatever you do, don't have a think.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?"]}
        - {says: "You go on. I only wanted somebody to talk to. I'll follow when I've seen it not kill you.", about: [want, need, come, join], asks: ["what do you want?", "come with us", "what are you after?", "will you come with me?", "what's in it for you?"]}
        - {says: "Me, a spy? I'd love to be. They have somebody to report to.", about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "you're in on it, aren't you?", "what aren't you telling me?"]}
        - {says: "Must you? Well. It's been much the best part of the week.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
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
        - {says: "$villain, $villain_role. You've made very good time. I had hoped to be sitting down.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "Leave $prize with me, and say that you lost your way. People do.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what's your offer?"]}
        - {says: "They need it, and so long as they need it, they need me. You're about to ruin a very good arrangement.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "why are you doing this?"]}
        - {says: "How did I find you? Ask $friend.", about: [found], asks: ["how did you find us?", "who told you?", "who has been helping you?", "how did you get here first?"]}
        - {says: "I'm not in your way. I am merely standing where it is. Come any further, and I shall have to be seen to do something.", about: [pass, move, way], asks: ["let us through", "get out of the way", "step aside", "are you going to stop us?"]}
        - {says: "I wish no harm to $prize. I should just like it all to happen on Thursday.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?"]}
        - {says: "A bad investment. Half of those arrows pointed into ditches. I shall be adding it to the bill.", needs: ["secret:friend"], about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "$friend owed, and I offered easy terms. A stick of chalk! Some creditors would have asked for a finger.", needs: ["secret:friend"], about: [twist, debt, chalk], asks: ["you blackmailed $friend", "I know about the chalk", "cancel the debt", "leave $friend alone"]}
        - {says: "I gave $guard one thing to do, in writing. One forgets that some people can be spoken to by anybody.", about: [$guard, $guard_role, $second], asks: ["who is $guard?", "what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?"]}
        - {says: "$Third was never safe. I merely had it made obvious. Is that person with the kettle still there?", about: [$insider, $insider_role, $third], asks: ["who is $insider?", "what's in $third?", "tell me about $insider", "tell me about $third", "what do you think of $insider?"]}
        - {says: "They're devoted to me in $last. They've had to be. You might turn round, the view's better.", about: [$last, way, next], asks: ["what's in $last?", "where do I go next?", "tell me about $last", "which way do we go?", "what is $last like?"]}
        - {says: "They can't hear us from there. So long as I keep smiling, I am welcoming you. Kindly don't raise your voice.", about: [crowd, watching], asks: ["everyone is watching", "what will they think of you?", "I'll tell them what you did", "the crowd can see you"]}
        - {says: "That gets you through gates. I am not a gate.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "I don't have to beat you, you know. I only have to keep you chatting.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "Walk in beside you, as if I'd helped? That is almost worth considering. No. Take the money, is my advice.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?"]}
        - {says: "I have never broken a rule. I have closed one road, and neglected another.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "people will die because of you"]}
        - {says: "So polite. But you're not going anywhere, unless it's back.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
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
        cuffs: {name: "the cuffs", aliases: ["cuff", "sleeve", "sleeves", "$friend's cuffs", "$friend's sleeve"], text: "$friend's right cuff is white with dust, and the left is clean. It is not flour. There is something short and hard up the sleeve."}
        laces: {name: "the bootlaces", aliases: ["bootlace", "laces", "boots"], text: "$friend's laces are double-knotted, and have not come undone in years."}
      exits:
        - {to: second, name: $second, aliases: [onward, road, set off]}
      beats:
        - {moves: [roll], at: [friend], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "“Stop. It's me,” says $friend, and holds out a stub of chalk. “I gave $villain the route, and I'm to mark it as we go. I owe more than I can pay.”"}
        - {moves: [look], at: [cuffs], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "A stub of chalk drops out of the sleeve. “It's me,” says $friend. “I've been leaving arrows for $villain. I owe, you see.”"}
        - {moves: [roll], at: [baggage, prize], sets: [packed], text: "Everything is made fast, and $prize will travel the better for it."}
        - {moves: [look], at: [laces], clue: "Whatever $friend drops behind for, it is not a bootlace."}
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
        cuffs: {name: "the cuffs", aliases: ["cuff", "sleeve", "sleeves", "$friend's cuffs", "$friend's sleeve"], text: "$friend's right cuff is white with dust, and the left is clean. It is not flour. There is something short and hard up the sleeve."}
        laces: {name: "the bootlaces", aliases: ["bootlace", "laces", "boots"], text: "$friend's laces are double-knotted, and have not come undone in years."}
      exits:
        - {to: third, name: $third, aliases: [onward], needs: [through], blocked: "The barrier is down. Talk, sneak or fight your way through."}
        - {to: first, name: $first}
      beats:
        - {moves: [roll], at: [friend], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "“Stop. It's me,” says $friend, and holds out a stub of chalk. “I gave $villain the route, and I'm to mark it as we go. I owe more than I can pay.”"}
        - {moves: [look], at: [marks], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "$friend sees you look from the arrow to the cuff. “Yes. They're mine. They're for $villain to follow. I owe, you see.”"}
        - {moves: [look], at: [cuffs], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "A stub of chalk drops out of the sleeve. “It's me,” says $friend. “I've been leaving arrows for $villain. I owe, you see.”"}
        - {moves: [roll], at: [end], unless: [through], sets: [through], text: "You get $prize round the end of the barrier, with an inch to spare. $Third lies ahead."}
        - {moves: [roll], at: [guard], unless: [through], sets: [through], text: "$guard raises the barrier, purely to check that it works, and looks hard the other way. $Third lies ahead."}
        - {moves: [talk, give], needs: ["has:token", "here:guard"], unless: [through], sets: [through], text: "$guard catches sight of $token, brightens, and lifts the barrier."}
        - {moves: [roll], unless: [through], sets: [through], text: "The barrier is no longer a problem. $Third lies ahead."}
        - {fallen: [guard], unless: [through], sets: [through], text: "Nobody is left to hold the barrier down."}
        - {moves: [look], at: [paper], clue: "$villain knew your route, and the hour you would leave."}
        - {moves: [look], at: [laces], clue: "Whatever $friend drops behind for, it is not a bootlace."}
        - {moves: [look], at: [barrier, end], clue: "The barrier stops short at the far end."}
      snags:
        - {text: "$guard needs it all in writing, with a copy, and $prize waits in the open while it dries.", needs: ["here:guard"], clock: time}
        - {text: "{actor} comes away with a broad stripe of wet paint, and will be easy to describe from here to $last."}
      troubles:
        - {text: "$guard insists on inspecting everything, twice.", clock: time}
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
        cuffs: {name: "the cuffs", aliases: ["cuff", "sleeve", "sleeves", "$friend's cuffs", "$friend's sleeve"], text: "$friend's right cuff is white with dust, and the left is clean. It is not flour. There is something short and hard up the sleeve."}
        laces: {name: "the bootlaces", aliases: ["bootlace", "laces", "boots"], text: "$friend's laces are double-knotted, and have not come undone in years."}
        kettle: {name: "the kettle", aliases: ["tea", "cups"], text: "It has been kept on the boil for two days, in case of company."}
        tools: {name: "the tool marks", aliases: ["tool marks"], text: "They are fresh, and under all the parts that look firm. The crumbling parts have been left alone, and will hold."}
      exits:
        - {to: last, name: $last, aliases: [onward], needs: [across], blocked: "The gap is in the way. Climb, rig or leap a way across."}
        - {to: second, name: $second}
      beats:
        - {moves: [roll], at: [friend], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "“Stop. It's me,” says $friend, and holds out a stub of chalk. “I gave $villain the route, and I'm to mark it as we go. I owe more than I can pay.”"}
        - {moves: [look], at: [marks], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "$friend sees you look from the arrow to the cuff. “Yes. They're mine. They're for $villain to follow. I owe, you see.”"}
        - {moves: [look], at: [cuffs], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "A stub of chalk drops out of the sleeve. “It's me,” says $friend. “I've been leaving arrows for $villain. I owe, you see.”"}
        - {moves: [roll], at: [insider], unless: [across], sets: [across], text: "$insider has had two days to study the gap, and talks you through it foot by foot. The way to $last is open."}
        - {moves: [roll], at: [rope], unless: [across], sets: [across], text: "The rope holds, and $prize goes over the gap in a sling, turning slowly. $Last is ten minutes off."}
        - {moves: [roll], unless: [across], sets: [across], text: "There is a way over now, and $prize will just about go along it. $Last is ten minutes off."}
        - {moves: [look], at: [laces], clue: "Whatever $friend drops behind for, it is not a bootlace."}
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
    last:
      title: $LAST
      safe: true
      text: People are coming out of $last to watch for $prize. Between them and you stands $villain, $villain_role, who got here first, and would like a word.
      details: ["a crowd, watching", an open gate]
      people: [villain]
      things:
        crowd: {name: the crowd, aliases: [people, onlookers, faces], text: "Half of $last has turned out. They all owe $villain something, and are just too far off to hear. A good shout would fix that."}
        gate: {name: the gate, aliases: [entrance, door], text: "It is forty yards off and open, with somebody ready to slam it behind you."}
        prize: {name: $prize, aliases: [cargo], text: "Forty yards more is about all that can be asked of $prize."}
        marks: {name: "a white mark", aliases: ["mark", "marks", "white marks", "arrow", "where they lean"], text: "It is the last arrow, just where $friend stopped for a bootlace. It points at a ditch."}
        cuffs: {name: "the cuffs", aliases: ["cuff", "sleeve", "sleeves", "$friend's cuffs", "$friend's sleeve"], text: "$friend's right cuff is white with dust, and the left is clean. It is not flour. There is something short and hard up the sleeve."}
        purse: {name: "the purse", aliases: [], text: "It is very light. Inside is $friend's account, with the interest brought up to this morning."}
      exits:
        - {to: third, name: $third}
      beats:
        - {moves: [roll], at: [friend], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "“Stop. It's me,” says $friend, and holds out a stub of chalk. “I gave $villain the route, and I'm to mark it as we go. I owe more than I can pay.”"}
        - {moves: [look], at: [marks], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "$friend sees you look from the arrow to the cuff. “Yes. They're mine. They're for $villain to follow. I owe, you see.”"}
        - {moves: [look], at: [cuffs], needs: ["here:friend"], unless: ["secret:friend"], reveals: friend, text: "A stub of chalk drops out of the sleeve. “It's me,” says $friend. “I've been leaving arrows for $villain. I owe, you see.”"}
        - {moves: [roll], at: [crowd], text: "The crowd hears, and starts walking this way.", ending: words}
        - {needs: ["here:friend", "here:villain", "secret:friend"], unless: [purse], sets: [purse], text: "$villain holds up a purse, and prepares to shock you. “They know,” says $friend. “I told them myself.” $villain has to put it away again."}
        - {needs: ["here:friend", "here:villain"], unless: ["secret:friend"], sets: [purse], text: "$villain tosses $friend a purse. $friend lets it fall. “The arrows were mine. I'm sorry.”", reveals: friend}
        - {fallen: [villain], ending: force}
        - {moves: [roll], at: [villain], ending: words}
        - {moves: [roll], ending: dash}
        - {cleared: true, needs: [fighting], ending: words}
        - {moves: [look], at: [crowd], clue: "$villain dare not be seen stopping you, and the crowd is one shout away."}
      snags:
        - {text: "$villain gets a hand to $prize, and {actor} is hurt in getting it off again.", harm: 1}
      troubles:
        - {text: "$villain calls out that there has been a mistake, and that this is not $prize at all. People begin to drift back inside.", clock: time}
        - {text: "$villain steps in close, smiling for the crowd, and does something to {actor}'s ribs that the crowd cannot see.", harm: 1, sets: [fighting], sides: {villain: foe}}
      hints:
        - {text: "Threaten $villain with the watching crowd."}
        - {text: "Make a dash past $villain."}
        - {text: "Appeal to the crowd for help."}
      answers:
        - {says: "Get $prize past $villain, and into $last.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "$villain will fight if it comes to that, but would hate to be seen starting it.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "Run for the gate, call on the crowd, shame or bargain with $villain, or fight.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "$villain got here first, and has been telling $last that you are not coming.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
  answers:
    - {says: "$Last can wait until tonight. There is enough time for the journey, but each mishap or long halt takes some.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
    - {says: "Almost none. They are signalling from $last, and a mishap or two more will make you too late.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
    - {says: "From $first the way goes through $second, then $third, and so to $last.", about: [route, far], asks: ["what's the route?", "where are we taking $prize?", "how far is it?", "where do I need to go?"]}
    - {says: "Wherever you go, $prize goes too. You need not say so each time.", about: [carrying, $prize], asks: ["do we have $prize with us?", "who is carrying $prize?", "where is $prize?", "did we leave $prize behind?"]}
  snags:
    - {text: "It all has to be unpacked and packed again, and $first is still in sight at noon.", needs: ["here:baggage"], clock: time}
    - {text: "Somebody who has been leaning on something all morning stops leaning, and hurries off towards $second.", needs: ["here:baggage"]}
  clocks:
    time:
      title: Time on the road
      steps:
        - {text: "The light is going, and you are not as far on as you should be."}
        - {text: "The weather turns, and it turns towards you."}
        - {text: "$Prize is not travelling well."}
        - {text: "A signal goes up from $last. They are asking where you are.", sets: [pressed]}
        - {text: "The signal goes up again, lower."}
        - {text: "There is no third signal.", ending: late}
  endings:
    force: {title: Delivered, text: "You step over $villain, and bring $prize into $last. Nobody ever comes to collect from $friend. Somebody asks if you had a good trip."}
    words: {title: Right of Way, text: "$villain counts the faces watching from $last, and discovers business elsewhere. $Prize goes in to a cheer. $friend's debt is not mentioned again, there being so many witnesses."}
    dash: {title: The Last Few Yards, text: "$Prize reaches $last at a speed that nobody intended, with $villain a poor second. The gate shuts with $friend on the right side of it, and the debt on the other."}
    late: {title: Overdue, text: "$Prize will get to $last in the end, and it will no longer matter. $villain has put the prices up. $friend owes nothing now, and cannot look at you."}
