// The two functions of the C ABI that carry a call and its answer.
#include "apps/wasm/calls.hpp"

#include <emscripten/emscripten.h>

namespace {

std::string request;
std::string answer;

/// Laid out as `cabinet::Run`.
struct {
  const char* address;
  std::size_t count;
} answer_run;

}  // namespace

extern "C" {

/// Room for the next `pc_call`: its name, a space, its arguments as JSON, a zero and any bytes.
EMSCRIPTEN_KEEPALIVE char* pc_request(int bytes) {
  request.resize(bytes);
  return request.data();
}

/// Answers with JSON: `{"value": …}` or `{"error": "…"}`.
EMSCRIPTEN_KEEPALIVE const void* pc_call() {
  const std::string whole = std::move(request);
  const std::string_view text = whole.c_str();
  const auto name = text.substr(0, text.find(' '));
  const auto arguments = sim::parse_json(text.substr(name.size()));
  const auto attached = std::string_view(whole).substr(std::min(text.size() + 1, whole.size()));
  auto result = answer_call(name, arguments, attached);
  sim::Json json = sim::Json::object();
  json[result ? "value" : "error"] =
      result ? std::move(*result) : sim::Json(result.error().message);
  answer = sim::to_text(json);
  answer_run = {answer.data(), answer.size()};
  return &answer_run;
}

}  // extern "C"
