// A seat at the table. It knows no rules: it shows what the server sends, and sends back each press.

import { askToNotify, call, mayAskToNotify } from "./calls.js";
import { byId, html, source } from "./drawing.js";
import { Link, UNCLAIMED } from "./link.js";
import { centreOf, drawn, hexAt, SkyMap } from "./map.js";
import { copyable, Parts } from "./parts.js";
import { Replay } from "./replay.js";

/** @import { Block, Offer, Sheet } from "./parts.js" */
/**
 * @typedef {{ player: string, side: string, seated: boolean, room: boolean, turn: string,
 *   id: string, step: number, headline: string, text: string, blocks: Block[], foot: Offer[],
 *   awaited: boolean, roll: string[][], battle: string, turns: number, watched?: number,
 *   lately?: string, briefing?: string, trouble?: string, mood?: string,
 *   map?: import("./map.js").Chart, notes?: string[][],
 *   sheet?: Sheet | { doubts: string[], foot: Offer[] } }} Page
 * @typedef {{ paper: Node[], foot: Offer[] }} Panel
 */

// For so long after the foot changes its meaning, a tap there was meant for what it was before.
const SLIP_MS = 450;
const WARNING_MS = 4000;
const REPLAY_KEYS = { ArrowLeft: "back", ArrowRight: "on", PageUp: "earlier", PageDown: "later", " ": "play" };
const KEYS = "You can type the sheet, as in A/A L R. Backspace undoes, and Enter seals.";
const BRASS_BUTTON = ".foot > :last-child:not([data-id=reopen], [data-id=end])";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const panel = byId("panel");
const map = new SkyMap(byId("map"), (moved) => (byId("fit").hidden = !moved));
const parts = new Parts(press);
const link = new Link({ show, refused, outOfReach, shutOut });
const replay = new Replay(link, map, draw, sawTurn);

/** @type {Page | undefined} */
let page;
/** @type {Offer | undefined} one that waits for him to confirm it */
let doubted;
/** @type {number[] | undefined} the hex that he is picking to fly to */
let picked;
let seen = { battle: "", turn: -1 };
let briefed = "";
let moreIsOpen = false;
let foot = { meaning: "", timer: 0 };
let showing = { panel: "", viewpoint: "" };
let warning = { lost: false, passing: "", timer: 0 };

byId("fit").onclick = () => map.fit();
byId("replay").onclick = () => replay.open(replay.last);
byId("open-help").onclick = () => showHelp(true);
byId("close-help").onclick = () => showHelp(false);
byId("notes").onclick = () => expandNotes(byId("notes").getAttribute("aria-expanded") !== "true");
map.onTap = (/** @type {number[]} */ at) => picked && change(() => (picked = hexAt(at)));
addEventListener("keydown", keyPressed);
addEventListener("resize", measureOverlays);

/** @param {() => unknown} what */
function change(what) {
  what();
  draw();
}

/** @param {boolean} open */
function expandNotes(open) {
  byId("notes").setAttribute("aria-expanded", `${open}`);
  measureOverlays();
}

/** @param {Offer} offer */
function press(offer) {
  if (offer.refused !== undefined) refused(offer.refused);
  else if (offer.act) offer.act();
  else if (offer.confirm) change(() => (doubted = offer));
  else link.tap(offer.id);
}

/** @param {string} reason */
function refused(reason) {
  const told = panel.querySelector(".told");
  if (told) return told.replaceWith(html("p", "told careful", reason));
  clearTimeout(warning.timer);
  warning.passing = reason;
  warning.timer = setTimeout(() => ((warning.passing = ""), warn()), WARNING_MS);
  warn();
}

/** @param {boolean} lost */
function outOfReach(lost) {
  warning.lost = lost;
  warn();
}

function warn() {
  const lost = page?.room
    ? "The laptop is out of reach. Your sheet is kept there. Is this phone on the same Wi-Fi?"
    : "The server is out of reach. All that you have written is kept there. Trying again…";
  const text = (warning.lost && lost) || warning.passing || page?.trouble || "";
  Object.assign(byId("trouble"), { textContent: text, hidden: !text });
}

/** @param {number} status @param {string} reason or for a free seat, whose it is */
function shutOut(status, reason) {
  page = undefined;
  replay.close();
  for (const id of ["chart", "replay"]) byId(id).hidden = true;
  for (const id of ["side", "turn", "waiting"]) byId(id).textContent = "";
  const welcome = [
    "Sopwith II is a dogfight of secret orders. Everyone writes when he can, and the turn plays " +
      "once the last has sealed.",
    "Once you take the seat, this link works only in this browser. Help will then show how to move it.",
  ];
  const free = status === UNCLAIMED;
  const headline = free ? `A seat for ${reason}` : "This link does not open a seat";
  const claim = { id: "claim", label: "Take my seat", act: () => link.claim() };
  call(false, headline);
  const paper = [message(headline, ...(free ? welcome : [reason]))];
  fill(() => [`${status}`, { paper, foot: free ? [claim] : [] }]);
}

/** @param {Page} news */
function show(news) {
  if (news.id !== page?.id) [doubted, picked, moreIsOpen] = [undefined, undefined, false];
  page = news;
  if (page.battle !== seen.battle || seen.turn < 0 || page.turns < replay.last) {
    replay.close();
    seen = { battle: page.battle, turn: page.watched ?? page.turns };
  }
  // In a room the turn has been watched on the laptop, and an organiser has other business.
  const spared = page.room || page.id === "organiser";
  seen.turn = Math.max(seen.turn, spared ? page.turns : (page.watched ?? 0));
  replay.last = page.turns;
  if (page.room && page.id === "watching") replay.close();
  if (replay.number) replay.carryOn();
  else if (seen.turn < page.turns) replay.open(seen.turn + 1, true);
  const state = page.id === "debrief" ? "The battle is over" : awaited(page) || page.headline;
  call(page.awaited, page.awaited ? `${page.turn}: ${page.headline}` : state);
  warn();
  draw();
}

/** @param {number} turn */
function sawTurn(turn) {
  if (turn > seen.turn && page?.watched !== undefined) link.tap(`watched:${turn}`);
  seen.turn = Math.max(seen.turn, turn);
}

/** @param {Page} page */
function awaited({ roll, player, awaited: hisTurn }) {
  const others = roll.filter(([name, is]) => ["writing", "deciding"].includes(is) && name !== player);
  const names = [...(hisTurn ? ["you"] : []), ...others.map(([name]) => name)];
  if (!others.length) return "";
  return `Waiting for ${names.length > 2 ? `${names.length} players` : names.join(" and ")}`;
}

/** @param {string} headline @param {...string} lines */
function message(headline, ...lines) {
  const said = lines.filter(Boolean).map((line) => html("p", "", line));
  return html("div", "message", html("h2", "", headline), ...said);
}

function draw() {
  if (!page) return;
  const watching = replay.number > 0;
  byId("player").textContent = page.player;
  byId("side").textContent = page.side;
  byId("turn").textContent = watching ? `Watching turn ${replay.number}` : page.turn;
  byId("waiting").textContent = watching ? "" : awaited(page);
  byId("replay").hidden = watching || !page.turns || page.id === "watching";
  document.body.dataset.state = watching ? "watching" : page.sheet ? "writing" : page.headline;
  document.body.dataset.mood = watching ? "" : (page.mood ?? "");
  const now = page;
  fill(() => panelOf(now));
  drawMap(page, watching);
}

/** @param {Page} now @returns {[string, Panel]} */
function panelOf(now) {
  const { id, sheet, briefing } = now;
  if (replay.number) {
    const onward = id === "debrief" ? "See the result" : sheet ? "Write my orders" : "Carry on";
    return [`replay ${replay.number}`, replay.panel(parts, onward)];
  }
  if (doubted) return [`${id} doubted`, confirming(doubted)];
  if (picked) return [`${id} picking`, picking(picked, sheet && "far" in sheet ? sheet.far : "")];
  if (sheet && "doubts" in sheet) {
    return [id, { paper: [message("Do you mean this?", ...sheet.doubts)], foot: sheet.foot }];
  }
  const blank = sheet?.foot[0].refused !== undefined;
  if (briefing && blank && !now.room && briefed !== now.battle) {
    const [title, aim] = now.notes?.[now.notes.length - 1] ?? [];
    const off = { id: "take-off", label: "Take off", act: () => change(() => (briefed = now.battle)) };
    return ["briefing", { paper: [message("Briefing", briefing), parts.block({ title, text: aim })], foot: [off] }];
  }
  if (sheet) {
    briefed = now.battle;
    return [id, writing(now, sheet)];
  }
  const players = now.roll.map(([name, is]) => html("li", is, html("span", "", name), html("b", "", is)));
  const roll = html("ul", "roll", ...(now.awaited ? [] : players));
  const paper = [message(now.headline, now.text), ...now.blocks.map((block) => parts.block(block))];
  paper.splice(id === "organiser" || !now.map ? 1 : paper.length, 0, roll);
  if (!now.awaited && id !== "debrief") paper.push(...notifying(now));
  return [id, { paper, foot: now.foot }];
}

/** @param {Page} now */
function notifying({ seated, room }) {
  const act = () => askToNotify().then(() => (draw(), byId("help").hidden || showHelp(true)));
  const offer = { id: "notify", label: "Notify me when it is my turn", act };
  return seated && !room && mayAskToNotify() ? [parts.row("", [offer])] : [];
}

/** @param {Offer} offer @returns {Panel} */
function confirming({ id, label, confirm }) {
  const no = { id: "change", label: "No", act: () => change(() => (doubted = undefined)) };
  const yes = { id, label, act: () => (link.tap(id), no.act()) };
  return { paper: [message("Do you mean this?", confirm ?? "")], foot: [no, yes] };
}

/** @param {number[]} hex @param {string} how @returns {Panel} */
function picking(hex, how) {
  const cancel = { id: "change", label: "Cancel", act: () => change(() => (picked = undefined)) };
  const paper = [message("Fly to a hex", "Press the map where the computer is to fly you.", how)];
  return { paper, foot: [cancel, { id: `fly-to:${hex}`, label: "Fly there" }] };
}

/** @param {Page} now @param {Sheet} sheet @returns {Panel} */
function writing(now, sheet) {
  const pick = () => change(() => (picked = hexAt(now.map?.keep[0] ?? [0, 0])));
  const flyTo = { id: "fly-to", label: "Fly to a hex", told: sheet.far, act: pick };
  const paper = parts.sheet(sheet, [...sheet.autopilot, ...(sheet.far ? [flyTo] : [])]);
  const hasMore = paper[paper.length - 1].hasChildNodes();
  const open = moreIsOpen && hasMore;
  panel.classList.toggle("more-is-open", open);
  const toggle = () => change(() => (moreIsOpen = !open));
  const more = hasMore ? [{ id: "more", label: open ? "Moves" : "More", act: toggle }] : [];
  const notes = parts.block({ lines: notesOf(now).map(([title, text]) => [`${title}.`, text]) });
  paper.push(html("div", "on-a-desk", notes, html("p", "keys", KEYS)));
  return { paper, foot: [sheet.foot[0], ...more, ...sheet.foot.slice(1)] };
}

/** While the panel's name stays, so do its scroll and focus. @param {() => [string, Panel]} make */
function fill(make) {
  // Read first, since making the new panel takes its buttons out of the old.
  const [scrolled, focused] = [panel.firstElementChild?.scrollTop ?? 0, document.activeElement];
  const [name, contents] = make();
  const last = contents.foot[contents.foot.length - 1];
  const meaning = `${name} ${last?.label}`;
  if (meaning !== foot.meaning) {
    clearTimeout(foot.timer);
    panel.classList.add("slipping");
    foot = { meaning, timer: setTimeout(() => panel.classList.remove("slipping"), SLIP_MS) };
  }
  const paper = html("div", "paper", ...contents.paper);
  panel.replaceChildren(paper, parts.row("foot", contents.foot));
  paper.scrollTop = replay.film?.playing ? paper.scrollHeight : name === showing.panel ? scrolled : 0;
  if (focused instanceof HTMLElement && name === showing.panel) focused.focus({ preventScroll: true });
  showing.panel = name;
}

/** @param {Page} now */
function notesOf({ notes = [], lately, briefing }) {
  const then = lately ? [["Last turn", lately, "lately"]] : briefing ? [["Briefing", briefing]] : [];
  const pressing = lately && notes.length < 2 ? 0 : 1; // the last note is the aim, which can wait
  return [...notes.slice(0, pressing), ...then, ...notes.slice(pressing)];
}

/** @param {Page} now @param {boolean} watching */
function drawMap(now, watching) {
  const { map: chart, sheet } = now;
  const plain = watching || Boolean(picked) || now.id === "debrief";
  const notes = plain ? [] : notesOf(now);
  const card = sheet && "card" in sheet && !plain ? sheet.card : undefined;
  byId("chart").hidden = !(chart || watching);
  byId("card").replaceChildren(...(card ? [html("b", "", card.name), ` ${card.facts}`] : []));
  byId("notes").replaceChildren(...notes.map(([title, text, look = ""]) => html("span", look, html("b", "", `${title}. `), text)));
  byId("notes").hidden = !notes.length;
  const viewpoint = `${now.turn} ${chart?.keep[0]} ${Boolean(picked)}`;
  if (viewpoint !== showing.viewpoint) expandNotes(false);
  measureOverlays();
  if (watching) showing.viewpoint = "";
  if (watching || !chart) return;
  Object.assign(byId("compass"), { src: source(chart.compass ?? ""), alt: chart.weather });
  map.show(picked ? { ...chart, keep: [], show: chart.corners ?? [], signs: [] } : chart, viewpoint !== showing.viewpoint);
  const there = picked && centreOf(picked);
  map.stage.replaceChildren(...(there ? [drawn({ label: "×", at: there, look: "disc fire" })] : []));
  showing.viewpoint = viewpoint;
}

/** How many of the notes show is up to the style sheet. */
function measureOverlays() {
  const notes = byId("notes");
  const lines = [...notes.querySelectorAll("span")];
  const shown = lines.filter((line) => line.offsetHeight);
  map.carded = byId("card").offsetHeight;
  if (notes.getAttribute("aria-expanded") === "true") return;
  notes.dataset.more = lines.length > shown.length ? `+${lines.length - shown.length}` : "▾";
  map.covered = Math.max(0, ...shown.map((line) => line.offsetTop + line.offsetHeight));
}

/** @param {boolean} open */
function showHelp(open) {
  byId("help").hidden = !open;
  if (!open) return draw();
  const why = "Open this address on the other device. Whoever has it has your seat, so keep it to yourself.";
  const move = [html("h3", "", "Move to another device"), html("p", "", why), copyable(location.href)];
  byId("devices").replaceChildren(...(page?.seated ? [...move, ...notifying(page)] : []));
  const moves = page?.sheet && "moves" in page.sheet ? page.sheet.moves.flat() : [];
  const lines = moves.map((each) => [each.label, each.told ?? each.refused ?? ""]);
  byId("glossary").replaceChildren(...(lines.length ? [parts.block({ title: "Your moves now", lines })] : []));
  byId("close-help").focus();
}

/** @param {KeyboardEvent} event */
function keyPressed(event) {
  const { key, target } = event;
  const modified = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const focus = target instanceof HTMLElement ? target.tagName : "";
  if (modified || ["INPUT", "SELECT"].includes(focus)) return;
  if (focus === "BUTTON" && ["Enter", " "].includes(key) && target !== byId("replay")) return;
  if (key === "?" || !byId("help").hidden) {
    if (["?", "Escape"].includes(key)) showHelp(byId("help").hidden);
    return;
  }
  /** @param {string} selector */
  const click = (selector) => /** @type {HTMLElement | null} */ (panel.querySelector(selector))?.click();
  const way = ARROWS[/** @type {keyof ARROWS} */ (key)];
  if (key === "Enter") {
    if (!event.repeat && !panel.classList.contains("slipping")) click(BRASS_BUTTON);
  } else if (key === "Escape") click("[data-id=change], [data-id=skip], [data-id=continue]");
  else if (replay.number && key in REPLAY_KEYS) replay.act(REPLAY_KEYS[/** @type {keyof REPLAY_KEYS} */ (key)]);
  else if (key === "PageUp") replay.open(replay.last);
  else if (picked && way) change(() => (picked = picked?.map((number, axis) => number + way[axis])));
  else if (!panel.querySelector(".boxes")) return;
  else if (key === "Backspace") link.tap("undo");
  else if (key.length === 1) link.tap(`type:${key}`);
  else return;
  event.preventDefault();
}
