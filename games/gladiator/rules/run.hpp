// A run, as the save holds it: named fields that later releases go on reading. Every roll follows
// from the seed and the place in the run, so there is no generator to save and nothing to reroll.
#pragma once

#include <cstdint>
#include <string>

#include "engine/sim/random.hpp"
#include "games/gladiator/rules/names.hpp"
#include "games/gladiator/rules/road.hpp"

namespace gladiator {

struct Foe {
  Kind kind{};
  bool elite = false;
  /// An empty mark holds a foe with no health.
  int health = 0;
  int most_health = 0;
  /// The damage of a plain blow, and the percentage that howls and long fights have added.
  int power = 0;
  int fury = 0;
  /// It has heard a howl this round.
  bool roused = false;
  int phase = 0;
  /// Its place in its pattern, and the move that it shows.
  int beat = 0;
  Move move = Move::stunned;
  /// It has missed him, and its next short blow is a lunge that reaches.
  bool eager = false;
  /// He has struck it while it stood ready to counter.
  bool provoked = false;
  /// Rounds left.
  int burning = 0;

  bool alive() const { return health > 0; }
  PENTACADE_FIELDS(Foe, kind, elite, health, most_health, power, fury, roused, phase, beat, move,
                   eager, provoked, burning)
};

/// All that blows change. Wounds, the flask, favour and the feather carry over between fights.
struct Fight {
  int wounds = 0;
  int stamina = 0;
  /// Rounds until Heal is ready.
  int flask_wait = 0;
  int favour = 0;
  bool feather_spent = false;
  int round = 0;
  bool near = true;
  bool stepped = false;
  bool defending = false;
  /// Rounds left of a hex.
  int weakened = 0;
  /// A percentage that his next blow gains.
  int primed = 0;
  int attacks = 0;
  /// One for each mark, or none between fights.
  std::vector<Foe> foes;
  PENTACADE_FIELDS(Fight, wounds, stamina, flask_wait, favour, feather_spent, round, near, stepped,
                   defending, weakened, primed, attacks, foes)
};

struct Coin {
  float x = 0;
  float z = 0;
  int worth = 0;
  PENTACADE_FIELDS(Coin, x, z, worth)
};

/// A line's first piece is rank 1. Ranks past its last piece are the smith's improvements.
struct Owned {
  Line line{};
  int rank = 0;
  PENTACADE_FIELDS(Owned, line, rank)
};

struct Met {
  Kind kind{};
  int slain = 0;
  PENTACADE_FIELDS(Met, kind, slain)
};

/// A fight is `orders`, `deed` and `reply` in turn: the player, action and enemy phases.
PENTACADE_ENUM(Phase, road, fork, halt, armory, muster, orders, deed, reply, cheer, spoils, won,
               lost);

struct Run {
  Mode mode{};
  Level level = Level::normal;
  std::uint32_t seed = 0;
  /// Counts the player's runs. With the seed it makes the run's key.
  int number = 0;
  /// The key of the run that was given up for this one, if any.
  std::string replaces;
  /// Counts the changes worth saving.
  int step = 0;

  /// Fights won, which is also the number of the one at hand.
  int won = 0;
  Phase scene{};
  /// Like the coins, he is placed from the fight at hand.
  float x = act_gate;
  float z = 0;
  /// He has reached the waystation before this fight.
  bool rested = true;
  std::optional<Path> path;
  std::vector<Coin> coins;

  int gold = 0;
  std::vector<Owned> owned;
  Line weapon = Line::sword;
  Line armour = Line::light;
  std::vector<Relic> relics;
  /// The relics from which he may pick one.
  std::vector<Relic> offer;

  Fight fight;
  /// What he has ordered, the foe that strikes or is struck, and whether the blow has landed.
  Deed deed{};
  int mark = 0;
  bool landed = false;

  std::vector<Met> met;
  int earned = 0;
  int well_timed = 0;
  int ticks = 0;

  PENTACADE_FIELDS(Run, mode, level, seed, number, replaces, step, won, scene, x, z, rested, path,
                   coins, gold, owned, weapon, armour, relics, offer, fight, deed, mark, landed,
                   met, earned, well_timed, ticks)
};

enum class Roll : std::uint8_t { foes, relics, coins, luck, moves };

/// The same run, fight, purpose and `salt` always give the same numbers.
inline sim::Random dice_for(const Run& run, Roll purpose, int salt = 0) {
  sim::Random dice{run.seed};
  for (const int part : {run.won, static_cast<int>(purpose), salt}) {
    const std::uint64_t mixed = dice.next();
    dice.state += (mixed << 32U) + static_cast<std::uint32_t>(part);
  }
  return dice;
}

inline bool is_fighting(Phase scene) {
  return sim::is_among(scene, Phase::muster, Phase::orders, Phase::deed, Phase::reply);
}
inline bool is_over(Phase scene) { return sim::is_among(scene, Phase::won, Phase::lost); }

}  // namespace gladiator
