// What the engine asks of a game's view.
#pragma once

#include "engine/cabinet/devices.hpp"
#include "engine/cabinet/pace.hpp"
#include "engine/scene/frame.hpp"
#include "engine/sim/json.hpp"
#include "engine/sim/profile.hpp"

namespace cabinet {

// clang-format off
template <class V, class R>
concept ViewOf = sim::KeepsProfile<R> && std::constructible_from<V, scene::Frame&> &&
    requires(V& view, const typename R::Seen& seen, std::span<const typename R::Event> events,
             const Devices& devices, const typename V::Command& command, Pace& pace,
             const std::string& level, int seat, float blend) {
  // A match begins, or is resumed.
  view.begin(seen);
  // Shows the scene behind the menu, with no match. After the level and a space may come words
  // of the game's own, which nothing has checked.
  view.backdrop(level);
  // A tap on a seat's HUD, kept for its next `controls`, or in the menu.
  view.command(seat, command);
  { view.controls(seat, devices, seen) } -> std::same_as<typename R::Input>;
  // Follows one tick of the match. It may ask `pace` for hit-stop or slow motion.
  view.follow(seen, events, pace);
  // Moves its own animation on by one tick, with or without a match.
  view.animate();
  // Fills the frame, `blend` of the way through the last tick. `seen` is null behind the menu.
  // A view that often stands still may set `frame.moved` by a `scene::Stillness`.
  view.draw(&seen, blend);
  { view.panel(seen, seat) } -> sim::Record;
  { view.player(seen) } -> std::same_as<scene::Vec3>;
  // Added to the debug handle's `state()`.
  { view.probe(seen) } -> sim::Record;
};

/// A view with calls of its own, such as for taking in a model. It answers nothing to other names.
template <class V>
concept TakesCalls = requires(V& view, std::string_view text, const sim::Json& arguments) {
  { view.call(text, arguments, text) } -> std::same_as<std::optional<sim::Result<sim::Json>>>;
};

/// A game whose match is stored whenever its panel's `checkpoint` changes, and can be taken up again.
template <class V, class R>
concept SavedAsItGoes = requires(V& view, const typename R::Seen& seen) {
  view.panel(seen, 0).checkpoint;
};
// clang-format on

}  // namespace cabinet
