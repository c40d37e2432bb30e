// The plans from which matches are laid out: sixteen levels and the endless arena.
#pragma once

#include "games/bedwars/rules/kinds.hpp"
#include "games/bedwars/rules/terrain.hpp"

namespace bedwars {

inline constexpr int level_count = 16;

/// How many of each kind.
struct Band {
  int grunts = 0;
  int runners = 0;
  int brutes = 0;
  int archers = 0;
  int shields = 0;
  int bombers = 0;
  int rams = 0;
  int nippers = 0;
  int raiders = 0;
};

/// One door of a gate: the squad is multiplied, and then added to. Newcomers are of its kind.
struct Door {
  Kind kind = Kind::blue_sword;
  int plus = 0;
  int times = 1;
  PENTACADE_FIELDS(Door, kind, plus, times)
};

struct GatePlan {
  Door left;
  Door right;
};

struct BedPlan {
  Gift gift{};
  /// Comes out while the hero is near, and whenever the bed loses a third of its health.
  Band wave;
};

/// An island, placed from an earlier one. The first is home, and is placed from none.
struct IslandPlan {
  int from = 0;
  /// Degrees clockwise from straight up the screen.
  float bearing = 0;
  Crossing crossing{};
  float radius = 7.5F;
  Shape shape{};
  /// Degrees from `bearing` to the way that a lobe points.
  float turn = 0;
  Ground ground{};
  bool open_edge = false;
  bool lair = false;
  /// A second bridge, of planks, to an earlier island.
  std::optional<int> also_joins;
  int boulders = 0;
  int pools = 0;
  /// Stands on the bridge from `from`.
  std::optional<GatePlan> gate;
  Band guards;
  std::optional<BedPlan> bed;
};

/// What foes do beyond running straight at the hero.
struct Cunning {
  /// They fan out to surround him, archers keep their distance, and red beds lob pillows.
  bool flanks = false;
  /// Raiders swerve round him, and every other raid is on a bed that he has captured.
  bool evades = false;
  /// Every third raid drops on its island by parachute.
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
  Quest quest{};
  Cunning cunning{};
  /// Multiplies the health of foes and red beds as it opens, and in part their damage.
  float toughness = 1;
  /// The chance that a foe is a veteran, and then that he is a champion.
  float veterans = 0;
  /// The time to beat, or to hold out for.
  int par_seconds = 0;
  int raid_period = sim::ticks(30);
  Band raid;
  /// Wakes when the last red bed falls.
  std::optional<Kind> boss;
  /// An escort ends on the last.
  std::vector<IslandPlan> islands;
};

/// `number` is from 1 to `level_count`.
const Level& campaign_level(int number);
const Level& endless_level();
std::string_view biome_name(Biome biome);

}  // namespace bedwars
