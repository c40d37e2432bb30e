#include "engine/sim/data_file.hpp"

#include <cstdlib>

namespace sim {
namespace {

/// The head of the list of them all.
DataFile* latest_data_file = nullptr;

}  // namespace

DataFile::DataFile(std::string_view name, std::size_t size, const char* compiled_in)
    : name_(name),
      size_(size),
      bytes_(compiled_in),
      earlier_(std::exchange(latest_data_file, this)) {}

std::optional<Error> DataFile::lack() const {
  if (is_here()) return std::nullopt;
  return Error{"The file " + std::string(name_) + " has not been loaded."};
}

std::string_view DataFile::bytes() const {
  if (!is_here()) std::abort();
  return {bytes_, size_};
}

std::optional<Error> DataFile::give(std::string_view name, std::string_view bytes) {
  for (DataFile* file = latest_data_file; file != nullptr; file = file->earlier_) {
    if (file->name_ != name) continue;
    // Some hosts answer for a missing file with a page.
    if (bytes.size() != file->size_) return Error{"That is not all of " + std::string(name) + "."};
    if (!file->is_here()) file->bytes_ = file->given_.assign(bytes).data();
  }
  return std::nullopt;
}

std::optional<std::string_view> DataFile::lacked_in(const Error& error) {
  for (const DataFile* file = latest_data_file; file != nullptr; file = file->earlier_) {
    const auto lack = file->lack();
    if (lack && lack->message == error.message) return file->name_;
  }
  return std::nullopt;
}

}  // namespace sim
