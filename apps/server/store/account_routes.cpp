#include "apps/server/store/account_routes.hpp"

#include <strings.h>

#include "apps/server/http/secrets.hpp"
#include "apps/server/http/trouble.hpp"
#include "apps/server/store/accounts.hpp"
#include "apps/server/store/entries.hpp"
#include "apps/server/store/request_body.hpp"
#include "apps/server/store/results.hpp"

namespace server {
namespace {

constexpr std::string_view leaderboard_path = "/api/leaderboard/";
constexpr std::string_view sync_path = "/api/account/sync";

/// What a call uses up, besides being a request.
enum class Cost : std::uint8_t { nothing, account, guess };

struct AccountCall {
  std::string_view method;
  std::string_view path;
  Cost cost;
  /// `given` is the body, or the end of a leaderboard's path. It runs on the database's thread.
  sim::Json (*run)(const Visit& visit, const std::string& given);
};

const KeptGame& require_game(const Visit& visit, const std::string& id) {
  if (const KeptGame* game = find_game(visit.games, id)) return *game;
  throw ApiError(Status::not_found, "This server keeps no progress for that game.");
}

/// Runs a function of accounts.hpp, with the request's body if it takes one.
template <auto function, class... Body>
sim::Json run(const Visit& visit, [[maybe_unused]] const std::string& body) {
  return sim::to_json(function(visit, read_body<Body>(body)...));
}

Synced sync_account(const Visit& visit, const Sync& sync) {
  const KeptGame& game = require_game(visit, sync.game);
  return sync_entries(visit.sql, visit.token_hash, game, sync, visit.most_entries);
}

sim::Json run_delete(const Visit& visit, const std::string& /*body*/) {
  delete_account(visit);
  return sim::Json::object();
}

sim::Json run_leaderboard(const Visit& visit, const std::string& game) {
  return sim::to_json(read_leaderboard(visit.sql, require_game(visit, game).id, visit.token_hash));
}

constexpr AccountCall account_calls[] = {
    {"POST", "/api/account", Cost::account, run<create_account>},
    {"GET", "/api/account", Cost::nothing, run<describe_account>},
    {"POST", "/api/account/name", Cost::nothing, run<name_account, Named>},
    {"POST", sync_path, Cost::nothing, run<sync_account, Sync>},
    {"POST", "/api/account/link-code", Cost::nothing, run<make_link_code>},
    {"POST", "/api/account/recovery-code", Cost::nothing, run<make_recovery_code>},
    {"POST", "/api/account/link", Cost::guess, run<link_account, Coded>},
    {"POST", "/api/account/enter", Cost::guess, run<enter_account, Coded>},
    {"POST", "/api/account/delete", Cost::nothing, run_delete},
    {"GET", leaderboard_path, Cost::nothing, run_leaderboard},
};

std::string bearer_token(const std::string& authorization) {
  constexpr std::string_view scheme = "Bearer ";
  if (strncasecmp(authorization.c_str(), scheme.data(), scheme.size()) != 0) return {};
  const auto start = authorization.find_first_not_of(' ', scheme.size());
  return start == std::string::npos ? "" : authorization.substr(start);
}

Reply failure_reply(Status status, const std::string& sentence) {
  Reply reply = json_reply(status, sim::to_text(sim::to_json(Failure{sentence})));
  if (status == Status::unauthorized) reply.headers.emplace_back("WWW-Authenticate", "Bearer");
  return reply;
}

Reply retry_reply(Status status, const std::string& cause, std::int64_t seconds) {
  Reply reply = failure_reply(status, cause + " Try again in " + std::to_string(seconds) + " s.");
  reply.headers.emplace_back("Retry-After", std::to_string(seconds));
  return reply;
}

Reply denial_reply(const ApiError& denial) {
  report(denial.status == Status::body_too_large ? Trouble::entries_per_account
         : denial.status == Status::unauthorized ? Trouble::unknown_account
                                                 : Trouble::bad_call);
  return failure_reply(denial.status, denial.what());
}

Reply too_many_reply(Trouble trouble, const std::string& things, const RateLimiter& limiter) {
  report(trouble);
  const Rate rate = limiter.rate();
  const std::int64_t count = std::max(rate.count, 1);
  return retry_reply(Status::too_many_requests, "Too many " + things + " came from your network.",
                     (rate.period.count() + count - 1) / count);
}

/// A class shares one address, so its syncs, and among those its large ones, queue apart from its
/// quick calls.
std::string lane_of(const Caller& caller, const std::string& path, const std::string& body) {
  constexpr std::size_t largest_small_body = 8192;
  if (path != sync_path) return caller.address;
  return caller.address + (body.size() > largest_small_body ? " large syncs" : " syncs");
}

}  // namespace

AccountRoutes::AccountRoutes(const StoreOptions& options, Worker& worker)
    : options_(options),
      worker_(worker),
      requests_({options.limits.requests_per_minute, std::chrono::minutes(1)}),
      accounts_({options.limits.accounts_per_hour, std::chrono::hours(1)}),
      guesses_({options.limits.guesses_per_minute, std::chrono::minutes(1)}) {}

bool AccountRoutes::answer(const Request& request, const Respond& respond) {
  std::string path = request.target.substr(0, request.target.find('?'));
  const bool for_leaders = path.starts_with(leaderboard_path);
  const std::string given = for_leaders ? path.substr(leaderboard_path.size()) : request.body;
  if (for_leaders) path = leaderboard_path;

  const AccountCall* call = nullptr;
  std::string methods;
  for (const AccountCall& known : account_calls) {
    if (known.path != path) continue;
    methods += (methods.empty() ? "" : ", ") + std::string(known.method);
    if (known.method == (request.method == "HEAD" ? "GET" : request.method)) call = &known;
  }
  if (methods.empty()) return false;

  const auto refuse = [&](Reply reply) {
    options_.post([respond, reply = std::move(reply)] { respond(reply); });
    return true;
  };
  if (!call) {
    report(Trouble::bad_call);
    Reply reply = failure_reply(Status::method_not_allowed, "This path takes " + methods + ".");
    reply.headers.emplace_back("Allow", methods);
    return refuse(std::move(reply));
  }
  const Caller& caller = request.caller;
  const auto now = Clock::now();
  if (!caller.local && !requests_.take(caller.address, now)) {
    return refuse(too_many_reply(Trouble::requests_per_minute, "requests", requests_));
  }
  if (call->cost == Cost::account && !caller.local && !accounts_.take(caller.address, now)) {
    return refuse(too_many_reply(Trouble::accounts_per_hour, "new accounts", accounts_));
  }
  if (call->cost == Cost::guess && !guesses_.take(caller.address, now)) {
    return refuse(too_many_reply(Trouble::guesses_per_minute, "wrong codes", guesses_));
  }

  const std::int64_t most_entries =
      caller.local ? std::numeric_limits<std::int64_t>::max() : options_.limits.entries_per_account;
  worker_.ask<Reply>(
      {.caller = lane_of(caller, path, given)},
      [call, given, most_entries, &games = options_.games, now_ms = options_.now_ms(),
       hash = hash_secret(bearer_token(request.authorization))](Sql& sql) {
        try {
          const Visit visit{sql, hash, now_ms, most_entries, games};
          return json_reply(Status::ok, sim::to_text(call->run(visit, given)));
        } catch (const ApiError& denial) {
          return denial_reply(denial);
        }
      },
      [this, cost = call->cost, caller, respond](std::optional<Reply> reply) {
        if (!reply) {
          reply = retry_reply(Status::unavailable, "The server's database is down or busy.", 2);
        }
        if (cost == Cost::guess && reply->status != Status::not_found) {
          guesses_.give_back(caller.address);
        } else if (cost == Cost::account && reply->status == Status::ok) {
          ++new_accounts_;
        } else if (cost == Cost::account && !caller.local) {
          accounts_.give_back(caller.address);
        }
        respond(std::move(*reply));
      });
  return true;
}

}  // namespace server
