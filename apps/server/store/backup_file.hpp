// The lines of a backup: a heading, any number of JSON values, and a checksum of them all.
// docs/database.md gives the format.
#pragma once

#include <sodium.h>

#include <fstream>
#include <optional>

#include "apps/server/store/files.hpp"
#include "engine/sim/json.hpp"

namespace server {

/// The file cannot be restored. The text goes on from its name.
struct UnfitBackup : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// These fields are a stored format.
struct BackupHeading {
  std::string format;
  int version = 0;
  int schema = 0;
  std::string identity;
  /// Since 1970.
  double made_ms = 0;
  /// Whether it was made of a PostgreSQL database.
  bool postgres = false;
  PENTACADE_FIELDS(BackupHeading, format, version, schema, identity, made_ms, postgres)
};

/// BLAKE2b-256 of lines, each with a line feed.
class LineDigest {
 public:
  LineDigest();
  void add(std::string_view line);
  /// The last line of a backup that holds those so far.
  std::string closing_line() const;

 private:
  crypto_generichash_state state_{};
};

class BackupWriter {
 public:
  BackupWriter(const File& file, int schema, const std::string& identity, bool postgres);

  void add(const sim::Json& value);
  void finish();

 private:
  void write_out();

  const File& file_;
  LineDigest digest_;
  std::string unwritten_;
  std::size_t written_ = 0;
};

/// Holds one line at a time. Throws `UnfitBackup`.
class BackupReader {
 public:
  /// Reads the heading alone.
  explicit BackupReader(const std::filesystem::path& path);

  const BackupHeading& heading() const { return heading_; }
  /// Gives each line between the heading and the checksum, and then throws unless they match it.
  void each_line(const std::function<void(std::string_view)>& take);

 private:
  /// Nothing at the end. It is good until the next.
  std::optional<std::string_view> next_line();
  std::string_view start();

  std::ifstream stream_;
  std::string buffer_;
  BackupHeading heading_;
};

}  // namespace server
