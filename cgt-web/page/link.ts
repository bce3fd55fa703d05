// The page's state as the fragment of a link. People keep links, so every version must stay readable.
//
// Version 1 is a query string: `v=1`, then in order `run=LINE` for a line to run, `stopped=LINE` for one that is only
// shown, and `style=NAME` for the style of the lines after it, which at first is `plain`.
// Version 2 adds the explorer's fields, whose names begin with `x.`.

export interface Entry {
  text: string;
  style: string;
  isStopped: boolean;
}

type Field = [name: string, value: string];

const FIRST_STYLE = "plain";
const VERSIONS = ["1", "2"];

const isExplorers = ([name]: Field) => name.startsWith("x.");
const isWorksheets = ([name]: Field) => ["run", "stopped", "style"].includes(name);

/** The fields of the address, unless it is of an unknown version. */
function read(): Field[] | undefined {
  const fields = new URLSearchParams(location.hash.slice(1));
  return fields.size === 0 || VERSIONS.includes(fields.get("v") ?? "") ? [...fields] : undefined;
}

function write(fields: Field[]): void {
  const query = new URLSearchParams([["v", fields.some(isExplorers) ? "2" : "1"], ...fields]).toString();
  // Mail and chat programs take a star for emphasis, and leave a last full stop out of a link.
  const fragment = fields.length === 0 ? "" : `#${query.replaceAll("*", "%2A").replace(/\.$/, "%2E")}`;
  history.replaceState(null, "", location.pathname + location.search + fragment);
}

/** The explorer's share of the address. The names keep their `x.`. */
export function explorerFields(): URLSearchParams {
  return new URLSearchParams(read()?.filter(isExplorers));
}

/** Replaces the explorer's share of the address by those of the fields whose names begin with `x.`. */
export function setExplorerFields(fields: URLSearchParams): void {
  write([...(read() ?? []).filter(isWorksheets), ...[...fields].filter(isExplorers)]);
}

export function worksheetEntries(): Entry[] {
  const fields = read();
  if (!fields) throw new Error("This link is damaged, or was made by a newer version of the page.");
  const entries: Entry[] = [];
  let style = FIRST_STYLE;
  for (const [name, text] of fields.filter(isWorksheets)) {
    if (name === "style") style = text;
    else entries.push({ text, style, isStopped: name === "stopped" });
  }
  return entries;
}

export function setWorksheetEntries(entries: readonly Entry[]): void {
  const fields: Field[] = [];
  let style = FIRST_STYLE;
  for (const entry of entries) {
    if (entry.style !== style) fields.push(["style", (style = entry.style)]);
    fields.push([entry.isStopped ? "stopped" : "run", entry.text]);
  }
  write([...fields, ...explorerFields()]);
}
