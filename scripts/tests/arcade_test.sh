# Tests of the arcade script, with stand-ins for everything that would install.
# shellcheck disable=SC2016 # A stand-in's text is expanded when it runs.
set -uo pipefail

source scripts/report.sh
source scripts/apt.sh
source scripts/bullet.sh

arcade=$PWD/arcade
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
passed=0
failed=0

# expect NAME ACTUAL PATTERN
expect() {
  # shellcheck disable=SC2053 # The right side is meant as a pattern.
  if [[ $2 == $3 ]]; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    printf 'FAILED: %s\n  wanted: %s\n  got: %s\n' "$1" "$3" "$2"
  fi
}

# Prints all that the script says, then its exit status, from another folder and with a bare PATH.
run() {
  (cd "$work" && PATH=$work/bin "$BASH" "$arcade" "$@" 2>&1 </dev/null)
  echo "status $?"
}

stand_in() {
  printf '#!/bin/sh\n%s\n' "$2" >"$work/bin/$1"
  chmod +x "$work/bin/$1"
}

mkdir -p "$work/bin" "$work/apt/sources.list.d"
for program in cat dirname env grep xargs echo sort; do ln -s "$(type -P "$program")" "$work/bin"; done

for command in play dev build test bench gallery package format regenerate; do
  expect "$command has help" "$(run "$command" --help)" "Usage: ./arcade $command*status 0"
done
expect "an unknown command is named" "$(run dance)" "*no command 'dance'*status 1"
expect "an unknown check is named" "$(run test dance)" "*no check or game 'dance'*cpp*bedwars*status 1"
expect "two games are refused" "$(run test dude reversi)" "*one game*dude and reversi*status 1"
expect "a check that has no games is named" "$(run test tidy dude)" "*'tidy' takes no game*status 1"
expect "an unknown game is named" "$(run gallery dance)" "*no game 'dance'*bedwars*status 1"
expect "a stray argument is named" "$(run build fast)" "*argument 'fast'*status 1"
expect "without apt, all that is missing is listed" "$(run play)" \
  "*no apt*CMake*Ninja*Emscripten*Node.js*status 1"

stand_in sudo 'exec "$@"'
stand_in apt-get 'echo "offline=$SYSTEMD_OFFLINE apt-get $*"; exit 100'
expect "only what the command needs is installed, and a failure is reported" "$(run test shell)" \
  "*Installing with apt*: shellcheck*--yes shellcheck"$'\n'"*could not install: shellcheck*status 1"
expect "apt may neither remove a package nor start a service" "$(run test shell)" \
  "*offline=1 apt-get*install*--no-remove*"

stand_in apt-get 'case $1 in --simulate) echo "Remv precious [1.0]" ;; -o) echo INSTALLED ;; esac'
expect "an install that would remove something is refused by name" "$(run test shell)" \
  "*lists"$'\n'"arcade: apt would remove precious, so nothing was installed*status 1"

# As on Debian 13, where 1.81 is only a name that other packages mention.
stand_in apt-cache 'case $* in
  pkgnames) printf "libboost%s-dev\n" 1.88 1.74 1.81 1.83 1.83-tools ;;
  *1.81*) echo "  Candidate: (none)" ;;
  *) echo "  Candidate: 1.0-1" ;;
esac'
mkdir -p "$work/package/"{DEBIAN,usr/include/boost}
touch "$work/package/usr/include/boost/url.hpp"
printf '%s\n' 'Package: boost' 'Version: 1' 'Architecture: all' 'Maintainer: none' \
  'Description: none' >"$work/package/DEBIAN/control"
stand_in apt-get "case \$* in
  --simulate*) printf '%s\n' 'Remv libboost1.74-dev' 'Inst libboost1.83-dev' 'Inst libicu' 'Inst daemon' ;;
  *download*) dpkg-deb --build '$work/package' boost.deb >/dev/null ;;
esac"
unpack() (
  apt_install() { echo "installed: $*"; }
  PATH=$work/bin:$PATH apt_unpack "$work/unpacked" "$1" 2>&1
)
boost='libboost1.(8[1-9]|9[0-9])-dev'
if type -P dpkg-deb >/dev/null; then
  expect "the oldest Boost that will do is unpacked, and only libraries are installed" \
    "$(unpack "$boost")" "installed: libicu"$'\n'"*Unpacking*: libboost1.83-dev"
  expect "its files are under the folder" "$(ls "$work/unpacked/usr/include/boost")" url.hpp
fi
expect "a package that apt lacks is named" "$(unpack dance)" "*no package like dance*"

cat >"$work/apt/sources.list" <<'END'
deb cdrom:[Debian GNU/Linux 12]/ bookworm main
# deb http://commented.test/debian bookworm main
deb [ arch=amd64 ] http://a.test/debian bookworm main non-free # A remark.
deb-src http://a.test/debian bookworm main
deb http://a.test/debian bookworm-backports main
deb [signed-by=/etc/apt/keyrings/vendor.gpg] http://vendor.test bookworm main
deb http://vendor.test nodistro main
END
cat >"$work/apt/sources.list.d/debian.sources" <<'END'
Types: deb
# A remark.
URIs: http://b.test/debian
Suites: bookworm
  bookworm-security
Components: main contrib
Signed-By: /usr/share/keyrings/debian-archive-keyring.gpg

Enabled: no
Types: deb
URIs: http://disabled.test/debian
Suites: bookworm
Components: main

Types: deb
URIs: http://vendor.test
Suites: bookworm
Components: main
Signed-By:
 -----BEGIN PGP PUBLIC KEY BLOCK-----
END
key='\[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg\]'
expect "Bullet is sought in the distribution's own sources alone" \
  "$(LC_ALL=C source_list "$work/apt" bookworm)" \
  "deb-src $key http://b.test/debian bookworm main
deb-src $key http://b.test/debian bookworm-security main
deb-src http://a.test/debian bookworm main"

echo "script: $passed passed, $failed failed"
((failed == 0))
