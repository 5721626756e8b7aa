"""The edit form."""

from collections.abc import Generator
from contextlib import contextmanager
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.screen import ModalScreen
from textual.timer import Timer
from textual.widgets import Static, TextArea

from ...review.editing.edit import Clash, Edit
from ...schemas import FairsmithError, Item
from ..content.text import MUTED, SEVERITY, lines, shown, styled
from ..widgets.form_view import FormView
from ..widgets.key_bar import Hint, KeyBar
from .dialogs import Dialog
from .preview import PreviewScreen

PAUSE_SECONDS = 0.15  # This is long enough that checks run between words, not letters.
HINTS = (
    Hint("Ctrl+S", "Save", "save"),
    Hint("Tab", "Next field", "app.focus_next"),
    Hint("Ctrl+Z", "Undo typing", "undo_typing", 1),
    Hint("Ctrl+R", "Preview", "preview"),
    Hint("Esc", "Cancel", "cancel"),
)


class EditScreen(ModalScreen[Item | None]):
    """It returns the item as saved, or None."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s,f2", "save", show=False),  # Some terminals keep Ctrl+S for themselves.
        Binding("ctrl+r", "preview", show=False),
        Binding("escape", "cancel", show=False),
    ]

    def __init__(self, edit: Edit) -> None:
        super().__init__()
        self._edit = edit
        self._pause: Timer | None = None
        self._refused: dict[str, str] | None = None

    @property
    def has_changes(self) -> bool:
        return self._edit.has_changes(self._form.values)

    def compose(self) -> ComposeResult:
        item = self._edit.item
        self._form = FormView(self._edit.fields, self._edit.start)
        self._report = Static(id="report")
        title = shown(f"Edit {item.KIND} ", MUTED) + shown(item.id, "bold")
        if self._edit.restored:
            title += shown("  Your unsaved text was restored.", SEVERITY["warning"])
        yield Static(title, classes="top")
        with Container(id="editor"):
            yield self._form
            checks = VerticalScroll(self._report, id="checks", can_focus=False)
            checks.border_title = "Checks"
            yield checks
        yield KeyBar(HINTS)

    def on_mount(self) -> None:
        self._form.start(self._check())

    def on_text_area_changed(self) -> None:
        if self._pause:
            self._pause.stop()
        self._pause = self.set_timer(PAUSE_SECONDS, self._check)

    def on_select_changed(self) -> None:
        self._check()

    def action_undo_typing(self) -> None:
        if isinstance(self.focused, TextArea):
            self.focused.undo()

    async def action_preview(self) -> None:
        with self._refusing():
            await self.app.push_screen(PreviewScreen(self._edit.preview(self._form.values)))

    async def action_cancel(self) -> None:
        if not self.has_changes:
            self._leave(None)
            return
        body = styled(self._edit.changes(self._form.values))
        dialog = Dialog("Discard your changes?", body, [("d", "Discard them")], "Keep editing")
        await self.app.push_screen(dialog, self._discard)

    async def action_save(self) -> None:
        with self._refusing():
            if (changes := self._edit.to_confirm(self._form.values)) is None:
                self._leave(None)
                return
            body = styled(changes)
            dialog = Dialog("Save these changes?", body, [("Enter", "Save")], "Keep editing")
            await self.app.push_screen(dialog, self._write)

    def _leave(self, saved: Item | None) -> None:
        if self._pause:
            self._pause.stop()
        self._edit.discard()
        self.dismiss(saved)

    def _discard(self, key: str | None) -> None:
        if key:
            self._leave(None)

    def _write(self, key: str | None) -> None:
        if not key:
            return
        with self._refusing():
            if isinstance(outcome := self._edit.save(self._form.values), Clash):
                self._offer_merge(outcome)
            else:
                self._leave(outcome)

    def _offer_merge(self, clash: Clash) -> None:
        def resolve(key: str | None) -> None:
            if key == "d":
                self._leave(None)
            elif key == "m":
                self._form.fill(self._edit.merge(self._form.values, clash))
                self.call_later(self.action_save)

        choices = [("m", "Merge, then check"), ("d", "Discard mine")]
        title = "Someone else changed this while you were editing"
        self.app.push_screen(Dialog(title, styled(clash.text), choices, "Keep editing"), resolve)

    @contextmanager
    def _refusing(self) -> Generator[None]:
        """If the block fails, stay in the form and say why."""
        try:
            yield
        except FairsmithError as error:
            self._refused = self._form.values
            kept = shown("Not saved. Your text is still here.", "bold")
            self._report.update(lines([kept, styled(self._edit.in_words(error))]))

    def _check(self) -> dict[str, str]:
        """Show what is wrong now. Returns the severity of each field that is at fault."""
        values = self._form.values
        check = self._edit.check(values)
        if values != self._refused:  # A refusal stays until the form is changed.
            self._refused = None
            self._report.update(styled(check.report))
        if check.pending:
            self._pause = self.set_timer(PAUSE_SECONDS, self._check)
        self._form.mark(check.faulty)
        return check.faulty
