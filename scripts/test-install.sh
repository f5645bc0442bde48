#!/usr/bin/env bash
# Installs trueup from a built wheel, and from a git URL of the last commit, and uses each as a newcomer would:
# outside the checkout, with an empty home, and not as root.
# Usage: scripts/test-install.sh [wheel|git]
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/with-wheel.sh
source scripts/with-wheel.sh

home=$(mktemp -d)
trap 'chmod -R u+w "$home"; rm -rf "$home"' EXIT
become=()
[ "$(id -u)" != 0 ] || become=(setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups)
settings=("HOME=$home" "PATH=/usr/local/bin:/usr/bin:/bin" LANG=C.UTF-8)
for name in $(compgen -e | grep -Ei '^(UV_|SSL_|(https?|no)_proxy$)' | grep -v UV_CACHE_DIR); do
  settings+=("$name=${!name}")
done
as_user() { (cd "$home" && "${become[@]}" env -i "${settings[@]}" "$@"); }
fail() { echo "Failed: $*" >&2; exit 1; }

cp "$uv" "$wheel" constraints.txt examples/pricing/design.png "$home"
git clone --quiet --bare --no-hardlinks . "$home/trueup.git"
printf '\0\0\0\30ftypheic' >"$home/photo.heic"
chmod 755 "$home"
# A browser or a Python in root's home is out of the user's reach.
browser=$("$python" -c 'from trueup.browser.discovery import find_browser; print(find_browser())')
if [[ $browser != /usr/* ]]; then
  as_user test -x "$browser" || { cp -R "${browser%/*}" "$home/browser" && browser=$home/browser/${browser##*/}; }
  settings+=("TRUEUP_BROWSER=$browser")
fi
base=$("$python" -c 'import sys; print(sys.base_prefix)')
for own_python in "$base/bin/python3" /usr/local/bin/python3 /usr/bin/python3 ""; do
  [ -n "$own_python" ] || fail "this user can run no Python from 3.11 to 3.14."
  as_user "$own_python" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' 2>/dev/null && break
done
[ ${#become[@]} = 0 ] || chown -R nobody: "$home"
[ "$(as_user id -u)" != 0 ] || fail "the user is root."

# holds EXPRESSION ARGUMENT...: the command succeeds, and its JSON, as `it`, makes the expression true.
holds() {
  as_user "$trueup" "${@:2}" --json >"$home/result.json" || fail "trueup ${*:2}"
  "$python" -c 'import json, sys; sys.exit(not eval(sys.argv[1], {"it": json.load(sys.stdin)}))' "$1" \
    <"$home/result.json" || fail "trueup ${*:2} does not give $1"
  echo "ok  trueup ${*:2}"
}

hints() {
  local said status=0
  said=$(as_user "$trueup" "${@:2}" 2>&1 </dev/null) || status=$?
  [[ $status = 3 && $said != *$'\n'* && $said = *"the $1 extra. Run: python -m pip install \""* && $said != *'trueup['* ]] ||
    fail "trueup ${*:2} said: $said"
  echo "ok  $said"
}

for from in ${1:-wheel git}; do
  echo "== From $from, as $(as_user id -un)"
  source=$home/${wheel##*/}
  [ "$from" = wheel ] || source=git+file://$home/trueup.git
  as_user ./uv venv --quiet --python "$own_python" "$from"
  as_user ./uv pip install --quiet --python "$from" --constraints constraints.txt "$source"
  # What is installed may be someone else's, so nothing may need to write there. Nor may the other's cache help.
  as_user chmod -R a-w "$(echo "$home/$from"/lib/*/site-packages/trueup)"
  as_user rm -rf .cache/trueup
  trueup=$home/$from/bin/trueup

  holds 'it["ok"]' doctor
  holds 'it["score"] > 0.9' build design.png --out "$from-site" --rounds 0
  holds 'it["score"] > 0.9' compare design.png "$from-site"
  holds '{row["agent"]: row["mean"] > 0.95 for row in it["leaderboard"]} == {"solution": True, "noop": False}' \
    run design-to-page --task t01-pricing --task t09-contact-form --agent solution --agent noop --out "$from-run"
  hints heic compare photo.heic "$from-site"
  hints mcp serve mcp
  hints openreward serve env design-to-page
  hints parquet run "$from-run" --export run.parquet
done
echo "Nothing failed."
