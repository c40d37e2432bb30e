#include "games/reversi/tools/transcripts.hpp"

#include "engine/sim/unicode.hpp"
#include "games/reversi/tools/json_games.hpp"
#include "games/reversi/tools/json_values.hpp"
#include "games/reversi/tools/scanner.hpp"
#include "games/reversi/tools/text.hpp"
#include "games/reversi/tools/wthor.hpp"

namespace reversi {
namespace {

using namespace reader;

/// What is within a Markdown block of code, if that is all that the text is.
std::string_view unfenced(std::string_view text) {
  text = trimmed(text);
  const std::size_t first = text.find('\n');
  const std::size_t last = text.rfind("\n```");
  const bool is_fenced = text.starts_with("```") && last != nowhere && last + 4 == text.size();
  return is_fenced ? trimmed(text.substr(first, last - first)) : text;
}

std::optional<sim::Error> read_text(std::string_view bytes, GameBuilder& builder) {
  const auto plain = plain_text(bytes);
  if (!plain) return plain.error();
  std::string_view text = unfenced(*plain);
  while (text.starts_with("//") || text.starts_with('#')) {
    text = trimmed(text.substr(std::min(text.find('\n'), text.size())));
  }
  if (text.starts_with('[') || text.starts_with('{')) {
    // Plain quotes mend JSON that a word processor has curled, and break a name that has its own.
    const std::string_view raw = *sim::checked_utf8(bytes);
    const std::string_view json = json_fault(raw) ? text : raw;
    const auto fault = json.data() == raw.data() ? std::nullopt : json_fault(json);
    if (!fault) read_json_games(json, builder);
    if (builder.game_count() > 0 || builder.has_begun()) return std::nullopt;
    if (opens_json_object(text)) {
      return sim::Error{fault.value_or(
          R"(No moves were found in the JSON. A game is written as {"moves": "f5d6c3"}.)")};
    }
  }
  scan(*plain, builder);
  return std::nullopt;
}

}  // namespace

sim::Result<PastedGames> read_games(std::string_view bytes) {
  static_assert(most_transcript_bytes == 16 << 20);
  if (bytes.size() > most_transcript_bytes) {
    return sim::Error{"The text is too long: the limit is 16 MiB."};
  }
  // WTHOR's files are handed out so.
  if (bytes.starts_with("PK\3\4")) return sim::Error{"This is a zip archive. Unpack it first."};
  GameBuilder builder;
  const auto fault = is_wthor(bytes) ? read_wthor(bytes, builder) : read_text(bytes, builder);
  if (fault) return *fault;
  return std::move(builder).finish();
}

}  // namespace reversi
