// The cabinet of any game, put together from its rules and its view.
#pragma once

#include "engine/cabinet/cabinet.hpp"
#include "engine/cabinet/search_calls.hpp"

namespace cabinet {

struct NoRooms {
  NoRooms(auto& /*calls*/, auto& /*presenter*/, auto& /*save*/) {}
};

template <class R, ViewOf<R> V, class Rooms = NoRooms>
class GameCabinet final : public Cabinet {
 public:
  explicit GameCabinet(std::span<const audio::Sound> sounds) : sounds_(sounds) {
    calls_.add<&GameCabinet::about>("about", this);
  }

  Answer call(std::string_view name, const sim::Json& arguments,
              std::string_view attached = {}) override {
    if (auto answer = calls_.answer(name, arguments, attached)) return std::move(*answer);
    if constexpr (TakesCalls<V>) {
      presenter_.redraw();
      if (auto answer = presenter_.view().call(name, arguments, attached))
        return std::move(*answer);
    }
    return sim::Error{"There is no call named \"" + std::string(name) + "\"."};
  }

  void set_devices(int seat, const Devices& devices) override {
    presenter_.set_devices(seat, devices);
  }

  void advance(double seconds) override {
    for (int due = presenter_.advance(seconds); due > 0; --due) {
      search_.answer_here();
      presenter_.tick();
    }
  }

  void step(int ticks) override {
    const Source<R>* source = presenter_.source();
    const bool was_decided = source && source->is_decided();
    for (; ticks > 0; --ticks) {
      search_.answer_here();
      if (source && (source->is_waiting() || source->is_decided() != was_decided)) break;
      presenter_.tick();
    }
    presenter_.reset_pace();
  }

  const scene::Frame& draw(const scene::Viewport& viewport) override {
    return presenter_.draw(viewport);
  }

  const std::string* changed_panel(int seat = 0) override { return presenter_.changed_panel(seat); }
  bool is_asking() override { return search_.is_asking(); }
  std::span<const audio::Sound> sounds() const override { return sounds_; }

  std::string outgoing() override {
    return presenter_.source() ? presenter_.source()->take_outgoing() : std::string();
  }

 private:
  Answer about() {
    About about{.info = R::info(), .searches = sim::Searches<R>};
    for (const audio::Sound& sound : sounds_) {
      const bool music = sound.kind == audio::Kind::music;
      about.sounds.push_back(
          {std::string(sound.name), music ? SoundKind::music : SoundKind::effect});
    }
    return sim::to_json(about);
  }

  std::span<const audio::Sound> sounds_;
  Calls calls_;
  Presenter<R, V> presenter_;
  SaveCalls<R> save_{calls_};
  MatchCalls<R, V> matches_{calls_, presenter_, save_};
  SearchCalls<R, V> search_{calls_, presenter_, matches_};
  Rooms rooms_{calls_, presenter_, save_};
};

}  // namespace cabinet
