premises:
  - rescue the prince from the tower
  - my daughter was kidnapped by smugglers
  - break our captain out of jail before the hanging
  - hostages are held in a skyscraper
  - miners are trapped after a cave-in and we have to get them out
  - the fairies took my baby brother and I am going after him
  - free the slaves from the arena
  - save my dog from the pound
  - our scientist was abducted by aliens
  - a child is lost in the witch's forest, bring her home
  - go down to the underworld for my dead wife
  - the cult will sacrifice my friend at midnight
  - extract a captured agent from behind enemy lines
  - set the caged griffin free
  - a prison break
prize: the captive
outline:
  id: premise
  title: Rescue
  opening: $villain, $villain_role, has $prize shut up in $last, and will not be there for long.
  start: first
  people:
    friend:
      name: $friend
      template: ordinary
      stays: true
      description: $friend, $friend_role, tried to stop it, and has the bruise to show.
      want: to be forgiven for ducking
      shrugs:
        - "I'd tell you, but that's the side I was hit on."
        - "I didn't see. I was mostly facing the floor."
        - "I don't know. Should I? Is that my fault too?"
      lines:
        - {says: "$friend, $friend_role. I was supposed to be keeping an eye on $prize. This is the eye.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "They came while it was dark, and went straight for $prize. I got hit with something. I think it was the floor.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "are you hurt?", "when was this?"]}
        - {says: "Through $second, and on to $third. $villain has a place beyond it, $last. Nobody goes there twice.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "where did they go?", "where is $prize?"]}
        - {says: "There's been no ransom note. That's what frightens me. $villain always wants something.", unless: ["secret:insider"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "who did this?", "why take $prize?", "is there a ransom?"]}
        - {says: "Take $token. Show it, and you'll be known for a friend.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "anything I should take?"]}
        - {says: "Two, besides $villain. One was $guard. The other kept saying sorry.", about: [many], asks: ["how many were there?", "were they armed?", "how many kidnappers?", "who else was there?", "what are we up against?"]}
        - {says: "Sharp-tongued, never wrong, and the one everybody sends for when it's serious. I'd give anything to be told off right now.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?"]}
        - {says: "Big. Did exactly what $villain said, one thing at a time, and had to be told to stop.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?"]}
        - {says: "That'll be the one who kept saying sorry. Put something soft under my head on the way out.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?"]}
        - {says: "You'll get through $second easily enough. $Third is where I'd put somebody, if I didn't want visitors.", about: [$second, $third], asks: ["what's in $second?", "what's in $third?", "tell me about $second", "tell me about $third", "what is $second like?"]}
        - {says: "$villain did call, three times last week, and was told to make an appointment. Looked dreadful. I thought it was temper.", about: [visits, before, letters], asks: ["has $villain been here before?", "did $prize have enemies?", "was there any warning?", "anything odd lately?"]}
        - {says: "$villain never stops anywhere past first light. After that they could be anywhere, and I'll have ducked for nothing.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "$Prize, back here, telling me what I should have done.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?"]}
        - {says: "Find the one who was sorry. And go quietly near the end, they had a horn.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?"]}
        - {says: "I stood up just now, and there were two of you. I'd only be something else to rescue.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side"]}
        - {says: "I ducked. All right? There was a moment when I could have been in the way, and I ducked. That's all I've been hiding.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you"]}
        - {says: "Somebody dying? And we said to make an appointment. Oh, dear. It's still no way to ask.", needs: [sickbed], about: [twist, dying, ill], asks: ["$villain has someone dying", "somebody is ill", "I know why they did it", "$villain needs help"]}
        - {says: "Bring $prize home. And if it comes up, say I put up a fight.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
      reactions:
        cowed:
          - "$friend ducks. It is the same duck as last time, and $friend knows it. “All right. All right.”"
          - "“Not the head,” says $friend quickly, and is ready to agree to anything else."
        defiant:
          - "“I've ducked once,” says $friend, swaying, “and I didn't care for it. Do your worst.”"
          - "$friend points helpfully to the lump. “Somebody's already done that. It didn't improve me.”"
        fooled:
          - "$friend nods, regrets the nodding, and believes every word. “That must have been while I was out.”"
          - "It sounds right to $friend, to whom a good many things are still sounding double."
        unfooled:
          - "“I was hit on the head,” says $friend, “but not as hard as that.”"
          - "$friend shuts the bad eye, looks at {actor} with the good one, and is not having it."
        persuaded:
          - "“Yes,” says $friend, before {actor} has quite finished. “Anything, if it's some use.”"
          - "$friend has been longing for somebody to say what to do, and agrees with painful gratitude."
        unmoved:
          - "“No,” says $friend. “I've made one bad decision lately, and that feels just like it.”"
          - "$friend holds the lump, thinks as hard as it allows, and will not be moved."
    insider:
      name: $insider
      template: ordinary
      stays: true
      description: $insider, $insider_role, helped to do it, and has been sick twice since.
      want: to undo it without being seen to
      secret: {text: "“It isn't for money,” says $insider. “$villain has someone dying, and nobody else who can help. And there's a back way round $third. I never said. Sorry.”", words: [dying]}
      shrugs:
        - "They didn't tell me that. I was only the door."
        - "I don't know. Sorry. Sorry."
        - "I had my eyes shut for a lot of it."
      lines:
        - {says: "$insider. I'm $insider_role, really. I'm not a kidnapper. I've only done the one.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "I only held the door. I was told nobody would be hurt. I did say sorry.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "were you part of it?", "what did you do?"]}
        - {says: "Alive, and complaining, an hour ago. They move on at first light.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "is $prize alive?", "where is $prize?"]}
        - {says: "$guard has $third, and doesn't get bored. There's more I could tell you, if I thought I'd live through it.", unless: ["secret:insider", "has:token"], about: [$guard, $guard_role, $third], asks: ["who is $guard?", "what's in $third?", "tell me about $guard", "tell me about $third", "is there another way in?"]}
        - {says: "$guard faces the front, because nobody said anything about the back. Keep to the edge of $third, and you'll come out behind.", needs: ["secret:insider"], about: [$guard, $guard_role, $third], asks: ["who is $guard?", "what's in $third?", "tell me about $guard", "tell me about $third", "is there another way in?"]}
        - {says: "$guard has $third, and a horn, and doesn't get bored. What's that you've got there? Oh, no.", needs: ["has:token"], unless: ["secret:insider"], about: [$guard, $guard_role, $third], asks: ["who is $guard?", "what's in $third?", "tell me about $guard", "tell me about $third", "is there another way in?"]}
        - {says: "I've worked for $villain for years, and never been asked to do a wrong thing till now. Hasn't been to bed in a week.", unless: ["secret:insider"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?"]}
        - {says: "It's $villain's only child. Nine days, and worse each one. That's why I held the door. You would have, too.", needs: ["secret:insider"], about: [twist, dying, why], asks: ["who is dying?", "why did they take $prize?", "tell me about $villain", "what does $villain want?", "why did you do it?"]}
        - {says: "Is $friend all right? It made such a noise. I've been hearing it ever since.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "That's $prize's. I saw it dropped, and I didn't say. It's the only good thing I've done all night.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "It was too tight, so $villain had it cut and done again. Then I was sick, and they said I'd better stay here.", about: [rope, cut], asks: ["why is the rope cut?", "why were you left behind?", "what's this rope?", "did they hurt $prize?"]}
        - {says: "On through $third, and $last is just behind. There's only $villain in there on guard, and not really looking outwards.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "tell me about $last", "what's ahead?"]}
        - {says: "They move on at first light, or sooner if the horn goes. I wasn't told where. I think they could tell I'd say.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "I want it not to have happened. Failing that, I'd like nobody to get killed putting it right.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?"]}
        - {says: "Talk before you hit anybody. If that doesn't work, the knots are mine, and they're not very good.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?"]}
        - {says: "I couldn't face them. Either of them. I'll stay in $second and be arrested, if you'll send somebody.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side"]}
        - {says: "Yes. I know. I've been saying it to myself, but it's better coming from somebody else.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you"]}
        - {says: "Please don't. Tell $prize I'm sorry. I did say, but there was a sack in the way.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
        - {says: "Nothing. $villain offered me a year's wages, and I couldn't take it. I did it for nothing, which I think is worse.", needs: ["secret:insider"], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?"]}
        - {says: "$guard in $third, with a horn, facing the front. Then $villain in $last, by a curtain. Offer help for what's behind it, and there needn't be a fight.", needs: ["secret:insider"], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?"]}
      reactions:
        cowed:
          - "$insider turns a colour that has already meant trouble twice tonight. “Yes. Sorry. Whatever you want.”"
          - "$insider gives in so fast that {actor} is left with most of the threat unused."
        defiant:
          - "“I deserve it,” says $insider, with shut eyes, and waits. It is no use at all."
          - "$insider has been imagining much worse for hours, and finds {actor}'s version almost restful."
        fooled:
          - "$insider believes it, and apologises for it, without stopping to ask whose fault it was."
          - "“Oh, no,” says $insider, swallowing it whole. “Oh, I knew it would be something like that.”"
        unfooled:
          - "“Sorry,” says $insider, “but that isn't true. Sorry. I wish it were.”"
          - "$insider was told that nobody would be hurt, and has since gone off being told things."
        persuaded:
          - "$insider looks at {actor} like someone in a well being shown a rope. “Yes. Please.”"
          - "“Would it help?” says $insider. “Would it count?” and agrees without waiting to hear."
        unmoved:
          - "“The last time somebody made it sound reasonable, I held a door,” says $insider. “No. Sorry.”"
          - "$insider's head shakes, miserably, and goes on shaking for as long as {actor} talks."
    guard:
      name: $guard
      template: muscle
      side: foe
      description: $guard, $guard_role, was told that nobody gets by, and liked how simple that was.
      want: clear orders
      shrugs:
        - "Wasn't told that."
        - "That's a thinking question."
        - "Ask me one about getting by."
      lines:
        - {says: "Nobody gets by. It's not personal. I don't know you well enough.", about: [hello, greeting], asks: ["hello", "hi there", "good evening", "let me through", "can I pass?"]}
        - {says: "$villain says, and I do. I'd only move if $villain sent for me.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "who do you work for?", "what would make you leave?"]}
        - {says: "$guard. $Guard_Role. I'm who you don't get by.", about: [name, yourself], asks: ["who are you?", "what's your name?", "what do you do?", "tell me about yourself", "what are you doing here?"]}
        - {says: "I carried somebody here, and now I'm standing. It's been a full night.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?"]}
        - {says: "In $last. Called me a wardrobe. Four miles, over my shoulder, and never used the same word twice.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "where is $prize?", "is $prize alive?"]}
        - {says: "Got left in $second. Kept leaking.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?"]}
        - {says: "I never touched that one. Went down before I got there, and hit the floor on the way.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "$Last is behind me. So it's by me. So you can't.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "tell me about $last", "what's ahead?"]}
        - {says: "I was told to watch the front. If there was a back, somebody would have said.", about: [back, another way], asks: ["is there another way in?", "is there a back way?", "who's watching the back?", "can I go round?"]}
        - {says: "If anyone comes, I blow it. You haven't come, yet. You're still arriving.", about: [horn], asks: ["what's the horn for?", "don't blow the horn", "will you raise the alarm?", "give me the horn"]}
        - {says: "That's not orders. Orders is when $villain says it.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "We go at first light. I'm to be told when that is.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "I like being told one thing. Two things, and they get in each other's way.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?"]}
        - {says: "Can't come. I'm here. You should go back, it's all clear that way.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?"]}
        - {says: "That's all right. You can call me things. It's only getting by that you can't.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you"]}
        - {says: "I know. I made the little one a boat. That's why nobody gets by.", needs: [sickbed], about: [twist, dying, ill], asks: ["$villain has someone dying", "I know about the sick one", "I've come to help", "I know why you did it"]}
        - {says: "Goodbye is fine. Goodbye's the other way.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
      reactions:
        cowed:
          - "It takes a while to reach $guard, but it gets there. “Nobody said there'd be you.”"
          - "$guard looks at {actor}, and has a new feeling, and does not like it at all."
        defiant:
          - "$guard thinks it over, from the beginning. “No,” and then, to be helpful, “I'm bigger.”"
          - "The threat goes into $guard like a stone into a bog, and nothing comes back up."
        fooled:
          - "$guard's brow clears. It was said firmly, in short words, and so it must be true."
          - "“Oh,” says $guard, entirely convinced. “That's different, then. You should have said.”"
        unfooled:
          - "“That's got too many parts,” says $guard. “True things have one part.”"
          - "$guard does not follow the story far enough to be taken in by it."
        persuaded:
          - "$guard goes through the orders, lips moving, and finds nothing against it. “All right.”"
          - "“That's kind,” says $guard slowly. “I wasn't told not to be kind.” It seems to be a yes."
        unmoved:
          - "“That's a good reason,” says $guard. “But I've already got a reason.”"
          - "$guard waits until the noise stops, and is still of the same opinion, having only the one."
    villain:
      name: $villain
      template: leader
      stays: true
      description: $villain, $villain_role, has the red eyes of someone who has sat up for many nights.
      want: one life saved, at any price
      shrugs:
        - "I don't know. I don't know what day it is."
        - "Does that matter? Tonight?"
        - "Ask me when this is over."
      lines:
        - {says: "$villain. I was $villain_role until about nine days ago. Keep your voice down.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "Turn round. You can have $prize back when I've finished, and not before.", about: [release, free], asks: ["let them go", "give me $prize", "release the prisoner", "I've come for $prize"]}
        - {says: "I asked nicely first. Did they tell you that? I asked three times.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "why did you do it?"]}
        - {says: "My child. Nine days. Everybody else I sent for shook their heads and sent a bill. So you know, and now tell me what you would have done.", needs: [sickbed], about: [twist, dying, child], asks: ["who is dying?", "I know why you did it", "who is behind the curtain?", "what's wrong with them?", "tell me about your child"]}
        - {says: "Stay away from the curtain. It's nothing to do with you. It's a draught.", unless: [sickbed], about: [curtain, breathing], asks: ["who is behind the curtain?", "what's that breathing?", "who else is here?", "is somebody ill?"]}
        - {says: "Has had the best chair, and the last of the food, and won't lift a finger while tied up. And I daren't undo the knots. So here we sit.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?"]}
        - {says: "Money! I've been trying to give people money all week.", about: [ransom, money], asks: ["is there a ransom?", "how much do you want?", "can I pay you?", "name your price"]}
        - {says: "$guard only did as I said. If there's a reckoning, leave $guard out of it, and explain slowly.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?"]}
        - {says: "I shouldn't have brought $insider. I needed somebody for the door, and I wasn't choosing well.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?"]}
        - {says: "Was that the one at $first? I'm sorry about that. I'll be properly sorry later, when I have time.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "So that's how you found us. I saw it fall, and I was too tired to go back.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "$Last was near, and quiet, and nobody comes. There's another place after this, further off. I don't think we'd all get there.", about: [$last, way, next], asks: ["what's in $last?", "where do I go next?", "tell me about $last", "which way do we go?", "what is $last like?"]}
        - {says: "We leave at first light. If there's still any reason to.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "One night's help. After that you can take $prize, and me, and do as you like with either.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?"]}
        - {says: "I am not leaving this spot. If you have a better way, then make me an offer, and make it quickly.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "can we help?", "can we make a deal?"]}
        - {says: "Yes, very likely. I'd do it again, and bring more rope.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you"]}
        - {says: "If you're going, go quietly. If you're coming back with others, I shan't be here.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
        - {says: "Nobody is paying me. I have sold everything I had, and it went into those bottles.", needs: [sickbed], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?"]}
        - {says: "With help, a long night. Without it, a short one.", needs: [sickbed], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?"]}
      reactions:
        cowed:
          - "$villain glances over one shoulder, and the fight goes out like a candle. “Not here. Please.”"
          - "$villain has been running on nerve for days, and {actor} has just found the end of it."
        defiant:
          - "“Do you think that's the worst thing that could happen to me tonight?” says $villain, and does not blink."
          - "$villain looks at {actor} out of red eyes, a long way past being frightened by people."
        fooled:
          - "$villain is too tired to test it, and needs something to be true. “You're sure?”"
          - "It gets in under $villain's guard, where a rested mind would have stopped it, and is believed."
        unfooled:
          - "“I have been lied to all week, by specialists,” says $villain. “They were kinder about it.”"
          - "$villain has learned lately what a comforting voice is worth, and does not believe a word."
        persuaded:
          - "$villain's shoulders come down, for what may be the first time in days. “Yes. Yes, all right.”"
          - "$villain tries to answer, cannot, and nods instead, several times, looking at nothing."
        unmoved:
          - "“That's what a reasonable person would do,” says $villain. “I tried being one. No.”"
          - "$villain is listening to something else the whole time, and says no without turning round."
    captive:
      name: $Prize
      template: ordinary
      aliases: [captive, prisoner, hostage]
      stays: true
      description: $Prize is tied up, unhurt, and thoroughly out of patience.
      voice: tart
      shrugs:
        - "I have been in a sack. I am not well informed."
        - "Is this really the moment?"
        - "I couldn't say. I'd shrug, but you see how it is."
      lines:
        - {says: "I am what you came for, I hope. If you're here about something else, I shall be very short with you.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "I'm not hurt. I'm cold, and I've been kidnapped by amateurs.", about: [hurt], asks: ["are you all right?", "are you hurt?", "can you walk?", "did they hurt you?", "how are you?"]}
        - {says: "There's somebody very ill behind that curtain. I'd have come if I'd been asked properly. Probably.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "why did they take you?", "who is behind the curtain?"]}
        - {says: "So I gathered. Is this all of it, or is there more rescue outside?", about: [rescue, save], asks: ["we're here to rescue you", "I've come to get you out", "you're safe now", "$friend sent us"]}
        - {says: "They're dreadful knots. I've been holding one of them together out of embarrassment. Get $villain to look away, and pull.", about: [knots, ropes, untie], asks: ["can you get free?", "hold still", "how tight are the ropes?", "shall I untie you?"]}
        - {says: "Not wicked. Just at the end of a rope, and so, as a result, am I.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?"]}
        - {says: "Carried me the whole way like a roll of carpet, and said “mind your head” after each thing.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?"]}
        - {says: "If that one says sorry to me again, I shall give it some grounds.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?"]}
        - {says: "Ducked, I noticed. Very sensible. You may say that I was asking after the lump, but not that I was worried.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "You found it! I dropped that with great precision. Don't put it in a pocket with keys.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "I might be able to. I'm not doing it tied to a chair, and I'm not doing it until somebody says please.", about: [help, cure, dying], asks: ["can you help the sick one?", "can you save them?", "will you help $villain?", "how ill are they?", "why won't you help?"]}
        - {says: "They mean to move me at first light. Whoever's behind that curtain won't stand the journey, and nor will my temper.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "My hands, a hot drink and an apology, in any order.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?"]}
        - {says: "You might try talking. $villain hasn't been offered a way out by anyone, and would jump at it. Otherwise, hit hard and mind the curtain.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?"]}
        - {says: "Gladly. Home to $first, by any way but the one I came. The chair seems to be coming too.", about: [come, join, way, next], asks: ["come with us", "where do I go next?", "will you come with me?", "which way do we go?", "want to join us?"]}
        - {says: "I've had a long look at $last, and I could give you a list.", about: [$last], asks: ["what's in $last?", "tell me about $last", "what is $last like?", "have you been to $last?"]}
        - {says: "I told a caller to make an appointment. Three times. I have had leisure to think about that, thank you.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you"]}
        - {says: "You are not leaving without me. I want that clearly understood.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
      reactions:
        cowed:
          - "$Prize goes quiet, which is new. “Very well. I see that I have changed kidnappers.”"
          - "$Prize looks at {actor}, thinks of a remark, and for once in a lifetime keeps it in."
        defiant:
          - "“I have been threatened all night,” says $prize, “and you are not even in the top two.”"
          - "$Prize corrects a small error in the wording of the threat, and is otherwise unaffected."
        fooled:
          - "“Well, why did nobody say so?” snaps $prize, believing it, and blaming {actor} for the delay."
          - "$Prize takes it as fact, and has an opinion ready on it within the second."
        unfooled:
          - "“No,” says $prize. “Try again, and this time don't watch me to see how it's going.”"
          - "$Prize raises one eyebrow at {actor}, and the story dies where it stands."
        persuaded:
          - "$Prize sniffs. “That is the first time anybody has asked me properly. Very well.”"
          - "$Prize looks for something to object to, at length, and is obliged to agree."
        unmoved:
          - "“Certainly not,” says $prize, in the voice that has been wearing down kidnappers all night."
          - "$Prize hears {actor} out, awards it a low mark, and declines."
  scenes:
    first:
      title: $FIRST
      text: There has been a struggle at $first, and $token lies where it fell. $friend, $friend_role, is holding a wet cloth to a lump. Drag marks lead off towards $second.
      details: [signs of a struggle, drag marks]
      people: [friend]
      things:
        token: {name: $token, text: "It was never far from $prize. It was dropped on purpose, pointing the way.", portable: true}
        marks: {name: the drag marks, aliases: [marks, tracks, trail], text: "Two heels, digging in the whole way. Whoever it was did not go quietly."}
        struggle: {name: the wreckage, aliases: [struggle, mess, damage], text: "Everything within reach of $prize has been thrown, accurately. Nothing has been stolen, and somebody has set one chair upright again."}
        cloth: {name: the wet cloth, aliases: [cloth], text: "It is a good handkerchief, with $insider's initials. One of the kidnappers left it under $friend's head."}
        cards: {name: three calling cards, aliases: [cards, card, notes], text: "All three are $villain's. The first says “At your convenience”, the second “Urgent”, and the third only “Please”."}
        lump: {name: "the lump", aliases: ["bruise", "eye", "head"], text: "It is on the back of $friend's head, just where it would be on somebody who was getting under something."}
        chair: {name: "the upright chair", aliases: ["chair"], text: "Everything else is on its side. One of them stopped, in the middle of a kidnapping, to tidy."}
      exits:
        - {to: second, name: $second, aliases: [trail, onward]}
      beats:
        - {moves: [look, roll], at: [cards], clue: "$villain asked for $prize three times before resorting to this."}
        - {moves: [look, roll], at: [marks], clue: "Three took $prize. One of them kept stopping, and got no further than $second."}
        - {moves: [look], at: [cloth, chair, struggle], clue: "One of the kidnappers was sorry, and might talk."}
        - {moves: [look], at: [lump], clue: "$friend ducked."}
      snags:
        - {text: "It takes a while to sort one set of feet from another, and $prize is further off with every minute.", clock: moving}
        - {text: "$friend tries to help, stands up too fast, and has to be caught and propped against something.", needs: ["here:friend"]}
      troubles:
        - {text: "{actor} kneels on something that $prize threw.", harm: 1}
        - {text: "The likeliest trail goes twice round $first, and turns out to be $friend's.", clock: moving}
      hints:
        - {text: "Pick up $token.", needs: ["here:token"]}
        - {text: "Go to $second."}
        - {text: "Ask $friend what happened."}
      answers:
        - {says: "Hear what $friend saw, pick up anything useful, and follow the drag marks to $second.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "Not now. Everyone dangerous left with $prize.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "The drag marks go through $second, and nothing bars the way. There is no quicker one.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "Three people came to $first in the dark, and left with $prize, who objected. They took nothing else.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
    second:
      title: $SECOND
      text: They brought $prize through $second, and left one of their own behind. $insider, $insider_role, is sitting by a heap of cut rope, and does not run. The trail goes on to $third.
      details: ["a heap of cut rope", somebody sitting beside it]
      people: [insider]
      things:
        rope: {name: the cut rope, aliases: [rope], text: "It was cut off and tied again more loosely. Somebody wants $prize in good condition.", portable: true}
        trail: {name: the trail, aliases: [tracks, marks], text: "The drag marks stop here. From $second onwards $prize was carried, by somebody large, who was being kicked."}
        bottle: {name: an empty bottle, aliases: [bottle, medicine], text: "It fell out of somebody's coat. It held medicine, of the kind that is tried last."}
      exits:
        - {to: third, name: $third, aliases: [trail, onward]}
        - {to: first, name: $first}
      beats:
        - {moves: [roll], at: [insider], reveals: insider}
        - {moves: [talk], at: [insider], needs: ["has:token"], unless: ["secret:insider"], text: "$insider sees $token, and cannot stop looking at it.", reveals: insider}
        - {moves: [look], at: [bottle], clue: "One of the kidnappers has been buying strong medicine."}
        - {moves: [look], at: [rope], clue: "The kidnappers need $prize unharmed."}
      snags:
        - {text: "$insider has to be sick again before going on, and cannot be hurried.", needs: ["here:insider"], clock: moving}
        - {text: "The noise carries across $second, and in $third somebody large stands up."}
      troubles:
        - {text: "$insider starts again from the beginning, with the apologies. Meanwhile $prize is no nearer.", needs: ["here:insider"], clock: moving}
        - {text: "{actor} puts a foot in a loop of the cut rope, and sees $second from a new angle.", harm: 1}
      hints:
        - {text: "Ask $insider what happened.", needs: ["has:token"], unless: ["secret:insider"]}
        - {text: "Go to $third."}
        - {text: "Offer $insider a chance to put it right.", unless: ["secret:insider"]}
      answers:
        - {says: "$insider knows what is ahead, and why. Get it told, or press on to $third without.", unless: ["secret:insider"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "You know of a back way now. Go on to $third.", needs: ["secret:insider"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "No. $insider is unarmed, and could be overpowered by a firm tone.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "Nothing bars the way to $third. $insider would talk for a promise or a threat, or at the sight of $token.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "The kidnappers stopped in $second to make $prize more comfortable, and left behind the one who could not go on.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
    third:
      title: $THIRD
      text: $guard, $guard_role, has taken up a position in $third, with a horn to blow if anyone comes. Beyond is $last, and from it comes the sound of $prize objecting to something.
      details: [one large sentry, "a horn on a hook"]
      people: [guard]
      things:
        horn: {name: the horn, text: "One blast would tell $villain everything. It hangs just out of $guard's reach, and not out of yours.", portable: true}
        edge: {name: the shadows, aliases: [edge, side, cover], text: "They run all down one side of $third. $guard was told to watch the front, and is watching it very hard."}
        boat: {name: a toy boat, aliases: [boat, toy], text: "$guard has been whittling it, with great care and no talent. It is not for $guard."}
        back: {name: "the back way", aliases: ["back", "back path"], text: "It runs behind the shadows, and comes out at $guard's back. Nobody has said anything to $guard about it."}
      exits:
        - {to: last, name: $last, aliases: [inside, onward, back way]}
        - {to: second, name: $second}
      beats:
        - {moves: [roll], at: [guard], unless: ["past:third"], sets: ["past:third"], text: "$guard now has two things to think about, and stands aside to do it. The way to $last is open."}
        - {needs: ["secret:insider"], sets: ["past:third"], text: "The back way is just where $insider said, and $guard is facing the front.", unless: ["out:guard"]}
        - {moves: [roll], unless: ["past:third"], sets: ["past:third"], text: "For a moment, the way to $last is nobody's job."}
        - {needs: ["has:horn", "here:guard"], text: "$guard looks at the place where the horn was. There were no orders about this."}
        - {moves: [look], at: [back], unless: ["past:third"], sets: ["past:third"], text: "It is wide enough, and the way to $last is open."}
        - {moves: [look], at: [boat], clue: "There is a child in $last, and $guard is fond of it."}
        - {moves: [look], at: [edge], clue: "$guard is watching only the front. There is a back way."}
      snags:
        - {text: "Something clatters, in $third. In $last a voice says “Start packing.”", clock: moving}
        - {text: "$guard puts out an arm, on general principles, and {actor} walks into it.", needs: ["here:guard"], harm: 1}
      troubles:
        - {text: "The horn goes off like a cow in a well.", needs: ["here:horn", "here:guard"], clock: moving}
        - {text: "$Prize hears something, and calls out “About time!” for everyone in $last to hear.", clock: moving}
      hints:
        - {text: "Sneak past $guard.", unless: ["past:third", "out:guard"]}
        - {text: "Go to $last."}
        - {text: "Bluff $guard with a lie about new orders from $villain.", unless: ["past:third", "out:guard"]}
      answers:
        - {says: "Get by $guard and into $last, if possible without the horn being blown.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "$guard is strong, and will fight anybody who tries to get by. The horn would set $villain packing.", unless: ["out:guard"], about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "Not any more. What is left to worry about is in $last.", needs: ["out:guard"], about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "Sneak along the shadows, say that $villain has sent for $guard, or fight. $insider may know of something easier.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "They carried $prize through $third an hour ago, and put $guard down behind them like a lid.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
    last:
      title: $LAST
      safe: true
      text: $Prize is tied to a chair in $last, beside a drawn curtain. Somebody behind the curtain is breathing badly. $villain, $villain_role, gets up and stands in front of them both.
      details: ["a chair with somebody tied to it", a drawn curtain]
      people: [villain, captive]
      things:
        curtain: {name: the curtain, text: "Behind it is a sickbed, and in it someone small, with $villain's chin.", aliases: [drape]}
        bonds: {name: the knots, aliases: [ropes, rope, bonds], text: "They would take a quick hand about three seconds, if $villain looked away."}
        bottles: {name: the bottles, aliases: [medicine, bottle, remedies], text: "A dozen remedies, from a dozen different hands, each dearer than the last. All are empty."}
        bed: {name: "the sickbed", aliases: ["bed", "child", "patient", "breathing"], text: "Behind the curtain a child is burning with fever, and has $villain's chin. Another journey would be the end of it."}
        chair: {name: "the chair", aliases: [], text: "It is the best one in $last, and has been given a cushion. Nobody does that for a ransom."}
      exits:
        - {to: third, name: $third}
      beats:
        - {fallen: [captive], ending: lost}
        - {fallen: [villain], ending: force}
        - {moves: [roll], at: [villain], unless: [sickbed], sets: [sickbed], text: "$villain pulls back the curtain. “My child. Dying, and only $prize can help. That is all it ever was. Now make me an offer.”", clue: "$villain took $prize to save somebody who is very ill."}
        - {moves: [roll], at: [villain], text: "“You know why I did it,” says $villain. “Then help me.”", ending: terms}
        - {moves: [roll], ending: snatched}
        - {cleared: true, needs: [fighting], ending: terms}
        - {moves: [look], at: [curtain, bed, bottles], unless: [sickbed], sets: [sickbed], clue: "$villain took $prize to save somebody who is very ill."}
        - {moves: [talk], at: [captive], unless: [sickbed], sets: [sickbed], text: "$Prize nods towards the curtain. It has fallen open a little, on a sickbed."}
        - {moves: [look], at: [curtain, bed], needs: ["secret:insider"], text: "It is just as $insider told you, only smaller."}
      snags:
        - {text: "In the confusion the chair goes over, with $prize in it and {actor} under it.", harm: 1}
      troubles:
        - {text: "The breathing behind the curtain stops. Nobody in $last moves until it starts again, and then $villain begins to pack.", clock: moving}
        - {text: "$villain takes it for a move towards the curtain, and lashes out at {actor} without thinking.", harm: 1, sets: [fighting], sides: {villain: foe}}
      hints:
        - {text: "Offer $villain a deal: help for the sick one, and the captive goes free."}
        - {text: "Cut the knots and run."}
      answers:
        - {says: "Get $prize out of $last, alive. What becomes of the others is up to you.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "$villain is exhausted and has nothing to lose. A fight here would be very close to $prize, and to the curtain.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "Strike a bargain with $villain, frighten or fool $villain, slip the knots and run, or fight.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "$villain wants something of $prize, who will not do it tied up. They have been at this point for an hour.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
  beats:
    - {needs: ["secret:insider"], sets: [sickbed]}
  answers:
    - {says: "They move $prize at first light. There is time, but each blunder or long delay has them packing sooner.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
    - {says: "Hardly any. They are putting out the lights in $last, and a blunder or two more will leave it empty.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
    - {says: "$villain has $prize in $last. The way there from $first is through $second, and then $third.", about: [where, $prize], asks: ["where is $prize?", "where did they take the captive?", "where do I need to go?", "how far is it?"]}
    - {says: "Nobody has asked for a ransom. Somebody who was there might know why.", unless: [sickbed], about: [why, motive], asks: ["why was $prize taken?", "what does $villain want?", "is there a ransom?", "what's the motive?"]}
    - {says: "$villain has somebody dying, and believes that only $prize can help.", needs: [sickbed], about: [why, motive], asks: ["why was $prize taken?", "what does $villain want?", "is there a ransom?", "what's the motive?"]}
  clocks:
    moving:
      title: They move the captive
      steps:
        - {text: "Far ahead, somebody is being told to hurry."}
        - {text: "The trail is going cold."}
        - {text: "There is a noise of packing from the direction of $last."}
        - {text: "The lights in $last go out, one at a time.", sets: [pressed]}
        - {text: "$Prize shouts something, and is cut short."}
        - {text: "Then there is no sound at all.", ending: late}
  endings:
    force: {title: Cut Loose, text: "You bring $prize home to $first, where $friend is told off, and is very happy. Nobody asks what was behind the curtain, and you think about it more than you expected to."}
    terms: {title: Asked Properly, text: "The knots are undone, and $prize, asked properly, goes behind the curtain after all. You all come home late, and nobody has died. $friend is forgiven for ducking, at some length."}
    snatched: {title: Out the Back, text: "By the time $villain turns round there is a chair, and some rope. $Prize criticises your route all the way to $first, and then starts on $friend, who weeps for joy."}
    lost: {title: What You Came For, text: "$Prize will not be coming home. It is a long way back to $first, and $friend is waiting at the end of it."}
    late: {title: Gone by Morning, text: "$Last is empty but for a chair, and $prize has scratched on it the name of another place, a long way off. $friend is packing before you have finished telling it."}
