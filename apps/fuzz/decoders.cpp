// libFuzzer's target. Its bytes go to all that reads what comes over a WebSocket, at either end.
#include <cstdlib>

#include "apps/server/http/frames.hpp"
#include "apps/server/names/names.hpp"
#include "engine/net/codes.hpp"
#include "engine/net/messages.hpp"
#include "games/hosted.hpp"

namespace {

/// In two reads, as a server's and as a client's.
void fuzz_frames(std::string_view bytes) {
  constexpr std::size_t longest = 200;
  for (const server::End end : {server::End::server, server::End::client}) {
    server::FrameReader reader(end, longest);
    for (const auto half : {bytes.substr(0, bytes.size() / 2), bytes.substr(bytes.size() / 2)}) {
      std::vector<char> read(half.begin(), half.end());
      reader.feed(read);
      while (const auto frame = reader.next()) {
        if (std::string(frame->payload).size() > longest) std::abort();
      }
    }
  }
}

void fuzz_text(std::string_view bytes) {
  const std::string name = server::clean_name(bytes);
  // Cleaning twice changes nothing, and a name is always fit to be sent on.
  if (server::clean_name(name) != name || sim::Json(name).dump().empty()) std::abort();
  net::clean_code(bytes);
  const auto ask = net::read_ask(bytes);
  const auto pong = net::pong_for(bytes);
  if (pong && ask && pong != net::text_of(net::Tell{.pong = ask->ping})) std::abort();
  if (ask && !net::read_ask(net::text_of(*ask))) std::abort();
}

/// As inputs to a running match, and as a snapshot: by themselves, and as damage to a real one.
void fuzz_binary(const net::HostedGame& game, std::string_view bytes) {
  const std::string& mode = game.info.modes[bytes.size() % game.info.modes.size()];
  const auto scene =
      game.open_match({.request = {mode, game.info.default_level}, .people = {{"A"}, {"B"}}}, 0);
  std::array<std::string, 2> frames;
  for (std::string& frame : frames) {
    scene->take_inputs(0, bytes);
    scene->run(0);
    scene->write_snapshot(0, &frame == frames.data(), frame);
  }
  if (game.open_driver == nullptr) return;
  const auto client = game.open_driver(std::nullopt, 0);
  if (!client->receive(frames[0]) || !client->receive(frames[1])) std::abort();
  client->receive(bytes);
  for (std::size_t at = 0; at + 2 < bytes.size(); at += 3) {
    const auto byte = [&](std::size_t after) {
      return static_cast<unsigned char>(bytes[at + after]);
    };
    frames[0][(byte(0) + 256 * byte(1)) % frames[0].size()] ^= bytes[at + 2];
  }
  client->receive(frames[0]);
  client->receive(frames[1]);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::vector<net::HostedGame> hosted = games::hosted();
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  fuzz_frames(bytes);
  fuzz_text(bytes);
  // Matches are slow to open, and what starts like JSON is no likely frame.
  if (bytes.starts_with('{')) return 0;
  for (const net::HostedGame& game : hosted) fuzz_binary(game, bytes);
  return 0;
}
