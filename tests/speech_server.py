"""A private speech-dispatcher, whose synthesiser writes to a file."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.virtual_screen import eventually, need, running


@contextmanager
def dispatcher(seconds=0):
    """Yields the environment that leads to it, and the file of what it has begun to say.

    Each text lasts `seconds`.
    """
    need("speech-dispatcher")
    with tempfile.TemporaryDirectory() as name:  # A socket's path must be short.
        folder, said = Path(name), Path(name, "said.txt")
        said.touch()
        (folder / ".libao").write_text("default_driver=null\n")
        (folder / "speechd.conf").write_text(
            f'AudioOutputMethod "libao"\nAddModule "log" "sd_generic" "{folder}/log.conf"\n'
            "DefaultModule log\n"
        )
        (folder / "log.conf").write_text(
            f"GenericExecuteSynth \"echo \\'$DATA\\' >> {said}; sleep {seconds}\"\n"
            'GenericDelimiters "¤"\nGenericMaxChunkLength 9000\n'
            'GenericLanguage "en" "en" "utf-8"\nGenericLanguage "c" "en" "utf-8"\n'
            'AddVoice "en" "MALE1" "log"\nDefaultVoice "log"\n'
        )
        socket = folder / "socket"
        own = {"XDG_RUNTIME_DIR": name, "SPEECHD_ADDRESS": f"unix_socket:{socket}"}
        own["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={folder}/none"  # or Orca would be found
        command = ["speech-dispatcher", "-s", "-t", "0", "-C", name, "-L", name]
        command += ["-c", "unix_socket", "-S", str(socket), "-P", f"{name}/pid"]
        with running(*command, env=os.environ | own | {"HOME": name}):
            eventually(socket.exists)
            yield own, said
