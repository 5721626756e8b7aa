"""Lines of a run's replies that cannot be read, and so count as no reply."""

from pydantic_core import from_json

from ...workspace.files.disk import MEGABYTE
from .folder import REPLIES_NAME, Run

MAX_NAMED = 5


def unreadable_lines(run: Run, read: int) -> list[str]:
    """A warning, if the file has such lines besides the `read` that were taken for replies.

    A last line with no line end was torn by a kill. It is asked again, and draws no warning.
    """
    with run.replies_path.open("rb") as file:
        # Counting is far quicker than parsing, so only a damaged file is parsed.
        ended, last = 0, b""
        while block := file.read(MEGABYTE) + file.readline():
            ended, last = ended + block.count(b"\n"), block.rpartition(b"\n")[2]
        if ended + _is_reply(last) <= read:
            return []
        file.seek(0)
        bad = [
            number
            for number, line in enumerate(file, 1)
            if line.endswith(b"\n") and line.strip() and not _is_reply(line)
        ]
    if not bad:
        return []
    lines = "1 line that is" if len(bad) == 1 else f"{len(bad):,} lines that are"
    named = ", ".join(map(str, bad[:MAX_NAMED])) + ", …" * (len(bad) > MAX_NAMED)
    return [
        f"{run.name}/{REPLIES_NAME} has {lines} unreadable and skipped (at line {named}). "
        "If git left conflict markers, resolve the merge. Otherwise restore the file, or resume "
        "the run and then delete the lines that are still named."
    ]


def _is_reply(line: bytes) -> bool:
    try:
        data = from_json(line)
    except ValueError:
        return False
    return isinstance(data, dict) and None not in (data.get("case_id"), data.get("outcome"))
