// The view of Mr. Dude: it turns devices into input, and what is seen into frames.
#pragma once

#include <memory>

#include "engine/cabinet/view.hpp"
#include "engine/net/emote.hpp"
#include "games/dude/rules/game.hpp"
#include "games/dude/view/director.hpp"
#include "games/dude/view/hud.hpp"
#include "games/dude/view/loot.hpp"
#include "games/dude/view/menaces.hpp"
#include "games/dude/view/places/place.hpp"
#include "games/dude/view/showroom.hpp"

namespace dude {

class View {
 public:
  using Command = dude::Command;

  explicit View(Frame& frame) : effects_(frame) {}

  void begin(const Seen& seen);
  void backdrop(const std::string& level);
  void command(const Command& command);
  Input controls(const cabinet::Devices& devices, const Seen& seen);
  void follow(const Seen& seen, std::span<const Event> events, cabinet::Pace& pace);
  void emote(int seat, net::Emote emote);
  void animate();
  void draw(const Seen* seen, float blend);

  Panel panel(const Seen& seen) const { return hud_.panel(seen); }
  static Vec3 player(const Seen& seen) { return seen.players[0].body.position; }
  Probe probe(const Seen& seen);

 private:
  void open_arena(const Seen& seen);
  Subject subject() const;

  Effects effects_;
  Shadows shadows_{effects_.frame};
  Cast cast_{effects_, shadows_};
  Menaces menaces_{effects_, shadows_};
  Loot loot_{effects_.frame, shadows_};
  Director director_{effects_};
  Hud hud_;

  /// Each is built when its arena is first seen. The podium and Hell use another's.
  sim::Table<Arena, std::unique_ptr<Venue>> venues_;
  Venue* venue_ = nullptr;
  std::optional<Showroom> showroom_;
  std::optional<Viewport> framed_for_;
  /// What has been tapped since the last tick.
  Command tapped_;
  /// When use or shove was last pressed.
  int last_press_ = never;
  /// Advises the debug handle, once that has asked.
  std::optional<Bot> adviser_;
  Input advice_;
};

static_assert(cabinet::ViewOf<View, Rules>);

}  // namespace dude
