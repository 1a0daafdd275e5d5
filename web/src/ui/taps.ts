// A tap may open or close a dialog, put one button in another's place, or give a button another
// job. The second half of a double tap must not then press what has come under the finger.

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 30;

const controlOf = (target: EventTarget | null): Element | null =>
  target instanceof Element ? (target.closest("button, .cell") ?? target) : null;

const labelOf = (control: Element | null): unknown =>
  control?.matches("button") && control.textContent;

export function ignoreStrayTaps(): void {
  let last: { click: MouseEvent; control: Element | null; label: unknown } | undefined;
  let isTouch = false;

  function isStray({ detail, timeStamp, x, y }: MouseEvent): boolean {
    // A click from the keyboard has a count of 0.
    if (!last || detail === 0) return false;
    const { click, control, label } = last;
    // Not every browser counts taps as it counts clicks.
    const isSoon = timeStamp - click.timeStamp < DOUBLE_TAP_MS;
    const isNear = Math.hypot(x - click.x, y - click.y) < FINGER_PX;
    const isSecond = isNear && (isTouch ? isSoon : detail > 1);
    if (!isSecond) return false;
    const beneath = controlOf(document.elementFromPoint(click.x, click.y));
    return beneath !== control || labelOf(beneath) !== label;
  }

  function screen(event: MouseEvent): void {
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click" && event.detail > 0) {
      const control = controlOf(event.target);
      last = { click: event, control, label: labelOf(control) };
    }
  }

  addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"), true);
  // A cell is selected by the focus, which comes with mousedown.
  addEventListener("mousedown", screen, true);
  addEventListener("click", screen, true);
}
