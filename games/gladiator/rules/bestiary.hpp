// The foes: what each is, the pattern in which it moves, and what its moves do.
#pragma once

#include <span>

#include "games/gladiator/rules/run.hpp"

namespace gladiator {

/// A `close` blow misses him when he is far. A `counter` comes only if he provokes it.
PENTACADE_ENUM(Reach, none, close, far, shot, counter);

struct MoveFacts {
  std::string_view name;
  Reach reach{};
  /// Each hit's damage, as a percentage of the foe's power.
  int share = 0;
  int hits = 1;
  /// A Heavy Strike cancels it and stuns the foe.
  bool breakable = false;
  bool shields = false;
  /// The next move is a great blow. Neither is ever skipped.
  bool warns = false;
  std::string_view note;
};

/// A move whose hits come to this share is a great blow.
inline constexpr int great_blow = 240;

PENTACADE_ENUM(BodyType, flesh, bones, armoured, spirit);

struct KindFacts {
  std::string_view name;
  /// At the campaign's first fight, on normal.
  int health = 0;
  int power = 0;
  int gold = 0;
  BodyType hide{};
  /// It slips a Heavy Strike, unless it is howling.
  bool nimble = false;
  /// It starts its pattern from the top, not from anywhere.
  bool punctual = false;
  /// One for each phase. A later phase opens with a move that does no damage.
  std::array<std::span<const Move>, 3> patterns;
  Kind minion{};
  std::string_view tactic;
};

const MoveFacts& facts_of(Move move);
const KindFacts& facts_of(Kind kind);
int phases_of(Kind kind);
inline bool is_boss(Kind kind) {
  return sim::is_among(kind, Kind::goblin_king, Kind::troll, Kind::bone_king);
}

/// How much stronger than at the first fight foes and purses are, as percentages.
struct Growth {
  int health = 100;
  int damage = 100;
  int gold = 100;
};

Growth growth_of(const Run& run);
Foe make_foe(Kind kind, bool elite, const Growth& growth);
/// Moves it on in its pattern.
void show_next_move(Foe& foe);

}  // namespace gladiator
