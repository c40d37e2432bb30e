#include "games/tubbyverse/tools/tagger/tagger.hpp"

#include <algorithm>

namespace tubbyverse::creator {
namespace {

sim::DataFile tagger_weights{
#include "tubbyverse/training/tagger.bin.inc"
};

/// Viterbi's walk, in which a mark that carries on must follow one of its own tag.
std::vector<int> likeliest_marks(const Matrix& chances) {
  std::vector<std::array<int, mark_count>> before(chances.rows);
  std::array<double, mark_count> reach{1};
  const auto best = [&] { return std::max_element(reach.begin(), reach.end()) - reach.begin(); };
  for (std::size_t word = 0; word < chances.rows; ++word) {
    const auto last = reach;
    const int leader = static_cast<int>(best());
    for (int mark = 0; mark < mark_count; ++mark) {
      const int from = !carries_on(mark) ? leader : last[mark] > last[mark - 1] ? mark : mark - 1;
      before[word][mark] = from;
      reach[mark] = last[from] / last[leader] * chances[word][mark];
    }
  }
  std::vector<int> marks(chances.rows);
  int mark = static_cast<int>(best());
  for (std::size_t word = chances.rows; word-- > 0; mark = before[word][mark]) marks[word] = mark;
  return marks;
}

}  // namespace

const sim::DataFile& tagger_data() { return tagger_weights; }

std::vector<Span> spans_in(const Matrix& chances) {
  const std::vector<int> marks = likeliest_marks(chances);
  std::vector<Span> spans;
  for (std::size_t word = 0; word < marks.size(); ++word) {
    if (spans.empty() || !carries_on(marks[word])) spans.push_back({tag_of(marks[word]), word});
    Span& span = spans.back();
    span.to = word + 1;
    span.sureness = std::min(span.sureness, chances[word][marks[word]]);
    if (span.to < marks.size() && !carries_on(marks[span.to]))
      span.sureness = std::min(span.sureness, 1 - chances[span.to][mark_of(span.tag, true)]);
  }
  return spans;
}

std::vector<Span> spans_of(const Words& words, Subject subject) {
  if (words.size() == 0) return {};
  static const Network network = Network::from_file(tagger_weights.bytes());
  const Rows rows = network.rows_of(features_of(words, subject));
  std::vector<Span> spans = spans_in(network.run(rows).chances);
  for (Span& span : spans) {
    if (span.tag == Tag::glue && rows[span.from][0] == 0 && !words[span.from].mark)
      span.tag = Tag::other;
  }
  // A name's second word may look like a verb, but its capital tells: "named Red Sip that heals".
  for (std::size_t at = 0; at + 1 < spans.size(); ++at) {
    const std::size_t next = spans[at].to;
    if (spans[at].tag == Tag::name && words[next - 1].capital && words[next].capital &&
        words.is(next + 1, "that which who"))
      spans[at].to = ++spans[at + 1].from;
  }
  std::erase_if(spans, [](const Span& span) { return span.from == span.to; });
  return spans;
}

}  // namespace tubbyverse::creator
