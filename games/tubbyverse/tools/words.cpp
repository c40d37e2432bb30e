#include "games/tubbyverse/tools/words.hpp"

#include <algorithm>

namespace tubbyverse::creator {
namespace {

constexpr Meaning<int> number_words[] = {
    {1, "one, single"}, {2, "two, twin"},  {3, "three"},     {4, "four"},       {5, "five"},
    {6, "six"},         {7, "seven"},      {8, "eight"},     {9, "nine"},       {10, "ten"},
    {11, "eleven"},     {12, "twelve"},    {13, "thirteen"}, {14, "fourteen"},  {15, "fifteen"},
    {16, "sixteen"},    {17, "seventeen"}, {18, "eighteen"}, {19, "nineteen"},  {20, "twenty"},
    {30, "thirty"},     {40, "forty"},     {50, "fifty"},    {60, "sixty"},     {70, "seventy"},
    {80, "eighty"},     {90, "ninety"},    {100, "hundred"}, {1000, "thousand"}};

constexpr std::string_view abbreviations =
    "dr mr mrs ms mx st sr jr mt lt sgt capt cpt col gen prof rev vs approx ca aka no vol mk";

char plain_mark(char32_t letter) {
  if (among(letter, U"‘’′´")) return '\'';
  if (among(letter, U"“”„″")) return '"';
  if (among(letter, U"–—―−‐‑")) return '-';
  if (among(letter, U"，、")) return ',';
  return letter < 0x80 ? static_cast<char>(letter) : '*';
}

/// Reads on from a word's first letter. An apostrophe or a number's point does not end it.
void read_word(std::string_view text, Word& word) {
  const bool number = is_digit(text[word.begin]);
  for (std::size_t at = word.begin; at < text.size(); word.end = at) {
    const char32_t letter = next_letter(text, at);
    const char after = at < text.size() ? text[at] : ' ';
    const bool inner = number ? among(letter, U".,") && is_digit(after)
                              : among(letter, U"'’") && plain_letter(after) != 0;
    if (!inner && (number ? !is_digit(letter) : !is_letter(letter))) return;
    // Japanese and Chinese set no space around a number.
    if (!number && is_digit(letter) && sim::continues_letter(text[at - 2])) return;
    append_letter(word.plain, inner ? plain_mark(letter) : folded_letter(letter));
  }
}

/// A comma before three digits groups them; any other is a decimal point.
double value_of_digits(std::string_view digits) {
  double value = 0;
  double scale = 0;
  digits = digits.substr(0, 18);
  for (std::size_t at = 0; at < digits.size(); ++at) {
    if (is_digit(digits[at])) {
      value = value * 10 + (digits[at] - '0');
      scale *= 10;
    } else if (scale > 0) {
      break;
    } else if (digits[at] == '.' ||
               std::min(digits.find_first_of(".,", at + 1), digits.size()) != at + 4) {
      scale = 1;
    }
  }
  return scale > 0 ? value / scale : value;
}

std::vector<std::string_view> split_at(std::string_view text, char joint) {
  std::vector<std::string_view> parts;
  for (std::size_t at = 0; at <= text.size();) {
    const std::size_t end = std::min(text.find(joint, at), text.size());
    if (end > at) parts.push_back(text.substr(at, end - at));
    at = end + 1;
  }
  return parts;
}

}  // namespace

Words::Words(std::string_view text) : text_(text) {
  bool tied = false;
  for (std::size_t at = 0; at < text.size();) {
    Word word{.begin = at, .tied = tied};
    const char32_t letter = next_letter(text, at);
    word.end = at;
    tied = among(letter, U"-‐‑") && !words_.empty() && words_.back().end == word.begin &&
           !words_.back().mark && at < text.size() && text[at] != ' ';
    if (tied || letter == ' ' || letter == '\t') continue;
    word.mark = !is_letter(letter);
    // Letters beyond ASCII count as capitals: in English text they mostly spell names.
    word.capital = !word.mark && !is_small(letter) && !is_digit(letter);
    if (word.mark) word.plain = plain_mark(letter);
    if (!word.mark) read_word(text, word);
    at = word.end;
    words_.push_back(std::move(word));
  }
}

std::string_view Words::text(std::size_t from, std::size_t to) const {
  to = std::min(to, size());
  if (from >= to) return {};
  return text_.substr(words_[from].begin, words_[to - 1].end - words_[from].begin);
}

std::optional<Words::Number> Words::number(std::size_t at) const {
  if (at >= size()) return std::nullopt;
  if (is_digit(words_[at].plain[0])) return Number{value_of_digits(words_[at].plain), 1};
  Number number;
  for (; number.length < 4; ++number.length) {
    const auto part = match<number_words>(*this, at + number.length, false);
    if (!part) break;
    number.value =
        part->is >= 100 ? std::max(number.value, 1.0) * part->is : number.value + part->is;
  }
  return number.length > 0 ? std::optional(number) : std::nullopt;
}

bool Words::denied(std::size_t at) const {
  for (std::size_t back = 1; back <= 4 && back <= at; ++back) {
    if (is(at - back,
           "no not non never without lacks lacking lost missing neither nor isn't "
           "doesn't don't hasn't cannot can't")) {
      return true;
    }
    if ((*this)[at - back].mark || is(at - back, "and but with in only just yet who")) break;
  }
  return false;
}

bool ends_sentence(std::string_view text, std::size_t at) {
  if (!among(text[at], U".!?")) return false;
  if (at + 1 < text.size() && text[at + 1] != ' ' && text[at + 1] != '\n') return false;
  if (text[at] != '.') return true;
  std::string word;
  std::size_t from = at;
  for (; from > 0 && word.size() < 8 && plain_letter(text[from - 1]) != 0; --from) {
    word.insert(word.begin(), plain_letter(text[from - 1]));
  }
  const bool dotted = from > 0 && text[from - 1] == '.';
  if (word.size() == 1 && (is_capital(text[from]) || dotted) && !is_digit(text[from])) {
    const Words next(text.substr(at + 1, 8));
    return next.is(0, "he she they his her their it its my");
  }
  if (one_of(word, "ft in") && at + 2 < text.size()) return is_capital(text[at + 2]);
  return !one_of(word, abbreviations);
}

std::vector<std::string> phrases_of(std::string_view list) {
  std::vector<std::string> all;
  for (const std::string_view pattern : split_at(list, ',')) {
    std::vector<std::string> openings{""};
    for (std::string_view slot : split_at(pattern, ' ')) {
      std::vector<std::string> longer;
      if (slot.ends_with('?')) longer = openings;
      for (const std::string_view choice : split_at(trim(slot, "?"), '|')) {
        for (const std::string& opening : openings)
          extend(longer.emplace_back(opening), " ", choice);
      }
      openings = std::move(longer);
    }
    all.insert(all.end(), openings.begin(), openings.end());
  }
  return all;
}

void Phrases::add(std::string_view list, std::size_t row) {
  for (const std::string& phrase : phrases_of(list)) {
    for (std::size_t at = phrase.find(' '); at != nowhere; at = phrase.find(' ', at + 1)) {
      rows_.emplace(phrase.substr(0, at), nowhere);
    }
    std::size_t& held = rows_.emplace(phrase, row).first->second;
    held = std::min(held, row);
  }
}

std::optional<Phrases::Found> Phrases::find(const Words& words, std::size_t at,
                                            bool plurals) const {
  std::optional<Found> longest;
  std::string phrase;
  for (std::size_t length = 1; at + length <= words.size(); ++length) {
    extend(phrase, " ", words[at + length - 1].plain);
    const auto exact = rows_.find(phrase);
    std::size_t row = exact == rows_.end() ? nowhere : exact->second;
    const auto try_without = [&](std::size_t letters) {
      const auto single = rows_.find(phrase.substr(0, phrase.size() - letters));
      if (row == nowhere && single != rows_.end()) row = single->second;
    };
    if (row == nowhere && plurals && phrase.ends_with('s')) {
      try_without(1);
      if (phrase.ends_with("ses") || phrase.ends_with("xes") || phrase.ends_with("hes"))
        try_without(2);
    }
    if (row != nowhere) longest = Found{row, length};
    if (exact == rows_.end()) break;
  }
  return longest;
}

}  // namespace tubbyverse::creator
