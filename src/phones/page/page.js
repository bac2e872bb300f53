// A seat at Pakli's table. It holds no rules: it shows what it is sent, and says which choice was tapped.
// Whatever Pakli sends goes in as text, never as markup.

const SILENCE_MS = 25000;
const RETRY_MS = 1000;
const CHOICES_IN_FRONT = 4;
const $ = (id) => document.getElementById(id);

/** The last message: `words`, and either `seats`, or `state` and `view`. */
let now = null;
let tab = "hand";
/** The place in the hand of the card that is shown large. */
let held = 0;
/** The card or button whose choices are in the sheet. */
let sheetOf = null;
let isSending = false;
let renders = 0;
let source = null;
let watchdog = 0;
const unfolded = new Set();

function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("aria-")) made.setAttribute(name, value);
    else made[name] = value;
  }
  made.append(...children.filter(Boolean));
  return made;
}

function say(id, text) {
  // Setting the same text again would have a screen reader repeat it.
  if ($(id).textContent !== text) $(id).textContent = text;
}

/** Returns the response, or `null` after showing why there is none. */
async function post(path, body, isQuiet = false) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body) });
    if (response.ok) return response;
    if (!isQuiet) say("trouble", await response.text());
  } catch {
    say("trouble", now.words.offline);
  }
  return null;
}

async function move(state, about, choice) {
  if (isSending) return;
  isSending = true;
  $("sheet").close();
  await post("move", { state, about, choice });
  isSending = false;
}

/** Fills `box` with one level of choices. `path` leads there from the top. */
function listChoices(box, state, about, top, path, showsAll) {
  const choices = path.reduce((level, place) => level[place].more, top);
  const go = (to, all) => () => {
    listChoices(box, state, about, top, to, all);
    box.querySelector("button:enabled")?.focus();
  };
  const first = path.length ? -1 : choices.findIndex((choice) => choice.allowed || choice.more.length);
  const buttons = choices.map((choice, place) => {
    const hasMore = choice.more.length > 0;
    const onclick = hasMore ? go([...path, place], true) : () => move(state, about, [...path, place]);
    const className = `${place === first ? "first" : ""} ${choice.detail ? "wide" : ""}`;
    const detail = choice.detail && element("small", {}, choice.detail);
    const properties = { className, onclick, disabled: !hasMore && !choice.allowed };
    return element("button", properties, choice.label + (hasMore ? " ›" : ""), detail);
  });
  // Beside the hand, groups wait behind one button, so that the card stays large.
  const isGroup = (choice) => choice.more.length && !choice.detail;
  if (!showsAll && choices.length > CHOICES_IN_FRONT && choices.some(isGroup)) {
    const more = element("button", { onclick: go(path, true) }, now.words.more);
    buttons.splice(choices.findIndex(isGroup), Infinity, more);
  }
  if (path.length) buttons.push(element("button", { onclick: go(path.slice(0, -1), true) }, `‹ ${now.words.back}`));
  box.replaceChildren(...buttons);
}

async function choicesOf(about, showsAll) {
  const [box, state] = [element("div", { className: "choices" }), now.state];
  // If the table has moved on, its new view is on the way and asks again.
  const response = about === null ? null : await post("choices", { state, about }, true);
  if (response) listChoices(box, state, about, await response.json(), [], showsAll);
  return box;
}

function large(card) {
  return element("div", { className: "large" }, element("img", { src: `card/large/${card.image}`, alt: card.label }));
}

/** `find` gives the card or button in any view, so that the sheet stays open while others move. */
async function openSheet(find) {
  const [message, subject] = [now, find(now.view)];
  sheetOf = { find, label: subject.label };
  const choices = await choicesOf(subject.about, true);
  if (now !== message) return;
  const close = element("button", { onclick: () => $("sheet").close() }, now.words.close);
  $("sheet").setAttribute("aria-label", subject.label);
  $("sheet").replaceChildren(subject.image ? large(subject) : element("h2", {}, subject.label), choices, close);
  if (!$("sheet").open) $("sheet").showModal();
}

function cardButton(card, onclick) {
  const className = `card ${card.sideways ? "sideways" : ""} ${card.dim ? "dim" : ""}`;
  const image = element("img", { loading: "lazy", src: `card/small/${card.image}`, alt: "" });
  const name = `${card.label} ${card.badge}`.trim();
  return element("button", { className, onclick, "aria-label": name }, image, card.badge && element("span", {}, card.badge));
}

function line(find) {
  const [state, buttons] = [now.state, find(now.view)];
  const show = (button, place) => {
    const onclick = button.direct ? () => move(state, button.about, [0]) : () => openSheet((view) => find(view)?.[place]);
    const className = button.label === button.name ? "" : "sign";
    return element("button", { onclick, className, "aria-label": button.name }, button.label);
  };
  return buttons.length > 0 && element("div", { className: "line" }, ...buttons.map(show));
}

function zone(find, key) {
  const { title, note, buttons, cards, marked, folded } = find(now.view);
  const show = (card, place) => cardButton(card, () => openSheet((view) => find(view)?.cards[place]));
  const grid = element("div", { className: "cards" }, ...cards.map(show));
  const ontoggle = (event) => (event.target.open ? unfolded.add(key) : unfolded.delete(key));
  const fold = () => element("details", { open: unfolded.has(key), ontoggle }, element("summary", {}, title), grid);
  return element(
    "section",
    { className: `zone ${marked ? "marked" : ""}`, "aria-label": title },
    !folded && element("h2", {}, title),
    note && element("p", { className: "note" }, note),
    ...buttons.map((_, place) => line((view) => find(view)?.buttons[place])),
    folded ? cards.length > 0 && fold() : grid,
  );
}

async function handTab() {
  const cards = now.view.hand;
  held = Math.max(0, Math.min(held, cards.length - 1));
  const show = (card, place) => {
    const button = cardButton(card, () => {
      held = place;
      render();
    });
    button.setAttribute("aria-pressed", place === held);
    return button;
  };
  const hand = element("div", { className: "hand" }, ...cards.map(show));
  hand.style.setProperty("--count", Math.max(1, cards.length));
  const buttons = line((view) => view.buttons);
  if (!cards.length) return [element("p", { className: "empty" }, now.words.empty), buttons];
  return [large(cards[held]), await choicesOf(cards[held].about, false), hand, buttons];
}

function logTab() {
  const lines = [...now.view.log].reverse().map((text) => element("li", {}, text));
  return [element("ol", {}, ...lines), element("button", { onclick: () => post("leave", {}) }, now.words.leave)];
}

function lobby() {
  const show = ({ seat, name, free }) => {
    const onclick = async () => (await post("seat", { seat })) && connect();
    const button = element("button", { onclick, disabled: !free }, name, !free && element("small", {}, now.words.taken));
    return element("div", { className: "seats" }, button);
  };
  return [element("h2", {}, now.words.choose), ...now.seats.map(show)];
}

async function contents() {
  if (!now.view) return lobby();
  if (tab === "log") return logTab();
  if (now.view.look) return [zone((view) => view.look, "look")];
  if (tab === "table") return now.view.zones.map((_, place) => zone((view) => view.zones[place], place));
  return handTab();
}

async function render() {
  const number = ++renders;
  const children = (await contents()).filter(Boolean);
  // A later one may have overtaken this while it waited for its choices.
  if (number !== renders) return;
  const { view, words } = now;
  document.documentElement.lang = words.lang;
  document.body.classList.toggle("turn", Boolean(view?.is_turn));
  document.title = view ? `${view.status} · Pakli` : "Pakli";
  say("player", view?.player ?? "Pakli");
  say("status", view?.status ?? "");
  say("latest", view?.log.at(-1) ?? "");
  const showTab = (name) => {
    const onclick = () => {
      tab = name;
      render();
    };
    return element("button", { onclick, "aria-current": name === tab }, words[name]);
  };
  // The focus keeps its place, or a screen reader would start from the top after every move.
  const buttons = () => [...document.querySelectorAll("main button, nav button")];
  const [focused, isInTabs] = [buttons().indexOf(document.activeElement), $("tabs").contains(document.activeElement)];
  $("main").replaceChildren(...children);
  $("main").classList.toggle("holding", Boolean($("main").querySelector(".large")));
  $("tabs").replaceChildren(...(view ? ["hand", "table", "log"].map(showTab) : []));
  (isInTabs ? $("tabs").querySelector("[aria-current=true]") : buttons()[focused])?.focus({ preventScroll: true });
}

function receive(message) {
  const before = now?.view;
  now = message;
  if (now.view?.is_turn && before && !before.is_turn) navigator.vibrate?.(120);
  if (before && now.view?.hand.length > before.hand.length && !now.view.hand.at(-1).dim) held = now.view.hand.length - 1;
  if (sheetOf && now.view && sheetOf.find(now.view)?.label === sheetOf.label) openSheet(sheetOf.find);
  else $("sheet").close();
  say("trouble", "");
  render();
}

function retryIn(delay) {
  clearTimeout(watchdog);
  watchdog = setTimeout(connect, delay);
}

function connect() {
  source?.close();
  source = new EventSource("events");
  retryIn(SILENCE_MS);
  source.onmessage = (event) => {
    retryIn(SILENCE_MS);
    receive(JSON.parse(event.data));
  };
  source.addEventListener("ping", () => {
    retryIn(SILENCE_MS);
    post("here", {}, true);
  });
  source.onerror = () => {
    source.close();
    if (now?.view) say("trouble", now.words.offline);
    retryIn(RETRY_MS);
  };
}

$("sheet").addEventListener("close", () => {
  if (!$("sheet").open) sheetOf = null;
});
// A phone drops the stream when its screen locks, and may not say so.
document.addEventListener("visibilitychange", () => document.hidden || connect());
window.addEventListener("online", connect);
window.addEventListener("pageshow", (event) => event.persisted && connect());
connect();
