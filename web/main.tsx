import "./base.css";
import "./widgets/widgets.css";
import "./widgets/cards.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { offerDebugHandle } from "./debug.ts";
import { tameGestures } from "./input/gestures.ts";
import { followDevice } from "./input/in-hand.ts";
import { learnKeyNames } from "./input/key-names.ts";
import { driveMenus } from "./input/menus.ts";
import { announceSaveTrouble } from "./saves/transfer.ts";
import { type Settings, settings } from "./settings/settings.ts";
import { Toasts } from "./widgets/toast.tsx";

function applyMotion({ reduced_motion }: Settings): void {
  document.documentElement.toggleAttribute("data-still", reduced_motion);
}

applyMotion(settings.value);
settings.watch(applyMotion);
followDevice();
learnKeyNames();
tameGestures();
driveMenus();
announceSaveTrouble();
offerDebugHandle();

const root = document.getElementById("app");
if (root) render(<App />, root);
render(<Toasts />, document.body.appendChild(document.createElement("div")));
