"""A running Windows program and its output."""

import os
import select
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO


class Program:
    """Its output is read from pipes as it comes, because Python under Wine 8 can't use a file.

    Wine's own processes inherit the pipes and may keep them open, so reading stops when the
    program ends, and not at the end of the file as in `Popen.communicate`.
    """

    def __init__(
        self, command: Sequence[str], env: Mapping[str, str], cwd: Path | None, echo: bool
    ) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            command, env=env, cwd=cwd, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe
        )
        self._stdout, self._stderr = bytearray(), bytearray()
        streams = [
            (self.process.stdout, self._stdout, sys.stdout.buffer if echo else None),
            (self.process.stderr, self._stderr, sys.stderr.buffer if echo else None),
        ]
        self._readers = [threading.Thread(target=self._read, args=s, daemon=True) for s in streams]
        for reader in self._readers:
            reader.start()

    @property
    def running(self) -> bool:
        return self.process.poll() is None

    def wait(self, timeout: float | None = 120) -> subprocess.CompletedProcess[str]:
        """Its exit code and what it printed. Raises `subprocess.TimeoutExpired`."""
        code = self.process.wait(timeout)
        for reader in self._readers:
            reader.join()
        out, err = (
            data.decode(errors="replace").replace("\r\n", "\n")
            for data in (self._stdout, self._stderr)
        )
        return subprocess.CompletedProcess(self.process.args, code, out, err)

    def _read(self, pipe: IO[bytes], kept: bytearray, copy: IO[bytes] | None) -> None:
        with pipe:
            while True:
                ended = not self.running  # Asked first, so that its last words are still read.
                if select.select([pipe], [], [], 0.05)[0]:
                    if not (data := os.read(pipe.fileno(), 65536)):
                        return
                    kept += data
                    if copy is not None:
                        copy.write(data)
                        copy.flush()
                elif ended:
                    return
