// Shows the screen that the address names.

import { call, kept, Refusal } from "./api.js";
import { button, byId, field, fill, form, h } from "./dom.js";
import { join, lobby } from "./lobby.js";
import { logs } from "./logs.js";
import { rules } from "./rules.js";
import { table } from "./table.js";

/** @type {Record<string, (leaving: AbortSignal, ...parts: string[]) => Promise<HTMLElement>>} */
const SCREENS = { lobby, join, table, rules, logs };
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
  const screen = await SCREENS[name](signal, ...parts.map(encodeURIComponent)).catch(failed);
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

/** @param {Error} error */
function failed(error) {
  const locked = error instanceof Refusal && error.code === "unauthorized";
  const key = h("input", { type: "password", autocomplete: "off" });
  const unlock = () => {
    kept.set("key", key.value.trim());
    return show();
  };
  const advice = "A friend needs the host's invitation link. The host enters the server's key.";
  return h(
    "div",
    { class: "page narrow" },
    h("h1", {}, locked ? "This is the host's side of the screen" : "That did not work"),
    h("p", { role: "alert" }, locked ? advice : error.message),
    locked ? form("Unlock", unlock, field("API key", key)) : button("Try again", show),
  );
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
