PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

.PHONY: play dev test lint pins

play:
	@$(PYTHON) play.py

dev:
	@$(PYTHON) scripts/environment.py dev

# Three workers keep two cores busy, since many tests wait for a browser or a server.
test: dev
	$(BIN)/pytest -n 3 --dist worksteal

lint: dev node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	npx biome check
	$(BIN)/lint-imports
	$(BIN)/mypy
	npx tsc -p .
	node scripts/old_browsers

# Run after changing a dependency in pyproject.toml.
pins:
	$(COMPILE) pyproject.toml --all-extras --group dev -o requirements/dev.txt
	$(COMPILE) pyproject.toml -c requirements/dev.txt -o requirements/play.txt
	$(COMPILE) pyproject.toml -c requirements/dev.txt --extra postgres -o requirements/site.txt

node_modules: package.json package-lock.json
	npm ci --no-audit --no-fund
	@touch $@
