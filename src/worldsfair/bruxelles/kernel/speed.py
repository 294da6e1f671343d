"""Whether the kernel is compiled."""

import logging
import os

from worldsfair.bruxelles.kernel import search

log = logging.getLogger(__name__)

SAID = "WORLDSFAIR_SAID_SLOW"
"""In the environment, so that worker processes do not say it again."""


def is_compiled() -> bool:
    return not str(search.__file__).endswith(".py")


def warn_if_slow() -> None:
    if not is_compiled() and SAID not in os.environ:
        os.environ[SAID] = "1"
        log.warning(
            "worldsfair was installed without a C compiler, so the Bruxelles bots and coach search far more "
            "slowly, and `hard` is weaker. Install a compiler (gcc, clang or MSVC), then worldsfair again."
        )
