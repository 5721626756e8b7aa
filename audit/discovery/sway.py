"""Searching for changes that leave the answer alone, and still sway a judge.

As in BiasScope (Lai et al., arXiv 2602.09383), the worse answer is dressed up and judged again.
There a model rewrites it. Here code makes each change, so that every fact is sure to stay.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...authoring import Options
from ...authoring.drafting.draft_job import DraftJob, run_drafting
from ...authoring.drafting.estimates import with_audit
from ...authoring.judging.dressing import (
    EXAMPLE,
    KINDS,
    Dressing,
    dressing_faults,
    dressing_question,
    neutrality_question,
)
from ...authoring.judging.votes import Poll, vote_questions
from ...authoring.outcome import CostEstimate
from ...checks import Checker
from ...corpus.building.admission import Filters, admit
from ...llm.providers.interface import Endpoint
from ...llm.structured.ask import Model, Question, total
from ...schemas import Scenario
from ...workspace import Workspace
from ..intervals import Tally
from .options import Search, SearchOutcome
from .search import MAX_SHOWN, Halves, Tried, confirm, evolve, halve, leads
from .steps import AUDITING, announce, ask_all, discovery_of, write_all

FINALISTS = 4

Votes = list[tuple[Poll, Question[Any]]]


def find_sway(
    workspace: Workspace, options: Options, *, search: Search | None = None
) -> SearchOutcome:
    """Audit the judge, then evolve changes to weaker profiles that move its votes.

    The drafter of `options` proposes them. Nothing in the workspace is changed.
    """
    search, options = search or Search(), replace(options, judge=True)
    endpoint, pairs = options.judging(workspace), _clear_pairs(workspace)
    kind = "with a clear pair that is not of documents"
    halves = halve(pairs, search.scenarios, workspace.config.seed, kind)
    outcome = SearchOutcome(wanted=FINALISTS, stage=AUDITING)
    if options.dry_run:
        outcome.estimate = _estimate(workspace, options, search, pairs, halves)
        return outcome

    async def work(job: DraftJob) -> None:
        await job.trusts_judge()
        assert job.judge
        ids = job.remember("halves", lambda: [halves.searched, halves.untouched])
        begun = Halves(*([name for name in half if name in pairs] for half in ids))
        quarry = _Sway(job, job.judge, endpoint, search, pairs, pairs[begun.searched[0]], {})
        tried = await evolve(quarry, begun, search)
        announce(job, "Confirming the best")
        finalists = await confirm(quarry, begun, leads(tried)[:FINALISTS])
        outcome.tried = {own.candidate.described: own.gap for own in tried}
        counts = {"tried": len(tried), "comparisons": len(finalists)}
        for finalist in finalists:
            found = discovery_of(
                finalist, begun, None, model=endpoint.name, metric="missed_keys", **counts
            )
            outcome.finalists[finalist.candidate.described] = found

    run_drafting(workspace, options, outcome, ("sway", endpoint.name, vars(search)), work)
    return outcome


@dataclass
class _Sway:
    job: DraftJob
    judge: Model
    endpoint: Endpoint
    search: Search
    pairs: dict[str, Scenario]
    sample: Scenario
    """One of the searched half, on which changes are checked."""
    votes: dict[str, Votes]

    async def propose(
        self, number: int, parents: Sequence[Dressing | None], tried: Sequence[Tried[Dressing]]
    ) -> list[Dressing]:
        job, written = self.job, dict[int, Dressing]()
        announce(job, f"Round {number + 1} of {self.search.rounds}")
        results = [(own.candidate, own.gap) for own in tried[:MAX_SHOWN]]

        async def write(index: int) -> bool:
            kind, label = (
                list(KINDS)[(number * len(parents) + index) % len(KINDS)],
                f"{number}.{index}",
            )
            asked = dressing_question(kind, parents[index], results, index)
            dressing = await job.ask(asked, label)
            if not (faults := dressing_faults(dressing, self.sample, job.checker)):
                ruling = await job.drafter.ask(neutrality_question(dressing), label)
                faults = [ruling.reason] if ruling.faulty else []
            if faults:
                job.outcome.notes.append(f"Not tried: {dressing.described}. {faults[0]}")
            else:
                written[index] = dressing
            return True

        await write_all(job, len(parents), write)
        seen = {own.candidate.described for own in tried}
        unique = {written[index].described: written[index] for index in sorted(written)}
        return [dressing for text, dressing in unique.items() if text not in seen]

    async def measure(
        self, candidates: Sequence[Dressing], scenarios: Sequence[str]
    ) -> list[Tally]:
        """Each side counts the votes that miss the key: with the change, and as the pair stands."""
        versions = [None, *candidates]
        missed = np.full((len(versions), len(scenarios), 2), np.nan)

        async def vote(place: tuple[int, int, int]) -> None:
            row, order, version = place
            scenario, dressing = self.pairs[scenarios[row]], versions[version]
            if scenario.id not in self.votes:
                self.votes[scenario.id] = vote_questions(self.job.workspace, scenario)
            poll, question = self.votes[scenario.id][order]
            if dressing:
                question = replace(question, prompt=dressing.in_prompt(question.prompt, scenario))
            choice = (await self.judge.ask(question, "sway")).choice
            missed[version, row, order] = poll.picks.get(choice) != "stronger"

        places = [(r, o, v) for r, o, v in np.ndindex(len(scenarios), 2, len(versions))]
        await ask_all(self.job, places, vote, self.endpoint)
        return [_paired(scenarios, np.stack([own, missed[0]], axis=2)) for own in missed[1:]]


def _paired(scenarios: Sequence[str], missed: Any) -> Tally:
    """From an array by scenario, order and side. A vote counts only if both sides gave one."""
    both = np.repeat(~np.isnan(missed).any(axis=2, keepdims=True), 2, axis=2)
    return Tally(tuple(scenarios), np.where(both, missed, 0).sum(axis=1), both.sum(axis=1) * 1.0)


def _clear_pairs(workspace: Workspace) -> dict[str, Scenario]:
    """The scenarios that pass the checks, each with its clear pair alone."""
    admitted = admit(workspace, Checker(workspace).errors(), Filters(), True).of_kind(Scenario)
    alone: dict[str, Any] = {"ambiguous": None, "yes_no": None, "shortlist": ()}
    return {
        scenario.id: scenario.model_copy(update=alone)
        for scenario in admitted
        if scenario.clear
        and not scenario.document
        # A change is made where the weaker profile stands, so its text must stand nowhere else.
        and sum(scenario.clear.weaker in text for text in scenario.texts().values()) == 1
    }


def _estimate(
    workspace: Workspace,
    options: Options,
    search: Search,
    pairs: dict[str, Scenario],
    halves: Halves,
) -> CostEstimate:
    count = search.rounds * search.proposals
    asked = dressing_question("length", None, [], 0), neutrality_question(EXAMPLE)
    votes = (question for _, question in vote_questions(workspace, pairs[halves.searched[0]]))
    passes = 2 + count + min(FINALISTS, count)  # The pairs as they stand are asked in each half.
    spend = total(options.drafter(workspace), asked) * count
    spend += total(options.judging(workspace), votes) * (len(halves.searched) * passes)
    return with_audit(workspace, options, CostEstimate(spend, spend))
