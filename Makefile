PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# From the source tree, so that it runs with generated/ deleted.
ASCEND_SOC := PYTHONPATH=generator:generated/python $(BIN)/python -m ascend_soc_gen
# Finds the installed command, and the programs that .ci/tools installed.
WITH_TOOLS := PATH="$$PWD/$(BIN):$$PWD/build/tools/bin:$$PATH"
EXAMPLE := --config examples/project/ascend-soc.yaml
# The library, detection, the facts, and each language's answer for every record.
QUICK_TESTS := -m "not slow" tests/library tests/specs/test_figures.py tests/replacements/test_compat.py \
	tests/targets/test_detect.py tests/targets/test_enum_detect.py \
	tests/targets/test_languages.py::test_every_field_of_every_record_equals_the_json

.PHONY: help generate check upstream quick test lint format bench promises dist clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:/ && NF == 2 { printf "make %-10s %s\n", $$1, $$2 }' Makefile

generate: $(VENV)/generate.ready ## Write generated/ from specs/, templates/ and runtime/
	$(ASCEND_SOC) generate
	$(ASCEND_SOC) generate $(EXAMPLE)

check: $(VENV)/generate.ready ## Fail if generated/ is out of date
	$(ASCEND_SOC) generate --check
	$(ASCEND_SOC) generate --check $(EXAMPLE)

upstream: $(VENV)/generate.ready ## Report what the vendor's sources have that specs/ lacks
	$(ASCEND_SOC) upstream $(ARGS)

quick: generate $(VENV)/test.ready ## Generate, and run the tests that most changes need
	$(WITH_TOOLS) $(BIN)/python -m pytest -n auto --dist worksteal --quiet $(QUICK_TESTS) $(ARGS)

test: generate $(VENV)/test.ready ## Generate, and run all tests; pass options to pytest in ARGS
	$(WITH_TOOLS) $(BIN)/python -m pytest -n auto $(ARGS)

lint: $(VENV)/test.ready ## Run ruff, black, strict mypy and import-linter
	$(BIN)/ruff check .
	$(BIN)/black --check --quiet --diff .
	$(BIN)/mypy
	MYPYPATH=generated/python $(BIN)/mypy generated/python
	PYTHONPATH=generator $(BIN)/lint-imports --no-cache

format: $(VENV)/test.ready ## Format the hand-written Python
	$(BIN)/ruff check --select I --fix --exclude generated .
	$(BIN)/black generator runtime tests benchmarks

bench: $(VENV)/test.ready ## Run the benchmarks; name some in ARGS
	$(WITH_TOOLS) $(BIN)/python benchmarks/run.py $(ARGS)

promises: generate $(VENV)/test.ready ## At a release, record what must keep working
	$(WITH_TOOLS) $(BIN)/python tests/helpers/releases.py

dist: check $(VENV)/test.ready ## Build both distributions in dist/, and check them
	$(BIN)/python -m pip install --quiet --requirement requirements/dist.txt
	rm -rf dist
	$(BIN)/python -m build --quiet --no-isolation --outdir dist .
	$(BIN)/python -m build --quiet --no-isolation --outdir dist generated/python
	$(BIN)/twine check --strict dist/*

clean: ## Remove the virtual environment and build output
	rm -rf $(VENV) build dist .*_cache

# An environment whose Python is gone is made again.
ifeq ($(realpath $(BIN)/python),)
.PHONY: $(VENV)/generate.ready
endif

$(VENV)/generate.ready: requirements/generate.txt
	$(PYTHON) -c 'import sys; sys.exit("ascend-soc needs Python 3.10+" if sys.version_info < (3, 10) else 0)'
	$(PYTHON) -m venv --clear $(VENV)
	$(BIN)/python -m pip install --quiet --requirement $<
	touch $@

$(VENV)/test.ready: requirements/test.txt pyproject.toml $(VENV)/generate.ready
	$(BIN)/python -m pip install --quiet --requirement $<
	$(BIN)/python -m pip install --quiet --no-build-isolation --no-deps --editable .
	touch $@
