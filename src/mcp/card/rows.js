// Lists of bars on one scale.

const cell = (kind, ...children) => html("div", { class: kind, "aria-hidden": true }, children);
const track = (style) => cell("track", style && html("div", { style }));

// From low to high. `kind` is `dated` or `named`.
function rows(points, kind, title) {
  const all = known(points.flatMap((point) => [point.low, point.high]));
  const min = Math.min(...all), share = (value) => (100 * (value - min)) / (Math.max(...all) - min || 1);
  const row = (point) => {
    const { name, note, tags, low, high, rain, chance, isTypical, isTendency, isMeasured, matches, gaps } = point;
    const span = low != null && high != null &&
      `margin-left: min(${share(low)}%, 100% - 7px); width: ${share(high) - share(low)}%; background: linear-gradient(90deg, ${colours(low, high)})`;
    return html("li", { class: `${isTypical || isTendency ? "unsure" : ""} ${matches ? "match" : ""}` },
      html("div", { class: "name" }, name, gaps && "*", matches > 0 && html("span", { class: "count", "aria-hidden": true }, " ✓"),
        note && small(note), tags && html("small", { class: "tag" }, tags), isMeasured && html("small", { class: "measured" }, say("station-word"))),
      html("div", { title: skyOf(point) }, isTypical ? cell("about", "≈") : icon(point, 28), unseen(describe(point, figure))),
      cell("wet", rain !== 0 && !isTendency && html("b", {}, amount(rain, units.precipitation) ?? "–"), chance >= 20 && html("div", {}, `${chance}%`)),
      cell("low", degrees(low)), track(span), cell("high", degrees(high)));
  };
  return html("figure", {}, html("small", { class: "title" }, title), html("ul", { class: `rows ${kind}` }, points.map(row)));
}

// From nothing to a level. Each item has a `name`, the `share` of its track to fill, a `tone`, a `value` and `words`.
const levels = (title, items) => html("figure", {}, html("small", { class: "title" }, title),
  html("ul", { class: "rows levels" }, items.map(({ name, note, share, tone, value, words, gaps }) => html("li", {},
    html("div", { class: "name" }, name, note && small(note)),
    track(tone && `width: ${Math.min(share, 1) * 100}%; background: ${tone}`),
    html("div", { class: "level" }, value, small(joined(words, gaps)))))));

