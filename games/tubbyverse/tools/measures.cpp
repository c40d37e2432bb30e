#include "games/tubbyverse/tools/measures.hpp"

namespace tubbyverse::creator {
namespace {

constexpr double foot = 0.3048;
constexpr double inch = 0.0254;

constexpr Meaning<double> metres_in_unit[] = {{0.001, "mm, millimeter, millimetre"},
                                              {0.01, "cm, centimeter, centimetre"},
                                              {1, "m, meter, metre"},
                                              {1000, "km, kilometer, kilometre"},
                                              {foot, "', ft, foot, feet, shaku"},
                                              {0.9144, "yd, yard"},
                                              {inch, "\", ' ', in, inch"}};

constexpr Meaning<bool> age_units[] = {
    {true, "year|years|yr|yrs old, years of age, yo, y / o, years, yrs"}};

}  // namespace

std::optional<Height> height_at(const Words& words, std::size_t at) {
  const auto number = words.number(at);
  if (!number) return std::nullopt;
  std::size_t end = at + number->length;
  const auto unit = match<metres_in_unit>(words, end);
  if (!unit || (words.is(end, "in") && !words[end + 1].mark && !words.is(end + 1, "tall")))
    return std::nullopt;
  double metres = number->value * unit->is;
  end += unit.length;
  const std::size_t next = end + (words.is(end - 1, "ft") && words.is(end, ".") ? 1 : 0);
  if (const auto rest = words.number(next); rest && (unit->is == foot || unit->is == 1)) {
    metres += rest->value * (unit->is == foot ? inch : 0.01);
    end = next + rest->length;
    end += match<metres_in_unit>(words, end).length;
  }
  return Height{metres, end - at};
}

std::optional<Age> age_at(const Words& words, std::size_t at) {
  const bool announced = words.is(at, "aged age");
  const std::size_t from = at + (announced ? 1 : 0);
  const auto number = words.number(from);
  if (!number) return std::nullopt;
  const std::size_t to = from + number->length;
  if (words.is(to, "months month centuries century days weeks") && words.is(to + 1, "old")) {
    return Age{from, to + 1, to + 2};
  }
  const auto unit = match<age_units>(words, to, false);
  if (!announced && (!unit || words.is(to + unit.length, "ago later"))) return std::nullopt;
  return Age{from, to, to + unit.length};
}

}  // namespace tubbyverse::creator
