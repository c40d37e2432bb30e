#include "apps/server/store/backup_file.hpp"

#include <array>
#include <chrono>
#include <cstring>

#include "apps/server/store/schema.hpp"

namespace server {
namespace {

constexpr std::string_view backup_format = "pentacade-backup";
constexpr int backup_version = 1;
constexpr std::string_view closing_start = R"({"checksum":")";
/// A row is a few kilobytes at most.
constexpr std::size_t longest_backup_line = std::size_t{1} << 20U;
constexpr std::size_t bytes_per_write = std::size_t{1} << 18U;

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

/// Tells a backup that ends within its heading from a file that never was one.
void check_opening(std::istream& stream) {
  const std::string expected = R"({"format":")" + std::string(backup_format) + '"';
  std::string opening(expected.size() + 3, '\0');
  stream.read(opening.data(), std::ssize(opening));
  opening.resize(stream.gcount());
  if (opening.empty()) throw UnfitBackup("is empty");
  if (opening.starts_with("PGDMP")) throw UnfitBackup("was made by pg_dump: use pg_restore");
  if (opening.find(expected) == std::string::npos && !expected.starts_with(opening)) {
    throw UnfitBackup("is not a Pentacade backup");
  }
}

BackupHeading read_heading(std::string_view line) {
  const auto heading = sim::from_json<BackupHeading>(sim::parse_json(line));
  if (heading && (heading->version > backup_version || heading->schema > newest_schema())) {
    throw UnfitBackup("is from a newer release of Pentacade: it has format " +
                      std::to_string(heading->version) + " and schema " +
                      std::to_string(heading->schema) + ", and this release reads up to " +
                      std::to_string(backup_version) + " and " + std::to_string(newest_schema()));
  }
  if (!heading || heading->version < 1 || heading->schema < 1 || !is_identity(heading->identity)) {
    throw UnfitBackup("is damaged in its first line");
  }
  return *heading;
}

}  // namespace

LineDigest::LineDigest() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
  crypto_generichash_init(&state_, nullptr, 0, crypto_generichash_BYTES);
}

void LineDigest::add(std::string_view line) {
  crypto_generichash_update(&state_, bytes_of(line), line.size());
  crypto_generichash_update(&state_, bytes_of("\n"), 1);
}

std::string LineDigest::closing_line() const {
  crypto_generichash_state state = state_;
  std::array<unsigned char, crypto_generichash_BYTES> hash{};
  crypto_generichash_final(&state, hash.data(), hash.size());
  std::array<char, 2 * crypto_generichash_BYTES + 1> hex{};
  return std::string(closing_start) +
         sodium_bin2hex(hex.data(), hex.size(), hash.data(), hash.size()) + "\"}";
}

BackupWriter::BackupWriter(const File& file, int schema, const std::string& identity, bool postgres)
    : file_(file) {
  const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  add(sim::to_json(BackupHeading{std::string(backup_format), backup_version, schema, identity,
                                 static_cast<double>(now.time_since_epoch().count()), postgres}));
}

void BackupWriter::add(const sim::Json& value) {
  const std::string line = sim::to_text(value);
  if (line.size() >= longest_backup_line) throw SqlDamaged("it has a row of over 1 MiB");
  digest_.add(line);
  unwritten_.append(line).push_back('\n');
  if (unwritten_.size() >= bytes_per_write) write_out();
}

void BackupWriter::finish() {
  unwritten_ += digest_.closing_line() + "\n";
  write_out();
}

void BackupWriter::write_out() {
  file_.write(written_, unwritten_);
  written_ += unwritten_.size();
  unwritten_.clear();
}

BackupReader::BackupReader(const std::filesystem::path& path)
    : buffer_(longest_backup_line + 2, '\0') {
  std::error_code fault;
  const auto status = std::filesystem::status(path, fault);
  if (status.type() == std::filesystem::file_type::not_found) throw UnfitBackup("does not exist");
  if (!fault && !std::filesystem::is_regular_file(status)) throw UnfitBackup("is not a file");
  stream_.open(path, std::ios::binary);
  if (!stream_) throw UnfitBackup("cannot be read: " + std::string(std::strerror(errno)));
  check_opening(stream_);
  heading_ = read_heading(start());
}

std::string_view BackupReader::start() {
  stream_.clear();
  stream_.seekg(0);
  std::string_view line = next_line().value_or("");
  // An editor on Windows may add this mark, and a return to each line.
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  return line;
}

std::optional<std::string_view> BackupReader::next_line() {
  stream_.getline(buffer_.data(), std::ssize(buffer_));
  if (stream_.bad()) throw UnfitBackup("cannot be read: " + std::string(std::strerror(errno)));
  if (stream_.gcount() == 0) return std::nullopt;
  if (stream_.eof()) throw UnfitBackup("is cut short");
  if (stream_.fail()) throw UnfitBackup("is damaged: it has a line of over 1 MiB");
  std::string_view line(buffer_.data(), stream_.gcount() - 1);
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

void BackupReader::each_line(const std::function<void(std::string_view)>& take) {
  LineDigest digest;
  digest.add(start());
  auto line = next_line();
  for (; line && !line->starts_with(closing_start); line = next_line()) {
    digest.add(*line);
    take(*line);
  }
  if (!line) throw UnfitBackup("is cut short");
  if (*line != digest.closing_line())
    throw UnfitBackup("is damaged: it does not match its checksum");
  while ((line = next_line())) {
    if (!line->empty()) throw UnfitBackup("is damaged: it goes on after its end");
  }
}

}  // namespace server
