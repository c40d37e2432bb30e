// A client's clock. It runs just far enough ahead of the server's for inputs to arrive in time,
// and gets there by running a little fast or slow.
#pragma once

#include <array>

namespace net {

class ClientClock {
 public:
  /// The most ticks that one frame runs. A longer frame passes over the rest.
  static constexpr int longest_run = 30;

  /// Starts at a guess, a little after the server's tick.
  explicit ClientClock(int server_tick = 0);

  /// Lets time pass, and returns how often `take_tick` is due.
  int advance(double seconds);
  int take_tick() { return tick_++; }
  /// The next one to be taken.
  int tick() const { return tick_; }
  /// How far the picture is from the last tick but one to the last, 0..1.
  float blend() const;

  /// The inputs before `tick()` leave now.
  void note_sent();
  /// At `server_tick` the server had every input before `heard`.
  void note_heard(int server_tick, int heard);
  /// After a pause in the sending, the last of them would seem to have taken all that time.
  void forget_sendings() { sendings_ = {}; }
  /// For an onlooker, who only keeps up with the snapshots.
  void note_seen(int server_tick);

 private:
  /// Three seconds of snapshots, and of batches.
  static constexpr int memory = 60;

  struct Sending {
    int before = -1;
    double at = 0;
  };

  void note_need(double offset);
  void jump_to(double offset);

  /// Real time in ticks, and what is added to it to give the match's.
  double now_ = 0;
  double offset_ = 0;
  double wanted_ = 0;
  int tick_ = 0;
  std::array<Sending, memory> sendings_{};
  int sent_ = 0;
  /// The offset that would have been just enough, at each snapshot.
  std::array<double, memory> needs_{};
  int needed_ = 0;
};

}  // namespace net
