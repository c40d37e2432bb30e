#include "apps/server/store/kept_copies.hpp"

#include <sys/stat.h>

#include <array>
#include <ctime>

#include "apps/server/http/log.hpp"
#include "apps/server/http/secrets.hpp"
#include "apps/server/store/backup.hpp"
#include "apps/server/store/draft.hpp"

namespace server {
namespace {

constexpr int kept_days = 30;
constexpr const char* kept_time_format = "%Y%m%d_%H%M%S";
constexpr std::string_view kept_schema_prefix = "pentacade_kept_";

/// In UTC. Later times sort later.
std::string time_in_name(std::time_t time) {
  std::tm parts{};
  std::array<char, 32> text{};
  return {text.data(),
          std::strftime(text.data(), text.size(), kept_time_format, gmtime_r(&time, &parts))};
}

bool is_named_before(const std::string& name, std::string_view prefix, std::time_t time) {
  std::tm parts{};
  return name.starts_with(prefix) &&
         strptime(name.c_str() + prefix.size(), kept_time_format, &parts) != nullptr &&
         timegm(&parts) < time;
}

/// What the path of each starts with.
std::filesystem::path kept_prefix(const Location& location) {
  const auto stem = location.is_postgres() ? location.data_folder / "postgres" : location.file;
  return stem.string() + ".kept-";
}

void remove_expired(const std::filesystem::path& path) {
  std::error_code gone;
  if (!std::filesystem::remove(path, gone)) return;
  log_info("removed " + path.string() + " after " + std::to_string(kept_days) + " days");
}

}  // namespace

std::filesystem::path name_kept_copy(const Location& location, const std::string& ending) {
  for (std::time_t time = std::time(nullptr);; ++time) {
    const std::string path = kept_prefix(location).string() + time_in_name(time) + "-" + ending;
    if (!std::filesystem::exists(path)) return path;
  }
}

std::string name_kept_schema() {
  return std::string(kept_schema_prefix) + time_in_name(std::time(nullptr)) + "_" + random_hex(2);
}

std::filesystem::path keep_backup(Sql& sql, const Location& location, const std::string& occasion) {
  const auto path = name_kept_copy(location, occasion + ".backup");
  make_private_folder(path.parent_path());
  const Draft draft(path.parent_path());
  draft.file().give_to_owner_of(location.is_postgres() ? location.data_folder : location.file);
  write_backup(sql, location, draft.file());
  draft.publish(path);
  return path;
}

std::string describe_kept(const std::string& place) {
  return "What it held before is kept for " + std::to_string(kept_days) + " days in " + place;
}

void expire_kept_copies(Sql& sql, const Location& location, const std::string& identity,
                        std::int64_t now_ms) {
  const std::time_t oldest = now_ms / 1000 - std::time_t{kept_days} * 24 * 60 * 60;
  const std::filesystem::path prefix = kept_prefix(location);
  remove_dead_drafts(prefix.parent_path());
  for (const auto& path : files_in(prefix.parent_path())) {
    if (is_named_before(path.string(), prefix.string(), oldest)) remove_expired(path);
  }
  for (const auto& path : files_in(location.rewards_folder(identity))) {
    struct stat facts{};
    if (path.extension() == ".damaged" && stat(path.c_str(), &facts) == 0 &&
        facts.st_ctime < oldest) {
      remove_expired(path);
    }
  }
  if (!sql.is_postgres()) return;
  for (const Row& row : sql.run("SELECT nspname, quote_ident(nspname) FROM pg_namespace"
                                " WHERE pg_has_role(nspowner, 'USAGE')")) {
    if (!is_named_before(row[0], kept_schema_prefix, oldest)) continue;
    sql.run("DROP SCHEMA IF EXISTS " + row[1] + " CASCADE");
    log_info("dropped the schema " + row[0] + " after " + std::to_string(kept_days) + " days");
  }
}

}  // namespace server
