"""Background work has one owner, and the queue that runs on it is fair."""

import threading

import pytest

from gm_agent.base.background import Background
from gm_agent.base.errors import Busy, ModelError
from gm_agent.play.queue import FairQueue

WAIT = 30


@pytest.fixture
def background():
    made = Background()
    yield made
    made.close(WAIT, then=lambda: None)


def test_chores_run_in_order_and_the_latest_of_a_name_wins(background, caplog):
    release, finished, done = threading.Event(), threading.Event(), []

    def fails():
        raise ModelError("down")

    background.submit("first", lambda: release.wait(WAIT))
    background.submit("broken", fails)
    background.submit("scene", lambda: done.append("old"))
    background.submit("scene", lambda: done.append("new"))
    background.submit("last", finished.set)
    release.set()
    assert finished.wait(WAIT) and done == ["new"] and not caplog.records


def test_closing_leaves_a_stuck_job_and_releases_what_it_uses_only_after_it(background):
    stuck, released, late = threading.Event(), threading.Event(), []
    background.start("loading", lambda: stuck.wait(WAIT))
    background.close(0, then=released.set)
    background.submit("late", lambda: late.append(1))
    assert not released.is_set()
    stuck.set()
    assert released.wait(WAIT) and not late


def test_owners_take_turns_and_each_one_s_jobs_keep_their_order(background):
    queue, release, order = FairQueue(background, 1), threading.Event(), []
    queue.submit("a", lambda: release.wait(WAIT))
    jobs = [queue.submit(name[0], lambda n=name: order.append(n)) for name in ("a1", "a2", "b1")]
    assert not jobs[0].cancel()
    release.set()
    assert [job.result(WAIT) for job in jobs] == [None] * 3
    assert order == ["b1", "a1", "a2"]


def test_jobs_still_waiting_at_the_close_are_told_why(background):
    queue = FairQueue(background, 1)
    queue.submit("a", lambda: background.stopping.wait(WAIT))
    waiting = queue.submit("b", lambda: 1)
    background.close(WAIT, then=lambda: None)
    with pytest.raises(Busy, match="stopping"):
        waiting.result(WAIT)
