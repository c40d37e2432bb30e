#include "apps/server/rooms/matchmaker.hpp"

#include "apps/server/http/secrets.hpp"
#include "apps/server/http/trouble.hpp"
#include "engine/net/codes.hpp"

namespace server {
namespace {

constexpr std::size_t room_code_letters = 5;
/// Long enough for a show's podium.
constexpr std::chrono::seconds last_look{10};

}  // namespace

using net::Reason;

Matchmaker::Matchmaker(const Limits& limits, Directory& directory, Payouts& payouts,
                       Tallies& tallies)
    : limits_(limits),
      directory_(directory),
      payouts_(payouts),
      tallies_(tallies),
      guesses_({limits.guesses_per_minute, std::chrono::minutes(1)}) {}

std::shared_ptr<Visitor> Matchmaker::Inquiry::asker() const {
  auto asker = visitor.lock();
  return asker && asker->socket && asker->inquiry == number ? asker : nullptr;
}

bool Matchmaker::is_draining_for(const Visitor& visitor) const {
  if (last_call_)
    visitor.refuse(Reason::draining, "This server is closing, and starts no more matches.");
  return last_call_.has_value();
}

void Matchmaker::refuse_as_busy(const Visitor& visitor, const std::string& what) const {
  report(Trouble::overload, std::to_string(active_seats()) + " seats are in play");
  visitor.refuse(Reason::busy, "This server is too busy for " + what + ". Try again soon.");
}

bool Matchmaker::has_time_for(const Visitor& visitor) const {
  if (capacity_.fits(schedule_.load() + Load{.seats = 1}, Capacity::for_newcomers)) return true;
  refuse_as_busy(visitor, "more players");
  return false;
}

bool Matchmaker::has_room_for(const Visitor& visitor) const {
  if (is_draining_for(visitor) || !has_time_for(visitor)) return false;
  if (std::ssize(rooms_) >= limits_.rooms) {
    report(Trouble::rooms);
    visitor.refuse(Reason::too_many_rooms, "All " + std::to_string(limits_.rooms) +
                                               " rooms of this server are in use. Try again soon.");
    return false;
  }
  const auto founded = founded_.find(visitor.caller.address);
  if (founded != founded_.end() && founded->second >= limits_.rooms_per_address &&
      !visitor.caller.local) {
    report(Trouble::rooms_per_address);
    visitor.refuse(Reason::too_many_rooms, "Your network may have " +
                                               std::to_string(limits_.rooms_per_address) +
                                               " rooms open at once. Join one, or try again soon.");
    return false;
  }
  return true;
}

void Matchmaker::admit(Room& room, Visitor& visitor, const net::Join& join) {
  const bool returns = room.honours(join.ticket) || room.has_place_of(visitor.identity);
  if (!returns && !room.is_empty() && !has_time_for(visitor)) return;
  rouse_room_of(visitor);
  schedule_.rouse(room, now_);
  room.admit(visitor, join);
  schedule_.recount(room);
}

void Matchmaker::start(Visitor& visitor) {
  if (is_draining_for(visitor)) return;
  Room& room = *visitor.room;
  const Load more = room.load_to_start();
  if (more.seats + more.fresh_bots > 0 &&
      !capacity_.fits(schedule_.load() + more, Capacity::for_matches)) {
    return refuse_as_busy(visitor, "another match");
  }
  room.start(visitor);
  schedule_.recount(room);
}

std::string Matchmaker::free_code() const {
  std::string code = random_code(room_code_letters);
  return rooms_.contains(code) ? free_code() : code;
}

Room& Matchmaker::open(const RoomTerms& terms) {
  Hosted& room = rooms_.try_emplace(terms.code, terms, payouts_, tallies_, now_).first->second;
  room.listed_as_queue = terms.queue.has_value();
  if (!terms.queue) ++founded_[terms.founder];
  schedule_.add(room);
  return room;
}

void Matchmaker::create(Visitor& visitor, const net::Choice& choice) {
  const auto completed = complete(choice, *visitor.game);
  if (!completed) return visitor.refuse(Reason::not_allowed, completed.error().message);
  if (!has_room_for(visitor)) return;
  const RoomTerms terms{free_code(), visitor.game, *completed, {}, visitor.caller.address};
  directory_.claim(
      {terms.code, visitor.game->info.id, ""},
      [this, terms, inquiry = inquiry_of(visitor)](const std::optional<Elsewhere>& taken) {
        const auto asker = inquiry.asker();
        if (taken || rooms_.contains(terms.code)) {
          if (asker) create(*asker, terms.choice);
        } else if (asker && has_room_for(*asker)) {
          admit(open(terms), *asker, {});
        } else {
          directory_.release(terms.code);
        }
      });
}

Room* Matchmaker::queueing(const Queue& queue) {
  for (auto& [code, hosted] : rooms_) {
    const RoomTerms& terms = hosted.terms();
    if (!hosted.listed_as_queue || Queue(terms.game, terms.choice.mode) != queue) continue;
    if (hosted.is_queueing()) return &hosted;
    hosted.listed_as_queue = false;
    directory_.close_queue(code);
  }
  return nullptr;
}

void Matchmaker::queue(Visitor& visitor, const std::string& mode) {
  const auto choice = complete({.mode = mode}, *visitor.game);
  if (!choice) return visitor.refuse(Reason::not_allowed, choice.error().message);
  if (!visitor.game->seating(choice->mode).bots) {
    return visitor.refuse(Reason::not_allowed, "This game is played in private rooms.");
  }
  if (is_draining_for(visitor)) return;
  const Queue wanted{visitor.game, choice->mode};
  const Inquiry inquiry = inquiry_of(visitor);
  if (Room* room = queueing(wanted)) return admit(*room, visitor, {});
  if (!has_room_for(visitor)) return;
  std::vector<Inquiry>& line = awaiting_[wanted];
  line.push_back(inquiry);
  if (line.size() == 1) open_queue(wanted);
}

void Matchmaker::open_queue(const Queue& wanted) {
  const auto& [game, mode] = wanted;
  const RoomTerms terms{.code = free_code(),
                        .game = game,
                        .choice = {mode, game->info.default_level, game->seating(mode).seats},
                        .queue = std::chrono::seconds(limits_.queue_seconds)};
  directory_.claim({terms.code, game->info.id, mode},
                   [this, terms, wanted](const std::optional<Elsewhere>& elsewhere) {
                     const auto line = std::move(awaiting_.extract(wanted).mapped());
                     if (!elsewhere) open(terms);
                     for (const Inquiry& inquiry : line) {
                       const auto asker = inquiry.asker();
                       if (asker && elsewhere) asker->tell({.moved = net::Moved{elsewhere->url}});
                       if (asker && !elsewhere) queue(*asker, wanted.second);
                     }
                   });
}

void Matchmaker::find(
    const Caller& caller, const std::string& code,
    const std::function<void(std::variant<Room*, Elsewhere, net::Refusal>)>& found) {
  // A class that follows one link, be it stale or another node's, makes one guess between them.
  const Guess guess{caller.address, code.substr(0, room_code_letters + 1)};
  const bool pays = !guessed_.contains(guess);
  if (pays && !guesses_.take(caller.address, now_)) {
    report(Trouble::guesses_per_minute);
    return found(net::Refusal{Reason::too_many_guesses,
                              "Too many wrong codes have come from your network. Wait a minute."});
  }
  guessed_.insert(guess);
  const auto prove_right = [this, guess] {
    if (guessed_.erase(guess) > 0) guesses_.give_back(guess.first);
  };
  if (const auto here = rooms_.find(code); here != rooms_.end()) {
    prove_right();
    return found(&here->second);
  }
  const auto answer = [found, prove_right](const std::optional<Elsewhere>& elsewhere) {
    if (!elsewhere) {
      return found(net::Refusal{Reason::no_room, "No room has that code. It may have closed."});
    }
    prove_right();
    found(*elsewhere);
  };
  const bool possible = code.size() == room_code_letters &&
                        code.find_first_not_of(net::code_letters) == std::string::npos;
  if (possible) return directory_.find(code, answer);
  answer(std::nullopt);
}

void Matchmaker::join(Visitor& visitor, const net::Join& join) {
  const auto enter = [this, inquiry = inquiry_of(visitor),
                      join](const std::variant<Room*, Elsewhere, net::Refusal>& found) {
    const auto asker = inquiry.asker();
    if (!asker) return;
    if (const auto* refusal = std::get_if<net::Refusal>(&found)) {
      return asker->refuse(refusal->reason, refusal->message);
    }
    if (const auto* elsewhere = std::get_if<Elsewhere>(&found)) {
      return asker->tell({.moved = net::Moved{elsewhere->url}});
    }
    Room& room = *std::get<Room*>(found);
    if (room.terms().game == asker->game) return admit(room, *asker, join);
    asker->refuse(Reason::other_game, "That room plays " + room.terms().game->info.title + ".");
  };
  const std::string code = net::clean_code(join.code);
  const auto here = rooms_.find(code);
  // A ticket is no guess, so a classmate's mistakes cannot keep anyone from his seat.
  if (here != rooms_.end() && here->second.honours(join.ticket)) return enter(&here->second);
  find(visitor.caller, code, enter);
}

void Matchmaker::look_up(const Caller& caller, const std::string& typed, const Found& found) {
  find(caller, net::clean_code(typed),
       [found](const std::variant<Room*, Elsewhere, net::Refusal>& place) {
         if (const auto* refusal = std::get_if<net::Refusal>(&place)) return found(*refusal);
         const auto* elsewhere = std::get_if<Elsewhere>(&place);
         found(net::RoomInfo{elsewhere != nullptr ? elsewhere->game
                                                  : std::get<Room*>(place)->terms().game->info.id});
       });
}

void Matchmaker::drain(Clock::time_point last_call) {
  last_call_ = last_call;
  for (auto& [code, room] : rooms_) schedule_.rouse(room, now_);
}

bool Matchmaker::advance(Hosted& room) {
  if (last_call_) {
    const bool spent =
        room.phase() == net::RoomPhase::waiting ||
        (room.phase() == net::RoomPhase::over && now_ - room.phase_began() > last_look);
    room.call_off_sequel();
    if (spent || now_ >= *last_call_) room.close("This server is closing.");
  }
  room.advance(now_);
  const RoomTerms& terms = room.terms();
  if (room.is_empty()) {
    if (!terms.queue && --founded_[terms.founder] == 0) founded_.erase(terms.founder);
    directory_.release(terms.code);
    schedule_.remove(room);
    rooms_.erase(rooms_.find(terms.code));
    return false;
  }
  if (room.listed_as_queue && room.phase() != net::RoomPhase::waiting) {
    room.listed_as_queue = false;
    directory_.close_queue(terms.code);
  }
  return true;
}

void Matchmaker::tick(Clock::time_point now) {
  now_ = now;
  if (now >= forgets_at_) {
    forgets_at_ = now + std::chrono::minutes(1);
    guessed_.clear();
  }
  schedule_.tick(now, [this](Hosted& room) { return advance(room); });
}

sim::Table<net::RoomPhase, int> Matchmaker::count_rooms() const {
  sim::Table<net::RoomPhase, int> counts;
  for (const auto& [code, hosted] : rooms_) ++counts[hosted.phase()];
  return counts;
}

}  // namespace server
