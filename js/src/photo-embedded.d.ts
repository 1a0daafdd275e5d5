/** photo.wasm, gzipped and in Base64. The build writes it. */
declare const base64: string;
export default base64;
