// Joins the parts of the page.

import { announce, byId, onClick } from "./dom.js";
import { Editor } from "./editor.js";
import { reasonOf, renewable } from "./engine.js";
import { worksheetEntries } from "./link.js";
import { Play } from "./play.js";
import { Worksheet } from "./worksheet.js";

async function start(): Promise<void> {
  // Not every static host gives the type that streaming compilation insists on.
  const response = await fetch(new URL("cgt.wasm", import.meta.url));
  if (!response.ok) throw new Error(`cgt.wasm gave status ${String(response.status)}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());

  // A second worker, so that games go on while the worksheet is busy.
  const helper = renewable(module);
  const worksheet: Worksheet = new Worksheet(module, (text) => {
    editor.edit(text);
  });
  const submit = (text: string) => {
    const style = byId("style", HTMLSelectElement).value;
    announce("");
    void helper()
      .ask("split", { text })
      .catch(() => [text])
      .then((lines) => {
        worksheet.add(lines.map((line) => ({ text: line, style, isStopped: false })));
      });
  };
  const editor = new Editor({ history: () => worksheet.history, complete: (text) => worksheet.complete(text), submit });
  new Play(helper);

  for (const example of document.querySelectorAll("#examples button")) {
    example.addEventListener("click", () => {
      submit(example.textContent);
    });
  }
  onClick("stop", () => {
    worksheet.stop();
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") worksheet.stop();
  });
  onClick("clear", () => {
    history.pushState(null, "", location.href);
    worksheet.replace([]);
    announce("Cleared. The browser's Back button brings the worksheet back.");
  });
  onClick("share", () => void share());

  const restore = () => {
    try {
      worksheet.replace(worksheetEntries());
      announce("");
    } catch (error) {
      announce(reasonOf(error));
    }
  };
  addEventListener("hashchange", restore);
  restore();
  byId("main", HTMLElement).inert = false;
}

async function share(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    announce("The link to this worksheet has been copied.");
  } catch {
    announce("The link could not be copied. It is the address in the address bar.");
  }
}

start().catch((error: unknown) => {
  announce(`The page could not start: ${reasonOf(error)}`);
});
