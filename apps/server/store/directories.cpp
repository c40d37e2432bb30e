#include "apps/server/store/directories.hpp"

#include "apps/server/http/log.hpp"
#include "apps/server/http/secrets.hpp"
#include "apps/server/store/leases.hpp"
#include "engine/net/codes.hpp"

namespace server {
namespace {

class LoneDirectory final : public Directory {
 public:
  explicit LoneDirectory(Post post) : post_(std::move(post)) {}

  void claim(Listing listing, Found done) override { find(listing.code, std::move(done)); }
  void close_queue(const std::string&) override {}
  void release(const std::string&) override {}
  void find(const std::string&, Found done) override {
    post_([done = std::move(done)] { done(std::nullopt); });
  }
  std::vector<std::string> nodes() const override { return {}; }
  std::vector<std::string> recent_nodes() const override { return {}; }
  void drain() override {}

 private:
  Post post_;
};

/// What is in memory is the truth. Each renewal of the lease mends the rows to match it, so a
/// change that an outage swallowed needs no record.
class SharedDirectory final : public Directory {
 public:
  SharedDirectory(const Database& database, const std::string& url, Post post)
      : self_{random_hex(8), url} {
    const auto sql = database.connect();
    evict_predecessors(*sql, self_);
    renew(*sql);
    worker_ = std::make_unique<Worker>(
        database, Worker::Options{.purpose = "the room directory",
                                  .tend = [this](Sql& sql) { renew(sql); },
                                  .leave = [this](Sql& sql) { end_lease(sql, self_); },
                                  .post = std::move(post)});
  }

  void claim(Listing listing, Found done) override {
    const std::string code = listing.code;
    change([&] { rooms_[code] = {listing}; });
    ask(
        [this, listing = std::move(listing)](Sql& sql) {
          auto elsewhere = list_room(sql, self_, listing);
          decide(listing.code, !elsewhere);
          return elsewhere;
        },
        [this, code, done = std::move(done)](Answer elsewhere) {
          // In an outage the room is granted without the database.
          if (!elsewhere) decide(code, true);
          done(std::move(elsewhere));
        });
  }

  void close_queue(const std::string& code) override {
    change([&] {
      if (const auto room = rooms_.find(code); room != rooms_.end())
        room->second.listing.queue = "";
    });
    order([this, code](Sql& sql) { unlist_queue(sql, self_, code); });
  }

  void release(const std::string& code) override {
    change([&] { rooms_.erase(code); });
    order([this, code](Sql& sql) { unlist_room(sql, self_, code); });
  }

  void find(const std::string& code, Found done) override {
    // What a player typed may hold bytes that PostgreSQL refuses.
    const bool is_code = code.find_first_not_of(net::code_letters) == std::string::npos;
    ask([this, code,
         is_code](Sql& sql) { return is_code ? find_room(sql, self_, code) : Answer(); },
        std::move(done));
  }

  std::vector<std::string> nodes() const override {
    const std::lock_guard lock(mutex_);
    return neighbours_.open;
  }

  std::vector<std::string> recent_nodes() const override {
    const std::lock_guard lock(mutex_);
    return neighbours_.recent;
  }

  void drain() override {
    draining_ = true;
    order([this](Sql& sql) { renew_lease(sql, self_, true); });
  }

 private:
  using Answer = std::optional<Elsewhere>;

  struct Held {
    Listing listing;
    /// Until then its claim is on its way, and a renewal must not list it.
    bool granted = false;
  };

  template <class Change>
  void change(const Change& apply) {
    const std::lock_guard lock(mutex_);
    apply();
  }

  void decide(const std::string& code, bool granted) {
    change([&] {
      const auto room = rooms_.find(code);
      if (room == rooms_.end()) return;
      room->second.granted = granted;
      if (!granted) rooms_.erase(room);
    });
  }

  void ask(std::function<Answer(Sql&)> work, Found done) {
    worker_->ask<Answer>({}, std::move(work),
                         [done = std::move(done)](const std::optional<Answer>& answer) {
                           done(answer.value_or(Answer()));
                         });
  }

  void order(Worker::Work work) {
    worker_->submit({}, std::move(work), [](bool) {});
  }

  void renew(Sql& sql) {
    renew_lease(sql, self_, draining_);
    std::map<std::string, Listing> granted;
    change([&] {
      for (const auto& [code, room] : rooms_) {
        if (room.granted) granted[code] = room.listing;
      }
    });
    relist_rooms(sql, self_, std::move(granted));
    sweep_leases(sql);
    Neighbours neighbours = read_neighbours(sql, self_);
    if (neighbours.namesake && !neighbours_.namesake) {
      log_warning("another node also has --public-url " + self_.url +
                  ", so players may not find their rooms. Give each node its own");
    }
    change([&] { neighbours_ = std::move(neighbours); });
  }

  const LeaseHolder self_;
  std::atomic<bool> draining_ = false;
  mutable std::mutex mutex_;
  std::map<std::string, Held> rooms_;
  Neighbours neighbours_;
  /// Its own, so that accounts' traffic cannot starve the lease. It is last, and so ends first.
  std::unique_ptr<Worker> worker_;
};

}  // namespace

std::unique_ptr<Directory> lone_directory(Post post) {
  return std::make_unique<LoneDirectory>(std::move(post));
}

std::unique_ptr<Directory> shared_directory(const Database& database, const std::string& url,
                                            Post post) {
  return std::make_unique<SharedDirectory>(database, url, std::move(post));
}

}  // namespace server
