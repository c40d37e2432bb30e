#include "games/tubbyverse/tools/sentences.hpp"

#include "games/tubbyverse/tools/description.hpp"
#include "games/tubbyverse/tools/look_words.hpp"
#include "games/tubbyverse/tools/measures.hpp"
#include "games/tubbyverse/tools/sentence_words.hpp"
#include "games/tubbyverse/tools/sheet_fields.hpp"
#include "games/tubbyverse/tools/species.hpp"
#include "games/tubbyverse/tools/subjects.hpp"
#include "games/tubbyverse/tools/values.hpp"

namespace tubbyverse::creator {
namespace {

/// The words that announce a field, and the value that follows them.
struct Clause {
  Field field = Field::description;
  std::size_t cue = 0;
  Stretch value;
};

class Sentence {
 public:
  Sentence(std::string_view text, CharacterSheet& sheet, std::string& looks)
      : text_(text), words_(text), sheet_(sheet), looks_(looks) {}

  void read() {
    std::size_t start = 0;
    while (const auto request = match<request_words>(words_, start, false)) {
      // From a character who has a name, "I want to" tells a goal.
      const bool wish =
          words_.is(start, "i i'd") && (words_.is(start + request.length, "to") ||
                                        (!sheet_.name.empty() && words_.is(start + 2, "to")));
      if (wish) break;
      start += request.length + (words_.is(start + request.length, ", ! :") ? 1 : 0);
      requested_ = true;
    }
    if (const std::size_t found = inverted_subject(words_); found > 0 && sheet_.name.empty()) {
      fill(sheet_, Field::other, words_.text(0, found));
      start = found;
      requested_ = true;
    }
    if (!requested_ && tells_of_past()) return fill(sheet_, Field::lore, text_);
    const std::vector<Clause> clauses = clauses_from(start);
    const Stretch subject = trimmed(clauses[0].value);
    if (clauses.size() > 1 && read_reversed(subject, clauses[1])) return;
    if (!is_about_character(subject, clauses)) return fill(sheet_, Field::other, text_);
    const std::size_t unplaced = sheet_.unplaced.size();
    const std::size_t placed = amount_placed();
    for (const Clause& clause : clauses) read_clause(clause);
    if (amount_placed() > placed || sheet_.unplaced.size() == unplaced) return;
    sheet_.unplaced.resize(unplaced);
    fill(sheet_, Field::other, text_);
  }

 private:
  std::size_t amount_placed() const {
    std::size_t amount = looks_.size();
    sim::each_field(sheet_, [&](std::string_view name, const auto& field) {
      if (name != "unplaced") amount += field.size();
    });
    return amount;
  }

  bool is_own_name(Stretch name) const {
    const std::string_view known = std::string_view(sheet_.name).substr(0, 200);
    for (std::size_t at = name.from; at < name.to; ++at) {
      if (!words_.is(at, articles) && contains(known, words_.text(at, at + 1))) return true;
    }
    return false;
  }

  bool tells_of_past() const {
    if (tells_of_another(words_)) return true;
    std::size_t at = words_.is(0, pronouns) ? 1 : 0;
    if (const std::size_t end = name_end(words_, {0, words_.size()}); is_own_name({0, end}))
      at = end;
    if (match<cue_words>(words_, at, false) && !words_.is(at, "was")) return false;
    if (sheet_.name.empty() && at == 0 && first_cue(Field::name)) return false;
    if (words_.is(at, "was") && match<cue_words>(words_, at, false).length > 1) return false;
    const std::size_t verb = at + (words_.is(at, "was were") ? 1 : 0);
    return match<lore_openings>(words_, at, false) ||
           (at > 0 && words_[verb].plain.ends_with("ed"));
  }

  bool first_cue(Field field) const {
    for (std::size_t at = 0; at < words_.size(); ++at) {
      const auto cue = match<cue_words>(words_, at, false);
      if (cue && cue->is == field) return true;
    }
    return false;
  }

  /// "Her sworn enemies are", "whose goal is to", "Kit's age is".
  std::optional<Clause> owned_label(std::size_t at) const {
    const bool owner =
        words_.is(at, possessives) || (words_[at].capital && words_[at].plain.ends_with("'s"));
    if (!owner && at > 0 && !words_.is(at - 1, ", ;")) return std::nullopt;
    const std::size_t first = at + (owner ? 1 : 0);
    for (std::size_t verb = first + 1; verb <= first + 4; ++verb) {
      if (!words_.is(verb, "is are was were include includes")) continue;
      for (std::size_t from = first; from < verb && (owner || from == first); ++from) {
        const auto label = label_of(words_.text(from, verb), Subject::character);
        if (!label || label->field == Field::section) continue;
        // A brother's name is not the character's.
        if (from > first && words_[from - 1].plain.ends_with("'s")) break;
        if (!owner && label->doubtful) break;
        const std::size_t value = verb + (words_.is(verb + 1, "to that called named") ? 2 : 1);
        return Clause{label->field, at, {value, value}};
      }
      if (!words_.is(at, possessives)) break;
      return Clause{tells_of_looks(words_.text(first, verb)) ? Field::feature : Field::other,
                    at,
                    {at, verb + 1}};
    }
    return std::nullopt;
  }

  /// "Has a rival named Kuro", "has a sister called Yuri": the name is another's.
  std::optional<Clause> named_possession(std::size_t at) const {
    if (!words_.is(at, "has have owns rides wields carries") || !words_.is(at + 1, "a an one two"))
      return std::nullopt;
    for (std::size_t verb = at + 3; verb <= at + 5 && !words_[verb - 1].mark; ++verb) {
      if (!words_.is(verb, "named called")) continue;
      const auto label = label_of(words_.text(verb - 1, verb), Subject::character);
      if (label && is_list(label->field)) return Clause{label->field, at, {verb + 1, verb + 1}};
      const std::size_t end = name_end(words_, {verb + 1, std::min(verb + 8, words_.size())});
      if (tells_of_looks(words_.text(at, verb)))
        return Clause{Field::appearance, at, {at + 1, end}};
      return Clause{Field::other, at, {at, words_.is(end, "who that ,") ? words_.size() : end}};
    }
    return std::nullopt;
  }

  std::optional<Clause> cue_at(std::size_t at) const {
    if (words_[at].mark) return std::nullopt;
    if (auto owned = owned_label(at)) return owned;
    if (auto named = named_possession(at)) return named;
    // A capital within a sentence marks a name, unless the writer shouts.
    if (at > 0 && words_[at].capital && !words_.is(at, "i'm aka a") &&
        is_small(words_.text(at, at + 1).back()))
      return std::nullopt;
    if (words_[at].tied) return std::nullopt;
    if (words_.is(at, power_verbs)) return Clause{Field::powers, at, {at, at + 1}};
    const auto feeling = match<feeling_words>(words_, at, false);
    const std::size_t object = at + (words_.is(at + 1, "the") ? 2 : 1);
    if (feeling && at > 0 && !words_[at].capital && words_[object].capital)
      return Clause{feeling->is, at, {at + 1, at + 1}};
    const auto cue = match<cue_words>(words_, at, false);
    if (!cue) return std::nullopt;
    return Clause{cue->is, at, {at + cue.length, at + cue.length}};
  }

  /// Whether a new clause can start here: in "wants to be known as the best" none does.
  bool may_interrupt(const Clause& open, std::size_t at) const {
    if (open.field == Field::description || open.field == Field::name) return true;
    if (at == open.value.from) return false;
    if (words_.is(at, "with from"))
      return open.field == Field::occupation || open.field == Field::aliases;
    const bool relative = words_.is(at - 1, "who that which") || words_.is(at, "whose who's");
    if (relative && words_.is(at - (words_.is(at, "whose who's") ? 1 : 2), "and but")) return true;
    if (relative || words_.is(at, "named called")) {
      return !names_people(open.field) && open.field != Field::goals &&
             open.field != Field::crimes &&
             (relative || (sheet_.name.empty() && open.field != Field::powers)) &&
             !(open.field == Field::appearance && words_.is(at - 1, "that which") &&
               !sheet_.name.empty());
    }
    if (open.field == Field::goals && words_.is(at, "have wear carry work fight travel live go"))
      return words_.is(at - 1, pronouns);
    return words_.is(at - 1, linking_words) || words_.is(at - 1, "( )");
  }

  std::vector<Clause> clauses_from(std::size_t start) const {
    std::vector<Clause> clauses{{.cue = start, .value = {start, start}}};
    for (std::size_t at = start; at < words_.size();) {
      Clause& open = clauses.back();
      auto next = cue_at(at);
      if (next && !may_interrupt(open, at)) next.reset();
      const bool aside = open.field != Field::description && at > open.value.from;
      if (!next && aside && words_.is(at - 1, ", and") &&
          (age_at(words_, at) || height_at(words_, at))) {
        next = Clause{Field::description, at, {at, at + 1}};
      }
      if (!next && names_people(open.field) && words_.is(at, "who whom whose"))
        next = Clause{Field::loose, at, {at, words_.size()}};
      if (!next && (open.field == Field::description || is_single(open.field)) && at > start &&
          words_.is(at, "who that") && !cue_at(at + 1) && !words_.is(at + 1, linking_words)) {
        next = Clause{Field::other, at, {at, at + 1}};
      }
      if (next) clauses.push_back(*next);
      at = next ? std::max(next->value.to, at + 1) : at + 1;
      clauses.back().value.to = at;
    }
    return clauses;
  }

  Stretch trimmed(Stretch stretch) const {
    while (stretch.to > stretch.from &&
           (words_.is(stretch.to - 1, linking_words) || words_.is(stretch.to - 1, "( ?"))) {
      // "Can see it" keeps its last word; "and it" does not.
      if (words_.is(stretch.to - 1, "it") && stretch.to - 1 > stretch.from &&
          !words_.is(stretch.to - 2, linking_words))
        break;
      --stretch.to;
    }
    while (stretch.from < stretch.to && words_.is(stretch.from, ", : -")) ++stretch.from;
    return stretch;
  }

  /// "Kuro is her rival."
  bool read_reversed(Stretch subject, const Clause& clause) {
    const Stretch rest = trimmed(clause.value);
    if (clause.field != Field::description || !words_.is(rest.from, possessives) ||
        words_.is(subject.from, pronouns))
      return false;
    const auto label = label_of(words_.text(rest.from + 1, rest.to), Subject::character);
    if (!label || !is_stored(label->field) || subject.from == subject.to) return false;
    fill(sheet_, label->field, words_.text(subject.from, subject.to));
    if (clause.value.to < words_.size())
      fill(sheet_, Field::other, words_.text(clause.value.to, words_.size()));
    return true;
  }

  bool is_about_character(Stretch subject, const std::vector<Clause>& clauses) const {
    if (requested_ || subject.from == subject.to || words_.is(subject.from, "a an this"))
      return true;
    if (words_.is(subject.from, pronouns) || words_.is(subject.from, possessives)) return false;
    const Stretch name{subject.from, name_end(words_, subject)};
    if (is_own_name(name)) return true;
    if (sheet_.name.empty() && clauses.size() > 1 && clauses[1].field == Field::name) return true;
    const bool named =
        name.to > name.from && (name.to == subject.to || words_.is(name.to, ", ( - the"));
    if (named && sheet_.name.empty() && (clauses.size() > 1 || name.to < subject.to)) return true;
    if (named && name.to == subject.to && clauses.size() > 1) return false;
    if (sheet_.name.empty() && subject.to - subject.from <= 2 && clauses.size() > 1) return true;
    // A bare description: "tall red oni", "19 years old".
    if (clauses.size() > 1 && clauses[1].field == Field::description &&
        !words_.is(subject.from, "the"))
      return false;
    for (std::size_t at = subject.from; at < subject.to && subject.to - subject.from <= 12; ++at) {
      if (match<all_species>(words_, at, false) || match<occupations>(words_, at, false) ||
          age_at(words_, at) || height_at(words_, at) || words_.is(at, gender_words)) {
        return !words_.is(subject.from, "the") || sheet_.species.empty() ||
               contains(sheet_.species.substr(0, 200), words_[at].plain);
      }
    }
    return false;
  }

  /// "My character is zorg", "meet zorg, a robot".
  bool is_introduced(Stretch value) const {
    const std::size_t at = value.from;
    const bool introduces = words_.is(at - 1, "meet introducing") ||
                            (words_.is(at - 1, "is") && words_.is(at - 2, "character oc fighter"));
    return introduces && (at + 1 == value.to || words_.is(at + 1, ", the")) && !words_[at].mark &&
           !is_common_word(words_, at) && !describes_someone(words_, at);
  }

  void read_who(Stretch value, bool subject) {
    // "Aged 40, Bruno is…"
    if (const auto age = age_at(words_, value.from);
        age && age->end < value.to && words_.is(age->end, ",")) {
      read_description(words_, {value.from, age->end}, sheet_, looks_);
      value.from = age->end + 1;
    }
    std::size_t end = name_end(words_, value);
    const bool before_verb = subject && !requested_ && words_.is(value.to, "is was");
    if (end == value.from + 1 && is_common_word(words_, value.from) &&
        !(end == value.to && before_verb) && (value.from == 0 || words_.is(value.from, "a"))) {
      if (!words_.is(end, "(") && (!words_.is(end, ",") || !words_.is(end + 1, articles)))
        end = value.from;
    }
    if (words_.is(value.from, "a an") && value.from + 1 < value.to) end = value.from;
    // "kit is a fox", typed without capitals.
    if (end == value.from && before_verb && value.to - value.from <= 2 &&
        !is_common_word(words_, value.from))
      end = value.to;
    if (end == value.from && subject && is_introduced(value)) ++end;
    if (end > value.from && (sheet_.name.empty() || is_own_name({value.from, end}))) {
      if (sheet_.name.empty()) fill(sheet_, Field::name, words_.text(value.from, end));
      value.from = end;
    }
    read_description(words_, value, sheet_, looks_);
  }

  void read_name(Stretch value) {
    std::size_t end = name_end(words_, value);
    if (end == value.from || words_.is(value.from, "\" '")) {
      while (end < value.to && !words_.is(end, ", ; ( - and the")) ++end;
    }
    const std::string_view name = words_.text(value.from, end);
    const bool own = sheet_.name.empty() || name.starts_with(sheet_.name) ||
                     one_of(name, std::string_view(sheet_.name).substr(0, 200));
    fill(sheet_, own ? Field::name : Field::aliases, name);
    read_description(words_, {end, value.to}, sheet_, looks_);
  }

  void read_possession(const Clause& clause, Stretch value) {
    const std::string_view text = words_.text(value.from, value.to);
    if (value.to - value.from > 1 && words_.is(value.to - 1, power_nouns)) {
      return fill(sheet_, Field::powers, text);
    }
    const bool looks = tells_of_looks(text) || !words_.is(clause.cue, "has have with");
    if (looks) return fill(sheet_, Field::appearance, text);
    fill(sheet_, Field::other, words_.text(clause.cue, value.to));
  }

  void read_clause(const Clause& clause) {
    Stretch value = trimmed(clause.value);
    if (words_.is(clause.cue - 1, "(") && words_.is(value.to - 1, ")")) --value.to;
    if (value.from >= value.to) return;
    const std::string_view text = words_.text(value.from, value.to);
    const std::string_view whole = words_.text(clause.cue, value.to);
    switch (clause.field) {
      case Field::description: return read_who(value, clause.cue == clause.value.from);
      case Field::name: return read_name(value);
      case Field::appearance: return read_possession(clause, value);
      case Field::feature: return fill(sheet_, Field::appearance, whole);
      case Field::loose:
      case Field::other: return fill(sheet_, Field::other, whole);
      case Field::type:
      case Field::role:
        if (!side_of(text).empty()) return fill(sheet_, Field::type, side_of(text));
        return read_description(words_, value, sheet_, looks_);
      case Field::age: return read_description(words_, value, sheet_, looks_);
      case Field::given_name: return read_name(value);
      case Field::title: return fill(sheet_, Field::aliases, text);
      default: break;
    }
    if (is_single(clause.field) && words_.is(value.from, "a an")) ++value.from;
    // "Known as Ash, a fox" and "works as a guide in the hills" go on to something else.
    std::size_t end = value.from;
    while (end < value.to &&
           !(is_single(clause.field) && end > value.from && words_.is(end, ", ; in at for")) &&
           !(clause.field == Field::aliases && words_.is(end, ",") && words_.is(end + 1, "a an"))) {
      ++end;
    }
    fill(sheet_, clause.field, words_.text(value.from, end));
    read_description(words_, {end, value.to}, sheet_, looks_);
  }

  std::string_view text_;
  Words words_;
  CharacterSheet& sheet_;
  std::string& looks_;
  /// It opens with "Make me" or the like.
  bool requested_ = false;
};

/// "Known as the Ash Widow, Senna is…" reads as two sentences, the main one first.
void read_sentence(std::string_view text, CharacterSheet& sheet, std::string& looks) {
  const std::size_t comma = fronted_phrase_end(text);
  if (comma == nowhere) return Sentence(text, sheet, looks).read();
  Sentence(trim(text.substr(comma + 1)), sheet, looks).read();
  const Words front(text.substr(0, comma));
  const std::size_t number = front.is(1, "just only age") ? 2 : 1;
  if (front.is(0, "at") && front.number(number) && front.size() == number + 1)
    return fill(sheet, Field::age, front.text(number, number + 1));
  if (match<lore_openings>(front, 0, false)) return fill(sheet, Field::lore, text);
  Sentence(text.substr(0, comma), sheet, looks).read();
}

}  // namespace

void read_sentences(const Texts& paragraphs, CharacterSheet& sheet) {
  std::string looks;
  for (const std::string& paragraph : paragraphs) {
    for (const std::string_view text : sentences_of(paragraph)) read_sentence(text, sheet, looks);
  }
  if (sheet.name.empty() && !paragraphs.empty()) sheet.name = subject_of(paragraphs[0]);
  // After a comma, the "blue" of "tall blue" would run on into "red cape".
  if (!looks.empty() && !sheet.appearance.empty()) looks += "; ";
  sheet.appearance.insert(0, looks);
}

}  // namespace tubbyverse::creator
