#include "games/reversi/tools/json_tags.hpp"

#include <algorithm>

#include "games/reversi/rules/notation.hpp"
#include "games/reversi/tools/tags.hpp"
#include "games/reversi/tools/text.hpp"
#include "games/reversi/tools/tokens.hpp"

namespace reversi::reader {
namespace {

constexpr std::string_view black_keys = "black blackplayer playerblack blackname pb";
constexpr std::string_view white_keys = "white whiteplayer playerwhite whitename pw";
constexpr std::string_view start_keys =
    "start startpos startposition startboard startingposition initial initialboard "
    "initialposition setup";
/// These are the board at the start in some files, and at the end in others.
constexpr std::string_view board_keys = "board position fen";
/// Objects whose fields count as the game's own.
constexpr std::string_view group_keys = "players position headers tags metadata meta info settings";
constexpr int smallest_size = 4;
/// A larger "size" is of something else.
constexpr int largest_size = 26;

void name_player(Side side, const JsonValue& player, GameBuilder& builder) {
  const std::string name = field_of(player, "name username nickname").value_or(player).string();
  if (const auto plain = plain_text(name)) builder.name(side, *plain);
}

/// The first moves first, unless they give their colours.
void name_players(const JsonValue& list, GameBuilder& builder) {
  JsonItems players(list);
  for (const Side side : {Side::yellow, Side::blue}) {
    const auto player = players.next();
    if (!player) return;
    const auto color = field_of(*player, "color colour side");
    name_player(color && color->is_string() ? side_named(color->string()) : side, *player, builder);
  }
}

/// A letter a cell, from a string or from lists of cells or rows: `-` where it is empty.
std::string cells_of(const JsonValue& board) {
  std::string cells;
  if (board.is_list()) {
    for (JsonItems items(board); const auto item = items.next();) cells += cells_of(*item);
    return cells;
  }
  const std::string text = board.string();
  if (is_one_of(text, "black white")) return text.substr(0, 1);
  if (trimmed(text).empty() || is_one_of(text, "empty")) {
    return board.whole_number().value_or(0) == 0 ? "-" : "?";
  }
  for (const char cell : text) {
    if (!is_blank(cell) && cell != '/') cells += is_one_of({&cell, 1}, "- . _ 0 e") ? '-' : cell;
  }
  return cells;
}

int count_squares(std::string_view moves) {
  int squares = 0;
  for (std::size_t at = 0; at < moves.size(); ++at) {
    squares += square_named(moves.substr(at, 2)) == no_square ? 0 : 1;
  }
  return squares;
}

/// Programs differ on which mark is black, so this asks only for four discs in the middle. Were
/// they crossed the other way, the first move would not be legal.
void check_board(const JsonValue& board, std::optional<int> final_discs, GameBuilder& builder) {
  const std::string text = board.string();
  if (std::count(text.begin(), text.end(), '/') == 7 && text.find_first_of("345678") != nowhere) {
    if (!final_discs || board.key == "fen") apply_tag({.name = "fen", .value = text}, builder);
    return;
  }
  const std::string cells = cells_of(board);
  if (cells.find('-') == nowhere || cells.find_first_of("3456789") != nowhere) return;
  for (int size = 6; size <= largest_size; size += 2) {
    // The side to move may follow the cells.
    if (static_cast<int>(cells.size()) / 2 == size * size / 2) builder.check_size(size);
  }
  if (cells.size() / 2 != square_count / 2) return;
  Bits taken = 0;
  for (Square square = 0; square < square_count; ++square) {
    if (cells[square] != '-') taken |= bit(square);
  }
  if (taken != (Board{}.yellow | Board{}.blue) && count(taken) != final_discs) {
    builder.check_start(Board{.yellow = taken, .blue = 0});
  }
}

}  // namespace

void apply_json_tags(const JsonValue& game, std::string_view moves, GameBuilder& builder) {
  for (JsonItems fields(game); const auto field = fields.next();) {
    const auto is = [&](std::string_view keys) { return is_one_of(field->key, keys); };
    if (field->is_object() && is(group_keys)) {
      apply_json_tags(*field, moves, builder);
    } else if (is(black_keys) || is(white_keys)) {
      name_player(is(black_keys) ? Side::yellow : Side::blue, *field, builder);
    } else if (is("players")) {
      name_players(*field, builder);
    } else if (is("size boardsize")) {
      const int size = first_number(field->text);
      if (size >= smallest_size && size <= largest_size) builder.check_size(size);
    } else if (is("rules mode")) {
      if (const auto mode = sim::named<Mode>(field->string())) builder.set_mode(*mode);
    } else if (is(start_keys)) {
      check_board(*field, std::nullopt, builder);
    } else if (is(board_keys)) {
      check_board(*field, 4 + count_squares(moves), builder);
    }
  }
}

}  // namespace reversi::reader
