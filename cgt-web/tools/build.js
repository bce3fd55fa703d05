// Builds the page into dist/. With --debug the WebAssembly is quicker to build, and large and slow.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const here = fileURLToPath(new URL("..", import.meta.url));
const dist = join(here, "dist");
// A folder of its own, since the compiler that has the target may not be the usual one.
const target = join(here, "../target/wasm");
const [profile, folder] = process.argv.includes("--debug") ? ["dev", "debug"] : ["web", "web"];
const triple = "wasm32-unknown-unknown";

/** @param {string} program @param {string[]} words @param {string} advice */
function run(program, words, advice) {
  try {
    execFileSync(program, words, { cwd: here, stdio: "inherit" });
  } catch {
    console.error(`error: ${program} failed. ${advice}`);
    process.exit(1);
  }
}

const what = ["--lib", "--crate-type", "cdylib", "--target", triple, "--profile", profile, "--target-dir", target];
run("cargo", ["rustc", "--locked", ...what], `The page needs Rust and \`rustup target add ${triple}\`.`);
rmSync(dist, { recursive: true, force: true });
run(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "page"], "Has `npm ci` been run?");
cpSync(join(here, "static"), dist, { recursive: true });
let wasm = join(target, triple, folder, "cgt_web.wasm");
if (profile === "web") {
  // The copies of a generic function are nearly alike, so side by side they compress far better.
  const passes = ["--duplicate-function-elimination", "--reorder-locals", "--reorder-functions-by-name", "--strip-debug"];
  const sorted = join(target, "sorted.wasm");
  run(process.execPath, ["node_modules/binaryen/bin/wasm-opt", wasm, ...passes, "-o", sorted], "Has `npm ci` been run?");
  wasm = sorted;
}
// Many static hosts compress nothing themselves.
writeFileSync(join(dist, "cgt.gz"), gzipSync(readFileSync(wasm), { level: profile === "web" ? 9 : 1 }));
