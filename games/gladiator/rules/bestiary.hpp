// The foes: what each is, the pattern in which it moves, and what its moves do.
#pragma once

#include <span>

#include "games/gladiator/rules/run.hpp"

namespace gladiator {

/// A `close` blow is dealt by hand. A `counter` comes only if he provokes it.
PENTACADE_ENUM(Reach, none, close, shot, counter);

/// A move marks cells of the `ground`, or counts them from where he or the foe stands as it is
/// shown. One aimed at `him` keeps to his three cells; one `around` him may fall on foes too.
PENTACADE_ENUM(Origin, ground, him, around, self);

struct Spread {
  Origin origin{};
  int first = 0;
  int last = -1;
};

struct MoveFacts {
  std::string_view name;
  Reach reach{};
  /// Each hit's damage, as a percentage of the foe's power.
  int share = 0;
  int hits = 1;
  Spread spread;
  /// The cells by which it moves him, toward the foes if positive. Defend holds his ground.
  int drags = 0;
  /// Defend keeps this off too. `count` is rounds, or for a bleed a percentage of the foe's power.
  std::optional<Status> inflicts;
  int count = 0;
  /// The foe then changes places: -1 with the one in front, and 1 with the one behind.
  int sidles = 0;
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
  /// What it counts for when a group is made up. Bosses have none.
  int threat = 0;
  BodyType hide{};
  /// It slips a Heavy Strike, unless it is howling.
  bool nimble = false;
  /// It starts its pattern from the top, not from anywhere.
  bool punctual = false;
  /// One for each phase. A later phase opens with a move that does no damage.
  std::array<std::span<const Move>, 3> patterns;
  Kind minion{};
  /// For a boss, what it demands.
  std::string_view tactic;
};

const MoveFacts& facts_of(Move move);
const KindFacts& facts_of(Kind kind);
int phases_of(Kind kind);
inline bool is_boss(Kind kind) { return facts_of(kind).threat == 0; }

/// How much stronger than at the first fight foes and purses are, as percentages.
struct Growth {
  int health = 100;
  int damage = 100;
  int gold = 100;
};

/// `fight` counts from the run's first, at 0.
Growth growth_at(const Run& run, int fight);
inline Growth growth_of(const Run& run) { return growth_at(run, run.won); }
Foe make_foe(Kind kind, int cell, bool elite, const Growth& growth);
/// Moves it on in its pattern.
void show_next_move(Foe& foe);
/// Whether its move also marks all three of his cells, since its last missed. A great
/// blow never does.
bool lunges(const Foe& foe);
/// Marks the ground that its move will hit, with the gladiator on `his_cell`.
void take_aim(Foe& foe, int his_cell);

}  // namespace gladiator
