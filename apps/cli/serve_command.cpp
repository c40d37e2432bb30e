// `pentacade serve`: hosts the arcade.
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <array>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "apps/cli/commands.hpp"
#include "apps/server/node/node.hpp"
#include "apps/server/node/origins.hpp"
#include "engine/net/version.hpp"
#include "games/hosted.hpp"

namespace cli {
namespace {

struct Flags {
  /// Never change this default: players' saves belong to the address.
  std::string port = "5505";
  bool lan = false;
  std::optional<std::string> public_url;
  std::optional<std::string> site;
  std::string database;
  std::string data;
  std::vector<std::string> origins;
  std::vector<std::string> proxies;
  std::vector<std::string> scrapers;
  std::vector<std::string> limits;
};

std::filesystem::path this_program() {
#ifdef __APPLE__
  std::array<char, 4096> path{};
  std::uint32_t size = path.size();
  _NSGetExecutablePath(path.data(), &size);
  return std::filesystem::canonical(path.data());
#else
  return std::filesystem::canonical("/proc/self/exe");
#endif
}

/// The build leaves it beside bin/, and the packages put it under share/.
std::filesystem::path own_site() {
  const std::filesystem::path root = this_program().parent_path().parent_path();
  const std::filesystem::path installed = root / "share" / "pentacade" / "site";
  return std::filesystem::exists(installed) ? installed : root / "site";
}

/// `./arcade play` reads our output through a pipe, and sets the variable if it ends on a terminal.
bool wants_colour() {
  return isatty(STDOUT_FILENO) != 0 || std::getenv("CLICOLOR_FORCE") != nullptr;
}

/// CLI11 would read a leading zero as octal.
std::uint16_t port_of(const std::string& text) {
  std::uint16_t port = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), port);
  if (error != std::errc() || end != text.data() + text.size()) {
    throw std::runtime_error("--port must be a number from 0 to 65535, not '" + text + "'");
  }
  return port;
}

server::NodeOptions options_of(const Flags& flags) {
  server::NodeOptions options{
      .door = {.port = port_of(flags.port), .lan = flags.lan},
      .site = flags.site ? std::filesystem::path(*flags.site) : own_site(),
      .public_url = flags.public_url ? server::checked_public_url(*flags.public_url) : "",
      .database = flags.database,
      .data_folder = flags.data,
      .games = games::hosted(),
      .version = std::string(net::version())};
  for (const std::string& origin : flags.origins)
    options.origins.push_back(server::checked_origin(origin));
  for (const std::string& proxy : flags.proxies) options.door.proxies.add(proxy, "--trusted-proxy");
  for (const std::string& range : flags.scrapers) options.scrapers.add(range, "--allow-metrics");
  for (const std::string& limit : flags.limits) server::set_limit(options.door.limits, limit);
  return options;
}

void serve(const Flags& flags) {
  // Whoever reads the first line may connect or send a signal at once, and may stop reading.
  std::signal(SIGPIPE, SIG_IGN);
  server::Node node(options_of(flags));
  server::Addressing where = node.whereabouts();
  where.colour = wants_colour();
  std::cout << server::invitation(where) << "Accounts are kept in " << node.database() << std::endl;
  node.run();
}

}  // namespace

void add_serve_command(CLI::App& app) {
  const auto flags = std::make_shared<Flags>();
  CLI::App* command = app.add_subcommand("serve", "Host the arcade; the first line holds its URL");
  command->add_option("--port", flags->port, "The port to listen on; 0 picks a free one")
      ->type_name("N")
      ->capture_default_str();
  command->add_flag("--lan", flags->lan,
                    "Let other devices in, and print their address and a QR code");
  command->add_option("--public-url", flags->public_url, "The address to give to other devices")
      ->type_name("URL");
  command
      ->add_option("--site", flags->site,
                   "The built site (default: the one that came with this program)")
      ->type_name("DIR");
  command
      ->add_option("--database", flags->database,
                   "A SQLite file, or a postgres:// URL that several nodes share (default: a file "
                   "in the data folder)")
      ->type_name("PATH|URL");
  command->add_option("--data", flags->data, "The data folder (default: ~/.local/share/pentacade)")
      ->type_name("DIR");
  const auto add_list = [&](const char* name, const char* type, auto& list,
                            const std::string& help) {
    command->add_option(name, list, help + "; may be repeated")
        ->type_name(type)
        ->allow_extra_args(false);
  };
  add_list("--allow-origin", "URL", flags->origins,
           "A site whose copy of the arcade may play here");
  add_list("--trusted-proxy", "ADDRESS[/BITS]", flags->proxies,
           "A proxy whose X-Forwarded-For is believed");
  add_list("--allow-metrics", "ADDRESS[/BITS]", flags->scrapers,
           "A scraper that may read /metrics");
  add_list("--limit", "NAME=VALUE", flags->limits, "Changes a limit of docs/hosting.md");
  command->callback([flags] { serve(*flags); });
}

}  // namespace cli
