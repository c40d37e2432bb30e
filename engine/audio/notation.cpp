#include "engine/audio/notation.hpp"

#include <algorithm>

namespace audio {
namespace {

using Text = std::string_view;
using Texts = std::vector<Text>;

constexpr Text blanks = " \t\r\n";
constexpr float accented = 1.4F;
constexpr float soft = 0.5F;

Text trimmed(Text text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Leaves out the pieces that are blank.
Texts split(Text text, Text separators) {
  Texts pieces;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find_first_of(separators), text.size());
    const Text piece = trimmed(text.substr(0, length));
    if (!piece.empty()) pieces.push_back(piece);
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return pieces;
}

/// Like splitting at blanks, but a bracketed group stays whole.
Texts steps_of(Text bar) {
  Texts steps;
  for (bar = trimmed(bar); !bar.empty(); bar = trimmed(bar.substr(steps.back().size()))) {
    const bool group = bar.starts_with('(') && bar.find(')') != Text::npos;
    steps.push_back(bar.substr(0, group ? bar.find(')') + 1 : bar.find_first_of(blanks)));
  }
  return steps;
}

/// The bars after the label `section:`, up to the next label that has bars before it.
Texts bars_of(Text text, Text section) {
  bool labelled = false;
  Text body;
  for (const Text word : split(text, blanks)) {
    if (word.ends_with(':')) {
      if (!body.empty()) break;
      labelled = labelled || word.substr(0, word.size() - 1) == section;
    } else if (labelled) {
      const char* first = body.empty() ? word.data() : body.data();
      body = Text(first, word.data() + word.size() - first);
    }
  }
  Texts bars = split(body, "|");
  for (std::size_t i = 1; i < bars.size(); ++i) {
    if (bars[i] == "%") bars[i] = bars[i - 1];
  }
  return bars;
}

/// The lowest pitch from `lowest` up that is the same note as `semitones` above C.
int place(int semitones, int lowest) { return lowest + ((semitones - lowest) % 12 + 12) % 12; }

std::optional<int> chord_tone(Text name, const Chord& chord, int lowest) {
  constexpr Text degrees = "135789";
  const std::array above_root{0, chord.third, chord.fifth, chord.seventh, 12, chord.ninth};
  const std::size_t degree = degrees.find(name.front());
  if (degree == Text::npos) return std::nullopt;
  int pitch = place(chord.root, lowest) + above_root[degree];
  for (const char mark : name.substr(1)) {
    if (mark != '\'' && mark != ',') return std::nullopt;
    pitch += mark == ',' ? -12 : 12;
  }
  return pitch;
}

class Arranger {
 public:
  explicit Arranger(const Song& song) : song_(song) {}

  Score run() && {
    form_ = split(song_.form, blanks);
    if (form_.empty()) fail("the form names no section", song_.form);
    check_labels(song_.chords);
    for (const Text section : form_) read_chords(section);
    score_.bars = static_cast<int>(harmony_.size());
    for (const Part& part : song_.parts) {
      check_labels(part.notes);
      if (!score_.mistake) read_part(part);
    }
    return std::move(score_);
  }

 private:
  void fail(Text problem, Text text) {
    if (!score_.mistake) score_.mistake = Mistake{problem, text};
  }

  void check_labels(Text text) {
    const Texts words = split(text, blanks);
    if (words.empty() || !words.front().ends_with(':')) {
      fail("the text does not start with a section's label", text);
    }
    for (auto word = words.begin(); word != words.end(); ++word) {
      if (!word->ends_with(':')) continue;
      if (std::find(form_.begin(), form_.end(), word->substr(0, word->size() - 1)) == form_.end()) {
        fail("the form never plays this section", *word);
      }
      if (std::find(words.begin(), word, *word) != word) fail("this label is used twice", *word);
    }
  }

  void read_chords(Text section) {
    const Texts bars = bars_of(song_.chords, section);
    if (bars.empty()) fail("this section has no chords", section);
    for (const Text bar : bars) {
      std::vector<Chord>& chords = harmony_.emplace_back();
      for (const Text symbol : split(bar, blanks)) {
        const std::optional<Chord> chord = parse_chord(symbol);
        if (!chord) fail("this is not a chord", symbol);
        chords.push_back(chord.value_or(Chord{}));
      }
    }
  }

  void read_part(const Part& part) {
    score_.parts.emplace_back();
    sounding_ = 0;
    std::size_t first_bar = 0;
    for (const Text section : form_) {
      const std::size_t length = bars_of(song_.chords, section).size();
      const Texts bars = bars_of(part.notes, section);
      if (bars.empty()) {
        sounding_ = 0;
      } else if (length % bars.size() != 0) {
        fail("the bars that start here do not fill their section evenly", bars.front());
      } else {
        for (std::size_t i = 0; i < length; ++i) {
          read_bar(part, bars[i % bars.size()], static_cast<double>(first_bar + i));
        }
      }
      first_bar += length;
    }
  }

  void read_bar(const Part& part, Text bar, double start) {
    const Texts steps = steps_of(bar);
    if (steps.size() != 1 && static_cast<int>(steps.size()) != part.steps_per_bar) {
      return fail("this bar has the wrong number of steps", bar);
    }
    for (const Text step : steps) {
      const bool group = step.starts_with('(') && step.ends_with(')');
      const Texts words = split(group ? step.substr(1, step.size() - 2) : step, blanks);
      if (words.empty()) fail("these brackets are empty", bar);
      for (const Text word : words) {
        const double end = start + 1 / static_cast<double>(steps.size() * words.size());
        read_word(part, word, start, end);
        start = end;
      }
    }
  }

  void read_word(const Part& part, Text word, double start, double end) {
    std::vector<Note>& notes = score_.parts.back();
    if (word == "-") {
      if (sounding_ == 0) fail("there is no note to hold", word);
      for (std::size_t i = 1; i <= sounding_; ++i) notes[notes.size() - i].end = end;
      return;
    }
    sounding_ = 0;
    if (word == ".") return;

    Text names = word;
    float force = 1;
    if (word.ends_with('!') || word.ends_with('?')) {
      force = word.back() == '!' ? accented : soft;
      names.remove_suffix(1);
    }
    for (const Text name : split(names, "+")) {
      const std::vector<int> pitches = pitches_of(name, chord_at(start), part.lowest);
      if (pitches.empty()) fail("this is not a note", word);
      for (const int pitch : pitches) notes.push_back({start, end, pitch + part.transpose, force});
      sounding_ += pitches.size();
    }
    if (sounding_ == 0) fail("this is not a note", word);
  }

  static std::vector<int> pitches_of(Text name, const Chord& chord, int lowest) {
    std::vector<int> pitches;
    if (name == "x") {
      pitches.push_back(lowest);
    } else if (name == "*") {
      for (const int tone : {0, chord.third, chord.fifth, chord.seventh, chord.ninth}) {
        if (tone != 12) pitches.push_back(place(chord.root + tone, lowest));
      }
    } else if (const std::optional<int> named = parse_pitch(name)) {
      pitches.push_back(*named);
    } else if (const std::optional<int> tone = chord_tone(name, chord, lowest)) {
      pitches.push_back(*tone);
    }
    return pitches;
  }

  const Chord& chord_at(double bars) const {
    // Thirds of a bar add up to a hair less than the moment at which the chord changes.
    bars += 1e-6;
    const auto bar = static_cast<std::size_t>(bars);
    const std::vector<Chord>& chords = harmony_[bar];
    const double within = bars - static_cast<double>(bar);
    return chords[static_cast<std::size_t>(within * static_cast<double>(chords.size()))];
  }

  const Song& song_;
  Texts form_;
  /// For each bar, the chords that share it equally.
  std::vector<std::vector<Chord>> harmony_;
  /// How many of the part's last notes a `-` would hold.
  std::size_t sounding_ = 0;
  Score score_;
};

}  // namespace

Score arrange(const Song& song) { return Arranger(song).run(); }

}  // namespace audio
