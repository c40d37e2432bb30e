// The view of Mr. Dude: it turns devices into input, and what is seen into frames.
#pragma once

#include "engine/cabinet/view.hpp"
#include "engine/net/emote.hpp"
#include "games/dude/rules/game.hpp"
#include "games/dude/view/arenas/arenas.hpp"
#include "games/dude/view/director.hpp"
#include "games/dude/view/hud.hpp"
#include "games/dude/view/loot.hpp"
#include "games/dude/view/showroom.hpp"

namespace dude {

class View {
 public:
  using Command = dude::Command;

  explicit View(Frame& frame) : effects_(frame) {}

  void begin(const Seen& seen);
  void backdrop(const std::string& level);
  void command(int seat, const Command& command);
  Input controls(int seat, const cabinet::Devices& devices, const Seen& seen);
  void follow(const Seen& seen, std::span<const Event> events, cabinet::Pace& pace);
  void emote(int seat, net::Emote emote);
  void animate();
  void draw(const Seen* seen, float blend);

  Panel panel(const Seen& seen, int seat) const { return seats_[seat].hud.panel(seen); }
  static Vec3 player(const Seen& seen) { return seen.players[camera_seat].body.position; }
  Probe probe(const Seen& seen);

 private:
  struct Seat {
    Hud hud;
    /// What has been tapped since the last tick.
    Command tapped;
    /// When use or shove was last pressed.
    int last_press = never;
  };

  /// Whom the camera is on.
  int watched() const { return seats_[camera_seat].hud.followed(); }
  std::unique_ptr<Venue>& venue_of(Arena arena);
  /// One tick's share of building the places that a match may come to.
  void build_ahead(Mode mode);
  void open_arena(const Seen& seen);
  Subject subject() const;

  Effects effects_;
  Shadows shadows_{effects_.frame};
  Cast cast_{effects_, shadows_};
  Loot loot_{effects_.frame, shadows_};
  Director director_{effects_};
  std::array<Seat, most_seats> seats_;
  /// Each is kept under the first arena that shares it.
  sim::Table<Arena, std::unique_ptr<Venue>> venues_;
  Arena arena_{};
  Venue* venue_ = nullptr;
  std::optional<Showroom> showroom_;
  std::optional<Viewport> framed_for_;
  /// Advises the debug handle, once that has asked.
  std::optional<Bot> adviser_;
  Input advice_;
};

static_assert(cabinet::ViewOf<View, Rules>);

}  // namespace dude
