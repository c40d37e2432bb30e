// A store on SQLite in a temporary folder, with a loop and a clock that the test drives.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <deque>
#include <fstream>
#include <map>
#include <mutex>
#include <sstream>

#include "apps/server/http/secrets.hpp"
#include "apps/server/http/trouble.hpp"
#include "apps/server/store/sqlite.hpp"
#include "apps/server/store/store.hpp"

namespace server {

using sim::Json;

inline std::string read_file(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

inline void write_file(const std::filesystem::path& path, const std::string& text) {
  std::ofstream(path, std::ios::binary) << text;
}

inline const std::filesystem::path fixtures =
    std::filesystem::path(PENTACADE_SOURCE) / "apps/server/store/tests/fixtures";

/// SQLite's `-shm` file is only an index, which any reader may rebuild.
inline std::map<std::filesystem::path, std::string> hashes_in(const std::filesystem::path& folder) {
  std::map<std::filesystem::path, std::string> hashes;
  for (const auto& item : std::filesystem::directory_iterator(folder)) {
    if (!item.is_regular_file() || item.path().string().ends_with("-shm")) continue;
    hashes[item.path()] = hash_secret(read_file(item.path()));
  }
  return hashes;
}

inline std::int64_t counted(Trouble trouble) { return trouble_log().counts()[trouble]; }

/// While it lasts, no file can be written past its first bytes.
class FullDisk {
 public:
  explicit FullDisk(rlim_t bytes = 50) {
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit full{bytes, usual_.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
  }
  ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }

 private:
  rlimit usual_{};
};

inline Json entry(const std::string& id, int coins = 1, const std::string& kind = "match") {
  return {{"coins", coins}, {"id", id}, {"kind", kind}};
}

class Rig : public testing::Test {
 protected:
  struct Answer {
    Status status{};
    Json body;
    std::string retry_after;
  };

  ~Rig() override {
    store.reset();
    std::filesystem::remove_all(folder);
  }

  std::unique_ptr<Store> open() {
    // Two spins of one number are both kept, and any other entry is one occasion.
    const auto second_id = [](const Json& entry) -> std::optional<std::string> {
      if (entry["kind"] != "spin") return std::nullopt;
      return "spin~" + hash_secret(entry.dump()).substr(0, 8);
    };
    return open_store({.database = database,
                       .data_folder = folder,
                       .limits = limits,
                       .games = {{"toy", second_id}},
                       .post = [this](std::function<void()> job) { post(std::move(job)); },
                       .now_ms = [this] { return now_ms.load(); }});
  }

  void reopen() {
    store.reset();
    store = open();
  }

  /// Why the store does not open.
  std::string refusal() {
    store.reset();
    try {
      open();
    } catch (const std::runtime_error& fault) {
      return fault.what();
    }
    return "it opened";
  }

  /// Runs the loop.
  void until(const std::function<bool()>& done) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!done()) {
      if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("waited in vain");
      std::unique_lock lock(mutex_);
      if (!wake_.wait_for(lock, std::chrono::milliseconds(10), [&] { return !jobs_.empty(); })) {
        continue;
      }
      const auto job = std::move(jobs_.front());
      jobs_.pop_front();
      lock.unlock();
      job();
    }
  }

  Answer send(const std::string& method, const std::string& path, const std::string& token,
              const std::string& body = "") {
    if (!store) reopen();
    std::optional<Reply> reply;
    const Request request{.method = method,
                          .target = "/api/" + path,
                          .authorization = "Bearer " + token,
                          .body = body,
                          .caller = caller};
    if (!store->answer(request, [&](Reply given) { reply = std::move(given); })) return {};
    until([&] { return reply.has_value(); });
    Answer answer{reply->status, Json::parse(reply->text)};
    for (const auto& [name, value] : reply->headers) {
      if (name == "Retry-After") answer.retry_after = value;
    }
    return answer;
  }

  std::string new_token() { return send("POST", "account", "").body.at("token"); }
  std::string code_of(const std::string& token, const std::string& kind) {
    return send("POST", "account/" + kind + "-code", token).body.at("code");
  }
  Answer link(const std::string& token, const std::string& code) {
    return send("POST", "account/link", token, Json{{"code", code}}.dump());
  }
  Answer sync(const std::string& token, const std::vector<Json>& entries,
              const std::string& cursor = "") {
    return send("POST", "account/sync", token,
                Json{{"game", "toy"}, {"cursor", cursor}, {"entries", entries}}.dump());
  }
  std::vector<Json> entries_of(const std::string& token) {
    return sync(token, {}).body.at("entries");
  }
  Json leaders(const std::string& token = "") {
    return send("GET", "leaderboard/toy", token).body.at("leaders");
  }

  /// All that is told of it goes to `told`.
  void begin_award(const std::string& token, const Json& entry, bool won = true) {
    told.clear();
    store->ledger().award({token, "toy", "Ada", entry, won},
                          [this](net::Keeping keeping) { told.push_back(keeping); });
  }
  net::Keeping last_word() {
    until([&] { return !told.empty() && told.back() != net::Keeping::pending; });
    return told.back();
  }
  net::Keeping award(const std::string& token, const Json& entry, bool won = true) {
    begin_award(token, entry, won);
    return last_word();
  }

  /// Another program's connection to the database.
  std::unique_ptr<Sql> connect() const { return open_sqlite(file, opening_patience); }

  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("pentacade 100%?#" + random_hex(8));
  const std::filesystem::path file = folder / "pentacade.db";
  std::string database;
  Limits limits;
  Caller caller{"192.0.2.1"};
  std::atomic<std::int64_t> now_ms = 1'800'000'000'000;
  std::unique_ptr<Store> store;
  std::vector<net::Keeping> told;

 private:
  void post(std::function<void()> job) {
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
    wake_.notify_one();
  }

  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<std::function<void()>> jobs_;
};

}  // namespace server
