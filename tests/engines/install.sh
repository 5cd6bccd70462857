# Sourced, from the project's root, by the scripts that install a browser.

tools=$(mkdir -p "${CARGO_TARGET_DIR:-target}/tools" && cd "$_" && pwd)
lists_are_fresh=

has() {
  command -v "$1" >/dev/null
}

give_up() {
  echo "$1" >&2
  exit 1
}

install_packages() {
  if [ "$(id -u)" != 0 ] || ! has apt-get; then
    give_up "Install what Debian calls $*, then run this again."
  fi
  [ -n "$lists_are_fresh" ] || apt-get update
  lists_are_fresh=yes
  DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "$@"
}

# Takes a program, then the Debian package that has it.
need_program() {
  has "$1" || install_packages "$2"
}
