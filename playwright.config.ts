import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
}

export default defineConfig({
  // WebGL is drawn in software here, which keeps every core busy.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: !!process.env.CI,
  reporter: "list",
  outputDir: process.env.PENTACADE_SITE ? `${process.env.PENTACADE_SITE}-results` : "test-results",
  use: {
    viewport: { width: 640, height: 360 },
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--enable-unsafe-swiftshader",
        "--disable-quic",
        "--no-proxy-server",
        "--autoplay-policy=document-user-activation-required",
        // Unlike localhost, this name is not a secure context.
        "--host-resolver-rules=MAP lan.test 127.0.0.1",
      ],
    },
  },
  projects: [
    { name: "tests", testDir: "e2e", testMatch: "*.spec.ts" },
    { name: "gallery", testDir: "e2e/gallery", testMatch: "*.shots.ts", timeout: 1_200_000 },
  ],
});
