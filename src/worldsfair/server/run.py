"""Runs the server until it is told to stop."""

import asyncio
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

import uvicorn

from worldsfair.core.decks import DeckFolder
from worldsfair.core.kind import GameKind
from worldsfair.server.app import make_app
from worldsfair.server.http.dependencies import Fair
from worldsfair.server.http.header_limits import BoundedHttp
from worldsfair.server.listener import Door
from worldsfair.server.live.protocol import Wire
from worldsfair.server.rate_limits import Limits
from worldsfair.server.settings import Settings
from worldsfair.server.tuning import collect_garbage, tune
from worldsfair.tables.config import House
from worldsfair.tables.registry import Hall
from worldsfair.tables.store import Store


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, door: Door) -> None:
        super().__init__(config)
        self._door = door
        self._moving = asyncio.Lock()
        door.listen_on = self._listen_on

    async def _listen_on(self, host: str) -> None:
        """Moves the listener. Connections that are open stay so."""
        async with self._moving:
            for listener in self.servers:
                listener.close()
            try:
                await self.startup([self._door.bind(host)])
            except ValueError:
                await self.startup([self._door.bind(self._door.host)])
                raise

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Unlike uvicorn's own, this does not raise the signal again: the store must close first."""
        before = {
            number: signal.signal(number, self.handle_exit) for number in (signal.SIGINT, signal.SIGTERM)
        }
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


def run(
    database: str,
    door: Door,
    settings: Settings,
    house: House,
    decks: Sequence[tuple[GameKind, DeckFolder]],
    on_ready: Callable[[], None],
) -> None:
    if not (settings.client / "index.html").is_file():
        raise ValueError(f"The web client is missing from {settings.client}. In a checkout, run: make play")
    with door.bind(door.host) as listener, closing(Store(database)) as store:
        hall = Hall(store, house)
        config = uvicorn.Config(
            make_app(Fair(hall, door, Limits(settings), settings.metrics_token), settings),
            lifespan="off",
            http=BoundedHttp,
            ws=Wire,
            log_config=None,
            access_log=False,
            server_header=False,
            forwarded_allow_ips=settings.trusted_proxies,
            timeout_graceful_shutdown=5,
        )

        async def serve() -> None:
            for kind, folder in decks:
                await hall.shelf.offer(kind, folder)
            server = Server(config, door)
            tune(listener)
            # From before it says that it is ready, so that a stop is clean however soon it comes.
            with server.capture_signals():
                hall.start()
                collecting = asyncio.create_task(collect_garbage())
                on_ready()
                try:
                    await server.serve([listener])
                finally:
                    collecting.cancel()
                    await hall.stop()

        with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
            runner.run(serve())
