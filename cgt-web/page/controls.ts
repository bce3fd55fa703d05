// The box and the buttons around the worksheet, and its ties to the address and to files.

import { announce, byId, onClick, tell } from "./dom.js";
import { Editor } from "./editor.js";
import { type Engine, reasonOf, renewable } from "./engine.js";
import { copy, saveFile } from "./export.js";
import { type Entry, isTooLongForLink, worksheetLink } from "./link.js";
import { request } from "./worksheet-protocol.js";
import { Worksheet } from "./worksheet.js";

const STYLE_KEY = "cgt.style";
/** Some mail and chat programs cut a link that is longer. */
const LONGEST_SAFE_LINK = 2000;
const LARGEST_FILE = 4 << 20;

export function startWorksheet(module: WebAssembly.Module): void {
  // A second worker reads text, so that lines can be added and saved while one is running.
  const clerk = renewable(module);
  const split = async (text: string) => (await request(clerk(), "split", { text }).catch(() => [text])).map(entryOf);
  const worksheet = new Worksheet(module, { split });
  const submit = (text: string) => {
    announce("");
    tell("");
    void split(text).then((entries) => {
      worksheet.add(entries);
    });
  };
  new Editor(byId("entry-form", HTMLFormElement), byId("entry", HTMLTextAreaElement), {
    history: () => worksheet.entries.map((entry) => entry.text),
    complete: (text) => worksheet.complete(text),
    submit,
  });
  for (const example of document.querySelectorAll("#examples button")) {
    example.addEventListener("click", () => {
      submit(example.textContent);
    });
  }

  onClick("stop", () => {
    worksheet.stop();
  });
  addEventListener("keydown", ({ key, defaultPrevented }) => {
    if (key === "Escape" && !defaultPrevented) worksheet.stop();
  });
  onClick("run-rest", () => {
    worksheet.runTheRest();
    byId("stop", HTMLElement).focus();
  });
  onClick("clear", () => {
    if (worksheet.entries.length > 0) startAgain(worksheet, [], "Cleared.");
  });
  onClick("share", () => void share());
  onClick("save-file", () => void save(worksheet, clerk()).catch(tellFailure("The worksheet could not be saved")));
  const chooser = byId("file", HTMLInputElement);
  onClick("open-file", () => {
    chooser.click();
  });
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) open(file, worksheet, clerk()).catch(tellFailure(`${file.name} could not be opened`));
    chooser.value = "";
  });

  addEventListener("hashchange", () => {
    follow(worksheet);
  });
  follow(worksheet);
  rememberStyle(worksheet.entries.at(-1)?.style);
}

function entryOf(text: string): Entry {
  return { text, style: byId("style", HTMLSelectElement).value, isStopped: false, looks: [] };
}

function tellFailure(what: string): (error: unknown) => void {
  return (error) => {
    tell(`${what}: ${reasonOf(error)}.`);
  };
}

/** Shows the worksheet that the address holds. */
function follow(worksheet: Worksheet): void {
  const { entries, fault } = worksheetLink();
  const key = (entry: Entry) => [entry.text, entry.style, entry.isStopped, entry.looks];
  if (entries && JSON.stringify(entries.map(key)) !== JSON.stringify(worksheet.entries.map(key))) {
    worksheet.replace(entries);
    tell("");
  }
  announce(fault);
}

function startAgain(worksheet: Worksheet, entries: Entry[], news: string): void {
  const hadLines = worksheet.entries.length > 0;
  if (hadLines) history.pushState(history.state, "", location.href);
  announce("");
  worksheet.replace(entries);
  worksheet.linesChanged();
  tell(hadLines ? `${news} The browser's Back button brings the last worksheet back.` : news);
}

/** Starts with the style that was last chosen, or else with that of the link. */
function rememberStyle(linked: string | undefined): void {
  const menu = byId("style", HTMLSelectElement);
  let stored: string | null = null;
  try {
    const storage = localStorage;
    stored = storage.getItem(STYLE_KEY);
    menu.addEventListener("change", () => {
      storage.setItem(STYLE_KEY, menu.value);
    });
  } catch {
    // A browser may be set to store nothing.
  }
  menu.value = stored ?? linked ?? "";
  if (menu.selectedIndex < 0) menu.selectedIndex = 0;
}

async function share(): Promise<void> {
  const { href } = location;
  if (isTooLongForLink()) tell("This worksheet is too long for a link. Save it as a file instead.");
  else if (!(await copy(href))) tell("The link could not be copied. It is the address in the address bar.");
  else if (href.length <= LONGEST_SAFE_LINK) tell("The link has been copied.");
  else tell("The link has been copied. It is long, and some programs cut such a link short. A file is safer.");
}

async function save(worksheet: Worksheet, clerk: Engine): Promise<void> {
  const lines = worksheet.entries.map(({ text, isStopped }) => ({ text, is_stopped: isStopped }));
  if (lines.length === 0) throw new Error("it has no lines");
  const { script, commented } = await request(clerk, "write_file", { lines });
  saveFile("worksheet.cgt", script);
  tell(commented > 0 ? "Saved. Lines that were stopped or unfinished are comments in the file." : "Saved.");
}

async function open(file: File, worksheet: Worksheet, clerk: Engine): Promise<void> {
  if (file.size > LARGEST_FILE) throw new Error(`it is over ${String(LARGEST_FILE >> 20)} MiB; the cgt command can run it`);
  const lines = await request(clerk, "read_file", { bytes: [...new Uint8Array(await file.arrayBuffer())] });
  if (lines.length === 0) throw new Error("it is empty");
  startAgain(worksheet, lines.map(entryOf), `Opened ${file.name}.`);
}
