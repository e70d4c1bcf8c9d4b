// Drives the HTML report in headless Chromium:
//   GRIDCHECK=path/to/gridcheck node --test tests/page/page.test.js
// CHROMIUM names the browser if it is not `chromium` on PATH.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "gridcheck-page-"));
const binary = resolve(process.env.GRIDCHECK);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const gridcheck = (words, input) => spawnSync(binary, words, { cwd: folder, input, encoding: "utf8", maxBuffer: 1 << 26 }).stdout;
const pixels = (page, id = "board") =>
  page.evaluate((id) => new Promise((done) => requestAnimationFrame(() => done(document.getElementById(id).toDataURL()))), id);

/** Opens the page that a command writes, and fails on any error, dialog or request. */
async function withPage([command, ...words], input, options, use) {
  gridcheck([command, "--html", "page.html", ...words], input);
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  const page = await context.newPage();
  const url = pathToFileURL(join(folder, "page.html")).href;
  const trouble = [];
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("dialog", (dialog) => trouble.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.url() !== url && trouble.push(request.url()));
  await page.goto(url);
  await page.getByText("start", { exact: true }).waitFor({ state: "attached" });
  await use(page);
  assert.deepEqual(trouble, []);
  await context.close();
}

test("steps follow the slider, the keys and the play button, and the input is copied", () =>
  withPage(["check", "escape", "--mistake", "den-only-guard"], "", {}, async (page) => {
    assert.equal(await page.textContent("h1"), "wrong answer");
    const start = await pixels(page);
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.textContent("#step-name"), "minute 1 of 2");
    assert.notEqual(await pixels(page), start);
    await page.fill("#step", "0");
    assert.equal(await pixels(page), start);
    await page.click("#play");
    await page.getByText("minute 2 of 2").waitFor();
    await page.click("#copy");
    await page.getByText("Copied").waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "1 3\nS.D\n");
  }));

test("file names and output stay text", () => {
  const markup = "</script><img src=x onerror=alert(1)>";
  const name = "<img src=x onerror=alert(2)>.sh";
  writeFileSync(join(folder, name), `echo '${markup}'`);
  return withPage(["check", "escape", "--", "sh", name], "", {}, async (page) => {
    assert.equal(await page.textContent(".bad pre"), markup);
    assert.ok((await page.textContent("#context")).includes(name));
    assert.equal(await page.locator("img").count(), 0);
  });
});

test("the full-size snake has a close-up of every wave", () => {
  const snake = gridcheck(["gen", "sandcastle", "--shape", "snake", "--size", "1000x1000"]);
  return withPage(["explain", "sandcastle"], snake, {}, async (page) => {
    assert.ok(statSync(join(folder, "page.html")).size < 200_000);
    const start = await pixels(page, "lens");
    await page.keyboard.press("End");
    assert.equal(await page.textContent("#step-name"), "wave 992,015 of 992,015");
    assert.notEqual(await pixels(page, "lens"), start);
  });
});

test("every problem fits a phone in dark mode", async () => {
  for (const line of gridcheck(["list", "--json"]).trim().split("\n")) {
    const { problem } = JSON.parse(line);
    const map = gridcheck(["gen", problem, "--seed", "1", "--shape", "blobs", "--size", "24x40"]);
    await withPage(["explain", problem], map, { viewport: { width: 360, height: 700 }, colorScheme: "dark" }, async (page) => {
      await pixels(page);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360), problem);
      assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(20, 22, 26)");
    });
  }
});
