// The calls of a game that plays online. From a server's first frame until the next `start` or
// `backdrop`, the server is the view's source.
#pragma once

#include "engine/cabinet/game_cabinet.hpp"
#include "engine/cabinet/server_source.hpp"
#include "engine/net/emote.hpp"
#include "engine/net/version.hpp"

namespace cabinet {

struct EmoteArguments {
  /// As the room numbers them.
  int seat = 0;
  net::Emote emote{};
  PENTACADE_FIELDS(EmoteArguments, seat, emote)
};

template <net::Online O, class V, class R = typename O::Rules>
class RoomCalls : Part {
 public:
  RoomCalls(Calls& calls, Presenter<R, V>& presenter, SaveCalls<R>& save)
      : presenter_(presenter), save_(save) {
    calls.add<&RoomCalls::version>("version", this);
    calls.add<&RoomCalls::receive>("receive", this);
    calls.add<&RoomCalls::emote>("emote", this);
    calls.add<&RoomCalls::kit>("kit", this);
  }

 private:
  Answer version() { return sim::Json(std::string(net::version())); }

  Answer receive(std::string_view frame) {
    auto source = server_.lock();
    // The last frames of a room that has been left may still be on their way.
    if (!source && !net::is_whole(frame)) return sim::Json(false);
    if (!source) server_ = source = std::make_shared<ServerSource<O>>();
    const net::Arrival arrival = source->replica.receive(frame);
    if (arrival == net::Arrival::malformed) {
      presenter_.show_backdrop(R::info().default_level);
      return sim::Error{"The server sent something that this game cannot read."};
    }
    if (arrival != net::Arrival::next) presenter_.show(source);
    return sim::Json(arrival == net::Arrival::new_scene);
  }

  Answer emote(const EmoteArguments& said) {
    if constexpr (requires(V& view) { view.emote(0, said.emote); }) {
      const auto source = server_.lock();
      if (source && said.seat >= 0 && said.seat < O::seats(source->seen(0))) {
        presenter_.view().emote(net::turned(said.seat, source->replica.seat()), said.emote);
      }
    }
    return sim::Json();
  }

  Answer kit() {
    if constexpr (net::Awards<O>) return sim::to_json(O::kit(save_.profile()));
    return sim::Json();
  }

  Presenter<R, V>& presenter_;
  SaveCalls<R>& save_;
  std::weak_ptr<ServerSource<O>> server_;
};

template <net::Online O, class V>
using OnlineCabinet = GameCabinet<typename O::Rules, V, RoomCalls<O, V>>;

}  // namespace cabinet
