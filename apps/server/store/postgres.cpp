#include "apps/server/store/postgres.hpp"

#include <poll.h>

#include <array>
#include <cerrno>
#include <map>

#include "apps/server/store/libpq.hpp"

namespace server {
namespace {

using PgResult = std::unique_ptr<PGresult, decltype(Libpq::clear)>;

std::string first_line(const char* message) {
  const std::string text = message ? message : "";
  return text.substr(0, text.find('\n'));
}

[[noreturn]] void throw_fault(const PGresult* result) {
  const std::string state = first_line(pq().resultErrorField(result, PG_DIAG_SQLSTATE));
  // The details are left out, since they quote players' data.
  const std::string cause = first_line(pq().resultErrorField(result, PG_DIAG_MESSAGE_PRIMARY));
  if (state.empty()) throw SqlDown(first_line(pq().resultErrorMessage(result)));
  // A broken connection, a shutdown, or a primary that has become a standby.
  if (state.starts_with("08") || state.starts_with("57P") || state == "25006") throw SqlDown(cause);
  if (state.starts_with("40")) throw SqlOvertaken(cause);
  if (state == "XX001" || state == "XX002") throw SqlDamaged(cause);
  throw SqlError(cause);
}

class Postgres final : public Sql {
 public:
  Postgres(const std::string& url, std::chrono::milliseconds patience) : patience_(patience) {
    // The URL overrides what stands before it. libpq waits for no less than 2 s.
    const std::array<const char*, 5> keys{"connect_timeout", "fallback_application_name", "dbname",
                                          "client_encoding", nullptr};
    const std::array<const char*, 5> values{patience > usual_patience ? "10" : "2", "pentacade",
                                            url.c_str(), "UTF8", nullptr};
    link_.reset(pq().connectdbParams(keys.data(), values.data(), 1));
    if (pq().status(link_.get()) != CONNECTION_OK || pq().setnonblocking(link_.get(), 1) != 0)
      fail();
    pq().setNoticeProcessor(link_.get(), [](void*, const char*) {}, nullptr);
    // A node that freezes must not keep its locks, nor a wait for one pass for an outage.
    run("SELECT set_config('lock_timeout', $1, false),"
        " set_config('idle_in_transaction_session_timeout', '5000', false)",
        {std::to_string(patience.count() * 4 / 5)});
  }

  Rows run(const std::string& statement, const std::vector<SqlValue>& values) override {
    send(statement, values);
    PgResult result(nullptr, pq().clear);
    while (PgResult next = receive()) {
      if (!result) result = std::move(next);
    }
    if (pq().status(link_.get()) != CONNECTION_OK) fail();
    const ExecStatusType status = pq().resultStatus(result.get());
    if (status != PGRES_TUPLES_OK && status != PGRES_COMMAND_OK) throw_fault(result.get());

    Rows rows(pq().ntuples(result.get()));
    for (int row = 0; row < pq().ntuples(result.get()); ++row) {
      for (int column = 0; column < pq().nfields(result.get()); ++column) {
        rows[row].emplace_back(pq().getvalue(result.get(), row, column));
      }
    }
    return rows;
  }

  bool is_postgres() const override { return true; }

  /// All that a server says unasked is that it is closing.
  bool has_hung_up() override {
    pollfd socket{.fd = pq().socket(link_.get()), .events = POLLIN};
    return socket.fd < 0 || poll(&socket, 1, 0) != 0;
  }

 private:
  [[noreturn]] void fail() const { throw SqlDown(first_line(pq().errorMessage(link_.get()))); }

  void send(const std::string& statement, const std::vector<SqlValue>& values) {
    constexpr Oid bigint_type = 20;
    constexpr Oid text_type = 25;
    std::vector<std::string> numbers;
    numbers.reserve(values.size());
    std::vector<const char*> texts;
    std::vector<Oid> types;
    for (const SqlValue& value : values) {
      const auto* text = std::get_if<std::string>(&value);
      types.push_back(text ? text_type : bigint_type);
      if (!text) text = &numbers.emplace_back(std::to_string(std::get<std::int64_t>(value)));
      texts.push_back(text->c_str());
    }
    if (pq().sendQueryParams(link_.get(), statement.c_str(), texts.size(), types.data(),
                             texts.data(), nullptr, nullptr, 0) == 0) {
      fail();
    }
    while (const int unsent = pq().flush(link_.get())) {
      if (unsent < 0) fail();
      wait_for(POLLIN | POLLOUT);
    }
  }

  PgResult receive() {
    while (pq().isBusy(link_.get()) != 0) wait_for(POLLIN);
    return {pq().getResult(link_.get()), pq().clear};
  }

  void wait_for(short events) {
    pollfd socket{.fd = pq().socket(link_.get()), .events = events};
    if (socket.fd < 0) fail();
    int ready = 0;
    do {
      ready = poll(&socket, 1, patience_.count());
    } while (ready < 0 && errno == EINTR);
    if (ready <= 0) throw SqlDown("no answer in " + std::to_string(patience_.count()) + " ms");
    if (pq().consumeInput(link_.get()) == 0) fail();
  }

  std::unique_ptr<PGconn, decltype(Libpq::finish)> link_{nullptr, pq().finish};
  std::chrono::milliseconds patience_;
};

}  // namespace

std::string describe_postgres(const std::string& url) {
  const std::unique_ptr<PQconninfoOption, decltype(Libpq::conninfoFree)> options(
      pq().conninfoParse(url.c_str(), nullptr), pq().conninfoFree);
  std::map<std::string, std::string> parts;
  for (const PQconninfoOption* option = options.get(); option && option->keyword; ++option) {
    if (option->val) parts[option->keyword] = option->val;
  }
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
