#include "games/dude/rules/game.hpp"

namespace dude {
namespace {

/// The choices of `--set`, and of the menu.
struct Options {
  int bots = default_bots;
  bool lobby = false;
  bool quake = false;
  std::optional<Site> site;
};

std::optional<sim::Error> apply(Options& options, Mode mode, const sim::Setting& setting) {
  const auto refuse = [&](std::string_view choices) {
    return sim::Error{setting.key + " must be one of " + std::string(choices) + ", not \"" +
                      setting.value + "\"."};
  };
  if (setting.key == "bots") {
    const auto bots = sim::whole_number(setting, fewest_seats - 1, most_seats - 1);
    if (!bots) return bots.error();
    if (mode != Mode::show) options.bots = *bots;
  } else if (setting.key == "lobby" || setting.key == "quake") {
    if (setting.value != "on" && setting.value != "off") return refuse("on, off");
    (setting.key == "lobby" ? options.lobby : options.quake) = setting.value == "on";
  } else if (setting.key == "site") {
    options.site = sim::named<Site>(setting.value);
    if (!options.site) return refuse(value_names(Site{}));
  } else {
    return sim::Error{"Mr. Dude has no setting \"" + setting.key +
                      "\". It has bots, lobby, quake, site."};
  }
  return std::nullopt;
}

Level level_of(const sim::Request& request) {
  return sim::named<Level>(request.level).value_or(Level::normal);
}

sim::Result<Setup> make_setup(const sim::Request& request, const Kit& kit, Options options) {
  const Mode mode = sim::named<Mode>(request.mode).value_or(Mode::disco);
  if (mode == Mode::show) options.bots = most_seats - 1;
  for (const sim::Setting& setting : request.settings) {
    if (auto error = apply(options, mode, setting)) return *error;
  }
  Setup setup{.mode = mode,
              .level = level_of(request),
              .seed = request.seed,
              // Offline there is nobody to keep it from.
              .secret = ~std::uint64_t{request.seed},
              .lobby = options.lobby,
              .site = options.site,
              .quake = options.quake,
              .entrants = {{.name = "You", .kit = kit}}};
  add_rivals(setup, options.bots);
  return setup;
}

}  // namespace

sim::GameInfo Rules::info() {
  return {"dude", "Mr. Dude: Online Multiverse Challenge", sim::names_of<Mode>(),
          sim::names_of<Level>(), "normal"};
}

sim::Result<Setup> Rules::practice(const sim::Request& request) {
  return make_setup(request, typical_kit(level_of(request)), {});
}

sim::Result<Setup> Rules::setup(const Profile& profile, const sim::Request& request) {
  return make_setup(request, kit_of(profile), {.lobby = true});
}

std::vector<std::optional<Bot>> Rules::seats(const Setup& setup) {
  std::vector<std::optional<Bot>> bots(setup.entrants.size());
  for (int seat = 0; seat < static_cast<int>(bots.size()); ++seat) {
    if (setup.entrants[seat].bot) bots[seat] = rival(setup, seat);
  }
  return bots;
}

}  // namespace dude
