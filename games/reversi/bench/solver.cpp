// A module of the solver alone, for timing it in WebAssembly.
#include "apps/wasm/calls.hpp"
#include "games/reversi/rules/problems.hpp"

/// Whatever the call, `attached` is a line of a classic problem.
sim::Result<sim::Json> answer_call(std::string_view /*name*/, const sim::Json& /*arguments*/,
                                   std::string_view attached) {
  const auto problems = reversi::read_problems(attached);
  if (!problems) return problems.error();
  return sim::to_json(reversi::solve(reversi::Mode::classic, problems->front()));
}
