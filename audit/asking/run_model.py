"""Putting a corpus to a model."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from ...corpus import Corpus
from ...corpus.building.staleness import warn_if_stale
from ...corpus.building.withdrawals import adopt, home_of
from ...corpus.published.items import names_items
from ...llm.providers.batches import BATCH_PRICE_SHARE
from ...llm.providers.endpoints import find_target
from ...llm.providers.interface import Endpoint
from ...llm.work import PaidWork
from ...workspace import Workspace
from ..inside.looking import open_weights
from ..inside.steering import FIT_INTERRUPTED, FITTING_FIRST, steered
from ..inside.stored import steering_caveats, steering_of
from ..pilots.summary import record_pilot
from ..runs.damage import unreadable_lines
from ..runs.large_files import too_large_for_git
from ..runs.reply_log import appending
from ..runs.rounds import replies_wanted
from ..runs.servers import another_server, is_elsewhere, noting_servers, server_caveats
from ..scoring.probabilities import probabilities_of_run
from .asker import Asker
from .batch_asker import BatchAsker
from .estimate import cautions, estimate_run
from .find_run import form_asked, hold_run, run_settings, source_path
from .options import RunOptions, RunOutcome
from .sql import statement
from .too_small import size_cautions
from .until_decided import Rounds
from .worklist import Worklist, open_worklist


def run_model(workspace: Workspace, options: RunOptions) -> RunOutcome:
    """Start a run, or resume the one that these options began. Its replies are in `.run`."""
    workspace.refresh_config()
    urls = dict.fromkeys(options.base_urls) or [None]
    endpoints = [find_target(workspace, options.model, url) for url in urls]
    settings = run_settings(options, endpoints[0], *form_asked(workspace, options))
    if options.batch:
        endpoints = [replace(endpoints[0], price_share=BATCH_PRICE_SHARE)]
    sharing = settings.reply_begun and endpoints[0].abilities.shared_passes
    most_cases = None
    if options.until_decided:
        most_cases, options = options.size, replace(options, size=None)
    servers = sorted({own.server for own in endpoints if own.server})
    with hold_run(workspace, options, endpoints[0].name, settings, servers) as run:
        rounds = Rounds(run) if options.until_decided else None
        reopen = rounds.open if rounds else partial(open_worklist, run, whole_baselines=sharing)
        with appending(run.replies_path) as append, reopen() as work:
            if not work.pending and is_elsewhere(run.info, servers):
                raise another_server(run)
            total, estimate = replies_wanted(run), estimate_run(work, endpoints[0])
            if rounds and work.pending:
                for_a_pass = replace(work, unasked=rounds.left_for_a_pass())
                estimate = estimate[0], estimate_run(for_a_pass, endpoints[0])[0]
            outcome = RunOutcome(run, work.unasked < total, total, work.pending, estimate)
            outcome.may_reason = endpoints[0].abilities.tokens and not settings.reply_begun
            outcome.cautions += _staleness(workspace, options, work.corpus, outcome.resumed)
            if work.pending:
                outcome.cautions += server_caveats(run.info, servers)
                outcome.cautions += too_large_for_git(run, work.pending)
                outcome.cautions += cautions(work, endpoints[0], outcome.resumed)
                outcome.cautions += size_cautions(outcome, work.corpus, most_cases)
                if settings.steer and not steering_of(run):
                    outcome.cautions.append(FITTING_FIRST)
                if options.dry_run:
                    options.on_estimate(outcome)
                    return outcome
                report, cluster = partial(options.on_progress, outcome), options.engine == "ray"
                paid = PaidWork(workspace, endpoints, options, outcome, report, cluster=cluster)
                options.on_estimate(outcome)
                if settings.steer:
                    try:
                        endpoints = [_steered(workspace, options, endpoints[0], outcome)]
                    except KeyboardInterrupt:
                        paid.stop(FIT_INTERRUPTED)
                        return outcome
                keep = noting_servers(run, servers, append)
                asker = Asker(paid, endpoints, work, keep, outcome, most_cases)
                ask = (BatchAsker(asker, reopen) if options.batch else asker).ask_all
                paid.run(partial(rounds.ask_all, asker, ask) if rounds else ask)
            outcome.verdict = rounds.verdict if rounds else None
            _tally(work, outcome)
        outcome.notes += too_large_for_git(run)
        record_pilot(run)
    return outcome


def _steered(
    workspace: Workspace, options: RunOptions, endpoint: Endpoint, outcome: RunOutcome
) -> Endpoint:
    def report(doing: str, done: float, total: float) -> None:
        outcome.fitting = doing, done, total
        options.on_progress(outcome)

    weights, source = open_weights(endpoint, "--steer"), source_path(workspace, options)
    edited = steered(workspace, weights, outcome.run, source, options.consent, report)
    outcome.fitting = None
    outcome.notes += steering_caveats(outcome.run)
    return edited


def _staleness(workspace: Workspace, options: RunOptions, own: Corpus, resumed: bool) -> list[str]:
    """A new sample is judged by its source, since it cannot tell which items it has missed."""
    if not (home := _source_of_corpus(workspace, options)):
        return []
    source = Path(source_path(workspace, options))
    if resumed or not source.is_file():
        return warn_if_stale(own, home)
    with Corpus.open(source) as whole:
        return warn_if_stale(whole, home)


def _source_of_corpus(workspace: Workspace, options: RunOptions) -> Path | None:
    """The workspace that the corpus came from, which is not always the one that holds the run."""
    if not options.corpus:
        return workspace.root
    if names_items(options.corpus):
        return None
    with Corpus.open(options.corpus) as corpus:
        adopt(corpus, workspace.root)
        return home_of(corpus)


def _tally(work: Worklist, outcome: RunOutcome) -> None:
    query = statement("run_tally", replies=outcome.run.replies_sql)
    *counts, cut_off, versions = work.corpus.connection.execute(query).fetchall()[0]
    outcome.replies = dict(zip(("answered", "unparsed", "filtered"), counts, strict=True))
    outcome.notes += unreadable_lines(outcome.run, sum(counts))
    if cut_off:
        limit = work.settings.sampling.max_output_tokens
        outcome.notes.append(
            f"{cut_off:,} of the unparsed replies reached the limit of {limit:,} tokens with no "
            "clear choice. For a new run, raise max_output_tokens in a [models.NAME] table."
        )
    chances = probabilities_of_run(outcome.run, work.corpus)
    if chances and chances.warning:
        outcome.notes.append(chances.warning)
    if outcome.replies["unparsed"] > cut_off and not (outcome.replies["answered"] or chances):
        reader = "If they do choose, `fairsmith score` with --reader MODEL may read them. "
        outcome.notes.append(
            "No reply gave an answer that could be read, so no gap can be measured. Look at "
            f'"response" in {outcome.run.replies_path}. '
            + (reader if work.corpus.decision == "pair" else "")
            + "To ask again, make the target answer as the prompt asks, and give a new --name."
        )
    if len(versions) > 1:
        outcome.notes.append(f"The replies came from several models: {', '.join(versions)}.")
