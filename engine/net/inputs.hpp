// A client's binary frame: the inputs of some ticks in a row.
#pragma once

#include "engine/net/online.hpp"

namespace net {

inline constexpr int longest_batch = 64;
/// Over three months of ticks.
inline constexpr Word latest_tick = 1U << 29U;

template <class O>
struct Batch {
  using Input = typename O::Rules::Input;

  /// The low seven bits of its number, so that a frame from the last scene is passed over.
  int scene = 0;
  int first_tick = 0;
  std::vector<Input> inputs;
  /// Set by `read`: an input is not the idle one.
  bool steers = false;

  static void encode(const Input& input, Words& words) {
    Encoder codec(words);
    O::list_input(codec, input);
  }

  /// As the server will have it.
  static Input rounded(const Input& input) {
    Words words;
    encode(input, words);
    Input decoded;
    Decoder codec(words);
    O::list_input(codec, decoded);
    return decoded;
  }

  /// Each input is told as its difference from the one before.
  std::string write() const {
    BitWriter out;
    out.count(first_tick);
    out.count(inputs.size());
    Words last = idle();
    Words words;
    for (const Input& input : inputs) {
      encode(input, words);
      assert(words.size() == last.size());
      for (std::size_t at = 0; at < words.size(); ++at) out.difference(words[at] - last[at]);
      last.swap(words);
    }
    std::string frame(1, static_cast<char>(scene));
    out.finish(frame);
    return frame;
  }

  /// Tells whether the frame is well formed. `words` is room to work in.
  bool read(std::string_view frame, Words& words) {
    if (frame.empty()) return false;
    scene = static_cast<unsigned char>(frame.front());
    BitReader in(frame.substr(1));
    first_tick = static_cast<int>(in.count(latest_tick));
    inputs.assign(in.count(longest_batch), Input{});
    words = idle();
    steers = false;
    for (Input& input : inputs) {
      for (Word& word : words) {
        const Word change = in.difference();
        word += change;
        steers = steers || change != 0;
      }
      Decoder codec(words);
      O::list_input(codec, input);
      if (!codec.decoded_all()) return false;
    }
    return in.read_all();
  }

  static bool is_idle(const Input& input) {
    Words words;
    encode(input, words);
    return words == idle();
  }

  static const Words& idle() {
    static const Words words = [] {
      Words made;
      encode({}, made);
      return made;
    }();
    return words;
  }
};

/// The inputs of the ticks around now. A tick's lie together, since they are read together.
template <class Input>
class InputRing {
 public:
  static constexpr int size = 128;

  explicit InputRing(int seats = 1) : seats_(seats) {}

  void put(int tick, const Input& input, int seat = 0) {
    assert(seat >= 0 && seat < seats_);
    slots_.resize(static_cast<std::size_t>(size) * seats_);
    slots_[tick % size * seats_ + seat] = {tick, input};
  }

  const Input* find(int tick, int seat = 0) const {
    if (slots_.empty()) return nullptr;
    const Slot& slot = slots_[tick % size * seats_ + seat];
    return slot.tick == tick ? &slot.input : nullptr;
  }

  /// Also frees their memory.
  void clear() { *this = InputRing(seats_); }

 private:
  struct Slot {
    int tick = -1;
    Input input;
  };

  int seats_;
  std::vector<Slot> slots_;
};

}  // namespace net
