// Runs a view from a source: each seat's devices in, and a frame and each seat's panel out.
#pragma once

#include <memory>

#include "engine/cabinet/source.hpp"
#include "engine/cabinet/view.hpp"
#include "engine/sim/archive.hpp"

namespace cabinet {

template <class R, ViewOf<R> V>
class Presenter {
 public:
  /// Built on first use: a worker that only renders sound needs no models.
  V& view() {
    if (!view_) view_.emplace(frame_).backdrop(R::info().default_level);
    return *view_;
  }

  /// Null behind the menu.
  Source<R>* source() const { return source_.get(); }
  bool has_seat(int seat) const { return seat >= 0 && seat < (source_ ? source_->seats() : 1); }

  /// Whoever made the source keeps a weak pointer to it, and so knows when another has its place.
  void show(std::shared_ptr<Source<R>> source) {
    clear(std::move(source));
    view_->begin(source_->seen(0));
  }

  void show_backdrop(const std::string& level) {
    clear(nullptr);
    view_->backdrop(level);
  }

  void set_devices(int seat, const Devices& devices) {
    if (!has_seat(seat)) return;
    Devices& kept = seats_[seat].devices;
    const Devices unseen = std::exchange(kept, devices);
    kept.pressed |= unseen.pressed;
    kept.look += unseen.look;
  }

  /// Lets real time pass, and returns how often `tick` is due.
  int advance(double seconds) {
    const int due = source_ ? source_->advance(seconds, pace_) : pace_.advance(seconds);
    const float blend = source_ ? source_->blend(pace_) : pace_.blend();
    if (std::exchange(blend_, blend) != blend) redraw();
    return due;
  }

  void tick() {
    redraw();
    forget_heard();
    view().animate();
    if (source_ && source_->is_live()) step(*source_);
    for (Seat& seat : seats_) {
      seat.devices.pressed = 0;
      seat.devices.look = {};
    }
  }

  /// The next picture is of the latest tick, with no time owed.
  void reset_pace() {
    pace_ = {};
    blend_ = 1;
    redraw();
  }

  void redraw() { stale_ = true; }

  const scene::Frame& draw(const scene::Viewport& viewport) {
    V& drawn = view();
    forget_heard();
    frame_.moved = std::exchange(stale_, false) || viewport != frame_.viewport;
    frame_.viewport = viewport;
    frame_.clear_picture();
    drawn.draw(source_ ? &source_->seen(0) : nullptr, blend_);
    heard_ = true;
    return frame_;
  }

  const std::string* changed_panel(int seat) {
    if (!source_ || !has_seat(seat)) return nullptr;
    const auto panel = view().panel(source_->seen(seat), seat);
    auto bytes = sim::archive(panel);
    if (bytes == seats_[seat].panel) return nullptr;
    seats_[seat].panel = std::move(bytes);
    panel_text_ = sim::to_text(sim::to_json(panel));
    return &panel_text_;
  }

 private:
  struct Seat {
    Devices devices;
    /// The last that the page was given, archived.
    sim::Bytes panel;
  };

  void clear(std::shared_ptr<Source<R>> source) {
    source_ = std::move(source);
    seats_ = {};
    reset_pace();
    if (!view_) view_.emplace(frame_);
  }

  void step(Source<R>& source) {
    inputs_.clear();
    for (int seat = 0; seat < source.seats(); ++seat) {
      inputs_.push_back(view_->controls(seat, seats_[seat].devices, source.seen(seat)));
    }
    const Stepped stepped = source.step(inputs_);
    if (stepped == Stepped::follows) view_->follow(source.seen(0), source.events(), pace_);
    if (stepped == Stepped::restarts) view_->begin(source.seen(0));
  }

  void forget_heard() {
    if (!std::exchange(heard_, false)) return;
    frame_.cues.clear();
    frame_.haptic_ms = 0;
  }

  scene::Frame frame_;
  std::optional<V> view_;
  std::shared_ptr<Source<R>> source_;
  std::array<Seat, sim::most_local_seats> seats_{};
  std::vector<typename R::Input> inputs_;
  Pace pace_;
  float blend_ = 1;
  /// The scene has changed since it was last drawn.
  bool stale_ = true;
  /// The page has taken the frame's cues.
  bool heard_ = false;
  std::string panel_text_;
};

}  // namespace cabinet
