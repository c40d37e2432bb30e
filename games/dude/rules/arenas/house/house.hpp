// What changes in the haunted house: its guests, its barred door and the villain who hunts in it.
#pragma once

#include "games/dude/rules/arenas/house/floor_plan.hpp"
#include "games/dude/rules/arenas/part.hpp"

namespace dude {

namespace tuning::house {
inline constexpr float use_reach = 1.6F;
inline constexpr sim::Table<Level, int> search_ticks{
    {Level::easy, sim::ticks(2)}, {Level::normal, sim::ticks(2.8)}, {Level::hard, sim::ticks(5)}};
inline constexpr int unlock_ticks = sim::ticks(2.5);
/// A task holds a player still at first, so that a thumb left on the stick does not end it.
inline constexpr int hold_ticks = sim::ticks(0.5);
inline constexpr int bar_ticks = sim::ticks(10);
/// An empty search says "warm" when the key is this near.
inline constexpr float warm_reach = 9;
}  // namespace tuning::house

namespace tuning::villain {
/// He sees within this of straight ahead, and all round within `felt_reach`.
inline constexpr float view_cosine = 0.35F;
inline constexpr float felt_reach = 2.5F;
/// How far he hears a search or the lock, and footsteps faster than `quiet_speed`.
inline constexpr float task_noise = 12;
inline constexpr float step_noise = 8;
inline constexpr float quiet_speed = 3.8F;
/// Another must be this much nearer to draw him off his quarry.
inline constexpr float loyalty = 2.5F;
inline constexpr float grab_reach = 1.05F;
/// For one who stands on furniture.
inline constexpr float long_reach = 2.2F;
inline constexpr float roaming_pace = 0.65F;
/// For as long as he keeps someone in sight he speeds up, by this share in this time.
inline constexpr float fury = 0.25F;
inline constexpr int fury_ticks = sim::ticks(5);
/// Radians a second, and metres a second each second.
inline constexpr float steering = 4;
inline constexpr float pickup = 6;
inline constexpr float braking = 22;
inline constexpr int gloat_ticks = sim::ticks(2);
inline constexpr int batter_ticks = sim::ticks(2.5);
inline constexpr int blow_ticks = sim::ticks(0.6);
/// On giving up he rides off for a moment before he listens again.
inline constexpr int deaf_ticks = sim::ticks(1.5);
inline constexpr int patience = sim::ticks(12);
}  // namespace tuning::villain

inline constexpr int safe_ticks = sim::ticks(10);

/// He goes to look at what he heard or last saw when `prowling`.
PENTACADE_ENUM(VillainState, absent, roaming, prowling, chasing, battering, gloating, stunned);

struct Villain {
  Vec2 position;
  float heading = sim::pi;
  float speed = 0;
  VillainState state{};
  int state_age = 0;
  Vec2 goal;
  /// The seat that he is after, or -1.
  int quarry = -1;
  PENTACADE_FIELDS(Villain, position, heading, speed, state, state_age, goal, quarry)
};

PENTACADE_ENUM(Task, none, searching, unlocking);

/// What a player is doing in the house, and what he has found.
struct Guest {
  Task task{};
  int task_ticks = 0;
  /// That he searches, or hides in.
  int furniture = 0;
  /// One bit for each piece of furniture, and for those at which the key felt near.
  std::uint64_t searched = 0;
  std::uint64_t warm = 0;
  bool has_key = false;

  bool has_searched(int index) const { return ((searched >> index) & 1U) != 0; }
  bool felt_warm(int index) const { return ((warm >> index) & 1U) != 0; }
  /// How long his search or unlocking takes.
  int task_length(const Kit& kit, Level level) const {
    const int whole =
        task == Task::unlocking ? tuning::house::unlock_ticks : tuning::house::search_ticks[level];
    return kit.abilities[Ability::nimble_fingers] ? whole * 3 / 5 : whole;
  }
  PENTACADE_FIELDS(Guest, task, task_ticks, furniture, searched, warm, has_key)
};

struct House : ArenaPart {
  Villain villain;
  /// Ticks for which the panic room stays barred.
  int barred = 0;
  /// By seat.
  std::array<Guest, most_seats> guests{};

  static void list_shared(auto& codec, auto& self) {
    auto& villain = self.villain;
    codec.rounded(steps_a_metre, villain.position, villain.heading, villain.speed);
    codec(villain.state_age, villain.state, villain.quarry, self.barred);
    for (auto& guest : self.guests) codec(guest.task, guest.furniture, guest.has_key);
  }
  static void list_own(auto& codec, auto& self, int seat) {
    auto& guest = self.guests[seat];
    codec(guest.task_ticks, guest.searched, guest.warm);
  }
  static void swap_with_first(auto& self, int seat) {
    std::swap(self.guests[0], self.guests[seat]);
    int& quarry = self.villain.quarry;
    if (quarry == 0 || quarry == seat) quarry = seat - quarry;
  }
  PENTACADE_FIELDS(House, villain, barred, guests)
};

}  // namespace dude
