// How friends get into a room: its code, its link and the link's QR code.
import { generate } from "lean-qr/nano";
import { useMemo, useState } from "preact/hooks";
import { joinLink } from "../../route.ts";
import { Button } from "../../widgets/button.tsx";
import { useCopy } from "../../widgets/copying.ts";
import { Icon } from "../../widgets/icon.tsx";
import { check } from "../../widgets/icons.ts";
import { invitingAddresses } from "../address.ts";
import { preferences } from "../kept.ts";
import type { RoomProps } from "../online.ts";
import * as icons from "./icons.ts";
import { Code } from "./parts.tsx";

/** The blank border that a scanner needs, in modules. */
const QUIET_ZONE = 3;

function QrCode({ link }: { link: string }) {
  const { side, path } = useMemo(() => {
    const code = generate(link);
    const places = Array.from({ length: code.size }, (_, index) => index);
    const squares = places.flatMap((y) =>
      places.map((x) => (code.get(x, y) ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { side: code.size + 2 * QUIET_ZONE, path: squares.join("") };
  }, [link]);
  return (
    <svg viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`} role="img" aria-label="QR code">
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}

function Sharing({ link, title }: { link: string; title: string }) {
  const { copied, copy } = useCopy(link);
  // It rejects when the player closes the sheet.
  const share = (): void => void navigator.share({ title, url: link }).catch(() => {});
  return (
    <div class="on-sharing">
      <Button icon={copied ? check : icons.link} onPress={copy}>
        <span aria-live="polite">{copied ? "Copied" : "Copy link"}</span>
      </Button>
      {"share" in navigator && <Button label="Share" round icon={icons.share} onPress={share} />}
    </div>
  );
}

export function Invite({ online, session, code }: RoomProps & { code: string }) {
  // A typed address is known only to this device, so friends go to the server's own site.
  const own = [...(preferences.value.server ? [] : [location.href]), online.server.home];
  const addresses = invitingAddresses(own, session.addresses);
  const [chosen, setChosen] = useState("");
  const address = addresses.find(({ url }) => url === chosen) ?? addresses[0];
  if (!address) {
    return (
      <section class="on-invite" aria-label="Invitation">
        <Code code={code} label="Room code" />
        <p class="on-unreachable">
          <Icon shape={icons.devices} />
          Only this computer can reach the server. For friends to join, start it with the flag
          <b>--lan</b>
        </p>
      </section>
    );
  }
  const link = address.url + joinLink(code);
  const { port, protocol } = new URL(address.url);
  return (
    <>
      <section class="on-invite" aria-label="Invitation">
        <Code code={code} label="Room code" />
        <div class="on-qr">
          <QrCode link={link} />
        </div>
        <p class="on-link">
          {address.url}
          <wbr />
          <span>{joinLink(code)}</span>
        </p>
        <Sharing link={link} title={online.host.game.title} />
      </section>
      {addresses.some(({ adapter }) => adapter) && (
        <div class="on-network">
          {addresses.length > 1 && (
            <select
              aria-label="Address for friends"
              value={address.url}
              onChange={(event) => setChosen(event.currentTarget.value)}
            >
              {addresses.map(({ adapter, url }) => (
                <option key={url} value={url}>
                  {new URL(url).hostname} {adapter && `(${adapter})`}
                </option>
              ))}
            </select>
          )}
          <p>
            Friends need the same network. If the link does not open, allow port{" "}
            {port || (protocol === "https:" ? 443 : 80)} in this computer's firewall.
          </p>
        </div>
      )}
    </>
  );
}
