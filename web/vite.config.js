import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";
import { defineConfig } from "vite";

const FONT = "node_modules/.cache/inter.woff2";
const LICENCE = "assets/inter-LICENSE.txt";

/** What the page fetches only when it is needed. */
const EXTRA = /^assets\/(full|photo-worker)-/;

/** The page's own words need only these. A title's other letters come from the system's font. */
const LETTERS = `${String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at))}\u00a0·×–—‘’“”…−↑↓`;

/** Cuts the font to about half. It is written where the styles look for it. */
const font = {
  name: "font",
  async buildStart() {
    if (existsSync(FONT) && statSync(FONT).mtime > statSync("vite.config.js").mtime) return;
    const whole = "node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
    const options = { targetFormat: "woff2", variationAxes: { wght: { min: 350, max: 700 } } };
    mkdirSync("node_modules/.cache", { recursive: true });
    writeFileSync(FONT, await subsetFont(readFileSync(whole), LETTERS, options));
  },
};

/** The font's licence asks to go wherever the font does. */
const fontLicence = {
  name: "font-licence",
  generateBundle() {
    const source = readFileSync("node_modules/@fontsource-variable/inter/LICENSE");
    this.emitFile({ type: "asset", fileName: LICENCE, source });
  },
};

/** The service worker is told the page's files. It differs whenever they do, and so is renewed. */
const serviceWorker = {
  name: "service-worker",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const files = new Map([
        ...Object.values(bundle).map((file) => [file.fileName, file.code ?? file.source]),
        ...readdirSync("public").map((name) => [name, readFileSync(`public/${name}`)]),
      ]);
      const hash = createHash("sha256");
      for (const content of files.values()) hash.update(content);
      const loaded = [...files.keys()].filter((name) => name !== LICENCE && !EXTRA.test(name));
      const addresses = loaded.map((name) => (name === "index.html" ? "./" : name));
      const source = [
        `const BUILD = "${hash.digest("hex").slice(0, 16)}";`,
        `const FILES = ${JSON.stringify(addresses)};`,
        `const EXTRAS = ${JSON.stringify([...files.keys()].filter((name) => EXTRA.test(name)))};`,
        readFileSync("src/service-worker.js", "utf8"),
      ].join("\n");
      this.emitFile({ type: "asset", fileName: "service-worker.js", source });
    },
  },
};

export default defineConfig({
  // Relative addresses, so that the page works from any folder of any site.
  base: "./",
  appType: "mpa",
  build: { modulePreload: false, assetsInlineLimit: 0 },
  plugins: [font, fontLicence, serviceWorker],
});
