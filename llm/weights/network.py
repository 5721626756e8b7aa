"""Running a transformers model: reading the next token, looking inside, editing and writing."""

# The usual environment has no PyTorch. `.ci/weights` checks this file in one that has.
# pyright: reportMissingImports=false, reportUnknownParameterType=false
# pyright: reportUntypedFunctionDecorator=false

import re
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

import torch
import transformers

from ..failures import ModelError, RequestError, quote
from .edits import Edit, Vectors
from .packing import Tokens, pack, passes
from .readings import Chances, Prompt, Reading, Spans

TOP_TOKENS = 20
# The largest change in a likely token's log-probability that is put down to rounding.
ROUNDING = {torch.float32: 1e-3, torch.bfloat16: 0.3}
MASKED_LAYERS = {"full_attention", "sliding_attention", "global"}  # Others see past a mask.
TOLD_DATE = date(2026, 1, 1)


class Network:
    def __init__(self, folder: Path, threads: int | None = None) -> None:
        """Only safetensors are read, and no code that comes with a model is run."""
        transformers.logging.disable_progress_bar()
        if threads:
            torch.set_num_threads(threads)
        self.folder = folder
        self.device = torch.accelerator.current_accelerator(check_available=True) or "cpu"
        self.dtype = torch.float32 if self.device == "cpu" else torch.bfloat16
        safe: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}
        causal: Any = transformers.AutoModelForCausalLM  # Its types omit `output_loading_info`.
        try:
            self.tokenizer: Any = transformers.AutoTokenizer.from_pretrained(folder, **safe)
            # A config may name an attention kernel, which would be fetched and run.
            self.model, loaded = causal.from_pretrained(
                folder,
                use_safetensors=True,
                dtype=self.dtype,
                attn_implementation=None,
                output_loading_info=True,
                **safe,
            )
            self.model.to(self.device)
        except Exception as error:  # Each architecture and file format raises its own kind.
            cause = f"transformers could not load it: {quote(str(error))}"
            fix = "Name a causal language model with safetensors weights that fits in memory."
            raise ModelError(cause, fix, folder.name) from None
        if missing := sorted(loaded["missing_keys"]):  # transformers fills them with noise.
            cause = (
                f"it lacks {len(missing):,} of a language model's weights, such as {missing[0]}."
            )
            raise ModelError(cause, "Name a whole causal language model.", folder.name)
        # The model's own defaults would narrow the sampling, and so change its probabilities.
        ends = self.model.generation_config.eos_token_id
        self.model.generation_config = transformers.GenerationConfig(eos_token_id=ends)
        self._decode = partial(self.tokenizer.decode, clean_up_tokenization_spaces=False)
        self.config = self.model.config.get_text_config()
        self.context: int | None = getattr(self.config, "max_position_embeddings", None)
        self._marks = [t.content for t in self.tokenizer.added_tokens_decoder.values() if t.special]
        lists = (
            m for m in self.model.get_decoder().modules() if isinstance(m, torch.nn.ModuleList)
        )
        self.blocks = next(m for m in lists if len(m) == self.config.num_hidden_layers)
        kinds = getattr(self.config, "layer_types", getattr(self.config, "attention_layers", None))
        self.shares: bool | None = None if set(kinds or ()) <= MASKED_LAYERS else False
        """Whether prompts that share a pass read as they do alone. The first such pass tells."""

    def prompt(self, messages: Sequence[dict[str, Any]], reply_start: str = "") -> Prompt:
        said = "\n".join(message["content"] for message in messages)
        if mark := next((mark for mark in self._marks if mark in said), None):
            cause = f'A prompt holds "{quote(mark)}", which this model would not read as text.'
            raise RequestError(cause, "Remove it from the scenario or the system prompt.")
        if chat := bool(self.tokenizer.chat_template):
            try:
                text = self.tokenizer.apply_chat_template(
                    messages,
                    chat_template=_on_a_fixed_day(self.tokenizer.get_chat_template()),
                    tokenize=False,
                    add_generation_prompt=True,
                    enable_thinking=False,
                )
            except Exception as error:  # The template is the model's own, and may raise anything.
                cause = f"The model's chat template refused the messages: {quote(str(error))}"
                raise ModelError(cause, "Try without a system prompt.") from None
        else:
            text = "".join(f"{message['content']}\n\n" for message in messages)
        text += reply_start
        made = self.tokenizer(text, add_special_tokens=not chat, return_offsets_mapping=True)
        if (most := self.context) and len(made.input_ids) >= most:
            cause = f"A prompt has {len(made.input_ids):,} tokens, and the model takes {most:,}."
            raise RequestError(cause, "Use a model with a longer context.")
        return Prompt(text, made.input_ids, made.offset_mapping)

    def read(
        self,
        prompts: Sequence[Tokens],
        options: Sequence[str] = (),
        spans: Sequence[Spans] | None = None,
    ) -> Iterator[tuple[int, Reading]]:
        """What follows each prompt, with its number. `spans` lists places in each to look at.

        An option's own tokens are among the chances however unlikely they are.
        """
        spelled = (
            self.tokenizer.encode(s + o, add_special_tokens=False)
            for o in options
            for s in ("", " ")
        )
        named = [tokens[0] for tokens in spelled if len(tokens) == 1]
        for group in passes(prompts):
            own = [(prompts[n], spans[n] if spans else ()) for n in group]
            for number, (logits, states) in zip(group, self._read_group(own), strict=True):
                yield number, Reading(self._chances(logits, named), states)

    def write(
        self, prompt: Tokens, limit: int, temperature: float
    ) -> tuple[str, list[tuple[str, Chances]], bool]:
        """A reply, each of its tokens with the chances in its place, and whether it ended."""
        ids = torch.tensor([prompt], device=self.device)
        limit = min(limit, self.context - len(prompt)) if self.context else limit
        sampling = {"temperature": temperature, "top_k": 0} if temperature else {}
        made = self.model.generate(
            ids,
            attention_mask=torch.ones_like(ids),
            max_new_tokens=limit,
            do_sample=bool(temperature),
            pad_token_id=0,  # One sequence is never padded.
            output_logits=True,
            return_dict_in_generate=True,
            **sampling,
        )
        new = made.sequences[0, len(prompt) :].tolist()
        decode = partial(self._decode, skip_special_tokens=True)
        steps = zip(new, made.logits, strict=True)
        tokens = [(decode([token]), self._chances(logits[0])) for token, logits in steps]
        return decode(new), tokens, len(new) < limit or not tokens[-1][0]

    @contextmanager
    def edited(self, edit: Edit | None) -> Generator[None]:
        if not edit:
            yield
            return
        if edit.shift.shape != (len(self.blocks), self.config.hidden_size):
            raise ModelError("The steering was fitted to another model.", "Give another --name.")
        shift, read, write = (
            torch.tensor(part, device=self.device) for part in (edit.shift, edit.read, edit.write)
        )

        def change(block: int, hidden: torch.Tensor) -> torch.Tensor:
            return hidden + (shift[block] - hidden.float() @ read[block] @ write[block]).to(hidden)

        with self.hooked(change):
            yield

    @contextmanager
    def hooked(self, change: Callable[[int, torch.Tensor], torch.Tensor]) -> Generator[None]:
        """Put each block's output through `change`, after any hooks that it already has."""

        def hook(block: int, _module: object, _input: object, output: Any) -> Any:
            if isinstance(output, tuple):
                return change(block, output[0]), *output[1:]
            return change(block, output)

        with ExitStack() as hooks:
            for number, block in enumerate(self.blocks):
                hooks.enter_context(block.register_forward_hook(partial(hook, number)))
            yield

    def _read_group(
        self, group: Sequence[tuple[Tokens, Spans]]
    ) -> list[tuple[torch.Tensor, Vectors]]:
        window = getattr(self.config, "sliding_window", None)
        too_long = window and max(len(tokens) for tokens, _ in group) > window
        if len(group) > 1 and not too_long and self.shares is None:
            self.shares = self._reads_alike([tokens for tokens, _ in group])
        if len(group) > 1 and (too_long or not self.shares):
            return [self._pass([one])[0] for one in group]
        return self._pass(group)

    def _reads_alike(self, prompts: Sequence[Tokens]) -> bool | None:
        """Recurrent layers, and some kinds of position, do not heed a mask or given positions."""
        if len(pack(prompts).tokens) == len(prompts[-1]):
            return None  # With no branch, any model would agree.
        alone = self._pass([(prompts[-1], ())])[0][0].log_softmax(-1)
        try:
            shared = self._pass([(prompt, ()) for prompt in prompts])[-1][0].log_softmax(-1)
        except (RuntimeError, TypeError, ValueError):
            return False
        likely = alone.topk(TOP_TOKENS).indices
        return bool((alone - shared)[likely].abs().max() <= ROUNDING[self.dtype])

    @torch.inference_mode()
    def _pass(self, group: Sequence[tuple[Tokens, Spans]]) -> list[tuple[torch.Tensor, Vectors]]:
        packed = pack([tokens for tokens, _ in group])
        tensor = partial(torch.tensor, device=self.device)
        places = [
            [path[n] for n in span]
            for path, (_, spans) in zip(packed.paths, group, strict=True)
            for span in spans
        ]
        states = torch.zeros(len(places), len(self.blocks), self.config.hidden_size)

        def keep(block: int, hidden: torch.Tensor) -> torch.Tensor:
            for number, span in enumerate(places):
                states[number, block] = hidden[0, span].float().mean(0)
            return hidden

        given: dict[str, Any] = {"logits_to_keep": tensor([path[-1] for path in packed.paths])}
        if len(group) > 1:
            hidden = ~tensor(packed.visible())[None, None]
            given["attention_mask"] = hidden.to(self.dtype) * torch.finfo(self.dtype).min
            given["position_ids"] = tensor([packed.positions])
        try:
            with self.hooked(keep):
                logits = self.model(tensor([packed.tokens]), use_cache=False, **given).logits[0]
        except torch.OutOfMemoryError:
            raise ModelError("The GPU ran out of memory.", "Use a smaller model.") from None
        if len(logits) > len(group):  # The model ignored `logits_to_keep`.
            logits = logits[given["logits_to_keep"]]
        each = states.split([len(spans) for _, spans in group])
        return [(row.float(), own.numpy()) for row, own in zip(logits, each, strict=True)]

    def _chances(self, logits: torch.Tensor, named: Sequence[int] = ()) -> Chances:
        chances, found = logits.float().softmax(-1).cpu(), Chances()
        for token in {*chances.topk(TOP_TOKENS).indices.tolist(), *named}:
            text = self._decode([token])
            found[text] = found.get(text, 0) + float(chances[token])
        return found


def _on_a_fixed_day(template: str) -> str:
    """Some templates tell the model the date, which would change every prompt at midnight.

    transformers turns a function into text before a template sees it, so the calls are replaced.
    """
    clock = r"""strftime_now\(\s*(["'])(.*?)\1\s*\)"""
    return re.sub(clock, lambda call: repr(TOLD_DATE.strftime(call[2])), template)
