"""The command line, one module a command."""


def main() -> None:
    # Imported here, since each bot's worker process imports this module too.
    from worldsfair.cli.app import run

    run()
