#include "games/reversi/tools/tags.hpp"

#include "games/reversi/tools/text.hpp"

namespace reversi::reader {
namespace {

/// Programs differ on FEN's letters and on its order of rows, so this asks only for four discs
/// crossed in the middle. Were they crossed the other way, the first move would not be legal.
bool is_usual_fen(std::string_view fen) {
  constexpr std::string_view shape = "8/8/8/3ab3/3ba3/8/8/8";
  for (std::size_t at = 0; at < shape.size(); ++at) {
    const char wanted = is_latin(shape[at]) ? letter_at(fen, shape.find(shape[at])) : shape[at];
    if (letter_at(fen, at) != wanted || is_latin(wanted) != is_latin(shape[at])) return false;
  }
  return fen[shape.find('a')] != fen[shape.find('b')];
}

}  // namespace

std::optional<Tag> tag_at(std::string_view text) {
  const std::size_t name = end_of(text, 1, is_space);
  const std::size_t name_end = end_of(text, name, [](char letter) {
    return is_latin(letter) || is_digit(letter) || letter == '_';
  });
  Tag tag{.name = text.substr(name, name_end - name)};
  std::size_t at = end_of(text, name_end, is_space);
  const char quote = letter_at(text, at);
  const bool is_quoted = quote == '"' || quote == '\'';
  if (tag.name.size() < 3 || !is_latin(tag.name[0]) || is_digit(tag.name[1]) ||
      (!is_quoted && at == name_end)) {
    return std::nullopt;
  }
  // A quote closes the value only before the bracket, since names are written with bare quotes.
  for (at += is_quoted ? 1 : 0; at < text.size() && text[at] != '\n'; ++at) {
    const std::size_t bracket =
        text[at] == quote && is_quoted ? end_of(text, at + 1, is_space) : at;
    if (letter_at(text, bracket) == ']' && (!is_quoted || bracket > at)) {
      at = bracket + 1;
      break;
    }
    const char next = letter_at(text, at + 1);
    if (text[at] == '\\' && (next == '"' || next == '\\')) ++at;
    tag.value += text[at];
  }
  tag.length = at;
  // Without quotes, it may as well be a remark in brackets.
  if (!is_quoted && !is_one_of(tag.name, "event site date round black white result")) {
    tag.name = {};
  }
  return tag;
}

void apply_tag(const Tag& tag, GameBuilder& builder) {
  const std::string_view value = trimmed(tag.value);
  if (is_one_of(tag.name, "black white")) {
    builder.name(is_one_of(tag.name, "black") ? Side::yellow : Side::blue, value);
  } else if (is_one_of(tag.name, "size boardsize")) {
    if (first_number(value) > 0) builder.check_size(first_number(value));
  } else if (is_one_of(tag.name, "fen setup position")) {
    const bool is_fen = value.find('/') != nowhere;
    if (is_fen ? !is_usual_fen(value) : value.size() >= square_count) {
      builder.check_start(is_fen ? "" : value);
    }
  }
}

}  // namespace reversi::reader
