id: premise
title: Contest
opening: $villain, $villain_role, has never been beaten, and is expected to win $prize. You mean to win instead. The final is at $last, and you are not even entered yet.
start: first
items: {lead: the lead, long: the long straw}
people:
  friend:
    name: $friend
    template: ordinary
    description: $friend, $friend_role, has told everybody that you are going to win, and is the only one who was not joking.
    want: to be there when you win
    grudge: $friend is still a little hurt, and is cheering for you anyway, in a stiff sort of voice.
    shrugs:
      - "I don't know. I only studied the part where you win."
      - "No idea. Is it going to come up?"
      - "You've got me there. Don't let it put you off."
    lines:
      - {says: "It's me, $friend. I'm your supporters. We're hoping to grow.", about: ["name", "yourself", "hello", "greeting"], asks: ["who are you?", "hello", "what's your name?", "hi there", "hey", "good to see you", "whose side are you on?"]}
      - {says: "You're going to win $prize. $villain thinks otherwise, and so does everyone I've asked. I've stopped asking.", about: ["happening", "situation"], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "why are we here?", "tell me everything"]}
      - {says: "Get your name on $guard's list. Everything else comes after that, and I've been too excited to read so far.", unless: [entered], about: ["next", "way"], asks: ["what do I do next?", "where do I start?", "what now?", "what's the plan?", "what comes first?", "where do I go next?"]}
      - {says: "You're entered! Now $insider has to pass you as ready, at $second. Then it's the trial at $third.", needs: [entered], unless: [passed], about: ["next", "way"], asks: ["what do I do next?", "where do we go?", "what now?", "what's the plan?", "which way?", "where do I go next?"]}
      - {says: "Win the trial at $third. Only one goes through, so I'd like it to be you.", needs: [passed], unless: [through], about: ["next", "way"], asks: ["what do I do next?", "where do we go?", "what now?", "what's the plan?", "which way?", "where do I go next?"]}
      - {says: "The final, at $last. Take the lead, and then keep it. I've made that sound easier than it is.", needs: [through], unless: [ahead], about: ["next", "way"], asks: ["what do I do next?", "where do we go?", "what now?", "what's the plan?", "which way?", "where do I go next?"]}
      - {says: "You're ahead! Settle the draw however you can live with, and then do once more what you just did.", needs: [ahead], about: ["next", "way"], asks: ["what do I do next?", "how do I finish this?", "what now?", "what's the plan?", "what would you choose?", "how do I keep the lead?"]}
      - {says: "The final's at $last. You get there by way of $second and $third, and by being better than people.", about: ["where", "$last"], asks: ["where is it?", "where is the final?", "where is $prize held?", "how do I get to $last?", "tell me about $last", "where is $villain?"]}
      - {says: "You enter, you're passed, you win a trial. Then you have to beat $villain twice: once to take the lead, and once to keep it.", about: ["rules", "$prize"], asks: ["what are the rules?", "how does it work?", "tell me about $prize", "how do I win?", "how many rounds are there?", "how is it judged?"]}
      - {says: "Never lost. Not once, not at anything. I watched the last final, and I've seen people look happier waiting for a tooth to come out.", about: ["$villain", "$villain_role"], asks: ["who is $villain?", "tell me about $villain", "who is the champion?", "who am I up against?", "what do you think of $villain?", "how good is my rival?"]}
      - {says: "$guard is $guard_role, and has come second nine times. They let the runner-up keep the entry list. It's meant kindly.", about: ["$guard", "$guard_role"], asks: ["who is $guard?", "tell me about $guard", "can I trust $guard?", "what do you think of $guard?", "who takes the entries?", "do you know $guard_role?"]}
      - {says: "$insider is $insider_role, and looks after everything behind the scenes. Looks after $villain most of all.", about: ["$insider", "$insider_role"], asks: ["who is $insider?", "tell me about $insider", "can I trust $insider?", "what do you think of $insider?", "who runs things here?", "do you know $insider_role?"]}
      - {says: "$villain threw $token to the crowd last time, and said that whoever brought it back could have a go. I caught it. I thought of you before it landed.", about: ["$token"], asks: ["what is $token for?", "tell me about $token", "where did you get this?", "whose is $token?", "can I take this?", "why did you bring that?"]}
      - {says: "They've started lettering $villain's name on the winners' board, to save time. When it's finished, it counts. So don't dawdle.", about: ["time", "long", "hurry"], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "when does it start?", "am I too late?", "what's the deadline?"]}
      - {says: "Try and stop me. I'll carry things, and I'll shout.", joins: true, about: ["come", "join"], asks: ["come with me", "will you come along?", "join me", "be my second", "I want you in my corner", "let's go together", "be on my team"]}
      - {says: "Of course I'll help. I'm coming with you, and I've brought something to eat for after.", joins: true, about: ["help"], asks: ["will you help me?", "I need your help", "can you give me a hand?", "back me up", "will you coach me?", "I can't do this alone"]}
      - {says: "Do the thing you do when you think nobody's looking. That's the best I've ever seen it done.", about: ["advice", "tips"], asks: ["any advice?", "got any tips?", "what would you do?", "what's my best chance?", "how should I play it?", "what's our strategy?"]}
      - {says: "Yes. I've thought so for ages. I'd have said, but you'd have gone all modest and ruined it.", about: ["believe", "chance"], asks: ["do you think I can win?", "do I stand a chance?", "am I good enough?", "do you believe in me?", "what are my odds?", "can I really do this?"]}
      - {says: "Good. I'm told it means that you care. I've been sick with it since yesterday, so you can leave that part to me.", about: ["nervous", "afraid"], asks: ["I'm nervous", "I'm scared", "I feel sick", "my hands are shaking", "what if I freeze?", "I'm not ready"]}
      - {says: "Then we go home, and I'm exactly as proud, and a bit quieter. But you won't.", about: ["lose", "fail"], asks: ["what if I lose?", "what happens if I fail?", "will you be disappointed?", "what if I come second?", "suppose it goes wrong", "what if I let you down?"]}
      - {says: "You can stop if you want to. I won't say a word. But you'd think about it every day, and I'd have to watch you.", about: ["quit", "withdraw"], asks: ["I want to quit", "let's go home", "maybe I should withdraw", "I give up", "this was a mistake", "should I drop out?"]}
      - {says: "I want to see your face when they say your name. That's all. I've picked out where I'll stand.", about: ["want", "why"], asks: ["what do you want?", "why do you care?", "what's in it for you?", "why are you helping me?", "what are you hoping for?", "why me?"]}
      - {says: "The laurels, your name on the board, and everything that goes with winning $prize. Whatever you came for, that's how you get it.", about: ["reward", "stakes"], asks: ["what do I win?", "what's the prize?", "is there any money in it?", "what's at stake?", "what does the winner get?", "is it worth it?"]}
      - {says: "$villain has never been behind, and so has had no practice at it. Get in front, just once, and see what happens.", about: ["weakness"], asks: ["does $villain have a weakness?", "how do I beat $villain?", "can the champion be beaten?", "where is $villain weak?", "what's the secret to winning?", "how do I get an edge?"]}
      - {says: "Two straws in a bag, and the challenger draws. The long one gets the pick of everything: where, when and who goes first. $villain is very lucky at it.", unless: [knows], about: ["draw", "straws"], asks: ["what's the draw?", "what are the straws for?", "who goes first?", "tell me about the bag", "what does the long straw get?", "how are the terms decided?"]}
      - {says: "Both short? Both? I'm going to be furious as soon as I have time. You can still win, you know. It'll just be better.", needs: [knows], about: ["rigged", "twist"], asks: ["the draw is rigged", "both straws are short", "it's a fix", "they've been cheating", "what do you make of the straws?", "it isn't fair"]}
      - {says: "I'd tell $villain, quietly. I'd want to be told. But I'm not the one who has to go on afterwards, and I'll cheer whichever you do.", needs: [knows], about: ["tell", "expose"], asks: ["should I tell $villain?", "should I expose it?", "do I keep quiet?", "should we go to the judges?", "what's the right thing to do?", "should everyone know?"]}
      - {says: "I'd rather you didn't. I'd still cheer, but I'd know, and it would come out in the cheering.", about: ["cheat", "sabotage"], asks: ["should I cheat?", "could we sabotage $villain?", "let's play dirty", "can we bribe the judges?", "what if I bend the rules?", "would you mind if I cheated?"]}
      - {says: "Show $guard $token. Or read the rules, since nobody else has. Or just be so good that it's embarrassing to leave you out.", about: ["enter", "list"], asks: ["how do I enter?", "how do I sign up?", "how do I get past $guard?", "are the entries closed?", "how do I get on the list?", "is there another way in?"]}
      - {says: "There's spare kit at $second, left by people who gave up. Some of it has hardly been cried on.", about: ["kit", "gear"], asks: ["do we have any gear?", "what equipment do I need?", "can I borrow something?", "where do I get supplies?", "did you bring my things?", "is my kit good enough?"]}
      - {says: "You've done the practice. I was there, I counted. A little more at $second won't hurt, if only so that they see it.", about: ["practice", "train"], asks: ["should I practise?", "can we train first?", "is there time to warm up?", "have I done enough?", "where can I rehearse?", "how do I prepare?"]}
      - {says: "Three of them, and they look as if they were found together. Fair, everybody says. They just like to get home.", about: ["judges"], asks: ["who are the judges?", "are the judges fair?", "who decides the winner?", "what do the judges like?", "who's the referee?", "can the judges be trusted?"]}
      - {says: "They're all for $villain, but only from habit. Give them something to look at, and they'll turn like milk.", about: ["crowd", "onlookers"], asks: ["who is the crowd backing?", "does anyone support me?", "what do people think?", "can I win over the crowd?", "why is everyone staring?", "have I got any fans?"]}
      - {says: "A few dozen started. Most of them had a look at $villain and remembered an errand. It's really just you and $guard.", about: ["others", "rivals"], asks: ["who else is competing?", "how many entrants are there?", "what's the competition like?", "any other rivals?", "who should I watch out for?", "is the field strong?"]}
      - {says: "Everything I had. It wasn't much, but at those odds it's going to be.", about: ["bet", "wager"], asks: ["did you bet on me?", "have you put money on this?", "should we place a bet?", "how much did you wager?", "what are the bookies saying?", "what have you staked?"]}
      - {says: "I did tell a few people that you'd already won. It seemed to save time. That's the only thing I've kept from you.", about: ["liar", "hiding"], asks: ["you're lying", "what are you hiding?", "I don't trust you", "what have you been telling people?", "you're a fool", "be honest with me"]}
      - {says: "Me? I'm fine. I haven't slept, and I can't feel my hands. It's the best day I've ever had.", about: ["health", "feeling"], asks: ["how are you?", "are you all right?", "are you okay?", "you look tired", "how are you holding up?", "are you nervous too?"]}
      - {says: "Don't. Not till after. If you start me off now, I shan't be able to see.", about: ["love", "dedicate"], asks: ["I love you", "this is for you", "I couldn't do it without you", "you're the best", "I'm glad you're here", "I'll win it for you"]}
      - {says: "Thank me from the top. Go on. You won't need luck, but have it anyway.", about: ["thanks", "goodbye"], asks: ["thanks", "thank you", "goodbye", "wish me luck", "see you later", "I'm off"]}
    reactions:
      cowed:
        - "$friend goes quiet. “All right. Save some of that for $villain.”"
        - "“It's only nerves,” says $friend, giving way, and does not say whose."
      defiant:
        - "“That's the spirit,” says $friend, not budging. “Wrong person, but that's the spirit.”"
        - "$friend has seen {actor} before breakfast, and is not so easily frightened."
      fooled:
        - "$friend believes it at once. Believing {actor} is what $friend came for."
        - "“Well, that's good,” says $friend, and looks round for somebody to tell."
      unfooled:
        - "“You do a thing with your face,” says $friend. “Don't do it in the final.”"
        - "$friend waits, kindly, for {actor} to get to the true version."
      persuaded:
        - "“Yes,” says $friend. “I was going to say yes when you breathed in.”"
        - "$friend agrees, and is already rolling up both sleeves."
      unmoved:
        - "“No,” says $friend. “I'm on your side, and that isn't.”"
        - "$friend listens to all of it, loyally, and will not."
  guard:
    name: $guard
    template: muscle
    description: $guard, $guard_role, has come second nine times, and stands a little to one side even when alone.
    want: to know why it was never enough
    grudge: Word comes that $guard has lodged a complaint about you. It has been placed second in the pile.
    shrugs:
      - "Ask the winner. People generally do."
      - "I nearly know that."
      - "Couldn't say. I was looking at somebody's back at the time."
    lines:
      - {says: "$guard. You won't have heard of me. I'm just out of the picture, on the left.", about: ["name", "yourself", "hello", "greeting"], asks: ["who are you?", "hello", "what's your name?", "hi there", "good day", "you must be $guard", "what do you do?"]}
      - {says: "It's $prize. Everybody tries very hard, and then $villain wins. I keep the list, and come second.", about: ["happening", "situation"], asks: ["what's going on?", "what's happening here?", "what is all this about?", "fill me in", "tell me about $prize", "what's your job here?"]}
      - {says: "Entries are closed. I closed them myself, when I saw you coming. You looked so hopeful.", unless: [entered], about: ["enter", "list"], asks: ["I want to enter", "sign me up", "put my name down", "can I compete?", "let me in", "I'm here for $prize", "where do I register?"]}
      - {says: "You're down. I've even spelled it properly. Don't say that I didn't try to stop you.", needs: [entered], about: ["enter", "list"], asks: ["am I entered?", "is my name down?", "am I on the list?", "can I compete now?", "so I'm in", "do I need to sign anything?"]}
      - {says: "Because I've seen what it does. I had other interests once. I'm told that I was good company.", about: ["why", "closed"], asks: ["why are the entries closed?", "why won't you let me in?", "why stop me?", "what have you got against me?", "why are you doing this?", "why do you care?"]}
      - {says: "A rule I'd overlooked. Or $token, if you had such a thing. Or you could show me something that I haven't seen before.", unless: [entered], about: ["exception", "way"], asks: ["what would change your mind?", "can you make an exception?", "is there another way in?", "what do I do next?", "what will it take?", "how do I get on the list?"]}
      - {says: "Get a ribbon from $insider, at $second. Then it's the trial at $third, where I'm afraid you meet me.", needs: [entered], unless: [passed], about: ["next", "way"], asks: ["what do I do next?", "where do I go now?", "which way?", "what comes after this?", "what's at $second?", "what's the next round?"]}
      - {says: "Now you have to do better than me. Any way you like, so long as it's seen. It's been done nine times, but only by one of us.", needs: [passed], unless: [through], about: ["next", "trial"], asks: ["what do I do next?", "how does the trial work?", "how do I beat you?", "what now?", "shall we begin?", "how do I qualify?"]}
      - {says: "Go on to $last. Don't watch $villain, whatever you do. I did, and it's lovely, and then it's over.", needs: [through], about: ["next", "final"], asks: ["what do I do next?", "where do I go now?", "which way?", "what comes after this?", "am I in the final?", "what now?"]}
      - {says: "At $last, past $second and $third. I could walk it in my sleep, and do.", about: ["where", "$last"], asks: ["where is it?", "where is the final?", "where is $villain?", "tell me about $last", "how far is it?", "where is $prize decided?"]}
      - {says: "$villain is $villain_role, and the best there is. Always says “Well tried.” Means it, too. That's what I can't forgive.", about: ["$villain", "$villain_role"], asks: ["who is $villain?", "tell me about $villain", "what's the champion like?", "do you hate $villain?", "how good is $villain?", "what do you think of $villain_role?"]}
      - {says: "$insider is $insider_role. Sees to the kit, the ribbons and the straws. Used to be friendly, and hasn't met my eye for four finals.", about: ["$insider", "$insider_role"], asks: ["who is $insider?", "tell me about $insider", "can I trust $insider?", "who hands out the ribbons?", "do you know $insider_role?", "what do you think of $insider?"]}
      - {says: "$friend has been telling me about you for some time. I had somebody like that, the first year or two. Hang on to it.", about: ["$friend", "$friend_role"], asks: ["who is $friend?", "tell me about $friend", "have you met $friend?", "$friend says I can win", "do you know $friend_role?", "what do you think of $friend?"]}
      - {says: "$villain threw that. It went straight past my hand. Whoever brings it back gets a go, and that's the champion's word.", about: ["$token"], asks: ["what is $token for?", "tell me about $token", "do you recognise this?", "I have $token", "does this get me in?", "look at this"]}
      - {says: "Until $villain's name is finished on the winners' board. They start early, to save time. It has never been wasted yet.", about: ["time", "long", "hurry"], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "when does it start?", "am I too late?", "what's the deadline?"]}
      - {says: "A list, a ribbon, a trial, a final. The champion must be beaten twice, with a draw before each. I know all about it as far as “twice”.", about: ["rules"], asks: ["what are the rules?", "how does it work?", "how do I win?", "how many rounds are there?", "how is it scored?", "what's allowed?"]}
      - {says: "Long straw picks the terms, short straw puts up with them. The challenger draws. I've had the short one four finals running.", about: ["draw", "straws"], asks: ["what's the draw?", "tell me about the straws", "who goes first?", "what's in the bag?", "have you ever drawn the long one?", "is the draw fair?"]}
      - {says: "Five finals ago. I had the long straw, and I was so close that I could hear $villain breathing. It's never been like that since.", about: ["closest", "nearly"], asks: ["how close have you come?", "did you ever nearly win?", "what was your best try?", "has anyone come close?", "when did it go wrong?", "tell me about your finals"]}
      - {says: "Don't tell me that. Not unless you can put something in my hand. I've spent four finals thinking that it was me.", needs: [knows], unless: [shown], about: ["rigged", "twist"], asks: ["the draw is rigged", "both straws are short", "you were cheated", "it's a fix", "$insider has been cheating", "it wasn't your fault"]}
      - {says: "So it wasn't only me. It may still have been partly me. But I'd have liked to find out.", needs: [shown], about: ["rigged", "twist"], asks: ["the draw is rigged", "both straws are short", "you were cheated", "now you know", "how do you feel about the straws?", "it wasn't your fault"]}
      - {says: "Starts fast, so as never to be behind. I don't think $villain would know what to do there. It's all in my notes.", about: ["weakness", "advice"], asks: ["any advice?", "does $villain have a weakness?", "how do I beat $villain?", "got any tips?", "what would you do?", "what have you learned?"]}
      - {says: "I'm very good until I'm about to win. Then I notice.", about: ["yourself", "skill"], asks: ["how good are you?", "what's your weakness?", "why do you always lose?", "are you any good?", "should I be worried about you?", "what's your style?"]}
      - {says: "To come first. Once. I wouldn't make a fuss. I'd just like to see what's in front of the front.", about: ["want"], asks: ["what do you want?", "why do you keep trying?", "what are you after?", "what would make you happy?", "why not retire?", "what's in it for you?"]}
      - {says: "I'm against you. It's nothing personal. If you get past me, you can have my notes and my good wishes, in that order.", unless: [through], about: ["help", "come", "join"], asks: ["will you help me?", "come with me", "join my team", "be my coach", "let's work together", "will you back me?"]}
      - {says: "I'll be watching. I've never seen it from the side. You'll do better without my luck standing next to you.", needs: [through], about: ["help", "come", "join"], asks: ["will you help me?", "come with me", "join my team", "be my coach", "will you watch the final?", "will you back me?"]}
      - {says: "There's no fee. People do give me things, out of pity, and I find that it weakens me.", about: ["fee", "bribe"], asks: ["is there an entry fee?", "how much does it cost?", "do you take bribes?", "what's your price?", "what if I paid you?", "would a gift help?"]}
      - {says: "No. If I'm going to lose, I'll do it the way I always have, as hard as I can.", about: ["throw", "withdraw"], asks: ["will you let me win?", "go easy on me", "would you step aside?", "throw the match", "why not drop out?", "give me your place"]}
      - {says: "The laurels, and the name on the board, and all that goes with it. Second gets a chair and a list.", about: ["reward", "stakes"], asks: ["what does the winner get?", "what's the prize?", "is there any money in it?", "what's at stake?", "what do you get for second?", "is it worth winning?"]}
      - {says: "Honest, all three. I've appealed to them often enough to be sure.", about: ["judges"], asks: ["who are the judges?", "are the judges fair?", "who decides?", "can I appeal?", "who's the referee?", "could the judges be bought?"]}
      - {says: "The rest? They're here so that they can say they were. They'll be out of your way in no time.", about: ["others", "rivals"], asks: ["who else is competing?", "how many entrants are there?", "who are these people?", "any other rivals?", "is the field strong?", "who's my opponent?"]}
      - {says: "Everything $villain has ever done, with diagrams. Read them, by all means. They've never done me any harm, or good.", about: ["notes"], asks: ["what's in your notes?", "can I read that?", "what are you writing?", "may I borrow your notes?", "have you studied $villain?", "is that a diary?"]}
      - {says: "Not $villain. Wouldn't know how, and has never had to learn. I've looked for it, believe me. It would have been such a comfort.", about: ["cheat"], asks: ["does $villain cheat?", "is it all above board?", "has anyone cheated?", "is the champion honest?", "what if I cheat?", "is something fishy going on?"]}
      - {says: "If that's how it's settled, I'm ready, and it counts like anything else. If it isn't, people will talk.", about: ["fight"], asks: ["do I have to fight you?", "are you armed?", "what if I hit you?", "I challenge you", "can we settle it with a fight?", "is violence allowed?"]}
      - {says: "I said that, in just that voice. It's like hearing an old song.", about: ["boast"], asks: ["I'm going to win", "I'll beat you", "I'm the best there is", "you don't stand a chance", "I'll be champion", "watch and learn"]}
      - {says: "Yes. I've been called that by experts. You're about the second best.", about: ["insult", "liar"], asks: ["you're a loser", "you're lying", "you coward", "you're a fool", "you're just bitter", "what are you hiding?"]}
      - {says: "That's decent of you. Nobody looks at second, as a rule. I don't quite know where to put it.", about: ["kind", "respect"], asks: ["you're really good", "I admire you", "second is still impressive", "I'm sorry you lost", "you deserved better", "well played"]}
      - {says: "Good luck. I mean it, up to a point, and you'll know the point when we get there.", about: ["thanks", "goodbye"], asks: ["thanks", "thank you", "goodbye", "see you later", "good luck", "may the best one win"]}
    reactions:
      cowed:
        - "$guard knows that feeling well, and steps back into it like an old shoe."
        - "“After you,” says $guard. It comes out with terrible ease."
      defiant:
        - "“I've been frightened by the best,” says $guard. “You're not it.”"
        - "$guard has nothing left to lose but second place, and stands firm on it."
      fooled:
        - "“That would be just my luck,” says $guard, and so believes it."
        - "$guard takes it for the truth, and makes a note."
      unfooled:
        - "“I tried that one, the third time,” says $guard. “It didn't work then.”"
        - "$guard has studied a champion for years, and finds {actor} easy reading."
      persuaded:
        - "$guard sighs, from a long way down. “Go on, then. Somebody ought to.”"
        - "Something that $guard had put away for good looks out, and nods at {actor}."
      unmoved:
        - "“Close,” says $guard. “I know how that feels. No.”"
        - "$guard hears {actor} out with sympathy, and does not shift."
  insider:
    name: $insider
    template: ordinary
    stays: true
    description: $insider, $insider_role, has looked after $villain from the start, and does not care to see anybody promising.
    want: never to see $villain lose, and to be able to sleep
    grudge: Word comes that $insider has been telling people how you behaved. It is accurate, which makes it worse.
    secret: {text: "“The draw is rigged,” says $insider. “Both straws in the bag are short, and the challenger always draws. I've done it for four finals. $villain doesn't know, and thinks it's luck. Here. This is the one I took out.”", words: [rigged]}
    shrugs:
      - "That's not my side of things."
      - "I don't know. I'm round the back, mostly."
      - "I've enough to think about, thank you."
    lines:
      - {says: "$insider. I see to the kit, the ribbons and the straws. If you notice me, something has gone wrong.", about: ["name", "yourself", "hello", "greeting"], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "you must be $insider", "are you in charge here?"]}
      - {says: "People get ready, and I say whether they are. Then they go and lose, and I put their things in the heap.", about: ["happening", "situation"], asks: ["what's going on?", "what happens here?", "what is all this about?", "fill me in", "what is this place?", "tell me about $second"]}
      - {says: "You're not ready. I can't say how, exactly. It's a general thing.", unless: [passed], about: ["ribbon", "ready"], asks: ["can I have a ribbon?", "am I ready?", "will you pass me?", "let me through", "I'm here to be checked", "what's wrong with me?"]}
      - {says: "You're passed. You were ready when you walked up, if you want to know. That was the trouble.", needs: [passed], about: ["ribbon", "ready"], asks: ["can I have a ribbon?", "am I ready?", "have I passed?", "can I go through?", "how did I do?", "are we done?"]}
      - {says: "Practise where I can't help seeing it, or make something decent out of that heap. And don't go near the ribbons. I never count them.", unless: [passed], about: ["next", "way"], asks: ["what do I do next?", "how do I get passed?", "what will it take?", "is there another way?", "what do you need to see?", "how do I earn a ribbon?"]}
      - {says: "The trial, at $third. Win that and it's $last. I'd take it kindly if you had an off day.", needs: [passed], about: ["next", "way"], asks: ["what do I do next?", "where do I go now?", "which way?", "what's at $third?", "what comes after this?", "what's the next round?"]}
      - {says: "At $last, beyond $third. $villain will be there already. Always is, hours early, being calm.", about: ["where", "$last"], asks: ["where is it?", "where is the final?", "where is $villain?", "tell me about $last", "how far is it?", "where is $prize decided?"]}
      - {says: "$villain is $villain_role. I was there the first time, when nobody else was. You see a champion. I see somebody who forgets to eat.", about: ["$villain", "$villain_role"], asks: ["who is $villain?", "tell me about $villain", "what's the champion like?", "how long have you known $villain?", "do you work for $villain?", "what do you think of $villain_role?"]}
      - {says: "$guard is $guard_role, and very good. Better than $guard thinks. I'd rather not talk about $guard.", about: ["$guard", "$guard_role"], asks: ["who is $guard?", "tell me about $guard", "why does $guard always lose?", "how do I beat $guard?", "do you know $guard_role?", "why do you avoid $guard?"]}
      - {says: "$friend would do anything for you, I expect. You want to watch that. It can take a person to some odd places.", about: ["$friend", "$friend_role"], asks: ["who is $friend?", "tell me about $friend", "have you met $friend?", "$friend believes in me", "do you know $friend_role?", "what do you think of $friend?"]}
      - {says: "$villain kept $token from the very first win, and then threw it to a crowd. I've been wondering ever since what that meant.", about: ["$token"], asks: ["what is $token for?", "tell me about $token", "do you recognise this?", "I have $token", "why did $villain throw it?", "look at this"]}
      - {says: "Until the name's finished on the winners' board. I could keep you here that long. I've thought about it.", about: ["time", "long", "hurry"], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "when is the final?", "am I too late?", "are you stalling me?"]}
      - {says: "A draw, and a go. If the champion's behind after that, another draw and another go. We've never needed the second part.", about: ["rules", "$prize"], asks: ["what are the rules?", "how does the final work?", "how do I win?", "tell me about $prize", "how is it judged?", "how many rounds are there?"]}
      - {says: "It's two straws and a bag. There's nothing to know. Why, who's been talking?", unless: ["secret:insider"], about: ["draw", "straws"], asks: ["what's the draw?", "tell me about the straws", "is the draw fair?", "what's in the bag?", "why does $villain always get the long one?", "who prepares the straws?"]}
      - {says: "The challenger draws a short one, and so nobody looks at the other. That's all there is to it. I was ashamed of how easy it was.", needs: ["secret:insider"], about: ["draw", "straws", "twist"], asks: ["how does the trick work?", "tell me about the straws", "how did you rig it?", "what's in the bag?", "why has nobody noticed?", "explain the fix"]}
      - {says: "Trimmings. Things need trimming. Leave them where they are, please.", unless: ["secret:insider"], about: ["ends", "trimmings"], asks: ["what are these straw ends?", "why have you been cutting straws?", "what are the trimmings?", "what's that by your foot?", "what are you sweeping up?", "what did you cut?"]}
      - {says: "Nothing. I'm not hiding anything. If somebody pressed me, or showed me that $villain wanted a real match, I'd have nothing to tell them either.", unless: ["secret:insider"], about: ["hiding", "liar"], asks: ["what are you hiding?", "you're lying", "you look guilty", "is something wrong?", "what aren't you telling me?", "I don't trust you"]}
      - {says: "I don't like to see people hurt. Somebody will be, if you're as good as you look.", unless: ["secret:insider"], about: ["why"], asks: ["why won't you pass me?", "why are you doing this?", "what have you got against me?", "why do you care?", "what are you afraid of?", "why make it so hard?"]}
      - {says: "$guard nearly won, once. I found $villain afterwards, sitting behind the kit, asking me what else there was. I hadn't an answer. I had some scissors.", needs: ["secret:insider"], about: ["why", "reason"], asks: ["why did you do it?", "why rig the draw?", "what started it?", "what were you thinking?", "why cheat for $villain?", "what are you afraid of?"]}
      - {says: "No. Not a notion. $villain would sooner lose everything than be given it, and that's what I've got to live with.", needs: ["secret:insider"], about: ["knows", "champion"], asks: ["does $villain know?", "was it $villain's idea?", "is $villain in on it?", "who else knows?", "did $villain ask you to?", "is the champion a cheat?"]}
      - {says: "Take the lead first, or it'll sound like an excuse. Then give it to $villain, and get a fair match. Or put it down as your own draw. I'm in no place to object.", needs: ["secret:insider"], about: ["long", "straw"], asks: ["what do I do with the long straw?", "how do I use this?", "should I tell $villain?", "how do I put it right?", "can I turn it to my advantage?", "what should I do about the draw?"]}
      - {says: "You could. Pick up the bag at the second draw, in front of everybody. They'd strike out four wins, and never believe in the other five.", needs: ["secret:insider"], about: ["expose", "judges"], asks: ["what if I expose you?", "I'll tell the judges", "everyone should know", "how do I prove it?", "what happens if it comes out?", "I could report you"]}
      - {says: "The bag's with the judges now, and I can't get at it. I've had all day to be brave, and I did the ribbons.", needs: ["secret:insider"], about: ["undo", "confess"], asks: ["put the straw back", "can you undo it?", "go and confess", "fix the bag", "tell $villain yourself", "make it fair"]}
      - {says: "Might have won them all anyway. That's what I've taken away, you see. Nobody can ever know.", needs: ["secret:insider"], about: ["deserved"], asks: ["would $villain have won anyway?", "is $villain really any good?", "were the wins real?", "would $guard have won?", "did it make a difference?", "do you regret it?"]}
      - {says: "Nobody's ever paid me anything extra. It wouldn't occur to them, and I'd be insulted. A small present is different.", about: ["paid", "bribe"], asks: ["are you being paid?", "what's your price?", "do you take bribes?", "would money help?", "who's paying you?", "can I give you something?"]}
      - {says: "I'd like everybody to go home happy. It's a poor ambition for somebody in this line of work.", about: ["want"], asks: ["what do you want?", "what are you after?", "what would make you happy?", "what can I do for you?", "what do you need?", "who do you want to win?"]}
      - {says: "I've helped enough people. I'll stay at $second, and listen to the noise. I can always tell from the noise.", about: ["help", "come", "join"], asks: ["will you help me?", "come with me", "join my team", "be my coach", "will you watch the final?", "I could use you"]}
      - {says: "Eat something. Don't change anything at the last minute. And don't count on the draw.", about: ["advice", "tips"], asks: ["any advice?", "got any tips?", "what would you do?", "how should I prepare?", "what should I watch out for?", "how do I get an edge?"]}
      - {says: "You won't get that from me. It isn't in the work, anyway. The work's perfect. It's that there's nothing else.", about: ["weakness"], asks: ["does $villain have a weakness?", "how do I beat $villain?", "what's the champion's secret?", "is $villain slipping?", "can $villain be beaten?", "where is $villain weak?"]}
      - {says: "Help yourself. It was all left by people who were never going to need it again. There's one of everything, if you dig.", about: ["kit", "heap"], asks: ["can I borrow some kit?", "what's in the heap?", "whose gear is this?", "I need equipment", "may I use these things?", "have you any spares?"]}
      - {says: "Anybody may use the practice ground. I have to watch, it's in the rules. I try to be looking at something else.", about: ["practice"], asks: ["can I practise here?", "where do I warm up?", "may I train?", "is there time to rehearse?", "will you watch me?", "can I have a trial run?"]}
      - {says: "You'll leave $villain's things alone. I do those myself, and I sleep next to them.", about: ["sabotage"], asks: ["where is $villain's kit?", "could I tamper with it?", "help me sabotage $villain", "can I see the champion's gear?", "what does $villain use?", "could something go wrong for $villain?"]}
      - {says: "Straight as string. They look at what's put in front of them. It's never crossed their minds to look at anything else.", about: ["judges"], asks: ["who are the judges?", "are the judges fair?", "who decides?", "what do the judges want?", "who's the referee?", "can the judges be bought?"]}
      - {says: "You might. I've seen hundreds come through, and I knew in a moment with all of them. I wish I didn't know with you.", about: ["chance"], asks: ["do you think I can win?", "am I any good?", "do I stand a chance?", "what are my odds?", "how do I compare?", "be honest about my chances"]}
      - {says: "I don't sleep much, round about the final. It's the excitement, I tell people.", about: ["health", "tired"], asks: ["are you all right?", "you look tired", "how are you?", "why are you so jumpy?", "when did you last sleep?", "your hands are shaking"]}
      - {says: "Don't be nice to me. Be nice to $villain, after, if it comes to it. Somebody will have to say that there are other things.", about: ["kind", "forgive"], asks: ["I forgive you", "I understand", "you meant well", "you really care about $villain", "I won't tell anyone", "it'll be all right"]}
      - {says: "Off you go. Mind how you win, if you must.", about: ["thanks", "goodbye"], asks: ["thanks", "thank you", "goodbye", "see you later", "wish me luck", "I'm off"]}
    reactions:
      cowed:
        - "$insider drops a handful of pins, and does not go after them. “All right. Not so loud.”"
        - "$insider has been expecting somebody like {actor} for a long time, and gives way almost with relief."
      defiant:
        - "“I've dealt with $villain on a bad morning,” says $insider, and goes on folding."
        - "$insider gets between {actor} and the way to the champion, without seeming to know it."
      fooled:
        - "$insider goes pale, and believes it. A bad conscience will believe most things."
        - "“Nobody told me,” says $insider, and takes it as fact."
      unfooled:
        - "“No,” says $insider. “I know what a straight face costs, and that's a cheap one.”"
        - "$insider looks the story over like a bit of kit, and does not pass it."
      persuaded:
        - "$insider's hands stop moving, for the first time today. “Yes. I suppose so.”"
        - "“You'd have got on, you two,” says $insider sadly, and agrees."
      unmoved:
        - "“I dare say,” says $insider, and straightens something that was straight."
        - "$insider has room for one person's good, and the place is taken."
  villain:
    name: $villain
    template: leader
    stays: true
    description: $villain, $villain_role, has never lost, and has the stillness of somebody carrying a very full bowl.
    want: to go on winning, and to be made to work for it
    grudge: $villain has not forgotten what you did, and means to answer it by being better than ever.
    shrugs:
      - "I don't know. It has never helped anybody win, so I left it out."
      - "You would have to ask somebody who has days off."
      - "I have people who know that for me."
    lines:
      - {says: "$villain. You knew that, but it's polite of you. I shall remember your name. I remember all of them.", about: ["name", "yourself", "hello", "greeting"], asks: ["who are you?", "hello", "what's your name?", "hi there", "you must be $villain", "so you're the champion", "we meet at last"]}
      - {says: "This is the final. You do your best, I do mine, and then I say “Well tried.” I am told that I say it nicely.", about: ["happening", "situation"], asks: ["what's going on?", "what happens here?", "what is all this about?", "is this the final?", "fill me in", "what is this place?"]}
      - {says: "Before I won, nobody could have told you that I was there. Then they all turned round. If I lose they will turn back, and I have kept nothing else to be.", about: ["why", "motive"], asks: ["why do you do it?", "why does winning matter so much?", "why?", "what drives you?", "why not let someone else win?", "why are you doing this?", "what are you afraid of?"]}
      - {says: "To win. And, just once more, not to know beforehand. I see that those don't go together.", about: ["want"], asks: ["what do you want?", "what are you after?", "what would make you happy?", "what do you hope for?", "what more could you need?", "what's in it for you?"]}
      - {says: "Whatever you came here to do. Do it as well as you can, and take a risk on it. Nothing less has ever made me look up.", unless: [ahead], about: ["next", "begin"], asks: ["what do I do next?", "shall we begin?", "how do we start?", "what now?", "I challenge you", "I'm ready", "let's do this"]}
      - {says: "There is a second draw, and then you have to do it again. I believe that's right. I have never had to read so far.", needs: [ahead], about: ["next", "again"], asks: ["what do I do next?", "what happens now?", "is it over?", "have I won?", "what's left?", "ready for the last round?"]}
      - {says: "I must be beaten twice: once for the lead, and once for good. How you do it is your own affair.", about: ["rules", "$prize"], asks: ["what are the rules?", "how do I win?", "how does the final work?", "tell me about $prize", "how is it judged?", "what's allowed?"]}
      - {says: "Here, at $last. The laurels are just there. People are often surprised at how near they look.", about: ["where", "$last"], asks: ["where is it?", "where's the trophy?", "where is the finish?", "tell me about $last", "where do I stand?", "where is $prize decided?"]}
      - {says: "Until they finish my name on the board. I have asked them not to start early. They think that I'm being modest.", about: ["time", "long", "hurry"], asks: ["how long have we got?", "how much time is left?", "is there any hurry?", "when does it end?", "am I too late?", "can we take a break?"]}
      - {says: "I threw $token away to see whether anybody would bring it back. Hand it to me, and I shall take you as seriously as I know how.", about: ["$token"], asks: ["do you recognise this?", "tell me about $token", "I have $token", "why did you throw it?", "is this yours?", "do you want it back?"]}
      - {says: "$guard is $guard_role, and frightened me badly once. It was the best day of my life. I have never found a way to say so.", about: ["$guard", "$guard_role"], asks: ["who is $guard?", "tell me about $guard", "I beat $guard", "what do you think of $guard?", "do you know $guard_role?", "do you pity $guard?"]}
      - {says: "$insider is $insider_role, and has been with me from the start. The one person who has never wanted anything from me.", unless: [told], about: ["$insider", "$insider_role"], asks: ["who is $insider?", "tell me about $insider", "do you trust $insider?", "what do you think of $insider?", "do you know $insider_role?", "who looks after you?"]}
      - {says: "$insider did it for me. I shall be angry for about a year, and we shall have our meals together as usual.", needs: [told], about: ["$insider", "$insider_role"], asks: ["who is $insider?", "tell me about $insider", "will you forgive $insider?", "what will you do about $insider?", "$insider meant well", "are you angry?"]}
      - {says: "$friend was cheering for you before you had done anything. I have often wondered what that is like.", about: ["$friend", "$friend_role"], asks: ["who is $friend?", "tell me about $friend", "$friend caught it", "$friend says I'll win", "do you know $friend_role?", "what do you think of $friend?"]}
      - {says: "I have been lucky in the draw of late. I dislike it. It's like being helped across a road.", unless: [told], about: ["draw", "straws"], asks: ["what's the draw?", "tell me about the straws", "why do you always get the long one?", "is the draw fair?", "what's in the bag?", "are you just lucky?"]}
      - {says: "That is a serious thing to say, and it's usually said by people who are behind. Take the lead, and I will listen.", unless: [ahead], about: ["rigged", "cheat"], asks: ["the draw is rigged", "both straws are short", "you're a cheat", "it's a fix", "did you know about the straws?", "$insider has been cheating for you"]}
      - {says: "I have never cheated. I would know. Surely I would know.", needs: [ahead], unless: [told], about: ["rigged", "cheat"], asks: ["the draw is rigged", "both straws are short", "you're a cheat", "it's a fix", "did you know about the straws?", "look in the bag"]}
      - {says: "Four finals. I thought that I had won them. Well, there is this one, and I should like it to be real.", needs: [told], about: ["rigged", "twist"], asks: ["the draw was rigged", "now you know", "did you really not know?", "I'm sorry about the straws", "what about your old wins?", "do you still want to go on?"]}
      - {says: "No. I could not do it if I tried, and you would never forgive me.", about: ["yield", "throw"], asks: ["let me win", "will you step aside?", "give up", "go easy on me", "surrender", "throw the match"]}
      - {says: "You have nothing that I want, except what you can do. Offer me that.", about: ["bribe", "deal"], asks: ["what's your price?", "can we make a deal?", "would money change your mind?", "name your terms", "what if I paid you?", "let's make a wager"]}
      - {says: "There is one line on the board, and it isn't wide enough. I have measured.", about: ["share", "tie"], asks: ["can we share it?", "let's call it a tie", "could we both win?", "split the prize", "how about joint winners?", "does there have to be a loser?"]}
      - {says: "Then hand me the laurels, and it's done. I hope that you won't. I had begun to look forward to this.", about: ["concede", "quit"], asks: ["I give up", "I concede", "I want to withdraw", "you win", "what if I forfeit?", "I can't beat you"]}
      - {says: "Afterwards, gladly, with anything. At present I am what you need help with.", about: ["help", "come", "join"], asks: ["will you help me?", "come with me", "join my team", "teach me", "let's work together", "will you train me?"]}
      - {says: "Stop trying to beat me, and do the thing itself. I tell everybody. They think that it's a trick.", about: ["advice", "tips"], asks: ["any advice?", "got any tips?", "what's your secret?", "how did you get so good?", "what would you do?", "how do I beat you?"]}
      - {says: "I expect that I have one. I should be very interested to see it.", about: ["weakness"], asks: ["what's your weakness?", "can you be beaten?", "are you slipping?", "do you ever make mistakes?", "aren't you getting old?", "is there anything you can't do?"]}
      - {says: "Nine finals, and everything on the way to them. I can recall each one, and not what I did the day after.", about: ["record", "past"], asks: ["how many times have you won?", "have you ever lost?", "what's your record?", "how long have you been champion?", "tell me about your wins", "who have you beaten?"]}
      - {says: "I was nobody, with borrowed kit, and they had spelled me wrong on the list. I have never been so happy. You look very like it.", about: ["first", "young"], asks: ["what was your first win like?", "how did you start?", "were you ever an underdog?", "who taught you?", "do you remember being new?", "what were you before?"]}
      - {says: "I don't know. I suppose that one wakes up the next day. People seem to.", about: ["lose", "after"], asks: ["what if you lose?", "what will you do afterwards?", "will you retire?", "could you bear to lose?", "what happens when I win?", "what comes after this?"]}
      - {says: "So this is behind. It's very busy, isn't it? One can see the other person.", needs: [ahead], about: ["behind", "lead"], asks: ["how does it feel to be behind?", "I'm winning", "worried yet?", "I've got the lead", "you're losing", "not so easy now, is it?"]}
      - {says: "Good. Say it just like that, and then make it so. Most people only manage the first part.", about: ["boast"], asks: ["I'm going to win", "I'll beat you", "your time is up", "you're going down", "I'm the next champion", "prepare to lose"]}
      - {says: "Very likely. It has never affected the result.", about: ["insult", "liar"], asks: ["you're arrogant", "you're a fraud", "you coward", "I hate you", "you're lying", "you're a monster"]}
      - {says: "Thank you. People mostly say it to the laurels.", about: ["praise"], asks: ["I admire you", "you're the best I've seen", "it's an honour", "I'm a big fan", "you inspired me", "that was brilliant"]}
      - {says: "It is quiet at the front. One hears everybody else having a lovely time, some way back.", about: ["lonely", "happy"], asks: ["are you happy?", "are you lonely?", "do you enjoy it?", "you look tired", "are you all right?", "is it worth it?"]}
      - {says: "That is a good reason, and I am sorry to be in the way of it. I shall not do any less. You wouldn't want it second-hand.", about: ["need", "plea"], asks: ["I need this more than you", "I'm doing this for my family", "this means everything to me", "I made a promise", "people are counting on me", "I have to win"]}
      - {says: "If that is how you mean to settle it, come on. A fair hit counts like anything else, and I hit back.", about: ["fight"], asks: ["will you fight me?", "are you armed?", "what if I attack you?", "draw your weapon", "do we come to blows?", "is this to the death?"]}
      - {says: "They are fond of me as one is of a hill. They would come a long way to see it fall down.", about: ["crowd", "judges"], asks: ["the crowd loves you", "are the judges on your side?", "who are they cheering for?", "do you have fans?", "are the judges fair?", "what do people think of you?"]}
      - {says: "There are other things? People keep saying so. You must tell me one, when we've finished.", about: ["other", "life"], asks: ["there's more to life than winning", "you're more than a champion", "people would still like you", "losing isn't the end", "you could do something else", "we could be friends"]}
      - {says: "And to you. Don't go far. I can't do this by myself, though it has sometimes felt like it.", about: ["thanks", "goodbye"], asks: ["thanks", "thank you", "goodbye", "good luck", "may the best one win", "see you at the finish"]}
    reactions:
      cowed:
        - "Something crosses $villain's face that has not been there for years, and has trouble finding a seat."
        - "$villain takes half a step back, and looks down at the foot that did it."
      defiant:
        - "“Better,” says $villain. “Now put it into the work.”"
        - "$villain has been glared at by every challenger there ever was, and waits for it to pass."
      fooled:
        - "$villain believes it. Nobody has thought it worth lying to $villain for a long time."
        - "“Is that so?” says $villain, and makes a small, mistaken adjustment."
      unfooled:
        - "“That was tried in my second final,” says $villain, “and with more conviction.”"
        - "$villain looks at {actor} with mild disappointment, having hoped for better."
      persuaded:
        - "$villain thinks about it, as hard as about everything. “Yes. That is fair.”"
        - "“Nobody has ever asked,” says $villain, and seems glad to agree."
      unmoved:
        - "“Well tried,” says $villain. It is said very nicely."
        - "$villain gives it full attention, and is exactly where $villain was before."
scenes:
  first:
    title: $FIRST
    text: They are taking names for $prize at $first. $guard, $guard_role, sees you coming and shuts the entry list. $friend, $friend_role, has brought $token, and has set it down where you cannot miss it.
    details: ["an entry list, shut", a board with one name all down it]
    people: [friend, guard]
    things:
      token: {name: $token, text: "$villain threw $token to the crowd after the last win, and promised a match to whoever brought it back. $friend has hardly let go of it since.", portable: true}
      list: {name: the entry list, aliases: [list, entries, register], text: "A few dozen names, most of them crossed out by their owners. There is one blank line at the bottom, and $guard does not always have a hand on it."}
      rules: {name: the rules, aliases: [rule, rulebook, small print], text: "There are sixty, and the last forty have never been read. Rule fifty-one says that entries stay open while there is a blank line on the list."}
      board: {name: the winners' board, aliases: [board, winners], text: "$villain's name is on it nine times. Somebody with a small brush is starting on a tenth, to save time. By the rules it stands as soon as it is finished."}
      crowd: {name: the onlookers, aliases: [crowd, people, spectators, audience], text: "They have come to see $villain win, as they might go to see a large rock. Anything new would have them at once."}
    exits:
      - {to: second, name: $second, aliases: [onward], needs: [entered], blocked: "Only entrants go on to $second. Talk $guard round, show what you can do, or get your name on the list some other way.", glimpse: "People are practising at $second, badly. Somebody is going among them, saying “No.”"}
    beats:
      - {fallen: [guard], unless: [entered], sets: [entered], clock: name, text: "The list falls open, and nobody objects when you sign it. You are entered for $prize, and are being talked about. Next comes $second."}
      - {moves: [give], at: [token], to: [guard], unless: [entered], sets: [entered, "past:first"], gives: [token], text: "$guard turns $token over, and hands it back. “The champion's word is the champion's word.” You are entered for $prize. Next comes $second."}
      - {moves: [talk], at: [guard], needs: ["has:token"], unless: [entered], sets: [entered, "past:first"], text: "Then $guard sees $token, and sighs, and opens the list. “Whoever brings it back. Well, I did try.” You are entered for $prize. Next comes $second."}
      - {moves: [talk], at: [guard], needs: [loophole], unless: [entered], sets: [entered, "past:first"], text: "Then $guard sees which rule you have been reading. “Nobody reads fifty-one.” The blank line gets your name, and you may go on to $second."}
      - {moves: [give], to: [guard], unless: [entered], sets: [entered, "past:first"], text: "$guard is not used to being handed things, and opens the list out of sheer confusion. You are entered for $prize. Next comes $second."}
      - {moves: [roll], at: [guard], unless: [entered], sets: [entered, "past:first"], text: "$guard opens the list, and writes you in. “I'll see you at $third, then. I'm sorry in advance.” First comes $second."}
      - {moves: [roll], at: [list], unless: [entered], sets: [entered, "past:first"], text: "The blank line now has your name on it. $guard cannot remember writing that, but a list is a list. You may go on to $second."}
      - {moves: [roll], at: [rules], unless: [entered], sets: [entered, "past:first"], text: "Rule fifty-one turns out to be on your side. $guard reads it twice, and enters you for $prize. Next comes $second."}
      - {moves: [roll], at: [crowd], unless: [entered], sets: [entered, "past:first"], text: "The onlookers take up your name, nearly right, and keep on until $guard writes it down. You may go on to $second."}
      - {moves: [roll], unless: [entered], sets: [entered, "past:first"], text: "After that it would look silly to leave you out. Your name goes on the list for $prize, and you may go on to $second."}
      - {moves: [look], at: [rules], unless: [entered], sets: [loophole], clue: "By rule fifty-one the entries are still open. It only needs mentioning to $guard."}
      - {moves: [look], at: [board], clue: "If $villain's name is finished on the winners' board before you have won, it stands."}
      - {moves: [look], at: [token], clue: "Whoever brings back $token is owed a match with $villain."}
      - {moves: [talk], at: [guard], unless: [entered], sets: [warming]}
      - {moves: [talk], at: [guard], needs: [warming], unless: [entered], sets: [wavering], text: "$guard's thumb has crept back into the list. A little more talk might open it."}
      - {moves: [talk], at: [guard], needs: [wavering], unless: [entered], sets: [entered, "past:first"], text: "“You're not going to go away, are you?” says $guard. “Nor did I.” You are entered for $prize. Next comes $second."}
    snags:
      - {text: "There is a form. It asks for your previous wins, and leaves a cruel amount of room.", clock: name}
      - {text: "$friend tells the onlookers what you are going to do to $villain. It is a good deal more than you had planned.", needs: ["here:friend"]}
    troubles:
      - {text: "$guard explains, gently and in full, how it felt to lose each of the nine times.", needs: ["here:guard"], clock: name}
      - {text: "Somebody calls out that $villain is coming. It is not true, but {actor} is trodden on just the same.", harm: 1}
    hints:
      - {text: "Pick up $token.", needs: ["here:token"]}
      - {text: "Ask $guard how to get on the list.", unless: [entered]}
      - {text: "Bluff $guard with a lie about being invited.", unless: [entered]}
      - {text: "Ask $friend to come along.", needs: ["here:friend"], unless: [entered]}
      - {text: "Go to $second.", needs: [entered]}
    answers:
      - {says: "Get your name on the entry list for $prize. $guard has shut it, but not very hard.", unless: [entered], about: ["goal", "objective"], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?", "where do I begin?"]}
      - {says: "You are entered. Go on to $second, and take $token and $friend if you want them.", needs: [entered], about: ["goal", "objective"], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "am I entered?", "what's the next step?", "are we done here?"]}
      - {says: "Nobody here means you harm. The danger is in being put off until it is too late.", about: ["danger", "safe"], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?", "should I be worried?"]}
      - {says: "Show $guard $token, find a rule, make a present, or fill in the blank line yourself. Or do what you are good at, here and now, in front of everybody.", unless: [entered], about: ["past", "another way"], asks: ["is there another way?", "how can I get past?", "how do I enter?", "can I sneak on to the list?", "how do I get through?", "what are my options?"]}
      - {says: "People have been coming to $first all day to enter, reading the winners' board, and going home.", about: ["happened"], asks: ["what happened here?", "what went on here?", "has anyone been here?", "why is it so quiet?", "why is it like this?", "where is everybody?"]}
      - {says: "$guard is the runner-up, nine times over, and thinks that keeping you out is a kindness. It would not take much to be talked out of it.", about: ["$guard"], asks: ["what do I know about $guard?", "why is the list shut?", "can $guard be persuaded?", "would a bribe work?", "is $guard against me?", "would a bluff work?"]}
      - {says: "$friend is entirely on your side, and would come along if asked.", about: ["$friend"], asks: ["can I trust $friend?", "what do I know about $friend?", "will $friend come?", "who is with me?", "do I have a team?", "is anyone on my side?"]}
      - {says: "It stands for a promise. $villain owes a match to whoever brings it back, and everybody here knows that.", about: ["$token"], asks: ["what is $token for?", "should I take $token?", "why does $token matter?", "is it lucky?", "whose is $token?", "what did $friend bring?"]}
      - {says: "$villain does not come to $first. The champion is entered as a matter of course, and waits at $last.", about: ["$villain"], asks: ["is $villain here?", "can I see the champion?", "where is my rival?", "does $villain have to enter?", "can I challenge $villain now?", "when do I meet $villain?"]}
    tries:
      - {says: "{actor} loosens up a little. One or two of the onlookers nudge each other, and it is not all mockery.", about: ["stretch", "warm up"], asks: ["I stretch", "warm up", "limber up", "roll my shoulders", "crack my knuckles", "shake out my arms"]}
      - {says: "{actor} waves to the onlookers. Several look behind them, to see whether $villain has come.", about: ["wave", "crowd"], asks: ["I wave to the crowd", "bow to the onlookers", "blow a kiss", "salute the people", "smile at everyone", "strike a pose"]}
      - {says: "{actor} holds a hand over the newest line of the winners' board, and imagines it otherwise. It would just fit.", about: ["board", "imagine"], asks: ["I touch the board", "imagine my name there", "run a finger down the names", "tap the board", "picture winning", "count the names"]}
      - {says: "$friend hugs {actor} hard, and then checks that nothing needed for winning has been bent.", needs: ["here:friend"], about: ["hug", "$friend"], asks: ["I hug $friend", "pat $friend on the back", "squeeze $friend's hand", "high five $friend", "put an arm round $friend", "ruffle $friend's hair"]}
  second:
    title: $SECOND
    text: Entrants get ready at $second, and nobody goes on to $third without a ribbon to say that they are. $insider, $insider_role, gives out the ribbons. $insider takes one look at you, and moves the box further away.
    details: [a practice ground, a heap of abandoned kit]
    people: [insider]
    things:
      ribbon: {name: a ribbon, aliases: [ribbons, box, pass], text: "Each says READY. They have been handed freely to the hopeless. The box is just behind $insider, who cannot watch it and you at once.", portable: true}
      kit: {name: the spare kit, aliases: [kit, heap, gear, equipment, spares], text: "It was left by everybody who ever lost to $villain. With a little work there is all that you could need, and some of it is better than yours."}
      ground: {name: the practice ground, aliases: [practice, practice area], text: "There is room to do whatever you do. One patch is worn far deeper than the rest, and nobody else will stand on it."}
      ends: {name: the straw ends, aliases: [ends, trimmings, straws, straw], text: "Four bits of straw, all cut to one length, and pushed out of sight. Each is just what would have to come off a long straw to make it a short one.", portable: true}
      hopefuls: {name: the other entrants, aliases: [entrants, hopefuls, others, rivals], text: "They all have ribbons. One is practising a gracious smile for losing with, and is the best prepared."}
    exits:
      - {to: third, name: $third, aliases: [onward, trial], needs: [passed], blocked: "Nobody goes on to $third without being passed as ready. Win $insider over, show what you can do, or help yourself to a ribbon.", glimpse: "Three judges are being got into their seats at $third. A small crowd is saving its voice."}
      - {to: first, name: $first}
    beats:
      - {fallen: [insider], unless: [passed], sets: [passed], clock: name, text: "There is nobody left to say that you are not ready. The other entrants make a wide path to $third."}
      - {moves: [roll], at: [insider], unless: ["secret:insider"], sets: [passed, "past:second"], text: "$insider waves you on towards $third, and then cannot let you go without saying it.", reveals: insider, gives: [long]}
      - {moves: [give], at: [token], to: [insider], unless: ["secret:insider"], sets: [passed, "past:second"], text: "$insider holds $token for some time, and gives it back. “So $villain wants a real one. You're passed, and you had better hear this.”", reveals: insider, gives: [token, long]}
      - {moves: [talk], at: [insider], needs: ["has:token", noticed], unless: ["secret:insider"], sets: [passed, "past:second"], text: "$insider looks at $token again, and gives up. “So $villain wants a real one. You're passed for $third, and you had better hear this.”", reveals: insider, gives: [long]}
      - {moves: [talk], at: [insider], needs: ["has:token"], unless: ["secret:insider"], sets: [noticed], text: "$insider has noticed $token, and keeps losing the thread. Another question might bring something out."}
      - {moves: [give], to: [insider], unless: [passed], sets: [passed, "past:second"], text: "Nobody ever brings anything for $insider, who goes pink, and passes you as ready for $third."}
      - {needs: ["has:ribbon"], unless: [passed], sets: [passed], clock: name, text: "It takes a long wait for the right moment. But the ribbon says READY, and nobody at $third will ask who agreed."}
      - {moves: [roll], at: [kit], unless: [ready], sets: [passed, ready, "past:second"], text: "Out of other people's bad days you put together just what you need. Nobody could find a fault in it, and you are passed for $third."}
      - {moves: [roll], at: [ribbon], unless: [passed], sets: [passed, "past:second"], text: "There is one ribbon fewer in the box, and you are officially ready for $third."}
      - {moves: [roll], at: [hopefuls], unless: [passed], sets: [passed, "past:second"], text: "One of the other entrants has been looking for a reason to go home, and presses a ribbon on you. You may go on to $third."}
      - {moves: [roll], at: [ground, friend], unless: [ready], sets: [passed, ready, "past:second"], text: "It goes right, and you know why, and could do it again. Everybody saw. You are passed as ready for $third."}
      - {moves: [roll], unless: [passed], sets: [passed, ready, "past:second"], text: "All round $second, people stop what they are doing. It cannot be said now that you are not ready, and you are passed for $third."}
      - {moves: [look, take], at: [ends], unless: [knows], clue: "Somebody has been cutting long straws short. The final begins with a draw of straws."}
      - {moves: [look], at: [ground], clue: "$villain practises more than all the rest together, and has never once practised being behind."}
      - {moves: [talk, pause], unless: [passed], sets: [lingering]}
      - {moves: [talk, pause], needs: [lingering], unless: [passed], sets: [waited], text: "$insider is running out of things to find wrong with you. Keep at it."}
      - {moves: [talk, pause], needs: [waited], unless: [passed], sets: [passed, "past:second"], text: "$insider goes over you once more, finds nothing, and says “Ready” like somebody giving bad news. You may go on to $third."}
    snags:
      - {text: "Something of yours has to be measured, and then measured again with a different string.", clock: name}
      - {text: "One of the other entrants has seen what you can do, and hurries off towards $last to mention it."}
    troubles:
      - {text: "$insider finds a fault, and sends you to the back. There is nobody else waiting, but it still takes time.", needs: ["here:insider"], clock: name}
      - {text: "The heap of kit shifts, and somebody's old hopes come down on {actor}'s foot.", harm: 1}
    hints:
      - {text: "Ask $insider about the draw.", needs: ["has:token"], unless: ["secret:insider"]}
      - {text: "Go to $third.", needs: [passed]}
      - {text: "Offer $insider a favour in return for the truth.", unless: ["secret:insider"]}
      - {text: "Improvise something out of the spare kit.", unless: [passed]}
      - {text: "Pick up a ribbon.", needs: ["here:ribbon"], unless: [passed]}
    stunts:
      - {at: [ground], asks: ["practise on the practice ground", "practice my routine", "train hard", "rehearse it all", "run through it once", "drill the hard part"], works: "{actor} goes through it slowly, and then at the proper speed.", fails: "{actor} goes wrong at the easy part, and then goes wrong there again."}
      - {at: [kit], asks: ["build something from the spare kit", "mend the gear", "tune up the equipment", "fix up the kit", "dig through the heap for parts", "improve my gear"], works: "{actor} digs, sorts, and makes three bad things into one good one.", fails: "{actor} makes three bad things into four."}
    answers:
      - {says: "Get passed as ready, so that you can go on to $third. $insider also looks like somebody with a thing to tell.", unless: [passed], about: ["goal", "objective"], asks: ["what do I need to do here?", "what's the aim here?", "what am I looking for?", "why did we come here?", "what's the next step?", "what is the ribbon for?"]}
      - {says: "You are passed. Go on to the trial at $third, when you have seen all that you want of $second.", needs: [passed], about: ["goal", "objective"], asks: ["what do I need to do here?", "what's the aim here?", "have I passed?", "are we done here?", "what's the next step?", "can I move on?"]}
      - {says: "Only to your patience. $insider would be happy to keep you here until it is all over.", about: ["danger", "safe"], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "is anyone watching us?", "what could go wrong?", "should I be worried?"]}
      - {says: "Talk $insider round, make a present, or take a ribbon. Or practise, or work on the spare kit, and be plainly ready. That would also stand by you in the final.", unless: [passed], about: ["past", "another way"], asks: ["is there another way?", "how can I get past?", "how do I get a ribbon?", "can I sneak through?", "how do I get through?", "what are my options?"]}
      - {says: "$insider has passed everybody who could not possibly win. You are the first today to be held up, which is a compliment.", about: ["happened"], asks: ["what happened here?", "what went on here?", "why am I being stopped?", "does anything look out of place?", "why is it like this?", "who else has been passed?"]}
      - {says: "$insider is devoted to $villain, and is not sleeping. A promise, a threat or the sight of $token might bring out why.", unless: ["secret:insider"], about: ["$insider"], asks: ["what do I know about $insider?", "can I trust $insider?", "is $insider hiding something?", "why is $insider nervous?", "would a bribe work?", "how do I get $insider to talk?"]}
      - {says: "Yes. Say what you do and how, and make it something that could go wrong. Good practice here will save you from one slip in the final.", about: ["practice"], asks: ["can I practise?", "would training help?", "is it worth rehearsing?", "how do I prepare?", "can I improve my chances?", "should I warm up?"]}
      - {says: "Whatever $prize may call for, there is one in the heap. It may need some work.", about: ["kit"], asks: ["do I have what I need?", "is there any equipment?", "can I use the spare kit?", "what's in the heap?", "can I upgrade my gear?", "where do I get supplies?"]}
      - {says: "$villain's own things are at $last, with $villain. There is nothing here to tamper with, unless somebody already has.", about: ["sabotage"], asks: ["can I sabotage $villain?", "is the champion's kit here?", "could I tamper with anything?", "is there a way to cheat?", "can I spy on $villain?", "where does $villain prepare?"]}
    tries:
      - {says: "{actor} stands on the worn patch. It is a very small place to have spent so much of a life.", about: ["patch", "stand"], asks: ["I stand on the worn patch", "step where $villain stands", "try the champion's spot", "walk the practice ground", "pace it out", "stand in the hollow"]}
      - {says: "{actor} watches the others for a while, and feels a great deal better.", about: ["watch", "entrants"], asks: ["I watch the others", "size up the competition", "study the entrants", "observe my rivals", "watch them practise", "mingle with the hopefuls"]}
      - {says: "{actor} takes a slow breath, and goes through it all with shut eyes. In that version there is more cheering.", about: ["breathe", "calm"], asks: ["I take a deep breath", "calm my nerves", "meditate", "close my eyes", "visualise winning", "say a prayer"]}
      - {says: "{actor} has a bite of something. “Chew it,” says $insider, from habit, and then looks annoyed.", needs: ["here:insider"], about: ["eat", "drink"], asks: ["I eat something", "have a snack", "drink some water", "grab a bite", "have a drink", "share my food"]}
  third:
    title: $THIRD
    text: The trial is held at $third, before three judges and a thin crowd. Everybody goes at once, and only the best goes on to meet $villain. Most of the field is beaten already, and has only come to make sure.
    details: [three judges, a field of nervous entrants]
    people: [guard]
    things:
      judges: {name: the judges, aliases: [judge, referee, panel], text: "They have seen everything, nine times. They will count whatever is done well, and would be grateful for a surprise."}
      crowd: {name: the onlookers, aliases: [crowd, people, spectators, audience, voters], text: "They are mostly here to keep their places for the final. The judges listen to them more than they admit."}
      field: {name: the other entrants, aliases: [field, entrants, others, pack, rivals, opponents], text: "They keep close together, for comfort, and are in the way of anybody who is trying."}
      notes: {name: the notes, aliases: [notebook, diagrams], text: "They are $guard's, and cover nine finals. Beside each of the last four is written “Short straw again.” On the cover is “Do not look round when ahead,” heavily underlined.", portable: true}
    exits:
      - {to: last, name: $last, aliases: [onward, final], needs: [through], blocked: "Only the winner of the trial goes on to $last. Do what you do best, and take a risk on it.", glimpse: "A great many people are waiting at $last. In the middle of them is a space, with somebody standing very still in it."}
      - {to: second, name: $second}
    beats:
      - {fallen: [guard], unless: [through], sets: [through, "past:third"], text: "$guard is in no state to go on, and the rest of the field withdraws in a body. The trial is yours. The final is at $last."}
      - {needs: ["here:guard"], unless: [through], text: "The one to beat is $guard, who has put down the list, and suddenly looks very good at this. The judges give the signal. What do you do?"}
      - {moves: [give], at: [ends, long], to: [guard], unless: [through], sets: [through, shown, knows, "past:third"], text: "$guard looks at the straw, and counts back four finals. “They were both short. It wasn't me.” $guard withdraws, to sit down. “Go and win it.” You are through to the final, at $last."}
      - {moves: [roll], at: [guard], unless: [through], sets: [through, "past:third"], text: "$guard is ahead, and notices, and looks round. It is all that you need. You win the trial, and $guard is second. The final is at $last."}
      - {moves: [roll], at: [judges], unless: [through], sets: [through, "past:third"], text: "One judge sits up, and wakes the others. They do not take long. You have won the trial, and the final is at $last."}
      - {moves: [roll], at: [crowd], unless: [through], sets: [through, "past:third"], text: "The onlookers forget that they were saving their voices. The judges know better than to argue, and give you the trial. The final is at $last."}
      - {moves: [roll], at: [field], unless: [through], sets: [through, "past:third"], text: "The field goes one way, taking $guard with it, and you go the other. You win the trial with room to spare. The final is at $last."}
      - {moves: [roll], at: [friend], unless: [through], sets: [through, "past:third"], text: "$friend is exactly where you need somebody to be. Between you, the trial is won. The final is at $last."}
      - {moves: [roll], unless: [through], sets: [through, "past:third"], text: "It is the best thing done at $third today, and the judges know it. You win the trial. “Second,” says $guard, before the judges can. The final is at $last."}
      - {moves: [look, take], at: [notes], sets: [studied], clue: "Challengers have drawn the short straw in four finals running. $guard always falters when ahead."}
      - {moves: [pause], needs: [studied], unless: [through], sets: [through, "past:third"], text: "You keep it steady, and let $guard get ahead. $guard looks round, just as the notes said. The trial is yours, and the final is at $last."}
      - {moves: [pause], unless: [through], sets: [steady], text: "So far you have made no mistakes, and the field is dropping away. Only $guard is still with you. More of the same might do it, and a risk would do it sooner."}
      - {moves: [pause], needs: [steady], unless: [through], sets: [through, "past:third"], clock: name, text: "It takes a long time, but you go on making no mistakes, and at last $guard makes one. The trial is yours. The final is at $last."}
      # An attack is not a `roll`, so the last beat takes any move at the guard. These use up looks and talk first.
      - {moves: [look], at: [guard], unless: [through], clue: "$guard is at the top of the game until the moment of being ahead."}
      - {moves: [look], at: [guard], unless: [through]}
      - {moves: [look], at: [guard], unless: [through]}
      - {moves: [talk], at: [guard], unless: [through]}
      - {moves: [talk], at: [guard], unless: [through]}
      - {moves: [talk], at: [guard], unless: [through]}
      - {moves: [talk], at: [guard], unless: [through], text: "All this talk is putting $guard off, and the judges have noticed. One more exchange might settle it."}
      - {at: [guard], unless: [through, "out:guard"], sets: [through, "past:third"], sides: {guard: neutral}, text: "You have the better of that exchange, and the judges call a halt. “Second,” says $guard, with a nod. The trial is yours, and the final is at $last."}
    snags:
      - {text: "Somebody lodges an objection. It is thrown out, but it has to be read aloud first.", clock: name}
      - {text: "{actor} has put more into that than was wise, and something will be sore for the final.", harm: 1}
    troubles:
      - {text: "$guard does something quietly excellent, and you are left with ground to make up.", needs: ["here:guard"], unless: [through], clock: name}
      - {text: "One of the other entrants gives up, without warning, directly in front of {actor}.", unless: [through], harm: 1}
      - {text: "The judges were looking the other way, and ask for the whole thing to be started again.", unless: [through], clock: name}
    hints:
      - {text: "Wait, and keep steady.", needs: [studied], unless: [through]}
      - {text: "Try a daring stunt to impress the judges.", unless: [through]}
      - {text: "Bluff $guard into making a mistake.", unless: [through]}
      - {text: "Look at the notes.", needs: ["here:notes"], unless: [studied, through]}
      - {text: "Go to $last.", needs: [through]}
    stunts:
      - {at: [judges, crowd], unless: [through], asks: ["perform for the judges", "sing to the crowd", "play for the audience", "present my work to the judges", "serve the judges my best", "dance for the onlookers", "impress the judges"], works: "{actor} gives them the real thing, with nothing held back for later.", fails: "{actor} starts well, sees a judge yawn, and loses the thread."}
    answers:
      - {says: "Win the trial. Say what you do to outdo the others, in whatever way $prize may call for. One good attempt will settle it.", unless: [through], about: ["goal", "objective"], asks: ["what do I need to do here?", "what's the aim here?", "how do I win the trial?", "why did we come here?", "what's the next step?", "how do I qualify?"]}
      - {says: "You have won the trial. Go on to $last, where $villain is waiting.", needs: [through], about: ["goal", "objective"], asks: ["what do I need to do here?", "what's the aim here?", "did I win?", "are we done here?", "what's the next step?", "am I in the final?"]}
      - {says: "No more than such things usually are. A bad attempt will not put you out, but it will cost time or skin.", about: ["danger", "safe"], asks: ["is it dangerous here?", "is it safe?", "are there any traps?", "can I be knocked out?", "what could go wrong?", "what if I fail?"]}
      - {says: "Outdo $guard, rattle $guard, win the judges or the onlookers, or simply keep steady. $guard would also stand down for proof that something is wrong with the draw.", unless: [through], about: ["past", "another way"], asks: ["is there another way?", "how can I get past?", "can I skip the trial?", "could I win by a trick?", "how do I get through?", "what are my options?"]}
      - {says: "Nine trials have been held at $third, and $guard has won them all. It has never been any comfort.", about: ["happened"], asks: ["what happened here?", "what went on here?", "who usually wins here?", "what is this place?", "why is it like this?", "what's the history?"]}
      - {says: "$guard is very good, and is the only real opponent here. The weak moment comes just after getting ahead.", about: ["$guard"], asks: ["how good is $guard?", "who is my opponent?", "what's $guard's weakness?", "can I beat $guard?", "who's the favourite?", "who should I watch?"]}
      - {says: "The judges are honest and bored. Skill counts with them, and so do nerve and cunning.", about: ["judges"], asks: ["what do the judges want?", "are the judges fair?", "how is it scored?", "what counts here?", "can I sway the judges?", "who decides?"]}
      - {says: "You have not lost, and you have not won. The next good thing that you do will decide it.", unless: [through], about: ["score"], asks: ["what's the score?", "who's winning?", "how am I doing?", "am I ahead?", "where am I placed?", "how close is it?"]}
      - {says: "$villain never watches the trial. It is thought to be pride, but may be so as to have something to look forward to.", about: ["$villain"], asks: ["is $villain watching?", "is the champion here?", "where is $villain?", "does $villain compete in this?", "can $villain see me?", "when do I face $villain?"]}
    tries:
      - {says: "{actor} offers a hand. $guard shakes it, with the ease of somebody who has congratulated a great deal.", needs: ["here:guard"], about: ["handshake"], asks: ["I shake hands with $guard", "offer my hand", "bow to $guard", "salute my opponent", "nod to $guard", "clap $guard on the shoulder"]}
      - {says: "{actor} bows to the judges. Two of them nod, and the third is nudged.", about: ["bow", "judges"], asks: ["I bow to the judges", "nod to the panel", "salute the judges", "curtsy", "smile at the judges", "tip my hat"]}
      - {says: "{actor} waves. Somebody in the crowd asks who that is, and somebody else, surprisingly, knows.", about: ["wave", "crowd"], asks: ["I wave to the crowd", "blow a kiss", "raise my fist", "wave at the onlookers", "point at the audience", "take a bow"]}
      - {says: "{actor} rubs $token for luck. It has been rubbed in that same place before, a great deal.", needs: ["has:token"], about: ["luck", "$token"], asks: ["I rub $token", "kiss $token for luck", "squeeze $token", "touch my lucky charm", "hold $token tight", "cross my fingers"]}
  last:
    title: $LAST
    safe: true
    text: Everybody has come to $last for the final. $villain, $villain_role, is waiting by the laurels. A champion must be beaten twice, once to take the lead and once to keep it. You draw from a bag for the choice of terms, and get the short straw. $villain starts with every advantage, and starts beautifully.
    details: [the laurels on a stand, a small bag, a very large crowd]
    people: [villain]
    things:
      prize: {name: $prize, aliases: [contest, final, match, competition], text: "This is what it all comes down to: you, $villain, and whatever you can do. Nobody was ever handed $prize. It has to be done."}
      laurels: {name: the laurels, aliases: [trophy, wreath, crown, title, prize], text: "They go to the winner of $prize, with all that follows from it. Over the years they have taken the shape of $villain.", portable: true}
      bag: {name: the bag, aliases: [draw, straws], text: "The challenger draws, so nobody ever looks at the straw that is left. You do. It is short as well.", portable: true}
      judges: {name: the judges, aliases: [judge, referee, panel], text: "The same three, in better hats. They will give it to whoever wins, though they have only ever practised the one name."}
      crowd: {name: the onlookers, aliases: [crowd, people, spectators, audience, voters], text: "They came to see $villain win. Here and there is somebody who saw you at $third, and has begun to wonder."}
    exits:
      - {to: third, name: $third, unless: [ahead], blocked: "You are in the lead, in the final. To leave now would be to hand it to $villain."}
    beats:
      # How it ends depends on what was done about the second draw.
      - {needs: [won, "out:villain"], ending: won_standing}
      - {needs: [won, exposed], ending: won_exposed}
      - {needs: [won, even], ending: won_fair}
      - {needs: [won, sly], ending: won_sly}
      - {needs: [won], ending: won_anyway}
      - {fallen: [villain], needs: [ahead], unless: [alone], sets: [won]}
      - {fallen: [villain], unless: [ahead], sets: [ahead, alone, settled], text: "$villain cannot go on. The judges look it up, and find that the final goes to whoever is left, so long as they finish. Finish it, or pick up the laurels."}
      - {moves: [roll, pause, talk, give], needs: [alone], sets: [won]}
      - {moves: [take], at: [laurels], needs: [alone], sets: [won]}
      - {moves: [give], at: [laurels, lead], to: [villain], text: "$villain asks whether you are sure, and then asks again.", ending: lost_yielded}
      - {needs: [ahead], unless: [knows, settled], sets: [knows], text: "The bag is brought for the second draw, and sags open as it comes. Both straws are short. The draw has been rigged, and it is plain from $villain's face that $villain has no idea.", clue: "Both straws in the bag are short, and $villain does not know it."}
      - {needs: [ahead, knows], unless: [settled], text: "Now for the second draw. You could have a quiet word with $villain, and ask for even terms. You could show the bag to everybody. Or you could say nothing, take the short straw, and go all out to win regardless."}
      - {needs: [ahead, "has:long"], unless: [settled], text: "Or there is the long straw, which you could put down as if you had drawn it."}
      # The second draw.
      - {moves: [give], at: [bag, long, ends], to: [villain], needs: [ahead], unless: [settled], sets: [settled, even, told], text: "$villain looks, and understands, and for a moment is quite old. “Thank you for not shouting.” The judges are told that there will be no draw. It is even terms, and one more effort will decide it."}
      - {moves: [give], at: [token], to: [villain], needs: [ahead], unless: [settled], sets: [settled, even], text: "“You brought it back,” says $villain. “Then let us not leave this to a straw.” It is even terms, and one more effort will decide it."}
      - {moves: [give, roll], at: [long], needs: [ahead], unless: [settled], sets: [settled, sly], text: "Your hand goes into the bag, and is seen to come away with the long straw. For once the terms are all yours. One more effort will decide it."}
      - {moves: [take, give, roll], at: [bag], needs: [ahead], unless: [settled], sets: [settled, exposed, told], text: "Two short straws fall out in front of everybody. The noise starts at the front and goes all the way back. The judges order even terms, and $villain, very quietly, agrees. One more effort will decide it."}
      - {moves: [talk], at: [villain], needs: [ahead, asked], unless: [settled], sets: [settled, even, told], text: "$villain reads the rest in your face, and feels inside the bag, and is quiet. Then the judges are told that there will be no draw. It is even terms, and one more effort will decide it."}
      - {moves: [talk], at: [villain], needs: [ahead], unless: [settled], sets: [asked], text: "$villain comes a step closer. “You keep looking at that bag. If there is something that I should know, say it again, quietly.”"}
      # Keeping the lead.
      - {moves: [roll], at: [friend], needs: [ahead], sets: [won], text: "$villain comes back at you with everything. But there are two of you, and $friend has been ready for this all along."}
      - {moves: [roll], at: [prize, judges, crowd], needs: [ahead], sets: [won], text: "$villain comes back at you, better than ever, and it is very nearly enough. Then the crowd is on its feet, and all three judges are pointing the same way."}
      - {moves: [roll], needs: [ahead], sets: [won], text: "$villain comes back at you, better than ever, and for a long moment there is nothing between you. Then there is, and it is yours."}
      - {moves: [pause], needs: [ahead, holding], sets: [won], text: "You do the plain thing, properly, right to the end. $villain waits for your mistake, and it does not come."}
      - {moves: [pause], needs: [ahead], sets: [holding], text: "The lead holds, but $villain is closing. Keep on as you are, or take one last risk."}
      # Taking the lead.
      - {moves: [give], at: [token], to: [villain], unless: [ahead], sets: [ahead], gives: [lead], text: "“Somebody brought it back,” says $villain, and stands looking at $token for a little too long. For the first time ever, the champion is behind."}
      - {moves: [roll], at: [villain], unless: [ahead], sets: [ahead], gives: [lead], text: "$villain falters. It is very slight, and nobody has ever seen it before. For the first time, the champion is behind."}
      - {moves: [roll], at: [prize, judges, crowd], unless: [ahead], sets: [ahead], gives: [lead], text: "A sound goes round $last that has never been heard there, and it is your name. For the first time, the champion is behind."}
      - {moves: [roll], at: [friend], unless: [ahead], sets: [ahead], gives: [lead], text: "$friend comes through for you, and $villain has nobody to do that. For the first time, the champion is behind."}
      - {moves: [roll], unless: [ahead], sets: [ahead], gives: [lead], text: "Short straw or not, it comes off. You draw level, and then you are past, and $last goes quiet. For the first time, the champion is behind."}
      - {moves: [pause], needs: [level], unless: [ahead], sets: [ahead], gives: [lead], clock: name, text: "You are still there, and still there, and $villain is not used to company. Little by little, the champion falls behind."}
      - {moves: [pause], unless: [ahead], sets: [level], text: "You keep in touch with $villain, which is more than most have done. More of the same might wear the champion down, and a risk would be quicker."}
      - {moves: [take], at: [laurels], unless: [ahead], text: "“Do hold them,” says $villain. “They don't count until you've won. Hand them to me if you ever want to stop.”"}
      - {moves: [take], at: [laurels], needs: [ahead], text: "They are very nearly yours. The judges cough. There is still the lead to keep, and one more effort would do it."}
      - {moves: [look, take], at: [bag], unless: [knows], sets: [knows], text: "So the draw is rigged, and $villain plainly has no idea. From behind, it would only sound like an excuse. Take the lead first.", clue: "Both straws in the bag are short, and $villain does not know it."}
      - {moves: [give], at: [bag, long, ends], to: [villain], unless: [ahead], sets: [ahead, settled, even, told, knows], gives: [lead], text: "$villain looks, and works it out, and stops dead. “Both short. Then I have had a start that was not mine, and you shall have it back.” The rest will be on even terms. One good effort will decide it."}
      # An attack is not a `roll`, so the last two beats take any move at the villain. These use up looks and talk first.
      - {moves: [look], at: [villain], clue: "$villain has never been behind, and has no idea what to do there."}
      - {moves: [look], at: [villain]}
      - {moves: [look], at: [villain]}
      - {moves: [look], at: [villain]}
      - {moves: [talk], at: [villain], unless: [ahead]}
      - {moves: [talk], at: [villain], unless: [ahead]}
      - {moves: [talk], at: [villain], unless: [ahead]}
      - {moves: [talk], at: [villain], unless: [ahead]}
      - {moves: [talk], at: [villain], unless: [ahead], text: "Nobody has ever talked to $villain during a final, and it is beginning to tell. One more exchange might put you in front."}
      - {moves: [talk], at: [villain], needs: [ahead]}
      - {moves: [talk], at: [villain], needs: [ahead]}
      - {moves: [talk], at: [villain], needs: [ahead]}
      - {moves: [talk], at: [villain], needs: [ahead], text: "The judges are leaning forward. The next exchange between you will decide it."}
      - {at: [villain], needs: [ahead], unless: ["out:villain"], sets: [won], sides: {villain: neutral}, text: "$villain puts everything into the last exchange, and you have the better of that one too. The judges call it."}
      - {at: [villain], unless: [ahead, "out:villain"], sets: [ahead], gives: [lead], sides: {villain: neutral}, text: "You have the better of that exchange, and the judges mark it. $villain steps back, astonished. For the first time, the champion is behind."}
    snags:
      - {text: "It costs {actor} something that will hurt tomorrow. Tomorrow can see to it.", harm: 1}
      - {text: "$villain sees how that was done, and nods. It will not be a surprise twice.", needs: ["here:villain"]}
    troubles:
      - {text: "$villain answers with something so good that you nearly clap.", clock: name}
      - {text: "It starts to go wrong, and then the work you did at $second takes over. No harm is done.", needs: [ready]}
      - {text: "For a moment you cannot think why you came. Then you hear $friend, who has never been in any doubt.", needs: ["here:friend"]}
      - {text: "$villain gives you nothing, and takes a little more. Some of the crowd have begun to gather their things."}
      - {text: "$villain is within a breath of winning. One more slip will be the end of it.", sets: [brink]}
      - {text: "$villain sees the opening, and looks almost sorry.", needs: [brink], unless: [won], ending: lost_beaten}
    hints:
      - {text: "Pick up the laurels.", needs: [alone, "here:laurels"]}
      - {text: "Try a daring stunt to get ahead.", unless: [ahead]}
      - {text: "Bluff $villain into making a mistake.", unless: [ahead]}
      - {text: "Give $token to $villain.", needs: ["has:token"], unless: [ahead]}
      - {text: "Tell $villain that both straws are short.", needs: [ahead], unless: [settled]}
      - {text: "Pick up the bag.", needs: [ahead, "here:bag"], unless: [settled]}
      - {text: "Put down the bag.", needs: [ahead, "has:bag"], unless: [settled]}
      - {text: "Try one last daring stunt to win.", needs: [ahead]}
      - {text: "Put down the long straw.", needs: [ahead, "has:long"], unless: [settled]}
    stunts:
      - {at: [prize, judges, crowd], asks: ["win $prize", "finish the final", "perform for the judges", "sing to the crowd", "play for the audience", "present my work to the judges", "serve the judges my best", "dance for the onlookers"], works: "{actor} stops thinking about who is watching, and simply does it.", fails: "{actor} glances at $villain, just once, and it is once too often."}
    answers:
      - {says: "Take the lead from $villain. Say what you do, in whatever way $prize may call for. Skill, nerve and cunning all count.", unless: [ahead], about: ["goal", "objective"], asks: ["what do I need to do here?", "what's the aim here?", "how do I win?", "why did we come here?", "what's the next step?", "how do I beat $villain?"]}
      - {says: "Keep the lead. One more good effort wins $prize. Whatever you do about the draw first will decide what kind of win it is.", needs: [ahead], about: ["goal", "objective"], asks: ["what do I need to do here?", "what's the aim here?", "how do I win?", "have I won yet?", "what's the next step?", "how do I finish it?"]}
      - {says: "You can lose. You will get away with a few slips, and will be warned before the last.", about: ["danger", "safe"], asks: ["is it dangerous here?", "is it safe?", "can I lose?", "how many chances do I get?", "what could go wrong?", "what if I fail?"]}
      - {says: "Outdo $villain, unsettle $villain, or win over the judges or the crowd. Handing back $token would shake the champion too.", unless: [ahead], about: ["past", "another way"], asks: ["is there another way?", "how can I get past?", "what are my options?", "could I win by a trick?", "what would work?", "how do I get ahead?"]}
      - {says: "Tell $villain quietly, and it will be a fair match. Show everybody the bag, and the champion is shamed. Use a long straw, if you have one, and you are the cheat. Or just go on. You can win by any of them.", needs: [ahead], unless: [settled], about: ["choice", "draw"], asks: ["is there another way?", "what are my options?", "what can I do about the draw?", "should I expose it?", "what if I say nothing?", "what happens if I tell $villain?"]}
      - {says: "Nine finals have been held at $last, and $villain has won them all. The last four were not close.", about: ["happened"], asks: ["what happened here?", "what went on here?", "what is this place?", "what's the history?", "who won last time?", "why is it like this?"]}
      - {says: "$villain is in front, but not out of reach.", unless: [ahead], about: ["score"], asks: ["what's the score?", "who's winning?", "how am I doing?", "am I ahead?", "how far behind am I?", "how close is it?"]}
      - {says: "You are in front, by very little.", needs: [ahead], about: ["score"], asks: ["what's the score?", "who's winning?", "how am I doing?", "am I ahead?", "how big is my lead?", "how close is it?"]}
      - {says: "$villain is proud, honest and frightened, and will not give way or be bought. The champion would rather lose than be handed a win.", needs: ["here:villain"], about: ["$villain"], asks: ["what do I know about $villain?", "is $villain cheating?", "can $villain be bribed?", "how does $villain look?", "what's $villain's weakness?", "would $villain let me win?"]}
      - {says: "You can pick them up, but only winning makes them yours. To hand them to $villain is to give in.", about: ["laurels"], asks: ["can I just take the trophy?", "what are the laurels?", "could I steal the prize?", "how do I concede?", "can I give up?", "what does the winner get?"]}
    tries:
      - {says: "{actor} offers a hand. $villain takes it. The champion's is cold, and not quite steady.", needs: ["here:villain"], about: ["handshake"], asks: ["I shake hands with $villain", "offer my hand", "bow to $villain", "salute the champion", "nod to my rival", "touch gloves"]}
      - {says: "{actor} looks $villain in the eye. $villain looks back, with something very like hope.", needs: ["here:villain"], about: ["stare"], asks: ["I stare at $villain", "glare at the champion", "meet $villain's eye", "stare my rival down", "wink at $villain", "grin at $villain"]}
      - {says: "{actor} lifts a hand to the crowd. A small part of it, near the back, goes mad.", about: ["wave", "crowd"], asks: ["I wave to the crowd", "raise my arms", "blow a kiss", "salute the onlookers", "punch the air", "take a bow"]}
      - {says: "{actor} takes one breath, and thinks of why it mattered. It still does.", about: ["breathe", "remember"], asks: ["I take a deep breath", "steady myself", "close my eyes", "say a prayer", "think of home", "remember why I came"]}
      - {says: "{actor} draws a straw. It is short, and $villain looks faintly let down.", needs: [ahead], unless: [settled], about: ["draw", "straw"], asks: ["I draw a straw", "draw again", "pick a straw", "accept the short straw", "make the draw", "say nothing and draw"]}
beats:
  - {needs: ["secret:insider"], sets: [knows]}
answers:
  - {says: "Until $villain's name is finished on the winners' board. There is time, but each blunder or long delay adds to it.", unless: [pressed], about: ["time", "clock"], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?", "when does it end?"]}
  - {says: "Very little. $villain's name is nearly finished on the board, and a blunder or two more will see it done.", needs: [pressed], about: ["time", "clock"], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?", "when does it end?"]}
  - {says: "You enter at $first, are passed as ready at $second, and must win a trial at $third. The final is at $last.", about: ["where", "$prize"], asks: ["where is $prize?", "where do I need to go?", "where is the final?", "how far is it?", "what are the stages?", "what's the route?"]}
  - {says: "Say what you do, just as you would in such a contest. Anything bold or skilful counts, and so does a good trick. In the final you must beat $villain twice.", about: ["rules", "how"], asks: ["what are the rules?", "how do I compete?", "how does $prize work?", "what counts?", "how is the winner decided?", "what am I allowed to do?"]}
  - {says: "$villain, $villain_role, has won nine finals, and has never been behind in any. Nobody has seen the champion enjoy it lately.", about: ["$villain", "rival"], asks: ["who is $villain?", "who is the champion?", "who am I up against?", "who is my rival?", "how good is $villain?", "has $villain ever lost?"]}
  - {says: "The final has a draw of straws, and the long one picks the terms. Challengers have had bad luck with it.", unless: [knows], about: ["draw", "straws"], asks: ["what's the draw?", "what are the straws for?", "is it a fair contest?", "is anyone cheating?", "who goes first?", "is something wrong here?"]}
  - {says: "Both straws are short, so the challenger always gets the worse terms. $villain does not know. You can still win, and once you have the lead you can choose what to do about it.", needs: [knows], about: ["draw", "straws"], asks: ["what's the draw?", "what are the straws for?", "is it a fair contest?", "is anyone cheating?", "how is it rigged?", "what did I find out?"]}
hearsay:
  - {says: "It's $prize today. $villain is going to win. It's nice to have something that you can rely on.", about: ["news"], asks: ["what's going on?", "what's happening here?", "any news?", "what happened?", "what's all the fuss?", "why the crowd?"]}
  - {says: "Nine times. I saw the first, and I've never seen anybody so happy. I saw the ninth, too.", about: ["$villain"], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "what's the champion like?", "do you know $villain_role?", "has $villain ever lost?"]}
  - {says: "That's the one who keeps saying that some nobody is going to win. Oh. Is it you?", about: ["$friend"], asks: ["who is $friend?", "tell me about $friend", "can I trust $friend?", "what's $friend like?", "do you know $friend_role?", "have you seen $friend?"]}
  - {says: "Always second. We're very fond of $guard. We'd be fonder if we could remember the face.", about: ["$guard"], asks: ["who is $guard?", "tell me about $guard", "how do I beat $guard?", "what's $guard like?", "do you know $guard_role?", "who's the runner-up?"]}
  - {says: "Does everything for $villain, and most things for everybody else. Used to whistle.", about: ["$insider"], asks: ["who is $insider?", "tell me about $insider", "have you seen $insider?", "what's $insider like?", "do you know $insider_role?", "who gives out the ribbons?"]}
  - {says: "Anybody can go in for $prize. It's coming out the other end that's reserved.", about: ["$prize"], asks: ["tell me about $prize", "what do you know about $prize?", "can anyone enter?", "what are the rules?", "how do I win?", "what's so special about $prize?"]}
  - {says: "Names at $first, ribbons at $second, the trial at $third. Then $last, but you'll want to get there early for a place to stand.", about: ["way", "$last"], asks: ["how do I get to $last?", "where is the final?", "which way should I go?", "can you give me directions?", "tell me about $last", "where do I sign up?"]}
  - {says: "Have a word with $insider, at $second. Nobody knows more, or looks less glad of it.", about: ["advice"], asks: ["who would know more?", "who should I talk to?", "where should I start?", "any advice?", "who can help me?", "got any tips?"]}
  - {says: "Four short straws in a row, the challengers have had. My cousin worked out the odds, and had to lie down.", about: ["rumours"], asks: ["heard any rumours?", "any gossip?", "what are people saying?", "seen anything strange?", "noticed anything odd?", "is it fixed?"]}
  - {says: "Till the name's up on the board. They've a very steady hand on it this time.", about: ["time"], asks: ["how long have we got?", "how much time is there?", "is there any hurry?", "when is the final?", "am I too late?", "when does it start?"]}
  - {says: "On you? I could get you two hundred to one. I could get you more, but I don't like to be rude.", about: ["odds", "bet"], asks: ["what are my odds?", "can I place a bet?", "who's the favourite?", "do you think I can win?", "who are you backing?", "would you bet on me?"]}
  - {says: "Brisk. I had the souvenirs made in advance, so I'd be obliged if you didn't do anything clever.", about: ["business"], asks: ["how's business?", "how is trade?", "are you busy?", "how's work?", "how are you?", "selling much?"]}
  - {says: "I'll cheer, if it's going well. I can't say fairer than that.", about: ["help"], asks: ["come with me", "will you help me?", "join us", "will you cheer for me?", "can I count on your support?", "I could use a hand"]}
  - {says: "Not at all. Good luck. Somebody has to be in the picture with $villain.", about: ["thanks", "goodbye"], asks: ["thanks", "thank you", "goodbye", "see you later", "much obliged", "I have to go"]}
clocks:
  name:
    title: The champion's name goes up
    steps:
      - {text: "To save time, somebody has begun lettering $villain's name on the winners' board. Once it is finished, it stands."}
      - {text: "Word goes round that the first letter is done, and has come out very well."}
      - {text: "Half of $villain's name is on the board. The judges have been asking about supper."}
      - {text: "They have started on the last letter of $villain's name. There is not long left to win in.", sets: [pressed]}
      - {text: "The name lacks one stroke, and the brush is being dipped."}
      - {text: "The last stroke goes on to the winners' board, and the judges stand up.", ending: late}
endings:
  won_fair: {won: true, title: On Even Terms, text: "You have won $prize, on even terms, against the best there is. $villain sets the laurels on you, and is surprised to be still there afterwards, and hungry. The name on the board is scraped off, and yours goes up. $friend tells everybody, one at a time, that this was always the plan."}
  won_anyway: {won: true, title: The Short Straw, text: "You have won $prize, from the short straw, twice over. The laurels are yours, and so is the line on the board. “Well done,” says $villain, who has never had the chance to say it, and gets it right first time. You never mention the bag. $friend has no voice left, and goes on cheering without it."}
  won_exposed: {won: true, title: In Front of Everybody, text: "You have won $prize, and nobody will ever be able to say that it was luck. The laurels are yours. Four of $villain's wins are scraped off the board, and the old champion leaves without waiting to see it. Your name goes up in their place. $friend reads it aloud, several times, and from now on the straws are checked."}
  won_sly: {won: true, title: The Long Straw, text: "You have won $prize. The laurels are yours, and your name goes up on the board. $villain says that luck had to turn some day, and shakes your hand warmly. Only one other person knows where the long straw came from, and is in no position to say. $friend is so proud that you decide to win the next one without it."}
  won_standing: {won: true, title: The One Left Standing, text: "You have won $prize, with $villain down and nobody left to dispute it. The judges hand over the laurels at arm's length, and your name goes up on the board. People will argue for years about how it was done, but not about who won. $friend sees you home."}
  lost_yielded: {title: Handed Over, text: "You give it up, and $villain wins $prize for the tenth time, and has never looked less like a winner. You had your reasons. $friend does not ask for them, and on the way home begins, carefully, to talk about next time."}
  lost_beaten: {title: Well Tried, text: "$villain wins $prize, and you are second. “Well tried,” says the champion, and then, which is new, “Please come back.” $friend is exactly as proud as before, and a bit quieter."}
  late: {title: As Usual, text: "$villain's name is on the board, and by the rules that is that. You have not won $prize, and nobody will know whether you could have. $friend knows, and is already finding out when the next list opens."}
