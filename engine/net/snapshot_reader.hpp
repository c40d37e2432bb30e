// Reads the snapshots that `Authority` writes, and holds the latest.
#pragma once

#include "engine/net/delta_row.hpp"
#include "engine/net/inputs.hpp"

namespace net {

/// `resumed` is a whole snapshot of the scene that was already on, after some were missed.
PENTACADE_ENUM(Arrival, malformed, next, resumed, new_scene);

inline bool is_whole(std::string_view frame) {
  return !frame.empty() && static_cast<unsigned char>(frame.front()) >= 128;
}

template <Online O>
class SnapshotReader {
  using R = typename O::Rules;

 public:
  using Events = std::vector<typename R::Event>;

  Arrival take(std::string_view frame) {
    const Arrival arrival = read(frame);
    if (arrival == Arrival::malformed) scene_.reset();
    return arrival;
  }

  int scene() const { return scene_.value_or(0) % 128; }
  std::optional<int> seat() const { return seat_; }
  int tick() const { return static_cast<int>(shared_.words().front()); }
  /// No more snapshots come until something happens.
  bool is_resting() const { return shared_.words().back() != 0; }
  /// The first tick for which the server had no input from this client.
  int heard() const { return heard_; }
  /// Those of the latest snapshot.
  const Events& events() const { return events_; }

  /// Fills in what the server tells, and tells whether it makes sense.
  bool show(typename R::Seen& seen) const {
    Decoder shared(std::span(shared_.words()).subspan(1, shared_.words().size() - 2));
    O::list_shared(shared, seen);
    if (!shared.decoded_all() || seat_.value_or(0) >= O::seats(seen)) return false;
    if (!seat_) return true;
    Decoder own(own_.words());
    O::list_own(own, seen, *seat_);
    return own.decoded_all();
  }

 private:
  static constexpr Word most_seats = 255;
  static constexpr Word most_events = 4096;

  Arrival read(std::string_view frame) {
    if (frame.empty()) return Arrival::malformed;
    const auto head = static_cast<unsigned char>(frame.front());
    const bool whole = is_whole(frame);
    bool same = scene_ && *scene_ % 128 == head;
    BitReader in(frame.substr(1));
    if (whole) {
      const Word number = in.count();
      same = std::exchange(scene_, number) == number;
      const int seat = static_cast<int>(in.count(most_seats)) - 1;
      seat_ = seat < 0 ? std::nullopt : std::optional(seat);
    }
    const Word ahead = seat_ ? in.difference() : 0;
    if (seat_) own_.read(in);
    in.align();
    shared_.read(in);
    read_events(in);
    const Words& words = shared_.words();
    if (!in.read_all() || !(whole || same) || words.size() < 2 || words.front() > latest_tick) {
      return Arrival::malformed;
    }
    heard_ = static_cast<int>(words.front() + ahead);
    return !whole ? Arrival::next : same ? Arrival::resumed : Arrival::new_scene;
  }

  void read_events(BitReader& in) {
    events_.assign(in.count(most_events), {});
    for (auto& event : events_) {
      {
        Encoder codec(words_);
        O::list_event(codec, std::as_const(event));
      }
      for (Word& word : words_) word = in.difference();
      Decoder codec(words_);
      O::list_event(codec, event);
      if (!codec.decoded_all()) return in.fail();
    }
  }

  std::optional<Word> scene_;
  std::optional<int> seat_;
  int heard_ = 0;
  DeltaRow shared_;
  DeltaRow own_;
  Events events_;
  Words words_;
};

}  // namespace net
