// What each step shows: of the best route, of the right search's levels, and of the program's own search.

/** @typedef {{from: Place, to: Place, after: number | null}} OwnJump `after` is the number of the jump that led to it. */
/** @typedef {{jumps: OwnJump[], departure: OwnJump | null, isNeeded: boolean}} OwnSearch */
/** @typedef {{lastStep: number, scenes: (step: number) => Scene[]}} Film It has one scene for each board. */

/** @type {Record<string, string>} */
const WORDS = JSON.parse(document.getElementById("words")?.dataset.words ?? "{}");
/** Of a longer route, only the latest jumps are drawn. */
const TRAIL = 12;

function say(/** @type {string} */ id, /** @type {Record<string, string | number>} */ values = {}) {
  return WORDS[id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

const spellPlace = (/** @type {Place} */ [row, col]) => `(${row + 1},${col + 1})`;
const spellJump = (/** @type {{from: Place, to: Place}} */ { from, to }) => `${spellPlace(from)} → ${spellPlace(to)}`;

/** @returns {Arrow[]} */
function routeArrows(/** @type {Grid} */ grid, /** @type {number[]} */ route) {
  let cell = 0;
  return route.map((direction) => {
    const from = grid.placeOf(cell);
    cell = grid.landing(cell, direction);
    return { from, to: grid.placeOf(cell), look: "route" };
  });
}

/** @returns {Film} */
// oxlint-disable-next-line no-unused-vars
function routeFilm(/** @type {Grid} */ grid, /** @type {number[]} */ route) {
  const arrows = routeArrows(grid, route);
  const cells = [0, ...arrows.map(({ to }) => grid.cellAt(to))];
  const firstStep = new Map();
  cells.forEach((cell, step) => firstStep.set(cell, firstStep.get(cell) ?? step));

  const scenes = (/** @type {number} */ step) => {
    const sentences = [step === 0 ? say("start") : say("jump", { step, steps: route.length, jump: spellJump(arrows[step - 1]) })];
    if (step === route.length) sentences.push(say("arrived"));
    const jumpsTo = (/** @type {number} */ cell) => (firstStep.get(cell) <= step ? firstStep.get(cell) : NOWHERE);
    return [{ jumpsTo, now: [cells[step]], arrows: arrows.slice(Math.max(0, step - TRAIL), step), status: sentences.join(" ") }];
  };
  return { lastStep: route.length, scenes };
}

/** @returns {Scene} */
function levelScene(/** @type {Grid} */ grid, /** @type {number} */ level) {
  const now = grid.levels[level];
  const sentences = [level === 0 ? say("start") : say("level", { level, cells: now.length })];
  if (level === grid.jumpsToCell[grid.exit]) sentences.push(say("arrived"));
  if (level === grid.levels.length - 1 && grid.jumpsToCell[grid.exit] === NOWHERE) sentences.push(say("exhausted"));
  const jumpsTo = (/** @type {number} */ cell) => (grid.jumpsToCell[cell] <= level ? grid.jumpsToCell[cell] : NOWHERE);
  return { jumpsTo, now, arrows: [], status: sentences.join(" ") };
}

/** @returns {Film} */
// oxlint-disable-next-line no-unused-vars
function levelsFilm(/** @type {Grid} */ grid) {
  return { lastStep: grid.levels.length - 1, scenes: (level) => [levelScene(grid, level)] };
}

/** The jumps from the start, with this one last. */
function ownRoute(/** @type {OwnSearch} */ own, /** @type {OwnJump} */ last) {
  const route = [last];
  while (route[0].after !== null && route.length <= own.jumps.length) route.unshift(own.jumps[route[0].after]);
  return route;
}

/**
 * After so many of the program's jumps. The step after its last jump shows the departure.
 * @returns {Scene}
 */
function ownScene(/** @type {Grid} */ grid, /** @type {OwnSearch} */ own, /** @type {number} */ step) {
  const counts = new Map([[0, 0]]);
  for (const jump of own.jumps.slice(0, step)) {
    const cell = grid.cellAt(jump.to);
    if (!counts.has(cell)) counts.set(cell, ownRoute(own, jump).length);
  }
  const jumpsTo = (/** @type {number} */ cell) => counts.get(cell) ?? NOWHERE;
  const jump = step > own.jumps.length ? own.departure : own.jumps[step - 1];
  if (!jump) return { jumpsTo, now: step === 0 ? [0] : [], arrows: [], status: say(step === 0 ? "start" : "ownEnd") };

  /** @type {Arrow[]} */
  const arrows = ownRoute(own, jump).map(({ from, to }) => ({ from, to, look: "route" }));
  if (jump !== own.departure) {
    return { jumpsTo, now: [grid.cellAt(jump.to)], arrows, status: say("ownJump", { jump: spellJump(jump), depth: arrows.length }) };
  }
  const look = own.isNeeded ? "missed" : "wrong";
  arrows[arrows.length - 1].look = look;
  return { jumpsTo, now: [grid.cellAt(jump.from)], arrows, status: say(look, { jump: spellJump(jump) }) };
}

/**
 * The right search keeps level with the program's, and at the end shows the whole of a best route.
 * @returns {Film}
 */
// oxlint-disable-next-line no-unused-vars
function sideBySideFilm(/** @type {Grid} */ grid, /** @type {number[] | null} */ route, /** @type {OwnSearch} */ own) {
  const lastStep = own.jumps.length + 1;
  const lastLevel = route ? route.length : grid.levels.length - 1;
  const ending = levelScene(grid, lastLevel);
  if (route) {
    ending.arrows = routeArrows(grid, route);
    ending.now = [grid.exit];
    const spelled = ending.arrows.map(({ to }) => spellPlace(to));
    ending.status = say("best", { route: [spellPlace([0, 0]), ...spelled].join(" → ") });
  }

  const scenes = (/** @type {number} */ step) => {
    const scene = ownScene(grid, own, step);
    return [scene, step === lastStep ? ending : levelScene(grid, Math.min(scene.arrows.length, lastLevel))];
  };
  return { lastStep, scenes };
}
