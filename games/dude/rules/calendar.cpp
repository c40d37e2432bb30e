#include "games/dude/rules/calendar.hpp"

#include <array>

namespace dude {
namespace {

int days_in_month(int year, int month) {
  constexpr std::array lengths{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  return lengths[month - 1] + (leap && month == 2 ? 1 : 0);
}

/// -1 unless every character is a digit.
int read_digits(std::string_view text) {
  int number = 0;
  for (const char digit : text) {
    if (digit < '0' || digit > '9') return -1;
    number = number * 10 + (digit - '0');
  }
  return number;
}

}  // namespace

std::optional<Date> parse_date(std::string_view text) {
  if (text.size() != 10 || text[4] != '-' || text[7] != '-') return std::nullopt;
  const Date date{read_digits(text.substr(0, 4)), read_digits(text.substr(5, 2)),
                  read_digits(text.substr(8, 2))};
  const bool real = date.year >= 1000 && date.year <= 9998 && date.month >= 1 && date.month <= 12 &&
                    date.day >= 1 && date.day <= days_in_month(date.year, date.month);
  return real ? std::optional(date) : std::nullopt;
}

std::string text_of(const Date& date) {
  const auto part = [](int number) { return (number < 10 ? "-0" : "-") + std::to_string(number); };
  return std::to_string(date.year) + part(date.month) + part(date.day);
}

Date day_after(const Date& date) {
  if (date.day < days_in_month(date.year, date.month)) return {date.year, date.month, date.day + 1};
  return date.month < 12 ? Date{date.year, date.month + 1, 1} : Date{date.year + 1, 1, 1};
}

}  // namespace dude
