// Shows the screen that the address names.

import { call, kept, Refusal } from "./api.js";
import { button, byId, field, fill, form, h } from "./dom.js";
import { join, lobby, seat } from "./lobby.js";
import { logs } from "./logs.js";
import { models } from "./models.js";
import { rules } from "./rules.js";
import { table } from "./table.js";

/** @type {Record<string, (leaving: AbortSignal, ...parts: string[]) => Promise<HTMLElement>>} */
const SCREENS = { lobby, join, seat, table, rules, logs, models };
let leaving = new AbortController();

async function show() {
  const key = /^#key=(.+)/.exec(location.hash)?.[1];
  if (key) {
    kept.set("key", key);
    history.replaceState(null, "", "#/");
  }
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [, named = "", ...parts] = location.hash.split("/");
  const name = Object.hasOwn(SCREENS, named) ? named : "lobby";
  for (const open of document.querySelectorAll("dialog")) open.close();
  fill(byId("alert"));
  fill(byId("main"), h("p", { class: "page waiting" }, "Loading"));
  const screen = await SCREENS[name](signal, ...parts.map(encodeURIComponent)).catch((error) =>
    failed(error, name),
  );
  if (signal.aborted) return;
  navigation(name);
  fill(byId("main"), screen).scrollTo(0, 0);
  watchModel(signal);
}

/** @param {string} current */
function navigation(current) {
  const at = kept.get("table");
  const links = [
    ["lobby", "Games"],
    ["table", "Table"],
    ["rules", "Rules"],
    ["logs", "Logs"],
  ];
  const made = links.map(([name, label]) => {
    const href = name === "table" ? `#/table/${at}` : `#/${name}`;
    const shown = name !== "table" || at;
    return shown && h("a", { href, "aria-current": name === current && "page" }, label);
  });
  fill(byId("nav"), ...made);
}

/**
 * @param {Error} error
 * @param {string} screen
 */
function failed(error, screen) {
  const refused = error instanceof Refusal && error.code === "unauthorized";
  const seated = screen === "table" && kept.get(`seat.${location.hash.split("/")[2]}`);
  if (refused && (seated || screen === "join" || screen === "seat")) {
    return problemPage("This link no longer opens the game", error.message, gamesLink());
  }
  if (!refused) return problemPage("That did not work", error.message, button("Try again", show));
  const key = h("input", { type: "password", autocomplete: "off" });
  const unlock = () => {
    kept.set("key", key.value.trim());
    return show();
  };
  const advice =
    "A friend needs an invitation, or their personal link. The host enters the server's key.";
  return problemPage(
    "This is the host's side of the screen",
    kept.get("key") ? `${error.message} ${advice}` : advice,
    form("Unlock", unlock, field("API key", key)),
  );
}

function gamesLink() {
  return h("a", { href: "#/lobby" }, "If you are the host, go to your games");
}

/**
 * @param {string} title
 * @param {string} cause
 * @param {HTMLElement} wayOn
 */
function problemPage(title, cause, wayOn) {
  const parts = [h("h1", {}, title), h("p", { role: "alert" }, cause), wayOn];
  return h("div", { class: "page narrow" }, ...parts);
}

/** @param {AbortSignal} signal */
async function watchModel(signal) {
  while (!signal.aborted) {
    const status = await call("/v1/status").catch(() => ({}));
    const text = status.problem ?? status.task;
    const bar = status.task && h("progress", { value: status.share, "aria-label": "Progress" });
    if (byId("model").textContent !== (text ?? "")) fill(byId("model"), text, bar);
    await new Promise((resolve) => setTimeout(resolve, status.task ? 1000 : 8000));
  }
}

const root = document.documentElement;
root.dataset.theme = kept.get("theme");
byId("theme").addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  kept.set("theme", root.dataset.theme);
});
addEventListener("hashchange", () => show().then(() => byId("main").focus()));
show();
