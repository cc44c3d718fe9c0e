#!/usr/bin/env bash
# Runs a command with loopback as its only network, so that no figure depends on the internet.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin

if [ "$(id -u)" = 0 ]; then
  # No user namespace here: Owlet must still be able to start Chromium as `nobody`.
  exec unshare --net sh -c 'ip link set lo up && exec "$@"' sh "$@"
fi
# The user keeps their own id, and holds capabilities only until loopback is up.
exec unshare --net --map-current-user --keep-caps \
  sh -c 'ip link set lo up && exec setpriv --inh-caps=-all --ambient-caps=-all "$@"' sh "$@"
