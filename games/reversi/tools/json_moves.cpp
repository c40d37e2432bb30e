#include "games/reversi/tools/json_moves.hpp"

#include "engine/sim/result.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/tools/text.hpp"

namespace reversi::reader {
namespace {

/// A way to number the squares along the rows. The four first moves have other numbers in each.
struct Numbering {
  int a1 = 0;
  int row_step = 0;

  /// Empty for what is no square.
  std::string name_of(int number) const {
    if (number < a1) return {};
    const int row = (number - a1) / row_step;
    const int column = (number - a1) % row_step;
    return row < 8 && column < 8 ? square_name(square_at(column, row)) : "";
  }
};

/// The last two also serve for a row and a column, from 0 or from 1, as tens and units.
constexpr Numbering from_0{.a1 = 0, .row_step = 8};
constexpr Numbering from_1{.a1 = 1, .row_step = 8};
constexpr Numbering digits_from_0{.a1 = 0, .row_step = 10};
constexpr Numbering digits_from_1{.a1 = 11, .row_step = 10};

class MoveList {
 public:
  /// Empty for what is no move, such as a resignation.
  sim::Result<std::string> name_of(const JsonValue& move) {
    if (move.is_string()) return move.text == "\"-\"" ? "pass" : move.string();
    if (const auto number = move.whole_number()) {
      return numbered(*number, {from_0, from_1, digits_from_1});
    }
    if (move.is_list()) return from_list(move);
    if (move.is_object()) return from_object(move);
    return std::string();
  }

 private:
  sim::Result<std::string> numbered(int number, std::initializer_list<Numbering> numberings) {
    for (const Numbering& numbering : numberings) {
      if (!numbering_ && is_opening(numbering.name_of(number))) numbering_ = numbering;
    }
    if (!numbering_) return sim::Error{"is not d3, c4, f5 or e6 in any usual numbering."};
    // A pass, or the padding after the last move, is the number before the first or after the last.
    const bool is_pass =
        number < numbering_->a1 || number == numbering_->a1 + 8 * numbering_->row_step;
    std::string name = numbering_->name_of(number);
    if (name.empty() && !is_pass) return sim::Error{"is off the board."};
    return name;
  }

  /// Such as ["black", "f5"], or a turn of each side.
  static sim::Result<std::string> from_list(const JsonValue& move) {
    std::string words;
    for (JsonItems items(move); const auto item = items.next();) {
      if (item->is_string()) words += item->string() + ' ';
    }
    if (first_number(words) > 0 || is_pass_word(trimmed(words))) return words;
    return sim::Error{
        R"(does not say which number is the row. Write it as "f5" or {"row": 4, "col": 5}.)"};
  }

  sim::Result<std::string> from_object(const JsonValue& move) {
    const auto row = field_of(move, "row r y");
    const auto column = field_of(move, "col column c x");
    if (row && column && row->whole_number()) {
      const int down = *row->whole_number();
      if (column->is_string()) return column->string() + std::to_string(down);
      const int across = column->whole_number().value_or(-1);
      if (down < 0 || across < 0) return std::string();
      if (down > 8 || across > 8) return sim::Error{"is off the board."};
      return numbered(down * 10 + across, {digits_from_0, digits_from_1});
    }
    // "move" may as well be the move's own number, so it comes last.
    for (const char* keys : {"square sq coord coordinate cell notation position pos", "m move"}) {
      if (const auto square = field_of(move, keys)) return name_of(*square);
    }
    return std::string();
  }

  std::optional<Numbering> numbering_;
};

}  // namespace

WrittenMoves written_moves(const JsonValue& moves) {
  if (!moves.is_list()) return {.text = moves.string()};
  MoveList list;
  std::string text;
  int number = 1;
  for (JsonItems items(moves); const auto item = items.next(); ++number) {
    const auto name = list.name_of(*item);
    if (!name) {
      return {.text = text,
              .fault = "Move " + std::to_string(number) + ", " + shortened(item->text, 30) + ", " +
                       name.error().message};
    }
    if (!name->empty()) text += *name + ' ';
  }
  return {.text = text};
}

}  // namespace reversi::reader
