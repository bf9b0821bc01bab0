"""Every library in a bundle gets its licence text, and one without stops the build."""

import sys
from importlib.metadata import distribution

import pytest
from bundling import BundleError, notices


@pytest.fixture
def app(tmp_path, monkeypatch):
    # PyInstaller is installed only while a bundle is made.
    packages = [entry for entry in notices._PACKAGES if entry[1] != "pyinstaller"]
    monkeypatch.setattr(notices, "_PACKAGES", packages)
    (tmp_path / "app" / "_internal").mkdir(parents=True)
    return tmp_path / "app"


def text_of(name, app):
    """Follows the index, as a reader would."""
    index = (app / "licences" / "README.txt").read_text("utf-8").splitlines()
    (place,) = (line.rpartition(": ")[2] for line in index if line.startswith(name))
    return (app / "licences" / place).read_text("latin-1")


LINUX = {
    "libbz2.so.1.0": "Julian R Seward",
    "libexpat.so.1": "Expat maintainers",
    "libffi.so.8": "Anthony Green",
    "liblzma.so.5": "XZ Utils",
    "libmpdec.so.4": "Stefan Krah",
    "libsqlite3.so.0": "Richard Hipp",
    "libuuid.so.1": "libuuid",
    "libz.so.1": "Mark Adler",
    "libzstd.so.1": "Zstandard",
    "libSDL2-2-50d19f93.0.so.0.3200.10": "Sam Lantinga",
}
WINDOWS = {
    "VCRUNTIME140.dll": "VISUAL C++",
    "vcruntime140_1.dll": "VISUAL C++",
    "ucrtbase.dll": "WINDOWS SOFTWARE DEVELOPMENT KIT",
    "api-ms-win-crt-heap-l1-1-0.dll": "WINDOWS SOFTWARE DEVELOPMENT KIT",
    "ffi-8.dll": "Anthony Green",  # conda-forge's name
    "libffi-8.dll": "Anthony Green",  # python.org's
    "libbz2.dll": "Julian R Seward",
    "libexpat.dll": "Expat maintainers",
    "liblzma.dll": "XZ Utils",
    "sqlite3.dll": "Richard Hipp",
    "zlib.dll": "Mark Adler",
    "zlib1.dll": "Mark Adler",
    "zlib-ng2.dll": "(C) 1995-2024",
}


@pytest.mark.parametrize(("platform", "libraries"), [("linux", LINUX), ("win32", WINDOWS)])
def test_the_libraries_that_python_brings_have_their_texts(app, platform, libraries, monkeypatch):
    monkeypatch.setenv("PATH", "")  # No package manager may be asked.
    for name in libraries:
        (app / "_internal" / name).touch()
    notices.write_notices(app, platform)
    for name, words in libraries.items():
        assert words in text_of(f"{name}: ", app), name
    assert "GNU GENERAL PUBLIC LICENSE" in text_of("common-licenses/GPL-2: ", app)
    assert (app / "licences/libraries/microsoft-ucrt.txt").exists() == (platform == "win32")


@pytest.mark.parametrize(("platform", "name"), [("linux", "libodd.so.1"), ("win32", "Odd.DLL")])
def test_a_library_with_no_text_stops_the_build(app, platform, name):
    (app / "_internal" / name).touch()
    with pytest.raises(BundleError, match=f"No licence text was found for {name}"):
        notices.write_notices(app, platform)


def test_a_package_that_has_lost_its_text_stops_the_build(app, monkeypatch):
    monkeypatch.setattr(notices, "_PACKAGES", [("pygame-ce", "pygame-ce", "RENAMED.txt")])
    with pytest.raises(BundleError, match=f"pygame-ce {distribution('pygame-ce').version}"):
        notices.write_notices(app, "linux")


@pytest.fixture
def python_home(tmp_path, monkeypatch):
    monkeypatch.setattr(notices.sysconfig, "get_path", lambda _: str(tmp_path / "Lib"))
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    return tmp_path


@pytest.mark.parametrize("name", ["LICENSE.txt", "LICENSE_PYTHON.txt"])
def test_the_licence_of_either_windows_python_is_found(app, python_home, name):
    (python_home / name).write_text("Python's terms")
    notices.write_notices(app, "win32")
    assert text_of("Python 3", app) == "Python's terms"


def test_a_python_with_no_licence_stops_the_build(app, python_home):
    with pytest.raises(BundleError, match="found for Python 3"):
        notices.write_notices(app, "win32")
