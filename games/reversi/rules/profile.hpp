// The save: games under way, games that have ended, and what they add up to.
#pragma once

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

struct Profile {
  /// The latest entry of each game, oldest game first.
  std::vector<Entry> games;
  std::vector<std::string> obsolete;
};

Entry entry_of(const State& state, const std::string& token);
Profile fold(std::span<const Entry> entries);
Menu menu_of(const Profile& profile);
sim::ImportPreview<Entry> preview_of(const std::vector<Entry>& here,
                                     const std::vector<Entry>& fresh);

/// The newest game, if it has begun and not ended.
std::optional<Game> unfinished(const Profile& profile);
/// Of the last few games against the computer under these rules.
Memory memory_of(const Profile& profile, Mode mode);
bool has_finished(const Profile& profile, Mode mode);

}  // namespace reversi
