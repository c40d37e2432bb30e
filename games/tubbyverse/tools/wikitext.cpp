#include <algorithm>
#include <vector>

#include "games/tubbyverse/tools/notations.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {
namespace {

/// What becomes of a template's parameters.
enum class Template { box, list, first, aside, quote, joined, dropped };

constexpr Meaning<Template> template_kinds[] = {
    {Template::list, "plainlist, plain list, flatlist, ubl, unbulleted list, hlist, scroll box?"},
    {Template::first, "nihongo, nowrap, abbr, tooltip, w, ruby"},
    {Template::aside, "c, small"},
    {Template::quote, "quote, cquote"},
    {Template::joined, "convert, cvt"},
    {Template::dropped, "cite, ref, citation, fact, cn, stub, spoiler, main, reflist, clear"}};

constexpr Meaning<std::string_view> entities[] = {
    {" ", "&nbsp;"}, {"&", "&amp;"}, {"\"", "&quot;"}, {"–", "&ndash;"}, {"—", "&mdash;"}};

/// What stands for each HTML tag.
constexpr Meaning<std::string_view> tags[] = {
    {"\n", "br, li, p, tr, h1, h2, h3"},
    {"\t", "td, th"},
    {"**", "b, strong"},
    {"",
     "ul, ref, gallery, small, big, sup, span, div, center, nowiki, table, tbody, thead, i, em"}};

/// Links and tags longer than this are text, which keeps the time linear.
constexpr std::size_t longest_link = 300;

class WikiReader {
 public:
  explicit WikiReader(std::string_view text) : rest_(text) {}

  std::string read() {
    while (!rest_.empty()) {
      if (read_template() || read_link() || read_tag() || read_entity()) continue;
      if (take("'''")) {
        write("**");
      } else if (after_digit() || !take("''")) {
        write(rest_.substr(0, 1));
        rest_.remove_prefix(1);
      }
    }
    return std::move(out_);
  }

 private:
  struct Open {
    Template kind;
    bool hidden;
    int parameters = 0;
  };

  bool take(std::string_view mark) {
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(mark.size());
    return true;
  }
  bool hidden() const { return !open_.empty() && open_.back().hidden; }
  /// In 5'4'' the two apostrophes are inches.
  bool after_digit() const {
    return out_.size() > 2 && is_digit(out_.back()) && contains(out_.substr(out_.size() - 3), "'");
  }
  void write(std::string_view text) {
    if (hidden()) return;
    // Within a box an empty line parts nothing.
    if (text != "\n" || open_.empty() || !out_.ends_with('\n')) out_ += text;
  }

  bool read_template() {
    if (take("{{")) {
      const std::size_t end = std::min(rest_.find_first_of("|{}\n"), rest_.size());
      const auto known = match<template_kinds>(Words(rest_.substr(0, end)), 0);
      const Template kind = known ? known->is : open_.empty() ? Template::box : Template::list;
      rest_.remove_prefix(end);
      open_.push_back({kind, hidden() || kind == Template::dropped});
      return true;
    }
    if (open_.empty()) return false;
    Open& open = open_.back();
    if (take("}}")) {
      if (open.kind == Template::aside) write(")");
      if (open.kind == Template::box || open.kind == Template::quote) write("\n----\n");
      open_.pop_back();
      return true;
    }
    if (!take("|")) return false;
    const bool first = open.parameters++ == 0;
    switch (open.kind) {
      case Template::box: write("\n"); break;
      case Template::list: write(first ? "" : "\n"); break;
      case Template::aside: write(!first ? ", " : out_.ends_with(' ') ? "(" : " ("); break;
      case Template::quote: write(first ? "\nQuote: " : " "); break;
      case Template::joined:
        open.hidden = open.hidden || open.parameters > 2;
        write(first ? "" : " ");
        break;
      default: open.hidden = open.hidden || !first;
    }
    return true;
  }

  bool read_link() {
    const bool outer = rest_.starts_with("[http");
    if (!outer && !rest_.starts_with("[[")) return false;
    const std::size_t end = rest_.substr(0, longest_link).find(outer ? "]" : "]]");
    if (end == nowhere) return false;
    const std::string_view link = trim(rest_.substr(0, end), "[");
    const Words words(link.substr(0, 12));
    if (!words.is(0, "file image category") || !words.is(1, ":")) {
      write(link.substr((outer ? link.find(' ') : link.rfind('|')) + 1));
    }
    rest_.remove_prefix(end + (outer ? 1 : 2));
    return true;
  }

  void skip_past(std::string_view closing) {
    if (std::find(unclosed_.begin(), unclosed_.end(), closing) != unclosed_.end()) return;
    const std::size_t end = rest_.find(closing);
    if (end == nowhere) return unclosed_.push_back(closing);
    rest_.remove_prefix(end + closing.size());
  }

  bool read_tag() {
    if (take("<!--")) return skip_past("-->"), true;
    if (!rest_.starts_with('<')) return false;
    const std::size_t end = rest_.substr(0, longest_link).find('>');
    if (end == nowhere) return false;
    const std::string_view tag = rest_.substr(1, end - 1);
    const Words words(trim(tag, "/ ").substr(0, 12));
    const auto known = match<tags>(words, 0, false);
    if (!known) return false;
    rest_.remove_prefix(end + 1);
    if (known->is != "\t" || tag.starts_with('/')) write(known->is);
    if (tag.starts_with('/') || tag.ends_with('/')) return true;
    if (words.is(0, "ref")) skip_past("</ref>");
    if (words.is(0, "gallery")) skip_past("</gallery>");
    return true;
  }

  bool read_entity() {
    for (const auto& entity : entities) {
      if (take(entity.words)) return write(entity.is), true;
    }
    return false;
  }

  std::string_view rest_;
  std::string out_;
  std::vector<Open> open_;
  /// Closing tags that the rest is known to lack.
  std::vector<std::string_view> unclosed_;
};

}  // namespace

bool is_wikitext(std::string_view text) {
  const bool parameters =
      contains(text, "|") && contains(text, "=") && (contains(text, "{{") || contains(text, "<br"));
  const bool html = contains(text, "</td>") || contains(text, "</p>") || contains(text, "</li>");
  return parameters || html || (contains(text, "[[") && contains(text, "]]")) ||
         contains(text, "'''");
}

std::string from_wikitext(std::string_view text) { return WikiReader(text).read(); }

}  // namespace tubbyverse::creator
