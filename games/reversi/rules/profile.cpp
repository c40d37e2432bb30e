#include "games/reversi/rules/profile.hpp"

#include <algorithm>

#include "engine/sim/lists.hpp"
#include "engine/sim/profile.hpp"
#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/rules/points.hpp"

namespace reversi {
namespace {

constexpr std::size_t games_remembered = 6;
/// An unfinished game is kept until this many newer ones have begun, as another tab may have it.
constexpr std::size_t games_kept_open = 8;
constexpr std::size_t friendlies_listed = 50;
constexpr int greatest = 1'000'000'000;

/// An ending stands over any step.
auto rank_of_step(const Entry& entry) {
  return std::pair(entry.kind == EntryKind::match, entry.step);
}

void tally(Totals& totals, const Entry& entry) {
  if (!entry.outcome) return;
  if (entry.rivals_rating) totals.ratings[entry.mode].add(*entry.rivals_rating, *entry.outcome);
  Results& record = totals.records[entry.mode][entry.rung() - 1];
  record.wins += entry.outcome == sim::Outcome::win ? 1 : 0;
  record.draws += entry.outcome == sim::Outcome::draw ? 1 : 0;
  record.losses += entry.outcome == sim::Outcome::loss ? 1 : 0;
  const int points = std::clamp(entry.points.value_or(0), 0, greatest);
  record.best_points = std::max(record.best_points, points);
  totals.points = std::min(greatest, totals.points + points);
}

/// The replaced steps, and then the games that were left long ago.
std::vector<std::string> obsolete_in(const Profile& profile) {
  std::vector<std::string> ids(profile.obsolete.begin(), profile.obsolete.end());
  if (profile.games.size() <= games_kept_open) return ids;
  const GameKey oldest_kept = std::prev(profile.games.end(), games_kept_open)->first;
  for (const auto& [id, key] : profile.open) {
    if (key < oldest_kept) ids.push_back(id);
  }
  return ids;
}

/// Null where an edit has left moves that cannot be played.
std::optional<Game> game_of(const Entry& entry) {
  auto moves = moves_from(entry.mode, entry.moves);
  if (!moves) return std::nullopt;
  const auto few = [](int baits) { return std::clamp(baits, 0, square_count); };
  const int played = std::clamp(entry.played, 0, static_cast<int>(moves->size()));
  std::optional<Retry> retry;
  if (entry.retry_of) retry = {*entry.retry_of, entry.retry_from.value_or(0)};
  return Game{.number = entry.number,
              .seed = entry.seed,
              .mode = entry.mode,
              .opponent = entry.rung(),
              .side = entry.side,
              .two_players = entry.two_players,
              .tried_again = entry.tried_again,
              .assisted = entry.assisted,
              .control_decides = entry.control_decides || entry.kind == EntryKind::game,
              .moves = std::move(*moves),
              .played = played,
              .step = std::clamp(entry.step, 0, greatest),
              .baits = {few(entry.baits.edges), few(entry.baits.greed), few(entry.baits.opening)},
              .retry = retry};
}

const Entry* last_own_game(const Profile& profile) {
  // Pasted games have the number 0, and so come first.
  const auto found =
      std::find_if(profile.games.rbegin(), profile.games.rend(), [](const auto& game) {
        const Entry& entry = game.second;
        return entry.number <= 0 || (entry.kind == EntryKind::match && !entry.tried_again);
      });
  return found != profile.games.rend() && found->second.number > 0 ? &found->second : nullptr;
}

/// A friendly's `number` is that of the last own game that had ended, and its `step` counts up.
std::vector<const Entry*> friendlies_newest_first(const Profile& profile) {
  std::vector<const Entry*> games;
  games.reserve(profile.friendlies.size());
  for (const auto& [id, entry] : profile.friendlies) games.push_back(&entry);
  std::sort(games.begin(), games.end(), [](const Entry* one, const Entry* other) {
    return std::tie(one->number, one->step, one->id) >
           std::tie(other->number, other->step, other->id);
  });
  return games;
}

const Entry* last_friendly(const Profile& profile) {
  return profile.friendlies.empty() ? nullptr : friendlies_newest_first(profile).front();
}

Finished finished_of(const Entry& entry) {
  return {entry.mode, entry.moves, entry.yellow.value_or(""), entry.blue.value_or("")};
}

std::vector<ListedGame> listed_friendlies(const Profile& profile) {
  std::vector<ListedGame> listed;
  int number = static_cast<int>(profile.friendlies.size());
  for (const Entry* entry : friendlies_newest_first(profile)) {
    if (listed.size() == friendlies_listed) break;
    if (const auto moves = moves_from(entry->mode, entry->moves)) {
      const Board end = board_after(*moves);
      listed.push_back({number, finished_of(*entry), count(end.yellow), count(end.blue)});
    }
    --number;
  }
  return listed;
}

Ladder ladder_of(const Profile& profile, Mode mode) {
  const Rating& rating = profile.totals.ratings[mode];
  Ladder ladder{.mode = mode,
                .rating = rating,
                .fits = rating.games > 0 ? rung_for(mode, rating.value) : 1,
                .puzzles = profile.solving.progress(mode)};
  for (Rung rung = 1; rung <= top_rung; ++rung) {
    const Opponent& one = opponent_at(rung);
    ladder.opponents.push_back({rung, std::string(one.name), std::string(one.habit), level_at(rung),
                                rating_of(mode, rung), profile.totals.records[mode][rung - 1]});
  }
  return ladder;
}

}  // namespace

Entry entry_of(const State& state, const std::string& token) {
  const Game& game = state.game;
  if (game.puzzle) return state.over ? entry_of_puzzle(state, token) : Entry{};
  if (state.pasted) return {};
  Entry entry{.id = "game:" + token + ":" + std::to_string(game.step),
              .kind = EntryKind::game,
              .number = game.number,
              .seed = game.seed,
              .step = game.step,
              .mode = game.mode,
              .level = level_at(game.opponent).value_or(Level::beginner),
              .opponent = game.opponent,
              .side = game.side,
              .two_players = game.two_players,
              .tried_again = game.tried_again,
              .assisted = game.assisted,
              .control_decides = game.control_decides,
              .moves = moves_text(game.mode, game.moves),
              .played = game.played,
              .baits = game.baits};
  if (game.retry) {
    entry.retry_of = game.retry->of;
    entry.retry_from = game.retry->from;
  }
  if (!state.over) return entry;
  entry.id = "match:" + token;
  entry.kind = EntryKind::match;
  if (game.earns_points()) {
    entry.outcome = outcome_for(game, state.board, game.side);
    entry.points = total_of(earnings_of(game));
  }
  if (game.is_rated()) entry.rivals_rating = rating_of(game.mode, game.opponent);
  return entry;
}

sim::Result<Entry> entry_of_friendly(const Profile& profile, const Friendly& game) {
  const auto moves = moves_from(game.mode, game.moves);
  if (!moves) return moves.error();
  const std::string id = "friendly:" + std::to_string(game.seed);
  if (profile.friendlies.contains(id)) return profile.friendlies.at(id);
  const Entry* own = last_own_game(profile);
  const Entry* last = last_friendly(profile);
  return Entry{
      .id = id,
      .kind = EntryKind::friendly,
      .number = std::max(own != nullptr ? own->number : 0, last != nullptr ? last->number : 0),
      .seed = game.seed,
      .step = last != nullptr ? std::clamp(last->step, 0, greatest) + 1 : 1,
      .mode = game.mode,
      .side = game.side,
      .assisted = game.by_bot,
      .moves = game.moves,
      .played = static_cast<int>(moves->size()),
      .yellow = game.yellow,
      .blue = game.blue};
}

void add_entry(Profile& profile, const Entry& entry) {
  if (!entry.kind) return;
  if (entry.kind == EntryKind::friendly) {
    profile.friendlies.emplace(entry.id, entry);
    return;
  }
  if (sim::is_among(*entry.kind, EntryKind::puzzle, EntryKind::blunder))
    return profile.solving.add(entry);
  const GameKey key{entry.number, entry.seed};
  Entry& kept = profile.games[key];
  Entry passed = entry;
  if (!kept.kind || sim::supersedes(entry, kept, rank_of_step)) {
    std::swap(kept, passed);
    const bool out_of_order = kept.rivals_rating && key != profile.games.rbegin()->first;
    if (passed.outcome || out_of_order) profile.needs_recount = true;
    tally(profile.totals, kept);
    profile.open.erase(passed.id);
    if (kept.kind == EntryKind::game) profile.open[kept.id] = key;
  }
  if (passed.kind == EntryKind::game) profile.obsolete.insert(passed.id);
}

bool forget_entry(Profile& profile, const std::string& id) {
  if (profile.obsolete.erase(id) > 0) return true;
  const auto open = profile.open.find(id);
  // A replaced step that is still here might stand in its place.
  if (open == profile.open.end() || !profile.obsolete.empty()) return false;
  if (profile.games.at(open->second).outcome) profile.needs_recount = true;
  profile.games.erase(open->second);
  profile.open.erase(open);
  return true;
}

void conclude(Profile& profile) {
  profile.solving.conclude();
  if (!std::exchange(profile.needs_recount, false)) return;
  profile.totals = {};
  for (const auto& [key, entry] : profile.games) tally(profile.totals, entry);
}

Profile fold(std::span<const Entry> entries) {
  Profile profile;
  for (const Entry& entry : entries) add_entry(profile, entry);
  conclude(profile);
  return profile;
}

std::optional<Game> unfinished(const Profile& profile) {
  if (profile.games.empty()) return std::nullopt;
  const Entry& newest = profile.games.rbegin()->second;
  if (newest.kind == EntryKind::match || newest.moves.empty()) return std::nullopt;
  return game_of(newest);
}

sim::ImportPreview<Entry> preview_of(const Profile& before, const Profile& after) {
  const auto open = unfinished(before);
  if (!open) return {};
  const auto found = after.games.find({open->number, open->seed});
  if (found == after.games.end()) return {};
  const Entry& ours = found->second;
  const Entry& newest = after.games.rbegin()->second;
  if (&newest == &ours || ours.kind == EntryKind::match) return {};

  // Only one game can be continued, and the file's is still on its own device.
  const auto theirs = unfinished(after);
  if (theirs && theirs->moves.size() > open->moves.size()) {
    return {.notes = {"The file's longer game takes the place of the one under way here."}};
  }
  Entry kept = ours;
  kept.number = std::min(newest.number, greatest) + 1;
  kept.id = "game:kept:" + std::to_string(kept.number) + ":" + std::to_string(kept.seed);
  return {.notes = {"The game under way here stays the one to continue."}, .safeguards = {kept}};
}

Game as_played(const Profile& profile, Game pasted) {
  const std::string moves = moves_text(pasted.mode, pasted.moves);
  const auto is_it = [&](const auto& kept) {
    const Entry& entry = kept.second;
    const bool own = entry.kind == EntryKind::match && entry.number > 0;
    return (own || entry.kind == EntryKind::friendly) && entry.mode == pasted.mode &&
           entry.moves == moves;
  };
  const auto own = std::find_if(profile.games.rbegin(), profile.games.rend(), is_it);
  if (own != profile.games.rend()) return game_of(own->second).value_or(pasted);
  const auto* friendly = sim::find_if(profile.friendlies, is_it);
  if (friendly != nullptr && !friendly->second.assisted) {
    pasted.side = friendly->second.side;
    pasted.two_players = false;
  }
  return pasted;
}

Memory memory_of(const Profile& profile, Mode mode, bool continues) {
  std::vector<const Entry*> counted;
  for (auto game = std::next(profile.games.rbegin(), continues ? 1 : 0);
       game != profile.games.rend() && counted.size() < games_remembered; ++game) {
    const Entry& entry = game->second;
    const bool own_play = !entry.two_players && !entry.tried_again && !entry.moves.empty();
    if (own_play && entry.mode == mode) counted.insert(counted.begin(), &entry);
  }
  Memory memory;
  for (const Entry* entry : counted) {
    if (const auto game = game_of(*entry)) remember(memory, mode, game->side, game->so_far());
  }
  return memory;
}

bool has_finished(const Profile& profile, Mode mode) {
  return sim::any(profile.totals.records[mode],
                  [](const Results& one) { return one.wins + one.draws + one.losses > 0; });
}

Menu menu_of(const Profile& profile) {
  Menu menu{.obsolete = obsolete_in(profile)};
  menu.points = profile.totals.points;
  for (const Mode mode : sim::all_of<Mode>) menu.ladders.push_back(ladder_of(profile, mode));
  for (const RankFacts& rank : rank_ladder) {
    const int number = static_cast<int>(menu.ranks.size()) + 1;
    menu.ranks.push_back({number, std::string(rank.title), rank.points});
    if (menu.points >= rank.points) menu.rank = number;
  }
  if (const auto game = unfinished(profile)) {
    const Board board = board_after(game->so_far());
    menu.unfinished = Unfinished{
        game->mode,       std::string(opponent_at(game->opponent).name), game->two_players,
        game->played,     static_cast<int>(game->moves.size()),          count(board.yellow),
        count(board.blue)};
  }
  const Entry* own = last_own_game(profile);
  const Entry* friendly = last_friendly(profile);
  const bool is_own = own != nullptr && (friendly == nullptr || own->number > friendly->number);
  if (const Entry* last = is_own ? own : friendly) menu.last_finished = finished_of(*last);
  menu.with_friends = listed_friendlies(profile);
  return menu;
}

}  // namespace reversi
