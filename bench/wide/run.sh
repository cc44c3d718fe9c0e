#!/usr/bin/env bash
# Times every tool, every interface, and how costs grow. `run.sh --help` lists the options.
set -euo pipefail
wide=$(cd "$(dirname "$0")" && pwd)

"$wide/../install.sh" >&2
make --silent -C "$wide/../.." target/venv/installed >&2
exec "$wide/../isolate.sh" node --experimental-websocket "$wide/main.js" "$@"
