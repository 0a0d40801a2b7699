# shellcheck shell=bash
# What run, test and .ci/run share. Sourcing this sets $root and $build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034
build=$root/build

# Each entry is a Debian package and how to tell that it is there on any system.
build_needs=(
  'gcc command cc'
  'libc6-dev file /usr/include/stdio.h'
  'meson command meson'
  'pkgconf command pkg-config'
  'gettext command msgfmt'
  'libadwaita-1-dev module libadwaita-1'
  'libgtksourceview-5-dev module gtksourceview-5'
  'libcmark-gfm-dev module libcmark-gfm'
  'libcmark-gfm-extensions-dev debian'
  'libjson-glib-dev module json-glib-1.0'
  'libsqlite3-dev module sqlite3'
  'libarchive-dev module libarchive'
  'libdeflate-dev module libdeflate'
  'libmariadb-dev debian'
  'libssh-dev debian'
  'libsecret-1-dev debian'
  'librsvg2-common debian'
)
# shellcheck disable=SC2034
test_needs=(
  'xvfb command xvfb-run'
  'xauth command xauth'
  'appstream command appstreamcli'
  'desktop-file-utils command desktop-file-validate'
  'mandoc command mandoc'
  'locales file /usr/share/i18n/locales/pt_BR'
  'mariadb-server-core debian'
  'mariadb-client-core debian'
  'openssh-server debian'
  'openssh-client command ssh-keygen'
  'rclone command rclone'
)

is_debian() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_present() {
  local package=$1 kind=$2 name=${3-}

  case $kind in
    command) command -v "$name" >/dev/null ;;
    file) [ -e "$name" ] || ! is_debian ;;
    module) pkg-config --exists "$name" 2>/dev/null ;;
    debian) ! is_debian || dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ;;
  esac
}

# Installs the build's packages and those given, or names them where there is no apt.
install_missing() {
  local need missing=() as_root=()

  for need in "${build_needs[@]}" "$@"; do
    # shellcheck disable=SC2086
    is_present $need || missing+=("${need%% *}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  if ! is_debian; then
    echo "Install your system's counterparts of these Debian packages, then try again:" >&2
    printf '  %s\n' "${missing[@]}" >&2
    return 1
  fi

  echo "Installing ${missing[*]}" >&2
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  # The tests start their own on loopback. Debian would also start one for the whole network.
  if [[ " ${missing[*]} " == *" openssh-server "* ]]; then
    "${as_root[@]}" install -D -m 644 /dev/null /etc/ssh/sshd_not_to_be_run
    echo "The SSH service stays off until you delete /etc/ssh/sshd_not_to_be_run" >&2
  fi
  # One unreachable source must not stop an install that the others can serve.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

# configure FOLDER [OPTION...] leaves a folder that is set up already as it is.
configure() {
  local folder=$1
  shift

  [ -e "$folder/build.ninja" ] || meson setup "$folder" "$root" "$@"
}

# run_tests FOLDER [OPTION...] builds, then runs the tests on a display of their own.
run_tests() {
  local folder=$1
  shift

  rm -f "$folder/meson-logs/testlog.json"
  meson compile -C "$folder" -j "$(nproc)" || return
  env -u WAYLAND_DISPLAY GDK_BACKEND=x11 xvfb-run -a -s '-screen 0 1280x800x24' \
    meson test -C "$folder" --print-errorlogs "$@"
}
