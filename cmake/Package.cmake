# The .deb and the tarball, which hold the same tree. The site must have been built first.
install(TARGETS pentacade RUNTIME DESTINATION bin)
install(DIRECTORY build/site DESTINATION share/pentacade)
install(FILES deploy/pentacade.service DESTINATION lib/systemd/system)
install(FILES LICENSE DESTINATION share/doc/pentacade RENAME copyright)
# They lie as in the source, so that their links hold.
install(FILES CHANGELOG.md LICENSE NOTICES.md README.md DESTINATION share/doc/pentacade)
install(DIRECTORY deploy docs DESTINATION share/doc/pentacade)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "An arcade of 3D browser games, and its server")
set(CPACK_PACKAGE_DESCRIPTION
  "pentacade serve hosts the games, runs online matches and keeps accounts.")
set(CPACK_PACKAGE_CONTACT "The Pentacade project")
string(TOLOWER "pentacade-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
  CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libpq5)
include(CPack)
