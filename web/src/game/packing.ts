// Text as one word of an address: zlib, in Base64 for URLs. Its checksum matters as much as its size,
// as a puzzle's text that is cut short may be another puzzle, with fewer rules.

/** The engine's own limit for a puzzle's text. */
const MOST_BYTES = 2 ** 20;

export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Gives nothing if the word is damaged, or holds too much. */
export async function unpack(word: string): Promise<string | undefined> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, out) =>
      (size += chunk.length) > MOST_BYTES ? out.error() : out.enqueue(chunk),
  });
  try {
    const binary = atob(word.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
    const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(stream.pipeThrough(limit)).text();
  } catch {
    return undefined;
  }
}
