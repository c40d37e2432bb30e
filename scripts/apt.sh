# Gets packages with apt, removing nothing and starting nothing.

can_be_root() { ((EUID == 0)) || has sudo; }

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_update() {
  can_be_root || return 0
  say "Refreshing apt's package lists"
  # One broken source among the system's need not stop us; the install says if it does.
  as_root apt-get -qq update >&2 || say "Some package lists could not be fetched; trying anyway"
}

# apt_plan Inst|Remv PACKAGE...
# Prints what installing the packages would add, or remove.
apt_plan() {
  local verb name
  while read -r verb name _; do
    if [[ $verb == "$1" ]]; then echo "$name"; fi
  done < <(LC_ALL=C apt-get --simulate install --no-install-recommends "${@:2}" 2>/dev/null)
}

apt_install() {
  local removed by_hand="apt-get install --no-install-recommends $*"
  can_be_root || fail "there is no sudo here. As root, run: apt-get update && $by_hand"
  removed=$(apt_plan Remv "$@" | xargs)
  [[ -z $removed ]] ||
    fail "apt would remove $removed, so nothing was installed. To allow it, run as root: $by_hand"
  say "Installing with apt: $*"
  # The last three keep systemd, SysV init and needrestart from starting or restarting a service.
  as_root env DEBIAN_FRONTEND=noninteractive SYSTEMD_OFFLINE=1 RUNLEVEL=1 NEEDRESTART_SUSPEND=1 \
    apt-get -o DPkg::Lock::Timeout=300 install --no-install-recommends --no-remove --yes "$@" >&2 ||
    fail "apt could not install: $*"
}

# Prints the lowest version that can be had of the packages whose whole name fits the pattern $1.
# apt also knows names that only other packages mention, and those have no candidate.
apt_candidate() {
  local name
  for name in $(apt-cache pkgnames | grep -xE "$1" | sort -V); do
    if LC_ALL=C apt-cache policy "$name" | grep -E '^ *Candidate: [0-9]' >/dev/null; then
      echo "$name"
      return
    fi
  done
  fail "apt has no package like $1. Install it yourself and run this again"
}

# Prints a new folder for downloads. As root, apt makes them as the user _apt.
apt_folder() {
  local folder
  folder=$(mktemp -d)
  if ((EUID == 0)); then chown _apt "$folder"; fi
  echo "$folder"
}

# apt_unpack FOLDER PATTERN...
# The packages are only unpacked, so none of their scripts runs. The shared libraries that they use
# are installed.
apt_unpack() {
  local folder=$1 pattern name wanted=() libraries=() work deb
  for pattern in "${@:2}"; do
    name=$(apt_candidate "$pattern") || exit
    wanted+=("$name")
  done
  for name in $(apt_plan Inst "${wanted[@]}"); do
    if [[ $name == lib* && $name != *-dev ]]; then libraries+=("$name"); fi
  done
  if ((${#libraries[@]} > 0)); then apt_install "${libraries[@]}"; fi

  say "Unpacking under ${folder#"$PWD"/}: ${wanted[*]}"
  work=$(apt_folder)
  (cd "$work" && apt-get -qq download "${wanted[@]}") >&2 ||
    fail "apt could not download: ${wanted[*]}"
  # A run that is cut short must not leave half a package where it would count as present.
  rm -rf "$folder.part"
  mkdir -p "$folder"
  mv "$folder" "$folder.part"
  for deb in "$work"/*.deb; do dpkg-deb --extract "$deb" "$folder.part"; done
  mv "$folder.part" "$folder"
  rm -rf "$work"
}
