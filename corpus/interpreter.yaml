# What a small model is shown before it reads a line. Every word is read once and saved.
# A call is [tool, target, using]. Of tools joined by "/", a game is shown the first that it has,
# and an example is left out of a game that has none of them.
- scene: |-
    Place: Harbour Gate
    People: Dorrick (smuggler, hostile), Hedda (tollkeeper)
    Things: the crate, the humming idol, a key
    Ways: the tavern, the docks
    Carrying: knife, sling, letter
  lines:
    - {say: 'i lean on the toll booth. "busy night? whos the guy with the crate"', calls: [[talk, Hedda]]}
    - {say: "is dorrick armed? how far off is he", with: Hedda, calls: [[scene]]}
    - {say: "I tell her we're from the customs house, with orders to seize the cargo", with: Hedda, calls: [[trick/persuade/defy_danger, Hedda]]}
    - {say: "i vault the rail and slash at the smuggler's arm with my knife", calls: [[combat/attack/melee, Dorrick, knife]]}
    - {say: "pocket the key, then head down to the docks", calls: [[take, key], [go, docks]]}
    - {say: 'i show him the blade but dont use it. "walk away or you lose an ear"', with: Dorrick, calls: [[bully/parley/persuade, Dorrick]]}
    - {say: "how does armor work again?", with: Dorrick, calls: [[question]]}
    - {say: "i put both palms on the idol and try to make it open", calls: [[risk, idol]]}
    - {say: "i go over the crate carefully for a false bottom or a trap", calls: [[discern_realities, crate]]}
    - {say: "i wedge a plank under the lid and force the crate", calls: [[check, crate]]}
    - {say: "i stab Yorick", calls: [[combat/attack/melee, Yorick]]}
    - {say: '"lift the chain, hedda, and ill get your roof mended"', calls: [[network/parley/persuade, Hedda]]}
    - {say: "and what does he pay you", with: Hedda, calls: [[talk, Hedda]]}
    - {say: "jump!", calls: [[improv/defy_danger/check]]}
    - {say: "we duck into the tavern and i ask the barman if hes seen our ship", calls: [[go, tavern], [talk, barman]]}
    - {say: "i scale the gatepost for a better view", calls: [[improv/defy_danger/check]]}
    - {say: "i press an ear to the crate", calls: [[look, crate]]}
    - {say: "i go off in search of a bathhouse", calls: [[go, bathhouse]]}
    - {say: "i stop a passing sailor and ask the time", with: Hedda, calls: [[talk, sailor]]}
    - {say: "i sit on the wall and eat my lunch", calls: [[pause]]}
- scene: |-
    Place: The Mill Loft
    People: Osk (miller), Rake (bandit, hostile), Fang (wolf, hostile)
    Things: the hoist, a lantern, the account book
    Ways: the ladder, the yard
    Carrying: axe, bow, healing potion, ring
  lines:
    - {say: "what did the tollkeeper say about the ship?", calls: [[recall]]}
    - {say: "i back up against the wall and put an arrow in the wolf", calls: [[volley/attack, Fang, bow]]}
    - {say: '"the militia is right behind us, rake." (there is no militia)', calls: [[trick/persuade/defy_danger, Rake]]}
    - {say: "i grab a sack of flour, burst it in the air and swing away on the hoist", calls: [[improv/defy_danger/check]]}
    - {say: "i slip behind the sacks and drink my potion of strength", calls: [[hide], [heal, me, potion of strength]]}
    - {say: "i drink my potion of strength", calls: [[drink_potion, me, potion of strength]]}
    - {say: '"easy, old man, youre safe now. who are these people?"', calls: [[talk, Osk]]}
    - {say: "whats in my pack", with: Osk, calls: [[scene]]}
    - {say: '"call off your dog and theres twenty crowns in it for you"', with: Osk, calls: [[network/parley/persuade, Rake]]}
    - {say: "i count how long their rounds take, then we creep out in the gap like i worked out", calls: [[plan]]}
    - {say: "i clutch my chest and act poisoned so the bandit comes closer", calls: [[trick, Rake]]}
    - {say: "i kneel and bind the millers leg", calls: [[treat/tend/heal, Osk]]}
    - {say: 'i hand osk the ring. "was this your daughters?"', calls: [[give, Osk, ring], [talk, Osk]]}
    - {say: "i tell the miller ill burn the place down if he doesnt talk", with: Osk, calls: [[bully/parley/persuade, Osk]]}
    - {say: "i walk over and leaf through the accounts", calls: [[look, account book]]}
    - {say: "what do i know about bandits in these hills", calls: [[spout_lore]]}
    - {say: "i buy a bag of flour off him and thank him", with: Osk, calls: [[take, bag of flour]]}
    - {say: "i cast a ball of light over the hoist", calls: [[cast_a_spell, hoist, light]]}
    - {say: "ok thanks. down the ladder", with: Osk, calls: [[go, ladder]]}
