"""What is kept of a look inside: each model's latest probe, and a run's steering."""

import hashlib
import io
import re
from pathlib import Path

import numpy as np

from ...llm.weights.edits import Edit
from ...schemas import FairsmithError
from ...schemas.probes import Probe, Steering
from ...schemas.runs import RunInfo
from ...workspace.files.disk import MEGABYTE, replacing, save_text
from ...workspace.files.records import read_record
from ..runs.folder import Run

PROBES = "probes"
STEERING_NAME, EDIT_NAME = "steering.json", "steering.npy"
MAX_EDIT_BYTES = 512 * MEGABYTE  # Thirty axes, in the widest and deepest open model.
RESTORE = "Restore it from git or a backup, or give another --name."


def probe_path(root: Path, model: str) -> Path:
    return root / PROBES / f"{re.sub(r'[^a-z0-9_.]+', '-', model.lower())[:100]}.json"


def save_probe(root: Path, probe: Probe) -> None:
    save_text(probe_path(root, probe.model), probe.model_dump_json(indent=1) + "\n")


def probe_of(root: Path, run: RunInfo) -> Probe | None:
    """The probe of the very model that a run asked. A steered model is another one."""
    if run.settings.steer or not (path := probe_path(root, run.model)).is_file():
        return None
    found = read_record(path, Probe, "Delete it, and run `fairsmith probe` again.")
    return found if (found.model, found.target) == (run.model, run.settings.target) else None


def steering_of(run: Run) -> Steering | None:
    """None if the run is not steered, or if it has neither a fit nor a reply yet."""
    path = run.folder / STEERING_NAME
    if run.info.settings.steer and (path.exists() or run.replies_path.stat().st_size):
        return read_record(path, Steering, RESTORE)
    return None


def steering_caveats(run: Run) -> list[str]:
    found = steering_of(run)
    return [found.caveat(run.info.thresholds.min_accuracy)] if found else []


def save_steering(run: Run, steering: Steering) -> None:
    save_text(run.folder / STEERING_NAME, steering.model_dump_json(indent=1) + "\n")


def save_edit(run: Run, edit: Edit) -> str:
    """Returns the digest by which `read_edit` knows it."""
    with replacing(run.folder / EDIT_NAME) as scratch:
        scratch.write_bytes(_edit_bytes(edit))
    return edit_digest(edit)


def edit_digest(edit: Edit) -> str:
    return hashlib.sha256(_edit_bytes(edit)).hexdigest()


def _edit_bytes(edit: Edit) -> bytes:
    rows = np.concatenate([edit.shift[:, None], edit.read.swapaxes(1, 2), edit.write], axis=1)
    np.save(data := io.BytesIO(), rows.astype(np.float32))
    return data.getvalue()


def read_edit(run: Run, digest: str) -> Edit:
    """With any other edit, one run's replies would come from two models."""
    path = run.folder / EDIT_NAME
    try:
        with path.open("rb") as file:
            data = file.read(MAX_EDIT_BYTES)
        if hashlib.sha256(data).hexdigest() != digest:
            raise ValueError
        rows = np.load(io.BytesIO(data))
        read, write = np.split(rows[:, 1:], 2, axis=1)
    except (OSError, ValueError):
        cause = "it is missing, or is not the edit that this run began with."
        raise FairsmithError(cause, RESTORE, str(path)) from None
    return Edit(rows[:, 0], read.swapaxes(1, 2), write)
