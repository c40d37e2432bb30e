// A room's points table over several matches, and its vote on the next. Both know only members and
// places, so the matches may be of any game.
#pragma once

#include <map>
#include <span>

#include "engine/sim/rules.hpp"

namespace net {

/// The keys of the room options by which a game takes these up. `series` is a count of matches,
/// and `rounds` is `host` or `vote`.
inline constexpr std::string_view series_key = "series";
inline constexpr std::string_view rounds_key = "rounds";

/// Empty if there is no such setting.
std::string_view value_of(std::span<const sim::Setting> settings, std::string_view key);

struct SeriesRow {
  int member = 0;
  std::string name;
  /// From 1. Rows that are level on points and wins share one.
  int place = 0;
  int points = 0;
  /// In the latest match.
  int gained = 0;
  /// Matches in which no other member did better.
  int wins = 0;
  PENTACADE_FIELDS(SeriesRow, member, name, place, points, gained, wins)
};

struct SeriesView {
  int played = 0;
  int length = 0;
  /// The table is final, and the next match begins another.
  bool finished = false;
  /// The mode of the latest match.
  std::string mode;
  /// The best first.
  std::vector<SeriesRow> rows;
  PENTACADE_FIELDS(SeriesView, played, length, finished, mode, rows)
};

class Series {
 public:
  static constexpr int for_playing = 1;
  static constexpr int per_member_beaten = 2;
  /// Ahead of the bots too.
  static constexpr int for_first_place = 2;

  /// `players` are names by member.
  void begin_match(const std::string& mode, const std::map<int, std::string>& players);
  /// One who is given no place has walked out, and scores nothing.
  void place(int member, int place);
  /// Does nothing the second time.
  void end_match(int length);

  void rename(int member, const std::string& name);
  /// `heir` is the same person, and takes over the row unless it has one of its own.
  void hand_over(int member, int heir);
  void strike_off(int member);

  /// A series that is shortened to less than has been played ends with its next match.
  SeriesView view(int length) const;

 private:
  SeriesRow* row_of(int member);
  void rank();

  SeriesView table_;
  /// Of the match that is on, by member.
  std::map<int, std::optional<int>> places_;
};

/// What most have voted for. `luck` settles a tie.
std::optional<std::string> most_voted(std::span<const std::string> votes, std::uint64_t luck);

}  // namespace net
