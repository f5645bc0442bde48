#!/usr/bin/env bash
# The long checks that CI does not run each time. A step that fails does not stop the rest.
# Usage: scripts/release-check.sh [STEP...]
set -uo pipefail
cd "$(dirname "$0")/.." || exit
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

steps=(slow-tests tasks generation docs wheels installs extras agents)

check() {
  case $1 in
    slow-tests) make test-slow ;;
    tasks) .venv/bin/trueup task validate design-to-page web-work ;;
    generation)
      .venv/bin/trueup task generate --count 8 --seed 1 --out "$scratch/generated" &&
        .venv/bin/trueup task validate "$scratch/generated" ;;
    docs) .venv/bin/python scripts/docs_examples.py ;;
    wheels) bash -ec 'source scripts/with-uv.sh; "$python" scripts/check_wheels.py "$uv"' ;;
    installs) scripts/test-install.sh ;;
    extras) scripts/test-extras.sh ;;
    agents) scripts/test-agents.sh ;;
    *) echo "There is no step '$1'. The steps are: ${steps[*]}" >&2 && exit 2 ;;
  esac
}

[ $# -gt 0 ] || set -- "${steps[@]}"
status=0 summary=""
for step in "$@"; do
  echo "==== $step"
  started=$SECONDS outcome=ok
  check "$step" || outcome=FAILED status=1
  summary+=$(printf '\n%-7s%s (%d s)' "$outcome" "$step" $((SECONDS - started)))
done
echo "$summary"
exit $status
