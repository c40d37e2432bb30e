#include "games/reversi/commands/trainer.hpp"

#include <cmath>

#include "engine/sim/random.hpp"
#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/search/analysis.hpp"

namespace reversi {
namespace {

struct Course {
  /// For a move of self-play in the last generation. Earlier ones get by with fewer.
  int nodes = 0;
  /// From this many empty squares, positions are solved.
  int solved = 0;
  /// The unit of the file's weights.
  Score step = 0;
  /// A weight shrinks toward zero as if it had been seen this many times to be worth nothing.
  float doubt = 0;
  /// The share of solved positions that are learnt. Play solves them too, and many bend the slopes.
  float late_share = 1;
};

constexpr sim::Table<Mode, Course> courses{
    {Mode::fight, {.nodes = 1200, .solved = 9, .step = 8, .doubt = 150}},
    {Mode::brawl, {.nodes = 700, .solved = 11, .step = 12, .doubt = 60}},
    {Mode::classic, {.nodes = 700, .solved = 11, .step = 10, .doubt = 25, .late_share = 0.2F}},
};

constexpr int generations = 16;
constexpr int longest_random_opening = 16;
/// Random moves show it positions that good play avoids and a search must still judge.
constexpr float wandering = 0.1F;
/// TD(lambda): the share of a position's target that comes from later in its game.
constexpr float hindsight = 0.7F;
constexpr int passes_a_generation = 4;

struct Example {
  Position position;
  /// In discs.
  float target = 0;
};

/// Appends a game's positions, and tells whether it was drawn.
bool play_game(const Evaluation& evaluation, int nodes, sim::Random& random,
               std::vector<Example>& examples) {
  struct Turn {
    Side side;
    bool wandered;
  };
  const Mode mode = evaluation.mode();
  std::vector<Turn> turns;
  Board board;
  const int opening = 2 + random.below(longest_random_opening);
  for (int ply = 0; !is_over(board); ++ply) {
    const Position position = board.position();
    const bool solves = count(position.empty()) <= courses[mode].solved;
    const Analysis analysis =
        analyse(evaluation, {position, solves ? unlimited : nodes, 0, {}, /*seed=*/random.next()});
    Move move = analysis.moves.front().move;
    if (random.chance(wandering) || ply < opening) {
      const std::vector<Move> moves = all_moves(mode, position);
      move = random.pick(moves);
    }
    examples.push_back({position, static_cast<float>(analysis.score) / disc});
    turns.push_back({board.turn, move != analysis.moves.front().move});
    board = after(board, move);
  }
  Example* game = &examples[examples.size() - turns.size()];
  for (int ply = static_cast<int>(turns.size()) - 2; ply >= 0; --ply) {
    if (turns[ply].wandered) continue;
    const float later = game[ply + 1].target * (turns[ply].side == turns[ply + 1].side ? 1 : -1);
    game[ply].target += hindsight * (later - game[ply].target);
  }
  const Course& course = courses[mode];
  const auto spared = [&](const Example& example) {
    return course.late_share < 1 && count(example.position.empty()) < course.solved &&
           !random.chance(course.late_share);
  };
  examples.erase(std::remove_if(examples.end() - std::ssize(turns), examples.end(), spared),
                 examples.end());
  return final_worth(mode, board.position()) == 0;
}

/// Ridge regression by stochastic descent, with each weight's pace set by how often it is seen.
class Fitter {
 public:
  explicit Fitter(Mode mode)
      : mode_(mode), numbers_(distinct_weights(mode)), fits_(numbers_.back() + 1) {}

  float error(std::span<const Example> examples) const {
    double squares = 0;
    for (const Example& example : examples) {
      const float off = miss(example, features_of(example.position));
      squares += off * off;
    }
    return std::sqrt(squares / examples.size());
  }

  void learn(std::vector<Example>& examples, sim::Random& random) {
    for (Fit& fit : fits_) fit.seen = 0;
    for (const Example& example : examples) {
      for (const int feature : features_of(example.position)) ++fits_[feature].seen;
    }
    for (Fit& fit : fits_) {
      if (fit.seen == 0) fit = {};
    }
    const float doubt = courses[mode_].doubt;
    float pace = 0.005F;
    for (int pass = 0; pass < passes_a_generation; ++pass, pace *= 0.4F) {
      random.shuffle(examples);
      for (const Example& example : examples) {
        const Features features = features_of(example.position);
        const float off = miss(example, features);
        const float late = lateness_of(example.position);
        for (const int feature : features) {
          Fit& fit = fits_[feature];
          const float shrink = doubt / fit.seen;
          const float own_pace = pace / ((1 + shrink * pace * 4) * std::sqrt(1 + fit.seen / 2000));
          fit.level += own_pace * (off - shrink * fit.level);
          fit.slope += own_pace * (off * late - shrink * fit.slope) * 2;
        }
      }
    }
  }

  std::vector<std::uint8_t> file() const {
    const Score step = courses[mode_].step;
    // Rounding leans toward zero, which costs little and packs well.
    const auto steps = [&](float discs) {
      return static_cast<int>(discs * disc / step + (discs < 0 ? -0.35F : 0.35F));
    };
    std::vector<Weight> weights;
    weights.reserve(fits_.size());
    for (const Fit& fit : fits_) weights.push_back({steps(fit.level), steps(fit.slope)});
    return weights_file(step, weights);
  }

 private:
  /// With room for a fight's standing.
  struct Features {
    std::array<int, feature_count + 1> numbers{};
    int size = 0;

    const int* begin() const { return numbers.data(); }
    const int* end() const { return numbers.data() + size; }
  };

  struct Fit {
    float level = 0;
    float slope = 0;
    float seen = 0;
  };

  static float lateness_of(Position position) {
    return static_cast<float>(lateness(count(position.empty()))) / lateness_span;
  }

  Features features_of(Position position) const {
    Features features;
    each_feature(mode_, Reading::of(position), legal_squares(position),
                 legal_squares(position.passed()),
                 [&](int index) { features.numbers[features.size++] = numbers_[index]; });
    return features;
  }

  float miss(const Example& example, const Features& features) const {
    float level = static_cast<float>(baseline(mode_, example.position)) / disc;
    float slope = 0;
    for (const int feature : features) {
      level += fits_[feature].level;
      slope += fits_[feature].slope;
    }
    return example.target - level - slope * lateness_of(example.position);
  }

  Mode mode_;
  std::vector<int> numbers_;
  std::vector<Fit> fits_;
};

}  // namespace

std::vector<std::uint8_t> train(const TrainingPlan& plan,
                                const std::function<void(const Generation&)>& report) {
  sim::Random random{1};
  Fitter fitter(plan.mode);
  std::vector<std::vector<Example>> rounds;
  int played = 0;
  for (int generation = 1; generation <= generations; ++generation) {
    const Evaluation evaluation(plan.mode, fitter.file());
    const int nodes = courses[plan.mode].nodes * generation / generations;
    // Rounds grow, so that most games are played with good weights.
    const auto due = std::int64_t{plan.games} * generation * generation / generations / generations;
    const int games = std::max(1, static_cast<int>(due) - played);
    std::vector<Example>& fresh = rounds.emplace_back();
    int drawn = 0;
    for (int game = 0; game < games; ++game) drawn += play_game(evaluation, nodes, random, fresh);
    played += games;
    report({played, static_cast<int>(fresh.size()), fitter.error(fresh),
            static_cast<float>(drawn) / games});

    // The earlier half of the generations played too badly to learn from.
    std::vector<Example> examples;
    for (int kept = generation / 2; kept < generation; ++kept) {
      examples.insert(examples.end(), rounds[kept].begin(), rounds[kept].end());
    }
    fitter.learn(examples, random);
  }
  return fitter.file();
}

}  // namespace reversi
