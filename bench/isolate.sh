#!/usr/bin/env bash
# Runs a command with loopback as its only network, so that no figure depends on the internet.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin

user=$(id -u)
if [ "$user" = 0 ] && unshare --net true 2>/dev/null; then
  # No user namespace here: Owlet must still be able to start Chromium as `nobody`.
  exec unshare --net sh -c 'ip link set lo up && exec "$@"' sh "$@"
fi
# Capabilities are held only until loopback is up. A container's root goes by an ordinary id.
[ "$user" != 0 ] || user=1000
exec unshare --net --map-user="$user" --map-group="$user" --keep-caps \
  sh -c 'ip link set lo up && exec setpriv --inh-caps=-all --ambient-caps=-all "$@"' sh "$@"
