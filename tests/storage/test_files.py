import errno
import os
import stat
from pathlib import Path

import pytest

from presi_desktop.storage.files import write_atomically


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_a_new_file_gets_the_usual_mode_and_an_old_one_keeps_its_own(tmp_path):
    path, plain = tmp_path / "export.json", tmp_path / "plain"
    plain.touch()
    write_atomically(path, "one")
    assert path.stat().st_mode == plain.stat().st_mode
    path.chmod(0o640)
    write_atomically(path, "two")
    assert (stat.S_IMODE(path.stat().st_mode), path.read_text()) == (0o640, "two")


def test_a_forbidden_folder_is_tried_once(tmp_path, monkeypatch):
    tries = []

    def forbidden(*call, **_options):
        tries.append(call)
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch, pytest.raises(PermissionError):
        patch.setattr(Path, "open", forbidden)
        patch.setattr(os, "open", forbidden)
        write_atomically(tmp_path / "export.json", "text")
    assert len(tries) == 1
