id: premise
title: Mystery
opening: Everybody has an opinion about $prize, and the blame has gone wherever was handiest. $insider is locked up, accused of being behind it all, and anyone else under suspicion will share the sentence.
start: first
people:
  friend:
    name: $friend
    template: ordinary
    stays: true
    description: $friend, $friend_role, sent for you, and has not slept since.
    want: the truth, even an inconvenient one
    shrugs:
      - "I don't know. That's why I sent for somebody."
      - "I've been over and over it, and that isn't in there."
      - "Is that important? It sounds important. I've no idea."
    lines:
      - {says: "You came. I'm $friend, $friend_role. I'm the one who keeps saying “but”, and I'm not being asked to things any more.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "hey", "you sent for me", "what do I call you?", "I came as fast as I could"]}
      - {says: "It happened here, in the night. By morning they had handed out the blame and locked up $insider, and everyone was very relieved. I wasn't.", about: [happening, situation, $prize], asks: ["what's going on?", "tell me about $prize", "what happened?", "why did you send for me?", "when was it?", "fill me in", "start from the beginning", "where did it happen?", "what's the case?"]}
      - {says: "$insider was seen running away, and won't say from what. They're holding the poor soul at $second.", unless: ["secret:insider", "secret:villain"], about: [suspect, $insider], asks: ["who do you suspect?", "why do they blame $insider?", "who did it?", "where is $insider?", "any witnesses?", "who's been arrested?", "who got the blame?", "why was $insider running?", "got any suspects?"]}
      - {says: "$insider has a family, one pair of shoes, and no more cunning than a spoon. Once walked two miles to give me back some change.", about: [$insider, $insider_role], asks: ["tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "is $insider innocent?", "could $insider have done it?", "what's the prisoner like?", "how do you know $insider?"]}
      - {says: "$villain has been wonderful. Took charge at once, and had the whole place tidied.", unless: ["secret:insider", "secret:villain"], about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "who is in charge?", "has anything been moved?", "who tidied this place?", "who cleaned up?", "who ordered the cleaning?", "why is it so clean?"]}
      - {says: "I've never seen $token before. It wasn't here the evening before, I'd swear to that.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "did you find anything?", "whose is this?", "what is this clue?", "have you seen this before?", "I found $token"]}
      - {says: "In bed, and no, nobody can vouch for it. I see why you ask.", about: [alibi], asks: ["where were you?", "did you do it?", "do you have an alibi?", "you're lying", "what are you hiding?", "was it you?", "what were you doing that night?", "can anyone vouch for you?", "you're a suspect too"]}
      - {says: "$guard runs $second, and isn't wicked. Just likes a thing to be finished. You'd get a hearing, if you made it more trouble not to.", about: [$guard, $guard_role, $second], asks: ["what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?", "who made the arrest?", "who's investigating?", "will $guard listen to me?", "is $guard corrupt?"]}
      - {says: "$villain has the use of $third, for paperwork. There's been smoke from it all day, and it isn't cold.", about: [$third], asks: ["what's in $third?", "tell me about $third", "what is $third like?", "have you been to $third?", "who uses $third?", "who comes here from $third?", "where's the smoke from?", "who works at $third?"]}
      - {says: "See $insider first, at $second. They're all meeting at $last to hear it settled, and whatever you've got by then will have to do.", about: [way, next, $last], asks: ["where do I go next?", "what's in $last?", "which way do we go?", "tell me about $last", "what's ahead?", "where do I start?", "who should I talk to?", "what's the meeting for?", "how do I get to $second?"]}
      - {says: "That's what I keep asking. $insider isn't a penny better off. Somebody must be, or why go to the trouble?", about: [motive, gain], asks: ["who stood to gain?", "what's the motive?", "why would anyone do it?", "were there any enemies?", "who benefits?", "why did it happen?", "who had a grudge?", "who would want this?"]}
      - {says: "The sentence is at dawn. After that it will have been true all along.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "when is the sentence?", "what's the deadline?", "what happens at dawn?", "how urgent is this?"]}
      - {says: "I want to know what happened. If the gossip turns out to be right after all, I'll apologise to everyone and go to bed.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "why do you care?", "why not let it go?", "what do you need from me?", "why does it matter to you?"]}
      - {says: "Look at the marks before somebody sweeps again. And be gentle with $insider. That isn't guilt, it's fright.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?", "any clues?", "what should I look at?", "how do I get $insider to talk?", "give me a lead"]}
      - {says: "I'll stay. Every time I leave $first, somebody cleans it.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side", "come along", "walk me to $second", "I could use an assistant", "why won't you come?"]}
      - {says: "$villain? Who tidied up. Who I thanked for tidying up. Oh, I'm a fool. But they won't take $insider's word, you'll need something on paper.", needs: ["secret:insider"], about: [twist, $villain], asks: ["$villain did it", "$insider saw $villain", "$villain threatened the family", "who did it?", "I know who it was", "it was $villain all along", "$insider told me everything", "$villain was here that night", "I have a witness now"]}
      - {says: "That's $villain's writing. All that owing, and I lent the wretch a ladder. Take it to $last, and read it out loudly.", needs: [page], about: [proof, page, debts], asks: ["look at this page", "I have proof", "$villain is in debt", "I found the burned papers", "I have the evidence", "whose handwriting is this?", "read this", "I found this in the ashes", "is this enough to convict?"]}
      - {says: "Go on. And if it's an answer I won't like, I still want it.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "I'll get to the bottom of it", "leave it with me", "cheers", "I'll be back"]}
      - {says: "The evening before, here at $first, and all was just as usual. I said goodnight and went to bed. I keep wishing I'd said something longer.", about: ["last saw", "seen", "evening"], asks: ["when did you last see $prize?", "when did you last see it?", "when did you last see them?", "who was here last?", "when was everything last normal?", "what happened the evening before?", "what time did you leave?"]}
      - {says: "Nothing, that night. I slept straight through. When I got here in the morning, the floor was already wet.", about: ["saw", "heard"], asks: ["what did you see?", "did you hear anything?", "did you see anyone?", "did anything wake you?", "what did you notice that night?", "were you here when it happened?"]}
      - {says: "$villain was here first, and gave the alarm. By the time the rest of us came there was nothing to see, and we were thanked for coming.", unless: ["secret:insider", "secret:villain"], about: ["found", "discovered"], asks: ["who found out first?", "who raised the alarm?", "who discovered it?", "who found the body?", "who was first on the scene?", "how did you hear about it?"]}
      - {says: "I don't know any more about $prize than the gossip does. Whatever would have told us was cleared away. Find who did it, and make them tell the rest.", about: ["where", "alive", "became"], asks: ["where is $prize now?", "is $prize alive?", "what became of $prize?", "where's the body?", "will we get it back?", "is anyone dead?", "where could they have gone?"]}
      - {says: "The how was on that clean patch, and it's been scrubbed off. But it took hands, and hands belong to somebody.", about: ["how", "method"], asks: ["how was it done?", "what was the weapon?", "could it have been an accident?", "is it something supernatural?", "was it magic?", "how is that even possible?", "what caused it?"]}
      - {says: "Nothing odd beforehand, except a new broom. Nobody's bought a broom for $first in years.", about: ["odd", "lately"], asks: ["anything strange lately?", "was there any warning?", "was anyone acting oddly?", "did anything change recently?", "any strangers about?", "has this happened before?"]}
      - {says: "Anybody could walk into $first, and nothing was forced. But you'd have to know the place, to do it in the dark.", about: ["access", "key", "locked"], asks: ["who had access?", "who has a key?", "was it locked?", "how did they get in?", "any sign of a break-in?", "who comes here at night?"]}
      - {says: "I make it two sets, one running and one strolling. The stroller had good shoes, and there aren't many of those round here.", about: ["marks", "footprints", "shoes"], asks: ["whose footprints are these?", "what do you make of the marks?", "who wears good shoes?", "there were two people here", "someone walked away calmly", "are these your tracks?"]}
      - {says: "Soot? There's been no fire here. The only one I know of is in $third.", about: ["soot"], asks: ["there's soot on it", "where's this soot from?", "why is it sooty?", "who has a fire going?", "this came from $third", "what does the soot mean?"]}
      - {says: "That broom came the day before, and that patch is where it happened. Now, who buys a broom for a mess that hasn't been made?", about: ["broom", "patch"], asks: ["whose broom is that?", "why is the broom new?", "what was on the clean patch?", "who bought the broom?", "the cleanup was planned", "what got scrubbed away?"]}
      - {says: "Take anything you find here, before it's tidied. I've nothing of my own to lend but a list of objections.", about: ["borrow", "take"], asks: ["can I take $token?", "can I borrow a light?", "mind if I look around", "can I keep this?", "got anything I can use?", "can you lend me some money?"]}
      - {says: "I can't pay much. There's breakfast in it, and one more innocent person walking about.", about: ["fee", "reward"], asks: ["what's in it for me?", "is there a reward?", "what does it pay?", "why should I help?", "who's paying me?", "what's my fee?"]}
      - {says: "They say it was $insider, and anyone else they never cared for. Nobody saw a thing, and they're all quite certain.", about: ["gossip", "others"], asks: ["what are people saying?", "heard any rumours", "what do the locals think?", "should I ask the neighbours?", "why does everyone believe it?", "is everyone hiding something?"]}
      - {says: "I don't think it was you, or I'd not have sent for you. But the sentence has room for more than one, so clear $insider and you clear everybody.", about: ["blamed", "me"], asks: ["am I a suspect?", "do you think I did it?", "they're blaming me", "I've been framed", "how do I clear my name?", "I didn't do it"]}
      - {says: "The worst they've got, and not the kind that can be taken back. Nobody likes to say it. They just say “dawn”.", about: ["sentence", "punishment"], asks: ["what is the sentence?", "what will they do to $insider?", "will they hang $insider?", "is there no trial?", "can we appeal?", "how bad is the punishment?"]}
      - {says: "Something in writing, or a witness with $guard standing behind them. I've tried being right, and it isn't enough.", about: ["proof", "need"], asks: ["what proof do I need?", "how do I free $insider?", "what would convince them?", "how do I stop the sentence?", "what counts as evidence?", "how do we prove it?"]}
      - {says: "It could be. But say a name without proof, and you're no better than the rest of them. Get $insider talking first.", unless: ["secret:insider", "secret:villain"], about: ["theory", "suspicious"], asks: ["I think $villain is behind it", "isn't $villain suspicious?", "maybe $guard did it", "someone is covering this up", "I have a theory", "$insider was set up"]}
      - {says: "I don't think anything more will happen before dawn. Whoever did it needs a quiet night. Find them, and it stops.", about: ["again", "danger"], asks: ["will it happen again?", "is anyone else in danger?", "someone I love could be next", "are we safe?", "how do I make it stop?", "is my family at risk?"]}
      - {says: "I'm tired, but I'm sure. It doesn't fit, and I'll sleep when it does.", about: ["sure", "rest"], asks: ["are you sure?", "are you all right?", "get some sleep", "you look exhausted", "maybe you're imagining it", "why do you keep saying but?"]}
      - {says: "$insider is accused of being behind what happened at $first last night, the whole matter of $prize. The evidence is having been seen running.", about: ["accused", "charge", "crime"], asks: ["what is he accused of?", "what's she actually accused of?", "what's the charge?", "what do they think $insider did?", "what was the crime?", "what's the charge against him?", "what are they saying my brother did?"]}
      - {says: "I don't know, and I won't guess about somebody who matters to you. Whoever is behind all this knows, and can be made to say at $last.", about: ["victim", "alive", "missing"], asks: ["is she alive?", "is he still alive?", "do you know anything about my sister?", "what happened to my brother?", "where is my father?", "what have they done with her?", "what happened to $prize?"]}
      - {says: "Find who really did it. Talk to $insider at $second, look for proof in $third, and say it aloud at $last before dawn. The rest comes out with that.", about: ["free", "clear", "solve"], asks: ["how do I get him out?", "how do I get her out?", "how do I clear $insider?", "how do I solve this?", "how do I get my sister back?", "how do I get to the truth about $prize?"]}
      - {says: "$villain is $villain_role, and has taken charge of the inquiry. The only witness, too.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$guard is $guard_role, who made the arrest, and is writing the verdict at $second.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$insider is $insider_role, and the one they've locked up for the matter of $prize. For running, really.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
    reactions:
      cowed:
        - "$friend steps back, more disappointed than afraid, but afraid as well. “Yes. All right. I did send for you.”"
        - "$friend has not slept enough to stand up to anything, and gives way with a shaking lip."
      defiant:
        - "“Everybody has been telling me to be quiet,” says $friend. “You can see how well it's worked.”"
        - "$friend's chin comes up. Being leaned on has only ever made $friend more certain of being on to something."
      fooled:
        - "$friend seizes on it. “I knew there was something!” It is almost too easy."
        - "$friend believes {actor} entirely, and starts rearranging the whole case to make room."
      unfooled:
        - "“But,” says $friend, and puts a finger straight on the part that does not fit."
        - "“I have had enough easy answers,” says $friend. “I didn't expect one from you.”"
      persuaded:
        - "$friend tries to think of a “but”, and for once there is none. “Yes. Do that.”"
        - "“If it gets us nearer the truth,” says $friend, and nods like someone signing something."
      unmoved:
        - "“I want to agree,” says $friend. “That's how I know I mustn't. It's how they all started.”"
        - "$friend turns it over, finds a loose end, and will not be parted from it. The answer is no."
  guard:
    name: $guard
    template: muscle
    stays: true
    description: $guard, $guard_role, has a culprit and does not want another.
    want: a quiet life
    shrugs:
      - "It's not in the report, so it didn't happen."
      - "I didn't ask. It only leads to answers."
      - "That sounds like a line of inquiry. I don't do those."
    lines:
      - {says: "$guard, $guard_role. If it's about $prize, it's solved. If it's about anything else, I'm busy.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "evening, officer", "are you in charge here?", "can I have a word?", "I'm here about the case"]}
      - {says: "Something happened at $first, somebody ran away from it, and I caught them. It's the best case I ever had. It's got no middle, and room for an accomplice.", about: [happening, situation, $prize], asks: ["what's going on?", "tell me about $prize", "what happened?", "what do you know about $prize?", "what is all this about?", "walk me through the case", "what's the official story?", "fill me in"]}
      - {says: "Seen running, won't say why. That's as good as a confession, and less to write down.", about: [$insider, $insider_role], asks: ["tell me about $insider", "what do you think of $insider?", "what's the evidence?", "why are you holding $insider?", "what have you got on $insider?", "is running all you have?", "why arrest $insider?", "has $insider confessed?"]}
      - {says: "It was $villain who saw the running. From $third, at dead of night. Marvellous eyesight.", about: [witness, $villain], asks: ["who saw it?", "who is the witness?", "who accused $insider?", "are there any witnesses?", "who saw $insider run?", "who reported it?", "where was the witness standing?", "who told you?"]}
      - {says: "Sentence is at dawn. Bring me something better by then, and I'll be very annoyed, but I'll look at it.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "what will happen to $insider?", "when is the sentence?", "what's the deadline?", "what if I find new evidence?", "what happens at dawn?"]}
      - {says: "Talk all you like, it's more than I could get. But nobody leaves $second without somebody else coming in. I've a form with one space on it.", about: [prisoner, release], asks: ["can I talk to the prisoner?", "let $insider go", "will you release the prisoner?", "can I pay bail?", "unlock the prisoner", "I want to see $insider", "set $insider free", "mind if I ask $insider some questions"]}
      - {says: "A great help. Brought me the name, the time and the wording. I wish they were all like that.", unless: ["secret:villain"], about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "is your witness reliable?", "how do you know $villain?", "did $villain tell you what to write?", "what did $villain give you?"]}
      - {says: "$friend has been in four times with a theory. I've started going out the back.", about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "$friend sent me", "$friend thinks you're wrong", "why won't you listen to $friend?", "has anyone objected?"]}
      - {says: "That's not evidence. I've got the evidence, it's all in here, and that isn't in it. Is that soot?", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "I found this at $first", "you missed a clue", "what do you make of this?", "there's soot on this"]}
      - {says: "$Third is through there. It's $villain's, so I haven't searched it. You can't see $first from it, now I think. I try not to think.", about: [way, next, $third], asks: ["where do I go next?", "what's in $third?", "which way do we go?", "tell me about $third", "what's ahead?", "have you searched $third?", "who uses $third?", "how do I get to $third?", "can you see $first from $third?"]}
      - {says: "They're gathering at $last, and $villain is saying a few words. Anything said there in front of everybody, I'm stuck with.", about: [$last], asks: ["what's in $last?", "tell me about $last", "what is $last like?", "have you been to $last?", "where is everyone?", "where is $villain?", "what's the meeting about?", "where do I make my case?"]}
      - {says: "Good shoes? Well, that's not this one, you can see the toes. I wish you hadn't told me that.", about: [shoes, footprints], asks: ["the footprints don't match", "look at the prisoner's shoes", "there were two people there", "who wears good shoes?", "someone else walked away", "I found a second set of tracks", "those shoes are full of holes", "the prints were made by good shoes"]}
      - {says: "I want my supper. If you must accuse somebody, have it in writing, and pick one who won't run.", about: [want, need, advice, tips], asks: ["what do you want?", "any advice?", "what are you after?", "what should I do?", "what's in it for you?", "what do you need from me?", "what would convince you?", "how do I change your mind?", "what proof would you take?"]}
      - {says: "And leave a perfectly good prisoner? Give me one real reason to, and I might get my hat.", unless: [doubt], about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side", "come and see for yourself", "come to $third with me", "back me up", "help me investigate"]}
      - {says: "I've said I'll be at the door of $last. I shall be passing, by chance, with handcuffs.", needs: [doubt], about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side", "will you be there?", "can I count on you?", "back me up", "meet me at $last"]}
      - {says: "I'm not crooked. Crooked is work. I just stopped when I got to somebody.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you", "were you bribed?", "you're corrupt", "you're just lazy", "are you covering for someone?"]}
      - {says: "One says one thing and one says another, and one of them has had me to dinner. Get me something on paper.", needs: ["secret:insider"], unless: ["secret:villain"], about: [twist, saw], asks: ["$villain did it", "$insider saw $villain", "arrest $villain", "you have the wrong person", "the prisoner just named $villain", "your witness is the culprit", "did you hear that?", "$villain threatened the family"]}
      - {says: "Oh, no. That's the same handwriting as my witness statement. Go and say it at $last, in front of people, and I'll start again.", needs: [page], about: [twist, proof, page], asks: ["$villain did it", "look at this page", "arrest $villain", "I have proof", "you have the wrong person", "read this", "that's $villain's handwriting", "I found this in the ashes", "$villain framed $insider"]}
      - {says: "Shut the door after you. And try not to find anything.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "cheers", "I'll be back", "that's all for now", "enjoy your supper"]}
      - {says: "All was in order the evening before, and by morning it wasn't. That's all I have on $prize. I was asked for a who, not a where.", about: ["last saw", "seen", "where"], asks: ["when did you last see $prize?", "when did you last see it?", "where is $prize now?", "is $prize alive?", "did you find a body?", "have you looked for $prize?", "what became of $prize?"]}
      - {says: "Here, asleep, on duty. I saw nothing until I was woken and told what I'd found.", about: ["alibi", "saw"], asks: ["where were you that night?", "what did you see?", "did you see it yourself?", "did you hear anything?", "do you have an alibi?", "did you do it?"]}
      - {says: "Before breakfast, on the doorstep at home. Came quietly, and asked me not to wake the children.", about: ["arrest", "caught"], asks: ["where did you catch $insider?", "when was the arrest?", "did $insider resist?", "how did you catch them?", "what did $insider say when arrested?", "did you hurt the prisoner?"]}
      - {says: "I went to $first, and it had been tidied. $villain saw to that. Nicest scene I ever attended.", about: ["scene", "tidied"], asks: ["did you search $first?", "who tidied the scene?", "did you look for clues?", "why was it cleaned?", "did you investigate at all?", "have you been to $first?"]}
      - {says: "I've put “badness”. It fits the space.", about: ["motive"], asks: ["what's the motive?", "why would $insider do it?", "what did $insider gain?", "who benefits?", "it makes no sense", "what reason could there be?"]}
      - {says: "I've put “by some means”. If I knew how, I'd only have to spell it.", about: ["method", "how"], asks: ["how was it done?", "what was the weapon?", "how could $insider manage it?", "could it be an accident?", "what was the cause?", "explain how it happened"]}
      - {says: "Read it if you like, but mind, it's wet. I started it early, to get ahead.", about: ["verdict", "report"], asks: ["can I read the report?", "show me the verdict", "what are you writing?", "can I see the statement?", "why is the verdict already written?", "let me see the file"]}
      - {says: "One dinner tin, two coins and a drawing. Look all you want, it's labelled. The sandwich is Exhibit B.", about: ["belongings", "tin"], asks: ["what did $insider have on them?", "can I see the evidence?", "what's in the tin?", "did you search the prisoner?", "show me the belongings", "did you find anything stolen?"]}
      - {says: "It came with the ticks on. That's not my pen. Mine doesn't do a line that nice.", about: ["drawing", "ticks"], asks: ["who ticked the windows?", "what's this drawing?", "whose pen is this?", "did you mark this picture?", "why is a child's drawing evidence?", "what do the ticks mean?"]}
      - {says: "I've no other suspects. I had one straight off, and it seemed greedy to go on.", about: ["suspects", "others"], asks: ["any other suspects?", "who else did you question?", "did you consider anyone else?", "who else was about?", "what if it was somebody else?", "who do you suspect?"]}
      - {says: "Not yet. But there's room for an accomplice, and you do keep taking an interest.", about: ["accomplice", "me"], asks: ["am I a suspect?", "are you going to arrest me?", "what accomplice?", "is that a threat?", "I had nothing to do with it", "am I free to go?"]}
      - {says: "It's the full sentence, and you only get it once. There's no trial as such. Everybody meets at $last and agrees.", about: ["sentence", "trial"], asks: ["what is the sentence?", "will there be a trial?", "will $insider hang?", "who is the judge?", "can I appeal?", "what's the hammering?"]}
      - {says: "I can't move dawn. It's not my department. Spoil the story at $last, and then I'd have to stop.", about: ["delay"], asks: ["can you delay the sentence?", "give me more time", "postpone it a day", "just one more night", "stop the sentence", "can't you wait?"]}
      - {says: "No. Keys, cuffs and hat stay with me. Without them I'm just somebody sitting near a prisoner.", about: ["borrow", "keys"], asks: ["can I borrow your keys?", "lend me your handcuffs", "give me your badge", "can you deputise me?", "can I borrow a weapon?", "hand over the keys"]}
      - {says: "I can't give you leave to search $third. But it isn't locked, and I shall be looking at this verdict.", about: ["search", "warrant"], asks: ["can I search $third?", "give me a warrant", "am I allowed in $third?", "how do I get in?", "is $third locked?", "can I poke around?"]}
      - {says: "There's only one of me, and I'm in use. Nobody will bother the family once the right person's locked up.", about: ["family", "protect"], asks: ["can you protect the family?", "send someone to $insider's house", "are the children safe?", "has anyone told the family?", "put a guard on their home", "who looks after the kids?"]}
      - {says: "$friend came to shout, and $villain looked in to ask after the family. Whisper if you want privacy. I'm good at not hearing.", about: ["visitors", "alone"], asks: ["has the prisoner had visitors?", "who's been to see $insider?", "can we have a moment alone?", "give us some privacy", "who signed the visitors' book?", "leave us for a minute"]}
      - {says: "I'm sure enough to have used ink. If you want me less sure, you'll have to argue it properly.", unless: ["doubt"], about: ["sure", "innocent"], asks: ["are you sure?", "$insider is innocent", "what if you're wrong?", "doesn't it bother you?", "running isn't a crime", "do you really believe that?"]}
      - {says: "You've given me a doubt, and I don't thank you. $insider stays put until you name somebody at $last and make it stick.", needs: ["doubt"], about: ["doubt", "next"], asks: ["so you believe me", "now will you let $insider out", "what happens now?", "you have doubts too", "will you tear up the verdict?", "whose side are you on now?"]}
      - {says: "The charge is the matter of $prize: that $insider did it, at $first, last night, alone. One witness, $villain. Sentence at dawn.", about: ["accused", "charge", "crime"], asks: ["what is he accused of?", "what's she actually accused of?", "what's the charge?", "what do they think $insider did?", "what was the crime?", "what's the charge against him?", "what are they saying my brother did?"]}
      - {says: "Living or dead, I've nobody on my books but $insider. Anyone else you'll have to get out of the culprit.", about: ["victim", "alive", "missing"], asks: ["is she alive?", "is he still alive?", "do you know anything about my sister?", "what happened to my brother?", "where is my father?", "what have they done with her?", "what happened to $prize?"]}
      - {says: "Bring me a different culprit, with proof, at $last, before dawn. Then I unlock things. It's a great deal of work for both of us.", about: ["free", "clear", "solve"], asks: ["how do I get him out?", "how do I get her out?", "how do I clear $insider?", "how do I solve this?", "how do I get my sister back?", "how do I get to the truth about $prize?"]}
      - {says: "$villain is $villain_role, and my witness. Has the use of $third, and called the meeting at $last.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$friend is $friend_role, who sent for you. Nobody asked for that.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
      - {says: "$insider is $insider_role, and my prisoner, charged with the matter of $prize.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
    reactions:
      cowed:
        - "$guard sees a long, noisy night opening up, and takes the short way out. “Have it how you like.”"
        - "$guard sits very still. “I'm going to not write that down,” and the voice wobbles."
      defiant:
        - "“That's an offence, that is,” says $guard, unshaken, “and one I know how to spell.”"
        - "$guard has been threatened by every drunk in the district, and waits for {actor} to get to the singing."
      fooled:
        - "It is simple, and needs no checking. $guard has never asked more of the truth than that."
        - "“That's good enough for me,” says $guard, for whom most things are."
      unfooled:
        - "“I don't look into things,” says $guard, “but I can see the bottom of that from here.”"
        - "Even $guard cannot manage to believe it, and is cross with {actor} for the wasted effort."
      persuaded:
        - "$guard works out that agreeing will be over sooner, and groans. “All right. All right.”"
        - "Somewhere a long way down in $guard, a conscience turns over and asks what time it is. “Oh, very well.”"
      unmoved:
        - "“That would mean starting again,” says $guard, as if {actor} had suggested arson. “No.”"
        - "$guard nods all the way through, and at the end is exactly where $guard began."
  insider:
    name: $insider
    template: ordinary
    stays: true
    description: $insider, $insider_role, is more frightened of talking than of the sentence.
    want: to keep a family safe
    secret: {text: "“I saw $villain at $first that night,” whispers $insider. “And $villain saw me, and told me what would happen to my family if I said so. Nobody else had any part in it.”", words: [threatened, blackmail]}
    shrugs:
      - "I don't know. I really don't know that one."
      - "Please, I've been asked so many things."
      - "Nobody tells me anything. They just tell me what I did."
    lines:
      - {says: "$insider. I'm $insider_role, or I was. Are you the one who does the sentence?", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "hey", "you must be $insider", "what's your job?", "are you the prisoner?"]}
      - {says: "I didn't do it. I ran, that's all. You'd have run.", unless: ["secret:insider"], about: [happening, situation, $prize], asks: ["what's going on?", "tell me about $prize", "what happened?", "did you do it?", "why did you run?", "are you guilty?", "was it you?", "tell me your side", "are you innocent?"]}
      - {says: "I only went back to $first for my dinner tin. It was already over, and there was $villain, putting things straight. So I ran.", needs: ["secret:insider"], about: [happening, situation, $prize], asks: ["what's going on?", "tell me about $prize", "what happened?", "did you do it?", "why did you run?", "why were you there?", "tell me the whole story", "what were you doing at $first?", "walk me through that night"]}
      - {says: "I can't. There are people at home, and it's known where they live. Could you keep them safe? Could you swear it?", unless: ["secret:insider", "secret:villain"], about: [saw, afraid], asks: ["what did you see?", "who are you afraid of?", "who did it?", "who are you protecting?", "what were you running from?", "run from what", "who else was there?", "why won't you talk?"]}
      - {says: "$villain. As near as I am to you, and perfectly calm. Look in $third, where the things get burned.", needs: ["secret:insider"], about: [saw, $villain], asks: ["what did you see?", "who did it?", "where is the proof?", "who are you afraid of?", "what were you running from?", "are you sure it was $villain?", "who else was there?", "how do I prove it?"]}
      - {says: "Put that away! It isn't mine. You only get $token from $third.", about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "is this yours?", "did you drop this?", "what is this clue?", "I found this at $first"]}
      - {says: "A very respected person. Very good to my family. Knows all their names. Can we talk about something else?", unless: ["secret:insider", "secret:villain"], about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "can I trust $villain?", "why did $villain accuse you?", "are you scared of $villain?", "$villain says you ran", "was $villain there?"]}
      - {says: "Told me my children's names, one after another, and which window was whose. Then said goodnight.", needs: ["secret:insider"], about: [$villain, $villain_role], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "$villain threatened you?", "what did $villain say to you?", "what was the threat?", "how did $villain scare you?", "what would $villain do to them?"]}
      - {says: "$friend came and shouted for me. It didn't help, but I heard it, and it was nice.", about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "$friend sent me", "$friend believes you", "is anyone on your side?", "does anyone believe you?"]}
      - {says: "$guard gave me a blanket, and asked if I'd mind confessing before supper. It's not bad in $second. It's drier than home.", about: [$guard, $guard_role, $second], asks: ["what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?", "are they treating you well?", "did $guard hurt you?", "are you cold?", "how is it in here?"]}
      - {says: "Three, and my mother. They think I'm working late. Don't tell them different until you have to.", about: [family, children], asks: ["do you have a family?", "who is at home?", "is your family in danger?", "can I take them a message?", "how many children do you have?", "does your family know?", "tell me about your kids", "who's waiting for you?"]}
      - {says: "These are the only ones I've got. You can tell where I've been, it's mostly foot.", about: [shoes, footprints], asks: ["are those your only shoes?", "were those your footprints?", "show me your shoes", "who wears good shoes?", "do you own good shoes?", "what happened to your shoes?", "let me see your feet", "what were you wearing that night?"]}
      - {says: "I don't know about clues. I only know that I'm sent to empty the grate in $third, and this week it's been full.", about: [way, next, $third], asks: ["where do I go next?", "what's in $third?", "which way do we go?", "tell me about $third", "what's ahead?", "where should I look?", "give me a lead", "any clues?", "where's the soot from?"]}
      - {says: "They decide it at $last, and it's done at dawn. I keep hoping it'll be cloudy.", about: [$last, time, long, hurry], asks: ["what's in $last?", "how long do we have?", "tell me about $last", "how much time is left?", "what is $last like?", "when is the sentence?", "what happens at dawn?", "who decides?", "where's the meeting?"]}
      - {says: "I want them safe at home. If you can only manage one thing, manage that, and never mind me.", about: [want, need, advice, tips], asks: ["what do you want?", "any advice?", "what are you after?", "what should I do?", "what's in it for you?", "how can I help you?", "what do you need?", "what matters most to you?", "any last wishes?"]}
      - {says: "If I run again, it's twice as true. And it wouldn't be me that paid for it.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side", "let's break you out", "run away with me", "why not escape?", "come and testify"]}
      - {says: "I haven't told one lie. I've been ever so careful. I've just stopped early.", unless: ["secret:insider", "secret:villain"], about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "you're in on it, aren't you?", "what aren't you telling me?", "you know more than that", "you're holding back", "that's not the whole story", "there's something you've left out"]}
      - {says: "On paper? Then it needn't be me that says it. Oh, take it to $last, quickly, before it gets tidied.", needs: [page], about: [proof, page], asks: ["I have proof", "look at this page", "I found the burned papers", "I can clear your name", "$villain is in debt", "read this", "I found it in the ashes", "it's in $villain's writing", "you won't have to testify"]}
      - {says: "You'll come back? People say they will, and then it's only $guard.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "hang in there", "I'll be back", "sit tight", "I have to go"]}
      - {says: "Why did I keep quiet? There are four at home, and $villain knows which window is whose.", needs: ["secret:insider"], about: [why, reason], asks: ["why didn't you say?", "why did you keep quiet?", "why take the blame?", "why did you do it?", "why not tell $guard?", "you should have spoken up", "why protect $villain?", "you'd take the sentence for this"]}
      - {says: "Paid? No. I was told the family would get a basket.", needs: ["secret:insider"], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?", "did $villain pay you?", "were you bribed?", "did you get anything for it?", "were you bought off?"]}
      - {says: "$villain is burning papers in $third, and then speaking at $last. Get to the grate before it's stirred.", needs: ["secret:insider"], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?", "where is $villain now?", "what's $villain doing?", "what do I do with this?", "what's being burned?"]}
      - {says: "When I knocked off, the evening before. Everything at $first was as it should be then. I'd swear to that part.", about: ["last saw", "seen"], asks: ["when did you last see $prize?", "when did you last see it?", "when did you last see them?", "when did you finish work?", "was everything normal earlier?", "what about earlier that day?"]}
      - {says: "I don't know what's become of $prize, truly. It was all over before I got there. Only the one who did it could tell you.", about: ["where", "alive", "became"], asks: ["where is $prize now?", "is $prize alive?", "what became of $prize?", "where did you hide it?", "how was it done?", "did you see it happen?"]}
      - {says: "I went back to $first for my dinner tin, late. That's all I went for. I wish I'd gone hungry.", unless: ["secret:insider"], about: ["there", "night"], asks: ["why were you there?", "what were you doing at $first?", "where were you that night?", "what time was it?", "do you have an alibi?", "why were you out so late?"]}
      - {says: "Don't just say it. Promise me properly that they'll be kept safe, and make me believe it. Or bring proof, so it needn't be me.", unless: ["secret:insider"], about: ["swear", "safe"], asks: ["what would make you talk?", "what if I protect your family?", "you can trust me", "I'm not with $guard", "tell me and I'll get you out", "what do you need to hear?"]}
      - {says: "I daren't even nod. Things get back. Look at what they took off me, I can't stop you looking.", unless: ["secret:insider"], about: ["nod", "hint"], asks: ["just nod if I'm right", "give me a hint", "whisper it to me", "write the name down", "is it someone I know?", "blink if you're being threatened"]}
      - {says: "That's my dinner tin. I never did get to eat it, and now it's evidence.", about: ["tin", "dinner"], asks: ["is that your tin?", "what's in the tin?", "why didn't you eat your dinner?", "what did they take from you?", "are those your things?", "tell me about the dinner tin"]}
      - {says: "My youngest did the house. The ticks were put on after. Please turn it face down.", unless: ["secret:insider"], about: ["drawing", "ticks"], asks: ["who drew this?", "who ticked the windows?", "what do the ticks mean?", "is this your house?", "what's this drawing?", "who marked the picture?"]}
      - {says: "My youngest drew it. $villain ticked each window, one for each bed, and handed it back to me.", needs: ["secret:insider"], about: ["drawing", "ticks"], asks: ["who drew this?", "who ticked the windows?", "what do the ticks mean?", "is this your house?", "what's this drawing?", "who marked the picture?"]}
      - {says: "That's kind. I couldn't keep anything down. If there's food going, they could do with it at home.", about: ["food", "hungry"], asks: ["are you hungry?", "I brought you some food", "want something to eat", "have some water", "can I get you anything?", "have you eaten?"]}
      - {says: "I'm not hurt. I'm frightened, but I've been at it so long it's almost restful.", about: ["afraid", "hurt"], asks: ["are you all right?", "are you hurt?", "are you scared?", "how are you holding up?", "don't cry", "calm down"]}
      - {says: "You believe me? Say it again, would you? Quietly, so it lasts.", about: ["believe", "innocent"], asks: ["I believe you", "I know you didn't do it", "I'm here to help", "I'll get you out of this", "I'm on your side", "it's going to be okay"]}
      - {says: "I've not confessed, and I won't. I can keep quiet, but I'll not have the children hear I said it.", about: ["confess"], asks: ["did you confess?", "why not just confess?", "have you signed anything?", "don't sign anything", "what did you tell $guard?", "will you plead guilty?"]}
      - {says: "I've no enemies, I've never had the time. I'm just somebody that nobody would make a fuss about.", about: ["chosen", "enemies"], asks: ["why blame you?", "do you have enemies?", "who would frame you?", "why you?", "does anyone hate you?", "were you set up?"]}
      - {says: "Paper, by the armful, all week. I never read it. It's never stirred properly, so there's bits left at the edges.", about: ["grate", "papers"], asks: ["what was in the grate?", "why was the grate full?", "what's been burned in $third?", "did you read the papers?", "would anything survive the fire?", "why do you empty the grate?"]}
      - {says: "I've nothing to lend, it's all been labelled. You won't need a key for $third, only for the box.", about: ["borrow", "key"], asks: ["can I borrow your key?", "how do I get into $third?", "is $third locked?", "got anything I can use?", "do you have a key to the box?", "can I take your things?"]}
      - {says: "I didn't clean it, and I'm generally the one who's sent. I never saw that broom before, either.", about: ["broom", "cleaned"], asks: ["did you tidy $first?", "who cleaned up?", "is that your broom?", "who scrubbed the floor?", "did you hide the evidence?", "who bought the broom?"]}
      - {says: "It wasn't you, and it wasn't any of the others they're muttering about. I can say that much.", about: ["others", "me"], asks: ["was it me?", "am I to blame?", "did you have an accomplice?", "they blame me too", "was it $friend?", "was $guard involved?"]}
      - {says: "I don't know why. $villain has everything, or dresses as if. It'll be in those papers, or why burn them?", needs: ["secret:insider"], unless: ["secret:villain"], about: ["motive"], asks: ["why would $villain do it?", "what's the motive?", "what does $villain gain?", "what is $villain hiding?", "why would someone so respected?", "what was $villain after?"]}
      - {says: "I'll say it again once $villain is locked up. But my word won't do alone. You'll want it on paper, or $guard behind you.", needs: ["secret:insider"], about: ["testify", "repeat"], asks: ["will you say that in public?", "tell $guard what you told me", "will you be a witness?", "will they believe you?", "is your word enough?", "would you swear to it?"]}
      - {says: "You did promise. They're safe as long as $villain thinks I've kept quiet, so when you do speak, finish it.", needs: ["secret:insider"], about: ["promise", "safe"], asks: ["your family will be safe", "I'll keep my promise", "you did the right thing", "$villain won't touch them", "that was brave", "I'll make $villain pay"]}
      - {says: "They say I'm behind it, the whole matter of $prize, last night at $first. I was there, and I ran. I didn't do it.", about: ["accused", "charge", "crime"], asks: ["what is he accused of?", "what's she actually accused of?", "what's the charge?", "what do they think $insider did?", "what was the crime?", "what's the charge against him?", "what are they saying my brother did?"]}
      - {says: "I don't know. Truly. I never hurt anybody, nor hid anybody. The one who did it could tell you.", about: ["victim", "alive", "missing"], asks: ["is she alive?", "is he still alive?", "do you know anything about my sister?", "what happened to my brother?", "where is my father?", "what have they done with her?", "what happened to $prize?"]}
      - {says: "They won't take my word. You'd need something on paper, and to show it to them all at $last. Somebody's been burning paper in $third.", about: ["free", "clear", "solve"], asks: ["how do I get him out?", "how do I get her out?", "how do I clear $insider?", "how do I solve this?", "how do I get my sister back?", "how do I get to the truth about $prize?"]}
      - {says: "$villain is $villain_role, and the one who says I did it. Everybody listens to $villain.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$guard is $guard_role, who arrested me. Not roughly.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$friend is $friend_role, and the only one who's said it wasn't me.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
    reactions:
      cowed:
        - "$insider has been frightened by an expert, and has nothing left to hold out with. “Don't. Please. All right.”"
        - "$insider flinches, arms up, and gives in. It is no harder than pushing an open door."
      defiant:
        - "“There's nothing you can do to me that isn't down for the morning,” says $insider, quite steadily."
        - "$insider shakes from head to foot, and does not give an inch. Something else is more frightening than {actor}."
      fooled:
        - "$insider looks up, believing it, with a face that makes {actor} feel none too proud."
        - "“Is that right?” whispers $insider, who has never thought that an educated person might lie."
      unfooled:
        - "“That's what they do,” says $insider. “They say a thing's so, to see what I'll say. It isn't so.”"
        - "$insider has heard a lot of lies lately, mostly about $insider, and knows the sound."
      persuaded:
        - "$insider searches {actor}'s face for a long time, and finds enough there. “All right. I'll trust you.”"
        - "$insider takes a breath, like someone about to go under cold water, and nods."
      unmoved:
        - "“You mean it kindly,” says $insider. “But you'll be gone next week, and we live here.”"
        - "$insider's mouth opens, trembles, and shuts again harder than before. It is no."
  villain:
    name: $villain
    template: leader
    stays: true
    description: $villain, $villain_role, is being a tower of strength to everyone.
    want: for dawn to come
    secret: {text: "It was $villain's doing from the start, to clear years of debts, and the blame was planned along with the rest.", words: [debts]}
    shrugs:
      - "I wish I could help you. I wish it constantly."
      - "That is hardly the question tonight."
      - "I think we have all had enough of details."
    lines:
      - {says: "$villain, $villain_role. Somebody had to take charge, and I happened to be up. You must be $friend's little idea.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "good evening", "are you in charge?", "you must be $villain", "who put you in charge?"]}
      - {says: "A dreadful business. One comfort is that it will all be over at dawn.", unless: [confessed], about: [happening, situation, $prize], asks: ["what's going on?", "tell me about $prize", "what happened?", "what do you know about $prize?", "what is all this about?", "what are you telling them?", "give me your version", "explain yourself", "what's this meeting for?"]}
      - {says: "At $third, all night, quite alone. I saw $insider from the window. It faces the other way? Then I must have been outside.", unless: [confessed], about: [alibi], asks: ["where were you that night?", "what did you see?", "how could you see from there?", "do you have an alibi?", "where were you?", "your window faces the wrong way", "you couldn't have seen it", "can anyone vouch for you?", "what were you doing up?"]}
      - {says: "What an imagination. Say it louder, if you dare, and we shall see whom they believe.", unless: ["secret:villain"], about: [accuse, guilty], asks: ["I accuse you", "you're lying", "did you do it?", "it was you", "why did you do it?", "you're behind this", "you framed $insider", "admit it", "you're the culprit"]}
      - {says: "That was burned. I mean that it is a forgery, and that it was burned. Everybody owes something. Do you know what it costs, to be looked up to?", needs: [page], unless: [confessed], about: [twist, debts, page], asks: ["look at this page", "I know about your debts", "you did it", "why did you do it?", "I have proof", "this is your handwriting", "explain this page", "you owe money", "I found this in your fire"]}
      - {says: "I asked after the children. Is that a crime? I asked after each of them, by name. Why is everybody so quiet?", needs: ["secret:insider"], unless: [confessed], about: [threat, family, witness], asks: ["you threatened $insider", "$insider saw you", "you were there that night", "I have a witness", "you ticked the windows", "you scared that family", "$insider told me everything", "you blackmailed $insider"]}
      - {says: "One doesn't blame $insider. One blames the upbringing. I have asked that it be quick, for everyone concerned in it.", about: [$insider, $insider_role], asks: ["tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "why blame $insider?", "$insider is innocent", "have you no pity?", "why would $insider do it?"]}
      - {says: "Poor $friend hasn't slept, and sees things. I've recommended somewhere quiet, with a wall round it.", about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "$friend sent me", "$friend doesn't believe you", "$friend has doubts", "why ignore $friend?"]}
      - {says: "A model officer. One tells $guard a thing once, and it stays told.", about: [$guard, $guard_role, $second], asks: ["what's in $second?", "tell me about $guard", "tell me about $second", "what do you think of $guard?", "did you bribe $guard?", "is $guard in your pocket?", "you dictated the verdict", "$guard never investigated"]}
      - {says: "I have never seen it before, and I've been looking for it everywhere. On behalf of the inquiry.", unless: [confessed], about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "is this yours?", "you dropped this", "I found this at $first", "this has your soot on it"]}
      - {says: "I had $first put straight out of respect. People were looking at it, and drawing conclusions.", unless: [confessed], about: [tidy, cleaned, $first], asks: ["why did you tidy $first?", "why clean up the scene?", "did you move anything?", "you destroyed the evidence", "who tidied the place?", "what did you scrub away?", "you covered it up", "why the hurry to clean?"]}
      - {says: "I do a little paperwork in $third. I feel the cold, so I keep a good fire.", unless: [confessed], about: [$third], asks: ["what's in $third?", "tell me about $third", "what is $third like?", "have you been to $third?", "what were you burning?", "why burn papers?", "what's with the ashes?", "why the fire?", "what paperwork?"]}
      - {says: "Half the people here have good shoes. Well, I do. Somebody has to set an example.", about: [shoes], asks: ["are these your shoes?", "why did you scrub your shoes?", "your shoes match the footprints", "nice shoes", "why did you change your shoes?", "those footprints are yours", "I found your shoes", "there's dirt in the stitching"]}
      - {says: "Dawn. I've called everyone to $last so that we can all agree beforehand. It's so much kinder than a trial.", about: [time, long, hurry, $last], asks: ["how long do we have?", "what's in $last?", "how much time is left?", "tell me about $last", "is there any hurry?", "why the rush?", "why no trial?", "when is the sentence?", "can't it wait a day?"]}
      - {says: "Healing. For everybody to put this behind them, as far behind as possible, and not turn round.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "what do you get out of this?", "why do you care so much?", "what are you hoping for?", "why get involved?"]}
      - {says: "My place is with these good people. Yours, I think, is on the early road, and I'd be glad to help with the fare.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?", "step outside with me", "can we talk in private?", "come to $first with me", "are you trying to get rid of me?"]}
      - {says: "You are upset. We are all upset. I forgive you, and I hope everyone heard me.", about: [coward, fool, ashamed], asks: ["you coward", "you're a fool", "you should be ashamed", "you disgust me", "you won't get away with this", "you monster", "you hypocrite", "how do you sleep at night?", "you make me sick"]}
      - {says: "So good of you to take an interest. Do stop now.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "that's all for now", "no more questions", "I'll be back", "we're done here"]}
      - {says: "I owed everybody, and they all looked up to me. I could not see how to stop either.", needs: [confessed], about: [why, reason], asks: ["why did you do it?", "why would you do that?", "how could you?", "what made you do it?", "was it for money?", "what was your motive?", "who did you owe?", "tell them why"]}
      - {says: "Enough to be clear by spring. I have not touched any of it. It can all be put back that can be.", needs: [confessed], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?", "what did you gain?", "where's the money?", "have you spent it?", "was it worth it?"]}
      - {says: "They are waiting for you to tell them what they heard. After that, I suppose, I get $insider's blanket.", needs: [confessed], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?", "what now?", "will you come quietly?", "it's over", "you're under arrest"]}
      - {says: "All was well with $prize when I passed in the evening. And I did not pass again, at ten past two or any other time.", unless: ["confessed"], about: ["last saw", "seen"], asks: ["when did you last see $prize?", "when did you last see it?", "when did you last see them?", "when were you last at $first?", "what time did it happen?", "did you go there that night?"]}
      - {says: "I fear we shall never know any more about $prize. I have looked wherever I thought best, and I beg that nobody looks anywhere else.", unless: ["confessed"], about: ["where", "alive", "became"], asks: ["where is $prize?", "is $prize alive?", "what have you done with $prize?", "what became of $prize?", "where did you hide it?", "has anyone searched?"]}
      - {says: "I shall take you to the place myself, and hide nothing more about $prize. What can be given back will be. Only tell them first, and get it over.", needs: ["confessed"], about: ["where", "alive", "became"], asks: ["where is $prize?", "is $prize alive?", "what have you done with $prize?", "what became of $prize?", "where did you hide it?", "give it back"]}
      - {says: "By low cunning, I suppose. Though whoever it was planned it beautifully, and I think that might be acknowledged.", unless: ["confessed"], about: ["how", "method"], asks: ["how was it done?", "how does it work?", "how could $insider manage that?", "was it an accident?", "is it something supernatural?", "explain how it happened"]}
      - {says: "Alone, at night, at $first, with a week's planning and a new broom. There was nothing marvellous in it. People supplied that themselves.", needs: ["confessed"], about: ["how", "method"], asks: ["how did you do it?", "how does it work?", "did anyone help you?", "how long did you plan it?", "was it an accident?", "tell us everything"]}
      - {says: "I bought a broom the day before, yes. One has presentiments. I am very sensitive.", unless: ["confessed"], about: ["broom"], asks: ["why did you buy a broom?", "the broom was bought in advance", "you planned the cleanup", "is that your broom?", "how did you know to buy it?", "explain the new broom"]}
      - {says: "I keep a few remarks by me, in case of tragedy. It is pure chance that the names were right.", unless: ["confessed"], about: ["speech", "notes"], asks: ["when did you write that speech?", "your speech was written beforehand", "can I see your notes?", "let me read the speech", "you knew before it happened", "that's very well rehearsed"]}
      - {says: "The box is private, and I have mislaid the key. It is light because I keep my valuables elsewhere. Several elsewheres.", unless: ["confessed"], about: ["box", "key"], asks: ["what's in the locked box?", "give me the key to the box", "why is your box so light?", "open the box", "can I borrow your key?", "is the box empty?"]}
      - {says: "I gain nothing but grey hairs. My affairs are in perfect order, and I can't think who has been saying so.", unless: ["confessed", "page"], about: ["money", "gain"], asks: ["who stood to gain?", "do you need money?", "what's the motive?", "how are your finances?", "do you profit from this?", "are you in trouble?"]}
      - {says: "The evidence is that I saw it, and I have been believed here for thirty years. What have you got?", unless: ["confessed"], about: ["evidence", "witness"], asks: ["what's your evidence?", "where's your proof?", "did anyone else see it?", "it's only your word", "why should we believe you?", "are you sure it was $insider?"]}
      - {says: "I accuse nobody but $insider. Though it has been remarked, not by me, how much you seem to know about it.", unless: ["confessed"], about: ["suspects", "me"], asks: ["are you accusing me?", "am I a suspect?", "who else could have done it?", "any other suspects?", "I had nothing to do with it", "who did it?"]}
      - {says: "By all means address them. They are tired and fond of me, so I should be brief, and have proof.", unless: ["confessed"], about: ["speak", "crowd"], asks: ["let me speak", "I have something to say", "can I talk to the crowd?", "stop the meeting", "I object", "hear me out"]}
      - {says: "If only it were in my hands. It is the will of everybody, and I have worked so hard to find out what that is.", unless: ["confessed"], about: ["mercy", "release"], asks: ["let $insider go", "call off the sentence", "show some mercy", "think of the children", "drop the charges", "you could stop this"]}
      - {says: "There is nothing to bargain over. But if somebody left before dawn, I should be grateful. In instalments.", unless: ["confessed"], about: ["deal", "bribe"], asks: ["let's make a deal", "what's my silence worth?", "pay me and I'll go", "are you bribing me?", "we can settle this quietly", "how much is the fare?"]}
      - {says: "This? It is for calling the meeting to order. I merely like to know where it is.", about: ["heavy", "weapon"], asks: ["what's that heavy thing?", "put that down", "are you going to hit me?", "step away from that", "are you armed?", "what are you reaching for?"]}
      - {says: "I am perfectly calm. It is warm, and these shoes pinch.", unless: ["confessed"], about: ["nervous", "sweating"], asks: ["you look nervous", "why are you sweating?", "you just slipped up", "your story keeps changing", "why did you stop talking?", "what are you afraid of?"]}
      - {says: "Because $insider came back for a dinner tin, and had so much to lose. I had meant to blame somebody. I had not settled whom.", needs: ["confessed"], about: ["scapegoat", "$insider"], asks: ["why frame $insider?", "why pick $insider?", "you'd let an innocent take the blame", "why pin it on them?", "did $insider have any part?", "say $insider is innocent"]}
      - {says: "I am sorry. I have said it so often this week that I hardly know how to do it properly. The family has nothing to fear from me.", needs: ["confessed"], about: ["sorry", "family"], asks: ["are you sorry?", "apologise", "would you have hurt the children?", "do you feel any guilt?", "leave that family alone", "say you're sorry"]}
      - {says: "It was I. There, and they heard it at the back. Yes, $token and the shoes and the fire, all mine.", needs: ["confessed"], about: ["again", "louder"], asks: ["say it again", "say it louder", "tell them what you did", "so you admit it", "is $token yours?", "repeat that for everyone"]}
      - {says: "$insider is charged with the whole matter of $prize, at $first, last night. I saw the running myself.", unless: [confessed], about: ["accused", "charge", "crime"], asks: ["what is he accused of?", "what's she actually accused of?", "what's the charge?", "what do they think $insider did?", "what was the crime?", "what's the charge against him?", "what are they saying my brother did?"]}
      - {says: "I can tell you nothing about that. When the matter is closed, I'm sure we shall all feel that we know enough.", unless: [confessed], about: ["victim", "alive", "missing"], asks: ["is she alive?", "is he still alive?", "do you know anything about my sister?", "what happened to my brother?", "where is my father?", "what have they done with her?", "what happened to $prize?"]}
      - {says: "You would have to show these good people that it was somebody else. With proof. At this hour.", unless: [confessed], about: ["free", "clear", "solve"], asks: ["how do I get him out?", "how do I get her out?", "how do I clear $insider?", "how do I solve this?", "how do I get my sister back?", "how do I get to the truth about $prize?"]}
      - {says: "$guard is $guard_role, who made the arrest, on my information.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$friend is $friend_role, who sent for you, and is overtired.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
      - {says: "$insider is $insider_role, and, I grieve to say, the culprit.", unless: [confessed], about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
    reactions:
      cowed:
        - "The sorrow slides off $villain's face, and what is under it is badly frightened."
        - "$villain's beautiful voice cracks down the middle. “Now, wait. Wait. There's no need for that.”"
      defiant:
        - "“You see what we are up against,” says $villain, to the world at large, not shaken at all."
        - "$villain bears {actor}'s threat nobly, and turns a little so that the bearing of it shows."
      fooled:
        - "$villain believes it, and for one second forgets to look sad. “Who told you that?”"
        - "It goes straight in. $villain's lips move, going back over everything, looking for the slip."
      unfooled:
        - "“I think not,” says $villain gently, with the assurance of someone who knows exactly what is so."
        - "$villain gives {actor} a small, private look, as of a master to a promising beginner, and believes nothing."
      persuaded:
        - "$villain looks for a high-minded reason to refuse, and for once the cupboard is bare. “Very well.”"
        - "$villain sags, all at once, like someone putting down heavy luggage. “Yes. I suppose so.”"
      unmoved:
        - "“How well you put it,” says $villain, “and how I wish that I could.”"
        - "$villain lays a hand on the heart, finds nothing the matter with it, and declines."
scenes:
  first:
    title: $FIRST
    text: Somebody has tidied $first very thoroughly, and missed $token. $friend, $friend_role, is waiting for you to say something clever. $insider, who was seen running, is being held at $second.
    details: [a very clean patch, "some marks that the broom missed"]
    people: [friend]
    things:
      token: {name: $token, aliases: [clue], text: "$Token was kicked out of sight in a hurry. There is soot on it, of a kind that you get in $third.", portable: true}
      marks: {name: the marks underfoot, aliases: [marks, floor, ground, tracks, footprints], text: "Two people were here. One ran. The other walked out, in no hurry, in good shoes."}
      patch: {name: the clean patch, aliases: [patch, clean spot], text: "Whatever happened, it happened here. It has been scrubbed by someone who knew just how far it went."}
      broom: {name: the broom, aliases: [brush], text: "It is new, and was bought the day before it was needed."}
      soot: {name: "the soot", aliases: ["smuts"], text: "It is on $token and nowhere else here. Only one fire has been lit lately, and that is in $third."}
    exits:
      - {to: second, name: $second, aliases: [onward], glimpse: "A pen is scratching steadily in $second, without stopping to think. Somebody else there sniffs now and then."}
    beats:
      - {moves: [look, roll], at: [marks], clue: "Two people were at $first. One ran, and one walked away in good shoes."}
      - {moves: [look, take], at: [token], clue: "$Token came from $third."}
      - {moves: [look, roll], at: [patch, broom], clue: "The tidying of $first was planned before there was anything to tidy."}
      - {moves: [roll], unless: ["beat:first:0"], clue: "Two people were at $first. One ran, and one walked away in good shoes.", text: "The tidying stopped short of the edges. Two people were here: one ran, and one walked away in good shoes."}
      - {moves: [look], at: [soot], clue: "$Token came from $third."}
    snags:
      - {text: "It means going over $first on hands and knees, and the night does not wait.", clock: dawn}
      - {text: "A neighbour watches the whole thing, and goes off to tell everyone that {actor} is stirring it all up again."}
    troubles:
      - {text: "Two volunteers arrive with mops, to do $first again, and have to be argued with.", clock: dawn}
      - {text: "$First has been polished as well as swept. {actor} finds this out all at once.", harm: 1}
    hints:
      - {text: "Pick up $token.", needs: ["here:token"]}
      - {text: "Go to $second."}
      - {text: "Ask $friend what happened."}
      - {text: "Look at the marks underfoot."}
    answers:
      - {says: "Find what the tidying missed, hear what $friend knows of $prize, and then see $insider at $second.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "Not until dawn. Then it goes hard with $insider, and with anyone else who is being blamed.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "Nothing bars the way to $second. If nobody will talk, things will: the marks, the clean patch and $token all have something to say.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "That is the question. Whatever lies behind $prize happened here in the night, and somebody has worked hard since to make it look like nowhere in particular.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "All was well with $prize in the evening, and not by morning. Nobody admits to seeing what happened between, and the rest has been scrubbed away.", about: ["when", "known"], asks: ["what do I know about $prize?", "when did it happen?", "when was $prize last seen?", "what do we know so far?", "is there a body?", "where is $prize?"]}
      - {says: "Nothing has been forced or broken. Whoever came to $first knew the way, and felt entitled to it.", about: ["forced", "entry"], asks: ["any sign of a break-in?", "how did they get in?", "was anything forced?", "is anything broken?", "was there a struggle?", "was it an outsider?"]}
      - {says: "If there was anything of the kind, it was on the clean patch. What is left is round the edges: the marks underfoot, and a little soot.", about: ["blood", "traces"], asks: ["is there any blood?", "are there fingerprints?", "is there a weapon?", "did the cleaner miss anything?", "any traces left?", "what clues are there?"]}
      - {says: "$friend sent for you when it would have been easier not to, and seems to be just as tired and honest as that suggests.", about: ["$friend", "trust"], asks: ["can I trust $friend?", "is $friend lying?", "what do I know about $friend?", "does $friend seem nervous?", "who sent for me?", "is $friend a suspect?"]}
    tries:
      - {says: "{actor} sniffs. Soap, more soap, and under that, an earlier soap.", about: ["sniff", "patch"], asks: ["I sniff the air", "smell the clean patch", "sniff the floor", "take a deep breath", "smell for anything odd", "have a sniff around"]}
      - {says: "{actor} gives the broom one experimental push. “Not you as well,” says $friend.", needs: ["here:friend"], about: ["broom", "sweep"], asks: ["I sweep the floor", "try the broom", "sweep up a bit", "push the broom around", "use the brush", "tidy up"]}
      - {says: "{actor} paces up and down, frowning. $friend follows every turn, ready to be astonished.", needs: ["here:friend"], about: ["pace", "think"], asks: ["I pace up and down", "stroke my chin", "think hard", "take notes", "act out the crime", "look thoughtful"]}
      - {says: "{actor} calls out. Somewhere nearby, several people stop listening so as not to be involved.", about: ["shout", "call"], asks: ["I call out", "shout hello", "yell for witnesses", "call for $prize", "whistle loudly", "shout is anyone there"]}
  second:
    title: $SECOND
    text: $insider, $insider_role, sits in a corner of $second, under arrest and wearing shoes with holes in them. $guard, $guard_role, is already writing up the verdict. From here a way runs on to $third.
    details: ["a prisoner in a corner", "a verdict, drying"]
    people: [insider, guard]
    things:
      verdict: {name: the verdict, aliases: [report, paper], text: "The verdict charges $insider with the whole matter of $prize. It names one witness, $villain, and was begun before the witness was heard."}
      soles: {name: "the prisoner's shoes", aliases: [shoes, holes, feet], text: "$insider's shoes are more hole than shoe, and would leave a print that anybody could know."}
      belongings: {name: "the prisoner's belongings", aliases: [belongings, evidence], text: "A dinner tin, two small coins and a child's drawing. Nothing here has anything to do with $prize, and it has all been labelled as if it had."}
      tin: {name: "the dinner tin", aliases: ["tin"], text: "It still has that night's dinner in it. Nobody takes sandwiches to a crime."}
      drawing: {name: "the drawing", aliases: ["child's drawing", "picture"], text: "It shows a house and a family. Somebody has ticked each window, in a very good pen."}
    exits:
      - {to: third, name: $third, aliases: [onward], glimpse: "A smell of burnt paper comes from $third, and a flake of ash comes with it. Nobody is moving about."}
      - {to: first, name: $first}
    beats:
      - {moves: [roll], at: [insider], reveals: insider}
      - {moves: [roll], at: [guard], sets: [doubt], text: "$guard blots the verdict, and sighs. “All right. Accuse somebody, and I'll be listening at the door.”", needs: ["here:guard"]}
      - {moves: [look], at: [verdict], clue: "The only witness against $insider is $villain."}
      - {moves: [look], at: [soles], clue: "$insider does not own a pair of good shoes."}
      - {moves: [talk], at: [insider], needs: [page], unless: ["secret:insider"], text: "$insider sees the half-burned page, and understands that it is safe to speak.", reveals: insider}
      - {moves: [look], at: [drawing, belongings], clue: "Somebody with a good pen has been frightening $insider about the family."}
      - {moves: [talk], at: [insider], needs: [doubt], unless: ["secret:insider"], text: "If $guard can be made to listen, then perhaps a family can be kept safe. $insider takes a breath.", reveals: insider}
      - {moves: [talk], at: [insider], needs: [coaxed], unless: ["secret:insider"], text: "Nobody else has come back a third time to ask. $insider decides to trust you.", reveals: insider}
      - {moves: [talk], at: [insider], needs: [spoken], sets: [coaxed]}
      - {moves: [talk], at: [insider], sets: [spoken]}
    snags:
      - {text: "$guard has {actor} sign the visitors' book, in three places, and then goes to look for the blotter.", needs: ["here:guard"], clock: dawn}
      - {text: "Voices carry in $second. Somebody outside the door has heard enough, and leaves in good shoes."}
    troubles:
      - {text: "$guard decides that {actor} is upsetting the prisoner, and sends word to $villain.", clock: dawn, needs: ["here:guard"]}
      - {text: "The noise brings people to the door of $second, and they take some getting rid of.", needs: ["here:insider"], clock: dawn}
    hints:
      - {text: "Offer $insider protection in return for the truth.", unless: ["secret:insider"]}
      - {text: "Go to $third."}
      - {text: "Persuade $guard to think again.", unless: [doubt]}
    answers:
      - {says: "Find out what $insider saw. It would also help to put a doubt in $guard's head.", unless: ["secret:insider"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "You have a witness, whom nobody will believe. Look for proof in $third.", needs: ["secret:insider"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "$guard is no threat unless attacked. The risk in $second is of using up the night.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "$insider might speak for a promise of safety, under pressure, or on seeing proof. You can also go on to $third without a word from anyone.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "$insider was brought to $second and charged, in that order, and has said almost nothing since.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "$insider seems to be telling the truth, but not all of it, and is more afraid of something outside than of the sentence.", unless: ["secret:insider"], about: ["$insider", "lying"], asks: ["is $insider lying?", "does $insider look guilty?", "is $insider hiding something?", "how does the prisoner seem?", "is $insider scared?", "can I read the prisoner?"]}
      - {says: "$guard is idle, not crooked, and could be argued into a doubt. Anything in writing would help.", about: ["$guard", "corrupt"], asks: ["is $guard corrupt?", "can $guard be persuaded?", "is $guard in on it?", "would a bribe work?", "what do I know about $guard?", "would $guard listen?"]}
      - {says: "$insider would not go. Running again would look like guilt, and there is a family at home. The way out is by clearing the name at $last.", about: ["escape", "break"], asks: ["could I break $insider out?", "can I free the prisoner?", "would an escape work?", "can I steal the keys?", "how do I get $insider released?", "could we just run?"]}
      - {says: "The whole case is that $villain says $insider ran. There is no confession, and nothing was found but a dinner tin, two coins and a drawing.", about: ["case", "evidence"], asks: ["how strong is the case?", "what's the evidence against $insider?", "is there a confession?", "who is the witness?", "what was found on the prisoner?", "what is the charge based on?"]}
    tries:
      - {says: "{actor} gets down beside $insider, who moves over and offers half the blanket.", needs: ["here:insider"], about: ["sit", "corner"], asks: ["I sit next to $insider", "crouch by the prisoner", "kneel beside $insider", "sit in the corner", "sit down", "get down to their level"]}
      - {says: "{actor} lays a hand on $insider's shoulder. It flinches first, and then leans in a little.", needs: ["here:insider"], about: ["comfort", "shoulder"], asks: ["I pat $insider on the shoulder", "comfort the prisoner", "hug $insider", "hold their hand", "squeeze their arm", "tuck the blanket round them"]}
      - {says: "{actor} makes a sharp noise for attention. $guard finishes the word, which is “obviously”, and looks up.", needs: ["here:guard"], about: ["desk", "bang"], asks: ["I bang on the desk", "slam my fist down", "knock on the table", "clear my throat", "drum my fingers", "snap my fingers"]}
      - {says: "{actor} gives the dinner tin a shake. “Don't disturb the sandwich,” says $guard. “It's a witness.”", needs: ["here:guard"], about: ["tin", "rattle"], asks: ["I shake the tin", "rattle the dinner tin", "sniff the sandwich", "tap the tin", "poke the sandwich", "weigh the tin in my hand"]}
  third:
    title: $THIRD
    text: Nobody is in $third, but somebody has just been burning papers here. $villain has the use of the place, and a locked box. Voices carry from $last, where people are gathering to hear the last word on $prize.
    details: [warm ashes, a locked box]
    things:
      ashes: {name: the ashes, aliases: [ash, fire, grate], text: "The ashes are still warm, and whoever it was did not stay to stir them."}
      box: {name: the locked box, aliases: [box], text: "The box is $villain's, and its lock is only for show. It holds a thick bundle of unpaid bills, and no money at all."}
      shoes: {name: "a pair of good shoes", aliases: [shoes], text: "The shoes are $villain's size. They have been scrubbed, but there is dirt from $first in the stitching.", portable: true}
      window: {name: the window, aliases: [view], text: "The window of $third faces away from $first, and shows nothing of it."}
      soot: {name: the soot, aliases: [smuts], text: "Soot is on everything in $third, and on anything that has been kept here."}
      page: {name: "the burned papers", aliases: ["papers", "page", "paper", "paperwork"], text: "Most of the papers are past reading. Half of one page is not, and it is in $villain's writing.", portable: true}
      stitching: {name: "the stitching", aliases: ["stitches"], text: "The stitching of the good shoes is packed with dirt from $first."}
    exits:
      - {to: last, name: $last, aliases: [onward, voices], glimpse: "A crowd is shuffling and coughing in $last. One grave, kindly voice carries over the rest."}
      - {to: second, name: $second}
    beats:
      - {moves: [look, roll, take], at: [box], unless: [page], sets: [page], text: "The box holds unpaid bills, and under them half a scorched page that $villain could not bear to burn. It is a plan that names $first and the night.", reveals: villain}
      - {moves: [look, roll, take], at: [ashes, page], unless: [page], sets: [page], text: "Half a page has escaped the fire, in $villain's writing. It is a column of sums owed, and a plan that names $first and the night.", reveals: villain}
      - {moves: [roll], unless: [page], sets: [page], text: "Among the ashes, half a page has escaped the fire, in $villain's writing. It is a column of sums owed, and a plan that names $first and the night.", reveals: villain}
      - {moves: [look], at: [window], clue: "Nobody in $third could have seen what happened at $first."}
      - {moves: [look, take], at: [shoes, stitching], clue: "A pair of good shoes in $third has been at $first, and been scrubbed since."}
      - {moves: [look], at: [soot], clue: "$Token came from $third."}
      - {moves: [roll, look, take], at: [box], needs: [page], text: "The box comes open. There is no money in it, only bills, every one made out to $villain and none paid.", clue: "$villain's box holds nothing but unpaid bills."}
    snags:
      - {text: "It takes a long time to sift, and the voices from $last are beginning to sound agreed.", clock: dawn}
      - {text: "{actor} picks up the one piece that is still alight.", harm: 1}
    troubles:
      - {text: "The ashes flare up in {actor}'s face.", harm: 1}
      - {text: "Somebody comes into $third for more chairs, and {actor} spends a long while behind the door.", clock: dawn}
    hints:
      - {text: "Look at the ashes.", unless: ["secret:villain"]}
      - {text: "Go to $last."}
    answers:
      - {says: "Find what somebody was so anxious to burn. An accusation at $last will go much better with proof.", unless: ["secret:villain"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "You have the proof. Take it to $last, and say it to $villain's face.", needs: ["secret:villain"], about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "The ashes are hot, and you have no business in $third. But everyone who would mind is at $last.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "The locked box can be forced or picked, but the ashes are open to anyone. Nothing bars the way to $last.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "Somebody burned a great many papers about $prize, and was called away before the job was done.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "The box could be picked or forced. It weighs so little that the ashes look the better bet.", about: ["box", "lock"], asks: ["can I open the box?", "is there a key for the box?", "could I force the lock?", "is the box worth opening?", "how heavy is the box?", "is the box trapped?"]}
      - {says: "The fire was fed within the hour, by somebody who then left for $last. Nobody stirred it, so the edges have not burned through.", about: ["fire", "when"], asks: ["how old is the fire?", "when were the papers burned?", "did anything survive?", "are the ashes still hot?", "who was just here?", "which way did they go?"]}
      - {says: "One voice is doing most of it, beautifully, and the rest are murmuring. Nothing has been settled at $last yet.", about: ["voices", "meeting"], asks: ["what are the voices saying?", "has the meeting started?", "who is speaking?", "can I hear anything?", "am I too late?", "is anyone coming?"]}
      - {says: "It is in $villain's writing, and gives the debts, the place and the night. Put to $villain's face at $last, it should be enough.", needs: ["page"], about: ["page", "proof"], asks: ["is the page enough?", "what does the page say?", "whose handwriting is it?", "what does this prove?", "who should I show this to?", "do I need more evidence?"]}
    tries:
      - {says: "{actor} holds both hands out to the warmth. It is a good fire, for such a mild night.", about: ["warm", "hands"], asks: ["I warm my hands", "stand by the fire", "warm myself up", "hold my hands over the grate", "dry off by the fire", "feel the heat"]}
      - {says: "{actor} listens towards $last. The words “with a heavy heart” come over, twice, the second time better.", about: ["listen", "voices"], asks: ["I listen to the voices", "eavesdrop on the meeting", "listen at the door", "cup my ear", "stop and listen", "try to overhear"]}
      - {says: "{actor} draws a finger through the soot. It leaves the only clean line in $third.", about: ["soot", "finger"], asks: ["I run a finger through the soot", "draw in the soot", "wipe the soot", "write my name in the soot", "rub the soot", "taste the soot"]}
      - {says: "{actor} sits where $villain sits. It is arranged so as to be found working.", about: ["sit", "desk"], asks: ["I sit down", "sit at the desk", "take $villain's seat", "put my feet up", "rest a moment", "try the chair"]}
  last:
    title: $LAST
    safe: true
    text: Everyone has come to $last. $villain, $villain_role, is explaining whose fault it all was, more in sorrow than in anger, and pauses on seeing you. It is now or never.
    details: ["a crowd that wants to go to bed", one speaker]
    people: [villain]
    things:
      crowd: {name: the crowd, aliases: [everyone, people, audience], text: "They want it all to be over, and do not much mind how. They would turn on anybody, given a reason short enough to shout."}
      heavy: {name: something heavy, aliases: [heavy thing, weight], text: "It is there for calling the meeting to order. $villain has been standing nearer to it since you came in."}
      notes: {name: the speech, aliases: [notes], text: "$villain's remarks on $prize are beautifully written, and hardly corrected at all. They have had longer than a day's work."}
      feet: {name: "the speaker's shoes", aliases: ["shoes", "feet", "$villain's shoes"], text: "They are $villain's second-best pair, and pinch. The best are somewhere else, drying."}
    exits:
      - {to: third, name: $third}
    beats:
      - {needs: [doubt], unless: ["out:guard"], arrive: [guard], text: "$guard has turned up at the door of $last after all, and is listening with an air of great reluctance."}
      - {fallen: [villain], needs: ["secret:villain"], ending: rough}
      - {fallen: [villain], ending: wrong}
      - {moves: [roll], at: [villain], needs: [page], text: "$villain knows the page by its burnt edge. “You have read it, then. Yes, I did it, and chose who would be blamed. I owed so much, and it would have paid it all.”", ending: proved}
      - {moves: [roll], at: [villain], needs: ["secret:insider"], unless: [confessed], sets: [confessed], text: "“So $insider talked,” says $villain. “Yes. It was I, just as you were told.” The crowd has not quite taken it in, and looks to you.", reveals: villain}
      - {moves: [roll], at: [villain], unless: [confessed], sets: [confessed], text: "“It was I,” says $villain, in a much smaller voice. “I owed so much. Somebody had to be blamed.” The crowd has not quite taken it in, and looks to you.", reveals: villain}
      - {moves: [talk], needs: [confessed, heard], text: "By now even the back of $last has understood.", ending: proved}
      - {moves: [talk], at: [villain], unless: [heard], needs: [confessed, asked], sets: [heard]}
      - {moves: [talk], at: [villain], needs: [confessed], unless: [asked], sets: [asked]}
      - {moves: [talk], at: [villain], needs: [page, "secret:insider"], text: "$villain looks at the page, and at the faces. “Yes. It was I. I owed so much.”", ending: proved}
      - {moves: [roll], needs: ["secret:villain"], ending: proved}
      - {moves: [roll], needs: ["here:guard", "secret:insider"], text: "$guard steps forward, and repeats what $insider saw. From $guard it sounds like a fact.", ending: proved}
      - {moves: [roll], ending: doubted}
      - {moves: [look], at: [feet], clue: "$villain has changed shoes since that night."}
      - {moves: [look], at: [notes], clue: "$villain's speech was written before there was anything to explain."}
      - {moves: [give, look], at: [page], needs: [page], text: "The half page is read out, and passed along, and everybody knows the writing. It is $villain's plan for that night at $first.", ending: proved}
      - {moves: [give, look], at: [token, shoes], needs: [page], text: "That, and what was written on the half-burned page, is enough for anybody. $villain sits down. “Yes. It was I.”", ending: proved}
      - {moves: [roll], at: [villain, crowd, page, guard], results: [success, partial, failure], needs: [page], text: "It could have gone more smoothly. But what $villain failed to burn is out now, and the crowd can add up.", ending: proved}
      - {moves: [talk, give, pause], needs: [confessed], text: "By now even the back of $last has understood.", ending: proved}
      - {moves: [look], at: [crowd], needs: [confessed], text: "They have been given their reason, and they turn.", ending: proved}
      - {moves: [talk, pause], needs: [page], unless: [confessed], sets: [confessed, asked, heard], text: "Then $villain sees the ash on your hands, and knows what you have read. “It did not all burn? Then yes. It was I.” The crowd looks to you for the last word."}
      - {moves: [talk, pause], needs: ["secret:insider", "here:guard"], unless: [confessed], sets: [confessed, asked, heard], reveals: villain, text: "$guard repeats what $insider saw, and from $guard it sounds like a fact. “Yes,” says $villain. “It was I.” The crowd looks to you for the last word."}
      - {moves: [give, look], at: [shoes], needs: ["has:shoes"], unless: [confessed], sets: [confessed, asked, heard], reveals: villain, text: "Everybody knows $villain's best shoes, and the dirt of $first. “Yes,” says $villain. “It was I.” The crowd looks to you for the last word."}
      - {moves: [talk, give], needs: ["secret:insider", murmur], unless: [confessed], text: "What $insider saw has gone all round $last. It is only a prisoner's word, but nobody is sleepy now.", ending: doubted}
      - {moves: [talk, give], needs: ["secret:insider"], unless: [confessed], sets: [murmur], text: "The crowd can tell that you know something. Press on, and they will doubt. With proof from $third, they would be sure."}
    snags:
      - {text: "Somebody at the back of $last throws something, on behalf of the easy answer, and it finds {actor}.", harm: 1}
    troubles:
      - {text: "The crowd mutters, and not at $villain, who takes heart, and gets a hand to something heavy.", sides: {villain: foe}}
      - {text: "Everybody in $last starts talking at once, and it is a long while before anyone can be heard.", clock: dawn}
    hints:
      - {text: "Threaten $villain with exposure, and demand a confession.", unless: [confessed]}
      - {text: "Appeal to the crowd, and lay out the evidence."}
    answers:
      - {says: "Make them doubt the easy answer before dawn. Name somebody else, and be convincing.", about: [goal, objective], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?"]}
      - {says: "The crowd is only sleepy. Somebody with everything to lose might be worse, and there is something heavy to hand.", about: [danger, safe, trap], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?"]}
      - {says: "You can accuse, bluff a confession, or win over the crowd. Proof from $third makes it stick, and so would a witness with $guard behind you. Force proves nothing.", about: [round, past, another way], asks: ["is there another way?", "how can I get past?", "can we go round?", "is there a back way?", "how do I get through?"]}
      - {says: "$villain called everyone to $last to settle the blame, and had very nearly finished.", about: [happened], asks: ["what happened here?", "what went on here?", "has anyone been here?", "does anything look out of place?", "why is it like this?"]}
      - {says: "The crowd is on $villain's side, out of habit and tiredness. One plain fact, said loudly, could turn it.", unless: ["confessed"], about: ["crowd", "mood"], asks: ["whose side is the crowd on?", "will they listen to me?", "what's the mood?", "can I sway the crowd?", "are they hostile?", "would they believe me?"]}
      - {says: "Say it to $villain's face, or lay it before the crowd. With proof it will stick. Without, the best to hope for is a doubt, or a slip.", unless: ["confessed"], about: ["accuse", "how"], asks: ["how do I accuse someone?", "what happens if I accuse $villain?", "what if I have no proof?", "can I bluff a confession?", "should I speak up now?", "what if I'm wrong?"]}
      - {says: "$villain has no weapon but something heavy within reach, and will not run while there is an audience.", about: ["armed", "flee"], asks: ["is $villain armed?", "will $villain run?", "could $villain attack me?", "is $villain dangerous?", "does $villain have guards?", "can $villain get away?"]}
      - {says: "$villain has confessed, and it only needs driving home. Tell the crowd what it has just heard.", needs: ["confessed"], about: ["confession", "finish"], asks: ["did they hear that?", "is it over?", "what do I do after the confession?", "does that count?", "why is nobody moving?", "how do I finish this?"]}
    tries:
      - {says: "{actor} works through to the front. The crowd gives way readily, in case this is the end.", about: ["crowd", "front"], asks: ["I push through the crowd", "walk to the front", "step forward", "elbow my way in", "stride up the middle", "move closer"]}
      - {says: "{actor} claps, slowly. $villain begins a small bow, and thinks better of it halfway down.", needs: ["here:villain"], unless: ["confessed"], about: ["clap"], asks: ["I slow clap", "clap sarcastically", "applaud the speech", "give a round of applause", "clap my hands", "cheer mockingly"]}
      - {says: "{actor} bangs for order. There was order already, but now it is awake.", about: ["order", "bang"], asks: ["I bang for order", "bang the gavel", "stamp my foot", "thump the table", "whistle for attention", "clear my throat loudly"]}
      - {says: "{actor} looks steadily at $villain, who says “and furthermore” and then has nothing further.", needs: ["here:villain"], unless: ["confessed"], about: ["stare"], asks: ["I stare at $villain", "glare at the speaker", "fold my arms and wait", "lock eyes with $villain", "raise an eyebrow", "stand there in silence"]}
answers:
  - {says: "Until dawn, when $insider is sentenced. There is time to look and ask, but each blunder or long delay uses up the night.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "Very little. It is nearly light, and a blunder or two more will see $insider sentenced.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "$insider is locked up for it, and gossip has room for more names than one. Nobody has been shown to have done anything.", unless: ["secret:insider", "secret:villain"], about: [culprit, guilty], asks: ["who did it?", "who is the culprit?", "who are the suspects?", "is $insider guilty?"]}
  - {says: "$insider says that it was $villain. So far you have only a prisoner's word for it.", needs: ["secret:insider"], unless: ["secret:villain"], about: [culprit, guilty], asks: ["who did it?", "who is the culprit?", "who are the suspects?", "do I have enough proof?"]}
  - {says: "$villain, to clear years of debts. You have it in $villain's own words.", needs: ["secret:villain"], about: [culprit, guilty], asks: ["who did it?", "who is the culprit?", "what was the motive?", "do I have enough proof?"]}
hearsay:
  - {says: "It's $prize, nobody talks of anything else. They've locked up $insider for it, and very promptly too.", about: [news], asks: ["what's going on?", "what's happening here?", "any news?", "what happened?", "what's all the fuss?"]}
  - {says: "$villain has been wonderful through all this. Everywhere at once, with a word for everybody.", about: [$villain], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "what's $villain like?", "do you know $villain_role?"]}
  - {says: "$friend won't believe it was $insider, and has been walking up and down about it ever since.", about: [$friend], asks: ["who is $friend?", "tell me about $friend", "can I trust $friend?", "what's $friend like?", "do you know $friend_role?"]}
  - {says: "$guard likes a thing finished. Right is nice too, if it comes at no extra trouble.", about: [$guard], asks: ["who is $guard?", "tell me about $guard", "how do I deal with $guard?", "what's $guard like?", "do you know $guard_role?"]}
  - {says: "Never any bother before. But $insider was seen running, and people here don't, as a rule.", about: [$insider], asks: ["who is $insider?", "tell me about $insider", "have you seen $insider?", "what's $insider like?", "do you know $insider_role?"]}
  - {says: "I know what everybody knows, and everybody got it from each other. The place to look is $first.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "have you seen $prize?", "what's so special about $prize?", "what about $prize?"]}
  - {says: "Past $second and on through $third. Everybody's going to $last, so follow the backs.", about: [way, $last], asks: ["how do I get to $last?", "where is $last?", "which way should I go?", "can you give me directions?", "tell me about $last"]}
  - {says: "$friend will tell you all there is, twice. And you might try $insider, at $second. I don't think anyone has.", about: [advice], asks: ["who would know more?", "who should I talk to?", "where should I start?", "any advice?", "who can help me?"]}
  - {says: "I've heard six people named for it, and one of them was me. I was quite convinced, until I thought.", about: [rumours], asks: ["heard any rumours?", "any gossip?", "what are people saying?", "seen anything strange?", "noticed anything odd?"]}
  - {says: "$insider is sentenced at dawn. They like to get it done before anyone's properly awake.", about: [time], asks: ["how long have we got?", "how much time is there?", "is there any hurry?", "when will it happen?", "am I too late?"]}
  - {says: "Well enough. I've been practising looking innocent, and it's making my face ache.", about: [health], asks: ["are you all right?", "how are you?", "are you okay?", "how are you holding up?", "are you scared?"]}
  - {says: "Never better, I'm ashamed to say. People come out to have an opinion, and it makes them hungry.", about: [business], asks: ["how's business?", "how is trade?", "are you busy?", "how's work?", "getting many customers?"]}
  - {says: "I'd rather not. Anyone under suspicion shares the sentence, and standing near you might count.", about: [help], asks: ["come with me", "will you help me?", "join us", "want to come along?", "I could use a hand"]}
  - {says: "That's all right. You needn't write my name down.", about: [thanks], asks: ["thanks", "thank you", "that's very helpful", "much obliged", "cheers for that"]}
  - {says: "Goodbye. I hope it turns out to be nobody I like.", about: [goodbye], asks: ["goodbye", "see you later", "I'll be off", "farewell", "I have to go"]}
  - {says: "I saw nothing, I was asleep. They say $insider, but they said it awfully quickly.", about: [culprit], asks: ["who did it?", "who do you suspect?", "did you see anything?", "where were you that night?", "do you think $insider is guilty?"]}
clocks:
  dawn:
    title: Dawn, and the sentence
    steps:
      - {text: "The night is getting on, and $insider is sentenced at dawn."}
      - {text: "Somewhere, hammering starts. They are getting ready for the sentence."}
      - {text: "Another hour of the night has gone, and $insider has not many left."}
      - {text: "The first birds start up. Dawn is close.", sets: [pressed]}
      - {text: "There is a grey line along the bottom of the sky."}
      - {text: "It is morning.", ending: late}
endings:
  proved: {won: true, title: The Last Word, text: "$villain is led away, and whatever can be given back is given back. $insider is let out, and every other name is cleared with it. $friend says “I told you so” once, and goes to bed. By sunrise $villain has told everything about $prize, and shown where to look: whatever was missing is found, and whatever was still going on is stopped."}
  doubted: {title: Not Proven, text: "You have no proof, but you have spoiled the easy answer, and $insider and everyone else is let off. $villain leaves that night, with whatever was gained by it. $friend is still saying “but”. The trouble over $prize stops with that departure, but nothing lost is recovered, and nobody ever answers for it."}
  rough: {won: true, title: Rough Justice, text: "It is not how these things are meant to be done, but the truth about $villain goes round, and whatever can be put right is. Nobody stops you leaving, or $insider either. $friend thanks you from a little way off. A search of $villain's things settles the matter of $prize: whatever was missing is found, and whatever was still going on is stopped."}
  wrong: {title: No Proof, text: "$villain goes down in front of everybody, and you have nothing to show them why. The blame stays where it was, with some over for you, and you leave by a window. $friend goes on asking questions alone. The truth about $prize never comes out, and nothing lost is recovered."}
  late: {title: The Easy Answer, text: "The sentence falls on $insider, and on everyone else who was blamed, and nothing is put right. $villain sends the family a basket. $friend does not stop saying “but”. The matter of $prize is closed unsolved, and whatever was lost stays lost."}
