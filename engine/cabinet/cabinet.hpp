// A cabinet is one game made playable: its rules, its view and a clock, behind one interface.
#pragma once

#include "engine/audio/sound.hpp"
#include "engine/cabinet/devices.hpp"
#include "engine/scene/frame.hpp"
#include "engine/sim/json.hpp"

namespace cabinet {

class Cabinet {
 public:
  virtual ~Cabinet() = default;

  /// Runs one of the calls in messages.hpp, or of the view's own, which may take bytes.
  virtual sim::Result<sim::Json> call(std::string_view name, const sim::Json& arguments,
                                      std::string_view attached = {}) = 0;
  virtual void set_devices(int seat, const Devices& devices) = 0;
  /// Lets real time pass.
  virtual void advance(double seconds) = 0;
  /// Runs exactly `ticks` ticks, or fewer if the match ends among them.
  virtual void step(int ticks) = 0;
  virtual const scene::Frame& draw(const scene::Viewport& viewport) = 0;
  /// A seat's panel as JSON text if it differs from the last that was given, or else nothing.
  virtual const std::string* changed_panel(int seat = 0) = 0;
  /// Whether the call `question` has one. A page that asks this answers them all from then on.
  virtual bool is_asking() = 0;
  virtual std::span<const audio::Sound> sounds() const = 0;
  /// The binary frame that is due to the server, or an empty one.
  virtual std::string outgoing() = 0;
};

}  // namespace cabinet
