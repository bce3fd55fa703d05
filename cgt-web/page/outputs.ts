// How each kind of output looks.

import { button, make } from "./dom.js";
import type { Message, Output } from "./protocol.js";

const remark = (text: string) => make("p", "remark", text);

function message(kind: string, { text, place, remarks }: Message): HTMLElement {
  const quoted = place ? [make("pre", "place", place[0], make("mark", "", place[1] || " "), place[2])] : [];
  return make("div", kind, make("p", "", make("strong", "", `${kind}: `), text), ...quoted, ...remarks.map(remark));
}

/** An image can run no script and fetch nothing, whatever its SVG holds. */
function picture(svg: string, description: string): HTMLElement {
  const image = make("img", "");
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  image.alt = description;
  const save = make("a", "remark", "Save as SVG");
  save.href = image.src;
  save.download = "picture.svg";
  return make("figure", "", image, save);
}

/** `onOffer` is given the name of a function to pass the line to. */
export function render(output: Output, onOffer: (name: string) => void): HTMLElement {
  switch (output.kind) {
    case "value": {
      const offers = output.offers.map((name) =>
        button("quiet", name, () => {
          onOffer(name);
        }),
      );
      const footer = make("div", "footer", ...output.remarks.map(remark), ...offers);
      return make("div", "", make("pre", "value", output.text), footer);
    }
    case "picture":
      return picture(output.svg, output.description);
    case "print":
      return make("pre", "print", output.text);
    case "note":
    case "error":
      return message(output.kind, output);
  }
}
