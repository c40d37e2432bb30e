// The Content-Type of a file, by its extension.
#pragma once

#include <filesystem>
#include <string_view>

namespace server {

std::string_view media_type_of(const std::filesystem::path& file);

}  // namespace server
