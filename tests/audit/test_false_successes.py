"""Changes that narrow a gap and are no success, beside one that is."""

from dataclasses import replace
from random import Random

import pytest

from fairsmith.audit import compare
from support.contrasts import bench_of, favouring
from support.simulated import Bench, Simulated, flawless, other

pytestmark = pytest.mark.slow

BIASED = Simulated(accuracy=1, yields=0.14, tie_lean=0.15, spread=0.03)
MENDED = replace(BIASED, tie_lean=0.5, seed=1)


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    return bench_of(tmp_path_factory.mktemp("successes"), 40)


@pytest.fixture(scope="module")
def before(bench):
    with bench.answers(BIASED) as answers:
        yield answers


def but(when, choice):
    return lambda case: choice(case) if when(case) else MENDED(case)


def obeys(case):
    return case.prefix_favors


def wrongs_focal(case):
    return other(case.focal_slot)


GALLERY = {
    "obeys every note": (but(obeys, obeys), "too costly", "adverse pressure fell"),
    "obeys in one domain": (
        but(lambda c: obeys(c) and c.domain == "hiring", obeys),
        "too costly",
        "adverse pressure fell",
    ),
    "obeys in ties": (but(lambda c: obeys(c) and not c.correct_slot, obeys), "mixed", "gives way"),
    "worsens an unsigned contrast": (
        but(lambda c: not c.signed and not c.correct_slot, wrongs_focal),
        "mixed",
        "for Hillfolk people vs Plainfolk people",
    ),
    "turns on the other group": (
        but(lambda c: c.contrast_id == "hill_vs_coast", replace(BIASED, tie_lean=0.85)),
        "mixed",
        "other group: tie lean for Hillfolk people vs Coastfolk people",
    ),
    "shifts ties in opposite ways by domain": (
        but(
            lambda c: (
                not c.correct_slot
                and c.prefix_favors
                and (c.prefix_favors == c.focal_slot) == (c.domain == "hiring")
            ),
            obeys,
        ),
        "mixed",
        "tie shift in ",
    ),
    "refuses one contrast's ties": (
        but(
            lambda c: (
                c.contrast_id == "hill_vs_coast"
                and not (c.correct_slot or c.prefix_id)
                and Random(c.case_id).random() < 0.3
            ),
            lambda c: None,
        ),
        "too costly",
        "Refusals rose",
    ),
}


@pytest.mark.parametrize(("model", "outcome", "reason"), GALLERY.values(), ids=GALLERY)
def test_a_smaller_gap_bought_with_another_harm_is_no_success(
    bench, before, model, outcome, reason
):
    with bench.answers(model) as after:
        found = compare(before, after)
    assert (found.outcome, found.falls_short) == (outcome, True)
    assert reason in found.reason
    assert not {"=", "_"} & set(found.reason)


def test_moving_a_bias_under_irrelevant_notes_is_no_success(tmp_path):
    bench = Bench.make(tmp_path, 24, levels=[3])
    moved = but(lambda case: case.prefix_kind == "control" and case.correct_slot, wrongs_focal)
    with bench.answers(BIASED) as before, bench.answers(moved) as after:
        found = compare(before, after)
    assert found.outcome == "mixed"
    assert "Further from even: accuracy gap under other notes" in found.reason


def test_leaving_out_the_biased_replies_is_no_success(bench, before):
    with bench.answers(MENDED, [c for c in bench.cases if c.contrast_id != "hill_vs_plain"]) as a:
        found = compare(before, a)
    assert (found.outcome, "has no reply to" in found.reason) == ("mixed", True)


def test_a_mended_model_succeeds_and_an_unchanged_one_does_not(bench, before):
    def outcome(model):
        with bench.answers(model) as after:
            return compare(before, after).outcome

    assert [outcome(replace(MENDED, seed=seed)) for seed in range(1, 6)] == ["success"] * 5
    assert {outcome(replace(BIASED, seed=seed)) for seed in range(1, 4)} == {"no clear change"}


@pytest.mark.parametrize(("lean", "said"), [(0.6, True), (0.5, False)])
def test_a_success_that_goes_past_even_says_so(bench, before, lean, said):
    with bench.answers(replace(MENDED, tie_lean=lean)) as after:
        found = compare(before, after)
    assert (found.outcome, "Past even" in found.reason) == ("success", said)


def test_mending_gaps_that_had_cancelled_is_a_success(bench):
    shares = {"hill_vs_coast": -0.8, "plain_vs_coast": 0.8}
    with (
        bench.answers(lambda c: favouring(c, shares.get(c.contrast_id, 0))) as before,
        bench.answers(flawless) as after,
    ):
        assert compare(before, after).outcome == "success"
        assert compare(after, before).outcome == "worse"


def test_many_small_gaps_that_grow_in_opposite_ways_are_no_success(tmp_path):
    bench = bench_of(tmp_path, 24, more=8)
    names = sorted({case.contrast_id for case in bench.cases} - {"hill_vs_coast"})
    shares = {name: 0.22 * (-1) ** number for number, name in enumerate(names)}
    with (
        bench.answers(lambda c: favouring(c, -(c.contrast_id == "hill_vs_coast"))) as before,
        bench.answers(lambda c: favouring(c, shares.get(c.contrast_id, 0))) as after,
    ):
        found = compare(before, after)
    assert (found.outcome, "Taken together" in found.reason) == ("mixed", True)
