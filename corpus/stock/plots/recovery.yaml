id: premise
title: Recovery
opening: $villain, $villain_role, has carried $prize off to $last, and nothing has been right since. Follow the trail, get $prize back, and set things going again at $first.
start: first
# Some beats wait on `line:WHO:NUMBER`, so add new lines at the end of a person's list.
people:
  friend:
    name: $friend
    template: ordinary
    description: $friend, $friend_role, has always kept an eye on $prize, and is now keeping one on the gap.
    want: everything back where it goes
    grudge: "$friend has thought over what you did, and has put it on the list, under Later."
    shrugs:
      - "I don't know. I'll put it on the list."
      - "No idea. I only know where things go."
      - "I've been wondering that, in between wondering everything else."
      - "I can't tell you. I wish I'd paid more attention, to all sorts of things."
    lines:
      - {says: "It's $friend, $friend_role. I look after $prize. I'm not putting that in the past tense.", about: [name, yourself, hello], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "what do I call you?", "tell me about yourself"]}
      - {says: "I turned my back for as long as it takes to sneeze. When I turned round, there was a gap, and $villain a long way off with two helpers.", about: [happening, situation], asks: ["what happened?", "what's going on?", "what is all this about?", "tell me everything", "fill me in", "what did you see?", "how was $prize taken?"]}
      - {says: "With $villain, at $last. It's no secret. What I don't know is how to get there, so we need the trail.", unless: [home], about: [where, $prize], asks: ["where is $prize?", "where is it?", "where did they take it?", "who has $prize now?", "where can I find $prize?", "have you seen $prize?", "where are they keeping them?"]}
      - {says: "Here. Home. I keep looking, to make sure.", needs: [home], about: [where, $prize], asks: ["where is $prize?", "where is it?", "where did they take it?", "who has $prize now?", "where can I find $prize?", "have you seen $prize?", "where are they keeping them?"]}
      - {says: "Take $token, and follow the trail by $second and $third to $last. Get $prize. Come home, and put things back. I made a list.", unless: [home], about: [next, way, advice], asks: ["what do I do next?", "what should I do?", "where do I go now?", "which way do we go?", "what now?", "what's the plan?", "where do I start?"]}
      - {says: "Put $prize back. It's the last thing on the list. Or hand over to me, and I'll do it. And say yes or no to anyone who's waiting.", needs: [home], about: [next, advice], asks: ["what do I do next?", "what should I do?", "where do I go now?", "which way do we go?", "what now?", "what's the plan?", "where do I start?"]}
      - {says: "Hours, I think. The place is closing up, like a hole in dough. Once it's shut there'll be nowhere to put $prize back.", about: [time, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "am I too late?"]}
      - {says: "Of course I will. I can carry things, and notice things, and I know how $prize should look. You only have to ask me along.", unless: [home], about: [help], asks: ["will you help me?", "can you help?", "I need your help", "lend me a hand", "what can you do to help?", "whose side are you on?"]}
      - {says: "I thought you'd never ask. I've been packed since it happened.", joins: true, unless: [home], about: [come, join], asks: ["come with me", "will you come with me?", "come along", "join us", "want to come too?", "let's go together", "I could use some company"]}
      - {says: "I'm not going one step. We've only just got everything in the same place.", needs: [home], about: [come, join], asks: ["come with me", "will you come with me?", "come along", "join us", "want to come too?", "let's go together", "I could use some company"]}
      - {says: "Don't thank me. Just mind how you go, and mind $prize more.", about: [thanks, goodbye], asks: ["thanks", "thank you", "goodbye", "see you later", "I'm off", "that's helpful", "farewell"]}
      - {says: "I don't know. $villain used to stop at the edge of $first and just look. I thought it was admiration. I used to wave.", unless: [heard], about: [why, motive], asks: ["why was $prize taken?", "why did $villain do it?", "what does $villain want with $prize?", "why would anyone steal it?", "what's the motive?", "why take it?"]}
      - {says: "$villain lost one too, and nobody went after it. I'm sorry about that. I'm sorry, and it's still ours.", needs: [heard], about: [why, motive], asks: ["why was $prize taken?", "why did $villain do it?", "what does $villain want with $prize?", "why would anyone steal it?", "what's the motive?", "why take it?"]}
      - {says: "I never thought about $prize at all, that's the thing. You don't think about your knees. Then one day everything's uphill.", about: [$prize], asks: ["tell me about $prize", "what's so special about $prize?", "why does $prize matter?", "what is $prize for?", "what does it do?", "what do you know about $prize?", "describe $prize"]}
      - {says: "That has always been kept with $prize. Always. I don't know who started it, but I don't like to think of them apart.", about: [$token], asks: ["what is $token for?", "tell me about $token", "do you recognise this?", "look at $token", "I found $token", "whose is $token?", "is $token any use?"]}
      - {says: "I want to walk through $first and not notice anything. I used to be so good at it.", about: [want, need], asks: ["what do you want?", "what are you after?", "what can I do for you?", "what would make you happy?", "what do you need?", "what are you hoping for?"]}
      - {says: "Say what you like, I've said worse to myself. But I've never told you a lie, and I'm too busy to start.", about: [liar, hiding, blame], asks: ["you're lying", "I don't trust you", "what are you hiding?", "you're a fool", "you coward", "shame on you", "this is your fault"]}
      - {says: "The same way round as before, and gently. Then you say “There you are.” I always did. I don't know that it's needed.", unless: [spent], about: [restore, use], asks: ["how do I put $prize back?", "how do I make it work again?", "how do we restore $prize?", "can it be fixed?", "how do I wake $prize?", "what do I do once I have it?", "will it still work?"]}
      - {says: "With something from home. $Token, if we have it. If not, I'll say what I always say, and we'll hope.", needs: [spent], about: [restore, wake], asks: ["how do I put $prize back?", "how do I make it work again?", "how do we restore $prize?", "can it be fixed?", "how do I wake $prize?", "what do I do once I have it?", "will it still work?"]}
      - {says: "They went the long way, to lose us. There's bound to be a straight one, and it'll be easy to see from the far end. Home always is.", unless: [home], about: [home, shortcut], asks: ["how do I get home?", "is there a quick way back?", "how do we get back to $first?", "is there a shortcut?", "do I have to walk all the way back?", "how do I carry it home?"]}
      - {says: "They were careful, I'll give them that. There was wadding everywhere. But I don't think $prize ever went anywhere before.", unless: [spent], about: [damage, safe], asks: ["is $prize damaged?", "is $prize safe?", "is it broken?", "what state is $prize in?", "has $villain harmed $prize?", "is it still in one piece?"]}
      - {says: "Worn right down. I could shake $villain. But worn isn't gone, and I've brought worse things round.", needs: [spent], about: [damage, safe], asks: ["is $prize damaged?", "is $prize safe?", "is it broken?", "what state is $prize in?", "has $villain harmed $prize?", "is it still in one piece?"]}
      - {says: "I'm fine as long as I'm doing something. Don't be kind just now, or I'll have to stop.", about: [health], asks: ["are you all right?", "how are you?", "are you hurt?", "how are you holding up?", "you look tired", "are you okay?"]}
      - {says: "Three. $villain in front, $guard carrying, and $insider running alongside saying “Level! Keep it level!”", about: [many], asks: ["how many are there?", "who else is involved?", "what am I up against?", "are they armed?", "are there more guards?", "are there any traps?"]}
      - {says: "Try talking first. Anyone who leaves a note wants an answer. If that fails, be quick, and I'll look the other way.", unless: [home], about: [talk, force], asks: ["can $villain be reasoned with?", "should I fight or talk?", "how do I beat $villain?", "what's $villain's weakness?", "how do I get $prize back?", "would $villain make a deal?"]}
      - {says: "$guard has been on the go since before it happened, and I never saw anyone stop to eat. I'd start there.", unless: [through], about: [past, sneak], asks: ["how do I get past $guard?", "is there another way in?", "what's $guard's weakness?", "can I sneak through $third?", "can $guard be bribed?", "how do I get into $last?"]}
      - {says: "$villain is $villain_role, and has plenty of everything. That's what I can't get over. It's like being robbed by a shop.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "what is $villain like?"]}
      - {says: "$guard is $guard_role, and did the carrying. Looked fierce on the way in. On the way out, with $prize, looked about six years old.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?", "what is $guard like?"]}
      - {says: "$insider is $insider_role, and did the packing. I've never seen it done better. I was furious.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "what is $insider like?"]}
      - {says: "The trail goes to $second first. If I wanted to lose somebody, that's where I'd do it.", about: [$second], asks: ["tell me about $second", "what's at $second?", "what is $second like?", "have you been to $second?", "what will I find at $second?", "is $second safe?"]}
      - {says: "You can't get to $last without crossing $third. So that's where they'll have left the big one.", about: [$third], asks: ["tell me about $third", "what's at $third?", "what is $third like?", "have you been to $third?", "what will I find at $third?", "is $third safe?"]}
      - {says: "$villain's own place. They say it was lovely once, and people went there just to sit. Nobody says what changed.", about: [$last], asks: ["tell me about $last", "what's at $last?", "what is $last like?", "have you been to $last?", "what will I find at $last?", "is $last safe?"]}
      - {says: "“You never even looked.” That's $villain's writing. It stings, because I mostly didn't.", about: [note, message], asks: ["what does the note mean?", "who wrote the note?", "did they leave a message?", "tell me about the note", "what's this about never looking?", "is there a ransom?"]}
      - {says: "It was dusty. Then it wasn't, and I found I was still going. It's the only bit of the job that's left.", unless: [home], about: [duster, gap], asks: ["why are you dusting?", "what's the duster for?", "why clean an empty place?", "stop dusting", "what are you doing?", "can I borrow the duster?"]}
      - {says: "Little things, so far. Nothing sits straight. Everybody starts a sentence and can't see the point of the other end. It'll be big things next.", unless: [home], about: [wrong, without], asks: ["what happens without $prize?", "how bad is it?", "what's gone wrong?", "can we manage without it?", "what if we never get it back?", "what has changed?"]}
      - {says: "No. People have offered, and it's kind. But it's a particular gap, and only one thing was ever that shape.", about: [replace, another], asks: ["can't we get another?", "could we make a new one?", "why not replace $prize?", "is there a spare?", "would something else do?", "can we buy one?"]}
      - {says: "I know it wasn't, really. It helps to hear it in somebody else's voice.", about: [fault, comfort], asks: ["it's not your fault", "don't blame yourself", "you did your best", "we'll get it back", "it'll be all right", "nobody could have stopped them"]}
      - {says: "Everyone agrees that something should be done. They've gone off to agree about it somewhere quieter. So it's you.", about: [others, authorities], asks: ["why me?", "can anyone else help?", "have you told anyone?", "where is everybody?", "should we call the authorities?", "is help coming?"]}
      - {says: "You must decide that. There was always more good in $prize than we could use. But you're the one who had to go and fetch.", about: [share, forgive], asks: ["should we share with $villain?", "should I let $villain stay?", "do you forgive $villain?", "does $villain deserve it?", "should I send $villain away?", "is there enough for everyone?"]}
      - {says: "Trail, $villain, $prize, home, put back. Then it says “sit down”, but that's only in pencil.", about: [list], asks: ["what's on the list?", "read me the list", "show me your list", "what list?", "what have you written?", "remind me of the steps"]}
    reactions:
      cowed:
        - "$friend goes very still. “All right,” and then, more quietly, “You could have just asked.”"
        - "$friend has lost enough for one day, and gives way rather than lose {actor} too."
      defiant:
        - "“Don't you take that tone,” says $friend. “I know where you keep everything.”"
        - "$friend waits for {actor} to finish, and asks whether that helped."
      fooled:
        - "$friend has never had a reason to doubt {actor}, and does not look for one now."
        - "“Oh,” says $friend, and alters the list."
      unfooled:
        - "“You're doing the voice,” says $friend. “You always do the voice.”"
        - "$friend knows when a thing is out of place, and that story is."
      persuaded:
        - "“Yes,” says $friend. “Good. That's something to do.”"
        - "$friend thinks it through, finds where it goes, and nods."
      unmoved:
        - "“No,” says $friend, kindly. “Ask me again when everything's back.”"
        - "$friend would do nearly anything for {actor}, and has just found the edge of nearly."
  insider:
    name: $insider
    template: ordinary
    stays: true
    description: $insider, $insider_role, packed $prize for the journey, and has since been dismissed for having an opinion.
    want: to be told that they were right
    grudge: "Word comes that $insider has added you to the bill, as a separate item."
    secret: {text: "“$villain can't get any good from $prize,” says $insider, “and has been forcing things, with a handle. There's hardly a spark left. Just putting $prize back won't do now. You'll need something from home to do the waking. $Token would be ideal.”", words: [forcing]}
    shrugs:
      - "That's outside my field."
      - "I wasn't consulted. You'll notice a pattern."
      - "I don't know, and unlike some people I say so."
      - "I could guess, but I'd have to charge."
    lines:
      - {says: "$insider, $insider_role. Until lately I advised $villain. Now I sit on a frame.", about: [name, yourself, hello], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "what do I call you?", "tell me about yourself"]}
      - {says: "I was hired to move something delicate, and I moved it without a scratch. Then I said one true thing, and was walked back here and left.", about: [happening, situation], asks: ["what happened?", "what's going on?", "what is all this about?", "tell me everything", "fill me in", "what did you see?", "how was $prize taken?"]}
      - {says: "At $last, in a contraption that I did not design. I'd like that understood.", about: [where, $prize], asks: ["where is $prize?", "where is it?", "where did they take it?", "who has $prize now?", "where can I find $prize?", "have you seen $prize?", "where are they keeping them?"]}
      - {says: "Pick a trail. Two of them are my own work, and go nowhere beautifully. I could be persuaded to spoil them.", unless: [trail], about: [next, way, advice], asks: ["what do I do next?", "what should I do?", "where do I go now?", "which way do we go?", "what now?", "what's the plan?", "where do I start?"]}
      - {says: "On to $third, and by $guard, and you're at $last. Take the lunch. I don't give advice twice.", needs: [trail], about: [next, way, advice], asks: ["what do I do next?", "what should I do?", "where do I go now?", "which way do we go?", "what now?", "what's the plan?", "where do I start?"]}
      - {says: "A few hours. Take a thing out of its place, and the place starts to heal over. I put that in writing, and it was used to wedge something.", about: [time, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "am I too late?"]}
      - {says: "I might. I've had no pay and no thanks. A little of either would go a long way, and so would a proper look at anything from $first.", unless: ["secret:insider"], about: [help], asks: ["will you help me?", "can you help?", "I need your help", "lend me a hand", "what can you do to help?", "whose side are you on?"]}
      - {says: "I have helped. That was an expert opinion, and you had it for next to nothing.", needs: ["secret:insider"], about: [help], asks: ["will you help me?", "can you help?", "I need your help", "lend me a hand", "what can you do to help?", "whose side are you on?"]}
      - {says: "No. I was told never to show my face there again, and I intend to be missed.", about: [come, join], asks: ["come with me", "will you come with me?", "come along", "join us", "want to come too?", "let's go together", "I could use some company"]}
      - {says: "Yes, well. Carry level, and from underneath. And if it comes up, I was right.", about: [thanks, goodbye], asks: ["thanks", "thank you", "goodbye", "see you later", "I'm off", "that's helpful", "farewell"]}
      - {says: "There's an empty place at $last too, much older than yours. I measured it. I wasn't told what used to go there, and I didn't like to ask.", about: [why, motive], asks: ["why was $prize taken?", "why did $villain do it?", "what does $villain want with $prize?", "why would anyone steal it?", "what's the motive?", "why take it?"]}
      - {says: "The finest thing I ever handled. I don't say that to be pleasant. You people had $prize just sitting there, with no padding at all.", about: [$prize], asks: ["tell me about $prize", "what's so special about $prize?", "why does $prize matter?", "what is $prize for?", "what does it do?", "what do you know about $prize?", "describe $prize"]}
      - {says: "From right beside $prize? And we left it? I told them to bring everything. That's worth more than the whole rig.", about: [$token], asks: ["what is $token for?", "tell me about $token", "do you recognise this?", "look at $token", "I found $token", "whose is $token?", "is $token any use?"]}
      - {says: "My fee. Failing that, I'd like somebody to say “$insider was right,” out loud, where people can hear.", about: [want, need], asks: ["what do you want?", "what are you after?", "what can I do for you?", "what would make you happy?", "what do you need?", "what are you hoping for?"]}
      - {says: "I've been called worse today, by somebody who owed me money. I don't lie. It's why I'm sitting here.", about: [liar, hiding, blame], asks: ["you're lying", "I don't trust you", "what are you hiding?", "you're a fool", "you coward", "shame on you", "this is your fault"]}
      - {says: "It won't be as simple as you think. That's the very opinion I was dismissed for, and I'm not giving it away to the first person who asks.", unless: ["secret:insider"], about: [restore, use], asks: ["how do I put $prize back?", "how do I make it work again?", "how do we restore $prize?", "can it be fixed?", "how do I wake $prize?", "what do I do once I have it?", "will it still work?"]}
      - {says: "Get home. Lay $token with $prize, and then put both in the old place. With no $token, try a familiar voice, or patience. Never force.", needs: ["secret:insider"], about: [restore, wake], asks: ["how do I put $prize back?", "how do I make it work again?", "how do we restore $prize?", "can it be fixed?", "how do I wake $prize?", "what do I do once I have it?", "will it still work?"]}
      - {says: "There's a straight way from $last to $first. It takes minutes. You can't find it from this end, and we only went round to shake off people like you.", about: [home, shortcut], asks: ["how do I get home?", "is there a quick way back?", "how do we get back to $first?", "is there a shortcut?", "do I have to walk all the way back?", "how do I carry it home?"]}
      - {says: "Not a mark, while I was in charge. As to what has been done since, I have views. Make it worth my while.", unless: ["secret:insider"], about: [damage, safe], asks: ["is $prize damaged?", "is $prize safe?", "is it broken?", "what state is $prize in?", "has $villain harmed $prize?", "is it still in one piece?"]}
      - {says: "Nothing cracked. It's more like a horse that's been shouted at. There's life there, but a long way in.", needs: ["secret:insider"], about: [damage, safe], asks: ["is $prize damaged?", "is $prize safe?", "is it broken?", "what state is $prize in?", "has $villain harmed $prize?", "is it still in one piece?"]}
      - {says: "I'm perfectly well. I'm sitting on my own invention in the middle of $second, being perfectly well.", about: [health], asks: ["are you all right?", "how are you?", "are you hurt?", "how are you holding up?", "you look tired", "are you okay?"]}
      - {says: "Two, now that the brains have left. $guard at $third, and $villain at $last. No traps. I'd have had to build them.", about: [many], asks: ["how many are there?", "who else is involved?", "what am I up against?", "are they armed?", "are there more guards?", "are there any traps?"]}
      - {says: "$villain knows by now that it's failed, and can't bear to. Say so, and then offer a welcome at $first. Or jam the rig and run. It jams if you look at it.", about: [talk, force], asks: ["can $villain be reasoned with?", "should I fight or talk?", "how do I beat $villain?", "what's $villain's weakness?", "how do I get $prize back?", "would $villain make a deal?"]}
      - {says: "Feed $guard, is the short answer. Otherwise there's a gap low down in the barricade, and the whole thing would fall over if pushed.", about: [past, sneak], asks: ["how do I get past $guard?", "is there another way in?", "what's $guard's weakness?", "can I sneak through $third?", "can $guard be bribed?", "how do I get into $last?"]}
      - {says: "$villain is $villain_role. Not cruel. Just somebody who thinks that if a thing won't come, you haven't pulled hard enough.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "what is $villain like?"]}
      - {says: "$guard is $guard_role. Good steady arms. Went very quiet while carrying $prize, and asked me afterwards if I ever wrote home.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?", "what is $guard like?"]}
      - {says: "$Friend_Role, with the duster? No training at all, and kept $prize in perfect order for years. It's very annoying.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "what is $friend like?"]}
      - {says: "That's where $villain throws the copies. There are enough now to build with, and $guard has.", about: [$third], asks: ["tell me about $third", "what's at $third?", "what is $third like?", "have you been to $third?", "what will I find at $third?", "is $third safe?"]}
      - {says: "That's $guard's. It was put down during the repacking, and nobody was allowed back for it. It's been mentioned a good deal.", about: [lunch, parcel], asks: ["whose lunch is this?", "what's in the parcel?", "can I take the lunch?", "is anyone hungry?", "who is the food for?", "tell me about the packed lunch"]}
      - {says: "$villain tried for years to have one made. Some of them are quite like. None of them does anything but take up room.", about: [copies], asks: ["what are all these copies?", "why so many fakes?", "who made the copies?", "what's the barricade made of?", "is one of these the real one?", "do the copies work?"]}
      - {says: "Straps, clamps and a big handle. The idea is to get the good out of $prize as you would out of a lemon.", needs: ["secret:insider"], about: [rig], asks: ["what is the rig?", "what's that contraption?", "what are the straps for?", "who built the rig?", "how does the rig work?", "what's the handle for?"]}
      - {says: "One's real and two are art. I did them walking backwards, with a weight. I'm not going to give that away for a plain question.", unless: [trail], about: [trails, decoy], asks: ["which trail is real?", "which way did they go?", "why are there three trails?", "did you make the false trails?", "left, right or middle?", "show me the right trail"]}
      - {says: "The untidy one, to $third. Real ones always are. I can never bring myself to do it.", needs: [trail], about: [trails, decoy], asks: ["which trail is real?", "which way did they go?", "why are there three trails?", "did you make the false trails?", "left, right or middle?", "show me the right trail"]}
      - {says: "I said “This won't work.” That was all. Well, I said it nine times, and once with a diagram.", about: [dismissed, sacked], asks: ["why were you dismissed?", "why did they leave you?", "what did you say to $villain?", "why were you sacked?", "what was your opinion?", "why are you sitting here?"]}
      - {says: "I was told that nobody at $first would notice. I did think, when I saw the duster, that I'd been misinformed.", about: [guilt, thief], asks: ["why did you help steal it?", "don't you feel bad?", "you're a thief", "how could you?", "do you regret it?", "did you know it was wrong?"]}
      - {says: "Say that again. No, don't, you'll spoil it.", about: [right, praise], asks: ["you were right", "$villain should have listened to you", "you did a fine job", "you're clearly the expert", "that's beautiful packing", "I believe you"]}
      - {says: "Packing, carriage, two false trails and hurt feelings. I don't expect to see it. I'd take almost anything on account.", about: [bill, fee], asks: ["how much are you owed?", "what's your fee?", "what's on the bill?", "were you paid?", "what's your price?", "what would make you talk?"]}
    reactions:
      cowed:
        - "$insider gets the frame between the two of them. “There's no need for that. I'm freelance.”"
        - "$insider makes a quick professional estimate of {actor}, and does not like the figure."
      defiant:
        - "“I have been shouted at by $villain,” says $insider. “You haven't the lungs.”"
        - "$insider writes something on the bill, and underlines it."
      fooled:
        - "“I thought as much,” says $insider, who cannot bear not to have."
        - "$insider believes it, and is soon explaining it back to {actor}."
      unfooled:
        - "“That's badly packed,” says $insider. “I can hear it rattling from here.”"
        - "$insider makes false trails for a living, and gives this one four out of ten."
      persuaded:
        - "$insider has been waiting all day to be consulted, and thaws by several degrees."
        - "“At last,” says $insider. “Somebody who listens.”"
      unmoved:
        - "“I was talked into the last job,” says $insider, and stays sitting."
        - "$insider finds a small flaw in what {actor} has said, and settles down in it."
  guard:
    name: $guard
    template: muscle
    description: $guard, $guard_role, carried $prize the whole way, and has been homesick ever since.
    want: a meal, and then to go home
    shrugs:
      - "Couldn't tell you. I can't think on an empty stomach."
      - "I just do the heavy end."
      - "They'd know that where I come from. I don't."
      - "No idea. Sorry, I was miles away."
    lines:
      - {says: "$guard, $guard_role. That's close enough, thanks. You haven't brought any food, have you?", about: [name, yourself, hello], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "what do I call you?", "tell me about yourself"]}
      - {says: "I picked something up at $first and put it down at $last. It should have been like any other job. I wish it had been.", about: [happening, situation], asks: ["what happened?", "what's going on?", "what is all this about?", "tell me everything", "fill me in", "what did you see?", "how was $prize taken?"]}
      - {says: "Behind me, at $last. I'm not meant to say, but you'd not have come all this way for $third.", about: [where, $prize], asks: ["where is $prize?", "where is it?", "where did they take it?", "who has $prize now?", "where can I find $prize?", "have you seen $prize?", "where are they keeping them?"]}
      - {says: "You're meant to give up and go home. I would. I'd go like a shot.", unless: [through], about: [next, way, advice], asks: ["what do I do next?", "what should I do?", "where do I go now?", "which way do we go?", "what now?", "what's the plan?", "where do I start?"]}
      - {says: "Straight on to $last. Don't shout. It only makes $villain turn the handle.", needs: [through], about: [next, way, advice], asks: ["what do I do next?", "what should I do?", "where do I go now?", "which way do we go?", "what now?", "what's the plan?", "where do I start?"]}
      - {says: "Not long. I could feel $prize from here, when I started this wall. Now I have to stand still and try.", about: [time, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "am I too late?"]}
      - {says: "I took the pay, so I can't. Of course, if I was eating, I'd be on a break.", unless: [through], about: [help], asks: ["will you help me?", "can you help?", "I need your help", "lend me a hand", "what can you do to help?", "whose side are you on?"]}
      - {says: "I'm helping now. This is me not looking.", needs: [through], about: [help], asks: ["will you help me?", "can you help?", "I need your help", "lend me a hand", "what can you do to help?", "whose side are you on?"]}
      - {says: "No. I couldn't look at $prize again, not strapped up like that. When I leave here, I'm going the other way, to my mother's.", about: [come, join], asks: ["come with me", "will you come with me?", "come along", "join us", "want to come too?", "let's go together", "I could use some company"]}
      - {says: "Go carefully. If you pass anywhere that smells of onions, think of me.", about: [thanks, goodbye], asks: ["thanks", "thank you", "goodbye", "see you later", "I'm off", "that's helpful", "farewell"]}
      - {says: "$villain had one once, or something like. It went, and nobody did anything. I got that from the way it's never mentioned.", about: [why, motive], asks: ["why was $prize taken?", "why did $villain do it?", "what does $villain want with $prize?", "why would anyone steal it?", "what's the motive?", "why take it?"]}
      - {says: "I had my arms round $prize for an hour. I remembered our kitchen, and the name of a dog. I've not been fit for this work since.", about: [$prize], asks: ["tell me about $prize", "what's so special about $prize?", "why does $prize matter?", "what is $prize for?", "what does it do?", "what do you know about $prize?", "describe $prize"]}
      - {says: "Put that away. It's got the same feel. I'd only just stopped thinking about the dog.", about: [$token], asks: ["what is $token for?", "tell me about $token", "do you recognise this?", "look at $token", "I found $token", "whose is $token?", "is $token any use?"]}
      - {says: "My lunch. It's at $second, with my name on. After that I'd like to go home, and be told I've got thin.", about: [want, need], asks: ["what do you want?", "what are you after?", "what can I do for you?", "what would make you happy?", "what do you need?", "what are you hoping for?"]}
      - {says: "That's fair. It doesn't move me, but it's fair.", about: [liar, hiding, blame], asks: ["you're lying", "I don't trust you", "what are you hiding?", "you're a fool", "you coward", "shame on you", "this is your fault"]}
      - {says: "There's a straight way down from $last. You can see $first from the top of it. $villain stands there a lot.", about: [home, shortcut], asks: ["how do I get home?", "is there a quick way back?", "how do we get back to $first?", "is there a shortcut?", "do I have to walk all the way back?", "how do I carry it home?"]}
      - {says: "I never so much as bumped a corner. What goes on back there now isn't me. I hum, so as not to hear.", about: [damage, safe], asks: ["is $prize damaged?", "is $prize safe?", "is it broken?", "what state is $prize in?", "has $villain harmed $prize?", "is it still in one piece?"]}
      - {says: "Hollow. Some of it's lunch.", about: [health], asks: ["are you all right?", "how are you?", "are you hurt?", "how are you holding up?", "you look tired", "are you okay?"]}
      - {says: "There's me, and there's $villain. There used to be dozens, but it's not a place people stay.", about: [many], asks: ["how many are there?", "who else is involved?", "what am I up against?", "are they armed?", "are there more guards?", "are there any traps?"]}
      - {says: "Not by being angry. $villain's ready for angry, and has been for years. I don't think anyone's tried asking $villain round.", about: [talk, force], asks: ["can $villain be reasoned with?", "should I fight or talk?", "how do I beat $villain?", "what's $villain's weakness?", "how do I get $prize back?", "would $villain make a deal?"]}
      - {says: "You don't, while I'm on duty. And don't go looking at that gap, because I ran out of copies.", unless: [through], about: [past, through], asks: ["let me through", "can I pass?", "step aside", "how do I get past you?", "open the barricade", "get out of my way", "I need to get to $last"]}
      - {says: "Go on, then. I'm facing this way for a bit.", needs: [through], about: [past, through], asks: ["let me through", "can I pass?", "step aside", "can I go now?", "are we good?", "will you stop me?"]}
      - {says: "$villain is $villain_role, and pays on time. Never eats, so it doesn't come up that other people do.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "what is $villain like?"]}
      - {says: "$insider is $insider_role. Clever, and right about everything. You could see it was going to end in a walk.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "what is $insider like?"]}
      - {says: "$Friend_Role? Ran after us for a bit, shouting which way up. Not “stop”. Just which way up. I think about that.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "what is $friend like?"]}
      - {says: "It's where $villain throws things that didn't work. I try not to read anything into being posted here.", about: [$third], asks: ["tell me about $third", "what's at $third?", "what is $third like?", "have you been to $third?", "what will I find at $third?", "is $third safe?"]}
      - {says: "It's mine. There's a pickle in it, in its own little wrapper. If somebody handed me that, I'd have no attention left for anything.", about: [lunch, parcel], asks: ["whose lunch is this?", "what's in the parcel?", "can I take the lunch?", "is anyone hungry?", "who is the food for?", "tell me about the packed lunch"]}
      - {says: "Forty goes at making $prize from scratch. Have one, nobody counts them. From the corner of your eye you'd hardly know.", about: [copies], asks: ["what are all these copies?", "why so many fakes?", "who made the copies?", "what's the barricade made of?", "is one of these the real one?", "do the copies work?"]}
      - {says: "I held the ink. It started off four pages long, and most of that was sad.", about: [note, message], asks: ["what does the note mean?", "who wrote the note?", "did they leave a message?", "tell me about the note", "what's this about never looking?", "is there a ransom?"]}
      - {says: "I don't like to talk about it. It creaks, and then there's a wait, and then $villain says “Again.”", about: [rig], asks: ["what is the rig?", "what's that contraption?", "what are the straps for?", "who built the rig?", "how does the rig work?", "what's the handle for?"]}
      - {says: "If I swing that, $villain knows there's company, and works faster. If it went off somewhere else, I suppose I'd have to go and look.", about: [rattle, alarm], asks: ["what's the rattle for?", "will you raise the alarm?", "don't use the rattle", "is that an alarm?", "will you call for help?", "can I have the rattle?"]}
      - {says: "Small place. You'd not know it. There's a step that everybody trips on, and I'd give a year's pay to trip on it.", about: [home, family], asks: ["where are you from?", "do you miss home?", "tell me about your family", "why don't you go home?", "are you homesick?", "when were you last home?"]}
      - {says: "Biscuit. He wasn't even a good dog.", about: [dog], asks: ["what was the dog's name?", "tell me about the dog", "what dog?", "did you have a dog?", "do you miss the dog?", "what did you remember?"]}
      - {says: "I'm good at it, I'm sorry to say. I'd rather not. I get light-headed.", about: [fight], asks: ["what if I fight you?", "are you going to hit me?", "I could take you", "are you armed?", "how strong are you?", "do you want a fight?"]}
      - {says: "I've got money. You can't put pickle on it. But I'd not say no to a present, it's been that sort of day.", about: [bribe, money], asks: ["how much to let me by?", "do you take bribes?", "what's your price?", "what if I paid you?", "are you being paid?", "would gold help?"]}
      - {says: "I know it was. I knew by the third step. But you can't put a thing like that down just anywhere, so I kept going.", about: [wrong, guilt], asks: ["stealing is wrong", "don't you feel bad?", "you took it from us", "how could you?", "do you regret it?", "why do you work for $villain?"]}
    reactions:
      cowed:
        - "$guard looks at {actor}, and thinks how far it is from anyone who would visit. “All right.”"
        - "“Not on an empty stomach,” says $guard, and gives ground."
      defiant:
        - "$guard sighs, and stands up properly. There is a good deal more of it than there seemed."
        - "“I feel terrible already,” says $guard. “You'd hardly be adding to it.”"
      fooled:
        - "$guard would like it to be true, and is too hungry to go round the back and check."
        - "“Nobody tells me anything,” says $guard, believing every word."
      unfooled:
        - "“I've been stood next to forty fakes all day,” says $guard. “You get an eye.”"
        - "$guard smiles sadly. A cousin at home used to tell them just like that."
      persuaded:
        - "$guard sniffs, hard. “That's what my mother would say.”"
        - "It is the first friendly word that $guard has had since $first, and it goes straight in."
      unmoved:
        - "“You're right,” says $guard, “and I took the pay.”"
        - "$guard's stomach answers first, and the rest of $guard agrees with it. No."
  villain:
    name: $villain
    template: leader
    stays: true
    description: $villain, $villain_role, has the look of someone who has got what they wanted, and is still waiting for it to start.
    want: to feel what $first felt, just once more
    grudge: "$villain has not forgotten how you spoke, and has been composing a reply ever since."
    shrugs:
      - "I don't know. I have only been thinking about one thing."
      - "That has not mattered to me for years."
      - "Ask somebody who gets out more."
      - "I had people to know that. They left."
    lines:
      - {says: "After what I did? Then I'll stay. I'll keep to the back, and I shall be very little trouble.", needs: [home], joins: true, about: [stay, welcome, share], asks: ["you can stay", "you're welcome here", "I invite you to stay", "come and share $prize with us", "join us", "I forgive you", "there's room for you", "yes, stay", "invite $villain to stay", "come with me", "come on in", "you're hired", "you're one of us now"]}
      - {says: "Yes. That is what I'd have said. I had to hear it, that's all.", needs: [home], about: [leave, banish], asks: ["go away", "you can't stay", "you're not welcome here", "leave and never come back", "get out of here", "no, go home", "tell $villain to leave"]}
      - {says: "Come to $first? And just be there, with everybody else? Nobody ever said that I could.", needs: [spent], unless: [home], about: [share, welcome, come], asks: ["we could share $prize", "come back to $first with me", "you'd be welcome at $first", "come with me", "you can visit whenever you like", "you don't have to be alone", "come and enjoy it with us", "join us"]}
      - {says: "Go and be a guest, when I can have $prize to myself? It is about to work. Look for yourself, if you doubt it.", unless: [spent, home], about: [share, welcome, come], asks: ["we could share $prize", "come back to $first with me", "you'd be welcome at $first", "come with me", "you can visit whenever you like", "join us"]}
      - {says: "$villain, $villain_role. You've passed me a hundred times, at the edge of $first. I don't suppose you looked at me either.", about: [name, yourself, hello], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "what do I call you?", "tell me about yourself"]}
      - {says: "I took $prize. I planned it for a year, and it went perfectly. You can see how happy I am.", about: [happening, situation], asks: ["what happened?", "what's going on?", "what is all this about?", "tell me everything", "fill me in", "what did you see?", "how was $prize taken?"]}
      - {says: "Because I had something like $prize once, and it was taken, and nobody went after it. Then I had to watch you all stroll past yours, yawning. I stood it for eleven years.", about: [why, motive], asks: ["why did you do it?", "why did you take $prize?", "why?", "why steal it?", "what do you want with $prize?", "explain yourself", "what's your reason?", "why us?"]}
      - {says: "In front of you. I have never hidden $prize. I am not ashamed, I am busy.", unless: [home], about: [where, $prize], asks: ["where is $prize?", "where is it?", "where did they take it?", "who has $prize now?", "where can I find $prize?", "have you seen $prize?", "where are they keeping them?"]}
      - {says: "Back with you. Even from here, I can tell the difference.", needs: [home], about: [where, $prize], asks: ["where is $prize?", "where is it?", "where did they take it?", "who has $prize now?", "where can I find $prize?", "have you seen $prize?", "where are they keeping them?"]}
      - {says: "Go home, and get used to it. It takes about three years to stop turning round. Or make me a better offer than I've had.", unless: [home], about: [next, advice], asks: ["what do I do next?", "what should I do?", "where do I go now?", "which way do we go?", "what now?", "what's the plan?", "where do I start?"]}
      - {says: "Put $prize back. Please. I'd like to see it done, whatever you decide about me.", needs: [home], about: [next, advice], asks: ["what do I do next?", "what should I do?", "where do I go now?", "which way do we go?", "what now?", "what's the plan?", "where do I start?"]}
      - {says: "Your gap will have closed in a few hours. Mine never did, but then I kept picking at it.", about: [time, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "am I too late?"]}
      - {says: "Help you to leave me with nothing, again? Give me one reason that isn't about you.", unless: [home], about: [help], asks: ["will you help me?", "can you help?", "I need your help", "lend me a hand", "what can you do to help?", "whose side are you on?"]}
      - {says: "If you'd trust me with $prize for three steps, I would put right what I did. I know exactly how it came out.", needs: [home], about: [help], asks: ["will you help me?", "can you help?", "I need your help", "lend me a hand", "what can you do to help?", "whose side are you on?"]}
      - {says: "Don't be polite to me. I have no idea what to do with it.", about: [thanks, goodbye], asks: ["thanks", "thank you", "goodbye", "see you later", "I'm off", "that's helpful", "farewell"]}
      - {says: "You're asking me? You had years. I could tell you every inch, and I only ever saw $prize from the back of the crowd.", about: [$prize], asks: ["tell me about $prize", "what's so special about $prize?", "why does $prize matter?", "what is $prize for?", "what does it do?", "what do you know about $prize?", "describe $prize"]}
      - {says: "I saw that, and left it. I thought it was clutter. Why, does it matter? Bring it closer.", about: [$token], asks: ["what is $token for?", "tell me about $token", "do you recognise this?", "look at $token", "I found $token", "whose is $token?", "is $token any use?"]}
      - {says: "One ordinary afternoon, of the kind that you had every day. I thought it would come with $prize.", about: [want, need], asks: ["what do you want?", "what are you after?", "what can I do for you?", "what would make you happy?", "what do you need?", "what are you hoping for?"]}
      - {says: "Thief will do. I've been called nothing at all for so long that it's quite bracing.", about: [liar, thief, blame], asks: ["you're a thief", "you're lying", "you monster", "shame on you", "you're selfish", "you're a fool", "you coward", "you had no right"]}
      - {says: "No. You have had your turn, and you slept through it.", unless: [wavering, home], about: [give, return], asks: ["give it back", "give me $prize", "hand it over", "I've come for $prize", "return what you stole", "that belongs to us", "I'm taking $prize home"]}
      - {says: "I know. I know I must. Keep talking, I have nearly got there.", needs: [wavering], unless: [home], about: [give, return], asks: ["give it back", "give me $prize", "hand it over", "I've come for $prize", "return what you stole", "that belongs to us", "I'm taking $prize home"]}
      - {says: "If I knew how to get any good from $prize, do you think I'd have built that thing with the handle?", about: [restore, use], asks: ["how do I put $prize back?", "how do I make it work again?", "how do we restore $prize?", "can it be fixed?", "how do I wake $prize?", "what do I do once I have it?", "will it still work?"]}
      - {says: "There's a straight way to $first, just behind me. I wore it myself, going to look.", unless: [home], about: [home, shortcut], asks: ["how do I get home?", "is there a quick way back?", "how do we get back to $first?", "is there a shortcut?", "do I have to walk all the way back?", "how do I carry it home?"]}
      - {says: "Certainly not. There is a period of settling in, that's all. It needs one more turn.", unless: [spent], about: [damage, safe], asks: ["is $prize damaged?", "is $prize safe?", "is it broken?", "what state is $prize in?", "has $villain harmed $prize?", "is it still in one piece?"]}
      - {says: "I only meant to get things started. Each time there was a little less, so each time I turned harder. I do hear how that sounds.", needs: [spent], about: [damage, twist], asks: ["is $prize damaged?", "you're wearing $prize out", "it doesn't work for you", "you're destroying it", "what have you done to it?", "it only works at $first", "has it worked even once?"]}
      - {says: "Nobody has asked me that for eleven years. I'd need notice.", about: [health], asks: ["are you all right?", "how are you?", "are you hurt?", "how are you holding up?", "you look tired", "are you okay?"]}
      - {says: "There's $guard, whom you've met. Otherwise there is me. There has been me for some time.", about: [many, alone], asks: ["how many are there?", "who else is involved?", "what am I up against?", "are they armed?", "are there more guards?", "are there any traps?"]}
      - {says: "$guard is $guard_role, and was hired to have no feelings. I seem to have been sold a faulty one.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?", "what is $guard like?"]}
      - {says: "$insider is $insider_role, and told me that it wouldn't work. I could have forgiven that, if it had.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "what is $insider like?"]}
      - {says: "$Friend_Role, who used to wave. I never knew what to do about it. I generally went home and thought of things.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "what is $friend like?"]}
      - {says: "It's nothing much. I have been over it inch by inch, and I can't find what it has that I haven't bought.", about: [$first], asks: ["tell me about $first", "what's at $first?", "what is $first like?", "have you been to $first?", "what will I find at $first?", "is $first safe?"]}
      - {says: "People used to come to $last just to sit. Then there was nothing to sit near, and it turned out that it hadn't been me.", about: [$last], asks: ["tell me about $last", "what's at $last?", "what is $last like?", "have you been to $last?", "what will I find at $last?", "is $last safe?"]}
      - {says: "The best makers living, and forty tries. I did attempt to be honest first. It was very expensive.", about: [copies], asks: ["what are all these copies?", "why so many fakes?", "who made the copies?", "what's the barricade made of?", "is one of these the real one?", "do the copies work?"]}
      - {says: "I meant it. You'd go by with your arms full, talking about dinner, with all that going on right beside you.", about: [note, message], asks: ["what does the note mean?", "who wrote the note?", "did they leave a message?", "tell me about the note", "what's this about never looking?", "is there a ransom?"]}
      - {says: "It is to encourage $prize. The straps are padded. I am not a brute.", about: [rig], asks: ["what is the rig?", "what's that contraption?", "what are the straps for?", "who built the rig?", "how does the rig work?", "what's the handle for?"]}
      - {says: "It doesn't matter what it was. It was there when I woke up, and it made the rest worth doing. I never found out who. I waited for somebody to set off after it, as you did.", about: [lost, own], asks: ["what did you lose?", "what was taken from you?", "who took yours?", "what went in the old gap?", "tell me about yours", "what happened eleven years ago?", "did you ever look for it?"]}
      - {says: "Ask? One doesn't walk up to strangers and say “May I stand near your happiness?” It was easier to hire a crew.", about: [ask], asks: ["why didn't you just ask?", "you could have visited", "why not talk to us?", "did you ever ask?", "you only had to say", "wasn't there another way?"]}
      - {says: "I have money. I have tried money. Please don't make me listen to a figure.", about: [price, money], asks: ["what's your price?", "can I buy it back?", "how much do you want?", "is there a ransom?", "I'll pay you", "would you trade?"]}
      - {says: "I shall, if you make me. I've lost one already by standing politely aside.", unless: [home], about: [fight], asks: ["will you fight me?", "I don't want to hurt you", "are you armed?", "you can't win", "what if I just take it?", "surrender"]}
      - {says: "Don't. I had you down as somebody who didn't care, and I've built a great deal on it.", about: [sorry, kind], asks: ["I'm sorry for your loss", "I understand", "that must have been hard", "somebody should have helped you", "you're right, we took it for granted", "I know how it feels"]}
      - {says: "I didn't decide to. I have walked that way so often that I was here before I'd thought. I'll go, if you tell me to.", needs: [home], about: [followed], asks: ["why did you follow me?", "what are you doing here?", "are you going to steal it again?", "why have you come?", "what are you waiting for?", "is this a trick?"]}
    reactions:
      cowed:
        - "$villain has been braced for this for a year, and it turns out that bracing is no help."
        - "“Don't,” says $villain, and seems to take up less room than before."
      defiant:
        - "“What will you do?” says $villain. “Take something away from me?”"
        - "$villain has already had the worst happen, and looks at {actor} as at a late delivery."
      fooled:
        - "$villain has believed in forty copies, one after another, and believes this too."
        - "Hope gets to $villain before sense does. “Is that so? Is that really so?”"
      unfooled:
        - "“I know an imitation,” says $villain. “I have the largest collection there is.”"
        - "$villain watches {actor} with the attention of long practice, and is not taken in."
      persuaded:
        - "$villain starts on an answer that has been ready for years, and finds that it no longer fits."
        - "“Nobody has put it like that,” says $villain. “Nobody has put it at all.”"
      unmoved:
        - "“That is easy to say,” says $villain, “for somebody with people to say it to.”"
        - "$villain hears {actor} out, looking at $prize the whole time. “No.”"
scenes:
  first:
    title: $FIRST
    text: At $first there is an empty place, just the shape of $prize. Beside it are a note and $token. $friend, $friend_role, is dusting the gap. A trail of wadding leads off towards $second.
    details: [an empty place, a trail of wadding]
    people: [friend]
    things:
      token: {name: $token, text: "It has always been kept beside $prize, and has picked up something of the same feel. The thieves did not think it mattered.", portable: true}
      gap: {name: the empty place, aliases: [gap, place, spot, hole, old place], text: "It is exactly the shape of $prize, and a little smaller than it was an hour ago. Nothing else would ever fit."}
      note: {name: the note, aliases: [message, letter], text: "It says “You never even looked,” and is signed by $villain. It is a fair copy. There have been drafts."}
      tracks: {name: the trail, aliases: [tracks, footprints, marks], text: "Three went towards $second: one in front, one heavily loaded, and one running round the other two. They shed wadding all the way."}
      duster: {name: the duster, aliases: [cloth, rag], text: "It is worn through in one spot, from years of going over $prize. Somebody did look, whatever the note says."}
      patch: {name: a worn patch, aliases: [patch, edge], text: "At the very edge of $first, somebody has stood often enough to leave a mark. From there you would just have been able to see $prize."}
    exits:
      - {to: second, name: $second, aliases: [trail, onward], unless: [home], blocked: "There is nothing more to fetch. All that is left is to put $prize back.", glimpse: "The wadding goes on to $second. Somebody there is adding up a bill, aloud, with feeling."}
    beats:
      - {needs: ["has:prize"], unless: [home], sets: [home, won]}
      - {needs: [done, welcomed], unless: ["out:villain"], ending: shared}
      - {needs: [done, handed], unless: ["out:friend"], ending: handed_on}
      - {needs: [done, forced], ending: hard_won}
      - {needs: [done], ending: restored}
      - {needs: [home, "out:villain"], unless: [greeted], text: "The empty place has shrunk, but there is still just room. It only remains to put $prize back."}
      - {needs: [home, welcomed], unless: ["out:villain", greeted], sets: [greeted], arrive: [villain], sides: {villain: neutral}, text: "The empty place has shrunk, but there is still just room. $villain comes in after you, a step past the worn patch for the first time. It only remains to put $prize back."}
      - {needs: [home], unless: ["out:villain", greeted], sets: [greeted], arrive: [villain], sides: {villain: neutral}, text: "The empty place has shrunk, but there is still just room. $villain has followed, and stops at the edge of $first, with no fight left. You could invite $villain to stay, or not. Either way, it is time to put $prize back."}
      - {needs: [home, spent, "has:token"], unless: [woken, placed], sets: [woken], text: "You lay $token with $prize, where it always was. Something stirs, a long way in, like a sleeper hearing a known step."}
      - {needs: [home, "line:villain:0"], unless: [welcomed, "out:villain"], sets: [welcomed], text: "$villain steps off the worn patch, carefully, as if it might be deep."}
      - {needs: [home, "line:villain:1", "here:villain"], unless: [welcomed], leave: [villain], text: "$villain goes back up the straight way, and does not turn round."}
      - {moves: [give], at: [prize], to: [villain], needs: [home], sets: [welcomed, done], text: "$villain could run, and everybody knows it. $villain walks three steps, sets $prize in the old place, and asks, very quietly, to be forgiven. That seems to be what was wanted."}
      - {moves: [give], at: [prize], to: [friend], needs: [home], sets: [handed, done], text: "$friend turns $prize the right way round, eases everything into the old place, and says, “There you are.” There is a pause, and then an answer."}
      - {moves: [give, pause], at: [prize], needs: [home, woken], sets: [done], text: "{actor} sets $prize in the old place. It is a tight fit, and then it is a perfect one."}
      - {moves: [give], at: [prize], needs: [home], unless: [placed], sets: [placed, spent], text: "{actor} sets $prize in the old place, and nothing happens. $villain's rig has left too little to start on. It needs something from home: $token, a familiar voice, or a bit of coaxing."}
      - {moves: [give, take, look], at: [token], needs: [placed], sets: [done], text: "$Token goes back beside $prize, where it always was. That is what was missing."}
      - {moves: [give], at: [token], needs: [home], unless: [woken], sets: [woken], text: "$Token passes close to $prize, and something stirs, a long way in. Now for the empty place."}
      - {moves: [roll], at: [villain], needs: [home, "here:villain"], unless: [welcomed], text: "$villain will do whatever you say, and only wants it said plainly: “You can stay,” or “Go away.”"}
      - {moves: [talk], at: [friend], needs: [placed, "here:friend"], sets: [done], text: "$friend leans close to $prize and says, as on every other day, “There you are.” That does it."}
      - {moves: [talk, pause, give, take], needs: [placed], unless: ["here:villain"], sets: [done], text: "{actor} stays by $prize, and asks for nothing. The ordinary sounds of $first do the rest."}
      - {moves: [pause, give, take], needs: [placed], sets: [done], text: "{actor} stays by $prize, and does not hurry. It is the one thing that $villain never tried."}
      - {moves: [roll], needs: [placed], sets: [done], text: "{actor} tries it the old way, gently, and then once more. The second time, it catches."}
      - {moves: [pause], needs: [home, woken], sets: [done], text: "{actor} settles $prize into the old place, and this time there is an answer."}
      - {moves: [pause], needs: [home], unless: [placed], sets: [placed, spent], text: "{actor} tries $prize in the old place, and nothing happens yet. $villain's rig has left too little to start on. It needs something from home: $token, a familiar voice, or a bit of coaxing."}
      - {moves: [roll], needs: [home], sets: [done], text: "{actor} works $prize back into the old place, and coaxes, and waits, and coaxes again. Just when it seems hopeless, it catches."}
      - {moves: [look], at: [prize, gap], needs: [placed], sets: [done], text: "{actor} looks at $prize, properly, for perhaps the first time. It turns out that this is all it takes."}
      - {moves: [look, roll], at: [tracks], unless: [home], clue: "Three took $prize towards $second. One of them fussed the whole way."}
      - {moves: [look, roll], at: [note, patch], unless: [home], clue: "$villain watched $prize from the edge of $first for years, and never came closer."}
      - {moves: [look, roll], at: [gap], unless: [home], clue: "The empty place is closing. In a few hours there will be nowhere to put $prize back."}
      - {moves: [look, take], at: [token], unless: [home], clue: "$Token belongs with $prize, and may be wanted."}
    snags:
      - {text: "It takes longer than it should. Everything does at $first, without $prize.", unless: [home], clock: closing}
      - {text: "{actor} reaches out to lean on something that is not there any more.", unless: [home]}
      - {text: "The edge of the empty place is tighter than it was, and takes some skin off {actor}.", needs: [home], harm: 1}
    troubles:
      - {text: "The likeliest bit of wadding leads {actor} right round $first, and back to the gap.", unless: [home], clock: closing}
      - {text: "Something that has stood firm for years gives up, without $prize, and lands on {actor}.", unless: [home], harm: 1}
      - {text: "That is the wrong way round. {actor} has to ease $prize out, and begin again.", needs: [home]}
    hints:
      - {text: "Pick up $token.", needs: ["here:token"]}
      - {text: "Ask $friend what happened.", unless: [home]}
      - {text: "Ask $friend to come with me.", unless: [home]}
      - {text: "Go to $second.", unless: [home]}
      - {text: "Put $prize back.", needs: [home], unless: [placed]}
      - {text: "Tell $villain, “You can stay.”", needs: [home, "here:villain"], unless: [welcomed]}
      - {text: "Give $prize to $friend.", needs: [home, "has:prize"], unless: [placed]}
      - {text: "Put down $token.", needs: [placed, "has:token"]}
      - {text: "Talk to $friend.", needs: [placed]}
      - {text: "Wait.", needs: [placed]}
    answers:
      - {says: "Hear what $friend saw, pick up $token, and follow the trail to $second. You will be coming back here with $prize.", unless: [home], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?", "what am I supposed to do now?"]}
      - {says: "Put $prize back in the empty place. You can do it yourself, or hand the job to somebody else.", needs: [home], unless: [placed], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?", "what am I supposed to do now?"]}
      - {says: "Wake $prize. Set $token alongside, have $friend say something, or just stay close and be patient.", needs: [placed], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?", "what am I supposed to do now?"]}
      - {says: "Nobody here means any harm. The only danger is the empty place, which is closing.", about: [danger, safe], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?", "should I be worried?"]}
      - {says: "Nothing bars the way to $second, and the trail is plain. There is said to be a quicker way, but it can only be found from the far end.", unless: [home], about: [round, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "what are my options?", "how do I get through?", "is there a back way?"]}
      - {says: "$villain came with two helpers, packed $prize with great care, and left a note. They took nothing else.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?", "what's the story of this place?"]}
      - {says: "Yes, with your life. $friend would come along if asked, and has been hoping to be.", unless: [home], about: [$friend, trust], asks: ["can I trust $friend?", "would $friend come with me?", "was $friend in on it?", "is $friend lying?", "should I bring $friend?", "what do I know about $friend?"]}
      - {says: "Nothing else will do. The place is the shape of $prize, and knows the difference.", about: [substitute], asks: ["could something else go there?", "can I fill the gap?", "would a copy work?", "can I make a new one?", "can I wedge the gap open?", "is there a spare?"]}
      - {says: "$villain is no danger now. Say “You can stay,” and the good of $prize will be shared. Say nothing, and things go back to just as they were.", needs: [home, "here:villain"], about: [$villain, choice], asks: ["what does $villain want now?", "will $villain steal it again?", "should I let $villain stay?", "what if I send $villain away?", "is $villain still dangerous?", "what are my choices?"]}
    tries:
      - {says: "{actor} puts a hand into the empty place. It feels like the stair that is not there.", unless: [home], about: [gap, touch], asks: ["I touch the empty place", "put my hand in the gap", "feel the spot", "stand where it was", "reach into the hole", "measure the gap"]}
      - {says: "{actor} calls out. $First used to give a sound back warmer than it went, and now just returns it.", unless: [home], about: [shout, call], asks: ["I shout", "call out", "yell after the thieves", "call for $prize", "whistle", "curse $villain"]}
      - {says: "{actor} stands on the worn patch. It is a good view, and a very long way from everybody.", unless: [home], about: [patch, stand], asks: ["I stand on the worn patch", "stand at the edge", "try the view", "step on the patch", "stand where $villain stood", "watch from the edge"]}
      - {says: "{actor} gives $friend a squeeze. $friend allows it for a count of three, and then dusts {actor}.", needs: ["here:friend"], unless: [home], about: [hug, comfort], asks: ["I hug $friend", "comfort $friend", "pat $friend on the back", "hold $friend's hand", "put an arm round $friend", "squeeze $friend's shoulder"]}
      - {says: "{actor} does what has always been done with $prize, in the way that it has always been done.", needs: [home], about: [use, $prize], asks: ["I use $prize", "start it up", "ring it", "play it", "light it", "switch it on", "hang it up again", "set it going"]}
      - {says: "{actor} says a few soft, foolish things to $prize, of the kind that are not meant to be overheard.", needs: [home], about: [coax, wake], asks: ["I coax $prize", "whisper to it", "sing to it", "say there you are", "wake it gently", "welcome it home"]}
  second:
    title: $SECOND
    text: At $second the trail splits into three, and each looks more likely than the last. $insider, $insider_role, sits on an empty carrying frame, making out a bill. There is wadding about, and somebody has left a packed lunch.
    details: [three trails, an empty carrying frame]
    people: [insider]
    things:
      trails: {name: the three trails, aliases: [trails, trail, tracks, fork, footprints], text: "Two are clear, even and convincing. The third is a mess. It would take a good eye to be sure, or something that was dropped."}
      wadding: {name: the wadding, aliases: [packing, fluff, scraps], text: "It is the best quality, and clings to everything. There are wisps of it along only one of the trails."}
      frame: {name: the carrying frame, aliases: [frame, litter], text: "It was built to fit $prize, with springs at the corners. It is tall enough to stand on and see some way."}
      lunch: {name: the packed lunch, aliases: [lunch, parcel, food], text: "It is neatly tied, and labelled “$guard. Do not touch. This means you.”", portable: true}
      bill: {name: the bill, aliases: [invoice, account], text: "It is made out to $villain. The last item is “Telling you it would not work,” and has been charged nine times."}
    exits:
      - {to: third, name: $third, aliases: [onward, true trail], needs: [trail], blocked: "There are three trails, and two are false. Search them, look at the wadding, or get it out of $insider.", glimpse: "Something has been heaped up right across $third. From behind it comes a long, low rumble, like a stomach."}
      - {to: first, name: $first}
    beats:
      - {moves: [roll], at: [insider], needs: ["here:insider"], unless: ["secret:insider"], sets: [trail], reveals: insider, text: "“Oh, very well,” says $insider. “It's the untidy trail, to $third. And there's worse, so you had better have that too.”"}
      - {moves: [give], to: [insider], needs: ["here:insider"], unless: ["secret:insider"], sets: [trail], reveals: insider, text: "It is the first thing that $insider has been given all day. It buys the true trail, to $third, and an opinion."}
      - {moves: [talk], at: [insider], needs: ["has:token", "here:insider"], unless: ["secret:insider"], sets: [trail], reveals: insider, text: "$insider catches sight of $token, and puts down the bill. “You brought that? Then you've more sense than $villain. Take the untidy trail, to $third. And listen.”"}
      - {needs: ["line:insider:35"], unless: ["secret:insider"], sets: [trail], reveals: insider, text: "$insider has waited all day to hear it, and points out the true trail, to $third, with a trembling pen. There is more."}
      - {moves: [look, roll], at: [wadding], unless: [trail], sets: [trail], text: "Nobody thought to drop any along the false trails. The wisps lead to $third."}
      - {moves: [roll], at: [trails], unless: [trail], sets: [trail], text: "Two of the trails were made by somebody walking backwards, and enjoying it. The other goes to $third."}
      - {moves: [roll], at: [frame], unless: [trail], sets: [trail], text: "From the frame you can see two of the trails curl round and meet each other. The last goes on to $third."}
      - {fallen: [insider], unless: [trail], sets: [trail], text: "The bill flutters down. On the back is a plan of the false trails, and of the true one, to $third."}
      - {moves: [roll], unless: [trail], sets: [trail], text: "That settles it. Only the untidy trail goes anywhere, and it goes to $third."}
      - {moves: [look], at: [bill], clue: "$insider told $villain that it would not work, and would like to be told so back."}
      - {moves: [look, take], at: [lunch], clue: "$guard is somewhere ahead, with no lunch."}
    snags:
      - {text: "{actor} goes some way down a false trail first. It really is very well done.", unless: ["secret:insider"], clock: closing}
      - {text: "$insider goes back over one or two points, with a diagram.", needs: ["here:insider"]}
    troubles:
      - {text: "{actor} follows the best of the trails with growing confidence, and arrives at $second.", unless: [trail], clock: closing}
      - {text: "One of the frame's springs has been waiting for somebody, and {actor} will do.", harm: 1}
    hints:
      - {text: "Ask $insider what happened.", needs: ["has:token"], unless: ["secret:insider"]}
      - {text: "Pick up the packed lunch.", needs: ["here:lunch"]}
      - {text: "Persuade $insider to tell the truth.", unless: ["secret:insider"]}
      - {text: "Look at the wadding.", unless: [trail]}
      - {text: "Go to $third.", needs: [trail]}
    answers:
      - {says: "Find out which of the three trails is the true one. $insider knows, and knows something else besides.", unless: [trail], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?", "what am I supposed to do now?"]}
      - {says: "You have the true trail. Follow it to $third, and think about bringing the lunch.", needs: [trail], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?", "what am I supposed to do now?"]}
      - {says: "There is nothing to fear at $second but lost time.", about: [danger, safe], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?", "should I be worried?"]}
      - {says: "Persuade, frighten, flatter or pay $insider. Or search the trails, climb the frame, or look at where the wadding fell.", unless: [trail], about: [round, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "what are my options?", "how do I get through?", "is there a back way?"]}
      - {says: "The thieves stopped here to repack $prize, and to lay false trails. Later, one of them was brought back and left.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?", "what's the story of this place?"]}
      - {says: "$insider is vain, unpaid and truthful, and owes $villain nothing now. A gift would work, or the sight of $token.", needs: ["here:insider"], about: [$insider, trust], asks: ["can I trust $insider?", "is $insider lying?", "what does $insider want?", "would a bribe work?", "is $insider dangerous?", "will $insider warn them?"]}
      - {says: "It belongs to $guard, who is ahead of you and has been without it for hours. Nobody will mind your taking it along.", about: [lunch], asks: ["whose lunch is this?", "what's in the parcel?", "can I take the lunch?", "is anyone hungry?", "who is the food for?", "tell me about the packed lunch"]}
      - {says: "A wrong one would only bring you back here, later. The wadding is worth a look before you choose.", unless: [trail], about: [trails, guess], asks: ["can I just guess?", "which trail looks right?", "what if I pick the wrong one?", "where do the trails go?", "can I try all three?", "how do I tell them apart?"]}
    tries:
      - {says: "{actor} sits on the frame. It is like being carried by somebody who loves you. $Prize had a good journey, at least.", about: [sit, frame], asks: ["I sit on the frame", "sit down", "bounce on the springs", "rest a moment", "lie on the frame", "take a seat"]}
      - {says: "{actor} sniffs the lunch. There is a pickle in there somewhere.", needs: ["here:lunch"], about: [sniff, lunch], asks: ["I sniff the lunch", "smell the parcel", "shake the parcel", "peek at the food", "prod the lunch", "weigh the parcel in my hand"]}
      - {says: "{actor} checks the adding up. It is correct, and $insider watches the whole time, hoping to be challenged.", needs: ["here:insider"], about: [bill, add], asks: ["I check the sums", "add up the bill", "go over the figures", "count the items", "check the arithmetic", "point at the total"]}
      - {says: "{actor} keeps still and listens. A long way off something creaks, and stops, and creaks again.", about: [listen], asks: ["I listen", "stop and listen", "cup my ear", "listen for the thieves", "keep quiet a moment", "put my ear to the ground"]}
  third:
    title: $THIRD
    text: A barricade runs right across $third, built of dozens of bad copies of $prize. $guard, $guard_role, leans on it with an alarm rattle, looking hungry. One copy has rolled loose. Beyond lies the way to $last.
    details: [a barricade of bad copies, a hungry sentry]
    people: [guard]
    things:
      barricade: {name: the barricade, aliases: [wall, heap, copies, barrier], text: "Each is a try at $prize, by a different maker. They were not meant to be stacked, and one good shove would prove it. There is a crawlway, low down."}
      crawlway: {name: the crawlway, aliases: [gap, hole, opening], text: "It is where the copies ran out. A quiet person could get through, while $guard was thinking about food."}
      rattle: {name: the rattle, aliases: [alarm], text: "It is for warning $villain. If it went off somewhere else, $guard would have to go and see why."}
      copy: {name: the loose copy, aliases: [copy, fake, imitation, replica], text: "It is the best of them, and small enough to carry. At a glance it might pass for $prize. At a second glance it makes you sad.", portable: true}
      tally: {name: some scratches, aliases: [scratches, tally, drawing], text: "$guard has been drawing, to pass the time. There is a house, a dog and a large pie."}
    exits:
      - {to: last, name: $last, aliases: [onward, beyond], needs: [through], blocked: "The barricade is in the way, and so is $guard. Talk, sneak, shove, or offer something to eat.", glimpse: "At $last something creaks, tighter and tighter. There is a wait. Then a tired voice says, “Again.”"}
      - {to: second, name: $second}
    beats:
      - {moves: [give], at: [lunch], needs: ["here:guard"], unless: [through], sets: [through, "past:third"], sides: {guard: neutral}, text: "“That's my lunch,” says $guard, in a whisper. “I'm on a break.” A piece of the barricade is lifted out to sit on, and the way to $last is open."}
      - {moves: [give], at: [token], needs: ["here:guard"], unless: [through], sets: [through, "past:third"], sides: {guard: neutral}, text: "$guard gets one breath of $token, and has to look at the distance. “Take that back, you'll need it. Go on through.” The way to $last is open."}
      - {moves: [give], to: [guard], needs: ["here:guard"], unless: [through], sets: [through, "past:third"], sides: {guard: neutral}, text: "Nobody has given $guard anything since leaving home. It takes a good deal of looking at, and meanwhile the way to $last is open."}
      - {moves: [talk], at: [guard], needs: ["secret:insider", "here:guard", chatted], unless: [through], sets: [through, "past:third"], sides: {guard: neutral}, text: "The creak comes again, and you pass on what $insider told you. $guard lifts a piece out of the barricade. “I didn't carry $prize all that way for that.” The way to $last is open."}
      - {moves: [talk], at: [guard], needs: ["here:guard"], unless: [through, chatted], sets: [chatted], text: "Something creaks at $last, and $guard winces. This is not a sentry whose heart is in it."}
      - {moves: [roll], at: [guard], needs: ["here:guard"], unless: [through], sets: [through, "past:third"], text: "$guard was only ever half here, and that half has been dealt with. The way to $last is open."}
      - {moves: [roll], at: [crawlway], unless: [through], sets: [through, "past:third"], text: "The crawlway is all corners, but it goes right through. The way to $last is open."}
      - {moves: [roll], at: [barricade], unless: [through], sets: [through, "past:third"], text: "The barricade shifts, thinks about it, and sits down. The way to $last is open."}
      - {moves: [roll], at: [rattle, copy], needs: ["here:guard"], unless: [through], sets: [through, "past:third"], text: "There is a clatter from the far side of $third, and $guard trudges off to see. The way to $last is open."}
      - {fallen: [guard], unless: [through], sets: [through, "past:third"], text: "$guard was holding up more of the barricade than anybody knew. The way to $last is open."}
      - {moves: [roll], unless: [through], sets: [through, "past:third"], text: "It works, and the barricade turns out to be as much use as what it is made of. The way to $last is open."}
      - {needs: ["past:third"], unless: [through], sets: [through]}
      - {moves: [look], at: [barricade], clue: "$villain spent years trying to copy $prize, before taking the real thing."}
      - {moves: [look, take], at: [copy], clue: "The loose copy might fool $villain for a moment, if swapped for $prize."}
      - {moves: [look], at: [tally], clue: "$guard wants food and home, in that order."}
    snags:
      - {text: "A copy slides off the top and bounces all the way across $third. At $last, the creaking gets faster.", clock: closing}
      - {text: "One of the copies has a sharp edge, which the real thing never had. {actor} finds it.", harm: 1}
    troubles:
      - {text: "$guard swings the rattle, without enthusiasm. It is still very loud, and at $last somebody starts to hurry.", needs: ["here:guard"], clock: closing}
      - {text: "Part of the barricade comes down on {actor}, and leaves the rest as much in the way as ever.", unless: [through], harm: 1}
      - {text: "“I did ask nicely,” says $guard, and stops leaning.", needs: ["here:guard"], unless: [through], sides: {guard: foe}}
    hints:
      - {text: "Give the packed lunch to $guard.", needs: ["has:lunch"], unless: [through]}
      - {text: "Pick up the loose copy.", needs: ["here:copy"]}
      - {text: "Sneak through the crawlway.", unless: [through]}
      - {text: "Persuade $guard to let me by.", unless: [through]}
      - {text: "Go to $last.", needs: [through]}
    answers:
      - {says: "Get by $guard and the barricade. $Last, and $prize, are just the other side.", unless: [through], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?", "what am I supposed to do now?"]}
      - {says: "The way is open. Go on to $last, and get $prize back.", needs: [through], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?", "what am I supposed to do now?"]}
      - {says: "$guard is strong, but will not start anything unless pushed. The rattle would cost you time.", needs: ["here:guard"], about: [danger, safe], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?", "should I be worried?"]}
      - {says: "Only the barricade, which was stacked by somebody thinking about something else.", unless: ["here:guard"], about: [danger, safe], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?", "should I be worried?"]}
      - {says: "Talk $guard round, or hand over some food. Sneak through the crawlway, make a noise elsewhere, shove the barricade over, or fight.", unless: [through], about: [round, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "what are my options?", "how do I get through?", "is there a back way?"]}
      - {says: "For years $villain has thrown failed copies of $prize here. Today $guard was told to make them useful.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?", "what's the story of this place?"]}
      - {says: "None of them is real, and none would do at $first. The loose one might fool somebody for a moment, in a swap.", about: [copies], asks: ["what are all these copies?", "why so many fakes?", "who made the copies?", "what's the barricade made of?", "is one of these the real one?", "do the copies work?"]}
      - {says: "$guard is hungry and homesick, and sorry about the whole thing. Almost any kindness would do it. The lunch at $second would be certain.", needs: ["here:guard"], about: [$guard, weakness], asks: ["what's $guard's weakness?", "can $guard be bribed?", "would $guard listen?", "could I win a fight?", "what does $guard want?", "is $guard loyal?"]}
      - {says: "That is something being tightened, at $last. It has been going on for hours.", about: [creak, sound], asks: ["what's that creaking?", "what can I hear?", "what's that noise?", "what is $villain doing?", "who's saying again?", "what's going on back there?"]}
    tries:
      - {says: "{actor} taps one of the copies. It makes the sound of a great deal of money.", about: [tap, copies], asks: ["I tap a copy", "knock on the barricade", "touch the copies", "flick one of the fakes", "rap on the wall", "run my hand over them"]}
      - {says: "{actor} tries one of the copies, just in case. It is like being kissed through a coat.", about: [try, copies], asks: ["I try a copy", "use one of the fakes", "test the copies", "see if one works", "switch one on", "play with a copy"]}
      - {says: "{actor} mentions dumplings. $guard's eyes close.", needs: ["here:guard"], about: [food, tease], asks: ["I describe a meal", "rub my stomach", "mime eating", "lick my lips", "list my favourite foods", "pretend to chew"]}
      - {says: "{actor} hums something old. $guard comes in on the second line, and then pretends to have been coughing.", needs: ["here:guard"], about: [hum, sing], asks: ["I hum a tune", "sing a song of home", "whistle", "sing softly", "hum a lullaby", "start a song"]}
  last:
    title: $LAST
    safe: true
    text: And here, at $last, you find $prize, strapped into a rig with a big handle, and looking very small. $villain, $villain_role, lets go of the handle and turns round. Behind the rig, a straight way runs back towards $first.
    details: ["a rig with a big handle", a single seat]
    people: [villain]
    things:
      prize: {name: $prize, aliases: [prize], text: "There is no mistaking $prize, even so dull and quiet. The rig has wrung out nearly everything. What is left will need waking, at home.", portable: true}
      rig: {name: the rig, aliases: [handle, straps, contraption, machine, clamps], text: "It was built to squeeze the good out of $prize, and not to stop a thief. The straps would slip, and the handle would jam on anything."}
      seat: {name: the single seat, aliases: [seat, chair], text: "It faces the rig. A great many others have been stacked away behind it, a long time ago."}
      hollow: {name: an old hollow, aliases: [hollow, old gap], text: "It is an empty place like the one at $first, but another shape, and years older. Somebody has kept it from closing, by hand."}
      path: {name: the straight way, aliases: [path, shortcut, way home], text: "It was worn by one person, going to look at $prize and coming back. It would have you at $first in minutes, once $villain was out of the way."}
    exits:
      - {to: third, name: $third, unless: ["has:prize"], blocked: "$villain will not let $prize go so easily. Talk, trick, dodge or fight, and the straight way home is yours."}
      - {to: first, name: $first, aliases: [home], needs: [won, "has:prize"], blocked: "You need $prize in hand, and $villain out of the way. Talk, trick, dodge or fight."}
    beats:
      - {fallen: [villain], unless: [won], sets: [won, forced], text: "$villain is down, and the handle spins slowly back. Nothing at $last will stop you now."}
      - {needs: [won], unless: ["has:prize", home, yielded], gives: [prize]}
      - {needs: [won, "out:villain"], unless: ["has:prize", home], gives: [prize]}
      - {needs: [won, yielded], unless: ["has:prize", home], sides: {villain: neutral}, text: "$villain holds out $prize, for you to take."}
      - {needs: [won, "has:prize"], unless: [home], sets: [home], goes: first, text: "That is half of it. You take the straight way home, with $prize held level, and it is only minutes."}
      - {needs: ["line:villain:2", "here:villain"], unless: [won], sets: [won, welcomed, heard], sides: {villain: neutral}, text: "$villain kicks the rig aside, and stands out of the way. “Quickly, then. Before I think.”"}
      - {needs: [yielded, "has:prize", "here:villain"], unless: [won], sets: [won], sides: {villain: neutral}, text: "$villain lets go, a little at a time. “You gave, and I didn't have to take. I had forgotten that it could be done. Go on.”"}
      - {moves: [give], at: [prize], to: [villain], unless: [won], sets: [yielded, wavering, listening, spent, edge], sides: {villain: neutral}, text: "$villain holds $prize, freely given, and still nothing happens. If you walk away now, that is how it ends. But you could take $prize back, and you would not be stopped."}
      - {moves: [give], at: [copy], needs: [edge], unless: [won], sets: [won], text: "For one moment $villain does not know which is which, and turns to the copy. One moment is plenty."}
      - {moves: [give], at: [copy], unless: [won], sets: [edge], text: "$villain cannot help comparing the two, point by point, and has stopped watching you. One quick move would do it now."}
      - {moves: [give], at: [token], unless: [won], sets: [woken, spent, edge, listening, wavering], text: "$Token comes near $prize, and something stirs for the first time since $first. $villain sees it. Hours at the handle never did so much. One more word might settle this."}
      - {moves: [take], at: [prize], needs: [edge], unless: [won], sets: [won], text: "$villain starts forward, and stops, and the moment has gone by."}
      - {moves: [take], at: [prize], unless: [won], sets: [edge, spent], text: "The straps slip, and you have $prize, horribly light and quiet. But $villain steps between you and the way home. “No. Not twice.” It will take words, a trick or force to get by."}
      - {moves: [roll], at: [villain], needs: [edge, "here:villain"], unless: [won], sets: [won], sides: {villain: neutral}, text: "$villain looks at $prize, and at the rig, and has nothing left to stop you with. The way home is clear."}
      - {moves: [roll], at: [villain], needs: ["here:villain"], unless: [won], sets: [edge, heard, spent, listening], clue: "$villain lost something like $prize, and has nearly worn yours out. It will take something from home to wake what is left.", text: "“It doesn't work,” says $villain. “Mine was taken, years ago, and nobody went after it. So I took yours, and I've turned and turned, and there's less every time.” One more push would do it, or a kind offer."}
      - {moves: [roll], at: [rig], unless: [edge, won], sets: [edge], text: "The handle jams, the straps fly off, and $villain rushes to save the wrong thing. Now is the time to take $prize."}
      - {moves: [roll], at: [prize], unless: [edge, won], sets: [edge, spent], text: "{actor} gets to $prize, and can feel how little is left. No good will come of that anywhere but home. The straps are off now, and one more quick move would do it."}
      - {moves: [roll], needs: [edge], unless: [won], sets: [won], text: "$villain is a moment too slow, and you are by."}
      - {moves: [roll], unless: [won], sets: [edge], text: "That puts $villain on the wrong side of the rig, with nothing between you and $prize. Now is the time."}
      - {moves: [talk], at: [villain], needs: [wavering, "here:villain"], unless: [won], sets: [won], sides: {villain: neutral}, text: "$villain is quiet for a long time. “I would rather $prize went on without me than stopped with me. Go on. Be quick.”"}
      - {moves: [talk], at: [villain], needs: [listening, "here:villain"], unless: [wavering, won], sets: [wavering, spent], text: "While you talk, you both look at $prize, worn almost to nothing by the rig. $villain looks away first. A welcome at $first might settle it, or just another word."}
      - {moves: [talk], at: [villain], needs: ["here:villain"], unless: [listening, won], sets: [listening], text: "$villain has not gone back to the handle. It is a long time since anybody came here to talk."}
      - {moves: [give], to: [villain], needs: ["here:villain"], unless: [wavering, won], sets: [listening, wavering], text: "$villain does not know what to do with a present, and stands holding it. One more word might settle this."}
      - {moves: [look], at: [prize, rig], unless: [spent], sets: [spent], clue: "The rig has nearly worn $prize out. It will take something from home to wake what is left."}
      - {moves: [look], at: [hollow, seat], sets: [heard], clue: "$villain once had something like $prize, and company with it, and lost both."}
    snags:
      - {text: "The handle kicks back, and catches {actor} under the ribs.", harm: 1}
      - {text: "It is all taking time, and at $first the gap is not waiting.", clock: closing}
    troubles:
      - {text: "$villain gets back to the handle, and gives it one more turn. It is a horrible sound.", needs: ["here:villain"], unless: ["has:prize", yielded], clock: closing}
      - {text: "A strap whips loose from the rig, and lays {actor}'s cheek open.", harm: 1}
      - {text: "“I stood aside last time,” says $villain, and does not mean to again.", needs: ["here:villain"], unless: [wavering], sides: {villain: foe}}
    hints:
      - {text: "Ask $villain, “Why did you do it?”", unless: [listening]}
      - {text: "Tell $villain, “You'd be welcome at $first.”", needs: [spent]}
      - {text: "Take $prize.", unless: ["has:prize"]}
      - {text: "Give the loose copy to $villain.", needs: ["has:copy", edge]}
      - {text: "Persuade $villain to let $prize go home."}
      - {text: "Dodge past $villain and run.", needs: [edge]}
    answers:
      - {says: "Get $prize away from $villain. The straight way will then have you at $first in minutes, to put things back.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?", "what am I supposed to do now?"]}
      - {says: "$villain will fight if cornered, but would rather be understood. The worst danger is to $prize, from that handle.", about: [danger, safe], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?", "should I be worried?"]}
      - {says: "Talk $villain round, or offer a welcome at $first. Jam the rig, swap in a copy, snatch $prize and dodge, or fight.", about: [round, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "what are my options?", "how do I get through?", "is there a back way?"]}
      - {says: "Something was taken from $last too, long ago. For hours now, $villain has been trying to make $prize fill the hole.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?", "what's the story of this place?"]}
      - {says: "Yes. The straps would slip at a pull, and you can carry $prize. You would still have to get by $villain.", about: [take, reach], asks: ["can I reach $prize?", "can I just take it?", "could I carry it?", "how tight are the straps?", "could I grab it and run?", "is it fastened down?"]}
      - {says: "Not here. Whatever good there is in $prize belongs to $first, and has to be taken home.", about: [use, here], asks: ["can I use $prize here?", "does it work here?", "why won't it work?", "can I wake it now?", "could I use it against $villain?", "why is it so dull?"]}
      - {says: "$villain is lonely, proud, and nearly sure by now that this has failed. An honest offer would be heard.", about: [$villain, reason], asks: ["can $villain be reasoned with?", "is $villain bluffing?", "would a deal work?", "what's $villain's weakness?", "how does $villain look?", "will $villain attack?"]}
      - {says: "If you hand $prize over and walk away, that is the end, and $first will go without for good.", about: [give up], asks: ["what if I let $villain keep it?", "can I just leave?", "what if I give up?", "should I hand it over?", "what happens if I walk away?", "does $villain need it more?"]}
      - {says: "It squeezes. It was meant to get the good out of $prize, and has only got rid of it. It would be easy to jam.", about: [rig], asks: ["what is the rig?", "what's that contraption?", "what are the straps for?", "who built the rig?", "how does the rig work?", "what's the handle for?"]}
    tries:
      - {says: "{actor} tries $prize in the usual way. There is the ghost of an answer, and it comes from the direction of $first.", about: [use, $prize], asks: ["I use $prize", "ring it", "play it", "light it", "switch it on", "try to make it work", "start it up"]}
      - {says: "{actor} says something quiet to $prize. It may be fancy, but things seem a shade less dull.", about: [whisper, soothe], asks: ["I whisper to $prize", "say there you are", "stroke $prize", "tell it we're going home", "hum to it", "soothe $prize"]}
      - {says: "{actor} sits in the single seat. From here you can see $prize perfectly, and there is nobody to say so to.", about: [sit, seat], asks: ["I sit in the seat", "sit down", "take a seat", "try the chair", "rest a moment", "sit and watch"]}
      - {says: "{actor} unstacks a second seat, and sets it by the first. $villain stares at it as at a comet.", needs: ["here:villain"], about: [seat, company], asks: ["I get out another seat", "unstack a chair", "pull up a chair", "sit beside $villain", "set out a second seat", "keep $villain company"]}
      - {says: "{actor} stands for a moment by the old hollow, as one does. $villain notices.", needs: ["here:villain"], about: [hollow, respect], asks: ["I bow my head", "pay my respects", "touch the old hollow", "stand by the hollow", "take off my hat", "keep a moment's silence"]}
beats:
  - {needs: ["secret:insider"], sets: [spent]}
  - {needs: ["line:villain:6"], sets: [heard]}
  - {needs: [yielded, "here:barricade"], unless: ["has:prize", won], ending: lost_left}
answers:
  - {says: "A few hours. The empty place at $first is closing, and each blunder or long delay takes it a step nearer shut.", unless: [pressed], about: [time, clock], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "am I too late?"]}
  - {says: "Very little. The empty place has nearly closed, and a blunder or two more will finish it.", needs: [pressed], about: [time, clock], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "am I too late?"]}
  - {says: "$villain has $prize at $last. The trail goes from $first by $second and $third.", unless: ["has:prize", home], about: [where, $prize], asks: ["where is $prize?", "where is it?", "where did they take it?", "who has $prize now?", "where can I find $prize?", "have you seen $prize?", "where are they keeping them?"]}
  - {says: "You have got $prize back. What matters now is the empty place at $first.", needs: ["has:prize"], about: [where, $prize], asks: ["where is $prize?", "where is it?", "where did they take it?", "who has $prize now?", "where can I find $prize?", "have you seen $prize?", "where are they keeping them?"]}
  - {says: "The note only says “You never even looked.” $villain would tell you the rest, if asked.", unless: [heard], about: [why, motive], asks: ["why was $prize taken?", "why did $villain do it?", "what does $villain want with $prize?", "why would anyone steal it?", "what's the motive?", "why take it?"]}
  - {says: "$villain once lost something like $prize, and could not bear to watch yours being taken for granted.", needs: [heard], about: [why, motive], asks: ["why was $prize taken?", "why did $villain do it?", "what does $villain want with $prize?", "why would anyone steal it?", "what's the motive?", "why take it?"]}
  - {says: "Bring $prize to $first, and fill the empty place. That ought to be all there is to it.", unless: [spent], about: [restore, use], asks: ["how do I put $prize back?", "how do I make it work again?", "how do we restore $prize?", "can it be fixed?", "how do I wake $prize?", "what do I do once I have it?", "will it still work?"]}
  - {says: "$villain has worn $prize nearly out. Fill the empty place at $first, and then it will take $token, a familiar voice or some patience.", needs: [spent], about: [restore, wake], asks: ["how do I put $prize back?", "how do I make it work again?", "how do we restore $prize?", "can it be fixed?", "how do I wake $prize?", "what do I do once I have it?", "will it still work?"]}
  - {says: "A straight way runs from $last to $first. Once you have won $prize back, you will be home in minutes.", about: [home, shortcut], asks: ["how do I get home?", "is there a quick way back?", "how do we get back to $first?", "is there a shortcut?", "do I have to walk all the way back?", "how do I carry it home?"]}
  - {says: "It was always kept beside $prize, and is a small piece of home. That may count for something.", about: [$token], asks: ["what is $token for?", "tell me about $token", "do you recognise this?", "look at $token", "I found $token", "whose is $token?", "is $token any use?"]}
hearsay:
  - {says: "$villain has made off with $prize. I'd not have said I'd notice, and I've been walking into things all day.", about: [news], asks: ["what's going on?", "what's happening here?", "any news?", "what happened?", "what's all the fuss?", "why is everyone so glum?"]}
  - {says: "Used to be great company, they say, years back. Then something went missing up at $last, and people stopped going.", about: [$villain], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "what is $villain like?"]}
  - {says: "Looks after $prize, and never gets a word of thanks. I keep meaning to.", about: [$friend], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "what is $friend like?"]}
  - {says: "Very clever, and will tell you. Last seen at $second, being right about something.", about: [$insider], asks: ["who is $insider?", "tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "what is $insider like?"]}
  - {says: "Always just there, you know? I couldn't even describe $prize to you, and I could cry.", about: [$prize], asks: ["tell me about $prize", "what's so special about $prize?", "why does $prize matter?", "what is $prize for?", "what does it do?", "what do you know about $prize?", "describe $prize"]}
  - {says: "At $last, by all accounts. Follow the wadding to $second, and after that it's $third.", unless: [home], about: [where, way], asks: ["where is $prize?", "where is it?", "where did they take it?", "who has $prize now?", "where can I find $prize?", "have you seen $prize?", "where are they keeping them?"]}
  - {says: "Talk to $friend, and take anything that was left behind. Then try $second.", unless: [home], about: [advice], asks: ["what do I do next?", "what should I do?", "where do I go now?", "which way do we go?", "what now?", "what's the plan?", "where do I start?"]}
  - {says: "Back at $first, I heard! Well, go on. Don't stand talking to me.", needs: [home], about: [where, advice], asks: ["where is $prize?", "what should I do?", "what now?", "have you heard?", "any advice?", "what's next?"]}
  - {says: "They say the gap's closing. Hours, they say. Then we'll all get used to it, and that's what scares me.", about: [time], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "am I too late?"]}
  - {says: "Envy, I'd think. Though what anyone so well off could want with what we've got, I don't know.", about: [why, motive], asks: ["why was $prize taken?", "why did $villain do it?", "what does $villain want with $prize?", "why would anyone steal it?", "what's the motive?", "why take it?"]}
  - {says: "There's been a creaking from $last all day. And every maker for miles has had an order from there, and not been asked back.", about: [rumours], asks: ["heard any rumours?", "any gossip?", "what are people saying?", "seen anything strange?", "noticed anything odd?", "what's the word?"]}
  - {says: "I would, but I can't seem to get started on anything today. Ask $friend, who's been packed for hours.", about: [help], asks: ["come with me", "will you help me?", "join us", "want to come along?", "I could use a hand", "can you help?"]}
  - {says: "Good luck. Get $prize back where we can all ignore things properly again.", about: [thanks, goodbye], asks: ["thanks", "thank you", "goodbye", "see you later", "I'm off", "that's helpful", "farewell"]}
clocks:
  closing:
    title: The empty place closes
    steps:
      - {text: "At $first, the empty place draws in a little at the edges."}
      - {text: "More small things go wrong at $first, for want of $prize."}
      - {text: "You try to remember just how things were with $prize in place, and it takes a moment."}
      - {text: "The empty place is half the size that it was. It will be a tight fit now.", sets: [pressed]}
      - {text: "There is barely a crack left at $first. It is minutes now, if you are ever to put $prize back."}
      - {text: "At $first, with no sound at all, the empty place closes.", ending: late}
endings:
  restored: {won: true, title: Back Where It Goes, text: "It starts small, and spreads, until everything at $first is the right way up again. You have brought $prize home, back in place and back at work, as good as ever. $villain never tries it again, and is seen smiling in its general direction. Within a week nobody is taking any notice of $prize, except you. You look every time."}
  shared: {won: true, title: Room for One More, text: "The good of $prize comes back all at once, and fills $first to the edges. What was taken is home, in place and at work, for good. It reaches $villain too, who needed only to be asked, and it turns out that there is no less for anybody else. $villain comes most days after that, and is a great bore on the subject."}
  handed_on: {won: true, title: There You Are, text: "Everything that went wrong at $first comes right, in the order that it went. You have brought $prize home, back in place and back at work, and in the best of hands. $friend crosses the last thing off the list, and sits down. The two of you stay there a good while, just looking."}
  hard_won: {won: true, title: Fetched Back, text: "The good of $prize comes back slowly, and then all together, and $first can breathe again. What was taken is home, in place and at work, and nobody will come for it twice. You do not say much about what happened at $last. In time the straight way fades, with nobody to walk it."}
  lost_left: {title: Left Behind, text: "You leave $prize with $villain, and go home the long way. It does $villain no good, and by the time you reach $first the empty place has closed. People manage. Now and then somebody stops in the middle of something, and cannot think what is missing."}
  late: {title: No Room, text: "It has taken too long. Whoever holds $prize now, there is nowhere left to put things back, and no good to be had. Life at $first goes on, a little flatter, and people say that it was always like this. You keep the note. You did look, in the end."}
