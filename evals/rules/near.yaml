# Model-written and model-labelled: loose wordings, and gaps close to a rule. A set to tune on.
infinite-city:
  lookup: |
    does the other side get hurt even when i blow the roll :: combat-damage combat-miss :: deal
    how do i scare a goon into running :: drive-off :: runs
    when does the grudge catch up with me :: threads-return :: later
    how many enemies before it counts as too many :: outnumbered :: twice
    can i taser somebody to death :: stun-weapons :: never kill
    what's the downside of a mixed threat :: bully :: retaliate
    do i roll just to look around :: no-roll :: no roll
    who picks the stat when two apply :: combat-stat-choice :: player picks
    what happens to the neighbourhood after a firefight :: hold-threads :: collateral
    what numbers do i put in my stats :: new-character :: \+2
    can a medic patch me up :: healing :: treatment
    how do i use alien tech :: risk :: Risk
  uncovered: |
    how many weapons can i own
    how do i recruit a team
    how long does a battle take in game time
    can i swap my stats around later
    what does armor cost
    how do i learn a new spell
    can npcs heal
dungeon-melee:
  lookup: |
    what if i just stand there chatting while the orc attacks :: ignoring-a-fight :: closes in
    how do i stop bleeding :: bleeding tending :: Tending
    what if we all go down :: left-for-dead :: wake
    does my hireling add anything in combat :: allies :: \+1
    how bad is a broken arm :: disabled-limb :: -1
    how much does falling hurt :: hazards :: 1d6
    is a greatsword better than a sword :: weapons :: \+2
    how do i get the upper hand :: control :: surprise
    what can i ask when i look around carefully :: discern-questions :: lately
    can i choose damage twice :: picks-distinct :: only once
    how do i convince the guard :: parley :: CHA
    does armor reduce trap damage :: hazards :: Armor applies
  uncovered: |
    how many rations can i carry
    what is the max level
    can i learn new spells when i level
    how far does a bow shoot
    do monsters heal between fights
    how much xp is a dragon worth
    how long does it take to put on plate
nexus-d100:
  lookup: |
    can i owe points for coming back :: respawn-debt :: debt
    does swapping weapons take an action :: changing-gear :: 1 AP
    what happens if i kill an innocent :: common-deeds deeds :: morality
    can enemies spot me when im sneaking :: hiding :: hard check
    what do wings do :: angel-skills :: \+10
    can i just say i keep swinging :: standing-order :: keep attacking
    how much does a fall hurt :: hazards :: 1d4
    how tough are npcs :: npcs :: 10-30
    what if i cant pay for an action :: cannot-afford :: refused
    how do i get my mana back :: recovery :: 2 MP
    how do i pick a lock or climb a wall :: check :: d100
    can a neutral character advance :: paths :: transcendent
  uncovered: |
    can i sell a skill back for cp
    how long does a round last in seconds
    does armor wear out
    can i respawn a friend early
    how much does the juggernaut cost to buy
    can a demon turn back into a mortal
    can i attack two enemies at once
