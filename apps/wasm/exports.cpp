// The C ABI of a game's module, with calls.cpp. It is the same for every game; see machine.ts.
// An address that a function returns holds until that function is next called.
#include <emscripten/emscripten.h>
#include <malloc.h>

#include "apps/wasm/calls.hpp"
#include "apps/wasm/open.hpp"
#include "engine/cabinet/boundary.hpp"

namespace {

struct Module {
  std::unique_ptr<cabinet::Cabinet> cabinet = open_cabinet();
  std::vector<cabinet::BatchHeader> batches;
  cabinet::FrameHeader frame;
  audio::Clip clip;
  cabinet::ClipHeader clip_header;
  std::string outgoing;
  cabinet::Run text;
};

Module& module() {
  static Module only;
  return only;
}

template <class List>
cabinet::Run run_of(const List& list) {
  return {static_cast<std::int32_t>(reinterpret_cast<std::intptr_t>(list.data())),
          static_cast<std::int32_t>(list.size())};
}

const cabinet::Run* give_text(const std::string& text) { return &(module().text = run_of(text)); }

}  // namespace

sim::Result<sim::Json> answer_call(std::string_view name, const sim::Json& arguments,
                                   std::string_view attached) {
  return module().cabinet->call(name, arguments, attached);
}

extern "C" {

EMSCRIPTEN_KEEPALIVE void pc_devices(int seat, float move_x, float move_y, float look_x,
                                     float look_y, float pointer_x, float pointer_y,
                                     std::uint32_t held, std::uint32_t pressed) {
  module().cabinet->set_devices(
      seat, {{move_x, move_y}, {look_x, look_y}, {pointer_x, pointer_y}, held, pressed});
}

EMSCRIPTEN_KEEPALIVE void pc_advance(double seconds) { module().cabinet->advance(seconds); }

EMSCRIPTEN_KEEPALIVE void pc_step(int ticks) { module().cabinet->step(ticks); }

EMSCRIPTEN_KEEPALIVE const cabinet::FrameHeader* pc_draw(float width, float height,
                                                         int reduced_motion, float left, float top,
                                                         float wide, float high) {
  Module& m = module();
  const scene::Frame& frame = m.cabinet->draw({std::max(width, 1.0F),
                                               std::max(height, 1.0F),
                                               reduced_motion != 0,
                                               {left, top, wide, high}});
  m.batches.clear();
  for (const scene::Batch& batch : frame.batches) {
    m.batches.push_back({.revision = batch.revision,
                         .material = static_cast<std::int32_t>(batch.finish.material),
                         .casts_shadow = batch.finish.casts_shadow,
                         .layer = batch.finish.layer,
                         .shows_through = batch.finish.shows_through,
                         .reflected = batch.finish.reflected,
                         .picture = batch.finish.picture,
                         .cut_out = batch.finish.cut_out,
                         .two_sided = batch.finish.two_sided,
                         .vertices = run_of(batch.mesh.vertices),
                         .indices = run_of(batch.mesh.indices),
                         .instances = run_of(batch.instances)});
  }
  m.frame = {.camera = frame.camera,
             .sky = frame.sky,
             .seconds = frame.seconds,
             .moved = frame.moved,
             .music = frame.music,
             .haptic_ms = frame.haptic_ms,
             .batches = run_of(m.batches),
             .bones = run_of(frame.bones),
             .labels = run_of(frame.labels),
             .text = run_of(frame.text),
             .marks = run_of(frame.marks),
             .cues = run_of(frame.cues),
             .subject = frame.subject.value_or(frame.camera.target)};
  return &m.frame;
}

/// A seat's panel as JSON, or null when it has not changed.
EMSCRIPTEN_KEEPALIVE const cabinet::Run* pc_panel(int seat) {
  const std::string* panel = module().cabinet->changed_panel(seat);
  return panel != nullptr ? give_text(*panel) : nullptr;
}

EMSCRIPTEN_KEEPALIVE bool pc_asking() { return module().cabinet->is_asking(); }

/// The binary frame that is due to the server, or null.
EMSCRIPTEN_KEEPALIVE const cabinet::Run* pc_outgoing() {
  Module& m = module();
  m.outgoing = m.cabinet->outgoing();
  return m.outgoing.empty() ? nullptr : give_text(m.outgoing);
}

/// The memory itself only ever grows, and starts far larger than a game needs.
EMSCRIPTEN_KEEPALIVE int pc_bytes_in_use() { return static_cast<int>(mallinfo().uordblks); }

/// Renders a sound, or returns null when there is none at `index`.
EMSCRIPTEN_KEEPALIVE const cabinet::ClipHeader* pc_sound(int index) {
  Module& m = module();
  const auto sounds = m.cabinet->sounds();
  if (index < 0 || index >= static_cast<int>(sounds.size())) return nullptr;
  m.clip = sounds[index].render();
  m.clip_header = {m.clip.rate, m.clip.channels, run_of(m.clip.samples)};
  return &m.clip_header;
}

}  // extern "C"
