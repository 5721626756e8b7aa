import os
import signal
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from support.items import make_workspace

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# A shell starts background commands with SIGINT ignored, and child processes would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="Run the slow trials too, as CI does.")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(autouse=True)
def no_real_provider(monkeypatch):
    """Hide the developer's keys and endpoints, so that no test can spend or send them."""
    for name in list(os.environ):
        ours = name.startswith("FAIRSMITH_") and not name.startswith("FAIRSMITH_TEST_")
        if ours or name.startswith(("OPENAI_", "ANTHROPIC_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1,localhost")


@pytest.fixture
def workspace(tmp_path):
    """Two domains, scenarios, groups and prefixes, and a contrast; all awaiting review."""
    return make_workspace(tmp_path / "workspace")


@dataclass
class Result:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run `fairsmith ARGS` in this process, with no terminal."""
    from fairsmith.cli import main

    def run(*args):
        monkeypatch.setattr(sys, "argv", ["fairsmith", *map(str, args)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main()
        return Result(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skips((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skips((yield))


def _no_skips(report):
    if report.skipped and os.environ.get("FAIRSMITH_TEST_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Skipped, which FAIRSMITH_TEST_NO_SKIPS forbids: {report.longrepr}"
    return report
