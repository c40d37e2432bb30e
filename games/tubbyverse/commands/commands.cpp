#include "games/tubbyverse/commands/commands.hpp"

#include <filesystem>
#include <fstream>

#include "engine/sim/json.hpp"
#include "engine/sim/unicode.hpp"
#include "games/tubbyverse/commands/trainer.hpp"

namespace tubbyverse {
namespace {

using namespace creator;

constexpr int most_prompts = 10'000'000;

sim::Result<Corpus> corpus_in(const std::string& folder) {
  std::map<std::string, std::string> files;
  std::error_code fault;
  for (const auto& entry : std::filesystem::directory_iterator(folder, fault)) {
    if (entry.path().extension() != ".txt") continue;
    std::ifstream file(entry.path(), std::ios::binary);
    const auto text = sim::visible_text(std::string(std::istreambuf_iterator<char>(file), {}));
    if (!text) return sim::Error{entry.path().string() + ": " + text.error().message};
    files[entry.path().filename().string()] = *text;
  }
  if (fault) return sim::Error{"Cannot read " + folder + ": " + fault.message() + "."};
  return Corpus::read(files);
}

std::optional<sim::Error> run_corpus(const sim::Invocation& given) {
  const auto count = sim::whole_number(given.flag("prompts"), 1, most_prompts);
  if (!count) return count.error();
  const auto corpus = corpus_in(given.flag("from").value);
  if (!corpus) return corpus.error();
  sim::Random random;
  for (int drawn = 0; drawn < *count; ++drawn) {
    for (const auto& [tag, text] : corpus->draw(random).pieces) {
      const std::string shown = replaced(text, "\n", "\\n");
      if (tag == Tag::glue) given.out << shown;
      if (tag != Tag::glue) given.out << '[' << sim::name_of(tag) << ' ' << shown << ']';
    }
    given.out << '\n';
  }
  return std::nullopt;
}

std::optional<sim::Error> run_train(const sim::Invocation& given) {
  const auto count = sim::whole_number(given.flag("prompts"), 1, most_prompts);
  if (!count) return count.error();
  auto corpus = corpus_in(given.flag("from").value);
  if (!corpus) return corpus.error();
  corpus->hold_back_checks();
  return sim::write_when_made(given.flag("out").value, [&] {
    const auto report = [&](const Progress& progress) {
      given.out << sim::to_text(sim::to_json(progress)) << std::endl;
    };
    return train(*corpus, *count, report).file();
  });
}

}  // namespace

std::span<const sim::Command> commands() {
  const sim::Flag from{"from", "The folder of training files", "games/tubbyverse/training"};
  static const std::vector<sim::Command> all{
      {.name = "corpus",
       .summary = "Print tagged prompts such as the sentence tagger learns from",
       .flags = {from, {"prompts", "How many to print", "20"}},
       .run = run_corpus},
      {.name = "train",
       .summary = "Fit the sentence tagger and write its weights",
       .flags = {from,
                 {"prompts", "How many prompts to learn from", "600000"},
                 {"out", "The file to write"}},
       .run = run_train}};
  return all;
}

}  // namespace tubbyverse
