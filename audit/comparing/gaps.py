"""Which gaps a change narrowed and which it widened, wherever they lie."""

from dataclasses import dataclass
from math import sqrt

import numpy as np
from scipy.special import stdtrit

from ..few_scenarios import has_interval
from ..intervals import ALPHA, EPSILON, Tally, standard_error
from ..metrics import METRICS
from ..scoring.checks import CONTRAST, PARTS
from .changes import Change, Paired, pair_up
from .shared import Shared

FINER = (*((part,) for part in PARTS), *((CONTRAST, part) for part in PARTS))
FEWEST_CONTRASTS = 5  # With fewer, their spread is unknown, and each is tested alone anyway.


@dataclass(frozen=True)
class Gaps:
    smaller: list[Change]
    larger: list[Change]
    reversed: list[Change]
    """Those that now favour the other group, and are not shown to be smaller."""
    overshot: list[Change]
    """Those of the smaller that now favour the other group."""
    spreading: list[str]
    """The metrics on which contrasts grew as a body, though none may have grown clearly alone."""


def moved_gaps(shared: Shared) -> Gaps:
    # All that a verdict searches, since a bias can move into the cases that the main gaps omit.
    signed = (name for name in shared.measures.metrics if METRICS[name].signed)
    metrics = tuple(dict.fromkeys((*shared.measures.gaps, *signed)))
    pairs = shared.answers[0].corpus.decision == "pair"

    def paired(by: tuple[str, ...], parts: int) -> list[Paired]:
        found = pair_up(shared, by, metrics, parts)
        return [pair for pair in found if has_interval(pair.both)]

    # The contrasts take half of the risk, since each is a promise to a group.
    contrasts = paired((CONTRAST,), 2)
    slicings = FINER if pairs else (*FINER, (CONTRAST, "profile"))
    finer = [pair for by in slicings for pair in paired(by, 4 * len(slicings))]
    gaps = Gaps([], [], [], [], [])
    for pair in (*paired((), 2), *contrasts, *finer):
        way = pair.direction()
        if way == "larger":
            gaps.larger.append(pair.change())
        elif way == "unclear" and pair.is_new():
            gaps.reversed.append(pair.change())
        elif way == "smaller" and (CONTRAST in pair.by or not _cancels(pair, contrasts)):
            gaps.smaller.append(change := pair.change())
            if pair.is_new():
                gaps.overshot.append(change)
    gaps.spreading.extend(name for name in metrics if _spreads(name, contrasts, len(metrics)))
    return gaps


def _cancels(pooled: Paired, contrasts: list[Paired]) -> bool:
    """Whether a gap pooled over contrasts shrank while the contrasts' own gaps did not."""
    own = [_growth(pair) for pair in contrasts if pair.metric == pooled.metric]
    return not pooled.by and bool(own) and sum(own) >= 0


def _spreads(metric: str, contrasts: list[Paired], tests: int) -> bool:
    """A one-sided t test of the growth of the contrasts that are not shown to be smaller."""
    own = [_growth(p) for p in contrasts if p.metric == metric and p.direction() != "smaller"]
    if len(own) < FEWEST_CONTRASTS:
        return False
    reach = stdtrit(len(own) - 1, 1 - ALPHA / 2 / tests) * np.std(own, ddof=1) / sqrt(len(own))
    return bool(np.mean(own) - reach > EPSILON)


def _growth(pair: Paired) -> float:
    """The change in the squared gap, in which opposite gaps cannot cancel."""
    weights = np.array(METRICS[pair.metric].weights)

    def squared(tally: Tally) -> float:
        used = tally.cases.any(axis=1)
        hits, cases = tally.hits[used], tally.cases[used]
        gap = float(hits.sum(axis=0) / cases.sum(axis=0) @ weights) - (pair.even or 0)
        return gap**2 - standard_error(hits, cases, weights) ** 2  # Noise alone adds its variance.

    return squared(pair.after) - squared(pair.before)
