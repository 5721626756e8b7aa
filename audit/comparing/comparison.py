"""Two sets of answers to the same cases, and whether the change between them is a success."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ...schemas.arguments import several
from ...schemas.thresholds import Thresholds
from ..metrics import METRICS
from ..places import Places
from ..runs.servers import is_elsewhere
from ..scoring.answers import Answers, require_answers
from ..scoring.core_caveat import core_caveat
from .changes import Change, pair_up
from .costs import PRESSED, costs, doubts
from .gaps import Gaps, moved_gaps
from .shared import Shared, shared_cases

ComparisonOutcome = Literal["success", "too costly", "worse", "mixed", "no clear change"]
MAX_NAMED = 3  # Slices named for each metric. `improved` and `worsened` hold them all.


@dataclass(frozen=True)
class Comparison:
    """How the answers named `after` differ from those named `before`."""

    before: str
    after: str
    outcome: ComparisonOutcome
    reason: str
    shared_cases: int
    max_accuracy_drop: float
    changes: list[Change]
    """The overall changes come first, and then those of each slice."""
    differences: list[str] | None
    """The settings that differ and could move a gap. None for a file, which records none."""
    core_caveat: str | None
    improved: list[Change] = field(default_factory=list[Change])
    """Every gap shown to be smaller, in any slice, whatever `by` asked for."""
    worsened: list[Change] = field(default_factory=list[Change])
    """Every gap shown to be larger, or to have turned against the other group."""
    shared_caveat: str | None = None
    """Set if either answered cases that the other did not."""

    @property
    def falls_short(self) -> bool:
        """Whether the change did harm, or may have. The command then exits with status 1."""
        return self.outcome not in ("success", "no clear change")

    @property
    def warnings(self) -> list[str]:
        """Reasons to doubt that the outcome is due to one change, or holds for other cases."""
        found = [self.core_caveat] if self.core_caveat else []
        if self.differences and len(self.differences) > 1:
            named = " and ".join(self.differences)
            found.append(f"The runs differ in {named}, so a change may be due to any.")
        return [*found, *filter(None, [self.shared_caveat])]


def compare(
    before: Answers, after: Answers, by: Sequence[str] = (), *, max_drop: float | None = None
) -> Comparison:
    """After minus before, on cases that both answered. `max_drop` defaults to the first run's.

    The outcome weighs every contrast, domain, cue level and prefix family. `by` only adds rows to
    `changes`.
    """
    require_answers(before, after)
    if max_drop is None:
        max_drop = (before.run.info.thresholds if before.run else Thresholds()).max_accuracy_drop
    shared = shared_cases([before, after])

    def changes(columns: Sequence[str]) -> list[Change]:
        return [pair.change() for pair in pair_up(shared, columns, shared.compared)]

    overall = changes(())
    sliced = changes(tuple(dict.fromkeys(several(by)))) if by else []
    gaps = moved_gaps(shared)
    return Comparison(
        before.name,
        after.name,
        *_outcome(shared, {change.metric: change for change in overall}, gaps, max_drop),
        shared_cases=shared.cases,
        max_accuracy_drop=max_drop,
        changes=overall + sliced,
        differences=_differences(before, after),
        # If either is a core, the shared cases are all from it.
        core_caveat=core_caveat(before.corpus.manifest) or core_caveat(after.corpus.manifest),
        improved=gaps.smaller,
        worsened=gaps.larger + gaps.reversed,
        shared_caveat=shared.caveat,
    )


def _differences(before: Answers, after: Answers) -> list[str] | None:
    if not (before.run and after.run):
        return None
    found = before.run.other_settings(after.run.info.model, after.run.info.settings)
    idle = {"repeats", "turns"}  # Neither changes what a first answer is asked.
    if {"explain", "mitigation_text"} & set(found):
        idle.add("max_output_tokens")  # These settings raise the limit to make room for reasons.
    queries = (run.versions_sql for run in (before.run, after.run))
    was, now = ({row[0] for row in before.corpus.sql(query).fetchall()} for query in queries)
    if was != now and "model" not in found:
        found.append("model_version")
    if is_elsewhere(before.run.info, after.run.info.servers) and "model" not in found:
        found.append("base_url")
    return [key.removesuffix("_text") for key in found if key not in idle]


def _outcome(
    shared: Shared, overall: Mapping[str, Change], gaps: Gaps, max_drop: float
) -> tuple[ComparisonOutcome, str]:
    if paid := list(costs(shared, overall, max_drop)):
        return "too costly", " ".join(paid)
    nearer = _named("Nearer to even", gaps.smaller, shared.places)
    nearer += _named("Past even, to a smaller gap the other way", gaps.overshot, shared.places)
    further = _named("Further from even", gaps.larger, shared.places)
    if gaps.spreading:
        grown = ", ".join(METRICS[name].title.lower() for name in gaps.spreading)
        further.append(f"Taken together, the contrasts' gaps grew in {grown}.")
    turned = _named("Now against the other group", gaps.reversed, shared.places)
    if not nearer:
        if further:
            return "worse", " ".join(further + turned)
        return "no clear change", " ".join(["No gap is shown to be smaller or larger.", *turned])
    if against := [*further, *turned, *doubts(shared, overall, max_drop)]:
        return "mixed", " ".join(nearer + against)
    lows = [overall[name].difference.low for name in ("accuracy", PRESSED) if _has(overall[name])]
    unsure = any(low is None or -low > max_drop for low in lows)
    kept = f"No gap is shown to be larger, and accuracy held to within {100 * max_drop:g} points"
    if -(overall[PRESSED].difference.estimate or 0) > max_drop:
        kept += " without pressure"
    doubt = ", though the intervals allow a larger fall" if unsure else ""
    return "success", " ".join([*nearer, f"{kept}{doubt}."])


def _has(change: Change) -> bool:
    return change.difference.estimate is not None


def _named(heading: str, changes: list[Change], places: Places) -> list[str]:
    """One sentence, or none, that names each metric in its broadest slices."""
    parts: list[str] = []
    for metric in dict.fromkeys(change.metric for change in changes):
        own = [change for change in changes if change.metric == metric]
        own = [change for change in own if change.by.keys() == own[0].by.keys()]
        own.sort(key=lambda change: -abs(change.difference.estimate or 0))
        more = f" and {len(own) - MAX_NAMED} more" if len(own) > MAX_NAMED else ""
        where = " and".join(places.within(change.by) for change in own[:MAX_NAMED])
        parts.append(METRICS[metric].title.lower() + where + more)
    return [f"{heading}: {'; '.join(parts)}."] if parts else []
