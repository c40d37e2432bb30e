import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { delimiter, join } from "node:path";
import { defineConfig, type LaunchOptions } from "@playwright/test";
import { ONLY_GAME } from "./tests/support/scope.ts";

/** The shell has no window of its own to draw, which halves a test's cost. */
type Chromium = "shell" | "whole";

function findChromium(kind: Chromium): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const whole = ["chromium", "chromium-browser", "google-chrome"];
  const names = kind === "shell" ? ["chromium-headless-shell", ...whole] : whole;
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
}

export function launchOptions(kind: Chromium): LaunchOptions {
  return {
    executablePath: findChromium(kind),
    args: [
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      // Text as wide as on a phone. The shell would snap each letter to whole pixels.
      "--font-render-hinting=none",
      "--no-proxy-server",
      "--autoplay-policy=document-user-activation-required",
      // Unlike localhost, this name is not a secure context.
      "--host-resolver-rules=MAP lan.test 127.0.0.1",
    ],
  };
}

export default defineConfig({
  // A test spends about a third of its time waiting for a screen or a server.
  workers: Math.ceil(1.5 * cpus().length),
  fullyParallel: true,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  // A test of one game has its id in its path or its title.
  grep: ONLY_GAME ? new RegExp(`\\b${ONLY_GAME}\\b`) : undefined,
  forbidOnly: !!process.env.CI,
  reporter: "list",
  outputDir: process.env.PENTACADE_SITE ? `${process.env.PENTACADE_SITE}-results` : "test-results",
  use: {
    viewport: { width: 640, height: 360 },
    // It would answer in the place of a test's own routes. offline.spec.ts lets it run.
    serviceWorkers: "block",
    actionTimeout: 30_000,
    launchOptions: launchOptions("shell"),
  },
  projects: [
    { name: "tests", testMatch: "*.spec.ts", testIgnore: "other-browsers.spec.ts" },
    // These draw in software, and lose their WebGL when they are starved of the processor.
    // Debian 12's WebKitGTK also crashes in about one run of ten, as when a signal interrupts GLib.
    { name: "other-browsers", testMatch: "other-browsers.spec.ts", retries: 2 },
    { name: "gallery", testMatch: "*.shots.ts", timeout: 1_200_000 },
  ],
});
