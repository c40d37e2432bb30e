// Games to choose from, each with its players and its final score.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../../web/widgets/button.tsx";
import { counted } from "../../../../web/words.ts";
import { Marble } from "../art.tsx";

const GAMES_A_PAGE = 50;

export interface GameRow {
  number: number;
  first: number;
  second: number;
  first_name: string;
  second_name: string;
}

export function GameList<Game extends GameRow>(props: {
  games: readonly Game[];
  onOpen(game: Game): void;
}) {
  const { games, onOpen } = props;
  const [shown, setShown] = useState(GAMES_A_PAGE);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => list.current?.querySelector("button")?.focus(), []);
  return (
    <ul ref={list} class="rv-games scrolls" aria-label={counted(games.length, "game")} data-group>
      {games.slice(0, shown).map((game) => (
        <li key={game.number}>
          <Button bare onPress={() => onOpen(game)}>
            <small>{game.number}</small> <span>{game.first_name || "Yellow"}</span>{" "}
            <b>
              <Marble side="yellow" />
              {game.first}–{game.second}
              <Marble side="blue" />
            </b>{" "}
            <span>{game.second_name || "Blue"}</span>
          </Button>
        </li>
      ))}
      {shown < games.length && (
        <li>
          <Button onPress={() => setShown(shown + GAMES_A_PAGE)}>
            {games.length - shown} more
          </Button>
        </li>
      )}
    </ul>
  );
}
