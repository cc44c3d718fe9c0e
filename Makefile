VENV := target/venv
DEBUG := target/debug/owlet
RELEASE := target/release/owlet
FULL_CHROMIUM = $(shell command -v chromium || command -v google-chrome)
PYTEST = $(VENV)/bin/pytest --numprocesses 2 --dist loadfile
# Full Chromium puts frames in other processes, and has its own network and window code.
DIFFERS_BY_BROWSER = $(addprefix tests/,pages/test_frames.py pages/test_tabs.py pages/test_downloads.py \
	pages/test_dialogs.py pages/test_shadow_roots.py trust/test_egress.py step/test_freezing.py)
SDK_TESTS = $(addprefix tests/,api/test_sdk.py agent/test_sdk_tasks.py clients/test_facade.py \
	clients/test_extractor_and_flows.py)

ENGINE ?= $(if $(shell docker info >/dev/null 2>&1 && echo up),docker,podman)
BARE_PODMAN := podman --cgroup-manager=cgroupfs --events-backend=none --runtime runc

.PHONY: run build test test-chromium test-image lint lint-scripts format generate bench bench-wide eval soak \
	test-tools image dist licences
.NOTPARALLEL:

run: build
	@OWL_SHOW_TOKEN=1 $(RELEASE) serve $(ARGS)

build:
	cargo build --release --locked
	@scripts/provide browser
	@$(RELEASE) install-browser

# Clippy compiles our crates for the tests too, so that their dependencies are not built twice.
test: export RUSTC_WORKSPACE_WRAPPER = clippy-driver
test: export CARGO_BUILD_WARNINGS = deny
test: lint-scripts
	cargo fmt --check
	cargo build --workspace --all-targets --locked
	cargo test --workspace --all-targets --locked
	@$(DEBUG) install-browser
	$(PYTEST)
	$(PYTEST) --fleet $(SDK_TESTS)
	$(if $(FULL_CHROMIUM),OWL_BROWSER_PATH=$(FULL_CHROMIUM) $(PYTEST) $(DIFFERS_BY_BROWSER))
	OWLET_BIN=$(DEBUG) $(VENV)/bin/python -m eval --seeds 2 --min-success 0.98

test-chromium: test-tools $(VENV)/installed
	cargo build --locked
	OWL_BROWSER_PATH=$(FULL_CHROMIUM) $(PYTEST) $(ARGS)

lint: lint-scripts
	cargo fmt --check
	CARGO_BUILD_WARNINGS=deny cargo clippy --workspace --all-targets --locked

lint-scripts: test-tools $(VENV)/installed node_modules/.package-lock.json bench/node_modules/.package-lock.json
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

image:
	$(ENGINE) build $(if $(findstring podman,$(ENGINE)),--format docker) -f docker/Dockerfile -t owlet $(ARGS) .

# It needs root, but no Docker engine and no image registry.
test-image: test-tools $(VENV)/installed
	@scripts/provide image-tools
	docker/local-bases
	$(MAKE) image ENGINE="$(BARE_PODMAN)" ARGS="--network=host --pull-never --ulimit nofile=4096:4096 \
		--ulimit nproc=4096:4096 --build-arg BASE=localhost/owlet-base --build-arg BUILDER=localhost/owlet-builder"
	OWLET_ENGINE="$(BARE_PODMAN)" $(VENV)/bin/pytest tests/shipping/image.py

dist:
	cargo build --release --locked
	@scripts/dist $(RELEASE) target/dist

licences:
	cargo deny --version >/dev/null 2>&1 || cargo install --locked cargo-deny
	cargo deny --locked check licenses sources

soak: build $(VENV)/installed
	OWLET_BIN=$(RELEASE) PYTHONPATH=tests $(VENV)/bin/python -m survival.kills
	OWLET_BIN=$(RELEASE) PYTHONPATH=tests $(VENV)/bin/python -m survival.soak $(ARGS)

bench: build
	bench/run.sh $(ARGS)

bench-wide: build
	bench/wide/run.sh $(ARGS)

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
