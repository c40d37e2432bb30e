// This node's rooms, and the ways into one: the queue, a new room, or a code from any node.
#pragma once

#include <map>
#include <set>

#include "apps/server/http/limits.hpp"
#include "apps/server/rooms/schedule.hpp"
#include "apps/server/store/directory.hpp"

namespace server {

class Matchmaker {
 public:
  /// Either the game of the room, or why there is none.
  using Found = std::function<void(std::variant<net::RoomInfo, net::Refusal>)>;

  Matchmaker(const Limits& limits, Directory& directory, Payouts& payouts, Tallies& tallies);

  void queue(Visitor& visitor, const std::string& mode);
  void create(Visitor& visitor, const net::Choice& choice);
  void join(Visitor& visitor, const net::Join& join);
  /// For a visitor who is in a room.
  void start(Visitor& visitor);
  void look_up(const Caller& caller, const std::string& typed, const Found& found);

  /// Call it before the visitor changes its room, if it is in one.
  void rouse_room_of(const Visitor& visitor) {
    if (visitor.room != nullptr) schedule_.rouse(*visitor.room, now_);
  }
  /// Call it sixty times a second.
  void tick(Clock::time_point now);
  /// That of the last tick. Too much turns newcomers away.
  void note_cost(TickCost cost) { capacity_.note(cost, schedule_.load()); }
  double busy() const { return capacity_.busy(); }
  int active_seats() const { return schedule_.load().seats; }

  /// No more rooms or matches begin, and a room closes once it has no match, or at `last_call`.
  void drain(Clock::time_point last_call);
  bool is_empty() const { return rooms_.empty(); }
  sim::Table<net::RoomPhase, int> count_rooms() const;

 private:
  /// A visitor that waits for the directory.
  struct Inquiry {
    std::weak_ptr<Visitor> visitor;
    int number = 0;

    /// Null if it has gone, or asked for something else since.
    std::shared_ptr<Visitor> asker() const;
  };

  using Queue = std::pair<const net::HostedGame*, std::string>;
  /// An address, and the code that it asks for.
  using Guess = std::pair<std::string, std::string>;

  static Inquiry inquiry_of(Visitor& visitor) {
    return {visitor.weak_from_this(), ++visitor.inquiry};
  }
  /// Each of these three tells the visitor of what stands in its way.
  bool is_draining_for(const Visitor& visitor) const;
  bool has_time_for(const Visitor& visitor) const;
  bool has_room_for(const Visitor& visitor) const;
  void refuse_as_busy(const Visitor& visitor, const std::string& what) const;
  void admit(Room& room, Visitor& visitor, const net::Join& join);
  /// Tells whether the room is still open.
  bool advance(Hosted& room);
  std::string free_code() const;
  Room& open(const RoomTerms& terms);
  Room* queueing(const Queue& queue);
  void open_queue(const Queue& wanted);
  /// Counts a guess. `found` gets a room of this node, another node's, or a refusal.
  void find(const Caller& caller, const std::string& code,
            const std::function<void(std::variant<Room*, Elsewhere, net::Refusal>)>& found);

  const Limits& limits_;
  Directory& directory_;
  Payouts& payouts_;
  Tallies& tallies_;
  RateLimiter guesses_;
  std::map<std::string, Hosted> rooms_;
  /// Those who wait for the directory to say which node has their queue.
  std::map<Queue, std::vector<Inquiry>> awaiting_;
  /// Those that have been paid for lately, and have not proved right.
  std::set<Guess> guessed_;
  Clock::time_point forgets_at_;
  /// How many private rooms each address has open.
  std::unordered_map<std::string, int> founded_;
  Capacity capacity_;
  Schedule schedule_;
  Clock::time_point now_;
  std::optional<Clock::time_point> last_call_;
};

}  // namespace server
