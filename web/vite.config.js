import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { defineConfig } from "vite";

const LICENCE = "assets/inter-LICENSE.txt";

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
      const loaded = [...files.keys()].filter((name) => name !== LICENCE);
      const addresses = loaded.map((name) => (name === "index.html" ? "./" : name));
      const source = [
        `const BUILD = "${hash.digest("hex").slice(0, 16)}";`,
        `const FILES = ${JSON.stringify(addresses)};`,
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
  plugins: [fontLicence, serviceWorker],
});
