// A static server for dist/, on loopback only.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

export const dist = new URL("../dist/", import.meta.url);

const TYPES = new Map([
  ["html", "text/html; charset=utf-8"],
  ["css", "text/css; charset=utf-8"],
  ["js", "text/javascript; charset=utf-8"],
  ["gz", "application/gzip"],
]);

/** @param {number} port Any free one if it is 0. */
export async function serve(port) {
  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0];
    // A dot may stand only before the extension, so no path leads out of the folder.
    const [, name, extension] = /^\/((?:[\w-]+\/)?[\w-]+\.(\w+))$/.exec(path === "/" ? "/index.html" : (path ?? "")) ?? [];
    const type = TYPES.get(extension ?? "");
    const refuse = () => response.writeHead(404).end("Not found");
    if (!name || !type) refuse();
    else readFile(new URL(name, dist)).then((body) => response.writeHead(200, { "content-type": type }).end(body), refuse);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${String(address.port)}/` };
}
