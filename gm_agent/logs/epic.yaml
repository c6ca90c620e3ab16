# plain.yaml explains the notation.
examples:
  "Ansa hits Dorrick with a sword.": >-
    Ansa whirls the sword into Dorrick's hip, scattering links of mail.
  "I hit the ogre with a mace.": >-
    I heave the mace into the ogre's jaw, loosening every tooth.
  "The wolf hits Ansa.": >-
    The wolf takes Ansa in the thigh, tearing the cloak to the seam.
  "Dorrick hits Ansa with a bow.": >-
    Dorrick bends the bow and strikes Ansa in the shoulder, pinning cloak to flesh.
phrases:
  hit: >-
    {A} <strike> {t}{w}{d}
    | {A} <smite> {t}{w}{d}
    | {A} <wound> {t}{w}{d}
    | {A} <land> a blow on {t}{w}{d}
    | {A} <lay> into {t}{w}{d}
    | {A} <deal> {t} a ringing blow{w}{d}
    | {A} <visit> woe upon {t}{w}{d}
    | {A} <leave> a mark on {t}{w}{d}
  critical: >-
    {A} <land> a mighty critical hit on {t}{w}{d}
    | {A} <deal> {t} a critical blow{w}{d}
    | {A} <bring> a critical hit thundering down on {t}{d}
  miss: >-
    {A} <assail> {t}{w} in vain
    | {A} <come> at {t}{w} and gravely <wound> the air
    | {A} <miss> {t}{w}, nobly
    | {A} <smite> a spot quite near {t}
    | {A} <attack> {t}{w} with great valor and no result
    | {A} <miss> {t} by a heroic margin
    | {A} <menace> the general direction of {t}
    | {A} <spare> {t}, though not on purpose
  fumble: >-
    {A} <come> at {t}{w} and <fumble>
    | {A} <fumble> an attack on {t}{w}
  blind_attack: >-
    {A} <attack>{w}
    | {A} <sally> forth{w}
    | {A} <tempt> fate{w}
    | {A} <enter> the fray{w}
    | {A} <make> a bid for glory{w}
  down: >-
    {T} <fall>
    | {T} <be> brought down
    | {T} <go> down
  dead: >-
    {T} <fall> dead
    | {T} <be> slain
    | {T} <die>
  up: >-
    {T} <rise> again
  respawn: >-
    {T} <return> from death
    | {T} <walk> among the living again
  opening: >-
    Hear now how it went.
    | Let the tale be told.
    | Gather close, for this is a true tale.
  sides: >-
    {A} <stand> against {t}.
    | {A} <meet> {t} in battle.
    | On one side, {a}; on the other, {t}.
  turn: >-
    Now the tide turns.
    | Here fortune changes sides.
  meanwhile: >-
    The struggle wears on.
    | Neither side will yield.
    | The din goes on.
  worst: >-
    In the press that follows, {T} <suffer> most: {n} damage{f}.
    | Several verses follow, all unkind to {t}: {n} damage{f}.
    | Then the storm breaks over {t}, with {n} damage{f}.
    | Fate now takes a personal interest in {t}: {n} damage{f}.
  answer: >-
    {T} <pay> for it, taking {n}{f}.
    | It comes at a price, for {T} <take> {n}{f}.
    | Nor is it cheaply done: {T} <take> {n}{f}.
  also: >-
    {T} <bleed> too, for {n}{f}.
    | Another {n} falls on {t}{f}.
  cold: >-
    {A} <attack> {m}, and the air will bear the scars forever.
    | {A} <miss> {m}, which the song hurries past.
    | {A} <attack> {m}, all in vain.
  rolls: >-
    Of the next {k} attacks, fate gives {a} a {n}, and {t} a {m} and no apology.
    | {k} more attacks go by, from {r} glorious {n} down to {s} {m}, of which we do not sing.
    | The next {k} attacks range from the heroic ({a}, {n}) to the instructive ({t}, {m}).
    | Then come {k} attacks. {r} {n} gets a verse, and {s} {m} gets a cough.
  standing: >-
    When quiet comes, {A} still <stand>.
    | The day belongs to {a}, and so does the right to say how it went.
    | It is done, and {A} <be> left standing to exaggerate it.
  unfinished: >-
    There the manuscript breaks off, with {a} still facing {t}.
    | The last page is lost, and for all we know {A} <be> fighting {t} to this day.
    | Here the song stops for breath, with {a} still glaring at {t}.
  first: >-
    First blood, and {A} will be mentioning it for years.
    | So first blood is drawn, and diplomacy is at an end.
    | Thus {T} <win> the honor of bleeding first.
    | First blood. {T} had hoped to be remembered for something else.
    | First blood, and no more talk of a misunderstanding.
    | First blood goes to {a}, who will not be giving it back.
  again: >-
    That is twice running, but legends are not built in a day.
    | A second miss in a row. The bard pretends to be tuning.
    | Twice running, now. It may be a strategy.
    | Two misses running. A lesser hero would take the hint.
    | That is twice together, and the bard has begun to hum.
  streak: >-
    That is {n} in a row. The air begs for mercy.
    | {n} misses running, and the bard is out of rhymes for "wide".
    | {n} in a row. Oaths of peace have been kept less faithfully.
    | That makes {n} together. It is no longer luck, but a calling.
  at_last: >-
    After {n} misses, the prophecy is fulfilled.
    | Let it be carved in stone: after {n} misses, {A} <have> hit something.
    | It took {n} misses to find the range, and the song will call them warning shots.
    | After {n} misses, a hit. None is more astonished than {a}.
  lull: >-
    That is {n} attacks in a row without a scratch on anyone. Peace has broken out.
    | {n} attacks running have now hit nothing. Historians will call this a truce.
  natural_1: >-
    A natural 1. The gods look away, out of politeness.
    | A natural 1, and {A} would like this verse left out.
    | It is a natural 1. Somewhere, a prophecy is quietly withdrawn.
  natural_20: >-
    A natural 20! For one moment, {A} <be> everything the songs claim.
    | A natural 20, and the gods put down what they are doing.
    | A natural 20. {A} will be telling this one at every feast until the end of days.
  noted_fumble: >-
    The bard has been asked to leave this verse out, and has doubled its length.
    | It will be sung slowly, so that nobody misses any of it.
  noted_critical: >-
    That one gets its own verse.
    | {T} will feel that in cold weather forever.
    | It will be bigger with each telling, and it is big now.
    | Children yet unborn will be bored with the story of that one.
  hardest: >-
    No blow in this fight will match it.
    | It is the mightiest blow of the fight, and {T} <have> the best view of it.
    | Nothing else in the fight lands so hard, which is small comfort to {t}.
    | It is the day's greatest blow, and {T} <be> honored to have been involved.
  feeble: >-
    Yes, {n}. The song will round it up.
    | {n} whole damage. Kingdoms have trembled at more.
    | {T} will have to be told about it afterwards.
  same: >-
    That is exactly {n} for the third time. {A} <have> one verse, and <know> it well.
  picked_on: >-
    That is the third wound for {t}, who might fairly ask if anyone else is available.
    | A third wound. If {T} <have> a destiny, it appears to be this.
    | {T} <have> now been wounded thrice, and the novelty is gone.
    | A third wound. {T} <be> by now less a warrior than a meeting place.
  brink: >-
    {T} <be> left with {n} HP and a sudden interest in religion.
    | {T} <cling> to {n} HP, and Death clears its throat.
    | All that stands between {t} and a very moving ballad is {n} HP.
    | {T} <have> {n} HP left, and <begin> choosing some last words.
  noted_heal: >-
    No ballad is ever named for the healer, and {A} <have> noticed.
    | {T} <be> thus made fit to be hit again.
    | The funeral verse goes back in the drawer.
  undone: >-
    So much for the {n} HP that {A} had only just put there.
    | And there goes all of {r} healing. It was lovely while it lasted.
  raised: >-
    The lament, half written, is put away.
    | Reports of {r} ending were premature.
  steal: >-
    {T} did {m} of the damage and {A} did {n}. Guess who gets the statue.
    | Thus {A}, with {n} damage, <reap> what {T} sowed with {m}.
    | The glory goes to {a}, for {n} damage. The other {m} came from {t}, if anyone is asking.
  late_kill: >-
    After {n} misses, {r} first hit is the one that matters. It was all a plan, apparently.
    | {n} misses, then that. {A} had been saving it.
  overkill: >-
    {T} had {m} HP left, and received {n}. The remainder goes to the heirs.
    | It needed {m}. {A} brought {n}, to be sure of the ancestors too.
  upset: >-
    So {T}, who dealt {m}, <be> undone by {a}, with {n} to show for all day. Pride has been
    notified.
    | {T} dealt {m} this day, and {A} a mere {n}. The gods do love a joke.
  one_blow: >-
    One blow. The bard had prepared a good deal more about {t}.
    | It took a single blow, so {s} saga is rather short.
  feeble_kill: >-
    Having withstood {m} damage, {T} <be> undone by {n}.
    | {m} damage could not do it. The last {n} will be described as a thunderbolt.
  solo: >-
    All {n} of that damage was {r} own work, and the credit will not be shared.
    | {A} did it unaided, all {n} damage, and will be saying so.
    | {n} damage, all from {a}. Some things are personal.
  fell_blank: >-
    Remember {t}, who tried to hit people and remained a friend to all.
    | Let it be said of {t}: never harmed a soul. Tried, but never did.
  down_again: >-
    That is fall number {n} for {t}. The lament can at least be reused.
  avenged: >-
    {T} <be> avenged, and would have enjoyed that.
    | That blow is for {t}, with interest.
    | So is {s} account settled.
    | Thus {T} <be> avenged, a little late to be of use.
  repaid: >-
    {T} felled {a} once, and should have made sure.
    | The debt is paid, by hand.
  high_roll: >-
    No roll in this fight will better that {n}.
    | That {n} is the finest of the fight, and {A} <know> it.
  low_roll: >-
    That {n} is the lowest of the fight. It is sung very quietly.
    | Nobody rolls worse than that {n} in the whole fight, and some of them try.
  top_damage: >-
    That {n} is the greatest damage rolled in this fight. Pity whatever was in front of it.
    | No damage roll will top that {n}, and {A} will see that it is not forgotten.
  honour_hapless: >-
    Of {a}, with {n} attacks and not one hit, the songs are kindly silent.
    | {A} attacked {n} times and harmed no living thing, and may yet be made a saint.
  honour_streak: >-
    {r} {n} misses in a row survive as a drinking song.
  honour_perfect: >-
    {A} struck {n} times and never missed, and will be unbearable.
    | {r} {n} attacks all landed, which makes for a dull verse and a fine friend.
  honour_untouched: >-
    {A} drew {n} attacks and <have> not so much as a crease.
    | {n} attacks sought {a}, and none was received.
  honour_slayer: >-
    {A} alone <account> for {n} of the fallen.
  honour_survivor: >-
    {A} got down to {n} HP and never fell, and will be showing people the scar.
  honour_medic: >-
    {A} healed {n} HP, and <be> thanked here because nobody else will.
    | To {a}, for {n} HP of healing, goes the healer's usual reward: this sentence.
  honour_carry: >-
    {A} dealt {p} of the side's {m} damage, and the word "we" will be used regardless.
    | {A} dealt {p} of the side's {m} damage. The others lent their presence.
  honour_magnet: >-
    {A} took {p} of the side's {m} damage, and shall be known as the Shield, willing or not.
    | {A} graciously accepted {p} of the side's {m} damage.
  honour_best: >-
    None can outdo {a}, with {n} damage dealt.
    | The loudest verse goes to {a}, for {n} damage dealt.
  honour_in_vain: >-
    {A} dealt the most damage, {n}, and <accept> the honor lying down.
    | The most damage, {n}, came from {a}, and much good it did.
  honour_cursed: >-
    {A} rolled {n} natural 1s, and should find out which god it was.
  honour_blessed: >-
    {A} rolled {n} criticals, and <be> clearly somebody's favorite.
  honour_shambles: >-
    In all, {n} of {m} attacks missed. The air is expected to recover.
  arc_hapless: >-
    {A} the Merciful // Some heroes are remembered for those they slew. This is a song about {a}. //
    And {a}? {n} attacks, and not a hair harmed. Some heroes are remembered for those they slew, and
    {A} shall be remembered for turning up.
    | The War of {a} Against the Air // Long had the air gone unpunished. Then came {a}. // As for
    {a}: {n} attacks, no hits. The air has asked for terms.
    | The Clean Hands of {a} // {A} swore a great oath that blood would flow this day, and wisely
    did not say who would see to it. // {A} attacked {n} times and hit nothing at all. The oath is
    being looked at by scholars.
  arc_streak: >-
    The Long Drought of {a} // It was foretold that {A} would strike a mighty blow. The prophecy did
    not say when. // But it is {r} {n} misses in a row that will be sung. Always ask a prophecy for
    a date.
    | {A} and the {n} Warning Shots // It is the mark of a noble heart to give fair warning. None is
    nobler than {a}. // And none can say that {A} gave no warning. There were {n}, in a row.
  arc_late_kill: >-
    The Patience of {a} // A true master needs only one blow. The rest, {A} will tell you, are
    rehearsal. // So remember {a}: {n} rehearsals, and then the performance.
    | {A}, Eventually // Great deeds cannot be hurried, least of all by {a}. // {n} misses, and then
    a foe laid low. Great deeds cannot be hurried, but it would have been nice.
  arc_steal: >-
    The Glory of {a} (With Some Help from {t}) // In every saga, one does the work and one gets the
    statue. Watch {a} and {t}, and guess. // The statue will be of {a}, for a finishing {n} damage.
    {T}, who did {m} to the same foe, may polish it.
    | {A} and the Last Slice // There is an ancient law that glory goes to the final blow. {A}
    <have> studied it closely. // {T} put {m} damage into one foe, and {A} added {n} and took the
    glory. It is an ancient law. {T} may wish to see it amended.
    | {A}, Finisher of Other People's Work // Let no one say that {A} never <finish> anything. //
    {T} had put {m} damage into that foe, and {A} supplied {n} and the pose. Starting things is for
    other people.
  arc_overkill: >-
    {A} the Thorough // The wise say that enough is as good as a feast. Nobody has told {a}. // And
    let none forget that {A} spent {n} damage on a foe with {m} HP. Enough is as good as a feast,
    but {A} came for the feast.
    | The Needless Wrath of {a} // This is a tale of restraint, and of how {A} <have> none. // {T}
    had {m} HP, and {A} dealt {n}. The tale of restraint will have to wait for another day.
  arc_avenged: >-
    The Avenging of {t} // Every saga needs someone to be avenged. {T} did not volunteer. // {A} got
    the vengeance and the verse. {T} supplied the motive, and <be> thanked for it.
    | What {A} Did for {t} // There are many ways to inspire a comrade. {T} will find the most
    painful. // So {T} inspired {a} to great deeds, chiefly by falling over. Next time, perhaps a
    speech.
    | A Ballad for {t} // {T} always wanted to be in a ballad, and should have said which part. //
    {T} fell, and {A} took the vengeance. It is not the part that {T} wanted, but it does get the
    slow verse.
  arc_comeback: >-
    {A}, Who Would Not Stay Down // A fine lament was composed for {a} this day. Do not get attached
    to it. // And {A}, who fell, <end> the day upright. One lament for sale, barely used.
    | The Brief Rest of {a} // Even the mightiest must lie down sometimes. {A} will choose the
    middle of a battle. // {A} fell and rose again, and will forever call it a tactic.
  arc_survivor: >-
    Death Comes for {a}, and Leaves // Death has an appointment with {a} today, and has come early.
    // And {A}, brought to {n} HP, never fell. Death waited as long as was polite, and has left a
    card.
    | The Thread of {a} // Every life hangs by a thread. Keep an eye on {r} thread, and do not
    breathe on it. // {A} came down to {n} HP and no further. It is a very good thread.
    | {A} the Nearly Late // A seat is being kept for {a} in the halls of the glorious dead. // {A}
    sank to {n} HP and declined to go further. The glorious dead would like to know if anyone is
    using that seat.
  arc_medic: >-
    The Thankless Labor of {a} // Anyone can make a hole in a hero. It takes {a} to close one. //
    {A} restored {n} HP, so that others could go and get fresh holes.
    | {A}, Mender of Fools // Heroes rush in. {A} <follow> at a walk, sighing. // {A} put back {n}
    HP that others had mislaid. Nobody has learned anything.
  arc_perfect: >-
    {A} the Unerring // Most heroes must learn humility. {A} will not be learning it today. // {n}
    attacks from {a}, and {n} hits. The lesson in humility is postponed.
    | The Tedious Excellence of {a} // A tale needs doubt, setback and struggle. {A} will be no help
    there. // {n} attacks, {n} hits. The bard begs {a} to miss just once, for the sake of the plot.
  arc_untouched: >-
    {A} the Unstained // It is said that nobody leaves a battle unmarked. {A} <have> not heard this.
    // {n} attacks were made on {a}, and every one missed. That outfit can be worn again tomorrow.
    | The Pristine {A} // Every hero needs a scar to show. {A} <have> come specially to get one. //
    {n} attacks came at {a}, and all missed. The scar will have to be drawn on.
  arc_slayer: >-
    The Harvest of {a} // It is good manners to leave some foes for others. {A} never learned
    manners. // {n} fell to {a}. Somebody really must explain about sharing.
    | {A}, Ender of Verses // The bard has learned everyone's name for this. Thanks to {a}, that was
    wasted effort. // {n} fell to {a}, and the bard has {n} names going spare.
  arc_carry: >-
    {A} and Companions // This is a tale of fellowship, in which all share the burden. {A} will be
    holding it. // {A} dealt {p} of the side's {m} damage. The fellowship will remember it as a team
    effort.
    | The Aching Back of {a} // Some carry a sword into battle, and some a banner. {A} will be
    carrying a whole side. // {A} dealt {p} of the side's {m} damage, and may now put everybody
    down.
    | The Fellowship of {a} // Many hands make light work, it is said. It was not said to {a}. //
    {A} dealt {p} of the side's {m} damage. The other hands were very light indeed.
  arc_magnet: >-
    The Many Wounds of {a} // In every age, one is chosen. {A} should have asked what for. // {A}
    received {p} of the side's {m} damage. It is a great thing to be chosen.
    | {A}, Beloved of the Enemy // All heroes long to be noticed. {A} <be> about to be. // {A} took
    {p} of the side's {m} damage, and would like to be noticed less.
    | {A} the Anvil // A great host needs a shield. Lacking one, it may use {a}. // {A} took {p} of
    the side's {m} damage. Somebody might at least offer to hammer out the dents.
  arc_best: >-
    The Lay of {a} // The bard takes no sides and no bribes. Now, of the magnificence of {a}. //
    None dealt more than the {n} damage of {a}, the wise, the good-looking. The bard takes no
    bribes.
    | The Deeds of {a}, and Some Others // Many fought this day, and all deserve equal mention. They
    will not get it. // {A} dealt {n} damage, the most of anyone. Others were also present.
  arc_in_vain: >-
    The Glory and Downfall of {a} // The brightest flame burns shortest. {A} <be> looking very
    bright today. // Nobody dealt more than {r} {n} damage, and {A} <end> the day on the ground. It
    was a lovely flame.
    | {A} the Briefly Magnificent // The gods offer a choice between great deeds and staying
    upright. {A} did not read to the end. // {A} dealt {n} damage, more than anyone, and fell.
    Always read to the end.
  arc_cursed: >-
    The Curse of {a} // At some point {A} offended a god. We do not know which, but we know how
    much. // {n} natural 1s for {a}. A small offering might be wise, or new dice.
  arc_blessed: >-
    {A}, Darling of the Dice // The gods love all their children equally, and {a} more. // {n}
    criticals for {a}, who will put it down to training.
  arc_shambles: >-
    The Battle of the Wounded Air // Sing of a battle so fierce that almost anyone might have been
    hit. // Of {m} attacks, {n} missed. Light a candle for the air, which gave so much.
  arc_rollers: >-
    The Favored and the Forsaken // The chronicle keeps the dice better than the wounds. The dice
    have strong views on {a} and {t}. // {A} averaged {n} to hit, and {T} averaged {m}. The gods say
    that they have no favorites, and {T} would like a word.
    | The Luck of {a} // There is only so much luck in the world. {T} should keep an eye on {a}. //
    {T} averaged {m} to hit, and {A} averaged {n}. So that is where {s} share went.
  arc_fight: >-
    A True and Faithful Account // What follows is true, which the bard regards as a handicap. // So
    it happened. By next winter there will be a dragon in it.
    | The Song as It Stands // Hear it now, before the survivors improve it. // That is the truth of
    it. Any other version you hear will be better.
  wry_down: >-
    {T} <go> down like a felled oak, and about as usefully
    | {T} <go> down with all the dignity available
    | {T} <fall>, and will later describe it as a charge
    | {T} <go> down, having been told there would be glory
  wry_dead: >-
    {T} <die> and <pass> into legend, near the back
    | {T} <be> slain, and <take> no further part in the song
    | {T} <die>, and the last words will be made up later
    | {T} <be> slain, just as the bard had found a rhyme for the name
  flurry: >-
    {k} more attacks follow, with {a} in the thick of them.
    | The bard skips {k} attacks here, over the objections of {a}.
    | Then {k} attacks, all of them tremendous, according to {a}.
