// A tropical cyclone: its forecast track around the place, north up.

const STRENGTHS = ["depression", "tropical_storm", "typhoon", "severe_typhoon"];
const KM_A_DEGREE = 111.2;

function trackMap(storm, place) {
  const { lat, lon } = place.coord, height = 190, margin = 26;
  const east = (it) => (((it.lon - lon + 540) % 360) - 180) * KM_A_DEGREE * Math.cos((lat * Math.PI) / 180);
  const points = storm.track.map((it) => [east(it), (lat - it.lat) * KM_A_DEGREE]);
  const [xs, ys] = [0, 1].map((axis) => [0, ...points.map((point) => point[axis])]).map((all) => [Math.min(...all), Math.max(...all)]);
  const scale = Math.min((room - 2 * margin) / (xs[1] - xs[0]), (height - 2 * margin) / (ys[1] - ys[0]), 0.3);
  const at = ([x, y]) => [room / 2 + (x - (xs[0] + xs[1]) / 2) * scale, height / 2 + (y - (ys[0] + ys[1]) / 2) * scale];
  const [[cx, cy], [sx, sy]] = [at([0, 0]), at(points[0])], ring = [100, 250, 500, 1000].find((km) => km * scale >= 40) ?? 2000;
  const dot = ([cx, cy], r, kind) => svg("circle", { cx, cy, r, class: kind });
  // The place's name goes on the side that is away from the track.
  const [nearest] = points.toSorted((a, b) => Math.hypot(...a) - Math.hypot(...b)), away = nearest[0] > 0 ? -1 : 1;
  const placeX = cx + away * (place.name.length * (lang === "en" ? 3.6 : 6) + 9), stormY = sy > cy ? sy + 20 : sy - 12;
  return html("figure", {}, svg("svg", { class: "chart map", viewBox: `0 0 ${room} ${height}`, "aria-hidden": true },
    [1, 2, 3, 4].map((n) => dot([cx, cy], n * ring * scale, "ring")),
    svg("polyline", { points: points.map(at).join(" "), class: "path" }), points.slice(1).map((point) => dot(at(point), 2.5, "storm")),
    dot([sx, sy], 7, "storm"), dot([cx, cy], 4.5, "place"), label(placeX, cy + 4, place.name, "value"), label(sx, stormY, moment(storm.fixed_at))),
  small(say("card-track", { km: ring })));
}

function stormView(storm, place) {
  const { name, strength, wind_ms, distance_km, closest_km, closest_at, uncertainty_km, gales, gales_from, forecast_until } = storm;
  const isApproaching = closest_km < distance_km, isCutShort = isApproaching && closest_at === forecast_until;
  const reach = { yes: "would", maybe: "could", no: isCutShort ? "unknown" : "would-not" }[gales] ?? "unknown";
  return html("section", { class: "cyclone" },
    hero(null, null, html("b", {}, say(`outlook-storm-title:${STRENGTHS.indexOf(strength)}`, { name })),
      say(`outlook-gales-${reach}`, { area: place.name, time: moment(gales_from ?? forecast_until) })),
    trackMap(storm, place),
    tiles(["card-distance", amount(distance_km, "km"), moment(storm.fixed_at)],
      isApproaching && [isCutShort ? "card-at-forecast-end" : "card-closest", amount(`${closest_km} ± ${uncertainty_km}`, "km"), moment(closest_at)],
      ["card-storm-wind", amount(wind_ms, "m/s")]),
    small(say("outlook-storms-source")));
}

