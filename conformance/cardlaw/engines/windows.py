"""What Windows needs to start an engine and to end it, and `subprocess` does not do."""

import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import PureWindowsPath

_BATCH = (".bat", ".cmd")
_STARTABLE = (".com", ".exe", *_BATCH)


def is_batch(program: str) -> bool:
    """Say whether a program's name is that of a batch file."""
    return program.lower().endswith(_BATCH)


def places(name: str, folder: str, variables: Mapping[str, str]) -> Iterator[str]:
    """Yield the paths at which cmd.exe, in this folder, would look for a program, in order.

    `Popen` adds only .exe, and starts from the runner's folder. So does `shutil.which`, which
    before Python 3.12 also adds no ending to a name with a folder in it.
    """
    listed = (variables.get("PATHEXT") or ";".join(_STARTABLE)).lower().split(";")
    if name.lower().endswith(_STARTABLE):
        names = [name]
    else:
        names = [name + ending for ending in listed if ending in _STARTABLE]
    folders = [""]
    if PureWindowsPath(name).name == name:
        folders += [each.strip('"') for each in variables.get("PATH", "").split(";") if each]
    for each in folders:
        yield from (str(PureWindowsPath(folder, each, name)) for name in names)


def find(name: str, folder: str) -> str:
    """Return the path of the program that cmd.exe would run, or the name if there is none."""
    return next(filter(os.path.isfile, places(name, folder, os.environ)), name)


if sys.platform == "win32":
    from ctypes import WinDLL
    from ctypes.wintypes import HANDLE

    _KERNEL = WinDLL("kernel32")
    _KERNEL.CreateJobObjectW.restype = _KERNEL.OpenProcess.restype = HANDLE
    _SET_QUOTA_AND_TERMINATE = 0x0101

    class Job:
        """A Windows job: a process with all that it starts, even once their parents have gone."""

        def __init__(self, pid: int) -> None:
            self._job = HANDLE(_KERNEL.CreateJobObjectW(None, None))
            process = HANDLE(_KERNEL.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
            _KERNEL.AssignProcessToJobObject(self._job, process)
            _KERNEL.CloseHandle(process)

        def kill(self) -> None:
            """Kill every process of the job, and release it."""
            _KERNEL.TerminateJobObject(self._job, 1)
            _KERNEL.CloseHandle(self._job)
