import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

/** The font's licence asks to go wherever the font does. */
const fontLicence = {
  name: "font-licence",
  generateBundle() {
    const source = readFileSync("node_modules/@fontsource-variable/inter/LICENSE");
    this.emitFile({ type: "asset", fileName: "assets/inter-LICENSE.txt", source });
  },
};

export default defineConfig({
  // Relative addresses, so that the page works from any folder of any site.
  base: "./",
  appType: "mpa",
  build: { modulePreload: false, assetsInlineLimit: 0 },
  plugins: [fontLicence],
});
