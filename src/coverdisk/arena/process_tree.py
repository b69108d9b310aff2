"""Starts a program so that it can be ended with all that it starts, even after it has gone."""

import os
import signal
import subprocess
import sys
from contextlib import suppress


class ProcessTree:
    """A process group, or on Windows a job object. `root` has pipes, unbuffered."""

    def __init__(self, command: list[str]) -> None:
        self.root = subprocess.Popen(
            command,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            process_group=None if sys.platform == "win32" else 0,
        )
        if sys.platform == "win32":
            self._job = _Job(self.root.pid)

    def kill(self) -> None:
        if sys.platform == "win32":
            self._job.terminate()
        else:
            with suppress(OSError):
                os.killpg(self.root.pid, signal.SIGKILL)
        self.root.kill()
        self.root.wait()


if sys.platform == "win32":
    from ctypes import WinDLL
    from ctypes.wintypes import HANDLE

    _kernel = WinDLL("kernel32")
    _PROCESS_TERMINATE, _PROCESS_SET_QUOTA = 0x1, 0x100

    class _Job:
        def __init__(self, pid: int) -> None:
            self._handle = HANDLE(_kernel.CreateJobObjectW(None, None))
            process = HANDLE(_kernel.OpenProcess(_PROCESS_TERMINATE | _PROCESS_SET_QUOTA, 0, pid))
            _kernel.AssignProcessToJobObject(self._handle, process)
            _kernel.CloseHandle(process)

        def terminate(self) -> None:
            _kernel.TerminateJobObject(self._handle, 1)
            _kernel.CloseHandle(self._handle)
