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
