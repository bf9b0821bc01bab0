import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import presi_desktop
from presi_desktop.cli import main
from presi_desktop.rules import OPTIONS, Rules

PRESI = [sys.executable, "-m", "presi_desktop"]
BOTS = "simulate --bots normal,greedy,greedy,greedy"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


@pytest.fixture
def presi(capsys):
    def presi(command, *more):
        assert main([*command.split(), *map(str, more)]) == 0
        out, err = capsys.readouterr()
        assert not err
        return out

    return presi


@pytest.fixture
def window(monkeypatch):
    calls = []
    app = SimpleNamespace(run=lambda: 7, play=lambda *given: calls.append(given) or 0)
    monkeypatch.setattr(presi_desktop, "app", app, raising=False)
    return calls


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "'dance'"),
        ("rules --colour\nred", "--colour\\nred"),
        ("rules --preset clasic", "Did you mean classic?"),
        ("rules --set jokers", "option=value"),
        ("rules --set joker=1", "Did you mean jokers?"),
        ("rules --set jokers=9", "0 to 2"),
        ("rules --rules no\nfile", "no\\nfile: There is no such file."),
        ("simulate", "--bots"),
        ("simulate --bots human,easy,easy", "'human'"),
        ("simulate --bots easy,easy", "3 to 8 players, not 2"),
        (f"{BOTS} --rounds 0", "1 or more"),
        (f"{BOTS} --rounds 999999999999", "The most is 10000000"),
        (f"{BOTS} --matches 999999999999", "The most is 1000000"),
        (f"{BOTS} --rounds many", "not a whole number"),
        (f"{BOTS} --rounds 4 --matches 4", "not allowed with"),
        (f"{BOTS} --matches 4 --set target_points=0", "never ends"),
        ("play --seats human,easy,easy --preset classic", "4 to 10 players, not 3"),
        ("play --seats human,,easy", "--seats can't include ''"),
        ("play --speed warp", "'warp'"),
    ],
)
def test_bad_usage_exits_with_2_and_one_line(capsys, window, command, cause):
    assert main(command.split(" ")) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), window) == ("", 1, [])
    assert cause in err


def test_help_and_version(presi):
    assert "simulate" in presi("--help")
    assert presi("--version").startswith("presi ")
    for command in ("play", "simulate", "rules"):
        assert "--preset" in presi(f"{command} --help")


def test_the_window_gets_the_table_that_was_asked_for(presi, window):
    assert main([]) == 7
    presi("play --set min_players=5")
    presi("play --seats Human,easy,greedy --speed instant --seed -3 --preset daifugo")
    assert window == [
        (Rules(min_players=5), ["human", *["normal"] * 4], None, None, ""),
        (Rules.preset("daifugo"), ["human", "easy", "greedy"], -3, "instant", "daifugo"),
    ]


def test_rules_lists_every_option_and_marks_changes(presi):
    out = presi("rules --set passing=locks")
    assert all(f" {name}=" in out for name in OPTIONS)
    assert [line.split()[1] for line in out.splitlines() if line[:1] == "*"] == ["passing=locks"]


def test_printed_rules_read_back(presi, tmp_path):
    path = tmp_path / "rules.json"
    path.write_text(presi("rules --json --preset daifugo --set jokers=2"))
    assert presi("rules --json --rules", path) == path.read_text()


def test_preset_then_file_then_set_are_checked_together(presi, tmp_path):
    path = tmp_path / "rules.json"
    path.write_text('{"min_players": 9, "jokers": 2, "tribute": 3}')
    out = presi("rules --json --set max_players=9 --set tribute=0 --preset daifugo --rules", path)
    meant = Rules.preset("daifugo", min_players=9, max_players=9, jokers=2, tribute=0)
    assert json.loads(out) == {"preset": "daifugo", **meant.as_dict(), "powers": []}


def test_two_different_presets_are_refused(presi, capsys, tmp_path):
    path = tmp_path / "rules.json"
    path.write_text('{"preset": "classic"}')
    assert presi("rules --json --rules", path) == presi("rules --json --preset classic")
    assert main(["rules", "--preset", "daifugo", "--rules", str(path)]) == 2
    assert "classic, but --preset says daifugo" in capsys.readouterr().err


def test_simulate_reports_as_json_and_as_a_table(presi):
    report = json.loads(presi(f"{BOTS} --rounds 10 --json"))
    first = report["bots"][0]
    assert (list(report), report["rounds"]) == (["rounds", "bots"], 12)
    assert list(first) == ["level", "mean_place", "interval", "titles"]
    assert first["interval"][0] <= first["mean_place"] <= first["interval"][1]
    assert sum(first["titles"].values()) == pytest.approx(1)
    assert f"{first['mean_place']:.2f}" in presi(f"{BOTS} --rounds 10").splitlines()[3]
    assert "Matches won" in presi(f"{BOTS} --matches 1 --set max_rounds=2")


def test_commands_without_a_window_do_not_import_pygame():
    code = "import sys, presi_desktop.cli as c; c.main(['rules']); print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code]).split()[-1] == b"False"


@posix_only
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PRESI, "rules", "--json"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@posix_only
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_is_quiet():
    screen, terminal = os.openpty()
    with subprocess.Popen(
        [*PRESI, *BOTS.split(), "--rounds", "20000"],
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        shown = b""
        while shown.count(b"%") < 2:
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(20) == 130
    assert b"Traceback" not in os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("command", ["rules", "history --json", f"{BOTS} --rounds 4"])
def test_a_full_output_is_one_line(command):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*PRESI, *command.split()], stdout=full, stderr=subprocess.PIPE)
        silent = subprocess.run([*PRESI, *command.split()], stdout=full, stderr=full)
    assert done.stderr == b"presi: The output can't be written: No space left on device.\n"
    assert done.returncode == silent.returncode == 2


@posix_only
@pytest.mark.parametrize("command", ["", "play", "history"])
def test_an_unknown_home_is_one_line(command, monkeypatch, capsys):
    monkeypatch.setenv("PRESI_HOME", "~nosuchuser/x")
    assert main(command.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "PRESI_HOME is '~nosuchuser/x'" in line


INTERRUPTING = """import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
module = sys.argv.pop(1)
def interrupt(event, details):
    if event == "import" and details[0] == module:
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)
runpy.run_module("presi_desktop", run_name="__main__")"""


@pytest.mark.parametrize("module", ["dataclasses", "json", "sqlite3", "pygame.mixer"])
@pytest.mark.parametrize("command", [[], ["play"]])
def test_ctrl_c_while_loading_is_quiet(module, command):
    script = [sys.executable, "-c", INTERRUPTING, module, *command]
    done = subprocess.run(script, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (130, b"")


def test_a_tables_own_rules_are_listed_in_words(presi):
    out = presi("rules --set", "powers=8 run: clear")
    assert "clears. No effect. A set is never a run." in out
