#include "games/tubbyverse/tools/encoding.hpp"
#include "games/tubbyverse/tools/entries.hpp"
#include "games/tubbyverse/tools/look_words.hpp"
#include "games/tubbyverse/tools/measures.hpp"
#include "games/tubbyverse/tools/naming.hpp"
#include "games/tubbyverse/tools/sentences.hpp"
#include "games/tubbyverse/tools/sheet_fields.hpp"
#include "games/tubbyverse/tools/sheets.hpp"
#include "games/tubbyverse/tools/side_words.hpp"
#include "games/tubbyverse/tools/species.hpp"
#include "games/tubbyverse/tools/tagger/tagger.hpp"
#include "games/tubbyverse/tools/values.hpp"

namespace tubbyverse::creator {
namespace {

class CharacterReader {
 public:
  Reading<CharacterSheet> read(const std::vector<Entry>& entries) {
    titled_ = !has_labels(entries);
    for (const Entry& entry : entries) read_entry(entry);
    settle_name();
    read_sentences(loose_, sheet_);
    if (sheet_.name.empty()) sheet_.name = sheet_.full_name;
    if (sheet_.type.empty()) sheet_.type = implied_side_;
    for (Texts* list : {&sheet_.aliases, &sheet_.romantic_interests, &sheet_.allies,
                        &sheet_.enemies, &sheet_.crimes, &sheet_.powers, &sheet_.goals}) {
      drop_repeats(*list);
    }
    sheet_.suggested_name = name_for(sheet_);
    return std::move(sheet_);
  }

 private:
  void keep(const Entry& entry) {
    // "Weapon: none" does say something.
    const std::string value = entry.value(" ");
    const bool unarmed = Words(entry.label).is(0, "weapon weapons") && Words(value).is(0, "none");
    if (unarmed || !says_nothing(value)) sheet_.unplaced.push_back(entry.written());
  }

  void take_first(const Entry& entry, std::string& value) {
    if (!value.empty()) return keep(entry);
    value = single_value(entry.value(" "));
  }

  void read_loose(const std::string& line) {
    // "The fox next door" and "evil dragon" describe; "Old Moth" names.
    const Words words(std::string_view(line).substr(0, 200));
    const std::size_t last = words.size() - 1;
    const bool describes = !words[last].capital && !words.is(last - 1, "cr") &&
                           (first_match<all_species>(words) || first_match<occupations>(words) ||
                            first_match<alignment_words>(words) || age_at(words, 0));
    std::string title = titled_ || describes ? "" : title_of(line);
    titled_ = titled_ || !line.starts_with('"');
    if (title.empty()) return extend(loose_, "\n", line);
    title_ = std::move(title);
  }

  /// "Villain: Doctor Moth", at the head of a sheet, gives a side and a name.
  void read_other(const Entry& entry) {
    if (titled_ || !Words(entry.label).is(0, "hero heroine villain") || contains(entry.label, " "))
      return keep(entry);
    title_ = title_of(entry.value(" "));
    if (title_.empty()) return keep(entry);
    implied_side_ = side_of(entry.label);
    titled_ = true;
  }

  void read_side(const Entry& entry) {
    const std::string value = entry.value(", ");
    const Words words(value);
    const std::string_view side = side_of(value);
    const bool role = entry.field == Field::role;
    const bool all = !side.empty() && words.size() == first_match<alignment_words>(words).length;
    if (role && !all && !contains(value, "tagonist")) {
      if (implied_side_.empty()) implied_side_ = side;
      return role_.push_back(&entry);
    }
    if (!side.empty() && sheet_.type.empty()) {
      sheet_.type = side;
      if (!all) keep(entry);
    } else if (side.empty() && first_match<all_species>(words) && sheet_.species.empty()) {
      fill(sheet_, Field::species, value);
    } else {
      keep(entry);
    }
  }

  void read_entry(const Entry& entry) {
    if (is_stored(entry.field)) titled_ = true;
    switch (entry.field) {
      case Field::loose: return read_loose(entry.lines[0]);
      case Field::section:
        if (implied_side_.empty()) implied_side_ = side_of(entry.label);
        return;
      case Field::other: return read_other(entry);
      case Field::feature: return keep(entry);
      case Field::powers:
        if (is_rating(entry.value(" "))) return keep(entry);
        break;
      case Field::given_name: return take_first(entry, given_name_);
      case Field::surname: return take_first(entry, surname_);
      case Field::title: return titles_.push_back(&entry);
      case Field::role:
      case Field::type: return read_side(entry);
      case Field::description: {
        const std::string text = entry.value("\n");
        return fill(sheet_, tells_of_looks(text) ? Field::appearance : Field::lore, text);
      }
      case Field::lore:
      case Field::appearance: return fill(sheet_, entry.field, entry.value("\n"));
      case Field::archetype:
        if (!says_nothing(entry.value(" "))) {
          const std::string_view side = side_of(entry.label);
          implied_side_ =
              side.empty() || contains(entry.label, "/") ? side_of(entry.value(" ")) : side;
        }
        break;
      default: break;
    }
    if (!is_list(entry.field)) return fill(sheet_, entry.field, entry.value(", "));
    for (const std::string& line : entry.lines) fill(sheet_, entry.field, line);
  }

  /// The weaker sources of a field wait until the stronger ones have been read.
  void settle_name() {
    if (!surname_.empty()) {
      std::string whole = given_name_.empty() ? sheet_.name : given_name_;
      if (!whole.ends_with(surname_)) extend(whole, " ", surname_);
      fill(sheet_, sheet_.name.empty() ? Field::name : Field::full_name, whole);
    }
    if (surname_.empty()) fill(sheet_, Field::name, given_name_);
    fill(sheet_, Field::name, title_);
    for (const Entry* title : titles_) {
      fill(sheet_, sheet_.name.empty() ? Field::name : Field::aliases, title->value(", "));
    }
    for (const Entry* role : role_) {
      if (!sheet_.occupation.empty()) keep(*role);
      if (sheet_.occupation.empty()) fill(sheet_, Field::occupation, role->value(", "));
    }
  }

  Reading<CharacterSheet> sheet_;
  std::string loose_;
  /// The line that heads the sheet, and whether the place for one has passed.
  std::string title_;
  bool titled_ = false;
  std::string given_name_;
  std::string surname_;
  std::vector<const Entry*> titles_;
  std::vector<const Entry*> role_;
  /// From a label such as "Type of Villain", for a sheet that states no side.
  std::string_view implied_side_;
};

}  // namespace

sim::Result<Reading<CharacterSheet>> read_character(std::string_view bytes) {
  const auto text = sheet_text(bytes);
  if (!text) return text.error();
  if (auto lack = tagger_data().lack()) return *lack;
  return CharacterReader().read(entries_of(*text, Subject::character));
}

}  // namespace tubbyverse::creator
