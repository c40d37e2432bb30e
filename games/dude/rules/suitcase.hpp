// The daily suitcase: one for each date, by a clock that may be wrong and later mended.
#pragma once

#include "games/dude/rules/profile.hpp"

namespace dude {

/// The first day from `today` on that has one to open. A clock that is behind a suitcase brings
/// none until the day after it was found so, and no date brings two.
Date next_suitcase(const Profile& profile, const Date& today);
/// The entry that records such a finding, if one is due on the profile's date.
std::optional<Entry> note_of_clock(const Profile& profile);

/// How many days of the week's run stand opened, today's included.
int suitcases_in_run(const Profile& profile, const Date& today);
/// The last one up to today, or null.
const Entry* latest_suitcase(const Profile& profile, const Date& today);

sim::Result<Entry> open_suitcase(const Profile& profile, const std::string& today);

}  // namespace dude
