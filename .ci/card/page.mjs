// Uses the chat page as a person would, and checks what they would see. `run` starts it.
import assert from "node:assert/strict";
import { once } from "node:events";
import axe from "axe-core";
import { MARKUP, NOW, browser, collisions, env, has, listen, pictures, start } from "./rig.mjs";

const TOKEN = "a+token/with=marks";
const web = (more, ...flags) => start("weather-agent", ["web", "127.0.0.1:0", "--no-cache", "--no-rate-limit", "--now", NOW, ...flags], { ...env, ...more });
const plain = await web({}, "--warnings", "off", "--stations", "off"), warned = await web({}, "--stations", "off");
const problems = [];

/** A new browser at `url`, by default a small phone in London. */
async function visit(url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 320, height: 640 }, locale: "en-GB", timezoneId: "Europe/London", reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  page.on("pageerror", (error) => problems.push(error.message));
  // The browser also logs the refusals that we cause.
  page.on("console", (it) => it.type() === "error" && !it.text().startsWith("Failed to load resource") && problems.push(it.text()));
  page.on("request", (it) => (new URL(it.url()).origin !== new URL(url).origin || it.url().includes("?")) && problems.push(it.url()));
  await page.clock.setFixedTime(NOW);
  await page.goto(url);
  await settled(page);
  return page;
}
const settled = (page) => page.locator(".waiting").waitFor({ state: "detached" });
const lastTurn = (page) => page.locator("#talk .turn").last();
const textOf = async (locator) => (await locator.innerText()).replaceAll("\xa0", " ");

async function send(page, question) {
  await page.locator("#question").fill(question);
  await page.keyboard.press("Enter");
}

async function ask(page, question) {
  await send(page, question);
  await settled(page);
  return textOf(lastTurn(page));
}

async function choose(page, { home, ...lists }) {
  await page.locator("#open-settings").click();
  if (home) await page.locator("#home").fill(home);
  for (const [name, value] of Object.entries(lists)) await page.locator(`#${name}`).selectOption(value);
  await page.locator("dialog .strong").click();
  await settled(page);
}

/** Checks the layout, the words and what a screen reader needs. */
async function look(page, picture) {
  if (pictures) await page.screenshot({ path: `${pictures}/page-${picture}.png` });
  const root = page.locator(await page.locator("dialog").isVisible() ? "dialog" : "main");
  assert.deepEqual(await root.evaluate(collisions), []);
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${picture} scrolls sideways`);
  assert.doesNotMatch(await page.locator("body").innerText(), /undefined|null|NaN|false|\[object|HTTP|\{\$|(page|card)-/);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ preload: false }));
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  assert.deepEqual(problems, []);
}

// The empty page, a home, its briefing, and an example.
let page = await visit(plain.url);
has(await textOf(page.locator("#welcome")), "Good afternoon", "Set your home");
await look(page, "empty");
await page.getByRole("button", { name: "Set my home" }).click();
await look(page, "settings");
await page.keyboard.press("Escape");
await choose(page, { home: "London" });
has(await textOf(page.locator("#briefing")), "London", "°C", "Open-Meteo.com");
await look(page, "briefing");
await page.getByRole("button", { name: "umbrella" }).click();
await settled(page);
has(await textOf(lastTurn(page)), "Yes", "3.9 mm", "mph", "London, England, United Kingdom · 2026-03-12 Thu · forecast");
has(await page.locator("#announcer").textContent(), "Yes");
await look(page, "answer");

// Follow-ups, before and after a reload. An old answer says that it is.
has(await ask(page, "and in Oslo?"), "Oslo, Norway · 2026-03-12");
await page.clock.setFixedTime("2026-03-11T15:00:00Z");
await page.reload();
assert.equal(await page.locator("#talk .card").count(), 2);
has(await textOf(lastTurn(page)), "may have changed since");
has(await ask(page, "what about Saturday?"), "Oslo, Norway · 2026-03-14");
await look(page, "follow-up");

// Enter is the input method's while it composes, and what is typed stays text.
await page.locator("#question").focus();
const keyboard = await page.context().newCDPSession(page);
await keyboard.send("Input.imeSetComposition", { text: "ㄊㄧㄢ", selectionStart: 3, selectionEnd: 3 });
await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
assert.equal(await page.locator("#talk .turn").count(), 3);
await keyboard.send("Input.insertText", { text: "天" });
has(await ask(page, MARKUP), MARKUP);
await page.getByRole("button", { name: "New chat" }).click();
await page.reload();
assert.equal(await page.locator("#talk .turn").count(), 0);
console.log("page: home, briefing, question, follow-up, reload, input method: ok");

// Units start from the browser's region, where `en-US` says less than the time zone.
for (const [locale, timezoneId, unit] of [["en-US", "America/Chicago", "°F"], ["en-US", "Europe/Berlin", "°C"]]) {
  has(await ask(await visit(plain.url, { locale, timezoneId }), "weather in Tulsa tomorrow"), unit);
}
page = await visit(plain.url, { permissions: ["geolocation"], geolocation: { latitude: 25.03391, longitude: 121.56452 } });
await page.locator("#open-settings").click();
await page.getByRole("button", { name: "Use my location" }).click();
await page.getByText("That is where you are").waitFor();
assert.equal(await page.locator("#home").inputValue(), "25.034, 121.565");
await page.keyboard.press("Escape");
await choose(page, { home: "25.034, 121.565", lang: "zh-TW", units: "imperial" });
has(await ask(page, "weather tomorrow"), "明天", "°F");

// Every example is answered, in each language, theme and size.
const SCREENS = [
  ["zh-TW", "台北", { viewport: { width: 390, height: 780 }, colorScheme: "dark", timezoneId: "Asia/Taipei" }],
  ["zh-CN", "上海", { timezoneId: "Asia/Shanghai" }],
  ["en-GB", "Lisbon", { viewport: { width: 1280, height: 800 }, colorScheme: "dark" }],
];
for (const [locale, home, options] of SCREENS) {
  page = await visit(plain.url, { locale, ...options });
  await choose(page, { home });
  await look(page, `${locale}-briefing`);
  assert.equal(await page.locator("#briefing .card").count(), 1);
  for (const [index, example] of (await page.locator("#examples button").allInnerTexts()).entries()) {
    await ask(page, example);
    assert.equal(await lastTurn(page).locator(".card").getAttribute("lang"), locale.replace("-GB", ""), example);
    await look(page, `${locale}-${index + 1}`);
  }
}
console.log("page: units, location, languages, themes and sizes: ok");

// A warning. A failure does not hide it.
page = await visit(warned.url, { locale: "en-US", timezoneId: "America/Chicago", viewport: { width: 390, height: 780 } });
has(await ask(page, "Any warnings in Tulsa?"), "Flood Warning", "Move to higher ground.");
has(await ask(page, "Can we picnic there today?"), "⚠");
await look(page, "warning");
const outage = await listen((_, reply) => reply.writeHead(503).end());
const failing = await web({ OPEN_METEO_URL: outage }, "--stations", "off");
page = await visit(failing.url);
has(await ask(page, "Weather in Tulsa today"), "The weather service is not answering", "Flood Warning", "Try again");
await look(page, "failure");
failing.child.kill("SIGKILL");
await once(failing.child, "exit");
await page.getByRole("button", { name: "Try again" }).click();
await page.getByText("I can't reach the computer").first().waitFor();
assert.equal(await page.locator("#talk .turn").count(), 1);
await look(page, "gone");
console.log("page: a warning, a failure, a server that has gone: ok");

// With a model the card comes first, Stop ends the model's turn, and its words stay text.
const turn = {};
const nextTurn = () => new Promise((resolve) => (turn.resolve = resolve));
const model = await listen((request, reply) => request.resume().on("end", () => turn.resolve(reply)));
page = await visit((await web({}, "--base-url", `${model}/v1`, "--model", "slow", "--warnings", "off", "--stations", "off")).url);
let [held] = await Promise.all([nextTurn(), send(page, "Will it rain in London tomorrow?")]);
await lastTurn(page).locator(".card").waitFor();
await look(page, "waiting");
await Promise.all([once(held, "close"), page.getByRole("button", { name: "Stop" }).click()]);
[held] = await Promise.all([nextTurn(), page.getByRole("button", { name: "Try again" }).click()]);
const words = { choices: [{ delta: { content: "Yes, **rain** is expected in London. <i>Take care</i>" }, finish_reason: "stop" }] };
held.writeHead(200, { "Content-Type": "text/event-stream" }).end(`data: ${JSON.stringify(words)}\n\ndata: [DONE]\n\n`);
await settled(page);
assert.equal(await textOf(lastTurn(page).locator(".answer")), "Yes, rain is expected in London. <i>Take care</i>");
console.log("page: a model, and stopping it: ok");

// The token: typed, or in a link, which leaves the address bar.
const locked = await web({ WEATHER_AGENT_TOKEN: TOKEN }, "--warnings", "off", "--stations", "off");
page = await visit(locked.url);
await page.getByLabel("Token").fill("wrong");
await page.keyboard.press("Enter");
await page.getByText("That token is not right").waitFor();
await look(page, "sign-in");
await page.getByLabel("Token").fill(` ${TOKEN} `);
await page.keyboard.press("Enter");
has(await ask(page, "Oslo today"), "Oslo, Norway");
page = await visit(`${locked.url}/#token=${encodeURIComponent(TOKEN)}`);
assert.equal(page.url(), `${locked.url}/`);
await page.reload();
has(await ask(page, "Oslo today"), "Oslo, Norway");
assert.deepEqual(problems, []);
console.log("page: the token: ok");

await browser.close();
process.exit();
