#include "games/reversi/tools/records.hpp"

#include <algorithm>

#include "games/reversi/rules/notation.hpp"
#include "games/reversi/tools/text.hpp"

namespace reversi::reader {
namespace {

/// A square as "f5", where SGF may have "fe". GGF's score and time follow a slash.
std::string point_name(std::string_view value) {
  std::string name(value.substr(0, value.find('/')));
  std::erase_if(name, is_blank);
  if (name.size() == 2 && is_latin(name[0]) && is_latin(name[1]) && !is_pass_word(name) &&
      !is_one_of(name, "tt")) {
    return name[0] + std::to_string(lowered(name[1]) - 'a' + 1);
  }
  return name;
}

/// Early SGF spells names out, as in "PlayerBlack", where only the capitals count.
std::string property_name(std::string_view word) {
  std::string capitals(word);
  std::erase_if(capitals, [](char letter) { return letter == lowered(letter); });
  return capitals.empty() ? std::string(word) : capitals;
}

class Record {
 public:
  explicit Record(GameBuilder& builder) : builder_(builder) {}

  void take(std::string_view property, std::string_view value) {
    const auto is = [&](std::string_view names) { return is_one_of(property, names); };
    const Side side = is("b pb ab") ? Side::yellow : Side::blue;
    if (is("b w")) {
      end_setup();
      const std::string name = point_name(value);
      builder_.play({name, name.empty() || is_pass_word(name) || is_one_of(name, "tt"), side});
    } else if (is("pb pw")) {
      builder_.name(side, value);
    } else if (is("ab aw ae")) {
      set_up(square_named(point_name(value)), is("ae") ? std::nullopt : std::optional(side));
    } else if (is("pl")) {
      if (!builder_.has_begun() && is_one_of(trimmed(value), "w white 2")) {
        builder_.check_start({.turn = Side::blue});
      }
    } else if (is("gm")) {
      if (is_one_of(trimmed(value), "2 othello reversi")) return;
      builder_.leave_out("The record is of another game: it has GM[" + shortened(value, 20) +
                         "], where Othello has GM[2] or GM[Othello].");
    } else if (is("sz ty")) {
      // SGF gives a board that is not square as "8:10".
      for (const std::string_view part : {value, value.substr(value.find(':') + 1)}) {
        if (first_number(part) > 0) builder_.check_size(first_number(part));
      }
    } else if (is("bo")) {
      value = trimmed(value);
      if (first_number(value) > 0) builder_.check_size(first_number(value));
      builder_.check_start(value.substr(end_of(value, 0, is_digit)));
    }
  }

  void end_setup() {
    if (setup_) builder_.check_start(*setup_);
    setup_.reset();
  }

 private:
  void set_up(Square square, std::optional<Side> side) {
    if (!setup_) setup_ = Board{.yellow = 0, .blue = 0};
    // What is no square leaves a board that cannot be the usual one.
    if (square == no_square) setup_->turn = Side::blue;
    if (square == no_square) return;
    setup_->yellow &= ~bit(square);
    setup_->blue &= ~bit(square);
    if (side) (side == Side::yellow ? setup_->yellow : setup_->blue) |= bit(square);
  }

  GameBuilder& builder_;
  std::optional<Board> setup_;
};

/// From just inside its `[`; `at` ends on its `]`, or past the text.
std::string property_value(std::string_view text, std::size_t& at) {
  std::string value;
  for (; at < text.size() && text[at] != ']'; ++at) {
    if (text[at] == '\\' && at + 1 < text.size()) ++at;
    value += text[at];
  }
  return value;
}

}  // namespace

bool starts_record(std::string_view text) {
  const std::size_t node = end_of(text, 1, is_blank);
  if (!text.starts_with('(') || letter_at(text, node) != ';') return false;
  const std::size_t name =
      end_of(text, node, [](char letter) { return letter == ';' || is_blank(letter); });
  const std::size_t name_end = end_of(text, name, is_latin);
  return name_end > name && letter_at(text, end_of(text, name_end, is_blank)) == '[';
}

std::size_t read_record(std::string_view text, GameBuilder& builder) {
  builder.next_game();
  builder.keep();
  Record record(builder);
  std::string property;
  // The main line takes the first branch at every fork, so it ends at the first `)`.
  bool is_main_line = true;
  std::size_t depth = 0;
  std::size_t at = 0;
  do {
    if (is_latin(text[at])) {
      const std::size_t end = end_of(text, at, is_latin);
      property = property_name(text.substr(at, end - at));
      at = end - 1;
    } else if (text[at] == '[') {
      const std::string value = property_value(text, ++at);
      if (is_main_line && at < text.size()) record.take(property, value);
    } else if (text[at] == '(') {
      ++depth;
    } else if (text[at] == ')') {
      --depth;
      is_main_line = false;
    }
  } while (++at < text.size() && depth > 0);
  record.end_setup();
  if (depth > 0) builder.fail("The record is cut off before its closing \")\".");
  builder.next_game();
  return std::min(at, text.size());
}

}  // namespace reversi::reader
