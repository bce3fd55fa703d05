// A worksheet as the fragment of a link. People keep links, so every version must stay readable.
//
// Version 1 is a query string: `v=1`, then in order `run=LINE` for a line to run, `stopped=LINE` for one that is only
// shown, and `style=NAME` for the style of the lines after it, which at first is `plain`.

export interface Entry {
  text: string;
  style: string;
  isStopped: boolean;
}

const FIRST_STYLE = "plain";

export function toFragment(entries: readonly Entry[]): string {
  const fields = new URLSearchParams({ v: "1" });
  let style = FIRST_STYLE;
  for (const entry of entries) {
    if (entry.style !== style) fields.append("style", (style = entry.style));
    fields.append(entry.isStopped ? "stopped" : "run", entry.text);
  }
  // Mail and chat programs take a star for emphasis, and leave a last full stop out of a link.
  return entries.length === 0 ? "" : `#${fields.toString().replaceAll("*", "%2A").replace(/\.$/, "%2E")}`;
}

export function fromFragment(fragment: string): Entry[] {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  if (fields.size > 0 && fields.get("v") !== "1") {
    throw new Error("This link is damaged, or was made by a newer version of the page.");
  }
  const entries: Entry[] = [];
  let style = FIRST_STYLE;
  for (const [name, text] of fields) {
    if (name === "style") style = text;
    else if (name === "run" || name === "stopped") entries.push({ text, style, isStopped: name === "stopped" });
  }
  return entries;
}
