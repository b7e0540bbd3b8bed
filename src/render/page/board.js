// Drawing one moment of a search on a canvas. Only what fits is drawn, so a grid can have any size.

/** @typedef {{from: Place, to: Place, look: "route" | "missed" | "wrong"}} Arrow */
/**
 * @typedef {object} Scene
 * @property {(cell: number) => number} jumpsTo The count with which a cell was first entered so far, or `NOWHERE`.
 * @property {number[]} now The cells that this step enters.
 * @property {Arrow[]} arrows The latest comes last.
 * @property {string} status
 */

/** Lengths are in CSS pixels. A cell's side is kept within these. */
const SIDE = { least: 2, readable: 15, zoomed: 32, labelled: 36, most: 64 };
/** The room for the numbers of the rows and columns, and on the far sides for arrows that bend outward. */
const RULER = 30;
const RIM = 14;
const SHARE_OF_WINDOW = 0.66;

// oxlint-disable-next-line no-unused-vars
class Board {
  constructor(/** @type {HTMLCanvasElement} */ canvas, /** @type {Grid} */ grid) {
    this.canvas = canvas;
    this.grid = grid;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.side = SIDE.most;
    /** The part of the grid that is in view. */
    this.view = { row: 0, col: 0, rows: grid.rows, cols: grid.cols };
    /** Whether values can be read without zooming. */
    this.isReadable = true;
  }

  colour(/** @type {string} */ name) {
    return getComputedStyle(this.canvas).getPropertyValue(`--${name}`);
  }

  /** Fits the canvas to its room, and keeps the `focus` in view. */
  layOut(/** @type {boolean} */ isZoomed, /** @type {number} */ focus) {
    const { grid, view, canvas } = this;
    const width = /** @type {HTMLElement} */ (canvas.parentElement).clientWidth - RULER - RIM;
    const height = window.innerHeight * SHARE_OF_WINDOW;
    const fitting = Math.floor(Math.min(width / grid.cols, height / grid.rows, SIDE.most));
    this.isReadable = fitting >= SIDE.readable;
    this.side = Math.max(fitting, isZoomed ? SIDE.zoomed : SIDE.least);

    view.cols = Math.max(1, Math.min(grid.cols, Math.floor(width / this.side)));
    view.rows = Math.max(1, Math.min(grid.rows, Math.floor(height / this.side)));
    const [row, col] = grid.placeOf(focus);
    view.row = scrolledTo(row, view.row, view.rows, grid.rows);
    view.col = scrolledTo(col, view.col, view.cols, grid.cols);

    const [fullWidth, fullHeight] = [view.cols, view.rows].map((count) => count * this.side + RULER + RIM);
    // Paper is as fine as a phone's screen.
    const density = Math.max(2, window.devicePixelRatio);
    canvas.style.width = `${fullWidth}px`;
    canvas.width = Math.round(fullWidth * density);
    canvas.height = Math.round(fullHeight * density);
    this.pen.scale(density, density);
  }

  centre(/** @type {Place} */ [row, col]) {
    return [RULER + (col - this.view.col + 0.5) * this.side, RULER + (row - this.view.row + 0.5) * this.side];
  }

  cellUnder(/** @type {MouseEvent} */ { offsetX, offsetY }) {
    const [row, col] = [offsetY, offsetX].map((offset) => Math.floor((offset - RULER) / this.side));
    const isInView = row >= 0 && row < this.view.rows && col >= 0 && col < this.view.cols;
    return isInView ? this.grid.cellAt([this.view.row + row, this.view.col + col]) : NOWHERE;
  }

  cellsInView() {
    const { row, col, rows, cols } = this.view;
    return Array.from({ length: rows * cols }, (_, count) => this.grid.cellAt([row + Math.floor(count / cols), col + (count % cols)]));
  }

  draw(/** @type {Scene} */ scene, /** @type {number} */ chosen) {
    const cells = this.cellsInView();
    Object.assign(this.pen, { textAlign: "center", textBaseline: "middle" });
    this.shade(cells, scene);
    this.markEnds();
    scene.arrows.forEach((arrow) => this.drawArrow(arrow));
    if (this.side >= SIDE.readable) this.writeValues(cells, scene);
    if (chosen !== NOWHERE) this.frame(chosen, "ink", 0);
    this.writeRulers();
  }

  shade(/** @type {number[]} */ cells, /** @type {Scene} */ scene) {
    const [now, done, later, unreachable] = ["now", "done", "later", "unreachable"].map((name) => this.colour(name));
    const entered = new Set(scene.now);
    const gap = this.side >= SIDE.readable ? 1 : 0;
    for (const cell of cells) {
      if (entered.has(cell)) this.pen.fillStyle = now;
      else if (scene.jumpsTo(cell) !== NOWHERE) this.pen.fillStyle = done;
      else this.pen.fillStyle = this.grid.jumpsToCell[cell] === NOWHERE ? unreachable : later;
      const [x, y] = this.centre(this.grid.placeOf(cell));
      this.pen.fillRect(x - this.side / 2, y - this.side / 2, this.side - gap, this.side - gap);
    }
  }

  /** A ring and a square, so that they differ without colour too. */
  markEnds() {
    const [x, y] = this.centre([0, 0]);
    Object.assign(this.pen, { strokeStyle: this.colour("start"), lineWidth: 2 });
    this.pen.beginPath();
    this.pen.arc(x, y, Math.max(5, this.side * 0.3), 0, 2 * Math.PI);
    this.pen.stroke();
    this.frame(this.grid.exit, "exit", 3);
  }

  frame(/** @type {number} */ cell, /** @type {string} */ colour, /** @type {number} */ inset) {
    const [x, y] = this.centre(this.grid.placeOf(cell));
    const half = Math.max(5, this.side / 2 - inset);
    Object.assign(this.pen, { strokeStyle: this.colour(colour), lineWidth: 2 });
    this.pen.strokeRect(x - half, y - half, 2 * half, 2 * half);
  }

  /** It bends to its left, so that it passes beside the values, and one that goes back does not lie on it. */
  drawArrow(/** @type {Arrow} */ { from, to, look }) {
    const { pen, side } = this;
    const [[x, y], [endX, endY]] = [this.centre(from), this.centre(to)];
    const length = Math.hypot(endX - x, endY - y);
    const clearance = side * 0.28;
    // A long arrow arches over the short ones.
    const bend = Math.min(side * 0.42 + length * 0.06, side * 0.8);
    const [start, end] = [clearance / 2, length - clearance / 2];
    const tip = Math.max(6, side / 6);

    pen.save();
    pen.translate(x, y);
    pen.rotate(Math.atan2(endY - y, endX - x));
    const colour = this.colour(look === "route" ? "route" : "bad");
    Object.assign(pen, { strokeStyle: colour, fillStyle: colour, lineWidth: look === "route" ? 2 : 3 });
    pen.setLineDash(look === "missed" ? [5, 4] : []);
    pen.stroke(new Path2D(`M${start} ${-clearance}C${start + clearance} ${-bend} ${end - clearance} ${-bend} ${end} ${-clearance}`));
    pen.translate(end, -clearance);
    pen.rotate(Math.atan2(bend - clearance, clearance * 1.3));
    pen.fill(new Path2D(`M3 0l${-tip} ${-tip / 2}v${tip}z`));
    pen.restore();
  }

  writeValues(/** @type {number[]} */ cells, /** @type {Scene} */ scene) {
    const { pen, side } = this;
    pen.fillStyle = this.colour("ink");
    pen.font = `${Math.max(10, side * 0.36)}px sans-serif`;
    for (const cell of cells) {
      const [x, y] = this.centre(this.grid.placeOf(cell));
      pen.fillText(String(this.grid.values[cell]), x, y);
    }
    if (side < SIDE.labelled) return;
    pen.font = "10px sans-serif";
    for (const cell of cells.filter((cell) => scene.jumpsTo(cell) !== NOWHERE)) {
      const [x, y] = this.centre(this.grid.placeOf(cell));
      pen.fillText(String(scene.jumpsTo(cell)), x - side / 2 + 11, y + side / 2 - 11);
    }
  }

  writeRulers() {
    const { pen, view } = this;
    const period = [1, 2, 5, 10, 20].find((count) => count * this.side >= RULER * 0.8) ?? 50;
    const numbered = (/** @type {number} */ first, /** @type {number} */ count) =>
      Array.from({ length: count }, (_, offset) => first + offset).filter((line) => (line + 1) % period === 0 || count < period);
    pen.fillStyle = this.colour("faint");
    pen.font = "12px sans-serif";
    for (const col of numbered(view.col, view.cols)) pen.fillText(String(col + 1), this.centre([0, col])[0], RULER * 0.3);
    for (const row of numbered(view.row, view.rows)) pen.fillText(String(row + 1), RULER * 0.4, this.centre([row, 0])[1]);
  }
}

/** The first line of a window of `shown` lines that holds `line`. It moves only if it must. */
function scrolledTo(/** @type {number} */ line, /** @type {number} */ first, /** @type {number} */ shown, /** @type {number} */ all) {
  const isInside = line >= first && line < first + shown;
  const wanted = isInside ? first : line - Math.floor(shown / 2);
  return Math.max(0, Math.min(wanted, all - shown));
}
