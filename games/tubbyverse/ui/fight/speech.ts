// Speaks attack labels, for a player who has asked for it and a browser that can.
import { useEffect } from "preact/hooks";
import { settings } from "../../../../web/settings/settings.ts";
import { speechOn } from "../choices.ts";
import type { Message } from "../messages.gen.ts";

export function useSpeech(shout: Message | null): void {
  useEffect(() => {
    const voice: SpeechSynthesis | undefined = window.speechSynthesis;
    // A label that waited its turn would be spoken after its attack.
    if (!shout || !voice || voice.speaking || !speechOn()) return;
    const line = new SpeechSynthesisUtterance(shout.text);
    voice.speak(Object.assign(line, { lang: "en", rate: 1.25, volume: settings.value.effects }));
  }, [shout?.number]);
}
