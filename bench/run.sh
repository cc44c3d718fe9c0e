#!/usr/bin/env bash
# Compares Owlet with its peers. `run.sh --help` lists the options.
set -euo pipefail
bench=$(cd "$(dirname "$0")" && pwd)

"$bench/install.sh" >&2

case "${1:-}" in
  --serve) exec node "$bench/site/server.js" "${2:?--serve needs a port}" ;;
  *) exec "$bench/isolate.sh" node "$bench/main.js" "$@" ;;
esac
