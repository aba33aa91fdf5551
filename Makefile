PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt --editable

.PHONY: run test lint wheel-test bench pictures

# The settings say which extra is needed, if any: the demo's with no token, or PostgreSQL's.
run: .venv/.base
	@$(MAKE) --silent .venv/.$$($(BIN)/python -m scripts.needed_extra)
	@$(BIN)/sameday run --or-demo

test: .venv/.dev
	$(BIN)/pytest -n 2 $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Tries the wheel, this repository's git URL and `make run`, on the oldest and newest Pythons.
wheel-test: .venv/.dev
	$(BIN)/pytest tests/installed.py

bench: .venv/.dev
	$(BIN)/python -m benchmarks $(ARGS)

pictures: .venv/.dev
	$(BIN)/python -m scripts.make_pictures

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Sameday needs Python 3.11 or later." * (sys.version_info < (3, 11)) or 0)'
	$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/.demo .venv/.postgres: .venv/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[$*]'
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[dev]'
	@touch $@ .venv/.base .venv/.demo .venv/.postgres
