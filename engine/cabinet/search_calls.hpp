// The slow questions of bots and views, on their way to a worker and back. Bots come first.
// The view of such rules has `question()` and `tell(answer)`, as for a hint.
// Rules whose search reads a `sim::DataFile` name it in `search_data(question)`.
#pragma once

#include "engine/cabinet/match_calls.hpp"

namespace cabinet {

/// For rules whose bots need no search.
template <class R, class V>
struct SearchCalls {
  SearchCalls(Calls& /*calls*/, Presenter<R, V>& /*presenter*/, MatchCalls<R, V>& /*matches*/) {}
  void answer_here() {}
  bool is_asking() { return false; }
};

template <sim::Searches R, class V>
class SearchCalls<R, V> : Part {
 public:
  SearchCalls(Calls& calls, Presenter<R, V>& presenter, MatchCalls<R, V>& matches)
      : presenter_(presenter), matches_(matches) {
    calls.add<&SearchCalls::question>("question", this);
    calls.add<&SearchCalls::search>("search", this);
    calls.add<&SearchCalls::tell>("tell", this);
  }

  bool is_asking() {
    page_searches_ = true;
    return open().has_value();
  }

  /// Answers all that is open, unless a page does.
  void answer_here() {
    while (const auto asked = page_searches_ ? std::nullopt : open()) {
      if (lack_for(*asked)) return;
      close(R::search(*asked));
    }
  }

 private:
  static std::optional<sim::Error> lack_for(const typename R::Question& question) {
    if constexpr (requires { R::search_data(question); }) return R::search_data(question).lack();
    return std::nullopt;
  }

  std::optional<int> seat() const {
    return matches_.local() ? matches_.local()->searching_seat() : std::nullopt;
  }

  std::optional<typename R::Question> open() {
    const LocalSource<R>* local = matches_.local();
    if (const auto bot = seat()) return R::question(*local->match.bots[*bot], local->seen(*bot));
    return presenter_.view().question();
  }

  void close(const typename R::Answer& answer) {
    LocalSource<R>* local = matches_.local();
    if (const auto bot = seat())
      return R::tell(*local->match.bots[*bot], local->seen(*bot), answer);
    presenter_.view().tell(answer);
  }

  sim::Json sealed_question() {
    const auto asked = open();
    return asked ? sim::Json(sim::seal(sim::archive(*asked))) : sim::Json();
  }

  Answer question() { return is_asking() ? sealed_question() : sim::Json(); }

  Answer search(const Searched& asked) {
    const auto question = sim::unseal_as<typename R::Question>(asked.question);
    if (!question) return question.error();
    if (auto lack = lack_for(*question)) return *lack;
    return sim::Json(sim::seal(sim::archive(R::search(*question))));
  }

  /// The answer to a question that is no longer open is dropped.
  Answer tell(const Searched& searched) {
    const auto answer = sim::unseal_as<typename R::Answer>(searched.answer);
    if (!answer) return answer.error();
    if (sealed_question() == sim::Json(searched.question)) close(*answer);
    return sim::Json();
  }

  Presenter<R, V>& presenter_;
  MatchCalls<R, V>& matches_;
  bool page_searches_ = false;
};

}  // namespace cabinet
