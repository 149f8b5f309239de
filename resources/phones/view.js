// What is in view: one tab or the players' screen, the news that has not been put away, and the last sentence.

import { call } from "./chime.js";
import { layDice } from "./dice.js";
import { owner, restoreDrafts } from "./drafts.js";
import { draw } from "./draw.js";
import { recall, remember } from "./memory.js";
import { fetchPictures } from "./pictures.js";
import { fit, isScreen } from "./screen.js";
import { guarding } from "./thumbs.js";
import { showUnsent } from "./unsent.js";

const all = (selector) => document.querySelectorAll(selector);
const main = document.querySelector("main");
const said = document.getElementById("said");
const undrawn = new Map();
const putAway = () => JSON.parse(recall(`put away ${owner()}`) ?? "[]");
const keepAway = (keys) => remember(`put away ${owner()}`, JSON.stringify(keys));
let tab = recall("view") ?? "seat";
let saying, lastCall, lastNews;

export const toTheTop = () => main.scrollTo(0, 0);

export const hasControlsInView = (name) => name !== "heading" && !document.querySelector(`[data-part=${name}]`).hidden;

// The player's own tab is kept up to date out of sight, since it is what calls them.
const isWatched = (part) => !part.hidden || part.dataset.part === "seat";
export const hiddenParts = () => [...all("[data-part]")].filter((part) => !isWatched(part)).map((part) => part.dataset.part).join(" ");

export function take(parts) {
  for (const [name, tree] of Object.entries(parts)) undrawn.set(name, tree);
}

export function clear() {
  undrawn.clear();
  for (const part of all("[data-part]")) draw(part, []);
  paint();
}

function drawPart(part) {
  const tree = undrawn.get(part.dataset.part);
  if (tree) draw(part, [tree]);
  return undrawn.delete(part.dataset.part);
}

export function paint() {
  drawPart(document.querySelector("[data-part=tabs]"));
  const view = isScreen() ? "screen" : tab;
  const was = document.documentElement.dataset.view;
  document.documentElement.dataset.view = view;
  for (const part of all("body [data-view]")) part.hidden = part.dataset.view !== view;
  const drawn = [...all("[data-part]")].filter(isWatched).filter(drawPart);
  document.body.toggleAttribute("data-has-seat", all("[data-seated]").length > 0);
  restoreDrafts();
  showUnsent();
  fetchPictures();
  if (view === was && drawn.every((part) => part.dataset.part === "heading")) return;
  const over = layDice();
  if (over.length) say(`Your pool is smaller now, so these came out of your dice: ${over.join(", ")}.`, true);
  showAlerts(view);
  fit();
  followCalls(view);
}

function showAlerts(view) {
  for (const each of all("nav [data-tab]")) each.setAttribute("aria-current", each.dataset.tab === view);
  for (const each of all("footer .pointer")) each.hidden = each.dataset.tab === view;
  const news = document.querySelector("[data-news]")?.dataset.news;
  const present = [...all(".bulletin")].map(({ dataset }) => dataset.key);
  if (putAway().some((key) => !present.includes(key))) keepAway(putAway().filter((key) => present.includes(key)));
  for (const each of all(".bulletin")) {
    const { key, unlessOn = "" } = each.dataset;
    each.hidden = putAway().includes(key) || unlessOn.includes(view) || (view === "seat" && key === `entry ${news}`);
  }
}

// What has just happened is brought into view, or else what is newly asked, unless the player is typing.
function followCalls(view) {
  const asking = document.querySelector(".calls");
  const news = document.querySelector("[data-news]")?.dataset.news;
  const [isAsked, isNews] = [asking && asking.dataset.key !== lastCall, news && news !== lastNews];
  [lastCall, lastNews] = [asking?.dataset.key, news];
  if (isAsked) call();
  if (view !== "seat" || document.activeElement.matches("input:not([type=radio]), textarea")) return;
  if (isNews) toTheTop();
  else if (isAsked) asking.scrollIntoView({ block: asking.offsetHeight > main.clientHeight ? "start" : "nearest" });
}

export function turnTo(name) {
  remember("view", (tab = name));
  paint();
  toTheTop();
}

export function dismiss(button) {
  keepAway([...putAway(), button.closest(".bulletin").dataset.key]);
  showAlerts(tab);
}

export function say(text, refused) {
  said.textContent = text;
  said.className = refused ? "refused" : "";
  clearTimeout(saying);
  if (text) saying = setTimeout(() => guarding(() => say("")), refused ? 15000 : 5000);
}
