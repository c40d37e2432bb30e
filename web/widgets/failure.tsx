import { Signal } from "@preact/signals";
import { standAlone } from "../catalog.ts";
import { HUB_LINK } from "../route.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import * as icons from "./icons.ts";

function leave(): void {
  location.assign(HUB_LINK);
  // The link may be the same as the one that failed.
  if (standAlone) location.reload();
}

/** Says why a page cannot be shown. Retrying reloads, as browsers remember a failed import. */
export function Failure({ message, retry }: { message: string; retry: boolean }) {
  return (
    <Dialog title="Out of order" class="failure">
      <p role="alert">{message}</p>
      <div class="button-row">
        <Button back icon={icons.back} onPress={leave}>
          {standAlone ? "Menu" : "Arcade"}
        </Button>
        {retry && (
          <Button tone="green" first icon={icons.again} onPress={() => location.reload()}>
            Try again
          </Button>
        )}
      </div>
    </Dialog>
  );
}

const missingPart = new Signal("");

/** For a part of a game that is fetched on demand. The rest plays on. */
export function reportMissingPart(name: string): void {
  missingPart.value = name;
}

export function MissingPart() {
  const name = missingPart.value;
  if (!name) return null;
  return (
    <Dialog
      title="Out of order"
      class="failure"
      onClose={() => {
        missingPart.value = "";
      }}
    >
      <p role="alert">{name} did not download. Check your connection.</p>
      <Button tone="green" first icon={icons.again} onPress={() => location.reload()}>
        Try again
      </Button>
    </Dialog>
  );
}
