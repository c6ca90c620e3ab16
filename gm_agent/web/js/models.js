// The host chooses the model.

import { call } from "./api.js";
import { announce, button, confirm, field, fill, form, h, select } from "./dom.js";

/**
 * @typedef {{model: string | null, url?: string, key?: string}} Choice
 * @typedef {{model: string | null, title: string, gigabytes: number, about: string}} Embedded
 * @typedef {{id: string, title: string, url: string, needs_key: boolean}} Server
 * @typedef {{model: string | null, url: string | null, has_key: boolean,
 *   from_environment: boolean, problem: string | null}} Current
 * @typedef {{current: Current, embedded: Embedded[], servers: Server[]}} Offers
 * @typedef {(choice: Choice) => Promise<void>} Choose
 */

export async function models() {
  const page = h("div", { class: "page" });

  async function draw() {
    /** @type {Offers} */
    const offers = await call("/v1/model");
    const fixed = "GM_MODEL is set, and it overrules any choice. Unset it to choose here.";
    const ways = offers.current.from_environment
      ? [h("p", {}, fixed)]
      : [...here(offers, choose), ...elsewhere(offers, choose)];
    const lede = h("p", { class: "lede" }, inUse(offers));
    fill(page, h("header", {}, h("h1", {}, "The model"), lede), ...ways);
    return offers;
  }

  /** @param {Choice} choice */
  async function choose(choice, accept = false) {
    const json = { ...choice, accept };
    const { chosen, cautions } = await call("/v1/model", { method: "PUT", json });
    if (chosen) announce(inUse(await draw()));
    else confirm(cautions.join(" "), "Go on", () => choose(choice, true));
  }

  await draw();
  return page;
}

/** @param {Offers} offers */
function inUse({ current, embedded }) {
  const name = embedded.find(({ model }) => model === current.model)?.title ?? current.model;
  return current.problem ?? `${name} tells the story${current.url ? `, at ${current.url}` : ""}.`;
}

/**
 * @param {Offers} offers
 * @param {Choose} choose
 */
function here({ current, embedded }, choose) {
  const cards = embedded.map(({ model, title, gigabytes, about }) => {
    const card = button(null, () => choose({ model }), "offer");
    card.setAttribute("aria-pressed", String(model === current.model));
    return fill(
      card,
      h("strong", {}, title),
      h("span", {}, `${gigabytes.toFixed(1)} GB. ${about}`),
    );
  });
  const other = h("input", { required: true, placeholder: "hf:OWNER/NAME, or a .gguf file" });
  const useOther = () => choose({ model: other.value.trim() });
  return [
    h("h2", {}, "On this machine"),
    h("div", { class: "grid" }, ...cards),
    form("Use this GGUF", useOther, field("Another GGUF", other)),
  ];
}

/**
 * @param {Offers} offers
 * @param {Choose} choose
 */
function elsewhere({ current, servers }, choose) {
  const provider = select(servers.map(({ id, title }) => [id, title]));
  const url = h("input", { type: "url", required: true });
  const key = h("input", { type: "password", autocomplete: "off" });
  const names = h("datalist", { id: "served" });
  const name = h("input", { required: true, list: "served", autocomplete: "off" });
  const listed = h("p", { class: "soft", role: "status" });
  const [, used, usedName = ""] = /^(\w+):(.*)/.exec(current.model ?? "") ?? [];

  function reset() {
    const server = servers[provider.selectedIndex];
    const same = server.id === used;
    url.value = (same && current.url) || server.url;
    name.value = same ? usedName : "";
    key.value = "";
    key.placeholder = same && current.has_key ? "Kept" : server.needs_key ? "" : "Rarely needed";
    fill(names);
    fill(listed);
  }

  /** @param {string} model */
  function choice(model) {
    const usual = url.value === servers[provider.selectedIndex].url;
    const address = usual ? undefined : url.value;
    return { model: `${provider.value}:${model}`, url: address, key: key.value.trim() };
  }

  async function list() {
    /** @type {string[]} */
    const found = await call("/v1/model/listing", { json: choice("") });
    fill(names, ...found.map((value) => h("option", { value })));
    fill(listed, `Models found: ${found.length}. The Name box suggests them.`);
    if (found.length === 1) name.value = found[0];
  }

  if (servers.some(({ id }) => id === used)) provider.value = used;
  provider.addEventListener("change", reset);
  reset();
  const fields = [field("Provider", provider), field("Address", url), field("API key", key)];
  return [
    h("h2", {}, "On a server"),
    h("p", { class: "soft" }, "A key is kept on the host's machine, and is never shown again."),
    h("div", { class: "grid" }, ...fields),
    form(
      "Use this model",
      () => choose(choice(name.value.trim())),
      field("Name", name),
      button("List its models", list),
    ),
    names,
    listed,
  ];
}
