#include "apps/cli/tool_commands.hpp"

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

}  // namespace

void add_tool_commands(CLI::App& app, const std::string& game, const std::string& title,
                       std::span<const sim::Tool> tools) {
  CLI::App* group = nullptr;
  for (const sim::Tool& tool : tools) {
    if (tool.summary.empty()) continue;
    if (group == nullptr)
      group = app.add_subcommand(game, "The tools of " + title)->require_subcommand(1);
    const auto path = std::make_shared<std::string>();
    auto* command = group->add_subcommand(std::string(tool.name), std::string(tool.summary));
    command->add_option("FILE", *path, "The file to read, or - for standard input")->required();
    command->callback([tool, path] { run_tool(tool, *path); });
  }
}

}  // namespace cli
