"""The command line, one module a command."""


def main() -> None:
    try:
        # Imported here, since each bot's worker process imports this module too.
        from worldsfair.cli.app import run
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    run()
