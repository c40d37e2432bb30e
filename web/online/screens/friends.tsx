// The way to a private room, and to another server.
import { useEffect } from "preact/hooks";
import { CODE_LENGTH, joinLink, roomCode } from "../../route.ts";
import { Button } from "../../widgets/button.tsx";
import { Dialog, DialogButton } from "../../widgets/dialog.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { counted } from "../../words.ts";
import { serverUrls } from "../address.ts";
import { preferences } from "../kept.ts";
import { gameOfRoom } from "../lookup.ts";
import type { Online } from "../online.ts";
import { NO_SERVER, Refused, Server } from "../server.ts";
import * as icons from "./icons.ts";
import { NamePlate } from "./name.tsx";
import { Fault, Field } from "./parts.tsx";

export interface DialogProps {
  online: Online;
  onClose(): void;
}

async function serverAt(typed: string): Promise<Server> {
  const secure = location.protocol === "https:";
  const urls = serverUrls(typed, secure);
  for (const url of urls) {
    const server = new Server(url);
    try {
      await server.find();
      return server;
    } catch (error) {
      if (error instanceof Refused) throw error;
    }
  }
  const limit = secure ? " This page is https, so it cannot reach a server on plain http." : "";
  throw new Error(`No Pentacade server answers at ${urls[0]}.${limit}`);
}

function ServerDialog({ online, onClose }: DialogProps) {
  const use = (server: string): void => {
    preferences.change({ server });
    online.useServer(Server.chosen());
    onClose();
  };
  const typed = preferences.value.server;
  return (
    <Dialog title="Server" class="on-small" onClose={onClose}>
      <p class="on-aside">
        Type the address of a Pentacade server to play there.
        {online.account && " It will keep a copy of your progress."}
      </p>
      <Field
        label="Server address"
        placeholder="192.168.1.20:8080"
        verb="Connect"
        kind="url"
        value={typed}
        first
        onEnter={async (text) => use((await serverAt(text)).home)}
      />
      {typed && <Button onPress={() => use("")}>Use this site's server</Button>}
    </Dialog>
  );
}

export function ServerButton({ online }: { online: Online }) {
  const opens = (onClose: () => void) => <ServerDialog online={online} onClose={onClose} />;
  return <DialogButton label="Server" icon={icons.globe} round opens={opens} />;
}

export function FriendsDialog({ online, onClose }: DialogProps) {
  const presence = online.presence.value;
  useEffect(() => {
    if (online.presence.value) void online.look();
  }, [online]);
  const fault = presence && "fault" in presence ? presence.fault || NO_SERVER : "";
  const join = async (typed: string): Promise<void> => {
    const code = roomCode(typed);
    if (code.length < CODE_LENGTH)
      throw new Error(`A room's code has ${CODE_LENGTH} letters or digits.`);
    const game = await gameOfRoom(online.server, code);
    if (online.dialog.value !== "friends") return;
    if (game === online.host.game.id) void online.join(code);
    else location.assign(joinLink(code));
  };
  const others = presence && "info" in presence ? presence.info.players : 0;
  return (
    <Dialog
      title="Friends"
      class="on-friends"
      corner={<ServerButton online={online} />}
      onClose={onClose}
    >
      <NamePlate
        online={online}
        note={others > 0 ? `${counted(others, "player")} online` : "Your name"}
      />
      <Fault text={fault && `${fault} The globe above takes another server's address.`} />
      <section class="on-card tone-gold">
        <h3>
          <Icon shape={icons.crown} /> Host a game
        </h3>
        <p>Share a code, link or QR code.</p>
        <Button tone="gold" first disabled={!!fault} onPress={() => void online.create()}>
          Create a room
        </Button>
      </section>
      <section class="on-card tone-blue">
        <h3>
          <Icon shape={icons.people} /> Join a friend
        </h3>
        <p>Type the code on their screen.</p>
        <Field label="Room code" placeholder="CODE" verb="Join" kind="code" onEnter={join} />
      </section>
    </Dialog>
  );
}
