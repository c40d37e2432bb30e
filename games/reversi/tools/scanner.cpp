#include "games/reversi/tools/scanner.hpp"

#include <algorithm>

#include "engine/sim/unicode.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/tools/links.hpp"
#include "games/reversi/tools/passages.hpp"
#include "games/reversi/tools/records.hpp"
#include "games/reversi/tools/tags.hpp"
#include "games/reversi/tools/text.hpp"

namespace reversi::reader {
namespace {

/// A longer line or run is read in pieces, which bounds memory. A game has far fewer.
constexpr std::size_t most_tokens = 4096;
constexpr std::size_t longest_run = 4096;

/// Arrows, bullets, emoji and punctuation beyond ASCII.
bool is_ornament(char32_t letter) {
  return letter < 0xc0 || (letter >= 0x2000 && letter < 0x3040) || letter == 0x30fb ||
         letter >= 0xfe00;
}

class Scanner {
 public:
  Scanner(std::string_view text, GameBuilder& builder)
      : rest_(text), builder_(builder), passages_(builder) {}

  void run() {
    while (!rest_.empty() && !builder_.is_settled()) {
      const std::size_t length = std::min(step(), rest_.size());
      before_ = rest_[length - 1];
      rest_.remove_prefix(length);
      if (tokens_.size() >= most_tokens) end_passage();
    }
    end_passage();
  }

 private:
  char ahead(std::size_t by) const { return letter_at(rest_, by); }
  std::size_t line_length() const { return rest_.find('\n'); }

  void end_passage() {
    passages_.read(tokens_);
    tokens_.clear();
  }

  /// Reads what `rest_` starts with and returns its length, as the functions that it calls do.
  std::size_t step() {
    if (const std::size_t length = diagram()) return length;
    if (is_alphanumeric(ahead(0))) return run_of_letters();
    switch (ahead(0)) {
      case '\n': return line_end();
      case '(': return parenthesis();
      case '[': return bracket();
      // JSON's braces hold no comment.
      case '{': return ahead(end_of(rest_, 1, is_blank)) == '"' ? 1 : comment();
      case ';': return semicolon_opens_comment() ? line_length() : 1;
      case '#': return is_digit(ahead(1)) || is_alphanumeric(before_) ? 1 : line_length();
      case '%': return before_ == '\n' ? line_length() : 1;
      case '/':
        return ahead(1) == '/' && (is_blank(before_) || ahead(2) == ' ') ? line_length() : 1;
      case '-': return dashes();
      case '*': return is_blank(before_) && !tokens_.empty() ? result(1) : 1;
      default: return foreign_word();
    }
  }

  std::size_t line_end() {
    end_passage();
    if (ahead(end_of(rest_, 1, is_space)) == '\n') passages_.widen_gap(Gap::paragraph);
    return 1;
  }

  std::size_t result(std::size_t length) {
    end_passage();
    passages_.widen_gap(Gap::result);
    return length;
  }

  /// It parts games as a result does. Words alone before it are names, however short.
  std::size_t date(std::size_t length) {
    const auto is_name = [](const Token& token) { return token.kind == Kind::word; };
    if (std::all_of(tokens_.begin(), tokens_.end(), is_name)) tokens_.clear();
    return result(length);
  }

  std::size_t dashes() {
    const std::size_t length = end_of(rest_, 0, [](char letter) { return letter == '-'; });
    if (length == 2 && ahead(2) != '>') tokens_.push_back({Kind::pass, rest_.substr(0, 2)});
    return length;
  }

  /// A board on one line, as solvers write it. It sets the start of the moves that follow.
  std::size_t diagram() {
    if (!is_blank(before_) && before_ != '"') return 0;
    const std::size_t length = std::min(rest_.find_first_not_of("-.*XxOo"), rest_.size());
    const std::string_view cells = rest_.substr(0, length);
    if (length < square_count || cells.find_first_of("Oo") == nowhere) return 0;
    end_passage();
    if (builder_.has_begun()) builder_.next_game();
    const bool names_turn = ahead(length) == ' ' && !is_alphanumeric(ahead(length + 2));
    builder_.check_start(rest_.substr(0, length + (names_turn ? 2 : 0)));
    return length + (names_turn ? 2 : 0);
  }

  std::size_t run_of_letters() {
    if (const std::size_t length = link_length(rest_)) return link(length);
    const std::string_view run =
        rest_.substr(0, end_of(rest_.substr(0, longest_run), 0, is_alphanumeric));
    const std::size_t digits = end_of(run, 0, is_digit);
    const char after = ahead(run.size());
    if (digits == run.size() && after == '-' && is_digit(ahead(digits + 1))) {
      const std::size_t end = end_of(rest_, digits + 1, is_digit);
      if (ahead(end) == '-' && is_digit(ahead(end + 1)))
        return date(end_of(rest_, end + 1, is_digit));
      // In "1-2. f5 d6" the numbers count moves.
      if (ahead(end) != '.') return result(end);
    }
    if (digits > 0 && lowered(ahead(digits)) == 'x' &&
        run.substr(digits + 1) == run.substr(0, digits) && first_number(run) < 32) {
      end_passage();
      if (first_number(run) != 8 && builder_.has_begun()) builder_.next_game();
      builder_.check_size(first_number(run));
      return run.size();
    }
    const std::size_t next = end_of(rest_, run.size(), is_space);
    const bool heads_moves =
        square_named(rest_.substr(next, 2)) != no_square && is_one_of(run, "fight brawl classic");
    if ((ahead(next) == ':' || heads_moves) && label(run)) return run.size();
    const bool is_numbering =
        after == '.' && is_latin(ahead(end_of(rest_, run.size() + 1, is_space)));
    add_tokens(run, is_numbering, tokens_);
    return run.size();
  }

  /// Notes a word before a colon or a rule set's name before moves, and says whether that is all
  /// that there is to it.
  bool label(std::string_view word) {
    const std::size_t value = end_of(rest_, rest_.find(':') + 1, is_space);
    if (tokens_.empty() && before_ == '\n' && is_one_of(word, "black white")) {
      const std::string_view name = rest_.substr(value, line_length() - value);
      const bool is_name = std::none_of(name.begin(), name.end(), is_digit) && !is_pass_word(name);
      if (is_name) passages_.name(side_named(word), name);
    }
    // The game's own title says nothing about the rules.
    if (!tokens_.empty() && is_one_of(tokens_.back().text, "reversi")) return false;
    for (const Mode mode : {Mode::fight, Mode::brawl, Mode::classic}) {
      if (!is_one_of(word, sim::name_of(mode))) continue;
      end_passage();
      if (builder_.has_begun()) builder_.next_game();
      builder_.set_mode(mode);
      return true;
    }
    return false;
  }

  std::size_t link(std::size_t length) {
    const std::string contents = link_contents(rest_.substr(0, length));
    if (contents.empty()) return length;
    end_passage();
    if (builder_.has_begun()) builder_.next_game();
    // The contents are one part of a link, so no link within them has moves: this goes no deeper.
    scan(contents, builder_);
    return length;
  }

  /// A word of another script, or one letter that means nothing.
  std::size_t foreign_word() {
    std::size_t length = 0;
    std::size_t next = 0;
    while (next < rest_.size() && !is_ornament(sim::next_letter(rest_, next))) length = next;
    if (length > 0) add_tokens(rest_.substr(0, length), false, tokens_);
    return length > 0 ? length : next;
  }

  /// PGN's comment to the end of the line, as opposed to a mark between moves or columns.
  bool semicolon_opens_comment() const {
    if (ahead(2) == '[') return false;
    if (before_ == '\n' || !first_tag_.empty()) return true;
    const std::string_view field = rest_.substr(1, rest_.find_first_of(";\n", 1) - 1);
    if (tokens_.empty() || (before_ != ' ' && ahead(1) != ' ') || ahead(field.size() + 1) == ';') {
      return false;
    }
    for (std::size_t at = 0; at < field.size(); ++at) {
      const std::string_view word = field.substr(at, end_of(field, at, is_latin) - at);
      if (word.size() > 1 && !is_pass_word(word)) return true;
      at += word.size();
    }
    return false;
  }

  std::size_t comment() {
    const std::size_t close = rest_.find('}');
    return close == nowhere ? unclosed("A comment that opens with \"{\"") : close + 1;
  }

  /// A record, or else a remark or a variation, which is left out.
  std::size_t parenthesis() {
    if (starts_record(rest_)) {
      end_passage();
      return read_record(rest_, builder_);
    }
    const bool is_sad_face = before_ == ':' && (is_blank(ahead(1)) || rest_.size() == 1);
    if (is_sad_face) return 1;
    std::size_t depth = 0;
    for (std::size_t at = 0; at < rest_.size(); ++at) {
      if (rest_[at] == '{') at = std::min(rest_.find('}', at), rest_.size() - 1);
      if (rest_[at] == '(') ++depth;
      if (rest_[at] == ')' && --depth == 0) return at + 1;
    }
    return unclosed("A remark or variation that opens with \"(\"");
  }

  std::size_t unclosed(const std::string& what) {
    end_passage();
    builder_.fail(what + " is never closed: " + shortened(rest_, 30));
    return rest_.size();
  }

  std::size_t bracket() {
    if (ahead(1) == '%') return rest_.find_first_of("]\n");
    const std::optional<Tag> tag = tag_at(rest_);
    if (!tag) return 1;
    if (tag->name.empty()) return tag->length;
    end_passage();
    // A game without moves shows only in that its first tag comes again.
    const bool is_new = builder_.has_moves() || tag->name == first_tag_;
    if (is_new) builder_.next_game();
    if (is_new || first_tag_.empty()) first_tag_ = tag->name;
    if (is_one_of(tag->name, "event black")) builder_.keep();
    apply_tag(*tag, builder_);
    return tag->length;
  }

  std::string_view rest_;
  char before_ = '\n';
  GameBuilder& builder_;
  Passages passages_;
  std::vector<Token> tokens_;
  /// Of the latest game that has tags.
  std::string_view first_tag_;
};

}  // namespace

void scan(std::string_view text, GameBuilder& builder) { Scanner(text, builder).run(); }

}  // namespace reversi::reader
