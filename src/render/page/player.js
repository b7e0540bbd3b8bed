// The controls of each player on the page. All that a player shows follows from its fields, in `draw`.

/** Steps in a second at each speed. The timer ticks no faster than `MOST_TICKS`, and then takes several at once. */
const USUAL_RATE = 1.5;
const SPEEDS = [1, 4, 16, 128];
const MOST_TICKS = 20;
/** @type {Record<string, Place>} */
const KEY_MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ARROWS = "↑↗→↘↓↙←↖";
/** The table of a cell's entries, with the cell itself in the middle. */
const COMPASS = [[7, 0, 1], [6, NOWHERE, 2], [5, 4, 3]];

class Player {
  constructor(/** @type {HTMLElement} */ root) {
    /** @type {{cols: number, rows: number, values: number[], route: number[] | null, own: OwnSearch | null}} */
    const { cols, rows, values, route, own } = JSON.parse(root.dataset.player ?? "");
    this.root = root;
    this.grid = new Grid(cols, rows, values);
    this.boards = [...root.querySelectorAll("canvas")].map((canvas) => new Board(canvas, this.grid));
    this.slider = /** @type {HTMLInputElement} */ (this.part("input"));
    /** @type {Record<string, Film>} */
    this.films = { levels: levelsFilm(this.grid) };
    if (route) this.films.route = routeFilm(this.grid, route);
    if (own) this.films.own = sideBySideFilm(this.grid, route, own);
    this.mode = ["own", "route"].find((mode) => mode in this.films) ?? "levels";
    // The end tells most, also on paper. Play starts again from the beginning.
    this.step = this.film.lastStep;
    this.chosen = NOWHERE;
    this.speed = 0;
    this.isZoomed = false;
    this.timer = 0;
    this.listen();
    this.draw();
  }

  get film() {
    return this.films[this.mode];
  }

  part(/** @type {string} */ selector) {
    return /** @type {HTMLElement} */ (this.root.querySelector(selector));
  }

  button(/** @type {string} */ name) {
    return this.part(`[data-does=${name}]`);
  }

  modeButtons() {
    return [.../** @type {NodeListOf<HTMLElement>} */ (this.root.querySelectorAll("[data-mode]"))];
  }

  listen() {
    this.button("back").onclick = () => this.stopAt(this.step - 1);
    this.button("next").onclick = () => this.stopAt(this.step + 1);
    this.button("play").onclick = () => (this.timer ? this.stopAt(this.step) : this.play());
    this.button("speed").onclick = () => this.changeSpeed();
    this.button("zoom").onclick = () => this.zoom();
    this.slider.oninput = () => this.stopAt(Number(this.slider.value));
    for (const button of this.modeButtons()) {
      button.onclick = () => {
        this.mode = button.dataset.mode ?? this.mode;
        this.stopAt(0);
      };
    }
    for (const board of this.boards) {
      board.canvas.onclick = (event) => this.choose(board.cellUnder(event));
    }
  }

  /** On a board the arrow keys choose a cell, and elsewhere they step. It tells whether the key was used. */
  takeKey(/** @type {KeyboardEvent} */ { key, target }) {
    const move = KEY_MOVES[key];
    if (key === "Escape") {
      this.choose(NOWHERE);
    } else if (move && target instanceof HTMLCanvasElement) {
      const [row, col] = this.grid.placeOf(this.focus());
      const cell = this.grid.cellAt([row + move[0], col + move[1]]);
      this.choose(cell === NOWHERE ? this.focus() : cell);
    } else if (move && move[1] !== 0 && target !== this.slider) {
      this.stopAt(this.step + move[1]);
    } else {
      return false;
    }
    return true;
  }

  choose(/** @type {number} */ cell) {
    this.chosen = cell;
    this.draw();
  }

  zoom() {
    this.isZoomed = !this.isZoomed;
    this.draw();
  }

  stopAt(/** @type {number} */ step) {
    clearInterval(this.timer);
    this.timer = 0;
    this.step = Math.max(0, Math.min(step, this.film.lastStep));
    this.draw();
  }

  play() {
    clearInterval(this.timer);
    if (this.step === this.film.lastStep) this.step = 0;
    const rate = USUAL_RATE * SPEEDS[this.speed];
    const stride = Math.ceil(rate / MOST_TICKS);
    const tick = () => {
      this.step += stride;
      if (this.step >= this.film.lastStep) this.stopAt(this.step);
      else this.draw();
    };
    this.timer = window.setInterval(tick, (1000 * stride) / rate);
    this.draw();
  }

  changeSpeed() {
    this.speed = (this.speed + 1) % SPEEDS.length;
    if (this.timer) this.play();
    else this.draw();
  }

  /** The chosen cell, or else one that this step enters. */
  focus() {
    const entered = this.film.scenes(this.step)[0].now;
    return [this.chosen, ...entered].find((cell) => cell !== NOWHERE) ?? 0;
  }

  draw() {
    const focus = this.focus();
    const statuses = this.root.querySelectorAll(".status");
    this.film.scenes(this.step).forEach((scene, place) => {
      // Chinese puts no space between sentences.
      statuses[place].textContent = scene.status.replaceAll("。 ", "。");
      this.boards[place].layOut(this.isZoomed, focus);
      this.boards[place].draw(scene, this.chosen);
    });
    this.drawControls();
    this.describe(focus);
  }

  drawControls() {
    this.slider.max = String(this.film.lastStep);
    this.slider.value = String(this.step);
    const whenStopped = this.step === this.film.lastStep ? "again" : "play";
    this.button("play").textContent = say(this.timer ? "pause" : whenStopped);
    this.button("speed").textContent = say("speed", { factor: SPEEDS[this.speed] });
    this.button("zoom").hidden = this.boards[0].isReadable;
    this.button("zoom").ariaPressed = String(this.isZoomed);
    this.part(".controls").hidden = this.film.lastStep === 0 && this.boards[0].isReadable;
    for (const button of this.modeButtons()) button.ariaPressed = String(button.dataset.mode === this.mode);
  }

  describe(/** @type {number} */ cell) {
    const { grid } = this;
    const [row, col] = grid.placeOf(cell);
    this.part(".cell").textContent = say("cell", { row: row + 1, col: col + 1, value: grid.values[cell] });

    const fewest = grid.jumpsToCell[cell] === NOWHERE ? "-" : grid.jumpsToCell[cell];
    const entry = (/** @type {number} */ direction) =>
      direction === NOWHERE ? `<th>${fewest}` : `<td>${ARROWS[direction]} ${grid.jumpsToState[DIRECTIONS * cell + direction] || "-"}`;
    this.part(".entries").innerHTML = COMPASS.map((directions) => `<tr>${directions.map(entry).join("")}`).join("");
  }
}

const players = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".player"))].map((root) => new Player(root));

document.onkeydown = (event) => {
  // Alt and an arrow is the browser's own Back or Forward.
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const focused = players.find(({ root }) => root.contains(document.activeElement));
  const inView = players.find(({ root }) => root.getBoundingClientRect().bottom > 0);
  if ((focused ?? inView)?.takeKey(event)) event.preventDefault();
};

const drawAll = () => players.forEach((player) => player.draw());
window.onresize = window.onpageshow = drawAll;
window.matchMedia("(prefers-color-scheme: dark)").onchange = drawAll;
window.onbeforeprint = window.onafterprint = ({ type }) => {
  document.documentElement.classList.toggle("on-paper", type === "beforeprint");
  drawAll();
};
