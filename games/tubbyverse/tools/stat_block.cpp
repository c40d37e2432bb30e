#include "games/tubbyverse/tools/stat_block.hpp"

#include <algorithm>

#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {
namespace {

constexpr Meaning<bool> stat_openings[] = {
    {true,
     "armor|armour class, ac, hit points|dice, hp, speed, initiative, saving throws, saves, "
     "skills, "
     "damage|condition? resistances|immunities|vulnerabilities, senses, languages, challenge, cr, "
     "proficiency bonus, perception, str, dex, con, int, wis, cha, multiattack"}};
constexpr Meaning<bool> action_headings[] = {
    {true, "bonus|legendary|lair? actions, reactions, traits, attacks"}};

Words opening_of(const Line& line) { return Words(std::string_view(line.text).substr(0, 100)); }

/// "Medium humanoid (lizardfolk), chaotic evil".
bool tells_kind(const Line& line) {
  const Words words = opening_of(line);
  return words.is(0, "tiny small medium large huge gargantuan") && contains(line.text, ",") &&
         !words[1].mark && !contains(line.text, ":");
}

}  // namespace

std::vector<Line> with_stat_block_labelled(std::vector<Line> lines) {
  const auto armoured = [](const Line& line) {
    const Words words = opening_of(line);
    return (words.is(0, "ac") && words.number(1)) ||
           (words.is(0, "armor armour") && words.is(1, "class"));
  };
  const auto first_stat = std::find_if(lines.begin(), lines.end(), armoured);
  if (first_stat == lines.end()) return lines;
  const auto kind = std::find_if(lines.begin(), first_stat, tells_kind);
  if (kind == first_stat && first_stat != lines.begin() + 1) return lines;
  std::vector<Line> out(lines.begin(), kind);
  const auto add = [&](std::string_view label, std::string_view value) {
    out.push_back(
        {.text = std::string(label) + ": " + std::string(trim(value)), .gap = true, .whole = true});
  };
  if (kind != first_stat) {
    const std::string_view text = kind->text;
    const std::size_t comma = text.rfind(',');
    const std::string_view sort = text.substr(0, comma);
    const std::size_t tag = contains(sort, "(any") ? nowhere : sort.find('(');
    add("Size", sort.substr(0, sort.find(' ')));
    add("Species", trim(sort.substr(tag != nowhere ? tag : sort.find(' ') + 1), "() "));
    add("Alignment", text.substr(comma + 1));
  }
  bool acts = false;
  for (auto line = kind + (kind != first_stat ? 1 : 0); line != lines.end(); ++line) {
    const Words words = opening_of(*line);
    const std::size_t stop = line->text.substr(0, 50).find_first_of(".:(");
    if (match<action_headings>(words, 0, false).length == words.size()) {
      acts = true;
    } else if (match<stat_openings>(words, 0, false) || !words[0].capital) {
      add("Stats", line->text);
    } else if (stop != nowhere && (acts || line->text[stop] != ':') &&
               stop + 1 < line->text.size()) {
      add("Powers", line->text.substr(0, stop));
      add("Stats", line->text);
    } else {
      out.push_back(*line);
    }
  }
  return out;
}

}  // namespace tubbyverse::creator
