#include "games/tubbyverse/tools/description.hpp"
#include "games/tubbyverse/tools/encoding.hpp"
#include "games/tubbyverse/tools/entries.hpp"
#include "games/tubbyverse/tools/item_leftovers.hpp"
#include "games/tubbyverse/tools/item_words.hpp"
#include "games/tubbyverse/tools/sentence_words.hpp"
#include "games/tubbyverse/tools/sheets.hpp"
#include "games/tubbyverse/tools/values.hpp"

namespace tubbyverse::creator {
namespace {

struct Bonus {
  std::optional<Stat> stat;
  std::optional<double> amount;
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
    const bool minus = words.is(at - 1, "-") && words[at - 1].end == words[at].begin;
    const double amount = minus ? -number->value : number->value;
    const auto stat = stat_counted(words, at, end);
    if (only && stat != only) continue;
    if (stat && (!minus || stat == Stat::defense)) return {stat, amount};
    if (!bare.amount && (stat || any_number || words.is(at - 1, "+"))) bare = {stat, amount};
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

/// "Power: 25" names no power.
bool is_rating(Field field, std::string_view value) {
  return field == Field::powers && value.find_first_not_of("+0123456789") == nowhere;
}

class ItemReader {
 public:
  ItemSheet read(const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) read_entry(entry);
    if (!title_.empty() && !sheet_.name.empty() && title_ != sheet_.name)
      sheet_.unplaced.push_back(title_);
    if (sheet_.name.empty()) sheet_.name = title_;
    for (const std::string_view sentence : sentences_of(loose_)) read_sentence(sentence);
    for (Texts* list : {&sheet_.powers, &sheet_.skills, &sheet_.abilities}) drop_repeats(*list);
    infer_type();
    infer_bonus();
    keep_leftovers(sentences_, sheet_);
    return std::move(sheet_);
  }

 private:
  Texts& moves(Field field) {
    return field == Field::powers   ? sheet_.powers
           : field == Field::skills ? sheet_.skills
                                    : sheet_.abilities;
  }

  void read_loose(const std::string& line) {
    const Words words(std::string_view(line).substr(0, 200));
    // "Sun Ring (accessory)", "Sun Ring - heals 5 HP" and "Sun Ring +3" name it and go on.
    std::size_t end = 0;
    while (end < words.size() && !words.is(end, "( [ , - : ; | +")) ++end;
    const std::string_view opening = words.text(0, end);
    const bool describes = !words[end - 1].capital && (end > 3 || bonus_in(opening, false).amount ||
                                                       first_match<stat_words>(Words(opening)));
    if (!titled_ && !describes && !bonus_in(opening, false).stat) title_ = title_of(opening);
    const bool named = !titled_ && !title_.empty();
    titled_ = true;
    if (!named) return extend(loose_, "\n", line);
    extend(loose_, "\n", trim(std::string_view(line).substr(words[end - 1].end), " ,-:;|"));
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
    } else if (entry.field == Field::bonus || is_rating(entry.field, value) ||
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

  /// Gives where the name ends, or nothing if the item has another.
  std::optional<std::size_t> read_name(const Words& words, Stretch stretch) {
    std::size_t end = name_end(words, stretch);
    if (end == stretch.from) {
      while (end < stretch.to && !words.is(end, ", ; . ! ( that which with and it is gives")) ++end;
    }
    const std::string name = single_value(words.text(stretch.from, end));
    if (sheet_.name.empty()) sheet_.name = name;
    return sheet_.name == name ? std::optional(end) : std::nullopt;
  }

  void read_sentence(std::string_view text) {
    const Words words(text);
    std::size_t start = 0;
    while (const auto request = match<request_words>(words, start, false)) start += request.length;
    const std::size_t opening = words.is(0, pronouns) ? 1 : 0;
    std::vector<Stretch> used{{0, start}};
    // In "Cursed ring" and "Lost iron sword" the first word is an adjective.
    const bool adjective =
        opening == 0 && words.is(0, "cursed lost forged abandoned") &&
        (match<item_type_words>(words, 1) ||
         (match<item_type_words>(words, 2) && !words.is(1, "by in from of for as with a an the")));
    const bool past = !adjective && (match<lore_openings>(words, opening, false) ||
                                     words.is(opening + 1, "belonged said"));
    for (std::size_t at = start; at < words.size(); ++at) {
      const auto cue = match<item_cue_words>(words, at, false);
      if (!cue) continue;
      Stretch value{at + cue.length, at + cue.length};
      while (value.to < words.size() && !match<item_cue_words>(words, value.to, false) &&
             !words.is(value.to, "; it +"))
        ++value.to;
      const std::size_t from = at;
      at = value.to - 1;
      while (value.to > value.from && words.is(value.to - 1, linking_words)) --value.to;
      if (cue->is == Field::name) {
        used.push_back({from, read_name(words, value).value_or(from)});
      } else {
        add_moves(words.text(value.from, value.to), moves(cue->is), sheet_.unplaced);
        used.push_back({from, value.to});
      }
    }
    // "The Sun Ring is…", "Windstep makes you…".
    const std::size_t end = name_end(words, {start, words.size()});
    const bool verb = words.is(end, "is are was , ( -") || (start > 0 && words[end].mark) ||
                      (words[end].plain.ends_with('s') &&
                       (end > start + 1 || !match<item_type_words>(words, end)));
    const bool common = words.is(start, "a an this these it") ||
                        (end == start + 1 && (match<stat_words>(words, start) ||
                                              words.is(start, "the gives grants adds")));
    if (end > start && verb && !common && !past)
      used.push_back({start, read_name(words, {start, end}).value_or(start)});
    if (past && !bonus_in(text, false).amount) return extend(sheet_.lore, " ", text);
    extend(effects_, "\n", text);
    extend(described_, "\n", text);
    sentences_.push_back({text, std::move(used)});
  }

  void infer_type() {
    std::optional<ItemType> type = stated_type_;
    if (!type) type = type_in(implied_type_);
    // The name is left out of its own description, where it could mislead.
    const std::size_t own = sheet_.name.size() <= 200 ? described_.find(sheet_.name) : nowhere;
    if (own != nowhere) described_.replace(own, sheet_.name.size(), ",");
    const auto sentences = sentences_of(described_);
    const Words first(sentences.empty() ? "" : sentences[0]);
    const bool effect = first.is(0, "+") || match<stat_words>(first, 0) ||
                        first.is(0, "gives grants adds boosts makes");
    if (!type && !effect && !sentences.empty()) type = type_in(sentences[0]);
    if (!type) type = type_in(sheet_.name);
    if (!type && Words(sheet_.lore.substr(0, 8)).is(0, "a an this"))
      type = type_in(sentences_of(sheet_.lore)[0]);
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
    for (const std::string* text : {&effects_, &sheet_.lore}) {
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
    for (const std::string* text : {&effects_, &sheet_.name, &sheet_.lore}) mention(*text);
    sheet_.stat =
        bonus.stat.value_or(sheet_.type == ItemType::accessory ? Stat::speed : Stat::healing);
    sheet_.amount = bonus.amount;
  }

  ItemSheet sheet_;
  std::string title_;
  bool titled_ = false;
  std::optional<ItemType> stated_type_;
  /// Text to infer from, a line to each source: the name's label, what stands under no label, the
  /// sentences of that which are not lore, what stands under a stat's label, and other effects.
  std::string implied_type_;
  std::string loose_;
  std::string described_;
  std::string bonuses_;
  std::string effects_;
  std::vector<ItemSentence> sentences_;
};

}  // namespace

sim::Result<ItemSheet> read_item(std::string_view bytes) {
  const auto text = sheet_text(bytes);
  if (!text) return text.error();
  return ItemReader().read(entries_of(*text, Subject::item));
}

}  // namespace tubbyverse::creator
