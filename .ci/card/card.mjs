// Shows real results in the served card, and checks what a reader would see. `run` starts it.
import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { buildSync } from "esbuild";
import { MARKUP, NOW, browser, build, collisions, env, has, pictures } from "./rig.mjs";

const NEXT_DAY = "2026-03-12T12:00:00Z";

async function serve(now, results, warnings = "off", stations = "off") {
  const client = new Client({ name: "check", version: "1" });
  const args = ["serve", "--no-cache", "--no-rate-limit", "--now", now, "--results", results, "--warnings", warnings, "--stations", stations];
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
async function show(input, result, { server, width = 320, theme = "light", shows = "h2", tool, picture, inspect } = {}) {
  const shown = page.evaluate((all) => showCard(all), { card, width, theme, input, result, server, tool });
  await shown.catch((error) => assert.fail([error.message, ...problems].join("\n")));
  const main = page.frameLocator("#card").locator("main");
  await main.locator(shows).waitFor();
  const { text, height } = await main.evaluate((main) => {
    // A chart's labels depend on its width. Its figures are in the table beside it.
    const charts = [...main.querySelectorAll(".chart")];
    charts.forEach((chart) => (chart.style.visibility = "hidden"));
    const text = main.innerText.replaceAll("\xa0", " ").replace(/\s*[\t\n]\s*/g, "\n");
    charts.forEach((chart) => (chart.style.visibility = ""));
    return { text, height: Math.ceil(main.getBoundingClientRect().height) };
  });
  await page.waitForFunction((height) => document.querySelector("#card").height == height, height);
  if (pictures && picture) await page.locator("#card").screenshot({ path: `${pictures}/${picture}.png` });
  assert.deepEqual(await main.evaluate(collisions), [], text);
  if (shows !== ".plain") assert.doesNotMatch(text, /undefined|null|NaN|false|Infinity|Invalid|[{}$]|HTTP|~|(word|report|warning|card|outlook|station)-|[a-z]_[a-z]/);
  await inspect?.(main);
  await page.evaluate(() => bridge.teardownResource({}).then(() => bridge.close()));
  await page.locator("#card").evaluate((frame) => frame.remove());
  assert.deepEqual(problems, []);
  return text;
}
const call = (server, name, input) => servers[server].callTool({ name, arguments: input });

// Each view, from the whole result and from the text alone.
const CITY = "get_city_weather";
const VIEWS = {
  day: [CITY, { city: "Tokyo", target_date: "yesterday" }, "Tue, Mar 10, 2026", "13° / 20°", "05:55–17:26", "Open-Meteo.com"],
  today: [CITY, { city: "Tulsa", target_date: "today", units: "imperial" }, "Now", "°F"],
  night: [CITY, { city: "東京", target_date: "今晚" }, "3月11日週三 18:00–06:00", "資料來源"],
  evening: [CITY, { city: "伦敦", target_date: "明天晚上", details: "pressure" }, "18:00–24:00", "气压", "预报"],
  rain: [CITY, { city: "London", target_date: "tomorrow" }, "3.9 mm", "74%"],
  overnight: [CITY, { city: "Oslo", target_date: "next 18 hours" }, "Mar 11 13:00 – Mar 12 07:00"],
  typical: [CITY, { city: "Tromsø", target_date: "2026-12-21" }, "≈ −39° / −32°", "not a forecast", "Polar night"],
  week: [CITY, { city: "Oslo", target_date: "this week" }, "Mar 15", "low −13.6°C", "Low and high, °C", "recent model data + forecast"],
  beyond: [CITY, { city: "Tromsø", target_date: "2026-03-24..2026-03-28" }, "not a forecast", "1h of data missing"],
  month: [CITY, { city: "台北", target_date: "上個月", days_with: "wet" }, "2026年2月1日 – 2月28日", "14 / 28"],
  months: [CITY, { city: "Lima", target_date: "2025" }, "Dec 2025", "archive model data"],
  point: ["get-weather-forecast", { latitude: -23.55, longitude: -46.63 }, "Near São Paulo", "Mar 13"],
  places: ["compare_weather", { cities: ["Taipei", "Tokyo", "San Francisco"], target_dates: ["tomorrow"] }, "warmest", "20.4 mm", "partly cloudy, rain"],
  dates: ["compare_weather", { cities: ["高雄"], target_dates: ["上週", "這週", "明天8點到後天2點"] }, "3月2日", "平均低溫"],
  normals: ["get_climate", { city: "里斯本", lang: "zh-CN" }, "12月", "最暖", "2016–2025"],
  period: ["get_climate", { city: "Lisbon", target_date: "last month" }, "About as warm as normal", "+11.9 mm", "2016", "2026"],
  air: ["get_air_quality", { city: "Berlin", target_date: "next 3 days", details: "pollen" }, "European AQI", "Birch pollen", "CAMS"],
  airNow: ["get_air_quality", { city: "台北", target_date: "今天", details: "pollen" }, "台灣", "美國 AQI", "只涵蓋"],
  sea: ["get_sea_conditions", { city: "台北", target_date: "今天" }, "海水溫度\n24.6°C", "不可用於航行"],
  swell: ["get_sea_conditions", { city: "Biarritz", target_date: "next 5 days", units: "imperial" }, "Wave height", " ft\n", "°F"],
  now: [CITY, { city: "Taipei" }, "Now 20:00", "07:00", "The next 12 h"],
  zones: ["compare_weather", { cities: ["Auckland", "London"], target_dates: ["yesterday"] }, "Wed, Mar 11", "Tue, Mar 10", "warmest"],
  lastMonth: ["compare_weather", { cities: ["Singapore", "Lisbon", "Tromsø"], target_dates: ["last month"] }, "Average low and high, °C"],
  matches: [CITY, { city: "Lisbon", target_date: "next 7 days", days_with: "dry, low>-1" }, "3 / 7\nMatching days", "low > −1°C", "✓"],
  counted: [CITY, { city: "Seville", target_date: "2025", days_with: "high>25" }, "106 / 365"],
  far: [CITY, { city: "London", target_date: "2026-03-23" }, "only a tendency", "≈"],
  fortnight: [CITY, { city: "上海", target_date: "未来14天" }, "3月19日起仅为趋势"],
  windows: ["find_time", { city: "London", when: "run" }, "The best time", "no thunder"],
  windowless: ["find_time", { city: "Oslo", target_date: "next 3 days", when: "dry, temp>25", hours: 3 }, "No time suits", "Not met: temperature > 25°C"],
  decades: ["get_climate", { city: "台北", target_date: "一月", since: 1950 }, "1950–1959", "每年和每十年"],
  unchecked: ["get_warnings", { city: "Tulsa" }, "could not be checked"],
};
for (const [view, [tool, input, ...expected]] of Object.entries(VIEWS)) {
  const whole = await show(input, await call("full", tool, input), { picture: `${view}-narrow` });
  has(whole, ...expected);
  const options = { server: "text", width: 600, theme: "dark", picture: `${view}-wide` };
  assert.equal(await show(input, await call("text", tool, input), options), whole);
  console.log(`card ${view}: ok`);
}

// The tiles are of the chart's hours. Thunder shows beside drizzle, and a half is rounded as in the text.
const coming = await call("full", CITY, { city: "Oslo" });
Object.assign(coming.structuredContent.weather.coming, { precipitation_probability: 63, precipitation: 7.7 });
has(await show({}, coming), "Precipitation\n7.7 mm", "63%");
const stormy = await call("full", CITY, VIEWS.rain[1]), [stormyDay] = stormy.structuredContent.weather.days;
Object.assign(stormyDay, { condition: "drizzle", temp_min: -16.5, outlook: { ...stormyDay.outlook, thunder: "yes" } });
has(await show({}, stormy, { picture: "thunder-narrow" }), "Drizzle, thunderstorms", "−17°");

// Far ahead there are no hours or amounts of rain. No pollen is said, and the credit is a link.
assert.doesNotMatch(await show({}, await call("full", CITY, VIEWS.far[1])), /mm|14:00/);
const clean = await call("full", ...VIEWS.air.slice(0, 2));
clean.structuredContent.air.days.forEach((day) => (day.pollen_levels = {}));
const followCredit = async (main) => {
  await main.getByRole("link", { name: "Open-Meteo" }).click();
  await page.waitForFunction(() => window.opened === "https://open-meteo.com/");
};
has(await show({}, clean, { inspect: followCredit }), "No pollen");

// A warning, alone and on top of the weather.
const [, today] = VIEWS.today;
const [warned, flooded] = [await call("warned", "get_warnings", { city: "Tulsa" }), await call("full", CITY, today)];
const [flood] = warned.structuredContent.warnings;
flood.paragraphs[2] += MARKUP;
const paragraphs = async (main) => {
  assert.deepEqual(await main.locator(".alarm p").allInnerTexts(), ["* WHAT...Flooding of low roads.", "* WHERE...Tulsa.", `Move to higher ground.${MARKUP}`]);
  assert.equal(await main.locator(".alarm a").getAttribute("href"), warned.structuredContent.link);
};
has(await show({}, warned, { inspect: paragraphs, picture: "warnings-narrow" }), "Flood Warning", "National Weather Service");
has(await show({}, await call("warned", "get_warnings", { city: "Paris" })), "cannot tell");
flooded.structuredContent.weather.warnings = warned.structuredContent;
assert.match(await show(today, flooded, { width: 600, picture: "warned-wide" }), /^⚠.* Flood Warning.*\n.*until Mar 12 09:00/);

// Each of Japan's levels has its own colour.
const graded = structuredClone(warned);
graded.structuredContent.warnings = [
  ["大雨特別警報", "Heavy rain emergency warning", "レベル5"], ["土砂災害危険警報", "Landslide urgent warning", "レベル4"],
  ["高潮警報", "Storm surge warning", "レベル3"], ["雷注意報", "Thunderstorm advisory", null],
].map(([event, event_en, level]) => ({ ...flood, event, event_en, level, is_serious: Boolean(level) }));
const tones = (main) => main.locator(".alarm").evaluateAll((all) => all.map((it) => it.classList[1]));
await show({}, graded, { picture: "levels-narrow", inspect: async (main) => assert.deepEqual(await tones(main), ["black", "purple", "red", "yellow"]) });

// A typhoon's track, and that it is no warning.
for (const [lang, ...expected] of [["en", "Typhoon Testy", "At its closest", "A track is no warning"], ["zh-TW", "小試", "預測路徑"]]) {
  const inspect = async (main) => assert.equal(await main.locator(".map .storm").count(), 6);
  has(await show({}, await call("warned", "get_warnings", { city: "Hualien", lang }), { inspect, picture: `storm-${lang}` }), ...expected);
}

// A station's day, under a curve that does not pass for its own; and a station's normals and records.
const tokyo = { city: "東京", target_date: "昨天" };
const measured = await show(tokyo, await call("measured", CITY, tokyo), { server: "measured", picture: "measured-narrow" });
has(measured, "東京（日本氣象廳，5.3公里）實測高溫、低溫、雨量", "11° / 23°", "31.5 mm", "逐時數值為模式估計");
const usual = await call("full", "get_climate", { city: "Hong Kong" });
Object.assign(usual.structuredContent.climate, {
  measured: { station: MARKUP, agency: "HKO", km: 2.6, fields: [] },
  records: { from: "1884-01-01", to: "2026-03-10", missing_days: 7, hottest: { date: "2017-08-22", value: 36.6 }, coldest: null, wettest: null },
});
has(await show({}, usual, { picture: "records-narrow" }), `measured at ${MARKUP} (HKO, 2.6 km)`, "Records 1884–2026", "Hottest\n36.6°C\nAug 22, 2017", "readings: 7");

// A chat that is opened a day later still shows the days that it was about.
const [, yesterday] = VIEWS.day;
const textOnly = await call("text", CITY, yesterday);
has(await show(yesterday, textOnly, { server: "nextDay" }), "Tue, Mar 10, 2026", "13° / 20°");
for (const view of ["night", "overnight", "point", "places"]) {
  const [tool, input, dated] = VIEWS[view], old = await call("text", tool, input);
  has(await show(input, old, { server: "nextDay" }), { point: "Mar 11 – Mar 13", places: "Thu, Mar 12", night: "3月11日 18:00 – 3月12日 06:00" }[view] ?? dated);
}
const [, apart] = VIEWS.zones;
const rowNames = async (main) => (await main.locator(".name").allInnerTexts()).map((name) => name.replace(/\s+/g, " "));
await show(apart, await call("text", "compare_weather", apart), {
  server: "nextDay",
  inspect: async (main) => assert.deepEqual(await rowNames(main), ["Auckland Wed, Mar 11", "London Tue, Mar 10"]),
});

// Where the host drops `_meta`, the call is made again as it was, and counts only while it means the same days.
const bare = { content: textOnly.content };
has(await show(yesterday, bare, { server: "text", tool: CITY }), "Tue, Mar 10, 2026");
const staysText = async (main) => {
  await page.waitForFunction(() => window.answered);
  await page.waitForTimeout(200);
  assert.equal(await main.locator("h2").count(), 0);
};
await show(yesterday, bare, { server: "nextDay", tool: CITY, shows: ".plain", inspect: staysText });

// With no picture to be had, the text is shown as text.
assert.equal(await show(yesterday, textOnly, { shows: ".plain" }), textOnly.content[0].text);
const failed = { isError: true, content: [{ type: "text", text: MARKUP }] };
assert.equal(await show({}, failed, { shows: ".plain", server: "text" }), MARKUP);
const down = { isError: true, _meta: { "weather-agent/error": "weather_service" }, content: [{ type: "text", text: "Busy (HTTP 503).\n⚠ Flood Warning" }] };
has(await show({}, down, { shows: ".plain" }), "⚠ Flood Warning", "The weather service is not answering");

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
has(await show(yesterday, damaged, { inspect, picture: "damaged-narrow" }), MARKUP, "– / 20°", "3 hours ago", "3h of data missing", "Precipitation\nNo data");
console.log("card: warnings, stations, another day, plain text, missing data, markup and theme: ok");

await Promise.all([browser, ...Object.values(servers)].map((it) => it.close()));
process.exit();
