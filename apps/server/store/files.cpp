#include "apps/server/store/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace server {
namespace {

/// A relative path counts as unset, as the XDG specification has it.
std::filesystem::path folder_in_variable(const char* name) {
  const char* value = std::getenv(name);
  return value && *value == '/' ? value : "";
}

}  // namespace

std::filesystem::path user_data_folder() {
  if (const auto data = folder_in_variable("XDG_DATA_HOME"); !data.empty()) {
    return data / "pentacade";
  }
  const auto home = folder_in_variable("HOME");
  if (home.empty()) {
    throw std::runtime_error("HOME is not set, so there is no data folder. Give one with --data");
  }
#ifdef __APPLE__
  return home / "Library/Application Support/Pentacade";
#else
  return home / ".local/share/pentacade";
#endif
}

void make_private_folder(const std::filesystem::path& folder) {
  std::filesystem::path made = "/";
  for (const auto& part : std::filesystem::absolute(folder)) {
    made /= part;
    std::error_code unreadable;
    if (std::filesystem::is_directory(made, unreadable)) continue;
    const int fault = mkdir(made.c_str(), S_IRWXU) == 0 ? 0 : errno;
    if (!std::filesystem::is_directory(made, unreadable)) {
      throw std::system_error(fault == EEXIST ? ENOTDIR : fault, std::generic_category(),
                              made.string());
    }
  }
}

File::File(std::filesystem::path path, int flags)
    : path_(std::move(path)),
      descriptor_(open(path_.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
  if (descriptor_ < 0) fail();
}

File::~File() { close(descriptor_); }

void File::fail() const {
  const int fault = errno;
  throw std::system_error(fault, std::generic_category(), path_.string());
}

bool File::try_lock() const {
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    if (errno == EWOULDBLOCK) return false;
    fail();
  }
  struct stat facts{};
  return fstat(descriptor_, &facts) == 0 && facts.st_nlink > 0;
}

std::string File::read() const {
  std::string text;
  std::array<char, 16384> piece{};
  while (const auto count = pread(descriptor_, piece.data(), piece.size(), text.size())) {
    if (count < 0) fail();
    text.append(piece.data(), count);
  }
  return text;
}

void File::write(std::size_t at, std::string_view text) const {
  while (!text.empty()) {
    const auto count = pwrite(descriptor_, text.data(), text.size(), at);
    if (count < 0) fail();
    at += count;
    text.remove_prefix(count);
  }
}

void File::cut(std::size_t size) const {
  if (ftruncate(descriptor_, size) != 0) fail();
}

void File::sync() const {
  // Some file systems cannot sync a folder.
  if (fsync(descriptor_) != 0 && errno != EINVAL) fail();
}

}  // namespace server
