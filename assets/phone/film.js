// A played turn on the map. The server has laid it out in time, so any moment can be drawn.

import { source, svg } from "./drawing.js";
import { drawn } from "./map.js";

/** @import { Mark, Point, SkyMap } from "./map.js" */
/**
 * @typedef {{ kind: string, who: string, at: Point | null, start: number, lands: number,
 *   end: number, to?: Point, amount?: number, die?: number, title?: string,
 *   passed?: boolean | null }} Cue
 * @typedef {{ picture: string, size: Point, name: string, look: string, strength: number,
 *   chevrons: string[] }} Actor
 * @typedef {{ number: number, land: Mark[][], clouds: Mark[], cast: Record<string, Actor>,
 *   lines: [number, number, string, string, string][], summary: string,
 *   film: { length: number, stops: number[], phases: number[], cues: Cue[],
 *     tracks: Record<string, number[][]>,
 *     scenes: { time: number, told: number, damage: Record<string, number> }[] } }} Turn
 */

const FLASHES = { bomb: 1.1, kill: 1.5, blaze: 1.5, collision: 1, flak: 0.7, strafe: 0.6, hit: 0.5 };
const NEAR = 14; // hex radii from his own aircraft, within which others are kept in view
const THINNEST = 0.2;

/** @param {number[][]} track @param {number} time */
function poseAt(track, time) {
  if (time < track[0][0] || time > track[track.length - 1][0] + 0.002) return undefined;
  const next = track.findIndex((row) => row[0] >= time);
  if (next <= 0) return track[next ? track.length - 1 : 0];
  const [from, to] = [track[next - 1], track[next]];
  return from.map((number, n) => number + ((to[n] - number) * (time - from[0])) / (to[0] - from[0]));
}

/** @param {number} degrees */
function shortened(degrees) {
  const share = Math.cos((degrees * Math.PI) / 180);
  return Math.max(THINNEST, Math.abs(share)) * (share < 0 ? -1 : 1);
}

/** @param {string} label @param {number[]} at @param {string} look */
const tag = (label, [x, y], look) => drawn({ label, at: [x, y], look });

export class Film {
  time = 0;
  playing = false;
  #map;
  #onChange;
  #said = "";
  #landed = -1;
  #frame = 0;
  #paths = svg("g", {});
  #effects = svg("g", {});
  /** @type {Record<string, { body: SVGElement, chevron: SVGElement }>} */
  #actors = {};

  /** @param {Turn} turn @param {SkyMap} map
   * @param {() => void} onChange called when there is more to tell, and when it stops */
  constructor(turn, map, onChange) {
    this.turn = turn;
    this.#map = map;
    this.#onChange = onChange;
    for (const [who, { picture, size }] of Object.entries(turn.cast)) {
      const box = { x: -size[0] / 2, y: -size[1] / 2, width: size[0], height: size[1] };
      const chevron = svg("image", { x: -0.4, y: -1.2, width: 0.8, height: 0.8 });
      this.#actors[who] = { body: svg("image", { ...box, href: source(picture) }), chevron };
    }
    const actors = Object.values(this.#actors).flatMap(({ body, chevron }) => [body, chevron]);
    map.stage.replaceChildren(this.#paths, ...actors, this.#effects);
  }

  get ended() {
    return this.time >= this.turn.film.length;
  }

  get phase() {
    const { stops, phases } = this.turn.film;
    return phases[stops.findIndex((stop) => stop >= this.time)];
  }

  /** The lines of the report that may be shown by now. */
  get lines() {
    return this.turn.lines.filter(([event]) => this.ended || event < this.#scene.told);
  }

  get #scene() {
    const { scenes } = this.turn.film;
    return scenes.filter((scene) => scene.time <= this.time).pop() ?? scenes[0];
  }

  play() {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return this.seek(Infinity);
    this.seek(this.ended ? 0 : this.time);
    this.playing = true;
    let then = performance.now();
    const frame = () => {
      const now = performance.now();
      this.time = Math.min(this.turn.film.length, this.time + Math.min(0.1, (now - then) / 1000));
      then = now;
      this.playing = !this.ended;
      if (this.playing) this.#frame = requestAnimationFrame(frame);
      this.#draw();
    };
    frame();
  }

  /** @param {number} time */
  seek(time) {
    cancelAnimationFrame(this.#frame);
    this.playing = false;
    this.time = Math.min(time, this.turn.film.length);
    this.#draw();
  }

  /** To the end of the next phase, or of the one before. @param {number} way */
  step(way) {
    const { stops } = this.turn.film;
    const later = stops.find((stop) => stop > this.time) ?? Infinity;
    this.seek(way > 0 ? later : (stops.filter((stop) => stop < this.time).pop() ?? 0));
  }

  close() {
    cancelAnimationFrame(this.#frame);
    this.#map.stage.replaceChildren();
  }

  /** His own aircraft and those near it, and any that is hit. */
  #framing() {
    const { film, cast } = this.turn;
    const tracks = Object.entries(film.tracks);
    const own = tracks.filter(([who]) => cast[who].look === "mine").map(([, track]) => track[0]);
    const near = (/** @type {number[]} */ row) =>
      !own.length || own.some(([, x, y]) => Math.hypot(row[1] - x, row[2] - y) < NEAR);
    const shown = tracks.filter(([, track]) => track.some(near)).flatMap(([, track]) => track);
    const hits = film.cues.flatMap(({ kind, at }) => (at && kind in FLASHES ? [at] : []));
    return [...shown.map(([, x, y]) => /** @type {Point} */ ([x, y])), ...hits];
  }

  #draw() {
    const { film, cast, land, clouds } = this.turn;
    const { time } = this;
    const falls = film.cues.filter(({ kind }) => ["kill", "bomb", "blaze"].includes(kind));
    const landed = Number(this.ended || (falls.length && falls.every((cue) => cue.lands <= time)));
    if (landed !== this.#landed) {
      const layers = [[...land[landed], ...clouds], [], [], []];
      this.#map.show({ layers, keep: [], show: this.#framing(), signs: [] }, this.#landed < 0);
      this.#landed = landed;
    }
    const [paths, effects] = /** @type {SVGElement[][]} */ ([[], []]);
    for (const [who, { body, chevron }] of Object.entries(this.#actors)) {
      const track = film.tracks[who];
      const pose = track && poseAt(track, time);
      for (const part of [body, chevron]) part.setAttribute("opacity", `${pose?.[8] ?? 0}`);
      if (!track) continue;
      const { name, look, strength, chevrons } = cast[who];
      const points = track.filter((row) => row[0] <= time).map(([, x, y]) => [x, y]).join(" ");
      paths.push(svg("polyline", { class: `path ${look === "mine" ? "own" : look}`, points }));
      if (!pose || pose[8] < 0.5) continue;
      const [, x, y, heading, height, size, bank, pitch] = pose;
      const place = `translate(${x} ${y}) rotate(${heading})`;
      body.setAttribute("transform", `${place} scale(${size * shortened(bank)} ${size * shortened(pitch)})`);
      chevron.setAttribute("transform", `${place} scale(1 ${Math.sign(shortened(pitch))})`);
      const band = source(chevrons[Math.max(0, Math.min(chevrons.length - 1, Math.round(height)))]);
      if (chevron.getAttribute("href") !== band) chevron.setAttribute("href", band);
      const left = Math.max(0, strength - (this.#scene.damage[who] ?? 0));
      effects.push(tag(`${name} · ${left}`, [x, y + 1.15], look));
    }
    const showing = film.cues.filter((cue) => cue.start <= time && time < cue.end);
    this.#paths.replaceChildren(...paths);
    this.#effects.replaceChildren(...effects, ...showing.flatMap((cue) => this.#cue(cue, showing)));
    const said = `${this.lines.length} ${this.phase} ${this.playing} ${this.ended}`;
    if (said !== this.#said) {
      this.#said = said;
      this.#onChange();
    }
  }

  /** @param {Cue} cue @param {Cue[]} showing */
  #cue(cue, showing) {
    const { kind, who, at, start, lands, end, to } = cue;
    if (!at) return [];
    const track = this.turn.film.tracks[who];
    const [, x, y] = (track && poseAt(track, this.time)) || [0, ...at];
    const after = (this.time - lands) / (end - lands);
    const marks = [];
    if (to) {
      const reach = Math.min(1, (this.time - start) / (lands - start || 1));
      const tip = [x + (to[0] - x) * reach, y + (to[1] - y) * reach];
      marks.push(svg("polyline", { class: "tracer", points: `${x},${y} ${tip}` }));
    }
    const flash = FLASHES[/** @type {keyof FLASHES} */ (kind)];
    if (flash && after >= 0) {
      const fading = { r: flash * (0.4 + 0.6 * after), opacity: Math.max(0, 1 - after * 1.5) };
      marks.push(svg("circle", { class: "flash", cx: at[0], cy: at[1], ...fading }));
    }
    const worded = showing.filter((each) => each.who === who && (each.amount || each.die));
    const above = [x, y - 1.2 - 0.8 * worded.indexOf(cue)];
    if (cue.amount) marks.push(tag(`−${cue.amount}`, above, "damage"));
    if (cue.die && after >= 0) {
      marks.push(tag(`${cue.title}: ${cue.die}`, above, cue.passed === false ? "enemy" : ""));
    }
    return marks;
  }
}
