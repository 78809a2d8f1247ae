// The colour of a temperature, and the picture of a sky.

const HUES = [[-15, 275], [0, 245], [10, 195], [17, 135], [23, 88], [29, 55], [38, 22]];
function colour(temperature) {
  const celsius = units.system === "imperial" ? (temperature - 32) / 1.8 : temperature;
  const above = HUES.findIndex(([at]) => at > celsius);
  const [[a, from], [b, to]] = above > 0 ? HUES.slice(above - 1) : Array(2).fill(HUES.at(above));
  return `oklch(.74 .15 ${from + (to - from) * ((celsius - a) / (b - a || Infinity))})`;
}
const colours = (low, high) => [0, 1, 2, 3, 4].map((step) => colour(low + ((high - low) * step) / 4));

const isFair = (condition) => /clear|cloudy|overcast/.test(condition);

function icon({ condition, falls, hasThunder, isDay }, size, place = {}) {
  if (!condition) return null;
  const line = (d, stroke) => svg("path", { d, stroke, fill: "none", "stroke-width": 1.7, "stroke-linecap": "round" });
  const light = (transform) => svg("g", { transform, fill: "#f7b52c" }, isDay === false
    ? svg("path", { d: "M10.5 4a8.2 8.2 0 1 0 9.5 10 7 7 0 0 1-9.5-10z", fill: "#a5aef0" })
    : [svg("circle", { cx: 12, cy: 12, r: 4.8 }), line("M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4 19 5", "#f7b52c")]);
  const cloud = (transform) => svg("path", { transform, style: "fill: light-dark(#aab7c7, #c3cddb)",
    d: "M6.5 19a4.3 4.3 0 0 1-.4-8.6 6 6 0 0 1 11.6-.8 4.7 4.7 0 0 1-.2 9.4z" });
  const falling = /heavy/.test(condition) ? [6, 10, 14, 18] : falls || /light|drizzle/.test(condition) ? [10, 15] : [8, 12.5, 17];
  const below = condition === "fog" && !hasThunder ? line("M5 18.5h14M7 22h10", "#93a1b3")
    : hasThunder || condition === "thunderstorm" ? svg("path", { d: "M12.5 12 8.5 19h3l-1 5 5.5-7.5h-3.3l1.8-4.5z", fill: "#f7b52c" })
    : /snow/.test(falls ?? condition) ? falling.map((cx, i) => svg("circle", { cx, cy: 19 + (i % 2) * 2.5, r: 1.3, fill: "#6cc3ee" }))
    : line(falling.map((x) => `M${x} 18l-1.2 3.6`).join(""), "#3d92f0");
  const parts = falls || hasThunder && isFair(condition) ? [light("translate(-.5 -1) scale(.62)"), cloud("translate(2 -.5) scale(.88)"), below] : {
    clear: [light()],
    mainly_clear: [light("translate(0 -1) scale(.92)"), cloud("translate(8.5 9.5) scale(.65)")],
    partly_cloudy: [light("translate(-.5 -.5) scale(.72)"), cloud("translate(2.5 4) scale(.92)")],
    overcast: [cloud()],
  }[condition] ?? [cloud("translate(0 -3.5)"), below];
  return svg("svg", { viewBox: "0 0 24 24", width: size, height: size, "aria-hidden": true, ...place }, parts);
}

