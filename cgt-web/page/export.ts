// Taking things out of the page: to the clipboard, or as a file.

import { button, make, tell } from "./dom.js";

/** How long a download has to start, and how long a button says that it has copied, in milliseconds. */
const DOWNLOAD_TIME = 60_000;
const COPIED_TIME = 1500;

export function saveFile(name: string, contents: Blob | string): void {
  const link = make("a", "");
  // With no type of text, no browser adds `.txt` to the name.
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, DOWNLOAD_TIME);
}

/** Says whether the browser allowed it. A page that is served without HTTPS has no clipboard. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Where the text cannot be copied, the button saves it as a file. */
export function copyButton(label: string, text: string, file: string): HTMLElement {
  const element = button("quiet", label, () => {
    void copy(text).then((isCopied) => {
      if (isCopied) {
        element.textContent = "Copied";
        setTimeout(() => (element.textContent = label), COPIED_TIME);
      } else {
        saveFile(file, text);
        tell(`The browser does not let this page copy, so the text was saved as ${file}.`);
      }
    });
  });
  return element;
}
