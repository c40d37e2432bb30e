#include "apps/server/store/scrubber.hpp"

#include "apps/server/http/trouble.hpp"

namespace server {
namespace {

/// A larger file holds up calls for too long, and is rebuilt once none has written for a while.
constexpr std::int64_t largest_rebuilt_at_once = std::int64_t{32} << 20;
constexpr std::chrono::minutes quiet_time{1};
/// The pause after a rebuild, as a multiple of its time.
constexpr int rebuild_pause = 10;
constexpr std::chrono::minutes pause_after_failed_rebuild{10};

std::int64_t read_pragma(Sql& sql, const std::string& name) {
  return whole(sql.run("PRAGMA " + name).at(0)[0]);
}

/// The deletions since the last rebuild. The file's header has a field for a program's own use.
std::int64_t scrub_orders(Sql& sql) { return read_pragma(sql, "user_version"); }

void set_scrub_orders(Sql& sql, std::int64_t orders) {
  sql.run("PRAGMA user_version = " + std::to_string(orders));
}

}  // namespace

void order_scrub(Sql& sql) {
  if (!sql.is_postgres()) set_scrub_orders(sql, scrub_orders(sql) + 1);
}

void Scrubber::scrub_after_writes(Sql& sql) {
  quiet_at_ = Clock::now() + quiet_time;
  scrub(sql);
}

void Scrubber::scrub(Sql& sql) {
  std::int64_t orders = scrub_orders(sql);
  const auto now = Clock::now();
  if (orders > 0 && now >= rebuild_at_ &&
      (now >= quiet_at_ ||
       read_pragma(sql, "page_count") * read_pragma(sql, "page_size") <= largest_rebuilt_at_once)) {
    rebuild(sql, orders);
    orders = scrub_orders(sql);
  }
  if (orders != emptied_for_ && sql.empty_log()) emptied_for_ = orders;
}

void Scrubber::rebuild(Sql& sql, std::int64_t orders) {
  const auto began = Clock::now();
  emptied_for_ = -1;
  rebuild_at_ = began + pause_after_failed_rebuild;
  try {
    sql.run("VACUUM");
  } catch (const SqlFull&) {
    report(Trouble::disk, "no room to rebuild the database after an account was deleted");
    return;
  }
  // Another server may have deleted one meanwhile.
  transaction(sql, [&] {
    if (scrub_orders(sql) == orders) set_scrub_orders(sql, 0);
  });
  rebuild_at_ = Clock::now() + rebuild_pause * (Clock::now() - began);
}

}  // namespace server
