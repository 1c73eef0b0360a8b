PYTHON ?= python3
BIN := .venv/bin
# Many tests start a process, and each would compile the whole package again.
unexport PYTHONDONTWRITEBYTECODE
# The same order of sets in every run.
test test-slow: export PYTHONHASHSEED = 0

.PHONY: demo test test-slow test-phone phone lint lock reader key-map

demo: .venv/ready
	$(BIN)/clinicbot demo

test: .venv/ready
	$(BIN)/pytest -n 3 --dist worksteal -m "not optin and not slow and not phone"

test-slow: .venv/ready
	$(BIN)/pytest -n 2 --dist worksteal -m "slow and not optin and not phone"

# In real time, so one at a time. Needs Debian's kamailio, baresip-core and espeak-ng.
test-phone: phone
	$(BIN)/python -m tests.phone.loopback $(BIN)/pytest -m phone tests/phone

phone: .venv/ready
	$(BIN)/uv pip install -q -p $(BIN)/python -c requirements.lock -e '.[phone]'

lint: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

key-map: .venv/ready
	$(BIN)/python -m bot.tools.key_map > docs/developers/keys.md

reader: .venv/ready
	$(BIN)/uv pip install -q -p $(BIN)/python --group training
	$(BIN)/python -m training

lock: $(BIN)/uv
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --group dev --extra phone -o requirements.lock

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q uv

.venv/ready: requirements.lock pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install -q --compile-bytecode -p $(BIN)/python -c requirements.lock --group dev -e .
	touch $@
