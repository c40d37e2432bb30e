// Everyone who is connected to this node. It holds each client to the limits, and passes on what
// they ask. It has no clock or socket of its own, so a test can be both.
#pragma once

#include "apps/server/http/trouble.hpp"
#include "apps/server/rooms/matchmaker.hpp"

namespace server {

struct HallTerms {
  std::vector<net::HostedGame> games;
  std::string version;
  Limits limits;
  /// Where friends of this caller can reach the site.
  std::function<std::vector<net::Address>(const Caller&)> addresses;
  /// What is to blame when there are `limits.players`.
  Trouble when_full = Trouble::players;
};

class Hall {
 public:
  Hall(HallTerms terms, Ledger& ledger, Directory& directory);
  Hall(const Hall&) = delete;
  Hall& operator=(const Hall&) = delete;
  ~Hall();

  void admit(std::unique_ptr<Socket> socket, const Caller& caller);
  /// Call it sixty times a second while anyone is here, and once before anyone comes.
  void tick(Clock::time_point now);

  Matchmaker& matchmaker() { return matchmaker_; }
  const Tallies& tallies() const { return tallies_; }
  int players() const { return static_cast<int>(guests_.size()); }
  /// No match is on and no result is unsafe.
  bool may_stop() const { return matchmaker_.is_empty() && payouts_.settled(); }

 private:
  struct Guest;

  bool drop_mute(const std::string* address);
  void heed_silence(Visitor& visitor) const;
  void receive(Visitor& visitor, std::string_view message, Framing framing);
  void greet(Visitor& visitor, const net::Hello& hello);
  void welcome(const Visitor& visitor);
  void serve(Visitor& visitor, const net::Ask& ask);
  void serve_in_room(Visitor& visitor, const net::Ask& ask);

  HallTerms terms_;
  Ledger& ledger_;
  Directory& directory_;
  Tallies tallies_;
  Payouts payouts_;
  Matchmaker matchmaker_;
  std::vector<std::shared_ptr<Guest>> guests_;
  std::unordered_map<std::string, int> by_address_;
  Clock::time_point now_;
  Clock::time_point swept_at_;
};

}  // namespace server
