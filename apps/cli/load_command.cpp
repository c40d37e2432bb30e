// `pentacade load`.
#include <csignal>
#include <iostream>

#include "apps/cli/commands.hpp"
#include "apps/load/crowd.hpp"
#include "engine/net/version.hpp"
#include "games/hosted.hpp"

namespace cli {
namespace {

constexpr int most_players = 20'000;
constexpr int most_seconds = 86'400;

/// The first game in real time that has the mode.
net::HostedGame game_with(const std::string& mode) {
  std::string known;
  for (const net::HostedGame& game : games::hosted()) {
    if (game.open_driver == nullptr) continue;
    for (const std::string& offered : game.info.modes) {
      if (offered == mode) return game;
      known += (known.empty() ? "" : ", ") + offered;
    }
  }
  throw std::runtime_error("--mode must be one of " + known + ", not \"" + mode + "\"");
}

void run_load(load::Plan plan, const std::string& player) {
  plan.skill = sim::named<sim::Skill>(player);
  // A client has no whole state for `thumb` to guess ahead from.
  if (plan.skill == sim::Skill::thumb || (!plan.skill && player != "wander")) {
    throw std::runtime_error(
        "--player must be one of wander, idle, random, novice, expert, not \"" + player + "\"");
  }
  plan.game = game_with(plan.mode);
  plan.version = net::version();
  std::signal(SIGPIPE, SIG_IGN);
  const load::Report report = load::run_crowd(plan);
  std::cout << sim::to_text(sim::to_json(report)) << std::endl;
  if (!report.failure) return;
  throw std::runtime_error(std::to_string(report.failed) + " of " + std::to_string(report.players) +
                           " players failed. " + *report.failure);
}

}  // namespace

void add_load_command(CLI::App& app, const CLI::Validator& decimal) {
  struct Options {
    load::Plan plan{.mode = "bridge"};
    std::string player = "wander";
  };
  const auto options = std::make_shared<Options>();
  CLI::App* command = app.add_subcommand("load", "Fill a server's rooms with players, and measure");
  command->add_option("--url", options->plan.url, "The server's URL")->required();
  command->add_option("--players", options->plan.players, "How many clients to drive")
      ->required()
      ->transform(decimal)
      ->check(CLI::Range(1, most_players));
  command->add_option("--seconds", options->plan.seconds, "How long to measure, once all play")
      ->required()
      ->transform(decimal)
      ->check(CLI::Range(1, most_seconds));
  command->add_option("--mode", options->plan.mode, "The mode to play")->capture_default_str();
  command
      ->add_option("--player", options->player,
                   "wander, or a bot of `sim`, which also predicts and counts its corrections")
      ->capture_default_str();
  command->callback([options] { run_load(options->plan, options->player); });
}

}  // namespace cli
