"""Damage taken over time, as inline SVG."""

from collections.abc import Sequence
from html import escape

from gm_agent.logs.events import Event, summarize
from gm_agent.tools.names import count

# Okabe and Ito's palette, which colour-blind readers can tell apart.
_COLOURS = ("#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_DASHES = ("none", "7 3", "2 3")
_LEFT, _TOP, _WIDTH, _HEIGHT = 48, 12, 580, 200


def chart(events: Sequence[Event]) -> str:
    """One stepped line for each of the most hurt, with a dot at each fall. Empty with no damage."""
    taken = summarize(events).damage_taken
    names = sorted(taken, key=lambda name: -taken[name])[: len(_COLOURS)]
    if not names:
        return ""
    most, floor = taken[names[0]], _TOP + _HEIGHT
    action = [event for event in events if event.kind != "roll"]
    totals = dict.fromkeys(names, 0)
    # Keyed by pixel, so the picture's size does not grow with the log.
    steps: dict[str, dict[int, int]] = {name: {} for name in names}
    falls: dict[str, dict[int, int]] = {name: {} for name in names}
    for index, event in enumerate(action, 1):
        if event.target in totals:
            totals[event.target] += event.damage
            x = _LEFT + _WIDTH * index // len(action)
            steps[event.target][x] = y = floor - _HEIGHT * totals[event.target] // most
            if event.kind == "down":
                falls[event.target][x] = y
    shapes, legend = [], []
    for value in sorted({0, most // 2, most}):
        y = floor - _HEIGHT * value // most
        shapes.append(f'<path class="grid" d="M{_LEFT} {y}h{_WIDTH}"/>')
        shapes.append(f'<text x="{_LEFT - 6}" y="{y + 4}" text-anchor="end">{value}</text>')
    shapes.append(f'<text x="{_LEFT}" y="{floor + 18}">first blow</text>')
    shapes.append(f'<text x="{_LEFT + _WIDTH}" y="{floor + 18}" text-anchor="end">last</text>')
    for index, (name, colour) in enumerate(zip(names, _COLOURS, strict=False)):
        dashes = _DASHES[index % 3]
        stroke = f'fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}"'
        path = "".join(f"H{x}V{y}" for x, y in steps[name].items())
        shapes.append(f'<path {stroke} d="M{_LEFT} {floor}{path}H{_LEFT + _WIDTH}"/>')
        shapes += [
            f'<circle cx="{x}" cy="{y}" r="5" fill="{colour}"/>' for x, y in falls[name].items()
        ]
        key = f'<svg width="26" height="10" aria-hidden="true"><path {stroke} d="M0 5h26"/></svg>'
        legend.append(f"<li>{key} {escape(name)} ({taken[name]})</li>")
    left = len(taken) - len(names)
    more = f" Not drawn: the {count(left, 'fighter')} who took less." if left else ""
    return (
        '<figure><svg viewBox="0 0 640 240" role="img" aria-label="Damage taken over time">'
        f'{"".join(shapes)}</svg><ul class="legend">{"".join(legend)}</ul>'
        f"<figcaption>Damage taken, blow by blow. A dot is a fall.{more}</figcaption></figure>"
    )
