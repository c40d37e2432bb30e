#include "apps/server/node/metrics.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <fstream>
#include <sstream>

namespace server {
namespace {

class MetricsPage {
 public:
  MetricsPage() { text_.precision(12); }

  void declare(std::string_view name, std::string_view type, std::string_view help) {
    name_ = name;
    text_ << "# HELP " << name << ' ' << help << "\n# TYPE " << name << ' ' << type << '\n';
  }

  /// Of the metric last declared.
  void sample(const std::string& suffix, double value) {
    text_ << name_ << suffix << ' ' << value << '\n';
  }

  void single(std::string_view name, std::string_view help, double value) {
    declare(name, name.ends_with("_total") ? "counter" : "gauge", help);
    sample("", value);
  }

  template <class E, class Count>
  void by(const std::string& label, const sim::Table<E, Count>& counts) {
    for (const E value : sim::all_of<E>) {
      sample("{" + label + "=\"" + std::string(sim::name_of(value)) + "\"}", counts[value]);
    }
  }

  std::string text() const { return text_.str(); }

 private:
  std::ostringstream text_;
  std::string_view name_;
};

void add_lateness(MetricsPage& page, const Lateness& lateness) {
  page.declare("pentacade_tick_lateness_seconds", "histogram",
               "From when a tick was due until its last snapshot was sent.");
  std::int64_t count = 0;
  for (std::size_t bucket = 0; bucket < lateness.counts.size(); ++bucket) {
    std::ostringstream bound;
    if (bucket < Lateness::bounds.size()) bound << Lateness::bounds[bucket];
    if (bucket == Lateness::bounds.size()) bound << "+Inf";
    page.sample("_bucket{le=\"" + bound.str() + "\"}", count += lateness.counts[bucket]);
  }
  page.sample("_sum", lateness.sum);
  page.sample("_count", count);
}

void add_process(MetricsPage& page) {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
  page.single("process_cpu_seconds_total", "Processor time, the kernel's included.",
              seconds(usage.ru_utime) + seconds(usage.ru_stime));
  double all_pages = 0;
  double resident_pages = 0;
  if (std::ifstream("/proc/self/statm") >> all_pages >> resident_pages) {
    page.single("process_resident_memory_bytes", "Memory in use.",
                resident_pages * sysconf(_SC_PAGESIZE));
  }
}

}  // namespace

std::string metrics_text(const Readings& readings) {
  const Tallies& tallies = readings.tallies;
  const StoreFigures& store = readings.store;
  MetricsPage page;
  page.single("pentacade_players", "Connected clients.", readings.players);
  page.declare("pentacade_rooms", "gauge", "Open rooms.");
  page.by("phase", readings.rooms);
  page.single("pentacade_matches_total", "Matches begun.", tallies.matches);
  page.single("pentacade_received_messages_total", "Messages from clients.", tallies.messages_in);
  page.single("pentacade_sent_messages_total", "Messages to clients.", tallies.messages_out);
  page.single("pentacade_sent_bytes_total", "Their bytes, without framing.", tallies.bytes_out);
  page.declare("pentacade_refusals_total", "counter", "Refusals sent to clients.");
  page.by("reason", tallies.refusals);
  page.declare("pentacade_failures_total", "counter", "All that was refused, dropped or failed.");
  page.by("cause", readings.troubles);
  page.declare("pentacade_http_responses_total", "counter", "Replies to requests.");
  for (const auto& [status, count] : readings.replies) {
    page.sample("{code=\"" + std::to_string(static_cast<int>(status)) + "\"}", count);
  }
  add_lateness(page, readings.lateness);
  page.single("pentacade_busy_ratio", "The share of its time that the rooms' thread works.",
              readings.busy);
  page.single("pentacade_database_up", "1 while the database answers.", store.database_up);
  page.single("pentacade_pending_rewards", "Results on disk that wait for the database.",
              store.pending_rewards);
  page.single("pentacade_stored_rewards_total", "Results stored.", store.stored_rewards);
  page.single("pentacade_new_accounts_total", "Accounts made.", store.new_accounts);
  page.single("pentacade_draining", "1 after SIGTERM.", readings.draining);
  add_process(page);
  return page.text();
}

}  // namespace server
