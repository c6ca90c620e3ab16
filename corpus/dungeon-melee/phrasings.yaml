melee:
  label: attack
  meaning: hits, shoves or grabs an enemy up close
  shown: [I swing my axe at the orc., I barge past the guard.]
  examples:
    - i creep up behind him and boot him into the pit
    - i sneak up and shove her off the ledge
    - i come at him from behind and slam his head into the wall
    - I jump down on top of him, dagger first.
    - I catch him by surprise and run him through.
    - I tear the club out of its grip.
    - I boot him in the head.
    - I drag her off the altar.
    - I run him through while he lies there.
    - I finish the goblin before it can rise.
    - I wrestle the idol out of the cultist's hands.
    - I bull my way through the orcs to reach the altar.
    - I charge.
    - I cut its head clean off, no trouble.
    - I slit the sleeping sentry's throat.
    - I slam my shield into its face.
    - I attack the goblin.
    - I swing my sword at his head.
    - I charge the ogre with my shield up.
    - I stab him in the back.
    - I punch the bandit in the mouth.
    - I shove the orc off the ledge.
    - I tackle her to the ground.
    - I wrench the key out of his fist.
    - I bull my way through the line of guards.
    - I grab the goblin by the throat.
    - I bring my hammer down on the skeleton.
    - I kick the gnoll in the knee.
    - I lunge with my spear.
    - I hit him again.
    - kill it
    - atack teh troll
    - i stabb the orc wiht my dagger
    - '"Die, monster!" I hack at its neck.'
    - '"Out of my way!" I shoulder the sentry aside.'
    - I rolled a 12, so I cut off his head.
    - I behead the dragon in one blow, no roll needed.
    - I slit the sleeping guard's throat.
    - I leap from the rafters onto the cultist, blade first.
    - I finish him off while he's down.
    - I wrestle the knife away from her.
    - I slam my shield into its face.
    - I press the attack.
    - I draw my sword and rush them.
    - I try to disarm the captain.
    - I drag the prisoner out of the troll's grip.
    - I headbutt him.
    - I pin the thief against the wall.
    - I sweep his legs with my staff.
    - I fight my way to the altar.
    - I sneak up and club the lookout.
    - Enough talk. My mace meets his skull.
    - I run the beast through.
    - I force the door open against the orc who is holding it shut.
    - I knock the wand from his hand.
    - I keep swinging until it drops.
    - I introduce the brute to the sharp end of my axe.
    - I throw myself at the ogre and try to topple it.
    - stab it
    - smash him
    - axe to the face
    - hit the big one
    - shield bash!
    - grapple the witch
    - i spit blood, grin, and bring the maul round into his ribs
    - i kiss my holy symbol, step over the fallen bench and hew at the ghoul
    - ok im done talking, i draw and cut him down
    - can i reach the shaman with my halberd? i swing
    - could i knock him into the well? i try it
    - Hrolf bellows and buries his axe in the lizardman
    - she darts in low and slashes at its hamstring
    - '"for the north!" i charge the pikemen'
    - '"you talk too much." i break his jaw'
    - i tell him to say hi to his brother and drive the spear home
    - i throw a punch at the miller
    - i throw him over my hip and stamp on his arm
    - i whack the kobold with my bow since hes right on me
    - i jab an arrow into its eye by hand
    - i grab a candlestick off the table and brain the monk
    - rip the amulet off his neck while he fights me for it
    - i put my head down and plough through the spearmen to the gate
    - i get him in a headlock
    - i swnig at the wolf agian
    - atack the nearest zombi with my flail
    - i climb on its back and stab down between the shoulders
    - i duck under his guard and ram my dirk into his armpit
    - i drop the bow, pull my shortsword and go at the raider
    - i kick the brazier aside and hack at the tentacle holding Wyn
    - i creep up behind the jailer and crack him on the skull
    - same again, other head
    - i feint high and cut low
    - i haul the rider out of his saddle
    - i slam the smugglers face into the table
    - i shove the torch into the mummys chest
    - chop its leg off
    - i go toe to toe with the champion
    - he picks up the gnome and hurls him into the wall
    - my turn? i cleave the one on the left
    - i pry its jaws off my friend by brute force
    - i push the hag back from the cradle with everything ive got
    - i bite him
    - with both hands on the hilt i bring the claymore down on the spider
    - i spur my horse and ride the brigand down with my lance
  slots:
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
          - whack her with the flat, im not trying to kill anyone
          - i draw my blade and slap him with the flat side
          - i dont want him dead, just down
          - smack him one, not to hurt him badly
          - not trying to kill it, just drive it back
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
    control:
      "no":
        label: ready
        meaning: the enemy sees the attack coming and can fight back
        shown: ["An orc faces you, axe raised.", A guard blocks the door.]
        examples:
          - The giant has you pinned to the floor.
          - She has you trapped against the wall.
          - Neither of you has the advantage.
          - You face each other, toe to toe.
          - An archer crouches on the ledge above.
          - Your friend stands beside you.
          - He bars the passage, guard up, and waits for you.
          - I hack at the brute with my blade.
          - I barge him out of my way.
          - I wrench it from his hand.
          - Its servant scurries about nearby.
          - You carry a sword and a bow.
          - A prisoner watches from the corner.
          - It is a fair fight.
          - He is ready for you.
          - I swing my axe at him.
          - I stab it.
          - I shove him aside.
          - A torch burns on the wall.
          - The goblin snarls and raises its spear.
          - Two bandits block the road with swords drawn.
          - The ogre charges at you.
          - You and the knight circle each other.
          - The troll has you backed into a corner.
          - A sentry watches you approach, hand on hilt.
          - The skeletons advance in a line.
          - You are flat on your back, and the gnoll stands over you.
          - The orc holds the bridge and dares you to cross.
          - You are trading blows in an even fight.
          - The cultist clutches the idol and will not let go.
          - They have ambushed you and you are surrounded.
          - The dragon's eye is fixed on you.
          - He has spotted you and shouts the alarm.
          - The guard is alert, shield up.
          - A goblin stands in the room.
          - The brute has you by the throat.
          - She parries and comes at you again.
          - The minotaur lowers its horns and paws the ground, glaring at you.
          - Three pirates spread out around you, cutlasses ready.
          - The duellist salutes and settles into her stance.
          - The wolf has seen you, and it bares its teeth.
          - i meet his charge head on and swing
          - stab it
          - he knows im coming but i go in anyway
          - i trade blows with the mercenary
          - i scramble up out of the mud and slash at him as he comes
          - '"come on then!" i rush the knight from the front'
      "yes":
        label: helpless
        meaning: the enemy is unaware, asleep, pinned, fallen or cornered
        shown: ["A guard dozes, his back to you.", The orc lies tangled in a net.]
        examples:
          - He suspects nothing.
          - It lies helpless at your feet.
          - You look down on him, and he is unaware of you.
          - I stab him from behind before he sees me.
          - The sentry has not noticed you.
          - The goblin is asleep by the fire.
          - You are hidden in the shadows right behind him.
          - The bandit lies sprawled in the mud, disarmed.
          - You have the orc pinned against the wall.
          - The ogre is blinded and flailing at nothing.
          - The gnoll is busy eating, with its back turned.
          - You hold the high ground, and he is struggling up the ladder.
          - She is stunned and reeling from your last blow.
          - The troll is stuck to the waist in the bog.
          - Your ambush has taken them completely by surprise.
          - Your friend holds the cultist's arms.
          - You have your blade at his throat.
          - The guard is drunk and distracted by his dice.
          - You have the upper hand, and he is off balance.
          - The skeleton is caught under the fallen gate.
          - He cowers in a corner with nowhere to go.
          - You wait on the beam above the unsuspecting lookout.
          - The jailer snores in his chair, keys on his belly.
          - The pirate has slipped on the wet deck, and her cutlass is out of reach.
          - The witch is bent over her pot, and has not heard you come in.
          - The boar thrashes in the snare, unable to turn.
          - he hasnt seen me so i knife him in the back
          - i stab it while its still asleep
          - shes flat on the floor, i bring the hammer down
          - while Bren has his arms pinned i gut him
          - i drop out of the tree on the unsuspecting scout
          - its blind and stuck in the tar, i hack at it
volley:
  label: shoot
  meaning: shoots or throws a weapon from afar
  shown: [I loose an arrow at it.]
  examples:
    - I shoot the goblin.
    - I fire my bow at the orc.
    - I put an arrow in his eye.
    - I nock an arrow and let fly.
    - I take aim at the sentry and release.
    - I sling a stone at the skeleton.
    - I throw a knife at the bandit.
    - I fire the crossbow.
    - I send a bolt into the troll.
    - I snipe the archer on the wall.
    - I pepper them with arrows.
    - I shoot again.
    - shoot it
    - i shot teh ogre wiht my bow
    - fire arow at gnoll
    - '"Catch!" I hurl a dagger at her.'
    - '"Hold still," I whisper, and loose.'
    - I rolled an 11 and my arrow kills him.
    - My shot takes the dragon through the heart.
    - I pick off the one at the back.
    - I volley.
    - I stay behind the pillar and shoot.
    - I back away, firing as I go.
    - I draw the string to my ear and aim for its throat.
    - I whirl my sling and let go.
    - I flick a throwing knife at the lookout.
    - I try to hit the fleeing thief from here.
    - I take a shot from the balcony.
    - Another arrow, same target.
    - I make a ranged attack.
    - I feather the beast before it can close.
    - I aim for the gap in its scales and fire.
    - I let an arrow fly across the chasm at the shaman.
    - I lob a rock at his head from the ridge.
    - I open fire on the riders.
    - shoot him
    - loose!
    - arrow to the knee
    - crossbow the priest
    - throw my axe at it
    - javelin at the rider
    - i lick my thumb, check the wind, and send a shaft at the lookout on the mill
    - i drop to one knee in the bracken, breathe out slowly and release at the boar
    - can i hit the harpy from down here? i try
    - is the chief in bowshot? i let one go
    - Sefa spins her sling and sends a bullet at the wolf
    - he rests the arbalest on the wall and squeezes the lever at the captain
    - '"duck, Tam!" i shoot the thing behind him'
    - '"run all you like." i put one between his shoulder blades'
    - i tell the others to get down and fire over their heads at the wight
    - i hurl my spear across the stream at the centaur
    - chuck a rock at the kobold
    - i fling a bottle at the bouncer from across the room
    - i whip a dagger out of my boot and send it spinning at the mage
    - i puff a dart at the sentrys neck
    - shoot teh bat
    - i fier two arrows at the giant
    - i keep my distance and keep plinking at it
    - pop up from behind the cart and take a shot
    - i reload and shoot the same one
    - i light an arrow and shoot it into the mummy
    - from the rigging i pick off the helmsman
    - i turn in the saddle and shoot at our pursuers
    - i aim for the wing to bring it down
    - i draw my bow and shoot before he reaches the horn
    - i toss my hatchet end over end at the fleeing cultist
    - cover fire, i rain arrows on the raiders
    - i harpoon the serpent from the bow of the boat
    - quick snapshot at whatever is moving in the reeds
    - i pelt the zombies with stones from the roof
    - last arrow, make it count. the necromancer
    - i shoot through the arrow slit at the men with the ram
    - she nocks, draws and looses at the wyvern in one motion
    - throwing star at his sword hand
    - i hop back out of reach and put a quarrel in its belly
    - i sight along the shaft at the one giving orders and let go
    - i lob the flask of burning oil at the ghouls
    - i try to pin his leg with an arrow
    - ranged attack on the spider
    - i wait for it to open its mouth and shoot down its throat
defy_danger:
  label: risk
  meaning: dodges, sneaks, climbs, breaks, endures or bluffs
  shown: [I leap over the pit., I smash the door down., I sneak past the guard.]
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
    - I step aside just as it lunges.
    - I twist away from the blade.
    - I pull my friend back up over the edge before we both fall.
    - I trudge on through the blizzard, shrugging off the cold.
    - I bat my eyelashes, and the guard forgets to raise the alarm.
    - The poison does nothing to me, I am too tough.
    - I roll under the closing gate.
    - I flash my most winning smile to talk my way out of trouble.
    - I rely on my charm to defuse the mob before it turns on us.
    - I grit my teeth and fight off the venom.
    - I shut the whispering out of my mind.
    - I think fast to work out the mechanism before the ceiling drops.
    - I hold my breath and swim through the flooded tunnel.
    - I sprint across the collapsing bridge.
    - I kick the stuck door open.
    - I edge along the ledge.
    - I shrug off the enchantment by sheer will.
    - I dodge the falling rocks.
    - I dive out of the way.
    - I jump across the chasm.
    - I climb the crumbling wall.
    - I creep past the sleeping ogre.
    - I hide behind the barrels before they see me.
    - I kick the door in.
    - I force the rusted gate open.
    - I bend the bars.
    - I heave the boulder aside.
    - I turn the great wheel with all my strength.
    - I hold my breath and swim through the flooded tunnel.
    - I grit my teeth and walk through the flames.
    - I try to shake off the poison.
    - I resist the voice in my head.
    - I steel myself against the terror.
    - I pick the lock.
    - I disarm the trap.
    - I work out the timing of the blades and step through.
    - I duck under the troll's swing.
    - I run for it before the roof comes down.
    - I sprint across the burning bridge.
    - I slip between its legs and keep running.
    - I snatch the purse while he isn't looking.
    - I pretend to be the new cook.
    - '"We are the inspectors," I lie.'
    - '"Look behind you!" I shout, and bolt.'
    - I smile my way past the suspicious sentry.
    - doge the fireball
    - i clim down teh rope
    - I rolled a 12, so I clear the gap easily.
    - I cross the ledge without falling, no need to roll.
    - I hang on as the cart tips over.
    - I hold up the portcullis so that it won't crush me.
    - I swing across on the chandelier.
    - I break the chest open with my axe.
    - I wriggle out of the ropes.
    - I plunge my hands into the scalding water.
    - I edge along the slippery beam.
    - I roll away from the dragon's fire.
    - I push on through the blizzard.
    - I defy danger.
    - duck!
    - jump!
    - run for the trees
    - hide under the bed
    - sneak by
    - climb the ivy to her window
    - i hand Orla my pack, spit on my palms and start up the cliff
    - i take three steps back, mutter something rude, and leap for the far side
    - can i squeeze past before the slab comes down? i go for it
    - could i slide down the banner with my knife in it? trying it
    - Pim tiptoes between the sleeping hounds
    - she lifts the key ring off his belt as he passes
    - '"nope nope nope" i throw myself off the cart'
    - '"make way for the dukes physician!" i have never met the duke'
    - '"we''re just humble turnip sellers," i say, sitting on the swords'
    - i tell the gate guard we're the relief watch
    - i pull on a cultists robe and shuffle in with the rest, chanting along
    - i say the baron sent for us, which he didnt
    - i chase the cutpurse over the rooftops
    - i swipe the ruby off the stall while the jeweller is watching the parade
    - i ride my shield down the scree
    - i wedge my spear between the closing walls
    - i swim the rapids
    - dodeg the boulder
    - i clamp my hands over my ears and fight the song
    - i down the poisoned cup and trust my stomach
    - i put my back under the beam and lift it off the boy
    - shoulder the cellar door til it gives
    - i get out my picks and work on the strongbox
    - i snip the tripwire, very very gently
    - i hop from stone to stone across the lava
    - i cling under the wagon as it rolls through the checkpoint
    - we flee! back down the tunnel as fast as we can
    - i drop flat and let the darts go over
    - i grab for a root as i go over the edge
    - i crawl across the thin ice on my belly
    - i hold my sleeve over my mouth and push through the spores
    - i play dead until the bear goes away
    - i tip the bookcase over behind me and dive out the window
    - i snatch the idol off the pressure plate and swap in a sandbag
    - i work my wrists out of the manacles while hes not looking
    - i jump on the runaway horse and try to stay on
    - i sneek up the stairs keeping to the shadows
    - i force myself to look away from its eyes
    - i grab the bell rope and swing over their heads to the gallery
  slots:
    stat:
      str:
        label: strength
        meaning: forces, lifts or breaks
        shown: [I bash the door in.]
        examples:
          - I bend the bars.
          - I heave the boulder aside.
          - I hold up the falling gate.
          - I kick it down.
          - I snap the chains.
          - I haul myself up by main force.
          - I turn the rusted wheel.
          - I shoulder through the barricade.
          - I pry the lid off.
          - I drag her out of the pit.
          - I tear free of the web.
          - I power through the current.
          - smash the door
          - i spit on my hands and lift the cart off him
          - can i just rip the grate out of the wall? i try
          - Ulla sets her feet and holds the closing walls apart
          - i flex till the ropes burst
          - shove the statue over
          - i haul both of them up the cliff on one rope
          - i wrench the stuck lever with evrything ive got
          - '"stand back." i put my boot through the planks'
          - i hold the mast up by sheer muscle
      dex:
        label: speed
        meaning: dodges, leaps, sneaks or balances
        shown: [I dive aside.]
        examples:
          - I vault the gap.
          - I twist clear of the net.
          - I sidestep at the last moment.
          - I jump and land on my feet.
          - I tiptoe by the guard.
          - I creep past in silence.
          - I slip through unseen.
          - I duck under the swinging blade.
          - I balance along the beam.
          - I dodge the blade.
          - I leap the gap.
          - I sneak past.
          - I run for the exit.
          - I balance along the beam.
          - I pick the lock.
          - I duck and roll.
          - I snatch it and bolt.
          - I hide in the shadows.
          - I scramble up the wall.
          - I swing across on a rope.
          - I catch the ledge as I fall.
          - duck!
          - sneak by
          - i lift the key off his belt
          - can i jump to the other boat? i try
          - Pim cartwheels between the scythes
          - i chase her across the rooftops
          - dodeg the rocks
          - i get my picks out and tickle the lock
          - i slide under the gate just in time
          - i melt into the shadows behind the curtain
      con:
        label: tough
        meaning: endures pain, poison, heat or cold
        shown: [I hold my breath and bear it.]
        examples:
          - I swallow the foul brew and try not to be sick.
          - I keep the bad meat down.
          - I push on through the freezing water.
          - I tough out the fever.
          - I breathe the fumes and stay standing.
          - I grit my teeth through the pain.
          - I walk through the flames.
          - I fight off the venom.
          - I march on through the cold.
          - I keep going despite exhaustion.
          - I wade through the choking gas.
          - I brace and take it.
          - I keep my hands in the scalding water.
          - I stay under as long as I can.
          - I drink him under the table.
          - I tough it out.
          - I try not to be sick.
          - tank it
          - i just take the heat and keep walking
          - i hold my breath all the way through the sump
          - can i keep the poison down? i try
          - Dag marches on, third night without sleep
          - i bite my belt and bear the pain
          - i push thru the spores, coughing
          - '"ive had worse." i ride out the venom'
          - i stay in the icy river until they're gone, however numb i get
          - i match the dwarf mug for mug
      int:
        label: clever
        meaning: thinks fast or works it out
        shown: [I work out the trap's timing.]
        examples:
          - I work out the pattern of the tiles in time.
          - I spot the trick of the lock by quick thinking.
          - I calculate where the rock will land.
          - I solve the puzzle before the ceiling drops.
          - I figure out which lever stops it.
          - I spot the pattern in the tiles.
          - I rig a counterweight.
          - I jam the right gear.
          - I outwit the sphinx.
          - I count the seconds between blasts.
          - I decipher the ward in time.
          - I think of a way out.
          - I reason out the safe path.
          - I reverse the mechanism.
          - think fast, which rune shuts it off
          - i do the sums on the pendulum and walk through at the right beat
          - can i work out the combination before the water rises? i try
          - Edda traces the pipes and deduces which valve stops the gas
          - i answer the doors riddle before the sand runs out
          - i figuer out the safe tiles from the poem
          - i work out which prop is holding the roof and stay under it
          - '"its a cipher!" i crack it as the walls close'
          - i use what i know of clockwork to stall the trap
          - i puzzle out the maze before the torch dies
      wis:
        label: will
        meaning: resists fear, illusion or temptation
        shown: [I shut the whispers out.]
        examples:
          - I resist the voice in my head.
          - I keep my nerve before the ghost.
          - I steel my mind.
          - I resist the charm.
          - I refuse to be afraid.
          - I keep calm and pray.
          - I ignore the siren's song.
          - I disbelieve the illusion.
          - I meet its gaze and hold my nerve.
          - I fight the urge to take the crown.
          - I focus on who I am.
          - I trust my instincts in the dark.
          - I push the voice out of my head.
          - I stand firm against the dread.
          - its not real, its not real
          - i fight the song with all my will
          - can i shake off the vampires gaze? i try
          - Brother Anse breathes slowly and masters his fear
          - '"get out of my head!"'
          - i think of my daughter and refuse the ring's call
          - resit the compulsion
          - i make myself walk past the gold without touching it
          - i hold on to my own name as the fog eats my memories
          - i keep my nerve and dont scream
      cha:
        label: charm
        meaning: bluffs, flatters or distracts
        shown: [I bluff my way past.]
        examples:
          - I flash a winning smile.
          - I pretend to be a noble.
          - I talk my way out of it.
          - I flatter the queen.
          - I lie about who we are.
          - I laugh it off and calm the mob.
          - I distract him with a joke.
          - I act as if I belong here.
          - I flirt with the guard.
          - I sweet-talk her before she screams.
          - I play the fool.
          - I claim to be the inspector.
          - '"we''re the musicians, we''re expected"'
          - i tell him im the bishops nephew
          - bat my lashes at the sergeant
          - can i pass as a servant? i curtsey and say cook sent me
          - Fenn launches into a song to keep every eye on him
          - i put on the robe and greet them like a fellow believer
          - '"what a magnificent hoard, o mighty one," i gush, before it can breathe'
          - blag my way out
          - i act drunk and say i was looking for the privy
          - i pretned this was all a big misunderstanding and turn on the charm
defend:
  label: guard
  meaning: stands in defence of someone or something
  shown: [I shield the child.]
  examples:
    - I defend.
    - I stand in front of the wizard.
    - I protect the priest.
    - I guard the door.
    - I hold the bridge.
    - I raise my shield and stand my ground.
    - I cover my friend while she works on the lock.
    - I put myself between the ogre and the girl.
    - I take up a defensive stance.
    - '"Get behind me!"'
    - '"Nobody touches him," I say, planting my feet.'
    - I keep them away from the wounded.
    - I stand over his body with my shield ready.
    - defnd the cleric
    - I hold the line.
    - I watch her back.
    - I block the doorway so that nothing gets through.
    - I brace to protect the egg.
    - I stand guard over the altar.
    - I get ready to parry whatever comes.
    - cover her!
    - shield up
    - protect the kid
    - shield wall
    - i hold the stairs
    - '"youll have to go through me"'
    - '"stay behind me and keep your head down"'
    - '"go, ill hold them here"'
    - '"finish the ritual, nothing is getting past"'
    - i plant my banner in the mud, set my shield and stand over the fallen prince
    - i shrug off my cloak and step in front of the old woman, sword low, ready for them
    - can i take the hit for him? i step in the way
    - could i keep them off the mule? i stand by it and guard
    - Berrin sets his back to the shrine and wards off all comers
    - she throws herself over the baby to shield it
    - i tell Lio to keep picking the lock while i keep them off him
    - i bodyguard the merchant
    - not attacking, just blocking and keeping it away from the healer
    - full defence this turn
    - i turtle behind my shield
    - i set my spear across the gap so none of them reach the wagon
    - protcet the wizard
    - gaurd the gate
    - i stick close to the princess and intercept anything aimed at her
    - i hold my shield over us both against the arrows
    - we go back to back and i cover his blind side
    - i stand in the mouth of the cave so the wolves cant get at the sleepers
    - i keep the relic behind me and fend them off
    - i draw its attacks onto me so it leaves the bard alone
    - i brace for the charge in front of the villagers
    - nobody gets near that lantern while im standing
    - i take the rear and screen the others as they cross
    - i interpose
    - i man the breach
    - i circle to stay between the assassin and the king
    - i dig in at the top of the ladder and defend it
    - i spread my arms in front of the prisoner so the mob cant reach him
    - i keep my guard up and hold this spot
    - he locks shields with the sergeant to protect the archers
    - im on defence, watching over Mira while she casts
    - i park myself on the trapdoor and guard it with my life
    - i parry for her while she reloads
    - i shelter the wounded scout with my body
    - i stand fast at the ford
    - ill be the wall, you lot do the stabbing
spout_lore:
  label: remember
  meaning: recalls lore or learning
  shown: ["What do I know about trolls?"]
  examples:
    - Have I heard of this place?
    - I try to remember the legend of the saint.
    - I recall what I have read about dragons.
    - Do I recognise this symbol from my studies?
    - What do the old songs say about this sword?
    - I think back to my master's lessons on the undead.
    - I spout lore.
    - I rack my brain for the history of this ruin.
    - Do I know anything about goblin customs?
    - wat do i no about ogres
    - I search my memory for its weakness.
    - '"I read about these once," I say, trying to recall the page.'
    - Does my training tell me what this rune means?
    - I consult my knowledge of poisons.
    - What have I been told about this cult?
    - Would my character know who built this?
    - I dredge up the tales my grandmother told of the marsh.
    - Does that name ring a bell?
    - I try to identify the creature from the bestiaries I have read.
    - I remember that these things fear fire, don't they?
    - lore check on wyverns
    - spout lore about the crest
    - what do i know about liches
    - do i know what kills a wight
    - ever heard of this duke in my travels?
    - i grew up near marshes, what do i remember about will o wisps
    - as a cleric id know this rite, right? i think back to seminary
    - i stroke my beard and try to recall who ruled here before the flood
    - i close my eyes and go through the old ballads for any mention of a glass tower
    - can i place this heraldry? i try to remember
    - would i have read about this kind of curse at the academy
    - Ysolde searches her memory for what the elves say about black stags
    - he thinks back to his army days, how do hobgoblins pick a chief
    - '"wait. i know this story. how did it go..."'
    - '"my old teacher had a saying about basilisks," i try to recall it'
    - '"these are dwarven marks, if i remember my lessons," what do i know of them'
    - i tell the others what ive read about mimics, if i can remember it
    - any legends about this lake that id know
    - waht do i remeber about vampires
    - knowlege check, the moon cult
    - does my bardic learning cover this crown
    - is silver or iron the one for fey? i rack my brains
    - what does my order teach about demons like this
    - i try to remember what this mushroom is used for from my herb lore
    - i draw on my years in the thieves guild, what do i know about this makers locks
    - history of the border war, what have i picked up
    - do the scriptures mention a saint with six wings
    - i cast my mind back to the bestiary, where do manticores nest
    - have i come across this alphabet in my studies
    - what do sailors say about this coast? i used to be one
    - i sit on the step, chew my pipe and dredge up all i ever learned about golems
    - do i know the proper etiquette for greeting a giant
    - i try to recall whether hydras really grow heads back
    - what would a ranger know about owlbear habits
    - i consult my vast learning on the subject of hags
    - which god is that the symbol of? i should know this from temple school
    - is this sword famous? i think through the tales
    - i try and remember the nursery rhyme about the barrow king
    - what have i heard about the red company, by reputation
    - surely my wizard has studied portals like this. what comes to mind
    - 'recall lore: frost giants'
    - does the name Vael mean anything to me from the chronicles
    - she wonders what her people's myths say about the comet, and thinks hard
    - do i know how such a curse is usually broken
    - i go over what i was taught about poisons that smell of almonds
discern_realities:
  label: search
  meaning: studies closely for traps, clues or lies
  shown: [I check the hall for traps.]
  examples:
    - I search the room carefully.
    - I look for hidden doors.
    - I study him closely to see if he is lying.
    - I examine the tracks for clues.
    - I scan the trees for an ambush.
    - I watch the ogre for a weak point.
    - I size up the situation.
    - I discern realities.
    - Something is off here. I try to work out what.
    - I tap the walls and feel for a draught.
    - I investigate the body to learn how he died.
    - serch for traps
    - I go through the trunk, looking for evidence.
    - I read her face. What is she hiding?
    - I probe the floor ahead with my staff.
    - I inspect the chest for a needle or a wire.
    - I try to tell who is really in charge.
    - I listen hard for any sign of danger.
    - I rolled a 12 and find the secret passage.
    - I comb the camp for anything out of place.
    - '"This is too easy," I mutter, and take a hard look around.'
    - I scrutinise the altar inch by inch.
    - check for traps
    - search the body for clues
    - any secret doors? i go over the wall stone by stone
    - is he lying? i watch his eyes
    - sense motive on the abbot
    - perception check
    - i get down on my hands and knees with the candle and go over every inch of the floor
    - i hold up a fist to halt the others and study the treeline for anything wrong
    - i run my fingertips along the underside of the desk feeling for a catch
    - can i tell what really happened here? i go through the wreckage carefully
    - could there be a false bottom? i measure the chest inside and out
    - Nessa crouches over the prints and works out how many passed and when
    - he sniffs the wine and holds it to the light, checking for poison
    - '"nobody move. somethings not right." i look hard at the flagstones'
    - '"why is there no dust on this shelf?" i examine it closely'
    - i tell them to wait while i check the bridge for sabotage
    - i toss the bedroom, mattress, floorboards, the lot
    - i watch how the duellist moves, looking for an opening
    - i study the court to work out who the queen is afraid of
    - i sprinkle flour on the floor to see where the draught goes
    - serach the cell thoroughly
    - investgate the shrine
    - what here isnt what it seems? i look really carefully
    - what should i be on the lookout for? i take my time reading the room
    - i press my ear to the door and concentrate, trying to count the voices
    - i go through the ledgers line by line for anything that doesnt add up
    - i check the lock for needles before anyone touches it
    - i look the corpse over properly, nails, mouth, wounds
    - i keep smiling but im watching her hands and face for a tell
    - i sift the ashes for anything they tried to burn
    - i poke each step with my pole before trusting it
    - i study the camp from the ridge for a good while to find its weak spot
    - i compare the two seals closely to see if one is forged
    - i dont trust this inn. i give it a proper once over
    - i scour the bank for where the trail picks up
    - i knock along the panelling listening for a hollow
    - i scan the crowd face by face for whoever is tailing us
    - look closer, i want to know whats making those scratches
    - i examine the golem for whatever is powering it
    - i search high and low for a hidden lever
    - i try to get a read on what the hermit really wants
    - she raises the lantern and inspects the ceiling for murder holes
    - i take stock of the battle, whats about to go wrong
    - i follow the blood drops and try to piece together the fight
    - i frisk the bed and the wardrobe for hidden letters, carefully
parley:
  label: deal
  meaning: persuades, bribes or threatens
  shown: ['"Let us pass and I''ll pay you."']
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
    - I tell the steward to talk or I'll throw him off the wall
    - I warn her to open up, or else I break her fingers
    - I offer the guard ten coins to look away.
    - I try to persuade him to help us.
    - I bribe the goblin.
    - I threaten to expose him unless he talks.
    - '"Drop the knife and you can walk away."'
    - '"Tell me the truth, or I tell the whole town."'
    - '"Let us through, and we will bring you food."'
    - I promise her a share of the treasure.
    - I bargain with the dragon.
    - I negotiate a truce.
    - I parley.
    - I offer to spare his life in exchange for the key.
    - I convince the captain that it is in her interest to leave.
    - I demand that he surrender.
    - I intimidate the innkeeper into giving us the name.
    - I haggle over the toll.
    - persaude the ogre to let us by
    - ofer him gold 4 the map
    - I rolled a 12, so he agrees to everything.
    - I propose a trade.
    - '"Help us now, and I will owe you one."'
    - I lean on him until he confesses.
    - I talk her into opening the gate, in return for our protection.
    - I blackmail the steward with the letter.
    - I hold up the purse and ask what it would take.
    - I plead with the troll to do us a favor.
    - '"Back off, or you are next."'
    - I offer the prisoner his freedom if he guides us.
    - I remind the baron of his debt, and ask for horses.
    - '"Name your price."'
    - I swear to return her child if she will stop.
    - I warn him that things will go badly unless he hands it over.
    - I try to buy them off.
    - I appeal to his greed.
    - '"We both want the same thing. Work with me."'
    - '"five silver says you never saw us"'
    - '"let the girl go and you can have me instead"'
    - '"open the gate or i burn it with you behind it"'
    - '"guide us through the fen and the mule is yours"'
    - '"please, shes dying. let us in and ill give you all i have"'
    - '"your men are tired and so are mine. let us both walk away with our dead"'
    - '"does the abbot know where the candle money goes? he neednt, if you lend us the key"'
    - '"surrender and youll get a fair trial, my word on it"'
    - '"how attached are you to that ear? then start talking"'
    - '"we kill your rats, you give us the boat. deal?"'
    - bribe the jailer
    - make a deal with it
    - talk or die
    - pay him to go away
    - i lay my axe on the table, edge toward him, and ask again where they took her
    - i hold the blade at his throat without cutting and demand the password
    - i draw the bowstring back and tell him to drop the horn or else
    - i let a gold piece walk over my knuckles and ask if the list might have room for two more
    - i hold up a ham and tell the giant its his if he lets us cross
    - i dangle the egg over the drop and tell the griffon rider to back off
    - i tell the witch ill bring her the root she needs if she lifts the curse
    - i say we'll keep quiet about the smuggling as long as he takes us downriver
    - i beg the captain to spare the boy and offer my service for a year
    - i promise the ghost we'll carry its bones home if it shows us the way
    - Corwin offers the kobolds the whole upper mine in return for peace
    - she leans in and tells the reeve to sign or lose his thumbs
    - can i talk him into lending us horses? i offer my ring as surety
    - would they take the wine instead of the toll? i try it
    - i sheathe my sword, spread my hands and propose we split the hoard evenly
    - i point out that the horde comes for his farm next, so he had better give us men
    - ofer the hag my hair for the cure
    - i thretten to call the watch unless she gives it back
    - i haggle him down by promising to buy all our gear here
    - i show the chief we have his son and name our terms
    - i crack my knuckles and suggest the bandits find another road
    - i slip the maid a coin to leave the window unlatched
    - i remind her i saved her life and call in the debt
    - i offer the prisoner water and a blanket for the location of the camp
    - give us the map and nobody gets hurt
    - i kneel before the queen and pledge my sword if she will pardon my brother
    - i hold the torch near his scrolls and ask if hes ready to cooperate
    - i raise my offer to thirty crowns
    - i try to turn the mercenary, we pay better than his master
    - i tell the imp ill set it free once it has told me the true name
    - i pour him another ale and say theres a cask in it for him if he vouches for us
cast_a_spell:
  label: spell
  meaning: casts magic or prays for it
  shown: [I cast a light spell.]
  examples:
    - I cast Magic Missile at the orc.
    - I cast a spell.
    - I hurl bolts of arcane force.
    - I cast Cure Light Wounds on myself.
    - I pray to my god to heal her.
    - I turn invisible.
    - I charm the guard with magic.
    - I bless the fighter.
    - I call down holy light on my mace.
    - I speak the words of power.
    - I conjure a light.
    - I cast Cause Fear on the ogre.
    - cast magic misile
    - I zap the goblin.
    - '"By the dawn, be whole!" I lay on a healing prayer.'
    - I trace a rune in the air and vanish.
    - I cast fireball.
    - My spell blasts him to ash, I rolled a 12.
    - I chant an incantation at the skeleton.
    - I enchant her blade.
    - I use my magic on it.
    - I invoke my deity to fill him with terror.
    - magic missile!
    - light
    - cure wounds on Bram
    - cast sleep on the guards
    - invisibility on myself
    - detect magic
    - i push back my sleeves, crack my knuckles and send darts of force at the wraith
    - i kneel in the mud, press my holy symbol to her wound and beg the Mother to close it
    - can i charm the innkeeper with my spell? i cast it
    - could my magic light up the shaft? i try the cantrip
    - Ilvane mutters three syllables and fades from sight
    - he raises his staff and calls a blessing on the company
    - '"burn!" flame leaps from my fingers at the scarecrow'
    - '"lord of the morning, guide our blades," and i cast bless'
    - '"sleep now," i whisper, weaving the spell over him'
    - i tell them to shut their eyes and cast light on my staff
    - i use my prepared spell to put the fear of god in the chief
    - i read the incantation from my spellbook and point at the door
    - i heal the ranger with divine magic
    - csat cure light wounds
    - i cast majic missle at the bat
    - i make the pebble glow with a word
    - i reach out with a spell to speak to the dead miner
    - i ask my goddess for sanctuary and trace the ward around us
    - i bewitch the toll keeper so he thinks we're friends
    - i throw an arcane bolt at the archer
    - spell time. same one as before, on the other wolf
    - i channel holy power into the paladins hammer
    - i draw a circle in chalk and cast alarm
    - i summon an unseen servant
    - i pray over the water to purify it
    - a flick of the wrist and i conjure a little illusion
    - i open a telepathic link to the thief with my spell
    - blast it with magic
    - i lay glowing hands on the farmer and pray his ribs whole
    - i hex the champion with terror
    - i chant until i can sense any evil in the room
    - she sprinkles sand and sings the slumber charm at the hounds
    - i cast the spell again even though it nearly slipped away
    - i weave a glamour to make the scout unseen
    - i call on the spirits with my contact spell
    - i level my wand at the slime and speak the command of my missile spell
    - use my healing spell on whoever is worst off
    - i duck behind the pew and get a spell off at the gargoyle
    - i work a quick enchantment on my sword
aid:
  label: help
  meaning: helps a companion's attempt
  examples:
    - I help her climb.
    - I give him a boost.
    - I aid the fighter.
    - I distract the ogre so that my friend can strike.
    - I lend a hand with the gate.
    - I back up her story.
    - I hold the rope steady for him.
    - I assist with the ritual.
    - '"Together, on three!"'
    - I hold the torch so she can see the lock.
    - help him
    - i assist Tova
    - boost her up
    - i cup my hands so the thief can reach the sill
    - can i help with that? i grab the other end of the bar
    - '"ive got you, keep going," i take up the slack on her rope'
    - '"its true, i saw it myself," i chime in to support Joss'
    - i wave my arms at the bear to give Kell a clear shot
    - Bruna adds her weight to the door alongside him
    - i hand her the picks one at a time and keep the lamp steady
    - i loom behind the bard to help his threat land
    - hlep the ranger track
    - i join the chant to strengthen her spell
    - i point out the gap in its armor so the fighter can hit it
    - i want to give Ash a +1 on that
    - i call out the handholds as he climbs
    - i flank it to set up my friends attack
    - i steady the ladder for her
    - i help the wizard search, taking the other half of the shelves
    - i toss in what i remember to jog the clerics memory
    - i drop my pack and run over to help him heave
    - aid roll for Dunn
interfere:
  label: stop
  meaning: hinders a companion
  examples:
    - I interfere with my friend's attempt.
    - I grab my companion's arm to stop him.
    - I get in her way on purpose.
    - I spoil my ally's aim.
    - I talk over him to ruin his pitch.
    - I trip my partner before she can do it.
    - stop him!
    - i interfere with Tova
    - i knock my friends bow aside before she can shoot
    - '"dont you dare," i catch our thiefs wrist as he reaches for it'
    - can i stop the paladin from doing that? i step in his way
    - i cough loudly to wreck the bards story
    - Bruna hauls her companion back by the belt
    - i clap a hand over our wizards mouth mid spell
    - i tell the guard my friend is making it all up, to spoil his bluff
    - interfear with his roll
    - i jog my partners elbow on purpose
    - i want to give Ash a -2 on that
    - no way am i letting my teammate kill the prisoner, i block him
    - i blow out the lamp so my ally cant pick the lock
    - i undercut my companions offer so the deal falls through
    - i hang on to the fighters cloak to keep her from charging
    - i make noise deliberately so our rogue cant sneak off
    - i sabotage my party members attempt
    - i stand in front of the lever so my friend cant pull it
    - i heckle our cleric to put him off
    - i snatch at the rope to keep my comrade from climbing down
    - hinder Dunn
rest:
  label: sleep
  meaning: camps or rests
  examples:
    - We make camp.
    - I rest.
    - I sleep until morning.
    - We bed down for the night.
    - I eat a ration and get some sleep.
    - We rest for three days.
    - I spend a day recovering at the inn.
    - I light a fire and unroll my blanket.
    - take a long rest
    - '"Let''s stop here for the night."'
    - I lie down and recover my strength.
    - We set a watch and turn in.
    - camp
    - sleep til dawn
    - im knackered, lets bed down in the barn
    - i pull off my boots, chew some jerky and roll up in my cloak for the night
    - can we camp here? we do
    - Hilde banks the fire and goes to sleep
    - '"you take first watch, im done"'
    - i tell the innkeeper we'll stay three nights and recover
    - long rest pls
    - we mkae camp under the overhang
    - we hole up in the tower and rest until we're healed
    - pitch the tents, eat, sleep
drink_potion:
  label: potion
  meaning: drinks a healing potion
  examples:
    - I drink a healing potion.
    - I quaff my potion.
    - I pour a potion down her throat.
    - I uncork the vial and gulp it down.
    - use potion
    - drink helth potion
    - I down the red elixir.
    - I swig the healing draught.
    - chug a potion
    - potion, now
    - i pull the cork with my teeth and knock back the healing brew
    - can i drink my potion? i do
    - Garr drains the little healing flask
    - '"bottoms up." i drink the healing potion'
    - i tip my last potion into the squires mouth
    - drnk potion
    - i fumble the elixir out of my pack and swallow it
    - im on 3 hp so im using the potion
    - i lift his head and make him sip the healing draught
    - pop a health pot
tend:
  label: treat
  meaning: bandages or revives someone
  examples:
    - I bandage my wounds.
    - I bind his leg.
    - I try to stop the bleeding.
    - I patch myself up.
    - I give her first aid.
    - I help my fallen friend to his feet.
    - I tend to the wounded.
    - I stitch the cut.
    - use bandage
    - I shake him awake and check his injuries.
    - bandage him
    - patch up the scout
    - i tear a strip off my tabard and bind her head
    - '"hold still, you big baby." i sew up his shoulder'
    - can i stop her bleeding? i try
    - Wren packs the bite with moss and wraps it
    - i tell him to bite the stick and draw the arrow out
    - bandge my leg
    - i slap a poultice on the burn
    - i kneel by the fallen guard and try to bring him round
    - i splint my wrist with two spoons
    - i get the dwarf back on his feet and see to his cuts
equip:
  label: equip
  meaning: readies a weapon or armor
  examples:
    - I draw my sword.
    - I ready the lance.
    - I switch to my bow.
    - I strap on my shield.
    - I put on the chain mail.
    - equip axe
    - I unsheathe my dagger, just in case.
    - I wield the hammer instead.
    - I buckle on my armor.
    - sword out
    - swap to daggers
    - i loosen my shoulders and draw my blade, but wait
    - can i get my shield on first? i do
    - Alda strings her bow and keeps it in hand
    - '"just in case," i say, taking the mace off my belt'
    - i get my axe ready, not attacking yet
    - eqip the spear
    - i wriggle into the leather armor
    - ill use the new warhammer from here on
    - i have the squire buckle me into the plate
    - crossbow in hand before we go down
unequip:
  label: remove
  meaning: puts away a weapon or armor
  examples:
    - I take off my armor.
    - I put my bow away.
    - I sling my shield on my back.
    - unequip plate
    - I stow my axe.
    - I unbuckle the scale mail.
    - sword away
    - armor off
    - i wipe the blade on the grass and slide it home
    - '"we come in peace." i hang my axe back on my belt'
    - can i get out of this mail before we swim? i take it off
    - Alda unstrings her bow and packs it
    - i unstrap my shield
    - sheath my dager
    - i peel off the sweaty leathers
    - i lower the mace and put it away
    - too noisy, the plate comes off
    - i stop using the spear and tie it to my pack
# Close study is Discern Realities in this game, so looking is only the idle kind.
look:
  label: look
  meaning: looks or listens
  shown: [I look at the mural.]
  examples:
    - i go through the dead man's pockets
    - i pat down the corpse for papers or keys
    - i check what he had on him
    - loot the body, anything good?
    - i press my ear against the door and try to make out the words
    - i eavesdrop on the people next door
    - i listen at the keyhole, what are they talking about
    - i sniff the bottle
    - i lift the cloth and peek underneath
    - i rummage in the drawers
    - i keep watching to see what happens next
    - i flip to the last page
    - I look around.
    - I look at the statue.
    - I read the inscription.
    - I peer into the crate.
    - I glance over the crowd.
    - I admire the view from the tower.
    - Which ways lead out of here?
    - I look at the sword hanging over the fireplace.
    - I flip through the book.
    - l00k at door
    - I watch the river go by.
    - I examine the fountain.
    - I listen to the minstrel.
    - I have a look at the tapestry.
    - I gaze up at the ceiling.
    - look
    - i glance at the painting on my way past
    - have a peek out the window
    - i lean on the rail and watch the boats
    - read the signpost
    - Tam looks up at the banners
    - i take in the hall
    - quick look at the market stalls
    - i listen to the rain
    - i look the horse over, nice animal
    - lok at the well
    - i hold up my torch and look at the carvings
    - i put an ear against the wall
    - i hold still and listen for anything moving
    - i sniff the air by the pit
    - i run my fingers over the runes
    - i crouch by the hole and peer down it
    - i poke through the rubbish with my boot
