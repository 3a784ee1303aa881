PYTHON ?= python3
VENV ?= .venv
OUT ?= build
SELECT ?= not slow and not thorough
BIN := $(VENV)/bin
# The tests write many small files, which takes a fifth less time in memory, if there is room.
IN_MEMORY = $(shell df -Pk /dev/shm 2>/dev/null | awk 'NR == 2 && $$4 > 4000000 {print "TMPDIR=/dev/shm"}')
PYTEST = $(IN_MEMORY) "$(BIN)/python" -m pytest -n auto --dist worksteal

.PHONY: demo install test test-all lint accuracy bench clean

demo: install
	"$(BIN)/modgen" convert king-queen
	"$(BIN)/modgen" generate poker-game -o "$(OUT)"
	"$(BIN)/modgen" solve "$(OUT)/poker_game.mod" --solver cbc
	"$(BIN)/modgen" grade poker-game data/sample-class -o "$(OUT)/grades"

install: $(VENV)/installed

test: $(VENV)/installed-test
	$(PYTEST) -m "$(SELECT)" $(TESTS)

test-all: SELECT =
test-all: test

lint: $(VENV)/installed-lint
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"

accuracy: install
	"$(BIN)/python" benchmarks/accuracy.py

bench: install
	"$(BIN)/python" benchmarks/run.py $(BENCHMARKS)

# Each file records an install of modgen, with the extras that its name ends in.
$(VENV)/installed: $(BIN)/python pyproject.toml
	"$(BIN)/python" -m pip install --quiet --editable .
	@touch "$@"

$(VENV)/installed-%: $(BIN)/python pyproject.toml
	"$(BIN)/python" -m pip install --quiet --editable ".[$*]"
	@touch "$@"

$(BIN)/python:
	@"$(PYTHON)" -c 'import sys; sys.exit(sys.version_info < (3, 11) and "modgen needs Python 3.11 or later: make PYTHON=python3.11")'
	"$(PYTHON)" -m venv "$(VENV)"

clean:
	rm -rf "$(OUT)" dist .hypothesis .mypy_cache .pytest_cache .ruff_cache
