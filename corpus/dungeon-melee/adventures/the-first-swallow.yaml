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
answers:
  - {says: "Lady Corvane has the first swallow somewhere in Corvane Hall. Get it out under the open sky, and spring will come.", about: [goal], asks: ["what are we supposed to do?", "why am I here?", "what's the quest?", "what is going on?"]}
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
    life: He breeds ferrets, and is wearing two of them for warmth.
    shrugs: ["Ask at the house. Only you can't."]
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
    lines:
      - {says: "Private land. Her ladyship's at home to cardholders, and I'm at home to the rest.", about: [pass], asks: ["let us in", "who are you?", "what do you want?", "can I come through?"]}
      - {says: "Netted it myself, in March. Little thing. My hands came out in primroses.", about: [swallow], asks: ["where is the swallow?", "did you catch the bird?", "why is it still winter?"]}
      - {says: "Caught her on the wall with a jemmy. She comes down when she says sorry, and it's been two days.", about: [Tansy, net], asks: ["who is in the net?", "let the girl down", "what did she do?"]}
      - {says: "Course I want spring. My ferrets want spring. Wanting's not wages.", about: [spring, cold], asks: ["aren't you cold?", "don't you want spring?", "why work for her?"]}
  tansy:
    name: Tansy
    template: commoner
    pronoun: she
    aliases: [girl, laundress, niece]
    description: A young laundress hanging in a net, blue with cold and not at all sorry.
    want: to get one sheet dry
    voice: quick and cross, and calls everyone "duck", like her aunt
    life: She is Mother Sedge's niece, can lift a wet blanket with one hand, and is engaged to two people.
    shrugs: ["No idea, duck. I've been in a net."]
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
    lines:
      - {says: "Tansy, from the laundry at Saint Orra's. Aunt Sedge said somebody would come. She said I'd be in a net, too.", about: [name], asks: ["who are you?", "are you all right?", "what are you doing here?"]}
      - {says: "It's in the glasshouse, round the back. You can tell, it's the only roof with no snow on.", about: [swallow], asks: ["where is the swallow?", "what did you see?", "where should I go?"]}
      - {says: "The glasshouse has a glass lock, and the Curator has the key. He's in the gallery. He's been dead for years, but he's very conscientious.", about: [key, Curator], asks: ["how do I get in?", "who has the key?", "who else is in the house?"]}
      - {says: "She never used to keep live things. It was all fans and fossils, until the winter her boy took ill.", about: [Corvane], asks: ["what do you know about Lady Corvane?", "why did she take it?", "what does she want?"]}
      - {says: "They open the seed corn tonight. After that it won't matter when spring comes, there'll be nothing to put in it.", about: [corn, valley], asks: ["how long do we have?", "how bad is it in the valley?", "what happens if we fail?"]}
      - {says: "I'll hold the gate, duck. I can't feel my legs, and I'd like to be here when they come back.", about: [come], asks: ["come with me", "will you help?", "can you walk?"]}
  curator:
    name: The Curator
    template: skeleton
    pronoun: he
    aliases: [curator, skeleton]
    description: A skeleton in white cotton gloves, with a catalogue number inked neatly on his forehead.
    want: for the catalogue to be correct
    voice: hushed, pedantic and proud
    life: He was acquired in a job lot, and worked his way up. He dusts himself on Fridays.
    stays: true
    secret: {text: "The catalogue's last entry is Lady Corvane's son, Edwin, who is made of snow. He was built the night that the real boy died.", words: [made of snow, snowman, melt]}
    shrugs: ["That is not in the catalogue.", "Provenance unknown."]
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
    lines:
      - {says: "Welcome to the Corvane Collection. Everything here is the first, the last or the only. Kindly do not breathe on it.", about: [gallery], asks: ["hello", "what is this place?", "who are you?", "what does she collect?"]}
      - {says: "Item nine thousand and four: swallow, first. It is in the Glasshouse, and not on view.", about: [swallow], asks: ["where is the swallow?", "can I see the bird?", "do you have the spring?"]}
      - {says: "The key is lent to cardholders, and to anyone who can show me an error in the catalogue. There has never been one.", about: [key], asks: ["can I have the key?", "how do I get into the glasshouse?", "what would it take?"]}
      - {says: "Master Edwin is in the Ice House. He prefers it. I am not at liberty to read you his entry.", about: [Edwin, son], unless: ["secret:curator"], asks: ["does she have a son?", "who is the boy?", "why does she want the winter?", "what are you hiding?"]}
      - {says: "She built him herself, in her nightgown, with her bare hands. I have listed him as an original.", about: [Edwin, son], needs: ["secret:curator"], asks: ["tell me about Edwin", "does he know?", "how did it happen?"]}
      - {says: "The Glasshouse has a gardener. He is a troll, he is behind with the pruning, and he regards visitors as mulch.", about: [guard, gardener], asks: ["is it guarded?", "any dangers?", "who else is here?"]}
  edwin:
    name: Edwin
    template: commoner
    pronoun: he
    aliases: [boy, child, son]
    description: A very pale boy in a red scarf, sitting on a block of ice. His breath does not show.
    want: to see what comes after winter
    voice: polite, curious and a little lonely
    life: He has read every book in the house with mittens on, and is good at sitting still.
    stays: true
    secret: {text: "Edwin knows that he is made of snow. He has been pretending not to, for his mother's sake.", words: [made of snow, snowman, melt]}
    shrugs: ["I don't know. I'm only five months old, though I look ten."]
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
    lines:
      - {says: "How do you do. Please shut the door, Mother worries about warm draughts.", about: [hello], asks: ["hello", "who are you?", "what are you doing in here?", "aren't you cold?"]}
      - {says: "Is it true about grass? I've seen pictures, but it seems so unlikely.", about: [spring, want], asks: ["what do you want?", "have you ever seen spring?", "do you like winter?"]}
      - {says: "Mother got the bird for my health. She says it's only until I'm stronger.", about: [swallow, mother], asks: ["why did your mother take the swallow?", "do you know about the bird?", "where is your mother?"]}
      - {says: "Hungry? Because of me? Nobody said. I think somebody ought to have said.", about: [valley, hungry], asks: ["people are starving", "the valley needs the spring", "do you know what this costs?"]}
      - {says: "There's snow all year on top of the Old Man. I can see it from the roof. Mother says it's no place for a collection.", about: [mountain], asks: ["is there another way?", "could you live somewhere else?", "where is it always cold?"]}
      - {says: "I found the coal when I was washing my face. Please don't tell her that I know.", about: [snow], needs: ["secret:edwin"], asks: ["how did you find out?", "are you afraid?", "does she know that you know?"]}
  mulch:
    name: Mulch
    template: troll
    pronoun: he
    aliases: [troll, gardener]
    description: A troll in a straw hat, with shears like a pair of swords. Sweet peas have climbed him to the waist.
    want: one day when nothing grows
    voice: slow and harassed
    life: He is Old Marl's nephew, and took this job because he was told that it was mostly gravel.
    stays: true
    shrugs: ["Mulch only does the plants."]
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
    lines:
      - {says: "Whole valley's spring, in one greenhouse. Mulch mowed this path at noon. Look at it.", about: [garden], asks: ["hello", "who are you?", "what happened here?", "why is it so overgrown?"]}
      - {says: "Nobody touches bird. Lady said. Though if bird went, Mulch could sit down.", about: [swallow], asks: ["can I take the bird?", "open the cage", "what do you want?"]}
      - {says: "Don't break glass. Spring all comes out at once, goes down valley like a wall. Carry bird outside, gentle.", about: [glass], asks: ["what if I break the glass?", "how do I free it safely?", "any advice?"]}
  corvane:
    name: Lady Corvane
    template: commoner
    pronoun: she
    aliases: [lady, corvane, collector, mother]
    description: A collector in grey gloves. Under them, every finger is black with frostbite.
    want: for nothing else ever to be taken from her
    voice: soft and amused, until it cracks
    life: She has outbid two kings, and has never once opened a thing that she bought.
    stays: true
    shrugs: ["I have people to know that."]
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
    lines:
      - {says: "That is mine, I think. I will give you its weight in diamonds, and then I will stop being pleasant.", about: [offer, swallow], asks: ["what do you want?", "what are you offering?", "stand aside", "I'm letting it go"]}
      - {says: "I shall send the valley soup. One can have a great deal of soup for the price of one April.", about: [valley], asks: ["people are starving", "what about the valley?", "how can you do this?"]}
      - {says: "I tried for a dragon's egg, to keep him warm. Then he died, and I found that I needed the opposite.", about: [egg, Edwin, why], needs: ["secret:curator"], asks: ["why did you do it?", "why did you want the egg?", "tell me about your son"]}
      - {says: "My reasons are not on view.", about: [why], unless: ["secret:curator"], asks: ["why did you do it?", "why keep the winter?", "what are you hiding?"]}
      - {says: "Live on a mountain? In a hut? With one of everything, and all of it ordinary?", about: [mountain], asks: ["take him to the mountain", "there is snow on the peak", "there's another way"]}
  sleet:
    name: Sleet
    template: gnoll
    pronoun: she
    aliases: [gnoll, footman, bodyguard]
    description: A white gnoll in a footman's wig, holding a boar spear as if it were a tray.
    want: the word
    voice: a well-trained snarl
    shrugs: ["Madam is not at home to questions."]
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
    text: >-
      Iron gates stand in a drift, and beyond them every window of Corvane Hall is open to the cold.
      A girl, Tansy, revolves slowly in a net under an elm. Brack the gamekeeper comes out of the
      lodge, blows his nose, and swings a mantrap off his shoulder. The drive leads up to the Gallery.
    people: [brack, tansy]
    things:
      net: {name: the net, aliases: [rope, elm], text: "Bird netting, with one small blue feather caught in it. Around the feather, the rope has put out leaves."}
      lodge: {name: the lodge, aliases: [hut], text: "One room, one stove, and a rack of invitation cards taken from guests who left in a hurry."}
    exits:
      - {to: gallery, name: the Gallery, aliases: [hall, house, drive, gates]}
    beats:
      - {needs: ["after:saint-orras-kettle:ending:hatching"], gives: [potion], text: "A flask in {actor}'s pack is still exactly as warm as a bath. It came from Saint Orra's, with a very small tooth mark in the cork."}
      - {needs: ["after:saint-orras-kettle:ending:sold"], gives: [card], text: "{actor} still has Lady Corvane's card, from the sale of the egg. It never hatched for her. She has evidently gone on shopping."}
      - {needs: ["after:saint-orras-kettle:ending:cold"], text: "With a dragon under it, Saint Orra's would have laughed at this winter. Tansy knows who killed the dragon, and nods anyway."}
      - {needs: ["after:saint-orras-kettle:ending:flood"], text: "The drowned streets of Saint Orra's have frozen over, and its people are camped on the ice. They cannot take another month."}
      - {needs: ["after:saint-orras-kettle:ending:boiled"], text: "What is left of Saint Orra's is wintering in the laundry boats. Here is a chance to be in time for something."}
      - {needs: ["after:saint-orras-kettle:ending:away"], text: "{actor} walked away from this valley once. The road has come round again, as roads do."}
      - {cleared: true, sets: [gate-clear], rewards: {xp: 1}, clue: "The swallow is in the Glasshouse, and the Curator has the key.", text: "The rope runs out, and Tansy lands in the drift. Through her teeth she says that the bird is in the Glasshouse, and the Curator has the key."}
      - {moves: [parley], at: [brack], unless: [gate-clear], leave: [brack], text: "Brack decides that he heard a poacher somewhere near his stove, and goes to see."}
      - {moves: [look, discern_realities], at: [lodge], unless: ["has:card"], gives: [card], text: "One of the cards has no name on it yet. {actor} pockets it."}
    troubles:
      - {text: "There is a second mantrap, under the snow. {actor} finds it.", harm: 1}
    hints:
      - {text: Look in the lodge., unless: ["has:card"]}
      - {text: Ask Tansy about Lady Corvane.}
      - {text: Go to the Gallery.}
  gallery:
    title: The Gallery
    text: >-
      Snow blows down a hall of glass cases: the last dodo, the first wheel, the only honest map. The
      Curator, a skeleton in cotton gloves, follows it with a dustpan. A green light comes through the
      door of the Glasshouse. Small footprints go the other way, down to the Ice House.
    people: [curator]
    things:
      catalogue: {name: the catalogue, aliases: [book, lectern], text: "Nine thousand and five entries. The swallow is listed under Permanent Collection, though it is plainly a migrant. The last page is pinned shut."}
      cases: {name: the cases, aliases: [dodo, wheel, map, exhibits], text: "The honest map shows this house, marked UNHAPPY, and a mountain behind it, marked WOULD DO."}
      door: {name: the glass door, aliases: [door, lock], text: "The lock is glass too, and every ward of it can be seen. Blossom is pressed against the other side like faces."}
    exits:
      - {to: ice-house, name: the Ice House, aliases: [footprints, down]}
      - {to: glasshouse, name: the Glasshouse, aliases: [greenhouse], needs: [unlocked], blocked: "The glass door is locked, and the Curator has the key."}
      - {to: gate, name: the Lodge Gate}
    beats:
      - {moves: [give], at: [card], unless: ["has:card", unlocked], sets: [unlocked], gives: [glass-key], text: "The Curator bows to the card, unlocks the glass door, and asks {actor} to sign for the key."}
      - {moves: [parley, cast_a_spell], at: [curator], reveals: curator, sets: [unlocked], rewards: {xp: 1}, text: "The Curator's jaw works. He unlocks the glass door, and then, since he has begun, unpins the last page."}
      - {moves: [discern_realities, defy_danger], at: [catalogue], reveals: curator, rewards: {xp: 1}, text: "The pin slides out of the last page."}
      - {moves: [defy_danger], at: [door], unless: [unlocked], sets: [unlocked], text: "It is easy to pick a lock that can be seen through. The door sighs open on a smell of rain."}
      - {fallen: [curator], unless: [unlocked], sets: [unlocked], gives: [glass-key], reveals: curator, text: "The key skates out of the bones, and the catalogue falls open at its last page."}
      - {moves: [spout_lore], text: "The first swallow does not follow the spring. It tows it, and it must be let go by hand under open sky, or the whole season arrives in one lump."}
    snags:
      - {text: "A case rocks, and the last dodo falls on its face. The Curator makes a note."}
    hints:
      - {text: Hand over the invitation card., needs: ["has:card"], unless: [unlocked]}
      - {text: Offer the Curator a correction to his catalogue in return for the key., unless: [unlocked]}
      - {text: Pick the lock of the glass door., unless: [unlocked]}
      - {text: Go to the Ice House.}
  ice-house:
    title: The Ice House
    safe: true
    text: >-
      Somebody has furnished this brick pit as a nursery, with a rocking horse, a shelf of books and
      no fire. A pale boy in a red scarf, Edwin, looks up from a picture of a meadow.
    people: [edwin]
    things:
      picture: {name: the picture, aliases: [book, meadow], text: "It has been looked at so often that the page has gone soft and wavy, as if with damp."}
      scarf: {name: the red scarf, aliases: [scarf], text: "It has a name tape, and was knitted for a slightly different boy."}
    exits:
      - {to: gallery, name: the Gallery, aliases: [up]}
    beats:
      - {moves: [parley, discern_realities], at: [edwin], reveals: edwin, sets: [edwin-asks], rewards: {xp: 2}, clue: "There is snow all year on the mountain, and Edwin would go.", text: "Edwin takes off a mitten and shows {actor} his hand, which glitters. He would like to try the mountain. He will tell Mother himself, if somebody else starts."}
      - {moves: [talk], at: [edwin], needs: ["secret:curator"], unless: [edwin-asks], reveals: edwin, sets: [edwin-asks], rewards: {xp: 1}, clue: "There is snow all year on the mountain, and Edwin would go.", text: "Edwin sees how {actor} is looking at him, and sighs. He would like to try the mountain, he says, if Mother could be got to listen."}
    hints:
      - {text: Study Edwin closely to see what is not as it seems., unless: [edwin-asks]}
      - {text: Ask Edwin whether there is another way.}
      - {text: Go to the Gallery.}
  glasshouse:
    title: The Glasshouse
    text: >-
      A whole valley's spring is shut in here, and the panes creak with it. Daffodils come up like
      crossbow bolts. High in a cherry tree hangs a cage with a scrap of blue in it, and underneath a
      troll, Mulch, is losing a fight with a hedge. Steps lead out to the Terrace.
    people: [mulch]
    things:
      cage: {name: the cage, aliases: [bird, swallow, tree, cherry], text: "Built for a dragon chick, and far too big. The swallow sits in the middle of it, facing north."}
      panes: {name: the panes, aliases: [glass, roof, windows], text: "They bulge. One good blow would let everything out at once, on top of ten feet of snow."}
    exits:
      - {to: terrace, name: the Terrace, aliases: [outside, steps], needs: ["has:swallow"], blocked: "There is no point in going out without the swallow."}
      - {to: gallery, name: the Gallery}
    beats:
      - {moves: [defy_danger, volley, melee], at: [panes], ending: thaw}
      - {moves: [parley], at: [mulch], unless: [caught], sets: [caught], gives: [swallow], sides: {mulch: neutral}, rewards: {xp: 2}, text: "Mulch bends the cherry tree down like a fishing rod, and looks the other way. The swallow steps onto {actor}'s finger. It weighs as much as a letter."}
      - {moves: [defy_danger], unless: [caught], sets: [caught], gives: [swallow], rewards: {xp: 2}, text: "The tree is growing so fast that it does half the climbing. The swallow goes inside {actor}'s coat, and the buttons come into bud."}
      - {moves: [melee, volley], at: [mulch], results: [success, partial, failure], sides: {mulch: foe}}
      - {fallen: [mulch], unless: [caught], sets: [caught], gives: [swallow], text: "The troll brings the cherry tree down with him, and the cage rolls open at {actor}'s feet."}
    troubles:
      - {text: "A bramble goes through {actor}'s sleeve, and out at the collar, and flowers.", harm: 1}
      - {text: "A pane cracks from corner to corner, and begins to whistle.", clock: corn}
    hints:
      - {text: Offer Mulch a long rest in return for the bird., unless: [caught]}
      - {text: Climb the cherry tree to the cage., unless: [caught]}
      - {text: Go to the Terrace., needs: [caught]}
  terrace:
    title: The Terrace
    text: >-
      The whole white valley lies below, with one thread of smoke at the granary. Lady Corvane stands
      under the awning, between the steps and the open sky, with a casket in her hands and her footman
      Sleet at her shoulder. Ten paces past them is the Lawn.
    people: [corvane, sleet]
    things:
      casket: {name: the casket, aliases: [diamonds], text: "Diamonds, to the brim. In this light they look like more snow."}
    exits:
      - {to: lawn, name: the Lawn, aliases: [sky, open, past], needs: [way-open], blocked: "Sleet's spear comes down across the way."}
      - {to: glasshouse, name: the Glasshouse}
    beats:
      - {needs: ["after:saint-orras-kettle:dead:corvane"], text: "She was certainly killed on the coach road. Lady Corvane keeps a spare of everything."}
      - {moves: [give], at: [swallow], unless: ["has:swallow"], ending: kept}
      - {moves: [parley], at: [corvane], needs: [edwin-asks], sets: [way-open, mountain], sides: {sleet: neutral}, rewards: {xp: 2}, text: "A small voice from the doorway says that he knows, Mother, and has known for ages, and would like to see the mountain. Lady Corvane puts the casket down in the snow, and calls for the sledge."}
      - {moves: [parley], at: [corvane], unless: [way-open], reveals: curator, sets: [way-open], sides: {sleet: neutral}, rewards: {xp: 1}, text: "Lady Corvane asks for a quarter of an hour. She takes off her gloves, and goes down to the Ice House."}
      - {moves: [defy_danger], unless: [way-open], sets: [way-open], goes: lawn, text: "{actor} is under the spear and over the balustrade."}
      - {moves: [melee, volley], results: [success, partial, failure], unless: [way-open], sides: {sleet: foe}}
      - {fallen: [sleet], unless: [way-open], sets: [way-open], text: "Nobody is left to bar the way. Lady Corvane is already running for the Ice House."}
    troubles:
      - {text: "Lady Corvane says one quiet word, and Sleet takes off her wig.", unless: [way-open], sides: {sleet: foe}}
    hints:
      - {text: Promise Lady Corvane a way to keep her son if she lets the bird go., unless: [way-open]}
      - {text: Dash past the spear., unless: [way-open]}
      - {text: Go to the Lawn., needs: [way-open]}
  lawn:
    title: The Lawn
    safe: true
    text: There is nothing overhead but sky. The swallow puts its head out, and looks north.
    exits:
      - {to: terrace, name: the Terrace}
    beats:
      - {needs: ["has:swallow", mountain], ending: snowline}
      - {needs: ["has:swallow"], ending: scarf}
troubles:
  - {text: "The wind gets up, and for a long while there is nothing to do but hold on to something.", clock: corn}
clocks:
  corn:
    title: The seed corn
    steps:
      - text: Far down the valley, a bell calls the villages to a meeting.
      - text: Lanterns are gathering at the granary, small as sparks.
      - text: The sound of an axe on a door comes up very clearly through the cold.
      - text: The mill has started turning.
      - ending: bread
endings:
  snowline: {title: Above the Snowline, text: "The swallow goes up like a thrown knife, and green runs down the valley behind it. One sledge keeps just ahead, all the way up the mountain. There is a hut there now, with one of everything. On clear days a red scarf can be seen at the very edge of the snow, where a boy lies on his front, looking at grass."}
  scarf: {title: A Red Scarf, text: "The swallow goes up, and by evening every ditch is singing. The corn is sown in time. At Corvane Hall they find the doors open and the cases unlocked, and a woman sitting on the wet lawn beside a red scarf. He came out to see it, she says. He thought that it was very good."}
  thaw: {title: All at Once, text: "The glass goes, and three months arrive in a minute. The thaw takes out every bridge in the valley, and Corvane Hall goes down the river with its windows open. The harvest is the best in memory. It is got in by boat, and nobody is thanked."}
  kept: {title: The Permanent Collection, text: "The diamonds are real. Soup is sent to the valley, until there is nobody there to send it to. Travellers now go round by the coast, and speak of a white country with one green window in it, and a boy who never gets any older."}
  bread: {title: The Last Loaf, text: "That night the whole valley smells of baking, and everybody has enough. In the morning they load the carts. When spring does come, it finds the fields clean and ready, and nothing in them."}
