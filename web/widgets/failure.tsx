import { HUB_LINK } from "../route.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Icon } from "./icon.tsx";
import * as icons from "./icons.ts";

/** Says why a page cannot be shown. Retrying reloads, as browsers remember a failed import. */
export function Failure({ message, retry }: { message: string; retry: boolean }) {
  return (
    <Dialog title="Out of order" class="failure">
      <p role="alert">{message}</p>
      <div class="button-row">
        <Button back onPress={() => location.assign(HUB_LINK)}>
          <Icon shape={icons.back} />
          Arcade
        </Button>
        {retry && (
          <Button tone="green" first onPress={() => location.reload()}>
            <Icon shape={icons.again} />
            Try again
          </Button>
        )}
      </div>
    </Dialog>
  );
}
