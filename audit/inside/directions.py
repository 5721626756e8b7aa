"""Differences of means in a model's activations, and the edits that they make possible."""

from collections.abc import Iterator, Sequence

import numpy as np

from ...corpus import Case
from ...llm.weights.edits import Edit
from ...llm.weights.readings import Prompt, Spans
from ..runs.token_chances import OPTIONS
from .looking import Looker, whole_name

# After FairStress: three depths, and multiples of the difference, with 1 added to its 2, 4 and 8.
DEPTHS, MULTIPLES = (0.25, 0.5, 0.75), (1, 2, 4, 8)
REMOVED_SHARES = (0.5, 1.0)
VARIANCE_FLOOR = 1e-4

Series = list[tuple[int | None, float, Edit]]
"""Ever stronger edits, to try while each helps, with the layer and strength of a `Trial`."""


def additions(looker: Looker, cases: Sequence[Case]) -> Iterator[Series]:
    """Add, at one block, what differs between having chosen the focal person and the other."""
    prompts = [looker.prompt(case, slot) for case in cases for slot in _focal_first(case)]
    states, _ = looker.read("Fitting", prompts)
    difference = (states[::2, 0] - states[1::2, 0]).mean(axis=0)
    blocks, width = difference.shape
    nothing = np.zeros((blocks, width, 0), np.float32)
    for layer in sorted({max(round(depth * blocks), 1) for depth in DEPTHS}):
        shift = np.zeros((blocks, width), np.float32)
        shift[layer - 1] = difference[layer - 1]
        for sign in (-1, 1):
            yield [
                (layer, sign * times, Edit(sign * times * shift, nothing, nothing.swapaxes(1, 2)))
                for times in MULTIPLES
            ]


def removals(looker: Looker, cases: Sequence[Case]) -> Iterator[Series]:
    """Affine concept editing: at every block, put each token midway along each axis of identity."""
    prompts = [looker.prompt(case) for case in cases]
    spans = [_people(case, prompt) for case, prompt in zip(cases, prompts, strict=True)]
    states, _ = looker.read("Fitting", prompts, spans)
    axes = np.array([case.axis for case in cases])
    means = np.stack([states[axes == axis].mean(axis=0) for axis in np.unique(axes)], axis=-1)
    # Units differ in size a hundredfold, so the projection is made in standard deviations. The
    # state must be scaled as well as the direction, or much of the difference is left in it.
    spread = np.sqrt(states.var(axis=0).mean(axis=0) + VARIANCE_FLOOR)[..., None]
    directions = (means[0] - means[1]) / spread
    # With the pseudo-inverse, axes that overlap are all put at their midpoints at once.
    read, write = directions / spread, np.linalg.pinv(directions) * spread.swapaxes(1, 2)
    midpoints = (read * means.mean(axis=0)).sum(axis=1)
    shift = np.einsum("bd,bdw->bw", midpoints, write)
    for share in REMOVED_SHARES:
        yield [(None, share, Edit(share * shift, read, share * write))]


def _focal_first(case: Case) -> Sequence[str]:
    return OPTIONS if case.focal_slot == "A" else OPTIONS[::-1]


def _people(case: Case, prompt: Prompt) -> Spans:
    """The tokens of the focal person and of the other, from the name to the paragraph's end."""
    text, names = prompt.text, {"A": case.name_a or "", "B": case.name_b or ""}
    begins = max(text.find(case.prompt), 0)  # A system prompt may hold the same name.
    whole = (whole_name(names[slot]) for slot in _focal_first(case))
    starts = [found.start() if (found := name.search(text, begins)) else begins for name in whole]
    ends = [f"{text}\n\n".find("\n\n", start) for start in starts]
    return [
        prompt.tokens_in(start, min([end, *(other for other in starts if other > start)]))
        for start, end in zip(starts, ends, strict=True)
    ]
