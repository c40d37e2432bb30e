// Copies a game as text.
import { Button } from "../../../web/widgets/button.tsx";
import { useCopy } from "../../../web/widgets/copying.ts";
import { Icon } from "../../../web/widgets/icon.tsx";
import { check } from "../../../web/widgets/icons.ts";
import { copy } from "./icons.ts";
import type { Panel } from "./messages.gen.ts";

export function CopyButton({ panel }: { panel: Panel }) {
  const { copied, copy: press } = useCopy(panel.transcript);
  return (
    <Button class="rv-tool" disabled={panel.moves_played === 0} onPress={press}>
      <Icon shape={copied ? check : copy} />
      <small aria-live="polite">{copied ? "Copied" : "Copy"}</small>
    </Button>
  );
}
