"""The edition of the rules, which is recorded with each turn.

Raise it in any release where the same call on the same state can give other events. `verify` then
stops replaying earlier turns, and still checks their dice and their state.
"""

EDITION = 2
