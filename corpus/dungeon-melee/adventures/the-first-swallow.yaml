id: the-first-swallow
title: The First Swallow
follows: saint-orras-kettle
summary: It is May and still snowing, because a collector has caged the swallow that brings the spring. Let it out before the valley eats its seed corn.
opening: >-
  It is the ninth of May, and the snow is up to the milestones. In the valley below Saint Orra's
  they have burned the fences and begun to look at the seed corn. Everybody knows that spring comes
  with the first swallow. This year a black coach was seen waiting for it, with a very large
  birdcage on the roof.
start: gate

items: {card: invitation card, glass-key: glass key, swallow: the first swallow}

people:
  brack:
    name: Brack
    template: orc
    side: foe
    pronoun: he
    aliases: [orc, gamekeeper, keeper]
    description: An orc gamekeeper in tweeds, with a mantrap over his shoulder and an icicle on each tusk.
    want: to be indoors
    voice: gruff, with a streaming cold
    life: "He breeds ferrets, and is wearing two of them for warmth. He has tried every cure for a cold, and thinks that the one with the sock came closest."
    lines:
      - {says: "Private land. Her ladyship's at home to cardholders, and I'm at home to the rest.", about: [pass, hello, gate], asks: ["Hello.", "Let us in.", "Can I come through?", "Open the gates.", "We've come to see Lady Corvane.", "afternoon, mind if i go up", "i have business at the hall", "step aside please"], unless: [gate-clear]}
      - {says: "I can't see you. I've got a cold in both eyes. Gates are that way, if you were here.", about: [pass, hello, gate], asks: ["Hello.", "Can we go in?", "Are you going to stop us?", "No hard feelings?", "Had enough?"], needs: [gate-clear]}
      - {says: "Brack, head keeper. There's no game left to keep, it's all gone south or solid. So I do visitors.", about: [name, yourself, job], asks: ["Who are you?", "What's your name?", "What do you do here?", "Tell me about yourself."]}
      - {says: "I've had this cold since the winter came in, and it's had pups. Course I want spring. My ferrets want spring. Wanting's not wages.", about: [cold, ill, spring], asks: ["Are you all right?", "Aren't you cold?", "Don't you want spring?", "Why work for her?", "Bless you.", "that sounds like a nasty cold", "you should be in bed", "dont you miss the sun"]}
      - {says: "I want to be indoors, with my feet in something. Give me a decent reason to look the other way, and put it so as I could repeat it.", about: [want, deal, offer], asks: ["What do you want?", "What would it take?", "Can we make a deal?", "Do we have to fight?", "Can you be bribed?", "how do i get past you", "what would make you look away", "name your price"], unless: [gate-clear]}
      - {says: "Netted it myself, in March. Little thing. My hands came out in primroses. It went up to the house, and the weather's been like this since.", about: [swallow, winter, bird], asks: ["Where is the swallow?", "Did you catch the bird?", "Why is it still winter?", "What's going on?", "Is this your fault?", "who netted the swallow", "what did you do with the bird", "why is it snowing in may"], unless: [caught]}
      - {says: "You've got it out, then. I can tell, one nostril's cleared. Take it round by the terrace, the trees are too thick down here.", about: [swallow, bird], asks: ["We have the swallow.", "Look at this bird.", "Where should we let it go?", "Where is the swallow?", "Any advice?"], needs: [caught]}
      - {says: "Caught her on the wall with a jemmy. She comes down when she says sorry, and it's been two days. I've been passing up soup.", about: [tansy, net, girl], asks: ["Who is in the net?", "Let the girl down.", "What did she do?", "How could you leave her up there?", "is that young woman meant to be up there", "cut her down", "how long has she been hanging there"], unless: [tansy-down, "out:tansy"]}
      - {says: "She never did say sorry. She said a lot of other things, and I've written some down.", about: [tansy, net, girl], asks: ["Who is the girl?", "What did she do?", "Why did you net her?", "Will you leave Tansy alone?"], needs: [tansy-down], unless: ["out:tansy"]}
      - {says: "No card, no admittance. I take them back off guests as they leave, and they go on a rack in the lodge. Not that I've told you that.", about: [card, invitation, lodge], asks: ["What card?", "How do I get an invitation?", "What's in the lodge?", "Who are the cardholders?", "where do i get one then", "i havent got a card", "who gets invited"], unless: ["has:card"]}
      - {says: "That's off my own rack, that is. It's got my soup on it. Might do for the Curator, he's no nose.", about: [card, invitation], asks: ["I have a card.", "Here is my invitation.", "Look at this card.", "We're invited."], needs: ["has:card", card-stolen]}
      - {says: "Her ladyship pays on the nail, and used to ask after the ferrets. Then in December she had every fire put out and every window opened. Nobody asked her why. You'd not have, if you'd seen her.", about: [corvane, lady, windows], asks: ["Tell me about Lady Corvane.", "Why did she take it?", "Why are the windows open?", "Who do you work for?", "Where is she?", "whats your boss like", "what happened in december", "why no fires"]}
      - {says: "Master Edwin was bad for years, with his chest. I was told to dig something, one night in December, and in the morning I was told he was better. I don't talk about it.", about: [edwin, boy, son], asks: ["Does she have a son?", "Who is Edwin?", "Is there a child here?", "What are you hiding?", "what did you dig", "was it a grave", "whats wrong with the boy"], unless: [snow-known]}
      - {says: "I know. I dug the one, under the yew, and I fetched the snow for the other. Cleanest I could find.", about: [edwin, snow, grave], asks: ["Edwin is made of snow.", "Did you know about the boy?", "Where is the real Edwin?", "Who is Edwin?", "the other what", "you buried him didnt you", "you helped her build him"], needs: [snow-known]}
      - {says: "Curator's in the gallery, up the drive. All bones and whispering. He's never been wrong, and he lies awake about it.", about: [curator, gallery, house], asks: ["Who is the Curator?", "Who else is in the house?", "What's up the drive?", "Who has the key?", "who else lives up there", "who do i see about the key"]}
      - {says: "Cook's Mrs Pottle, round by the tradesmen's path. Five months with no fire. She sends me down a hot dinner every day, and I have to imagine the hot.", about: [cook, pottle, kitchen], asks: ["Who is the cook?", "Is there a back way?", "Where does the path go?", "Where is the kitchen?"]}
      - {says: "Mulch does the glasshouse. Warmest job on the estate, and he complains. I press my face on it, some nights.", about: [mulch, glasshouse, gardener], asks: ["Who is the gardener?", "What's in the glasshouse?", "Is it guarded?", "Who is Mulch?"]}
      - {says: "Sleet's the footman, and goes where her ladyship goes. I only hurt people in the way of business. She looks forward to it.", about: [sleet, footman, guards], asks: ["Who is Sleet?", "Are there other guards?", "Does she have a bodyguard?", "Any dangers ahead?", "tell me about the footman", "anyone up there i should worry about"]}
      - {says: "Left one's Duchess, right one's Other Duchess. Don't put your finger in, they're the only part of me that's working.", about: [ferrets], asks: ["What's that in your coat?", "Nice ferrets.", "What are their names?", "Can I stroke one?", "are those ferrets", "something moved in your sleeve"]}
      - {says: "It's a number four mantrap, and there's another about somewhere. I set it before the snow. I'd be obliged if you'd shout when you find it.", about: [mantrap, traps], asks: ["What's that you're carrying?", "Are there more traps?", "Put that trap down.", "Is the drive safe?"]}
      - {says: "I've a sister down the valley. She's written to ask if ferrets are good eating, just out of interest. I know how things are, thank you.", about: [valley, hungry, family], asks: ["People are starving.", "Do you have a family?", "Don't you care about the valley?", "How long do we have?"]}
      - {says: "Can't leave the gate. And if I've advice, it's wipe your feet and don't break any glass.", about: [come, help, advice], asks: ["Will you come with us?", "Can you help us?", "Any advice?", "Show us the way."]}
      - {says: "Say what you like. Both ears are blocked.", about: [insult, liar], asks: ["You're a brute.", "You're lying.", "You don't scare me.", "You should be ashamed."]}
      - {says: "Don't thank me, and don't shake hands, you'll catch it.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye.", "Get well soon.", "We'll be going.", "cheers mate", "look after that cold"]}
      - says: "Stove's for the keeper, and the keeper's not allowed at it till the gate's seen to. That's the job. If somebody was to talk me into it, that'd be different."
        about: [stove, warm, indoors]
        asks: ["why not go inside", "go and sit by your stove", "can i warm up in your lodge", "why stand out here", "how come you get a stove"]
        unless: [gate-clear]
      - says: "I've had goose grease, mustard, and a thing with a sock. The sock came closest. What I want is about a week of June."
        about: [cure, remedy]
        asks: ["have you tried anything for it", "i know a cure for colds", "want a handkerchief", "try some hot lemon", "can i heal you"]
      - says: "She said net it, so I netted it. I thought she wanted to look at it. I've thought since, but it's slow going with this head."
        about: [why, orders, regret]
        asks: ["why did you net it", "do you regret it", "didnt you know what would happen", "why not refuse", "just following orders"]
      - says: "Wherever it touched, it was April. Primroses to the wrist, three days. I had to do the ferrets in mittens."
        about: [primroses, hands]
        asks: ["primroses", "what happened to your hands", "is the bird magic", "what was it like to hold", "did the flowers hurt"]
      - says: "No. The trap's the estate's, and the ferrets are my vest."
        about: [borrow, lend]
        asks: ["can i borrow a ferret", "lend me your mantrap", "give me your coat", "got anything i can use", "can i have a ferret"]
      - says: "You do that. I'll be here, not having heard you. If it comes on warm, I'll know who not to thank."
        about: [reassure, free]
        asks: ["im going to free the swallow", "ill bring the spring back", "ill sort it out", "leave it to me", "it will be warm soon"]
      - says: "No harm done that wasn't aching already. We'll say it was the weather."
        about: [sorry, truce]
        asks: ["sorry about that", "no hard feelings then", "i didnt want to fight", "can we start again", "i apologise"]
      - says: "Watching the gate's what I do. I'll not do it any harder for you, but if anyone comes I'll sneeze."
        about: ["guard", "watch", "stall"]
        asks: ["keep watch for me", "guard this place", "keep an eye on them", "stall them for me", "watch the way in", "make sure nobody follows me"]
    shrugs: ["Ask at the house.", "Don't know. My head's full of something else.", "That's indoors business, and I'm never indoors."]
    reactions:
      hurt:
        - "The {blow} goes through Brack's tweeds and into Brack. Both ferrets put their heads out to complain."
        - "Brack roars, and it turns into a cough. “As if I wasn't poorly enough,” he says, bleeding."
        - "Brack staggers, and claps a hand to the wound. “First warm thing I've felt since autumn.”"
        - "The icicles rattle on Brack's tusks as the {blow} lands. “Ow! Mind the ferrets!”"
      dodges:
        - "A tremendous sneeze folds Brack in half, and the {blow} goes over him."
        - "Brack's tweeds are frozen as stiff as a door, and the {blow} gets no further. “That's good cloth, that is.”"
        - "Brack sidesteps, with a sniff. “I've been missed by dukes,” he says, “and they had loaders.”"
      strikes:
        - "Brack swings the mantrap by its chain, and its cold iron thumps into {actor}. “Trespassers will be,” he says, and sneezes."
        - "The mantrap snaps, and takes a bite of {actor}'s arm on the way past. Brack wipes his nose with satisfaction."
        - "With a bubbling grunt, Brack brings the mantrap down on {actor}'s shoulder, like a man knocking in a post."
        - "{actor} avoids the teeth of the mantrap, and gets the chain across the ear. “Private land,” says Brack."
      misses:
        - "The mantrap clashes shut on the air in front of {actor}. Brack looks at it blearily."
        - "His eyes are streaming so badly that Brack swings the mantrap at the wrong {actor}."
        - "A ferret changes sleeves at the worst moment, and Brack's mantrap sails wide of {actor}."
      dies:
        - "Brack falls on his back, and his long sniff stops halfway. The ferrets know before anyone that he is dead."
      downed:
        - "Brack keels over, and lies snoring through a blocked nose. It is the bed rest that he has needed for months."
      cowed:
        - "Brack looks at {actor}, and swallows, which hurts. “I'm not well enough for this. Have it your way.”"
        - "The ferrets go to ground in Brack's tweeds, and he looks as if he would like to follow. “All right. No need for that.”"
      defiant:
        - "Brack blows his nose at {actor}, at length. “Kill me, then. It'd clear my head.”"
        - "“I've had that from poachers,” says Brack thickly, and does not budge. “Got their hats on a nail.”"
      fooled:
        - "“Is that right?” Brack's head is too stuffed to hold a doubt. “Nobody tells me anything, out here.”"
        - "Brack blinks his red eyes, and touches his cap. “Beg pardon. Didn't know.” He has taken it all as read."
      unfooled:
        - "“I can't smell a thing,” says Brack, “and I can smell that.”"
        - "Brack snorts, with consequences. “Every poacher's got a story. Yours has feathers sticking out of it.”"
      persuaded:
        - "Brack looks down his collar, and consults the ferrets. “They say yes. I'm too cold to argue with them.”"
        - "Brack heaves a long, clogged sigh. “That's the first sense I've heard since the pond froze. Go on, then.”"
      unmoved:
        - "“More than my place is worth,” says Brack, “and my place is horrible. No.”"
        - "Brack hears {actor} out, with a drip gathering on his nose. He shakes his head, and that is the end of both."
  tansy:
    name: Tansy
    template: commoner
    pronoun: she
    aliases: [girl, laundress, niece]
    description: A young laundress, printed all over with the pattern of a net, blue with cold and not at all sorry.
    want: to get one sheet dry
    voice: quick and cross, and calls everyone "duck", like her aunt
    life: She is Mother Sedge's niece, can lift a wet blanket with one hand, and is engaged to two people.
    lines:
      - {says: "Don't stand there gawping, duck, I'll be round again in a minute. Shift that orc or get at this rope, I don't mind which.", about: [hello, net, down], asks: ["Hello.", "Are you all right?", "Do you need help?", "How do we get you down?", "What do you want?", "hold on ill get you down", "who put you up there", "try to stop spinning"], unless: [tansy-down]}
      - {says: "I'm down, duck, and I'm the shape of a string bag. It'll drop out. All I want now is to get one sheet dry.", about: [hello, well, want], asks: ["Hello.", "Are you all right?", "Are you hurt?", "What do you want?", "We're back.", "anything broken", "can you stand", "feeling better"], needs: [tansy-down]}
      - {says: "Tansy, of the Saint Orra's laundresses. Aunt Sedge said somebody would come. She said I'd be in a net, too.", about: [name, yourself], asks: ["Who are you?", "What's your name?", "Where are you from?", "What do you do?"]}
      - {says: "I came over the wall with a jemmy, to get the spring back. I'd been all round the house and was just going for a bigger jemmy. Sorry? I'm sorry I didn't bring two.", about: [jemmy, caught, sorry], asks: ["What are you doing here?", "How did you get caught?", "Why were you in a net?", "Why not just say sorry?", "what were you up to", "why break in", "that was brave and rather silly"]}
      - {says: "No swallow, no spring, duck, any child knows that. Her ladyship had it netted in March, and it's been February ever since.", about: [winter, snow, why], asks: ["What's going on?", "Why is it still winter?", "What happened here?", "Why does a bird matter?", "why hasnt spring come", "whats the swallow got to do with it"]}
      - {says: "It's in the glasshouse, round the back. You can tell, it's the only roof with no snow on.", about: [swallow, where], asks: ["Where is the swallow?", "What did you see?", "Where should I go?", "Where is she keeping it?", "WHERE is the bird", "which building is it in"], unless: [caught]}
      - {says: "Is that it? It's no bigger than a peg! Well, don't show it to me, duck, show it to the sky. Out through the terrace, on to the lawn.", about: [swallow, bird], asks: ["We have the swallow.", "Look at this bird.", "Where should I go?", "Where do we let it go?", "Any advice?"], needs: [caught]}
      - {says: "The glasshouse has a glass lock, and the Curator has the key. He's in the gallery. He's been dead for years, but he's very conscientious.", about: [key, curator, lock], asks: ["How do I get in?", "Who has the key?", "Who else is in the house?", "Who is the Curator?", "is the glasshouse locked", "who do i get the key from"], unless: [unlocked]}
      - {says: "So you got by the Curator's door. I tried him through the window, duck, and he asked what period I was.", about: [key, curator, lock], asks: ["We got the door open.", "Who has the key?", "Who is the Curator?", "We have the glass key."], needs: [unlocked]}
      - {says: "Every big house has a back door, duck, and a cook behind it with a grievance. Take the tradesmen's path, and ask Mrs Pottle how they used to heat that glasshouse.", about: [kitchen, cook, back way], asks: ["Is there a back way?", "Who is the cook?", "Where does the path go?", "Is there another way in?", "is there a servants entrance", "how do i sneak in"]}
      - {says: "She never used to keep live things. It was all fans and fossils, until the winter her boy took ill.", about: [corvane, lady], asks: ["What do you know about Lady Corvane?", "Why did she take it?", "What does she want?", "Who lives here?"]}
      - {says: "We do the Hall's washing, wherever we can stand a tub. There was a little nightshirt every day for years, wringing wet, and since December not one. They say he's better. What boy's so much better that he doesn't get dirty?", about: [edwin, boy, son], asks: ["Tell me about her son.", "Who is Edwin?", "What happened to the boy?", "Noticed anything odd?", "what about the nightshirts", "is the boy really better"], unless: [snow-known]}
      - {says: "Oh, the poor cow. Oh, I wish you hadn't told me, duck, I was enjoying hating her. It's still got to be spring. See if there's somewhere he'd keep.", about: [edwin, snow], asks: ["Edwin is made of snow.", "Her son died.", "What should we do about the boy?", "Who is Edwin?"], needs: [snow-known]}
      - {says: "They open the seed corn tonight. After that it won't matter when spring comes, there'll be nothing to put in it.", about: [corn, valley, time], asks: ["How long do we have?", "How bad is it in the valley?", "What happens if we fail?", "What is seed corn?", "how much time is left", "whats happening tonight"]}
      - {says: "Brack's not wicked, duck, he's just got a cold and a job. Offer him anything with a roof on it.", about: [brack, orc, keeper], asks: ["Who is the orc?", "Did he hurt you?", "How do we get past him?", "Is Brack dangerous?"], unless: [gate-clear]}
      - {says: "Brack passed me up soup, both days, and his own muffler. I'd not want it known that I'd no hard feelings.", about: [brack, orc, keeper], asks: ["Who is the orc?", "Did he hurt you?", "What do you think of Brack?", "Do you want revenge?"], needs: [gate-clear]}
      - {says: "There's a troll in the glasshouse, crying into a hedge, and a white gnoll that follows her ladyship about. It's the gnoll I'd mind, duck.", about: [guards, mulch, sleet], asks: ["Are there any guards?", "Who is Mulch?", "Who is Sleet?", "What should we watch out for?"]}
      - {says: "Guests get a card, and he keeps the old ones in the lodge. I've been looking at them through that window for two days, once a minute.", about: [card, lodge, invitation], asks: ["How do we get an invitation?", "What's in the lodge?", "What is the card for?", "Look at this card."]}
      - {says: "Aunt Sedge sent me off with a hot brick and a low opinion. The sheets have been on the line since autumn, duck. We've been using one as a door.", about: [sedge, aunt, laundry], asks: ["How is Mother Sedge?", "How are things at Saint Orra's?", "Who is your aunt?", "Do you have a family?", "hows your aunt keeping", "i knew sedge at the baths"], unless: ["after:saint-orras-kettle:dead:sedge"]}
      - {says: "I still hear Aunt Sedge, duck, whenever I do something daft. So it's as if she'd never gone.", about: [sedge, aunt, laundry], asks: ["How is Mother Sedge?", "How are things at Saint Orra's?", "Who is your aunt?", "Do you have a family?"], needs: ["after:saint-orras-kettle:dead:sedge"]}
      - {says: "One's a baker and one's got lovely hair. I said I'd choose in the spring, so it's not been all bad.", about: [engaged, sweetheart], asks: ["Are you married?", "Who are you engaged to?", "Is anyone waiting for you?", "Do you have a sweetheart?"]}
      - {says: "Be civil to the servants, duck, and look in at any door that's smaller than the rest. And don't just smash the glasshouse. I thought of that, and then I thought where the water would go.", about: [advice, plan], asks: ["Any advice?", "What's the plan?", "What would you do?", "Should we break the glass?", "what should i do first", "any tips"], unless: [caught]}
      - {says: "I'll hold the gate, duck. I can't feel my legs, and I'd like to be here when they come back.", about: [come, help], asks: ["Come with me.", "Will you help?", "Can you walk?", "Will you show us the way?", "come up to the house with me", "keep watch here", "wait here for me"]}
      - {says: "I've been called a thief by an orc with ferrets in, duck. You'll have to do better than that.", about: [insult, thief], asks: ["You're a burglar.", "You're lying.", "You stupid girl.", "It serves you right."]}
      - {says: "Get along, duck. I'll know you've done it when something drips on me.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye.", "Wish us luck.", "We'll be back."]}
      - says: "Down the valley, duck, all at once. That's ten feet of snow turned to water in a minute, and seven villages in the way. Carry the bird out by hand."
        about: [water, flood, smash]
        asks: ["where would the water go", "why not smash the glasshouse", "what happens if the glass breaks", "would it flood", "why cant i just throw a rock"]
      - says: "Take it, duck, if you can find where it fell. It's only a copper bar, and it's to go back in the wash basket after, or I'll never hear the end."
        about: [jemmy, borrow]
        asks: ["can i borrow your jemmy", "may i take the crowbar", "is this yours", "do you need the jemmy back", "got any tools"]
      - says: "I've not felt my feet since yesterday, duck, but I was brought up in cold rinse. Keep your coat. You'll want it, it's worse indoors."
        about: [cold, coat]
        asks: ["take my cloak", "you must be freezing", "do you want a blanket", "lets get you warm", "have you got frostbite"]
      - says: "The baker's warm and the other one's decorative, and neither knows. If you've a view, duck, keep it till the thaw."
        about: [baker, choose]
        asks: ["which one will you pick", "do they know about each other", "marry the baker", "youre engaged to two people", "go for the one with the hair"]
      - says: "Pleased to meet you, duck. I'd shake hands, but I'd not know if I had."
        about: [introduce, name]
        asks: ["im vesper", "my name is odo", "nice to meet you", "the valley sent me", "let me introduce myself"]
      - says: "Sure as starch, duck. I've had two days with nothing to do but go over it, and round it."
        about: [sure, more]
        asks: ["are you sure", "really", "go on", "what do you mean", "how do you know"]
      - says: "See that you do, duck. And if you get the chance to be kind about it, be kind, but get the bird."
        about: [reassure, promise]
        asks: ["ill get the bird", "leave it to me", "ill sort it out", "spring is coming, i promise", "dont worry"]
    shrugs: ["No idea, duck. I've been in a net.", "Search me. The orc did.", "I don't know, duck, and I'm too cold to make it up."]
    reactions:
      hurt:
        - "Tansy yells, more in fury than in pain, though there is plenty of both. “I'm on your side, you great pudding!”"
      dodges:
        - "Tansy twists like an eel in a bucket, and the {blow} misses her. “Do that again, duck, and I'll mangle you.”"
      dies:
        - "Tansy starts to say something sharp, and stops. She is dead, and the snow begins to settle on her."
      downed:
        - "Tansy's head drops, and she is quiet for the first time all day. Her breath still smokes in the cold."
      cowed:
        - "Tansy's chin stays up, but her voice comes out small. “All right, duck. All right. You needn't.”"
        - "Tansy goes a shade bluer, and bites back what she was going to say. “Have it your own way, then.”"
      defiant:
        - "“I can lift a wet blanket with one hand, duck,” says Tansy. “Have a think about that.”"
        - "Tansy's teeth are chattering, but only with the cold. “Ooh, get you. I've been frightened by better in curlers.”"
      fooled:
        - "“Never!” says Tansy, believing it at once. “Wait till I tell them at the coppers.”"
        - "Tansy frowns, and nods. “Well, that'd explain it.” She is already cross with somebody else about it."
      unfooled:
        - "“I'm engaged all over the valley, duck,” says Tansy. “I know what a fib sounds like. I do most of them.”"
        - "Tansy sniffs. “That won't wash, duck, and I speak as a professional.”"
      persuaded:
        - "“Oh, all right,” says Tansy, crossly, because it is plain sense and she did not think of it."
        - "Tansy blows on her fingers, and nods. “Yes, then. I'm always saying yes, duck, it's how I get into things.”"
      unmoved:
        - "“No, duck,” says Tansy, and for a moment she is the image of her aunt."
        - "Tansy sets her blue jaw. “You can ask till you're the colour I am. It's no.”"
  pottle:
    name: Mrs Pottle
    template: commoner
    stays: true
    pronoun: she
    aliases: [pottle, cook, woman]
    description: A cook in five shawls and a pair of oven mitts, who has not been allowed a fire since December.
    grudge: >-
      Word comes that Mrs Pottle has told the whole household how she was treated. Nobody is to be offered a slice of soup.
    want: to boil something
    voice: comfortable and tearful, calls everyone "my lamb"
    life: "She knows ninety things to do with an egg, and all of them need heat. She reads tea leaves, and does not hold with garnish."
    lines:
      - {says: "Shut that door, you'll let the cold out. Those are my orders, my lamb, and I've stopped hearing how they sound.", about: [hello, greeting], asks: ["Hello.", "Good day, cook.", "May we come in?", "Sorry to barge in."]}
      - {says: "Mrs Pottle, cook, twenty-six years. I've sent up a swan inside a bigger swan. And now I arrange things on plates.", about: [name, yourself, job], asks: ["Who are you?", "What's your name?", "What do you do here?", "How long have you worked here?"]}
      - {says: "No fire, no candle, and no running, in case it warms the passage. That's since the ninth of December. Then she sent Brack out after that poor bird, and here we are in May.", about: [fire, winter, orders], asks: ["What's going on?", "Why is there no fire?", "Why is it so cold?", "Why is it still winter?", "What happened here?", "what happened on the ninth of december", "who banned the fires", "why is the range out"]}
      - {says: "I want to boil something, my lamb. I don't care what. I dream about it, just water, going round.", about: [want, well], asks: ["What do you want?", "Are you all right?", "Can we do anything for you?", "Aren't you cold?"]}
      - {says: "It's soup. You can have a slice if you like. I do stir it, I know it doesn't go round, but the arm expects it.", about: [soup, food, eat], asks: ["What are you cooking?", "Can I have something to eat?", "Why are you stirring that?", "Is there any food?", "whats the soup, or what was it", "ill have a slice"]}
      - {says: "The bird's in the glasshouse, the other side of that wall. I get a bee through, now and then, and we have a little cry together.", about: [swallow, bird], asks: ["Where is the swallow?", "Have you seen the bird?", "Where should we go?", "Who has the spring?", "which way to the bird", "wheres that warm air coming from"], unless: [caught]}
      - {says: "Oh, the mite! Mind it near the potatoes, they're sprouting at you. Take it out by the terrace, my lamb, right out on the lawn.", about: [swallow, bird], asks: ["We have the swallow.", "Look at this bird.", "Where should we go?", "Any advice?"], needs: [caught]}
      - {says: "The range used to heat the glasshouse, by that flue. The damper's rusted fast, and I'm not to touch it. There is a knack, if I was talked round, or you might do it by main force.", about: [flue, damper, back way], asks: ["Is there another way into the glasshouse?", "Where does the flue go?", "Can you open the damper?", "How do we get in?", "Can you help us?", "whats the knack", "can i get through the flue", "whats behind the damper"], unless: [flue-open]}
      - {says: "Straight along on your hands and knees, and you'll come out under the rhubarb. I never saw you, I was stirring.", about: [flue, damper, back way], asks: ["Is there another way into the glasshouse?", "Where does the flue go?", "Is the flue safe?", "How do we get in?", "Can you help us?"], needs: [flue-open]}
      - {says: "Tell me there'll be a fire in this range by Sunday, and make me believe it. And that nobody'll be unkind to her. I'd want both.", about: [deal, offer], asks: ["What would it take?", "Can we make a deal?", "What do you want in return?", "Why won't you help?", "how can i persuade you", "what do you need from me"], unless: [flue-open]}
      - {says: "She sat up with that child four winters, and bought him everything there was only one of, in case it was the thing that worked. You'll hear her called hard. She's not hard, my lamb, she's frozen. It's different, it goes all at once.", about: [corvane, lady, mistress], asks: ["Tell me about Lady Corvane.", "Why did she take it?", "Why do you stay?", "Where is your mistress?", "Is she mad?", "is she a bad woman", "whats the mistress like", "why stay loyal to her"]}
      - {says: "Master Edwin's much better, and lives in the Ice House for the air. I send down a tray three times a day, and it comes back very tidy. You go and say how do you do. He doesn't get callers.", about: [edwin, boy, tray], asks: ["Who is the tray for?", "Who is Edwin?", "Does she have a son?", "Why doesn't he eat?", "What are you hiding?", "where is the little boy", "whose supper is that", "why does the tray come back full"], unless: [snow-known]}
      - {says: "She came in that night for two bits of coal, and stood choosing. I know what he is, my lamb. But he says thank you for the tray, every time, and I can't see that it's any less a boy that says it.", about: [edwin, snow, coal], asks: ["Edwin is made of snow.", "Did you know?", "Who is the tray for?", "Who is Edwin?", "What happened that night?", "is the boy a snowman", "what was the coal for", "you knew all along"], needs: [snow-known]}
      - {says: "We've always had our summer ice off the Old Man, behind the house. It never goes, up there, not in August. There's a hut the ice cutters use. I did mention it, and she looked at me as if I'd said drains.", about: [mountain, ice, hut], asks: ["Where is it always cold?", "Is there another way?", "What is the Old Man?", "Could he live somewhere else?", "Where does the ice come from?", "is there anywhere that never thaws", "tell me about the hut"]}
      - {says: "The Curator's up the back stairs, with the key. He's got that bird down as Permanent, and it's a migrant, anyone who's plucked one could tell him. It'd kill him again to hear it.", about: [curator, key, stairs], asks: ["Who is the Curator?", "Who has the key?", "Where do the stairs go?", "How do we get round the Curator?", "whats wrong with the catalogue", "how do i get the key off him"]}
      - {says: "Mulch hasn't sat down since March, poor lump. Promise him a rest and he'd give you his head.", about: [mulch, gardener], asks: ["Who is the gardener?", "Who is Mulch?", "Is the glasshouse guarded?", "How do we get past the troll?", "tell me about the troll", "what does the gardener want"]}
      - {says: "Sleet has her meat raw, so she's the only one that's noticed no difference. She'll not stir without the word, but don't you give her ladyship cause to say it.", about: [sleet, footman], asks: ["Who is Sleet?", "Are there any guards?", "Is the gnoll dangerous?", "What should we watch out for?"]}
      - {says: "That Brack should be in bed with a mustard plaster, and that girl should never have been put in a net. I've said so to the soup.", about: [brack, tansy], asks: ["Do you know Brack?", "Do you know Tansy?", "There was a girl in a net.", "What about the gamekeeper?"]}
      - {says: "The carter says they're opening the seed corn tonight. I've sent down what I could, under the washing. It's mostly been caviare, it's all we're not short of.", about: [valley, corn, time], asks: ["People are starving.", "How long do we have?", "Can't you feed the valley?", "How bad is it down there?"]}
      - {says: "Go and see the boy before you see the mother, my lamb. That's all. People will go at things in the wrong order, and then it curdles.", about: [advice], asks: ["Any advice?", "What should we do?", "How do we talk to her?", "What would you do?", "where should i go first", "what next"], unless: [caught]}
      - {says: "Me, go upstairs? In this apron? No, I'll stop by the range, in case.", about: [come, join], asks: ["Will you come with us?", "Show us the way.", "Will you talk to her for us?", "Why don't you leave?"]}
      - {says: "There was never a Mr Pottle. It comes with the job, like the keys.", about: [family, husband], asks: ["Are you married?", "Do you have a family?", "Where is Mr Pottle?", "Where are you from?"]}
      - {says: "I've had a pastry chef say worse, and he left in a basket.", about: [insult, liar], asks: ["You're lying.", "You're as bad as she is.", "You old fool.", "Your cooking is terrible."]}
      - {says: "Off you go, my lamb. If you should pass anything on fire, think of me.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye.", "We'll be back.", "You've been very kind.", "cheers love, you never saw me", "thanks for everything"]}
      - says: "Fond? I've cut that child's soldiers since he had teeth. I'd go without a fire for ever if it was only me, my lamb, and that's what's so wicked about it."
        about: [fond, love, boy]
        asks: ["youre fond of the lad", "do you love him", "whats the boy like", "you care about him dont you", "how long have you known edwin"]
      - says: "I take it down myself, and that one's been. But you go along empty-handed, my lamb, up to the Gallery and down the steps. It's the company he'll like."
        about: [tray, carry, visit]
        asks: ["can i take the tray down", "who takes him his meals", "how do i get to the ice house", "ill look in on him", "shall i bring him supper"]
      - says: "Two small bits, matching, and she didn't say what for. I wrote it in the book, my lamb, because I didn't know what else to do with it."
        about: [coal, scuttle]
        asks: ["why two pieces of coal", "whats the coal for", "why is the scuttle locked", "whats this entry in the book", "does her ladyship ever come down here"]
        unless: [snow-known]
      - says: "Not yet, my lamb, don't tempt me. The chimney's full of snow, and there's them in this house that a fire wouldn't suit. The minute it drips, I'll have the kettle on."
        about: [light, match]
        asks: ["shall i light the range", "lay the fire", "i have a tinderbox", "just light it anyway", "i could make you a fire"]
      - says: "Have the pie, my lamb, if it's still on the table, and welcome. Keep it under your arm an hour, and don't drop it on your foot."
        about: [pie, take]
        asks: ["can i take the pie", "is that pie spare", "anything for the road", "may i borrow some food", "what do i owe for the pie"]
      - says: "There's only the one way on to the Terrace, my lamb, up the Glasshouse steps. And where her ladyship is, Sleet is. You'll have to be civil or quick."
        about: [terrace, way round]
        asks: ["is there another way to the terrace", "can i avoid the footman", "how do i reach the lawn", "is there a back way outside", "how do i get round sleet"]
      - says: "That's Dripping. He's slept in that oven nine years, and he thinks that if he keeps at it, it'll come back on. I know how he feels."
        about: [cat]
        asks: ["whats the cat called", "why is there a cat in the oven", "is the cat ok", "can i pet the cat", "whose cat is that"]
      - says: "Oh, don't be kind, my lamb, it sets me off, and then it freezes. But I do believe you might."
        about: [reassure, sorry]
        asks: ["it will be all right", "ill sort it out", "dont cry", "sorry, no offence meant", "youre doing wonderfully", "i wont be unkind to her"]
      - says: "I'll keep an ear on the stairs, my lamb. If anyone comes down I'll offer them soup, and that takes a good while to cut."
        about: ["guard", "watch", "stall"]
        asks: ["keep watch for me", "guard this place", "keep an eye on them", "stall them for me", "watch the way in", "make sure nobody follows me"]
    shrugs: ["That's an upstairs matter, my lamb.", "I couldn't say. I only hear what comes down with the plates.", "I don't know, I'm sure."]
    reactions:
      hurt:
        - "Mrs Pottle cries out, and wraps the place in her apron. “In my own kitchen! And no hot water to bathe it!”"
      dodges:
        - "Mrs Pottle bobs down as if to look in the oven, and the {blow} misses her. “Not in here, you don't!”"
      dies:
        - "Mrs Pottle sinks down in all her shawls, with the spoon still in her hand. She is dead, and no colder than the room."
      downed:
        - "Mrs Pottle goes down gently, like a soufflé in a draught. She is breathing, and murmuring about gravy."
      cowed:
        - "Mrs Pottle holds the spoon in front of her, and it shakes. “Whatever you say. I'm only the cook.”"
        - "All of Mrs Pottle's chins tremble together. “There's no need for that, my lamb. I'll do it, I'll do it.”"
      defiant:
        - "“I've taken the heads off things that begged nicer than that,” says Mrs Pottle, and goes on stirring."
        - "Mrs Pottle points the spoon at {actor}. “One more word, and there'll be no pudding, now or ever.”"
      fooled:
        - "“Well, nobody tells the kitchen anything,” says Mrs Pottle, and believes it on the spot."
        - "Mrs Pottle puts a mitten to her bosom. “You never! Well, if that's how it is, my lamb.”"
      unfooled:
        - "Mrs Pottle seems to taste it off the end of the spoon. “That's been made with the powdered, my lamb. I can always tell.”"
        - "“I've had kitchen maids, my lamb,” says Mrs Pottle. “I've heard it all, and it was generally the cat.”"
      persuaded:
        - "Mrs Pottle's spoon slows, and stops. “Oh, go on. You've been nicely brought up, whoever did it.”"
        - "Mrs Pottle dabs her eyes with a corner of shawl. “You're right, my lamb. I've known it for months.”"
      unmoved:
        - "“I couldn't, my lamb,” says Mrs Pottle, stirring harder. “Not after all these years in the family.”"
        - "Mrs Pottle shakes her head until her cap slips. “It's not done in the middle yet, that. No.”"
  curator:
    name: The Curator
    # The skeleton template is mindless, and he has to be open to argument.
    template: commoner
    stays: true
    pronoun: he
    aliases: [curator, skeleton]
    description: A skeleton in white cotton gloves, with a catalogue number inked neatly on his forehead.
    want: for the catalogue to be correct
    voice: hushed, pedantic and proud
    life: He was acquired in a job lot, and worked his way up. He dusts himself on Fridays, and has strong feelings about glue.
    secret: {text: "The catalogue's last entry is Lady Corvane's son, Edwin, who is made of snow. He was built the night that the real boy died.", words: [made of snow, snowman, melt]}
    lines:
      - {says: "Welcome to the Corvane Collection. Everything here is the first, the last or the only. Kindly do not breathe on it.", about: [hello, gallery, collection], asks: ["Hello.", "What is this place?", "What does she collect?", "May we look around?"]}
      - {says: "I am the Curator, and also item two hundred and twelve. I came with some fire irons. I began by pointing out that my own label was crooked, and one thing led to another.", about: [name, yourself, skeleton], asks: ["Who are you?", "What's your name?", "Why is there a number on your head?", "Are you dead?", "How did you get this job?", "whats your own number", "how does a skeleton become a curator"]}
      - {says: "I wish only for the catalogue to be correct. And for it to stop snowing on the tapestries, but I have put that in a memorandum.", about: [want, well], asks: ["What do you want?", "Are you all right?", "Why are you sweeping?", "Are you happy here?"]}
      - {says: "Item nine thousand and four: swallow, first. It is in the Glasshouse, and not on view.", about: [swallow, bird], asks: ["Where is the swallow?", "Can I see the bird?", "Do you have the spring?", "Give us the swallow.", "which item is the swallow", "take me to the bird"], unless: [caught]}
      - {says: "You appear to have item nine thousand and four about your person. I shall record it as a loan. To the sky, I suppose, by way of the Terrace.", about: [swallow, bird], asks: ["We have the swallow.", "Look at this bird.", "Where do we let it go?", "Are you going to stop us?"], needs: [caught]}
      - {says: "The key is lent to cardholders, and to anyone who can persuade me of an error in the catalogue. There has never been one.", about: [key, door], asks: ["Can I have the key?", "How do I get into the glasshouse?", "What would it take?", "Open the glass door.", "Where do we get a card?", "the glasshouse if you please", "lend me the key", "how do i get through that door"], unless: [unlocked, "has:card"]}
      - {says: "Is that a card? Kindly hand it to me, by the edges, and I shall open the door at once.", about: [key, card], asks: ["Can I have the key?", "How do I get into the glasshouse?", "I have an invitation.", "Look at this card.", "Open the glass door.", "heres my card", "im on the guest list"], needs: ["has:card"], unless: [unlocked]}
      - {says: "The Glasshouse is open. Kindly keep to the path, if you can find where it was.", about: [key, door], asks: ["Can I have the key?", "How do I get into the glasshouse?", "Is the door open?", "Can we go in now?"], needs: [unlocked]}
      - {says: "The catalogue is on the lectern, and may be consulted. All but the last page, which is pinned, and which I beg you will not study closely.", about: [catalogue, page, pin], asks: ["Can I read the catalogue?", "Why is the last page pinned?", "What is the last entry?", "What are you hiding?", "might one consult the catalogue", "whats under the pin", "what is item nine thousand and five"], unless: ["secret:curator"]}
      - {says: "You have seen the last page. It is the best entry that I ever wrote, and I have not been able to look at it since.", about: [catalogue, page, pin], asks: ["Can I read the catalogue?", "Why was the last page pinned?", "What is the last entry?", "Why did you hide it?"], needs: ["secret:curator"]}
      - {says: "An error? In the swallow's entry? If you mean to allege that, you must put it to me formally, and press the point. I shall hold on to something.", about: [error, migrant, mistake], asks: ["Is there a mistake in the catalogue?", "Isn't a swallow a migrant?", "Have you ever been wrong?", "Are you sure that it's permanent?", "i think your catalogue is wrong", "swallows arent permanent"], unless: [corrected, unlocked]}
      - {says: "The winter is a conservation measure. Her ladyship has acquired the spring, and is keeping it in the original packaging.", about: [winter, snow, windows], asks: ["What's going on?", "Why is it still winter?", "Why are the windows open?", "Why is it snowing indoors?"]}
      - {says: "Master Edwin is in the Ice House, down the steps. He prefers it. He is at home to visitors, and has never had one.", about: [edwin, son, footprints], asks: ["Does she have a son?", "Who is the boy?", "Whose footprints are those?", "What's in the Ice House?", "Why does she want the winter?", "where do i find the child", "who made the little tracks"], unless: [snow-known]}
      - {says: "She built him herself, in her nightgown, with her bare hands. I have listed him as an original.", about: [edwin, son], asks: ["Tell me about Edwin.", "Edwin is made of snow.", "How did it happen?", "Why does she want the winter?", "Is he alive?", "who built him", "how did he come alive"], needs: [snow-known]}
      - {says: "He must be kept below freezing, and the catalogue does not say where. I have sometimes left the honest map open at the mountain. Nobody has asked him what he thinks.", about: [mountain, save, melt], asks: ["Will he melt?", "Can he be saved?", "Is there another way?", "Does he know?", "Any advice?", "has nobody asked the boy", "how do we keep him frozen"], needs: [snow-known]}
      - {says: "I recommend the honest map, and then the Ice House. Most visitors go straight for the famous piece, and understand nothing.", about: [advice, tour], asks: ["Any advice?", "Where should we go?", "What should we see?", "What do you recommend?", "what should i look at first", "where next"], unless: [snow-known]}
      - {says: "Her ladyship has the finest eye in the country. She used to walk through every evening, and tell me that it was not enough. Of late she stands on the Terrace, watching for signs of a thaw.", about: [corvane, lady], asks: ["Tell me about Lady Corvane.", "Where is she?", "Who owns all this?", "Can we speak to her?", "whats your employer like", "where is the lady of the house"], unless: ["out:corvane"]}
      - {says: "The Glasshouse has a gardener. He is a troll, he is behind with the pruning, and he regards visitors as mulch. It is also his name. He has few ideas.", about: [guard, gardener, mulch], asks: ["Is it guarded?", "Any dangers?", "Who else is here?", "Who is Mulch?"], unless: ["out:mulch"]}
      - {says: "The outdoor staff are not catalogued. There is a Brack, who drips, and a Sleet, who must be kept away from me. She once buried my arm.", about: [brack, sleet, staff], asks: ["Who is Sleet?", "Do you know Brack?", "Who else works here?", "What about the girl in the net?"]}
      - {says: "Mrs Pottle is down the back stairs. She has the only other way into the Glasshouse, and it is a flue. She once looked at me and said stock.", about: [cook, pottle, kitchen], asks: ["Who is the cook?", "Where do the back stairs go?", "Is there another way in?", "Where is the kitchen?"]}
      - {says: "The dodo is the last, the wheel is the first, and the map is the only. The wheel is square. It was the second that caught on.", about: [dodo, wheel, map], asks: ["Tell me about the dodo.", "Is that really the first wheel?", "What is the honest map?", "What's in the cases?", "Is anything for sale?", "how is that a wheel", "what happened to the dodo"]}
      - {says: "The valley is not in the Collection. I am told that it is hungry, and will eat its seed tonight. I do have the last loaf of a previous famine, if that would be of interest.", about: [valley, hungry, time], asks: ["People are starving.", "Don't you care about the valley?", "How long do we have?", "This is wrong."]}
      - {says: "I cannot leave the Gallery. I should have to sign myself out, and I would never allow it.", about: [come, help], asks: ["Will you come with us?", "Can you help us?", "Show us the way.", "Why don't you leave?"]}
      - {says: "We have the first insult, on a clay tablet. It concerns a goat, and has not been improved upon.", about: [insult, liar], asks: ["You're a bag of bones.", "You're lying.", "This is all junk.", "You're a thief."]}
      - {says: "Thank you for visiting. There is no shop.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye.", "We'll be going.", "Most interesting."]}
      - says: "The windows are open by her ladyship's order, and nailed. I have thought of shutting them every four minutes since December."
        about: [window, shut]
        asks: ["have you thought of shutting the window", "why not close the windows", "can i shut them for you", "isnt sweeping pointless", "need a hand sweeping"]
      - says: "The map does not say for what. It is honest, but it is not forthcoming. I observe only that the mountain is cold all year, and that somebody here does best in the cold."
        about: [would do, map, mountain]
        asks: ["would do for what", "why is the mountain marked", "why does the map say unhappy", "what does the map mean", "is the map ever wrong"]
      - says: "It runs, “Your goat is the clever one.” The rest of the tablet is the first reply, but it is only a dent."
        about: [goat, insult, tablet]
        asks: ["whats the goat insult", "tell me the first insult", "what does the tablet say", "go on, what about the goat", "read me the insult"]
      - says: "The mirrors were withdrawn in December, on instruction. No reason was entered. I do not miss them, as I have not changed."
        about: [mirrors, patches]
        asks: ["where are the mirrors", "why were the mirrors taken down", "what are the pale patches", "what used to hang there", "who removed the mirrors"]
      - says: "The chalk marks the nearest that Master Edwin may stand to the Glasshouse. I measured it myself. He has never been over it by so much as a slipper."
        about: [chalk line]
        asks: ["whats the chalk line for", "who drew the line", "why do the footprints stop there", "why cant he go in", "may i cross the line"]
      - says: "Nothing may be touched, borrowed or tried on. You may look, provided that you do not do it hard."
        about: [touch, borrow]
        asks: ["can i touch the exhibits", "may i borrow the map", "can i hold the dodo", "open a case for me", "can i take the wheel"]
      - says: "Initial here, and here, and where I have drawn a small skull. You are now visitor number one for the year."
        about: [sign, introduce]
        asks: ["where do i sign", "is there somewhere i should initial", "is there a visitors book", "im vesper", "put my name down"]
      - says: "You are very good. I have often thought so, but it is a different thing to have it from an outside source."
        about: [compliment]
        asks: ["what a splendid collection", "you keep it beautifully", "your catalogue is a masterpiece", "youre a fine curator", "lovely labels"]
      - says: "I am certain. I have checked it against the catalogue, and I have checked the catalogue against myself."
        about: [sure, more]
        asks: ["are you sure", "really", "is that correct", "how do you know", "can you verify that"]
      - says: "I watch everything in this room already. Should anybody need delaying, I can offer them the full tour."
        about: ["guard", "watch", "stall"]
        asks: ["keep watch for me", "guard this place", "keep an eye on them", "stall them for me", "watch the way in", "make sure nobody follows me"]
    shrugs: ["That is not in the catalogue.", "Provenance unknown.", "It falls outside my period."]
    reactions:
      hurt:
        - "The {blow} cracks something in the Curator. “Condition,” he whispers, appalled, “fair.”"
        - "The Curator reels, clicking, and feels along the new split with a cotton finger. “That was original!”"
        - "Chips of bone skitter away from the Curator. He notes where each one goes, for the restorer."
        - "The Curator jolts under the {blow}, and hangs a little askew on his wires. “Kindly do not touch the exhibits.”"
      dodges:
        - "The {blow} goes through the Curator at a place where there is nothing. “That part is out on loan.”"
        - "The Curator stoops to a speck of dust, and the {blow} passes over him. “Hush, please.”"
        - "The Curator glides aside as if on felt, and is not so much as scuffed."
      strikes:
        - "The edge of the Curator's dustpan catches {actor} across the wrist. It is brass, and surprisingly sharp."
        - "With a whispered apology, the Curator rings his dustpan on {actor}'s skull, and listens for flaws."
        - "A cotton glove has knuckles in it, and the Curator shows {actor} how many. “Visitors will keep back.”"
        - "{actor} gets the dustpan in the ribs, corner first. “Slight damage to the visitor,” notes the Curator."
      misses:
        - "For fear of the glass, the Curator checks his swing, and the dustpan only fans {actor}."
        - "The dustpan swishes past {actor}. The Curator murmurs that it was never intended for the purpose."
        - "{actor} steps back, and the Curator's dustpan collects nothing but a little snow."
      dies:
        - "The Curator falls to pieces, in anatomical order, and does not stir again. The skull lands with its number uppermost."
      downed:
        - "The Curator's wires go slack, and he folds into a neat heap. “Temporarily,” whispers the skull, “not on view.”"
      cowed:
        - "The Curator's gloves fly to his cheekbones. “Not in here! Think of the glass! I shall do whatever you wish.”"
        - "A delicate rattle runs through the Curator. “I am irreplaceable,” he whispers. “It says so. Very well.”"
      defiant:
        - "“I have been dead, and I have been in a job lot,” whispers the Curator. “You have nothing to add.”"
        - "The Curator lays a cotton finger to his teeth. “Threats are to be made in a lower voice, and will then be ignored.”"
      fooled:
        - "“Dear me. I had no record of that.” The Curator accepts it as authentic, and is mortified not to have known."
        - "The Curator examines the story from all sides, and finds no join. “Genuine,” he breathes. “And in such condition.”"
      unfooled:
        - "“A forgery,” whispers the Curator, “and quite recent. The paint is still wet.”"
        - "The Curator tilts his skull at {actor}. “We have the first lie ever told, in the annexe. It is better than that one.”"
      persuaded:
        - "The Curator stands very still, checking it against everything that he knows. “You are correct,” he whispers. It costs him something."
        - "“It is most irregular,” breathes the Curator, smoothing his gloves, “but it is well argued. I shall allow it.”"
      unmoved:
        - "“Your remarks will be filed,” whispers the Curator. It is clear from his tone where."
        - "The Curator shakes his skull, with a small dry click. “There is no precedent, and I do not collect new ones.”"
  edwin:
    name: Edwin
    template: commoner
    stays: true
    pronoun: he
    aliases: [boy, child, son]
    description: A very pale boy in a red scarf, sitting on a block of ice. His breath does not show.
    grudge: >-
      A note is delivered, in round handwriting. Edwin is sorry if he gave offence, and would rather not be visited again.
    want: to see what comes after winter
    voice: polite, curious and a little lonely
    life: He has read every book in the house with mittens on, and is good at sitting still. He would like to meet a frog.
    secret: {text: "Edwin knows that he is made of snow. He has been pretending not to, for his mother's sake.", words: [made of snow, snowman, melt]}
    lines:
      - {says: "How do you do. Please shut the door, Mother worries about warm draughts.", about: [hello, greeting], asks: ["Hello.", "May we come in?", "Good day, young man.", "Don't be afraid."]}
      - {says: "I'm Edwin Corvane, and I'm ten. I was ill for a long time, they tell me, and then one morning I was in the garden.", about: [name, yourself, age], asks: ["Who are you?", "What's your name?", "How old are you?", "Tell me about yourself.", "you must be edwin", "what do you remember", "what happened in the garden"]}
      - {says: "I'm never cold, thank you. I live down here because it agrees with me. I'd rather you didn't look at me very closely, people's faces go odd.", about: [cold, ill, pale], asks: ["Aren't you cold?", "What are you doing in here?", "Are you all right?", "Why doesn't your breath show?", "Are you a prisoner?", "What are you hiding?", "why do you live down here", "you look very pale", "isnt it freezing"], unless: [snow-known]}
      - {says: "Oh. You've read my page, haven't you? People always stand a bit further off, so as not to breathe on me.", about: [snow, know], asks: ["Are you made of snow?", "Do you know what you are?", "We read the catalogue.", "Are you all right?", "Aren't you cold?", "kid do you know youre a snowman", "i know what you are"], needs: [snow-known], unless: ["secret:edwin"]}
      - {says: "I found the coal when I was washing my face. It was ages ago. I didn't like to say, when she'd gone to so much trouble.", about: [snow, coal, know], asks: ["How did you find out?", "Does she know that you know?", "Are you made of snow?", "Why didn't you tell her?", "Aren't you cold?", "how long have you known", "why keep it from her"], needs: ["secret:edwin"]}
      - {says: "I think it would be like going to sleep in the bath. I'm a bit afraid. But I'm more afraid of its being winter for everybody, for ever, and my fault.", about: [afraid, melt, die], asks: ["Are you afraid?", "Will you melt?", "What happens to you in spring?", "Are you all right?", "are you scared of spring", "does it frighten you"], needs: ["secret:edwin"]}
      - {says: "I'm not him. I've got his scarf and his bookmarks, and I try to like the same things. I think Mother knows, really. She's never once called me Teddy.", about: [real, dead, other], asks: ["Are you the real Edwin?", "Do you remember dying?", "What happened to the other boy?", "Are you alive?", "whos teddy", "do you remember being him"], needs: ["secret:edwin"]}
      - {says: "Is it true about grass? I've seen pictures, but it seems so unlikely. I should like to see some, just from the edge.", about: [spring, want, grass], asks: ["What do you want?", "Have you ever seen spring?", "Do you like winter?", "What's that picture?", "what would you like most", "whats that youre looking at", "would you like to see a meadow"]}
      - {says: "Mother got the bird for my health. She says it's only until I'm stronger. It's in the Glasshouse, where I'm not allowed.", about: [swallow, winter], asks: ["Why did your mother take the swallow?", "Do you know about the bird?", "Where is the swallow?", "What's going on?", "Why is it still winter?", "why does she keep the bird", "whats the swallow for"], unless: [caught]}
      - {says: "Is that it? Oh, it's looking at me. Please don't bring it any nearer. But please don't take it away just yet.", about: [swallow, bird], asks: ["We have the swallow.", "Look at this bird.", "Would you like to see it?", "Should we let it go?", "this is who youve been hearing about", "look what i have in my coat"], needs: [caught]}
      - {says: "Mother reads to me every night, from the far side of the room, with a scarf over her mouth. In the daytime she's on the Terrace, keeping an eye on the weather. She isn't really horrid. She's only being careful.", about: [mother, corvane], asks: ["Where is your mother?", "Tell me about your mother.", "Is she kind to you?", "Your mother is a monster.", "whats your mum like", "does she visit you"], unless: [gone-down, corvane-fell]}
      - {says: "Mother's been crying, and it freezes, and she won't let me pick it off. She keeps saying that there's plenty of time.", about: [mother, corvane], asks: ["Where is your mother?", "Tell me about your mother.", "Is she all right?", "What did she say?"], needs: [gone-down], unless: [corvane-fell, mountain]}
      - {says: "Mother hasn't come to read. She's never late. You would tell me, wouldn't you?", about: [mother, corvane], asks: ["Where is your mother?", "Tell me about your mother.", "Your mother is hurt.", "I'm sorry about your mother."], needs: [corvane-fell]}
      - {says: "Hungry? Because of me? Nobody said. I think somebody ought to have said.", about: [valley, hungry], asks: ["People are starving.", "The valley needs the spring.", "Do you know what this costs?", "They're going to eat the seed corn."]}
      - {says: "There's snow all year on top of the Old Man. I can see it from the roof. Mother says it's no place for a collection.", about: [mountain], asks: ["Is there another way?", "Could you live somewhere else?", "Where is it always cold?", "What about the mountain?", "tell me about the mountain", "is there anywhere that stays cold"], unless: [mountain]}
      - {says: "We're going to the mountain! I'm allowed six books. Mother says that she's going to learn to make toast, outside.", about: [mountain, packing], asks: ["Are you going to the mountain?", "Are you happy?", "What happens now?", "Is there another way?"], needs: [mountain]}
      - {says: "You start, and say about the mountain, and don't let her be amusing. I'll be just behind the door. She'll be on the Terrace, as soon as anybody touches the bird.", about: [plan, advice], asks: ["What should we say to her?", "What's the plan?", "Any advice?", "How do we persuade your mother?", "Will you talk to her?", "how do i convince her", "i will start and you shall finish", "will you tell your mum yourself"], needs: [edwin-asks], unless: [mountain, gone-down, corvane-fell]}
      - {says: "Nobody asks me things. If you asked me properly, as if it mattered, I think I might tell you something.", about: [advice, secret], asks: ["Any advice?", "What should we do?", "Can you help us?", "Is there something you want to tell us?"], unless: [snow-known]}
      - {says: "I'd better not come about with you. You're all so warm. I don't mean it rudely.", about: [come, join], asks: ["Will you come with us?", "Let's get you out of here.", "Take my hand.", "Come outside.", "want to come with me", "lets go upstairs"]}
      - {says: "The Curator does my lessons, so I know the date of everything. He has the Glasshouse key. He'd give anything to be sure he's never made a mistake, or to be sure he has.", about: [curator, key], asks: ["Who is the Curator?", "Who has the key?", "Do you have any friends?", "How do we get into the glasshouse?"]}
      - {says: "Mrs Pottle sends lovely trays, and I move things about on them. Brack lets me look at the ferrets, and Mulch waves through the glass. Sleet doesn't do anything, but she does it near me.", about: [servants, pottle, brack, mulch, sleet], asks: ["Do you know Mrs Pottle?", "Do you know Brack?", "Who is Mulch?", "Who is Sleet?", "Who looks after you?"]}
      - {says: "The horse is called Horse, because he's the first one. I've read all the books twice. I like the ones where somebody goes outdoors.", about: [toys, books, horse], asks: ["What are you reading?", "Is that your rocking horse?", "What do you do all day?", "Do you want to play?", "may i be introduced to the horse", "whats your favourite book"]}
      - {says: "Father wasn't rare, Mother says. There's a picture of him somewhere, behind another picture.", about: [father, family], asks: ["Where is your father?", "Do you have brothers or sisters?", "Who was your father?", "Do you have any other family?"]}
      - {says: "I expect that you're tired. Mother says things too.", about: [insult, blame], asks: ["This is your fault.", "You're a spoiled brat.", "You're lying.", "You're a freak."]}
      - {says: "Thank you for coming. It's been the most interesting day that I've had.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye, Edwin.", "We'll be back.", "Take care."]}
      - says: "It's really true? And it comes up by itself, and people are allowed to walk on it? Thank you. I shall think about that for the rest of the week."
        about: [grass, "true"]
        asks: ["its all true about grass", "grass is real", "its soft and green and wet in the mornings", "let me tell you about spring", "youd love the meadows"]
      - says: "I should like to meet a frog. I understand that they begin as one thing and carry on as another, and nobody minds."
        about: [frog, animal]
        asks: ["whats your favourite animal", "have you seen a frog", "what would you most like to meet", "why a frog", "do you like animals"]
      - says: "It's kind of you to say so. I don't think it's Mother's fault either, exactly. I think it's just something that happened, and then kept on."
        about: [fault, comfort]
        asks: ["its not your fault", "dont cry", "dont blame yourself", "its your mums fault", "nobody is angry with you"]
      - says: "The seed catalogue, and five others to put on top of it. I shan't take any of the polar ones. I expect that I'll have that."
        about: [six books, pack]
        asks: ["which six books will you take", "what will you pack", "are you taking the seed catalogue", "need help packing", "which books are going"]
        needs: [mountain]
      - says: "Yes, I would. Me, I mean, and not just to be helpful. I could sit at the edge, where the snow stops, and look over."
        about: [want, mountain, choice]
        asks: ["would you like to live on the mountain", "what do you want, not your mother", "would you be happy up there", "is it really your choice", "are you sure about the mountain"]
        needs: [edwin-asks]
      - says: "It's the seed catalogue that I like best. Please don't tell Mother. There's a marrow on page forty that I think about a great deal."
        about: [seed catalogue]
        asks: ["why hide a seed catalogue", "i found your seed catalogue", "whats behind the books", "do you like gardening", "whats your favourite plant"]
      - says: "Mother reads them every hour, and writes it down. If one goes up she opens something. There isn't much left to open."
        about: [thermometers, chart]
        asks: ["why so many thermometers", "whats the chart for", "who checks the temperature", "am i making it too warm", "should i stand further back"]
      - says: "I'd rather keep the scarf, if you don't mind, it's how Mother finds me. You may have a go on Horse, or read anything, so long as it stays here."
        about: [scarf, borrow]
        asks: ["can i have your scarf", "may i borrow a book", "can i ride your horse", "nice scarf", "who knitted that"]
      - says: "How do you do. I've never had anyone to be introduced to. Would it be all right if I counted you as a friend? You needn't do anything."
        about: [introduce, friend]
        asks: ["im vesper", "my name is odo", "can we be friends", "nice to meet you", "im here to visit you"]
      - says: "Thank you. People generally say that it'll be all right in a special voice, and you used your ordinary one."
        about: [promise, reassure]
        asks: ["ill look after you", "it will be all right", "i promise ill find a way", "i wont let anything happen to you", "ill sort it out"]
      - says: "I can keep watch. I'm very good at sitting still, and it would be nice to be doing it for something."
        about: ["guard", "watch", "stall"]
        asks: ["keep watch for me", "guard this place", "keep an eye on them", "stall them for me", "watch the way in", "make sure nobody follows me"]
    shrugs: ["I don't know. I haven't been out much.", "That isn't in any of my books.", "I'm afraid that we haven't done that yet."]
    reactions:
      hurt:
        - "Edwin rocks back, and holds the hurt place with both mittens. “Please,” he says. “Have I done something?”"
      dodges:
        - "Edwin ducks, and the {blow} misses him. He looks at {actor} with wide eyes. “Is that a game? I don't care for it.”"
      dies:
        - "Edwin slips down without a sound, and the red scarf settles over him. He is dead, and the room is very quiet."
      downed:
        - "Edwin slumps over, with his eyes shut. After a long moment one mitten moves, and takes hold of his scarf."
      cowed:
        - "Edwin shrinks down into his scarf. “I'll do as you say. I'm quite used to it.”"
        - "Edwin's mittens close tight on each other. “Yes,” he whispers. “Only please don't be angry.”"
      defiant:
        - "“I don't think that you ought to speak to people like that,” says Edwin, and sits up very straight. “So I shan't.”"
        - "Edwin considers {actor} with interest, and no fear at all. “There's a pirate in one of my books who says that.”"
      fooled:
        - "“Is it really?” Edwin believes it entirely. “There's such a lot that isn't in the books.”"
        - "Edwin's eyes shine. “I never knew that. Thank you for telling me.” He puts it away carefully, to think about later."
      unfooled:
        - "“That's the voice that grown-ups use when it isn't so,” says Edwin, politely. “I don't mind.”"
        - "Edwin looks down at his mittens, embarrassed for {actor}. “It's a nice story. I do know that it's a story.”"
      persuaded:
        - "Edwin thinks about it, sitting very still. “Yes,” he says. “Nobody has ever asked me before. Yes, I will.”"
        - "Edwin gives a grave little nod. “That seems fair. Thank you for explaining it properly.”"
      unmoved:
        - "“No, thank you,” says Edwin, as if declining more pudding. “I don't think that Mother would like it.”"
        - "Edwin winds the end of his scarf round a mitten. “I'm very sorry. I would rather not.”"
  mulch:
    name: Mulch
    template: troll
    stays: true
    pronoun: he
    aliases: [troll, gardener]
    description: A troll in a straw hat, with shears like a pair of swords. Sweet peas have climbed him to the waist.
    want: one day when nothing grows
    voice: slow and harassed, speaks of himself by name
    life: He is Old Marl's nephew, and took this job because he was told that it was mostly gravel. He keeps a pebble in his pocket, to look at.
    lines:
      - {says: "Mind feet. Not yours, Mulch's. Something's rooted them. Hello.", about: [hello, greeting], asks: ["Hello.", "Excuse me.", "Good day, gardener.", "Can we talk?"]}
      - {says: "Mulch. Head gardener. Was under gardener too, but he stood still. He's about there, with the clematis. He's all right, Mulch waters him.", about: [name, yourself, job], asks: ["Who are you?", "What's your name?", "What do you do here?", "Do you work alone?", "what happened to the under gardener", "are you the gardener"]}
      - {says: "Whole valley's spring, in one greenhouse. Mulch mowed this path at noon. Look at it.", about: [garden, overgrown], asks: ["What happened here?", "Why is it so overgrown?", "What's going on?", "Why is it so warm in here?", "why is everything growing so fast", "this place is a jungle"], unless: [caught]}
      - {says: "Slowing down, now bird's out of cage. Listen. That's a daffodil, not doing anything.", about: [garden, overgrown], asks: ["What happened here?", "Is it any better now?", "What's going on?", "Are you all right?", "What will you do now?"], needs: [caught]}
      - {says: "Mulch has not sat down since March. Tried once, and got lifted. Mulch wants one day when nothing grows.", about: [want, tired, well], asks: ["What do you want?", "Are you all right?", "You look tired.", "When did you last rest?", "you look done in", "when did you last get a sit down"], unless: [caught]}
      - {says: "Nobody touches bird. Lady said. Though if bird went, Mulch could sit down. Somebody would have to talk Mulch into it.", about: [swallow, cage], asks: ["Can I take the bird?", "Open the cage.", "Where is the swallow?", "What would it take?", "Give us the swallow.", "get the cage down for me", "i need that swallow", "tell me about the cage"], unless: [caught]}
      - {says: "Keep it in coat, and go up steps. Don't let go under awning, it won't fly with a lid on. Lawn, it wants.", about: [swallow, release], asks: ["We have the swallow.", "Where do we let it go?", "Look at this bird.", "Where now?", "Any advice?", "wheres the nearest open sky", "can i let it go in here"], needs: [caught]}
      - {says: "Don't break glass. Spring all comes out at once, goes down valley like a wall. Carry bird outside, gentle.", about: [glass, panes], asks: ["What if I break the glass?", "How do I free it safely?", "Will the glass hold?", "Why not open a window?", "why not smash the roof", "cant we just let the spring out"]}
      - {says: "Tree can be climbed. Mulch doesn't look up much, no time. That's not advice. That's just Mulch saying about his neck.", about: [tree, climb, advice], asks: ["Can I climb the tree?", "How do we reach the cage?", "Any advice?", "Will you stop us?"], unless: [caught]}
      - {says: "Bird's not ill. Eats well, Mulch has plenty of greenfly. Only it points north all day, and Mulch doesn't like to see it.", about: [bird, health], asks: ["Is the bird all right?", "Is it hurt?", "What do you feed it?", "Why does it face north?", "is the swallow healthy", "how is the little thing"], unless: [caught]}
      - {says: "Hedge started as a cutting, on Monday. Mulch thinks it knows his name.", about: [hedge, shears], asks: ["What's wrong with the hedge?", "Why are you fighting a hedge?", "Can I borrow your shears?", "Need a hand with that?"]}
      - {says: "Sweet peas got Mulch while he was doing the beans. They'll be at hat by Friday. Smell nice, though.", about: [sweet peas, hat], asks: ["What's growing on you?", "Do those hurt?", "Nice hat.", "Why are you covered in flowers?"]}
      - {says: "Lady never comes in. Stands outside, looking at it all like it was wolves. She'll be up those steps, on terrace, with Sleet.", about: [corvane, lady, terrace], asks: ["Tell me about Lady Corvane.", "Where is she?", "What's up the steps?", "Why does she keep the bird?", "does her ladyship ever come in", "whos waiting outside"], unless: ["out:corvane"]}
      - {says: "Little boy comes and looks through door. Never comes in, not allowed. Mulch held up a buttercup once, and he looked for an hour. Lives in Ice House.", about: [edwin, boy], asks: ["Does she have a son?", "Who is Edwin?", "Have you seen a boy?", "Who is it all for?"], unless: [snow-known]}
      - {says: "Mulch knew. Gardener knows what's hardy and what's not. You don't keep winter for a plant like that. You move plant. Uphill.", about: [edwin, snow, mountain], asks: ["Edwin is made of snow.", "Can the boy be saved?", "Who is Edwin?", "Is there another way?", "what do you mean move the plant uphill", "are we talking about the boy"], needs: [snow-known]}
      - {says: "Sleet's quick, and spear's long. But she's looking at Lady, always, for the word. Somebody could nip under.", about: [sleet, footman], asks: ["Who is Sleet?", "Is the terrace guarded?", "How do we get past the gnoll?", "Any dangers ahead?", "whats the footmans weak spot", "how do i get by the spear"], unless: ["out:sleet"]}
      - {says: "Curator wants every flower labelled. Mulch gave him a dandelion clock and he had to lie down. Cook's nice. Brack leaves nose marks on glass.", about: [curator, pottle, brack], asks: ["Do you know the Curator?", "Do you know the cook?", "Do you know Brack?", "Who else works here?"]}
      - {says: "Uncle Marl got Mulch the job. Said, take it easy, like me. Uncle Marl has been in a bath since before Mulch was born.", about: [marl, uncle, family], asks: ["Do you know Old Marl?", "Do you have a family?", "How did you get this job?", "Where are you from?", "i met your uncle at the baths", "youre marls nephew"], unless: ["after:saint-orras-kettle:dead:marl"]}
      - {says: "Uncle Marl got Mulch the job. Dead now. Never finished his bath. Mulch has some of his ferns.", about: [marl, uncle, family], asks: ["Do you know Old Marl?", "Do you have a family?", "How did you get this job?", "Where are you from?"], needs: ["after:saint-orras-kettle:dead:marl"]}
      - {says: "Mulch would send valley vegetables. But it's all spring in here, see. All blossom, and never gets to the apple.", about: [valley, hungry, food], asks: ["People are starving.", "Can't you feed the valley?", "Is there anything to eat?", "How long do we have?"]}
      - {says: "Can't come. Turn back for one minute, and it's jungle. Also, roots.", about: [come, help], asks: ["Will you come with us?", "Can you help us?", "Fight for us.", "Why don't you quit?", "come outside and see it go", "walk out with us"]}
      - {says: "Mulch gets that from the nettles.", about: [insult, liar], asks: ["You stupid troll.", "You're lying.", "You're a terrible gardener.", "You're her jailer."]}
      - {says: "Go on, then. Keep moving, or you'll take.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye, Mulch.", "Get some rest.", "We'll be going."]}
      - says: "Bird does it. Spring follows bird, and bird's been in here since March, so spring keeps arriving. Nowhere to put it."
        about: [why, bird, spring]
        asks: ["how does the bird make things grow", "is the swallow doing this", "why is the spring stuck in here", "is it magic", "how does it work"]
      - says: "Mulch will. Soon as it's all stopped. Mulch has a deckchair, and has been looking forward to finding out which way it goes."
        about: [sit, deckchair]
        asks: ["go and sit down", "take a break", "is that your deckchair", "youve earned a rest", "put your feet up"]
        needs: [caught]
      - says: "Mulch has a pebble. Keeps it in pocket. Same size as yesterday. Mulch takes it out and looks, when things get bad."
        about: [pebble, gravel]
        asks: ["whats in your pocket", "do you like rocks", "what do you do for fun", "can i see your pebble", "how do you cope"]
      - says: "Kind. But cut one, get two. Best help is bird going outdoors."
        about: [help, prune]
        asks: ["let me help with the pruning", "shall i cut you free", "ill take this side of the hedge", "can i do some weeding", "can you feel your feet"]
      - says: "Take a flower. Take all flowers. Bring cart."
        about: [flower, pick]
        asks: ["can i pick a flower", "may i have a daffodil", "can i take one for the boy", "mind if i take some blossom", "how much for a bunch"]
      - says: "Lady won't shout. Lady goes quiet, and it's worse. But Lady can't sack Mulch, Mulch is rooted."
        about: [trouble, sacked]
        asks: ["will you get in trouble", "what will the lady do to you", "are you afraid of her", "will you lose your job", "ill say it wasnt you"]
      - says: "Nobody's said that. They mostly say, where's the door gone. Mulch did try, with the borders."
        about: [compliment, garden]
        asks: ["its a beautiful garden", "youre doing a great job", "lovely flowers", "youre a good gardener", "this is amazing"]
      - says: "Mulch is watching the hedge. If Mulch watches something else, the hedge will know."
        about: ["guard", "watch", "stall"]
        asks: ["keep watch for me", "guard this place", "keep an eye on them", "stall them for me", "watch the way in", "make sure nobody follows me"]
    shrugs: ["Mulch only does the plants.", "Don't know. Is it a weed?", "Mulch had a thought about that, but it got overgrown."]
    reactions:
      hurt:
        - "The {blow} goes into Mulch, and petals fly. “Ow. Now Mulch has that to see to as well.”"
        - "Mulch groans, and green blood runs down among the sweet peas. They seem to like it."
        - "Mulch sways like a tree in a gale, properly hurt. “Wrong time of year for cutting back.”"
        - "A wince spreads slowly under Mulch's straw hat. “That went in. Mulch felt that go in.”"
      dodges:
        - "The {blow} is lost in the sweet peas, and never gets as far as Mulch. They have grown back already."
        - "Mulch bends to pull a weed, and the {blow} goes over his hat. He has not noticed."
        - "The {blow} leaves no mark on Mulch's hide. “Greenfly,” he mutters, and scratches."
      strikes:
        - "The great shears clash, and take a slice off {actor}. “Leggy,” says Mulch. “Wants taking back.”"
        - "With the flat of his shears, Mulch pats {actor} down like a molehill. Everything rattles."
        - "{actor} is caught by the points of the shears, and bleeds. Mulch eyes the cut, to see if it is on the slant."
        - "Hardly looking, Mulch works the shears along at hedge height, and {actor} is part of the hedge."
      misses:
        - "The shears clash shut just over {actor}'s head, and Mulch gets a shower of blossom for his trouble."
        - "Just as Mulch lunges, the sweet peas take up the slack, and the shears stop short of {actor}."
        - "A sapling comes up between {actor} and the shears. Mulch cannot help himself, and prunes that instead."
      dies:
        - "Mulch topples, with a long creak, and is dead. The sweet peas have covered him before the hat stops rolling."
      downed:
        - "Mulch goes over backward, and the hat lands on his face. A slow snore lifts it. He is lying down at last."
      cowed:
        - "Mulch's shears droop. “Mulch has enough trouble from things that can't talk. Do it your way.”"
        - "Mulch takes hold of his hat brim with both hands. “Don't. Please. Mulch is only staff.”"
      defiant:
        - "“Mulch has been up all night with bamboo,” says Mulch. “You are not frightening.”"
        - "Mulch looks {actor} over from under the hat, quite unworried. “Good for roses, you'd be. Dug in.”"
      fooled:
        - "“Oh,” says Mulch, believing it. “Nobody comes and tells Mulch. Nobody can find Mulch.”"
        - "Mulch nods slowly. The story has taken root, and in here it is full grown in no time."
      unfooled:
        - "“Mulch knows manure,” says Mulch. “Mulch has it delivered, by the cart.”"
        - "Mulch shakes his head, and seeds fall out of the hat. “No. That one's got no roots on.”"
      persuaded:
        - "The shears stop. Mulch listens to how that sounds, and his whole face loosens. “Yes. Mulch can do that.”"
        - "Mulch mops his neck with a dock leaf, thinking. “All right. First thing today that Mulch didn't have to cut.”"
      unmoved:
        - "“No time,” says Mulch, snipping. “Grew a foot while you were talking. No.”"
        - "Mulch sighs, and the sweet peas flutter. “Sounds nice. So did gravel. No.”"
  corvane:
    name: Lady Corvane
    template: commoner
    stays: true
    pronoun: she
    aliases: [lady, corvane, collector, mother]
    description: A collector in furs and grey gloves. Under the gloves, every finger is black with frostbite.
    want: for nothing else ever to be taken from her
    voice: soft and amused, until it cracks
    life: She has outbid two kings, and has never once opened a thing that she bought. She has given up the opera.
    lines:
      - {says: "That is mine, I think. I will give you its weight in diamonds, and then I will stop being pleasant.", about: [hello, offer, swallow], asks: ["Hello.", "What do you want?", "Stand aside.", "We have the swallow.", "I'm letting it go.", "let me through", "im taking the bird outside", "step out of my way"], unless: [way-open]}
      - {says: "You have won, my dear. Do have the goodness not to stand there being sorry about it.", about: [hello, swallow], asks: ["Hello.", "What do you want?", "We have the swallow.", "Are you going to stop us?", "I'm letting it go."], needs: [way-open], unless: [mountain]}
      - {says: "I have sent for the sledge. Give us until the tree line, and then throw the wretched thing as high as you like.", about: [hello, swallow, sledge], asks: ["Hello.", "What happens now?", "When should we let it go?", "Are you ready?", "What do you want?", "we will wait until you reach the tree line", "how long do you need"], needs: [mountain]}
      - {says: "I am Lady Corvane, and this is my house, and that is my weather.", about: [name, yourself], asks: ["Who are you?", "What's your name?", "Are you Lady Corvane?", "Who owns this place?"]}
      - {says: "It weighs less than an ounce, so I have rounded up to the casket. Put the bird in my hand, and you need never be cold again, anywhere else.", about: [diamonds, casket, price], asks: ["What are you offering?", "What's in the casket?", "How much?", "Are the diamonds real?", "how much is in the casket", "what will you pay for it"], unless: [way-open]}
      - {says: "I shall send the valley soup. One can have a great deal of soup for the price of one April.", about: [valley, hungry], asks: ["People are starving.", "What about the valley?", "How can you do this?", "They're going to eat the seed corn.", "the villages have nothing to eat", "children are going hungry down there"], unless: [way-open]}
      - {says: "I could see the smoke from here, you know, getting less. I used to count the chimneys, and then I had the awning put up.", about: [valley, sorry], asks: ["People are starving.", "What about the valley?", "Are you sorry?", "How could you do this?"], needs: [way-open]}
      - {says: "My reasons are not on view.", about: [why, reason], asks: ["Why did you do it?", "Why keep the winter?", "What are you hiding?", "What's going on?", "tell me why", "what is all this for"], unless: [snow-known]}
      - {says: "I tried for a dragon's egg, to keep him warm. Then he died, and I found that I needed the opposite.", about: [egg, why], asks: ["Why did you do it?", "Why did you want the egg?", "Why keep the winter?", "What's going on?", "so thats why you wanted the egg", "what was the dragon for"], needs: [snow-known]}
      - {says: "My son is delicate, and does best in a cool climate. You will not go near him. You are all so horribly warm.", about: [edwin, son], asks: ["Tell me about your son.", "Who is Edwin?", "We met your boy.", "Why is he in the Ice House?", "i have been to see your son", "whats wrong with your boy"], unless: [snow-known, "out:edwin"]}
      - {says: "I only meant to make something the same height. I had got as far as the ears, and he said that it tickled. What would you have done, my dear? I should really like to know.", about: [edwin, snow], asks: ["Tell me about your son.", "Edwin is made of snow.", "Your son is dead.", "How did you make him?", "He isn't real.", "what did you do that night", "how did he come to life"], needs: [snow-known], unless: ["out:edwin"]}
      - {says: "It is very quiet in the Ice House. I have not been to see why. So long as I do not go, it is only quiet.", about: [edwin, son], asks: ["Tell me about your son.", "Edwin is gone.", "We met your boy.", "It's over."], needs: ["out:edwin"]}
      - {says: "He knows nothing. I have had the mirrors taken out. If you have something to propose, propose it, and do not tell me what my son knows.", about: [knows, tell], asks: ["Edwin knows what he is.", "He wants to talk to you.", "Have you asked him what he wants?", "Does he know?", "he has known for ages", "hes been keeping it from you"], needs: ["secret:edwin"], unless: [mountain, "out:edwin"]}
      - {says: "Live on a mountain? In a hut? With one of everything, and all of it ordinary? He has never said that he wished to. You would have to be very persuasive.", about: [mountain, hut], asks: ["What about the mountain?", "There is snow on the peak.", "Is there another way?", "Could he live somewhere else?", "take him up the old man", "he could live above the snowline"], unless: [mountain, "out:edwin"]}
      - {says: "There is a hut, I am told, with a shelf. I am trying to think what one puts on only one shelf.", about: [mountain, hut], asks: ["What about the mountain?", "Where will you live?", "What about your collection?", "Will you be all right?"], needs: [mountain]}
      - {says: "Only until he is stronger. I have said so every day since March, and it has worn very well.", about: [long, forever], asks: ["How long will you keep it?", "Will it be winter for ever?", "When will you let it go?", "This can't last.", "you cant keep winter forever", "when does this end"], unless: [way-open]}
      - {says: "I did a little gardening, in December, without gloves. They do not hurt. I rather wish that they would.", about: [hands, gloves, frostbite], asks: ["What happened to your hands?", "Why the gloves?", "Are you all right?", "Aren't you cold?", "what were you planting in december", "show me your fingers"]}
      - {says: "Saint Orra's, yes. I watched it through my glasses. I daresay that I seemed heartless, but I had my reasons, and one does not tell the public.", about: [orra, remember, coach], asks: ["Do you remember us?", "We met at Saint Orra's.", "You tried to buy a dragon's egg.", "Where is your coachman?"]}
      - {says: "Sleet does nothing until I give the word. It is quite a short word. I have it ready.", about: [sleet, footman, fight], asks: ["Who is the gnoll?", "Call off your footman.", "Are you going to fight us?", "What if we just walk past?"], unless: [way-open, "out:sleet"]}
      - {says: "My people have all been very good. They have not said a thing, for five months, in the most marked manner.", about: [servants, curator, pottle, brack, mulch], asks: ["What about your servants?", "Your cook is worried about you.", "The Curator let us in.", "Do you know what Mulch goes through?", "Brack is ill."]}
      - {says: "Is there a girl in the net? I thought that it was a new sort of owl.", about: [tansy, net], asks: ["You left a girl in a net.", "Do you know Tansy?", "What about the laundress?", "Why did you trap her?"]}
      - {says: "Nine thousand things, and each the only one. I thought that if I had all the others, I might be let off.", about: [collection, gallery], asks: ["Why do you collect?", "Tell me about your collection.", "Isn't it enough?", "What is it all for?"]}
      - {says: "I do not go with people, my dear, and I do not advise them. If I knew what anyone ought to do, should I be living like this?", about: [come, advice, help], asks: ["Will you come with us?", "Any advice?", "What should we do?", "Will you help us?"]}
      - {says: "Yes, I expect so. I have called myself that, and with a better accent.", about: [insult, monster], asks: ["You're a monster.", "You're a murderer.", "You're lying.", "You selfish woman.", "this is on you", "youre heartless"]}
      - {says: "Good afternoon. It has been such a long one.", about: [thanks, goodbye], asks: ["Goodbye.", "Thank you.", "I'm sorry.", "We're going now."]}
      - says: "He liked frogs, and he was rude about my hats. He was ill for four winters, and apologised for the noise. You are the first who has asked, my dear, and I would rather that you had hit me."
        about: [before, like, grief]
        asks: ["what was he like", "tell me about him from before", "im so sorry about your son", "do you miss him", "how did he die"]
        needs: [snow-known]
      - says: "Then we are at a stand, for I have nothing else that anybody has ever wanted. It is a curious feeling. I do not think that I shall collect it."
        about: [refuse, no sale]
        asks: ["no sale", "keep your diamonds", "its not for sale", "i dont want your money", "you cant buy me"]
        unless: [way-open]
      - says: "I know that soup is not a harvest. I can do arithmetic, my dear. I do it every night, and it always comes out the same, and I go on."
        about: [soup, harvest]
        asks: ["soup, are you hearing yourself", "soup wont be enough", "you cant feed seven villages on soup", "they need to sow", "charity wont fix this"]
      - says: "I keep a spare of everything. It would be very odd if I had made an exception."
        about: [alive, killed]
        asks: ["how are you alive", "i killed you", "i thought you were dead", "didnt you die on the coach road", "are you a ghost"]
        needs: ["after:saint-orras-kettle:dead:corvane"]
      - says: "It might not have answered. Nothing else did. I have been very angry with you, my dear, and with the doctors, and with a thrush, and I find that it has all run together."
        about: [egg, apology]
        asks: ["im sorry about the egg", "it was me who stopped you", "i didnt know it was for him", "would the egg have saved him", "do you blame me"]
        needs: [snow-known]
      - says: "I shall be here. I have worn a place. But if you go down to him, stand well back, and do not breathe more than you must."
        about: [wait, fetch]
        asks: ["wait here im getting edwin", "ill go and ask him", "stay there, ill be back", "let me talk to the boy first", "give me a minute"]
        unless: [gone-down, mountain, "out:edwin"]
      - says: "People always mean him no harm, and they stand there at ninety-eight degrees. If you have a way, my dear, put it to me properly. I have been promised things by experts."
        about: [reassure, harm, help]
        asks: ["i dont want to hurt him", "i want to help you both", "trust me", "there must be a way to save him", "im not your enemy"]
        needs: [snow-known]
        unless: [mountain, "out:edwin"]
      - says: "It has been fed, and housed in a cage made for a dragon. I have not been in to look at it. It has such a way of facing north."
        about: [bird, cruel, cage]
        asks: ["its cruel to cage it", "the poor bird wants to fly", "have you even looked at it", "how could you lock it up", "it doesnt belong to you"]
      - says: "The Curator may have it. He has always thought that he did. I am taking a saucepan, if somebody will point one out."
        about: [collection, house, pack]
        asks: ["who gets the house", "what will you take with you", "what happens to the gallery", "need help packing", "youre doing the right thing"]
        needs: [mountain]
      - says: "I have kept watch every hour since December. You will forgive me if I don't take on yours."
        about: ["guard", "watch", "stall"]
        asks: ["keep watch for me", "guard this place", "keep an eye on them", "stall them for me", "watch the way in", "make sure nobody follows me"]
    shrugs: ["I have people to know that.", "I couldn't say, my dear. I have been rather taken up.", "I haven't the least idea, and it is no longer refreshing."]
    reactions:
      hurt:
        - "Lady Corvane gasps, and presses a grey glove to the wound. “How odd. I had thought that I was past feeling things.”"
      dodges:
        - "The {blow} stirs Lady Corvane's furs, and does no more. She has not troubled to flinch."
      dies:
        - "Lady Corvane sinks down in the snow, with her hands closed tight. She is dead, and they do not open."
      downed:
        - "Lady Corvane folds up in her furs, senseless. Her breath smokes faintly, and she looks much older."
      cowed:
        - "Lady Corvane's smile cracks straight across. “Don't. I cannot be spared just now. I will do as you say.”"
        - "Lady Corvane looks at {actor}, and sees something that is not for sale. “Very well,” she says, with no amusement left."
      defiant:
        - "“My dear, I have been frightened by experts,” says Lady Corvane, quite at ease. “You are very late.”"
        - "Lady Corvane smooths a glove, finger by finger. “Kings have taken that tone with me. I have their chairs.”"
      fooled:
        - "Lady Corvane's hand goes to her throat. “Is that true?” She has never before bought a thing without having it examined."
        - "Lady Corvane searches {actor}'s face for the flaw, and misses it. “Yes,” she says slowly. “Yes, I see.”"
      unfooled:
        - "“I have been sold a great many things,” says Lady Corvane softly. “That is paste.”"
        - "Lady Corvane almost smiles. “No, my dear. But it was a pretty thing, and I should have liked it to be real.”"
      persuaded:
        - "Lady Corvane begins an amusing reply, and cannot get to the end of it. She nods instead."
        - "For a long moment Lady Corvane says nothing. “I am so tired,” she says, in quite an ordinary voice. “Yes.”"
      unmoved:
        - "“Beautifully put,” says Lady Corvane, and her eyes are like a shut house. “No.”"
        - "Lady Corvane listens as she would at an auction, and does not lift a finger. “I think not, my dear.”"
  sleet:
    name: Sleet
    template: gnoll
    pronoun: she
    aliases: [gnoll, footman, bodyguard]
    description: A white gnoll in a footman's livery, holding a boar spear as if it were a tray.
    want: the word
    voice: a well-trained snarl, calls everyone "the visitor"
    life: "She can fold a napkin eleven ways, and polishes the silver with her tongue. On her half day she goes somewhere quiet and howls."
    lines:
      - {says: "Good afternoon. The visitor will kindly stop there. The visitor has something of Madam's.", about: [hello, greeting], asks: ["Hello.", "Good day.", "Can we talk?", "Easy, now."], unless: [way-open]}
      - {says: "The visitor is expected on the lawn. Mind the step.", about: [hello, pass], asks: ["Hello.", "Can we pass?", "Are you going to stop us?", "No hard feelings?"], needs: [way-open]}
      - {says: "Sleet. First footman. There was a second footman.", about: [name, yourself], asks: ["Who are you?", "What's your name?", "What do you do here?", "Are you her bodyguard?", "whats your job", "you must be the footman"]}
      - {says: "The lawn is closed. It would take Madam's leave, or a very good argument, or a visitor quicker than any so far.", about: [pass, lawn, move], asks: ["Let us pass.", "Get out of the way.", "Can we go to the lawn?", "What would it take?", "lower the spear and let me by", "how do i get to the lawn"], unless: [way-open]}
      - {says: "I am waiting for the word. Six years I have handed round small cakes, and waited for the word.", about: [want, word], asks: ["What do you want?", "What are you waiting for?", "Are you going to attack?", "Do we have to fight?", "will you hurt me", "what are your orders"], unless: [way-open]}
      - {says: "I should like to run down a hill after something, and not be carrying a tray. It need not be a visitor.", about: [want, future], asks: ["What do you want?", "What will you do now?", "Are you disappointed?", "Are you all right?"], needs: [way-open]}
      - {says: "I am not permitted to say the word. It is what one says to a dog, about a stick.", about: [word], asks: ["What is the word?", "What happens when she says it?", "Can I say the word?", "What's the signal?", "is the word fetch", "what word"]}
      - {says: "The spear is for boar. In the absence of boar, it is for callers.", about: [spear, weapon], asks: ["What's the spear for?", "Put that spear down.", "Can you use that thing?", "Are you dangerous?"]}
      - {says: "The wig is provided. I am told that it was a judge.", about: [wig, livery], asks: ["Nice wig.", "Why the wig?", "Who dressed you like that?", "Aren't you cold?", "that is a remarkable wig", "love the outfit"]}
      - {says: "Madam bought me out of a pit, and had me taught to fold napkins. Nobody had thought before that I could be taught anything. I do a swan.", about: [corvane, loyal, madam], asks: ["Why do you serve her?", "Tell me about Lady Corvane.", "Can we bribe you?", "Does she treat you well?", "why so loyal", "what do you owe her"]}
      - {says: "The bird is Madam's. The weather is Madam's. I have no opinion, and a very thick coat.", about: [swallow, winter], asks: ["What's going on?", "Don't you want spring?", "We have the swallow.", "Why is it still winter?"]}
      - {says: "The young master is not discussed.", about: [edwin, boy], asks: ["Who is Edwin?", "Does she have a son?", "Why does she want the winter?", "What is she hiding?", "is the young master well", "tell me about the boy"], unless: [snow-known]}
      - {says: "The young master has no smell. I knew the first morning. He still says good night to me, and I should bite anyone who lit a match.", about: [edwin, snow], asks: ["Who is Edwin?", "Edwin is made of snow.", "Did you know about the boy?", "Do you care about him?", "you knew what he was", "are you fond of the lad"], needs: [snow-known], unless: ["out:edwin"]}
      - {says: "I could have the sledge at the top of the Old Man by dark. I have kept the runners waxed since March. Nobody has asked.", about: [mountain, sledge], asks: ["Is there another way?", "Could they get to the mountain?", "Is there a sledge?", "Where is it always cold?", "how long to get him to the top", "who waxed the runners"], unless: [mountain]}
      - {says: "Yellowtooth is my cousin. He went into transport. We do not correspond, he eats the letters.", about: [yellowtooth, family], asks: ["Do you know Yellowtooth?", "Do you have a family?", "Where is the coachman?", "Where are you from?"]}
      - {says: "Cook is a good woman. The keeper is damp, the gardener is late, and the Curator is delicious, but I have been spoken to about that.", about: [servants, curator, pottle, brack, mulch], asks: ["Do you know the Curator?", "What about the cook?", "Do you know Brack?", "Who is Mulch?"]}
      - {says: "I can smell the valley from here. It has stopped smelling of dinner. It is not my place to notice.", about: [valley, hungry], asks: ["People are starving.", "Don't you care about the valley?", "How long do we have?", "What's that smoke?"]}
      - {says: "If the visitor wants advice, Madam has been threatened, and she has been begged. She has never been offered anything that she wanted.", about: [advice, persuade], asks: ["Any advice?", "How do we persuade her?", "What does she want?", "Can you talk to her?", "how do i get through to her", "what would change her mind"], unless: [way-open, corvane-fell]}
      - {says: "I have a situation, thank you.", about: [come, join], asks: ["Will you come with us?", "Join us.", "Want a better job?", "Will you help us?"]}
      - {says: "Very good. I shall remember that the visitor said so, and where the visitor's legs are.", about: [insult, dog], asks: ["You mangy dog.", "You look ridiculous.", "You're lying.", "You don't scare me."]}
      - {says: "The visitor is too kind. I shall not see the visitor out.", about: [thanks, goodbye], asks: ["Thank you.", "Goodbye.", "We're leaving.", "Good dog."]}
      - says: "The second footman ran, when the word was given in practice. One should not run. He has a situation by the sea now, and most of a leg."
        about: [second footman]
        asks: ["what happened to the second footman", "did you eat him", "where is the other footman", "what do you mean there was", "tell me about the second footman"]
      - says: "It seats two, and six books. I go in front, in the harness. It will be the first time that I have been asked to run."
        about: [sledge, seats]
        asks: ["how many does the sledge seat", "who pulls the sledge", "is the sledge ready", "can i ride on the sledge", "will you go with them"]
      - says: "Madam has everything of which there is one. What she wants is to keep something. The visitor might ask in the Ice House what it would take."
        about: [wants, offer]
        asks: ["what should i offer her", "what has she never been offered", "what does madam really want", "what do you mean anything she wanted", "give me a hint"]
        unless: [mountain, corvane-fell, "out:edwin"]
      - says: "I have no napkin about me, or the visitor should see the swan. I also do a mitre, a water lily, and a rabbit with its neck broken."
        about: [napkin, swan]
        asks: ["show me the swan", "can you fold me a napkin", "what else can you fold", "napkins", "thats a real talent"]
      - says: "The visitor may throw what the visitor likes. I shall not look at it. I shall not look at it."
        about: [stick, fetch]
        asks: ["fetch", "want a stick", "go get the stick", "whos a good girl", "want a bone"]
      - says: "I shall announce the visitor, should there be anything left to announce."
        about: [introduce, announce]
        asks: ["im vesper", "my name is odo", "announce me", "tell madam who i am", "heres my card"]
      - says: "The visitor is what I am guarding against. The visitor may rely on my full attention."
        about: ["guard", "watch", "stall"]
        asks: ["keep watch for me", "guard this place", "keep an eye on them", "stall them for me", "watch the way in", "make sure nobody follows me"]
    shrugs: ["Madam is not at home to questions.", "I could not say. I shall not enquire.", "That is not a footman's business."]
    reactions:
      hurt:
        - "Red spreads through Sleet's white fur and into her livery. She snarls, and turns it into a cough."
        - "The {blow} jolts a yelp out of Sleet. “Beg pardon,” she says through her teeth, and straightens up, bleeding."
        - "Sleet staggers, and for a moment is all hyena. Then she gets her heels together again."
        - "Sleet takes the {blow} as she would scalding soup, without spilling anything. Only her ears show how it hurts."
      dodges:
        - "Sleet slips round the {blow} as if it were a guest in a doorway, and is not touched."
        - "The boar spear twirls, and Sleet clears the {blow} away like a finished plate."
        - "Sleet bows, exactly as low as is needed, and the {blow} goes over. “Will that be all?”"
      strikes:
        - "Serving from the left, Sleet puts the point of the boar spear into {actor}. “With Madam's compliments.”"
        - "The butt of the boar spear raps {actor} hard on the breastbone, as though Sleet were announcing a bishop."
        - "{actor} never hears Sleet move. There is only the boar spear, withdrawing, and a warm trickle."
        - "With a snarl that she has been saving for years, Sleet rakes the boar spear along {actor}'s ribs."
      misses:
        - "The boar spear slides by under {actor}'s arm. Sleet's lip lifts off one fang, in mortification."
        - "Her buckled shoes were not made for paws, and Sleet skids. The spear goes wide of {actor}."
        - "{actor} twists aside, and Sleet presents the boar spear, beautifully, to nobody."
      dies:
        - "Sleet drops where she stands, white on white, and is dead. Her heels are together."
      downed:
        - "Sleet's knees go, and she curls up nose to tail, out cold. No footman was ever taught to lie like that."
      cowed:
        - "Sleet's ears go flat, and a whine escapes through all her training. “Very good. As the visitor pleases.”"
        - "Sleet meets {actor}'s eye, and cannot hold it. She studies her shoe buckles. “Quite so.”"
      defiant:
        - "“I do hope that the visitor means it,” says Sleet. A thread of drool reaches her cravat."
        - "Sleet looks straight ahead, as footmen do. A growl comes up from under the waistcoat, and it is a happy one."
      fooled:
        - "Sleet's ears swivel. “I was not informed. I beg the visitor's pardon.” She does not think to doubt it."
        - "It is said so exactly like an order that Sleet believes it. “Very good,” she growls."
      unfooled:
        - "“I say that Madam is not at home for a living,” says Sleet. “I know how it's done, and that wasn't it.”"
        - "Sleet's nostrils widen, and close again. “The visitor is mistaken,” she snarls. “On purpose.”"
      persuaded:
        - "Sleet's eyes slide to {actor}, for the first time. “It is not my place to agree,” she growls, agreeing."
        - "The growl in Sleet's chest runs slowly down. She inclines her head by the width of a card. “Very good.”"
      unmoved:
        - "“I shall see that the message is passed on,” says Sleet, in the tone of one who eats messages."
        - "Sleet gazes over {actor}'s head, and does not move a whisker. “I regret that it is not convenient.”"

scenes:
  gate:
    title: The Lodge Gate
    view: >-
      From up here the valley is one white sheet, with seven villages showing through it like
      crumbs. The drive and the tradesmen's path both end at the Hall, which has forty chimneys and
      not a breath of smoke among them.
    text: >-
      Iron gates stand in a drift, and beyond them every window of Corvane Hall is open to the cold.
      A girl, Tansy, revolves slowly in a net under an elm. Brack the gamekeeper comes out of the
      lodge, blows his nose, and swings a mantrap off his shoulder. The drive leads up to the Gallery,
      and a tradesmen's path goes round to the Kitchen.
    details:
      - a rope creaking, first one way and then the other
      - forty chimneys, and no smoke
      - curtains hanging out of the windows, frozen stiff
      - a maypole, with only its top showing
    people: [brack, tansy]
    things:
      net: {name: the net, aliases: [net, rope, netting], text: "Bird netting, with one small blue feather caught in it. Around the feather, the rope has put out leaves."}
      lodge: {name: the lodge, aliases: [hut, rack, cards, stove], text: "One room, one stove, and a rack of invitation cards taken from guests who left in a hurry."}
      gates: {name: the iron gateway, aliases: [gates, gate, wall, crest], text: "Frozen open by about the width of a gamekeeper. The motto over the top is one word, and it is MINE."}
      elm: {name: the elm, aliases: [elm, tree], text: "Its buds have been ready since March. They have the look of people who have been kept waiting in their good clothes."}
      drift: {name: the snowdrift, aliases: [drift, snow], text: "It has layers, like a cake: December, January, February, February, February."}
      hall: {name: the front of the Hall, aliases: [windows, window, chimneys], text: "Every window has been opened, and then nailed so. Round at the back, one glass roof is bare of snow and steaming gently."}
      mantrap: {name: the spare mantrap, aliases: [mantrap, trap], text: "It hangs by the lodge door, with its jaws tied shut. A label says HUMANE, and in smaller letters, COMPARATIVELY."}
      jemmy: {name: Tansy's jemmy, aliases: [jemmy, crowbar], portable: true, text: "It is really a bar for lifting the lids of coppers, and is marked NOT TO LEAVE THE LAUNDRY."}
    exits:
      - {to: gallery, name: the Gallery, aliases: [hall, house, drive, gates, front door], glimpse: "Snow is blowing down a long hall of glass cases. Somebody in there is sweeping it up, with a small dry click at every stoop."}
      - {to: kitchen, name: the Kitchen, aliases: [kitchen, path, back door, tradesmen], glimpse: "No warmth comes from that way, and no smell of dinner. A spoon is squeaking round and round, and somebody sniffs."}
    beats:
      - {sets: ["wary:brack"]}
      - {needs: ["after:saint-orras-kettle:ending:hatching"], gives: [potion], text: "A flask in {actor}'s pack is still exactly as warm as a bath. It came from Saint Orra's, with a very small tooth mark in the cork."}
      - {needs: ["after:saint-orras-kettle:ending:sold"], gives: [card], text: "{actor} still has Lady Corvane's card, from the sale of the egg. It never hatched for her. She has evidently gone on shopping."}
      - {needs: ["after:saint-orras-kettle:ending:cold"], text: "With a dragon under it, Saint Orra's would have laughed at this winter. Tansy knows who killed the dragon, and nods anyway."}
      - {needs: ["after:saint-orras-kettle:ending:flood"], text: "The drowned streets of Saint Orra's have frozen over, and its people are camped on the ice. They cannot take another month."}
      - {needs: ["after:saint-orras-kettle:ending:boiled"], text: "What is left of Saint Orra's is wintering in the laundry boats. Here is a chance to be in time for something."}
      - {needs: ["after:saint-orras-kettle:ending:away"], text: "{actor} walked away from this valley once. The road has come round again, as roads do."}
      - {moves: [parley], at: [brack], unless: [gate-clear], text: "Brack decides that he heard a poacher somewhere near his stove, and goes to lean on the warm side of the lodge."}
      - {moves: [talk], at: [brack], needs: ["has:card"], unless: [gate-clear, card-stolen], sides: {brack: neutral}, text: "Then Brack sees the grey card, with {actor}'s name on it in her ladyship's own hand. He touches his cap, and stands aside."}
      - {moves: [defy_danger], at: [net, elm, tansy], unless: [tansy-down, "out:tansy"], sets: [tansy-down], rewards: {xp: 1}, clue: &lead "The swallow is in the Glasshouse, and the Curator has the key.", text: "The net opens, and Tansy drops into the drift like a load of wet washing. Through her teeth she says that the bird is in the Glasshouse, and the Curator has the key."}
      - {cleared: true, sets: [gate-clear], rewards: {xp: 1}}
      - {needs: [gate-clear], unless: [tansy-down, "out:tansy", unlocked], sets: [tansy-down], clue: *lead, text: "The rope runs out, and Tansy lands in the drift. Through her teeth she says that the bird is in the Glasshouse, and the Curator has the key."}
      - {needs: [gate-clear], unless: [tansy-down, "out:tansy"], sets: [tansy-down], text: "The rope runs out, and Tansy lands in the drift. She says that there was no hurry."}
      - {moves: [look, discern_realities], at: [lodge], unless: ["has:card"], gives: [card], sets: [card-stolen], text: "One of the cards has no name on it yet. The draught lifts it off the rack, and into {actor}'s hand."}
      - {moves: [look, discern_realities], at: [net], clue: The swallow was netted here. Whatever it touches comes into leaf.}
    snags:
      - {text: "The elm lets go of a whole winter's snow, and most of it goes down {actor}'s neck."}
      - {text: "A wire twangs under the snow, and far up at the Hall a little bell rings."}
    troubles:
      - {text: "There is a second mantrap, under the snow. {actor} finds it.", harm: 1}
      - {text: "A ferret leaves Brack's sleeve, goes once round the inside of {actor}'s clothes, and returns to report."}
    hints:
      - {text: "Offer Brack a reason to go and get warm, or fight him.", unless: [gate-clear]}
      - {text: Look in the lodge., unless: ["has:card", card-stolen]}
      - {text: Ask Tansy about Lady Corvane.}
      - {text: "Go to the Gallery, or round to the Kitchen."}
    answers:
      - {says: "The lodge stands just outside the gates, with the elm beside it. The drive runs a few hundred paces up to the Hall, and a narrow path goes round the side.", about: [layout, size, distance], asks: ["What's the layout?", "Where are we?", "How far is the house?", "What does this place look like?"]}
      - {says: "The drive leads to the front of the house and the Gallery. The tradesmen's path goes round to the Kitchen.", about: [exits, drive, path], asks: ["What are the exits?", "Is there another way in?", "Where does the path go?", "Are the gates locked?", "Can I climb the wall?"]}
      - {says: "The elm, the gateposts and the drifts would each hide one person. Snow keeps every footprint, though.", about: [cover, hide], asks: ["Is there any cover?", "Can I hide anywhere?", "Is there anything I can use?", "Is there anything to get behind?"]}
      - {says: "It is a grey afternoon, snowing steadily, and bright enough to see a long way.", about: [light, weather], asks: ["How is the light?", "What's the weather like?", "What time is it?", "How well can I see?"]}
      - {says: "Brack is a big orc who swings a mantrap on a chain, and it would hurt. He is also running a fever, and keeps looking back at his stove.", about: [brack, orc, dangerous], asks: ["How dangerous is the orc?", "What is he armed with?", "Could we take him?", "Is he wearing armor?", "could i beat the keeper", "how tough is he"], needs: ["here:brack"]}
      - {says: "Brack has seen the party, and bars both the drive and the path. He might be bargained with or frightened, and someone quick could get by him between sneezes.", about: [past, options, watching], asks: ["Do we have to fight him?", "Has he seen us?", "Can we sneak past?", "Would he take a bribe?", "is there a peaceful way past", "can i talk him round"], needs: ["here:brack"], unless: [gate-clear]}
      - {says: "Nobody holds the gate now, and both ways to the house are open.", about: [safe, clear], asks: ["Is it safe now?", "Is anyone watching?", "Is the way clear?", "Are there more guards?"], needs: [gate-clear]}
      - {says: "The net hangs well above head height, from a rope pegged behind the keeper. It could be reached with some daring, or at leisure once he is dealt with.", about: [net, rope, tansy], asks: ["Can I cut her down?", "How high is the net?", "How do we free the girl?", "Is she hurt?", "where is the rope tied off", "can i reach the knot"], unless: [tansy-down, "out:tansy"]}
      - {says: "The lodge door is ajar, with a rack of invitation cards just inside. A look would be enough to find a usable one.", about: [lodge, cards, loot], asks: ["What's in the lodge?", "Is there anything worth taking?", "Can I get into the lodge?", "Where can we get a card?", "whats on the rack", "is the lodge locked"], unless: ["has:card", card-stolen]}
      - {says: "There is a long, suspicious hump in the snow beside the drive. Anyone who blunders is likely to find out what it is.", about: [traps, danger], asks: ["Are there any traps?", "Is the snow safe to walk on?", "How deep is the snow?", "Is the drive safe?", "wheres the other mantrap", "whats that lump in the snow"]}
      - {says: "No smoke comes from any of the Hall's forty chimneys. One roof at the back is made of glass, and has no snow on it.", about: [hall, windows, chimneys], asks: ["What does the house look like?", "Why are the windows open?", "Is anyone home?", "Can I see the glasshouse?", "why is one roof bare", "why is there no smoke"]}
      - says: "Tansy is blue, stiff and thoroughly chilled, but soup and temper have kept her going. She will come to no lasting harm."
        about: [tansy, cold]
        asks: ["is she hypothermic", "is the girl ok", "does she need healing", "will she freeze", "how bad does she look"]
        needs: ["here:tansy"]
      - says: "It is plain fact here. The first swallow tows the spring behind it, and every shepherd in the valley has watched the green go by."
        about: [folklore, swallow]
        asks: ["is the swallow thing literally true", "is it just folklore", "what would a ranger know", "can a bird really stop spring", "is this winter magic"]
      - says: "They are two ordinary ferrets, worn for warmth. They take no side, and bite either."
        about: [ferrets]
        asks: ["whats moving in his coat", "are the ferrets dangerous", "will the ferrets attack", "how many ferrets are there", "why does he have ferrets"]
        needs: ["here:brack"]
      - says: "The maypole was put up on the first of the month, in hope, on what turned out to be the top of a drift. Nobody has danced."
        about: [maypole]
        asks: ["why is there a maypole", "whats that pole in the snow", "did they have may day", "whats sticking out of the drift", "who put up the maypole"]
    tries:
      - says: "{actor} holds both hands toward the lodge stove, from the doorstep. It is about the size of a teapot, and the feeling comes back into one finger."
        about: [stove]
        asks: ["warm my hands at the stove", "get warm by the fire", "huddle near the stove", "thaw my fingers", "dry my gloves"]
      - says: "{actor} packs a snowball, and lets fly at the gates. It sticks over the motto, which says INE until it drops off."
        about: [snow, snowball]
        asks: ["make a snowball", "throw a snowball", "chuck snow at the gate", "play in the snow", "lob a snowball at the crest"]
      - says: "{actor} steadies the net with a long twig. Tansy stops, says, “Thank you, duck,” and begins to go round the other way."
        about: [net, tansy]
        asks: ["stop the net spinning", "steady the net", "give the net a push", "spin her round", "poke the net"]
        needs: ["here:tansy"]
        unless: [tansy-down]
      - says: "{actor} offers a finger to Brack's sleeve. A ferret comes out, tries it, finds it too cold, and goes back in."
        about: [ferrets]
        asks: ["pet the ferret", "stroke a ferret", "tickle the ferrets", "let a ferret sniff me", "feed the ferret"]
        needs: ["here:brack"]
      - says: "{actor} digs an arm's length into the drift, and gets as far as the second February."
        about: [drift, snow]
        asks: ["dig in the snow", "search the drift", "brush the snow away", "look for tracks", "search around the gate"]
      - says: "{actor} breathes on one of the elm's buds. It stirs, looks out at the weather, and does itself up again."
        about: [elm, buds]
        asks: ["touch the buds", "breathe on a bud", "knock on the elm", "hug the tree", "pat the elm"]
      - says: "{actor} hails the house. Forty chimneys say nothing, and one frozen curtain swings like an inn sign."
        about: [hall, shout]
        asks: ["shout at the house", "call hello", "yell for lady corvane", "rattle the gates", "ring at the gate"]
    stunts:
      - asks: ["cut the net", "slash the rope", "untie the net", "saw through the rope", "free the girl", "rip the net open"]
        at: ["net"]
        unless: ["tansy-down"]
        works: "{actor} goes at the frozen cord as it comes round. It parts a strand at a time, to a stream of advice from inside."
        fails: "The cord is frozen as hard as wire. {actor} only sets Tansy going the other way. “Oh, that's a nice change, duck.”"
      - asks: ["shoot the rope", "throw a knife at the rope", "fire an arrow at the net", "aim at the knot", "hurl something at the rope"]
        at: ["net"]
        unless: ["tansy-down"]
        works: "The shot takes the rope just above the knot. It unlays itself, quite slowly, and Tansy has time to hold her nose."
        fails: "The shot goes through the net, by one of the holes. “I'm using that one, duck!”"
      - asks: ["climb the elm", "shin up the tree", "scramble up to the net", "crawl along the branch", "jump for the branch"]
        at: ["elm"]
        unless: ["tansy-down"]
        works: "{actor} goes up the elm and out along the bough, and finds a gamekeeper's knot, with a loop left for pulling."
        fails: "The bark is glazed like a bun. {actor} gets ten feet up, and has the use of them all again coming down."
      - asks: ["snap his own mantrap on him", "kick the trap into him", "grab the chain and yank", "shove him into the mantrap", "hit him with the spare trap"]
        blow: true
        at: ["brack"]
        works: "The trap swings in and shuts on {target}, through the best part of the tweed. He prises it off, with new light on the word humane."
        fails: "The jaws clash on nothing, and {actor} takes a quick count of fingers."
      - asks: ["shove him into the drift", "tackle the orc into the snow", "push brack over", "trip him", "sweep his legs"]
        blow: true
        at: ["brack"]
        works: "{target} goes into the drift as far down as December, where it is hard. He comes up with a ferret in each ear."
        fails: "{target} has been standing there so long that his boots have frozen in. {actor} bounces."
      - asks: ["throw a snowball at him", "punch his sore nose", "fling snow in his face", "snap the icicle off his tusk", "headbutt the orc"]
        blow: true
        at: ["brack"]
        works: "{actor} gets {target} on the nose, where five months of handkerchief have prepared the ground."
        fails: "{target} sneezes, and {actor}'s whole attack is blown off course."
      - asks: ["slam him into the gates", "bash his head on the bars", "swing the gate into him", "ram him against the lodge", "smash him into the tree"]
        blow: true
        at: ["brack"]
        works: "{target} hits it with a boom, and a winter's icicles come down on him in order of size."
        fails: "{actor} gets a double handful of tweed. Something inside it bites, and the plan is dropped."
      - asks: ["swing the net into him", "push tansy at the orc", "shove the net at brack", "launch the girl at him", "knock him over with the net"]
        blow: true
        at: ["brack"]
        needs: ["here:tansy"]
        unless: ["tansy-down"]
        works: "{actor} gives the net a shove, and Tansy sees what is wanted. She reaches {target} with both clogs."
        fails: "Tansy goes by {target} on the left, and comes back on the right, with remarks for both parties."
      - asks: ["sneak past the orc", "slip through the gates", "creep behind the drift", "dash past brack", "climb the wall"]
        needs: ["here:brack"]
        unless: ["gate-clear"]
        works: "{actor} waits for the handkerchief to come out. Brack's nose takes eleven seconds to blow, and he shuts his eyes for it."
        fails: "The snow squeaks. Brack hears nothing, but a ferret puts its head out of his collar and points."
      - asks: ["distract the gamekeeper", "lure the ferrets out", "throw food for the ferrets", "make him sneeze", "toss a snowball into the trees"]
        needs: ["here:brack"]
        unless: ["gate-clear"]
        works: "Both ferrets want to see, and set off by different sleeves. For some moments Brack is fully occupied with his own coat."
        fails: "Brack's ears are blocked and his eyes are running. He misses the whole diversion, and goes on facing {actor}."

  kitchen:
    title: The Kitchen
    view: >-
      From up here the frost on the floor shows one track, worn from the table to the range and
      back. The top window is level with the snow outside, and looks along it for miles without
      meeting a fence.
    safe: true
    text: >-
      Icicles hang from the spits, over a range as long as a barge and as cold as a tomb. Mrs Pottle,
      the cook, is stirring a pot of solid soup. A child's tray has come back untouched. Behind the
      range an iron damper shuts off a flue, and one green tendril has come through the crack. The back
      stairs go up to the Gallery.
    details:
      - a spoon squeaking round and round on ice
      - copper pans furred with frost
      - a cat asleep in the oven, out of habit
      - a thread of warm air that smells of cut grass
    people: [pottle]
    things:
      flue: {name: the flue, aliases: [flue, damper, tendril, chimney], text: "TO GLASSHOUSE, says the damper, under the rust. The tendril is a runner bean, and it is feeling about for the handle."}
      range: {name: the range, aliases: [range, oven, stove, cat], text: "It has been blackleaded every morning, and laid ready with nothing. The cat will not be told."}
      soup: {name: the pot of soup, aliases: [soup, pot], text: "Mock turtle, from December. The spoon has worn a neat round track in the top."}
      tray: {name: the child's tray, aliases: [tray, supper, plate], text: "Bread and butter, cut in soldiers, and moved about to look eaten. The spoon is colder at the handle, where it was held."}
      spits: {name: the row of spits, aliases: [spits, spit, icicles, pans], text: "Big enough for an ox. The icicles have been graded by size, because somebody had to be given something to do."}
      scuttle: {name: the coal scuttle, aliases: [scuttle, coal], text: "Full, and padlocked. The household book beside it has one entry since the autumn: Two pieces, small, matching. Her ladyship."}
      ration: {name: a frozen pie, aliases: [pie, food], portable: true, text: "Veal and ham. It will be food again after an hour under somebody's arm."}
    exits:
      - {to: gallery, name: the Gallery, aliases: [stairs, back stairs, up, upstairs], glimpse: "Snow is blowing down a long hall of glass cases. Somebody in there is sweeping it up, with a small dry click at every stoop."}
      - {to: glasshouse, name: the flue to the Glasshouse, aliases: [flue, glasshouse, greenhouse], needs: [flue-open], blocked: "The damper is rusted across the flue. It would take strength, or the cook's knack.", glimpse: "It is green in there, and smells of rain. Things are squeaking as they grow, and a pair of very large shears is failing to keep up."}
      - {to: gate, name: the Lodge Gate, aliases: [path, gate, lodge, outside]}
    beats:
      - &knack
        moves: [parley]
        at: [pottle]
        unless: [flue-open]
        text: Mrs Pottle gives the damper one smart knock with her spoon, low on the left, and it swings open on a gust of May. She asks that somebody look in on Master Edwin first, in the Ice House.
        clue: The flue leads to the Glasshouse. The cook wants somebody to visit Edwin in the Ice House.
        sets: [flue-open]
        rewards: {xp: 1}
      - {<<: *knack, moves: [cast_a_spell], needs: ["cast:kitchen:charm-person"]}
      - {moves: [defy_danger], at: [flue, range], unless: [flue-open], sets: [flue-open], rewards: {xp: 1}, text: "The damper gives with a shriek. Five months of soot come out of the flue, and after them a butterfly."}
      - {moves: [look, discern_realities], at: [tray, scuttle], unless: [snow-known], clue: "There is a child in the house who never eats, and no fire has been allowed since December."}
      - {moves: [talk], at: [pottle], needs: [snow-known], unless: ["out:edwin"], gives: [bandage], text: "Mrs Pottle blows her nose, and presses a clean pudding cloth on {actor}, in case anybody should get hurt."}
    snags:
      - {text: "A row of frozen pans comes down, one after another, in a rising scale."}
    troubles:
      - {text: "An icicle as long as a leg lets go of the spits, directly over {actor}.", harm: 1}
      - {text: "Mrs Pottle has a cry, and nothing can be done until she has been patted."}
    hints:
      - {text: "Promise Mrs Pottle a fire if she will open the flue, or force the damper.", unless: [flue-open]}
      - {text: Ask Mrs Pottle who the tray is for., unless: [snow-known]}
      - {text: Go through the flue to the Glasshouse., needs: [flue-open], unless: [caught]}
      - {text: Go to the Gallery.}
    answers:
      - {says: "The kitchen is a stone vault fifteen paces long, with the range filling one end and a great table down the middle.", about: [layout, size], asks: ["How big is the kitchen?", "What's the layout?", "Where are we?", "What does this place look like?"]}
      - {says: "The back stairs go up to the Gallery, and the tradesmen's path goes back to the gate. The flue behind the range runs to the Glasshouse.", about: [exits, stairs], asks: ["What are the exits?", "Where do the stairs go?", "Is there another way out?", "Where does the flue go?"]}
      - {says: "The flue is wide enough to crawl along, but an iron damper has rusted across it. It could be forced or worked loose, and the cook may know a trick.", about: [flue, damper], asks: ["Can I fit through the flue?", "Can we open the damper?", "Is the flue blocked?", "How do we get through?", "would i fit in armour", "how wide is the flue", "can i force the damper"], unless: [flue-open]}
      - {says: "The damper is open, and the flue is a short, sooty crawl to the Glasshouse.", about: [flue, damper], asks: ["Can I fit through the flue?", "Is the damper open?", "Is the flue safe?", "How do we get through?", "is it a tight squeeze", "where does the flue come out"], needs: [flue-open]}
      - {says: "Mrs Pottle is armed with a spoon, and means no harm to anyone. She looks loyal, unhappy, and ready to be talked round.", about: [cook, pottle, trust], asks: ["Is the cook dangerous?", "Can we trust her?", "Will she raise the alarm?", "Would she help us?", "is she on our side", "will she tell on us"], needs: ["here:pottle"]}
      - {says: "Nobody comes down here, and the party could rest. The valley will not wait while they do.", about: [safe, rest, hide], asks: ["Is it safe here?", "Can we rest here?", "Is anyone watching?", "Can I hide anywhere?", "can i sleep here", "will anyone find us"]}
      - {says: "No lamp is allowed. Snow-light comes in at the area window, and shines on a great deal of cold copper.", about: [light, dark], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?"]}
      - {says: "There is not a match or a stick of kindling in the place, and the chimney is packed with snow. The range will not draw until there is a thaw.", about: [fire, range], asks: ["Can I light the range?", "Is there any fuel?", "Can we get warm?", "Why is there no fire?", "could i start a fire", "can i burn the coal"]}
      - {says: "A frozen pie sits on the table, and would keep for a journey. The rest of the larder could be used for paving.", about: [food, loot], asks: ["Is there any food?", "Is there anything worth taking?", "Any loot here?", "Can I take the pie?", "anything to eat", "is the pie edible"], needs: ["here:ration"]}
      - {says: "The tray is a child's supper, sent back untouched. It would repay a closer look.", about: [tray, supper], asks: ["Whose tray is that?", "What's on the tray?", "Is anything odd here?", "Who eats in this house?"]}
      - says: "A living hand leaves a spoon warmer. Whoever held this one was colder than a kitchen with icicles in it, and has very nice table manners."
        about: [spoon, colder]
        asks: ["why is the spoon cold", "what leaves a thing colder for holding it", "is the child a ghost", "what does the cold handle mean", "who held the spoon"]
      - says: "The tendril is a runner bean, come through from the Glasshouse. On the other side of that wall it is spring."
        about: [tendril, warm air]
        asks: ["whats the green shoot", "where is the warm air from", "why does it smell of grass", "how is a plant growing here", "is the tendril dangerous"]
      - says: "The cat is alive, well fed and very thickly furred. It has always slept in the oven, and holds that the fault lies elsewhere."
        about: [cat]
        asks: ["is the cat alive", "why is the cat in the oven", "is the cat ok", "is it a normal cat", "is the cat frozen"]
      - says: "The scuttle is padlocked by order, so that nobody may be tempted. Two small pieces are all that have left it since the autumn."
        about: [scuttle, coal]
        asks: ["why is the coal locked up", "can i get at the coal", "who took two pieces", "what does the household book say", "is any coal missing"]
    tries:
      - says: "{actor} strokes the cat. It opens one eye, establishes that {actor} is not a fire, and shuts it."
        about: [cat]
        asks: ["pet the cat", "stroke the cat", "talk to the cat", "wake the cat", "sit with the cat"]
      - says: "{actor} takes a turn with the spoon, round and round on the ice. Mrs Pottle rests her arm, and says to mind that it doesn't catch."
        about: [soup, spoon]
        asks: ["stir the soup", "take over stirring", "help her cook", "have a go with the spoon", "stir for a bit so she can rest"]
        needs: ["here:pottle"]
      - says: "{actor} chips off a corner of soup, and sucks it. In a minute or two it is quite clearly mock turtle."
        about: [soup]
        asks: ["taste the soup", "eat a slice of soup", "lick the soup", "have some soup", "chip off a bit of soup"]
      - says: "{actor} offers the tendril a finger. It takes hold at once, like a baby, and has to be unwound."
        about: [tendril, bean]
        asks: ["touch the tendril", "poke the bean", "tug the green shoot", "sniff the warm air", "shake hands with the plant"]
      - says: "{actor} runs a knuckle along the icicles. Being graded by size, they play a very fair scale."
        about: [icicles, pans]
        asks: ["tap the icicles", "play the icicles", "bang the pans", "lick an icicle", "turn the spit"]
      - says: "{actor} goes through the range, door by door, and the cupboards after. There is blacklead, caviare, more caviare, and a cat."
        about: [range, cupboards]
        asks: ["search the range", "search the kitchen", "open the cupboards", "raid the larder", "rummage in the drawers"]
      - says: "{actor} shuts the door. It makes no difference whatever, except that the snow now comes under it."
        about: [door]
        asks: ["shut the door", "close the door behind me", "pull the door to", "keep the draught out", "stamp my boots and shut the door"]
    stunts:
      - asks: ["force the damper", "heave the flue open", "pull the damper", "kick the damper", "pry it open with the jemmy", "smash the rust off"]
        at: ["flue"]
        unless: ["flue-open"]
        works: "{actor} gets a foot on the range and gives it everything. Rust comes away in scabs, and the runner bean pushes from its side."
        fails: "The damper stays where it is. The runner bean pats {actor} on the wrist."
      - asks: ["grease the damper", "oil the hinge", "tap the damper low on the left", "jiggle the handle", "work the damper loose"]
        at: ["flue"]
        unless: ["flue-open"]
        works: "{actor} coaxes it, a hair one way and a hair the other, until something in the rust changes its mind."
        fails: "{actor} coaxes it for some time, and is rewarded with a spoonful of soot up the sleeve."
      - asks: ["pick the padlock", "steal some coal", "break open the scuttle", "pry the coal scuttle", "force the padlock"]
        at: ["scuttle"]
        works: "{actor} gets the lid up by a finger's width. Somebody has been all through the coal, laying it out in pairs."
        fails: "The padlock is so cold that it holds on to {actor}, and has to be breathed on."
      - asks: ["hit her with a frying pan", "throw the frozen pie at her", "stab her with an icicle", "swing the soup pot at her", "whack the cook with a pan"]
        blow: true
        works: "Everything in this kitchen is as hard as a brick. It gets through all five of {target}'s shawls, and the cat leaves the oven."
        fails: "It is frozen to where it stands. {actor} is still tugging when {target} moves round the table."

  gallery:
    title: The Gallery
    view: >-
      From up here the cases run away in ranks like a town with glass roofs, and no two hold the
      same thing. The snow comes in at every window, and lies in stripes for the whole length of the
      house.
    text: >-
      Snow blows down a hall of glass cases: the last dodo, the first wheel, the only honest map. The
      Curator, a skeleton in cotton gloves, follows it with a dustpan, round and round the lectern
      that holds his catalogue. A green light comes through the door of the Glasshouse. Small
      footprints go the other way, down to the Ice House, and back stairs lead to the Kitchen.
    details:
      - labels fluttering in the wind, all down the hall
      - the small, patient scrape of a dustpan
      - a bee knocking on the far side of the glass door
      - pale patches on the walls, where mirrors used to hang
    people: [curator]
    things:
      catalogue: {name: the catalogue, aliases: [catalogue, book, lectern, page, pin], text: "Nine thousand and five entries. The swallow is listed under Permanent Collection, though it is plainly a migrant. The last page has a pin to itself."}
      cases: {name: the row of cases, aliases: [cases, case, exhibits], text: "The first pancake, which went wrong. The last straw. The only sock, with a space left hopefully beside it."}
      dodo: {name: the last dodo, aliases: [dodo], text: "It has the expression of someone who came over to see what everybody was looking at."}
      wheel: {name: the first wheel, aliases: [wheel], text: "Stone, and square. The label calls it a promising start."}
      map: {name: the honest map, aliases: [map], text: "The honest map shows this house, marked UNHAPPY, and a mountain behind it, marked WOULD DO."}
      footprints: {name: the trail of footprints, aliases: [footprints, prints, tracks], text: "A child's, in slippers. They stop a yard from the glass door, every time, at a line that somebody has chalked on the floor."}
      dustpan: {name: the heap of sweepings, aliases: [dustpan, sweepings, snow], text: "The Curator has swept it up a pan at a time, and tipped it out of the window that it comes in by."}
      door: {name: the glass door, aliases: [door, lock], text: "The lock is glass too, and every ward of it can be seen. Blossom is pressed against the other side like faces."}
    exits:
      - {to: ice-house, name: the Ice House, aliases: [footprints, down], glimpse: "The steps go down into a deeper cold, and a corner of wallpaper with ducks on it. Somebody turns a page."}
      - {to: glasshouse, name: the Glasshouse, aliases: [greenhouse, glass door], needs: [unlocked], blocked: "The glass door is locked. It would take the Curator's key, or a lockpick.", glimpse: "It is green in there, and smells of rain. Things are squeaking as they grow, and a pair of very large shears is failing to keep up."}
      - {to: kitchen, name: the Kitchen, aliases: [back stairs, kitchen], glimpse: "No warmth comes from that way, and no smell of dinner. A spoon is squeaking round and round, and somebody sniffs."}
      - {to: gate, name: the Lodge Gate, aliases: [drive, gate, lodge]}
    beats:
      - {moves: [give], at: [card], needs: ["here:curator"], unless: ["has:card", unlocked], sets: [unlocked], gives: [glass-key], text: "The Curator bows to the card, unlocks the glass door, and asks {actor} to sign for the key."}
      - &correction
        moves: [parley]
        at: [curator]
        unless: [unlocked]
        text: The Curator's jaw works. He unlocks the glass door, and then, since he has begun, turns to the last page.
        reveals: curator
        sets: [unlocked, corrected]
        rewards: {xp: 1}
      - {<<: *correction, moves: [cast_a_spell], needs: ["cast:gallery:charm-person"]}
      - {moves: [parley], at: [curator], unless: ["secret:curator"], reveals: curator, rewards: {xp: 1}, text: "The Curator looks up and down the Gallery, and draws the pin from the last page."}
      - {moves: [discern_realities, defy_danger], at: [catalogue], unless: ["secret:curator"], reveals: curator, rewards: {xp: 1}, text: "The pin slides out of the last page."}
      - {moves: [defy_danger], at: [door], unless: [unlocked], sets: [unlocked], text: "No lock is much good once it can be seen through. The door sighs open on a smell of rain."}
      - {moves: [defy_danger], at: [curator], needs: ["here:curator"], unless: [unlocked], sets: [unlocked], gives: [glass-key], text: "The key hangs on the Curator's third rib, and then it does not. It turns in the glass door with a sound like a wet finger on a wineglass."}
      - {fallen: [curator], unless: [unlocked], sets: [unlocked], gives: [glass-key], reveals: curator, text: "The key skates out of the bones, and the catalogue falls open at its last page."}
      - {moves: [look, discern_realities], at: [map], clue: The honest map says that the mountain behind the house would do.}
      - {moves: [spout_lore], clue: The swallow must be let go by hand under open sky., text: "The first swallow does not follow the spring. It tows it, and it must be let go by hand under open sky, or the whole season arrives in one lump."}
    snags:
      - {text: "A case rocks, and the last dodo falls on its face. The Curator makes a note."}
      - {text: "A gust fills the Gallery with labels. One sticks to {actor}, and says PROBABLY A COPY."}
    troubles:
      - {text: "The first wheel comes off its stand, and proves able to roll after all, as far as {actor}'s foot.", harm: 1}
      - {text: "The Curator insists on an incident form. It has eleven pages, and the ink has frozen.", clock: corn}
    hints:
      - {text: Hand over the invitation card., needs: ["has:card", "here:curator"], unless: [unlocked]}
      - {text: Offer the Curator a correction to his catalogue in return for the key., needs: ["here:curator"], unless: [unlocked]}
      - {text: Pick the lock of the glass door., unless: [unlocked]}
      - {text: Go to the Ice House., unless: [edwin-asks, "out:edwin"]}
      - {text: Study the last page of the catalogue., unless: [snow-known]}
      - {text: Go to the Glasshouse., needs: [unlocked]}
    answers:
      - {says: "The Gallery is sixty paces long, with cases down both sides and open windows above them. The catalogue is on a lectern in the middle, and the glass door is at the far end.", about: [layout, size], asks: ["How big is the gallery?", "What's the layout?", "Where are we?", "How far is the glass door?"]}
      - {says: "The glass door leads to the Glasshouse, steps go down to the Ice House, and the back stairs to the Kitchen. The front door gives on the drive.", about: [exits, doors], asks: ["What are the exits?", "Is there another way out?", "Where do the steps go?", "Is there another way into the glasshouse?", "which way is the ice house", "where can i go from here"]}
      - {says: "The cases are solid enough to crouch behind, but they are made of glass.", about: [cover, hide], asks: ["Is there any cover?", "Can I hide anywhere?", "Can I sneak past?", "Is there anything I can use?"]}
      - {says: "White light falls from the windows, and green from the glass door. Every label can be read.", about: [light, dark], asks: ["How is the light?", "Is it dark in here?", "How well can I see?", "Do I need a torch?"]}
      - {says: "The Curator is brittle, and has only a dustpan. Unlike most skeletons he has a mind, and it can be changed by anyone who finds fault with his catalogue.", about: [curator, skeleton, dangerous], asks: ["Is the skeleton hostile?", "How dangerous is he?", "Can he be reasoned with?", "Could we take him?", "will he attack", "how do i win him over"], needs: ["here:curator"]}
      - {says: "The glass door is locked. The Curator opens it for a card or a good argument, and the lock could be picked, since every ward is in plain view.", about: [door, lock, key], asks: ["Is the door locked?", "Can I pick the lock?", "How do we open the door?", "Who has the key?", "Could we break it?", "how do i get through the glass door", "could i smash the door"], unless: [unlocked]}
      - {says: "The glass door is unlocked, and the Glasshouse is just beyond.", about: [door, lock], asks: ["Is the door locked?", "Is it open now?", "Can we go through?", "What's behind the glass door?"], needs: [unlocked]}
      - {says: "The last page is held by a single pin. A close study or light fingers would get it open.", about: [catalogue, page, pin], asks: ["Can I read the last page?", "Why is it pinned?", "Can I take out the pin?", "What's in the catalogue?", "could i sneak a look at the last page", "whats hidden in the book"], unless: ["secret:curator"]}
      - {says: "The footprints are a child's. They come up to the glass door, stand a long while, and go back down to the Ice House.", about: [footprints, tracks], asks: ["Whose footprints are those?", "Where do the tracks lead?", "Are they fresh?", "How big are the prints?", "who made the little prints", "why do the tracks stop"]}
      - {says: "Everything is priceless, which means that nobody would buy it. The cases are locked, and nothing in them would help.", about: [loot, steal, exhibits], asks: ["Is there anything worth taking?", "Can I steal something?", "Any loot here?", "Are the cases locked?", "is any of this valuable", "could i pocket an exhibit"]}
      - says: "The key hangs on the Curator's third rib, in plain view. Very light fingers might have it off him."
        about: [key, rib]
        asks: ["does he have the key on him", "can i see the key", "where does he keep the key", "could i pickpocket him", "can i steal the key"]
        needs: ["here:curator"]
        unless: [unlocked]
      - says: "The Curator is an exhibit who took an interest. No spell binds him to the house, and he stays because nobody else would do it properly."
        about: [undead, bound]
        asks: ["what kind of undead is he", "is he bound to her", "who animated him", "is he evil", "why is a skeleton doing housework"]
      - says: "Only blossom can be seen through the glass door, pressed flat against it. Whatever is further in is hidden by leaves."
        about: [glass door, view]
        asks: ["can i see the bird from here", "whats through the glass", "what is the green light", "can i see into the glasshouse", "is anyone behind the door"]
      - says: "The swallow is entered under Permanent Collection, and a swallow is a migrant. It is the only mistake in nine thousand entries, and could be pressed on its author."
        about: [error, mistake]
        asks: ["is there a mistake in the catalogue", "what error could i point out", "how is the swallow listed", "what correction would work", "did he get anything wrong"]
    tries:
      - says: "{actor} takes a turn with the dustpan. The Curator follows behind, doing the same piece again."
        about: [dustpan, snow]
        asks: ["help him sweep", "sweep up some snow", "hold the dustpan", "tidy the gallery", "lend a hand with the snow"]
        needs: ["here:curator"]
      - says: "{actor} breathes on a case, and draws a face in the mist. The Curator has it catalogued and wiped off in one movement."
        about: [case, glass]
        asks: ["breathe on the glass", "tap on a case", "draw on the glass", "touch an exhibit", "press my nose to the case"]
        needs: ["here:curator"]
      - says: "{actor} greets the last dodo. It looks delighted, as it did the last time."
        about: [dodo]
        asks: ["pet the dodo", "say hello to the dodo", "wave at the dodo", "stare at the dodo", "squawk at the dodo"]
      - says: "{actor} gives the first wheel a push. It goes a quarter turn with a thud, and rests, having shown what it can do."
        about: [wheel]
        asks: ["spin the wheel", "roll the first wheel", "push the square wheel", "try the wheel", "turn the stone wheel"]
      - says: "{actor} taps on the glass door. The bee taps back, with the air of having been there since March."
        about: [door, bee]
        asks: ["knock on the glass door", "tap at the bee", "warm my hands on the door", "put my ear to the door", "wave at the bee"]
      - says: "{actor} heaves at a window. It has been nailed open by somebody who went on hammering long after the nail was in."
        about: [window]
        asks: ["shut a window", "close the windows", "try the window", "lean out of the window", "draw the curtains"]
      - says: "{actor} calls out, and all down the hall the labels flutter. “We have the first echo,” whispers the Curator, “and do not require another.”"
        about: [shout, echo]
        asks: ["shout", "sing loudly", "test the echo", "whistle", "yell hello"]
        needs: ["here:curator"]
    stunts:
      - asks: ["pick the glass lock", "lockpick the door", "jimmy the lock", "work the lock open", "force the glass door"]
        at: ["door"]
        unless: ["unlocked"]
        works: "{actor} can watch each ward lift, like a fish in a tank. The bee on the other side follows the work closely."
        fails: "{actor} can see exactly what is going wrong, from start to finish. The lock gives a small clear laugh of a note."
      - asks: ["steal the key", "pickpocket the curator", "lift the key off the skeleton", "snatch his key", "reach into his ribs"]
        at: ["curator"]
        needs: ["here:curator"]
        unless: ["unlocked"]
        works: "{actor} falls in behind the dustpan, and waits for the Curator to stoop. He is not a man who can conceal much."
        fails: "{actor}'s knuckle touches a rib, and it sounds a clear B flat. “Kindly do not play the exhibits.”"
      - asks: ["sneak a look at the last page", "pull the pin out", "unpin the page", "peek at the catalogue", "flip to the end while he sweeps"]
        at: ["catalogue"]
        unless: ["secret:curator"]
        works: "{actor} waits until the dustpan is on the far side of its round, and gets a thumbnail under the head of the pin."
        fails: "The wind takes nine thousand entries at once, with a noise like pigeons. {actor} is left at Aardvark, first."
      - asks: ["smash a case", "break the glass case", "steal an exhibit", "tip a case over as a distraction", "pry a case open"]
        at: ["cases"]
        works: "The case rocks and sings, and the last straw rolls to the very edge of its cushion. Every label in the hall holds its breath."
        fails: "The glass is the first ever made, and four inches thick. {actor}'s arm rings to the elbow."
      - asks: ["hit him with the dodo", "throw the dodo at him", "whack him with the catalogue", "smash the skeleton with the book", "swing the dodo"]
        blow: true
        at: ["curator"]
        works: "It is the first use that the exhibit has been put to, and {target} rattles from end to end."
        fails: "{target} fields it in both gloves, and puts it back, a quarter of an inch to the left."
      - asks: ["roll the wheel at him", "drop the first wheel on him", "shove him into a case", "trip the skeleton", "knock his skull off", "kick the dustpan into his face"]
        blow: true
        at: ["curator"]
        works: "{target} goes backward into the Collection with a noise like dropped spillikins. He sorts himself out by number."
        fails: "{target} stoops for a snowflake, and the whole effort goes over his back."

  ice-house:
    title: The Ice House
    view: >-
      From up here the pit is as round as a pudding basin, and the nursery takes up very little of
      the bottom. Every stick of furniture has been set out as squarely as if it had a bedroom round
      it.
    safe: true
    text: >-
      Somebody has furnished this brick pit as a nursery, with a rocking horse, a shelf of books and
      no fire. A pale boy in a red scarf, Edwin, looks up from a picture of a meadow.
    details:
      - wallpaper ducks, marching round under a glaze of ice
      - a thermometer on every wall
      - a small bed that has never been slept warm
      - a chair by the door, as far from the bed as it will go
    people: [edwin]
    things:
      picture: {name: the picture, aliases: [picture, meadow], text: "It has been looked at so often that the page has gone soft and wavy, as if with damp."}
      scarf: {name: the red scarf, aliases: [scarf], text: "It has a name tape, and was knitted for a slightly different boy."}
      rocking-horse: {name: the rocking horse, aliases: [horse, toy, toys], text: "The first ever made, and priceless. A card on the saddle says GENTLY, DARLING, YOU WILL GET HOT."}
      books: {name: the shelf of books, aliases: [books, book, shelf], text: "Polar voyages, mostly, in new bindings. Hidden behind them is a seed catalogue, read to rags."}
      ice: {name: the block of ice, aliases: [ice, block, bed], text: "It has a cushion on it, and a cutter's stamp: OLD MAN, TOP FACE, CUT IN AUGUST."}
      thermometer: {name: the nearest thermometer, aliases: [thermometer, thermometers, chart], text: "A chart hangs under it, filled in every hour, day and night, in a lady's handwriting that gets steadily worse."}
      chair: {name: the chair by the door, aliases: [chair], text: "Gilt, with a storybook on the seat, and a thick muffler for the reader to breathe into."}
    exits:
      - {to: gallery, name: the Gallery, aliases: [up, steps, out]}
    beats:
      - {needs: [gone-down], unless: [corvane-fell, "out:edwin"], arrive: [corvane], sets: [vigil], text: "Lady Corvane is here, on her knees on the ice, with her gloves off. She does not look round."}
      - {needs: [vigil], fallen: [corvane], sets: [corvane-fell]}
      - &edwin-asks
        moves: [parley, discern_realities]
        at: [edwin]
        needs: ["here:edwin"]
        unless: [edwin-asks]
        text: Edwin takes off a mitten and shows {actor} his hand, which glitters. He would like to try the mountain. He will tell Mother himself, if somebody else starts.
        reveals: edwin
        clue: There is snow all year on the mountain, and Edwin would go.
        sets: [edwin-asks]
        rewards: {xp: 2}
      - {<<: *edwin-asks, moves: [cast_a_spell], needs: ["here:edwin", "cast:ice-house:charm-person"]}
      - {<<: *edwin-asks, moves: [talk], needs: ["here:edwin", "secret:curator"], rewards: {xp: 1}, text: "Edwin sees how {actor} is looking at him, and sighs. He would like to try the mountain, he says, if Mother could be got to listen."}
      - {moves: [parley], at: [corvane], unless: [mountain, "out:edwin"], reveals: edwin, sets: [edwin-asks, mountain], rewards: {xp: 2}, text: "Edwin says that he knows, Mother, and has known for ages, and would like to see the mountain. Lady Corvane looks at him for a long time. Then she asks which books he will want."}
      - {moves: [look, discern_realities], at: [ice], clue: "On top of the Old Man, there is ice even in August."}
    snags:
      - {text: "Every thermometer in the room has gone up by a hair since {actor} came in."}
    troubles:
      - {text: "Edwin goes politely back to his picture. A drop gathers at the end of his chin, and he moves a little further from {actor}."}
    hints:
      - {text: Promise Lady Corvane that the mountain would keep her son., needs: ["here:corvane", "here:edwin"], unless: [mountain]}
      - {text: Study Edwin closely to see what is not as it seems., unless: [edwin-asks]}
      - {text: Ask Edwin whether there is another way., unless: [mountain]}
      - {text: Go to the Gallery.}
    answers:
      - {says: "It is a round brick pit, five paces across, with a domed roof. Somebody has papered it with ducks.", about: [layout, size], asks: ["How big is it?", "What's the layout?", "Where are we?", "What is an ice house?"]}
      - {says: "The steps to the Gallery are the only way out. The door is not locked, and has a very good draught excluder.", about: [exits, door], asks: ["What are the exits?", "Is there another way out?", "Is he locked in?", "Is there a secret door?", "is he a prisoner", "can he get out"]}
      - {says: "Daylight comes through a pane of ice in the roof. There is no lamp and no candle, and a notice forbids them.", about: [light, fire], asks: ["How is the light?", "Is it dark in here?", "Can I light a torch?", "Why is there no fire?", "would a torch hurt him", "can i make a fire"]}
      - {says: "It is the coldest room in a cold house. It is quite safe, but nobody with blood would care to sleep here.", about: [cold, safe, rest], asks: ["How cold is it?", "Is it safe here?", "Can we rest here?", "Is anyone watching?"]}
      - {says: "Edwin looks about ten, very pale, and perfectly comfortable in the cold. A close study of him might tell why, and so might a kind appeal.", about: [edwin, boy, pale], asks: ["Is the boy ill?", "Is he a ghost?", "Is there something odd about him?", "Why doesn't his breath show?", "Is he dangerous?", "is he ok", "whats wrong with him", "why is he so pale"], needs: ["here:edwin"], unless: [snow-known]}
      - {says: "Edwin is made of snow, very well, by someone who knew the face. He would last wherever it freezes, and not an hour into spring.", about: [edwin, snow, melt], asks: ["What is Edwin?", "Will he melt?", "Is he alive?", "Could he survive the spring?", "how long would he last outside", "is he a snowman"], needs: ["here:edwin", snow-known]}
      - {says: "The toys are the best that money can buy, and hardly touched. Only the books are worn.", about: [toys, loot], asks: ["Is there anything worth taking?", "Any loot here?", "What toys are there?", "What are the books?", "anything useful here", "whats on the shelf"]}
      - {says: "A little way up the steps there is a view of the Old Man, the mountain behind the house. Its top is white all year.", about: [mountain, view], asks: ["What can I see from here?", "What is the Old Man?", "Is there a mountain nearby?", "Where is it always cold?", "can i see the mountain", "is there snow all year anywhere"]}
      - says: "A visitor raises the thermometers by a hair, and does no harm from across the room. A flame or a hug would be another matter."
        about: [body heat, harm]
        asks: ["is my body heat hurting him", "am i warming the room", "is it safe to go near him", "can i touch him", "should i keep my distance"]
        needs: ["here:edwin"]
      - says: "No school of magic would own him, and he is neither ghost nor undead. He was made by somebody who could not bear it, and he is his own boy."
        about: [magic, soul, undead]
        asks: ["what school of magic is this", "is he undead", "does he have a soul", "is the dead boy in there", "could it be dispelled"]
        needs: [snow-known]
      - says: "The chair is where his mother sits to read to him. It is as far off as the room allows, and the muffler is to keep her breath from him."
        about: [chair, muffler]
        asks: ["why is the chair so far away", "who sits in the chair", "whats the muffler for", "who reads to him", "why is the chair by the door"]
      - says: "The swallow carries a little spring with it, and the nearest wall has begun to shine. It should be kept by the door, and not for long."
        about: [swallow, near]
        asks: ["is it safe to bring the bird in here", "will the swallow hurt him", "can i show him the bird", "is the room thawing", "how close can the bird go"]
        needs: ["has:swallow"]
    tries:
      - says: "{actor} sets the rocking horse going, gently, as the card asks. “That's his gallop,” says Edwin. “I've only ever had the walk.”"
        about: [rocking horse]
        asks: ["rock the horse", "pat the rocking horse", "ride the horse", "set the horse going", "play with the toys"]
        needs: ["here:edwin"]
      - says: "{actor} winds on the muffler, sits in the gilt chair, and reads a chapter. Edwin knows it by heart, and politely does not mention the voices."
        about: [storybook, chair]
        asks: ["read him a story", "sit in the chair and read", "put on the muffler", "read a chapter aloud", "tell him a story"]
        needs: ["here:edwin"]
      - says: "{actor} feels behind the polar voyages. The seed catalogue falls open by itself at Lawns, and goes back where it was."
        about: [books, seed catalogue]
        asks: ["look behind the books", "search the shelf", "flip through the seed catalogue", "browse the books", "search the room"]
      - says: "{actor} taps a thermometer. It goes up by a hair, and {actor} steps back, feeling like a bonfire."
        about: [thermometer]
        asks: ["tap the thermometer", "check the temperature", "breathe on the thermometer", "touch a thermometer", "take a reading"]
      - says: "{actor} does a frog, with the legs. Edwin watches with his whole attention, and asks if they are all that size."
        about: [frog, play]
        asks: ["pretend to be a frog", "do a frog impression", "make him laugh", "play a game with him", "croak and hop about"]
        needs: ["here:edwin"]
      - says: "{actor} begins a hug, and Edwin leans politely out of it. They settle on waving, from about a yard."
        about: [hug, edwin]
        asks: ["hug the boy", "ruffle his hair", "shake his hand", "pat his head", "put my coat round him"]
        needs: ["here:edwin"]
      - says: "{actor} sits on the little bed. The quilt crackles, and the cold comes up through it like a spike."
        about: [bed]
        asks: ["sit on the bed", "lie down", "try the bed", "look under the bed", "sit on the floor"]
    stunts:
      - asks: ["steal the seed catalogue", "sneak a book off the shelf", "climb the bookshelf", "swipe a book", "slip behind the shelf"]
        at: ["books"]
        works: "{actor} manages it without stirring a thermometer. Every page has a mitten print on the corner, and it all goes back as it was."
        fails: "The books are frozen into one long book, and it comes off the shelf with a crash."
      - asks: ["chip the ice block", "smash the block of ice", "lift the ice", "drag the block", "carve a piece off the ice"]
        at: ["ice"]
        works: "The block rings, and gives up a little glitter. It has been through one August already, and is not much impressed."
        fails: "The block shoots a foot across the bricks, and {actor} goes the other way."
      - asks: ["sneak up on the boy", "creep closer", "hide behind the rocking horse", "tiptoe round the room", "spy on edwin"]
        needs: ["here:edwin"]
        works: "{actor} goes round by the wallpaper ducks, not breathing. Edwin, thinking himself alone with the meadow, strokes the grass with one mitten."
        fails: "“I can always tell,” says Edwin, without turning round. “The thermometers go up.”"

  glasshouse:
    title: The Glasshouse
    view: >-
      From up here the spring can be seen coming in waves, green, white and pink, and breaking
      against the walls. A hand's breadth beyond the glass, the snow begins and goes on to the edge
      of the world.
    text: >-
      A whole valley's spring is shut in here, and the panes creak with it. Daffodils come up like
      crossbow bolts. High in a cherry tree hangs a cage with a scrap of blue in it, and underneath a
      troll, Mulch, is losing a fight with a hedge. Steps lead out to the Terrace.
    details:
      - the squeak of grass growing
      - an April shower, going up and down the aisle
      - a wheelbarrow, twenty feet up in the wisteria
      - every bee in the valley, with no room to turn round
    people: [mulch]
    things:
      cage: {name: the cage, aliases: [cage, bird, swallow], text: "Built for a dragon chick, and far too big. The bars on the north side have been polished bright by one small head, pushing."}
      cherry: {name: the cherry tree, aliases: [tree, cherry, branches], text: "It was a stone in somebody's pocket in March. It has blossomed eleven times since, and has branches like a ladder."}
      panes: {name: the glass roof, aliases: [panes, pane, glass, roof, windows], text: "The panes bulge. A couple of good blows would let everything out at once, on top of ten feet of snow."}
      hedge: {name: the hedge, aliases: [hedge], text: "It was meant to be a peacock. It has been a peacock, a cow and a sort of cathedral since lunch."}
      daffodils: {name: a daffodil, aliases: [daffodil, daffodils, flower, flowers], portable: true, text: "It came up hard enough to dent a watering can, and is still quivering."}
      deckchair: {name: the deckchair, aliases: [deckchair, chair], text: "Troll-sized, and never used. The frame has taken root and is in leaf."}
    exits:
      - {to: terrace, name: the Terrace, aliases: [outside, steps], needs: [caught], blocked: "There is no point in going out without the swallow.", glimpse: "At the top of the steps are a striped awning and the last of the sun. One pair of shoes goes up and down on the ice, and something taller stands quite still."}
      - {to: gallery, name: the Gallery, aliases: [glass door, door], glimpse: "Snow is blowing down a long hall of glass cases. Somebody in there is sweeping it up, with a small dry click at every stoop."}
      - {to: kitchen, name: the flue to the Kitchen, aliases: [flue, kitchen], needs: [flue-open], blocked: "The flue is shut by a damper, at the kitchen end.", glimpse: "No warmth comes from that way, and no smell of dinner. A spoon is squeaking round and round, and somebody sniffs."}
    beats:
      - {unless: [unlocked], sets: [unlocked], text: "On this side, the glass door to the Gallery has only a latch. A climbing rose has just lifted it."}
      - {moves: [defy_danger, volley, melee], at: [panes], needs: [cracked], ending: thaw}
      - {moves: [defy_danger, volley, melee], at: [panes], sets: [cracked], text: "A crack runs the whole length of the roof, and sings. One more blow will let all the spring out at once, and flood the valley. There will be no undoing that."}
      - {moves: [parley], at: [mulch], unless: [caught], sets: [caught], gives: [swallow], sides: {mulch: neutral}, rewards: {xp: 2}, text: "Mulch bends the cherry tree down like a fishing rod, and looks the other way. The swallow steps onto {actor}'s finger. It weighs as much as a letter."}
      - {moves: [defy_danger], unless: [caught], sets: [caught], gives: [swallow], rewards: {xp: 2}, text: "The cage has only a latch. The swallow dives inside {actor}'s coat, and the buttons come into bud."}
      - {moves: [melee, volley], at: [mulch], results: [success, partial, failure], sides: {mulch: foe}}
      - {needs: ["seized:mulch"], unless: [caught], sets: [caught], gives: [swallow], rewards: {xp: 2}, text: "{actor} is past the shears and up the tree, and comes down with the swallow and a good deal of blossom."}
      - {fallen: [mulch], unless: [caught], sets: [caught], gives: [swallow], text: "The troll brings the cherry tree down with him, and the cage rolls open at {actor}'s feet."}
    snags:
      - {text: "{actor} has stood still for a moment too long, and has to be pulled up like a leek."}
      - {text: "The shower finds {actor}, and stays."}
    troubles:
      - {text: "A bramble goes through {actor}'s sleeve, and out at the collar, and flowers.", harm: 1}
      - {text: "A pane cracks from corner to corner, and begins to whistle.", clock: corn}
    hints:
      - {text: Offer Mulch a long rest in return for the bird., unless: [caught]}
      - {text: Climb the cherry tree to the cage., unless: [caught]}
      - {text: Go to the Terrace., needs: [caught]}
      - {text: "Before going out, visit the Ice House, beyond the Gallery.", needs: [caught], unless: [edwin-asks, "out:edwin"]}
    answers:
      - {says: "The Glasshouse is forty paces long and as high as a church, and nearly solid with leaves. The cherry tree is in the middle, and the steps are at the far end.", about: [layout, size], asks: ["How big is the glasshouse?", "What's the layout?", "Where are we?", "How far is the tree?"]}
      - {says: "The steps lead out to the Terrace, and the glass door back to the Gallery. A flue comes in low down, behind the rhubarb.", about: [exits, steps], asks: ["What are the exits?", "Where do the steps go?", "Is there another way out?", "How do we get outside?", "which way is the terrace", "how do i get back to the house"]}
      - {says: "There is cover everywhere, and more every minute. Anyone who hides for long will have to be cut out.", about: [cover, hide], asks: ["Is there any cover?", "Can I hide anywhere?", "Can I sneak past him?", "Is there anything I can use?"]}
      - {says: "The light is green and dappled, and it is as warm as a fine May morning, which it is.", about: [light, warm], asks: ["How is the light?", "How warm is it?", "How well can I see?", "What does it smell like?"]}
      - {says: "Mulch is a full-grown troll with shears a yard long, and would be a terrible enemy. He is too tired to want to be one.", about: [mulch, troll, dangerous], asks: ["How dangerous is the troll?", "Is he hostile?", "Could we take him?", "What is he armed with?", "Would he bargain?", "will the troll attack", "can i talk him round"], needs: ["here:mulch"]}
      - {says: "The cage is thirty feet up and rising, and fastened only with a latch. The tree can be climbed at some risk, or the troll could bend it down.", about: [cage, tree, climb], asks: ["How high is the cage?", "Can I climb the tree?", "Is the cage locked?", "How do we reach the bird?", "how do i get the cage down", "does the cage need a key"], unless: [caught]}
      - {says: "The cage is empty, and the growing has begun to slacken. The swallow needs open sky, which is beyond the Terrace.", about: [cage, swallow], asks: ["Is the cage empty?", "Can I release it here?", "Where do we take the bird?", "Is it over?", "do i have the bird or not", "can it fly off from here"], needs: [caught]}
      - {says: "Breaking the panes would let the whole spring out at once, on top of ten feet of snow. The valley would have its season, and a great flood, and there would be no undoing it.", about: [panes, glass, break], asks: ["What if we break the glass?", "Can I smash the roof?", "Will the glass hold?", "Could the bird get out that way?", "should i break a pane", "would one small hole be safe"]}
      - {says: "The plants mean no harm, but they come up fast, and some have thorns.", about: [plants, danger], asks: ["Are the plants dangerous?", "Why is it growing so fast?", "Is it magic?", "Is it safe to stand still?"]}
      - {says: "It is all blossom and no fruit. There is nothing to take but flowers.", about: [loot, food], asks: ["Is there anything worth taking?", "Any loot here?", "Is there anything to eat?", "Are there healing herbs?", "any cherries", "anything useful growing"]}
      - says: "The swallow is unhurt and well fed, with one worn patch on top of its head. It wants nothing but north."
        about: [bird, hurt]
        asks: ["is the bird hurt", "is the swallow ok", "can it still fly", "does it need healing", "what does the swallow look like"]
      - says: "A swallow is carried loosely, with the wings closed, or inside a coat. This one makes no trouble, so long as it is going toward a door."
        about: [carry, hold]
        asks: ["how do you carry a swallow without hurting it", "is it safe in my coat", "will it fly away", "do i need the cage", "how should i hold it"]
      - says: "Mulch is right under the tree, but his eyes are on the hedge. He does not look up, and seems to be making a point of it."
        about: [troll, watching]
        asks: ["can the troll see the tree", "is he watching the cage", "would he notice me climbing", "is he distracted", "will he stop me climbing"]
        needs: ["here:mulch"]
        unless: [caught]
      - says: "Trolls are slow, strong and very hard to kill. They are happiest among stones, which is why this one looks as he does."
        about: [trolls, lore]
        asks: ["what do i know about trolls", "do trolls regenerate", "why is a troll gardening", "is he stuck", "why is he so miserable"]
    tries:
      - says: "{actor} cuts the sweet peas from about Mulch's knees. He has a moment to look at his feet, and says, “There they were,” before they close over again."
        about: [sweet peas, mulch]
        asks: ["cut the sweet peas off him", "free his legs", "untangle the troll", "pull the vines off", "trim the sweet peas"]
        needs: ["here:mulch"]
      - says: "{actor} lops a piece off the hedge. It takes this as a suggestion, and becomes a sort of swan."
        about: [hedge]
        asks: ["trim the hedge", "help with the hedge", "prune the hedge", "cut a branch off the hedge", "do some weeding"]
      - says: "{actor} stands in the warm with both eyes shut. It is May all the way through, and a daisy has to be got out of one bootlace afterward."
        about: [warm, grass]
        asks: ["bask in the warmth", "lie in the grass", "smell the flowers", "warm myself up", "shut my eyes and enjoy it"]
      - says: "{actor} hunts through the boughs for a cherry, and gets a mouthful of blossom. Nothing here has ever got as far as June."
        about: [cherry]
        asks: ["eat a cherry", "pick some fruit", "look for cherries", "taste the blossom", "shake the cherry tree"]
      - says: "{actor} whistles up at the cage. One thin note comes down, and a yard of wisteria comes out in flower."
        about: [swallow, whistle]
        asks: ["whistle to the bird", "call the swallow", "chirp at it", "sing to the swallow", "wave at the cage"]
        unless: [caught]
      - says: "{actor} climbs into the deckchair, and is a foot higher on getting out."
        about: [deckchair]
        asks: ["sit in the deckchair", "try the chair", "lounge in the deckchair", "sit down", "put my feet up"]
      - says: "{actor} steps into the April shower. It is soft, warm and brief, and has an appointment at the other end of the aisle."
        about: [shower, rain]
        asks: ["stand in the shower", "catch the rain", "wash my face in the rain", "drink the rain", "follow the shower"]
    stunts:
      - asks: ["climb the cherry tree", "scramble up to the cage", "shin up the trunk", "ride a growing branch", "jump for the cage", "swing up on the wisteria"]
        at: ["cherry"]
        unless: ["caught"]
        works: "{actor} takes hold, and the tree is growing so fast that it does half the climbing. The cage comes down to meet the top of {actor}'s head."
        fails: "{actor} climbs ten feet, and the cage goes up twelve. Then the branch blossoms, violently, and there is nothing to hold but petals."
      - asks: ["shoot the cage down", "throw something at the latch", "lasso the cage", "knock the cage loose", "hook the cage"]
        at: ["cage"]
        unless: ["caught"]
        works: "{actor} gets the hook first time. The cage comes down through eleven crops of blossom, slower at each, and settles at arm's length."
        fails: "The tree grows a yard while {actor} is aiming. A quantity of blossom is severely dealt with."
      - asks: ["chop the tree down", "bend the tree over", "shake the cage loose", "pull the branch down", "saw through the branch"]
        at: ["cherry"]
        unless: ["caught"]
        works: "The wood is two months old and as soft as rhubarb. The whole crown bows over, with the cage swinging at the end of it."
        fails: "The tree grows out of it faster than {actor} can work, and puts a twig down {actor}'s collar."
      - asks: ["smash the glass", "break a pane", "shoot the roof", "throw a rock through the window", "kick the glass"]
        at: ["panes"]
        unless: ["cracked"]
        works: "The pane is as tight as a drum with all that May behind it, and {actor} hits it in the middle."
        fails: "A vine gets there first, and takes the blow in its leaves."
      - asks: ["shove him into the hedge", "push the troll in the hedge", "tackle mulch", "trip him with the sweet peas", "tangle him in the vines", "pull the vines round his legs"]
        blow: true
        at: ["mulch"]
        works: "The sweet peas hold {target}'s legs while the rest of him goes into the hedge. It has been waiting for this since March."
        fails: "{target} is staked and tied like a prize dahlia, and could not fall over if he wished."
      - asks: ["turn his shears on him", "grab the shears", "kick the shears into his face", "disarm the troll", "slam the shears shut on his hand"]
        blow: true
        at: ["mulch"]
        works: "{actor} knocks the great handles together with {target}'s thumb between them."
        fails: "The shears open, and {actor} thinks better of being in the middle. A lock of hair takes root where it falls."
      - asks: ["drop the wheelbarrow on him", "shoot the wheelbarrow down", "knock the barrow onto the troll", "hit him with the deckchair", "throw a flowerpot at him"]
        blow: true
        at: ["mulch"]
        works: "Garden equipment arrives on {target}'s straw hat with a clang. The hat comes up again by itself, sprouting."
        fails: "The wisteria catches it on the way, and adds it to its collection."
      - asks: ["throw bees at him", "aim a daffodil at him", "pull a branch back and let it go", "whip him with a bramble", "fling thorns in his face"]
        blow: true
        at: ["mulch"]
        works: "{actor} has only to point the spring at {target} and let go. It goes off in his face like a catapult."
        fails: "It has burst into flower by the time that it gets there. {target} is hit with a bouquet."

  terrace:
    title: The Terrace
    view: >-
      From up here the whole valley can be seen at once, from the dome of Saint Orra's at its head
      to the frozen mill. Every track in the snow bends toward the granary, like the cracks round a
      hole in a plate.
    text: >-
      The whole white valley lies below, with one thread of smoke at the granary. Lady Corvane stands
      under the awning, between the steps and the open sky, with a casket in her hands and her footman
      Sleet at her shoulder. Ten paces past them is the Lawn.
    details:
      - a path worn in the ice, up and down, by one pair of shoes
      - icicles on the awning, just beginning to drip
      - a tea table laid in December
      - the mountain behind the house, pink with the last of the sun
    people: [corvane, sleet]
    things:
      casket: {name: the casket, aliases: [casket, diamonds], text: "Diamonds, to the brim. In this light they look like more snow."}
      awning: {name: the awning, aliases: [awning, canopy], text: "Striped, for garden parties, and frozen as hard as slate. It shuts out the whole sky."}
      valley: {name: the valley, aliases: [valley, granary, smoke, view], text: "Seven villages, with no fences between them any more. Small dark dots are moving along every road, all toward the granary."}
      balustrade: {name: the balustrade, aliases: [balustrade, urns, urn, rail], text: "Waist high, with a soft drift on the other side. An active person could be over it in a moment."}
      mountain-top: {name: the mountain, aliases: [mountain, peak, old man], text: "The Old Man, white to the shoulders, as he is all summer. There is a speck near the top that might be a hut."}
      sledge: {name: the sledge, aliases: [sledge, sleigh, sled], text: "It stands under a sheet at the end of the Terrace. Somebody has kept the runners waxed, without being told to."}
    exits:
      - {to: lawn, name: the Lawn, aliases: [sky, open, past], needs: [way-open], blocked: "Sleet's spear comes down across the way. It would take a bargain, a dash or a fight.", glimpse: "Past the edge of the awning lies smooth snow, with nothing over it but sky."}
      - {to: glasshouse, name: the Glasshouse, aliases: [steps, inside, house]}
    beats:
      - {sets: ["wary:sleet"]}
      - {needs: ["after:saint-orras-kettle:dead:corvane"], text: "She was certainly killed on the coach road. Lady Corvane keeps a spare of everything."}
      - {moves: [give], at: [swallow], needs: ["here:corvane"], unless: ["has:swallow", "here:swallow", mountain], ending: kept}
      - &mountain
        moves: [parley]
        at: [corvane]
        needs: [edwin-asks]
        unless: [mountain, "out:edwin"]
        text: A small voice from the doorway says that he knows, Mother, and has known for ages, and would like to see the mountain. Lady Corvane puts the casket down in the snow, and calls for the sledge.
        sets: [way-open, mountain]
        sides: {sleet: neutral}
        rewards: {xp: 2}
      - {<<: *mountain, moves: [cast_a_spell], needs: [edwin-asks, "cast:terrace:charm-person"]}
      - &yields
        moves: [parley]
        at: [corvane]
        unless: [way-open]
        text: Lady Corvane asks for a quarter of an hour, and says why, in the words of her own catalogue. She takes off her gloves, and goes down to the Ice House.
        reveals: curator
        sets: [way-open, gone-down]
        leave: [corvane]
        sides: {sleet: neutral}
        rewards: {xp: 1}
      - {<<: *yields, moves: [cast_a_spell], needs: ["cast:terrace:charm-person"]}
      - {moves: [parley], at: [sleet], unless: [way-open], sets: [way-open], sides: {sleet: neutral}, rewards: {xp: 1}, text: "Sleet raises the spear, and becomes deaf in the ear that is toward her mistress. The way to the Lawn is open."}
      - {moves: [defy_danger], unless: [way-open], sets: [way-open], goes: lawn, text: "{actor} is past the spear, and out from under the awning."}
      - {moves: [melee, volley], results: [success, partial, failure], unless: [way-open], sides: {sleet: foe}}
      - {needs: ["seized:sleet"], unless: [way-open], sets: [way-open], text: "The spear is behind {actor} now, and there is nothing ahead but the Lawn."}
      - {fallen: [corvane], unless: [gone-down], sets: [corvane-fell], text: "The casket lies on its side, and the diamonds cannot be told from the snow."}
      - {fallen: [sleet], needs: ["here:corvane"], unless: [way-open], sets: [way-open, gone-down], leave: [corvane], text: "Nobody is left to bar the way. Lady Corvane is already running for the Ice House."}
      - {fallen: [sleet], unless: [way-open], sets: [way-open], text: "Nobody is left to bar the way."}
    snags:
      - {text: "The swallow sings one note, and a yard of icicles comes down at {actor}'s heels."}
    troubles:
      - {text: "Lady Corvane says one quiet word, and Sleet takes off her wig.", unless: [way-open], sides: {sleet: foe}}
      - {text: "The ice on the Terrace has begun to run wherever the swallow passes, and {actor} goes down hard on it.", harm: 1}
    hints:
      - {text: Promise Lady Corvane a way to keep her son if she lets the bird go., needs: [edwin-asks], unless: [mountain, "out:edwin"]}
      - {text: "Go back to the Ice House, and ask Edwin what he wants.", needs: [snow-known], unless: [edwin-asks, gone-down]}
      - {text: "Follow her to the Ice House, if there is more to be said.", needs: [gone-down], unless: [mountain, corvane-fell, "out:edwin"]}
      - {text: Plead with Lady Corvane to let the bird go., unless: [way-open, edwin-asks]}
      - {text: Dash past the spear., unless: [way-open]}
      - {text: Go to the Lawn., needs: [way-open]}
    answers:
      - {says: "The Terrace runs along the back of the house, roofed by an awning from end to end. It is ten paces from the steps to the balustrade, and the Lawn is just beyond.", about: [layout, size], asks: ["What's the layout?", "How far is the lawn?", "Where are we?", "How big is the terrace?"]}
      - {says: "The Lawn is ahead, and the steps go back down to the Glasshouse and the rest of the house.", about: [exits, retreat], asks: ["What are the exits?", "Can we go back?", "Is there another way to the lawn?", "Can I jump the balustrade?"]}
      - {says: "The swallow will not fly with anything over its head, and the awning is frozen as hard as slate. It must be carried out to the Lawn.", about: [awning, release, sky], asks: ["Can I release the bird here?", "Can I cut the awning?", "Does this count as open sky?", "Why won't it fly?", "why cant i let it go under the awning", "could i throw it past the edge"]}
      - {says: "There are stone urns along the balustrade, each big enough to shelter one person. The flags are icy.", about: [cover, hide], asks: ["Is there any cover?", "Can I hide anywhere?", "Is there anything I can use?", "Is it slippery?"]}
      - {says: "The sun is going down behind the snow clouds. There is light enough for a little while yet.", about: [light, time], asks: ["How is the light?", "What time is it?", "What's the weather like?", "How well can I see?"]}
      - {says: "Sleet is seven feet of gnoll with a boar spear, quick and very well trained. She will not strike first unless she is told to.", about: [sleet, gnoll, dangerous], asks: ["How dangerous is the gnoll?", "What is she armed with?", "Could we take her?", "Will she attack?", "how far does that spear reach", "could i beat the footman"], needs: ["here:sleet"]}
      - {says: "Lady Corvane is unarmed, and has not slept for a long time. She is amused in the way that ice is thick, which is not all over.", about: [corvane, lady, mood], asks: ["Is the lady armed?", "Does she seem worried?", "Can she be reasoned with?", "Is she lying?", "is she bluffing", "what state is she in"], needs: ["here:corvane"]}
      - {says: "Lady Corvane might be talked round, and so might her footman. Otherwise it is a dash under the spear, or a fight. Reaching the Lawn ends the winter at once.", about: [past, options], asks: ["How do we get past?", "Do we have to fight?", "Can I make a run for it?", "What are our options?", "can i cover it in one dash", "is there a peaceful way"], unless: [way-open]}
      - {says: "Nobody bars the way now. Stepping out on the Lawn lets the swallow go, and there is no calling it back.", about: [past, lawn], asks: ["How do we get past?", "Is the way clear?", "What happens on the lawn?", "What are our options?", "can i go out now", "is anything left to do"], needs: [way-open]}
      - {says: "The diamonds are real. Handing over the swallow would bring a fortune, and leave the valley in winter for good.", about: [diamonds, casket, sell], asks: ["What happens if we take the diamonds?", "Are the diamonds real?", "Should we sell the bird?", "Is there anything worth taking?", "how much are the diamonds worth", "what if i accept"], unless: [way-open]}
      - {says: "The smoke is from the granary, where the villages are gathering. It is the only fire left in the valley.", about: [smoke, granary, valley], asks: ["What is that smoke?", "What can I see from here?", "How does the valley look?", "Have they opened the corn?"]}
      - says: "The sledge seats two, with room for a few books. It is sound and waxed, and could be above the snowline by dark."
        about: [sledge, seats]
        asks: ["how many does it seat", "does the sledge work", "could the sledge reach the mountain", "whose sledge is it", "how fast is the sledge"]
      - says: "The swallow is safe and warm where it is, and nobody can have it unless it is handed over. It has begun to fidget at the smell of the sky."
        about: [swallow, coat]
        asks: ["is the bird safe in my coat", "could she snatch it", "how is the swallow doing", "will it get cold", "could it get hurt in a fight"]
        needs: ["has:swallow"]
      - says: "The path is Lady Corvane's. She has walked it every day since December, watching the sky for any sign of improvement, and dreading it."
        about: [path, ice, pacing]
        asks: ["who wore the path in the ice", "why is there a track", "how long has she been pacing", "why does she stay out here", "whose footprints are these"]
      - says: "The swallow will wait, and so will Lady Corvane, if there is business back in the house. It is only the valley that is in a hurry."
        about: [wait, go back]
        asks: ["can i go and get edwin first", "will she let me go back inside", "is there time to visit the ice house", "can i come back here later", "do i have to decide now"]
    tries:
      - says: "{actor} lifts the sheet on the sledge. The runners gleam, and somebody has folded the travelling rug into a swan."
        about: [sledge, sheet]
        asks: ["pull the sheet off the sledge", "uncover the sledge", "check the runners", "sit in the sledge", "peek under the sheet"]
      - says: "{actor} raps on the awning. It rings like slate, and sends one drip down {actor}'s sleeve."
        about: [awning, icicles]
        asks: ["knock on the awning", "poke the canopy", "tap the icicles", "push at the awning", "catch a drip"]
      - says: "{actor} tips the teapot over a cup. After a while, a brown icicle looks out of the spout."
        about: [tea table]
        asks: ["pour some tea", "sit at the tea table", "have a cup of tea", "try a cake", "help myself to tea"]
      - says: "{actor} bows. Lady Corvane bends her head a very little, like someone carrying a full glass."
        about: [bow, corvane]
        asks: ["bow to her", "curtsey", "take off my hat", "kneel to the lady", "nod politely"]
        needs: ["here:corvane"]
      - says: "{actor} tosses an icicle down the Terrace. Sleet does not turn her head, but the wig does."
        about: [stick, sleet]
        asks: ["throw a stick for the gnoll", "play fetch", "toss something for sleet to chase", "wave a stick at her", "whistle for the footman"]
        needs: ["here:sleet"]
      - says: "{actor} waves and shouts toward the valley. None of the small dark dots looks up, for nothing good has come from this direction."
        about: [valley, shout]
        asks: ["shout to the valley", "wave at the villagers", "signal the granary", "yell at them to wait", "call down the hill"]
      - says: "{actor} takes a look at the swallow. It is facing north, and a primrose has come up in the nearest seam."
        about: [swallow]
        asks: ["check on the bird", "stroke the swallow", "peek in my coat", "whisper to the bird", "pet the swallow"]
        needs: ["has:swallow"]
    stunts:
      - asks: ["dash past the spear", "duck under the spear", "run for the lawn", "dodge around sleet", "sprint past them", "slide across the ice"]
        unless: ["way-open"]
        works: "Lady Corvane has spent five months polishing a path in that ice. {actor} takes it at a run, and does the last five paces lying down."
        fails: "{actor} starts well, and the ice has other ideas. The run ends where it began, facing the steps."
      - asks: ["vault the balustrade", "jump over the rail", "leap into the drift", "climb along the urns", "swing from the awning"]
        at: ["balustrade"]
        unless: ["way-open"]
        works: "{actor} gets one hand on an urn and both feet in the air, and a yard of icicles comes along for the ride."
        fails: "The rail is glazed. {actor} goes along it instead of over, and is delivered back on the flags by the next urn."
      - asks: ["throw the diamonds and run", "kick the casket over and bolt", "distract the footman", "flip the tea table and run", "ride the sledge past them"]
        unless: ["way-open"]
        works: "There is a crash, and every head on the Terrace turns toward the mess. {actor} is already moving."
        fails: "It makes a fine noise, and nobody looks. They have only ever been watching the bird."
      - asks: ["pull her wig over her eyes", "snatch her wig and punch her", "hit the gnoll on the nose", "yank her livery", "headbutt sleet"]
        blow: true
        at: ["sleet"]
        works: "{target} spares one hand for her appearance, as she was taught. {actor} hits her while it is busy."
        fails: "{target} inclines her head, as to a guest of small importance, and {actor} misses it."
      - asks: ["grab the spear", "shove the spear back at her", "disarm the gnoll", "twist the spear away", "pull her off balance by the spear"]
        blow: true
        at: ["sleet"]
        works: "{actor} gets behind the crossbar and pushes. {target} skates backward on her buckled shoes, until an urn stops her."
        fails: "{target} lifts the spear with {actor} on it, and sets both down a little further from her mistress."
      - asks: ["knock the icicles down on her", "throw the teapot at her", "stab her with an icicle", "hurl a frozen cake", "smash the tea tray on her head"]
        blow: true
        works: "It has been freezing since December, and {target} gets the whole five months at once."
        fails: "It skims off along the ice, and can be heard for some time going down the valley."
      - asks: ["trip her on the ice", "sweep her legs", "shove the sledge into her", "push her against the balustrade", "tackle her"]
        blow: true
        works: "The ice has just begun to run. {target}'s feet go up level with the tea table, and the flags do the rest."
        fails: "{target} has walked this ice all winter, and {actor} has not. It shows."

  lawn:
    title: The Lawn
    view: >-
      From up here the Hall is a small dark box at the foot of the Old Man. All round it the fields
      lie ruled out under the snow, waiting to be told.
    safe: true
    text: There is nothing overhead but sky. The swallow shakes out its feathers, and looks north.
    things:
      swallow: {name: the first swallow, aliases: [swallow, bird], text: "Blue-black, with a rusty throat, and as warm as a new loaf. Whichever way it is held, it turns to face north."}
    exits:
      - {to: terrace, name: the Terrace}
    beats:
      - {needs: ["out:edwin"], ending: dispersed}
      - {needs: [corvane-fell], ending: dispersed}
      - {needs: [mountain], ending: snowline}
      - {ending: scarf}
    answers:
      - says: "The sledge has a good start, and is going well. It will keep ahead of the green all the way up."
        about: [sledge, tree line]
        asks: ["has the sledge reached the tree line", "are they far enough", "will edwin make it", "can i see the sledge", "should i wait longer"]
        needs: [mountain]
        unless: [corvane-fell, "out:edwin"]
      - says: "The spring goes wherever the swallow does, and the swallow is going north, down the whole length of the valley. The corn can be sown in time."
        about: [spring, valley]
        asks: ["did it work", "is the valley saved", "is spring coming", "where will the bird go", "was i in time"]
      - says: "There is nothing more to be done. With open sky over it, the swallow needs no help from anybody."
        about: [release, how]
        asks: ["how do i release it", "do i need to roll", "do i throw it", "is this open sky", "what now"]

answers:
  - {says: "Lady Corvane has the first swallow somewhere in Corvane Hall. Get it out under the open sky, and spring will come.", about: [goal, quest], asks: ["What are we supposed to do?", "Why am I here?", "What's the quest?", "What is going on?", "How do we win?"], unless: [caught]}
  - {says: "The swallow is out of its cage. What remains is to carry it across the Terrace to the Lawn, where there is open sky.", about: [goal, quest], asks: ["What are we supposed to do?", "Where do we take the swallow?", "What's the quest?", "What is going on?", "How do we win?"], needs: [caught]}
  - {says: "You are a travelling adventurer. The valley has asked you for help, having nobody else with the strength to get up the hill.", about: [party, hired], asks: ["Who are we?", "Who hired us?", "How did we get here?", "Do we know anyone here?"]}
  - {says: "The valley has nothing left to pay with. It has offered a share of the harvest, if there is one.", about: [pay, reward], asks: ["What's the reward?", "How much are we being paid?", "What's in it for us?", "Did we get an advance?"]}
  - {says: "Seed corn is what is kept back for sowing. Once it is eaten there can be no harvest, whenever spring comes, and the valley will have to be abandoned.", about: [corn, stakes], asks: ["What is seed corn?", "What's at stake?", "What happens if we fail?", "Why does the corn matter?"]}
  - {says: "The villages mean to open the granary tonight. Sleeping, dawdling and bad blunders all bring that nearer, and it can be heard from the Hall.", about: [time, deadline], asks: ["How much time do we have?", "Is there a time limit?", "Do we have time to rest?", "Are we in a hurry?"]}
  - {says: "Spring comes to this valley with the first swallow, and not otherwise. A second will not come until the first has been seen to arrive.", about: [swallow, spring], asks: ["What is the first swallow?", "Why does a bird bring spring?", "Why is it still winter?", "Won't another swallow do?"]}
  - {says: "Lady Corvane is a very rich collector of things of which there is only one. She once tried to buy a dragon's egg at Saint Orra's.", about: [corvane, collector], asks: ["Who is Lady Corvane?", "What do we know about the collector?", "Whose coach was it?", "Who owns the Hall?"]}
  - {says: "Corvane Hall stands above the valley, at the foot of a mountain called the Old Man. It is known for its Gallery and its Glasshouse, and for not asking people to stay.", about: [hall, house, setting], asks: ["What is Corvane Hall?", "Tell me about the setting.", "What do we know about the house?", "What rooms are there?"]}
  - {says: "The Old Man is the mountain behind the Hall. Its top is under snow all year, and ice cutters keep a hut there.", about: [mountain, old man], asks: ["What is the Old Man?", "What do I know about the mountain?", "Is there snow all year anywhere?", "How far is the mountain?"]}
  - {says: "Saint Orra's is the spa town at the head of the valley, where the springs once came to the boil. Its laundresses, come what may, do the Hall's washing.", about: [orra, town], asks: ["What is Saint Orra's?", "Where is the spa?", "Is the town nearby?", "What do I know about Saint Orra's?"]}
  - {says: "Lady Corvane's son died in December, and she built another out of snow. She caged the swallow so that he would never melt.", about: [edwin, son, reason], asks: ["Who is Edwin?", "Why did she take the swallow?", "What happened to her son?", "What do we know about the boy?"], needs: [snow-known]}
  - {says: "Spring will melt Edwin if he stays at the Hall. He could live above the snowline, but his mother will only believe it if he wants to go, and somebody would have to ask him.", about: [save, melt], asks: ["Can Edwin be saved?", "What happens to the boy in spring?", "Is there a way to save both?", "Is there another way?"], needs: [snow-known], unless: [edwin-asks, "out:edwin"]}
  - {says: "Edwin is willing to go to the mountain. His mother must be talked into it before the swallow reaches the Lawn.", about: [save, melt], asks: ["Can Edwin be saved?", "What happens to the boy in spring?", "Is there a way to save both?", "Is there another way?"], needs: [edwin-asks], unless: [mountain, "out:edwin", corvane-fell]}
  - {says: "The card is thick, grey and gilt-edged. It says that Lady Corvane is At Home, and admits the bearer to the whole Collection.", about: [card, invitation], asks: ["What does the card say?", "What is the card for?", "Who do we show the invitation to?", "Whose card is this?"], needs: ["has:card"]}
  - {says: "The key is clear glass, and belongs to the door between the Gallery and the Glasshouse. It opens nothing else.", about: [key], asks: ["What does the key open?", "What is the glass key for?", "Is the key fragile?", "Do we still need the key?"], needs: ["has:glass-key"]}

beats:
  - {needs: ["secret:curator"], unless: [snow-known], sets: [snow-known]}
  - {needs: ["secret:edwin"], unless: [snow-known], sets: [snow-known]}
  - {moves: [give], at: [swallow], unless: ["has:swallow"], text: "With anything over its head, the swallow will not fly. It keeps one bright eye on {actor}, and means to follow on foot as far as the Lawn."}

hearsay:
  - says: "The first swallow never came, so the spring hasn't. We've had February three times."
    asks: ["what's going on", "why is it still winter", "why is it snowing", "what happened to spring", "what's wrong with the weather"]
  - says: "It was due in March, and this is the ninth of May. I've a maypole somewhere under here."
    asks: ["how long has it been winter", "when did it start", "what's the date", "when was spring due", "how long has this been going on"]
  - says: "Spring comes with the first swallow, and the second won't come before it. They're great ones for order."
    asks: ["what is the first swallow", "why does a bird matter", "won't another swallow do", "how does it bring spring", "tell me about the swallow"]
  - says: "A black coach was seen waiting for it, with a birdcage on top. There's one black coach hereabouts, and it lives at Corvane Hall."
    asks: ["where is the swallow", "who took the bird", "who did this", "whose fault is it", "who do you suspect"]
  - says: "Lady Corvane collects things that there's only one of. We never thought of the spring as being one."
    asks: ["who is lady corvane", "tell me about her ladyship", "who owns the hall", "whose coach was it", "what does she collect"]
  - says: "Nobody knows. She put out every fire in the house in December, and she used to feel a draught through a wall."
    asks: ["why would she take it", "what does she want", "why keep it winter", "is she mad", "why are the windows open"]
  - says: "There's a boy, who was poorly for years. They give out that he's better."
    asks: ["does she have a family", "does she have a son", "who is edwin", "is there a child at the hall", "how is the boy"]
  - says: "Brack keeps the gate, with a mantrap and a cold. He'd do a lot for a sit by a stove."
    asks: ["who is brack", "tell me about the gamekeeper", "who guards the gate", "is the orc dangerous", "how do i get past the gate"]
  - says: "Tansy from the laundry went up two days ago, with an iron bar. She's said to be still hanging about."
    asks: ["who is tansy", "who is the girl in the net", "has anyone else tried", "did anyone go up there", "seen a laundress"]
  - says: "Go up to the Hall, and try the cook, by the tradesmen's path. Cooks hear everything, and this one's got nothing to do."
    asks: ["who should i talk to", "who knows more", "where do i start", "any advice", "where should i go"]
  - says: "Uphill, under the mountain, with forty chimneys and no smoke. The drive's for cardholders, and the path's for the likes of us."
    asks: ["where is the hall", "how do i get to corvane hall", "which way is the house", "how do i get in", "is there a back way"]
  - says: "It's what we keep back to sow, and they open the granary tonight. One good supper, and no harvest ever."
    asks: ["what is seed corn", "how long have we got", "what happens tonight", "why not eat the corn", "what's happening at the granary"]
  - says: "That's the Old Man. It's like this up there all year, but only the ice cutters have to put up with it."
    asks: ["what is that mountain", "tell me about the old man", "is there snow all year", "what's behind the hall", "who lives on the mountain"]
  - says: "They say that one roof at the Hall has no snow on it. And the carter swears that he's been stung by a bee."
    asks: ["heard any rumours", "any news", "what's the gossip", "seen anything strange", "what are people saying"]
  - says: "Cold and hungry, thank you. We burned the bed on Sunday, and it's the best night that I ever had out of it."
    asks: ["are you all right", "how are you", "aren't you cold", "are you hungry", "do you need help"]
  - says: "There isn't any. I had somebody in last week, but he only wanted to burn the counter."
    asks: ["how's business", "how is trade", "any customers", "been busy", "how is the farm"]
  - says: "Born in the valley, and never left. I used to know it by sight."
    asks: ["who are you", "do you live here", "how long have you been here", "were you born here", "what do you do"]
  - says: "Say what you need, and I'll look. If it could be eaten or burnt, don't hope."
    asks: ["what do you sell", "anything for sale", "can i buy supplies", "got any food", "show me your wares"]
  - says: "Same as ever. I'd put prices up, but you can't boil money."
    asks: ["how much is it", "what does it cost", "what's your price", "can i get a discount", "will you take coin"]
  - says: "A share of the harvest, if there is one. It's a generous share, at present."
    asks: ["what's the reward", "will i be paid", "who is paying", "what's in it for me", "how much will the valley pay"]
  - says: "I'd not get up the hill. I had my last proper dinner in March."
    asks: ["come with me", "will you help", "join me", "show me the way", "storm the hall with me"]
  - says: "Saint Orra's is at the head of the valley, and as snowed up as we are. The only fire that I know of is at the granary."
    asks: ["where is saint orra's", "what about the spa", "is there a town nearby", "why don't you leave", "where can i get warm"]
  - says: "Good day. Talk quickly, I'm losing the heat out of my mouth."
    asks: ["hello", "good day", "excuse me", "hi there", "can i ask you something"]
  - says: "You're welcome. It's nice to have something left to give away."
    asks: ["thanks", "thank you", "cheers", "much obliged", "that's helpful"]
  - says: "Keep to the tops of the milestones, and you'll be over the road."
    asks: ["goodbye", "see you later", "i'll be going", "farewell", "stay warm"]
  - says: "I've burned the fence, the gate and the privy door. It's the door that I miss."
    asks: ["how has it affected you", "what have you lost", "how are you coping", "why burn the fences", "what happened to the fences", "have you any firewood"]
  - says: "Looking for sticks. I found one on Monday, and it's given me false hope."
    asks: ["why are you here", "what are you doing here", "what are you up to", "why are you out in this", "what brings you here", "are you looking for something"]
  - says: "The third village down. You'll know it by the weathercock, which is about knee high."
    asks: ["where are you from", "where do you live", "which village is yours", "where is your home", "are you local", "how far is your house"]
  - says: "Snow soup, mostly. On Sundays we show it a turnip."
    asks: ["what do you eat", "what's for dinner", "can i get a drink", "is there any beer", "i'm hungry", "what are people living on"]
  - says: "Any floor in the valley, and welcome. We sleep in a heap, and newcomers start on the outside."
    asks: ["where can i sleep", "got a room", "is there an inn", "can i stay with you", "i need a bed", "where can i shelter"]
  - says: "All living, and all in one blanket. The youngest has asked what green was."
    asks: ["do you have a family", "is your family safe", "are you married", "do you have children", "how are the children", "where is your family"]
  - says: "What's the difference between May and January? No, I'm asking."
    asks: ["tell me a joke", "know any jokes", "say something funny", "make me laugh", "cheer me up", "got a funny story"]
  - says: "Sow, if it thaws. If it doesn't, load the cart, and I wish now that I hadn't burned the wheels."
    asks: ["what will you do", "what are your plans", "what if spring never comes", "where will you go", "what will you do afterwards", "will you eat the seed corn"]
  - says: "Not myself. I was looking up, like everybody else, with my hat ready to wave."
    asks: ["did you see what happened", "did you see the coach", "were you there", "what did you see", "did you see the birdcage", "did you see the bird taken"]
  - says: "Up to the milestones on the road, and over your head off it. There'll be more by dark, there always is."
    asks: ["how deep is the snow", "how's the weather", "cold isn't it", "will it snow again", "are the roads open", "what about the milestones"]
  - says: "Keep it by you. If it's wood or leather, I don't trust myself."
    asks: ["watch this for me", "mind my things", "hold this", "look after my bag", "guard my stuff", "keep an eye on this"]
  - says: "I would, but I've only the strength for one thing a day, and I've already stood up."
    asks: ["fetch help", "go and get help", "help me carry this", "give me a hand", "can you lift this", "run and tell someone"]
  - says: "I spent the last of it on half a candle. It was delicious."
    asks: ["lend me some money", "can you spare a coin", "can i borrow some gold", "give me money", "i need a loan", "could i have an advance"]
  - says: "Indoors is the same as out, only darker. I'll go in when I stop feeling the difference."
    asks: ["get to safety", "go home", "get indoors", "get out of the cold", "you'll freeze out here", "take cover"]

byways:
  - names: ["village", "villages", "hamlet", "town", "street", "village green"]
    text: "The village is two rows of chimneys, with steps cut down to the doors. The top foot of a maypole sticks out of the green, guarded against people with saws."
    keeper: "villager"
  - names: ["granary", "corn store", "grain store", "barn", "tithe barn"]
    text: "The granary stands on stone legs, and is the last wooden thing in the valley. The snow round it has been trodden hard by people who were just passing."
    keeper: "reeve"
  - names: ["mill", "watermill", "mill house", "millrace"]
    text: "The mill has a beard of icicles as long as a man. Inside, the floor has been swept for flour so often that the boards are dished."
    keeper: "miller"
  - names: ["inn", "tavern", "pub", "alehouse", "taproom"]
    text: "The inn has burned its benches, its tables and its sign, and is now known as the Bracket. Beer is sold by the lump."
    keeper: "innkeeper"
  - names: ["fields", "farm", "farmyard", "meadow", "pasture"]
    text: "The fields are all one field, now that the fences have been burned. A scarecrow's hat lies on the snow, with the scarecrow still under it."
    keeper: "farmer"
  - names: ["river", "pond", "stream", "lake", "millpond"]
    text: "The water is frozen to the bottom, and is only known by being flatter than the rest. A trout is set in it a foot down, on its way to something in December."
  - names: ["woods", "forest", "park", "grounds", "orchard", "copse"]
    text: "The trees stand up to their armpits in snow, with every bud shut. A cuckoo sits in one of them, clearing its throat and thinking better of it."
    keeper: "woodcutter"
  - names: ["stables", "stable", "coach house", "stable yard"]
    text: "The Hall's stables are as grand as a chapel, and about as warm. The harness has frozen so stiff that it could go out without the horses."
    keeper: "groom"
  - names: ["roof", "rooftop", "chimney stack", "parapet", "leads"]
    text: "Forty cold chimneys stand about on the roof, each in a tall white hat. A jackdaw is going from one to the next, feeling them."
  - names: ["chapel", "church", "temple", "churchyard", "shrine"]
    text: "The chapel is entered by the belfry, the door being some way down. The pews have gone for firewood, and the sermons have been shortened to match."
    keeper: "parson"
  - names: ["shop", "village shop", "store", "market", "bakery"]
    text: "The shop's shelves went on the fire, and the stock is laid out on the floor where they would have been. It does not take up much of the floor."
    keeper: "shopkeeper"

snags:
  - text: The cold has got into {actor}'s fingers, and they answer a little late.
  - text: Somewhere in the house a door closes softly. Somebody knows that there are visitors.
  - text: A yard of snow slides off a roof, and takes a long time about it.

troubles:
  - {text: "The wind gets up, and for a long while there is nothing to do but hold on to something.", clock: corn}
  - {text: "{actor} touches bare iron with a bare hand, and leaves some skin on it.", harm: 1}

clocks:
  corn:
    title: The seed corn
    steps:
      - text: Far down the valley, a bell calls the villages to a meeting.
      - text: A thin cheer comes up from the valley. An old man has argued for waiting, and the cheer is for whoever sat him down.
      - text: Lanterns are gathering at the granary, small as sparks.
      - text: The sound of an axe on a door comes up very clearly through the cold.
      - text: Down at the mill, they are breaking the ice off the wheel.
      - text: The mill has started turning. There is time for one more try, and no more.
      - ending: bread

endings:
  snowline:
    title: Above the Snowline
    text: >-
      The swallow goes up like a thrown knife, and green runs down the valley behind it. One sledge
      keeps just ahead, all the way up the mountain. There is a hut there now, with one of
      everything. On clear days a red scarf can be seen at the very edge of the snow, where a boy
      lies on his front, looking at grass.
  scarf:
    title: A Red Scarf
    text: >-
      The swallow goes up, and by evening every ditch is singing. The corn is sown in time. At
      Corvane Hall they find the doors open and the cases unlocked, and a woman sitting on the wet
      lawn beside a red scarf. He came out to see it, she says. He thought that it was very good.
  thaw:
    title: All at Once
    text: >-
      The glass goes, and three months arrive in a minute. The thaw takes out every bridge in the
      valley, and Corvane Hall goes down the river with its windows open. The harvest is the best in
      memory. It is got in by boat, and nobody is thanked.
  kept:
    title: The Permanent Collection
    text: >-
      The diamonds are real. Soup is sent to the valley, until there is nobody there to send it to.
      Travellers now go round by the coast, and speak of a white country with one green window in
      it, and a boy who never gets any older.
  bread:
    title: The Last Loaf
    text: >-
      That night the whole valley smells of baking, and everybody has enough. In the morning they
      load the carts. When spring does come, it finds the fields clean and ready, and nothing in
      them.
  dispersed:
    title: The Contents of the House
    text: >-
      The swallow goes up, and the corn is sown in time. Nobody in the valley asks what was done at
      the Hall, and they are careful to go on not asking. In June the collection is sold on the
      lawn, in nine thousand lots. There is no bid for a red scarf.
