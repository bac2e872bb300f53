// See ../phones, which gives this a display and a saves folder.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const [bin, shots] = process.argv.slice(2);
const saves = process.env.PAKLI_SAVES;
const run = (program, ...words) => execFileSync(program, words, { encoding: "utf8" }).trim();
const table = (...words) => run(`${bin}/pakli-cli`, "table", ...words);
const latest = (start) => {
  const files = readdirSync(`${saves}/autosave`).filter((name) => name.startsWith(start) && /\.(ron|json)$/.test(name));
  return files.map((name) => `${saves}/autosave/${name}`).sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
};
const saved = () => JSON.parse(table("show", latest("table-"), "--json"));

let pakli = null;
process.on("exit", () => pakli?.kill("SIGKILL"));

/** Starts the window, clicks Play on phones at this height, and returns the link. */
async function startWindow(language, buttonY, ...file) {
  pakli?.kill("SIGKILL");
  await sleep(500);
  pakli = spawn(`${bin}/pakli`, file, { stdio: "inherit", env: { ...process.env, LANG: language } });
  const window = run("timeout", "60", "xdotool", "search", "--sync", "--onlyvisible", "--name", "^Pakli$");
  run("xdotool", ...`windowmove ${window} 0 0 windowfocus --sync ${window} sleep 3 mousemove 1130 ${buttonY} sleep 0.5 click 1 sleep 2`.split(" "));
  const { code, port } = JSON.parse(readFileSync(latest("phones-")));
  return `http://127.0.0.1:${port}/${code}/`;
}

const browser = await chromium.launch({
  executablePath: run("sh", "-c", "command -v chromium"),
  args: ["--disable-background-networking", "--disable-component-update"],
});

async function phone(link, name, locale, [width, height]) {
  const context = await browser.newContext({ locale, viewport: { width, height }, isMobile: true, hasTouch: true, deviceScaleFactor: 2 });
  const page = await context.newPage();
  page.on("pageerror", (error) => assert.fail(error));
  page.on("request", (request) => assert(request.url().startsWith(link)));
  await page.goto(link);
  await page.getByRole("button", { name }).tap();
  await page.locator(".hand .card").first().waitFor();
  return page;
}

/** Takes a picture, and checks that nothing scrolls sideways and that a finger can hit every button. */
async function look(page, name) {
  await sleep(700);
  await page.screenshot({ path: `${shots}/${name}.png` });
  const faults = await page.evaluate(() => {
    const boxes = [...document.querySelectorAll("button")].map((button) => [button.textContent, button.getBoundingClientRect()]);
    return boxes.filter(([, box]) => box.width > 0 && (box.width < 43 || box.height < 43 || box.left < 0 || box.right > innerWidth + 1));
  });
  assert.deepEqual(faults, [], name);
}

const lookAtWindow = (name) => run("import", "-window", "root", "-crop", "1280x800+0+0", `${shots}/${name}.png`);

/** Plays a card that can be played, or else discards one. */
async function move(page) {
  const playable = page.locator(".hand .card:not(.dim)");
  await ((await playable.count()) ? playable : page.locator(".hand .card")).first().tap();
  await sleep(200);
  const before = saved().moves;
  for (let taps = 0; saved().moves === before; taps++) {
    assert(taps < 3, "a card, a target and a pick make a move");
    await page.locator(".choices button:enabled").first().tap();
    await sleep(500);
  }
}

mkdirSync(saves, { recursive: true });
table("new", `${saves}/game.ron`, "--players", "Anna,Béla,Csilla:greedy", "--rounds", "6", "--seed", "3");
let link = await startWindow("C", 733, `${saves}/game.ron`);
lookAtWindow("window-waiting");
let pages = { Anna: await phone(link, "Anna", "en-GB", [390, 750]), Béla: await phone(link, "Béla", "hu-HU", [320, 568]) };
for (let turns = 0; !saved().over; ) {
  const page = pages[saved().turn];
  if (!page) {
    await sleep(300);
    continue;
  }
  await page.locator("body.turn").waitFor();
  if (++turns === 3) await page.reload();
  if (turns === 5) {
    const confirmed = saved().moves;
    assert.equal(await startWindow("hu_HU.UTF-8", 733), link);
    assert.equal(saved().moves, confirmed);
    await page.locator("#trouble:empty").waitFor({ state: "attached" });
  }
  await page.locator(".choices button").first().waitFor();
  if (turns === 7) {
    await look(pages.Anna, "game-en");
    await look(pages.Béla, "game-hu");
    lookAtWindow("window-game-hu");
  }
  await move(page);
}
await pages.Anna.getByRole("button", { name: "Table" }).tap();
await pages.Anna.locator("#status", { hasText: "win" }).waitFor();
await look(pages.Anna, "game-over-en");

table("new", `${saves}/open.ron`, "--open", "--cards", "saves/examples/sheet-classic-en.csv", "--hand", "5", "--players", "Anna,Béla", "--seed", "3");
await Promise.all(Object.values(pages).map((page) => page.close()));
link = await startWindow("C", 695, `${saves}/open.ron`);
pages = { Anna: await phone(link, "Anna", "en-GB", [390, 750]), Béla: await phone(link, "Béla", "hu-HU", [667, 340]) };
for (const [page, names] of [
  [pages.Anna, ["Play", "Draw a card", "Play face down", "Pass the turn to Béla"]],
  [pages.Béla, ["Kijátszom", "Középre"]],
]) {
  for (const name of names) {
    await page.getByRole("button", { name, exact: true }).tap();
    await sleep(500);
  }
}
await look(pages.Anna, "open-en");
await look(pages.Béla, "open-sideways-hu");
await pages.Anna.getByRole("button", { name: "Table", exact: true }).tap();
await pages.Anna.getByRole("button", { name: "Béla’s Points +1" }).tap();
await look(pages.Anna, "open-table-en");
await pages.Anna.locator(".zone .card").first().tap();
await look(pages.Anna, "open-card-en");
await pages.Anna.getByRole("button", { name: "Turn sideways" }).tap();
await sleep(500);
assert.equal(saved().moves, 8);
lookAtWindow("window-open");
await browser.close();
process.exit();
