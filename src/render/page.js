// Steps through a grid's best route and the levels of its search. Directions are numbered clockwise from up.
"use strict";

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{cols: number, rows: number, values: number[], route: number[] | null, words: Record<string, string>}} */
const { cols, rows, values, route, words } = JSON.parse(element("data").textContent ?? "");
const slider = /** @type {HTMLInputElement} */ (element("step"));
const mode = /** @type {HTMLSelectElement} */ (element("mode"));
const canvas = /** @type {HTMLCanvasElement} */ (element("grid"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

const DOWN = [-1, -1, 0, 1, 1, 1, 0, -1];
const RIGHT = [0, 1, 1, 1, 0, -1, -1, -1];
const ARROWS = "↑↗→↘↓↙←↖";
const COLOURS = { unreachable: "#ddd", later: "#fff", done: "#b5dfe6", now: "#ffd54a", route: "#d8281a" };
/** How many of the latest jumps are drawn as arrows. */
const TRAIL = 6;
/** A cell's side in pixels, and the least at which its value can be read. */
const SIDE = Math.max(2, Math.min(56, Math.max(Math.floor(760 / Math.max(cols, rows)), cols * rows <= 20000 ? 16 : 2)));
const READABLE = 14;

/** Where a jump lands, or -1 outside the grid. */
function landing(/** @type {number} */ cell, /** @type {number} */ way) {
  const row = Math.floor(cell / cols) + DOWN[way] * values[cell];
  const col = (cell % cols) + RIGHT[way] * values[cell];
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : -1;
}

/** The fewest jumps that end in each cell and direction, at 8 × cell + direction, and the cells of each level. */
function search() {
  const jumps = new Int32Array(8 * values.length);
  const levels = [[0]];
  for (let states = [-1]; states.length > 0; ) {
    /** @type {number[]} */
    const next = [];
    for (const state of states) {
      for (let way = 0; way < 8; way++) {
        const to = state >= 0 && state % 8 === way ? -1 : landing(Math.max(0, state >> 3), way);
        if (to >= 0 && jumps[8 * to + way] === 0) {
          jumps[8 * to + way] = levels.length;
          next.push(8 * to + way);
        }
      }
    }
    if (next.length > 0) levels.push([...new Set(next.map((state) => state >> 3))]);
    states = next;
  }
  return { jumps, levels };
}

const { jumps, levels } = search();
const routeCells = [0];
for (const way of route ?? []) routeCells.push(landing(routeCells[routeCells.length - 1], way));

/** For each cell, the first step that holds it, or -1. */
function firstSteps(/** @type {number[][]} */ steps) {
  const first = new Int32Array(values.length).fill(-1);
  steps.forEach((cells, step) => cells.forEach((cell) => { if (first[cell] < 0) first[cell] = step; }));
  return first;
}

const firstLevel = firstSteps(levels);
const firstOnRoute = firstSteps(routeCells.map((cell) => [cell]));
const centre = (/** @type {number} */ cell) => [((cell % cols) + 0.5) * SIDE, (Math.floor(cell / cols) + 0.5) * SIDE];
const placeOf = (/** @type {number} */ cell) => `(${Math.floor(cell / cols) + 1}, ${(cell % cols) + 1})`;

/** The values never change, so they are drawn once. */
const numbers = document.createElement("canvas");
function drawNumbers() {
  [canvas.width, canvas.height] = [numbers.width, numbers.height] = [cols * SIDE, rows * SIDE];
  const ink = /** @type {CanvasRenderingContext2D} */ (numbers.getContext("2d"));
  Object.assign(ink, { font: `${Math.max(10, SIDE * 0.4)}px sans-serif`, textAlign: "center", textBaseline: "middle", strokeStyle: "#0002" });
  if (SIDE < READABLE) return;
  values.forEach((value, cell) => {
    const [x, y] = centre(cell);
    ink.fillText(String(value), x, y);
    ink.strokeRect(x - SIDE / 2, y - SIDE / 2, SIDE, SIDE);
  });
}

function drawArrow(/** @type {number} */ from, /** @type {number} */ to) {
  const [[x, y], [endX, endY]] = [centre(from), centre(to)];
  const [length, tip] = [Math.hypot(endX - x, endY - y) - SIDE / 4, Math.max(6, SIDE / 5)];
  pen.translate(x, y);
  pen.rotate(Math.atan2(endY - y, endX - x));
  pen.stroke(new Path2D(`M${SIDE / 4} 0H${length}l${-tip} ${tip / 2}m0 ${-tip}l${tip} ${tip / 2}`));
  pen.resetTransform();
}

function describe(/** @type {number} */ cell) {
  element("cell").textContent = `${placeOf(cell)}, ${words.value} ${values[cell]}`;
  const entry = (/** @type {number} */ way) => (way < 0 ? (firstLevel[cell] < 0 ? "-" : `<b>${firstLevel[cell]}</b>`) : `${ARROWS[way]} ${jumps[8 * cell + way] || "-"}`);
  const row = (/** @type {number[]} */ ways) => `<tr>${ways.map((way) => `<td data-way="${way}">${entry(way)}`).join("")}`;
  element("entries").innerHTML = [[7, 0, 1], [6, -1, 2], [5, 4, 3]].map(row).join("");
}

function draw() {
  const onRoute = mode.value === "route";
  slider.max = String((onRoute ? routeCells : levels).length - 1);
  const step = Number(slider.value);
  const [first, now] = onRoute ? [firstOnRoute, [routeCells[step]]] : [firstLevel, levels[step]];
  const fill = (/** @type {number} */ cell, /** @type {string} */ colour) => {
    pen.fillStyle = colour;
    pen.fillRect((cell % cols) * SIDE, Math.floor(cell / cols) * SIDE, SIDE, SIDE);
  };
  pen.fillStyle = COLOURS.later;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  first.forEach((since, cell) => {
    if (firstLevel[cell] < 0) fill(cell, COLOURS.unreachable);
    else if (since >= 0 && since < step) fill(cell, COLOURS.done);
  });
  now.forEach((cell) => fill(cell, COLOURS.now));
  pen.drawImage(numbers, 0, 0);
  Object.assign(pen, { strokeStyle: COLOURS.route, lineWidth: 2 });
  for (let jump = Math.max(1, step - TRAIL + 1); onRoute && jump <= step; jump++) {
    pen.globalAlpha = 1 - (step - jump) / TRAIL;
    drawArrow(routeCells[jump - 1], routeCells[jump]);
  }
  pen.globalAlpha = 1;
  const last = onRoute && route && step > 0 ? `${placeOf(routeCells[step - 1])} ${ARROWS[route[step - 1]]} ` : "";
  const detail = onRoute ? last + placeOf(now[0]) : `${words.cells} ${now.length}`;
  element("status").textContent = `${onRoute ? words.jump : words.level} ${step} / ${slider.max} · ${detail}`;
  describe(now[0]);
  const [[x, y], board] = [centre(now[0]), element("board")];
  const isInView = x > board.scrollLeft && x < board.scrollLeft + board.clientWidth && y > board.scrollTop && y < board.scrollTop + board.clientHeight;
  if (!isInView) board.scrollTo(x - board.clientWidth / 2, y - board.clientHeight / 2);
}

function move(/** @type {number} */ by) {
  slider.value = String(Number(slider.value) + by);
  draw();
}

let timer = 0;
function togglePlaying() {
  const tick = () => (slider.value === slider.max ? togglePlaying() : move(1));
  clearInterval(timer);
  timer = timer ? 0 : window.setInterval(tick, Number(slider.max) > 60 ? 40 : 600);
}

if (!route) {
  mode.value = "levels";
  mode.disabled = true;
}
slider.oninput = mode.onchange = draw;
element("previous").onclick = () => move(-1);
element("next").onclick = () => move(1);
element("play").onclick = togglePlaying;
canvas.onmousemove = (/** @type {MouseEvent} */ { offsetX, offsetY }) =>
  describe(Math.min(rows - 1, Math.floor(offsetY / SIDE)) * cols + Math.min(cols - 1, Math.floor(offsetX / SIDE)));
document.onkeydown = ({ key, target }) => {
  if (target !== slider && target !== mode && (key === "ArrowLeft" || key === "ArrowRight")) move(key === "ArrowLeft" ? -1 : 1);
};
drawNumbers();
draw();
