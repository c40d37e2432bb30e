// The plans from which matches are laid out: twelve levels and the endless arena.
#pragma once

#include "engine/sim/math.hpp"
#include "games/bedwars/rules/kinds.hpp"

namespace bedwars {

/// How many of each kind.
struct Band {
  int grunts = 0;
  int runners = 0;
  int brutes = 0;
  int archers = 0;
  int shields = 0;
  int raiders = 0;
};

/// One door of a gate: the squad is multiplied, and then added to.
struct Door {
  int plus = 0;
  int times = 1;
  PENTACADE_FIELDS(Door, plus, times)
};

struct GatePlan {
  Door left;
  Door right;
};

struct BedPlan {
  Gift gift{};
  float health = 0;
  /// Comes out while the hero is near, and whenever the bed loses a third of its health.
  Band wave;
};

/// An island, placed from an earlier one. Island 0 is home and needs no plan.
struct IslandPlan {
  int from = 0;
  /// Degrees clockwise from straight up the screen.
  float bearing = 0;
  float radius = 7;
  /// A second bridge, to an earlier island.
  std::optional<int> also_joins;
  int boulders = 0;
  /// Stands on the bridge from `from`.
  std::optional<GatePlan> gate;
  Band guards;
  std::optional<BedPlan> bed;
};

/// What foes do beyond running straight at the hero.
struct Cunning {
  /// They fan out to surround him, and archers keep their distance.
  bool flanks = false;
  /// Raiders swerve round him and set out from the bed farthest from him. Red beds lob pillows.
  bool evades = false;
  /// Every other raid drops on the home island by parachute.
  bool parachutes = false;

  auto operator<=>(const Cunning&) const = default;
};

inline constexpr Cunning blunt{};
inline constexpr Cunning flanking{.flanks = true};
inline constexpr Cunning evasive{.flanks = true, .evades = true};
inline constexpr Cunning airborne{.flanks = true, .evades = true, .parachutes = true};

struct Level {
  std::string_view name;
  /// A word of advice on what is new in it; may be empty.
  std::string_view lesson;
  Biome biome{};
  Cunning cunning{};
  /// Multiplies the foes' health, and in part their damage.
  float toughness = 1;
  /// The chance that a foe is a veteran, and then that he is a champion.
  float veterans = 0;
  int par_seconds = 0;
  int wave_period = sim::ticks(8);
  int raid_period = sim::ticks(30);
  Band raid;
  /// Wakes when the last red bed falls.
  std::optional<Kind> boss;
  float home_radius = 6;
  std::vector<IslandPlan> islands;
};

/// `number` is from 1 to `level_count`.
const Level& campaign_level(int number);
const Level& endless_level();
std::string_view biome_name(Biome biome);

}  // namespace bedwars
