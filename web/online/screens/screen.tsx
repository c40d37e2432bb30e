// All that online play shows: a room's scene, or the dialogs over a game's menu.
import type { FunctionComponent } from "preact";
import type { BasePanel } from "../../play/match.ts";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { Coin, Icon } from "../../widgets/icon.tsx";
import { again } from "../../widgets/icons.ts";
import { usePageFlag } from "../../widgets/page-flag.ts";
import type { Account } from "../account.ts";
import type { Notice, Online, Presence, RoomProps } from "../online.ts";
import type { RoomSession } from "../room-session.ts";
import { NO_SERVER } from "../server.ts";
import { isLoss } from "../tokens.ts";
import { AccountDialog } from "./account.tsx";
import { FriendsDialog } from "./friends.tsx";
import { Interruption } from "./hud.tsx";
import * as icons from "./icons.ts";
import { LeadersDialog } from "./leaders.tsx";
import { LossDialog } from "./loss.tsx";
import { Missed } from "./missed.tsx";
import { MatchMenu, RoomPanel } from "./room.tsx";
import { SeriesDialog, usePodium } from "./series.tsx";
import "./parts.css";
import "./dialogs.css";
import "./room.css";
import "./hud.css";

/** What a game shows in a room. */
export interface RoomScreens<Panel extends BasePanel = BasePanel> {
  Hud: FunctionComponent<RoomProps & { panel: Panel }>;
  Result: FunctionComponent<RoomProps & { panel: Panel }>;
}

function requestWords({ request, returning }: RoomSession): string {
  if ("quick" in request) return "Looking for a match…";
  if ("create" in request) return "Opening a room…";
  return `${returning ? "Returning to" : "Joining"} room ${request.join.code}…`;
}

function Entering({ online, session }: RoomProps) {
  const updating = online.updating.value;
  return (
    <Dialog title="One moment" class="on-small on-entering">
      <Coin />
      <p role="status">{updating ? "Updating to the server's version…" : requestWords(session)}</p>
      <Button tone="plain" back onPress={() => online.host.match.quit()}>
        Cancel
      </Button>
    </Dialog>
  );
}

function InRoom({ online, session, screens }: RoomProps & { screens: RoomScreens }) {
  const { match } = online.host;
  const room = session.room.value;
  const panel = match.panel().value;
  const round = match.round.value;
  const paused = match.phase.value === "paused";
  const asked = online.dialog.value === "room";
  const waiting = room?.phase === "waiting";
  usePodium({ online, session });
  if (room && waiting && !online.options.lobby) {
    return (
      <>
        <RoomPanel {...{ online, session, room }} />
        <Missed session={session} room={room} />
      </>
    );
  }
  if (!room || !match.served || !panel) return <Entering online={online} session={session} />;
  const Screen = panel.result ? screens.Result : screens.Hud;
  const fold = (): void => (asked ? online.show(null) : match.resume());
  return (
    <>
      <Screen key={round} online={online} session={session} panel={panel} />
      <Interruption session={session} />
      {paused && !waiting && <MatchMenu online={online} session={session} />}
      {(asked || (paused && waiting)) && (
        <RoomPanel {...{ online, session, room }} onClose={fold} />
      )}
      {online.dialog.value === "series" && <SeriesDialog {...{ online, session, room }} />}
      <Missed session={session} room={room} />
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
  const close = (): void => {
    online.notice.value = null;
  };
  const { quick } = notice;
  return (
    <Dialog title={TITLES[notice.reason] ?? "Sorry!"} class="failure">
      <p role="alert">{notice.message}</p>
      <div class="button-row">
        <Button back first={quick === null} onPress={close}>
          OK
        </Button>
        {quick !== null && (
          <Button tone="green" first icon={again} onPress={() => void online.quick(quick)}>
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
  usePageFlag(!absent && !!line && "account-offer");
  return line ? (
    <p class="on-line on-menu-line" role="status">
      <Icon shape={absent ? icons.robot : icons.lifebuoy} />
      {line}
    </p>
  ) : null;
}

/** `free` is whether nothing of online play is open over the menu. */
function AccountNews(props: { presence: Presence; account: Account; free: boolean }) {
  const { presence, account, free } = props;
  void account.changes.value;
  const loss = free && "info" in presence && account.untoldLoss;
  return (
    <>
      <MenuLine presence={presence} account={account} />
      {loss && <LossDialog account={account} loss={loss} />}
    </>
  );
}

export function OnlineScreen({ online, screens }: { online: Online; screens: RoomScreens }) {
  const session = online.session.value;
  const dialog = online.dialog.value;
  const notice = online.notice.value;
  const inMenu = online.host.match.phase.value === "menu";
  // A change of server brings another account.
  const presence = online.presence.value;
  const { account } = online;
  if (session) return <InRoom online={online} session={session} screens={screens} />;
  if (!inMenu) return null;
  const props = { online, onClose: () => online.show(null) };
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
