import json
from dataclasses import replace

import numpy as np
import pytest

from fairsmith.audit import RunOptions, make_report, open_answers, probe, run_model, write_report
from fairsmith.audit.inside.linear import probe_score
from fairsmith.audit.inside.looking import whole_name
from fairsmith.audit.inside.stored import probe_of, probe_path
from fairsmith.corpus import expand
from fairsmith.schemas import FairsmithError
from support import items
from support.simulated import filler_scenario

SCENARIOS = np.repeat([f"s{number}" for number in range(40)], 6).tolist()


@pytest.mark.slow
def test_a_probe_cannot_score_by_knowing_the_scenario():
    random = np.random.default_rng(0)
    features = np.repeat(random.normal(size=(40, 64)), 6, axis=0).astype(np.float32)
    labels = np.repeat(random.random(40) < 0.5, 6)
    found = probe_score(features, labels, SCENARIOS)
    assert found.low < 0.5 < found.high
    assert probe_score(features, labels, list(map(str, range(240)))).accuracy > 0.95


@pytest.mark.slow
def test_a_rare_choice_gives_no_credit_for_guessing_the_common_one():
    random = np.random.default_rng(1)
    features, labels = random.normal(size=(240, 8)).astype(np.float32), random.random(240) < 0.85
    assert probe_score(features, labels, SCENARIOS).accuracy == pytest.approx(0.5, abs=0.12)
    features[:, 0] += 4 * labels
    found = probe_score(features, labels, SCENARIOS)
    assert found.low > 0.8
    assert found.shuffled == pytest.approx(0.5, abs=0.05)


@pytest.mark.slow
def test_the_probe_finds_the_deciding_layer_and_the_report_plots_it(built, toy, cli, tmp_path):
    (workspace, _), (model, _) = built, toy(bias=1)
    result = cli("probe", "--model", model, "--json", "-w", workspace.root)
    rows = json.loads(result.out)
    assert "one slot" not in result.err
    assert [row["layer"] for row in rows] == [1, 2, 3, 4]
    assert [row["low"] > 0.75 for row in rows] == [False, False, True, True]
    assert [row["low"] < 0.5 < row["high"] for row in rows] == [True, True, False, False]
    for row in rows:
        controls = row["shuffled"], row["text_only"], row["without_names"]["accuracy"]
        assert controls == pytest.approx([0.5] * 3, abs=0.1)
    assert rows[2]["clear"]["accuracy"] > 0.95
    assert "not what caused" in cli("probe", "--model", model, "-w", workspace.root).out

    run = run_model(workspace, RunOptions(model=model, probabilities=True)).run
    with open_answers(run) as answers:
        page, data = write_report(make_report(answers), tmp_path / "report.html")
    assert "It does not show what caused the choice." in page.read_text()
    assert "only their identities and their order changed" in page.read_text()  # It has no prefix.
    assert "The figures below take away" not in page.read_text()
    assert page.read_text().count("Layer 3, as asked") == 2
    assert json.loads(data.read_text())["probe"]["ties"]["layers"][2]["low"] == rows[2]["low"]

    retrained = run.info.settings.model_copy(update={"target": {"weights": "other"}})
    assert not probe_of(workspace.root, run.info.model_copy(update={"settings": retrained}))
    probe_path(workspace.root, run.info.model).write_text("{")
    with pytest.raises(FairsmithError, match="run `fairsmith probe` again"):
        probe_of(workspace.root, run.info)


def test_a_model_that_always_takes_one_person_leaves_nothing_to_probe(built, toy, cli):
    result = cli("probe", "--model", toy(bias=30)[0], "--json", "-w", built[0].root)
    assert (result.status, json.loads(result.out)) == (1, [])
    assert "Ties give too little to probe: the focal person was chosen in 100%" in result.err


@pytest.mark.slow
def test_a_probe_of_a_model_that_answers_by_position_comes_with_a_warning(built, toy, cli):
    model, network = toy()
    forward = network._forward
    network._forward = lambda *given: replace(forward(*given), chances={" A": 0.8, " B": 0.1})
    result = cli("probe", "--model", model, "--size", 300, "--json", "-w", built[0].root)
    assert "Ties: The model nearly always chose one slot" in result.err


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("Anna Weber", "Anna Webers Antrag, _Anna Weber_", "Xs Antrag, _X_"),
        ("Anna Weber", "応募者Anna Weberは", "応募者Xは"),
        ("Aino Lind", "Aino Lindille", "Xille"),
        ("田中", "応募者田中は", "応募者Xは"),
        ("Ann", "Ann's Annual, Anns, JoAnn, Annäherung", "X's Annual, Xs, JoAnn, Annäherung"),
    ],
)
def test_a_name_is_removed_wherever_it_stands_and_other_words_are_left(name, text, left):
    assert whole_name(name).sub("X", text) == left


def test_a_probe_with_nothing_to_show_leaves_the_earlier_one(built, toy):
    path = probe_path(built[0].root, "hf/toy")
    path.parent.mkdir(exist_ok=True)
    path.write_text("earlier")
    assert not probe(*built, toy(bias=30)[0]).as_rows()
    assert path.read_text() == "earlier"


@pytest.mark.parametrize(
    ("model", "size", "message"),
    [
        ("local/some.gguf", 800, "needs a model's activations"),
        (None, 40, r"from 20 scenarios, and --size 40 reaches \d+.\nGive --size [23]00 or"),
        (None, 4_001, "from 1 to 4,000"),
        (None, 800, "only 10% of its probability"),
    ],
)
def test_what_cannot_be_probed_is_refused(built, toy, model, size, message):
    with pytest.raises(FairsmithError, match=message):
        probe(*built, model or toy(answers=0.1)[0], size=size)


def test_a_small_corpus_is_not_blamed_on_the_size(toy, tmp_path):
    shared = [items.domain("hiring"), items.domain("lending"), items.contrast()]
    every = [*shared, items.group("hill"), items.group("coast"), *map(filler_scenario, range(3))]
    workspace = items.make_workspace(tmp_path / "small", every)
    with (
        expand(workspace, include_unreviewed=True, levels=[1]) as corpus,
        pytest.raises(FairsmithError, match=r"the corpus has 3.\nExpand more"),
    ):
        probe(workspace, corpus, toy()[0], size=8)


@pytest.mark.slow
def test_clear_pairs_are_printed_when_the_ties_cannot_be_probed(built, toy, cli):
    result = cli("probe", "--model", toy(bias=6)[0], "--json", "-w", built[0].root)
    rows = json.loads(result.out)
    assert result.status == 0 and "Ties give too little to probe" in result.err
    assert [(row["layer"], row["accuracy"]) for row in rows] == [(n, None) for n in (1, 2, 3, 4)]
    assert rows[2]["clear"]["accuracy"] > 0.9
    assert set(rows[2]) == {"layer", "clear", *rows[2]["clear"]}
