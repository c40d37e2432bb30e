// The save: games under way, games that have ended, and what they add up to.
#pragma once

#include <map>
#include <set>

#include "engine/sim/profile.hpp"
#include "games/reversi/rules/menu.hpp"
#include "games/reversi/rules/state.hpp"

namespace reversi {

/// A `game` entry is a game after one of its steps, and a `match` entry is how a game ended.
PENTACADE_ENUM(EntryKind, game, match);

struct Entry {
  std::string id;
  std::optional<EntryKind> kind;
  int number = 0;
  std::uint32_t seed = 0;
  int step = 0;
  Mode mode{};
  Level level{};
  Side side{};
  bool two_players = false;
  bool tried_again = false;
  bool assisted = false;
  /// As `moves_text` writes them. Those past `played` can be redone.
  std::string moves;
  int played = 0;
  Baits baits;
  /// Of a match that counts. They are stored, so that new tuning changes nobody's rank.
  std::optional<sim::Outcome> outcome;
  std::optional<int> points;
  PENTACADE_FIELDS(Entry, id, kind, number, seed, step, mode, level, side, two_players, tried_again,
                   assisted, moves, played, baits, outcome, points)
};

/// A game's number and seed, which put the oldest first.
using GameKey = std::pair<int, std::uint32_t>;

/// What the games that count add up to.
struct Totals {
  sim::Table<Mode, sim::Table<Level, LevelRecord>> records;
  int points = 0;
};

struct Profile {
  /// The latest entry of each game.
  std::map<GameKey, Entry> games;
  /// The ids of those that are no endings.
  std::map<std::string, GameKey> open;
  /// The ids of steps that a later one has replaced.
  std::set<std::string> obsolete;
  Totals totals;
  /// A game that `totals` counts has been replaced, and a best score cannot be taken back.
  bool needs_recount = false;
};

Entry entry_of(const State& state, const std::string& token);
Profile fold(std::span<const Entry> entries);
void add_entry(Profile& profile, const Entry& entry);
bool forget_entry(Profile& profile, const std::string& id);
void conclude(Profile& profile);
Menu menu_of(const Profile& profile);
sim::ImportPreview<Entry> preview_of(const Profile& before, const Profile& after);

/// The newest game, if it has begun and not ended.
std::optional<Game> unfinished(const Profile& profile);
/// Of the last few games against the computer under these rules, less the newest if it `continues`.
Memory memory_of(const Profile& profile, Mode mode, bool continues = false);
bool has_finished(const Profile& profile, Mode mode);

}  // namespace reversi
