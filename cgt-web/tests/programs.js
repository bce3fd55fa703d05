// Finding the browsers.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** How long a test waits for a browser on a slow machine, in milliseconds. */
export const PATIENCE = 90_000;

/**
 * The program that a variable names, or else the first of these on the PATH.
 * @param {string} variable
 * @param {string[]} names
 */
export function findProgram(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find((candidate) => existsSync(candidate));
  assert(path, `${names.join(" or ")} was not found: install it, or set ${variable}`);
  return path;
}
