// Who holds the HTTP connections, and which must go when there is no room for another.
#pragma once

#include <functional>
#include <list>

#include "apps/server/http/allowance.hpp"

namespace server {

class Occupancy {
 public:
  /// A request that is on its way follows its connection, or the last reply, within this time. A
  /// browser asks again only if the connection has served it before, so the first has longer.
  static constexpr std::chrono::milliseconds unused_after{750};
  static constexpr std::chrono::milliseconds idle_after{250};
  static constexpr std::chrono::seconds stalled_after{5};

  /// Counts a connection for as long as it lives, or until it is put out.
  class Seat {
   public:
    /// `close` must free the descriptor at once.
    Seat(Occupancy& all, const std::string& address, Clock::time_point now,
         std::function<void()> close);
    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;
    ~Seat() { give_up(); }

    /// It waits for another request, or for the client to hang up.
    void wait(Clock::time_point now) { spare_from_ = now + idle_after; }
    /// A request has come, or a piece of its reply has gone.
    void work(Clock::time_point now) { spare_from_ = now + stalled_after; }

   private:
    friend Occupancy;
    void give_up();

    Occupancy& all_;
    /// Its address, and how many that holds. Null once the seat is given up.
    std::pair<const std::string, int>* holder_;
    std::list<Seat*>::iterator place_;
    Clock::time_point spare_from_;
    std::function<void()> close_;
  };

  int size() const { return static_cast<int>(seats_.size()); }

  /// Closes an idle or stalled connection: the oldest of the address that holds the most.
  bool close_idle(Clock::time_point now);
  /// Closes a busy one too, if its address would still hold more than `newcomer`.
  bool close_for(const std::string& newcomer);

 private:
  bool close_first(Clock::time_point spare_by, int fewest_held);

  std::list<Seat*> seats_;
  std::unordered_map<std::string, int> held_;
};

}  // namespace server
