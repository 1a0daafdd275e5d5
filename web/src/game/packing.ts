// Text as one word of an address: zlib, in Base64 for URLs. Its checksum matters as much as its size,
// as a puzzle's text that is cut short may be another puzzle, with fewer rules.

/** The engine's own limit for a puzzle's text. */
const MOST_BYTES = 2 ** 20;
/** A browser inflates all that it is handed at once, and zlib can give 1,032 bytes for one. */
const PIECE_BYTES = 1024;

export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The error is a clause. */
export async function unpack(word: string): Promise<string | { error: string }> {
  let [at, size] = [0, 0];
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, out) =>
      (size += chunk.length) > MOST_BYTES ? out.error() : out.enqueue(chunk),
  });
  try {
    const binary = atob(word.replaceAll("-", "+").replaceAll("_", "/"));
    const pieces = new ReadableStream<BufferSource>({
      pull(out) {
        const piece = binary.slice(at, (at += PIECE_BYTES));
        if (piece) out.enqueue(Uint8Array.from(piece, (byte) => byte.charCodeAt(0)));
        else out.close();
      },
    });
    const stream = pieces.pipeThrough(new DecompressionStream("deflate"));
    return await new Response(stream.pipeThrough(limit)).text();
  } catch {
    const isTooLarge = size > MOST_BYTES;
    return {
      error: `it is ${isTooLarge ? "larger than the limit of 1 MiB" : "cut short or damaged"}`,
    };
  }
}
