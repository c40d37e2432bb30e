#include "apps/server/http/mapped_files.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace server {

std::shared_ptr<const std::string_view> MappedFiles::open(const std::filesystem::path& path,
                                                          std::error_code& fault) {
  const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  auto bytes = file < 0 ? nullptr : map(file);
  if (!bytes) fault = {errno, std::generic_category()};
  if (file >= 0) close(file);
  return bytes;
}

std::shared_ptr<const std::string_view> MappedFiles::map(int file) {
  struct stat facts{};
  if (fstat(file, &facts) != 0) return nullptr;
  const auto size = static_cast<std::size_t>(facts.st_size);
  if (size == 0) return std::make_shared<const std::string_view>();
  const Identity identity{facts.st_dev, facts.st_ino, size};
  if (const auto known = mapped_.find(identity); known != mapped_.end())
    return known->second.lock();

  void* start = mmap(nullptr, size, PROT_READ, MAP_SHARED, file, 0);
  if (start == MAP_FAILED) return nullptr;
  std::shared_ptr<const std::string_view> bytes(
      new std::string_view(static_cast<const char*>(start), size),
      [this, identity, start](const std::string_view* view) {
        munmap(start, view->size());
        mapped_.erase(identity);
        delete view;
      });
  mapped_[identity] = bytes;
  return bytes;
}

}  // namespace server
