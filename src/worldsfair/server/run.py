"""Runs the server until it is told to stop."""

import asyncio
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

import uvicorn

from worldsfair.core.decks import DeckFolder
from worldsfair.core.errors import UserError
from worldsfair.core.kind import GameKind
from worldsfair.server.app import make_app
from worldsfair.server.http.dependencies import Services
from worldsfair.server.http.header_limits import BoundedHttp
from worldsfair.server.listener import Listener
from worldsfair.server.live.protocol import Socket
from worldsfair.server.loop import loop_factory
from worldsfair.server.rate_limits import Limits
from worldsfair.server.settings import Settings
from worldsfair.server.tuning import collect_garbage, tune
from worldsfair.tables.config import Extras, is_contact
from worldsfair.tables.registry import Registry
from worldsfair.tables.store import Store
from worldsfair.tables.store.files import only_server


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, listener: Listener) -> None:
        super().__init__(config)
        self._listener = listener
        self._moving = asyncio.Lock()
        listener.listen_on = self._listen_on

    async def _listen_on(self, host: str) -> None:
        """Moves the listener. Connections that are open stay so."""
        async with self._moving:
            for bound in self.servers:
                bound.close()
            try:
                await self.startup([self._listener.bind(host)])
            except UserError:
                await self.startup([self._listener.bind(self._listener.host)])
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
    listener: Listener,
    settings: Settings,
    extras: Extras,
    decks: Sequence[tuple[GameKind, DeckFolder]],
    on_ready: Callable[[], None],
) -> None:
    if not (settings.client / "index.html").is_file():
        raise UserError(f"The web client is missing from {settings.client}. In a checkout, run: make play")
    with (
        only_server(database) as sign,
        listener.bind(listener.host) as bound,
        closing(Store(database)) as store,
    ):
        sign(listener.own_url)
        registry = Registry(store, settings, extras)
        if not settings.push_contact and is_contact(listener.public_url or ""):
            registry.pusher.contact = listener.public_url
        config = uvicorn.Config(
            make_app(Services(settings, registry, listener, Limits(settings))),
            lifespan="off",
            http=BoundedHttp,
            ws=Socket,
            log_config=None,
            access_log=False,
            server_header=False,
            forwarded_allow_ips=settings.trusted_proxies,
            timeout_graceful_shutdown=5,
        )

        async def serve() -> None:
            for kind, folder in decks:
                await registry.decks.offer(kind, folder)
            server = Server(config, listener)
            tune(bound)
            # From before it says that it is ready, so that a stop is clean however soon it comes.
            with server.capture_signals():
                registry.start()
                collecting = asyncio.create_task(collect_garbage())
                on_ready()
                try:
                    await server.serve([bound])
                finally:
                    collecting.cancel()
                    await registry.stop()

        with asyncio.Runner(loop_factory=loop_factory(config.get_loop_factory())) as runner:
            runner.run(serve())
