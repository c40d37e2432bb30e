#include "apps/server/store/outbox.hpp"

#include <fcntl.h>

#include "apps/server/http/log.hpp"
#include "apps/server/http/secrets.hpp"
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
  std::unique_ptr<File> file;
  // Until it is locked, another process may take it for a dead one's and remove it.
  do {
    file = std::make_unique<File>(folder_ / (random_hex(8) + ".jsonl"), O_RDWR | O_CREAT | O_EXCL);
  } while (!file->try_lock());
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
  log_warning("the rewards on " + std::to_string(contents.damaged_lines) + " damaged lines of " +
              aside + " could not be read. The others were taken up");
}

std::vector<Due> Outbox::adopt() {
  std::vector<Due> adopted;
  std::error_code fault;
  for (std::filesystem::directory_iterator item(folder_, fault), end; item != end;
       item.increment(fault)) {
    const std::filesystem::path& path = item->path();
    if (path.extension() != ".jsonl" || path == file_->path()) continue;
    try {
      adopt_file(path, adopted);
    } catch (const std::exception& cause) {
      // Another process may have adopted it first.
      if (std::filesystem::exists(path, fault) && reported_.insert(path).second) {
        log_warning("the rewards in " + path.string() + " are left there: " + cause.what());
      }
    }
  }
  return adopted;
}

}  // namespace server
