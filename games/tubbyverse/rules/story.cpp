#include "games/tubbyverse/rules/story.hpp"

#include <algorithm>

namespace tubbyverse {
namespace {

constexpr std::size_t longest_speaker = 48;
constexpr int most_speaker_words = 4;
constexpr std::size_t longest_line = 220;
/// People head a mission's own text with these, and the card says "Mission" already.
constexpr std::string_view silent_headings =
    " mission goal objective narrator narration dialogue note ";
/// A label that opens or closes with one of these is a heading too, and is shown.
constexpr std::string_view headings =
    " chapter ch ch. act scene part episode level stage round day night prologue epilogue intro"
    " ending title location place setting where when time date weather music mood summary synopsis"
    " story plot background description briefing mission quest task goal goals objective objectives"
    " reward rewards condition conditions difficulty rules hint tip warning note notes characters"
    " cast opponent enemy enemies meanwhile later ";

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

/// Whether `words` stand whole in a text that has a space at each end.
bool has_words(std::string_view spaced, const std::string& words) {
  return spaced.find(" " + words + " ") != std::string_view::npos;
}

bool is_heading(const std::string& label) {
  return has_words(headings, label.substr(0, label.find_first_of(" 0123456789"))) ||
         has_words(headings, label.substr(label.rfind(' ') + 1));
}

/// Takes "Name:" off the front of a line.
std::string_view take_speaker(std::string_view& line, const Texts& names) {
  constexpr std::string_view wide_colon = "：";
  const std::size_t colon = std::min(line.find(':'), line.find(wide_colon));
  if (colon > longest_speaker) return {};
  const std::string_view speaker = without(line.substr(0, colon), " \t*_->[]#");
  const std::string_view said = line.substr(colon + (line[colon] == ':' ? 1 : wide_colon.size()));
  const bool in_time_or_link = line[colon] == ':' && said.find_first_of("0123456789/") == 0;
  if (in_time_or_link || speaker.find_first_of("!?,") != std::string_view::npos ||
      std::count(speaker.begin(), speaker.end(), ' ') >= most_speaker_words) {
    return {};
  }
  const std::string label = lowered(speaker);
  const bool silent = has_words(silent_headings, label);
  const bool heading = (silent || is_heading(label)) && !sim::any(names, [&](const auto& name) {
                         return likeness_of(name, speaker) >= Likeness::first_words;
                       });
  if (silent || !heading) line = without(said, " \t*_");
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

std::vector<Line> script_of(std::string_view text, const Texts& names) {
  std::vector<Line> lines;
  std::string waiting;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    std::string_view line = trimmed(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
    if (line.empty()) continue;
    std::string speaker(take_speaker(line, names));
    // A name on a line of its own speaks the next.
    if (speaker.empty()) speaker = waiting;
    waiting = line.empty() ? speaker : "";
    while (!line.empty()) {
      const std::size_t length = break_in(line);
      lines.push_back({speaker, std::string(trimmed(line.substr(0, length)))});
      line = trimmed(line.substr(length));
    }
  }
  return lines;
}

Likeness likeness_of(std::string_view name, std::string_view speaker) {
  const std::string whole = lowered(trimmed(name));
  if (whole == lowered(speaker)) return Likeness::whole;
  // "Kuro (laughing)" is Kuro.
  const std::string called = lowered(trimmed(speaker.substr(0, speaker.find('('))));
  if (called.empty() || !has_words(" " + whole + " ", called)) return Likeness::none;
  if (whole == called) return Likeness::whole;
  return whole.starts_with(called + " ") ? Likeness::first_words : Likeness::later_words;
}

}  // namespace tubbyverse
