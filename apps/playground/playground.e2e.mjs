// Drives the built page in Chromium. With SCREENSHOTS=FOLDER, it also leaves pictures there.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium, serve } from "../../tooling/runtimes/chromium.mjs";

const PATIENCE = { timeout: 60_000 };
const DESKTOP = { viewport: { width: 1280, height: 760 } };
const PHONE = { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true };

let browser;
let site;

beforeAll(async () => {
  execFileSync(process.execPath, [join(import.meta.dirname, "site.mjs"), "--build"]);
  // The page brings the rest of its policy with it.
  site = await serve(join(import.meta.dirname, "dist"), "script-src 'self' 'wasm-unsafe-eval'");
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  site?.close();
});

/** A new tab at its first prompt. Any error on its console fails the test. */
async function visit(device = DESKTOP) {
  const page = await browser.newPage({ ...device, deviceScaleFactor: process.env.SCREENSHOTS ? 2 : 1 });
  page.setDefaultTimeout(PATIENCE.timeout);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  const textOf = (selector) => expect.poll(() => page.locator(selector).innerText(), PATIENCE);
  const button = (name) => page.getByRole("button", { name });
  const becomes = (activity) => textOf("#activity").toBe(activity);
  await page.goto(site.url);
  await becomes("ready");
  return {
    page,
    button,
    becomes,
    textOf,
    screen: () => textOf(".xterm-rows"),
    file: (name) => page.getByRole("treeitem", { name, exact: true }),
    async type(command) {
      await page.locator(".xterm textarea").focus();
      await page.keyboard.insertText(command);
      await page.keyboard.press("Enter");
    },
    async example(name) {
      await button(name).click();
      await becomes("ready");
    },
    async picture(name) {
      if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
    },
  };
}

test("the examples run, and their changes are shown", async () => {
  const { example, screen, textOf, file, picture } = await visit();
  await textOf("#contents").toContain("# The tea shop");
  await textOf(".changes").toContain("What each command changes will show here");
  await example("Count errors in a log");
  await screen().toMatch(/\d+ 404 \/teas\/coffee/);
  await example("Total a CSV");
  await screen().toMatch(/oolong\s+72\.00/);
  await example("Make an archive");
  await textOf("#contents").toContain("00000000: 1f8b");
  await file("orders.csv").click();
  await textOf("#contents").toContain("date,customer,tea");
  await example("Query JSON");
  await screen().toContain('{"name":"Zoë","city":"Zürich"}');
  await example("Edit YAML");
  await textOf(".row.added >> nth=0").toContain("workers: 8 # one for each core");
  await example("Rename in every file");
  await textOf(".step >> nth=0").toMatch(/cart\.js.*checkout\.js/s);
  await textOf(".row.removed").toContain("calcTotal");
  await picture("playground");
});

test("undo and redo move the files and the shell's state together", async () => {
  const { type, example, button, becomes, screen, textOf } = await visit();
  await type("tea=green; cd data");
  await textOf("#steps").toContain("the shell's variables");
  await example("Delete everything");
  await textOf("#tree").not.toContain("orders.csv");
  await button("Undo").click();
  await type("echo $tea $(wc -l < orders.csv)");
  await screen().toContain("green 11");
  await becomes("ready");
  await button("Redo").click();
  await textOf("#tree").not.toContain("orders.csv");
  await button("Start over").click();
  await type("echo ${tea-none} $(wc -l < data/orders.csv)");
  await screen().toContain("none 11");
});

test("Ctrl-C stops a runaway loop, and Stop ends one that ignores it", async () => {
  const { page, type, button, becomes, screen } = await visit();
  await button("Loop for ever").click();
  await screen().toMatch(/\d+ turns/);
  await page.keyboard.press("Control+c");
  await type("echo status $?");
  await screen().toContain("status 130");
  await type("trap '' INT; echo kept > note; echo deaf $((1 + 1)); while :; do :; done");
  await screen().toContain("deaf 2");
  await button("Stop").click();
  await button("Force stop").click();
  await becomes("ready");
  await type("tr a-z A-Z < note");
  await screen().toContain("KEPT");
});

test("a dropped folder arrives whole, can be downloaded again, and is one step to undo", async () => {
  const { page, button, file, textOf } = await visit();
  const top = mkdtempSync(join(tmpdir(), "bashkit-playground-"));
  onTestFinished(() => rmSync(top, { recursive: true }));
  const bytes = Buffer.concat([Buffer.from("\uFEFFé日本😀\r\n"), Buffer.of(0, 255)]);
  mkdirSync(join(top, "mine/deep"), { recursive: true });
  writeFileSync(join(top, "mine/deep/données.bin"), bytes);

  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(top, "mine")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 500, data });
  await textOf("#notice").toBe("Added 1 file to ~.");

  for (const name of ["mine", "deep", "données.bin"]) await file(name).click();
  await textOf("#viewer-title").toContain(`${bytes.length} B`);
  const [download] = await Promise.all([page.waitForEvent("download"), button("Download").click()]);
  expect(readFileSync(await download.path())).toEqual(bytes);
  await button("Undo").click();
  await textOf("#tree").not.toContain("mine");
});

test("names and contents that look like markup stay text", async () => {
  const { page, type, textOf } = await visit();
  const markup = "<img src=x onerror=alert(1)>";
  await page.locator("#picker").setInputFiles({ name: markup, mimeType: "text/html", buffer: Buffer.from(markup) });
  for (const place of ["#tree", "#steps", "#viewer-title", "#contents"]) await textOf(place).toContain(markup);
  expect(await page.locator("main img").count()).toBe(0);
  await type("touch $'two\\nlines'");
  await textOf("#tree").toContain("two␊lines");
});

test("it works by keyboard alone", async () => {
  const { page, screen, textOf } = await visit();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.keyboard.type("rm conf\t");
  await screen().toContain("rm config.yaml");
  await press("Enter");
  await textOf("#steps").toContain("~/config.yaml");
  await press("Escape");
  await textOf(":focus").toBe("Undo");
  await press("Enter");
  await textOf("#tree").toContain("config.yaml");
  await press("Tab", "Tab", "Tab", "Tab", "ArrowDown", "ArrowRight", "ArrowDown", "Enter");
  await textOf("#viewer-title").toContain("~/data/orders.csv");
});

test("it fits a phone, and has the keys that a phone lacks", async () => {
  const { page, example, button, becomes, screen, textOf, picture } = await visit(PHONE);
  await example("Total a CSV");
  await example("Edit YAML");
  await textOf("#steps").toContain("~/config.yaml");
  await picture("phone");
  await button("Loop for ever").tap();
  await screen().toMatch(/\d+ turns/);
  await button("Ctrl-C").tap();
  await becomes("ready");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});
