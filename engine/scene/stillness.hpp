// Tells whether a frame's picture differs from the last, so that a still scene costs no drawing.
#pragma once

#include <string>

#include "engine/scene/frame.hpp"

namespace scene {

class Stillness {
 public:
  /// The scene's clock is left out: a view that rests has no water and nothing that sways.
  bool moved(const Frame& frame) {
    std::swap(last_, picture_);
    picture_.clear();
    add(frame.viewport.width);
    add(frame.viewport.height);
    add(frame.camera);
    add(frame.sky);
    for (const Batch& batch : frame.batches) {
      add(batch.revision);
      add_all(batch.instances);
    }
    add_all(frame.bones);
    add_all(frame.labels);
    add_all(frame.text);
    add_all(frame.marks);
    return picture_ != last_;
  }

 private:
  /// For records without padding.
  template <class T>
  void add(const T& record) {
    picture_.append(reinterpret_cast<const char*>(&record), sizeof record);
  }

  template <class List>
  void add_all(const List& list) {
    add(list.size());
    for (const auto& record : list) add(record);
  }

  std::string picture_;
  std::string last_;
};

}  // namespace scene
