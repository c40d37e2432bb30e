import { watch } from "./watch.ts";
import "./base.css";
import "./scale.css";
import "./contrast.css";
import "./widgets/widgets.css";
import "./widgets/cards.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { offerDebugHandle } from "./debug.ts";
import { surviveTranslation } from "./device/translation.ts";
import { tameGestures } from "./input/gestures.ts";
import { followDevice } from "./input/in-hand.ts";
import { learnKeyNames } from "./input/key-names.ts";
import { driveMenus } from "./input/menus.ts";
import { followServiceWorker } from "./offline/offline.ts";
import { announceSaveTrouble } from "./saves/transfer.ts";
import { type Settings, settings } from "./settings/settings.ts";
import { followTyping } from "./widgets/page-flag.ts";
import { Toasts, toastShelf } from "./widgets/toast.tsx";

function applyMotion({ reduced_motion }: Settings): void {
  document.documentElement.toggleAttribute("data-still", reduced_motion);
}

applyMotion(settings.value);
watch(settings, applyMotion);
followDevice();
followTyping();
learnKeyNames();
tameGestures();
surviveTranslation();
driveMenus();
announceSaveTrouble();
followServiceWorker();
offerDebugHandle();

const root = document.getElementById("app");
if (root) {
  render(<App />, root);
  // Tells the page's own script that this one arrived.
  root.dataset.started = "yes";
}
render(<Toasts />, document.body.appendChild(toastShelf));
