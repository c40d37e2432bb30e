// A file that appears under its name whole, or not at all. Failures throw std::system_error.
#pragma once

#include <memory>

#include "apps/server/store/files.hpp"

namespace server {

class Draft {
 public:
  /// A hidden, private file in `folder`. It also clears away the drafts of killed processes.
  explicit Draft(const std::filesystem::path& folder);
  /// Removes the file unless it was published.
  ~Draft();

  const File& file() const { return *file_; }
  /// Takes the place of what is at `path`, which is in the same folder. It outlasts a power cut.
  void publish(const std::filesystem::path& path) const;

 private:
  std::unique_ptr<File> file_;
};

void remove_dead_drafts(const std::filesystem::path& folder);

}  // namespace server
