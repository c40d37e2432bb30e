// All that online play shows: a room's scene, or the dialogs over a game's menu.
import { useSignal } from "../../signal.ts";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { Coin, Icon } from "../../widgets/icon.tsx";
import { again } from "../../widgets/icons.ts";
import type { Account } from "../account.ts";
import type { RoomProps } from "../dress.ts";
import type { Notice, Online, Presence } from "../online.ts";
import { NO_SERVER } from "../server.ts";
import type { Stay } from "../stay.ts";
import { isLoss } from "../tokens.ts";
import { AccountDialog } from "./account.tsx";
import { FriendsDialog } from "./friends.tsx";
import { Interruption } from "./hud.tsx";
import * as icons from "./icons.ts";
import { LeadersDialog } from "./leaders.tsx";
import { LossDialog } from "./loss.tsx";
import { Missed } from "./missed.tsx";
import { MatchMenu, RoomPanel } from "./room.tsx";
import "./parts.css";
import "./dialogs.css";
import "./room.css";
import "./hud.css";

function errandWords({ errand, returning }: Stay): string {
  if ("quick" in errand) return "Looking for a match…";
  if ("create" in errand) return "Opening a room…";
  return `${returning ? "Returning to" : "Joining"} room ${errand.join.code}…`;
}

function Entering({ online, stay }: RoomProps) {
  const updating = useSignal(online.updating);
  return (
    <Dialog title="One moment" class="on-small on-entering">
      <Coin />
      <p role="status">{updating ? "Updating to the server's version…" : errandWords(stay)}</p>
      <Button tone="plain" back onPress={() => online.play.quit()}>
        Cancel
      </Button>
    </Dialog>
  );
}

function InRoom({ online, stay }: RoomProps) {
  const { play, dress } = online;
  const room = useSignal(stay.room);
  const served = useSignal(play.served);
  const panel = useSignal(play.panel);
  const round = useSignal(play.round);
  const paused = useSignal(play.phase) === "paused";
  const asked = useSignal(online.dialog) === "room";
  const waiting = room?.phase === "waiting";
  if (room && waiting && !dress.lobby) {
    return (
      <>
        <RoomPanel {...{ online, stay, room }} />
        <Missed stay={stay} room={room} />
      </>
    );
  }
  if (!room || !served || !panel) return <Entering online={online} stay={stay} />;
  const Scene = panel.result ? dress.Result : dress.Hud;
  const fold = (): void => (asked ? online.dialog.set(null) : play.resume());
  return (
    <>
      <Scene key={round} online={online} stay={stay} panel={panel} />
      <Interruption stay={stay} />
      {paused && !waiting && <MatchMenu online={online} stay={stay} />}
      {(asked || (paused && waiting)) && <RoomPanel {...{ online, stay, room }} onClose={fold} />}
      <Missed stay={stay} room={room} />
    </>
  );
}

const TITLES: Partial<Record<Notice["reason"], string>> = {
  lost: "Connection lost",
  missed: "While you were away",
  unreachable: "No server",
  version: "Another version",
  removed: "Removed",
  closed: "Room closed",
};

function NoticeDialog({ online, notice }: { online: Online; notice: Notice }) {
  const close = (): void => online.notice.set(null);
  const { quick } = notice;
  return (
    <Dialog title={TITLES[notice.reason] ?? "Sorry!"} class="failure">
      <p role="alert">{notice.message}</p>
      <div class="button-row">
        <Button back first={quick === null} onPress={close}>
          OK
        </Button>
        {quick !== null && (
          <Button tone="green" first onPress={() => void online.quick(quick)}>
            <Icon shape={again} />
            Queue again
          </Button>
        )}
      </div>
    </Dialog>
  );
}

function accountLine(account: Account): string {
  if (isLoss(account.holding)) return "Your account is not on this server. See Account.";
  if (account.full) return "Your account is full. See Account.";
  return account.offersRecovery ? "Keep it safe: get a recovery code in Account." : "";
}

/** One line under a menu: that there is no server, or else what needs a look in Account. */
function MenuLine({ presence, account }: { presence: Presence; account: Account }) {
  const absent = "fault" in presence;
  const line = absent
    ? `${presence.fault ? "This page cannot use its server." : NO_SERVER} You play against bots.`
    : accountLine(account);
  return line ? (
    <p class={`on-line on-menu-line ${absent ? "" : "on-offer"}`} role="status">
      <Icon shape={absent ? icons.robot : icons.lifebuoy} />
      {line}
    </p>
  ) : null;
}

/** `free` is whether nothing of online play is open over the menu. */
function AccountNews(props: { presence: Presence; account: Account; free: boolean }) {
  const { presence, account, free } = props;
  useSignal(account.changes);
  const loss = free && "info" in presence && account.untoldLoss;
  return (
    <>
      <MenuLine presence={presence} account={account} />
      {loss && <LossDialog account={account} loss={loss} />}
    </>
  );
}

export function OnlineScreen({ online }: { online: Online }) {
  const stay = useSignal(online.stay);
  const dialog = useSignal(online.dialog);
  const notice = useSignal(online.notice);
  const inMenu = useSignal(online.play.phase) === "menu";
  // A change of server brings another account.
  const presence = useSignal(online.presence);
  const { account } = online;
  if (stay) return <InRoom online={online} stay={stay} />;
  if (!inMenu) return null;
  const props = { online, onClose: () => online.dialog.set(null) };
  return (
    <>
      {account && presence && <AccountNews {...{ presence, account }} free={!dialog && !notice} />}
      {dialog === "friends" && <FriendsDialog {...props} />}
      {dialog === "account" && account && (
        <AccountDialog key={online.server.home} {...props} account={account} />
      )}
      {dialog === "leaders" && account && <LeadersDialog {...props} account={account} />}
      {notice && <NoticeDialog online={online} notice={notice} />}
    </>
  );
}
