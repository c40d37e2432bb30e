#include "games/tubbyverse/tools/tagger/features.hpp"

#include <algorithm>

#include "games/tubbyverse/tools/item_words.hpp"
#include "games/tubbyverse/tools/look_words.hpp"
#include "games/tubbyverse/tools/measures.hpp"
#include "games/tubbyverse/tools/side_words.hpp"
#include "games/tubbyverse/tools/species.hpp"

namespace tubbyverse::creator {
namespace {

Feature feature(char kind, std::string_view value) { return hash_of(kind + std::string(value)); }

/// Without apostrophes, which many leave out, and with a 0 for each digit.
std::string spelling_of(const Word& word) {
  std::string spelling = word.plain;
  if (!word.mark) std::erase(spelling, '\'');
  std::replace_if(spelling.begin(), spelling.end(), is_digit, '0');
  return spelling;
}

char shape_of(const Words& words, std::size_t at) {
  const std::string_view text = words.text(at, at + 1);
  if (words[at].mark) return '.';
  if (is_digit(text[0])) return '0';
  if (!words[at].capital) return 'a';
  if (!is_capital(text[0])) return '?';
  return text.size() > 1 && std::none_of(text.begin(), text.end(), is_small) ? 'A' : 'B';
}

/// A capital, or the lack of one, says more in a text that has both.
char habit_of(const Words& words) {
  bool small = false;
  bool capitals = false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    small = small || shape_of(words, at) == 'a';
    capitals = capitals || (words[at].capital && !words[at - 1].mark && !words.is(at, "i i'm"));
  }
  return !small ? 'A' : capitals ? 'B' : 'a';
}

template <const auto& table>
std::size_t listed(const Words& words, std::size_t at) {
  return match<table>(words, at).length;
}

/// How many words each table knows from `at` on.
auto known_lengths(const Words& words, std::size_t at) {
  const auto height = height_at(words, at);
  const auto age = age_at(words, at);
  const auto number = words.number(at);
  return std::array{listed<all_species>(words, at),
                    listed<occupations>(words, at),
                    listed<color_words>(words, at),
                    listed<element_words>(words, at),
                    listed<alignment_words>(words, at),
                    listed<item_type_words>(words, at),
                    listed<stat_words>(words, at),
                    listed<weapon_words>(words, at),
                    std::max(listed<surface_words>(words, at), listed<face_words>(words, at)),
                    std::max(listed<wear_words>(words, at), listed<hat_words>(words, at)),
                    std::max(listed<size_words>(words, at), listed<build_words>(words, at)),
                    height ? height->length : 0,
                    age ? age->end - at : 0,
                    number ? number->length : 0};
}

}  // namespace

std::vector<Features> features_of(const Words& words, Subject subject) {
  std::vector<Features> all(words.size());
  std::unordered_map<std::string, int> met;
  const char habit = habit_of(words);
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string spelling = spelling_of(words[at]);
    Features& own = all[at];
    own.push_back(feature('w', spelling));
    own.push_back(feature('c', std::string{shape_of(words, at), habit}));
    own.push_back(feature('l', std::string(1, '0' + std::min<std::size_t>(spelling.size(), 9))));
    for (const std::size_t length : {1, 2, 3}) {
      if (spelling.size() > length + 1)
        own.push_back(feature('e', spelling.substr(spelling.size() - length)));
    }
    if (subject == Subject::item) own.push_back(feature('f', "item"));
    if (words[at].tied) own.push_back(feature('f', "tied"));
    if (words[at].plain.ends_with("'s")) own.push_back(feature('f', "owner"));
    if (met[spelling]++ > 0) own.push_back(feature('f', "again"));
    if (const auto label = label_of(words[at].plain, subject))
      own.push_back(feature('h', std::to_string(static_cast<int>(label->field))));
  }
  for (std::size_t at = 0; at < words.size(); ++at) {
    char table = 'a';
    for (const std::size_t length : known_lengths(words, at)) {
      for (std::size_t step = 0; step < length; ++step)
        all[at + step].push_back(feature(step == 0 ? 't' : 'u', std::string(1, table)));
      ++table;
    }
  }
  return all;
}

}  // namespace tubbyverse::creator
