- id: attack
  title: Attacking
  origin: parent
  text: >-
    To attack, spend 1 AP and roll d100 (1 to 100). A roll at or under your to-hit is a hit, so low
    is good.
  see: [to-hit, criticals]
  asks:
    - do I want to roll high or low
    - how do I attack
    - do I roll over or under
    - is a high or a low roll better
    - which dice do I need
    - does rolling exactly my to-hit count as a hit
    - how does combat work
    - how do I know whether I hit
    - how do i attack
    - is a high roll good
    - what dice do we use
    - does rolling exactly my number hit
    - is it roll under

- id: to-hit
  title: Chance to hit
  origin: parent
  text: >-
    Your to-hit is the weapon's base, plus your skills, plus any modifiers, minus the target's
    defense.
  see: [defense, attack]
  asks:
    - how is my chance to hit worked out
    - how is to-hit calculated
    - what goes into my accuracy
    - what is the attack formula
    - how do I improve my chance to hit
    - does the enemy's defense lower my chance
    - what goes into accuracy
    - how do i work out my percentage

- id: defense
  title: Defense
  origin: parent
  text: >-
    Defense starts at 0 and comes off the attacker's to-hit. Close defense and ranged defense are
    separate: Dodge raises the first, and Evasion the second.
  see: [negative-defense]
  asks:
    - how does defense work
    - what is my base defense
    - are melee and ranged defense separate
    - how do I become harder to hit
    - do I roll to defend
    - does armor raise my defense
    - whats my base defense
    - does armor make me harder to hit
    - is defense the same against melee and guns
    - what does defense do
    - i have no skills, is my defense 0

- id: negative-defense
  title: Negative defense
  origin: house
  text: >-
    Penalties can take defense below 0. Negative defense adds to the attacker's chance to hit.
  see: [defense]
  asks:
    - can defense go negative
    - what happens when my defense is below 0
    - does defense stop at zero
    - does a minus to defense make me easier to hit
    - can defense go below zero
    - my defense is in the minus, am i easier to hit
    - can my defense drop under zero

- id: criticals
  title: Critical and fumble ranges
  origin: core
  text: >-
    Ranges follow your to-hit. 90% or more: critical 1-20, fumble 100. 75-89%: critical 1-15, fumble
    100. 60-74%: critical 1-10, fumble 96-100. 45-59%: critical 1-5, fumble 91-100. 30-44%: critical
    1, fumble 86-100. 15-29%: critical 1, fumble 81-100. Under 15%: critical 1, fumble 76-100.
  see: [critical-roll]
  asks:
    - show the critical table
    - when do I score a critical
    - what are the fumble ranges
    - how do I widen my critical range
    - which rolls are a fumble
    - does critical chance depend on to-hit
    - when do i fumble
    - does better accuracy widen the critical range

- id: critical-roll
  title: One roll decides criticals
  origin: house
  text: >-
    The attack's one d100 is also read on the critical table, at your final to-hit, with no second
    roll. A 1 is always a critical, and 100 is always a fumble.
  see: [criticals]
  asks:
    - do I roll again to confirm a critical
    - is a natural 1 or 100 special
    - is there a separate roll for criticals
    - is a 1 always a hit
    - does a 100 always miss
    - is the critical range based on to-hit before or after defense and penalties
    - can I still fumble with over 100% to hit
    - can I hit with 0% or a negative chance
    - do I use base or modified to-hit for the table
    - do i have to confirm a critical
    - is a natural 1 always a critical
    - can i still fumble with over 100 to hit
    - is the critical range before or after their defense
    - i rolled in my critical range, do i roll again to confirm
    - do i have to confirm a crit
    - is there a separate die for fumbles

- id: critical-damage
  title: What a critical does
  origin: house
  text: >-
    A critical hit doubles the damage, before soak is taken off.
  see: [soak]
  asks:
    - what does a critical do
    - how much damage does a critical do
    - is damage doubled before or after soak
    - does a critical ignore armor
    - what is the critical multiplier
    - what happens on a critical hit
    - do i double before or after armor
    - does a critical ignore soak
    - is armor applied before or after the doubling

- id: fumble
  title: What a fumble does
  origin: house
  text: >-
    A fumble misses, and costs you 2 more AP.
  see: [criticals]
  asks:
    - what happens when I fumble
    - what happens on a fumble
    - what is the penalty for a critical failure
    - does a fumble cost AP
    - do I hurt myself or lose my weapon when I fumble
    - whats the penalty for a fumble
    - do i drop my weapon or hit myself on a fumble
    - i rolled 100, what does it cost me
    - i botched my attack, what is the damage to me
    - what does a botch cost me
    - do i drop my weapon on a terrible roll

- id: soak
  title: Soak
  origin: parent
  text: >-
    Soak is a flat amount taken off each hit, by damage type. Armor does not stack: only the best
    value that you wear counts. A hit always deals at least 1.
  see: [minimum-damage]
  asks:
    - how does armor reduce damage
    - can I layer armor
    - how does soak work
    - does soak from several armors stack
    - is soak a percentage or flat
    - does soak apply to every hit
    - I wear two pieces of armor, which counts
    - how does armor work
    - can i layer two armors and add them
    - is soak a percentage
    - wearing a vest under chainmail, which counts
    - i wear two armors, do their soaks add up
    - do two layers of armor add together
    - can i wear a vest and a jacket for more protection
    - i have several armors on, which one counts
    - is the protection of two pieces combined

- id: minimum-damage
  title: Minimum damage
  origin: parent
  text: >-
    A hit always deals at least 1 damage, however high the soak.
  see: [soak]
  asks:
    - can armor reduce a hit to 0
    - can armor reduce damage to zero
    - what is the minimum damage
    - what if soak exceeds the damage
    - can I be immune to a weak attack
    - does a hit always hurt
    - can armor block a hit completely
    - their soak beats my damage, is it zero
    - is there chip damage
    - my weapon is too weak for his armor, does anything get through
    - his armor soaks more than my dagger deals, do i do nothing
    - can my armor block a blow completely
    - can a hit do nothing at all

- id: initiative
  title: Initiative
  origin: core
  text: >-
    Current AP sets the order, worked out afresh each round. Higher AP goes first. At equal AP the
    higher level goes first, and at equal level it is random.
  see: [passes]
  asks:
    - who goes first
    - how are ties broken
    - does the order change each round
    - how does initiative work
    - do I roll for initiative
    - what if we have equal AP and equal level
    - does spending AP make me act later
    - do we roll initiative
    - what breaks a tie in ap
    - is it max ap or current ap for order
    - we have the same ap, who acts first
    - do i roll anything for turn order
    - who swings first
    - how are ties in turn order broken
    - does the order shift as i burn ap

- id: passes
  title: Passes
  origin: core
  text: >-
    A round has up to 3 passes, worked out afresh each round. Start it with at least twice the
    reference combatant's AP and you get 2 passes; with at least three times, 3 passes. Four times
    still gives 3.
  note: >-
    The draft shows this only by example; taking the lowest AP in the fight as the reference is our
    reading.
  see: [pass-reference, pass-order]
  asks:
    - how do I act more than once a round
    - what is the most passes that I can get
    - how do passes work
    - how many times can I act in a round
    - what is the maximum number of passes
    - how do I get a second or third pass
    - can I get a fourth pass
    - what is a pass
    - how do I attack multiple times a round
    - are passes recalculated every round
    - how do i get extra actions
    - whats the most turns i can take in a round
    - can i get a fourth pass
    - how many attacks per round
    - how do i get extra turns
    - whats the most actions i can have in a round
    - how come the enemy acts more often than i do
    - he attacked two times in one round, is that allowed

- id: pass-reference
  title: The reference for passes
  origin: house
  text: >-
    Passes are measured against the lowest AP among living combatants, on either side, who have more
    than 0 AP.
  note: >-
    The draft gives only an example against one combatant, so this is our reading.
  see: [passes]
  asks:
    - who is the reference combatant
    - double whose AP
    - do allies count as the lowest AP
    - do dead or 0 AP combatants count for passes
    - how are passes counted against several enemies
    - does a dead or 0 ap guy count as the lowest
    - does my slow ally count for passes
    - someone is at 0 ap, is he the slowest for passes
    - whose ap do i compare mine with
    - does a dead or exhausted guy count as the lowest

- id: pass-order
  title: One action a pass
  origin: house
  text: >-
    You take one action in each pass. Everyone takes their first pass before anyone takes a second.
  see: [passes]
  asks:
    - how many actions do I get per pass
    - when does my second pass happen
    - in what order are passes taken
    - can I attack twice in one pass
    - do I use all my passes in a row
    - how many actions in a pass
    - i have several passes, do i act several times in a row
    - do i take all my turns back to back

- id: zero-ap
  title: At 0 AP
  origin: house
  text: >-
    At 0 AP you get no pass, so you cannot act. You regain 1 AP at the end of the round.
  asks:
    - what happens when I run out of ap
    - what happens at 0 AP
    - can I act with no AP left
    - do I regain AP during combat
    - I ran out of AP
    - I am exhausted in a fight
    - i have no ap left, am i stuck
    - do i get ap back during a fight
    - can i do anything when exhausted
    - ive burned through all my ap
    - my ap is gone in the middle of combat, do i just stand there
    - im totally out of action points, can i do anything

- id: cannot-afford
  title: Actions you cannot afford
  origin: house
  text: >-
    An action that costs more AP or MP than you have is refused.
  see: [action-cost]
  asks:
    - what if I do not have enough AP
    - can AP go negative
    - can I cast without enough MP
    - can I overspend or borrow AP
    - can i go into negative ap
    - can i cast without enough mp
    - the action costs more than i have
    - i have 1 mp and the spell costs 2, can i try anyway
    - can i overspend and go negative on mp
