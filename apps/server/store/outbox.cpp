#include "apps/server/store/outbox.hpp"

#include <fcntl.h>

#include <map>

#include "apps/server/http/log.hpp"
#include "apps/server/http/trouble.hpp"
#include "apps/server/store/entries.hpp"

namespace server {
namespace {

constexpr std::string_view outbox_heading = "{\"format\":\"pentacade-rewards\",\"version\":1}\n";

std::string as_lines(const std::vector<Due>& dues) {
  std::string lines;
  for (const Due& due : dues) lines += sim::to_text(sim::to_json(due)) + "\n";
  return lines;
}

struct OutboxContents {
  std::vector<Due> dues;
  int damaged_lines = 0;
};

/// A last line with no end was being written when the process died, and nobody was told of it.
OutboxContents read_outbox(std::string_view text) {
  OutboxContents contents;
  if (text.find('\n') == std::string_view::npos) return contents;
  if (!text.starts_with(outbox_heading)) {
    throw std::runtime_error("it is of a newer format, or its first line is damaged");
  }
  text.remove_prefix(outbox_heading.size());
  for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    auto due = sim::from_json<Due>(sim::parse_json(text.substr(0, end)));
    if (due && !id_of_entry(due->entry).empty()) {
      contents.dues.push_back(std::move(*due));
    } else {
      ++contents.damaged_lines;
    }
    text.remove_prefix(end + 1);
  }
  return contents;
}

}  // namespace

Outbox::Outbox(std::filesystem::path folder) : folder_(std::move(folder)) {
  make_private_folder(folder_);
  File(folder_.parent_path(), O_RDONLY).sync();
  File(folder_.parent_path().parent_path(), O_RDONLY).sync();
  start_file({});
}

Outbox::~Outbox() {
  std::error_code ignored;
  if (count_ == 0) std::filesystem::remove(file_->path(), ignored);
}

void Outbox::start_file(const std::vector<Due>& dues) {
  auto file = make_locked_file(folder_, "", ".jsonl");
  const std::string text = std::string(outbox_heading) + as_lines(dues);
  std::error_code ignored;
  try {
    file->write(0, text);
    file->sync();
    File(folder_, O_RDONLY).sync();
  } catch (const std::system_error&) {
    std::filesystem::remove(file->path(), ignored);
    throw;
  }
  if (file_) std::filesystem::remove(file_->path(), ignored);
  file_ = std::move(file);
  bytes_ = text.size();
  count_ = dues.size();
}

void Outbox::add(const std::vector<Due>& dues) {
  const std::string lines = as_lines(dues);
  try {
    file_->write(bytes_, lines);
    file_->sync();
  } catch (const std::system_error&) {
    file_->cut(bytes_);
    throw;
  }
  bytes_ += lines.size();
  count_ += dues.size();
}

void Outbox::keep_only(const std::vector<Due>& dues) {
  if (!dues.empty()) return start_file(dues);
  file_->cut(outbox_heading.size());
  bytes_ = outbox_heading.size();
  count_ = 0;
}

void Outbox::adopt_file(const std::filesystem::path& path, std::vector<Due>& adopted) {
  const File file(path, O_RDWR);
  if (!file.try_lock()) return;
  const OutboxContents contents = read_outbox(file.read());
  if (!contents.dues.empty()) add(contents.dues);
  adopted.insert(adopted.end(), contents.dues.begin(), contents.dues.end());
  if (contents.damaged_lines == 0) {
    std::filesystem::remove(path);
    return;
  }
  const std::string aside = path.string() + ".damaged";
  std::filesystem::rename(path, aside);
  report(Trouble::unread_rewards,
         std::to_string(contents.damaged_lines) + " damaged lines of " + aside);
}

std::vector<Due> Outbox::adopt() {
  std::vector<Due> adopted;
  std::error_code fault;
  for (const std::filesystem::path& path : files_in(folder_)) {
    if (path.extension() != ".jsonl" || path == file_->path()) continue;
    try {
      adopt_file(path, adopted);
    } catch (const std::exception& cause) {
      // Another process may have adopted it first.
      if (std::filesystem::exists(path, fault) && reported_.insert(path).second) {
        report(Trouble::unread_rewards, path.string() + ": " + cause.what());
      }
    }
  }
  return adopted;
}

std::vector<Due> read_outboxes(const std::filesystem::path& folder) {
  if (!std::filesystem::exists(folder)) return {};
  // A folder that cannot be listed must not pass for an empty one.
  const File listable(folder, O_RDONLY);
  std::map<std::pair<std::string, std::string>, Due> by_result;
  // Rewards that move to another file are written there before the old one is removed.
  for (std::set<std::filesystem::path> read, paths; (paths = files_in(folder)) != read;
       read = paths) {
    for (const std::filesystem::path& path : paths) {
      if (path.extension() != ".jsonl") continue;
      try {
        for (const Due& due : read_outbox(File(path, O_RDONLY).read()).dues) {
          by_result.try_emplace({due.game, id_of_entry(due.entry)}, due);
        }
      } catch (const std::system_error& fault) {
        if (fault.code() != std::errc::no_such_file_or_directory) throw;
      } catch (const std::runtime_error& fault) {
        log_warning("the backup lacks the rewards in " + path.string() + ": " + fault.what());
      }
    }
  }
  std::vector<Due> dues;
  dues.reserve(by_result.size());
  for (auto& [result, due] : by_result) dues.push_back(std::move(due));
  return dues;
}

}  // namespace server
