#include "games/tubbyverse/tools/item_leftovers.hpp"

#include <algorithm>
#include <cmath>

#include "games/tubbyverse/tools/item_words.hpp"
#include "games/tubbyverse/tools/sentence_words.hpp"

namespace tubbyverse::creator {
namespace {

/// They lead up to a type or a bonus, and say nothing without it.
constexpr std::string_view leading_words =
    "a an the this these is are it's its of to by for with you your wearer wielder user wearer's "
    "wielder's pair suit give gives giving grant grants granting add adds adding boost boosts "
    "raise "
    "raises increase increases provides deal deals dealing does has make makes run move bonus "
    "extra more point points percent";
/// In words, from a number to the stat that it counts.
constexpr std::size_t stat_reach = 4;

class Leftovers {
 public:
  Leftovers(const ItemSentence& sentence, ItemSheet& sheet)
      : text_(sentence.text), words_(text_), used_(words_.size()), sheet_(sheet) {
    for (const Stretch stretch : sentence.used) use(stretch.from, stretch.to);
  }

  /// The noun that opens the description, and not the one in "hidden in a boot".
  void use_type() {
    for (std::size_t at = 0; at < words_.size(); ++at) {
      if (used_[at]) continue;
      if (words_.is(at, "that which who in on from for against with when")) return;
      const auto type = match<item_type_words>(words_, at);
      if (type && type->is == sheet_.type) use(at, at + type.length);
    }
  }

  /// Whether the sheet's bonus stands in this sentence.
  bool use_bonus() {
    for (std::size_t at = 0; at < words_.size(); ++at) {
      if (!sheet_.amount) {
        // "Makes you faster" is all used, but not "protects the village".
        const auto stat = match<stat_words>(words_, at);
        if (stat && words_[at + stat.length].mark && use_stat(at, at + 1)) return true;
        continue;
      }
      const auto number = words_.number(at);
      if (!number || number->value != std::abs(*sheet_.amount)) continue;
      const std::size_t end = at + number->length;
      if (!use_stat(at - std::min(at, stat_reach), end + stat_reach) && !words_.is(at - 1, "+"))
        continue;
      use(at, end + (words_.is(end, "damage dmg") ? 1 : 0));
      return true;
    }
    return false;
  }

  void keep() {
    if (std::count(used_.begin(), used_.end(), true) == 0)
      return void(sheet_.unplaced.emplace_back(text_));
    for (std::size_t from = 0; from < words_.size();) {
      std::size_t to = from;
      while (to < words_.size() && !used_[to]) ++to;
      keep_run(from, to);
      from = to + 1;
    }
  }

 private:
  void use(std::size_t from, std::size_t to) {
    for (std::size_t at = from; at < std::min(to, used_.size()); ++at) used_[at] = true;
  }

  bool use_stat(std::size_t from, std::size_t to) {
    bool found = false;
    for (std::size_t at = from; at < to; ++at) {
      const auto stat = match<stat_words>(words_, at);
      if (!stat || stat->is != sheet_.stat) continue;
      use(at, at + stat.length);
      found = true;
    }
    return found;
  }

  bool is_empty_word(std::size_t at) const {
    return words_[at].mark || words_.is(at, linking_words) || words_.is(at, leading_words);
  }

  void keep_run(std::size_t from, std::size_t to) {
    std::size_t end = to;
    while (end > from && is_empty_word(end - 1)) --end;
    if (end == from) return;
    // Only what leads up to a used word goes: "it bites you" keeps its end.
    if (to == words_.size()) end = to;
    while (words_[end - 1].mark && !words_.is(end - 1, "%")) --end;
    const auto is_sign = [&] { return words_.is(from, "+ -") && words_.number(from + 1); };
    while (!is_sign() && (words_[from].mark || words_.is(from, linking_words) ||
                          words_.is(from, "a an the this is are it's")))
      ++from;
    if (words_.is(end, ")") && contains(words_.text(from, end), "(")) ++end;
    sheet_.unplaced.emplace_back(words_.text(from, end));
  }

  std::string_view text_;
  Words words_;
  std::vector<bool> used_;
  ItemSheet& sheet_;
};

}  // namespace

void keep_leftovers(const std::vector<ItemSentence>& sentences, ItemSheet& sheet) {
  bool bonus_found = false;
  for (const ItemSentence& sentence : sentences) {
    Leftovers leftovers(sentence, sheet);
    if (&sentence == sentences.data()) leftovers.use_type();
    bonus_found = bonus_found || leftovers.use_bonus();
    leftovers.keep();
  }
}

}  // namespace tubbyverse::creator
