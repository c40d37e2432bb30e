// The bytes of the files that are being sent. Each is held once, and without a descriptor: a class
// that loads at once would run out of those.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string_view>

namespace server {

class MappedFiles {
 public:
  /// Null after a fault. Only the kernel may read the bytes: if the file shrinks, that fails a
  /// write and not the process.
  std::shared_ptr<const std::string_view> open(const std::filesystem::path& path,
                                               std::error_code& fault);

 private:
  /// A file's device, inode and size. A mapping shows any change that leaves those alone.
  using Identity = std::tuple<std::uint64_t, std::uint64_t, std::size_t>;

  std::shared_ptr<const std::string_view> map(int file);

  std::map<Identity, std::weak_ptr<const std::string_view>> mapped_;
};

}  // namespace server
