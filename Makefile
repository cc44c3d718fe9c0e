VENV := target/venv
DEBUG := target/debug/owlet
RELEASE := target/release/owlet
FULL_CHROMIUM = $(shell command -v chromium || command -v google-chrome)

.PHONY: run build test lint format generate bench eval soak test-tools
.NOTPARALLEL:

run: build
	@OWL_SHOW_TOKEN=1 $(RELEASE) serve $(ARGS)

build:
	cargo build --release --locked
	@scripts/provide browser
	@$(RELEASE) install-browser

test: lint
	cargo test --workspace --locked
	cargo build --locked
	@$(DEBUG) install-browser
	$(VENV)/bin/pytest
	$(if $(FULL_CHROMIUM),OWL_BROWSER_PATH=$(FULL_CHROMIUM) $(VENV)/bin/pytest tests/pages)
	OWLET_BIN=$(DEBUG) $(VENV)/bin/python -m eval --seeds 1 --min-success 1

lint: test-tools $(VENV)/installed node_modules/.package-lock.json bench/node_modules/.package-lock.json
	cargo fmt --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	npm run --silent lint
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/ruff check
	$(VENV)/bin/mypy

format: $(VENV)/installed node_modules/.package-lock.json
	cargo fmt
	npm run --silent format
	$(VENV)/bin/ruff format

generate:
	cargo build --locked
	$(DEBUG) describe openapi >openapi.yaml
	$(DEBUG) describe tools >docs/tools.md

soak: build $(VENV)/installed
	OWLET_BIN=$(RELEASE) PYTHONPATH=tests $(VENV)/bin/python -m survival.kills
	OWLET_BIN=$(RELEASE) PYTHONPATH=tests $(VENV)/bin/python -m survival.soak $(ARGS)

bench: build
	bench/run.sh $(ARGS)

eval: build $(VENV)/installed
	$(VENV)/bin/python -m eval --seeds 10 $(ARGS)

test-tools:
	@scripts/provide test-tools

$(VENV)/installed: tests/requirements.txt eval/requirements.txt
	@scripts/provide python $(VENV)
	$(VENV)/bin/pip install -q -r tests/requirements.txt
	$(VENV)/bin/pip install -q --no-deps -r eval/requirements.txt
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

bench/node_modules/.package-lock.json: bench/package-lock.json
	cd bench && npm ci --ignore-scripts --no-audit --no-fund
