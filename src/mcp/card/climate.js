// Usual weather: a year of normals, some dates against theirs, or the decades.

function yearView(year) {
  const points = year.months.map((it) => pointOf(it, { name: monthName(it.month, "long"), tick: monthTick(it.month, year.months) }));
  const month = (rank) => [`report-rank:${rank.replace("best", "best_outdoors")}`, year[`${rank}_month`] && monthName(year[`${rank}_month`])];
  return [chart(points, { title: caption("card-means") }), tiles(...["warmest", "coldest", "wettest", "driest", "best"].map(month), ...totals(year))];
}

function periodView(period) {
  const { actual, normal } = period, gap = actual?.temperature_gap, usual = lowToHigh(normal.mean_low, normal.mean_high);
  const level = (key, word) => word && say(`${key}:${["below", "near", "above"].indexOf(word)}`);
  const ofYear = (it, more) => pointOf(it, { name: it.start.slice(0, 4), tick: `’${it.start.slice(2, 4)}`, ...more });
  // Some of the days cannot stand beside the other years' whole periods.
  const isWhole = actual?.start === period.start && actual.end === period.end;
  const years = period.years.map((it) => ofYear(it, { isAsked: isWhole && it.start === actual.start }));
  if (isWhole && !years.some((it) => it.isAsked)) years.push(ofYear(actual, { isAsked: true }));
  return [
    gap == null ? hero(null, usual, say("report-normal"))
      : hero(null, `${signed(gap)}°`, level("report-warmer", actual.warmth),
        joined(level("report-wetter", actual.wetness), amount(signed(actual.precipitation_gap), units.precipitation), !isWhole && dates(actual))),
    chart(years.sort((a, b) => a.name - b.name), { normal, title: caption("card-means") }),
    html("figure", {}, html("small", { class: "title" }, say("report-normal-of", { dates: dates(period, false) })),
      tiles(["card-average", usual], ...totals(normal))),
  ];
}

// A dot for each year, under a step for each decade.
function trendView({ variable, years, decades, change_per_decade }) {
  const unit = units[variable], values = years.map((it) => it.value), [min, max] = [Math.min(...values), Math.max(...values)];
  const [first, last] = [years[0].first_year, years.at(-1).last_year + 1];
  const x = (year) => 2 + ((year - first) * (room - 4)) / (last - first);
  // A tenth of a degree must not look like a leap.
  const y = (value) => 75 - (110 * (value - (min + max) / 2)) / Math.max(max - min, variable === "temperature" ? 2 : max / 2 || 1);
  const tone = variable === "temperature" ? ORANGE : "var(--rain)";
  const decade = ({ first_year, last_year, value }, i) => {
    const [from, to] = [x(first_year), x(last_year + 1)], fits = (words) => to - from >= words.length * GLYPH + 2;
    const number = minus(Math.abs(value) >= 100 ? whole(value) : value), tick = `${first_year}`, isLast = i === decades.length - 1;
    return [
      svg("path", { d: `M${from + 2} ${y(value)}H${Math.max(to - 2, from + 2)}`, stroke: tone, class: "curve" }),
      // The last decade may be short, so its figure goes below.
      isLast ? label((from + to) / 2, y(value) + 17, number, "value") : fits(number) && label((from + to) / 2, y(value) - 8, number, "value"),
      fits(tick) && label((from + to) / 2, 156, tick),
    ];
  };
  const dots = years.map((it) => svg("circle", { cx: x(it.first_year + 0.5), cy: y(it.value), r: 1.8, class: "year" }));
  return [
    change_per_decade == null ? hero(null, null, say("card-no-change"), say("card-no-change-why"))
      : hero(null, amount(signed(change_per_decade), unit), say("card-each-decade")),
    html("figure", {}, html("small", { class: "title" }, say(`card-trend-${variable}`, { unit })),
      svg("svg", { class: "chart", viewBox: `0 0 ${room} 160`, "aria-hidden": true },
        dots, svg("path", { d: `M0 141H${room}`, class: "axis" }), decades.map(decade)),
      spoken(decades.map((it) => [`${it.first_year}–${it.last_year}`, amount(it.value, unit)]))),
  ];
}

function recordsView({ from, to, missing_days, ...all }, isOfDates) {
  const record = ([name, unit]) => all[name] && [`card-record-${name}`, amount(all[name].value, unit), date(all[name].date, { dateStyle: "medium" })];
  return html("figure", {},
    html("small", { class: "title" }, say(isOfDates ? "station-records-of-dates" : "station-records", { years: `${from.slice(0, 4)}–${to.slice(0, 4)}` })),
    tiles(...[["hottest", units.temperature], ["coldest", units.temperature], ["wettest", units.precipitation]].map(record)),
    missing_days > 0 && small(say("station-records-missing", { count: missing_days })));
}

// Each of `first` and `last` is the earliest date, the usual one and the latest.
function frostView({ winters, frosty_winters, first, last }) {
  const tile = (name, days) => days && [name, shortDate(days[1]), `${shortDate(days[0])} – ${shortDate(days[2])}`];
  return tiles(tile("card-first-frost", first), tile("card-last-frost", last), ["card-frosty-winters", `${frosty_winters} / ${winters}`]);
}

function climateView(climate, place) {
  const { year, period, trend, frost, records, first_year, last_year, model, measured } = climate, years = `${first_year}–${last_year}`;
  if (trend) {
    return { place, about: [climate], when: dates(trend, false), kind: say("outlook-trend-source", { years, model }),
      body: () => trendView(trend), notes: [say("outlook-trend-note")] };
  }
  return { place, about: [climate], when: period ? dates(period) : say("report-all-year"), sources: period?.actual?.sources,
    body: () => [frost && frostView(frost), period ? periodView(period) : yearView(year), records && recordsView(records, period)],
    notes: [measured && (period?.normal ?? year).snowfall > 0 && say("station-text-snow")],
    kind: measured ? say("station-normals-source", { years, station: stationOf(measured) }) : say("report-climate-source", { years, model }) };
}

