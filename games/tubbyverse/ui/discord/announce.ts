// Tells Discord of a finished match. The code that sends is fetched only by those who use it.
import { messageOf } from "../../../../web/errors.ts";
import { showToast } from "../../../../web/widgets/toast.tsx";
import type { Panel } from "../messages.gen.ts";
import { discordSetup } from "./setup.ts";

/** `panel` has its `result`. */
export function announceResult(panel: Panel): void {
  if (!discordSetup().enabled) return;
  import("./post.ts")
    .then(({ postResult }) => postResult(panel))
    .catch((error: unknown) => showToast(`The result was not posted. ${messageOf(error)}`));
}
