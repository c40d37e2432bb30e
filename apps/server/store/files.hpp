// Files and folders that are private to the user. Failures throw std::system_error.
#pragma once

#include <filesystem>
#include <memory>
#include <set>
#include <string>
#include <string_view>

namespace server {

/// `--data`, or if that is empty, where the system keeps this user's data for Pentacade. It may not
/// exist yet.
std::filesystem::path data_folder_of(const std::filesystem::path& flag);

/// Makes what is missing of the path. Folders that exist keep their permissions.
void make_private_folder(const std::filesystem::path& folder);

/// Absolute, and through the symbolic links of as much of it as exists.
std::filesystem::path behind_links(const std::filesystem::path& path);

/// None if the folder cannot be listed.
std::set<std::filesystem::path> files_in(const std::filesystem::path& folder);

/// An open file or folder.
class File {
 public:
  /// `flags` are those of open(2).
  File(std::filesystem::path path, int flags);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  const std::filesystem::path& path() const { return path_; }
  /// Fails if another `File` has the lock, or if the file has been removed. The lock ends with
  /// this object or with its process, however that dies.
  bool try_lock() const;
  /// Tells whether a lock of fcntl(2) is on it, as it is while SQLite has it open with a log.
  bool has_record_locks() const;
  /// What root writes among a service's files must stay the service's. For others it does nothing.
  void give_to_owner_of(const std::filesystem::path& model) const;
  std::string read() const;
  void write(std::size_t at, std::string_view text) const;
  void cut(std::size_t size) const;
  /// Returns once all that was written would outlast a power cut.
  void sync() const;

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  int descriptor_;
};

/// A new file with a random name, and its lock.
std::unique_ptr<File> make_locked_file(const std::filesystem::path& folder,
                                       const std::string& prefix, const std::string& ending);

}  // namespace server
