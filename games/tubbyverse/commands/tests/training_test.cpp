#include <gmock/gmock.h>

#include "games/tubbyverse/commands/gradient.hpp"
#include "games/tubbyverse/commands/trainer.hpp"
#include "games/tubbyverse/tools/tagger/tagger.hpp"

namespace tubbyverse::creator {
namespace {

using testing::HasSubstr;

sim::Result<Corpus> corpus_of(const std::string& character) {
  const std::string others =
      "= labelled-character\n<character>\n= item\n[thing axe]\n= labelled-item\n<item>\n";
  return Corpus::read({{"a.txt", "= character\n" + character + "\n" + others}});
}

TEST(Corpus, EachWordOfAPromptHasItsSpansMark) {
  const Prompt prompt{Subject::character,
                      {{Tag::name, "Old Moth"}, {Tag::glue, " is a "}, {Tag::species, "bat"}}};
  const int glue = mark_of(Tag::glue, false);
  EXPECT_THAT(prompt.marks(),
              testing::ElementsAre(mark_of(Tag::name, false), mark_of(Tag::name, true), glue, glue,
                                   mark_of(Tag::species, false)));
}

TEST(Corpus, RulesWithATildeAgreeThroughoutAPrompt) {
  const auto corpus = corpus_of("<~she> <~her>\n= ~she\n1|2\n= ~her\n3|4");
  sim::Random random;
  std::set<std::string> texts;
  for (int drawn = 0; drawn < 60; ++drawn) {
    const Prompt prompt = corpus->draw(random);
    if (prompt.subject == Subject::character) texts.insert(prompt.text());
  }
  EXPECT_THAT(texts, testing::ElementsAre("1 3", "2 4"));
}

TEST(Corpus, AFaultIsNamedWithItsPlace) {
  EXPECT_EQ(corpus_of("[nme Odo]").error().message, "In line 2 of a.txt, there is no tag \"nme\".");
  EXPECT_THAT(corpus_of("{a|b").error().message, HasSubstr("} is missing"));
  EXPECT_THAT(corpus_of("<nothing>").error().message, HasSubstr("no rule <nothing>"));
}

TEST(Corpus, ARuleWithNoEndIsCutShort) {
  const auto corpus = corpus_of("a<character>");
  sim::Random random;
  for (int drawn = 0; drawn < 3; ++drawn) EXPECT_LT(corpus->draw(random).text().size(), 1100);
}

TEST(Training, TheGradientIsTheSlopeOfTheLoss) {
  Network network({unknown_word, 1, 2});
  sim::Random random;
  for (Matrix& matrix : network.matrices) {
    for (float& weight : matrix.values) weight = random.between(-0.3F, 0.3F);
  }
  const Rows words{{0, 1}, {2}, {1}};
  const std::vector<int> marks{4, 5, 0};
  Gradient gradient(network);
  gradient.add(words, marks, network.run(words), 1);
  const auto expect_slope = [&](std::span<float> weights, std::span<const float> slopes) {
    const auto steepest = std::max_element(slopes.begin(), slopes.end());
    const auto loss_after = [&](float step) {
      weights[steepest - slopes.begin()] += step;
      const Matrix chances = network.run(words).chances;
      return -std::log(chances[0][4] * chances[1][5] * chances[2][0]);
    };
    const float above = loss_after(0.01F);
    EXPECT_NEAR((above - loss_after(-0.02F)) / 0.02F, *steepest, 0.1F * *steepest);
    loss_after(0.01F);
  };
  expect_slope(network.matrices[0][1], gradient.rows[1]);
  for (std::size_t index = 1; index < network.matrices.size(); ++index)
    expect_slope(network.matrices[index].values, gradient.matrices[index].values);
}

}  // namespace
}  // namespace tubbyverse::creator
