// Text as words, and vocabularies to look the words up in.
#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "games/tubbyverse/tools/text.hpp"

namespace tubbyverse::creator {

/// A word, a number or one mark of punctuation.
struct Word {
  /// In small plain letters, with straight quotation marks.
  std::string plain;
  std::size_t begin = 0;
  std::size_t end = 0;
  bool mark = false;
  bool capital = false;
  /// A hyphen ties it to the word before.
  bool tied = false;
};

/// Refers to the text that it was made from. Past either end are empty words.
class Words {
 public:
  explicit Words(std::string_view text);

  std::size_t size() const { return words_.size(); }
  const Word& operator[](std::size_t at) const { return at < size() ? words_[at] : none_; }
  bool is(std::size_t at, std::string_view list) const { return one_of((*this)[at].plain, list); }
  /// The words from `from` up to `to`, as written.
  std::string_view text(std::size_t from, std::size_t to) const;
  /// In digits, or in words up to the hundreds. `length` is how many words it takes.
  struct Number {
    double value = 0;
    std::size_t length = 0;
  };
  std::optional<Number> number(std::size_t at) const;
  /// Whether "no", "without" or the like stands shortly before it.
  bool denied(std::size_t at) const;

 private:
  std::string_view text_;
  std::vector<Word> words_;
  Word none_{.mark = true};
};

/// Whether the full stop at `at` closes a sentence, and not "Dr." or an initial.
bool ends_sentence(std::string_view text, std::size_t at);

/// Spells out a list such as "ally, best|close? friend": `|` is a choice and `?` may be left out.
std::vector<std::string> phrases_of(std::string_view list);

/// Finds the longest known phrase among words, as written or with its last word in the plural.
class Phrases {
 public:
  struct Found {
    std::size_t row = 0;
    std::size_t length = 0;
  };
  void add(std::string_view list, std::size_t row);
  std::optional<Found> find(const Words& words, std::size_t at, bool plurals) const;

 private:
  /// The opening of a longer phrase has the row `nowhere`.
  std::unordered_map<std::string, std::size_t> rows_;
};

template <class Row>
struct Match {
  const Row* row = nullptr;
  std::size_t length = 0;

  explicit operator bool() const { return row != nullptr; }
  const Row* operator->() const { return row; }
};

/// The row of `table` whose `words` stand at `at`.
template <const auto& table>
auto match(const Words& words, std::size_t at, bool plurals = true) {
  using Row = std::remove_cvref_t<decltype(table[0])>;
  static const Phrases phrases = [] {
    Phrases all;
    for (std::size_t row = 0; row < std::size(table); ++row) all.add(table[row].words, row);
    return all;
  }();
  const auto found = phrases.find(words, at, plurals);
  return found ? Match<Row>{&table[found->row], found->length} : Match<Row>{};
}

/// The first row of `table` that the words mention and do not deny.
template <const auto& table>
auto first_match(const Words& words) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto found = match<table>(words, at);
    if (found && !words.denied(at)) return found;
  }
  return decltype(match<table>(words, 0)){};
}

/// A row of a vocabulary whose words all mean one thing.
template <class T>
struct Meaning {
  T is;
  std::string_view words;
};

}  // namespace tubbyverse::creator
