// What passes between the view and the page: taps one way, and the HUD's data the other.
#pragma once

#include "engine/scene/window.hpp"
#include "engine/sim/rules.hpp"
#include "games/reversi/rules/menu.hpp"
#include "games/reversi/rules/state.hpp"

namespace reversi {

/// The order of the card's actions.
PENTACADE_ENUM(Button, place, other_flip, undo, redo, hint);

/// | Kind                  | With     | Does                                                      |
/// | point, press, release | `x`, `y` | A pointer moves, goes down or comes up, in CSS pixels     |
/// | leave                 |          | The pointer is gone or cancelled; nothing is played       |
/// | cursor                | `index`  | Puts the keyboard's cursor on that square                 |
/// | place                 | `index`  | Plays that square, with the flip that is previewed there  |
/// | other_flip            |          | Previews the next flip at the cursor                      |
/// | undo, redo, hint      |          |                                                           |
/// | review                | `index`  | After the game: shows the board after that many moves     |
/// | close_review          |          | Back to the final board                                   |
/// | answer                |          | After a puzzle: plays out its winning move                |
/// | window                | `window` | Fits the board into that part of the screen, menu or game |
PENTACADE_ENUM(CommandKind, none, point, press, release, leave, cursor, place, other_flip, undo,
               redo, hint, review, close_review, answer, window);

struct Command {
  CommandKind kind = CommandKind::none;
  float x = 0;
  float y = 0;
  int index = 0;
  std::optional<scene::Window> window;
  PENTACADE_FIELDS(Command, kind, x, y, index, window)
};

struct Scoreboard {
  /// "You", the opponent, or the colour between two players.
  std::string name;
  int discs = 0;
  /// The squares that this side could play now.
  int moves = 0;
  /// On its clock, if the game has one.
  std::optional<int> seconds;
  PENTACADE_FIELDS(Scoreboard, name, discs, moves, seconds)
};

/// `pass` is an event for all to see. The others are for a screen reader, and a quiet status line.
PENTACADE_ENUM(NewsKind, move, pass, refusal, undo, redo, hint, end);

struct News {
  /// Counts up through a match.
  int serial = 0;
  NewsKind kind{};
  /// Who moved, or who had to pass.
  Side side{};
  /// Shown beside the board. A screen reader gets `text`, which may add the score.
  std::string headline;
  std::string text;
  PENTACADE_FIELDS(News, serial, kind, side, headline, text)
};

/// The first game's lessons. `place` and `choose_flip` depend on the device in hand; `one_flip`,
/// `control`, `mobility`, `squeeze` (the other side is down to a few moves), `cramped` (the player
/// is) and `pass` teach a fight, `every_line` a brawl, `whole_lines` classic, and `corners` all
/// three.
PENTACADE_ENUM(Tip, place, one_flip, every_line, whole_lines, choose_flip, control, mobility,
               squeeze, cramped, pass, corners);

struct ScoreLine {
  /// "Discs captured", with `count` 31 and `points` 310. `count` is 0 where it has no meaning.
  std::string label;
  int count = 0;
  int points = 0;
  PENTACADE_FIELDS(ScoreLine, label, count, points)
};

PENTACADE_ENUM(Verdict, sound, slip, mistake, blunder);

struct ReviewedMove {
  Side side{};
  std::string name;
  /// The other side then had to pass.
  bool forced_pass = false;
  /// Yellow's prospects after it, in discs, and whether they are certain. The sign is the result.
  /// Null until it has been weighed, which goes from the last move to the first.
  std::optional<float> lead;
  bool exact = false;
  /// The marbles that the leader is expected to win by, which is none for a win on control.
  int margin = 0;
  Verdict verdict = Verdict::sound;
  /// Unless it is sound: the better move, and the discs that this one gave up.
  std::string better;
  float cost = 0;
  PENTACADE_FIELDS(ReviewedMove, side, name, forced_pass, lead, exact, margin, verdict, better,
                   cost)
};

struct Review {
  /// The board is after this many moves. It marks the next move and, if that erred, the better one.
  int at = 0;
  std::vector<ReviewedMove> moves;
  bool weighed = false;
  /// The lead that fills the graph's height under this rule set.
  float scale = 0;
  /// Sentences on what the computer noticed, and what it did about it.
  std::vector<std::string> noticed;
  /// The `moves` setting that plays on from `at`, and who moves there. Null once the game is over.
  std::optional<std::string> retry;
  Side retry_side{};
  /// The player's worst, as puzzles. Null until they are all worked out.
  std::optional<std::vector<Blunder>> blunders;
  PENTACADE_FIELDS(Review, at, moves, weighed, scale, noticed, retry, retry_side, blunders)
};

struct Summary {
  /// Null for a draw.
  std::optional<Side> winner;
  /// A sentence on why it ended so.
  std::string reason;
  /// Empty when the game earns no points.
  std::vector<ScoreLine> lines;
  int points = 0;
  PENTACADE_FIELDS(Summary, winner, reason, lines, points)
};

struct OnlineCard {
  /// This client only watches.
  bool onlooking = false;
  /// In a match of two games: which this is, and once it has ended a sentence on the match.
  std::optional<int> match_game;
  std::string match_standing;
  PENTACADE_FIELDS(OnlineCard, onlooking, match_game, match_standing)
};

/// Who would win a fight that ended level now.
struct Control {
  std::optional<Side> leader;
  /// Its lead in corners, or else in marbles on the edge.
  bool by_corners = false;
  int lead = 0;
  PENTACADE_FIELDS(Control, leader, by_corners, lead)
};

struct PuzzleCard {
  /// The `moves` setting that names it.
  std::string moves;
  /// Such as "Lesson 2 of 6", and what to look for.
  std::string title;
  std::string task;
  bool rated = false;
  /// After the try: what the best reply makes of it, or of the answer once that is shown.
  std::string verdict;
  bool shows_answer = false;
  PENTACADE_FIELDS(PuzzleCard, moves, title, task, rated, verdict, shows_answer)
};

struct Panel {
  std::optional<sim::Outcome> outcome;
  std::optional<Summary> result;
  int checkpoint = 0;

  Mode mode{};
  Rung opponent = 1;
  std::optional<Level> level;
  /// The player's, against the computer.
  Side side{};
  bool two_players = false;
  /// A pasted game, which opens at its review.
  bool pasted = false;
  bool tried_again = false;
  std::optional<Retry> retry;
  std::optional<PuzzleCard> puzzle;
  std::optional<OnlineCard> online;
  Scoreboard yellow;
  Scoreboard blue;
  std::optional<Control> control;
  Side turn{};
  /// It is the turn of the computer, or of a friend online.
  bool thinking = false;
  int moves_played = 0;
  /// With those that can be redone.
  int moves_known = 0;
  /// Null when the game earns none.
  std::optional<int> points;
  /// It counts for the rating and for all its points, until a hint or an undo.
  bool rated = false;

  bool can_undo = false;
  bool can_redo = false;
  bool can_hint = false;
  bool hinting = false;
  /// From a1 to h8: `y`, `b`, `*` where a person may play, or `-`.
  std::string squares;
  /// The keyboard's square, or -1, and what playing there would do: "Flips e5, 1 of 2 choices".
  int cursor = -1;
  std::string preview;
  /// The latest few, oldest first.
  std::vector<News> news;
  std::optional<Tip> tip;
  /// As it is copied, and as the `moves` setting takes it.
  std::string transcript;
  std::string moves;
  std::optional<Review> review;
  PENTACADE_FIELDS(Panel, outcome, result, checkpoint, mode, opponent, level, side, two_players,
                   pasted, tried_again, retry, puzzle, online, yellow, blue, control, turn,
                   thinking, moves_played, moves_known, points, rated, can_undo, can_redo, can_hint,
                   hinting, squares, cursor, preview, news, tip, transcript, moves, review)
};

struct Pixel {
  float x = 0;
  float y = 0;
  PENTACADE_FIELDS(Pixel, x, y)
};

/// For the debug handle.
struct Probe {
  /// From a1 to h8, `X` for yellow and `O` for blue.
  std::string board;
  Side turn{};
  /// The moves that a person may play now, by name.
  std::vector<std::string> legal;
  /// The middle of each square on the screen, from a1 to h8.
  std::vector<Pixel> tiles;
  std::string transcript;
  PENTACADE_FIELDS(Probe, board, turn, legal, tiles, transcript)
};

}  // namespace reversi
