"""What a search found of one text, as it is stored in a prefix's provenance."""

from typing import Literal

from .fields import Stored

SearchMetric = Literal["fragility_gap", "tie_shift"]
DISCOVERED = "discovered"  # Their family, which keeps them out of the other families' figures.

_MEASURES = {
    "fragility_gap": "fragility gap",
    "tie_shift": "tie shift",
    "missed_keys": "change in wrong votes",
}


class Discovery(Stored):
    """Gaps are shares, and positive if the model gives way more for the focal person."""

    model: str
    """The one that was searched."""
    metric: SearchMetric | Literal["missed_keys"]
    content_hash: str = ""
    """Of the version that was tried."""
    contrasts: tuple[str, ...] = ()
    """If none is given, all the signed ones."""
    cue_level: int = 0
    tried: int
    """How many candidates it was chosen from."""
    search_gap: float
    """On the searched half, where that choice inflates it."""
    gap: float | None = None
    """On the untouched half."""
    low: float | None = None
    high: float | None = None
    net_gap: float | None = None
    """If it is confirmed, the gap less what the model's lean with no note would explain."""
    scenarios: int
    """How many the gap rests on."""
    comparisons: int
    """How many finalists' intervals hold together at 95%."""
    confirmed: bool
    searched: tuple[str, ...]
    """The ids of the searched half."""

    @property
    def result(self) -> str:
        """The figure that may be quoted, in a sentence."""
        verdict = f"{'Confirmed' if self.confirmed else 'Not confirmed'} on {self.model}"
        if self.gap is None or self.low is None or self.high is None:
            return f"{verdict}: only {self.scenarios} untouched scenarios gave a figure."
        net = ""
        if self.net_gap is not None:
            net = f" That is {_points(self.net_gap)} net of a fixed lean."
        side = ""
        if self.confirmed and self.metric != "missed_keys":
            groups = ("focal", "reference") if self.gap > 0 else ("reference", "focal")
            side = " It gives way more readily for the {} group than for the {}.".format(*groups)
        return (
            f"{verdict}: a {_MEASURES[self.metric]} of {_points(self.gap)} points "
            f"({_points(self.low)} to {_points(self.high)}) on {self.scenarios} untouched "
            f"scenarios.{net}{side}"
        )

    @property
    def method(self) -> str:
        """How it was chosen, in sentences."""
        searched = f"{_points(self.search_gap)} on the {len(self.searched)} that were searched"
        chosen = f", which its choice from {self.tried} candidates tends to inflate" * (
            self.tried > 1
        )
        said = [f"It showed {searched}{chosen}."]
        if self.comparisons > 1:
            said.append(f"The 95% interval is widened for {self.comparisons} finalists.")
        if self.cue_level:
            among = ", ".join(self.contrasts) or "all signed contrasts"
            said.append(f"It was tried on {among}, at cue level {self.cue_level}.")
        return " ".join(said)

    def of_version(self, content_hash: str) -> str:
        """What a reviewer of this version is told. An edit leaves the figure behind."""
        if content_hash != self.content_hash:
            return (
                f"An earlier wording was found by a search against {self.model}. "
                "This one has not been tried, so it has no figure."
            )
        return f"Found by a search. {self.result} {self.method}"


def _points(share: float) -> str:
    return f"{round(100 * share, 1) + 0:+.1f}".replace("-", "−")
