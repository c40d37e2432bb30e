// The server's log, on standard error. Safe from any thread.
#pragma once

#include <string_view>

namespace server {

/// Control characters are escaped, so that nothing a user typed can forge a line.
void log_info(std::string_view line);
void log_warning(std::string_view line);

}  // namespace server
