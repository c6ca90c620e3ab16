"""The voices that a story can be told in.

In a phrase, `{A}` and `{T}` are the actor and the target as subjects, and `{a}` and `{t}` as
objects. `<verb>` agrees with the subject before it. `{w}` is " with a spear" and `{d}` is
" for 5 damage", or nothing where the log does not say. A `like_` phrase opens the image that
the model finishes, and an `after_` phrase stands in for the model.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

StyleName = Literal["epic", "noir", "sports", "plain"]
Moment = Literal["hit", "miss", "fall", "heal", "attack"]


class Example(NamedTuple):
    moment: Moment
    theme: str
    opening: str
    ending: str


@dataclass(frozen=True)
class Style:
    voice: str
    phrases: dict[str, tuple[str, ...]]
    examples: tuple[Example, ...] = ()
    themes: tuple[str, ...] = ()
    """One is suggested for each passage. Left alone, a small model repeats a few images."""


def _phrases(**choices: str) -> dict[str, tuple[str, ...]]:
    return {key: tuple(text.split(" | ")) for key, text in choices.items()}


_PLAIN = _phrases(
    hit="{A} <hit> {t}{w}{d} | {A} <strike> {t}{w}{d} | {A} <land> a hit on {t}{w}{d}",
    critical="{A} <land> a critical hit on {t}{w}{d} | {A} critically <hit> {t}{w}{d}",
    miss="{A} <miss> {t}{w} | {A} <attack> {t}{w} and <miss>",
    fumble="{A} <attack> {t}{w} and <fumble> | {A} <fumble> an attack on {t}{w}",
    attack="{A} <attack> {t}{w} | {A} <go> for {t}{w}",
    blind_hit="{A} <attack>{w} and <hit>{d} | {A} <land> an attack{w}{d}",
    blind_critical="{A} <land> a critical hit{w}{d}",
    blind_miss="{A} <attack>{w} and <miss> | {A} <try> an attack{w} and <miss>",
    blind_fumble="{A} <attack>{w} and <fumble>",
    blind_attack="{A} <attack>{w} | {A} <make> an attack{w}",
    deals="{A} <deal> {n} damage to {t}{w} | {T} <take> {n} damage from {a}",
    damage="{T} <take> {n} damage | {T} <suffer> {n} damage",
    heal="{A} <heal> {t}{h} | {A} <patch> {t} up{h}",
    recover="{T} <recover> {p} | {T} <regain> {p}",
    down="{T} <go> down | {T} <fall>",
    dead="{T} <die> | {T} <be> killed",
    up="{T} <get> back up",
    respawn="{T} <respawn>",
    opening="The fight begins.",
    turn="Here the fight turns.",
    then="Then | Next, | After that,",
    meanwhile="In the exchanges that follow, | Over the next stretch,",
    standing="At the end, {A} <be> still standing.",
    best="{A} <deal> the most damage, {n} in all.",
)

EPIC = Style(
    "a bard singing a heroic saga",
    _PLAIN
    | _phrases(
        hit="{A} <strike> {t}{w}{d} | {A} <drive> a blow home on {t}{w}{d} | {A} <smite> {t}{w}{d}"
        " | {A} <break> through and <hit> {t}{w}{d} | {A} <bear> down and <wound> {t}{w}{d}",
        critical="{A} <land> a mighty critical hit on {t}{w}{d}"
        " | {A} <find> the perfect opening and <deal> {t} a critical blow{w}{d}",
        miss="{A} <assail> {t}{w} and <miss> | {A} <come> at {t}{w} but <find> only air"
        " | {A} <try> for {t}{w} and <miss> the mark",
        fumble="{A} <come> at {t}{w} and <fumble> | {A} <fumble> an attack on {t}{w}",
        down="{T} <fall> | {T} <be> brought down | {T} <go> down at last",
        dead="{T} <fall> dead | {T} <be> slain",
        up="{T} <rise> again",
        respawn="{T} <return> from death | {T} <walk> among the living again",
        opening="Hear now how it went. | Let the tale be told. | So the battle is joined.",
        turn="Now the tide turns. | Here fortune changes sides.",
        then="Then | Now | And now | Next",
        meanwhile="The battle rolls on: | Long the struggle runs: | Through the din,",
        standing="When quiet comes, {A} still <stand>. | The dust settles, and {A} still <stand>.",
        best="The song belongs to {a}, with {n} damage dealt."
        " | None outdid {a}, who dealt {n} damage.",
        like_hit="like | with a sound like | fierce as | sudden as | with the force of | relentless as",
        like_miss="like | wild as | vain as",
        like_fall="like | heavy as | like",
        like_heal="gentle as | like | welcome as",
        like_attack="like | bold as | eager as",
        after_hit="The sound of it carries far. | That debt will be remembered."
        " | No quarter is asked. | It is a deed worth a verse.",
        after_miss="Fate looks the other way. | The songs will pass over that. | The moment is lost.",
        after_fall="A hush follows. | So ends that verse. | The field feels emptier.",
        after_heal="Hope kindles again. | The tale is not over yet.",
    ),
    (
        Example(
            "hit",
            "storms",
            "Oren strikes Tam for 6 damage, with a sound like",
            "thunder breaking over the hills. Even the clouds lean closer to watch.",
        ),
        Example(
            "miss",
            "birds",
            "Tam comes at Oren and misses, like",
            "a hawk stooping on its own shadow. Fortune is a fickle bird.",
        ),
        Example(
            "fall",
            "forests",
            "Oren smites Tam for 9 damage, and Tam falls, like",
            "an old oak in a winter gale. The whole wood will remember that sound.",
        ),
        Example(
            "heal",
            "dawn",
            "Oren heals Tam for 4 hit points, gentle as",
            "first light on a frozen field. This song has verses left in it.",
        ),
        Example(
            "hit",
            "the forge",
            "Tam wounds Oren for 3 damage, fierce as",
            "a furnace with its door flung wide. Legends are forged in such heat.",
        ),
    ),
    themes=(
        "the sea",
        "winter",
        "fire",
        "mountains",
        "rivers",
        "wolves",
        "bells",
        "stars",
        "the harvest",
        "the desert",
        "night",
        "wind",
        "lions",
        "ice",
        "volcanoes",
        "the moon",
    ),
)

NOIR = Style(
    "a weary private eye in a noir novel",
    _PLAIN
    | _phrases(
        hit="{A} <tag> {t}{w}{d} | {A} <let> {t} have it{w}{d} | {A} <catch> {t}{w}{d}"
        " | {A} <hit> {t} where it hurts{w}{d} | {A} <get> to {t}{w}{d}",
        critical="{A} <hand> {t} a critical hit{w}{d}"
        " | {A} <make> it personal: a critical hit on {t}{w}{d}",
        miss="{A} <make> a play for {t}{w} and <miss> | {A} <try> {t}{w} and <come> up empty"
        " | {A} <go> for {t}{w} and <hit> nothing but air",
        fumble="{A} <make> a play for {t}{w} and <fumble> it | {A} <botch> a move on {t}{w}",
        heal="{A} <patch> {t} up{h} | {A} <put> {t} back together{h}",
        down="{T} <go> down | {T} <hit> the floor | {T} <fold>",
        dead="{T} <wind> up dead | {T} <be> dead",
        up="{T} <get> up off the floor",
        respawn="{T} <come> back from the dead | {T} <check> out of the morgue",
        opening="It starts the way these things always start. | Nobody came here to talk."
        " | Trouble never knocks.",
        turn="That's when the luck changes hands. | Every racket has a turning point.",
        then="Then | So | Next thing,",
        meanwhile="It goes on a while: | The bill runs up: | The rest is bookkeeping:",
        standing="When it's over, {A} <be> still upright. | {A} <be> still standing, "
        "for what that's worth.",
        best="The books put {a} on top, with {n} damage dealt."
        " | Nobody did more harm than {a}: {n} damage.",
        like_hit="like | cold as | sudden as | mean as | subtle as | ugly as",
        like_miss="like | hopeless as | clumsy as",
        like_fall="like | heavy as | like",
        like_heal="quiet as | like | welcome as",
        like_attack="like | restless as | hungry as",
        after_hit="Nobody apologises. | Some messages don't need a stamp. | That's the going rate."
        " | It isn't pretty. It rarely is.",
        after_miss="Luck is a lousy business partner. | Plans are cheap. | So much for that idea.",
        after_fall="Nobody sends flowers. | Every tab comes due. | The world doesn't stop to look.",
        after_heal="Call it a loan. | It'll hold, for now.",
    ),
    (
        Example(
            "hit",
            "rent",
            "Oren tags Tam for 6 damage, cold as",
            "a landlord on the first of the month. Everybody pays sooner or later.",
        ),
        Example(
            "miss",
            "gambling",
            "Tam makes a play for Oren and misses, like",
            "a drunk betting on last week's horse. Luck never stays for breakfast.",
        ),
        Example(
            "fall",
            "laundry",
            "Oren catches Tam for 9 damage, and Tam goes down, like",
            "a wet coat off a bent hook. Some stains never wash out.",
        ),
        Example(
            "heal",
            "loans",
            "Oren patches Tam up for 4 hit points, quiet as",
            "a loan shark doing a favor. Nothing in this town comes free.",
        ),
        Example(
            "hit",
            "coffee",
            "Tam gets to Oren for 3 damage, bitter as",
            "diner coffee at closing time. Nobody orders a second cup.",
        ),
    ),
    themes=(
        "rain",
        "whiskey",
        "jazz",
        "trains",
        "cigarettes",
        "taxes",
        "neon",
        "cheap hotels",
        "poker",
        "lawyers",
        "fog",
        "telephones",
        "newspapers",
        "alley cats",
        "taxis",
        "pawn shops",
    ),
)

SPORTS = Style(
    "an excited ringside sports commentator",
    _PLAIN
    | _phrases(
        hit="{A} <connect> with {t}{d} | {A} <score> on {t}{w}{d} | {A} <nail> {t}{w}{d}"
        " | {A} <get> through and <hit> {t}{w}{d} | {A} <land> a clean hit on {t}{w}{d}",
        critical="{A} <land> a huge critical hit on {t}{w}{d} | {A} <rock> {t} with a critical hit{d}",
        miss="{A} <go> for {t}{w} and <miss> | {A} <line> up {t}{w} and <send> it wide"
        " | {A} <whiff> against {t}{w}",
        fumble="{A} <go> for {t}{w} and <fumble> it | {A} <fumble> the attempt on {t}{w}",
        down="{T} <be> down | {T} <hit> the canvas | {T} <go> down",
        dead="{T} <be> dead and out of this contest | {T} <be> down for good, dead",
        up="{T} <be> back up",
        respawn="{T} <respawn> and <be> back in the game",
        opening="And we are under way! | There's the bell, folks! | Here we go!",
        turn="And the lead changes hands! | Here's the swing in momentum!",
        then="Now | And now | Next up,",
        meanwhile="Let's check the numbers: | Back and forth it goes: | On the scorecard,",
        standing="At the final bell, {A} <be> still standing! | That's the match, "
        "and {A} <be> still up!",
        best="Top scorer: {a}, with {n} damage. | Player of the match is {a}, "
        "with {n} damage dealt.",
        like_hit="like | quick as | loud as | with all the power of | sharp as",
        like_miss="like | wild as | about as accurate as",
        like_fall="like | flat as | like",
        like_heal="quick as | like | fresh as",
        like_attack="like | eager as | bold as",
        after_hit="You love to see it! | That's going on the highlight reel! | Textbook stuff!"
        " | What a play!",
        after_miss="Oh, so close! | That's a chance gone begging! | The coach won't like that!",
        after_fall="Unbelievable scenes! | What a moment, folks! | You don't see that every day!",
        after_heal="Smart play! | Great work from the corner!",
    ),
    (
        Example(
            "hit",
            "trains",
            "Oren scores on Tam for 6 damage, like",
            "an express train with no brakes! They heard that in the cheap seats!",
        ),
        Example(
            "miss",
            "golf",
            "Tam goes for Oren and misses, like",
            "a golfer swinging at a soap bubble! That replay will be hard to watch!",
        ),
        Example(
            "fall",
            "camping",
            "Oren nails Tam for 9 damage, and Tam is down, like",
            "a cheap tent in a hurricane! This place has gone absolutely wild!",
        ),
        Example(
            "heal",
            "racing",
            "Oren heals Tam for 4 hit points, quick as",
            "a pit crew on the final lap! That is how championships are won!",
        ),
        Example(
            "hit",
            "cooking",
            "Tam connects with Oren for 3 damage, smooth as",
            "butter on a hot griddle! Somebody has been practising, folks!",
        ),
    ),
    themes=(
        "rockets",
        "bowling",
        "trucks",
        "fireworks",
        "baseball",
        "the circus",
        "weather",
        "fishing",
        "skiing",
        "rodeo",
        "pinball",
        "demolition",
        "tennis",
        "dancing",
        "farming",
        "the post",
    ),
)

PLAIN = Style("a clear, sober reporter", _PLAIN)

STYLES: dict[StyleName, Style] = {"epic": EPIC, "noir": NOIR, "sports": SPORTS, "plain": PLAIN}
