#include "apps/cli/serve_command.hpp"

#include <unistd.h>

#include <CLI/CLI.hpp>
#include <array>
#include <charconv>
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

#include "apps/server/invitation.hpp"
#include "apps/server/listener.hpp"
#include "apps/server/site.hpp"

namespace cli {
namespace {

struct Flags {
  /// Never change this default: players' saves belong to the address.
  std::string port = "5505";
  bool lan = false;
  std::optional<std::string> public_url;
  std::optional<std::string> site;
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

void serve(const Flags& flags) {
  const std::uint16_t port = port_of(flags.port);
  const std::string url = flags.public_url ? server::checked_public_url(*flags.public_url) : "";
  const std::filesystem::path site = flags.site
                                         ? std::filesystem::path(*flags.site)
                                         : this_program().parent_path().parent_path() / "site";
  server::Listener listener({.port = port, .lan = flags.lan}, server::site_routes(site));
  // Whoever reads the first line may send a signal at once.
  listener.stop_on_signals();
  std::cout << server::invitation({.port = listener.port(),
                                   .lan = flags.lan,
                                   .interfaces = server::network_interfaces(),
                                   .public_url = url,
                                   .colour = wants_colour()})
            << std::flush;
  listener.run();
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
  command->add_option("--site", flags->site, "The built site (default: ../site from this program)")
      ->type_name("DIR");
  command->callback([flags] { serve(*flags); });
}

}  // namespace cli
