// The settings, and signing in.

const dialog = byId("settings"), settingsForm = dialog.querySelector("form");

function translate() {
  document.documentElement.lang = pageLang();
  for (const it of document.querySelectorAll("[data-say]")) it.textContent = tell(it.dataset.say);
  for (const it of document.querySelectorAll("[data-label]")) it.setAttribute("aria-label", tell(it.dataset.label));
  byId("question").placeholder = tell("page-placeholder");
}

function openSettings() {
  for (const name of ["home", "lang", "units"]) byId(name).value = settings[name] ?? "";
  byId("home-note").textContent = tell("page-home-note");
  // Browsers tell the location only to a page on HTTPS or on this machine.
  byId("locate").hidden = !(isSecureContext && navigator.geolocation);
  dialog.showModal();
}

byId("open-settings").onclick = openSettings;
byId("close-settings").onclick = () => dialog.close();

byId("locate").onclick = () => {
  const note = (key) => (byId("home-note").textContent = tell(key));
  const found = ({ coords }) => {
    byId("home").value = `${coords.latitude.toFixed(3)}, ${coords.longitude.toFixed(3)}`;
    note("page-located");
  };
  note("page-locating");
  navigator.geolocation.getCurrentPosition(found, () => note("page-not-located"), { timeout: 15_000, maximumAge: 60_000 });
};

settingsForm.onsubmit = (event) => {
  event.preventDefault();
  const oldHome = settings.home ?? "";
  settings = { home: byId("home").value.trim(), lang: byId("lang").value, units: byId("units").value };
  save("settings", settings);
  dialog.close();
  settingsChanged(settings.home !== oldHome);
};

// Only such a token can go into a header.
function takeToken(text) {
  token = text.normalize("NFKC").replace(/[^!-~]/g, "");
  save("token", token);
}

const tokenIn = (link) => new URLSearchParams(link.split("#")[1]).get("token");

function takeTokenFromLink() {
  const given = tokenIn(location.hash);
  if (given === null) return;
  history.replaceState(null, "", location.pathname);
  takeToken(given);
}

byId("sign-in").onsubmit = async (event) => {
  event.preventDefault();
  const typed = byId("token").value;
  takeToken(tokenIn(typed) ?? typed);
  const problem = await knock();
  byId("token-problem").textContent = problem ? tell(problem === "signed-out" ? "page-wrong-token" : `page-${problem}`) : "";
  if (problem) return;
  byId("token").value = "";
  start();
};

