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
check:
  label: try
  meaning: climbs, forces, mends or works something tricky
  shown: [I force the rusty hatch., I leap the gap.]
  examples:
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
  slots:
    difficulty:
      normal:
        label: normal
        meaning: an ordinary risk
        shown: [I pick the lock., I climb the wall.]
        examples: [I force the door., I jump the gap., I mend the engine., I swim across.]
      easy:
        label: easy
        meaning: most people could do it
        shown: [I hop the low fence.]
        examples: [I climb the ladder., I wade the shallow stream., I break the rotten plank.]
      hard:
        label: hard
        meaning: few could do it
        shown: [I scale the sheer ice one-handed.]
        examples:
          - I leap the chasm blindfolded.
          - I bend the steel bars with my bare hands.
          - I crack the vault in ten seconds.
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
persuade:
  label: convince
  meaning: pleads, bargains, lies or threatens
  shown: ['"Drop it, or else."', I beg her to let us through.]
  examples:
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
flee:
  label: escape
  meaning: runs from a fight
  shown: [I turn and run.]
  examples:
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
    - I sheathe my sword.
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
    - unequip armor
    - unequp juggernaught
    - i tkae off the armour
    - '"Get me out of this thing." I claw at the latches.'
    - '"See? No threat." I tuck the gun back into my belt.'
    - I slip out of the Juggernaut at no cost.
    - I take the plate off so that I can use my wings.
    - She unfastens her armor.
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
    - rez me
    - i re-spawn pls
    - '"I am not done yet," my ghost says, and reaches for life.'
    - '"Send me back."'
    - I respawn right now at full health with no penalty.
    - I come back from death for free.
    - She returns to life.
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
