"""Writing a run's replies as they come."""

import json
import os
import re
import time
from collections.abc import Callable, Generator
from contextlib import contextmanager
from mmap import mmap
from pathlib import Path

from ...schemas.runs import Reply
from ...workspace.files.disk import writing
from .reader import stamped

SYNC_SECONDS = 1.0  # A killed process loses no line; a power cut loses at most this much.


@contextmanager
def appending(path: Path) -> Generator[Callable[[Reply], None]]:
    """Yield a function that adds one reply. Only one process may be writing."""
    with writing(path):
        _mend_lines(path)
        file = path.open("ab", buffering=0)
    synced = 0.0

    def append(reply: Reply) -> None:
        nonlocal synced
        data, size = stamped(reply).model_dump_json().encode() + b"\n", file.tell()
        with writing(path):
            try:
                while data:
                    data = data[file.write(data) :]
            except OSError:  # On a full disk, the next line must not join half of this one.
                file.truncate(file.seek(size))
                raise
            if time.monotonic() - synced > SYNC_SECONDS:
                os.fsync(file.fileno())
                synced = time.monotonic()

    with file:
        try:
            yield append
        finally:
            with writing(path):
                os.fsync(file.fileno())


def _mend_lines(path: Path) -> None:
    """Turn lone CRs into LFs, and drop a line that a crash cut short, for any tool to read."""
    with path.open("rb+") as file:
        if not file.seek(0, os.SEEK_END):
            return
        with mmap(file.fileno(), 0) as data:
            # An editor may end lines in CR alone, and all of them would then pass for a torn one.
            for place in [found.start() for found in re.finditer(rb"\r(?!\n)", data)]:
                data[place] = ord("\n")
            start = data.rfind(b"\n") + 1
            last = data[start:]
        if last:
            try:
                json.loads(last)
            except ValueError:
                file.truncate(start)
            else:
                file.write(b"\n")
