"""Copies of the launchers and their scripts, with a stand-in for pip so as to need no network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
ECHO = """import json, os, sys
report = {"arguments": sys.argv[1:], "folder": os.getcwd()}
print(json.dumps(report))
sys.exit(7 if "fail" in sys.argv else 0)
"""
GAME = f"""import os, pathlib, sys, time
pathlib.Path(__file__).with_name("played").write_text(sys.executable, encoding="utf-8")
while os.path.exists(os.environ.get("PLAY_WHILE", "")):
    time.sleep(0.02)
if os.environ.get("CRASH"):
    import newer_package
{ECHO}"""
RETRY = "WARNING: Retrying (Retry(total={}, connect=None)) after connection broken by 'Refused'"
PIP = f"""import os, pathlib, sys, sysconfig, time
print("pip", sys.argv[-1], flush=True)
if os.environ.get("OFFLINE"):
    sys.exit({RETRY.format(0)!r} + "\\nERROR: No matching distribution found for hatchling")
if os.environ.get("NO_SPEECH_WHEEL") and "speech" in sys.argv[-1]:
    sys.exit("ERROR: No matching distribution found for prismatoid<0.19,>=0.18")
if "--dry-run" in sys.argv or os.environ.get("INSTALL_NOTHING"):
    sys.exit()
while os.path.exists(os.environ.get("INSTALL_WHILE", "")):
    time.sleep(0.02)
packages = pathlib.Path(sysconfig.get_path("purelib"))
if os.environ.get("DISK_FULL"):
    (packages / "pygame.py").unlink(missing_ok=True)
    sys.exit({RETRY.format(4)!r} + "\\nERROR: [Errno 28] No space left on device")
for name in ("pygame", "pytest", "translating", "pictures", "sounds", "bundling", "wine"):
    (packages / (name + ".py")).write_text({ECHO!r})
(packages / "_editable_impl_presi_desktop.pth").write_text(os.getcwd(), encoding="utf-8")
"""
# venv runs the real ensurepip in isolation, which takes seconds.
SITE = """import os, sys
if "venv" in sys.orig_argv:
    import venv
    fault = os.environ.get("VENV_FAULT")
    venv.EnvBuilder._setup_pip = lambda *_: fault and sys.exit(fault)
"""


def make_checkout(folder, monkeypatch):
    stand_ins = folder / "stand_ins"
    (stand_ins / "pip").mkdir(parents=True)
    (stand_ins / "pip" / "__main__.py").write_text(PIP)
    (stand_ins / "pip" / "__init__.py").touch()
    (stand_ins / "sitecustomize.py").write_text(SITE)
    monkeypatch.setenv("PYTHONPATH", str(stand_ins))
    monkeypatch.chdir(folder)
    percent = "" if os.name == "nt" else "%"  # Wine's cmd drops it from a batch file's path.
    root = folder / "my games" / f"presí [old] & 5{percent}!"
    (root / "build").mkdir(parents=True)
    for name in ("run.py", "installing.py", "environments.py", "detaching.py", "launch.sh"):
        shutil.copy(ROOT / "build" / name, root / "build")
    for launcher in ROOT.glob("Play on *"):
        shutil.copy(launcher, root)
    (root / "pyproject.toml").write_text("one")
    (root / "presi_desktop.py").write_text(GAME)
    return root


def start(root, *arguments, **variables):
    return subprocess.Popen(
        [sys.executable, root / "build" / "run.py", *arguments],
        env=os.environ | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        errors="replace",
    )


def run(root, *arguments, **variables):
    process = start(root, *arguments, **variables)
    output = process.communicate(timeout=60)
    return subprocess.CompletedProcess(process.args, process.returncode, *output)
