// The Content-Security-Policy. It is part of the page, so that it holds on any static host.
import { createHash } from "node:crypto";
import type { Plugin } from "vite";

function inlineHashes(html: string, tag: string): string {
  return [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "gs"))]
    .map(([, text = ""]) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`)
    .join(" ");
}

function policyFor(html: string): string {
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${inlineHashes(html, "script")}`,
    `style-src 'self' ${inlineHashes(html, "style")}`,
    "img-src 'self' blob:",
    "font-src 'self'",
    "manifest-src 'self'",
    // A sandboxed frame can start a worker only from a blob.
    "worker-src 'self' blob:",
    // A player may type any server's address, and a server may send him on to another node.
    "connect-src 'self' http: https: ws: wss:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** For builds alone: the development server injects styles. */
export function securityPolicy(): Plugin {
  return {
    name: "security-policy",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      handler: (html) =>
        html.replace(
          /<meta charset.*?>/,
          `$&\n    <meta http-equiv="Content-Security-Policy" content="${policyFor(html)}">`,
        ),
    },
  };
}
