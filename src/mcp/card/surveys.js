// The air, its pollen and the sea: a reading on its scale of levels, and then each day or hour.

const [GREEN, LIME, YELLOW, ORANGE, RED, PURPLE, MAROON] = ["#3fb46b", "#9ccb4a", "#f0c93a", "#f59332", "#e5484d", "#a05bd1", "#9c2f50"];
const US_BANDS = { good: GREEN, moderate: YELLOW, unhealthy_for_sensitive: ORANGE, unhealthy: RED, very_unhealthy: PURPLE, hazardous: MAROON };
// The bands of each scale, the best first.
const AIR_BANDS = {
  taiwan: US_BANDS,
  china: { excellent: GREEN, good: YELLOW, lightly_polluted: ORANGE, moderately_polluted: RED, heavily_polluted: PURPLE, severely_polluted: MAROON },
  hong_kong: { low: GREEN, moderate: ORANGE, high: RED, very_high: PURPLE, serious: MAROON },
  europe: { good: GREEN, fair: LIME, moderate: YELLOW, poor: ORANGE, very_poor: RED, extremely_poor: MAROON },
};
const POLLEN_BANDS = { low: GREEN, moderate: YELLOW, high: ORANGE, very_high: RED };
const SEA_BANDS = { smooth: "#6fcbe0", slight: "#3d92f0", moderate: ORANGE, rough: RED };

function bandOf(bands, name) {
  const index = Object.keys(bands).indexOf(name);
  return { bands, index, tone: bands[name], share: (index + 1) / Object.keys(bands).length };
}

const gauge = ({ bands, index }) => cell("gauge", Object.values(bands).map((tone, i) =>
  html("div", { class: i === index ? "here" : null, style: `background: ${tone}` })));

// The reading that stands for the whole result, if one does, and the list below it.
function readingsOf({ current, part, days, hours = [] }) {
  const daily = days.map((day) => ({ ...day, name: weekday(day.date), note: shortDate(day.date) }));
  const lead = part ? { ...part, name: clockSpan(part) } : current ? { ...current, name: say("report-now") } : daily.length === 1 && days[0];
  const list = hours.length ? hours.map((hour) => ({ ...hour, name: clock(hour.from) })) : lead === days[0] ? [] : daily;
  return { lead, list };
}

// `levelOf` gives a reading's band with its `value` and `words`, or nothing.
function surveyBody(survey, title, levelOf, tilesOf) {
  const { lead, list } = readingsOf(survey), level = lead && levelOf(lead);
  const item = (it) => ({ name: it.name, note: it.note, gaps: gapsOf(it), ...(levelOf(it) ?? { words: say("report-no-data") }) });
  return [
    lead && (level ? [hero(null, level.value, level.words, joined(lead.name, title)), gauge(level), tiles(...tilesOf(lead)), caution(gapsOf(lead))]
      : caution(say("report-no-data"))),
    list.length > 0 && levels(title, list.map(item)),
  ];
}

function airLevel({ local, aqi, category }) {
  if (local) return { ...bandOf(AIR_BANDS[local.scale], local.category), value: amount(local.value), words: say(`outlook-air-${local.scale}:${local.category}`) };
  return aqi == null ? null : { ...bandOf(US_BANDS, category), value: `${aqi}`, words: say(`word-air-${category}`.replaceAll("_", "-")) };
}

// Each kind at its worst.
function pollenView({ part, days }) {
  const readings = (part ? [part] : days).filter((it) => it.pollen), worst = {};
  if (!readings.length) return caution(say("report-no-pollen-data"));
  for (const [name, level] of readings.flatMap((it) => Object.entries(it.pollen_levels ?? {}))) {
    const band = bandOf(POLLEN_BANDS, level);
    if (!(worst[name]?.index >= band.index)) worst[name] = { ...band, name: say(name), value: say(`outlook-pollen-level:${band.index}`) };
  }
  const kinds = Object.values(worst).sort((a, b) => b.index - a.index);
  const title = say(readings.length > 1 ? "card-pollen-at-worst" : "card-pollen");
  return kinds.length ? levels(title, kinds) : tiles(["card-pollen", say("report-no-pollen")]);
}

function airView(air, place) {
  const title = air.local_scale ? say(`outlook-air-scale:${air.local_scale}`) : say("card-us-aqi");
  const tilesOf = (it) => [it.local && ["card-us-aqi", amount(it.aqi)], ...["pm2_5", "pm10", "ozone"].map((name) => [name, amount(it[name]), air.unit])];
  // Two scales must not share a list.
  const levelOf = (it) => (air.local_scale && !it.local ? null : airLevel(it));
  return { place, about: [air], when: dates(air), kind: say("report-air-source"), credit: "report-credit-air",
    body: () => [surveyBody(air, title, levelOf, tilesOf), air.with_pollen && pollenView(air)],
    notes: [say("outlook-air-note", { scale: title }), air.with_pollen && say("card-pollen-kinds")] };
}

function seaView(sea, place) {
  const value = (it, name) => amount(it.values[name], sea.units.details[name]);
  const highest = Math.max(...known([...sea.days, ...(sea.hours ?? [])].map((it) => it.values.wave_height)));
  const levelOf = (it) => {
    if (!it.state) return null;
    const band = bandOf(SEA_BANDS, it.state), share = it.values.wave_height / (highest || 1);
    return { ...band, share, value: value(it, "wave_height"), words: say(`report-sea-state:${band.index}`) };
  };
  const tilesOf = (it) => ["sea_temperature", "wave_period", "swell_height", "swell_period"].map((name) => [name, value(it, name)]);
  const water = distinct(known(sea.days.map((day) => day.values.sea_temperature)).map(whole)).sort((a, b) => a - b);
  const range = water.length > 0 && amount(distinct([water[0], water.at(-1)]).join("–"), sea.units.details.sea_temperature);
  return { place, about: [sea], when: dates(sea), kind: say("report-sea-source"), credit: "report-credit-sea",
    body: () => [surveyBody(sea, say("wave_height"), levelOf, tilesOf), !readingsOf(sea).lead?.state && tiles(["sea_temperature", range])],
    notes: [say("report-sea-legend", { km: sea.distance_km })] };
}

