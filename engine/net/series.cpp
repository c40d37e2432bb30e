#include "engine/net/series.hpp"

#include <algorithm>
#include <utility>

namespace net {

std::string_view value_of(std::span<const sim::Setting> settings, std::string_view key) {
  for (const sim::Setting& setting : settings) {
    if (setting.key == key) return setting.value;
  }
  return {};
}

SeriesRow* Series::row_of(int member) {
  return sim::find_if(table_.rows, [&](const SeriesRow& row) { return row.member == member; });
}

void Series::rank() {
  const auto is_ahead = [](const SeriesRow& a, const SeriesRow& b) {
    return std::pair(a.points, a.wins) > std::pair(b.points, b.wins);
  };
  std::stable_sort(table_.rows.begin(), table_.rows.end(), is_ahead);
  for (SeriesRow& row : table_.rows) {
    row.place = 1 + sim::count_if(table_.rows,
                                  [&](const SeriesRow& other) { return is_ahead(other, row); });
  }
}

void Series::begin_match(const std::string& mode, const std::map<int, std::string>& players) {
  if (table_.finished) table_ = {};
  table_.mode = mode;
  places_.clear();
  for (const auto& [member, name] : players) {
    places_.emplace(member, std::nullopt);
    if (row_of(member) == nullptr) table_.rows.push_back({member, name});
  }
  rank();
}

void Series::place(int member, int place) {
  if (places_.contains(member)) places_[member] = place;
}

void Series::end_match(int length) {
  if (places_.empty()) return;
  for (SeriesRow& row : table_.rows) {
    row.gained = 0;
    const auto own = places_.find(row.member);
    if (own == places_.end() || !own->second) continue;
    const int place = *own->second;
    int beaten = 0;
    bool best = true;
    for (const auto& [member, other] : places_) {
      if (!other || *other > place) ++beaten;
      if (other && *other < place) best = false;
    }
    row.gained = for_playing + per_member_beaten * beaten + (place == 1 ? for_first_place : 0);
    row.points += row.gained;
    if (best) ++row.wins;
  }
  places_.clear();
  table_.finished = ++table_.played >= length;
  rank();
}

void Series::rename(int member, const std::string& name) {
  if (SeriesRow* row = row_of(member)) row->name = name;
}

void Series::hand_over(int member, int heir) {
  SeriesRow* row = row_of(member);
  if (row != nullptr && row_of(heir) == nullptr) row->member = heir;
  if (places_.contains(heir) || !places_.contains(member)) return;
  places_[heir] = places_[member];
  places_.erase(member);
}

void Series::strike_off(int member) {
  std::erase_if(table_.rows, [&](const SeriesRow& row) { return row.member == member; });
  rank();
}

SeriesView Series::view(int length) const {
  SeriesView view = table_;
  view.length = view.finished ? view.played : std::max(length, view.played + 1);
  return view;
}

std::optional<std::string> most_voted(std::span<const std::string> votes, std::uint64_t luck) {
  std::map<std::string, int> counts;
  int most = 0;
  for (const std::string& vote : votes) most = std::max(most, ++counts[vote]);
  std::erase_if(counts, [&](const auto& count) { return count.second < most; });
  if (counts.empty()) return std::nullopt;
  return std::next(counts.begin(), static_cast<int>(luck % counts.size()))->first;
}

}  // namespace net
