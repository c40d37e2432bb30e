#include "games/tubbyverse/tools/description.hpp"

#include <algorithm>

#include "games/tubbyverse/tools/look_words.hpp"
#include "games/tubbyverse/tools/measures.hpp"
#include "games/tubbyverse/tools/sentence_words.hpp"
#include "games/tubbyverse/tools/sheet_fields.hpp"
#include "games/tubbyverse/tools/species.hpp"

namespace tubbyverse::creator {
namespace {

/// Within a name, these need no capital.
constexpr std::string_view name_particles =
    "of the de del della di da du la le van von der den no al el ibn bin . \"";
constexpr std::string_view prepositions = "of in at on for to by under near";

/// In words: "fox spirit", "wolf / dragon hybrid".
constexpr std::size_t longest_species = 5;

bool ends_in(const Word& word, std::initializer_list<std::string_view> endings) {
  for (const std::string_view ending : endings) {
    if (word.plain.size() > ending.size() + 2 && word.plain.ends_with(ending)) return true;
  }
  return false;
}

bool is_trait(const Words& words, std::size_t at) {
  return words.is(at, trait_words) ||
         ends_in(words[at], {"ful", "less", "ous", "ish", "ive", "ly", "able", "ible", "ed"});
}

/// One phrase with no comma or "and" in it, read from left to right.
class NounPhrase {
 public:
  NounPhrase(const Words& words, Stretch stretch, CharacterSheet& sheet, std::string& looks)
      : words_(words),
        at_(stretch.from),
        to_(stretch.to),
        unknown_(at_),
        sheet_(sheet),
        looks_(looks) {}

  void read() {
    if (read_belonging()) return;
    const auto number = words_.number(at_);
    if (number && at_ + number->length == to_ && !words_.is(at_, "one")) take(Field::age, to_);
    while (at_ < to_) {
      if (read_measure() || read_species() || read_occupation() || read_adjective()) continue;
      if (words_.is(at_, prepositions)) break;
      ++at_;
    }
    // In "a young quokka named Tam" the last word can only be what Tam is.
    const bool introduced = personal_ || words_.is(to_, "named called") ||
                            (words_.is(unknown_ - 1, articles) && (unknown_ > 1 || to_ == 2));
    if (article_ && introduced && !noun_ && at_ == to_ && unknown_ < to_ && to_ - unknown_ <= 2 &&
        sheet_.species.empty() && !words_[to_ - 1].mark) {
      fill(sheet_, Field::species, words_.text(unknown_, to_));
      unknown_ = to_;
    }
    if (words_.is(at_, "in") && is_clothing(at_ + 1)) take(Field::appearance, to_);
    at_ = to_;
    pass(to_);
  }

 private:
  /// Moves on to `end`, keeping the unknown words that came before.
  void pass(std::size_t end) {
    if (unknown_ < at_) fill(sheet_, Field::other, words_.text(unknown_, at_));
    unknown_ = at_ = end;
  }
  bool take(Field field, std::size_t end) {
    const std::string_view value = words_.text(at_, end);
    pass(end);
    fill(sheet_, field, value);
    return true;
  }

  /// What follows "in": "silver armor", "a top hat", "red".
  bool is_clothing(std::size_t from) const {
    for (std::size_t at = from; at < to_ && !words_.is(at, prepositions); ++at) {
      const auto surface = match<surface_words>(words_, at);
      const auto hat = match<hat_words>(words_, at);
      if (words_[at].capital && !words_[from - 1].capital) return false;
      if (match<wear_words>(words_, at) || (hat && hat->is != Hat::flower) ||
          (surface && surface->is == Surface::cloth) ||
          (at + 1 == to_ && match<color_words>(words_, at)))
        return true;
    }
    return false;
  }

  /// In a list of facts, "ice powers" and "a red cape" are what someone has.
  bool read_belonging() {
    const bool article = words_.is(at_, articles);
    const std::size_t last = to_ - 1;
    if (last == at_ || words_[last].tied) return false;
    for (std::size_t at = at_; at < last; ++at) {
      if (words_.is(at, prepositions)) return false;
    }
    if (words_.is(last, power_nouns) && !article)
      return !words_.denied(last) && take(Field::powers, to_);
    // "Tam is a living scarf" tells what Tam is.
    if (article && sheet_.species.empty() && sheet_.appearance.empty()) return false;
    const bool thing =
        (match<surface_words>(words_, last) && !words_.is(last, "fire flame flames magic")) ||
        match<wear_words>(words_, last) || match<hat_words>(words_, last) ||
        match<weapon_words>(words_, last) || match<part_words>(words_, last);
    return thing && !words_[last].capital && !is_trait(words_, last) &&
           take(Field::appearance, to_);
  }

  bool read_measure() {
    if (const auto age = age_at(words_, at_)) {
      fill(sheet_, Field::age, words_.text(age->from, age->to));
      pass(age->end);
      return personal_ = true;
    }
    const auto height = height_at(words_, at_);
    if (!height) return false;
    take(Field::height, at_ + height->length);
    if (words_.is(at_, "tall high long")) pass(at_ + 1);
    if (words_.is(at_, "in") && words_.is(at_ + 1, "height")) pass(at_ + 2);
    return true;
  }

  bool read_species() {
    std::size_t end = at_;
    while (end < std::min(to_, at_ + longest_species)) {
      const auto species = match<all_species>(words_, end, false);
      if (!species) break;
      end += species.length;
      if (words_.is(end, "/") && match<all_species>(words_, end + 1, false)) ++end;
    }
    // "A giant rabbit" is large, and "a dragon slayer" is no dragon.
    if (end == at_ || (words_.is(at_, "giant tubby") && at_ + 1 < to_)) return false;
    if (end < to_ && (words_.is(end, "slayer tamer rider catcher trainer breeder") ||
                      (words_.is(end, "hunter") && words_.is(end - 1, hunted_species))))
      return false;
    // Adjectives come before a gender, so in "a male pine marten" all that follows is the species.
    // A "bell spirit" needs its first word too.
    if (unknown_ + 1 == at_ &&
        (words_.is(unknown_ - 1, gender_words) || (match<all_species>(words_, at_, false)->vague &&
                                                   !words_[unknown_].plain.ends_with("ing"))))
      at_ = unknown_;
    while (at_ > unknown_ && (words_.is(at_ - 1, species_qualifiers) || words_[at_].tied)) --at_;
    noun_ = true;
    return take(Field::species, std::min(end, to_));
  }

  bool read_occupation() {
    std::size_t end = at_ + match<occupations>(words_, at_, false).length;
    const bool last = at_ + 1 == to_ || words_.is(at_ + 1, prepositions);
    const bool told_later = words_.is(to_, "who") && words_.is(to_ + 1, "works serves");
    const bool derived = last && !told_later && (article_ || noun_) && !is_trait(words_, at_) &&
                         !words_.is(at_, empty_nouns) && !words_.is(at_, "woman") &&
                         ends_in(words_[at_], {"er", "or", "ist", "man", "smith", "ess", "ian"});
    if (end == at_ && (words_.is(at_, occupation_words) || derived)) ++end;
    if (end == at_) return false;
    if (end < to_ && match<all_species>(words_, end, false)) return take(Field::occupation, end);
    // What follows belongs to it: "warrior monk", "captain of the guard".
    if (words_.is(end, "of") || end + 1 == to_)
      end = words_.is(end, gendered_nouns) || words_.is(end, empty_nouns) ? end : to_;
    at_ = unknown_;
    noun_ = true;
    return take(Field::occupation, std::min(end, to_));
  }

  std::size_t looks_length() const {
    if (const auto shade = match<shade_words>(words_, at_);
        shade && match<color_words>(words_, at_ + 1))
      return 1;
    if (words_[at_ + 1].tied &&
        (match<part_words>(words_, at_ + 1) || match<surface_words>(words_, at_ + 1)))
      return 2;
    if (words_.is(at_, look_adjectives)) return 1;
    return std::max<std::size_t>(
        {match<color_words>(words_, at_, false).length,
         match<size_words>(words_, at_, false).length,
         words_.is(at_, "sumo") ? 0 : match<build_words>(words_, at_, false).length});
  }

  bool read_adjective() {
    if (words_.is(at_, articles) || words_.is(at_, empty_nouns)) {
      article_ = article_ || words_.is(at_, "a an");
      pass(at_ + 1);
    } else if (words_.is(at_ + 1, "breathing spitting bending") && at_ + 1 < to_) {
      take(Field::powers, at_ + 2);
    } else if (words_.is(at_, "non") && words_.is(at_ + 1, "binary")) {
      personal_ = take(Field::gender, at_ + 2);
    } else if (words_.is(at_, gender_words) || words_.is(at_, gendered_nouns)) {
      personal_ = take(Field::gender, at_ + 1);
    } else if (const auto side = match<alignment_words>(words_, at_, false);
               side && !words_.is(at_ + 1, "at with") &&
               !(words_.is(at_, "good bad") && side.length == 1 && at_ + 1 < to_ &&
                 !words_.is(at_ + 1, sided_nouns) && !match<all_species>(words_, at_ + 1))) {
      if (sheet_.type.empty()) sheet_.type = sim::name_of(side->is);
      pass(at_ + side.length);
      personal_ = true;
    } else if (const std::size_t length = looks_length(); length > 0) {
      extend(looks_, " ", words_.text(at_, at_ + length));
      pass(at_ + length);
      personal_ = true;
    } else if (is_trait(words_, at_) && !words_[at_ + 1].tied) {
      ++at_;
      pass(at_);
    } else {
      return false;
    }
    return true;
  }

  const Words& words_;
  std::size_t at_;
  std::size_t to_;
  /// The first of the words before `at_` that mean nothing yet.
  std::size_t unknown_;
  CharacterSheet& sheet_;
  std::string& looks_;
  /// What has been met: "a" or "an"; an age, gender, side or look; a species or occupation.
  bool article_ = false;
  bool personal_ = false;
  bool noun_ = false;
};

}  // namespace

bool describes_someone(const Words& words, std::size_t at) {
  return is_trait(words, at) || ends_in(words[at], {"ing"}) || words.is(at, look_adjectives) ||
         words.is(at, occupation_words) || words.is(at, gendered_nouns) ||
         words.is(at, empty_nouns) || match<build_words>(words, at, false) ||
         words.is(at, "blind deaf mute dead alive immortal awesome amazing epic op me you");
}

std::size_t name_end(const Words& words, Stretch stretch) {
  std::size_t end = stretch.from;
  if (words.is(end, "\"") && words[end + 1].capital) {
    const std::size_t close = name_end(words, {end + 1, stretch.to});
    return close < stretch.to && words.is(close, "\"") ? close + 1 : end;
  }
  for (std::size_t at = stretch.from; at < stretch.to; ++at) {
    if (at == 0 && words.is(at, sentence_openers) && !words[1].capital) break;
    const bool letters = words[at].capital && !words.is(at, "i i'm");
    const bool number = at > stretch.from && at == end && words.number(at) && !age_at(words, at) &&
                        !height_at(words, at);
    if (letters || (at > stretch.from && words[at].tied) || number) {
      end = at + 1;
      continue;
    }
    const bool joins = at == stretch.from
                           ? words.is(at, "the al el de van von") && words[at + 1].capital
                           : words.is(at, name_particles);
    if (!joins) break;
  }
  return end;
}

void read_description(const Words& words, Stretch stretch, CharacterSheet& sheet,
                      std::string& looks) {
  std::size_t from = stretch.from;
  // In "the child of a demon and a human" neither is the species.
  bool of_others = false;
  for (std::size_t at = from; at <= stretch.to; ++at) {
    of_others = of_others || (words.is(at, "of") && words.is(at + 1, "a an"));
    if (at < stretch.to && of_others && words.is(at, "and")) continue;
    if (at < stretch.to && !words.is(at, ", ; : - ( ) and but")) continue;
    if (from < at) NounPhrase(words, {from, at}, sheet, looks).read();
    from = at + 1;
    of_others = false;
  }
}

}  // namespace tubbyverse::creator
