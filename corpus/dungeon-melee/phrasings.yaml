melee:
  label: attack
  meaning: hits, shoves or grabs an enemy up close
  shown: [I swing my axe at the orc., I barge past the guard.]
  examples:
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
  slots:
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
defy_danger:
  label: risk
  meaning: dodges, sneaks, climbs, breaks, endures or bluffs
  shown: [I leap over the pit., I smash the door down., I sneak past the guard.]
  examples:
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
  slots:
    stat:
      str:
        label: strength
        meaning: forces, lifts or breaks
        shown: [I bash the door in.]
        examples: [I bend the bars., I heave the boulder aside., I hold up the falling gate., I kick it down., I snap the chains., I haul myself up by main force., I turn the rusted wheel., I shoulder through the barricade., I pry the lid off., I drag her out of the pit., I tear free of the web., I power through the current.]
      dex:
        label: speed
        meaning: dodges, leaps, sneaks or balances
        shown: [I dive aside.]
        examples: ["I vault the gap.", "I twist clear of the net.", "I sidestep at the last moment.", "I jump and land on my feet.", "I tiptoe by the guard.", "I creep past in silence.", "I slip through unseen.", "I duck under the swinging blade.", "I balance along the beam.", I dodge the blade., I leap the gap., I sneak past., I run for the exit., I balance along the beam., I pick the lock., I duck and roll., I snatch it and bolt., I hide in the shadows., I scramble up the wall., I swing across on a rope., I catch the ledge as I fall.]
      con:
        label: tough
        meaning: endures pain, poison, heat or cold
        shown: [I hold my breath and bear it.]
        examples: ["I swallow the foul brew and try not to be sick.", "I keep the bad meat down.", "I push on through the freezing water.", "I tough out the fever.", "I breathe the fumes and stay standing.", I grit my teeth through the pain., I walk through the flames., I fight off the venom., I march on through the cold., I keep going despite exhaustion., I wade through the choking gas., I brace and take it., I keep my hands in the scalding water., I stay under as long as I can., I drink him under the table., I tough it out., I try not to be sick.]
      int:
        label: clever
        meaning: thinks fast or works it out
        shown: [I work out the trap's timing.]
        examples: ["I work out the pattern of the tiles in time.", "I spot the trick of the lock by quick thinking.", I calculate where the rock will land., I solve the puzzle before the ceiling drops., I figure out which lever stops it., I spot the pattern in the tiles., I rig a counterweight., I jam the right gear., I outwit the sphinx., I count the seconds between blasts., I decipher the ward in time., I think of a way out., I reason out the safe path., I reverse the mechanism.]
      wis:
        label: will
        meaning: resists fear, illusion or temptation
        shown: [I shut the whispers out.]
        examples: ["I resist the voice in my head.", "I keep my nerve before the ghost.", I steel my mind., I resist the charm., I refuse to be afraid., I keep calm and pray., I ignore the siren's song., I disbelieve the illusion., I meet its gaze and hold my nerve., I fight the urge to take the crown., I focus on who I am., I trust my instincts in the dark., I push the voice out of my head., I stand firm against the dread.]
      cha:
        label: charm
        meaning: bluffs, flatters or distracts
        shown: [I bluff my way past.]
        examples: [I flash a winning smile., I pretend to be a noble., I talk my way out of it., I flatter the queen., I lie about who we are., I laugh it off and calm the mob., I distract him with a joke., I act as if I belong here., I flirt with the guard., I sweet-talk her before she screams., I play the fool., I claim to be the inspector.]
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
parley:
  label: deal
  meaning: persuades, bribes or threatens
  shown: ['"Let us pass and I''ll pay you."']
  examples:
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
unequip:
  label: remove
  meaning: puts away a weapon or armor
  examples:
    - I sheathe my sword.
    - I take off my armor.
    - I put my bow away.
    - I sling my shield on my back.
    - unequip plate
    - I stow my axe.
    - I unbuckle the scale mail.
# Close study is Discern Realities in this game, so looking is only the idle kind.
look:
  label: look
  meaning: looks or listens
  shown: [I look at the mural.]
  examples:
    - I look around.
    - What do I see?
    - I look at the statue.
    - I read the inscription.
    - Is there anyone else in here?
    - What does she look like?
    - I peer into the crate.
    - I glance over the crowd.
    - Describe this place again.
    - What's on the table?
    - how many of them are there
    - I admire the view from the tower.
    - Which ways lead out of here?
    - I look at the sword hanging over the fireplace.
    - What does the air smell like?
    - I flip through the book.
    - l00k at door
    - Where am I?
    - I watch the river go by.
    - What is the goblin carrying?
    - I examine the fountain.
    - I listen to the minstrel.
    - I have a look at the tapestry.
    - I gaze up at the ceiling.
