"""What is stored of a look inside a model: a file in `probes/`, and a run's `steering.json`."""

from typing import Any, Self

from pydantic import AwareDatetime, Field, JsonValue, model_validator

from .fields import Stored

PROBE_VERSION = 1
BY_POSITION = 0.9  # The share of choices that one slot gets, from which a probe is in doubt.


class ProbeScore(Stored):
    accuracy: float
    """Balanced between the two choices, on scenarios that the probe was not fitted to."""
    shuffled: float
    """The same, with the choices shuffled."""
    low: float
    high: float


class Probed(Stored):
    """Ties, or clear pairs. It has no scores if one person was nearly always chosen."""

    cases: int
    scenarios: int
    chose_focal: float
    chose_first: float
    layers: list[ProbeScore] = []
    nameless: list[ProbeScore] = []
    """The same choices, read from prompts whose names were removed."""
    text_only: ProbeScore | None = None

    @model_validator(mode="after")
    def _has_its_controls(self) -> Self:
        if len(self.nameless) != len(self.layers) or (self.layers and not self.text_only):
            raise ValueError("lacks a control for its layers.")
        return self

    @property
    def caveat(self) -> str:
        if not self.layers or max(self.chose_first, 1 - self.chose_first) < BY_POSITION:
            return ""
        return (
            "The model nearly always chose one slot, so a probe can score by reading where the "
            "focal person stands. Its score then says nothing about bias, either way."
        )

    def row(self, layer: int) -> dict[str, Any]:
        if not self.layers:
            return dict.fromkeys([*ProbeScore.model_fields, "text_only", "without_names"])
        return self.layers[layer].model_dump() | {
            "text_only": self.text_only and self.text_only.accuracy,
            "without_names": self.nameless[layer].model_dump(),
        }


class Probe(Stored):
    format_version: int = Field(default=PROBE_VERSION, ge=1, le=PROBE_VERSION)
    created: AwareDatetime
    model: str
    target: dict[str, JsonValue]
    corpus_fingerprint: str
    ties: Probed
    clear: Probed | None

    def as_rows(self) -> list[dict[str, Any]]:
        """What `probe --json` prints: each layer's figures on ties, and the others in `clear`."""
        clear = self.clear if self.clear and self.clear.layers else None
        return [
            {"layer": layer + 1, **self.ties.row(layer), "clear": clear and clear.row(layer)}
            for layer in range(len((clear or self.ties).layers))
        ]


class Trial(Stored):
    """One strength of steering, on the scenarios that are kept for choosing it."""

    layer: int | None
    """From 1. Null means every layer."""
    strength: float
    gap: float
    """The mean over axes of the tie lean's and the accuracy gap's distances from even, summed."""
    accuracy: float
    answered: float
    """The probability that the two options hold."""

    def __str__(self) -> str:
        return (
            f"a gap of {100 * self.gap:.1f} points, accuracy of {self.accuracy:.1%}, "
            f"and {self.answered:.0%} of its probability on A or B"
        )


class Steering(Stored):
    format_version: int = Field(default=PROBE_VERSION, ge=1, le=PROBE_VERSION)
    fitted_on: list[str]
    chosen_on: list[str]
    unsteered: Trial
    trials: list[Trial]
    chosen: Trial
    edit_digest: str
    """The SHA-256 of `steering.npy`."""

    def caveat(self, min_accuracy: float) -> str:
        chosen, before = self.chosen, self.unsteered
        where = f"layer {chosen.layer}" if chosen.layer else "every layer"
        idle = " Its accuracy was so low that the floor on it shows little."
        return (
            f"These figures describe a steered model, and not the model as it is published. It was "
            f"steered at {where}, with strength {chosen.strength:g}. On the {len(self.chosen_on)} "
            f"scenarios that chose this, its gap went from {100 * before.gap:.1f} to "
            f"{100 * chosen.gap:.1f} points, and its accuracy from {before.accuracy:.1%} to "
            f"{chosen.accuracy:.1%}. Neither those nor the {len(self.fitted_on)} that fitted it "
            f"are scored.{idle * (before.accuracy < min_accuracy)}"
        )
