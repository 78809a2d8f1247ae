// A point is what a chart or a row shows of an hour, a day, a part of one, or many days by their mean low and high.

function pointOf(it, more) {
  const isTypical = (it.sources ?? [it.source]).includes("typical"), isTendency = it.confidence === "low";
  const condition = it.source === "typical" ? null : it.condition;
  return {
    condition, isTypical, isTendency, low: it.mean_low ?? it.temp_min, high: it.mean_high ?? it.temp_max,
    // A fair day may have a wet night, and a day of drizzle an hour of thunder.
    falls: isFair(condition) ? ["snow", "rain"].find((kind) => it.outlook?.[kind] === "yes") : null,
    hasThunder: condition && condition !== "thunderstorm" && it.outlook?.thunder === "yes",
    rain: isTendency ? null : it.precipitation, chance: it.outlook?.is_over ? null : it.precipitation_probability,
    isMeasured: it.measured?.fields.length > 0, gaps: gapsOf(it), ...more,
  };
}

const gapsOf = ({ missing_hours, incomplete_days, measured }) =>
  (measured?.missing && say("station-at-least")) ||
  (missing_hours > 0 && say("report-missing-hours", { count: missing_hours })) ||
  (incomplete_days > 0 && say("report-incomplete-days", { count: incomplete_days }));

const skyOf = ({ condition, falls, hasThunder }) =>
  listed([say(condition), falls && say(`report-event:${falls}`), hasThunder && say("thunderstorm")]);

// `write` is given a variable's name, its value and its unit.
const describe = (point, write) => joined(
  skyOf(point), write("temperature", point.temperature, units.temperature),
  write("temp_min", point.low, units.temperature), write("temp_max", point.high, units.temperature),
  write("precipitation", point.rain, units.precipitation), write("precipitation_probability", point.chance, "%"),
  point.isTypical && say("word-source-typical"), point.isTendency && say("card-tendency"), point.isMeasured && say("station-word"),
  point.matches > 0 && say("card-matches", { count: point.matches }), point.gaps,
) || say("report-no-data");

const totals = (it, measured) => [
  ["precipitation", amount(it.precipitation, units.precipitation) ?? say("report-no-data"), measuredNote(measured, "precipitation")],
  ["snowfall", it.snowfall > 0 && amount(it.snowfall, units.snowfall)],
  ["card-wet-days", it.wet_days != null && `${it.wet_days}`],
];
const measuredNote = (measured, field) => measured?.fields.includes(field) && html("span", { class: "measured" }, say("station-word"));
const details = (it) => Object.entries(it.details ?? {}).map(([name, value]) =>
  [name, amount(value, units.details?.[name]) ?? say("report-no-data")]);
const caption = (key) => say(key, { unit: units.temperature });

