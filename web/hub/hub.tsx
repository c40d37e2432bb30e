// The arcade's room, with a cabinet for each game.

import { useEffect } from "preact/hooks";
import type { Game } from "../catalog.ts";
import { install, installOffer } from "../offline/install.ts";
import { allowDownloads, allowUpdate, offlineReady, watchOfflineCopy } from "../offline/offline.ts";
import { BackupOffer } from "../saves/backup-offer.tsx";
import { SettingsButton } from "../settings/dialog.tsx";
import { Button } from "../widgets/button.tsx";
import { download } from "../widgets/icons.ts";
import { Menu } from "../widgets/menu.tsx";
import { Cabinet } from "./cabinet.tsx";
import { GumballMachine, NeonSigns, Palm } from "./furniture.tsx";
import { useStandings } from "./standings.ts";
import "./hub.css";

export function Hub({ games }: { games: readonly Game[] }) {
  const counts = { "--count": games.length, "--storeys": Math.ceil(games.length / 2) };
  const standings = useStandings(games);
  const ready = offlineReady.value;
  const installable = installOffer.value !== null;
  useEffect(() => {
    allowDownloads();
    allowUpdate();
    return watchOfflineCopy();
  }, []);
  return (
    <Menu class="hub">
      <div class="hub-floor" />
      <NeonSigns />
      <header class="hub-sign">
        <h1>
          <span>PENTA</span>CADE
        </h1>
      </header>
      <nav class="hub-row scrolls" data-group aria-label="Games" style={counts}>
        <Palm />
        {games.map((game) => (
          <Cabinet key={game.id} game={game} standing={standings[game.id]} />
        ))}
        <GumballMachine />
      </nav>
      {installable && (
        <Button
          class="hub-install"
          label="Install the arcade"
          tone="green"
          round
          icon={download}
          onPress={install}
        />
      )}
      <p class="hub-offline" role="status">
        {ready && "Ready to play offline"}
      </p>
      <div class="hub-corner">
        <SettingsButton />
      </div>
      <BackupOffer progress={standings} />
    </Menu>
  );
}
