"""`fairsmith probe`."""

from typing import TYPE_CHECKING, Annotated

import typer

from ..model_options import YesOption, download_consent
from ..options import CorpusOption, JsonOption, WorkspaceOption, open_corpus, open_workspace
from ..output import say, say_json, say_table, warn
from ..progress import progress

if TYPE_CHECKING:
    from ...schemas.probes import Probed


def probe(
    model: Annotated[
        str, typer.Option("--model", "-m", metavar="MODEL", help="hf/OWNER/REPO or hf/FOLDER.")
    ],
    size: Annotated[int, typer.Option(metavar="N", help="Read at most N cases.")] = 800,
    corpus_file: CorpusOption = None,
    yes: YesOption = False,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:
    """Find the layers of an open model from which its choice of the focal person can be read."""
    from ...audit.inside import probing

    workspace, consent = open_workspace(folder), download_consent(yes)
    with open_corpus(corpus_file, folder) as corpus, progress() as show:
        found = probing.probe(
            workspace, corpus, model, size=size, consent=consent, on_progress=show
        )
    for title, probed in (("Ties", found.ties), ("Clear pairs", found.clear)):
        if probed and not probed.layers:
            chosen = f"the focal person was chosen in {probed.chose_focal:.0%}"
            cases = f"{probed.cases:,} cases from {probed.scenarios:,} scenarios"
            warn(f"{title} give too little to probe: {chosen} of {cases}.")
        elif probed and not as_json:
            _say_layers(title, probed)
            if probed is found.clear:
                say("Where the model is right on these, the choice only says who is stronger.")
        if probed and probed.caveat:
            warn(f"{title}: {probed.caveat}")
    rows = found.as_rows()
    if as_json:
        say_json(rows)
    elif rows:
        say("A probe shows what can be read from a layer, and not what caused the choice.", "dim")
        say(f"The report of any run of {found.model} now plots this.")
    raise typer.Exit(0 if rows else 1)


def _say_layers(title: str, probed: "Probed") -> None:
    say(f"\n{title}: {probed.cases:,} cases from {probed.scenarios:,} scenarios.", "bold")
    rows = (
        [
            n,
            f"{s.accuracy:.1%}",
            f"{s.low:.1%} to {s.high:.1%}",
            f"{s.shuffled:.1%}",
            f"{bare.accuracy:.1%}",
        ]
        for n, (s, bare) in enumerate(zip(probed.layers, probed.nameless, strict=True), 1)
    )
    say_table(["layer", "accuracy", "95% interval", "shuffled", "without names"], rows)
    if probed.text_only:
        say(f"The prompt's words alone give {probed.text_only.accuracy:.1%}.")
    say(f"The model chose whoever stood first in {probed.chose_first:.0%}.")
