#include "apps/server/http/trouble.hpp"

#include "apps/server/http/log.hpp"

namespace server {
namespace {

struct Advice {
  std::string_view happened;
  /// Empty for a limit's trouble, which is cured by raising it.
  std::string_view cure;
};

Advice advice_on(Trouble trouble) {
  switch (trouble) {
    case Trouble::header_bytes: return {"refused a request whose headers were too long"};
    case Trouble::body_bytes: return {"refused a request whose body was too long"};
    case Trouble::patience_ms:
      return {"dropped a client that was too slow with a request or a reply"};
    case Trouble::connections: return {"ran out of HTTP connections"};
    case Trouble::open_files:
      return {"ran out of file descriptors",
              "Raise the hard limit on open files: ulimit -Hn, or LimitNOFILE under systemd"};
    case Trouble::bad_request:
      return {"refused a malformed request", "If it came by https, put a proxy with TLS in front"};
    case Trouble::request_failed:
      return {"failed to answer a request", "Check that the folder of --site can be read"};
    case Trouble::origin:
      return {
          "refused a page of another site",
          "If that is this site, have its proxy pass on Host with the port, or give --public-url. "
          "To let another in, give --allow-origin URL"};
    case Trouble::metrics:
      return {"refused /metrics to what may be another machine",
              "To let a scraper in, give --allow-metrics ADDRESS[/BITS]"};
    case Trouble::unnamed_client:
      return {"a proxy or tunnel named no client, so all its clients count as one address",
              "Have it send X-Forwarded-For, and give its address with --trusted-proxy"};
    case Trouble::unknown_proxy:
      return {"a proxy that is not trusted named a client, so all its clients count as one address",
              "If it is yours, give --trusted-proxy ADDRESS[/BITS]"};
    case Trouble::no_upgrade:
      return {"refused a player who came without a WebSocket",
              "Have the proxy pass on the Upgrade and Connection headers"};
    case Trouble::players: return {"turned away a player, with the server full"};
    case Trouble::players_per_address:
      return {"turned away a player, with too many from the same address"};
    case Trouble::overload:
      return {"turned away a player, to keep running matches on time",
              "Give the server a faster core, or add a node with --database postgres://"};
    case Trouble::message_bytes: return {"dropped a player whose message was too long"};
    case Trouble::messages_per_second: return {"dropped a player who sent too many messages"};
    case Trouble::backlog_bytes: return {"dropped a player who left too much unread"};
    case Trouble::silence_seconds: return {"dropped a silent player"};
    case Trouble::bad_message:
      return {"dropped a player whose message was malformed",
              "If players complain, check that no proxy alters WebSockets"};
    case Trouble::version:
      return {"turned away a page of another release",
              "Pages update themselves; a copy on another site must be published again"};
    case Trouble::rooms: return {"refused a new room, with all in use"};
    case Trouble::rooms_per_address:
      return {"refused a new room, with too many from the same address"};
    case Trouble::guesses_per_minute:
      return {"refused a code, after too many wrong ones from the same address"};
    case Trouble::late_ticks:
      return {"matches fell behind the clock",
              "Stop other work on this machine, or lower --limit players=N"};
    case Trouble::requests_per_minute:
      return {"refused a call, after too many from the same address"};
    case Trouble::accounts_per_hour:
      return {"refused a new account, after too many from the same address"};
    case Trouble::entries_per_account: return {"refused the entries of a full account"};
    case Trouble::database_busy:
      return {"refused a call that the database had no time for",
              "Put --data on a faster disk, or give --database postgres://"};
    case Trouble::database_down:
      return {"refused a call while the database was down", "Check what --database names"};
    case Trouble::database_failed:
      return {"the database failed a call", "Check what --database names"};
    case Trouble::database_damaged:
      return {"the database is damaged", "Stop the server, and run pentacade restore FILE"};
    case Trouble::bad_call:
      return {"refused a call that was malformed, or gave an unfit name or code",
              "If players complain, check that no proxy alters requests"};
    case Trouble::unknown_account:
      return {"refused a call or a reward for an account that is deleted or unknown",
              "If all players meet it, check --data and --database"};
    case Trouble::unkept_reward:
      return {"left a reward to its device alone, since neither the disk nor the database took it",
              "Free some space, or give another folder with --data"};
    case Trouble::unread_rewards:
      return {"could not take up the rewards that an ended server left",
              "Check the file's owner, and run the newest release with this --data"};
    case Trouble::disk:
      return {"could not write to the disk", "Free some space, or give another folder with --data"};
  }
  return {};
}

}  // namespace

void TroubleLog::add(Trouble trouble, std::string_view detail, Clock::time_point now) {
  constexpr std::size_t longest_detail = 300;
  const std::lock_guard lock(mutex_);
  ++tallies_[trouble].count;
  tallies_[trouble].detail = detail.substr(0, longest_detail);
  write_if_due(trouble, now);
}

void TroubleLog::flush(Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  for (const Trouble trouble : sim::all_of<Trouble>) write_if_due(trouble, now);
}

TroubleCounts TroubleLog::counts() const {
  const std::lock_guard lock(mutex_);
  TroubleCounts counts;
  for (const Trouble trouble : sim::all_of<Trouble>) counts[trouble] = tallies_[trouble].count;
  return counts;
}

void TroubleLog::write_if_due(Trouble trouble, Clock::time_point now) {
  Tally& tally = tallies_[trouble];
  const std::int64_t times = tally.count - tally.logged;
  if (times == 0 || now < tally.quiet_until) return;
  tally.logged = tally.count;
  tally.quiet_until = now + between_lines;

  const auto [happened, cure] = advice_on(trouble);
  std::string line(happened);
  if (!tally.detail.empty()) line += " (" + tally.detail + ")";
  if (times > 1) line += ", " + std::to_string(times) + " times";
  line += cure.empty()
              ? ". To allow more, raise --limit " + std::string(sim::name_of(trouble)) + "=N"
              : ". " + std::string(cure);
  write_(line);
}

TroubleLog& trouble_log() {
  static TroubleLog log(log_warning);
  return log;
}

}  // namespace server
