#include "games/tubbyverse/tools/entries.hpp"

#include <algorithm>

#include "games/tubbyverse/tools/heads.hpp"
#include "games/tubbyverse/tools/species.hpp"
#include "games/tubbyverse/tools/stat_block.hpp"
#include "games/tubbyverse/tools/values.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {
namespace {

constexpr std::string_view subject_words =
    "he she they it i his her their its my he's she's they're it's i'm this";

constexpr Meaning<bool> sign_offs[] = {
    {true,
     "thanks, thank you, feel free, hope you, let me know, please, that's all|it, p . s, ps"}};

/// Where a value gives way to other text in its line: "Kit. She is a fox" or "armour; +7 defence".
std::size_t value_end(std::string_view value, Field field) {
  if (is_prose(field) || !is_stored(field)) return value.size();
  int depth = 0;
  for (std::size_t at = 1; at + 1 < value.size(); ++at) {
    const char letter = value[at];
    depth += letter == '(' ? 1 : letter == ')' && depth > 0 ? -1 : 0;
    if (depth > 0 || !among(letter, U";|., ")) continue;
    const Words next(value.substr(at + 1, 16));
    const bool runs_on = next.is(0, "he she hes shes he's she's") && !next.is(1, "/") &&
                         !next[0].capital && is_single(field) && field != Field::gender;
    // YAML has comments.
    if (letter == ' ' && (runs_on || value.substr(at).starts_with(" # "))) return at;
    const bool brief = is_single(field) && field != Field::occupation && field != Field::archetype;
    if (letter == '.' && ends_sentence(value, at) &&
        (is_single(field) || next.is(0, subject_words) || next.is(0, "+"))) {
      if (field != Field::name || !value.substr(0, at).ends_with('.')) return at;
    }
    if ((letter == ';' || letter == '|') && brief && value[at + 1] == ' ') return at;
    const bool describes = next.is(0, "a an male female") ||
                           (value[at + 1] == ' ' && next.number(0) && !next[0].capital);
    if (letter == ',' && (next.is(0, "+") || (field == Field::name && describes))) {
      if (is_single(field)) return at;
    }
  }
  return value.size();
}

bool is_moves(Field field) {
  return field == Field::powers || field == Field::skills || field == Field::abilities;
}

bool is_sign_off(std::string_view text) {
  return static_cast<bool>(match<sign_offs>(Words(text.substr(0, 40)), 0, false));
}

bool reads_as_name(std::string_view text) { return !title_of(trim(text)).empty(); }

class EntryReader {
 public:
  EntryReader(std::vector<Line> lines, Subject subject)
      : lines_(std::move(lines)), subject_(subject) {
    int unseparated = 0;
    int separated = 0;
    for (Line& line : lines_) {
      // The dash of "-5 defense" is no bullet.
      if (subject == Subject::item && is_digit(line.text[0]) &&
          (line.before.ends_with('-') || line.before.ends_with("−")))
        line = {.text = "-" + line.text, .gap = line.gap};
      const auto head = opening_head(line, subject_);
      if (head && head->known) ++separated;
      if (!head && unseparated_head(line, subject_)) ++unseparated;
    }
    unseparated_ = unseparated >= 2 && unseparated > separated;
  }

  std::vector<Entry> read() {
    for (const Line& line : lines_) read_line(line);
    return std::move(entries_);
  }

 private:
  Field field() const { return entries_.empty() ? Field::loose : entries_.back().field; }

  /// Whether the line is set under the open label, as a list's items are.
  bool nested(const Line& line) const {
    if (opener_ == nullptr || line.heading || beside_) return false;
    return opener_->heading || line.indent > opener_->indent ||
           (!line.lead.empty() && line.lead != opener_->lead);
  }

  /// "Speed" above "7" is a label.
  bool above_number(const Line& line) const {
    if (&line == &lines_.back()) return false;
    const Words next(std::string_view((&line + 1)->text).substr(0, 16));
    return next.size() <= 3 && next.number(next.is(0, "+") ? 1 : 0);
  }

  /// "Flare: a bright burst", below "Powers:" or another such line.
  bool describes_move(const Line& line, const Head& head) const {
    const Texts& above = entries_.back().lines;
    if (beside_ || (!above.empty() && (line.gap || !contains(above.back(), ":")))) return false;
    return Words(std::string_view(line.text).substr(head.value, 60)).size() >= 2;
  }

  /// Whether a line with no separator, below a bare label's value, is a label that we do not know.
  bool is_unknown_label(const Line& line) const {
    if (!bare_ || field() == Field::loose || entries_.back().lines.empty() ||
        &line == &lines_.back() || line.text.size() > 40 || reads_as_sentence(line.text))
      return false;
    // It is dressed as the label above, and the value between them is not.
    const auto dress = [](const Line& of) {
      const bool shouts = std::none_of(of.text.begin(), of.text.end(), is_small);
      return of.lead + (of.bold > 0 ? "b" : "") + (shouts && of.text.size() > 3 ? "s" : "");
    };
    if (!dress(line).empty() && dress(line) == dress(*opener_) &&
        dress(line) != dress(*(opener_ + 1)))
      return !is_prose(field());
    if (line.text.find_first_of("(0123456789") != nowhere) return false;
    if (field() == Field::species) return !first_match<all_species>(Words(line.text));
    return field() == Field::age || field() == Field::height || field() == Field::gender;
  }

  /// Whether what looks like a label is only part of the open field's value.
  bool is_value(const Line& line, const Head& head) const {
    const Field open = field();
    const Field own = head.label.field;
    if (line.heading) return false;
    if (head.bare && head.label.doubtful) {
      if (opener_ == nullptr || (own != open && above_number(line))) return false;
      if (is_physical(open) && !entries_.back().lines.empty()) return false;
      if (head.label.likely && bare_ && own != open && line.lead.empty() &&
          !entries_.back().lines.empty())
        return false;
      const bool alike = (line.bold > 0 && opener_->bold > 0) ||
                         (!line.lead.empty() && line.lead == opener_->lead);
      return !alike && open != Field::section && (!line.gap || entries_.back().lines.empty());
    }
    if (head.bare)
      return !is_stored(own) && nested(line) && !opener_->heading && !line.lead.empty() &&
             !line.gap && is_list(open);
    const bool moves = is_moves(open);
    if (!nested(line)) return moves && !head.known && describes_move(line, head);
    if (open == Field::appearance) return own == Field::feature || !head.known;
    if (is_prose(open)) return !head.known;
    if (moves && head.label.doubtful && own != Field::feature) return true;
    return is_list(open) && open != Field::bonus && !head.known;
  }

  bool continues(const Line& line) const {
    const Field open = field();
    if (open == Field::loose || open == Field::section || line.heading) return false;
    if (is_prose(open)) return true;
    const bool first = entries_.back().lines.empty();
    if (first && (bare_ || !line.lead.empty()) && !is_single(open)) return true;
    if (nested(line) && !line.lead.empty() && (first || open != Field::name)) return true;
    if (Words(line.text.substr(0, 16)).is(0, subject_words) && reads_as_sentence(line.text))
      return false;
    if (first) return bare_ || !is_single(open) || !reads_as_sentence(line.text);
    if (line.gap || is_sign_off(line.text)) return false;
    if (entries_.back().lines.back().ends_with(',')) return true;
    if (is_single(open) || subject_ == Subject::item) {
      return !beside_ && open != Field::name && open != Field::title &&
             !reads_as_sentence(line.text) && !among(line.text[0], U"+-");
    }
    return !beside_ || !reads_as_sentence(line.text);
  }

  void add_value(std::string_view value) {
    value = trim(value);
    // YAML opens a block of text with one of these.
    if (value.empty() || one_of(value, "| > |- >-")) return;
    Texts& lines = entries_.back().lines;
    if (!lines.empty() && value.starts_with('(') && value.ends_with(')'))
      return extend(lines.back(), " ", value);
    const std::size_t end = value_end(value, field());
    lines.emplace_back(value.substr(0, end));
    if (end < value.size()) add_loose(trim(value.substr(end + 1)));
  }

  void add_loose(std::string_view text) {
    if (has_letters(text)) entries_.push_back({.lines = {std::string(text)}});
  }

  /// A sentence that an editor wrapped goes on in small letters.
  bool wraps(const Line& line) const {
    if (entries_.empty() || field() != Field::loose || line.gap || !line.lead.empty()) return false;
    const std::string& last = entries_.back().lines.back();
    if (last.size() < 40 || among(last.back(), U".!?")) return false;
    return is_small(line.text[0]) ? !Words(line.text.substr(0, 16)).is(0, subject_words)
                                  : last.size() >= 60;
  }

  /// Below "## Powers" each lesser heading names a move, and the text under it describes that.
  bool read_subheaded(const Line& line, bool labelled) {
    const bool describes = subheaded_ && !line.heading && !labelled && is_moves(field());
    subheaded_ = describes || (line.heading && !labelled && is_moves(field()) && opener_->heading &&
                               line.lead.size() > opener_->lead.size());
    if (!subheaded_) return false;
    Texts& lines = entries_.back().lines;
    if (!describes) lines.push_back(line.text);
    if (describes) extend(lines.back(), (&line - 1)->heading ? ": " : " ", line.text);
    return true;
  }

  void read_line(const Line& line) {
    const std::string_view text = line.text;
    auto head = opening_head(line, subject_);
    if (!head && unseparated_) head = unseparated_head(line, subject_);
    if (head && !head->known && head->value < text.size() && line.heading) head.reset();
    if (read_subheaded(line, head && head->known && !head->label.doubtful)) return;
    if (head && is_value(line, *head)) {
      if (!head->bare || continues(line)) return add_value(text);
      head.reset();
    }
    if (!head && is_unknown_label(line)) {
      head = Head{.label = {Field::other},
                  .known = false,
                  .bare = true,
                  .end = text.size(),
                  .value = text.size()};
    }
    const bool carried = !head && continues(line);
    const Head first = head.value_or(Head{.label = {carried ? field() : Field::loose}});
    const std::vector<Head> later =
        line.whole ? std::vector<Head>() : later_heads(text, first, subject_);
    const auto value_of = [&](const Head& own, std::size_t next) {
      if (next == later.size()) return trim(text.substr(own.value), later.empty() ? "" : ";,| ");
      std::string_view value =
          text.substr(own.value, std::max(later[next].begin, own.value) - own.value);
      for (std::size_t end = value.size(); end > 0; value = value.substr(0, end)) {
        if (!among(previous_letter(value, end), U" ,;|/\t，；、｜•·・✦★☆♡◆-–—")) break;
      }
      return value;
    };
    if (head) {
      open(line, *head, value_of(*head, 0));
    } else if (carried) {
      add_value(value_of(first, 0));
    } else if (wraps(line)) {
      extend(entries_.back().lines.back(), " ", value_of(first, 0));
    } else {
      add_loose(value_of(first, 0));
    }
    for (std::size_t at = 0; at < later.size(); ++at)
      open(line, later[at], value_of(later[at], at + 1));
  }

  void open(const Line& line, const Head& head, std::string_view value) {
    const std::string_view label =
        std::string_view(line.text).substr(head.begin, head.end - head.begin);
    entries_.push_back({.field = head.label.field, .label = std::string(trim(label))});
    const std::size_t own = entries_.size() - 1;
    if (field() == Field::section && !trim(value).empty()) {
      const bool names = Words(label).is(0, "character oc item") && reads_as_name(value);
      entries_.back().field = names ? Field::name : Field::other;
    }

    opener_ = &line;
    bare_ = head.bare;
    add_value(value.substr(0, line.text[0] == '<' ? value.rfind("</") : nowhere));
    // In a wiki's box, further values follow the first on lines of their own.
    beside_ = !entries_[own].lines.empty() && !line.heading;
    if (contains(line.text.substr(head.end, head.value - head.end), "=")) beside_ = false;
  }

  std::vector<Line> lines_;
  Subject subject_;
  /// The sheet puts only a space after its labels.
  bool unseparated_ = false;
  std::vector<Entry> entries_;
  /// The line of the open entry's label, whether it had no separator, and whether it had a value.
  const Line* opener_ = nullptr;
  bool bare_ = false;
  bool beside_ = false;
  /// The open entry's last value was a heading.
  bool subheaded_ = false;
};

}  // namespace

std::string Entry::value(std::string_view joint) const {
  // JSON and YAML quote every line, where a story quotes only its speech.
  const bool quoted =
      !is_list(field) && std::all_of(lines.begin(), lines.end(), [](const std::string& line) {
        return line[0] == '"' && line.find('"', 1) == line.size() - 1;
      });
  std::string text;
  for (const std::string& line : lines)
    extend(text, text.ends_with(',') ? " " : joint, trim(line, quoted ? "\"" : ""));
  return text;
}

std::string Entry::written() const {
  std::string text = label;
  extend(text, ": ", value(", "));
  return text;
}

std::vector<Entry> entries_of(std::string_view text, Subject subject) {
  std::vector<Entry> entries =
      EntryReader(with_tables_turned(with_stat_block_labelled(sheet_lines(text)), subject), subject)
          .read();
  if (has_labels(entries)) return entries;
  // In "new oc: Odo the fox" the colon follows no label.
  for (Entry& entry : entries) {
    const auto label = label_of(entry.label, subject);
    if (entry.field == Field::other && (!label || label->field == Field::section))
      entry = {.lines = {entry.written()}};
  }
  return entries;
}

bool has_labels(const std::vector<Entry>& entries) {
  return std::any_of(entries.begin(), entries.end(),
                     [](const Entry& entry) { return is_stored(entry.field); });
}

bool reads_as_sentence(std::string_view text) {
  const Words words(text.substr(0, 200));
  if (words.size() > 2 && words.is(0, subject_words) &&
      (!words[1].capital || words.is(0, "i i'm"))) {
    if (!words.is(0, "his her their its my")) return true;
  }
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (words.is(at, "(")) break;
    if (!words[at].capital && words.is(at, "is was are were has wants can named called who"))
      return true;
  }
  return words.size() > 4 && ends_sentence(text, text.size() - 1);
}

std::string title_of(std::string_view text) {
  const Words words(text);
  if (words.size() == 0 || words.size() > 12 || reads_as_sentence(text)) return {};
  if (words.is(0, "\" +") && words.is(words.size() - 1, "\"") && words.size() > 5) return {};
  if (words.is(0, "make create generate design build give please hi hello hey here here's + i'm"))
    return {};
  if (words.is(0, "something anything someone anyone whatever idk surprise") && !words[1].capital)
    return {};
  if (words.size() > 2 && text.ends_with('.') && !words[words.size() - 2].capital &&
      !words.number(words.size() - 2))
    return {};
  if (words.is(0, "a an my") && !words[1].capital) return {};
  if (words.is(words.size() - 1, ": idea ideas form application template notes") ||
      std::count(text.begin(), text.end(), '|') > 1)
    return {};
  for (std::size_t at = 1; at < words.size(); ++at) {
    // "Odo - Character Sheet", "Odo | Fan Wiki".
    const auto heading = words.is(at, "- |")
                             ? label_of(words.text(at + 1, words.size()), Subject::character)
                             : std::nullopt;
    if ((heading && heading->field == Field::section) ||
        (words.is(at, "- |") && words.is(words.size() - 1, "wiki fandom")) ||
        (words.is(at, "- | ( ,") && words.is(at + 1, "cr")))
      return single_value(words.text(0, at));
    if (words.is(at, ", -") && !words[at + 1].capital && !words.is(at + 1, "the")) return {};
    if (words.is(at, "with that please") && !words[at].capital) return {};
  }
  return single_value(text);
}

}  // namespace tubbyverse::creator
