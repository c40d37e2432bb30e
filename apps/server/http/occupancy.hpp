// Who holds the HTTP connections, and which must go when there is no room for another.
#pragma once

#include <functional>
#include <list>

#include "apps/server/http/rate_limiter.hpp"

namespace server {

class Occupancy {
 public:
  /// A request that is on its way follows the last reply within this time. If not, no harm is done:
  /// a browser asks again when a connection that has served it is closed.
  static constexpr std::chrono::milliseconds idle_after{250};
  /// It does not for one that has yet to serve it, or is in the middle of a reply.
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
    void work(Clock::time_point now) {
      spare_from_ = now + stalled_after;
      unused_ = false;
    }

   private:
    friend Occupancy;
    void give_up();

    Occupancy& all_;
    /// Its address, and how many that holds. Null once the seat is given up.
    std::pair<const std::string, int>* holder_;
    std::list<Seat*>::iterator place_;
    Clock::time_point spare_from_;
    bool unused_ = true;
    std::function<void()> close_;
  };

  int size() const { return static_cast<int>(seats_.size()); }

  // Each of these closes the oldest that it may of the address that holds the most.

  bool close_idle(Clock::time_point now);
  /// One that has yet to bring a whole request.
  bool close_unused();
  /// A busy one too, if its address would still hold more than `newcomer`.
  bool close_for(const std::string& newcomer);

 private:
  bool close_first(const std::function<bool(const Seat&)>& may_go);

  std::list<Seat*> seats_;
  std::unordered_map<std::string, int> held_;
};

}  // namespace server
