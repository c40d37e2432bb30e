#include "games/tubbyverse/rules/story.hpp"

#include <algorithm>

namespace tubbyverse {
namespace {

constexpr std::size_t longest_speaker = 48;
constexpr int most_speaker_words = 4;
constexpr std::size_t longest_line = 220;
/// People head a mission's own text with these, and nobody speaks them.
constexpr std::array<std::string_view, 7> headings{"mission",  "goal",  "objective", "narrator",
                                                   "dialogue", "scene", "note"};

bool continues_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

std::string lowered(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::string_view without(std::string_view text, std::string_view marks) {
  text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
  return text.substr(0, text.find_last_not_of(marks) + 1);
}

/// Takes "Name:" off the front of a line.
std::string_view take_speaker(std::string_view& line) {
  constexpr std::string_view wide_colon = "：";
  const std::size_t colon = std::min(line.find(':'), line.find(wide_colon));
  if (colon > longest_speaker) return {};
  const std::string_view speaker = without(line.substr(0, colon), " \t*_->[]");
  const std::string_view said = line.substr(colon + (line[colon] == ':' ? 1 : wide_colon.size()));
  const bool in_time_or_link = line[colon] == ':' && said.find_first_of("0123456789/") == 0;
  if (in_time_or_link || speaker.find_first_of("!?,") != std::string_view::npos ||
      std::count(speaker.begin(), speaker.end(), ' ') >= most_speaker_words) {
    return {};
  }
  line = without(said, " \t*_");
  const bool heading = sim::contains(headings, lowered(speaker));
  return heading ? std::string_view() : speaker;
}

/// Where a long line is best broken: after a sentence, or else a word, or else a letter.
std::size_t break_in(std::string_view line) {
  if (line.size() <= longest_line) return line.size();
  for (const std::string_view gap : {". ", "! ", "? ", " "}) {
    const std::size_t at = line.substr(0, longest_line).rfind(gap);
    if (at != std::string_view::npos && at > longest_line / 3) return at + gap.size();
  }
  std::size_t at = longest_line;
  while (at > 1 && continues_letter(line[at])) --at;
  return at;
}

}  // namespace

std::string_view trimmed(std::string_view text) { return without(text, " \t\r\n"); }

std::string shortened(std::string_view text, int most) {
  std::string cut;
  for (const char byte : trimmed(text)) {
    if (!continues_letter(byte) && most-- == 0) {
      // Beyond ASCII several code points may be one character, which only a space is sure to end.
      const bool may_join = static_cast<unsigned char>(byte) >= 0x80;
      return (may_join ? cut.substr(0, cut.rfind(' ')) : cut) + "…";
    }
    cut += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
  }
  return cut;
}

std::vector<Line> script_of(std::string_view text) {
  std::vector<Line> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    std::string_view line = trimmed(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
    const std::string speaker(take_speaker(line));
    while (!line.empty()) {
      const std::size_t length = break_in(line);
      lines.push_back({speaker, std::string(trimmed(line.substr(0, length)))});
      line = trimmed(line.substr(length));
    }
  }
  return lines;
}

bool is_called(std::string_view name, std::string_view speaker) {
  return !speaker.empty() &&
         (" " + lowered(name) + " ").find(" " + lowered(speaker) + " ") != std::string::npos;
}

}  // namespace tubbyverse
