#!/usr/bin/env bash
# The long checks that CI does not run each time. `make release-check` runs the slow tests, and then this.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

.venv/bin/trueup task validate design-to-page web-work
.venv/bin/trueup task generate --count 8 --seed 1 --out "$scratch/generated"
.venv/bin/trueup task validate "$scratch/generated"
.venv/bin/python scripts/docs_examples.py
(source scripts/with-uv.sh && "$python" scripts/check_wheels.py "$uv")
scripts/test-install.sh
scripts/test-extras.sh
scripts/test-agents.sh
