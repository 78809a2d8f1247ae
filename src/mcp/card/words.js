// Words, figures and dates. The server puts `WORDS` above: the catalogues' messages, for each language.

// Those of what is being drawn. `room` is the width that a picture may take.
let lang = "en", units = {}, room = 288;

const say = (key, values = {}) => (WORDS[lang][key] ?? key)?.replace(/\{\$(\w+)\}/g, (_, name) => values[name] ?? "").trim();
const joined = (...parts) => parts.flat().filter(Boolean).join(" · ");
const listed = (parts) => parts.filter(Boolean).join(WORDS[lang]["word-list-separator"]);
const known = (values) => values.filter((value) => value != null);
const distinct = (values) => [...new Set(values)];

function langOf(tag = "") {
  if (!/^zh\b/i.test(tag)) return "en";
  return /hans/i.test(tag) || !/hant|tw|hk|mo/i.test(tag) ? "zh-CN" : "zh-TW";
}

// Halves round away from zero, as in the text.
const whole = (value) => Math.sign(value) * Math.round(Math.abs(value));
const minus = (value) => `${value}`.replace("-", "−");
const degrees = (value) => (value == null ? "–" : `${minus(whole(value))}°`);
const amount = (value, unit) => (value == null ? null : `${minus(value)}${/^[%°]/.test(unit) ? "" : "\xa0"}${unit ?? ""}`.trim());
const signed = (value) => (value == null ? null : "−±+"[Math.sign(value) + 1] + Math.abs(value));
const figure = (name, value, unit) => value != null && `${say(name)}\xa0${amount(value, unit)}`;
const lowToHigh = (low, high) => `${degrees(low)}\xa0/\xa0${degrees(high)}`;

// Times are the place's own, so they are cut from the text and never pass through the reader's zone.
const clock = (time) => time.slice(11, 16);
const clockSpan = ({ from, to }) => `${clock(from)}–${clock(to).replace("00:00", "24:00")}`;
const date = (day, parts) => new Date(day.slice(0, 10)).toLocaleDateString(lang, { timeZone: "UTC", ...parts });
const weekday = (day) => date(day, { weekday: "short" });
const shortDate = (day) => date(day, { month: "short", day: "numeric" });
const moment = (time) => `${shortDate(time)} ${clock(time)}`;
const monthName = (number, month = "short") => date(`2001-${String(number).padStart(2, 0)}-01`, { month });

function dates({ start, end, part }, hasYear = true) {
  const day = (day, parts) => date(day, { month: "short", day: "numeric", ...parts });
  if (start < end && part) return `${moment(part.from)} – ${moment(part.to)}`;
  if (start < end) {
    // One year is said once: first in Chinese, last in English.
    const bare = start.slice(0, 4) === end.slice(0, 4) && (lang === "en" ? start : end);
    return [start, end].map((it) => day(it, { year: hasYear && it !== bare ? "numeric" : undefined })).join(" – ");
  }
  return day(start, { weekday: "short", year: hasYear ? "numeric" : undefined }) + (part ? ` ${clockSpan(part)}` : "");
}

// One of a result's conditions, such as `dry` or `wind_speed_max<30km/h`.
const conditionWords = (clause) => WORDS[lang][`kind-${clause}`] ?? clause
  .replace(/^[a-z]\w*/, (name) => say(name === "wind_speed_max" ? "word-wind" : name))
  .replace(/[<>]?=|[<>]/, (sign) => ` ${{ "<=": "≤", ">=": "≥" }[sign] ?? sign} `)
  .replace("..", ` ${say("card-to")} `).replace(/(?<= )-/g, "−").replace(/(?<=\d)(?=[a-z])/i, "\xa0");
const conditionsOf = (text) => text.split(", ").filter(Boolean).map(conditionWords);

const stationOf = (it) => say("station-label", { ...it, agency: WORDS[lang][`station-agency:${it.agency}`] ?? it.agency });
function measuredWords(weather) {
  const it = (weather.summary ?? weather.days?.[0])?.measured ?? weather.current?.measured;
  if (!it) return null;
  const fields = listed(distinct(it.fields.map((name) => say(`station-field:${name}`))));
  const measured = say(it.approximate ? "station-sampled" : "station-measured", { fields, station: stationOf(it) });
  return weather.current ? say("station-at-time", { time: clock(weather.current.time), measured }) : measured;
}

