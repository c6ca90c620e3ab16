"""How large a book may be, outside and in."""

from gm_agent.base.errors import TooLarge

MAX_BYTES = 200_000_000
_MAX_GROWTH = 50
"""Word's markup, the loosest thing that is read, packs to about a twentieth."""
_ALWAYS_READ = 2_000_000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLarge(f"It is over the limit of {MAX_BYTES // 10**6} MB. Split it into parts.")


def check_growth(size: int, inside: int) -> None:
    """Refuse a small file that unpacks, or repeats itself, into a large one."""
    if inside > max(_ALWAYS_READ, _MAX_GROWTH * size):
        raise TooLarge(
            f"It holds over {_MAX_GROWTH} times its own size, which is the limit. "
            "Save it as plain text, or split it into parts."
        )
