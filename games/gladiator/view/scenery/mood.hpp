// How the crowd feels.
#pragma once

namespace gladiator::land {

struct Mood {
  /// From 0, bored, to 1, on their feet.
  float excitement = 0;
  /// From 0 to 1: they lean in for a great blow.
  float suspense = 0;
  /// From 0 to 1. It puts out excitement.
  float grief = 0;
  /// In seconds. An ovation sends a wave along the stand, and a boo turns their thumbs down.
  float since_ovation = 60;
  float since_boo = 60;
};

}  // namespace gladiator::land
