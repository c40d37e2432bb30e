// The two functions of the C ABI that carry a call and its answer.
#include "apps/wasm/calls.hpp"

#include <emscripten/emscripten.h>

#include "engine/sim/data_file.hpp"

namespace {

std::string request;
std::string answer;

/// Laid out as `cabinet::Run`.
struct {
  const char* address;
  std::size_t count;
} answer_run;

/// Every module takes this call, whose arguments are the file's name as a string.
sim::Result<sim::Json> give_file(const sim::Json& arguments, std::string_view bytes) {
  const auto name = sim::from_json<std::string>(arguments);
  if (!name) return name.error();
  if (auto error = sim::DataFile::give(*name, bytes)) return *error;
  return sim::Json();
}

}  // namespace

extern "C" {

/// Room for the next `pc_call`: its name, a space, its arguments as JSON, a zero and any bytes.
EMSCRIPTEN_KEEPALIVE char* pc_request(int bytes) {
  request.resize(bytes);
  return request.data();
}

/// Answers with JSON: `{"value": …}` or `{"error": "…"}`, beside which `lacks` may name a data
/// file.
EMSCRIPTEN_KEEPALIVE const void* pc_call() {
  const std::string whole = std::move(request);
  const std::string_view text = whole.c_str();
  const auto name = text.substr(0, text.find(' '));
  const auto arguments = sim::parse_json(text.substr(name.size()));
  const auto attached = std::string_view(whole).substr(std::min(text.size() + 1, whole.size()));
  auto result =
      name == "give" ? give_file(arguments, attached) : answer_call(name, arguments, attached);
  sim::Json json = sim::Json::object();
  json[result ? "value" : "error"] =
      result ? std::move(*result) : sim::Json(result.error().message);
  if (const auto file = result ? std::nullopt : sim::DataFile::lacked_in(result.error()))
    json["lacks"] = std::string(*file);
  answer = sim::to_text(json);
  answer_run = {answer.data(), answer.size()};
  return &answer_run;
}

}  // extern "C"
