// A file's bytes, held without a descriptor: a class that loads at once would run out of those.
#pragma once

#include <filesystem>
#include <string_view>

namespace server {

class MappedFile {
 public:
  explicit MappedFile(const std::filesystem::path& path);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  /// Only the kernel may read them: if the file shrinks, that fails a write and not the process.
  std::string_view bytes() const { return {static_cast<const char*>(start_), size_}; }
  const std::error_code& fault() const { return fault_; }

 private:
  void* start_ = nullptr;
  std::size_t size_ = 0;
  std::error_code fault_;
};

}  // namespace server
