// Answers a game's slow questions in an instance of its own.
import { Machine } from "../engine/machine.ts";

export type SearchRequest = { module: WebAssembly.Module } | { question: string };

let machine: Promise<Machine> | undefined;

addEventListener("message", ({ data }: MessageEvent<SearchRequest>) => {
  if ("module" in data) machine = Machine.create(data.module);
  else machine?.then((ready) => postMessage(ready.call("search", data))).catch(reportError);
});
