PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup run test lint art memory bench soak dist pictures

setup: .venv/ready

.venv/ready: pyproject.toml
	$(PYTHON) -I -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

run: setup
	$(BIN)/buzzdeck play

test: setup
	$(BIN)/pytest -q -n auto

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

art: setup
	$(BIN)/python tools/pack_art.py
