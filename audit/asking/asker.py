"""A run's part in paid work: which conversations to start, and how to hold one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from ...llm.failures import ReplyError
from ...llm.providers.interface import Completion, Endpoint
from ...llm.sending.pool import Pool
from ...llm.work import PaidWork, count_failure
from ...schemas import Problem
from ...schemas.runs import Reply
from .conversation import Conversation, Turn
from .estimate import reply_limits
from .first_replies import FirstReplies, require_answer
from .options import RunOutcome
from .shared_starts import for_caching
from .worklist import Worklist

SPARE_PROMPTS = 4  # A request reserves more than it uses, so the last one needs this much room.


@dataclass
class Asker:
    paid: PaidWork
    endpoints: Sequence[Endpoint]
    worklist: Worklist
    append: Callable[[Reply], None]
    outcome: RunOutcome
    most_cases: int | None = None
    """The most that the whole run may ask."""
    out_of_room: bool = False
    _pool: Pool | None = None
    _admitted_bytes: int = 0
    _finished_bytes: int = 0
    _out_of_budget: bool = False

    def __post_init__(self) -> None:
        self._first = FirstReplies(self.outcome)

    async def ask_all(self) -> None:
        paid, outcome = self.paid, self.outcome
        begun = outcome.run.info.settings.reply_begun
        pool = self._pool = self._pool or await paid.open_pool(self.endpoints, reply_begun=begun)
        converse = partial(self._converse, pool)
        await paid.work_through(self._affordable(), converse, self.fail, outcome.pending)
        if self._out_of_budget:
            paid.stop(paid.budget.reached().problems[0])
        causes = dict.fromkeys(error.problems[0].cause for error in pool.lost)
        causes.pop(outcome.stopped.cause if outcome.stopped else "", None)
        notes = [f"A connection was given up. {cause}" for cause in causes]
        outcome.notes += [note for note in notes if note not in outcome.notes]

    def _affordable(self) -> Iterator[Conversation]:
        """The conversations, up to the last whole batch that the budget is likely to cover."""
        for batch in self.batches(self.worklist):
            sizes = [len(conversation.case.prompt) for conversation in batch]
            self._admitted_bytes += sum(sizes)
            needed = self._admitted_bytes + SPARE_PROMPTS * max(sizes, default=0)
            if self._finished_bytes and not self.paid.budget.allows(needed / self._finished_bytes):
                self._out_of_budget = True
                return
            yield from batch

    async def _converse(self, pool: Pool, conversation: Conversation) -> bool:
        while question := conversation.next_question():
            completion = await pool.send(conversation.request(question), *self.reply_limits)
            self.take(conversation, question, completion)
        self._finished_bytes += len(conversation.case.prompt)
        self.outcome.pending -= 1
        return True

    @property
    def reply_limits(self) -> tuple[int, int]:
        return reply_limits(self.worklist.settings)

    def batches(self, worklist: Worklist) -> Iterator[list[Conversation]]:
        caches = self.endpoints[0].abilities.caches
        asked = self.outcome.total - self.outcome.pending
        for batch in worklist.batches():
            asked += len(batch)
            if self.most_cases and asked > self.most_cases:
                self.out_of_room = True
                return
            yield for_caching(batch) if caches else batch

    def take(self, conversation: Conversation, question: Turn, completion: Completion) -> None:
        try:
            require_answer(completion, self.reply_limits[1])
        except ReplyError as error:
            self._stop_for(self._first.miss(error.problems[0]))
            raise
        self.append(reply := conversation.hear(question, completion))
        self._stop_for(self._first.hear(reply))

    def _stop_for(self, problem: Problem | None) -> None:
        if problem:
            self.paid.stop(problem)

    def fail(self, conversation: Conversation, problem: Problem) -> None:
        self._admitted_bytes -= len(conversation.case.prompt)
        count_failure(self.outcome.failures, problem)
