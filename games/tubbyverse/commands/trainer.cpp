#include "games/tubbyverse/commands/trainer.hpp"

#include <cmath>

#include "games/tubbyverse/commands/gradient.hpp"
#include "games/tubbyverse/tools/tagger/tagger.hpp"

namespace tubbyverse::creator {
namespace {

constexpr int batch_size = 16;
constexpr int report_count = 10;
/// A feature gets weights if this share of prompts would have it, going by a survey of some.
constexpr float least_share = 1.0F / 5000;
constexpr int most_surveyed = 60'000;
/// It falls evenly to nothing.
constexpr float first_pace = 0.005F;
/// Each step shrinks a weight by this, times the pace.
constexpr float decay = 0.03F;
/// The share of each layer's inputs that is zeroed, so that none is relied on.
constexpr float dropout = 0.2F;
/// People's words are often new to it, so known ones are hidden: by these chances, those of a name,
/// of another span and of glue.
constexpr float hiding_names = 0.4F;
constexpr float hiding_spans = 0.14F;
constexpr float hiding_glue = 0.03F;

std::vector<Features> features_in(const Prompt& prompt) {
  const std::string text = prompt.text();
  return features_of(Words(text), prompt.subject);
}

Network untrained(const Corpus& corpus, int surveyed, sim::Random& random) {
  std::map<Feature, int> counts;
  for (int drawn = 0; drawn < surveyed; ++drawn) {
    for (const Features& word : features_in(corpus.draw(random))) {
      for (const Feature feature : word) ++counts[feature];
    }
  }
  std::vector<Feature> features{unknown_word};
  for (const auto& [feature, count] : counts) {
    if (count >= least_share * surveyed && feature != unknown_word) features.push_back(feature);
  }
  Network network(std::move(features));
  for (Matrix& matrix : network.matrices) {
    const float reach = &matrix == &network.embedding() ? 0.03F : std::sqrt(3.0F / matrix.rows);
    for (float& weight : matrix.values) weight = random.between(-reach, reach);
  }
  // A cell starts out keeping what it holds.
  for (std::size_t sweep = 0; sweep < sweep_count; ++sweep) {
    Matrix& weights = network.matrices[1 + sweep];
    std::fill_n(weights[weights.rows - 1].begin() + memory_size, memory_size, 1);
  }
  return network;
}

/// RMSProp, with the decay kept apart from the gradient as in AdamW.
class Descent {
 public:
  explicit Descent(Network& network) : network_(network), squares_(network.matrices) {
    for (Matrix& matrix : squares_) std::fill(matrix.values.begin(), matrix.values.end(), 1);
  }

  void step(const Gradient& gradient, float pace) {
    for (std::size_t index = 1; index < squares_.size(); ++index) {
      move(network_.matrices[index].values, gradient.matrices[index].values, squares_[index].values,
           pace);
    }
    // A word's row moves only when the word is met, and so takes longer steps.
    for (const auto& [row, slopes] : gradient.rows)
      move(network_.matrices[0][row], slopes, squares_[0][row], 4 * pace);
  }

 private:
  static void move(std::span<float> weights, std::span<const float> slopes,
                   std::span<float> squares, float pace) {
    for (std::size_t at = 0; at < weights.size(); ++at) {
      squares[at] += (slopes[at] * slopes[at] - squares[at]) * 0.02F;
      weights[at] -= pace * (slopes[at] / std::sqrt(squares[at] + 1e-4F) + decay * weights[at]);
    }
  }

  Network& network_;
  decltype(Network::matrices) squares_;
};

void hide_words(Rows& words, const std::vector<int>& marks, sim::Random& random) {
  for (std::size_t word = 0; word < words.size(); ++word) {
    const Tag tag = tag_of(marks[word]);
    const bool names = sim::is_among(tag, Tag::name, Tag::full, Tag::love, Tag::ally, Tag::foe);
    if (random.chance(tag == Tag::glue ? hiding_glue : names ? hiding_names : hiding_spans))
      words[word][0] = 0;
  }
}

void check(const Network& network, const std::vector<Prompt>& prompts, Progress& progress) {
  const auto fills = [](Tag tag) { return !sim::is_among(tag, Tag::glue, Tag::other); };
  int wanted = 0;
  int given = 0;
  int right = 0;
  for (const Prompt& prompt : prompts) {
    std::vector<int> marks = prompt.marks();
    for (const int mark : marks) wanted += fills(tag_of(mark)) && !carries_on(mark) ? 1 : 0;
    marks.push_back(mark_of(Tag::glue, false));
    for (const Span& span : spans_in(network.run(network.rows_of(features_in(prompt))).chances)) {
      if (!fills(span.tag)) continue;
      std::size_t end = span.from + 1;
      while (carries_on(marks[end])) ++end;
      ++given;
      right += marks[span.from] == mark_of(span.tag, false) && end == span.to ? 1 : 0;
    }
  }
  progress.recall = static_cast<float>(right) / std::max(1, wanted);
  progress.precision = static_cast<float>(right) / std::max(1, given);
}

}  // namespace

Network train(const Corpus& corpus, int prompts,
              const std::function<void(const Progress&)>& report) {
  sim::Random random{1};
  Network network = untrained(corpus, std::min(prompts, most_surveyed), random);
  Descent descent(network);
  constexpr float gain = 1 / (1 - dropout);
  const auto thin = [&](Matrix& layer) {
    for (float& value : layer.values) value *= random.chance(dropout) ? 0 : gain;
  };
  Progress progress;
  for (int round = 1; round <= report_count; ++round) {
    double loss = 0;
    std::size_t word_count = 1;
    while (progress.prompts < std::int64_t{prompts} * round / report_count) {
      const float pace = first_pace * (1 - static_cast<float>(progress.prompts) / prompts);
      Gradient gradient(network);
      for (int drawn = 0; drawn < batch_size; ++drawn, ++progress.prompts) {
        const Prompt prompt = corpus.draw(random);
        const std::vector<int> marks = prompt.marks();
        Rows words = network.rows_of(features_in(prompt));
        if (words.empty()) continue;
        hide_words(words, marks, random);
        loss += gradient.add(words, marks, network.run(words, thin), gain);
        word_count += words.size();
      }
      descent.step(gradient, pace);
    }
    progress.loss = static_cast<float>(loss / word_count);
    check(network, corpus.checks(), progress);
    report(progress);
  }
  return network;
}

}  // namespace tubbyverse::creator
