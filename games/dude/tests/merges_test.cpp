#include "../../tests/merges.hpp"

#include "games/dude/rules/game.hpp"

namespace dude {
namespace {

using games::Holdings;
using games::pick;
using games::pick_from;

struct Spender {
  using Rules = dude::Rules;

  /// In the order of `Good`.
  static Holdings holdings(const Menu& menu) {
    Holdings held;
    for (const WareCard& ware : menu.wares) held.push_back(ware.owned);
    held.insert(held.end(), {menu.coins, menu.wheel.free_spins});
    return held;
  }

  /// It uses up some of what is held, and finds more. A level gained brings a spin.
  static Entry match(const Menu& menu, Holdings& change) {
    Entry entry{.kind = EntryKind::match, .xp = pick(0, 2) * menu.xp_needed};
    change = holdings(menu);
    for (const Good good : sim::all_of<Good>) {
      int& amount = change[static_cast<std::size_t>(good)];
      amount = good == Good::coins ? pick(0, 80) : pick(-amount, 2);
      entry.*amount_field[good] = amount;
    }
    if (entry.xp > 0) ++change.back();
    return entry;
  }

  static Action purchase(const Menu& menu, Holdings& change) {
    const WareCard ware = pick_from(menu.wares);
    change.assign(sim::count_of<Good>, 0);
    change[static_cast<std::size_t>(ware.id)] = 1;
    change[static_cast<std::size_t>(Good::coins)] = -ware.price;
    return {.deed = Deed::buy,
            .number = menu.next_purchase,
            .luck = static_cast<std::uint32_t>(pick(0, 1'000'000'000)),
            .good = ware.id};
  }
};

TEST(DudeProfile, AGainOfNAddsNAfterAnyMerges) {
  games::expect_gains_to_count_after_any_merges<Spender>();
}

}  // namespace
}  // namespace dude
