- id: moves
  title: The basic moves
  origin: parent
  text: >-
    The basic moves are Force Your Way, Assault, Volley, Defy Danger, Defend, Spout Lore, Discern
    Realities, Parley, and Aid or Interfere. Wizards and clerics also Cast a Spell.
  asks:
    - what are the basic moves
    - list all the moves
    - what actions can I take
    - which Dungeon World moves are kept
    - list the basic moves
    - what can i do in this game

- id: defy-danger
  title: Defy Danger
  origin: parent
  text: >-
    To act despite danger, roll 2d6 plus the stat that fits: STR for force, DEX for speed, CON for
    endurance, INT for wits, WIS for will, CHA for charm. On 10+ you do it cleanly. On 7-9 the GM
    offers a worse outcome, a hard bargain or an ugly choice.
  asks:
    - what do I roll to dodge, jump or get out of the way
    - what do I roll to resist poison or a charm
    - which stat do I use for Defy Danger
    - how does Defy Danger work
    - which stat do I use to Defy Danger
    - is there a saving throw
    - what do I roll to dodge a trap or jump clear
    - what do I roll to endure or resist something
    - what is a hard bargain or ugly choice
    - what do i roll to dodge a trap
    - which stat to resist mind control
    - leaping over a chasm, which move
    - what stat to sneak by
    - i try to keep my footing on the ice, which move
    - shrugging off a charm, what stat

- id: volley
  title: Volley
  origin: parent
  text: >-
    For a ranged attack, roll+DEX. On 10+ you deal your damage. On 7-9 you deal it, but choose one
    cost: you move into danger, you deal 1d6 less, or you spend 1 ammo.
  asks:
    - what do I roll to shoot a bow
    - how do ranged attacks work
    - when do I use up ammo
    - what do I roll to shoot a bow or crossbow
    - how does Volley work
    - when do I spend ammo
    - what are the costs on a Volley 7-9
    - what do I roll to fire an arrow or throw a knife
    - how do i shoot
    - whats the roll for throwing or archery
    - what are the costs on a partial shot
    - do i lose ammo every time i fire
    - my arrow got a 7-9, whats the downside
    - i loose an arrow, what do i roll
    - do i use up arrows on every shot

- id: defend
  title: Defend
  origin: parent
  text: >-
    To guard a person, thing or place, roll+CON. On 10+ you get 3 hold, and on 7-9 you get 1 hold.
    Spend it while you stand guard, when you or what you guard is attacked.
  see: [defend-options]
  asks:
    - how do I protect or guard an ally
    - how does Defend work
    - what do I roll to guard or protect an ally
    - which stat is Defend
    - how do I stand in defense of someone
    - how do I get hold
    - how do i protect an ally
    - i stand guard over the doorway, which stat
    - how much hold for guarding
    - tanking for the party
    - i plant myself in front of the healer, what do i roll
    - i shield the wizard with my body, whats the roll
    - i step between the enemy and my friend
    - i cover the caster while he works

- id: defend-options
  title: What Defend's hold buys
  origin: parent
  text: >-
    Each hold from Defend buys one of these: take an attack on yourself instead of what you guard;
    halve an attack's effect or damage; give an ally +1 forward against the attacker; or deal the
    attacker damage equal to your level.
  see: [defend]
  asks:
    - what can I spend Defend hold on
    - can I take a hit for a friend
    - how do I halve an attack
    - what is hold used for
    - can I redirect or block an attack
    - what does defend hold buy
    - can i take a hit for my friend
    - how much damage does the defend counterattack do
    - can i halve a blow
    - what can i spend my points on while guarding

- id: spout-lore
  title: Spout Lore
  origin: parent
  text: >-
    To recall what you know about something, roll+INT. On 10+ the GM tells you something interesting
    and useful. On 7-9 it is only interesting, and you must find the use. The GM may ask how you
    know it.
  asks:
    - what do I roll to know or remember something
    - how does Spout Lore work
    - is there a knowledge check
    - what do I roll to recall history or facts
    - does my character know about this
    - do i know anything about this monster, which move
    - remembering history, what stat
    - partial on recalling lore
    - i rack my brain about this creature, what do i learn on a 7-9
    - have i heard of this creature before

- id: discern-realities
  title: Discern Realities
  origin: parent
  text: >-
    To study a person or situation closely, roll+WIS. On 10+ ask the GM 3 questions from the list,
    and on 7-9 ask 1. You take +1 forward when you act on the answers.
  see: [discern-questions]
  asks:
    - how does Discern Realities work
    - what do I roll to search, investigate or notice things
    - how do I read a situation or size someone up
    - how many questions do I get
    - which stat is for perception
    - is there a perception or insight check
    - i search the place carefully, what do i roll
    - how many questions do i get for sizing things up
    - bonus for acting on what i noticed
    - scoping out a chamber
    - i look the room over for anything off, how many questions
    - reading a suspicious stranger
    - i scope the place out, whats the roll
    - i size him up carefully
    - i search the chamber for clues
    - how many questions do i get

- id: discern-questions
  title: Discern Realities' questions
  origin: parent
  text: >-
    With Discern Realities you may ask what happened here lately, what is about to happen, what to
    watch out for, what here is of use or value to you, who is really in charge, or what here is
    other than it seems.
  see: [discern-realities]
  asks:
    - what are the Discern Realities questions
    - which questions may I ask the GM
    - can I ask any question I like
    - what is on the question list
    - can i ask anything i like when i discern
    - which questions are on the list
    - am i allowed to ask whatever i want after studying a scene
    - read me the things i may ask when i scope a place out

- id: parley
  title: Parley
  origin: parent
  text: >-
    To sway an NPC with leverage, which is something that they want or need, roll+CHA. On 10+ they
    do as you ask if you first promise what they ask. On 7-9 they want solid proof of that promise,
    right now. A thing that you offer is handed over on any hit, and serves as both. A threat or an
    honest argument needs no promise, and on 7-9 it comes with a snag.
  asks:
    - how do I persuade or negotiate with someone
    - how does Parley work
    - how do I persuade or convince an NPC
    - what is leverage
    - what do I roll to negotiate, bribe or intimidate
    - is there a social or diplomacy move
    - can I Parley without leverage
    - how do i persuade or bribe an npc
    - can i negotiate with nothing to offer
    - what counts as leverage
    - what do they want on a partial parley
    - haggling, which stat
    - i try to talk the gatekeeper into letting us by, what do i need
    - sweet talking a merchant
    - i offer the guard something he wants to let us by
    - can i talk someone into it with nothing to bargain with
    - do i lose the item that i offered him
    - i threaten the innkeeper, must i promise anything
    - what is the catch when intimidation half works
    - i bribe him with a gem, does he still want proof
    - i hand an enemy a gift so that he leaves us alone
    - i haggle with a sentry to get past
    - how do i buy someone off

- id: aid-or-interfere
  title: Aid or Interfere
  origin: parent
  text: >-
    To help or hinder another character, roll 2d6 plus your bonds with them. On 7+ they take +1
    (aid) or -2 (interfere) on their roll. On 7-9 you also expose yourself to danger, retribution or
    cost.
  asks:
    - how do I aid another player
    - how do I hinder or interfere with a PC
    - what bonus does helping give
    - what are bonds for
    - can I assist a friend's roll
    - how do i help a friends roll
    - how do i sabotage another player
    - whats the penalty when someone hinders me
    - is assisting risky
    - i trip up a party member
    - i want to mess up another players roll, what do they get
    - i give my friend a boost on her roll
    - i want to sabotage what another player is doing
    - how do i get in a party members way
    - what penalty can i stick on a friend who i am trying to stop
    - i give my buddy a boost, what does he get
    - can i mess up a teammates roll

- id: cast-a-spell
  title: Cast a Spell
  origin: parent
  text: >-
    To cast a spell, a wizard rolls+INT and a cleric rolls+WIS. On 10+ it works and you keep it. On
    7-9 it works, but choose one: you draw unwelcome attention; you take -1 ongoing to cast until
    you next prepare spells; or you lose that spell until then.
  asks:
    - what happens on a 7-9 when I cast
    - can I lose a spell
    - how does magic work
    - what do I roll to cast a spell
    - which stat does a wizard or cleric use for spells
    - do I forget a spell after casting it
    - who can cast spells
    - what are the costs of a weak hit on a spell
    - what do i roll to cast
    - do i forget a spell after using it
    - what goes wrong on a partial cast
    - are there spell slots
    - wizard casting stat
