// Days of the calendar, written as 2026-12-25, for the daily suitcase.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace dude {

struct Date {
  int year = 0;
  int month = 0;
  int day = 0;
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0
  auto operator<=>(const Date&) const = default;
};

/// Nothing unless the text names a real day of the years 1000 to 9998.
std::optional<Date> parse_date(std::string_view text);
std::string text_of(const Date& date);
Date day_after(const Date& date);

}  // namespace dude
