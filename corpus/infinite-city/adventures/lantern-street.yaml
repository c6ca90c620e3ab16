id: lantern-street
title: The Repossession of Lantern Street
summary: Somebody has pawned the anchor that holds a street in the City. Get it back before the last chain parts.
opening: >-
  Every street in the Infinite City came from some other world, and stays only because it is
  anchored. Tonight Lantern Street, which is home, has begun to drift.
start: street

items:
  ticket: pawn ticket
  token: tram token
  deed: true deed
  invitation: black invitation
  anchor: anchor

people:
  crake:
    name: Crake
    template: mook
    side: foe
    pronoun: he
    aliases: [bailiff, thug, man, guy, enemy]
    description: Crake is a bailiff with a wet bowler hat, a lead-cored club and a roll of red tags.
    want: to finish his inventory and get off the street before it goes
    voice: bored, nasal, fond of the word "regrettably"
    life: Crake keeps racing snails, irons his own bootlaces, and has had the same head cold for eleven years. He takes his tea grey.
    lines:
      - says: "Regrettably, nothing leaves this street until it is tagged. That includes you."
        about: [leave, pass, let, stop, doing]
        asks: ["Can we get past?", "Let us through.", "What are you doing?", "Will you step aside?", "Why are you blocking the street?"]
        unless: [street-clear]
      - says: "I collect for the Meridian Trust. They don't tell me why, and I sleep beautifully."
        about: [who, why, work, boss, sent, trust]
        asks: ["Who do you work for?", "Who sent you?", "Who is behind this?", "Why are you doing this?", "Who's your boss?"]
      - says: "Anchor? Ask the old fool at the Mooring. His mark is on the paper."
        about: [anchor, drift, paper, debt]
        asks: ["Where is the anchor?", "What happened to the anchor?", "Who took it?", "Whose debt is this?", "Who signed the paper?"]
        unless: ["has:anchor"]
      - says: "Hands off the engine. The last man who touched it is now a receipt."
        about: [engine, machine]
        asks: ["What is that machine?", "Can I touch the engine?", "Is that thing dangerous?", "What's that humming behind you?"]
        unless: [engine-reversed]
      - says: "Good evening, for the present. Kindly stand still while I decide whether you are a fixture or a fitting."
        about: [hello, greeting, evening]
        asks: ["Hello.", "Good evening.", "Hey, you there!", "Excuse me, can I have a word?"]
        unless: [street-clear]
      - says: "Crake, bailiff, second class. It would be first class, but regrettably I once tagged a magistrate."
        about: [name, bailiff, job]
        asks: ["Who are you?", "What's your name?", "What is your job?", "Are you a bailiff?", "How long have you been doing this?"]
      - says: "The street is being repossessed. Its anchor is forfeit, it is drifting off, and I am to have the furniture out before it does."
        about: [going on, happening, repossess, drift]
        asks: ["What's going on here?", "What is happening to the street?", "Why is everything tilting?", "What do you mean, repossessed?", "Why are you taking our things?"]
        unless: [anchor-freed]
      - says: "A red tag means that the article belongs to the Trust. They do not come off, regrettably, and I have had one on my own elbow since Tuesday."
        about: [tags, red, inventory]
        asks: ["What are the red tags for?", "Why are you tagging everything?", "Can I take this tag off?", "Are you going to tag me?", "What do those labels mean?"]
      - says: "The Meridian Trust lends money and collects streets. I have only ever seen the basement, where they keep the tags."
        about: [meridian, lender, office]
        asks: ["What is the Meridian Trust?", "Tell me about the Trust.", "Where can I find your employers?", "Who runs the Trust?", "What do they want with a street?"]
      - says: "The sum is on a page that I am not senior enough to turn. In any case I take furniture, and never payments."
        about: [owe, sum, how much, payment]
        asks: ["How much is owed?", "Can we pay off the debt?", "What do we owe?", "How much would it take to settle this?", "Can't we pay in instalments?"]
      - says: "The street goes when its chains do, and regrettably they have not given notice. I intend to be standing on a different one."
        about: [how long, when, deadline]
        asks: ["How long do we have?", "When does the street go?", "Is there a deadline?", "Aren't you afraid of drifting off with it?"]
      - says: "Residents are not on the inventory. They may stay or go as they please, provided that they do not take a chair."
        about: [residents, people, homes, evict]
        asks: ["What happens to the people who live here?", "Where are we supposed to go?", "Are you evicting us?", "What about the families?", "But this is our home!"]
      - says: "My authority is printed on every tag, and summarised in this club. Appeals go to the Drowned Registry, where regrettably they go soggy."
        about: [warrant, legal, authority, appeal]
        asks: ["Do you have a warrant?", "Is this even legal?", "Show me your papers.", "By what right?", "How do we appeal?", "Who do I complain to?"]
      - says: "The old fool is Tobit, who keeps the Mooring, at the bottom of those steps. I saw his mark on the paper, but I only read as far as the furniture."
        about: [old fool, tobit, mooring, mark]
        asks: ["Which old fool?", "Do you mean Tobit?", "What did he sign?", "Where is the Mooring?", "What does the paper say?", "Where should we go?"]
      - says: "The noodle woman has struck an officer of the Trust four times with one ladle. I have tagged the ladle."
        about: [sen, auntie, stall, ladle]
        asks: ["What do you want with Auntie Sen?", "Leave the old woman alone.", "Are you taking the noodle stall?", "What has she done to you?"]
        unless: [street-clear]
      - says: "The lien engine swallows goods and prints receipts. It came from some other world without a manual, so I press the one glyph and stay well clear of the rest."
        about: [lien, glyphs, work, switch off]
        asks: ["How does the engine work?", "How do you turn it off?", "Where does the furniture go?", "What do the glyphs do?", "Can it be reversed?"]
        unless: [engine-reversed]
      - says: "That was a whole evening's furniture, and you have unswallowed it. Regrettably, there is a form for this, and it is nine pages long."
        about: [engine, machine, reversed, furniture]
        asks: ["What about your engine now?", "Sorry about the machine.", "Can you fix it?", "How do you like that?"]
        needs: [engine-reversed]
      - says: "Bribes are regrettably forbidden. I have never been offered one large enough to test the rule."
        about: [bribe, money, deal]
        asks: ["Can you be bribed?", "What would make you go away?", "Is there some arrangement we could come to?", "What's your price?"]
        unless: [street-clear]
      - says: "I want to reach the bottom of this list and go home to dry socks. I do not care for heights, surprises, or letters from head office."
        about: [want, afraid, fear]
        asks: ["What do you want?", "What are you afraid of?", "What's in it for you?", "Does anything worry you?"]
      - says: "The club has a lead core, and the whistle is heard at head office. I work alone, regrettably, since the engine had my assistant."
        about: [club, whistle, alone, backup]
        asks: ["Are you alone?", "Have you got backup?", "What's the club for?", "Are you going to hit me?", "What does the whistle do?"]
      - says: "The cat is Lot 17, one mouser, used. It has contested the valuation."
        about: [cat, pet, animal]
        asks: ["Why did you tag the cat?", "Even the cat?", "Whose cat is that?", "Are you taking the animals too?"]
      - says: "I have been called worse by better furnished people. Regrettably, shame is not on the inventory."
        about: [insult, shame, thief, heartless]
        asks: ["You're a thief.", "Have you no shame?", "You heartless pig.", "How do you sleep at night?", "That's a stupid hat."]
      - says: "There is a Mrs Crake, who believes that I deliver furniture. She has only the direction wrong."
        about: [family, wife, past, married]
        asks: ["Do you have a family?", "Are you married?", "What would your mother say?", "Where do you live?"]
      - says: "I am wet to the vest and forty lots behind. It is regrettable of you to ask."
        about: [all right, feeling, hurt]
        asks: ["Are you all right?", "How are you?", "Are you hurt?", "Having a bad night?"]
      - says: "I am not issued for helping. Regrettably, everything about me belongs to the Trust, down to the hat."
        about: [help, come along, borrow, lend]
        asks: ["Will you help us?", "Come with us.", "Can I borrow your club?", "Can I have your hat?", "Could you give me some of those tags?"]
      - says: "Go where you like, I am on my break. My report will say that there were thirty of you."
        about: [pass, leave, report, beaten]
        asks: ["Can we get past?", "Are you going to stop us?", "Had enough?", "What will you tell your bosses?", "Are we done here?"]
        needs: [street-clear]
      - says: "Factor Ilvane signs my orders. I have never met her, but the paper always smells of thunder."
        about: [ilvane, factor]
        asks: ["Who is Factor Ilvane?", "Do you know Ilvane?", "Have you met the Factor?", "What is she like?"]
        needs: [buyer]
      - says: "That appears to be the anchor. Regrettably, I have run out of tags, and have seen nothing."
        about: [anchor, back, found]
        asks: ["We have the anchor.", "Look what we got back.", "Are you going to tag this?", "What do you say now?"]
        needs: ["has:anchor"]
      - says: "Kindly do not thank me, or wish me anything. It goes on my record."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Thanks for your time.", "Goodbye.", "We'll be going now."]
      - says: "A pawn ticket, with the old fool's mark on it. Regrettably, that is between you and the moths. I only come in at the furniture stage."
        about: [ticket, pawned]
        asks: ["Look at this pawn ticket.", "Tobit pawned the anchor.", "He did it for his daughter.", "Do you recognise this ticket?"]
        needs: ["secret:tobit"]
      - says: "That is a true deed, and it makes my whole evening unlawful. Kindly show it to Factor Ilvane, and not to me. I should have to untag things."
        about: [deed, void]
        asks: ["Look at this deed.", "The sale is void.", "We have the true deed.", "You have no right to be here now."]
        needs: ["has:deed"]
      - says: "She was only to be moved along. I have no tag for that, and I should like you to stand further off."
        about: [sorry, okay, violence]
        asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice."]
        needs: ["out:sen"]
      - says: "The engine prints where a thing was last pledged. If it says the pawnshop, then regrettably it is the pawnshop."
        about: [receipt, pawnshop]
        asks: ["The receipt names the pawnshop.", "Look at this receipt.", "What does this receipt mean?", "Why does it say pawnshop?"]
        needs: [engine-reversed]
      - says: "Lot 41 is one resident, tagged in error. It will not come off, but nobody will call for you. We have nowhere to put you."
        about: ["lot 41", sleeve]
        asks: ["What is Lot 41?", "Get this tag off my sleeve.", "Why am I tagged?", "Do I belong to the Trust now?"]
    shrugs:
      - "Regrettably, that is not my department."
      - "I have no form for that."
      - "I couldn't say, and I am not paid to wonder."
    reactions:
      hurt:
        - "The {blow} jolts Crake so hard that his head cold clears. It is back before he has finished yelping."
        - "Crake takes the {blow} badly, and rainwater slops from the brim of his bowler. “Damaged,” he wheezes, “in transit.”"
        - "The {blow} goes home, and Crake makes a noise through his nose like a drawer being forced."
        - "Crake finds blood on his roll of red tags, and is some time accepting that it is his own."
      dodges:
        - "Crake doubles over in an enormous sneeze, and the {blow} goes through the place where he was."
        - "Twenty years of thrown crockery have taught Crake when to duck. The {blow} does not so much as tilt his hat."
        - "The {blow} ruffles Crake's red tags and nothing else. “Regrettably,” he says, “I am still here.”"
      strikes:
        - "The lead-cored club comes round with no enthusiasm at all, and hurts {actor} just as much. Crake sniffs."
        - "With the short, practised knock that he uses on front doors, Crake lands his club on {actor}."
        - "“Regrettably,” says Crake, and the rest of the sentence is the club. {actor} feels the lead in it."
        - "{actor} is rapped hard with the club, twice, as though Crake were checking for woodworm."
      misses:
        - "Down comes the club, and down comes the wet bowler over Crake's eyes. {actor} is not touched."
        - "A sneeze overtakes Crake in mid swing, and his club passes well wide of {actor}."
        - "The club swishes past {actor} and takes Crake half way round with it. “Kindly keep still,” he says."
      dies:
        - "Crake gets as far as “Regrett,” and dies. One of his own red tags has stuck to his lapel."
      downed:
        - "Crake sits down, and then lies down, with the bowler over his face. A thick, adenoidal snore comes from under it."
      cowed:
        - "Crake sets the threat against his wages, and goes the colour of his tea. “Regrettably, I bruise.”"
        - "The boredom drains out of Crake's face, and there is nothing behind it but nerves. “There is no call to be specific.”"
      defiant:
        - "Crake blows his nose at length. “I get that from widows,” he says, “and they put it better.”"
        - "Crake looks {actor} over like a wardrobe with a bad hinge. “Menaces, one set, of no resale value.”"
      fooled:
        - "Crake sighs, licks his pencil, and amends his list to agree with {actor}. “Nobody ever tells the second class anything.”"
        - "It sounds so tiresome that Crake believes it at once. “That would be just like head office.”"
      unfooled:
        - "“I have been told that a piano was a grandmother,” says Crake. “Regrettably, that was more convincing.”"
        - "Crake listens with his mouth a little open, but that is only the cold. He does not believe a word."
      persuaded:
        - "Crake hunts through the regulations in his head, and finds none against it. “Regrettably, that is reasonable.”"
        - "Crake thinks about it, and then about dry socks. “Very well, but it is not going in the inventory.”"
      unmoved:
        - "“That is very affecting,” says Crake, counting his tags. “Regrettably, no.”"
        - "Crake lets {actor} finish, as he would a shower of rain. “I have no column to put that in.”"
  sen:
    name: Auntie Sen
    stays: true
    template: bystander
    pronoun: she
    aliases: [auntie, sen, cook, noodle seller, vendor, woman, old woman, lady]
    description: Auntie Sen has four arms, three of them still cooking. The fourth holds a ladle like a sword.
    grudge: >-
      A child runs up with a bowl of cold noodles and a note from Auntie Sen. It says: “I know what you did, duckling.”
    want: to keep her stall, and everyone on the street fed
    voice: brisk and scolding, and calls everyone "duckling"
    life: Auntie Sen has kept one pot of broth simmering for forty years. She cheats at tiles with her lower arms, and thinks that everyone is too thin.
    lines:
      - says: "Look at my broth, duckling. It's tilting. The whole street is sliding out to sea, and there isn't even a sea."
        about: [happen, going on, wrong, drift]
        asks: ["What's going on?", "What is happening to the street?", "What's wrong?", "Why is everything leaning?", "Are we drifting?"]
      - says: "Tobit keeps the anchor, down at the Mooring. He hasn't come for his supper in three days."
        about: [anchor, mooring, where, tobit, help]
        asks: ["Where is the anchor?", "Who looks after the anchor?", "Have you seen Tobit?", "Who would know more?", "When did you last see him?"]
        unless: ["has:anchor", "out:tobit"]
      - says: "That bailiff is all hat. Frighten him, fool him or flatten him, but mind my bowls."
        about: [bailiff, crake, man, him]
        asks: ["Who is that man?", "How do we deal with Crake?", "Is the bailiff dangerous?", "How do we get past him?", "Is he bothering you?"]
        needs: ["here:crake"]
        unless: [street-clear]
      - says: "It ate my stools and printed a receipt. I don't trust a machine that chews."
        about: [engine, machine]
        asks: ["What is that machine?", "What does the lien engine do?", "What happened to your stools?", "How do we stop that thing?"]
        unless: [engine-reversed]
      - says: "Eat first. Nobody ever saved anything on an empty stomach."
        about: [noodle, food, eat, soup, bowl, hungry]
        asks: ["Can I have some noodles?", "What's cooking?", "I'm hungry.", "Got anything to eat?", "One bowl, please."]
      - says: "You found it! Don't stand there dripping, duckling. The Mooring!"
        about: [found, anchor, now]
        asks: ["We got the anchor back!", "Where do we take it?", "What do we do now?", "Look what we found."]
        needs: ["has:anchor"]
      - says: "There you are, duckling, wet through and thin as a chopstick. Get under the awning before somebody tags you."
        about: [hello, greeting, evening]
        asks: ["Hello, Auntie.", "Good evening.", "Hi there.", "Auntie Sen, it's me."]
      - says: "I'm your Auntie Sen, duckling, and everybody else's. I came here forty years ago with one pot and a bad husband, and I still have the pot."
        about: [who, name, family, past, husband]
        asks: ["Who are you?", "How long have you lived here?", "Do you have a family?", "Where are you from?", "Tell me about yourself."]
      - says: "I'm not hurt, duckling, I'm cross. Nine bowls broken, and not one customer since the puddles went crooked."
        about: [all right, hurt, okay]
        asks: ["Are you all right?", "Did he hurt you?", "How are you holding up?", "Are you okay, Auntie?", "Do you need help?"]
      - says: "The tags say Meridian Trust, duckling. Moneylenders, in a black tower across the City, and I never borrowed so much as an onion from them."
        about: [behind, trust, meridian, tags, debt]
        asks: ["Who is behind this?", "What is the Meridian Trust?", "Who sent the bailiff?", "What are these red tags?", "Do we owe them money?", "Why would they do this?"]
      - says: "The anchor is what pins us to the City, duckling. It's a little iron thing, no longer than a walking stick, and without it we're a raft with chimneys."
        about: [anchor, look like, what for]
        asks: ["What is the anchor?", "What does it look like?", "Why do we need an anchor?", "How big is it?", "Can't we just get another one?"]
      - says: "We have until the chains give out, and I've been hearing them through my feet since teatime. I wouldn't put anything on to soak, duckling."
        about: [how long, time, chains]
        asks: ["How long do we have?", "How much time is left?", "Will the chains hold?", "Have we got until morning?"]
      - says: "It started three days ago, with an egg rolling off my counter. Then tonight the lanterns went crooked, and along came that hat."
        about: [when, start, notice, strangers]
        asks: ["When did this start?", "Did you see anything strange?", "Have there been strangers about?", "When did the bailiff arrive?", "Did you see who took it?"]
      - says: "A street that drifts is gone, duckling, with everybody on it. The neighbours close up the gap, and in a month nobody can remember who made the good dumplings."
        about: [lost, drift away, fail]
        asks: ["What happens if the street drifts away?", "Has this happened before?", "Where do lost streets go?", "What if we fail?", "Will we die?"]
      - says: "Go down and see Tobit, duckling. The Mooring is at the bottom of those steps, and mind your feet, because there's no floor."
        about: [where, next, mooring, advice, steps]
        asks: ["What should we do?", "Where do we go next?", "How do we get to the Mooring?", "Any advice?", "What's down the steps?", "How can we help?"]
        unless: ["secret:tobit", buyer, "out:tobit"]
      - says: "Try the pawnshop, duckling, just past the steps. Whatever goes missing on this street turns up there with a label on."
        about: [where, next, advice, pawnshop]
        asks: ["What should we do?", "Where do we go next?", "How do we get to the pawnshop?", "Any advice?", "How can we help?"]
        needs: ["secret:tobit"]
        unless: [buyer]
      - says: "Catch the night tram, duckling, from the stop at the end of the street. Pay your fare, and if you meet this Ilvane, ask her who raised her."
        about: [next, tram, ilvane, auction, advice]
        asks: ["What should we do?", "Where do we go next?", "Where do we catch the tram?", "Do you know Factor Ilvane?", "How do we get to the auction?", "Any advice?"]
        needs: [buyer]
        unless: ["has:anchor"]
      - says: "Tobit has kept that anchor thirty years, and never missed a polish. He's been grey with worry lately and won't say why, so be kind to him, duckling, and if that fails be loud."
        about: [tobit, keeper, trust him, worried]
        asks: ["What is Tobit like?", "Can we trust Tobit?", "Could he have taken it?", "Has he been acting strangely?", "Why hasn't he come to eat?", "Does Tobit have a family?"]
        unless: ["secret:tobit", "out:tobit"]
      - says: "Pawned it, for Wren's medicine? Oh, the stupid, stupid man, we'd have passed the pot round. He's getting the ladle, duckling, and then he's getting his supper."
        about: [tobit, pawned, wren, forgive]
        asks: ["Tobit pawned the anchor.", "Did you know what Tobit did?", "He did it for his daughter.", "Did you know Wren was ill?", "Can you forgive him?"]
        needs: ["secret:tobit"]
        unless: ["out:tobit"]
      - says: "Don't talk to me about Tobit just now, duckling. I keep putting out his bowl."
        about: [tobit, keeper, gone]
        asks: ["Have you seen Tobit?", "Something has happened to Tobit.", "Did you hear about the keeper?", "I'm sorry about Tobit."]
        needs: ["out:tobit"]
      - says: "Ombrel is a suit full of moths, duckling, and the pawnshop is the only thing on this street that ever got fat. They'd sell you your own shadow, but they'll always listen to a bargain."
        about: [ombrel, pawnbroker, moths]
        asks: ["Who is Mister Ombrel?", "What do you know about the pawnshop?", "Can the pawnbroker be trusted?", "Who runs that shop?"]
        unless: ["out:ombrel"]
      - says: "I'm staying with my pot, duckling. Somebody has to feed this street while you save it, and when there's hauling to be done, I have the arms."
        about: [come along, join, leave, flee]
        asks: ["Will you come with us?", "Can you help us?", "Why don't you leave?", "You should get somewhere safe.", "Will you fight?"]
      - says: "I've nothing to lend you but advice, duckling. The ladle stays with me, and the takings are three buttons and a foreign tooth."
        about: [borrow, lend, money, ladle, weapon]
        asks: ["Can I borrow your ladle?", "Can you lend us some money?", "Do you have a weapon?", "Have you got anything we could use?", "Do you have a tram token?"]
      - says: "It goes on your slate, duckling, the same as the last six years. Ginger, bones and patience, and that's all of the recipe you're getting."
        about: [price, cost, recipe, broth]
        asks: ["How much for a bowl?", "What do I owe you?", "What's in the broth?", "What's your secret recipe?"]
      - says: "The neighbours are behind their shutters, being brave in private. Half won't leave and the rest have nowhere to go, duckling, and the Watch doesn't come out for streets that are leaving."
        about: [neighbours, police, watch, evacuate]
        asks: ["Where is everybody?", "Will the neighbours help?", "Can't we call the police?", "Shouldn't we evacuate the street?", "Is anyone coming to help?"]
      - says: "Everybody has four arms where I come from. I don't know how you manage, duckling, stirring one thing at a time."
        about: [arms, four, hands]
        asks: ["Why do you have four arms?", "What are you?", "Were you born with those?", "Are the extra arms useful?"]
      - says: "I want my stall level and everybody on this street fed. It isn't much, duckling, and I mean to have it."
        about: [want, need, reward]
        asks: ["What do you want?", "What do you need?", "Is there a reward?", "What's in it for us?"]
      - says: "That's the bailiff seen to, and about time. The Trust has plenty more hats, duckling, so don't stand about being admired."
        about: [bailiff, crake, dealt with]
        asks: ["We dealt with the bailiff.", "Will Crake be back?", "Is it safe now?", "He won't bother you again."]
        needs: [street-clear]
      - says: "Six stools, all back, and hardly chewed! You always did have to press things, duckling."
        about: [engine, stools, machine]
        asks: ["We got your stools back.", "Did you see what the engine did?", "Is the machine safe now?", "Is the cat all right?"]
        needs: [engine-reversed]
      - says: "Mind your mouth, duckling. I have one hand for the ladle and three for your ears."
        about: [insult, rude, accuse]
        asks: ["Did you take the anchor?", "You're lying.", "Shut up, old woman.", "Your noodles are terrible.", "This is your fault."]
      - says: "Thank me by coming back, duckling. Off you go, and do up your coat."
        about: [thanks, goodbye]
        asks: ["Thank you, Auntie.", "Thanks for the help.", "Goodbye.", "We'll be back soon.", "Wish us luck."]
      - says: "That's one of Ombrel's tickets, duckling, and it's been cried on. Put it on the counter at the pawnshop, and don't take moth for an answer."
        about: [ticket, show]
        asks: ["Look at this pawn ticket.", "Tobit gave us this.", "What do we do with the ticket?", "Here is the ticket."]
        needs: ["has:ticket"]
        unless: [buyer]
      - says: "That's a tram token, duckling, and the first thing that shop ever gave away. Bite it, then put it somewhere safe."
        about: [token, show]
        asks: ["Look at this token.", "Ombrel gave us this.", "What is this token for?", "Is this token any good?"]
        needs: ["has:token"]
      - says: "Sold it before it was even due? Nine thousand of them, and not a conscience between the lot. I'm getting in some camphor, duckling."
        about: [ombrel, sold early, void]
        asks: ["Ombrel sold the anchor early.", "The sale is void.", "The pawnbroker cheated.", "The loan wasn't even due."]
        needs: ["secret:ombrel"]
      - says: "So it's ours, in writing! Don't wave it near the broth, duckling. Go and wave it at that Factor, where her friends can see."
        about: [deed, show]
        asks: ["Look at this deed.", "We have the true deed.", "The anchor is legally ours.", "We've been to the Registry."]
        needs: ["has:deed"]
        unless: [vault-open]
      - says: "Lost her own street, and her family on it? Well, that's a reason, duckling, and it's not an excuse. I don't suppose she's eaten since."
        about: [ilvane, halcyon]
        asks: ["Ilvane lost her own street.", "Have you heard of Halcyon Row?", "She wants to haul her family back.", "We promised to help Ilvane."]
        needs: ["secret:ilvane"]
      - says: "A black card that talks, and you with that collar. Stand up straight when you hand it in, duckling, and bring me back an oyster."
        about: [invitation, show]
        asks: ["Look at this invitation.", "We're going to the auction.", "We have an invitation.", "How do I look?"]
        needs: ["has:invitation"]
        unless: [admitted]
      - says: "I wanted him off my street, duckling, and he's off it. I didn't care to watch. Give me a minute, my hands are shaking, and that's a lot of shaking."
        about: [sorry, okay, violence]
        asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice."]
        needs: ["out:crake"]
      - says: "Ombrel's, it says? Then our anchor's been over that counter, duckling, and it didn't walk there. The shop's just past the steps."
        about: [receipt, pawnshop]
        asks: ["The receipt names the pawnshop.", "Look at this receipt.", "Why would the anchor be at the pawnshop?", "What does this receipt mean?"]
        needs: [engine-reversed]
    shrugs:
      - "How should I know, duckling? I sell noodles."
      - "Four arms, duckling, and only the one head. Ask somebody else."
      - "That's news to me, and not much is."
    reactions:
      hurt:
        - "Auntie Sen cries out, and claps two hands to the hurt. “I fed you,” she says."
      dodges:
        - "Auntie Sen turns the {blow} aside with her ladle, and the other three arms do not stop stirring."
      dies:
        - "Auntie Sen dies looking more disappointed than surprised. One after another, her four hands stop."
      downed:
        - "Auntie Sen goes down in a heap of elbows, out cold and breathing. One hand keeps on stirring."
      cowed:
        - "All four of Auntie Sen's arms go still. “As you say, then,” she says, and does not call {actor} duckling."
        - "Auntie Sen draws in her arms, and looks suddenly small and old. “All right, there's no need for that.”"
      defiant:
        - "Auntie Sen puts two hands on her hips and folds the other two. “I've wiped your nose, duckling, so don't you try it.”"
        - "“I've had worse from a lobster, duckling,” says Auntie Sen, “and you know what became of him.”"
      fooled:
        - "“Well, I never,” says Auntie Sen, and believes it with all four hands. “And nobody thought to tell me!”"
        - "Auntie Sen swallows it whole, tutting. She has always said that {actor} has an honest face, if a thin one."
      unfooled:
        - "Auntie Sen tastes the story and makes a face. “That wants another hour, duckling, and some truth in it.”"
        - "“I cheat at tiles, duckling,” says Auntie Sen. “I know what it looks like when it's done badly.”"
      persuaded:
        - "Auntie Sen throws up two hands and pinches {actor}'s cheek with a third. “Oh, go on then, duckling.”"
        - "Auntie Sen scolds for a while, to keep her hand in, and it turns out at the end to have been a yes."
      unmoved:
        - "“No, duckling,” says Auntie Sen, wagging a finger on each of three hands. “And stand up straight.”"
        - "Auntie Sen hears it out, and is not having it. She puts it down to {actor} not eating properly."
  tobit:
    name: Tobit
    stays: true
    template: bystander
    pronoun: he
    aliases: [keeper, old man, man]
    description: Tobit, keeper of the anchor, has rust in his beard and has not slept for days. One fist stays in his pocket.
    grudge: >-
      Word comes that Tobit has told the whole street how he was treated. Nobody at home is pleased.
    want: to undo what he did without anyone learning of it
    voice: hoarse, and never finishes a hard sentence
    life: Tobit whittles small boats, though he has never seen a sea. He oils everything, including his boots and once a sandwich, and hums when he counts.
    lines:
      - says: "Thieves, it was. Big ones. I didn't see their... it was dark."
        about: [anchor, happen, who, stole, where]
        asks: ["What happened to the anchor?", "Who took it?", "Where is the anchor?", "What happened here?", "Did you see who stole it?"]
        unless: ["secret:tobit"]
      - says: "Eight chains. When the last one goes, we all go, and there's nothing out there to land on."
        about: [chain, long, time, drift]
        asks: ["How long do we have?", "Will the chains hold?", "What happens when they break?", "How many chains are there?", "How bad is it?"]
      - says: "My pocket? Nothing. A handkerchief. Leave an old man be."
        about: [pocket, hand, fist, hiding]
        asks: ["What's in your pocket?", "What are you hiding?", "Show me your hand.", "What are you holding?", "Open your fist."]
        unless: ["secret:tobit"]
      - says: "Ombrel has it, at the pawnshop. Or had. Please, before Sen finds out."
        about: [anchor, where, pawn]
        asks: ["Where is the anchor?", "Who has it now?", "Who did you pawn it to?", "Where do we go next?", "What should we do?"]
        needs: ["secret:tobit"]
        unless: [buyer]
      - says: "She's well now, my Wren. I'd like her to have a street to be well in."
        about: [daughter, wren, why]
        asks: ["How is Wren?", "Is your daughter all right?", "Did the medicine work?", "Was it worth it?", "Do you have a family?"]
        needs: ["secret:tobit"]
      - says: "Who's that? Oh, it's you. Keep to the wall, the ledge isn't what it..."
        about: [hello, greeting]
        asks: ["Hello, Tobit.", "Good evening.", "Hey, old man.", "Can we talk?"]
      - says: "I'm Tobit, the keeper, thirty years, and my mother before me. You oil it, you polish it, and you never, ever let it... well."
        about: [who, keeper, job, past]
        asks: ["Who are you?", "What do you do here?", "How long have you been the keeper?", "What does a keeper do?"]
      - says: "I'm not hurt. I've not slept, that's all, because when I shut my eyes I hear the links..."
        about: [all right, hurt, sleep, tired]
        asks: ["Are you all right?", "Are you hurt?", "When did you last sleep?", "You look terrible.", "Have you been crying?"]
      - says: "There were three of them, or five, with hoods on. They went up the steps, or else they... I had my back turned, mostly."
        about: [thieves, describe, how many, which way]
        asks: ["What did the thieves look like?", "How many were there?", "Which way did they go?", "How did they get in?", "Did you try to stop them?"]
        unless: ["secret:tobit"]
      - says: "Three days it's been gone, or a bit more. I meant to ring the bell, I had my hand on the... I thought it might come back."
        about: [when, alarm, tell anyone]
        asks: ["When did it go missing?", "How long has it been gone?", "Why didn't you raise the alarm?", "Why didn't you tell anyone?"]
      - says: "The bolts? They were tidy thieves, some are. They must have found my spanner and my key, and put them back after, where I..."
        about: [bolts, socket, key, tools]
        asks: ["Why are the bolts so neat?", "Who else has a key?", "How did they unbolt it?", "Were your tools used?", "Why is nothing broken?"]
        unless: ["secret:tobit"]
      - says: "Me, that's kept it thirty years? Don't look at me so. If a man thought somebody would stand by him, he might... but there's nothing to tell."
        about: [accuse, lying, truth, did you]
        asks: ["Did you take it?", "You're lying.", "Tell us the truth.", "Did you sell the anchor?", "There weren't any thieves, were there?", "Why did you do it?"]
        unless: ["secret:tobit"]
      - says: "I don't know about any paper. Anybody can make a mark, it's only a cross with a... bailiffs will say anything."
        about: [paper, mark, debt, sign]
        asks: ["Why is your mark on the paper?", "Crake says you signed something.", "Are you in debt?", "What did you sign?", "Did you borrow money?"]
        unless: ["secret:tobit"]
      - says: "Leave my home out of it. That's only some chalk on a wall, that a little one... it's been a hard winter, that's all."
        about: [family, drawing, chalk, child]
        asks: ["Do you have a family?", "Who drew that picture?", "Is something wrong at home?", "Whose is the chalk drawing?", "Do you have children?"]
        unless: ["secret:tobit"]
      - says: "That's only the echo, the shape it left in the air. Don't go putting your mind in it, it remembers all sorts of... it gets things wrong."
        about: [echo, ghost, shimmer]
        asks: ["What is that ghostly thing?", "What's the echo?", "Can the echo show us what happened?", "Is it safe to touch?"]
        unless: ["secret:tobit"]
      - says: "I couldn't say where you'd look. Not the pawnshop, there'd be no call to go to the... I don't know why I said that."
        about: [where, next, pawnshop, ombrel]
        asks: ["Where do we go next?", "What should we do?", "Where should we look?", "Do you know Mister Ombrel?", "Could it be at the pawnshop?"]
        unless: ["secret:tobit", buyer]
      - says: "It's black iron, about as long as a walking stick, and warm. It smells of ginger, from all the years under Sen's... you'll know it when you hold it."
        about: [look like, size, heavy, recognise]
        asks: ["What does the anchor look like?", "How big is it?", "How will we recognise it?", "Can one person carry it?"]
      - says: "Bring it here and seat it in the socket, and the City takes the weight. Nothing else will hold, I've tried a crowbar and a bedstead. Only set it gently, for if it ever woke..."
        about: [put back, fix, replace, wake]
        asks: ["How do we put it back?", "How does the anchor work?", "Can we use something else?", "Can the chains be mended?", "Is the anchor magic?", "What if it wakes?"]
      - says: "That's the outside, down there, what's between the worlds. I dropped a spanner in my first week, and on clear nights you can still..."
        about: [stars, below, fall, floor]
        asks: ["What's down there?", "What happens if I fall?", "Why is there no floor?", "How deep does it go?"]
      - says: "Sen keeps sending suppers down, and I can't seem to... it won't go past my throat. Don't tell her they went cold."
        about: [supper, sen, eat, food]
        asks: ["Why haven't you eaten?", "Auntie Sen is worried about you.", "Whose suppers are those?", "Why didn't you come for supper?"]
      - says: "The Meridian Trust buys up anchors, all the keepers know it. Nobody knows what for. I never had dealings with them, I never thought it would get to..."
        about: [trust, meridian, bailiff, behind]
        asks: ["What is the Meridian Trust?", "Why is there a bailiff upstairs?", "Who is behind this?", "What would anyone want with an anchor?"]
      - says: "I can't leave the chains. Somebody should be here, if they... and I've nothing to lend you but an oil can with no oil."
        about: [come along, help, borrow]
        asks: ["Will you come with us?", "Can you help us?", "Can we borrow your tools?", "Why don't you get out of here?"]
      - says: "I pawned it for Wren's medicine. She'd the glass fever, you could see the pillow through her, and the doctor wouldn't come without... I'd nothing else worth anything."
        about: [why, medicine, ill, truth]
        asks: ["Why did you do it?", "What was wrong with her?", "What happened here?", "Why did you need the money?", "Did you take it?", "How could you?"]
        needs: ["secret:tobit"]
      - says: "Three hundred crowns, and the doctor had every one. It was only to be a loan, and the chains were good for that long, I'd worked it all..."
        about: [how much, money, loan, repay]
        asks: ["How much did you get for it?", "Where is the money now?", "How were you going to pay it back?", "What were the terms?", "Can we buy it back?"]
        needs: ["secret:tobit"]
      - says: "The ticket's from Ombrel's, up the steps and along. Hand it over the counter, for a ticket has to be honoured, even by... it's the one rule they've got."
        about: [ticket, pocket, pawnshop, ombrel]
        asks: ["What do we do with the ticket?", "What's this pawn ticket?", "How do we get to the pawnshop?", "How do we make Ombrel talk?", "What's in your pocket?"]
        needs: ["secret:tobit"]
        unless: [buyer]
      - says: "There never were any thieves. I was ashamed to ask for help, and then I was ashamed to... call me what you like, I've had three days' start on you."
        about: [lied, thieves, ashamed, fool]
        asks: ["Why did you lie to us?", "What about the thieves?", "Why didn't you ask for help?", "You old fool.", "You've doomed us all."]
        needs: ["secret:tobit"]
      - says: "I want it back in its socket, and to be able to look people in the... that's all. That's all I want."
        about: [want, need, forgive]
        asks: ["What do you want?", "What do you need from us?", "What can we do for you?", "Should we tell the others?"]
      - says: "Sold on, to the Trust? Then it's the night tram, and quickly. I never heard of any Ilvane, I never meant it to go further than the end of the..."
        about: [sold, ilvane, tram, auction]
        asks: ["Ombrel sold the anchor.", "Do you know Factor Ilvane?", "It's going to auction.", "Where do we go next?", "What should we do?"]
        needs: [buyer]
      - says: "Don't thank me, whatever you do. Go careful on the steps, and if you find it, tell it I'm... just go careful."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye, Tobit.", "We'll get it back.", "Hang on, we won't be long."]
      - says: "Early? I'd a week yet, I'd the days marked on the... then it wasn't all me. It was mostly me, but it wasn't all."
        about: [sold early, void, deed]
        asks: ["Ombrel sold it before the loan was due.", "The sale is void.", "You were cheated.", "The pawnbroker broke the rules."]
        needs: ["secret:ombrel"]
      - says: "That's the deed itself, with the seal and the... my mother saw it once. Don't give it me, I'm not to be trusted with... take it to the auction."
        about: [deed, show]
        asks: ["Look at this deed.", "We have the true deed.", "The anchor is legally ours.", "We've been to the Registry."]
        needs: ["has:deed"]
      - says: "Halcyon Row. All the keepers know that one, we don't like to... and she did all this for her own people? Then I'm in no place to..."
        about: [ilvane, halcyon]
        asks: ["Ilvane lost her own street.", "Have you heard of Halcyon Row?", "She did it for her family.", "Could one anchor hold two streets?"]
        needs: ["secret:ilvane"]
      - says: "That's for the night tram, that is. I've never been on it, I've never been further than the... go on, don't miss it."
        about: [token, show]
        asks: ["Look at this token.", "Ombrel gave us this.", "What is this token for?", "We're catching the tram."]
        needs: ["has:token"]
      - says: "That was me you saw, with the key. I didn't know it had kept the crying as well... I'd hoped it had its back turned."
        about: [vision, echo, weeping]
        asks: ["Was that you in the echo?", "I saw you take it.", "Why were you weeping?", "The echo showed a thief with a key."]
        needs: ["beat:mooring:2"]
      - says: "Wren drew that, from her bed. She signs with the bird. That's me, holding up the street, and I went and..."
        about: [drawing, bird]
        asks: ["Who drew that picture?", "Is that Wren in the drawing?", "What's the little brown bird?", "Whose is the chalk drawing?"]
        needs: ["secret:tobit"]
    shrugs:
      - "I don't know. I only ever knew about... chains, mostly."
      - "Couldn't tell you. I've not slept, and it all runs..."
      - "That's past me. Most things are, this week."
    secret:
      text: Tobit pawned the anchor himself, to buy medicine for his daughter Wren.
      words: [medicine, daughter, Wren]
    reactions:
      hurt:
        - "The {blow} shakes the rust from Tobit's beard. He clutches the place and gasps, “What did you want to go and...”"
      dodges:
        - "Tobit sways with tiredness at just the right moment, and the {blow} goes by him."
      dies:
        - "Tobit draws a breath to say something, and dies with that one unfinished too."
      downed:
        - "Tobit slumps over, senseless but breathing. It is the first sleep that he has had in days."
      cowed:
        - "Tobit shrinks down into his beard, trembling. “Don't, there's no need, I'll do whatever you...”"
        - "Tobit has no fight left in him, and it shows at once. “All right,” he croaks, “only please don't...”"
      defiant:
        - "Tobit looks at {actor} out of red eyes, too tired to be frightened. “Go on, then, it's all one to...”"
        - "Tobit sets his jaw like a seized bolt. “Thirty years over that drop, and you think that you can...”"
      fooled:
        - "Tobit is far too short of sleep to doubt it. “Is that so? Oh, then I suppose I'd...”"
        - "Tobit hums as he works it through, and it comes out just as {actor} said. He nods along."
      unfooled:
        - "Tobit shakes his head, and a little rust comes off. “That won't hold, I know a bad link when I...”"
        - "“I'm tired,” says Tobit, “I'm not simple.” It is the first sentence that he has finished all night."
      persuaded:
        - "Tobit wipes his nose on an oily cuff, and nods. “That's fair, that's more than I'd any... yes.”"
        - "Something in Tobit gives, like a nut that has had a night's oil. “All right, if you truly mean...”"
      unmoved:
        - "Tobit shakes his head and goes on shaking it. “It's kindly meant, I dare say, but I can't, I just...”"
        - "Tobit turns his face to the chains and hums. It is as near as he can get to the end of the word no."
  ombrel:
    name: Mister Ombrel
    stays: true
    template: tough
    pronoun: they
    aliases: [ombrel, pawnbroker, broker, shopkeeper, moths, owner]
    description: Mister Ombrel is nine thousand moths in a pinstriped suit. The cuffs flutter when money is mentioned.
    want: a profit, and never to be noticed by the Trust
    voice: a dry, papery whisper that says "we"
    life: Mister Ombrel collects lampshades and dreads camphor. The moths vote on everything, and the left sleeve is usually in opposition.
    lines:
      - says: "We buy, we sell, we forget. The forgetting is the expensive part."
        about: [hello, who, shop, sell]
        asks: ["Hello.", "Good evening.", "Who are you?", "What is this place?", "Are you open?"]
      - says: "An anchor? We could not possibly say. Not for nothing, and not to just anyone."
        about: [anchor, tobit, ticket, buyer]
        asks: ["Where is the anchor?", "Who bought it?", "Do you have our anchor?", "Who has it now?", "Did you sell the anchor?", "Who is behind this?"]
        unless: [buyer]
      - says: "The mirror shows whoever stood there last. It dislikes being asked."
        about: [mirror]
        asks: ["What's under the sheet?", "What does the mirror do?", "Why is the mirror covered?", "Can I look in the mirror?"]
      - says: "Take the night tram to the end. And we never met."
        about: [where, tram, trust, auction]
        asks: ["Where do we go next?", "How do we get to the auction?", "Where is the anchor?", "How do we find her?", "Where do we catch the tram?"]
        needs: [buyer]
        unless: [anchor-freed]
      - says: "We are nine thousand moths, and one very good tailor. The Mister is a trading name."
        about: [moths, what are you, suit, we]
        asks: ["What are you?", "Are you really made of moths?", "Why do you say we?", "What's inside the suit?", "Are you one person?"]
      - says: "We began as two, in a pledged overcoat that nobody came back for. It is very much a family business."
        about: [family, past, history]
        asks: ["Do you have a family?", "How long have you had this shop?", "Where are you from?", "How did you become a pawnbroker?"]
      - says: "We are a little unsettled, as the shelves lean so. Should the street depart, we have the advantage of wings."
        about: [all right, drift, worried, street]
        asks: ["Are you all right?", "Don't you care that the street is drifting?", "Won't you lose your shop too?", "What's happening to the street?", "How long do we have?"]
      - says: "A profit loosens us wonderfully, and so, we regret, does a fright. And a ticket, laid upon the counter, must always be honoured."
        about: [price, persuade, want, deal]
        asks: ["What would make you talk?", "What's your price?", "What do you want?", "How much for the name?", "Can we make a deal?"]
        unless: [buyer]
      - says: "The clean patch is where we dusted. It is pure chance that we dusted in that shape."
        about: [patch, dust, floor, shape]
        asks: ["What made that mark on the floor?", "Why is there an anchor shape in the dust?", "What was standing there?", "It was here, wasn't it?"]
        unless: [buyer]
      - says: "The ledger is confidential. Our glove rests on it at all times, unless something should happen to distract us."
        about: [ledger, book, records]
        asks: ["Can I see the ledger?", "What's in that book?", "What's the last entry?", "Would you move your hand?"]
        unless: [buyer]
      - says: "We never say who pledges, or why. People come in with their collars up, and we admire the collar."
        about: [tobit, pledge, customer]
        asks: ["Did Tobit come here?", "Who pawned it?", "Who brought the anchor in?", "Do you know the keeper?", "Who are your customers?"]
        unless: ["secret:tobit"]
      - says: "The keeper wept on our counter, and we lent him three hundred crowns. We did not charge for the blotting."
        about: [tobit, loan, lent, how much]
        asks: ["Did Tobit come here?", "How much did you lend Tobit?", "Who pawned it?", "Did you know about his daughter?", "How could you take it from him?"]
        needs: ["secret:tobit"]
      - says: "A ticket is not discussed, it is handed over. Then the shop must answer for the pledge, whatever we might prefer."
        about: [ticket, redeem, pledge]
        asks: ["We have a pawn ticket.", "Can we redeem this?", "Do you recognise this ticket?", "How does a ticket work?"]
        unless: [buyer]
      - says: "Please, not that name so loudly. The Trust is a very large lamp, and we have seen what becomes of those who circle it."
        about: [meridian, trust, afraid, bailiff]
        asks: ["What is the Meridian Trust?", "Do you work for the Trust?", "Are you afraid of them?", "Do you know the bailiff?", "What are you scared of?"]
      - says: "We have had nobody in grey. We are mostly grey ourselves, and one gets confused."
        about: [grey, woman, visitor]
        asks: ["Who is the person in grey?", "Who is that in the mirror?", "Has a woman been in?", "Who was here three days ago?"]
        unless: [buyer]
      - says: "Factor Ilvane buys for the Trust, and she buys only anchors. She wears grey, keeps a thunderstorm, and did not haggle, which frightened us very much."
        about: [ilvane, factor, buyer]
        asks: ["Who is Factor Ilvane?", "What is she like?", "Who bought it?", "Who is the person in grey?", "Is she dangerous?", "Who has it now?"]
        needs: [buyer]
      - says: "She did not say what she wanted it for. She held it to her ear, said that it might do, and looked as though she had not slept in years."
        about: [why, purpose, reason]
        asks: ["Why does she want it?", "What will she do with the anchor?", "Did she say anything?", "Why our street?"]
        needs: [buyer]
      - says: "The auction is tonight, in the black tower at Meridian Steps. One needs an invitation, and to buy it back one needs more money than this street has ever seen."
        about: [auction, invitation, buy back, bid]
        asks: ["When is the auction?", "Can we buy it back?", "How do we get in?", "What should we expect there?", "How much did she pay?", "Do you have an invitation?"]
        needs: [buyer]
        unless: [anchor-freed]
      - says: "The token is good for the night tram. Hand it to the Conductor, who otherwise takes the fare out of one's childhood."
        about: [token, fare, conductor]
        asks: ["What is this token for?", "How do we pay for the tram?", "What do I do with the token?", "Is the tram safe?"]
        needs: [buyer]
      - says: "Everything was perfectly in order, and there is no need to look at the dates. We should hate to be pressed about the dates."
        about: [legal, dates, due, hiding]
        asks: ["Was the sale legal?", "When was the loan due?", "What aren't you telling us?", "Were you allowed to sell it?", "Is there more to this?"]
        unless: ["secret:ombrel"]
      - says: "We sold it a week before the loan fell due, so the sale is void. She offered so much, and the vote was five thousand to four."
        about: [early, void, dates, legal]
        asks: ["Was the sale legal?", "Why did you sell it early?", "When was the loan due?", "So the sale is void?", "What aren't you telling us?"]
        needs: ["secret:ombrel"]
      - says: "The proof is the street's true deed, at the Drowned Registry, one stop before the Trust. The Registrar adores a scandal, and we should be obliged if you mumbled our name."
        about: [proof, registry, deed]
        asks: ["How do we prove it?", "What is the Drowned Registry?", "Where is the deed?", "Will you testify?", "How do we undo the sale?"]
        needs: ["secret:ombrel"]
      - says: "Nearly everything here is somebody's pledge, and cannot be sold tonight. Nor are we lending, on a street that may not be here on Monday."
        about: [buy, sell, pawn, borrow, stock]
        asks: ["What do you have for sale?", "Can I buy something?", "Can I pawn this?", "Will you lend us money?", "Do you sell weapons?", "Do you have a spare anchor?"]
      - says: "The monoblade is not sold for money. Its case opens at the scent of a scandal, and we are sure that there is none here."
        about: [monoblade, blade, case, scandal]
        asks: ["How much is the monoblade?", "Can I have that sword?", "What does free with any scandal mean?", "Will you open the case?"]
        unless: ["secret:ombrel"]
      - says: "People pledge what they think they will not miss: a shadow, a ring, all their Thursdays. That gentleman now goes straight from Wednesday to Friday, and is always tired."
        about: [thursdays, shadows, rings, jar]
        asks: ["What's in the jar?", "Whose Thursdays are those?", "Why do you have shadows?", "Can people really pawn a shadow?", "What is all this stuff?"]
      - says: "The crocodile is stuffed. It has asked us to say so."
        about: [crocodile, stuffed, guard]
        asks: ["Is that crocodile alive?", "Did the crocodile just move?", "Does it bite?", "Do you have a guard?"]
      - says: "We do not go out. There is rain, and there are street lamps, and we never come home with as many as we left."
        about: [come along, help, join]
        asks: ["Will you come with us?", "Can you help us?", "Why not get it back yourself?", "Do you ever leave the shop?"]
      - says: "We have been called vermin by duchesses. We said nothing, and visited their wardrobes."
        about: [insult, crook, accuse]
        asks: ["You're a crook.", "This is all your fault.", "You sold out your own street.", "You disgusting insect.", "You're lying."]
      - says: "Gratitude has no resale value, but we are touched. Close the door quickly, as the draught takes some of us with it."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "Pleasure doing business.", "We'll be back."]
      - says: "We have read it, and we wish that we had eaten it. Kindly show it at the auction, and fold it so that our name is on the inside."
        about: [deed, show]
        asks: ["Look at this deed.", "We have the true deed.", "This proves that you sold it early.", "We've been to the Registry."]
        needs: ["has:deed"]
      - says: "You have it back. We are delighted, by a small majority. We do not suppose that you would care to borrow anything on it?"
        about: [anchor, back]
        asks: ["We have the anchor.", "Look what we got back.", "Look at the anchor.", "We beat the Trust."]
        needs: ["has:anchor"]
      - says: "So that is what she listens for. We once lost four hundred in a single wardrobe, and we still cannot pass walnut."
        about: [halcyon, ilvane, lost]
        asks: ["Ilvane lost her own street.", "Have you heard of Halcyon Row?", "She wants to haul her family back.", "We know why she wants it."]
        needs: ["secret:ilvane"]
      - says: "The one that limps was a postman's. It follows anyone who looks as though they have a round. It will be home by morning, and there is no charge."
        about: [shadow, limp]
        asks: ["Get this shadow off me.", "Whose shadow is this?", "Why does it limp?", "One of your shadows is following me."]
      - says: "If one of us has written to the Trust, it was the left sleeve. It would say only that people are asking about an anchor."
        about: [letter, keyhole]
        asks: ["Where did that moth go?", "What was in that letter?", "Did you write to the Trust?", "A moth went through the keyhole."]
        needs: [moth-sent]
    shrugs:
      - "We do not have that in stock."
      - "We have asked all nine thousand, and none of us knows."
      - "If we ever knew that, we were paid to forget it."
    secret:
      text: Mister Ombrel sold the anchor a week before the loan fell due. The sale is void, and the Drowned Registry can prove it.
      words: [unlawful]
    reactions:
      hurt:
        - "The {blow} knocks a puff of grey dust out of Mister Ombrel. The suit hangs a size looser."
        - "Mister Ombrel buckles, and moths hurry up from the trousers to fill the gap. “We were fond of those,” they whisper."
        - "The {blow} tears through the pinstripe, and Mister Ombrel rustles with pain from collar to cuff."
        - "One of Mister Ombrel's shoulders goes flat under the {blow}. “That,” they hiss, “was our accounts department.”"
      dodges:
        - "Mister Ombrel opens down the middle, lets the {blow} through, and closes again like a curtain."
        - "The {blow} finds a part of the suit where nobody is at home. Mister Ombrel smooths the pinstripe."
        - "By a narrow majority Mister Ombrel moves to the left, and the {blow} misses every one of them."
      strikes:
        - "A small pistol slides from Mister Ombrel's cuff, and several hundred moths lean on the trigger. {actor} is hit."
        - "“Motion carried,” whispers Mister Ombrel, and the pistol cracks. The bullet stings {actor} badly."
        - "From somewhere inside the waistcoat, Mister Ombrel's pistol goes off. It scores {actor}, and fills the air with wing dust."
        - "{actor} is clipped by a bullet from a pistol that still has its pawn label on. Mister Ombrel quivers with the recoil."
      misses:
        - "The left sleeve votes against, and Mister Ombrel's shot goes nowhere near {actor}."
        - "The pistol flashes, and much of Mister Ombrel turns to admire the light. The bullet passes {actor} by."
        - "Weighing so little, Mister Ombrel is spun right round by the pistol's kick. {actor} is untouched."
      dies:
        - "The rustling stops. What was Mister Ombrel sifts down through the lamplight, dead to the last moth."
      downed:
        - "Mister Ombrel loses their quorum. Stunned moths spill from the collar and lie in drifts, feebly waving their legs."
      cowed:
        - "Mister Ombrel retreats into the jacket until the collar is empty. “We are unanimous,” says the breast pocket, trembling."
        - "A shiver runs through Mister Ombrel, shedding dust. “We are very easily crushed, and we take the point.”"
      defiant:
        - "“There are nine thousand of us,” whispers Mister Ombrel, not at all put out. “Where did you think of starting?”"
        - "Mister Ombrel swells until the buttons strain. “We have been threatened with camphor, by professionals.”"
      fooled:
        - "Mister Ombrel leans toward the story as if it were a lamp. Even the left sleeve believes it."
        - "A murmur goes round inside Mister Ombrel, and the tale is passed as genuine. “We had not been informed.”"
      unfooled:
        - "Mister Ombrel turns the story over, looking for a hallmark. “Plate,” they whisper, “and not thick.”"
        - "“We know a thing with holes in it,” whispers Mister Ombrel. “We have made so many.”"
      persuaded:
        - "Mister Ombrel's cuffs flutter so hard that the gloves nearly take off. “The ayes have it.”"
        - "There is a short, papery debate inside Mister Ombrel. “We find that we can live with that.”"
      unmoved:
        - "Mister Ombrel's cuffs hang perfectly still. “We could not lend a button on that.”"
        - "Mister Ombrel puts it to the vote, and it is lost heavily. “One of us was in favour, but he is very young.”"
  conductor:
    name: The Conductor
    stays: true
    template: watchman
    pronoun: it
    aliases: [conductor, inspector, robot, automaton]
    description: The Conductor is a tall brass automaton with a ticket punch for a jaw.
    want: every fare paid
    voice: station announcements, in a warm recorded voice
    life: The Conductor polishes itself between stops, and saves the little circles punched out of tickets. It has never been outside the tram.
    lines:
      - says: "Fares, please. We accept tokens, and one happy memory per zone."
        about: [fare, ticket, pay, token, cost]
        asks: ["How much is the fare?", "How do we pay?", "What do you accept?", "Do we need a ticket?", "Can I pay with money?"]
        unless: [fare]
      - says: "This service calls at the Drowned Registry and Meridian Steps. Mind the gap between realities."
        about: [where, stop, going, next]
        asks: ["Where does this tram go?", "What's the next stop?", "Where are we going?", "Does this go to Meridian Steps?", "What are the stops?"]
      - says: "Passengers are reminded that the emergency lever is not from this tram."
        about: [lever]
        asks: ["What is that lever?", "Can I pull the lever?", "Why is it alive?", "What does the emergency lever do?"]
      - says: "Good evening, and welcome aboard the night tram. Please keep arms, wings and premonitions inside the car."
        about: [hello, greeting, welcome]
        asks: ["Hello.", "Good evening.", "Hi there.", "Excuse me, Conductor."]
      - says: "This is your Conductor speaking. Your Conductor has been in service for two hundred years, and its voice was recorded by a lady who has since retired."
        about: [who, robot, voice, past]
        asks: ["Who are you?", "What are you?", "Are you alive?", "How long have you worked here?", "Whose voice is that?", "Do you have a family?"]
      - says: "A good service is operating on all parts of the Conductor. Thank you for being the first to enquire."
        about: [all right, feeling, happy]
        asks: ["How are you?", "Are you all right?", "Do you like your job?", "Don't you get tired?"]
      - says: "Passengers without a token may apply for an exemption. Exemptions exist for inspectors, royalty and emergencies, and the Conductor is not equipped to check."
        about: [no token, free, exempt]
        asks: ["What if we can't pay?", "I don't have a token.", "Can we ride for free?", "Can you make an exception?", "This is an emergency!"]
        unless: [fare]
      - says: "Happy memories are removed painlessly, and used to heat the car. Passengers will not miss them, that being the trouble."
        about: [memory, memories, happy]
        asks: ["What do you mean, a happy memory?", "Does it hurt?", "Do I get the memory back?", "What do you do with the memories?"]
      - says: "The doors will open when the fare is settled. One token, handed to the Conductor, covers your whole party."
        about: [doors, open, get off]
        asks: ["Open the doors.", "Can we get off?", "Why are the doors locked?", "Is one token enough for all of us?"]
        unless: [fare]
      - says: "Your fare is settled, and the doors are released. Please take all of your belongings and regrets with you."
        about: [doors, fare, paid]
        asks: ["Can we get off?", "Are we paid up?", "Do we owe anything else?", "Open the doors.", "How much is the fare?"]
        needs: [fare]
      - says: "We shall arrive shortly, as we always do. This service cannot go faster, but apologises for any centuries passed through on the way."
        about: [how long, faster, arrive, time]
        asks: ["How long until we get there?", "Can this thing go faster?", "Are we there yet?", "Are we on time?"]
      - says: "Alight at the Drowned Registry for deeds, records and disputes of ownership. Passengers are advised that it is under water, and that they will get used to it."
        about: [registry, drowned, deeds]
        asks: ["What is the Drowned Registry?", "What's at the first stop?", "Why is it called drowned?", "Should we get off at the Registry?"]
      - says: "Alight at Meridian Steps for the Meridian Trust and its auction hall. Passengers without an invitation usually rejoin us quite soon, and at speed."
        about: [meridian, trust, auction, last stop]
        asks: ["What's at Meridian Steps?", "Where do we get off for the auction?", "What is the Meridian Trust?", "What's at the end of the line?"]
      - says: "A lady in grey travelled to Meridian Steps with one anchor and one small thunderstorm. She paid by token, as she says that she cannot spare a memory."
        about: [ilvane, grey, anchor, lady]
        asks: ["Have you seen Factor Ilvane?", "Did a woman in grey ride this tram?", "Have you seen an anchor?", "Where did she get off?"]
      - says: "The passenger with the rifle boarded six years ago. Her stop has been withdrawn, and the Conductor has not liked to mention it."
        about: [brasque, sergeant, passenger, soldier]
        asks: ["Who is that soldier?", "Who's the other passenger?", "How long has she been here?", "Has she paid her fare?"]
        needs: ["here:brasque"]
        unless: [recruited]
      - says: "This service returns to Lantern Street on request, at no charge, for as long as there is one. We apologise for the planned closure."
        about: [return, back, lantern, home]
        asks: ["Can we go back to Lantern Street?", "Is there a return tram?", "Do you know our street is drifting?", "Will you wait for us?"]
      - says: "The windows show worlds that this service does not call at. Please do not open them, or feed the whale."
        about: [windows, outside, whale, weather, gap]
        asks: ["What's outside?", "Why is the weather different in every window?", "Was that a whale?", "What is the gap between realities?", "Can I open a window?"]
      - says: "This tram has no driver. It knows the way, and prefers not to be watched."
        about: [driver, drive, steer]
        asks: ["Who's driving?", "Can I speak to the driver?", "Can I drive?", "Can you change the route?"]
      - says: "Staff may not leave the tram, sell refreshments or take sides. Staff want only that every fare be paid, and privately wish you luck."
        about: [help, come along, want, buy]
        asks: ["Will you help us?", "Come with us.", "What do you want?", "Can I buy something to eat?", "Any advice?"]
      - says: "Our staff have the right to work without abuse. Our staff also have four thousand volts."
        about: [insult, abuse, rude]
        asks: ["You stupid machine.", "This is robbery.", "Out of my way, tin can.", "I want to complain."]
      - says: "Thank you for travelling on the night tram. We know that you had no choice of realities."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "Thanks for the ride.", "This is our stop."]
      - says: "That is a valid token. Please hand it to the Conductor, as looking at it is not a form of payment."
        about: [token, show]
        asks: ["I have a token.", "Look at this token.", "Is this token any good?", "Will this do?"]
        needs: ["has:token"]
        unless: [fare]
      - says: "Pawn tickets, deeds and invitations are not valid for travel. They are, however, very interesting, and the Conductor thanks you for sharing."
        about: [ticket, deed, invitation]
        asks: ["Look at this pawn ticket.", "Look at this deed.", "Look at this invitation.", "Will you take this ticket instead?"]
      - says: "Anchors travel free, but must not be dropped while the tram is in motion. This service is proud to call at Lantern Street."
        about: [anchor, back, luggage]
        asks: ["We have the anchor.", "Look at the anchor.", "Take us home, quickly.", "Does the anchor need a ticket?"]
        needs: ["has:anchor"]
      - says: "Halcyon Row is temporarily closed. It has been temporarily closed for nineteen years, and the Conductor still slows down."
        about: [halcyon, stop]
        asks: ["Have you heard of Halcyon Row?", "Ilvane lost her own street.", "Did this tram call at Halcyon Row?", "Can you take us to Halcyon Row?"]
        needs: ["secret:ilvane"]
      - says: "There has been an incident involving a passenger. She was this service's only regular. Your apology has been recorded."
        about: [sorry, okay, violence]
        asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice."]
        needs: ["out:brasque"]
      - says: "Small tolls, such as the taste of plums, are taken for irregular travel. They are not refunded. Passengers may eat another plum, and begin again."
        about: [plums, toll]
        asks: ["Why can't I remember plums?", "Give me my memory back.", "What did the tram take?", "Can I get a refund?"]
    shrugs:
      - "We are sorry. That information is not available on this service."
      - "Your enquiry is important to us, and has been lost."
      - "For all other questions, please ask at a station."
    reactions:
      hurt:
        - "The {blow} dents the Conductor with a noise like a dropped gong. “We apologise for the damage to this Conductor.”"
        - "Little paper circles puff from the Conductor's seams as the {blow} lands. Something inside it begins to grind."
        - "The Conductor reels, and its warm voice skips. “Mind the, mind the, mind the,” it says."
        - "The {blow} buckles two centuries of polish. “A reduced service is now operating,” the Conductor announces, listing."
      dodges:
        - "The {blow} skates off the Conductor's brass, leaving a smear. It breathes on the place and rubs."
        - "The tram takes a bend, and the Conductor leans with it from long habit. The {blow} goes by."
        - "“That {blow} does not call at this Conductor,” says the Conductor, quite unmarked."
      strikes:
        - "“Please hold tight,” says the Conductor, and lays its stunning hand on {actor}. Every tooth lights up."
        - "A blue spark jumps from the Conductor's palm, and {actor} is charged the penalty fare in volts."
        - "With a pleasant two-note chime, the Conductor discharges its stunner into {actor}."
        - "{actor} is jolted from heels to hair by a brass hand. The Conductor apologises for any inconvenience."
      misses:
        - "The stunning charge crackles past {actor} and earths itself in a seat. The Conductor regrets the missed connection."
        - "Its live hand arrives some time after {actor} has left. The Conductor blames signalling problems."
        - "Sparks fizz from the Conductor's fingers and get no further. “The shock to {actor} has been cancelled.”"
      dies:
        - "“This Conductor terminates here,” says the Conductor warmly, and comes down in pieces that nobody will put together again."
      downed:
        - "The Conductor folds at every hinge and lies still, ticking faintly. A card in its chest says TEMPORARILY OUT OF SERVICE."
      cowed:
        - "The Conductor's jaw chatters, punching nothing. “Staff are advised not to be heroes,” it announces, and takes the advice."
        - "The Conductor telescopes down by a foot. “Owing to a passenger, this service will do as it is told.”"
      defiant:
        - "“Your threat has been placed in a queue,” says the Conductor warmly, and does not give an inch."
        - "The Conductor has worked the last tram for two hundred years. It looks down at {actor} and snaps its punch, unimpressed."
      fooled:
        - "The Conductor whirrs, finds no timetable that says otherwise, and touches its cap. “We apologise for the confusion.”"
        - "“Thank you for this updated information,” says the Conductor, and believes it to the last rivet."
      unfooled:
        - "The Conductor gives a low, flat buzz. “That story is not valid on this service.”"
        - "“Passengers are reminded,” says the Conductor, in its kindest voice, “that we have heard that one.”"
      persuaded:
        - "Gears turn over in the Conductor, and mesh. “We are pleased to announce that the passenger has a point.”"
        - "The Conductor inclines seven feet of brass. “On this occasion only, and as a gesture of goodwill, yes.”"
      unmoved:
        - "“We are sorry to announce that the answer is no,” says the Conductor. It then announces it again."
        - "The Conductor thanks {actor} for the feedback, with great warmth, and changes nothing whatever."
  brasque:
    name: Sergeant Brasque
    template: soldier
    pronoun: she
    aliases: [brasque, sergeant, soldier, passenger, veteran, woman]
    description: Sergeant Brasque wears the armor of an army whose world has ended. She has ridden this tram for six years.
    want: something worth guarding, and a room with a window
    voice: clipped, dry, and kinder than she means to be
    life: Sergeant Brasque darns her own socks, sleeps sitting up, and is raising a geranium in a shell case. She has firm views on tea.
    lines:
      - says: "I had a street once. Watched it go from this seat. Make me an offer and I might stand up."
        about: [who, help, join, come, hello]
        asks: ["Who are you?", "Hello.", "Will you help us?", "Will you come with us?", "What's your story?"]
        unless: [recruited]
      - says: "The Trust fears one thing, and that's paperwork. Try the Registry before you try the door."
        about: [trust, meridian, registry, advice, how]
        asks: ["How do we beat the Trust?", "Any advice?", "Where should we get off?", "What do you know about the Meridian Trust?", "Where do we go next?"]
        unless: [deed-found, vault-open]
      - says: "Their vault has a siege hound in it. Don't fight it. Nobody fights it twice."
        about: [vault, guard, hound, danger]
        asks: ["What's guarding the anchor?", "What's in the vault?", "What should we expect in there?", "How dangerous is it?", "What is a siege hound?"]
        unless: [anchor-freed, "out:hound"]
      - says: "Lead on. I'll watch the corners."
        about: [ready, lead, follow]
        asks: ["Ready to go?", "Are you with us?", "Hello, Sergeant.", "Watch our backs.", "Will you come with us?"]
        needs: [recruited]
      - says: "Brasque, sergeant, Ninth Lamplighters. There's no Ninth now, and no lamps, but nobody's been round to stand me down."
        about: [name, army, rank, armor, war]
        asks: ["What's your name?", "What army were you in?", "Where's that armor from?", "Were you in a war?", "What happened to your world?"]
      - says: "Cooper's Rise, it was called, and we were billeted there after our world ended. Somebody sold the anchor while I was on the tram. Pulled in at my stop, and there wasn't one."
        about: [your street, lost, home]
        asks: ["What happened to your street?", "Where are you from?", "How did you lose your home?", "What was it called?", "Did the Trust take yours too?"]
      - says: "Six years I rode, because getting off means picking somewhere. It's warm, and the sandwiches people leave are mostly sound."
        about: [six years, ride, stay]
        asks: ["Why are you on this tram?", "How long have you been riding?", "Why didn't you ever get off?", "Do you live here?", "What do you eat?"]
      - says: "Had a brother, and forty men who might as well have been. They were all at home that night. Next question."
        about: [family, brother, comrades]
        asks: ["Do you have a family?", "Did you lose anyone?", "Where is your unit?", "Is anyone waiting for you?"]
      - says: "Fit for duty. Knees aside. Decent of you to ask, so don't do it again."
        about: [all right, hurt, okay]
        asks: ["Are you all right?", "How are you holding up?", "Are you hurt?", "Are you lonely?"]
      - says: "Money's no use to me. I want something worth guarding, and a room with a window that shows the same thing every morning."
        about: [want, offer, price, pay]
        asks: ["What do you want?", "What kind of offer?", "How much do you charge?", "What would it take?", "Can we hire you?"]
        unless: [recruited]
      - says: "A room with a window, when this is over. That's my pay, and I'll take it facing the noodles."
        about: [want, pay, after, room]
        asks: ["What do you want?", "What will you do afterwards?", "What do we owe you?", "Why did you join us?"]
        needs: [recruited]
      - says: "The rifle's older than you, and better kept. It isn't lent, sold or pointed at anything I'm fond of."
        about: [rifle, gun, borrow, fight]
        asks: ["Can I borrow your rifle?", "Is that thing loaded?", "Are you a good shot?", "Do you have a spare weapon?", "Can you fight?"]
      - says: "Hand it a token if you have one. If not, talk like an inspector, because it believes anything said with a straight back. Don't pay in memories, I'm down to two."
        about: [conductor, fare, token, lever]
        asks: ["How do we get past the Conductor?", "How do we pay the fare?", "Is the Conductor dangerous?", "How do we get the doors open?", "Should I pull the lever?"]
        needs: ["here:conductor"]
        unless: [fare]
      - says: "The Registry holds the deed to every street, under water, with an eel in charge. Breathe slowly and bring gossip. I queued there a month with nothing to tell her."
        about: [registry, registrar, eel, paperwork]
        asks: ["What is the Drowned Registry?", "What paperwork?", "What do we look for at the Registry?", "How do we deal with the Registrar?", "Can we breathe there?"]
      - says: "Two on the Trust's door, one pistol and one stun rod, both underpaid. There's a side door for caterers, with a ward on it. An invitation beats the lot."
        about: [guards, door, get in, invitation]
        asks: ["How do we get into the auction?", "How many guards are there?", "Is there a back way into the tower?", "How do we get past the doormen?"]
        unless: [admitted, "out:hask", "out:dunmow"]
      - says: "Ilvane rides the tram some nights, and looks out of the dark side. I know that look. Carries a thunderstorm, so try talking first."
        about: [ilvane, factor, grey]
        asks: ["Do you know Factor Ilvane?", "What is she like?", "Have you seen a woman in grey?", "Why does she want anchors?", "Can we take her in a fight?"]
        unless: ["secret:ilvane", "out:ilvane"]
      - says: "So she lost a street, and went and did it to other people. I only rode a tram. Offer her a hand on the rope, because I doubt anyone has."
        about: [ilvane, halcyon, forgive]
        asks: ["What do you make of Ilvane?", "She lost her street too.", "Should we help her?", "Can you forgive her?", "Have you heard of Halcyon Row?"]
        needs: ["secret:ilvane"]
        unless: ["out:ilvane"]
      - says: "We had siege hounds in the war. Cannon in front, puppy behind. Ours would leave a battle to chase a thrown lamp post."
        about: [hound, weakness, dog, password]
        asks: ["Does the hound have a weakness?", "How do we get past the dog?", "How do you know about siege hounds?", "Do you know the password?"]
        unless: [anchor-freed, "out:hound"]
      - says: "Mine lasted one night, once the first chain went. Slow to start, then all at once. I wouldn't stop for souvenirs."
        about: [how long, chains, time]
        asks: ["How long do we have?", "Our street is drifting.", "How fast does a street go?", "Is there still time?"]
      - says: "Never seen a street come back. Heard it's been done, with enough anchors and enough backs. I try not to hear it."
        about: [bring back, lost streets, hope]
        asks: ["Can a lost street be brought back?", "Where do drifting streets go?", "Could we find your street?", "Is there any hope?"]
      - says: "That deed's the heaviest weapon we've got. Get it in front of Ilvane with the whole room watching, and keep it dry."
        about: [deed, next, advice]
        asks: ["What do we do with the deed?", "Any advice?", "Where do we go next?", "What's the plan?"]
        needs: ["has:deed"]
        unless: [vault-open]
      - says: "Vault's open. In, get the anchor, out by the roof, and nobody admires anything."
        about: [vault, next, advice]
        asks: ["Any advice?", "Where do we go next?", "What's the plan?", "What now?"]
        needs: [vault-open]
        unless: [anchor-freed]
      - says: "Home, by the shortest wire. You carry it, and I'll discourage people. I'd like to see one put back."
        about: [home, next, anchor, advice]
        asks: ["Any advice?", "Where do we go next?", "What's the plan?", "What now?", "We got the anchor!"]
        needs: ["has:anchor"]
      - says: "Vane's a collector. Smiles, shoots, sends a bill for the bullet. He's for sale, mind, and he's sitting on a very touchy dynamo."
        about: [vane, captain, collector]
        asks: ["Who is Captain Vane?", "Do you know that man?", "How do we get past him?", "Can he be bought?"]
        needs: ["here:vane"]
      - says: "I've been insulted by generals. You'll want to put your back into it."
        about: [insult, coward, accuse]
        asks: ["You're a coward.", "You're just a washed-up soldier.", "Are you a spy for the Trust?", "Why should we trust you?"]
      - says: "No call for that. Keep your head down and your feet dry."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Thanks, Sergeant.", "Goodbye.", "Take care of yourself."]
      - says: "Pawned it for a sick child. I'd have shot him, and then I'd have done the same. Keep the ticket, it's evidence."
        about: [tobit, pawned, ticket]
        asks: ["Our keeper pawned the anchor.", "Look at this pawn ticket.", "He did it for his daughter.", "Tobit pawned it."]
        needs: ["secret:tobit"]
      - says: "Sold early, was it? Then you've a case, which is more than I had. The Registry will have it in writing."
        about: [sold early, void]
        asks: ["The pawnbroker sold it early.", "The sale is void.", "The loan wasn't due.", "Ombrel cheated."]
        needs: ["secret:ombrel"]
        unless: [deed-found]
      - says: "That'll get us through the front door. Hand it to the doorman, and look as if you own something."
        about: [invitation, show]
        asks: ["Look at this invitation.", "We have an invitation.", "What do we do with the invitation?", "Will this get us in?"]
        needs: ["has:invitation"]
        unless: [admitted]
      - says: "Six years it wished me good evening. I've seen worse done, but not over a fare. Don't apologise to me."
        about: [sorry, okay, violence]
        asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice."]
        needs: ["out:conductor"]
    shrugs:
      - "Don't know. Wasn't in the briefing."
      - "Above my rank, that."
      - "No idea, and I don't guess. Guessing gets people buried."
    reactions:
      hurt:
        - "The {blow} finds a gap in Sergeant Brasque's old armor. She grunts, and says, “Had worse, from better.”"
        - "Sergeant Brasque goes white round the mouth, looks once at the wound, and leaves it for later."
      dodges:
        - "Sergeant Brasque turns a little, and the {blow} glances off armor that outlasted a world. “Sloppy.”"
        - "Sergeant Brasque sees the {blow} coming before {actor} has thought of it, and is not there."
      strikes:
        - "The old rifle speaks once, and {actor} feels it burn. “That was the polite one,” says Sergeant Brasque."
        - "With no wasted movement, Sergeant Brasque brings the rifle round and puts a bullet along {actor}'s ribs."
      misses:
        - "The rifle cracks, and the bullet sings past {actor}. “Six years,” mutters Sergeant Brasque, “and it shows.”"
        - "A bad knee gives a twinge, and Sergeant Brasque's shot goes high over {actor}."
      dies:
        - "Sergeant Brasque dies without fuss, with her rifle clean. That is the whole of her army, now."
      downed:
        - "Sergeant Brasque goes down in a clatter of old armor, and stays there, breathing. She has not slept lying flat in years."
      cowed:
        - "Sergeant Brasque reckons the odds, and does not like them. “Your way, then, as I've nothing here worth dying for.”"
        - "Sergeant Brasque knows when somebody means it. She keeps her hands very still, and says, “Understood.”"
      defiant:
        - "“My world ended,” says Sergeant Brasque, without blinking. “Do go on, though.”"
        - "Sergeant Brasque inspects the threat like a recruit's boots, and fails it. “Again, and from the stomach.”"
      fooled:
        - "Sergeant Brasque takes it for a proper briefing, and gives one short nod. “First sense I've heard in years.”"
        - "Sergeant Brasque searches {actor}'s face, and for once in her life gets it wrong. “Good enough.”"
      unfooled:
        - "“I had forty men, and every one had a dying aunt,” says Sergeant Brasque. “Try another.”"
        - "Sergeant Brasque raises one eyebrow, and keeps it there until the story has died of exposure."
      persuaded:
        - "Sergeant Brasque is quiet for a moment, and has to clear her throat. “Accepted, and don't make a speech.”"
        - "Sergeant Brasque looks for the catch as she would for a tripwire, and finds none. “That'll do.”"
      unmoved:
        - "“Decent of you,” says Sergeant Brasque, and her face does not shift. “No.”"
        - "Sergeant Brasque shakes her head once. “Heard it from a general, and he had a band.”"
  registrar:
    name: The Registrar
    stays: true
    template: tough
    pronoun: she
    aliases: [registrar, eel, clerk, librarian]
    description: The Registrar is an eel as long as the reading room, in half-moon spectacles.
    want: to be told something that is not already on file
    voice: slow, exact, and delighted by irregularities
    life: The Registrar does acrostics in nine dead languages and collects misprints. She has not seen her own tail for some years, though they correspond.
    lines:
      - says: "Deeds may be requested in writing. The present wait is forty years."
        about: [deed, record, lantern, help, file]
        asks: ["Can we have the deed to Lantern Street?", "We need to see a record.", "Can you help us?", "How do we request a deed?", "How long is the wait?"]
        unless: [deed-found]
      - says: "I have read everything here twice. I would bend a rule for some real gossip."
        about: [want, faster, rule, price, bored]
        asks: ["Is there a faster way?", "What do you want?", "Can you make an exception?", "What's your price?", "We don't have forty years!"]
      - says: "Ilvane? Born in Halcyon Row. You will not find it on a map. You will not find it anywhere."
        about: [ilvane, factor, trust, buyer]
        asks: ["Who is Factor Ilvane?", "What do you know about Ilvane?", "Where is she from?", "Do you have a file on her?"]
        needs: ["secret:ilvane"]
      - says: "Show that deed in public, and she cannot sell so much as a cobble."
        about: [deed, now, use]
        asks: ["What do we do with the deed?", "How do we use it?", "Will this stop the auction?", "Who do we show it to?"]
        needs: ["has:deed"]
        unless: [lawful]
      - says: "Good evening. You are visitor number nine million and six, and the first this year with a pulse."
        about: [hello, greeting]
        asks: ["Hello.", "Good evening.", "Excuse me.", "Are you open?"]
      - says: "I am the Registrar. I know who owns everything in the City, and who merely thinks so."
        about: [who, name, job, place]
        asks: ["Who are you?", "What do you do here?", "What is this place?", "Are you in charge?"]
      - says: "I am an eel, of ninety-one feet at the last audit. I arrived as an elver, in somebody's application, and was never sent back."
        about: [eel, past, family, long]
        asks: ["What are you?", "How long have you been here?", "Do you have a family?", "How big are you?", "Where are you from?"]
      - says: "I am in excellent health, and bored to the last vertebra. Nothing has been misfiled here since the spring before last."
        about: [all right, feeling, bored]
        asks: ["How are you?", "Are you all right?", "Do you like your work?", "Aren't you lonely?"]
      - says: "The water is breathable, under a by-law. It was let in to prevent fires, and has been a complete success."
        about: [water, breathe, drowned, wet]
        asks: ["Why is everything under water?", "How can we breathe?", "Am I going to drown?", "Doesn't the paper get wet?"]
      - says: "Gossip is whatever is true, discreditable and not yet written down. A pawnbroker's lapse would do, or a secret of your own. Offer it properly, and I shall see how far I bend."
        about: [gossip, scandal, news]
        asks: ["What kind of gossip?", "What would you like to hear?", "What counts as gossip?", "Would a secret do?"]
        unless: [deed-found]
      - says: "Lantern Street's deed is in the cage overhead, which opens only to admit returning files. I may not disclose its contents, though I did laugh."
        about: [cage, contents, owner, legal]
        asks: ["Where is our deed?", "What does the deed say?", "Who owns the anchor?", "Was the sale legal?", "How does the cage open?", "Can I swim up there?"]
        unless: [deed-found]
      - says: "The anchor was sold seven days before the loan fell due. The sale is therefore void, and the anchor belongs to Lantern Street. It is the loveliest irregularity that I have seen in years."
        about: [sale, owner, legal, void]
        asks: ["What does the deed say?", "Who owns the anchor?", "Was the sale legal?", "So the sale is void?", "Does the Trust have any claim?"]
        needs: [deed-found]
      - says: "Factor Ilvane has a file, and it is sealed, and it is the saddest that I hold. I could not recite it. I cannot, of course, prevent people from putting their hands in the index."
        about: [ilvane, factor, file]
        asks: ["Who is Factor Ilvane?", "What do you know about Ilvane?", "Do you have a file on her?", "Why does she want anchors?", "Does she have a weakness?"]
        unless: ["secret:ilvane"]
      - says: "Halcyon Row drifted nineteen years ago, with her family at table. She has applied for its return every morning since, and now collects anchors to haul it home. In all those forms she has never once asked anyone for help."
        about: [halcyon, why, family, haul]
        asks: ["What is Halcyon Row?", "Why does she want anchors?", "What happened to her family?", "Does she have a weakness?", "Can she be reasoned with?"]
        needs: ["secret:ilvane"]
      - says: "The coral index looks up anyone of whom you think. It also looks up you, and it stings a little, in the childhood."
        about: [index, coral, look up]
        asks: ["What is the coral index?", "How does the index work?", "Is it safe to touch?", "Can I look someone up?"]
      - says: "The Meridian Trust holds title to forty-three anchors, and has never resold one. It fears nothing but a correct document, read aloud."
        about: [trust, meridian, behind]
        asks: ["What is the Meridian Trust?", "How do we beat the Trust?", "Have they done this before?", "How many anchors do they have?"]
      - says: "The auction is at Meridian Steps, one stop on, and admits by invitation. I issue none, though the most surprising things get pinned inside files."
        about: [auction, invitation, next, where]
        asks: ["Where do we go next?", "How do we get into the auction?", "Can you get us an invitation?", "How do we get to Meridian Steps?", "Any advice?"]
      - says: "Those are the queue. They have not complained for some time, so I assume that they are satisfied."
        about: [skeletons, queue, line]
        asks: ["Who are the skeletons?", "Did they die waiting?", "Do we have to queue?", "Should I take a number?"]
      - says: "The crabs are my junior clerks. They stamp whatever holds still, so I should fidget."
        about: [crabs, stamps, staff]
        asks: ["What are the crabs doing?", "Who else works here?", "Can I get this stamp off?", "Do the crabs bite?"]
      - says: "Mister Ombrel is filed as a partnership of nine thousand. Their dates have always had a certain creative flutter."
        about: [ombrel, pawnbroker]
        asks: ["What do you know about Mister Ombrel?", "Is the pawnbroker honest?", "Do you have a file on the pawnshop?", "Has Ombrel done this before?"]
      - says: "A street that drifts is moved from Current to Pending, and I have never had the heart to close one. Yours is in my tray, and I should not dawdle."
        about: [drift, lost streets, time]
        asks: ["What happens to streets that drift?", "How long do we have?", "Can a lost street come back?", "Can you stop the street drifting?"]
      - says: "Your own file is slim, and in places very funny. Subjects may not read their own, as it only encourages them."
        about: [my file, about me]
        asks: ["Do you have a file on me?", "What do you know about us?", "Can I read my file?", "Do you know who I am?"]
      - says: "I record, and I do not attend, lend or enforce. Besides, by the time the last of me had left the building, your business would be over."
        about: [come along, borrow, enforce]
        asks: ["Will you come with us?", "Can you arrest them?", "Will you be our witness?", "Can I borrow something?"]
      - says: "That remark is already on file, eleven thousand times. I had hoped for better from you."
        about: [insult, rude, useless]
        asks: ["You're useless.", "This is ridiculous.", "You slimy bureaucrat.", "Are you in the Trust's pocket?"]
      - says: "You are entirely welcome. Breathe out before you reach the air, and do come back if anyone disgraces themselves."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "You've been a great help.", "We must be going."]
      - says: "The keeper pawned it himself? Oh, that is very nearly a deed's worth. Do offer it to me properly, as a bargain, and go slowly over the weeping."
        about: [tobit, pawned, ticket]
        asks: ["Tobit pawned the anchor.", "Look at this pawn ticket.", "The keeper did it for his daughter.", "I have some gossip about the keeper."]
        needs: ["secret:tobit"]
        unless: [deed-found]
      - says: "A week early! I have gone quite cold for thirty feet. Make me an offer of the particulars, and we shall see what comes loose."
        about: [ombrel, sold early, scandal]
        asks: ["Ombrel sold the anchor early.", "The sale is void.", "I have a scandal for you.", "The loan wasn't due."]
        needs: ["secret:ombrel"]
        unless: [deed-found]
      - says: "That invitation is quite genuine, and I have no idea how it came to be in a file. Hand it in at the door, while it is still damp."
        about: [invitation, show]
        asks: ["Look at this invitation.", "Is this invitation real?", "Can we use this invitation?", "We found this in her file."]
        needs: ["has:invitation"]
      - says: "The thing itself! I have had the paperwork for centuries, and I had pictured it larger. I shall move you back to Current."
        about: [anchor, back]
        asks: ["We have the anchor.", "Look at the anchor.", "Look what we got back.", "We beat the Trust."]
        needs: ["has:anchor"]
      - says: "OVERDUE means only that you held still. It glows for a week, and there is no fine."
        about: [overdue, stamp]
        asks: ["Why does my hand say overdue?", "How do I get this stamp off?", "Why is my hand glowing?", "A crab stamped me."]
    shrugs:
      - "That is not on file. How very stimulating."
      - "I do not know, and I shall be making a note of the sensation."
      - "I have nothing under that heading, nor under any adjacent one."
    reactions:
      hurt:
        - "The {blow} goes in, and a wince sets off down the Registrar's length. It will be travelling for some time."
        - "The Registrar bleeds a slow cloud, like red ink. “That,” she says, “is going in your file.”"
      dodges:
        - "The {blow} slides off the Registrar, as complaints have for centuries. She adjusts her spectacles."
        - "The Registrar draws one coil aside, exactly far enough, and watches the {blow} go by."
      strikes:
        - "A loop of the Registrar arrives from a wholly unexpected direction, and stamps {actor} like a form."
        - "Over the half-moon spectacles comes a look, and under them the Registrar's teeth. {actor} is neatly perforated."
      misses:
        - "The Registrar's jaws close on a mouthful of water, just short of {actor}. “A clerical error.”"
        - "A great coil sweeps by {actor}, and disturbs only the files. The Registrar tuts in bubbles."
      dies:
        - "The Registrar dies from the head down, and it takes a while. Her coils drift slowly up toward the dome."
      downed:
        - "The Registrar sinks in loose, senseless loops, spectacles askew. Her gills go on working, slow and exact."
      cowed:
        - "The Registrar ties herself, by degrees, into an anxious knot. “Under duress, then, for which there is a box.”"
        - "The Registrar's spectacles tremble on her snout. “I have never been frightened before, and I find that I shall comply.”"
      defiant:
        - "The Registrar brings a few more yards of herself into the light. “I think,” she says, “not.”"
        - "The Registrar corrects the grammar of the threat, and returns it to {actor} with no further action."
      fooled:
        - "“No!” breathes the Registrar, rippling with delight from end to end. She believes every word, and wants the spelling."
        - "The Registrar can find nothing on file to contradict it. By her own rules, that makes it true."
      unfooled:
        - "“That is on file,” says the Registrar, looking over her spectacles. “Under Fiction.”"
        - "The Registrar points out, slowly, the three places where the story disagrees with itself. She has enjoyed it very much."
      persuaded:
        - "The Registrar shuts her eyes and savours it. “Most irregular,” she says, “and granted.”"
        - "A slow smile opens along the Registrar, further back than seems possible. “I believe that I can bend so far.”"
      unmoved:
        - "“Your application has been considered,” says the Registrar, “with interest, and is refused.”"
        - "The Registrar yawns, showing a second set of jaws, which also yawn. The answer is no."
  hask:
    name: Hask
    template: gunman
    side: foe
    pronoun: he
    aliases: [doorman, guard, bouncer, man]
    description: Hask is a doorman with a pearl-handled pistol, and shoes that hurt.
    want: a quiet shift
    voice: wearily polite
    life: Hask has bunions, an allotment, and a dream of a job that is done sitting down. He reads slipper catalogues on his break.
    lines:
      - says: "Invitation only. And you look like a lot, not a bidder."
        about: [in, enter, let, invitation, hello]
        asks: ["Can we come in?", "Let us through.", "Hello.", "Good evening.", "We're here for the auction."]
        unless: [admitted, "out:dunmow"]
      - says: "Eleven hours I've been on these steps. They haven't paid us since the spring."
        about: [pay, job, work, tired]
        asks: ["Do they pay you well?", "Are you all right?", "How long have you been on duty?", "Do you like working here?", "You look tired."]
        unless: ["out:dunmow"]
      - says: "Hask, doorman, and that's Dunmow, porter. We're the reason that you're having this conversation outdoors."
        about: [who, name, dunmow]
        asks: ["Who are you?", "What's your name?", "Who's your friend?", "Why does she repeat everything?"]
        needs: ["here:dunmow"]
        unless: [admitted]
      - says: "Invitations are black, they talk, and they go to people who own a horizon. If you have one, kindly hand it over. If you have some other argument, I've been known to listen."
        about: [invitation, list, bribe]
        asks: ["How do we get an invitation?", "What if we don't have one?", "Can you be bribed?", "What would it take?", "Are we on the list?"]
        unless: [admitted]
      - says: "The shoes are Trust issue, one size for all staff, and it isn't mine. All I want from life is a quiet shift and a basin of warm water."
        about: [shoes, feet, want]
        asks: ["What's wrong with your feet?", "Do your shoes hurt?", "What do you want?", "Why are you limping?"]
      - says: "It's anchors tonight, same as every night. The guests put their hands up, the Factor brings the gavel down, and nobody ever seems to leave with a parcel."
        about: [auction, inside, guests, bidders]
        asks: ["What's going on inside?", "What are they selling?", "Who are all these guests?", "Has the auction started?"]
      - says: "Factor Ilvane is in the hall, and has never raised her voice. She has a thunderstorm for that."
        about: [ilvane, factor, boss]
        asks: ["Where is Factor Ilvane?", "Who's your boss?", "What is she like?", "Can we speak to whoever's in charge?"]
        unless: ["out:ilvane"]
      - says: "Lots are kept in the vault, behind the rostrum. I've never been in, but I've seen the size of the dog's dish."
        about: [anchor, vault, dog, security]
        asks: ["Where is the anchor?", "Where's the vault?", "What's guarding it?", "How many more guards are inside?"]
        unless: [anchor-freed]
      - says: "The side door is for staff, and the ward knows us by our despair. I've reported that loose strand twice."
        about: [side door, ward, caterers]
        asks: ["Is there another way in?", "What's that side door?", "How does the ward work?", "Where do the caterers go?"]
      - says: "I'm sorry about your street, truly. I had one in last week about a harbour, and I was sorry about that too."
        about: [street, stolen, conscience]
        asks: ["They stole our anchor.", "Our street is going to drift away.", "Don't you care?", "How can you work for these people?"]
      - says: "I'd much prefer not to shoot you. It's a loud pistol, and they take the bullets out of the wages that they don't pay."
        about: [pistol, shoot, insult]
        asks: ["Are you going to shoot us?", "Is that gun loaded?", "You're just a lackey.", "Put the gun away."]
      - says: "Straight up the carpet, and the hall's in front of you. If anyone asks, I was looking at my feet."
        about: [go in, way, hall]
        asks: ["Can we come in?", "Which way is the hall?", "Will you raise the alarm?", "Any advice?"]
        needs: [admitted]
      - says: "I can't leave the door, and I couldn't manage the stairs. Good evening to you, and mind the carpet, it licks."
        about: [come along, thanks, goodbye]
        asks: ["Will you come with us?", "Why don't you quit?", "Thank you.", "Goodbye."]
      - says: "That looks like the real thing. If you'd just put it in my hand, I can stop disliking you."
        about: [invitation, show]
        asks: ["We have an invitation.", "Look at this invitation.", "Is this what you need?", "We're invited."]
        needs: ["has:invitation"]
        unless: [admitted]
      - says: "That's a deed, and well above my grade. It isn't an invitation, I'm afraid, but I'd dearly like to be there when she reads it."
        about: [deed, void]
        asks: ["Look at this deed.", "The sale is void.", "We have the true deed.", "The anchor is legally ours."]
        needs: ["has:deed"]
      - says: "Her own street? So that's why she has me send the bread van round the back. I wish you hadn't told me, I was managing to resent her."
        about: [halcyon, ilvane, lost]
        asks: ["Ilvane lost her own street.", "Have you heard of Halcyon Row?", "Do you know why she wants the anchors?", "She lost her family."]
        needs: ["secret:ilvane"]
      - says: "Somebody leaving with a parcel. Well, I never thought I'd see it. Shall I call you a comet?"
        about: [anchor, back]
        asks: ["We have the anchor.", "Look at the anchor.", "Look what we got back.", "We're taking this home."]
        needs: ["has:anchor"]
      - says: "Three weeks she'd been here. No, I am not all right. I keep leaving a gap for her at the ends of things."
        about: [sorry, okay, violence]
        asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello."]
        needs: ["out:dunmow"]
    shrugs:
      - "I couldn't say, I'm afraid. I only do the door."
      - "They don't tell the outside staff."
      - "You'd have to ask someone who gets a chair."
    reactions:
      hurt:
        - "The {blow} makes Hask gasp and stagger. For the first time in eleven hours he is not thinking about his feet."
        - "Hask looks at the blood on his uniform, and sighs through his teeth. “They'll stop that out of my wages.”"
        - "The {blow} lands, and Hask says, “I beg your pardon,” in a very high voice."
        - "Hask takes the {blow} and lurches on to his worse bunion. It is hard to tell which of them the howl is for."
      dodges:
        - "Hask shifts from one sore foot to the other, as he does all night, and the {blow} goes by."
        - "Hask leans aside as if holding a door for the {blow}. It passes through without touching him."
        - "The {blow} flutters Hask's braid, and does no more. “Not tonight, thank you,” he says."
      strikes:
        - "“Excuse me,” says Hask, and the pearl-handled pistol goes off like a slammed door. {actor} is hit."
        - "So as not to have to walk anywhere, Hask shoots {actor} from where he stands."
        - "A bullet from the pearl-handled pistol creases {actor}. Hask looks as sorry as the job allows."
        - "{actor} feels the shot before hearing it. Hask, behind the smoking pistol, hopes that that will be all."
      misses:
        - "A bunion stabs just as Hask fires, and the bullet goes well over {actor}."
        - "The pearl-handled pistol bangs, and hits nothing. Wearily, Hask works out what the bullet has cost him."
        - "Yawning at the wrong moment, Hask puts his shot a polite distance to the left of {actor}."
      dies:
        - "Hask says, “Oh, that's better,” as the feeling goes out of his feet. Then he is dead."
      downed:
        - "Hask keels over, out cold and off his feet at last. He is breathing, and almost smiling."
      cowed:
        - "Hask considers running, then considers his shoes, and turns pale. “Just as you say, I'm sure.”"
        - "Hask swallows, and becomes more polite than ever. “No need for that, I have an allotment to think of.”"
      defiant:
        - "“Nothing that you could do,” says Hask, “would be worse than these shoes.” He plainly means it."
        - "Hask nods along with the threat, having had it twice already tonight. “Will there be anything else?”"
      fooled:
        - "Hask straightens up, wincing, and touches his cap to {actor}. “I do apologise, they never tell the door.”"
        - "Doubting it would mean walking somewhere to check. Hask believes it with all his heart."
      unfooled:
        - "“Very good,” says Hask, with weary courtesy. “It was better on Tuesday, from a gentleman with a false beard.”"
        - "Hask looks at {actor}'s shoes, which is how doormen know. “I'm afraid not.”"
      persuaded:
        - "Hask lets out a long breath, like a man unlacing something. “That's the first civil thing I've heard all shift.”"
        - "Hask thinks it over, standing on one foot to rest the other. “Well, I don't see why not.”"
      unmoved:
        - "“I'd love to, truly,” says Hask, in the voice that he keeps for no."
        - "Hask hears {actor} out with every sign of sympathy. “It's more than my job's worth, and that isn't much.”"
  dunmow:
    name: Dunmow
    template: watchman
    side: foe
    pronoun: she
    aliases: [second guard, other guard, porter, woman]
    description: Dunmow is a porter with a crackling stun rod, who does whatever Hask does a moment later.
    want: not to be blamed
    voice: repeats the end of what Hask says
    life: Dunmow is three weeks into the job and lives with her gran. She takes home leftover oysters and is teaching them rounds.
    lines:
      - says: "What he said. Invitation only."
        about: [enter, invitation, hello]
        asks: ["Can we come in?", "Let us through.", "Hello.", "Do we need an invitation?"]
        unless: [admitted, "out:hask"]
      - says: "Dunmow, porter. Only you needn't write that down."
        about: [who, name, job]
        asks: ["Who are you?", "What's your name?", "What do you do here?", "Are you new?"]
      - says: "Not since the spring, like he says. I only started three weeks ago, but I've not been paid since the spring as well."
        about: [pay, wages, job]
        asks: ["Do they pay you?", "Do you like this job?", "Are you all right?", "Why do you work here?"]
        unless: ["out:hask"]
      - says: "Hask's always right, so it saves time. And if he isn't, he said it first."
        about: [hask, repeat, own mind]
        asks: ["Why do you repeat everything?", "Do you always do what Hask says?", "What do you think?", "Can't you speak for yourself?"]
        unless: ["out:hask"]
      - says: "It's a stun rod. I've only used it the once, and I was holding the wrong end."
        about: [rod, stun, weapon]
        asks: ["What's that rod?", "Are you going to use that?", "Does it hurt?", "Can I borrow your stick?"]
      - says: "Anchors and that are in the vault, behind the Factor. I never told you. I don't even know it."
        about: [anchor, vault, ilvane, inside]
        asks: ["Where is the anchor?", "What's inside?", "Where is Factor Ilvane?", "What's going on in there?"]
        unless: [anchor-freed]
      - says: "The side door's staff only. Nobody looks under the trolleys, because that's my job, and I don't like the singing."
        about: [side door, trolleys, ward]
        asks: ["Is there another way in?", "What about the side door?", "Does anyone check the trolleys?", "How do the caterers get in?"]
      - says: "I just want it not to be my fault. If it was somebody else's fault, I could go along with nearly anything."
        about: [want, blame, bribe, help]
        asks: ["What do you want?", "Will you help us?", "Can you be bribed?", "What are you afraid of?"]
      - says: "It wasn't me! Whatever it was, I did it second."
        about: [accuse, insult, fault]
        asks: ["This is your fault.", "You stole our anchor.", "You're an idiot.", "You should be ashamed."]
      - says: "In you go, then. I was facing the other way, and so was my cap."
        about: [go in, pass]
        asks: ["Can we come in?", "Are we free to go?", "Will you tell anyone?", "Which way is the hall?"]
        needs: [admitted]
      - says: "Hask usually starts, and I do the ends. I don't know what I think now. Please don't tell me it's my turn."
        about: [hask, alone, now]
        asks: ["What will you do without Hask?", "It's just you now.", "Do you give up?", "What do you think?"]
        needs: ["out:hask"]
      - says: "Mind how you go. How you go."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "Have a good night.", "See you later."]
      - says: "That's an invitation, that is. You have to hand it over, and then it shouts. I've been practising not jumping."
        about: [invitation, show]
        asks: ["We have an invitation.", "Look at this invitation.", "Is this what you need?", "We're invited."]
        needs: ["has:invitation"]
        unless: [admitted]
      - says: "I'm not allowed to read things. If it's important, show the Factor, and say that you got past somebody else."
        about: [deed, paper]
        asks: ["Look at this deed.", "The sale is void.", "We have the true deed.", "Read this."]
        needs: ["has:deed"]
      - says: "That's not an anchor. I never saw an anchor. If it is one, it was like that when I got here."
        about: [anchor, back]
        asks: ["We have the anchor.", "Look at the anchor.", "Look what we got back.", "We're taking this home."]
        needs: ["has:anchor"]
      - says: "No, I'm not all right. That was Hask. Please don't do me next, I was only standing by him."
        about: [sorry, okay, violence]
        asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello."]
        needs: ["out:hask"]
    shrugs:
      - "Don't know. I wasn't told to know."
      - "Couldn't say. Was I meant to?"
      - "That's more of a Hask question."
    reactions:
      hurt:
        - "The {blow} lands, and a moment later Dunmow says, “Ow.” She looks round to see if that was right."
        - "Dunmow yelps, and hugs the hurt. “I've only been here three weeks!”"
        - "The {blow} spins Dunmow's cap back to front. Her eyes fill up, and she says that her gran will hear of this."
        - "Dunmow staggers under the {blow}, bleeding and astonished. Nobody covered this at the induction."
      dodges:
        - "Dunmow is a moment late, as ever, and so has not yet arrived where the {blow} does."
        - "Dunmow shuts her eyes and crouches. When she opens them the {blow} has missed, and she says, “Missed.”"
        - "The {blow} goes past Dunmow's ear and harms nothing. “That wasn't me,” she says."
      strikes:
        - "Holding the right end for once, Dunmow pokes {actor} with the stun rod. They both shriek."
        - "The stun rod crackles against {actor}, and everything tastes of pennies. “You walked into it,” says Dunmow."
        - "With her eyes tight shut, Dunmow swings the rod, and by bad luck {actor} is there."
        - "{actor} gets a jolt from the stun rod that rattles every button. “Sorry,” says Dunmow, “I mean halt.”"
      misses:
        - "The stun rod jabs fiercely at the spot where {actor} was a moment ago. Dunmow is catching up."
        - "Prodding at {actor}, Dunmow finds that she has switched the rod off. She looks for the button."
        - "Sparks fly from the stun rod, and only Dunmow's own hair stands up. {actor} is untouched."
      dies:
        - "Dunmow looks round for somebody to show her what to do, and dies before anyone can."
      downed:
        - "Dunmow stands a moment longer, and then falls over, senseless and breathing. Nobody could blame her."
      cowed:
        - "Dunmow repeats the last few words of the threat in a whisper, and goes green. “Yes, all right, anything.”"
        - "Dunmow's knees knock, one slightly after the other. “I was made to,” she says, practising."
      defiant:
        - "Dunmow is much more afraid of being told off than of {actor}. She sticks out her chin and says, “Shan't.”"
        - "Dunmow repeats the end of the threat back to {actor}, and is pleased to find how well it sounds. She is not budging."
      fooled:
        - "Dunmow's mouth falls open, and she believes the lot. “I knew that,” she says, “I was just going to say.”"
        - "Dunmow says the end of it over to herself, and having now heard it from two people, is certain."
      unfooled:
        - "Dunmow starts to repeat it, and stops. “That's not true,” she says, amazed to have got there by herself."
        - "Dunmow frowns, a moment late. “I tried that one on my gran, and it didn't work then.”"
      persuaded:
        - "Dunmow nods, and goes on nodding. “All right, so long as it was your idea.”"
        - "“Fair enough,” says Dunmow, and then, since nobody else has, she repeats it."
      unmoved:
        - "Dunmow thinks of whose fault it would be, and shakes her head until her cap slips."
        - "“I'm not allowed,” says Dunmow. “I don't know what I'm not allowed, so I don't do any of it.”"
  ilvane:
    name: Factor Ilvane
    stays: true
    template: boss
    pronoun: she
    aliases: [ilvane, factor, auctioneer, boss, woman]
    description: Factor Ilvane wears grey silk and a small, caged thunderstorm. A worn house key hangs at her throat.
    want: enough anchors to haul one lost street back out of the dark
    voice: quiet, courteous, and very tired
    life: Factor Ilvane drinks her tea cold, having forgotten it. She feeds her thunderstorm on combed silk, and walks the long way round to avoid bakeries.
    lines:
      - says: "Lantern Street. Yes. I am sorry about that, and it changes nothing."
        about: [anchor, lantern, street, give, back]
        asks: ["Give us back our anchor.", "We're here for Lantern Street.", "Will you return it?", "Please, it's our home.", "Hello."]
        unless: [pact, lawful, vault-open]
      - says: "The bidding is theatre. I buy every anchor myself. You may wonder why, if you like."
        about: [auction, bid, why, buy]
        asks: ["What is this auction for?", "Can we bid on it?", "Who buys the anchors?", "How much is the anchor?", "Can we buy it back?"]
      - says: "It is a key. It fits a door. Ask me something else."
        about: [key]
        asks: ["What's that key?", "What does the key open?", "Why do you wear that around your neck?", "Is that the key to the vault?"]
        unless: ["secret:ilvane"]
      - says: "There were four hundred people in Halcyon Row. I had only gone out for bread."
        about: [halcyon, home, key]
        asks: ["What happened to Halcyon Row?", "What's that key?", "Where is your home?", "How did you lose your street?", "Whose is the empty hook?"]
        needs: ["secret:ilvane"]
      - says: "There is a contract on the lectern. Hand it back signed, and you will be rich somewhere else."
        about: [contract, price, money, deal]
        asks: ["What are you offering?", "What's in the contract?", "Can we make a deal?", "How rich?", "What happens if we sign?"]
        needs: ["here:contract"]
        unless: [pact, lawful]
      - says: "I am Ilvane, Factor of the Meridian Trust. I acquire things, and I write to the people who had them."
        about: [who, name, factor, job]
        asks: ["Who are you?", "Are you Factor Ilvane?", "What does a Factor do?", "Are you in charge here?"]
      - says: "I am tired, thank you. It has been the same evening for nineteen years."
        about: [all right, tired, sad]
        asks: ["Are you all right?", "You look tired.", "Why are you so sad?", "When did you last sleep?"]
      - says: "My reasons are my own, and they are not money. Everything I care about is in this room, if you have the manners to look up."
        about: [why, reason, want, purpose]
        asks: ["Why are you doing this?", "What do you want with the anchors?", "What do you want?", "Why do you need so many?", "What are you hiding?"]
        unless: ["secret:ilvane"]
      - says: "I mean to haul Halcyon Row back out of the dark. One anchor would not shift it, nor would forty. I always think that it will be the next."
        about: [why, reason, haul, purpose]
        asks: ["Why are you doing this?", "What do you want with the anchors?", "What do you want?", "Why do you need so many?", "Will it even work?"]
        needs: ["secret:ilvane"]
        unless: [pact]
      - says: "I do not discuss where I am from, or who was there. The empty hook is merely a hook."
        about: [family, past, hook, from]
        asks: ["Do you have a family?", "Where are you from?", "Whose is the empty hook?", "Have you ever lost anything?", "Where is your home?"]
        unless: ["secret:ilvane"]
      - says: "A husband, who could not whistle, and a boy of four, who had lost a shoe. I took it with me to match it. They say that no time passes out there, and I have chosen to believe them."
        about: [family, child, shoe, alive]
        asks: ["Do you have a family?", "Whose shoe is that?", "Are they still alive?", "Who did you lose?", "I'm sorry about your family."]
        needs: ["secret:ilvane"]
      - says: "Nobody has ever offered to help me, and I have not asked. If you mean it, make me a promise, and be careful. I have not hoped in public for some time."
        about: [help, together, another way]
        asks: ["Could we help you?", "Is there another way?", "What if we worked together?", "Has nobody offered to help?", "What would change your mind?"]
        needs: ["secret:ilvane"]
        unless: [pact]
      - says: "The law might move me, if you had it in writing. Pity will not, unless you know what to pity."
        about: [persuade, change, convince]
        asks: ["What would change your mind?", "What would it take?", "Is there another way?", "How can we convince you?"]
        unless: ["secret:ilvane", vault-open]
      - says: "Yours was for sale, and that is all. I am told that it has very good noodles. I try not to be told these things."
        about: [our street, chose, why us]
        asks: ["Why Lantern Street?", "Why us?", "What did we ever do to you?", "Have you even seen our street?"]
      - says: "I know how many people live there, to the child. I sent a bailiff so that they would have warning, and they never do leave."
        about: [people, residents, conscience]
        asks: ["What about the people who live there?", "Do you know what happens to us?", "Don't you care?", "How can you live with yourself?"]
        unless: [pact]
      - says: "I bought it from a pawnbroker, and I have a receipt. I did not examine the dates. If you have a document that does, hand it up where the room can see."
        about: [legal, ombrel, stolen, deed, proof]
        asks: ["Was the sale legal?", "You stole it.", "How did you get the anchor?", "The sale is void.", "Did you know Ombrel sold it early?", "We have the deed."]
        unless: [lawful]
      - says: "Your anchor is in the vault behind me, quite unharmed. The lock opens for whoever it dreams about, and it dreams about me."
        about: [vault, lock, where]
        asks: ["Where is the anchor?", "What's in the vault?", "How does the lock work?", "Will you open the vault?"]
        unless: [vault-open]
      - says: "The vault is open, and yours is the one that smells of ginger. The roof hatch is your quickest way home."
        about: [vault, where, next, home]
        asks: ["Where is the anchor?", "Which one is ours?", "Where do we go next?", "How do we get home?"]
        needs: [vault-open]
        unless: [anchor-freed]
      - says: "The dog is a siege engine, and I shall not give you its password. I used to throw things for it, when I had the time."
        about: [dog, hound, password]
        asks: ["What's guarding it?", "What dog?", "What's the password?", "Will you call off the dog?"]
        unless: [pact, lawful, "out:hound"]
      - says: "The dog will not trouble you now. It likes to be scratched behind the left ear, if you can reach."
        about: [dog, hound, safe]
        asks: ["What about the dog?", "Is the hound safe?", "What's the password?", "Will you call off the dog?"]
        needs: [pact]
        unless: ["out:hound"]
      - says: "The globes are what is left when a place is foreclosed and cannot be let go. I dust them myself. The school is the worst, because of the bell."
        about: [globes, places, ceiling]
        asks: ["What are those globes?", "Are there people in them?", "Are those real places?", "Is that what happens to our street?"]
      - says: "The storm was a leaving present from a sky. It is perfectly tame until I open the cage, and I should be sorry to."
        about: [storm, thunder, cage, fight]
        asks: ["What's in the cage?", "Is that a real thunderstorm?", "Are you threatening us?", "Are you going to fight us?"]
        unless: [pact]
      - says: "The bidders come to be seen, which is why they wear masks. The Trust has directors too, I believe, and so long as the figures climb they do not ask what I buy."
        about: [bidders, masks, trust, directors]
        asks: ["Who are these people?", "Why the masks?", "What is the Meridian Trust?", "Who do you answer to?", "Does the Trust know?"]
      - says: "Your chains will not see the morning. I have heard a good many go, and I should not spend long on me."
        about: [how long, time, chains]
        asks: ["How long do we have?", "When will the street go?", "Is there still time?", "Can you delay it?"]
      - says: "I have been called a monster by people with every right. You may go on, if it helps. It never helped me."
        about: [insult, monster, accuse]
        asks: ["You're a monster.", "You heartless witch.", "You're no better than a thief.", "I hate you."]
      - says: "The deed is good, and the anchor is yours. The dog knows the law and will lie down. I was so nearly there, you know."
        about: [deed, lost, law]
        asks: ["Do you accept the deed?", "Is the anchor ours now?", "Will you try to stop us?", "What will you do now?"]
        needs: [lawful]
        unless: [pact]
      - says: "I shall come, and bring a line. Set your anchor, and then ask your neighbours whether they would mind pulling twice."
        about: [pact, come, plan, promise]
        asks: ["Will you come with us?", "What's the plan?", "How do we bring your street back?", "Can we trust you?", "What will you do now?"]
        needs: [pact]
      - says: "Captain Vane waits on the roof, most nights. He works for a percentage, and I could no more call him off than the rain."
        about: [vane, roof, anyone else]
        asks: ["Will anyone else try to stop us?", "What's on the roof?", "Who is Captain Vane?", "Is the way home safe?"]
        needs: [vault-open]
        unless: ["out:vane"]
      - says: "Please do not thank me. Good night, and if you have a door, go home and be behind it."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "We're leaving.", "Good night, Factor."]
      - says: "I have said that you may fetch it. I did not say that I would be glad, or that the dog would."
        about: [anchor, give, back]
        asks: ["Give us back our anchor.", "We're here for Lantern Street.", "Will you return it?", "Can we take it now?", "Hello."]
        needs: [vault-open]
        unless: [pact, lawful, anchor-freed]
      - says: "I can see the seal from here. If that is what I think, do not describe it to me. Hand it up, and let it speak."
        about: [deed, show]
        asks: ["Look at this deed.", "I have the true deed here.", "Do you know what this is?", "Read this."]
        needs: ["has:deed"]
        unless: [lawful]
      - says: "For a child. Yes, it generally is. I had hoped that this one was drink."
        about: [tobit, ticket, daughter]
        asks: ["Look at this pawn ticket.", "Tobit pawned it for his daughter.", "It was for a sick child.", "Do you know why it was pawned?"]
        needs: ["secret:tobit"]
      - says: "That invitation was in my file. Then you have had your hand in the coral, or near it, and I need not make conversation."
        about: [invitation, file]
        asks: ["Look at this invitation.", "We were invited.", "We've read your file.", "We know about Halcyon Row."]
        needs: ["secret:ilvane", "has:invitation"]
      - says: "It looks better in your arms than it did on my shelf. Do not stand there showing it to me. Run."
        about: [anchor, have]
        asks: ["We have the anchor.", "Look at the anchor.", "We're taking it home.", "We got past your dog."]
        needs: ["has:anchor"]
      - says: "A lighthouse, was it? I shall lose the paperwork. The ghost only wants the lamp lit, and nobody need pay on Friday."
        about: [lighthouse, bid]
        asks: ["I didn't mean to bid.", "What about the lighthouse?", "Do I have to pay on Friday?", "Is the lighthouse really haunted?"]
    shrugs:
      - "I do not know. It is rather restful to say so."
      - "That has never crossed my desk."
      - "I am afraid that I stopped attending to such things some years ago."
    secret:
      text: Factor Ilvane's own street, Halcyon Row, drifted away with her family in it. She is hoarding anchors to haul it back.
      words: [Halcyon]
    reactions:
      hurt:
        - "A stain spreads on Factor Ilvane's grey silk. She regards it like one more letter to be answered."
        - "The {blow} makes Factor Ilvane catch her breath, and the little storm throws itself against its bars."
        - "Factor Ilvane sways, and steadies. “Yes,” she says, rather faintly, “that hurt.”"
        - "The {blow} strikes home, and for a moment Factor Ilvane looks wide awake."
      dodges:
        - "A gust from the silver cage turns the {blow} aside. Factor Ilvane has not moved."
        - "Factor Ilvane inclines her head, as to a late bid, and the {blow} goes past it."
        - "The {blow} is lost in a small grey cloud. “I would rather you did not,” says Factor Ilvane, unharmed."
      strikes:
        - "One finger lifts the latch of the cage, and lightning walks through {actor}. Factor Ilvane says that she is sorry."
        - "At a murmur from Factor Ilvane, the little storm clears its throat. The thunderclap hits {actor} like a wardrobe."
        - "Hail comes out of the silver cage, flat and hard as gravel, and flays {actor}. Factor Ilvane does not watch."
        - "{actor}'s hair rises, and then the bolt arrives. “Going once,” says Factor Ilvane quietly."
      misses:
        - "Lightning forks from the cage, and goes by on both sides of {actor}. Factor Ilvane rubs her eyes."
        - "The storm sulks, and {actor} is only drizzled on. “It has not been fed,” says Factor Ilvane."
        - "Too tired to aim, Factor Ilvane lets the bolt go wide. {actor} gets nothing but the smell."
      dies:
        - "Factor Ilvane dies quietly, like someone putting down heavy shopping. In its cage the storm turns to plain rain."
      downed:
        - "Factor Ilvane sinks down in her grey silk, unconscious. The storm crouches over her breathing, and grumbles."
      cowed:
        - "Factor Ilvane goes very still, and the storm hides at the back of its cage. “I cannot afford that, so you win.”"
        - "Factor Ilvane studies {actor}, and sees that it is meant. Her voice is not quite steady as she says, “Very well.”"
      defiant:
        - "“I am sure that you would,” says Factor Ilvane, and waits courteously to hear if there is anything else."
        - "Factor Ilvane is not frightened, and seems a little sorry not to be. The storm growls on her behalf."
      fooled:
        - "Factor Ilvane shuts her eyes for a moment, and accepts it. “I must have been told, and not been listening.”"
        - "Factor Ilvane is too tired to turn the story over, and takes it at {actor}'s valuation."
      unfooled:
        - "“I value things for a living,” says Factor Ilvane gently. “That is a reproduction.”"
        - "Factor Ilvane lets the story stand in the silence until it is embarrassed. “Shall we say that I did not hear?”"
      persuaded:
        - "The thunder in the cage dies away. Factor Ilvane looks at {actor} for a long time, and says, “Yes.”"
        - "Factor Ilvane begins a courteous refusal, and finds that she does not mean it. “I accept, then.”"
      unmoved:
        - "“That was well said,” says Factor Ilvane, “and I shall think of it often. No.”"
        - "Factor Ilvane listens to the end, with her whole attention. “I am afraid that it does not meet the reserve.”"
  hound:
    name: The Siege Hound
    stays: true
    template: war-machine
    side: foe
    pronoun: it
    aliases: [hound, dog, machine, guardian, robot, beast]
    description: The Siege Hound is a tram-sized iron dog with a cannon for a muzzle. Someone has worn a bright patch behind its ear.
    want: to be told that it is a good dog
    voice: a boiler's growl, and single words on ticker tape
    life: The Siege Hound likes coal, warm pipes and being scratched with a rake. It dreams of chasing trams, and its legs clank when it does.
    lines:
      - says: "HALT. STATE. PASSWORD."
        about: [halt, pass, hello]
        asks: ["Hello.", "Can we come in?", "Let us past.", "We've come for the anchor.", "Stand down."]
        unless: [lawful, pact, anchor-freed]
      - says: "GOOD. DOG. QUERY?"
        about: [good, dog, boy, pet]
        asks: ["Who's a good dog?", "Good boy!", "Can I pet you?", "Do you want a scratch behind the ear?", "What do you want?"]
      - says: "PASSWORD. SECRET. HINT. WHAT. DOG. IS."
        about: [password, hint]
        asks: ["What's the password?", "Can I have a hint?", "I forgot the password.", "Is there a clue?"]
      - says: "GIRDER. QUERY? THROW. QUERY? LAST. THROW. 2,114. DAYS."
        about: [fetch, girder, play, lonely]
        asks: ["Do you want to play?", "Is that your girder?", "Do you like fetch?", "Are you lonely?", "Does anyone visit you?"]
      - says: "SIEGE. HOUND. GUARDS. ANCHORS. FOR. GREY. LADY. STAY. SHE. SAID."
        about: [who, guard, owner]
        asks: ["What are you?", "What's your name?", "Who is your master?", "What are you guarding?", "Will you come with us?"]
      - says: "CANNON. LOADED. TAIL. NOT. WAGGING."
        about: [bad, cannon, shoot]
        asks: ["Bad dog!", "Are you going to shoot?", "Do you bite?", "You stupid machine."]
        unless: [lawful, pact, anchor-freed]
      - says: "ANCHOR. GONE. DOG. BAD. QUERY? COME. BACK. QUERY?"
        about: [goodbye, anchor, leaving]
        asks: ["Goodbye.", "We're taking this home.", "Thank you.", "Will you be all right?"]
        needs: [anchor-freed]
      - says: "PAPER. SNIFFED. SMELLS. OF. EEL. SHOW. GREY. LADY."
        about: [deed, paper, invitation]
        asks: ["Look at this deed.", "The anchor is legally ours.", "We have the true deed.", "Read this."]
        needs: ["has:deed"]
      - says: "GREY. LADY. COMES. AT. NIGHT. LISTENS. TO. ANCHORS. LEAKS. DOG. LEANS."
        about: [ilvane, halcyon, sad]
        asks: ["Ilvane lost her own street.", "Is your mistress sad?", "Have you heard of Halcyon Row?", "We want to help her."]
        needs: ["secret:ilvane"]
    shrugs:
      - "QUERY. NOT. UNDERSTOOD."
      - "HEAD. TILTED."
      - "UNKNOWN. WOOF."
    reactions:
      hurt:
        - "The {blow} springs a seam, and the Siege Hound yelps steam. Its tape says OW."
        - "The Siege Hound lurches, leaking hot oil, and tries to lick the place with a cannon."
        - "The {blow} gets in between the Siege Hound's iron ribs, and the furnace gutters. “WHAT. DID. DOG. DO. QUERY?”"
        - "Something cracks inside the Siege Hound, and it whines like a kettle in another room."
      dodges:
        - "The {blow} rings off the Siege Hound's plating. It scratches the spot with a hind leg, deafeningly."
        - "The Siege Hound snaps the {blow} out of the air, unhurt, and waits to see if there will be another."
        - "The Siege Hound was built to have castles dropped on it, and does not notice the {blow}. “BEGIN. WHEN. READY.”"
      strikes:
        - "The cannon barks, and the blast bowls {actor} across the frost. The Siege Hound pricks its iron ears."
        - "With a clunk and a roar, the Siege Hound fires. Hot splinters of shell find {actor}."
        - "Round swings the Siege Hound's muzzle, and the cannon catches {actor} like a swung lamp post."
        - "{actor} is flung down by a shell burst, and gets up ringing. “STAY,” prints the Siege Hound."
      misses:
        - "The shell howls over {actor}, and the Siege Hound only just stops itself from chasing it."
        - "Its own tail catches the Siege Hound's eye, and the cannon goes off in quite the wrong direction."
        - "Iron paws skid on the frost, and the shot goes wide of {actor}. “BAD. FLOOR,” prints the Siege Hound."
      dies:
        - "The Siege Hound's boiler bursts, and its fire goes out for good. The last inch of tape says WAS. DOG. GOOD."
      downed:
        - "The Siege Hound crashes on to its side, with its fire banked low. Presently its legs begin to clank in a dream."
      cowed:
        - "The Siege Hound flattens its ears, and tucks half a ton of tail between its legs. “SORRY. SORRY. SORRY.”"
        - "The Siege Hound tries to make itself small, and gets down to about the size of a tram shelter. It whimpers steam."
      defiant:
        - "The Siege Hound's growl shakes the frost off the floor. “THREAT. NOTED. DOG. BIGGER.”"
        - "Rivets rise all along the Siege Hound's back. It has been shouted at by fortresses, and does not give an inch."
      fooled:
        - "The Siege Hound tilts its head, and then its tail begins to clang. “ACCEPTED. KNEW. IT. ALL. ALONG.”"
        - "It has never occurred to the Siege Hound that such a nice voice could lie. “CORRECT,” it prints, twice."
      unfooled:
        - "The Siege Hound sniffs {actor} with the whole cannon, and snorts soot. “SMELLS. WRONG.”"
        - "The Siege Hound has had the pretend throw done to it before. It keeps its eyes on {actor}, and prints NO."
      persuaded:
        - "The Siege Hound's growl sinks to a simmer, and its whole back half starts to wag. “YES. YES. PROMISE. QUERY?”"
        - "The Siege Hound leans its great head toward {actor}, dribbling warm oil. The tape says FRIEND, and runs on saying it."
      unmoved:
        - "The Siege Hound whines, and trembles with wanting to. “CANNOT. ON. DUTY.”"
        - "The Siege Hound turns its muzzle aside, like a dog that has been taught about strangers. “NO. THANK. YOU.”"
  vane:
    name: Captain Vane
    template: tough
    side: foe
    pronoun: he
    aliases: [vane, captain, collector, man]
    description: Captain Vane collects the Trust's worst debts. His coat is sewn from cancelled cheques.
    want: the anchor, and the finder's fee
    voice: cheerful, like a man at a picnic
    life: Captain Vane loves picnics, light opera and fruit in season. He can peel an orange in one piece, and has never commanded a ship.
    lines:
      - says: "Lovely night for it! Put the anchor down, and I'll only break the usual things."
        about: [hello, want, pass]
        asks: ["Hello.", "What do you want?", "Let us past.", "Get out of the gondola.", "Are you here to stop us?"]
        unless: [roof-clear]
      - says: "Loyal? To a tenth of the value, friend. Not a penny further."
        about: [pay, money, loyal, why]
        asks: ["Are you loyal to the Trust?", "How much are they paying you?", "Why are you doing this?", "Who do you work for?"]
      - says: "Captain Vane, collections! When a debt's too nasty for the bailiffs, I pack a lunch."
        about: [who, name, job]
        asks: ["Who are you?", "What's your name?", "What do you do?", "Captain of what?"]
      - says: "I'm always open to a better offer! Beat a tenth of an anchor, in cash, favours or a really lovely lie, and we'll see how I feel."
        about: [bribe, price, offer, deal]
        asks: ["Can we buy you off?", "What's your price?", "Can we make a deal?", "What would it take?", "Will you change sides?"]
      - says: "Deeds, promises, changes of heart, all splendid, and all downstairs! I'm paid for whatever I bring back, friend, and nobody asks whose it was."
        about: [deed, legal, ilvane, orders]
        asks: ["The anchor is legally ours.", "We have the deed.", "Ilvane let us take it.", "Did Ilvane send you?", "The auction is over."]
      - says: "Hand it over and I'm off down the wire, and that's the last you'll see of it or your street. I do like to be clear with people!"
        about: [hand over, give, surrender]
        asks: ["What if we give you the anchor?", "What will you do with it?", "Will you let us go if we hand it over?", "What happens if we surrender?"]
      - says: "The usual things are fingers, knees and spirits. I let the customer choose the order!"
        about: [break, threat, pistol, fight]
        asks: ["What are the usual things?", "Are you going to shoot us?", "Is that a threat?", "Do you really want a fight?"]
      - says: "The gondola goes straight to your Mooring, and it's the only ride that does. Do leave the dial alone, the last man to try the skull arrived in instalments."
        about: [gondola, dynamo, wire, home]
        asks: ["Where does the gondola go?", "How do we get home?", "How does the dynamo work?", "Can you give us a ride?", "Is there another way down?"]
      - says: "Your street's the one dangling, over there! I give it about as long as this orange."
        about: [street, time, people]
        asks: ["How long do we have?", "People will die.", "Don't you care about our street?", "Can you see Lantern Street?"]
      - says: "Everybody leaves by the roof, friend. I just come up early and get the good seat!"
        about: [waiting, find, alone]
        asks: ["How did you find us?", "How long have you been waiting?", "Are you alone?", "How did you know we'd come this way?"]
      - says: "Every cheque in this coat is somebody I've visited. The collar's my father!"
        about: [coat, cheques, family, past]
        asks: ["What's your coat made of?", "Nice coat.", "Do you have a family?", "How did you get into this work?"]
      - says: "Never share an orange on duty, that's my rule. It's the only one, so I'm rather attached to it!"
        about: [orange, share, fruit]
        asks: ["Can I have some orange?", "Is that a good orange?", "Why are you eating?", "Enjoying your picnic?"]
      - says: "Quite right, I'm perfectly dreadful! And I've never had a day's indigestion."
        about: [insult, scum, accuse]
        asks: ["You're scum.", "You're insane.", "Have you no shame?", "You're just a hired thug."]
      - says: "A pleasure, friend! Do get into debt some time, I'd love to catch up."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "No hard feelings?", "We're leaving now."]
      - says: "There she is, and smaller than the fee! Hold her up a bit, friend, I like to see what I'm shooting round."
        about: [anchor, show]
        asks: ["We have the anchor.", "Look at the anchor.", "Is this what you're after?", "You're not having it."]
        needs: ["has:anchor"]
        unless: [roof-clear]
      - says: "Nineteen years of pining, and all that stock never sold! It's tragic, friend. I was on commission."
        about: [ilvane, halcyon]
        asks: ["Ilvane lost her own street.", "Have you heard of Halcyon Row?", "She only wants her family back.", "Do you know why she wants the anchors?"]
        needs: ["secret:ilvane"]
      - says: "All yours, friend, hop in! I'm only a man eating an orange on a roof."
        about: [pass, gondola, hello]
        asks: ["Let us past.", "Can we take the gondola?", "Are you going to stop us?", "What do you want?"]
        needs: [roof-clear]
    shrugs:
      - "Haven't the faintest, friend!"
      - "No idea! Isn't that refreshing?"
      - "You've got me there, and so few people do."
    reactions:
      hurt:
        - "The {blow} goes through several cancelled cheques and some of Captain Vane. “Oh, well played!” he gasps."
        - "Captain Vane's smile stays where it is, while the rest of his face goes grey behind it."
        - "Captain Vane breaks off humming in the middle of a bar, and finds that he is bleeding. “And in my good coat!”"
        - "The {blow} doubles Captain Vane over. “Wasps,” he says, getting his breath, “there's always something.”"
      dodges:
        - "Captain Vane sways aside like a tenor taking a bow, and the {blow} goes by. “Nearly, friend!”"
        - "The {blow} riffles through Captain Vane's paper coat, and bounces. “They all do!” he says, unhurt."
        - "Captain Vane ducks the {blow} without any alarm, and comes up with a piece of orange in his cheek."
      strikes:
        - "“Do have one of these!” cries Captain Vane, and the pistol cracks. {actor} gets it."
        - "On the high note of a little waltz, Captain Vane fires, and the bullet takes a slice off {actor} like peel."
        - "The pistol pops like a cork, and {actor} is hit. Captain Vane beams, and asks who is for seconds."
        - "{actor} is stung by a bullet that smells faintly of oranges. “Just a deposit!” calls Captain Vane."
      misses:
        - "The bullet hums past {actor}, and Captain Vane laughs at himself heartily. “Juice on the trigger!”"
        - "With a flourish that would do for an opera, Captain Vane fires, and hits the evening."
        - "The pistol cracks, and {actor} is none the worse. “No charge for that one!” calls Captain Vane."
      dies:
        - "Captain Vane says, “Well, it's been lovely,” and dies. His coat goes on rustling for a little while."
      downed:
        - "Captain Vane stretches out senseless, like a man after a large lunch. The cheques rise and fall on his chest."
      cowed:
        - "Captain Vane's smile slips, and he has to fetch it back. “Do you know, friend, I believe you would!”"
        - "Captain Vane does a quick sum, with himself on the wrong side of it, and pales. “Not for a tenth!”"
      defiant:
        - "Captain Vane applauds, delighted and not in the least afraid. “Oh, that's good, may I use it?”"
        - "“That's the spirit!” says Captain Vane, perfectly at ease. “I do hate it when they just cry.”"
      fooled:
        - "Captain Vane slaps his knee, entirely taken in. “You don't say! And nobody breathed a word!”"
        - "Captain Vane's eyebrows go up and stay there. He has swallowed it, pips and all."
      unfooled:
        - "Captain Vane laughs until his coat rustles. “Lovely, friend, and not a word of it true!”"
        - "“I'm wearing two hundred better stories than that!” says Captain Vane, and shows {actor} a cuff."
      persuaded:
        - "Captain Vane works it out on sticky fingers, and lights up. “Why, friend, I've been on your side for seconds!”"
        - "“Now that's what I call a picnic!” says Captain Vane, and agrees with the greatest good will."
      unmoved:
        - "Captain Vane dabs away a real tear. “Beautiful, friend, and no!”"
        - "Captain Vane sniffs the idea like a melon, and shakes his head cheerfully. “Not ripe!”"

scenes:
  street:
    title: Lantern Street
    text: >-
      Paper lanterns hang at a slant in the rain. Crake, a bailiff, blocks the street, club in
      hand, slapping red tags on everything. Behind him an alien lien engine hums and swallows
      furniture. Auntie Sen defends her noodle stall with a ladle. Beyond them lie the steps to
      the Mooring, and a pawnshop.
    details:
      - rain hissing on paper lanterns
      - the smell of ginger broth and hot brass
      - red tags fluttering on doors, chairs and a cat
      - puddles that all lean the same way
      - neighbours watching through their shutters
      - cobbles that creak like a ship's deck
      - a long receipt curling across the gutter
    people: [crake, sen]
    things:
      engine:
        name: the lien engine
        aliases: [engine, machine, device, alien machine, glyphs, controls]
        text: It is a brass flower as tall as a door, ringed with shifting glyphs. One glyph looks very like "reverse".
      notice:
        name: the notice
        aliases: [tag, tags, red tag, paper, poster]
        text: "It reads: ANCHOR FORFEIT. STREET TO BE CLEARED BEFORE DEPARTURE. BY ORDER, THE MERIDIAN TRUST."
      stall:
        name: the noodle stall
        aliases: [stall, cart, noodles, broth, pot]
        text: A cauldron of boiling broth, an awning full of rainwater, and wheels held by one small wedge.
      cat:
        name: the cat
        aliases: [tabby, kitten, animal]
        text: It is a one-eared tabby that belongs to nobody and eats at nine houses. It has been tagged LOT 17, and is planning something.
      lanterns:
        name: the string of lanterns
        aliases: [paper lanterns, lantern, lanterns, lights]
        text: There is one for every household, and they have never gone out. Tonight they all point the same way, like dogs at a door.
      receipt:
        name: the long receipt
        aliases: [receipt]
        portable: true
        text: "\"Stools, six. Wardrobe, one. View from upstairs window, one.\" Under the heading TOTAL it says only YES."
      shutters:
        name: the row of shutters
        aliases: [shutters, neighbours, windows, houses]
        text: There is an eye at every slat. Behind one, somebody is packing, and somebody else is unpacking just as fast.
      puddles:
        name: the leaning puddle
        aliases: [puddles, puddle, cobbles, water]
        text: The water is heaped up at one side, as it is in all of them. Between the cobbles, here and there, a star shows through.
    exits:
      - {to: mooring, name: the Mooring, aliases: [steps, down, anchor, tobit, downstairs, tobit's, keeper]}
      - {to: pawnshop, name: the pawnshop, aliases: [shop, pawnbroker, ombrel, store, ombrel's, mister ombrel, pawn shop]}
      - {to: tram, name: the night tram, aliases: [tram, tram stop, stop, ilvane, auction, meridian steps, registry], needs: [buyer], blocked: "The tram calls at ten thousand streets. First find out who has the anchor."}
    beats:
      - moves: [risk]
        at: [engine]
        text: The lien engine coughs, runs backward, and spits out six stools, a wardrobe and a furious cat. Its last receipt names the pawnshop.
        clue: The anchor passed through the pawnshop on Lantern Street.
        sets: [engine-reversed]
      - cleared: true
        text: Shutters open all along the street. Far below, something huge groans against its chains. The way to the Mooring is clear.
        sets: [street-clear]
      - moves: [look]
        at: [notice]
        clue: The Meridian Trust claims that the street's anchor is forfeit.
    snags:
      - {text: "The awning gives way, and a bathful of cold rain lands on {actor}. The whole street now knows who is making trouble."}
      - {text: "A red tag sticks to {actor}'s sleeve and will not peel off. It says LOT 41."}
    troubles:
      - {text: "The lien engine swings round, inhales a row of lanterns, and starts on the nearest roof.", unless: [engine-reversed]}
      - {text: "Crake blows a tin whistle. Far away, in some office, a pen writes down {actor}'s name.", unless: [street-clear]}
    hints:
      - {text: "Threaten Crake, lie to him, or fight him.", unless: [street-clear]}
      - {text: Meddle with the lien engine., unless: [engine-reversed]}
      - {text: Ask Auntie Sen what is happening., unless: [buyer]}
      - {text: Go down to the Mooring., unless: ["secret:tobit"]}
      - {text: Go to the pawnshop., unless: [buyer]}
      - {text: Catch the night tram., needs: [buyer], unless: [anchor-freed]}
      - {text: Take the anchor down to the Mooring., needs: ["has:anchor"]}
    answers:
      - says: "Lantern Street is one cobbled lane, a hundred paces long and six wide. The noodle stall and the lien engine are a few strides off. Past them are the steps to the Mooring and the pawnshop, with the tram stop at the far end."
        about: [layout, distance, size]
        asks: ["What does the street look like?", "How far away is everything?", "How wide is the street?", "Where am I standing?", "Where is the pawnshop?"]
      - says: "Crake has a lead-cored club, a tin whistle and no armor. He looks like a man who is used to people not hitting back."
        about: [crake, armed, dangerous]
        asks: ["Is Crake armed?", "How tough does the bailiff look?", "Could I take him in a fight?", "Is he wearing armor?", "Does he have a gun?"]
        needs: ["here:crake"]
      - says: "Crake came alone, unless the engine counts. No other bailiff is in sight."
        about: [alone, backup, enemies]
        asks: ["Is he alone?", "How many enemies are there?", "Does he have backup?", "Are there more bailiffs?"]
        needs: ["here:crake"]
      - says: "Crake stands squarely between the party and the rest of the street. He would have to be frightened, fooled, bought or fought, or slipped past while his mind is on his list."
        about: [past, sneak, blocked]
        asks: ["Can I sneak past him?", "Is the way blocked?", "Can we just walk around Crake?", "How do we get by?"]
        needs: ["here:crake"]
        unless: [street-clear, "past:street"]
      - says: "The ways on are the steps down to the Mooring, the pawnshop door and the night tram. The tram is no use without knowing where to get off. The alleys now end in stars."
        about: [exits, ways, alley, roof]
        asks: ["What are the exits?", "Is there another way round?", "Is there a back alley?", "Where can we go from here?", "Can we leave the street?"]
      - says: "The noodle stall, deep doorways and heaps of tagged furniture all give cover."
        about: [cover, hide]
        asks: ["Is there any cover?", "Can I hide somewhere?", "What can I duck behind?", "Is there somewhere out of sight?"]
      - says: "It is night, and raining steadily. The lanterns give a red, swinging light, good enough to read a tag by and full of shadows."
        about: [light, weather, dark]
        asks: ["How dark is it?", "What's the weather like?", "Can I see well?", "Is it raining hard?"]
      - says: "Half the street is watching through its shutters. They are on the party's side, but not yet so far as to come out."
        about: [watching, neighbours, crowd]
        asks: ["Is anyone watching?", "Who else is around?", "Will the neighbours help?", "Are there witnesses?"]
        unless: [street-clear]
      - says: "The neighbours have their shutters open and are leaning out to look. They seem to have decided that the party is dealing with it."
        about: [watching, neighbours, crowd]
        asks: ["Is anyone watching?", "Who else is around?", "Will the neighbours help?", "Are there witnesses?"]
        needs: [street-clear]
      - says: "The stall has a cauldron of boiling broth, an awning sagging with rain, and one small wedge holding its wheels on a sloping street. Auntie Sen would have views on any of it."
        about: [use, improvise, weapon]
        asks: ["Is there anything I can use?", "What could I throw?", "Is there an improvised weapon around?", "Could I roll the stall at him?"]
      - says: "The lien engine is an alien machine that swallows seized goods and prints receipts. It is too heavy to shift and has no plug, but its glyphs are in reach of anyone who likes a risk."
        about: [engine, lien, switch off]
        asks: ["What is a lien engine?", "Can the machine be turned off?", "Could I break the engine?", "Is the engine dangerous?", "Can I read the glyphs?"]
        unless: [engine-reversed]
      - says: "The engine has run backward and given up what it swallowed. Its last receipt names the pawnshop."
        about: [engine, reversed, receipt]
        asks: ["What is the engine doing now?", "Is the engine dangerous?", "What came out of it?", "What did the last receipt say?"]
        needs: [engine-reversed]
      - says: "Auntie Sen has fed the party for years, mostly on credit. She is unhurt and furious, and she knows everybody's business."
        about: [sen, auntie, know]
        asks: ["Who is Auntie Sen?", "Do I know her?", "Is the noodle seller in danger?", "Can we trust her?"]
        needs: ["here:sen"]
      - says: "The street leans like a ship's deck, because it is sliding out of the City. It is still easy enough to walk on."
        about: [tilt, slant, ground]
        asks: ["Why is everything slanted?", "Is the ground moving?", "Is it hard to stand?", "Why do the puddles lean?"]
      - says: "Everything here belongs to a neighbour, and has a red tag on it. Only the long receipt in the gutter would not be missed."
        about: [loot, take, valuable]
        asks: ["Is there anything worth taking?", "Any loot?", "Can I pick anything up?", "Is there anything valuable here?"]
        needs: ["here:receipt"]

  mooring:
    title: The Mooring
    text: >-
      The steps end in a round chamber with no floor, only a ledge above open stars. Great chains
      run from the walls to a stone socket, and the socket is empty. Old Tobit, the keeper, sits
      beside it with one fist in his pocket. A ghostly echo of the anchor still shivers in the air.
    details:
      - starlight coming up from below
      - flakes of rust drifting upward
      - chains ticking as they stretch
      - a cold wind that smells of nowhere
      - three untouched suppers on a stool
      - a child's chalk drawing on the wall
    people: [tobit]
    things:
      socket:
        name: the socket
        aliases: [stone, hole, bolts]
        text: The bolts are unscrewed and laid out neatly in order of size. No thief was ever so tidy.
      echo:
        name: the echo
        aliases: [ghost, shimmer, ghostly echo, magic, afterimage]
        text: It is the anchor's psychic afterimage. It remembers the last hands that held it, and might be made to tell.
      chains:
        name: the web of chains
        aliases: [chains, chain, links]
        text: Each link is as big as a cart. Without the anchor they are only iron.
      drawing:
        name: the chalk drawing
        aliases: [drawing, chalk, picture]
        text: A man with a scribbled beard holds up a whole street on a string. Beside him is a very small figure in a bed. It is signed with a little brown bird.
      suppers:
        name: the row of suppers
        aliases: [three suppers, supper, suppers, bowls, food]
        text: Three bowls of Auntie Sen's best stand in a row, each colder than the last. Under each is a note, and the notes get shorter.
      ledge:
        name: the ledge
        aliases: [edge, stars, drop, void]
        text: It is two paces wide, and worn smooth by keepers. Past the edge there are stars, and under those, more stars.
      spanner:
        name: the keeper's spanner
        aliases: [spanner, wrench, tools]
        portable: true
        text: It has been freshly wiped and oiled. Its jaws are set to exactly the size of the anchor's bolts.
    exits:
      - {to: street, name: Lantern Street, aliases: [street, up, upstairs, steps, out, auntie sen, sen's, noodle stall]}
      - {to: pawnshop, name: the pawnshop, aliases: [shop, pawnbroker, ombrel, ombrel's, mister ombrel, pawn shop]}
    beats:
      - {needs: ["has:anchor"], goes: brink}
      - moves: [bully, network, trick]
        at: [tobit]
        unless: ["secret:tobit"]
        text: "Tobit's face crumples. “There weren't any thieves. It was me that... I'd nobody to ask, and she was so...” He opens his fist on a pawn ticket, and holds it out."
        reveals: tobit
        gives: [ticket]
      - moves: [risk, plan, improv]
        unless: ["secret:tobit"]
        text: The echo flares, and plays out the theft in pale light. The thief is weeping, and has a key. A pawn ticket flutters to {actor}'s feet.
        reveals: tobit
        gives: [ticket]
      - fallen: [tobit]
        unless: ["secret:tobit"]
        text: A pawn ticket lies where the keeper sat, wrapped in a doctor's bill.
        reveals: tobit
        gives: [ticket]
      - {moves: [look], at: [socket], clue: The anchor was unbolted by someone who had the keeper's tools.}
    snags:
      - {text: "A piece of the ledge crumbles under {actor}'s heel, and falls for a very long time."}
    troubles:
      - {text: "The chamber lurches, and a slack chain whips across the ledge into {actor}.", harm: 1}
    hints:
      - {text: "Press Tobit for the truth: threaten him, promise help, or bluff.", unless: ["secret:tobit"]}
      - {text: Reach into the echo with your mind., unless: ["secret:tobit"]}
      - {text: Go to the pawnshop.}
    answers:
      - says: "The Mooring is a round stone chamber about twenty paces across. A ledge two paces wide runs round the wall, and a spur of it reaches the socket, where the chains meet."
        about: [layout, size, distance]
        asks: ["How big is the chamber?", "How wide is the ledge?", "Can I reach the socket?", "What's the layout here?"]
      - says: "There is no floor, only the gap between worlds, and whatever falls keeps falling. The ledge is safe enough for anyone who takes care."
        about: [fall, below, safe]
        asks: ["What's below us?", "What happens if I fall?", "Is the ledge safe?", "Can I climb down?"]
      - says: "The steps are the only way in or out. They lead up to Lantern Street, and come out close to the pawnshop."
        about: [exits, way out]
        asks: ["Is there another way out?", "What are the exits?", "Are there any secret doors?", "How could a thief have got in?"]
      - says: "Starlight comes up from below, and the echo adds a pale glow. It is enough to see faces by, lit from the wrong side."
        about: [light, dark]
        asks: ["How dark is it?", "Do we need a light?", "Can I see well?", "Where is the light coming from?"]
      - says: "Nothing is forced, scraped or broken, and there is no sign of a struggle. The only prints in the rust are from one pair of old boots."
        about: [tracks, struggle, clues, break-in]
        asks: ["Are there any tracks?", "Is there any sign of a struggle?", "Does it look like a robbery?", "Are there any clues?", "Was anything forced?"]
      - says: "Tobit looks more ashamed than robbed. He meets nobody's eye, and his fist never leaves his pocket. A promise, a bluff or a hard word might open it."
        about: [tobit, lying, nervous]
        asks: ["Is Tobit lying?", "Does he seem nervous?", "Is he hiding something?", "What's in his pocket?", "Can I tell if he's honest?"]
        needs: ["here:tobit"]
        unless: ["secret:tobit"]
      - says: "Tobit looks emptied out, and a little relieved. He seems to have nothing left to hide."
        about: [tobit, lying, honest]
        asks: ["Is Tobit lying?", "Is he hiding something?", "How is he taking it?", "Can I tell if he's honest?"]
        needs: ["here:tobit", "secret:tobit"]
      - says: "Tobit is old, unarmed and three days without sleep. He is no danger to anyone."
        about: [tobit, armed, dangerous]
        asks: ["Is Tobit armed?", "Is the old man dangerous?", "Is he injured?", "Does he have a weapon in there?"]
        needs: ["here:tobit"]
      - says: "The echo is the psychic dent that the anchor left in the air. It cannot be held or carried, but a mind that risked reaching in might see who last touched the real thing."
        about: [echo, ghost, psychic]
        asks: ["What is the echo?", "Can I touch the ghostly anchor?", "Is it magic?", "Could the echo show what happened?"]
      - says: "The chains are stretching, and cannot be mended or tied off. Only the anchor, back in its socket, will hold the street."
        about: [chains, repair, substitute]
        asks: ["Can we fix the chains?", "Could we put something else in the socket?", "How are the chains holding?", "Can I reinforce them with magic?"]
      - says: "Nobody is watching, and the street cannot hear what is said down here. The chains are the only cover."
        about: [watching, private, cover]
        asks: ["Is anyone watching?", "Can anyone overhear us?", "Is there any cover?", "Is anyone hiding here?"]
      - says: "There is a keeper's spanner, and three cold suppers. The one valuable thing that was ever here is gone."
        about: [loot, take, use]
        asks: ["Is there anything worth taking?", "Is there anything I can use?", "Any loot?", "Are there tools around?"]
        needs: ["here:spanner"]
      - says: "The first note says EAT. IT. HOT. The second says EAT IT. The third says EAT. All are in Auntie Sen's writing."
        about: [notes, suppers]
        asks: ["What do the notes say?", "Who wrote the notes?", "What's under the bowls?", "Can I read the notes?"]

  pawnshop:
    title: Ombrel's Pawnshop
    text: >-
      Shelves climb out of sight, crammed with pledged things: wedding rings, spare shadows, a
      jar of somebody's Thursdays. Mister Ombrel rustles behind the counter, one glove resting on
      a fat ledger. A tall mirror stands under a sheet. In the dust on the floor is a clean patch,
      the shape of an anchor.
    details:
      - the smell of camphor and old velvet
      - a hundred clocks, none agreeing
      - spare shadows twitching on their hangers
      - one green lamp, thick with moths
      - a stuffed crocodile that is only pretending
      - wing dust glittering on the counter
    people: [ombrel]
    things:
      ledger:
        name: the ledger
        aliases: [book, accounts, records]
        text: The glove covers the last entry. It would take a distraction, or a good plan, to read it.
      mirror:
        name: the mirror
        aliases: [glass, sheet, reflection]
        text: Under the sheet the glass is running three days slow. Someone in grey is just walking in.
      monoblade:
        name: a monoblade
        aliases: [blade, sword, weapon, case]
        text: An edge one atom wide, in a locked case. The label says FREE WITH ANY SCANDAL.
      thursdays:
        name: the jar of Thursdays
        aliases: [jar, thursdays]
        text: Some two thousand Thursdays are packed in syrup. Most are drizzly, but one near the bottom has a picnic in it.
      shadows:
        name: the rail of spare shadows
        aliases: [spare shadows, shadow, shadows, hangers]
        text: They hang in order of height. A dancer's is still practising, and a small one keeps putting up its arms to be lifted.
      crocodile:
        name: the stuffed crocodile
        aliases: [crocodile, alligator, croc]
        text: Its label says STUFFED, in what may be its own handwriting. It is nearer than it was.
      patch:
        name: the clean patch
        aliases: [patch, dust, floor, outline]
        text: An anchor lay here, and not for long. Narrow, expensive footprints come up to it, and go away deeper.
      shelves:
        name: the shelving
        aliases: [shelves, shelf, rings, wedding rings, clocks, pledges]
        text: There are rings by the bucket, a hundred clocks, a singing voice in a sock. Each has a ticket, and somebody who means to come back.
    exits:
      - {to: street, name: Lantern Street, aliases: [street, out, outside, door, auntie sen, sen's, noodle stall]}
      - {to: tram, name: the night tram, aliases: [tram, tram stop, stop, auction, meridian, ilvane, registry], needs: [buyer], blocked: "The tram calls at ten thousand streets. First find out who bought the anchor."}
    beats:
      - moves: [bully, network, trick]
        at: [ombrel]
        unless: [buyer]
        text: "“Factor Ilvane, of the Meridian Trust,” whispers Mister Ombrel. “It goes to auction. Take the night tram.” A token slides across the counter."
        clue: Factor Ilvane of the Meridian Trust has the anchor. The night tram goes to her auction.
        sets: [buyer]
        gives: [token]
      - moves: [give]
        at: [ticket]
        unless: [buyer]
        text: "“A ticket must be honoured,” sighs Mister Ombrel. “We sold it, to Factor Ilvane of the Meridian Trust, for her auction. Take the night tram.” A token is given as change."
        clue: Factor Ilvane of the Meridian Trust has the anchor. The night tram goes to her auction.
        sets: [buyer]
        gives: [token]
      - moves: [risk]
        unless: [buyer]
        text: In the mirror a woman in grey signs for the anchor, as Factor Ilvane of the Meridian Trust. She boards the night tram. Her dropped token rolls out of the glass.
        clue: Factor Ilvane of the Meridian Trust has the anchor. The night tram goes to her auction.
        sets: [buyer]
        gives: [token]
      - moves: [plan, improv]
        unless: [buyer]
        text: "For a moment the ledger lies unguarded. One anchor, sold to Factor Ilvane of the Meridian Trust, sent by night tram. The bookmark is a tram token."
        clue: Factor Ilvane of the Meridian Trust has the anchor. The night tram goes to her auction.
        sets: [buyer]
        gives: [token]
      - fallen: [ombrel]
        unless: [buyer]
        text: "No glove is on the ledger now. It says that Factor Ilvane of the Meridian Trust took the anchor away by night tram. The bookmark is a tram token."
        clue: Factor Ilvane of the Meridian Trust has the anchor. The night tram goes to her auction.
        sets: [buyer]
        gives: [token]
      - moves: [roll]
        needs: [buyer, "here:ombrel"]
        text: "The dates in the ledger do not add up. “We were hoping that nobody would subtract,” whispers Mister Ombrel. “We may have been a little prompt.” At the scent of scandal, the monoblade's case clicks open."
        reveals: ombrel
        gives: [monoblade]
        unless: ["beat:pawnshop:6"]
      - moves: [roll]
        needs: [buyer]
        unless: ["here:ombrel", "beat:pawnshop:5"]
        text: "The dates in the ledger do not add up. At the scent of scandal, the monoblade's case clicks open."
        reveals: "ombrel"
        gives: ["monoblade"]
    snags:
      - {text: "A spare shadow slips off its hanger and attaches itself to {actor}. It limps."}
    troubles:
      - {text: "The stuffed crocodile stops pretending, and closes on {actor}'s ankle.", harm: 1}
      - {text: "One moth slips out through the keyhole, carrying a very small letter to the Trust.", clock: chains, sets: [moth-sent]}
    hints:
      - {text: "Make Mister Ombrel an offer, or a threat.", unless: [buyer]}
      - {text: Hand over the pawn ticket., needs: ["secret:tobit"], unless: [buyer]}
      - {text: Meddle with the mirror., unless: [buyer]}
      - {text: Lean on Mister Ombrel for the rest of the story., needs: [buyer], unless: ["secret:ombrel"]}
      - {text: Catch the night tram., needs: [buyer]}
    answers:
      - says: "The shop is one aisle, five paces from door to counter, and taller than the building that it is in. The mirror stands at one end of the counter, and the monoblade's case at the other."
        about: [layout, size, distance]
        asks: ["How big is the shop?", "What's the layout?", "How far is the counter?", "How high do the shelves go?"]
      - says: "The street door is the only way in or out, for anyone larger than a moth. The tram stop is just outside."
        about: [exits, back door]
        asks: ["Is there a back door?", "What are the exits?", "Is there a back room?", "Is there another way out?"]
      - says: "The anchor is not in the shop. The clean patch shows that it was, and that it left only days ago."
        about: [anchor, here, patch]
        asks: ["Is the anchor here?", "Can I see the anchor anywhere?", "What made the clean patch?", "Could it be hidden on the shelves?"]
      - says: "Mister Ombrel is a swarm of moths that does business as one person. They are tougher than they look, and something pistol-shaped spoils the hang of the suit."
        about: [ombrel, armed, dangerous, moths]
        asks: ["What is Mister Ombrel?", "Is the pawnbroker armed?", "Could I beat them in a fight?", "Is Ombrel dangerous?"]
        needs: ["here:ombrel"]
      - says: "Mister Ombrel plainly knows where the anchor went. The cuffs flutter at any talk of money, and go quite still at any talk of the Trust."
        about: [ombrel, lying, nervous]
        asks: ["Is Ombrel lying?", "Do they seem nervous?", "What would make them talk?", "Are they hiding something?"]
        needs: ["here:ombrel"]
        unless: [buyer]
      - says: "Mister Ombrel has given up a name, but still keeps edging a cuff over the column of dates. There is more to be had, with another push."
        about: [ombrel, hiding, dates]
        asks: ["Is Ombrel lying?", "Are they hiding something?", "Is there more to learn here?", "Did they tell us everything?"]
        needs: ["here:ombrel", buyer]
        unless: ["secret:ombrel"]
      - says: "The ledger lies open and upside down, with a glove over the last entry. A distraction or a good plan would uncover it."
        about: [ledger, read, steal]
        asks: ["Can I read the ledger?", "Could I grab the book?", "Can I see the last entry?", "Could I distract Ombrel?"]
        needs: ["here:ombrel"]
        unless: [buyer]
      - says: "The mirror shows the shop as it was three days ago. Meddling with it might show who came in, though such things seldom go just as intended."
        about: [mirror, sheet, magic]
        asks: ["Is the mirror magic?", "What's under the sheet?", "Can I reach the mirror?", "Is the mirror dangerous?"]
      - says: "One green lamp lights the counter, and the rest is gloom. The shelves give plenty of cover, though some of what is on them is awake."
        about: [light, cover, hide]
        asks: ["How dark is it?", "Is there any cover?", "Can I hide somewhere?", "Is there a lamp?"]
      - says: "There are no other customers and no guards. The crocodile is paying close attention."
        about: [watching, guards, customers]
        asks: ["Is anyone watching?", "Are there other customers?", "Is there any security?", "Is the crocodile alive?"]
      - says: "The prize of the shop is the monoblade, whose case opens for a scandal and not for money. The rest is other people's pledges, and their tickets hold them to the shelves."
        about: [loot, steal, buy, monoblade]
        asks: ["Is there anything worth taking?", "Can I steal something?", "What's for sale?", "How do I get the monoblade?", "Is there anything I can use?"]
        unless: ["secret:ombrel"]
      - says: "The monoblade's case has opened, and it was the only prize. The rest is other people's pledges, and their tickets hold them to the shelves."
        about: [loot, steal, buy]
        asks: ["Is there anything worth taking?", "Can I steal something?", "What's for sale?", "Is there anything I can use?"]
        needs: ["secret:ombrel"]
      - says: "The last entry reads: ONE ANCHOR, PLEDGED FOR TEN DAYS. SOLD TO FACTOR ILVANE, MERIDIAN TRUST, BY NIGHT TRAM. Two dates stand beside it, and might repay some pressing."
        about: [ledger, entry]
        asks: ["What does the ledger say?", "What is the last entry?", "What are the dates in the ledger?", "What's written in the book?"]
        needs: [buyer]
      - says: "A spare shadow that takes to somebody does no harm, and goes back to its hanger by morning. The limp is its last owner's."
        about: [shadow, limp]
        asks: ["Why do I have a second shadow?", "How do I get rid of the shadow?", "Why does the shadow limp?", "Is the shadow dangerous?"]

  tram:
    title: The Night Tram
    text: >-
      The tram rattles across the gap between worlds, and every window shows different weather.
      The Conductor clanks down the aisle, collecting fares. The doors will not open until it is
      satisfied. Sergeant Brasque, the only other passenger, cleans a rifle. Above her is a lever
      made of something alive.
    details:
      - snow in one window and a desert in the next
      - blue sparks dripping from the wire
      - worn plush seats that smell of ozone
      - leather straps swinging in step
      - a route map that rearranges itself
      - the shadow of a whale passing overhead
    people: [conductor, brasque]
    things:
      lever:
        name: the lever
        aliases: [emergency lever, handle, brake]
        text: It is warm, and has a pulse. The sign says IN EMERGENCY, ASK NICELY.
      map:
        name: the route map
        aliases: [map, route]
        text: "Two stops hold still: the Drowned Registry, where all deeds are kept, and Meridian Steps."
      panes:
        name: the row of windows
        aliases: [windows, window, weather, whale, view]
        text: One shows snow, one a desert, and one a kitchen where somebody looks up, annoyed. The whale keeps pace in all of them.
      seats:
        name: the plush seating
        aliases: [plush seats, seat, seats, straps, bench]
        text: They are worn to the shapes of several species. One has six years of days scratched beside it, in very straight rows.
      umbrella:
        name: a lost umbrella
        aliases: [umbrella, brolly, lost property]
        portable: true
        text: It is black and neatly furled. When it is opened, it rains underneath.
      adverts:
        name: the row of advertisements
        aliases: [advertisements, advert, adverts, posters]
        text: "One says SECOND THOUGHTS, BOUGHT AND SOLD. Another shows a smiling family with no house, over the words MERIDIAN: WE'LL TAKE IT FROM HERE."
    exits:
      - {to: registry, name: the Drowned Registry, aliases: [registry, archive, library, first stop, registrar, eel], needs: [fare], blocked: "The doors stay shut until the fare is settled. Hand over a token, or find another way."}
      - {to: steps, name: Meridian Steps, aliases: [meridian, trust, auction, steps, last stop, ilvane, ilvane's, tower], needs: [fare], blocked: "The doors stay shut until the fare is settled. Hand over a token, or find another way."}
      - {to: street, name: Lantern Street, aliases: [street, home, auntie sen, tobit, ombrel's]}
    beats:
      - moves: [network, trick]
        at: [brasque]
        text: Sergeant Brasque snaps her rifle together and stands up, for the first time in six years. She tosses over a spare breastplate. “Right. Whose door are we knocking on?”
        sides: {brasque: ally}
        sets: [recruited]
        rewards: {armor: 1}
      - moves: [give]
        at: [token]
        unless: [fare]
        text: "The Conductor punches the token with a happy chime. “Thank you. This service calls at the Drowned Registry and Meridian Steps.” The doors unlock."
        sets: [fare]
      - moves: [bully, network, trick, combat]
        at: [conductor]
        unless: [fare]
        text: A bell rings, and a little flag pops up that says EXEMPT. The doors unlock, for the Drowned Registry or Meridian Steps.
        sets: [fare]
      - moves: [plan, improv, risk]
        unless: [fare]
        text: The tram shudders and forgets that anyone owes it anything. The doors unlock, for the Drowned Registry or Meridian Steps.
        sets: [fare]
      - {fallen: [conductor], unless: [fare], text: "With nobody to take fares, the doors fall open.", sets: [fare]}
    snags:
      - {text: "The tram takes a small toll anyway. {actor} can no longer remember the taste of plums."}
    troubles:
      - {text: "A window bursts, and another world's hailstorm comes in on top of {actor}.", harm: 1}
      - {text: "The tram takes the long way, through a century where it is always raining.", clock: chains}
    hints:
      - {text: "Hand over the tram token, or bluff the Conductor.", unless: [fare]}
      - {text: Promise Sergeant Brasque a home on Lantern Street., unless: [recruited]}
      - {text: Get off at the Drowned Registry., needs: [fare], unless: [deed-found]}
      - {text: Ride on to Meridian Steps., needs: [fare]}
    answers:
      - says: "The tram is a single car, fifteen paces long, with seats down both sides and doors at each end. The lever and the route map are halfway along."
        about: [layout, size, distance]
        asks: ["How big is the tram?", "What's the layout?", "Are there other carriages?", "Can I reach the lever?"]
      - says: "The doors stay shut until the fare is settled, except for going back to Lantern Street. Outside the windows is the gap between worlds, with nothing to land on."
        about: [exits, doors, jump]
        asks: ["Can we get off?", "Can I climb out of a window?", "Is there another way out?", "Could we jump?"]
        unless: [fare]
      - says: "The doors are unlocked. The party can get off at the Drowned Registry or Meridian Steps, or ride home to Lantern Street."
        about: [exits, doors, stops]
        asks: ["Can we get off?", "What are the exits?", "Where can we go from here?", "Is the fare paid?"]
        needs: [fare]
      - says: "Handing over a tram token settles the fare for everyone. Without one, the Conductor might be bluffed, bullied or bargained with, or the lever meddled with."
        about: [fare, pay, token]
        asks: ["How do we pay the fare?", "What if we have no token?", "Can we dodge the fare?", "Is one token enough?"]
        needs: ["here:conductor"]
        unless: [fare]
      - says: "The Conductor is seven feet of elderly brass, with a stunning charge in one hand. It is not hostile, and looks easier to confuse than to dent."
        about: [conductor, armed, dangerous]
        asks: ["Is the Conductor dangerous?", "Is it armed?", "Could we fight the robot?", "What is the Conductor?"]
        needs: ["here:conductor"]
      - says: "Sergeant Brasque has a rifle, real armor, and the look of knowing how both work. She is no threat unless she is made one, and would be worth having along."
        about: [brasque, soldier, ally]
        asks: ["Does the soldier look dangerous?", "Can we trust Brasque?", "Could she be recruited?", "Who is the other passenger?"]
        needs: ["here:brasque"]
        unless: [recruited]
      - says: "The lever is a living thing from some other vehicle, grafted on. It seems to have the tram's ear, and pulling it would be a gamble."
        about: [lever, alive, pull]
        asks: ["What does the lever do?", "Is the lever alive?", "What happens if I pull it?", "Can I stop the tram?"]
      - says: "The Drowned Registry comes first, and keeps the City's deeds. Meridian Steps is the end of the line, and the Trust's front door. It is easy to get from either to the other."
        about: [stops, route, which]
        asks: ["Where does the tram go?", "Which stop do we want?", "Can we visit both stops?", "How long is the ride?"]
      - says: "There is no driver, and no cab for one. Nobody has followed the party aboard."
        about: [driver, followed, watching]
        asks: ["Who is driving?", "Are we being followed?", "Is anyone watching?", "Can I take the controls?"]
      - says: "Yellow bulbs light the car, and flicker at each new world. The seat backs give cover to anyone who crouches."
        about: [light, cover, hide]
        asks: ["Is there any cover?", "Can I hide under a seat?", "How dark is it?", "What can I duck behind?"]
      - says: "Somebody has left an umbrella. Everything else is bolted down, or has a pulse."
        about: [loot, take, use]
        asks: ["Is there anything worth taking?", "Is there anything I can use?", "Has anyone left anything behind?", "Any loot?"]
        needs: ["here:umbrella"]
      - says: "The tram's toll is one small memory, such as the taste of plums. It does not come back, and nothing else is harmed."
        about: [plums, toll, memory]
        asks: ["Why can't I remember plums?", "Will I get the memory back?", "What did the tram take from me?", "Did I forget anything else?"]

  registry:
    title: The Drowned Registry
    text: >-
      The City's deeds are kept under water, which here can be breathed with a little practice.
      Files drift between the stacks in shoals. The Registrar lies coiled around her desk, and
      around most of the room. Lantern Street's deed glints in a cage high overhead. A pulsing
      coral index offers to look up anyone at all.
    details:
      - green light rippling over marble
      - ink unwinding in the water like smoke
      - small crabs stamping forms
      - words that rise as bubbles
      - a taste of salt and sealing wax
      - a queue of skeletons, still holding their numbers
    people: [registrar]
    things:
      index:
        name: the coral index
        aliases: [index, coral, catalogue, brain]
        text: It is a psychic catalogue. Put a hand in and think of a name, and it reads in both directions.
      cage:
        name: the cage
        aliases: [deed, deeds, file, files, stacks]
        text: The cage opens whenever a shoal of files is put away. With good timing, a swimmer could follow them in.
      skeletons:
        name: the queue of skeletons
        aliases: [skeleton, skeletons, queue, bones]
        text: They have kept their places beautifully. The one in front holds number 12, and the sign over the desk says NOW SERVING 11.
      crabs:
        name: the staff of crabs
        aliases: [crabs, crab, stamps]
        text: Each has a rubber stamp in its big claw. One stamps APPROVED, the next stamps CANCELLED, and both seem fulfilled.
      desk:
        name: the desk
        aliases: [counter, trays, tray]
        text: It is a slab of green marble with three trays, marked IN, PENDING and SILT.
      form:
        name: a blank form
        aliases: [form, forms, application]
        portable: true
        text: It is Form 9, Request for a Form. A note at the foot says that it must be applied for.
    exits:
      - {to: steps, name: Meridian Steps, aliases: [meridian, trust, auction, steps, onward, ilvane, ilvane's, tower]}
      - {to: tram, name: the night tram, aliases: [tram]}
    beats:
      - moves: [risk]
        unless: ["secret:ilvane"]
        text: The coral closes on {actor}'s hand, and pours in someone else's grief. Tucked in the file is an invitation to the auction.
        reveals: ilvane
        gives: [invitation]
      - moves: [roll]
        unless: [deed-found]
        text: The true deed sinks into {actor}'s hands. The anchor was sold before the loan fell due, it says, and so still belongs to Lantern Street.
        clue: The true deed proves that the sale was unlawful. Shown at the auction, it would stop Factor Ilvane.
        gives: [deed]
        sets: [deed-found]
        rewards: {xp: 1}
      - moves: [roll]
        unless: ["secret:ilvane"]
        text: A second file comes loose, marked ILVANE. An invitation to the auction is pinned to it.
        reveals: ilvane
        gives: [invitation]
    snags:
      - {text: "A crab stamps OVERDUE on the back of {actor}'s hand. It glows."}
    troubles:
      - {text: "{actor} forgets, for one bad moment, the knack of breathing here.", harm: 1}
      - {text: "A form must now be filled in. In triplicate. It takes hours.", clock: chains}
    hints:
      - {text: Offer the Registrar some gossip for the deed., unless: [deed-found]}
      - {text: Plan a swim into the cage., unless: [deed-found]}
      - {text: Put a hand in the coral index and think of Ilvane., unless: ["secret:ilvane"]}
      - {text: Go on to Meridian Steps.}
    answers:
      - says: "The reading room is a flooded marble hall, sixty paces long, with the desk in the middle and the coral index beside it. The cage hangs ten fathoms up, under the dome."
        about: [layout, size, distance]
        asks: ["How big is the room?", "How high is the cage?", "What's the layout?", "How far away is the deed?"]
      - says: "The water can be breathed and spoken in, so long as nobody thinks about it too hard. Weapons, spells and paper all work as usual."
        about: [breathe, water, drown]
        asks: ["Can we breathe here?", "Will I drown?", "Does my gun work under water?", "Can we talk?", "Will our things get wet?"]
      - says: "Anyone can swim up to the cage. It opens only for a moment, when a shoal of files goes in, so the trick is in the timing."
        about: [swim, cage, steal]
        asks: ["Can I swim up to the cage?", "Is the cage locked?", "Could we steal the deed?", "How do we get the deed?"]
        unless: [deed-found]
      - says: "The deed is out of its cage. It shows that the anchor still belongs to Lantern Street, and it will do most good handed over at the auction, in public."
        about: [deed, use, proof]
        asks: ["What does the deed say?", "What do we do with the deed?", "Is this the real deed?", "Do we have what we came for?"]
        needs: [deed-found]
      - says: "The Registrar is some ninety feet of muscle, and would be a hard fight. She does not look hostile, only starved of news."
        about: [registrar, eel, dangerous]
        asks: ["Is the eel dangerous?", "Could we fight the Registrar?", "Does she seem friendly?", "What does she want?"]
        needs: ["here:registrar"]
      - says: "The coral index is a living, psychic catalogue. It looks up whoever is thought of by the person with a hand in it, and that is a risk, since it reads them too."
        about: [index, coral, psychic]
        asks: ["What is the coral index?", "How do I use the index?", "Is the coral safe?", "Could I look up Ilvane?"]
      - says: "The doors give on to the tram stop, and a stair climbs out of the water toward Meridian Steps. Nothing bars either."
        about: [exits, way out]
        asks: ["What are the exits?", "How do we get out?", "Is there another way out?", "How far is Meridian Steps?"]
      - says: "There are no guards, and nobody from the Trust. The crabs see everything, but care only whether it has been stamped."
        about: [watching, guards]
        asks: ["Is anyone watching?", "Are there guards?", "Is anyone from the Trust here?", "Are the crabs a threat?"]
      - says: "Green daylight ripples down from the dome, though it is night outside. The stacks and the clouds of ink would hide a swimmer well."
        about: [light, cover, hide]
        asks: ["How dark is it?", "Is there any cover?", "Can I hide in the stacks?", "Can I see well?"]
      - says: "The skeletons are applicants who waited their turn. They are quite dead, and would still mind anyone pushing in."
        about: [skeletons, queue, wait]
        asks: ["Are the skeletons undead?", "Do we have to queue?", "Who were the skeletons?", "How long is the wait?"]
      - says: "The only treasure here is paperwork. Blank forms are free, and the files dart away from a hand like minnows."
        about: [loot, take, files]
        asks: ["Is there anything worth taking?", "Can I catch a file?", "Any loot?", "Is there anything I can use?"]
      - says: "The OVERDUE stamp glows for about a week, and means nothing. The crabs stamp whatever holds still."
        about: [overdue, stamp]
        asks: ["What does the overdue stamp mean?", "Will the stamp wash off?", "Why is my hand glowing?", "Is the stamp harmful?"]

  steps:
    title: Meridian Steps
    text: >-
      The Meridian Trust is a tower of black glass, built on interest. Bidders from a dozen worlds
      sweep up the steps and in. Hask and Dunmow, who guard the door, take one look at the
      newcomers and reach for their weapons. At the side, caterers wheel trolleys past a humming ward.
    details:
      - carriages drawn by tame comets
      - a red carpet that licks the guests' shoes clean
      - gold numbers crawling up the glass
      - perfume, cigars and wet stone
      - a string quartet with one player
      - trolleys of oysters that sing in the cold
    people: [hask, dunmow]
    things:
      ward:
        name: the ward
        aliases: [side door, barrier, rune, runes, force field]
        text: A web of violet runes guards the side door. It knows the staff by their despair, and one strand is loose.
      trolleys:
        name: the line of trolleys
        aliases: [trolleys, trolley, caterers, cart, uniform]
        text: Long white cloths hang to the ground. A spare waiter's jacket lies on top of one.
      carpet:
        name: the red carpet
        aliases: [carpet, rug]
        text: It is a tongue. It has been very well trained, and can taste the difference between old money and none.
      carriages:
        name: the rank of carriages
        aliases: [carriages, carriage, comets, comet]
        text: The comets stand steaming in their traces, with nosebags of ice. None will stir for anyone but its owner.
      quartet:
        name: the string quartet
        aliases: [quartet, musician, player, band]
        text: One musician is playing all four parts, from four slightly different evenings. The cello is having the best one.
      programme:
        name: a dropped programme
        aliases: [programme, program, catalogue]
        portable: true
        text: Lot 9 is "Anchor, residential, one careless owner. Slight smell of ginger." Somebody has used the margin to blot lipstick.
    exits:
      - {to: auction, name: the auction hall, aliases: [inside, in, door, hall, auction, tower, trust, ilvane, ilvane's]}
      - {to: registry, name: the Drowned Registry, aliases: [registry, registrar, eel]}
      - {to: tram, name: the night tram, aliases: [tram]}
    beats:
      - moves: [give]
        at: [invitation]
        text: The invitation announces {actor} in a ringing baritone. The weapons go away, and the doors swing wide.
        sides: {hask: neutral, dunmow: neutral}
        sets: [admitted]
      - moves: [bully, network, trick]
        at: [hask, dunmow]
        text: Neither guard is paid enough for this. The way to the auction hall is open.
        sides: {hask: neutral, dunmow: neutral}
        sets: [admitted]
      - moves: [plan, improv, risk]
        unless: [admitted]
        text: The side door clicks shut behind {actor}. A service stair leads up toward the sound of a gavel.
        sets: [admitted]
        goes: auction
      - needs: ["beat:steps:0", "here:hask"]
        text: "“That's all in order,” says Hask. “Straight up the carpet, and I never doubted you.”"
    snags:
      - {text: "A duchess made of smoke takes {actor} for a waiter, and will be wanting her drink."}
    troubles:
      - {text: "The carpet tastes an intruder, and throws {actor} down the steps.", harm: 1}
    hints:
      - {text: "Bluff or bribe Hask, or hand over an invitation.", unless: [admitted]}
      - {text: Plan a way in with the caterers., unless: [admitted]}
      - {text: Unpick the ward on the side door., unless: [admitted]}
      - {text: Go into the auction hall.}
    answers:
      - says: "Thirty broad steps climb from the tram stop to the main doors. The side door is at street level, twenty paces to the left, where the trolleys go in."
        about: [layout, distance, size]
        asks: ["What's the layout?", "How far away is the door?", "Where is the side door?", "How many steps are there?"]
      - says: "There are two ways in: the main doors, and the caterers' side door behind its ward. The tower is sheer glass, with no window that opens."
        about: [ways in, entrance, climb]
        asks: ["Is there another way in?", "Can we climb the tower?", "Are there any windows?", "What are the entrances?", "Is there a back door?"]
      - says: "Hask has a pearl-handled pistol and no armor. He looks competent, footsore, and very open to a reason not to bother."
        about: [hask, armed, dangerous]
        asks: ["Is Hask armed?", "How tough do the guards look?", "Could we take them in a fight?", "Could the doorman be bribed?"]
        needs: ["here:hask"]
      - says: "Dunmow has a stun rod, and holds it as if it might go off. She takes her lead from whoever seems surest."
        about: [dunmow, porter, rod]
        asks: ["Is Dunmow armed?", "How dangerous is the porter?", "What is that rod?", "Does she look nervous?"]
        needs: ["here:dunmow"]
      - says: "The Trust posts only two guards on its door, and trusts to the ward and the carpet for the rest."
        about: [guards, how many, backup]
        asks: ["How many guards are there?", "Are there reinforcements?", "Is there any other security?", "Are there guards inside?"]
      - says: "The ward lets through anyone as miserable as the staff. One strand is loose, and might be unpicked by somebody willing to risk it."
        about: [ward, runes, magic]
        asks: ["What does the ward do?", "Can I dispel the ward?", "Is the barrier dangerous?", "How do the caterers get through?"]
      - says: "The trolleys have cloths to the ground, with room for a person beneath, and a spare waiter's jacket lies on one. With a plan, either might get the party in."
        about: [disguise, trolleys, sneak, use]
        asks: ["Could we disguise ourselves?", "Can I hide under a trolley?", "Can we sneak in with the caterers?", "Is there anything I can use?"]
      - says: "The guests are rich, masked and from a dozen worlds. They take care not to see anyone poorer, and would treat a fight as part of the entertainment."
        about: [guests, bidders, watching, crowd]
        asks: ["Who are the guests?", "Is anyone watching?", "Could we blend in with the crowd?", "Would the bidders interfere?"]
      - says: "The party has a black invitation. Handing it over at the door should be all that it takes."
        about: [invitation, enter]
        asks: ["Do we have an invitation?", "How do we use the invitation?", "Will the invitation work?", "Can we just walk in?"]
        needs: ["has:invitation"]
        unless: [admitted]
      - says: "The guests keep tight hold of their invitations, which scream if stolen. Without one, it will take talk, a trick or the side door."
        about: [invitation, steal, enter]
        asks: ["Do we have an invitation?", "Can I steal an invitation?", "Where do we get an invitation?", "Can we just walk in?"]
        unless: ["has:invitation", admitted]
      - says: "The steps are lit as bright as a shop window. The parked carriages give cover, and shadow almost as far as the side door."
        about: [light, cover, hide]
        asks: ["Is there any cover?", "How dark is it?", "Can I hide somewhere?", "Can we get close unseen?"]
      - says: "The wealth here is all being worn by somebody. A dropped programme lies on the bottom step."
        about: [loot, take, valuable]
        asks: ["Is there anything worth taking?", "Any loot?", "Can I pick anything up?", "Could we steal a carriage?"]
        needs: ["here:programme"]

  auction:
    title: The Auction Hall
    text: >-
      Stolen places hang from the ceiling in glass globes. Factor Ilvane lowers her gavel, and the
      masked bidders turn to stare. “Lantern Street,” she says. “I expected someone. Sign that
      contract and be rich, or tell me why I should not have you removed.” Behind her stands the
      vault, sealed with an alien lock.
    details:
      - tiny rain falling inside a glass globe
      - porcelain masks turning together
      - thunder muttering in a silver cage
      - champagne that pours upward
      - the smell of beeswax and lightning
      - a chandelier held by one gilt rope
    people: [ilvane]
    things:
      lock:
        name: the alien lock
        aliases: [lock, vault door, seal]
        text: It is a ring of sleeping eyes. It opens for whoever it dreams about.
      contract:
        name: the contract
        aliases: [paper]
        portable: true
        text: It gives up all claim to Lantern Street, for a fortune. It signs itself for whoever picks it up and hands it over.
      globes:
        name: the cluster of glass globes
        aliases: [glass globes, globe, globes, ceiling, empty hook, hook, shoe, label]
        text: A harbour, an orchard, half a school. One hook is empty, and has been polished every day for years.
      gavel:
        name: the gavel
        aliases: [hammer, lectern, rostrum]
        text: It is bog oak, and worn on one side. The lectern under it has a single dent, as though every sale had ended the same way.
      champagne:
        name: the champagne
        aliases: [drink, drinks, wine, bottle]
        text: It pours upward, into glasses held upside down. There is a small, expensive lake on the ceiling.
      mask:
        name: a porcelain mask
        aliases: [mask, masks]
        portable: true
        text: It wears a look of polite interest. The inside is lined with a second, smaller look of polite interest.
      rope:
        name: the gilt rope
        aliases: [rope, cleat, chandelier]
        text: It runs from the chandelier to a cleat on the wall, and is tied in a bow. It is practically asking.
    exits:
      - {to: vault, name: the vault, aliases: [vault door, behind, anchor, hound], needs: [vault-open], blocked: "The vault is sealed. Win over Factor Ilvane, beat her, or get round the lock."}
      - {to: steps, name: Meridian Steps, aliases: [out, outside, steps]}
    beats:
      - {moves: [take], at: [contract], text: "The ink gathers itself over the dotted line. To hand the contract over now would be to sell Lantern Street, for good."}
      - {moves: [give], at: [contract], needs: ["here:ilvane"], unless: ["here:contract", "has:contract"], ending: sold, text: "“Thank you,” says Factor Ilvane, and does not look at {actor}. “I had rather hoped that you would not.”"}
      - moves: [give]
        at: [deed]
        text: The deed reads itself aloud. The bidders rise and leave like a tide. By the City's oldest law, the vault unseals and its guardian stands down.
        sets: [vault-open, lawful]
        rewards: {xp: 1}
      - moves: [network]
        at: [ilvane]
        needs: ["secret:ilvane"]
        text: Factor Ilvane touches her key. “One anchor might hold two streets, if people pulled. I never thought to ask.” She unseals the vault, and promises to come.
        sets: [vault-open, pact]
        rewards: {xp: 1}
      - moves: [bully, network, trick]
        at: [ilvane]
        unless: [vault-open]
        text: Factor Ilvane passes a hand over the lock, and its eyes open. “Fetch it, then. I shall not call off the dog.”
        sets: [vault-open]
      - moves: [plan, improv, risk, combat]
        unless: [vault-open]
        text: Masks scatter, and globes swing on their hooks. In the uproar the lock wakes, blinks, and lets the vault swing open.
        sets: [vault-open]
      - {fallen: [ilvane], unless: [vault-open], text: "With no mistress to mind it, the lock stops dreaming. The vault swings open.", sets: [vault-open]}
      - moves: [look]
        at: [globes]
        text: Under the empty hook is a small brass label, and a child's shoe.
        reveals: ilvane
      - {needs: [lawful, "here:ilvane"], text: "Factor Ilvane lays down the gavel. “Seven days,” she says. “I ought to have read the dates. Go and fetch it.”"}
    snags:
      - {text: "{actor}'s raised hand is taken for a bid, and wins a small haunted lighthouse. Payment is due on Friday."}
    troubles:
      - {text: "Factor Ilvane opens the silver cage a crack, and a thread of lightning finds {actor}.", harm: 1, unless: [pact]}
      - {text: "A globe falls and breaks, and for a moment the hall is knee-deep in someone else's harbour.", clock: chains}
    hints:
      - {text: Hand over the true deed in front of everyone., needs: ["has:deed"], unless: [lawful]}
      - {text: Promise Factor Ilvane help in bringing her own street home., needs: ["secret:ilvane"], unless: [pact]}
      - {text: Look at the glass globes., unless: ["secret:ilvane"]}
      - {text: "Bluff Factor Ilvane, or meddle with the alien lock.", unless: [vault-open]}
      - {text: Go into the vault., needs: [vault-open]}
    answers:
      - says: "The hall is a half circle of gilt chairs, thirty paces deep, with one aisle down to the lectern. The vault door is five paces behind that, and the globes hang over everything."
        about: [layout, distance, size]
        asks: ["How big is the hall?", "How far away is the vault?", "What's the layout?", "How close is Ilvane?"]
      - says: "There are two ways out: back to Meridian Steps, and on through the vault door. The hall has no windows."
        about: [exits, way out]
        asks: ["What are the exits?", "Is there another way into the vault?", "Are there windows?", "Can we still leave?"]
      - says: "Factor Ilvane wears no armor and needs none, with a thunderstorm on a chain. She is by far the most dangerous person that the party has met, and looks as if she would much prefer to talk."
        about: [ilvane, armed, dangerous, storm]
        asks: ["Is Ilvane armed?", "How dangerous is she?", "Could we beat her in a fight?", "What is the caged storm?"]
        needs: ["here:ilvane"]
      - says: "Factor Ilvane does not look greedy, only tired. Her hand keeps going to the house key, and her eyes to an empty hook among the globes."
        about: [ilvane, mood, key, motive]
        asks: ["Is she hiding something?", "What does Ilvane seem to want?", "What's the key at her throat?", "Can I read her mood?"]
        needs: ["here:ilvane"]
        unless: ["secret:ilvane"]
      - says: "Factor Ilvane wants Halcyon Row back, and the key is to her own front door. An honest promise of help might reach her where threats would not."
        about: [ilvane, key, motive, persuade]
        asks: ["What does Ilvane seem to want?", "What's the key at her throat?", "Could she be won over?", "Can I read her mood?"]
        needs: ["here:ilvane", "secret:ilvane"]
        unless: [pact]
      - says: "There are no guards in the hall. About sixty masked bidders came for a show, and not one would lift a finger for either side."
        about: [bidders, guards, crowd]
        asks: ["Are there guards in here?", "How many bidders are there?", "Will the crowd interfere?", "Is anyone watching?"]
        unless: [lawful, vault-open]
      - says: "The lock is a ring of sleeping eyes, with no keyhole. It answers to Factor Ilvane, but it might be tampered with, or startled awake by an uproar."
        about: [lock, pick, vault]
        asks: ["Can I pick the lock?", "How does the lock work?", "Can we break the vault door?", "How do we open the vault?"]
        unless: [vault-open]
      - says: "The vault stands open, and nothing bars the way in. Cold air comes out of it, with a smell of ginger and hot iron."
        about: [vault, open, inside]
        asks: ["Is the vault open?", "Can we go in?", "What can I see in the vault?", "How do we open the vault?"]
        needs: [vault-open]
        unless: [anchor-freed]
      - says: "The contract is just what it seems: a fortune, in return for Lantern Street. Picking it up does no harm. Handing it over sells the street for good, and ends the story."
        about: [contract, sign, trap]
        asks: ["What happens if we sign?", "Is the contract a trap?", "Is it safe to pick up the contract?", "Is the money real?"]
      - says: "Outbidding the room is hopeless, since the opening price would buy the street twice. A true deed, handed over in public, would stop the sale outright."
        about: [bid, buy, sale]
        asks: ["Can we bid on the anchor?", "Can we afford it?", "How do we stop the sale?", "Could we outbid them?"]
        needs: [deed-found]
        unless: [lawful]
      - says: "Outbidding the room is hopeless, since the opening price would buy the street twice. The anchor will have to be got by talk, cunning or force."
        about: [bid, buy, sale]
        asks: ["Can we bid on the anchor?", "Can we afford it?", "How do we stop the sale?", "Could we outbid them?"]
        unless: [deed-found, vault-open]
      - says: "The chandelier hangs by one gilt rope, and the globes swing at a touch. Either would cause an uproar, though each globe has a real place inside."
        about: [chandelier, distraction, use]
        asks: ["Is there anything I can use?", "Could I drop the chandelier?", "How could we cause a distraction?", "Can I smash a globe?"]
      - says: "The hall is brilliantly lit, with a flicker of lightning. The chairs and a row of black pillars give cover."
        about: [light, cover, hide]
        asks: ["Is there any cover?", "Can I hide somewhere?", "How dark is it?", "What can I duck behind?"]
      - says: "The globes are out of reach, and each weighs as much as what is in it. Somebody has left a porcelain mask on a chair."
        about: [loot, take, globes]
        asks: ["Is there anything worth taking?", "Can we take a globe?", "Any loot?", "Can I pick anything up?"]
        needs: ["here:mask"]
      - says: "The brass label reads HALCYON ROW. RESERVED. The shoe is a left one, for a child of about four."
        about: [label, shoe, hook]
        asks: ["What does the label say?", "Whose shoe is that?", "What is the empty hook for?", "What's under the hook?"]
        needs: ["beat:auction:7"]

  vault:
    title: The Vault
    text: >-
      Dozens of anchors hang in the dark, each one humming its own street's noises. Lantern
      Street's is no bigger than a walking stick, smells of ginger, and floats in a stasis field.
      Beneath it the Siege Hound lifts its iron head, and something in its throat slides into place
      with a clunk.
    details:
      - frost on the iron floor
      - far-off markets and church bells, humming in the metal
      - a furnace glow between iron ribs
      - an enormous, well-chewed girder
      - a crane hook swaying on its rail
      - ticker tape heaped like straw
    people: [hound]
    things:
      field:
        name: the stasis field
        aliases: [field, stasis, anchor, force field, controls]
        text: Time is stopped inside it. A quick hand, the crane, or some tampering might get the anchor out.
      girder:
        name: the girder
        aliases: [stick, bone, toy]
        text: It has been fetched many times, though not lately. The crane could throw it a long way.
      hoard:
        name: the hoard
        aliases: [hoard, collection, labels]
        text: Each has a luggage label with a street's name, in the same neat hand. One hums a fish market, one a lullaby, and one a dog that wants letting in.
      tape:
        name: the ticker tape
        aliases: [tape, ticker, straw]
        portable: true
        text: Most of it says HALT. Further down the heap, from the long nights, it says ANYONE. QUERY?
      dish:
        name: the iron dish
        aliases: [dish, bowl, coal]
        text: It is the size of a bath, and half full of coal. Somebody once began painting a name on it, and was called away.
      crane:
        name: the crane
        aliases: [hook, lever, rail]
        text: It runs on a rail over the stasis field, and works from a lever by the wall. The hook has tooth marks in it.
    exits:
      - {to: wires, name: the roof hatch, aliases: [roof, hatch, up, ladder, out, home, wires], needs: ["has:anchor"], blocked: "There is no point in leaving without the anchor. Get it out of the stasis field."}
      - {to: auction, name: the auction hall, aliases: [hall, ilvane]}
    beats:
      - {needs: [lawful], text: "The guardian reads the law, and lies down.", sides: {hound: neutral}}
      - {needs: [pact], unless: [lawful], text: "A whistle comes from the hall, and the guardian lies down.", sides: {hound: neutral}}
      - moves: [roll, combat]
        unless: [anchor-freed]
        text: The stasis field pops like a soap bubble. The anchor drops into {actor}'s arms, warm, and as heavy as home. A ladder leads to the roof hatch.
        gives: [anchor]
        sets: [anchor-freed, "past:vault"]
        rewards: {xp: 1}
      - cleared: true
        unless: [anchor-freed]
        text: With nothing on guard, the stasis field winks out. The anchor drops into {actor}'s arms, as heavy as home. A ladder leads to the roof hatch.
        gives: [anchor]
        sets: [anchor-freed]
        rewards: {xp: 1}
    snags:
      - {text: "Every other anchor starts to ring. Somewhere above, boots are running."}
    troubles:
      - {text: "The Siege Hound barks. The shell misses, but the wall that it hits does not.", harm: 2, unless: [lawful, pact]}
    hints:
      - {text: Throw the girder for the Siege Hound., unless: [anchor-freed]}
      - {text: Tamper with the stasis field., unless: [anchor-freed]}
      - {text: Bluff the Siege Hound with a password., unless: [anchor-freed]}
      - {text: Climb to the roof hatch., needs: ["has:anchor"]}
    answers:
      - says: "The vault is an iron drum forty paces across. The stasis field floats in the middle, twice head height from the floor, and a crane runs on a rail above it."
        about: [layout, distance, size]
        asks: ["How big is the vault?", "How high is the anchor?", "What's the layout?", "Can I reach the field?"]
      - says: "The ways out are the door to the auction hall, and a ladder to the roof hatch. The roof is the quick way home, once the anchor is in hand."
        about: [exits, ladder, hatch]
        asks: ["What are the exits?", "Is there another way out?", "Where does the ladder go?", "How do we get home from here?"]
      - says: "The Siege Hound is armored, as big as a tram, and has a cannon for a muzzle. A straight fight with it could easily be the party's last."
        about: [hound, dangerous, cannon]
        asks: ["How dangerous is the hound?", "Can we fight it?", "Is it armored?", "What weapons does it have?"]
        needs: ["here:hound"]
      - says: "The Siege Hound is a dog before it is a weapon. There is a patch worn bright behind its ear, and it keeps glancing at the girder."
        about: [hound, weakness, tame]
        asks: ["Does it have a weakness?", "Can the dog be tamed?", "Could we distract it?", "Does it seem friendly?"]
        needs: ["here:hound"]
      - says: "No password is written anywhere. The hound looks as though it would dearly like to believe one."
        about: [password, guess]
        asks: ["Do we know the password?", "Is the password written down?", "Can I guess the password?", "Could we bluff it?"]
        needs: ["here:hound"]
        unless: [lawful, pact]
      - says: "Time is stopped inside the stasis field, but its skin is as thin as a bubble. A quick hand, the crane or some tampering could burst it."
        about: [field, stasis, free]
        asks: ["How do we get the anchor out?", "What is a stasis field?", "Is the field safe to touch?", "Can I switch it off?"]
        unless: [anchor-freed]
      - says: "The crane works, from a lever by the wall. It could fish for the anchor, or fling the girder to the far side of the vault."
        about: [crane, girder, use]
        asks: ["Is there anything I can use?", "Does the crane work?", "Can I lift the girder?", "Could I throw the girder?"]
      - says: "The other anchors belong to other streets, and are chained fast. There is no time to free them tonight, and none would fit the socket at home."
        about: [other anchors, loot, take]
        asks: ["Can we take the other anchors?", "Is there anything worth taking?", "Whose anchors are these?", "Is there any money in here?"]
      - says: "The only light is a dull furnace glow, and a glimmer from the frost. Iron pillars give cover, good for about one shell each."
        about: [light, cover, hide]
        asks: ["Is there any cover?", "How dark is it?", "Can I hide somewhere?", "Can I sneak around it?"]
      - says: "There are no guards or alarms to be seen. The Trust has never needed more than the dog."
        about: [guards, alarms, traps]
        asks: ["Are there any traps?", "Is there an alarm?", "Is anyone else in here?", "Is anyone watching?"]

  wires:
    title: The High Wires
    text: >-
      From the roof, tram wires run out over the whole impossible City. Far off, Lantern Street
      hangs by a thread of lights. A repair gondola waits on the wire that leads home. Captain Vane
      is sitting in it, peeling an orange, with a pistol on his knee. He does not care who
      owns what.
    details:
      - three moons, and a wind from each
      - wires singing underfoot
      - orange peel spiralling into the dark
      - a million lit windows, some of them upside down
      - gargoyles placing bets
      - the anchor tugging toward home like a dog
    people: [vane]
    things:
      dynamo:
        name: the storm dynamo
        aliases: [dynamo, generator, motor, gondola]
        text: It runs on bottled lightning. The dial goes from SLOW to FAST to a picture of a skull.
      gargoyles:
        name: the row of gargoyles
        aliases: [gargoyles, gargoyle, statues, bets]
        text: They have a slate of odds, and a pile of pigeons for stakes. The party is at nine to one, and shortening.
      peel:
        name: the orange peel
        aliases: [peel, orange]
        portable: true
        text: It is all in one piece. Whoever did this has very steady hands, and plenty of time.
      moons:
        name: the trio of moons
        aliases: [three moons, moon, moons, sky, view]
        text: Each came with a different district, and they are not on speaking terms. Under them the City goes on in every direction, including up.
    exits:
      - {to: brink, name: the wire home, aliases: [home, wire, gondola, lantern street, mooring, street, tobit, auntie sen], needs: ["has:anchor"], blocked: "Not without the anchor."}
      - {to: vault, name: the vault, aliases: [hatch]}
    beats:
      - moves: [plan, improv, risk]
        needs: ["has:anchor"]
        text: The gondola tears loose with {actor} aboard, and screams down the wire in a plume of sparks.
        goes: brink
      - {moves: [give], at: [anchor], needs: ["here:vane"], unless: ["has:anchor", "here:anchor"], text: "“Pleasure doing business, friend!” Captain Vane tips his hat, kicks off, and is gone down the wire with the anchor.", ending: adrift}
      - {cleared: true, text: "The gondola is free. The wire home hums, and the anchor pulls toward it.", sets: [roof-clear]}
    snags:
      - {text: "The brake handle comes off in {actor}'s hand. That will matter at the other end."}
    troubles:
      - {text: "A gust throws {actor} against a live wire.", harm: 1}
    hints:
      - {text: "Outbid the Trust for Captain Vane's loyalty, or drive him off."}
      - {text: Turn the storm dynamo up to the skull.}
      - {text: Take the wire home.}
    answers:
      - says: "The roof is flat black glass, twenty paces across, with no rail. The gondola hangs at the far edge, ten paces from the hatch."
        about: [layout, distance, size]
        asks: ["How big is the roof?", "How far is the gondola?", "What's the layout?", "Is there a railing?"]
      - says: "The wire is the quick way home, and runs straight to the Mooring. The only other way off the roof is back down the hatch."
        about: [exits, way down, wire]
        asks: ["Is there another way down?", "What are the exits?", "Where does the wire go?", "Can we take a different wire?"]
      - says: "Captain Vane has a pistol on his knee, and a paper coat that would stop nothing. He is a seasoned, dangerous man, and entirely relaxed."
        about: [vane, armed, dangerous]
        asks: ["Is Vane armed?", "How tough does he look?", "Could we take him in a fight?", "Is he wearing armor?"]
        needs: ["here:vane"]
      - says: "Captain Vane is here for a fee, and looks open to a larger one. Anyone who hands him the anchor will not see it again, or the street."
        about: [vane, bribe, give]
        asks: ["Can he be bribed?", "What does Vane want?", "What happens if we give him the anchor?", "Can we trust him?"]
        needs: ["here:vane"]
      - says: "Captain Vane came alone, so as not to share the fee. The gargoyles are watching, but only as sportsmen."
        about: [alone, watching, backup]
        asks: ["Is he alone?", "Is anyone watching?", "Does he have backup?", "Will the gargoyles attack?"]
        needs: ["here:vane"]
      - says: "The gondola is an open iron basket with room for everyone. It has a brake handle and one dial, and needs no skill, only nerve."
        about: [gondola, drive, fit]
        asks: ["Can we all fit in the gondola?", "How do I drive it?", "Is the gondola safe?", "Does it have brakes?"]
      - says: "The dynamo's skull setting would send the gondola off like a shot, with whoever is aboard. It would be very fast, and a real risk."
        about: [dynamo, skull, use]
        asks: ["What does the skull setting do?", "Can I overload the dynamo?", "Is there anything I can use?", "Can we make it go faster?"]
      - says: "The drop is about a mile, through several kinds of weather. Some of the wires are live, and none is fit to walk."
        about: [fall, height, walk]
        asks: ["How high up are we?", "What happens if I fall?", "Can I walk along the wire?", "Are the wires electrified?"]
      - says: "Three moons make it nearly as bright as day. The hatch lid and the gargoyles are the only cover."
        about: [light, cover, wind]
        asks: ["Is there any cover?", "How dark is it?", "Can I hide somewhere?", "What can I duck behind?"]
      - says: "Lantern Street is a string of red lights about three miles off, and hangs well out from the City's edge. By wire it is a few minutes away."
        about: [home, far, street]
        asks: ["How far is home?", "Can I see Lantern Street?", "Is the street still there?", "How long will the ride take?"]

  brink:
    title: The Brink
    safe: true
    text: >-
      The Mooring has split open to the stars. All Lantern Street is on the ledge, hauling on the
      last chains, and the socket swings by, just out of reach. The anchor must be set, by plan or
      by one wild leap. Or it could be woken, and then nobody knows where the street might go.
    details:
      - neighbours hauling in their nightclothes
      - lanterns streaming sideways on their strings
      - iron screaming against stone
      - noodle bowls tumbling off among the stars
      - a hauling song in five languages
      - the anchor, hot and beating like a heart
    things:
      socket:
        name: the socket
        aliases: [stone, hole]
        text: It swings close once in every nine heartbeats.
      haulers:
        name: the crowd of neighbours
        aliases: [neighbours, crowd, people]
        text: The baker, the twins from number nine and the thing from the cellar flat are all on one chain, in their nightclothes. Every face is turned to the anchor.
      moorings:
        name: the last of the chains
        aliases: [last chains, chain, chains, links]
        text: The links have stretched as thin as bangles, and each sings its own note. The notes are going up.
      gulf:
        name: the gulf
        aliases: [stars, gap, void, ledge, drop]
        text: There are more stars than there is room for. Far out, something that might be a row of street lamps winks, and is lost again.
    beats:
      - {moves: [risk], ending: voyage}
      - {moves: [roll], needs: [pact], unless: ["out:ilvane"], ending: two-streets}
      - {moves: [roll], ending: moored}
      - {moves: [give], at: [anchor], needs: [pact], unless: ["out:ilvane"], ending: two-streets}
      - {moves: [give], at: [anchor], ending: moored}
    troubles:
      - {text: "The socket swings by and clips {actor}, and the whole street groans.", harm: 1, clock: chains}
    hints:
      - {text: "Plan it: count the swings, and have everyone haul together."}
      - {text: Leap for the socket with the anchor.}
      - {text: Wake the anchor's magic.}
    answers:
      - says: "The socket swings on the last chains, over open stars. At its nearest it is about three paces from the ledge, once in every nine heartbeats."
        about: [socket, distance, swing]
        asks: ["How far away is the socket?", "How often does it swing by?", "Can I reach it?", "What's the layout?"]
      - says: "The anchor has only to go into the socket, and it will do the rest. That could be done by counting the swings and having everyone haul, or by one leap."
        about: [set, place, how]
        asks: ["How do we set the anchor?", "What do I have to do?", "Do we need the bolts?", "What are our options?"]
      - says: "The leap is possible for someone with a run-up and no imagination. A miss would hurt, and cost time, but there are plenty of hands to catch a collar."
        about: [leap, jump, fall]
        asks: ["Can I jump it?", "What happens if I miss?", "Will I fall?", "How dangerous is the leap?"]
      - says: "The anchor could be thrown, with good timing. It badly wants to go home, and will help."
        about: [throw, toss]
        asks: ["Can I throw the anchor?", "Could I toss it in?", "Can I swing it across?", "Could I slide it down a chain?"]
      - says: "Waking the anchor means meddling with its magic and letting it choose. The street would be saved from drifting, but might not stay in the City."
        about: [wake, magic, risk]
        asks: ["What does waking the anchor mean?", "What happens if we wake it?", "Is the anchor alive?", "Where would the street go?"]
      - says: "The whole street is on the chains, and will do whatever is shouted clearly enough. Hauling together, they could bring the socket in close."
        about: [neighbours, haul, help]
        asks: ["Can the neighbours help?", "Who is here?", "Will they listen to me?", "Can we pull the socket closer?"]
      - says: "There is no way back and nowhere else to be. The steps are packed with people, and it ends here, one way or another."
        about: [exits, leave]
        asks: ["Can we leave?", "What are the exits?", "Is there another way?", "Can we get everyone off the street?"]
      - says: "The chains are at their limit, and every fumble will cost another. There is time to take a breath, and not much more."
        about: [chains, hold, wait]
        asks: ["Will the chains hold?", "Can we wait?", "Is there time to rest?", "How bad is it?"]
      - says: "There are chains, lantern strings and a few hundred willing arms. Nothing else is needed."
        about: [use, rope, tools]
        asks: ["Is there anything I can use?", "Is there a rope?", "Can I tie myself on?", "Can I climb along a chain?"]
      - says: "Factor Ilvane has kept her word. A grey line lies coiled on the ledge, with its far end running out into the dark, ready for when the anchor is set."
        about: [ilvane, pact, line]
        asks: ["Did Ilvane come?", "What about Halcyon Row?", "Can we save both streets?", "How do we keep our promise?"]
        needs: [pact]
        unless: ["out:ilvane"]
      - says: "Starlight pours in through the split wall, and the lanterns stream overhead. It is easy to see, and hard to hear."
        about: [light, noise]
        asks: ["How dark is it?", "Can I see well?", "Can people hear me?", "How loud is it?"]
      - says: "It is the song for getting a wardrobe upstairs. In all five languages the words are “Up she comes, and mind the wall,” and everyone pulls on “wall.”"
        about: [song, singing]
        asks: ["What are they singing?", "What are the words of the song?", "Can I join in the song?", "What is the hauling song?"]

answers:
  - says: "The party live on Lantern Street. They have no rank and nobody has hired them, but they are the ones who came outside."
    about: [party, who, why here]
    asks: ["Who are we?", "Why are we here?", "Do I live here?", "Why is this our problem?", "Do we know each other?"]
  - says: "The goal is to find the street's anchor, and set it back in its socket at the Mooring before the last chain parts."
    about: [goal, quest, objective]
    asks: ["What is the goal?", "What are we trying to do?", "What's the quest?", "How do we win?", "What is this adventure about?"]
  - says: "If the last chain parts, Lantern Street drifts out of the City with everyone on it. The streets on either side close up, and people forget its name."
    about: [stakes, fail, drift]
    asks: ["What's at stake?", "What happens if we fail?", "What happens when a street drifts?", "Why does it matter?"]
  - says: "The street had eight chains at dusk, and they will not last the night. They part one by one as time is wasted or things go badly, and each can be heard across the City."
    about: [time, chains, deadline]
    asks: ["How much time do we have?", "Is there a time limit?", "How many chains are there?", "When does the street drift away?", "Do we need to hurry?"]
  - says: "The Infinite City is stitched together from the streets of countless worlds. Magic, psychic powers and alien machines all work here, and a four-armed cook turns no heads."
    about: [city, setting, world]
    asks: ["What is the Infinite City?", "Where are we?", "What kind of world is this?", "Is magic normal here?", "Are there aliens?"]
  - says: "Lantern Street is a poor, crowded, well-fed lane of a few hundred people. It came from a world that nobody remembers, and brought its rain along."
    about: [lantern street, home]
    asks: ["What is Lantern Street?", "What do I know about our street?", "How many people live there?", "Where did the street come from?"]
  - says: "An anchor holds a street in the City, and each street has only the one. Lantern Street's is black iron, no bigger than a walking stick, and one person can carry it."
    about: [anchor, what, size]
    asks: ["What is an anchor?", "What does the anchor look like?", "How heavy is the anchor?", "Can we get a different anchor?"]
  - says: "The Mooring is the chamber under Lantern Street where its chains meet and its anchor belongs. Old Tobit has been keeper there for thirty years, with a name for being careful."
    about: [mooring, tobit, keeper]
    asks: ["What is the Mooring?", "Who is Tobit?", "Who looks after the anchor?", "What do I know about the keeper?"]
  - says: "The Meridian Trust is one of the City's great moneylenders, with a black glass tower at the end of the tram line. It is feared for doing terrible things with the correct paperwork."
    about: [meridian, trust, lender]
    asks: ["What is the Meridian Trust?", "What do I know about the Trust?", "Who are the bad guys?", "Where is the Trust based?"]
  - says: "Mister Ombrel is Lantern Street's pawnbroker, a swarm of moths in a suit. Everyone has pledged something there, and nobody has ever had the better of the bargain."
    about: [ombrel, pawnbroker]
    asks: ["Who is Mister Ombrel?", "What do I know about the pawnshop?", "Who runs the pawnshop?", "Have I met the pawnbroker?"]
  - says: "No help is coming. The City's Watch stays out of matters of debt, and a few hundred people have nowhere else to go."
    about: [police, watch, evacuate]
    asks: ["Can we call the police?", "Are there any authorities?", "Can't everyone just move?", "Is anyone else going to help?"]
  - says: "The night tram runs between the worlds of the City, and calls at ten thousand streets. It takes tokens, and is no use to anyone who does not know their stop."
    about: [tram, travel]
    asks: ["What is the night tram?", "How do people get around the City?", "What do I know about the tram?", "What is a tram token?"]
  - says: "The Drowned Registry keeps the deed to every street in the City, under water. What its papers say is law, even for the Trust."
    about: [registry, deeds, law]
    asks: ["What is the Drowned Registry?", "Where are deeds kept?", "Is there a legal way to fight this?", "What do I know about the Registry?"]
  - says: "Nobody in the party knows yet who has the anchor. Somebody on Lantern Street must."
    about: [who has, anchor, where]
    asks: ["Who has the anchor?", "Where is the anchor now?", "Who took the anchor?", "What do we know so far?"]
    unless: [buyer, "secret:tobit"]
  - says: "Tobit pawned the anchor to buy medicine for his daughter Wren. The trail leads to Mister Ombrel's pawnshop."
    about: [who has, anchor, wren]
    asks: ["Who has the anchor?", "Where is the anchor now?", "Who took the anchor?", "What do we know so far?", "Who is Wren?"]
    needs: ["secret:tobit"]
    unless: [buyer]
  - says: "Factor Ilvane of the Meridian Trust bought the anchor from the pawnshop, for her auction at Meridian Steps. She is known for grey silk, good manners and never being outbid."
    about: [ilvane, factor, buyer]
    asks: ["Who is Factor Ilvane?", "Who has the anchor?", "Where is the anchor now?", "What do we know so far?", "Where is the auction?"]
    needs: [buyer]
    unless: [anchor-freed]
  - says: "The anchor is out of the Trust's keeping. All that remains is to carry it home to the Mooring, and set it."
    about: [anchor, now, home]
    asks: ["Where is the anchor now?", "What do we know so far?", "What is left to do?", "Where do we take the anchor?"]
    needs: [anchor-freed]
  - says: "Halcyon Row was Factor Ilvane's own street, and drifted away with her family in it. She has been hoarding anchors to haul it back."
    about: [halcyon, ilvane, motive]
    asks: ["What is Halcyon Row?", "Why does Ilvane want anchors?", "What is Ilvane's secret?", "What happened to her family?"]
    needs: ["secret:ilvane"]
  - says: "The ticket reads: OMBREL, PLEDGES. ONE ANCHOR, USED. LENT, 300 CROWNS, FOR TEN DAYS. Tobit's cross is at the foot, dated three days ago. Handed over at the pawnshop, it must be honoured."
    about: [ticket, pawn ticket]
    asks: ["What does the ticket say?", "What does the pawn ticket look like?", "What is the ticket for?", "When is the loan due?"]
    needs: ["has:ticket"]
  - says: "The token is brass, with a hole in it, and reads NIGHT TRAM. ONE PARTY, ANY DISTANCE. It is for handing to the Conductor."
    about: [token, fare]
    asks: ["What does the token say?", "What does the token look like?", "What is the token for?", "Who do I give the token to?"]
    needs: ["has:token"]
  - says: "The deed reads: THE ANCHOR OF LANTERN STREET, HAVING BEEN SOLD SEVEN DAYS BEFORE THE LOAN FELL DUE, WAS NOT SOLD. IT BELONGS TO THE STREET. It has a green seal, and is for handing over at the auction."
    about: [deed, seal]
    asks: ["What does the deed say?", "What does the deed look like?", "What is the deed for?", "Who do we show the deed to?"]
    needs: ["has:deed"]
  - says: "The card is black, and murmurs its own words: THE MERIDIAN TRUST REQUESTS THE BEARER AND PARTY. ANCHORS, TONIGHT. MASKS OPTIONAL. It is for handing over at the door on Meridian Steps."
    about: [invitation, card]
    asks: ["What does the invitation say?", "What does the invitation look like?", "What is the invitation for?", "Whose name is on the invitation?"]
    needs: ["has:invitation"]
  - says: "The anchor is black iron, warm, and smells of ginger. Nothing is written on it. It tugs toward its socket at the Mooring, which is all that it is for."
    about: [anchor, carry]
    asks: ["What is the anchor for?", "Is anything written on the anchor?", "Is the anchor damaged?", "Why is the anchor pulling?"]
    needs: ["has:anchor"]
  - says: "The contract reads: THE BEARER GIVES UP ALL CLAIM TO LANTERN STREET AND ITS CONTENTS, FOR ONE MILLION CROWNS. Handing it to Factor Ilvane signs it, and ends the story."
    about: [contract, terms]
    asks: ["What does the contract say?", "What is the contract for?", "How much does the contract pay?", "Is there small print?"]
    needs: ["has:contract"]
  - says: "The receipt reads: STOOLS, SIX. WARDROBE, ONE. VIEW FROM UPSTAIRS WINDOW, ONE. TOTAL, YES. It lists what the lien engine swallowed, and redeems none of it."
    about: [receipt]
    asks: ["What does the long receipt say?", "What is the receipt for?", "What's on the receipt?", "Can we claim things back with it?"]
    needs: ["has:receipt"]
  - says: "The programme reads: LOT 9. ANCHOR, RESIDENTIAL, ONE CARELESS OWNER. SLIGHT SMELL OF GINGER. That is Lantern Street's. It is not an invitation."
    about: [programme, lot]
    asks: ["What does the programme say?", "What is Lot 9?", "What is the programme for?", "Will the programme get us in?"]
    needs: ["has:programme"]
  - says: "It reads: FORM 9, REQUEST FOR A FORM. THIS FORM MUST BE APPLIED FOR. Filling it in would get nobody anything."
    about: [form]
    asks: ["What does the form say?", "What is the form for?", "Can I fill in the form?", "What is Form 9?"]
    needs: ["has:form"]
  - says: "The tape reads HALT, for yards, and then ANYONE. QUERY? It is everything that the hound has said, and holds no password."
    about: [tape, ticker]
    asks: ["What does the tape say?", "What is the ticker tape for?", "Who wrote the tape?", "Is the password on the tape?"]
    needs: ["has:tape"]
  - says: "It is the keeper's own spanner, freshly oiled, and set to the size of the anchor's bolts. It has been used this week."
    about: [spanner]
    asks: ["What does the spanner look like?", "What is the spanner for?", "Whose spanner is this?", "Has the spanner been used?"]
    needs: ["has:spanner"]
  - says: "The monoblade is a sword with an edge one atom wide, and cannot be seen from the front. Its label says FREE WITH ANY SCANDAL, and nothing is owed on it."
    about: [monoblade]
    asks: ["What does the monoblade look like?", "What is the monoblade for?", "Do we have to pay for the blade?", "What does its label say?"]
    needs: ["has:monoblade"]
  - says: "The engine's last receipt reads: ANCHOR, ONE. NOT ON PREMISES. LAST SEEN AT OMBREL'S, PLEDGES, LANTERN STREET. That is the pawnshop, just past the Mooring steps."
    about: [last receipt, pawnshop]
    asks: ["What does the last receipt say?", "What did the engine print?", "Why does the receipt name the pawnshop?", "Which pawnshop is on the receipt?"]
    needs: [engine-reversed]
  - says: "A red tag on a person is a clerical error. It does not peel off, and does no harm. The Trust's bills and its notes of names are the same: nothing falls due tonight."
    about: [tag, "lot 41", bill]
    asks: ["What does Lot 41 mean?", "Can I get the tag off my sleeve?", "What does the Trust's bill say?", "Does it matter that they wrote down my name?"]
  - says: "The echo showed Tobit, three nights ago, unlocking the socket with his own key. He laid out the bolts, wept, and carried the anchor up the steps under his coat."
    about: [vision, echo, thief]
    asks: ["What did the echo show?", "Who was the weeping thief?", "What did I see in the vision?", "Whose key was it?"]
    needs: ["beat:mooring:2"]
  - says: "The doctor's bill reads: TO CURING ONE CHILD, WREN, OF THE GLASS FEVER, 300 CROWNS. PAID."
    about: [doctor, bill]
    asks: ["What does the doctor's bill say?", "Who was the doctor for?", "How much was the bill?", "Who was ill?"]
    needs: ["beat:mooring:3"]
  - says: "The mirror showed three days ago. Factor Ilvane, in grey, signed for the anchor, held it to her ear, and took it to the night tram."
    about: [mirror, vision, grey]
    asks: ["What did the mirror show?", "Who was the woman in grey?", "What did I see in the mirror?", "Where did the woman go?"]
    needs: ["beat:pawnshop:2"]
  - says: "The coral gave up Factor Ilvane's memory: turning a corner with a loaf and a child's shoe, and finding stars where Halcyon Row had been."
    about: [grief, vision, coral]
    asks: ["Whose grief was that?", "What did the coral show me?", "What did I feel in the index?", "What is in Ilvane's file?"]
    needs: ["secret:ilvane", "beat:registry:0"]
  - says: "The pawnshop is on Lantern Street, just past the Mooring steps. From the Mooring, go up and along. From across the City, take the night tram home first."
    about: [pawnshop, route]
    asks: ["Where is the pawnshop?", "How do I get to Ombrel's from here?", "Which way is the pawnshop?", "Where is Mister Ombrel?"]
  - says: "The Mooring is down the steps from Lantern Street, where Auntie Sen's stall is. From across the City, the night tram goes back to the street for nothing."
    about: [mooring, route]
    asks: ["Where is the Mooring?", "How do I get to the Mooring from here?", "Where is Tobit?", "How do I get back to Lantern Street?"]
  - says: "The night tram stops at the end of Lantern Street, by the pawnshop. It calls at the Drowned Registry, and then at Meridian Steps, where the auction is inside the black tower."
    about: [tram, meridian, route]
    asks: ["Where is the tram stop?", "How do I get to the auction from here?", "Where is Meridian Steps?", "How do we get to the Trust?", "Where is Ilvane?"]
    needs: [buyer]
  - says: "The Drowned Registry is the night tram's first stop out of Lantern Street. From Meridian Steps it is a short walk down a stair."
    about: [registry, route]
    asks: ["Where is the Registry?", "How do I get to the Registry from here?", "Which stop is the Registry?", "Where do we get the deed?"]
    needs: [buyer]
  - says: "The vault is behind the lectern in the auction hall, up Meridian Steps and in. Its ladder leads to the roof, and a wire runs from there to the Mooring."
    about: [vault, roof, route]
    asks: ["Where is the vault?", "How do I get to the vault from here?", "How do we get to the roof?", "What's the quickest way home?"]
    needs: [admitted]

snags:
  - {text: "A clerk of the Trust, who has been there all along, makes a note."}
  - {text: "It costs time, and from the direction of home comes the creak of iron."}
  - {text: "A street preacher sees it all, and begins working {actor} into the sermon."}

troubles:
  - {text: "Reality hiccups. For a moment {actor} is standing in a wheat field, and comes back facing the wrong way, with the chance gone."}
  - {text: "A paper bird lands on {actor}'s shoulder and unfolds into a bill from the Trust, for interference. More are circling."}

clocks:
  chains:
    title: The chains part
    steps:
      - {text: "A crack rolls across the City. The first of Lantern Street's eight chains has parted."}
      - {text: "The second chain goes. On Lantern Street, every door swings open at once."}
      - {text: "The third chain parts. Lantern Street begins to fade from the City's maps."}
      - {text: "The fourth chain snaps. Half are gone, and strangers have started to forget the street's name."}
      - {text: "The fifth chain goes. The end house tips quietly into the stars, a moment after its people get out."}
      - {text: "The sixth chain parts. Paper lanterns are falling on the City like slow red snow."}
      - {text: "The seventh chain breaks. One is left, and it is screaming."}
      - {text: "The last chain parts, with a sound like a plucked string.", ending: adrift}

endings:
  moored:
    title: Home and Dry
    text: >-
      The anchor drops into its socket, and the City takes the weight. Lanterns swing upright.
      Puddles lie flat. By morning the red tags are being used to light stoves, and there is a
      bowl of noodles on Lantern Street that will never need paying for.
  two-streets:
    title: Two Streets
    text: >-
      The anchor bites. A grey line is made fast to it, and everyone hauls again, all night, on
      nothing. Then there are lights in the dark. Halcyon Row comes in alongside like a ship, with
      its tables still laid for supper, and somewhere in it an old key turns in a door.
  voyage:
    title: The Street That Sailed
    text: >-
      The anchor wakes, and decides that it would rather be a rudder. The chains fall away.
      Washing fills like sails. Lantern Street stands out into the stars with all its people,
      owing nothing to anyone, the first street ever to leave the City on purpose.
  sold:
    title: Paid in Full
    text: >-
      The ink signs itself. The money is real, and there is a great deal of it. The new apartment
      has a wonderful view, and on clear nights, a long way out, it is just possible to see a
      string of small red lights going away.
  adrift:
    title: Adrift
    text: >-
      Lantern Street slides out of the City, with its lamps still lit. The streets on either side
      close up like water. But lost streets have been hauled home before, or so people say, and
      somebody still remembers this one's name.
