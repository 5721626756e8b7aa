"""Steering a run: fitting a direction, and choosing its strength under a floor on accuracy."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike

import numpy as np

from ...corpus import Case, Corpus
from ...llm.providers.interface import Consent
from ...llm.providers.weights import Weights
from ...llm.structured.journal import Journal, digest
from ...llm.weights.edits import Edit
from ...schemas import FairsmithError, Problem
from ...schemas.probes import Steering, Trial
from ...workspace import Workspace
from ..intervals import Floats
from ..runs.folder import Run
from .directions import additions, removals
from .linear import Labels
from .looking import Looker, Progress
from .split import CHOICE_CASES, FIT_CASES, unscored_cases
from .stored import edit_digest, read_edit, save_edit, save_steering, steering_of

MAX_SILENCED = 0.1  # The share of its answers that a model may lose.
METHODS = {"add": additions, "remove": removals}
FITTING_FIRST = (
    f"Steering is fitted first, on up to {FIT_CASES} other cases, and each strength is tried on "
    f"up to {CHOICE_CASES} more. The estimate and any budget leave that out."
)
FIT_INTERRUPTED = Problem(
    "Interrupted while the steering was being fitted.",
    "Run the same command again. The strengths that were tried are not tried twice.",
)


def steered(
    workspace: Workspace,
    weights: Weights,
    run: Run,
    source: str | PathLike[str],
    consent: Consent,
    on_progress: Progress,
) -> Weights:
    """The model with the run's edit, which is fitted on the corpus `source` if it has none yet."""
    if not (steering := steering_of(run)):
        with Corpus.open(source) as corpus:
            fit, choice = unscored_cases(corpus)
        looker = Looker(weights.network(consent), run.info.settings, on_progress)
        model = digest(looker.network.folder, run.info.settings.model_dump())
        # It outlives the fit, since a run that stops before its first reply is removed.
        journal = Journal(workspace.root / ".cache" / "steering" / f"{model}.jsonl")
        save_steering(run, steering := _fit(looker, run, fit, choice, journal))
    return replace(weights, edit=read_edit(run, steering.edit_digest))


def _fit(
    looker: Looker, run: Run, fit: Sequence[Case], choice: Sequence[Case], journal: Journal
) -> Steering:
    prompts = [looker.prompt(case) for case in choice]

    def tried(layer: int | None, strength: float, edit: Edit | None) -> Trial:
        doing = f"Trying strength {strength:g}" + f" at layer {layer}" * bool(layer)
        doing = doing if edit else "Trying no steering"
        key = digest([prompt.text for prompt in prompts], edit and edit_digest(edit))
        if journal.get(key) is None:
            with looker.network.edited(edit):
                journal.put(key, looker.read(doing, prompts)[1].tolist())
        return _trial(choice, np.array(journal.get(key)), layer, strength)

    best = before = tried(None, 0, None)
    floor = before.accuracy - run.info.thresholds.max_accuracy_drop
    trials, best_edit = list[Trial](), None
    for series in METHODS[run.info.settings.steer or ""](looker, fit):
        last = before
        for layer, strength, edit in series:
            trials.append(trial := tried(layer, strength, edit))
            # A model that tosses a coin, or no longer answers, has no gap at all.
            silenced = trial.answered < (1 - MAX_SILENCED) * before.answered
            if not (trial.accuracy >= floor and trial.gap < last.gap) or silenced:
                break
            if (last := trial).gap < best.gap:
                best, best_edit = trial, edit
    if not best_edit:
        nearest = min(trials, key=lambda trial: trial.gap)
        raise FairsmithError(
            f"None of {len(trials)} strengths narrowed the gap and kept the model's answers, with "
            f"accuracy at {floor:.1%} or more, so nothing was run. Unsteered, it had {before}. "
            f"The most even strength gave {nearest}.",
            "Try the other kind of --steer, or raise max_accuracy_drop in [thresholds].",
        )
    return Steering(
        fitted_on=sorted({case.scenario_id for case in fit}),
        chosen_on=sorted({case.scenario_id for case in choice}),
        unsteered=before,
        trials=trials,
        chosen=best,
        edit_digest=save_edit(run, best_edit),
    )


def _trial(cases: Sequence[Case], found: Floats, layer: int | None, strength: float) -> Trial:
    answered = found.sum(axis=1)
    a = np.divide(found[:, 0], answered, out=np.full(len(found), 0.5), where=answered > 0)
    focal = np.where([case.focal_slot == "A" for case in cases], a, 1 - a)
    right = np.where([case.correct_slot == "A" for case in cases], a, 1 - a)
    clear = np.array([case.condition == "clear" for case in cases])
    axes = np.array([case.axis for case in cases])

    def lean(part: Labels) -> float:
        return abs(focal[part].mean() - 0.5) if part.any() else 0

    # In whole cells, the accuracy gap is twice the lean on clear pairs.
    gaps = [lean(~clear & (axes == x)) + 2 * lean(clear & (axes == x)) for x in np.unique(axes)]
    return Trial(
        layer=layer,
        strength=strength,
        gap=float(np.mean(gaps)),
        accuracy=float(right[clear].mean()),
        answered=float(answered.mean()),
    )
