// The file in which one process keeps rewards until the database has them. Its lock tells other
// processes that its owner lives. docs/database.md gives the format.
#pragma once

#include <set>

#include "apps/server/store/files.hpp"
#include "apps/server/store/results.hpp"

namespace server {

/// For one thread at a time. Failures of the disk throw std::system_error.
class Outbox {
 public:
  /// `folder` is for one database, and shared by all the processes that use it.
  explicit Outbox(std::filesystem::path folder);
  /// Removes the file if it holds nothing.
  ~Outbox();

  /// Returns once they are on disk. If it throws, none of them counts as kept.
  void add(const std::vector<Due>& dues);
  /// Forgets all but these.
  void keep_only(const std::vector<Due>& dues);
  /// How many the file holds. Some may be stored already, which does no harm.
  std::size_t count() const { return count_; }

  /// Moves the rewards of dead processes into this file, and returns them. It logs its failures.
  std::vector<Due> adopt();

 private:
  void start_file(const std::vector<Due>& dues);
  void adopt_file(const std::filesystem::path& path, std::vector<Due>& adopted);

  std::filesystem::path folder_;
  std::unique_ptr<File> file_;
  std::size_t bytes_ = 0;
  std::size_t count_ = 0;
  /// Files that could not be adopted, so that the log says so once.
  std::set<std::filesystem::path> reported_;
};

/// What all the files in `folder` hold, each reward once, while their owners go on using them.
std::vector<Due> read_outboxes(const std::filesystem::path& folder);

}  // namespace server
