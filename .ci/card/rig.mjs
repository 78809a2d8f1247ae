// What both checks stand on: simulated services on loopback, and Chromium.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { chromium } from "playwright-core";

export const [executablePath, build, pictures] = process.argv.slice(2);
export const NOW = "2026-03-11T12:00:00Z";
export const MARKUP = `<img src=x onerror="throw 1"><b>bold</b>`;
export const has = (text, ...parts) => parts.forEach((part) => assert(text.includes(part), `no "${part}" in:\n${text}`));

/** Starts a program that ends with this one. Gives it, and the first loopback URL that it prints. */
export async function start(program, args, env) {
  const child = spawn(`${build}/${program}`, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => child.kill("SIGKILL"));
  const [url] = String(await once(child.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+/);
  return { child, url };
}

export async function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

// The US feed, with one warning.
const alert = {
  status: "Actual", messageType: "Alert", event: "Flood Warning", severity: "Severe", senderName: "NWS Tulsa OK",
  headline: "Flood", areaDesc: "Tulsa, OK", description: "* WHAT...Flooding of\nlow roads.\n\n* WHERE...Tulsa.", instruction: "Move to higher ground.",
  sent: "2026-03-11T06:00:00-05:00", expires: "2026-03-12T09:00:00-05:00", ends: "2026-03-12T09:00:00-05:00",
};
// A typhoon that passes east of Taiwan.
const ISSUED = "2026-03-11T14:00:00+08:00";
const fix = (hour) => ({
  CoordinateLatitude: `${17 + hour / 8}`, CoordinateLongitude: `${123.3 + (hour - 60) ** 2 / 500}`, MaxWindSpeed: "40", Circle15ms: { Radius: "200" },
  DateTime: ISSUED, InitialTime: ISSUED, ForecastHour: `${hour}`, Radius70PercentProbability: `${hour * 2}`,
});
const typhoon = { TyphoonName: "TESTY", CwaTyphoonName: "小試", CwaTdNo: "03", AnalysisData: { Fix: fix(0) }, ForecastData: { Fix: [12, 24, 48, 72, 96].map(fix) } };
const documents = {
  alerts: { features: [{ geometry: null, properties: alert }] },
  "W-C0034-005": { cwaopendata: { Sent: ISSUED, Dataset: { TropicalCyclones: { TropicalCyclone: [typhoon] } } } },
  // Japan's stations, with yesterday in Tokyo.
  amedastable: { 44132: { elems: "11111111", lat: [35, 41.5], lon: [139, 45], alt: 25, kjName: "東京", enName: "Tokyo" } },
  "20260311_00": { 20260311000000: { maxTemp: [23.4, 0], minTemp: [11.2, 0], precipitation24h: [31.5, 0] } },
};
const agencies = await listen(({ url }, reply) => reply.end(JSON.stringify(Object.entries(documents).find(([part]) => url.includes(part))?.[1])));
const weather = await start("fake-open-meteo", [], { WEATHER_AGENT_NOW: NOW });

const HOME = mkdtempSync(`${tmpdir()}/weather-agent-`);
process.on("exit", () => rmSync(HOME, { recursive: true }));
export const env = { HOME, OPEN_METEO_URL: weather.url, WEATHER_AGENT_WARNINGS_URL: agencies, WEATHER_AGENT_STATIONS_URL: agencies };

export const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});

/** In the browser: the texts under `root` that run into each other or out of it. */
export function collisions(root) {
  const texts = [], walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), edge = root.getBoundingClientRect();
  while (walker.nextNode()) {
    const node = walker.currentNode, range = document.createRange();
    if (!node.data.trim() || node.parentElement.closest(".unseen, .readout") || !node.parentElement.checkVisibility()) continue;
    range.selectNode(node);
    for (const box of range.getClientRects()) texts.push({ node, box });
  }
  const overlap = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  const hits = (a, b) => overlap(a, b, "left", "right") > 1 && overlap(a, b, "top", "bottom") > Math.min(a.height, b.height) / 2;
  return texts.flatMap((a, i) => [
    ...(a.box.right > edge.right + 1 || a.box.left < edge.left - 1 ? [a.node.data] : []),
    ...texts.slice(0, i).filter((b) => a.node !== b.node && hits(a.box, b.box)).map((b) => `${b.node.data} × ${a.node.data}`),
  ]);
}
