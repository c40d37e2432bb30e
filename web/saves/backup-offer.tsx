// Offers the save as a file, between matches, where the browser has not promised to keep it.
import { useEffect, useState } from "preact/hooks";
import { Offer } from "../widgets/offer.tsx";
import { showToast } from "../widgets/toast.tsx";
import { backups, isBackupDue, isPersistent, isSafariApp, riskHere } from "./lasting.ts";
import { countEntries } from "./store.ts";
import { exportSave } from "./transfer.ts";

const SHOWN_SECONDS = 15;
const WELCOME =
  "Played in Safari before? This app starts empty. Export your save there and import it here, in Settings.";

/** Gives the size of the save if a backup of it is to be offered now, and otherwise 0. */
async function dueEntries(): Promise<number> {
  const entries = await countEntries();
  if (entries === 0 && isSafariApp() && !backups.value.welcomed) {
    backups.change({ welcomed: true });
    showToast(WELCOME);
  }
  return isBackupDue(entries, backups.value.entries) && !(await isPersistent()) ? entries : 0;
}

/** `progress` is anything that changes when the save does. */
export function BackupOffer({ progress }: { progress: unknown }) {
  const [entries, setEntries] = useState(0);
  useEffect(() => {
    let wanted = true;
    void dueEntries().then((due) => wanted && due > 0 && setEntries((shown) => shown || due));
    return () => {
      wanted = false;
    };
  }, [progress]);
  // Only time in which it can be seen counts, and it has been offered after a second of that.
  useEffect(() => {
    let seen = 0;
    const count = (): void => {
      if (document.hidden || document.querySelector(".dialog")) return;
      if (seen === 0 && !isBackupDue(entries, backups.value.entries)) setEntries(0);
      if (++seen === 1) backups.change({ entries });
      if (seen === SHOWN_SECONDS) setEntries(0);
    };
    const timer = entries > 0 ? setInterval(count, 1000) : undefined;
    return () => clearInterval(timer);
  }, [entries]);
  if (entries === 0) return null;

  const { risk, advice } = riskHere();
  const close = (): void => {
    backups.change({ entries });
    setEntries(0);
  };
  const backUp = async (): Promise<void> => {
    close();
    const word = (await exportSave()) || advice;
    if (word) showToast(word);
  };
  return <Offer label="Backup" text={risk} action="Back up" onTake={backUp} onClose={close} />;
}
