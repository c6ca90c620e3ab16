# Model-written stunts that can be tried anywhere, in any setting.

# Plain attacks
- asks: ["i attack", "hit him", "attack it", "strike her", "i fight them", "go for him"]
  blow: true
  works: "{actor} steps in while {target} is still deciding, and lands a blow with a whole day's
          annoyance behind it."
  fails: "{actor} goes in hard at the place where {target} was. It is a good blow, and the place
          will not forget it."
- asks: ["i attack", "hit him", "attack it", "strike her", "i fight them", "go for him"]
  blow: true
  works: "{actor} lets {target} move first, moves second, and arrives sooner. It lands with a thump
          that can be felt underfoot."
  fails: "{actor} and {target} both dodge left, then both dodge right. The attack gets lost
          somewhere in the arrangements."
- asks: ["i attack", "hit him", "attack it", "strike her", "i fight them", "go for him"]
  blow: true
  works: "{actor} finds the one side that {target} is not minding, and hits it."
  fails: "{actor} attacks with great spirit and about four inches too little reach."
- asks: ["punch him", "i punch it", "slug her", "throw a punch", "deck him", "hit it with my fist"]
  blow: true
  works: "{actor} plants both feet and swings. The fist stops at {target}, and the jolt carries on
          as far as the shoulder."
  fails: "{actor} swings, misses, and is carried most of the way round. {target} is still there when
          the view comes back."
- asks: ["punch him", "i punch it", "slug her", "throw a punch", "deck him", "hit it with my fist"]
  blow: true
  works: "{actor} hits {target} with a short, plain punch, and shakes the fingers out afterwards,
          counting them."
  fails: "{actor} draws a fist back so far that {target} has time to study it and make other plans."
- asks: ["punch him", "i punch it", "slug her", "throw a punch", "deck him", "hit it with my fist"]
  blow: true
  works: "{actor} shows {target} the left fist, and delivers the right."
  fails: "The punch skids off {target} at an angle. {actor} has to take two quick steps to keep up
          with it."
- asks: ["punch him in the face", "i punch her in the nose", "sock him on the jaw",
         "smack him in the mouth", "deck her right in the face"]
  blow: true
  works: "{actor} puts a fist in the middle of {target}'s face, and the expression that was there
          has to move to the edges."
  fails: "{target}'s head moves three inches. {actor}'s fist goes past the ear, close enough to tell
          it a secret."
- asks: ["punch him in the face", "i punch her in the nose", "sock him on the jaw",
         "smack him in the mouth", "deck her right in the face"]
  blow: true
  works: "{actor}'s knuckles arrive with a clack of teeth. For a moment {target} is looking in two
          directions, neither of them useful."
  fails: "{actor} aims for the face, and {target} ducks. The punch rearranges some air at about hat
          height."
- asks: ["punch him in the gut", "gut punch her", "hit him in the stomach",
         "drive my fist into his belly", "jab her in the ribs", "wind him"]
  blow: true
  works: "{actor} sinks a fist into {target}'s middle. All the air comes out at once, on one note."
  fails: "{actor} goes in low and meets an elbow that {target} happened to be keeping there."
- asks: ["uppercut him", "i give her an uppercut", "punch him under the chin",
         "swing up at his jaw", "hit her on the chin"]
  blow: true
  works: "{actor} starts the punch somewhere near the knees. It shuts {target}'s mouth and provides
          a brief view of whatever is overhead."
  fails: "{target} leans back. {actor} is left with one fist in the air, like someone who knows the
          answer."
- asks: ["slap him", "i slap her across the face", "backhand him", "smack her cheek",
         "cuff him round the ear"]
  blow: true
  works: "{actor}'s hand goes across {target}'s face with a crack that makes everything else seem
          quiet."
  fails: "{target} sways out of range, and {actor} delivers a brisk wave."
- asks: ["headbutt him", "i head-butt her", "nut him", "smash my forehead into it",
         "butt it with my head"]
  blow: true
  works: "{actor} takes hold of {target} and nods, very hard. Both of them see stars, but {actor}
          was expecting to."
  fails: "{actor} lunges head first as {target} steps back. It comes out as a bow."
- asks: ["kick him", "i kick it", "boot her", "give it a kick", "lash out with my foot"]
  blow: true
  works: "{actor} kicks {target} with the flat of the foot, the way one opens a stuck gate."
  fails: "{actor} kicks, misses, and spends the next moment hopping."
- asks: ["kick him", "i kick it", "boot her", "give it a kick", "lash out with my foot"]
  blow: true
  works: "{actor} takes one step for a run-up and swings a foot into {target}. It makes the noise of
          a carpet being beaten."
  fails: "{target} shifts, and {actor}'s foot goes up a good deal higher than it has been in years."
- asks: ["kick him in the knee", "stamp on her kneecap", "kick his shin", "boot him in the leg",
         "smash her knee"]
  blow: true
  works: "{actor} kicks low and hard. {target}'s leg tries bending in a new direction, and does not
          care for it."
  fails: "{target} lifts the leg, and {actor}'s foot passes underneath. It looks like a country
          dance."
- asks: ["knee him in the groin", "kick him in the balls", "i kick him in the nuts",
         "hit him below the belt", "punch him in the crotch"]
  blow: true
  works: "{actor} strikes well below anything that the rules allow. {target} becomes very quiet and
          slightly shorter."
  fails: "{target} has met people like {actor} before, and turns a hip in time."
- asks: ["knee him", "knee her in the stomach", "drive my knee into it", "bring my knee up",
         "hit him with a flying knee"]
  blow: true
  works: "{actor} pulls {target} down and brings a knee up, and the two meet halfway."
  fails: "{actor}'s knee comes up with nothing to meet it. For a moment {actor} is marching on the
          spot."
- asks: ["stomp on his foot", "stamp on her toes", "tread on his foot", "grind my heel on his toes",
         "crush her foot"]
  blow: true
  works: "{actor} brings a heel down on {target}'s foot and leans on it."
  fails: "{target}'s foot is withdrawn. {actor} stamps on the ground, and merely appears to be
          cross."
- asks: ["dropkick him", "flying kick", "i jump and kick it", "roundhouse kick her",
         "leap at him feet first", "spin kick"]
  blow: true
  works: "{actor} leaves the ground entirely and arrives at {target} foot first. Even the landing
          goes well."
  fails: "{actor} leaves the ground beautifully, passes {target} at waist height, and has to get up
          again."
- asks: ["tackle him", "i tackle it", "dive at her", "bowl him over", "jump on it", "take him down"]
  blow: true
  works: "{actor} hits {target} shoulder first, and they travel several yards together before coming
          apart."
  fails: "{actor} dives with both arms out, and gathers in a quantity of air. The ground does the
          rest."
- asks: ["tackle him", "i tackle it", "dive at her", "bowl him over", "jump on it", "take him down"]
  blow: true
  works: "{actor} goes in low and does not slow down. There is a crash, a tangle, and a short
          dispute over which parts are {target}."
  fails: "{actor} gets both arms round {target} and drives, feet churning. Neither of them goes
          anywhere."
- asks: ["trip him", "sweep her legs", "i trip it up", "hook his ankle", "stick my foot out",
         "knock him off his feet"]
  blow: true
  works: "{actor} hooks a foot in at just the wrong moment for {target}, who meets the ground hard
          and scrambles up again."
  fails: "{actor} sticks out a foot. {target} goes round it, and it is left there for all to see."
- asks: ["shove him", "push her", "i shove it back", "knock him backwards", "barge into her",
         "shoulder him aside"]
  blow: true
  works: "{actor} puts both hands on {target} and heaves. {target} goes backwards in a hurry and
          stops with a jolt."
  fails: "{actor} shoves, {target} stays put, and it is {actor} who moves."
- asks: ["shove him", "push her", "i shove it back", "knock him backwards", "barge into her",
         "shoulder him aside"]
  blow: true
  works: "{actor} waits until {target} is between one balance and the next, then pushes. The rest is
          done by weight."
  fails: "{target} turns aside as the push arrives, and {actor} goes through like someone whose door
          has been opened from within."
- asks: ["push him into the wall", "slam her against the wall", "ram it into the wall",
         "throw him against the wall", "bash his head on the wall"]
  blow: true
  works: "{actor} runs {target} backwards into the nearest solid thing. The solid thing wins."
  fails: "{actor} tries to steer {target} into something hard, gets turned about on the way, and
          only just stops in time."
- asks: ["grapple him", "wrestle it", "i grab her", "pin him down", "seize it",
         "get him in a bear hug"]
  blow: true
  works: "{actor} gets a grip and wrenches. Something in {target} creaks before the hold is broken."
  fails: "{actor} grabs for {target}, gets a good hold, and finds that it is of {actor}'s own other
          wrist."
- asks: ["grapple him", "wrestle it", "i grab her", "pin him down", "seize it",
         "get him in a bear hug"]
  blow: true
  works: "{actor} closes with {target} and hangs on through one full, ugly circuit. {target} tears
          loose, the worse for it."
  fails: "{actor} wraps both arms round {target}, and is shrugged off like a wet coat."
- asks: ["choke him", "strangle her", "throttle him", "grab him by the throat",
         "put her in a headlock", "squeeze his neck"]
  blow: true
  works: "{actor} gets a grip on {target}'s neck and tightens it. By the time it is prised off,
          {target} has been several colours."
  fails: "{target}'s chin comes down in time, and {actor} is left earnestly strangling a shoulder."
- asks: ["twist his arm", "put her in an arm lock", "wrench his wrist",
         "bend her arm behind her back", "break his arm"]
  blow: true
  works: "{actor} takes {target}'s arm as far as it goes, and then a little further. It is snatched
          back, not quite the same."
  fails: "{actor} twists, and {target} turns with it. They finish where they began, holding hands."
- asks: ["throw him over my shoulder", "suplex her", "body slam it", "judo flip him",
         "hurl him to the ground"]
  blow: true
  works: "{actor} gets underneath and heaves. {target} goes over, lands with a crash, and comes up
          facing the wrong way."
  fails: "{actor} bends at the knees, takes a firm hold and lifts. Nothing rises but {actor}'s
          colour."
- asks: ["elbow him", "i elbow her", "jab it with my elbow", "drive an elbow into him",
         "throw an elbow"]
  blow: true
  works: "{actor} turns sharply, with an elbow out. It is the hardest corner a person has, and
          {target} gets all of it."
  fails: "{actor}'s elbow jabs past {target}, twice. It looks like an impression of a hen."
- asks: ["bite him", "i bite it", "sink my teeth in", "chomp on her", "gnaw at it"]
  blow: true
  works: "{actor} bites {target} and holds on. The taste will be there for days."
  fails: "{actor}'s teeth meet with a click, an inch short of {target}."
- asks: ["poke him in the eye", "gouge its eyes", "go for the eyes", "jab her in the eye",
         "claw at his face", "scratch her eyes"]
  blow: true
  works: "{actor} goes straight for what {target} sees with. For the next few seconds {target} is
          working from memory."
  fails: "{target} flinches aside, and {actor} is left pointing rudely."
- asks: ["pull her hair", "yank his beard", "grab him by the hair", "drag her by the ear",
         "tug his ear"]
  blow: true
  works: "{actor} takes a handful and hauls. The rest of {target} follows, under protest."
  fails: "{actor} snatches at {target}'s head and comes away with nothing but a reputation."
- asks: ["jump on its back", "leap onto him from behind", "climb on its back and hit it",
         "ride it and strike", "pounce on her"]
  blow: true
  works: "{actor} lands on top of {target} and gets in two good blows before being thrown off."
  fails: "{actor} gets halfway up {target}, hangs there a moment, and slides slowly down again."

# Blades, and things to hit with
- asks: ["shield bash", "bash him with my shield", "slam my shield into it",
         "ram her with the shield", "hit him with the shield's edge"]
  blow: true
  works: "{actor} gets behind the shield and shuts it on {target} like a door."
  fails: "The shield blocks {actor}'s view at the vital moment. When it is lowered, {target} is
          somewhere else."
- asks: ["pommel strike", "hit him with the pommel", "bash her with the hilt",
         "club it with my sword hilt", "crack him with the pommel"]
  blow: true
  works: "Too close for the sharp end, {actor} uses the other. It meets {target} with a knock like a
          late caller's."
  fails: "{actor} brings the hilt round, and it glances off {target} with a small, apologetic tap."
- asks: ["stab him", "i stab it", "thrust at her", "run him through", "lunge at it",
         "stick him with the point"]
  blow: true
  works: "{actor} waits for a gap and puts the point in it. {target} jerks back, a moment too late."
  fails: "{actor} thrusts, and the point slides along {target} without finding a way in."
- asks: ["stab him", "i stab it", "thrust at her", "run him through", "lunge at it",
         "stick him with the point"]
  blow: true
  works: "{actor} lunges, back leg straight, just like the diagram. The point goes into {target}
          exactly where the arrow would be."
  fails: "{actor} lunges to full stretch, an inch short of {target}, and has to come all the way
          back."
- asks: ["stab him", "i stab it", "thrust at her", "run him through", "lunge at it",
         "stick him with the point"]
  blow: true
  works: "{actor} steps in close and stabs, short and low. There is nothing to see but the way
          {target} stiffens."
  fails: "{target} twists, and {actor} runs the air through, up to the wrist."
- asks: ["slash him", "i slash at it", "cut her", "slice it", "swipe at him with my blade",
         "hack at it"]
  blow: true
  works: "{actor} cuts from high to low, and the edge leaves a line on {target} that was not in the
          design."
  fails: "The edge whistles past {target}. It is a fine, clear note, and all that {actor} gets."
- asks: ["slash him", "i slash at it", "cut her", "slice it", "swipe at him with my blade",
         "hack at it"]
  blow: true
  works: "{actor} misses going out, on purpose, and cuts {target} coming back."
  fails: "{actor} slashes twice, making a large X in the air just in front of {target}."
- asks: ["swing my sword at him", "i hit it with my sword", "attack her with my sword",
         "strike him with my blade", "use my sword on it"]
  blow: true
  works: "{actor} brings the blade round from the shoulder. It bites into {target}, and takes a tug
          to get back."
  fails: "The blade turns in {actor}'s grip and arrives flat. {target} has been, at most, knighted."
- asks: ["swing my sword at him", "i hit it with my sword", "attack her with my sword",
         "strike him with my blade", "use my sword on it"]
  blow: true
  works: "{actor} beats {target} back one step, then another, and on the third the blade gets
          through."
  fails: "{actor} swings, and {target} is just outside the circle. {actor} swings again, and it is
          the same circle."
- asks: ["swing my axe at him", "chop it with my axe", "i hit her with my axe", "bury my axe in it",
         "hack at him with the axe"]
  blow: true
  works: "{actor} lets the axe do the work. It goes into {target} with a sound from a woodyard."
  fails: "The axe misses {target} and keeps going, and {actor} has to go with it."
- asks: ["overhead chop", "bring it down on his head", "cleave it in two", "chop down at her",
         "two-handed overhead swing", "split him down the middle"]
  blow: true
  works: "{actor} reaches up as far as possible and brings everything down at once. {target} is
          underneath."
  fails: "{actor} winds up high and comes down like a felled tree. {target} has had ample notice,
          and the ground takes it."
- asks: ["bash him", "club it", "smash her", "whack him", "clobber it", "bludgeon him"]
  blow: true
  works: "{actor} hits {target} with no science at all and a great deal of follow-through."
  fails: "{actor} takes a mighty swing, and {target} gets the benefit of the breeze."
- asks: ["bash him", "club it", "smash her", "whack him", "clobber it", "bludgeon him"]
  blow: true
  works: "{actor} fetches {target} a wallop that comes back as an echo."
  fails: "The blow bounces off the hardest part of {target}, and {actor}'s arm hums to the elbow."
- asks: ["smash him with my hammer", "swing my mace at it", "hit her with my club",
         "crush it with my maul", "bring my hammer down on him"]
  blow: true
  works: "{actor} gets the heavy end moving, and after that it needs only steering. It lands on
          {target} like a delivery of coal."
  fails: "The heavy end takes a while to arrive, and {target} has not waited. {actor} thumps the
          ground."
- asks: ["hit him with my staff", "whack it with my stick", "jab her with my staff",
         "crack him with my cane", "swing my quarterstaff"]
  blow: true
  works: "{actor} offers {target} one end, and while that is being dealt with, brings round the
          other."
  fails: "{actor} gives it a twirl first, and the twirl uses up the opportunity."
- asks: ["spear him", "jab it with my spear", "thrust my spear at her", "impale him on my spear",
         "poke it with the spear"]
  blow: true
  works: "{actor} drives the spear in from a distance at which {target} can do nothing but have it
          happen."
  fails: "{target} knocks the point aside, and {actor} is left at the wrong end of a long stick."
- asks: ["knife him", "stab her with my dagger", "shank him", "stick my knife in it",
         "slash him with my knife"]
  blow: true
  works: "{actor} keeps the blade low and out of sight until it is in {target}, and then it is still
          out of sight."
  fails: "It is a short blade, and {target} takes care to stay slightly further away than it is
          long."
- asks: ["hit him with a chair", "smash a chair over it", "swing a stool at her",
         "break a chair on him", "throw a chair at it"]
  blow: true
  works: "{actor} takes it by the legs and introduces {target} to the part that is usually sat on."
  fails: "Furniture is not balanced for this. It swings {actor} a good deal more than {actor} swings
          it."
- asks: ["hit him with a bottle", "smash a bottle over her head", "bottle him",
         "swing the bottle at it", "throw a bottle at him"]
  blow: true
  works: "The bottle meets {target} with a deep, round note. {actor} has launched worse ships."
  fails: "The bottle is slipperier than {actor} allowed for, and goes nowhere near {target}."

# Tactics
- asks: ["feint and strike", "fake left and hit right", "i feint", "pretend to stumble then attack",
         "fake him out and stab"]
  blow: true
  works: "{actor} makes a large, honest movement to the left. {target} believes every word, and is
          hit from the right."
  fails: "{actor} feints so subtly that {target} misses it altogether, and is still in the way of
          the real one."
- asks: ["charge", "i charge at him", "rush it", "run at her", "ram him at full speed",
         "storm at them"]
  blow: true
  works: "{actor} starts from well back and brings the whole distance along. {target} takes
          delivery."
  fails: "{actor} charges. {target} moves one pace to the side, and the charge goes on for some time
          by itself."
- asks: ["charge", "i charge at him", "rush it", "run at her", "ram him at full speed",
         "storm at them"]
  blow: true
  works: "{actor} comes on at a dead run, with no plan for stopping except {target}. The plan
          works."
  fails: "{actor} sets off too early, arrives out of breath, and more or less leans on {target}."
- asks: ["riposte", "parry and strike back", "counterattack", "block then hit him",
         "dodge and counter", "deflect it and stab"]
  blow: true
  works: "{actor} lets {target} commit to something, turns it aside, and answers before it has
          finished."
  fails: "{actor} waits, perfectly poised, for the wrong attack. By the time that is cleared up, the
          opening has shut."
- asks: ["strike from behind", "backstab him", "sneak attack", "creep up and hit her",
         "stab it in the back", "ambush them"]
  blow: true
  works: "{actor} comes at {target} from the side that nobody is guarding. The blow serves as the
          introduction."
  fails: "{actor} gets behind {target} and draws back for the blow. {target} turns round."
- asks: ["sucker punch him", "hit her without warning", "surprise attack",
         "smile and then punch him", "strike while he's talking", "take a cheap shot"]
  blow: true
  works: "{actor} looks entirely peaceable right up to the moment of impact, and for a little while
          after. {target} has had no time to get ready."
  fails: "{actor}'s face is all innocence, but the shoulder gives it away. {target} is already
          leaning back."
- asks: ["flank him", "circle round and strike", "get round its side and attack",
         "sidestep and hit her", "roll past and slash"]
  blow: true
  works: "{actor} goes round faster than {target} can turn, and hits what is left facing the wrong
          way."
  fails: "{actor} circles. So does {target}. After one full lap it is clear that there is only a
          front."
- asks: ["go for the legs", "slash at its legs", "hit him in the leg", "hamstring it", "strike low",
         "stab her in the thigh"]
  blow: true
  works: "{actor} drops low and strikes at what {target} stands on. The whole structure lurches."
  fails: "{actor} strikes low, and {target} goes over it with a neat little skip."
- asks: ["go for the arm", "slash his arm", "hit her sword arm", "strike at his hand",
         "chop at its arm", "stab him in the shoulder"]
  blow: true
  works: "{target} reaches a little too far, and {actor} hits the part that is doing the reaching."
  fails: "{actor} strikes at the arm, and finds out how quickly {target} can put it somewhere else."
- asks: ["go for the head", "hit him on the head", "swing at its head", "bash her skull",
         "strike at his head", "bonk him"]
  blow: true
  works: "{actor} goes high, and catches {target} squarely on the top end. It rings."
  fails: "{target} ducks. {actor}'s blow passes over with room to spare for a tall hat."
- asks: ["go for the throat", "slash his throat", "cut off its head", "strike at her neck",
         "behead him", "stab it in the neck"]
  blow: true
  works: "{actor} strikes just below the head, and feels it land. It has {target}'s whole
          attention."
  fails: "{target} is particular about that part, and has it out of the way before {actor} is
          halfway there."
- asks: ["go for his weapon", "disarm him", "knock the weapon out of her hand",
         "strike at his weapon", "kick the weapon away", "wrench the sword from him"]
  blow: true
  works: "{actor} ignores the weapon and hits what is holding it. The shock goes all the way through
          {target}, who fumbles badly."
  fails: "{actor} goes for the weapon, and finds {target} very much attached to it."
- asks: ["go for a weak spot", "strike at the gap in its armour", "aim for the joints",
         "hit it where it's soft", "stab at a chink", "target its weak point"]
  blow: true
  works: "{actor} watches how {target} moves, sees where two parts meet, and puts the blow between
          them."
  fails: "{actor} picks a spot that looks weak. It turns out to be where {target} is thickest."
- asks: ["throw dirt in his eyes and strike", "fling sand in her face then hit her",
         "kick dust at it and attack", "blind him with grit then stab", "toss dirt at his eyes"]
  blow: true
  works: "{actor} lets fly with a handful of grit, and follows it in. {target} is still blinking
          when the blow lands."
  fails: "{actor} throws the grit, and learns which way the draught is blowing."
- asks: ["throw my cloak over him and strike", "fling my coat in her face and hit her",
         "toss a blanket over it and attack", "pull his hat over his eyes and punch"]
  blow: true
  works: "For a moment {target} can see nothing but cloth. {actor} hits the largest bulge."
  fails: "The cloth does not stay where {actor} puts it, and {target} watches the whole of the
          surprise."
- asks: ["hit him again", "attack again", "i strike it again", "keep hitting her", "one more swing",
         "press the attack"]
  blow: true
  works: "{actor} sees no reason to change a thing, and hits {target} in the same place."
  fails: "{actor} tries the same thing again. {target} was there the first time."
- asks: ["hit him again", "attack again", "i strike it again", "keep hitting her", "one more swing",
         "press the attack"]
  blow: true
  works: "{actor} gives {target} no time to think, and comes straight back in. This one lands
          harder."
  fails: "{actor} hurries the next one, and it goes by {target} half finished."
- asks: ["finish him off", "finish it", "kill her", "deliver the killing blow", "end him",
         "put it down for good"]
  blow: true
  works: "{actor} takes a breath, picks the spot, and puts everything that is left into it. {target}
          gets the lot."
  fails: "{actor} winds up for the last blow of the fight. {target} has not agreed that it is, and
          moves."
- asks: ["finish him off", "finish it", "kill her", "deliver the killing blow", "end him",
         "put it down for good"]
  blow: true
  works: "{actor} stops being careful and goes straight through whatever {target} puts in the way."
  fails: "{actor} is already thinking of something to say afterwards, and misses {target} by a
          foot."
- asks: ["attack wildly", "pummel him", "go berserk on it", "flail at her", "beat him up",
         "rain blows on it"]
  blow: true
  works: "{actor} attacks {target} from every direction at once. Most of it misses, but there is a
          great deal of it."
  fails: "{actor} becomes a storm of limbs. {target} waits just outside it for the weather to
          clear."
- asks: ["jump down on him", "leap from above and strike", "drop onto it", "jump attack",
         "vault over and hit her"]
  blow: true
  works: "{actor} comes down on {target} from above, with gravity doing the heavy work."
  fails: "{actor} comes down with tremendous force, next to {target}."

# Shots and throws
- asks: ["shoot him", "i shoot it", "fire at her", "take a shot at him", "open fire", "shoot them"]
  blow: true
  works: "{actor} lines up on the middle of {target} and shoots. There is no arguing with the
          middle."
  fails: "{actor} shoots, and something a long way behind {target} goes tink."
- asks: ["shoot him", "i shoot it", "fire at her", "take a shot at him", "open fire", "shoot them"]
  blow: true
  works: "{actor} follows {target} for half a second, leads a little, and lets the shot and {target}
          meet."
  fails: "{target} moves just as {actor} shoots. The shot goes faithfully to the old address."
- asks: ["shoot him", "i shoot it", "fire at her", "take a shot at him", "open fire", "shoot them"]
  blow: true
  works: "{actor} shoots once, without fuss. {target} jolts like a drawer being slammed."
  fails: "{actor} snatches at the shot, and it passes over {target} on its way to higher things."
- asks: ["shoot from the hip", "quick draw", "draw and fire", "snap off a shot",
         "whip out my gun and shoot", "fire without aiming"]
  blow: true
  works: "{actor}'s hand is empty, and then it has fired. {target} gets the news before the noise."
  fails: "{actor} is extremely fast. The shot goes into the ground, well ahead of schedule."
- asks: ["aim carefully and shoot", "take careful aim and fire", "line up the shot", "snipe him",
         "steady my aim and shoot it"]
  blow: true
  works: "{actor} breathes out, waits for the gap between two heartbeats, and puts the shot just
          where {target} least wants it."
  fails: "{actor} aims, and improves the aim, and perfects it. By then {target} has moved."
- asks: ["shoot him in the leg", "fire at its legs", "kneecap her", "shoot his foot",
         "aim for the knee and fire"]
  blow: true
  works: "{actor} aims low. The shot takes {target} in the underpinnings, and there is a sudden list
          to one side."
  fails: "The shot kicks up the ground just beside {target}, who dances one step for {actor} and no
          more."
- asks: ["shoot him in the hand", "shoot the gun out of her hand", "fire at his arm",
         "shoot his weapon", "wing him in the shoulder"]
  blow: true
  works: "{actor}'s shot smacks home, and {target}'s arm flies back with the fingers jangling."
  fails: "It is a small mark and {target} keeps moving it. {actor}'s shot goes through the space
          under the arm."
- asks: ["shoot him in the head", "headshot", "fire at its head", "shoot her between the eyes",
         "aim for the face and shoot", "shoot it in the eye"]
  blow: true
  works: "{actor} aims high and holds steady. The shot snaps {target}'s head back."
  fails: "{actor}'s shot goes by {target}'s head, near enough to be overheard."
- asks: ["shoot him point blank", "fire at point-blank range", "press my gun to it and fire",
         "jam the barrel in and shoot", "blast her up close"]
  blow: true
  works: "{actor} gets too close to need aiming. The shot has hardly started when it reaches
          {target}."
  fails: "At that range only one thing can go wrong, and {target} does it, knocking {actor}'s aim
          aside."
- asks: ["empty my gun into it", "keep shooting", "unload on him", "spray them with bullets",
         "fire again and again", "shoot her twice"]
  blow: true
  works: "{actor} fires, and goes on firing. Somewhere in the din {target} is hit, and the echoes
          take a while to file out."
  fails: "{actor} fires a great deal, and produces a fair outline of {target} on whatever is
          behind."
- asks: ["shoot from cover", "lean out and fire", "pop up and shoot him", "dive and shoot",
         "fire round the corner"]
  blow: true
  works: "{actor} shows one eye for one second, and shoots. {target} is hit by somebody who is no
          longer there."
  fails: "{actor} shoots while keeping as much as possible out of harm's way, including both eyes.
          {target} is in no danger."
- asks: ["pistol-whip him", "pistol whip her", "hit him with the butt of my gun",
         "club it with my pistol", "bash him with my rifle butt"]
  blow: true
  works: "{actor} uses the gun as a lump of metal. It is just as good at that, and {target} gets the
          corner."
  fails: "{actor} swings the gun at {target}, misses, and has a bad moment juggling it."
- asks: ["loose an arrow", "shoot him with my bow", "fire an arrow at it",
         "nock an arrow and let fly", "put an arrow in her"]
  blow: true
  works: "{actor} draws to the cheek and lets go. There is a hum, a thock, and {target} has
          feathers."
  fails: "The arrow leaves {actor} with a wobble, passes {target}, and sets out to see the world."
- asks: ["fire my crossbow", "shoot him with the crossbow", "put a bolt in it",
         "loose a bolt at her", "crossbow him"]
  blow: true
  works: "The crossbow kicks against {actor}, and the bolt is in {target} without seeming to have
          been anywhere between."
  fails: "The crossbow goes off a moment before {actor} meant it to. {target} watches the bolt go
          by."
- asks: ["throw a knife at him", "hurl my dagger at it", "fling a knife", "toss my dagger at her",
         "flick a throwing knife at him"]
  blow: true
  works: "The blade leaves {actor}'s hand, turns over twice, and reaches {target} point first."
  fails: "The blade turns over two and a half times. {target} is tapped with the handle."
- asks: ["throw a rock at him", "hurl a stone at it", "chuck a brick at her", "sling a stone",
         "pelt him with rocks", "lob something at it"]
  blow: true
  works: "{actor} throws overarm, with feeling. It bounces off {target} with a solid clonk."
  fails: "{actor}'s throw goes up in a handsome arc, and comes down well short of {target}."
- asks: ["throw my axe at him", "hurl my spear at it", "fling my sword at her", "throw my weapon",
         "chuck my hammer at him"]
  blow: true
  works: "{actor} takes two steps and lets fly. It crosses the gap with a low whirr, and {target} is
          what stops it."
  fails: "{actor} lets go a shade late. It skids along the ground past {target}, making a
          humiliating noise."

# Climbing, leaping and swimming
- asks: ["climb the wall", "scale the wall", "clamber up the wall", "scramble over the wall",
         "i climb up"]
  works: "{actor} finds a crack for the fingers and a bump for one toe, and then does it again,
          until there is no more wall."
  fails: "{actor} climbs four feet, runs out of ideas, and comes down by the same route, faster."
- asks: ["climb onto the roof", "get up on the roof", "shin up the drainpipe",
         "scramble onto the rooftop", "clamber up the gutter"]
  works: "{actor} goes up hand over hand and hooks a knee over the edge. Several things that were
          lost up here years ago come into view."
  fails: "{actor} gets a hand over the edge, and it comes back with a fistful of old gutter. The
          rest of {actor} is already on the way down."
- asks: ["climb the tree", "shin up the pole", "scramble up the trunk", "swarm up the mast",
         "clamber up the post"]
  works: "{actor} hugs it, hitches, and goes up in a series of jerks, like a caterpillar with an
          appointment."
  fails: "{actor} climbs hard for some time, slipping at exactly the same speed."
- asks: ["climb down", "lower myself down", "abseil down", "scramble down",
         "let myself down over the edge"]
  works: "{actor} goes over backwards, feeling for each hold with a toe. The last one turns out to
          be the bottom."
  fails: "{actor} dangles a foot, then the whole leg, finds nothing to put it on, and hauls it all
          back up."
- asks: ["climb the rope", "haul myself up the chain", "shimmy up the rope", "pull myself up",
         "go up hand over hand"]
  works: "{actor} goes up hand over hand, revolving gently."
  fails: "{actor} hauls, kicks, and gains about a yard before the palms resign."
- asks: ["climb through the window", "squeeze in at the window", "slip through the window",
         "crawl in the window", "wriggle through the skylight"]
  works: "{actor} takes the window one limb at a time, and remembers to bring the last one."
  fails: "{actor} tries the window head first, then feet first. It is the middle that is the
          trouble."
- asks: ["leap the gap", "jump across", "i jump over the gap", "take a running jump",
         "spring to the other side", "hurdle the pit"]
  works: "{actor} runs, runs out of ground, and keeps the legs going until there is some more."
  fails: "{actor} takes a splendid run-up, gets a proper look at the distance, and stops on the
          brink with both arms going round."
- asks: ["jump down", "leap off", "drop to the ground", "hop down from here", "jump off and roll"]
  works: "{actor} drops, lands with bent knees, and turns what is left over into a roll."
  fails: "{actor} crouches to jump, and counts to three. It has got no lower, and the knees refuse."
- asks: ["vault the counter", "jump the fence", "hop over the barrier", "leap over the table",
         "hurdle the railing"]
  works: "{actor} puts one hand on top and swings both legs over, without breaking step."
  fails: "Most of {actor} clears it. One foot does not, and calls the rest back."
- asks: ["swing on the rope", "swing across", "grab the chain and swing",
         "swing from the chandelier", "ride the rope over"]
  works: "{actor} takes hold, kicks off, and sweeps across in one long curve, letting go at just the
          right end of it."
  fails: "{actor} swings out, fails to let go, and swings back. There are several more of these,
          each smaller."
- asks: ["throw a grappling hook", "lasso it", "toss a rope over it", "hook the rope on",
         "cast a line across"]
  works: "{actor} whirls the line and lets it go. It catches, and stands up to two hard tugs."
  fails: "The line sails out, thinks better of it, and comes back down round {actor}'s shoulders."
- asks: ["slide under", "roll under it", "dive beneath it", "skid underneath",
         "duck under the barrier"]
  works: "{actor} drops and goes under feet first, with about the thickness of a button to spare."
  fails: "{actor} drops into a slide. The ground is less slippery than it looked, and the slide is
          over at once."
- asks: ["squeeze through", "wriggle through the gap", "crawl through the hole",
         "slip between the bars", "worm my way in"]
  works: "{actor} breathes out, thinks narrow thoughts, and goes through with a scrape."
  fails: "{actor} gets in as far as the ribs, stays there for a thoughtful interval, and backs out."
- asks: ["swim across", "i swim for it", "dive in and swim", "wade across", "paddle over"]
  works: "{actor} goes in with a gasp and strikes out. It is not stylish, but the other side keeps
          getting nearer."
  fails: "{actor} swims with great energy, swallows a fair sample, and fetches up at the starting
          place."
- asks: ["dive underwater", "swim down", "hold my breath and dive", "plunge to the bottom",
         "duck under the surface"]
  works: "{actor} takes a breath and kicks down into the cold, until the ears creak and the fingers
          touch bottom."
  fails: "{actor} dives, and bobs up again at once, back end first."
- asks: ["balance across", "walk along the beam", "edge along the ledge", "inch across the plank",
         "tightrope walk over"]
  works: "{actor} puts one foot exactly in front of the other, arms out, and takes no interest
          whatever in down."
  fails: "{actor} manages three steps, performs a short, violent dance, and regains the starting end
          on all fours."
- asks: ["do a backflip", "somersault over it", "cartwheel past", "flip over him", "tumble through"]
  works: "{actor} goes heels over head and lands on the correct pair."
  fails: "{actor} completes a little over half of it."

# Forcing and meddling
- asks: ["kick the door down", "kick in the door", "boot the door open", "i kick the door",
         "stomp the door in"]
  works: "{actor} plants a heel just beside the latch. The boom brings down dust from all round the
          frame."
  fails: "{actor} kicks the door with everything available. The door passes it all back up the leg."
- asks: ["force the door", "shoulder the door", "break down the door", "ram the gate",
         "barge the door open", "bash the door in"]
  works: "{actor} backs off three paces and arrives shoulder first. Something in the frame cracks."
  fails: "{actor} hits it at a run, stays there a moment, and peels away."
- asks: ["pry it open", "lever it open", "jemmy the lid", "prise it up", "crowbar it",
         "wrench it open"]
  works: "{actor} finds the crack, works an edge into it and leans. There is a long groan, and then
          some give."
  fails: "{actor} leans until spots appear. The grip slips, and {actor} sits down."
- asks: ["pick the lock", "i lockpick it", "jiggle the lock open", "work the lock with a pin",
         "tease the tumblers", "jimmy the padlock"]
  works: "{actor} feels about inside the lock, eyes half shut. One small thing lifts, then another,
          and then the last."
  fails: "{actor} coaxes every part of the lock into place but one. On reaching for that one, all
          the others drop."
- asks: ["smash the lock", "break the padlock", "bash the lock off", "shoot the lock",
         "snap the chain"]
  works: "{actor} picks the thinnest part and gives it one tremendous knock. Metal sings."
  fails: "There is a spark and a fearful noise. {actor} has made a small bright mark on it."
- asks: ["crack the safe", "work out the combination", "listen to the tumblers", "spin the dial",
         "break into the strongbox"]
  works: "{actor} lays an ear against the metal and turns, a hair at a time. Deep inside, something
          clears its throat."
  fails: "{actor} listens with enormous care, to what proves to be {actor}'s own pulse."
- asks: ["smash the window", "break the glass", "put my elbow through the pane",
         "shatter the glass", "throw a rock through the window"]
  works: "{actor} looks away and strikes. Glass has only the one thing to say, and says it loudly."
  fails: "It bounces. The glass shudders, and goes on showing {actor} a person who has just done
          that."
- asks: ["bend the bars", "pull the bars apart", "rip the grate off", "heave the portcullis up",
         "tear the grille loose"]
  works: "{actor} sets both feet and hauls until the neck stands out in ropes. The metal squeals,
          and shifts."
  fails: "{actor} strains, and something does start to give. It is a seam, in {actor}'s clothes."
- asks: ["lift it", "heave it aside", "push the heavy thing", "drag it out of the way", "topple it",
         "tip it over"]
  works: "{actor} gets low and heaves. For a long moment nothing happens, and then it happens with a
          grinding noise."
  fails: "{actor} heaves, and both feet travel slowly backwards."
- asks: ["jam the machine", "wedge something in the gears", "sabotage it",
         "throw a spanner in the works", "block the mechanism"]
  works: "{actor} watches the works go round once, and picks the moment. There is a crunch, and a
          rising whine."
  fails: "The works take what {actor} offers, chew it briefly, and spit it back at speed."
- asks: ["smash the machine", "wreck the controls", "bash the console", "break the mechanism",
         "kick the machine"]
  works: "{actor} hits it where it looks most expensive. Small parts can be heard falling a long way
          down inside."
  fails: "{actor} deals it a heavy blow, and gets a nasty jolt in return. If anything, it sounds
          healthier."
- asks: ["rewire it", "hotwire it", "tinker with the controls", "hack the panel",
         "tamper with the mechanism", "override it"]
  works: "{actor} follows one part to the next, finds the one that the others depend on, and gives
          it a quarter turn."
  fails: "{actor} touches two things that have been kept apart for a reason. There is a snap, and a
          smell of eyebrows."
- asks: ["disarm the trap", "disable the trap", "cut the tripwire", "defuse it",
         "wedge the trigger"]
  works: "{actor} finds the part that is waiting to move, and very gently takes the strain off it."
  fails: "Something goes tick under {actor}'s fingers. {actor} withdraws them, one at a time, no
          further forward."
- asks: ["break free", "wriggle out of the ropes", "slip my bonds", "struggle loose",
         "twist out of his grip"]
  works: "{actor} goes limp, finds half an inch of slack, and spends all of it at once."
  fails: "{actor} thrashes about, and succeeds in finding a less comfortable position."

# Stealing, sneaking and running
- asks: ["pick his pocket", "pickpocket her", "lift his purse", "steal from her pocket",
         "slip my hand into his coat", "filch his keys"]
  works: "{actor} brushes past, looking at something else. Two fingers go visiting, and are not
          announced."
  fails: "{actor}'s fingers are just inside the pocket when its owner turns. {actor} brushes off
          some fluff that is not there."
- asks: ["snatch it and run", "grab it and bolt", "swipe it and leg it", "seize it and dash",
         "nab it and run"]
  works: "{actor} is already moving when the hand goes out, and it closes at just the right
          instant."
  fails: "{actor} snatches and turns to run. The running goes well for two steps, until {actor}
          notices the empty hand."
- asks: ["steal it", "palm it", "pocket it while nobody's looking", "swipe it quietly",
         "slip it up my sleeve", "shoplift it"]
  works: "{actor} looks with interest at something across the way. The hand, left to itself, is
          quick and quiet."
  fails: "{actor} looks left, looks right and reaches out, and could not have drawn more attention
          with a drum."
- asks: ["creep past", "sneak past them", "tiptoe by", "slip past unseen", "i sneak by",
         "steal past quietly"]
  works: "{actor} moves when there is another noise to move under, and in between is part of the
          scenery."
  fails: "{actor} goes on tiptoe, with immense care, straight onto the one thing here that
          crunches."
- asks: ["creep past", "sneak past them", "tiptoe by", "slip past unseen", "i sneak by",
         "steal past quietly"]
  works: "{actor} keeps low, keeps to the edge, and puts each foot down like an egg."
  fails: "{actor} is perfectly silent for six paces. Then a knee cracks."
- asks: ["hide", "i hide in the shadows", "duck out of sight", "conceal myself",
         "crouch behind something", "keep out of sight"]
  works: "{actor} folds into a space that nobody would think worth looking in, and breathes in
          instalments."
  fails: "{actor} hides, and is completely invisible from the knees up."
- asks: ["follow him quietly", "tail her", "shadow them", "trail him at a distance", "stalk it"]
  works: "{actor} stays well back, and has something else to be looking at whenever it matters."
  fails: "{actor} keeps a careful distance, stops whenever they stop, and might as well be on a
          string."
- asks: ["dive for cover", "take cover", "hit the deck", "duck behind something",
         "throw myself flat", "dodge out of the way"]
  works: "{actor} is upright, and then is flat behind something, with no noticeable stage between."
  fails: "{actor} dives behind the nearest thing. It is about a foot wide."
- asks: ["throw something as a distraction", "toss a stone to distract them", "create a diversion",
         "lob a coin the other way", "make a noise to draw them off"]
  works: "{actor} sends a clatter off into the far corner, where it sounds exactly like somebody
          trying not to make one."
  fails: "{actor} arranges a noise, and it happens much too close. Everything about it points back
          the way it came."
- asks: ["sprint past", "run past them", "dash through", "make a break for it", "bolt past him",
         "dodge round her"]
  works: "{actor} leans one way, goes the other, and is by before anything can close."
  fails: "{actor} is off like a hare, finds the gap shut, and comes round in a small circle to the
          start."
- asks: ["chase him", "run after her", "catch up with it", "pursue them", "race after him"]
  works: "{actor} cuts every corner there is, and the gap closes a yard at a time."
  fails: "{actor} sets a tremendous pace, and a stitch sets a different one."
- asks: ["disguise myself", "pretend to be a guard", "pose as an official",
         "bluff my way in dressed as staff", "impersonate an inspector", "act like i belong"]
  works: "{actor} adopts the stoop and sigh of someone who is paid to be here, and not enough. It is
          better than any costume."
  fails: "{actor} has the walk and very nearly the voice. It would help not to keep glancing round
          to see how it is going."
- asks: ["play dead", "pretend to faint", "fake a collapse", "feign a heart attack", "act injured"]
  works: "{actor} goes down in stages, with a small, sad noise at the end. It is hard not to take
          off one's hat."
  fails: "{actor} sinks down most affectingly, and then shifts to get comfortable."
- asks: ["catch it", "grab it before it falls", "dive to catch it", "snatch it out of the air",
         "lunge to save it"]
  works: "{actor} goes full length with one arm out, and the fingers get there first."
  fails: "{actor} gets a hand to it, then the other hand, then the first again, and then neither."
