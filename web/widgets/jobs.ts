// Runs a screen's jobs one at a time, and keeps word of the last.
import { useRef, useState } from "preact/hooks";
import { messageOf } from "../errors.ts";

export interface Jobs {
  busy: boolean;
  /** The sentence that the last one gave, or else the one that it threw. */
  news: string;
  fault: string;
  run(job: () => unknown): Promise<void>;
  warn(fault: string): void;
  hush(): void;
}

export function useJobs(news = ""): Jobs {
  const [state, setState] = useState({ busy: false, news, fault: "" });
  const running = useRef(false);
  const say = (news: string, fault: string): void =>
    setState({ busy: running.current, news, fault });
  return {
    ...state,
    warn: (fault) => say("", fault),
    hush: () => (state.news || state.fault) && say("", ""),
    async run(job) {
      if (running.current) return;
      running.current = true;
      setState((last) => ({ ...last, busy: true, fault: "" }));
      try {
        const answer = await job();
        running.current = false;
        say(typeof answer === "string" ? answer : "", "");
      } catch (error) {
        running.current = false;
        say("", messageOf(error));
      }
    },
  };
}
