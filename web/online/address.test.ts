import { expect, test } from "vitest";
import { invitingAddresses, serverUrls } from "./address.ts";

test.each([
  "192.168.1.20:8080",
  " http://192.168.1.20:8080/ ",
  "HTTP://192.168.1.20:8080/index.html?debug#/join/ABCDE",
  "<http://192.168.1.20:8080>.",
  "ws://192.168.1.20:8080/socket",
  "http//192.168.1.20:8080",
  "１９２.１６８.１.２０：８０８０",
])("%j is that server", (typed) => {
  expect(serverUrls(typed, false)[0]).toBe("http://192.168.1.20:8080/");
});

test("a bare name is tried as https first, and keeps its folder", () => {
  expect(serverUrls("Games.example/arcade", false)).toEqual([
    "https://games.example/arcade/",
    "http://games.example/arcade/",
  ]);
  expect(serverUrls("wss://games.example", false)).toEqual(["https://games.example/"]);
});

test("an https page says why it cannot reach plain http, unless that is this machine", () => {
  expect(() => serverUrls("http://192.168.1.20:8080", true)).toThrow("This page is https");
  expect(serverUrls("games.example:8443", true)).toEqual(["https://games.example:8443/"]);
  expect(serverUrls("localhost:8080", true)[0]).toBe("http://localhost:8080/");
});

test.each(["", "my server", "ftp://games.example", "me@games.example", "host:port"])(
  "%j is not an address",
  (typed) => {
    expect(() => serverUrls(typed, false)).toThrow("is not an address");
  },
);

const WIFI = { adapter: "wlan0", url: "http://192.168.1.20:8080/" };
const CABLE = { adapter: "eth0", url: "http://10.0.0.7:8080/" };

test.each(["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "arcade.localhost"])(
  "friends are never sent to %s",
  (host) => {
    expect(invitingAddresses([`http://${host}:8080/`], [])).toEqual([]);
    expect(invitingAddresses([`http://${host}:8080/`], [WIFI, CABLE])).toEqual([WIFI, CABLE]);
  },
);

test("the public URL comes first, and then the address that this page was opened at", () => {
  const published = { adapter: "", url: "https://games.example/" };
  expect(invitingAddresses([CABLE.url], [published, WIFI])).toEqual([published]);
  expect(invitingAddresses([`${CABLE.url}?debug#/x`], [WIFI, CABLE])).toEqual([CABLE, WIFI]);
});
