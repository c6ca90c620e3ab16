premises:
  - slay the dragon
  - a werewolf is killing the sheep and we are hired to hunt it
  - track a giant worm across the dunes
  - something is loose on the ship and eating the crew
  - monster hunters take a contract on a swamp hag
  - catch the sea serpent that sank my boat
  - a rogue war robot stalks the ruins, destroy it
  - there is a bounty on a man-eating tiger
  - kill the vampire in his lair
  - clear the giant spider out of the sewers
  - an escaped experiment has to be recaptured
  - banish the demon that terrorises the town
  - ghost catchers go after a poltergeist
  - take revenge on the beast that killed my family
  - a kaiju is loose downtown
prize: the beast
outline:
  id: premise
  title: Hunt
  opening: There is a price on $prize. $villain, $villain_role, is paying it, and wants no questions.
  start: first
  people:
    friend:
      name: $friend
      template: ordinary
      stays: true
      description: $friend, $friend_role, has seen it and lived, and is tired of being bought drinks.
      want: one night's sleep
      shrugs:
        - "I had my eyes shut for that part."
        - "I couldn't tell you. I've not been sleeping."
        - "Ask somebody who was further away. They saw more."
      lines:
        - {says: "$friend, $friend_role. Yes, the one who saw it. No, I don't want a drink.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "It came right through here. It looked at me, and moved me out of the way. It was searching for something.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what did you see?"]}
        - {says: "Big, and thinner than it ought to be. It makes a noise, over and over, and then it stops as if it's listening for an answer.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "what does it look like?"]}
        - {says: "It goes back through $second, every time. They say it lies up in $last.", about: [way, next, $second], asks: ["where do I go next?", "what's in $second?", "which way do we go?", "where is it?", "where does it live?"]}
        - {says: "Never a bit of trouble until a month ago. About when $villain came into money.", unless: ["secret:insider"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "when did it start?", "why is it attacking?"]}
        - {says: "It can't abide $token. Don't ask how I found out.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "does it have a weakness?", "how do I kill it?"]}
        - {says: "Nobody's dead, yet. Some broken bones, from standing in front of things. It's getting less careful, though.", about: [killed, hurt, victims], asks: ["has it killed anyone?", "was anyone hurt?", "does it eat people?", "are you hurt?"]}
        - {says: "$guard went off after it last week with a great deal of equipment, and a sack that nobody was allowed to carry.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?"]}
        - {says: "$insider used to be cheerful. Did one job for $villain, and has been washing both hands ever since.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?"]}
        - {says: "$Third is as far as anyone sensible goes. $Last belongs to $prize, and always has. We left each other alone, and it worked very well.", about: [$third, $last], asks: ["what's in $third?", "what's in $last?", "tell me about $third", "tell me about $last", "what is $third like?"]}
        - {says: "It comes after dark, and each time it's worse. I don't think $first has another visit in it.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "To go to bed, and have the next thing that happens be morning.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?"]}
        - {says: "Look at what it broke and what it didn't. And if it wants you out of the way, be out of the way.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?"]}
        - {says: "I've met it. I feel it's somebody else's turn.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side"]}
        - {says: "I've told it forty times, and it hasn't got any bigger. That's how you know it's true.", about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "you're in on it, aren't you?", "what aren't you telling me?"]}
        - {says: "Took it from $last? For money? And I've been sweeping up after that for a month. Take it back, and leave $villain to me and this broom.", needs: ["secret:insider"], about: [twist, stolen, young], asks: ["$villain stole from it", "they robbed its lair", "it's looking for its young", "this is all $villain's fault", "who is $villain?"]}
        - {says: "Oh, look at it. Oh, no. Get it away from $first before dark, and take it home.", needs: ["has:young"], about: [young, baby], asks: ["look what was in the sack", "I found its baby", "look at the young one", "what do I do with this little one?"]}
        - {says: "Come back and tell me how it ends. If I'm asleep, don't.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
      reactions:
        cowed:
          - "$friend has no nerve left to lose, and loses it anyway. “All right! All right. Not so loud.”"
          - "$friend flinches, from habit, and then again on {actor}'s account. “Whatever you say.”"
        defiant:
          - "“I've been looked at by $prize,” says $friend. “You're very good, but no.”"
          - "$friend yawns in the middle of the threat, apologises, and asks {actor} to go on."
        fooled:
          - "$friend nods slowly. After the last few weeks, there is nothing that does not sound likely."
          - "“That'd be it,” says $friend, too tired to go looking for the hole in it."
        unfooled:
          - "“I'm tired,” says $friend, “but I'm not that tired. Try it on someone else.”"
          - "$friend has heard every tall story going lately, and opens one red eye at this one. “No.”"
        persuaded:
          - "$friend rubs both eyes with the heel of a hand. “If it gets this over with, yes.”"
          - "“That's the first sense I've heard in a month,” says $friend, and nearly weeps."
        unmoved:
          - "“No,” says $friend. “I've been brave once, by accident, and I'm still getting over it.”"
          - "$friend seems to be considering it deeply, but has only dozed off. On waking, the answer is no."
    villain:
      name: $villain
      template: leader
      stays: true
      description: $villain, $villain_role, has new clothes, and has had every window barred.
      want: it dead before anyone wonders why it comes
      shrugs:
        - "I am not paying you to be curious."
        - "I have no idea, and I resent the question."
        - "Is that going to be on the bill?"
      lines:
        - {says: "$villain, $villain_role, and the only person in $first doing anything about this. You are what I am doing.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "The money is for $prize, dead. Not studied, not understood. Dead.", unless: ["secret:insider"], about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "what's the job?", "what's the reward?"]}
        - {says: "Why my door? I have no idea. I was told that you didn't ask questions.", unless: ["secret:insider"], about: [why], asks: ["why is it attacking?", "what is it looking for?", "why does it come here?", "what does it want from you?"]}
        - {says: "A mindless brute, with no feelings of any kind. I want that understood. Whatever noise it makes, it doesn't mean anything.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?"]}
        - {says: "I sent $guard and $insider last week. If you meet them, they are dismissed.", about: [$guard, $guard_role, $insider, $insider_role], asks: ["who is $guard?", "who is $insider?", "tell me about $guard", "tell me about $insider", "has anyone else tried?"]}
        - {says: "$friend goes about saying that it looked sad. I have offered to pay for a long holiday.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "Through $second, past $third, and it's in $last, at the back, on the left. So I am told.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "tell me about $last", "what's ahead?"]}
        - {says: "An aunt died. The bars are decorative. Is there anything else of mine you'd like to look at?", unless: ["secret:insider"], about: [money, clothes, windows], asks: ["where did your money come from?", "why are your windows barred?", "nice clothes", "how did you get so rich?"]}
        - {says: "On completion, and in full. Half if it merely leaves. Nothing in advance, since I should only have to go and look for it.", about: [pay, advance], asks: ["can I be paid in advance?", "how much will you pay?", "I want more money", "what if I drive it off?"]}
        - {says: "Some local superstition. Take it, by all means. I have ordered twelve for the house.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "Tonight. It gets one door nearer to mine each time, and there is one door left.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "I want it dead. Strike first, don't look it in the face, and don't go opening any luggage you may find.", about: [want, need, advice, tips], asks: ["what do you want?", "any advice?", "what are you after?", "what should I do?", "what's in it for you?"]}
        - {says: "I am the money. The money stays here.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side"]}
        - {says: "I am a victim, and a leading one. Repeat that in public and you'll hear from somebody I employ.", unless: ["secret:insider"], about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "you're in on it, aren't you?", "what aren't you telling me?"]}
        - {says: "Collected. The word is collected. A buyer paid me half in advance, and then $guard went off with the goods. If anything, I've been robbed.", needs: ["secret:insider"], about: [twist, robbed, stole], asks: ["you robbed its lair", "$insider told me everything", "this is your fault", "you're lying", "why is it attacking?"]}
        - {says: "Don't bring that here! It can smell it! Take it away, take it anywhere, I'll pay you to have never come.", needs: ["has:young"], about: [young, back], asks: ["look what was in the sack", "I found its baby", "I'm giving it back", "is this what it wants?"]}
        - {says: "Yes, yes. You are still here, I notice.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
        - {says: "Because there are people who will pay anything for a small one. I had expenses. I have more now.", needs: ["secret:insider"], about: [why, reason], asks: ["why did you do it?", "why would you do that?", "how could you?", "what made you do it?"]}
        - {says: "Half in advance. I am wearing some of it, and the rest is on the windows.", needs: ["secret:insider"], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?"]}
        - {says: "$insider, hiding in $second. $guard, in $third, with my sack. Then $prize, in a mood.", needs: ["secret:insider"], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?"]}
      reactions:
        cowed:
          - "$villain sweats right through the new clothes. “There's no need for that. I'm sure we understand each other.”"
          - "$villain had thought there was only one thing to be afraid of, and hastily makes room for two."
        defiant:
          - "“Something a great deal larger than you is ahead of you in the queue,” says $villain, unshaken."
          - "$villain looks {actor} up and down. “I can get another of you by Thursday.”"
        fooled:
          - "$villain wants so badly for it to be true that {actor} need hardly have troubled."
          - "“Is that so?” says $villain, believing it, and visibly starts working out what it will cost."
        unfooled:
          - "“I know what a lie sounds like,” says $villain. “I'm in business. That was one.”"
          - "$villain brushes a speck from a new cuff, and {actor}'s story along with it."
        persuaded:
          - "$villain agrees, with the expression of someone having a tooth drawn through the purse."
          - "“Very well, very well,” says $villain. “So long as it's quick, and nothing is written down.”"
        unmoved:
          - "“I don't recall hiring an opinion,” says $villain, and that is the end of it."
          - "$villain listens for a figure, does not hear one worth having, and says no."
    insider:
      name: $insider
      template: ordinary
      stays: true
      description: $insider, $insider_role, went on the last hunt, and has come about halfway back.
      want: to make it right from a safe distance
      secret: {text: "A month ago $last was robbed for $villain, of the one thing that $prize cares about. It was carried off in a crate, and $guard kept it, in a sack.", words: [robbed]}
      shrugs:
        - "I don't know. I was behind something at the time."
        - "Sorry, I thought I heard it. What? No. No idea."
        - "I only carried things."
      lines:
        - {says: "Get down! $insider, $insider_role. I was with the expedition. I suppose I am the expedition.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?"]}
        - {says: "It had me, and it sniffed my hands, and it let me go. I'd washed, you see.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "what happened to you?", "are you hurt?"]}
        - {says: "$guard is up in $third with a trap, and bait that can't fail. I wouldn't ask what. Not for free.", unless: ["secret:insider"], about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "what's the bait?"]}
        - {says: "$guard kept the sack back from $villain, to collect the reward as well. Sits on it. Get it away by any means you like, only don't drop it.", needs: ["secret:insider"], unless: [sacked], about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "what's the bait?", "what's in the sack?"]}
        - {says: "It isn't angry. I could stand angry. It goes up and down $second all night, turning over the same stones.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "what does it want?"]}
        - {says: "$villain pays well, and afterwards you find out what for.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?"]}
        - {says: "$friend never did anybody any harm, and gets it through the wall every night. I've been meaning to send something.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "Follow the tracks to $third, and keep to the edge when you get there. $guard has put something sharp in all the obvious places.", about: [way, next, $third], asks: ["where do I go next?", "what's in $third?", "which way do we go?", "tell me about $third", "what's ahead?"]}
        - {says: "It's warm in $last. Tidy, too. You don't expect that. I mean, I should imagine you don't.", about: [$last], asks: ["what's in $last?", "tell me about $last", "what is $last like?", "have you been to $last?"]}
        - {says: "The crate? That was for, ah, sandwiches. The air holes keep them fresh.", unless: ["secret:insider"], about: [crate, gear], asks: ["what was the crate for?", "whose gear is this?", "why is there straw in the crate?", "what were you carrying?"]}
        - {says: "It goes round $token, I've seen it. Throw that down in front of it and it'll back off. It won't solve anything.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "It comes by here as soon as it's dark. I could set a clock by it, if I could hold one still.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "I want it to be five weeks ago. Go slowly, keep your hands where it can smell them, and don't start anything.", about: [want, need, advice, tips], asks: ["what do you want?", "any advice?", "what are you after?", "what should I do?", "what's in it for you?"]}
        - {says: "It knows my smell. I'll be with you in spirit, from behind this.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side"]}
        - {says: "Hiding? Only myself. Please don't press me. I'm told I go to pieces if I'm pressed, or paid.", unless: ["secret:insider"], about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "you're in on it, aren't you?", "what aren't you telling me?"]}
        - {says: "We waited till it went out. I held the crate. I thought it wouldn't notice, you see. I thought, it's only a monster.", needs: ["secret:insider"], about: [twist, robbed, why], asks: ["why did you do it?", "you robbed it", "this is your fault", "what did you take?", "how do I put it right?"]}
        - {says: "You've got it! Is it eating? Hold it out in front of you, in $last, and let go. And say I'm sorry.", needs: ["has:young"], about: [young, baby], asks: ["look what was in the sack", "I found its baby", "I have the young one", "what do I do with this little one?"]}
        - {says: "Don't thank me. Really, don't. Go quietly.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
        - {says: "Twelve coins, and a new pair of gloves. I can't wear the gloves.", needs: ["secret:insider"], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?"]}
        - {says: "$guard, in $third, sitting on the sack in the middle of a trap. Keep to the edge. After that it's $prize, and you'll want the sack with you.", needs: ["secret:insider"], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?"]}
      reactions:
        cowed:
          - "$insider was frightened already, and has only to turn round and face the new direction. “Yes! Anything!”"
          - "$insider folds like a camp stool. “I was hoping somebody would make me.”"
        defiant:
          - "“Go ahead,” says $insider bleakly. “It'd make a change from waiting for it.”"
          - "$insider is listening so hard for something else that {actor}'s threat goes by unused."
        fooled:
          - "$insider clutches at it with both well-scrubbed hands. “Really? Oh. Oh, I see.”"
          - "$insider believes it instantly, and adds it to the things to lie awake about."
        unfooled:
          - "“That's the voice they used to get me out here,” says $insider, believing none of it."
          - "$insider gives {actor} a wretched little smile. “No. It's kind of you to make it up, though.”"
        persuaded:
          - "$insider lets out a breath that seems to have been held for days. “Yes. All right. Yes.”"
          - "$insider nods, and goes on nodding, in case stopping should lead to second thoughts."
        unmoved:
          - "“You're right,” says $insider, “you're completely right, and I'm not going to.”"
          - "$insider gets as far as opening a mouth to agree, hears a noise somewhere, and refuses."
    guard:
      name: $guard
      template: muscle
      stays: true
      description: $guard, $guard_role, means to have the reward, and does not mean to share it.
      want: the reward
      shrugs:
        - "Don't know. Is there money in it?"
        - "I trap things. I don't interview them."
        - "Ask somebody who isn't working."
      lines:
        - {says: "My trap, my kill, my money. Go and be eaten somewhere else.", about: [hello, greeting], asks: ["hello", "hi there", "good evening", "excuse me", "what are you doing?"]}
        - {says: "$guard, $guard_role. You'll see it on a plaque one day, under a head.", about: [name, yourself], asks: ["who are you?", "what's your name?", "what do you do?", "tell me about yourself", "what are you doing here?"]}
        - {says: "I'm waiting. It comes out of $last, it smells the bait, it walks into all this, and I retire.", unless: [sacked], about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?"]}
        - {says: "The sack's my business. It comes for the sack. It always comes for the sack.", unless: [sacked], about: [sack, bait], asks: ["what's in the sack?", "what's the bait?", "can I have the sack?", "why is the sack moving?"]}
        - {says: "That's my bait you've got. It bites, it wants feeding every two hours, and it likes being scratched behind the, never mind.", needs: [sacked], about: [sack, bait], asks: ["what's in the sack?", "what's the bait?", "I'm keeping the young one", "how do I look after it?"]}
        - {says: "So much a pound, and losing weight daily. That's my money it's wasting.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "does it have a weakness?"]}
        - {says: "$villain wants it dead before it can be asked any questions. Suits me. I've put my price up twice.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?"]}
        - {says: "Still behind that heap in $second? Started giving things names. You can't do that in this trade.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?"]}
        - {says: "Had it at arm's length, and didn't so much as get a tuft. Amateurs get all the luck.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?"]}
        - {says: "$Last is straight on, and there's one way in. I don't go. It has the advantage there, of being at home.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "tell me about $last", "what's ahead?"]}
        - {says: "Nets, spikes, a deadfall and a thing of my own. Stay on the left. Or was that facing the other way?", about: [trap], asks: ["how does the trap work?", "will the trap hold it?", "where is it safe to step?", "did you build this?"]}
        - {says: "Keeps it off, they say. What would I want to keep it off for? I'm paid when it arrives.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?"]}
        - {says: "It moves at dark. If it doesn't stop for me, it'll go on to $first, and tonight I think it means it.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?"]}
        - {says: "The reward, undivided. I had a partner once, and it came to half.", about: [want, need, come, join], asks: ["what do you want?", "come with us", "what are you after?", "will you come with me?", "what's in it for you?"]}
        - {says: "Go for the soft parts. If you find any, shout and tell me where.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?"]}
        - {says: "So somebody's been talking. Yes, we took it. It was lying about in $last with only one monster looking after it.", needs: ["secret:insider"], about: [twist, stolen, robbed], asks: ["you robbed its lair", "I know what you took", "$insider told me everything", "give it back"]}
        - {says: "Cruel? I put air holes in. People never mention the air holes.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you"]}
        - {says: "If it eats you, try to be heavy. It'll slow it down for me.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful"]}
        - {says: "Twenty for the lifting. The reward's two hundred, so I kept the goods. That's why, and that's all the why there is.", needs: ["secret:insider"], about: [why, reason, paid], asks: ["why did you do it?", "why would you do that?", "what were you paid?", "how much did you get?", "what did they promise you?"]}
      reactions:
        cowed:
          - "$guard knows a dangerous animal on sight, and belatedly recognises {actor}. “Easy, now. Easy.”"
          - "$guard works out the cost of the stitches, and stops looking {actor} in the eye. “Have it your way.”"
        defiant:
          - "“I've been roared at by professionals,” says $guard, and picks something out of a tooth."
          - "$guard looks {actor} over without alarm, as if judging where the head would go on a wall."
        fooled:
          - "$guard takes the bait, hook and all, with never a thought for who else might know the trade."
          - "“Nobody told me that,” says $guard, swearing, and plainly believes every word of it."
        unfooled:
          - "“I lay bait for a living,” says $guard. “I can see the string on that from here.”"
          - "$guard walks all round the story, sniffs it, and declines to step in."
        persuaded:
          - "$guard spits, thinks, and spits again. “All right. But I'm not splitting anything.”"
          - "$guard looks for the catch, as one expert to another, and is put out to find none. “Done.”"
        unmoved:
          - "“Can I spend it?” says $guard. “Then I don't want to hear it again.”"
          - "$guard has sat three days in the wet for a rabbit, and can certainly outlast {actor}."
    quarry:
      name: $Prize
      template: beast
      side: foe
      pronoun: it
      aliases: [beast, monster, creature, thing]
      stays: true
      description: $Prize is bigger than the stories, and much thinner. It has not been eating.
      shrugs:
        - "Hrrrr."
        - "Hhhhaaa."
        - "Rrrh? Rrrrh."
      reactions:
        cowed:
          - "$Prize draws in on itself and gives ground, watching {actor} sidelong. It has learned what people can do."
          - "Something in {actor}'s manner gets through. $Prize sinks lower, and the noise in it dies away."
        defiant:
          - "$Prize answers with a sound that {actor} feels in the back teeth. It is much the better threat."
          - "$Prize rises to its full size, which it had been keeping in reserve, and is not afraid."
        fooled:
          - "$Prize swings round after the wrong thing, all at once, with a terrible eagerness."
          - "$Prize has never been lied to by an expert. It hesitates, and is taken in."
        unfooled:
          - "$Prize attends to the trick for one moment, and then to {actor}, for a good deal longer."
          - "$Prize has met people before. It does not so much as twitch in the direction intended."
        persuaded:
          - "$Prize goes still, and attends. Whatever it makes of the words, it has understood the voice."
          - "Slowly, a part at a time, $prize stops bristling, and lets {actor} go on existing."
        unmoved:
          - "$Prize lets the sounds run out, and is exactly as it was, only closer to the end of its patience."
          - "Nothing that {actor} has to say is any use to $prize, which makes that plain at some volume."
        hurt:
          - "The {blow} goes home, and $prize makes a noise far too high for the size of it."
          - "$Prize shudders from end to end under the {blow}, and gathers itself up again more slowly."
          - "The {blow} finds a place where $prize has worn thin. It turns, and takes {actor} seriously."
          - "$Prize takes the {blow} and lurches. There is less of it, underneath, than there looked."
        dodges:
          - "The {blow} glances off $prize, which does not appear to have been told about it."
          - "Nothing that size should be able to move like that. $Prize is elsewhere when the {blow} arrives."
          - "$Prize flows round the {blow} without a mark, and without taking its attention off {actor}."
        strikes:
          - "All of $prize arrives at once, and {actor} is what it arrives at."
          - "One sweep from $prize, hardly even aimed, rattles every bone that {actor} owns."
          - "{actor} is watching the wrong end of $prize, and is hit by the other."
          - "With no warning at all, $prize lashes out, and {actor} learns how the stories got started."
        misses:
          - "A great deal of $prize goes by, very fast, just where {actor} was."
          - "Hunger has made $prize slow by a hair, and a hair is what {actor} gets away by."
          - "Down comes $prize with its whole weight, on nothing, and {actor} feels the wind of it."
        dies:
          - "$Prize comes down by stages, makes its long, low noise once more, and is dead before the end of it."
        downed:
          - "$Prize tries to rise, tries again, and lies where it is, beaten and still alive."
  scenes:
    first:
      title: $FIRST
      text: Last night $prize came through $first, and it shows. $friend, $friend_role, is sweeping up round $token. $villain wants to know why you are still here. The trail leads to $second.
      details: [wreckage, a trail leading off]
      people: [friend, villain]
      things:
        token: {name: $token, text: "It is the only thing here that was not touched. The tracks go round it.", portable: true}
        wreckage: {name: the wreckage, aliases: [damage, mess, what it broke], text: "Every box and cupboard has been opened. The food has been left."}
        windows: {name: the barred windows, aliases: [windows, window, bars], text: "The bars are new, and only $villain has any. They were ordered the day before $prize first came."}
        notice: {name: the notice, aliases: [reward, poster, bounty], text: "It offers a large sum for $prize, dead. “Dead” is underlined, and “or alive” has been scraped off."}
        trail: {name: the trail, aliases: [prints, tracks, footprints], text: "$Prize came from $second in a straight line, went round and round $first, and left more slowly."}
        clothes: {name: "the new clothes", aliases: ["clothes", "cuff", "cuffs", "coat"], text: "The tailor's ticket is still in $villain's cuff. It is dated a month ago, and marked paid."}
        cupboards: {name: "the cupboards", aliases: ["cupboard", "boxes"], text: "Only the ones that would hold a loaf have been opened. The loaves are still in them."}
        house: {name: "the house", aliases: ["door"], text: "It is $villain's. Each night's damage stops one door nearer to it."}
      exits:
        - {to: second, name: $second, aliases: [trail, onward]}
      beats:
        - {moves: [look, roll], at: [wreckage, cupboards], clue: "$Prize is searching $first for something, and it is not food."}
        - {moves: [roll], at: [villain], needs: ["here:villain"], unless: ["secret:insider"], text: "“Very well! I had its young collected,” says $villain. “There was a buyer. Nobody told me that it would mind.”", reveals: insider}
        - {moves: [roll], at: [villain], needs: ["here:villain", "secret:insider"], unless: ["beat:first:1"], text: "“So you know,” says $villain. “Yes, I ordered it. Must you stand where people can hear?”"}
        - {moves: [look], at: [windows, house], clue: "$villain expected $prize before it ever came."}
        - {moves: [look], at: [clothes], clue: "$villain came into money just as the raids began."}
        - {moves: [look], at: [token, trail], clue: "$Prize will not go near $token."}
        - {moves: [look], at: [notice], clue: "$villain does not want $prize taken alive."}
      snags:
        - {text: "The neighbours gather to tell {actor} how big it was. Each needs a turn, and the day wears on.", clock: night}
        - {text: "$villain makes a note, and says that it will be coming out of the reward.", needs: ["here:villain"]}
      troubles:
        - {text: "Something that $prize left leaning finishes falling, on {actor}.", harm: 1}
        - {text: "A witness leads {actor} all round $first to see a footprint, which turns out to be a puddle.", clock: night}
      hints:
        - {text: "Pick up $token.", needs: ["here:token"]}
        - {text: "Go to $second."}
        - {text: "Ask $friend what happened."}
      answers:
        - {says: "Learn what you can about $prize, take anything useful, and follow the trail to $second.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "Not until dark. $Prize has gone home, and what it left standing is mostly still standing.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "The trail through $second is the only one, and nothing bars it. You could wait for $prize here, but $first would not survive the meeting.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "$Prize came in the night and opened everything that could be opened. It ate nothing, and it went round $token.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
    second:
      title: $SECOND
      text: The tracks of $prize cross $second many times over, always by the same line. $insider, $insider_role, is hiding well to one side of it, among the remains of an expedition. The line runs on to $third.
      details: ["a rut worn by $prize", "a heap of abandoned gear"]
      people: [insider]
      things:
        gear: {name: the abandoned gear, aliases: [gear, remains, expedition], text: "Nets, spikes, and a crate lined with straw. It was built to carry something out, and it is a month old."}
        tracks: {name: the tracks, aliases: [line, trail, rut], text: "$Prize has worn a rut across $second. The tracks going out are far apart, as if it ran. The ones going home drag."}
        crate: {name: the crate, aliases: [box], text: "It has air holes, and small scratches on the inside. The label is addressed to $villain."}
        hands: {name: "the scrubbed hands", aliases: ["hands", "fingers"], text: "$insider has washed them raw. One thumb has a month-old bite in it, from a very small mouth."}
        straw: {name: "the straw", aliases: [], text: "It is pressed into a hollow the size of a loaf. Something slept here, and chewed the edges."}
        stones: {name: "the stones", aliases: ["stone"], text: "Each has been turned over many times, and put back gently."}
        nets: {name: "the nets", aliases: ["net", "spikes"], text: "The mesh is far too fine for $prize. These were for something small."}
      exits:
        - {to: third, name: $third, aliases: [trail, onward]}
        - {to: first, name: $first}
      beats:
        - {moves: [roll], at: [insider], sets: [told], text: "“It was us,” says $insider. “$guard and me. We went into $last while it was out, and took its young. I held the crate.”", reveals: insider}
        - {moves: [look, roll], at: [crate, gear, straw, nets], clue: "A month ago, something was carried away from $last in a crate."}
        - {moves: [look, roll], at: [tracks], text: "The tracks show where $prize swerves to miss something sharp in $third. You can do the same.", sets: [wary]}
        - {moves: [look], at: [hands], clue: "$insider was bitten a month ago, by something very young."}
        - {moves: [look], at: [stones], clue: "$Prize is looking for something small, and is afraid of hurting it."}
      snags:
        - {text: "It takes time, and the light in $second is not what it was.", clock: night}
        - {text: "$insider lets out a yelp that carries. Far off in $last, something stops to listen.", needs: ["here:insider"]}
      troubles:
        - {text: "One of the expedition's nets turns out to be still set. It is a good net, and {actor} is some time getting out.", clock: night}
        - {text: "{actor} steps into the rut that $prize has worn, and it is deeper than it looks.", harm: 1}
      hints:
        - {text: "Offer $insider a bribe for the truth.", unless: ["secret:insider"]}
        - {text: "Go to $third."}
      answers:
        - {says: "Find out what $insider is so sorry about, and follow the tracks on to $third.", unless: ["secret:insider"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "Go on to $third. What $prize wants is in $guard's sack.", needs: ["secret:insider"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "Only if you are standing in the tracks after dark. Some of the abandoned gear is still set.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "Nothing bars the way to $third. $insider would open up for money, kindness or a hard word, and the crate tells part of it for nothing.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "An expedition came back through $second in a hurry, and dropped everything. $Prize has crossed here every night since.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
    third:
      title: $THIRD
      text: $guard, $guard_role, has filled $third with a trap for $prize, and is sitting on the bait, which is in a sack. From $last, just beyond, comes a long, low noise that is not quite a growl.
      details: [an enormous trap, "somebody sitting on a sack"]
      people: [guard]
      things:
        trap: {name: the trap, text: "Nets, spikes and a hanging weight, all on one cord, which runs close by where $guard sits. It would annoy $prize considerably.", aliases: [snare]}
        bait: {name: the bait, aliases: [sack], text: "It is an ordinary sack, with air holes. Whatever they were made for is about the size of a loaf."}
        camp: {name: the camp, aliases: [campsite], text: "One bedroll, one cup, and a feeding bottle made out of a glove."}
        bottle: {name: "the feeding bottle", aliases: ["bottle", "glove"], text: "It is a glove with a hole in one finger, and it is still warm. Whatever is in the sack is not weaned.", portable: true}
        cord: {name: "the cord", aliases: ["rope"], text: "One pull would set off the whole trap, and give $guard something else to look at."}
        nets: {name: "the nets", aliases: ["net", "spikes", "weight", "deadfall"], text: "They cover the middle of $third, and all hang from one cord. The edge is clear."}
      exits:
        - {to: last, name: $last, aliases: [onward, lair]}
        - {to: second, name: $second}
      beats:
        - {moves: [roll], at: [guard], needs: ["here:guard"], unless: [sacked, "secret:insider"], sets: [sacked], gives: [young], reveals: insider, text: "“Have it, then,” says $guard. “It's the thing's young. We lifted it for $villain.” Something in the sack looks out: it is $prize again, very small."}
        - {moves: [roll], at: [trap, cord, nets], needs: ["here:guard"], unless: [sacked], sets: [sacked], gives: [young], text: "The whole trap goes off at once, at nothing, and $guard can only stare. The sack is easily had. Something inside looks out: it is $prize again, very small."}
        - {moves: [roll], needs: ["secret:insider"], unless: [sacked], sets: [sacked], gives: [young], text: "The sack changes hands. It is just as you were told: inside is $prize again, very small."}
        - {moves: [roll], unless: [sacked], sets: [sacked], gives: [young], text: "The sack changes hands. Something inside looks out: it is $prize again, very small."}
        - {fallen: [guard], unless: [sacked], sets: [sacked], gives: [young], text: "The sack rolls free. Something inside looks out: it is $prize again, very small."}
        - {moves: [look], at: [bait, bottle, camp], clue: "The bait is alive, and very young."}
      snags:
        - {text: "A cord twangs, and a small part of the trap, meant for $prize, gets {actor} by the ankle.", harm: 1}
        - {text: "The sack squeaks. In $last, the low noise stops dead.", unless: [sacked], clock: night}
      troubles:
        - {text: "{actor} finds part of the trap.", harm: 1, unless: [wary]}
        - {text: "$guard bangs two pans together, to bring $prize on early and be rid of the competition.", needs: ["here:guard"], clock: night}
      hints:
        - {text: "Threaten $guard and demand the sack.", unless: [sacked]}
        - {text: "Go to $last."}
        - {text: "Sabotage the trap, and snatch the sack.", unless: [sacked]}
      answers:
        - {says: "You can go straight on to $last. But $prize always comes for that sack, and it may be worth knowing why.", unless: [sacked], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "Take the young one on to $last, and decide there what kind of hunt this is.", needs: [sacked], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "The trap is all over $third, and does not know you from $prize. $guard will fight for the reward, if pushed.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "$guard will not stop you going on to $last. The sack can be had by threat, bargain, stealth or force, or by setting off the trap.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "$guard has spent a week turning $third into a machine for killing $prize, which has so far gone round it.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
    last:
      title: $LAST
      safe: true
      text: $Prize is at home in $last, bent over a hollow with nothing in it. It notices you, and gets up, and goes on getting up for some time.
      details: ["a hollow, carefully lined", "a heap of small things"]
      people: [quarry]
      things:
        hollow: {name: the hollow, aliases: [nest], text: "It is lined with soft things, and has been kept warm for a month."}
        heap: {name: the heap, aliases: [pile, hoard], text: "Cushions, a kettle, a loaf, a hat: things from $first, all of about one size. Each was carried home, looked at, and put aside."}
        prints: {name: the old bootprints, aliases: [bootprints, prints, tracks], text: "Two people came into $last a month ago, carrying something light, and left carrying something heavier."}
      exits:
        - {to: third, name: $third}
      beats:
        - {needs: ["has:token"], text: "It smells $token, and keeps its distance for now."}
        - {moves: [give], at: [young], ending: returned}
        - {fallen: [quarry], ending: slain}
        - {moves: [roll], needs: ["has:young"], ending: returned}
        - {moves: [roll], ending: driven}
        - {cleared: true, ending: driven}
        - {moves: [give], at: [token], text: "$Token lands between you, and $prize cannot get far enough from it.", ending: driven}
        - {moves: [look], at: [hollow, heap, prints], clue: "$Prize has lost its young, and has been searching $first for it."}
      snags:
        - {text: "$Prize shifts its weight, and {actor} is between it and the side of $last.", harm: 1}
      troubles:
        - {text: "{actor} has come too near the hollow. $Prize explains this.", unless: ["has:token"], harm: 2}
        - {text: "$Prize cries out, and all of $last rings with it. It is working itself up to go.", clock: night}
      hints:
        - {text: "Give the young one to $prize.", needs: ["has:young"]}
        - {text: "Attack $prize."}
        - {text: "Drop $token in front of $prize.", needs: ["has:token"]}
      answers:
        - {says: "Put an end to the raids: kill $prize, or drive it off. Or go back to $third, and see what is in that sack.", unless: ["has:young"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "Give $prize its young back, and it has no more reason to come. The reward is only for killing it.", needs: ["has:young"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
        - {says: "Very. $Prize is starved, cornered and at home, and it will hit hard.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
        - {says: "It need not be a fight. $Prize can be frightened or coaxed away, it will flee if $token is thrown down, and it would stop for what it has lost.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
        - {says: "Something was kept in that hollow, and somebody in boots took it. $Prize has been bringing home the wrong things ever since.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
        - {says: "If $prize has any words, it is past using them. It understands a tone of voice, and what is in your hands.", about: [speech, talk], asks: ["can it talk?", "does it understand me?", "is it intelligent?", "can I reason with it?"]}
  items: {young: the young one}
  answers:
    - {says: "Until dark, when $prize comes again. There is time to ask questions, but each mishap or long delay uses some of it.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
    - {says: "Hardly any. It is nearly dark, and $prize is stirring. A mishap or two more, and it will be on its way to $first.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
    - {says: "$Prize lies up in $last. The trail goes from $first through $second, and then $third.", about: [lair, where], asks: ["where is $prize?", "where is its lair?", "where do I need to go?", "how far is it?"]}
    - {says: "It is $prize in small, and weighs about as much as a loaf. It keeps turning towards $last.", needs: ["has:young"], about: [young, baby], asks: ["what is the young one?", "is the baby all right?", "what was in the sack?", "what does the little one want?"]}
  clocks:
    night:
      title: It comes again
      steps:
        - {text: "The shadows are getting long. It comes at night."}
        - {text: "Every small animal within earshot stops what it is doing."}
        - {text: "Back at $first, they are lighting fires."}
        - {text: "A cry goes up from $last, and there is no patience left in it.", sets: [pressed]}
        - {text: "Something very large is getting ready to move."}
        - {text: "It goes by you in the dark.", ending: late}
  endings:
    slain: {title: The Bounty, text: "$Prize is dead, and $first is safe. $villain pays in full, and does not meet your eye. $friend sleeps at last, and dreams of the noise it made."}
    returned: {title: What It Came For, text: "$Prize goes over the young one from end to end, twice, and never comes to $first again. $friend sleeps for two days, and then goes to see $villain, with the broom."}
    driven: {title: Driven Off, text: "$Prize backs out of $last and goes away over the edge of the map, still calling. $villain pays half. $friend sleeps, with a lamp lit."}
    late: {title: The Last Visit, text: "By morning $prize has come and gone, and there is not much left of $first, and nothing at all of $villain's house. $friend is dug out unhurt, and starts sweeping."}
