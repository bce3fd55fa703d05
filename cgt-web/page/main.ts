// Joins the parts of the page.

import { startWorksheet } from "./controls.js";
import { announce, byId } from "./dom.js";
import { reasonOf } from "./engine.js";
import { Explorer } from "./explorer/explorer.js";

async function download(): Promise<ArrayBuffer> {
  const response = await fetch(new URL("cgt.gz", import.meta.url));
  if (!response.ok) throw new Error(`cgt.gz gave status ${String(response.status)}`);
  const bytes = await response.arrayBuffer();
  // Some hosts have the browser unpack such a file on the way. WebAssembly starts with a zero.
  if (new Uint8Array(bytes)[0] === 0) return bytes;
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start(): Promise<void> {
  const module = await WebAssembly.compile(await download());

  startWorksheet(module);
  new Explorer(module);
  byId("main", HTMLElement).inert = false;
}

start().catch((error: unknown) => {
  announce(`The page could not start: ${reasonOf(error)}`);
});
