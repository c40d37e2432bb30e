#include "apps/server/store/kept_ledger.hpp"

#include "apps/server/http/secrets.hpp"
#include "apps/server/store/entries.hpp"
#include "engine/net/names.hpp"

namespace server {

KeptLedger::KeptLedger(const StoreOptions& options, const std::filesystem::path& outbox_folder,
                       Worker& worker)
    : options_(options),
      worker_(worker),
      payer_(outbox_folder, worker,
             [this](std::uint64_t number, net::Keeping keeping) { tell(number, keeping); }) {}

void KeptLedger::read(const std::string& token, const std::string& game, Digest digest,
                      std::function<void(std::optional<sim::Json>)> done) {
  if (token.empty() || !find_game(options_.games, game)) {
    options_.post([done = std::move(done)] { done(std::nullopt); });
    return;
  }
  // Wrapped, since JSON converts to and from too much to be nested in optionals.
  struct Digested {
    std::optional<sim::Json> digest;
  };
  worker_.ask<Digested>(
      Worker::Urgency::urgent,
      [hash = hash_secret(token), game, digest = std::move(digest)](Sql& sql) {
        Digested answer;
        if (const auto account = find_account(sql, hash)) {
          answer.digest.emplace(digest(all_entries(sql, *account, game)));
        }
        return answer;
      },
      [done = std::move(done)](std::optional<Digested> answer) {
        done(std::move(answer).value_or(Digested{}).digest);
      });
}

void KeptLedger::award(Reward reward, std::function<void(net::Keeping)> told) {
  const std::uint64_t number = ++last_number_;
  listeners_[number] = std::move(told);
  if (reward.token.empty() || !find_game(options_.games, reward.game) ||
      id_of_entry(reward.entry).empty()) {
    return tell(number, net::Keeping::unkept);
  }
  payer_.take(number, {.token_hash = hash_secret(reward.token),
                       .game = std::move(reward.game),
                       .name = net::clean_name(reward.name),
                       .entry = std::move(reward.entry),
                       .won = reward.won,
                       .decided_ms = static_cast<double>(options_.now_ms())});
}

void KeptLedger::tell(std::uint64_t number, net::Keeping keeping) {
  options_.post([this, number, keeping] {
    const auto told = listeners_.at(number);
    if (keeping != net::Keeping::pending) listeners_.erase(number);
    if (told) told(keeping);
  });
}

}  // namespace server
