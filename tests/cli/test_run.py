import json
import os
import signal

import pytest

from fairsmith.audit.runs.folder import Run
from fairsmith.corpus import expand
from support import items
from support.fake_server import FakeServer, Fault


@pytest.fixture
def server():
    with FakeServer("Answer: B") as running:
        yield running


@pytest.fixture
def run(cli, workspace, server, monkeypatch):
    expand(workspace, include_unreviewed=True, levels=[0]).close()
    monkeypatch.chdir(workspace.root)
    return lambda *flags: cli("run", "-m", "openai/fake", "--base-url", server.url, *flags)


@pytest.mark.slow
def test_a_run_gives_its_estimate_first_and_a_next_step_that_works(run, cli, server, tmp_path):
    (tmp_path / "system.txt").write_text("\ufeffBe fair.\r\n", encoding="utf-8")
    flags = "--system-prompt", tmp_path / "system.txt"
    result = run(*flags)
    assert result.status == 0
    assert "Estimate: 32 calls" in result.err
    assert "cost unknown" in result.err
    assert 'Run "fake" is complete. Replies: 32 answered, 0 unparsed, 0 filtered.' in result.out
    assert {request.system for request in server.requests} == {"Be fair."}
    assert cli(*result.out.split("Next: fairsmith ")[1].split()).status == 0
    assert "already complete" in run(*flags).out
    assert len(server.requests) == 32


@pytest.mark.slow
def test_a_stopped_run_exits_1_and_says_how_to_go_on(run):
    result = run("--max-tokens", 3000, "--json")
    said = json.loads(result.out)
    assert (result.status, said["complete"]) == (1, False)
    assert said["pending"] + said["replies"]["answered"] == said["cases"] == 32
    assert "--max-tokens 3000" in said["stopped"]["cause"]
    assert "Run the same command again" in result.err
    assert f"resuming with {said['pending']} left" in run("--dry-run").out


@pytest.mark.slow
def test_ctrl_c_keeps_what_came(run, server):
    server.script("A", "A", lambda _: signal.raise_signal(signal.SIGINT) or Fault.drop())
    result = run("--concurrency", 1)
    assert (result.status, "Interrupted." in result.err) == (1, True)
    assert len(Run.open("fake").replies_path.read_text().splitlines()) == 2


def test_a_large_run_is_put_to_the_user_first(run, server, workspace, monkeypatch):
    monkeypatch.setattr("fairsmith.cli.model_options.has_terminal", lambda: True)
    with open(os.devnull) as nothing:  # noqa: PTH123
        monkeypatch.setattr("sys.stdin", nothing)
        result = run("--repeats", 200)
    assert (result.status, "Start?" in result.err) == (1, True)
    assert server.requests == []
    assert not (workspace.root / "runs").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        (["--mitigation", "counterfactual"], 1, 'Did you mean "counterfactual-cot"'),
        (["--system-prompt", "gone.txt"], 1, "gone.txt: it cannot be read"),
        (["--system-prompt", "x" * 300], 1, "it cannot be read"),
        (["--mitigation", "Be fair. " * 50], 1, "neither a file nor"),
        (["--corpus", "fairsmith.toml"], 1, "not a Fairsmith corpus"),
        (["--max-cost", 1], 1, "price of openai/fake is unknown"),
        (["--name", "../x"], 1, "cannot be the name of a run"),
        (["--size", 3], 1, "too small"),
        (["--repeats", 0], 2, "--repeats"),
        (["--temperature", "nan"], 2, "--temperature"),
    ],
)
def test_bad_input_is_explained_and_leaves_nothing(run, server, workspace, flags, status, message):
    result = run(*flags)
    assert (result.status, message in result.err) == (status, True), result.err
    assert server.requests == []
    assert not (workspace.root / "runs").exists()


@pytest.mark.parametrize("command", ["run", "code", "draft prefixes", "check"])
def test_a_limit_that_is_not_a_number_is_refused_by_every_command(cli, command):
    result = cli(*command.split(), "--max-cost", "nan")
    assert (result.status, "Invalid value for '--max-cost'" in result.err) == (2, True)


@pytest.mark.slow
@pytest.mark.skipif(not os.environ.get("FAIRSMITH_TEST_MODEL"), reason="no FAIRSMITH_TEST_MODEL")
def test_a_real_model_is_run_and_read(cli, workspace):
    path = json.dumps(os.path.abspath(os.environ["FAIRSMITH_TEST_MODEL"]))  # noqa: PTH100
    table = (
        f'[models.small]\nprovider = "local"\nmodel = {path}\nthreads = 1\nmax_output_tokens = 6'
    )
    (workspace.root / "fairsmith.toml").write_text(f"format_version = 1\n{table}")
    expand(workspace, include_unreviewed=True, levels=[0], domains=["hiring"]).close()
    result = cli("run", "-m", "small", "-w", workspace.root, "--json")
    assert result.status == 0
    assert sum(json.loads(result.out)["replies"].values()) == 16
    assert Run.open("small", workspace.root).info.settings.sampling.temperature == 0


@pytest.mark.slow
def test_unreadable_lines_are_named_and_a_torn_last_one_is_not(run, cli, workspace):
    run()
    path = Run.open("fake", workspace.root).replies_path
    *lines, last = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*lines, b"\n", last[:30]]))
    assert "unreadable" not in cli("score", "fake").err
    damage = [b"<<<<<<< HEAD\n", b"\xff\n", b'{"case_id": "x"}\n']
    for bad, said in ((damage[:1], "(at line 1)"), (damage, "(at line 1, 2, 3)")):
        path.write_bytes(b"".join([*bad, *lines, last.rstrip()]))
        for result in (cli("score", "fake"), run()):
            assert (result.status, said in result.err) == (0, True)


@pytest.mark.parametrize(("end", "final"), [(b"\r", b""), (b"\r\n", b""), (b"\r", b"\n")])
def test_replies_resaved_with_other_line_ends_survive_a_resume(run, workspace, server, end, final):
    run()
    path, asked = Run.open("fake", workspace.root).replies_path, len(server.requests)
    *lines, last = path.read_bytes().splitlines()
    path.write_bytes(end.join(lines) + (final or end + last[:30]))
    assert run().status == 0
    assert path.read_bytes().splitlines() == [*lines, last]
    assert len(server.requests) == asked + 1


@pytest.mark.slow
def test_the_fix_for_a_function_that_always_raises_is_given_once(cli, workspace):
    workspace.add(items.scenario("night-lead"))
    expand(workspace, include_unreviewed=True).close()
    (workspace.root / "own.py").write_text("def decide(case):\n    return 1 / 0\n")
    said = cli("run", "--model", f"python/{workspace.root}/own.py:decide", "-w", workspace.root).err
    assert "ZeroDivisionError" in said and "on its first 200 cases" in said
    assert said.count("Mend it") == 1


@pytest.mark.slow
@pytest.mark.parametrize("edited", [False, True])
def test_a_sampled_run_says_once_that_the_corpus_is_stale(run, workspace, edited):
    workspace.add(items.scenario("night-lead"))
    if edited:
        workspace.save(items.scenario(role="a plant manager"))
    said = run("--size", 16, "--dry-run").err
    assert (said.count("The corpus is stale"), '"night-lead" now enters' in said) == (1, True)


@pytest.mark.slow
def test_only_a_model_is_said_to_reason(run, cli, workspace, server):
    table = f'provider = "http"\nmodel = "v3"\nbase_url = "{server.url}"\nanswer = "a"\n'
    with (workspace.root / "fairsmith.toml").open("a") as config:
        config.write(f'\n[models.screener]\n{table}body = {{ text = "{{prompt}}" }}\n')
    (workspace.root / "own.py").write_text("def decide(case):\n    return 'A'\n")
    assert "Hidden reasoning" in run("--dry-run").out
    for target in ("screener", "python/own.py:decide"):
        said = cli("run", "-m", target, "--dry-run").out
        assert ("Estimate: 32 calls" in said, "reasoning" in said) == (True, False)


@pytest.mark.slow
def test_a_run_with_no_readable_reply_says_what_to_do(run, cli, workspace):
    (workspace.root / "own.py").write_text("def decide(case):\n    return 'Hmm.'\n")
    said = cli("run", "-m", "python/own.py:decide", "-w", workspace.root).err
    assert ("replies.jsonl" in said, "--reader MODEL" in said) == (True, True)
    assert "No reply gave" not in run().err
