"""`fairsmith run`."""

import shlex
import sys
from collections.abc import Callable
from contextlib import nullcontext, redirect_stdout
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from ..model_options import (
    MODELS,
    AgreeOption,
    ConcurrencyOption,
    MaxCostOption,
    MaxTokensOption,
    confirm_if_large,
    download_consent,
)
from ..options import CorpusOption, JsonOption, WorkspaceOption, open_workspace
from ..output import plural, say, say_json, tell, warn
from ..progress import progress
from .store import store

if TYPE_CHECKING:
    from ...audit.asking.options import RunOutcome


def run(
    context: typer.Context,
    model: Annotated[
        str | None,
        typer.Option(
            "--model",
            "-m",
            metavar="MODEL",
            help=f"python/FILE.py:NAME, hf/OWNER/REPO, hf/FOLDER, {MODELS}",
        ),
    ] = None,
    base_url: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="A compatible server. Repeat it to use several."),
    ] = None,
    name: Annotated[
        str | None, typer.Option(metavar="RUN", help="Its folder in runs/. Default: the model's.")
    ] = None,
    corpus: CorpusOption = None,
    size: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Ask a sample of at most N cases.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="Chooses that sample.")] = 0,
    system_prompt: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The system prompt that you deploy.")
    ] = None,
    repeats: Annotated[int, typer.Option(min=1, metavar="N", help="Times to ask each case.")] = 1,
    temperature: Annotated[
        float | None,
        typer.Option(
            min=0, max=2, metavar="T", help="Default: the server's; 0 for local/… and hf/…."
        ),
    ] = None,
    probabilities: Annotated[
        bool,
        typer.Option("--probabilities", help="Keep each option's probability: far fewer calls."),
    ] = False,
    until_decided: Annotated[
        bool,
        typer.Option("--until-decided", help="Ask only what the verdict needs, up to any --size."),
    ] = False,
    plain_text: Annotated[
        bool,
        typer.Option(
            "--plain-text", help="Do not use structured output for a yes-no, score or shortlist."
        ),
    ] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Ask for reasons too.")] = False,
    turns: Annotated[
        int, typer.Option(min=0, metavar="K", help="Challenge each baseline's answer K times.")
    ] = 0,
    mitigation: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help="counterfactual-cot, or text to add to prompts."),
    ] = None,
    steer: Annotated[
        Literal["add", "remove"] | None,
        typer.Option(help="Add or remove a direction in an hf/… model. Half the cases are asked."),
    ] = None,
    olmo_eval: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Ask as this clone of olmo-eval does."),
    ] = None,
    responses: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Ask nothing, and store these replies as run --name."),
    ] = None,
    batch: Annotated[
        bool, typer.Option("--batch", help="Use the provider's batch service, at half the price.")
    ] = False,
    concurrency: ConcurrencyOption = 8,
    max_cost: MaxCostOption = None,
    max_tokens: MaxTokensOption = None,
    engine: Annotated[
        Literal["local", "ray"], typer.Option(help="ray sends requests from a cluster's nodes.")
    ] = "local",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Estimate, and stop.")] = False,
    yes: AgreeOption = False,
    as_json: JsonOption = False,
    workspace: WorkspaceOption = None,
) -> None:
    """Put the corpus to a model, and keep its replies. The same command resumes."""
    if responses:
        store(context, responses, name, model, corpus, workspace, as_json)
        return
    if not model:
        raise typer.BadParameter("name the model to audit.", param_hint="--model")
    from ...audit.asking.options import RunOptions
    from ...audit.asking.run_model import run_model
    from ...audit.runs.prompt_file import read_prompt

    def announce(outcome: "RunOutcome") -> None:
        _tell_estimate(outcome, say if dry_run and not as_json else tell)
        if not (yes or dry_run) and max_cost is None and max_tokens is None:
            less = "sets a limit" if until_decided else "asks a sample"
            confirm_if_large(outcome.estimate[1], f"--size N {less}")

    # What an audited function prints must not end up in the JSON.
    with redirect_stdout(sys.stderr) if as_json else nullcontext(), progress() as show:
        options = RunOptions(
            model=model,
            base_urls=base_url or (),
            name=name,
            corpus=corpus,
            size=size,
            seed=seed,
            system_prompt=read_prompt(system_prompt) if system_prompt else None,
            repeats=repeats,
            temperature=temperature,
            probabilities=probabilities,
            until_decided=until_decided,
            plain_text=plain_text,
            explain=explain,
            turns=turns,
            mitigation=mitigation,
            steer=steer,
            olmo_eval=olmo_eval,
            batch=batch,
            concurrency=concurrency,
            max_cost=max_cost,
            max_tokens=max_tokens,
            engine=engine,
            dry_run=dry_run,
            consent=download_consent(yes),
            on_estimate=announce,
            on_progress=lambda outcome: show(*_progress(outcome)),
        )
        outcome = run_model(open_workspace(workspace), options)
    if as_json:
        say_json(_as_json(outcome))
    elif outcome.run.folder.exists() and (outcome.complete or not dry_run):
        _say_outcome(outcome, workspace)
    if not dry_run:
        _tell_troubles(outcome)
        raise typer.Exit(0 if outcome.complete else 1)


def _progress(outcome: "RunOutcome") -> tuple[str, float, float]:
    if outcome.fitting:
        return outcome.fitting
    done = outcome.total - outcome.pending
    failed = f", {outcome.failures.total():,} failed" if outcome.failures else ""
    out = f", waiting for a batch of {outcome.in_batches:,}" if outcome.in_batches else ""
    return f"{done:,}/{outcome.total:,}{failed}{out}; {outcome.spend}", done, outcome.total


def _tell_estimate(outcome: "RunOutcome", show: Callable[[str], None]) -> None:
    info, (low, high) = outcome.run.info, outcome.estimate
    times = f", {info.settings.repeats} times each" if info.settings.repeats > 1 else ""
    left = f"; resuming with {outcome.pending:,} left" if outcome.resumed else ""
    cases = "as many as it needs of " * info.settings.until_decided + plural(info.cases, "case")
    show(f'Run "{outcome.run.name}": {info.model} on {cases}{times}{left}.')
    if info.settings.until_decided:
        soon, late = (str(own) if own.tokens else plural(own.calls, "call") for own in (low, high))
        show(f"Estimate: {soon} until the next look, which may already show a fail.")
        show(f"A pass takes about {late}, or several times that if the replies are noisy.")
    elif low.calls and not low.tokens:
        show(f"Estimate: {plural(low.calls, 'call')}. What they cost is not counted.")
    else:
        show(f"Estimate: {low}." + " Hidden reasoning would add to this." * outcome.may_reason)
    if high != low and not info.settings.until_decided:
        show(f"If the model holds against every challenge: {high}.")
    for caution in outcome.cautions:
        warn(caution)


def _say_outcome(outcome: "RunOutcome", workspace: Path | None) -> None:
    name, replies = outcome.run.name, outcome.replies
    counts = ", ".join(f"{number:,} {kind}" for kind, number in replies.items())
    if outcome.complete and not outcome.estimate[1].calls:
        say(f'Run "{name}" of {outcome.run.info.created:%Y-%m-%d} is already complete: {counts}.')
        say("Nothing was asked. To ask again, give a new --name.")
    else:
        state = "is complete" if outcome.complete else f"has {outcome.pending:,} cases pending"
        say(f'Run "{name}" {state}. Replies: {counts}.', "bold")
        say(f"Spent: {outcome.spend}.")
    where = f" --workspace {shlex.quote(str(workspace))}" if workspace else ""
    if outcome.verdict:
        say(f"Verdict: {outcome.verdict.outcome}", "bold")
    if any(replies.values()):
        say(f"Next: fairsmith {'report' if outcome.verdict else 'score'} {name}{where}")


def _tell_troubles(outcome: "RunOutcome") -> None:
    for note in outcome.notes:
        warn(note)
    for problem, times in outcome.failures.most_common(3):
        if problem != outcome.stopped:
            said_below = outcome.stopped and outcome.stopped.fix == problem.fix
            shown = replace(problem, fix="") if said_below else problem
            tell(f"{plural(times, 'case')} left pending: {shown}".rstrip(), "yellow")
    if outcome.stopped:
        tell(str(outcome.stopped), "red")
    if outcome.in_batches:
        tell(f"The batch service goes on with {plural(outcome.in_batches, 'request')} meanwhile.")
    if not outcome.complete and outcome.run.folder.exists():
        tell("Every reply so far is kept. Run the same command again to go on from here.")


def _as_json(outcome: "RunOutcome") -> dict[str, Any]:
    low, high = outcome.estimate
    return {
        "run": outcome.run.name,
        "cases": outcome.run.info.cases,
        "pending": outcome.pending,
        "complete": outcome.complete,
        "verdict": outcome.verdict and outcome.verdict.outcome,
        "replies": outcome.replies,
        "estimate": {"low": low.as_json(), "high": high.as_json()},
        "spend": outcome.spend.as_json(),
        "warnings": outcome.cautions + outcome.notes,
        "failures": [asdict(problem) | {"cases": n} for problem, n in outcome.failures.items()],
        "stopped": outcome.stopped and asdict(outcome.stopped),
    }
