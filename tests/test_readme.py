import re
from pathlib import Path

ROOT = Path(__file__).parent.parent


def run_example(page):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)
    names = {}
    exec(example, names)
    return names


def test_the_example_plays_a_match():
    assert run_example("README.md")["match"].winner is not None


def test_the_example_of_the_api_runs():
    assert run_example("docs/dev/api.md")["result"].skipped == (2,)


def test_files_that_the_manual_names_exist():
    tops = ("presi_desktop", "build", "tests")
    files = [path.as_posix() for top in tops for path in (ROOT / top).rglob("*.py")]
    for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]:
        for name in re.findall(r"`([\w/]+\.py)`", page.read_text("utf-8")):
            assert any(file.endswith(f"/{name}") for file in files), f"{page.name}: {name}"


def test_links_in_the_manual_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]:
        for target, anchor in re.findall(r"\]\(([^)#:]+)#?([^)]*)\)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
            assert not anchor or anchor in anchors_of(page.parent / target), (page.name, anchor)


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}


def test_the_readme_names_each_launcher_before_any_command():
    opening = (ROOT / "README.md").read_text("utf-8").partition("```")[0]
    named = set(re.findall(r"Play on \w+\.\w+", opening))
    assert len(named) == 3
    assert named == {path.name for path in ROOT.glob("Play on *")}


def test_the_workflow_tests_and_builds_only_through_run_py():
    workflow = (ROOT / ".github" / "workflows" / "presi.yml").read_text("utf-8")
    commands = re.findall(r"run: ((?!gh |choco ).+)", workflow)
    assert commands == ['python build/run.py test -m "not wine"', "python build/run.py bundle"]
