from contextlib import contextmanager

from gm_agent.cli.terminal.screen import Screen
from tests.support.play import THREAT, start


def test_a_spinner_runs_until_the_card_and_the_card_comes_before_the_prose(runtime, model, capsys):
    seen = []

    class Progress:
        @contextmanager
        def spinning(self, task):
            seen.append(task)
            yield
            seen.append("stopped")

    def prose():
        seen.append(capsys.readouterr().out)
        yield "Rain ticks on the paper lanterns."

    model.say(prose())
    screen = Screen(Progress())
    screen.wait()
    screen.show(runtime.sessions.play(start(runtime, 12), THREAT, watcher=screen.watcher))
    assert seen[:2] == ["Thinking", "stopped"] and "STRONG HIT" in seen[2]
    assert "Rain ticks" in capsys.readouterr().out
