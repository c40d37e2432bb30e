#include "games/reversi/rules/profile.hpp"

#include <algorithm>
#include <map>

#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/rules/points.hpp"

namespace reversi {
namespace {

constexpr std::size_t games_remembered = 6;
/// An unfinished game is kept until this many newer ones have begun, as another tab may have it.
constexpr std::size_t games_kept_open = 8;
constexpr int greatest = 1'000'000'000;

/// An ending stands over any step.
auto standing_of(const Entry& entry) {
  return std::pair(entry.kind == EntryKind::match, entry.step);
}

/// Null where an edit has left moves that cannot be played.
std::optional<Game> game_of(const Entry& entry) {
  auto moves = moves_from(entry.mode, entry.moves);
  if (!moves) return std::nullopt;
  const auto few = [](int baits) { return std::clamp(baits, 0, square_count); };
  const int played = std::clamp(entry.played, 0, static_cast<int>(moves->size()));
  return Game{.number = entry.number,
              .seed = entry.seed,
              .mode = entry.mode,
              .level = entry.level,
              .side = entry.side,
              .two_players = entry.two_players,
              .tried_again = entry.tried_again,
              .assisted = entry.assisted,
              .moves = std::move(*moves),
              .played = played,
              .step = std::clamp(entry.step, 0, greatest),
              .baits = {few(entry.baits.edges), few(entry.baits.greed), few(entry.baits.opening)}};
}

}  // namespace

Entry entry_of(const State& state, const std::string& token) {
  const Game& game = state.game;
  Entry entry{.id = "game:" + token + ":" + std::to_string(game.step),
              .kind = EntryKind::game,
              .number = game.number,
              .seed = game.seed,
              .step = game.step,
              .mode = game.mode,
              .level = game.level,
              .side = game.side,
              .two_players = game.two_players,
              .tried_again = game.tried_again,
              .assisted = game.assisted,
              .moves = moves_text(game.mode, game.moves),
              .played = game.played,
              .baits = game.baits};
  if (!state.over) return entry;
  entry.id = "match:" + token;
  entry.kind = EntryKind::match;
  if (game.earns_points()) {
    entry.outcome = outcome_for(game.side, state.board);
    entry.points = total_of(earnings_of(game));
  }
  return entry;
}

Profile fold(std::span<const Entry> entries) {
  Profile profile;
  std::map<std::pair<int, std::uint32_t>, const Entry*> latest;
  for (const Entry& entry : entries) {
    if (!entry.kind) continue;
    const Entry*& kept = latest[{entry.number, entry.seed}];
    const Entry* passed = &entry;
    if (kept == nullptr || standing_of(entry) > standing_of(*kept)) std::swap(kept, passed);
    if (passed != nullptr && passed->kind == EntryKind::game) {
      profile.obsolete.push_back(passed->id);
    }
  }
  for (const auto& [key, entry] : latest) {
    const bool stale = profile.games.size() + games_kept_open < latest.size();
    if (stale && entry->kind == EntryKind::game) profile.obsolete.push_back(entry->id);
    profile.games.push_back(*entry);
  }
  return profile;
}

std::optional<Game> unfinished(const Profile& profile) {
  if (profile.games.empty()) return std::nullopt;
  const Entry& newest = profile.games.back();
  if (newest.kind == EntryKind::match || newest.moves.empty()) return std::nullopt;
  return game_of(newest);
}

sim::ImportPreview<Entry> preview_of(const std::vector<Entry>& here,
                                     const std::vector<Entry>& fresh) {
  const Profile before = fold(here);
  const auto open = unfinished(before);
  if (!open) return {};
  std::vector<Entry> all = here;
  all.insert(all.end(), fresh.begin(), fresh.end());
  const Profile after = fold(sim::merged(std::move(all)));
  const auto is_it = [&](const Entry& entry) {
    return entry.number == open->number && entry.seed == open->seed;
  };
  const Entry& ours = *std::find_if(after.games.begin(), after.games.end(), is_it);
  if (is_it(after.games.back()) || ours.kind == EntryKind::match) return {};

  // Only one game can be continued, and the file's is still on its own device.
  const auto theirs = unfinished(after);
  if (theirs && theirs->moves.size() > open->moves.size()) {
    return {.notes = {"The file's longer game takes the place of the one under way here."}};
  }
  Entry kept = ours;
  kept.number = std::min(after.games.back().number, greatest) + 1;
  kept.id = "game:kept:" + std::to_string(kept.number) + ":" + std::to_string(kept.seed);
  return {.notes = {"The game under way here stays the one to continue."}, .safeguards = {kept}};
}

Memory memory_of(const Profile& profile, Mode mode) {
  std::vector<const Entry*> counted;
  for (const Entry& entry : profile.games) {
    const bool own_play = !entry.two_players && !entry.tried_again && !entry.moves.empty();
    if (own_play && entry.mode == mode) counted.push_back(&entry);
  }
  Memory memory;
  for (const Entry* entry : std::span(counted).last(std::min(counted.size(), games_remembered))) {
    if (const auto game = game_of(*entry)) remember(memory, mode, game->side, game->so_far());
  }
  return memory;
}

bool has_finished(const Profile& profile, Mode mode) {
  return std::any_of(profile.games.begin(), profile.games.end(),
                     [&](const Entry& entry) { return entry.mode == mode && entry.outcome; });
}

Menu menu_of(const Profile& profile) {
  Menu menu{.obsolete = profile.obsolete};
  for (const Mode mode : sim::all_of<Mode>) {
    for (const Level level : sim::all_of<Level>) {
      LevelRecord record{mode, level};
      for (const Entry& entry : profile.games) {
        if (entry.mode != mode || entry.level != level || !entry.outcome) continue;
        record.wins += entry.outcome == sim::Outcome::win ? 1 : 0;
        record.draws += entry.outcome == sim::Outcome::draw ? 1 : 0;
        record.losses += entry.outcome == sim::Outcome::loss ? 1 : 0;
        const int points = std::clamp(entry.points.value_or(0), 0, greatest);
        record.best_points = std::max(record.best_points, points);
        menu.points = std::min(greatest, menu.points + points);
      }
      menu.records.push_back(record);
    }
  }
  for (const RankFacts& rank : rank_ladder) {
    const int number = static_cast<int>(menu.ranks.size()) + 1;
    menu.ranks.push_back({number, std::string(rank.title), rank.points});
    if (menu.points >= rank.points) menu.rank = number;
  }
  if (const auto game = unfinished(profile)) {
    const Board board = board_after(game->so_far());
    menu.unfinished = Unfinished{game->mode,
                                 game->level,
                                 game->two_players,
                                 game->played,
                                 static_cast<int>(game->moves.size()),
                                 count(board.yellow),
                                 count(board.blue)};
  }
  const auto last =
      std::find_if(profile.games.rbegin(), profile.games.rend(), [](const Entry& entry) {
        return entry.kind == EntryKind::match && entry.number > 0 && !entry.tried_again;
      });
  if (last != profile.games.rend()) {
    menu.last_finished =
        Finished{last->mode, last->level, last->side, last->two_players, last->moves};
  }
  return menu;
}

}  // namespace reversi
