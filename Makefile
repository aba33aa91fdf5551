PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint wheel-test bench pictures

run: .venv/.run
	@$(BIN)/sameday run --or-demo

test: .venv/.dev
	$(BIN)/pytest -n 2 $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Installs the wheel, and this repository's git URL, outside the checkout, and tries each.
wheel-test: .venv/.dev
	$(BIN)/pytest tests/installed.py

bench: .venv/.dev
	$(BIN)/python -m benchmarks $(ARGS)

pictures: .venv/.dev
	$(BIN)/python -m scripts.make_pictures

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Sameday needs Python 3.11 or later." * (sys.version_info < (3, 11)) or 0)'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[demo,postgres]'
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/.run
