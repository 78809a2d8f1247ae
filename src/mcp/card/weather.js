// The weather: of a day, of a range, and of several side by side. A view gives its `body`, and what `cardOf` puts around it.

function dayView({ days: [day], hours = [], part, coming, current, ahead, local_time }) {
  const asked = part ?? day, isTendency = day.confidence === "low", measured = part ? null : day.measured;
  const points = (isTendency ? [] : hours).map((hour) => ({
    name: clock(hour.time), tick: hour.time.slice(11, 13), condition: hour.condition, isDay: hour.is_day,
    temperature: hour.temperature, rain: hour.precipitation, chance: hour.precipitation_probability,
    isNow: hour.time.slice(0, 13) === local_time.slice(0, 13),
    isAsked: part && new Date(hour.time) >= new Date(part.from) && new Date(hour.time) < new Date(part.to),
  }));
  const isNight = part && points.some((it) => it.isAsked) && !points.some((it) => it.isAsked && it.isDay);
  const overall = pointOf({ source: day.source, ...asked }, { isDay: !isNight }), span = lowToHigh(asked.temp_min, asked.temp_max);
  const feels = (words) => `${say("card-feels")} ${words}`.replaceAll(" ", "\xa0"), sun = day.sunrise && day.sunset && clockSpan({ from: day.sunrise, to: day.sunset });
  // The tiles are of the chart's hours, and say which those are.
  const shown = coming ?? asked, rest = coming ? null : ahead;
  const period = coming ? say("card-coming", { count: hours.length }) : part ? clockSpan(part) : current && say("card-whole-day");
  return [
    current && !part
      ? hero(icon({ ...current, isDay: current.is_day }, 56), degrees(current.temperature), say(current.condition),
        `${say("report-now")} ${clock(local_time)}`, current.feels_like != null && feels(degrees(current.feels_like)),
        `${say("card-today")} ${span}`, measuredNote(current.measured, "temperature"))
      : hero(icon(overall, 56), (day.source === "typical" || isTendency ? "≈\xa0" : "") + span, skyOf(overall),
        asked.feels_like_min != null && feels(lowToHigh(asked.feels_like_min, asked.feels_like_max)), measuredNote(measured, "temp_max")),
    points.length > 0 && [chart(points), (day.measured || current?.measured) && small(say("station-model-hours"))],
    html("figure", {}, period && html("small", { class: "title" }, period), tiles(
      current && !part && (shown.outlook?.thunder === "yes") && ["card-sky", skyOf(pointOf(shown))],
      ...(isTendency ? [] : totals(shown, coming ? null : measured)),
      [rest ? "card-chance-ahead" : "card-chance", amount(pointOf(rest ?? shown).chance, "%")],
      ["wind_speed_max", amount(shown.wind_speed_max, units.wind_speed)], ["humidity", amount(shown.humidity, "%")],
      ["uv_index_max", amount(shown.uv_index_max)], ...details(shown),
      !coming && ["card-sun", day.polar ? say(`report-polar-${day.polar}`) : sun])),
    caution(gapsOf(shown)),
  ];
}

function rangeView({ days, months = [], summary, matches }) {
  const isList = !months.length && days.length <= 16;
  const matching = (start) => matches?.days.filter((day) => day.date.startsWith(start)).length;
  const ofMonth = (it) => pointOf(it, { condition: null, falls: null, hasThunder: false, chance: null, isMonth: true, matches: matching(it.month),
    name: date(`${it.month}-01`, { year: "numeric", month: "short" }), tick: monthTick(+it.month.slice(5), months) });
  const ofDay = (it) => pointOf(it, { name: (isList ? weekday : shortDate)(it.date), note: shortDate(it.date), tick: `${+it.date.slice(8)}`, matches: matching(it.date) });
  const points = months.length ? months.map(ofMonth) : days.map(ofDay), title = caption(months.length ? "card-means" : "card-low-high");
  return [
    isList ? rows(points, "dated", title) : chart(points, { title }),
    tiles(!isList && ["card-average", lowToHigh(summary.mean_low, summary.mean_high)],
      ...(points.some((it) => it.isTendency) ? [] : totals(isList ? { ...summary, wet_days: null } : summary, summary.measured)),
      ["wind_speed_max", amount(summary.wind_speed_max, units.wind_speed)], ...details(summary)),
    caution(gapsOf(summary) && (isList ? "* " : "") + gapsOf(summary)),
  ];
}
const monthTick = (number, all) => (room / all.length > 36 ? monthName(number) : `${number}`);

function matchesView({ condition, count, days_searched, days }, isByMonth) {
  if (!days_searched) return caution(say("report-unsearched"));
  return [
    hero(null, [html("span", { class: "count" }, `${count}`), `\xa0/\xa0${days_searched}`], say("card-matching-days"),
      isByMonth && days.length <= 12 && joined(days.map((day) => shortDate(day.date)))),
    chips(conditionsOf(condition)),
  ];
}

const sourcesOf = (weather) => weather.summary?.sources ?? weather.days.map((day) => day.source);

function weatherView(weather, place) {
  const view = weather.summary && !weather.part ? rangeView : dayView;
  return { place, about: [weather], when: dates(weather), sources: sourcesOf(weather),
    body: () => [weather.matches && matchesView(weather.matches, weather.months?.length), view(weather)] };
}

function comparisonView({ items, ranks, failures }) {
  const about = items.map((item) => item.weather);
  const [names, spans] = [items.map((item) => item.geocoding.name), about.map((it) => dates(it))].map(distinct);
  const hasNamesakes = distinct(items.map((item) => item.display_name)).length > names.length;
  const hasYears = distinct(about.map((it) => it.start.slice(0, 4))).length > 1;
  const pointAt = ({ geocoding, display_name, weather }, index) => {
    const place = hasNamesakes ? display_name : geocoding.name, when = spans.length > 1 && dates(weather, hasYears);
    const leads = ["warmest", "wettest", "best_outdoors"].filter((rank) =>
      ranks?.[rank].length > 1 && ranks[rank][0] === index && !ranks.tied.includes(rank));
    const isOnePlace = names.length === 1 && !hasNamesakes && when;
    const confidence = weather.days.find((day) => day.confidence === "low")?.confidence;
    return pointOf({ ...(weather.part ?? weather.summary ?? weather.days[0]), confidence }, {
      name: isOnePlace || place, note: !isOnePlace && when, tags: joined(leads.map((rank) => say(`report-rank:${rank}`))) });
  };
  const body = () => {
    const points = items.map(pointAt);
    return [rows(points, "named", caption(about.some((it) => it.summary && !it.part) ? "card-means" : "card-low-high")),
      distinct(points.map((it) => it.gaps)).map((gaps) => caution(gaps && `* ${gaps}`)),
      failures.map((it) => caution(say("card-not-found", { name: joined(it.city, it.target_date) }), it.error))];
  };
  const official = distinct(about.map((it) => JSON.stringify(it.warnings ?? null))).map((it) => JSON.parse(it));
  return { place: { name: joined(names) }, about, when: spans.length === 1 && spans[0], official, body, sources: about.flatMap(sourcesOf) };
}

