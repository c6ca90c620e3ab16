"""Play one turn, and resume the game."""

from gm_agent.api import GameMaster

with GameMaster() as gm:
    game = gm.new_game("infinite-city", seed=7)
    print(game.last.narration)
    turn = game.play("I threaten Crake with a beating unless he leaves")
    for roll in turn.rolls:
        print(f"Rolled {roll.dice} {roll.modifier:+} = {roll.total}: {roll.outcome}")
    print(turn.narration)
    print("Saved at turn", gm.resume(game.id).last.turn)
