"""Heavy dependencies are extras. One that is missing says how to get it."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ModuleNotFoundError):
    pass


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Goes round the imports that the extra `name` provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = f'This needs {error.name}, which is not installed. Run: pip install "worldsfair[{name}]"'
        raise MissingExtra(message, name=error.name) from None
