// How each kind of output looks.

import { button, make } from "./dom.js";
import { copyButton, saveFile } from "./export.js";
import { boards, picture, scroller } from "./pictures.js";
import type { HelpBlock, Message, Output, Type, ValueOutput } from "./worksheet-protocol.js";

/** What can be done with a value. */
export interface Offers {
  buttons: HTMLElement[];
  saveWhole: () => void;
}

const TAGS = { raised: "sup", lowered: "sub", bold: "strong", fraction: "span", term: "span" } as const;

export const remark = (text: string): HTMLElement => make("p", "remark", text);

function message(kind: string, { text, place, remarks }: Message): HTMLElement {
  const quoted = place ? [make("pre", "place", place[0], make("mark", "", place[1] || " "), place[2])] : [];
  return make("div", kind, make("p", "", make("strong", "", `${kind}: `), text), ...quoted, ...remarks.map(remark));
}

export function typeset(type: Type): Node | string {
  return typeof type === "string" ? type : make(TAGS[type.set], type.set, ...type.parts.map(typeset));
}

function value(output: ValueOutput, { buttons, saveWhole }: Offers): HTMLElement {
  const text = make("pre", "value", output.text);
  const spellings = make("div", "spellings", output.is_table ? scroller(text, "table") : text);
  if (output.book?.length === 1 && output.book[0] === output.text) {
    text.classList.add("book");
  } else if (output.book) {
    const book = make("div", "book", ...output.book.map(typeset));
    // The text beside it says the same, and reads aloud better.
    book.ariaHidden = "true";
    spellings.prepend(book);
  }
  const take = output.is_cut ? button("quiet", "Save all", saveWhole) : copyButton("Copy", output.text, "result.txt");
  const footer = make("div", "footer", ...output.remarks.map(remark), take, ...buttons);
  // A lone Copy needs no row of its own.
  return make("div", footer.children.length > 1 ? "" : "spellings", spellings, footer);
}

function printed(text: string, rest: string): HTMLElement {
  const save = button("quiet", "Save all", () => {
    saveFile("printed.txt", `${text}${rest}\n`);
  });
  const footer = rest ? [remark("cut short"), save] : [copyButton("Copy", text, "printed.txt")];
  return make("div", "", make("pre", "print", text), make("div", "footer", ...footer));
}

function helpBlock(block: HelpBlock): HTMLElement {
  const withCode = (text: string) => text.split("`").map((part, place) => (place % 2 ? make("code", "", part) : part));
  if (block.kind !== "table") {
    return block.kind === "code" ? make("pre", "", block.text) : make("p", "", ...withCode(block.text));
  }
  const row = (cells: string[]) =>
    make("div", `topic of-${String(cells.length)}`, ...cells.map((cell) => make("span", "", ...withCode(cell))));
  return make("div", "", ...block.rows.map(row));
}

export function render(output: Output, offers: Offers): HTMLElement {
  switch (output.kind) {
    case "value":
      return value(output, offers);
    case "boards":
      return boards(output.boards);
    case "picture":
      return picture(output, output.tikz);
    case "help":
      return make("div", "help", ...output.blocks.map(helpBlock));
    case "print":
      return printed(output.text, output.rest);
    case "note":
    case "error":
      return message(output.kind, output);
  }
}
