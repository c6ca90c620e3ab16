id: premise
title: Uprising
opening: $villain, $villain_role, rules $prize from $last, and has sent for hirelings to make it permanent. You mean to have $villain out before they come.
start: first
people:
  friend:
    name: $friend
    template: ordinary
    description: $friend, $friend_role, stood up to $villain once, alone, and has not properly sat down since.
    want: to stand up again, in company
    grudge: $friend is still sore about how you behaved, and has decided to be sore after $villain has gone.
    shrugs:
      - "No idea. People stop talking when I come near. It's safer for them."
      - "I don't know. There's probably a rule against knowing."
      - "You've got me there. I'm mostly good for shouting."
    lines:
      - {says: "$friend, $friend_role. I'm also the resistance. It's lovely to see it double.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "are you with the rebels?", "good to see you"]}
      - {says: "$villain has $prize, and takes a share of everything, and makes a new rule whenever anybody looks comfortable. Everybody hates it. They hate it very quietly.", unless: [toppled], about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "how bad is it?", "tell me everything", "what has $villain done?"]}
      - {says: "From $first it's the barrier at $second, then $guard at $third. After that there's only $last, and $villain sitting down.", about: [way, where, $last], asks: ["where is $villain?", "which way do we go?", "how do I get to $last?", "where is it?", "where do I go next?", "what's at $last?", "where's the boss?"]}
      - {says: "Get the locals on their feet, if you can. $Token would help. Then on to $second, with them or without.", unless: [risen, toppled], about: [next, advice, plan], asks: ["what do I do next?", "any advice?", "what's the plan?", "where do I start?", "what should I do?", "what would you do?", "how do we win?"]}
      - {says: "They're up! Look at them. Now keep going towards $last, before anybody remembers something that needs doing at home.", needs: [risen], unless: [toppled], about: [next, advice, plan], asks: ["what do I do next?", "any advice?", "what's the plan?", "what now?", "what should I do?", "are they with us?"]}
      - {says: "Take the seat, or give $prize to the locals. I'll cheer either way. But I'd tear up that book.", needs: [toppled], about: [next, advice, plan], asks: ["what do I do next?", "who should rule now?", "should I take the seat?", "what now?", "what should I do?", "we did it", "what's going on?"]}
      - {says: "Until the hirelings come, and they've set out already. Just now there's only one real fighter in the way. Afterwards there'll be sixty.", about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "can it wait?", "when do the hirelings come?", "what if we're too slow?"]}
      - {says: "I thought you'd never ask. I really did, nobody ever has. Lead on, and I'll be the one on your left.", joins: true, about: [come, join, help], asks: ["come with me", "will you help me?", "join us", "fight beside me", "will you come along?", "I need backup", "let's go together", "are you with me?"]}
      - {says: "We all agreed to stand up together, on the count of three. I've always been quick at counting. When I looked round, they were studying their feet.", about: [before, last time, rising], asks: ["has anyone tried before?", "what happened last time?", "why were you alone?", "did you fight back?", "tell me about the last rising", "why did it fail?"]}
      - {says: "Three days on show at $first, wearing that placard. Food kept turning up beside me. I never saw who left it, but there was an awful lot.", about: [placard, punished], asks: ["how were you punished?", "what's that placard?", "what did they do to you?", "did they hurt you?", "why does it say example?", "are you all right?"]}
      - {says: "$villain is $villain_role, and never shouts. You get told what you said last week, and who to, and then you're asked if there was anything else.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what's $villain like?", "who's in charge here?", "who are we fighting?", "do you know $villain_role?"]}
      - {says: "$guard is $guard_role, and does $villain's hitting. Very good at it, and very polite. I was asked which side I slept on.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "is $guard dangerous?", "who's the muscle?", "can I beat $guard?", "do you know $guard_role?"]}
      - {says: "$insider is $insider_role, and counts what we hand over at $second. Counts mine wrong every time, in my favour, and can't look at me.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "can I trust $insider?", "have we anyone on the inside?", "who collects the tribute?", "do you know $insider_role?"]}
      - {says: "Whoever holds up $token is asking everybody to come. That's all it ever meant. It's banned, so I've been keeping it under the placard.", about: [$token], asks: ["what is $token for?", "tell me about $token", "can I take $token?", "what does this mean?", "anything I should take?", "why is it banned?"]}
      - {says: "It was never perfect. We quarrelled all the time, at the tops of our voices, about nothing. I do miss it.", about: [$prize, old days], asks: ["tell me about $prize", "what was it like before?", "why does $prize matter?", "was it better in the old days?", "what are we fighting for?", "do you love this place?"]}
      - {says: "They aren't cowards. I've seen them be brave about other things. But they can't meet each other's eyes any more, and I don't know why.", unless: [known], about: [locals, afraid], asks: ["why don't they fight?", "what's wrong with everyone?", "why is everybody so scared?", "will the people help?", "tell me about the locals", "are they cowards?"]}
      - {says: "Make a speech, or pull down the rules where they can see you. Or pick up $token and just ask. They only need somebody else to be first.", unless: [risen], about: [rouse, rally], asks: ["how do I rally them?", "how do I get them on my side?", "what would make them rise?", "how do we start a revolt?", "can we raise an army?", "how do I win the crowd?"]}
      - {says: "$villain always knows. What's hidden, what's planned, who laughed. There must be one spy among us, and I've never been able to think who.", unless: [known], about: [spy, knows], asks: ["how does $villain stay in power?", "is there a spy?", "who betrayed you?", "how did $villain find out?", "are we being watched?", "is there a traitor?"]}
      - {says: "All of them? So that's who left the food. Oh, the poor idiots. Each one thinking they were the only one.", needs: [known], about: [book, informers, twist], asks: ["everyone informed", "they all told on you", "do you know about the book?", "who betrayed you?", "the locals are the spies", "can you forgive them?"]}
      - {says: "Only as the subject. I was asked for a name like everybody else, and I gave $villain's.", needs: [known], about: [told, name, book], asks: ["are you in the book?", "did you inform too?", "did you ever tell on anyone?", "is your name in there?", "were you asked for a name?", "did you talk?"]}
      - {says: "Tear it up. I've got to live next to these people, and I'd like to go on wondering.", needs: [known], about: [destroy, read], asks: ["what should I do with the book?", "should I read it out?", "should I destroy the book?", "do you want to know the names?", "shall I burn it?", "should we keep it?"]}
      - {says: "Forty-one so far. No gathering, no running, no singing the second verse. Thirty to thirty-eight are all about me.", about: [rules, laws], asks: ["what are the rules?", "what's forbidden?", "what's that notice?", "what laws has $villain made?", "is there a curfew?", "what aren't we allowed to do?"]}
      - {says: "It was a tenth, and then a third. Now they take it all to $second and send back what we're thought to need.", about: [tribute, taxes], asks: ["what does $villain take?", "how bad are the taxes?", "where does it all go?", "what's in the bundles?", "are people going hungry?", "what's the tribute?"]}
      - {says: "You can see rows of them at $third, from a distance. But it's funny, it's only ever $guard who comes to hit us.", about: [many, army], asks: ["how many are there?", "what are we up against?", "does $villain have an army?", "how many guards?", "are they armed?", "are we outnumbered?"]}
      - {says: "Sixty strangers, paid out of what's been taken from us. We're buying them ourselves, really.", about: [hirelings, reinforcements], asks: ["who are the hirelings?", "are reinforcements coming?", "who has $villain sent for?", "how many are on the way?", "who's paying the mercenaries?", "can we stop them coming?"]}
      - {says: "Anybody bringing tribute gets let by. So does anybody with a pass. And it's only a barrier, it isn't very well made.", about: [barrier, $second], asks: ["how do I get past the barrier?", "what's at $second?", "is there a checkpoint?", "can I sneak in?", "do I need a pass?", "tell me about $second"]}
      - {says: "Fight, if you're good. If you aren't, bring up wages. $guard has been wearing the same bootlace, knotted, for a very long time.", about: [past, $third], asks: ["how do I get past $guard?", "what's at $third?", "does $guard have a weakness?", "can $guard be bought?", "is there a way round the fight?", "tell me about $third"]}
      - {says: "They took everything with a point on it. We've got sticks, and some heavy opinions. The rest is in the heap at $second.", about: [weapons, supplies], asks: ["do you have any weapons?", "can I borrow something?", "what can we fight with?", "where can I arm myself?", "got any supplies?", "is there an armoury?"]}
      - {says: "I want $villain out. Upright or flat, I leave to you. I used to have a preference, but it kept me awake.", about: [kill, spare], asks: ["should I kill $villain?", "do you want revenge?", "should I fight or talk?", "what should happen to $villain?", "can $villain be reasoned with?", "does it have to be violent?"]}
      - {says: "You, if you've a right to it or a taste for it. Or all of us, badly. Let's get the seat empty first.", unless: [toppled], about: [after, ruler], asks: ["who rules afterwards?", "who takes over?", "can I have the throne?", "what happens if we win?", "do you want to be in charge?", "who's the rightful ruler?"]}
      - {says: "A little at a time. Each thing was too small to make a fuss about, and then there was a rule against fuss.", about: [began, takeover], asks: ["how did $villain take over?", "how did it come to this?", "when did it start?", "why did nobody stop it?", "how did we lose $prize?", "how did it get so bad?"]}
      - {says: "To count to three, and look round, and see somebody.", about: [want, need], asks: ["what do you want?", "what's in it for you?", "why do you care?", "what do you need from me?", "what are you hoping for?", "why keep fighting?"]}
      - {says: "Terrified. It turns out you can do it anyway. It just makes your knees noisy.", about: [scared, brave], asks: ["are you scared?", "you're very brave", "aren't you afraid?", "are you ready?", "how are you feeling?", "I'm frightened"]}
      - {says: "I've been called worse, in writing, round my neck. I'm on your side, and you can't put me off.", about: [liar, fool, trust], asks: ["you're lying", "you're a fool", "I don't trust you", "whose side are you on?", "this is hopeless", "what are you hiding?"]}
      - {says: "I'll be careful. I'll be careful quite near the front, if it's all the same to you.", about: [careful, safe], asks: ["be careful", "stay safe", "keep your head down", "I don't want you hurt", "stay behind me", "I'll protect you"]}
      - {says: "Don't thank me, it'll count as a gathering. Give $villain my regards. Give them hard.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "wish me luck", "I'm off", "leave it to me"]}
    reactions:
      cowed:
        - "$friend gives way, and looks at {actor} sadly. “We've already got one of those, you know.”"
        - "“All right,” says $friend, very quietly. It is the voice that everybody else uses."
      defiant:
        - "“I've been threatened by professionals,” says $friend, and stands a little straighter."
        - "$friend's knees are going, but the rest of $friend stays exactly where it is."
      fooled:
        - "$friend believes it at once. It is so long since anybody told $friend anything."
        - "“I knew it!” says $friend, who did not, and takes it entirely to heart."
      unfooled:
        - "“That's a nice one,” says $friend. “Save it for $villain.”"
        - "$friend waits kindly for {actor} to get to the true part."
      persuaded:
        - "“Yes,” says $friend. “Was there more? It's still yes.”"
        - "$friend has agreed before {actor} is halfway, and listens to the rest for pleasure."
      unmoved:
        - "“No,” says $friend. “It's the one thing I'm known for.”"
        - "$friend hears {actor} out, and is as hard to shift as $villain always found."
  insider:
    name: $insider
    template: ordinary
    stays: true
    description: $insider, $insider_role, keeps $villain's accounts, beautifully, and does not sleep.
    want: to write down something else
    grudge: Word comes that $insider has made a note of how you behaved, and has then crossed it out.
    secret: {text: "“There is no spy,” says $insider. “There's a book, at $last. Everybody has informed on somebody, all but $friend, and each thinks nobody else did. If anyone rises, $villain will read it out. Let them know it's all of them, and it's only a book.”", words: [informed, informers]}
    shrugs:
      - "I have no figure for that."
      - "That isn't in my column."
      - "I could guess, but I'd have to initial it."
    lines:
      - {says: "$insider, $insider_role. I count things for $villain. Have you anything to declare? Please don't say a rebellion.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "are you in charge here?", "what's your job?"]}
      - {says: "Things come in from all over $prize, and I write them down. Nothing goes the other way. It makes for very simple arithmetic.", about: [happening, situation], asks: ["what's going on?", "what happens here?", "what is all this about?", "what are you doing?", "what are you counting?", "what's this place for?"]}
      - {says: "I can lift it for a pass, or for anybody who hands me tribute. It doesn't say how much. I've accepted a button.", unless: [through], about: [barrier, pass, through], asks: ["let me through", "lift the barrier", "can I pass?", "how do I get by?", "open up", "what's the toll?", "what do I need to get through?"]}
      - {says: "You're through. I've put you down as sundries.", needs: [through], about: [barrier, pass, through], asks: ["let me through", "can I go on now?", "can I pass?", "are we done here?", "will you stop me?", "is the way open?"]}
      - {says: "At $last, beyond $third, on the seat. I've never seen it empty. Meals are sent in.", about: [where, way, $last], asks: ["where is $villain?", "which way do I go?", "what's at $last?", "where is it?", "how do I reach $last?", "where do I go next?"]}
      - {says: "Officially, go home. If I were somebody else, I'd pick up that purse and take it to $guard at $third. But I'm me.", about: [next, advice], asks: ["what do I do next?", "any advice?", "what should I do?", "what would you do?", "got any tips?", "what's the best way to do this?"]}
      - {says: "The hirelings are due before I finish this page. I've been writing as large as I dare.", about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "when do the hirelings arrive?", "am I too late?", "what's the deadline?"]}
      - {says: "If I leave $second, it's noticed. If I stay and make mistakes, it can take weeks. I'm more use to you here, being bad at my job.", about: [come, join], asks: ["come with me", "join us", "switch sides", "lead the way", "will you come along?", "fight with us"]}
      - {says: "I can't help you. I can't, for instance, tell you that the passes are just lying there.", about: [help], asks: ["will you help me?", "can you help?", "I need your help", "do me a favour", "give me a hand", "is there anything you can do?"]}
      - {says: "$villain is $villain_role, and my employer. Checks my sums, and has never found one wrong, and has never once stopped checking.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what's $villain like?", "who do you work for?", "do you like your boss?", "do you know $villain_role?"]}
      - {says: "$guard is $guard_role, and holds $third. Forty fights, forty wins, and eleven pay days missed. I keep both figures.", about: [$guard, $guard_role, $third], asks: ["who is $guard?", "tell me about $guard", "what's at $third?", "how do I get past $guard?", "is $guard loyal?", "how tough is $guard?"]}
      - {says: "$friend is $friend_role. I lettered that placard. I did it as nicely as I could, which I see now was no help.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "$friend sent me", "do you know $friend_role?", "why can't you look at $friend?", "what did you do to $friend?"]}
      - {says: "I reported $token destroyed. It's the only false entry I ever signed, and I go back and look at it sometimes.", about: [$token], asks: ["do you recognise $token?", "what is $token for?", "look at this", "tell me about $token", "I have $token", "do you know what this means?"]}
      - {says: "That's $guard's pay, all of it. It's made up every time, and every time I'm told to hold it back. $villain thinks people stay longer when they're owed.", about: [purse, wages], asks: ["what's in the purse?", "whose money is that?", "why hasn't $guard been paid?", "can I take the purse?", "what about the wages?", "why is $guard's name on it?"]}
      - {says: "They're signed already, to save $villain's time. I'm supposed to watch them. I have a great deal to watch.", about: [passes, papers], asks: ["can I have a pass?", "what are those passes?", "how do I get papers?", "who signs the passes?", "could I forge one?", "are those blank?"]}
      - {says: "Food, tools, bedding and one cradle. It's all to pay the hirelings. I've labelled whose everything is, which nobody asked me to.", about: [heap, tribute], asks: ["what's in the heap?", "what's all this stuff?", "where does the tribute go?", "can people have it back?", "why the labels?", "how much has been taken?"]}
      - {says: "Sixty, with their own boots. They don't know anybody here, which is what $villain likes about them.", about: [hirelings, reinforcements], asks: ["who are the hirelings?", "how many are coming?", "are there reinforcements?", "why hire outsiders?", "what will they do?", "tell me about the mercenaries"]}
      - {says: "They're paid on arrival, by whoever is on the seat. If that person doesn't want them, they'll go home. They're not sentimental.", about: [cancel, hirelings], asks: ["can the hirelings be stopped?", "what if $villain is gone when they come?", "will they avenge $villain?", "can you call them off?", "have they been paid?", "will we have to fight them too?"]}
      - {says: "On paper, thirty-one. I draw rations for one. I also draw a good deal of stuffing, and you may make of that what you like.", about: [many, army], asks: ["how many guards are there?", "how big is the army?", "what am I up against?", "who else is with $villain?", "how many fighters?", "is it well defended?"]}
      - {says: "There's another book besides this one. I can't say more. I might, if somebody leaned on me, or if I saw $token again.", unless: [known], about: [secret, spy, knows], asks: ["how does $villain know everything?", "who is the spy?", "what are you hiding?", "what's $villain's weakness?", "why is everyone afraid?", "what's the secret?", "what other book?"]}
      - {says: "Two hundred and twelve entries, in my writing. Who told, on whom, and what they got. Mostly what they got was left alone.", needs: [known], about: [book, informers], asks: ["what's in the book?", "tell me about the book", "who informed?", "how many names?", "who is the spy?", "did you write it?"]}
      - {says: "They were sent for one at a time, and told that somebody had already told on them. It was only a lie the first time.", needs: [known], about: [how, told], asks: ["why did they inform?", "how did $villain make them talk?", "why would they betray each other?", "were they forced?", "how did the book start?", "were they paid to tell?"]}
      - {says: "Page one. I said that my neighbour had a second blanket. I was so relieved afterwards that I offered to take notes.", needs: [known], about: [own, guilt], asks: ["are you in the book?", "did you inform?", "who did you tell on?", "who was first?", "what did you do?", "is your name there?"]}
      - {says: "Say it before $villain can, where they'll all hear. Or get it out of reach. There's no copy. I was told to make one, and I've been sharpening things.", needs: [known], about: [destroy, copy], asks: ["how do I beat the book?", "is there a copy?", "where is the book kept?", "should I destroy it?", "how do I use this?", "what if it's read out?"]}
      - {says: "I thought that if it had to be done, it had better be done accurately. I've had time to find the error in that.", about: [why, serve], asks: ["why do you work for $villain?", "why don't you quit?", "how can you do this?", "why go along with it?", "aren't you ashamed?", "how did you get this job?"]}
      - {says: "There was another place, before, and $villain was put out of it. I only know because there's a bag kept packed behind the seat.", about: [motive, past], asks: ["why is $villain doing this?", "what does $villain want?", "where did $villain come from?", "what is $villain afraid of?", "why take $prize?", "what made $villain like this?"]}
      - {says: "Yes, and better than you'd think from all the sitting. $villain will offer you a job first. Don't touch the sash.", about: [fight, danger], asks: ["can $villain fight?", "is $villain dangerous?", "is $villain armed?", "what should I expect at $last?", "are there any traps?", "will $villain give up?"]}
      - {says: "I'm to report anything unusual at once. There's a form. I seem to have put it somewhere very safe.", about: [alarm, report], asks: ["will you raise the alarm?", "are you going to report me?", "don't tell $villain", "does $villain know I'm here?", "keep quiet about this", "will you warn them?"]}
      - {says: "I didn't hear that. If I had, I'd say it was about time, so it's lucky that I didn't.", about: [overthrow, rebellion], asks: ["I'm here to overthrow $villain", "this is a rebellion", "we're taking $prize back", "$villain is finished", "I've come to throw $villain out", "down with the tyrant"]}
      - {says: "I'd like to write down something being given back. I've ruled a column for it.", about: [want, need], asks: ["what do you want?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "what are you hoping for?", "what do you need?"]}
      - {says: "I expect they'll want a word with me. I'd only ask to give everything back first. Nobody else will understand the labels.", about: [after, punish], asks: ["what happens to you afterwards?", "you'll be punished for this", "what if we win?", "will you stand trial?", "will you work for us?", "they'll never forgive you"]}
      - {says: "Hand me anything, and I'll call it tribute.", about: [bribe], asks: ["do you take bribes?", "what's your price?", "what if I paid you?", "how much?", "would money help?", "can you be bought?"]}
      - {says: "Yes, that's about the figure I'd arrived at.", about: [coward, liar, insult], asks: ["you coward", "you're a collaborator", "you're lying", "shame on you", "I don't trust you", "you're as bad as $villain"]}
      - {says: "Please don't be kind. I've nowhere to enter it.", about: [kind, forgive], asks: ["it's not your fault", "are you all right?", "you look tired", "I won't hurt you", "I forgive you", "you're not a bad person"]}
      - {says: "You were never here. I'll make a careful note of that. Good luck.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "I'll be going"]}
    reactions:
      cowed:
        - "$insider knows just how to give in to a threat, and does it neatly, with no waste."
        - "“Quite,” says $insider, going grey. “You'd be surprised how little of that is needed.”"
      defiant:
        - "“I'm already as frightened as I go,” says $insider. “You'd have to wait for a vacancy.”"
        - "$insider sets {actor} against $villain, does the subtraction, and stays put."
      fooled:
        - "$insider writes it down, and once it is in that handwriting it looks true to both of you."
        - "“Nobody tells me anything,” says $insider, and amends the record."
      unfooled:
        - "“That doesn't add up,” says $insider, with real regret. “I did try it both ways.”"
        - "$insider has been lied to about every bundle in the heap, and by people with more practice."
      persuaded:
        - "$insider stops counting, for the first time in a long while. “Yes. I think I should like that.”"
        - "$insider checks {actor}'s reasoning twice, hoping for a mistake, and then nods."
      unmoved:
        - "“It's a good case,” says $insider. “I'll put it with the others.”"
        - "$insider very nearly says yes, and then finds a column that needs adding."
  guard:
    name: $guard
    template: muscle
    side: foe
    stays: true
    description: $guard, $guard_role, has won every fight that $villain ever needed, and has not been paid for the last eleven.
    want: a decent fight, and the back pay
    shrugs:
      - "Not my end of the business."
      - "Couldn't say. I'm told who, and I ask how hard."
      - "You'd want somebody who sits down for that."
    lines:
      - {says: "$guard, $guard_role. I'll be stopping you today. Any old injuries I should keep off?", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "you must be $guard"]}
      - {says: "You're an uprising, and I'm what happens to them. It's nice to get one that's come this far.", about: [happening, situation], asks: ["what's going on?", "what are you doing here?", "what is all this about?", "what happens now?", "why are you in my way?", "do you know why I'm here?"]}
      - {says: "Can't, I'm afraid. You can put me down, get round me or make it not worth my while. Most people go for the first, briefly.", unless: ["past:third"], about: [pass, aside], asks: ["let me through", "step aside", "out of my way", "can I pass?", "stand down", "how do I get past you?", "surrender"]}
      - {says: "Go on, you've earned it. I'm going to stand here and think about my career.", needs: ["past:third"], about: [pass, aside], asks: ["let me through", "can I go now?", "are we done?", "can I pass?", "will you follow me?", "no hard feelings"]}
      - {says: "At $last, just behind me. You can't miss $villain. It's the one sitting down.", about: [where, way, $last], asks: ["where is $villain?", "what's at $last?", "which way do I go?", "where is it?", "what are you guarding?", "where's your boss?"]}
      - {says: "Chin down, weight forward, and don't tell me what you're about to do. Rebels always announce things.", about: [next, advice], asks: ["what do I do next?", "any advice?", "what should I do?", "what would you do?", "got any tips?", "how do I beat you?"]}
      - {says: "Not long. When the hirelings get here it'll be sixty to one, and no pleasure for anybody.", about: [time, long, hurry], asks: ["how long have we got?", "how much time is left?", "when do the hirelings come?", "is there any hurry?", "am I too late?", "are you stalling?"]}
      - {says: "I don't change sides in the middle of a job. I might stop having one. That's as far as I go.", about: [come, join, help], asks: ["come with me", "join us", "will you help me?", "switch sides", "fight for me instead", "turn on $villain"]}
      - {says: "$villain is $villain_role, and the client. I don't have to like them. It's been a great saving.", about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "who do you work for?", "do you like $villain?", "what's $villain like?", "are you loyal?"]}
      - {says: "$friend, $friend_role? Stood up all alone, and kept getting up. No technique at all. I think about it often.", about: [$friend, $friend_role], asks: ["who is $friend?", "do you remember $friend?", "you hurt $friend", "tell me about $friend", "this is for $friend", "what did you do to $friend?"]}
      - {says: "$insider is $insider_role, and does the sums at $second. Keeps telling me my pay's being looked into, and then looking at one particular spot.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "$insider let me through", "do you trust $insider?", "who does the accounts?", "do you know $insider_role?"]}
      - {says: "Eleven pay days. It's all coming in one lump, I'm told. If somebody put it in my hand, I'd have no reason left to stand here.", unless: [paid], about: [wages, pay], asks: ["when were you last paid?", "does $villain pay you?", "what are you owed?", "are you working for free?", "what about your wages?", "$villain is cheating you"]}
      - {says: "All there, and dusty. It was sitting at $second the whole time. I'd like you to mention that to $villain, with your hands.", needs: [paid], about: [wages, pay], asks: ["is it all there?", "are we square?", "happy now?", "$villain was holding it back", "what about your wages?", "what will you do with the money?"]}
      - {says: "I don't take bribes. I'd take what I'm owed, from anybody. It's a fine line, but I live on it.", about: [bribe, price], asks: ["what's your price?", "do you take bribes?", "what if I paid you?", "I'll double it", "can you be bought?", "how much to walk away?"]}
      - {says: "If I walk off, I'll never see what I'm owed. So I stay, and then I'm owed more. I do know how it sounds.", about: [why, stay], asks: ["why do you serve $villain?", "why stay?", "why are you doing this?", "why don't you leave?", "what's keeping you here?", "why fight for a tyrant?"]}
      - {says: "Thirty picked fighters. They're very disciplined. I wouldn't go any closer, they don't like it.", unless: [stuffed], about: [ranks, army, many], asks: ["who are they?", "how many of you are there?", "why don't they move?", "are those your soldiers?", "are you alone?", "will the others fight?"]}
      - {says: "The real ones left, one at a time, over the pay. I stuffed the coats myself. That one on the end is the best listener I ever served with.", needs: [stuffed], about: [ranks, army, many], asks: ["they're dummies", "where did the real ones go?", "your army is fake", "who made them?", "are you alone?", "how many of you are there?"]}
      - {says: "Cheap, and there's a lot of them. I've been told that they're to assist me. I've been asked to show them where everything is.", about: [hirelings, replaced], asks: ["who are the hirelings?", "you're being replaced", "are reinforcements coming?", "why does $villain need more?", "what happens to you when they come?", "do you know the mercenaries?"]}
      - {says: "Gladly. You and me, and nobody joins in. I can promise that for my side.", about: [duel, fight], asks: ["fight me", "I challenge you", "let's settle this", "one on one?", "are you ready to fight?", "do you want a duel?"]}
      - {says: "Forty and none. But a lot of those were people holding a spoon, so I don't go on about it.", about: [record, tough], asks: ["how good are you?", "have you ever lost?", "how many have you beaten?", "are you dangerous?", "you don't look so tough", "do you think you can win?"]}
      - {says: "Left knee. I tell everybody, it makes it more interesting. They all stare at it, and then I hit them.", about: [weakness, knee], asks: ["what's your weakness?", "why are you limping?", "are you injured?", "what's wrong with your knee?", "do you have a weak spot?", "does that hurt?"]}
      - {says: "Not if I can help it. Dead people don't go home and tell the others how it went.", about: [kill, mercy], asks: ["will you kill me?", "is this to the death?", "have you killed anyone?", "what if I lose?", "do you take prisoners?", "will you show mercy?"]}
      - {says: "That's banned. I'm meant to confiscate it. I've always thought it was rather a nice idea, everybody coming.", about: [$token], asks: ["do you know $token?", "look at this", "I have $token", "what does $token mean to you?", "recognise this?", "tell me about $token"]}
      - {says: "Nice spot. I'd have liked to see it when people weren't running away from me.", about: [$prize], asks: ["tell me about $prize", "do you like it here?", "are you from here?", "this is our home", "$prize should be free", "what do you think of $prize?"]}
      - {says: "I can beat any five of them. If it was ever all of them, I'd go and have a sit down. It's never been all of them.", about: [locals, crowd], asks: ["the people are with me", "can you fight us all?", "you're outnumbered", "what if everyone rises?", "are you afraid of the locals?", "look behind me"]}
      - {says: "I'm handed a name and a place, and it's always right. I've never asked how. People go in to see $villain one at a time, and come out smaller.", unless: [known], about: [spy, knows], asks: ["how does $villain know everything?", "who's the spy?", "what's $villain's secret?", "who gives you the names?", "what is $villain hiding?", "who betrayed $friend?"]}
      - {says: "All of them? And here I was thinking it was me they were frightened of. That's quite hurtful.", needs: [known], about: [book, informers], asks: ["do you know about the book?", "everyone informed", "it's all blackmail", "are you in the book?", "have you read it?", "$villain rules with a book"]}
      - {says: "Quick, and fights like somebody with nowhere else to go. Get between $villain and that seat, and you'll see.", about: [fight, $villain], asks: ["can $villain fight?", "how do I beat $villain?", "is $villain armed?", "what's $villain's weakness?", "is $villain strong?", "will $villain run?"]}
      - {says: "To not be shifted. I've never known a client want anything so much, or enjoy it so little.", about: [motive], asks: ["what does $villain want?", "why did $villain take over?", "what's it all for?", "why is $villain like this?", "what's the motive?", "is $villain happy?"]}
      - {says: "Hold $third, stop anybody with a cause, and turn the ranks now and then so they wear evenly.", about: [orders, $third], asks: ["what are your orders?", "what were you told?", "who's allowed past?", "tell me about $third", "what's your job here?", "are there exceptions?"]}
      - {says: "That's for the barrier. It's a different department. I'm more of a conversation.", about: [papers, pass], asks: ["I have a pass", "here are my papers", "I'm expected", "I'm only bringing tribute", "is there a password?", "I have an appointment"]}
      - {says: "Round behind the ranks, I suppose, if I was looking the other way. I'm only telling you because I won't be.", about: [round, sneak], asks: ["is there another way?", "can I go round?", "is there a back way?", "could I sneak by?", "who's watching the side?", "is this the only way in?"]}
      - {says: "Some of it's been wrong, yes. I did it carefully, and I've stopped thinking that's the same as not doing it.", about: [wrong, shame], asks: ["don't you know this is wrong?", "do you feel guilty?", "you're a bully", "how do you sleep?", "you coward", "shame on you"]}
      - {says: "My money, new bootlaces, and one fight against somebody who's had breakfast.", about: [want, need], asks: ["what do you want?", "what are you after?", "what can I do for you?", "what would make you happy?", "what do you need?", "what will you do afterwards?"]}
      - {says: "Pleasure. Mind how you go, whichever way it turns out to be.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "I'll be back", "good fight"]}
    reactions:
      hurt:
        - "$guard takes the {blow}, and nods. “Oh, that's good. Who taught you that?”"
        - "The {blow} goes home, and $guard stops fighting like somebody with other things to do."
        - "$guard rocks back from the {blow}, and can be seen adding it to the bill."
      dodges:
        - "$guard lets the {blow} go by with an inch to spare, an inch being all that is paid for."
        - "“You looked where you were going to put it,” says $guard, from somewhere else."
      strikes:
        - "“Ribs,” says $guard, by way of warning, and it is."
        - "$guard hits {actor} once, squarely, like somebody signing for a parcel."
      misses:
        - "$guard's left knee picks its moment, and the attack goes wide of {actor}."
        - "$guard comes in hard, finds {actor} gone, and looks almost pleased."
      dies:
        - "$guard looks at {actor} with professional respect, and dies still owed."
      downed:
        - "“Forty and one,” says $guard, and lies down to get used to it."
      cowed:
        - "$guard prices {actor} up, sets it against the wages, and takes a step back."
        - "“I'd face that for money,” says $guard. “But there you are.”"
      defiant:
        - "“That's the spirit,” says $guard warmly, and rolls both shoulders."
        - "$guard has heard that threat before, and helps {actor} with the end of it."
      fooled:
        - "“That would be just like them,” says $guard, and believes it bitterly."
        - "$guard has believed eleven promises of pay, and has room for one more thing."
      unfooled:
        - "“That's a feint,” says $guard. “Not a bad one. Your feet gave it away.”"
        - "$guard is lied to by $villain regularly, and is used to a better finish."
      persuaded:
        - "$guard thinks about it, and lets out a long breath. “Well, it's more than I get from the client.”"
        - "“Fair,” says $guard, who has not had occasion to use the word for some time."
      unmoved:
        - "“You're probably right,” says $guard. “They often are, the people I stop.”"
        - "$guard listens politely, and keeps the weight on the front foot."
  villain:
    name: $villain
    template: leader
    stays: true
    description: $villain, $villain_role, is calm and attentive, and always knows exactly how far it is to the seat.
    want: never to be put out of anywhere again
    shrugs:
      - "I don't know. Somebody will tell me. Somebody always does."
      - "That has not been brought to my attention."
      - "Is that what you came all this way to ask?"
    lines:
      - {says: "$villain, $villain_role. I am in charge of $prize. You needn't introduce yourself, I've had it from several people.", unless: [toppled], about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "what do you do?", "so you're $villain", "are you the one in charge?"]}
      - {says: "$villain. Just that, it seems. It sounds very short.", needs: [toppled], about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "who are you now?", "who's in charge now?", "how does it feel?"]}
      - {says: "I had a home once. My neighbours put me out of it, on a show of hands, and I'd lent things to half of the hands. I walked for a long time. I decided that in the next place, I would be the one who counted.", about: [why, motive], asks: ["why are you doing this?", "why did you take $prize?", "why?", "what made you like this?", "why be a tyrant?", "what's it all for?", "explain yourself"]}
      - {says: "It had been a bad year, and it had to be somebody's fault. I was nearest. Not all who set out with me got to the end of the road.", about: [past, home], asks: ["why did they put you out?", "what happened to your home?", "where did you come from?", "what had you done?", "did you lose someone?", "tell me about the last place"]}
      - {says: "To stay. That's all. Everything else is only what staying turns out to cost.", about: [want, need], asks: ["what do you want?", "what are you after?", "what would satisfy you?", "when will it be enough?", "what do you need?", "what are you afraid of?"]}
      - {says: "You are having an uprising, and I am waiting for it to be over. We had one before. It was called $friend.", unless: [toppled], about: [happening, situation], asks: ["what's going on?", "what is all this about?", "do you know why I'm here?", "were you expecting me?", "what happens now?", "aren't you worried?"]}
      - {says: "No. I have been asked to leave a place before, and I went quietly, and I've regretted it ever since.", unless: [toppled], about: [leave, surrender], asks: ["step down", "get out", "surrender", "give $prize back", "your rule is over", "leave and never return", "will you go peacefully?"]}
      - {says: "It's all round you, and you are standing in the middle of it. This is $last. There is no further to go.", about: [where, way, $last], asks: ["where is it?", "where are we?", "where do I go next?", "tell me about $last", "what is this place?", "is there a way out?"]}
      - {says: "Take the sash, and be my deputy. You could soften a rule or two. That's how I'd do good, if I were the type.", unless: [toppled], about: [next, advice, offer], asks: ["what do I do next?", "what should I do?", "what are you offering?", "can we make a deal?", "any advice?", "what are your terms?"]}
      - {says: "Sit down quickly, or give it away quickly. It's the standing about that they can't forgive.", needs: [toppled], about: [next, advice], asks: ["what do I do next?", "what should I do?", "any advice?", "who should rule?", "what would you do?", "what happens now?"]}
      - {says: "The hirelings are close, and they'll serve whoever is on the seat. I find that restful in a person.", about: [time, long, hirelings], asks: ["how long have we got?", "when do the hirelings come?", "how much time is left?", "are you stalling?", "who have you sent for?", "is help coming for you?"]}
      - {says: "Help you? I have been helping. You should have seen how they ran $prize by themselves.", about: [help], asks: ["will you help me?", "help me put this right", "do the right thing", "could you rule better?", "work with us", "will you change?"]}
      - {says: "I don't go anywhere. I've found that it's when you go somewhere that they hold the meeting.", unless: [toppled], about: [come, join], asks: ["come with me", "join us", "step outside", "come and face them", "get up", "walk with me"]}
      - {says: "It was a mess, and now it's quiet. Nobody quarrels, nobody is late and nobody is put out. I keep them all.", about: [$prize], asks: ["tell me about $prize", "look what you've done to $prize", "do you even like it here?", "what have you done for them?", "is this good government?", "why this place?"]}
      - {says: "I am here, and nobody has moved me. If you look into anybody else's right, you'll find that's what it was, with a song added.", unless: [toppled], about: [right, claim], asks: ["what gives you the right?", "you're a usurper", "it belongs to me", "who made you ruler?", "that's my seat", "it isn't yours"]}
      - {says: "$friend is $friend_role, and the only one here that I've ever respected. I had the placard made in the best materials.", about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "why did you punish $friend?", "$friend sends regards", "are you afraid of $friend?", "remember $friend?"]}
      - {says: "$guard is $guard_role, and was supposed to make this conversation unnecessary. I shall be docking something.", about: [$guard, $guard_role], asks: ["who is $guard?", "tell me about $guard", "I got past $guard", "your guard can't help you", "where's your champion?", "call your guard"]}
      - {says: "$insider is $insider_role, and has lovely handwriting. I know about the small mistakes. Everybody needs a hobby.", about: [$insider, $insider_role], asks: ["who is $insider?", "tell me about $insider", "$insider talked", "do you trust $insider?", "your clerk has turned", "who keeps your accounts?"]}
      - {says: "I was told that had been destroyed. It's only $token. It has no power at all, unless people come, and they don't.", unless: [toppled], about: [$token], asks: ["do you recognise $token?", "look at this", "I have $token", "why did you ban it?", "do you know what this means?", "does this frighten you?"]}
      - {says: "People confide in me. I have that sort of face. I keep a few notes.", unless: [known], about: [book, spy], asks: ["what's in the book?", "how do you know everything?", "who is your spy?", "what are you reading?", "why do they obey you?", "what's your secret?"]}
      - {says: "I never wrote a word that wasn't brought to me. I only asked each of them for one name. I kept hoping somebody would refuse, and when somebody did, I was furious.", needs: [known], about: [book, informers], asks: ["what's in the book?", "I know about the book", "you made them inform", "why keep the book?", "you turned them on each other", "who is your spy?"]}
      - {says: "They're neighbours. They'll bring you soup, and they'll put their hands up with the rest. I don't hate them. I just know.", about: [locals, people], asks: ["the people hate you", "they're all against you", "what do you think of the locals?", "don't you care about them?", "they deserve better", "why don't you trust anyone?"]}
      - {says: "People with something to spare have time to talk. I take the spare. I don't even enjoy it, it's all in a heap.", about: [tribute, taxes], asks: ["why take so much?", "people are starving", "give back what you took", "what's the tribute for?", "you're a thief", "are you just greedy?"]}
      - {says: "Somebody who has been paid can leave. I thought that was obvious.", about: [wages, army], asks: ["why didn't you pay $guard?", "your army is stuffed", "where did your soldiers go?", "why hold back the wages?", "you have no army", "you cheat your own people"]}
      - {says: "It goes with being my deputy. Pick it up, and the uprising is over, and you have a very good job. I've had it ready since $friend turned it down.", unless: [toppled], about: [sash, deputy], asks: ["what's the sash for?", "what would a deputy do?", "are you trying to buy me?", "what if I accept?", "who is the sash for?", "what's the catch?"]}
      - {says: "They all say that. Well, both of you.", unless: [toppled], about: [refuse, never], asks: ["I refuse", "I'll never serve you", "keep your sash", "no deal", "I can't be bought", "I'd rather die"]}
      - {says: "It's extremely uncomfortable. I've not been off it long enough to have it seen to.", unless: [toppled], about: [seat, throne], asks: ["nice throne", "is that seat comfortable?", "do you ever get up?", "tell me about the seat", "why do you never leave?", "do you sleep there?"]}
      - {says: "It's nothing. A few things for a journey. One doesn't unpack just because one has conquered somewhere.", about: [bag, packed], asks: ["what's in the bag?", "why is your bag packed?", "going somewhere?", "were you planning to run?", "whose bag is that?", "why haven't you unpacked?"]}
      - {says: "If you like. I had to do all my own fighting before I could afford to owe somebody for it.", unless: [toppled], about: [fight, duel], asks: ["fight me", "I challenge you", "can you even fight?", "defend yourself", "let's finish this", "are you armed?"]}
      - {says: "I expect I did. I remember all of them, you know. I thought that if I remembered, it wouldn't be the same as what was done to me.", about: [revenge, harm], asks: ["you killed my family", "you ruined my life", "do you remember what you did?", "I'm here for revenge", "you'll pay for this", "you took everything from me"]}
      - {says: "I'm sorry that it was necessary. I have been looking at that sentence for some time, and I can't get it any shorter.", about: [sorry, regret], asks: ["are you sorry?", "apologise", "do you regret it?", "have you no shame?", "do you feel anything?", "admit you were wrong"]}
      - {says: "Yes, yes. I have all that already, in better words, from people who bow to me.", about: [insult, tyrant], asks: ["you're a monster", "you coward", "you're a tyrant", "you're pathetic", "you're lying", "I hate you"]}
      - {says: "Don't pity me. I've a rule against it, I think. If not, it's an oversight.", about: [pity, kind], asks: ["I'm sorry that happened to you", "I understand you", "you must be lonely", "I pity you", "you didn't deserve that", "these aren't the same people"]}
      - {says: "Send me off, or finish it. Only don't put it to a show of hands.", needs: [toppled], about: [fate, mercy, come], asks: ["what should I do with you?", "any last words?", "do you want mercy?", "where will you go?", "come with me", "you're under arrest", "get out"]}
      - {says: "Goodbye. I notice that one of us has to leave for that to mean anything.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "farewell", "we're done here", "I'll be back"]}
    reactions:
      hurt:
        - "The {blow} lands, and a sound goes up from the locals. They had not known that it could."
        - "$villain takes the {blow}, and looks first to see who saw."
        - "The {blow} drives $villain a full step from the seat. That seems to hurt more than the wound."
      dodges:
        - "$villain has been expecting that {blow} for years, from everybody, and is not there."
        - "$villain turns the {blow} aside without giving an inch of $last."
      strikes:
        - "$villain strikes with everything that has been saved up by sitting still, and {actor} gets it all."
        - "“I live here,” says $villain, and makes {actor} feel each word."
      misses:
        - "$villain will not go far enough from the seat to reach {actor}, and falls short."
        - "$villain glances at the locals in mid-attack, and it costs the whole attack."
      dies:
        - "$villain reaches back for the seat, misses it by a little, and dies."
      downed:
        - "$villain goes down in front of everybody, and is suddenly quite an ordinary size."
      cowed:
        - "$villain looks at {actor}, and then, before it can be stopped, at the packed bag."
        - "Something old and footsore shows in $villain's face. “There's no need for that.”"
      defiant:
        - "“I've had the worst already,” says $villain. “It was done by nicer people than you.”"
        - "$villain lets the threat finish, and asks how {actor} spells one of the words."
      fooled:
        - "$villain has always believed the worst of everybody, and this fits right in."
        - "“Nobody told me,” says $villain, and the thought is so dreadful that it goes unchecked."
      unfooled:
        - "“If that were so,” says $villain, “four people would have told me by now.”"
        - "$villain listens like a judge of vegetables, and does not place it."
      persuaded:
        - "$villain looks for the trick in it for a long time, and is shaken to find none."
        - "“Nobody put it like that,” says $villain slowly. “The last time, they just put their hands up.”"
      unmoved:
        - "“Very reasonable,” says $villain. “So were they.”"
        - "$villain thanks {actor} for raising it, and does not move by a hair."
scenes:
  first:
    title: $FIRST
    text: $villain's rules are posted at $first, and the locals stand under them, tying up their tribute and not looking at each other. $friend, $friend_role, lifts the corner of an old placard to show you $token. The way to $villain starts at $second.
    details: [a long list of rules, people with their heads down]
    people: [friend]
    things:
      token: {name: $token, text: "Holding up $token has always meant one thing here: everybody come. Rule one forbids it. The shine has been kept up, in secret, with a sleeve.", portable: true}
      locals: {name: the locals, aliases: [people, crowd, neighbours, villagers, crew, townsfolk, everyone], text: "There are enough of them to carry $villain off like a crumb. Each stands a little apart from the rest, and each looks guilty rather than afraid."}
      rules: {name: the rules, aliases: [notice, decree, laws, list], text: "There are forty-one, on a board held up by two pegs. The last forbids leaning on the board. It would come down with a noise that everybody could hear."}
      placard: {name: the placard, aliases: [sign], text: "It says EXAMPLE, in lovely lettering. $friend had to wear it for three days, and has kept it, on the grounds that it is true.", portable: true}
      bundle: {name: a bundle of tribute, aliases: [bundle, bundles, parcel], text: "It is somebody's supper and somebody's good blanket, addressed to $second. Whoever hands it in will be let through the barrier.", portable: true}
    exits:
      - {to: second, name: $second, aliases: [onward, barrier], glimpse: "Somebody at $second is counting aloud, in a voice with no hope of reaching the end."}
    beats:
      - {moves: [roll], at: [rules], unless: [risen], sets: [risen], text: "The rules come down, all forty-one at once. The locals wait for the world to end. When it does not, they start picking up sticks, and they will follow you."}
      - {moves: [roll], at: [locals], unless: [risen], sets: [risen], text: "One of the locals puts down a bundle, and then the next one does. Nobody cheers, being out of practice. But when you move, they will follow."}
      - {moves: [roll], at: [friend], needs: ["here:friend"], unless: [risen], sets: [risen], text: "$friend counts to three, aloud, with both eyes shut. This time there is a scraping noise, and it is the locals standing up. They will follow you."}
      - {moves: [roll], unless: [risen], sets: [risen], text: "That was against at least four rules, and you are still here. The locals take it in. They will follow you, a little way behind."}
      - {moves: [talk, pause], needs: ["has:token"], unless: [risen], sets: [risen], text: "The locals have seen $token in your hand, out in the open. One by one they straighten up. They will follow you, a little way behind."}
      - {moves: [give], at: [token, placard], unless: [risen], sets: [risen], text: "It is done where all the locals can see, and they know what it means. Shame gets them to their feet, and they will follow you."}
      - {moves: [take], at: [token], unless: [risen], text: "Heads come up all round $first. A word from you now might do it."}
      - {moves: [look], at: [locals], clue: "The locals are more ashamed than afraid, and each is hiding it from the others."}
      - {moves: [look, take], at: [bundle], clue: "Anybody who hands over tribute is let through the barrier at $second."}
      - {moves: [look], at: [rules], clue: "Pulling down the rules might bring the locals to their feet."}
    snags:
      - {text: "Somebody at the back slips away towards $last, walking like a person who has remembered an errand.", clock: hirelings}
      - {text: "One of the locals asks whether the uprising will take long, and whether there is a list to be left off."}
    troubles:
      - {text: "The locals all look at their feet, with a sound like one page turning. It takes a while to get an eye back.", unless: [risen], clock: hirelings}
      - {text: "A peg gives way, and rules twenty to forty-one come down on {actor}'s head.", unless: [risen], harm: 1}
      - {text: "An argument starts about who should walk in front. Everybody is very generous.", needs: [risen], clock: hirelings}
    hints:
      - {text: "Pick up $token.", needs: ["here:token"]}
      - {text: "Ask $friend what happened last time.", needs: ["here:friend"], unless: [risen]}
      - {text: "Tear down the rules.", unless: [risen]}
      - {text: "Go to $second."}
    stunts:
      - {at: [rules], asks: ["tear down the rules", "rip the notice down", "smash the board", "pull down the decree", "burn the rules", "kick the rules over"], works: "{actor} gets a grip on the board, and the pegs turn out to have been the only thing enforcing it.", fails: "{actor} heaves at the board. It is the one thing that $villain has had properly made."}
      - {at: [locals], asks: ["rally the locals", "rouse the crowd", "inspire the people", "incite the locals to revolt", "stir up the crowd", "urge the people to fight"], works: "{actor} says out loud what everybody has been thinking, and it sounds much better at that size.", fails: "{actor} gives it everything. Somebody coughs, and apologises."}
    answers:
      - {says: "Get the locals on their feet if you can, since they will count for a lot later. Then go on to $second.", unless: [risen], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "The locals are with you. Lead them on to $second.", needs: [risen], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "Nobody at $first will hurt you. But whatever is said here seems to reach $villain.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Nothing bars the way to $second. You can go alone, and fight your own way to $villain.", about: [round, past, alone], asks: ["is there another way?", "can I go alone?", "do I need the locals?", "can I just go and fight?", "how do I get through?"]}
      - {says: "Make a speech, tear down the rules, or pick up $token and speak to somebody. Any bold deed might do it.", unless: [risen], about: [rally, locals], asks: ["how do I rally them?", "would they follow me?", "how do I start the revolt?", "what would rouse the crowd?", "would a speech work?"]}
      - {says: "There was to have been a rising at $first. $villain knew all about it beforehand, and only $friend stood up.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone fought back?", "why is it like this?", "why is everyone so quiet?"]}
      - {says: "Completely. $friend has already paid for being on your side, and would come along if asked, but would not last long in a fight.", about: [$friend, trust], asks: ["can I trust $friend?", "would $friend come with me?", "what do I know about $friend?", "is $friend loyal?", "can $friend fight?"]}
      - {says: "About two hundred, with sticks. They are no use in a fight, but a great deal of use standing behind one.", about: [many, crowd], asks: ["how many locals are there?", "can they fight?", "are they armed?", "how big is the crowd?", "what use are they?"]}
      - {says: "$Token, for the locals' sake. A bundle of tribute would get you through the barrier at $second.", about: [take, useful], asks: ["what should I take?", "is there anything useful?", "what can I carry?", "what's $token for?", "do I need anything from here?"]}
    tries:
      - {says: "{actor} hums the second verse. Several of the locals are moving their lips, and look horrified about it.", about: [sing], asks: ["I sing", "hum a tune", "sing the old song", "whistle", "start a chant", "sing the second verse"]}
      - {says: "{actor} leans on the board. It is rule forty-one, and it feels wonderful.", unless: [risen], about: [lean, rule], asks: ["I lean on the board", "break a small rule", "loiter", "slouch against the rules", "stand about", "put my feet up"]}
      - {says: "{actor} catches somebody's eye. It is like catching a fish, and it is gone about as quickly.", about: [wave, greet], asks: ["I wave at the locals", "smile at someone", "nod to the crowd", "catch someone's eye", "shake hands", "mingle"]}
      - {says: "{actor} puts an arm round $friend, who stays very still, so as not to waste any.", needs: ["here:friend"], about: [hug, comfort], asks: ["I hug $friend", "pat $friend on the back", "comfort $friend", "put an arm round $friend", "squeeze $friend's hand", "embrace my friend"]}
  second:
    title: $SECOND
    text: All that has been taken from $prize lies in a heap at $second, with a fat purse on top. A barrier shuts off the way to $third. $insider, $insider_role, sits beside it with a stack of passes, counting.
    details: [a heap of other people's things, a barrier]
    people: [insider]
    things:
      barrier: {name: the barrier, aliases: [gate, pole, checkpoint, barricade], text: "It was built by the locals, under orders, and they put their hearts into not doing it well. One good shove would finish it."}
      heap: {name: the heap, aliases: [tribute, pile, loot, goods], text: "Tools, bedding, food and a cradle, each labelled with whose it was. It has spread past the end of the barrier, and somebody could crawl through behind it."}
      passes: {name: the pass, aliases: [passes, papers, permit, stack], text: "The top one is signed already, and says that the bearer is necessary. It is lying a long way from $insider's elbow.", portable: true}
      purse: {name: the purse, aliases: [wages, pay, back pay], text: "The label says “$guard, wages”, and then “Hold back” eleven times, with eleven dates.", portable: true}
      tally: {name: the tally, aliases: [ledger, accounts, figures], text: "It is very neat. One line reads “Ink, for the other book”, and it is a great deal of ink. Another reads “Stuffing, for the army”."}
    exits:
      - {to: third, name: $third, aliases: [onward], needs: [through], blocked: "The barrier is down. Talk to $insider, hand something over, take a pass, creep round by the heap or break it.", glimpse: "Rows of figures stand at $third, wonderfully still. In front of them, one is doing stretches."}
      - {to: first, name: $first}
    beats:
      - {moves: [roll], at: [insider], needs: ["here:insider"], unless: ["secret:insider"], sets: [through], reveals: insider, text: "$insider closes the tally, sees to it that the way to $third is open, and speaks without looking up."}
      - {moves: [talk], at: [insider], needs: ["has:token", "here:insider"], unless: ["secret:insider"], sets: [through], reveals: insider, text: "$insider sees $token, and loses count. The way to $third is yours, and so is something else."}
      - {moves: [give], at: [token], to: [insider], unless: ["secret:insider"], sets: [through], reveals: insider, text: "$insider holds $token like something hot, and says that you had better take that back, and go on through."}
      - {moves: [roll], at: [barrier], unless: [through], sets: [through], text: "The barrier comes apart in every place at once, just as its builders hoped. The way to $third is open."}
      - {moves: [roll], at: [heap], unless: [through], sets: [through], text: "There is a way through behind the heap, between a mattress and somebody's grandmother's pot. It comes out on the side of $third."}
      - {needs: ["has:passes"], unless: [through], sets: [through], text: "The pass says that you are necessary, and the barrier is in no position to argue. The way to $third is open."}
      - {moves: [give], to: [insider], unless: [through], sets: [through], text: "“Tribute, one,” says $insider, writing it down, and lifts the barrier. The way to $third is open."}
      - {moves: [talk, pause], needs: [risen], unless: [through], sets: [through], text: "The locals catch up, and see their own things in the heap. The barrier is somewhere underneath them now, and the way to $third is open."}
      - {moves: [talk], at: [insider], needs: [asked, "here:insider"], unless: [through], sets: [through], text: "“I am now going to drop something,” says $insider, “and be some time finding it.” The barrier drifts up, and the way to $third is open."}
      - {moves: [talk], at: [insider], unless: [asked, through], sets: [asked], text: "$insider's hand has strayed to the barrier. A little more talk might lift it."}
      - {fallen: [insider], unless: [through], sets: [through], text: "The counting stops. There is nobody to keep the barrier down, and the way to $third is open."}
      - {moves: [roll], unless: [through], sets: [through], text: "It turns out that the barrier only works on people who stop at it. The way to $third is open."}
      - {moves: [look, take], at: [purse], clue: "$guard's wages have been held back eleven times. Handing over the purse might save a fight."}
      - {moves: [look], at: [tally], sets: [stuffed], clue: "$villain's army is mostly stuffing, and there is a second book that $insider knows about."}
    snags:
      - {text: "Something rolls off the heap, and goes on rolling, loudly, most of the way to $third.", clock: hirelings}
      - {text: "The barrier gives {actor} a splinter. It is the only part of the job that was done thoroughly.", harm: 1}
    troubles:
      - {text: "$insider panics, and falls back on procedure. There turns out to be a great deal of it.", needs: ["here:insider"], clock: hirelings}
      - {text: "The heap shifts, and {actor} is hit by a fair share of $prize.", harm: 1}
    hints:
      - {text: "Pick up the purse.", needs: ["here:purse"]}
      - {text: "Ask $insider how $villain knows everything.", needs: ["has:token"], unless: ["secret:insider"]}
      - {text: "Smash the barrier.", unless: [through]}
      - {text: "Go to $third.", needs: [through]}
      - {text: "Threaten $insider and demand the truth.", unless: ["secret:insider"]}
    stunts:
      - {at: [barrier], asks: ["smash the barrier", "kick the barrier down", "ram the gate", "vault the barrier", "break the pole", "lift the barrier"], works: "{actor} goes at the barrier, and meets about as much resistance as $villain did.", fails: "{actor} finds the one sound joint in the whole barrier."}
      - {at: [heap], asks: ["crawl behind the heap", "sneak through the pile", "hide among the tribute", "climb over the heap", "burrow through the goods", "creep round the heap"], works: "{actor} goes in among the tribute, and for a while is just one more thing that has been taken.", fails: "{actor} moves one spoon, and it was holding up a good deal."}
    answers:
      - {says: "Get through the barrier. $insider also knows how $villain keeps hold of $prize, and could be got to say.", unless: [through], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "The way is open. Go on to $third, with the purse if you would like a choice about fighting.", needs: [through], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "Only the heap, which is badly stacked. $insider has never hit anybody. The real risk is delay.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Take a pass, hand $insider anything at all as tribute, talk your way by, creep behind the heap, or smash the barrier.", unless: [through], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "The tribute of $prize is brought to $second and piled up. It is being saved to pay the hirelings.", about: [happened, heap], asks: ["what happened here?", "what is this place?", "what's the heap for?", "why is it like this?", "whose is all this?"]}
      - {says: "$insider hates the work, and knows too much. A threat, a fair offer or the sight of $token would bring it out.", unless: ["secret:insider"], about: [$insider, trust], asks: ["can I trust $insider?", "is $insider hiding something?", "would $insider talk?", "is $insider loyal?", "what do I know about $insider?"]}
      - {says: "It holds $guard's back pay, and can simply be picked up. $guard would give a lot to see it.", about: [purse, wages], asks: ["can I take the purse?", "what's the purse for?", "whose money is it?", "would anyone stop me taking it?", "is the purse any use?"]}
      - {says: "Yes. It was built unwillingly, and would not stand up to a shoulder.", unless: [through], about: [barrier, break], asks: ["can I break the barrier?", "how strong is the barrier?", "could I climb it?", "would force work?", "could I ram it?"]}
      - {says: "It can all go home once $villain is out. Everything is labelled. Sorting it now would take more time than you have.", about: [return, goods], asks: ["can I give it all back?", "can we take our things?", "should I loot the heap?", "is anything of mine here?", "can I share it out?"]}
    tries:
      - {says: "{actor} turns over a few labels. One says “Doll, one, not given willingly”.", about: [labels, rummage], asks: ["I rummage in the heap", "turn over the labels", "poke through the pile", "sort the goods", "dig for something of mine", "tidy the heap"]}
      - {says: "{actor} raps on the barrier. A piece falls off the other end.", unless: [through], about: [knock], asks: ["I knock on the barrier", "tap the pole", "rattle the gate", "lean on the barrier", "pat the barrier", "wobble it"]}
      - {says: "{actor} says a few numbers at random. $insider goes on counting, with the look of somebody walking through nettles.", needs: ["here:insider"], about: [count, numbers], asks: ["I shout random numbers", "count along", "mutter numbers", "hum loudly", "drum my fingers", "clear my throat"]}
      - {says: "{actor} gives the cradle a push. It rocks for a good while, and is the only thing at $second that sounds at home.", about: [cradle], asks: ["I rock the cradle", "touch the cradle", "push the cradle", "straighten the cradle", "dust off the cradle", "set the cradle upright"]}
  third:
    title: $THIRD
    text: $villain's army is drawn up at $third, in ranks, keeping very still. Out in front, $guard, $guard_role, finishes a stretch and comes to meet you. The only way to $last is through this fight, or round it.
    details: [three very still ranks, one fighter warming up]
    people: [guard]
    things:
      ranks: {name: the ranks, aliases: [army, soldiers, troops, dummies, coats, figures], text: "They are thirty coats, stuffed, on poles. One has been given a moustache. They are roped together, and if one fell they would all go, on top of whoever was in front."}
      gap: {name: the gap, aliases: [side, flank, back way], text: "It runs behind the last rank, all the way to $last. It is just wide enough for somebody who can walk like a coat."}
      banner: {name: the banner, aliases: [flag, standard, colours], text: "It is $villain's, on a stout pole, and can be seen from all over $prize. So could its absence.", portable: true}
      promises: {name: the promises, aliases: [notes, slips, spike], text: "Eleven slips on a spike, each saying “Next time, without fail”. $guard has smoothed them flat."}
    exits:
      - {to: last, name: $last, aliases: [onward, inside], glimpse: "Somebody at $last turns a page, waits, and turns another."}
      - {to: second, name: $second}
    beats:
      - {fallen: [guard], sets: ["past:third", stuffed], text: "That is the end of $guard's record. The ranks take it calmly, being thirty stuffed coats. Nothing now stands between you and $last."}
      - {moves: [give], at: [purse], to: [guard], needs: ["here:guard"], sets: ["past:third", paid], sides: {guard: neutral}, text: "$guard counts it, twice, and reads the label. “Then I'm paid up, and I resign.” The way to $last is open."}
      - {moves: [roll], at: [guard], needs: ["here:guard"], unless: [stood, paid], sets: ["past:third", stood], sides: {guard: neutral}, text: "$guard looks at the eleven promises, and then at you. “I believe I'm due a break.” The way to $last is open."}
      - {moves: [roll], at: [ranks], unless: [flattened], sets: ["past:third", stuffed, flattened], text: "The whole army goes over, rank upon rank, in a cloud of stuffing. It will take some climbing out of, and the way to $last is open."}
      - {moves: [roll], at: [gap], unless: [flattened], sets: ["past:third", stuffed], text: "You go along behind the ranks, which are stuffed coats, and do not give you away. The way to $last is open."}
      - {moves: [talk], at: [guard], needs: ["has:purse", "here:guard"], unless: ["past:third"], text: "$guard has noticed the purse, and the name on it, and is having trouble keeping a fighting stance. It only needs handing over."}
      - {moves: [talk, pause], needs: [risen, counted, "here:guard"], unless: ["past:third"], sets: ["past:third", stood], sides: {guard: neutral}, text: "The locals keep coming, until there is no more room at $third. “That's all of them,” says $guard, and goes to sit down. The way to $last is open."}
      - {moves: [talk, pause], needs: [risen, "here:guard"], unless: ["past:third"], sets: [counted], text: "The locals have begun to arrive behind you, and $guard has begun to count them. Keep this up, and there may be too many to fight."}
      - {moves: [take, roll], at: [banner], sets: [risen], text: "The banner comes down, and is seen to come down from all over $prize. Every one of the locals is on the way."}
      - {moves: [roll], unless: ["past:third"], sets: ["past:third"], text: "It is not in any drill that $guard knows. For a moment there is nobody between you and $last."}
      - {moves: [look], at: [ranks], sets: [stuffed], clue: "The army is stuffed coats, roped together. $guard is the only real fighter."}
      - {moves: [look], at: [promises], clue: "$guard has not been paid, and is only staying for what is owed."}
    snags:
      - {text: "$guard gets in one short jab, as a sample.", needs: ["here:guard"], unless: [paid, stood], harm: 1}
      - {text: "A helmet drops off one of the ranks and bounces away. At $last, a signal goes up for the hirelings to hurry.", clock: hirelings}
    troubles:
      - {text: "$guard puts {actor} on the ground, and explains what went wrong.", needs: ["here:guard"], unless: [paid, stood], harm: 1}
      - {text: "{actor} is set upon by a falling coat, and loses some time in defeating it.", sets: [stuffed], clock: hirelings}
    hints:
      - {text: "Go to $last.", needs: ["past:third"]}
      - {text: "Attack $guard.", unless: ["past:third"]}
      - {text: "Give the purse to $guard.", needs: ["has:purse"], unless: ["past:third"]}
      - {text: "Sneak past $guard.", unless: ["past:third"]}
      - {text: "Bluff $guard with a lie about being replaced.", unless: ["past:third"]}
    stunts:
      - {at: [ranks], asks: ["topple the ranks", "push the dummies over", "shove the army", "pull the rope on the coats", "kick over the soldiers", "charge the ranks"], works: "{actor} takes on thirty at once, by pushing the nearest.", fails: "{actor} shoves the nearest of the ranks. It sways away, and comes back with interest."}
      - {at: [gap], asks: ["slip through the gap", "sneak along the side", "creep round the flank", "edge along the gap", "dash for the gap", "squeeze through the back way"], works: "{actor} joins the back rank, keeps a straight face, and moves up it one place at a time.", fails: "{actor} is the only one in the back rank who is breathing, and it shows."}
    answers:
      - {says: "Beat $guard, or get round. $villain is just beyond, at $last.", unless: ["past:third"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "The way is open. Go on to $last, and put $villain out.", needs: ["past:third"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "Yes. $guard is a real fighter, and will hurt you, though without malice.", needs: ["here:guard"], unless: [paid, stood], about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Fight, hand over the purse from $second, lie, threaten, topple the ranks or slip through the gap. With the locals behind you, it may be enough to keep talking.", unless: ["past:third"], about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "do I have to fight?", "how do I get through?"]}
      - {says: "$villain had a real force at $third once. It went unpaid, and then it went.", about: [happened], asks: ["what happened here?", "what went on here?", "where is everyone?", "does anything look out of place?", "why is it like this?"]}
      - {says: "Thirty-one, of whom one has blinked. The ranks would repay a closer look.", about: [many, army], asks: ["how many are there?", "am I outnumbered?", "will the army attack?", "why aren't they moving?", "are the soldiers real?"]}
      - {says: "It can be done. $guard is skilled, but alone, underfed and bad in one knee.", needs: ["here:guard"], about: [fight, $guard], asks: ["could I win a fight?", "how tough is $guard?", "what's $guard's weakness?", "what are my chances?", "is $guard hurt?"]}
      - {says: "$guard has no love for $villain, only an unpaid bill. Settle it, or show that it never will be settled.", needs: ["here:guard"], unless: [paid], about: [loyal, bribe], asks: ["is $guard loyal?", "would a bribe work?", "can $guard be talked round?", "would a bluff work?", "what does $guard want?"]}
      - {says: "If the banner came down, all the locals would see it, and come. It only needs taking.", needs: ["here:banner"], about: [banner, flag], asks: ["can I take the banner?", "what if the flag came down?", "what's the banner for?", "can I signal the locals?", "can I reach the flag?"]}
    tries:
      - {says: "{actor} salutes. $guard returns it properly, and looks touched.", needs: ["here:guard"], about: [salute, bow], asks: ["I salute $guard", "bow to my opponent", "nod to the guard", "offer a handshake", "wave at $guard", "raise my weapon in salute"]}
      - {says: "{actor} gives the ranks an order. It is obeyed as well as any of $villain's.", about: [order, shout], asks: ["I shout at the soldiers", "yell attention", "order them to stand down", "give a war cry", "taunt the army", "pull faces at the ranks"]}
      - {says: "{actor} loosens up. “Other shoulder too,” says $guard. “You'll thank me.”", needs: ["here:guard"], about: [stretch, ready], asks: ["I stretch", "crack my knuckles", "warm up", "roll up my sleeves", "square up", "get into a stance"]}
      - {says: "{actor} listens towards $last. It is the sound of somebody not getting up.", about: [listen], asks: ["I listen", "stop and listen", "cup my ear", "listen for $villain", "keep still a moment", "hold my breath"]}
  last:
    title: $LAST
    safe: true
    text: From $last you can see most of $prize. $villain, $villain_role, is on the seat, with a thick book open and a sash laid out ready. The locals have crept up as far as earshot. “Before you do anything,” says $villain, “I am not leaving.”
    details: ["a high seat, occupied", a thick book]
    people: [villain]
    things:
      prize: {name: $prize, aliases: [power, control, command], text: "From here you can see what $villain has made of $prize: very tidy, and nobody singing. It all goes with the seat.", portable: true}
      seat: {name: the seat, aliases: [throne, chair], text: "Whoever sits here rules $prize. There is no more to it than that. One leg is short, and has been wedged with a petition.", portable: true}
      book: {name: the book, aliases: [names, pages, ledger], text: "It is in $insider's writing, in three columns: who told, on whom, and about what. Every one of the locals is in the first column, except $friend.", portable: true}
      sash: {name: the sash, aliases: [ribbon], text: "It says DEPUTY, and is your size. To take it from $villain is to take the job, and give up the uprising.", portable: true}
      bag: {name: the packed bag, aliases: [bag, luggage], text: "It is behind the seat, and was packed long ago, somewhere else. It holds worn-out shoes and a cup, and a smaller cup."}
      locals: {name: the locals, aliases: [people, crowd, neighbours, villagers, crew, townsfolk, everyone], text: "They are all here, at the very edge of $last. It is not $villain that they keep looking at. It is the book."}
    exits:
      - {to: third, name: $third}
    beats:
      - {fallen: [villain], needs: [yielded], ending: struck_down}
      - {fallen: [villain], unless: [toppled], sets: [toppled], text: "$villain is beaten, in front of everybody, and will not be sitting here again."}
      - {needs: ["secret:insider", "here:villain"], unless: [shaken, toppled], sets: [shaken], text: "$villain lifts the book, for the locals to see. But you have passed on what $insider told you, and they only wince, all together. One good push would do it now."}
      - {moves: [take], at: [sash], needs: [offered, "here:villain"], unless: [toppled], text: "It fits. $villain had you measured by somebody you trusted.", ending: lost_bought}
      - {moves: [give], at: [token, prize], to: [villain], needs: ["has:sash", offered], unless: [toppled], text: "“There,” says $villain. “That was all it needed.”", ending: lost_bought}
      - {moves: [take], at: [sash], needs: ["here:villain"], unless: [toppled], sets: [offered], text: "“It suits you,” says $villain. “Now hand me $token, and you are my deputy, and we'll hear no more of uprisings.” Nothing is settled unless you do."}
      - {moves: [roll], at: [villain], needs: [shaken, "here:villain"], unless: [toppled], sets: [toppled, yielded], sides: {villain: neutral}, text: "$villain looks round for somebody who is still afraid, and goes on looking for some time. Then $villain stands away from the seat. “Very well. I give it up.”"}
      - {moves: [roll], at: [seat], needs: [shaken, "here:villain"], unless: [toppled], sets: [toppled, yielded], sides: {villain: neutral}, text: "The seat goes one way and $villain another. Somebody laughs, and then everybody does, and no rule can survive that. $villain gives up."}
      - {moves: [roll], at: [book], needs: [shaken, "here:villain"], unless: [toppled], sets: [toppled, yielded], sides: {villain: neutral}, text: "The book goes skidding out of reach. $villain is off the seat and after it before thinking, and the locals close up in between. $villain gives up."}
      - {moves: [roll], at: [locals], needs: [shaken, "here:villain"], unless: [toppled], sets: [toppled, yielded, risen], sides: {villain: neutral}, text: "“I told on you,” says one of the locals. “I told on you, too,” says the next. They come on together, and $villain is lifted away from the seat like a lid."}
      - {moves: [roll], needs: [shaken, "here:villain"], unless: [toppled], sets: [toppled, yielded], sides: {villain: neutral}, text: "When it is over, you are nearer to the seat than $villain is. Everybody can see it. $villain measures the distance, and gives up."}
      - {moves: [roll], at: [villain], needs: ["here:villain"], unless: [shaken, toppled], sets: [shaken, known], text: "$villain is rattled, and snatches up the book. “Every one of them has informed on a neighbour. Shall I read out who?” The locals freeze. Then they begin to notice that they have all frozen. One more push would do it.", clue: "$villain rules by a book of informers, and nearly everybody is in it."}
      - {moves: [roll], needs: ["here:villain"], unless: [shaken, toppled], sets: [shaken, known], text: "In the stir the book falls open, where the locals can see. It lists who has informed on whom, and it is all of them. $villain's hold is slipping, and one more push would do it.", clue: "$villain rules by a book of informers, and nearly everybody is in it."}
      - {moves: [take], at: [book], needs: [shaken, risen, "here:villain"], unless: [toppled], sets: [toppled, yielded], sides: {villain: neutral}, text: "Without the book there is only $villain, and two hundred people. $villain can count, and gets off the seat."}
      - {moves: [take], at: [book], needs: ["here:villain"], unless: [toppled], sets: [shaken, known], sides: {villain: foe}, text: "It lists who has informed on whom, and it is all that $villain has ever ruled by. $villain comes after it, fighting.", clue: "$villain rules by a book of informers, and nearly everybody is in it."}
      - {moves: [take], at: [prize], needs: ["here:villain"], unless: [toppled], sets: [claimed], sides: {villain: foe}, text: "That is, you claim $prize, out loud. “I said that once,” says $villain, rising. “Then I had to make it true.” It will be a fight, unless you can think of something quickly."}
      - {moves: [take], at: [seat], needs: ["here:villain"], unless: [toppled], sets: [claimed], sides: {villain: foe}, text: "It has to be dragged out from under $villain, who comes up fighting. It is not yours until that is settled."}
      - {moves: [give], at: [token], needs: ["here:villain"], unless: [toppled], sets: [risen, stirring], text: "All the locals see $token, out in the open, at $last itself. It means everybody come, and they take a step."}
      - {moves: [give], at: [prize, seat, book], needs: ["here:villain"], unless: [toppled], text: "It is a fine gesture, but early. Nothing here can be given away for good until $villain is out."}
      - {moves: [look], at: [book], unless: [shaken, toppled], sets: [shaken, known], text: "You say so, aloud. Each of the locals had thought that they were the only one, and they begin to look at each other. One good push would do it now.", clue: "$villain rules by a book of informers, and nearly everybody is in it."}
      - {moves: [talk], at: [villain], needs: ["here:villain"], unless: [offered, toppled], sets: [offered], text: "$villain nods at the sash. “I need a deputy. Pick that up, and the uprising is over, and you are on the winning side of it.”"}
      - {moves: [talk, pause], needs: ["here:villain"], unless: [shaken, toppled], sets: [shaken, known], text: "$villain taps the book. “They won't help you. Every one of them has informed on a neighbour.” It carries further than was meant. Each of the locals had thought that they were the only one.", clue: "$villain rules by a book of informers, and nearly everybody is in it."}
      - {moves: [talk, pause], needs: [shaken, stirring, "here:villain"], unless: [toppled], sets: [toppled, yielded], sides: {villain: neutral}, text: "Somebody counts to three, and this time it is everybody. They walk up to the seat and stand there, until $villain gets out of the way."}
      - {moves: [talk, pause], needs: [shaken, risen, "here:villain"], unless: [stirring, toppled], sets: [stirring], text: "The locals have come a step nearer while you were at it. Keep $villain talking, and they will do the rest."}
      - {moves: [talk, pause], needs: [shaken, "has:token", "here:villain"], unless: [stirring, toppled], sets: [risen, stirring], text: "The locals have noticed $token, and remembered what it asks. Keep $villain talking, and they will come."}
      - {moves: [talk, pause], needs: [shaken, "here:villain"], unless: [stirring, toppled], text: "Talk alone will not shift $villain, and the locals are not ready. It will take a threat, a trick, a speech or a fight."}
      - {moves: [look], at: [bag], clue: "$villain was put out of a home once, and has never unpacked."}
      - {needs: [toppled], unless: [known], sets: [known], text: "The book has fallen open. It lists who has informed on whom, and it is all of the locals. That was the whole of $villain's power.", clue: "$villain ruled by a book of informers, and nearly everybody is in it."}
      - {needs: [toppled, "here:friend"], text: "$friend looks round, and for once there is somebody there in every direction."}
      - {needs: [toppled], text: "Now everybody is looking at you. You could take the seat yourself, or give $prize to the locals. And there is the book, to tear up or read out."}
      - {needs: [yielded, "here:villain"], text: "$villain has picked up the packed bag, and is waiting to be told."}
      - {moves: [take, roll], at: [seat], needs: [toppled], results: [success, partial, failure], ending: crowned}
      - {moves: [give], at: [prize, seat, token], to: [villain], needs: [toppled], text: "It is for $villain to hand back, and $villain is made to do it properly, to the locals.", ending: freed}
      - {moves: [give], at: [prize, seat, token], needs: [toppled], text: "It is passed from hand to hand, until everybody has had a turn.", ending: freed}
      - {moves: [roll], at: [book], needs: [toppled], results: [success, partial, failure], text: "It is a well-made book, but there is no shortage of help.", ending: clean_slate}
      - {moves: [give], at: [book], needs: [toppled], text: "The locals get hold of it. Each takes out one page, without reading the back.", ending: clean_slate}
      - {moves: [look], at: [book], needs: [toppled, reading], ending: reckoning}
      - {moves: [look], at: [book], needs: [toppled], sets: [reading], text: "The locals have gone very quiet. Read on, and it will be aloud, and there will be no stopping."}
      - {moves: [take], at: [book], needs: [toppled], text: "It comes apart in your hands, with a good deal of help.", ending: clean_slate}
      - {moves: [take], at: [prize], needs: [toppled], sets: [claimed], text: "Nobody objects. It is all yours to give, or to keep by taking the seat."}
      - {moves: [roll], at: [villain], needs: [toppled, "here:villain"], ending: banished}
      - {moves: [roll, pause], needs: [toppled, "has:book"], text: "The binding gives way.", ending: clean_slate}
      - {moves: [roll], at: [locals, prize], needs: [toppled], ending: freed}
      - {moves: [roll], needs: [toppled, hailed], text: "The locals will have nobody else on the seat.", ending: crowned}
      - {moves: [roll], needs: [toppled], sets: [hailed], text: "The locals want it made plain. Take the seat, tear up the book, or give them $prize."}
      - {moves: [talk], at: [villain], needs: [toppled, sentenced, "here:villain"], ending: banished}
      - {moves: [talk], at: [villain], needs: [toppled, "here:villain"], sets: [sentenced], text: "$villain shifts the bag to the other side. One more word from you will be taken as the word to go."}
      - {moves: [pause], needs: [toppled, claimed], ending: crowned}
      - {moves: [talk, pause], needs: [toppled, meeting], ending: freed}
      - {moves: [talk, pause], needs: [toppled], sets: [meeting], text: "The locals have started to discuss things among themselves. Leave them to it a moment longer, and they will be running $prize."}
    snags:
      - {text: "$villain gets in one blow with the spine of the book. It is a thick book.", needs: ["here:villain"], unless: [toppled, "has:book"], harm: 1}
      - {text: "Two of the locals have worked out who told on whom, and have to be separated.", needs: [known]}
    troubles:
      - {text: "“Enough,” says $villain, and comes at {actor} with surprising speed.", needs: ["here:villain"], unless: [toppled], sides: {villain: foe}}
      - {text: "$villain says one name, quite softly. Somebody among the locals turns and goes home.", needs: ["here:villain"], unless: [toppled], clock: hirelings}
      - {text: "Everybody starts talking at once. It is dreadful, and just like old times.", needs: [toppled]}
      - {text: "Somebody proposes a committee.", needs: [toppled]}
      - {text: "Somebody starts the second verse, too high, and it has to be begun again.", needs: [toppled]}
    hints:
      - {text: "Attack $villain.", unless: [toppled]}
      - {text: "Threaten $villain and demand a surrender.", unless: [toppled]}
      - {text: "Ask $villain why.", unless: [toppled]}
      - {text: "Kick the seat over.", unless: [toppled]}
      - {text: "Take the seat.", needs: [toppled, "here:seat"]}
      - {text: "Sit on the seat.", needs: [toppled, "has:seat"]}
      - {text: "Give $prize to the locals.", needs: [toppled]}
      - {text: "Tear up the book.", needs: [toppled]}
      - {text: "Tell $villain to get out.", needs: [toppled, "here:villain"]}
    stunts:
      - {at: [seat], needs: [toppled], asks: ["sit on the seat", "sit on the throne", "claim the throne", "climb onto the seat", "mount the throne", "settle into the chair"], works: "{actor} sits down, and it looks as if it was always going to happen.", fails: "{actor} sits down, finds out about the short leg, and stays on anyway."}
      - {at: [seat], unless: [toppled], asks: ["tip the seat over", "kick the throne", "topple the chair", "overturn the seat", "smash the throne", "pull the wedge from the seat"], works: "{actor} goes for the short leg, and the government lurches.", fails: "{actor} heaves at the seat. $villain has had a lot of practice at staying on."}
      - {at: [book], asks: ["tear up the book", "burn the book", "destroy the book", "rip the pages out", "shred the book", "throw the book away"], works: "{actor} gets both hands to the book, and it makes a noise that everybody has been longing to hear.", fails: "{actor} wrestles with the book. It was bound to last."}
      - {at: [locals], unless: [toppled], asks: ["rally the locals", "rouse the crowd", "urge the people forward", "inspire the locals", "incite the crowd", "lead the people against $villain"], works: "{actor} turns away from $villain and speaks to the locals, which nobody at $last has ever done.", fails: "{actor} calls on the locals. $villain turns a page, and they stay where they are."}
    answers:
      - {says: "Get $villain off the seat for good: by a fight, a threat, a trick, or the locals. Then say who has $prize.", unless: [toppled], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "$villain is out, and you choose how it ends. Take the seat, give $prize to the locals, tear up the book or read it out.", needs: [toppled], about: [goal, objective, choice], asks: ["what do I need to do here?", "what are my choices?", "have I won?", "how do I finish this?", "what's the next step?"]}
      - {says: "$villain can fight, and will if you lay a hand on anything. The sash is the other danger.", unless: [toppled], about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "will $villain fight?", "what could go wrong?"]}
      - {says: "Not now. But settle things before the hirelings come, or they will settle them for you.", needs: [toppled], about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is it over?", "what could go wrong?"]}
      - {says: "You need not fight. Frighten or fool $villain, get the book away, tip the seat over, or bring the locals forward.", unless: [toppled], about: [round, past, another way], asks: ["is there another way?", "do I have to fight?", "can I do this peacefully?", "how do I beat $villain?", "what's $villain's weakness?"]}
      - {says: "The locals have been sent for to $last, one at a time, and have gone home not talking about it.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "You would be $villain's deputy, and $villain would keep $prize. That is losing, with a sash on.", unless: [toppled], about: [sash, offer], asks: ["what if I take the sash?", "should I accept?", "is the offer real?", "what does the deputy do?", "what if I join $villain?"]}
      - {says: "Torn up, it lets everybody start again. Read out, it leaves nothing hidden, and some things unforgiven. Either way $villain stays out.", needs: [known], about: [book], asks: ["what should I do with the book?", "what if I read it out?", "what if I destroy it?", "does the book matter?", "is the book dangerous?"]}
      - {says: "Yes, once $villain is out of it. Take the seat, and you rule $prize, with the locals' blessing.", about: [seat, rule], asks: ["can I rule?", "can I take the throne?", "what if I sit on the seat?", "can I keep $prize?", "who takes over?"]}
      - {says: "That is up to you. Send $villain away for good, or strike. Nobody here will stop you, either way.", needs: [yielded], about: [$villain, fate], asks: ["what do I do with $villain?", "can I spare $villain?", "can I kill $villain?", "should I banish $villain?", "can I take my revenge?"]}
    tries:
      - {says: "{actor} does not bow. It takes no effort at all, and can be heard all over $last.", needs: ["here:villain"], unless: [toppled], about: [stand, stare], asks: ["I refuse to bow", "stand tall", "stare at $villain", "fold my arms", "glare", "stand my ground"]}
      - {says: "{actor} looks out over $prize. From here the people are very small, which may be half the trouble.", about: [view], asks: ["I admire the view", "gaze out", "take it all in", "survey the land", "turn and look back", "take a deep breath"]}
      - {says: "{actor} nudges the packed bag. Two cups clink inside, one on a higher note.", about: [bag], asks: ["I nudge the bag", "poke the luggage", "shake the bag", "prod the bag with my foot", "lift the bag a little", "pat the bag"]}
      - {says: "{actor} starts the second verse. It turns out to be mostly about turnips, and people weep.", needs: [toppled], about: [sing, cheer], asks: ["I sing", "cheer", "celebrate", "raise my fist", "lead a song", "dance"]}
beats:
  - {needs: ["secret:insider"], sets: [known]}
  - {fallen: [friend], sets: [risen], text: "The word goes back through $prize that $friend has fallen. This time, nobody looks at their feet."}
answers:
  - {says: "Until the hirelings come. There is time, but each blunder or long delay brings them a step nearer, and at the sixth they are here.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "Very little. The hirelings are at the edge of $prize, and a blunder or two more will let them in.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "$villain is at $last. From $first, the way is through the barrier at $second, and past $guard at $third.", about: [where, $villain], asks: ["where is $villain?", "where do I need to go?", "what's the layout?", "how far is it?", "how do I get to $last?"]}
  - {says: "Put $villain out of power, by force or otherwise. Then you may rule $prize yourself, or hand it all to the locals.", about: [win, $prize], asks: ["how do I win?", "how do I free $prize?", "how do I get $prize back?", "do I have to kill $villain?", "what counts as winning?"]}
  - {says: "$villain always knows what is being planned, and nobody can say how. $insider, at $second, writes everything down.", unless: [known], about: [power, spy], asks: ["how does $villain keep control?", "why does nobody resist?", "is there a spy?", "why is everyone afraid?", "what's the secret?"]}
  - {says: "By a book. All the locals but $friend have informed on each other, and each dreaded its being read out.", needs: [known], about: [power, spy, book], asks: ["how does $villain keep control?", "why does nobody resist?", "is there a spy?", "what's in the book?", "what's the secret?"]}
  - {says: "Sixty paid fighters from elsewhere. If things are settled before they come, they will shrug and go home.", about: [hirelings], asks: ["who are the hirelings?", "who is coming?", "can I fight the hirelings?", "what are the reinforcements?", "what happens when they arrive?"]}
  - {says: "Yes. The locals are following, a little way behind, and will catch up whenever you stop to talk.", needs: [risen], about: [locals, allies], asks: ["are the locals with me?", "do I have any allies?", "where is the crowd?", "is anyone following?", "who's on my side?"]}
  - {says: "$friend is with you in spirit, and in person if asked. The locals are waiting to see somebody else go first.", unless: [risen], about: [locals, allies], asks: ["are the locals with me?", "do I have any allies?", "where is the crowd?", "is anyone following?", "who's on my side?"]}
hearsay:
  - {says: "Nothing's going on. Everything is very well run. Who's asking?", about: [news], asks: ["what's going on?", "what's happening here?", "any news?", "what happened?", "how are things?"]}
  - {says: "$villain is firm but fair. I've always said so. Would you mention that I said so?", about: [$villain], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "who's in charge?", "do you know $villain_role?"]}
  - {says: "$friend stood up, that time. I was just about to. I left a pie, afterwards.", about: [$friend], asks: ["who is $friend?", "tell me about $friend", "can I trust $friend?", "what happened to $friend?", "do you know $friend_role?"]}
  - {says: "Broke my cousin's arm, and then set it. They say $guard hasn't seen a wage in ages.", about: [$guard], asks: ["who is $guard?", "tell me about $guard", "how do I beat $guard?", "what's $guard like?", "do you know $guard_role?"]}
  - {says: "$insider does the counting at $second, and takes notes at $last. So I'm told. I've never been sent for. Why?", about: [$insider], asks: ["who is $insider?", "tell me about $insider", "have you seen $insider?", "what's $insider like?", "do you know $insider_role?"]}
  - {says: "You should have seen $prize before. Noisy, badly organised, and you could borrow anything.", about: [$prize], asks: ["tell me about $prize", "what was it like before?", "do you like it here?", "what's happened to $prize?", "is this your home?"]}
  - {says: "Through the barrier at $second, and past the army at $third. I couldn't tell you what it's like at $last. There's a step, mind that.", about: [way, $last], asks: ["how do I get to $last?", "where is $villain?", "which way should I go?", "can you give me directions?", "tell me about $last"]}
  - {says: "I don't know what that is, and I'd come if it was held up. Put it away.", about: [$token], asks: ["do you know $token?", "what is $token for?", "recognise this?", "what does this mean?", "have you seen this before?"]}
  - {says: "Somebody tells $villain things. Some dreadful person. I expect they had their reasons, and feel sick about it.", about: [spy, rumours], asks: ["heard any rumours?", "is there a spy?", "any gossip?", "who's the traitor?", "how does $villain know?"]}
  - {says: "It was only once. It was only about a hen. Who else knows?", needs: [known], about: [book, informed], asks: ["did you inform?", "I know about the book", "are you in the book?", "who did you tell on?", "everybody told"]}
  - {says: "The hirelings are on their way. We've been told to look pleased.", about: [time], asks: ["how long have we got?", "how much time is there?", "is there any hurry?", "who's coming?", "am I too late?"]}
  - {says: "I'll be right behind you. Behind the others who are right behind you.", about: [help, join], asks: ["come with me", "will you help me?", "join the uprising", "will you fight?", "are you with us?"]}
  - {says: "Talk to $friend, if you don't mind being seen to. Then $insider, who looks ready to burst.", about: [advice], asks: ["who should I talk to?", "where should I start?", "any advice?", "who can help me?", "what should I do?"]}
  - {says: "I can't complain. It's rule nine.", about: [health, business], asks: ["how are you?", "are you all right?", "how's business?", "are you scared?", "how are you holding up?"]}
  - {says: "We never spoke. But good luck with whatever we didn't speak about.", about: [thanks, goodbye], asks: ["thanks", "thank you", "goodbye", "see you later", "I'll be off"]}
clocks:
  hirelings:
    title: The hirelings come
    steps:
      - {text: "Word goes round that $villain's hirelings are making good time."}
      - {text: "A messenger passes, asking where sixty people might be put up."}
      - {text: "There is a sound a long way off, steady and well paid."}
      - {text: "The hirelings have been sighted at the edge of $prize. Some of the locals are quietly putting down their sticks.", sets: [pressed]}
      - {text: "The hirelings have reached $first, and are asking the way. It must be settled now."}
      - {text: "The hirelings are here, all sixty, and nothing has been settled.", ending: late}
endings:
  crowned: {won: true, title: The Seat Taken, text: "$villain is overthrown, and you rule $prize. Your first act is to repeal forty-one rules, and your second is to send the heap home. The hirelings are told that they are not wanted. The book goes under the short leg of the seat, shut. By the next day somebody has complained about you, loudly, to your face, and you know that it has worked."}
  freed: {won: true, title: Everybody's, text: "$villain is overthrown, and the locals have $prize back for good. The hirelings can find nobody on the seat to pay them, and go home. The heap is carried off by its owners, and the book is mislaid by common consent. The first meeting lasts nine hours and decides nothing. Everybody shouts. You have never seen people so happy."}
  clean_slate: {won: true, title: Nobody Told, text: "The book goes to scraps, and the last of $villain's rule goes with it. You have freed $prize, and nobody will ever hold it that way again. The hirelings are turned back by two hundred people standing close together. For weeks, pies appear beside people, with no note. Everybody gets one, and everybody has baked one."}
  reckoning: {won: true, title: Every Name, text: "You read it all out, and it takes until your voice goes. $villain is overthrown, and you have freed $prize with nothing left hidden. Some people move away, and two never speak again. The rest are in such a temper that the hirelings do not stop. Later on they begin, carefully, to lend each other things."}
  banished: {won: true, title: The Packed Bag, text: "$villain goes out by $third, $second and $first, carrying the bag, and never comes back. Nobody is asked to raise a hand. You have freed $prize, and the hirelings meet their employer on the way and turn round. Somebody has slipped a loaf into the bag. Nobody ever tells who."}
  struck_down: {won: true, title: Paid in Full, text: "$villain had given up, and you did not think it was enough. Nobody says that you were wrong. The rule of $villain is ended for good, the hirelings go home unpaid, and you have freed $prize. The locals thank you, and mean it. For a while they stand a little straighter when you pass than you would like."}
  lost_bought: {title: The Deputy, text: "$villain keeps $prize, and you get a smaller seat, a little to the left. You have rule twenty-six softened. The locals go home without a word, and within the week three of them have come, separately, to tell you things. You find that you have started writing them down."}
  late: {title: Sixty More, text: "The hirelings take hold of $prize in $villain's name, and they are not stuffed. The uprising is over. There are ninety rules by the end of the week, and you get away with your life and a placard waiting for you. But somebody has seen to it that $token will not be found, and somebody is still counting to three."}
