"""Built as a wheel from a copy of the source, it holds every file and plays from elsewhere."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from uv import find_uv_bin

ROOT = Path(__file__).parent.parent
TOPS = {"gm_agent": "", "tools": "gm_agent/", "corpus": "gm_agent/", "evals": "gm_agent/"}


def test_the_wheel(tmp_path, model_server):
    source, site = tmp_path / "source", tmp_path / "site"
    for top in TOPS:
        junk = shutil.ignore_patterns("__pycache__", ".*")
        shutil.copytree(ROOT / top, source / top, symlinks=True, ignore=junk)
    files = {
        prefix + path.relative_to(source).as_posix()
        for top, prefix in TOPS.items()
        for path in (source / top).rglob("*")
        if path.is_file()
    }
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    subprocess.run([find_uv_bin(), "build", "-q", "--wheel", "-o", tmp_path, source], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info" not in name} == files
        wheel.extractall(site)
    code = "import gm_agent.tools as t; print(t.__file__); import gm_agent.__main__ as m; m.main()"
    played = subprocess.run(
        [sys.executable, "-c", code, "play", "--game", "nexus-d100", "--json"],
        input="I shoot Grubb\n",
        cwd=tmp_path,
        env=os.environ | model_server.env | {"PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
        check=True,
    )
    where, _, turn = played.stdout.splitlines()
    assert where.startswith(str(site)) and json.loads(turn)["rolls"]
