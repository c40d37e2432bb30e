# Fetches Bullet's source, which wasm needs, from the system's own archive.

# Prints a deb-src line for each of the distribution's own sources in the apt folder $1, for the
# release named $2.
source_list() {
  local file
  for file in "$1/sources.list" "$1"/sources.list.d/*.list "$1"/sources.list.d/*.sources; do
    if [[ -r $file ]]; then awk -v release="$2" -f scripts/deb-src.awk "$file"; fi
  done | sort -u
}

# Works in the empty folder $1, so the system's lists and configuration stay as they are.
download_bullet() {
  local release
  release=$(sed -nE 's/^(VERSION|UBUNTU|DEBIAN)_CODENAME="?([a-z]+).*/\2/p' /etc/os-release)
  source_list /etc/apt "${release##*$'\n'}" >"$1/sources.list"
  [[ -s $1/sources.list ]] || return
  mkdir -p "$1/none" "$1/lists/partial" "$1/cache" "$1/bullet"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$1/sources.list"
    -o "Dir::Etc::SourceParts=$1/none" -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1/cache")
  "${apt[@]}" update || true
  (cd "$1" && "${apt[@]}" source --download-only bullet) &&
    tar -xf "$1"/bullet_*.orig.tar.* -C "$1/bullet" --strip-components=1 --no-same-owner
}

# Leaves the source in build/deps/bullet, or nothing there, for CMake to download the release.
fetch_bullet() {
  if [[ -d build/deps/bullet/src || -d build/wasm/_deps/bullet-src/src ]] || ! has apt-get; then
    return
  fi
  say "Fetching Bullet's source with apt"
  local work
  work=$(apt_folder)
  if download_bullet "$work" >&2; then
    mkdir -p build/deps
    rm -rf build/deps/bullet build/deps/bullet.part
    mv "$work/bullet" build/deps/bullet.part
    mv build/deps/bullet.part build/deps/bullet
  else
    say "apt has no source for Bullet; CMake will download the upstream release"
  fi
  rm -rf "$work"
}
