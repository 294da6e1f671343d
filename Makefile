# `make play` and `make test` do their own set-up, in .venv. Options for the server: make play ARGS="--port 8000"

NEW_ENOUGH = import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$p -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$p && break; done)
BIN = .venv/bin
PYTEST = pytest -n auto --maxprocesses 4 --dist worksteal
PIP = $(BIN)/python -m pip install --quiet --disable-pip-version-check

# What the build hook reads. A change to any of it installs again.
BUILT_FROM = pyproject.toml hatch_build.py web/package-lock.json web/index.html web/vite.config.js \
	docs/bruxelles.md docs/paris.md src/worldsfair/paris/deck/build.py \
	$(wildcard src/worldsfair/bruxelles/kernel/*.py src/worldsfair/bruxelles/kernel/*.pxd) \
	$(shell find web/src web/public src/worldsfair/paris/deck/scenes src/worldsfair/paris/deck/theatre \
		-type f ! -name '*.pyc' ! -name '*.gen.ts' ! -name '*.test.ts')

# The tests start hundreds of Python processes, and each would compile the source anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-long coverage lint

play: .venv/installed
	$(BIN)/worldsfair serve $(ARGS)

test: .venv/installed-dev
	$(if $(ARGS),,$(BIN)/python hatch_build.py test)
	$(BIN)/$(PYTEST) -m "not long" $(ARGS)

test-long: .venv/installed-dev
	$(BIN)/$(PYTEST) -m long $(ARGS)

coverage: .venv/installed-dev
	$(BIN)/coverage erase
	$(BIN)/coverage run -m $(PYTEST) -m "not long" $(ARGS)
	$(BIN)/coverage combine --quiet
	$(BIN)/coverage html --quiet
	$(BIN)/coverage report

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m worldsfair.server.app > web/openapi.json
	$(BIN)/python hatch_build.py run types
	$(BIN)/python hatch_build.py run lint

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "worldsfair needs Python 3.11 or later: https://www.python.org/downloads/"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed: $(BUILT_FROM) | $(BIN)/pip
	@echo "Installing worldsfair, and building its pages and cards. The first time takes a minute or two."
	$(PIP) -e .
	@touch $@

.venv/installed-dev: $(BUILT_FROM) | $(BIN)/pip
	$(PIP) -e '.[dev]'
	@touch .venv/installed $@
