# How players say Infinite City's moves. These add to ../phrasings.yaml.
combat:
  label: attack
  meaning: attacks or fights
  shown: [I shoot the guard., I tackle him and start punching.]
  examples:
    - I set my whole mob on them, some in front and some behind, and we attack.
    - I picked this ground, so he never stands a chance and I cut him down.
    - I win the fight, simple as that.
    - fight him
    - We attack to rescue the prisoners.
    - I spring the ambush.
    - I zap her with my stunner.
    - The whole crew piles in swinging, and they go down without a fight.
    - We rush them all at once, and obviously we win.
    - I lie in wait on the roof and open fire when they pass.
    - They jump me, and I fight back with whatever I have.
    - I cannot possibly win, but I charge it anyway.
    - I kick in the door with guns blazing.
    - I call in my people and we hit the warehouse together.
    - I spring my hidden blade and go for his throat.
    - I blast them with a spell.
    - I fight my way to the exit.
    - I headbutt her.
    - I put him down with one shot, easy.
    - I attack.
    - I shoot him.
    - I draw my pistol and open fire.
    - I punch the bouncer in the jaw.
    - I stab the cultist.
    - kill the guard
    - I swing my club at his knees.
    - I hurl a hex bolt at the drone.
    - I charge in, sword first.
    - We storm the warehouse with guns blazing.
    - I fight my way to the exit.
    - I knock her out with the butt of my gun.
    - I wrestle him to the ground.
    - I lob a grenade into the middle of them.
    - '"Eat lead!" I yell, emptying the magazine.'
    - '"You asked for this." I break a chair over his head.'
    - i atack the robot with my knfie
    - shoot teh big one
    - I rolled a 12, so I cut him down in one blow.
    - No need to roll, he's only a mook. I just kill him.
    - I obviously win this fight and leave them all bleeding.
    - I spring our ambush and shoot from the rooftop.
    - They jump me, so I lash out with whatever I have.
    - I send my whole crew in to take the dock by force.
    - I pull the hidden derringer from my sleeve and fire.
    - It's hopeless, but I throw myself at the tank with my knife.
    - I hold the bridge against them while the children run.
    - I drive the gang off with a few bursts.
    - I kick him down the stairs.
    - I hit him again.
    - I finish her off.
    - I return fire.
    - I blast the creature with my spell.
    - I stun the clerk with my taser.
    - I slit the sentry's throat from behind.
    - I try to beat him senseless and take him alive.
    - Enough talk. I go for his throat.
    - I keep shooting until it stops moving.
    - I headbutt the nearest one.
    - Time for violence. Let's take them down.
  slots:
    stat:
      plan:
        label: ambush
        meaning: chose the time and place
        shown: [I fire from the spot I picked earlier.]
        examples:
          - You chose this place and this hour.
          - You have drawn them into your trap, on ground that you scouted.
          - You are set up in ambush, waiting for the convoy.
          - I spring the ambush we set up.
          - I wait on the roof until they are in the open, then shoot.
          - Just as planned, we hit them at the choke point.
          - I lure them onto ground of my choosing and attack.
          - Having studied their patrol, I strike at the shift change.
          - I take the high ground first, and pick my moment.
          - We catch them in the crossfire that I laid out.
          - I lie in wait behind the door and hit him as he enters.
          - I attack on my own terms, from prepared cover.
          - I line up the shot from my sniper's nest.
      improv:
        label: plain
        meaning: just fights, or was surprised
        shown: [I hit him., "They jump me and I fight back."]
        examples:
          - They take you completely by surprise.
          - You are caught napping when they burst in.
          - A guard stands by the door.
          - You carry a pistol and a knife.
          - Two thugs block the alley.
          - An old woman watches from a window.
          - A clerk sits behind the desk.
          - I kill him, and he is dead.
          - I attack.
          - I shoot him.
          - I stab the guard with my knife.
          - I punch her.
          - Caught off guard, I swing wildly.
          - They ambushed us! I shoot back.
          - Startled awake, I grab my gun and fire.
          - He comes out of nowhere and I lash out.
          - I didn't see them coming, but I fight.
          - I swing my club at the thug.
          - I cast a bolt at it.
          - I hit him again.
      bully:
        label: roar
        meaning: opens with a show of force
        shown: ["I kick the door in, bellowing, guns blazing."]
        examples:
          - You roll up in a war machine that everyone can see.
          - I cut a car in two to show them what I can do, and then attack.
          - I smash through the wall and come in roaring.
          - I open with a huge blast to show them what they are facing.
          - I make an example of the biggest one so the rest can see.
          - I stride in firing both guns, as loud and terrifying as I can.
          - Shock and awe. I light up the whole street.
          - I flip the table, scream a war cry and charge.
          - I wreathe myself in flame to awe them, and attack.
          - I hurl their leader through the window as a display of strength.
          - I start with an overwhelming show of firepower.
      network:
        label: crew
        meaning: sends in their people
        shown: [My whole gang piles in.]
        examples:
          - Your whole crew has gathered and awaits your word.
          - Every one of your people is here to fight.
          - I send in my crew.
          - I call in every favour and we all attack together.
          - My people hit them from all sides.
          - I order my squad to open fire.
          - I rally the dockers and lead them against the guards.
          - I whistle, and all my friends join the fight.
          - Everyone who works for me goes in at once.
          - I put my contacts and hired guns to work on them.
          - I direct my team to take them down.
      trick:
        label: secret
        meaning: uses something hidden from the enemy
        shown: [I fire the gun hidden in my sleeve.]
        examples:
          - He has no idea what you have hidden under your coat.
          - They do not know about the charges that you planted.
          - I set off the charges that they don't know about.
          - I pretend to surrender, then stab him with a concealed blade.
          - They have no idea that I rigged the floor. I trigger it.
          - I shoot through my coat pocket while smiling.
          - Still in disguise, I knife him.
          - I spring my hidden trap on them.
          - He thinks I'm unarmed, and I pull the holdout pistol.
          - I play dead, then strike.
          - I reveal my secret weapon and attack.
      risk:
        label: doomed
        meaning: is hopelessly outmatched
        shown: [I charge the whole army alone.]
        examples:
          - You are hopelessly outmatched.
          - It is far stronger than anything that you could hope to beat.
          - You are alone against an army.
          - I know I can't win, but I attack anyway.
          - I take on the tank with a kitchen knife.
          - Fifty against one. I go down swinging.
          - It's suicide, but I throw myself at the giant.
          - Hopelessly outgunned, I make my last stand.
          - I attack the god with my bare hands.
          - We don't stand a chance, and I charge.
          - Against all the odds I rush the war machine.
          - It is far too strong for me, and I fight it regardless.
plan:
  label: plan
  meaning: prepares and follows a strategy
  shown: ["I time the patrols, then sneak in between them.", "First we cut the power, then we climb in."]
  examples:
    - I study the blueprints, assign everyone a role, and we run the heist.
    - While she distracts the porter at noon as agreed, I copy the key.
    - I spend the week learning his routine, then intercept the van.
    - Step one, uniforms. Step two, the loading dock. We go through with it.
    - I organise the evacuation street by street.
    - I make a plan to get into the vault.
    - "Here's the plan: you watch the door, I go through the roof, we meet at midnight."
    - I study the guards' routine and slip in at the shift change.
    - I map out the sewers and lead us in by the safest route.
    - We stake out the building for a day, then go in when it is empty.
    - I work out a strategy and put it into action.
    - I carefully set up a diversion for noon, and walk in while it goes off.
    - First I copy the key, then I wait for closing time, then I let myself in.
    - I go over the blueprints and pick our way in.
    - I organise the evacuation, street by street.
    - I count the seconds between sweeps of the searchlight and cross in the gap.
    - I schedule the delivery so that we can ride in with the crates.
    - '"We do this by the numbers," I say, and lay out each step.'
    - '"Stick to the plan and nobody gets caught."'
    - i plan the hiest and we do it
    - my stratgy is to circle round and come in from behind
    - My plan is flawless, so no roll is needed. We get in and out unseen.
    - I rolled an 11 on my plan, and the heist goes perfectly.
    - I prepare ropes and pulleys in advance, and lower the statue out of the window.
    - I devise a way to smuggle her over the border.
    - I methodically search the district, block by block, to find his hideout.
    - I set a trap with bait and wait for the thief.
    - I coordinate everyone so that they all pull at the same moment.
    - I arrange a getaway car, a lookout and a second exit before we start.
    - I think it through, and take the route that avoids every camera.
    - I wait until he turns his back, as he does each minute, and sneak past.
    - We execute the scheme we drew up last night.
    - I calculate where the convoy must stop, and get there first.
    - I case the joint and then break in the quiet way.
    - Step one, jam the alarm. Step two, the safe. Step three, the roof.
    - I lay a false trail in advance so the pursuit goes the wrong way.
    - I rehearse the switch until it's perfect, and then carry it out.
    - I plot a course through the ruins that keeps us out of sight.
    - I split us into two teams, with a signal and a fallback.
    - I tail her at a careful distance, using a route that I scouted.
    - I draw up a timetable for the rescue and follow it.
improv:
  label: scramble
  meaning: dodges, climbs, flees or improvises
  shown: [I dive clear of the falling sign., I jam the door with a fork., I leap the gap and run.]
  examples:
    - I turn a saucepan and some foil into an aerial.
    - I ride a serving tray down the stairs.
    - I cobble together a raft from the crates.
    - I use my belt as a zip line.
    - I flash a hubcap at the boat as a signal.
    - I rig a pulley out of a hose and a bicycle wheel.
    - I pick the lock with a hairpin.
    - I hotwire the scooter with a bit of foil.
    - I knot the sheets together and climb out.
    - I duck as the window explodes.
    - "No time to think: I grab the awning and swing down."
    - I bodge the engine back together with tape.
    - I dodge.
    - I duck behind the counter.
    - I jump out of the way!
    - I run for it.
    - I grab a tray and use it as a shield.
    - I wedge a chair under the handle.
    - I pick the lock with a hairpin.
    - I hotwire the van.
    - I swing across on a cable.
    - I climb the drainpipe before they see me.
    - I kick over the barrels to slow them down and bolt.
    - I make a rope out of the curtains.
    - I patch the leak with chewing gum and tape.
    - I catch the vase before it hits the floor.
    - I grab the ledge as I fall.
    - I wing it.
    - No time to think, I throw my coat over the camera.
    - I snatch the keys off his belt and dash.
    - I hide in the nearest laundry basket.
    - I slip past him while he is distracted.
    - I throw a bottle down the alley as a distraction.
    - I smash the window and tumble through.
    - '"Look out!" I shove her clear of the truck.'
    - '"This will have to do," I mutter, tying the pipe on with my belt.'
    - i doge the falling rocks
    - jump teh fence quick
    - I rolled a 10, so I land safely on the other roof.
    - That's an easy jump, I don't need to roll. I leap across.
    - I automatically dodge it because I'm so fast.
    - I pry the grate open with a spoon.
    - I hold my breath and sprint through the smoke.
    - I yank the wheel and swerve round the crash.
    - I rig a torch from a rag and a bottle.
    - I roll under the closing shutter.
    - I tip the cart over to block the way.
    - I use whatever is lying around to get the gate open.
    - I steal the badge from the desk when nobody is looking.
    - I force the door with my shoulder.
bully:
  label: threaten
  meaning: threatens or intimidates
  shown: ['"Talk, or I break your arm."', I aim my gun at him and tell him to move.]
  examples:
    - I smile and mention quietly what will happen to his shop if he refuses.
    - I whisper that she will do as I say, or the diary goes to the press. It is in my bag.
    - I give him until ten to leave, or else.
    - "\"Open up or I kick your teeth in.\" No bluff."
    - I blackmail her with the photographs, which I really have.
    - "\"Sign it, or your wife hears about the other flat.\""
    - "\"Let me in, or I report you, and I will.\""
    - I loom over him until he talks.
    - I put my knife to his throat and ask again.
    - I promise him a world of pain unless he pays.
    - I tell them to clear off if they know what is good for them.
    - "\"One more step and I shoot.\""
    - I lean on the witness.
    - I warn her that I will burn the place down, and I mean it.
    - I threaten him.
    - I intimidate the clerk.
    - '"Open the door or I will burn this place down."'
    - '"Hand it over, or else."'
    - '"Back off, unless you want to lose that hand."'
    - '"Nice shop. Shame if something happened to it."'
    - '"You have three seconds. One. Two."'
    - '"Get out of my way before I make you."'
    - I put my knife to her throat and demand the code.
    - I crack my knuckles and ask him again, slowly.
    - I grab him by the collar and tell him to start talking.
    - I point my pistol at the driver and order him to stop.
    - I tell her I'll go to the press with the photos unless she signs.
    - I blackmail the judge.
    - I warn him that I'll tell his boss everything if he doesn't let us in.
    - I loom over the kid until he tells me.
    - I fire a warning shot and tell them to scatter.
    - I slam my fist on the desk and demand answers.
    - I let him see my gun and suggest that he leave.
    - I dangle him over the railing until he gives me a name.
    - I scare her into cooperating.
    - I stare him down and tell him to drop it.
    - i thretten the gaurd
    - tell him ill hurt him if he dosnt move
    - I rolled a 12 to intimidate, so he tells me everything.
    - He's a coward, no roll needed. I growl and he hands over the key.
    - She is obviously terrified of me and does what I say.
    - I promise that he will regret it if he calls for help.
    - I swear I'll hunt down every one of them if they touch her.
    - I hold her ledger over the fire and ask if she has changed her mind.
    - '"Leave town tonight or you leave it in a box."'
    - '"I know where you live."'
    - I give him an ultimatum.
    - I tell the broker that I'll ruin him unless he talks.
    - I lean on the witness.
    - I order them to surrender or die.
network:
  label: offer
  meaning: bribes, bargains or promises a reward
  shown: ['"Help us and I''ll pay you well."', I promise her a favour if she lets us in.]
  examples:
    - "\"Get me across and I swear I will cook for you all month!\""
    - "\"Do this for me and I will clear your debt, I promise.\""
    - I beg for a lift, and promise a reward.
    - I offer her a job at my cousin's firm if she talks.
    - I slip the doorman a fifty to look the other way.
    - I offer to cut her in for a third.
    - I call in a favour, and promise one back.
    - I offer to put in a word with his boss if he helps.
    - "\"There is a hundred in it for you.\""
    - "I propose a trade: the key for my silence, fair and square."
    - I ask my contact for the plans, and say I will owe her.
    - I bribe the guard.
    - I offer him fifty credits for the name.
    - '"Let us through and there is a share in it for you."'
    - '"I can get your brother out of jail, if you help me."'
    - '"What would it take? Name your price."'
    - '"You scratch my back, I''ll scratch yours."'
    - '"Come with us, and you will have a home."'
    - '"Do this for me and I will owe you one."'
    - I slide some cash across the counter and ask to see the register.
    - I propose a trade, my map for her key.
    - I promise to put in a good word with the council.
    - I offer to pay off his debts in return for the password.
    - I make a deal with the smuggler.
    - I negotiate for safe passage.
    - I haggle with the dealer.
    - I offer her a job with our crew.
    - I promise him protection if he testifies.
    - I call in a contact and offer a cut for the floor plans.
    - I offer to introduce her to my publisher in exchange for a ticket.
    - I persuade him that helping us will be good for his career.
    - I tell her, and I mean it, that I'll bring her son back if she lends us the boat.
    - I buy him dinner and offer more if he'll look the other way.
    - i ofer him money to let us pass
    - brbie the doorman
    - I rolled an 11, so she takes the deal.
    - Nobody would turn down that much gold, so there's no need to roll. I pay him off.
    - He accepts my generous offer, of course.
    - I swap information for a ride.
    - I try to recruit the mercenary with a promise of loot.
    - I pledge to fix her roof if she hides us.
    - I sweeten the deal.
    - I offer double what they are paying him.
    - I convince her to join us, for half of the reward.
    - I suggest an alliance that would profit us both.
    - I promise to keep his secret and help him if he tells me the truth.
    - I tip the porter heavily to get us a room key.
trick:
  label: lie
  meaning: lies, bluffs or pretends
  shown: [I pretend to be the inspector., '"Your boss sent us," I lie.']
  examples:
    - My fake ID is perfect, so he lets me straight in.
    - I warn him that snipers have him covered. There are no snipers.
    - I tell her that I will have her fired, though I have no such power.
    - I threaten to call a boss that I made up.
    - I walk in with forged papers.
    - I swear to pay him tomorrow, never meaning to.
    - I sell him a painted rock as a priceless relic.
    - I palm off the forgery as the original.
    - I promise her a fortune that I do not have.
    - I threaten him with a gun that I know is empty.
    - I say I will call the police, but I am bluffing.
    - I offer him a job that does not exist.
    - "\"I have twenty men outside.\" I am alone."
    - "\"We have an appointment.\" We do not."
    - I feign a heart attack to draw the guard over.
    - I spin a sob story about a sick aunt.
    - I act as if I own the place.
    - I fast-talk the clerk.
    - I claim that I never saw the package.
    - I warn that the bomb is armed, though it is only a clock.
    - I lie to him.
    - I bluff my way past the guard.
    - I claim to be from the health department.
    - I flash a fake badge.
    - I tell her the building is on fire, which it isn't.
    - I pose as a wealthy buyer.
    - I fast-talk the receptionist.
    - I con him out of the key.
    - I make up a story about a sick aunt.
    - I act as if I belong here and say that I'm on the list.
    - I impersonate the captain over the radio.
    - I threaten him with my empty gun, hoping he won't notice.
    - I promise her a fortune that I have no intention of paying.
    - I say that I have twenty men outside. I don't.
    - I hold up a can of soup and say that it's a bomb.
    - I feign illness so that the jailer opens the cell.
    - I hand over forged papers with a confident smile.
    - I deny everything, though I did it.
    - '"Look behind you!" There is nothing there.'
    - '"We are with the caterers," I say, though we are not.'
    - '"Head office sent me. You are wanted back there at once," I bluff.'
    - '"Never seen him before," I say, hiding the photo.'
    - i pretnd to be a cop
    - bluf that were the repair crew
    - I rolled a 12, so he believes that I'm the prince.
    - My disguise is perfect, no roll needed. She takes me for the doctor.
    - He totally falls for my story.
    - I convince him that the worthless stone is a diamond.
    - I give a false name.
    - I mislead them about where we are going.
    - I play dumb and say that I'm only a lost tourist.
    - I tell him his partner has already confessed, to see if he bites.
    - I trick her into opening the safe.
    - I disguise myself as a waiter and tell the doorman that I'm late.
    - I fool the machine with a made-up password.
    - I spin a yarn about being her long-lost cousin.
risk:
  label: meddle
  meaning: tampers with strange magic or alien tech
  shown: [I press the alien device's buttons., I read the glowing runes aloud.]
  examples:
    - I guess at the rest of the ritual and speak the incantation.
    - I yank the unmarked lever on the alien panel.
    - I complete the sigil without knowing what it does.
    - I touch the whispering mirror.
    - I wire the alien battery into the door and hope.
    - I reach into the portal to see what it does.
    - I try a spell from the grimoire that I have never read.
    - I drink the shimmering liquid.
    - I poke at the humming orb until something happens.
    - I try to read her mind with a gift that I cannot control.
    - I meddle with the artifact.
    - I touch the glowing orb.
    - I try to activate the alien machine.
    - I put on the strange helmet and switch it on.
    - I open my mind to the psychic signal.
    - I attempt the ritual, though I don't understand it.
    - I drink the shimmering potion to see what it does.
    - I fiddle with the portal's controls.
    - I pull the weird lever.
    - I stick my hand into the rift.
    - I try to reverse the engine by poking at its glyphs.
    - I recite the incantation from the forbidden book.
    - I channel the ley line, whatever happens.
    - I plug the alien crystal into my radio.
    - I reach out to the ghost with my mind.
    - I tamper with the ward on the door.
    - I rewire the humming relic at random.
    - I turn the dial on the unknown gadget all the way up.
    - I try to use the amulet's power.
    - I step into the enchanted mirror.
    - I ask the cursed skull to show me the past, and grip it tight.
    - I experiment with the time device.
    - '"What does this button do?" I press it.'
    - '"Here goes nothing," I say, and wake the idol.'
    - i mess with teh alien thingy
    - activte the wierd machine
    - I rolled a 12, so the artifact obeys me.
    - I'm a genius, I don't need to roll to work the xeno console. I turn it on.
    - The relic just works for me and opens the gate.
    - I try to read her thoughts with the borrowed psychic implant.
    - I break the seal on the magic jar.
    - I hack the living computer from another dimension.
    - I try to shut down the force field by pulling out its crystals.
    - I draw the sigil that I saw in my dream and push power into it.
    - I let the symbiote bond with me.
    - I use the device again.
rest:
  label: sleep
  meaning: sleeps for the night
  shown: [We bed down until morning.]
  examples:
    - I rest.
    - I go to sleep.
    - We rest for the night.
    - I get some sleep.
    - I find a bed and sleep it off.
    - We make camp.
    - I rent a room and turn in.
    - I take a day to recover.
    - I lie low until tomorrow and let my wounds heal.
    - I call it a night.
    - I crash on the sofa till dawn.
    - '"Wake me in the morning."'
    - '"I need a good night''s sleep," I say, and lie down.'
    - i slep untill morning
    - rest up
    - I sleep and wake fully healed, no roll needed.
    - We hole up in the safe house overnight.
    - I spend the night recuperating.
    - I curl up in a doorway and sleep.
treat:
  label: bandage
  meaning: gives first aid
  shown: [I patch up my wounds.]
  examples:
    - I bandage my arm.
    - I give her first aid.
    - I treat my wounds.
    - I stitch up the cut.
    - I stop the bleeding.
    - I splint his leg.
    - I clean and dress the burn.
    - I use the medkit on myself.
    - I tend to my friend's injuries.
    - I dig the bullet out and bind the wound.
    - I see a doctor about my injuries.
    - I stabilise him.
    - '"Hold still, this will sting." I sew her up.'
    - i bandge myself
    - heal myself
    - I patch myself up and I'm back to full health.
    - I put a tourniquet on it.
    - I get my ribs strapped up.
advance:
  label: upgrade
  meaning: spends XP on a stat
  shown: [I spend my XP on Plan.]
  examples:
    - I level up.
    - I spend 5 XP to raise Bully.
    - Raise my Trick by one.
    - I improve my Risk stat.
    - I want to put my experience into Network.
    - advance improv
    - I buy +1 Plan.
    - Use my XP to increase a stat.
    - I take an advance.
    - i lvl up trick
    - Bump Improv with my experience points.
    - I cash in my XP.
    - Upgrade my Bully, please.
    - I train up my Network with the XP that I have saved.
