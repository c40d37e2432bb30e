// Servers' addresses as people type them, and the addresses at which friends can join.
import type { Address } from "./messages.gen.ts";

export function isLoopback(url: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f.+)$/.test(
    new URL(url).hostname,
  );
}

/** The folder of a page, to which the server's routes are relative. */
export function folderOf(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/([^/]*\.html?)?$/i, "").replace(/\/*$/, "/");
}

/**
 * The URLs that the text may mean, the likeliest first. Throws a sentence for the player.
 * `secure` is whether the page is https, which a browser keeps from plain http.
 */
export function serverUrls(typed: string, secure: boolean): string[] {
  const text = typed.normalize("NFKC").replace(/^[\s"'<(“‘]+|[\s"'>)”’.,;\u200b]+$/g, "");
  const [, scheme, rest = ""] = /^(?:(https?|wss?)(?::\/*|\/\/))?\/*(.*)$/is.exec(text) ?? [];
  const urlWith = (protocol: string): string => {
    try {
      if (/^[^/]*(\s|@|:\/\/)/.test(rest)) throw new TypeError();
      return folderOf(`${protocol}://${rest}`).replace(/\/socket\/$/, "/");
    } catch {
      throw new Error(
        `“${typed.trim().slice(0, 60)}” is not an address. Try one like 192.168.1.20:8080.`,
      );
    }
  };
  const [plain, safe] = [urlWith("http"), urlWith("https")];
  if (scheme && /s$/i.test(scheme) && scheme.toLowerCase() !== "ws") return [safe];
  if (secure && !isLoopback(plain)) {
    if (!scheme) return [safe];
    throw new Error(
      `This page is https, so the browser will not let it reach plain http. Open ${plain} itself, or give an https address.`,
    );
  }
  if (scheme) return [plain];
  return new URL(plain).port ? [plain, safe] : [safe, plain];
}

/**
 * Where friends can open the arcade, the best first. `own` are the addresses by which this page
 * reaches it, and `told` those of the server's welcome.
 */
export function invitingAddresses(own: readonly string[], told: readonly Address[]): Address[] {
  const reachable = (addresses: readonly Address[]): Address[] =>
    addresses
      .map(({ adapter, url }) => ({ adapter, url: folderOf(url) }))
      .filter(({ url }) => !isLoopback(url));
  const published = reachable(told).filter(({ adapter }) => adapter === "");
  if (published.length > 0) return published;
  const adapters = reachable(told);
  const [page] = reachable(own.map((url) => ({ adapter: "", url })));
  if (!page) return adapters;
  const same = adapters.find(({ url }) => url === page.url);
  return [same ?? page, ...adapters.filter((address) => address !== same)];
}
