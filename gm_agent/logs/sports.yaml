# plain.yaml explains the notation.
examples:
  "Ansa hits Dorrick with a sword.": >-
    Ansa whips the sword into Dorrick's hip, popping the buckle clean off.
  "I hit the ogre with a mace.": >-
    I put the mace right on the ogre's jaw, rattling every tooth.
  "The wolf hits Ansa.": >-
    The wolf gets Ansa in the belly, knocking the wind out.
  "Dorrick hits Ansa with a bow.": >-
    Dorrick lets fly and gets Ansa in the shoulder, spinning Ansa right around.
phrases:
  hit: >-
    {A} <connect> with {t}{d}
    | {A} <score> on {t}{w}{d}
    | {A} <nail> {t}{w}{d}
    | {A} <land> a clean hit on {t}{w}{d}
    | {A} <clatter> {t}{w}{d}
    | {A} <tag> {t}{w}{d}
    | {A} <put> one right on {t}{w}{d}
    | {A} <get> through to {t}{w}{d}
  critical: >-
    {A} <land> a huge critical hit on {t}{w}{d}
    | {A} <rock> {t} with a critical hit{d}
    | {A} <uncork> a critical hit on {t}{w}{d}
  miss: >-
    {A} <go> for {t}{w} and <miss>
    | {A} <line> up {t}{w} and <send> it wide
    | {A} <whiff> against {t}{w}
    | {A} <do> everything right except hit {t}
    | {A} <miss> {t} by a mile
    | {A} <give> {t} a nice cool breeze
    | {A} <attack> {t}{w}, lovely technique, no contact
    | {A} <miss> {t} with total commitment
  fumble: >-
    {A} <go> for {t}{w} and <fumble> it
    | {A} <fumble> the attempt on {t}{w}
  blind_attack: >-
    {A} <have> a go{w}
    | {A} <step> up{w}
    | {A} <go> on the offensive{w}
    | {A} <fancy> a try{w}
    | {A} <press> forward{w}
  down: >-
    {T} <be> down
    | {T} <go> down in a heap
    | {T} <be> down, folks
  dead: >-
    {T} <be> stone dead
    | {T} <be> dead, folks
    | {T} <drop> dead
  up: >-
    {T} <be> back up
  respawn: >-
    {T} <respawn> and <be> back in the game
  opening: >-
    And we are under way!
    | Welcome, folks!
    | Here we go!
  sides: >-
    On the card today, {a} against {t}!
    | It's {a} versus {t}!
    | {A} <take> on {t}, and there is no love lost!
  turn: >-
    And the lead changes hands!
    | Here's the swing in momentum!
  meanwhile: >-
    No let-up here!
    | The pace picks up!
    | They're earning their money now!
  worst: >-
    Now {T} <be> under real pressure, taking {n} damage{f}!
    | It's a rough spell for {t}, with {n} damage{f}!
    | And it's raining on {t}: {n} damage{f}!
    | {T} <try> defending with the face, and <take> {n} damage{f}!
  answer: >-
    But it's not all one way, as {T} <take> {n}{f}!
    | {T} <pay> for it, though, with {n}{f}!
    | At the other end, {T} <concede> {n}{f}!
  also: >-
    {T} <soak> up {n}{f} as well!
    | That's {n} on {t}{f}, too!
  cold: >-
    {A} <whiff> {m}, but you can't fault the work rate!
    | {A} <try> {m} and <get> nothing!
    | {A} <miss> {m}, just to stay warm!
  rolls: >-
    {k} more attacks, and the pick of them is {r} {n}! We won't be replaying {s} {m}.
    | A flurry of {k} attacks! {A} <post> a {n}, and {T} <reply> with, oh dear, a {m}.
    | {k} attacks in this spell, from a world-class {n} by {a} to a {m} by {t}, who was also
    involved!
    | Another {k} attacks! It's a {n} for {a}, and a character-building {m} for {t}.
  standing: >-
    That's the match, and {A} <be> still up!
    | It's all over, and {A} <take> it!
    | Full time, and {A} <be> still standing, which is the main thing in this sport!
  unfinished: >-
    And we've lost the feed, with {a} still facing {t}!
    | That's all we have time for, with {a} still to settle it with {t}!
    | We leave it there, with {a} against {t} going to overtime!
  first: >-
    And that opens the scoring!
    | First blood, and there goes {s} clean sheet!
    | We're off the mark, and {T} <be> the mark!
    | First blood! You want to score early in this game, ideally on someone else.
    | First blood to {a}!
    | And there's the opener! {T} had barely finished stretching!
  again: >-
    That's back-to-back misses, and you can't teach that consistency!
    | Twice in a row! Still finding the range, folks. It's out there somewhere.
    | Another miss! {A} <be> creating chances, that's the main thing.
    | Two in a row! Somebody's getting extra training.
    | And that's two straight misses! It's all about building rhythm.
  streak: >-
    That's {n} in a row! Somebody check which way {A} <be> facing!
    | {n} straight misses! We're looking up the record, folks!
    | {n} on the bounce! This is supposed to be a contact sport!
    | {n} in a row, and you'd think one would go in by accident!
  at_last: >-
    It's a hit! After {n} misses, the drought is over!
    | Contact! After {n} misses! Remember where you were, folks!
    | {n} misses and then that! Never in doubt!
    | And it's in! {n} misses, and {A} <have> finally found the target!
  lull: >-
    That's {n} attacks in a row with no contact! One for the purists.
    | {n} straight misses between them! We are told that this is a fight.
  natural_1: >-
    A natural 1! Let's see that again, slower, from every angle!
    | Oh, it's a natural 1! That will follow {a} around for a whole career.
    | A natural 1! If you're watching at home, kids, that's the other way of doing it.
  natural_20: >-
    A natural 20! Hang it in a gallery!
    | Natural 20! You can't coach that, folks!
    | It's a natural 20! {A} should retire right now!
  noted_fumble: >-
    Oh, that's going on the end-of-season tape!
    | You hate to see it, folks. Let's see it again.
  noted_critical: >-
    Oh, {T} will feel that one on the replay!
    | That's one for the highlights, and {T} will be in it forever!
    | Right out of the textbook, and it's a heavy textbook!
    | Oh, I say! {T} will want that one taken off the internet!
  hardest: >-
    That's the biggest hit of the match!
    | Hit of the match, and {T} had the best seat for it!
    | You won't see a bigger one in this one, and {T} didn't see that one!
    | That's the hit of the day, and {T} will be getting a framed copy!
  feeble: >-
    {n} damage! Well, they all count!
    | A massive {n}! We're checking whether {T} noticed.
    | {n} damage, folks. It's not about the numbers, luckily.
  same: >-
    Exactly {n}, for the third time! You could set your watch by {a}!
  picked_on: >-
    That's the third one {T} <have> stopped, all with the body!
    | Three times now on {t}! They've clearly studied the tape.
    | {T} <take> a third! Great positioning, if the idea is to get hit.
    | That's three on {t}! At some point you have to try moving!
  brink: >-
    {T} <be> hanging on with {n} HP! Nobody sneeze!
    | {n} HP left for {t}, and it's mostly tape!
    | {T} <be> down to {n} HP and insisting it's just cramp!
    | {n} HP! {T} <be> running on fumes and team spirit!
  noted_heal: >-
    Lovely pit stop from {a}!
    | That's the work that never makes the highlights!
    | And {T} <be> passed fit, by a generous standard!
  undone: >-
    And that's all {n} HP of {r} healing, gone! Why bother, folks?
    | Straight through {r} repair work! You have to feel for the medic.
  raised: >-
    Back in the game, against all medical advice!
    | Tear up the obituary, folks!
  steal: >-
    Daylight robbery! {T} did {m} of the damage, and {A} <tap> it in for {n}!
    | {m} damage of build-up from {t}, and {A} <poach> it with {n}!
    | {T} did {m}, {A} did {n}, and guess whose name goes on the scoresheet!
  late_kill: >-
    {n} misses, and the first hit is a finisher! That's why you keep {a} on!
    | Nothing for {n} attempts, and then that! What a ridiculous sport!
  overkill: >-
    {T} had {m} HP, and that was {n}! There are no bonus points, {a}!
    | {n} damage on {m} HP! That's just running up the score!
  upset: >-
    What an upset! {T} had dealt {m}, and <go> out to {a}, with {n} all match!
    | Giant-killing! {m} damage dealt, and beaten by someone on {n}!
  one_blow: >-
    One hit! {T} trained all year for that!
    | One and done! If you blinked, you missed {s} whole contribution.
  feeble_kill: >-
    {T} stood up to {m} damage, and it's {n} that does it!
    | After {m} damage, it's a tap-in for {n}! They all count!
  solo: >-
    A solo effort, all {n} damage from {a}!
    | {A} did all {n} of that, unassisted! Never even looked for the pass!
    | All {n} damage from {a}! Ball hog!
  fell_blank: >-
    {T} <bow> out without landing a thing. It's the taking part that counts!
    | No hits at all for {t}, but a spotless disciplinary record!
  down_again: >-
    That's fall number {n} for {t}, who is really making that spot home!
  avenged: >-
    That one's for {t}!
    | And that's payback for {t}, who would be cheering if possible!
    | That's for {t}! You couldn't script it!
    | That's for {t}, and didn't {A} enjoy it!
  repaid: >-
    {T} put {a} down earlier, and there's the return leg!
    | How's that for payback!
  high_roll: >-
    That {n} is the roll of the match!
    | A {n}! Nobody tops that in this one!
  low_roll: >-
    That {n} is the worst roll of the match, against stiff competition!
    | A {n}! That's the low of the match, folks, and it's yours to keep, {a}.
  top_damage: >-
    That {n} is the biggest damage roll of the match!
    | {n} on the damage dice, the best of the match! We hope it hit something!
  honour_hapless: >-
    Spare a thought for {a}, 0 for {n} on the day.
    | The fair play award goes to {a}: {n} attacks, nobody hurt.
  honour_streak: >-
    {A} missed {n} straight, and won't be doing interviews.
  honour_perfect: >-
    {A} went {n} for {n}, and will want a new contract.
    | A perfect {n} from {n} for {a}!
  honour_untouched: >-
    A clean sheet for {a}: {n} attacks faced, none conceded!
    | {n} attempts on {a}, and that kit won't even need a wash!
  honour_slayer: >-
    That's {n} takedowns for {a}!
  honour_survivor: >-
    {A} got down to {n} HP and played on!
  honour_medic: >-
    {n} HP of healing from {a}, who as usual gets no trophy.
    | A word for {a}, with {n} HP healed. That was the word.
  honour_carry: >-
    {A} scored {p} of the team's {m} damage, and will be seeing someone about that back.
    | {p} of the team's {m} damage came from {a}, but they all get a medal.
  honour_magnet: >-
    {A} took {p} of the team's {m} damage, and led the match in being there.
    | Most Available Player goes to {a}, who took {p} of the team's {m} damage.
  honour_best: >-
    Top scorer is {a}, with {n} damage.
    | Player of the match is {a}, with {n} damage dealt.
  honour_in_vain: >-
    Top scorer is {a} with {n}, and we'll just leave the trophy there on the chest.
    | {A} top-scored with {n}, and <be> unavailable for comment.
  honour_cursed: >-
    {n} natural 1s for {a}, who is blaming the equipment.
  honour_blessed: >-
    {n} criticals for {a}, and those dice are off for testing.
  honour_shambles: >-
    {n} of {m} attacks missed, so there's plenty to work on in training.
  arc_hapless: >-
    {A}: The Highlights // Our one to watch today is {a}, folks, and I've staked my reputation on
    it! // And my one to watch, {a}: 0 for {n}. I never said what you'd be watching.
    | A Big Day for {a} // Word is that {A} <have> been working on accuracy all week, so expect
    fireworks! // {A} <finish> 0 for {n}. Imagine it without the week of practice.
    | Nil for {a} // {A} <have> promised us a number today that we won't forget! // And there it is
    for {a}, from {n} attacks: zero. We won't forget it.
  arc_streak: >-
    {A} and the Streak // Records are there to be broken, folks, and {A} <have> an eye on one! //
    But the day belongs to {a}, with {n} misses in a row. We never said it was a good record.
    | The Commentator's Curse // One thing about {a}, folks: never misses. I'll say it again. Never
    misses! // And I'd like to apologize to {a} for those {n} misses in a row. That one's on me.
  arc_late_kill: >-
    Never in Doubt // I've always believed in {a}, folks, and nothing I see today will change that!
    // {n} misses from {a}, then the finisher. Always believed. Please don't check the tape.
    | {A} Leaves It Late // They say it only takes one, and {A} <mean> to test that to the limit! //
    {n} misses, and then down went {t}. It only takes one!
  arc_steal: >-
    {A}, Goal Hanger // It's all about teamwork today, and nobody loves a teammate's work like {a}!
    // The talking point: {T} did {m} damage to one opponent, and {A} added {n} and took the finish.
    Teamwork, folks! That's a long ride home.
    | Assist: {t} // Watch the partnership of {t} and {a}, folks. One does the running, and one does
    the celebrating! // {T} <get> an assist for {m} damage, and {A} <get> the takedown for {n}. We
    hear that the partnership is under review.
    | {A} Poaches One // Great finishers just know where to stand, folks, and for {a} it's right
    behind {t}! // {m} damage from {t}, and {n} from {a} to claim the takedown. You can't teach
    that. You shouldn't.
  arc_overkill: >-
    {A} Runs Up the Score // We're hoping for a sporting contest today, and {A} <have> promised to
    go easy! // And we'll be talking about {r} {n} damage on an opponent with {m} HP. That, folks,
    was going easy.
    | No Mercy Rule // A reminder that there are no extra points for style. Somebody tell {a}! //
    {n} damage, when {m} would do. Nobody told {a}.
  arc_avenged: >-
    Win One for {t} // {T} <have> promised to give the team a lift today, whatever it takes! // {T}
    went down, and {A} made them pay for it. So that's what it took.
    | The Grudge Match // Nothing personal out there today, folks, {A} <have> been very clear on
    that! // {A} took out the one who took out {t}. Nothing personal!
    | Assist of the Season // Look out for {t} today, folks, who loves to set things up for {a}! //
    {T} went down, and {A} got the payback. That's a long way to go for an assist.
  arc_comeback: >-
    The Comeback of {a} // They say you can't keep {a} down, and today somebody's going to check! //
    {A} went down and finished standing. So you can, folks, but not for long!
    | {A} Beats the Count // Fitness is everything in this game, and {A} <believe> in taking rest
    where you can! // {A} went down, got up, and saw it out. That's load management, folks!
  arc_survivor: >-
    {A} by a Whisker // {A} <have> passed a fitness test for this one, and will be needing all of
    it! // {A} got down to {n} HP and never dropped. Anything more is just showing off!
    | Fine Margins // It's a game of fine margins, folks, and nobody's will be finer than {r}
    margin! // {n} HP, folks. That was the margin for {a}, who will tell you it was all under
    control.
    | {A} Plays Through It // {A} <like> to leave it all out there, folks, and today that's very
    nearly literal! // {A} got down to {n} HP and stayed up. So not quite all of it.
  arc_medic: >-
    {A} Keeps the Show on the Road // Nobody ever buys the medic's shirt, folks, but keep an eye on
    {a}! // {n} HP of healing from {a}. Shirts are still available in all sizes.
    | The Magic Sponge // The real action today is in running repairs, and {A} <have> packed
    accordingly! // {n} HP restored by {a}. Anyone thinking of blocking next week would be very
    welcome.
  arc_perfect: >-
    {A} Can't Miss // I have my doubts about {r} finishing, folks, and I don't mind saying so! //
    {A} went {n} for {n}. I'm told I've had a letter.
    | A Clinic from {a} // Everybody misses sometimes, folks, it's part of the game! // {n} from {n}
    for {a}, who has not been told about that part of the game.
  arc_untouched: >-
    Can't Touch {a} // The game plan is simple, folks: get to {a}! // {n} attempts on {a}, and no
    contact. It was a lovely plan.
    | A Clean Sheet for {a} // {A} <be> going to be tested today, folks, make no mistake! // {n}
    attacks on {a}, all misses. They made some mistakes.
  arc_slayer: >-
    The {A} Show // There's no one star in this sport, folks, it's a team game! // {n} takedowns for
    {a}. It's a team game, and the team is {a}.
    | {A} Cleans Up // We're expecting a quiet day from {a}, folks! // {n} takedowns for {a}. Well,
    it's quiet now.
  arc_carry: >-
    {A} and Guests // There's no I in team, folks, but there is {a}! // {A} scored {p} of the team's
    {m} damage. There's no I in team, and not much else in this one.
    | {A} Carries the Team // We've heard a lot about this side's strength in depth, so it needn't
    all fall on {a}! // {p} of the team's {m} damage came from {a}. The depth remains unexplored.
    | The {A} Formation // A bold new system today, folks: give it to {a}, and offer encouragement!
    // {A} scored {p} of the team's {m} damage. And what encouragement it was!
  arc_magnet: >-
    {A} Takes One for the Team // {A} asked to be more involved this week, folks! // {A} took {p} of
    the team's {m} damage. You can't get more involved than that!
    | A Long Day for {a} // Every side needs someone to draw the defense, and nobody has told {a}
    who it is! // {p} of the team's {m} damage landed on {a}. I think the penny has dropped.
    | {A} in Goal // Nothing gets past {a}, folks, and today we'll see why! // {A} stopped {p} of
    the team's {m} damage, personally. Nothing gets past. It all goes in.
  arc_best: >-
    {A} Tops the Table // I'm tipping anyone but {a} today, folks, and I'm rarely wrong! // Top
    scorer, with {n} damage: {a}. Join me next week for more tips.
    | Contract Year for {a} // {A} <be> playing for a new deal today, so expect some effort! // {n}
    damage from {a}, the best of anyone. Pay up!
  arc_in_vain: >-
    {A} Wins on Points // The numbers never lie, folks, and the numbers love {a}! // {A} top-scored
    with {n} damage, and finished flat out. The numbers are being asked to explain themselves.
    | A Game of Two Halves for {a} // If {A} can score freely and stay upright, it'll be a perfect
    day! // {n} damage from {a}, the most of anyone. So that's half of a perfect day.
  arc_cursed: >-
    {A} Blames the Equipment // {A} <have> every confidence in those dice, folks! // {n} natural 1s
    for {a}. The dice have left by mutual consent.
  arc_blessed: >-
    {A} Is on Fire // It's a game of skill, folks, and luck has nothing to do with it. Just ask {a}!
    // {n} criticals for {a}. Pure skill!
  arc_shambles: >-
    A Defensive Masterclass // We've got the finest attacking talent in the game here, folks, so
    don't blink! // {n} misses from {m} attacks. You could have blinked, folks. You could have had a
    nap.
  arc_rollers: >-
    The Form Book // We've lost most of the scoreboard, folks, but we have the dice, and I fancy {t}
    for a big day! // {A} averaged {n} to hit, and my pick, {t}, averaged {m}. This is why I'm not
    allowed to bet.
    | {A} Finds Form // It's the same dice for everyone, folks, so no excuses from {t}! // {A}
    averaged {n} to hit, and {T} averaged {m}. All right, one excuse.
  arc_fight: >-
    Match of the Day // We're promised a clean, tactical contest today, folks! // Well, it was a
    contest. Good night, everybody!
    | Live and Unrehearsed // Both sides have a plan today, folks! // And if anyone finds either
    plan, please hand it in.
  wry_down: >-
    {T} <go> down, and that was no dive
    | {T} <be> down, and will be disappointed with that
    | {T} <go> down, and I think that's where the game plan went wrong
    | {T} <be> down, and it's hard to influence a match from there
  wry_dead: >-
    {T} <be> dead, and doubtful for next week
    | {T} <be> dead, which is a real blow to the season
    | {T} <be> dead, and you don't run that off
    | {T} <be> dead, and will be assessed in the morning
  flurry: >-
    {k} more attacks, and {A} <be> everywhere!
    | We'll skip {k} attacks for a word from our sponsor. Sorry, {a}!
    | Another {k} attacks, with {a} putting in the miles!
