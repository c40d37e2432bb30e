// File descriptors, of which a process has only so many. Each client takes one.
#pragma once

#include <cstddef>
#include <utility>

namespace server {

/// Owns a WebSocket's descriptor, and counts it from whichever thread has it.
class Descriptor {
 public:
  /// A negative number makes one that is closed.
  explicit Descriptor(int number = -1);
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }

  /// How many are open in this process.
  static int count();

 private:
  int number_;
};

/// Raises the limit on open files, which is often 1,024, as far as the system lets it. Tells how
/// many of the clients that are `wanted` then fit beside the process's own files.
int make_room_for_clients(long long wanted);

}  // namespace server
