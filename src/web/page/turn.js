// One turn on the screen: the question, the answer, its cards and its sources.

const OLD_AFTER_MS = 30 * 60_000;
const MAX_CARDS = 4;

const button = (words, onclick, kind) => Object.assign(html("button", { type: "button", class: kind }, words), { onclick });

// A model may have looked up more than its answer rests on.
function cardsOf({ cards, answer }) {
  const isUsed = (card) => !answer || card.sources.some((line) => answer.sources.includes(line));
  const key = (card) => JSON.stringify(card.report);
  return cards.filter((card, i) => isUsed(card) && cards.findIndex((it) => key(it) === key(card)) === i).slice(0, MAX_CARDS);
}

function drawn({ report, lang }) {
  try {
    return cardOf(report, lang, document.querySelector("#talk").clientWidth);
  } catch (error) {
    // It may have been kept by another version. The answer stands without it.
    console.error(error);
  }
}

// What the cards show as rows is not said again. A model's Markdown stays text, less its marks of emphasis.
function linesOf({ text, charted }, hasCards) {
  const lines = text.split("\n").filter((line) => line.trim() && !(hasCards && charted.includes(line)));
  const isList = lines.filter((line) => /^[-*] /.test(line)).length > 1;
  return lines.map((line) => line.replace(/\*\*(.+?)\*\*/g, "$1").replace(/^#+ /, "").replace(/^[-*] /, isList ? "• " : ""));
}

function errorOf({ code, message = "" }) {
  const own = WORDS[(lang = pageLang())][`page-${code}`];
  return own ? caution(own) : failureOf(code, message);
}

function ageOf({ asked, answer }) {
  if (!answer?.sources.length || Date.now() - asked < OLD_AFTER_MS) return null;
  const time = new Date(asked).toLocaleString(pageLang(), { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  return html("small", { class: "old" }, tell("page-old", { time }));
}

// The turn's reply. `choices` are buttons for what to do next.
function replyOf(turn, choices) {
  const { answer, error } = turn, cards = known(cardsOf(turn).map(drawn));
  const paragraph = (line) => html("p", { class: line.startsWith("⚠") ? "warned" : null }, line);
  return [
    ageOf(turn),
    answer && html("div", { class: "answer", lang: answer.lang }, linesOf(answer, cards.length).map(paragraph)),
    error && html("div", { class: "failure" }, errorOf(error)),
    !answer && !error && html("p", { class: "waiting" }, tell(cards.length ? "page-writing" : "page-looking")),
    choices.length > 0 && html("div", { class: "choices" }, choices),
    cards,
    answer?.sources.length > 0 && html("div", { class: "sources", lang: answer.lang }, answer.sources.map((line) => small(line))),
  ];
}

