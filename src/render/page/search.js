// The right search on one grid. Directions are numbered clockwise from up.
"use strict";

/** @typedef {[number, number]} Place A row and a column, counted from 0. It may lie outside the grid. */

const DOWN = [-1, -1, 0, 1, 1, 1, 0, -1];
const RIGHT = [0, 1, 1, 1, 0, -1, -1, -1];
const DIRECTIONS = 8;
const NOWHERE = -1;

/** A cell is its number in reading order. A state is `DIRECTIONS × cell + the direction of entry`. */
// oxlint-disable-next-line no-unused-vars
class Grid {
  constructor(/** @type {number} */ cols, /** @type {number} */ rows, /** @type {number[]} */ values) {
    this.cols = cols;
    this.rows = rows;
    this.values = values;
    this.exit = values.length - 1;
    /** For each state, the fewest jumps that end in it, or 0 if none do. */
    this.jumpsToState = new Int32Array(DIRECTIONS * values.length);
    /** For each cell, the fewest jumps, or `NOWHERE`. */
    this.jumpsToCell = new Int32Array(values.length).fill(NOWHERE);
    this.jumpsToCell[0] = 0;
    /** For each number of jumps, the cells that it enters from a new direction. */
    this.levels = [[0]];
    this.search();
  }

  /** @returns {Place} */
  placeOf(/** @type {number} */ cell) {
    return [Math.floor(cell / this.cols), cell % this.cols];
  }

  cellAt(/** @type {Place} */ [row, col]) {
    const isInside = row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    return isInside ? row * this.cols + col : NOWHERE;
  }

  landing(/** @type {number} */ cell, /** @type {number} */ direction) {
    const [row, col] = this.placeOf(cell);
    const length = this.values[cell];
    return this.cellAt([row + DOWN[direction] * length, col + RIGHT[direction] * length]);
  }

  search() {
    let front = [{ cell: 0, entry: NOWHERE }];
    while (front.length > 0) {
      front = front.flatMap(({ cell, entry }) => this.expand(cell, entry));
      if (front.length > 0) this.levels.push([...new Set(front.map(({ cell }) => cell))]);
    }
  }

  /** Marks and returns the new states that one more jump leads to. */
  expand(/** @type {number} */ from, /** @type {number} */ lastDirection) {
    const found = [];
    for (let entry = 0; entry < DIRECTIONS; entry++) {
      const cell = entry === lastDirection ? NOWHERE : this.landing(from, entry);
      if (cell === NOWHERE || this.jumpsToState[DIRECTIONS * cell + entry] > 0) continue;
      this.jumpsToState[DIRECTIONS * cell + entry] = this.levels.length;
      if (this.jumpsToCell[cell] === NOWHERE) this.jumpsToCell[cell] = this.levels.length;
      found.push({ cell, entry });
    }
    return found;
  }
}
