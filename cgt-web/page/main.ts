// Joins the parts of the page.

import { startWorksheet } from "./controls.js";
import { announce, byId } from "./dom.js";
import { reasonOf } from "./engine.js";
import { Explorer } from "./explorer/explorer.js";

async function start(): Promise<void> {
  // Not every static host gives the type that streaming compilation insists on.
  const response = await fetch(new URL("cgt.wasm", import.meta.url));
  if (!response.ok) throw new Error(`cgt.wasm gave status ${String(response.status)}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());

  startWorksheet(module);
  new Explorer(module);
  byId("main", HTMLElement).inert = false;
}

start().catch((error: unknown) => {
  announce(`The page could not start: ${reasonOf(error)}`);
});
