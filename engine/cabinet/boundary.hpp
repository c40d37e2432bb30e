// The records through which the page finds a frame's arrays in wasm memory.
#pragma once

#include "engine/scene/frame.hpp"

namespace cabinet {

/// An address in wasm memory, and how many records start there.
struct Run {
  std::int32_t address = 0;
  std::int32_t count = 0;
  PENTACADE_FIELDS(Run, address, count)
};

struct BatchHeader {
  std::int32_t revision = 0;
  std::int32_t material = 0;
  std::int32_t casts_shadow = 0;
  std::int32_t layer = 0;
  std::int32_t shows_through = 0;
  std::int32_t reflected = 0;
  std::int32_t picture = 0;
  std::int32_t cut_out = 0;
  std::int32_t two_sided = 0;
  Run vertices;
  Run indices;
  Run instances;
  PENTACADE_FIELDS(BatchHeader, revision, material, casts_shadow, layer, shows_through, reflected,
                   picture, cut_out, two_sided, vertices, indices, instances)
};

struct FrameHeader {
  scene::Camera camera;
  scene::Sky sky;
  float seconds = 0;
  std::int32_t moved = 0;
  std::int32_t music = 0;
  std::int32_t haptic_ms = 0;
  Run batches;
  Run bones;
  Run labels;
  Run text;
  Run marks;
  Run cues;
  scene::Vec3 subject;
  PENTACADE_FIELDS(FrameHeader, camera, sky, seconds, moved, music, haptic_ms, batches, bones,
                   labels, text, marks, cues, subject)
};

struct ClipHeader {
  std::int32_t rate = 0;
  std::int32_t channels = 0;
  Run samples;
  PENTACADE_FIELDS(ClipHeader, rate, channels, samples)
};

}  // namespace cabinet
