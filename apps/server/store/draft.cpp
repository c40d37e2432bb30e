#include "apps/server/store/draft.hpp"

#include <fcntl.h>

namespace server {
namespace {

constexpr std::string_view draft_prefix = ".pentacade-draft-";

}  // namespace

Draft::Draft(const std::filesystem::path& folder) {
  remove_dead_drafts(folder);
  file_ = make_locked_file(folder, std::string(draft_prefix), "");
}

Draft::~Draft() {
  std::error_code published;
  std::filesystem::remove(file_->path(), published);
}

void Draft::publish(const std::filesystem::path& path) const {
  file_->sync();
  std::filesystem::rename(file_->path(), path);
  File(path.parent_path(), O_RDONLY).sync();
}

void remove_dead_drafts(const std::filesystem::path& folder) {
  for (const auto& path : files_in(folder)) {
    if (!path.filename().string().starts_with(draft_prefix)) continue;
    try {
      const File file(path, O_RDWR | O_NOFOLLOW);
      if (file.try_lock()) std::filesystem::remove(path);
    } catch (const std::system_error&) {
      // It is another user's, or has just gone.
    }
  }
}

}  // namespace server
