# shellcheck shell=bash
# Sourced by every script: where the project and its downloads are.

cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." || exit

cache=${XDG_CACHE_HOME:-$HOME/.cache}/spark
# What setup fetched comes first. Debian keeps mosquitto and ip in /usr/sbin.
export PATH=$cache/bin:$PATH:/usr/sbin:/sbin
# Another project's active environment must not receive this one's packages.
unset VIRTUAL_ENV UV_PROJECT_ENVIRONMENT

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$*" >&2
  exit 1
}

# Run a command in a network with nothing but loopback, which zeroconf needs to carry multicast.
in_namespace() {
  local loopback='ip link set lo up multicast on && ip route add 224.0.0.0/4 dev lo && exec "$@"'
  if [ "$(id -u)" = 0 ]; then
    unshare --net sh -c "$loopback" sh "$@"
  else
    unshare --net --map-current-user --keep-caps sh -c "$loopback" sh setpriv --ambient-caps -all "$@"
  fi
}

can_isolate() { in_namespace true 2>/dev/null; }

isolated() { if can_isolate; then in_namespace "$@"; else "$@"; fi; }
