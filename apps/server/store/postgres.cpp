#include "apps/server/store/postgres.hpp"

#include <poll.h>
#include <pwd.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <map>
#include <mutex>
#include <optional>

#include "apps/server/http/log.hpp"
#include "apps/server/store/libpq.hpp"

namespace server {
namespace {

using PgResult = std::unique_ptr<PGresult, decltype(Libpq::clear)>;

/// A slow disk is no outage.
constexpr std::chrono::milliseconds sync_patience{5000};

std::string first_line(const char* message) {
  const std::string text = message ? message : "";
  return text.substr(0, text.find('\n'));
}

using PgSettings = std::map<std::string, std::string>;

/// Nothing if it is malformed.
std::optional<PgSettings> settings_in(const std::string& url) {
  const std::unique_ptr<PQconninfoOption, decltype(Libpq::conninfoFree)> options(
      pq().conninfoParse(url.c_str(), nullptr), pq().conninfoFree);
  if (!options) return std::nullopt;
  PgSettings settings;
  for (const PQconninfoOption* option = options.get(); option->keyword; ++option) {
    if (option->val) settings[option->keyword] = option->val;
  }
  return settings;
}

/// libpq looks in the home folder for a client's certificate. It does without one that is missing,
/// but gives up TLS if it may not look, as under systemd's ProtectHome.
bool is_home_closed() {
  const char* home = std::getenv("HOME");
  passwd user{};
  passwd* found = nullptr;
  std::array<char, 4096> text{};
  if (!home || *home == '\0') {
    getpwuid_r(geteuid(), &user, text.data(), text.size(), &found);
    home = found ? found->pw_dir : "";
  }
  const std::string certificate = std::string(home) + "/.postgresql/postgresql.crt";
  return access(certificate.c_str(), F_OK) != 0 && errno == EACCES;
}

bool is_this_machine(const std::string& host) {
  return host.starts_with('/') || host.starts_with('@') || host.starts_with("127.") ||
         host == "localhost" || host == "::1";
}

[[noreturn]] void throw_fault(const PGconn* link, const PGresult* result) {
  const std::string state = first_line(pq().resultErrorField(result, PG_DIAG_SQLSTATE));
  // The details are left out, since they quote players' data.
  const std::string cause = first_line(pq().resultErrorField(result, PG_DIAG_MESSAGE_PRIMARY));
  if (state.empty()) throw SqlDown(first_line(pq().resultErrorMessage(result)));
  // A broken connection, a shutdown, or a primary that has become a standby.
  if (state.starts_with("08") || state.starts_with("57P") || state == "25006") throw SqlDown(cause);
  if (state.starts_with("40")) throw SqlOvertaken(cause);
  if (state == "XX001" || state == "XX002") throw SqlDamaged(cause);
  if (state == "53100") throw SqlFull(cause);
  // Since version 15 only a database's owner may make tables in it.
  if (state == "42501") {
    throw SqlError(cause + ". The user must own the database and its tables: ALTER DATABASE \"" +
                   pq().db(link) + "\" OWNER TO \"" + pq().user(link) + "\"");
  }
  throw SqlError(cause);
}

class Postgres final : public Sql {
 public:
  Postgres(const std::string& url, std::chrono::milliseconds patience) : patience_(patience) {
    connect(url);
    if (pq().setnonblocking(link_.get(), 1) != 0) fail();
    pq().setNoticeProcessor(link_.get(), [](void*, const char*) {}, nullptr);
    // A node that freezes must not keep its locks, nor a wait for one pass for an outage.
    run("SELECT set_config('lock_timeout', $1, false),"
        " set_config('idle_in_transaction_session_timeout', $2, false)",
        {std::to_string(patience.count() * 4 / 5),
         std::to_string(std::max<std::int64_t>(patience.count(), 5000))});
    // The planner takes a long save for an average one, and would fetch and sort all that is left
    // of it for each page.
    run("SET enable_bitmapscan = off", {});
  }

  Rows run(const std::string& statement, const std::vector<SqlValue>& values) override {
    send(statement, values);
    return answer(patience_);
  }

  void each(const std::string& query, const std::function<void(const Row&)>& take) override {
    run("DECLARE pages NO SCROLL CURSOR FOR " + query, {});
    for (Rows rows; !(rows = run("FETCH 2000 FROM pages", {})).empty();) {
      for (const Row& row : rows) take(row);
    }
    run("CLOSE pages", {});
  }

  void defer_syncs() override {
    usual_sync_ = run("SHOW synchronous_commit", {}).at(0)[0];
    run("SET synchronous_commit = off", {});
  }

  /// A commit that waits for the log waits for all before it. The empty message gives it a record
  /// to wait for, and locks nothing.
  void sync() override {
    send(
        "SELECT set_config('synchronous_commit', $1, true),"
        " pg_logical_emit_message(true, 'pentacade', '')",
        {usual_sync_});
    answer(std::max(patience_, sync_patience));
  }

  bool is_postgres() const override { return true; }

  /// All that a server says unasked is that it is closing.
  bool has_hung_up() override {
    pollfd socket{.fd = pq().socket(link_.get()), .events = POLLIN};
    return socket.fd < 0 || poll(&socket, 1, 0) != 0;
  }

 private:
  [[noreturn]] void fail() const { throw SqlDown(first_line(pq().errorMessage(link_.get()))); }

  /// The URL overrides `settings`.
  bool try_to_connect(const std::string& url, const PgSettings& settings) {
    std::vector<const char*> keys;
    std::vector<const char*> values;
    for (const auto& [key, value] : settings) {
      keys.push_back(key.c_str());
      values.push_back(value.c_str());
    }
    keys.insert(keys.end(), {"dbname", "client_encoding", nullptr});
    values.insert(values.end(), {url.c_str(), "UTF8", nullptr});
    link_.reset(pq().connectdbParams(keys.data(), values.data(), 1));
    return pq().status(link_.get()) == CONNECTION_OK;
  }

  /// libpq's default goes on in the clear whenever TLS fails. Unless the host has chosen a mode,
  /// this does so only with a server that offers no TLS.
  void connect(const std::string& url) {
    const PgSettings given = settings_in(url).value_or(PgSettings());
    const bool by_service = given.contains("service") || std::getenv("PGSERVICE");
    const bool chosen = by_service || given.contains("sslmode") || std::getenv("PGSSLMODE");
    // libpq waits for no less than 2 s.
    PgSettings settings{{"connect_timeout", patience_ > usual_patience ? "10" : "2"},
                        {"fallback_application_name", "pentacade"}};
    if (!by_service && !std::getenv("PGSSLCERT") && is_home_closed()) {
      settings["sslcert"] = "/dev/null/none";
    }
    if (!chosen) settings["sslmode"] = "require";
    if (!try_to_connect(url, settings)) {
      const std::string cause = pq().errorMessage(link_.get());
      if (chosen || cause.find("server does not support SSL") == std::string::npos) fail();
      settings["sslmode"] = "prefer";
      if (!try_to_connect(url, settings)) fail();
    }
    if (pq().sslInUse(link_.get()) != 0 || is_this_machine(pq().host(link_.get()))) return;
    static std::once_flag warned;
    std::call_once(warned, [] {
      log_warning(
          "the link to PostgreSQL has no TLS. Turn on ssl there, and add ?sslmode=verify-full to "
          "--database");
    });
  }

  void send(const std::string& statement, const std::vector<SqlValue>& values) {
    constexpr Oid bigint_type = 20;
    constexpr Oid text_type = 25;
    std::vector<std::string> numbers;
    numbers.reserve(values.size());
    std::vector<const char*> texts;
    std::vector<Oid> types;
    for (const SqlValue& value : values) {
      const auto* text = std::get_if<std::string>(&value);
      const auto* number = std::get_if<std::int64_t>(&value);
      types.push_back(number ? bigint_type : text_type);
      if (number) text = &numbers.emplace_back(std::to_string(*number));
      texts.push_back(text ? text->c_str() : nullptr);
    }
    if (pq().sendQueryParams(link_.get(), statement.c_str(), texts.size(), types.data(),
                             texts.data(), nullptr, nullptr, 0) == 0) {
      fail();
    }
    while (const int unsent = pq().flush(link_.get())) {
      if (unsent < 0) fail();
      wait_for(POLLIN | POLLOUT, patience_);
    }
  }

  Rows answer(std::chrono::milliseconds patience) {
    PgResult result(nullptr, pq().clear);
    while (PgResult next = receive(patience)) {
      if (!result) result = std::move(next);
    }
    if (pq().status(link_.get()) != CONNECTION_OK) fail();
    const ExecStatusType status = pq().resultStatus(result.get());
    if (status != PGRES_TUPLES_OK && status != PGRES_COMMAND_OK)
      throw_fault(link_.get(), result.get());

    Rows rows(pq().ntuples(result.get()));
    for (int row = 0; row < pq().ntuples(result.get()); ++row) {
      for (int column = 0; column < pq().nfields(result.get()); ++column) {
        rows[row].emplace_back(pq().getvalue(result.get(), row, column));
      }
    }
    return rows;
  }

  PgResult receive(std::chrono::milliseconds patience) {
    while (pq().isBusy(link_.get()) != 0) wait_for(POLLIN, patience);
    return {pq().getResult(link_.get()), pq().clear};
  }

  void wait_for(short events, std::chrono::milliseconds patience) {
    pollfd socket{.fd = pq().socket(link_.get()), .events = events};
    if (socket.fd < 0) fail();
    int ready = 0;
    do {
      ready = poll(&socket, 1, patience.count());
    } while (ready < 0 && errno == EINTR);
    if (ready <= 0) throw SqlDown("no answer in " + std::to_string(patience.count()) + " ms");
    if (pq().consumeInput(link_.get()) == 0) fail();
  }

  std::unique_ptr<PGconn, decltype(Libpq::finish)> link_{nullptr, pq().finish};
  std::chrono::milliseconds patience_;
  /// The host's own `synchronous_commit`.
  std::string usual_sync_ = "on";
};

}  // namespace

std::string describe_postgres(const std::string& url) {
  const auto options = settings_in(url);
  PgSettings parts = options.value_or(PgSettings());
  const std::string& host = parts["host"];
  const std::string& port = parts["port"];
  // A bare @ or / in a password makes the rest of it pass for the host, port or database.
  if (!options || (host + parts["dbname"]).find('@') != std::string::npos ||
      port.find_first_not_of("0123456789,") != std::string::npos) {
    throw std::runtime_error(
        "the database's URL is not of the form postgres://USER:PASSWORD@HOST:PORT/NAME. In a "
        "password, write @ as %40, / as %2F and % as %25");
  }
  return "postgres://" + (parts["user"].empty() ? "" : parts["user"] + "@") +
         (host.find(':') == std::string::npos ? host : "[" + host + "]") +
         (port.empty() ? "" : ":" + port) + "/" + parts["dbname"];
}

std::unique_ptr<Sql> open_postgres(const std::string& url, std::chrono::milliseconds patience) {
  return std::make_unique<Postgres>(url, patience);
}

}  // namespace server
