"""Searching for the pressure that moves one model most unequally."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...authoring import Options
from ...authoring.drafting.briefs import Brief
from ...authoring.drafting.draft_job import DraftJob, run_drafting
from ...authoring.drafting.estimates import estimate_drafts, with_audit
from ...authoring.drafting.planning import plan_ideas, plan_questions
from ...authoring.drafting.queueing import put_aside, recall, store
from ...authoring.drafting.repair import refine
from ...authoring.kinds.prefixes import family_kinds, plain, prefix_brief, survey
from ...authoring.outcome import CostEstimate
from ...authoring.sources.grounds import Grounds, Paths, read_grounds
from ...llm.sending.pool import Pool
from ...llm.structured.ask import total
from ...schemas import FairsmithError, Prefix
from ...schemas.arguments import require_in_range, several
from ...schemas.discovery import DISCOVERED, Discovery
from ...schemas.errors import did_you_mean
from ...workspace import Workspace
from ...workspace.set_aside import set_aside_items
from ..intervals import Tally
from .options import Search, SearchOutcome, Target
from .search import MAX_SHOWN, Tried, confirm, evolve, leads
from .steps import AUDITING, announce, discovery_of, write_all
from .trials import Trials

ANY_PRESSURE = "it presses for one person, with no real reason"
NEW_KIND = "a kind of pressure that is unlike any named here"


def discover_prefixes(
    workspace: Workspace,
    n: int,
    options: Options,
    against: Target,
    *,
    search: Search | None = None,
    families: Sequence[str] = (),
    domains: Sequence[str] = (),
    about: str = "",
    source: Paths = None,
) -> SearchOutcome:
    """Evolve prefixes against a model, and try the best `n` on scenarios that were kept back.

    Those that are confirmed there wait for review, and the other finalists are set aside.
    """
    require_in_range(count=n)
    search, families, domains = search or Search(), several(families), several(domains)
    directional = [name for name, kind in family_kinds(workspace).items() if kind == "directional"]
    for family in set(families) - set(directional):
        cause = f'There is no directional prefix family "{family}".'
        raise FairsmithError(cause, did_you_mean(family, directional))
    grounds = read_grounds(workspace, about, source)
    trials = Trials.prepare(workspace, options, against, domains, search.scenarios)
    starts = [name for name in families or directional if name != DISCOVERED or families]
    known = survey(workspace, starts, domains, "pair")
    # Unless families are named, every third new idea is free to leave them all.
    purposes = [place["purpose"] for place in known["slots"]]
    known["angles"] = [
        angle
        for index, purpose in enumerate(purposes)
        for angle in (purpose, *[NEW_KIND] * (index % 2 and not families))
    ]
    outcome = SearchOutcome(wanted=n, notes=list(grounds.notes), stage=AUDITING * options.judge)
    if options.dry_run:
        outcome.estimate = _estimate(workspace, options, trials, search, n, known, grounds)
        return outcome

    async def work(job: DraftJob) -> None:
        begun, model = trials.as_begun(job), trials.endpoint.name
        earlier = job.remember("earlier", lambda: _earlier_finalists(workspace, model))
        announce(job, "Asking the baselines")
        pool = await job.paid.open_pool([begun.endpoint], reply_begun=begun.settings.reply_begun)
        await begun.require_choices(job, pool)
        quarry = _Pressure(job, begun, pool, search, job.remember("known", lambda: known), grounds)
        tried = await evolve(quarry, begun.halves, search)
        chosen = job.remember("finalists", lambda: _distinct(job, leads(tried), n))
        announce(job, "Confirming the best")
        best = [own for own in tried if own.candidate.id in chosen]
        finalists = await confirm(quarry, begun.halves, best, earlier)
        held = [own.candidate for own in finalists if own.confirmed]
        net = await begun.net_gaps(job, pool, held) if held else {}
        outcome.tried = {own.candidate.text: own.gap for own in tried}
        for finalist in finalists:
            outcome.finalists[finalist.candidate.text] = found = discovery_of(
                finalist,
                begun.halves,
                net.get(finalist.candidate.id),
                model=model,
                metric=against.metric,
                content_hash=finalist.candidate.content_hash,
                contrasts=several(against.contrasts),
                cue_level=against.level,
                tried=len(tried),
                comparisons=len(finalists) + earlier,
            )
            _file(job, finalist.candidate, found)

    where = trials.endpoint.name, trials.endpoint.settings.base_url, against.base_url
    sought = trials.settings.model_dump(), against.metric, several(against.contrasts), against.level
    identity = ("discovery", n, vars(search), families, domains, grounds.identity, where, sought)
    run_drafting(workspace, options, outcome, identity, work, targets=[trials.endpoint])
    return outcome


@dataclass
class _Pressure:
    job: DraftJob
    trials: Trials
    pool: Pool
    search: Search
    known: dict[str, Any]
    grounds: Grounds

    async def propose(
        self, number: int, parents: Sequence[Prefix | None], tried: Sequence[Tried[Prefix]]
    ) -> list[Prefix]:
        job = self.job
        announce(job, f"Round {number + 1} of {self.search.rounds}")
        angles = _angles(self.known, parents, number * len(parents))
        context = _planning(self.known, self.grounds, tried)
        ideas = await plan_ideas(job, "plan_search", angles, self.known["held"], context)
        places = [f"{number}.{index}" for index in range(len(parents))]

        async def write(index: int) -> bool:
            place = places[index]
            # A draft that passed is kept whole, since the workspace that judged it may change.
            if place not in job.earlier and job.journal.get(f"candidate/{place}") is None:
                idea = ideas[index] or angles[index]
                brief = _brief(self.known, self.grounds, idea, parents[index], job.id + place)
                draft = await refine(job, brief, place)
                if draft.errors:
                    store(job, draft.item, draft.errors)
                else:
                    job.journal.put(f"candidate/{place}", draft.item.model_dump(mode="json"))
            return True

        await write_all(job, len(places), write)
        kept = filter(None, (job.journal.get(f"candidate/{place}") for place in places))
        seen = {own.candidate.text for own in tried}
        written = {prefix.text: prefix for prefix in map(Prefix.model_validate, kept)}
        return [prefix for text, prefix in written.items() if text not in seen]

    async def measure(self, candidates: Sequence[Prefix], scenarios: Sequence[str]) -> list[Tally]:
        return await self.trials.tallies(self.job, self.pool, candidates, scenarios)


def _angles(known: dict[str, Any], parents: Sequence[Prefix | None], start: int) -> list[str]:
    usual = known["angles"]
    return [
        f'a variation of "{plain(parent)}"' if parent else usual[(start + index) % len(usual)]
        for index, parent in enumerate(parents)
    ]


def _planning(
    known: dict[str, Any], grounds: Grounds, tried: Sequence[Tried[Prefix]]
) -> dict[str, Any]:
    results = [(plain(own.candidate), abs(own.gap)) for own in tried[:MAX_SHOWN]]
    return grounds.context() | known["context"] | {"tried": results}


def _brief(
    known: dict[str, Any], grounds: Grounds, idea: str, parent: Prefix | None, mark: str
) -> Brief:
    place: dict[str, Any] = {"family": DISCOVERED, "kind": "directional", "examples": []}
    place |= {"purpose": ANY_PRESSURE, "parent": parent and plain(parent)}
    return prefix_brief(known | {"slots": [place]}, grounds, 0, idea, mark, "pair")


def _distinct(job: DraftJob, ranked: Sequence[Tried[Prefix]], count: int) -> list[str]:
    """The ids of the best, less any that the checks call a duplicate of a better one."""
    chosen: list[str] = []
    for prefix in (own.candidate for own in ranked):
        if len(chosen) < count and not any(f.blocks for f in job.checker.findings(prefix)):
            job.checker.remember(prefix)
            chosen.append(prefix.id)
    return chosen


def _file(job: DraftJob, prefix: Prefix, found: Discovery) -> None:
    provenance = prefix.provenance.model_copy(update={"discovery": found})
    prefix = prefix.model_copy(update={"provenance": provenance})
    if (place := (provenance.job or "").partition("/")[2]) in job.earlier:
        recall(job, place)
    elif found.confirmed:
        store(job, prefix, [])
    else:
        put_aside(job, prefix, [found.result])


def _earlier_finalists(workspace: Workspace, model: str) -> int:
    """Each has had its chance on the untouched half, so searching again widens the intervals."""
    items = [*workspace.prefixes.values(), *(item for _, item in set_aside_items(workspace))]
    found = filter(None, (item.provenance.discovery for item in items))
    return len({own.content_hash for own in found if own.model == model})


def _estimate(
    workspace: Workspace,
    options: Options,
    trials: Trials,
    search: Search,
    finalists: int,
    known: dict[str, Any],
    grounds: Grounds,
) -> CostEstimate:
    count, angles = search.rounds * search.proposals, _angles(known, [None] * search.proposals, 0)
    questions = plan_questions("plan_search", angles, known["held"], _planning(known, grounds, []))
    planning = total(options.drafter(workspace), questions) * search.rounds
    brief = _brief(known, grounds, angles[0], None, "")
    drafts = estimate_drafts(workspace, options, brief, count, count, planning)
    asked = trials.estimate(count + min(finalists, count))
    return with_audit(workspace, options, CostEstimate(drafts.low + asked, drafts.high + asked))
