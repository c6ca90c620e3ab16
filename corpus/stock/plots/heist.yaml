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
      - {says: "$friend. By day I'm $friend_role, and nobody has ever looked twice. Keep your voice down and look as if you're expected.", unless: [cornered], about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "hey", "what do I call you?", "what's your day job?", "evening, partner"]}
      - {says: "In through $second, down by $third, and there's $prize. I'll be watching the way out. Somebody has to.", unless: [cornered], about: [happening, situation, way, next], asks: ["what's going on?", "where do I go next?", "what happened?", "which way do we go?", "what's the plan?", "run me through it again", "what's the job?", "where will you be?", "what's my part in this?"]}
      - {says: "Half each. I did the thinking, so that's generous.", unless: [cornered], about: [cut, share, pay, split], asks: ["what's my cut?", "what does it pay?", "how big is my share?", "what's in it for you?", "what do you want?", "how are we splitting it?", "I want more than half", "what do you get out of this?", "when do I get paid?"]}
      - {says: "$villain never earned a thing, and counts it all twice a day. Don't feel sorry.", about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "who are we robbing?", "who's the mark?", "does $villain deserve it?", "why rob $villain?", "who owns it now?"]}
      - {says: "$guard has a list, and sore feet. Be on the list, or be more trouble than the feet can stand.", unless: [inside], about: [$guard, $guard_role], asks: ["tell me about $guard", "what do you think of $guard?", "how do I get past $guard?", "how do I get in?", "how do we deal with the guard?", "what's the guard's weak spot?", "who's that with the list?", "how do I get inside?"]}
      - {says: "$insider does all the work in $second, and $villain does all the talking. Don't stop to chat with the staff. They only complain.", unless: [cornered], about: [$insider, $insider_role, $second], asks: ["what's in $second?", "tell me about $insider", "tell me about $second", "what do you think of $insider?", "do we have anyone on the inside?", "who works here?", "should I talk to the staff?", "would $insider help us?"]}
      - {says: "There's a buyer. You don't need the name, and you'd sleep worse for it.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "who is the buyer?", "what is it worth?", "who hired us?", "who wants it?", "who are we selling to?", "give me the buyer's name"]}
      - {says: "There's one lock, at the far end of $third, and nothing in $last but what we came for. I've only seen it on a napkin.", unless: [cornered], about: [$third, $last], asks: ["what's in $third?", "what's in $last?", "tell me about $third", "tell me about $last", "what security is there?", "how many locks are there?", "where is it kept?", "are there traps?", "how well is it protected?"]}
      - {says: "$villain never goes to look at $prize without $token. I'd call that a key, wouldn't you?", unless: [cornered], about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "is there a key?", "how do I open the lock?", "do I need $token?", "what does $token do?"]}
      - {says: "Until somebody wonders who you are. They're slow wonderers here, but every noise you make helps them along.", unless: [cornered], about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "what's our window?", "are we on a clock?", "when will they notice?", "do I need to rush?"]}
      - {says: "Carry something and look tired, and nobody will see you. I'll stay put. Come back out by the main way, mind, so I know where to find you.", unless: [cornered], about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?", "are you coming in?", "why aren't you coming?", "how do I blend in?", "where do we meet afterwards?"]}
      - {says: "Me? I've never had a complaint from a partner. Not one has ever come back to make one.", unless: ["secret:insider", cornered, owned], about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "you're in on it, aren't you?", "what aren't you telling me?", "can I trust you?", "is this a setup?", "are you going to cheat me?", "what's the catch?"]}
      - {says: "Of course I asked which way a thief would leave. I'm watching the way out! You've been listening to the staff. Go and fetch $prize.", needs: ["secret:insider"], unless: [cornered, owned], about: [twist, ambush, betray], asks: ["$insider told me about you", "you're going to betray me", "I know about the ambush", "why were you asking about the way out?", "you're lying", "you were here yesterday", "you plan to jump me", "the staff say you're a snake", "you're setting me up"]}
      - {says: "Don't thank me, and don't wave. I'll be seeing you very soon.", unless: [cornered], about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "wish me luck", "right, I'm going in", "cheers", "back soon"]}
      - {says: "I did the sum again, and it turns out that all is more than half. I was as surprised as you are.", needs: [cornered], about: [why, betray, partner], asks: ["why are you doing this?", "we had a deal", "you betrayed me", "what's going on?", "was this the plan all along?", "I trusted you", "we said half each", "I thought we were partners", "why turn on me now?"]}
      - {says: "$Prize, handed over gently. Then you run, the guards chase you, and I stroll.", needs: [cornered], about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "can we still split it?", "what if I refuse?", "what are your terms?", "what happens if I hand it over?", "what do you want me to do?", "what's the deal now?"]}
      - {says: "The guards will be along presently, and they'll be wanting one thief. I've gone to some trouble to bring them one.", needs: [cornered], about: [guards, time], asks: ["are the guards coming?", "how long do we have?", "you'll be caught too", "let me past", "did you call the guards?", "they'll arrest us both", "you're framing me", "I hear the guards"]}
      - {says: "Say it all, you'll feel better. The last one went on for ten minutes.", needs: [cornered], about: [coward, fool, ashamed], asks: ["you coward", "you're a fool", "you should be ashamed", "you disgust me", "you won't get away with this", "you snake", "traitor", "you'll regret this", "I'll hunt you down"]}
      - {says: "Because all is more than half. It was nothing personal. I picked you before I liked you.", needs: [owned], unless: [cornered], about: [why, reason], asks: ["why did you do it?", "why would you do that?", "how could you?", "what made you do it?", "why cheat me?", "was it personal?", "isn't half enough?", "why would you rob your own partner?"]}
      - {says: "The buyer paid a third in advance, for one seller. I've spent it.", needs: [owned], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?", "did you get an advance?", "has the buyer paid yet?", "where's the money now?", "give me half the advance"]}
      - {says: "$villain, a lock and a bell, just as I said. The only part I left out was me.", needs: [owned], unless: [cornered], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?", "any more surprises?", "was the rest of the plan true?", "what else did you leave out?", "is the job even real?"]}
      - {says: "The buyer is paying for one seller. I did ask about two, and it was the same money.", needs: [cornered], unless: [owned], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?", "what's the buyer giving you?", "did the buyer put you up to this?", "can't we both sell it?", "how much did you sell me out for?"]}
      - {says: "I've never been let near it. But $villain looks in on $prize every night, and hasn't screamed yet, so it's there.", unless: ["cornered"], about: ["seen", "last saw"], asks: ["when did you last see it?", "have you ever seen $prize?", "are you sure it's in there?", "how do you know it's there?", "what if they've moved it?", "who saw it last?"]}
      - {says: "You can't miss it, it's all there is in $last. One person can shift it, if that person is you.", unless: ["cornered"], about: ["size", "heavy", "recognise"], asks: ["what does it look like?", "how big is it?", "how heavy is it?", "how will I recognise it?", "can I carry it alone?", "what exactly are we stealing?"]}
      - {says: "Because nobody here knows your face. They know mine, it's the penalty of charm.", unless: ["cornered"], about: ["chose", "picked"], asks: ["why me?", "why do you need me?", "why don't you do it yourself?", "why did you pick me?", "why can't you go in?", "how do we know each other?"]}
      - {says: "Tonight there are forty guests in $second, all trying not to be noticed. One more won't show.", unless: ["cornered"], about: ["tonight", "guests"], asks: ["why tonight?", "what's the occasion?", "who else is inside?", "how many people are in there?", "why not come back tomorrow?", "is there a party on?"]}
      - {says: "I drew it myself, over several lunches. $Second, $third, and a cross for $last. The ring is soup.", unless: ["cornered"], about: ["napkin", "map"], asks: ["show me the map", "what's on the napkin?", "where did you get the plan?", "is this map accurate?", "what's the cross for?", "who drew this?"]}
      - {says: "The way you went in, with $prize, at a walk. I've given the way out a great deal of thought.", unless: ["cornered", "owned"], about: ["exit", "escape"], asks: ["how do I get out?", "what's the escape route?", "what's the getaway plan?", "is there another exit?", "why is the way out drawn so carefully?", "what do I do once I have it?"]}
      - {says: "In the coat? A precaution. It's a rough neighbourhood, there are thieves about.", unless: ["cornered", "owned"], about: ["coat", "weapon", "armed"], asks: ["what's in your coat?", "why are you armed?", "is that a weapon?", "what's that bulge?", "why does a lookout need a weapon?", "show me your pockets"]}
      - {says: "I've brought nothing I can spare. Use what's lying about, that's what it's lying about for.", unless: ["cornered"], about: ["borrow", "lend", "tools"], asks: ["can I borrow your weapon?", "lend me your coat", "got any lockpicks?", "did you bring any gear?", "give me some money for a bribe", "do you have a disguise for me?"]}
      - {says: "It would work. Nobody counts the deliveries, and one is just your size. Get in among them, and think like a parcel.", unless: ["cornered", "inside"], about: ["deliveries", "crates"], asks: ["could I hide in a crate?", "what about the deliveries?", "can I sneak in with the boxes?", "is there a back way in?", "could I pose as a porter?", "what's in the crates?"]}
      - {says: "Tell $guard you're the inspector, or get a name on to that list. Sound disappointed, and you'll be believed.", unless: ["cornered", "inside"], about: ["inspector", "list", "cover"], asks: ["what's my cover story?", "am I on the list?", "do we have an invitation?", "should I pretend to be an inspector?", "could we forge the list?", "what do I tell the guard?"]}
      - {says: "Try it. $guard is paid late and in small change, and it would come out of your half.", unless: ["cornered", "inside"], about: ["bribe"], asks: ["can we bribe the guard?", "would $guard take money?", "should I just pay my way in?", "how much would a bribe be?", "is the guard honest?", "who pays for the bribe?"]}
      - {says: "No, I have to stay unmemorable. If you need a diversion, make it yourself, and if you hear running, join in.", unless: ["cornered"], about: ["distraction", "signal"], asks: ["can you make a distraction?", "distract the guard for me", "cover me", "what's the signal?", "keep $guard talking", "whistle if anyone comes"]}
      - {says: "If the bells go, run, and we've never met. There's no second plan. It would have shown a lack of faith in the first.", unless: ["cornered"], about: ["caught", "wrong"], asks: ["what if I get caught?", "what's plan B?", "what if it goes wrong?", "what if the alarm goes off?", "will you bail me out?", "how risky is this?"]}
      - {says: "You can, but it's loud, and loud brings the alarm. I'd think of hitting people as a kind of bell.", unless: ["cornered"], about: ["violence", "fight"], asks: ["can I just knock out the guard?", "should I fight my way in?", "what if I kill $villain?", "do we hurt anyone?", "why not use force?", "let's just storm the place"]}
      - {says: "$villain has $token in $second, and talks with both hands. Sooner or later it gets put down.", unless: ["cornered", "has:token"], about: ["pocket", "$token"], asks: ["where is $token?", "how do I get $token?", "who has the key?", "can I pick $villain's pocket?", "where do I find the key?", "how do I steal the key?"]}
      - {says: "You've got $token! Don't wave it about. Take it down $third and show it to the lock.", needs: ["has:token"], unless: ["cornered"], about: ["got", "key"], asks: ["I've got $token", "I got the key", "look what I lifted", "I have the key, now what", "I took it off $villain", "is this the right key?"]}
      - {says: "Just we two. I've done a few of these, always with somebody new. It keeps one fresh.", unless: ["cornered"], about: ["partners", "crew"], asks: ["who else is on the crew?", "have you done this before?", "what happened to your last partner?", "is it just us?", "do we have backup?", "why did your partners never come back?"]}
      - {says: "Sure as I've ever been. You get in, you pick it up, and everything after that is my worry.", unless: ["cornered"], about: ["sure", "agreed"], asks: ["are you sure?", "will this really work?", "I'm in", "sounds easy enough", "leave it to me", "I have a bad feeling about this"]}
      - {says: "You could walk away. Then $villain keeps $prize, and you lie awake spending your half.", unless: ["cornered"], about: ["quit", "refuse"], asks: ["what if I say no?", "I want out", "I'm not a thief", "why should I do this?", "let's call it off", "this feels wrong"]}
      - {says: "You have my word, and it's hardly been used. Half each, and I stay right here.", needs: ["owned"], unless: ["cornered"], about: ["promise", "swear"], asks: ["promise you won't try it", "swear you'll stay here", "how can I trust you now?", "is the deal still on?", "no more tricks", "are we still partners?"]}
      - {says: "I'd rather not use it. It's noisy, and I like you. But I did carry it all this way.", needs: ["cornered"], about: ["weapon", "hurt"], asks: ["are you going to kill me?", "put the weapon down", "you wouldn't dare", "would you really hurt me?", "you'll have to fight me for it", "is that thing real?"]}
      - {says: "Make me an offer, then. It has to come to more than all, or be a good deal safer.", needs: ["cornered"], about: ["offer", "bargain"], asks: ["let's make a deal", "take sixty percent", "I know a better buyer", "we can both walk out of here", "what would change your mind?", "let's talk about this"]}
      - {says: "I walked in behind you. You'd left everything so nicely open.", needs: ["cornered"], about: ["followed", "doorway"], asks: ["how did you get in here?", "did you follow me?", "how did you get past $guard?", "weren't you watching the way out?", "how long have you been standing there?", "where did you come from?"]}
      - {says: "It's the real thing, and you won't harm it. You've carried it for a whole minute, and I've seen how you hold it.", needs: ["cornered"], about: ["smash", "fake"], asks: ["I'll smash it", "it's a fake", "back off or I destroy it", "I'll drop it", "it's worthless anyway", "if I can't have it nobody will"]}
      - {says: "We're stealing $prize, from $villain. There's only the one, and I have a buyer who can count.", unless: [cornered], about: ["prize", "steal"], asks: ["what are we stealing?", "what is $prize?", "what is it exactly?", "what's this thing everyone wants?", "why is it so valuable?"]}
      - {says: "It's in $last, where it always is, until it's with us. I like to think of it as already ours.", unless: [cornered], about: ["where", "kept"], asks: ["where is it?", "where is $prize right now?", "where do they keep it?", "is it still there?", "where's my family's property?"]}
      - {says: "Past $guard, pick up $token in $second, and open the lock in $third. Then lift.", unless: [cornered], about: ["get", "reach"], asks: ["how do I get it?", "how do I get to $prize?", "how do I get it out?", "how do I get it back?", "what's between me and it?"]}
      - {says: "$villain is $villain_role, who owns $prize. That's who we're robbing.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$guard is $guard_role, and keeps the way into $second. Our first problem.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$insider is $insider_role, and works for $villain, in $second. Staff.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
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
      - {says: "Name? No. Whatever it is, it isn't on the list.", unless: [inside], about: [hello, greeting], asks: ["hello", "hi there", "can I go in?", "let me through", "am I on the list?", "evening", "I'm expected", "check the list again", "I'd like to come in"]}
      - {says: "I've dealt with you. I'm almost sure I've dealt with you. Move along.", needs: [inside], about: [hello, greeting], asks: ["hello", "hi there", "good evening", "can I go in?", "let me through", "me again", "remember me", "we're good, right", "just popping back in"]}
      - {says: "$guard, $guard_role. Eleven hours on these feet, and they were not good feet to start with.", about: [name, yourself], asks: ["who are you?", "what's your name?", "what do you do?", "tell me about yourself", "what are you doing here?", "long shift", "how are your feet?", "you look tired", "how long have you been on duty?"]}
      - {says: "$villain has people in, to be told about $prize. Same as last week. They come out looking older.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?", "what's the occasion?", "is there a party?", "why all the guests?", "what's on tonight?"]}
      - {says: "Guests, deliveries and inspectors. I've never seen an inspector, mind. I wouldn't know one.", unless: [inside], about: [allowed], asks: ["who is allowed in?", "what would it take to get in?", "who is on the list?", "how do I get on the list?", "how do I get in?", "who do you let through?", "do I need an invitation?", "are you expecting an inspector?"]}
      - {says: "$villain pays me to stand here. Late, and in small change.", about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "who do you work for?", "are you paid well?", "who's your boss?", "do you like your job?", "who owns this place?", "does $villain treat you well?"]}
      - {says: "That one's been by three times this week, admiring the view. There's no view. It's me.", about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "seen my friend before", "has anyone been hanging around?", "seen anything suspicious", "noticed anyone odd"]}
      - {says: "$insider brings me something hot when nobody's looking. Knows everything that goes on in there, and hasn't been asked once.", about: [$insider, $insider_role], asks: ["tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "who else works here?", "who knows the place best?", "who should I talk to inside?", "any friends on the staff?"]}
      - {says: "Never seen it. Six years I've guarded it, and for all I know it's a turnip.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "why does $prize matter?", "when did you last see it?", "what are you guarding?", "what does it look like?", "what's it worth?"]}
      - {says: "$Second is behind me, for them that's on the list. $Third is behind that, for nobody. I don't know about $last, and I'm not paid to.", about: [way, next, $second], asks: ["where do I go next?", "what's in $second?", "which way do we go?", "tell me about $second", "what's ahead?", "what's behind you?", "where is $prize kept?", "what's the layout?", "how do I get to $last?"]}
      - {says: "I don't check deliveries. Deliveries is lifting, and lifting's another grade.", about: [deliveries, crates], asks: ["what's in the crates?", "do you check the deliveries?", "who are the boxes for?", "I have a delivery", "do you search the boxes?", "does anyone count those?", "where do the crates go?", "what's being delivered?"]}
      - {says: "If a bell goes, everything's locked and everyone comes running. It takes them a while. Some of them have to be woken.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "is there an alarm?", "how many guards are there?", "are you the only guard?", "what happens if the alarm goes?", "do you have backup?", "how fast would help come?"]}
      - {says: "A chair. I've put it in writing.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "need anything", "want to sit down", "can I get you something?", "what do you wish you had?"]}
      - {says: "I can't leave the spot, and my advice is to go home. I give myself the same every night.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?", "show me the way in", "walk me inside", "join my crew", "will you help me?"]}
      - {says: "I've never taken a bribe in my life. It's a sore point. Nobody's offered.", about: [liar, lying, hiding], asks: ["you're lying", "what are you hiding?", "I don't trust you", "you're in on it, aren't you?", "can you be bribed?", "do you take bribes?", "are you honest?", "ever been paid to look away", "are you on the take?"]}
      - {says: "Robbery? Has it got a name? Then it's not on the list, and it can't come in.", about: [thief, robbery], asks: ["I'm here to steal $prize", "there's going to be a robbery", "$friend is a thief", "someone is planning a heist", "I'm a burglar", "we're here to rob the place", "your boss is about to be robbed", "what if I'm a thief?"]}
      - {says: "Mind how you go. Don't tell anyone I was civil.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "cheers", "have a good night", "much obliged", "I'll be off"]}
      - {says: "You can read it from there, if you can do upside down. It doesn't leave my hand, it's what I lean on.", about: ["list", "look"], asks: ["can I see the list?", "show me the names", "let me hold the list", "can I borrow that list?", "read me the list", "hand over the list"]}
      - {says: "It comes down from $villain, forty names. If it's written there it's true. I don't ask who wrote it.", about: ["wrote", "names"], asks: ["who writes the list?", "how many names are there?", "who added that last line?", "could the list be wrong?", "can you add my name?", "there must be a mistake"]}
      - {says: "An inspector inspects, and goes where it likes. I'd expect a stern sort of voice. I've often imagined it.", about: ["inspector"], asks: ["what does an inspector look like?", "what inspector?", "how would you know an inspector?", "does an inspector need papers?", "when is the inspector due?", "what do they inspect?"]}
      - {says: "I couldn't name a figure. Somebody would have to make me an offer, properly, and I'd see how I bore up.", unless: ["inside"], about: ["price", "money"], asks: ["how much to let me in?", "what's your price?", "would a few coins help?", "what would a bribe cost?", "what if I made it worth your while?", "is there an entry fee?"]}
      - {says: "I was relieved at six, in theory. Nobody came. I don't get breaks, I get blinks.", about: ["shift", "relief", "break"], asks: ["when does your shift end?", "when do the guards change?", "do you ever take a break?", "who relieves you?", "go take a rest", "I'll cover for you"]}
      - {says: "This is the only way in that I've been told of. If there was another, they'd have me standing at both.", about: ["back", "entrance"], asks: ["is there a back door?", "any other way in?", "where's the staff entrance?", "can I go round the side?", "is this the only entrance?", "is there another way out?"]}
      - {says: "I've no keys. $villain carries $token about, and won't be parted from it except by a drink.", about: ["key", "$token"], asks: ["do you have a key?", "who has the keys?", "what is $token for?", "can I borrow your keys?", "where is $token?", "do you recognise this?"]}
      - {says: "There's a lock at the end of $third, and a bell on it. I'm told it cost six of me.", about: ["lock", "$third"], asks: ["what's in $third?", "tell me about the lock", "are there any traps?", "what security is inside?", "is $third guarded?", "where's the bell?"]}
      - {says: "Guests going in, crates going in, and nobody coming out. It's a long story, the one in there.", about: ["guests", "seen"], asks: ["what have you seen tonight?", "who's gone in so far?", "has anyone come out?", "who are the guests?", "anyone important here", "why do they come out looking older?"]}
      - {says: "$villain is in $second, talking, and isn't to be fetched. After the story comes a look at $prize, and then bed, for some.", about: ["routine", "fetch"], asks: ["where is $villain?", "can I speak to your boss?", "go and get $villain", "what's $villain's routine?", "tell $villain I'm here", "when does $villain go to bed?"]}
      - {says: "Because I'm owed three months. If I leave, I'll never see it, and if I stay I'll never see it closer to.", about: ["quit", "stay"], asks: ["why do you work here?", "why not quit?", "you deserve better", "why put up with it?", "why stay loyal?", "ever thought of another job"]}
      - {says: "Nobody's tried in my six years. $villain is a bit hurt about it.", about: ["before", "tried"], asks: ["has anyone ever broken in?", "ever had a robbery here", "ever caught a thief", "how long have you worked here?", "do you get much trouble?", "has anyone got past you?"]}
      - {says: "I'd have to stop you, and shout. It'd be heard inside, and neither of us would enjoy it.", about: ["fight", "stop"], asks: ["what if I just walk past?", "are you going to stop me?", "are you armed?", "would you fight me?", "what do you do to gatecrashers?", "what if I push through?"]}
      - {says: "No. It's all signed for, down to the boots, and you wouldn't want the boots.", about: ["borrow", "uniform"], asks: ["can I borrow your uniform?", "lend me your weapon", "give me your hat", "swap clothes with me", "got anything I could use?", "can I have your badge?"]}
      - {says: "No exceptions. Everybody's only going to be a minute. There's people in there came for a minute last week.", unless: ["inside"], about: ["urgent", "minute"], asks: ["I'll only be a minute", "it's an emergency", "I need the toilet", "I left something inside", "can't you make an exception?", "why can't I go in?"]}
      - {says: "That's decent of you. Don't keep on, or I'll have to sit down, and there's nothing to do it on.", about: ["sorry", "kind"], asks: ["sorry to bother you", "you're doing a great job", "poor you", "I'll get you a chair", "that sounds rough", "no hard feelings"]}
      - {says: "I shan't mention you. Mentioning means a report, and I'd have to write it standing up.", needs: ["inside"], about: ["quiet", "forget"], asks: ["you never saw me", "keep this quiet", "don't tell anyone I'm here", "will you report me?", "forget my face", "this stays between us"]}
      - {says: "The list is for going in. Nobody's given me one for coming out, so unless a bell goes, that's your own affair.", needs: ["inside"], about: ["leaving", "search"], asks: ["will you search me on the way out?", "can I come back out this way?", "do you check people leaving?", "can I come and go?", "will you let me out again?", "what if I leave carrying something?"]}
      - {says: "$Prize belongs to $villain, and is worth more than everyone on this list. I've not been shown.", about: ["prize", "steal"], asks: ["what are we stealing?", "what is $prize?", "what is it exactly?", "what's this thing everyone wants?", "why is it so valuable?"]}
      - {says: "In $last, behind a lock. That's no secret. It's hardly even a pause in the conversation.", about: ["where", "kept"], asks: ["where is it?", "where is $prize right now?", "where do they keep it?", "is it still there?", "where's my family's property?"]}
      - {says: "You don't. You'd need to be on my list to reach $second, and that's only where you hear about it.", about: ["get", "reach"], asks: ["how do I get it?", "how do I get to $prize?", "how do I get it out?", "how do I get it back?", "what's between me and it?"]}
      - {says: "$villain is $villain_role, who owns $prize, and pays me. Late.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$friend is $friend_role, and isn't on the list. Came with you, I thought.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
      - {says: "$insider is $insider_role, and clears up in $second. On the list, near the bottom.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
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
      - {says: "$insider, $insider_role. You're the first to ask. Lift your feet, I'm doing that bit.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "hey there", "do you work here?", "what's your job?", "excuse me"]}
      - {says: "$villain is telling them how $prize came to be here. We're about a third of the way in. There's a part with voices.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?", "what's the speech about?", "what's this gathering?", "what did I miss?", "what's $villain going on about?"]}
      - {says: "$Prize? In $last, past $third. I dust round it. I'm not allowed to dust it.", about: [$prize, $last], asks: ["tell me about $prize", "what's in $last?", "what do you know about $prize?", "where is $prize?", "where is it kept?", "have you been inside $last?", "where do they keep the loot?", "where's the treasure?", "do you clean in there?"]}
      - {says: "The lock only opens for someone holding $token. $villain puts it down whenever there's a drink to pick up.", unless: [unlocked], about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "how do I get through the lock?", "is there a key?", "how do I get $token?", "who has the key?", "what opens the lock?", "how do I get into $last?"]}
      - {says: "Nine years, and $villain still calls me by the last one's name.", about: [$villain, $villain_role], asks: ["tell me about $villain", "what do you think of $villain?", "do you know $villain_role?", "do you like working here?", "how's your boss?", "how long have you worked here?", "do they treat you well?", "you hate $villain, don't you"]}
      - {says: "$guard's all right. Would let in a bear, if it could spell its name.", about: [$guard, $guard_role], asks: ["tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?", "who's the one outside?", "is the guard any good?", "will $guard be a problem?", "are you friends with the guard?"]}
      - {says: "Through the plain door. $Third is where $villain stopped spending money, until you get to the lock.", about: [way, next, $third], asks: ["where do I go next?", "what's in $third?", "which way do we go?", "tell me about $third", "what's ahead?", "where does that door go?", "how do I get to $third?", "point me the right way", "what's behind the plain door?"]}
      - {says: "The bell's on a wire, and I'm the one who mends it. I mend it about as well as I'm paid.", about: [bell, wire, alarm], asks: ["is there an alarm?", "how do I stop the bell?", "what security is there?", "can the wire be cut?", "how does the alarm work?", "who mends the wire?", "can you disable the alarm?", "what's the bell attached to?"]}
      - {says: "$villain always finishes by going to look in on $prize. You've got as long as the story, and less if anything goes bang.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "when does $villain check on it?", "how long will the speech last?", "what's $villain's routine?", "when does this end?"]}
      - {says: "A reference. Failing that, to be standing somewhere with a good view of $villain's face.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "what would you like in return?", "do you want revenge?", "what do you need?", "how can I repay you?"]}
      - {says: "I'm not coming anywhere. But I can be looking at this stain for a very long time.", about: [come, join], asks: ["come with us", "will you come with me?", "want to join us?", "will you help me?", "we could use you on our side", "look the other way", "cover for me", "show me there yourself", "keep watch for me"]}
      - {says: "Wait for the gestures. When both of $villain's arms are up, you could take the shoes.", about: [advice, tips], asks: ["any advice?", "what should I do?", "what would you do?", "what should I watch out for?", "got any tips?", "when should I make my move?", "how do I avoid being noticed?", "what's $villain's weakness?", "when is $villain distracted?"]}
      - {says: "You're not the first to ask me these things this week. Make it worth my while, and I'll say who was.", unless: ["secret:insider"], about: [warning, else, $friend], asks: ["anything else I should know?", "has anyone else been asking?", "do you know $friend?", "what aren't you telling me?", "seen anything odd?", "who else was asking?", "what did you see?", "heard any gossip"]}
      - {says: "Smiled the whole time, and asked whether the doorway of $last was wide enough for two. Was pleased that it isn't.", needs: ["secret:insider"], about: [$friend, $friend_role], asks: ["who is $friend?", "tell me about $friend", "what do you think of $friend?", "$friend is going to betray me?", "what did $friend ask?", "what did $friend say exactly?", "where will $friend be waiting?", "can I trust $friend?", "what is my partner planning?"]}
      - {says: "Leave the way the rubbish does. There's a hatch at the back of $last. $friend never asked about that. People don't.", needs: ["secret:insider"], about: [rubbish, exit], asks: ["is there another way out?", "how do I avoid $friend?", "how do I get out?", "where does the rubbish go?", "where's the hatch?", "what hatch?", "does $friend know about the hatch?", "what's the safest exit?"]}
      - {says: "Are you? Good. I didn't hear that, and it's heavier than it looks, so bend your knees.", about: [thief, steal, report], asks: ["I'm here to steal $prize", "are you going to report me?", "we're robbing the place", "will you raise the alarm?", "you're in on it, aren't you?", "I'm a thief", "don't tell on me", "I'm not really a guest", "can you keep a secret?"]}
      - {says: "Nine years, and the first kind word is from somebody who wasn't invited. Off you go.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "cheers", "you've been a great help", "I appreciate you", "you deserve better"]}
      - {says: "Why did I answer? I was asked nicely. It doesn't come up much, and I wasn't ready.", needs: ["secret:insider"], about: [why, reason], asks: ["why did you do it?", "why would you do that?", "how could you?", "what made you do it?", "why did you tell $friend?", "why help $friend?", "why did you talk?", "you gave away the exit"]}
      - {says: "$friend gave me two coins to forget the conversation. One was bad, so I've remembered it.", needs: ["secret:insider"], about: [paid, price], asks: ["what were you paid?", "how much did you get?", "what did they promise you?", "what was in it for you?", "did $friend pay you?", "did $friend bribe you?", "were you told to keep quiet?", "why are you telling me?"]}
      - {says: "A lock in $third that wants $token, a bell on a bad wire, and then $friend, behind you, once your hands are full.", needs: ["secret:insider"], about: [ahead, waiting], asks: ["what lies ahead?", "what's waiting for us?", "what happens next?", "what should I expect?", "sum it up for me", "what's left to get past?", "what am I walking into?", "what's between me and $prize?"]}
      - {says: "This morning, when I did the floor. It was in the middle of $last, where it always is, being owned.", about: ["seen", "last saw"], asks: ["when did you last see it?", "have you seen $prize yourself?", "has it been moved?", "are you sure it's in $last?", "who saw it last?"]}
      - {says: "It's real, and one person can manage it. $villain would never keep a copy. You can't gloat over a copy.", about: ["real", "heavy"], asks: ["is it the real one?", "is it a fake?", "how heavy is it?", "what does it look like?", "could one person carry it?", "is there a decoy?"]}
      - {says: "I've one cloth, and it's counted. I'm let in and out like the cat, so there's no key to lend you.", about: ["borrow", "apron", "keys"], asks: ["can I borrow your keys?", "lend me your uniform", "do you have a spare key?", "can I borrow that cloth?", "got a disguise for me?", "how do you get in to clean?"]}
      - {says: "Not me, I'm the first they'd search. It's lying right there by $villain. Just pick it up as if it needed washing.", unless: ["has:token"], about: ["fetch", "steal"], asks: ["can you get $token for me?", "steal the key for me", "grab it while you're clearing up", "where is $token?", "could you swap it?", "pass me $token"]}
      - {says: "I didn't see that. There's a hollow in the lock at the end of $third, and it fits. That's all there is to it.", needs: ["has:token"], unless: ["unlocked"], about: ["got", "hollow"], asks: ["I've got $token", "I have the key, now what", "how do I use this?", "look what I took", "where does this go?", "is this the right key?"]}
      - {says: "Look at the hinges. All the money went on the lock, and the pins are on the outside.", unless: ["unlocked"], about: ["hinges", "pick"], asks: ["can I get in without the key?", "can the lock be picked?", "does the door have a weak spot?", "what if I can't get $token?", "could I force the door?", "what about the hinges?"]}
      - {says: "There's a needle in the lock, for people who fiddle. I have to polish round it.", about: ["traps", "needle"], asks: ["are there any traps?", "is the lock trapped?", "is $third dangerous?", "anything that could hurt me?", "what happens if I pick it wrong?", "what's the pinhole for?"]}
      - {says: "$guard outside, and some more asleep. Nobody watches $third. It would mean another wage.", about: ["guards", "patrol"], asks: ["how many guards are there?", "are there patrols?", "is anyone guarding $third?", "who comes if the bell rings?", "will I meet anyone back there?", "is the plain door watched?"]}
      - {says: "If I drop anything it's stopped out of my pay. Just ask $villain about the horse. That's ten minutes, with the eyes shut.", about: ["distraction", "tray"], asks: ["can you make a distraction?", "drop a tray for me", "keep $villain busy", "how do I distract $villain?", "cause a scene", "I need a diversion"]}
      - {says: "People who owe $villain a favour, or dinner. They wouldn't notice you if you were on fire, except to envy you.", about: ["guests"], asks: ["who are all these people?", "will the guests notice me?", "why do they come?", "does anyone like $villain?", "should I mingle?", "will anyone recognise me?"]}
      - {says: "That was here when I came. I could have it out in a minute, but then what would I look at?", about: ["stain"], asks: ["what stain?", "what made the stain?", "why don't you clean it?", "you missed a spot", "why stare at the floor?", "what are you cleaning?"]}
      - {says: "Help yourself, but the guests' is mostly water. The good bottle is $villain's, and gets more attention than $token does.", about: ["drink", "bottle"], asks: ["can I have a drink?", "what are they drinking?", "anything to eat?", "what's in the good bottle?", "could I spike the drink?", "does $villain drink much?"]}
      - {says: "There was no horse. $villain got $prize by being richer than the last owner, and the horse came in about year three.", about: ["story", "horse"], asks: ["is the story true?", "what's the part with the horse?", "how did $villain get it?", "who owned it before?", "how does the story end?", "did $villain steal it?"]}
      - {says: "Nobody takes you on without a reference, and $villain can't write me one without learning my name.", about: ["quit", "reference"], asks: ["why don't you quit?", "why stay here?", "why do you need a reference?", "why put up with it?", "you should leave", "can't you get another job?"]}
      - {says: "Money would do, or a reference, or a fair promise of revenge. Make me an offer, and mean it.", unless: ["secret:insider"], about: ["price", "offer"], asks: ["what's your price?", "how much for the name?", "what would make it worth your while?", "what would it take to get you talking?", "do you want a cut?", "is that a hint for a bribe?"]}
      - {says: "They can't blame me. They'd have to describe me.", about: ["blame", "trouble"], asks: ["will you get in trouble?", "will they blame you?", "what happens to you afterwards?", "aren't you scared?", "I don't want you sacked", "will you be all right?"]}
      - {says: "I've been in every corner of this place for nine years, with a cloth. I'm sure, and I've nobody to be loyal to.", about: ["trust", "sure"], asks: ["are you sure?", "why should I trust you?", "how do you know all this?", "are you lying to me?", "whose side are you on?", "why would you help me?"]}
      - {says: "It's low down at the back of $last, never locked, and it comes out outside. You'll fit, with $prize. Breathe first.", needs: ["secret:insider"], about: ["hatch", "fit"], asks: ["will I fit through the hatch?", "where does the hatch come out?", "is the hatch locked?", "can I get $prize through it?", "how do I find the hatch?", "is the hatch safe?"]}
      - {says: "I wouldn't have it out with $friend. There was something heavy in that coat. Take the hatch, and leave the poor thing waiting.", needs: ["secret:insider"], about: ["confront", "armed"], asks: ["should I confront $friend?", "is $friend armed?", "what do I do about my partner?", "should I fight $friend?", "how do I get back at $friend?", "should I call it off?"]}
      - {says: "$Prize is the one thing $villain loves, and the one thing I'm not allowed to dust.", about: ["prize", "steal"], asks: ["what are we stealing?", "what is $prize?", "what is it exactly?", "what's this thing everyone wants?", "why is it so valuable?"]}
      - {says: "In $last, at the far end of $third. It was there last night. I heard it being said goodnight to.", about: ["where", "kept"], asks: ["where is it?", "where is $prize right now?", "where do they keep it?", "is it still there?", "where's my family's property?"]}
      - {says: "The lock in $third opens for $token, and $villain keeps putting that down. I never said so.", about: ["get", "reach"], asks: ["how do I get it?", "how do I get to $prize?", "how do I get it out?", "how do I get it back?", "what's between me and it?"]}
      - {says: "$villain is $villain_role, who owns $prize, and thinks the same about me.", about: ["who", "$villain"], asks: ["who is $villain?", "who's $villain?", "who is $villain_role?", "what does $villain do?", "what has $villain got to do with this?"]}
      - {says: "$guard is $guard_role, and minds the way in, with the list.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$friend is $friend_role, and doesn't work here. You'd not know it, from the hanging about.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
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
      - {says: "$villain. $Villain_Role, as you perfectly well know. You're just in time, I was about to begin again.", about: [name, yourself, hello, greeting], asks: ["who are you?", "hello", "what's your name?", "hi there", "what do you do?", "good evening", "are you the host?", "pleased to meet you", "you must be $villain"]}
      - {says: "A few close friends have begged to hear about $prize. I forget their names. Do find somewhere to stand.", about: [happening, situation], asks: ["what's going on?", "what happened?", "what is all this about?", "fill me in", "what do you know?", "what's the occasion?", "who are these people?", "what are we celebrating?", "what did I miss?"]}
      - {says: "You'll have heard that I own $prize. No, you can't see it. That is rather the point of owning it.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "what's so special about $prize?", "can I see $prize?", "would you sell it?", "show it to us", "can I have a look at it?", "bring it out", "give me a private viewing"]}
      - {says: "Thieves? I should be so flattered. The lock alone cost more than you did.", about: [thieves, lock], asks: ["aren't you afraid of thieves?", "is it well guarded?", "what security is there?", "tell me about the lock", "is it safe here?", "could anyone steal it?", "how do you protect it?", "how good is your lock?"]}
      - {says: "The last owner and I had a disagreement. I still have it, so I suppose I was right.", about: [owner], asks: ["how did you get it?", "where did it come from?", "is it really yours?", "did you steal it?", "who had it before?", "who was the last owner?", "what disagreement?", "it doesn't belong to you"]}
      - {says: "That? A trifle. It opens nothing whatever, and I must ask you not to stand so near it.", unless: ["has:token"], about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "what's that by your elbow?", "is that a key?", "what does it open?", "what did you just put down?"]}
      - {says: "I have it just here, by my elbow. I never need to look. I have an instinct for my own property.", needs: ["has:token"], about: [$token], asks: ["what is $token for?", "tell me about $token", "look at $token", "do you recognise this?", "whose is $token?", "where is $token?", "have you lost something?", "still got your key", "are you missing anything?"]}
      - {says: "Devoted to me. I believe that $guard would do it for nothing, and I am working towards that.", about: [$guard, $guard_role], asks: ["tell me about $guard", "what do you think of $guard?", "do you know $guard_role?", "can I trust $guard?", "who's that outside?", "is your guard loyal?", "do you pay your guard?", "your guard needs a chair"]}
      - {says: "Who? Oh, the one with the cloth. That's not the name, is it? I've been saying something quite different.", about: [$insider, $insider_role], asks: ["tell me about $insider", "what do you think of $insider?", "do you know $insider_role?", "can I trust $insider?", "who's that cleaning?", "what's your servant's name?", "do you trust your staff?", "who does the work here?"]}
      - {says: "$Friend_Role? Made me an offer for $prize once. I had it read aloud at dinner.", about: [$friend, $friend_role], asks: ["tell me about $friend", "what do you think of $friend?", "do you know $friend_role?", "can I trust $friend?", "has anyone tried to buy it?", "ever met $friend", "who else wants it?", "have you had offers?"]}
      - {says: "There's nothing through there but $third. Guests stay in $second, where they can see me.", about: [$third, way, next], asks: ["what's in $third?", "where do I go next?", "tell me about $third", "which way do we go?", "what is $third like?", "where does that door go?", "can I look around?", "give me a tour", "what's behind the plain door?"]}
      - {says: "I had $last done over specially. Nobody goes in but me, and I am struck by it every time.", about: [$last], asks: ["what's in $last?", "tell me about $last", "what is $last like?", "have you been to $last?", "where do you keep it?", "who's allowed in there?", "can I go into $last?", "where is $prize?"]}
      - {says: "I shall finish the story, and then look in on $prize, as I do every night. We don't talk. It's enough to be together.", about: [time, long, hurry], asks: ["how long do we have?", "how much time is left?", "is there any hurry?", "what happens if we're too slow?", "can it wait?", "when do you check on it?", "how long does this go on?", "what are you doing later?", "when does the party end?"]}
      - {says: "I have everything. What I like is for people to go home afterwards and look at what they've got.", about: [want, need], asks: ["what do you want?", "what are you after?", "what's in it for you?", "what can I do for you?", "what would make you happy?", "why do you want it?", "why show off?", "why hold these parties?", "what do you care about?"]}
      - {says: "Go somewhere, with you? My advice is to be born with money, and then to be firm.", about: [advice, tips, come, join], asks: ["any advice?", "come with us", "what should I do?", "will you come with me?", "what would you do?", "step outside with me", "can we talk in private?", "how do I get rich?", "what's the secret of your success?"]}
      - {says: "People have said far worse, and been asked back. It's envy, you know. Do go on.", about: [liar, lying, hiding, coward, fool, ashamed], asks: ["you're lying", "you coward", "what are you hiding?", "you're a fool", "I don't trust you", "you're a bore", "nobody likes you", "you pompous windbag", "you're a fraud"]}
      - {says: "Robbed! Tonight! Oh, that's good. I shall put it in the story, just before the part with the horse.", about: [robbery, warning], asks: ["someone is going to rob you", "I'm here to steal $prize", "$friend is planning a robbery", "your staff hate you", "there's a thief in here", "I'm going to take it", "you're being robbed", "I came to warn you"]}
      - {says: "Not at all. Tell people about me. Leave nothing out.", about: [thanks, thank, goodbye, bye], asks: ["thanks", "goodbye", "thank you", "see you later", "that's helpful", "lovely party", "excuse me a moment", "I must be going", "thanks for having me"]}
      - {says: "Last night, from my chair, for an hour. We were both looking extremely well.", about: ["seen", "last saw"], asks: ["when did you last see it?", "are you sure it's still there?", "when did you last check?", "has it been moved?", "how do you know it's safe?", "what if it's already gone?"]}
      - {says: "It isn't for sale, and it's worth whatever you have, and then a little more. I had that checked.", about: ["worth", "buy"], asks: ["what is it worth?", "how much do you want for it?", "I'd like to buy it", "name your price", "what did you pay for it?", "would you trade it?"]}
      - {says: "It is entirely genuine. There's a label.", about: ["real", "fake"], asks: ["is it real?", "I heard it's a fake", "prove it's genuine", "I bet you don't even have it", "has it been valued?", "could it be a copy?"]}
      - {says: "Do? I don't do anything with it. If one uses a thing, people think one needs it.", about: ["use", "does"], asks: ["what does it do?", "what do you use it for?", "have you ever used it?", "what's it for?", "why keep it locked away?", "what's the point of it?"]}
      - {says: "Like the picture, but a little larger. The artist had only so much room, after me.", about: ["looks", "describe"], asks: ["what does it look like?", "describe it to me", "how big is it?", "is that it in the picture?", "who painted that?", "nice portrait"]}
      - {says: "Ah, the horse! It reared, I did not, and everybody wept. But I can't do it out of order, I shall have to start again.", about: ["horse"], asks: ["what horse?", "tell me about the horse", "skip to the horse", "what happened with the horse?", "was there really a horse?", "do the bit with the voices"]}
      - {says: "So there I was, alone, with only my staff, and $prize as good as lost. A lesser person would have gone to lunch.", about: ["story", "continue"], asks: ["go on", "tell me the story", "what happened next?", "start from the beginning", "I'd love to hear more", "how does it end?"]}
      - {says: "How perceptive you are. Say it again, towards the back, where they're flagging.", about: ["flatter", "admire"], asks: ["you're amazing", "I'm a huge admirer", "what a wonderful place", "I envy you", "you have such good taste", "you tell it so well"]}
      - {says: "Certainly not. I don't lend things. People get used to them.", about: ["borrow", "hold"], asks: ["can I hold $token?", "can I borrow $token?", "lend me the key", "may I touch it?", "could I borrow $prize?", "give me $token"]}
      - {says: "Of course I remember you. You were listening to me somewhere. I never forget an ear.", about: ["invited", "remember"], asks: ["do you remember me?", "we've met before", "you invited me", "do you know who I am?", "I'm an old friend", "let me introduce myself"]}
      - {says: "An inspector, at last! You may inspect me from there. Anything further would take a great deal of persuading.", about: ["inspector"], asks: ["I'm the inspector", "I'm here to inspect the place", "I need to check your security", "I'm from the insurers", "this is an official visit", "I have to examine the lock"]}
      - {says: "There is a bell, and a number of large people who come when it rings. I've never had the pleasure, but I live in hope.", about: ["bell", "alarm"], asks: ["is there an alarm?", "how many guards do you have?", "what if someone breaks in?", "what happens to thieves?", "will you call the guards?", "has anyone ever tried?"]}
      - {says: "How it opens is a secret, and a very clever one. You would have to flatter me a great deal harder than that.", about: ["key", "works"], asks: ["how does the lock open?", "is there a key?", "who else has a key?", "what's the combination?", "is there a spare key?", "are there any traps?"]}
      - {says: "Do have some of the other bottle. This one wouldn't mean anything to you. And yes, you may drink to me.", about: ["drink", "toast"], asks: ["can I have a drink?", "let me top you up", "a toast to our host", "what are you drinking?", "can I try the good bottle?", "have another drink"]}
      - {says: "I pay them in experience, largely. They get to be near all this.", about: ["wages", "staff"], asks: ["do you pay your staff?", "you should treat them better", "give $insider a reference", "why are you so mean?", "your people deserve a raise", "can I have a job?"]}
      - {says: "I came by it all honestly, at birth. Naturally I have enemies. I have them round once a week.", about: ["enemies", "money"], asks: ["how did you get so rich?", "do you have enemies?", "where does your money come from?", "do you have any rivals?", "who would want to rob you?", "does anyone hate you?"]}
      - {says: "Give it up? But if somebody else needs it, that makes it so much more worth having.", about: ["return", "needs"], asks: ["give it back", "I need it more than you", "hand over $prize", "people will suffer without it", "please let me have it", "do the right thing"]}
      - {says: "One leaves by $first, when I have finished. I know of no other way, and I don't ask where the rubbish goes.", about: ["exit", "leaving"], asks: ["where's the way out?", "is there a back door?", "where's the toilet?", "can I leave early?", "is there another exit?", "I need some air"]}
      - {says: "$Prize is the finest of its kind, and mine. I'm never sure which people admire more.", about: ["prize", "steal"], asks: ["what are we stealing?", "what is $prize?", "what is it exactly?", "what's this thing everyone wants?", "why is it so valuable?"]}
      - {says: "In $last, perfectly safe. I look in every night, so that it knows.", about: ["where", "kept"], asks: ["where is it?", "where is $prize right now?", "where do they keep it?", "is it still there?", "where's my family's property?"]}
      - {says: "One doesn't, unless one is me. There's a lock in $third, and a bell, and I chose them both.", about: ["get", "reach"], asks: ["how do I get it?", "how do I get to $prize?", "how do I get it out?", "how do I get it back?", "what's between me and it?"]}
      - {says: "$guard is $guard_role, whom I keep at $first to turn people away.", about: ["who", "$guard"], asks: ["who is $guard?", "who's $guard?", "who is $guard_role?", "what does $guard do?", "what has $guard got to do with this?"]}
      - {says: "$insider is $insider_role, and works for me. Things get cleared, so I assume so.", about: ["who", "$insider"], asks: ["who is $insider?", "who's $insider?", "who is $insider_role?", "what does $insider do?", "what has $insider got to do with this?"]}
      - {says: "$friend is $friend_role, I'm told. Nobody I have invited.", about: ["who", "$friend"], asks: ["who is $friend?", "who's $friend?", "who is $friend_role?", "what does $friend do?", "what has $friend got to do with this?"]}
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
      deliveries: {name: the deliveries, aliases: [crates, boxes, delivery], text: "The crates are marked for $villain, and nobody is counting them. They hold candles, napkins and cheap wine. One is empty, and about your size."}
      list: {name: the list, aliases: [guest list, names], text: "Forty names, and at the bottom, in another hand, “and inspector, if any”. There is room underneath for one more."}
      plan: {name: the plan, aliases: [napkin, map], text: "It is on a napkin: $second, $third, and a cross for $last. The way in is a scribble. The way out has been drawn with great care."}
      coat: {name: "the coat", aliases: ["pocket", "pockets", "bulge"], text: "$friend's coat hangs badly on one side. It is a weapon, which is a lot to bring for watching a door."}
    exits:
      - {to: second, name: $second, aliases: [inside, in, onward], needs: [inside], blocked: "$guard is in the way. Talk, sneak or fight your way past.", glimpse: "One voice is going on and on in $second, with pauses left for laughter. Under it, somebody is stacking things harder than they need."}
    beats:
      - {moves: [roll], at: [friend], unless: [owned], sets: [owned], text: "$friend's smile goes out. “All right. I was going to meet you in the doorway of $last and take the lot. I shan't now, obviously.” The smile comes back.", clue: "$friend planned to take $prize from you at the way out."}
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
      - {text: "$guard takes a long look at {actor}, and writes something on the back of the list.", clock: alarm, needs: ["here:guard"]}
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
      - {says: "$friend brought you the job, and has a buyer for $prize. The terms are half each, and all that you know of it comes from $friend.", about: ["buyer", "job", "$friend"], asks: ["what do I know about $friend?", "who hired me?", "what's the deal?", "what's my share?", "how did I get this job?", "who is it for?"]}
      - {says: "It could work. One crate is about your size, and $guard does not check them. The risk is in being seen to get in.", unless: ["inside"], about: ["crate", "deliveries"], asks: ["would I fit in a crate?", "could I hide in the deliveries?", "does anyone check the boxes?", "would sneaking in work?", "are the crates going inside?", "how big are the crates?"]}
      - {says: "Either might. $guard is tired, badly paid, and has never seen an inspector.", unless: ["inside"], about: ["bribe", "bluff", "$guard"], asks: ["would a bribe work?", "could I bluff the guard?", "does $guard look alert?", "would I pass for an inspector?", "what's the guard's weakness?", "can the guard be fooled?"]}
      - {says: "Only $guard is in sight. Others would come for a bell, once they had been woken.", about: ["guards", "security"], asks: ["how many guards are there?", "is there a patrol?", "what security can I see?", "is the guard alone?", "are there lookouts?", "who else is around?"]}
    tries:
      - {says: "{actor} raps on a crate or two. Most of them clink. The large one sounds empty, and almost welcoming.", about: ["crates", "deliveries"], asks: ["I knock on a crate", "tap the boxes", "shake one of the crates", "listen to a crate", "rap on the deliveries", "give a box a kick"]}
      - {says: "{actor} sits down on a crate. $guard watches it done with naked longing.", needs: ["here:guard"], about: ["sit", "crate"], asks: ["I sit on a crate", "sit down", "take a seat", "perch on the boxes", "rest my legs", "lean on the deliveries"]}
      - {says: "{actor} tidies up and tries looking expected. “Less,” says $friend. “Nobody wants to be here that much.”", needs: ["here:friend"], about: ["clothes", "collar"], asks: ["I straighten my clothes", "fix my hair", "smarten myself up", "adjust my collar", "practise looking important", "dust myself off"]}
      - {says: "{actor} offers $guard a friendly greeting from a distance. $guard looks for it on the list.", needs: ["here:guard"], about: ["wave", "bow"], asks: ["I wave at the guard", "nod to $guard", "salute the guard", "tip my hat", "bow politely", "smile at the guard"]}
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
      - {to: third, name: $third, aliases: [plain door, onward], glimpse: "No voices come from $third, only a draught and a smell of metal polish. Something small and bright hangs at the far end."}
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
      - {says: "Yes. $Token is lying by $villain's elbow, and $villain is looking at the audience. It only needs picking up.", needs: ["here:token", "here:villain"], about: ["$token", "take"], asks: ["can I reach $token?", "could I take it unnoticed?", "is $villain watching the key?", "where is $token?", "is it safe to grab it?", "would anyone see me take it?"]}
      - {says: "There are about forty guests, all gazing at nothing. One more glazed face will not be counted.", about: ["guests", "blend"], asks: ["how many guests are there?", "do I blend in?", "do I stand out?", "who are the guests?", "would the guests stop me?", "do I recognise anyone?"]}
      - {says: "$insider has cleaned up after $villain for nine years, and misses nothing. A bribe or a kind offer might go a long way.", needs: ["here:insider"], about: ["staff", "$insider"], asks: ["who here might help me?", "does $insider look loyal?", "could I bribe the staff?", "what do I know about $insider?", "who looks unhappy?", "who should I talk to?"]}
      - {says: "It is the story of how $villain came by $prize, and it has a long way to run. At the end, $villain goes to look in on it.", needs: ["here:villain"], about: ["story", "$villain"], asks: ["what is $villain saying?", "what's the story about?", "how long will the speech last?", "is $villain distracted?", "what do I know about $villain?", "what happens when the story ends?"]}
    tries:
      - {says: "{actor} tries what the guests are having. It has been in the same room as a drink.", about: ["drinks"], asks: ["I have a drink", "sip the wine", "grab a glass", "taste the refreshments", "help myself to a drink", "try the food"]}
      - {says: "{actor} shows some appreciation. Several guests wake and join in, and $villain does the last sentence again.", needs: ["here:villain"], about: ["applause", "toast"], asks: ["I clap", "applaud the story", "cheer loudly", "laugh at the joke", "raise a toast", "gasp in admiration"]}
      - {says: "{actor} drifts in among the guests. One whispers, without moving a lip, “Have we had the horse?”", about: ["guests", "mingle"], asks: ["I mingle", "blend in with the crowd", "join the audience", "eavesdrop on the guests", "act like a guest", "work the room"]}
      - {says: "{actor} gives the picture a nudge. Behind it is a smaller picture of $villain.", about: ["picture", "portrait"], asks: ["I straighten the picture", "tilt the portrait", "peek behind the painting", "touch the picture", "lift the frame", "move the painting"]}
  third:
    title: $THIRD
    text: Guests never see $third. At the far end is the way into $last, shut by a lock with a bell wired to it. Somewhere behind it is $prize.
    details: [a very expensive lock, "a bell on a wire"]
    things:
      lock: {name: the lock, aliases: [door], text: "It has a hollow in it, the shape of $token. It could be beaten without, by a steady hand."}
      bell: {name: the bell, aliases: [alarm], text: "It is small and eager, and hangs on one wire, which has been mended badly."}
      hinges: {name: the hinges, aliases: [hinge], text: "$villain paid for the best lock that could be had, and let the builder choose the hinges. The pins are on this side."}
      path: {name: a worn path, aliases: [path, tracks, footprints], text: "One pair of feet has gone the length of $third every night for years, to visit $prize. The path steps wide at one spot, and so should you."}
      hollow: {name: "the hollow", aliases: ["keyhole"], text: "The hollow in the lock is the shape of $token, and worn bright. Beside it is a pinhole, with the point of a needle in it."}
      pins: {name: "the pins", aliases: ["pin", "hinge pins"], text: "The hinge pins are well oiled, and nothing holds them in but habit."}
      wire: {name: "the wire", aliases: ["mend"], text: "It runs all the way back to $second. It has been mended once, and there it is down to one strand."}
    exits:
      - {to: last, name: $last, aliases: [inside, onward], needs: [unlocked], blocked: "The lock holds. Beat it, or fetch $token.", glimpse: "Nothing stirs in $last. It has the padded hush of a place where something expensive is kept."}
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
      - {says: "The bell hangs on one wire, which is down to a strand at an old mend. A careful hand could part it there, and a clumsy one would ring it.", unless: ["muffled"], about: ["bell", "wire"], asks: ["can I disable the bell?", "could I cut the wire?", "how does the alarm work?", "will the bell ring?", "can I muffle it?", "where is the wire weakest?"]}
      - {says: "Yes. The hinge pins are on this side, and well oiled. It would take a steady hand, with the bell so near.", unless: ["unlocked"], about: ["hinges", "pins"], asks: ["could I take the door off?", "would the hinges come out?", "can I skip the lock?", "can the pins be removed?", "does the door have a weak point?", "could I force it?"]}
      - {says: "It can be picked, but there is a needle beside the hollow for anybody who slips. $Token would not wake it.", unless: ["unlocked"], about: ["needle", "pick"], asks: ["can the lock be picked?", "is the lock trapped?", "what's the pinhole for?", "how hard is the lock?", "what fits the hollow?", "do I need $token?"]}
      - {says: "The way back to $second is open. Quiet work will not be heard there, but a bell will.", about: ["back", "heard"], asks: ["can I go back?", "can they hear me from here?", "how far is the party?", "can I still turn round?", "will noise carry?", "is the way behind me clear?"]}
    tries:
      - {says: "{actor} listens at the way into $last. It is the silence of something expensive, all by itself.", about: ["listen", "door"], asks: ["I listen at the door", "put my ear to the lock", "listen for anyone inside", "stop and listen", "press an ear to the door", "hold my breath and listen"]}
      - {says: "{actor} knocks, very softly. Nobody answers, though the bell leans forward a little.", unless: ["unlocked"], about: ["knock", "door"], asks: ["I knock on the door", "tap on the door", "rap on the lock", "knock softly", "give a secret knock", "knock and wait"]}
      - {says: "{actor} tries a few likely words on the lock. It was not brought up to speak to strangers.", unless: ["unlocked"], about: ["password"], asks: ["I say open sesame", "whisper a password", "talk to the lock", "ask the door to open", "say $villain's name to the lock", "try a magic word"]}
      - {says: "{actor} walks in the worn path, step for step. It is impossible to do without strutting.", about: ["path", "footprints"], asks: ["I follow the worn path", "walk in the footprints", "tiptoe along the path", "step where the tracks go", "tread carefully", "pace the corridor"]}
  last:
    title: $LAST
    safe: true
    text: And here is $prize, in the middle of $last, with nothing round it but air. It is all going very well.
    details: ["a clear space, with $prize in it", a single chair]
    things:
      prize: {name: $prize, aliases: [prize, loot], text: "It is the real thing. $villain has had a small label made, saying so.", portable: true}
      label: {name: the label, aliases: [card, sign], text: "It gives the name of $prize in small letters, and the name of $villain in large ones."}
      chair: {name: the chair, aliases: [seat], text: "There is only the one. It faces $prize, and is worn to the shape of $villain."}
      doorway: {name: the doorway, aliases: [door, exit], text: "The doorway is one person wide, and is the only proper way out."}
      hatch: {name: "the rubbish hatch", aliases: ["hatch", "chute", "rubbish"], text: "It is low in the back of $last, and is on nobody's plan. It smells, and it goes outside."}
    exits:
      - {to: third, name: $third, unless: [cornered], blocked: "$friend is in the doorway."}
    beats:
      - {needs: ["has:prize", "out:friend"], unless: [cornered], ending: clean}
      - {needs: ["has:prize", "secret:insider"], unless: [cornered], ending: warned}
      - {needs: ["has:prize", hatch], unless: [cornered], ending: warned}
      - {needs: ["has:prize", owned], unless: [cornered], sets: [cornered], arrive: [friend], sides: {friend: neutral}, text: "$friend is in the doorway, armed, after all. “I know I said I wouldn't. But it was such a good plan. Shall we talk about it?”"}
      - {needs: ["has:prize"], unless: [cornered], sets: [cornered], arrive: [friend], sides: {friend: neutral}, text: "Somebody claps, slowly. $friend is in the doorway, armed. “I did say I'd watch the way out. Hand it over, and I'll give you a head start on the guards.”"}
      - {needs: [cornered], moves: [give], at: [prize], ending: sold}
      - {needs: [cornered], fallen: [friend], ending: clean}
      - {needs: [cornered], moves: [roll], ending: outfoxed}
      - {moves: [look], at: [prize, doorway], unless: [cornered, "secret:insider", "out:friend"], text: "Something creaks, back in $third, and then is careful not to do it again."}
      - {moves: [look], at: [hatch], unless: [cornered], sets: [hatch], clue: "The rubbish hatch is a way out of $last that $friend does not know."}
      - {moves: [roll], at: [prize], unless: [cornered, "has:prize"], gives: [prize], text: "Nothing is holding $prize down. It comes away like a ripe pear."}
      - {moves: [give], at: [token, bottle], needs: [cornered, "has:prize"], text: "$friend has never been able to let a thing go by without catching it, and that takes both hands.", ending: outfoxed}
      - {moves: [look, take], at: [hatch], needs: [cornered, "has:prize"], text: "$friend has studied one way out, and is standing in it. The rubbish hatch is the other.", ending: outfoxed}
      - {moves: [talk, pause], needs: [cornered, rattled, "has:prize"], text: "Somewhere a door bangs. $friend, who has been listening for it, turns to look.", ending: outfoxed}
      - {moves: [talk], needs: [cornered, owned], unless: [rattled], sets: [rattled], text: "The plan depended on your being surprised. $friend has begun to listen for the guards, and another word might do it."}
      - {moves: [talk], needs: [cornered, stalled], unless: [rattled], sets: [rattled], clock: alarm, text: "All this talk is using up $friend's getaway. The smile is slipping, and another word might do it."}
      - {moves: [talk], needs: [cornered], unless: [rattled], sets: [stalled]}
    snags:
      - {text: "Something under $prize goes click. Nothing else happens, here.", unless: [cornered], clock: alarm}
      - {text: "$friend gets in one quick, spiteful kick, as between partners.", needs: [cornered], harm: 1}
    troubles:
      - {text: "$friend leans back and shouts “Thief!” down the length of $third, and then smiles at {actor}.", needs: [cornered], clock: alarm, sides: {friend: foe}}
      - {text: "$villain's chair goes over with a crash. It is the only thing in $last to fall over, and {actor} has found it.", clock: alarm}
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
      - {says: "It is the real thing, and nothing holds it down. One person can manage it, though not with much else.", about: ["real", "carry"], asks: ["is it the real one?", "can I carry it?", "is it fastened down?", "how heavy is it?", "could it be a fake?", "can I lift $prize?"]}
      - {says: "Nothing. There is a chair and a label. $villain did not want $prize to have competition.", about: ["valuables", "else"], asks: ["is there anything else to steal?", "any other loot?", "what else is in here?", "is there any money?", "anything else valuable?", "is that all there is?"]}
      - {says: "$friend is armed, fills the doorway, and would much rather talk. Greed and a fear of the guards are the soft spots.", needs: ["cornered"], about: ["armed", "$friend"], asks: ["is $friend bluffing?", "what's $friend's weakness?", "could I beat $friend?", "is $friend alone?", "would a lie work?", "can $friend be bargained with?"]}
      - {says: "If you hand over $prize, $friend leaves with it, and the job ends there. You would be unhurt, and unpaid.", needs: ["cornered"], about: ["give", "surrender"], asks: ["what if I hand it over?", "will $friend let me go?", "what happens if I give up?", "should I surrender it?", "can I just walk away?", "what do I lose by giving in?"]}
    tries:
      - {says: "{actor} sits in $villain's chair, and for a moment feels much better than other people.", unless: ["cornered"], about: ["chair", "sit"], asks: ["I sit in the chair", "take a seat", "try the chair", "put my feet up", "sit and admire it", "flop into the seat"]}
      - {says: "{actor} turns the label over. The back says “$villain” as well, in case.", about: ["label"], asks: ["I flip the label", "turn the card over", "flick the label", "check the back of the label", "straighten the sign", "fiddle with the label"]}
      - {says: "{actor} goes once round $prize, feeling the air for threads. It is only air, though of good quality.", needs: ["here:prize"], unless: ["cornered"], about: ["circle", "$prize"], asks: ["I walk around $prize", "feel for tripwires", "circle it slowly", "wave a hand over it", "test the floor", "blow dust at it"]}
      - {says: "{actor} celebrates, in silence. $Last is used to gloating, and takes it well.", unless: ["cornered"], about: ["celebrate", "bow"], asks: ["I do a little dance", "take a bow", "punch the air", "celebrate quietly", "grin and rub my hands", "gloat"]}
answers:
  - {says: "It is in $last. The way there is through $second, and then $third.", about: [$prize], asks: ["where is $prize?", "where do I need to go?", "what's the layout?", "where is it kept?"]}
  - {says: "There is time, if you are quiet. Each slip or long delay brings the alarm a step nearer, and at the sixth the job is blown.", unless: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "Very little. $villain is getting ready to look in on $prize, and a slip or two more will set off every bell.", needs: [pressed], about: [time, clock], asks: ["how much time is left?", "how long have we got?", "are we in a hurry?", "is there time to rest?", "what happens if we're too slow?"]}
  - {says: "By $insider's account, $friend means to take $prize from you at the way out. Knowing that, you can leave by another.", needs: ["secret:insider"], about: [partner, $friend], asks: ["can I trust $friend?", "what is $friend up to?", "is it a double-cross?", "what did $insider tell me?"]}
hearsay:
  - {says: "$villain is having people in to hear about $prize. Not to see, you understand. To hear about.", about: [news], asks: ["what's going on?", "what's happening here?", "any news?", "what happened?", "what's all the fuss?"]}
  - {says: "Rich, and happy to tell you how it was done. I asked the time once and lost an afternoon.", about: [$villain], asks: ["who is $villain?", "tell me about $villain", "what do you think of $villain?", "what's $villain like?", "do you know $villain_role?"]}
  - {says: "Lovely smile. I've never seen it off, and I've looked from several angles.", about: [$friend], asks: ["who is $friend?", "tell me about $friend", "can I trust $friend?", "what's $friend like?", "do you know $friend_role?"]}
  - {says: "$guard goes by the list. If you're on it you're in, and if you're $guard's own mother you'd better be on it.", about: [$guard], asks: ["who is $guard?", "tell me about $guard", "how do I deal with $guard?", "what's $guard like?", "do you know $guard_role?"]}
  - {says: "Does all the clearing up for $villain. I've never heard anyone say thank you, and nor has $insider.", about: [$insider], asks: ["who is $insider?", "tell me about $insider", "have you seen $insider?", "what's $insider like?", "do you know $insider_role?"]}
  - {says: "Locked up in $last. I've never had a look myself, but I've had the description four times.", about: [$prize], asks: ["tell me about $prize", "what do you know about $prize?", "have you seen $prize?", "what's so special about $prize?", "what about $prize?"]}
  - {says: "Through $second, then $third, and then there's a lock. That's as far as anyone's directions go.", about: [way, $last], asks: ["how do I get to $last?", "where is $last?", "which way should I go?", "can you give me directions?", "tell me about $last"]}
  - {says: "Try $insider, in $second. People will say anything in front of someone holding their dirty plate.", about: [advice], asks: ["who would know more?", "who should I talk to?", "where should I start?", "any advice?", "who can help me?"]}
  - {says: "They say the lock on $last has a bell on it. They say it quite often. I think $villain pays them to.", about: [rumours], asks: ["heard any rumours?", "any gossip?", "what are people saying?", "seen anything strange?", "noticed anything odd?"]}
  - {says: "Very well, thanks. I own nothing that anyone wants, and I sleep like a log.", about: [health], asks: ["are you all right?", "how are you?", "are you okay?", "how are you holding up?", "are you scared?"]}
  - {says: "Slow. All the money goes past me on its way to $second, and it doesn't look round.", about: [business], asks: ["how's business?", "how is trade?", "are you busy?", "how's work?", "getting many customers?"]}
  - {says: "No. I don't know what you're doing, and I'm putting a lot of work into keeping it that way.", about: [help], asks: ["come with me", "will you help me?", "join us", "want to come along?", "I could use a hand"]}
  - {says: "Don't mention it. I do mean that. Not to anybody.", about: [thanks], asks: ["thanks", "thank you", "that's very helpful", "much obliged", "cheers for that"]}
  - {says: "Goodbye. I've a shocking memory for faces, you'll be glad to hear.", about: [goodbye], asks: ["goodbye", "see you later", "I'll be off", "farewell", "I have to go"]}
  - {says: "Be on the list, or be a delivery. Nobody has ever asked a crate for its name.", about: [security], asks: ["how do I get in?", "how do I get past the guard?", "is there another way in?", "how do I get on the list?", "what's the security like?"]}
clocks:
  alarm:
    title: The alarm
    steps:
      - {text: "Somewhere, somebody asks somebody else who that was."}
      - {text: "A second guard is woken, and goes looking for boots."}
      - {text: "Doors are being tried, one after another, and they are getting nearer."}
      - {text: "The word goes round that $prize is to be checked on, at once.", sets: [pressed]}
      - {text: "Keys are turning, near and far. There will soon be no way out."}
      - {text: "Bells go off from $first to $last.", ending: late}
endings:
  clean: {won: true, title: No Shares, text: "You walk out through $first with $prize. $friend is in no state to ask for half. Behind you, $villain is just starting the story again. By morning, $prize is exactly where you meant it to be, and you owe nobody a share."}
  warned: {won: true, title: The Other Door, text: "You leave with $prize by the way that the rubbish goes. $friend waits at the proper exit all night, and is there to meet the guards. By morning, $prize is exactly where you meant it to be, and there is nothing that $villain can do about it."}
  outfoxed: {won: true, title: One Step Ahead, text: "$friend hesitates for exactly long enough, and you are out and away with $prize. When the guards reach $last they find one thief in it, and it is $friend. By morning, $prize is exactly where you meant it to be."}
  sold: {title: A Head Start, text: "$friend leaves with $prize, and you leave with your skin. You know where $friend drinks. By morning the buyer has $prize, and you never see a coin of the price."}
  late: {title: Blown, text: "You get out with nothing but a description going round, and $prize stays with $villain. Nobody can find $friend. From now on $prize will be behind two locks, and out of your reach for good."}
