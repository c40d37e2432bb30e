#include "games/tubbyverse/commands/corpus.hpp"

#include <sstream>

#include "games/tubbyverse/commands/typing.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {
namespace {

struct Source {
  std::string_view rule;
  Subject subject{};
  float share = 0;
  bool labelled = false;
};

constexpr Source sources[] = {{"character", Subject::character, 0.32F},
                              {"labelled-character", Subject::character, 0.48F, true},
                              {"item", Subject::item, 0.1F},
                              {"labelled-item", Subject::item, 0.1F, true}};

/// The chance that a labelled span gives way to another of its tag, from the rule `any-TAG`.
constexpr float swapping = 0.45F;
constexpr std::size_t checks_every = 10;

}  // namespace

std::string Prompt::text() const {
  std::string text;
  for (const Piece& piece : pieces) text += piece.text;
  return text;
}

std::vector<int> Prompt::marks() const {
  const std::string whole = text();
  const Words words(whole);
  std::vector<int> marks;
  std::size_t end = 0;
  for (const Piece& piece : pieces) {
    end += piece.text.size();
    for (bool first = true; marks.size() < words.size() && words[marks.size()].begin < end;
         first = false) {
      marks.push_back(mark_of(piece.tag, !first && piece.tag != Tag::glue));
    }
  }
  return marks;
}

sim::Result<Corpus::Choices> Corpus::parse(std::string_view& line, char closer) {
  Choices choices(1);
  while (!line.empty()) {
    const char letter = line[0];
    line.remove_prefix(1);
    if (letter == closer) return choices;
    std::vector<Node>& nodes = choices.back();
    if (letter == '|') {
      choices.emplace_back();
    } else if (letter == '<') {
      nodes.push_back({letter, std::string(line.substr(0, line.find('>')))});
      line.remove_prefix(std::min(line.size(), nodes.back().text.size() + 1));
    } else if (letter == '[' || letter == '{') {
      const std::string name(line.substr(0, letter == '[' ? line.find(' ') : 0));
      const auto tag = name.empty() ? Tag::glue : sim::named<Tag>(name);
      if (!tag) return sim::Error{"there is no tag \"" + name + "\""};
      line.remove_prefix(name.empty() ? 0 : std::min(line.size(), name.size() + 1));
      auto inner = parse(line, letter == '[' ? ']' : '}');
      if (!inner) return inner;
      nodes.push_back({letter, "", *tag, std::move(*inner)});
    } else if (among(letter, U"]}")) {
      return sim::Error{std::string("a ") + letter + " closes nothing"};
    } else {
      if (nodes.empty() || nodes.back().kind != 0) nodes.emplace_back();
      const bool escape = letter == '\\' && !line.empty();
      nodes.back().text += !escape ? letter : line[0] == 'n' ? '\n' : line[0];
      line.remove_prefix(escape ? 1 : 0);
    }
  }
  if (closer != 0) return sim::Error{std::string("a ") + closer + " is missing"};
  return choices;
}

std::optional<sim::Error> Corpus::check(const Choices& choices) const {
  if (choices.empty()) return sim::Error{"A rule has no lines."};
  for (const auto& nodes : choices) {
    for (const Node& node : nodes) {
      if (node.kind == '<' && !rules_.contains(node.text))
        return sim::Error{"There is no rule <" + node.text + ">."};
      if (auto error = node.choices.empty() ? std::nullopt : check(node.choices)) return error;
    }
  }
  return std::nullopt;
}

sim::Result<Corpus> Corpus::read(const std::map<std::string, std::string>& files) {
  Corpus corpus;
  for (const auto& [name, text] : files) {
    std::istringstream lines(text);
    Choices* rule = nullptr;
    int number = 1;
    for (std::string whole; std::getline(lines, whole); ++number) {
      std::string_view line = trim(whole, " \r");
      if (line.empty() || line.starts_with("# ")) continue;
      if (line.starts_with("= ")) {
        rule = &corpus.rules_[std::string(line.substr(2))];
        continue;
      }
      const auto choices = rule != nullptr ? parse(line, 0) : sim::Error{"it is under no rule"};
      if (!choices) {
        return sim::Error{"In line " + std::to_string(number) + " of " + name + ", " +
                          choices.error().message + "."};
      }
      rule->insert(rule->end(), choices->begin(), choices->end());
    }
  }
  for (const Source& source : sources) {
    if (auto error = corpus.check({{{'<', std::string(source.rule)}}})) return *error;
  }
  for (const auto& [name, choices] : corpus.rules_) {
    if (auto error = corpus.check(choices)) return *error;
  }
  return corpus;
}

struct Corpus::Drawing {
  /// A rule whose name opens with `~` draws from a copy of this, and so agrees with itself and
  /// with others that have as many choices.
  sim::Random persona;
  std::vector<Piece> pieces{1};
  bool swaps = false;
  /// Rules may lead back to themselves, so a prompt is cut short after this many.
  int rules_left = 1000;
};

void Corpus::expand(const std::vector<Node>& nodes, sim::Random& random, Drawing& drawing) const {
  const auto expand_one = [&](const Choices& choices, sim::Random& by) {
    expand(choices[by.below(static_cast<int>(choices.size()))], by, drawing);
  };
  for (const Node& node : nodes) {
    if (node.kind == 0) {
      drawing.pieces.back().text += node.text;
    } else if (node.kind == '<') {
      if (--drawing.rules_left < 0) return;
      sim::Random persona = drawing.persona;
      expand_one(rules_.find(node.text)->second, node.text.starts_with('~') ? persona : random);
    } else if (node.kind == '{' || drawing.pieces.back().tag != Tag::glue) {
      // Within a span, others count for nothing: a rule serves a crime and a tale of one alike.
      expand_one(node.choices, random);
    } else {
      const auto others = rules_.find("any-" + std::string(sim::name_of(node.tag)));
      const bool swapped = drawing.swaps && others != rules_.end() && random.chance(swapping);
      drawing.pieces.push_back({node.tag});
      expand_one(swapped ? others->second : node.choices, random);
      drawing.pieces.emplace_back();
    }
  }
}

void Corpus::hold_back_checks() {
  sim::Random random;
  for (const Source& source : sources) {
    if (!source.labelled) continue;
    Choices& lines = rules_.find(source.rule)->second;
    for (std::size_t at = checks_every - 1; at < lines.size(); at += checks_every - 1) {
      Drawing drawing;
      expand(lines[at], random, drawing);
      checks_.push_back({source.subject, std::move(drawing.pieces)});
      lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(at));
    }
  }
}

Prompt Corpus::draw(sim::Random& random) const {
  const Source* source = sources;
  for (float left = random.fraction(); left > source->share && source + 1 != std::end(sources);)
    left -= source++->share;
  Drawing drawing{.persona = {random.next()}, .swaps = source->labelled && random.chance(0.85F)};
  expand({{'<', std::string(source->rule)}}, random, drawing);
  retype(drawing.pieces, random);
  return {source->subject, std::move(drawing.pieces)};
}

}  // namespace tubbyverse::creator
