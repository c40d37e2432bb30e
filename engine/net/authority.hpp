// The server's end of a scene: it runs the rules on clients' inputs, and writes their snapshots.
// All scenes live on one thread.
//
// A snapshot is a byte, with the low bits of the scene's number and 128 for a whole one; the
// client's own part; and the part that is written once for the room. Each part fills its last byte.
//
//   own: if whole, the scene's number and seat + 1 or 0; then for a seat, heard - tick and its
//   track shared: a track from the tick to whether the scene now rests; the count of events, their
//   words
#pragma once

#include "engine/net/delta_row.hpp"
#include "engine/net/inputs.hpp"
#include "engine/net/simulation.hpp"
#include "engine/sim/skipping.hpp"

namespace net {

template <Online O>
class Authority final : public Simulation {
  using R = typename O::Rules;
  using Input = typename R::Input;

 public:
  /// A stick stays where it was for this long, and a seat is quiet after that long.
  static constexpr int held_ticks = sim::ticks(0.5);
  static constexpr int quiet_ticks = sim::ticks(2);

  Authority(const typename R::Setup& setup, int number, bool lobby)
      : match_(sim::Match<R>::begin(setup)),
        seats_(match_.inputs.size()),
        inputs_(static_cast<int>(seats_.size())),
        number_(number),
        lobby_(lobby) {
    assert(number >= 0 && (HasLobby<O> || !lobby));
  }

  const sim::Match<R>& match() const { return match_; }

  bool take_inputs(std::optional<int> seat, std::string_view frame) override {
    if (!batch_.read(frame, words_)) return false;
    if (!seat || batch_.scene != number_ % 128) return true;
    Seat& own = seats_[*seat];
    int tick = Predicts<O> ? batch_.first_tick : match_.tick;
    for (const Input& input : batch_.inputs) {
      if (tick >= match_.tick && tick < match_.tick + longest_lead) {
        inputs_.put(tick, input, *seat);
      } else if constexpr (Predicts<O>) {
        if (tick < match_.tick) take_late(own, input, tick);
      }
      ++tick;
    }
    own.heard = tick;
    own.heard_at = match_.tick;
    // A client whose clock is lost needs snapshots to find it again.
    const bool lost = tick < match_.tick - held_ticks || tick > match_.tick + longest_lead;
    if (batch_.steers || lost) wake_until(std::min(tick, match_.tick + longest_lead));
    return true;
  }

  void run(std::uint64_t luck) override {
    if constexpr (HasLobby<O>) {
      if (resting_) {
        O::let_pass(match_.state, ticks_per_snapshot);
        match_.tick += ticks_per_snapshot;
        news_ = false;
        return;
      }
    }
    for (const Seat& seat : seats_) seat.own.prefetch();
    if constexpr (HasSecrets<O>) O::stir(match_.state, luck);
    for (int done = 0; done < ticks_per_snapshot; ++done) {
      for (int seat = 0; seat < static_cast<int>(seats_.size()); ++seat) {
        match_.inputs[seat] = due_from(seats_[seat], inputs_.find(match_.tick, seat));
      }
      match_.step();
      events_.insert(events_.end(), match_.events.begin(), match_.events.end());
    }
    if (sim::skip_ahead(match_, skipped_a_run)) events_ = match_.events;
    if constexpr (HasLobby<O>) {
      resting_ = lobby_ && match_.tick > awake_until_ && O::is_at_rest(match_.state);
      if (resting_) inputs_.clear();
    }
    write_shared();
  }

  bool is_resting() const override { return resting_; }
  void wake() override { wake_until(match_.tick); }

  bool write_snapshot(std::optional<int> seat, bool whole, std::string& frame) override {
    if (!whole && !news_) return false;
    frame.assign(1, static_cast<char>(number_ % 128 + (whole ? 128 : 0)));
    if (whole) {
      out_.count(number_);
      out_.count(seat.value_or(-1) + 1);
    }
    if (seat) write_own(*seat, whole);
    out_.finish(frame);
    if (!whole) {
      frame += shared_part_;
      return true;
    }
    shared_.write_whole(out_);
    out_.count(0);
    out_.finish(frame);
    return true;
  }

  void hold(int seat, Hold hold) override {
    wake();
    O::hold(match_.state, seat, hold);
    // A board waits for a player who may come back.
    const bool played = !lobby_ && (hold == Hold::left || (hold == Hold::kept && Predicts<O>));
    if (!played) match_.bots[seat].reset();
    if (played && !match_.bots[seat]) match_.bots[seat] = O::stand_in(match_.setup, seat);
  }

  bool is_quiet(int seat) const override {
    return Predicts<O> && match_.tick - seats_[seat].heard_at > quiet_ticks;
  }

  std::optional<sim::Outcome> outcome(int seat) const override { return match_.outcome(seat); }

  int rank(int seat) const override {
    if constexpr (Ranks<O>) return O::rank(match_.state, seat);
    return outcome(seat) == sim::Outcome::loss ? 2 : 1;
  }

  sim::Json record(int seat, const std::string& token) const override {
    if constexpr (Awards<O>) {
      return sim::without_nulls(sim::to_json(R::record(match_.state, seat, token)));
    }
    if constexpr (LeavesRecords<O>) return sim::to_json(O::record(match_.state, seat));
    return {};
  }

  sim::Json carry_over() const override {
    if constexpr (PlaysSeries<O>) return sim::to_json(O::carry_over(match_.state));
    return {};
  }

  void seat_in_lobby(int seat, const Person* person) override {
    assert(lobby_);
    wake();
    if constexpr (HasLobby<O>) O::seat_in_lobby(match_.state, seat, person, events_);
  }

 private:
  static constexpr int longest_lead = InputRing<Input>::size;
  /// Few enough not to hold up the other rooms.
  static constexpr int skipped_a_run = sim::ticks(4);

  struct Seat {
    Input last;
    /// The presses of inputs that missed their tick.
    Input late;
    /// The tick after the latest input, and the tick at which that came.
    int heard = 0;
    int heard_at = 0;
    DeltaRow own;
  };

  /// A stick may be held for a while after the last input.
  void wake_until(int tick) {
    resting_ = false;
    awake_until_ = std::max(awake_until_, std::max(tick, match_.tick) + held_ticks);
  }

  /// A jump that is a little late is better than none, but not one from before a stall.
  void take_late(Seat& seat, const Input& input, int tick) {
    seat.last = input;
    if (match_.tick - tick <= held_ticks) O::add_presses(seat.late, input);
  }

  Input due_from(Seat& seat, const Input* sent) {
    if constexpr (Predicts<O>) {
      const bool lapsed = match_.tick - seat.heard_at > held_ticks;
      seat.last = sent != nullptr ? *sent : lapsed ? Input{} : O::held(seat.last);
      O::add_presses(seat.last, std::exchange(seat.late, {}));
      return seat.last;
    }
    return sent != nullptr ? *sent : Input{};
  }

  void write_shared() {
    {
      Encoder codec(shared_words_);
      const int tick = Predicts<O> ? match_.tick : 0;
      codec(tick);
      O::list_shared(codec, R::observe(match_.state, 0));
      codec(resting_);
    }
    shared_.write_change(shared_words_, out_);
    out_.count(events_.size());
    for (const auto& event : events_) {
      {
        Encoder codec(words_);
        O::list_event(codec, event);
      }
      for (const Word word : words_) out_.difference(word);
    }
    shared_part_.clear();
    out_.finish(shared_part_);
    // A track must also tell that it has come to rest.
    const bool stirred = shared_.moved() || !events_.empty();
    news_ = std::exchange(stirred_, stirred) || stirred;
    events_.clear();
  }

  void write_own(int seat, bool whole) {
    Seat& own = seats_[seat];
    {
      Encoder codec(own_words_);
      O::list_own(codec, R::observe(match_.state, seat), seat);
    }
    if (whole) own.own = {};
    out_.difference(Predicts<O> ? own.heard - match_.tick : 0);
    own.own.write_change(own_words_, out_);
  }

  sim::Match<R> match_;
  std::vector<Seat> seats_;
  InputRing<Input> inputs_;
  int number_;
  bool lobby_;
  bool resting_ = false;
  int awake_until_ = 0;
  /// Since the last snapshot.
  std::vector<typename R::Event> events_;
  DeltaRow shared_;
  std::string shared_part_;
  bool stirred_ = false;
  bool news_ = false;

  /// Room to work in. All scenes share it, so that it stays in the processor's cache.
  static inline Batch<O> batch_;
  static inline Words words_;
  static inline Words shared_words_;
  static inline Words own_words_;
  static inline BitWriter out_;
};

}  // namespace net
