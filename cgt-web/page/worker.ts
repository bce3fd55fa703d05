// Runs the WebAssembly module, and answers requests in the order that they come.

import type { Envelope, Reply } from "./protocol.js";

interface Exports {
  memory: WebAssembly.Memory;
  cgt_buffer(length: number): number;
  cgt_respond(): number;
}

let instance: Promise<WebAssembly.Instance> | undefined;

function respond(rust: Exports, request: string): Reply {
  const buffer = (length: number) => {
    // An address above 2 GiB arrives negative, and the call may replace `memory.buffer`.
    const address = rust.cgt_buffer(length) >>> 0;
    return new Uint8Array(rust.memory.buffer, address, length);
  };
  const bytes = new TextEncoder().encode(request);
  buffer(bytes.length).set(bytes);
  return JSON.parse(new TextDecoder().decode(buffer(rust.cgt_respond()))) as Reply;
}

function crash(error: unknown): Reply {
  const isDeep = error instanceof Error && /call stack|recursion/i.test(error.message);
  const cause = isDeep ? "this goes deeper than the browser's stack allows" : `this ran out of memory, or failed (${String(error)})`;
  return { crash: `${cause}; the cgt command can go further` };
}

addEventListener("message", ({ data }: MessageEvent<Envelope>) => {
  instance ??= WebAssembly.instantiate(data.module);
  void instance
    .then(({ exports }) => respond(exports as unknown as Exports, data.request))
    .catch(crash)
    .then((reply) => {
      postMessage(reply);
    });
});
