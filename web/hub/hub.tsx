// The arcade's room, with a cabinet for each game.
import type { Game } from "../catalog.ts";
import { SettingsButton } from "../settings/dialog.tsx";
import { Menu } from "../widgets/menu.tsx";
import { Cabinet } from "./cabinet.tsx";
import { GumballMachine, NeonSigns, Palm } from "./furniture.tsx";
import "./hub.css";

export function Hub({ games }: { games: readonly Game[] }) {
  const counts = { "--count": games.length, "--storeys": Math.ceil(games.length / 2) };
  return (
    <Menu class="hub">
      <div class="hub-floor" />
      <NeonSigns />
      <header class="hub-sign">
        <h1>
          <span>PENTA</span>CADE
        </h1>
      </header>
      <nav class="hub-row scrolls" aria-label="Games" style={counts}>
        <Palm />
        {games.map((game) => (
          <Cabinet key={game.id} game={game} />
        ))}
        <GumballMachine />
      </nav>
      <div class="hub-corner">
        <SettingsButton />
      </div>
    </Menu>
  );
}
