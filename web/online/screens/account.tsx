// The account: its name, its other devices, the way back into it, and its end.
import { useEffect, useState } from "preact/hooks";
import { framedCopy } from "../../catalog.ts";
import { Button } from "../../widgets/button.tsx";
import { useCopy } from "../../widgets/copying.ts";
import { Dialog } from "../../widgets/dialog.tsx";
import { check } from "../../widgets/icons.ts";
import { useJobs } from "../../widgets/jobs.ts";
import { clockText } from "../../widgets/readouts.tsx";
import { counted } from "../../words.ts";
import type { Account } from "../account.ts";
import type { AccountInfo, LinkCode } from "../api.gen.ts";
import { NO_SERVER } from "../server.ts";
import { isLoss } from "../tokens.ts";
import { type DialogProps, ServerButton } from "./friends.tsx";
import * as icons from "./icons.ts";
import { LOSS_WORDS } from "./loss.tsx";
import { NamePlate } from "./name.tsx";
import { Code, Fault, Field } from "./parts.tsx";

interface StepProps {
  account: Account;
  onClose(): void;
}

function useSecondsLeft(seconds: number | undefined): number {
  const [left, setLeft] = useState(Infinity);
  useEffect(() => {
    if (seconds === undefined) return;
    const end = Date.now() + 1000 * seconds;
    const timer = setInterval(() => setLeft(Math.round((end - Date.now()) / 1000)), 1000);
    return () => clearInterval(timer);
  }, [seconds]);
  return Math.min(left, seconds ?? 0);
}

function LinkStep({ account, onClose }: StepProps) {
  const [link, setLink] = useState<LinkCode | null>(null);
  const { fault, run } = useJobs();
  useEffect(() => void run(async () => setLink(await account.linkCode())), []);
  const left = useSecondsLeft(link?.seconds);
  return (
    <Dialog title="Link a device" class="on-small" onClose={onClose}>
      <p>On your other device, open Account, choose Enter a code, and type:</p>
      {link && left > 0 && <Code code={link.code} label="Link code" />}
      <Fault
        text={fault || (link && left <= 0 ? "The code has expired. Ask for a new one." : "")}
      />
      <p class="on-aside">
        The progress of both is merged.{" "}
        {left > 0 && `It works once, and expires in ${clockText(left)}.`}
      </p>
    </Dialog>
  );
}

function RecoveryStep({ account, replaces, onClose }: StepProps & { replaces: boolean }) {
  const [code, setCode] = useState("");
  const { busy, fault, run } = useJobs();
  const { copied, copy } = useCopy(code);
  const make = (): void => void run(async () => setCode(await account.recoveryCode()));
  useEffect(() => (replaces ? undefined : make()), []);
  return (
    <Dialog title="Recovery code" class="on-small" onClose={onClose}>
      {code ? (
        <>
          <p>Write it down. It brings your progress back on any device, and is shown only now.</p>
          <p class="on-secret">{code}</p>
          <Button icon={copied ? check : icons.link} onPress={copy}>
            <span aria-live="polite">{copied ? "Copied" : "Copy"}</span>
          </Button>
          <p class="on-aside">Anyone who has it can open your account.</p>
        </>
      ) : (
        <>
          {replaces && (
            <p>You already have one. If you make another, every earlier one stops working.</p>
          )}
          <Button tone="gold" first disabled={busy} onPress={make}>
            Make a new code
          </Button>
        </>
      )}
      <Fault text={fault} />
    </Dialog>
  );
}

function EnterStep({ account, onClose }: StepProps) {
  const [joined, setJoined] = useState<AccountInfo | null>(null);
  const link = async (code: string): Promise<void> => {
    if (!code.trim()) throw new Error("Type the code first.");
    setJoined(await account.link(code));
  };
  return (
    <Dialog title="Enter a code" class="on-small" onClose={onClose}>
      {joined ? (
        <>
          <p role="status">
            Linked! You are <bdi>{joined.name || "back"}</bdi>, with the progress of both sides.
          </p>
          {joined.has_recovery_code && (
            <p class="on-aside">Recovery codes of either side still work.</p>
          )}
          <Button tone="green" icon={check} onPress={onClose}>
            Done
          </Button>
        </>
      ) : (
        <>
          <p>Type a link code from your other device, or your recovery code.</p>
          <Field
            label="Link or recovery code"
            placeholder="CODE"
            verb="Link"
            kind="code"
            first
            onEnter={link}
          />
          <p class="on-aside">What you have earned on this device is kept and added.</p>
        </>
      )}
    </Dialog>
  );
}

function DeleteStep({ account, onClose }: StepProps) {
  const { busy, fault, run } = useJobs();
  return (
    <Dialog title="Delete account?" class="on-small" onClose={onClose}>
      <p>
        The server forgets your name, progress, codes and leaderboard wins. This cannot be undone.
      </p>
      <p class="on-aside">
        This device keeps its progress and stops sending it. Other linked devices keep theirs, and
        are told.
      </p>
      <Fault text={fault} />
      <div class="button-row">
        <Button first onPress={onClose}>
          Keep it
        </Button>
        <Button
          tone="red"
          disabled={busy}
          icon={icons.trash}
          onPress={() => void run(() => account.erase().then(onClose))}
        >
          Delete for good
        </Button>
      </div>
    </Dialog>
  );
}

const STEPS = [
  {
    name: "Link a device",
    note: "Play on a phone and a PC",
    icon: icons.devices,
    tone: "blue",
    Step: LinkStep,
  },
  {
    name: "Recovery code",
    note: "In case you lose this one",
    icon: icons.lifebuoy,
    tone: "gold",
    Step: RecoveryStep,
  },
  {
    name: "Enter a code",
    note: "Link or recover",
    icon: icons.pencil,
    tone: "green",
    Step: EnterStep,
  },
  {
    name: "Delete account",
    note: "Erase it from the server",
    icon: icons.trash,
    tone: "red",
    Step: DeleteStep,
  },
] as const;

function progressNote({ full }: Account, info: AccountInfo | null): string {
  if (!info) return "Connecting…";
  return `${full ? "Not all saved" : "Progress saved"} · ${counted(info.devices, "device")}`;
}

/** What the player must know about where the account and the progress are. */
function caveatOf({ holding, full }: Account): string {
  if (isLoss(holding)) return LOSS_WORDS[holding];
  if (holding === "held" && full) {
    return "The account has all that this server takes. The rest of your progress is only on this device: export it in Settings.";
  }
  return framedCopy
    ? "On this site an account is remembered only for this visit. Its recovery code opens it again."
    : "";
}

export function AccountDialog({ online, account, onClose }: DialogProps & { account: Account }) {
  const presence = online.presence.value;
  void account.changes.value;
  const [info, setInfo] = useState<AccountInfo | null>(null);
  const [step, setStep] = useState<(typeof STEPS)[number] | null>(null);
  const { busy, fault, run } = useJobs();
  const absent = presence && "fault" in presence ? presence.fault || NO_SERVER : "";
  const { holding } = account;
  const without = holding !== "held" && (holding !== "none" || framedCopy);
  const refresh = (job: () => Promise<AccountInfo | null>): void =>
    void run(async () => {
      if ("info" in (await online.look())) setInfo(await job());
    });
  useEffect(() => {
    if (!step) refresh(() => account.info());
  }, [account, step]);
  useEffect(() => {
    if (account.untoldLoss) account.noteLossTold();
  });
  useEffect(() => () => account.noteOffered(), [account]);

  const local = without || absent || fault;
  const caveat = !absent && !fault && caveatOf(account);
  return (
    <Dialog
      title="Account"
      class="on-account"
      corner={<ServerButton online={online} />}
      onClose={onClose}
    >
      <NamePlate
        online={online}
        note={local ? "Progress stays on this device" : progressNote(account, info)}
      />
      <Fault text={absent || fault} />
      {caveat && (
        <p class="on-aside on-caveat" role="status">
          {caveat}
        </p>
      )}
      {without && (
        <Button
          class="on-step"
          tone="gold"
          disabled={busy}
          icon={icons.cloud}
          onPress={() => refresh(() => account.start())}
        >
          Start a new account <small>Sends this device's progress</small>
        </Button>
      )}
      {STEPS.filter(({ Step }) => !without || Step === EnterStep).map((each) => (
        <Button
          key={each.name}
          class="on-step"
          tone={each.tone}
          first={each === STEPS[0]}
          disabled={!!absent || (!info && !without)}
          icon={each.icon}
          onPress={() => setStep(each)}
        >
          {each.name} <small>{each.note}</small>
          {each.Step === RecoveryStep &&
            info &&
            !info.has_recovery_code &&
            account.offersRecovery && <span class="badge">!</span>}
        </Button>
      ))}
      {step && (
        <step.Step
          account={account}
          replaces={!!info?.has_recovery_code}
          onClose={() => setStep(null)}
        />
      )}
    </Dialog>
  );
}
