// Temperatures over rain. Each point has a `name`, a `tick`, and a `low` and `high` or else one `temperature`.

let gradients = 0;

// A label that stays inside the picture. A character is about this wide.
const GLYPH = 6.6;
function label(x, y, words, kind) {
  const half = (words.length * GLYPH) / 2;
  return svg("text", { x: Math.min(Math.max(x, half), room - half), y, class: kind }, words);
}

// Where things go.
function frameOf(points) {
  const isCurve = "temperature" in points[0], isMetric = units.system !== "imperial";
  const all = known(points.flatMap((point) => [point.temperature, point.low, point.high]));
  const [min, max, most] = [Math.min(...all), Math.max(...all), Math.max(0, ...known(points.map((point) => point.rain)))];
  const step = (room - 12) / points.length, top = isCurve ? 54 : 24, bottom = top + (isCurve ? 62 : 92);
  const widest = Math.max(degrees(min).length, degrees(max).length, 3) * GLYPH;
  const x = (i) => 6 + (i + 0.5) * step;
  return {
    isCurve, min, max, most, step, bottom, widest, x,
    floor: bottom + (isCurve ? 14 : 26) + (most ? 46 : 0),
    every: [1, 2, 3, 4, 6].find((count) => count * step >= (isCurve ? widest + 12 : 22)) ?? 8,
    // A still day must not look like a wild one, nor a drizzle like a downpour.
    y: (value) => (top + bottom) / 2 - ((value - (min + max) / 2) * (bottom - top)) / Math.max(max - min, isMetric ? 6 : 11),
    fullBar: Math.max(most, (isCurve ? 4 : 15) / (isMetric ? 1 : 25.4)),
    bar: (i, width, y, height, more) => svg("rect", { x: x(i) - width / 2, width, y, height, ...more }),
  };
}

// A missing hour breaks the curve.
function curve(points, { x, y, floor }, heat) {
  const runs = [[]];
  points.forEach(({ temperature }, i) => (temperature == null ? runs.push([]) : runs.at(-1).push([x(i), y(temperature)])));
  return runs.filter((run) => run.length).map((run) => {
    const bends = run.map(([x, y], i) => `Q${x} ${y} ${(x + (run[i + 1]?.[0] ?? x)) / 2} ${(y + (run[i + 1]?.[1] ?? y)) / 2}`);
    const d = `M${run[0]}${bends.join("")}`;
    return [svg("path", { d: `${d}V${floor}H${run[0][0]}z`, fill: heat, class: "glow" }), svg("path", { d, stroke: heat, class: "curve" })];
  });
}

const faded = (point) => (point.isTypical || point.isTendency ? 0.4 : null);

function temperatures(points, { isCurve, min, max, step, every, bottom, widest, x, y, bar }, heat) {
  // Among crowded bars there is room only for the extremes.
  const isCrowded = !isCurve && (every > 1 || widest > step), thickness = Math.min(step * 0.5, 12);
  const [hottest, coldest] = [points.findIndex((it) => it.high === max), points.findIndex((it) => it.low === min)];
  return points.map((point, i) => {
    const { temperature, low, high, isNow } = point, peak = temperature ?? high;
    return [
      low != null && high != null && bar(i, thickness, y(high) - 2, y(low) - y(high) + 4, { rx: thickness / 2, fill: heat, opacity: faded(point) }),
      isNow && temperature != null && svg("circle", { cx: x(i), cy: y(temperature), r: 4.5, fill: colour(temperature), class: "dot" }),
      (isCrowded ? i === hottest : i % every === 0) && label(x(i), (peak == null ? bottom : y(peak)) - 9, degrees(peak), "value"),
      low != null && (!isCrowded || i === coldest) && label(x(i), y(low) + 16, degrees(low)),
    ];
  });
}

// Each bar has its figure if all fit. Otherwise only the tallest has, so that no figure stands over another's bar.
function rainfall(points, { most, step, floor, fullBar, x, bar }) {
  const short = (rain) => `${rain >= 10 ? whole(rain) : rain}`;
  const allFit = points.every(({ rain }) => !rain || short(rain).length * GLYPH + 2 <= step);
  const wettest = points.findIndex((point) => point.rain === most);
  return points.map((point, i) => {
    if (point.rain == null) return !point.isTendency && label(x(i), floor - 4, "–");
    const height = Math.max((point.rain / fullBar) * 30, 2);
    return point.rain > 0 && [
      bar(i, Math.min(step * 0.7, 18), floor - height, height, { class: "rain", rx: 2, opacity: faded(point) ?? 0.8 }),
      (allFit || i === wettest) && label(x(i), floor - height - 4, short(point.rain), "rain"),
    ];
  });
}

function ticks(points, { isCurve, every, floor, x }) {
  return points.map((point, i) => {
    // An hour of thunder shows even if it has no tick.
    const hasThunder = points.slice(i, i + every).some((it) => it.condition === "thunderstorm");
    return i % every === 0 && [
      isCurve && icon({ ...point, hasThunder }, 24, { x: Math.max(x(i) - 12, 0), y: 4 }),
      label(x(i), floor + 15, (point.isTypical ? "≈" : "") + point.tick),
    ];
  });
}

// The normal, the hours or the year that was asked about, and the days that match.
function shading(points, { step, floor, x, y, bar }, normal) {
  const [first, last] = [points.findIndex((it) => it.isAsked), points.findLastIndex((it) => it.isAsked)];
  return [
    normal?.mean_low != null && normal.mean_high != null &&
      svg("rect", { class: "shade", width: room, y: y(normal.mean_high), height: y(normal.mean_low) - y(normal.mean_high) }),
    first >= 0 && svg("rect", { class: "shade", x: x(first - 0.5), width: (last - first + 1) * step, height: floor + 20, rx: 8 }),
    points.map((point, i) => point.matches > 0 && [
      bar(i, step - 1, 0, floor, { class: "match", rx: 3 }),
      point.isMonth ? label(x(i), floor + 31, `${point.matches}`, "count") : svg("circle", { cx: x(i), cy: floor + 25, r: 3, class: "count" }),
    ]),
  ];
}

function chart(points, { normal, title = caption("card-temperature") } = {}) {
  const frame = frameOf(points), { min, max, most, step, floor, y, bar } = frame;
  if (min > max) return caution(say("report-no-data"));
  const id = `heat-${++gradients}`, heat = `url(#${id})`;
  const stops = colours(min, max).map((tone, i) => svg("stop", { offset: i / 4, "stop-color": tone }));
  const resting = joined(title, most > 0 && say("card-rain", { unit: units.precipitation }));
  const readout = html("small", { class: "readout", "aria-hidden": true }, resting);
  const slots = points.map((point, i) => {
    const words = joined(point.name, describe(point, (_, value, unit) => amount(value, unit)));
    return Object.assign(bar(i, step, 0, floor + 20, { class: "slot", rx: 4 }), { onpointerenter: () => (readout.textContent = words) });
  });
  const height = floor + (points.some((point) => point.matches) ? 34 : 20);
  const picture = svg("svg", { class: "chart", viewBox: `0 0 ${room} ${height}`, "aria-hidden": true },
    svg("linearGradient", { id, gradientUnits: "userSpaceOnUse", x2: 0, y1: y(min) + 1, y2: y(max) }, stops),
    shading(points, frame, normal), curve(points, frame, heat), svg("path", { d: `M0 ${floor + 0.5}H${room}`, class: "axis" }),
    rainfall(points, frame), temperatures(points, frame, heat), ticks(points, frame), slots);
  picture.onmouseleave = () => (readout.textContent = resting);
  return html("figure", {}, readout, picture, spoken(points.map((point) => [point.name, describe(point, figure)])));
}

