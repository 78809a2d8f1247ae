// Official warnings, in their agencies' colours and words.

// The first that fits a warning's English name, level and own name. Japan's go from yellow through red and purple to black.
const TONES = [
  [/emergency warning|black rainstorm|signal no\. (9|10)/i, "black"],
  [/urgent warning|extremely torrential|\| Extreme \|/i, "purple"],
  [/torrential|\bred\b|紅色/i, "red"],
  [/extremely heavy|橙色/i, "orange"],
  [/\b(amber|yellow)\b|黃色/i, "yellow"],
];
function toneOf({ event, event_en, level, is_serious }) {
  const names = `${event_en} | ${level} | ${event}`;
  return TONES.find(([pattern]) => pattern.test(names))?.[1] ?? (is_serious ? "red" : "yellow");
}

const agencyLink = (official) => link(official.link, say("card-see-agency", official));

function alarms(official, isOpen) {
  const alarm = (warning, index) => {
    const { event, event_en, level, area, issuer, issued, onset, ends, text, paragraphs = [text] } = warning;
    const times = [new Date(onset) > new Date(issued) && say("warning-from", { time: moment(onset) }), ends && say("warning-until", { time: moment(ends) })];
    return html("details", { class: `alarm ${toneOf(warning)}`, open: isOpen && index === 0 ? "" : null },
      html("summary", {}, html("b", {}, joined(`⚠\ufe0e ${event}`, lang === "en" && event_en !== event && event_en, !event.includes(level) && level)),
        small(joined(official.area, times))),
      html("div", {}, paragraphs.map((words) => words && html("p", {}, words)),
        small(joined(area, say("warning-issued", { issuer, time: moment(issued) }))), agencyLink(official)));
  };
  return official.warnings.map(alarm);
}

const unchecked = (official) => official.problem &&
  caution([say(official.warnings.length ? "card-warnings-incomplete" : "card-warnings-unchecked", official), " ", agencyLink(official)], official.problem);

function warningsView(official, place) {
  const wasRead = ["in_force", "none"].includes(official.status);
  return { place, about: [official], when: moment(official.local_time), kind: say("warning-source"), official: [official], isOnlyWarnings: true, credit: null,
    notes: [wasRead && say("warning-covers", { detail: listed((official.covers ?? []).map((it) => say(`hazard-${it}`))) })],
    body: () => [alarms(official, true), official.status === "none" && html("p", { class: "clear" }, say("warning-none", official)),
      official.status === "not_covered" && caution([say("card-warnings-not-covered", official), " ", agencyLink(official)]),
      official.storms?.map((storm) => stormView(storm, place)),
      official.storms_problem && caution(say("card-storms-unchecked"), official.storms_problem)] };
}

