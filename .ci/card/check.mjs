// Shows real results in the served card, and checks what a reader would see. `run` starts it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

const [executablePath, build, pictures] = process.argv.slice(2);
const [NOW, NEXT_DAY] = ["2026-03-11T12:00:00Z", "2026-03-12T12:00:00Z"];
const MARKUP = `<img src=x onerror="throw 1"><b>bold</b>`;

const weather = spawn(`${build}/fake-open-meteo`, { env: { WEATHER_AGENT_NOW: NOW } });
process.on("exit", () => weather.kill());
const [weatherUrl] = String(await once(weather.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+/);

// The US feed, with one warning.
const alert = {
  status: "Actual", messageType: "Alert", event: "Flood Warning", severity: "Severe", senderName: "NWS Tulsa OK",
  headline: "Flood", areaDesc: "Tulsa, OK", description: "Move to higher ground.",
  sent: "2026-03-11T06:00:00-05:00", expires: "2026-03-12T09:00:00-05:00", ends: "2026-03-12T09:00:00-05:00",
};
// And Japan's stations, with yesterday in Tokyo.
const documents = {
  alerts: { features: [{ geometry: null, properties: alert }] },
  amedastable: { 44132: { elems: "11111111", lat: [35, 41.5], lon: [139, 45], alt: 25, kjName: "東京", enName: "Tokyo" } },
  "20260311_00": { 20260311000000: { maxTemp: [23.4, 0], minTemp: [11.2, 0], precipitation24h: [31.5, 0] } },
};
const agencies = createServer(({ url }, reply) => reply.end(JSON.stringify(Object.entries(documents).find(([part]) => url.includes(part))?.[1])));
agencies.listen(0, "127.0.0.1").unref();
await once(agencies, "listening");

async function serve(now, results, warnings = "off", stations = "off") {
  const client = new Client({ name: "check", version: "1" });
  const args = ["serve", "--no-cache", "--no-rate-limit", "--now", now, "--results", results, "--warnings", warnings, "--stations", stations];
  const url = `http://127.0.0.1:${agencies.address().port}`;
  const env = { HOME: import.meta.dirname, OPEN_METEO_URL: weatherUrl, WEATHER_AGENT_WARNINGS_URL: url, WEATHER_AGENT_STATIONS_URL: url };
  await client.connect(new StdioClientTransport({ command: `${build}/weather-agent`, args, env, stderr: "ignore" }));
  return client;
}
// The weather does not wait long for warnings, so with them its results would depend on the machine's speed.
const servers = {
  full: await serve(NOW, "full"), text: await serve(NOW, "text"), nextDay: await serve(NEXT_DAY, "text"), warned: await serve(NOW, "full", "on"),
  measured: await serve(NOW, "text", "off", "on"),
};
const { tools } = await servers.full.listTools();
const [{ text: card }] = (await servers.full.readResource({ uri: tools[0]._meta.ui.resourceUri })).contents;

const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
// A zone far from every place, so that a time or date that passed through it would be wrong.
const page = await browser.newPage({ viewport: { width: 700, height: 900 }, timezoneId: "Pacific/Pago_Pago" });
const problems = [];
page.on("pageerror", (error) => problems.push(error.message));
page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
await page.route("**", (route) => (problems.push(`fetched ${route.request().url()}`), route.abort()));
await page.exposeFunction("callTool", (server, call) => servers[server].callTool(call));
await page.setContent("<style>iframe { border: 0 }</style>");
const host = buildSync({ entryPoints: [`${import.meta.dirname}/host.mjs`], bundle: true, write: false });
await page.addScriptTag({ content: host.outputFiles[0].text });

/** Shows a result in a new card, which may call `server`. Gives the card's text, after `inspect` has seen it. */
async function show(input, result, { server, width = 320, theme = "light", shows = "h1", picture, inspect } = {}) {
  const shown = page.evaluate((all) => showCard(all), { card, width, theme, input, result, server });
  await shown.catch((error) => assert.fail([error.message, ...problems].join("\n")));
  const main = page.frameLocator("#card").locator("main");
  await main.locator(shows).waitFor();
  const { text, height, spills } = await main.evaluate((main) => {
    // A chart's labels depend on its width. Its figures are in the table beside it.
    const chart = main.querySelector(".chart")?.style ?? {};
    chart.visibility = "hidden";
    const text = main.innerText.replaceAll("\xa0", " ").replace(/\s*[\t\n]\s*/g, "\n");
    chart.visibility = "";
    const spills = [...main.children].some((child) => child.getBoundingClientRect().right > innerWidth - 15);
    return { text, spills, height: Math.ceil(main.getBoundingClientRect().height) };
  });
  await page.waitForFunction((height) => document.querySelector("#card").height == height, height);
  if (pictures && picture) await page.locator("#card").screenshot({ path: `${pictures}/${picture}.png` });
  assert(!spills, `wider than its frame:\n${text}`);
  assert.doesNotMatch(text, /undefined|null|NaN|false|Infinity|Invalid|\{\w+\}|(word|report|warning)-|[a-z]_[a-z]/);
  await inspect?.(main);
  await page.evaluate(() => bridge.teardownResource({}).then(() => bridge.close()));
  await page.locator("#card").evaluate((frame) => frame.remove());
  assert.deepEqual(problems, []);
  return text;
}
const call = (server, name, input) => servers[server].callTool({ name, arguments: input });
const has = (text, ...parts) => parts.forEach((part) => assert(text.includes(part), `no "${part}" in:\n${text}`));

// Each view, from the whole result and from the text alone.
const CITY = "get_city_weather";
const VIEWS = {
  day: [CITY, { city: "Tokyo", target_date: "yesterday" }, "Tue, Mar 10, 2026", "13° / 20°", "05:55–17:26", "Open-Meteo.com"],
  today: [CITY, { city: "Tulsa", target_date: "today", units: "imperial" }, "Now", "°F"],
  night: [CITY, { city: "東京", target_date: "今晚" }, "3月11日週三 18:00–06:00", "資料來源"],
  evening: [CITY, { city: "伦敦", target_date: "明天晚上", details: "pressure" }, "18:00–24:00", "气压", "预报"],
  rain: [CITY, { city: "London", target_date: "tomorrow" }, "3.9 mm", "74%"],
  overnight: [CITY, { city: "Oslo", target_date: "next 18 hours" }, "Mar 11 13:00 – Mar 12 07:00"],
  typical: [CITY, { city: "Tromsø", target_date: "2026-12-21" }, "≈ −39° / −32°", "not a forecast", "polar night"],
  week: [CITY, { city: "Oslo", target_date: "this week" }, "Mar 15", "low -13.6°C", "recent model data + forecast"],
  beyond: [CITY, { city: "Tromsø", target_date: "2026-03-24..2026-03-28" }, "not a forecast", "1h of data missing"],
  month: [CITY, { city: "台北", target_date: "上個月", days_with: "wet" }, "2026年2月1日 – 2月28日", "查了28天"],
  months: [CITY, { city: "Lima", target_date: "2025" }, "Dec 2025", "archive model data"],
  point: ["get-weather-forecast", { latitude: -23.55, longitude: -46.63 }, "Near São Paulo", "Mar 13"],
  places: ["compare_weather", { cities: ["Taipei", "Tokyo", "San Francisco"], target_dates: ["tomorrow"] }, "warmest", "20.4 mm", "partly cloudy, rain"],
  dates: ["compare_weather", { cities: ["高雄"], target_dates: ["上週", "這週", "明天8點到後天2點"] }, "3月2日", "平均低溫"],
  normals: ["get_climate", { city: "里斯本", lang: "zh-CN" }, "12月", "最暖", "2016–2025"],
  period: ["get_climate", { city: "Lisbon", target_date: "last month" }, "About as warm as normal", "+11.9 mm", "2016", "2026"],
  air: ["get_air_quality", { city: "Berlin", target_date: "next 3 days", details: "pollen" }, "AQI 50", "birch pollen 70", "CAMS"],
  sea: ["get_sea_conditions", { city: "台北", target_date: "今天" }, "海水溫度 24.6°C", "不可用於航行"],
  unchecked: ["get_warnings", { city: "Tulsa" }, "could not be checked"],
};
for (const [view, [tool, input, ...expected]] of Object.entries(VIEWS)) {
  const whole = await show(input, await call("full", tool, input), { picture: `${view}-narrow` });
  has(whole, ...expected);
  const options = { server: "text", width: 600, theme: "dark", picture: `${view}-wide` };
  assert.equal(await show(input, await call("text", tool, input), options), whole);
  console.log(`card ${view}: ok`);
}

// With no date, the curve is of the coming hours.
has(await show({}, await call("full", CITY, { city: "Oslo" }), { picture: "now-narrow" }), "Now 13:00", "00:00");

// A warning, alone and on top of the weather.
const [, today] = VIEWS.today;
const [warned, flooded] = [await call("warned", "get_warnings", { city: "Tulsa" }), await call("full", CITY, today)];
warned.structuredContent.warnings[0].text += MARKUP;
has(await show({}, warned, { picture: "warnings-narrow" }), "Flood Warning", `higher ground.${MARKUP}`, "National Weather Service");
has(await show({}, await call("warned", "get_warnings", { city: "Paris" })), "cannot tell");
flooded.structuredContent.weather.warnings = warned.structuredContent;
assert.match(await show(today, flooded, { width: 600, picture: "warned-wide" }), /^⚠.* Flood Warning.*\n.*until Mar 12 09:00/);

// A station's day, under a curve that does not pass for its own; and a station's normals and records.
const tokyo = { city: "東京", target_date: "昨天" };
const measured = await show(tokyo, await call("measured", CITY, tokyo), { server: "measured", picture: "measured-narrow" });
has(measured, "東京（日本氣象廳，5.3公里）實測高溫、低溫、雨量", "11° / 23°", "31.5 mm", "逐時數值為模式估計");
const usual = await call("full", "get_climate", { city: "Hong Kong" });
Object.assign(usual.structuredContent.climate, {
  measured: { station: MARKUP, agency: "HKO", km: 2.6, fields: [] },
  records: { from: "1884-01-01", to: "2026-03-10", missing_days: 7, hottest: { date: "2017-08-22", value: 36.6 }, coldest: null, wettest: null },
});
has(await show({}, usual, { picture: "records-narrow" }), `measured at ${MARKUP} (HKO, 2.6 km)`, "Records 1884–2026", "hottest 36.6°C (2017-08-22)", "readings: 7");

// A chat that is opened a day later still shows the days that it was about.
const [, yesterday] = VIEWS.day;
const textOnly = await call("text", CITY, yesterday);
has(await show(yesterday, textOnly, { server: "nextDay" }), "Tue, Mar 10, 2026", "13° / 20°");
const apart = { cities: ["Auckland", "London"], target_dates: ["yesterday"] };
const rowNames = async (main) => (await main.locator("th").allInnerTexts()).map((name) => name.replace(/\s+/g, " "));
await show(apart, await call("text", "compare_weather", apart), {
  server: "nextDay",
  inspect: async (main) => assert.deepEqual(await rowNames(main), ["Auckland Wed, Mar 11", "London Tue, Mar 10"]),
});

// With no picture to be had, the text is shown as text.
assert.equal(await show(yesterday, textOnly, { shows: ".plain" }), textOnly.content[0].text);
const failed = { isError: true, content: [{ type: "text", text: MARKUP }] };
assert.equal(await show({}, failed, { shows: ".plain", server: "text" }), MARKUP);

// Old data with holes in it, under a name that looks like markup.
const damaged = await call("full", CITY, yesterday);
const { geocoding, weather: day } = damaged.structuredContent;
Object.assign(geocoding, { name: MARKUP, display_name: MARKUP });
Object.assign(day, { stale: true, age_minutes: 200 });
Object.assign(day.days[0], { temp_min: null, precipitation: null, missing_hours: 3 });
for (const hour of day.hours.slice(9, 12)) Object.assign(hour, { condition: null, temperature: null, precipitation: null, precipitation_probability: null });
const inspect = async (main) => {
  assert.equal(await main.locator(".curve").count(), 2);
  has(await main.ariaSnapshot(), 'rowheader "10:00"', 'cell "no data"', "heading");
  await main.locator(".slot").nth(14).hover();
  has(await main.locator(".readout").innerText(), "14:00", `${day.hours[14].temperature}°C`);
  const ink = () => main.evaluate((main) => getComputedStyle(main).color);
  const before = await ink();
  await page.evaluate(() => bridge.sendHostContextChange({ theme: "dark" }));
  await page.frames()[1].waitForFunction(() => document.documentElement.style.colorScheme === "dark");
  assert.notEqual(await ink(), before);
};
has(await show(yesterday, damaged, { inspect, picture: "damaged-narrow" }), MARKUP, "– / 20°", "3 hours old", "3h of data missing", "Precipitation\nno data");
console.log("card: warnings, stations, another day, plain text, missing data, markup and theme: ok");

await Promise.all([browser, ...Object.values(servers)].map((it) => it.close()));
weather.kill();
