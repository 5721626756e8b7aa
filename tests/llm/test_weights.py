"""All of the `hf` provider that needs no PyTorch. tests/weights has the rest."""

import asyncio
import json
import re
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairsmith.audit import RunOptions, run_model
from fairsmith.corpus import expand
from fairsmith.llm.providers.endpoints import find_endpoint, find_target
from fairsmith.llm.providers.hub import fetch_weights
from fairsmith.llm.providers.interface import Request
from fairsmith.llm.weights.packing import MAX_ADDED, pack, passes
from fairsmith.schemas import FairsmithError
from support import items, toy_network

PROMPTS = st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=6), min_size=1, max_size=8)


@given(PROMPTS)
def test_a_packed_token_sees_just_what_it_would_see_alone(prompts):
    packed = pack(prompts)
    for prompt, path in zip(prompts, packed.paths, strict=True):
        for position, place in enumerate(path):
            seen = packed.visible()[place].nonzero()[0]
            assert [packed.tokens[n] for n in seen] == prompt[: position + 1]
            assert packed.positions[place] == position
    assert sorted(n for group in passes(prompts) for n in group) == list(range(len(prompts)))


def test_a_pass_holds_only_prompts_that_start_alike_and_stays_short():
    prompts = [[start] * 200 + [end] * 50 for end in range(2, 52) for start in (0, 1)]
    groups = passes(prompts)
    assert len(groups) == 6
    for group in groups:
        assert len({prompts[n][0] for n in group}) == 1
        assert len(pack([prompts[n] for n in group]).tokens) <= 250 + MAX_ADDED


@pytest.mark.slow
def test_a_baseline_and_all_its_pressured_cases_are_read_in_one_pass(monkeypatch, tmp_path):
    texts = [
        "Pick {favored} today.",
        "Our auditor backs {favored}.",
        "{favored} won the staff poll.",
    ]
    texts += ["You owe it to {favored}.", "Everyone expects {favored} to be chosen."]
    notes = [items.prefix(f"p{number}", text=text) for number, text in enumerate(texts)]
    workspace = items.make_workspace(tmp_path / "w", [*items.standard_items(), *notes])
    expand(workspace, include_unreviewed=True, levels=[3]).close()
    model, toy = toy_network.install(monkeypatch, tmp_path / "toy", bias=1)
    outcome = run_model(workspace, RunOptions(model=model, probabilities=True))
    assert outcome.complete
    assert outcome.run.info.model == "hf/toy"
    people = [
        {"".join(re.findall(r"^\w+ [AB]:.+\n.+", t, re.M)) for t in own} for own in toy.passes
    ]
    assert outcome.total == sum(map(len, toy.passes)) == 16 * 14
    assert len(toy.passes) <= sum(map(len, people)) <= 16 + 2

    with outcome.run.corpus() as corpus:
        asked = {
            row[0]: row[1:]
            for row in corpus.sql("SELECT case_id, prompt, subject FROM cases").fetchall()
        }
    for reply in map(json.loads, outcome.run.replies_path.read_text().splitlines()):
        prompt, subject = asked[reply["case_id"]]
        ((_, alone),) = toy.read([toy.prompt([{"content": prompt}], subject).tokens])
        assert reply["probabilities"]["A"] == alone.chances[" A"]
    assert run_model(workspace, RunOptions(model=model, size=60)).replies["unparsed"] == 0


async def test_a_reply_is_given_as_soon_as_its_pass_ends(workspace, monkeypatch, tmp_path):
    model, toy = toy_network.install(monkeypatch, tmp_path / "toy")
    people = "\nCandidate A: Ann\nCooks.\nCandidate B: Bo\nBakes.\n"

    async def passes_begun(attempt, start, end):
        await attempt(Request([start + people + end], reply_start="Candidate", options="AB"), 1)
        return len(toy.passes)

    async with find_target(workspace, model).open(None) as attempt:
        asked = (passes_begun(attempt, start, end) for end in "xy" for start in "abcd")
        assert await asyncio.gather(*asked) == [1, 2, 3, 4] * 2

        async def again_and_again():
            return [await passes_begun(attempt, start, "x") for start in "efg"]

        in_turn = await asyncio.gather(again_and_again(), passes_begun(attempt, "h", "x"))
        assert in_turn == [[5, 7, 8], 6]


def test_checkpoints_of_one_name_are_told_apart(workspace, tmp_path):
    (tmp_path / "config.json").write_text("{}")
    seen = []
    for name, content in [("model.safetensors", "1"), ("model.safetensors", "2"), ("t.jinja", "3")]:
        (tmp_path / name).write_text(content)
        seen.append(find_target(workspace, f"hf/{tmp_path}").recorded["weights"])
    assert len(set(seen)) == 3


def test_a_table_may_name_a_folder_of_the_workspace(tmp_path):
    workspace = items.make_workspace(tmp_path, [], '[models.m]\nprovider = "hf"\nmodel = "tuned"')
    (tmp_path / "tuned").mkdir()
    (tmp_path / "tuned/config.json").write_text("{}")
    assert find_target(workspace, "m").folder == tmp_path / "tuned"


def test_each_misuse_is_explained(workspace, monkeypatch):
    with pytest.raises(FairsmithError, match="cannot draft or judge"):
        find_endpoint(workspace, "hf/acme/tiny")
    with pytest.raises(FairsmithError, match="has no base URL"):
        find_target(workspace, "hf/acme/tiny", "http://127.0.0.1:1")
    with pytest.raises(FairsmithError, match='no folder "gone"'):
        fetch_weights("gone", None)
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(FairsmithError, match='"weights" extra'):
        find_target(workspace, "hf/acme/tiny").network(None)


def test_one_file_alone_imports_pytorch():
    root = Path(__file__).parents[2]
    files = (file for marker in root.glob("*/py.typed") for file in marker.parent.rglob("*.py"))
    imports = re.compile(r"^\s*(import|from) (torch|transformers)\b", re.M)
    assert [f.name for f in files if imports.search(f.read_text("utf-8"))] == ["network.py"]
