premises:
  - a heist at the royal mint
  - we rob a bank on the moon
  - steal the crown from the dragon's vault
  - break into the museum and swap the painting for a fake
  - my crew is hired to lift a prototype from a megacorp lab
  - the duke took our family sword and we are going to take it back
  - infiltrate the masked ball and get the plans
  - a train robbery in the desert
  - con a crime boss out of his ledger
  - sabotage the enemy's superweapon from inside the base
  - raid a trapped tomb for the golden idol
  - sneak into the wizard's tower to get my soul contract back
  - spies must copy a cipher book at the embassy
  - loot the sunken treasure before the navy does
  - win the grand tournament and take home the cup, by fair means or foul
  - i need to get hold of the only cure, and a rich man has it locked up
prize: the prize
outline:
  id: premise
  title: Heist
  opening: $Prize is in $last, and $villain, $villain_role, believes it is safe there.
  start: first
  people:
    friend:
      name: $friend
      template: muscle
      description: $friend, $friend_role, brought you this job and has been smiling ever since.
      want: the whole take
      shrugs:
        - "Not my department. I do the thinking."
        - "I didn't plan for that, so it can't be important."
        - "Ask me afterwards, over a drink."
      lines:
        - {says: "$friend. By day I'm $friend_role, and nobody has ever looked twice. Keep your voice down and look as if you're expected.", unless: [cornered], about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "In through $second, down by $third, and there's $prize. I'll be watching the way out. Somebody has to.", unless: [cornered], about: [happening, situation, way, next], asks: ["what's going on?", "where do I go next?", "what happened?", "which way do we go?", "what's the plan?"]}
        - {says: "Half each. I did the thinking, so that's generous.", unless: [cornered], about: [cut, share, pay, split], asks: ["what's my cut?", "what does it pay?", "how big is my share?", "what's in it for you?", "what do you want?"]}
        - {says: "$villain never earned a thing, and counts it all twice a day. Don't feel sorry.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "who are we robbing?"]}
        - {says: "$guard has a list, and sore feet. Be on the list, or be more trouble than the feet can stand.", unless: [inside], about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "how do I get past $guard?", "how do I get in?"]}
        - {says: "$insider does all the work in $second, and $villain does all the talking. Don't stop to chat with the staff. They only complain.", unless: [cornered], about: [$insider, $insider_role, $second], asks: ["who is $insider?", "what's in $second?", "tell me about $insider", "tell me about $second", "what do you think of $insider?"]}
        - {says: "There's a buyer. You don't need the name, and you'd sleep worse for it.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "who is the buyer?", "what is it worth?"]}
        - {says: "There's one lock, at the far end of $third, and nothing in $last but what we came for. I've only seen it on a napkin.", unless: [cornered], about: [$third, $last], asks: ["what's in $third?", "what's in $last?", "tell me about $third", "tell me about $last", "what security is there?"]}
        - {says: "$villain never goes to look at $prize without $token. I'd call that a key, wouldn't you?", unless: [cornered], about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "Until somebody wonders who you are. They're slow wonderers here, but every noise you make helps them along.", unless: [cornered], about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "Carry something and look tired, and nobody will see you. I'll stay put. Come back out by the main way, mind, so I know where to find you.", unless: [cornered], about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?"]}
        - {says: "Me? I've never had a complaint from a partner. Not one has ever come back to make one.", unless: ["secret:insider", cornered, owned], about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "you're in on it, aren't you?", "what aren't you telling me?"]}
        - {says: "Of course I asked which way a thief would leave. I'm watching the way out! You've been listening to the staff. Go and fetch $prize.", needs: ["secret:insider"], unless: [cornered, owned], about: [twist, ambush, betray], asks: ["$insider told me about you", "you're going to betray me", "I know about the ambush", "why were you asking about the way out?", "you're lying"]}
        - {says: "Don't thank me, and don't wave. I'll be seeing you very soon.", unless: [cornered], about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
        - {says: "I did the sum again, and it turns out that all is more than half. I was as surprised as you are.", needs: [cornered], about: [why, betray, partner], asks: ["why are you doing this?", "we had a deal", "you betrayed me", "what's going on?", "was this the plan all along?"]}
        - {says: "$Prize, handed over gently. Then you run, the guards chase you, and I stroll.", needs: [cornered], about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "can we still split it?", "what if I refuse?"]}
        - {says: "The guards will be along presently, and they'll be wanting one thief. I've gone to some trouble to bring them one.", needs: [cornered], about: [guards, time], asks: ["are the guards coming?", "how long do we have?", "you'll be caught too", "let me past"]}
        - {says: "Say it all, you'll feel better. The last one went on for ten minutes.", needs: [cornered], about: [coward, fool, ashamed], asks: ["you coward", "you're a fool", "you should be ashamed", "you disgust me", "you won't get away with this"]}
        - {says: "Because all is more than half. It was nothing personal. I picked you before I liked you.", needs: [owned], unless: [cornered], about: [why, reason], asks: ["why did you do it?", "why would you do that?", "how could you?", "what made you do it?"]}
        - {says: "The buyer paid a third in advance, for one seller. I've spent it.", needs: [owned], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?"]}
        - {says: "$villain, a lock and a bell, just as I said. The only part I left out was me.", needs: [owned], unless: [cornered], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?"]}
        - {says: "The buyer is paying for one seller. I did ask about two, and it was the same money.", needs: [cornered], unless: [owned], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?"]}
      reactions:
        cowed:
          - "$friend's smile stays exactly where it was, with nobody behind it. “No need for that. We're all professionals.”"
          - "$friend shows {actor} two empty palms. “I'm a planner. I bruise.”"
        defiant:
          - "“That's the spirit,” says $friend warmly, not frightened in the least. “That's why I picked you.”"
          - "$friend has been threatened by experts, and tells {actor} which ones."
        fooled:
          - "$friend stops smiling to think, being unable to do both. “That wasn't in the plan,” and it is now."
          - "$friend believes every word, and is chiefly annoyed at not having known it first."
        unfooled:
          - "“Lovely,” says $friend. “I'd have paused a bit more in the middle, if I wanted it believed.”"
          - "$friend mouths the end of the lie along with {actor}, having used it only last week."
        persuaded:
          - "$friend works it through on the fingers, twice, and finds a profit in it. “Go on, then.”"
          - "“I was about to suggest that,” says $friend, who was not, and agrees."
        unmoved:
          - "$friend hears {actor} out with great sympathy. “No. But I did enjoy it.”"
          - "“I've costed that already,” says $friend, smiling away, “and the answer came out as no.”"
    guard:
      name: $guard
      template: muscle
      stays: true
      description: $guard, $guard_role, has a list of who may pass, and is not on speaking terms with anyone else.
      want: the end of the shift
      shrugs:
        - "That's not on the list."
        - "I'm paid to stand, not to know."
        - "Couldn't say. I face this way."
      lines:
        - {says: "Name? No. Whatever it is, it isn't on the list.", unless: [inside], about: [hello, greeting], asks: ["hello", "hi there", "can I go in?", "let me through", "am I on the list?"]}
        - {says: "I've dealt with you. I'm almost sure I've dealt with you. Move along.", needs: [inside], about: [hello, greeting], asks: ["hello", "hi there", "good evening", "can I go in?", "let me through"]}
        - {says: "$guard, $guard_role. Eleven hours on these feet, and they were not good feet to start with.", about: [name, yourself], asks: ["who are you?", "what's your name?", "what do you do?", "tell me about yourself", "what are you doing here?"]}
        - {says: "$villain has people in, to be told about $prize. Same as last week. They come out looking older.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?"]}
        - {says: "Guests, deliveries and inspectors. I've never seen an inspector, mind. I wouldn't know one.", unless: [inside], about: [allowed], asks: ["who is allowed in?", "what would it take to get in?", "who is on the list?", "how do I get on the list?"]}
        - {says: "$villain pays me to stand here. Late, and in small change.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "who do you work for?", "are you paid well?"]}
        - {says: "That one's been by three times this week, admiring the view. There's no view. It's me.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "$insider brings me something hot when nobody's looking. Knows everything that goes on in there, and hasn't been asked once.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?"]}
        - {says: "Never seen it. Six years I've guarded it, and for all I know it's a turnip.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?"]}
        - {says: "$Second is behind me, for them that's on the list. $Third is behind that, for nobody. I don't know about $last, and I'm not paid to.", about: [way, next, $second], asks: ["where do I go next?", "what's in $second?", "which way do we go?", "tell me about $second", "what's ahead?"]}
        - {says: "I don't check deliveries. Deliveries is lifting, and lifting's another grade.", about: [deliveries, crates], asks: ["what's in the crates?", "do you check the deliveries?", "who are the boxes for?", "I have a delivery"]}
        - {says: "If a bell goes, everything's locked and everyone comes running. It takes them a while. Some of them have to be woken.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "is there an alarm?", "how many guards are there?"]}
        - {says: "A chair. I've put it in writing.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?"]}
        - {says: "I can't leave the spot, and my advice is to go home. I give myself the same every night.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?"]}
        - {says: "I've never taken a bribe in my life. It's a sore point. Nobody's offered.", about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "you're in on it, aren't you?", "can you be bribed?"]}
        - {says: "Robbery? Has it got a name? Then it's not on the list, and it can't come in.", about: [thief, robbery], asks: ["I'm here to steal $prize", "there's going to be a robbery", "$friend is a thief", "someone is planning a heist"]}
        - {says: "Mind how you go. Don't tell anyone I was civil.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
      reactions:
        cowed:
          - "$guard weighs the wages against {actor}, and it does not take long. “I never saw you.”"
          - "$guard goes pale from the feet up. “There's no call for that. I only work here.”"
        defiant:
          - "“I've had that from better than you,” says $guard, “and they weren't on the list either.”"
          - "$guard looks almost hopeful. A fight would mean sitting down afterwards, one way or the other."
        fooled:
          - "$guard stands up straighter, wincing. “Nobody told me. Nobody ever tells me. Sorry, I'm sure.”"
          - "$guard cannot find it written anywhere, and concludes that it must be very important indeed."
        unfooled:
          - "“That's the third time I've heard that tonight,” says $guard, “and the first one had a hat.”"
          - "$guard lets {actor} get all the way to the end, for the company. “No, you're not telling the truth.”"
        persuaded:
          - "$guard shifts from the bad foot to the worse one, and sighs. “All right. It wasn't me that said so.”"
          - "Nobody has talked to $guard like a person since the shift began. It works shamefully well."
        unmoved:
          - "“Very reasonable,” says $guard. “If it was up to reason, I wouldn't be needed. No.”"
          - "$guard listens with the shut, patient face of someone who is paid by the hour, and does not budge."
    insider:
      name: $insider
      template: ordinary
      stays: true
      description: $insider, $insider_role, sees everything and is thanked for none of it.
      want: to leave with a reference, or with revenge
      secret: {text: "“$friend was here yesterday,” says $insider, fast and low, “asking which way a thief would have to leave, and means to be waiting there. Use the rubbish hatch in $last.”", words: [betray, double-cross]}
      shrugs:
        - "Nobody's told me, and I haven't overheard it."
        - "That's above my station. Most things are."
        - "I'd only be guessing, and they dock me for that."
      lines:
        - {says: "$insider, $insider_role. You're the first to ask. Lift your feet, I'm doing that bit.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "$villain is telling them how $prize came to be here. We're about a third of the way in. There's a part with voices.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?"]}
        - {says: "$Prize? In $last, past $third. I dust round it. I'm not allowed to dust it.", about: [$prize, $last], asks: ["tell me about $prize", "what's in $last?", "what do you know about $prize?", "where is $prize?", "where is it kept?"]}
        - {says: "The lock only opens for someone holding $token. $villain puts it down whenever there's a drink to pick up.", unless: [unlocked], about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "how do I get through the lock?", "is there a key?"]}
        - {says: "Nine years, and $villain still calls me by the last one's name.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "do you like working here?"]}
        - {says: "$guard's all right. Would let in a bear, if it could spell its name.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?"]}
        - {says: "Through the plain door. $Third is where $villain stopped spending money, until you get to the lock.", about: [way, next, $third], asks: ["where do I go next?", "what's in $third?", "which way do we go?", "tell me about $third", "what's ahead?"]}
        - {says: "The bell's on a wire, and I'm the one who mends it. I mend it about as well as I'm paid.", about: [bell, wire, alarm], asks: ["is there an alarm?", "how do I stop the bell?", "what security is there?", "can the wire be cut?"]}
        - {says: "$villain always finishes by going to look in on $prize. You've got as long as the story, and less if anything goes bang.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "A reference. Failing that, to be standing somewhere with a good view of $villain's face.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?"]}
        - {says: "I'm not coming anywhere. But I can be looking at this stain for a very long time.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side"]}
        - {says: "Wait for the gestures. When both of $villain's arms are up, you could take the shoes.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?"]}
        - {says: "You're not the first to ask me these things this week. Make it worth my while, and I'll say who was.", unless: ["secret:insider"], about: [warning, else, $friend], asks: ["anything else I should know?", "has anyone else been asking?", "do you know $friend?", "what aren't you telling me?", "seen anything odd?"]}
        - {says: "Smiled the whole time, and asked whether the doorway of $last was wide enough for two. Was pleased that it isn't.", needs: ["secret:insider"], about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "$friend is going to betray me?", "what did $friend ask?"]}
        - {says: "Leave the way the rubbish does. There's a hatch at the back of $last. $friend never asked about that. People don't.", needs: ["secret:insider"], about: [rubbish, exit], asks: ["is there another way out?", "how do I avoid $friend?", "how do I get out?", "where does the rubbish go?"]}
        - {says: "Are you? Good. I didn't hear that, and it's heavier than it looks, so bend your knees.", about: [thief, steal, report], asks: ["I'm here to steal $prize", "are you going to report me?", "we're robbing the place", "will you raise the alarm?", "you're in on it, aren't you?"]}
        - {says: "Nine years, and the first kind word is from somebody who wasn't invited. Off you go.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
        - {says: "Why did I answer? I was asked nicely. It doesn't come up much, and I wasn't ready.", needs: ["secret:insider"], about: [why, reason], asks: ["why did you do it?", "why would you do that?", "how could you?", "what made you do it?"]}
        - {says: "$friend gave me two coins to forget the conversation. One was bad, so I've remembered it.", needs: ["secret:insider"], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?"]}
        - {says: "A lock in $third that wants $token, a bell on a bad wire, and then $friend, behind you, once your hands are full.", needs: ["secret:insider"], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?"]}
      reactions:
        cowed:
          - "$insider shrinks by an inch, with the ease of long practice. “Yes. Of course. Right away.”"
          - "“I'm not paid enough to be hurt as well,” says $insider, and gives in."
        defiant:
          - "“I get worse than that with my breakfast,” says $insider, and does not even look up."
          - "$insider waits politely for the frightening part, and then realises that that was it."
        fooled:
          - "$insider believes it at once. It is just the kind of thing that nobody would have bothered to mention."
          - "“Well, that explains a lot,” says $insider, and begins fitting it to several old grievances."
        unfooled:
          - "“I listen to lies for a living,” says $insider. “That one wants another coat.”"
          - "$insider gives {actor} the look usually kept for something found behind the furniture."
        persuaded:
          - "$insider glances left and right, and for the first time in years looks interested. “All right.”"
          - "“You said that as if I had a choice,” says $insider, rather moved. “Yes, then.”"
        unmoved:
          - "“I've been promised things before,” says $insider. “I've got a drawer for them. No.”"
          - "$insider thinks about being out of work at this time of year, and shakes a tired head."
    villain:
      name: $villain
      template: leader
      stays: true
      description: $villain, $villain_role, is telling a story in which $villain comes out well.
      want: to be envied
      shrugs:
        - "I have people to know that for me."
        - "Is this about me? It doesn't sound as if it is."
        - "How dull. Ask me something else."
      lines:
        - {says: "$villain. $Villain_Role, as you perfectly well know. You're just in time, I was about to begin again.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "A few close friends have begged to hear about $prize. I forget their names. Do find somewhere to stand.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?"]}
        - {says: "You'll have heard that I own $prize. No, you can't see it. That is rather the point of owning it.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "can I see $prize?", "would you sell it?"]}
        - {says: "Thieves? I should be so flattered. The lock alone cost more than you did.", about: [thieves, lock], asks: ["aren't you afraid of thieves?", "is it well guarded?", "what security is there?", "tell me about the lock"]}
        - {says: "The last owner and I had a disagreement. I still have it, so I suppose I was right.", about: [owner], asks: ["how did you get it?", "where did it come from?", "is it really yours?", "did you steal it?"]}
        - {says: "That? A trifle. It opens nothing whatever, and I must ask you not to stand so near it.", unless: ["has:token"], about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "I have it just here, by my elbow. I never need to look. I have an instinct for my own property.", needs: ["has:token"], about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "Devoted to me. I believe that $guard would do it for nothing, and I am working towards that.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?"]}
        - {says: "Who? Oh, the one with the cloth. That's not the name, is it? I've been saying something quite different.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?"]}
        - {says: "$Friend_Role? Made me an offer for $prize once. I had it read aloud at dinner.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "There's nothing through there but $third. Guests stay in $second, where they can see me.", about: [$third, way, next], asks: ["what's in $third?", "where do I go next?", "tell me about $third", "which way do we go?", "what is $third like?"]}
        - {says: "I had $last done over specially. Nobody goes in but me, and I am struck by it every time.", about: [$last], asks: ["what's in $last?", "tell me about $last", "what is $last like?", "have you been to $last?"]}
        - {says: "I shall finish the story, and then look in on $prize, as I do every night. We don't talk. It's enough to be together.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "I have everything. What I like is for people to go home afterwards and look at what they've got.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?"]}
        - {says: "Go somewhere, with you? My advice is to be born with money, and then to be firm.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?"]}
        - {says: "People have said far worse, and been asked back. It's envy, you know. Do go on.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you"]}
        - {says: "Robbed! Tonight! Oh, that's good. I shall put it in the story, just before the part with the horse.", about: [robbery, warning], asks: ["someone is going to rob you", "I'm here to steal $prize", "$friend is planning a robbery", "your staff hate you"]}
        - {says: "Not at all. Tell people about me. Leave nothing out.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
      reactions:
        cowed:
          - "$villain looks round for somebody whose job this is, and finds nobody. “Let us not be hasty.”"
          - "$villain's voice comes out a good deal smaller than $villain. “Anything. Only not the face.”"
        defiant:
          - "“A threat!” says $villain, delighted. “One does attract them, at my level. Do another.”"
          - "$villain regards {actor} as a sort of entertainment that somebody else has paid for, and is not alarmed."
        fooled:
          - "“Naturally I knew that,” says $villain, who would rather be cheated than be the last to hear."
          - "$villain swallows it whole, and is already improving it for the next telling."
        unfooled:
          - "“No, no,” says $villain. “I have been making things up all my life, and that is not how it's done.”"
          - "$villain stops talking and looks at {actor} properly. It is a shrewd look, and it believes nothing."
        persuaded:
          - "$villain sees how well this will sound afterwards. “Never let it be said that I'm not gracious.”"
          - "“What a good idea of mine,” says $villain, and agrees to it handsomely."
        unmoved:
          - "$villain has only been waiting for {actor}'s mouth to stop moving. “No. Now, where was I?”"
          - "“But I don't see what I get out of it,” says $villain, sincerely puzzled, and declines."
  scenes:
    first:
      title: $FIRST
      text: $friend, $friend_role, waits with you at $first, going over the plan once too often. $guard, $guard_role, stands between you and $second with a list.
      details: [a stack of deliveries, "a guard with a list"]
      people: [friend, guard]
      things:
        deliveries: {name: the deliveries, aliases: [crates, boxes, delivery], text: "They are all marked for $villain, and nobody is counting them. One is about your size."}
        list: {name: the list, aliases: [guest list, names], text: "Forty names, and at the bottom, in another hand, “and inspector, if any”. There is room underneath for one more."}
        plan: {name: the plan, aliases: [napkin, map], text: "It is on a napkin: $second, $third, and a cross for $last. The way in is a scribble. The way out has been drawn with great care."}
        coat: {name: "the coat", aliases: ["pocket", "pockets", "bulge"], text: "$friend's coat hangs badly on one side. It is a weapon, which is a lot to bring for watching a door."}
      exits:
        - {to: second, name: $second, aliases: [inside, in, onward], needs: [inside], blocked: "$guard is in the way. Talk, sneak or fight your way past."}
      beats:
        - {moves: [roll], at: [friend], unless: [owned], sets: [owned], text: "The smile goes out. “All right. I was going to meet you in the doorway of $last and take the lot. I shan't now, obviously.” The smile comes back.", clue: "$friend planned to take $prize from you at the way out."}
        - {moves: [roll], at: [deliveries], unless: [inside], sets: [inside], text: "The deliveries are waved on towards $second, uncounted, with room among them for you."}
        - {moves: [roll], at: [list], unless: [inside], sets: [inside], text: "The list is now one name longer. $guard finds it there, and is sorry to have kept you from $second."}
        - {moves: [roll], at: [guard], unless: [inside], sets: [inside], text: "$guard finds something that needs looking at on the other side of the list. The way to $second is open."}
        - {moves: [roll], unless: [inside], sets: [inside], text: "For a few seconds nobody is watching the way to $second, and a few seconds will do."}
        - {fallen: [guard], unless: [inside], sets: [inside], clock: alarm, text: "The list flutters to the ground. The way to $second is open, and somebody will have heard."}
        - {moves: [look], at: [coat], clue: "$friend has come armed, for a job that is only watching the way out."}
        - {moves: [look], at: [plan], clue: "$friend has studied the way out far harder than the way in."}
        - {moves: [look], at: [list], clue: "An inspector would be let in, and $guard has never seen one."}
      snags:
        - {text: "$guard will remember that face, and is moving both lips to make sure.", needs: ["here:guard"], clock: alarm}
        - {text: "A crate marked THIS WAY UP comes down the other way, on {actor}'s foot.", harm: 1}
      troubles:
        - {text: "$guard takes a long look at {actor}, and writes something on the back of the list.", clock: alarm}
        - {text: "$friend calls out some encouragement, and uses {actor}'s real name.", needs: ["here:friend"], clock: alarm}
      hints:
        - {text: "Bluff $guard with a lie about being an inspector.", unless: [inside]}
        - {text: "Sneak past among the deliveries.", unless: [inside]}
        - {text: "Offer $guard a bribe.", unless: [inside]}
      answers:
        - {says: "Get past $guard and into $second, without becoming something that people talk about.", unless: [inside], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "You are as good as in. Go on to $second.", needs: [inside], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "Only $guard, who would rather not. The real risk is noise: each slip brings the alarm a step nearer.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "You could pass for an inspector, ride in with the deliveries, get a name on to the list, or pay. Force works too, and is heard.", unless: [inside], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "Nothing yet. Guests and deliveries have been going in through $first all evening, and nobody has come out.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
    second:
      title: $SECOND
      text: $villain, $villain_role, is holding forth in $second on the subject of $prize, and has put down $token to do the gestures. $insider, $insider_role, is clearing up and hating it. A plain door leads to $third.
      details: ["a ring of trapped guests", somebody talking about $prize]
      people: [insider, villain]
      things:
        token: {name: $token, text: "It is worn smooth on one side, where it has been pressed to the same lock every night.", portable: true}
        guests: {name: the guests, aliases: [crowd, audience, people], text: "They have all heard about $prize before. Any of them would be grateful for a distraction, and none would describe you afterwards."}
        door: {name: the plain door, aliases: [door], text: "It is the only thing in $second with no money spent on it. It is not locked, and leads to $third."}
        drinks: {name: the drinks, aliases: [drink, refreshments], text: "The good bottle is by $villain. The guests have something else, in the same kind of bottle."}
        likeness: {name: a picture of $prize, aliases: [picture, portrait, painting], text: "It shows $villain with $prize, and the artist has been told which to make larger. The lock is in the background, with a hollow the shape of $token."}
        stain: {name: "the stain", aliases: [], text: "It has been there nine years. $insider looks at it whenever there is something that had better not be seen."}
        bottle: {name: "the good bottle", aliases: ["bottle"], text: "$villain needs a hand for it between gestures, and puts down $token every time.", portable: true}
      exits:
        - {to: third, name: $third, aliases: [plain door, onward]}
        - {to: first, name: $first}
      beats:
        - {moves: [roll], at: [insider], reveals: insider}
        - {needs: ["has:token", "here:villain"], text: "$villain reaches the good part of the story, and notices nothing."}
        - {moves: [roll], at: [villain], needs: ["here:villain"], text: "$villain cannot resist explaining how clever it all is.", clue: "The lock on $last opens for $token. Its bell hangs on one thin wire."}
        - {fallen: [villain], clock: alarm, text: "The story stops, for the first time in years. The quiet can be heard as far as $first."}
        - {moves: [look], at: [likeness, token], clue: "$Token opens the lock on $last."}
      snags:
        - {text: "$villain takes {actor} by the sleeve, for the part about $prize and the horse. It is a long part.", needs: ["here:villain"], clock: alarm}
        - {text: "A guest is certain of having met {actor} somewhere, and goes off round $second asking people where."}
      troubles:
        - {text: "$villain stops in mid-boast. “I don't believe I know you,” and a servant is sent off to check.", clock: alarm, needs: ["here:villain"]}
        - {text: "A tray of drinks goes over, with {actor} underneath. All of $second turns to look.", harm: 1}
      hints:
        - {text: "Pick up $token.", needs: ["here:token"]}
        - {text: "Go to $third."}
        - {text: "Offer $insider a bribe for the truth.", unless: ["secret:insider"]}
      answers:
        - {says: "Get through to $third. $Token would make the lock there easy, and the staff may know things that the plan does not.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "Nobody in $second is looking for a thief. That will last until somebody asks who invited you.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "The plain door to $third is unlocked and unwatched. You can simply walk through it, with $token or without.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "$villain invited everyone to admire $prize, and then did not bring it out. This happens most weeks.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
    third:
      title: $THIRD
      text: Guests never see $third. At the far end is the way into $last, shut by a lock with a bell wired to it. Somewhere behind it is $prize.
      details: [a very expensive lock, "a bell on a wire"]
      things:
        lock: {name: the lock, aliases: [door], text: "It has a hollow in it, the shape of $token. It could be beaten without, by a steady hand."}
        bell: {name: the bell, aliases: [alarm], text: "It is small and eager, and hangs on one wire, which has been mended badly."}
        hinges: {name: the hinges, aliases: [hinge], text: "$villain paid for the best lock that could be had, and let the builder choose the hinges. The pins are on this side."}
        path: {name: a worn path, aliases: [path, tracks, footprints], text: "One pair of feet has gone the length of $third every night for years, to visit $prize. It steps wide at one spot, and so should you."}
        hollow: {name: "the hollow", aliases: ["keyhole"], text: "It is the shape of $token, and worn bright. Beside it is a pinhole, with the point of a needle in it."}
        pins: {name: "the pins", aliases: ["pin", "hinge pins"], text: "They are well oiled, and nothing holds them in but habit."}
        wire: {name: "the wire", aliases: ["mend"], text: "It runs all the way back to $second. At the old mend it is down to one strand."}
      exits:
        - {to: last, name: $last, aliases: [inside, onward], needs: [unlocked], blocked: "The lock holds. Beat it, or fetch $token."}
        - {to: second, name: $second}
      beats:
        - {moves: [roll], at: [bell, wire], unless: [muffled], sets: [muffled], text: "The wire parts at the old mend. The bell is now an ornament."}
        - {moves: [roll], at: [hinges, pins], unless: [unlocked], sets: [unlocked], text: "The pins slide out. The way into $last opens from the wrong side, still perfectly locked."}
        - {needs: ["has:token"], unless: [unlocked], sets: [unlocked], text: "The lock knows $token, and lets go with a small, obsequious click."}
        - {moves: [roll], unless: [unlocked], sets: [unlocked], text: "The lock gives, with a sound like money being wasted. $Last is open."}
        - {moves: [look], at: [hinges], clue: "The hinge pins are on this side of the lock."}
        - {moves: [look], at: [bell, wire], clue: "The bell's wire would part at the old mend."}
      snags:
        - {text: "The wire twitches. Back in $second, something tinkles, and somebody says “Was that us?”", unless: [muffled], clock: alarm}
        - {text: "It costs {actor} the skin of two knuckles, and leaves a neat red print for anyone who collects them.", harm: 1}
      troubles:
        - {text: "The bell gives one bright ting before {actor} can smother it.", clock: alarm, unless: [muffled]}
        - {text: "A needle springs out of the lock and into {actor}'s thumb.", harm: 1}
      hints:
        - {text: "Pick the lock.", unless: [unlocked]}
        - {text: "Force the hinges.", unless: [unlocked]}
        - {text: "Go to $last.", needs: [unlocked]}
      answers:
        - {says: "Get the lock open without ringing the bell. $Prize is just the other side.", unless: [unlocked], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "The way is open. Go into $last, and take $prize.", needs: [unlocked], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "The bell will bring the alarm nearer, and a lock of that price generally bites.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "$Token opens the lock with no risk. Otherwise pick it, or go at the hinges. It would be wise to see to the bell first.", unless: [unlocked], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "Nobody comes to $third but $villain, once a night, and whoever mends the wire.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
    last:
      title: $LAST
      safe: true
      text: And here is $prize, in the middle of $last, with nothing round it but air. It is all going very well.
      details: ["a clear space, with $prize in it", a single chair]
      things:
        prize: {name: $prize, aliases: [prize, loot], text: "It is the real thing. $villain has had a small label made, saying so.", portable: true}
        label: {name: the label, aliases: [card, sign], text: "It gives the name of $prize in small letters, and the name of $villain in large ones."}
        chair: {name: the chair, aliases: [seat], text: "There is only the one. It faces $prize, and is worn to the shape of $villain."}
        doorway: {name: the doorway, aliases: [door, exit], text: "It is one person wide, and the only way out that is on the plan."}
        hatch: {name: "the rubbish hatch", aliases: ["hatch", "chute", "rubbish"], text: "It is low in the back of $last, and is not on the napkin. It smells, and it goes outside."}
      exits:
        - {to: third, name: $third, unless: [cornered], blocked: "$friend is in the doorway."}
      beats:
        - {needs: ["has:prize", "out:friend"], unless: [cornered], ending: clean}
        - {needs: ["has:prize", "secret:insider"], unless: [cornered], ending: warned}
        - {needs: ["has:prize", hatch], unless: [cornered], ending: warned}
        - {needs: ["has:prize", owned], unless: [cornered], sets: [cornered], arrive: [friend], sides: {friend: neutral}, text: "$friend is in the doorway, armed, just as you were told. “I know I said I wouldn't. But it was such a good plan. Shall we talk about it?”"}
        - {needs: ["has:prize"], unless: [cornered], sets: [cornered], arrive: [friend], sides: {friend: neutral}, text: "Somebody claps, slowly. $friend is in the doorway, armed. “I did say I'd watch the way out. Hand it over, and I'll give you a head start on the guards.”"}
        - {needs: [cornered], moves: [give], at: [prize], ending: sold}
        - {needs: [cornered], fallen: [friend], ending: clean}
        - {needs: [cornered], moves: [roll], ending: outfoxed}
        - {moves: [look], at: [prize, doorway], unless: [cornered, "secret:insider", "out:friend"], text: "Something creaks, back in $third, and then is careful not to do it again."}
        - {moves: [look], at: [hatch], unless: [cornered], sets: [hatch], clue: "The rubbish hatch is a way out of $last that $friend does not know."}
      snags:
        - {text: "Something under $prize goes click. Nothing else happens, here.", unless: [cornered], clock: alarm}
        - {text: "$friend gets in one quick, spiteful kick, as between partners.", needs: [cornered], harm: 1}
      troubles:
        - {text: "$friend leans back and shouts “Thief!” down the length of $third, and then smiles at {actor}.", needs: [cornered], clock: alarm, sides: {friend: foe}}
        - {text: "The chair goes over with a crash. It is the only thing in $last to fall over, and {actor} has found it.", clock: alarm}
      hints:
        - {text: "Pick up $prize.", unless: [cornered]}
        - {text: "Bluff $friend with a lie about the guards coming.", needs: [cornered]}
        - {text: "Give $prize to $friend.", needs: [cornered]}
        - {text: "Attack $friend.", needs: [cornered]}
      answers:
        - {says: "Pick up $prize, and leave.", unless: [cornered], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "Get past $friend, with $prize if you can.", needs: [cornered], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "There is no trap that you can see. There is one doorway, and you will have your hands full.", unless: [cornered], about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "$friend is armed and means it, and the guards will not care who arrived first.", needs: [cornered], about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "Trick $friend, talk a better deal, dodge by, or fight. Or hand over $prize, and walk away poor.", needs: [cornered], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "Yes: the hatch that the rubbish goes out by. $friend does not know about it.", unless: [cornered], needs: ["secret:insider"], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "The plan has you leaving as you came. Somebody who works here might know better.", unless: [cornered, "secret:insider"], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "$villain sits here every night and owns $prize. Nothing else has ever happened in $last.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
  answers:
    - {says: "It is in $last. The way there is through $second, and then $third.", about: [$prize], asks: ["where is $prize?", "where do I need to go?", "what's the layout?", "where is it kept?"]}
    - {says: "There is time, if you are quiet. Each slip or long delay brings the alarm a step nearer, and at the sixth the job is blown.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
    - {says: "Very little. $villain is getting ready to look in on $prize, and a slip or two more will set off every bell.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
    - {says: "By $insider's account, $friend means to take $prize from you at the way out. Knowing that, you can leave by another.", needs: ["secret:insider"], about: [partner, $friend], asks: ["can I trust $friend?", "what is $friend up to?", "is it a double-cross?", "what did $insider tell me?"]}
  clocks:
    alarm:
      title: The alarm
      steps:
        - {text: "Somebody in $second asks somebody else who that was."}
        - {text: "A second guard is woken, and goes looking for boots."}
        - {text: "Doors are being tried, one after another, and they are getting nearer."}
        - {text: "$villain sends for a light, meaning to look in on $prize.", sets: [pressed]}
        - {text: "Every way out but one has been locked."}
        - {text: "Bells go off from $first to $last.", ending: late}
  endings:
    clean: {title: No Shares, text: "You walk out through $first with $prize. $friend is in no state to ask for half. Behind you, $villain is just starting the story again."}
    warned: {title: The Other Door, text: "You leave with $prize by the way that the rubbish goes. $friend waits at the proper exit all night, and is there to meet the guards."}
    outfoxed: {title: One Step Ahead, text: "$friend hesitates for exactly long enough, and you are out and away with $prize. When the guards reach $last they find one thief in it, and it is $friend."}
    sold: {title: A Head Start, text: "$friend leaves with $prize, and you leave with your skin. You know where $friend drinks."}
    late: {title: Blown, text: "You get out with nothing but a description going round, and $prize stays with $villain. Nobody can find $friend, or the napkin."}
