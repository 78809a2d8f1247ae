// The conversation: asking, stopping, and what the page shows.

const BRIEFING_KEEPS_MS = 10 * 60_000;
const field = byId("question");
// `running` stops the question under way. The briefing is a turn that is no part of the talk.
let running = null, briefing = null, isSignedOut = false;

function choicesOf(turn) {
  const { question, answer, error } = turn, kind = answer?.cause?.kind ?? error?.code;
  const again = () => {
    turns = turns.filter((it) => it !== turn);
    return turn === briefing ? brief() : ask(question);
  };
  if (kind === "no_place" || (turn === briefing && kind === "unknown_place")) return [button(tell("page-set-home"), openSettings)];
  return error ? [button(tell("page-again"), again)] : [];
}

const turnOf = (turn) => html("section", { class: "turn" }, html("h2", { class: "question" }, turn.question),
  replyOf(turn, turn === turns.at(-1) ? choicesOf(turn) : []));

function showBriefing() {
  const isHomeless = briefing?.error?.code === "no_place";
  const shown = isHomeless ? { cards: [], answer: { text: tell("page-no-home"), sources: [] } } : briefing;
  byId("briefing").replaceChildren(html("div", { class: "turn" }, shown && replyOf(shown, choicesOf(briefing))));
}

const greetingKey = (hour = new Date().getHours()) => `page-${hour < 4 || hour >= 18 ? "evening" : hour < 12 ? "morning" : "afternoon"}`;

function showControls() {
  byId("sign-in").hidden = !isSignedOut;
  byId("composer").hidden = byId("talk").hidden = byId("open-settings").hidden = isSignedOut;
  byId("welcome").hidden = isSignedOut || turns.length > 0;
  byId("restart").hidden = isSignedOut || turns.length === 0;
  byId("send").textContent = tell(running ? "page-stop" : "page-send");
  byId("send").classList.toggle("strong", !running);
}

function showAll() {
  translate();
  showControls();
  byId("greeting").textContent = tell(greetingKey());
  byId("examples").replaceChildren(...[1, 2, 3, 4].map((n) => tell(`page-example-${n}`)).map((words) => button(words, () => ask(words))));
  showBriefing();
  byId("talk").replaceChildren(...turns.map(turnOf));
}

const toLastTurn = (behavior) => byId("talk").lastElementChild?.scrollIntoView({ block: "start", behavior });

async function ask(question) {
  if (running) return;
  const messages = messagesOf(turns, question), stop = (running = new AbortController());
  // If the page is closed first, the question has been stopped.
  const turn = { question, asked: Date.now(), cards: [], error: { code: "stopped" } };
  turns = [...turns.slice(1 - MAX_TURNS), turn];
  saveTurns();
  delete turn.error;
  const hadFocus = document.activeElement;
  showAll();
  toLastTurn();
  if (!hadFocus.checkVisibility()) byId("send").focus();
  byId("announcer").textContent = tell("page-looking");

  const showTurn = () => turns.at(-1) === turn && byId("talk").lastElementChild.replaceWith(turnOf(turn));
  Object.assign(turn, await askServer({ messages }, stop.signal, (card) => (turn.cards.push(card), showTurn())));
  turn.cards = cardsOf(turn);
  [running, isSignedOut] = [null, turn.error?.code === "signed-out"];
  saveTurns();
  showTurn();
  showControls();
  byId("announcer").textContent = byId("talk").lastElementChild?.querySelector(".answer, .failure")?.innerText ?? "";
}

async function brief() {
  briefing?.stop.abort();
  const own = (briefing = { asked: Date.now(), cards: [], stop: new AbortController() });
  showBriefing();
  const request = { brief: true, messages: messagesOf([], tell("page-morning")) };
  Object.assign(own, await askServer(request, own.stop.signal, (card) => own.cards.push(card)));
  if (own !== briefing) return;
  isSignedOut = own.error?.code === "signed-out";
  showControls();
  showBriefing();
}

function settingsChanged(hasNewHome) {
  briefing = null;
  showAll();
  // Either shows which place the name was taken for.
  if (!turns.length) brief();
  else if (hasNewHome) ask(tell("page-at-home"));
}

async function start() {
  takeTokenFromLink();
  isSignedOut = false;
  showAll();
  toLastTurn("instant");
  if (!turns.length) return brief();
  isSignedOut = (await knock()) === "signed-out";
  showControls();
}

function submit() {
  const question = field.value.trim();
  if (!question || running) return;
  field.value = "";
  fit();
  // On a phone, the keyboard would hide the answer.
  if (matchMedia("(pointer: coarse)").matches) field.blur();
  ask(question);
}

function fit() {
  field.style.height = "auto";
  field.style.height = `${field.scrollHeight + 2}px`;
}

field.oninput = fit;
field.onkeydown = (event) => {
  // Safari ends a composition before its Enter arrives, which then has only the code 229.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  submit();
};
byId("composer").onsubmit = (event) => {
  event.preventDefault();
  if (running) running.abort();
  else if (field.value.trim()) submit();
  else field.focus();
};
byId("restart").onclick = () => {
  running?.abort();
  turns = [];
  saveTurns();
  start();
  scrollTo(0, 0);
  byId("open-settings").focus();
};
addEventListener("keydown", ({ key, isComposing }) => key === "Escape" && !isComposing && !dialog.open && running?.abort());
addEventListener("hashchange", start);

// A phone keeps a page open for days.
document.addEventListener("visibilitychange", () => {
  if (document.hidden || running || isSignedOut) return;
  if (!turns.length && Date.now() - briefing?.asked > BRIEFING_KEEPS_MS) brief();
  showAll();
});

let shownWidth = innerWidth;
addEventListener("resize", () => shownWidth !== (shownWidth = innerWidth) && showAll());

history.scrollRestoration = "manual";
start();
if (matchMedia("(pointer: fine)").matches) field.focus();
