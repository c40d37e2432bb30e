#include "games/tubbyverse/rules/styles.hpp"

namespace tubbyverse {
namespace {

/// Of a long text, only this many bytes are read.
constexpr std::size_t words_read = 2000;

struct Cue {
  Shape shape{};
  /// A `*` stands for the rest of a word, and a `_` for a space.
  std::string_view words;
};

/// The first row that matches decides: whoever "throws mines" sets a trap, and a "rolling
/// fireball" flies. Verbs come before the nouns that could be any shape's.
constexpr Cue cues[] = {
    {Shape::trap,
     "trap* *trap *traps mine mines minefield* landmine* snare* ensnare* tripwire* "
     "caltrop* pitfall* ambush* booby* sigil* glyph* totem* turret* time_bomb* banana_peel* "
     "quicksand lays laying buries plants_a plants_mines plants_bombs plants_seeds sets_up trampa* "
     "piège* falle"},
    {Shape::rush,
     "charges_at charges_like charges_into charges_forward rams ramming tackl* headbutt* lunge* "
     "pounce* stampede* trampl* dashes rushes barrels throws_himself throws_herself throws_itself "
     "dive_bomb* divebomb*"},
    {Shape::projectile,
     "throw* threw hurl* shoot* fling* lob lobs toss* spit* spew* launch* fires firing squirt* "
     "snipe* pelts breath* *ball *balls *bolt *bolts *beam *beams laser* ray rays missile* "
     "rocket* arrow* dart darts bullet* cannon* gun guns *shot *shots shuriken* kunai javelin* "
     "boomerang* grenade* orb orbs projectile* hadouken comet* meteor* lanza dispara"},
    {Shape::trap, "web webs net nets rune runes seeds spores puddle* bomb bombs"},
    {Shape::rush,
     "charge charges charging rush* dash* ram roll rolls rolling sprint* blitz* leap* dive* "
     "slide* speed speedy runs_fast runs_really runs_super runs_at runs_into gallop* teleport* "
     "blink* drill* swoop* flying_kick* "
     "dropkick* embestida"},
    {Shape::burst,
     "burst* *wave *waves explo* nova aura* roar* scream* stomp* *quake* pulse* slam* erupt* "
     "storm* spin* shout* howl* blast*"}};

/// In small letters, with one space before and after each word.
std::string spaced(std::string_view text) {
  std::string plain = " ";
  for (const char letter : text.substr(0, words_read)) {
    const char small = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter;
    const bool in_word = (small >= 'a' && small <= 'z') || (small & 0x80) != 0;
    if (in_word || plain.back() != ' ') plain += in_word ? small : ' ';
  }
  return plain + " ";
}

bool has(const std::string& plain, std::string_view cue) {
  std::string wanted = cue.starts_with('*') ? "" : " ";
  for (const char letter : cue) {
    if (letter != '*') wanted += letter == '_' ? ' ' : letter;
  }
  return plain.find(cue.ends_with('*') ? wanted : wanted + " ") != std::string::npos;
}

}  // namespace

std::optional<Shape> shape_in(std::string_view words) {
  const std::string plain = spaced(words);
  for (const Cue& cue : cues) {
    for (std::string_view rest = cue.words; !rest.empty();) {
      const std::string_view word = rest.substr(0, rest.find(' '));
      if (has(plain, word)) return cue.shape;
      rest.remove_prefix(std::min(rest.size(), word.size() + 1));
    }
  }
  return std::nullopt;
}

Shape skill_shape_of(const Character& character) {
  const Texts& powers = character.sheet.powers;
  if (character.shape) return *character.shape;
  return shape_in(powers.empty() ? "" : powers[0]).value_or(Shape::burst);
}

Shape finisher_shape_of(const Character& character) {
  const Texts& powers = character.sheet.powers;
  if (character.finisher_shape) return *character.finisher_shape;
  return powers.size() < 2 ? skill_shape_of(character) : shape_in(powers[1]).value_or(Shape::burst);
}

}  // namespace tubbyverse
