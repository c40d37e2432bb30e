import { Button } from "../../widgets/button.tsx";
import { Dialog, DialogButton } from "../../widgets/dialog.tsx";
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
          <Button
            label="Make one up"
            tone="purple"
            round
            icon={icons.dice}
            onPress={() => setText(madeUpName())}
          />
        )}
      />
      <p class="on-aside">Up to {LONGEST_NAME} characters. Other players see it.</p>
    </Dialog>
  );
}

export function RenameButton({ online }: { online: Online }) {
  const opens = (onClose: () => void) => <NameDialog online={online} onClose={onClose} />;
  return (
    <DialogButton bare class="on-tool" label="Change your name" icon={icons.pencil} opens={opens} />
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
