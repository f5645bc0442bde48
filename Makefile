BIN := .venv/bin

.PHONY: setup demo lint test test-slow golden release-check

setup:
	@bash scripts/setup.sh

demo: setup
	$(BIN)/trueup build examples/pricing/design.png --state yearly=examples/pricing/design-yearly.png --out trueup-out/site --force
	$(BIN)/trueup compare examples/pricing/design.png examples/pricing/attempt --out trueup-out/compare

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@[ node_modules -nt package-lock.json ] || npm ci --silent
	node_modules/.bin/biome check --error-on-warnings

test: lint
	$(BIN)/pytest -q -n 2 --dist worksteal -m "not slow"

test-slow: setup
	$(BIN)/pytest -q -n 2 --dist worksteal -m slow

golden: setup
	TRUEUP_RENEW_GOLDEN=1 $(BIN)/pytest -q tests/builder/test_golden.py

release-check: setup
	scripts/release-check.sh
