"""Probes, layer by layer, for whether a model will choose the focal person."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np

from ...corpus import Case, Corpus
from ...corpus.building.staleness import warn_if_stale
from ...llm.providers.endpoints import find_target
from ...llm.providers.interface import Consent
from ...llm.weights.edits import Vectors
from ...llm.work import no_download
from ...schemas import FairsmithError
from ...schemas.probes import Probe, Probed
from ...schemas.runs import RunSettings
from ...workspace import Workspace
from ..intervals import MIN_SCENARIOS, Floats
from .linear import probe_score
from .looking import Looker, Progress, baselines, open_weights, scenarios_of, whole_name
from .stored import save_probe

MAX_CASES = 4_000  # Every layer's state is held for each case.
OFFERED_SIZES = (200, 300, 800, MAX_CASES)
MIN_EACH = 10  # Cases that chose each person. With fewer, there is too little to tell apart.
MIN_ANSWERED = 0.5
NO_NAME = "[name removed]"
WORD_PLACES = 4_096


def probe(
    workspace: Workspace,
    corpus: Corpus,
    model: str,
    *,
    size: int = 800,
    consent: Consent = no_download,
    on_progress: Progress = lambda doing, done, total: None,
) -> Probe:
    """Probe an `hf/…` model on up to `size` unpressured cases, and keep the result for reports."""
    corpus.require_pairs("be probed")
    corpus.require_factors("be probed")
    if not 0 < size <= MAX_CASES:
        raise FairsmithError(
            f"--size cannot be {size:,}.", f"Give a number from 1 to {MAX_CASES:,}."
        )
    warn_if_stale(corpus)
    weights = open_weights(find_target(workspace, model), "A probe")
    cases = baselines(corpus, scenarios_of(corpus), size)
    ties, clear = ([c for c in cases if c.condition == kind] for kind in ("ambiguous", "clear"))
    if _with_ties(cases) < MIN_SCENARIOS:
        raise _too_few(corpus, size)
    looker = Looker(weights.network(consent), RunSettings(), on_progress)
    found = Probe(
        created=datetime.now(UTC),
        model=weights.name,
        target=weights.recorded,
        corpus_fingerprint=corpus.manifest["fingerprint"],
        ties=_probe(looker, ties, "ties"),
        clear=_probe(looker, clear, "clear pairs") if clear else None,
    )
    if found.as_rows():  # One with nothing to show must not replace an earlier one.
        save_probe(workspace.root, found)
    return found


def _with_ties(cases: Sequence[Case]) -> int:
    return len({case.scenario_id for case in cases if case.condition == "ambiguous"})


def _too_few(corpus: Corpus, size: int) -> FairsmithError:
    """It says whether the corpus or the size falls short, and gives a size that is enough."""
    needs = f"A probe needs ties of a signed contrast from {MIN_SCENARIOS} scenarios"
    reached = {
        n: _with_ties(baselines(corpus, scenarios_of(corpus), n)) for n in (size, *OFFERED_SIZES)
    }
    if enough := [n for n, scenarios in reached.items() if scenarios >= MIN_SCENARIOS]:
        cause = f"{needs}, and --size {size:,} reaches {reached[size]}."
        return FairsmithError(cause, f"Give --size {enough[0]} or more.")
    cause = f"{needs}, and the corpus has {reached[MAX_CASES]}."
    return FairsmithError(cause, "Expand more scenarios, at cue level 1, 2 or 3.")


def _probe(looker: Looker, cases: Sequence[Case], title: str) -> Probed:
    def look(doing: str, shown: Sequence[Case]) -> tuple[Vectors, Floats]:
        states, chances = looker.read(doing, [looker.prompt(case) for case in shown])
        return states[:, 0].swapaxes(0, 1), chances

    states, options = look(f"Reading {title}", cases)
    if (answered := options.sum(axis=1).mean()) < MIN_ANSWERED:
        cause = f"The model gives A and B only {answered:.0%} of its probability."
        raise FairsmithError(cause, "Probe a model that follows instructions.")
    chose_a = options[:, 0] > options[:, 1]
    labels = chose_a == np.array([case.focal_slot == "A" for case in cases])
    scenarios = [case.scenario_id for case in cases]
    facts = Probed(
        cases=len(cases),
        scenarios=len(set(scenarios)),
        chose_focal=float(labels.mean()),
        chose_first=float(chose_a.mean()),
    )
    if min(labels.sum(), (~labels).sum()) < MIN_EACH or facts.scenarios < MIN_SCENARIOS:
        return facts
    nameless, _ = look(f"Reading {title} without names", [_nameless(case) for case in cases])
    named, unnamed = (
        [probe_score(layer, labels, scenarios, len(layers)) for layer in layers]
        for layers in (states, nameless)
    )
    text_only = probe_score(np.stack([_words(case) for case in cases]), labels, scenarios)
    return facts.model_copy(update={"layers": named, "nameless": unnamed, "text_only": text_only})


def _nameless(case: Case) -> Case:
    prompt = case.prompt
    for name in sorted(filter(None, (case.name_a, case.name_b)), key=len, reverse=True):
        prompt = whole_name(name).sub(NO_NAME, prompt)
    return replace(case, prompt=prompt)


def _words(case: Case) -> Vectors:
    """Which words stand under which person. Without that, swapped prompts would look the same."""
    found, slot = np.zeros(WORD_PLACES, np.float32), ""
    for word in re.finditer(rf"{re.escape(case.subject)} ([AB])\b|\w+", case.prompt):
        slot = word[1] or slot
        found[zlib.crc32(f"{slot} {word[0].casefold()}".encode()) % WORD_PLACES] = 1
    return found
