#include "games/reversi/rules/rating.hpp"

#include <algorithm>
#include <cmath>

namespace reversi {
namespace {

constexpr int widest_lead = 1200;
constexpr int lowest_rating = 100;
constexpr int highest_rating = 4000;
constexpr std::size_t history_kept = 60;

}  // namespace

double expected_score(int lead) {
  // The power is multiplied out, since the C library's differs between machines.
  double odds = 1;
  double factor = 1.0057730630017383;
  for (int left = std::min(std::abs(lead), widest_lead); left > 0; left /= 2, factor *= factor) {
    if (left % 2 == 1) odds *= factor;
  }
  return (lead > 0 ? odds : 1) / (odds + 1);
}

int lead_for(double share) {
  int lead = -widest_lead;
  while (lead < widest_lead && expected_score(lead) < share) ++lead;
  return lead;
}

void Rating::add(int rivals_rating, sim::Outcome outcome) {
  const double scored = outcome == sim::Outcome::win ? 1 : outcome == sim::Outcome::draw ? 0.5 : 0;
  const int stake = std::max(32, 200 - 14 * std::min(games, 100));
  const int rival = std::clamp(rivals_rating, lowest_rating, highest_rating);
  const double change = stake * (scored - expected_score(value - rival));
  value =
      std::clamp(value + static_cast<int>(std::floor(change + 0.5)), lowest_rating, highest_rating);
  ++games;
  history.push_back(value);
  if (history.size() > history_kept) history.erase(history.begin());
}

}  // namespace reversi
