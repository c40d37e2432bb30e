#include "games/reversi/tools/text.hpp"

#include <algorithm>

#include "engine/sim/unicode.hpp"

namespace reversi::reader {
namespace {

char32_t plain_form(char32_t letter) {
  using sim::among;
  if (letter >= ' ' && letter < 0x7f) return letter;
  if (letter >= 0xff01 && letter <= 0xff5e) return letter - 0xff01 + '!';
  if (letter == '\t') return ' ';
  if ((letter >= 0x2010 && letter <= 0x2015) || letter == 0x2212) return '-';
  if (among(letter, U"“”„«»")) return '"';
  return among(letter, U"‘’") ? '\'' : letter;
}

/// Where a line of moves was wrapped within a square, moves the break to before that square.
void mend_wraps(std::string& text) {
  for (std::size_t at = text.find('\n', 1); at != nowhere; at = text.find('\n', at + 1)) {
    const bool follows_move =
        is_digit(letter_at(text, at - 2)) && is_latin(letter_at(text, at - 3));
    const bool goes_on = is_latin(letter_at(text, at + 2)) || is_blank(letter_at(text, at + 2)) ||
                         at + 2 == text.size();
    if (follows_move && is_latin(text[at - 1]) && is_digit(letter_at(text, at + 1)) && goes_on) {
      std::swap(text[at - 1], text[at]);
    }
  }
}

}  // namespace

sim::Result<std::string> plain_text(std::string_view bytes) {
  const auto visible = sim::visible_text(bytes);
  if (!visible) return visible.error();
  std::string text;
  text.reserve(visible->size());
  for (std::size_t at = 0; at < visible->size();) {
    sim::append_letter(text, plain_form(sim::next_letter(*visible, at)));
  }
  mend_wraps(text);
  if (trimmed(text).empty()) return sim::Error{"The text is empty. Paste a game, such as f5d6c3."};
  return text;
}

bool is_one_of(std::string_view word, std::string_view list) {
  for (std::size_t at = 0; at < list.size();) {
    const std::string_view listed = list.substr(at, list.find(' ', at) - at);
    if (std::equal(word.begin(), word.end(), listed.begin(), listed.end(),
                   [](char own, char wanted) { return lowered(own) == wanted; })) {
      return true;
    }
    at += listed.size() + 1;
  }
  return false;
}

bool is_pass_word(std::string_view word) {
  return is_one_of(word, "pa ps pass passes passed passe -- パス");
}

bool is_opening(std::string_view square) { return is_one_of(square, "d3 c4 f5 e6"); }

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(end_of(text, 0, is_blank));
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string shortened(std::string_view text, std::size_t most_letters) {
  text = trimmed(text);
  std::size_t end = 0;
  for (; end < text.size() && most_letters > 0; --most_letters) sim::next_letter(text, end);
  std::string line(text.substr(0, end));
  std::replace(line.begin(), line.end(), '\n', ' ');
  return line;
}

int first_number(std::string_view text) {
  int number = 0;
  for (std::size_t at = text.find_first_of("0123456789"); is_digit(letter_at(text, at)); ++at) {
    number = std::min(9999, number * 10 + text[at] - '0');
  }
  return number;
}

}  // namespace reversi::reader
