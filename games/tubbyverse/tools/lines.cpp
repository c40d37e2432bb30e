#include "games/tubbyverse/tools/lines.hpp"

#include <algorithm>
#include <utility>

#include "games/tubbyverse/tools/notations.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {
namespace {

constexpr std::string_view bracket_tags =
    "b i u s c bc ic uc bi bu biu bic buc cb ci cu biuc center centre left right color colour size "
    "font url img quote spoiler list h1 h2 h3 hr table tr td th code indent sub sup edit citation "
    "note hide show";
/// Marks that reach further than this are text, which keeps the time linear.
constexpr std::size_t longest_span = 300;
/// Stands where bold text began or ended, until the line's lead is known.
constexpr char bold_edge = '\x01';

/// The length of the BBCode tag, footnote or "[edit]" that opens `text`, or 0.
std::size_t bracket_tag_length(std::string_view text, bool opens_line) {
  const std::size_t end = text.substr(0, longest_span).find_first_of("[]", 1);
  if (end == nowhere || text[end] != ']') return 0;
  const Words words(trim(text.substr(1, end - 1), "/ "));
  const bool footnote = words.size() == 1 && words[0].plain.size() < 3 && words.number(0);
  const bool tag = words.is(0, bracket_tags) &&
                   (words.size() == 1 || words.is(1, "= | source needed") || words.number(1));
  return words.size() == 0 || tag || (footnote && !opens_line) ? end + 1 : 0;
}

/// Where the single `*` or `_` at `at` is closed, if it opens italics.
std::size_t italics_end(std::string_view text, std::size_t at) {
  if (at > 0 && plain_letter(text[at - 1]) != 0) return nowhere;
  if (at + 1 >= text.size() || text[at + 1] == ' ') return nowhere;
  const std::size_t end = text.substr(0, at + longest_span).find(text[at], at + 1);
  if (end == nowhere || text[end - 1] == ' ') return nowhere;
  return end + 1 < text.size() && plain_letter(text[end + 1]) != 0 ? nowhere : end;
}

std::string without_inline_marks(std::string_view text) {
  std::string out;
  std::size_t italics = nowhere;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    const char letter = rest[0];
    if (rest.starts_with("**") || rest.starts_with("__")) {
      out += bold_edge;
      while (at + 1 < text.size() && text[at + 1] == letter) ++at;
    } else if (at == italics || letter == '`') {
      out += bold_edge;
    } else if (rest.starts_with("~~")) {
      ++at;
    } else if (letter == '\\' && rest.size() > 1 && among(rest[1], U"*_[]#-.")) {
      out += text[++at];
    } else if ((letter == '*' || letter == '_') && italics_end(text, at) != nowhere) {
      italics = italics_end(text, at);
      out += bold_edge;
    } else if (const std::size_t end =
                   rest.substr(0, 40).find_first_not_of("abcdefghijklmnopqrstuvwxyz_", 1);
               at == 0 && letter == ':' && end != nowhere && end > 1 && rest[end] == ':') {
      // A chat's name for an emoji.
      out += "•";
      at += end;
    } else if (rest.starts_with("[*]")) {
      out += "• ";
      at += 2;
    } else if (letter == '[') {
      const std::string_view near = rest.substr(0, longest_span);
      const std::size_t close = near.find(']');
      const bool link = close != nowhere && near.substr(close).starts_with("](");
      if (const std::size_t end = link ? near.find(')', close) : nowhere;
          end != nowhere && near.substr(close, end - close).find_first_of("/.#") != nowhere) {
        out += near.substr(1, close - 1);
        at += end;
      } else if (const std::size_t length =
                     bracket_tag_length(rest, at == 0 || out.ends_with(": "));
                 length > 0) {
        if (one_of(near.substr(0, length), "[b] [/b] [B] [/B]")) out += bold_edge;
        if (near.starts_with("[/td]") || near.starts_with("[/th]")) out += '\t';
        at += length - 1;
      } else {
        out += letter;
      }
    } else if (letter != ' ' || !out.ends_with("  ")) {
      out += letter;
    }
  }
  return out;
}

/// The length of a list's "1. ", "2) ", "III. " or "Q: ", or 0.
std::size_t numbering_length(std::string_view text) {
  if (text.starts_with("Q: ") || text.starts_with("A: ")) return 3;
  std::size_t digits = text.substr(0, 3).find_first_not_of("0123456789");
  // One Roman numeral could be an initial, unless a heading in capitals follows.
  const std::size_t roman = text.substr(0, 5).find_first_not_of("IVX");
  if (digits == 0 && (roman > 1 || std::none_of(text.begin(), text.end(), is_small)))
    digits = roman;
  // A game's key: "[Z] Eruption".
  if (text.size() > 1 && text[1] == ']') digits = 1;
  if (digits == 0 || digits == nowhere || !among(text[digits], U".)]")) return 0;
  return text.substr(digits + 1).starts_with(' ') ? digits + 2 : 0;
}

/// Ornaments at the end go with those at the start. Brackets that the text opened stay.
std::string_view without_tail(std::string_view text, std::string_view lead) {
  lead = lead.substr(0, longest_span);
  const bool bracketed = contains(lead, "[") || contains(lead, "{");
  const bool pictured = text.size() > 1 && contains(lead, "\xf0\x9f");
  for (std::size_t at = text.size(); at > 0; text = text.substr(0, at)) {
    const char32_t letter = previous_letter(text, at);
    if (is_letter(letter) || among(letter, U".!?:：\"'”’″′)）%>。…+")) break;
    if (among(letter, U"]}") && !bracketed) break;
    if (is_emoji(letter) && !(pictured && contains(lead, text.substr(at)))) break;
  }
  return text;
}

Line line_of(std::string_view raw) {
  Line line{.indent = raw.find_first_not_of(" \t")};
  const std::string marked = without_inline_marks(trim(raw));
  std::string_view text = without_lead(marked);
  std::string_view lead = std::string_view(marked).substr(0, marked.size() - text.size());
  if (const std::size_t length = numbering_length(text); length > 0) {
    text = without_lead(text.substr(length));
    lead = std::string_view(marked).substr(0, marked.size() - text.size());
  }
  line.before = std::string(raw.substr(0, std::min(line.indent, raw.size()))) + std::string(lead);
  line.heading = lead.starts_with('#') || lead.starts_with("==");
  for (const char letter : lead) {
    if (letter != bold_edge && letter != ' ') line.lead += is_digit(letter) ? '1' : letter;
  }
  if (!line.lead.empty()) text = without_tail(text, line.lead);
  for (const char letter : text) {
    if (letter != bold_edge) line.text += letter;
    if (letter == bold_edge && line.bold == 0 && lead.find(bold_edge) != nowhere) {
      line.bold = line.text.size();
    }
  }
  line.text.erase(line.text.find_last_not_of(" \t\\") + 1);
  if (line.bold == 0 && lead.find(bold_edge) != nowhere) line.bold = line.text.size();
  line.bold = std::min(line.bold, line.text.size());
  return line;
}

/// The text without the lines that fence code.
std::string without_fences(std::string_view text) {
  std::string out;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find('\n', at), text.size());
    const std::string_view line = trim(text.substr(at, end - at));
    const bool fence = line.starts_with("```") && line.find_first_of(" :") == nowhere;
    if (!fence) out += text.substr(at, end - at);
    out += '\n';
    at = end + 1;
  }
  return out;
}

}  // namespace

std::string_view without_lead(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const char32_t letter = next_letter(text, at);
    const char after = at < text.size() ? text[at] : ' ';
    // An accent with no letter under it is an ornament.
    if (letter >= 0x300 && letter < 0x370) continue;
    if (is_letter(letter) || among(letter, U"\"“‘„«¿¡")) return rest;
    if (among(letter, U"'(<") && (plain_letter(after) != 0 || after == '/')) return rest;
    if (among(letter, U"+~≈×") && is_digit(after)) return rest;
  }
  return text.substr(text.size());
}

std::vector<Line> sheet_lines(std::string_view written) {
  std::string text = without_fences(written);
  text = from_card(text).value_or(text);
  if (auto unbracketed = from_brackets(text)) {
    text = std::move(*unbracketed);
  } else if (is_object_notation(text)) {
    text = from_object_notation(text);
  } else if (is_wikitext(text)) {
    text = from_wikitext(text);
  }
  std::vector<Line> lines;
  bool gap = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find('\n', at), text.size());
    const std::string_view raw = std::string_view(text).substr(at, end - at);
    at = end + 1;
    Line line = line_of(raw);
    if (trim(raw).starts_with("![") || !has_letters(line.text)) {
      const std::string_view rule = trim(raw);
      if (!gap && !lines.empty() && rule.starts_with("===")) lines.back().heading = true;
      // A line of question marks or one dash is a value that says nothing.
      if (!gap && (rule.starts_with('?') || rule == "-")) lines.push_back({.text = "?"});
      gap = true;
      continue;
    }
    line.gap = std::exchange(gap, false);
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace tubbyverse::creator
