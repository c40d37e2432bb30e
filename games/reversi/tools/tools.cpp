#include "games/reversi/tools/tools.hpp"

#include "games/reversi/tools/transcripts.hpp"

namespace reversi {
namespace {

sim::Result<sim::Json> run_read(const sim::Json& /*arguments*/, std::string_view bytes) {
  const auto reading = read_games(bytes);
  if (!reading) return reading.error();
  return sim::to_json(*reading);
}

constexpr sim::Tool reader_tools[] = {
    {.name = "read", .most_bytes = most_transcript_bytes, .run = run_read}};

}  // namespace

std::span<const sim::Tool> tools() { return reader_tools; }

}  // namespace reversi
