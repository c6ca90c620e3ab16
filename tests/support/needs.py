"""Things that a developer's machine may lack, and CI may not."""

import os

import pytest


def missing(what):
    if os.environ.get("GM_TEST_REQUIRE_ALL"):
        pytest.fail(f"{what} is missing")
    pytest.skip(f"SKIPPED for want of {what}")


def service(name):
    return os.environ.get(name) or missing(f"{name}: run scripts/with-services scripts/test")
