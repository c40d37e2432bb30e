#include "apps/server/http/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace server {
namespace {

void write_log(spdlog::level::level_enum level, std::string_view line) {
  static spdlog::logger log("pentacade", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  constexpr std::string_view digits = "0123456789abcdef";
  std::string safe;
  for (const unsigned char letter : line) {
    if (letter >= ' ' && letter != 0x7F) {
      safe += static_cast<char>(letter);
    } else {
      safe += {'\\', 'x', digits[letter >> 4U], digits[letter & 15U]};
    }
  }
  log.log(level, spdlog::string_view_t(safe));
}

}  // namespace

void log_info(std::string_view line) { write_log(spdlog::level::info, line); }
void log_warning(std::string_view line) { write_log(spdlog::level::warn, line); }

}  // namespace server
