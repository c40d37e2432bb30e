// Tells the player that the server no longer knows the account, and asks what to do.
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { useJobs } from "../../widgets/jobs.ts";
import type { Account } from "../account.ts";
import type { Loss } from "../tokens.ts";
import { Fault } from "./parts.tsx";

export const LOSS_WORDS: Record<Loss, string> = {
  gone: "Your account was deleted on another device, or the server went back to a backup from before it.",
  elsewhere:
    "This server is running on other data than before. Your account will work again when its host brings that back.",
  unknown:
    "Your account was deleted on another device, or this server is running on other data than before.",
};

export function LossDialog({ account, loss }: { account: Account; loss: Loss }) {
  const { busy, fault, run } = useJobs();
  return (
    <Dialog title="Account not found" class="on-small">
      <p role="alert">{LOSS_WORDS[loss]}</p>
      <p class="on-aside">
        Your progress is still on this device. A new account would send it, and your name, to the
        server.
      </p>
      <Fault text={fault} />
      <div class="button-row">
        <Button first back onPress={() => account.noteLossTold()}>
          Not now
        </Button>
        <Button tone="gold" disabled={busy} onPress={() => void run(() => account.start())}>
          Start a new account
        </Button>
      </div>
    </Dialog>
  );
}
