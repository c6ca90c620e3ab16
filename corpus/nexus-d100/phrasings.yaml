# How players say this game's moves. `shown` goes into a small model's prompt; `examples` are embedded.
attack:
  label: attack
  meaning: shoots, hits or casts a harmful spell
  shown: [I shoot the bandit., I cast a bolt of frost at her., I swing my axe at it.]
  examples:
    - That one is dead meat, I got him.
    - He is toast.
    - I waste the zombie.
    - I unload on the hound.
    - I run at him and bash him with the pipe.
    - I dash round the pillar and stab her.
    - I sprint up and knife the sentry.
    - I step out from cover and fire.
    - I draw my pistol and shoot him.
    - I charge the demon with my sword.
    - I crowbar the ghoul.
    - I light them up with the flamethrower.
    - I blow his head off, he is dead.
    - again
    - I hit it again.
    - I shoot him.
    - I fire my pistol at the nearest one.
    - I stab the cultist with my dagger.
    - I punch the guard in the jaw.
    - I slash at the hound.
    - I bring the crowbar down on its skull.
    - I loose an arrow at the sentry.
    - I give him both barrels.
    - I hose the doorway and everyone in it with the flamethrower.
    - I hurl a knife at her back.
    - I cast fire bolt at the imp.
    - I blast the angel with lightning.
    - holy bolt on the zombie
    - I rake him with my Blood Claws.
    - I crack the Whip of Suffering across her face.
    - I lay my Death Touch on the priest.
    - I smite the demon.
    - I keep shooting until he drops.
    - I hack away at it until it stops moving.
    - Again!
    - Another shot, same target.
    - I hit it again.
    - Finish him off.
    - attack
    - i atack the thug w/ my sowrd
    - shot teh dog
    - kill it
    - '"Eat lead!" I pull the trigger.'
    - '"This is for my sister," I say, and lunge with the rapier.'
    - '"Nothing personal." I put a round between his eyes.'
    - I rolled a 1, so I crit and take his head clean off.
    - I shoot her dead, no roll needed.
    - My sword goes through his heart and he dies at once.
    - I draw my gun and open fire.
    - I charge in with my greatsword swinging.
    - I kick him in the knee.
    - I spend my second pass on another swing.
    - I lean out from behind the crate and take a shot.
    - I line up the sights, breathe out, and squeeze.
    - Enough talk. I go for his throat.
    - Can I get a shot off at the one on the left? I do it.
    - I slam an armored fist into the monster.
    - Back from the dead and furious, I go straight at my killer.
    - She runs the brute through.
    - We gang up on the big one.
    - I throw acid at the knight with a word of power.
    - I try to knock him out with the butt of my gun.
    - stab it
    - shoot!
    - punch him
    - frost bolt the big one
    - shotgun to the chest
    - knife at the runner
    - i spit out a tooth, rack the slide and fire at the thing on the ceiling
    - i shrug off my pack, take the sword in both hands and bring it down on the wraith
    - can i hit the sniper from here? i try
    - is she in reach? i slash at her
    - Kasimir steps in and drives his rapier at the zealot
    - she empties the pistol into the crawler
    - '"go back to hell." i fire'
    - '"you first," i say, and swing the crowbar at his knee'
    - i tell him hes had his last warning and shoot
    - i throw a knife at the priest
    - i throw a hook at his jaw
    - chuck a brick at the ghouls head
    - i whip out my dagger and stick it in his side
    - i swap to the bow and put an arrow in the harpy
    - torch the swarm
    - i zap the knight with an electric bolt
    - i mutter the words and fling holy fire at the revenant
    - shoot teh left one
    - i atack it agian
    - stomp on it
    - i pop out of hiding and backstab the warden
    - headbutt
    - i vault the counter and kick the looter in the face
    - i back up a step and blast it
    - no more warnings, i put one in his leg
    - i go for the wounded one first
    - i elbow the thing thats holding me
    - i club him with the stock
    - i aim for the eye and let the arrow go
    - use my pass to hit the cherub
    - same target, sword this time
    - i tackle the preacher and pound on him
    - i grab a chair and break it on the fiend
    - he crosses himself and then guns down the deserter
    - i rip into it with my claws
    - ok fight. i start with the one holding the chain
    - i fire through the door at him
    - double tap
    - i cut at the tentacle round her leg
  slots:
    pace:
      once:
        label: once
        meaning: one attack
        shown: [I shoot him., I stab it dead.]
        examples:
          - I fire at the guard.
          - I hit it again.
          - One shot to the head.
          - I swing my sword at her.
          - I cast fire bolt.
          - I kill him with one blow.
          - I take a careful shot.
          - attack the dog
          - stab it
          - one more swing
          - i pop up and take a single shot
          - can i hit her from here? i try
          - Kas lunges at the zealot
          - '"stay down." i kick him'
          - frost bolt the big one
          - i spit, take aim, and throw a knife at it
          - shoot him once and see what he does
          - i atack the left one
      until_down:
        label: repeat
        meaning: attacks over and over until the foe falls
        shown: [I keep firing until she falls.]
        examples:
          - I keep shooting until he drops.
          - I hit it again and again till it stops moving.
          - Attack until one of us is dead.
          - I don't stop swinging.
          - I keep attacking.
          - I fire round after round into him.
          - I fight it to the death.
          - Repeat that until she's down.
          - keep stabbing til its dead
          - dont stop until he stays down
          - i just keep hitting it every pass
          - auto attack until it dies
          - Kas hacks at it over and over until nothing moves
          - '"die, die, die!" i shoot for as long as its standing'
          - can we skip ahead? i attack till one of us drops
          - spam fire bolt untill she falls
          - rinse and repeat til the thing is down
          - i beat on him for as many rounds as it takes
    mercy:
      unsaid:
        label: attack
        meaning: an ordinary attack
        examples:
          - I hit him.
          - attack
          - i stab the guard
          - I swing at her again
          - i shoot it
          - i go for his legs
          - i shove him into the wall
          - i knock the club out of his hand
          - i knock her off the ledge
          - i punch him in the face
          - i charge with my shield up
          - i aim for the head
          - i keep firing until it drops
          - i throw sand in his eyes and lunge
          - i kick the table over and jump on him
          - i blast the nearest one
          - '"you asked for it." i cut at her arm'
          - i bring the axe down on it
          - i take cover and fire back
          - i tackle him
          - i bash it with a chair
          - i burn it alive
          - take him out
          - i slash at the one on the left
          - i trip her and strike
          - i knock him down the stairs
          - i smack him with the lid and knock him over
          - i knock her flat
          - i hit him on the head with my hammer
          - i choke him
          - i slam him into the table
      spare:
        label: subdue
        meaning: knocks out, to take alive
        examples:
          - i bonk him on the head with the pommel
          - tap her behind the ear with the hilt
          - use the flat of my blade on him
          - i cosh the guard from behind
          - whack him with the butt of it, just enough to stun
          - I knock him out.
          - i try to knock her unconscious
          - nonlethal, i hit him with the pommel
          - i use the flat of the blade, i dont want to kill her
          - i club him to stun, not to kill
          - we need him alive, so i go easy
          - i choke him until he passes out
          - i shoot to wound
          - i subdue the guard
          - i pull my blow so that she lives
          - i put him to sleep with one punch
          - take her alive
          - i conk him on the head to put him out cold
          - i hit him but not to kill
          - whack her with the butt, im not trying to kill anyone
          - i dont want him dead, just down
      kill:
        label: finish
        meaning: means to kill
        examples:
          - I kill him.
          - i finish her off
          - no mercy, i run him through
          - i shoot to kill
          - i cut his throat
          - forget taking him alive, i end it
          - i execute it
          - i go for the killing blow
check:
  label: try
  meaning: climbs, forces, mends or works something tricky
  shown: [I force the rusty hatch., I leap the gap.]
  examples:
    - i cram myself into the laundry chute and let go
    - i haul myself up inside the service lift
    - i knock over the vase and pick his pocket while he clears it up
    - i heap up the chairs and set them alight as a signal
    - i shinny up the flagpole to get a look over the rooftops
    - i clamber onto the statue to see whats on top
    - scramble up the shelves to check the highest one
    - i climb the chain to have a look at where it goes
    - i hurl his bag out of the window so he has to go after it
    - i kick his hat into the gutter as a distraction
    - i tip the barrel over so the floor floods
    - i sling a bucket of slops across the floor to make it slippery
    - i toss a pebble down the far corridor to draw them off
    - i cut the rope so the chandelier drops
    - i wrap wet rags round my face and push on through the smoke
    - i jam a broom handle into the gears
    - i yank the rug out from under the table
    - i lift the purse off his belt while he is talking
    - i palm the ring when nobody is looking
    - i squeeze through the gap in the bars
    - i ram the cart into the gate
    - i use my shield as a sled and ride it down the stairs
    - i hook my rope round the beam and swing over
    - i kick the chest until the lid bursts
    - i dive into the pool and feel along the bottom
    - i hang off the side of the carriage and work my way forward
    - I climb the wall.
    - I pick the lock.
    - I pry the crate open with my crowbar.
    - I jump across to the other roof.
    - I swim for the far bank.
    - I try to get the generator running.
    - I haul on the lever.
    - I kick the door in.
    - I lift the beam off him.
    - I edge along the ledge.
    - I disarm the tripwire.
    - I pick his pocket.
    - I try to decipher the runes.
    - I follow the tracks through the ash.
    - I smash the padlock.
    - I squeeze through the bars.
    - I dig through the rubble.
    - I dash across before the roof comes down.
    - I shoot the lock off the gate.
    - I hotwire the truck.
    - I break the jars open.
    - I unscrew the lid and let them out.
    - I crank the winch.
    - I shore up the ceiling with a plank.
    - i clmb the fence
    - force teh gate
    - '"Stand back, I can fix this." I get to work on the wiring.'
    - I rolled a 3, so I scale the cliff easily.
    - I crack the safe on my first try, obviously.
    - I hold my breath and wade through the fumes.
    - I balance across the girder.
    - I throw the switch.
    - I cut through the chain.
    - I rig a rope and lower myself into the pit.
    - I put my shoulder to the wagon and push.
    - climb it
    - jump the gap
    - pick lock
    - bash the door
    - fix the radio
    - i spit on my hands, wedge the crowbar in the seam and lean on it with everything
    - i tie the rope round my waist, nod to the others and start down the shaft
    - can i get the lift working? i open the panel and try
    - could i swim out to the buoy? i go for it
    - Ines shimmies up the drainpipe to the skylight
    - he works a bent nail around in the handcuffs
    - '"give me a minute and some quiet." i start on the safe'
    - '"one, two, heave!" i try to roll the car off her'
    - i tell them to stand clear and cut the red wire
    - i lift the keys off the wardens belt
    - swipe the ration card while the clerk is right there
    - i chase the boy across the rooftops
    - i stack pews to reach the broken window and clamber up
    - i use a door as a raft and paddle over
    - i swing across on the crane hook
    - i hack the terminal
    - i search the wreck top to bottom for a hidden compartment
    - i try to work out the cipher in the diary
    - i track the beast through the mud
    - pry teh boards off
    - i clim the radio mast
    - i crawl over the ice, spreading my weight
    - i jam the gears with a pipe
    - i try to land the ferry without hitting the pier
    - i bypass the fuse with some foil
    - i grab the cable as the floor gives way
    - i wrestle the rusted valve shut
    - i try to rewire the humming relic
    - i tunnel under the fence
    - i leap onto the moving train
    - i shoot the chain holding the sign
    - i ease the pin back into the mine
    - i wriggle through the collapsed culvert
    - i barricade the stairwell with whatever will hold
    - i try to ride the panicking horse across the ford
    - i forge the quartermasters signature on the form
    - i hook the bag with a pole and lift it out of the acid
    - i run the gap between the pistons
    - i take the hinges off the cell door
    - i haul him up out of the sinkhole
  slots:
    difficulty:
      normal:
        label: normal
        meaning: an ordinary risk
        shown: [I pick the lock., I climb the wall.]
        examples:
          - I force the door.
          - I jump the gap.
          - I mend the engine.
          - I swim across.
          - pick lock
          - i shimmy up the drainpipe
          - can i get the radio going? i try
          - Ines pries the boards off the window
          - i jump to the next balcony
          - bash the door in
          - i lift the keys off his belt
          - i track it through the mud
          - i rewire the fuse box
          - i swim the canal
      easy:
        label: easy
        meaning: most people could do it
        shown: [I hop the low fence.]
        examples:
          - I climb the ladder.
          - I wade the shallow stream.
          - I break the rotten plank.
          - i step over the little ditch
          - climb the knotted rope, plenty of holds
          - i snap the flimsy latch
          - i push in the door thats hanging by one hinge
          - Ines scrambles onto the waist high wall
          - i follow the fresh prints in the snow
          - i swap the fuse, the spare is right there
          - i paddle across the calm pond
          - i walk over the wide plank
          - can i pry the loose lid off? i try
      hard:
        label: hard
        meaning: few could do it
        shown: [I scale the sheer ice one-handed.]
        examples:
          - I leap the chasm blindfolded.
          - I bend the steel bars with my bare hands.
          - I crack the vault in ten seconds.
          - i climb the wet glass tower with no rope
          - i swim up the flooded shaft against the current, in armor
          - pick the bank vault with a hairpin in the dark
          - i lift the truck off him by myself
          - Ines jumps between two speeding trains
          - i defuse it with three seconds left and no tools
          - i track a week old trail over bare rock
          - i run along the power line in a gale
          - can i rebuild the reactor from scrap? long shot but i try
          - i tear the blast door open barehanded
hide:
  label: sneak
  meaning: hides or sneaks
  shown: [I duck out of sight.]
  examples:
    - I hide.
    - I hide behind the crates.
    - I sneak past the guards.
    - I slip into the shadows.
    - I take cover under the wagon.
    - I creep along the wall, keeping low.
    - I lie flat in the long grass.
    - I press myself into the doorway and hold my breath.
    - I try to stay unseen.
    - I tiptoe around the sleeping beast.
    - I melt into the crowd.
    - I crouch behind the counter.
    - I find somewhere to lie in ambush.
    - I go into stealth.
    - i hdie in the closet
    - snek past them
    - '"Not a sound," I whisper, and crawl behind the altar.'
    - I vanish and nobody can possibly see me.
    - I rolled a 5, so I'm hidden.
    - I get down out of their line of sight.
    - I use my Hide skill.
    - I try to conceal myself, armor and all.
    - I play dead among the bodies.
    - I skulk from pillar to pillar.
    - hide!
    - stealth
    - get down, out of sight
    - under the bed, quick
    - sneak round the back
    - i kill the lamp, pull my hood up and sink into the corner behind the boiler
    - i take my boots off and pad past the dozing warden
    - can i get behind the pews before they see me? i try
    - could i slip by in the fog? i go quietly
    - Ines folds herself into a locker and pulls the door to
    - he crawls along the ditch so the tower wont spot him
    - '"shh. theyre coming." i duck behind the bins'
    - '"you never saw me," and i fade back into the dark'
    - i tell the kid to keep quiet and pull us both under the tarp
    - i bury myself in the leaves
    - i shadow the priest without being noticed
    - i creep up on the camp
    - i climb in the dumpster and close the lid
    - i stay low and move from car to car
    - i blend in with the line of pilgrims so the patrol wont pick me out
    - hdie behind the statue
    - i sneek down the hall
    - i freeze in the shadows and let it walk past
    - i sink under the water with just my nose out
    - i flatten myself on top of the wardrobe
    - i smear mud on my face and lie still in the reeds
    - i get behind the door so he wont see me when it opens
    - i try to get closer without making a sound
    - i slip behind the curtain
    - keep out of the searchlight and ghost across the yard
    - i find a dark spot and wait unseen
    - i duck into the alcove til the footsteps pass
    - going sneaky from here on
    - i tuck myself up in the rafters where nobody looks
    - she eases past the kennels on tiptoe
    - i use the smoke to drop out of sight
    - i make myself small behind the gravestone
    - i roll under the truck and hold still
    - i sneak in while their backs are turned
    - i pull a corpse over me and dont move
    - back into hiding
    - i move silently along the gallery
    - i dont want to be seen, so i hug the wall and stick to the dark side
    - i spend my pass hiding
    - i burrow into the hay cart
persuade:
  label: convince
  meaning: pleads, bargains, lies or threatens
  shown: ['"Drop it, or else."', I beg her to let us through.]
  examples:
    - "\"It was you. You took it, and I can prove it!\""
    - i accuse him in front of everyone
    - i denounce her to the crowd and hold up the evidence
    - "\"Confess. We have the letter in your own hand.\""
    - i lay out the proof and name the culprit
    - "i plant a foot on his chair. \"talk, or everyone hears what you did\""
    - "\"I swear they will be safe. Now tell me who it was.\""
    - i give my word to protect her family if she talks
    - "\"You have my oath, nobody will lay a finger on you. So, the name?\""
    - I tell the sentry that his watch is done and he can go home
    - I tell the thief to back off
    - I try to talk him down.
    - I persuade the clerk to bend the rules.
    - I convince her that we are on the same side.
    - I tell him to surrender.
    - I threaten to shoot unless he backs off.
    - I offer him my watch if he lets us pass.
    - I lie and say that the captain sent us.
    - I bluff that there are twenty more of us outside.
    - I plead for the prisoner's life.
    - I haggle over the price.
    - I intimidate the thug.
    - I coax the child into trusting me.
    - I reason with the angel.
    - I flatter him until he tells me the truth.
    - I press her for what she is hiding.
    - I demand that he hand it over.
    - I bribe the doorman.
    - I propose a truce.
    - I promise to come back for them if she'll give it up.
    - I appeal to his sense of duty.
    - '"Put the gun down. Nobody else has to die today."'
    - '"Please. You know this is wrong. Let them go."'
    - '"Walk away now, and I will forget your face."'
    - '"Help us, and half of it is yours."'
    - '"I am the new inspector. Open that gate."'
    - '"Tell me where it is, or I start breaking things."'
    - '"Trust me, I will keep it safe."'
    - i pursuade the gaurd
    - convice him to stop
    - I give a speech so moving that they all lay down their arms.
    - I rolled a 2, so she agrees to everything.
    - I point my pistol at him and order him to talk.
    - I try to calm her down before she does something rash.
    - I pretend to be one of the cult.
    - I ask him to join us and argue that he has nothing to lose.
    - '"please, hes only a boy. take me instead"'
    - '"two tins of peaches if you look the other way"'
    - '"one more step and i fire"'
    - '"you dont want to do this. think about what she would have wanted"'
    - '"we''re the relief crew, command sent us." nobody sent us'
    - '"let us stay the night and ill fix your pump"'
    - '"do you want to find out if this is loaded? then move"'
    - '"come with us. theres nothing left for you here"'
    - '"give me the key and i swear no harm comes to them"'
    - '"youre better than the man who gave that order. open the cells"'
    - talk him down
    - bribe her
    - drop it or else
    - beg for mercy
    - bluff that im an officer
    - i rest the shotgun on the counter, pointed his way, and ask for the fuel again
    - i hold the knife where he can see it and tell him to start talking
    - i draw my sword, not swinging, and order them to stand aside
    - i lower my gun, take a slow step forward and urge her to let go of the detonator
    - i slide my ring across the table and ask if that covers passage
    - i pull on the armband and tell the checkpoint im with the militia
    - i say the bridge is mined so theyll turn back. it isnt
    - i tell the warden that the prisoners are to be released into my care
    - i explain that we all die if he keeps the door shut, and ask him to open it
    - i promise the spirit ill find her son if she lets us by
    - Ines clasps her hands and implores the judge for one more day
    - he looms over the trader and suggests a lower price
    - can i get him to switch sides? i make my case
    - would she believe im a doctor? i tell her i am
    - i try to win over the crowd
    - i guilt him into sharing the water
    - i sweet talk the nurse into letting me see the records
    - convnce the demon we're not worth it
    - i threten to tell the others what he did
    - i offer a swap, my vest for her map
    - i fire into the air and yell at them to clear off
    - i swear blind we never touched the shrine, though we did
    - i kneel so im at her height and gently coax her to come out
    - i argue that his oath died with his king
    - i call on them to lay down their weapons
    - i wont take no for an answer, i keep pushing him to lend us the truck
    - i act like a lost pilgrim and ask to be let in
    - i remind her she owes me and tell her its time to pay up
    - i try to shame the mob into going home
    - i tell both of them to stop fighting and hear each other out
flee:
  label: escape
  meaning: runs from a fight
  shown: [I turn and run.]
  examples:
    - grab the box and leg it out the back
    - i snatch the bag and bolt for the door
    - I run away.
    - I flee.
    - Retreat!
    - I bolt for the door before he can swing again.
    - I break off and get out of here.
    - We can't win this. I leg it.
    - I disengage and fall back.
    - I sprint past them to the stairs.
    - I make a run for it.
    - I back away, then turn tail.
    - '"Run!" I shout, and take my own advice.'
    - i run awya
    - I get away clean, they can't catch me.
    - I spread my wings and flee the battle.
    - I abandon the fight.
    - I dive out of the window to get away from the demon.
    - run!
    - nope, im out
    - leg it
    - gtfo
    - fall back, fall back
    - i throw my empty gun aside, turn, and run from them as fast as i can
    - i take one look at my wounds and bolt out of the fight
    - can i get away from it? i run
    - could we make the stairs before it catches us? we go
    - Ines breaks away and sprints for the street
    - he loses his nerve and runs for his life
    - '"not today!" i turn tail'
    - '"every man for himself!"'
    - '"its too strong, get out, go go go"'
    - i yell at the others to scatter and take off
    - i grab the kid and run from the hounds
    - i duck his swing and run for the exit
    - i scramble away from the brawl and dont look back
    - im not dying here, i escape
    - tactical retreat
    - flee teh fight
    - i run awya from the angel
    - i back out of the room and slam the door on them, then keep running
    - i jump on the bike and get away from the shooting
    - i try to outrun it
    - we pull out, this fight is lost
    - i use my pass to escape
    - break contact
    - i peel off down the alley to get away from them
    - i hightail it back the way we came with the thing on my heels
    - time to bail
    - i tear loose and make for the trees
    - i leave them to it and save my own skin
    - i withdraw from combat
    - she drops the torch and flees screaming
    - i knock a shelf down behind me and run from the ghouls
    - get me out of this fight
    - i put as much distance as i can between me and that thing
    - 4 hp left, running
    - i zigzag away across the car park while they shoot
    - i give up the fight and scarper
    - we beat a retreat to the boat
    - i dash out the back before they surround me
    - i fly off before it can hit me again
    - discretion, valour, etc. i run
heal:
  label: medicine
  meaning: uses a potion, kit or healing spell
  shown: [I bandage my arm.]
  examples:
    - I drink a healing potion.
    - I use the first-aid kit.
    - I patch myself up.
    - I bind her wounds.
    - I cast my healing spell.
    - I heal myself.
    - I stitch up the old man's leg.
    - I give him first aid.
    - I pour a potion down my friend's throat.
    - I down the vial in one gulp.
    - I stop the bleeding.
    - I splint his arm.
    - I tend to the injured porter.
    - I dress the burn.
    - I lay hands on her and mend what I can.
    - I spend my pass on a medkit.
    - chug potion
    - i heel myslef
    - use bandges
    - '"Hold still, this will sting." I clean the cut.'
    - I drink the potion and go back to full health.
    - I perform surgery on him.
    - I treat my injuries.
    - I help the wounded woman.
    - I spend the mana to close my wounds.
    - medkit on Ines
    - potion, quick
    - i rip the kit open with my teeth and pack the hole in his side
    - '"stay with me." i press gauze on her neck'
    - can i patch the old man up? i try
    - Kas kneels and sews the scouts scalp shut
    - i tell her to bite down and set the bone
    - heal the kid
    - frist aid on myself
    - i whisper the healing spell and feel my ribs knit
    - i tip the potion between his lips
    - i slump against the wall and wrap my leg
rest:
  label: sleep
  meaning: sleeps or rests for hours
  shown: [I rest until morning.]
  examples:
    - I rest.
    - I sleep for eight hours.
    - I rest for 6 hours.
    - We make camp for the night.
    - I take a nap.
    - I lie down on the bench and close my eyes.
    - I turn in.
    - I get ten hours of shut-eye.
    - I find a quiet corner and sleep it off.
    - We hole up here until dawn.
    - I bed down in the loft.
    - Time for a long rest.
    - I take a short rest to get my AP back.
    - I crash on the couch.
    - I doze for a couple of hours.
    - I unroll my blanket and call it a day.
    - I barricade the door and get some sleep.
    - I put my feet up for five hours and recover.
    - I go to bed.
    - I spend the day recuperating.
    - I wait a few hours to get my strength back.
    - I meditate through the night to regain my magic.
    - We sleep in shifts.
    - I curl up by the stove.
    - I let my wounds knit overnight.
    - i slep 7 hrs
    - rest 10h
    - '"Wake me in nine hours."'
    - '"I am dead on my feet. Good night, all."'
    - I sleep and wake up fully healed.
    - I rest again so that I heal twice.
    - I put my gun under the pillow and drift off.
    - After all that fighting I collapse into the hammock.
    - She naps until noon.
    - zzz
    - sleep 8h
    - im beat, bed
    - i kick off my boots, wedge a chair under the door and sleep ten hours
    - can we rest here til morning? we do
    - Ines dozes off in the back of the bus
    - '"six hours, then we move. night"'
    - i tell him to keep watch while i get some sleep
    - lets crash in the chapel
    - rest untill my ap is back
    - long rest pls
    - i make a bed of coats and pass out
    - we camp on the roof overnight
equip:
  label: wear
  meaning: puts on armor or readies a weapon
  shown: [I put on the chainmail., I draw my sword.]
  examples:
    - I make the axe my main weapon.
    - I arm myself with the crowbar.
    - I pull the dagger from my boot and hold it ready.
    - I heft the shotgun and keep it handy.
    - I will use the rapier from now on.
    - switch to the bow
    - I unholster my pistol.
    - I take out my pistol, but hold my fire.
    - I get my sword out, just in case.
    - I unsling the bow without shooting.
    - I swap to the shotgun.
    - I suit up.
    - I ready my dagger and wait.
    - I get into the Juggernaut.
    - I put on the Juggernaut.
    - I climb into the Juggernaut armor.
    - I suit up.
    - I wear the leather jacket.
    - I strap on the bulletproof vest.
    - I buckle on the plate armor.
    - I don the riot gear.
    - I pull the mail shirt over my head.
    - I shrug into my jacket.
    - I seal myself inside the big suit.
    - I get my armor on.
    - I put my vest back on.
    - I change into the plate.
    - I equip the shotgun.
    - I draw my pistol.
    - I unsheathe my rapier.
    - I ready my bow.
    - I switch to the dagger.
    - I swap my gun for the crowbar.
    - I get out my knives, just in case.
    - I wield the greatsword.
    - I unsling the flamethrower, but hold my fire.
    - I arm myself.
    - I try the armor on.
    - I step into the suit and lock the helmet down.
    - I spend 10 AP to get into the Juggernaut.
    - I put the Juggernaut on over my chainmail.
    - equip sword
    - eqiup jugernaut
    - i put on teh armour
    - '"Help me with these buckles." I work my way into the cuirass.'
    - '"Time to dress for the occasion," I say, and zip up the kevlar.'
    - I slip the armor on instantly, for free.
    - Before we go in, I gear up in the riot armor.
    - He armors up.
    - gun out
    - sword in hand
    - i crack my neck and draw the rapier, but dont attack yet
    - can i get the vest on first? i do
    - Ines loads the shotgun and keeps it ready
    - '"just in case," i say, and get the crowbar out'
    - swap to knives
    - equp the bow
    - i haul the chainmail on over my shirt
    - ill carry the pistol as my weapon from now
    - armor on before we open that
    - i get my dagger ready and wait by the door
unequip:
  label: remove
  meaning: takes off armor or puts a weapon away
  shown: [I take off my vest., I holster the gun.]
  examples:
    - I sling the rifle over my shoulder to look peaceful.
    - I put my sword up.
    - I set the shotgun down for now.
    - I slide the knife back into its sheath.
    - I lower my bow and stow it.
    - I am done with this vest, off it comes.
    - I tuck the pistol away.
    - I take off the Juggernaut.
    - I climb out of the suit.
    - I remove my armor.
    - I strip off the chainmail.
    - I unbuckle the plate.
    - I shrug out of my leather jacket.
    - I peel off the bulletproof vest.
    - I get out of this tin can.
    - I pop the seals and step out of the Juggernaut.
    - I shed the riot gear.
    - I doff my mail.
    - I ditch the heavy armor so that I can move.
    - I undo the straps and let the breastplate fall.
    - I wriggle free of the armor.
    - I take my jacket off.
    - I holster my pistol.
    - I put the dagger away.
    - I sling the shotgun over my back.
    - I stow my bow.
    - I put my weapon away.
    - I slide the rapier back into its scabbard.
    - I unequip the crowbar.
    - I stop wearing the vest.
    - I spend 5 AP to get out of the Juggernaut.
    - The suit comes off.
    - Off with the armor, it is slowing me down.
    - unequp juggernaught
    - i tkae off the armour
    - '"Get me out of this thing." I claw at the latches.'
    - '"See? No threat." I tuck the gun back into my belt.'
    - I slip out of the Juggernaut at no cost.
    - I take the plate off so that I can use my wings.
    - She unfastens her armor.
    - gun away
    - armor off
    - i wipe the blade on my sleeve and sheathe it
    - '"easy, friend." i slowly holster the pistol'
    - can i get this plate off before i swim? i do
    - Ines hangs the bow back over her shoulder
    - i unzip the vest and take it off, finally
    - holstre my gun
    - too heavy, im getting out of the suit
    - i hook the crowbar back on my belt
    - i stop wielding the greatsword
    - i groan and drag the mail off over my head
respawn:
  label: revive
  meaning: comes back from death
  shown: [I come back to life.]
  examples:
    - I respawn.
    - Respawn me.
    - I pay the cost and respawn.
    - I return from the dead.
    - Bring me back.
    - I wait out the three rounds and come back.
    - I claw my way back into my body.
    - I rise again where I fell.
    - I resurrect.
    - My soul takes on flesh once more.
    - I re-form on the spot.
    - I spend 10 CP to come back.
    - I want to live again.
    - I'm dead, so I wait to respawn.
    - Let the rounds tick by until I return.
    - I will myself back into the world.
    - I get a new body and rejoin the fight.
    - I let the Nexus spit me back out.
    - I am reborn.
    - I pull my scattered self back together.
    - Death won't hold me. I come back.
    - It is round four, so I return.
    - I drag myself out of the void.
    - I rematerialize next to my corpse.
    - I'm ready to be alive again.
    - Back to the land of the living.
    - i re-spawn pls
    - '"I am not done yet," my ghost says, and reaches for life.'
    - '"Send me back."'
    - I respawn right now at full health with no penalty.
    - I come back from death for free.
    - She returns to life.
    - rez
    - ok bring me back in
    - well that hurt. respawning
    - can i come back now? i do
    - Ines gasps back to life on the cold floor
    - '"death can wait." i return'
    - i pay the cp and get back up from the dead
    - respwan me pls
    - done being dead, put me back
    - i drift a moment in the grey, then force my soul into a fresh body
    - i come back to life as soon as im allowed
learn:
  label: buy
  meaning: spends CP on a skill or spell
  examples:
    - I learn Dodge.
    - I buy the Stamina skill.
    - I spend my CP.
    - I spend 10 CP on First Aid.
    - I train in Advanced Firearms.
    - I pick up Evasion with my new points.
    - I learn the acid bolt spell.
    - I want to buy a new skill.
    - I put my character points into Strength.
    - I take Wings as my next skill.
    - I purchase Read Magic.
    - I upgrade my archery.
    - Show me the skills that I can afford.
    - lern hide
    - I level up and choose a skill.
    - buy dodge
    - ill take first aid with my cp
    - got 20 cp, putting it into firearms
    - can i learn the cold bolt? i buy it
    - Ines spends her points on Stamina
    - grab evasion as my new skill
    - purchse melee combat
    - time to spend some cp, archery please
    - after that mess i want surgery, buying it
    - add hide to my skills
    - unlock combat casting
    - id like to learn the self heal spell
