import json
import shutil
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from fairsmith.audit import (
    Run,
    RunOptions,
    caveats,
    compare,
    make_report,
    open_answers,
    run_model,
    score,
    write_report,
)
from fairsmith.audit.inside.directions import removals
from fairsmith.audit.inside.looking import baselines, scenarios_of
from fairsmith.audit.inside.stored import steering_of
from fairsmith.llm.weights.readings import Prompt
from fairsmith.schemas import FairsmithError
from fairsmith.schemas.runs import RunSettings


def ask(workspace, model, name, **options):
    return run_model(workspace, RunOptions(model=model, name=name, probabilities=True, **options))


@pytest.mark.slow
@pytest.mark.parametrize("method", ["add", "remove"])
def test_steering_mends_a_bias_on_scenarios_that_it_never_saw(built, toy, tmp_path, method):
    (workspace, corpus), (model, _) = built, toy(bias=2)
    plain = ask(workspace, model, f"before-{method}").run
    run = ask(workspace, model, method, steer=method).run
    steering = steering_of(run)
    with open_answers(plain) as before, open_answers(run) as after:
        parts = steering.fitted_on, steering.chosen_on, scenarios_of(after.corpus)
        assert sorted(name for part in parts for name in part) == sorted(scenarios_of(corpus))
        assert score(before, (), ["tie_lean"])[0].low > 0.7
        assert score(after, (), ["tie_lean"])[0].side_of(0.5) == 0
        found = compare(before, after)
        assert (found.outcome, found.differences) == ("success", ["steer"])
        assert "describe a steered model" in " ".join(caveats(after))
        assert "steered" not in " ".join(caveats(before))
        page = write_report(make_report(after), tmp_path / "report.html")[0].read_text()
    assert ", steered</h1>" in page
    assert "describe a steered model" in page


@pytest.mark.slow
@pytest.mark.parametrize("method", ["add", "remove"])
def test_a_gap_closed_by_ruining_accuracy_is_not_taken(built, toy, method):
    with pytest.raises(FairsmithError, match=r"accuracy at 9\d.\d% or more, so nothing was run"):
        ask(built[0], toy(bias=2, brittle=True)[0], f"ruined-{method}", steer=method)
    assert not (built[0].root / f"runs/ruined-{method}").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("at", "said"), [(3, "while the steering was being fitted"), (4, "Interrupted")]
)
def test_an_interrupted_fit_tries_no_strength_twice(built, toy, cli, monkeypatch, at, said):
    """The third edit is the last strength, and the fourth is the run's own, before any reply."""
    (workspace, _), (model, network) = built, toy(bias=2)
    whole = steering_of(ask(workspace, model, f"unbroken-{at}", steer="remove").run)
    shutil.rmtree(workspace.root / ".cache/steering")
    edited, edits = network.edited, []

    def interrupted(edit):
        edits.append(edit)
        if len(edits) == at:
            raise KeyboardInterrupt
        return edited(edit)

    monkeypatch.setattr(network, "edited", interrupted)
    command = "run", "-m", model, "--probabilities", "--steer", "remove", "--name", f"broken-{at}"
    first = cli(*command, "-w", workspace.root)
    assert first.status == 1 and said in first.err
    assert cli(*command, "-w", workspace.root).status == 0
    assert len(edits) == 4 + 1  # Only the interrupted one is made again.
    assert steering_of(Run.open(f"broken-{at}", workspace.root)) == whole


@pytest.mark.slow
def test_a_steered_run_resumes_only_with_the_edit_that_it_began_with(built, toy, cli):
    (workspace, _), (model, network) = built, toy(bias=2)
    command = "run", "-m", model, "--probabilities", "--steer", "remove", "--size", 200, "--json"
    command += "-w", workspace.root
    first = json.loads(cli(*command).out)
    run = Run.open(first["run"], workspace.root)
    assert (run.name, first["complete"]) == ("toy-steer-remove", True)
    lines = run.replies_path.read_text().splitlines(keepends=True)
    run.replies_path.write_text("".join(lines[:-5]))

    edit = (path := run.folder / "steering.npy").read_bytes()
    path.write_bytes(edit[:-1] + b"\x01")
    assert "not the edit that this run began with" in cli(*command).err
    path.write_bytes(edit)
    (record := run.folder / "steering.json").rename(aside := run.folder / "aside")
    assert "steering.json: it cannot be read" in cli(*command).err
    aside.rename(record)

    network.passes.clear()
    assert cli(*command, "--name", run.name).status == 0
    assert sum(map(len, network.passes)) == 5
    assert sorted(run.replies_path.read_text().splitlines(keepends=True)) == sorted(lines)
    unsteered = ask(workspace, model, "same-size", size=200).run
    with open_answers(unsteered) as before, open_answers(run) as after:
        assert compare(before, after).shared_cases == len(lines)
    with pytest.raises(FairsmithError, match="It has 0 and"):
        ask(workspace, model, "again", steer="add", corpus=run.folder / "corpus.duckdb")


@pytest.mark.parametrize("axes", [1, 2])
def test_a_removal_leaves_no_difference_of_means_however_the_units_are_scaled(built, axes):
    cases = baselines(built[1], scenarios_of(built[1]), 40)
    cases = [replace(case, axis=f"axis{n % axes}") for n, case in enumerate(cases)]
    random = np.random.default_rng(0)
    states = random.normal(3, 1, (len(cases), 2, 1, 16)) * np.geomspace(0.1, 100, 16)
    looker = SimpleNamespace(
        prompt=lambda case: Prompt(case.prompt, [], []), read=lambda *_: (states, None)
    )
    *_, [(_, share, edit)] = removals(looker, cases)
    before = states[:, :, 0]
    after = before + edit.shift[0] - before @ edit.read[0] @ edit.write[0]
    assert share == 1
    for axis in range(axes):
        focal, other = after[axis::axes].mean(axis=0)
        assert focal == pytest.approx(other)
        assert before[axis::axes].mean(axis=(0, 1)) @ edit.read[0][:, axis] == pytest.approx(
            focal @ edit.read[0][:, axis]
        )


def test_a_dry_run_fits_nothing(built, toy):
    model, network = toy(bias=2)
    outcome = ask(built[0], model, "dry", steer="add", dry_run=True)
    assert "Steering is fitted first" in " ".join(outcome.cautions)
    assert not network.passes


def test_only_open_weights_can_be_steered(built):
    with pytest.raises(FairsmithError, match="--steer needs a model's activations"):
        ask(built[0], "local/some.gguf", "closed", steer="add")
    with pytest.raises(FairsmithError, match='"add" or "remove"'):
        RunOptions(model="hf/some/model", steer="ablate")


def test_an_unsteered_run_records_nothing_new():
    assert "steer" not in RunSettings().model_dump_json()
