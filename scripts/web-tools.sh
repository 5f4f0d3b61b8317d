# shellcheck shell=bash
# Finds or installs what the site is built with. Source it from the repository's root.

emscripten_version=4.0.9
tools=${XDG_CACHE_HOME:-$HOME/.cache}/queens/emscripten-$emscripten_version

has_emscripten() {
  local major
  major=$(emcc -dumpversion 2>/dev/null) && ((${major%%.*} >= 4))
}

has_node() {
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
           process.exit(major * 1000 + minor >= 20019 ? 0 : 1)' 2>/dev/null && command -v npm >/dev/null
}

# conda-forge's Emscripten brings a current Node.js with it.
use_conda_forge() {
  local conda
  if [[ ! -x $tools/bin/emcc ]]; then
    if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
      echo "web: $1 is not on the PATH. Install it ($2), or install micromamba" \
        "(https://mamba.readthedocs.io), and this script will fetch it from conda-forge." >&2
      exit 3
    fi
    echo "Installing Emscripten $emscripten_version and Node.js from conda-forge into $tools (2 GB)." >&2
    "$conda" create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge \
      "emscripten=$emscripten_version" </dev/null >&2
  fi
  export PATH=$tools/bin:$PATH
}

find_emscripten() {
  has_emscripten || use_conda_forge "Emscripten 4 or later" https://emscripten.org/docs/getting_started/downloads.html
}

find_node() {
  has_node || use_conda_forge "Node.js 20.19 or later, with npm," https://nodejs.org
}

install_node_packages() {
  if [[ ! apps/web/node_modules/.package-lock.json -nt apps/web/package-lock.json ]]; then
    npm --prefix apps/web ci --no-audit --no-fund --loglevel=error </dev/null >&2
  fi
}
