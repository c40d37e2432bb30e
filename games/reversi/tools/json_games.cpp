#include "games/reversi/tools/json_games.hpp"

#include <algorithm>

#include "games/reversi/tools/json_moves.hpp"
#include "games/reversi/tools/json_tags.hpp"
#include "games/reversi/tools/records.hpp"
#include "games/reversi/tools/scanner.hpp"
#include "games/reversi/tools/tags.hpp"
#include "games/reversi/tools/text.hpp"
#include "games/reversi/tools/tokens.hpp"

namespace reversi::reader {
namespace {

constexpr std::string_view moves_keys = "moves movelist transcript kifu pgn sgf ggf";
/// These hold moves in some files, and a name or a list of games in others.
constexpr std::string_view vague_keys =
    "game record sequence movesequence history movehistory line notation plays turns";
/// These may look like a game, and are none.
constexpr std::string_view misleading_keys = "id gameid uuid hash opening legalmoves validmoves";
/// Enough of a text to tell whether it is a game.
constexpr std::size_t glimpse_bytes = 120;

/// How much a value looks like a game's moves. An id such as "a1b2c3" gets as far as `squares`.
enum class Likeness : std::uint8_t { none, squares, game };

/// The squares at the start of a text, or none if it is mostly something else.
std::vector<Step> first_steps(std::string_view text) {
  text = text.substr(0, glimpse_bytes);
  std::vector<Token> tokens;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t end = end_of(text, at, is_alphanumeric);
    if (end > at) add_tokens(text.substr(at, end - at), letter_at(text, end) == '.', tokens);
    at = end;
  }
  std::vector<Step> steps;
  std::size_t words = 0;
  for (const Token& token : tokens) {
    if (token.kind == Kind::square || token.kind == Kind::slip) steps.push_back({token.text});
    words += token.kind == Kind::word ? 1 : 0;
  }
  return words < steps.size() ? steps : std::vector<Step>{};
}

Likeness likeness_of(std::string_view text) {
  text = trimmed(text);
  const bool has_tags = text.starts_with('[') && tag_at(text) && !tag_at(text)->name.empty();
  if (has_tags || starts_record(text) || text.starts_with("fight:")) return Likeness::game;
  const std::vector<Step> steps = first_steps(text);
  if (steps.size() < 2) return Likeness::none;
  const bool opens = playable(Mode::classic, {}, steps) >= std::min<std::size_t>(steps.size(), 3);
  return opens ? Likeness::game : Likeness::squares;
}

/// Whether it is a list of whole games as strings, or holds one, as a table's row does.
bool lists_transcripts(const JsonValue& list) {
  bool are_all_games = true;
  for (JsonItems items(list); const auto item = items.next();) {
    const std::string text = item->string();
    const bool is_game = likeness_of(text) == Likeness::game;
    // One game may be listed in pairs of moves.
    if (is_game && first_steps(text).size() != 2) return true;
    are_all_games = are_all_games && is_game;
  }
  return are_all_games;
}

/// The field that holds this object's moves by its name, if one does.
std::optional<JsonValue> moves_field(const JsonValue& object) {
  std::optional<JsonValue> empty;
  for (JsonItems fields(object); auto field = fields.next();) {
    if (field->key == "position" && field->is_object()) {
      if (auto within = moves_field(*field)) return within;
    }
    if (!is_one_of(field->key, moves_keys)) continue;
    if (field->text == "null" || field->text == "\"\"") {
      empty = field;
    } else if (field->is_string() || field->is_list()) {
      return field;
    }
  }
  return empty;
}

Likeness likeness_of(const JsonValue& value) {
  if (is_one_of(value.key, misleading_keys)) return Likeness::none;
  if (value.is_list()) {
    const auto first = JsonItems(value).next();
    // A list of lists is a list of games.
    if (!first || first->is_list() || (first->is_object() && moves_field(*first)) ||
        lists_transcripts(value)) {
      return Likeness::none;
    }
  }
  return likeness_of(written_moves(value).text);
}

class Finder {
 public:
  explicit Finder(GameBuilder& builder) : builder_(builder) {}

  /// Reads the games among these items and within them. `holder` is their object, if any.
  void search(const JsonItems& all, const JsonValue& holder) {
    // Moves that no key names are told by their looks, or by those of the values beside them.
    bool has_game = false;
    for (JsonItems items = all; const auto item = items.next();) {
      const Likeness likeness = likeness_of(*item);
      has_game = likeness == Likeness::game ||
                 (likeness == Likeness::squares && is_one_of(item->key, vague_keys));
      if (has_game) break;
    }
    for (JsonItems items = all; const auto item = items.next();) {
      if (builder_.is_settled()) return;
      if (has_game && likeness_of(*item) != Likeness::none) {
        read_game(*item, holder);
      } else if (const auto moves = item->is_object() ? moves_field(*item) : std::nullopt) {
        read_game(*moves, *item);
      } else {
        search(JsonItems(*item), *item);
      }
    }
  }

 private:
  void read_game(const JsonValue& moves, const JsonValue& holder) {
    if (moves.is_list() && JsonItems(moves).next() && lists_transcripts(moves) &&
        first_steps(JsonItems(moves).next()->string()).size() != 2) {
      // A table that is stored by columns.
      search(JsonItems(moves), {});
      return;
    }
    builder_.next_game();
    const std::size_t games_before = builder_.game_count();
    const auto written = written_moves(moves);
    if (holder.is_object()) apply_json_tags(holder, written.text, builder_);
    if (builder_.has_failed()) return;
    if (!written.fault.empty()) {
      builder_.fail(written.fault);
      return;
    }
    if (const auto text = plain_text(written.text)) scan(*text, builder_);
    if (builder_.has_begun() || builder_.game_count() > games_before) return;
    builder_.keep();
    if (JsonItems(moves).next() || !trimmed(written.text).empty()) {
      builder_.fail("No square such as f5 is among its moves: " + shortened(moves.text, 40));
    }
  }

  GameBuilder& builder_;
};

}  // namespace

bool opens_json_object(std::string_view text) {
  const std::size_t brace =
      end_of(text, 0, [](char letter) { return letter == '[' || is_blank(letter); });
  if (letter_at(text, brace) != '{') return false;
  const std::size_t quote = end_of(text, brace + 1, is_blank);
  return letter_at(text, quote) == '"' &&
         letter_at(text, end_of(text, text.find('"', quote + 1) + 1, is_blank)) == ':';
}

void read_json_games(std::string_view text, GameBuilder& builder) {
  Finder(builder).search(JsonItems(text), {});
}

}  // namespace reversi::reader
