// Elements. A string only ever becomes a text node, so no result can be markup.

const maker = (create) => (tag, { style, ...attributes }, ...children) => {
  const element = create(tag);
  for (const [name, value] of Object.entries(attributes)) if (value != null) element.setAttribute(name, value);
  // A strict content security policy refuses the attribute.
  if (style) element.style.cssText = style;
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
};
const html = maker((tag) => document.createElement(tag));
const svg = maker((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));

const unseen = (...children) => html("div", { class: "unseen" }, children);
const small = (...children) => html("small", {}, children);
const link = (href, words) => (href?.startsWith("https://") ? html("a", { href, target: "_blank", rel: "noreferrer" }, words) : words);
const chips = (all) => html("ul", { class: "chips" }, all.filter(Boolean).map((words) => html("li", {}, words)));

// The `cause` is in technical terms, so it is folded away.
const caution = (words, cause) => words && html("div", { class: "caution" }, html("p", {}, words),
  cause && html("details", {}, html("summary", {}, say("card-why")), html("p", {}, cause)));

const hero = (picture, big, words, ...under) =>
  html("div", { class: "hero" }, picture, big && html("strong", {}, big), html("div", {}, words, under.map((it) => it && small(it))));

// Each tile is a message's key, a value, and perhaps a note. One without a value is left out.
const tiles = (...all) => html("dl", {}, all.filter((tile) => tile?.[1]).map(([name, value, note]) =>
  html("div", {}, html("dt", {}, say(name)), html("dd", {}, value, note && small(note)))));

// A picture is for the eye, and these rows of a name and some words are for a screen reader.
const spoken = (all) => unseen(html("table", {}, all.map(([name, words]) =>
  html("tr", {}, html("th", { scope: "row" }, name), html("td", {}, words)))));

