// The map: the server's marks drawn as SVG, in hex radii, under a finger that pans and pinches.

import { source, svg } from "./drawing.js";

/**
 * @typedef {[number, number]} Point
 * @typedef {{ look: string, at: Point } & ({ picture: string, size: Point, angle: number }
 *   | { label: string, player?: string, way?: number }
 *   | { hexes: Point[] } | { line: Point[] } | { grid: Point })} Mark
 * @typedef {{ layers: Mark[][], keep: Point[], show: Point[], corners?: Point[],
 *   compass?: string, weather?: string, signs: { label: string, at: Point, look: string }[] }} Chart
 */

const USUAL_ZOOM = [14, 30]; // pixels to a hex radius, on a phone
const ROOMY = 380; // pixels; a map with more room than this is drawn larger
const ZOOM = [3, 70];
const A_TAP = 8; // pixels that a finger may slide
const MARGIN = 1.6;
const COMPASS_WIDTH = 50;
const TOOLS_HEIGHT = 72;
const HALF_A_LETTER = 2.9;
const ROW = Math.sqrt(3);
const HEXAGON = `m1 0l-.5 ${ROW / 2}h-1l-.5 ${-ROW / 2}l.5 ${-ROW / 2}h1z`;

/** @param {number} value @param {number[]} limits */
const within = (value, [least, most]) => Math.max(least, Math.min(most, value));

/** @param {Mark} mark */
export function drawn(mark) {
  if ("hexes" in mark) {
    const d = mark.hexes.map((at) => `M${at}${HEXAGON}`).join("");
    return svg("path", { class: `hexes ${mark.look}`, d });
  }
  if ("grid" in mark) {
    const [width, height] = [mark.grid[0] + 1, mark.grid[1] + ROW / 2];
    return svg("rect", { x: -0.5, y: -ROW / 4, width, height, fill: "url(#grid)" });
  }
  if ("line" in mark) return svg("polyline", { class: mark.look, points: mark.line.join(" ") });
  const place = `translate(${mark.at})`;
  if ("label" in mark) {
    const disc = mark.look.includes("disc") ? [svg("circle", { r: 8 })] : [];
    const upright = svg("g", { class: `label ${mark.look}` }, ...disc, svg("text", {}, mark.label));
    // On a line of its own, away from the aircraft, so that tags stay narrow.
    const second = { class: "player", y: 11 * (mark.way ?? 1) };
    if (mark.player) upright.append(svg("text", second, mark.player));
    return svg("g", { transform: place }, upright);
  }
  const [width, height] = mark.size;
  const box = { x: -width / 2, y: -height / 2, width, height };
  const transform = `${place} rotate(${mark.angle})`;
  return svg("image", { ...box, transform, href: source(mark.picture), class: mark.look });
}

/** @param {number[]} hex its column and row @returns {Point} */
export const centreOf = ([col, row]) => [1.5 * col, ROW * (row + 0.5 * (col & 1))];

/** @param {number[]} at */
export function hexAt([x, y]) {
  const near = [Math.floor(x / 1.5), Math.ceil(x / 1.5)].map((col) => [
    col,
    Math.round(y / ROW - 0.5 * (col & 1)),
  ]);
  const [one, other] = near.map(centreOf).map((at) => Math.hypot(at[0] - x, at[1] - y));
  return near[one < other ? 0 : 1];
}

export class SkyMap {
  /** What moves, over all the layers. */
  stage = svg("g", {});
  /** How many pixels at the top are under the notes. */
  covered = 0;
  /** And at the foot, under the card. */
  carded = 0;
  /** @type {(at: number[]) => void} */
  onTap = () => {};
  #layers = svg("g", {});
  #slid = 0;
  #frame;
  #onMoved;
  #world = svg("g", {});
  #signs = svg("g", {});
  /** @type {string[]} */
  #drawnFrom = [];
  /** @type {Chart | undefined} */
  #chart;
  #centre = [0, 0];
  #zoom = USUAL_ZOOM[1];
  #moved = false;
  /** @type {Map<number, number[]>} */
  #fingers = new Map();

  /** @param {HTMLElement} frame @param {(moved: boolean) => void} onMoved */
  constructor(frame, onMoved) {
    this.#frame = frame;
    this.#onMoved = onMoved;
    this.#world.append(this.#layers, this.stage);
    frame.append(this.#world, this.#signs);
    frame.onpointerdown = (finger) => {
      this.#slid = 0;
      frame.setPointerCapture(finger.pointerId);
      this.#fingers.set(finger.pointerId, [finger.x, finger.y]);
    };
    frame.onpointermove = (finger) => this.#drag(finger);
    frame.onpointercancel = (finger) => this.#fingers.delete(finger.pointerId);
    frame.onpointerup = (finger) => {
      this.#fingers.delete(finger.pointerId);
      if (this.#slid < A_TAP) this.onTap(this.#under(finger));
    };
    frame.onwheel = (wheel) => {
      wheel.preventDefault();
      const held = this.#under(wheel);
      this.#zoom = within(this.#zoom * Math.exp(-within(wheel.deltaY, [-120, 120]) / 600), ZOOM);
      this.#centre = this.#under(wheel).map((now, axis) => this.#centre[axis] + held[axis] - now);
      this.#onMoved((this.#moved = true));
      this.#place();
    };
    new ResizeObserver(() => (this.#moved ? this.#place() : this.fit())).observe(frame);
  }

  /** @param {Chart} chart @param {boolean} anew whether it is another aircraft's, or turn's */
  show(chart, anew) {
    this.#chart = chart;
    chart.layers.forEach((marks, index) => {
      const text = JSON.stringify(marks);
      if (text === this.#drawnFrom[index]) return;
      this.#drawnFrom[index] = text;
      const layer = this.#layers.children[index] ?? this.#layers.appendChild(svg("g", {}));
      layer.replaceChildren(...marks.map(drawn));
    });
    if (anew || !this.#moved) this.fit();
    else this.#place();
  }

  /** Show the action, or if it is too wide at least the plan. */
  fit() {
    const { width, height } = this.#frame.getBoundingClientRect();
    if (!this.#chart || !height) return;
    const { keep, show } = this.#chart;
    if (!keep.length && !show.length) return this.#place();
    const compass = keep.length ? COMPASS_WIDTH : 0;
    const room = [width - compass, height - this.covered - this.carded];
    const spans = [0, 1].map((axis) => {
      const places = [...keep, ...show].map((at) => at[axis]);
      return [Math.min(...places) - MARGIN, Math.max(...places) + MARGIN];
    });
    const fitting = spans.map(([low, high], axis) => room[axis] / (high - low));
    const larger = within(Math.min(...room) / ROOMY, [1, 1.6]);
    const least = keep.length ? USUAL_ZOOM[0] : ZOOM[0];
    this.#zoom = within(Math.min(...fitting), [least, USUAL_ZOOM[1] * larger]);
    this.#centre = spans.map(([low, high], axis) => {
      const reach = Math.max(0, room[axis] / 2 / this.#zoom - MARGIN);
      const kept = keep.map((at) => [at[axis] - reach, at[axis] + reach]);
      return kept.reduce(within, (low + high) / 2);
    });
    this.#centre[0] -= compass / 2 / this.#zoom;
    this.#centre[1] -= (this.covered - this.carded) / 2 / this.#zoom;
    this.#onMoved((this.#moved = false));
    this.#place();
  }

  /** @param {MouseEvent} pointer */
  #under({ x, y }) {
    const { left, top, width, height } = this.#frame.getBoundingClientRect();
    const from = [x - left - width / 2, y - top - height / 2];
    return from.map((pixels, axis) => this.#centre[axis] + pixels / this.#zoom);
  }

  /** @param {PointerEvent} finger */
  #drag({ pointerId, x, y }) {
    const from = this.#fingers.get(pointerId);
    if (!from) return;
    this.#slid += Math.hypot(x - from[0], y - from[1]);
    const other = [...this.#fingers].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      const before = Math.hypot(from[0] - other[0], from[1] - other[1]) || 1;
      this.#zoom = within((this.#zoom * Math.hypot(x - other[0], y - other[1])) / before, ZOOM);
    }
    const pace = this.#zoom * this.#fingers.size;
    this.#centre = [x, y].map((to, axis) => this.#centre[axis] - (to - from[axis]) / pace);
    this.#fingers.set(pointerId, [x, y]);
    if (this.#slid >= A_TAP) this.#onMoved((this.#moved = true));
    this.#place();
  }

  #place() {
    const { width, height } = this.#frame.getBoundingClientRect();
    const [x, y] = [width, height].map((size, axis) => size / 2 - this.#centre[axis] * this.#zoom);
    this.#world.setAttribute("transform", `translate(${x} ${y}) scale(${this.#zoom})`);
    this.#world.style.setProperty("--pixel", `${1 / this.#zoom}`);
    const signs = (this.#chart?.signs ?? []).flatMap(({ label, at, look }, index) => {
      const [across, down] = [x + at[0] * this.#zoom, y + at[1] * this.#zoom];
      if (across > 0 && across < width && down > this.covered && down < height) return [];
      const half = label.length * HALF_A_LETTER + 12;
      const left = within(across, [half + 10, width - half - 10]);
      const top = within(down, [this.covered + 24 + 22 * index, height - TOOLS_HEIGHT - 22 * index]);
      const angle = (Math.atan2(down - top, across - left) * 180) / Math.PI;
      const beside = [within(across - left, [-half, half]), within(down - top, [-15, 15])];
      const transform = `translate(${beside}) rotate(${angle})`;
      const arrow = svg("path", { d: "M7 0L-5 6V-6Z", transform });
      const sign = { class: `sign ${look}`, transform: `translate(${left} ${top})` };
      const plate = svg("rect", { x: 6 - half, y: -9, width: 2 * half - 12, height: 18, rx: 9 });
      return [svg("g", sign, plate, arrow, svg("text", {}, label))];
    });
    this.#signs.replaceChildren(...signs);
  }
}
