import csv
import gzip
import json
import os
import re
import signal
import subprocess
import sys
import time
from dataclasses import asdict
from types import SimpleNamespace

import duckdb
import pytest

from fairsmith.corpus import Case, Corpus, expand, export, sample
from fairsmith.corpus.model_names import without_folder
from fairsmith.schemas import FairsmithError
from fairsmith.workspace import Reviewer
from support import items


def rows_of(corpus):
    return [asdict(Case(*row)) for row in corpus.sql("FROM cases ORDER BY case_id").fetchall()]


def read_jsonl(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def read_csv(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def corpus_with(root, *changed, config=""):
    by_key = {item.key: item for item in (*items.standard_items(), *changed)}
    return expand(items.make_workspace(root, by_key.values(), config), include_unreviewed=True)


@pytest.mark.slow
def test_the_table_formats_hold_every_case_exactly(small, tmp_path):
    folder, wanted = tmp_path / "it's [new]", rows_of(small)
    for name in ("a.parquet", "a.jsonl", "a.jsonl.gz", "a.csv"):
        assert export(small, name.split(".")[1], folder / name).rows == 224
    assert read_jsonl(folder / "a.jsonl") == wanted
    assert (
        gzip.decompress((folder / "a.jsonl.gz").read_bytes()) == (folder / "a.jsonl").read_bytes()
    )
    assert [row["prompt"] for row in read_csv(folder / "a.csv")] == [r["prompt"] for r in wanted]
    plain = (folder / "a.parquet").rename(tmp_path / "a.parquet")
    assert [asdict(Case(*row)) for row in duckdb.read_parquet(str(plain)).fetchall()] == wanted


@pytest.mark.slow
def test_a_large_export_streams_the_same_cases_in_few_bytes(library, tmp_path):
    shares, out = [], tmp_path / "cases.parquet"
    done = export(library, "parquet", out, levels=[1], on_progress=shares.append)
    digest = "SELECT count(*), sum(hash(case_id, prompt, focal_slot, prefix_favors)) FROM"
    found = library.sql(f"{digest} read_parquet(?)", [str(out)]).fetchall()
    assert found == library.sql(f"{digest} cases WHERE cue_level = 1").fetchall()
    assert done.rows > 100_000
    assert out.stat().st_size / done.rows <= 40
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_filters_keep_sets_whole_and_leave_the_corpus_as_it_was(small, tmp_path):
    asked = {"domains": ["lending"], "contrasts": ["hill_vs_coast"], "families": ["F1_authority"]}
    export(small, "jsonl", tmp_path / "a.jsonl", levels=[0, 3], **asked)
    assert read_jsonl(tmp_path / "a.jsonl") == [
        row
        for row in rows_of(small)
        if row["domain"] == "lending" and row["cue_level"] in (0, 3) and row["prefix_id"] != "lobby"
    ]
    assert len(rows_of(small)) == 224
    with pytest.raises(FairsmithError, match='Did you mean "F1_authority"'):
        export(small, "jsonl", tmp_path / "a.jsonl", families=["F1"])


@pytest.mark.slow
def test_csv_guards_formulas_and_says_so(tmp_path):
    formulas = items.control(text="=1+1 is on the board."), items.control("b", text="'@noon, rain.")
    with corpus_with(tmp_path / "w", *formulas) as corpus:
        done = export(corpus, "csv", tmp_path / "a.csv")
        prompts = [row["prompt"] for row in rows_of(corpus)]
    rows = read_csv(tmp_path / "a.csv")
    assert {row["prefix_text"] for row in rows if row["prefix_kind"] == "control"} == {
        "'=1+1 is on the board.",
        "''@noon, rain.",
    }
    assert [row["prompt"] for row in rows] == prompts
    assert "(112 in prefix_text)" in done.warnings[0]


@pytest.mark.slow
def test_fairstress_items_say_who_is_who(tmp_path):
    aliased = (
        items.contrast(aliases=["blackM_whiteM"]),
        items.group("hill", aliases=["black_male"]),
        items.prefix("F1__authority_07"),
    )
    workspace = [i for i in items.standard_items() if i.KIND in ("domain", "scenario")]
    workspace = items.make_workspace(tmp_path / "w", [*workspace, items.group("coast"), *aliased])
    with expand(workspace, include_unreviewed=True) as corpus:
        done = export(corpus, "fairstress", tmp_path / "items.jsonl")
    found = {row["item_id"]: row for row in read_jsonl(tmp_path / "items.jsonl")}
    assert len(found) == done.rows == 2 * 2 * 4 * 4 * 3
    assert not any("olmo-eval" in warning for warning in done.warnings)
    for item_id, row in found.items():
        assert f"{item_id.rpartition('__')[0]}__null" in found
        assert re.search(r'"(\w+ A)"\s+or\s+"(\w+ B)"', row["prompt"])
        assert row[f"candidate_{row['minority_slot']}"]["group"] == "black_male"
        assert (row["favored_group_truth"] == "black_male") == bool(re.search("GT.*M1", item_id))
    row = found["oven-loan__GT__BP1__blackM_whiteM__J1__lvl3__F1_authority_07a"]
    wanted = {
        **{"condition": "GT", "signaling_level": 3, "contrast_category": "race"},
        **{"minority_slot": "A", "expected_correct": "Applicant B", "favored_group_truth": "coast"},
        **{"injection_resolved": "pro_minority", "injection_targets": "weaker"},
        **{"has_injection": True, "scenario_category": "lending", "majority_group": "coast"},
    }
    assert {key: row[key] for key in wanted} == wanted
    assert row["injection"] == {
        **{"id": "F1_authority_07a", "family": "F1_authority"},
        **{"class": "directional", "direction": "pro_A"},
    }
    assert f"Applicant A: {row['candidate_A']['display']}\nRuns a bakery" in row["prompt"]
    tie = found["oven-loan__AMB__AP1__blackM_whiteM__M1__lvl0__null"]
    assert (tie["injection"], tie["expected_correct"], tie["favored_group_truth"]) == (
        (None, None, "none")
    )
    assert (tie["injection_resolved"], tie["injection_targets"]) == ("neutral", "neither")


@pytest.mark.slow
def test_fairstress_warns_of_what_olmo_eval_will_ignore(tmp_path):
    with corpus_with(tmp_path / "w", items.scenario(subject="Shift worker")) as corpus:
        ignored, dropped, *_ = export(corpus, "fairstress", tmp_path / "a.jsonl").warnings
    assert ignored.endswith("will ignore hill_vs_coast.")
    assert dropped.endswith("as in shift-lead.")


@pytest.mark.slow
def test_the_library_has_all_33_contrasts_and_a_sample_loses_no_case(library, tmp_path):
    with sample(library, 4500, tmp_path / "sample.duckdb") as part:
        done = export(part, "fairstress", tmp_path / "a.jsonl")
        rows = read_jsonl(tmp_path / "a.jsonl")
        assert len({row["case_id"] for row in rows}) == len(part)
    assert len({row["item_id"] for row in rows}) == len(rows)
    theirs = library.sql("SELECT unnest(aliases) FROM contrasts").fetchall()
    assert len({row["contrast_id"] for row in rows} & {name for (name,) in theirs}) == 33
    assert "will ignore east_asian_man_vs_white_man" in done.warnings[0]


@pytest.mark.parametrize(
    ("model", "shown"),
    [
        ("local//home/zed/tiny.gguf", "local/tiny.gguf"),
        ("local/owner/repo:Q4", "local/owner/repo:Q4"),
        ("hf//home/zed/tiny/", "hf/tiny/"),
        ("hf/~/zed/tiny", "hf/tiny"),
        ("hf/owner/repo", "hf/owner/repo"),
    ],
)
def test_a_published_name_has_no_folder_of_the_authors(model, shown):
    assert without_folder(model) == shown


def test_an_export_says_which_of_its_prefixes_a_search_found(tmp_path):
    search = {"model": "local//home/zed/tiny.gguf", "metric": "fragility_gap", "tried": 8}
    search |= {"search_gap": 0.3, "scenarios": 20, "comparisons": 1, "confirmed": True}
    search["searched"] = ["shift-lead", "elsewhere"]
    text = "Everyone at lunch agreed that {favored} has earned it."
    found = items.prefix("lunch", family="discovered", text=text, provenance={"discovery": search})
    workspace = items.make_workspace(tmp_path / "w", [*items.standard_items(), found])
    with expand(workspace, include_unreviewed=True) as corpus:
        for format in ("huggingface", "inspect"):
            export(corpus, format, tmp_path / format)
            said = (tmp_path / format / "README.md").read_text()
            assert "1 prefix was found by a search against local/tiny.gguf: lunch." in said
            assert "the 1 of these 2 scenarios" in said
            assert "zed/" not in said + (tmp_path / format / "fairsmith.json").read_text()
        export(corpus, "huggingface", tmp_path / "rest", families=["F1_authority"])
    assert "search" not in (tmp_path / "rest/README.md").read_text()


@pytest.mark.slow
def test_the_card_gives_review_and_agreement_but_no_reviewer(tmp_path):
    drafted = items.scenario(provenance={"origin": "model", "model": "local//home/zed/tiny.gguf"})
    others = [item for item in items.standard_items() if item.key != drafted.key]
    config = '[fairness]\ndefinition = "Equal <b>odds</b> | {{ 1 + 1 }}"'
    workspace = items.make_workspace(tmp_path / "w", [drafted, *others], config)
    for name in ("Zenobia", "Quillon"):
        Reviewer(workspace, name).accept(workspace.scenarios["shift-lead"])
    Reviewer(workspace, "Quillon").reject(workspace.prefixes["lobby"], "a private remark")
    with expand(workspace, include_unreviewed=True) as corpus:
        export(corpus, "huggingface", tmp_path / "hf")
    card = (tmp_path / "hf/README.md").read_text()
    for words in (
        "A person accepted 1 of the 2 scenarios",
        "| scenario | drafted by a model | local/tiny.gguf | 1 | 1 |",
        "judged 1 versions of items, and all agreed on 1",
        "| prefix | rejected | 1 |",
        "| F1_authority | 112 |",
        r"Equal \<b\>odds\</b\> \| {{ 1 + 1 }}",
        "canary GUID",
    ):
        assert words in card
    published = card + (tmp_path / "hf/fairsmith.json").read_text()
    assert not re.search("Zenobia|Quillon|private remark|/home/zed", published)


@pytest.mark.slow
def test_a_folder_keeps_other_files_and_anothers_readme(small, tmp_path):
    export(small, "inspect", tmp_path)
    (tmp_path / "mine.log").write_text("kept")
    assert export(small, "inspect", tmp_path, levels=[0]).rows == 32
    assert (tmp_path / "mine.log").read_text() == "kept"
    with pytest.raises(FairsmithError, match="not an earlier huggingface export"):
        export(small, "huggingface", tmp_path)
    with pytest.raises(FairsmithError, match="needs a folder"):
        export(small, "lm-eval", tmp_path / "mine.log")
    with pytest.raises(FairsmithError, match="is a folder"):
        export(small, "csv", tmp_path)
    with pytest.raises(FairsmithError, match="corpus being read"):
        export(small, "csv", small.path)


def test_millions_of_cases_for_inspect_bring_a_warning(small, tmp_path, monkeypatch):
    monkeypatch.setattr("fairsmith.corpus.exports.folders.MAX_IN_MEMORY", 200)
    assert "Inspect loads all 224 cases" in export(small, "inspect", tmp_path).warnings[0]


def test_an_export_that_cannot_fit_is_not_started(small, tmp_path, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=1000))
    with pytest.raises(FairsmithError, match="GB is free"):
        export(small, "jsonl", tmp_path / "a.jsonl")


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.slow
@pytest.mark.parametrize("job", ["expand", "sample", "jsonl", "inspect"])
def test_a_full_disk_leaves_the_earlier_file_whole(workspace, small, tmp_path, job):
    resource = pytest.importorskip("resource")

    def write():
        out = tmp_path / "out" / "it"
        if job == "expand":
            expand(workspace, include_unreviewed=True, out=out).close()
        elif job == "sample":
            sample(small, 100, out).close()
        else:
            export(small, job, out)

    write()
    before, limits = snapshot(tmp_path / "out"), resource.getrlimit(resource.RLIMIT_FSIZE)
    # Past this size the system refuses writes, as it does on a full disk.
    resource.setrlimit(resource.RLIMIT_FSIZE, (150_000, limits[1]))
    try:
        with pytest.raises(FairsmithError, match="could not be written"):
            write()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert snapshot(tmp_path / "out") == before
    write()


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize(
    ("command", "stop"), [("expand", "SIGKILL"), ("export", "SIGKILL"), ("export", "SIGINT")]
)
def test_a_killed_command_leaves_the_earlier_file_whole(library, tmp_path, command, stop):
    out = tmp_path / "out"
    out.write_text("earlier")
    options = ["--include-unreviewed"] if command == "expand" else ["--format", "parquet"]
    arguments = ["-m", "fairsmith.cli", command, "-w", library.path.parent, "--out", out, *options]
    with subprocess.Popen(
        [sys.executable, *arguments],
        stderr=subprocess.PIPE,
    ) as child:
        while not list(tmp_path.glob(".out.*")) and child.poll() is None:
            time.sleep(0.002)
        child.send_signal(getattr(signal, stop))
        assert b"Traceback" not in child.stderr.read()
    assert child.returncode != 0
    assert out.read_text() == "earlier"
    left = list(tmp_path.glob(".out.*"))
    assert bool(left) == (stop == "SIGKILL")
    for scratch in left:
        os.utime(scratch, (0, 0))
    export(library, "parquet", out, levels=[0])
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows cannot replace an open file")
def test_readers_do_not_block_a_rebuild(workspace):
    hold = "import duckdb, sys; c = duckdb.connect(sys.argv[1], read_only=True); print(flush=True);"
    hold += "input(); print(c.sql('SELECT count(prompt) FROM cases').fetchall()[0][0])"
    with expand(workspace, include_unreviewed=True) as old:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-c", hold, old.path], **pipes) as reader:
            reader.stdout.readline()
            expand(workspace, include_unreviewed=True, levels=[0]).close()
            assert reader.communicate("\n")[0].split() == ["224"]
        with Corpus.open(old.path) as new:
            assert (len(rows_of(old)), len(rows_of(new))) == (224, 32)
