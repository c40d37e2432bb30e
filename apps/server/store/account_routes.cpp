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

const std::vector<AccountCall>& account_calls() {
  using sim::to_json;
  using Given = const std::string&;
  static const std::vector<AccountCall> calls{
      {"POST", "/api/account", Cost::account,
       [](const Visit& visit, Given) { return to_json(create_account(visit)); }},
      {"GET", "/api/account", Cost::nothing,
       [](const Visit& visit, Given) { return to_json(describe_account(visit)); }},
      {"POST", "/api/account/name", Cost::nothing,
       [](const Visit& visit, Given body) {
         return to_json(name_account(visit, read_body<Named>(body)));
       }},
      {"POST", sync_path, Cost::nothing,
       [](const Visit& visit, Given body) {
         const auto sync = read_body<Sync>(body);
         return to_json(sync_entries(visit.sql, visit.token_hash, require_game(visit, sync.game),
                                     sync, visit.most_entries));
       }},
      {"POST", "/api/account/link-code", Cost::nothing,
       [](const Visit& visit, Given) { return to_json(make_link_code(visit)); }},
      {"POST", "/api/account/recovery-code", Cost::nothing,
       [](const Visit& visit, Given) { return to_json(make_recovery_code(visit)); }},
      {"POST", "/api/account/link", Cost::guess,
       [](const Visit& visit, Given body) {
         return to_json(link_account(visit, read_body<Coded>(body)));
       }},
      {"POST", "/api/account/enter", Cost::guess,
       [](const Visit& visit, Given body) {
         return to_json(enter_account(visit, read_body<Coded>(body)));
       }},
      {"POST", "/api/account/delete", Cost::nothing,
       [](const Visit& visit, Given) {
         delete_account(visit);
         return sim::Json::object();
       }},
      {"GET", leaderboard_path, Cost::nothing,
       [](const Visit& visit, Given game) {
         return to_json(
             read_leaderboard(visit.sql, require_game(visit, game).id, visit.token_hash));
       }},
  };
  return calls;
}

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

Reply too_many_reply(Trouble trouble, const std::string& things, Rate rate) {
  report(trouble);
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
      request_rate_{options.limits.requests_per_minute, std::chrono::minutes(1)},
      account_rate_{options.limits.accounts_per_hour, std::chrono::hours(1)},
      guess_rate_{options.limits.guesses_per_minute, std::chrono::minutes(1)},
      requests_(request_rate_),
      accounts_(account_rate_),
      guesses_(guess_rate_) {}

bool AccountRoutes::answer(const Request& request, const Respond& respond) {
  std::string path = request.target.substr(0, request.target.find('?'));
  const bool for_leaders = path.starts_with(leaderboard_path);
  const std::string given = for_leaders ? path.substr(leaderboard_path.size()) : request.body;
  if (for_leaders) path = leaderboard_path;

  const AccountCall* call = nullptr;
  std::string methods;
  for (const AccountCall& known : account_calls()) {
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
    return refuse(too_many_reply(Trouble::requests_per_minute, "requests", request_rate_));
  }
  if (call->cost == Cost::account && !caller.local && !accounts_.take(caller.address, now)) {
    return refuse(too_many_reply(Trouble::accounts_per_hour, "new accounts", account_rate_));
  }
  if (call->cost == Cost::guess && !guesses_.take(caller.address, now)) {
    return refuse(too_many_reply(Trouble::guesses_per_minute, "wrong codes", guess_rate_));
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
