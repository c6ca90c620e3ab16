import re


class Used:
    def __init__(self, x):
        list(x)


def keep(pieces, opening, step, cast, used):
    t = ""
    for p in pieces:
        t += p
        if len(re.findall(r"[.!?]", t)) >= 2:
            break
    return None
