// The hours that meet some conditions: the best of them, and a line of the clock for each day.

const DAY = 864e5;
// A time as if its place were in Greenwich, so that days and hours can be counted on the place's own clock.
const wall = (time) => Date.parse(`${time.slice(0, 16)}Z`);

function timeline({ searched, windows, unknown, pick, closest }) {
  const days = [];
  for (let day = Date.parse(searched.from.slice(0, 10)); day < wall(searched.to); day += DAY) days.push(day);
  const row = (day) => {
    const name = new Date(day).toISOString(), hourOf = (time) => Math.min(Math.max((wall(time) - day) / 36e5, 0), 24);
    const within = (spans) => known(spans).map((it) => [hourOf(it.from), hourOf(it.to)]).filter(([from, to]) => from < to);
    const bars = (spans, kind) => within(spans).map(([from, to]) => html("div", { class: kind, style: `left: ${from / 0.24}%; width: ${(to - from) / 0.24}%` }));
    const time = (hour) => (hour === 24 ? "24:00" : clock(new Date(day + hour * 36e5).toISOString()));
    const words = (spans) => listed(within(spans).map((hours) => hours.map(time).join("–")));
    return html("li", {}, html("div", { class: "name" }, weekday(name), small(shortDate(name))),
      cell("hours", bars([searched], "searched"), bars(unknown, "unknown"), bars(windows, "suits"), bars([pick], "best"), bars([closest], "closest")),
      unseen(joined(words(windows), words(unknown) && `${say("report-no-data")} ${words(unknown)}`) || say("card-no-time")));
  };
  const key = (kind, isShown) => isShown && html("span", { class: `key ${kind}` }, say(`card-key-${kind}`));
  return html("figure", {},
    cell("keys", key("suits", windows.length > 0), key("best", pick), key("closest", closest), key("unknown", unknown.length > 0)),
    html("ul", { class: "rows timeline" },
      html("li", { "aria-hidden": true }, html("div", {}), cell("dial", ["0", "6", "12", "18", "24"].map((hour) => small(hour)))), days.map(row)));
}

function spoilers({ spoiled_by = [] }) {
  const words = (it) => WORDS[lang][`report-spoiled-by-margin:${it}`] ?? (it === "warning" ? say("report-spoiled-by-warning") : conditionWords(it));
  return spoiled_by.length > 0 && say("report-spoiled-by", { what: listed(spoiled_by.map(words)) });
}

function windowsView(found, place) {
  const { searched, verdict, pick, closest, conditions, least_hours, sources, confidence } = found, shown = pick ?? closest;
  // Far ahead, the hour means little.
  const when = (it) => `${dates({ start: it.from, end: it.from }, false)}${confidence === "low" ? "" : ` ${clockSpan(it)}`}`;
  const weather = ({ figures }) => joined(skyOf(pointOf(figures)), distinct([figures.temp_min, figures.temp_max].map(degrees)).join("\xa0/\xa0"),
    figure("word-wind", figures.wind_speed_max, units.wind_speed));
  const margin = (side) => found[side] && say(`report-margin:${side}`, { count: found[side].hours, conditions: listed(conditionsOf(found[side].conditions)) });
  const body = () => [
    pick ? hero(null, null, [small(say("card-key-best")), html("b", {}, when(pick))], weather(pick))
      : hero(null, null, html("b", {}, say(verdict === "no" ? "card-no-time" : "card-cannot-tell")),
        shown && `${say("card-key-closest")} ${when(shown)}`, shown && spoilers(shown)),
    timeline(found),
    chips([...conditionsOf(conditions), least_hours > 1 && say("report-least-hours", { count: least_hours }), margin("before"), margin("after")]),
  ];
  const end = new Date(Math.max(wall(searched.to) - 36e5, wall(searched.from))).toISOString().slice(0, 10);
  return { place, about: [found], when: dates({ start: searched.from.slice(0, 10), end }), sources, body,
    doubts: shown ? [{ confidence, date: shown.from }] : [] };
}

