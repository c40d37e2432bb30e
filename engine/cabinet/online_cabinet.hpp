// The cabinet of a game that also plays online. From a server's first frame until the next `start`
// or `backdrop`, the view is fed by a replica in place of a match.
#pragma once

#include "engine/cabinet/game_cabinet.hpp"
#include "engine/net/emote.hpp"
#include "engine/net/replica.hpp"
#include "engine/net/version.hpp"

namespace cabinet {

struct EmoteArguments {
  /// As the room numbers them.
  int seat = 0;
  net::Emote emote{};
  PENTACADE_FIELDS(EmoteArguments, seat, emote)
};

template <net::Online O, ViewOf<typename O::Rules> V>
class OnlineCabinet final : public GameCabinet<typename O::Rules, V> {
  using Base = GameCabinet<typename O::Rules, V>;
  using Answer = sim::Result<sim::Json>;

 public:
  using Base::Base;

  Answer call(std::string_view name, const sim::Json& arguments,
              std::string_view attached = {}) override {
    if (name == "version") return sim::Json(std::string(net::version()));
    if (name == "receive") return receive(attached);
    if (name == "emote") return emote(arguments);
    if (name == "kit") return kit();
    if (name == "state" && replica_) return state();
    Answer answer = Base::call(name, arguments, attached);
    if (answer && (name == "start" || name == "backdrop" || name == "resume")) replica_.reset();
    return answer;
  }

  void advance(double seconds) override {
    if (!replica_) return Base::advance(seconds);
    const int due = replica_->advance(seconds);
    for (int done = 0; done < due; ++done) this->tick();
    this->set_blend(replica_->blend());
  }

  /// Only real time moves a server's scene.
  void step(int ticks) override {
    if (!replica_) Base::step(ticks);
  }

  std::string outgoing() override { return replica_ ? replica_->take_frame() : std::string(); }

 private:
  const typename O::Rules::Seen* shown() override {
    return replica_ ? &replica_->seen() : Base::shown();
  }

  void play_tick() override {
    if (!replica_) return Base::play_tick();
    V& view = this->view();
    if (!replica_->step(view.controls(this->first_devices(), replica_->seen()))) {
      return view.begin(replica_->seen());
    }
    // Hit-stop and slow motion would fall behind the server.
    Pace unheeded;
    view.follow(replica_->seen(), replica_->events(), unheeded);
  }

  Answer receive(std::string_view frame) {
    // The last frames of a room that has been left may still be on their way.
    if (!replica_ && !net::is_whole(frame)) return sim::Json(false);
    if (!replica_) replica_ = std::make_unique<net::Replica<O>>();
    const net::Arrival arrival = replica_->receive(frame);
    if (arrival == net::Arrival::malformed) {
      replica_.reset();
      return sim::Error{"The server sent something that this game cannot read."};
    }
    if (arrival != net::Arrival::next) {
      this->clear_scene();
      this->view().begin(replica_->seen());
    }
    return sim::Json(arrival == net::Arrival::new_scene);
  }

  Answer emote(const sim::Json& json) {
    const auto given = sim::from_json<EmoteArguments>(json);
    if (!given) return given.error();
    if constexpr (ShowsEmotes<V, net::Emote>) {
      if (replica_ && given->seat >= 0 && given->seat < O::seats(replica_->seen())) {
        this->view().emote(net::turned(given->seat, replica_->seat()), given->emote);
      }
    }
    return sim::Json();
  }

  Answer kit() {
    if constexpr (net::Awards<O>) return sim::to_json(O::kit(this->profile()));
    return sim::Json();
  }

  Answer state() {
    const auto& seen = replica_->seen();
    sim::Json json =
        this->described({.tick = replica_->tick(), .outcome = this->view().panel(seen).outcome});
    json["corrections"] = sim::to_json(replica_->corrections());
    return json;
  }

  std::unique_ptr<net::Replica<O>> replica_;
};

}  // namespace cabinet
