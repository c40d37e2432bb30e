import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { json, openGame, pentacade, piped, sim } from "../../../tests/arcade";
import { sized } from "../../../tests/support/scope";

const ruleSets = ["fight", "brawl", "classic"];
const phone = { width: 390, height: 844, reducedMotion: false };

async function printed(input: string | Uint8Array, ...args: string[]) {
  const { status, out, error } = await piped(input, "reversi", ...args);
  expect({ status, error }).toEqual({ status: 0, error: "" });
  return out;
}

const jsonLines = (out: string) => JSON.parse(`[${out.trim().split("\n")}]`);

async function gtp(rules: string, ...commands: string[]) {
  const out = await printed(commands.join("\r\n"), "gtp", "--rules", rules);
  return out.split("\n\n").slice(0, -1);
}

describe("pentacade reversi", () => {
  test.each([
    ["classic", 55_092],
    ["fight", 122_180],
    ["brawl", 59_496],
  ])("perft counts seven plies of %s", async (rules, games) => {
    expect(await json("reversi", "perft", "--rules", rules, "--depth", "7")).toBe(games);
  });

  // X has a1 alone, where it flanks two discs across and one down. O then has no move.
  const lastMove = `-OOXXXXXO${"X".repeat(55)}`;

  test.each([
    ["classic", 64, "a1"],
    ["brawl", 62, "a1"],
    ["fight", 60, expect.stringMatching(/^a1\/(b1|a2)$/)],
  ])("solve scores a %s ending, from a file as Notepad saves it", async (rules, score, move) => {
    const file = Buffer.from(`\ufeff${lastMove} X;\r\n${lastMove} O\r\n`);
    const rest = { rules, nodes: expect.any(Number), seconds: expect.any(Number) };
    expect(jsonLines(await printed(file, "solve", "--rules", rules, "-"))).toEqual([
      { score, move, ...rest },
      { score: -score, move: "pass", ...rest },
    ]);
  });

  test("solve and gtp take Othello's formats under Othello's rules, and say so", async () => {
    const [solution] = jsonLines(await printed(`${lastMove} X`, "solve", "-"));
    expect(solution).toMatchObject({ score: 64, rules: "classic" });
    const talk = "name\nlist_games\nset_game Othello\nset_game fight";
    expect(await printed(talk, "gtp")).toBe(
      "= Pentacade Reversi (classic)\n\n= Othello\n\n=\n\n? unsupported game\n\n",
    );
  });

  test.each(["fight", "brawl"])("gtp does not pass a %s off as Othello", async (rules) => {
    expect(await gtp(rules, "name", "list_games", "set_game Othello", `set_game ${rules}`)).toEqual(
      [`= Pentacade Reversi (${rules})`, `= ${rules}`, "? unsupported game", "="],
    );
  });

  test("import prints each game's moves and discs", async () => {
    const text = "1. E6 F4 2. E3 F6 3. G5 D6 4. E7 F5 5. C5\n\nf5d6\n";
    expect(jsonLines(await printed(text, "import", "-"))).toEqual([
      { moves: "e6f4e3f6g5d6e7f5c5", first: 13, second: 0 },
      { moves: "f5d6", first: 3, second: 3 },
    ]);
  });

  test("import tells on standard error of a game that it leaves out", async () => {
    const text = '[{"size": 10, "moves": "g6"}, {"moves": ["f5", "d6"]}]';
    expect(await piped(text, "reversi", "import", "-")).toMatchObject({
      status: 0,
      out: '{"moves":"f5d6","first":3,"second":3}\n',
      error: expect.stringMatching(/^Left out game 1\. .*size is 10/),
    });
  });

  test.each([
    ["perft --rules chess --depth 1", "", /--rules must be one of fight, brawl, classic/],
    ["perft --depth 99", "", /--depth must be a whole number from 0 to 20/],
    ["perft", "", /--depth is required/],
    ["solve -", "XO X", /Line 1/],
    ["solve nowhere.obf", "", /Cannot read nowhere.obf/],
    ["import -", "f5d6a1", /(?=.*\b3\b)(?=.*a1)/],
    ["import -", "f5f6\ne6f4\n", /one game or two: "e6f4"/],
    ["gtp --level master", "", /--level must be one of/],
    ["train --out nowhere/weights.bin", "", /Cannot write nowhere/],
  ])("%s names its fault", async (command, input, fault) => {
    const { status, out, error } = await piped(input, "reversi", ...command.split(" "));
    expect(status).not.toBe(0);
    expect([out, error]).toEqual(["", expect.stringMatching(fault)]);
  });

  test.each(["perft", "solve", "import", "gtp", "train"])("%s has --help", async (command) => {
    expect((await pentacade("reversi", command, "--help")).out).toMatch(`reversi ${command}`);
  });

  test("gtp answers as the protocol says", async () => {
    const talk = [
      ["1 protocol_version", "=1 2"],
      ["boardsize 6", "? unacceptable size"],
      ["play B F5 # the usual", "="],
      ["play black d6", "? illegal move"],
      ["play white z9", "? syntax error"],
      ["genmove black", "= pass"],
      ["genmove white", expect.stringMatching(/^= (D6|F4|F6)$/)],
      ["final_score", "? cannot score"],
      ["7 dance", "?7 unknown command"],
      ["x".repeat(5000), "? line too long"],
      ["undo", "="],
      ["undo", "="],
      ["undo", "? cannot undo"],
      ["quit", "="],
    ];
    const answers = await gtp("classic", ...talk.map(([said]) => said), "name");
    expect(answers).toEqual(talk.map(([, answer]) => answer));
  });

  test("gtp scores a finished game, and takes a fight's flip", async () => {
    const plays = (moves: string) =>
      moves.split(" ").map((move, ply) => `play ${"bw"[ply % 2]} ${move}`);
    const won = await gtp("classic", ...plays("e6 f4 e3 f6 g5 d6 e7 f5 c5"), "final_score");
    expect(won.at(-1)).toBe("= B+64");
    expect(await gtp("fight", "play b f5/d4", "play b F5/E5")).toEqual(["? illegal move", "="]);
    const level =
      "e6 d6 c6/d5 f4/e5 f5 b6 f3 g3 g4 g5 h6 e2 f2 d7 d8 e8 e7 g6 h4/g3 h2 h3/g3 f6/e5 f7 g7/f6 " +
      "h7/g6 g2/g3 d3 c8 g1 f1 e1/f1 d2 d1/e2 c3 c2/d3 b2 a2 a1 b1 c1/b1 b3 a3 c4 c5/d5 c7/d7 b7 " +
      "a7/b6 h1/g1 h5/g4 h8 g8 f8/e7 b8/c8 a8 a6 a5/a6 b5/c6 b4/c3 a4/a5 e3/e4";
    expect((await gtp("fight", ...plays(level), "final_score")).at(-1)).toBe("= W+0");
  });

  test("train learns, and writes the same weights from the same plan", async () => {
    const folder = await mkdtemp(join(tmpdir(), "pentacade-"));
    const train = async (name: string) => {
      const out = join(folder, name);
      const log = await printed("", "train", "--rules", "classic", "--games", "600", "--out", out);
      return { log: jsonLines(log), weights: await readFile(out) };
    };
    const [first, second] = await Promise.all([train("a"), train("b")]);
    await rm(folder, { recursive: true });
    expect(first.weights.equals(second.weights)).toBe(true);
    expect(first.log.at(-1).games).toBe(600);
    expect(first.log.at(-1).error).toBeLessThan(first.log[0].error * 0.85);
  });
});

describe("the ladder", () => {
  test.each(ruleSets)(
    "in %s, each rung beats the one below, by steps that a novice can take",
    async (rules) => {
      const flags = ["--games", sized("400", "2000"), "--highest", sized("6", "7")];
      const rungs = jsonLines(await printed("", "ladder", "--rules", rules, ...flags));
      expect(rungs[0].novice_wins).toBeGreaterThanOrEqual(0.7);
      for (const [below, rung] of rungs.slice(1).entries()) {
        expect(rung.score, rung.name).toBeGreaterThanOrEqual(0.65);
        expect(rungs[below].novice_wins - rung.novice_wins, rung.name).toBeLessThanOrEqual(0.3);
      }
    },
  );

  test("`novice` beats Beginner in `sim` too, and seldom draws with itself", async () => {
    const fights = { mode: "fight", player: "novice", matches: 400 };
    expect((await sim("reversi", fights)).wins).toBeGreaterThanOrEqual(280);
    expect(
      (await sim("reversi", fights, [{ key: "players", value: "2" }])).draws,
    ).toBeLessThanOrEqual(40);
  });
});

describe("puzzles", () => {
  test.each(ruleSets)("in %s, `solve` finds each one's move, and it wins", async (rules) => {
    const puzzles = jsonLines(await printed("", "puzzles", "--rules", rules));
    const positions = puzzles.map(({ position }) => position).join("\n");
    const solved = jsonLines(await printed(positions, "solve", "--rules", rules, "-"));
    expect(solved.map(({ move }) => move)).toEqual(puzzles.map(({ move }) => move));
    expect(solved.filter(({ score }) => score > 0).length).toBeGreaterThanOrEqual(200);
  });

  test("`mine` finds those that the game has", async () => {
    const out = await printed("", "mine", "--rules", "classic", "--count", "4");
    const kept = (await readFile("games/reversi/puzzles/classic.txt", "utf8")).split("\n");
    expect(
      out
        .trim()
        .split("\n")
        .filter((line) => kept.includes(line)),
    ).toHaveLength(4);
  });
});

describe("thinking away from the page", () => {
  test("the computer plays as on the command line when another module answers for it", async () => {
    const [page, worker] = [await openGame("reversi"), await openGame("reversi")];
    const match = { mode: "classic", level: sized("intermediate", "advanced"), seed: 3 };
    const native = sim("reversi", { ...match, player: "novice" });
    page.call("start", match);
    page.call("autoplay", { skill: "novice" });
    while (!page.call("state")?.outcome) {
      const question = page.call("question");
      if (question) page.call("tell", { question, answer: worker.call("search", { question }) });
      page.step(600);
      await new Promise(setImmediate);
    }
    expect(page.call("state")?.hash).toBe((await native).hash);
  });

  test("the clock waits for the answer, the picture goes on, and a stale answer is dropped", async () => {
    const page = await openGame("reversi");
    const ask = (seed: number) => {
      page.call("start", { seed, settings: [{ key: "side", value: "blue" }] });
      return page.call("question") as string;
    };
    const before = ask(1);
    const question = ask(2);
    page.draw(phone);
    page.advance(0.1);
    expect([page.draw(phone).moved, page.call("state")?.tick]).toEqual([true, 0]);
    page.call("tell", { question: before, answer: page.call("search", { question: before }) });
    expect(page.call("question")).toBe(question);
    page.call("tell", { question, answer: page.call("search", { question }) });
    page.step(5);
    expect(page.call("state")?.tick).toBe(5);
    expect(() => page.call("search", { question: "00" })).toThrow(/damaged/);
  });

  test("a board that has settled has not moved, though time passes", async () => {
    const page = await openGame("reversi");
    page.call("start", {});
    page.step(300);
    page.draw(phone);
    for (let frame = 0; frame < 200; frame++) {
      page.advance(1 / 144);
      expect(page.draw(phone).moved).toBe(false);
    }
  });
});
