#include "apps/server/store/stored_ledger.hpp"

#include "apps/server/http/secrets.hpp"
#include "apps/server/names/names.hpp"
#include "apps/server/store/entries.hpp"

namespace server {

StoredLedger::StoredLedger(const StoreOptions& options, const std::filesystem::path& outbox_folder,
                           Worker& worker)
    : options_(options),
      worker_(worker),
      reward_writer_(outbox_folder, worker, [this](std::uint64_t number, net::Keeping keeping) {
        tell(number, keeping);
      }) {}

void StoredLedger::identify(const std::string& token, std::function<void(std::string)> done) {
  worker_.ask<std::string>(
      {.urgent = true, .caller = "hellos"},
      [hash = hash_secret(token)](Sql& sql) { return find_account(sql, hash).value_or(""); },
      [done = std::move(done)](const std::optional<std::string>& id) { done(id.value_or("")); });
}

void StoredLedger::award(Reward reward, std::function<void(net::Keeping)> told) {
  const std::uint64_t number = ++last_number_;
  listeners_[number] = std::move(told);
  if (reward.token.empty() || !find_game(options_.games, reward.game) ||
      id_of_entry(reward.entry).empty()) {
    return tell(number, net::Keeping::unkept);
  }
  reward_writer_.take(number, {.token_hash = hash_secret(reward.token),
                               .game = std::move(reward.game),
                               .name = clean_name(reward.name),
                               .entry = std::move(reward.entry),
                               .won = reward.won,
                               .decided_ms = static_cast<double>(options_.now_ms())});
}

void StoredLedger::tell(std::uint64_t number, net::Keeping keeping) {
  options_.post([this, number, keeping] {
    const auto told = listeners_.at(number);
    if (keeping != net::Keeping::pending) listeners_.erase(number);
    if (told) told(keeping);
  });
}

}  // namespace server
