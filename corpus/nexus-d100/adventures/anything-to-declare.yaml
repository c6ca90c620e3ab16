id: anything-to-declare
title: Anything to Declare
follows: last-train
summary: The new world has had forty days of noon, because its night is being held at Customs. Get it released before everybody goes mad for want of sleep.
opening: >-
  One way or another, everything from Terminus ends up here. The next world is forty days old, and
  it has been noon for all of them. Nobody has slept. The night was packed, everyone is sure of
  that: an old porter carried it himself, in a hatbox. It got as far as Customs.
start: quay
items: {docket: luggage docket, stamp: release stamp, hatbox: the hatbox}
answers:
  - {says: "The night is in a hatbox, somewhere in the Customs House. Get it out, and open it on the Hill.", about: [goal], asks: ["what are we supposed to do?", "why am I here?", "what's the quest?", "what is going on?"]}
people:
  rasp:
    name: Rasp
    template: thug
    side: foe
    pronoun: he
    aliases: [tout, thug, man]
    description: A red-eyed tout with a crowbar, who rents out the only shadow on the quay by the minute.
    want: to keep his corner
    voice: hoarse and jumpy, and loses the ends of words
    life: He sold umbrellas in the old universe, and has been awake so long that he can hear colours.
    shrugs: ["Dunno. Knew once. S'gone."]
    reactions:
      hurt:
        - The {blow} lands, and Rasp yelps a moment later, when the news gets through. “Tha' was purple! Tha' was really loud!”
        - Rasp reels, bleeding, with both eyelids going like moths. “Felt tha'. Firs' thing I've felt since Tuesd'.”
        - The {blow} doubles Rasp up. He comes back slowly, wheezing, and tells {actor} that there will be a charge for it.
        - Rasp clutches the place, and his red eyes water. “Harder,” he croaks. “Nearly wen' off, then.”
      dodges:
        - Rasp jumps at something that is not there, and so gets out of the way of the {blow}, which is.
        - The {blow} misses Rasp, who is twitching too much to be aimed at. “Heard it comin'. Sort of yellow.”
        - Rasp's knees give for an instant, and the {blow} goes over him. “Wasn' asleep,” he says bitterly.
      strikes:
        - The crowbar comes round in a jittery arc, and cracks into {actor}. “Time's up,” says Rasp. “Nex' customer.”
        - Rasp swings at everything he can see, and some of it is {actor}. The crowbar lands hard.
        - “Pay up, pay up, pay u',” Rasp gabbles, and drives it home on {actor} with the crowbar.
        - Hot from all that sun, Rasp's crowbar thumps into {actor} and leaves a welt.
      misses:
        - With a hoarse cry, Rasp brings the crowbar down on somebody who is not there, just to the left of {actor}.
        - Halfway through the swing Rasp forgets what it was for, and the crowbar drifts past {actor}.
        - The sun gets in Rasp's eyes, as it has all month, and the crowbar goes wide of {actor}.
      dies:
        - Rasp drops, and his eyes close at last. He is dead, and looks ten years younger.
      downed:
        - Rasp goes down, out cold, with a smile spreading over his face. He is the luckiest man in the world.
      cowed:
        - Rasp's nerves, which were down to the last thread, go. “A'right! A'right! Don' shout, it's all orange!”
        - Rasp shies from {actor} like a horse from a newspaper. “Didn' mean nothin'. Whatever you say. Whatev'.”
      defiant:
        - Rasp laughs, high and cracked. “Seen worse'n you all mornin'. Mos' of 'em came out of my sleeve.”
        - “Wha'll you do, knock me out?” Rasp thrusts his chin at {actor}. “Promise?”
      fooled:
        - Rasp is in no state to check. “S'that right? Thought so. Somebody said. Migh' have been a gull.”
        - It is no stranger than anything else that Rasp has heard today, and he believes it at once.
      unfooled:
        - Rasp squints at {actor}. “Nah. Came out green, tha' did. Lies always come out green.”
        - “Sold umbrellas, I did,” says Rasp, not taken in. “Know when a thing won' hold wat'.”
      persuaded:
        - Rasp tries to think of the other side of the argument, and it is too far. “Yeah. Fair enou'. Go on.”
        - Rasp rubs his eyes with his wrist, and sags. “S'pose so. Firs' sense I've heard in a fortni'.”
      unmoved:
        - “Los' you after the firs' bit,” says Rasp. “But no.”
        - Rasp shakes his head, and has some trouble stopping. “Business is busin'. Can' be done.”
    lines:
      - {says: "My shadow. Found it first. Penny a minute, and you've had three.", about: [shadow], asks: ["what do you want?", "who are you?", "what's your problem?", "why are you attacking?"]}
      - {says: "Night? Bad for trade. Free shade for everybody, where's the sense in that?", about: [night], asks: ["where is the night?", "don't you want to sleep?", "why is it always noon?"]}
      - {says: "She lay down in it without paying. Waving some docket. Rules is rules.", about: [Nan, woman], asks: ["what did you do to her?", "who is she?", "leave her alone"]}
  nan:
    name: Nan Vesperine
    template: casualty
    pronoun: she
    aliases: [nan, lamplighter, old woman, woman]
    description: An old lamplighter with a cut head, and a brass pole that she has had no use for yet.
    want: to light one lamp
    voice: gentle, rambling and stubborn
    life: She lit the eight lamps of Terminus, knows the names of all the moths, and takes her tea black.
    shrugs: ["It's slipped my mind, dear. Most things have, since about the ninth day."]
    reactions:
      hurt:
        - Nan Vesperine cries out, and hangs on to her brass pole. “That wasn't called for, dear. That wasn't called for at all.”
      dodges:
        - Nan Vesperine's head nods at just that moment, and the {blow} misses. “Was that a moth?” she asks hopefully.
      dies:
        - Nan Vesperine goes out quietly, like a wick turned down. She is dead, with the brass pole still in her hand.
      downed:
        - Nan Vesperine slips sideways, senseless and breathing. “Oh, there it is,” she murmurs. “Lovely and dark.”
      cowed:
        - Nan Vesperine's pole rattles in her hands. “As you like, dear, as you like. I'm too tired to be brave.”
        - Nan Vesperine shrinks into her shawl, and nods, and goes on nodding until {actor} looks away.
      defiant:
        - “I've been up ladders in gales, dear,” says Nan Vesperine placidly. “You're only a bit of a draught.”
        - Nan Vesperine pats the air near {actor}, not at all frightened. “Somebody's overtired.”
      fooled:
        - “Is it, dear? Well, fancy,” says Nan Vesperine, and tucks it away with the other things that she believes.
        - Nan Vesperine takes {actor}'s word for it, and is reminded of a cousin to whom just the same thing happened.
      unfooled:
        - Nan Vesperine smiles, and shakes her head. “That one's smoking, dear. It wants trimming.”
        - “I'm sleepy, dear, not simple,” says Nan Vesperine, and waits for the real story.
      persuaded:
        - Nan Vesperine goes all round the subject, by way of her sister, and arrives at yes.
        - “Well, if you think so, dear,” says Nan Vesperine, brightening. “You've a good steady flame to you.”
      unmoved:
        - “I'm sure you're right, dear,” says Nan Vesperine, who is plainly not going to do anything of the kind.
        - Nan Vesperine hears it all with a sweet smile, and is about as movable as a lamp post.
    lines:
      - {says: "Only a knock, dear. I saw stars, and it was lovely.", about: [hurt], asks: ["are you all right?", "are you hurt?", "what happened?"]}
      - {says: "I'm the lamplighter. It's a quiet trade, just at present.", about: [name], asks: ["who are you?", "what do you do?", "what is the pole for?"]}
      - {says: "Tolliver carried it the whole way and never let it touch the ground. Then they asked if he'd packed it himself. It's in the Bonded Store, behind the Long Room.", about: [night, hatbox, Tolliver], asks: ["where is the night?", "what happened to the hatbox?", "where should I go?", "where is Tolliver?"]}
      - {says: "It has to be opened on the Hill, so that it can spread. Open it indoors and you'd only have a very dark room.", about: [open, hill], asks: ["how do I release it?", "what do I do with it?", "can I just open the box?"]}
      - {says: "The Comptroller was born here, the first morning. Never seen a night. I'd be wary too, if I'd only had it described.", about: [Comptroller], asks: ["who is holding it?", "why won't they release it?", "who runs Customs?"]}
      - {says: "People have started dreaming with their eyes open, and the dreams are getting out. A few more hours, I'd say.", about: [time, sleep], asks: ["how long do we have?", "what happens if nobody sleeps?", "how bad is it?"]}
  tare:
    name: Clerk Tare
    template: bystander
    pronoun: they
    aliases: [clerk, tare, official]
    description: A clerk with matchsticks propping both eyes, and a rubber stamp on a chain.
    want: to be given a reason
    voice: toneless and exact, with sudden yawns
    life: They have counted every sheep that came through Customs, twice, to no effect.
    stays: true
    grudge: A notice arrives from Clerk Tare. The party has been selected for a random inspection, for ever.
    secret: {text: "There is no duty owing on the night. The Comptroller looked in the box once, and has been afraid of the dark ever since.", words: [afraid of the dark, frightened, terrified]}
    shrugs: ["That would be another window."]
    reactions:
      hurt:
        - Clerk Tare jerks, bleeding, and the matchsticks bend. “Pain,” they say. “Sharp. One. I shall have to declare it.”
      dodges:
        - Clerk Tare sways out of the way of the {blow}, and back again, and does not appear to know of it.
      dies:
        - “This position,” says Clerk Tare, “is closed,” and dies with both eyes still propped open.
      downed:
        - Clerk Tare is knocked senseless with both eyes wide open. A long, grateful snore comes out.
      cowed:
        - Clerk Tare would shut their eyes if they could. “That is a reason,” they say hastily. “That will do as a reason.”
        - A tremor gets into Clerk Tare's voice, its first expression in weeks. “Your case has been moved to the front.”
      defiant:
        - Clerk Tare yawns in {actor}'s face, right to the back teeth. “Menaces are dutiable. Was there anything else?”
        - “I cannot be made to feel worse,” says Clerk Tare, unblinking. “It has been looked into.”
      fooled:
        - Clerk Tare checks the story against nothing at all, and it tallies. “That seems to be correct.”
        - “I must have been told that,” says Clerk Tare, believing it, “and been looking at the time like someone who was listening.”
      unfooled:
        - “The contents,” says Clerk Tare, “do not match the description.” They stare at {actor}, having no alternative.
        - Clerk Tare finds the false bottom in the story at once. “Everybody puts it there,” they say, and yawn.
      persuaded:
        - Clerk Tare's lip trembles. “That is a reason. That is an actual reason. I had forgotten what they were like.”
        - Clerk Tare goes over it for errors, and a slow nod begins. “Approved,” they say, through a yawn.
      unmoved:
        - “That is a feeling,” says Clerk Tare. “I am only able to accept reasons. Refused.”
        - Clerk Tare waits for {actor} to stop. “No,” they say, and some time later, “Next.”
    lines:
      - {says: "Anything to declare? Hopes, grudges, soft fruit?", about: [hello], asks: ["hello", "who are you?", "what is this place?"]}
      - {says: "One night, used. Held for containing undeclared stars, owls and regrets. It can be released to the holder of the docket.", about: [night, hatbox], asks: ["where is the night?", "why is it being held?", "I want the hatbox", "how do I get it released?"]}
      - {says: "The Comptroller's reasons are sound. They are so sound that I have been asked not to look at them.", about: [Comptroller, why], unless: ["secret:tare"], asks: ["why won't the Comptroller release it?", "what are you hiding?", "who is in charge?"]}
      - {says: "Forty days old, and nobody has ever tucked her in. She thinks that when the light goes, it stays gone.", about: [Comptroller, why], needs: ["secret:tare"], asks: ["why is she afraid?", "tell me about the Comptroller", "how do I convince her?"]}
      - {says: "The Store has a sniffer. It is trained to find anything that a person would rather keep. It respects the stamp.", about: [store, hound], asks: ["is the store guarded?", "what is in there?", "what is the stamp for?"]}
  mrs-sallow:
    name: Mrs. Sallow
    template: demon
    pronoun: she
    aliases: [demon, sallow, saleswoman]
    description: A plump demon at the duty-free counter, with a coffee pot that never stops pouring.
    want: to sell the night by the slice
    voice: motherly, and always closing
    life: She taught her son everything that he knows, and is still invoicing him.
    stays: true
    shrugs: ["Not a line that I carry, my lamb."]
    reactions:
      hurt:
        - The {blow} goes home, and Mrs. Sallow bleeds a dark roast. “After all I've done for you,” she says.
        - Mrs. Sallow gasps, wounded, and the stream from her coffee pot wavers for the first time.
        - “Oh, you've hurt Mother,” says Mrs. Sallow, pressing a hand to the place. “I hope you're proud, and insured.”
        - The {blow} rocks Mrs. Sallow on her little hooves. Something much older than the smile looks out at {actor}.
      dodges:
        - The {blow} bounces off Mrs. Sallow, who wears chainmail under her cardigan. “Somebody's fractious,” she says.
        - Mrs. Sallow turns aside to top up a cup, and the {blow} misses. She has not spilled a drop.
        - Mrs. Sallow bats the {blow} away like a small hand from a biscuit tin. “Not until you've paid, my lamb.”
      strikes:
        - Mrs. Sallow gives {actor} a fond pinch, with her claws out, and it bleeds.
        - “This hurts you more than it hurts me,” says Mrs. Sallow, and her claws make sure of it for {actor}.
        - A plump hand reaches out as if to straighten {actor}'s collar. Mrs. Sallow's claws go in like hatpins.
        - Still pouring with one hand, Mrs. Sallow rakes {actor} with the claws of the other.
      misses:
        - The claws close just short of {actor}. “Come to Mother,” says Mrs. Sallow, a little out of breath.
        - Mrs. Sallow swipes at {actor}, but will not risk the coffee pot, and falls short.
        - A set of lacquered claws goes past {actor} on a gust of coffee. “That one's deferred,” says Mrs. Sallow, “with interest.”
      dies:
        - “You'll get my bill,” says Mrs. Sallow, and dies, crumbling into a heap of warm grounds.
      downed:
        - Mrs. Sallow subsides like a cake, alive and senseless. The coffee pot goes on pouring.
      cowed:
        - The coffee pot chatters in Mrs. Sallow's hand. “There, there, my lamb. Mother was only teasing. Anything you like.”
        - Mrs. Sallow takes a fresh look at {actor}, and marks herself down. “No need for unpleasantness. I'm sure we can oblige.”
      defiant:
        - “Aren't you fierce!” says Mrs. Sallow, not a bit afraid. “My boy was just the same, until I sold his teeth.”
        - Mrs. Sallow beams at the threat as if {actor} had drawn it in crayon, and carries on pouring.
      fooled:
        - Mrs. Sallow's eyes go as round as coins. “You did right to come to me with that,” she says, believing all of it.
        - “Well, I never,” says Mrs. Sallow, and for the first time in her life buys something at the asking price.
      unfooled:
        - “A mother always knows, my lamb,” says Mrs. Sallow. “Besides, I hold the patent on that one.”
        - Mrs. Sallow licks a handkerchief, and offers to wipe the fib off {actor}'s face.
      persuaded:
        - Mrs. Sallow looks at {actor} with moist pride. “Beaten down, at my age. Why couldn't you have been mine? Done.”
        - “Oh, go on, then,” says Mrs. Sallow, and winces as the margin goes. “Don't tell the family.”
      unmoved:
        - “Bless you, no,” says Mrs. Sallow comfortably. “But it's lovely to see you trying.”
        - Mrs. Sallow dabs away a tear, puts it by for resale, and refuses.
    lines:
      - {says: "You'll have met my boy, with the trolley. No head for business. He let people have the first one free.", about: [son, Sallow], asks: ["who are you?", "are you related to Mr. Sallow?", "hello"]}
      - {says: "Bring the hatbox to me, my lamb. Eight hours each for those who can pay, and a tenth of it all for you.", about: [offer, hatbox], asks: ["what do you want?", "what are you offering?", "can you help?"]}
      - {says: "Coffee, mostly. It has been a wonderful forty days.", about: [sell], asks: ["what do you sell?", "how is business?"]}
  sniffer:
    name: The Sniffer
    template: hound
    side: foe
    pronoun: it
    aliases: [sniffer, hound, dog]
    description: A customs hound made of red tape, nearly all of it nose.
    shrugs: ["Whuff."]
    reactions:
      hurt:
        - The {blow} cuts through several layers of the Sniffer, and loose ends spring out all over. It honks with pain.
        - The Sniffer yelps, and comes partly unwound. A yard of it trails behind, twitching.
        - Red shreds fly, and the Sniffer's great nose crumples like a rejected form. It glares at {actor} round the side.
        - The {blow} tears the Sniffer along a perforation. It howls, in triplicate.
      dodges:
        - The {blow} goes into the Sniffer's red tape, is passed from one loop to another, and comes to nothing.
        - The Sniffer smells the {blow} coming, and has coiled out of the way before it is submitted.
        - A loophole opens in the Sniffer, and the {blow} goes harmlessly through it.
      strikes:
        - Somewhere under the nose there is a mouth, and it is full of staples. The Sniffer shuts it on {actor}.
        - The Sniffer whips a coil round {actor}, and bites. It is like every paper cut at once.
        - With a businesslike snort, the Sniffer sinks its teeth into {actor} and retains a sample.
        - Red tape hisses, teeth click, and {actor} has been painfully clipped at one corner by the Sniffer.
      misses:
        - The nose arrives well before the teeth, and the Sniffer only bumps {actor} wetly.
        - The Sniffer springs at {actor}, and is held up by its own procedures.
        - A sneeze takes the Sniffer in mid-bite, and its jaws snap shut nowhere near {actor}.
      dies:
        - The Sniffer's last knot parts, and it unravels into a heap of dead tape. There was never anything in the middle.
      downed:
        - The Sniffer collapses in a hopeless tangle, beaten. Its nose whistles faintly, pending.
      cowed:
        - The Sniffer winds itself up small and tight, and peers at {actor} from behind its nose.
        - The Sniffer smells a higher authority. It whines, and every loop of it goes limp.
      defiant:
        - The Sniffer draws all its knots tighter, and growls at {actor} like a drawer of files.
        - The Sniffer inhales the threat, finds nothing in it, and blows it back.
      fooled:
        - The Sniffer snuffles all over the story, and passes it. Its tail flutters like a ribbon on a parcel.
        - For once the great nose is wrong. The Sniffer blinks at {actor}, entirely satisfied.
      unfooled:
        - The Sniffer takes one breath of it, stiffens, and points at {actor} with its whole body.
        - Finding what people are hiding is the Sniffer's entire trade. It sneezes with contempt.
      persuaded:
        - The Sniffer takes a long breath of {actor}, finds nothing to object to, and lets out a little slack.
        - A few of the Sniffer's knots ease. It says “Whuff,” in the tone of one making an exception.
      unmoved:
        - The Sniffer is made of red tape, and no appeal has ever got to the end of it.
        - The Sniffer breathes damply on {actor} throughout, and does not slacken by a thread.
  dream:
    name: The Loose Dream
    template: husk
    side: foe
    pronoun: it
    aliases: [dream, nightmare]
    description: Somebody's dream about an examination, walking about with nobody to have it.
    shrugs: ["You may turn over your papers."]
    reactions:
      hurt:
        - The {blow} knocks a piece out of the Loose Dream, the part with the corridor. It wavers, and makes less sense.
        - The Loose Dream blurs with pain, and is briefly somebody's aunt. “No talking,” it gasps.
        - Ink runs from the Loose Dream where the {blow} went in, and some of its questions go blank.
        - The Loose Dream thins, like something half remembered at breakfast. It has been hurt, and marks {actor} down for it.
      dodges:
        - The {blow} slows, as things do in dreams, and arrives at the Loose Dream with no force at all.
        - It turns out that the Loose Dream was in a different room all along. The {blow} touches nothing.
        - “That is not the question that was set,” says the Loose Dream, and the {blow} does not count.
      strikes:
        - A pencil, horribly sharp, jabs into {actor}. “Show your working,” says the Loose Dream.
        - The Loose Dream puts a long cross on {actor} with both pencils, pressing hard enough to draw blood.
        - For a moment {actor} cannot run, and has not revised. The Loose Dream's pencil goes in.
        - “Wrong,” says the Loose Dream, and underlines {actor} painfully with a pencil.
      misses:
        - Both pencils stab at {actor}, and turn out to be made of rubber. The Loose Dream looks at them.
        - The Loose Dream rushes at {actor} with pencils raised, and rushes, and gets no nearer.
        - A pencil scratches the air beside {actor}. “See me afterwards,” says the Loose Dream.
      dies:
        - “Pencils down,” whispers the Loose Dream, and it is over for good. Already the details are going.
      downed:
        - The Loose Dream sinks down, beaten and very faint, mumbling the instructions to candidates.
      cowed:
        - The Loose Dream has never been on this side of a fright. Its pencils shake, and it asks to be excused.
        - The Loose Dream looks down, and finds that it has come without its trousers. It cringes before {actor}.
      defiant:
        - The Loose Dream grows taller, and acquires a gown. “Candidates,” it tells {actor}, “will be silent.”
        - Dread is what the Loose Dream is made of, and the threat only fills it out a little.
      fooled:
        - It makes no sense, and so the Loose Dream accepts it completely. “Of course,” it says. “It always was.”
        - The Loose Dream rearranges itself until {actor}'s story is true, and awards a tick.
      unfooled:
        - “You have copied that,” says the Loose Dream, and {actor} feels about eleven years old.
        - The Loose Dream draws a slow line through the story, from corner to corner.
      persuaded:
        - The Loose Dream goes over {actor}'s answer, and its pencils droop. “Pass,” it says, wonderingly.
        - The clock inside the Loose Dream stops ticking. “That,” it concedes, “is an acceptable answer.”
      unmoved:
        - “That was last year's paper,” says the Loose Dream, and gives {actor} no marks.
        - The Loose Dream waits until {actor} has finished, and reveals that there were more questions on the back.
  comptroller:
    name: The Comptroller
    template: guard
    pronoun: she
    aliases: [comptroller, officer, aurora]
    description: Seven feet of mirrored armor, hung with lit lanterns at noon. The voice inside is very young.
    want: for the light never to go out
    voice: grand and official, with a wobble
    life: She is forty days old. She likes bees, and has only just found out about sneezing.
    stays: true
    shrugs: ["That has not been invented yet."]
    reactions:
      hurt:
        - The {blow} stars the Comptroller's mirrored plate. “Ow,” she says, astonished. “What is that? Is it going to keep on?”
        - The Comptroller staggers, with all her lanterns swinging. From inside the helmet comes a wet, official sniff.
        - The {blow} gets through to whoever is in there. “That is prohibited!” cries the Comptroller, a full octave too high.
        - The Comptroller looks at the red on her gauntlet, and then at {actor}. Nobody has told her about blood.
      dodges:
        - The {blow} slides off the Comptroller's mirrors in a spray of light. “Refused entry,” she says.
        - There are dozens of {actor} in the Comptroller's armor, all dazzled, and the {blow} goes astray among them.
        - The Comptroller hops aside, clanking, unhurt. She only learned hopping last week, and is pleased with it.
      strikes:
        - The sword comes down in a sheet of glare, and cuts {actor}. “You were warned,” says the Comptroller. “There was a leaflet.”
        - With a great clash of lanterns, the Comptroller swings her sword into {actor}, and very nearly says sorry.
        - “By the powers vested in me!” The Comptroller's sword catches {actor} harder than she seems to have expected.
        - Holding the sword in both hands, like a spoon, the Comptroller gives {actor} a long, stinging cut.
      misses:
        - The Comptroller's sword tangles in her own lanterns, and never gets as far as {actor}.
        - A sneeze booms inside the helmet, and the Comptroller's sword goes wide of {actor}.
        - The sword sweeps grandly past {actor}, and takes the Comptroller round with it. “That was a practice,” she says.
      dies:
        - The Comptroller says, “But I haven't finished,” and falls with a noise like a chandelier. She is dead, at forty days old.
      downed:
        - The Comptroller sits down with a crash, and tips over, senseless. Small, steady breaths mist the inside of her visor.
      cowed:
        - The Comptroller's armor begins to rattle from the inside. “The Customs has decided,” she gulps, “by itself, to do as you say.”
        - The Comptroller shrinks down inside her armor until the helmet is empty. “All right,” says the breastplate.
      defiant:
        - The Comptroller stamps her foot, and every lantern jumps. “I am the oldest person born here, and I shan't!”
        - “Threats have not been admitted to this world,” says the Comptroller, “so you cannot have made one.” She stands firm.
      fooled:
        - Nobody has told the Comptroller about lying yet. “Oh,” she says. “I knew that. It is well known.”
        - The Comptroller believes {actor} at once, and repeats it under her breath so as to have it right.
      unfooled:
        - “You said a thing, and it isn't so!” The Comptroller is appalled. “Do other people know that can be done?”
        - The Comptroller tilts her helmet at {actor}. “I was not born yesterday. It was nearly six weeks ago.”
      persuaded:
        - The Comptroller is quiet for a long time. “Do you promise?” she says, in a much smaller voice, and then, “Very well.”
        - The grandeur goes out of the Comptroller with a creak. “The Customs,” she says, “had not thought of it like that.”
      unmoved:
        - The Comptroller puts her gauntlets over the sides of her helmet. “The application is refused. Refused, refused, refused.”
        - “No,” says the Comptroller. It was her first word, and she is still very good at it.
    lines:
      - {says: "That article is prohibited. Put it down, and step away from the lid.", about: [hatbox], asks: ["let me pass", "who are you?", "what do you want?"]}
      - {says: "It is a matter of public safety. It makes everything go away. I have seen it do so.", about: [why, night], asks: ["why are you holding the night?", "what is wrong with the dark?", "are you afraid?"]}
      - {says: "Comes back? By itself? Every time? And what evidence have you for that, from where you come from?", about: [morning], asks: ["the sun comes back", "there will be a morning", "it's only for a few hours"]}
      - {says: "They are tired because they are not trying. I have issued a leaflet.", about: [sleep], asks: ["people need to sleep", "everyone is going mad", "look what it's doing to them"]}
      - {says: "A small light, that stays on the whole time? Is that allowed?", about: [lamp], asks: ["you could have a night light", "we will light a lamp", "I'll stay with you"]}
scenes:
  quay:
    title: The Quay
    text: >-
      The sun stands straight overhead, and the paint is still wet on the sea. Thousands sit along the
      quay with their eyes open. In the one shadow, under a crane, a tout named Rasp stands over an old
      lamplighter, Nan Vesperine, and turns with his crowbar raised. Steps go up to the Long Room of the Customs House.
    people: [rasp, nan]
    things:
      crane: {name: the crane, aliases: [shadow], text: "Its shadow is the size of a door, and has been worn thin in the middle."}
      lamp: {name: the little lamp, aliases: [lamp, lantern], portable: true, text: "A nursery lamp with a moon on the shade, filled and trimmed. Nan has been saving it for the first evening."}
    exits:
      - {to: long-room, name: the Long Room, aliases: [customs, customs house, steps]}
    beats:
      - {needs: ["after:last-train:ending:all-aboard"], gives: [potion], text: "Twelve shabby carriages stand at the end of the quay. A girl in oven gloves, ten at last, runs up with a bottle for {actor}, and is too tired to say what it is for."}
      - {needs: ["after:last-train:ending:freight"], text: "Nine hundred people go by in a line, carrying Mr. Sallow's luggage. None of them looks at {actor}."}
      - {needs: ["after:last-train:ending:on-time"], text: "Everyone here had a ticket. That is Pip's star up there, and it is hard to look at."}
      - {needs: ["after:last-train:ending:spotless"], text: "The perfect world lasted a week, and then somebody left a gate open. The rest of creation has been arriving ever since."}
      - {needs: ["after:last-train:ending:metered"], text: "The slot in the sun has jammed with a bent coin. As junior partner, {actor} has been getting the letters."}
      - {needs: ["after:last-train:ending:long-evening"], text: "The long evening ended as evenings do. Pip opened the tin herself, when everyone was ready, and this is what came out."}
      - {needs: ["after:last-train:ending:lights-out"], text: "Terminus closed with {actor} inside it. But a small gold light held on, and lost property is always forwarded in the end."}
      - {fallen: [nan], sets: [nan-dead]}
      - {cleared: true, sets: [quay-clear], gives: [docket], rewards: {level: 1}, clue: "The night is in the Bonded Store, and must be opened on the Hill.", text: "A luggage docket lies where the scuffle was: one hatbox, Bonded Store. On the back, in a porter's careful hand, it says OPEN ON THE HILL."}
      - {moves: [heal], at: [nan], sets: [tended, "easy:comptroller"], rewards: {morality: 4}, text: "Nan pats {actor}'s hand, and says to take the little lamp. Somebody up there is going to need it."}
    hints:
      - {text: Tell Rasp to back off., unless: [quay-clear]}
      - {text: Bandage Nan Vesperine., unless: [tended, nan-dead]}
      - {text: Take the little lamp., unless: ["has:lamp"]}
      - {text: Go to the Long Room.}
  long-room:
    title: The Long Room
    safe: true
    text: >-
      A counter runs for half a mile under a glass roof. One window is open, and Clerk Tare sways
      behind it. Opposite, Mrs. Sallow keeps the duty-free, in a fog of coffee. A steel door leads to
      the Bonded Store.
    people: [tare, mrs-sallow]
    things:
      register: {name: the register, aliases: [book, ledger], text: "Admitted: rain, Tuesdays, wasps (in error). Held: night. The word has been underlined until the pen went through, and there is a blot like a tear."}
      coffee: {name: the cup of coffee, aliases: [coffee, cup], portable: true, text: "Free, says the card. The other side of the card is all small print."}
      door: {name: the steel door, aliases: [door, lock], text: "It has a new lock, fitted by somebody who had only had locks described."}
    exits:
      - {to: store, name: the Bonded Store, aliases: [store, steel door], needs: [admitted], blocked: "The steel door is locked. Clerk Tare points at the window without looking."}
      - {to: quay, name: the Quay}
    beats:
      - {sets: ["easy:door", "easy:tare"]}
      - {moves: [give], at: [docket], unless: ["has:docket", admitted], sets: [admitted], gives: [stamp], text: "Clerk Tare reads the docket, weeps briefly, unlocks the steel door, and pushes the stamp across the counter, chain and all."}
      - {moves: [persuade], at: [tare], reveals: tare, sets: [admitted, "easy:comptroller"], text: "Clerk Tare presses the button for the steel door, and leans close enough to whisper."}
      - {moves: [check], at: [door], unless: [admitted], sets: [admitted], text: "The lock comes off in {actor}'s hand. Clerk Tare takes a very long blink."}
      - {fallen: [tare], unless: [admitted], sets: [admitted], rewards: {morality: -5}, text: "The clerk slumps on the button, and the steel door swings open."}
      - {moves: [take], at: [coffee], gives: [potion], rewards: {morality: -3}, text: "It is wonderful. Out on the quay, somebody who had very nearly dropped off is suddenly wide awake."}
      - {moves: [give], at: [hatbox], needs: ["here:mrs-sallow"], unless: ["has:hatbox"], ending: sliced}
    hints:
      - {text: Hand over the luggage docket., needs: ["has:docket"], unless: [admitted]}
      - {text: Convince Clerk Tare to tell the truth., unless: ["secret:tare"]}
      - {text: Spend CP on a new skill.}
      - {text: Go to the Bonded Store., needs: [admitted]}
  store:
    title: The Bonded Store
    text: >-
      Here is everything that the new world has not yet let in: thunder in a crate, autumn in bales,
      a tank of second thoughts. Forty lamps are trained on one striped hatbox. The Sniffer uncoils
      from around it. A loading door gives on to the Hill Road.
    people: [sniffer]
    things:
      crate: {name: the crate of thunder, aliases: [crate, thunder], text: "It grumbles when it is leaned on. Something glass is packed in the straw."}
      bales: {name: the bales, aliases: [autumn, tank], text: "They smell of bonfires. Apparently there is a query about all the dying."}
    exits:
      - {to: road, name: the Hill Road, aliases: [loading door, road, hill], needs: ["has:hatbox"], blocked: "Not without the hatbox."}
      - {to: long-room, name: the Long Room}
    beats:
      - {needs: ["has:stamp"], sides: {sniffer: neutral}, text: "The Sniffer smells the stamp, and rolls over to have its paperwork scratched."}
      - {cleared: true, sets: [boxed], gives: [hatbox], rewards: {level: 1}, text: "{actor} lifts the hatbox. It is cool, and has never touched the ground. Inside, very faintly, there is an owl."}
      - {moves: [hide], unless: [boxed], sets: [boxed], gives: [hatbox], text: "{actor} comes round behind the bales, and has the hatbox before the nose can turn."}
      - {moves: [check], at: [crate], gives: [potion, first-aid-kit], text: "The lid comes up with a boom. Somebody has been smuggling medicine in the thunder."}
    hints:
      - {text: Force the crate of thunder open., needs: [boxed]}
      - {text: Go to the Hill Road., needs: [boxed]}
  road:
    title: The Hill Road
    text: >-
      The road climbs through fields that have not been named yet. The dreams of the sleepless have got
      out, and are grazing. One of them, the Loose Dream, smells the hatbox, and comes down the road
      with a pencil in each hand. Above is the Hill.
    people: [dream]
    things:
      dreams: {name: the grazing dreams, aliases: [dreams, fields], text: "Flying, mostly, and houses with an extra room. They are thin, and want to go home."}
    exits:
      - {to: hill, name: the Hill, aliases: [top, up, summit]}
      - {to: store, name: the Bonded Store}
    beats:
      - {cleared: true, sets: [road-clear], rewards: {level: 1}, text: "The dream comes apart into a feeling of having forgotten something. The others fall in behind {actor}, like sheep at dusk."}
    hints:
      - {text: Spend CP on a new skill., needs: [road-clear]}
      - {text: Go to the Hill.}
  hill:
    title: The Hill
    text: >-
      The whole bright world lies spread out below, twitching. The Comptroller has got here first,
      and stands before the Summit with every lantern lit and her sword out. Its point is going round in
      small circles.
    people: [comptroller]
    things:
      lanterns: {name: the lanterns, text: "Thirty-one of them, and a pocket full of spare wicks."}
    exits:
      - {to: summit, name: the Summit, aliases: [top, cairn], needs: [way-open], blocked: "The Comptroller steps across the path, clanking."}
      - {to: road, name: the Hill Road}
    beats:
      - {moves: [give], at: [lamp], unless: ["has:lamp", "out:comptroller"], reveals: tare, sets: [way-open, comforted], sides: {comptroller: neutral}, rewards: {morality: 5}, text: "The Comptroller turns the little lamp round until she finds the moon. She asks whether it stays on the whole time. Then she sits down on the grass with it, and says that she is ready."}
      - {moves: [persuade], at: [comptroller], unless: [comforted], reveals: tare, sets: [way-open, comforted], sides: {comptroller: neutral}, rewards: {morality: 4}, text: "The sword sinks. The Comptroller will admit one night, on approval, provided that somebody holds her gauntlet."}
      - {moves: [give], at: [hatbox], unless: ["has:hatbox"], ending: noon}
      - {moves: [attack], at: [comptroller], results: [success, partial, failure], unless: [comforted], sides: {comptroller: foe}}
      - {moves: [hide], unless: [way-open], sets: [way-open], text: "With so many lanterns in her eyes, she can see nothing at all. The path is open."}
      - {fallen: [comptroller], reveals: tare, sets: [way-open], rewards: {morality: -4}, text: "The lanterns go out one after another. The armor was mostly empty."}
    hints:
      - {text: Hand over the little lamp., needs: ["has:lamp"], unless: [way-open]}
      - {text: Convince the Comptroller that morning will come., unless: [way-open]}
      - {text: Go to the Summit., needs: [way-open]}
  summit:
    title: The Summit
    safe: true
    text: There is a flat stone here, of just the right size. The ribbon comes undone at a touch.
    exits:
      - {to: hill, name: the Hill}
    beats:
      - {needs: ["has:hatbox", comforted], unless: ["out:comptroller"], ending: goodnight}
      - {needs: ["has:hatbox"], ending: nightfall}
troubles:
  - {text: "{actor} blinks, and the blink goes on for some time.", clock: waking}
clocks:
  waking:
    title: The world stays awake
    steps:
      - text: Down on the quay, somebody has started laughing, and cannot find the end of it.
      - text: A staircase from somebody's dream goes by, looking for a house.
      - text: The sea forgets which way up it goes, and has to be reminded.
      - text: It is getting hard to tell who is a person, and who is being dreamed.
      - ending: delirium
endings:
  goodnight: {title: Goodnight, text: "It comes out slowly, blue first, and then the stars, still in their tissue paper. The whole world lies down where it is. On the Hill one small light stays on, and someone very young keeps watch beside it, until the east goes grey and she shakes everybody awake to tell them that it came back."}
  nightfall: {title: Nightfall, text: "The dark goes over the world like a dropped cloth, and a great sigh comes up to meet it. Everyone sleeps for a week. But the first thing born here met the first night alone, and ever afterwards, in this world, children will cry at dusk and not know why."}
  sliced: {title: By the Slice, text: "Mrs. Sallow cuts it with a cheese wire. The rich sleep beautifully. The poor club together for a nap, and a tenth of every snore in the world is paid into an account whose owner lies awake, by choice, to save money."}
  noon: {title: Held Indefinitely, text: "The Comptroller signs for the hatbox, and thanks everyone for their cooperation. People adapt. They grow a second eyelid and a short temper, and tell their children about a thing called evening, which the children do not believe."}
  delirium: {title: Wide Awake, text: "The last person who could tell the difference gives up. From then on the world is a dream with nobody asleep to have it. It is very colourful. Somewhere in it is a hatbox, with an owl inside, being patient."}
