// An arcade's server as its HTTP calls see it: one address, and other nodes to turn to.
import { standAlone } from "../catalog.ts";
import { messageOf } from "../errors.ts";
import { isRecord } from "../saves/entry.ts";
import { StoredFields } from "../stored-fields.ts";
import { folderOf, serverUrls } from "./address.ts";
import { preferences } from "./kept.ts";
import type { ServerInfo } from "./messages.gen.ts";

const PATIENCE_MS = 4000;
export const NO_SERVER = "No server answers here.";
export const UNREACHABLE = "The server does not answer. Check your connection.";

/** The server's own sentence. Any other error means that no server answered. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export interface Call {
  /** With one, the call is a POST. */
  body?: object;
  token?: string;
  /** For a call that may carry a lot. */
  patienceMs?: number;
}

async function callNode(url: string, { body, token, patienceMs }: Call): Promise<unknown> {
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: {
      ...(body && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    cache: "no-store",
    signal: AbortSignal.timeout(patienceMs ?? PATIENCE_MS),
  });
  // It may come from a proxy, in words of its own.
  if (response.status === 413) throw new Refused("That is more than the server takes.", 413);
  const answer: unknown = await response.json();
  if (!isRecord(answer)) throw new Error(UNREACHABLE);
  if (response.ok) return answer;
  throw typeof answer.error === "string"
    ? new Refused(answer.error, response.status)
    : new Error(UNREACHABLE);
}

/** The address that the page's publisher gave, if any. */
function publishedAddress(): string {
  const meta = document.querySelector<HTMLMetaElement>('meta[name="pentacade-server"]');
  return meta?.content.trim() ?? "";
}

export class Server {
  /** The node that answered last. */
  current: string;
  /** The identity of its database when it was last found. */
  database = "";
  private readonly kept: StoredFields<{ nodes: unknown[] }>;

  /** `fault` says why the address is of no use, and then nothing is sent to it. */
  constructor(
    readonly home: string,
    private readonly fault = "",
  ) {
    this.current = home;
    this.kept = new StoredFields("localStorage", `pentacade.nodes.${home}`, {
      nodes: [] as unknown[],
    });
  }

  /** The one that the player typed, or else the publisher's, or else the site's own. */
  static chosen(): Server {
    const given = preferences.value.server || publishedAddress();
    const own = folderOf(location.href);
    // A portal's files are not a server, and it is not asked whether they are.
    if (standAlone && !given) return new Server(own, NO_SERVER);
    try {
      if (given.startsWith("/")) return new Server(folderOf(new URL(given, own).href));
      return new Server((given && serverUrls(given, location.protocol === "https:")[0]) || own);
    } catch (error) {
      return new Server(given, messageOf(error));
    }
  }

  get nodes(): string[] {
    const others = this.kept.value.nodes.filter((url) => typeof url === "string");
    return [...new Set([this.current, this.home, ...others])];
  }

  /** Notes a node that answers, and the fellows that it names. */
  heardFrom(node: string, fellows: readonly string[]): void {
    this.current = node;
    const nodes = [node, ...fellows.map(folderOf)].filter((url) => url !== this.home);
    if (nodes.length > 0) this.kept.change({ nodes });
    else this.kept.forget();
  }

  /** Throws where there is no server, as on a static host. */
  async find(): Promise<ServerInfo> {
    const info = await this.call<ServerInfo>("api/server").catch((error: unknown) => {
      // Some static hosts word their 404 as JSON.
      throw error instanceof Refused && error.status === 404 ? new Error(UNREACHABLE) : error;
    });
    if (typeof info.version !== "string" || !Array.isArray(info.nodes))
      throw new Error(UNREACHABLE);
    this.heardFrom(this.current, info.nodes);
    // An earlier release names none.
    this.database = info.database ?? "";
    return info;
  }

  /** Tries each node once. */
  async call<Answer>(path: string, call: Call = {}): Promise<Answer> {
    if (this.fault === NO_SERVER) throw new Error(UNREACHABLE);
    if (this.fault) throw new Refused(this.fault, 0);
    let failure = new Error(UNREACHABLE);
    for (const node of this.nodes) {
      try {
        const answer = await callNode(node + path, call);
        this.current = node;
        return answer as Answer;
      } catch (error) {
        if (!(error instanceof Refused)) continue;
        if (error.status !== 503) throw error;
        failure = error;
      }
    }
    throw failure;
  }
}
