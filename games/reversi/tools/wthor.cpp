#include "games/reversi/tools/wthor.hpp"

namespace reversi::reader {
namespace {

constexpr std::size_t header_bytes = 16;
/// A game is the numbers of its tournament and players, two scores, and a byte for each move.
constexpr std::size_t game_bytes = 68;
constexpr std::size_t moves_offset = 8;

/// A whole number in the header, with its low byte first.
struct Field {
  std::size_t offset = 0;
  std::size_t bytes = 1;

  std::uint32_t of(std::string_view file) const {
    std::uint32_t value = 0;
    for (std::size_t at = bytes; at > 0; --at) {
      value = value << 8 | static_cast<unsigned char>(file[offset + at - 1]);
    }
    return value;
  }
};

/// Of the day that the file was written.
constexpr Field century{.offset = 0};
constexpr Field month{.offset = 2};
constexpr Field game_count{.offset = 4, .bytes = 4};
/// In the files of players, of tournaments and of puzzles.
constexpr Field other_count{.offset = 8, .bytes = 2};
/// 0 stands for 8.
constexpr Field board_size{.offset = 12};
constexpr Field holds_puzzles{.offset = 13};

/// Ten times the row and then the column, each from 1: 56 is "f5". It may be off the board.
std::string wthor_square(int code) {
  return static_cast<char>('a' + (code + 9) % 10) + std::to_string(code / 10);
}

}  // namespace

bool is_wthor(std::string_view bytes) {
  return bytes.size() >= header_bytes && century.of(bytes) <= 21 && month.of(bytes) <= 12 &&
         game_count.of(bytes) < 1 << 24 && board_size.of(bytes) <= 10;
}

std::optional<sim::Error> read_wthor(std::string_view bytes, GameBuilder& builder) {
  const std::size_t promised = game_count.of(bytes);
  if (holds_puzzles.of(bytes) == 1 || (promised == 0 && other_count.of(bytes) > 0)) {
    return sim::Error{
        "This WTHOR file lists players, tournaments or puzzles. The games are in the .wtb files."};
  }
  if (board_size.of(bytes) != 0) builder.check_size(static_cast<int>(board_size.of(bytes)));
  if (builder.has_failed()) return std::nullopt;
  const std::size_t held = (bytes.size() - header_bytes) / game_bytes;
  if (held < promised) {
    return sim::Error{"The WTHOR file is cut off: it holds " + std::to_string(held) + " of its " +
                      std::to_string(promised) + " games."};
  }
  // Games that were appended without a new count are read too, and padding is not.
  for (std::size_t index = 0; index < held && !builder.is_settled(); ++index) {
    builder.next_game();
    if (index < promised) builder.keep();
    const std::string_view game = bytes.substr(header_bytes + index * game_bytes, game_bytes);
    for (const unsigned char code : game.substr(moves_offset)) {
      if (code != 0) builder.play({.text = wthor_square(code)});
    }
  }
  return std::nullopt;
}

}  // namespace reversi::reader
