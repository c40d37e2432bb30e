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
  /// Fury that tells from the next round, so that no blow is harder than was shown.
  int brewing = 0;
  int phase = 0;
  /// Its place in its pattern, and the move that it shows.
  int beat = 0;
  Move move = Move::stunned;
  /// Where it stands. The marks' cells are always the foes' three, in some order.
  int cell = front_cell;
  /// The ground that its move will hit.
  Cells aim = 0;
  /// It has had its turn this round.
  bool acted = false;
  /// It has missed him, and its next lesser blow is a lunge.
  bool eager = false;
  /// He has struck it while it stood ready to counter.
  bool provoked = false;
  /// See `status_of`.
  int bleeding = 0;
  int burning = 0;
  int stunned = 0;
  int exposed = 0;
  int weakened = 0;
  /// It was stunned last round, and shrugs off a stun in this one.
  bool steady = false;
  /// Only in a run of edition 1, where it stood for a howl's `brewing`.
  std::optional<bool> roused;

  bool alive() const { return health > 0; }
  PENTACADE_FIELDS(Foe, kind, elite, health, most_health, power, fury, brewing, phase, beat, move,
                   cell, aim, acted, eager, provoked, bleeding, burning, stunned, exposed, weakened,
                   steady, roused)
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
  int cell = near_cell;
  /// Steps and shoves this round.
  int steps = 0;
  bool defending = false;
  int bleeding = 0;
  int burning = 0;
  int stunned = 0;
  int exposed = 0;
  int weakened = 0;
  /// He began the round exposed. Being exposed during it makes no blow harder than was shown.
  bool open = false;
  /// A percentage that his next blow gains.
  int primed = 0;
  /// The damage with which he answers the next close blow of this round.
  int riposte = 0;
  int attacks = 0;
  /// One for each mark, or none between fights.
  std::vector<Foe> foes;
  /// Only in a run of edition 1, where they stood for `cell` and `steps`.
  std::optional<bool> near;
  std::optional<bool> stepped;
  PENTACADE_FIELDS(Fight, wounds, stamina, flask_wait, favour, feather_spent, round, cell, steps,
                   defending, bleeding, burning, stunned, exposed, weakened, open, primed, riposte,
                   attacks, foes, near, stepped)
};

/// Of a foe, or of the gladiator in his `Fight`: for a bleed its damage, and otherwise rounds left.
constexpr auto& status_of(auto& body, Status status) {
  switch (status) {
    case Status::bleed: return body.bleeding;
    case Status::burn: return body.burning;
    case Status::stun: return body.stunned;
    case Status::exposed: return body.exposed;
    case Status::weak: break;
  }
  return body.weakened;
}

constexpr void wear_off(auto& body, std::initializer_list<Status> statuses) {
  for (const Status status : statuses) {
    int& count = status_of(body, status);
    count = std::max(0, count - 1);
  }
}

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
  /// Times that it was bettered on the road, less those that it was spoilt. Later pieces keep it.
  int honed = 0;
  PENTACADE_FIELDS(Owned, line, rank, honed)
};

struct Met {
  Kind kind{};
  int slain = 0;
  PENTACADE_FIELDS(Met, kind, slain)
};

/// A fight is `orders`, `deed` and `reply` in turn: the player, action and enemy phases.
/// At a `fork` he picks his way on the map, and after the `halt` there a `stop` has its choice.
PENTACADE_ENUM(Phase, road, fork, halt, stop, armory, muster, orders, deed, reply, cheer, spoils,
               won, lost);

inline constexpr int current_edition = 2;

struct Run {
  /// Of these fields. `repaired` brings an older one up to date.
  int edition = 1;
  Mode mode{};
  Level level = Level::normal;
  /// Above hard: the twists that apply.
  int rank = 0;
  Champion champion{};
  /// The player's, apart from this run's own. It says which relics can turn up.
  int renown = 0;
  /// The player has timing turned off.
  bool untimed = false;
  std::uint32_t seed = 0;
  /// Counts the player's runs. With the seed it makes the run's key.
  int number = 0;
  /// The key of the run that was given up for this one, if any.
  std::string replaces;
  /// The fights that that one had won. If it wins more, in another tab or device, it goes on too.
  std::optional<int> replaced_at;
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
  /// His lane in each row of this act's map, as far as he has come.
  std::array<int, fights_in_act> lanes{1, 1, 1, 1, 1, 1};
  std::optional<Path> path;
  std::optional<Omen> omen;
  std::vector<Coin> coins;

  int gold = 0;
  std::vector<Owned> owned;
  Line weapon = Line::sword;
  Line armour = Line::light;
  std::vector<Relic> relics;
  /// The relics from which he may pick one, or that a stop holds.
  std::vector<Relic> offer;

  Fight fight;
  /// What he has ordered, the foe that strikes or is struck, and whether the blow has landed.
  Deed deed{};
  int mark = 0;
  bool landed = false;
  /// What last hurt him, where that was no blow.
  std::optional<Status> bane;

  std::vector<Met> met;
  int earned = 0;
  int well_timed = 0;
  int ticks = 0;

  PENTACADE_FIELDS(Run, edition, mode, level, rank, champion, renown, untimed, seed, number,
                   replaces, replaced_at, step, won, scene, x, z, rested, lanes, path, omen, coins,
                   gold, owned, weapon, armour, relics, offer, fight, deed, mark, landed, bane, met,
                   earned, well_timed, ticks)
};

enum class Roll : std::uint8_t { foes, relics, coins, luck, moves, map, events };

/// The same run, fight, purpose and `salt` always give the same numbers.
inline sim::Random dice_at(const Run& run, int fight, Roll purpose, int salt = 0) {
  sim::Random dice{run.seed};
  for (const int part : {fight, static_cast<int>(purpose), salt}) {
    const std::uint64_t mixed = dice.next();
    dice.state += (mixed << 32U) + static_cast<std::uint32_t>(part);
  }
  return dice;
}
inline sim::Random dice_for(const Run& run, Roll purpose, int salt = 0) {
  return dice_at(run, run.won, purpose, salt);
}

inline bool is_fighting(Phase scene) {
  return sim::is_among(scene, Phase::muster, Phase::orders, Phase::deed, Phase::reply);
}
inline bool is_over(Phase scene) { return sim::is_among(scene, Phase::won, Phase::lost); }

}  // namespace gladiator
