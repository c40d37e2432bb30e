// A match or a lobby that a server runs, with the game's types hidden.
#pragma once

#include <memory>

#include "engine/net/corrections.hpp"
#include "engine/net/online.hpp"

namespace net {

inline constexpr int most_scene_numbers = 1 << 30;

class Simulation {
 public:
  virtual ~Simulation() = default;

  /// Takes a binary frame from a seat's client, and tells whether it is well formed.
  virtual bool take_inputs(std::optional<int> seat, std::string_view frame) = 0;
  /// Runs the ticks up to the next snapshot. `luck` must be beyond guessing.
  virtual void run(std::uint64_t luck) = 0;
  /// Writes the frame for a seat or an onlooker, and tells whether there is one to send. After a
  /// `whole` one, that client needs every frame. Ask for each seat at most once a run.
  virtual bool write_snapshot(std::optional<int> seat, bool whole, std::string& frame) = 0;

  virtual void hold(int seat, Hold hold) = 0;
  /// In real time: the seat's client has stopped sending inputs.
  virtual bool is_quiet(int seat) const = 0;
  virtual std::optional<sim::Outcome> outcome(int seat) const = 0;
  /// From 1, once the seat has an outcome. Seats may share one.
  virtual int rank(int seat) const = 0;
  /// The seat's result as a save's entry, a loss if it is undecided. Without accounts, it is the
  /// action that makes one. Null if there is none.
  virtual sim::Json record(int seat, const std::string& token) const = 0;
  /// What the next game of a series takes from this one, or null if none is to follow.
  virtual sim::Json carry_over() const = 0;
  /// Only in a lobby. Null empties the seat.
  virtual void seat_in_lobby(int seat, const Person* person) = 0;

  /// A lobby in which nothing happens rests: it runs no rules and has no snapshots. An input wakes
  /// it. Wake it too before a run that ends in a `whole` snapshot.
  virtual bool is_resting() const = 0;
  virtual void wake() = 0;
};

/// One client that `pentacade load` drives.
class Driver {
 public:
  virtual ~Driver() = default;

  /// Tells whether the frame is well formed.
  virtual bool receive(std::string_view frame) = 0;
  /// Lets time pass, and gives the frame that is due to the server, or an empty one.
  virtual std::string advance(double seconds) = 0;
  virtual Corrections corrections() const = 0;
};

/// A game that plays online, as rooms know it. What the game lacks is null.
struct HostedGame {
  sim::GameInfo info;
  Seating (*seating)(const std::string& mode) = nullptr;
  std::vector<RoomOption> options;
  /// `number` is random, so that a client can tell a new scene from the one that it was in.
  std::unique_ptr<Simulation> (*open_match)(const Booking& booking, int number) = nullptr;
  std::unique_ptr<Simulation> (*open_lobby)(int number) = nullptr;
  /// Its progress follows the account, and its results are awarded.
  bool has_accounts = false;
  /// A board can wait, and a seat can be taken back from a bot at any time.
  bool by_turns = false;
  std::optional<std::string> (*second_id)(const sim::Json& entry) = nullptr;
  /// Without a skill it wanders; with one it predicts as a page does, and a bot plays.
  std::unique_ptr<Driver> (*open_driver)(std::optional<sim::Skill> skill,
                                         std::uint32_t seed) = nullptr;
};

}  // namespace net
