// The card in an MCP host: the messages of MCP Apps, and getting a report where the host hands over only text.

const main = document.querySelector("main"), waiting = new Map();
let input = {}, host = {}, canCall = false, lastId = 0, drawnWidth, render = () => {};

const post = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
const request = (method, params) => new Promise((resolve, reject) => {
  waiting.set(++lastId, ({ result, error }) => (error ? reject(error) : resolve(result)));
  post({ id: lastId, method, params });
});
// A frame that is out of sight gets no resize events, so each drawing reports too.
const reportHeight = () => post({ method: "ui/notifications/size-changed", params: { height: Math.ceil(main.getBoundingClientRect().height) } });

const textOf = (result) => result.content?.find((block) => block.type === "text")?.text ?? "";
const callOf = (result) => result._meta?.["weather-agent/call"];

// In a chat that is opened again, "yesterday" is another day. A new result counts only if it has the old one's dates.
async function askAgain(old) {
  const call = callOf(old) ?? { name: host.toolInfo?.tool.name, arguments: input };
  const ask = (given) => request("tools/call", { name: call.name, arguments: { ...given, ...(call.lang && { lang: call.lang }), results: "full" } });
  const datesOf = (result) => String(call.dates ? callOf(result)?.dates : textOf(result).match(/\d{4}-\d\d-\d\d/g));
  if (!call.name) return null;
  const same = await ask(call.arguments);
  if (datesOf(same) === datesOf(old)) return same;
  if (!call.dates || call.name === "get_warnings") return null;

  const { target_date, target_dates, days, ...rest } = call.arguments, spans = distinct(call.dates);
  if (call.name === "get-weather-forecast") {
    return request("tools/call", { name: "get_weather", arguments: { lat: rest.latitude, lon: rest.longitude, target_date: spans[0], lang: call.lang, results: "full" } });
  }
  const dated = await ask(call.name === "compare_weather" ? { ...rest, target_dates: spans } : { ...rest, target_date: spans[0] });
  if (datesOf(dated) === datesOf(old)) return dated;
  // Across the date line "tomorrow" is two dates, and each place has now come with both.
  const each = target_dates?.length || 1, report = dated.structuredContent;
  if (report?.items?.length !== (call.dates.length / each) * spans.length) return null;
  const items = call.dates.map((span, i) => report.items[Math.floor(i / each) * spans.length + spans.indexOf(span)]);
  return { ...dated, structuredContent: { ...report, items, ranks: null } };
}

async function show(first) {
  let result = first;
  const own = (render = () => {
    // Some hosts drop `_meta`.
    lang = document.documentElement.lang = callOf(result)?.lang ?? langOf(input.lang ?? host.locale);
    const kind = result._meta?.["weather-agent/error"];
    let card = html("article", { class: "card plain" }, result.isError ? failureOf(kind, textOf(result)) : textOf(result));
    try {
      if (result.structuredContent) card = cardOf(result.structuredContent, lang, main.clientWidth, callOf(result)?.place);
    } catch (error) {
      console.error(error);
    }
    main.replaceChildren(card);
    reportHeight();
  });
  render();
  if (result.structuredContent || result.isError || !canCall) return;
  const full = await askAgain(first).catch(() => null);
  if (!full?.structuredContent || render !== own) return;
  result = full;
  render();
}

function dress(context = {}) {
  const { style } = document.documentElement;
  host = { ...host, ...context };
  if (context.theme) style.colorScheme = context.theme;
  for (const [name, value] of Object.entries(context.styles?.variables ?? {})) style.setProperty(name, value ?? "");
}

// A sandboxed frame cannot open a link itself.
main.addEventListener("click", (event) => {
  const url = event.target.closest("a")?.href;
  if (!url) return;
  event.preventDefault();
  request("ui/open-link", { url }).catch(() => {});
});

addEventListener("message", ({ source, data }) => {
  if (source !== parent || data?.jsonrpc !== "2.0") return;
  const { id, method, params } = data;
  if (!method) waiting.get(id)?.(data);
  else if (method === "ui/notifications/tool-input") input = params.arguments ?? {};
  else if (method === "ui/notifications/tool-result") show(params);
  else if (method === "ui/notifications/host-context-changed") dress(params);
  else if (method === "ping" || method === "ui/resource-teardown") post({ id, result: {} });
  else if (id != null) post({ id, error: { code: -32601, message: "Method not found" } });
});

const hello = { protocolVersion: "2026-01-26", appInfo: { name: "weather-agent", version: "1" }, appCapabilities: {} };
request("ui/initialize", hello).then(({ hostCapabilities, hostContext }) => {
  canCall = Boolean(hostCapabilities?.serverTools);
  dress(hostContext);
  post({ method: "ui/notifications/initialized", params: {} });
  new ResizeObserver(() => requestAnimationFrame(() => {
    if (drawnWidth !== (drawnWidth = main.clientWidth)) render();
    reportHeight();
  })).observe(main);
});
