#include "apps/server/http/limits.hpp"

#include <stdexcept>
#include <string>

#include "engine/sim/rules.hpp"

namespace server {

void set_limit(Limits& limits, std::string_view setting) {
  constexpr int largest = 1'000'000'000;
  const std::size_t equals = std::min(setting.find('='), setting.size());
  const std::string wanted(setting.substr(0, equals));
  int* limit = nullptr;
  sim::each_field(limits, [&](std::string_view name, int& field) {
    if (name == wanted) limit = &field;
  });
  if (limit == nullptr || equals == setting.size()) {
    throw std::runtime_error("--limit takes NAME=VALUE, not '" + std::string(setting) +
                             "'; the names are " + std::string(Limits::field_names));
  }
  const auto value =
      sim::whole_number({wanted, std::string(setting.substr(equals + 1))}, 1, largest);
  if (!value) throw std::runtime_error("--limit " + value.error().message);
  *limit = *value;
}

}  // namespace server
