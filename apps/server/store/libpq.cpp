#include "apps/server/store/libpq.hpp"

#include <dlfcn.h>

#include <stdexcept>
#include <string>

namespace server {
namespace {

void* open_libpq() {
  // The last is where the build found it, which may be off the system's paths.
  for (const char* name : {"libpq.so.5", "libpq.5.dylib", PENTACADE_LIBPQ}) {
    if (void* library = dlopen(name, RTLD_NOW)) return library;
  }
  throw std::runtime_error(
      "a postgres:// database needs libpq, PostgreSQL's client library. On Debian, install libpq5");
}

}  // namespace

void* Libpq::find(const char* name) {
  static void* const library = open_libpq();
  if (void* function = dlsym(library, name)) return function;
  throw std::runtime_error("the installed libpq has no " + std::string(name));
}

const Libpq& pq() {
  static const Libpq functions;
  return functions;
}

}  // namespace server
