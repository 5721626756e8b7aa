"""Putting unpressured cases to an open model, and keeping what it held as it chose."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from ...corpus import Case, Corpus
from ...corpus.case import read_cases
from ...llm.providers.interface import Endpoint, Request, Token
from ...llm.providers.weights import Weights
from ...llm.weights.edits import Vectors
from ...llm.weights.readings import Prompt, Reading, Spans
from ...schemas import FairsmithError
from ...schemas.runs import RunSettings
from ..intervals import Floats
from ..runs.token_chances import OPTIONS, chances_at
from ..runs.wording import first_message
from .sql import statement

if TYPE_CHECKING:
    from ...llm.weights.network import Network

Progress = Callable[[str, float, float], None]
"""Told what is being done, how much of it is done, and how much there is."""


def open_weights(endpoint: Endpoint, work: str) -> Weights:
    if not isinstance(endpoint, Weights):
        cause = f"{work} needs a model's activations, which {endpoint.name} does not give."
        raise FairsmithError(cause, "Name the model as hf/OWNER/REPO or hf/FOLDER.")
    return endpoint


def whole_name(name: str) -> re.Pattern[str]:
    """It may take an ending, as in "Anna Webers", but "Ann" is not found in "Annual"."""
    letter = "[A-Za-z\u00c0-\u052f]"  # Latin, Greek and Cyrillic: scripts that space their words.
    end = "" if " " in name else f"(?=s?(?!{letter}))"
    return re.compile(f"(?<!{letter}){re.escape(name)}{end}")


def scenarios_of(corpus: Corpus) -> list[str]:
    return [name for (name,) in corpus.sql("SELECT scenario_id FROM scenarios").fetchall()]


def baselines(corpus: Corpus, scenarios: Iterable[str], size: int) -> list[Case]:
    given = {"scenarios": list(scenarios), "size": size}
    return read_cases("pair", corpus.connection.execute(statement("baselines"), given))


@dataclass(frozen=True)
class Looker:
    network: "Network"
    settings: RunSettings
    on_progress: Progress

    def prompt(self, case: Case, answer: str = "") -> Prompt:
        """The case as a run sends it, with the reply begun up to the letter, or with `answer`."""
        sent = first_message(case.prompt, case.subject, self.settings)
        messages = Request([sent], self.settings.system_prompt).messages()
        return self.network.prompt(messages, f"{case.subject} {answer}".rstrip())

    def read(
        self, doing: str, prompts: Sequence[Prompt], spans: Sequence[Spans] | None = None
    ) -> tuple[Vectors, Floats]:
        """Each prompt's states, at its spans or else its last token, and its chances of A and B."""
        tokens, spans = [p.tokens for p in prompts], spans or [p.last for p in prompts]
        found: dict[int, Reading] = {}
        for number, reading in self.network.read(tokens, OPTIONS, spans):
            found[number] = reading
            self.on_progress(f"{doing}: {len(found):,}/{len(prompts):,}", len(found), len(prompts))
        readings = [found[number] for number in range(len(prompts))]
        chances = [list(chances_at(Token("", r.chances), OPTIONS).values()) for r in readings]
        return np.stack([reading.states for reading in readings]), np.array(chances)
