#!/usr/bin/env bash
# Installs the peers and prepares the pages under target/bench. Finished steps are skipped.
set -euo pipefail
bench=$(cd "$(dirname "$0")" && pwd)
cache=$(dirname "$bench")/target/bench
PATH=$PATH:/usr/sbin:/sbin

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# once FOLDER COMMAND...: fills FOLDER by running COMMAND in it, unless that same command already has.
once() {
  local folder=$cache/$1
  shift
  [ "$(cat "$folder/.done" 2>/dev/null)" = "$*" ] && return
  echo "preparing ${folder#"$cache/"}"
  rm -rf "$folder"
  mkdir -p "$folder"
  (cd "$folder"; "$@")
  echo "$*" >"$folder/.done"
}

# Debian keeps only the latest fix of a release, so these cannot be pinned more closely.
unpack_debs() {
  apt-get -qq download "$@" 2>/dev/null || { as_root apt-get -qq update; apt-get -qq download "$@"; }
  for deb in *.deb; do
    dpkg -x "$deb" .
    rm "$deb"
  done
}

unpack_npm() {
  local tarball
  tarball=$(npm pack --silent "$1")
  tar xzf "$tarball" --strip-components=1
  rm "$tarball"
}

install_npm() {
  npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error "$1"
}

install_python() {
  python3 -m venv .
  bin/pip install --quiet --disable-pip-version-check "$1"
}

record_wiki() {
  once mediawiki unpack_debs mediawiki mediawiki-classes \
    php8.2-{cli,common,intl,mbstring,sqlite3,xml} \
    libargon2-1 libedit2 libicu72 libonig5 libsodium23 libsqlite3-0 libxml2
  "$bench/isolate.sh" node "$bench/site/record.js" wiki "$bench/site/apps/wiki.sh" "$cache/mediawiki"
}

record_table() {
  once django python3 -m pip install --quiet --disable-pip-version-check --root-user-action=ignore \
    --target . django==5.2.20 asgiref==3.11.0 sqlparse==0.5.3
  PYTHONPATH=$cache/django "$bench/isolate.sh" node "$bench/site/record.js" table python3 "$bench/site/apps/table.py"
}

missing=()
command -v ip >/dev/null || missing+=(iproute2)
python3 -m pip --version >/dev/null 2>&1 || missing+=(python3-pip)
python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
command -v "${OWL_BROWSER_PATH:-chromium-headless-shell}" >/dev/null || missing+=(chromium-headless-shell)
command -v npm >/dev/null || { echo "The benchmark needs Node.js 26 and npm."; exit 1; }
if [ ${#missing[@]} -gt 0 ]; then
  as_root apt-get -qq update
  as_root apt-get -qq install -y --no-install-recommends "${missing[@]}"
fi

if ! cmp -s "$bench/package-lock.json" "$bench/node_modules/.installed"; then
  (cd "$bench" && npm ci --ignore-scripts --loglevel=error)
  cp "$bench/package-lock.json" "$bench/node_modules/.installed"
fi

# These are only spawned, so they stay out of package.json, which linting installs too.
once peers/playwright-mcp install_npm @playwright/mcp@0.0.88
once peers/devtools-mcp install_npm chrome-devtools-mcp@1.17.0
once peers/browser-use install_python browser-use==0.13.14

once pages/debian unpack_debs python3.11-doc libjs-jquery libjs-underscore postgresql-doc-15
once pages/swagger-ui unpack_npm swagger-ui-dist@5.36.0
once pages/todomvc unpack_npm todomvc@0.1.1
once pages/sb-admin unpack_npm startbootstrap-sb-admin-2@4.1.4
once pages/rapidoc unpack_npm rapidoc@9.3.8
once pages/oas-examples unpack_npm @readme/oas-examples@8.2.2
# Playwright prints each link's path, so a deep one would add to its tokens.
ln -sfn debian/usr/share/doc/python3.11/html "$cache/pages/py"
ln -sfn debian/usr/share/doc/postgresql-doc-15/html "$cache/pages/pg"
# With this file, TodoMVC adds its website's sidebar to the application.
rm -f "$cache/pages/todomvc/learn.json"

once recordings/wiki record_wiki
once recordings/table record_table
