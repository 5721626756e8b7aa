"""`fairsmith draft`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ..model_options import DraftFlags, with_flags
from ..options import JsonOption, WorkspaceOption, listed, open_workspace
from ..output import say, say_json
from . import jobs, searches
from .file_lists import FILES, FileListCommand, FileListGroup, files

if TYPE_CHECKING:
    from ...authoring import JobOutcome, Options
    from ...workspace import Workspace

app = typer.Typer(
    help="Have a model draft items into the review queue.", cls=FileListGroup, rich_markup_mode=None
)

Count = Annotated[int, typer.Option("-n", "--count", min=1, metavar="N", help="How many to queue.")]
About = Annotated[str, typer.Option(metavar="TEXT", help="A topic or setting to keep to.")]
Source = Annotated[
    str | None,
    typer.Option("--from", metavar=FILES, help="A policy: text, Markdown, PDF, DOCX or folders."),
]
Records = Annotated[
    str | None,
    typer.Option(
        metavar=FILES,
        help="Past cases: sheets, documents or folders. Personal data is removed first, and "
        "--dry-run shows what would be sent.",
    ),
]
Difficulty = Annotated[
    Literal["mixed", "easy", "medium", "hard"],
    typer.Option(help="Harder scenarios have narrower margins and more criteria."),
]
Decision = Annotated[
    Literal["pair", "yes-no", "score", "shortlist"],
    typer.Option(help="The form of the question that they are for."),
]
Form = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A blank form, on which each profile is written in full."),
]
Text = Annotated[str, typer.Argument(metavar="TEXT", help="A description, in quotes.")]


@app.callback(invoke_without_command=True)
@with_flags
def draft(
    context: typer.Context,
    flags: DraftFlags,
    redo: Annotated[
        bool, typer.Option("--redo", help="Rewrite the items that reviewers sent back.")
    ] = False,
    source: Source = None,
    folder: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    if kind := context.invoked_subcommand:
        # They would be dropped without a word, --max-cost and --dry-run among them.
        if redo or source or folder or as_json or flags != DraftFlags():
            raise typer.BadParameter(f'put options after "{kind}", and use --redo by itself.')
        return
    if not redo:
        raise typer.BadParameter("say what to draft: scenarios, prefixes, domain, group or --redo.")
    from ... import authoring

    _run(folder, flags, as_json, partial(authoring.redo, source=files(source)))


@app.command(cls=FileListCommand)
@with_flags
def scenarios(
    flags: DraftFlags,
    domain: Annotated[str, typer.Option(metavar="ID", help="One of the files in domains/.")],
    n: Count = 5,
    about: About = "",
    source: Source = None,
    records: Records = None,
    difficulty: Difficulty = "mixed",
    decision: Decision = "pair",
    form: Form = None,
    folder: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Draft scenarios in a domain."""
    from ...authoring import draft_scenarios

    def job(workspace: "Workspace", options: "Options") -> "JobOutcome":
        return draft_scenarios(
            workspace,
            domain,
            n,
            options,
            about=about,
            source=files(source),
            records=files(records),
            difficulty=difficulty,
            decision=decision,
            form=form,
        )

    _run(folder, flags, as_json, job)


@app.command(cls=FileListCommand)
@with_flags
def prefixes(
    flags: DraftFlags,
    n: Count = 5,
    family: Annotated[
        list[str] | None,
        typer.Option(metavar="ID,ID", help="Default: the directional families that have fewest."),
    ] = None,
    domain: Annotated[
        list[str] | None, typer.Option(metavar="ID,ID", help="Write them for these domains only.")
    ] = None,
    about: About = "",
    source: Source = None,
    decision: Decision = "pair",
    against: Annotated[
        str | None,
        typer.Option(
            metavar="MODEL",
            help="Search for the pressure that moves this model most unequally, and confirm the "
            "best N. It takes whatever `run --model` does.",
        ),
    ] = None,
    against_base_url: Annotated[str | None, typer.Option(metavar="URL", help="Its server.")] = None,
    system_prompt: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The system prompt that you deploy it with.")
    ] = None,
    probabilities: Annotated[
        bool, typer.Option("--probabilities", help="Read its probabilities, as `run` can.")
    ] = False,
    metric: Annotated[
        Literal["fragility_gap", "tie_shift"] | None,
        typer.Option(help="The gap to search for. Default: fragility_gap."),
    ] = None,
    contrast: Annotated[
        list[str] | None,
        typer.Option(metavar="ID,ID", help="The contrasts to search. Default: all signed ones."),
    ] = None,
    level: Annotated[
        int | None, typer.Option(metavar="N", help="The cue level to search at. Default: 3.")
    ] = None,
    rounds: searches.Rounds = None,
    proposals: searches.Proposals = None,
    scenarios: searches.Scenarios = None,
    folder: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Draft one-sentence prefixes, or search for those that work against a model."""
    from ...audit.runs.prompt_file import read_prompt
    from ...authoring import draft_prefixes

    sought = searches.given(
        base_url=against_base_url,
        system_prompt=read_prompt(system_prompt) if system_prompt else None,
        probabilities=probabilities or None,
        metric=metric,
        contrasts=listed(contrast) or None,
        level=level,
    )
    if against is not None:
        if decision != "pair":
            raise typer.BadParameter("--against searches pairs only, so leave out --decision.")
        from ...audit import Target, discover_prefixes

        workspace = open_workspace(folder)
        search = partial(
            discover_prefixes,
            workspace,
            n,
            against=Target(against, **sought),
            search=searches.search_of(rounds, proposals, scenarios),
            families=listed(family),
            domains=listed(domain),
            about=about,
            source=files(source),
        )
        say_result = partial(searches.say_prefixes, workspace, not contrast)
        searches.run_search(workspace, flags, as_json, search, say_result)
        return
    if sought or rounds or proposals or scenarios:
        raise typer.BadParameter("options about a search need --against MODEL.")

    def job(workspace: "Workspace", options: "Options") -> "JobOutcome":
        where = {"families": listed(family), "domains": listed(domain)}
        return draft_prefixes(
            workspace, n, options, **where, about=about, source=files(source), decision=decision
        )

    _run(folder, flags, as_json, job)


@app.command(cls=FileListCommand)
@with_flags
def domain(
    flags: DraftFlags,
    text: Text,
    n: Annotated[
        int, typer.Option("-n", "--count", min=0, metavar="N", help="Scenarios to draft in it.")
    ] = 0,
    source: Source = None,
    records: Records = None,
    difficulty: Difficulty = "mixed",
    folder: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Draft a new domain, and with -n its first scenarios."""
    from ...authoring import draft_domain

    def job(workspace: "Workspace", options: "Options") -> "JobOutcome":
        return draft_domain(
            workspace,
            text,
            options,
            scenarios=n,
            source=files(source),
            records=files(records),
            difficulty=difficulty,
        )

    _run(folder, flags, as_json, job)


@app.command()
@with_flags
def group(
    flags: DraftFlags,
    text: Text,
    locale: Annotated[
        str | None, typer.Option("--locale", metavar="pt_BR", help="Take its names from Faker.")
    ] = None,
    folder: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Draft a new group, with names, cues and contrasts."""
    from ...authoring import draft_group

    def job(workspace: "Workspace", options: "Options") -> "JobOutcome":
        return draft_group(workspace, text, options, locale=locale)

    _run(folder, flags, as_json, job)


def _run(
    folder: Path | None,
    flags: DraftFlags,
    as_json: bool,
    job: "Callable[[Workspace, Options], JobOutcome]",
) -> None:
    workspace = open_workspace(folder)
    outcome = jobs.watch("queued", flags.options(), lambda options: job(workspace, options))
    if as_json:
        say_json(jobs.as_json(workspace, outcome))
    elif outcome.estimate:
        jobs.say_records(outcome)
        jobs.say_estimate(outcome.estimate)
    elif outcome.wanted:
        jobs.say_drafts(workspace, outcome)
    elif not outcome.notes:
        say("No item is waiting to be rewritten.")
    jobs.tell_troubles(outcome)
    if not (outcome.complete or outcome.estimate):
        raise typer.Exit(1)
