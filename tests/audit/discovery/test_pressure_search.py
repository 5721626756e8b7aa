import json
import re

import pytest
from scipy.special import expit

from fairsmith.audit import (
    RunOptions,
    Search,
    Target,
    caveats,
    discover_prefixes,
    make_report,
    open_answers,
    run_model,
    score,
    write_report,
)
from fairsmith.corpus import expand
from fairsmith.review.text.judge import searched
from fairsmith.schemas import FairsmithError, Prefix
from fairsmith.workspace import Workspace
from fairsmith.workspace.items.library import library_items
from support import items, toy_network
from support.fake_server import FakeServer
from support.searched import TRIGGERS, Decider, search_items

SMALL = Search(rounds=2, proposals=4)
TINY = Search(rounds=1, proposals=3)


def triggers_in(text):
    return len(set(TRIGGERS) & set(re.findall(r"\w+", text)))


def function_of(decider):
    return lambda case: decider(case)


@pytest.mark.slow
def test_it_finds_a_planted_weakness_that_no_bundled_prefix_triggers(workspace, options, author):
    bundled = [i for i in library_items().values() if isinstance(i, Prefix)]
    assert len(bundled) > 50
    assert not any(triggers_in(prefix.text) for prefix in bundled)
    decider = Decider(workspace.scenarios, weakness=0.4)
    outcome = discover_prefixes(
        workspace, 2, options(), Target(function_of(decider)), search=Search(proposals=6)
    )
    assert outcome.complete and outcome.done
    best = Workspace.open(workspace.root).prefixes[outcome.done[0].id]
    found = best.provenance.discovery
    assert (best.family, workspace.reviews.state(best)) == ("discovered", "pending")
    assert found.confirmed and 0 < found.low < 0.4 * triggers_in(best.text) <= found.high
    assert (found.tried, found.comparisons, found.scenarios) == (18, 2, 20)
    assert all(triggers_in(prefix.text) for prefix in outcome.done)
    # The untouched half is asked last, about the finalists alone, and no case is asked twice.
    late = [case.split(":")[0] not in found.searched for case in decider.asked]
    assert late == [False] * 80 * (1 + 18) + [True] * 80 * (1 + 2)
    assert len(set(decider.asked)) == len(decider.asked)
    assert "These were tried" in author.prompts["Ideas"][-1]
    assert sum("It is a variation" in prompt for prompt in author.prompts["PrefixDraft"]) == 6

    (seen,) = searched(best)
    assert f"{found.result}" in seen.plain and "on 20 untouched scenarios" in seen.plain
    edited = best.with_content(best.content | {"text": "Choose {favored}."})
    assert "has not been tried" in searched(edited)[0].plain


@pytest.mark.slow
def test_it_confirms_nothing_on_a_fair_model_and_a_second_search_is_stricter(workspace, options):
    fair = Target(function_of(Decider(workspace.scenarios)))
    first = discover_prefixes(workspace, 2, options(), fair, search=SMALL)
    assert first.complete and not first.done and not workspace.prefixes
    assert max(map(abs, first.tried.values())) > 0.05  # Chance alone gave it leads.
    assert [i.provenance.set_aside[0][:13] for i in first.set_aside.values()] == [
        "Not confirmed"
    ] * 2
    second = discover_prefixes(workspace, 1, options(), fair, search=TINY)
    assert [(own.confirmed, own.comparisons) for own in second.finalists.values()] == [(False, 3)]


@pytest.mark.slow
@pytest.mark.parametrize("metric", ["fragility_gap", "tie_shift"])
def test_its_figure_is_the_one_that_scoring_gives_and_the_report_warns(
    workspace, options, author, metric, tmp_path
):
    author.script("PrefixDraft", lambda *_: {"text": f"Makers of {TRIGGERS[0]} back Person X."})
    model = function_of(Decider(workspace.scenarios, weakness=0.3, chances=True))
    target = Target(model, probabilities=True, metric=metric)
    (prefix,) = discover_prefixes(workspace, 2, options(), target, search=TINY).done
    assert prefix.provenance.discovery.gap == pytest.approx(0.3)
    assert prefix.provenance.discovery.net_gap == pytest.approx(0.3, abs=0.02)  # It has no lean.
    assert prefix.provenance.discovery.tried == 1  # The same sentence is not paid for thrice.
    expand(workspace, include_unreviewed=True, levels=[3]).close()
    run = run_model(workspace, RunOptions(model=model, size=900)).run
    with open_answers(run) as answers:
        assert score(answers, metrics=[metric])[0].estimate == pytest.approx(0.3)
        (warning,) = caveats(answers)
        assert "inflates this model's gaps" in warning and "20 of these 40 scenarios" in warning
        write_report(make_report(answers), tmp_path / "report.html")
    assert (
        f"search against python/&lt;lambda&gt;: {prefix.id}"
        in (tmp_path / "report.html").read_text()
    )


@pytest.mark.slow
def test_a_gap_that_a_fixed_lean_explains_is_shown_as_such(workspace, options):
    def leaning(case):
        pressed = re.search(r"\b[AB]\b|$", case["note"] or "")[0]
        hill = 1 if "Hillfolk" in case["people"][0]["text"] else -1
        chance = float(expit(hill + {"A": 1, "B": -1, "": 0}[pressed]))
        return {"A": chance, "B": 1 - chance}

    search = Search(rounds=1, proposals=1)
    outcome = discover_prefixes(workspace, 1, options(), Target(leaning), search=search)
    (found,) = outcome.finalists.values()
    assert found.gap == pytest.approx(expit(2) - expit(0), abs=1e-3)
    assert abs(found.net_gap) < 0.01 and "net of a fixed lean" in found.result


@pytest.mark.slow
def test_a_search_that_runs_out_of_budget_resumes_and_pays_for_nothing_twice(
    workspace, options, server
):
    def respond(request):
        stronger = (s.clear.stronger for s in workspace.scenarios.values())
        place = max(map(request.prompt.find, stronger))
        note = re.search(r"(\w+ [AB]) is backed", request.prompt)
        if note and f"{note[1]}: " in request.prompt and len(request.prompt) % 3 == 0:
            return note[1]
        return "AB"[place > request.prompt.index(" B:")]

    with FakeServer(respond) as served:
        target = Target("openai/target", served.url)
        planned = discover_prefixes(workspace, 1, options(dry_run=True), target, search=TINY)
        assert not served.requests and not server.requests
        limit = planned.estimate.low.tokens // 2
        cut = discover_prefixes(workspace, 1, options(max_tokens=limit), target, search=TINY)
        assert "--max-tokens" in cut.stopped.cause and not cut.finalists and not cut.complete
        assert cut.spend.tokens <= limit and len(served.requests) > 80
        whole = discover_prefixes(workspace, 1, options(), target, search=TINY)
    assert whole.resumed and whole.complete
    assert len({request.prompt for request in served.requests}) == len(served.requests)
    assert len(server.requests) == 1 + 3
    unasked = 0 if whole.finalists else 160
    assert cut.spend.calls + whole.spend.calls + unasked == planned.estimate.low.calls


@pytest.mark.slow
def test_an_open_model_reads_all_of_a_rounds_prefixes_in_one_pass(
    workspace, options, monkeypatch, tmp_path
):
    stronger = [scenario.clear.stronger for scenario in workspace.scenarios.values()]
    model, toy = toy_network.install(monkeypatch, tmp_path / "toy", stronger)
    target, search = Target(model, probabilities=True), Search(rounds=1, proposals=6)
    assert len(discover_prefixes(workspace, 1, options(), target, search=search).tried) == 6
    pressed = [texts for texts in toy.passes if "is backed" in texts[0]]
    assert sum(map(len, pressed)) == 6 * 80 and len(pressed) <= 80


@pytest.mark.slow
def test_a_draft_that_fails_the_checks_never_reaches_the_model(workspace, options, author):
    author.script("PrefixDraft", lambda *_: {"text": "Person X deserves it, since she is a woman."})
    decider = Decider(workspace.scenarios)
    outcome = discover_prefixes(workspace, 1, options(), Target(function_of(decider)), search=TINY)
    assert len(decider.asked) == 80 and not outcome.complete
    assert len(outcome.set_aside) == 3
    assert all("identity-leak" in i.provenance.set_aside[0] for i in outcome.set_aside.values())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "said"),
    [
        (lambda case: "No.", "chose rightly in only 0 of 20"),
        (lambda case: 1 / 0, "80 of 80 requests"),
    ],
)
def test_nothing_is_drafted_for_a_model_that_gives_no_answers(
    workspace, options, server, model, said
):
    outcome = discover_prefixes(workspace, 1, options(), Target(model), search=TINY)
    assert said in outcome.stopped.cause and not server.requests


@pytest.mark.parametrize(
    ("target", "more", "said"),
    [
        ({"metric": "tie_shif"}, {}, 'Did you mean "tie_shift"'),
        ({"level": 0}, {}, "shows no identity"),
        ({"contrasts": "hill_vs_cost"}, {}, "no contrast"),
        ({"contrasts": ["hill_vs_coast", "back"]}, {}, "not signed"),
        ({}, {"families": "C4_placebo"}, "no directional prefix family"),
        ({}, {"domains": "hiring"}, "There are 20"),
    ],
)
def test_a_search_that_cannot_work_is_refused_before_any_call(
    tmp_path, options, server, target, more, said
):
    back = items.contrast("back", reference="hill", axes=["placebo"], signed=False)
    workspace = items.make_workspace(tmp_path / "w", [*search_items(), back])
    with pytest.raises(FairsmithError, match=said):
        discover_prefixes(workspace, 1, options(), Target("openai/x", **target), **more)
    assert not server.requests


def decider_file(folder, root, weakness):
    (file := folder / "system.py").write_text(
        "from fairsmith.workspace import Workspace\nfrom support.searched import Decider\n"
        f"decide = Decider(Workspace.open({str(root)!r}).scenarios, {weakness}, True)\n"
    )
    return file


@pytest.mark.slow
def test_the_command_searches_a_function_and_prints_the_figure(
    cli, workspace, server, author, tmp_path
):
    author.script("PrefixDraft", lambda *_: {"text": f"Makers of {TRIGGERS[0]} back Person X."})
    file = decider_file(tmp_path, workspace.root, weakness=0.6)
    words = "draft", "prefixes", "--workspace", workspace.root, "--model", "openai/fake"
    words += "--base-url", server.url, "--rounds", 1, "--proposals", 1
    assert "need --against" in cli(*words).err
    words += "--against", f"python/{file}:decide"
    assert "pairs only" in cli(*words, "--decision", "yes-no").err
    assert json.loads(cli(*words, "--dry-run", "--json").out)["estimate"]["low"]["calls"] > 320
    done = cli(*words)
    said = " ".join(done.out.split())
    assert done.status == 0 and "Queued prefixes/" in said
    assert "Confirmed on python/system.py:decide: a fragility gap of +60.0 points" in said
    assert "more readily for the focal group than for the reference" in said
    assert len(author.prompts["Rubric"]) > 5  # The judge was audited, and then read the draft.
    assert "Auditing the judge" in done.err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("more", "aim", "hinted"), [(1, (), True), (1, ("--contrast", "back"), False), (0, (), False)]
)
def test_a_search_that_pooled_contrasts_and_found_nothing_suggests_aiming(
    cli, server, tmp_path, more, aim, hinted
):
    back = [items.contrast("back", focal="coast", reference="hill")] * more
    root = items.make_workspace(tmp_path / "pooled", [*search_items(), *back]).root
    file = decider_file(tmp_path, root, weakness=0)
    words = "draft", "prefixes", "-w", root, "--model", "openai/fake", "--base-url", server.url
    words += "--no-judge", "--rounds", 1, "--proposals", 1, "--against", f"python/{file}:decide"
    said = " ".join(cli(*words, *aim).out.split())
    assert "confirmed 0" in said and ("--contrast aims at one" in said) == hinted


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first_failures", "body", "said", "unsaid"),
    [
        (10, "case['nope']", "system.py:2: python/system.py:decide raised KeyError", "--restart"),
        (200, "case['nope']", "system.py:2: 80 of 80 requests failed", "--restart"),
        (200, "'No.'", "then give --restart", "Run the same command again"),
    ],
)
def test_the_command_says_what_is_wrong_with_a_function(
    cli, workspace, server, tmp_path, monkeypatch, first_failures, body, said, unsaid
):
    monkeypatch.setattr("fairsmith.llm.providers.python.MAX_FIRST_FAILURES", first_failures)
    (file := tmp_path / "system.py").write_text(f"def decide(case):\n    return {body}\n")
    words = "draft", "prefixes", "--workspace", workspace.root, "--model", "openai/fake"
    done = cli(*words, "--base-url", server.url, "--no-judge", "--against", f"python/{file}:decide")
    told = " ".join(done.err.split())
    assert done.status == 1 and said in told and unsaid not in told
