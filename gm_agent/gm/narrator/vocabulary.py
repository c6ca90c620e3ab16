"""The words with which prose claims that something happened, by kind of claim."""

import re


def any_of(words: str) -> re.Pattern[str]:
    """Comma-separated patterns. A `~` stands for a verb's or a noun's endings."""
    parts = [" ".join(part.split()) for part in re.split(r",\s", words)]
    return re.compile(
        r"\b(?:" + "|".join(parts).replace("~", "(?:e|s|es|d|ed|ing)?") + r")\b", re.IGNORECASE
    )


_THEIR = "(?:his|her|their|its)"
_THEM = "(?:him|her|them|it)"

MECHANICS = any_of(
    r"""dice, die (?:shows|lands|roll~), d\d+, roll~ (?:a|an|for|well|badly|high|low), the roll,
    critical~, crit~, fumble, natural (?:one|twenty), snake eyes, hit points?, hp, xp, modifier~,
    bonus~, (?:strong|weak) hit, game master, gm, npc~, player~, narrat\w+, stat~, level~ up,
    the user, language model, as an ai, the (?:scene|story|outcome|rules?|game)"""
)
NUMBER = any_of(
    r"""\d+, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve,
    \w+teen(?<!canteen), twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, twice,
    thrice"""
)
DEATH = any_of(
    rf"""dies, died, dying, die, dead(?! (?:end|air|silence|weight|calm|quiet|leaves)), death,
    kill~, slay~, slain, slew, corpse~, lifeless\w*, behead~, decapitat~, fatal\w*, mortal\w*,
    perish~, (?:last|final) breath, breathes? {_THEIR} last, {_THEIR} (?:life|demise|grave),
    finish~ {_THEM} off, no longer breathing, the body, sightless, murder~"""
)
FALL = any_of(
    rf"""collaps~, crumpl~, unconscious, senseless, motionless, limp, lies, lay, lying, slump~,
    sprawl~, toppl~, keel~, goes down, went down, out cold, black~ out, pass~ out, defeat~,
    (?:fall~|fell|drop~|sink~|crash~|tumbl~|hit~) (?:\w+ )?(?:(?:on)?to )?the (?:ground|floor),
    (?:falls|fell)(?! (?:silent|quiet|short|flat|apart|on|across|over|from|through|into step)),
    to {_THEIR} knees, fallen, knock~ {_THEM} (?:out|down|over), subdued, vanquish~, in a heap"""
)
WOUND = any_of(
    r"""chok~, deep cut, cuts? (?:on|across|above), bites? into (?:his|her|their), blood\w*,
    bleed~, bled, wound~, gash~, injur\w+, bruis~, pain\w*, agony, hurt~, sever~,
    impal~, pierc~, maim~, welt~, winc~, ach~, throb\w*,
    (?:broken|cracked) (?:arm|leg|rib|nose|jaw)s?,
    clutch~ (?:at )?\w+ (?:side|chest|arm|shoulder|leg|stomach|throat|head|face|ribs), limps,
    limping"""
)
STRUCK = any_of(
    r"""hits, hit, strikes, struck, striking, connects, slam\w* into,
    (?:tear|rip|bit|sink|cut|slic)\w* (?:into|through|deep\w*),
    finds? (?:its|the|his|her|their) (?:mark|target), lands? a, catches, graz~, stabs, stabbing,
    slashes, punches, kicks, reel~, stagger~, impact"""
)
UNHURT = any_of(
    r"""unharmed, unscathed, unhurt, untouched, uninjured, without a scratch, harmless\w*, dodg~,
    miss~, parr(?:y|ies|ied|ying), deflect~, sidestep\w*, evad~, goes wide, block~"""
)
HEALING = any_of(r"heal~, mend~, cured, (?:wounds?|cuts?) clos~, good as new, reviv~, resurrect~")
VIOLENCE = any_of(
    rf"""pins, attack~,
    lung~, stabs, stabbing, slash~, punch~, shoots, shooting, fires, firing,
    opens? fire, tackl~, charges, charging, swings? (?:at|{_THEIR}), pulls? the trigger, bullet~,
    gunshot~, explod~, grab\w* {_THEM}, shov~ {_THEM}, strikes, fight~, battle~"""
)
SUCCESS = any_of(
    r"""shatter~, splinter~, smashed, broken, breaks?(?! the), applau\w+, cheer~,
    succe\w+, manag~ to, victor\w+, triumph\w*, wins, won, prevail~, works, worked, pays? off,
    perfect\w*, flawless\w*, upper hand, (?:swings?|clicks?|slides?|creaks?|pops?|bursts?) open,
    opens, unlock~, gives? way, satisf\w+, relie(?:f|ved), gets? (?:away|past|through), safely,
    to life"""
)
YIELDING = any_of(
    rf"""agree~, accept~, nod\w*, relent~, surrender~, yield~, compl(?:y|ies|ied), obey~, gives? in,
    gave in, backs? (?:down|away|off), (?:steps?|stands?|moves?|stepping) (?:aside|back), believ~,
    convinced, persuaded, fooled, cower~, trembl~, lets? {_THEM} (?:in|pass|through|go), afraid,
    fear\w*, terrif\w+, terror, lower~ {_THEIR}, soften~, beg(?:s|ging|ged)?, plead~,
    waves? {_THEM}, impressed, pale~, flinch~, shrink~, nervous\w*, intimidated, scared, frighten~,
    quiver~"""
)
FAILURE = any_of(
    rf"""fail\w*, in vain, no avail, futile, useless\w*, backfir~, goes wrong,
    falls? (?:short|flat|apart), refus~, reject~, unconvinced, unimpressed, unmoved, unfazed,
    sees? through, shakes? {_THEIR} head, won't budge,
    not (?:fooled|convinced|impressed|afraid|enough), too late, scoff~, defian\w+, unable,
    undeterred, stands? {_THEIR} ground"""
)
GAIN = any_of(
    rf"""(?:places?|slips?|drops?|presses) (?:a|an|the) (?:\w+ ){{1,2}}(?:in|into|to),
    picks? up, picking up, pockets (?:a|an|the|it), hands? (?:over|{_THEM}), handing, receiv~,
    loot~, gains, obtain~, acquir~,
    (?:gives|offers|tosses|passes) (?:{_THEM}|\w+) (?:a|an|the|{_THEIR}),
    (?:finds?|discover~|uncover~|reveal~|produc~) (?:a|an|some), steals, snatch~, reward~,
    treasure~, (?:pulls?|pulling|takes?|taking) out,
    (?:takes?|grabs?) the(?! (?:bait|hint|lead|blow|hit|chance|measure|strain)), disarm~,
    drop\w* {_THEIR}"""
)
LEAVING = any_of(
    r"""flee~, fled,
    (?:runs?|running|ran|walk~|hurr\w+|slip\w*|storm~|scurr\w+|rush~|head~|dart~|bolt~)
    (?:away|off|out|back|down the),
    escap~, vanish~, disappear~, depart~, exits, retreat~, is gone, leaves(?= the|\W*$), to leave,
    makes? \w+ way"""
)
STRANGER = (
    "figure|stranger|m[ae]n|wom[ae]n|guard|soldier|creature|monster|beast|girl|boy|child|thug"
)
ARRIVING = any_of(rf"(?:a|an|another|some|of) (?:\w+ ){{0,2}}(?:{STRANGER})s?, reinforcements")
RISING = any_of(
    rf"""gets? (?:back )?up, to {_THEIR} feet, ris~, stands?, standing, alive, glar~, grin\w*,
    smil~, laugh~, snarl~, growl~, shout~, say~, step\w*, walk~, watch~, nod\w*, turns, look~,
    reach~, rais~, tries, trying, breath~, groan~, moan~, gasp~, scream~, struggl~, recover~,
    still fighting"""
)
SPEECH = any_of(
    r"""says, said, saying, asks, asked, asking, repl(?:y|ies|ied), answers, answered, tells, told,
    shouts, whispers, mutters, murmurs, yells, calls out, cries out, declares, exclaims, explains,
    speaks, adds"""
)
DECISION = any_of(
    r"""decid~, choos~, chose, resolves, vow~, swears, promis~, agree~, accept~, refus~, thinks,
    thought, wonder~, realiz~, realis~, knows, knew, knowing, hopes, wants, plans to, intends,
    determined, remember~,
    feels? (?:a |an )?(?:\w+ of )?(?:guilt|pride|joy|fear|regret|relief|satisfaction|sorry)\w*,
    can't help, considers, regrets"""
)
ENDED = any_of(r"(?:battle|fight) is (?:over|won|lost), (?:is|are) (?:gone|no more)")
ADDRESS = re.compile(r"\b(?:I|[Mm]y|[Mm]e|[Ww]e|[Oo]ur|[Yy]ou|[Yy]our|[Yy]ours)\b")
WEAPON = any_of(
    r"""(?:great|long|short|broad)?sword~, blade~, knife, knives, dagger~, (?:battle|hand)?axe~,
    mace~, spear~, (?:war|sledge)?hammer~, (?:cross|long|short)bow~, bow(?= and|string|\W*$),
    arrow~, (?:hand|shot|machine )?gun~, pistol~, revolver~, rifle~, grenade~, club~, staff, wand~,
    whip~, rapier~, machete~, crowbar~, baton~, cannon~, flamethrower~, katana~, scimitar~,
    cutlass~, halberd~, flail~, sling~, cleaver~, hatchet~, blaster~, chainsaw~, sabre~, saber~,
    pipe, wrench, bat"""
)
MARKUP = re.compile(r"[<>{}\[\]*#`|\\_=]|^\W*\w+(?: \w+)?:|^[-•(]|https?:|[\x00-\x1f\x7f]")
NEGATION = any_of(r"not, never, no, nor, without, hardly, \w+n['’]t")

# Words that may open a sentence in front of a verb, and are no name.
COMMON = frozenset(
    """a an the and but or so yet then now still as at in on of for from with by to into over
    under above below behind beyond beside between across along around through near nearby
    overhead underfoot outside inside somewhere nowhere everywhere here there this that
    these those it its he she they his her their one each every some no not nothing nobody
    none something someone everything everyone all both even only just when while where what
    who whatever if though although after before until once again meanwhile suddenly slowly
    far high deep down up out""".split()
)
