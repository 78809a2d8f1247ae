// A whole card: the view of a result, between its warnings, its heading and its credit.

const PADDING = 16;

function viewOf(report, name) {
  const { geocoding, weather, climate, air, sea, items, status, searched, coord } = report;
  if (items) return comparisonView(report);
  if (climate) return climateView(climate, geocoding);
  if (air) return airView(air, geocoding);
  if (sea) return seaView(sea, geocoding);
  if (status) return warningsView(report, geocoding);
  if (searched) return windowsView(report, geocoding);
  return weatherView(weather ?? report, geocoding ?? { name: name ?? `${coord.lat}, ${coord.lon}` });
}

function staleness(about) {
  const age = Math.max(...about.map((it) => (it.stale ? it.age_minutes ?? 0 : -1)));
  const [unit, minutes] = age < 120 ? ["minute", 1] : age < 2880 ? ["hour", 60] : ["day", 1440];
  return age >= 0 && caution(say("card-stale", { ago: new Intl.RelativeTimeFormat(lang).format(-Math.floor(age / minutes), unit) }));
}

// The least sure of these days, from the first that is so.
function doubt(days) {
  const day = ["low", "medium"].map((level) => days.find((it) => it.confidence === level)).find(Boolean);
  const words = day && say(`card-confidence-${day.confidence}`, { date: shortDate(day.date) });
  return day && (day.confidence === "low" ? caution(words) : small(words));
}

function heading(place, under) {
  const rest = place.display_name?.replace(place.name, "").replace(/^[,，、\s]+|[,，、\s]+$/g, "");
  return html("header", {}, html("h2", {}, place.name, " ", html("span", {}, rest)), html("p", {}, under));
}

function footer(place, notes, credit, official) {
  const agencies = distinct(official.filter((it) => ["in_force", "none"].includes(it.status)).map((it) => say("warning-credit", it)));
  const others = place.alternatives?.slice(0, 2).map((it) => it.display_name).join(" / ");
  const choice = joined(place.capital_of && say("report-stands-in", { name: place.name, whole: place.capital_of }), others && say("report-namesakes", { others }));
  const lines = [...notes, choice, credit && link("https://open-meteo.com/", say(credit)), joined(agencies)];
  return html("footer", {}, lines.map((line) => line && html("p", {}, line)));
}

// `width` is that of the card, and `name` is for a result that has only coordinates.
function cardOf(report, language, width, name) {
  [lang, room] = [language, Math.max(width - 2 * PADDING, 240)];
  const view = viewOf(report, name), { place, about, when, kind, sources = [], isOnlyWarnings, notes = [], credit = "report-credit" } = view;
  units = about[0].units ?? {};
  const official = known(view.official ?? about.map((it) => it.warnings)), isTypical = sources.includes("typical");
  const model = distinct(sources).filter((it) => it !== "typical").map((it) => say(`word-source-${it}`)).join(" + ");
  const measured = distinct(known(about.map(measuredWords))).join("; ");
  const threats = isOnlyWarnings || !place.coord ? [] : official.flatMap((it) => it.storms ?? []);
  return html("article", { class: "card", lang },
    !isOnlyWarnings && official.map((it) => alarms(it)),
    heading(place, joined(when, kind ?? (!measured && model))),
    staleness(about), isTypical && caution(`≈ ${say("word-source-typical")}`),
    view.body(),
    doubt(view.doubts ?? about.flatMap((it) => it.days ?? [])),
    threats.map((storm) => stormView(storm, place)),
    official.map(unchecked),
    !isOnlyWarnings && distinct(known(about.map((it) => it.problem))).map((cause) => caution(say("card-some-missing"), cause)),
    footer(place, [measured && say("station-source", { measured, model }), ...notes, isTypical && say("report-typical-note")], credit, official));
}

// An error's message is its cause, and then any lines on official warnings, which must not be folded away.
function failureOf(kind, message) {
  const [cause, ...warnings] = message.split("\n"), plain = WORDS[lang][`card-failed-${kind}`];
  return [warnings.map((line) => html("p", { class: "warned" }, line)), plain ? caution(plain, cause) : caution(cause)];
}

