// The `pentacade` program: its commands and flags.
#include <CLI/CLI.hpp>
#include <iostream>
#include <memory>

#include "apps/cli/commands.hpp"

namespace {

constexpr int most_matches = 1'000'000;

/// CLI11 would read "010" as octal, where a link reads it as ten.
std::string as_decimal(std::string& text) {
  if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos) {
    return "\"" + text + "\" is not a whole number of 0 or more";
  }
  text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
  return {};
}

void add_sim_command(CLI::App& app) {
  const auto options = std::make_shared<cli::SimOptions>();
  const CLI::Validator decimal(as_decimal, "");
  auto* sim = app.add_subcommand("sim", "Play whole matches with a bot and print the results");
  sim->add_option("GAME", options->game, "A game's id")->required();
  sim->add_option("--mode", options->mode, "One of the game's modes (default: its first)");
  sim->add_option("--level", options->level, "One of the game's levels");
  sim->add_option("--seed", options->seed, "The first match's seed; the rest count up from it")
      ->transform(decimal)
      ->check(CLI::Range(0U, std::numeric_limits<std::uint32_t>::max()))
      ->capture_default_str();
  sim->add_option("--matches", options->matches, "How many matches to play")
      ->transform(decimal)
      ->check(CLI::Range(1, most_matches))
      ->capture_default_str();
  sim->add_option("--player", options->player, "The bot: idle, random, novice, expert or thumb")
      ->capture_default_str();
  sim->add_option("--set", options->settings, "A game's own setup; may be repeated")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  sim->callback([options] { cli::simulate(*options); });
}

void add_sound_command(CLI::App& app) {
  struct Options {
    std::string game;
    std::string name;
    std::string out;
  };
  const auto options = std::make_shared<Options>();
  auto* sound = app.add_subcommand("sound", "List a game's sounds, or write one as a WAV file");
  sound->add_option("GAME", options->game, "A game's id")->required();
  auto* name = sound->add_option("NAME", options->name, "The sound to write; music is one loop");
  auto* out = sound->add_option("--out", options->out, "The file to write, as 16-bit PCM");
  out->type_name("FILE.wav")->needs(name);
  name->needs(out);
  sound->callback([options, name] {
    if (name->empty()) return cli::list_sounds(options->game);
    cli::write_sound(options->game, options->name, options->out);
  });
}

int run(int argc, char** argv) {
  CLI::App app("Pentacade: 3D games that open from a link.", "pentacade");
  app.set_version_flag("--version", PENTACADE_VERSION);
  app.require_subcommand(0, 1);
  app.add_subcommand("games", "List the games with their modes and levels")
      ->callback(cli::list_games);
  add_sim_command(app);
  add_sound_command(app);
  cli::add_serve_command(app);
  cli::add_backup_commands(app);
  cli::add_load_command(app, CLI::Validator(as_decimal, ""));
  for (const cli::Game& offered : cli::all_games()) cli::add_tool_commands(app, offered);
  CLI11_PARSE(app, argc, argv);
  if (!app.get_subcommands().empty()) return 0;
  std::cerr << "A command is required.\n\n" << app.help();
  return 1;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "pentacade: " << error.what() << '\n';
    return 1;
  }
}
