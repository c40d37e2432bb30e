#include "apps/server/http/descriptors.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <limits>

namespace server {
namespace {

std::atomic<int> open_descriptors = 0;

}  // namespace

Descriptor::Descriptor(int number) : number_(number) {
  if (is_open()) ++open_descriptors;
}

Descriptor::~Descriptor() {
  if (!is_open()) return;
  close(number_);
  --open_descriptors;
}

int Descriptor::count() { return open_descriptors; }

int make_room_for_clients(long long wanted) {
  // The database, the loops, a file being opened, and clients that are reading their refusal.
  constexpr long long own_files = 96;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::clamp<rlim_t>(wanted + own_files, files.rlim_cur, files.rlim_max);
  if (setrlimit(RLIMIT_NOFILE, &files) != 0) getrlimit(RLIMIT_NOFILE, &files);
  const auto allowed = std::min<rlim_t>(files.rlim_cur, std::numeric_limits<int>::max());
  return static_cast<int>(std::clamp(static_cast<long long>(allowed) - own_files, 0LL, wanted));
}

}  // namespace server
