#include "games/dude/rules/suitcase.hpp"

namespace dude {
namespace {

bool is_behind_a_suitcase(const Profile& profile, const Date& today) {
  return profile.suitcases.upper_bound(today) != profile.suitcases.end();
}

bool was_turned_back_before(const Profile& profile, const Date& day) {
  return !profile.turned_back.empty() && *profile.turned_back.begin() < day;
}

/// Days in a row with a suitcase, up to the day before `day`.
int streak_before(const Profile& profile, Date day) {
  int streak = 0;
  auto earlier = std::make_reverse_iterator(profile.suitcases.lower_bound(day));
  for (; earlier != profile.suitcases.rend() && day_after(earlier->first) == day; ++earlier) {
    day = earlier->first;
    ++streak;
  }
  return streak;
}

}  // namespace

Date next_suitcase(const Profile& profile, const Date& today) {
  const bool waits =
      is_behind_a_suitcase(profile, today) && !was_turned_back_before(profile, today);
  Date next = waits ? day_after(today) : today;
  while (profile.suitcases.contains(next)) next = day_after(next);
  return next;
}

std::optional<Entry> note_of_clock(const Profile& profile) {
  const auto today = parse_date(profile.today);
  if (!today || !is_behind_a_suitcase(profile, *today) ||
      was_turned_back_before(profile, day_after(*today))) {
    return std::nullopt;
  }
  return Entry{.id = "clock:" + profile.today, .kind = EntryKind::clock, .date = profile.today};
}

int suitcases_in_run(const Profile& profile, const Date& today) {
  const int before = streak_before(profile, today) % static_cast<int>(rewards::suitcases.size());
  return before + (profile.suitcases.contains(today) ? 1 : 0);
}

const Entry* latest_suitcase(const Profile& profile, const Date& today) {
  const auto after = profile.suitcases.upper_bound(today);
  return after == profile.suitcases.begin() ? nullptr : &std::prev(after)->second;
}

sim::Result<Entry> open_suitcase(const Profile& profile, const std::string& today) {
  const auto date = parse_date(today);
  if (!date) return sim::Error{"The suitcase needs today's date, written as 2026-12-25."};
  if (const Date next = next_suitcase(profile, *date); next != *date) {
    return sim::Error{"The next suitcase comes on " + text_of(next) + "."};
  }
  Entry entry{.id = "suitcase:" + today, .kind = EntryKind::suitcase, .date = today};
  for (const auto& lot : rewards::suitcases[suitcases_in_run(profile, *date)]) add_lot(entry, lot);
  return entry;
}

}  // namespace dude
