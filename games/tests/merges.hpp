// Saves that are played on two and three devices and merged in any order, for a game with a purse.
#pragma once

#include "engine/sim/profile.hpp"
#include "trials.hpp"

namespace games {

/// What the menu shows of each thing that is counted.
using Holdings = std::vector<int>;

/// A `Player` reads the `holdings` from a menu, and makes up a `match` and a `purchase`, each with
/// the change that it should make.
template <class Player>
struct Device {
  using R = typename Player::Rules;

  std::vector<typename R::Entry> entries;
  int mended = 0;

  auto profile() const { return R::fold(sim::merged(entries)); }
  Holdings holdings() const { return Player::holdings(R::menu(profile())); }

  void take(const Device& other) {
    entries.insert(entries.end(), other.entries.begin(), other.entries.end());
    entries = sim::merged(entries);
  }

  /// As the page does whenever it reads the save.
  void open() {
    const Holdings shown = holdings();
    for (const auto& mend : R::mends(profile())) {
      entries.push_back(mend);
      ++mended;
    }
    RC_ASSERT(holdings() == shown);
    RC_ASSERT(R::mends(profile()).empty());
  }

  void play(int turn) {
    open();
    Holdings expected = holdings();
    Holdings change;
    const auto menu = R::menu(profile());
    if (pick(0, 3) == 0) {
      entries.push_back(Player::match(menu, change));
      entries.back().id = "match:" + std::to_string(turn);
    } else if (const auto bought = R::act(profile(), Player::purchase(menu, change))) {
      entries.push_back(*bought);
    } else {
      return;
    }
    for (std::size_t good = 0; good < change.size(); ++good) expected[good] += change[good];
    RC_ASSERT(holdings() == expected);
  }
};

template <class Player>
void expect_gains_to_count_after_any_merges() {
  int mended = 0;
  for_any(sized(90, 120), [&] {
    std::vector<Device<Player>> devices(pick(2, 4));
    const int count = static_cast<int>(devices.size());
    for (int turn = 0; turn < 50; ++turn) {
      auto& device = devices[pick(0, count)];
      if (pick(0, 4) > 0) {
        device.play(turn);
      } else {
        device.take(pick_from(devices));
      }
    }
    const auto apart = devices;
    for (int own = 0; own < count; ++own) {
      const int first = pick(0, count);
      for (int other = 0; other < count; ++other) devices[own].take(apart[(first + other) % count]);
      devices[own].open();
      RC_ASSERT(devices[own].holdings() == devices[0].holdings());
      mended += devices[own].mended;
    }
    // Each has written off the same debt, which must not turn into a gift.
    const Holdings agreed = devices[0].holdings();
    devices[0].take(devices[1]);
    RC_ASSERT(devices[0].holdings() == agreed);
  });
  EXPECT_GT(mended, 20) << "the histories must run into debt";
}

}  // namespace games
