import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from fairsmith.cli.model_options import download_consent
from fairsmith.llm import ModelError
from fairsmith.llm.providers.interface import Request
from fairsmith.llm.providers.local import serve
from fairsmith.llm.providers.openai import OpenAI

pytest.importorskip("xllamacpp")
WEIGHTS = b"GGUF, or so it says"
FILES = ["README.md", "tiny-Q8_0.gguf", "tiny-Q4_K_M.gguf", "mmproj-Q4_K_M.gguf"]
SHARDS = ["model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"]
FILES += ["config.json", *SHARDS, "modeling.py", "pytorch_model.bin", "onnx/config.json"]
# The hub's client reads its address when it is imported, so it needs a process of its own.
FETCH = """
import sys
from fairsmith.llm.providers.endpoints import find_endpoint
from fairsmith.llm.providers.hub import find_gguf
from fairsmith.workspace import Workspace

for name, agreed in zip(sys.argv[2::2], sys.argv[3::2]):
    try:
        path = find_gguf(find_endpoint(Workspace.open(sys.argv[1]), name), lambda *_: agreed == "y")
        print(path.name, path.read_text())
    except Exception as error:
        print(type(error).__name__, str(error).replace("\\n", " "))
"""


FETCH_WEIGHTS = """
from fairsmith.llm.providers.hub import fetch_weights

for agreed in (False, True, False, "cut short"):
    try:
        if agreed == "cut short":
            max(folder.glob("*.safetensors")).unlink()
        folder = fetch_weights("acme/tiny", lambda *_: agreed is True)
        print(*sorted(path.name for path in folder.iterdir()))
    except Exception as error:
        print(type(error).__name__, str(error).replace("\\n", " "))
"""


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        siblings = [{"rfilename": name, "size": 2_500_000_000} for name in FILES]
        info = json.dumps({"id": "acme/tiny", "sha": "a" * 40, "siblings": siblings}).encode()
        body = info if self.path.startswith("/api/") else WEIGHTS
        self.send_response(200 if "acme/tiny" in self.path else 404)
        self.send_header("Content-Length", len(body))
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.send_header("X-Repo-Commit", "a" * 40)
        self.end_headers()
        return body

    def do_GET(self):
        self.server.fetched.append(self.path)
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


def with_a_hub(tmp_path, *program):
    """The lines that a program printed, and how many files it fetched."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.fetched = []
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        env = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
        env |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(tmp_path)}
        command = [sys.executable, "-c", *program]
        done = subprocess.run(command, env=env, capture_output=True, text=True, check=True)
        hub.shutdown()
    return done.stdout.splitlines(), sum("/resolve/" in path for path in hub.fetched)


def test_a_download_of_no_stated_size_is_not_called_empty(capsys):
    assert download_consent(yes=True)("acme/tiny", 0)
    assert "acme/tiny (unknown size)" in capsys.readouterr().err


@pytest.mark.slow
def test_only_safe_files_of_open_weights_are_fetched_and_only_with_consent(tmp_path):
    (declined, fetched, cached, cut_short), _ = with_a_hub(tmp_path, FETCH_WEIGHTS)
    assert "DownloadDeclinedError acme/tiny is a download of 7.5 GB" in declined
    assert fetched.split() == cached.split() == ["config.json", *SHARDS]
    assert cut_short == declined


@pytest.mark.slow
def test_a_hub_model_is_fetched_once_and_only_with_consent(workspace, tmp_path):
    tiny = "local/acme/tiny"
    asks = [tiny, "n", tiny, "y", tiny, "n", f"{tiny}:Q2", "y", "local/acme/gone", "y"]
    lines, files = with_a_hub(tmp_path, FETCH, workspace.root, *asks)
    declined, fetched, cached, other, missing = lines
    assert "DownloadDeclinedError acme/tiny is a download of 2.5 GB" in declined
    assert fetched == cached == f"tiny-Q4_K_M.gguf {WEIGHTS.decode()}"
    assert 'no file like "Q2"' in other
    assert "ModelError acme/gone could not be fetched" in missing
    assert files == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "no model file"), (b"<html>", "not a GGUF model"), (WEIGHTS, "could not load it")],
)
async def test_a_bad_model_file_is_named(endpoint, ask, tmp_path, content, message):
    if content:
        (tmp_path / "m.gguf").write_bytes(content)
    with pytest.raises(ModelError, match=message):
        await ask(endpoint("local", model="../m.gguf"))


@pytest.mark.slow
@pytest.mark.skipif(not os.environ.get("FAIRSMITH_TEST_MODEL"), reason="no FAIRSMITH_TEST_MODEL")
async def test_a_real_model_answers_only_on_loopback_and_with_its_key(endpoint):
    path = os.path.abspath(os.environ["FAIRSMITH_TEST_MODEL"])  # noqa: PTH100
    local = endpoint("local", "threads = 1", model=path)
    with serve(local, None) as server:
        url = server.base_url
        async with OpenAI.open(server, None) as attempt:
            reply = await attempt(Request(["Say hello."], temperature=0), 4)
        with pytest.raises(HTTPError, match="401"):
            build_opener(ProxyHandler({})).open(f"{url}/chat/completions", b"{}")
    assert url.startswith("http://127.0.0.1:")
    assert reply.text
    assert f"local/{reply.version}" == local.name
