// The slow questions of bots and views, on their way to a worker and back. Bots come first.
#pragma once

#include "engine/cabinet/view.hpp"
#include "engine/sim/match.hpp"

namespace cabinet {

template <class T>
sim::Result<T> unsealed(std::string_view text) {
  const auto bytes = sim::unseal(text);
  if (!bytes) return bytes.error();
  return sim::restore<T>(*bytes);
}

/// The first seat whose bot has a question.
template <sim::Ponders R>
std::optional<int> asking_seat(const sim::Match<R>& match) {
  for (int seat = 0; seat < static_cast<int>(match.bots.size()); ++seat) {
    if (match.bots[seat] && R::question(*match.bots[seat], R::observe(match.state, seat))) {
      return seat;
    }
  }
  return std::nullopt;
}

/// Sealed. `match` is null when none is running.
template <sim::Ponders R, class V>
std::optional<std::string> open_question(const sim::Match<R>* match, const V& view) {
  std::optional<typename R::Question> question;
  if (const auto seat = match ? asking_seat(*match) : std::nullopt) {
    question = R::question(*match->bots[*seat], R::observe(match->state, *seat));
  } else if constexpr (Asks<V, R>) {
    question = view.question();
  }
  if (!question) return std::nullopt;
  return sim::seal(sim::archive(*question));
}

/// Hands the answer to whoever put the open question.
template <sim::Ponders R, class V>
void close_question(sim::Match<R>* match, V& view, const typename R::Answer& answer) {
  if (const auto seat = match ? asking_seat(*match) : std::nullopt) {
    R::tell(*match->bots[*seat], R::observe(match->state, *seat), answer);
  } else if constexpr (Asks<V, R>) {
    view.tell(answer);
  }
}

}  // namespace cabinet
