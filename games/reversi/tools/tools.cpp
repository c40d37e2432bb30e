#include "games/reversi/tools/tools.hpp"

#include "games/reversi/tools/transcripts.hpp"

namespace reversi {
namespace {

sim::Result<sim::Json> run_read(const sim::Json& /*arguments*/, std::string_view bytes) {
  const auto games = read_games(bytes);
  if (!games) return games.error();
  return sim::to_json(*games);
}

constexpr sim::Tool reader_tools[] = {
    {.name = "read", .most_bytes = most_transcript_bytes, .run = run_read}};

}  // namespace

std::span<const sim::Tool> tools() { return reader_tools; }

}  // namespace reversi
