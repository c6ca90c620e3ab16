id: month-of-thursdays
title: A Month of Thursdays
follows: lantern-street
summary: A hospital is collecting a child's debt one weekday at a time. Get her days back before midnight takes the last.
opening: >-
  The letter is in crayon. It is from Wren, whose father kept the anchor on Lantern Street, and it
  says that the medicine worked, and that she has not had a Thursday since. Then the Fridays went.
  Now she has only Wednesdays, and would somebody please come to Saint Almanac's Hospital before
  this one is over.
start: ward
items: {chit: visitor's chit, account: Wren's account, hours: purse of given hours, thursday: jar of days}
answers:
  - {says: "Wren has one day of the week left, and the hospital takes it at midnight. Find where her days went, and get them back.", about: [goal], asks: ["what are we supposed to do?", "why am I here?", "what's the job?", "what is going on?"]}
  - {says: "It is Wednesday evening. Every clock in the hospital is heading for midnight, some of them eagerly.", about: [time, midnight], asks: ["what time is it?", "how long do we have?", "what day is it?"]}
people:
  wren:
    name: Wren
    template: bystander
    pronoun: she
    aliases: [girl, child, kid, patient]
    description: Wren is eight, with a rust-red plait. The pattern of the pillow shows through her.
    want: to have a birthday, which falls on a Thursday
    voice: matter-of-fact, and scornful of being pitied
    life: She draws anchors, hates tapioca, and is teaching a spider to count.
    shrugs: ["That must have been on one of my other days.", "Nobody tells you things when you're eight."]
    lines:
      - {says: "You came. I go to sleep on Wednesday and I wake up on Wednesday, and everyone else has had a week.", about: [hello, days], asks: ["what happened to you?", "hello, I got your letter", "what is wrong?", "what's it like?"]}
      - {says: "It doesn't hurt. It's like when you think there's one more stair.", about: [hurt, feel], asks: ["are you all right?", "does it hurt?", "how do you feel?"]}
      - {says: "The man with the spoon comes at midnight. He takes it out through your ear, and then it goes to the Dispensary in a jar.", about: [collector, spoon], asks: ["who takes your days?", "where do the days go?", "how do they take them?", "who did this?"]}
      - {says: "Dad paid for the bottle. Nobody said the cork was on credit.", about: [debt, medicine], asks: ["why do you owe them?", "wasn't the medicine paid for?", "what is the debt?"]}
      - {says: "I don't know where Dad is. They only allow visitors on Sundays, and I haven't got any.", about: [father, Tobit], asks: ["where is your father?", "has Tobit visited?", "does your dad know?"]}
      - {says: "Matron tucks us in herself. She smells of cut grass, and there isn't any grass for miles.", about: [Matron], asks: ["who runs the hospital?", "what is Matron like?", "who is in charge?", "have you noticed anything odd?"]}
      - {says: "I'm nine tomorrow. I've been nine tomorrow for ages.", about: [age, birthday], asks: ["how old are you?", "when is your birthday?", "what do you want?"]}
      - {says: "I can't go past the door. The bracelet brings me back to bed, and it isn't gentle.", about: [leave], asks: ["come with me", "can you leave?", "why not run away?"]}
      - {says: "People always promise. You can, if you like. I'll write it down.", about: [promise], asks: ["I promise I'll fix this", "I'll get them back", "don't worry"]}
    reactions:
      hurt:
        - "Wren makes a very small noise, and goes fainter. She stares at {actor}, and will not cry."
      dodges:
        - "There is so little of Wren that the {blow} goes through, and troubles only the pillow."
      dies:
        - "Wren dies, aged eight. The dent in the pillow slowly fills."
      downed:
        - "Wren drops back on the pillow with her eyes shut. It is just possible to see that she is breathing."
      cowed:
        - "Wren pulls the sheet up to her nose. “All right,” she says, in a much younger voice."
        - "Wren goes so pale that she is hard to find. She nods, and does not look at {actor} again."
      defiant:
        - "“I have a spoon put in my ear,” says Wren, with scorn. “You'll have to do better than that.”"
        - "Wren folds her see-through arms, and stares until it is {actor} who feels eight."
      fooled:
        - "“Really?” says Wren, forgetting to be scornful. She passes it on to the spider."
        - "Wren thinks it over, chewing her plait, and believes it. It must have happened on a Monday."
      unfooled:
        - "“That's the voice they use for tapioca,” says Wren, and does not believe a word."
        - "Wren sighs at {actor}. “You can see through me, and I can see through you.”"
      persuaded:
        - "Wren considers it sternly, and then gives one nod. “All right, but I'm writing it down.”"
        - "Wren tries not to look pleased, but it shows right through. “I suppose so,” she says."
      unmoved:
        - "“No, thank you,” says Wren, as she has been taught, and then, as she has not, “That's stupid.”"
        - "Wren shakes her plait. She has been coaxed by experts, with jam."
  scrimp:
    name: Orderly Scrimp
    template: mook
    side: foe
    pronoun: he
    aliases: [orderly, collector, man]
    description: Orderly Scrimp has rubber boots, a rack of empty jars and a very long spoon.
    want: to finish his round early
    voice: cosy and relentless, and says "we" to patients
    life: He has bunions and an allotment, and has never had a day off of his own.
    shrugs: ["That's above our pay, isn't it?"]
    lines:
      - {says: "Just getting ahead with the round. She won't miss it. That's the beauty of it, she won't be there to.", about: [doing], asks: ["what are you doing?", "what do you want?", "who are you?", "what is the spoon for?"]}
      - {says: "Full jars go down to Mister Dram in the Dispensary. We only do the scooping.", about: [jars], asks: ["where do the jars go?", "who do you work for?", "who sent you?", "where are her days?"]}
      - {says: "With no days left she's discharged. Very clean. We don't even change the sheets.", about: [midnight], asks: ["what happens at midnight?", "what happens to her?", "will she die?"]}
      - {says: "Forty-one children on the book, and all behind with their payments. Shocking, at that age.", about: [others], asks: ["how many others are there?", "is she the only one?", "how can you do this to children?"]}
    reactions:
      hurt:
        - "The {blow} sets every jar in Orderly Scrimp's rack chattering. “Now that,” he gasps, “wasn't very nice of us.”"
        - "Orderly Scrimp squeals, and so do his boots. He has always told people that it would only be a scratch."
        - "The {blow} sinks into Orderly Scrimp, and the cosy look curdles. “We're bleeding,” he says, and for once means himself."
        - "Orderly Scrimp hops about, clutching the hurt. He is going to be a very bad patient."
      dodges:
        - "Orderly Scrimp squeaks aside on his rubber boots, and the {blow} misses. “Who's a fidget, then?”"
        - "Orderly Scrimp catches the {blow} in the bowl of his spoon, and tips it away."
        - "Years of flung bedpans have made Orderly Scrimp nimble. The {blow} does not even chip a jar."
      strikes:
        - "“Little sting coming,” says Orderly Scrimp, and cracks {actor} with four feet of spoon."
        - "The long spoon comes down on {actor} as if on a boiled egg. Orderly Scrimp asks if that isn't better."
        - "With a practised turn of the wrist, Orderly Scrimp digs the spoon in under {actor}'s ribs. He has warmed it."
        - "{actor} takes the flat of the spoon across the ear. “There's a brave soldier,” says Orderly Scrimp."
      misses:
        - "The spoon whistles past {actor} and scoops only air. “We must keep still, mustn't we?” pants Orderly Scrimp."
        - "One rubber boot sticks, and Orderly Scrimp's lunge ends a good foot short of {actor}."
        - "“Here comes the tram,” coos Orderly Scrimp, but the spoon goes by {actor} without stopping."
      dies:
        - "Orderly Scrimp says, “We don't feel at all well,” and dies in his rubber boots."
      downed:
        - "Orderly Scrimp subsides with a long squeak, out cold. His condition is comfortable."
      cowed:
        - "Orderly Scrimp's jars begin to tinkle, and he cannot make them stop. “We don't want any upset, do we?”"
        - "Orderly Scrimp shrinks into his boots. He is used to people who are smaller, and lying down."
      defiant:
        - "“Somebody's overtired,” says Orderly Scrimp comfortably, and is not frightened in the least."
        - "Orderly Scrimp breathes on his spoon and polishes it. “We get a lot of that at bedtime.”"
      fooled:
        - "Orderly Scrimp's face falls, and he believes it all. “Well, nobody put it on our rota.”"
        - "“Ooh, is that right?” says Orderly Scrimp. He takes it like a lamb, in one swallow."
      unfooled:
        - "Orderly Scrimp wags the spoon at {actor}. “We're telling stories, aren't we?”"
        - "Orderly Scrimp has heard every tummy ache there is. “And I expect we're too poorly for school, too.”"
      persuaded:
        - "Orderly Scrimp sucks his teeth, and sees an early night in it. “Well, just this once, and we won't tell.”"
        - "A wistful look comes over Orderly Scrimp, who is seldom asked nicely. “Go on, then, we've twisted our arm.”"
      unmoved:
        - "“Bless,” says Orderly Scrimp, with his head on one side. “But we can't always have what we want, can we?”"
        - "Orderly Scrimp makes soothing noises all the way through, and has not listened to any of it. It is no."
  dram:
    name: Mister Dram
    template: tough
    pronoun: he
    aliases: [apothecary, heron, pharmacist, clerk]
    description: Mister Dram is a heron in a brown shop coat. He has plucked himself bald in one small, tidy patch.
    want: for somebody else to notice the books
    voice: precise, nervous, and fond of small print
    life: He stands on one leg to do sums, and keeps a goldfish as a test of character.
    stays: true
    grudge: A bill arrives from Mister Dram, for distress, itemised.
    secret: {text: "Wren's debt was paid off a month ago. Mister Dram has been altering the accounts on Matron's orders.", words: [altering, overpaid, forged]}
    shrugs: ["That is not on the label.", "I dispense. I do not speculate."]
    lines:
      - {says: "Tinctures on the left, time on the right. We lend at seven per cent, which is to say a day a week.", about: [dispensary, sell], asks: ["what is this place?", "what do you sell?", "who are you?", "how does the lending work?"]}
      - {says: "Accounts are confidential. Hers especially. I would be most upset if anybody pressed me.", about: [account, Wren, debt], unless: ["secret:dram"], asks: ["how much does Wren owe?", "can I see her account?", "can I pay the debt?", "what are you hiding?"]}
      - {says: "Paid in full, five weeks ago. I moved a decimal point. It weighed more than you would think.", about: [account, Wren, debt], needs: ["secret:dram"], asks: ["how much does Wren owe?", "what did you do?", "why did you do it?"]}
      - {says: "The jars go up the dumb waiter to the clock tower. They come down empty, with grass seed on them.", about: [jars, days], asks: ["where are her days?", "where do the jars go?", "can I have them back?", "where do I go next?"]}
      - {says: "Matron has run this hospital for ninety years and never lost a patient. I invite you to think about that.", about: [Matron], asks: ["who is Matron?", "who is in charge?", "where is Matron?", "who gives the orders?"]}
      - {says: "The tower stair is past the Escapement. The Night Porter admits anyone with a chit, and folds up anyone without.", about: [tower, porter, chit], asks: ["how do I get to the tower?", "is it guarded?", "how do I get a chit?"]}
      - {says: "A day that is taken lasts a day. An hour freely given lasts for years. Nobody gives, so it is of purely academic interest.", about: [given, hours], asks: ["is there another way?", "can time be donated?", "can I give her my own days?"]}
    reactions:
      hurt:
        - "The {blow} knocks a cloud of grey feathers out of Mister Dram. “That exceeds the stated dose!” he croaks."
        - "Mister Dram shrieks, and has to put his other foot down. A stain spreads on the brown shop coat."
      dodges:
        - "Mister Dram folds his neck like a carpenter's rule, and the {blow} passes over him."
        - "Most of Mister Dram turns out to be coat. The {blow} finds nothing in it to hurt."
      strikes:
        - "From under one wing comes a small dispensary pistol, and Mister Dram administers it to {actor}, once."
        - "“May cause discomfort,” gabbles Mister Dram, and fires his pistol. It does, and {actor} has it."
      misses:
        - "The pistol shakes so much in Mister Dram's grip that the shot misses {actor} by a clear yard."
        - "Having stopped to read the warning on his pistol, Mister Dram fires late, and {actor} is untouched."
      dies:
        - "Mister Dram folds up, joint by joint, like a deck chair, and is dead."
      downed:
        - "Mister Dram's neck goes slack, and he faints full length, which takes some room. His beak whistles as he breathes."
      cowed:
        - "Every feather on Mister Dram lies flat. “I yield,” he says, “without prejudice, and at once.”"
        - "Mister Dram puts his head under his wing. From there, muffled, he agrees to everything."
      defiant:
        - "Mister Dram trembles all over, and stands his ground. “Threats must be submitted in writing, with the prescription.”"
        - "Mister Dram looks at {actor} down the whole length of his beak. “I work for Matron, and you are not frightening.”"
      fooled:
        - "Mister Dram gulps, and the story can be seen going all the way down his neck. He believes it entirely."
        - "“Oh dear, that will be in the small print,” says Mister Dram, quite convinced. “It always is.”"
      unfooled:
        - "Mister Dram examines the story with one eye, and then the other. “Coloured water,” he says."
        - "“That does not add up,” says Mister Dram, who has done it on one leg, and checked."
      persuaded:
        - "Mister Dram goes through it twice for hidden clauses, and is shaken to find none. “Then I accept.”"
        - "Mister Dram's neck slowly comes out of its kink. “Terms and conditions apply,” he says, “but yes.”"
      unmoved:
        - "Mister Dram plucks one small feather, and looks at it. “I regret that I cannot fill that.”"
        - "“It is a kind thought,” says Mister Dram, “and contraindicated.” His beak shuts with a click."
  dot:
    name: Dot Meanwhile
    template: bystander
    pronoun: she
    aliases: [dot, woman, old woman, knitter]
    description: Dot Meanwhile holds ticket number two. She has raised a family on that bench.
    want: to be some use while she waits
    voice: comfortable and gossipy, and calls everyone "pet"
    life: She came in with a splinter sixty years ago. She married number five, and runs the tea urn.
    shrugs: ["Couldn't say, pet. I might have been at the urn."]
    lines:
      - {says: "Take a ticket, pet. They're on number one, but he's been in a good while, so it can't be long.", about: [hello, waiting], asks: ["hello", "who are you?", "what are you waiting for?", "how long have you been here?"]}
      - {says: "Time? We've nothing else. There's three thousand of us, and not one has been asked for a minute.", about: [time, hours], asks: ["can you spare some time?", "would people help?", "how many are waiting?", "who are all these people?"]}
      - {says: "Matron had a ward of her own once, Ward One. Twelve little ones with the grey fever. I never saw them come out, either way.", about: [Matron, ward], asks: ["what do you know about Matron?", "heard any gossip?", "what is in the tower?", "why is she doing this?"]}
      - {says: "The Porter's all right. Wind him up about his chits and he'll let you by just to end the conversation.", about: [porter], asks: ["how do I get past the porter?", "how do I get upstairs?", "any advice?"]}
      - {says: "That's the little one with the plait? She waved at me once. Somebody should stand on a bench and tell this lot.", about: [Wren], asks: ["do you know Wren?", "a girl is losing her days", "what should I do?"]}
    reactions:
      hurt:
        - "Dot Meanwhile cries out, and holds the place. “Oh, pet, now I'll need another ticket.”"
      dodges:
        - "Dot Meanwhile bends down after her wool, and the {blow} goes over her."
      dies:
        - "Dot Meanwhile dies with ticket number two in her hand. She was next."
      downed:
        - "Dot Meanwhile slides sideways, out cold and breathing. Somebody puts a coat on her place, to keep it."
      cowed:
        - "Dot Meanwhile's needles stop, and her chin wobbles. “There's no need for that, pet, I'll do it.”"
        - "Dot Meanwhile holds her ticket tight against her cardigan, and nods very fast."
      defiant:
        - "“I've sat through sixty years of this place, pet,” says Dot Meanwhile. “I can sit through you.”"
        - "Dot Meanwhile counts stitches until {actor} has finished. She has seen bigger tantrums over the biscuits."
      fooled:
        - "“Never!” says Dot Meanwhile, thrilled, and believes all of it. She is already looking round for someone to tell."
        - "Dot Meanwhile nods comfortably. She always thought as much, pet, and has said so for years."
      unfooled:
        - "Dot Meanwhile pats {actor}'s hand, and is not taken in. “I've been told that the doctor's just coming, pet.”"
        - "“That's a nice one, pet,” says Dot Meanwhile. “Number eighty tells it with a limp.”"
      persuaded:
        - "Dot Meanwhile goes pink, and sticks her needles in the wool. “Well, pet, you'd only to ask.”"
        - "“Do you know, pet, I will,” says Dot Meanwhile. “It's not as if I'm in the middle of anything.”"
      unmoved:
        - "Dot Meanwhile shakes her head, kindly enough. “Not just now, pet, they might call me.”"
        - "“We'll wait and see, pet,” says Dot Meanwhile, and from her that is a very long no."
  lull:
    name: Mister Lull
    template: gunman
    pronoun: he
    aliases: [lull, buyer, broker, man in the suit]
    description: Mister Lull buys for the Meridian Trust. He has the rested look of a man with nine-day weeks.
    want: the jar, for clients who would like longer weekends
    voice: unhurried and friendly
    life: He has four hobbies and is good at all of them.
    shrugs: ["I pay people to know that."]
    lines:
      - {says: "There is a jar upstairs with forty-one childhoods in it. Bring it to me, and you need never hurry again.", about: [offer], asks: ["what do you want?", "who are you?", "what are you offering?", "why are you here?"]}
      - {says: "The Trust remembers Lantern Street. We bear no grudges. We sell them on.", about: [Trust, street], asks: ["who do you work for?", "do you know who I am?", "is this about the anchor?"]}
      - {says: "Children waste them so. Have you ever watched one spend an afternoon?", about: [children], asks: ["what about the children?", "how can you live with it?", "what do you do with the days?"]}
    reactions:
      hurt:
        - "The {blow} spoils Mister Lull's beautiful suit, and some of what is in it. He looks, for an instant, his age."
        - "Mister Lull hisses, and presses a silk handkerchief to the wound. “There goes the tennis.”"
        - "Mister Lull is hurt, and it takes him a moment to place the feeling. He has people for this."
        - "The {blow} makes Mister Lull stumble. It is the first sudden movement that he has made in years."
      dodges:
        - "Mister Lull has all the time in the world, and uses a little of it to stroll out of the way."
        - "Mister Lull watches the {blow} come, finishes a thought, and is elsewhere when it arrives."
        - "The {blow} does not so much as crease Mister Lull. “Fencing,” he explains, “on my second Saturdays.”"
      strikes:
        - "At his leisure, Mister Lull produces a slim pistol and shoots {actor}. It is one of his hobbies."
        - "The slim pistol coughs, and {actor} is hit. “No rush,” says Mister Lull, “get your breath.”"
        - "With the ease of long, long practice, Mister Lull lays a bullet along {actor}'s arm."
        - "{actor} feels the sting of a very expensive bullet. Mister Lull has hardly raised the pistol."
      misses:
        - "So long does Mister Lull spend on his aim that {actor} has moved by the time the pistol fires."
        - "The slim pistol coughs, and misses {actor}. Mister Lull resolves to take a year or two of lessons."
        - "A yawn spoils Mister Lull's shot, and the bullet ambles past {actor}."
      dies:
        - "Mister Lull looks at his watch in real surprise, and dies with a great deal of time left."
      downed:
        - "Mister Lull reclines, unconscious, without a crease. It is his third nap of the day."
      cowed:
        - "Mister Lull thinks of how much life he has to lose, and sweats. “Let us not be hasty, I give in.”"
        - "The rested look goes from Mister Lull all at once. “Of course,” he says, and he says it quickly."
      defiant:
        - "Mister Lull smiles, quite untroubled. “I can wait until you are ninety, you know, and take it up then.”"
        - "Mister Lull gives the threat a friendly hearing, and stifles a yawn with a beautiful cuff."
      fooled:
        - "“Is that so?” says Mister Lull, and believes it. He has been away for a long weekend, and misses things."
        - "Mister Lull nods slowly, and buys the whole story without asking the price."
      unfooled:
        - "“I took up lying one winter,” says Mister Lull pleasantly. “You are rushing the middle.”"
        - "Mister Lull has time to go over the story eleven times while {actor} tells it once. It does not survive."
      persuaded:
        - "Mister Lull turns it over at his ease, and likes it from every side. “Why not? Done.”"
        - "“How pleasant to meet somebody reasonable,” says Mister Lull, and agrees as if sinking into a bath."
      unmoved:
        - "“I shall sleep on it,” says Mister Lull, “for some years.” It is a very friendly no."
        - "Mister Lull smiles, and shakes his head, and is in no hurry to finish doing either."
  porter:
    name: The Night Porter
    template: soldier
    side: foe
    pronoun: it
    aliases: [porter, guard, automaton]
    description: The Night Porter is a grandfather clock with arms. It carries its own pendulum like an axe.
    want: to see a chit
    voice: one word to each tick
    stays: true
    shrugs: ["Not. My. Department."]
    lines:
      - {says: "Visiting. Hours. Are. Over. Show. A. Chit.", about: [chit, pass], asks: ["let me through", "who are you?", "what do you want?", "can I go up?"]}
      - {says: "Matron. Goes. Up. Crying. Comes. Down. Starched.", about: [Matron], asks: ["is Matron up there?", "what is upstairs?", "what are you guarding?"]}
    reactions:
      hurt:
        - "The {blow} splits the Night Porter's walnut case, and it strikes thirteen with the pain."
        - "Something goes twang inside the Night Porter, and its tick develops a limp. “That. Was. Original.”"
        - "The {blow} stars the glass of the Night Porter's face. Both hands fly up to ten to two."
        - "The Night Porter rocks on its little bun feet, coughing sawdust and small screws."
      dodges:
        - "The Night Porter swings aside on the tick, and back on the tock. The {blow} falls in between."
        - "The {blow} skids off two centuries of beeswax. “Not. A. Scratch,” says the Night Porter."
        - "The Night Porter meets the {blow} with the flat of its pendulum, and chimes the quarter, unharmed."
      strikes:
        - "The pendulum comes round exactly when it was due, and {actor} is in the way. “Tock,” says the Night Porter."
        - "With a whirr of weights the Night Porter strikes one, and the one is {actor}."
        - "{actor} ducks the pendulum going, and is caught by it coming back. The Night Porter has always counted on that."
        - "“Time. To. Go,” says the Night Porter, and on the last word its brass pendulum bites into {actor}."
      misses:
        - "The pendulum is nothing if not regular, and {actor} is out of its way. The Night Porter ticks crossly."
        - "Running a little slow, the Night Porter swings its pendulum through the place where {actor} was."
        - "Brass whistles past {actor} and touches nothing. “Stand. Still. Please,” says the Night Porter."
      dies:
        - "The Night Porter's mainspring bursts out through its chest. It stops short, never to go again."
      downed:
        - "The Night Porter topples like a wardrobe, and lies run down. Deep inside, something still ticks about once a minute."
      cowed:
        - "The Night Porter's tick speeds up to a rattle, and its hands droop to half past six. “No. Need. For. That.”"
        - "The Night Porter thinks of firewood, and misses a beat. “As. You. Say.”"
      defiant:
        - "The Night Porter lets a full, level minute go by. “Is. That. All.”"
        - "The Night Porter draws itself up to the last finial, not a second out. “You. Do. Not. Alarm. Me.”"
      fooled:
        - "Wheels turn behind the Night Porter's face, and arrive at the wrong answer. “That. Seems. In. Order.”"
        - "The Night Porter sets itself by {actor}, and is now wrong with complete confidence. “Beg. Your. Pardon.”"
      unfooled:
        - "A little door opens in the Night Porter's forehead, and a wooden bird looks at {actor}. “Cuckoo,” it says."
        - "“You. Are. Winding. Me. Up,” says the Night Porter, and it knows the feeling."
      persuaded:
        - "The Night Porter ticks it over, and gives a soft, mellow chime. “Just. This. Once.”"
        - "The Night Porter's hands creep up to ten past ten, which is how it smiles. “Very. Well.”"
      unmoved:
        - "The Night Porter's pendulum goes from side to side, and so does its answer. “No. No. No. No.”"
        - "The Night Porter hears {actor} out, and gives the exact time that it took. “Rules. Are. Rules.”"
  matron:
    name: Matron Almanac
    template: boss
    pronoun: she
    aliases: [matron, nurse, almanac]
    description: Matron Almanac is tall, starched and grey with tiredness. The watch on her apron has no hands.
    want: never to lose a patient
    voice: calm, firm, and used to being obeyed
    life: She can make a bed with someone in it, and has not sat down in ninety years.
    stays: true
    secret: {text: "The twelve children of Ward One will die on Friday. For ninety years Matron has fed them other children's days, so that it stays Thursday.", words: [dying, grey fever, die on Friday]}
    shrugs: ["That is not a medical question."]
    lines:
      - {says: "Lower your voice. They are having a lovely afternoon, and they are going to go on having it.", about: [hello, here], asks: ["what is this place?", "what are you doing?", "hello", "who are these children?"]}
      - {says: "The days are needed. I do not discuss one patient with the friends of another.", about: [why, days], unless: ["secret:matron"], asks: ["why are you taking their days?", "give Wren her days back", "what are you hiding?"]}
      - {says: "I told them that they would all be better by the weekend. I have never lied to a patient. So there has not been one.", about: [why, Friday], needs: ["secret:matron"], asks: ["why did you do it?", "what happens on Friday?", "how long has this gone on?"]}
      - {says: "Wren. Bed six, hates tapioca. Do you imagine that I do not know their names?", about: [Wren], asks: ["do you know what this does to Wren?", "Wren is disappearing", "what about the others?"]}
      - {says: "There is a cure now. It takes three weeks, and I have never been able to get more than a day ahead.", about: [cure], needs: ["secret:matron"], asks: ["is there a cure?", "what would it take?", "is there another way?", "how can I help?"]}
      - {says: "Ask? One does not ask the waiting room. One tells it to wait.", about: [ask, given], asks: ["why not ask for time?", "people would give it freely", "have you tried asking?"]}
    reactions:
      hurt:
        - "Red spreads through the starch of Matron Almanac's apron. She notes the amount, and stays on her feet."
        - "The {blow} rocks Matron Almanac, and she bites off the cry. “Not in front of the children.”"
        - "Matron Almanac takes the {blow}, and her own pulse. She does not care for either."
        - "The {blow} goes home, and for a moment Matron Almanac looks every one of her years."
      dodges:
        - "The {blow} meets ninety years of starch, and gets no further. Matron Almanac does not glance down."
        - "“No,” says Matron Almanac, and the {blow} thinks better of it."
        - "Matron Almanac steps round the {blow} as she would a dropped tray, quite untouched."
      strikes:
        - "One tap on the handless watch, and a whole wet November breaks over {actor}, lightning and all. Matron Almanac sniffs."
        - "“This will hurt,” says Matron Almanac, who does not lie, and a bolt of summer lightning proves it on {actor}."
        - "Out of Matron Almanac's watch comes the hail of some long-gone Tuesday, and {actor} takes the full dose."
        - "{actor} is struck by a short, sharp thunderstorm, shaken down like a thermometer from Matron Almanac's wrist."
      misses:
        - "Lightning snaps from the handless watch, and only scorches the lawn. Matron Almanac tells {actor} not to wriggle."
        - "Her eye strays to the children, and Matron Almanac's thunderbolt goes wide of {actor}."
        - "A squall leaves Matron Almanac's hand, and blows itself out before it reaches {actor}. She has been on duty too long."
      dies:
        - "Matron Almanac dies on her feet, and the starch holds her there a moment before she falls."
      downed:
        - "Matron Almanac goes down full length on the grass, senseless and breathing. Her shoes are worn right through."
      cowed:
        - "Matron Almanac looks at {actor}, and then at the children, and the starch goes out of her. “Not here. I shall do it.”"
        - "Matron Almanac's hands begin to shake, and she puts them behind her apron. “Very well, you have made yourself clear.”"
      defiant:
        - "“Have you quite finished?” says Matron Almanac. {actor} has a strong urge to go and wash."
        - "Matron Almanac has been threatened by surgeons. She looks at {actor} until the threat is sorry that it came."
      fooled:
        - "Matron Almanac frowns, and accepts it. Nobody has dared lie to her for so long that she has lost the ear."
        - "“I ought to have been informed,” says Matron Almanac, and takes {actor}'s word as if it were on a chart."
      unfooled:
        - "“Put out your tongue,” says Matron Almanac. “Yes, I thought so, a fib.”"
        - "Matron Almanac knows a warmed thermometer when she is handed one. She does not believe {actor} for a moment."
      persuaded:
        - "Matron Almanac is silent for a long time. “I am not used to second opinions,” she says, “but you are right.”"
        - "Matron Almanac lets out a breath that she seems to have been holding for years, and nods."
      unmoved:
        - "“I am sure that you mean well,” says Matron Almanac. “Visitors generally do, and the answer is no.”"
        - "Matron Almanac hears {actor} out, smooths her apron, and is of precisely the same opinion."
scenes:
  ward:
    title: Ward Nine
    text: >-
      Forty-one iron beds, and in most of them only a dent. Wren sits up in the sixth, faint as a
      watermark. Orderly Scrimp has come early, and is warming a long spoon in his hands. Stairs go
      down to the Dispensary.
    people: [wren, scrimp]
    things:
      chart: {name: the chart, aliases: [notes, clipboard], text: "A calendar with six columns cut out by scissors. Under Condition it says CURED, and under Discharge, MIDNIGHT."}
      beds: {name: the beds, aliases: [dents], text: "Each dent is warm, and breathing. Their owners are not due until Monday."}
      drawing: {name: the drawing, aliases: [crayon, picture], portable: true, text: "A birthday party, in crayon. One guest has been drawn from hearsay, and has enormous muscles."}
    exits:
      - {to: dispensary, name: the Dispensary, aliases: [stairs, downstairs]}
    beats:
      - {needs: ["after:lantern-street:ending:moored"], text: "A bowl of noodles from Lantern Street steams on the locker. Auntie Sen sends one every day, and Wren gets one in seven."}
      - {needs: ["after:lantern-street:ending:two-streets"], text: "The locker is crowded with cards from two streets. The biggest is from Halcyon Row, where they know about being kept waiting."}
      - {needs: ["after:lantern-street:ending:voyage"], text: "A postcard of some stars leans on the locker. Lantern Street is having a wonderful time, and is turning round to fetch her."}
      - {needs: ["after:lantern-street:ending:sold"], text: "Wren looks at {actor}'s good new coat. She knows what paid for it. She had nobody else to write to."}
      - {needs: ["after:lantern-street:ending:adrift"], text: "Wren's bed faces the window, and the place where Lantern Street used to be. She is all that is left of it."}
      - {cleared: true, sets: [ward-clear], gives: [chit], clue: "The children's days go to the Dispensary in jars.", text: "A visitor's chit has fluttered out of the orderly's rack, among labels addressed to the Dispensary. It buys Wren only until midnight, when somebody else will bring a spoon."}
    troubles:
      - {text: "The spoon flicks out, and {actor} loses a quarter of an hour that had been going to be useful.", clock: midnight}
    hints:
      - {text: Threaten Orderly Scrimp., unless: [ward-clear]}
      - {text: Ask Wren who takes her days.}
      - {text: Go to the Dispensary.}
    answers:
      - {says: "The orderly has only the spoon, but it is four feet long and he is good with it.", about: [armed, weapon], asks: ["is he armed?", "does the orderly have a weapon?"]}
      - {says: "The other beds belong to children who have no Wednesdays. They will be back on whatever days they have left.", about: [patients], asks: ["where are the other patients?", "why are the beds empty?"]}
  dispensary:
    title: The Dispensary
    text: >-
      Shelves of jars go up into the dark, each with a little weather in it. Mister Dram, a heron,
      stands behind the counter with one foot on a ledger. A dumb waiter rattles in the wall. One
      door says Waiting Room, and another says Escapement, Staff Only.
    people: [dram]
    things:
      ledger: {name: the ledger, aliases: [book, books, accounts], text: "Forty-one accounts in a beautiful hand. The heron's foot covers the totals, and is trembling."}
      jars: {name: the jars, aliases: [shelves], text: "Wet Mondays, mostly, and a few Sunday evenings that nobody wanted. The children's shelf is bare."}
      hatch: {name: the dumb waiter, aliases: [hatch, lift], text: "It would hold a person who did not mind their knees. Warm air comes down it, smelling of cut grass."}
    exits:
      - {to: waiting-room, name: the Waiting Room}
      - {to: escapement, name: the Escapement, aliases: [staff door, tower]}
      - {to: ward, name: Ward Nine, aliases: [ward, upstairs]}
    beats:
      - {moves: [bully, network, trick], at: [dram], unless: ["has:account"], reveals: dram, gives: [account], rewards: {xp: 1}, text: "Mister Dram lifts his foot with a sob of relief, and tears out the page himself."}
      - {moves: [plan, improv], at: [ledger], unless: ["has:account"], reveals: dram, gives: [account], rewards: {xp: 1}, text: "The page comes away in {actor}'s hand. A decimal point slides off it and rolls under the counter."}
      - {moves: [plan, improv, risk], at: [hatch], goes: thursday, sets: [stair-open], text: "{actor} rides up through the works, folded like a napkin."}
    snags:
      - {text: "A jar topples and bursts. For a moment it is a wet Monday, and everybody feels it."}
    hints:
      - {text: Bluff Mister Dram into showing the account., unless: ["secret:dram"]}
      - {text: Ask Mister Dram where the jars go.}
      - {text: Go to the Waiting Room.}
  waiting-room:
    title: The Waiting Room
    safe: true
    text: >-
      Benches run to the horizon, with washing strung between them. Three thousand people look up,
      in case it is their turn. Dot Meanwhile presides over a tea urn. By the door Mister Lull, in a
      beautiful suit, is the only one who is not waiting for anything.
    people: [dot, lull]
    things:
      urn: {name: the tea urn, aliases: [urn, tea], text: "It has not been empty in sixty years. Banged with a ladle, it can be heard on the farthest bench."}
      crowd: {name: the crowd, aliases: [benches, people, everyone], text: "Spare time lies about them in drifts. Some have knitted it into blankets."}
    exits:
      - {to: dispensary, name: the Dispensary}
      - {to: escapement, name: the Escapement, aliases: [tower]}
    beats:
      - {moves: [network, trick, bully], at: [dot], unless: [given], sets: [given], gives: [hours], rewards: {xp: 1}, clue: "An hour that is freely given lasts for years.", text: "Dot bangs the urn, and her handbag goes along the benches. It comes back with three thousand hours in it, all freely given, and a boiled sweet."}
      - {moves: [plan, improv, network], at: [crowd, urn], unless: [given], sets: [given], gives: [hours], rewards: {xp: 1}, clue: "An hour that is freely given lasts for years.", text: "There is a long silence. Then an old man turns out his pockets, and the hours come forward from bench to bench, until they fill a purse."}
      - {moves: [give], at: [thursday], needs: ["here:lull"], unless: ["has:thursday"], ending: sold}
    troubles:
      - {text: "A bell pings, and the whole room surges to its feet. It was a bicycle. It takes an age to get everybody sat down again.", clock: midnight}
    hints:
      - {text: Promise Dot Meanwhile a favour if she will ask the room for time., unless: [given]}
      - {text: Ask Dot Meanwhile about Matron.}
      - {text: Go to the Escapement.}
  escapement:
    title: The Escapement
    text: >-
      The inside of the hospital clock is as big as a railway station. A catwalk runs between brass
      wheels to the foot of a stair, and daylight spills down the steps. The Night Porter stands on
      the catwalk, unhooking its pendulum.
    people: [porter]
    things:
      wheels: {name: the wheels, aliases: [gears, cogs, works, clock], text: "One wheel has seven teeth. Six are shiny with use, and Friday is wrapped in a bandage."}
    exits:
      - {to: thursday, name: the stair, aliases: [up, daylight, tower, steps]}
      - {to: dispensary, name: the Dispensary}
      - {to: waiting-room, name: the Waiting Room}
    beats:
      - {moves: [give], at: [chit], unless: ["has:chit", stair-open], sides: {porter: neutral}, text: "The Night Porter reads the chit for eleven ticks, strikes one, and stands aside."}
      - {cleared: true, sets: [stair-open], rewards: {xp: 1}, text: "The way to the stair is clear. Somewhere above, children are laughing."}
      - {moves: [look], at: [wheels], clue: "Somebody has stopped the hospital clock from ever reaching Friday upstairs."}
    troubles:
      - {text: "The catwalk jerks on a notch, and a brass tooth takes a bite out of {actor}.", harm: 1}
    hints:
      - {text: Hand over the visitor's chit., needs: ["has:chit"], unless: [stair-open]}
      - {text: Go up the stair., needs: [stair-open]}
  thursday:
    title: Thursday
    text: >-
      At the top of the tower it is ten past three on a summer afternoon. Twelve children in
      old-fashioned nightshirts are playing rounders on a lawn. On a sundial stands a great jar of
      days, dripping, and Matron Almanac stands beside it, watching the level. A fire escape leads
      straight down to the Bedside.
    people: [matron]
    things:
      jar: {name: the great jar, aliases: [jar, days], text: "Birthdays, snow days and last days of term, packed like peaches. Wren's are near the top."}
      sundial: {name: the sundial, aliases: [dial], text: "The shadow has worn a groove at ten past three. There is a slot in the base, of a size for a purse."}
      children: {name: the children, aliases: [kids, game, rounders], text: "The score is four million and six to four million and two. All twelve have grey fingertips."}
    exits:
      - {to: bedside, name: the Bedside, aliases: [fire escape, Wren], needs: [settled], blocked: "There is nothing yet to bring her."}
      - {to: escapement, name: the Escapement, aliases: [stair]}
    beats:
      - {moves: [look], at: [children], reveals: matron, text: "One of them asks {actor} whether it is nearly the weekend. Matron shuts her eyes."}
      - {needs: ["has:account"], reveals: matron, text: "Matron sees the torn page, and does not pretend. She has been waiting ninety years for somebody to be cross with her."}
      - {moves: [give], at: [hours], unless: ["has:hours", settled], reveals: matron, sets: [settled, cured], gives: [thursday], sides: {matron: neutral}, rewards: {xp: 2}, text: "The given hours pour into the sundial, and the afternoon stretches out, weeks deep. Matron counts it twice. Then she hands {actor} the jar, and sits down on the grass."}
      - {moves: [network, trick, bully], at: [matron], needs: ["has:hours"], unless: [settled], reveals: matron, takes: [hours], sets: [settled, cured], gives: [thursday], sides: {matron: neutral}, rewards: {xp: 2}, text: "Matron weighs the purse, and her lips move. It is enough. She lifts down the jar herself."}
      - {moves: [network, trick, bully], at: [matron], unless: [settled], reveals: matron, sets: [settled], gives: [thursday], sides: {matron: neutral}, rewards: {xp: 1}, text: "Matron lifts down the jar. Then she straightens her cap, and goes to call the children in for tea."}
      - {moves: [risk], unless: [settled], reveals: matron, sets: [settled, cured, own-years], gives: [thursday], sides: {matron: neutral}, harm: 1, text: "The sundial finds something better than the jar. It takes a year from the far end of {actor}'s life, and since it is not refused, it counts as given."}
      - {moves: [plan, improv], at: [jar], unless: [settled], reveals: matron, sets: [settled], gives: [thursday], text: "{actor} has the jar. The shadow on the sundial trembles, and moves."}
      - {moves: [combat], at: [matron], results: [success, partial, failure], unless: [settled], sides: {matron: foe}}
      - {fallen: [matron], unless: [settled], reveals: matron, sets: [settled], gives: [thursday], text: "The game stops. Nobody prevents {actor} from taking the jar."}
    troubles:
      - {text: "Matron takes {actor}'s pulse, and keeps some of it.", harm: 1}
    hints:
      - {text: Hand over the purse of given hours., needs: ["has:hours"], unless: [settled]}
      - {text: Look at the children., unless: ["secret:matron"]}
      - {text: Offer Matron Almanac a deal for the jar., unless: [settled]}
      - {text: Go to the Bedside., needs: [settled]}
  bedside:
    title: The Bedside
    safe: true
    text: It is a minute to midnight in Ward Nine, and there is hardly anything in the sixth bed but a plait. The lid of the jar turns easily.
    exits:
      - {to: thursday, name: the fire escape}
    beats:
      - {needs: ["has:thursday", own-years], ending: year}
      - {needs: ["has:thursday", cured], ending: weekend}
      - {needs: ["has:thursday"], ending: friday}
snags:
  - {text: "A nurse appears, takes {actor}'s temperature, and writes down something that will be used later."}
  - {text: "A porter's trolley clips {actor} on the ankle. There is nobody pushing it until Saturday."}
troubles:
  - {text: "A form has to be filled in. It is in triplicate, and the copies disagree.", clock: midnight}
clocks:
  midnight:
    title: Midnight comes
    steps:
      - text: The hospital clock strikes eight. The lamps are turned down in the corridors.
      - text: Nine strikes. Somewhere a trolley of empty jars sets out.
      - text: Ten strikes. The crayon is fading from Wren's letter.
      - text: Eleven strikes. It takes a moment to remember whom all this is for.
      - ending: discharged
endings:
  weekend: {title: Better by the Weekend, text: "The days go home like starlings, and forty-one beds creak. Wren is nine in the morning, and sick from cake by noon. Three weeks later twelve children in old-fashioned nightshirts come down the tower stair into a Saturday. In the Waiting Room a bell pings, and it is number two."}
  year: {title: A Year Well Spent, text: "Forty-one beds creak, and Wren is nine in the morning. Twelve more children come down the tower in time for autumn. Somewhere far ahead there is a year that will not be there, and every Thursday a drawing comes in the post, on account."}
  friday: {title: Friday, text: "The days go home, and forty-one children wake up hungry. Wren has her birthday. Upstairs the shadows lengthen at last, and twelve children who have had the longest afternoon there ever was are put to bed, tired out, and not at all afraid."}
  sold: {title: The Long Weekend, text: "Mister Lull is as good as his word. There is time for everything now: languages, the cello, long walks. It is all other people's, and now and then, in the middle of a fine morning, there is a distinct taste of birthday cake."}
  discharged: {title: Discharged, text: "Midnight strikes. The sixth bed is made, and has been for some time. There is a sheet of blank paper in a pocket, worn soft with carrying, and a spider on the ward who can count to eight and is waiting to be told what comes next."}
