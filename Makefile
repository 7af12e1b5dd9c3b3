PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

.PHONY: play test lint pins

play: .venv/.play
	$(BIN)/battleship

test: .venv/.dev
	$(BIN)/pytest -n 2

lint: .venv/.dev node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	npx biome check
	$(BIN)/lint-imports
	$(BIN)/mypy
	npx tsc -p .

# Run after changing a dependency in pyproject.toml.
pins:
	$(COMPILE) pyproject.toml --all-extras --group dev -o requirements/dev.txt
	$(COMPILE) pyproject.toml -c requirements/dev.txt -o requirements/play.txt

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name it: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.%: requirements/%.txt pyproject.toml .venv/pyvenv.cfg
	@echo "Installing into .venv; the first time takes a minute or two."
	$(PIP) -r $< -e .
	@touch $@

node_modules: package.json package-lock.json
	npm ci --no-audit --no-fund
	@touch $@
