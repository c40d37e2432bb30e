# Makes the release files. docs/publishing.md and docs/hosting.md say what each is for.

# zip_folder FOLDER ZIP
# The folder's contents lie at the zip's root, without the compressed copies that are for a server.
zip_folder() {
  local zip=$PWD/$2
  (cd "$1" && find . -type f ! -name '*.br' ! -name '*.gz' | cut -c 3- | sort |
    xargs cmake -E tar cf "$zip" --format=zip --)
}

release_name() {
  local version
  version=$(build/bin/pentacade --version)
  echo "build/dist/pentacade-${version##* }-$1.zip"
}

zip_game() {
  mkdir -p build/dist
  cp build/site/{NOTICES.md,LICENSE.txt} "build/site-games/$1"
  zip_folder "build/site-games/$1" "$(release_name "$1")"
}

package_arcade() {
  local generators=TGZ game
  if has dpkg; then
    need package
    generators+=';DEB'
  fi
  say "Packing the release files"
  rm -rf build/dist
  cpack --config build/native/CPackConfig.cmake -G "$generators" -B build/dist >build/cpack.log 2>&1 || {
    cat build/cpack.log >&2
    fail "CPack could not make the packages"
  }
  rm -rf build/dist/_CPack_Packages

  zip_folder build/site "$(release_name site)"
  while read -r game; do zip_game "$game"; done <games/list.txt
}
