# plain.yaml explains the notation.
examples:
  "Ansa hits Dorrick with a knife.": >-
    Ansa works the knife into Dorrick's side, ruining a perfectly good coat.
  "I hit the thug with a crowbar.": >-
    I lay the crowbar across the thug's jaw, rearranging some teeth.
  "The dog hits Ansa.": >-
    The dog gets Ansa in the ankle, spoiling a good boot.
  "Dorrick hits Ansa with a pistol.": >-
    Dorrick lifts the pistol and shoots Ansa in the arm, ventilating the sleeve.
phrases:
  hit: >-
    {A} <tag> {t}{w}{d}
    | {A} <let> {t} have it{w}{d}
    | {A} <catch> {t}{w}{d}
    | {A} <nail> {t}{w}{d}
    | {A} <put> a dent in {t}{w}{d}
    | {A} <get> through to {t}{w}{d}
    | {A} <work> {t} over{w}{d}
    | {A} <take> a piece out of {t}{w}{d}
  critical: >-
    {A} <hand> {t} a critical hit{w}{d}
    | {A} <make> it personal with a critical hit on {t}{d}
    | {A} <serve> {t} with a critical hit{w}{d}
  miss: >-
    {A} <make> a play for {t}{w} and <miss>
    | {A} <go> for {t}{w} and <come> up empty
    | {A} <miss> {t} like a last train
    | {A} <try> for {t}{w}, no sale
    | {A} <rough> up the air next to {t}
    | {A} <miss> {t} with room to park
    | {A} <miss> {t} by a city block
    | {A} <attack> {t}, allegedly, and <miss>
  fumble: >-
    {A} <make> a play for {t}{w} and <fumble> it
    | {A} <botch> a move on {t}{w}
  blind_attack: >-
    {A} <make> a play{w}
    | {A} <try> an angle{w}
    | {A} <get> involved{w}
    | {A} <open> negotiations{w}
    | {A} <take> a chance{w}
  heal: >-
    {A} <patch> {t} up{h}
    | {A} <put> {t} back together{h}
  down: >-
    {T} <go> down
    | {T} <hit> the floor
  dead: >-
    {T} <wind> up dead
    | {T} <be> dead
    | {T} <drop> dead
  up: >-
    {T} <get> up off the floor
  respawn: >-
    {T} <come> back from the dead
    | {T} <be> alive again, no questions asked
  opening: >-
    It starts the way these things always start.
    | Nobody came here to talk.
    | Trouble never knocks.
  sides: >-
    {A} <have> business with {t}.
    | It's {a} against {t}.
    | {A} <have> a difference of opinion with {t}.
  turn: >-
    That's when the luck changes hands.
    | Then the wind shifts.
  meanwhile: >-
    It goes on a while.
    | The bill runs up.
    | Nobody's in a hurry to leave.
  worst: >-
    It goes on a while, and {T} <pick> up the tab: {n} damage{f}.
    | The next stretch is hard on {t}: {n} damage{f}.
    | Then it gets ugly for {t}, to the tune of {n} damage{f}.
    | {T} <collect> {n} damage{f}, in installments.
  answer: >-
    It isn't free: {T} <take> {n}{f}.
    | {T} <get> {n} back in change{f}.
    | {T} <pay> for the privilege, with {n}{f}.
  also: >-
    {T} <draw> {n}{f}.
    | There's another {n} for {t}{f}.
  cold: >-
    {A} <try> {m} and <stay> innocent.
    | {A} <miss> {m}, and it's getting embarrassing.
    | {A} <miss> {m}, just to keep busy.
  rolls: >-
    {k} more attacks go in the file. {A} <turn> up a {n}. {T} <turn> up a {m} and no alibi.
    | The next {k} attacks run from {r} {n} down to {s} {m}. It's not a fair world.
    | {k} attacks later, {A} <have> a {n} to brag about and {T} <have> a {m} to forget.
    | Then {k} attacks, the best a {n} from {a}. The {m} is from {t}, no comment.
  standing: >-
    When it's over, {A} <be> still upright, which in this line of work is a pension.
    | {A} <be> still standing, for what that's worth.
    | That leaves {a} standing, and nobody to argue.
  unfinished: >-
    The file ends there, with {a} still not speaking to {t}.
    | That's where the trail goes cold: {a} on one side, {t} on the other, nothing settled.
    | The last page is missing. {A} still <have> business with {t}.
  first: >-
    First blood. There goes the deposit.
    | That's first blood, and the end of the small talk.
    | Somebody had to bleed first, and {T} had the face for it.
    | First blood. It never comes out.
    | First blood. Now it's paperwork.
    | That's first blood, and it's on {s} best outfit.
  again: >-
    Twice running. Once is bad luck; twice is a method.
    | That's twice in a row. The file on {a} stays empty.
    | A second straight miss. Nobody says anything, loudly.
    | Two misses back to back. The hard part is looking casual.
    | Twice in a row. {A} <blame> the light.
  streak: >-
    That's {n} in a row. You couldn't get an assault charge out of it.
    | {n} straight misses. At this point it's an alibi.
    | {n} in a row. If {A} <be> taking a dive, it's too obvious.
    | That makes {n} running. There are safer places than in front of {a}, but not many.
  at_last: >-
    After {n} misses, {A} finally <have> something to confess.
    | {n} misses, then a hit. Even a stopped clock gets violent twice a day.
    | That ends a run of {n} misses, and a promising career in pacifism.
    | {n} misses, and now this. Persistence is just stubbornness with a lawyer.
  lull: >-
    That's {n} attacks in a row and no victim. Crime is down.
    | {n} straight attacks, nobody hurt. Some marriages are rougher.
  natural_1: >-
    A natural 1. The dice were bought, and not by {a}.
    | A natural 1. Some things you can't drink enough to forget.
    | It's a natural 1, and it has {r} prints all over it.
  natural_20: >-
    A natural 20. Luck walks in like it never left.
    | A natural 20. Nobody's that good honestly.
    | A natural 20, and {A} <act> like it happens all the time.
  noted_fumble: >-
    There's no law against it, but there ought to be.
    | {A} will be denying that one under oath.
  noted_critical: >-
    No receipt, no returns.
    | That one's going to show up on the X-rays of {s} grandchildren.
    | It's the kind of point you only have to make once.
    | {T} <get> the message, and so would a wall.
  hardest: >-
    It's the worst anyone gets all fight, and {T} didn't even order it.
    | Nobody gets hit harder all fight. Some prize.
    | That's the biggest bill of the fight, and it has {s} name on it.
    | It's the hardest hit of the night. {T} would have settled for second place.
  feeble: >-
    {n} damage. Parking tickets have hurt more.
    | A whole {n}. Don't spend it all in one place.
    | {n} damage. Legally, that's a greeting.
  same: >-
    That's exactly {n}, three times over. {A} <charge> a flat rate.
  picked_on: >-
    That's the third time {T} <have> been hurt. It's starting to look like a habit.
    | A third wound for {t}. One more and the next is free.
    | Third time for {t}. Some faces just ask for it.
    | That's wound number three. {T} should start charging rent.
  brink: >-
    That leaves {t} with {n} HP and no long-term plans.
    | {T} <be> down to {n} HP. That's not health, that's loose change.
    | {T} <have> {n} HP left, and shouldn't start any long books.
    | {T} <have> {n} HP left. You couldn't get a coffee with that.
  noted_heal: >-
    No license, no questions.
    | It isn't kindness. {T} <be> just more use in one piece.
    | It'll hold, as long as nobody touches it.
  undone: >-
    There goes the {n} HP that {A} just put in. No refunds.
    | So much for {r} repair job. The paint wasn't even dry.
  raised: >-
    Some people can't take a hint.
    | Cancel the flowers.
  steal: >-
    {T} did {m} of the damage. {A} did {n} and got the headline.
    | {T} put in {m} damage of honest work, and {A} <walk> off with it for {n}.
    | That's {m} damage from {t}, {n} from {a}, and one name on the credit. There's a word for that.
  late_kill: >-
    {n} misses, and the first one that lands closes the case.
    | {A} missed {n} times and then did that. It's called a hustle.
  overkill: >-
    {T} had {m} HP. {A} paid {n} and said keep the change.
    | {m} would have done it. {n} is a statement.
  upset: >-
    {T} dealt {m} and got taken by small change: {A} had {n} to show for the whole fight.
    | {m} damage dealt, and {T} <get> dropped by an amateur with {n}. It's always the quiet ones.
  one_blow: >-
    One hit. {T} barely made it into the file.
    | It only takes the one. {T} had a short career.
  feeble_kill: >-
    {T} took {m} damage standing up, and then {n} did it. It's never the big bills that break you.
    | {m} damage couldn't do it, and {n} could. That's how they get you: the fees.
  solo: >-
    All {n} damage came from {a}. No accomplices.
    | {A} did the whole job, {n} damage, start to finish. You don't see that kind of service any
    more.
    | {n} damage, and only {r} prints on it.
  fell_blank: >-
    {T} never laid a finger on anyone. It wasn't for lack of trying.
    | That's a clean record for {t}, and not by choice.
  down_again: >-
    That's fall number {n} for {t}. The floor is starting to expect it.
  avenged: >-
    That one's for {t}. Cheaper than flowers.
    | Call it a message from {t}, who couldn't deliver it personally.
    | {T} <send> regards.
    | That's for {t}. It doesn't help, but it's traditional.
  repaid: >-
    {T} put {a} down once. {A} kept the receipt.
    | That squares the account.
  high_roll: >-
    That {n} is the best attack roll in the file. Somebody should check those dice.
    | Nobody beats that {n}. Nobody honest.
  low_roll: >-
    That {n} is the worst roll in the file, and it's a sorry file.
    | A {n}. Nobody sinks lower all fight.
  top_damage: >-
    That {n} is the biggest damage roll on the books. The victim's name has been withheld.
    | Nobody rolls more damage than that {n}. Somebody had a bad night.
  honour_hapless: >-
    {A} went 0 for {n}, and should think about another line of work.
    | {A} tried {n} times and hurt nobody. No charges will be filed.
  honour_streak: >-
    {A} missed {n} in a row, and would like the record sealed.
  honour_perfect: >-
    {A} went {n} for {n}. That's not luck, that's a trade.
    | {A} never missed in {n} tries. Don't ask where you learn that.
  honour_untouched: >-
    {n} tries on {a}, and nothing stuck. Nothing ever does.
    | {A} drew {n} attacks and won't even need a dry cleaner.
  honour_slayer: >-
    {A} put away {n} of them personally.
  honour_survivor: >-
    {A} got down to {n} HP and stayed upright out of spite.
  honour_medic: >-
    {A} did {n} HP of repairs, and won't see a dime.
    | {A} put {n} HP back into people. The bill is in the mail.
  honour_carry: >-
    {A} did {p} of the outfit's {m} damage. The split will still be even.
    | {r} side dealt {m}, and {p} of it was {a}. The rest was overhead.
  honour_magnet: >-
    {A} took {p} of the side's {m} damage. Every outfit has a fall guy.
    | {r} side took {m} damage, and {A} signed for {p} of it.
  honour_best: >-
    The books put {a} on top, with {n} damage dealt.
    | Nobody did more harm than {a}: {n} damage, none of it declared.
  honour_in_vain: >-
    {A} dealt the most, {n} damage, and look what it bought.
    | {A} led the books with {n} damage. You can't take it with you.
  honour_cursed: >-
    {A} rolled {n} natural 1s. Those dice should leave town.
  honour_blessed: >-
    {A} rolled {n} criticals, and <have> been asked not to leave town.
  honour_shambles: >-
    {n} of {m} attacks missed. So much for organized crime.
  arc_hapless: >-
    The Innocence of {a} // Everybody in this story is guilty of something. Everybody but {a}. //
    And {a}? {n} attempts, no victims. Innocent as a lamb, and sick about it.
    | {A} Never Hurt Anybody // They say violence is never the answer. {A} came to prove them wrong.
    // {A} went 0 for {n}. Violence may be the answer, but {A} never got to hand it in.
    | Attempted Everything // {A} <have> a reputation as a dangerous customer. Enjoy it while it
    lasts. // {n} attacks from {a}, and no hits. The reputation is survived by its owner.
  arc_streak: >-
    The Long Miss // Everybody misses something: a train, an old flame. {A} <have> a wider range. //
    But what stays with you is {a}, missing {n} in a row. The train and the old flame got off just
    as easy.
    | {A} and the {n} Alibis // A good alibi puts you nowhere near the victim. {A} <be> a natural.
    // {A} missed {n} straight. Nowhere near the victim, every time. It's airtight.
  arc_late_kill: >-
    The Hustle // The trick to a hustle is looking hopeless first. {A} <be> very thorough about that
    part. // {A} missed {n} times, then dropped {t} with the first one that landed. Call it a
    hustle. {A} certainly will.
    | {A} Only Rings Once // Don't write off {a}. You'll want to. // {n} misses, then one hit, and
    {T} went down. Admit it: you wrote off {a}.
  arc_steal: >-
    The {A} Job // There's a robbery in this story. Keep one eye on {a}, and if you're {t}, keep
    both. // About that robbery. {T} put {m} damage into one mark, and {A} strolled up, added {n},
    and left with the credit. It has not been recovered.
    | Petty Larceny, Starring {a} // {T} <believe> that hard work gets rewarded. It's a sweet thing
    to believe around {a}. // {T} did {m} damage to one customer, and {A} did {n} and got the
    finish. Hard work gets rewarded, all right. Nobody said whose.
    | Finders Keepers // {A} never <steal> anything. {A} just <find> things that {T} <have> nearly
    finished with. // {T} did {m} damage to that one, and {A} did {n} and got the finish. It was
    just lying there.
  arc_overkill: >-
    Keep the Change // Some people count out the exact fare. {A} <be> a big tipper. // {T} had {m}
    HP, and {A} left {n} on the table. A big tipper.
    | Excessive Force // There's such a thing as reasonable force. {A} <have> heard it well spoken
    of. // {n} damage, on somebody with {m} HP. {A} will be pleading enthusiasm.
  arc_avenged: >-
    Flowers for {t} // When somebody drops your partner, you're supposed to do something about it.
    {T} will be supplying the occasion. // Somebody dropped {t}, and {A} did something about it. {T}
    would have settled for a little sooner.
    | A Favor for {t} // {A} <be> not the sentimental type. Ask {t}, while you can. // {A} got the
    one who got {t}. Nothing sentimental. It's just bad for business.
    | The Debt Collector // Anybody who touches {t} runs up a bill with {a}. Somebody's about to
    open an account. // {T} went down, and {A} collected. Prevention would have been nice, but
    there's no money in it.
  arc_comeback: >-
    The Short Goodbye // {A} <have> a date with the floor. It won't be anything serious. // {A} went
    down and got back up. The floor is taking it badly.
    | No Rest for {a} // Some people know when to stay down. Then there's {a}. // {A} finished
    upright, after a spell of the other thing. Some people never learn, and it suits them.
  arc_survivor: >-
    Small Change // {A} <be> about to find out how little a person can live on. // {A} got down to
    {n} HP and never dropped. So that's how little.
    | The Big Sleep, Postponed // There's a box somewhere with {r} name on it. It's a nice box. //
    {A} hit {n} HP and stayed up. The box will keep.
    | Double Indemnity, Denied // Somebody should have taken out a policy on {a}. It's going to look
    like easy money. // {A} got down to {n} HP and stayed there out of spite. The policy doesn't pay
    on nearly.
  arc_medic: >-
    No Questions Asked // Everybody here makes holes for a living. {A} <be> in the other end of the
    business. // {A} filled {n} HP worth of holes. It's steady work, with friends like these.
    | The Fixer // {A} <know> where all the bodies are, having kept most of them running. // {A}
    patched up {n} HP, and would like to see somebody duck for once.
  arc_perfect: >-
    The Professional // There are people who hope, and people who aim. {A} gave up hoping years ago.
    // {A} went {n} for {n}. Hope is for the other side.
    | No Wasted Motion // {A} <hate> doing a job twice. // {n} tries, {n} hits. {A} <be> no fun to
    gamble with.
  arc_untouched: >-
    Nothing Sticks to {a} // People have been trying to pin something on {a} for years. // {n} more
    tries at {a}, and nothing pinned. The record stays clean, and so does the shirt.
    | The Invisible {A} // Plenty of people have a description of {a}. It doesn't seem to help. //
    {n} attacks on {a}, and all of them missed. They'll be needing a better description.
  arc_slayer: >-
    {A} Closes the Books // {A} <hate> loose ends. Some of them are about to introduce themselves.
    // {n} of them went down to {a}. It's not cruelty. It's tidiness.
    | Wholesale // Most people in this business work retail. Not {a}. // {A} put away {n}. It's
    cheaper in bulk.
  arc_carry: >-
    {A} and Associates // On paper, it's a partnership. {A} should have read the paper. // {r} side
    dealt {m} damage, and {p} of it was {a}. There's such a thing as a silent partner, but you
    expect a cough now and then.
    | The One Who Did the Work // Every outfit has one who works and some who have ideas. {A} never
    <have> time for ideas. // {A} did {p} of the outfit's {m} damage. The ideas were probably very
    good.
    | Sole Proprietor // {A} <have> backup. Remember that word; it's the funniest one in the story.
    // {A} did {p} of the side's {m} damage. The backup stayed well back.
  arc_magnet: >-
    The Fall Guy // Every job needs a fall guy. If you look around and can't spot one, you're {a}.
    // {r} side took {m} damage, and {p} of it went to {a}. Still looking around, probably.
    | Everybody Wants {a} // It's nice to be popular. That's what {A} used to think. // {A} took {p}
    of the side's {m} damage, and <be> thinking of going unlisted.
    | The Complaints Department // Everybody's got a grievance tonight, and they've all been told to
    see {a}. // {A} took {p} of the side's {m} damage. The department is now closed.
  arc_best: >-
    The Usual Suspect // There's going to be a lot of damage, and somebody will ask who did it.
    Start with {a}. // {A} dealt {n} damage, more than anybody. If anyone asks, {A} spent the
    evening at home.
    | A Quiet Word from {a} // {A} <prefer> to settle things with words. It's just that none come to
    mind. // {A} finished with {n} damage, top of the books. The words never did come.
  arc_in_vain: >-
    Top of the World, {a} // Crime pays. {A} <be> about to learn how briefly. // {A} dealt {n}
    damage, more than anybody, and wound up on the floor. Crime pays, but there's no pension.
    | Employee of the Month // Nobody is going to work harder than {a}. Let that be a lesson to you.
    // {n} damage, best on the books, and {A} <finish> face down. That's the lesson.
  arc_cursed: >-
    Snake Eyes for {a} // Luck is a lady, and {A} must have said something. // {n} natural 1s for
    {a}. Whatever it was, flowers won't fix it.
  arc_blessed: >-
    The Fix Is In // Nobody's saying {r} dice are loaded. // {n} criticals for {a}. Nobody's saying
    it. Everybody's thinking it.
  arc_shambles: >-
    Disorganized Crime // These are dangerous people. Stand anywhere but where they're aiming, and
    you could get hurt. // {m} attacks, {n} misses. The safest job in the business is being the
    target.
  arc_rollers: >-
    The Numbers Racket // The file is light on who got hurt. It has the dice, though, and the dice
    have it in for {t}. // {A} averaged {n} to hit, and {T} averaged {m}. Same racket, same dice.
    Somebody's paying protection and somebody isn't.
    | Luck Left with {a} // Luck came in with {t}. Watch who it leaves with. // {T} averaged {m} to
    hit. {A} averaged {n}, and got the coat and the cab too.
  arc_fight: >-
    Nobody Saw Anything // Officially, none of this happened. // That's how it went. Officially,
    everybody slipped.
    | A Simple Job // It was supposed to be simple. It always is. // And that was the simple job.
    Wait until you hear about the next one.
  wry_down: >-
    {T} <go> down like a bad investment
    | {T} <go> down and <stop> taking calls
    | {T} <hit> the floor, and the floor wins
    | {T} <go> down owing money, probably
  wry_dead: >-
    {T} <be> dead, which settles the argument
    | {T} <come> down with a bad case of dead
    | {T} <die> without leaving a forwarding address
    | {T} <die>, which is one way out of the business
  flurry: >-
    {k} more attacks go by, and {r} name keeps coming up.
    | Then {k} attacks that nobody will swear to, least of all {a}.
    | The file lists {k} more attacks. {A} <be> helping with inquiries.
