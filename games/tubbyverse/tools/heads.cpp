#include "games/tubbyverse/tools/heads.hpp"

#include <algorithm>

#include "games/tubbyverse/tools/values.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {
namespace {

/// How far from its separator a label can start, in bytes.
constexpr std::size_t label_reach = 120;
constexpr std::u32string_view colons = U":：=꞉∶﹕";
constexpr std::u32string_view dashes = U"-–—―→⇒➜➔»";
constexpr std::u32string_view field_joints = U",;|/.\t，；、。｜•·・✦★☆♡◆";

bool could_be_label(std::string_view text) {
  const Words words(text);
  std::size_t count = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words.is(at, ", . ! \" < is was are were had has said says")) return false;
    count += words[at].mark ? 0 : 1;
  }
  return count > 0 && count <= 4 && !words.number(0) &&
         !(words.is(0, "make create generate build design give") && words.is(1, "a an me")) &&
         !words.is(0, "he she they it i we his her their its my the a an but and then http https");
}

bool has_plain_letters(std::string_view text) {
  return std::any_of(text.begin(), text.end(),
                     [](unsigned char byte) { return byte < 0x80 && plain_letter(byte) != 0; });
}

/// Where the value starts, past the separator and the ornaments that go with it.
std::size_t value_start(std::string_view text, std::size_t at) {
  bool spaced = false;
  if (text.substr(at).starts_with('?')) ++at;
  for (std::size_t next = at; next < text.size(); at = next) {
    const char32_t letter = next_letter(text, next);
    const char after = next < text.size() ? text[next] : ' ';
    if (is_letter(letter) || among(letter, U"\"'“‘([{<?+「『【¿♀♂")) break;
    if (spaced && (is_emoji(letter) || (after != ' ' && letter < 0x80 && !among(letter, U":=->|"))))
      break;
    if (spaced && among(letter, U"-~≈") && is_digit(after)) break;
    spaced = spaced || letter == ' ';
  }
  return at;
}

bool parts_label(std::string_view text, std::size_t at, char32_t letter, std::size_t next) {
  if (is_letter(letter) || among(letter, U" /&+('’_,\"!")) return false;
  if (letter == '#' && next < text.size() && is_digit(text[next])) return false;
  if (letter == ')') return text.starts_with('(');
  if (letter == '.') return text.substr(at).starts_with("..");
  if (letter != '-') return true;
  return text[at - 1] == ' ' || next == text.size() || !is_small(text[next]);
}

std::optional<Head> head_before(std::string_view text, std::size_t from, std::size_t separator,
                                Field field, bool chained, Subject subject) {
  from = std::max(from, separator - std::min(separator, label_reach));
  std::vector<std::size_t> starts;
  std::optional<Head> head;
  char32_t joint = 0;
  int slashes = 0;
  for (std::size_t at = separator; at > from;) {
    const std::size_t after = at;
    const char32_t letter = previous_letter(text, at);
    if (among(letter, colons)) break;
    if (letter == ' ' && text[after] != ' ' && starts.size() < 4) starts.push_back(after);
    if (!among(letter, field_joints) && !(among(letter, dashes) && text[after] == ' ')) continue;
    const std::string_view written = text.substr(after, separator - after);
    const auto label = label_of(written, subject);
    const bool strong = letter != ',' && letter != '/' && letter != '.';
    const bool capital = !trim(written).empty() && !is_small(trim(written)[0]);
    // Prose gives way only to a label that is plainly set apart.
    const bool apart = !is_prose(field) || chained || (letter == '.' ? capital : strong);
    if (label && apart) {
      head = Head{.label = *label, .begin = after};
    } else if (joint == 0 && (is_single(field) || (chained && !is_prose(field))) &&
               text[separator] == ':' && letter != '/' && could_be_label(written)) {
      head = Head{.label = {Field::other}, .known = false, .begin = after};
    }
    joint = letter;
    // A slash may be within the label: "Powers/Skills".
    if (letter != '/' || ++slashes == 3) break;
  }
  if (head || is_prose(field) || text[separator] != ':') return head;
  // With only a space before it, a label needs its capital, or a single value to follow.
  for (const std::size_t start : starts) {
    const auto label = label_of(text.substr(start, separator - start), subject);
    const bool capital = is_capital(text[start]);
    if (label && (capital ? field != Field::other || (chained && is_stored(label->field))
                          : is_single(field) && is_stored(label->field))) {
      if (!head || capital || is_small(text[head->begin]))
        head = Head{.label = *label, .begin = start};
    }
  }
  return head;
}

std::vector<std::string> cells_of(std::string_view text, char joint) {
  std::vector<std::string> cells(1);
  bool quoted = false;
  for (const char letter : text) {
    if (letter == '"' && (quoted || trim(cells.back().substr(0, 2)).empty())) quoted = !quoted;
    if (letter == joint && !quoted) cells.emplace_back();
    if (letter != joint || quoted) cells.back() += letter;
  }
  for (std::string& cell : cells) {
    std::string_view inside = trim(cell);
    if (inside.starts_with('"') && inside.find('"', 1) == inside.size() - 1)
      inside = trim(inside, "\"");
    cell = std::string(inside);
  }
  return cells;
}

void add_columns(const std::vector<std::string>& labels, const std::vector<std::string>& values,
                 std::vector<Line>& out) {
  for (std::size_t column = 0; column < values.size(); ++column) {
    out.push_back({.text = labels[column] + ": " + values[column]});
  }
}

bool turn_table(const Line& top, const Line& below, Subject subject, std::vector<Line>& out) {
  for (const char joint : {'|', '\t', ';', ','}) {
    if (top.text.find(joint) == nowhere || contains(top.text, ":")) continue;
    auto labels = cells_of(top.text, joint);
    auto values = cells_of(below.text, joint);
    // A row's first cells may be empty, and their joints were then taken for a bullet.
    const auto skipped = std::count(below.before.begin(), below.before.end(), joint) -
                         std::count(top.before.begin(), top.before.end(), joint);
    if (skipped > 0) values.insert(values.begin(), skipped, "");
    if (skipped == -1) labels.insert(labels.begin(), is_rating(values[0]) ? "Id" : "Title");
    const auto count_labels = [&](const std::vector<std::string>& cells) {
      return static_cast<std::size_t>(
          std::count_if(cells.begin(), cells.end(), [&](const auto& cell) {
            const auto label = label_of(cell, subject);
            return label && !label->doubtful;
          }));
    };
    const std::size_t known = count_labels(labels);
    if (known < 2 || known * 2 <= labels.size() || values.size() > labels.size()) continue;
    if (values.size() < 2 || count_labels(values) * 2 >= values.size()) continue;
    add_columns(labels, values, out);
    return true;
  }
  return false;
}

/// "Age/Gender: 20 / Female".
bool part_paired_labels(const Line& line, Subject subject, std::vector<Line>& out) {
  const std::string_view text = line.text;
  const std::size_t colon = text.substr(0, label_reach).find(':');
  if (colon == nowhere || !contains(text.substr(0, colon), "/")) return false;
  const auto labels = cells_of(text.substr(0, colon), '/');
  const auto values = cells_of(text.substr(colon + 1), '/');
  const auto first = label_of(labels[0], subject);
  const auto second = label_of(labels.back(), subject);
  if (!first || !second || first->field == second->field || !is_single(first->field) ||
      labels.size() != values.size())
    return false;
  add_columns(labels, values, out);
  return true;
}

}  // namespace

std::optional<Head> opening_head(const Line& line, Subject subject) {
  const std::string_view text = line.text;
  const auto head_to = [&](std::size_t end) -> std::optional<Head> {
    const auto label = label_of(text.substr(0, end), subject);
    if (!label) return std::nullopt;
    return Head{.label = *label, .end = end, .value = value_start(text, end)};
  };
  std::size_t colon = nowhere;
  std::optional<Head> head;
  for (std::size_t next = 0; next < std::min(text.size(), label_reach) && colon == nowhere;) {
    const std::size_t at = next;
    const char32_t letter = next_letter(text, next);
    if (at == 0 || !(parts_label(text, at, letter, next) || text.substr(at).starts_with("  ")))
      continue;
    if (among(letter, colons) || among(letter, U"\t|") ||
        (letter == U'】' && next < text.size() && !head_to(at)))
      colon = at;
    // Ornaments may be letters of another script.
    if (head && at == colon && at > head->value &&
        !has_plain_letters(text.substr(head->end, at - head->end)) && !line.lead.empty())
      head.reset();
    // The longer label wins: "Nick-Name: Pip".
    if (head && (at < head->value || !among(text[head->end], U"-.") || text[head->end - 1] == ' ' ||
                 text[head->end + 1] == ' '))
      continue;
    if (const auto found = head_to(at)) head = found;
  }
  if (!head && line.bold > 0 && line.bold < text.size()) head = head_to(line.bold);
  if (head) return head;
  // A label's key passes over other scripts, but in "Name 桜" the last word is a value.
  std::size_t last = text.size();
  const char32_t ending = previous_letter(text, last);
  const bool foreign = plain_letter(text[0]) != 0 && is_letter(ending) && plain_letter(ending) == 0;
  if (colon == nowhere && ending != '.' && !foreign) head = head_to(text.size());
  if (head) head->bare = true;
  if (head || colon == nowhere || !could_be_label(text.substr(0, colon))) return head;
  if (text[colon] == '|' && line.lead != "|") return head;
  // A table's own header: "Field | Value".
  if (head = head_to(text.size()); head && head->label.field == Field::section) return head;
  return Head{
      .label = {Field::other}, .known = false, .end = colon, .value = value_start(text, colon)};
}

std::optional<Head> unseparated_head(const Line& line, Subject subject) {
  const Words words(std::string_view(line.text).substr(0, label_reach));
  for (std::size_t length = 3; length > 0; --length) {
    if (length >= words.size() || words[length].tied || words[length - 1].mark) continue;
    const auto label = label_of(words.text(0, length), subject);
    if (!label || label->doubtful || words.is(length, "is are was include of")) continue;
    const std::size_t end = words[length - 1].end;
    return Head{.label = *label, .end = end, .value = value_start(line.text, end)};
  }
  return std::nullopt;
}

std::vector<Head> later_heads(std::string_view text, const Head& first, Subject subject) {
  std::vector<Head> heads;
  const std::string_view own = trim(text.substr(first.end, first.value - first.end));
  const bool dashed = !own.empty() && own.find_first_of(":=|") == nowhere;
  int depth = 0;
  for (std::size_t next = first.value; next < text.size();) {
    const std::size_t at = next;
    const char32_t letter = next_letter(text, next);
    if (letter == '(' || letter == U'“') ++depth;
    if ((letter == ')' || letter == U'”') && depth > 0) --depth;
    const bool dash = dashed && among(letter, dashes) && text[at - 1] == ' ';
    if (depth > 0 || !(among(letter, colons) || dash)) continue;
    const Head& last = heads.empty() ? first : heads.back();
    // An empty value leaves the joint before the next label among the separator's ornaments.
    auto head = head_before(text, last.value - std::min<std::size_t>(last.value - last.end, 2), at,
                            last.label.field, !heads.empty(), subject);
    if (!head || (head->begin <= last.value &&
                  !contains(text.substr(last.end, last.value - last.end), "|") &&
                  text.substr(last.end, last.value - last.end).find_first_of(",;") == nowhere)) {
      continue;
    }
    head->end = at;
    next = head->value = value_start(text, at);
    heads.push_back(*head);
  }
  return heads;
}

std::vector<Line> with_tables_turned(std::vector<Line> lines, Subject subject) {
  std::vector<Line> out;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (at + 1 < lines.size() && turn_table(lines[at], lines[at + 1], subject, out)) {
      ++at;
    } else if (!part_paired_labels(lines[at], subject, out)) {
      out.push_back(std::move(lines[at]));
    }
  }
  return out;
}

}  // namespace tubbyverse::creator
