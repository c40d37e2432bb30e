#include "../../tests/merges.hpp"

#include "games/bedwars/rules/game.hpp"

namespace bedwars {
namespace {

using games::Holdings;
using games::pick;
using games::pick_from;

struct Spender {
  using Rules = bedwars::Rules;

  static Holdings holdings(const Menu& menu) { return {menu.gold}; }

  static Entry match(const Menu& /*menu*/, Holdings& change) {
    change = {pick(0, 120)};
    return {.kind = EntryKind::match, .gold = change[0]};
  }

  static Action purchase(const Menu& menu, Holdings& change) {
    const UpgradeCard card = pick_from(menu.upgrades);
    change = {-card.price};
    return {card.id, card.rank};
  }
};

TEST(Profile, AGainOfNAddsNAfterAnyMerges) {
  games::expect_gains_to_count_after_any_merges<Spender>();
}

}  // namespace
}  // namespace bedwars
