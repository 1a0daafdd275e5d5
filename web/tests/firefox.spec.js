// One pass through every mode in Firefox. Playwright needs a build of its own, or commands that the
// ESR lacks, so this speaks WebDriver BiDi to an ordinary Firefox.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { WebSocket } from "ws";
import { CHAIN, CLASSIC, KILLER, KILLER_SOLUTION, SOLUTION, linkOf, withCell } from "./puzzles.js";
import { test as base, expect } from "./support.js";

const addressOf = (firefox) =>
  new Promise((resolve, reject) => {
    let log = "";
    firefox.stderr.on("data", (text) => {
      const address = /listening on (ws:\S+)\s/.exec((log += text));
      if (address) resolve(address[1]);
    });
    firefox.on("error", reject).on("exit", () => reject(new Error(`Firefox ended: ${log}`)));
  });

/** Gives a function that sends a command to a new tab. */
async function connect(address, onError) {
  const socket = new WebSocket(`${address}/session`).on("error", onError);
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    if (message.params?.level === "error") onError(message.params.text);
    socket.emit(`answer ${message.id}`, message);
  });
  await once(socket, "open");
  let count = 0;
  async function send(method, params) {
    const id = (count += 1);
    socket.send(JSON.stringify({ id, method, params }));
    const [{ result, message }] = await once(socket, `answer ${id}`);
    if (!result) throw new Error(`${method}: ${message}`);
    return result;
  }
  await send("session.new", { capabilities: {} });
  await send("session.subscribe", { events: ["log.entryAdded"] });
  // The first tab leaves the focus in the address bar, where the page gets no focus events.
  const { context } = await send("browsingContext.create", { type: "tab" });
  return (method, params) => send(method, { context, target: { context }, ...params });
}

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this.
  send: async ({}, use, testInfo) => {
    const profile = testInfo.outputPath("profile");
    mkdirSync(profile);
    const options = ["--headless", "--profile", profile, "--remote-debugging-port", "0"];
    const firefox = spawn(process.env.FIREFOX, options, { stdio: ["ignore", "ignore", "pipe"] });
    const problems = [];
    try {
      await use(await connect(await addressOf(firefox), (problem) => problems.push(problem)));
      // Firefox logs a cancelled question although the page has handled it.
      expect(problems.filter((it) => it !== "Error: cancelled")).toEqual([]);
    } finally {
      if (firefox.kill()) await once(firefox, "exit");
    }
  },
});

test("in Firefox a puzzle is typed, solved, played, kept, explained and watched, and a killer is played", async ({
  send,
  site,
}) => {
  async function run(script, argument) {
    const expression = `JSON.stringify((${script})(${JSON.stringify(argument)}) ?? null)`;
    const { result } = await send("script.evaluate", { expression, awaitPromise: false });
    return JSON.parse(result.value);
  }
  const act = (type, actions) =>
    send("input.performActions", { actions: [{ type, id: type, actions }] });
  const type = (text) =>
    act(
      "key",
      text.split("").flatMap((value) => ["keyDown", "keyUp"].map((it) => ({ type: it, value }))),
    );
  async function click(selector) {
    await expect.poll(() => run(middleOf, selector)).not.toBeNull();
    const place = await run(middleOf, selector);
    const press = ["pointerDown", "pointerUp"].map((it) => ({ type: it, button: 0 }));
    await act("pointer", [{ type: "pointerMove", ...place }, ...press]);
  }
  const expectText = (selector, text) => expect.poll(() => run(textOf, selector)).toBe(text);
  const expectDigits = (grid) => expect.poll(() => run(digits)).toBe(grid);

  await send("browsingContext.setViewport", { viewport: { width: 1366, height: 650 } });
  await send("browsingContext.navigate", { url: site, wait: "complete" });
  await expectText("#title", "Enter your puzzle");
  await click(".cell");
  await type(CLASSIC);
  await expectText("#detail", "Easy · rated 1.2 · 30 clues");
  await click("#solve");
  await expectDigits(SOLUTION);

  await click("#start-playing");
  await click(".cell:nth-child(3)");
  await type("4");
  await expectText("#title", "50 cells to go");
  await send("browsingContext.reload", { wait: "complete" });
  await expectDigits(withCell(CLASSIC, "r1c3", 4));
  await click("#hint");
  await expectText("#title", "Where to look");

  await send("browsingContext.navigate", { url: `${site}#p=${CHAIN}`, wait: "complete" });
  await expectDigits(CHAIN);
  await click("#tab-explain");
  await click("#path-hardest");
  await expectText("#title", "XY-Chain");
  expect(await run(middleOf, "#point")).not.toBeNull();

  await click("#tab-watch");
  await click("#step");
  await expectText("#tries", "1");

  await send("browsingContext.navigate", { url: site + linkOf(KILLER), wait: "complete" });
  await expectText("#title", "One solution");
  await expectText("#over", "6774655");
  await click("#solve");
  await expectDigits(KILLER_SOLUTION);
  await click("#start-playing");
  await click(".cell");
  await type("2c");
  await expectText("#title", "1 mistake");
});

// These run in the page.

/** Only of an element that is enabled, and in view at its middle. */
function middleOf(selector) {
  const element = document.querySelector(`${selector}:not([aria-disabled=true])`);
  if (!element) return null;
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

function textOf(selector) {
  return document.querySelector(selector).textContent;
}

function digits() {
  const cells = [...document.querySelectorAll("#grid .cell")];
  return cells.map((cell) => cell.querySelector(".digit")?.textContent ?? ".").join("");
}
