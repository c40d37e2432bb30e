#include "apps/server/http/mapped_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace server {

MappedFile::MappedFile(const std::filesystem::path& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  struct stat facts{};
  void* start = MAP_FAILED;
  if (file >= 0 && fstat(file, &facts) == 0) {
    start = facts.st_size == 0 ? nullptr
                               : mmap(nullptr, facts.st_size, PROT_READ, MAP_PRIVATE, file, 0);
  }
  if (start == MAP_FAILED) {
    fault_ = {errno, std::generic_category()};
  } else {
    start_ = start;
    size_ = facts.st_size;
  }
  if (file >= 0) close(file);
}

MappedFile::~MappedFile() {
  if (start_ != nullptr) munmap(start_, size_);
}

}  // namespace server
