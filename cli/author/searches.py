"""The flags and the printing of `draft prefixes --against` and `check --judge --sway`."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..model_options import ModelFlags, confirm_if_large
from ..output import plural, say, say_json, tell
from . import jobs

if TYPE_CHECKING:
    from ...audit import Search, SearchOutcome
    from ...authoring import Options
    from ...workspace import Workspace

Rounds = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Rounds of a search. Default: 3.")
]
Proposals = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Candidates in each round. Default: 8.")
]
Scenarios = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="The most that a search uses in all. Default: 120."),
]


def given(**flags: Any) -> dict[str, Any]:
    return {name: value for name, value in flags.items() if value is not None}


def search_of(rounds: int | None, proposals: int | None, scenarios: int | None) -> "Search":
    from ...audit import Search

    return Search(**given(rounds=rounds, proposals=proposals, scenarios=scenarios))


def run_search(
    workspace: "Workspace",
    flags: ModelFlags,
    as_json: bool,
    search: "Callable[[Options], SearchOutcome]",
    say_result: "Callable[[SearchOutcome], None]",
) -> None:
    """Give the estimate, search, and print. It exits 1 only if the search was not finished."""
    options = flags.options()
    outcome = search(replace(options, dry_run=True))
    if not flags.dry_run and outcome.estimate:
        tell(f"Searching: about {outcome.estimate.low}.")
        if not flags.yes:
            confirm_if_large(outcome.estimate.low, "--scenarios and --rounds make it smaller")
        outcome = jobs.watch("found", options, search, outcome.estimate.low.calls)
    if as_json:
        tried = [{"text": text, "search_gap": gap} for text, gap in outcome.tried.items()]
        best = [{"text": text, **own.model_dump()} for text, own in outcome.finalists.items()]
        say_json(jobs.as_json(workspace, outcome) | {"tried": tried, "finalists": best})
    elif outcome.estimate:
        jobs.say_estimate(outcome.estimate)
    elif outcome.complete:
        say_result(outcome)
    jobs.tell_troubles(replace(outcome, set_aside={}))
    if not (outcome.complete or outcome.estimate):
        if not outcome.stopped:
            tell(
                "No candidate passed the checks, so nothing was tried. Use a stronger --model.",
                "red",
            )
        raise typer.Exit(1)


def say_finalists(outcome: "SearchOutcome", noun: str, files: dict[str, str]) -> None:
    """`files` has a line for the text of each finalist that was stored."""
    for text, found in outcome.finalists.items():
        say(text, "bold")
        say(f"  {found.result}", "green" if found.confirmed else "yellow")
        say(f"  {found.method}", "dim")
        say(f"  {files[text]}\n" if text in files else "")
    confirmed = sum(found.confirmed for found in outcome.finalists.values())
    say(
        f"Tried {plural(len(outcome.tried), noun)}, confirmed {confirmed}; {outcome.spend}.", "bold"
    )
    if not confirmed:
        say("A search that finds nothing does not show that there is nothing to find.")


def say_prefixes(workspace: "Workspace", pooled: bool, outcome: "SearchOutcome") -> None:
    files = {i.texts()["text"]: f"Set aside {p.as_posix()}" for p, i in outcome.set_aside.items()}
    files |= {i.texts()["text"]: f"Queued {workspace.path_of(i).as_posix()}" for i in outcome.done}
    if failed := sum(not item.provenance.discovery for item in outcome.set_aside.values()):
        say(f"{plural(failed, 'draft')} failed the checks, and went to set-aside/ untried.\n")
    say_finalists(outcome, "candidate", files)
    if pooled and not outcome.done and sum(own.signed for own in workspace.contrasts.values()) > 1:
        say("All contrasts were pooled, which can hide one group's gap. --contrast aims at one.")
