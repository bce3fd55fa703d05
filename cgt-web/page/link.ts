// The page's state as the fragment of a link. People keep links, so every version must stay readable.
//
// Version 1 is a query string: `v=1`, then in order `run=LINE` for a line to run, `stopped=LINE` for one that is only
// shown, and `style=NAME` for the style of the lines after it, which at first is `plain`.
//
// Version 2 adds `look=NAME` for a closer look at the line before; the explorer's fields, whose names begin with `x.`;
// `length=N`, which shows when a long link has been cut short; and `overflow`, which stands for lines that do not fit.
// A link that needs none of these is still written as version 1.

import { announce } from "./dom.js";

export interface Entry {
  text: string;
  style: string;
  isStopped: boolean;
  looks: string[];
}

type Field = [name: string, value: string];

const FIRST_STYLE = "plain";
const VERSIONS = ["1", "2"];
/** A longer link says how long it is. */
const LONGEST_UNCOUNTED = 250;
/** Firefox refuses an address of over 1 MiB, and Chromium one of over 2. */
const LONGEST = 1_000_000;

const FAULTS = {
  unknown: "This link is damaged, or was made by a newer version of the page.",
  cut: "This link has been cut short. Its end is missing, and a line that may be incomplete has not been run.",
  stray: "Part of this link could not be read, and has been left out.",
  absent: "This link holds no lines, since its worksheet was too long for one. Ask for it as a file.",
  overflow: "This worksheet is too long for a link. To keep or share it, save it as a file.",
  refused: "The browser did not let the address change, so the link is out of date. Save the worksheet as a file.",
};

const isExplorers = ([name]: Field) => name.startsWith("x.");
const isOfVersion1 = ([name]: Field) => ["run", "stopped", "style"].includes(name);
const isWorksheets = (field: Field) => isOfVersion1(field) || field[0] === "look";
const lengthOf = (fields: Field[]) => fields.reduce((sum, [name, value]) => sum + name.length + value.length, 0);

/** A link that has been through HTML may come with its `&` escaped, even twice. A field never holds a bare one. */
function query(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1).replace(/&((amp|#38|#x26|%2338)(;|%3B))+/gi, "&"));
}

/** The fields of the address that can be trusted, if any can, and what is wrong with it. */
function read(): { fields?: Field[]; fault: string } {
  const all = query();
  if (all.size > 0 && !VERSIONS.includes(all.get("v") ?? "")) return { fault: FAULTS.unknown };
  const content = [...all].filter(([name]) => !["v", "length", "overflow"].includes(name));
  const fields = content.filter((field) => isWorksheets(field) || isExplorers(field));
  if (all.has("overflow")) {
    // The browser keeps them with this entry of its history, for a reload and for Back.
    const lines = (history.state as { lines?: Field[] } | null)?.lines;
    return { fields: [...(lines ?? []), ...fields], fault: lines ? FAULTS.overflow : FAULTS.absent };
  }
  if (all.has("length") && (lengthOf(content) < Number(all.get("length")) || content.length === 0)) {
    const last = content.at(-1);
    if (last?.[0] === "run") last[0] = "stopped";
    return { fields: fields.filter(isWorksheets), fault: FAULTS.cut };
  }
  return { fields, fault: fields.length < content.length ? FAULTS.stray : "" };
}

function fragmentOf(fields: Field[]): string {
  const written = (marks: Field[]) => {
    const version = marks.length === 0 && fields.every(isOfVersion1) ? "1" : "2";
    // Mail and chat programs take a star for emphasis, and leave a last full stop out of a link.
    return `#${new URLSearchParams([["v", version], ...marks, ...fields]).toString()}`
      .replaceAll("*", "%2A")
      .replace(/\.$/, "%2E");
  };
  const short = fields.length === 0 ? "" : written([]);
  return short.length <= LONGEST_UNCOUNTED ? short : written([["length", String(lengthOf(fields))]]);
}

function write(lines: Field[], explorers: Field[]): void {
  const whole = fragmentOf([...lines, ...explorers]);
  const fits = whole.length <= LONGEST;
  if (!fits || isTooLongForLink()) announce(fits ? "" : FAULTS.overflow);
  const fragment = fits ? whole : fragmentOf([["overflow", ""], ...explorers]);
  try {
    history.replaceState(fits ? null : { lines }, "", location.pathname + location.search + fragment);
  } catch {
    announce(FAULTS.refused);
  }
}

export function isTooLongForLink(): boolean {
  return query().has("overflow");
}

/** The explorer's share of the address. The names keep their `x.`. */
export function explorerFields(): URLSearchParams {
  return new URLSearchParams(read().fields?.filter(isExplorers));
}

/** Replaces the explorer's share of the address by those of the fields whose names begin with `x.`. */
export function setExplorerFields(fields: URLSearchParams): void {
  write((read().fields ?? []).filter(isWorksheets), [...fields].filter(isExplorers));
}

/** The worksheet's share of the address, unless that cannot be read, and what to say about it. */
export function worksheetLink(): { entries?: Entry[]; fault: string } {
  const { fields, fault } = read();
  if (!fields) return { fault };
  const entries: Entry[] = [];
  let style = FIRST_STYLE;
  for (const [name, text] of fields.filter(isWorksheets)) {
    if (name === "style") style = text;
    else if (name === "look") entries.at(-1)?.looks.push(text);
    else entries.push({ text, style, isStopped: name === "stopped", looks: [] });
  }
  return { entries, fault };
}

export function setWorksheetEntries(entries: readonly Entry[]): void {
  const fields: Field[] = [];
  let style = FIRST_STYLE;
  for (const entry of entries) {
    if (entry.style !== style) fields.push(["style", (style = entry.style)]);
    fields.push([entry.isStopped ? "stopped" : "run", entry.text]);
    for (const name of entry.looks) fields.push(["look", name]);
  }
  write(fields, [...explorerFields()]);
}
