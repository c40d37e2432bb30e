// A search's outcome, in a form that can leave a worker.
import { type Machine, MissingFile } from "../engine/machine.ts";

export type SearchReply = { answer: string } | { lacks: string };

export function searchIn(machine: Machine, question: string): SearchReply {
  try {
    return { answer: machine.call("search", { question }) };
  } catch (error) {
    if (error instanceof MissingFile) return { lacks: error.file };
    throw error;
  }
}
