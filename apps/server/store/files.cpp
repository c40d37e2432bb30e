#include "apps/server/store/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "apps/server/http/secrets.hpp"

namespace server {
namespace {

/// A relative path counts as unset, as the XDG specification has it.
std::filesystem::path folder_in_variable(const char* name) {
  const char* value = std::getenv(name);
  return value && *value == '/' ? value : "";
}

}  // namespace

std::filesystem::path data_folder_of(const std::filesystem::path& flag) {
  if (!flag.empty()) return std::filesystem::absolute(flag);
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

std::filesystem::path behind_links(const std::filesystem::path& path) {
  std::error_code unreadable;
  const auto absolute = std::filesystem::absolute(path);
  const auto real = std::filesystem::weakly_canonical(absolute, unreadable);
  return unreadable ? absolute : real;
}

std::set<std::filesystem::path> files_in(const std::filesystem::path& folder) {
  std::set<std::filesystem::path> paths;
  std::error_code fault;
  for (std::filesystem::directory_iterator item(folder, fault), end; item != end;
       item.increment(fault)) {
    paths.insert(item->path());
  }
  return paths;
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

bool File::has_record_locks() const {
  struct flock wanted{};
  wanted.l_type = F_WRLCK;
  if (fcntl(descriptor_, F_GETLK, &wanted) != 0) fail();
  return wanted.l_type != F_UNLCK;
}

void File::give_to_owner_of(const std::filesystem::path& model) const {
  struct stat facts{};
  if (geteuid() != 0 || stat(model.c_str(), &facts) != 0 || facts.st_uid == 0) return;
  if (fchown(descriptor_, facts.st_uid, facts.st_gid) != 0) fail();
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

std::unique_ptr<File> make_locked_file(const std::filesystem::path& folder,
                                       const std::string& prefix, const std::string& ending) {
  // Until it is locked, another process may take it for a dead one's and remove it.
  for (;;) {
    auto file = std::make_unique<File>(folder / (prefix + random_hex(8)).append(ending),
                                       O_RDWR | O_CREAT | O_EXCL);
    if (file->try_lock()) return file;
  }
}

}  // namespace server
