#include "games/tubbyverse/tools/subjects.hpp"

#include "games/tubbyverse/tools/description.hpp"
#include "games/tubbyverse/tools/look_words.hpp"
#include "games/tubbyverse/tools/sentence_words.hpp"
#include "games/tubbyverse/tools/species.hpp"

namespace tubbyverse::creator {
namespace {

/// How far into a text its subject is looked for, in bytes.
constexpr std::size_t subject_reach = 400;

}  // namespace

bool is_common_word(const Words& words, std::size_t at) {
  return words.is(at, "a an this the aged age") || words.is(at, gender_words) ||
         words.is(at, trait_words) || match<all_species>(words, at, false) ||
         match<alignment_words>(words, at, false) || match<color_words>(words, at, false) ||
         match<size_words>(words, at, false) || match<occupations>(words, at, false) ||
         words.number(at);
}

std::size_t fronted_phrase_end(std::string_view sentence) {
  if (!contains(sentence, ",")) return nowhere;
  const Words words(sentence.substr(0, subject_reach));
  const bool participle = (words[0].plain.ends_with("ed") || words[0].plain.ends_with("ing")) &&
                          words.is(1, "by in from as at to with for on");
  if (!participle && !words.is(0, sentence_openers) && !words.is(0, "also")) return nowhere;
  for (std::size_t at = 2; at < words.size(); ++at) {
    if (!words.is(at, ",")) continue;
    const std::size_t verb =
        words.is(at + 1, "he she they i") ? at + 2 : name_end(words, {at + 1, words.size()});
    if (verb > at + 1 && words.is(verb, "is am are can wants seeks works dreams hopes"))
      return words[at].begin;
  }
  return nowhere;
}

std::size_t inverted_subject(const Words& words) {
  if (!words.is(0, sentence_openers)) return 0;
  for (std::size_t at = 2; at < 14; ++at) {
    if (words.is(at, "lives lived dwells dwelt sleeps") && words.is(at + 1, "a an") &&
        !words.is(at - 1, pronouns))
      return at + 1;
  }
  return 0;
}

bool tells_of_another(const Words& words) {
  if (!words.is(0, "a an")) return false;
  for (std::size_t at = 2; at < 6 && !words.is(at, ", who that with named called"); ++at) {
    if (words.is(at + 1, "him her his me my them their") &&
        (words[at].plain.ends_with("ed") ||
         words.is(at, "took stole ate gave taught found bit slew")))
      return true;
  }
  return false;
}

std::string subject_of(std::string_view paragraph) {
  const Words words(paragraph.substr(0, subject_reach));
  std::size_t from = 0;
  if (words.is(0, sentence_openers)) {
    while (from < words.size() && !words.is(from, ", .")) ++from;
    ++from;
  }
  const std::size_t end = name_end(words, {from, words.size()});
  if (end == from || words.is(from, pronouns) || words.is(from, possessives) ||
      words.is(from, "he's she's it's they're let's that's there's here's") ||
      (end == from + 1 && is_common_word(words, from)))
    return {};
  const std::string_view name = words.text(from, end);
  if (words[end - 1].plain.ends_with("'s")) {
    const bool label = label_of(words.text(end, end + 1), Subject::character) ||
                       label_of(words.text(end + 1, end + 2), Subject::character);
    std::size_t length = name.size() - 1;
    previous_letter(name, length);
    return label ? std::string(name.substr(0, length)) : "";
  }
  const bool verb = words[end].plain.ends_with('s') || words[end].plain.ends_with("ed") ||
                    match<lore_openings>(words, end, false);
  for (std::size_t at = end; verb && at < words.size(); ++at) {
    if (words.is(at, "he she his her he's she's")) return std::string(name);
  }
  return {};
}

}  // namespace tubbyverse::creator
