// `pentacade backup` and `pentacade restore`.
#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>
#include <memory>

#include "apps/cli/commands.hpp"
#include "apps/server/store/restore.hpp"

namespace cli {
namespace {

std::string counted(std::int64_t count, const char* one, const char* many) {
  return std::to_string(count) + " " + (count == 1 ? one : many);
}

std::string describe(const server::BackupContents& contents) {
  return counted(contents.accounts, "account", "accounts") + ", " +
         counted(contents.entries, "entry", "entries") + " and " +
         counted(contents.pending_rewards, "pending reward", "pending rewards");
}

void run_backup(const server::Location& location, const std::string& file) {
  const server::BackupContents contents = server::back_up(location, file);
  std::cout << "Backed up " << describe(contents) << " from " << location.place << " to " << file
            << '\n';
  const bool in_folder = location.place == (location.data_folder / "pentacade.db").string();
  if (!in_folder && !std::filesystem::exists(location.rewards_folder(contents.identity))) {
    std::cerr << "pentacade: no server of this database has used the data folder "
              << location.data_folder.string()
              << ". For the rewards that wait in a server's, give its --data\n";
  }
}

void run_restore(const server::Location& location, const std::string& file) {
  const server::Restored restored = server::restore(location, file);
  std::cout << "Restored " << describe(restored.contents) << " to " << location.place << '\n';
  if (!restored.kept.empty()) std::cout << restored.kept << '\n';
}

void add_file_command(CLI::App& app, const char* name, const char* help,
                      void (*run)(const server::Location&, const std::string&)) {
  struct Given {
    std::string file;
    std::string data;
    std::string database;
  };
  const auto given = std::make_shared<Given>();
  CLI::App* command = app.add_subcommand(name, help);
  // A script's variable that is not set must not stand for the default database.
  const CLI::Validator filled([](std::string& text) { return text.empty() ? "it is empty" : ""; },
                              "");
  const CLI::Validator no_stream(
      [](std::string& text) {
        return text == "-" ? "a backup is a file, and cannot be piped" : "";
      },
      "");
  command->add_option("FILE", given->file, "The backup")->required()->check(filled & no_stream);
  command
      ->add_option("--data", given->data,
                   "The server's data folder (default: ~/.local/share/pentacade)")
      ->type_name("DIR")
      ->check(filled);
  command
      ->add_option("--database", given->database,
                   "A SQLite file, or a postgres:// URL (default: a file in the data folder)")
      ->type_name("PATH|URL")
      ->check(filled);
  command->callback([given, run] {
    // Past a limit on a file's size, a write then fails as on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    run(server::locate(given->database, given->data), given->file);
  });
}

}  // namespace

void add_backup_commands(CLI::App& app) {
  add_file_command(app, "backup", "Copy all accounts to a private file; servers may be running",
                   run_backup);
  add_file_command(app, "restore", "Replace the database with a backup, keeping what it held",
                   run_restore);
}

}  // namespace cli
