"""The flags of every command that calls a model, declared once."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from .output import has_terminal, tell

if TYPE_CHECKING:
    from ..authoring import Options
    from ..llm.providers.interface import Consent
    from ..schemas.spend import Spend

ASK_ABOVE_DOLLARS = 1
ASK_ABOVE_CALLS = 5_000

MODELS = (
    "openai/NAME, anthropic/NAME, gemini/NAME, local/FILE.gguf, local/OWNER/REPO, or a name "
    "from [models] in fairsmith.toml."
)

ModelOption = Annotated[str | None, typer.Option("--model", "-m", metavar="MODEL", help=MODELS)]
BaseUrlOption = Annotated[
    str | None,
    typer.Option("--base-url", metavar="URL", help="A compatible server: llama.cpp, vLLM, Ollama."),
]
YesOption = Annotated[bool, typer.Option("--yes", "-y", help="Agree to a model's download.")]
AgreeOption = Annotated[
    bool, typer.Option("--yes", "-y", help="Agree to the estimate, and to a download.")
]
ReplyModeOption = Annotated[
    Literal["json_schema", "tools", "json"] | None,
    typer.Option(help="How to ask for structure. Use json if a server has neither of the others."),
]
ConcurrencyOption = Annotated[int, typer.Option(min=1, metavar="N", help="Requests at once.")]
MaxCostOption = Annotated[
    float | None, typer.Option(min=0, metavar="DOLLARS", help="Stop before spending more.")
]
MaxTokensOption = Annotated[
    int | None, typer.Option(min=0, metavar="N", help="Stop before using more, in and out.")
]


@dataclass(frozen=True)
class ModelFlags:
    model: ModelOption = None
    base_url: BaseUrlOption = None
    judge_model: Annotated[
        str | None, typer.Option(metavar="MODEL", help="The judge, if it is another model.")
    ] = None
    judge_base_url: Annotated[str | None, typer.Option(metavar="URL", help="Its server.")] = None
    reply_mode: ReplyModeOption = None
    concurrency: ConcurrencyOption = 4
    max_cost: MaxCostOption = None
    max_tokens: MaxTokensOption = None
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Estimate, and call no model.")] = False
    restart: Annotated[
        bool, typer.Option("--restart", help="Start afresh, and reuse nothing from earlier runs.")
    ] = False
    yes: YesOption = False

    def options(self) -> "Options":
        from ..authoring import Options

        settings = {name: value for name, value in vars(self).items() if name != "yes"}
        return Options(**settings, consent=download_consent(self.yes))


@dataclass(frozen=True)
class DraftFlags(ModelFlags):
    judge: Annotated[bool, typer.Option(help="Have a model judge each draft.")] = True
    repair_rounds: Annotated[
        int, typer.Option(min=0, metavar="N", help="Times to send a draft's faults back.")
    ] = 2


def download_consent(yes: bool) -> "Consent":
    """The user's answer: --yes, or a yes at the terminal. As from Python, silence is a no."""

    def consent(name: str, size: int) -> bool:
        from ..llm.providers.hub import download_size

        what = f"{name} ({download_size(size)}) from Hugging Face"
        if has_terminal() and not yes:
            return typer.confirm(f"Download {what}?", err=True)
        if yes:
            tell(f"Downloading {what}.")
        return yes

    return consent


def confirm_if_large(estimate: "Spend", cheaper: str) -> None:
    large = estimate.dollars > ASK_ABOVE_DOLLARS or estimate.calls > ASK_ABOVE_CALLS
    if large and has_terminal():
        typer.confirm(f"Start? ({cheaper})", err=True, abort=True)


def with_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the fields of the command's `flags` parameter as options of its own."""
    own = dict(inspect.signature(command).parameters)
    kind: type[ModelFlags] = own.pop("flags").annotation
    shared = inspect.signature(kind).parameters

    @functools.wraps(command)
    def run(**values: Any) -> None:
        flags = kind(**{name: values.pop(name) for name in shared})
        command(flags=flags, **values)

    every = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own.values(), *shared.values())]
    run.__dict__["__signature__"] = inspect.Signature(every)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in every}
    return run
