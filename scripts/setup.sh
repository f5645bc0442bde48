#!/usr/bin/env bash
# Sets up a checkout: a .venv with pinned packages, a browser, and the system programs that trueup uses.
# Whatever is there already is left alone.
set -euo pipefail
cd "$(dirname "$0")/.."

apt_install() {
  local as_root=()
  command -v apt-get >/dev/null || return 1
  if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || return 1
    as_root=(sudo)
  fi
  echo "Installing $*" >&2
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

if [ ! -x .venv/bin/python ]; then
  for python in python3 python3.13 python3.12 python3.11 python3.14 ""; do
    [ -n "$python" ] || { echo "trueup needs a Python from 3.11 to 3.14." >&2; exit 1; }
    "$python" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' 2>/dev/null && break
  done
  "$python" -m venv .venv || { apt_install python3-venv && "$python" -m venv --clear .venv; }
fi

wanted=$(cat pyproject.toml constraints.txt | cksum)
if [ "$wanted" != "$(cat .venv/installed 2>/dev/null)" ]; then
  echo "Installing Python packages" >&2
  (
    # shellcheck source=scripts/with-uv.sh
    source scripts/with-uv.sh
    "$uv" pip install --quiet --python "$python" --compile-bytecode --constraints constraints.txt \
      --editable '.[dev,clip,fonts,heic,hub,mcp,models,parquet,video]'
  )
  echo "$wanted" >.venv/installed
fi

# An editable install compiles nothing, and Python may be told not to.
.venv/bin/python -m compileall -q -x /suites/ src

if [ "$(uname)" = Linux ]; then
  missing=()
  command -v bwrap >/dev/null || missing+=(bubblewrap)
  command -v npm >/dev/null || missing+=(nodejs npm)
  # Only the tests of the Firefox renderer need this, and they skip without it.
  [ -z "${CI:-}" ] || command -v firefox-esr >/dev/null || command -v firefox >/dev/null || apt_install firefox-esr || true
  for library in libEGL.so.1:libegl1 libGL.so.1:libgl1; do
    [[ "$(PATH=$PATH:/sbin ldconfig -p)" == *"${library%:*}"* ]] || missing+=("${library#*:}")
  done
  for font in NotoSansCJK-Regular.ttc:fonts-noto-cjk NotoColorEmoji.ttf:fonts-noto-color-emoji DejaVuSans.ttf:fonts-dejavu-core \
    Tinos-Regular.ttf:fonts-croscore Carlito-Regular.ttf:fonts-crosextra-carlito Caladea-Regular.ttf:fonts-crosextra-caladea \
    NotoSansThai-Regular.ttf:fonts-noto-core; do
    [ -n "$(find /usr/share/fonts -name "${font%:*}" 2>/dev/null)" ] || missing+=("${font#*:}")
  done
  # Tesseract reads the scripts that the built-in recogniser lacks.
  models=$(tesseract --list-langs 2>/dev/null) || missing+=(tesseract-ocr)
  for model in ara bul ell fas heb hin kor rus srp tha ukr vie; do
    grep -qx "$model" <<<"$models" || missing+=("tesseract-ocr-$model")
  done
  if [ ${#missing[@]} -gt 0 ]; then
    apt_install "${missing[@]}" || echo "Could not install ${missing[*]}. 'trueup doctor' says what that costs." >&2
  fi
fi

has_browser() { .venv/bin/python -c 'from trueup.browser.discovery import find_browser; find_browser()' 2>/dev/null; }
if ! has_browser; then
  echo "Installing a browser" >&2
  if .venv/bin/python -m playwright install chromium-headless-shell >/dev/null 2>&1; then
    .venv/bin/trueup doctor >/dev/null || .venv/bin/python -m playwright install-deps chromium-headless-shell
  else
    apt_install chromium-headless-shell || true
  fi
  has_browser || .venv/bin/trueup doctor
fi
