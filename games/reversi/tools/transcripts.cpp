#include "games/reversi/tools/transcripts.hpp"

#include "games/reversi/tools/scanner.hpp"
#include "games/reversi/tools/text.hpp"

namespace reversi {

sim::Result<std::vector<PastedGame>> read_games(std::string_view bytes) {
  static_assert(most_transcript_bytes == 16 << 20);
  if (bytes.size() > most_transcript_bytes) {
    return sim::Error{"The text is too long: the limit is 16 MiB."};
  }
  const auto text = reader::plain_text(bytes);
  if (!text) return text.error();
  reader::GameBuilder builder;
  reader::scan(*text, builder);
  return std::move(builder).finish();
}

}  // namespace reversi
