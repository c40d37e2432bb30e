#include "games/tubbyverse/tools/values.hpp"

#include <algorithm>
#include <set>

#include "games/tubbyverse/tools/labels.hpp"
#include "games/tubbyverse/tools/lines.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {
namespace {

constexpr Meaning<bool> empty_answers[] = {
    {true,
     "no information|info|data, "
     "none yet|known|currently|really|atm?, none so far, none at the moment, none at all, "
     "n / a, n . a, na, nil, null, no, nope, nothing yet?, nobody yet?, no one yet?, noone, "
     "unknown, not applicable|known|given|specified|yet|available, tba, tbd, wip, currently none, "
     "unspecified, open, has none, doesn't|don't have any|one, does not have any|one, not really, "
     "none that we know of, none to speak of, none as of yet|now, none for now, none whatsoever, "
     "no one really|currently, no one in particular, to be added|decided|determined, undecided, "
     "ninguno, ninguna, desconocido, desconocida, nenhum, nenhuma, aucun, aucune, inconnu, keine, "
     "nessuno, "
     "unbekannt, нет, неизвестно, なし, 不明, 无, 無, 未知, 없음"}};

constexpr std::u32string_view opening_marks = U"([{（「『【〈《“‘«";
constexpr std::u32string_view closing_marks = U")]}）」』】〉》”’»";
constexpr std::u32string_view item_joints = U",;|／、，；،•·・●▪✧✦★☆♡◆\t\n";
/// After a comma, these carry the same item on.
constexpr std::string_view clause_openers =
    "who whom whose which but so because though although whatever even jr sr no if when while "
    "until especially";
/// Brackets and quotes that reach further than this are taken for unclosed.
constexpr std::size_t longest_enclosure = 400;

/// Just past the mark that closes the bracket or quote at `at`, if there is one.
std::size_t enclosure_end(std::string_view text, std::size_t at) {
  const bool opens_word = at == 0 || among(text[at - 1], U" ,;([");
  text = text.substr(0, at + longest_enclosure);
  const char32_t opening = next_letter(text, at);
  const std::size_t kind = opening_marks.find(opening);
  if (kind == nowhere && !(among(opening, U"\"'") && opens_word)) return nowhere;
  const char32_t closing = kind == nowhere ? opening : closing_marks[kind];
  for (int depth = 1; at < text.size();) {
    const char32_t letter = next_letter(text, at);
    const bool apostrophe = among(letter, U"'’") && at < text.size() && is_small(text[at]);
    if (letter == closing && !apostrophe && --depth == 0) return at;
    if (letter == opening && opening != closing) ++depth;
  }
  return nowhere;
}

std::string_view unwrapped(std::string_view text) {
  if (text.empty() || text[0] == '(') return text;
  const bool long_quote =
      text.size() > longest_enclosure && text[0] == '"' && text.find('"', 1) == text.size() - 1;
  if (!long_quote && enclosure_end(text, 0) != text.size()) return text;
  std::size_t from = 0;
  std::size_t to = text.size();
  next_letter(text, from);
  previous_letter(text, to);
  return trim(text.substr(from, to - from));
}

/// The length of the joint between two items that stands at `at`, or 0.
std::size_t joint_length(std::string_view text, std::size_t at, bool choices) {
  const std::string_view rest = text.substr(at);
  if (choices && rest.starts_with(" or ")) return 3;
  for (const std::string_view joint : {" and ", " AND ", " & ", " / ", " + ", " as well as ", " y ",
                                       " e ", " et ", " und ", " и "}) {
    if (rest.starts_with(joint)) return joint.size() - 1;
  }
  if (rest[0] == '.' && rest.size() > 2 && ends_sentence(text, at)) return 1;
  std::size_t length = 0;
  if (!among(next_letter(rest, length), item_joints)) return 0;
  if (rest[0] != ',') return length;
  const std::string_view group = rest.substr(1, 4);
  if (at > 0 && is_digit(text[at - 1]) &&
      std::min(group.find_first_not_of("0123456789"), group.size()) == 3) {
    return 0;
  }
  const Words next(rest.substr(1, 14));
  return next.is(0, clause_openers) && (!next[0].capital || next.is(0, "jr sr")) ? 0 : 1;
}

/// Where "Name: what it does" or "Name - what it does" parts, if the line has that shape.
std::size_t description_start(std::string_view line) {
  std::size_t start = nowhere;
  for (const std::string_view joint : {": ", " - ", " – ", " — "}) {
    start = std::min(start, line.substr(0, 60).find(joint));
  }
  if (start == nowhere || line.substr(0, start).find_first_of(",;(\"") != nowhere) return nowhere;
  return start;
}

/// Where a tabletop attack's figures start: "+4 to hit", "2d6" or "DC 13".
std::size_t roll_start(std::string_view move) {
  const Words words(move);
  for (std::size_t at = 0; at < words.size(); ++at) {
    if ((words.is(at, "+") && words.is(at + 2, "to")) ||
        (words.is(at, "dc") && words.number(at + 1)) ||
        (words.number(at) && words.is(at + 1, "d4 d6 d8 d10 d12 d20")))
      return words[at].begin;
  }
  return nowhere;
}

}  // namespace

bool says_nothing(std::string_view text) {
  if (!has_letters(text))
    return !contains(text, "\xf0\x9f") && !contains(text, "♀") && !contains(text, "♂");
  if (text.size() > 60) return false;
  const Words words(trim(text, " .!()[]\"'"));
  const auto answer = match<empty_answers>(words, 0, false);
  if (!answer) return false;
  if (words.is(answer.length, "lol lmao haha sadly")) return true;
  if (!has_letters(words.text(answer.length, words.size()))) return true;
  if (words.is(answer.length, "( , - . ; !"))
    return words.is(0, "none nobody nope n") || (words.is(0, "no") && answer.length > 1);
  // "No known crimes".
  if (!words.is(0, "no")) return false;
  const auto label = label_of(words.text(1, words.size()), Subject::character);
  return label && is_list(label->field);
}

std::string single_value(std::string_view text) {
  text = trim(text, " \t\n,;|");
  if (text.size() > 1 && text.ends_with('.') && !text.ends_with("..") &&
      ends_sentence(text, text.size() - 1)) {
    text.remove_suffix(1);
  }
  if (text.ends_with("。")) text.remove_suffix(std::string_view("。").size());
  text = unwrapped(text);
  if (says_nothing(text)) return {};
  std::string value;
  for (const char letter : text) {
    const bool space = letter == ' ' || letter == '\t' || letter == '\n';
    if (!space || !value.ends_with(' ')) value += space ? ' ' : letter;
  }
  return value;
}

Texts list_items(std::string_view text, bool choices) {
  Texts items;
  text = trim(text);
  if (says_nothing(text)) return items;
  if (text.starts_with('[') && text.find(']') == text.size() - 1) text = trim(text, "[]");
  const auto add = [&](std::string_view item) {
    item = trim(item);
    if (item.starts_with("- ") || item.starts_with("* ")) item = without_lead(item);
    if (std::string value = single_value(item); !value.empty()) items.push_back(std::move(value));
  };
  std::size_t from = 0;
  for (std::size_t at = 0; at < text.size();) {
    if (const std::size_t end = enclosure_end(text, at); end != nowhere) {
      at = end;
    } else if (const std::size_t length = joint_length(text, at, choices); length > 0) {
      add(text.substr(from, at - from));
      from = at += length;
    } else {
      next_letter(text, at);
    }
  }
  add(text.substr(from));
  return items;
}

void add_moves(std::string_view line, Texts& moves, Texts& unplaced) {
  const std::size_t start = description_start(line);
  if (start != nowhere) unplaced.emplace_back(line);
  if (start != nowhere && line.find(';') != nowhere) {
    // "Gust: a push; Hush: a silence" names a move in each part.
    for (std::size_t at = 0; at < line.size();) {
      const std::string_view part = line.substr(at, line.find(';', at) - at);
      const std::size_t end = description_start(part);
      if (end != nowhere) moves.push_back(single_value(part.substr(0, end)));
      at += part.size() + 1;
    }
    return;
  }
  bool rolled = false;
  for (const std::string& item : list_items(line.substr(0, start))) {
    const std::size_t roll = roll_start(item);
    // After a roll comes the rest of it: "reach 5 ft".
    if (!rolled || is_capital(item[0])) moves.emplace_back(trim(item.substr(0, roll), " (:"));
    rolled = rolled || roll != nowhere;
  }
  if (rolled && start == nowhere) unplaced.emplace_back(line);
}

bool is_rating(std::string_view value) {
  return !value.empty() && value.find_first_not_of("+0123456789./ ") == nowhere;
}

void drop_repeats(Texts& list) {
  std::set<std::string> seen{""};
  std::erase_if(list, [&](const std::string& item) { return !seen.insert(item).second; });
}

}  // namespace tubbyverse::creator
