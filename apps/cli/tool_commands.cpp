// `pentacade GAME …`: a game's own commands and tools.
#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <iostream>
#include <memory>
#include <stdexcept>

namespace cli {
namespace {

/// At most `most` bytes of a file, or of standard input for "-". Unbuffered, so no more is taken.
std::string read_at_most(const std::string& path, std::size_t most) {
  const int file = path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY);
  std::string bytes;
  ssize_t count = file < 0 ? -1 : 1;
  while (count > 0 && bytes.size() < most) {
    char block[1 << 16];
    count = read(file, block, std::min(sizeof block, most - bytes.size()));
    if (count > 0) bytes.append(block, count);
  }
  const int cause = errno;
  if (file > STDIN_FILENO) close(file);
  if (count < 0)
    throw std::runtime_error("Cannot read " + path + ": " + std::strerror(cause) + ".");
  return bytes;
}

void run_tool(const sim::Tool& tool, const std::string& path) {
  const auto answer = tool.run(sim::Json::object(), read_at_most(path, tool.most_bytes + 1));
  if (!answer) throw std::runtime_error(answer.error().message);
  std::cout << sim::to_text(*answer) << '\n';
}

void add_file(CLI::App& command, std::string& path) {
  command.add_option("FILE", path, "The file to read, or - for standard input")->required();
}

void add_tool(CLI::App& group, const sim::Tool& tool) {
  const auto path = std::make_shared<std::string>();
  auto* command = group.add_subcommand(std::string(tool.name), std::string(tool.summary));
  add_file(*command, *path);
  command->callback([tool, path] { run_tool(tool, *path); });
}

void add_command(CLI::App& group, const sim::Command& own) {
  const auto path = std::make_shared<std::string>();
  const auto given =
      std::make_shared<sim::Invocation>(sim::Invocation{{}, {}, std::cin, std::cout, std::cerr});
  auto* command = group.add_subcommand(std::string(own.name), std::string(own.summary));
  for (const sim::Flag& flag : own.flags) {
    std::string& value = given->flags[flag.name] = flag.fallback.value_or("");
    command->add_option("--" + std::string(flag.name), value, std::string(flag.summary))
        ->required(!flag.fallback)
        ->capture_default_str();
  }
  if (own.most_bytes > 0) add_file(*command, *path);
  command->callback([own, given, path] {
    if (own.most_bytes > 0) given->file = read_at_most(*path, own.most_bytes + 1);
    if (const auto error = own.run(*given)) throw std::runtime_error(error->message);
  });
}

}  // namespace

void add_tool_commands(CLI::App& app, const Game& offered) {
  CLI::App* made = nullptr;
  const auto group = [&]() -> CLI::App& {
    if (made == nullptr)
      made = app.add_subcommand(offered.info.id, "The tools of " + offered.info.title);
    return *made->require_subcommand(1);
  };
  for (const sim::Tool& tool : offered.tools) {
    if (!tool.summary.empty()) add_tool(group(), tool);
  }
  for (const sim::Command& command : offered.commands) add_command(group(), command);
}

}  // namespace cli
