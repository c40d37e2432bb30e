import { useState } from "preact/hooks";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { LONGEST_NAME, madeUpName, playerName, renames, tidyName } from "../names.ts";
import type { Online } from "../online.ts";
import * as icons from "./icons.ts";
import { Avatar, Field } from "./parts.tsx";

function NameDialog({ online, onClose }: { online: Online; onClose(): void }) {
  const rename = (typed: string): void => {
    const name = tidyName(typed);
    if (!name) throw new Error("A name needs at least one visible character.");
    online.rename(name);
    onClose();
  };
  return (
    <Dialog title="Your name" class="on-small" onClose={onClose}>
      <Field
        label="Name"
        placeholder="Name"
        verb="Save"
        kind="name"
        value={playerName()}
        first
        onEnter={rename}
        extra={(setText) => (
          <Button label="Make one up" tone="purple" round onPress={() => setText(madeUpName())}>
            <Icon shape={icons.dice} />
          </Button>
        )}
      />
      <p class="on-aside">Up to {LONGEST_NAME} characters. Other players see it.</p>
    </Dialog>
  );
}

export function RenameButton({ online }: { online: Online }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button bare class="on-tool" label="Change your name" onPress={() => setOpen(true)}>
        <Icon shape={icons.pencil} />
      </Button>
      {open && <NameDialog online={online} onClose={() => setOpen(false)} />}
    </>
  );
}

export function NamePlate({ online, note }: { online: Online; note: string }) {
  void renames.value;
  const name = playerName();
  return (
    <div class="on-member">
      <Avatar name={name} />
      <p>
        <bdi>{name}</bdi> <small>{note}</small>
      </p>
      <RenameButton online={online} />
    </div>
  );
}
