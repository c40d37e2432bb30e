# Finds what a command needs, and installs what is missing.

# Columns: who needs it, a program or (with a slash) a header that shows it is there, Debian's
# package, and its name anywhere else. Boost.URL is unused, but only 1.81 and later have it.
requirements() {
  cat <<'END'
native,wasm cmake                   cmake               CMake 3.24 or later
native,wasm ninja                   ninja-build         Ninja
native,wasm glm/glm.hpp             libglm-dev          GLM
native,wasm nlohmann/json.hpp       nlohmann-json3-dev  nlohmann/json
native      c++                     g++                 a C++20 compiler, such as g++ 12
native      boost/url.hpp           libboost1.81-dev    Boost's headers, 1.81 or later
native      CLI/CLI.hpp             libcli11-dev        CLI11
native      qrcodegen*/qrcodegen.hpp libqrcodegencpp-dev Nayuki's QR Code generator for C++
wasm        emcmake                 emscripten          Emscripten 3.1.6 or later
wasm,gtest  xz                      xz-utils            xz
web         node                    nodejs              Node.js 18.20 or later
web         npm                     npm                 npm
gtest       gtest/gtest.h           libgtest-dev        GoogleTest
gtest       gmock/gmock.h           libgmock-dev        GoogleMock
gtest       rapidcheck/Check.h      librapidcheck-dev   RapidCheck
format      clang-format            clang-format        clang-format 14
tidy        clang-tidy              clang-tidy          clang-tidy 14
shell       shellcheck              shellcheck          ShellCheck
browser     chromium                chromium            Chromium, on PATH as chromium
browser     avifenc                 libavif-bin         avifenc, from libavif
END
}

has() { command -v "$1" >/dev/null; }

is_present() {
  if [[ $1 != */* ]]; then
    has "$1"
    return
  fi
  local prefix prefixes
  IFS=: read -ra prefixes <<<"/usr:/usr/local:/opt/homebrew:${CMAKE_PREFIX_PATH-}"
  for prefix in "${prefixes[@]}"; do
    compgen -G "$prefix/include/$1" >/dev/null && return
  done
  return 1
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_install() {
  if ((EUID == 0)); then
    say "Installing with apt: $*"
  elif has sudo; then
    say "Installing with apt, through sudo: $*"
  else
    fail "there is no sudo here. As root, run: apt-get install --no-install-recommends $*"
  fi
  # One broken source among the system's need not stop us; the install says if it does.
  as_root apt-get -qq update >&2 || say "Some package lists could not be fetched; trying anyway"

  local package packages=() flags=(--no-install-recommends)
  for package in "$@"; do
    # Releases after Debian 12 have a newer Boost under the plain name.
    if [[ $package == libboost1* ]] && ! apt-cache show "$package" >/dev/null 2>&1; then
      package=libboost-dev
    fi
    packages+=("$package")
  done
  # Boost 1.81's headers replace an older Boost's, so a person who is there is asked first.
  if [[ ! -t 0 || $(apt-get -s install "${flags[@]}" "${packages[@]}") != *$'\nRemv '* ]]; then
    flags+=(--yes)
  fi
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install \
    "${flags[@]}" "${packages[@]}" >&2 || fail "apt could not install: ${packages[*]}"
}

# need GROUP...
need() {
  local users sign package name group packages=() names=''
  while read -r users sign package name; do
    for group in "$@"; do
      if [[ ,$users, == *,$group,* ]] && ! is_present "$sign"; then
        packages+=("$package")
        names+=$'\n'"  - $name (Debian's $package)"
        break
      fi
    done
  done < <(requirements)

  if [[ -n $names ]]; then
    has apt-get || fail "there is no apt here, so install these yourself and run this again:$names"
    apt_install "${packages[@]}"
  fi
  if [[ " $* " == *" web "* ]]; then
    local version
    version=$(node --version)
    version=${version#v}
    ((${version%%.*} >= 18)) || fail "Node.js 18.20 or later is needed, and PATH has $version"
  fi
}

install_node_modules() {
  local installed=node_modules/.installed-lock.json
  cmp -s package-lock.json "$installed" && return
  say "Installing the web libraries with npm"
  npm ci --include=dev --no-audit --no-fund >&2 || fail "npm could not install the web libraries"
  cp package-lock.json "$installed"
}
