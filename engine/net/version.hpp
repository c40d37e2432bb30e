// Tells apart builds that cannot play together.
#pragma once

#include <string_view>

namespace net {

/// A checksum of the wire's code and of the online games' rules, which cmake/Version.cmake takes.
std::string_view version();

}  // namespace net
