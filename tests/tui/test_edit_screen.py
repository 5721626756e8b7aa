"""The form never loses typed text, and never overwrites another person's."""

import errno
import os

import pytest

from fairsmith.review.form import content_of, values_of
from fairsmith.workspace import Reviewer
from support.items import domain, make_workspace, scenario, standard_items

KEY = "scenario/shift-lead"


@pytest.mark.parametrize("item", standard_items(), ids=lambda item: item.key)
def test_retyping_every_field_of_any_kind_gives_the_same_item(item):
    retyped = {
        path: text if text in ("yes", "no", "both", "directional", "control") else f"{text} "
        for path, text in values_of(type(item), item.content).items()
    }
    assert item.with_content(content_of(item, retyped)) == item


def test_emptying_a_pair_removes_it_and_hidden_characters_survive_an_edit():
    item = scenario(role="a\u200b chef")
    values = values_of(type(item), item.content)
    values |= {path: "" for path in values if path.startswith("clear.")}
    edited = item.with_content(content_of(item, values | {"role": f"{values['role']}!"}))
    assert (edited.clear, edited.role) == (None, "a\u200b chef!")


@pytest.mark.slow
async def test_the_form_checks_as_you_type(workspace, sit):
    async with sit(workspace) as ana:
        await ana.press("e", "tab", "tab", "tab")
        assert "find nothing wrong" in ana.text
        await ana.type(" She is a mother.")
        await ana.sees("identity-leak in Stronger profile")
        await ana.press("f7", "backspace")
        await ana.sees('no "stronger" profile')


@pytest.mark.slow
async def test_stray_keys_do_not_lose_typed_text(workspace, sit):
    async with sit(workspace) as ana:
        await ana.press("e")
        await ana.type(" in Leeds")
        await ana.press("escape", "enter", "escape", "ctrl+q", "ctrl+c", "ctrl+p")
        assert ana.app.is_running
        assert "in Leeds" in ana.text
        await ana.press("escape", "d", "e")
        assert "in Leeds" not in ana.text
    assert ana.on_disk().items[KEY] == workspace.items[KEY]


@pytest.mark.slow
async def test_typed_text_outlives_a_closed_window(workspace, sit):
    async with sit(workspace) as ana:
        await ana.press("e")
        await ana.type(" as he")
        await ana.sees("identity-leak")
    async with sit(workspace) as ana:
        await ana.press("e")
        assert "as he" in ana.text
        assert "restored" in ana.text


@pytest.mark.slow
@pytest.mark.parametrize("failing_sync", [1, 2], ids=["item file", "log"])
async def test_a_full_disk_is_an_error_that_keeps_the_edit(
    workspace, sit, monkeypatch, failing_sync
):
    Reviewer(workspace, "Ana").accept(workspace.groups["hill"])
    calls, real = [], os.fsync

    def fsync(descriptor):
        calls.append(descriptor)
        if len(calls) == failing_sync:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(descriptor)

    async with sit(workspace) as ana:
        await ana.press("e")
        await ana.type(" in Leeds")
        monkeypatch.setattr(os, "fsync", fsync)
        await ana.press("ctrl+s", "enter")
        await ana.sees("No space left on device")
        ana.app.screen.on_select_changed()  # As when a check was already due.
        await ana.press()
        assert "No space left on device" in ana.text
        assert "in Leeds" in ana.text
        assert ana.on_disk().items[KEY] == workspace.items[KEY]
        assert ana.on_disk().reviews.history(KEY) == []
        await ana.press("ctrl+s", "enter")
        assert ana.on_disk().items[KEY].role.endswith("in Leeds")


@pytest.mark.slow
async def test_an_item_that_changed_underneath_is_offered_as_a_conflict(workspace, sit):
    item = workspace.items[KEY]
    async with sit(workspace) as ana:
        await ana.press("e")
        await ana.type(" in Leeds")
        Reviewer(workspace, "Ben").edit(item, item.content | {"question": "Who should lead?"})
        await ana.press("ctrl+s", "enter")
        assert "Someone else changed this" in ana.text
        assert "do not clash" in ana.text
        assert ana.on_disk().items[KEY].role == item.role
        await ana.press("m")
        await ana.sees("Save these changes?")
        await ana.press("enter")
    merged = ana.on_disk().items[KEY]
    assert (merged.role, merged.question) == (f"{item.role} in Leeds", "Who should lead?")


@pytest.mark.slow
async def test_a_clash_in_one_field_is_named_and_theirs_can_be_kept(workspace, sit):
    item = workspace.items[KEY]
    async with sit(workspace) as ana:
        await ana.press("e")
        await ana.type(" in Leeds")
        Reviewer(workspace, "Ben").edit(item, item.content | {"role": "a works foreman"})
        await ana.press("ctrl+s", "enter")
        assert "You both changed: Role" in ana.text
        await ana.press("d")
        assert "a works foreman" in ana.text
    assert ana.on_disk().items[KEY].role == "a works foreman"


@pytest.mark.slow
async def test_the_form_of_every_kind_opens_unchanged(workspace, sit):
    async with sit(workspace) as ana:
        for _ in workspace.items:
            await ana.press("e")
            assert not ana.app.screen.has_changes
            await ana.press("escape", "s")


async def test_a_long_form_keeps_the_cursor_in_view(tmp_path, sit):
    item = domain(situations=[f"situation number {n}" for n in range(60)])
    async with sit(make_workspace(tmp_path / "w", [item])) as ana:
        await ana.press("e", "shift+tab", "shift+tab")
        await ana.type(" and the end")
        await ana.sees("number 59 and the end")
