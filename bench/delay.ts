// A TCP proxy on loopback that holds everything back, as a distant server would.
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface Delay {
  /** Each way takes half the round trip, give or take half the jitter. */
  readonly roundTripMs: number;
  readonly jitterMs: number;
}

/** What is delayed more holds up what follows it, as in TCP. */
function pipeLate(from: Socket, to: Socket, { roundTripMs, jitterMs }: Delay): void {
  let queue = Promise.resolve();
  const later = (job: () => unknown): void => {
    const wait = roundTripMs / 2 + (Math.random() - 0.5) * jitterMs;
    const due = new Promise((resolve) => setTimeout(resolve, wait));
    queue = queue.then(() => due).then(() => void job());
  };
  from.setNoDelay();
  from.on("data", (bytes) => later(() => to.write(bytes)));
  from.on("close", () => later(() => to.end()));
  from.on("error", () => to.destroy());
}

export async function startDelayingProxy(
  url: string,
  delay: Delay,
): Promise<{ url: string; close(): void }> {
  const proxy = createServer((client) => {
    const server = connect(Number(new URL(url).port), "127.0.0.1");
    pipeLate(client, server, delay);
    pipeLate(server, client, delay);
  });
  await new Promise<void>((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  const { port } = proxy.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/`, close: () => void proxy.close() };
}
