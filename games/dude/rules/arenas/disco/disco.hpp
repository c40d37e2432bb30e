// The disco's floor and its bouncers. The floor's tiles are the terrain's slabs, in rows along x.
#pragma once

#include "games/dude/rules/arenas/part.hpp"

namespace dude {

namespace tuning::disco {
inline constexpr int first_call_ticks = sim::ticks(3);
inline constexpr int least_call_ticks = sim::ticks(1.2);
/// Online, a call reaches a player about this late. It lasts that much longer, and bots wait too.
inline constexpr int online_delay_ticks = sim::ticks(0.25);
inline constexpr int first_dance_ticks = sim::ticks(2.5);
inline constexpr int least_dance_ticks = sim::ticks(1.2);
inline constexpr int drop_ticks = sim::ticks(1.7);
/// Slower than two flashes a second.
inline constexpr int shuffle_ticks = sim::ticks(0.6);
inline constexpr int coins_a_dance = 6;
/// How many tiles are safe at each call.
inline constexpr std::array safe_tiles{25, 22, 19, 16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2, 2, 1, 1, 1};
inline constexpr int last_call = safe_tiles.size();
}  // namespace tuning::disco

namespace tuning::bouncer {
/// The first comes on after this many calls, and each of the rest some calls later.
inline constexpr int first_call = 1;
inline constexpr int calls_apart = 3;
inline constexpr int leap_ticks = sim::ticks(0.8);
inline constexpr int wind_up_ticks = sim::ticks(0.65);
inline constexpr int recover_ticks = sim::ticks(1.3);
inline constexpr float wind_up_reach = 1.6F;
/// He throws whoever is within a circle ahead of him.
inline constexpr float grab_ahead = 1.1F;
inline constexpr float grab_radius = 1.35F;
inline constexpr float throw_speed = 7.5F;
inline constexpr float throw_rise = 9;
}  // namespace tuning::bouncer

inline constexpr int floor_side = 10;
inline constexpr int tile_count = floor_side * floor_side;
inline constexpr float tile_metres = 2;
inline constexpr float floor_half = floor_side * tile_metres / 2;
/// Whoever falls this far is out.
inline constexpr float disco_doom_height = -7;

/// The tops of the plinths on which bouncers wait, off the floor.
inline const std::array<Vec3, 4> bouncer_posts{
    {{-12.5F, 0.6F, -8}, {12.5F, 0.6F, -8}, {-12.5F, 0.6F, 6}, {12.5F, 0.6F, 6}}};

inline Vec2 tile_centre(int tile) {
  const int row = tile / floor_side;
  return (Vec2{tile % floor_side, row} + 0.5F) * tile_metres - floor_half;
}

/// Nothing for a point off the floor.
inline std::optional<int> tile_at(Vec2 point) {
  if (std::abs(point.x) >= floor_half || std::abs(point.y) >= floor_half) return std::nullopt;
  const auto cell = [](float metres) {
    return std::min(floor_side - 1, static_cast<int>((metres + floor_half) / tile_metres));
  };
  return cell(point.y) * floor_side + cell(point.x);
}

/// The colours shuffle through a `dance`, hold through a `call`, and all but one fall in a `drop`.
PENTACADE_ENUM(Beat, dance, call, drop);
PENTACADE_ENUM(BouncerState, waiting, leaping_in, stalking, reaching, hurling, stunned,
               leaping_out);
constexpr bool is_on_floor(BouncerState state) {
  return sim::is_among(state, BouncerState::stalking, BouncerState::reaching, BouncerState::hurling,
                       BouncerState::stunned);
}

struct Bouncer {
  Vec3 position;
  float heading = 0;
  BouncerState state{};
  int state_age = 0;
  /// Where a leap began and where it ends.
  Vec3 from;
  Vec3 to;
  PENTACADE_FIELDS(Bouncer, position, heading, state, state_age, from, to)
};

struct Disco : ArenaPart {
  std::array<TileColor, tile_count> colors{};
  Beat beat{};
  /// Ticks into the beat, and its length.
  int age = 0;
  int length = 0;
  /// How many colours have been called, and the last of them.
  int calls = 0;
  TileColor safe{};
  std::vector<Bouncer> bouncers;

  bool is_safe(Vec2 point) const {
    const auto tile = tile_at(point);
    return tile && colors[*tile] == safe;
  }
  static void list_shared(auto& codec, auto& self) {
    codec.rounded(steps_a_metre, self.bouncers);
    codec(self.age, self.beat, self.length, self.calls, self.safe, self.colors);
  }
  PENTACADE_FIELDS(Disco, colors, beat, age, length, calls, safe, bouncers)
};

/// The middle of the nearest tile of the colour last called.
Vec2 nearest_safe_tile(const Disco& disco, Vec2 point);

}  // namespace dude
