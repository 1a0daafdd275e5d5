// Checks on what comes from storage or a file, which may be anything.

export function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const isListOf = <T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] =>
  Array.isArray(value) && value.every(isItem);

/** Whether it has an item for each cell. */
export const isPerCell = <T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] =>
  isListOf(value, isItem) && value.length === 81;

export const isGrid = (value: unknown): value is string =>
  typeof value === "string" && /^[1-9.]{81}$/.test(value);
