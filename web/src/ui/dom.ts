// Small helpers for the document. Text only ever goes in as text.

export function find(selector: string): HTMLElement;
export function find<T extends Element>(selector: string, type: new () => T): T;
export function find(selector: string, type: new () => Element = HTMLElement): Element {
  const element = document.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${selector}`);
}

export function create(tag: string, className = "", ...children: (string | Node)[]): HTMLElement {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

export function createSvg(tag: string, attributes: Record<string, string> = {}): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** Leaves the same text alone, which a screen reader would otherwise announce again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Unlike `disabled`, this lets a button keep the focus when it has just done its last job. */
export function setEnabled(element: HTMLElement, isEnabled: boolean): void {
  element.setAttribute("aria-disabled", String(!isEnabled));
}

/** Finds a button and gives it its action. */
export function button(selector: string, action: () => unknown): HTMLElement {
  const element = find(selector);
  element.addEventListener("click", () => {
    if (element.getAttribute("aria-disabled") !== "true") action();
  });
  return element;
}

/** Makes a button open the hidden file input that follows it. */
export function offerFiles(selector: string, use: (file: File) => Promise<unknown>): void {
  const picker = find(`${selector} + input`, HTMLInputElement);
  button(selector, () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.item(0);
    // Choosing the same file again would not be a change.
    picker.value = "";
    if (file) void use(file);
  });
}

/**
 * The digit on a key, also where Shift or the layout (such as the French) makes it type a symbol.
 * The usual signs for a blank count as 0.
 */
export function digitOf({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
  if (digit !== undefined) return Number(digit);
  return [".", "-", "_"].includes(key) ? 0 : undefined;
}
