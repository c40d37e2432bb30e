#include "games/dude/rules/game.hpp"

#include "engine/sim/settings.hpp"

namespace dude {
namespace {

Level level_of(const sim::Request& request) {
  return sim::named<Level>(request.level).value_or(Level::normal);
}

sim::Result<Setup> make_setup(const sim::Request& request, Kit kit, bool usually_lobby) {
  sim::Settings settings(request);
  // A save's own are spent in play, so only practice may choose.
  if (!usually_lobby) kit.lifelines = settings.number("lifelines", 0, 99).value_or(kit.lifelines);
  const int bots = settings.number("bots", fewest_seats - 1, most_seats - 1).value_or(default_bots);
  Setup setup{.mode = sim::named<Mode>(request.mode).value_or(Mode::disco),
              .level = level_of(request),
              .seed = request.seed,
              // Offline there is nobody to keep it from.
              .secret = ~std::uint64_t{request.seed},
              .lobby = settings.one_of("lobby", "off, on").value_or(usually_lobby) == 1,
              .site = settings.named<Site>("site"),
              .quake = settings.one_of("quake", "off, on") == 1,
              .checkpoints = settings.one_of("falls", "out, return") == 1,
              .entrants = {{.name = "You", .kit = kit}}};
  if (auto error = settings.error()) return *error;
  add_rivals(setup, setup.mode == Mode::show ? most_seats - 1 : bots);
  return setup;
}

}  // namespace

sim::GameInfo Rules::info() {
  return {"dude", "Mr. Dude: Online Multiverse Challenge", sim::names_of<Mode>(),
          sim::names_of<Level>(), "normal"};
}

sim::Result<Setup> Rules::practice(const sim::Request& request) {
  return make_setup(request, typical_kit(level_of(request)), false);
}

sim::Result<Setup> Rules::setup(const Profile& profile, const sim::Request& request) {
  return make_setup(request, kit_of(profile), true);
}

std::vector<std::optional<Bot>> Rules::seats(const Setup& setup) {
  std::vector<std::optional<Bot>> bots(setup.entrants.size());
  for (int seat = 0; seat < static_cast<int>(bots.size()); ++seat) {
    if (setup.entrants[seat].bot) bots[seat] = rival(setup, seat);
  }
  return bots;
}

}  // namespace dude
