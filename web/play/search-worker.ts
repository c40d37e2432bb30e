// Answers a game's slow questions in an instance of its own.
import { Machine } from "../engine/machine.ts";
import { type SearchReply, searchIn } from "./search-reply.ts";

export interface Asked {
  question: string;
  /** The data file that the last reply lacked. */
  file?: { name: string; bytes: Uint8Array };
}
export type SearchRequest = { module: WebAssembly.Module } | Asked;

let machine: Promise<Machine> | undefined;

function reply(ready: Machine, { question, file }: Asked): SearchReply {
  if (file) ready.give(file.name, file.bytes);
  return searchIn(ready, question);
}

addEventListener("message", ({ data }: MessageEvent<SearchRequest>) => {
  if ("module" in data) machine = Machine.create(data.module);
  else machine?.then((ready) => postMessage(reply(ready, data))).catch(reportError);
});
