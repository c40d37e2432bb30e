// The save: games under way, games that have ended, and what they add up to.
#pragma once

#include <map>
#include <set>

#include "engine/sim/profile.hpp"
#include "games/reversi/rules/solving.hpp"

namespace reversi {

/// A game's number and seed, which put the oldest first.
using GameKey = std::pair<int, std::uint32_t>;

/// What the games that count add up to.
struct Totals {
  sim::Table<Mode, std::array<Results, top_rung>> records;
  sim::Table<Mode, Rating> ratings;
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
  /// A game that `totals` counts has been replaced, or a rated one has come out of its order.
  bool needs_recount = false;
  Solving solving;
  /// By id. They stand apart, so that none takes the place of a game under way.
  std::map<std::string, Entry> friendlies;
};

/// With no id where the match leaves nothing in the save.
Entry entry_of(const State& state, const std::string& token);
/// The one that the save holds already, if it does.
sim::Result<Entry> entry_of_friendly(const Profile& profile, const Friendly& game);
Profile fold(std::span<const Entry> entries);
void add_entry(Profile& profile, const Entry& entry);
bool forget_entry(Profile& profile, const std::string& id);
void conclude(Profile& profile);
Menu menu_of(const Profile& profile);
sim::ImportPreview<Entry> preview_of(const Profile& before, const Profile& after);

/// The newest game, if it has begun and not ended.
std::optional<Game> unfinished(const Profile& profile);
/// With the seats that it had, if the player has played it against the computer or a friend.
Game as_played(const Profile& profile, Game pasted);
/// Of the last few games against the computer under these rules, less the newest if it `continues`.
Memory memory_of(const Profile& profile, Mode mode, bool continues = false);
bool has_finished(const Profile& profile, Mode mode);

}  // namespace reversi
