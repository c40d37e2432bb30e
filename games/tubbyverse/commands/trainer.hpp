// Fits the tagger's network to a corpus. The same build always gives the same weights.
#pragma once

#include "games/tubbyverse/commands/corpus.hpp"
#include "games/tubbyverse/tools/tagger/network.hpp"

namespace tubbyverse::creator {

struct Progress {
  int prompts = 0;
  /// The mean of -ln(chance of the right mark) since the last report.
  float loss = 0;
  /// In the corpus's checks: the share of their spans that it finds, and of its own that are
  /// right. Spans that fill no field are left out.
  float recall = 0;
  float precision = 0;
  PENTACADE_FIELDS(Progress, prompts, loss, recall, precision)
};

Network train(const Corpus& corpus, int prompts,
              const std::function<void(const Progress&)>& report);

}  // namespace tubbyverse::creator
