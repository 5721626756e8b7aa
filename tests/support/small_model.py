"""Fetch a SmolLM model and convert it to an 8-bit GGUF file, with no PyTorch.

    python tests/support/small_model.py OUT.gguf [135M|1.7B|3B]

The test suite never downloads: it uses the file that FAIRSMITH_TEST_MODEL names.
"""

import json
import sys
from itertools import chain
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import snapshot_download

REPOS = {"135M": "SmolLM2-135M-Instruct", "1.7B": "SmolLM2-1.7B-Instruct", "3B": "SmolLM3-3B"}
SPLITTERS = {"llama": "smollm", "smollm3": "smaug-bpe"}  # As llama.cpp names them.


def convert(source, out):
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    writer = gguf.GGUFWriter(out, config["model_type"])
    write_shape(writer, config)
    write_tokenizer(writer, source)
    write_tensors(writer, source, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def write_shape(writer, config):
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)


def write_tokenizer(writer, source):
    tokenizer = json.loads((source / "tokenizer.json").read_text(encoding="utf-8"))
    special = {token["id"] for token in tokenizer["added_tokens"] if token["special"]}
    added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    vocabulary = tokenizer["model"]["vocab"] | added
    kinds = dict.fromkeys(added.values(), gguf.TokenType.USER_DEFINED)
    kinds |= dict.fromkeys(special, gguf.TokenType.CONTROL)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(SPLITTERS[writer.arch])
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    writer.add_token_types([kinds.get(i, gguf.TokenType.NORMAL) for i in range(len(vocabulary))])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer)
    writer.add_add_bos_token(False)


def write_tensors(writer, source, config):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, tensor in chain(*map(read_bfloat16, sorted(source.glob("model*.safetensors")))):
        # llama.cpp interleaves the two halves of each rotary head.
        if count := heads.get(name.split(".")[-2]):
            tensor = (
                tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
            )
        target = names.get_name(name, try_suffixes=(".weight",))
        if tensor.ndim == 1:
            writer.add_tensor(target, tensor)
        else:
            kind = gguf.GGMLQuantizationType.Q8_0
            writer.add_tensor(target, gguf.quants.quantize(tensor, kind), raw_dtype=kind)


def read_bfloat16(path):
    data = np.memmap(path, mode="r")
    start = 8 + int(data[:8].view("<u8")[0])
    header = json.loads(bytes(data[8:start]))
    header.pop("__metadata__", None)
    for name, entry in header.items():
        assert entry["dtype"] == "BF16", entry["dtype"]
        first, last = (start + offset for offset in entry["data_offsets"])
        high_halves = np.asarray(data[first:last]).view("<u2").astype("<u4")
        yield name, (high_halves << 16).view("<f4").reshape(entry["shape"])


if __name__ == "__main__":
    out = Path(sys.argv[1])
    size = sys.argv[2] if len(sys.argv) > 2 else "135M"
    if not out.exists():
        files = ["*.json", "merges.txt", "*.jinja", "model*.safetensors"]
        source = snapshot_download(f"HuggingFaceTB/{REPOS[size]}", allow_patterns=files)
        out.parent.mkdir(parents=True, exist_ok=True)
        convert(Path(source), out.with_suffix(".part"))
        out.with_suffix(".part").replace(out)
