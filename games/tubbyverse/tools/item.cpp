#include "games/tubbyverse/tools/encoding.hpp"
#include "games/tubbyverse/tools/entries.hpp"
#include "games/tubbyverse/tools/item_words.hpp"
#include "games/tubbyverse/tools/naming.hpp"
#include "games/tubbyverse/tools/sentences.hpp"
#include "games/tubbyverse/tools/tagger/tagger.hpp"
#include "games/tubbyverse/tools/values.hpp"

namespace tubbyverse::creator {
namespace {

struct Bonus {
  std::optional<Stat> stat;
  std::optional<double> amount;
  bool percent = false;
};

/// The stat that a number at `at` counts: the word just after it, or else the nearest before.
std::optional<Stat> stat_counted(const Words& words, std::size_t at, std::size_t end) {
  std::optional<Stat> before;
  std::size_t from = at;
  while (from > 0 && at - from < 6 && !words.is(from - 1, ", ; . and")) --from;
  while (from < at) {
    const auto stat = match<stat_words>(words, from);
    if (stat) before = stat->is;
    from += stat ? stat.length : 1;
  }
  // "Healed 40 soldiers" counts soldiers.
  if (words[end].plain.ends_with('s') && !words[end].capital && !match<stat_words>(words, end) &&
      !words.is(end, "points pts hearts bonus less plus as"))
    return std::nullopt;
  for (std::size_t next = end; next < end + 4; ++next) {
    if (words.is(next, "armor armour")) return Stat::defense;
    if (const auto stat = match<stat_words>(words, next)) {
      // "Blocks 5 damage" and "heals 5 damage" are no attack.
      const bool harm = words.is(next, "damage dmg") && before && before != Stat::speed;
      return harm ? before : stat->is;
    }
    if (!words.is(next,
                  "% percent to x more extra bonus point points of your max the fire ice base run"))
      break;
  }
  return before;
}

/// "-5 defense", "10% slower" or "lowers your speed by 2", but not "reduces damage by 2".
bool is_loss(const Words& words, std::size_t at, std::size_t end) {
  const std::size_t verb = at - (words.is(at - 3, "your") ? 4 : 3);
  return (words.is(at - 1, "-") && words[at - 1].end == words[at].begin) ||
         words.is(end + (words.is(end, "% percent") ? 1 : 0), "slower weaker") ||
         (words.is(at - 1, "by") && !words.is(at - 2, "damage") &&
          words.is(verb, "lower lowers reduce reduces decrease decreases cuts"));
}

/// The first number that counts a stat, or failing that one that can only be a bonus.
/// With `only`, other stats are passed over.
Bonus bonus_in(std::string_view text, bool any_number, std::optional<Stat> only = {}) {
  const Words words(text);
  Bonus bare;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto number = words.number(at);
    if (!number) continue;
    const std::size_t end = at + number->length;
    const bool dice =
        words[end].plain.size() > 1 && words[end].plain[0] == 'd' && is_digit(words[end].plain[1]);
    if (words.is(end, other_units) || dice || words.is(at - 1, "level lv tier")) continue;
    const bool spelt = !is_digit(words[at].plain[0]);
    if (spelt && !match<stat_words>(words, end) && !words.is(end, "percent points to extra") &&
        !words.is(at - 1, "by"))
      continue;
    const bool minus = is_loss(words, at, end);
    const Bonus bonus{stat_counted(words, at, end), minus ? -number->value : number->value,
                      words.is(end, "% percent")};
    if (only && bonus.stat != only) continue;
    if (bonus.stat && !minus) return bonus;
    if (!bare.amount && (bonus.stat || any_number || words.is(at - 1, "+"))) bare = bonus;
  }
  return bare;
}

/// In a name the last noun counts, unless "of" follows one: "Sword Charm", "Ring of Blades".
std::optional<ItemType> type_in(std::string_view text) {
  const Words words(text);
  std::optional<ItemType> type;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto found = match<item_type_words>(words, at);
    if (found && !(type && words.is(at, "item"))) type = found->is;
    if (!found && type && (!words[at].capital || words.is(at, "of"))) break;
    if (words.is(at, "that which who his her your their for against")) break;
    if (found) at += found.length - 1;
  }
  return type;
}

class ItemReader {
 public:
  Reading<ItemSheet> read(const std::vector<Entry>& entries) {
    titled_ = entries.size() == 1;
    for (const Entry& entry : entries) read_entry(entry);
    if (!title_.empty() && !sheet_.name.empty() && title_ != sheet_.name)
      sheet_.unplaced.push_back(title_);
    if (sheet_.name.empty()) sheet_.name = title_;
    for (const Phrase& phrase : phrases_in(loose_, Subject::item)) read_phrase(phrase);
    for (Texts* list : {&sheet_.powers, &sheet_.skills, &sheet_.abilities}) drop_repeats(*list);
    infer_type();
    infer_bonus();
    keep_the_rest();
    return std::move(sheet_);
  }

 private:
  Texts& moves(Field field) {
    return field == Field::powers   ? sheet_.powers
           : field == Field::skills ? sheet_.skills
                                    : sheet_.abilities;
  }

  void read_loose(const std::string& line) {
    const bool heads = !std::exchange(titled_, true) && !bonus_in(line, false).amount &&
                       line.find_first_of("(,") == nowhere;
    if (heads) title_ = title_of(line);
    if (!heads || title_.empty()) extend(loose_, "\n", line);
  }

  void read_entry(const Entry& entry) {
    const std::string value = entry.value(entry.field == Field::lore ? "\n" : ", ");
    if (entry.field == Field::loose) return read_loose(value);
    if (entry.field == Field::section || says_nothing(value)) return;
    const Words label(entry.label);
    // "Weapon: Thunder Reed" gives a type and a name.
    const bool typed = match<item_type_words>(label, 0).length == label.size() &&
                       !Words(value).number(0) && !value.starts_with('+');
    if (sheet_.name.empty() && (entry.field == Field::name || (typed && title_.empty()))) {
      sheet_.name = single_value(value);
      if (!label.is(0, "item")) extend(implied_type_, " ", entry.label);
    } else if (entry.field == Field::type && !stated_type_ && type_in(value)) {
      stated_type_ = type_in(value);
      if (Words(value).size() > 1) extend(effects_, "\n", value);
    } else if (entry.field == Field::lore) {
      extend(sheet_.lore, "\n", value);
    } else if (entry.field == Field::bonus || (entry.field == Field::powers && is_rating(value)) ||
               label.is(0, "armor armour")) {
      extend(bonuses_, "\n", entry.written());
      if (label.is(0, "armor armour")) extend(implied_type_, " ", entry.label);
      if (Words(value).size() > 3 || !bonus_in(value, true).amount)
        sheet_.unplaced.push_back(entry.written());
    } else if (is_list(entry.field)) {
      extend(effects_, "\n", entry.written());
      for (const std::string& line : entry.lines)
        add_moves(line, moves(entry.field), sheet_.unplaced);
    } else if (!titled_ && sheet_.name.empty() && !label_of(entry.label, Subject::item)) {
      return read_loose(entry.written());
    } else {
      if (!label_of(entry.label, Subject::item)) extend(effects_, "\n", value);
      sheet_.unplaced.push_back(entry.written());
    }
    titled_ = titled_ || is_stored(entry.field);
  }

  void read_phrase(const Phrase& phrase) {
    const auto& [tag, text, sure] = phrase;
    if (tag == Tag::lore) return extend(sheet_.lore, " ", text);
    if (tag == Tag::name && sheet_.name.empty() && (sure || thing_.empty())) {
      sheet_.name = single_value(text);
    } else if (tag == Tag::thing && thing_.empty() && (sure || sheet_.name.empty())) {
      thing_ = text;
    } else if (tag == Tag::effect) {
      stated_effects_.push_back(text);
      extend(described_, "\n", text);
    } else if (sure && sim::is_among(tag, Tag::power, Tag::skill, Tag::ability)) {
      add_moves(text,
                tag == Tag::power   ? sheet_.powers
                : tag == Tag::skill ? sheet_.skills
                                    : sheet_.abilities,
                sheet_.unplaced);
    } else if (text != sheet_.name) {
      sheet_.unplaced.push_back(text);
      if (tag == Tag::name) sheet_.guesses.push_back({"name", single_value(text), text});
      if (tag == Tag::power) sheet_.guesses.push_back({"powers", text, text});
    }
  }

  /// What sort of thing it is serves as a missing name, and of its effects only one counts.
  void keep_the_rest() {
    const bool bare = match<item_type_words>(Words(thing_), 0).length == Words(thing_).size();
    if (sheet_.name.empty()) sheet_.name = thing_;
    if (sheet_.name != thing_ && !bare) sheet_.unplaced.push_back(thing_);
    for (const std::string& effect : stated_effects_) {
      const auto stat = first_match<stat_words>(Words(effect));
      const Bonus bonus = bonus_in(effect, true);
      const bool counts = bonus.amount ? bonus.amount == sheet_.amount &&
                                             bonus.stat.value_or(sheet_.stat) == sheet_.stat
                                       : stat && stat->is == sheet_.stat;
      if (!counts) sheet_.unplaced.push_back(effect);
    }
    sheet_.suggested_name = name_for(sheet_);
  }

  void infer_type() {
    std::optional<ItemType> type = stated_type_;
    for (const std::string* text : {&implied_type_, &thing_, &sheet_.name}) {
      if (!type) type = type_in(*text);
    }
    if (!type && Words(sheet_.lore.substr(0, 8)).is(0, "a an this"))
      type = type_in(sheet_.lore.substr(0, sheet_.lore.find('.')));
    sheet_.type = type.value_or(ItemType::item);
  }

  void infer_bonus() {
    // Of several bonuses, a weapon's attack and an armour's defence count.
    const auto best_in = [&](std::string_view text, bool any_number) {
      Bonus usual;
      if (sheet_.type == ItemType::weapon) usual = bonus_in(text, any_number, Stat::attack);
      if (sheet_.type == ItemType::armor) usual = bonus_in(text, any_number, Stat::defense);
      return usual.amount > 0 ? usual : bonus_in(text, any_number);
    };
    Bonus bonus = best_in(bonuses_, true);
    for (const std::string* text : {&effects_, &loose_, &sheet_.lore}) {
      const Bonus found = best_in(*text, false);
      if (!bonus.amount && found.amount) bonus = found;
    }
    const auto mention = [&](std::string_view text) {
      const auto stat = first_match<stat_words>(Words(text));
      if (!bonus.stat && stat) bonus.stat = stat->is;
    };
    mention(bonuses_);
    if (!bonus.stat && sheet_.type == ItemType::weapon) bonus.stat = Stat::attack;
    mention(described_);
    if (!bonus.stat && sheet_.type == ItemType::armor) bonus.stat = Stat::defense;
    for (const std::string* text : {&effects_, &thing_, &sheet_.name, &loose_, &sheet_.lore})
      mention(*text);
    sheet_.stat =
        bonus.stat.value_or(sheet_.type == ItemType::accessory ? Stat::speed : Stat::healing);
    sheet_.amount = bonus.amount;
    sheet_.percent = bonus.percent;
  }

  Reading<ItemSheet> sheet_;
  std::string title_;
  bool titled_ = false;
  std::optional<ItemType> stated_type_;
  /// Text to infer from, a line to each source: the name's label, what stands under no label, the
  /// effects within that, what stands under a stat's label, and other effects.
  std::string implied_type_;
  std::string loose_;
  std::string described_;
  std::string bonuses_;
  std::string effects_;
  /// From the text under no label: "magic ring", and each "makes you faster".
  std::string thing_;
  Texts stated_effects_;
};

}  // namespace

sim::Result<Reading<ItemSheet>> read_item(std::string_view bytes) {
  const auto text = sheet_text(bytes);
  if (!text) return text.error();
  if (auto lack = tagger_data().lack()) return *lack;
  return ItemReader().read(entries_of(*text, Subject::item));
}

}  // namespace tubbyverse::creator
