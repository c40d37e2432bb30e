// The cabinet of any game, made from its rules and its view.
#pragma once

#include "engine/cabinet/cabinet.hpp"
#include "engine/cabinet/messages.hpp"
#include "engine/cabinet/questions.hpp"
#include "engine/cabinet/save_calls.hpp"
#include "engine/cabinet/stillness.hpp"
#include "engine/cabinet/view.hpp"
#include "engine/sim/match.hpp"
#include "engine/sim/stored.hpp"

namespace cabinet {

template <class R, ViewOf<R> V>
class GameCabinet : public Cabinet {
 public:
  explicit GameCabinet(std::span<const audio::Sound> sounds) : sounds_(sounds) {}

  sim::Result<sim::Json> call(std::string_view name, const sim::Json& arguments,
                              std::string_view attached = {}) override {
    if (name == "info") return sim::to_json(R::info());
    if (name == "version") return sim::Json();
    if (name == "sounds") return list_sounds();
    if (name == "hold") return with(arguments, &SaveCalls<R>::hold);
    if (name == "read") return with(arguments, &SaveCalls<R>::read);
    if (name == "act") return with(arguments, &SaveCalls<R>::act);
    if (name == "begin_import") return save_.begin_import();
    if (name == "preview") return save_.preview();
    if (name == "start") return with(arguments, &GameCabinet::start);
    if (name == "backdrop") return with(arguments, &GameCabinet::backdrop);
    if (name == "command") return with(arguments, &GameCabinet::command);
    if (name == "autoplay") return with(arguments, &GameCabinet::autoplay);
    if (name == "state") return state();
    if (name == "result") return result();
    if (name == "checkpoint") return checkpoint();
    if (name == "suspend") return suspend();
    if (name == "resume") return with(arguments, &GameCabinet::resume);
    if (name == "question") return question();
    if constexpr (sim::Ponders<R>) {
      if (name == "ponder") return with(arguments, &GameCabinet::ponder);
      if (name == "tell") return with(arguments, &GameCabinet::tell);
    }
    if constexpr (TakesCalls<V>) {
      stale_ = true;
      if (auto answer = view().call(name, arguments, attached)) return std::move(*answer);
    }
    return sim::Error{"There is no call named \"" + std::string(name) + "\"."};
  }

  void set_devices(int seat, const Devices& devices) override {
    if (seat < 0 || seat >= most_local_seats) return;
    const Devices unseen = std::exchange(devices_[seat], devices);
    devices_[seat].pressed |= unseen.pressed;
    devices_[seat].look += unseen.look;
  }

  void advance(double seconds) override {
    for (int due = pace_.advance(seconds); due > 0; --due) tick();
    set_blend(pace_.blend());
  }

  void step(int ticks) override {
    const bool was_running = running();
    for (int done = 0; done < ticks && running() == was_running && !waiting(); ++done) tick();
    reset_pace();
  }

  const scene::Frame& draw(const scene::Viewport& viewport) override {
    V& drawn = view();
    forget_heard();
    frame_.moved = std::exchange(stale_, false) || viewport != frame_.viewport;
    frame_.viewport = viewport;
    frame_.clear_picture();
    drawn.draw(shown(), blend_);
    if constexpr (Rests<V>) frame_.moved = stillness_.moved(frame_);
    heard_ = true;
    return frame_;
  }

  const std::string* changed_panel() override {
    const auto* seen = shown();
    if (seen == nullptr) return nullptr;
    const auto panel = view().panel(*seen);
    auto bytes = sim::archive(panel);
    if (bytes == panel_bytes_) return nullptr;
    panel_bytes_ = std::move(bytes);
    panel_text_ = sim::to_text(sim::to_json(panel));
    return &panel_text_;
  }

  std::span<const audio::Sound> sounds() const override { return sounds_; }

 protected:
  /// Built on first use: a worker that only renders sound needs no models.
  V& view() {
    if (!view_) view_.emplace(frame_).backdrop(R::info().default_level);
    return *view_;
  }

  const typename R::Profile& profile() { return save_.profile(); }

  const Devices& first_devices() const { return devices_[0]; }

  /// Null behind the menu.
  virtual const typename R::Seen* shown() {
    return play_ ? &R::observe(shown_match().state, 0) : nullptr;
  }

  void tick() {
    stale_ = true;
    forget_heard();
    view().animate();
    play_tick();
    if constexpr (Asks<V, R>) {
      if (const auto asked = page_ponders_ ? std::nullopt : view().question()) {
        view().tell(R::ponder(*asked));
      }
    }
    for (Devices& devices : devices_) {
      devices.pressed = 0;
      devices.look = {};
    }
  }

  virtual void play_tick() {
    if constexpr (sim::PlaysOn<R>) {
      if (play_ && !running() && !aftermath_) aftermath_ = play_->match;
    }
    if (!running() && !aftermath_) return;
    auto& match = shown_match();
    const int seats = std::min(most_local_seats, static_cast<int>(match.inputs.size()));
    for (int seat = 0; seat < seats; ++seat) {
      if (seat > 0 && match.bots[seat]) continue;
      match.inputs[seat] = view().controls(devices_[seat], R::observe(match.state, seat));
    }
    if (waiting()) return;
    match.step();
    view().follow(R::observe(match.state, 0), match.events, pace_);
  }

  void set_blend(float blend) {
    stale_ = stale_ || blend_ != blend;
    blend_ = blend;
  }

  /// Ends whatever match there was, and leaves the view to be told what to show.
  void clear_scene() {
    play_.reset();
    aftermath_.reset();
    reset_pace();
    devices_ = {};
    panel_bytes_.clear();
    if (!view_) view_.emplace(frame_);
  }

  /// Adds the player's place and the view's probe.
  sim::Json described(MatchState state) {
    const scene::Vec3 player = view().player(*shown());
    state.player = {player.x, player.y, player.z};
    sim::Json json = sim::to_json(state);
    json.update(sim::to_json(view().probe(*shown())));
    return json;
  }

 private:
  using Answer = sim::Result<sim::Json>;

  struct Play {
    sim::Match<R> match;
    /// Absent in practice.
    std::optional<std::string> token;
    PENTACADE_FIELDS(Play, match, token)
  };

  template <class Arguments>
  Answer with(const sim::Json& json, Answer (GameCabinet::*run)(const Arguments&)) {
    const auto arguments = sim::from_json<Arguments>(json);
    if (!arguments) return arguments.error();
    return (this->*run)(*arguments);
  }

  template <class Arguments>
  Answer with(const sim::Json& json, Answer (SaveCalls<R>::*run)(const Arguments&)) {
    const auto arguments = sim::from_json<Arguments>(json);
    if (!arguments) return arguments.error();
    return (save_.*run)(*arguments);
  }

  bool running() const { return play_ && !play_->match.outcome(0); }

  sim::Match<R>* running_match() { return running() ? &play_->match : nullptr; }

  /// The match clock stands while a bot's question is with the page.
  bool waiting() {
    if constexpr (sim::Ponders<R>) return page_ponders_ && running() && asking_seat(play_->match);
    return false;
  }

  sim::Match<R>& shown_match() { return aftermath_ ? *aftermath_ : play_->match; }

  /// The next picture is of the latest tick, with no time owed.
  void reset_pace() {
    pace_ = {};
    blend_ = 1;
    stale_ = true;
  }

  void forget_heard() {
    if (!std::exchange(heard_, false)) return;
    frame_.cues.clear();
    frame_.haptic_ms = 0;
  }

  void begin(Play play) {
    clear_scene();
    play_ = std::move(play);
    view_->begin(R::observe(play_->match.state, 0));
  }

  Answer list_sounds() const {
    std::vector<SoundInfo> list;
    for (const audio::Sound& sound : sounds_) {
      const bool music = sound.kind == audio::Kind::music;
      list.push_back({std::string(sound.name), music ? SoundKind::music : SoundKind::effect});
    }
    return sim::to_json(list);
  }

  Answer start(const StartArguments& arguments) {
    const auto request =
        sim::complete({.mode = arguments.mode.value_or(""),
                       .level = arguments.level.value_or(""),
                       .seed = arguments.seed.value_or(1),
                       .settings = arguments.settings.value_or(std::vector<sim::Setting>{})},
                      R::info());
    if (!request) return request.error();
    const auto setup = arguments.token ? R::setup(profile(), *request) : R::practice(*request);
    if (!setup) return setup.error();
    begin({sim::Match<R>::begin(*setup), arguments.token});
    return sim::Json();
  }

  Answer backdrop(const BackdropArguments& arguments) {
    const auto request = sim::complete({.level = arguments.level.value_or("")}, R::info());
    if (!request) return request.error();
    clear_scene();
    view_->backdrop(request->level);
    return sim::Json();
  }

  Answer command(const typename V::Command& tapped) {
    view().command(tapped);
    return sim::Json();
  }

  Answer autoplay(const AutoplayArguments& arguments) {
    if (!play_) return sim::Error{"No match is being played."};
    play_->match.seat_bot(0, arguments.skill);
    // A bot's result is not the player's.
    play_->token.reset();
    return sim::Json();
  }

  Answer state() {
    if (!play_) return sim::Json();
    const auto& match = play_->match;
    return described({match.tick, match.hash(), match.outcome(0)});
  }

  /// Once a page has asked for a question, it is left to answer them all. Until then `tick` does.
  Answer question() {
    if constexpr (sim::Ponders<R>) {
      page_ponders_ = true;
      if (auto sealed = open_question(running_match(), view())) return sim::Json(*sealed);
    }
    return sim::Json();
  }

  Answer ponder(const Pondered& asked) {
    const auto question = unsealed<typename R::Question>(asked.question);
    if (!question) return question.error();
    return sim::Json(sim::seal(sim::archive(R::ponder(*question))));
  }

  /// The answer to a question that is no longer open is dropped.
  Answer tell(const Pondered& pondered) {
    const auto answer = unsealed<typename R::Answer>(pondered.answer);
    if (!answer) return answer.error();
    if (open_question(running_match(), view()) == pondered.question) {
      close_question(running_match(), view(), *answer);
    }
    return sim::Json();
  }

  /// The match as it stands, or null if it leaves nothing in the save.
  sim::Json entry() const {
    if (!play_ || !play_->token) return {};
    return sim::stored_form(R::record(play_->match.state, *play_->token));
  }

  Answer result() const { return running() ? sim::Json() : entry(); }

  Answer checkpoint() const { return running() ? entry() : sim::Json(); }

  Answer suspend() const {
    if (!play_) return sim::Error{"No match is being played."};
    Suspended suspended{sim::seal(sim::archive(*play_)), play_->match.tick};
    if (running() && play_->token && suspended.tick > 0) {
      suspended.entry = SavedAsItGoes<V, R> ? entry() : sim::as_given_up(entry(), suspended.tick);
    }
    return sim::to_json(suspended);
  }

  Answer resume(const Suspended& suspended) {
    auto play = unsealed<Play>(suspended.snapshot);
    if (!play) return play.error();
    begin(std::move(*play));
    return sim::Json();
  }

  std::span<const audio::Sound> sounds_;
  SaveCalls<R> save_;
  scene::Frame frame_;
  std::optional<V> view_;
  std::optional<Play> play_;
  /// A copy that goes on for the eye, while the match itself stays as it was decided.
  std::optional<sim::Match<R>> aftermath_;
  std::array<Devices, most_local_seats> devices_{};
  Pace pace_;
  float blend_ = 1;
  /// The scene has changed since it was last drawn.
  bool stale_ = true;
  Stillness stillness_;
  bool page_ponders_ = false;
  /// The page has taken the frame's cues.
  bool heard_ = false;
  sim::Bytes panel_bytes_;
  std::string panel_text_;
};

}  // namespace cabinet
