// Keeping the keyboard's place among buttons that come and go.

const DIRECTIONS: Record<string, [number, number]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Focuses the button with the least finite distance from a point, and says whether there was one. */
function focusNearest(container: Element, [x, y]: [number, number], distance: (dx: number, dy: number) => number): boolean {
  let [nearest, least]: [HTMLElement | undefined, number] = [undefined, Infinity];
  for (const button of container.querySelectorAll("button")) {
    const at = centre(button);
    const far = distance(at[0] - x, at[1] - y);
    if (far < least) [nearest, least] = [button, far];
  }
  nearest?.focus({ preventScroll: distance === Math.hypot });
  return nearest?.matches(":focus") ?? false;
}

/** Replaces what a container holds. If the focus was in it, it goes to the nearest new button, or else to `fallback`. */
export function refill(container: HTMLElement, children: Node[], fallback: HTMLElement): void {
  const focused = container.querySelector(":focus");
  const place = focused && centre(focused);
  container.replaceChildren(...children);
  if (place && !focusNearest(container, place, Math.hypot)) fallback.focus({ preventScroll: true });
}

/** Lets the arrow keys move among a container's buttons. */
export function steerByArrows(container: HTMLElement): void {
  container.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || !(event.target instanceof HTMLButtonElement)) return;
    const [right, down] = direction;
    event.preventDefault();
    focusNearest(container, centre(event.target), (dx, dy) => {
      const [along, aside] = [dx * right + dy * down, Math.abs(dx * down - dy * right)];
      return along > 2 ? along + 3 * aside : Infinity;
    });
  });
}

/** Unlike `disabled`, this leaves a button the focus. */
export function setIdle(button: Element, isIdle: boolean): void {
  button.setAttribute("aria-disabled", String(isIdle));
}
