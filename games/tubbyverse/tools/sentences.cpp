#include "games/tubbyverse/tools/sentences.hpp"

#include <algorithm>

#include "games/tubbyverse/tools/sheet_fields.hpp"
#include "games/tubbyverse/tools/tagger/tagger.hpp"
#include "games/tubbyverse/tools/values.hpp"

namespace tubbyverse::creator {
namespace {

/// In bytes. It bounds the wait after each key, and a text tells who someone is well before this.
constexpr std::size_t tagger_reach = 5000;
/// Of the held-back prompts' phrases, those below this are more often wrong than right.
constexpr float least_sureness = 0.8F;

struct Place {
  Tag tag{};
  Field field{};
  /// As a sheet names it.
  std::string_view name;
  /// What stands for the words, if they are not kept.
  std::string_view value;
};

constexpr Place places[] = {{Tag::name, Field::name, "name"},
                            {Tag::full, Field::full_name, "full_name"},
                            {Tag::alias, Field::aliases, "aliases"},
                            {Tag::species, Field::species, "species"},
                            {Tag::gender, Field::gender, "gender"},
                            {Tag::age, Field::age, "age"},
                            {Tag::height, Field::height, "height"},
                            {Tag::job, Field::occupation, "occupation"},
                            {Tag::hero, Field::type, "type", "heroic"},
                            {Tag::villain, Field::type, "type", "villainous"},
                            {Tag::neutral, Field::type, "type", "neutral"},
                            {Tag::enemy, Field::type, "type", "enemy"},
                            {Tag::kind, Field::archetype, "archetype"},
                            {Tag::love, Field::romantic_interests, "romantic_interests"},
                            {Tag::ally, Field::allies, "allies"},
                            {Tag::foe, Field::enemies, "enemies"},
                            {Tag::crime, Field::crimes, "crimes"},
                            {Tag::power, Field::powers, "powers"},
                            {Tag::goal, Field::goals, "goals"}};

/// Whether the text has these words together, in any case.
bool mentions(std::string_view text, std::string_view part) {
  const auto spaced = [](const Words& words) {
    std::string plain = " ";
    for (std::size_t at = 0; at < words.size(); ++at) plain += words[at].plain + " ";
    return plain;
  };
  return contains(spaced(Words(text.substr(0, 200))), spaced(Words(part)));
}

std::string text_of(const Words& words, Span span) {
  while (span.from < span.to && words.is(span.to - 1, ", ; : \n")) --span.to;
  std::string text(words.text(span.from, span.to));
  if (span.tag == Tag::name && words[span.to - 1].plain.ends_with("'s"))
    text.resize(std::min(text.rfind('\''), text.rfind("’")));
  std::replace(text.begin(), text.end(), '\n', ' ');
  return text;
}

}  // namespace

std::vector<Phrase> phrases_in(std::string_view text, Subject subject) {
  std::size_t reach = std::min(text.size(), tagger_reach);
  while (reach > 0 && reach < text.size() && text[reach - 1] != '\n' &&
         !ends_sentence(text, reach - 1))
    --reach;
  const Words words(text.substr(0, reach));
  std::vector<Phrase> phrases;
  // It has learnt only English.
  const bool latin = std::any_of(
      text.begin(), text.end(), [](char letter) { return is_small(letter) || is_capital(letter); });
  Span last;
  for (Span span : spans_of(words, subject)) {
    // A tale is whole with the name that opens it and the stop that ends it.
    if (span.tag == Tag::lore && last.tag == Tag::name) span.from = last.from;
    if (span.tag == Tag::lore && words.is(span.to, ". ! ?")) ++span.to;
    if (!latin) span.tag = Tag::other;
    last = span;
    std::string written = text_of(words, span);
    if (span.tag != Tag::glue && has_letters(written))
      phrases.push_back({span.tag, std::move(written), span.sureness >= least_sureness});
  }
  if (reach < text.size()) phrases.push_back({Tag::lore, std::string(trim(text.substr(reach)))});
  return phrases;
}

void read_sentences(std::string_view text, Reading<CharacterSheet>& sheet) {
  for (const Phrase& phrase : phrases_in(text, Subject::character)) {
    const auto is_its = [&](const Place& place) { return place.tag == phrase.tag; };
    const Place* place = std::find_if(std::begin(places), std::end(places), is_its);
    if (phrase.tag == Tag::lore) {
      extend(sheet.lore, sheet.lore.ends_with('.') ? " " : "\n", phrase.text);
    } else if (phrase.tag == Tag::look) {
      // After a comma, the "blue" of "tall blue" would run on into "red cape".
      extend(sheet.appearance, "; ", phrase.text);
    } else if (place == std::end(places)) {
      sheet.unplaced.push_back(phrase.text);
    } else {
      const std::string value = place->value.empty() ? phrase.text : std::string(place->value);
      const std::string* held = text_field(sheet, place->field);
      if (held != nullptr && mentions(*held, value)) continue;
      if (phrase.sure && (held == nullptr || held->empty())) {
        fill(sheet, place->field, value);
        continue;
      }
      sheet.unplaced.push_back(phrase.text);
      sheet.guesses.push_back({std::string(place->name), single_value(value), phrase.text});
    }
  }
}

}  // namespace tubbyverse::creator
