import { useState } from "preact/hooks";
import { framedCopy } from "../../../../web/catalog.ts";
import { attempt } from "../../../../web/tasks.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import { useJobs } from "../../../../web/widgets/jobs.ts";
import { post } from "../discord/post.ts";
import { changeDiscordSetup, type DiscordSetup, discordSetup } from "../discord/setup.ts";
import { endpointOf } from "../discord/webhook.ts";
import { type PlaceProps, TOOLS } from "../menu/places.ts";
import { Field } from "./fields.tsx";
import { Workbench } from "./workbench.tsx";

const TEST_MESSAGE = "**Tubbyverse: Feudal Combat** · The lanterns are lit: this webhook works.";

const isWebhook = (url: string): boolean => !!attempt(() => endpointOf(url));

export function DiscordTool(props: PlaceProps) {
  const jobs = useJobs();
  const [stored, setStored] = useState({ whole: true });
  const { url, enabled, gone } = discordSetup();
  const change = (changed: Partial<DiscordSetup>): void =>
    setStored({ whole: changeDiscordSetup(changed) });

  const setUrl = (typed: string): void => {
    jobs.hush();
    change({ url: typed, gone: false, enabled: enabled && isWebhook(typed) });
  };
  const enable = (on: boolean): void => {
    jobs.hush();
    change({ enabled: on && isWebhook(url) && !gone });
    if (!on) return;
    void jobs.run(async () => {
      endpointOf(url);
      if (gone) throw new Error("This webhook no longer exists. Paste another.");
      return "Each match's result will be posted.";
    });
  };
  const test = async (): Promise<string> => {
    // An answer about another URL would mislead.
    const current = (): boolean => discordSetup().url === url;
    await post(TEST_MESSAGE).catch((error: unknown) => {
      if (current()) throw error;
    });
    return current() ? "Discord took the test notification." : "";
  };
  return (
    <Workbench
      of={props}
      title={TOOLS.discord.title}
      jobs={jobs}
      showing={{ characters: props.menu.characters.slice(-1).map(({ character }) => character) }}
      actions={
        <>
          <Button tone="plain" disabled={url === ""} onPress={() => setUrl("")}>
            Forget URL
          </Button>
          <Button tone="gold" disabled={jobs.busy} onPress={() => jobs.run(test)}>
            Test notification
          </Button>
        </>
      }
    >
      <p class="tv-tool-warning">
        Browser-side webhook sending may fail, and production secrets need a backend: anyone who
        uses this browser can read the URL.
      </p>
      <Field label="Webhook URL" note={gone ? "Discord says that it is gone" : "never exported"}>
        {(id) => (
          <input
            id={id}
            type="password"
            autocomplete="off"
            placeholder="https://discord.com/api/webhooks/…"
            value={url}
            onInput={(event) => setUrl(event.currentTarget.value)}
          />
        )}
      </Field>
      <label class="tv-tool-check">
        <input
          type="checkbox"
          checked={enabled}
          onChange={(event) => enable(event.currentTarget.checked)}
        />
        Enable notifications of match results
      </label>
      {!stored.whole && (
        <p class="tv-tool-warning">
          {framedCopy
            ? "This site's other games could read a stored URL"
            : "This browser's storage is full or denied"}
          , so this lasts only until the page is closed.
        </p>
      )}
      <p>
        In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL. A message has at most
        2,000 characters and pings nobody. If Discord asks to slow down, it is tried three times.
      </p>
    </Workbench>
  );
}
