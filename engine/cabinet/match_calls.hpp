// The calls that start, steer, keep and end a match.
#pragma once

#include "engine/cabinet/local_source.hpp"
#include "engine/cabinet/presenter.hpp"
#include "engine/cabinet/save_calls.hpp"
#include "engine/sim/stored.hpp"

namespace cabinet {

template <class R, ViewOf<R> V>
class MatchCalls : Part {
 public:
  MatchCalls(Calls& calls, Presenter<R, V>& presenter, SaveCalls<R>& save)
      : presenter_(presenter), save_(save) {
    calls.add<&MatchCalls::start>("start", this);
    calls.add<&MatchCalls::backdrop>("backdrop", this);
    calls.add<&MatchCalls::command>("command", this);
    calls.add<&MatchCalls::autoplay>("autoplay", this);
    calls.add<&MatchCalls::state>("state", this);
    calls.add<&MatchCalls::result>("result", this);
    calls.add<&MatchCalls::checkpoint>("checkpoint", this);
    calls.add<&MatchCalls::suspend>("suspend", this);
    calls.add<&MatchCalls::resume>("resume", this);
  }

  /// Null unless the match on screen runs here.
  LocalSource<R>* local() const { return local_.lock().get(); }

 private:
  static sim::Error no_match() { return {"No match is being played."}; }
  static sim::Error no_seat(int seat) { return {"Nobody has seat " + std::to_string(seat) + "."}; }

  Answer begin(LocalMatch<R> match) {
    const auto source = std::make_shared<LocalSource<R>>(std::move(match));
    local_ = source;
    presenter_.show(source);
    return sim::to_json(Begun{source->seats()});
  }

  Answer start(const StartArguments& arguments) {
    const auto request =
        sim::complete({.mode = arguments.mode.value_or(""),
                       .level = arguments.level.value_or(""),
                       .seed = arguments.seed.value_or(1),
                       .settings = arguments.settings.value_or(std::vector<sim::Setting>{})},
                      R::info());
    if (!request) return request.error();
    const auto setup =
        arguments.token ? R::setup(save_.profile(), *request) : R::practice(*request);
    if (!setup) return setup.error();
    return begin({sim::Match<R>::begin(*setup), arguments.token});
  }

  Answer backdrop(const BackdropArguments& arguments) {
    const std::string words = arguments.level.value_or("");
    const std::size_t level_end = std::min(words.find(' '), words.size());
    const auto request = sim::complete({.level = words.substr(0, level_end)}, R::info());
    if (!request) return request.error();
    presenter_.show_backdrop(request->level + words.substr(level_end));
    return sim::Json();
  }

  /// The seat lies among the command's own fields.
  Answer command(const sim::Json& arguments) {
    const auto from = sim::from_json<SeatArguments>(arguments);
    if (!from) return from.error();
    if (!presenter_.has_seat(from->seat)) return no_seat(from->seat);
    const auto tapped = sim::from_json<typename V::Command>(arguments);
    if (!tapped) return tapped.error();
    presenter_.view().command(from->seat, *tapped);
    return sim::Json();
  }

  Answer autoplay(const AutoplayArguments& arguments) {
    if (!local()) return no_match();
    local()->match.seat_bot(0, arguments.skill);
    // A bot's result is not the player's.
    local()->token.reset();
    return sim::Json();
  }

  Answer state() {
    const Source<R>* source = presenter_.source();
    if (source == nullptr) return sim::Json();
    V& view = presenter_.view();
    const auto& seen = source->seen(0);
    const scene::Vec3 player = view.player(seen);
    sim::Json state = sim::to_json(MatchState{.outcome = view.panel(seen, 0).outcome,
                                              .player = {player.x, player.y, player.z}});
    source->describe(state);
    state.update(sim::to_json(view.probe(seen)));
    return state;
  }

  /// The match as it stands for a seat, or null if it leaves nothing in the save.
  sim::Json entry(int seat) const {
    if (!local()->token) return {};
    const auto recorded = R::record(local()->match.state, seat, *local()->token);
    return recorded.id.empty() ? sim::Json() : sim::stored_form(recorded);
  }

  bool is_open() const { return local() && !local()->match.outcome(0); }

  Answer result(const SeatArguments& of) {
    if (!presenter_.has_seat(of.seat)) return no_seat(of.seat);
    return local() && local()->match.outcome(of.seat) ? entry(of.seat) : sim::Json();
  }

  Answer checkpoint() { return is_open() ? entry(0) : sim::Json(); }

  Answer suspend() {
    const LocalMatch<R>* kept = local();
    if (kept == nullptr) return no_match();
    Suspended suspended{sim::seal(sim::archive(*kept)), kept->match.tick};
    if (is_open() && kept->token && suspended.tick > 0) {
      suspended.entry = SavedAsItGoes<V, R> ? entry(0) : sim::as_given_up(entry(0), suspended.tick);
    }
    return sim::to_json(suspended);
  }

  Answer resume(const Suspended& suspended) {
    auto match = sim::unseal_as<LocalMatch<R>>(suspended.snapshot);
    if (!match) return match.error();
    return begin(std::move(*match));
  }

  Presenter<R, V>& presenter_;
  SaveCalls<R>& save_;
  std::weak_ptr<LocalSource<R>> local_;
};

}  // namespace cabinet
