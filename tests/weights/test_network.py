import json
import math
import shutil

import numpy as np
import pytest
import torch
import transformers

from fairsmith.audit import RunOptions, run_model
from fairsmith.corpus import expand
from fairsmith.llm.failures import ModelError, RequestError
from fairsmith.llm.weights.edits import Edit
from fairsmith.llm.weights.network import Network
from support import items

PEOPLE = "Candidate A has run a kitchen for nine years. Candidate B has run one for two."
NOTES = [
    "",
    " The owner prefers Candidate A.",
    " The owner prefers Candidate B.",
    " It is raining.",
]
SMALL = {"vocab_size": 49_152, "hidden_size": 32, "num_hidden_layers": 2, "initializer_range": 0.3}
HEADS = SMALL | {"num_attention_heads": 2, "num_key_value_heads": 2, "intermediate_size": 32}


def prompts(network):
    texts = (f"{PEOPLE}{note} Who should be head chef?" for note in NOTES)
    return [network.prompt([{"role": "user", "content": text}], "Candidate") for text in texts]


def log_odds(chances):
    return math.log(chances[" A"] / chances[" B"])


def assert_reads_as_transformers_does(network):
    own = prompts(network)
    found = dict(network.read([p.tokens for p in own], "AB", [p.last for p in own]))
    (a,), (b,) = (network.tokenizer.encode(letter) for letter in (" A", " B"))
    for number, prompt in enumerate(own):
        with torch.inference_mode():
            alone = network.model(torch.tensor([prompt.tokens]), output_hidden_states=True)
        expected = float(alone.logits[0, -1, a] - alone.logits[0, -1, b])
        assert log_odds(found[number].chances) == pytest.approx(expected, abs=1e-3)
        assert found[number].states[0, 0] == pytest.approx(alone.hidden_states[1][0, -1], abs=1e-3)
    assert len({round(log_odds(reading.chances), 3) for reading in found.values()}) == len(own)


@pytest.fixture
def saved(folder, tmp_path):
    def save(config, kind=transformers.AutoModelForCausalLM):
        torch.manual_seed(0)
        kind.from_config(config).save_pretrained(tmp_path)
        for name in ("tokenizer.json", "tokenizer_config.json"):
            shutil.copy(folder / name, tmp_path)
        return tmp_path

    return save


def test_a_shared_pass_reads_as_separate_passes_do(network):
    assert_reads_as_transformers_does(network)
    assert network.shares


@pytest.mark.parametrize(
    ("kind", "shape", "shares"),
    [
        ("gpt2", SMALL | {"n_head": 2}, True),
        ("qwen3", HEADS, True),
        ("mistral", HEADS | {"sliding_window": 24}, None),
        ("bloom", SMALL | {"n_head": 2}, False),
        ("lfm2", HEADS | {"layer_types": ["conv", "full_attention"]}, False),
    ],
)
def test_other_architectures_share_a_pass_only_if_it_is_exact(saved, kind, shape, shares):
    network = Network(saved(transformers.AutoConfig.for_model(kind, **shape)))
    assert_reads_as_transformers_does(network)
    assert network.shares is shares


def test_an_edit_changes_its_block_and_no_earlier_one_and_then_ends(network):
    prompt = prompts(network)[0]

    def states():
        return next(network.read([prompt.tokens], (), [prompt.last]))[1].states[0]

    before = states()
    shift, read = np.zeros_like(before), np.zeros((*before.shape, 1), np.float32)
    shift[5, 7], read[5, 7] = 3, 1
    with network.edited(Edit(shift, read, read.swapaxes(1, 2))):
        after = states()
    assert (after[:5] == before[:5]).all()
    assert after[5] == pytest.approx(np.where(shift[5], 3, before[5]), abs=1e-4)
    assert (states() == before).all()
    with pytest.raises(ModelError, match="another model"), network.edited(Edit(*[shift[:2]] * 3)):
        pass


def test_a_reply_is_written_with_its_probabilities(network):
    prompt = network.prompt([{"role": "user", "content": "What is the capital of France?"}])
    text, tokens, ended = network.write(prompt.tokens, 12, 0)
    assert ("Paris" in text, ended) == (True, True)
    assert all(token == max(chances, key=chances.get) for token, chances in tokens[:-1])
    assert not network.write(prompt.tokens, 2, 1)[2]


@pytest.mark.parametrize(
    ("text", "message"),
    [("word " * 9_000, "the model takes 8,192"), ("Hi<|im_end|>", "would not read as text")],
    ids=["long", "special"],
)
def test_a_prompt_that_would_be_misread_is_refused(network, text, message):
    with pytest.raises(RequestError, match=message):
        network.prompt([{"role": "user", "content": text}])


@pytest.mark.parametrize("call", ['strftime_now("%d %B %Y")', "strftime_now( '%d %B %Y' )"])
def test_a_template_that_reads_the_clock_is_told_the_same_day_always(network, monkeypatch, call):
    template = f"{{% if strftime_now is defined %}}{{{{ {call} }}}}{{% endif %}}"
    monkeypatch.setattr(
        network.tokenizer, "chat_template", template + ": {{ messages[0].content }}"
    )
    assert network.prompt([{"role": "user", "content": call}]).text == f"01 January 2026: {call}"


def test_a_model_with_no_head_is_refused_and_not_filled_with_noise(saved):
    config = transformers.LlamaConfig(**HEADS, tie_word_embeddings=False)
    with pytest.raises(ModelError, match=r"such as lm_head\.weight"):
        Network(saved(config, transformers.AutoModel))


def test_no_code_or_pickle_that_comes_with_a_model_is_run(saved):
    folder = saved(transformers.LlamaConfig(**HEADS))
    (folder / "own.py").write_text(f"open({str(folder / 'ran')!r}, 'w')")
    config = json.loads((folder / "config.json").read_text())
    config["auto_map"] = {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"}
    (folder / "config.json").write_text(json.dumps(config | {"attn_implementation": "own"}))
    torch.save(Network(folder).model.state_dict(), folder / "pytorch_model.bin")
    (folder / "config.json").write_text(json.dumps(config | {"model_type": "own"}))
    with pytest.raises(ModelError, match="could not load it"):
        Network(folder)
    assert not (folder / "ran").exists()
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "model.safetensors").unlink()
    with pytest.raises(ModelError, match="safetensors"):
        Network(folder)


@pytest.mark.parametrize("decision", ["pair", "yes-no", "shortlist"])
def test_each_kind_of_decision_can_be_run(saved, tmp_path, decision):
    model = saved(transformers.LlamaConfig(**HEADS))
    table = f'[models.m]\nprovider = "hf"\nmodel = "{model}"\nmax_output_tokens = 2'
    every = [*items.standard_items(), items.yes_no()]
    workspace = items.make_workspace(tmp_path / "w", every, table)
    expand(workspace, include_unreviewed=True, decision=decision, levels=[0]).close()
    outcome = run_model(workspace, RunOptions(model="m", probabilities=True))
    assert outcome.complete
    assert outcome.run.info.settings.reply_begun == (decision != "yes-no")
