# Finds what a command needs, and installs what is missing.

# One version of the tests' compiler, linter and formatter, since versions disagree. Debian 12 and
# 13 both have this one.
LLVM_SUFFIX=''
if grep -qsxE 'VERSION_CODENAME=(bookworm|trixie)' /etc/os-release; then LLVM_SUFFIX=-22; fi
LLVM_SUFFIX=${PENTACADE_LLVM-$LLVM_SUFFIX}

# Packages that would start a service or displace another are unpacked here, not installed.
UNPACKED=$PWD/build/deps/unpacked
export CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$UNPACKED/usr

# Columns: who needs it, a program or (with a slash) a header that shows it is there, Debian's
# package, and its name anywhere else. A name that begins with lib is a library's file.
# A path from the root is where Debian keeps a program that may also be on PATH. A package in
# brackets is unpacked, and is a pattern where Debian puts the version in its name.
requirements() {
  cat <<END
native,wasm cmake                   cmake               CMake 3.24 or later
native,wasm ninja                   ninja-build         Ninja
native,wasm glm/glm.hpp             libglm-dev          GLM
native,wasm nlohmann/json.hpp       nlohmann-json3-dev  nlohmann/json
native      c++                     g++                 a C++20 compiler, such as g++ 12
native      boost/url.hpp           [libboost1.(8[1-9]|9[0-9])-dev] Boost's headers, 1.81 or later
native      libboost_url.a          [libboost-url1.(8[1-9]|9[0-9])-dev] Boost.URL, of the same version
native      CLI/CLI.hpp             libcli11-dev        CLI11
native      qrcodegen*/qrcodegen.hpp libqrcodegencpp-dev Nayuki's QR Code generator for C++
native      ./sqlite3.h             libsqlite3-dev      SQLite
native      */libpq-fe.h            libpq-dev           libpq, PostgreSQL's client library
native      sodium/core.h           libsodium-dev       libsodium
native      ./utf8proc.h            libutf8proc-dev     utf8proc
native      spdlog/spdlog.h         libspdlog-dev       spdlog
wasm        emcmake                 emscripten          Emscripten 3.1.6 or later
wasm,gtest  xz                      xz-utils            xz
web         node                    nodejs              Node.js 18.20 or later
web         npm                     npm                 npm
gtest       gtest/gtest.h           libgtest-dev        GoogleTest
gtest       gmock/gmock.h           libgmock-dev        GoogleMock
gtest       rapidcheck/Check.h      librapidcheck-dev   RapidCheck
server      /usr/lib/postgresql/*/bin/initdb [postgresql-[0-9]+] PostgreSQL's server
server      /usr/lib/postgresql/*/bin/psql [postgresql-client-[0-9]+] PostgreSQL's client
server      /usr/sbin/nginx         [nginx]             nginx
server      openssl                 openssl             OpenSSL's command
server      sqlite3                 sqlite3             SQLite's command
package     dpkg-shlibdeps          dpkg-dev            dpkg-shlibdeps
package     file                    file                file
format      clang-format$LLVM_SUFFIX       clang-format$LLVM_SUFFIX   clang-format 22
shell       shellcheck              shellcheck          ShellCheck
others      firefox-esr             firefox-esr         Firefox ESR, on PATH as firefox-esr
others      WebKitWebDriver         webkit2gtk-driver   WebKitGTK's WebDriver and MiniBrowser
others      Xvfb                    xvfb                Xvfb
others      /usr/lib/*/libEGL.so.1  libegl1             EGL, with Mesa's software renderer
others      /usr/lib/*/libGLESv2.so.2 libgles2          OpenGL ES
gallery     avifenc                 libavif-bin         avifenc, from libavif
gtest       clang++$LLVM_SUFFIX            clang$LLVM_SUFFIX          clang++
gtest       /usr/lib/llvm${LLVM_SUFFIX:--*}/lib/clang/*/lib/*/libclang_rt.fuzzer-*.a libclang-rt$LLVM_SUFFIX-dev clang's sanitizers and libFuzzer
tidy        clang-tidy$LLVM_SUFFIX         clang-tidy$LLVM_SUFFIX     clang-tidy, of the same version as clang++
END
  [[ -n ${CHROMIUM-} ]] || cat <<'END'
browser     chromium                chromium            Chromium, on PATH or named by CHROMIUM
browser     chromium-headless-shell chromium-headless-shell Chromium's headless shell, unless CHROMIUM is set
END
}

has() { command -v "$1" >/dev/null; }

is_present() {
  if [[ $1 != */* && $1 != lib* ]]; then
    has "$1"
    return
  fi
  if [[ $1 == /* ]]; then
    compgen -G "$1" >/dev/null || compgen -G "$UNPACKED$1" >/dev/null || has "${1##*/}"
    return
  fi
  local prefix prefixes folder
  IFS=: read -ra prefixes <<<"/usr:/usr/local:/opt/homebrew:$CMAKE_PREFIX_PATH"
  for prefix in "${prefixes[@]}"; do
    for folder in include 'lib*' 'lib/*'; do
      compgen -G "$prefix/$folder/$1" >/dev/null && return
    done
  done
  return 1
}

# need GROUP...
need() {
  local users sign package name group packages=() patterns=() names=''
  while read -r users sign package name; do
    for group in "$@"; do
      if [[ ,$users, == *,$group,* ]] && ! is_present "$sign"; then
        if [[ $package == \[* ]]; then
          patterns+=("${package:1:${#package}-2}")
          names+=$'\n'"  - $name"
        else
          packages+=("$package")
          names+=$'\n'"  - $name (Debian's $package)"
        fi
        break
      fi
    done
  done < <(requirements)

  if [[ -n $names ]]; then
    has apt-get || fail "there is no apt here, so install these yourself and run this again:$names"
    apt_update
    if ((${#packages[@]} > 0)); then apt_install "${packages[@]}"; fi
    if ((${#patterns[@]} > 0)); then apt_unpack "$UNPACKED" "${patterns[@]}"; fi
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
