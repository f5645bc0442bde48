#!/usr/bin/env bash
# Tests each preset with its real program, against a scripted model. Arguments go to pytest.
# The programs are installed outside the checkout, and only ever start where loopback is the whole network.
# It needs Linux with bubblewrap, util-linux, iproute2 and Node 20, and Python 3.11 or 3.12 for aider.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/with-uv.sh
source scripts/with-uv.sh

from_npm=(@anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.4 @google/gemini-cli@0.72.0 opencode-ai@1.19.5)
aider=aider-chat==0.86.2
programs=$kept/agent-programs

offline() {
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(--map-root-user)
  unshare --net "${as_root[@]}" bash -c 'ip link set lo up && exec "$@"' _ "$@"
}

if [ "$(cat "$programs/installed" 2>/dev/null)" != "${from_npm[*]} $aider" ]; then
  mkdir -p "$programs/home"
  npm install --prefix "$programs" --loglevel=error --no-audit --save-exact --ignore-scripts "${from_npm[@]}"
  # These two put their binary in place with a script, which may start it.
  offline env HOME="$programs/home" npm rebuild --prefix "$programs" --loglevel=error \
    @anthropic-ai/claude-code opencode-ai
  [ -d "$programs/aider" ] || "$uv" venv --quiet --python '>=3.11,<3.13' "$programs/aider"
  "$uv" pip install --quiet --python "$programs/aider/bin/python" "$aider"
  # In the sandbox its files are read-only, so without this it would compile them at every start.
  offline env HOME="$programs/home" LITELLM_LOCAL_MODEL_COST_MAP=True \
    "$programs/aider/bin/python" -c 'import aider.main, litellm, openai.resources'
  echo "${from_npm[*]} $aider" >"$programs/installed"
fi

TRUEUP_AGENT_PROGRAMS=$programs offline .venv/bin/pytest -q tests/agent_programs "$@"
