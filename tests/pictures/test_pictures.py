"""The command that draws the screens."""

import pytest
from pictures import readme
from pictures.__main__ import main
from PIL import Image

from presi_desktop.rules import Title


@pytest.mark.long
def test_it_draws_the_screens_asked_for_and_a_sheet_of_them(tmp_path):
    main(["--language", "es", "--only", "settings", "ten_replay", "--out", str(tmp_path)])
    folder = tmp_path / "es-960x600-auto"
    names = {path.stem for path in folder.iterdir()}
    assert names == {"_sheet1", "ten_replay", *(f"settings{tab}" for tab in range(1, 7))}
    with Image.open(folder / "ten_replay.png") as picture:
        assert picture.size == (960, 600)
        assert picture.getcolors(1000) is None


def test_a_window_too_small_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["--size", "640x480"])
    assert "at least 960x600" in capsys.readouterr().err


def test_the_first_picture_still_has_its_moment():
    match, answer = readme._wild_moment()
    assert match.view(0).title(0) is Title.PRESIDENT
    assert match.is_legal(0, answer)
