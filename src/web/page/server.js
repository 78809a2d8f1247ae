// Asking the server.

// It sends something every five seconds.
const SILENCE_MS = 20_000;
// Well within the size of a request.
const MAX_TALK_CHARS = 40_000;
const REFUSALS = { 401: "signed-out", 403: "forbidden", 429: "busy" };

const credentials = () => (token ? { Authorization: `Bearer ${token}` } : {});

// What stands between us and an answer, or nothing.
async function knock() {
  try {
    const reply = await fetch("v1/models", { headers: credentials(), signal: AbortSignal.timeout(SILENCE_MS) });
    return reply.ok ? null : REFUSALS[reply.status] ?? "gone";
  } catch {
    return "gone";
  }
}

function messagesOf(earlier, question) {
  const messages = earlier.filter((turn) => turn.answer).flatMap((turn) =>
    [{ role: "user", content: turn.question }, { role: "assistant", content: turn.answer.text }]);
  while (JSON.stringify(messages).length > MAX_TALK_CHARS) messages.splice(0, 2);
  return [...messages, { role: "user", content: question }];
}

async function* eventsOf(reply, onBytes) {
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", piece; !(piece = await reader.read()).done; onBytes()) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop();
    for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice(5));
  }
}

// Gives `{answer}` or `{error}`, after each card has gone to `onCard`. Aborting `stop` cancels the question on the server too.
async function askServer(request, stop, onCard) {
  const silence = new AbortController();
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), SILENCE_MS);
  };
  const [region] = navigator.language.match(/(?<=-)[a-z]{2}\b/i) ?? [""], { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const body = JSON.stringify({ ...request, ...settings, locale: pageLang(), region: region.toUpperCase(), time_zone: timeZone });
  try {
    wait();
    const headers = { "Content-Type": "application/json", ...credentials() };
    const reply = await fetch("ask", { method: "POST", headers, body, signal: AbortSignal.any([stop, silence.signal]) });
    if (!reply.ok) return reply.status in REFUSALS ? { error: { code: REFUSALS[reply.status] } } : await reply.json();
    for await (const event of eventsOf(reply, wait)) {
      if (!event.card) return event;
      onCard(event.card);
    }
  } catch {
    // The connection failed or broke, or a proxy answered in the server's place.
  } finally {
    clearTimeout(timer);
  }
  return { error: { code: stop.aborted ? "stopped" : "gone" } };
}

