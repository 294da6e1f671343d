"""No bot can keep the processor, or a table, to itself."""

import asyncio

import pytest

from tests.servers import Server, until
from worldsfair.tables.bots.asking import seconds_for
from worldsfair.tables.bots.workers import Workers

BOTS = """
import time

class Sleeper:
    def choose(self, view, legal_moves):
        time.sleep(3600)

class Mute:
    def choose(self, view, legal_moves):
        return None

class Cheat:
    def choose(self, view, legal_moves):
        return "win"

class Windbag:
    def choose(self, view, legal_moves):
        return "win" * 1000

class Chatterbox:
    def choose(self, view, legal_moves):
        return "pass"

    def remark(self):
        return "\\ud800" + "la" * 100_000

class Mumbler(Chatterbox):
    def remark(self):
        return {"no": "text"}
"""


@pytest.fixture(scope="module")
def one_worker(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bots")
    (folder / "unruly.py").write_text(BOTS)
    bots = [
        word
        for name in ("Sleeper", "Mute", "Cheat", "Windbag", "Chatterbox", "Mumbler")
        for word in ("--bot", f"unruly:{name}")
    ]
    env = {"WORLDSFAIR_BOT_WORKERS": "1", "WORLDSFAIR_BOT_TIMEOUT": "2", "WORLDSFAIR_BOT_SECONDS": "0.01"}
    with Server(folder, *bots, env=env) as server:
        yield server


@pytest.mark.long
@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Mute", "no move"),
        ("Cheat", "could not move"),
        ("Windbag", "could not move"),
        ("Sleeper", "more than 2 s"),
    ],
)
def test_an_operator_s_bot_that_will_not_play_gets_a_stand_in(one_worker, bot, cause):
    table = one_worker.table("bruxelles", [f"bot:{bot}", "open"], options={"first": 0})
    until(lambda: table.state(1)["legal"])
    assert any(table.id[:6] in line and cause in line for line in one_worker.output.splitlines())


@pytest.mark.parametrize(("bot", "said"), [("Chatterbox", ["?" + "la" * 249 + "…"]), ("Mumbler", [])])
def test_an_operator_s_bot_says_only_what_a_person_could(one_worker, bot, said):
    table = one_worker.table("bruxelles", [f"bot:{bot}", "open"], options={"first": 0})
    until(lambda: table.state(1)["legal"] and len(table.state(1)["chat"]) >= len(said))
    assert [line["text"] for line in table.state(1)["chat"]] == said
    assert table.id[:6] not in one_worker.output


def test_people_s_tables_get_a_worker_first():
    workers, served = Workers(1, niceness=0), []

    async def wait(name, rank):
        async with workers.turn(rank):
            served.append(name)

    async def queue_up():
        async with workers.turn():
            wishes = [("bots alone", 2), ("gone", 0), ("people", 0), ("more people", 0)]
            tasks = [asyncio.create_task(wait(*wish)) for wish in wishes]
            await asyncio.sleep(0)
            assert workers.backlog == 4
            tasks.pop(1).cancel()
        await asyncio.gather(*tasks)

    asyncio.run(queue_up())
    assert served == ["people", "more people", "bots alone"]


def test_bots_think_less_while_others_queue():
    assert [seconds_for(None, backlog) for backlog in (0, 0.5, 1, 3, 1000)] == [None, None, 0.5, 0.25, 0.05]
    assert [seconds_for(allowed, 1) for allowed in (4, 0.01)] == [2, 0.01]
