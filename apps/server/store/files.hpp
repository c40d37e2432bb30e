// Files and folders that are private to the user. Failures throw std::system_error.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace server {

/// Where the system keeps this user's data for Pentacade. It may not exist yet.
std::filesystem::path user_data_folder();

/// Makes what is missing of the path. Folders that exist keep their permissions.
void make_private_folder(const std::filesystem::path& folder);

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

}  // namespace server
