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
  noodles: bowl of noodles
  dumplings: parcel of dumplings
  hanky: clean handkerchief
  boat: whittled boat
  mothball: mothball
  circles: twist of paper circles
  cutting: geranium cutting
  slippers: slipper catalogue
  oyster: leftover oyster
  flute: glass of champagne
  coal: lump of coal
  pip: orange pip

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
        asks: ["Can we get past?", "Let us through.", "What are you doing?", "Will you step aside?", "Why are you blocking the street?", "move, you're in my way", "i need to get down the street", "can i just squeeze by", "get out of the way", "can i go now", "let me by", "i just want to get to the steps", "am i allowed to leave", "why cant i pass"]
        unless: [street-clear]
      - says: "I collect for the Meridian Trust. They don't tell me why, and I sleep beautifully."
        about: [who, why, work, boss, sent, trust]
        asks: ["Who do you work for?", "Who sent you?", "Who is behind this?", "Why are you doing this?", "Who's your boss?", "who put you up to this", "on whose orders", "who's paying you", "who gave you that list", "who sent you here", "who ordered this", "who do you answer to", "who's your superior", "who are you with", "who hired you", "who's responsible for this"]
      - says: "Anchor? Ask the old fool at the Mooring. His mark is on the paper."
        about: [anchor, drift, paper, debt]
        asks: ["Where is the anchor?", "What happened to the anchor?", "Who took it?", "Whose debt is this?", "Who signed the paper?", "what have you done with our anchor", "we're looking for the anchor", "whose name is on the paperwork", "who got us into this debt", "wheres our anchor", "who took the anchor", "know anything about the anchor", "what happened to our anchor then", "who signed it away", "where did the anchor go"]
        unless: ["has:anchor", "secret:tobit", buyer, "here:tobit"]
      - says: "Hands off the engine. The last man who touched it is now a receipt."
        about: [engine, machine]
        asks: ["What is that machine?", "Can I touch the engine?", "Is that thing dangerous?", "What's that humming behind you?", "what's the big brass thing", "mind if i poke your machine", "what happens if i touch it"]
        unless: [engine-reversed]
        needs: ["here:engine"]
      - says: "Good evening, for the present. Kindly stand still while I decide whether you are a fixture or a fitting."
        about: [hello, greeting, evening]
        asks: ["Hello.", "Good evening.", "Hey, you there!", "Excuse me, can I have a word?", "hi", "hey pal", "oi, bailiff", "yo", "evening officer"]
        unless: [street-clear]
      - says: "Crake, bailiff, second class. It would be first class, but regrettably I once tagged a magistrate."
        about: [name, bailiff, job]
        asks: ["Who are you?", "What's your name?", "What is your job?", "Are you a bailiff?", "How long have you been doing this?", "and you are?", "who the hell are you", "state your name and rank", "why only second class", "who are you supposed to be", "whats your name mate", "are you a cop", "what do you do"]
      - says: "The street is being repossessed. Its anchor is forfeit, it is drifting off, and I am to have the furniture out before it does."
        about: [going on, happening, repossess, drift]
        asks: ["What's going on here?", "What is happening to the street?", "Why is everything tilting?", "What do you mean, repossessed?", "Why are you taking our things?", "explain all this", "what's all this about", "somebody tell me what's happening", "why are you clearing the street", "you can't repossess a whole street", "whats going on", "what is happening", "what do you think you're doing with our stuff", "why are you here", "why is the street moving", "whats the meaning of this", "why are you taking everything", "what do you mean the street is leaving"]
        unless: [anchor-freed]
      - says: "A red tag means that the article belongs to the Trust. They do not come off, regrettably, and I have had one on my own elbow since Tuesday."
        about: [tags, red, inventory]
        asks: ["What are the red tags for?", "Why are you tagging everything?", "Can I take this tag off?", "Are you going to tag me?", "What do those labels mean?", "what's with the stickers", "take that tag off my door", "do these things peel off", "what happened to your elbow", "whats with all the tags", "why are you putting tags on stuff", "what happens to things you tag", "what does red mean"]
      - says: "The Meridian Trust lends money and collects streets. I have only ever seen the basement, where they keep the tags."
        about: [meridian, lender, office]
        asks: ["What is the Meridian Trust?", "Tell me about the Trust.", "Where can I find your employers?", "Who runs the Trust?", "What do they want with a street?", "never heard of the trust", "what's head office like", "what sort of outfit is meridian", "what's in the basement", "whats the trust", "meridian who", "what do the trust do"]
      - says: "The sum is on a page that I am not senior enough to turn. In any case I take furniture, and never payments."
        about: [owe, sum, how much, payment]
        asks: ["How much is owed?", "Can we pay off the debt?", "What do we owe?", "How much would it take to settle this?", "Can't we pay in instalments?", "what's the total", "i'll pay whatever we owe", "how big is the debt", "can we set up a payment plan", "how much do you need", "what debt", "whats the bill", "how much to keep the street"]
      - says: "The street goes when its chains do, and regrettably they have not given notice. I intend to be standing on a different one."
        about: [how long, when, deadline]
        asks: ["How long do we have?", "When does the street go?", "Is there a deadline?", "Aren't you afraid of drifting off with it?", "how much time is left", "when's the departure", "what time does it drift off", "will you still be here when it goes", "how long have we got", "how long till it goes", "is it going tonight"]
      - says: "Residents are not on the inventory. They may stay or go as they please, provided that they do not take a chair."
        about: [residents, people, homes, evict]
        asks: ["What happens to the people who live here?", "Where are we supposed to go?", "Are you evicting us?", "What about the families?", "But this is our home!", "people live here you know", "you're making us homeless", "there are children on this street", "do we have to move out", "what about us", "what happens to me", "will people die", "where will everyone live"]
      - says: "My authority is printed on every tag, and summarised in this club. Appeals go to the Drowned Registry, where regrettably they go soggy."
        about: [warrant, legal, authority, appeal]
        asks: ["Do you have a warrant?", "Is this even legal?", "Show me your papers.", "By what right?", "How do we appeal?", "Who do I complain to?", "let me see some id", "you can't do this", "this has to be against the law", "i want to speak to your manager", "i'd like to lodge an objection", "what gives you the right", "what right does the trust have to our things", "lets see some paperwork", "got a badge", "on what authority", "is this allowed", "prove you're a real bailiff"]
      - says: "The old fool is Tobit, who keeps the Mooring, at the bottom of those steps. I saw his mark on the paper, but I only read as far as the furniture."
        about: [old fool, tobit, mooring, mark]
        asks: ["Which old fool?", "Do you mean Tobit?", "What did he sign?", "Where is the Mooring?", "What does the paper say?", "Where should we go?", "who's the old fool", "what mark", "whose mark is it", "how do i get to this mooring", "what old fool", "whos tobit", "whats the mooring", "what paper"]
        needs: ["here:engine"]
      - says: "The noodle woman has struck an officer of the Trust four times with one ladle. I have tagged the ladle."
        about: [sen, auntie, stall, ladle]
        asks: ["What do you want with Auntie Sen?", "Leave the old woman alone.", "Are you taking the noodle stall?", "What has she done to you?", "back off from auntie", "stop bullying her", "did she hit you", "hands off the noodle stall", "leave auntie alone", "why is she waving a ladle at you", "were there witnesses to the ladle", "get away from her stall"]
        unless: [street-clear]
      - says: "The lien engine swallows goods and prints receipts. It came from some other world without a manual, so I press the one glyph and stay well clear of the rest."
        about: [lien, glyphs, work, switch off]
        asks: ["How does the engine work?", "How do you turn it off?", "Where does the furniture go?", "What do the glyphs do?", "Can it be reversed?", "switch that thing off", "where did you get that machine", "which button do you press", "where does the stuff go when it's eaten"]
        unless: [engine-reversed]
      - says: "That was a whole evening's furniture, and you have unswallowed it. Regrettably, there is a form for this, and it is nine pages long."
        about: [engine, machine, reversed, furniture]
        asks: ["What about your engine now?", "Sorry about the machine.", "Can you fix it?", "How do you like that?"]
        needs: [engine-reversed]
      - says: "Bribes are regrettably forbidden. I have never been offered one large enough to test the rule."
        about: [bribe, money, deal]
        asks: ["Can you be bribed?", "What would make you go away?", "Is there some arrangement we could come to?", "What's your price?", "how much to look the other way", "do you take bribes", "would some cash help", "what do you want to go away", "can we make a deal", "what would it take for you to leave"]
        unless: [street-clear]
      - says: "I want to reach the bottom of this list and go home to dry socks. I do not care for heights, surprises, or letters from head office."
        about: [want, afraid, fear]
        asks: ["What do you want?", "What are you afraid of?", "What's in it for you?", "Does anything worry you?", "what scares you", "what would make you happy", "what do you get out of this", "what do you want from us", "what are you after", "whats your goal here", "what do you actually want", "what is it you need"]
      - says: "The club has a lead core, and the whistle is heard at head office. I work alone, regrettably, since the engine had my assistant."
        about: [club, whistle, alone, backup]
        asks: ["Are you alone?", "Have you got backup?", "What's the club for?", "Are you going to hit me?", "What does the whistle do?", "are more of you coming", "is it just you", "who hears that whistle", "what's the stick for"]
        unless: [crake-won]
      - says: "The cat is Lot 17, one mouser, used. It has contested the valuation."
        about: [cat, pet, animal]
        asks: ["Why did you tag the cat?", "Even the cat?", "Whose cat is that?", "Are you taking the animals too?", "you can't take a cat", "leave the cat out of it", "untag the cat", "the cat doesn't belong to anyone"]
      - says: "I have been called worse by better furnished people. Regrettably, shame is not on the inventory."
        about: [insult, shame, thief, heartless]
        asks: ["You're a thief.", "Have you no shame?", "You heartless pig.", "How do you sleep at night?", "That's a stupid hat.", "you're a disgusting little man", "your hat looks ridiculous", "get lost, parasite", "you should be ashamed of yourself", "screw you", "piss off", "you're a jerk", "what a creep"]
      - says: "There is a Mrs Crake, who believes that I deliver furniture. She has only the direction wrong."
        about: [family, wife, past, married]
        asks: ["Do you have a family?", "Are you married?", "What would your mother say?", "Where do you live?"]
      - says: "I am wet to the vest and forty lots behind. It is regrettable of you to ask."
        about: [all right, feeling, hurt]
        asks: ["Are you all right?", "How are you?", "Are you hurt?", "Having a bad night?", "you look soaked", "rough evening?", "you doing ok", "how's it going", "long night huh", "hows your night going", "you look miserable"]
      - says: "I am not issued for helping. Regrettably, everything about me belongs to the Trust, down to the hat."
        about: [help, come along, borrow, lend]
        asks: ["Will you help us?", "Come with us.", "Can I borrow your club?", "Can I have your hat?", "Could you give me some of those tags?", "lend me your whistle", "give us a hand here", "join us instead", "gimme a tag", "come with me", "you coming?", "show me the way"]
        unless: [crake-won]
      - says: "Go where you like, I am on my break. My report will say that there were thirty of you."
        about: [pass, leave, report, beaten]
        asks: ["Can we get past?", "Are you going to stop us?", "Had enough?", "What will you tell your bosses?", "Are we done here?", "so we can go now?", "no more trouble from you?", "are you going to report us", "stay out of our way"]
        needs: [street-clear]
        unless: [crake-won]
      - says: "Factor Ilvane signs my orders. We have never been introduced, but the paper always smells of thunder."
        about: [ilvane, factor]
        asks: ["Who is Factor Ilvane?", "Do you know Ilvane?", "Have you met the Factor?", "What is she like?"]
        needs: [buyer]
      - says: "That appears to be the anchor. Regrettably, I have run out of tags, and have seen nothing."
        about: [anchor, back, found]
        asks: ["We have the anchor.", "Look what we got back.", "Are you going to tag this?", "What do you say now?"]
        needs: ["has:anchor"]
      - says: "Kindly do not thank me, or wish me anything. It goes on my record."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Thanks for your time.", "Goodbye.", "We'll be going now.", "cheers", "see you around", "have a nice night", "much obliged", "ok bye", "thx", "later then"]
      - says: "A pawn ticket, with the old fool's mark on it. Regrettably, that is between you and the moths. I only come in at the furniture stage."
        about: [ticket, pawned]
        asks: ["Look at this pawn ticket.", "Tobit pawned the anchor.", "He did it for his daughter.", "Do you recognise this ticket?"]
        needs: ["secret:tobit"]
      - says: "That is a true deed, and it makes my whole evening unlawful. Kindly show it to Factor Ilvane, and not to me. I should have to untag things."
        about: [deed, void]
        asks: ["Look at this deed.", "The sale is void.", "We have the true deed.", "You have no right to be here now.", "exhibit a, the true deed", "read this deed", "i'm holding the deed, have a good look"]
        needs: ["has:deed"]
      - says: "The noodle woman was only to be moved along. I have no tag for that, and I should like you to stand further off."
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
      - says: "The list came down from head office at teatime, with today's date on it. Regrettably, I was standing nearest the tray."
        about: [orders, date, list, when]
        asks: ["when did you get your orders", "what's the date on that paper", "when were you given the list", "how long have you known about this", "when was this decided", "when did you get here"]
      - says: "The list is doors, chairs, beds, one cat, and sundries. You may not hold it, and I read aloud only to magistrates."
        about: [list, lots, inventory, read]
        asks: ["what else is on the list", "can i see your list", "read me the inventory", "what are you taking", "hand over the clipboard", "read the rest of it out"]
      - says: "Everything is valued at fourpence, or sixpence if it is loved. It saves argument, by making it hopeless."
        about: [worth, value, valuation, door]
        asks: ["what's my door worth", "how do you value things", "what's all this furniture worth", "how much is the cat worth", "what am i worth", "this stuff is worthless", "how much would i fetch", "put a price on me", "whats the stall worth"]
      - says: "Forfeit means that the Trust has a paper saying that the anchor is theirs, and a lien is the same thing for chairs. How they came by the paper is regrettably not my department."
        about: [forfeit, lien, meaning, claim]
        asks: ["what does forfeit mean", "why is the anchor forfeit", "what's a lien", "how did the trust get a claim on it", "how can they own our anchor", "we never borrowed anything", "nobody here owes them a penny", "we dont owe you anything", "i paid my rent", "why does the trust get our stuff"]
      - says: "My assistant leaned on the engine to do up a bootlace. He is now a receipt, and I keep him in my wallet, where he is a good deal more punctual."
        about: [assistant, receipt, last man]
        asks: ["what happened to your assistant", "it ate your assistant?", "who was the last man who touched it", "does it eat people", "how does a man become a receipt", "is your assistant dead"]
      - says: "The magistrate was sitting very still, and had a walnut finish. Regrettably, he had only been considering his verdict."
        about: [magistrate, tagged, demoted]
        asks: ["you tagged a magistrate?", "what happened with the magistrate", "how do you tag a judge by mistake", "tell me the magistrate story", "how did you get demoted"]
      - says: "There is a glyph that looks like reverse, and I would thank you not to notice it. I have never pressed it, and regrettably I cannot watch it and the list at once."
        about: [reverse, glyph, button]
        asks: ["what does the reverse glyph do", "is that a reverse button", "what if i pressed that one", "have you tried the other glyphs", "which glyph shouldn't i press"]
        unless: [engine-reversed]
        needs: ["here:engine"]
      - says: "Nor do I want a fight, as it puts me behind. Ask what you like from there. If you have a good reason for me to stand aside, or a convincing one, I shall have to hear it."
        about: [fight, peace, talk, calm]
        asks: ["i don't want to fight", "let's talk about this calmly", "put the club down", "nobody needs to get hurt", "i only have a few questions", "we don't want any trouble"]
        unless: [street-clear]
      - says: "I can grant no delay. I could put down my tags this minute and the street would still be leaving, only with the furniture."
        about: [delay, extension, time, stop]
        asks: ["give us until morning", "can we have an extension", "just give us one more hour", "can't you come back tomorrow", "can you stop the street drifting", "call the whole thing off", "could you maybe come back another day", "can you wait a bit", "give us some time", "please stop", "stop tagging things", "cant this wait"]
      - says: "What has been swallowed stays swallowed, so long as the engine runs forwards. Regrettably, I am issued only for the one direction."
        about: [give back, return, stools, furniture]
        asks: ["give back the furniture", "i want my things back", "return her stools", "put that wardrobe back", "how do we get our stuff back", "make the machine spit the stools out", "can auntie have her stools back", "get it to cough up the furniture", "thats my chair, give it here"]
        unless: [engine-reversed]
      - says: "I shall put you down as a resident, one, talkative. Kindly do not spell it, as I have no column for names."
        about: [introduction, resident, my name]
        asks: ["my name is vesper", "i'm a resident here", "let me introduce myself", "do you know who i am", "i live at number four", "nice to meet you"]
      - says: "The apology is noted. I have never had one before, so it will have to go under sundries."
        about: [sorry, apology]
        asks: ["sorry about that", "i apologise", "no hard feelings", "i didn't mean to be rude", "sorry i scared you", "we got off on the wrong foot"]
        unless: ["out:sen"]
      - says: "Regrettably, compliments must be declared. I shall enter that one as damaged, and keep it."
        about: [compliment, hat, kind]
        asks: ["nice hat", "you're very good at your job", "you seem a decent sort", "i like your style", "i know you're only doing your job"]
      - says: "I am quite sure, as it is typed. Head office does not make mistakes, it issues them."
        about: [sure, mistake, wrong street]
        asks: ["are you sure", "there must be some mistake", "you've got the wrong street", "check your paperwork again", "are you serious", "that can't be right"]
      - says: "The matter comes to this: the Trust has your anchor, the street goes, and I take the chairs. Anything further is known at the Mooring, where they sign things."
        about: [go on, explain, more]
        asks: ["go on", "what do you mean", "anything else i should know", "say that in plain english", "tell me everything you know", "is that all"]
        unless: [anchor-freed, "secret:tobit", buyer, "here:tobit"]
      - says: "You are welcome to try. Put the anchor back in its socket and I have no case, and regrettably a great many tags to think about."
        about: [stop you, get it back, save]
        asks: ["we're going to get the anchor back", "i'll sort this out", "we won't let you take this street", "what if we find the anchor", "you won't get away with this", "how do we stop all this", "how do we stop it", "how do i stop the repossession", "how can we save the street", "is there any way to fix this", "what would cancel the order", "what do we have to do to keep our homes", "how do we stop the drifting", "can this be undone"]
        unless: [anchor-freed]
      - says: "Before tonight I knew the keeper only by his mark, which was shaky. He sits over a bottomless drop, and regrettably I do not do heights."
        about: [met, tobit, keeper, heights]
        asks: ["have you ever met tobit", "do you know the keeper personally", "have you been down to the mooring", "did you talk to the old man", "why don't you like heights", "did you see him sign it"]
      - says: "The sniff is a head cold, and I have had it eleven years. Apart from that I keep racing snails, and find the excitement sufficient."
        about: [cold, sneeze, snails, hobby]
        asks: ["have you got a cold", "bless you", "why do you keep sniffing", "do you have any hobbies", "what do you do for fun", "need a handkerchief"]
      - says: "Letters from head office begin Dear Sir and end in a transfer. I do whatever they say at once, and have never dared to check that one was genuine."
        about: [letters, head office, boss]
        asks: ["what's so bad about letters from head office", "what do the letters say", "are you scared of your bosses", "what if head office changed its mind", "what happens if you don't finish"]
      - says: "My break will last until you are a long way off. The report may be rounded up to forty, but I draw the line at cavalry."
        about: [break, report, thirty]
        asks: ["enjoy your break", "make it fifty of us", "why thirty", "put in your report that we were huge", "how long is your break", "take the night off"]
        needs: [street-clear]
        unless: [crake-won]
      - says: "I guard nothing and run no errands. I shall be standing about here in any case, and you may think of it as a favour if that helps."
        about: [wait, guard, errand]
        asks: ["wait here", "stay where you are", "keep an eye on the street for us", "watch the stall while we're gone", "take a message to your boss", "don't go anywhere"]
        unless: [crake-won]
      - says: "The tower has two on the door, who are paid less than I am, if at all. There is also something upstairs that has coal delivered and barks. I use the basement."
        about: [tower, guards, security]
        asks: ["how do we get into the trust", "what guards does the tower have", "what's security like at head office", "does the trust have a weak spot", "can you get us inside", "who will we be up against"]
      - says: "I never touched your anchor. It was gone before I came, and if I had taken it there would be a tag on the hole."
        about: [accuse, stole, anchor]
        asks: ["you stole the anchor", "did you take it yourself", "i think you're the thief", "is the anchor inside your machine", "give us back the anchor", "do you have it on you"]
      - says: "The pawnshop is the moths' affair, and I am leaving it until last. Everything in there has a ticket on already, and there is nowhere to put the tag."
        about: [pawnshop, ombrel, moths]
        asks: ["do you know ombrel", "what about the pawnshop", "are you tagging the pawnshop too", "is the pawnbroker in on this", "do the moths work with you"]
        unless: [crake-won]
      - says: "I did once give notice. Regrettably, the Trust holds a lien on my pension, my boots and the notice."
        about: [quit, resign, job]
        asks: ["why don't you quit", "get a better job", "do you enjoy this", "why work for people like that", "you could just walk away", "do they pay you well"]
      - says: "I was not told why, only how many chairs. The paper says that the anchor is forfeit, and a street without one is regrettably stock."
        about: [why, reason, this street]
        asks: ["why our street", "why us", "why lantern street", "what did we do wrong", "whats the reason for all this", "why is the trust doing this", "why does the trust want our anchor", "why pick on this street", "but why"]
        unless: [anchor-freed]
      - says: "I saw nobody. I came at teatime, when the anchor was long gone, and regrettably I look only at things with four legs and a resale value."
        about: [saw, anyone, witness]
        asks: ["did you see anyone", "did you see who took it", "seen anybody suspicious", "did anyone come past you", "who's been down the steps tonight", "did you notice anything odd", "see anyone carrying an anchor", "any witnesses", "has anybody left the street"]
      - says: "The Mooring, down those steps, is where the anchor ought to be, and the keeper with it. I should start there. That is not advice, as I am not insured for advice."
        about: [where next, start, advice]
        asks: ["where do i go next", "what should i do now", "where do i start looking", "who should i talk to", "who would know more", "any leads", "so what now", "point me somewhere", "what would you do in my place"]
        unless: ["secret:tobit", buyer, "out:tobit"]
        needs: ["here:engine"]
      - says: "If the anchor was pawned, then the pawnshop, just past the steps. Regrettably, I cannot be seen to point, so kindly observe my elbow."
        about: [where next, pawnshop]
        asks: ["where do i go next", "what should i do now", "who should i talk to", "any leads", "so what now", "point me somewhere", "where would it be now", "what would you do in my place"]
        needs: ["secret:tobit", "here:engine"]
        unless: [buyer]
      - says: "The night tram, from the end of the street, goes to head office. Regrettably, it is how I get to work, so I cannot recommend it."
        about: [where next, tram, head office]
        asks: ["where do i go next", "what should i do now", "how do i get to head office", "so what now", "point me somewhere", "how do i reach ilvane", "which way to the auction", "what would you do in my place"]
        needs: [buyer]
        unless: [anchor-freed, fare]
      - says: "I do not repair goods, I only note the damage. Bind it up yourself and sit down, though regrettably not on anything."
        about: [heal, hurt, bandage]
        asks: ["can you heal me", "i'm hurt", "patch me up", "i'm bleeding here", "got a bandage", "i need a doctor", "do you know first aid", "ow, that really hurt", "help, i'm injured"]
      - says: "The noodle woman is in perfect working order. I have not laid a finger on her, and regrettably she cannot say the same."
        about: [sen, hurt, all right]
        asks: ["is auntie ok", "how is she", "did you hurt her", "have you touched her", "is sen all right", "if you've hurt her", "what did you do to auntie", "how is she now"]
        needs: ["here:sen"]
      - says: "I sleep beautifully because I ask no questions after six. It is the only benefit that comes with the post."
        about: [sleep, conscience]
        asks: ["you sleep beautifully?", "why mention how you sleep", "do you really sleep well", "doesnt this keep you up at night", "nothing on your conscience?", "odd thing to volunteer"]
      - says: "Tagging is nothing personal. Your door is on the list because it is a door, and regrettably it has made no effort to be anything else."
        about: [my house, my door, my things]
        asks: ["thats my house", "did you tag my door", "is my place on the list", "leave my stuff alone", "why my things", "can you skip my flat", "not my bed"]
      - says: "Head office does not tell me where it keeps things. I was told only that the anchor is not here, and regrettably I can confirm it."
        about: [trust, anchor, kept]
        asks: ["does the trust have the anchor", "where is the trust keeping it", "is it at head office", "has your boss got it", "who has the anchor now", "can you find out where it is"]
        unless: [buyer]
      - says: "Very well, I shall come. Somebody ought to keep a list of what you break, and regrettably I have the pencil."
        about: [come along, join, follow]
        asks: ["come with me", "come with us", "you coming?", "join us", "show me the way", "follow me", "will you help us", "let's go, crake", "want to tag along", "lead the way"]
        needs: [crake-won]
        joins: true
      - says: "Regrettably, I am no good at being left. If I am of the party I go where it goes, since on my own I begin tagging things."
        about: [wait, stay]
        asks: ["wait here", "stay where you are", "don't go anywhere", "stay behind", "hang back a minute", "guard the door"]
        needs: [crake-won]
      - says: "I shall watch your back. It is in fair condition, and I should put it at fourpence."
        about: [watch my back, cover]
        asks: ["watch my back", "cover me", "keep a lookout", "back me up", "keep an eye on him", "stay close"]
        needs: [crake-won]
      - says: "I think that we shall all be written to. Until then I should talk first, get it on paper, and leave the hitting to last."
        about: [think, opinion, plan]
        asks: ["what do you think", "any ideas", "what's your take", "thoughts, crake?", "what would you do here", "got a plan"]
        needs: [crake-won]
      - says: "Yours was the first offer that I have had in twenty years with no threat of transfer in it. I have not changed sides. I am merely conducting the inventory from this one."
        about: [sides, why help, trust you]
        asks: ["why are you helping us", "whose side are you on", "can i trust you", "will you get the sack for this", "are you going to betray us", "so you've changed sides"]
        needs: [crake-won]
      - says: "The club, the hat and the whistle are signed for, and stay on me. Regrettably, you may have them only with a bailiff attached."
        about: [borrow, club, hat]
        asks: ["can i borrow your club", "lend me your whistle", "can i have your hat", "give me the club", "hand over your weapon"]
        needs: [crake-won]
      - says: "I am keeping to the wall, with my eyes shut. Kindly tell me if there is anything that I ought to be valuing."
        about: [heights, drop, ledge]
        asks: ["are you ok with the drop", "don't look down", "scared of the ledge?", "how are you with this height", "open your eyes, crake"]
        needs: ["here:socket"]
      - says: "That is the keeper, and he has the look of a man with something behind the wardrobe. I should promise him help, or else be very definite."
        about: [tobit, keeper, lying]
        asks: ["what do you make of tobit", "is the old man lying", "is this the man who signed", "how do we get him to talk", "do you believe him"]
        needs: ["here:tobit"]
        unless: ["secret:tobit"]
      - says: "The moths talk for a profit, a fright or a ticket. I say so as one professional of nine thousand others."
        about: [ombrel, moths, pawnshop]
        asks: ["what do you make of ombrel", "how do we handle the moths", "do you know the pawnbroker", "will ombrel talk", "what about the pawnshop"]
        needs: [crake-won]
        unless: [buyer, "out:ombrel"]
      - says: "The Conductor takes a token, or anybody's word that they are an inspector. I have paid full fare for twenty years, regrettably, as nobody believes that I am anything."
        about: [tram, conductor, fare]
        asks: ["how do we pay on the tram", "do you have a tram pass", "how do we get past the conductor", "can you get us on for free", "do you ride this tram a lot"]
        needs: [crake-won, buyer]
        unless: [fare]
      - says: "The Drowned Registry has the deed to every street, and an eel who will bend for gossip. I should call there before head office. It does nothing for my cold."
        about: [registry, eel, deed]
        asks: ["should we go to the registry", "what's at the registry", "have you met the eel", "which stop do we want", "is the registry worth it"]
        needs: [crake-won, buyer]
        unless: [deed-found, vault-open]
      - says: "Hask and Dunmow keep the door, and they will not open it for me. Regrettably, I am basement. Try an invitation, a kind offer or the caterers' entrance."
        about: [door, hask, dunmow]
        asks: ["can you get us past the door", "do you know these guards", "do you know hask", "vouch for us", "can't you use your staff pass"]
        needs: [crake-won, buyer]
        unless: [admitted]
      - says: "The Factor minds the law, in writing, and nothing else that I know of. If she asks, I am a hatstand."
        about: [ilvane, factor, boss]
        asks: ["how do we handle ilvane", "will you stand up to your boss", "say something to the factor", "are you scared of her", "will she recognise you"]
        needs: [crake-won, buyer]
        unless: [vault-open, "out:ilvane"]
      - says: "So that is what the coal was for. I should throw it something, and regrettably I should like it not to be me."
        about: [hound, dog]
        asks: ["what do we do about the dog", "do you know the password", "have you seen this hound before", "can you call it off", "is that the thing that barks"]
        needs: ["here:hound"]
        unless: [anchor-freed]
      - says: "That is Captain Vane, who is sent when I have failed. He can be outbid. He once repossessed my lunch."
        about: [vane, captain]
        asks: ["who is that man", "do you know vane", "how do we get past the captain", "is he a colleague of yours", "can vane be bought"]
        needs: ["here:vane"]
      - says: "Put it in the socket, and kindly do not describe the drop. I have never returned anything before, and I find that I should like to see how it is done."
        about: [anchor, home, socket]
        asks: ["what now", "we're nearly home", "how do we finish this", "will you help haul", "ready to put it back"]
        needs: [crake-won, "has:anchor"]
      - says: "You may have a handkerchief. It is the clean one, which I have been saving for eleven years in case of improvement."
        about: [handkerchief, hanky]
        asks: ["can i have a handkerchief", "got a spare hanky", "lend me a tissue", "can i have a hanky for someone who's crying", "give me something to wipe my face"]
        gives: [hanky]
      - says: "My assistant's name was on the part of the receipt that I folded. He is in good condition, and regrettably I have promised not to show him to people."
        about: [assistant, name, wallet]
        asks: ["what was your assistant's name", "can i see your assistant", "show me the receipt in your wallet", "can we get your assistant back", "say hello to your assistant for me"]
      - says: "The snails are Arrears and Small Print. The race began in March, and I would thank you not to tell me the result."
        about: [snails, names, race]
        asks: ["what are your snails called", "do the snails ever win", "can i see the snails", "can i bet on a snail", "how fast is a racing snail"]
      - says: "A fixture is nailed down, and a fitting can be carried out. If you have walked here, then regrettably you are a fitting."
        about: [fixture, fitting]
        asks: ["am i a fixture or a fitting", "what's a fixture", "what's a fitting", "which one am i", "have you decided what i am"]
      - says: "YES is the total when the engine has run out of numbers. It means that whatever there is, is owed."
        about: [total, "yes", receipt]
        asks: ["why does the total say yes", "what does total yes mean", "the receipt just says yes", "what kind of total is that", "explain this total"]
      - says: "The view came out of an upstairs window in one piece, and went in the engine. Regrettably, it was not nailed down."
        about: [view, window]
        asks: ["how do you repossess a view", "you took a view?", "what's this about a view from a window", "whose view was it", "can a view be swallowed"]
      - says: "The whistle is heard at head office, where somebody writes down a name. Nobody comes. It is the being written down that people mind."
        about: [whistle, pen, name]
        asks: ["what happens when you blow the whistle", "why did you blow that whistle", "who wrote my name down", "did you just call for help", "go on, blow your whistle"]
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
        asks: ["What's going on?", "What is happening to the street?", "What's wrong?", "Why is everything leaning?", "Are we drifting?", "what's all this about", "why's the street tipping over", "fill me in", "what did i miss", "whats happening auntie", "what the hell is going on", "why is the street moving", "whats going on out here", "why is everything sliding", "sliding out to sea?", "whats all the fuss"]
      - says: "Tobit keeps the anchor, down at the Mooring. He hasn't come for his supper in three days."
        about: [anchor, mooring, where, tobit, help]
        asks: ["Where is the anchor?", "Who looks after the anchor?", "Have you seen Tobit?", "Who would know more?", "When did you last see him?", "who's in charge of the anchor", "where's tobit got to", "who has a key to the mooring", "who should i ask about the anchor", "who keeps the anchor", "just tell me where tobit is", "where do i find the keeper", "wheres tobit", "when did tobit last eat up here", "when was he last at the stall"]
        unless: ["has:anchor", "out:tobit", "secret:tobit", buyer]
      - says: "That bailiff is all hat. Frighten him, fool him or flatten him, but mind my bowls."
        about: [bailiff, crake, man, him]
        asks: ["Who is that man?", "How do we deal with Crake?", "Is the bailiff dangerous?", "How do we get past him?", "Is he bothering you?", "what do i do about the bailiff", "want me to get rid of him", "who's the guy in the hat", "has that man got a weak spot", "whos that bailiff", "how do i get rid of him", "should i hit him", "what do i do about that guy"]
        needs: ["here:crake"]
        unless: [street-clear]
      - says: "That engine ate my stools and printed a receipt. I don't trust a machine that chews."
        about: [engine, machine]
        asks: ["What is that machine?", "What does the lien engine do?", "What happened to your stools?", "How do we stop that thing?", "what's that brass thing", "where did your stools go", "did the machine take anything of yours"]
        unless: [engine-reversed]
      - says: "Eat first. Nobody ever saved anything on an empty stomach."
        about: [noodle, food, eat, soup, bowl, hungry]
        asks: ["Can I have some noodles?", "What's cooking?", "I'm hungry.", "Got anything to eat?", "One bowl, please.", "i'm starving", "any noodles going", "feed me", "could i get some soup", "is there time for a bite", "give me a bowl of noodles", "can i have a bowl to take with me"]
        gives: [noodles]
      - says: "You found the anchor! Don't stand there dripping, duckling. The Mooring!"
        about: [found, anchor, now]
        asks: ["We got the anchor back!", "Where do we take it?", "What do we do now?", "Look what we found."]
        needs: ["has:anchor"]
      - says: "There you are, duckling, wet through and thin as a chopstick. Get under the awning before somebody tags you."
        about: [hello, greeting, evening]
        asks: ["Hello, Auntie.", "Good evening.", "Hi there.", "Auntie Sen, it's me.", "hey auntie", "evening, how's business", "hiya", "it's only me", "hi auntie", "yo", "evening auntie", "morning"]
      - says: "I'm your Auntie Sen, duckling, and everybody else's. I came here forty years ago with one pot and a bad husband, and I still have the pot."
        about: [who, name, family, past, husband]
        asks: ["Who are you?", "How long have you lived here?", "Do you have a family?", "Where are you from?", "Tell me about yourself.", "how did you end up here", "what's your story", "were you ever married", "how old is this stall"]
      - says: "I'm not hurt, duckling, I'm cross. Nine bowls broken, and not one customer since the puddles went crooked."
        about: [all right, hurt, okay]
        asks: ["Are you all right?", "Did he hurt you?", "How are you holding up?", "Are you okay, Auntie?", "Do you need help?", "you ok?", "did he lay a finger on you", "is anything broken", "how are you doing", "u ok auntie", "are you alright", "how are you now", "you hurt?", "is the stall ok"]
      - says: "The tags say Meridian Trust, duckling. Moneylenders, in a black tower across the City, and I never borrowed so much as an onion from them."
        about: [behind, trust, meridian, tags, debt]
        asks: ["Who is behind this?", "What is the Meridian Trust?", "Who sent the bailiff?", "What are these red tags?", "Do we owe them money?", "Why would they do this?", "who are these trust people", "who's doing this to us", "did you borrow from them", "whose tags are these", "whos meridian", "who do the tags belong to", "who does he work for", "whats the trust"]
      - says: "The anchor is what pins us to the City, duckling. It's a little iron thing, no longer than a walking stick, and without it we're a raft with chimneys."
        about: [anchor, look like, what for]
        asks: ["What is the anchor?", "What does it look like?", "Why do we need an anchor?", "How big is it?", "Can't we just get another one?", "what's so special about the anchor", "what does an anchor do", "how would i recognise it", "whats an anchor", "what anchor", "why does a street need an anchor", "explain the anchor to me"]
      - says: "We have until the chains give out, and I've been hearing them through my feet since teatime. I wouldn't put anything on to soak, duckling."
        about: [how long, time, chains]
        asks: ["How long do we have?", "How much time is left?", "Will the chains hold?", "Have we got until morning?", "how long until we drift off", "is it urgent", "when will the chains break", "how long have we got", "how much time", "will it go tonight", "do i need to hurry"]
      - says: "The tilting started three days ago, with an egg rolling off my counter. Then tonight the lanterns went crooked, and along came that hat."
        about: [when, start, notice, strangers]
        asks: ["When did this start?", "Did you see anything strange?", "Have there been strangers about?", "When did the bailiff arrive?", "Did you see who took it?", "when did the puddles go crooked", "did the tilting start before the bailiff came", "when did you first notice", "seen anything suspicious lately", "what egg", "how long has this been going on", "when did you notice the puddles", "since when", "when did the street start leaning"]
      - says: "A street that drifts is gone, duckling, with everybody on it. The neighbours close up the gap, and in a month nobody can remember who made the good dumplings."
        about: [lost, drift away, fail]
        asks: ["What happens if the street drifts away?", "Has this happened before?", "Where do lost streets go?", "What if we fail?", "Will we die?", "what's the worst that can happen", "what if the chains go", "do drifting streets ever come back", "what happens to us if it drifts", "are we all going to die", "what if i cant find it"]
      - says: "Go down and see Tobit, duckling. The Mooring is at the bottom of those steps, and mind your feet, because there's no floor."
        about: [where, next, mooring, advice, steps]
        asks: ["What should we do?", "Where do we go next?", "How do we get to the Mooring?", "Any advice?", "What's down the steps?", "How can we help?", "where do i start", "point me in the right direction", "tell me what to do", "which way is tobit", "where do i go", "where next", "what now", "what do you need me to do", "who should i talk to", "where should i look first", "how do i get down there"]
        unless: ["secret:tobit", buyer, "out:tobit"]
      - says: "Try the pawnshop, duckling, just past the steps. Whatever goes missing on this street turns up there with a label on."
        about: [where, next, advice, pawnshop]
        asks: ["What should we do?", "Where do we go next?", "How do we get to the pawnshop?", "Any advice?", "How can we help?", "where to now", "who do we see after tobit", "which way is ombrel's", "where next", "what now", "where do i go", "who should i talk to", "where do i take this"]
        needs: ["secret:tobit"]
        unless: [buyer]
      - says: "Catch the night tram, duckling, from the stop at the end of the street. Pay your fare, and if you meet this Ilvane, ask her who raised her."
        about: [next, tram, ilvane, auction, advice]
        asks: ["What should we do?", "Where do we go next?", "Where do we catch the tram?", "Do you know Factor Ilvane?", "How do we get to the auction?", "Any advice?", "how do we get to the trust", "where's the tram stop", "ilvane bought the anchor", "it's been sold to the trust", "where next", "what now", "where do i go", "who should i talk to", "how do i find ilvane"]
        needs: [buyer]
        unless: ["has:anchor"]
      - says: "Tobit has kept that anchor thirty years, and never missed a polish. He's been grey with worry lately and won't say why, so be kind to him, duckling, and if that fails be loud."
        about: [tobit, keeper, trust him, worried]
        asks: ["What is Tobit like?", "Can we trust Tobit?", "Could he have taken it?", "Has he been acting strangely?", "Why hasn't he come to eat?", "Does Tobit have a family?", "i think tobit did it", "is tobit honest", "has tobit been short of money", "what's been bothering the keeper", "i reckon it was an inside job", "tell me about tobit", "whats up with tobit", "is tobit ok", "how is tobit doing", "would tobit steal it"]
        unless: ["secret:tobit", "out:tobit"]
      - says: "Tobit pawned the anchor, for Wren's medicine? Oh, the stupid, stupid man, we'd have passed the pot round. He's getting the ladle, duckling, and then he's getting his supper."
        about: [tobit, pawned, wren, forgive]
        asks: ["Tobit pawned the anchor.", "Did you know what Tobit did?", "He did it for his daughter.", "Did you know Wren was ill?", "Can you forgive him?", "it was tobit all along", "he pawned it to pay the doctor", "don't be too hard on tobit", "tobit confessed", "it was tobit", "tobit did it", "tobit took the anchor himself", "he needed medicine for wren", "guess who pawned it"]
        needs: ["secret:tobit"]
        unless: ["out:tobit"]
      - says: "Don't talk to me about Tobit just now, duckling. I keep putting out his bowl."
        about: [tobit, keeper, gone]
        asks: ["Have you seen Tobit?", "Something has happened to Tobit.", "Did you hear about the keeper?", "I'm sorry about Tobit.", "why are you still putting out his bowl", "tobit's dead", "is tobit ok"]
        needs: ["out:tobit"]
      - says: "Ombrel is a suit full of moths, duckling, and the pawnshop is the only thing on this street that ever got fat. They'd sell you your own shadow, but they'll always listen to a bargain."
        about: [ombrel, pawnbroker, moths]
        asks: ["Who is Mister Ombrel?", "What do you know about the pawnshop?", "Can the pawnbroker be trusted?", "Who runs that shop?", "tell me about the moths", "how do i handle ombrel", "i bet the pawnbroker has it", "what's the pawnshop like"]
        unless: ["out:ombrel"]
      - says: "I'm staying with my pot, duckling. Somebody has to feed this street while you save it, and when there's hauling to be done, I have the arms."
        about: [come along, join, leave, flee]
        asks: ["Will you come with us?", "Can you help us?", "Why don't you leave?", "You should get somewhere safe.", "Will you fight?", "come along with us", "we could use those arms", "pack up and get out of here", "tag along with me", "wanna come", "come with me", "you coming?"]
      - says: "I've nothing to lend you but advice, duckling. The ladle stays with me, and the takings are three buttons and a foreign tooth."
        about: [borrow, lend, money, ladle, weapon]
        asks: ["Can I borrow your ladle?", "Can you lend us some money?", "Do you have a weapon?", "Have you got anything we could use?", "Do you have a tram token?", "lend me the ladle", "can you spare a few coins", "got a knife i could take", "any supplies for the road", "got anything for me", "anything that could help", "can i have some money", "i need a weapon"]
      - says: "Supper goes on your slate, duckling, the same as the last six years. Ginger, bones and patience, and that's all of the recipe you're getting."
        about: [price, cost, recipe, broth]
        asks: ["How much for a bowl?", "What do I owe you?", "What's in the broth?", "What's your secret recipe?", "what's the damage", "put it on my tab", "can i pay you later", "how do you make the broth", "let me pay for that"]
      - says: "The neighbours are behind their shutters, being brave in private. Half won't leave and the rest have nowhere to go, duckling, and the Watch doesn't come out for streets that are leaving."
        about: [neighbours, police, watch, evacuate]
        asks: ["Where is everybody?", "Will the neighbours help?", "Can't we call the police?", "Shouldn't we evacuate the street?", "Is anyone coming to help?", "why is nobody helping", "call the watch", "can we rally the neighbours", "why are they all hiding"]
      - says: "Everybody has four arms where I come from. I don't know how you manage, duckling, stirring one thing at a time."
        about: [arms, four, hands]
        asks: ["Why do you have four arms?", "What are you?", "Were you born with those?", "Are the extra arms useful?"]
      - says: "I want my stall level and everybody on this street fed. It isn't much, duckling, and I mean to have it."
        about: [want, need, reward]
        asks: ["What do you want?", "What do you need?", "Is there a reward?", "What's in it for us?", "what do you want from me", "what are you hoping for", "anything you need", "what can i do for you", "what would make this right", "do i get paid"]
      - says: "That's the bailiff seen to, and about time. The Trust has plenty more hats, duckling, so don't stand about being admired."
        about: [bailiff, crake, dealt with]
        asks: ["We dealt with the bailiff.", "Will Crake be back?", "Is it safe now?", "He won't bother you again.", "he's gone now", "the bailiff's sorted", "that's him dealt with", "will they send another one"]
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
        asks: ["Thank you, Auntie.", "Thanks for the help.", "Goodbye.", "We'll be back soon.", "Wish us luck.", "cheers auntie", "see you later", "i'm off", "gotta run", "thx auntie brb", "ty", "bye", "back in a bit", "ok thanks", "on my way"]
      - says: "That's one of Ombrel's tickets, duckling, and it's been cried on. Put it on the counter at the pawnshop, and don't take moth for an answer."
        about: [ticket, show]
        asks: ["Look at this pawn ticket.", "Tobit gave us this.", "What do we do with the ticket?", "Here is the ticket."]
        needs: ["has:ticket"]
        unless: [buyer]
      - says: "That's a tram token, duckling, and the first thing that shop ever gave away. Bite it, then put it somewhere safe."
        about: [token, show]
        asks: ["Look at this token.", "Ombrel gave us this.", "What is this token for?", "Is this token any good?"]
        needs: ["has:token"]
      - says: "Those moths sold our anchor before it was even due? Nine thousand of them, and not a conscience between the lot. I'm getting in some camphor, duckling."
        about: [ombrel, sold early, void]
        asks: ["Ombrel sold the anchor early.", "The sale is void.", "The pawnbroker cheated.", "The loan wasn't even due."]
        needs: ["secret:ombrel"]
      - says: "So the anchor's ours, in writing! Don't wave that deed near the broth, duckling. Go and wave it at that Factor, where her friends can see."
        about: [deed, show]
        asks: ["Look at this deed.", "We have the true deed.", "The anchor is legally ours.", "We've been to the Registry."]
        needs: ["has:deed"]
        unless: [vault-open]
      - says: "That Factor lost her own street, and her family on it? Well, that's a reason, duckling, and it's not an excuse. I don't suppose she's eaten since."
        about: [ilvane, halcyon]
        asks: ["Ilvane lost her own street.", "Have you heard of Halcyon Row?", "She wants to haul her family back.", "We promised to help Ilvane."]
        needs: ["secret:ilvane"]
      - says: "A black card that talks, and you with that collar. Stand up straight when you hand it in, duckling, and bring me back an oyster."
        about: [invitation, show]
        asks: ["Look at this invitation.", "We're going to the auction.", "We have an invitation.", "How do I look?"]
        needs: ["has:invitation"]
        unless: [admitted]
      - says: "I wanted that bailiff off my street, duckling, and he's off it. I didn't care to watch. Give me a minute, my hands are shaking, and that's a lot of shaking."
        about: [sorry, okay, violence]
        asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice."]
        needs: ["out:crake"]
      - says: "Ombrel's, the receipt says? Then our anchor's been over that counter, duckling, and it didn't walk there. The shop's just past the steps."
        about: [receipt, pawnshop]
        asks: ["The receipt names the pawnshop.", "Look at this receipt.", "Why would the anchor be at the pawnshop?", "What does this receipt mean?"]
        needs: [engine-reversed]
        unless: [buyer]
      - says: "Of course the broth's good, duckling, it's had forty years to think about it. Flattery gets you nothing but a bigger bowl."
        about: [delicious, compliment, tasty]
        asks: ["these noodles are amazing", "that smells wonderful", "best broth in the city", "this is delicious", "you're a great cook", "mmm so good"]
      - says: "There'll be a bowl waiting, duckling, and I'll hold it level myself. Bring back a street to eat it in."
        about: [keep warm, later, bowl]
        asks: ["keep a bowl warm for me", "save me some for later", "i'll eat when i get back", "no time to eat now", "i'm not hungry", "have supper ready for us", "i dont have time to eat", "not now auntie", "maybe later", "i already ate"]
      - says: "I know you will, duckling. You came outside, which is more than the rest did. Now go and do it, before I get something in my eye."
        about: [promise, reassure, fix]
        asks: ["don't worry, we'll fix this", "i'll sort it out", "leave it to me", "everything's going to be fine", "i promise we'll save the street", "i'll get the anchor back", "its going to be okay", "i got this", "dont worry auntie", "i'm on it"]
        unless: ["has:anchor"]
      - says: "I'll duck when there's something worth ducking, and not before. The pot's iron and so am I, duckling, so mind your own head."
        about: [duck, cover, careful]
        asks: ["get down", "get behind me", "take cover behind the pot", "stay back, i'll handle this", "keep your head down", "be careful"]
      - says: "I know who you are, duckling, I've got you on a slate. You've been introduced to me every suppertime for six years."
        about: [introduction, my name, remember]
        asks: ["my name is vesper", "do you remember me", "i'm from down the street", "let me introduce myself", "do you know who i am", "nice to meet you"]
      - says: "Sorry butters no noodles, duckling, but I'll take it. Stand up straight and we'll say no more."
        about: [sorry, apology]
        asks: ["sorry auntie", "i apologise", "i didn't mean it", "sorry about your bowls", "forgive me", "sorry for the mess"]
        unless: ["out:crake"]
      - says: "Sure as salt, duckling. I've stood on this spot forty years, and nothing's gone by it that I didn't have an opinion on."
        about: [sure, certain]
        asks: ["are you sure", "really?", "how do you know", "are you certain about that", "you're not joking?"]
      - says: "The short of it is no anchor, no street, duckling. Somebody has it, so find out who and fetch it home. The long of it would take till breakfast, and we haven't got one."
        about: [go on, explain, short]
        asks: ["go on", "what do you mean", "tell me more", "anything else i should know", "give me the short version", "i don't understand"]
        unless: ["has:anchor", buyer]
      - says: "My husband went out for soy sauce in our second year, duckling, and I moved the stall. It was only forty paces, but he was never a man for looking."
        about: [husband, bad, married]
        asks: ["what happened to your husband", "what was so bad about him", "where's your husband now", "do you miss your husband", "a bad husband?"]
      - says: "Not the pot, duckling, and not the wedge that holds it still. That broth hasn't been off the boil in forty years, and it's not going to end up on a bailiff."
        about: [pot, broth, wedge, throw]
        asks: ["can i throw the broth at him", "can i use your pot", "mind if i pull the wedge out", "can we roll the stall at him", "can i borrow your cart", "how about some boiling soup as a weapon"]
      - says: "I've sent three suppers down already, duckling, and not had a bowl back. Don't take him a fourth. Stand over him until he eats one."
        about: [suppers, notes, take food]
        asks: ["shall i take tobit some food", "did you send those suppers", "he hasn't touched his suppers", "any message for tobit", "did you write those notes", "he let the food go cold"]
        unless: ["out:tobit"]
      - says: "I can't leave a pot on the boil, duckling, and those steps weren't built for elbows. I sent his suppers down with notes. They were very strong notes."
        about: [check, visit, tobit]
        asks: ["why didn't you check on him", "have you been down to the mooring", "why not go and see tobit yourself", "has anyone looked in on him", "weren't you worried when he didn't come"]
        unless: ["out:tobit"]
      - says: "Thieves, past my stall, and not one stopped for a dumpling? I saw no thieves, duckling, and I see everything. Ask him again, and stand closer."
        about: [thieves, hoods, robbery]
        asks: ["tobit says thieves took it", "did you see men in hoods", "he says he was robbed", "did any thieves come up the steps", "do you believe his story about the thieves"]
        unless: ["secret:tobit", "out:tobit"]
      - says: "Wren is Tobit's girl, duckling, and about the size of a dumpling. I thought that she'd been quiet. Forty years of knowing everybody's business, and I missed the one that mattered."
        about: [wren, girl, daughter]
        asks: ["who is wren", "tell me about his daughter", "how old is wren", "what's the little girl like", "do you know wren"]
        needs: ["secret:tobit"]
      - says: "I'll keep an eye on the whole street, duckling, I always have. Anyone who wants watching will get watched, and fed if he holds still."
        about: [watch, wait, lookout]
        asks: ["keep an eye on him", "watch the bailiff for me", "wait here", "hold the fort", "shout if anything changes", "look after everyone while we're gone"]
      - says: "That cat is nobody's, duckling, and has nine dinners a night on the strength of it. If the Trust wants it, I wish them joy and bandages."
        about: [cat, tabby]
        asks: ["whose cat is that", "they tagged the cat", "is that your cat", "does the cat have a name", "can i feed the cat"]
      - says: "Four times I've hit that bailiff, duckling, once for each arm. He tagged the ladle on the third, so the fourth was with Trust property."
        about: [ladle, hit, bailiff]
        asks: ["did you really hit him", "he says you struck him with the ladle", "why is there a tag on your ladle", "how many times did you whack him", "nice work with that ladle"]
      - says: "Of course I'm frightened, duckling, why do you think I've chopped so many onions? Take whichever hand is free, and give it back when I need to stir."
        about: [scared, hug, hands, comfort]
        asks: ["are you scared", "give me your hand", "do you need a hug", "it's ok to be afraid", "come here, auntie", "aren't you frightened"]
      - says: "Everybody's a duckling. You're wet, you're hungry, and you follow trouble about in a line."
        about: [duckling, nickname]
        asks: ["why do you call me duckling", "stop calling me duckling", "i'm not a duck", "do you call everyone that", "what's with the duckling thing"]
      - says: "The tooth came in the takings, duckling, from a customer with plenty more. It's worth a fortune somewhere, and I'm keeping it until I find out where."
        about: [tooth, buttons, takings]
        asks: ["a foreign tooth?", "whose tooth is it", "can i have the tooth", "i'll take the buttons", "who pays with a tooth"]
      - says: "When that anchor comes home there'll be chains to pull, duckling, and I'll have every soul out of bed and on them. You bring the iron, and leave the shouting to me."
        about: [hauling, chains, neighbours]
        asks: ["what hauling", "what will we need to haul", "can you get everyone ready to pull", "will you help when we bring it back", "can we hold the street by hand"]
      - says: "I'd have remembered a fine lady, duckling, if she'd stopped to eat. Those that don't are just so much weather. Ask at the pawnshop, that's where the good shoes go."
        about: [lady, grey, stranger]
        asks: ["have you seen a woman in grey", "did a rich lady come by", "who's the person in grey", "anyone in expensive shoes been past", "did a lady visit the street"]
        unless: [buyer]
      - says: "Six years of suppers, duckling, and I've had to start on the back of the slate. Save the street and I might lean a wet elbow on it."
        about: [slate, tab, owe]
        asks: ["how big is my slate", "what slate", "will you wipe my tab if we win", "six years, really?", "do we get free noodles for this"]
      - says: "A soldier, and look at the wrists on her! She can have the window over my stall, duckling, and two bowls to be going on with."
        about: [brasque, sergeant, room]
        asks: ["this is sergeant brasque", "meet our new friend", "she needs a room with a window", "can the sergeant stay on the street", "we brought a soldier"]
        needs: [recruited, "here:brasque"]
      - says: "I'm no nurse, duckling. Broth for the inside and a sit down for the outside is all that I know, and I don't like your colour."
        about: [hurt, heal, bandage]
        asks: ["i'm hurt", "can you patch me up", "got any bandages", "i'm bleeding", "can you heal me", "heal me", "patch me up auntie", "i need a doctor", "can you fix this cut", "i got hurt down there", "got anything for the pain", "will the soup heal me", "my ankle's bleeding"]
      - says: "Get the anchor back in its socket, duckling, down at the Mooring. Nothing else will stop us sliding. I've tried shouting at it."
        about: [stop, fix, save, drifting]
        asks: ["how do we stop it", "how do we stop the street drifting", "how do i fix this", "can it be stopped", "how do we save the street", "is there anything we can do about the sliding", "what will stop the tilting", "how do we keep the street here", "whats the solution", "there must be a way to stop this"]
        unless: ["has:anchor"]
      - says: "The anchor's gone from its socket, duckling, or we wouldn't be tilting, and those tags say forfeit. How it went I don't know. Tobit's the keeper, so go down to the Mooring and ask him."
        about: [anchor, happened, missing]
        asks: ["what happened to the anchor", "is the anchor gone", "was the anchor stolen", "is something wrong with the anchor", "did the anchor break", "how did we lose the anchor", "where has the anchor gone", "is the anchor missing", "what about the anchor", "why isnt the anchor holding"]
        unless: ["secret:tobit", buyer, "out:tobit"]
      - says: "By your account the anchor went over Ombrel's counter, duckling, with a ticket on it. The pawnshop's just past the steps, so go and see if it's still there."
        about: [anchor, happened, pawned]
        asks: ["what happened to the anchor", "where has the anchor gone", "who has the anchor now", "is the anchor still missing", "how did we lose the anchor", "what about the anchor", "is it at the pawnshop", "so where is it now"]
        needs: ["secret:tobit"]
        unless: [buyer]
      - says: "The moths sold the anchor to that Factor at the Trust, duckling, you found that out yourself. It's at the far end of the night tram, among people who don't know what it's for."
        about: [anchor, happened, sold]
        asks: ["what happened to the anchor", "where has the anchor gone", "who has the anchor now", "is the anchor still missing", "how did we lose the anchor", "what about the anchor", "so where is it now", "who ended up with it"]
        needs: [buyer]
        unless: [anchor-freed]
      - says: "I don't know who, duckling, or you'd hear the ladle. The Trust's name is on the tags, and the keeper's down at the Mooring, so I'd start with those."
        about: [who, culprit, suspect]
        asks: ["who did it", "who took the anchor", "who stole it", "who do you suspect", "whose fault is this", "any idea who'd take it", "who would do such a thing", "got any suspects", "do you know who has it"]
        unless: ["secret:tobit", buyer]
      - says: "Tobit took the anchor, duckling, and the moths took it off him. I've a ladle for each of them, and arms to spare."
        about: [who, culprit, blame]
        asks: ["who did it", "who took the anchor", "who stole it", "whose fault is this", "who do you blame", "who would do such a thing", "who started all this", "who are you angry with"]
        needs: ["secret:tobit"]
      - says: "Money, duckling, at a guess. It's money nine times in ten, and the tenth time it's love and somebody sends a bill."
        about: [why, motive]
        asks: ["why would anyone take it", "why steal an anchor", "why us", "why our street", "whats the motive", "why is this happening to us", "what would someone want with it", "but why"]
        unless: ["secret:tobit"]
      - says: "Tobit did it for Wren's medicine, duckling, and because he'd sooner sink a street than ask it for a favour. I'd have had that money in a pot by suppertime."
        about: [why, tobit, motive]
        asks: ["why did tobit do it", "why would he pawn it", "why didnt he ask us for help", "what did he need the money for", "why would anyone take it", "what was he thinking", "why is this happening to us", "but why"]
        needs: ["secret:tobit"]
      - says: "Nobody's used those steps tonight, duckling, and Tobit hasn't been up them in three days. The only stranger tonight is the one with the tags."
        about: [saw, anyone, steps, mooring]
        asks: ["did you see anyone", "did u see anyone go to the mooring tonight", "who's been down the steps", "anybody come up from the mooring", "see anybody hanging around", "did anyone go past with the anchor", "who has been in or out", "any strangers tonight", "did you see anybody sneaking about"]
      - says: "The suppers are for Tobit, duckling, the old keeper down at the Mooring. He's eaten at this counter every night for thirty years, and three days ago he stopped, so I've been sending it down."
        about: [suppers, whose, tobit]
        asks: ["whose suppers", "who are you talking about", "what suppers", "who hasnt come for supper", "sent them down to who", "who's tobit", "tobit who", "why send food to a man who doesnt come", "what notes"]
        unless: ["out:tobit"]
      - says: "That bailiff's marking everything for the Meridian Trust, duckling. They say that our anchor's forfeit, and they want the furniture off before the street goes."
        about: [tagging, bailiff, repossess]
        asks: ["why is he tagging everything", "whats he doing with those tags", "why is he taking our stuff", "what does the bailiff want", "why is there a bailiff here", "are we being evicted", "whats that guy doing", "why are they taking the furniture"]
      - says: "Drifting is the whole street coming loose from the City, duckling, houses and all, and floating off between the worlds. An earthquake at least leaves you where it found you."
        about: [drifting, meaning]
        asks: ["what does drifting mean", "is it like an earthquake", "what do you mean sliding", "how can a street drift", "drifting where", "streets can move?", "sliding to where", "what sea"]
      - says: "I haven't seen the child, duckling, but if the doctor's been paid then she's been cured. Tobit can tell you. She's getting dumplings from me until she's spherical."
        about: [wren, well, now]
        asks: ["how is wren now", "is wren ok", "is the little girl better", "how is she now", "did the medicine work", "is she still sick", "will wren be all right", "can you check on wren"]
        needs: ["secret:tobit"]
        unless: ["out:tobit"]
      - says: "I was getting to it, duckling, if you'd let me stir. Did I say thank you? Well, I thought it, and there's an extra dumpling in your future."
        about: [welcome, thanks]
        asks: ["you're welcome", "ur welcome btw", "no need to thank me", "a thank you would be nice", "dont i get a thanks", "happy to help"]
      - says: "I am attending, duckling, it's only the arms that wander. Ask me one thing, plainly: the anchor, the bailiff, or where to go."
        about: [focus, listen, repeat]
        asks: ["focus", "thats not what i asked", "no i was asking you", "listen to me", "answer the question", "you're not listening", "never mind the broth"]
      - says: "Take this parcel of dumplings, duckling, and give it to whoever looks thinnest. They travel better than soup, and I want the string back."
        about: [dumplings, takeaway, for a friend]
        asks: ["can i have some dumplings", "can i get something to go", "can i take some food for a friend", "pack me something for the road", "something for someone else", "can i have that extra dumpling", "wrap some up for me"]
        gives: [dumplings]
      - says: "Here's a parcel of dumplings for Tobit, duckling, since he's beaten my soup three nights running. Put one in his hand and glare."
        about: [dumplings, tobit]
        asks: ["give me some dumplings for tobit", "can i have something for tobit", "let me try him with something else", "pack something for the keeper", "a snack for the old man"]
        unless: ["out:tobit"]
        gives: [dumplings]
      - says: "Three notes I sent, duckling: EAT IT HOT, then EAT IT, then EAT. Tomorrow's was going to be a drawing of the ladle."
        about: [notes, say]
        asks: ["what did your notes say", "what did you write to him", "how strong were the notes", "what was in the notes", "why did the notes get shorter"]
      - says: "My husband's name went with the old pitch, duckling, and I've not sent for it. He answered to Oi."
        about: [husband, name]
        asks: ["what was your husband's name", "what was he called", "did your husband ever find you", "should i look for your husband", "did he bring the soy sauce"]
      - says: "The egg rolled off my counter and down the street, duckling, and for all I know it's rolling yet. If you meet it, it's paid for."
        about: [egg, rolled]
        asks: ["what happened to the egg", "where did the egg go", "did the egg break", "shall i find your egg", "did you get the egg back"]
      - says: "I don't cheat at tiles, duckling. My lower arms do, and we're not on those terms. Save the street and you can lose to all four."
        about: [tiles, cheat, game]
        asks: ["do you cheat at tiles", "fancy a game of tiles", "what are tiles", "teach me tiles", "can we play a game"]
      - says: "There's a lantern for every household, duckling, and not one has ever gone out. Yours is the one that wants dusting."
        about: [lanterns, lights]
        asks: ["what are the lanterns for", "which lantern is mine", "why is it called lantern street", "do the lanterns ever go out", "who lights the lanterns"]
      - says: "Those are stars between the cobbles, duckling, the outside showing through. Step over them, and don't drop your change."
        about: [stars, cobbles]
        asks: ["why are there stars in the ground", "what's between the cobbles", "is that a star down there", "what's under the street", "is it safe to step on the cracks"]
      - says: "One of them's packing and the other's unpacking, duckling, and that's been the whole marriage. They'll come out when there's something to pull."
        about: [packing, shutters]
        asks: ["who's that packing", "why is someone unpacking", "who's behind that shutter", "what are those two doing", "are the neighbours leaving"]
      - says: "Yes, an oyster, duckling. Forty years I've wondered what the rich have that I can't do with ginger."
        about: [oyster, bring]
        asks: ["you want an oyster?", "why an oyster", "shall i bring you something back", "where do i get an oyster", "want anything from the auction"]
        needs: ["has:invitation"]
      - says: "You're keeping the bailiff? Then he walks in front where you can see him, duckling, and he does something about that cold."
        about: [crake, friend, side]
        asks: ["crake's with us now", "the bailiff is coming with me", "he's on our side", "be nice to crake", "can you forgive the bailiff"]
        needs: [crake-won, "here:crake"]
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
    description: Tobit, keeper of the anchor, has rust in his beard and has not slept for days. One hand is cramped from being kept in a fist.
    grudge: >-
      Word comes that Tobit has told the whole street how he was treated. Nobody at home is pleased.
    want: to undo what he did without anyone learning of it
    voice: hoarse, and never finishes a hard sentence
    life: Tobit whittles small boats, though he has never seen a sea. He oils everything, including his boots and once a sandwich, and hums when he counts.
    lines:
      - says: "Thieves, it was. Big ones. I didn't see their... it was dark."
        about: [anchor, happen, who, stole, where]
        asks: ["What happened to the anchor?", "Who took it?", "Where is the anchor?", "What happened here?", "Did you see who stole it?", "where's it gone", "the socket's empty, why", "tell me what happened", "how did you lose it", "were you robbed", "who took the anchor", "who did this", "who stole it", "whats happened to it", "wheres the anchor gone", "whats going on down here", "was it stolen", "why is the socket empty"]
        unless: ["secret:tobit"]
      - says: "Eight chains, there were at dusk. When the last one goes, we all go, and there's nothing out there to land on."
        about: [chain, long, time, drift]
        asks: ["How long do we have?", "Will the chains hold?", "What happens when they break?", "How many chains are there?", "How bad is it?", "how much time is left", "are those chains going to snap", "what if the last one goes", "how long have we got", "how long til the chains go", "will they last the night", "are we going to fall"]
      - says: "My pocket? Nothing. A handkerchief. Leave an old man be."
        about: [pocket, hand, fist, hiding]
        asks: ["What's in your pocket?", "What are you hiding?", "Show me your hand.", "What are you holding?", "Open your fist.", "take your hand out of your pocket", "what've you got there", "why is your fist clenched", "turn out your pockets", "let's see this handkerchief", "whats in your hand", "what are you clutching", "empty your pocket", "show me the handkerchief", "whats that in your pocket"]
        unless: ["secret:tobit"]
      - says: "Ombrel has the anchor, at the pawnshop. Or had. Please, before Sen finds out."
        about: [anchor, where, pawn]
        asks: ["Where is the anchor?", "Who has it now?", "Who did you pawn it to?", "Where do we go next?", "What should we do?", "who's got it", "which pawnshop", "where did you take it", "so where is it now", "who did you pawn it to then", "where next", "what now", "where do i go", "who has the anchor", "which shop has it"]
        needs: ["secret:tobit"]
        unless: [buyer]
      - says: "My Wren's well now. I'd like her to have a street to be well in."
        about: [daughter, wren, why]
        asks: ["How is Wren?", "Is your daughter all right?", "Did the medicine work?", "Was it worth it?", "Do you have a family?", "is she better now", "how's your little girl", "did she pull through", "is the kid ok", "how's wren doing", "how is she now", "is wren ok now", "is she still sick", "is she cured", "will she be all right", "did the doctor fix her", "hows the kid", "is she alive"]
        needs: ["secret:tobit"]
      - says: "Who's that? Oh, it's you. Keep to the wall, the ledge isn't what it..."
        about: [hello, greeting]
        asks: ["Hello, Tobit.", "Good evening.", "Hey, old man.", "Can we talk?", "hi there", "it's only me", "got a minute", "evening, keeper", "hi", "hey tobit", "rough night huh", "you awake", "wake up man", "evening old timer"]
      - says: "I'm Tobit, the keeper, thirty years, and my mother before me. You oil it, you polish it, and you never, ever let it... well."
        about: [who, keeper, job, past]
        asks: ["Who are you?", "What do you do here?", "How long have you been the keeper?", "What does a keeper do?", "what's your job exactly", "was your mother keeper too", "tell me about yourself", "how do you look after an anchor"]
      - says: "I'm not hurt. I've not slept, that's all, because when I shut my eyes I hear the links..."
        about: [all right, hurt, sleep, tired]
        asks: ["Are you all right?", "Are you hurt?", "When did you last sleep?", "You look terrible.", "Have you been crying?", "you ok?", "you look exhausted", "you should get some rest", "did they hurt you", "how are you holding up", "you look dreadful", "u alright", "how are you now", "whats wrong with you"]
      - says: "There were three thieves, or five, with hoods on. They went up the steps, or else they... I had my back turned, mostly."
        about: [thieves, describe, how many, which way]
        asks: ["What did the thieves look like?", "How many were there?", "Which way did they go?", "How did they get in?", "Did you try to stop them?", "describe these thieves", "did you see their faces", "where did they run off to", "what were they wearing", "did you see anyone", "did you get a look at them", "who were they", "which way did they go then", "what thieves", "would you know them again", "how big were they", "did anyone else come down here"]
        unless: ["secret:tobit"]
      - says: "Three days the anchor's been gone, or a bit more. I meant to ring the bell, I had my hand on the... I thought it might come back."
        about: [when, alarm, tell anyone]
        asks: ["When did it go missing?", "How long has it been gone?", "Why didn't you raise the alarm?", "Why didn't you tell anyone?", "what night was this", "why keep it quiet for three days", "why didn't you ring the bell", "you just sat here?", "how long have you been sitting here", "when did this happen", "why didnt you call for help", "when did you last see it"]
      - says: "The bolts? They were tidy thieves, some are. They must have found my spanner and my key, and put them back after, where I..."
        about: [bolts, socket, key, tools]
        asks: ["Why are the bolts so neat?", "Who else has a key?", "How did they unbolt it?", "Were your tools used?", "Why is nothing broken?", "thieves don't tidy up", "why is the spanner freshly oiled", "who lined up the bolts", "how did they get your key", "this spanner fits the bolts exactly"]
        unless: ["secret:tobit"]
      - says: "Me, that's kept it thirty years? Don't look at me so. If a man thought somebody would stand by him, he might... but there's nothing to tell."
        about: [accuse, lying, truth, did you]
        asks: ["Did you take it?", "You're lying.", "Tell us the truth.", "Did you sell the anchor?", "There weren't any thieves, were there?", "Why did you do it?", "i think it was you", "i don't believe you", "come clean", "your story doesn't add up", "this was an inside job", "are you lying to me", "be honest", "what really happened", "you did it didnt you", "admit it", "you're hiding something"]
        unless: ["secret:tobit"]
      - says: "I don't know about any paper. Anybody can make a mark, it's only a cross with a... bailiffs will say anything."
        about: [paper, mark, debt, sign]
        asks: ["Why is your mark on the paper?", "Crake says you signed something.", "Are you in debt?", "What did you sign?", "Did you borrow money?", "the bailiff saw your mark", "your signature's on the trust's paper", "do you owe somebody money", "have you been short of cash", "the bailiff says your mark is on it", "did you make a deal with the trust", "crake sent me to ask you"]
        unless: ["secret:tobit"]
      - says: "Leave my home out of it. That's only some chalk on a wall, that a little one... it's been a hard winter, that's all."
        about: [family, drawing, chalk, child]
        asks: ["Do you have a family?", "Who drew that picture?", "Is something wrong at home?", "Whose is the chalk drawing?", "Do you have children?", "did you draw this", "who's the artist", "who's that in the bed", "is somebody ill", "tell me about the drawing"]
        unless: ["secret:tobit"]
      - says: "That's only the echo, the shape it left in the air. Don't go putting your mind in it, it remembers all sorts of... it gets things wrong."
        about: [echo, ghost, shimmer]
        asks: ["What is that ghostly thing?", "What's the echo?", "Can the echo show us what happened?", "Is it safe to touch?", "what's that glowing shape", "is that the anchor's ghost", "what does the echo remember", "can i reach into it"]
        unless: ["secret:tobit"]
      - says: "I couldn't say where you'd look. Not the pawnshop, there'd be no call to go to the... I don't know why I said that."
        about: [where, next, pawnshop, ombrel]
        asks: ["Where do we go next?", "What should we do?", "Where should we look?", "Do you know Mister Ombrel?", "Could it be at the pawnshop?", "any leads", "where would you start looking", "why not the pawnshop", "you just said pawnshop", "where next", "what now", "where do i go", "who should i talk to", "where could it be", "any idea where they took it"]
        unless: ["secret:tobit", buyer]
      - says: "The anchor's black iron, about as long as a walking stick, and warm. It smells of ginger, from all the years under Sen's... you'll know it when you hold it."
        about: [look like, size, heavy, recognise]
        asks: ["What does the anchor look like?", "How big is it?", "How will we recognise it?", "Can one person carry it?", "describe the anchor", "what am i looking for", "is it heavy", "why does it smell of ginger"]
      - says: "Bring the anchor here and seat it in the socket, and the City takes the weight. Nothing else will hold, I've tried a crowbar and a bedstead. Only set it gently, for if it ever woke..."
        about: [put back, fix, replace, wake]
        asks: ["How do we put it back?", "How does the anchor work?", "Can we use something else?", "Can the chains be mended?", "Is the anchor magic?", "What if it wakes?", "what do i do once i've got it", "would a crowbar hold", "can we make a new anchor", "how do we fix this", "how do i put it back in", "can we tie the chains to something", "cant we just fix the chains", "what do i do with it when i find it"]
      - says: "That's the outside, down there, what's between the worlds. I dropped a spanner in my first week, and on clear nights you can still..."
        about: [stars, below, fall, floor]
        asks: ["What's down there?", "What happens if I fall?", "Why is there no floor?", "How deep does it go?", "is that space down there", "where's the floor gone", "has anyone ever fallen off", "you dropped a spanner?"]
      - says: "Sen keeps sending suppers down, and I can't seem to... it won't go past my throat. Don't tell her they went cold."
        about: [supper, sen, eat, food]
        asks: ["Why haven't you eaten?", "Auntie Sen is worried about you.", "Whose suppers are those?", "Why didn't you come for supper?", "you need to eat something", "your dinner's gone cold", "auntie sent me to check on you", "what's with the three bowls", "off your food?", "since when are you not eating", "auntie's worried sick", "sen says you missed supper", "eat something"]
      - says: "The Meridian Trust buys up anchors, all the keepers know it. Nobody knows what for. I never had dealings with them, I never thought it would get to..."
        about: [trust, meridian, bailiff, behind]
        asks: ["What is the Meridian Trust?", "Why is there a bailiff upstairs?", "Who is behind this?", "What would anyone want with an anchor?"]
        unless: ["secret:ilvane"]
      - says: "I can't leave the chains. Somebody should be here, if they... and I've nothing to lend you but an oil can with no oil."
        about: [come along, help, borrow]
        asks: ["Will you come with us?", "Can you help us?", "Can we borrow your tools?", "Why don't you get out of here?", "come along with me", "give us a hand", "you should come upstairs", "got anything useful for us", "come with me", "wanna come", "you coming?", "help me look for it"]
      - says: "I pawned the anchor for Wren's medicine. She'd the glass fever, you could see the pillow through her, and the doctor wouldn't come without... I'd nothing else worth anything."
        about: [why, medicine, ill, truth]
        asks: ["Why did you do it?", "What was wrong with her?", "What happened here?", "Why did you need the money?", "Did you take it?", "How could you?", "you pawned it?!", "what were you thinking", "what did she have", "start from the beginning", "what was the money for", "why", "why would you do that", "why did you pawn it", "so it was you", "you pawned the thing we all live on", "what happened to the anchor", "who did it", "what really happened"]
        needs: ["secret:tobit"]
      - says: "Three hundred crowns, and the doctor had every one. It was only to be a loan, and the chains were good for that long, I'd worked it all..."
        about: [how much, money, loan, repay]
        asks: ["How much did you get for it?", "Where is the money now?", "How were you going to pay it back?", "What were the terms?", "Can we buy it back?", "how much did they give you", "how big was the loan", "is any of the money left", "what would it cost to redeem", "how much did you even get", "what did the doctor charge", "what did the medicine cost", "what did the moths pay you", "how much do you owe"]
        needs: ["secret:tobit"]
      - says: "The ticket's from Ombrel's, up the steps and along. Hand it over the counter, for a ticket has to be honoured, even by... it's the one rule they've got."
        about: [ticket, pocket, pawnshop, ombrel]
        asks: ["What do we do with the ticket?", "What's this pawn ticket?", "How do we get to the pawnshop?", "How do we make Ombrel talk?", "What's in your pocket?", "where do i take this ticket", "will the ticket get it back", "how does the ticket work", "what do i say to ombrel"]
        needs: ["secret:tobit"]
        unless: [buyer]
      - says: "There never were any thieves. I was ashamed to ask for help, and then I was ashamed to... call me what you like, I've had three days' start on you."
        about: [lied, thieves, ashamed, fool]
        asks: ["Why did you lie to us?", "What about the thieves?", "Why didn't you ask for help?", "You old fool.", "You've doomed us all.", "you lied to my face", "so the hoods were made up", "you should have come to us", "you idiot", "we'd have helped if you'd asked"]
        needs: ["secret:tobit"]
      - says: "I want the anchor back in its socket, and to be able to look people in the... that's all. That's all I want."
        about: [want, need, forgive]
        asks: ["What do you want?", "What do you need from us?", "What can we do for you?", "Should we tell the others?", "what do you want from me", "how can i help you", "what would you like me to do", "anything you need", "what are you hoping for", "is there anything i can do"]
      - says: "The anchor's sold on, to the Trust? Then it's the night tram, and quickly. I never heard of any Ilvane, I never meant it to go further than the end of the..."
        about: [sold, ilvane, tram, auction]
        asks: ["Ombrel sold the anchor.", "Do you know Factor Ilvane?", "It's going to auction.", "Where do we go next?", "What should we do?", "ombrel doesn't have it any more", "the trust bought it", "a woman called ilvane has it", "where next", "what now", "the moths sold it on"]
        needs: [buyer]
        unless: [anchor-freed]
      - says: "Don't thank me, whatever you do. Go careful on the steps, and if you find it, tell it I'm... just go careful."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye, Tobit.", "We'll get it back.", "Hang on, we won't be long.", "see you soon", "i'm off then", "cheers for that", "we'll be back with it", "ok bye", "thx", "back soon", "gotta go"]
      - says: "Ombrel sold it early? I'd ten whole days, I'd them marked on the... then it wasn't all me. It was mostly me, but it wasn't all."
        about: [sold early, void, deed]
        asks: ["Ombrel sold it before the loan was due.", "The sale is void.", "You were cheated.", "The pawnbroker broke the rules."]
        needs: ["secret:ombrel"]
      - says: "That's the deed itself, with the seal and the... my mother saw it once. Don't give it me, I'm not to be trusted with... take it to the auction."
        about: [deed, show]
        asks: ["Look at this deed.", "We have the true deed.", "The anchor is legally ours.", "We've been to the Registry."]
        needs: ["has:deed"]
        unless: [vault-open]
      - says: "Halcyon Row. All the keepers know that one, we don't like to... and the Factor did all this for her own people? Then I'm in no place to..."
        about: [ilvane, halcyon]
        asks: ["Ilvane lost her own street.", "Have you heard of Halcyon Row?", "She did it for her family.", "Could one anchor hold two streets?"]
        needs: ["secret:ilvane"]
      - says: "That token's for the night tram, that is. I've never been on it, I've never been further than the... go on, don't miss it."
        about: [token, show]
        asks: ["Look at this token.", "Ombrel gave us this.", "What is this token for?", "We're catching the tram."]
        needs: ["has:token"]
        unless: [fare]
      - says: "That was me you saw, with the key. I didn't know it had kept the crying as well... I'd hoped it had its back turned."
        about: [vision, echo, weeping]
        asks: ["Was that you in the echo?", "I saw you take it.", "Why were you weeping?", "The echo showed a thief with a key."]
        needs: ["beat:mooring:2"]
      - says: "Wren drew that, from her bed. She signs with the bird. That's me, holding up the street, and I went and..."
        about: [drawing, bird]
        asks: ["Who drew that picture?", "Is that Wren in the drawing?", "What's the little brown bird?", "Whose is the chalk drawing?", "did wren draw this", "who's the artist", "is that you in the picture", "it's a lovely drawing"]
        needs: ["secret:tobit"]
      - says: "Three thieves, or five. Four, it might have been, taking one with the... it's a narrow ledge, they'd have had to queue. Don't make me count them again."
        about: [three, five, count, story]
        asks: ["three or five, which is it", "you can't tell three from five?", "how did five men fit on this ledge", "make up your mind how many", "your numbers keep changing", "how did you see hoods with your back turned"]
        unless: ["secret:tobit"]
      - says: "Wren's my daughter, my only one. She's small, and draws on things, and there's nobody else but me to... she's all I have that isn't iron."
        about: [wren, daughter, who]
        asks: ["who is wren", "is wren your daughter", "tell me about wren", "how old is she", "you have a daughter?", "where's her mother"]
        needs: ["secret:tobit"]
      - says: "Wren's at home in bed, asleep, I hope. She doesn't know. She thinks I hold the street up, and I couldn't find how to..."
        about: [wren, where, know]
        asks: ["where is wren now", "does your daughter know", "can i meet her", "is she somewhere safe", "who's looking after her", "have you told wren"]
        needs: ["secret:tobit"]
      - says: "Glass fever turns them clear, a bit more each day, until there's nothing there to... It's not catching. The doctor was dear, but he was honest, and she's solid right through now."
        about: [glass fever, doctor, illness]
        asks: ["what's glass fever", "is it contagious", "you could see through her?", "who was the doctor", "did the doctor cheat you", "would she have died"]
        needs: ["secret:tobit"]
      - says: "Nobody put me up to it. I walk past that shop every day, and one night I didn't... I'd like it to have been somebody's idea. It was only mine."
        about: [idea, suggested, alone]
        asks: ["who suggested the pawnshop", "did somebody put you up to it", "whose idea was it", "did anyone approach you first", "were you working with someone", "did the trust trick you into it"]
        needs: ["secret:tobit"]
      - says: "Ten days, I had, it's on the ticket, and there's seven still to run. I'd have found the money somehow, I was going to sell my boats, and the... it was only meant to sit on a shelf."
        about: [due, ten days, loan]
        asks: ["when is the loan due", "how long did you have to pay", "when were you meant to collect it", "is the loan overdue", "how many days did ombrel give you"]
        needs: ["secret:tobit"]
      - says: "That's kind, and more than I... Sen will have to know some time. Only let it be after the anchor's home, when she's one hand fewer free."
        about: [secret, tell, sen]
        asks: ["i won't tell sen", "your secret's safe with me", "nobody has to know", "i'm going to tell auntie", "you should tell her yourself", "i'll keep it quiet", "i shant tell sen", "this stays between us"]
        needs: ["secret:tobit"]
      - says: "Don't be good to me, I can stand anything but... You'd have done the same? No, you'd have asked somebody. But thank you for the..."
        about: [forgive, understand, honest]
        asks: ["i forgive you", "i'd have done the same", "thanks for telling the truth", "you did it for love", "you're a good father", "it's not your fault", "i'm not angry with you", "i understand why you did it", "i dont blame you"]
        needs: ["secret:tobit"]
      - says: "You can do what you like with me after, I'll be here. I'll hand in the key and the... only get it back first."
        about: [punish, later, consequences]
        asks: ["i'll deal with you later", "you'll answer for this", "you should be locked up", "we're not finished, you and i", "you don't deserve to be keeper"]
        needs: ["secret:tobit"]
      - says: "That's kindly meant. I'll cheer up when there's something in the socket, I'll be a regular... it's only that I can hear them stretching."
        about: [cheer up, comfort, calm]
        asks: ["cheer up", "it's going to be all right", "calm down", "take a deep breath", "don't cry", "chin up, old man"]
      - says: "Do you think you can? Nobody's said so, I've only had myself to talk to, and he's been very... Go on, then. I'll keep the socket clean."
        about: [promise, sort, fix]
        asks: ["i'll sort this out", "leave it to us", "we'll find it for you", "i'm going to save the street", "i'm here to fix this", "i'll get it back for you", "i got this", "i'm on it"]
      - says: "No need to be sorry to me. If there's sorry going, I've first claim on the..."
        about: [sorry, apology]
        asks: ["sorry about that", "i didn't mean to upset you", "sorry i shouted", "i apologise", "that was harsh of me"]
      - says: "I can finish my sentences. It's only that I see what's at the end, coming up, and I... there, that's one of them."
        about: [sentence, finish, trailing]
        asks: ["finish your sentence", "stop trailing off", "why do you never finish talking", "spit it out", "can you complete one thought"]
      - says: "There isn't any more. It was there and then it... that's all I can say, with nobody on my side. If I'd somebody's word, or a good fright, I might..."
        about: [go on, more, sure]
        asks: ["go on", "what do you mean", "are you sure", "is that everything", "and then what", "what were you about to say"]
        unless: ["secret:tobit"]
      - says: "That's all of it, truly. I unbolted the anchor, I carried it up under my coat, and I put it on the moths' counter, and then I came back and... I've been here since."
        about: [go on, more, how]
        asks: ["go on", "is that everything", "are you sure", "anything else you're hiding", "how did you get it out", "how did nobody see you"]
        needs: ["secret:tobit"]
      - says: "I know you, I know all of you by your feet. Thirty years you've been going over my head, and I always thought, there's one who'd..."
        about: [introduction, my name, know]
        asks: ["my name is vesper", "do you know who i am", "i live up on the street", "let me introduce myself", "nice to meet you", "remember me?"]
      - says: "The anchor's only asleep, you see, they all are. My mother said a woken anchor gets ideas about where the street should... it'd hold us, right enough. I just couldn't tell you where."
        about: [woke, wake, asleep]
        asks: ["if it ever woke, what?", "is the anchor alive", "is it asleep", "how do you wake an anchor", "is waking it dangerous", "has it ever woken up"]
      - says: "The anchor has to be ours. Each one's cut to its own socket, like a tooth, and besides, some other street would have to go without its..."
        about: [another anchor, spare, substitute]
        asks: ["would any anchor do", "does it have to be ours", "is there a spare", "could we borrow another street's anchor", "can we buy a new one"]
      - says: "Take the spanner if you like, I can't look at it. Only don't drop it, I've one down there already, and it's..."
        about: [spanner, wrench, take]
        asks: ["can i take the spanner", "mind if i borrow this wrench", "i'm keeping your spanner", "is this spanner yours", "do you need the spanner"]
        needs: ["here:spanner"]
      - says: "Have a mouthful, and welcome, the left one's the newest. Only if Sen asks, say it was me that..."
        about: [suppers, eat, share]
        asks: ["can i have your supper", "are you going to eat that", "mind if i try the noodles", "shame to waste those bowls", "i'm hungry"]
      - says: "There's the one key, and it's the keeper's. It's never off my neck, not in thirty years, not even in the... oh."
        about: [key, keeper]
        asks: ["where do you keep the key", "how many keys are there", "can i see your key", "do you still have the key", "does the key ever leave you"]
        unless: ["secret:tobit"]
      - says: "I'll be here, I'm not going any... I'll watch the chains. It doesn't help them, but I think they like it."
        about: [wait, stay, watch]
        asks: ["stay here", "wait for us", "keep an eye on the chains", "don't do anything stupid", "get the socket ready", "shout if anything changes", "hang tight", "sit tight", "stay by the socket", "have those bolts ready", "dont leave the street", "dont move till i'm back"]
      - says: "The bell's for when the anchor's in danger, and it brings the whole street down the steps. There's no use in it now, they can all see the puddles. They'd only stand there and look at..."
        about: [bell, ring, alarm]
        asks: ["what bell", "should we ring the bell now", "what does the bell do", "where's this bell", "can i sound the alarm"]
      - says: "I did keep the anchor well, didn't I? Never a spot of rust, it all went in my beard. Thirty years, and it's only the last three days anyone will..."
        about: [compliment, beard, rust]
        asks: ["you've been a good keeper", "nice beard", "why is there rust in your beard", "the street owes you a lot", "you kept it well all those years"]
      - says: "No, don't go blaming Sen, or the bailiff, or any of the... he only came after. It's nobody up there. I'd not have it put on somebody else."
        about: [suspect, blame, theory]
        asks: ["i think the bailiff stole it", "could it have been sen", "was it one of the neighbours", "who do you suspect", "maybe crake took it"]
        unless: ["secret:tobit"]
      - says: "The anchor's gone, and the chains are taking the whole street on their own. They can't, not for long, so we're sliding out of the... that's what the tilt is."
        about: [happening, drifting, why]
        asks: ["what is happening", "whats happening to the street", "why is the street drifting", "why is everything tilting", "why are we sliding", "whats wrong with the chains", "is this why the street is leaning", "explain whats going on", "what was that groaning"]
        unless: ["has:anchor"]
      - says: "Find the anchor, and put it back in this socket before the last chain goes. That stops it dead. There's no other way, I've sat here three days thinking of..."
        about: [stop, save, drifting]
        asks: ["how do we stop it", "how do we stop the drifting", "how do i save the street", "can it be stopped", "is there any way to stop this", "what will keep the street here", "can we slow it down", "is it too late", "whats the solution"]
        unless: ["has:anchor"]
      - says: "Why? For money, I suppose. It'd fetch a bit, if a person was in a corner and had nothing else to... I expect they felt very bad about it. Thieves do."
        about: [why, motive, thieves]
        asks: ["why would anyone steal it", "why would they take it", "what did the thieves want", "whats the motive", "is it worth a lot", "why our anchor", "who'd want it", "but why"]
        unless: ["secret:tobit"]
      - says: "Well, the thieves sounded big. You can tell, in the dark, from the way that the... they blocked out a lot of it."
        about: [dark, big, saw]
        asks: ["if it was dark how do you know they were big", "you saw they were big in the dark?", "you just said you didnt see them", "its not dark down here", "how could you tell their size", "so did you see them or not"]
        unless: ["secret:tobit"]
      - says: "There was nobody to see. Only me, going up the steps with a lump under my coat, and not a soul even... I half hoped somebody would ask."
        about: [saw, anyone, witness]
        asks: ["did you see anyone", "did anyone see you", "was anyone else there", "any witnesses", "who else was down here", "did anyone follow you", "who else knows", "were you alone"]
        needs: ["secret:tobit"]
      - says: "I can't, I've only ever mended iron. Sit against the wall and tie something round it, and don't use my rag, it's mostly..."
        about: [heal, hurt, bandage]
        asks: ["can you heal me", "i'm hurt", "patch me up", "i'm bleeding", "got a bandage", "that chain hit me", "do you know first aid", "i need a doctor", "ow, help me"]
      - says: "Ombrel's moths, all through, and they'll not tell you a thing for nothing. They like a profit and they can't abide a fright. Put the ticket on the counter first, and don't let them start on the..."
        about: [ombrel, pawnbroker, advice]
        asks: ["anything i should know about ombrel", "whats ombrel like", "who is ombrel", "can i trust the pawnbroker", "any tips for the pawnshop", "tell me about the moths", "will ombrel give it back"]
        needs: ["secret:tobit"]
        unless: [buyer]
      - says: "I can't go in that shop again, I'd only... and somebody has to stay with the chains. The ticket'll say it better than I would. It finishes its sentences."
        about: [come, pawnshop, explain]
        asks: ["come with me to the pawnshop", "you can explain it to the moths yourself", "you're coming to the shop", "go get it back yourself", "why dont you redeem it", "you do the talking with ombrel"]
        needs: ["secret:tobit"]
        unless: [buyer]
      - says: "You have the ticket, it's yours, I've held it till it's gone soft. I'd be glad to have the hand back, only I don't know what to..."
        about: [ticket, give, keep]
        asks: ["give me the ticket", "can i keep the ticket", "i'm taking this ticket", "hand over the stupid ticket", "do you need the ticket back", "mind if i hang on to this"]
        needs: ["has:ticket"]
      - says: "Sen's all right, is she? I can hear the ladle from here, so she must be. I've not been up to look, I couldn't face the..."
        about: [sen, upstairs, all right]
        asks: ["how is auntie sen", "have you talked to sen", "auntie's fine", "sen is fighting off a bailiff", "have you been upstairs", "do you know whats going on up there"]
        unless: ["out:sen"]
      - says: "You say that now. Nobody's blamed me yet, it's the waiting for it that... If I had your word on it, a proper promise, I might be able to..."
        about: [blame, trust, safe]
        asks: ["i'm not here to blame you", "you can trust me", "you're not in trouble", "i'm on your side", "nobody's angry with you", "you can tell me anything", "i wont judge"]
        unless: ["secret:tobit"]
      - says: "Have this one, it's a boat. I whittle them, on the quiet nights. I've never seen a sea, so it may not be the right way... it's meant to be a boat."
        about: [boat, whittle, keepsake]
        asks: ["can i have one of your boats", "do you whittle", "show me a boat", "got a keepsake for me", "give me something for luck", "can i take a boat for a friend", "what boats"]
        gives: [boat]
      - says: "That spanner's still falling. On a clear night you can see it, just left of the blue star, going end over... I've had to buy my own since."
        about: [dropped, spanner, falling]
        asks: ["what happened to the spanner you dropped", "can you still see the spanner", "where's the falling spanner", "did it ever land", "point out the spanner"]
      - says: "My mother kept the anchor before me, and never lost so much as a bolt. I keep thinking I hear her on the steps, and what I'd..."
        about: [mother, keeper]
        asks: ["tell me about your mother", "what was your mum like", "what would your mother say", "who was keeper before you", "did your mother teach you"]
      - says: "The crowbar bent, and the bedstead went down among the stars. It held for nearly a second, the bedstead, I really thought..."
        about: [crowbar, bedstead]
        asks: ["what happened to the bedstead", "you tried a bedstead?", "where's the crowbar now", "why didn't the crowbar work", "what have you tried in the socket"]
      - says: "I did oil a sandwich, once. It was dark, and it squeaked, and before I'd thought I'd... The can's empty now, it's all gone on the chains."
        about: [oil, can, sandwich]
        asks: ["why is the oil can empty", "can i have the oil can", "did you oil a sandwich", "why do you oil everything", "would oil help the chains"]
      - says: "I'm counting the links, when I hum. There's the same number every time, only they're longer, and I lose my..."
        about: [humming, counting]
        asks: ["what are you humming", "what are you counting", "why do you hum", "i heard you from the steps", "why do you keep losing count"]
      - says: "The notes say EAT, mostly. There used to be more to them. I've kept them under the bowls, where they can't look at..."
        about: [notes, bowls]
        asks: ["what do the notes say", "did you read sen's notes", "what's under the bowls", "why do the notes get shorter", "did you write back"]
      - says: "The rust goes up because the wind does, out of the gap. It's harmless. It has to land somewhere, and I've always had the beard for..."
        about: [rust, beard, wind]
        asks: ["why is there rust in your beard", "why does the rust float up", "where's that wind from", "what's that cold draught", "is the rust dangerous"]
      - says: "The chains hold the street, the anchor holds the chains, and the City holds the anchor. My mother had it on a sampler. What holds the City, she said not to..."
        about: [chains, attached, hold]
        asks: ["what are the chains attached to", "what do the chains do", "how does something so small hold a street", "what holds the city", "who made the chains"]
      - says: "The little brown bird's a wren. It's how she signs, she says it's quicker than the letters and it can get out of the..."
        about: [bird, sign, wren]
        asks: ["why does she sign with a bird", "what kind of bird is that", "is the bird a wren", "what does the bird mean", "why a brown bird"]
        needs: ["secret:tobit"]
      - says: "You've brought the bailiff down? Keep him by the wall, he's gone a worse colour than... There's nothing here to tag, mister, it's been."
        about: [crake, bailiff, here]
        asks: ["this is crake", "i brought the bailiff", "don't mind the bailiff", "have you met crake", "he's with me"]
        needs: ["here:crake"]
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
        asks: ["Hello.", "Good evening.", "Who are you?", "What is this place?", "Are you open?", "hi there", "evening, how's business", "anyone serving", "quiet night?", "hi", "evening", "hello, anyone there", "hey moths"]
      - says: "An anchor? We could not possibly say. Not for nothing, and not to just anyone."
        about: [anchor, tobit, ticket, buyer]
        asks: ["Where is the anchor?", "Who bought it?", "Do you have our anchor?", "Who has it now?", "Did you sell the anchor?", "Who is behind this?", "we want our anchor back", "who did you sell it to", "i'm here about an anchor", "tell me where it went", "give me the buyer's name", "i'm looking for an anchor", "is this the right shop for an anchor", "wheres our anchor", "what happened to the anchor", "is it still here", "have you seen an anchor", "who bougth it", "what did you do with it"]
        unless: [buyer]
      - says: "The mirror shows whoever stood there last. It dislikes being asked."
        about: [mirror]
        asks: ["What's under the sheet?", "What does the mirror do?", "Why is the mirror covered?", "Can I look in the mirror?", "what's with the mirror", "is that mirror magic", "mind if i lift the sheet"]
      - says: "Take the night tram to the end. And we never met."
        about: [where, tram, trust, auction]
        asks: ["Where do we go next?", "How do we get to the auction?", "Where is the anchor?", "How do we find her?", "Where do we catch the tram?", "so where is it now", "which way to the trust", "what do we do now", "which stop do we want", "where next", "what now", "where do i go", "how do i get there", "where did she take it", "where does she live"]
        needs: [buyer]
        unless: [anchor-freed]
      - says: "We are nine thousand moths, and one very good tailor. The Mister is a trading name."
        about: [moths, what are you, suit, we]
        asks: ["What are you?", "Are you really made of moths?", "Why do you say we?", "What's inside the suit?", "Are you one person?", "how many of you are there", "are you a mister or a swarm", "are those moths", "who's your tailor", "wait you're moths?", "who is we", "what even are you", "are you all one guy"]
      - says: "We began as two, in a pledged overcoat that nobody came back for. It is very much a family business."
        about: [family, past, history]
        asks: ["Do you have a family?", "How long have you had this shop?", "Where are you from?", "How did you become a pawnbroker?", "how's the family", "how did you get started", "tell me about yourselves"]
      - says: "We are a little unsettled, as the shelves lean so. Should the street depart, we have the advantage of wings."
        about: [all right, drift, worried, street]
        asks: ["Are you all right?", "Don't you care that the street is drifting?", "Won't you lose your shop too?", "What's happening to the street?", "How long do we have?", "your shop's going to drift off too", "you live here as well you know", "aren't you worried", "everyone on this street could die"]
      - says: "A profit loosens us wonderfully, and so, we regret, does a fright. And a ticket, laid upon the counter, must always be honoured."
        about: [price, persuade, want, deal]
        asks: ["What would make you talk?", "What's your price?", "What do you want?", "How much for the name?", "Can we make a deal?", "what's it going to take", "name your price", "how do i loosen your tongue", "what's the information worth", "what do you want for it", "what do you want from me", "how much for the information", "what would you take in trade", "how can i make it worth your while", "whats in it for you"]
        unless: [buyer]
      - says: "The clean patch is where we dusted. It is pure chance that we dusted in that shape."
        about: [patch, dust, floor, shape]
        asks: ["What made that mark on the floor?", "Why is there an anchor shape in the dust?", "What was standing there?", "It was here, wasn't it?", "what left that clean patch", "that outline looks like an anchor", "explain the shape in the dust", "something heavy stood there", "theres an anchor shaped hole in your dust", "i can see where it was", "dont lie, the outline is right there", "so whats that on the floor"]
        unless: [buyer]
      - says: "The ledger is confidential. Our glove rests on it at all times, unless something should happen to distract us."
        about: [ledger, book, records]
        asks: ["Can I see the ledger?", "What's in that book?", "What's the last entry?", "Would you move your hand?", "let me read your records", "lift your glove", "what are you covering up", "show me the books", "what do you mean confidential", "just one peek at the book", "whats under your glove", "check your records"]
        unless: [buyer]
      - says: "We never say who pledges, or why. People come in with their collars up, and we admire the collar."
        about: [tobit, pledge, customer]
        asks: ["Did Tobit come here?", "Who pawned it?", "Who brought the anchor in?", "Do you know the keeper?", "Who are your customers?", "was the keeper in here", "did an old man pledge something", "who pawned our anchor", "who brought it in", "who sold it to you", "who did it", "did the keeper pawn it"]
        unless: ["secret:tobit"]
      - says: "The keeper wept on our counter, and we lent him three hundred crowns. We did not charge for the blotting."
        about: [tobit, loan, lent, how much]
        asks: ["Did Tobit come here?", "How much did you lend Tobit?", "Who pawned it?", "Did you know about his daughter?", "How could you take it from him?", "what did you give him for it", "tobit says he pawned it here", "you took advantage of a desperate man", "how big was the loan", "how much did you lend the old man", "what did tobit get for it", "did he say why he needed it"]
        needs: ["secret:tobit"]
      - says: "A ticket is not discussed, it is handed over. Then the shop must answer for the pledge, whatever we might prefer."
        about: [ticket, redeem, pledge]
        asks: ["We have a pawn ticket.", "Can we redeem this?", "Do you recognise this ticket?", "How does a ticket work?", "i've got tobit's ticket", "see this ticket?", "i'm here to redeem a pledge", "is this ticket one of yours", "you can look at the ticket but not touch", "i've come to redeem this", "this ticket hasnt expired", "can i get it back with the ticket", "i have the ticket right here"]
        unless: [buyer]
      - says: "Please, not that name so loudly. The Trust is a very large lamp, and we have seen what becomes of those who circle it."
        about: [meridian, trust, afraid, bailiff]
        asks: ["What is the Meridian Trust?", "Do you work for the Trust?", "Are you afraid of them?", "Do you know the bailiff?", "What are you scared of?", "why does that name frighten you", "has the trust threatened you", "is meridian leaning on you", "tell me about the trust"]
      - says: "We have had nobody in grey. We are mostly grey ourselves, and one gets confused."
        about: [grey, woman, visitor]
        asks: ["Who is the person in grey?", "Who is that in the mirror?", "Has a woman been in?", "Who was here three days ago?", "whos your customer with the narrow feet", "whose footprints are those", "who wears the expensive shoes"]
        unless: [buyer]
      - says: "Factor Ilvane buys for the Trust, and she buys only anchors. She wears grey, keeps a thunderstorm, and did not haggle, which frightened us very much."
        about: [ilvane, factor, buyer]
        asks: ["Who is Factor Ilvane?", "What is she like?", "Who bought it?", "Who is the person in grey?", "Is she dangerous?", "Who has it now?", "tell me about ilvane", "describe the buyer", "what does this factor look like", "she keeps a thunderstorm?", "whos ilvane", "who did you sell it to", "ilvane who", "whats a factor", "who has the anchor"]
        needs: [buyer]
      - says: "Factor Ilvane did not say what she wanted the anchor for. She held it to her ear, said that it might do, and looked as though she had not slept in years."
        about: [why, purpose, reason]
        asks: ["Why does she want it?", "What will she do with the anchor?", "Did she say anything?", "Why our street?", "what does she need an anchor for", "did she seem pleased to get it", "how did she act", "why did she listen to it", "what does ilvane want with it", "what does a woman want with an anchor", "why did she buy it", "why would the trust want it", "whats it for, to her"]
        needs: [buyer]
      - says: "The auction is tonight, in the black tower at Meridian Steps. One needs an invitation, and to buy it back one needs more money than this street has ever seen."
        about: [auction, invitation, buy back, bid]
        asks: ["When is the auction?", "Can we buy it back?", "How do we get in?", "What should we expect there?", "How much did she pay?", "Do you have an invitation?", "where's the auction held", "what time does the bidding start", "could we outbid them", "do we need an invite", "wheres the auction and when", "what auction", "how much will it go for", "can anyone bid"]
        needs: [buyer]
        unless: [anchor-freed]
      - says: "The token is good for the night tram. Hand it to the Conductor, who otherwise takes the fare out of one's childhood."
        about: [token, fare, conductor]
        asks: ["What is this token for?", "How do we pay for the tram?", "What do I do with the token?", "Is the tram safe?", "what's this coin", "is one token enough", "who do i give the token to"]
        needs: [buyer]
        unless: [fare]
      - says: "Everything was perfectly in order, and there is no need to look at the dates. We should hate to be pressed about the dates."
        about: [legal, dates, due, hiding]
        asks: ["Was the sale legal?", "When was the loan due?", "What aren't you telling us?", "Were you allowed to sell it?", "Is there more to this?", "why sell it while he still had the ticket", "what about the dates", "the loan wasn't due yet, was it", "that's not how pawning works", "you're holding something back", "you sold a pledge before it was due?", "you werent allowed to sell that", "the ten days arent up", "how can you sell something thats only pawned", "he still had time to pay", "isnt that illegal"]
        unless: ["secret:ombrel", deed-found]
      - says: "We sold the anchor on the day that it was pledged, ten days before the loan fell due, so the sale is void. The Factor offered so much, and the vote was five thousand to four."
        about: [early, void, dates, legal]
        asks: ["Was the sale legal?", "Why did you sell it early?", "When was the loan due?", "So the sale is void?", "What aren't you telling us?", "you sold it too soon", "how early did you sell it", "you broke your own rules", "why didn't you wait", "you sold a pledge before it was due?", "the ten days werent up", "isnt that illegal", "so you admit it"]
        needs: ["secret:ombrel"]
      - says: "The proof is the street's true deed, at the Drowned Registry, one stop before the Trust. The Registrar adores a scandal, and we should be obliged if you mumbled our name."
        about: [proof, registry, deed]
        asks: ["How do we prove it?", "What is the Drowned Registry?", "Where is the deed?", "Will you testify?", "How do we undo the sale?", "where do we get evidence", "can i have that in writing", "who can overturn the sale", "how do we use this against her", "where is the registry", "how do i get to the drowned registry", "what do i ask for at the registry", "what proof is there"]
        needs: ["secret:ombrel"]
        unless: [deed-found]
      - says: "Nearly everything here is somebody's pledge, and cannot be sold tonight. Nor are we lending, on a street that may not be here on Monday."
        about: [buy, sell, pawn, borrow, stock]
        asks: ["What do you have for sale?", "Can I buy something?", "Can I pawn this?", "Will you lend us money?", "Do you sell weapons?", "Do you have a spare anchor?", "i'd like to pawn my coat", "what'll you give me for this", "i'm just browsing, what's good", "i need a loan", "got any gear to sell", "what do you sell", "show me your wares", "got anything useful", "any armor for sale", "can i trade something", "i want to sell my gun"]
      - says: "The monoblade is not sold for money. Its case opens at the scent of a scandal, and we are sure that there is none here."
        about: [monoblade, blade, case, scandal]
        asks: ["How much is the monoblade?", "Can I have that sword?", "What does free with any scandal mean?", "Will you open the case?", "i want the sword", "one blade please", "this is a scandal so give me the blade", "what counts as a scandal", "how do i get that case open"]
        unless: ["secret:ombrel"]
      - says: "People pledge what they think they will not miss: a shadow, a ring, all their Thursdays. That gentleman now goes straight from Wednesday to Friday, and is always tired."
        about: [thursdays, shadows, rings, jar]
        asks: ["What's in the jar?", "Whose Thursdays are those?", "Why do you have shadows?", "Can people really pawn a shadow?", "What is all this stuff?", "how do you pawn a thursday", "what's with the jar of days", "what do people pledge here", "who'd give up their shadow"]
      - says: "The crocodile is stuffed. It has asked us to say so."
        about: [crocodile, stuffed, guard]
        asks: ["Is that crocodile alive?", "Did the crocodile just move?", "Does it bite?", "Do you have a guard?", "is the croc real", "your crocodile is looking at me", "that thing's not stuffed", "can i pet the crocodile"]
      - says: "We do not go out. There is rain, and there are street lamps, and we never come home with as many as we left."
        about: [come along, help, join]
        asks: ["Will you come with us?", "Can you help us?", "Why not get it back yourself?", "Do you ever leave the shop?", "come to the auction with us", "you should fix this yourself", "fly along with us"]
      - says: "We have been called vermin by duchesses. We said nothing, and visited their wardrobes."
        about: [insult, crook, accuse]
        asks: ["You're a crook.", "This is all your fault.", "You sold out your own street.", "You disgusting insect.", "You're lying.", "you greedy bag of bugs", "shame on you", "you swindler", "you're vermin", "you're scum", "you thief", "how do you live with yourselves"]
      - says: "Gratitude has no resale value, but we are touched. Close the door quickly, as the draught takes some of us with it."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "Pleasure doing business.", "We'll be back.", "you've been very helpful", "cheers", "good night to you all", "we'll see ourselves out", "pleasure, all of you", "thx", "ok bye", "later moths"]
      - says: "We have read the deed, and we wish that we had eaten it. Kindly show it at the auction, and fold it so that our name is on the inside."
        about: [deed, show]
        asks: ["Look at this deed.", "We have the true deed.", "This proves that you sold it early.", "We've been to the Registry."]
        needs: ["has:deed"]
        unless: [vault-open]
      - says: "You have the anchor back. We are delighted, by a small majority. We do not suppose that you would care to borrow anything on it?"
        about: [anchor, back]
        asks: ["We have the anchor.", "Look what we got back.", "Look at the anchor.", "We beat the Trust."]
        needs: ["has:anchor"]
      - says: "So a lost street is what the Factor listens for. We once lost four hundred in a single wardrobe, and we still cannot pass walnut."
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
      - says: "Nobody is in charge. We vote on everything, and the collar announces the result. The left sleeve is against, whatever it is."
        about: [in charge, vote, sleeve, leader]
        asks: ["which one of you is in charge", "how do you make decisions", "do you really vote", "can i speak to the head moth", "what's wrong with the left sleeve", "do you ever disagree", "will one of you speak for the rest", "which of you am i talking to", "do i need nine thousand statements"]
      - says: "One leaves a thing, and takes away money and a ticket. One brings back the ticket and rather more money, and takes away the thing. It is the second part that people find difficult."
        about: [pawning, pledge, how]
        asks: ["how does pawning work", "what's a pledge", "i've never pawned anything", "what does a pawnbroker do", "what happens if someone doesn't pay", "what interest do you charge"]
      - says: "What is not pledged is the lamp, the counter, the monoblade and ourselves. None of it is to be had for money, and the lamp is a personal matter."
        about: [nearly, not pledged, own]
        asks: ["what isn't a pledge", "you said nearly everything", "what do you actually own", "is anything here yours", "can i buy the lamp"]
      - says: "Each pledge belongs to somebody who means to come back. Some have meant it for forty years. They come on Sundays and look through the window, and we do not charge for that yet."
        about: [owners, come back, visit]
        asks: ["whose is this one", "does anyone come back for these", "do the owners ever visit", "who left all these rings", "does he ever come to see his thursdays", "who does the little shadow belong to"]
      - says: "You may look, and handle with care. Nothing will leave the shelf without its ticket, and one or two things may handle you back."
        about: [touch, browse, borrow]
        asks: ["can i touch things", "mind if i look around", "can i try on a shadow", "may i open the jar", "can i borrow a ring", "could i have just one thursday"]
      - says: "The handwriting is ours. It takes two hundred of us to lift the pen, which is why it slopes."
        about: [handwriting, pen, wrote]
        asks: ["is that your handwriting", "who keeps the books", "did you write this", "how do moths hold a pen", "who filled in the entry"]
      - says: "We give no receipts or copies, as paper does not last in this shop. What is in the ledger is in the ledger, and stays on the counter."
        about: [receipt, copy, writing]
        asks: ["can i have a receipt", "write me a copy of the entry", "i want a bill of sale", "can i take the ledger with me", "tear that page out for me"]
      - says: "We cannot return the anchor, for we do not have it. It left on the arm of Factor Ilvane. You may turn out our pockets, but you will find only relatives."
        about: [return, give back, refund]
        asks: ["give it back", "i want the anchor back", "get it back from her", "can't you cancel the sale", "you owe us an anchor", "just refund her"]
        needs: [buyer]
        unless: [anchor-freed]
      - says: "The money is spent, on lampshades and a quantity of cashmere. The cashmere has since been eaten, so we fear that there can be no question of sharing."
        about: [money, profit, compensation]
        asks: ["where's the money she paid", "hand over your profit", "we want compensation", "what did you do with the cash", "give the street a cut"]
        needs: [buyer]
      - says: "We knew what the anchor held up. We thought that it would sit on our floor, quite safe, and then somebody named a figure. We are drawn to bright things, and it has always ended badly."
        about: [conscience, knew, sell]
        asks: ["did you know what would happen to the street", "how could you sell it", "why did you sell our anchor", "don't you feel guilty", "was it worth it", "why did you sell it", "why would you do that", "you knew the street would drift", "why not keep it"]
        needs: [buyer]
      - says: "Factor Ilvane came to us, and we did not send word. She seems to hear an anchor come loose as other people hear a dropped coin."
        about: [tip off, contact, ilvane]
        asks: ["who approached who", "how did she know you had it", "did you tip her off", "how did she find this shop", "did you contact the trust first"]
        needs: [buyer]
      - says: "We noticed no weakness in Factor Ilvane, but she did not look like a person who enjoys her work. We should talk to her, in your place. We should certainly not stand between her and the thunderstorm."
        about: [weakness, ilvane, handle]
        asks: ["does ilvane have a weakness", "how should we deal with her", "can she be reasoned with", "could we beat her in a fight", "any tips for facing the factor", "whats her weak spot", "how do i beat her", "what is she afraid of"]
        needs: [buyer]
        unless: [vault-open]
      - says: "The monoblade is free, as the label promised, and we wish that we had worded it differently. Do not test the edge with a thumb, unless you have a use for two thinner ones."
        about: [monoblade, sword, free]
        asks: ["can i keep the sword", "is the blade really free", "how sharp is it", "do i owe you for the monoblade", "why did the case open", "where did the blade come from"]
        needs: ["secret:ombrel"]
      - says: "We should be obliged if the early sale went no further than it must. Tell the Registrar, if you have to, and tell the Factor. We beg you not to tell the noodle woman."
        about: [tell, report, scandal]
        asks: ["i'm going to report you", "everyone will hear about this", "i'll keep your name out of it", "wait till auntie sen finds out", "your secret's safe with me"]
        needs: ["secret:ombrel"]
      - says: "We have forgotten it already, as a courtesy. We know you by your coat, which is wool, and which we have always admired."
        about: [introduction, my name, know]
        asks: ["my name is vesper", "do you remember me", "i live on this street", "let me introduce myself", "nice to meet you", "do you know who i am"]
      - says: "You are too kind. The suit is the one thing that we have all agreed not to eat."
        about: [compliment, suit, shop]
        asks: ["nice suit", "you're looking well", "what a lovely shop", "i love the pinstripes", "you're beautiful creatures"]
      - says: "The apology is accepted, by six thousand to three. We shall hold it for ten days, in case you want it back."
        about: [sorry, apology]
        asks: ["sorry about that", "i apologise", "i didn't mean to frighten you", "no hard feelings", "sorry, that was rude"]
      - says: "We are as sure as we ever are, which is about two thirds. The remainder are asleep."
        about: [sure, certain]
        asks: ["are you sure", "is that the truth", "really?", "do you swear to that", "are you certain"]
      - says: "That is as far as we go for nothing. Beyond it we must be paid, frightened or presented with a ticket."
        about: [go on, more, meaning]
        asks: ["go on", "what do you mean", "tell me more", "stop talking in riddles", "get to the point", "and?"]
        unless: [buyer]
      - says: "In plain words, Factor Ilvane bought the anchor, and the night tram goes to her door. We should prefer to stop there, while we are still a respectable firm."
        about: [go on, more, meaning]
        asks: ["go on", "what do you mean", "tell me more", "say that again plainly", "get to the point", "and?"]
        needs: [buyer]
        unless: [anchor-freed]
      - says: "We hope that you do, by a clear majority. It is a good pitch, and we should hate to have to fly the clocks out one at a time."
        about: [promise, save, fix]
        asks: ["we'll get it back ourselves", "i'm going to save this street", "i'll sort this mess out", "leave it to us", "we're going to stop the trust"]
        unless: [anchor-freed]
      - says: "Please do not say camphor, or candle. We keep a little camphor to stop ourselves from eating the stock, and it is like living with a loaded gun."
        about: [camphor, mothballs, fear]
        asks: ["why does it smell of camphor", "do mothballs bother you", "are you afraid of fire", "do you eat the stock", "what's a moth's worst nightmare"]
      - says: "The lamp is where we take our breaks. We know that it is only a lamp. We have known for generations, and it makes no difference at all."
        about: [lamp, light, green]
        asks: ["why are there moths on the lamp", "do you like lamps", "what is it with moths and light", "are the ones on the lamp part of you", "can i turn the light off"]
      - says: "Every clock keeps its owner's time, from the day that it was left. We have never known when to close."
        about: [clocks, time, closing]
        asks: ["why are the clocks all wrong", "what time is it", "which clock is right", "when do you close", "why so many clocks"]
      - says: "We shall be here, as we are always here. We send no messages and keep no watch, but we shall forget that you called, and there is no charge for the first time."
        about: [wait, stay, quiet]
        asks: ["stay right there", "don't leave town", "don't tell anyone we were here", "keep this between us", "let us know if anyone comes asking", "don't warn the trust"]
        unless: [moth-sent]
      - says: "The street is drifting, because its anchor is not where it should be. We have noticed, as the rings keep rolling to one end of the shop."
        about: [happening, drifting]
        asks: ["what is happening", "whats going on", "why is the street drifting", "why is everything tilting", "do you know whats going on outside", "whats wrong with the street", "why is there a bailiff outside", "have you noticed the street is moving"]
        unless: ["has:anchor"]
      - says: "One puts the anchor back in its socket. For that one must know who has it, and knowing things is a service for which we charge."
        about: [stop, save, drifting]
        asks: ["how do we stop it", "how do we stop the drifting", "how do i save the street", "how do i fix this", "how do i get the anchor back", "can it be stopped", "is there any way to undo this", "whats the solution"]
        unless: [buyer]
      - says: "Fetch the anchor from Factor Ilvane, and put it back in its socket before the chains go. It sounds so simple that we wonder we did not think of it before selling."
        about: [stop, save, drifting]
        asks: ["how do we stop it", "how do we stop the drifting", "how do i save the street", "how do i fix this", "how do i get the anchor back", "can it be stopped", "is there any way to undo this", "whats the solution"]
        needs: [buyer]
        unless: [anchor-freed]
      - says: "The anchor was pledged here, and we sold it to Factor Ilvane, who took it away on the night tram. It was a very short stay. We had barely begun to dust round it."
        about: [anchor, happened, sold]
        asks: ["what happened to the anchor", "what did you do with it", "so its not here", "you sold it?!", "its gone?", "is it still here", "tell me what happened", "you dont have it any more?"]
        needs: [buyer]
        unless: [anchor-freed]
      - says: "We see everyone, with eighteen thousand eyes, and recall nobody. A ticket, a profit or a fright has been known to bring it back."
        about: [saw, anyone, customers]
        asks: ["did you see anyone", "who's been in lately", "any unusual customers", "has anyone been asking about anchors", "seen anybody suspicious", "who came in this week", "anyone leave with something heavy", "did you notice anything odd"]
        unless: [buyer]
      - says: "We saw the keeper come in with the anchor, and Factor Ilvane go out with it. There was nobody else, apart from the crocodile, who is stuffed."
        about: [saw, anyone, customers]
        asks: ["did you see anyone", "who's been in lately", "was anyone with her", "did she come alone", "any other customers", "who else was involved", "any witnesses", "who else knows about this"]
        needs: [buyer, "secret:tobit"]
      - says: "We should go no further than this counter, in your place. What you want to know is on our side of it, and need only be made worth our while."
        about: [where next, advice]
        asks: ["where do i go next", "what should i do now", "where else should i look", "who else should i ask", "any leads", "so what now", "point me in the right direction", "am i in the right place"]
        unless: [buyer]
      - says: "We want a quiet life, a modest profit, and for the Trust never to learn that we have a name. The left sleeve also wants a holiday."
        about: [want, wish]
        asks: ["what do you want", "what do you want from me", "whats in it for you", "what are you after", "what do you get out of this", "anything you need", "what do you care about", "do you want something in return"]
        needs: [buyer]
      - says: "We cannot mend you, as we only ever make holes. Bind it with something, and if it is wool we should be glad of it afterwards."
        about: [heal, hurt, bandage]
        asks: ["can you heal me", "i'm hurt", "patch me up", "i'm bleeding", "do you sell bandages", "got a healing potion", "got a first aid kit", "i need a doctor", "anything for a wound"]
      - says: "We have nothing that would stop a thunderstorm, and should be living in it if we had. Against Factor Ilvane we recommend good manners and correct paperwork."
        about: [thunderstorm, protection, trade]
        asks: ["got anything against a thunderstorm", "anything that stops lightning", "do you have something to protect me from her", "sell me something for the storm", "got a lightning rod", "what should i bring to face her", "do you sell umbrellas"]
        needs: [buyer]
        unless: [vault-open]
      - says: "Factor Ilvane collected the anchor three days ago, in the evening. We should prefer not to lay that beside any other date."
        about: [when, day, collected]
        asks: ["what day did she collect it", "when did you sell it", "when was she here", "how long ago did she leave", "how long did you keep it", "can i still catch her"]
        needs: [buyer]
        unless: ["secret:ombrel", deed-found]
      - says: "Factor Ilvane paid a great deal more than we lent. We do not say the figure aloud, as some of us faint."
        about: [paid, price, profit]
        asks: ["what did she pay you", "how much did you sell it for", "what was your profit", "how much did you make on it", "i'd like to admire the difference", "what did it go for"]
        needs: [buyer]
      - says: "We did not ask after the child, as it spoils a valuation. He has not been back to pledge anything else, which in our trade is a good sign."
        about: [wren, child, well]
        asks: ["how is wren now", "is his daughter ok", "do you know if the girl got better", "how is she now", "did you ask about the kid", "do you even care about the little girl", "is wren still sick", "did the medicine work"]
        needs: ["secret:tobit"]
      - says: "We apologise for any ankle. The crocodile is stuffed, and so cannot have done it, and will be spoken to."
        about: [crocodile, bite, ankle]
        asks: ["your crocodile bit me", "call off the croc", "get it off my leg", "that thing attacked me", "control your crocodile", "i should sue you for that bite"]
      - says: "You owe nothing, as there is nothing here to redeem. Keep your three hundred crowns, if you have them."
        about: [redeem, owe, repay]
        asks: ["do i have to repay the loan", "what does tobit owe now", "what if i pay the three hundred", "how much to redeem it", "is the debt cancelled", "do i owe you anything"]
        needs: [buyer, "secret:tobit"]
      - says: "We keep eighteen thousand eyes on everything in this shop, and none on anything outside it. Delay we can offer at the usual rates."
        about: [keep watch, stall]
        asks: ["keep an eye on him", "keep an eye on her for me", "stand guard here", "stall them for me", "keep them busy", "watch the door"]
      - says: "You may have a mothball, with our compliments and at arm's length. Somebody pledged a bag of them, and we have not been able to use that shelf since."
        about: [mothball, sample, free]
        asks: ["can i have a mothball", "anything for free", "can i have some camphor", "give me a free sample", "got a souvenir", "throw something in for nothing"]
        gives: [mothball]
      - says: "The gentleman with the Thursdays is in our ledger, and so has no name. He has never asked for any back but the one with the picnic."
        about: [thursdays, owner, picnic]
        asks: ["whose thursdays are they", "what's the gentleman's name", "what's the picnic in the jar", "why would he pawn his thursdays", "will he come back for them"]
      - says: "The voice in the sock is a contralto's. She needed the rent, and we needed something to keep it warm in."
        about: [sock, voice, singing]
        asks: ["what's in the sock", "whose voice is that", "why is it in a sock", "can the sock sing", "who pawns a voice"]
      - says: "The small shadow was outgrown, and pledged with the cot. We lift it down on Sundays, which takes six hundred of us."
        about: [small shadow, child]
        asks: ["whose is the little shadow", "why does the small shadow want picking up", "who pawned a child's shadow", "is the small one all right", "what about the dancer's shadow"]
      - says: "The crocodile has no name, being stuffed. It pledged itself some years ago, and has eaten the ticket."
        about: [crocodile, name, owner]
        asks: ["what's the crocodile's name", "who pawned the crocodile", "why is it getting closer", "where did you get the croc", "does the crocodile belong to anyone"]
      - says: "The mirror runs three days slow, and always has. We keep it covered, as we dislike watching ourselves make the same mistakes."
        about: [mirror, slow, covered]
        asks: ["why is the mirror slow", "why keep the mirror covered", "where did you get the mirror", "how far back does it show", "why three days"]
      - says: "The left sleeve is some seven hundred of us, who have never got over the choice of lining. It may be addressed, but it will only say no."
        about: [left sleeve, opposition]
        asks: ["can i talk to the left sleeve", "what does the left sleeve think", "why is the sleeve against everything", "who's in the left sleeve", "let's put it to a vote"]
      - says: "A scandal is something shameful that comes to light on these premises. The case is very sensitive to them, and we do not see why you are looking at the ledger."
        about: [scandal, case]
        asks: ["what counts as a scandal", "what sort of scandal", "does any scandal work", "what if i make a scene", "would my own scandal do"]
        unless: ["secret:ombrel"]
      - says: "We never name our tailor. He works with his eyes shut, and is paid partly in our staying away from his stock."
        about: [tailor, suit]
        asks: ["who's your tailor", "where did you get the suit", "how do you keep the suit up", "how does he measure you", "can i meet your tailor"]
      - says: "The tin of last words is pledged, and so are the christening and the conscience. We have not opened the tin, as one can only do it once."
        about: [tin, last words, conscience]
        asks: ["what's in the tin of last words", "whose conscience is that", "can i open the tin", "who pawns a christening", "what's a left-handed conscience"]
    shrugs:
      - "We do not have that in stock."
      - "We have asked all nine thousand, and none of us knows."
      - "If we ever knew that, we were paid to forget it."
    secret:
      text: Mister Ombrel sold the anchor on the day that it was pledged, ten days before the loan fell due. The sale is void, and the Drowned Registry can prove it.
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
        asks: ["How much is the fare?", "How do we pay?", "What do you accept?", "Do we need a ticket?", "Can I pay with money?", "what's a ticket cost", "two tickets please", "do you take cash", "what do i owe you", "how much", "whats the fare", "what do you want for the ride", "how do i pay you", "one ticket please", "do you take crowns"]
        unless: [fare]
      - says: "This service calls at the Drowned Registry and Meridian Steps. Mind the gap between realities."
        about: [where, stop, going, next]
        asks: ["Where does this tram go?", "What's the next stop?", "Where are we going?", "Does this go to Meridian Steps?", "What are the stops?", "which stops do you make", "where's this thing headed", "is this the right tram", "what's the route", "where does this go", "next stop?", "how many stops are there", "where are you taking us"]
      - says: "Passengers are reminded that the emergency lever is not from this tram."
        about: [lever]
        asks: ["What is that lever?", "Can I pull the lever?", "Why is it alive?", "What does the emergency lever do?", "what's that fleshy handle", "what if someone pulled the lever", "where did the lever come from"]
      - says: "Good evening, and welcome aboard the night tram. Please keep arms, wings and premonitions inside the car."
        about: [hello, greeting, welcome]
        asks: ["Hello.", "Good evening.", "Hi there.", "Excuse me, Conductor.", "hey there", "evening, conductor", "excuse me a moment", "hi", "hello there", "evening", "yo"]
      - says: "This is your Conductor speaking. Your Conductor has been in service for two hundred years, and its voice was recorded by a lady who has since retired."
        about: [who, robot, voice, past]
        asks: ["Who are you?", "What are you?", "Are you alive?", "How long have you worked here?", "Whose voice is that?", "Do you have a family?", "are you a robot", "how old are you", "why do you sound like a lady", "who built you", "whats your name", "are you a machine", "are you a person"]
      - says: "A good service is operating on all parts of the Conductor. Thank you for being the first to enquire."
        about: [all right, feeling, happy]
        asks: ["How are you?", "Are you all right?", "Do you like your job?", "Don't you get tired?"]
      - says: "Passengers without a token may apply for an exemption. Exemptions exist for inspectors, royalty and emergencies, and the Conductor is not equipped to check."
        about: [no token, free, exempt]
        asks: ["What if we can't pay?", "I don't have a token.", "Can we ride for free?", "Can you make an exception?", "This is an emergency!", "i've got no money", "i lost my token", "is there any way to ride without paying", "who gets an exemption", "i'm not giving you a memory", "what happens if i cant pay", "i'm broke", "can i owe you", "can i pay later"]
        unless: [fare]
      - says: "Happy memories are removed painlessly, and used to heat the car. Passengers will not miss them, that being the trouble."
        about: [memory, memories, happy]
        asks: ["What do you mean, a happy memory?", "Does it hurt?", "Do I get the memory back?", "What do you do with the memories?", "you take memories?", "what happens to the memory", "how do you get it out of my head", "will i miss it"]
      - says: "The doors will open when the fare is settled. One token, handed to the Conductor, covers your whole party."
        about: [doors, open, get off]
        asks: ["Open the doors.", "Can we get off?", "Why are the doors locked?", "Is one token enough for all of us?", "let us off", "unlock the doors please", "does one token cover my friends", "when do the doors open"]
        unless: [fare]
      - says: "Your fare is settled, and the doors are released. Please take all of your belongings and regrets with you."
        about: [doors, fare, paid]
        asks: ["Can we get off?", "Are we paid up?", "Do we owe anything else?", "Open the doors.", "How much is the fare?", "are we good", "are the doors open now", "is that the fare sorted", "free to go?", "i already paid", "you just punched it", "i gave you my token", "do i need to pay again", "can i get off now"]
        needs: [fare]
      - says: "We shall arrive shortly, as we always do. This service cannot go faster, but apologises for any centuries passed through on the way."
        about: [how long, faster, arrive, time]
        asks: ["How long until we get there?", "Can this thing go faster?", "Are we there yet?", "Are we on time?", "how much longer", "hurry it up", "step on it, we're in a rush", "when do we arrive", "are we nearly there", "how long is the ride", "how far is it", "can you speed up", "eta?"]
      - says: "Alight at the Drowned Registry for deeds, records and disputes of ownership. Passengers are advised that it is under water, and that they will get used to it."
        about: [registry, drowned, deeds]
        asks: ["What is the Drowned Registry?", "What's at the first stop?", "Why is it called drowned?", "Should we get off at the Registry?", "the drowned registry please", "what would we do at the registry", "where are the deeds kept", "tell me about the first stop", "whats the registry", "drop us at the registry", "tell me when we reach the registry"]
      - says: "Alight at Meridian Steps for the Meridian Trust and its auction hall. Passengers without an invitation usually rejoin us quite soon, and at speed."
        about: [meridian, trust, auction, last stop]
        asks: ["What's at Meridian Steps?", "Where do we get off for the auction?", "What is the Meridian Trust?", "What's at the end of the line?", "meridian steps please", "take us to the trust", "which stop for the black tower", "do we need an invitation there", "does this go to the auction", "i need to get to the auction", "which stop for ilvane", "wheres the trust"]
      - says: "A lady in grey travelled to Meridian Steps with one anchor and one small thunderstorm. She paid by token, as she says that she cannot spare a memory."
        about: [ilvane, grey, anchor, lady]
        asks: ["Have you seen Factor Ilvane?", "Did a woman in grey ride this tram?", "Have you seen an anchor?", "Where did she get off?", "did anyone bring an anchor aboard", "i'm looking for a passenger in grey", "has ilvane been on this tram", "how did the lady pay", "do you remember a woman with a storm", "did you see anyone", "seen anyone with an anchor", "did a woman come through with something heavy", "seen a lady in grey", "where did ilvane go", "who took our anchor on this tram", "anyone suspicious ride lately", "did our anchor come this way"]
      - says: "The passenger with the rifle boarded six years ago. Her stop has been withdrawn, and the Conductor has not liked to mention it."
        about: [brasque, sergeant, passenger, soldier]
        asks: ["Who is that soldier?", "Who's the other passenger?", "How long has she been here?", "Has she paid her fare?", "what's the story with the woman with the gun", "why is she still riding", "tell me about the sergeant", "whos she", "whos that with the rifle", "is the soldier dangerous", "is she ok", "whats her deal"]
        needs: ["here:brasque"]
        unless: [recruited]
      - says: "This service returns to Lantern Street on request, at no charge, for as long as there is one. We apologise for the planned closure."
        about: [return, back, lantern, home]
        asks: ["Can we go back to Lantern Street?", "Is there a return tram?", "Do you know our street is drifting?", "Will you wait for us?", "how do we get home afterwards", "turn this tram around", "is the ride back free", "we forgot something, go back"]
      - says: "The windows show worlds that this service does not call at. Please do not open them, or feed the whale."
        about: [windows, outside, whale, weather, gap]
        asks: ["What's outside?", "Why is the weather different in every window?", "Was that a whale?", "What is the gap between realities?", "Can I open a window?", "why is there a whale", "what are those places outside", "can i feed the whale", "what's out the window"]
      - says: "This tram has no driver. It knows the way, and prefers not to be watched."
        about: [driver, drive, steer]
        asks: ["Who's driving?", "Can I speak to the driver?", "Can I drive?", "Can you change the route?"]
      - says: "Staff may not leave the tram, sell refreshments or take sides. Staff want only that every fare be paid, and privately wish you luck."
        about: [help, come along, want, buy]
        asks: ["Will you help us?", "Come with us.", "What do you want?", "Can I buy something to eat?", "Any advice?", "is there a snack trolley", "get off with us", "whose side are you on", "we could use your help", "what do you want from us", "can you help me", "anything you need", "whats in it for you"]
      - says: "Our staff have the right to work without abuse. Our staff also have four thousand volts."
        about: [insult, abuse, rude]
        asks: ["You stupid machine.", "This is robbery.", "Out of my way, tin can.", "I want to complain.", "you rusty bucket of bolts", "this service is a joke", "shut up, robot"]
      - says: "Thank you for travelling on the night tram. We know that you had no choice of realities."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "Thanks for the ride.", "This is our stop.", "that will be all", "cheers", "have a good night", "much obliged", "thx", "ty", "ok bye"]
      - says: "That is a valid token. Please hand it to the Conductor, as looking at it is not a form of payment."
        about: [token, show]
        asks: ["I have a token.", "Look at this token.", "Is this token any good?", "Will this do?", "is this the right kind of ticket", "is this what you need", "does this token work here", "ombrel gave me this token"]
        needs: ["has:token"]
        unless: [fare]
      - says: "Pawn tickets, deeds and invitations are not valid for travel. They are, however, very interesting, and the Conductor thanks you for sharing."
        about: [ticket, deed, invitation]
        asks: ["Look at this pawn ticket.", "Look at this deed.", "Look at this invitation.", "Will you take this ticket instead?", "is a pawn ticket a valid ticket", "can i travel on this deed", "here, see this piece of paper"]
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
      - says: "An emergency is anything that a passenger declares to be one, firmly, and with particulars. Passengers are advised that a street falling out of the City has qualified before."
        about: [emergency, counts, exemption]
        asks: ["what counts as an emergency", "define emergency", "would a drifting street qualify", "how do i apply for an exemption", "what are the rules for emergencies", "is there a form for the exemption"]
        unless: [fare]
      - says: "Inspectors and royalty are recognised by their saying so. The Conductor has carried eleven kings this month, several of them in the same coat."
        about: [inspector, royalty, check]
        asks: ["how do you know if someone's an inspector", "what if i said i was royalty", "you really can't check?", "do inspectors carry a badge", "has anyone ever ridden free", "do you get many kings"]
      - says: "The Conductor is not permitted to drop hints. It is permitted to make announcements, slowly, while looking at one passenger in particular."
        about: [hint, helping, wink]
        asks: ["are you trying to help me", "was that a hint", "why would you tell me that", "are you suggesting that i lie", "did you just wink"]
      - says: "The water at the Drowned Registry can be breathed, and swimming is optional. Towels are not provided. Passengers are asked to drip in the vestibule on their return."
        about: [swim, water, towel, breathe]
        asks: ["i can't swim", "did you say under water", "will i drown there", "do i need a towel", "how do we breathe at the registry", "will my stuff get wet"]
      - says: "Passengers with business at the Trust are advised to alight first at the Drowned Registry. Those who arrive with paperwork are seen again, and in better spirits."
        about: [which stop, first, recommend]
        asks: ["which stop do you recommend", "should we go to the registry first", "where should we get off", "can we skip the registry", "which is better, the first stop or the last", "where next", "where should i go", "which stop do i want", "what should i do now", "where do i get off", "what would you suggest"]
        unless: [deed-found, vault-open]
      - says: "This service keeps no list of passengers, only the little circles punched from their fares. The Conductor remembers every one, and may be asked about a lady in grey."
        about: [record, passengers, list]
        asks: ["do you keep a record of passengers", "can i see the fare log", "who else has ridden tonight", "do you remember everyone", "is there a passenger list"]
      - says: "The lady in grey travels often, and sits on the side where the windows are dark. She has never said why, and staff do not ask. Her thunderstorm goes half fare."
        about: [lady, often, thunderstorm]
        asks: ["does the grey lady ride often", "did she say anything", "what was she like", "why can't she spare a memory", "did the thunderstorm need a ticket", "how did she seem"]
      - says: "Your journey lies within one zone. The zones are measured in regret, and were last revised by somebody who had a good deal of it."
        about: [zone, zones]
        asks: ["how many zones is it", "what's a zone", "which zone are we in", "how many memories would that be", "how big is a zone"]
      - says: "Sad memories are not accepted, as they put the heating out. Passengers wishing to part with a happy one should make the Conductor a definite offer, and choose one that they have two of."
        about: [sad, memory, offer]
        asks: ["will you take a sad memory", "can i pay with a bad memory instead", "i don't have any happy memories", "can i choose which memory", "how happy does it have to be"]
        unless: [fare]
      - says: "Tokens are not sold on board. They may be had from pawnbrokers, from the backs of sofas, and from other passengers' coats."
        about: [buy, token, sold]
        asks: ["can i buy a token", "where do i get a token", "do you sell tokens", "can i have my token back", "got a spare token"]
      - says: "The whale is not a passenger, and is not a member of staff. It has followed this service since somebody gave it a bun."
        about: [whale, follow, feed]
        asks: ["why can't i feed the whale", "why is the whale following us", "does the whale have a name", "is the whale dangerous", "what does the whale eat"]
      - says: "The umbrella has been in lost property for some time, and may be taken by anyone. Passengers are advised that it rains on the inside, and was probably not lost by accident."
        about: [umbrella, lost property]
        asks: ["whose umbrella is this", "can i keep the umbrella", "is there a lost and found", "why does it rain under the umbrella", "somebody left their brolly"]
      - says: "The lever responds to courtesy, and otherwise to nothing that can be predicted. Passengers use it at their own risk, while the Conductor looks at something else."
        about: [ask nicely, lever, sign]
        asks: ["what does ask nicely mean", "do i have to say please to the lever", "is there a fine for pulling it", "will you stop me if i pull it", "does the lever bite"]
      - says: "Passengers may sit anywhere except beside the scratches, which is spoken for. Feet, hooves and roots should be kept off the plush."
        about: [sit, seat]
        asks: ["can i sit here", "where should i sit", "is this seat taken", "can i put my feet up", "can i lie down for a nap"]
      - says: "Welcome aboard, valued passenger. Your name has been noted, and will be mispronounced in all future announcements."
        about: [introduction, my name]
        asks: ["my name is vesper", "let me introduce myself", "nice to meet you", "we're from lantern street", "call me by my name"]
      - says: "Thank you for your feedback. The Conductor polishes itself between stops, and had begun to think that nobody noticed."
        about: [compliment, shiny, polish]
        asks: ["you're very shiny", "you have a lovely voice", "you're doing a great job", "what a nice tram", "i like you"]
      - says: "Your apology has arrived, slightly behind schedule. No further action is needed, and normal service has resumed."
        about: [sorry, apology]
        asks: ["sorry about that", "i apologise", "i didn't mean to be rude", "my mistake", "sorry for the trouble"]
        unless: ["out:brasque"]
      - says: "All announcements are correct at the time of announcing. For those who missed it: the Drowned Registry, then Meridian Steps, and no alighting until the fare is settled."
        about: [sure, repeat, go on]
        asks: ["are you sure", "say that again", "what do you mean", "go on", "i didn't catch that", "is that everything"]
        unless: [fare]
      - says: "This service would be sorry to lose Lantern Street, which is the only stop that smells of anything nice. Passengers intending to save it are given priority when alighting."
        about: [save, street, mission]
        asks: ["we're going to save our street", "we're trying to get our anchor back", "somebody sold our anchor", "we'll sort it out", "wish us luck"]
        unless: [anchor-freed]
      - says: "The Conductor has never been outside, and has no plans to. It understands that it is much like the tram, but with nobody checking."
        about: [outside, leave, free]
        asks: ["have you ever left the tram", "don't you want to see the world", "do you ever get a day off", "where do you sleep", "wouldn't you like to be free"]
      - says: "This service carries the Trust's advertisements, but is not owned by it. The Trust did once try to repossess the tram, and was unable to catch it."
        about: [trust, owner, adverts]
        asks: ["do you work for the trust", "who owns this tram", "why are there meridian ads in here", "will you report us to the trust", "who do you work for"]
      - says: "The four thousand volts are kept in one hand, for passengers who become a delay. The jaw is for tickets only. Please do not put a finger in either."
        about: [volts, jaw, punch, armed]
        asks: ["four thousand volts?", "are you armed", "would you really zap me", "is your jaw a ticket punch", "can i touch your jaw", "is that a threat"]
      - says: "You are aboard the night tram, which is crossing the gap between worlds. The noises are normal. The weather is other people's."
        about: [happening, where, tram]
        asks: ["what is happening", "whats going on", "where are we", "where am i", "what is this place", "what is this tram", "is this normal", "what was that noise"]
      - says: "A street stops drifting when its anchor is returned to its socket. Passengers will find theirs at Meridian Steps, and the law concerning it at the Drowned Registry."
        about: [stop, save, drifting]
        asks: ["how do we stop the street drifting", "how do we stop it", "how do i save lantern street", "how do we get the anchor back", "can you stop our street going", "how do i fix this", "is there any way to save it", "what do i need to do to save my street"]
        unless: [anchor-freed, lawful]
      - says: "Your anchor was carried to Meridian Steps by a lady in grey, and has not made a return journey. It was no trouble, and gave up its seat."
        about: [anchor, happened, where]
        asks: ["what happened to the anchor", "where is our anchor", "who has the anchor", "where did they take it", "is the anchor on this tram", "who did it", "do you know where it is now", "is it in lost property"]
        unless: [anchor-freed]
      - says: "Passengers are not asked the purpose of their journey. The lady in grey did not look as though hers was pleasure."
        about: [why, purpose, lady]
        asks: ["why did she take it", "why does she want an anchor", "what does the trust want with it", "why our street", "do you know why", "what is she going to do with it", "whats her motive", "why would anyone buy an anchor"]
      - says: "Your next stop is Meridian Steps, for the auction. Passengers are asked to have their paperwork ready, and their nerve."
        about: [where next, stop]
        asks: ["where next", "where should i go", "which stop do i want", "what should i do now", "where do i get off", "we have the deed, now what", "what would you suggest", "where to now"]
        needs: [deed-found]
        unless: [anchor-freed, vault-open]
      - says: "There is no first aid on this service. Injured passengers should bind their own wounds, take a seat, and bleed away from the plush."
        about: [heal, hurt, first aid]
        asks: ["can you heal me", "i'm hurt", "is there a first aid kit", "i'm bleeding", "patch me up", "is there a doctor on board", "got any bandages", "i need medical help", "help, i'm injured"]
      - says: "This service has an excellent safety record, in that nobody has been able to find it. Passengers who remain inside the car generally arrive."
        about: [safe, danger, crash]
        asks: ["is this tram safe", "are we going to crash", "i've never been on this before", "has it ever come off the wire", "should i hold on to something", "is it dangerous out here"]
      - says: "Lantern Street is expected to depart before morning. This service will run until then, and regrets that it cannot hold the connection."
        about: [time, deadline, street]
        asks: ["how long does my street have", "will we make it in time", "how much time is left", "is lantern street still there", "when does the street go", "are we too late"]
        unless: ["has:anchor"]
      - says: "Passengers are reminded that the Conductor watches everybody equally. Delays cannot be arranged, and occur naturally."
        about: [keep watch, stall]
        asks: ["keep an eye on him", "keep an eye on her for me", "stand guard here", "stall them for me", "keep them busy", "watch the door"]
      - says: "Please accept a twist of the little circles punched from tickets. They have no cash value, and are the only thing that the Conductor has ever owned."
        about: [circles, confetti, souvenir]
        asks: ["can i have some of the little circles", "can i have a souvenir", "what do you do with the punched circles", "give me some confetti", "can i take some for a friend", "show me your collection"]
        gives: [circles]
      - says: "The whale has no name on this service, as it has no ticket. It answers to the sound of a paper bag."
        about: [whale, name, bun]
        asks: ["what's the whale's name", "does the whale have a name", "who gave it a bun", "can i call the whale", "does the whale like buns"]
      - says: "The person in the kitchen is not a passenger. This service has passed through that window nightly for some years, and has had letters."
        about: [kitchen, window, person]
        asks: ["who's the person in the kitchen", "why is that person annoyed", "whose kitchen is that", "can they see us from the kitchen", "why is there a kitchen outside"]
      - says: "The lever was found aboard one morning, attached. Nobody has claimed it, and it is fed on Fridays."
        about: [lever, from, alive]
        asks: ["where did the lever come from", "why is the lever alive", "which tram is the lever from", "why does it have a pulse", "who put the lever there"]
      - says: "The lady who recorded this voice has retired to the coast. She recorded every possible sentence, and is understood not to speak much now."
        about: [voice, lady, recorded]
        asks: ["who recorded your voice", "what happened to the lady who did your voice", "what was her name", "is that your real voice", "how did she record all this"]
      - says: "The route map rearranges itself because the streets do. The two stops that hold still are the two that you need, and this is not a hint."
        about: [map, moving]
        asks: ["why does the map keep moving", "what's wrong with the map", "how do i read the route map", "why do two stops hold still", "where are we on the map"]
      - says: "Second thoughts are bought and sold at a stop that this service always just misses. The management accepts no responsibility for advertisements, or for the family."
        about: [adverts, second thoughts]
        asks: ["what are second thoughts", "where can i buy second thoughts", "who's the family in the advert", "what are these adverts", "can i sell my second thoughts"]
      - says: "The eleven kings have all alighted. The Conductor would be honoured to make it twelve, and needs only to be told so firmly."
        about: [kings, coat, royalty]
        asks: ["who were the eleven kings", "the same coat?", "could i be a king", "do queens count", "were they really kings"]
        unless: [fare]
      - says: "We apologise for the hail, rain or other century. This service is obliged to go through whatever is there."
        about: [hail, century, delay]
        asks: ["what was that hailstorm", "why did we go the long way", "why is it raining for a century", "why did the window open", "what's the delay"]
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
    aliases: [brasque, sergeant, sarge, soldier, passenger, veteran, woman]
    description: Sergeant Brasque wears the armor of an army whose world has ended. She has six years on the night tram behind her.
    want: something worth guarding, and a room with a window
    voice: clipped, dry, and kinder than she means to be
    life: Sergeant Brasque darns her own socks, sleeps sitting up, and is raising a geranium in a shell case. She has firm views on tea.
    lines:
      - says: "I had a street once. Watched it go from this seat. Make me an offer and I might stand up."
        about: [who, help, join, come, hello]
        asks: ["Who are you?", "Hello.", "Will you help us?", "Will you come with us?", "What's your story?", "hi, mind if i sit", "you look like you can handle yourself", "we could use a soldier", "fancy joining us", "evening, soldier", "hi", "hey there", "who are you then", "wanna come", "could use a gun", "you in?", "can you help me", "evening sarge"]
        unless: [recruited]
      - says: "The Trust fears one thing, and that's paperwork. Try the Registry before you try the door."
        about: [trust, meridian, registry, advice, how]
        asks: ["How do we beat the Trust?", "Any advice?", "Where should we get off?", "What do you know about the Meridian Trust?", "Where do we go next?", "what's the trust's weak spot", "which stop should we take", "registry or tower first", "what would you do in our place", "where next", "what should i do now", "where do i get off", "got any tips", "how do i take on the trust"]
        unless: [deed-found, vault-open]
      - says: "The Trust's vault has a siege hound in it. Don't fight it. Nobody fights it twice."
        about: [vault, guard, hound, danger]
        asks: ["What's guarding the anchor?", "What's in the vault?", "What should we expect in there?", "How dangerous is it?", "What is a siege hound?", "what's the worst thing in that tower", "what are we up against", "can we fight the hound", "anything nasty in the vault"]
        unless: [anchor-freed, "out:hound", lawful, pact]
      - says: "Lead on. I'll watch the corners."
        about: [ready, lead, follow]
        asks: ["Ready to go?", "Are you with us?", "Hello, Sergeant.", "Watch our backs.", "Will you come with us?", "let's move out", "stay close", "follow me", "good to have you along", "you ready, sarge", "lets go", "the trust's door, lets go", "come on then", "with me", "you coming"]
        needs: [recruited]
      - says: "Brasque, sergeant, Ninth Lamplighters. There's no Ninth now, and no lamps, but nobody's been round to stand me down."
        about: [name, army, rank, armor, war]
        asks: ["What's your name?", "What army were you in?", "Where's that armor from?", "Were you in a war?", "What happened to your world?", "what do i call you", "what regiment is that", "what's that insignia", "who were the lamplighters", "what's your rank", "which army", "thats a well kept rifle, who did you serve with", "are you a soldier", "what unit"]
      - says: "Cooper's Rise, my street was called, and we were billeted there after our world ended. Somebody sold the anchor while I was on the tram. Pulled in at my stop, and there wasn't one."
        about: [your street, lost, home]
        asks: ["What happened to your street?", "Where are you from?", "How did you lose your home?", "What was it called?", "Did the Trust take yours too?", "which street was yours", "how did your street go", "who sold your anchor", "what was your stop", "you had a street?", "what do you mean you watched it go", "did yours drift too", "what happened to you"]
      - says: "Six years I rode, because getting off means picking somewhere. It's warm, and the sandwiches people leave are mostly sound."
        about: [six years, ride, stay]
        asks: ["Why are you on this tram?", "How long have you been riding?", "Why didn't you ever get off?", "Do you live here?", "What do you eat?", "six years on a tram?", "why not just get off", "how do you survive on here", "don't you get bored", "six years?", "you never once got off?", "why are you still here", "how long have you been sitting there"]
      - says: "Had a brother, and forty men who might as well have been. They were all at home that night. Next question."
        about: [family, brother, comrades]
        asks: ["Do you have a family?", "Did you lose anyone?", "Where is your unit?", "Is anyone waiting for you?", "tell me about your brother", "what happened to your men", "did anyone else get out"]
      - says: "Fit for duty. Knees aside. Decent of you to ask, so don't do it again."
        about: [all right, hurt, okay]
        asks: ["Are you all right?", "How are you holding up?", "Are you hurt?", "Are you lonely?", "how are the knees", "you ok sarge", "are you wounded", "how do you feel", "how are you", "how are you now", "u ok", "hows it going"]
      - says: "Money's no use to me. I want something worth guarding, and a room with a window that shows the same thing every morning."
        about: [want, offer, price, pay]
        asks: ["What do you want?", "What kind of offer?", "How much do you charge?", "What would it take?", "Can we hire you?", "name your price", "what would get you out of that seat", "what can i offer you", "what do you miss most", "what do you want from me", "what sort of offer", "whats your price", "what are you after", "what would make you stand up", "do you want money"]
        unless: [recruited]
      - says: "A room with a window, when this is over. That's my pay, and I'll take it facing the noodles."
        about: [want, pay, after, room]
        asks: ["What do you want?", "What will you do afterwards?", "What do we owe you?", "Why did you join us?", "what's your fee", "where will you live after this", "still want that room", "what did i promise you", "what was the deal again", "what do i still owe you", "what do you want from me", "what are you after"]
        needs: [recruited]
      - says: "The rifle's older than you, and better kept. It isn't lent, sold or pointed at anything I'm fond of."
        about: [rifle, gun, borrow, fight]
        asks: ["Can I borrow your rifle?", "Is that thing loaded?", "Are you a good shot?", "Do you have a spare weapon?", "Can you fight?", "lend me your gun", "nice rifle", "can i hold it", "got a spare pistol", "thats a well kept rifle", "cool gun", "what kind of rifle is that", "does that thing work"]
      - says: "Hand the Conductor a token if you have one. If not, talk like an inspector, because it believes anything said with a straight back. Don't pay in memories, I'm down to two."
        about: [conductor, fare, token, lever]
        asks: ["How do we get past the Conductor?", "How do we pay the fare?", "Is the Conductor dangerous?", "How do we get the doors open?", "Should I pull the lever?", "can you cover our fare", "got a spare token", "how do we fool the conductor", "should i pay with a memory"]
        needs: ["here:conductor"]
        unless: [fare]
      - says: "The Registry holds the deed to every street, under water, with an eel in charge. Breathe slowly and bring gossip. I queued there a month with nothing to tell her."
        about: [registry, registrar, eel, paperwork]
        asks: ["What is the Drowned Registry?", "What paperwork?", "What do we look for at the Registry?", "How do we deal with the Registrar?", "Can we breathe there?", "why go to the registry", "what's the eel like", "have you been to the registry", "what do you mean paperwork", "whats at the registry", "tell me about this eel", "what eel", "registry first then?"]
      - says: "Two on the Trust's door, one pistol and one stun rod, both underpaid. There's a side door for caterers, with a ward on it. An invitation beats the lot."
        about: [guards, door, get in, invitation]
        asks: ["How do we get into the auction?", "How many guards are there?", "Is there a back way into the tower?", "How do we get past the doormen?", "what's security like on the door", "how do we get inside the tower", "can we sneak in", "do we need an invitation"]
        unless: [admitted, "out:hask", "out:dunmow"]
      - says: "Ilvane rides the tram some nights, and looks out of the dark side. I know that look. Carries a thunderstorm, so try talking first."
        about: [ilvane, factor, grey]
        asks: ["Do you know Factor Ilvane?", "What is she like?", "Have you seen a woman in grey?", "Why does she want anchors?", "Can we take her in a fight?", "what do you know about the factor", "what look", "what do you think ilvane lost", "what should i say to ilvane", "you must see everybody, seen a woman in grey?", "whos ilvane", "know anything about ilvane", "have you met her"]
        unless: ["secret:ilvane", "out:ilvane"]
      - says: "So Ilvane lost a street, and went and did it to other people. I only rode a tram. Offer her a hand on the rope, because I doubt anyone has."
        about: [ilvane, halcyon, forgive]
        asks: ["What do you make of Ilvane?", "She lost her street too.", "Should we help her?", "Can you forgive her?", "Have you heard of Halcyon Row?"]
        needs: ["secret:ilvane"]
        unless: ["out:ilvane", pact]
      - says: "We had siege hounds in the war. Cannon in front, puppy behind. Ours would leave a battle to chase a thrown lamp post."
        about: [hound, weakness, dog, password]
        asks: ["Does the hound have a weakness?", "How do we get past the dog?", "How do you know about siege hounds?", "Do you know the password?", "how do you beat a siege hound", "how do we distract the dog", "does it play fetch", "any tips for the hound"]
        unless: [anchor-freed, "out:hound"]
      - says: "My street lasted one night, once the first chain went. Slow to start, then all at once. I wouldn't stop for souvenirs."
        about: [how long, chains, time]
        asks: ["How long do we have?", "Our street is drifting.", "How fast does a street go?", "Is there still time?", "will we make it in time", "how long did your street last", "how quickly do the chains go"]
      - says: "Never seen a street come back. Heard it's been done, with enough anchors and enough backs. I try not to hear it."
        about: [bring back, lost streets, hope]
        asks: ["Can a lost street be brought back?", "Where do drifting streets go?", "Could we find your street?", "Is there any hope?", "could yours be hauled back", "do lost streets ever return", "maybe we can get your street back too"]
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
        asks: ["Thank you.", "Thanks, Sergeant.", "Goodbye.", "Take care of yourself.", "cheers sarge", "i owe you one", "much obliged", "see you around", "thx", "ty sarge", "ok bye"]
      - says: "Your keeper pawned the anchor for a sick child. I'd have shot him, and then I'd have done the same. Keep the ticket, it's evidence."
        about: [tobit, pawned, ticket]
        asks: ["Our keeper pawned the anchor.", "Look at this pawn ticket.", "He did it for his daughter.", "Tobit pawned it."]
        needs: ["secret:tobit"]
      - says: "Anchor was sold early, was it? Then you've a case, which is more than I had. The Registry will have it in writing."
        about: [sold early, void]
        asks: ["The pawnbroker sold it early.", "The sale is void.", "The loan wasn't due.", "Ombrel cheated."]
        needs: ["secret:ombrel"]
        unless: [deed-found, vault-open]
      - says: "That invitation will get us through the front door. Hand it to the doorman, and look as if you own something."
        about: [invitation, show]
        asks: ["Look at this invitation.", "We have an invitation.", "What do we do with the invitation?", "Will this get us in?"]
        needs: ["has:invitation"]
        unless: [admitted]
      - says: "Six years the Conductor wished me good evening. I've seen worse done, but not over a fare. Don't apologise to me."
        about: [sorry, okay, violence]
        asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice."]
        needs: ["out:conductor"]
      - says: "You're covered. Start something and I'll be in it, on your side. Just don't stand between me and it."
        about: [cover, shoot, backup]
        asks: ["cover me", "take the shot", "little help here", "back me up", "open fire", "get ready to fight", "keep her busy", "take the other one", "keep him occupied", "you get the left one"]
        needs: [recruited]
      - says: "Understood. Nobody gets shot unless you start it. Best order I've had in years."
        about: [hold fire, rules, orders]
        asks: ["hold your fire", "don't shoot unless i do", "let me do the talking", "no killing", "lower the rifle", "follow my lead", "please dont shoot him", "dont kill anyone", "stand down", "easy, put the gun away"]
        needs: [recruited]
      - says: "No. I go where you go, one pace behind and a bit to the left. Last time I was somewhere else, I lost a street."
        about: [wait, scout, split, first]
        asks: ["wait here", "you go first", "after you", "scout ahead for us", "stay and guard the door", "let's split up"]
        needs: [recruited]
      - says: "I don't take orders from passengers. Offer me somewhere to live and something to guard, and you can give all the orders you like."
        about: [orders, cover, shoot]
        asks: ["cover me", "shoot the conductor", "on your feet, soldier", "back me up", "watch my back", "that's an order"]
        unless: [recruited]
      - says: "My world had a name, and I'm the last who can say it properly, so I don't. It ended on a Wednesday. We won, I'm told."
        about: [world, ended, war]
        asks: ["what was your world called", "how did your world end", "who won the war", "what was your world like", "who were you fighting"]
      - says: "Don't be. You didn't do it. Get yours back, and I'll count that as flowers."
        about: [sorry, sympathy, loss]
        asks: ["i'm sorry about your street", "sorry for your loss", "that's awful", "i'm sorry about your brother", "that must have been hard", "i know how you feel"]
      - says: "Forgotten already. I've had worse from friends, and I had to salute them after."
        about: [apology, rude]
        asks: ["sorry about that", "i apologise", "i didn't mean to pry", "that was rude of me", "my mistake"]
        unless: ["out:conductor"]
      - says: "Two happy memories left. One's my brother falling in a canal. The other's a kettle, on a particular morning. They're good ones, and they're not for spending."
        about: [memories, two]
        asks: ["what are your two memories", "are they good ones", "only two left?", "which memories did you keep", "what happened to the rest of your memories", "is that how you've paid the fare"]
      - says: "Worst sandwich was egg, from a world where egg means something else. Best was cheese and pickle, in the third winter. I still think about whoever lost it."
        about: [sandwich, sandwiches, food]
        asks: ["what's the worst sandwich you found", "what was the best sandwich", "you eat other people's sandwiches?", "got any food", "want something to eat", "are you hungry"]
      - says: "The eel likes it true, shameful and not on file. Somebody's sharp practice, or something of your own. She can smell invention, mostly, but I'm told she enjoys a good one."
        about: [gossip, eel, registrar]
        asks: ["what sort of gossip does she like", "does the gossip have to be true", "what should i tell the eel", "what if i haven't any gossip", "why gossip", "what gossip does the eel go for", "does she check it", "can i make the gossip up"]
        unless: [deed-found, vault-open]
      - says: "The Conductor lets off anyone who claims to be an inspector or a king, and stands up straight. The lady in grey pays, every time. So did I, and look where it got me."
        about: [free, ride, conductor]
        asks: ["has anyone ever ridden free", "does the conductor let people off", "does the grey lady pay her fare", "have you tried bluffing it", "does everybody pay"]
        needs: ["here:conductor"]
      - says: "Noted. Brasque. I don't learn names until the second day, but I'll make an effort, as there may not be one."
        about: [introduction, my name]
        asks: ["my name is vesper", "let me introduce myself", "nice to meet you", "we're from lantern street", "pleased to meet you, sergeant"]
      - says: "Flattery. Had it once before, from a man who wanted a bridge held. Carry on, I didn't say stop."
        about: [compliment, brave, shot]
        asks: ["nice shooting", "you're amazing", "you're braver than me", "i like you", "good work, sergeant", "that's fine armor"]
      - says: "Sure enough to say it, and I don't say much. Six years of listening to passengers. They tell a tram everything."
        about: [sure, know, source]
        asks: ["are you sure", "how do you know all this", "really?", "who told you that", "you certain about that"]
      - says: "That's the briefing. Short version: get your anchor, get it home, don't get killed by anything with a pedigree."
        about: [go on, more, explain]
        asks: ["go on", "what do you mean", "tell me more", "anything else", "give me the short version"]
      - says: "You might, at that. I said the same, but I said it sitting down."
        about: [promise, win, reassure]
        asks: ["we'll get our anchor back", "i'm not losing my street", "it's going to be all right", "i'll sort it out", "do you think we can do it", "what are our chances"]
      - says: "Good. Frightened people check the corners. Breathe out, bend your knees, and do the next thing only."
        about: [scared, afraid, nervous]
        asks: ["i'm scared", "i don't think i can do this", "i've never been in a fight", "aren't you afraid", "i'm nervous", "i have a bad feeling about this"]
      - says: "Get your head down if you can. I'll wake you if anything ends. I know the signs."
        about: [sleep, rest, wake]
        asks: ["wake me when we get there", "i need a nap", "keep watch while i rest", "wake me if anything happens", "do you ever sleep"]
      - says: "I'm no surgeon. Press on it, keep it above your heart, and complain. It's when they stop complaining that I worry."
        about: [wound, heal, bandage]
        asks: ["i'm hit", "can you patch me up", "got a medkit", "i'm bleeding", "do you know first aid", "can you heal me", "patch me up on the way", "im bleeding a bit", "got any bandages", "i'm hurt", "can you look at this wound", "are you a medic", "a crocodile bit me"]
      - says: "Geranium. Lives in a shell case, and has never seen the same sun twice. It's the one that wants the window, really."
        about: [geranium, plant, window]
        asks: ["what's the plant", "is that a geranium", "why a window", "why does the window matter so much", "do you like gardening"]
      - says: "One scratch a day, in rows. Started so I'd know how long I'd been. Kept on because the rows were neat."
        about: [scratches, tally, days]
        asks: ["did you make those scratches", "what are the marks by your seat", "have you been counting the days", "how many days is that", "why keep a tally"]
      - says: "The breastplate's yours. Spare, and the last owner's past wanting it. The dent goes at the front."
        about: [breastplate, armor, spare]
        asks: ["can i keep the breastplate", "whose armor was this", "thanks for the armor", "why do you have a spare breastplate", "how do i put this on"]
        needs: [recruited]
      - says: "Good street, by the smell when the doors open. Ginger and wet paper. I nearly got off there twice."
        about: [lantern street, noodles, know]
        asks: ["do you know lantern street", "have you ever been to our street", "you'd like it where we live", "do you like noodles", "ever heard of auntie sen"]
      - says: "So the Trust's got your anchor. Same old story, and I know the middle of it. Difference is, you're on your way there before the end."
        about: [anchor, taken, story]
        asks: ["the trust has our anchor", "somebody sold our anchor", "we're after a stolen anchor", "ilvane bought our street's anchor", "we're going to the auction to get it back"]
        needs: [buyer]
        unless: [anchor-freed]
      - says: "Watch the hands, not the face. Past that I saw what you saw, and I was counting exits."
        about: [notice, opinion, see]
        asks: ["did you notice anything", "what do you make of this place", "did you see that", "spot anything i missed", "what's your read on him", "which hand did he use"]
        needs: [recruited]
      - says: "Nowhere. I was going home, and it wasn't there, so I stayed on. It's a circular route, if you sit long enough."
        about: [headed, going, destination]
        asks: ["where you headed", "where are you going", "whats your stop", "going far?", "where are you getting off", "nice rifle, where are you off to", "what brings you here", "are you going to the auction too"]
        unless: [recruited]
      - says: "Your street's lost its anchor, and it's going the way mine did. Chains first, then the maps, then the name. You've tonight."
        about: [happening, drifting]
        asks: ["what is happening", "whats going on", "whats happening to my street", "why is my street drifting", "do you know whats happening to us", "explain this to me", "what happens when the chains go", "is this what happened to yours"]
        unless: [anchor-freed]
      - says: "Get the anchor off the Trust and back in its socket before the last chain goes. Nothing else stops it. I've had six years to think of something else."
        about: [stop, save, drifting]
        asks: ["how do we stop it", "how do we stop the drifting", "how do i save my street", "how do we get the anchor back", "can it be stopped", "how do i fix this", "is there any way to save it", "what would have saved yours"]
        unless: [anchor-freed]
      - says: "Saw your anchor go. Woman in grey, three nights back, iron under one arm and weather under the other. Got off at Meridian Steps, so that's where it is."
        about: [saw, anchor, woman in grey]
        asks: ["did you see anyone", "did you see our anchor", "seen anyone with a heavy parcel", "what happened to the anchor", "where is the anchor", "who has the anchor", "who did it", "did anyone bring an anchor on here", "woman in grey, three nights ago?", "where did she get off"]
        unless: [anchor-freed]
      - says: "Don't know why. The Trust buys anchors and I've never seen one come back out, so it isn't trade. Ask the eel at the Registry, she has everybody's reasons on file."
        about: [why, motive, trust]
        asks: ["why did they take it", "why does the trust want anchors", "why our street", "what do they do with them", "whats their motive", "why would anyone buy an anchor", "why are they doing this", "but why"]
        unless: ["secret:ilvane"]
      - says: "Ilvane wants her own street back, and she's taking everyone else's anchors to pull it with. Good reason. Bad plan."
        about: [why, motive, ilvane]
        asks: ["why did they take it", "why does the trust want anchors", "why our street", "what does she do with them", "whats her motive", "why is ilvane doing this", "why would anyone buy an anchor", "but why"]
        needs: ["secret:ilvane"]
      - says: "Invitation looks genuine to me. I've seen forged passes, and they try harder. Hand it to the doorman and find out."
        about: [invitation, genuine]
        asks: ["is this invitation genuine", "genuine, in your opinion?", "ever seen one of these cards", "have a look at this black card", "think its a fake", "will the card fool them"]
        needs: ["has:invitation"]
        unless: [admitted]
      - says: "Army training. You don't want the details, and they're still classified. Next question."
        about: [washroom, toilet, practical]
        asks: ["you never got off to pee?", "where do you go to the toilet", "how do you wash", "is there a bathroom on this thing", "six years without a shower?"]
      - says: "Call it something on account. The rest is a room with a window, when there's a street to put it in. I shan't send a bailiff."
        about: [advance, debt, bargain]
        asks: ["what did i just pay you", "what was the advance", "am i in debt to you", "whats the rest of the bargain", "when do i have to pay up", "are we square"]
        needs: [recruited]
      - says: "Coming. Rifle, geranium, knees. That's everything I own, so lead on."
        about: [come along, join, follow]
        asks: ["come with me", "come with us", "you coming?", "show me the way", "follow me", "fall in, sergeant", "let's go", "are you still with us", "join us", "on your feet"]
        needs: [recruited]
        joins: true
      - says: "Not for the asking. Promise me a room on that street of yours, and mean it, and I'm on my feet."
        about: [come along, join]
        asks: ["come with me", "come with us", "you coming?", "join us", "will you help us", "want to tag along", "we could use a soldier"]
        unless: [recruited]
      - says: "Talk first, paper second, rifle last. I've tried it the other way round, and you've heard how my world came out."
        about: [think, opinion]
        asks: ["what do you think", "what's your take", "thoughts, sergeant?", "any ideas", "what would you do", "how do we play this"]
        needs: [recruited]
      - says: "Your back's watched. Has been since I stood up. You might do something about the collar."
        about: [watch my back, lookout]
        asks: ["watch my back", "keep a lookout", "guard the rear", "keep your eyes open", "check behind us"]
        needs: [recruited]
      - says: "Wet. Otherwise as I left it, and I think that's my place in the queue. Give the eel gossip, or swim for the cage."
        about: [registry, water, queue]
        asks: ["how are you with the water", "been here before?", "what do you make of this place", "know any of the skeletons", "will your rifle work down here"]
        needs: ["here:skeletons"]
        unless: [deed-found]
      - says: "His feet hurt and she's holding that rod like a lit firework. Offer him a chair. No need for anyone to get shot."
        about: [guards, hask, dunmow]
        asks: ["what do you make of the guards", "can you take those two", "size up the doorman", "how do we get past these two", "are they any good"]
        needs: ["here:hask", "here:dunmow"]
        unless: [admitted]
      - says: "Looked for Cooper's Rise in those globes. Not there. Don't know if that's better."
        about: [globes, street]
        asks: ["is your street up there", "do you see cooper's rise", "what do you make of the globes", "recognise any of those places", "you've gone quiet"]
        needs: ["here:globes"]
      - says: "Not reading the labels. If mine's here I'll want to stop, and yours hasn't the time. Ask me tomorrow."
        about: [anchors, labels, hers]
        asks: ["is your anchor here", "shall we look for cooper's rise", "do you want to check the labels", "could one of these be yours", "should we take your street's anchor too"]
        needs: ["here:hoard"]
      - says: "Been up worse. Not with three winds. Get in the basket, keep the anchor low, and leave the skull alone unless he draws."
        about: [roof, gondola, heights]
        asks: ["are you ok with heights", "is that gondola safe", "should we use the skull", "how do we get down", "fancy the ride"]
        needs: ["here:dynamo"]
      - says: "Count the swings and have them haul on nine. Or jump, and I'll have your belt. Not watching another one go."
        about: [socket, haul, jump]
        asks: ["how do we reach the socket", "should i jump", "will you catch me", "help them haul", "should we wake it"]
        needs: ["here:gulf"]
      - says: "So this is it. Crooked, wet and smells of ginger. Which one's my window?"
        about: [street, home, window]
        asks: ["welcome to lantern street", "what do you think of our street", "here's your new home", "pick a window", "do you like it here"]
        needs: ["here:stall"]
      - says: "A bailiff. I've marched with worse, but they were prisoners. He can go in front."
        about: [crake, bailiff]
        asks: ["what do you think of crake", "this is crake", "do you mind the bailiff", "can you work with him", "he's with us"]
        needs: ["here:crake"]
      - says: "Take a cutting. Keep it damp, and show it a window if you pass one. The geranium's called Corporal, and it's earned it."
        about: [cutting, geranium, name]
        asks: ["can i have a cutting", "can i have a flower", "what's the geranium's name", "spare a bit of your plant", "can i take a flower for someone", "give me a keepsake"]
        gives: [cutting]
      - says: "Ninth Lamplighters. We went in ahead and put the lights on, so the rest could see what they'd been volunteered for. Hence the lamp and ladder."
        about: [lamplighters, badge, army]
        asks: ["who were the lamplighters", "what's that badge", "what did your regiment do", "why a lamp and ladder", "what did you do in the war"]
      - says: "Brother was walking backwards, telling me to look where I was going. Then the canal. His name I keep with the world's."
        about: [brother, canal]
        asks: ["tell me about your brother", "what was your brother's name", "how did he fall in the canal", "what's the canal story", "do you miss your brother"]
      - says: "Tea should be brown, hot and hold a spoon at attention. The kettle that morning managed all three, and nobody was shelling us. That's the whole memory."
        about: [tea, kettle]
        asks: ["what about the kettle", "what happened that morning", "how do you take your tea", "fancy a cup of tea", "why is a kettle a happy memory"]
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
        asks: ["Can we have the deed to Lantern Street?", "We need to see a record.", "Can you help us?", "How do we request a deed?", "How long is the wait?", "i need our street's deed", "im here about the lantern street paperwork", "hand over the deed please", "id like to consult a record", "i need the deed", "can i get the deed for lantern street", "give me the deed", "we're here for our deed", "can i see our street's file"]
        unless: [deed-found]
      - says: "I have read everything here twice. I would bend a rule for some real gossip."
        about: [want, faster, rule, price, bored]
        asks: ["Is there a faster way?", "What do you want?", "Can you make an exception?", "What's your price?", "We don't have forty years!", "this is urgent", "we cant wait that long", "the street will be gone by morning", "any way to jump the queue", "is there a faster line", "forty years, is there a quicker way", "what do you want from me", "what do you want for the deed", "can you speed it up", "i need it tonight", "what would it take", "how can i persuade you"]
      - says: "Ilvane? Born in Halcyon Row. You will not find it on a map. You will not find it anywhere."
        about: [ilvane, factor, trust, buyer]
        asks: ["Who is Factor Ilvane?", "What do you know about Ilvane?", "Where is she from?", "Do you have a file on her?", "which street was hers", "where was the factor born", "where did ilvane grow up"]
        needs: ["secret:ilvane"]
      - says: "Show that deed in public, and she cannot sell so much as a cobble."
        about: [deed, now, use]
        asks: ["What do we do with the deed?", "How do we use it?", "Will this stop the auction?", "Who do we show it to?", "got the deed, now what", "what good is this paper", "will she have to accept it"]
        needs: ["has:deed"]
        unless: [lawful]
      - says: "Good evening. You are visitor number nine million and six, and the first this year with a pulse."
        about: [hello, greeting]
        asks: ["Hello.", "Good evening.", "Excuse me.", "Are you open?", "hi", "hello madam registrar", "evening", "hey eel"]
      - says: "I am the Registrar. I know who owns everything in the City, and who merely thinks so."
        about: [who, name, job, place]
        asks: ["Who are you?", "What do you do here?", "What is this place?", "Are you in charge?", "whats your name", "where am i", "what is the registry", "what do you do"]
      - says: "I am an eel, of ninety-one feet at the last audit. I arrived as an elver, in somebody's application, and was never sent back."
        about: [eel, past, family, long]
        asks: ["What are you?", "How long have you been here?", "Do you have a family?", "How big are you?", "Where are you from?", "how long are you", "never met a talking eel", "how did an eel get this job"]
      - says: "I am in excellent health, and bored to the last vertebra. Nothing has been misfiled here since the spring before last."
        about: [all right, feeling, bored]
        asks: ["How are you?", "Are you all right?", "Do you like your work?", "Aren't you lonely?"]
      - says: "The water is breathable, under a by-law. It was let in to prevent fires, and has been a complete success."
        about: [water, breathe, drowned, wet]
        asks: ["Why is everything under water?", "How can we breathe?", "Am I going to drown?", "Doesn't the paper get wet?", "why is it flooded", "who let the water in", "how am i not drowning"]
      - says: "Gossip is whatever is true, discreditable and not yet written down. A pawnbroker's lapse would do, or a secret of your own. Offer it properly, and I shall see how far I bend."
        about: [gossip, scandal, news]
        asks: ["What kind of gossip?", "What would you like to hear?", "What counts as gossip?", "Would a secret do?", "what sort of dirt are you after", "i might know something juicy", "does it have to be true", "would you trade for a rumour", "want some gossip?", "what gossip do you want", "what would you count as juicy", "what sort of secret"]
        unless: [deed-found]
      - says: "Lantern Street's deed is in the cage overhead, which opens only to admit returning files. I may not disclose its contents, though I did laugh."
        about: [cage, contents, owner, legal]
        asks: ["Where is our deed?", "What does the deed say?", "Who owns the anchor?", "Was the sale legal?", "How does the cage open?", "Can I swim up there?", "where do you keep ours", "whats in that cage", "is that ours up there", "just tell me whats written on it", "how do i get the deed", "wheres the deed", "can you get it down for me"]
        unless: [deed-found]
      - says: "The anchor was sold on the day that it was pledged, ten days before the loan fell due. The sale is therefore void, and the anchor belongs to Lantern Street. It is the loveliest irregularity that I have seen in years."
        about: [sale, owner, legal, void]
        asks: ["What does the deed say?", "Who owns the anchor?", "Was the sale legal?", "So the sale is void?", "Does the Trust have any claim?", "explain the deed to me", "so its still ours", "what was wrong with the sale", "was it sold too soon"]
        needs: [deed-found]
      - says: "Factor Ilvane has a file, and it is sealed, and it is the saddest that I hold. I could not recite it. I cannot, of course, prevent people from putting their hands in the index."
        about: [ilvane, factor, file]
        asks: ["Who is Factor Ilvane?", "What do you know about Ilvane?", "Do you have a file on her?", "Why does she want anchors?", "Does she have a weakness?", "got any dirt on the factor", "tell me about the woman in grey", "let me see ilvane's file", "why is her file sealed", "whos ilvane", "whats in her file", "whats so sad about her file", "just cough if i'm close", "can you look up ilvane for me"]
        unless: ["secret:ilvane"]
      - says: "Halcyon Row drifted nineteen years ago, with her family at table. She has applied for its return every morning since, and now collects anchors to haul it home. In all those forms she has never once asked anyone for help."
        about: [halcyon, why, family, haul]
        asks: ["What is Halcyon Row?", "Why does she want anchors?", "What happened to her family?", "Does she have a weakness?", "Can she be reasoned with?", "what is she collecting them for", "when did her street go", "how do i get through to her", "why is her file so sad", "why did she do it", "why does she want ours", "whats her motive", "why is she doing this"]
        needs: ["secret:ilvane"]
      - says: "The coral index looks up anyone of whom you think. It also looks up you, and it stings a little, in the childhood."
        about: [index, coral, look up]
        asks: ["What is the coral index?", "How does the index work?", "Is it safe to touch?", "Can I look someone up?", "whats that pulsing thing", "will the coral hurt", "what does it take from me", "how do i search for a name"]
      - says: "The Meridian Trust holds title to forty-three anchors, and has never resold one. It fears nothing but a correct document, read aloud."
        about: [trust, meridian, behind]
        asks: ["What is the Meridian Trust?", "How do we beat the Trust?", "Have they done this before?", "How many anchors do they have?", "what have you got on the trust", "what is the trust scared of", "how many streets have they taken", "whats the trust", "who is behind all this", "whats their weakness"]
      - says: "The auction is at Meridian Steps, one stop on, and admits by invitation. I issue none, though the most surprising things get pinned inside files."
        about: [auction, invitation, next, where]
        asks: ["Where do we go next?", "How do we get into the auction?", "Can you get us an invitation?", "How do we get to Meridian Steps?", "Any advice?", "i need an invite", "where is the sale being held", "where to after this", "how do i get past their door", "where next", "what now", "how do i get in the auction", "where do i go from here", "what should i do now", "how do i get into the tower"]
        unless: ["secret:ilvane"]
      - says: "The skeletons are the queue. They have not complained for some time, so I assume that they are satisfied."
        about: [skeletons, queue, line]
        asks: ["Who are the skeletons?", "Did they die waiting?", "Do we have to queue?", "Should I take a number?", "whats with all the bones", "are those people dead", "how long have they been in line"]
      - says: "The crabs are my junior clerks. They stamp whatever holds still, so I should fidget."
        about: [crabs, stamps, staff]
        asks: ["What are the crabs doing?", "Who else works here?", "Can I get this stamp off?", "Do the crabs bite?"]
      - says: "Mister Ombrel is filed as a partnership of nine thousand. Their dates have always had a certain creative flutter."
        about: [ombrel, pawnbroker]
        asks: ["What do you know about Mister Ombrel?", "Is the pawnbroker honest?", "Do you have a file on the pawnshop?", "Has Ombrel done this before?"]
      - says: "A street that drifts is moved from Current to Pending, and I have never had the heart to close one. Yours is in my tray, and I should not dawdle."
        about: [drift, lost streets, time]
        asks: ["What happens to streets that drift?", "How long do we have?", "Can a lost street come back?", "Can you stop the street drifting?", "are we running out of time", "what does pending mean", "do streets ever come home"]
      - says: "Your own file is slim, and in places very funny. Subjects may not read their own, as it only encourages them."
        about: [my file, about me]
        asks: ["Do you have a file on me?", "What do you know about us?", "Can I read my file?", "Do you know who I am?", "look me up", "whats in my file", "whats so funny about mine"]
      - says: "I record, and I do not attend, lend or enforce. Besides, by the time the last of me had left the building, your business would be over."
        about: [come along, borrow, enforce]
        asks: ["Will you come with us?", "Can you arrest them?", "Will you be our witness?", "Can I borrow something?", "come and testify", "tell the trust yourself", "cant you just cancel the auction"]
      - says: "That remark is already on file, eleven thousand times. I had hoped for better from you."
        about: [insult, rude, useless]
        asks: ["You're useless.", "This is ridiculous.", "You slimy bureaucrat.", "Are you in the Trust's pocket?"]
      - says: "You are entirely welcome. Breathe out before you reach the air, and do come back if anyone disgraces themselves."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "You've been a great help.", "We must be going.", "thx eel", "ty", "ok bye", "cheers"]
      - says: "The keeper pawned the anchor himself? Oh, that is very nearly a deed's worth. Do offer it to me properly, as a bargain, and go slowly over the weeping."
        about: [tobit, pawned, ticket]
        asks: ["Tobit pawned the anchor.", "Look at this pawn ticket.", "The keeper did it for his daughter.", "I have some gossip about the keeper.", "our own keeper hocked it", "heres the pawn ticket", "the old man pawned it to save his kid"]
        needs: ["secret:tobit"]
        unless: [deed-found]
      - says: "Ten days early! I have gone quite cold for thirty feet. Make me an offer of the particulars, and we shall see what comes loose."
        about: [ombrel, sold early, scandal]
        asks: ["Ombrel sold the anchor early.", "The sale is void.", "I have a scandal for you.", "The loan wasn't due.", "the moths sold it before it was due", "the pawnbroker cooked the dates", "the pawnshop jumped the gun by ten days"]
        needs: ["secret:ombrel"]
        unless: [deed-found]
      - says: "That invitation is quite genuine, and I have no idea how it came to be in a file. Hand it in at the door, while it is still damp."
        about: [invitation, show]
        asks: ["Look at this invitation.", "Is this invitation real?", "Can we use this invitation?", "We found this in her file."]
        needs: ["has:invitation"]
      - says: "The anchor itself! I have had the paperwork for centuries, and I had pictured it larger. I shall move you back to Current."
        about: [anchor, back]
        asks: ["We have the anchor.", "Look at the anchor.", "Look what we got back.", "We beat the Trust."]
        needs: ["has:anchor"]
      - says: "OVERDUE means only that you held still. It glows for a week, and there is no fine."
        about: [overdue, stamp]
        asks: ["Why does my hand say overdue?", "How do I get this stamp off?", "Why is my hand glowing?", "A crab stamped me."]
      - says: "I end somewhere beyond Wills and Probate, I believe. My tail and I have not met for some years, but it writes a very fair letter."
        about: [tail, end, coils]
        asks: ["where do you end", "wheres your tail", "which room is the rest of you in", "do you ever see your other end", "does all of you fit in here"]
      - says: "I laughed at the dates. I may say no more while the deed is caged, except that I had to go and lie down, which took all afternoon."
        about: [laugh, funny, dates]
        asks: ["why did you laugh", "whats so funny about a deed", "what was the joke", "you laughed at our deed?", "is there something wrong with it", "you laughed at what exactly", "was it a name or a date", "what made you laugh"]
        unless: [deed-found]
      - says: "A request takes forty years because I take requests in order, and number 11 has not finished spelling his name. People in a hurry generally tell me something shocking, or swim."
        about: [forty years, wait, number]
        asks: ["why does it take forty years", "forty years? seriously?", "why so slow", "who is number 11", "whats the hold up", "but theres nobody alive ahead of us"]
        unless: [deed-found]
      - says: "I have no key, as the cage opens only for files going home. Should a swimmer happen to go in among them, I expect that I should be polishing my spectacles."
        about: [key, cage, swim]
        asks: ["open the cage for me", "give me the key", "will you stop me if i swim up", "what if i just take it", "could you look the other way", "do you have a key to the cage"]
        unless: [deed-found]
      - says: "There is no fee, and money only goes green here. I can be corrupted, but solely by conversation."
        about: [fee, money, bribe]
        asks: ["how much does it cost", "is there a fee", "i can pay", "do you take cash", "would a bribe help", "what do i owe you"]
      - says: "Forms are free, and you may take one. That is Form 9, with which one requests a form. Nobody has yet reached Form 10, and I am longing to see it."
        about: [form, writing, apply]
        asks: ["can i have a form", "which form do i need", "what is form 9", "where do i sign", "ive filled in the form", "ill put it in writing then"]
        gives: [form]
      - says: "The auction is how the Trust's anchors are seen to change hands. They go from Factor Ilvane's left to her right. It is perfectly legal, and I have thought it odd for years."
        about: [auction, resold, odd]
        asks: ["why hold an auction if they never sell", "never resold a single one?", "isnt that suspicious", "who wins the bidding", "whats the point of the sale", "then what is the auction for", "forty three anchors and none resold, why", "so the auction is fake?"]
      - says: "A pledge belongs to its owner until the day that the loan falls due. Whoever sells it sooner has sold nothing, and whoever buys it has bought the same. It is the City's oldest law, and has hardly been used."
        about: [law, pledge, void]
        asks: ["what does the law say", "what are the rules on pawned things", "what does void mean", "what is the oldest law", "can a pawnbroker sell a pledge", "do we have any rights"]
      - says: "A true deed reads itself aloud when it is handed over before witnesses. After that, every lock and guard in the City is obliged to agree with it. In private it is merely damp."
        about: [public, aloud, witnesses]
        asks: ["why does it have to be in public", "what if she ignores it", "what if she tears it up", "why read it aloud", "will the guards respect it", "are you sure this will work"]
        needs: [deed-found]
      - says: "You may keep the deed, and there is nothing to sign. It is the only one, so do not blot anything with it. I have it by heart, of course, with the gestures."
        about: [keep, copy, return]
        asks: ["can i keep the deed", "do i have to bring it back", "is there a copy", "do i sign it out", "is this the original"]
        needs: ["has:deed"]
      - says: "The dates on the ticket are in order, so far as they go. It is what somebody did between them that I should look into, if I were the sort who had legs."
        about: [ticket, date, compare]
        asks: ["check the date on this ticket", "does this date match your records", "is the ticket in order", "when was the loan due", "compare this with your file"]
        needs: ["has:ticket"]
        unless: [deed-found]
      - says: "Tobit is on file as keeper, thirty years, with no remarks. I distrust a clean sheet. It generally means that everything is coming at once."
        about: [tobit, keeper, file]
        asks: ["do you have a file on tobit", "what do you know about our keeper", "is the keeper honest", "look up the old man at the mooring", "i think tobit did it"]
        unless: ["secret:tobit"]
      - says: "The Trust keeps two on the door, both owed wages, and a siege hound in the vault. The hound is licensed as artillery, but somebody has also taken out a dog licence."
        about: [guards, hound, security]
        asks: ["what security do they have", "whats guarding the anchor", "what are we up against", "anything on file about the vault", "do the guards have a weak spot"]
        unless: [anchor-freed]
      - says: "Your anchor is entered as Lot 9, in the Trust's vault at Meridian Steps. I hold only the paper, which in my view is the better half."
        about: [anchor, where, lot]
        asks: ["where is our anchor", "is the anchor here", "who has the anchor now", "where are they keeping it", "someone took our anchor", "where did the anchor end up", "who has our anchor", "where is it being kept", "which lot is ours"]
        unless: [anchor-freed]
      - says: "Nothing on file forbids hauling a street home. It would want one sound anchor and a great many willing backs, and she has only ever collected the anchors. You might offer her the rest."
        about: [haul, help, promise]
        asks: ["could her plan work", "can we help her get it back", "what should i say to ilvane", "can both streets be saved", "i feel sorry for her"]
        needs: ["secret:ilvane"]
        unless: [pact]
      - says: "The trays are In, Pending and Silt. Everything passes through them in that order, and so, I am afraid, does everyone."
        about: [trays, silt, desk]
        asks: ["what is the silt tray", "whats in those trays", "whats on your desk", "why is there no out tray", "can i look through your trays"]
      - says: "How do you do. I have you already, of course, but it is pleasant to put a face to a folder."
        about: [introduce, name, meet]
        asks: ["im vesper", "let me introduce myself", "pleased to meet you", "we're from lantern street", "my name is okoro"]
      - says: "How kind. I shall enter that under Compliments, where it will have the drawer to itself."
        about: [compliment, spectacles, kind]
        asks: ["nice glasses", "youre magnificent", "what a beautiful library", "i like you", "you run a tight ship", "youre very clever"]
      - says: "I am quite sure, and I mean precisely what I said. I was vague once, in my youth, and it is still being litigated."
        about: [sure, mean, certain]
        asks: ["are you sure", "what do you mean", "really?", "could you be mistaken", "is that true"]
      - says: "Your apology is accepted, and dated. It is so seldom that anyone lives long enough to make one."
        about: [sorry, apology]
        asks: ["sorry", "i apologise", "i didnt mean to be rude", "forgive me", "excuse my manners"]
      - says: "I hope that you do. Come back afterwards and tell me who cried."
        about: [promise, sort out, luck]
        asks: ["ill sort it out", "we'll get it back", "leave it to me", "wish us luck", "im going to stop that auction"]
        unless: [anchor-freed]
      - says: "There is always more, but it is filed by subject. Name one: the deed, the Trust, or any person whom you dislike."
        about: [go on, more, else]
        asks: ["go on", "tell me more", "anything else", "what else do you know", "youre holding something back"]
      - says: "Lantern Street has lost its anchor and is leaving the City, without having given the proper notice. I have the docket here. It keeps sliding off the desk."
        about: [happening, drifting]
        asks: ["what is happening", "whats going on", "whats happening to my street", "do you know about lantern street", "why is our street drifting", "have you heard what happened to us", "whats the status of our street", "do you know why i'm here"]
        unless: ["has:anchor"]
      - says: "Obtain the deed, which is in that cage. Hand it over at the auction, before witnesses, and then put your anchor back in its socket. I have set the steps in order of difficulty, beginning with me."
        about: [stop, save, auction]
        asks: ["how do we stop it", "how do we stop the drifting", "how do i save my street", "how do we get the anchor back", "how do i stop the auction", "how do i fix this", "is there a legal way to stop this", "what do i need to do"]
        unless: [deed-found, anchor-freed, vault-open]
      - says: "You have done the difficult part. Hand the deed over at the auction, before witnesses, and take your anchor home to its socket. I should run, if that is the word for what you do."
        about: [stop, save, auction]
        asks: ["how do we stop it", "how do we stop the drifting", "how do i save my street", "how do we get the anchor back", "how do i stop the auction", "how do i fix this", "is the deed enough", "what do i need to do"]
        needs: [deed-found]
        unless: [anchor-freed, vault-open]
      - says: "Your anchor was pledged at Mister Ombrel's, sold to Factor Ilvane, and entered for tonight's auction, all in three days. I have known a comma take longer."
        about: [anchor, happened, history]
        asks: ["what happened to the anchor", "who did it", "who sold our anchor", "how did the trust get it", "what do your records say happened", "who is to blame", "whose hands has it been through", "who bought it"]
        unless: [anchor-freed]
      - says: "Nobody has asked after Lantern Street but you. Nor has anyone from the Trust been in to check the title, which is careless of them, or else very careful."
        about: [saw, anyone, enquiries]
        asks: ["did you see anyone", "who has been asking after lantern street", "has anyone else come for the deed", "has the trust been here", "did ilvane look at our deed", "any other visitors", "has anyone touched our file", "did anyone get here before us"]
      - says: "I cannot heal you, though I can record the injury. Bind it up, please. You are getting into the ink."
        about: [heal, hurt, bandage]
        asks: ["can you heal me", "i'm hurt", "patch me up", "i'm bleeding", "got any bandages", "is there a doctor here", "do you know first aid", "the coral hurt me", "i need medical help"]
      - says: "Then leave the keeper out of it, which does you credit and me no good. A pawnbroker's lapse would serve, or something dreadful of your own. Failing that, I am told that the cage is a pleasant swim."
        about: [gossip, else, refuse]
        asks: ["i dont want to gossip about tobit", "is there anything else you'd want", "i dont like gossip", "i dont have any gossip", "i wont tell on my friends", "would you take something other than gossip", "i dont know any secrets"]
        unless: [deed-found]
      - says: "I cannot declare the sale void, for I only keep the paper that does. The true deed settles the matter by itself, once it is handed over at the auction."
        about: [void, declare, ruling]
        asks: ["i need the sale declared void", "can you void the sale", "rule that its ours", "can you annul it", "make it official", "just stamp it cancelled", "can you overturn the sale"]
        unless: [lawful]
      - says: "I saw nothing, as I was polishing my spectacles. The deed is entered as Out, and the cage as Surprised."
        about: [took, cage, steal]
        asks: ["sorry about the cage", "i took the deed", "are you going to stop me", "am i in trouble for taking it", "you didnt see that", "are you angry that i stole it", "will you report me"]
        needs: [deed-found]
      - says: "The child is not on file as anything but alive, which is my favourite entry. For particulars you must ask her father."
        about: [wren, child, well]
        asks: ["how is wren now", "is tobit's daughter ok", "do you have a file on wren", "did the little girl recover", "is wren still sick", "will the kid live", "did the medicine work", "whats on file about his daughter"]
        needs: ["secret:tobit"]
      - says: "Factor Ilvane is in good health, and has not had a good day in nineteen years. Her application came this morning as usual, and was as usual beautifully spelled."
        about: [ilvane, now, well]
        asks: ["how is she now", "is ilvane all right", "does she still apply", "has she given up", "is she still grieving", "how has she coped", "when did you last hear from her", "is she ok after all that"]
        needs: ["secret:ilvane"]
        unless: ["out:ilvane"]
      - says: "I do not stand guard. But anyone who comes in after you will be given Form 9, and I have never known that take less than a year."
        about: [keep watch, stall]
        asks: ["keep an eye on him", "keep an eye on her for me", "stand guard here", "stall them for me", "keep them busy", "watch the door"]
      - says: "Number 11 is at the side window, and has reached the third syllable. Number 12 wishes to report a change of address, and I fear that it has since changed again."
        about: ["number 11", "number 12", serving]
        asks: ["who is number 11", "where is number eleven", "who is number 12", "can you call the next number", "what is the front skeleton waiting for"]
      - says: "My tail writes chiefly about the damp, and a draught in Probate. If you should pass it, say that I am keeping well and that it is standing on something."
        about: [tail, letters]
        asks: ["what does your tail write about", "can i take a message to your tail", "shall i find your tail", "do you miss your tail", "how does a tail write"]
      - says: "One crab approves and the next cancels, so that every application has had both. Nobody can then say that we did not consider it."
        about: [approved, cancelled]
        asks: ["why does one crab cancel the other", "what's the point of approved and cancelled", "do the crabs have names", "can a crab approve my request", "which crab is in charge"]
      - says: "The last thing misfiled here was a lighthouse, under Light Housework. I still go and look at the place."
        about: [misfiled, misprint]
        asks: ["what was misfiled", "what happened the spring before last", "what's your favourite misprint", "do you collect misprints", "has anything ever been lost here"]
      - says: "The files shoal by district, and go home to the cage every few minutes. I should not dream of telling you that the gap is about four seconds."
        about: [files, shoals, timing]
        asks: ["why do the files swim", "when do the files go back", "how long does the cage stay open", "are the files alive", "when's the next shoal"]
      - says: "I said that I had been vague. The word was “presently,” and two families have been ruined by it."
        about: [vague, litigated]
        asks: ["what were you vague about", "what's being litigated", "what did you say in your youth", "who's suing you", "tell me about the time you were vague"]
      - says: "The funny part of your file is on page two. I cannot say more, except that I do not think that the goose was to blame."
        about: [file, funny]
        asks: ["what's funny in my file", "read me a bit of my file", "give me a hint about my file", "what do you have on me", "why is my file funny"]
      - says: "I arrived in an application to drain a pond. It was refused, on my evidence."
        about: [elver, application]
        asks: ["whose application did you arrive in", "how did an elver become registrar", "how did you get this job", "where were you born", "why weren't you sent back"]
      - says: "Form 10 is what one receives on completing Form 9. I believe that it is blue. Take a second Form 9 for your friend, and you may race."
        about: ["form 10", friend]
        asks: ["what is form 10", "can i have a form for my friend", "can i have another form", "has anyone finished form 9", "how do i get form ten"]
        gives: [form]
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
        asks: ["Can we come in?", "Let us through.", "Hello.", "Good evening.", "We're here for the auction.", "open the door", "we need to get inside", "step aside please", "evening, mind if we go in"]
        unless: [admitted, "out:dunmow"]
      - says: "Eleven hours I've been on these steps. They haven't paid us since the spring."
        about: [pay, job, work, tired]
        asks: ["Do they pay you well?", "Are you all right?", "How long have you been on duty?", "Do you like working here?", "You look tired.", "long shift?", "when were you last paid", "rough night?", "how long have you worked this door"]
        unless: ["out:dunmow"]
      - says: "Hask, doorman, and that's Dunmow, porter. We're the reason that you're having this conversation outdoors."
        about: [who, name, dunmow]
        asks: ["Who are you?", "What's your name?", "Who's your friend?", "Why does she repeat everything?"]
        needs: ["here:dunmow"]
        unless: [admitted]
      - says: "Invitations are black, they talk, and they go to people who own a horizon. If you have one, kindly hand it over. If you have some other argument, I've been known to listen."
        about: [invitation, list, bribe]
        asks: ["How do we get an invitation?", "What if we don't have one?", "Can you be bribed?", "What would it take?", "Are we on the list?", "can i buy an invitation here", "i left my invite at home", "what if i slip you something", "who gets invited", "cant you make an exception"]
        unless: [admitted]
      - says: "The shoes are Trust issue, one size for all staff, and it isn't mine. All I want from life is a quiet shift and a basin of warm water."
        about: [shoes, feet, want]
        asks: ["What's wrong with your feet?", "Do your shoes hurt?", "What do you want?", "Why are you limping?", "your feet look sore", "get some better shoes", "you should see someone about those feet"]
      - says: "The sale's anchors tonight, same as every night. The guests put their hands up, the Factor brings the gavel down, and nobody ever seems to leave with a parcel."
        about: [auction, inside, guests, bidders]
        asks: ["What's going on inside?", "What are they selling?", "Who are all these guests?", "Has the auction started?", "whats on tonight", "whats the event", "what are they bidding on"]
      - says: "Factor Ilvane is in the hall, and has never raised her voice. She has a thunderstorm for that."
        about: [ilvane, factor, boss]
        asks: ["Where is Factor Ilvane?", "Who's your boss?", "What is she like?", "Can we speak to whoever's in charge?", "is the factor in", "i want to see your boss", "does she have a temper", "who runs this place"]
        unless: ["out:ilvane"]
      - says: "Lots are kept in the vault, behind the rostrum. I've never been in, but I've seen the size of the dog's dish."
        about: [anchor, vault, dog, security]
        asks: ["Where is the anchor?", "Where's the vault?", "What's guarding it?", "How many more guards are inside?", "where do they keep the lots", "where is lot 9", "is there a dog", "whats the security like in there"]
        unless: [anchor-freed]
      - says: "The side door is for staff, and the ward knows us by our despair. I've reported that loose strand twice."
        about: [side door, ward, caterers]
        asks: ["Is there another way in?", "What's that side door?", "How does the ward work?", "Where do the caterers go?", "is there a staff entrance", "what loose strand", "whats that purple glow", "what do you mean despair"]
      - says: "I'm sorry about your street, truly. I had one in last week about a harbour, and I was sorry about that too."
        about: [street, stolen, conscience]
        asks: ["They stole our anchor.", "Our street is going to drift away.", "Don't you care?", "How can you work for these people?", "hundreds of people will lose their homes", "thats our anchor in there", "have a heart", "we're from lantern street"]
        unless: [anchor-freed]
      - says: "I'd much prefer not to shoot you. It's a loud pistol, and they take the bullets out of the wages that they don't pay."
        about: [pistol, shoot, insult]
        asks: ["Are you going to shoot us?", "Is that gun loaded?", "You're just a lackey.", "Put the gun away.", "no need for the pistol", "dont shoot", "we dont want trouble", "lower your weapon"]
        unless: [admitted]
      - says: "Straight up the carpet, and the hall's in front of you. If anyone asks, I was looking at my feet."
        about: [go in, way, hall]
        asks: ["Can we come in?", "Which way is the hall?", "Will you raise the alarm?", "Any advice?", "so we can go in", "which way now", "you wont tell anyone will you"]
        needs: [admitted]
      - says: "I can't leave the door, and I couldn't manage the stairs. Good evening to you, and mind the carpet, it licks."
        about: [come along, thanks, goodbye]
        asks: ["Will you come with us?", "Why don't you quit?", "Thank you.", "Goodbye."]
      - says: "That invitation looks like the real thing. If you'd just put it in my hand, I can stop disliking you."
        about: [invitation, show]
        asks: ["We have an invitation.", "Look at this invitation.", "Is this what you need?", "We're invited.", "ive got an invite right here", "i think this is for you", "will this card do"]
        needs: ["has:invitation"]
        unless: [admitted]
      - says: "That's a deed, and well above my grade. It isn't an invitation, I'm afraid, but I'd dearly like to be there when she reads it."
        about: [deed, void]
        asks: ["Look at this deed.", "The sale is void.", "We have the true deed.", "The anchor is legally ours.", "a deed beats an invitation", "see this seal", "i have legal papers", "this proves its ours"]
        needs: ["has:deed"]
        unless: [lawful]
      - says: "The Factor lost her own street? So that's why she has me send the bread van round the back. I wish you hadn't told me, I was managing to resent her."
        about: [halcyon, ilvane, lost]
        asks: ["Ilvane lost her own street.", "Have you heard of Halcyon Row?", "Do you know why she wants the anchors?", "She lost her family."]
        needs: ["secret:ilvane"]
      - says: "Somebody leaving with a parcel. Well, I never thought I'd see it. Shall I call you a comet?"
        about: [anchor, back]
        asks: ["We have the anchor.", "Look at the anchor.", "Look what we got back.", "We're taking this home."]
        needs: ["has:anchor"]
      - says: "Three weeks Dunmow had been here. No, I am not all right. I keep leaving a gap for her at the ends of things."
        about: [sorry, okay, violence]
        asks: ["I'm sorry about that.", "Are you ok?", "Are you all right?", "Sorry you had to see that.", "I had no choice.", "Hello."]
        needs: ["out:dunmow"]
      - says: "The lots go back in the vault. The Factor outbids the room, the room claps, and I fetch the coats. I did wonder about it once, but it came on to rain."
        about: [parcel, lots, wins]
        asks: ["why does nobody leave with a parcel", "where do the lots go afterwards", "who wins the auctions", "didnt you ever wonder", "doesnt anyone buy anything"]
      - says: "A lot is what gets sold, and a bidder is who does the buying. No offence meant. It's mostly a matter of the coat."
        about: [lot, bidder, look]
        asks: ["what do you mean a lot", "do i look poor to you", "whats wrong with how i look", "are you calling me merchandise", "why dont i look like a bidder"]
      - says: "I stay because they owe me since the spring, and if I leave I'll never see it. I'm told that's how the whole tower was built."
        about: [stay, wages, strike]
        asks: ["why work if they dont pay you", "why do you stay", "you should go on strike", "you deserve better", "why not get another job"]
      - says: "I'd love to sit, but it's a sacking matter. If anybody were to make me a serious offer with a chair in it, I don't know what I mightn't overlook."
        about: [sit, chair, rest]
        asks: ["do you want to sit down", "take a break", "rest your feet", "take those shoes off", "ill watch the door for you"]
        unless: [admitted]
      - says: "I can't take messages, I'm afraid, as it's thirty stairs each way. She won't come out, either. Anything for the Factor has to be said in the hall."
        about: [message, fetch, announce]
        asks: ["tell the factor we're here", "take her a message", "fetch ilvane out here", "go and get your boss", "can you announce us"]
        unless: ["out:ilvane"]
      - says: "Sixty guests in masks, a duchess made of smoke, and the oysters. The Factor was in before any of them. I don't get names, only shoes."
        about: [who, tonight, arrived]
        asks: ["whos gone in tonight", "seen anyone suspicious", "how many people are inside", "who came through this door", "did you see a woman in grey"]
      - says: "The carpet's a tongue, and it's been here longer than I have. It cleans the guests' shoes and tastes their credit. Walk as if you'd inherited something."
        about: [carpet, rug, lick]
        asks: ["whats with the carpet", "is the rug alive", "why is it licking me", "call off your carpet", "does the carpet bite"]
      - says: "The comets belong to the guests, and won't stir for anyone else. Keep clear of the back end, it's a million miles long."
        about: [comet, carriage, ride]
        asks: ["can i borrow a carriage", "call me a comet", "whose comets are those", "can we get a ride home", "can i pet the comets"]
      - says: "The pistol's signed for, I'm afraid, and so is the uniform. You'd be welcome to the shoes, but I've nothing against you."
        about: [lend, pistol, uniform]
        asks: ["lend me your gun", "can i have your uniform", "give me the pistol", "can i borrow your cap", "swap shoes with me"]
      - says: "The Factor can't be bought, and I shouldn't try force. She minds the law, if it's in writing. And she's forever looking up at those globes, so you might too."
        about: [ilvane, weakness, handle]
        asks: ["how do i handle the factor", "does she have a weak spot", "what would persuade her", "what should i say to her", "any tips for dealing with your boss"]
        unless: ["out:ilvane", vault-open]
      - says: "The dog in the vault is iron, it eats coal, and it's about the size of a tram. They don't give the door the password. I hear it some nights, dropping a girder and waiting."
        about: [dog, hound, password]
        asks: ["how big is the dog", "what kind of dog", "whats the vault password", "how do i get past the hound", "what does it eat"]
        unless: ["out:hound"]
      - says: "A man came last week about his harbour, a nice little one by his account. He stood just where you are, and was very civil. It's in the hall now, third globe from the left."
        about: [harbour, last week, others]
        asks: ["what harbour", "what happened to the harbour man", "do many people come to complain", "has anyone ever got theirs back", "who came last week"]
      - says: "Dunmow's a good girl, and about a second behind me. I sneezed on Monday, and she was off with it Tuesday."
        about: [dunmow, copy, partner]
        asks: ["is she always a second behind you", "why does your partner copy you", "is dunmow all right in the head", "whats up with the other guard", "is she new"]
        needs: ["here:dunmow"]
      - says: "Leeks, mostly, on an allotment. It's the one place where I get to kneel. One day I'd like a job with a stool."
        about: [allotment, home, dream]
        asks: ["what do you do off duty", "what do you grow", "got a family", "any hobbies", "what job would you rather have"]
      - says: "Pleased to meet you, I'm sure. I shan't remember the name, and you may take that as a favour."
        about: [introduce, name, meet]
        asks: ["im vesper", "my name is okoro", "let me introduce myself", "pleased to meet you", "the name's quill"]
      - says: "That's civil of you, and no harm done. It's the nicest thing that's been said on these steps since the spring."
        about: [sorry, compliment, kind]
        asks: ["sorry to be a nuisance", "youre a good man", "youre just doing your job", "no hard feelings", "nice uniform", "you seem decent"]
        unless: ["out:dunmow"]
      - says: "Quite sure, I'm afraid, and that's all that I have. You pick up very little on a door, apart from the damp."
        about: [sure, more, else]
        asks: ["are you sure", "go on", "anything else i should know", "is that everything", "really?"]
      - says: "I hope that you do, strictly off duty. If there's shouting, I shall be a good while getting up there."
        about: [luck, sort out, promise]
        asks: ["ill sort this out", "we're getting our anchor back", "wish me luck", "im going to shut this place down", "ill get you your wages"]
        unless: [anchor-freed]
      - says: "No need to leave anything with me. Half the guests are weapons, and the cloakroom's full."
        about: [weapons, search, rules]
        asks: ["do i have to hand in my weapons", "are you going to search us", "is there a dress code", "do i need a mask", "any house rules"]
      - says: "I watch this door, and whoever is in front of it. Anything further would mean walking."
        about: [keep watch, stall]
        asks: ["keep an eye on him", "keep an eye on her for me", "stand guard here", "stall them for me", "keep them busy", "watch the door"]
      - says: "Have the slipper catalogue, I know it by heart. Page nine's the fleece-lined, and I'd be obliged if you didn't read it aloud."
        about: [slippers, catalogue]
        asks: ["can i have your slipper catalogue", "what are you reading", "which slippers do you want", "got anything to read", "can i take that for a friend"]
        gives: [slippers]
      - says: "The duchess is made of smoke, and takes everyone for a waiter. She can't hold a drink in any sense, so I shouldn't hurry."
        about: [duchess, smoke, drink]
        asks: ["who's the duchess", "what does the duchess drink", "she thinks i'm a waiter", "why is she made of smoke", "should i get her a drink"]
      - says: "It's one musician, booked for four evenings at once. It comes cheaper, and she only needs the one sandwich."
        about: [quartet, musician]
        asks: ["why is there only one musician", "how is that a quartet", "who's playing the music", "what's the musician's name", "is the band any good"]
      - says: "The gold numbers are what the City owes the Trust. My wages are up there somewhere, going the other way."
        about: [numbers, gold, tower]
        asks: ["what are the gold numbers", "what's crawling up the tower", "why do the numbers go up", "what does built on interest mean", "is that real gold"]
      - says: "The jacket's a spare, for whichever waiter turns up without. I never look at waiters, I'm afraid. It's a known weakness."
        about: [jacket, waiters]
        asks: ["whose jacket is that", "do you check the waiters", "are they hiring waiters", "do the caterers need passes", "what if i were a waiter"]
      - says: "Evening, Mr Crake. He's basement, I'm afraid, so he's no more use at this door than you are."
        about: [crake, bailiff]
        asks: ["do you know crake", "we're with the bailiff", "crake can vouch for us", "he works here", "he's staff, let us in"]
        needs: ["here:crake"]
        unless: [admitted]
      - says: "Take her, if she'll go, and bring her back the same way round. It'll be odd, hearing things only the once."
        about: [dunmow, take]
        asks: ["can dunmow come with us", "mind if we borrow dunmow", "we're taking your porter", "will you manage without her", "can you spare dunmow"]
        needs: [dunmow-won, "here:dunmow"]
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
        asks: ["Can we come in?", "Let us through.", "Hello.", "Do we need an invitation?", "let me in", "will you let us past", "move aside please"]
        unless: [admitted, "out:hask"]
      - says: "Dunmow, porter. Only you needn't write that down."
        about: [who, name, job]
        asks: ["Who are you?", "What's your name?", "What do you do here?", "Are you new?"]
      - says: "Not since the spring, like he says. I only started three weeks ago, but I've not been paid since the spring as well."
        about: [pay, wages, job]
        asks: ["Do they pay you?", "Do you like this job?", "Are you all right?", "Why do you work here?", "when did you last get paid", "how long have you worked here", "are they treating you well"]
        unless: ["out:hask"]
      - says: "Hask's always right, so it saves time. And if he isn't, he said it first."
        about: [hask, repeat, own mind]
        asks: ["Why do you repeat everything?", "Do you always do what Hask says?", "What do you think?", "Can't you speak for yourself?", "stop copying him", "dont you have your own opinion", "are you an echo"]
        unless: ["out:hask"]
      - says: "It's a stun rod. I've only used it the once, and I was holding the wrong end."
        about: [rod, stun, weapon]
        asks: ["What's that rod?", "Are you going to use that?", "Does it hurt?", "Can I borrow your stick?", "put the stick down", "ever zapped anyone", "careful with that thing"]
      - says: "Anchors and that are in the vault, behind the Factor. I never told you. I don't even know it."
        about: [anchor, vault, ilvane, inside]
        asks: ["Where is the anchor?", "What's inside?", "Where is Factor Ilvane?", "What's going on in there?", "where do they keep the lots", "wheres the vault", "where would i find the factor"]
        unless: [anchor-freed]
      - says: "The side door's staff only. Nobody looks under the trolleys, because that's my job, and I don't like the singing."
        about: [side door, trolleys, ward]
        asks: ["Is there another way in?", "What about the side door?", "Does anyone check the trolleys?", "How do the caterers get in?", "could someone hide in a trolley", "whats the staff door like", "how would a person sneak in"]
      - says: "I just want it not to be my fault. If it was somebody else's fault, I could go along with nearly anything."
        about: [want, blame, bribe, help]
        asks: ["What do you want?", "Will you help us?", "Can you be bribed?", "What are you afraid of?", "what are you so nervous about", "do us a favour", "you could just let us by"]
      - says: "It wasn't me! Whatever it was, I did it second."
        about: [accuse, insult, fault]
        asks: ["This is your fault.", "You stole our anchor.", "You're an idiot.", "You should be ashamed."]
      - says: "In you go, then. I was facing the other way, and so was my cap."
        about: [go in, pass]
        asks: ["Can we come in?", "Are we free to go?", "Will you tell anyone?", "Which way is the hall?"]
        needs: [admitted, "here:ward"]
      - says: "Hask usually starts, and I do the ends. I don't know what I think now. Please don't tell me it's my turn."
        about: [hask, alone, now]
        asks: ["What will you do without Hask?", "It's just you now.", "Do you give up?", "What do you think?"]
        needs: ["out:hask"]
      - says: "Mind how you go. How you go."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "Have a good night.", "See you later."]
      - says: "That's an invitation, that is. You have to hand it over, and then it shouts. I've been practising not jumping."
        about: [invitation, show]
        asks: ["We have an invitation.", "Look at this invitation.", "Is this what you need?", "We're invited.", "heres my invite", "i have a card", "does this get me in"]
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
      - says: "It's the oysters that sing, on top of the trolleys. There's nothing underneath but room. They do hymns, when they know where they're going."
        about: [singing, oysters, trolleys]
        asks: ["what singing", "whats under the trolleys", "who is singing", "why dont you like the singing", "why do the oysters sing"]
      - says: "I take the leftover oysters home to my gran's. I'm teaching them rounds, because it's more cheerful. I come in second."
        about: [gran, home, family]
        asks: ["do you have a family", "where do you live", "tell me about your gran", "what do you do after work", "any hobbies"]
      - says: "You're not blaming me? Could you say that again, in front of somebody?"
        about: [blame, reassure, safe]
        asks: ["nobody is blaming you", "its not your fault", "dont be scared", "we wont hurt you", "you wont get in trouble", "calm down"]
      - says: "It was two days before I woke up, and my hair's still not gone down. They've painted the right end since. It's this one, or else that's the one they painted as a warning."
        about: [wrong end, rod, shock]
        asks: ["what happened when you held the wrong end", "you stunned yourself?", "which end is the right end", "did you get any training", "are you holding it right now"]
      - says: "I can't leave the steps, or fetch things, or lend things. I asked what I can do, and they said that was it, what I was doing."
        about: [come along, fetch, lend]
        asks: ["come with us", "show us the way", "fetch some water", "go get the factor", "wait here and keep watch", "lend me your cap"]
        unless: [dunmow-won]
      - says: "The Factor said good evening to me once, and I said evening. She looked so tired that I nearly said the good as well."
        about: [ilvane, factor, boss]
        asks: ["what is the factor like", "have you met your boss", "are you scared of ilvane", "is she nice to you", "has she ever spoken to you"]
      - says: "There's a dog, a big iron one. I had to take its coal as far as the door. It said HALT, and then it said STAY, only more like asking."
        about: [dog, hound, vault]
        asks: ["is anything guarding the vault", "have you seen the dog", "do you know the password", "is the hound dangerous", "whats in there with the anchors"]
        unless: ["out:hound"]
      - says: "A whole street? That's horrible, that is. I only do the door, and only the left half."
        about: [street, home, drift]
        asks: ["our street is drifting away", "we're going to lose our homes", "we're from lantern street", "people will die", "how would your gran feel"]
      - says: "Am I? Thank you. Nobody's said that to Hask, so I don't know how it ends."
        about: [compliment, well done]
        asks: ["youre doing great", "good job", "i like you", "youre smarter than you think", "nice cap"]
      - says: "Pleased to meet you. Meet you. I shan't say who you were, if I'm asked."
        about: [introduce, name]
        asks: ["im vesper", "my name is okoro", "nice to meet you", "let me introduce myself", "call me quill"]
      - says: "I was sure until you asked. Can I have it back the way it was?"
        about: [sure, mean, more]
        asks: ["are you sure", "really?", "go on", "what do you mean", "is that true"]
      - says: "Come with you. Yes. If anybody asks, you said it first."
        about: [come along, join, follow]
        asks: ["come with me", "come with us", "you coming?", "follow me", "show me the way", "join us", "lead the way", "want to tag along", "let's go, dunmow", "will you help us"]
        needs: [dunmow-won]
        joins: true
      - says: "Wait here. Only I can't, if I'm with you. When you go, I go, a second after, it's not a thing I decide."
        about: [wait, stay]
        asks: ["wait here", "stay put", "stay behind", "hang back", "don't follow me", "guard the door"]
        needs: [dunmow-won]
      - says: "Watch your back. I can do that, it's the side of people I know best."
        about: [watch my back, cover]
        asks: ["watch my back", "cover me", "keep a lookout", "back me up", "stay close"]
        needs: [dunmow-won]
      - says: "What do I think? I think talk to them, and don't touch anything that hums. Was that right? I've not done one from the beginning before."
        about: [think, opinion]
        asks: ["what do you think", "any ideas", "what's your take", "what would you do", "thoughts, dunmow?"]
        needs: [dunmow-won]
      - says: "You sounded sure, that's why. I go with whoever's surest, and then it's their fault."
        about: [why, sides]
        asks: ["why are you helping us", "whose side are you on", "can i trust you", "won't you get the sack", "why are you copying me"]
        needs: [dunmow-won]
      - says: "It's up the carpet to the hall, then the vault's behind the Factor, and there's a ladder from that to the roof. I never told you. I pointed, at most."
        about: [way, ahead, route]
        asks: ["which way now", "what's up ahead", "what's waiting inside", "where's the vault", "how do we get out afterwards"]
        needs: [dunmow-won]
        unless: [anchor-freed]
      - says: "The Factor likes things in writing, and she's always looking up at the globes. Don't make her open the little cage. Little cage."
        about: [factor, ilvane, handle]
        asks: ["how do we handle ilvane", "how do i talk to the factor", "what's her weak spot", "will you stand up to her", "what's in her cage"]
        needs: [dunmow-won]
        unless: [vault-open, "out:ilvane"]
      - says: "The lock's all eyes, and they're asleep. We're not to drop trays near it, because it wakes up and opens. I only did it the once."
        about: [lock, eyes, vault]
        asks: ["how do we open the vault", "what's with the lock", "do you have a key to the vault", "can the lock be woken", "have you seen it open"]
        needs: [dunmow-won]
        unless: [vault-open]
      - says: "I don't know who the bidders are, I only see the masks. One gave me a tip once. It was to buy tin."
        about: [bidders, masks]
        asks: ["who are the bidders", "do you know any of these people", "will the crowd stop us", "why the masks", "do the guests tip"]
        needs: [dunmow-won]
      - says: "It knows me, I bring the coal. It only wants its girder thrown and to be told it's good. I'd be the same."
        about: [hound, dog, girder]
        asks: ["does the dog know you", "what do we do about the hound", "do you know the password", "can you calm it down", "will it shoot us"]
        needs: [dunmow-won]
        unless: [anchor-freed, "out:hound"]
      - says: "That's Captain Vane, on the roof. He goes with whoever pays most. He gets paid, he's the only one that does."
        about: [vane, roof]
        asks: ["who's on the roof", "do you know vane", "how do we get past the captain", "can he be bought", "who's the man with the orange"]
        needs: [dunmow-won, vault-open]
        unless: ["out:vane"]
      - says: "Pull when they pull? I'll be a second late, but I'll still be pulling when they've stopped. Somebody tell my gran I was useful."
        about: [haul, pull, home]
        asks: ["will you help haul", "grab a chain", "we're nearly home", "ready to pull", "help me put it back"]
        needs: [dunmow-won, "has:anchor"]
      - says: "I can't lend the rod. I'd have to hand it over by one of the ends."
        about: [rod, borrow]
        asks: ["can i borrow your rod", "give me the stun rod", "lend me your weapon", "let me hold that", "can i have a go"]
        needs: [dunmow-won]
      - says: "You can have this oyster, it's a leftover. Keep it cold and don't eat it, it's just got the hang of the second line."
        about: [oyster, have]
        asks: ["can i have an oyster", "give me an oyster", "can i take an oyster for auntie sen", "spare an oyster for a friend", "got any leftovers", "can i have something to eat"]
        gives: [oyster]
      - says: "My gran's called Gran. She thinks I'm in charge of the door, so if you meet her, I am."
        about: [gran, name]
        asks: ["what's your gran's name", "tell me about your gran", "does your gran like the oysters", "what would your gran say", "where does your gran live"]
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
        asks: ["Give us back our anchor.", "We're here for Lantern Street.", "Will you return it?", "Please, it's our home.", "Hello.", "i want our anchor", "could we please have it back", "hand over the anchor", "ive come to take it home"]
        unless: [pact, lawful, vault-open]
      - says: "The bidding is theatre. I buy every anchor myself. You may wonder why, if you like."
        about: [auction, bid, why, buy]
        asks: ["What is this auction for?", "Can we bid on it?", "Who buys the anchors?", "How much is the anchor?", "Can we buy it back?", "what are you asking for it", "i bid everything i have", "so the auction is rigged", "why bid against yourself"]
        unless: ["secret:ilvane"]
      - says: "The key that I wear is only a key. It fits a door. Ask me something else."
        about: [key]
        asks: ["What's that key?", "What does the key open?", "Why do you wear that around your neck?", "Is that the key to the vault?", "which door does it fit", "thats a house key isnt it", "you keep touching that key"]
        unless: ["secret:ilvane"]
      - says: "There were four hundred people in Halcyon Row. I had only gone out for bread."
        about: [halcyon, home, key]
        asks: ["What happened to Halcyon Row?", "What's that key?", "Where is your home?", "How did you lose your street?", "Whose is the empty hook?", "tell me about your street", "how many people lived there", "where were you when it went", "where is that door now"]
        needs: ["secret:ilvane"]
      - says: "There is a contract on the lectern. Hand it back signed, and you will be rich somewhere else."
        about: [contract, price, money, deal]
        asks: ["What are you offering?", "What's in the contract?", "Can we make a deal?", "How rich?", "What happens if we sign?", "whats this paper", "whats your offer", "you want to buy us off"]
        needs: ["here:contract"]
        unless: [pact, lawful]
      - says: "I am Ilvane, Factor of the Meridian Trust. I acquire things, and I write to the people who had them."
        about: [who, name, factor, job]
        asks: ["Who are you?", "Are you Factor Ilvane?", "What does a Factor do?", "Are you in charge here?"]
      - says: "I am tired, thank you. It has been the same evening for nineteen years."
        about: [all right, tired, sad]
        asks: ["Are you all right?", "You look tired.", "Why are you so sad?", "When did you last sleep?", "you look exhausted", "you should get some rest", "how are you holding up"]
      - says: "My reasons are my own, and they are not money. Everything I care about is in this room, if you have the manners to look up."
        about: [why, reason, want, purpose]
        asks: ["Why are you doing this?", "What do you want with the anchors?", "What do you want?", "Why do you need so many?", "What are you hiding?", "whats all this for", "this isnt about money is it", "why collect anchors", "tell me the real reason"]
        unless: ["secret:ilvane"]
      - says: "I mean to haul Halcyon Row back out of the dark. One anchor would not shift it, nor would forty. I always think that it will be the next."
        about: [why, reason, haul, purpose]
        asks: ["Why are you doing this?", "What do you want with the anchors?", "What do you want?", "Why do you need so many?", "Will it even work?", "how many will be enough", "what is the hoard for", "why forty anchors", "youre trying to pull it back arent you"]
        needs: ["secret:ilvane"]
        unless: [pact]
      - says: "I do not discuss where I am from, or who was there. The empty hook is merely a hook."
        about: [family, past, hook, from]
        asks: ["Do you have a family?", "Where are you from?", "Whose is the empty hook?", "Have you ever lost anything?", "Where is your home?"]
        unless: ["secret:ilvane"]
      - says: "A husband, who could not whistle, and a boy of four, who had lost a shoe. I took it with me to match it. They say that no time passes out there, and I have chosen to believe them."
        about: [family, child, shoe, alive]
        asks: ["Do you have a family?", "Whose shoe is that?", "Are they still alive?", "Who did you lose?", "I'm sorry about your family.", "tell me about your son", "were you married", "why do you keep a shoe", "how old was your child"]
        needs: ["secret:ilvane"]
      - says: "Nobody has ever offered to help me, and I have not asked. If you mean it, make me a promise, and be careful. I have not hoped in public for some time."
        about: [help, together, another way]
        asks: ["Could we help you?", "Is there another way?", "What if we worked together?", "Has nobody offered to help?", "What would change your mind?", "you dont have to do this alone", "why did you never ask anyone", "maybe we can save both", "would you accept help"]
        needs: ["secret:ilvane"]
        unless: [pact]
      - says: "The law might move me, if you had it in writing. Pity will not, unless you know what to pity."
        about: [persuade, change, convince]
        asks: ["What would change your mind?", "What would it take?", "Is there another way?", "How can we convince you?", "what do i have to do", "is there nothing i can say", "what would move you"]
        unless: ["secret:ilvane", vault-open]
      - says: "Your street's anchor was for sale, and that is all. I am told that it has very good noodles. I try not to be told these things."
        about: [our street, chose, why us]
        asks: ["Why Lantern Street?", "Why us?", "What did we ever do to you?", "Have you even seen our street?"]
      - says: "I know how many people live there, to the child. I sent a bailiff so that they would have warning, and they never do leave."
        about: [people, residents, conscience]
        asks: ["What about the people who live there?", "Do you know what happens to us?", "Don't you care?", "How can you live with yourself?", "there are children on that street", "hundreds of people live there", "you sent that bailiff", "youre making us homeless"]
        unless: [pact]
      - says: "I bought your anchor from a pawnbroker, and I have a receipt. I did not examine the dates. If you have a document that does, hand it up where the room can see."
        about: [legal, ombrel, stolen, deed, proof]
        asks: ["Was the sale legal?", "You stole it.", "How did you get the anchor?", "The sale is void.", "Did you know Ombrel sold it early?", "We have the deed.", "who sold it to you", "you bought stolen goods", "do you have a receipt", "you have no right to it"]
        unless: [lawful, pact]
      - says: "Your anchor is in the vault behind me, quite unharmed. The lock opens for whoever it dreams about, and it dreams about me."
        about: [vault, lock, where]
        asks: ["Where is the anchor?", "What's in the vault?", "How does the lock work?", "Will you open the vault?", "open the vault", "is our anchor safe", "whats behind that door", "whats with the eyes"]
        unless: [vault-open]
      - says: "The vault is open, and yours is the one that smells of ginger. The roof hatch is your quickest way home."
        about: [vault, where, next, home]
        asks: ["Where is the anchor?", "Which one is ours?", "Where do we go next?", "How do we get home?", "how will i know ours", "whats the fastest way back", "so i just walk in"]
        needs: [vault-open]
        unless: [anchor-freed]
      - says: "The dog is a siege engine, and I shall not give you its password. I used to throw things for it, when I had the time."
        about: [dog, hound, password]
        asks: ["What's guarding it?", "What dog?", "What's the password?", "Will you call off the dog?", "call off your dog", "anything in there with teeth", "is something guarding the vault", "give me the password"]
        unless: [pact, lawful, "out:hound"]
      - says: "The dog will not trouble you now. It likes to be scratched behind the left ear, if you can reach."
        about: [dog, hound, safe]
        asks: ["What about the dog?", "Is the hound safe?", "What's the password?", "Will you call off the dog?", "will it attack us", "is the vault safe now", "does the hound like anything"]
        needs: [pact]
        unless: ["out:hound"]
      - says: "The globes are what is left when a place is foreclosed and cannot be let go. I dust them myself. The school is the worst, because of the bell."
        about: [globes, places, ceiling]
        asks: ["What are those globes?", "Are there people in them?", "Are those real places?", "Is that what happens to our street?", "whats hanging from the ceiling", "is that a school up there", "why keep places in glass"]
      - says: "The storm was a leaving present from a sky. It is perfectly tame until I open the cage, and I should be sorry to."
        about: [storm, thunder, cage, fight]
        asks: ["What's in the cage?", "Is that a real thunderstorm?", "Are you threatening us?", "Are you going to fight us?", "is the storm a pet", "where did you get a thunderstorm", "keep that cage shut"]
        unless: [pact]
      - says: "The bidders come to be seen, which is why they wear masks. The Trust has directors too, I believe, and so long as the figures climb they do not ask what I buy."
        about: [bidders, masks, trust, directors]
        asks: ["Who are these people?", "Why the masks?", "What is the Meridian Trust?", "Who do you answer to?", "Does the Trust know?", "who is your boss", "who are the guests", "do the directors know about this"]
      - says: "Your chains will not see the morning. I have heard a good many go, and I should not spend long on me."
        about: [how long, time, chains]
        asks: ["How long do we have?", "When will the street go?", "Is there still time?", "Can you delay it?"]
      - says: "I have been called a monster by people with every right. You may go on, if it helps. It never helped me."
        about: [insult, monster, accuse]
        asks: ["You're a monster.", "You heartless witch.", "You're no better than a thief.", "I hate you."]
      - says: "The deed is good, and the anchor is yours. The dog knows the law and will lie down. I was so nearly there, you know."
        about: [deed, lost, law]
        asks: ["Do you accept the deed?", "Is the anchor ours now?", "Will you try to stop us?", "What will you do now?", "so we win", "the law is on our side", "you admit its ours"]
        needs: [lawful]
        unless: [pact]
      - says: "I shall come, and bring a line. Set your anchor, and then ask your neighbours whether they would mind pulling twice."
        about: [pact, come, plan, promise]
        asks: ["Will you come with us?", "What's the plan?", "How do we bring your street back?", "Can we trust you?", "What will you do now?", "see you at the mooring", "what do you need us to do", "you will come wont you"]
        needs: [pact]
      - says: "Captain Vane waits on the roof, most nights. He works for a percentage, and I could no more call him off than the rain."
        about: [vane, roof, anyone else]
        asks: ["Will anyone else try to stop us?", "What's on the roof?", "Who is Captain Vane?", "Is the way home safe?", "anyone waiting up top", "can you call off vane", "any more surprises"]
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
      - says: "Your keeper pawned it for a child. Yes, it generally is. I had hoped that this one was drink."
        about: [tobit, ticket, daughter]
        asks: ["Look at this pawn ticket.", "Tobit pawned it for his daughter.", "It was for a sick child.", "Do you know why it was pawned?"]
        needs: ["secret:tobit"]
      - says: "That invitation was in my file. Then you have had your hand in the coral, or near it, and I need not make conversation."
        about: [invitation, file]
        asks: ["Look at this invitation.", "We were invited.", "We've read your file.", "We know about Halcyon Row."]
        needs: ["secret:ilvane", "has:invitation"]
      - says: "The anchor looks better in your arms than it did on my shelf. Do not stand there showing it to me. Run."
        about: [anchor, have]
        asks: ["We have the anchor.", "Look at the anchor.", "We're taking it home.", "We got past your dog."]
        needs: ["has:anchor"]
      - says: "A lighthouse, was it? I shall lose the paperwork. The ghost only wants the lamp lit, and nobody need pay on Friday."
        about: [lighthouse, bid]
        asks: ["I didn't mean to bid.", "What about the lighthouse?", "Do I have to pay on Friday?", "Is the lighthouse really haunted?"]
      - says: "One million crowns, paid at once. It is quite real, and so is the rest: the street goes, and you do not. People who take it seldom look well on it."
        about: [million, rich, catch]
        asks: ["how much money exactly", "how rich are we talking", "whats the catch", "name the figure", "is the money real", "what happens to the street if i sign"]
        unless: [pact, lawful]
      - says: "No. I did not think that you would, and I like you the better for it. That leaves you needing an argument."
        about: [refuse, sign, "no"]
        asks: ["im not signing", "no thank you", "keep your money", "our home is not for sale", "no deal", "you cant buy me"]
        unless: [vault-open]
      - says: "Somebody always comes. They are generally wet, and generally the one whom the street had thought least likely. I keep a chair."
        about: [expected, someone, others]
        asks: ["you were expecting us?", "does someone always come", "how did you know we'd come", "have others tried this", "are we the first"]
      - says: "I took care not to know that the sale was early. I read everything, and I put my thumb over the dates. You may make of that what I do."
        about: [dates, examine, knew]
        asks: ["why didnt you check the dates", "did you forget or choose not to look", "you knew it was dodgy", "thats careless of you", "you looked the other way"]
      - says: "I am listening, and nobody will be removed while I am. Give me the law, or a reason that I have not already thought of. The removing is done by the storm."
        about: [removed, throw out, hear]
        asks: ["dont throw us out", "hear me out", "just give me a minute", "who is going to remove me", "can we talk about this", "are you calling the guards"]
        unless: [vault-open]
      - says: "How do you do. I know the name from the list of residents, and I had hoped not to get a face for it."
        about: [introduce, name, resident]
        asks: ["im vesper", "we havent been introduced", "i live at number four", "my name is okoro", "allow me to introduce myself"]
      - says: "That is kind. I have not been asked anywhere in some time, and I should not know what to bring. Ask me again when you have a street to ask me to."
        about: [supper, visit, noodles]
        asks: ["come for dumplings sometime", "you should try the noodles", "come and see our street", "have supper with us", "auntie sen would feed you"]
      - says: "No. My key opens nothing in this building, and it does not come off."
        about: [key, touch, give]
        asks: ["give me the key", "can i hold your key", "may i touch it", "lend me that key", "take off the key"]
      - says: "The storm goes to nobody else, and the gavel is the Trust's. You may ask me for champagne. It is there to be wasted."
        about: [lend, gavel, champagne]
        asks: ["can i borrow the storm", "can i have the gavel", "may i have a drink", "can i pet your thunderstorm", "can i take something"]
      - says: "The other anchors stay where they are, tonight. You have time to save one street, if that. I have kept all the labels."
        about: [other anchors, streets, return]
        asks: ["what about the other anchors", "give them all back", "will you free the other streets", "can we take the rest", "how many anchors do you have", "let the globes go"]
        unless: [pact]
      - says: "I cannot lend your anchor, halve it or change it for another. An anchor fits one socket, and I have never found that it could be in two places."
        about: [swap, borrow, trade]
        asks: ["can we just borrow it", "give us a different anchor", "take something else instead", "can we trade for it", "cant you spare just one"]
        unless: [vault-open]
      - says: "The lock dreams about whoever it has seen most, and I am here a good deal. It is a light sleeper. I ask people not to make scenes."
        about: [lock, dream, wake]
        asks: ["why does it dream about you", "could it dream about me", "what if the lock wakes up", "can anyone else open it", "how can a lock dream"]
        unless: [vault-open]
      - says: "Yes. I am doing to your street exactly what was done to mine. I noticed at the first one, and I have noticed at every one since."
        about: [same, hypocrite, others]
        asks: ["youre doing the same thing to us", "you of all people should understand", "youre a hypocrite", "would your family want this", "you know how it feels"]
        needs: ["secret:ilvane"]
        unless: [pact]
      - says: "The anchor failed, and I have never learned why. I was gone eleven minutes. There was a queue at the baker's, and I let somebody in front of me."
        about: [bread, drifted, how]
        asks: ["why did your street drift", "what happened to its anchor", "you went out for bread?", "whose fault was it", "how long were you gone"]
        needs: ["secret:ilvane"]
      - says: "Thank you. I have been told that it was not my fault, chiefly by myself, and it sounds better from you."
        about: [fault, sympathy, loss]
        asks: ["it wasnt your fault", "im sorry for your loss", "that must have been awful", "i understand why you did it", "you must miss them"]
        needs: ["secret:ilvane"]
      - says: "Anchors only hold. I had forty-three things that hold, and nobody to pull. Once yours is set, I make my line fast to it, and then it is a matter of arms."
        about: [two streets, pull, line]
        asks: ["how can one anchor hold two streets", "whats the line for", "will it put our street at risk", "why didnt forty anchors work", "how does the pulling work"]
        needs: [pact]
      - says: "I believe you. It is very uncomfortable, like blood coming back to a foot. Go and set your anchor."
        about: [promise, believe, hope]
        asks: ["we'll bring them home", "i meant what i said", "you have my word", "youll see your boy again", "dont worry, we'll pull"]
        needs: [pact]
      - says: "The dog has read the law, or had it read, and will lie down. You need no password. It would be a kindness to tell it that it did well."
        about: [dog, hound, safe]
        asks: ["call off your dog", "is the dog going to attack", "is anything guarding it", "do i need a password", "will the hound let us by"]
        needs: [lawful]
        unless: [pact, "out:hound"]
      - says: "I have not thrown the dog its girder for two thousand days or so. I was always going to, after the next anchor. I expect that it has kept count."
        about: [dog, girder, neglect]
        asks: ["why did you stop playing with it", "what did you throw for it", "your dog is lonely", "you should visit your dog", "does the dog have a name"]
        unless: ["out:hound"]
      - says: "I write to say what has been taken, and that I am sorry. It is not a form letter. I have had no replies that I could frame."
        about: [letters, write, factor]
        asks: ["what do you write to them", "what letters", "do they ever write back", "were you going to write to us", "you send apology notes?"]
      - says: "Mister Ombrel named a price, and I paid it. I did not ask who had pledged it, or put anyone up to anything. I have never needed to. Somebody is always short."
        about: [ombrel, paid, arranged]
        asks: ["did you set this up", "how much did you pay the pawnbroker", "were you in league with ombrel", "did you trick our keeper", "how did you hear it was for sale"]
      - says: "There is no need to apologise. You have been a good deal more civil than I should be, in your place."
        about: [sorry, apology, interrupt]
        asks: ["sorry to interrupt", "i apologise", "i didnt mean that", "sorry about your auction", "forgive me for barging in"]
      - says: "Thank you. I chose the grey so as not to have to choose again."
        about: [compliment, silk, dress]
        asks: ["you look lovely", "nice dress", "youre not what i expected", "i dont think youre a bad person", "you have good manners"]
      - says: "I mean what I said, and I am quite sure. I have been over it most nights, in the hope of a mistake."
        about: [sure, mean, certain]
        asks: ["are you sure", "do you really mean that", "what do you mean", "you cant be serious", "is that your last word"]
      - says: "I have said more than I generally do. If you want the rest, you must ask me for it by name."
        about: [go on, more, listening]
        asks: ["go on", "tell me more", "im listening", "and then?", "what else"]
      - says: "I have a sale to conduct, and cannot mind anyone for you. The Trust keeps a dog for that."
        about: [keep watch, stall]
        asks: ["keep an eye on him", "keep an eye on her for me", "stand guard here", "stall them for me", "keep them busy", "watch the door"]
      - says: "Take a glass, and one for whoever you are thinking of. Carry it upside down, or you will lose it to the ceiling."
        about: [champagne, drink]
        asks: ["can i have some champagne", "i'll take that drink", "pour me a glass", "can i take a glass for the doorman", "a drink for my friend", "got anything to drink"]
        gives: [flute]
      - says: "I do not say their names in this room. I say them at night, in order of height, so as not to get out of the way of it."
        about: [names, husband, son]
        asks: ["what was your son's name", "what's your husband called", "what were their names", "tell me your boy's name", "who was waiting for you"]
        needs: ["secret:ilvane"]
      - says: "The shoe is my son's, the left. I keep it under the hook so that I shall not have to look for it when he comes."
        about: [shoe, hook]
        asks: ["whose shoe is that", "why keep the shoe there", "is that your son's shoe", "what's the empty hook for", "did you ever match the shoe"]
        needs: ["secret:ilvane"]
      - says: "I kept the loaf until it was not a loaf. I have not been able to pass a baker's since, and it adds a good deal to my walk."
        about: [bread, loaf, baker]
        asks: ["what happened to the bread", "did you keep the loaf", "why do you avoid bakeries", "why does the bread van go round the back", "do you still eat bread"]
        needs: ["secret:ilvane"]
      - says: "The storm has no name. It eats combed silk, and the sky that gave it to me did not say what it was for."
        about: [storm, name, eats]
        asks: ["what's the storm's name", "what does the storm eat", "which sky gave it to you", "does your thunderstorm have a name", "how do you look after a storm"]
      - says: "The harbour, the orchard and the school were all foreclosed, and I wrote to each. It is half a school because the other half had paid."
        about: [harbour, orchard, school]
        asks: ["why only half a school", "whose harbour is that", "what happened to the orchard", "where's the rest of the school", "who lived in those places"]
      - says: "I began to paint the dog's name on its dish, and was called to a sale. I am ashamed to say that I remember only the B."
        about: [dog, name, dish]
        asks: ["what's the dog's name", "what were you painting on the dish", "what does the b stand for", "why didn't you finish its name", "does the hound have a name"]
      - says: "The chair is the one at the end of the front row. You may sit in it. Nobody ever has, as they feel that it would weaken their position."
        about: [chair, sit]
        asks: ["which chair is mine", "can i sit in the chair", "you keep a chair?", "may i sit down", "who came before us"]
      - says: "The rope holds up the chandelier, and I did not tie the bow. I have asked for it to be made less inviting."
        about: [rope, chandelier]
        asks: ["why is the rope tied in a bow", "what does that rope hold", "is the chandelier safe", "what if i pull that rope", "who tied that bow"]
      - says: "Good evening, Mr Crake. You are a long way from the basement. I shall not write to you about it, as I have not the strength."
        about: [crake, bailiff]
        asks: ["your bailiff is with us", "do you know crake", "crake changed sides", "don't punish crake", "recognise him?"]
        needs: ["here:crake"]
      - says: "Dunmow, is it not? You are not in trouble. I said good evening to you once, and have been meaning to go on."
        about: [dunmow, porter]
        asks: ["your porter is with us", "don't blame dunmow", "do you know dunmow", "it's not dunmow's fault", "will you sack her"]
        needs: ["here:dunmow"]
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
        asks: ["Hello.", "Can we come in?", "Let us past.", "We've come for the anchor.", "Stand down.", "let me through", "move aside", "i need that anchor", "easy there, we're friends"]
        unless: [lawful, pact, anchor-freed]
      - says: "GOOD. DOG. QUERY?"
        about: [good, dog, boy, pet]
        asks: ["Who's a good dog?", "Good boy!", "Can I pet you?", "Do you want a scratch behind the ear?", "What do you want?", "good dog", "what a good pup", "nice doggy", "want belly rubs"]
      - says: "PASSWORD. SECRET. HINT. WHAT. DOG. IS."
        about: [password, hint]
        asks: ["What's the password?", "Can I have a hint?", "I forgot the password.", "Is there a clue?", "give me a clue", "whats the first letter", "just tell me the word", "how many guesses do i get"]
      - says: "GIRDER. QUERY? THROW. QUERY? LAST. THROW. 2,114. DAYS."
        about: [fetch, girder, play, lonely]
        asks: ["Do you want to play?", "Is that your girder?", "Do you like fetch?", "Are you lonely?", "Does anyone visit you?", "wanna fetch", "want the stick", "when did anyone last play with you", "shall i throw it"]
      - says: "SIEGE. HOUND. GUARDS. ANCHORS. FOR. GREY. LADY. STAY. SHE. SAID."
        about: [who, guard, owner]
        asks: ["What are you?", "What's your name?", "Who is your master?", "What are you guarding?", "Will you come with us?", "who put you here", "who do you belong to", "whats your job", "why are you in here"]
      - says: "CANNON. LOADED. TAIL. NOT. WAGGING."
        about: [bad, cannon, shoot]
        asks: ["Bad dog!", "Are you going to shoot?", "Do you bite?", "You stupid machine.", "dont shoot", "is that cannon loaded", "point that somewhere else"]
        unless: [lawful, pact, anchor-freed]
      - says: "ANCHOR. GONE. DOG. BAD. QUERY? COME. BACK. QUERY?"
        about: [goodbye, anchor, leaving]
        asks: ["Goodbye.", "We're taking this home.", "Thank you.", "Will you be all right?", "bye buddy", "we have to go now", "im taking the anchor with me"]
        needs: [anchor-freed]
      - says: "PAPER. SNIFFED. SMELLS. OF. EEL. SHOW. GREY. LADY."
        about: [deed, paper, invitation]
        asks: ["Look at this deed.", "The anchor is legally ours.", "We have the true deed.", "Read this.", "this is a court order", "can you read", "the law says its ours"]
        needs: ["has:deed"]
      - says: "GREY. LADY. COMES. AT. NIGHT. LISTENS. TO. ANCHORS. LEAKS. DOG. LEANS."
        about: [ilvane, halcyon, sad]
        asks: ["Ilvane lost her own street.", "Is your mistress sad?", "Have you heard of Halcyon Row?", "We want to help her.", "does she come and see you", "does she cry", "what does she do in here"]
        needs: ["secret:ilvane"]
      - says: "NOT. BAD. QUERY? PROMISE. QUERY? DOG. WILL. WAIT. DOG. GOOD. AT. WAIT."
        about: [reassure, visit, not bad]
        asks: ["youre not a bad dog", "ill come back and visit", "its not your fault", "you did your best", "dont be sad", "i wont forget you"]
      - says: "GUESS. HEARD. DOG. UNSURE. SAY. IT. LIKE. YOU. KNOW. DOG. BELIEVES. NICE. VOICES."
        about: [guess, password, wrong]
        asks: ["is the password swordfish", "is it open sesame", "is the password a tram", "is it ginger", "was that the right word", "is the password good"]
        unless: [lawful, pact, anchor-freed]
      - says: "STOOD. DOWN. NO. PASSWORD. GINGER. ONE. YOURS. DOG. LYING. VERY. FLAT."
        about: [pass, take, stood down]
        asks: ["can we take the anchor", "will you let us past", "do i still need a password", "are you going to stop us", "hello there"]
        needs: [lawful]
      - says: "LADY. WHISTLED. FIRST. TIME. IN. YEARS. YOU. ARE. FRIEND. GINGER. ONE. YOURS."
        about: [pass, take, whistle]
        asks: ["can we take the anchor", "will you let us past", "do i still need a password", "are you going to stop us", "hello there"]
        needs: [pact]
        unless: [lawful]
      - says: "ONE. WORD. AT. A. TIME. TAPE. NARROW. MOUTH. IS. CANNON."
        about: [talk, tape, words]
        asks: ["why do you talk like that", "why are you yelling", "cant you bark", "whats the ticker tape for", "can you use full sentences"]
      - says: "LEAKS. FROM. EYES. AT. ALL. ANCHORS. NONE. IS. RIGHT. ONE. DOG. CANNOT. FIX."
        about: [leaks, weeps, lady]
        asks: ["what do you mean leaks", "you mean she weeps", "which anchor does she listen to", "why does she cry", "do you comfort her"]
        needs: ["secret:ilvane"]
      - says: "GREY. LADY. BEST. PERSON. BUSY. SAID. BACK. IN. A. MINUTE. LONG. MINUTE."
        about: [grey lady, mistress, ilvane]
        asks: ["who is the grey lady", "do you like ilvane", "is she good to you", "do you miss her", "why doesnt she play with you"]
      - says: "COAL. YES. BISCUIT. UNKNOWN. WILLING. TO. LEARN."
        about: [food, coal, treat]
        asks: ["are you hungry", "want a treat", "what do you eat", "do you like coal", "want a biscuit"]
      - says: "KNOWS. SIT. KNOWS. STAY. KNOWS. BREACH. WALL. ROLL. OVER. FORBIDDEN. SINCE. INCIDENT."
        about: [tricks, sit, paw]
        asks: ["sit", "roll over", "give me a paw", "do you know any tricks", "lie down", "play dead"]
      - says: "WALK. QUERY? WALK. QUERY? NO. TOLD. STAY. ALSO. HATCH. SMALL."
        about: [walk, come along, adopt]
        asks: ["walkies", "come home with me", "want to be my dog", "heel", "help us fight the man on the roof", "can i ride you"]
      - says: "NAME. STARTED. ON. DISH. NOT. FINISHED. ANSWERS. TO. ANYTHING."
        about: [name, dish, call]
        asks: ["do you have a name", "what should i call you", "whats written on your bowl", "im calling you gerald", "can i name you"]
      - says: "ROOF. MAN. SMELLS. OF. ORANGE. PRETENDS. TO. THROW. DOES. NOT. THROW."
        about: [roof, vane, hatch]
        asks: ["whats up the ladder", "is anyone on the roof", "do you know captain vane", "has anyone else been in here", "wheres the way out"]
        needs: [anchor-freed]
        unless: ["out:vane"]
      - says: "ONE. LUMP. BEST. LUMP. WAS. SAVING. IT. YOURS."
        about: [coal, present]
        asks: ["can i have some coal", "give me a lump of coal", "can i have a souvenir", "share your coal", "got a present for me"]
        needs: [anchor-freed]
        gives: [coal]
      - says: "INCIDENT. ROLLED. OVER. WAS. A. WING. OF. BUILDING. THERE."
        about: [incident, roll over]
        asks: ["what was the incident", "why can't you roll over", "what happened when you rolled over", "tell me about the incident", "why is rolling over forbidden"]
      - says: "BRIGHT. PATCH. GREY. LADY. SCRATCHED. THERE. STILL. WORKS. HINT."
        about: [ear, patch]
        asks: ["what's that patch behind your ear", "who scratched your ear", "do you like ear scratches", "why is your ear shiny", "can i scratch you"]
      - says: "CLUNK. WAS. SHELL. SORRY. HABIT."
        about: [clunk, shell, cannon]
        asks: ["what was that clunk", "what's in your throat", "did you just load", "is that cannon loaded", "are you going to fire"]
      - says: "ANCHORS. HUM. DOG. LISTENS. ONE. HAS. OTHER. DOG. IN. IT. NEVER. LET. IN."
        about: [anchors, humming]
        asks: ["why do the anchors hum", "which anchor is your favourite", "do you hear the other dog", "what are all these anchors", "do you listen to them"]
      - says: "B. THEN. ROUND. BIT. DOG. HOPES. BISCUIT."
        about: [letters, dish]
        asks: ["what does the b stand for", "what's written on your dish", "is your name bob", "shall i finish your name", "what name would you like"]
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
        asks: ["Hello.", "What do you want?", "Let us past.", "Get out of the gondola.", "Are you here to stop us?", "youre in our way", "we need that ride", "get out of my gondola", "move it"]
        unless: [roof-clear]
      - says: "Loyal? To a tenth of the value, friend. Not a penny further."
        about: [pay, money, loyal, why]
        asks: ["Are you loyal to the Trust?", "How much are they paying you?", "Why are you doing this?", "Who do you work for?", "whats your cut", "whats in it for you", "do you even like the trust"]
      - says: "Captain Vane, collections! When a debt's too nasty for the bailiffs, I pack a lunch."
        about: [who, name, job]
        asks: ["Who are you?", "What's your name?", "What do you do?", "Captain of what?", "and you are?", "are you a real captain", "what are you doing up here"]
      - says: "I'm always open to a better offer! Beat a tenth of an anchor, in cash, favours or a really lovely lie, and we'll see how I feel."
        about: [bribe, price, offer, deal]
        asks: ["Can we buy you off?", "What's your price?", "Can we make a deal?", "What would it take?", "Will you change sides?", "can we talk about this", "ill pay you more", "how much to walk away", "work for me instead", "lets negotiate"]
      - says: "Deeds, promises, changes of heart, all splendid, and all downstairs! I'm paid for whatever I bring back, friend, and nobody asks whose it was."
        about: [deed, legal, ilvane, orders]
        asks: ["The anchor is legally ours.", "We have the deed.", "Ilvane let us take it.", "Did Ilvane send you?", "The auction is over.", "we won fair and square", "the factor said we could go", "doesnt lawful title interest you", "look at this deed"]
      - says: "Hand it over and I'm off down the wire, and that's the last you'll see of it or your street. I do like to be clear with people!"
        about: [hand over, give, surrender]
        asks: ["What if we give you the anchor?", "What will you do with it?", "Will you let us go if we hand it over?", "What happens if we surrender?", "and if i hand it over", "where would you take it", "do we get to live if we give up"]
      - says: "The usual things are fingers, knees and spirits. I let the customer choose the order!"
        about: [break, threat, pistol, fight]
        asks: ["What are the usual things?", "Are you going to shoot us?", "Is that a threat?", "Do you really want a fight?", "break what exactly", "what usual things", "youd really hurt us"]
      - says: "The gondola goes straight to your Mooring, and it's the only ride that does. Do leave the dial alone, the last man to try the skull arrived in instalments."
        about: [gondola, dynamo, wire, home]
        asks: ["Where does the gondola go?", "How do we get home?", "How does the dynamo work?", "Can you give us a ride?", "Is there another way down?", "what does the dial do", "whats the skull for", "does this wire go to our street", "who tried the skull"]
      - says: "Your street's the one dangling, over there! I give it about as long as this orange."
        about: [street, time, people]
        asks: ["How long do we have?", "People will die.", "Don't you care about our street?", "Can you see Lantern Street?", "there are families down there", "we dont have time for this", "our street is about to fall"]
      - says: "Everybody leaves by the roof, friend. I just come up early and get the good seat!"
        about: [waiting, find, alone]
        asks: ["How did you find us?", "How long have you been waiting?", "Are you alone?", "How did you know we'd come this way?", "who told you to expect us", "were you waiting for us", "who tipped you off", "got any friends up here"]
      - says: "Every cheque in this coat is somebody I've visited. The collar's my father!"
        about: [coat, cheques, family, past]
        asks: ["What's your coat made of?", "Nice coat.", "Do you have a family?", "How did you get into this work?", "love the coat", "are those real cheques", "whats that youre wearing"]
      - says: "Never share an orange on duty, that's my rule. It's the only one, so I'm rather attached to it!"
        about: [orange, share, fruit]
        asks: ["Can I have some orange?", "Is that a good orange?", "Why are you eating?", "Enjoying your picnic?", "give me a slice", "can i have a piece", "bon appetit"]
      - says: "Quite right, I'm perfectly dreadful! And I've never had a day's indigestion."
        about: [insult, scum, accuse]
        asks: ["You're scum.", "You're insane.", "Have you no shame?", "You're just a hired thug."]
      - says: "A pleasure, friend! Do get into debt some time, I'd love to catch up."
        about: [thanks, goodbye]
        asks: ["Thank you.", "Goodbye.", "No hard feelings?", "We're leaving now."]
      - says: "There she is, and smaller than the fee! Hold her up a bit, friend, I like to see what I'm shooting round."
        about: [anchor, show]
        asks: ["We have the anchor.", "Look at the anchor.", "Is this what you're after?", "You're not having it.", "youll have to take it from me", "over my dead body", "im not putting it down"]
        needs: ["has:anchor"]
        unless: [roof-clear]
      - says: "Nineteen years of pining, and all that stock never sold! It's tragic, friend. I was on commission."
        about: [ilvane, halcyon]
        asks: ["Ilvane lost her own street.", "Have you heard of Halcyon Row?", "She only wants her family back.", "Do you know why she wants the anchors?"]
        needs: ["secret:ilvane"]
      - says: "All yours, friend, hop in! I'm only a man eating an orange on a roof."
        about: [pass, gondola, hello]
        asks: ["Let us past.", "Can we take the gondola?", "Are you going to stop us?", "What do you want?", "mind if we get in", "so we're square", "we'll be taking the gondola"]
        needs: [roof-clear]
      - says: "A tenth comes to about a hundred thousand crowns, friend! I don't expect you've got it on you. But I'm a fool for a promise, if it's nicely put."
        about: [tenth, how much, fee]
        asks: ["how much is a tenth", "whats the anchor worth", "give me a number", "how big is the finders fee", "i dont have that kind of money"]
      - says: "I stay bought until the next offer, friend, and there's nobody else up here! You'll never get better terms."
        about: [trust, bought, word]
        asks: ["can i trust you", "will you stay bought", "how do i know you wont shoot us in the back", "is this a trick", "do you keep your word"]
      - says: "Most of him arrived by the Friday, and he's very well, considering! He got there faster than anyone ever has. The front of him, anyway."
        about: [instalments, last man, skull]
        asks: ["did all the instalments arrive", "did he survive", "what do you mean instalments", "who was the last man", "is the skull setting really that bad"]
      - says: "Father was late with a payment, and I was passing! We're on excellent terms now. Twelve per cent."
        about: [father, collar]
        asks: ["your own father?", "what did you do to your dad", "whats the story with the collar", "is your father alive", "you collected from your family?"]
      - says: "Every one of them bounced, friend, so it's wonderful in a fall! It won't stop a bullet, but then it never stopped anything."
        about: [bounce, coat, paper]
        asks: ["does the coat bounce", "is it bulletproof", "what happens when it rains", "isnt a paper coat flammable", "does it keep you warm"]
      - says: "The pistol's not for lending, nor the coat! You may have the peel. I'm told that I'm generous to a fault, and that's the fault."
        about: [lend, pistol, peel]
        asks: ["give me your gun", "can i borrow the pistol", "can i have your coat", "can i have the peel", "drop your weapon"]
      - says: "Come along? To a street that's falling off? No, friend, I'll watch from here, I've brought fruit!"
        about: [come along, help, haul]
        asks: ["come with us", "help us set the anchor", "we could use another pair of hands", "want to join us", "ride down with us"]
      - says: "I'd sell it back to the Trust, friend! They lose one, I find it, and everybody's busy. I've found the same lamp post four times."
        about: [sell, finder, why]
        asks: ["why do you want it", "who would you sell it to", "the trust doesnt even want it now", "who pays you if ilvane gave it up", "what good is it to you"]
      - says: "The Factor's a lovely woman, and has never once been pleased to see me! She signs the cheques. I only wear them."
        about: [ilvane, factor, boss]
        asks: ["what do you think of ilvane", "do you answer to the factor", "is she your boss", "do you two get along", "what will ilvane say"]
      - says: "The gargoyles run a book on everyone who comes out of that hatch! You're nine to one. I've a pigeon on you myself, so I can't lose."
        about: [gargoyles, odds, bet]
        asks: ["what are the gargoyles doing", "what are our odds", "did you bet on us", "are those statues with you", "whos the favourite"]
      - says: "Heights, friend? Love them! The only thing that I'm afraid of is working for nothing, and being shot for a tenth comes very near it."
        about: [afraid, heights, weakness]
        asks: ["arent you scared of falling", "what are you afraid of", "is this worth dying for", "its a long way down", "we outnumber you"]
      - says: "Never set foot on a ship! People pay a captain quicker. I tried Admiral for a month, but they kept saluting with the hand that had the money in."
        about: [captain, ship, rank]
        asks: ["wheres your ship", "were you in the navy", "why do they call you captain", "ever been to sea", "who made you a captain"]
      - says: "Delighted, friend! I do like to have the name. It saves so much trouble with the hospital."
        about: [introduce, name, meet]
        asks: ["im vesper", "my name is okoro", "pleased to meet you", "let me introduce myself", "do you know who i am"]
      - says: "How nice of you! It's all in the thumb, and in never having had a scruple."
        about: [compliment, peel, cheerful]
        asks: ["nice peeling", "youre very cheerful", "i like your style", "how do you peel it in one piece", "youre good at this"]
      - says: "Perfectly serious, friend! It's only my face that isn't."
        about: [sure, serious, joke]
        asks: ["are you serious", "are you sure about this", "youre joking", "you cant mean that", "really?"]
      - says: "No apology needed, friend! It's all been business, and I've had the fresh air."
        about: [sorry, apology]
        asks: ["sorry about this", "i apologise", "nothing personal", "sorry to spoil your picnic", "sorry about your fee"]
      - says: "Past the dog, and with all your legs! I heard it through the hatch. I never go in myself, it remembers a stick that I didn't throw."
        about: [dog, hound, vault]
        asks: ["we got past the siege hound", "why didnt you fetch it yourself", "want to meet the dog", "are you scared of the hound", "we beat the dog and we can beat you"]
      - says: "Guard duty, friend? I'm on a job already, and you're it. Ask me again when somebody's outbid the Trust."
        about: [keep watch, stall]
        asks: ["keep an eye on him", "keep an eye on her for me", "stand guard here", "stall them for me", "keep them busy", "watch the door"]
      - says: "Have a pip, friend! It isn't sharing until it's an orange, and that's years off."
        about: [pip, souvenir]
        asks: ["can i have a pip", "not even a pip?", "give me a seed then", "can i have a souvenir", "spare something for a friend"]
        gives: [pip]
      - says: "The lamp post's on its way to being lost again as we speak! It's putting my niece through college."
        about: [lamp post]
        asks: ["what lamp post", "how do you find a lamp post four times", "who keeps losing the lamp post", "where's the lamp post now", "is that a racket"]
      - says: "Lunch is this orange, friend, and there was a pie! You took longer over the dog than I'd catered for."
        about: [lunch, picnic]
        asks: ["what's for lunch", "what did you pack", "is this a picnic", "what's in the hamper", "got any other food"]
      - says: "It was a lovely stick, and I did the whole arm! It went to the far wall and looked for an hour. I've felt nothing about it since."
        about: [stick, dog]
        asks: ["why didn't you throw the stick", "what did you do to the dog", "you tricked the hound?", "what stick", "that's cruel to the dog"]
      - says: "The pigeons are the stakes, friend! Nobody's told them, they think that it's a club."
        about: [pigeons, stakes]
        asks: ["why pigeons", "what do the gargoyles do with the pigeons", "you bet a pigeon on us?", "can i borrow a pigeon", "what do you win"]
      - says: "Light opera, friend! Everybody turns out to be somebody's son, and nobody pays for the furniture. Hum a bit and I can't help joining in."
        about: [opera, sing]
        asks: ["do you like opera", "sing us something", "what's your favourite song", "do you sing", "what do you do for fun"]
      - says: "Crake! They've let you above ground! Do stand near the edge, it's the best of the view."
        about: [crake, bailiff]
        asks: ["do you know crake", "your colleague's with us", "crake changed sides", "say hello to crake", "you took his lunch"]
        needs: ["here:crake"]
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
    view: "From up here Lantern Street is one long wet roof, drawing away from its neighbours like a drawer being pulled out, with stars down both sides. Past the pawnshop the tram wire runs off over ten thousand other streets, all of them level."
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
        aliases: [paper, poster]
        text: "It reads: ANCHOR FORFEIT. STREET TO BE CLEARED BEFORE DEPARTURE. BY ORDER, THE MERIDIAN TRUST."
      tags:
        name: a handful of red tags
        aliases: [tag, tags, red tag, red tags, loose tags, label, labels]
        portable: true
        text: "These blew off the roll before they were stuck to anything. Each has a lot number, and says ANCHOR FORFEIT, PROPERTY OF THE MERIDIAN TRUST."
      stall:
        name: the noodle stall
        aliases: [stall, cart, broth, pot]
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
      - {to: mooring, name: the Mooring, aliases: [steps, down, anchor, tobit, downstairs, tobit's, keeper], glimpse: "Cold air comes up the steps, with a tick of stretching iron. A long way down, in the starlight, an old man is humming and losing count."}
      - {to: pawnshop, name: the pawnshop, aliases: [shop, pawnbroker, ombrel, store, ombrel's, mister ombrel, pawn shop], glimpse: "A green lamp burns behind the door, and a hundred clocks are contradicting each other. Something at the counter rustles."}
      - {to: tram, name: the night tram, aliases: [tram, tram stop, stop, ilvane, auction, meridian steps, registry], needs: [buyer], blocked: "The tram calls at ten thousand streets. First find out who has the anchor.", glimpse: "The wire over the stop is singing, and dripping blue sparks. Along it comes a warm recorded voice, asking somebody to have their fare ready."}
    beats:
      - moves: [risk]
        at: [engine]
        text: The lien engine coughs, runs backward, and spits out six stools, a wardrobe and the view from an upstairs window. One last slip flutters out, which says ANCHOR, ONE. LAST SEEN AT OMBREL'S. That is the pawnshop.
        clue: The anchor passed through the pawnshop on Lantern Street.
        sets: [engine-reversed]
      - cleared: true
        text: Shutters open all along the street. Far below, something huge groans against its chains. The way to the Mooring is clear.
        sets: [street-clear]
      - moves: [look]
        at: [notice, tags]
        clue: The Meridian Trust claims that the street's anchor is forfeit.
      - moves: [network]
        at: [crake]
        text: "Crake puts the roll of tags in his pocket. “I am supposed to keep the debtors under observation,” he says. “Regrettably, it does not say where. You would have only to ask.”"
        sets: [crake-won]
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
        asks: ["What does the street look like?", "How far away is everything?", "How wide is the street?", "Where am I standing?", "Where is the pawnshop?", "is the mooring far", "how long is the street", "what's around me", "how far is it to the steps", "how far is crake from the stall", "how close is the bailiff", "where is everyone standing"]
      - says: "Crake has a lead-cored club, a tin whistle and no armor. He looks like a man who is used to people not hitting back."
        about: [crake, armed, dangerous]
        asks: ["Is Crake armed?", "How tough does the bailiff look?", "Could I take him in a fight?", "Is he wearing armor?", "Does he have a gun?", "what weapon has the bailiff got", "is he strong", "does crake look like a fighter"]
        needs: ["here:crake"]
      - says: "Crake came alone, unless the engine counts. No other bailiff is in sight."
        about: [alone, backup, enemies]
        asks: ["Is he alone?", "How many enemies are there?", "Does he have backup?", "Are there more bailiffs?", "is it just the one bailiff", "any more of them nearby", "did he bring friends"]
        needs: ["here:crake"]
      - says: "Crake stands squarely between the party and the rest of the street. He would have to be frightened, fooled, bought or fought, or slipped past while his mind is on his list."
        about: [past, sneak, blocked]
        asks: ["Can I sneak past him?", "Is the way blocked?", "Can we just walk around Crake?", "How do we get by?", "can i run past him", "will he stop me if i walk on", "what are my options with the bailiff"]
        needs: ["here:crake"]
        unless: [street-clear, "past:street"]
      - says: "The ways on are the steps down to the Mooring, the pawnshop door and the night tram. The tram is no use without knowing where to get off. The alleys now end in stars."
        about: [exits, ways, alley, roof]
        asks: ["What are the exits?", "Is there another way round?", "Is there a back alley?", "Where can we go from here?", "Can we leave the street?", "where can i go", "can i get over the rooftops", "which ways are open", "exits", "list the exits", "where can i walk to"]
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
        asks: ["Is there anything I can use?", "What could I throw?", "Is there an improvised weapon around?", "Could I roll the stall at him?", "could i tip the broth on him", "what's the wedge holding", "could i dump the awning on him"]
      - says: "The lien engine is an alien machine that swallows seized goods and prints receipts. It is too heavy to shift and has no plug, but its glyphs are in reach of anyone who likes a risk."
        about: [engine, lien, switch off]
        asks: ["What is a lien engine?", "Can the machine be turned off?", "Could I break the engine?", "Is the engine dangerous?", "Can I read the glyphs?", "what does the brass machine do", "could i smash the machine", "can the engine be moved", "does it have an off switch"]
        unless: [engine-reversed]
      - says: "The engine has run backward and given up what it swallowed. Its last receipt names the pawnshop."
        about: [engine, reversed, receipt]
        asks: ["What is the engine doing now?", "Is the engine dangerous?", "What came out of it?", "What did the last receipt say?"]
        needs: [engine-reversed]
      - says: "Auntie Sen has fed the party for years, mostly on credit. She is unhurt and furious, and she knows everybody's business."
        about: [sen, auntie, know]
        asks: ["Who is Auntie Sen?", "Do I know her?", "Is the noodle seller in danger?", "Can we trust her?", "how well do i know auntie", "is sen hurt", "what do i know about the noodle lady"]
        needs: ["here:sen"]
      - says: "The street leans like a ship's deck, because it is sliding out of the City. It is still easy enough to walk on."
        about: [tilt, slant, ground]
        asks: ["Why is everything slanted?", "Is the ground moving?", "Is it hard to stand?", "Why do the puddles lean?", "why is the puddle leaning", "why are the lanterns crooked", "is the street tilting", "why are the cobbles creaking"]
      - says: "Everything here belongs to a neighbour, and has a red tag on it. Only the long receipt and a few loose tags in the gutter would not be missed."
        about: [loot, take, valuable]
        asks: ["Is there anything worth taking?", "Any loot?", "Can I pick anything up?", "Is there anything valuable here?"]
        needs: ["here:receipt"]
      - says: "A lien is a lender's right to keep somebody's goods until a debt is paid. The Trust claims one on the whole street, and has brought a machine to do the keeping."
        about: [lien, meaning, repossess]
        asks: ["what's a lien", "what does lien mean", "what does repossessed mean", "what does forfeit mean", "why can they take our stuff"]
      - says: "A bailiff is sent to take goods away for a debt. Crake is the Trust's, and nobody here had seen him before tonight. He looks bored, damp, and easily alarmed by anything official."
        about: [bailiff, crake, know]
        asks: ["what's a bailiff", "do i know crake", "have i seen this bailiff before", "would he fall for a bluff", "does he look easy to scare", "what's his mood"]
        needs: ["here:crake"]
        unless: [street-clear]
      - says: "The tags are red card, each with a lot number and the name of the Meridian Trust. They do no harm, and once properly stuck they do not come off. Loose ones are there for the taking."
        about: [tags, red, lot]
        asks: ["do the tags come off", "are the tags magic", "are the red tags dangerous", "what's been tagged", "is my house tagged"]
      - says: "The cat is a one-eared tabby that belongs to nobody, and has been tagged LOT 17. It is unhurt, cannot talk, and is not going to be anyone's companion."
        about: [cat, tabby]
        asks: ["whose cat is it", "is the cat ok", "can the cat talk", "can i keep the cat", "does the cat have a name"]
      - says: "There is one lantern for each household, the party's included, and none has ever gone out. They are only paper. Tonight they lean with everything else."
        about: [lanterns, paper]
        asks: ["are the lanterns magic", "why don't the lanterns go out in the rain", "is one of the lanterns mine", "what are the lanterns for", "why is it called lantern street"]
      - says: "Those are real stars. The street is working loose from the City, and the gap between worlds shows through the joints. No crack is wide enough yet to lose more than a coin in."
        about: [stars, cobbles, cracks]
        asks: ["why are there stars between the cobbles", "what's under the street", "can i fall through the cracks", "are those real stars in the ground", "is the ground safe"]
      - says: "The party's own doors are along the street with everyone else's, each with a red tag on it. There is nothing behind them that would help more than what the party is carrying."
        about: [home, house, door]
        asks: ["where's my house", "can i go home first", "which door is mine", "do i have anything useful at home", "is my place still there"]
      - says: "The noodles are hot, excellent and on credit. They mend nothing but the spirits."
        about: [noodles, food, heal]
        asks: ["do the noodles heal me", "are the noodles any good", "is the food free", "is it safe to eat", "what's on the menu"]
      - says: "The first thing is to learn what has become of the anchor. Auntie Sen knows the gossip, and the Mooring, down the steps, is where it ought to be."
        about: [start, lost, do]
        asks: ["i'm lost, what should i be doing", "where do i start", "what am i meant to do here", "who should i talk to first", "what's the first step"]
        needs: ["here:sen"]
        unless: ["secret:tobit", buyer]
      - says: "Nothing heavy has been dragged along here but furniture, and the rain has had three days at any other tracks. The place to look for signs is the Mooring."
        about: [tracks, clues, footprints]
        asks: ["are there any tracks", "any clues on the street", "any sign of the anchor being dragged", "are there footprints", "any scrape marks"]
      - says: "Crake put up the notice, and the tags, on the orders of the Meridian Trust. The paste is still wet, though so is everything."
        about: [notice, who, posted]
        asks: ["who put it up", "who posted the notice", "who wrote this notice", "how long has the notice been there", "who put the tags on"]
      - says: "Crake has noticed that he has company, and has so far classed it as furniture that moves. Most of his mind is on his list."
        about: [crake, seen, noticed]
        asks: ["has he seen me yet", "has crake noticed us", "is he looking at me", "is the bailiff paying attention", "could i surprise him"]
        needs: ["here:crake"]
        unless: [street-clear]
      - says: "Crake seems to be hiding nothing, and to know very little. The word anchor moves him no more than the word wardrobe. Only head office makes him blink."
        about: [crake, lying, hiding]
        asks: ["is crake lying", "is he hiding something", "does he react when i mention the anchor", "do i believe the bailiff", "does he know more than he says", "what does his face tell me"]
        needs: ["here:crake"]
      - says: "Auntie Sen is telling the truth, as she does to everyone, whether or not they have asked. She is more frightened than she lets on."
        about: [sen, lying, honest]
        asks: ["is auntie lying", "is sen hiding something", "can i trust auntie sen", "does she seem scared", "is she telling the truth"]
        needs: ["here:sen"]
      - says: "The lien engine is alien, and meddling with it is a risk. It snaps, sparks and inhales, and anyone who gets it wrong may be hurt by any of the three."
        about: [engine, hurt, dangerous]
        asks: ["can the engine hurt me", "is it safe to mess with the machine", "did the machine hurt me", "what happens if i get the glyphs wrong", "how did the engine hurt me"]
      - says: "The street is drifting because its anchor is not holding it. Only the anchor, back in its socket at the Mooring, will stop that. Beating the bailiff saves nothing but furniture."
        about: [stop, drifting, bailiff]
        asks: ["how do we stop the drifting", "would beating crake stop it", "will stopping the machine save the street", "why is the street drifting", "is the bailiff causing this"]
        unless: ["has:anchor"]
    tries:
      - says: "{actor} scratches the cat behind its one ear. It puts up with this for three strokes, then presents the tag on its neck, as if to a solicitor."
        about: [cat, tabby, kitten]
        asks: ["i pet the cat", "stroke the tabby", "scratch the cat's ear", "give the kitty a fuss", "here kitty kitty", "i call the cat over"]
      - says: "{actor} picks up the cat, which becomes twice as long and pours back on to the cobbles. It has been repossessed once tonight already."
        about: [cat, tabby, kitten]
        asks: ["i pick up the cat", "cuddle the cat", "scoop up the tabby", "i rescue the cat", "put the cat in my coat"]
      - says: "{actor} picks at a red tag. It stretches like toffee, snaps back, and now says PLEASE DO NOT in small print along the bottom."
        about: [tag, tags, red tag, notice]
        asks: ["i peel off a tag", "rip the tag off the door", "tear down the notice", "pull the red tags off", "i try to untag the cat", "pick at a tag"]
      - says: "{actor} eats a few mouthfuls at the stall, holding the bowl at the same slant as the street. Auntie Sen watches each one go down, and says that it is a start."
        about: [noodles, stall, broth, bowl]
        asks: ["i eat the noodles", "sit at the stall and have a bowl", "slurp some broth", "taste the soup", "i tuck in", "grab a quick bite"]
        needs: ["here:sen"]
      - says: "{actor} gives the broth a stir. One of Auntie Sen's hands takes the spoon away and stirs it back, without troubling the rest of her."
        about: [pot, broth, cauldron, stall]
        asks: ["i stir the pot", "help with the cooking", "give the broth a stir", "i help auntie at the stall", "poke around in the cauldron"]
        needs: ["here:sen"]
      - says: "{actor} steps in under the awning. It is warm, smells of ginger, and saves up all its drips for one particular collar."
        about: [awning, stall, rain]
        asks: ["i get under the awning", "shelter from the rain", "dry off by the stall", "warm my hands at the pot", "step out of the wet"]
      - says: "{actor} knocks on a shutter. The packing behind it stops, and a voice says that nobody is in, and that they are all very grateful."
        about: [shutters, neighbours, door, houses]
        asks: ["i knock on a shutter", "knock on a neighbour's door", "tap on the window", "bang on the shutters", "go door to door", "knock where someone is packing"]
      - says: "{actor} shouts down the length of the street. A dozen shutters twitch, somebody calls out “Hear, hear,” and somebody else is heard shushing him."
        about: [street, neighbours, shout]
        asks: ["i shout for help", "yell down the street", "call out to the neighbours", "i holler hello", "scream at the top of my lungs"]
      - says: "{actor} stamps in the puddle. The splash goes up straight, thinks better of it, and comes down a yard nearer the end of the street."
        about: [puddle, puddles, water]
        asks: ["i jump in the puddle", "splash in the water", "stamp in a puddle", "kick the puddle", "stick my hand in the puddle"]
      - says: "{actor} puts a finger down between two cobbles, where a star shows. It is a very long way off, and the fingertip comes back dry and extremely cold."
        about: [star, cobbles, crack]
        asks: ["touch the star", "i poke between the cobbles", "reach for the star in the ground", "put my finger in the crack", "peer through the gap in the cobbles"]
      - says: "{actor} reaches up and pushes a lantern straight. It stays so for as long as it is held, then goes back to pointing the way that the street is leaving."
        about: [lantern, lanterns, lights]
        asks: ["i straighten a lantern", "touch the lanterns", "tap a paper lantern", "swing one of the lanterns", "reach up for a lantern"]
      - says: "{actor} goes through the long receipt, line by line. It is all somebody's furniture, apart from one smell of baking and a draught, and there is no anchor among the goods."
        about: [receipt]
        asks: ["i go through the receipt line by line", "check the receipt for the anchor", "unroll the long receipt", "scan the receipt for anything odd", "look for my things on the receipt"]
        needs: ["here:receipt"]
        unless: [engine-reversed]
      - says: "{actor} sits down on a tagged chair. It slides a foot down the street, quite gently, like a chair that has somewhere to be."
        about: [chair, furniture, kerb]
        asks: ["i sit down", "take a seat on the furniture", "sit on a tagged chair", "rest for a moment", "flop into a chair"]
      - says: "{actor} sings a verse into the rain. Behind the shutters somebody takes the harmony, very quietly, so as not to be involved."
        about: [sing, song, street]
        asks: ["i sing", "sing in the rain", "whistle a tune", "strike up a song", "hum something cheerful"]
      - says: "{actor} rummages through the heaped furniture. It yields bedsteads, a mangle and somebody's grandfather's chair, still warm, and nothing at all like an anchor."
        about: [furniture, street, heap]
        asks: ["i search the street", "rummage through the furniture", "dig through the tagged stuff", "hunt around for the anchor", "check the doorways"]
      - says: "{actor} makes Crake a low bow. He takes the opportunity to check the back of the collar for a maker's mark."
        about: [crake, bailiff, bow]
        asks: ["i bow to the bailiff", "tip my hat to crake", "curtsy to him", "salute the bailiff", "give crake a polite nod"]
        needs: ["here:crake"]
      - says: "{actor} sticks a loose red tag on the lien engine. It considers the matter, tries briefly to swallow itself, and prints a receipt that says NICE TRY before the tag blows away."
        about: [tag, engine]
        asks: ["i slap a red tag on the engine", "tag the machine so it repossesses itself", "stick a tag on the lien engine", "i put one of his tags on the machine", "repossess the engine with its own tag"]
      - says: "{actor} tries a spare red tag on the forehead. It sticks for a moment, prints NO RESALE VALUE, and drops off."
        about: [tag, forehead]
        asks: ["i stick a red tag on my own forehead", "i tag myself", "put a tag on my face", "i wear one of the tags", "stick a label on my chest"]
      - says: "{actor} works a finger under the cat's tag. The tag will not come off, but the cat appreciates the attempt, and bites quite gently."
        about: [cat, tag]
        asks: ["i peel the tag off the cat", "untag the cat", "work the red tag off the tabby's neck", "i try to free the cat from its tag", "pull the label off the cat"]
      - says: "{actor} presses a stray red tag to Crake's hat. He takes it off, reads it, and says that regrettably the hat is the Trust's already."
        about: [tag, crake, hat]
        asks: ["i stick a tag on crake", "tag the bailiff", "slap a red tag on his hat", "i put a tag on his back", "repossess the bailiff"]
        needs: ["here:crake"]
      - says: "{actor} gives Auntie Sen a hug. It is returned with two arms, while the third stirs and the fourth checks for ribs."
        about: [sen, hug]
        asks: ["i hug auntie", "give sen a hug", "i put an arm round auntie sen", "comfort auntie", "i squeeze her hand"]
        needs: ["here:sen"]
      - says: "{actor} salutes the cat. It takes the salute sitting down, as the senior officer."
        about: [cat, salute]
        asks: ["i salute the cat", "bow to the cat", "i wave at the cat", "say hello to the cat", "nod at the tabby"]
      - says: "{actor} miaows at the cat. It hears the whole thing out, and corrects the grammar."
        about: [cat, miaow]
        asks: ["i meow at the cat", "miaow", "talk to the cat in cat", "i purr at the tabby", "ask the cat what it's planning"]
      - says: "{actor} calls down the Mooring steps. The humming at the bottom stops, and starts again from one."
        about: [steps, call, tobit]
        asks: ["i call down the steps", "shout for tobit", "yell down to the mooring", "holler down the stairs", "i call to the humming"]
        unless: ["out:tobit"]
      - says: "{actor} sets a coin on its edge. It rolls off the way that the puddles lean, with the air of having family there, and has to be trodden on."
        about: [coin, tilt]
        asks: ["i roll a coin down the street", "test the tilt", "drop a marble", "see which way things roll", "stand a coin on its edge"]
    stunts:
      - asks: ["throw the broth at crake", "splash him with boiling soup", "tip the cauldron over him", "fling noodles in his face", "pour the pot on the bailiff", "scald him"]
        blow: true
        at: [crake]
        works: "{actor} sends a wave of boiling broth over {target}. It is the first time that he has been warm in years, and there is a noodle hanging from each ear."
        fails: "The broth sets off toward {target}, and bends away with the lean of the street. It scalds a hatstand."
      - asks: ["kick the wedge out so the stall hits him", "roll the stall at crake", "push the noodle cart into him", "ram him with the stall", "shove the cart at the bailiff", "run him over with the cart"]
        blow: true
        at: [crake]
        works: "{actor} knocks the wedge clear, and the stall trundles into {target} with every pan ringing. It rebounds to its old place without spilling a drop."
        fails: "The stall rolls a yard toward {target}, finds its old rut, and settles back into it. He prices the wheels."
      - asks: ["shove crake into the engine", "push him into the machine", "feed him to the lien engine", "kick the bailiff into the flower", "throw him in the engine"]
        blow: true
        at: [crake]
        works: "{actor} runs {target} backward into the brass petals. The engine takes him in as far as the waist, chews, finds that he is not furniture, and spits him back."
        fails: "{target} has worked beside that engine for years, and steps round it without looking. {actor} pulls up with both sleeves streaming toward the petals."
      - asks: ["dump the awning on him", "pull the awning down on crake", "cut the awning over his head", "tip the rainwater on the bailiff", "poke the awning to drench him"]
        blow: true
        at: [crake]
        works: "{actor} gets at the sag in the awning, and a whole evening's rain lands on {target} in one piece. His knees go, and the bowler comes down to his chin."
        fails: "The awning bulges, wobbles, and empties itself a foot to the left of {target}. He could hardly have got wetter in any case."
      - asks: ["hit him with a chair", "smash a stool over crake", "throw a chair at him", "swing some furniture at the bailiff", "break a chair on his head", "whack him with a stool"]
        blow: true
        at: [crake]
        works: "{actor} plucks a seat out of the queue for the engine, and brings it round into {target}. It leaves a lot number printed on him backward."
        fails: "The seat is half way to {target} when the engine breathes in. It goes over his shoulder, legs first."
      - asks: ["throw the cat at crake", "fling the cat in his face", "set the cat on him", "toss the tabby at the bailiff", "drop the cat on his head"]
        blow: true
        at: [crake]
        works: "{actor} launches the cat, and it turns out that this is what it was planning. It goes once round {target}'s head with everything out, and steps down to wash."
        fails: "The cat leaves {actor}'s hands, turns over once, and lands a yard short of {target}. It prefers to pick its own moment."
      - asks: ["pull his hat over his eyes", "yank crake's bowler down and punch him", "jam his hat down", "knock his hat off", "slam the bowler over his face"]
        blow: true
        at: [crake]
        works: "{actor} catches the bowler squarely, with {target} still in it. There is a wet pop, and a muffled remark about Trust property."
        fails: "The bowler is as slick as a frog. {actor}'s hand skids off the brim, and {target} sets it straight."
      - asks: ["hit him with his own club", "grab his club and whack him", "twist the club back on crake", "wrestle the club from him", "disarm the bailiff", "snatch his club"]
        blow: true
        at: [crake]
        works: "{actor} gets hold of the club and gives it a sharp turn. {target} will not let go of Trust property, and so helps to hit himself on the ear."
        fails: "{actor} gets a hand to the club, and finds that it is tied to {target}'s wrist with an ironed bootlace. He reels it in."
      - asks: ["trip him with the receipt", "wrap the receipt round crake", "tangle him in the lantern string", "sweep his legs", "tackle the bailiff", "tie his legs together"]
        blow: true
        at: [crake]
        works: "{actor} takes {target} round the ankles, and the wet cobbles do the rest. He comes up with the gutter running out of his sleeves."
        fails: "{target} steps over the attempt with one high, damp stride. People have been trying to trip him on doorsteps for twenty years."
      - asks: ["hit him with the ladle", "grab sen's ladle and whack crake", "smack him with a pan", "bash the bailiff with a wok", "throw a bowl at him"]
        blow: true
        at: [crake]
        works: "{actor} borrows from the stall, and fetches {target} a clang that sets the lanterns swinging. One of Auntie Sen's hands is already out for the washing up."
        fails: "{target} ducks, and the kitchenware rings on the awning pole. Auntie Sen takes it back, and shows {actor} how the wrist should go."
        needs: ["here:sen"]
      - asks: ["throw a lantern at him", "smash a lantern on crake", "set his tags on fire", "burn him with a lantern", "swing a lantern into his face"]
        blow: true
        at: [crake]
        works: "{actor} swings a lantern into {target}, and hot wax goes down his collar. He smoulders briefly, in so far as anything so damp can."
        fails: "The lantern insists on pointing the way that the street is going, and {target} is not standing there."
      - asks: ["press the reverse glyph", "push the reverse button", "hit reverse on the engine", "touch the glyph", "turn the machine backwards", "hack the lien engine", "reverse the engine"]
        at: [engine]
        works: "{actor} follows the glyph twice round the rim, and pins it with a thumb. The hum drops a note, and every petal stiffens."
        fails: "The glyphs shuffle just as {actor} presses, and the one underneath means \"also\". A brass petal snaps shut on the finger."
        unless: ["engine-reversed"]
      - asks: ["smash the engine", "shoot the machine", "kick the lien engine", "bash the glyphs", "break the brass flower", "stab the engine"]
        at: [engine]
        works: "{actor} lands one on the ring of glyphs, and it jumps a notch. Something deep in the brass goes down the wrong way."
        fails: "The engine rings like a gong, and the shock comes all the way back to {actor}'s teeth. It prints a bill for the dent."
        unless: ["engine-reversed"]
      - asks: ["jam the engine with a chair", "stuff the receipt into the machine", "pour broth in the engine", "clog the machine", "wedge something in its petals", "sabotage the engine"]
        at: [engine]
        works: "{actor} gets it well down the engine's throat, and stands clear. The petals work, and work again, and begin to look thoughtful."
        fails: "The engine takes the offering in one gulp, and very nearly {actor}'s arm with it. The petals close on the knuckles like a till."
        unless: ["engine-reversed"]
      - asks: ["sneak past crake", "slip past the bailiff", "creep behind the furniture", "dash past him", "run round him", "hide behind the wardrobe"]
        works: "{actor} falls in beside a passing wardrobe, and keeps step with it. Crake counts one wardrobe."
        fails: "{actor} gets three steps behind a hatstand before it is swallowed. Crake looks up, and tears off a fresh tag."
        needs: ["here:crake"]
      - asks: ["pick crake's pocket", "steal his whistle", "swipe his keys", "pickpocket the bailiff", "lift his papers"]
        works: "{actor} goes through Crake's coat under cover of a sneeze. The whistle and the papers are on Trust chains, and the rest is handkerchiefs."
        fails: "{actor}'s hand goes into Crake's pocket, and meets eleven years of handkerchief. The noise that {actor} makes gives it away."
        needs: ["here:crake"]
      - asks: ["climb onto the roof", "scale the wall", "swing from the lantern string", "jump onto the awning", "shin up a drainpipe", "clamber up the shutters"]
        works: "{actor} goes up by the shutters, begging the pardon of an eye at each. From above, the far end of the street can be seen to have stars round it."
        fails: "{actor} gets as far as the first floor, where somebody opens a shutter to see what the noise is. The way down is quicker."
      - asks: ["distract crake", "create a diversion", "throw something to distract him", "lure the bailiff away", "swap the tags around to confuse him"]
        works: "{actor} sets up a clatter among the goods that have already been counted. Crake turns, loses his place, and starts again from the stools."
        fails: "{actor} makes a fine commotion. Crake has had goats let loose at him, and does not look round."
        needs: ["here:crake"]
      - asks: ["mess up his inventory", "mix up the lot numbers", "move the chairs so he loses count", "shout random numbers while he counts", "hide things he has already tagged"]
        works: "{actor} shuffles the counted chairs in among the uncounted. Crake cannot leave a list wrong, and turns his back on the whole street to mend it."
        fails: "{actor} points out a gap in the numbering. Crake says that Lot 13 was a ghost, and has been allowed for."
        needs: ["here:crake"]
        unless: [street-clear]
      - asks: ["pretend to be furniture", "disguise myself as a lamp", "hide inside a wardrobe", "ride a sofa past him", "pose as a hatstand"]
        works: "{actor} lies down on a tagged sofa and thinks like a cushion. The slope of the street bears it gently past the bailiff."
        fails: "{actor} stands very still, with a lampshade on. Crake tries to find the switch."
        needs: ["here:crake"]
        unless: [street-clear]
      - asks: ["make him sneeze", "blow pepper at the bailiff", "tickle his nose", "use his cold against him", "waft spices at crake"]
        works: "{actor} gets a cloud of pepper off the stall and into the wind. The sneeze has been coming for eleven years, and Crake has to shut his eyes for all of it."
        fails: "The pepper goes the way that the street leans, which is toward {actor}."
        needs: ["here:crake"]
        unless: [street-clear]

  mooring:
    title: The Mooring
    text: >-
      The steps end in a round chamber with no floor, only a ledge above open stars. Great chains
      run from the walls to a stone socket, and the socket is empty. Old Tobit, the keeper, sits
      beside it with one fist in his pocket. A ghostly echo of the anchor still shivers in the air.
    view: "From up here the underside of the whole street can be seen, with its cellars hanging down like the roots of a pulled tooth. Far off under the City other moorings glimmer in their thousands, and not one of them is making a sound."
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
      - {to: pawnshop, name: the pawnshop, aliases: [shop, pawnbroker, ombrel, ombrel's, mister ombrel, pawn shop], glimpse: "A green lamp burns behind the door, and a hundred clocks are contradicting each other. Something at the counter rustles."}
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
      - {text: "The street drifts another yard, and the chamber lurches. A slack chain snaps taut across the ledge, just where {actor} is standing.", harm: 1}
    hints:
      - {text: "Press Tobit for the truth: threaten him, promise help, or bluff.", unless: ["secret:tobit"]}
      - {text: Reach into the echo with your mind., unless: ["secret:tobit"]}
      - {text: Go to the pawnshop.}
    answers:
      - says: "The Mooring is a round stone chamber about twenty paces across. A ledge two paces wide runs round the wall, and a spur of it reaches the socket, where the chains meet."
        about: [layout, size, distance]
        asks: ["How big is the chamber?", "How wide is the ledge?", "Can I reach the socket?", "What's the layout here?", "how far is it to the socket", "where am i standing", "how much room is there"]
      - says: "There is no floor, only the gap between worlds, and whatever falls keeps falling. The ledge is safe enough for anyone who takes care."
        about: [fall, below, safe]
        asks: ["What's below us?", "What happens if I fall?", "Is the ledge safe?", "Can I climb down?", "will i fall if i move", "there's no floor?", "is it safe to walk around", "how far down does it go"]
      - says: "The steps are the only way in or out. They lead up to Lantern Street, and come out close to the pawnshop."
        about: [exits, way out]
        asks: ["Is there another way out?", "What are the exits?", "Are there any secret doors?", "How could a thief have got in?", "where can i go from here", "how do i get back up", "where do the steps lead"]
      - says: "Starlight comes up from below, and the echo adds a pale glow. It is enough to see faces by, lit from the wrong side."
        about: [light, dark]
        asks: ["How dark is it?", "Do we need a light?", "Can I see well?", "Where is the light coming from?"]
      - says: "Nothing is forced, scraped or broken, and there is no sign of a struggle. The only prints in the rust are from one pair of old boots."
        about: [tracks, struggle, clues, break-in]
        asks: ["Are there any tracks?", "Is there any sign of a struggle?", "Does it look like a robbery?", "Are there any clues?", "Was anything forced?", "how many sets of footprints", "did anyone else come down here", "any sign of thieves", "any marks in the rust"]
      - says: "Tobit looks more ashamed than robbed. He meets nobody's eye, and his fist never leaves his pocket. A promise, a bluff or a hard word might open it."
        about: [tobit, lying, nervous]
        asks: ["Is Tobit lying?", "Does he seem nervous?", "Is he hiding something?", "What's in his pocket?", "Can I tell if he's honest?", "do i believe him", "is his story true", "what does his face tell me", "why is his hand in his pocket", "how do i get him to talk", "i watch him closely, is he lying", "does he look guilty", "where does his story make him sweat", "what do his eyes and breathing tell me", "whats he got in that pocket", "does his story hold up"]
        needs: ["here:tobit"]
        unless: ["secret:tobit"]
      - says: "Tobit looks emptied out, and a little relieved. He seems to have nothing left to hide."
        about: [tobit, lying, honest]
        asks: ["Is Tobit lying?", "Is he hiding something?", "How is he taking it?", "Can I tell if he's honest?", "is he telling the truth now", "do i believe him", "is that the whole story"]
        needs: ["here:tobit", "secret:tobit"]
      - says: "Tobit is old, unarmed and three days without sleep. He is no danger to anyone."
        about: [tobit, armed, dangerous]
        asks: ["Is Tobit armed?", "Is the old man dangerous?", "Is he injured?", "Does he have a weapon in there?"]
        needs: ["here:tobit"]
      - says: "The echo is the psychic dent that the anchor left in the air. It cannot be held or carried, but a mind that risked reaching in might see who last touched the real thing."
        about: [echo, ghost, psychic]
        asks: ["What is the echo?", "Can I touch the ghostly anchor?", "Is it magic?", "Could the echo show what happened?", "what's an echo", "how do i use the echo", "could i read the echo with my mind", "what's that shimmer"]
      - says: "The chains are stretching, and cannot be mended or tied off. Only the anchor, back in its socket, will hold the street."
        about: [chains, repair, substitute]
        asks: ["Can we fix the chains?", "Could we put something else in the socket?", "How are the chains holding?", "Can I reinforce them with magic?", "could we tie the chains together", "would rope hold it", "could i jam something in the socket"]
      - says: "Nobody is watching, and the street cannot hear what is said down here. The chains are the only cover."
        about: [watching, private, cover]
        asks: ["Is anyone watching?", "Can anyone overhear us?", "Is there any cover?", "Is anyone hiding here?"]
      - says: "There is a keeper's spanner, and three cold suppers. The one valuable thing that was ever here is gone."
        about: [loot, take, use]
        asks: ["Is there anything worth taking?", "Is there anything I can use?", "Any loot?", "Are there tools around?"]
        needs: ["here:spanner"]
      - says: "The first note says EAT. IT. HOT. The second says EAT IT. The third says EAT. All are in Auntie Sen's writing."
        about: [notes, suppers]
        asks: ["What do the notes say?", "Who wrote the notes?", "What's under the bowls?", "Can I read the notes?", "what's written on the notes", "why do the notes get shorter", "who sent the suppers"]
      - says: "The echo is no ghost, and is not alive. It does nothing to anyone who leaves it alone. Reaching into it is a risk, as all meddling with the uncanny is."
        about: [echo, ghost, safe]
        asks: ["can the echo hurt me", "is the echo a ghost", "is the echo alive", "is it safe to go near the echo", "will the shimmer attack"]
      - says: "Everyone on the street knows this much: the chains hold the street, the anchor holds the chains, and the City holds the anchor. Each anchor fits only its own socket, so no other would do."
        about: [anchor, work, know]
        asks: ["how do anchors work", "what does my character know about anchors", "would any anchor do", "does it have to be our anchor", "how does a little anchor hold a whole street"]
      - says: "There were eight chains at dusk, with links as big as carts, and each that parts is heard across the City. Those that hold are ticking as they stretch, and will not see the morning."
        about: [chains, number, holding]
        asks: ["how many chains are holding", "how long will the chains last", "why are the chains ticking", "how big are the chains", "do the chains look ready to snap", "how long til the chains go", "how much longer can they hold"]
      - says: "The socket is a block of stone with an anchor-shaped hole, and is quite undamaged. It would take the anchor back at once."
        about: [socket, stone, damage]
        asks: ["is the socket damaged", "what is the socket", "would the anchor still fit", "is anything left in the socket", "what does the socket do"]
      - says: "The drawing is a child's work, in chalk, and not old. The bearded man is plainly Tobit, and whoever drew him thinks a great deal of him."
        about: [drawing, chalk, child]
        asks: ["who is in the drawing", "how old is the chalk drawing", "is the bearded man tobit", "what does the drawing mean", "did a child draw it"]
      - says: "The suppers are one, two and three days old, and not one has been touched. They are perfectly safe, only cold."
        about: [suppers, bowls, old]
        asks: ["how old are the suppers", "is the food safe to eat", "has he eaten anything", "are the suppers poisoned", "why are there three bowls"]
      - says: "A spanner is a wrench. This one is the keeper's own, about a forearm long, and nobody will stop the party from taking it."
        about: [spanner, wrench]
        asks: ["what's a spanner", "is a spanner a wrench", "can i take the spanner", "how big is the spanner", "would he mind if i took the wrench"]
        needs: ["here:spanner"]
      - says: "The ticket is from Ombrel's pawnshop, up the steps and a few doors along. Handed over the counter there, it has to be honoured."
        about: [ticket, pawnshop, where]
        asks: ["where do i go with this ticket", "which shop is the ticket from", "who do i give the ticket to", "what do i do with the ticket now", "where can i redeem this"]
        needs: ["has:ticket"]
        unless: [buyer]
      - says: "The wind comes up from the gap between worlds, and carries the rust with it. It is cold and harmless, and not strong enough to take anyone off the ledge."
        about: [wind, rust, upward]
        asks: ["why is the rust floating up", "where's the wind coming from", "is gravity wrong here", "can the wind blow me off", "is the air safe"]
      - says: "Reaching into the echo takes only nerve: a hand or a mind goes in. It may show who took the anchor, and it may sting."
        about: [echo, reach, risk]
        asks: ["what happens if i reach into the echo", "is reaching in dangerous", "what do i roll for the echo", "do i need to be psychic to use it", "what could go wrong with the echo"]
        unless: ["secret:tobit"]
      - says: "The chains are under the weight of a whole street, and a slack one whips when the chamber lurches. The wall side of the ledge is the place to be."
        about: [chain, whip, hurt]
        asks: ["what just hit me", "why did the chain hit me", "can the chains hurt me", "why did the room lurch", "where is it safe to stand"]
      - says: "Wren is Tobit's small daughter. The medicine worked, and she is well again, at home in bed."
        about: [wren, daughter, well]
        asks: ["who is wren", "is wren ok", "did the medicine work", "where is his daughter", "how is the girl now"]
        needs: ["secret:tobit"]
    tries:
      - says: "{actor} leans over the edge and shouts. Nothing comes back, there being nothing for it to come back from, though one star seems to look round."
        about: [edge, void, stars, ledge]
        asks: ["i yell into the void", "shout hello over the edge", "scream at the stars", "call down into the drop", "listen for an answer from below"]
      - says: "{actor} drops a flake of stone over the edge, and counts. At sixty it is still in plain view, getting smaller, with the air of having only just begun."
        about: [edge, drop, void, stone]
        asks: ["i drop a pebble over the edge", "toss a stone into the void", "throw something down to see how deep it is", "spit over the edge", "kick some grit off the ledge"]
      - says: "{actor} sits on the ledge, with both feet hanging over the stars. The stone has been worn to exactly that shape by generations of keepers at lunch."
        about: [ledge, edge, sit]
        asks: ["i sit on the ledge", "dangle my legs over the edge", "sit down for a bit", "take a seat by the socket", "rest on the edge"]
      - says: "{actor} goes the whole way round the ledge on hands and knees. The rust shows one pair of old boots, pacing, and now one pair of knees."
        about: [ledge, footprints, rust]
        asks: ["i crawl round the ledge looking for footprints", "search the chamber", "check the rust for tracks", "comb the ledge for clues", "walk all the way round"]
      - says: "{actor} raps on a chain. It gives out a note too low to hear, and far overhead every spoon on Lantern Street answers."
        about: [chains, chain, links]
        asks: ["i bang on the chains", "tap a chain", "play a tune on the chains", "knock on a link", "hit the chain with the spanner", "pluck a chain"]
      - says: "{actor} takes hold of a link and heaves. It is like pulling on a county, and the chain goes on ticking outward at its own pace."
        about: [chains, chain, links]
        asks: ["i pull on a chain", "tug the chains", "try to haul the chain in", "grab a link and heave", "test the tension"]
      - says: "{actor} lays an ear to a chain. The whole street is in it, very small: rain, a cough, and somebody looking for a suitcase."
        about: [chains, chain, listen]
        asks: ["i listen to the chains", "put my ear to a link", "press my ear against the chain", "listen to the ticking", "feel the chain vibrate"]
      - says: "{actor} tries a mouthful of cold supper, and the rest of the bowl comes up with it in one piece, and has to be put back. Even so, it is better than most things hot."
        about: [suppers, supper, bowls, food]
        asks: ["i eat one of the suppers", "taste the cold noodles", "eat all three suppers", "help myself to his dinner", "try a bite from the bowl"]
      - says: "{actor} holds a bowl under Tobit's nose. He gets as far as lifting the chopsticks, looks at the socket, and lays them down again side by side."
        about: [supper, bowl, tobit]
        asks: ["i offer tobit his supper", "try to get him to eat", "push a bowl toward him", "feed the old man", "hold out the noodles to tobit"]
        needs: ["here:tobit"]
      - says: "{actor} adds a moustache to the chalk man, with a rusty fingertip. The wind lifts it off again, a flake at a time, and bears it away upward."
        about: [drawing, chalk, picture, wall]
        asks: ["i draw a moustache on the drawing", "add to the chalk picture", "doodle on the wall", "write my name on the wall", "draw myself next to them"]
      - says: "{actor} puts an arm into the socket, up to the elbow. It is empty, spotless and still faintly warm, like a bed that somebody has just left."
        about: [socket, hole, stone]
        asks: ["i put my hand in the socket", "feel inside the hole", "stick my arm in the socket", "touch the stone", "reach into the socket"]
      - says: "{actor} moves one of the bolts out of its row. Tobit bears it for nearly three seconds, then puts it back in order of size."
        about: [bolts, bolt]
        asks: ["i pick up a bolt", "mix up the bolts", "fiddle with the bolts", "move one of the bolts", "roll a bolt between my fingers"]
        needs: ["here:tobit"]
      - says: "{actor} tries the spanner on one of the bolts. It fits without the least adjusting, and leaves a smear of fresh oil."
        about: [spanner, wrench, bolts]
        asks: ["i try the spanner on a bolt", "see if the wrench fits", "hold the spanner up to the light", "sniff the spanner", "test the spanner against the bolts"]
        needs: ["here:spanner"]
      - says: "{actor} pats Tobit on the shoulder. A little rust comes off, and he holds very still, like a man carrying something filled to the brim."
        about: [tobit, keeper, shoulder]
        asks: ["i pat tobit on the shoulder", "hug the old man", "put an arm around him", "sit quietly beside tobit", "give him a pat on the back"]
        needs: ["here:tobit"]
      - says: "{actor} sings a few bars. The round wall sends them back from every side at once, and the chains come in underneath, flat."
        about: [sing, song, chamber]
        asks: ["i sing", "hum a tune", "sing a lullaby", "whistle in the chamber", "sing a sea shanty"]
      - says: "{actor} offers up a short prayer, and then, considering where the stars are, offers it down. The chains tick on."
        about: [pray, stars, kneel]
        asks: ["i pray", "say a prayer for the street", "kneel by the socket", "make a wish on a star", "bow my head"]
      - says: "{actor} spits over the edge, and starts counting. It is still going at forty, and has begun to twinkle."
        about: [ledge, spit]
        asks: ["spit off the ledge", "i spit into the void", "spit and count how long it takes", "i gob over the edge", "spit at the stars"]
      - says: "{actor} sits down beside Tobit. He shifts along to make room, though there is a whole ledge, and for a while they both look at the socket."
        about: [tobit, sit]
        asks: ["i sit down next to tobit", "sit with the old man", "i crouch beside him", "keep tobit company", "i take a seat by the keeper"]
        needs: ["here:tobit"]
      - says: "{actor} snaps two fingers in front of Tobit's face. He blinks a good while afterwards, and says that he was not asleep, worse luck."
        about: [tobit, wake]
        asks: ["i snap my fingers at tobit", "wake him up", "i wave a hand in front of his face", "nudge the old man", "give tobit a little shake"]
        needs: ["here:tobit"]
      - says: "{actor} hums a few bars at the echo. It hums back, a moment early, with rain and a ladle in it."
        about: [echo, hum]
        asks: ["i hum to the echo", "sing to the ghostly anchor", "say hello to the echo", "whistle at the shimmer", "call to the echo"]
      - says: "{actor} searches the stars for the spanner that Tobit dropped. There is one small glint, going end over end, with all the time in the world."
        about: [falling, spanner, stars]
        asks: ["look for the falling spanner", "i try to spot the dropped spanner", "watch for things falling", "search the stars below", "look for the bedstead"]
      - says: "{actor} shouts up the steps. After a moment a ladle is heard, banging twice on a pot, which means either good luck or supper."
        about: [steps, shout, sen]
        asks: ["i shout up the steps", "call up to auntie", "yell for sen", "holler upstairs", "call to the street above"]
        unless: ["out:sen"]
    stunts:
      - asks: ["reach into the echo with my mind", "touch the echo", "read the afterimage", "grab the ghostly anchor", "focus on the echo", "probe its memory"]
        at: [echo]
        works: "{actor} reaches into the shiver where the anchor was. It is cold, and then it is the exact warmth of somebody's hands."
        fails: "The echo takes {actor} for a socket. For one second there is the weight of an entire street, most of it behind the eyes."
      - asks: ["pry open tobit's fist", "pick his pocket", "pull his hand out of his pocket", "steal what he's hiding", "grab his wrist", "pickpocket tobit"]
        works: "{actor} gets a hand to Tobit's pocket. He jerks round, and his elbow goes clean through the echo."
        fails: "Tobit's fist has been doing up bolts for thirty years. {actor} might as well try to pick the socket."
        needs: ["here:tobit"]
        unless: ["secret:tobit"]
      - asks: ["climb the chains", "walk out along a chain", "swing on the chains", "crawl across the links", "jump to the next chain"]
        at: [chains]
        works: "{actor} goes out link by link, with stars above and below. The chain hums underfoot, all the way to the socket."
        fails: "The chain lets out a foot just as {actor} trusts it. There is a long moment of hanging by the elbows, and an undignified return."
      - asks: ["tie the chains together", "hook the chain to the socket", "haul the chains in", "tighten the chains", "wedge the spanner in a link"]
        at: [chains]
        works: "{actor} finds the one slack link and throws everything against it. The ticking stops for three whole breaths, and the shudder runs right into the socket."
        fails: "{actor} takes the strain, and the street does not notice. The link moves on, leaving a stripe of rust from chin to knee."
      - asks: ["jam the spanner in the socket", "screw the bolts back in", "rig a fake anchor", "tamper with the socket", "force something into the socket"]
        at: [socket]
        works: "{actor} makes it fit, and the socket closes on it hopefully. It knows the difference almost at once, and lets go with a jolt that shakes the air."
        fails: "The socket has held one thing all its life. It spits out the substitute, and numbs {actor} to the shoulder."
      - asks: ["hang over the edge", "climb down under the ledge", "lower myself over the side", "leap across the gap", "dangle from the ledge"]
        at: [ledge]
        works: "{actor} swings out over the stars, and gets a look at the underside of Lantern Street. It is mostly cellars, and the scramble back sets the chains ringing."
        fails: "{actor} gets one leg over the stars, and the rest declines to follow."
      - asks: ["shove tobit toward the edge", "dangle him over the ledge", "push him off", "slam him against the wall", "shake the old man"]
        blow: true
        at: [tobit]
        works: "{actor} takes {target} by the coat and runs him back along the ledge. He fetches up hard against the stone, and weighs a good deal less than he should."
        fails: "{target} has had thirty years on this ledge, and his feet sidestep without consulting him."
      - asks: ["re-enact the theft", "act out how it was stolen", "use the spanner on the echo", "mime unbolting the anchor", "reconstruct the crime"]
        works: "{actor} puts the spanner where the bolts would be, and goes through the motions of a thief. The pale shape in the air knows this part, and leans in."
        fails: "{actor} mimes the theft with great feeling. The echo does not recognise anybody."
        unless: ["secret:tobit"]

  pawnshop:
    title: Ombrel's Pawnshop
    text: >-
      Shelves climb out of sight, crammed with pledged things: wedding rings, spare shadows, a
      jar of somebody's Thursdays. Mister Ombrel rustles behind the counter, one glove resting on
      a fat ledger. A tall mirror stands under a sheet. In the dust on the floor is a clean patch,
      the shape of an anchor.
    view: "From up here the green lamp is a pea, and the shelves still go on, through pledges from people's grandparents to things left by nobody with hands. A skylight shows the Mooring steps one way, and the sparks of the tram wire the other."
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
        text: It is a sword with an edge one atom wide. The label says FREE WITH ANY SCANDAL, and its case was made to open for nothing else.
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
      - {to: tram, name: the night tram, aliases: [tram, tram stop, stop, auction, meridian, ilvane, registry], needs: [buyer], blocked: "The tram calls at ten thousand streets. First find out who bought the anchor.", glimpse: "The wire over the stop is singing, and dripping blue sparks. Along it comes a warm recorded voice, asking somebody to have their fare ready."}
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
        at: [ombrel, ledger, monoblade, thursdays, shadows, crocodile, patch, shelves]
        unless: [buyer]
        text: The disturbance shakes the sheet off the mirror, which runs three days slow. In it a woman in grey signs for the anchor, as Factor Ilvane of the Meridian Trust. She boards the night tram. Her dropped token rolls out of the glass.
        clue: Factor Ilvane of the Meridian Trust has the anchor. The night tram goes to her auction.
        sets: [buyer, mirror-seen]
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
        at: [ombrel, ledger]
        needs: [buyer, "here:ombrel"]
        text: "The glove slips from the ledger, and the dates under it do not add up. “We were hoping that nobody would subtract,” whispers Mister Ombrel. “We may have been a little prompt.” At the scent of scandal, a locked case on the counter clicks open. The monoblade inside is labelled FREE WITH ANY SCANDAL, and {actor} lifts it out."
        reveals: ombrel
        gives: [monoblade]
        unless: ["beat:pawnshop:6"]
      - moves: [roll]
        at: [ombrel, ledger]
        needs: [buyer]
        unless: ["here:ombrel", "beat:pawnshop:5"]
        text: "The ledger lies open, and its dates do not add up. At the scent of scandal, a locked case on the counter clicks open. The monoblade inside is labelled FREE WITH ANY SCANDAL, and {actor} lifts it out."
        reveals: "ombrel"
        gives: ["monoblade"]
      - moves: [risk]
        at: [mirror]
        unless: [buyer]
        text: The mirror clears, three days slow. Tobit lays the anchor on the counter, weeping, and leaves with a pawn ticket. Then a woman in grey buys it, signing as Factor Ilvane, agent of the Meridian Trust, and boards the night tram. Her dropped token rolls out of the glass.
        clue: Factor Ilvane of the Meridian Trust has the anchor. The night tram goes to her auction.
        reveals: tobit
        sets: [buyer]
        gives: [token]
      - moves: [risk]
        unless: [buyer]
        text: The disturbance shakes the sheet off the mirror, which runs three days slow. In it a woman in grey signs for the anchor, as Factor Ilvane of the Meridian Trust. She boards the night tram. Her dropped token rolls out of the glass.
        clue: Factor Ilvane of the Meridian Trust has the anchor. The night tram goes to her auction.
        sets: [buyer, mirror-seen]
        gives: [token]
    snags:
      - {text: "A spare shadow slips off its hanger and attaches itself to {actor}. It limps."}
    troubles:
      - {text: "The floor tilts with the street, and {actor} steps back onto the stuffed crocodile's tail. It stops pretending, and closes on an ankle.", harm: 1}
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
        asks: ["Is the anchor here?", "Can I see the anchor anywhere?", "What made the clean patch?", "Could it be hidden on the shelves?", "is our anchor in the shop", "has it already gone", "how long ago did it leave"]
      - says: "Mister Ombrel is a swarm of moths that does business as one person. They are tougher than they look, and something pistol-shaped spoils the hang of the suit."
        about: [ombrel, armed, dangerous, moths]
        asks: ["What is Mister Ombrel?", "Is the pawnbroker armed?", "Could I beat them in a fight?", "Is Ombrel dangerous?", "does the pawnbroker have a gun", "can moths even be hurt", "how tough is ombrel", "wait he's made of moths?", "are those actual moths", "is it really a swarm in a suit"]
        needs: ["here:ombrel"]
      - says: "Mister Ombrel plainly knows where the anchor went. The cuffs flutter at any talk of money, and go quite still at any talk of the Trust."
        about: [ombrel, lying, nervous]
        asks: ["Is Ombrel lying?", "Do they seem nervous?", "What would make them talk?", "Are they hiding something?", "do the cuffs give anything away", "does ombrel know where it is", "can i read their body language", "would a bribe work"]
        needs: ["here:ombrel"]
        unless: [buyer]
      - says: "Mister Ombrel has given up a name, but still keeps edging a cuff over the column of dates. There is more to be had, with another push."
        about: [ombrel, hiding, dates]
        asks: ["Is Ombrel lying?", "Are they hiding something?", "Is there more to learn here?", "Did they tell us everything?", "is that the whole story", "why are they still nervous", "should i keep pushing"]
        needs: ["here:ombrel", buyer]
        unless: ["secret:ombrel"]
      - says: "The ledger lies open and upside down, with a glove over the last entry. A distraction or a good plan would uncover it."
        about: [ledger, read, steal]
        asks: ["Can I read the ledger?", "Could I grab the book?", "Can I see the last entry?", "Could I distract Ombrel?", "can i see the ledger from here", "can i read it upside down", "what's under the glove", "how do i get at the book"]
        needs: ["here:ombrel"]
        unless: [buyer]
      - says: "The mirror shows the shop as it was three days ago. Meddling with it might show who came in, though such things seldom go just as intended."
        about: [mirror, sheet, magic]
        asks: ["Is the mirror magic?", "What's under the sheet?", "Can I reach the mirror?", "Is the mirror dangerous?", "what does the mirror show", "why is the mirror running slow", "could the mirror show the buyer"]
      - says: "One green lamp lights the counter, and the rest is gloom. The shelves give plenty of cover, though some of what is on them is awake."
        about: [light, cover, hide]
        asks: ["How dark is it?", "Is there any cover?", "Can I hide somewhere?", "Is there a lamp?"]
      - says: "There are no other customers and no guards. The crocodile is paying close attention."
        about: [watching, guards, customers]
        asks: ["Is anyone watching?", "Are there other customers?", "Is there any security?", "Is the crocodile alive?", "is the crocodile really stuffed", "is anyone else in the shop", "did the croc move"]
      - says: "The prize of the shop is the monoblade, whose case opens for a scandal and not for money. The rest is other people's pledges, and their tickets hold them to the shelves."
        about: [loot, steal, buy, monoblade]
        asks: ["Is there anything worth taking?", "Can I steal something?", "What's for sale?", "How do I get the monoblade?", "Is there anything I can use?", "can i buy the sword", "could i pocket a ring", "what opens the case"]
        unless: ["secret:ombrel"]
      - says: "The monoblade's case has opened, and it was the only prize. The rest is other people's pledges, and their tickets hold them to the shelves."
        about: [loot, steal, buy]
        asks: ["Is there anything worth taking?", "Can I steal something?", "What's for sale?", "Is there anything I can use?"]
        needs: ["secret:ombrel"]
      - says: "The last entry reads: ONE ANCHOR, PLEDGED FOR TEN DAYS. SOLD TO FACTOR ILVANE, MERIDIAN TRUST, BY NIGHT TRAM. Two dates stand beside it, and might repay some pressing."
        about: [ledger, entry]
        asks: ["What does the ledger say?", "What is the last entry?", "What are the dates in the ledger?", "What's written in the book?", "read me the entry", "who does the ledger say bought it", "how long was the pledge for"]
        needs: [buyer]
      - says: "A spare shadow that takes to somebody does no harm, and goes back to its hanger by morning. The limp is its last owner's."
        about: [shadow, limp]
        asks: ["Why do I have a second shadow?", "How do I get rid of the shadow?", "Why does the shadow limp?", "Is the shadow dangerous?"]
      - says: "The footprints are one person's, in narrow, expensive shoes that nobody on Lantern Street could afford. They go away deeper than they came, by about the weight of an anchor."
        about: [footprints, shoes, dust]
        asks: ["whose footprints are those", "what size are the footprints", "how many people made the prints", "why are the prints deeper going out", "where do the footprints lead"]
      - says: "The jar holds one man's Thursdays, all that he had left, in syrup. They can be looked at and smelled, but are no use to anybody else."
        about: [thursdays, jar]
        asks: ["what are the thursdays", "can i use a thursday", "would a thursday buy us more time", "is the jar safe to open", "how can days be in a jar"]
      - says: "The shadows were pledged by people who thought that they could manage without. They are lively and harmless, and stay on their hangers for the most part."
        about: [shadows, hangers]
        asks: ["are the shadows alive", "whose shadows are they", "can i wear a spare shadow", "why are the shadows twitching", "would a shadow help me sneak"]
      - says: "The crocodile is about nine feet long, and has not been seen to move, only to have moved. It leaves well-behaved customers alone, and takes an interest in ankles when things go badly."
        about: [crocodile, bite, safe]
        asks: ["will the crocodile bite", "is it safe to touch the croc", "how big is the crocodile", "is the crocodile getting closer", "can i tame the crocodile", "is the crocodile between me and the door", "is the croc blocking the way out", "can i get away from the crocodile"]
      - says: "The case is locked, has no keyhole, and is made of something that a monoblade cannot cut. It opens when a scandal comes to light in the shop, and for nothing less."
        about: [case, lock, monoblade, scandal]
        asks: ["can i pick the lock on the case", "could i smash the case", "what does free with any scandal mean", "is there a key for the case", "what's a monoblade"]
        unless: ["secret:ombrel"]
      - says: "A pawnbroker lends money on a pledge, and must keep it until the loan falls due. Whoever hands over the ticket has to be answered. Every child on Lantern Street knows this before the alphabet."
        about: [pawning, rules, pledge]
        asks: ["how does a pawnshop work", "what's a pledge", "what are the rules of pawning", "is a pawnbroker allowed to sell a pledge", "what does honouring a ticket mean"]
      - says: "The party knows Factor Ilvane only by repute. She buys for the Meridian Trust, wears grey, and has never been outbid or heard to raise her voice."
        about: [ilvane, name, heard]
        asks: ["have i heard of ilvane", "does the name ilvane mean anything to me", "what's a factor", "do i know her from anywhere", "what's her reputation"]
        needs: [buyer]
      - says: "Mister Ombrel dreads camphor and flame, and cannot help looking at a bright light. Either would make a good threat or a good distraction."
        about: [moths, weakness, light, camphor]
        asks: ["what are moths afraid of", "would a light distract the moths", "would fire scare ombrel", "does ombrel have a weakness", "could i use the camphor"]
        needs: ["here:ombrel"]
      - says: "The clocks are all pledges, and each keeps the time of whoever left it. None is right, and none has anything to do with the chains."
        about: [clocks, time]
        asks: ["why don't the clocks agree", "are the clocks a puzzle", "is any clock right", "what time do the clocks say", "are the clocks important"]
      - says: "Nothing that the party carries would fetch money here tonight, since the shop is not lending. An offer might still loosen a tongue."
        about: [sell, worth, pawn]
        asks: ["is any of my stuff worth something here", "can i sell my gear here", "what could i pawn", "would ombrel buy my things", "what can i trade here"]
        needs: ["here:ombrel"]
      - says: "The mirror runs three days behind, so whatever is done in front of it now will show in three days' time. What it shows tonight is what happened three days ago."
        about: [mirror, slow, reflection]
        asks: ["why cant i see myself in the mirror", "what does three days slow mean", "why did nothing show in the mirror", "what happens in three days", "wheres my reflection"]
      - says: "The crocodile bites once, to make a point, and then goes back to being stuffed. It does not hold on, and does not follow anyone out."
        about: [crocodile, bite, ankle]
        asks: ["is the croc still on my leg", "will the crocodile chase me", "is it still biting me", "do i have to fight the crocodile", "has it let go"]
    tries:
      - says: "{actor} taps the crocodile on the snout. It goes on being stuffed with tremendous concentration, and a bead of sweat runs down it."
        about: [crocodile, croc, alligator]
        asks: ["boop the crocodile", "i poke the croc", "pet the crocodile", "tap it on the nose", "tickle the crocodile", "scratch the croc's chin"]
      - says: "{actor} stares the crocodile in the eye. It wins, but when {actor} glances back, it is blinking very fast to catch up."
        about: [crocodile, croc, eye]
        asks: ["i stare at the crocodile", "have a staring contest with the croc", "wink at the crocodile", "keep my eye on the croc", "wave at the crocodile"]
      - says: "{actor} eases the lid of the jar and sniffs. There is wet pavement, a long afternoon, and far down a whiff of egg sandwiches on grass, before the lid screws itself back."
        about: [jar, thursdays]
        asks: ["i open the jar", "sniff the thursdays", "unscrew the lid and smell the picnic", "taste a thursday", "dip a finger in the syrup"]
      - says: "{actor} gives the jar a shake. Drizzle swirls up through the syrup, and for a moment it feels very nearly like the end of the week."
        about: [jar, thursdays]
        asks: ["i shake the jar", "tap on the jar", "hold the thursdays up to the lamp", "turn the jar upside down", "swirl the jar"]
      - says: "{actor} lifts up the small shadow, which weighs nothing and holds on tight. It goes back on its hanger in the end, and keeps one arm out, in case."
        about: [shadow, shadows, hangers]
        asks: ["i pick up the little shadow", "hug the small shadow", "lift the child's shadow", "comfort the small one", "touch the shadows"]
      - says: "{actor} tries a spare shadow for size. It is long in the leg, and the usual one stands off to the side with its arms folded until it is hung up again."
        about: [shadow, shadows, hangers]
        asks: ["i try on a shadow", "hold a shadow up against me", "dance with the dancer's shadow", "take a shadow off its hanger", "browse the rail of shadows"]
      - says: "{actor} rings for service. Several hundred moths fly out of Mister Ombrel's collar, see who it is, and file back in."
        about: [bell, counter]
        asks: ["i ring the bell", "ding the shop bell", "knock on the counter", "ring for service twice", "drum my fingers on the counter"]
        needs: ["here:ombrel"]
      - says: "{actor} hunts along the shelves, and turns up a christening, a left-handed conscience and a tin marked LAST WORDS. Each is held fast by its ticket."
        about: [shelves, shelf, pledges]
        asks: ["i search the shelves", "rummage for something useful", "browse the pledges", "poke around the shop", "dig through the junk"]
      - says: "{actor} slips on a wedding ring, and at once feels late home and in the wrong. Its ticket tugs it back to the bucket."
        about: [rings, ring, wedding rings]
        asks: ["i try on a ring", "put on a wedding ring", "run my hand through the rings", "pick a ring out of the bucket", "slip a ring on my finger"]
      - says: "{actor} squeezes the sock. It gets out a bar and a half of a glorious contralto, somewhat muffled at the heel."
        about: [sock, voice]
        asks: ["i squeeze the sock", "listen to the singing voice", "open the sock", "put the sock to my ear", "poke the voice in the sock"]
      - says: "{actor} sets one clock to agree with its neighbour. The neighbour at once changes its mind."
        about: [clocks, clock]
        asks: ["i wind a clock", "set the clocks to the same time", "fiddle with a clock", "move the hands on a clock", "fix one of the clocks"]
      - says: "{actor} kneels and measures the footprints by hand. They are one person's, narrow and unhurried, and go straight to the patch and straight out, with no browsing."
        about: [footprints, patch, dust, floor]
        asks: ["i measure the footprints", "kneel down and study the prints", "compare my foot with the prints", "follow the footprints", "trace the outline in the dust"]
      - says: "{actor} taps on the monoblade's case. The blade turns edge on and disappears, which is its way of not being at home."
        about: [case, monoblade, blade, glass]
        asks: ["i tap on the case", "press my nose to the sword case", "rattle the case", "knock on the display case", "breathe on the case"]
        unless: ["secret:ombrel"]
      - says: "{actor} holds out a hand, and one moth comes down from the lamp to walk over it. It values the sleeve, and goes back to report."
        about: [moth, moths, lamp]
        asks: ["i let a moth land on me", "hold out my finger to a moth", "pet one of the moths", "touch the green lamp", "wave at the moths on the lamp"]
        needs: ["here:ombrel"]
      - says: "{actor} shakes Mister Ombrel's free glove. It is like shaking hands with a bag of whispers, and the thumb abstains."
        about: [ombrel, glove, hand]
        asks: ["i shake ombrel's hand", "offer a handshake", "shake the glove", "high five the pawnbroker", "i hold out my hand to ombrel"]
        needs: ["here:ombrel"]
      - says: "{actor} lifts a corner of the sheet and pulls a face at the mirror. Nothing shows, but somebody is going to get a shock in three days' time."
        about: [mirror, glass, reflection]
        asks: ["i wave at the mirror", "make a face in the mirror", "check my hair in the mirror", "stick my tongue out at the glass", "pose for the mirror"]
        needs: [buyer]
      - says: "{actor} hauls the sheet right off the mirror. The glass shows the shop as it was three days ago, and the sheet, which has its orders, creeps back up over it."
        about: [mirror, sheet]
        asks: ["i yank the sheet off the mirror", "remove sheet", "pull the sheet off", "uncover the mirror", "i whip the cover off the glass"]
      - says: "{actor} goes along the shelves, reading tickets for Tobit's name. Half the street is here, one spoon at a time, but there is nothing on the shelves of his."
        about: [shelves, tickets, tobit]
        asks: ["i comb the shelves for tobit's name", "look for anything else tobit pawned", "check the tickets for the keeper's name", "read the names on the tickets", "search the pledges for anything of tobit's"]
      - says: "{actor} aims a boot at the crocodile. It is suddenly a foot further off, and more stuffed than ever."
        about: [crocodile, kick]
        asks: ["i kick the croc", "kick the crocodile off", "shake the croc off my leg", "i shove the crocodile away", "boot the alligator"]
      - says: "{actor} does a twirl in the aisle. All along the rail the spare shadows try it too, and the dancer's shows them how it should have gone."
        about: [twirl, dance, shadows]
        asks: ["i do a twirl", "try a twirl with the shadow", "dance in the shop", "i spin around", "waltz with a shadow"]
      - says: "{actor} sings a line to the sock. It takes the harmony, and is so much better that {actor} stops to listen."
        about: [sock, duet, sing]
        asks: ["i sing to the sock", "sing a duet with the voice", "i sing", "hum a tune in the shop", "harmonise with the sock"]
      - says: "{actor} holds a morsel before the crocodile, which is stuffed. On the way back to the pocket the morsel is found to have a bite out of it."
        about: [crocodile, feed]
        asks: ["i feed the crocodile", "offer the croc a snack", "give the crocodile a dumpling", "dangle food in front of it", "toss the croc a treat"]
      - says: "{actor} whispers something shocking about a neighbour to the monoblade's case. The lock yawns. It had heard, and it wants one from the premises."
        about: [case, scandal]
        asks: ["i whisper a scandal to the case", "tell the case some gossip", "confess something to the sword", "do something scandalous", "shout a scandal"]
        unless: ["secret:ombrel"]
    stunts:
      - asks: ["snatch the ledger", "pull the ledger from under his glove", "steal the book", "sneak a look at the ledger", "lift his glove", "read the ledger upside down"]
        at: [ledger]
        works: "{actor} waits for a hundred clocks to disagree about the hour, and gives the ledger a quick quarter turn. The glove is left pressing on very little."
        fails: "{actor} gets a finger to the ledger. Four thousand moths go down the sleeve into the glove, and it might as well be nailed there."
        needs: ["here:ombrel"]
      - asks: ["reach into the mirror", "meddle with the mirror", "step through the glass", "rewind the mirror", "rub the mirror", "focus on the mirror"]
        at: [mirror]
        works: "{actor} presses a hand to the glass, and it gives like cold porridge. Three days ripple outward to the frame."
        fails: "The glass takes {actor}'s hand, and for a moment the fingers are three days younger than the wrist. The pins and needles are remarkable."
      - asks: ["smash the mirror", "shoot the mirror", "kick the glass", "break the mirror", "throw something at the mirror"]
        at: [mirror]
        works: "{actor} catches the mirror dead centre. It will not break for another three days, but the picture jumps like a kicked dog."
        fails: "The knock comes straight back out of the glass at {actor}, having been sent three days early."
      - asks: ["distract the moths with the lamp", "wave a light at ombrel", "swing the green lamp", "lure the moths with a flame", "turn up the lamp", "shine a light to distract him"]
        works: "{actor} sets a light dancing, and Mister Ombrel leans after it. The head goes first, and then a good deal of one arm."
        fails: "A few hundred moths start toward the light, and are outvoted."
        needs: ["here:ombrel"]
      - asks: ["throw a wool coat to distract the moths", "knock over a shelf as a distraction", "set off all the clocks", "create a diversion", "jingle coins to distract ombrel"]
        works: "{actor} gives Mister Ombrel something else to think about. Half the moths go to see, and the suit sags at the counter."
        fails: "Mister Ombrel sends eleven moths to look into it. The rest go on watching {actor}."
        needs: ["here:ombrel"]
      - asks: ["pick the lock on the case", "steal the monoblade", "smash the glass case", "force the case open", "pry the case"]
        at: [monoblade]
        works: "{actor} gets the lid up by a hair, and the whole counter jumps as it snaps back. Force is evidently not what it opens for."
        fails: "{actor} works at the case until the label turns itself over. The back says NOT THAT KIND OF SCANDAL."
        unless: ["secret:ombrel"]
      - asks: ["smash the jar of thursdays", "throw the jar", "steal the thursdays", "knock the jar off the shelf", "spill the jar"]
        at: [thursdays]
        works: "{actor} gets the jar off its shelf, and the lid slips. It is Thursday all over the shop, with drizzle, until the ticket hauls it back."
        fails: "The jar is slick with syrup. {actor} gets one drip on the wrist, and feels a whole wet afternoon go by."
      - asks: ["climb the shelves", "topple the shelving", "vault the counter", "sneak behind the counter", "jump over the counter"]
        at: [shelves]
        works: "{actor} gets a foot on the woodwork and goes. The shelving sways all the way up into the dark, and a hundred clocks strike whatever they have."
        fails: "{actor} puts a foot in a bucket of wedding rings, and arrives nowhere, jingling."
      - asks: ["swat the moths", "throw camphor at ombrel", "burn the moths", "smash the lamp on him", "throw the sheet over him", "grab him by the lapels"]
        blow: true
        at: [ombrel]
        works: "{actor} catches {target} full in the pinstripes. The suit caves in, with a gust of wing dust, and fills out again one size smaller."
        fails: "{target} goes out by the collar and cuffs, leaving {actor} to assault a suit, and then comes back in."
      - asks: ["throw the crocodile at ombrel", "hit him with the crocodile", "swing the croc at the moths", "set the crocodile on him", "shove him into the crocodile"]
        blow: true
        at: [ombrel]
        works: "{actor} brings the crocodile and {target} together. It takes one quick mouthful of waistcoat, and resumes being stuffed."
        fails: "The crocodile goes limp in a way that nothing stuffed could manage, and takes no part. {target} adds it to the bill."
      - asks: ["dangle my scarf at the moths", "tempt them with wool", "unravel my sleeve as bait", "lure ombrel with cashmere", "offer the moths my sock to eat"]
        works: "{actor} lets a yard of good wool trail off the far end of the counter. There is a short debate, and both cuffs go to lunch."
        fails: "{actor} dangles the wool. Mister Ombrel sends one moth, who reports that it is a blend."
        needs: ["here:ombrel"]
      - asks: ["call a vote among the moths", "turn the left sleeve against the rest", "start an argument in the swarm", "split the moths", "stir up the opposition"]
        works: "{actor} moves that the glove be lifted, and the left sleeve seconds it out of spite. The suit goes rigid while the votes are counted."
        fails: "{actor} calls for a vote. It is carried by nine thousand to nothing that customers do not have one."
        needs: ["here:ombrel"]

  tram:
    title: The Night Tram
    text: >-
      The tram rattles across the gap between worlds, and every window shows different weather.
      The Conductor clanks down the aisle, collecting fares. The doors will not open until it is
      satisfied. Sergeant Brasque, the only other passenger, cleans a rifle. Above her is a lever
      made of something alive.
    view: "From up here the line is one thread, with worlds strung along it like washing, each in its own weather. It dips to a green glow under water and climbs to a splinter of black glass, and a long way behind hangs a crooked row of red lights."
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
      - {to: registry, name: the Drowned Registry, aliases: [registry, archive, library, first stop, registrar, eel], needs: [fare], blocked: "The doors stay shut until the fare is settled. Hand over a token, or find another way.", glimpse: "Green light wobbles up a flight of wet steps. There is a patter of tiny rubber stamps, and something very long turns a page."}
      - {to: steps, name: Meridian Steps, aliases: [meridian, trust, auction, steps, last stop, ilvane, ilvane's, tower], needs: [fare], blocked: "The doors stay shut until the fare is settled. Hand over a token, or find another way.", glimpse: "That way lie perfume, cigars and a tower of black glass. Two figures stand at its door, one shifting from foot to foot, and the other a moment later."}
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
      - {text: "The tram swerves into another world's hailstorm, and the jolt springs the catch of the window beside {actor}. Ice comes in by the bucket, before the sash drops shut.", harm: 1}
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
        asks: ["Can we get off?", "Can I climb out of a window?", "Is there another way out?", "Could we jump?", "are the doors open", "are we locked in", "can i force the doors", "is it safe to jump off"]
        unless: [fare]
      - says: "The doors are unlocked. The party can get off at the Drowned Registry or Meridian Steps, or ride home to Lantern Street."
        about: [exits, doors, stops]
        asks: ["Can we get off?", "What are the exits?", "Where can we go from here?", "Is the fare paid?", "are the doors open now", "can we leave the tram yet", "are we there yet", "which stops can we get off at"]
        needs: [fare]
      - says: "Handing over a tram token settles the fare for everyone. Without one, the Conductor might be bluffed, bullied or bargained with, or the lever meddled with."
        about: [fare, pay, token]
        asks: ["How do we pay the fare?", "What if we have no token?", "Can we dodge the fare?", "Is one token enough?", "can we ride without paying", "would a bluff work on the conductor", "what do i do with the token", "how do we unlock the doors", "what happens if i cant pay", "what if i'm broke"]
        needs: ["here:conductor"]
        unless: [fare]
      - says: "The Conductor is seven feet of elderly brass, with a stunning charge in one hand. It is not hostile, and looks easier to confuse than to dent."
        about: [conductor, armed, dangerous]
        asks: ["Is the Conductor dangerous?", "Is it armed?", "Could we fight the robot?", "What is the Conductor?", "how tough is the conductor", "is the robot hostile", "does it have a weak spot"]
        needs: ["here:conductor"]
      - says: "Sergeant Brasque has a rifle, real armor, and the look of knowing how both work. She is no threat unless she is made one, and would be worth having along."
        about: [brasque, soldier, ally]
        asks: ["Does the soldier look dangerous?", "Can we trust Brasque?", "Could she be recruited?", "Who is the other passenger?", "who's the woman with the rifle", "is she a threat", "would she join us", "is she friendly", "does the sergeant seem nice", "is it safe to talk to her"]
        needs: ["here:brasque"]
        unless: [recruited]
      - says: "The lever is a living thing from some other vehicle, grafted on. It seems to have the tram's ear, and pulling it would be a gamble."
        about: [lever, alive, pull]
        asks: ["What does the lever do?", "Is the lever alive?", "What happens if I pull it?", "Can I stop the tram?", "why does the lever have a pulse", "is it safe to pull the lever", "is the lever a brake"]
      - says: "The Drowned Registry comes first, and keeps the City's deeds. Meridian Steps is the end of the line, and the Trust's front door. It is easy to get from either to the other."
        about: [stops, route, which]
        asks: ["Where does the tram go?", "Which stop do we want?", "Can we visit both stops?", "How long is the ride?", "which stop comes first", "registry or meridian steps", "what does the map show", "can we come back for the other stop", "which stop should i get off at", "where should i get off"]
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
      - says: "Her badge is a lamp and ladder, from an army that nobody here has heard of. Worlds do end, now and then, and their leftovers come to the City and do not talk about it."
        about: [insignia, armor, army, world]
        asks: ["do i recognise her insignia", "what army is she from", "what do i know about worlds that ended", "what's her armor like", "what's the badge on her uniform"]
        needs: ["here:brasque"]
      - says: "Sergeant Brasque has no use for money, and her eyes go to any window with a house in it. The promise of a home on Lantern Street would count for a great deal."
        about: [brasque, offer, recruit]
        asks: ["what would win the sergeant over", "what should i offer her", "how do i recruit brasque", "what does the soldier want", "would she take money"]
        needs: ["here:brasque"]
        unless: [recruited]
      - says: "The whale is about as long as Lantern Street, and swims in the gap between worlds. It follows the tram in hope of scraps, and has never hurt anybody."
        about: [whale, shadow]
        asks: ["is the whale dangerous", "what is the whale", "how big is the whale", "why is a whale following us", "can i ride the whale"]
      - says: "Each window looks on a different world, and all of them are real. The tram stops at none, and the windows open no more than a crack."
        about: [windows, worlds, weather]
        asks: ["are the places in the windows real", "why is the weather different in each window", "can the windows be opened", "can those people see us", "what is the gap between worlds"]
      - says: "The umbrella is lost property, and free to anyone. It rains underneath when opened, lightly and for as long as required, and does nothing else."
        about: [umbrella, rain]
        asks: ["is the umbrella magic", "what does the umbrella do", "whose umbrella is it", "can i take the umbrella", "is the umbrella useful"]
        needs: ["here:umbrella"]
      - says: "The scratches are a tally of days, some two thousand two hundred of them, dressed by the right. They are Sergeant Brasque's."
        about: [scratches, tally, seat]
        asks: ["who made the scratches", "how many days are scratched there", "what are the marks by the seat", "what does the tally mean", "whose seat is that"]
      - says: "A happy memory paid as a fare is gone for good, and goes to heat the car. Nobody has to pay that way, since a token or a good story does as well."
        about: [memory, fare, pay]
        asks: ["what happens if i pay with a memory", "do i have to give up a memory", "would i lose the memory forever", "is paying with a memory safe", "does it cost me anything to give a memory"]
        unless: [fare]
      - says: "The ride lasts until the party gets off. Talking and looking about cost no time worth counting, and neither stop can be missed."
        about: [ride, time, miss]
        asks: ["will we miss our stop", "do we have time to talk", "is the ride wasting time", "can we rest on the tram", "when do we arrive"]
      - says: "The advertisements are only advertisements. The Trust's is on every tram in the City, and the family in it has been smiling for years."
        about: [adverts, posters]
        asks: ["are the adverts a clue", "what are the posters selling", "who's the family in the advert", "can i buy second thoughts", "why is the trust advertising here"]
      - says: "The rifle is in pieces for cleaning, and could be together and loaded in about four seconds. Sergeant Brasque has had time to practise."
        about: [rifle, loaded]
        asks: ["is the rifle loaded", "is her gun ready to fire", "what kind of rifle is it", "is she pointing it at anyone", "could she shoot me"]
        needs: ["here:brasque"]
        unless: [recruited]
      - says: "Sergeant Brasque is nobody's spy. She knows so much because she has sat for six years where people talk, and she looks at the Trust's advertisement as if ranging it."
        about: [brasque, spy, trust]
        asks: ["is she on the trust's payroll", "is brasque a spy", "how does she know so much", "is the sergeant lying", "any sign she works for meridian"]
        needs: ["here:brasque"]
      - says: "The gap between worlds is stars, cold and a great deal of room. Trams cross it and whales live in it. Streets that drift into it are not known to come back by themselves."
        about: [gap, between worlds, void]
        asks: ["whats known about the space between worlds", "has anyone come back from the gap", "what is the gap", "whats out there between the worlds", "could i survive outside"]
      - says: "The scratches come to six years and a few days. Sergeant Brasque has not missed one, or rounded up."
        about: [scratches, six years]
        asks: ["do the scratches really add up to six years", "is the tally right", "do the marks match her story", "how many years do the scratches make", "has she really been here that long"]
    tries:
      - says: "{actor} sits down in a hollow worn by somebody with a tail and three hips. It is unexpectedly good for the back."
        about: [seat, seats, bench]
        asks: ["i sit down", "take a seat", "sit", "find somewhere to sit", "settle into the plush", "put my feet up"]
      - says: "{actor} lies back and shuts both eyes. Snow, desert and somebody's kitchen go by on the lids, and it is about as restful as a slide show."
        about: [seat, nap, rest]
        asks: ["i take a nap", "lie down on the seats", "close my eyes for a bit", "doze off", "stretch out and rest"]
      - says: "{actor} swings from a leather strap. All the other straps lose step, and are some time forgiving it."
        about: [straps, strap]
        asks: ["i hang from a strap", "swing on the straps", "hold on to a strap", "do pull ups on the straps", "grab a handhold"]
      - says: "{actor} feels down behind the cushions and under the seats. There is fluff from eleven worlds, and a crust that has already been inspected by an expert."
        about: [seats, cushions, tram]
        asks: ["i search the tram", "check under the seats", "dig between the cushions", "look for dropped coins", "hunt for a sandwich"]
      - says: "{actor} opens a window a crack and posts out a crumb. An eye the size of a duck pond draws level, full of gratitude, and the window snaps shut."
        about: [whale, window]
        asks: ["i feed the whale", "open a window and throw the whale some food", "toss a crumb to the whale", "give the whale a snack", "hold something out for the whale"]
      - says: "{actor} waves at the window. The whale rolls over and waves a flipper, and in the next pane the person in the kitchen draws the curtain."
        about: [whale, window, windows, kitchen]
        asks: ["i wave at the whale", "wave to the person in the kitchen", "tap on the window", "knock on the glass", "make faces out the window"]
      - says: "{actor} breathes on the glass and draws in the mist. The whale studies the picture for some time, and looks as though it has been understood at last."
        about: [window, glass, whale]
        asks: ["i draw on the window", "breathe on the glass and draw a fish", "write my name in the fog", "doodle on the pane", "draw a heart on the glass"]
      - says: "{actor} slides a window open an inch, and gets a sleeveful of snow. The next one along dries it with a desert, and both shut themselves."
        about: [window, windows, weather]
        asks: ["i open a window", "stick my hand out the window", "let some air in", "crack the window open", "try the snowy window"]
      - says: "{actor} opens the umbrella, and is rained on, privately and steadily, until it is furled again. The rest of the tram stays dry."
        about: [umbrella, brolly]
        asks: ["i open the umbrella", "put up the brolly", "stand under the umbrella", "twirl the umbrella", "unfurl it"]
        needs: ["here:umbrella"]
      - says: "{actor} holds the open umbrella over the Conductor, which stands pinging in the rain. “So that is weather,” it announces, and is quiet until the thing is furled."
        about: [umbrella, conductor]
        asks: ["i open the umbrella over the conductor", "hold the brolly over the robot", "make it rain on the conductor", "shelter the conductor with the umbrella", "put the umbrella over its head"]
        needs: ["here:umbrella", "here:conductor"]
      - says: "{actor} gives the lever a light pat. It purrs, and the tram goes very slightly faster until the patting stops."
        about: [lever, handle]
        asks: ["i pet the lever", "stroke the lever gently", "feel the lever's pulse", "tickle the lever", "give the handle a pat"]
      - says: "{actor} puts a finger on the route map. The stops scatter from under it like woodlice, all but the Drowned Registry and Meridian Steps."
        about: [map, route]
        asks: ["i touch the map", "trace the route with my finger", "poke the route map", "try to find lantern street on the map", "hold the map still"]
      - says: "{actor} starts a song. The wheels pick up the beat, and the Conductor announces each line a moment before it arrives."
        about: [sing, song, conductor]
        asks: ["i sing", "start a singalong", "sing wheels on the bus", "hum a tune", "whistle along with the tram"]
        needs: ["here:conductor"]
      - says: "{actor} salutes. Sergeant Brasque has returned it before she can stop herself, and looks at her hand as if it had been talking to the enemy."
        about: [brasque, sergeant, salute]
        asks: ["i salute the sergeant", "stand to attention", "give brasque a salute", "snap off a salute", "nod respectfully to the soldier"]
        needs: ["here:brasque"]
      - says: "{actor} rubs up a patch of the Conductor with one cuff. A small bell rings somewhere inside it, and it turns a little, to offer the other side."
        about: [conductor, brass, polish]
        asks: ["i polish the conductor", "buff the robot with my sleeve", "pat the conductor", "check my reflection in its brass", "give it a shine"]
        needs: ["here:conductor"]
      - says: "{actor} picks at the corner of the Trust's advertisement. Underneath is an older one, with the same family and slightly more house, and the corner sticks itself back down."
        about: [adverts, advert, posters]
        asks: ["i peel back the advert", "tear down the meridian poster", "deface the advertisement", "pick at the poster", "scribble on the trust's ad"]
      - says: "{actor} waves at the person in the kitchen, who points at a clock, mouths something about the hour, and goes on buttering toast."
        about: [window, kitchen]
        asks: ["wave at the annoyed person in the kitchen", "i wave to the kitchen window", "make a face at the person in the kitchen", "knock on the kitchen window", "mouth sorry at the kitchen person"]
      - says: "{actor} takes a turn round the nearest pole. The tram helps with a corner, and the straps applaud in step."
        about: [pole, dance]
        asks: ["pole dance", "i swing round the pole", "dance in the aisle", "do a little dance on the tram", "i spin on the handrail"]
      - says: "{actor} takes the seat across from Sergeant Brasque. She moves her boots an inch, which on this tram is a warm welcome."
        about: [brasque, seat]
        asks: ["i sit across from the sergeant", "take the seat next to brasque", "sit by the soldier", "i sit down opposite her", "join the woman with the rifle"]
        needs: ["here:brasque"]
        unless: [recruited]
      - says: "{actor} moans at the window, long and low. The whale looks startled, and then rather flattered, and it is not clear what has been agreed to."
        about: [whale, sing]
        asks: ["i sing to the whale", "make whale noises", "call to the whale", "speak whale", "i hum at the whale"]
      - says: "{actor} bends over the geranium in its shell case. It smells of window sills, and has been turned to face the best of the weather."
        about: [geranium, plant]
        asks: ["i smell the geranium", "water her plant", "admire the geranium", "touch the flower", "look in the shell case"]
        needs: ["here:brasque"]
      - says: "{actor} announces the next stop, in a warm voice. The Conductor announces it again, properly."
        about: [announcement, stop]
        asks: ["i make an announcement", "imitate the conductor", "shout next stop", "say mind the gap", "do the conductor's voice"]
        needs: ["here:conductor"]
    stunts:
      - asks: ["pull the lever", "yank the emergency lever", "force the lever", "hang on the lever", "twist the living lever"]
        at: [lever]
        works: "{actor} takes the lever in both hands and draws it down. Its pulse races, and every light in the tram blushes."
        fails: "The lever was not asked nicely. It bites {actor}, with no visible mouth."
      - asks: ["ask the lever nicely", "coax the lever", "stroke the lever and say please", "tickle the lever", "sweet talk the lever"]
        at: [lever]
        works: "{actor} is as nice to the lever as anyone has ever been. It goes pink, and leans over of its own accord."
        fails: "{actor} says please, but the lever can tell when it is only wanted for one thing. It goes cold and stiff."
      - asks: ["force the doors", "pry the doors open", "kick the door", "pick the door lock", "hotwire the door", "shoot the lock"]
        works: "{actor} finds the place where the doors meet, and gives it some trouble. Something under the floor loses count."
        fails: "The doors give an inch, let in a slice of somebody's blizzard, and close on {actor}'s cuff."
        unless: ["fare"]
      - asks: ["hide under the seats", "sneak past the conductor", "dodge the fare", "duck behind a seat", "crawl under the bench"]
        works: "{actor} folds into a hollow left by some wider species. The Conductor clanks by, counts the passengers, and makes it one fewer."
        fails: "{actor} gets nearly all the way under a seat. The Conductor bends, and announces the rest."
        needs: ["here:conductor"]
        unless: ["fare"]
      - asks: ["rewire the conductor", "hack the automaton", "open its back panel", "tamper with the conductor", "jam its ticket punch", "switch it off"]
        works: "{actor} finds a little hatch between the Conductor's shoulders, and moves a peg. It announces three stations and a birthday."
        fails: "{actor} touches the wrong spring, and gets a blue spark up the arm. The Conductor asks passengers to keep clear of the Conductor."
        needs: ["here:conductor"]
      - asks: ["forge a ticket", "fake a token", "make a ticket out of an advert", "slip a button in as the fare", "palm a coin as a token"]
        works: "{actor} produces something of about the right size, with great confidence. The punch comes down on it, and chews for a while."
        fails: "The Conductor tries it, and posts it back out with a hole in the shape of the word NO."
        needs: ["here:conductor"]
        unless: ["fare"]
      - asks: ["climb out the window", "get onto the roof of the tram", "smash a window", "lean out and grab the wire", "jump out to the whale"]
        at: [panes]
        works: "{actor} gets head and shoulders out into another world's weather, and a good deal of it gets in. The whole tram rocks as {actor} drops back on the plush."
        fails: "{actor} picks the window with the desert, and is handed back a moment later with both ears full."
      - asks: ["open the umbrella over the conductor", "short it out with the umbrella", "hit it with the umbrella", "jam the umbrella in its jaw", "stab the conductor with the umbrella"]
        blow: true
        at: [conductor]
        works: "{actor} drives the umbrella at {target}, and it springs open. A small, steady rain gets into the works, with sparks."
        fails: "{target} catches the umbrella in its jaw, punches it, and hands it back as valid for one journey."
        needs: ["here:umbrella"]
      - asks: ["swing from the straps and kick it", "dropkick the conductor", "shove it down the aisle", "trip the automaton", "tackle the conductor"]
        blow: true
        at: [conductor]
        works: "{actor} waits for a bend, and lets the tram add its weight. {target} meets a pole with the sound of a dropped tuba."
        fails: "The tram takes a bend the other way. {target} leans into it from long habit, and {actor} arrives in a seat."
      - asks: ["confuse the conductor with a paradox", "give the robot a riddle", "tie it up in its own rules", "overload it with questions", "make it divide by zero"]
        works: "{actor} asks whether a passenger who is between worlds can be said to be in a zone. The Conductor begins an announcement, and something inside it goes round and round."
        fails: "{actor} puts a paradox to the Conductor. It is covered by by-law nineteen."
        needs: ["here:conductor"]
        unless: [fare]

  registry:
    title: The Drowned Registry
    text: >-
      The City's deeds are kept under water, which here can be breathed with a little practice.
      Files drift between the stacks in shoals. The Registrar lies coiled around her desk, and
      around most of the room. Lantern Street's deed glints in a cage high overhead. A pulsing
      coral index offers to look up anyone at all.
    view: "From up here the stacks are laid out as a map of the City, a shelf to a street, and run on until the green turns black. Here and there two shelves have been pushed together, and the silt shows that there used to be a third."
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
        aliases: [bars, file, files, stacks]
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
      - {to: steps, name: Meridian Steps, aliases: [meridian, trust, auction, steps, onward, ilvane, ilvane's, tower], glimpse: "That way lie perfume, cigars and a tower of black glass. Two figures stand at its door, one shifting from foot to foot, and the other a moment later."}
      - {to: tram, name: the night tram, aliases: [tram], glimpse: "The wire over the stop is singing, and dripping blue sparks. Along it comes a warm recorded voice, asking somebody to have their fare ready."}
    beats:
      - moves: [risk]
        at: [index]
        unless: ["secret:ilvane"]
        text: The coral closes on {actor}'s hand, and pours in someone else's grief. Tucked in the file is an invitation to the auction.
        reveals: ilvane
        gives: [invitation]
      - moves: [roll]
        unless: [deed-found]
        text: The cage swings open for a shoal of returning files, and nobody official is looking. A moment later the true deed is in {actor}'s hands. The anchor was sold before the loan fell due, it says, and so still belongs to Lantern Street.
        clue: The true deed proves that the sale was unlawful. Shown at the auction, it would stop Factor Ilvane.
        gives: [deed]
        sets: [deed-found]
        rewards: {xp: 1}
      - moves: [roll]
        unless: ["secret:ilvane"]
        text: A file marked ILVANE strays from its shoal, and falls open in front of {actor}. An invitation to the auction is pinned to it.
        reveals: ilvane
        gives: [invitation]
    snags:
      - {text: "A crab stamps OVERDUE on the back of {actor}'s hand. It glows."}
    troubles:
      - {text: "A shoal of files bolts past, and its wake goes straight down {actor}'s throat. For one bad moment the knack of breathing here is gone.", harm: 1}
      - {text: "A form must now be filled in. In triplicate. It takes hours.", clock: chains}
    hints:
      - {text: Offer the Registrar some gossip for the deed., unless: [deed-found]}
      - {text: Plan a swim into the cage., unless: [deed-found]}
      - {text: Put a hand in the coral index and think of Ilvane., unless: ["secret:ilvane"]}
      - {text: Go on to Meridian Steps.}
    answers:
      - says: "The reading room is a flooded marble hall, sixty paces long, with the desk in the middle and the coral index beside it. The cage hangs ten fathoms up, under the dome."
        about: [layout, size, distance]
        asks: ["How big is the room?", "How high is the cage?", "What's the layout?", "How far away is the deed?", "how far up is the deed", "how large is this place", "where is the desk", "how high up is the cage", "how far would i have to swim"]
      - says: "The water can be breathed and spoken in, so long as nobody thinks about it too hard. Weapons, spells and paper all work as usual."
        about: [breathe, water, drown]
        asks: ["Can we breathe here?", "Will I drown?", "Does my gun work under water?", "Can we talk?", "Will our things get wet?", "do i need to hold my breath", "can i cast spells in water", "will the ticket get soggy", "does my gun even work down here", "can i shoot underwater"]
      - says: "Anyone can swim up to the cage. It opens only for a moment, when a shoal of files goes in, so the trick is in the timing."
        about: [swim, cage, steal]
        asks: ["Can I swim up to the cage?", "Is the cage locked?", "Could we steal the deed?", "How do we get the deed?", "when does the cage open", "could i slip in with the files", "is there a way to reach the deed"]
        unless: [deed-found]
      - says: "The deed is out of its cage. It shows that the anchor still belongs to Lantern Street, and it will do most good handed over at the auction, in public."
        about: [deed, use, proof]
        asks: ["What does the deed say?", "What do we do with the deed?", "Is this the real deed?", "Do we have what we came for?", "did we get the deed", "what does this paper prove", "where do i take the deed"]
        needs: [deed-found]
      - says: "The Registrar is some ninety feet of muscle, and would be a hard fight. She does not look hostile, only starved of news."
        about: [registrar, eel, dangerous]
        asks: ["Is the eel dangerous?", "Could we fight the Registrar?", "Does she seem friendly?", "What does she want?", "will the eel eat me", "how strong is she", "is the registrar hostile", "is the eel going to eat me", "should i be scared of her"]
        needs: ["here:registrar"]
      - says: "The coral index is a living, psychic catalogue. It looks up whoever is thought of by the person with a hand in it, and that is a risk, since it reads them too."
        about: [index, coral, psychic]
        asks: ["What is the coral index?", "How do I use the index?", "Is the coral safe?", "Could I look up Ilvane?", "what does both directions mean", "does the index learn about me too", "what happens if i put my hand in"]
      - says: "The doors give on to the tram stop, and a stair climbs out of the water toward Meridian Steps. Nothing bars either."
        about: [exits, way out]
        asks: ["What are the exits?", "How do we get out?", "Is there another way out?", "How far is Meridian Steps?", "which way to the auction", "where can i go from here", "how do we get back to the tram"]
      - says: "There are no guards, and nobody from the Trust. The crabs see everything, but care only whether it has been stamped."
        about: [watching, guards]
        asks: ["Is anyone watching?", "Are there guards?", "Is anyone from the Trust here?", "Are the crabs a threat?"]
      - says: "Green daylight ripples down from the dome, though it is night outside. The stacks and the clouds of ink would hide a swimmer well."
        about: [light, cover, hide]
        asks: ["How dark is it?", "Is there any cover?", "Can I hide in the stacks?", "Can I see well?"]
      - says: "The skeletons are applicants who waited their turn. They are quite dead, and would still mind anyone pushing in."
        about: [skeletons, queue, wait]
        asks: ["Are the skeletons undead?", "Do we have to queue?", "Who were the skeletons?", "How long is the wait?", "will the skeletons attack", "what killed them", "can we cut in line"]
      - says: "The only treasure here is paperwork. Blank forms are free, and the files dart away from a hand like minnows."
        about: [loot, take, files]
        asks: ["Is there anything worth taking?", "Can I catch a file?", "Any loot?", "Is there anything I can use?"]
      - says: "The OVERDUE stamp glows for about a week, and means nothing. The crabs stamp whatever holds still."
        about: [overdue, stamp]
        asks: ["What does the overdue stamp mean?", "Will the stamp wash off?", "Why is my hand glowing?", "Is the stamp harmful?", "why am i glowing", "is the glow bad", "can i rub the stamp off"]
      - says: "By the City's oldest law, a pledge is its owner's until the loan falls due, and any sale before then is no sale. A true deed, handed over in public, settles the matter on the spot."
        about: [law, pledge, sale]
        asks: ["what is the law on pledges", "what do i know about city law", "what if a pledge is sold early", "would a deed hold up", "whats the oldest law"]
      - says: "The Registrar knows a great deal more than she may say, and is longing to be given an excuse. She does not lie. It would make more filing."
        about: [registrar, honest, hiding]
        asks: ["does she know more than shes letting on", "is the eel lying", "can we trust the registrar", "is she hiding something", "is she on the trust's side"]
        needs: ["here:registrar"]
      - says: "Anything true, shameful and new would do, offered to her as a bargain. The night's doings on Lantern Street would serve, or a secret of the party's own."
        about: [gossip, offer, bargain]
        asks: ["what gossip do we have", "what could i tell her", "would gossip work", "can i make something up", "would a bribe work on her"]
        needs: ["here:registrar"]
        unless: [deed-found]
      - says: "The files swim in shoals, by district, and go home to the cage every few minutes. They are harmless, though the lawsuits nip."
        about: [files, shoals, swim]
        asks: ["are the files alive", "why are the files swimming", "where do the shoals go", "do the files bite", "how often do they go back"]
      - says: "Nobody needs to be a swimmer. Boots stay on the marble if they are wanted to, and one good push goes a long way up."
        about: [swim, float, walk]
        asks: ["what if i cant swim", "am i floating", "can i walk on the floor", "will my armor sink me", "is it hard to move here"]
      - says: "The desk has trays marked IN, PENDING and SILT. Lantern Street's docket is in the first, and is edging toward the second. The deed itself was never kept there."
        about: [desk, trays, docket]
        asks: ["whats in the trays", "is our deed on the desk", "what is the silt tray for", "whats in pending", "is there anything about us on the desk"]
      - says: "The crabs are junior clerks, and speak only in rubber stamp. They cannot fetch a deed, and nothing that they approve stays approved for long."
        about: [crabs, clerks, approve]
        asks: ["can the crabs talk", "could a crab fetch the deed", "would an approved stamp help", "can i bribe the crabs", "do the crabs understand me"]
      - says: "Applying properly takes forty years, and the street has until morning. Gossip or a well-timed swim would be quicker."
        about: [form, apply, wait]
        asks: ["would filling in a form work", "should we apply properly", "is it worth queueing", "what if we just wait", "do we need a number"]
        unless: [deed-found]
      - says: "Factor Ilvane came from Halcyon Row, which drifted away with her family in it. Her file is thick with applications for its return, all in the same neat hand."
        about: [ilvane, file, street]
        asks: ["what street did she come from", "what does her file say", "what did we learn about the factor", "why is her file so thick", "where was ilvane born"]
        needs: ["secret:ilvane"]
      - says: "There are two ways to the deed: give the Registrar gossip in exchange, or go up to the cage and get it. Failing at one does not spoil the other."
        about: [deed, another way, options]
        asks: ["is there another way to get it", "what are my options for the deed", "she said no, now what", "can i try again", "how else can i get the deed"]
        unless: [deed-found]
      - says: "Besides the desk and the cage, there is the coral index, a queue of skeletons, the crabs and a stack of blank forms. Of these, only the index has anything to tell."
        about: [else, here, room]
        asks: ["anything else here", "what else is in the room", "is there anything i've missed", "what else can i do here", "anything worth checking before we go"]
      - says: "The coral index stings when it is handled badly, since it reads the reader and is not gentle about it. It can be tried again, by putting a hand in and thinking of a name."
        about: [index, sting, hurt]
        asks: ["why did the coral hurt me", "what did the index do to me", "can i try the index again", "why didnt the index work", "can the coral injure me"]
        unless: ["secret:ilvane"]
    tries:
      - says: "{actor} sifts the tray marked SILT, and raises a brown cloud of other people's urgent business. It settles again in the same order."
        about: [silt, tray, desk]
        asks: ["i search the silt tray", "sift through the silt", "rummage in the trays", "go through the desk", "i poke around in the in tray"]
      - says: "{actor} fills in Form 9, in ink that wanders off as it is written. The last box asks for the number of the form on which this form was requested."
        about: [form, application]
        asks: ["i fill in the form", "complete form 9", "write out an application", "sign the form", "i apply in writing"]
        needs: ["here:form"]
      - says: "{actor} joins the end of the queue. After a moment the skeleton in front moves its shopping up, in a companionable way."
        about: [queue, skeletons, number]
        asks: ["i join the queue", "stand in line", "wait my turn", "take a number", "i sit with the skeletons"]
      - says: "{actor} goes through the skeletons' paperwork. None of it concerns an anchor, and number 12 only wanted to report a change of address."
        about: [skeletons, paperwork, bones]
        asks: ["i search the skeletons", "read the skeletons' papers", "check their pockets", "loot the bones", "see what they were queueing for"]
      - says: "{actor} tugs at ticket number 12. The finger bones tighten, and all down the queue the skulls come slowly round."
        about: ["number 12", ticket, skeleton]
        asks: ["i take the skeleton's number", "steal ticket 12", "push to the front", "cut in line", "swap numbers with the front skeleton"]
      - says: "{actor} shakes a skeleton by the hand, and asks if it has been waiting long. Its jaw drops open, and a very small fish comes out to see."
        about: [skeleton, hand, skull]
        asks: ["i talk to a skeleton", "shake the skeleton's hand", "poke a skeleton", "say hi to the bones", "tap one on the skull"]
      - says: "{actor} picks up a crab, which goes on stamping the water. Put down again, it works twice as fast to clear the backlog."
        about: [crab, crabs]
        asks: ["i pick up a crab", "pet the crab", "poke a crab", "catch one of the crabs", "tickle the crab"]
      - says: "{actor} slides a scrap of paper in among the crabs. It is APPROVED, and for nearly a second all is well."
        about: [stamp, crabs, paper]
        asks: ["i get a crab to stamp my paper", "stamp it approved", "borrow a rubber stamp", "put my form under the stamp", "hold out a paper to the crabs"]
      - says: "{actor} snatches at a passing file, and the whole shoal turns as one. There is a glimpse of a boundary dispute, in its breeding colours."
        about: [files, shoal]
        asks: ["i grab a passing file", "catch a file", "read one of the files", "chase the shoal", "snatch at the papers"]
      - says: "{actor} browses the stacks, from Abutments to Alleys, Blind. Something in Annuities puts out a feeler, and it seems a good place to stop."
        about: [stacks, shelves, room]
        asks: ["i search the stacks", "browse the shelves", "search the room", "look through the records", "wander the aisles"]
      - says: "{actor} shouts, and it comes out as one large bubble. It wobbles up to the dome and bursts there, some time later, to a chorus of shushing."
        about: [shout, bubble]
        asks: ["i shout", "yell for service", "scream underwater", "call out hello", "i shout for help"]
      - says: "{actor} sings a verse, which rises in a string of bubbles. A crab scuttles up a column and stamps the chorus CANCELLED."
        about: [sing, bubbles]
        asks: ["i sing", "blow bubbles", "hum a tune", "sing a sea shanty", "whistle underwater"]
      - says: "{actor} raps on the green marble. The knock sinks slowly into the tray marked PENDING."
        about: [desk, knock, bell]
        asks: ["i knock on the desk", "ring for service", "bang on the counter", "rap on the marble", "drum my fingers on the desk"]
      - says: "{actor} takes a mouthful of the water. It tastes of salt, sealing wax and a very old quarrel about a hedge."
        about: [water, ink, taste]
        asks: ["i drink the water", "taste the water", "take a deep breath", "lick the ink", "gulp some water"]
      - says: "{actor} turns a slow somersault, and comes down in a swirl of ink. No rule forbids it, but a crab has gone to check."
        about: [somersault, float, swim]
        asks: ["i do a somersault", "float on my back", "swim around for fun", "do a backflip", "dance in the water"]
      - says: "{actor} pats the nearest coil. A good while later the news reaches the Registrar's head, and she says, “That is my Reference section.”"
        about: [coil, eel, registrar]
        asks: ["i pet the eel", "touch her coils", "stroke the registrar", "sit on a coil", "pat her side"]
        needs: ["here:registrar"]
      - says: "{actor} turns the sign to NOW SERVING 12. The first skeleton rises an inch, with a terrible hope, before a crab turns it back."
        about: [sign, skeletons]
        asks: ["flip the now serving sign to 12", "change the sign to twelve", "i call number 12", "move the queue along", "turn the number on the sign"]
      - says: "{actor} blows a ring of bubbles. A small file swims through it, and comes round to have another go."
        about: [bubbles]
        asks: ["blow bubble rings", "i blow bubbles", "make a bubble ring", "puff some bubbles at the files", "play with the bubbles"]
      - says: "{actor} holds out an arm, and is APPROVED. It is a warm feeling, and lasts until the next crab."
        about: [crabs, stamp]
        asks: ["i hold my arm out for the approved crab", "get the crab to stamp me", "let a crab stamp my hand", "i ask for an approved stamp", "stamp myself approved"]
      - says: "{actor} calls up to the cage, in the voice used for cats. Several deeds come to the bars, and a freehold sits up and begs."
        about: [cage, call]
        asks: ["i call to the deed", "whistle for the files", "here deedy deedy", "sing to the cage", "coax the files down"]
        unless: [deed-found]
      - says: "{actor} sets off along the Registrar to find the end of her. At Wills and Probate she is still going, and it seems best to turn back."
        about: [tail, follow]
        asks: ["i look for her tail", "follow the eel to her end", "go and find the tail", "walk along her coils", "visit her tail"]
        needs: ["here:registrar"]
    stunts:
      - asks: ["swim up to the cage", "follow the shoal into the cage", "time the files and slip in", "sneak in with the files", "dart into the cage", "hide among the files"]
        at: [cage]
        works: "{actor} kicks off from the marble, and rises among the files, trying to look like a boundary dispute."
        fails: "{actor} is one stroke behind the last file. The bars close, and a crab at the hinge stamps the water LATE."
        unless: ["deed-found"]
      - asks: ["pick the lock on the cage", "force the cage open", "pry the bars", "smash the cage", "shoot the lock", "cut the bars"]
        at: [cage]
        works: "{actor} gives the catch of the cage a knock, just where the files nudge it. Across the room, a whole shoal hears the dinner bell."
        fails: "Under water it all happens very slowly, and the cage has plenty of time to not mind."
        unless: ["deed-found"]
      - asks: ["put my hand in the coral", "think of ilvane in the index", "use the coral index", "touch the coral", "search the index for ilvane", "reach into the index"]
        at: [index]
        works: "{actor} slides a hand in among the polyps, and holds one name steady. Hundreds of tiny mouths begin going through the alphabet."
        fails: "{actor}'s mind wanders, and the index looks up {actor} instead. It stings, especially the cross references."
      - asks: ["distract the registrar", "create a diversion", "scatter the files", "stir up the silt", "spill ink to cloud the water"]
        works: "{actor} stirs up a cloud of ink and old business. Somewhere inside it, a great length of eel can be heard putting things back in order."
        fails: "{actor} raises a small cloud. The Registrar's head goes to see to it, and the other ninety feet stay where they are."
        needs: ["here:registrar"]
      - asks: ["steal a stamp from a crab", "forge an approval", "stamp the form myself", "snatch the approved stamp", "fake the paperwork"]
        at: [crabs]
        works: "{actor} steers the right crab over the right piece of paper, and whisks it away before the next. For the first time in living memory, something stays APPROVED."
        fails: "{actor} gets the wrong crab. It hangs on, and cancels a thumb."
      - asks: ["steal the skeleton's ticket", "jump the queue", "swap numbers with a skeleton", "push to the front", "cut in line"]
        at: [skeletons]
        works: "{actor} slides in at the front, and stands very thin. Nobody in the queue has the face to object."
        fails: "{actor} is passed back down the queue from hand to bony hand, without a word, and set down at the end."
      - asks: ["tie the eel in a knot", "stamp on her tail", "grab the registrar's coils", "knock her spectacles off", "wrestle the eel"]
        blow: true
        at: [registrar]
        works: "{actor} picks a stretch of {target} and sets about it. The news takes a moment to reach her head, and then the whole room thrashes."
        fails: "{target} is a great deal of eel, and all of it is slippery. {actor} is paid out at the far end."
      - asks: ["climb the eel to the cage", "use her coils as stairs", "ride the registrar up", "run up the eel", "climb her back"]
        works: "{actor} goes up the Registrar coil by coil, like a lighthouse stair. She is careful not to notice, and even raises a loop."
        fails: "{actor} gets three coils up, and finds the place where she is ticklish."
        needs: ["here:registrar"]
        unless: [deed-found]
      - asks: ["climb the stacks", "climb the shelves to the cage", "scale a column", "go up the bookcases", "pull myself up the shelving"]
        works: "{actor} goes up the stacks hand over hand, from Abutments to Zoning, and steps off the top shelf beside the bars."
        fails: "{actor} trusts a foot to Leases, Short. It expires."
        unless: [deed-found]
      - asks: ["distract her with a misprint", "misfile something on purpose", "shout that there's a typo", "put a file in the wrong place", "leave a spelling mistake for her to find"]
        works: "{actor} cries out that there is a misprint in Annuities. Ninety feet of eel go to see, with a noise like a bath emptying."
        fails: "The Registrar asks for the page and line, and waits, with shining eyes, for {actor} to think of one."
        needs: ["here:registrar"]

  steps:
    title: Meridian Steps
    text: >-
      The Meridian Trust is a tower of black glass, built on interest. Bidders from a dozen worlds
      sweep up the steps and in. Hask and Dunmow, who guard the door, take one look at the
      wet boots from Lantern Street and reach for their weapons. At the side, caterers wheel trolleys past a humming ward.
    view: "From up here the carriages queue back across three districts, with their tails lighting the way. The black tower goes on up to a roof full of tram wires, and all round its foot the streets get shabbier in rings, like a stain."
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
      - {to: auction, name: the auction hall, aliases: [inside, in, door, hall, auction, tower, trust, ilvane, ilvane's], glimpse: "A tired, courteous voice is counting upward, and a gavel falls. Under it there is a very small roll of thunder."}
      - {to: registry, name: the Drowned Registry, aliases: [registry, registrar, eel], glimpse: "Green light wobbles up a flight of wet steps. There is a patter of tiny rubber stamps, and something very long turns a page."}
      - {to: tram, name: the night tram, aliases: [tram], glimpse: "The wire over the stop is singing, and dripping blue sparks. Along it comes a warm recorded voice, asking somebody to have their fare ready."}
    beats:
      - moves: [give]
        at: [invitation]
        text: The invitation announces {actor} in a ringing baritone. The weapons go away, and the doors swing wide.
        sides: {hask: neutral, dunmow: neutral}
        sets: [admitted]
      - moves: [bully, network, trick]
        at: [hask, dunmow]
        text: Nobody on this door is paid enough for this. The way to the auction hall is open.
        sides: {hask: neutral, dunmow: neutral}
        sets: [admitted]
      - moves: [plan, improv, risk]
        unless: [admitted]
        text: The side door clicks shut behind {actor}. A service stair leads up toward the sound of a gavel.
        sets: [admitted]
        goes: auction
      - needs: ["beat:steps:0", "here:hask"]
        text: "“That's all in order,” says Hask. “Straight up the carpet, and I never doubted you.”"
      - needs: ["beat:steps:1", "here:dunmow"]
        text: "Dunmow has begun, a moment late, to stand the way that {actor} stands. She looks as though she would come along, if somebody else suggested it."
        sets: [dunmow-won]
    snags:
      - {text: "A duchess made of smoke takes {actor} for a waiter, and will be wanting her drink."}
    troubles:
      - {text: "The carpet, which is a tongue, puts out a corner and tries {actor}. It tastes no credit, and spits {actor} down the steps.", harm: 1}
    hints:
      - {text: "Bluff or bribe Hask, or hand over an invitation.", unless: [admitted]}
      - {text: Plan a way in with the caterers., unless: [admitted]}
      - {text: Unpick the ward on the side door., unless: [admitted]}
      - {text: Go into the auction hall.}
    answers:
      - says: "Thirty broad steps climb from the tram stop to the main doors. The side door is at street level, twenty paces to the left, where the trolleys go in."
        about: [layout, distance, size]
        asks: ["What's the layout?", "How far away is the door?", "Where is the side door?", "How many steps are there?", "how far is the side door", "how far to the top of the steps", "where are the guards standing"]
      - says: "There are two ways in: the main doors, and the caterers' side door behind its ward. The tower is sheer glass, with no window that opens."
        about: [ways in, entrance, climb]
        asks: ["Is there another way in?", "Can we climb the tower?", "Are there any windows?", "What are the entrances?", "Is there a back door?", "how else can we get inside", "is there a service entrance", "could i scale the glass"]
      - says: "Hask has a pearl-handled pistol and no armor. He looks competent, footsore, and very open to a reason not to bother."
        about: [hask, armed, dangerous]
        asks: ["Is Hask armed?", "How tough do the guards look?", "Could we take them in a fight?", "Could the doorman be bribed?", "what is the doorman carrying", "would hask take money", "does the guy with the gun look tough"]
        needs: ["here:hask"]
      - says: "Dunmow has a stun rod, and holds it as if it might go off. She takes her lead from whoever seems surest."
        about: [dunmow, porter, rod]
        asks: ["Is Dunmow armed?", "How dangerous is the porter?", "What is that rod?", "Does she look nervous?", "what does the stun rod do", "is the second guard a threat", "could i scare dunmow"]
        needs: ["here:dunmow"]
      - says: "The Trust posts only two guards on its door, and trusts to the ward and the carpet for the rest."
        about: [guards, how many, backup]
        asks: ["How many guards are there?", "Are there reinforcements?", "Is there any other security?", "Are there guards inside?", "just the two guards?", "will more come if we fight", "is there an alarm"]
      - says: "The ward lets through anyone as miserable as the staff. One strand is loose, and might be unpicked by somebody willing to risk it."
        about: [ward, runes, magic]
        asks: ["What does the ward do?", "Can I dispel the ward?", "Is the barrier dangerous?", "How do the caterers get through?", "whats a ward", "do i recognise these runes", "could i pull the loose strand", "would the ward let me through"]
      - says: "The trolleys have cloths to the ground, with room for a person beneath, and a spare waiter's jacket lies on one. With a plan, either might get the party in."
        about: [disguise, trolleys, sneak, use]
        asks: ["Could we disguise ourselves?", "Can I hide under a trolley?", "Can we sneak in with the caterers?", "Is there anything I can use?", "would the waiter's jacket fit", "could i pass as staff", "is there room under the cloth"]
      - says: "The guests are rich, masked and from a dozen worlds. They take care not to see anyone poorer, and would treat a fight as part of the entertainment."
        about: [guests, bidders, watching, crowd]
        asks: ["Who are the guests?", "Is anyone watching?", "Could we blend in with the crowd?", "Would the bidders interfere?", "who are all these rich people", "would the guests help us", "could we tag along with a guest"]
      - says: "The party has a black invitation. Handing it over at the door should be all that it takes."
        about: [invitation, enter]
        asks: ["Do we have an invitation?", "How do we use the invitation?", "Will the invitation work?", "Can we just walk in?"]
        needs: ["has:invitation"]
        unless: [admitted]
      - says: "The guests keep tight hold of their invitations, which scream if stolen. Without one, it will take talk, a trick or the side door."
        about: [invitation, steal, enter]
        asks: ["Do we have an invitation?", "Can I steal an invitation?", "Where do we get an invitation?", "Can we just walk in?", "could i pickpocket an invite", "can we forge an invitation", "what if we have no invite"]
        unless: ["has:invitation", admitted]
      - says: "The steps are lit as bright as a shop window. The parked carriages give cover, and shadow almost as far as the side door."
        about: [light, cover, hide]
        asks: ["Is there any cover?", "How dark is it?", "Can I hide somewhere?", "Can we get close unseen?"]
      - says: "The wealth here is all being worn by somebody. A dropped programme lies on the bottom step."
        about: [loot, take, valuable]
        asks: ["Is there anything worth taking?", "Any loot?", "Can I pick anything up?", "Could we steal a carriage?"]
        needs: ["here:programme"]
      - says: "Lot 9 in tonight's programme is Lantern Street's anchor. No other smells of ginger."
        about: ["lot 9", programme, anchor]
        asks: ["is lot 9 ours", "which lot is our anchor", "is our anchor in the programme", "is the anchor being sold tonight", "whose anchor smells of ginger"]
      - says: "The carpet is a trained tongue, and mostly just licks. It has been known to throw people who make a mess of getting in."
        about: [carpet, tongue, safe]
        asks: ["is the carpet safe to walk on", "is the carpet alive", "will the rug eat me", "why does the carpet lick", "can i avoid the carpet"]
      - says: "The comets are tame, about the size of dray horses, and bitterly cold. They obey only their owners, and would be no help in getting in or getting home."
        about: [comets, carriages, ride]
        asks: ["are those real comets", "could i ride a comet", "do the comets bite", "could we fly up to the roof", "is anyone in the carriages"]
      - says: "The gold numbers are what the City owes the Trust, going up. Near the pavement the digits move too fast to read."
        about: [numbers, gold, tower]
        asks: ["what are the gold numbers", "whats crawling up the glass", "what does built on interest mean", "how tall is the tower", "is it real gold"]
      - says: "The caterers are hired by the night, and too miserable to count one another. They would not notice an extra waiter, unless the waiter smiled."
        about: [caterers, waiters, staff]
        asks: ["would the caterers notice us", "who are the caterers", "would the staff help", "do the waiters have passes", "how many caterers are there"]
      - says: "The oysters are alive, and sing when chilled, in close harmony. They are for the guests, and seem to know it."
        about: [oysters, singing, food]
        asks: ["why are the oysters singing", "whats on the trolleys", "are the oysters edible", "what is that singing", "are the oysters alive"]
      - says: "The quartet is one woman, hired for four different evenings and overlapping. She has seen nothing, or has not seen it yet."
        about: [quartet, musician, music]
        asks: ["how is one person a quartet", "who is the musician", "whats the music", "did the musician see anything", "is the player a ghost"]
      - says: "The weapons are mostly for show, and both guards would much prefer to be talked to. Neither will start anything over a civil question."
        about: [guards, attack, talk]
        asks: ["are they about to attack", "is it safe to approach", "can we talk to the guards first", "will they shoot on sight", "why are they reaching for weapons"]
        needs: ["here:hask", "here:dunmow"]
        unless: [admitted]
      - says: "The deed is not an invitation, and the door has no orders about it. It will do its work inside, handed over in front of the bidders."
        about: [deed, door, enter]
        asks: ["will the deed get us in", "should i show the guards the deed", "is the deed as good as an invitation", "do i use the deed here", "who should get the deed"]
        needs: ["has:deed"]
        unless: [lawful]
    tries:
      - says: "{actor} gets down and licks the carpet. It goes rigid, having never before been on this side of the arrangement."
        about: [carpet, lick, tongue]
        asks: ["i lick the carpet", "lick it back", "taste the rug", "bite the carpet", "kiss the carpet"]
      - says: "{actor} offers the carpet a boot. It gives one long, thorough lick, detects Lantern Street, and wipes itself on the step."
        about: [carpet, boots, feet]
        asks: ["i wipe my feet on the carpet", "let it lick my shoes", "step on the carpet", "hold out my boot", "get my shoes cleaned"]
      - says: "{actor} scratches the carpet along its edge. It ripples all the way up the steps, and a banker near the top sits down suddenly."
        about: [carpet, rug, pet]
        asks: ["i pet the carpet", "tickle the rug", "stroke the tongue", "poke the carpet", "lift the edge of the carpet"]
      - says: "{actor} holds out a lump of ice from a nosebag, and a comet takes it with great delicacy. Its tail wags across several districts."
        about: [comet, ice, nosebag]
        asks: ["i feed a comet", "give the comet some ice", "pet a comet", "scratch the comet's tail", "stroke the comets"]
      - says: "{actor} climbs on a carriage and says giddy up. The comet looks round, in a way that suggests that it may be back in seventy-six years, and {actor} climbs down."
        about: [carriage, reins, comet]
        asks: ["i climb into a carriage", "sit in the driver's seat", "shake the reins", "try to ride a comet", "hop on a carriage"]
      - says: "{actor} peers into the carriages. They hold furs, spare masks and a footman folded flat, all chained to the seats."
        about: [carriages, search]
        asks: ["i search the carriages", "peek in a carriage window", "rummage in the coaches", "check the carriages for valuables", "look under the carriage seats"]
      - says: "{actor} lifts an oyster to eat it, and it looks up and begins a solo. It is back on the ice before the second verse."
        about: [oyster, oysters, eat]
        asks: ["i eat an oyster", "grab an oyster off the trolley", "steal some food", "slurp an oyster", "help myself to the canapes"]
      - says: "{actor} hums a note at the oysters. They take it up in four parts, and turn it into something about the sea that makes a waiter stop and blow his nose."
        about: [oysters, sing]
        asks: ["i sing with the oysters", "sing a song", "hum along", "conduct the oysters", "harmonise with the shellfish"]
      - says: "{actor} applauds the quartet and calls for a tune. The musician bows four times, one of them last Tuesday."
        about: [quartet, musician, applaud]
        asks: ["i clap for the musician", "request a song", "tip the quartet", "toss the cello a coin", "applaud the band"]
      - says: "{actor} waltzes alone across the bottom step. Several guests take it for the new thing, and look worried that they have not heard of it."
        about: [dance, waltz]
        asks: ["i dance to the music", "do a little waltz", "dance on the steps", "twirl around", "i bust a move"]
      - says: "{actor} bows to a passing guest. The guest looks straight through, and tries to hang a coat on the bow."
        about: [guest, bow, bidders]
        asks: ["i bow to the guests", "wave at a bidder", "greet one of the rich people", "curtsey", "tip my hat to a guest"]
      - says: "{actor} traces the runes from an inch away. They hum, sample the mood, and find it not yet hopeless enough, and the loose strand waves in the draught."
        about: [runes, ward, strand]
        asks: ["i trace the runes without touching", "hold my hand near the ward", "study the loose strand", "listen to the ward", "copy down the runes"]
      - says: "{actor} tilts the programme to the light. The lipstick is a shade called Foreclosure, and nothing is pressed into the page but a yawn."
        about: [programme, lipstick]
        asks: ["i examine the lipstick mark", "check the programme for writing", "sniff the programme", "hold the programme to the light", "look for notes in the margin"]
        needs: ["here:programme"]
      - says: "{actor} knocks on the black glass. A small gold number appears under the knuckles, and sets off up the tower, growing."
        about: [glass, tower, numbers]
        asks: ["i knock on the glass", "touch the tower", "catch a gold number", "breathe on the glass", "kick the wall"]
      - says: "{actor} shouts what Lantern Street thinks of the Trust. The quartet plays a little louder, and one of the caterers murmurs, “Hear, hear.”"
        about: [shout, protest]
        asks: ["i shout at the tower", "yell that theyre thieves", "start a protest chant", "heckle the guests", "scream give us our anchor"]
      - says: "{actor} sits down on the steps. Hask watches with naked longing, and asks in a low voice what it is like."
        about: [sit, steps]
        asks: ["i sit on the steps", "take a seat", "sit down and wait", "plonk myself on the stairs", "put my feet up"]
        needs: ["here:hask"]
      - says: "{actor} hands the smoke duchess an imaginary drink. She has had nothing else for years, and says that it is a little dry."
        about: [duchess, drink]
        asks: ["i bring the duchess a drink", "serve the duchess", "wave to the smoke lady", "blow on the duchess", "play waiter for the duchess"]
    stunts:
      - asks: ["pull the loose strand", "unpick the ward", "tug the loose rune", "dispel the ward", "cut the strand", "hack the runes"]
        at: [ward]
        works: "{actor} draws out the loose strand, and the ward runs like a stocking. The hole is just big enough for somebody with no appointment."
        fails: "{actor} pulls, and it is the wrong strand. A violet jolt goes up the arm, tasting of unpaid overtime."
      - asks: ["think sad thoughts and walk through the ward", "fake despair", "act miserable to fool the ward", "slouch through the side door", "pretend to be hopeless"]
        at: [ward]
        works: "{actor} thinks about doing this every night for forty years. The runes part, with something like sympathy."
        fails: "{actor} droops convincingly, but the ward finds a scrap of hope at the back, and scorches it."
      - asks: ["hide under a trolley", "crawl under the tablecloth", "ride the trolley in", "sneak in with the caterers", "climb into the oyster cart"]
        at: [trolleys]
        works: "{actor} rolls in under a long white cloth. A caterer remarks that oysters are getting heavier, and pushes."
        fails: "{actor} gets under the cloth, and the oysters overhead begin a song about it."
      - asks: ["put on the waiter's jacket", "disguise myself as a waiter", "steal the jacket and walk in", "wear the jacket", "pose as a caterer", "push a trolley inside"]
        at: [trolleys]
        works: "{actor} shrugs on the jacket, and at once becomes invisible to everyone with money. The line of trolleys moves up to make room."
        fails: "The jacket was cut for somebody with three arms. {actor} is still looking for the way out of it when the head caterer takes it back."
      - asks: ["sneak past the guards", "slip in with the guests", "blend in with the bidders", "dash for the door", "creep round the side"]
        works: "{actor} goes up in the lee of a banker as wide as a hedge, and peels off toward the caterers' door on the heels of a trolley."
        fails: "{actor} picks a duchess to hide behind. She is made of smoke, and the wind changes."
      - asks: ["spook the comets", "stampede the carriages", "cut the comets loose", "cause a distraction", "slap a comet"]
        at: [carriages]
        works: "{actor} startles one comet, and its tail goes through the whole rank. Every head on the steps turns to the fireworks, and none to the side door."
        fails: "The comet looks round at {actor}, and sneezes a quantity of sleet."
      - asks: ["climb the tower", "scale the glass", "climb the gold numbers", "clamber up to a window", "jump up to the ledge"]
        works: "{actor} catches hold of a rising seven, and is carried up and across the glass. It lets go just behind the ward, on the caterers' doormat."
        fails: "{actor} gets a grip on a gold number just as the market turns."
      - asks: ["stamp on his feet", "stomp on hask's shoes", "kick him in the toes", "step on his sore foot", "tread on his shoes"]
        blow: true
        at: [hask]
        works: "{actor} comes down on the left shoe, where it pinches. {target} makes a noise that the oysters take up in harmony."
        fails: "{target} has been guarding those feet all night, far more closely than the door. They are not there when {actor} lands."
      - asks: ["turn her stun rod on her", "grab the rod and zap her", "push the stun rod into dunmow", "shock her with her own rod", "twist the rod back"]
        blow: true
        at: [dunmow]
        works: "{actor} turns the stun rod back the way that it came. {target} lights up from inside, and for once does something first."
        fails: "{actor} gets a hand near the rod, and every hair points at it. {target} whisks it away, a moment late as ever."
      - asks: ["shove dunmow into hask", "bang their heads together", "push the stun rod into hask", "make her zap him", "knock them into each other"]
        blow: true
        at: [hask]
        works: "{actor} brings the two door staff smartly together. {target} gets the worst of it, and Dunmow says “Ow” a moment later."
        fails: "{target} steps aside, and a moment later so does Dunmow. {actor} goes through the gap and has to come back."
        needs: ["here:dunmow"]
      - asks: ["ram them with a trolley", "push the trolley into hask", "roll the cart at her", "throw oysters at him", "shove a trolley at the guards"]
        blow: true
        works: "{actor} sends the catering into {target}, ice and all. The oysters hit their top note on impact."
        fails: "The trolley has one wheel with ideas of its own. It curves round {target}, singing, and rejoins the line."
      - asks: ["pull the carpet from under them", "yank the carpet", "shove him down the steps", "push her onto the carpet", "trip the guard", "throw him down the stairs"]
        blow: true
        works: "{actor} upsets {target} on the red carpet. It tastes a doorkeeper's wages, and spits {target} hard against the doorpost."
        fails: "The carpet ripples at the wrong moment, and {target} stays upright. {actor} is licked from ankle to ear."
      - asks: ["distract hask with a chair", "put a stool where he can see it", "lure the doorman away with a seat", "tempt him with slippers", "drag a carriage seat over for him"]
        works: "{actor} finds a seat, and leaves it where Hask can see it. He looks at nothing else, and Dunmow looks at him, and nobody looks at the side door."
        fails: "{actor} sets out a seat. Hask shuts his eyes until the temptation has passed, and keeps his hand on the pistol."
        needs: ["here:hask", "here:dunmow"]
        unless: [admitted]
      - asks: ["get the oysters singing as a diversion", "start a chorus to distract the guards", "have the musician play louder as cover", "lead the oysters in a loud song", "use the singing to slip by"]
        works: "{actor} gives the oysters a note, and they go into the big chorus. Every head on the steps comes round, and {actor} strolls the other way, to the caterers' entrance."
        fails: "{actor} gives the oysters a note. They sing, in four parts, a description of {actor}."
        unless: [admitted]
      - asks: ["feed the carpet money", "trick the carpet with a coin", "make the tongue buck", "put pepper on the carpet", "get the rug to throw the guests"]
        works: "{actor} lets the carpet taste a coin, and whips it away. It rears up the steps after the flavour, shedding bankers, and leaves the way to the side door quite unwatched."
        fails: "The carpet takes the coin, and {actor}'s sleeve to the elbow, and gives back the sleeve."
        unless: [admitted]

  auction:
    title: The Auction Hall
    text: >-
      Stolen places hang from the ceiling in glass globes. Factor Ilvane lowers her gavel, and the
      masked bidders turn to stare. “Lantern Street,” she says. “I expected someone. Sign that
      contract and be rich, or tell me why I should not have you removed.” Behind her stands the
      vault, sealed with an alien lock.
    view: "From up here the globes hang in ranks to the back of the ceiling, and in the nearest a very small lighthouse is still going round. The bidders are a field of hats, all tilted toward the lectern and the vault behind it."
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
      - {to: vault, name: the vault, aliases: [vault door, behind, anchor, hound], needs: [vault-open], blocked: "The vault is sealed. Win over Factor Ilvane, beat her, or get round the lock.", glimpse: "Frost furs the edge of the door. Beyond it dozens of streets are humming, and something the size of a tram is breathing like a boiler."}
      - {to: steps, name: Meridian Steps, aliases: [out, outside, steps], glimpse: "That way lie perfume, cigars and a tower of black glass. Two figures stand at its door, one shifting from foot to foot, and the other a moment later."}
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
        text: Factor Ilvane touches her key. “One anchor might hold two streets, if people pulled. I never thought to ask.” She gives the party the freedom of the vault, and promises to be at the Mooring.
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
      - {needs: [lawful, "here:ilvane"], text: "Factor Ilvane lays down the gavel. “Ten days,” she says. “I ought to have read the dates. Go and fetch it.”"}
    snags:
      - {text: "Some twitch of {actor}'s is taken for a bid, and wins a small haunted lighthouse. Payment is due on Friday.", unless: [lawful]}
    troubles:
      - {text: "The storm in the silver cage takes offence on Factor Ilvane's behalf. A thread of lightning slips between the bars, and finds {actor}.", harm: 1, unless: [pact]}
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
        asks: ["How big is the hall?", "How far away is the vault?", "What's the layout?", "How close is Ilvane?", "how far is the lectern", "can i get to the vault door from here", "where is she standing"]
      - says: "There are two ways out: back to Meridian Steps, and on through the vault door. The hall has no windows."
        about: [exits, way out]
        asks: ["What are the exits?", "Is there another way into the vault?", "Are there windows?", "Can we still leave?"]
      - says: "Factor Ilvane wears no armor and needs none, with a thunderstorm on a chain. She is by far the most dangerous person that the party has met, and looks as if she would much prefer to talk."
        about: [ilvane, armed, dangerous, storm]
        asks: ["Is Ilvane armed?", "How dangerous is she?", "Could we beat her in a fight?", "What is the caged storm?", "is this the final boss", "is the thunderstorm a weapon", "what can she do in a fight"]
        needs: ["here:ilvane"]
      - says: "Factor Ilvane does not look greedy, only tired. Her hand keeps going to the house key, and her eyes to an empty hook among the globes."
        about: [ilvane, mood, key, motive]
        asks: ["Is she hiding something?", "What does Ilvane seem to want?", "What's the key at her throat?", "Can I read her mood?", "why does she look so sad", "what does she keep looking at", "does she seem greedy"]
        needs: ["here:ilvane"]
        unless: ["secret:ilvane"]
      - says: "Factor Ilvane wants Halcyon Row back, and the key is to her own front door. An honest promise of help might reach her where threats would not."
        about: [ilvane, key, motive, persuade]
        asks: ["What does Ilvane seem to want?", "What's the key at her throat?", "Could she be won over?", "Can I read her mood?", "would offering to help work", "whats the best way to reach her", "what does she really care about"]
        needs: ["here:ilvane", "secret:ilvane"]
        unless: [pact]
      - says: "There are no guards in the hall. About sixty masked bidders came for a show, and not one would lift a finger for either side."
        about: [bidders, guards, crowd]
        asks: ["Are there guards in here?", "How many bidders are there?", "Will the crowd interfere?", "Is anyone watching?", "will the bidders fight", "who would throw us out", "would the audience take our side"]
        unless: [lawful, vault-open]
      - says: "The lock is a ring of sleeping eyes, with no keyhole. It answers to Factor Ilvane, but it might be tampered with, or startled awake by an uproar."
        about: [lock, pick, vault]
        asks: ["Can I pick the lock?", "How does the lock work?", "Can we break the vault door?", "How do we open the vault?", "is there a keyhole", "could i wake the lock", "can the eyes be fooled"]
        unless: [vault-open]
      - says: "The vault stands open, and nothing bars the way in. Cold air comes out of it, with a smell of ginger and hot iron."
        about: [vault, open, inside]
        asks: ["Is the vault open?", "Can we go in?", "What can I see in the vault?", "How do we open the vault?", "did the vault open", "can i just walk in now", "is anything blocking the vault"]
        needs: [vault-open]
        unless: [anchor-freed]
      - says: "The contract is just what it seems: a fortune, in return for Lantern Street. Picking it up does no harm. Handing it over sells the street for good, and ends the story."
        about: [contract, sign, trap]
        asks: ["What happens if we sign?", "Is the contract a trap?", "Is it safe to pick up the contract?", "Is the money real?", "should we sign", "whats the catch with the contract", "can i sign and still keep the street"]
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
        asks: ["Is there anything I can use?", "Could I drop the chandelier?", "How could we cause a distraction?", "Can I smash a globe?", "what if i cut the rope", "would a commotion help", "whats holding the chandelier"]
      - says: "The hall is brilliantly lit, with a flicker of lightning. The chairs and a row of black pillars give cover."
        about: [light, cover, hide]
        asks: ["Is there any cover?", "Can I hide somewhere?", "How dark is it?", "What can I duck behind?"]
      - says: "The globes are out of reach, and each weighs as much as what is in it. Somebody has left a porcelain mask on a chair."
        about: [loot, take, globes]
        asks: ["Is there anything worth taking?", "Can we take a globe?", "Any loot?", "Can I pick anything up?", "can i reach the globes", "how heavy is a globe", "could i pocket a globe"]
        needs: ["here:mask"]
      - says: "The brass label reads HALCYON ROW. RESERVED. The shoe is a left one, for a child of about four."
        about: [label, shoe, hook]
        asks: ["What does the label say?", "Whose shoe is that?", "What is the empty hook for?", "What's under the hook?"]
        needs: ["beat:auction:7"]
      - says: "The key at Factor Ilvane's throat is an ordinary house key, worn smooth. It has nothing to do with the vault, whose lock has nowhere to put one."
        about: [key, vault, fit]
        asks: ["does her key fit the vault", "would stealing the key help", "is that the vault key", "could i snatch the key", "is the key magic"]
        needs: ["here:ilvane"]
      - says: "The City's oldest law is that a thing belongs to whoever its true deed says. Once a deed has spoken in public, no lock or guard may argue."
        about: [law, oldest, deed]
        asks: ["what is the city's oldest law", "does the law bind her", "can she ignore a deed", "what do i know about auction law", "why does it have to be public"]
      - says: "Factor Ilvane has not told a lie since the party came in. She leaves things out, and the gaps are very neatly hemmed."
        about: [ilvane, lying, honest]
        asks: ["is she lying", "can we trust her", "will she keep her word", "is she bluffing", "does she mean it"]
        needs: ["here:ilvane"]
      - says: "The places in the globes are real, and very small, with their own weather going on. Nobody can be seen in them. They cannot be put back tonight."
        about: [globes, people, free]
        asks: ["are there people inside the globes", "can we free the places", "is lantern street in a globe", "could we put them back", "are the globes real"]
      - says: "The bidders are bankers, dukes and things in waistcoats, from a dozen worlds. None has ever won a lot, and none has liked to be the first to mention it."
        about: [bidders, masks, who]
        asks: ["who is behind the masks", "do i recognise any bidders", "does anyone else want our anchor", "why are they masked", "are the bidders human"]
        unless: [lawful]
      - says: "The champagne is free, and harmless. It is drunk from underneath, and goes straight to the feet."
        about: [champagne, drink, safe]
        asks: ["is the champagne safe", "why does it pour upward", "is the drink free", "is it poisoned", "how do you drink it"]
      - says: "The anchor is not in the hall. The lots are kept in the vault behind the lectern, and are sold by description."
        about: [anchor, lot, where]
        asks: ["can i see our anchor", "is the anchor on stage", "where is lot 9", "could i just grab the anchor", "has our lot come up yet"]
        unless: [anchor-freed]
      - says: "Handing over the deed here, before the bidders, would stop the sale and open the vault. Merely waving it will not do."
        about: [deed, hand over, use]
        asks: ["would the deed work now", "is this the time for the deed", "do i have to hand it over", "is showing it enough", "is it safe to give her the deed"]
        needs: ["has:deed"]
        unless: [lawful]
      - says: "The storm is a real one, about the size of a canary, with the full voltage. It is both pet and weapon, and answers only to Factor Ilvane."
        about: [storm, cage, pet]
        asks: ["is the storm alive", "is it a pet or a weapon", "could i let the storm out", "how big is the thunderstorm", "could i steal the cage"]
        needs: ["here:ilvane"]
    tries:
      - says: "{actor} holds a glass upside down, and drinks from underneath. It tastes like being owed money, and the hiccup goes downward."
        about: [champagne, glass, drink]
        asks: ["i drink the champagne", "grab a glass", "have a drink", "sip some bubbly", "help myself to the wine"]
      - says: "{actor} raises a glass to Lantern Street. The champagne leaves at once to join the lake on the ceiling."
        about: [toast, champagne]
        asks: ["i raise a toast", "toast lantern street", "pour out the champagne", "tip the bottle over", "spill my drink"]
      - says: "{actor} tries on the porcelain mask, and is overcome by polite interest. It is a relief to put it down and care about things again."
        about: [mask, wear]
        asks: ["i put on the mask", "try the mask on", "wear the porcelain mask", "hold the mask to my face", "look through the mask"]
        needs: ["here:mask"]
      - says: "{actor} lifts the corner of a bidder's mask. There is another underneath, looking slightly offended."
        about: [bidder, mask, unmask]
        asks: ["i unmask a bidder", "peek under someone's mask", "pull off a guest's mask", "lift a bidder's mask", "see whos under there"]
        unless: [lawful, vault-open]
      - says: "{actor} gives the gavel one small tap. It falls into the dent of its own accord, and somewhere an umbrella changes hands."
        about: [gavel, lectern, hammer]
        asks: ["i bang the gavel", "tap the gavel", "try the hammer", "shout sold and hit the lectern", "play with the gavel"]
      - says: "{actor} calls out a bid of everything in both pockets. “Thank you,” says Factor Ilvane, “but that would not cover the label.”"
        about: [bid, paddle]
        asks: ["i place a bid", "bid one crown", "raise my hand to bid", "i bid on lot 9", "shout out a bid"]
        needs: ["here:ilvane"]
        unless: [vault-open]
      - says: "{actor} sits on a gilt chair. It is exquisite, and was made for someone whose money does the sitting."
        about: [chair, sit]
        asks: ["i sit down", "take a seat", "sit with the bidders", "put my feet up on a chair", "i sit in the front row"]
      - says: "{actor} twangs the gilt rope, and the chandelier tinkles hopefully. The bow holds, with an air of disappointment."
        about: [rope, chandelier, bow]
        asks: ["i twang the rope", "touch the gilt rope", "test the rope gently", "pluck the rope", "feel the knot"]
      - says: "{actor} waves a hand before the alien lock. One eye rolls under its lid, and the whole ring mumbles and turns over."
        about: [lock, eyes, vault door]
        asks: ["i wave at the lock", "knock on the vault door", "whisper to the eyes", "listen at the vault", "tap on the door"]
        unless: [vault-open]
      - says: "{actor} stands under the globes and listens. There are gulls, apples dropping, and a very small bell for a lesson that nobody is coming to."
        about: [globes, listen, bell]
        asks: ["i listen to the globes", "put my ear to a globe", "wave at the little harbour", "listen for the school bell", "call up to the globes"]
      - says: "{actor} holds a finger near the silver cage. The storm sidles along its perch and rains on it, and Factor Ilvane says that it does not do that for everyone."
        about: [storm, cage, thunder]
        asks: ["i pet the thunderstorm", "poke the cage", "hold a finger out to the storm", "coo at the little cloud", "feed the storm"]
        needs: ["here:ilvane"]
      - says: "{actor} tears the contract across. It heals with a small cough, and there is now a clause about tearing."
        about: [contract, tear]
        asks: ["i tear up the contract", "rip the contract in half", "crumple the contract", "shred the paper", "burn the contract"]
        needs: ["here:contract"]
      - says: "{actor} tears the contract across. It heals in the hand with a small cough, and there is now a clause about tearing."
        about: [contract, tear]
        asks: ["i tear up the contract", "rip the contract in half", "crumple the contract", "shred the paper", "burn the contract"]
        needs: ["has:contract"]
      - says: "{actor} bows to the room. Sixty masks incline by the same quarter of an inch, which is the going rate."
        about: [bow, bidders, wave]
        asks: ["i bow to the crowd", "wave at the bidders", "take a bow", "curtsey to the room", "stare back at the masks"]
        unless: [lawful, vault-open]
      - says: "{actor} sings a verse from home. The hall was built to carry the smallest cough to the lectern, and has never had to carry anything like this."
        about: [sing, song]
        asks: ["i sing", "sing a lantern street song", "hum a tune", "whistle", "burst into song"]
      - says: "{actor} searches among the chairs and behind the pillars. The rich drop nothing but hints."
        about: [search, chairs, pillars]
        asks: ["i search the hall", "look under the chairs", "check behind the pillars", "search the room", "hunt for dropped money"]
      - says: "{actor} whistles at the vault door. Behind it something the size of a tram stands up too quickly, and knocks over a dish."
        about: [vault, whistle, dog]
        asks: ["i whistle at the vault", "call to the dog through the door", "bark at the vault", "say good dog to the door", "call to the anchor"]
        unless: ["out:hound", anchor-freed]
      - says: "{actor} throws a cork into the lake on the ceiling. It floats there, underneath, and the ripples reach the cornice."
        about: [lake, ceiling]
        asks: ["throw something in the champagne lake", "i toss a cork at the ceiling", "jump for the lake", "skim a coin on the ceiling", "try to touch the lake"]
    stunts:
      - asks: ["cut the rope", "untie the gilt rope", "drop the chandelier", "shoot the rope", "pull the bow", "slash the chandelier rope"]
        at: [rope]
        works: "{actor} sees to the gilt rope, and the chandelier comes down like the end of an opera. It stops a foot above the floor on a safety chain, swinging hugely."
        fails: "The bow is ornamental. Behind it {actor} finds a real knot, tied by an insurer."
      - asks: ["swing from the chandelier", "climb the rope", "ride the chandelier across the hall", "leap onto the chandelier", "swing on the rope"]
        at: [rope]
        works: "{actor} crosses the hall at the height of the hats, trailing crystal. It is the first thing in years that nobody there could have bought."
        fails: "{actor} swings out magnificently, slows, and swings back to the same spot."
      - asks: ["make the lock dream of me", "whisper to the sleeping eyes", "sing the lock a lullaby", "reach into the lock's dream", "hack the alien lock", "pick the lock"]
        at: [lock]
        works: "{actor} leans close to the sleeping eyes, and gets into the dream by a side door. One lid flies up, and a bidder shrieks."
        fails: "{actor} gets into the lock's dream, and it is the one about falling. The landing is felt in every tooth."
        unless: ["vault-open"]
      - asks: ["poke the lock in the eye", "smash the lock", "shoot the lock", "throw champagne in its eyes", "force the vault door", "stab the eyes"]
        at: [lock]
        works: "{actor} gives the lock the worst night that it has ever had. It lets out a howl, from no mouth, that goes through the hall like a bill."
        fails: "The eyes screw themselves tighter, and {actor} gets the nightmare instead."
        unless: ["vault-open"]
      - asks: ["smash a globe", "shoot the globes", "throw a chair at the globes", "knock down a globe", "climb up to the globes"]
        at: [globes]
        works: "{actor} sets one globe cannoning into the next, all down the ceiling. The glass holds, but a harbour slops over, and there are gulls in the hall."
        fails: "The globe swings lazily aside. A very small gull in it says something personal about {actor}."
      - asks: ["grab the gavel and shout sold", "snatch the gavel", "bang the gavel", "steal her hammer", "throw the gavel"]
        at: [gavel]
        works: "{actor} gets to the gavel and brings it down. Sixty bidders each believe that they have bought something, and rise to dispute it."
        fails: "The gavel knows who pays it. It twists out of {actor}'s fingers and drops into its dent."
        unless: [lawful]
      - asks: ["start a bidding war", "shout fire", "cause a panic", "create a diversion", "flip the chairs over", "blend in and make fake bids"]
        works: "{actor} starts it in the back row, and it goes through the bidders like a run on a bank."
        fails: "{actor} gives it everything. The bidders take it for Lot 8, and there is no interest."
        unless: ["vault-open"]
      - asks: ["open the storm cage on her", "smash her thunderstorm", "turn the storm against ilvane", "kick the silver cage", "rattle the cage at her"]
        blow: true
        at: [ilvane]
        works: "{actor} jolts the silver cage, and the storm lashes out at the nearest thing. For an instant {target} is lit like a photograph."
        fails: "{target} moves the cage aside with one finger. The storm growls at {actor} through the bars."
      - asks: ["drop the chandelier on ilvane", "swing from the rope and kick her", "cut the rope so it falls on her", "throw a chair at her", "hit her with the gavel"]
        blow: true
        at: [ilvane]
        works: "{actor} turns the Trust's own furnishings on {target}. They are of the best quality, and very heavy."
        fails: "{target} takes one tired step to the left. She looks at the damage, and names the figure."
      - asks: ["impersonate ilvane to the lock", "pretend to be the factor for the eyes", "imitate her voice at the vault", "make the lock think i'm her", "wear a mask to fool the lock"]
        works: "{actor} stands before the sleeping eyes, looking grey, courteous and very tired. The dream has a double take, and screams."
        fails: "{actor} does the walk, and the sigh. The lock dreams of an amateur."
        unless: [vault-open]
      - asks: ["open the umbrella over the lock", "rain on the sleeping eyes", "use the umbrella on the lock", "wake the lock with the brolly", "drip water on the eyes"]
        works: "{actor} opens the umbrella over the ring of eyes, and it rains on them. Nothing sleeps through that, and the sneeze sets the chandelier swinging."
        fails: "The umbrella rains on the lock, which dreams happily of a tin roof and sleeps deeper."
        needs: ["has:umbrella"]
        unless: [vault-open]
      - asks: ["cut the lock with the monoblade", "slice the vault door open", "use the sword on the lock", "carve through the door", "cut the hinges"]
        works: "{actor} hunts for an edge to the lock with the monoblade. One eye opens, sees how thin the thing is, and wakes the others with a shriek."
        fails: "The monoblade goes through the door without troubling it, and the cut is too fine to be any use."
        needs: ["has:monoblade"]
        unless: [vault-open]
      - asks: ["use the spanner on the lock", "unbolt the vault door", "lever the lock with the wrench", "bang the spanner on the vault", "take the door off its hinges"]
        works: "{actor} sets the spanner to the rim of the lock and leans. It is no way to be woken, and the lock says so to the whole hall."
        fails: "There is nothing on the lock that a spanner fits. One eyelid is pinched, and {actor} gets the headache."
        needs: ["has:spanner"]
        unless: [vault-open]

  vault:
    title: The Vault
    text: >-
      Dozens of anchors hang in the dark, each one humming its own street's noises. Lantern
      Street's is no bigger than a walking stick, smells of ginger, and floats in a stasis field.
      Beneath it the Siege Hound lifts its iron head, and something in its throat slides into place
      with a clunk.
    view: "From up here the anchors hang in rows like hams, and their humming runs together into the sound of a fair-sized town. The frost below is printed with one great ring of paw marks, and rain taps on the roof hatch overhead."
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
        aliases: [field, stasis, bubble, force field, controls]
        text: The Trust keeps its best lots in bubbles of stopped time. No such bubble stands up to a quick hand, the crane, or some tampering.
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
      - {to: wires, name: the roof hatch, aliases: [roof, hatch, up, ladder, out, home, wires], needs: ["has:anchor"], blocked: "There is no point in leaving without the anchor. Get it out of the stasis field.", glimpse: "Wind whistles round the hatch from three directions. It smells of lightning and, oddly, of oranges."}
      - {to: auction, name: the auction hall, aliases: [hall, ilvane], glimpse: "A tired, courteous voice is counting upward, and a gavel falls. Under it there is a very small roll of thunder."}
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
      - {text: "Every other anchor starts to ring, and the din goes up through the roof. Anyone waiting there now knows when to expect company."}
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
        asks: ["How big is the vault?", "How high is the anchor?", "What's the layout?", "Can I reach the field?", "how far away is the anchor", "can i jump up to it", "where is the crane"]
      - says: "The ways out are the door to the auction hall, and a ladder to the roof hatch. The roof is the quick way home, once the anchor is in hand."
        about: [exits, ladder, hatch]
        asks: ["What are the exits?", "Is there another way out?", "Where does the ladder go?", "How do we get home from here?", "wheres the exit", "how do i get to the roof", "is the hatch locked"]
      - says: "The Siege Hound is armored, as big as a tram, and has a cannon for a muzzle. A straight fight with it could easily be the party's last."
        about: [hound, dangerous, cannon]
        asks: ["How dangerous is the hound?", "Can we fight it?", "Is it armored?", "What weapons does it have?", "could we win a fight with it", "how bad is that cannon", "would bullets hurt it"]
        needs: ["here:hound"]
      - says: "The Siege Hound is a dog before it is a weapon. There is a patch worn bright behind its ear, and it keeps glancing at the girder."
        about: [hound, weakness, tame]
        asks: ["Does it have a weakness?", "Can the dog be tamed?", "Could we distract it?", "Does it seem friendly?", "what do i know about siege hounds", "whats the bright patch", "would it play fetch", "can i befriend it"]
        needs: ["here:hound"]
      - says: "No password is written anywhere. The hound looks as though it would dearly like to believe one."
        about: [password, guess]
        asks: ["Do we know the password?", "Is the password written down?", "Can I guess the password?", "Could we bluff it?", "what might the password be", "would a made up password work", "did anyone tell us the password"]
        needs: ["here:hound"]
        unless: [lawful, pact]
      - says: "Time is stopped inside the stasis field, but its skin is as thin as a bubble. A quick hand, the crane or some tampering could burst it."
        about: [field, stasis, free]
        asks: ["How do we get the anchor out?", "What is a stasis field?", "Is the field safe to touch?", "Can I switch it off?", "what does stasis mean", "will the field freeze my hand", "can i reach the anchor now", "how do i pop the field"]
        unless: [anchor-freed]
      - says: "The crane works, from a lever by the wall. It could fish for the anchor, or fling the girder to the far side of the vault."
        about: [crane, girder, use]
        asks: ["Is there anything I can use?", "Does the crane work?", "Can I lift the girder?", "Could I throw the girder?", "how do i work the crane", "is the girder too heavy", "could the hook grab the anchor"]
      - says: "The other anchors belong to other streets, and are chained fast. There is no time to free them tonight, and none would fit the socket at home."
        about: [other anchors, loot, take]
        asks: ["Can we take the other anchors?", "Is there anything worth taking?", "Whose anchors are these?", "Is there any money in here?", "can we free the other streets", "it seems mean to leave the rest", "would another anchor do"]
      - says: "The only light is a dull furnace glow, and a glimmer from the frost. Iron pillars give cover, good for about one shell each."
        about: [light, cover, hide]
        asks: ["Is there any cover?", "How dark is it?", "Can I hide somewhere?", "Can I sneak around it?", "can i reach the lever without being shot", "what can i duck behind", "could i creep along the wall"]
      - says: "There are no guards or alarms to be seen. The Trust has never needed more than the dog."
        about: [guards, alarms, traps]
        asks: ["Are there any traps?", "Is there an alarm?", "Is anyone else in here?", "Is anyone watching?"]
      - says: "The name on the dish gets as far as a capital B, and part of something round. The brush is still there, frozen to the rim."
        about: [dish, name, letters]
        asks: ["what letters are on the dish", "whats the dog's name", "how far did the painting get", "who painted the bowl", "what does the bowl say"]
      - says: "It is the real anchor. Nothing else in the City smells of forty years of Auntie Sen's broth, and there is not a scratch on it."
        about: [anchor, real, fake]
        asks: ["is it really our anchor", "could it be a fake", "which one is ours", "has it been swapped", "how do i know its the right one"]
      - says: "The anchor weighs about as much as a sleeping child, and tucks under one arm. Whoever has it can still climb, run and fight."
        about: [anchor, heavy, carry]
        asks: ["how heavy is it", "can i still fight holding it", "can i climb with the anchor", "does it slow me down", "do i need both hands"]
        needs: ["has:anchor"]
      - says: "There are forty-two other anchors, each labelled with its street. They hum whatever their streets sounded like, and the oldest have been dusted the most."
        about: [hoard, labels, hum]
        asks: ["how many anchors are there", "why are they humming", "what do the labels say", "which is the oldest", "who wrote the labels"]
      - says: "No anchor here is labelled Halcyon Row. That is the one that Factor Ilvane has never been able to buy."
        about: [halcyon, anchor, label]
        asks: ["is halcyon row's anchor here", "is her street's anchor in the hoard", "is there a label for ilvane's street", "does she have her own anchor", "can we find hers"]
        needs: ["secret:ilvane"]
      - says: "The Siege Hound has been stood down by law, and will not interfere. It would take a pat very kindly."
        about: [hound, safe, stood down]
        asks: ["is the dog safe now", "will it attack if i go near", "why is it lying down", "can i just take the anchor", "do we still have to fight it"]
        needs: ["here:hound", lawful]
      - says: "The Siege Hound has been called off by its mistress, and will not interfere. It would take a pat very kindly."
        about: [hound, safe, whistle]
        asks: ["is the dog safe now", "will it attack if i go near", "why is it lying down", "can i just take the anchor", "do we still have to fight it"]
        needs: ["here:hound", pact]
        unless: [lawful]
      - says: "The Siege Hound would not fit through the hatch, and has been told to stay. It will go no further than the foot of the ladder."
        about: [hound, follow, keep]
        asks: ["can we take the dog with us", "will it follow us", "can i keep it", "can it climb the ladder", "will the hound chase us"]
        needs: ["here:hound"]
      - says: "The clunk was a shell going into the cannon. The furnace between the ribs is what the hound has for a heart, and it runs on coal."
        about: [clunk, furnace, throat]
        asks: ["what was that clunk", "whats in its throat", "whats the glow in its ribs", "what powers the hound", "does it have an off switch"]
        needs: ["here:hound"]
    tries:
      - says: "{actor} reaches up and scratches the bright patch. One iron hind leg begins to thump, and frost comes down from the ceiling."
        about: [ear, patch, hound]
        asks: ["i scratch behind its ear", "pet the dog", "rub the shiny spot", "pat the hound", "give it a belly rub"]
        needs: ["here:hound", lawful]
      - says: "{actor} reaches up and scratches the bright patch. The Siege Hound leans into it, which is like being loved by a tram."
        about: [ear, patch, hound]
        asks: ["i scratch behind its ear", "pet the dog", "rub the shiny spot", "pat the hound", "give it a belly rub"]
        needs: ["here:hound", pact]
        unless: [lawful]
      - says: "{actor} holds out a hand to be sniffed. The cannon takes a long, hot breath of it, and the tape says NOODLES. QUERY?"
        about: [hand, sniff, hound]
        asks: ["i let it sniff my hand", "hold out my hand to the dog", "offer my palm", "boop its nose", "crouch and let it smell me"]
        needs: ["here:hound"]
      - says: "{actor} rolls a lump of coal across the frost. The Siege Hound takes it without lowering the cannon, and prints THANK. YOU. CHANGES. NOTHING."
        about: [coal, feed, dish]
        asks: ["i feed it some coal", "give the dog a lump of coal", "offer it a treat", "push the dish toward it", "toss it some coal"]
        needs: ["here:hound"]
      - says: "{actor} finishes the name on the dish, with a finger, in the frost. It looks very well for as long as it lasts."
        about: [dish, name, paint]
        asks: ["i finish the name on the bowl", "paint a name on the dish", "write gerald on the bowl", "name the dog", "draw on the dish"]
      - says: "{actor} digs through the coal in the dish. At the bottom is more coal, buried there for later."
        about: [dish, coal, bowl]
        asks: ["i search the dish", "dig in the coal", "look under the bowl", "rummage in the dog bowl", "climb into the dish"]
      - says: "{actor} puts an ear to the nearest anchor. Somebody in it is calling a child in for tea, and has been for years."
        about: [anchors, hoard, listen]
        asks: ["i listen to the anchors", "put my ear to an anchor", "touch one of the other anchors", "listen to the humming", "tap another anchor"]
      - says: "{actor} goes along the labels: Fishgate, Little Sorrow, Upper Downs. On the back of each, in the same neat hand, is the number of people."
        about: [labels, hoard]
        asks: ["i read the labels", "go through the hoard label by label", "look for the oldest label", "turn over a luggage label", "check the street names"]
      - says: "{actor} tugs at another street's anchor. It is chained fast, and for a moment its market hums louder, as if somebody had come."
        about: [hoard, chain, other anchor]
        asks: ["i pull at another anchor", "try to unhook the other anchors", "rattle their chains", "take one of the others", "yank on the hoard"]
      - says: "{actor} drapes a few yards of ticker tape about the shoulders. It says HALT all the way round, and is surprisingly warm."
        about: [tape, ticker, wear]
        asks: ["i wear the tape as a boa", "wrap myself in ticker tape", "make a scarf of the tape", "throw the tape like confetti", "play with the ticker tape"]
        needs: ["here:tape"]
      - says: "{actor} burrows into the heap of tape. It is hollowed in the middle, where something very large turns round three times every night."
        about: [heap, straw, bed]
        asks: ["i search the heap of tape", "lie down in the straw", "jump in the pile", "dig through the ticker tape", "sit in the dog's bed"]
        needs: ["here:tape"]
      - says: "{actor} fits a fist into one of the tooth marks on the girder, with room to spare. The whole thing is still slightly damp."
        about: [girder, tooth marks]
        asks: ["i touch the girder", "feel the tooth marks", "sit on the girder", "measure the bite marks", "knock on the girder"]
      - says: "{actor} takes a run and slides across the frost, with dignity for the first few yards."
        about: [frost, floor, slide]
        asks: ["i slide on the frost", "skate across the floor", "skid on the ice", "take a run and slide", "glide around"]
      - says: "{actor} calls out, and the iron walls pass it round. Several dozen streets stop humming, in case it is for them."
        about: [shout, echo, sing]
        asks: ["i shout", "yell hello", "test the echo", "sing to the anchors", "whistle"]
      - says: "{actor} goes over the anchor from ring to fluke. It is unmarked and warm, and there is a bit of noodle on it that could only be from home."
        about: [anchor, check, damage]
        asks: ["i check the anchor for damage", "make sure it isnt a fake", "sniff the anchor", "hug the anchor", "polish the anchor"]
        needs: ["has:anchor"]
      - says: "{actor} makes a circuit of the vault. There is no gold, no jewels and no cash, only places."
        about: [search, vault, treasure]
        asks: ["i search the vault", "look for treasure", "hunt for money", "check the corners", "search the room for loot"]
      - says: "{actor} barks. The Siege Hound tilts its head, and prints ACCENT. TERRIBLE. MOTHER. WAS. NOT. A. KETTLE."
        about: [bark, hound]
        asks: ["i bark at the dog", "woof", "growl back at it", "howl at the hound", "speak dog"]
        needs: ["here:hound"]
      - says: "{actor} sings the song for getting a wardrobe upstairs. Of all the anchors in the vault, only the one that smells of ginger knows where to come in."
        about: [sing, home]
        asks: ["i sing a song from home", "sing to our anchor", "call to our anchor", "hum the lantern street song", "call out lantern street"]
    stunts:
      - asks: ["throw the girder for the hound", "play fetch with the dog", "fling the girder with the crane", "toss the girder", "distract it with the girder"]
        at: [girder]
        works: "{actor} gets the girder moving, and it goes end over end into the dark. The Siege Hound holds out for one second, and its tail, going by, clouts the stasis field."
        fails: "The girder travels about a foot. The Siege Hound looks at it, and prints THAT. WAS. NOT. A. THROW."
        needs: ["here:hound"]
        unless: ["anchor-freed"]
      - asks: ["use the crane to hook the anchor", "pull the crane lever", "lower the hook into the field", "swing the crane", "fish the anchor out", "ride the hook"]
        at: [crane]
        works: "{actor} runs the crane out along its rail, and lets down the hook. It touches the field, and dimples it."
        fails: "{actor} finds that the lever works backward. The hook sets off for the far wall, and is a long time coming home."
        unless: ["anchor-freed"]
      - asks: ["grab the anchor", "snatch the anchor from the field", "reach into the stasis field", "jump for the anchor", "yank it out"]
        at: [field]
        works: "{actor} goes in fast, up to the shoulder, between one moment and the same one. The skin of the field stretches, and goes on stretching."
        fails: "{actor}'s hand goes in, and stays at that instant while the rest carries on. It comes out late, and aching."
        unless: ["anchor-freed"]
      - asks: ["tamper with the field", "disable the stasis field", "shoot the field", "hack the field", "smash the field", "overload the stasis"]
        at: [field]
        works: "{actor} finds the seam where the stopped time meets the other kind, and works at it. A tick gets in."
        fails: "The field hands back the last two seconds, and {actor} gets the same shock twice."
        unless: ["anchor-freed"]
      - asks: ["sneak past the hound", "slide under the dog", "creep round it", "crawl through the ticker tape", "dash between its legs"]
        works: "{actor} goes under the Siege Hound on the frost, flat out, and comes up against the field with both hands."
        fails: "{actor} gets half way, and treads on a drift of tape. A fresh piece comes down that says I. CAN. SEE. YOU."
        needs: ["here:hound"]
        unless: ["anchor-freed"]
      - asks: ["scratch behind its ear", "pet the hound", "rub the bright patch", "climb on its back", "tame the dog"]
        works: "{actor} gets up the iron shoulder and finds the bright patch. A hind leg starts to thump, and the whole vault shakes with it."
        fails: "{actor} reaches for the ear, and finds the cannon there instead. The tape says NOT. ON. DUTY."
        needs: ["here:hound"]
      - asks: ["jam the girder in its cannon", "stuff coal down its muzzle", "plug the cannon", "shove tape in its mouth", "block the barrel"]
        blow: true
        at: [hound]
        works: "{actor} rams the muzzle full just as {target} draws breath. There is a dull thud inside, and smoke comes out of both ears."
        fails: "{target} takes it gently out of {actor}'s hands, and swallows it."
      - asks: ["drop the girder on the hound", "swing the crane hook at it", "hit it with the crane", "ram the dog with the girder", "smash the hook into its head"]
        blow: true
        at: [hound]
        works: "{actor} sets a great deal of iron swinging, and it meets {target} with a boom that starts every anchor humming."
        fails: "{target} catches it neatly in mid air. Its tail wags once before it remembers itself."
      - asks: ["stab between its ribs", "shoot the furnace", "throw frost in its boiler", "strike the glowing gap", "attack its belly"]
        blow: true
        at: [hound]
        works: "{actor} finds the glow between two ribs, and goes for it. Steam screams out of {target}, and cinders skitter over the frost."
        fails: "{target} breathes in, and its ribs close like a shutter."
      - asks: ["throw coal to distract the hound", "lure it away with coal", "kick the dish across the floor", "lay a trail of coal", "distract the dog with food"]
        works: "{actor} sends a lump of coal skittering away over the frost. The Siege Hound turns to watch, and it has a great deal of back end, some of which meets the field."
        fails: "The coal skitters off. The Siege Hound prints HAVE. COAL. AT. HOME."
        needs: ["here:hound"]
        unless: [anchor-freed]
      - asks: ["pretend to throw a stick", "fake a throw", "shout fetch and point", "yell squirrel", "point behind it and shout tram"]
        works: "{actor} does the whole arm, with nothing in it. The Siege Hound knows better, and goes anyway, and its tail catches the field."
        fails: "{actor} pretends to throw. The tape says ROOF. MAN. DID. THAT."
        needs: ["here:hound"]
        unless: [anchor-freed]
      - asks: ["swing across on the other anchors", "climb the hanging anchors", "shin up a pillar and jump", "go hand over hand along the rail", "climb above the field and drop"]
        works: "{actor} goes from one hanging anchor to the next, through a fish market and a lullaby, and arrives at the field feet first."
        fails: "{actor} catches hold of a street with a steep hill in it, and slides off."
        unless: [anchor-freed]

  wires:
    title: The High Wires
    text: >-
      From the roof, tram wires run out over the whole impossible City. Far off, Lantern Street
      hangs by a thread of lights. A repair gondola waits on the wire that leads home. Captain Vane
      is sitting in it, peeling an orange, with a pistol on his knee. He does not care who
      owns what.
    view: "From up here the City curls up at the edges and meets itself overhead, with somebody's chimneys pointing down. One wire sags away through all of it, mile after mile, to the only row of lights that is not parallel to anything."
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
      - {to: brink, name: the wire home, aliases: [home, wire, gondola, lantern street, mooring, street, tobit, auntie sen], needs: ["has:anchor"], blocked: "Not without the anchor.", glimpse: "Far down the wire a thread of red lights is swinging. The wind brings a scrap of a hauling song."}
      - {to: vault, name: the vault, aliases: [hatch], glimpse: "Frost furs the edge of the door. Beyond it dozens of streets are humming, and something the size of a tram is breathing like a boiler."}
    beats:
      - moves: [plan, improv, risk]
        needs: ["has:anchor"]
        text: The gondola tears loose with {actor} aboard, and screams down the wire in a plume of sparks.
        goes: brink
      - {moves: [give], at: [anchor], needs: ["here:vane"], unless: ["has:anchor", "here:anchor"], text: "“Pleasure doing business, friend!” Captain Vane tips his hat, kicks off, and is gone down the wire with the anchor.", ending: adrift}
      - {cleared: true, text: "The gondola is free. The wire home hums, and the anchor pulls toward it.", sets: [roof-clear]}
    snags:
      - {text: "Something in the gondola's brake goes twang. The gargoyles know that sound, and lengthen the odds on {actor}."}
    troubles:
      - {text: "The three moons' winds meet on the open roof, and the gust throws {actor} against a live wire.", harm: 1}
    hints:
      - {text: "Outbid the Trust for Captain Vane's loyalty, or drive him off."}
      - {text: Turn the storm dynamo up to the skull.}
      - {text: Take the wire home.}
    answers:
      - says: "The roof is flat black glass, twenty paces across, with no rail. The gondola hangs at the far edge, ten paces from the hatch."
        about: [layout, distance, size]
        asks: ["How big is the roof?", "How far is the gondola?", "What's the layout?", "Is there a railing?", "how far away is vane", "how close is the edge", "how many steps to the gondola"]
      - says: "The wire is the quick way home, and runs straight to the Mooring. The only other way off the roof is back down the hatch."
        about: [exits, way down, wire]
        asks: ["Is there another way down?", "What are the exits?", "Where does the wire go?", "Can we take a different wire?", "how else do we get home", "could we go back and take the tram", "is the gondola the only way"]
      - says: "Captain Vane has a pistol on his knee, and a paper coat that would stop nothing. He is a seasoned, dangerous man, and entirely relaxed."
        about: [vane, armed, dangerous]
        asks: ["Is Vane armed?", "How tough does he look?", "Could we take him in a fight?", "Is he wearing armor?", "could i shoot him first", "how good a shot is he", "is the captain dangerous"]
        needs: ["here:vane"]
      - says: "Captain Vane is here for a fee, and looks open to a larger one. Anyone who hands him the anchor will not see it again, or the street."
        about: [vane, bribe, give]
        asks: ["Can he be bribed?", "What does Vane want?", "What happens if we give him the anchor?", "Can we trust him?", "what would it take to buy him", "should i hand it over", "would he take a promise"]
        needs: ["here:vane"]
      - says: "Captain Vane came alone, so as not to share the fee. The gargoyles are watching, but only as sportsmen."
        about: [alone, watching, backup]
        asks: ["Is he alone?", "Is anyone watching?", "Does he have backup?", "Will the gargoyles attack?", "are there snipers", "is anyone else on the roof", "are the gargoyles on his side"]
        needs: ["here:vane"]
      - says: "The gondola is an open iron basket with room for everyone. It has a brake handle and one dial, and needs no skill, only nerve."
        about: [gondola, drive, fit]
        asks: ["Can we all fit in the gondola?", "How do I drive it?", "Is the gondola safe?", "Does it have brakes?", "will the gondola hold us all", "how do i start it", "how does it stop"]
      - says: "The dynamo's skull setting would send the gondola off like a shot, with whoever is aboard. It would be very fast, and a real risk."
        about: [dynamo, skull, use]
        asks: ["What does the skull setting do?", "Can I overload the dynamo?", "Is there anything I can use?", "Can we make it go faster?", "is the skull setting safe", "what if i crank it all the way", "would the skull get us away from him"]
      - says: "The drop is about a mile, through several kinds of weather. Some of the wires are live, and none is fit to walk."
        about: [fall, height, walk]
        asks: ["How high up are we?", "What happens if I fall?", "Can I walk along the wire?", "Are the wires electrified?", "could i zipline down", "how far is the drop", "is it safe to touch the wires"]
      - says: "Three moons make it nearly as bright as day. The hatch lid and the gargoyles are the only cover."
        about: [light, cover, wind]
        asks: ["Is there any cover?", "How dark is it?", "Can I hide somewhere?", "What can I duck behind?"]
      - says: "Lantern Street is a string of red lights about three miles off, and hangs well out from the City's edge. By wire it is a few minutes away."
        about: [home, far, street]
        asks: ["How far is home?", "Can I see Lantern Street?", "Is the street still there?", "How long will the ride take?", "how is the street holding up", "will we get there in time", "which lights are ours"]
      - says: "The dial stands at SLOW, with the brake on. FAST would do for getting home. The skull is for people who want to have arrived already."
        about: [dial, setting, speed]
        asks: ["whats the dial on now", "what are the settings", "is fast enough", "which speed should we use", "is the motor running"]
      - says: "Captain Vane is known as the man who comes after the bailiffs. He has never let a debtor go for pity, and has several times for a better offer. Once bought, he stays so for the evening."
        about: [vane, reputation, know]
        asks: ["have i heard of vane", "does he stay bought", "what do i know about the captain", "whats his reputation", "who is this guy"]
      - says: "The orange is in Captain Vane's left hand, and his right is never more than an inch from the pistol. He has no second weapon, apart from a thumbnail."
        about: [vane, hand, pistol]
        asks: ["which hand is near the pistol", "does he have a hidden weapon", "could i grab his gun", "is he distracted by the orange", "how fast could he draw"]
        needs: ["here:vane"]
        unless: [roof-clear]
      - says: "Captain Vane means every word, and the good humour is quite real. That is what is wrong with him."
        about: [vane, bluff, cheerful]
        asks: ["is he bluffing", "why is he so cheerful", "is he lying", "would he really shoot", "is this a trick"]
        needs: ["here:vane"]
      - says: "The deed means nothing up here. Captain Vane is paid for what he brings back, and has never been known to read."
        about: [deed, law, vane]
        asks: ["would the deed work on him", "does he care about the law", "can ilvane call him off", "would showing papers help", "does it matter that we own it"]
        needs: ["here:vane"]
        unless: [roof-clear]
      - says: "The gargoyles are part of the building, and gamble to pass the centuries. They take no side, since it would spoil the odds."
        about: [gargoyles, odds, help]
        asks: ["would the gargoyles help us", "what are they betting on", "what are our odds", "can the gargoyles fly us home", "are the gargoyles alive"]
      - says: "The dynamo burns bottled lightning, and has plenty for the trip. It is bolted to the gondola, and is safe so long as nobody is clever with it."
        about: [dynamo, lightning, fuel]
        asks: ["is there enough fuel", "what powers the gondola", "could the dynamo explode", "can i take the bottled lightning", "what is a storm dynamo"]
      - says: "Each moon has its own wind, and they meet on this roof to quarrel. It is safe enough away from the edge."
        about: [moons, wind, gust]
        asks: ["why are there three moons", "how strong is the wind", "could i get blown off", "is it safe to stand here", "is the roof slippery"]
      - says: "Nobody is coming up the hatch. The Trust has left the roof to Captain Vane, and the hound would not fit."
        about: [followed, hatch, chase]
        asks: ["are we being followed", "is anyone coming up behind us", "can the hound get up here", "should i block the hatch", "is the trust chasing us"]
    tries:
      - says: "{actor} presents the three moons with a fourth. Two go behind a cloud, and the third has seen better."
        about: [moons, moon]
        asks: ["i moon the moons", "drop my trousers at the sky", "moon the city", "flash the moons", "make a rude gesture at the sky"]
      - says: "{actor} howls at the moons. Each assumes that it was meant for one of the others, and the wind turns chilly from three sides."
        about: [moons, howl, wave]
        asks: ["i howl at the moon", "wave at the moons", "bow to the moons", "pray to the moons", "sing to the sky"]
      - says: "{actor} offers the gargoyles a bet on the party. They take only pigeons, but the nerve is noted, and somebody chalks up eight to one and rubs it out again."
        about: [gargoyles, bet, odds]
        asks: ["i place a bet on us", "bet with the gargoyles", "put money on myself", "ask the gargoyles for odds", "wager a coin"]
      - says: "{actor} pats a gargoyle on the head. It shields its betting slip with one wing."
        about: [gargoyle, statue]
        asks: ["i pat a gargoyle", "poke the statue", "talk to the gargoyles", "peek at their slate", "pull a face at a gargoyle"]
      - says: "{actor} looks over the edge. There is a mile of lit windows, and in one of the upside-down ones somebody is looking over the edge at {actor}."
        about: [edge, drop, city]
        asks: ["i look over the edge", "peer down", "lean over the side", "take in the view", "crawl to the edge and look"]
      - says: "{actor} spits over the side. It goes down through rain, then snow, then somebody's summer, and will be weather by the time that it lands."
        about: [spit, edge]
        asks: ["i spit off the roof", "spit over the edge", "drop a crumb over the side", "flick some grit off the roof", "see how long spit takes to fall"]
      - says: "{actor} shouts toward Lantern Street to hold on. Three winds fight over it, and far off one red light seems to bob."
        about: [shout, home, street]
        asks: ["i shout to lantern street", "yell that we're coming", "wave toward home", "call out to the street", "scream into the wind"]
      - says: "{actor} listens to the wire that leads home, from a careful inch away. Under the hum, very small, several hundred people are saying heave."
        about: [wire, listen, hum]
        asks: ["i listen to the wire", "put my ear near the cable", "hum along with the wires", "listen to the wires singing", "hold a hand near the wire"]
      - says: "{actor} holds up the orange peel by one end. It winds itself back into the shape of an orange, with nothing inside, like a promise from the Trust."
        about: [peel, orange]
        asks: ["i play with the peel", "hold up the orange peel", "sniff the peel", "wind the peel back up", "dangle the peel"]
        needs: ["here:peel"]
      - says: "{actor} nibbles the orange peel. It is bitter, and there is not one shred of orange left on it."
        about: [peel, eat]
        asks: ["i eat the peel", "bite the orange peel", "taste the peel", "chew on the rind", "lick the peel"]
        needs: ["here:peel"]
      - says: "{actor} makes sure that the dial is at SLOW. The dynamo sighs, and the skull looks as though it had expected better."
        about: [dial, slow, dynamo]
        asks: ["i set the dial to slow", "turn the dial down", "tap the dial", "leave it on slow", "check the dial"]
      - says: "{actor} taps the bottle on the dynamo. The lightning follows the finger along the glass, like a goldfish with a grudge."
        about: [lightning, bottle, dynamo]
        asks: ["i tap the lightning bottle", "warm my hands on the dynamo", "peer at the bottled lightning", "pat the generator", "listen to the motor"]
      - says: "{actor} gives the gondola a shake. It is sound, apart from a plate that says LAST INSPECTED, and nothing after that."
        about: [gondola, test, brake]
        asks: ["i test the gondola", "check the brakes", "kick the gondola", "rock the basket", "make sure the gondola is sound"]
      - says: "{actor} tells the anchor that it is nearly home. It strains toward the red lights, and makes a small iron whine."
        about: [anchor, comfort]
        asks: ["i pat the anchor", "talk to the anchor", "hold the anchor tight", "tuck the anchor in my coat", "calm the anchor down"]
        needs: ["has:anchor"]
      - says: "{actor} sits down on the black glass. “That's the spirit!” says Captain Vane. “If I'd known, I'd have brought the rug.”"
        about: [sit, roof, picnic]
        asks: ["i sit down", "sit on the roof", "join his picnic", "sit cross legged and wait", "lie down and look at the sky"]
        needs: ["here:vane"]
    stunts:
      - asks: ["turn the dial to the skull", "crank the dynamo", "overload the dynamo", "set it to max", "smash the lightning bottle", "shoot the dynamo"]
        at: [dynamo]
        works: "{actor} gets one foot in the gondola, and gives the dynamo more than it was built for. The lightning stands up in its bottle, and the skull appears to grin."
        fails: "The dial sticks just short of the skull. The lightning comes out to see why, by way of {actor}."
      - asks: ["jump into the gondola", "steal the gondola", "release the brake", "leap aboard and kick off", "hijack the cable car", "cut the gondola loose"]
        works: "{actor} takes the roof in three strides, goes over the side of the gondola, and lands on the brake."
        fails: "{actor} leaps, and three winds disagree about it. The argument ends on the roof, about where it began."
      - asks: ["zipline down the wire", "hook the anchor over the wire", "slide down the cable", "run along the wire", "tightrope home"]
        works: "{actor} gets on to the wire, and the anchor hauls for home like a dog at a gate. It drags {actor} smack into the gondola, and keeps pulling."
        fails: "The wire spits blue at the first touch, and {actor} sits down on the roof with hair like a thistle."
        needs: ["has:anchor"]
      - asks: ["distract vane", "sneak round behind him", "throw something to make him look", "creep up to the gondola", "get the gargoyles to distract him"]
        works: "{actor} waits until Captain Vane looks round at the gargoyles, and is over the far side of the gondola before he looks back."
        fails: "“Warmer,” calls Captain Vane, without looking up from his orange. “Warmer. Oh, bad luck!”"
        needs: ["here:vane"]
      - asks: ["push vane out of the gondola", "shove him over the edge", "kick him off the roof", "tip the gondola", "throw him overboard", "rock the gondola"]
        blow: true
        at: [vane]
        works: "{actor} sends {target} backward over the rail, and the gondola swings him into its own ironwork. He climbs in again, shedding cheques."
        fails: "{target} rides it out like a man in a hammock, and does not drop a pip."
      - asks: ["hit him with the anchor", "swing the anchor at vane", "smash him with the anchor", "hook him with the anchor", "club him with it"]
        blow: true
        at: [vane]
        works: "{actor} swings the anchor, and {target} is hit by the whole of Lantern Street. There is a strong smell of ginger."
        fails: "The anchor pulls toward home in mid swing, and takes {actor} round with it. {target} leans back to let them by."
        needs: ["has:anchor"]
      - asks: ["squirt the orange in his eyes", "shove the orange in his face", "kick the pistol off his knee", "grab his gun", "knock the orange out of his hand"]
        blow: true
        at: [vane]
        works: "{actor} gets in between the orange and the pistol while {target} is choosing. He takes a knuckle and a good deal of juice in the same eye."
        fails: "The orange goes up, the pistol changes knees, and the orange comes down. {target} offers {actor} a segment."
      - asks: ["shove him into the dynamo", "zap vane with the lightning", "push him onto the live wire", "electrocute him", "set his coat on fire"]
        blow: true
        at: [vane]
        works: "{actor} introduces {target} to the bottled lightning. Every cheque in his coat stands on end, and several bounce."
        fails: "The spark jumps wide of {target}, and takes the ear off a gargoyle. The odds lengthen."
      - asks: ["sing opera to distract vane", "start a duet with him", "get him singing", "distract him with a song", "use his love of opera"]
        works: "{actor} strikes up the first half of a duet. Captain Vane cannot leave it unanswered, and stands on the roof to take the high note, with his eyes shut and the gondola empty."
        fails: "{actor} starts the duet. Captain Vane sings both parts, and conducts with the pistol."
        needs: ["here:vane"]
        unless: [roof-clear]
      - asks: ["throw coins to lure him out", "scatter money on the roof", "toss my purse for him to chase", "use his greed against him", "drop some cash as bait"]
        works: "{actor} flings a handful of small change across the roof. Captain Vane has never let a penny go uncollected, and is out of the gondola before he can stop himself."
        fails: "Captain Vane watches the coins roll by, works out a tenth, and stays where he is."
        needs: ["here:vane"]
        unless: [roof-clear]
      - asks: ["scatter the pigeons", "startle the pigeons as cover", "kick the pile of pigeons", "release the gargoyles' stakes", "set the birds on him"]
        works: "{actor} runs through the gargoyles' stakes, and the whole bank goes up at once. Under cover of pigeons, it is a short step to the gondola."
        fails: "The pigeons look at {actor} and stay put. They have money on it too."
      - asks: ["hook the umbrella over the wire", "glide with the umbrella", "zipline with the brolly", "use the umbrella as a parachute", "slide down on the umbrella"]
        works: "{actor} hooks the umbrella over the wire and slides, in a private shower, as far as the gondola."
        fails: "The umbrella opens, and it turns out that rain and live wires do not get on."
        needs: ["has:umbrella"]

  brink:
    title: The Brink
    safe: true
    text: >-
      The Mooring has split open to the stars. All Lantern Street is on the ledge, hauling on the
      last chains, and the socket swings by, just out of reach. The anchor must be set, by plan or
      by one wild leap. Or it could be woken, and then nobody knows where the street might go.
    view: "From up here the whole street can be seen at once, swinging out from the City like a gate, with every lantern lit. The line of nightshirts goes along the ledge, up the steps and in at somebody's front door."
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
      - {text: "On the backswing the socket comes in wild and clips {actor}, and the whole street groans.", harm: 1, clock: chains}
    hints:
      - {text: "Plan it: count the swings, and have everyone haul together."}
      - {text: Leap for the socket with the anchor.}
      - {text: Wake the anchor's magic.}
    answers:
      - says: "The socket swings on the last chains, over open stars. At its nearest it is about three paces from the ledge, once in every nine heartbeats."
        about: [socket, distance, swing]
        asks: ["How far away is the socket?", "How often does it swing by?", "Can I reach it?", "What's the layout?", "how far out of reach is it", "when does the socket come closest", "how wide is the gap"]
      - says: "The anchor has only to go into the socket, and it will do the rest. That could be done by counting the swings and having everyone haul, or by one leap."
        about: [set, place, how]
        asks: ["How do we set the anchor?", "What do I have to do?", "Do we need the bolts?", "What are our options?", "how do we finish this", "how does it go back in", "whats the safest way", "do i need the spanner"]
      - says: "The leap is possible for someone with a run-up and no imagination. A miss would hurt, and cost time, but there are plenty of hands to catch a collar."
        about: [leap, jump, fall]
        asks: ["Can I jump it?", "What happens if I miss?", "Will I fall?", "How dangerous is the leap?", "could i make the jump", "what if i fall short", "will anyone catch me"]
      - says: "The anchor could be thrown, with good timing. It badly wants to go home, and will help."
        about: [throw, toss]
        asks: ["Can I throw the anchor?", "Could I toss it in?", "Can I swing it across?", "Could I slide it down a chain?", "could i lob it in", "what if i throw and miss", "is it light enough to throw"]
      - says: "Waking the anchor means meddling with its magic and letting it choose. The street would be saved from drifting, but might not stay in the City."
        about: [wake, magic, risk]
        asks: ["What does waking the anchor mean?", "What happens if we wake it?", "Is the anchor alive?", "Where would the street go?", "is waking it dangerous", "how would i wake it", "should we wake the anchor", "what does woken mean"]
      - says: "The whole street is on the chains, and will do whatever is shouted clearly enough. Hauling together, they could bring the socket in close."
        about: [neighbours, haul, help]
        asks: ["Can the neighbours help?", "Who is here?", "Will they listen to me?", "Can we pull the socket closer?", "will they pull if i call it", "how many are hauling", "could they swing it nearer"]
      - says: "There is no way back and nowhere else to be. The steps are packed with people, and it ends here, one way or another."
        about: [exits, leave]
        asks: ["Can we leave?", "What are the exits?", "Is there another way?", "Can we get everyone off the street?"]
      - says: "The chains are at their limit, and every fumble will cost another. There is time to take a breath, and not much more."
        about: [chains, hold, wait]
        asks: ["Will the chains hold?", "Can we wait?", "Is there time to rest?", "How bad is it?", "how long have we got", "are the chains about to go", "is there time to think"]
      - says: "There are chains, lantern strings and a few hundred willing arms. Nothing else is needed."
        about: [use, rope, tools]
        asks: ["Is there anything I can use?", "Is there a rope?", "Can I tie myself on?", "Can I climb along a chain?", "can i get a safety line", "is there a pole or a plank", "could we make a human chain"]
      - says: "Factor Ilvane has kept her word. A grey line lies coiled on the ledge, with its far end running out into the dark, ready for when the anchor is set."
        about: [ilvane, pact, line]
        asks: ["Did Ilvane come?", "What about Halcyon Row?", "Can we save both streets?", "How do we keep our promise?", "is the factor here", "she promised to come, has she", "whats that grey rope"]
        needs: [pact]
        unless: ["out:ilvane"]
      - says: "Starlight pours in through the split wall, and the lanterns stream overhead. It is easy to see, and hard to hear."
        about: [light, noise]
        asks: ["How dark is it?", "Can I see well?", "Can people hear me?", "How loud is it?"]
      - says: "It is the song for getting a wardrobe upstairs. In all five languages the words are “Up she comes, and mind the wall,” and everyone pulls on “wall.”"
        about: [song, singing]
        asks: ["What are they singing?", "What are the words of the song?", "Can I join in the song?", "What is the hauling song?", "whats that song", "what language is that", "when do they pull"]
      - says: "Tobit is at the very front of the chain, nearest the drop, and is pulling as if he could do it alone. He has not taken his eyes off the anchor."
        about: [tobit, keeper, here]
        asks: ["is tobit here", "wheres the keeper", "what is tobit doing", "is the old man ok", "can tobit help"]
        unless: ["out:tobit"]
      - says: "Auntie Sen is on the chain with three arms, and is using the fourth to keep time with the ladle."
        about: [sen, auntie, here]
        asks: ["is auntie sen here", "wheres sen", "is auntie safe", "what is the noodle lady doing", "did sen come down"]
        unless: ["out:sen"]
      - says: "No street is on record as having woken its anchor. Keepers are taught not to, and are not told why. Any street that has tried it did not write."
        about: [woken, record, history]
        asks: ["has anyone woken an anchor before", "is there any record of a woken street", "what do the legends say", "where did other woken streets end up", "what do i know about woken anchors"]
      - says: "Setting the anchor keeps Lantern Street where it has always been, in the City. Waking it saves the people too, but the street goes where the anchor likes."
        about: [choice, set, wake]
        asks: ["whats the difference between setting and waking", "which choice keeps us in the city", "what happens if we just set it", "does everyone survive either way", "which ending is better"]
      - says: "The socket is whole, and needs no bolts tonight. It is a stone cup about a yard across, and the anchor will grip by itself."
        about: [socket, cracked, size]
        asks: ["is the socket damaged", "will the anchor still fit", "how big is the socket", "are the bolts missing", "will it stay in"]
      - says: "The anchor is hot because it is nearly home. It will not burn anyone, and it is not awake yet, only stirring."
        about: [anchor, hot, beating]
        asks: ["why is the anchor hot", "why is it beating", "will it burn me", "is it already awake", "is it going to explode"]
      - says: "The thing from the cellar flat has lived at number two for years, and is very good about the bins. It has more arms on the chain than anyone."
        about: [cellar, thing, neighbours]
        asks: ["what is the thing from the cellar flat", "who are the twins", "do i know these neighbours", "is the cellar thing friendly", "whos on the chain"]
      - says: "The far lights are some other street, that drifted long ago. They are too distant to hail, and the lamps are still lit."
        about: [lights, lamps, gulf]
        asks: ["what are those lights out there", "is that another street", "whats winking in the distance", "can we reach those lamps", "whats out in the gulf"]
    tries:
      - says: "{actor} plucks the chains like a harp. It is a lovely chord, and the whole street screams at {actor} to stop."
        about: [chains, pluck, harp]
        asks: ["i play the chains like a harp", "pluck a chain", "twang the links", "strum the chains", "tap out a tune on the chain"]
      - says: "{actor} lays a hand on the nearest link. It is hot, thin as a bangle, and shaking like something that has been brave for long enough."
        about: [chain, link, touch]
        asks: ["i touch the chain", "feel the links", "check the chains", "test the tension", "put my hand on the iron"]
      - says: "{actor} watches the socket as it swings by. It is whole and clean, and somebody has oiled it every day that it stood empty."
        about: [socket, cracks, check]
        asks: ["i check the socket for cracks", "inspect the socket as it passes", "look for missing bolts", "make sure the socket is clear", "peer into the socket"]
      - says: "{actor} joins in the hauling song, in a sixth language. Nobody minds, so long as it comes down hard on “wall.”"
        about: [song, sing]
        asks: ["i sing along", "join the hauling song", "belt out the chorus", "hum the tune", "sing with the neighbours"]
      - says: "{actor} holds the anchor up for the street to see. The cheer is short, since it is made entirely through teeth."
        about: [anchor, show, crowd]
        asks: ["i hold up the anchor", "show everyone the anchor", "raise it over my head", "shout we got it", "wave the anchor at the crowd"]
        needs: ["has:anchor"]
      - says: "{actor} holds the anchor close. It beats against the ribs, nine to a swing, and smells of every supper that there has ever been."
        about: [anchor, hug, heartbeat]
        asks: ["i hug the anchor", "kiss the anchor for luck", "listen to its heartbeat", "pat the anchor", "hold it to my chest"]
        needs: ["has:anchor"]
      - says: "{actor} tells the neighbours that it is going to be all right. “Lovely,” says the baker, purple in the face. “When?”"
        about: [neighbours, reassure, baker]
        asks: ["i reassure the neighbours", "tell everyone it will be ok", "wave to the crowd", "say hello to the baker", "thank everyone"]
      - says: "{actor} looks over the ledge. There are stars all the way down, and one noodle bowl, getting smaller."
        about: [ledge, gulf, stars]
        asks: ["i look down", "peer over the ledge", "stare into the void", "lean over the edge", "gaze at the stars"]
      - says: "{actor} shouts into the gulf. There is no echo, but a long way out a row of lamps seems to brighten."
        about: [gulf, shout, lamps]
        asks: ["i shout into the void", "yell hello at the stars", "call out to the far lights", "scream", "wave at the distant lamps"]
      - says: "{actor} catches a tumbling bowl, with the noodles still in it. There is time for one mouthful before it sails on, and it wants a little more ginger."
        about: [bowl, noodles, eat]
        asks: ["i catch a noodle bowl", "grab some noodles", "eat from a passing bowl", "save the bowls", "snatch a flying bowl"]
      - says: "{actor} says a short prayer. With so many stars listening it feels like a public meeting, and the twins from number nine say amen."
        about: [pray, prayer]
        asks: ["i pray", "say a prayer", "cross my fingers", "beg the gods", "make a wish on a star"]
      - says: "{actor} takes a long breath, and rubs both hands dry. Several hundred people wait, with what is, in the circumstances, great tact."
        about: [breath, ready, stretch]
        asks: ["i take a deep breath", "stretch and limber up", "spit on my hands", "crack my knuckles", "steady my nerves"]
      - says: "{actor} sits down on the ledge. The thing from the cellar flat spares one arm, and stands {actor} up again."
        about: [sit, rest, ledge]
        asks: ["i sit down", "dangle my legs over the edge", "take a rest", "lie down on the ledge", "have a little sit"]
      - says: "{actor} catches a lantern as it streams past on its string. It is somebody's from number six, and it is still alight."
        about: [lantern, lanterns]
        asks: ["i grab a lantern", "touch the lanterns", "catch a paper lantern", "straighten a lantern", "reach for the lights"]
    stunts:
      - asks: ["leap for the socket", "jump with the anchor", "dive at the socket", "slam the anchor in", "run and jump"]
        at: [socket]
        works: "{actor} runs out of ledge and keeps going, anchor first. For a heartbeat there is nothing underneath but stars, and then there is the socket."
        fails: "{actor} jumps on the eighth heartbeat. The baker gets a fist in {actor}'s collar, and the socket swings away."
      - asks: ["throw the anchor into the socket", "hurl the anchor", "toss it in", "aim for the socket", "lob the anchor"]
        at: [socket]
        works: "{actor} lets fly. The anchor turns over once, and several hundred people lean the same way."
        fails: "The anchor rings off the rim, and comes back to {actor}'s arms like a dog that has lost the stick."
      - asks: ["count the swings and have everyone haul", "time the swing", "tell everyone to pull", "lead the hauling", "haul the socket closer", "rally the neighbours"]
        works: "{actor} counts aloud, and on nine the whole street heaves. The socket comes in to the ledge as meekly as a boat."
        fails: "{actor} calls the count, and it goes out in five languages. In two of them, nine comes earlier."
      - asks: ["swing on a chain to the socket", "climb along the chain", "tie a rope round me and go out", "crawl out on the chain", "slide down the chain"]
        at: [moorings]
        works: "{actor} goes out along a chain no thicker than a bangle, with the note rising underneath. The socket comes up out of the stars to meet it."
        fails: "The chain stretches as fast as {actor} climbs. After a great effort, the ledge is still just there."
      - asks: ["wake the anchor", "awaken its magic", "call to the anchor", "pour my mind into the anchor", "rouse it"]
        works: "{actor} holds the anchor close, and calls it. The beating stops, and something in the iron yawns."
        fails: "The anchor turns over in its sleep, and {actor} gets a kick like a horse's, from the inside."
      - asks: ["make a human chain", "have them hold my ankles", "get the neighbours to dangle me", "have the cellar thing throw me", "lean out while they hold me"]
        works: "The baker takes the twins, the twins take the thing from the cellar flat, and the thing takes {actor} by both ankles. It is just long enough."
        fails: "The chain of neighbours is one twin short. {actor} is reeled back in, with apologies."
      - asks: ["lasso the socket", "swing the anchor on a lantern string", "tie a line to the anchor and cast it", "lower the anchor on a rope", "fish for the socket"]
        works: "{actor} ties the anchor to a string of lanterns, and pays it out on the swing. Every household's light goes out over the stars after it, in a row."
        fails: "The string pays out a yard short. {actor} hauls the anchor back, through a good deal of advice."
      - asks: ["use the song to time the pull", "lead the song so they haul together", "call the beat for the haulers", "conduct the hauling song", "have them pull on wall"]
        works: "{actor} takes up the hauling song, and slows it to the swing. On “wall” the whole street leans back, and the socket comes in to the ledge."
        fails: "{actor} comes in a beat early, and half the street pulls on “mind.”"

answers:
  - says: "Lantern Street is home. No rank comes into it and nobody is paying, but somebody had to come outside."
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
  - says: "There is no telling yet who has the anchor. Somebody on Lantern Street must."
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
  - says: "The ticket reads: OMBREL, PLEDGES. ONE ANCHOR, USED. LENT, 300 CROWNS, FOR TEN DAYS. Tobit's cross is at the foot, dated three days ago, so there are seven days still to run. Handed over at the pawnshop, it must be honoured."
    about: [ticket, pawn ticket]
    asks: ["What does the ticket say?", "What does the pawn ticket look like?", "What is the ticket for?", "When is the loan due?"]
    needs: ["has:ticket"]
  - says: "The token is brass, with a hole in it, and reads NIGHT TRAM. ONE PARTY, ANY DISTANCE. It is for handing to the Conductor."
    about: [token, fare]
    asks: ["What does the token say?", "What does the token look like?", "What is the token for?", "Who do I give the token to?"]
    needs: ["has:token"]
  - says: "The deed reads: THE ANCHOR OF LANTERN STREET, HAVING BEEN SOLD TEN DAYS BEFORE THE LOAN FELL DUE, WAS NOT SOLD. IT BELONGS TO THE STREET. It has a green seal, and is for handing over at the auction."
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
    needs: [mirror-seen]
  - says: "The mirror showed three days ago. Tobit pawned the anchor, weeping. Then Factor Ilvane, in grey, bought it for the Trust, and took it to the night tram."
    about: [mirror, vision, grey]
    asks: ["What did the mirror show?", "Who was the woman in grey?", "What did I see in the mirror?", "Where did the woman go?"]
    needs: ["beat:pawnshop:7"]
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
  - says: "The ticket is soft and grey from three days in a fist, and has been cried on. Every word can still be read, and it is perfectly good."
    about: [ticket, condition]
    asks: ["look at the ticket", "is the ticket ok", "is the ticket still valid", "did the ticket get wet", "do i still have the ticket", "check the pawn ticket"]
    needs: ["has:ticket"]
  - says: "The token is safe, and a little warm, with wing dust in the hole. It has not been punched."
    about: [token, condition]
    asks: ["look at the token", "is the token ok", "do i still have the token", "is the token real", "check my tram token"]
    needs: ["has:token"]
  - says: "The deed is out of its cage and with the party, damp and entirely legible. Its green seal is whole, and now and then it clears its throat."
    about: [deed, condition]
    asks: ["look at the deed", "is the deed ok", "did the deed get wet", "do i still have the deed", "check the deed", "is the seal broken"]
    needs: ["has:deed"]
  - says: "The invitation is a stiff black card with a pinhole in one corner. The water has done it no harm, and it is running over its words under its breath."
    about: [invitation, condition]
    asks: ["look at the invitation", "is the invitation ok", "is the invite still good", "do i still have the invitation", "why is the card muttering"]
    needs: ["has:invitation"]
  - says: "The anchor is out of the stasis field and with the party, without a scratch. It is warm, about as heavy as a sleeping child, and hums with rain on paper lanterns."
    about: [anchor, condition]
    asks: ["look at the anchor", "is the anchor ok", "how does the anchor look now", "do i still have the anchor", "check on the anchor", "what is the anchor humming"]
    needs: ["has:anchor"]
  - says: "The anchor floats in the stasis field, twice head height from the floor. It is black iron, no bigger than a walking stick, and has been stopped in the middle of a tug toward home."
    about: [anchor, field]
    asks: ["look at the anchor", "can i see our anchor", "is the anchor ok", "what does the anchor look like", "examine the anchor"]
    needs: ["here:field"]
    unless: [anchor-freed]
  - says: "The contract is unsigned, and carrying it commits nobody. The ink waits over the dotted line like a cat over a hole."
    about: [contract, signed]
    asks: ["is the contract signed", "have i signed it", "is it safe to carry the contract", "is the contract ok", "what does the contract look like now"]
    needs: ["has:contract"]
  - says: "The monoblade is out of its case, and as sharp as it will always be. It is best carried with the edge toward somebody else."
    about: [monoblade, condition]
    asks: ["is the monoblade ok", "is the sword still sharp", "do i still have the blade", "is it safe to carry the monoblade", "check the sword"]
    needs: ["has:monoblade"]
  - says: "The umbrella is black, furled and dry on the outside. Opened, it rains underneath, and it is no worse for the journey."
    about: [umbrella]
    asks: ["what does the umbrella do", "is the umbrella ok", "do i still have the umbrella", "what is the umbrella for", "is it still raining in the umbrella"]
    needs: ["has:umbrella"]
  - says: "The breastplate is army issue, with a lamp and ladder on it and a dent at the front. It is already counted in the party's armor."
    about: [breastplate, armor]
    asks: ["look at the breastplate", "what does the breastplate do", "am i wearing the breastplate", "is the armor any good", "where's the breastplate"]
    needs: [recruited]
  - says: "It is a bowl of Auntie Sen's noodles, with the broth standing at the slant of home. It stays hot out of sheer obedience, and mends nothing but the spirits."
    about: [noodles, bowl]
    asks: ["look at my noodles", "are the noodles still hot", "did i spill the noodles", "what are the noodles for", "check the bowl of noodles"]
    needs: ["has:noodles"]
  - says: "The dumplings are in paper and string, and still warm. There are enough to share with anyone who looks unfed."
    about: [dumplings, parcel]
    asks: ["look at the dumplings", "are the dumplings ok", "what's in the parcel", "who should get the dumplings", "are the dumplings still warm"]
    needs: ["has:dumplings"]
  - says: "The handkerchief is clean, ironed and grey, with PROPERTY OF THE MERIDIAN TRUST in one corner. It would do for anyone who has been crying."
    about: [handkerchief]
    asks: ["look at the handkerchief", "is the hanky clean", "what's the handkerchief for", "what does the hanky say", "check the handkerchief"]
    needs: ["has:hanky"]
  - says: "The boat is the length of a thumb, and well oiled. It was whittled by a man who has never seen a sea, and has a doorstep."
    about: [boat]
    asks: ["look at the boat", "what's the boat for", "would the boat float", "is the little boat ok", "check the wooden boat"]
    needs: ["has:boat"]
  - says: "The mothball is white, and smells like an aunt. It does nothing, except to moths, who take it personally."
    about: [mothball]
    asks: ["look at the mothball", "what's the mothball for", "smell the mothball", "is the mothball useful", "check the mothball"]
    needs: ["has:mothball"]
  - says: "The paper twist holds some hundreds of tiny circles, each punched from somebody's journey. They are no good as a fare, and would make fine confetti."
    about: [circles, confetti]
    asks: ["look at the circles", "what are the circles for", "what's in the paper twist", "can i pay with the circles", "check the confetti"]
    needs: ["has:circles"]
  - says: "The cutting is three leaves and one red flower, in a damp rag. It is bearing up, and leans toward any window."
    about: [cutting, geranium]
    asks: ["look at the cutting", "is the geranium ok", "what's the cutting for", "does the flower need water", "check the flower"]
    needs: ["has:cutting"]
  - says: "The catalogue is forty pages of slippers, and falls open at the fleece-lined. Somebody has ringed a pair, very lightly, in pencil."
    about: [slipper catalogue]
    asks: ["look at the slipper catalogue", "read the slipper catalogue", "what's on page nine", "what's the slipper catalogue for", "which slippers did he ring"]
    needs: ["has:slippers"]
  - says: "The oyster is alive and well, and is practising a round under its breath. It comes in second."
    about: [oyster]
    asks: ["look at my oyster", "is the oyster ok", "what is my oyster singing", "what's the oyster for", "check on the oyster"]
    needs: ["has:oyster"]
  - says: "The glass is full, and will stay so for as long as it is carried upside down."
    about: [glass, champagne]
    asks: ["look at my champagne", "did i spill the champagne", "is my glass still full", "how do i carry the glass", "check my drink"]
    needs: ["has:flute"]
  - says: "It is the Siege Hound's best lump of coal, and has been licked quite smooth."
    about: [coal]
    asks: ["look at the lump of coal", "what's my coal for", "is the coal special", "is the coal ok", "check the coal"]
    needs: ["has:coal"]
  - says: "It is one orange pip. Captain Vane has not yet thought of a way to charge for it."
    about: [pip]
    asks: ["look at the pip", "what's the pip for", "can i plant the pip", "is the pip ok", "check the pip"]
    needs: ["has:pip"]
  - says: "Crake would come along if he were asked, and talks as if it were somebody else's idea. He knows the Trust from the basement up to the top of the basement."
    about: [crake, companion]
    asks: ["will crake come with us", "is crake on our side", "can i recruit the bailiff", "can we trust crake now", "what use is crake"]
    needs: [crake-won, "here:crake"]
  - says: "Dunmow will follow whoever asks her to, about a second behind. She knows the way through the tower, and the dog knows her."
    about: [dunmow, companion]
    asks: ["will dunmow come with us", "is dunmow on our side", "can i recruit the porter", "can we trust dunmow now", "what use is dunmow"]
    needs: [dunmow-won, "here:dunmow"]

hearsay:
  - says: "Lantern Street has lost its anchor, and it's sliding out of the City. The Meridian Trust sent a bailiff for the furniture before anyone sent a rope."
    asks: ["what's going on", "what is happening here", "what's the trouble", "why is everyone worried", "what's the news"]
    unless: ["has:anchor"]
  - says: "Lantern Street started leaning three days ago. People put a book under the table leg and hoped."
    asks: ["when did this start", "how long has this been going on", "since when", "when did the street start tilting", "when did the anchor go"]
  - says: "I couldn't tell you. Old Tobit keeps it, down at the Mooring, so he's the one to ask."
    asks: ["where is the anchor", "who took the anchor", "have you seen the anchor", "what happened to the anchor", "who stole it"]
    unless: ["buyer"]
  - says: "Every street here came from some other world, and its anchor is what makes it stay. You never think about it, like knees."
    asks: ["what is an anchor", "what does the anchor do", "why do streets need anchors", "what holds the street", "why does the anchor matter"]
  - says: "It goes out among the stars, with whoever's on it, and the streets either side close up. The post gets sent back."
    asks: ["what happens if the street drifts", "where do lost streets go", "what does drifting mean", "will we die", "has a street drifted before"]
  - says: "Not past tonight, by the sound of those chains. I shouldn't start a long book."
    asks: ["how long do we have", "how much time is left", "when will the chains break", "is there still time", "will it last the night"]
  - says: "Get the anchor back in its socket, down at the Mooring. Everything else is just holding on to the furniture."
    asks: ["how do we stop it", "how can i help", "what should i do", "how do we save the street", "can it be fixed"]
  - says: "Crake's a bailiff for the Meridian Trust. He'd tag his own mother, and put her down as worn."
    asks: ["who is crake", "who is the bailiff", "who's the man in the bowler", "tell me about the man with the club", "do you know crake"]
  - says: "A red tag means that the Trust says it's theirs. Once one's properly stuck, you can only paint it to match."
    asks: ["what are the red tags", "why is everything tagged", "can the tags come off", "what does lot mean", "did you get tagged"]
  - says: "The lien engine swallows whatever's been tagged. They say that one of the squiggles runs it backward, but nobody who says so has put a finger in."
    asks: ["what is that machine", "what's the lien engine", "how do i stop the engine", "where does the furniture go", "what's the brass flower"]
  - says: "The Meridian Trust are moneylenders, in a black glass tower across the City. They lend you an umbrella and collect the house."
    asks: ["what is the meridian trust", "who is behind this", "tell me about the trust", "who sent the bailiff", "who does he work for"]
  - says: "Auntie Sen has the noodle stall on Lantern Street. She has four arms and knows everybody's business, and she'll say that you're thin."
    asks: ["who is auntie sen", "tell me about sen", "who runs the noodle stall", "who's the woman with the ladle", "where can i eat"]
  - says: "Tobit has kept the anchor for thirty years, down at the Mooring. I hear that he's been off his food."
    asks: ["who is tobit", "who keeps the anchor", "tell me about the keeper", "have you seen tobit", "can i trust tobit"]
  - says: "The Mooring is down the steps from Lantern Street, where the chains meet. Keep to the wall, because there's no floor."
    asks: ["what is the mooring", "where is the mooring", "what's down the steps", "how do i get to the mooring", "where was the anchor kept"]
  - says: "Mister Ombrel keeps the pawnshop, and is a great many moths. Count your change, and don't wear wool."
    asks: ["who is ombrel", "tell me about the pawnshop", "who runs the pawnshop", "where can i pawn something", "is the pawnbroker honest"]
  - says: "The night tram stops at the end of Lantern Street, and goes to ten thousand others. Know which you want, and have a token."
    asks: ["where does the tram go", "tell me about the night tram", "how do i get across the city", "how much is the tram", "where's the tram stop"]
  - says: "Factor Ilvane runs the Trust's auctions, up at Meridian Steps. She's very polite, I'm told, all the way through."
    asks: ["who is ilvane", "do you know factor ilvane", "have you seen a woman in grey", "tell me about the factor", "who runs the auction"]
    needs: ["buyer"]
  - says: "All the City's deeds are at the Drowned Registry, on the night tram. It's under water, but you get the knack."
    asks: ["what is the drowned registry", "where are deeds kept", "is this legal", "where can i appeal", "can we go to the law"]
  - says: "Try Auntie Sen at the noodle stall, and then Tobit at the Mooring. She sees everything, and he was supposed to."
    asks: ["who would know more", "who should i ask", "where do i start", "who's in charge here", "did anyone see anything"]
    unless: ["buyer"]
  - says: "They say that the Trust has whole places hanging from its ceiling, in glass. They also say that the cat is behind it all, but they always say that."
    asks: ["heard any rumours", "any gossip", "what are people saying", "tell me a secret", "heard anything strange"]
  - says: "Nobody official comes out to a street that's leaving. By morning it's not their district."
    asks: ["where is the watch", "call the police", "why doesn't anyone help", "why don't you fight back", "won't the city do something"]
  - says: "And go where? Everywhere else is only held on by an anchor too."
    asks: ["why don't you leave", "will you evacuate", "are you packing", "you should get out", "where will you go"]
  - says: "I'm in one piece, thank you. I keep finding that I've got hold of something fixed."
    asks: ["are you all right", "are you ok", "are you scared", "how are you", "are you hurt"]
  - says: "Slow. Nobody wants anything tonight that they'd have to carry."
    asks: ["how is business", "busy tonight", "had many customers", "how's trade", "how's work"]
  - says: "Most of my life. My people came with a street, like everybody's, and never got round to unpacking."
    asks: ["how long have you been here", "do you live here", "were you born here", "where are you from", "are you local"]
  - says: "Only what you can see, and nothing that would hold a street down. People have been asking."
    asks: ["what do you sell", "what have you got", "anything for sale", "can i buy something", "show me your goods"]
  - says: "The usual, and cash, please. Credit has rather gone out of fashion round here."
    asks: ["what does it cost", "how much", "what's the price", "can i get a discount", "can i have it on credit"]
  - says: "It's the Infinite City: streets from every world there is, tied together. My uncle set out to find the edge, and still writes."
    asks: ["what is the infinite city", "tell me about the city", "how big is the city", "where am i", "does the city end"]
  - says: "Not me. I'd be one more thing for you to rescue."
    asks: ["come with me", "will you help us", "join us", "come along", "i could use a hand"]
  - says: "You're welcome. It's the one thing tonight that nobody's put a tag on."
    asks: ["thank you", "thanks", "that helps", "much obliged", "cheers"]
  - says: "Mind how you go, and step over any gaps with stars in."
    asks: ["goodbye", "see you later", "i have to go", "good night", "take care"]

  - says: "Good evening. Well, it's an evening."
    asks: ["hello", "good evening", "hi there", "hey", "greetings", "excuse me", "evening, friend"]
  - says: "I've told three people tonight, and one of them wrote it on a tag. Call me neighbour."
    asks: ["what's your name", "who are you", "what do they call you", "what should i call you", "have we met", "introduce yourself"]
  - says: "I've not slept for the creaking, and I've started putting my name in things. It's very hard to settle to a meal."
    asks: ["how has it affected you", "how are you coping", "has this hurt you much", "what has it done to you", "how are you bearing up", "have you been sleeping"]
  - says: "I couldn't sit and listen to those chains. It's no better here, but there's more to look at."
    asks: ["why are you here", "what are you doing here", "what brings you here", "what are you up to", "why are you up so late", "are you waiting for someone"]
  - says: "Stay up, keep my boots on, and see where everything is in the morning. I've had worse plans."
    asks: ["what will you do", "what's your plan", "what now for you", "what will you do tomorrow", "got any plans", "what will you do if it goes"]
  - says: "I saw nothing. I heard a sort of long groan, and took it for the plumbing, and by then it was history."
    asks: ["did you see what happened", "were you there", "what did you see", "did you hear anything", "did you witness it", "notice anything that night"]
  - says: "Noodles, if you've any sense, from Auntie Sen. Don't ask for a small one, because she takes it as a symptom."
    asks: ["i'm hungry", "got anything to eat", "what's good to eat", "where can i get food", "is the food any good", "any supper going"]
  - says: "There's the Level Best, on Lantern Street. Ask for a half in a pint glass, to allow for the slope."
    asks: ["where can i get a drink", "i need a drink", "is there a pub", "i'm thirsty", "where's the nearest bar", "know anywhere for a beer"]
  - says: "That's kind, but not tonight. If the ground moves, I want to know that it's the ground."
    asks: ["can i buy you a drink", "fancy a pint", "have a drink with me", "drinks are on me", "want some tea", "let me buy you supper"]
  - says: "Any boarding house will have you, cash first. I'd ask for a room on the City side."
    asks: ["where can i sleep", "i need a room", "is there an inn", "where can i stay", "got a bed for the night", "any lodgings nearby"]
  - says: "Rope's trebled, and wardrobes you can't give away. Rent's the same, naturally."
    asks: ["have prices gone up", "is it expensive here", "what's the rent like", "are things dear", "how's the cost of living", "is anything cheap"]
  - says: "Crowns, mostly. People will take teeth or foreign shells, but they'll sigh first."
    asks: ["what money do you use", "what's the currency", "do you take gold", "what's a crown", "how do people pay here", "is my money good here"]
  - says: "Lantern Street brought its own rain when it came, and it's been using the same lot ever since. Other streets make their own arrangements."
    asks: ["does it always rain", "nice weather", "what about this rain", "will the rain stop", "how's the weather", "wet night, isn't it"]
  - says: "I've a sister four worlds along, who always said that this would happen. She's said it of everything, so it had to come right."
    asks: ["do you have family", "are you married", "any children", "is your family safe", "who's at home", "tell me about your family"]
  - says: "A bailiff dies, and they take him up to see the pearly gates. Nine hundred the pair, he says, buyer collects."
    asks: ["tell me a joke", "know any jokes", "make me laugh", "say something funny", "cheer me up", "heard any good ones"]
  - says: "There's one lantern to a household, and they've never gone out. People know theirs from the end of the street, like a cough."
    asks: ["tell me about the lanterns", "why the lanterns", "who lights the lanterns", "why is it called lantern street", "do the lanterns go out", "whose lanterns are those"]
  - says: "It's nobody's cat, and nine houses think that it's theirs. I shouldn't get between it and anything."
    asks: ["whose cat is that", "tell me about the cat", "what's with the cat", "does the cat have a name", "why is the cat tagged", "is the cat friendly"]
  - says: "There were eight chains at dusk, with links as big as carts. I've stopped counting, because it seems to encourage them."
    asks: ["tell me about the chains", "how many chains are there", "what's that creaking", "what was that noise", "are the chains strong", "what's that groaning sound"]
  - says: "That's what's under the City, and beside it, and in between. They're very pretty, so long as they stay overhead."
    asks: ["why are there stars in the ground", "what's under the street", "what's below the city", "why can i see stars", "what's between the cobbles", "what's out there"]
  - says: "Everything loose on Lantern Street leans the way that it's leaving. Water's always the first to give in."
    asks: ["why do the puddles lean", "what's wrong with the puddles", "why is everything slanted", "why is the ground tilted", "why is the water crooked", "what's with the slope"]
  - says: "The receipt is a list of all that the engine's swallowed. People go along it with a candle, looking for relations."
    asks: ["what's the receipt", "what's that long paper", "what's on the receipt", "why is the receipt so long", "what's the paper in the gutter", "who gets the receipt"]
  - says: "They're behind their shutters, with one eye each. They're good people, but they like somebody else to go first."
    asks: ["where is everybody", "why are the shutters closed", "why is everyone hiding", "what are the neighbours like", "who's watching us", "why won't they come out"]
  - says: "The thing in the cellar flat has been at number two for years. Nobody's seen all of it, but it's very good about the bins."
    asks: ["what's the thing in the cellar", "who lives in the cellar flat", "who lives at number two", "any odd neighbours", "is the cellar thing dangerous", "any monsters round here"]
  - says: "Nobody remembers which world Lantern Street came from. It was somewhere wet, where they thought a lot about supper."
    asks: ["where did lantern street come from", "what world is this street from", "how old is the street", "what's the street's history", "who built lantern street", "what was here before"]
  - says: "It's damp, it's crowded, and everyone knows what you owe. I've never heard of anyone leaving Lantern Street on purpose."
    asks: ["do you like lantern street", "is it a nice street", "what's it like living there", "is the street worth saving", "is it a good neighbourhood", "what's lantern street like"]
  - says: "Everybody owes the Trust something. I believe that I'm still paying for a pram, and I was the one in it."
    asks: ["do you owe money", "are you in debt", "do you owe the trust", "have you ever borrowed", "did they take your things", "ever had the bailiffs in"]
  - says: "Magic works, and mind reading, and the alien machines. It's the drains that nobody can do anything with."
    asks: ["does magic work here", "do you know any magic", "are there wizards", "are there aliens here", "can you cast spells", "are psychics real"]
  - says: "The whale follows the tram. It's never paid a fare, and they can't prove that it's travelling."
    asks: ["what's the whale", "why is there a whale", "tell me about the whale", "did you see a whale", "is the whale dangerous", "what's that shadow overhead"]
  - says: "There are three moons, and they came with different districts. Never admire one where the others can hear."
    asks: ["why are there three moons", "tell me about the moons", "how many moons are there", "what's that in the sky", "look at the moon", "which moon is ours"]
  - says: "It's late, by most of the clocks. Every street brought its own time, so you can generally find one that suits."
    asks: ["what time is it", "have you got the time", "is it late", "how long till morning", "when is dawn", "what's the hour"]
  - says: "Better keep hold of it. Anything that stands still tonight gets a lot number."
    asks: ["watch this for me", "hold this", "mind my things", "look after my bag", "keep an eye on this", "can i leave this with you"]
  - says: "I would, if there were anyone to fetch. So far as I can make out, you're who came."
    asks: ["fetch help", "go and get help", "run for help", "get someone", "raise the alarm", "go and find somebody"]
  - says: "Not with my back. It went three days ago, holding up a dresser."
    asks: ["help me carry this", "give me a hand lifting", "grab the other end", "can you carry this", "help me move this", "help me push"]
  - says: "I haven't any, and look where lending's got us."
    asks: ["lend me money", "can you spare a coin", "can i borrow a few crowns", "give me some money", "got any change", "i need a loan"]
  - says: "I've picked out a doorway, and I'll be in it at the first loud noise. You look after yourself."
    asks: ["get to safety", "take cover", "go indoors", "hide somewhere", "stay out of the way", "it's not safe here"]
  - says: "All the rope's gone, and the string. The last that I saw of any, it was holding a piano to a grandmother."
    asks: ["got any rope", "can i borrow a rope", "do you have any tools", "lend me a weapon", "have you anything useful", "can we tie the street down"]
  - says: "That's good to hear. Say it again on your way back, and I'll believe it."
    asks: ["it will be all right", "don't worry", "i'll save the street", "we'll fix this", "leave it to me", "i promise to bring it back"]
  - says: "No harm done. Everybody's a bit off their level tonight."
    asks: ["sorry", "i apologise", "forgive me", "my mistake", "pardon me", "i didn't mean it"]
byways:
  - names: ["home", "apartment", "own house", "own room", "flat", "bedroom", "lodgings"]
    text: "Home is two flights up, with your own lantern outside and everything that you own collected against one wall. The bed has been tagged, and so has the dent in it."
  - names: ["neighbour's", "neighbour's house", "next door", "tenement", "neighbor's"]
    text: "The family next door is sitting on its luggage in a row, in hats, bracing its feet against the fender. The pictures all hang at the same angle, and give the room a look of listening."
    keeper: "neighbour"
  - names: ["number nine", "twins' house", "no 9"]
    text: "Number nine has two knockers, two boot scrapers and one lantern, which has been the subject of words. Inside, a chalk line divides everything equally, and the slope has given it all to one twin."
  - names: ["cellar flat", "cellar", "basement", "number two", "basement flat"]
    text: "The cellar flat at number two is warm, dripping and beautifully kept, with a rack of eleven gloves by the door. A rota for the bins is pinned up, filled in hopefully to the end of the year."
  - names: ["bakery", "baker's", "bakehouse", "bread shop"]
    text: "The street's bakery has its oven lit and its trays wedged with a boot. Every loaf for three days has come out thick at one end, and is being sold as a new line."
    keeper: "baker's boy"
  - names: ["edge", "street's end", "far end", "gap", "end house", "edge of town"]
    text: "The cobbles at the low end of Lantern Street get further and further apart, and then it is stars. Somebody has put a chair across the road, with a note on it saying NO."
  - names: ["next street", "neighbouring street", "side street", "other street", "next road"]
    text: "The next street is dry, level and lit by gas, and has drawn its curtains on the Lantern Street side. Two householders are already out with a tape, seeing what they could do with the extra room."
    keeper: "householder"
  - names: ["alley", "back alley", "alleyway", "lane", "back lane"]
    text: "The alley behind the houses was a dustbin wide last week, and would now take a cart. The washing lines across it have pulled so tight that the vests hum."
  - names: ["rooftops", "rooftop", "chimneys", "tiles", "slates"]
    text: "The wet tiles of Lantern Street run downhill in a direction that they were not laid for. The chimney smoke streams back toward the City, and the pigeons have gone with it."
  - names: ["yard", "back yard", "courtyard", "backyard", "drying green"]
    text: "This is a shared back yard, with a pump, a coal bunker and six hens standing on a slant. Five have been tagged, and the sixth is taking it badly."
  - names: ["pub", "bar", "tavern", "inn", "public house", "alehouse"]
    text: "The Level Best is the local, and has heard the joke. The regulars have slid to one end of the bar, and are drinking off the slate as fast as it can be written on."
    keeper: "barkeep"
  - names: ["boarding house", "hotel", "lodging house", "guest house", "hostel"]
    text: "A card in the boarding house window says VACANCIES, and somebody has added SHORTLY. Rooms are payable in advance tonight, and those at the back have lately acquired a view."
    keeper: "landlady"
  - names: ["grocer's", "grocery", "corner shop", "general store", "grocer's shop"]
    text: "The grocer's has sold out of string, glue and anything with a hook on it. The tins have all rolled to one corner, and are being offered as an assortment."
    keeper: "grocer"
  - names: ["ironmonger's", "hardware store", "smithy", "forge", "workshop", "chandler's"]
    text: "The ironmonger's walls are bare but for the painted outlines of rope, chain and nails. A card on the counter says NO, WE DO NOT, AND IT WOULD NOT BE THE SAME IF WE DID."
    keeper: "ironmonger"
  - names: ["lantern maker's", "lantern shop", "paper shop", "lantern works"]
    text: "Bamboo hoops hang from the rafters of the lantern maker's, over a pot of paste and reams of red paper. As the lanterns never go out, the trade depends on weddings and on brothers falling out."
    keeper: "lantern maker"
  - names: ["temple", "shrine", "chapel", "church", "prayer room"]
    text: "The street's shrine is a cupboard with a porch, kept for a god whose name was left behind in the move. It has had more candles in three days than in fifty years, and the little statue looks hunted."
    keeper: "verger"
  - names: ["watch house", "police station", "guardhouse", "watch post", "constabulary"]
    text: "The Watch house has a blue lamp, a high desk and a map of the district. Lantern Street has been gone over in pencil, and a rubber lies ready beside it."
    keeper: "desk sergeant"
  - names: ["school", "schoolroom", "classroom", "schoolhouse"]
    text: "The school is one room, with all the desks drifted up against the nature table. The blackboard says OUR STREET, and under that, WHERE IT IS, with a space left."
    keeper: "teacher"
  - names: ["wash house", "laundry", "bathhouse", "baths", "laundrette"]
    text: "The wash house has three coppers and a public bath, which has lately developed a deep end. Everybody's best things are in the suds, since nobody wants to be lost in a dirty collar."
    keeper: "laundress"
  - names: ["tracks", "tramlines", "rails", "tramway", "tram tracks"]
    text: "The rails run out along a ribbon of cinders with nothing on either side, ticking to themselves. A notice forbids walking between worlds, and gives the penalty as OBVIOUS."
  - names: ["sewer", "drain", "gutter", "manhole", "culvert"]
    text: "The drain is a brick tunnel, with the water running along one wall. A line of rats is filing toward the rest of the City, each careful to look as though it had only popped out."
  - names: ["post office", "sorting office", "mail room", "telegraph office"]
    text: "The post office has one grille, and a queue of people wanting to know what to put as their address. Behind it a new rubber stamp saying GONE AWAY is being tried out on the blotter."
    keeper: "postal clerk"
beats:
  - moves: [give]
    at: [dumplings]
    to: [tobit]
    needs: ["here:tobit"]
    unless: ["has:dumplings", "here:dumplings"]
    text: "Tobit ends up with a dumpling in his hand, and eats it before he has noticed. “Oh,” he says. “That's what that was, the... I was hungry.”"
  - moves: [give]
    at: [hanky]
    to: [tobit]
    needs: ["here:tobit"]
    unless: ["has:hanky", "here:hanky"]
    text: "The handkerchief finds its way to Tobit, who uses it at length. It comes away the colour of the chains."
  - moves: [give]
    at: [noodles]
    to: [tobit]
    needs: ["here:tobit"]
    unless: ["has:noodles", "here:noodles"]
    text: "The smell of a hot bowl reaches Tobit. He manages one noodle, which is one more than in the last three days."
  - moves: [give]
    at: [noodles]
    to: [brasque]
    needs: ["here:brasque"]
    unless: ["here:noodles"]
    text: "Sergeant Brasque claims a mouthful of the noodles, and shuts her eyes. “Hot,” she says. “Six years of sandwiches. I'd forgotten that it came in hot.”"
  - moves: [give]
    at: [dumplings]
    to: [brasque]
    needs: ["here:brasque"]
    unless: ["here:dumplings"]
    text: "Sergeant Brasque requisitions one dumpling as the parcel goes by, and eats it at attention. “If the street's all like that,” she says, “it's worth guarding.”"
  - moves: [give]
    at: [dumplings]
    to: [hask]
    needs: ["here:hask"]
    unless: ["has:dumplings", "here:dumplings"]
    text: "The parcel is opened, and Hask has one behind his hand. “That's the first thing I've been given on these steps,” he says, “that wasn't a coat.”"
  - moves: [give]
    at: [dumplings]
    to: [ilvane]
    needs: ["here:ilvane"]
    unless: ["has:dumplings", "here:dumplings"]
    text: "Factor Ilvane takes one dumpling, to be civil, and is a long time over it. “I was told that they were good,” she says. “I did ask not to be.”"
  - moves: [give]
    at: [noodles]
    to: [crake]
    needs: ["here:crake"]
    unless: ["here:noodles"]
    text: "Crake gets his face over the noodles, and the steam clears one nostril. “Regrettably,” he says, in quite a new voice, “that is delicious.”"
  - moves: [give]
    at: [oyster]
    to: [sen]
    needs: ["here:sen"]
    unless: ["has:oyster", "here:oyster"]
    text: "Auntie Sen holds the oyster to her ear, and hears it out. “Well, I can't cook that, duckling, it's got a gift. It can live by the till.”"
  - moves: [give]
    at: [cutting]
    to: [sen]
    needs: ["here:sen"]
    unless: ["has:cutting", "here:cutting"]
    text: "Auntie Sen has the cutting in a teacup before it has stopped moving. She tells it that it is too thin."
  - moves: [give]
    at: [cutting]
    to: [ilvane]
    needs: ["here:ilvane"]
    unless: ["has:cutting", "here:cutting"]
    text: "Factor Ilvane holds the cutting near her storm, which rains on it carefully. “I had a window box,” she says."
  - moves: [give]
    at: [boat]
    to: [vane]
    needs: ["here:vane"]
    unless: ["has:boat", "here:boat"]
    text: "Captain Vane gets the little boat on to his palm. “My first command!” he says. “It changes nothing, friend, but I shall be insufferable.”"
  - moves: [give]
    at: [flute]
    to: [hask]
    needs: ["here:hask"]
    unless: ["has:flute", "here:flute"]
    text: "Hask gets the glass, and drinks from underneath. It goes straight to the feet, and for a moment he has the face of a man sitting down."
  - moves: [give]
    at: [slippers]
    to: [crake]
    needs: ["here:crake"]
    unless: ["here:slippers"]
    text: "Crake gets a look at the slipper catalogue, and stops at page nine. “They look so dry,” he says."
  - moves: [give]
    at: [circles]
    to: [registrar]
    needs: ["here:registrar"]
    unless: ["has:circles", "here:circles"]
    text: "The Registrar peers at the little circles. “The missing parts of two hundred years of tickets! I have only ever had the holes.”"
  - moves: [give]
    at: [form]
    to: [crake]
    needs: ["here:crake"]
    unless: ["here:form"]
    text: "Crake reads Form 9 twice, and has to blow his nose. “I had heard of it,” he says. “I never thought to see one.”"

snags:
  - {text: "A long way off a pen scratches, and {actor} has the cold, distinct feeling of being added to one of the Trust's lists."}
  - {text: "It costs time. Lantern Street's chains let out another inch, with a creak that {actor} feels in the back teeth."}
  - {text: "For a moment {actor} cannot remember the name of Lantern Street. It comes back, but it has to be sent for."}

troubles:
  - {text: "Reality hiccups. For a moment {actor} is standing in a wheat field, and comes back facing the wrong way, with the chance gone."}
  - {text: "Gold figures crawl across the inside of {actor}'s eyelids. It is a bill from the Trust, for interference, and by the foot of it the moment has passed."}

clocks:
  chains:
    title: The chains part
    steps:
      - {text: "A crack rolls across the City. The first of Lantern Street's eight chains has parted."}
      - {text: "The second chain goes. After it comes the sound of every door on Lantern Street swinging open at once."}
      - {text: "The third chain parts, with a jolt that comes up through the boots. It is suddenly hard to picture Lantern Street on a map."}
      - {text: "The fourth chain snaps, and half are gone. The street's name has begun to feel like a word said too many times."}
      - {text: "The fifth chain goes. A long, sliding rumble follows, as of the end house going, and then the faint sound of its people all being counted and all being there."}
      - {text: "The sixth chain parts. All over the City, indoors and out, the light flickers lantern red."}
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
