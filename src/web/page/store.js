// What this browser keeps: the settings, the token and the conversation.

const MAX_TURNS = 40;

// Storage may be full, turned off or damaged, and the page then works without it.
function load(name, fallback) {
  try {
    const value = JSON.parse(localStorage.getItem(`weather-agent/1/${name}`));
    return value?.constructor === fallback.constructor ? value : fallback;
  } catch {
    return fallback;
  }
}

function save(name, value) {
  try {
    localStorage.setItem(`weather-agent/1/${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

let settings = load("settings", {}), token = load("token", "");
// A turn has a `question`, the time that it was `asked`, its `cards`, and in the end an `answer` or an `error`.
const isWhole = (turn) => turn?.question && turn.cards && (turn.error || (turn.answer?.sources && turn.answer.charted));
let turns = load("turns", []).filter(isWhole);

function saveTurns() {
  let kept = turns.slice(-MAX_TURNS);
  while (!save("turns", kept) && kept.length) kept = kept.slice(1);
}

const byId = (id) => document.getElementById(id);
const pageLang = () => (settings.lang in WORDS ? settings.lang : langOf(navigator.language));

// The page's own words. A card has the language of its answer.
function tell(key, values) {
  lang = pageLang();
  return say(key, values);
}

