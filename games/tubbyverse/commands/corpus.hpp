// Makes up tagged prompts without end, from the grammar and the labelled prompts of
// games/tubbyverse/training. docs/tubbyverse-tagger.md gives the notation.
#pragma once

#include <map>

#include "engine/sim/random.hpp"
#include "engine/sim/result.hpp"
#include "games/tubbyverse/tools/labels.hpp"
#include "games/tubbyverse/tools/tagger/tags.hpp"

namespace tubbyverse::creator {

/// A span's text, or glue.
struct Piece {
  Tag tag{};
  std::string text;
};

struct Prompt {
  Subject subject{};
  std::vector<Piece> pieces;

  std::string text() const;
  /// One for each of the text's `Words`.
  std::vector<int> marks() const;
};

class Corpus {
 public:
  /// `files` has each file's text by its name.
  static sim::Result<Corpus> read(const std::map<std::string, std::string>& files);

  /// As someone might type it, with or without capitals, apostrophes, stops and slips.
  Prompt draw(sim::Random& random) const;
  /// One labelled prompt in ten, as it was written.
  const std::vector<Prompt>& checks() const { return checks_; }
  void hold_back_checks();

 private:
  /// Text, a rule's name in `<>`, a span in `[]` or choices in `{}`.
  struct Node {
    char kind = 0;
    std::string text;
    Tag tag{};
    std::vector<std::vector<Node>> choices;
  };
  using Choices = std::vector<std::vector<Node>>;
  struct Drawing;

  static sim::Result<Choices> parse(std::string_view& line, char closer);
  std::optional<sim::Error> check(const Choices& choices) const;
  void expand(const std::vector<Node>& nodes, sim::Random& random, Drawing& drawing) const;

  std::map<std::string, Choices, std::less<>> rules_;
  std::vector<Prompt> checks_;
};

}  // namespace tubbyverse::creator
