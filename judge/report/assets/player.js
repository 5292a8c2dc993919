/* global Scene, Painter, Viewport, buildControls, panelRows, SPEEDS */

const STAGE = { width: 900, widthBesidePanel: 520, height: 600, narrow: 600 };
const LARGEST_CELL = 48;
const CLOSE_UP_CELL = 36;
const SMALLEST_READABLE_CELL = 20;
const PANS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LONGEST_PLAY_SECONDS = 90;

class Player {
  constructor(figure) {
    this.picture = JSON.parse(figure.querySelector("script").textContent);
    this.scene = new Scene(this.picture);
    this.parts = buildControls(figure, this.picture);
    // The step, with a fraction while something glides.
    this.position = this.picture.firstShown;
    this.nextFrame = null;
    this.isZoomed = null; // until the reader chooses, it depends on the room
    const isFastEnough = (speed) =>
      speed >= 8 && this.picture.lastStep / speed <= LONGEST_PLAY_SECONDS;
    this.parts.speed.value = SPEEDS.find(isFastEnough);
    this.listen();
    this.layOut();
  }

  listen() {
    const { first, back, play, forward, last, slider, zoom, canvas, stage } = this.parts;
    first.onclick = () => this.stopAt(0);
    back.onclick = () => this.stopAt(this.scene.step - 1);
    play.onclick = () => (this.nextFrame === null ? this.play() : this.stopAt(this.scene.step));
    forward.onclick = () => this.stopAt(this.scene.step + 1);
    last.onclick = () => this.stopAt(this.picture.lastStep);
    slider.oninput = () => this.stopAt(slider.valueAsNumber);
    zoom.onclick = () => {
      this.isZoomed = zoom.getAttribute("aria-pressed") !== "true";
      this.layOut();
    };
    canvas.onpointerdown = (press) => this.drag(press);
    new ResizeObserver(() => stage.clientWidth !== this.stageWidth && this.layOut()).observe(stage.parentNode);
  }

  drag(press) {
    const { canvas } = this.parts;
    const { view, size } = this.painter;
    const { left, top } = view;
    const cellsTo = (from, to) => Math.round((from - to) / size);
    canvas.setPointerCapture(press.pointerId);
    canvas.onpointermove = (move) =>
      this.pan(left + cellsTo(press.clientX, move.clientX), top + cellsTo(press.clientY, move.clientY));
    canvas.onlostpointercapture = () => (canvas.onpointermove = null);
  }

  pan(left, top) {
    this.painter.view.moveTo(left, top);
    this.render();
  }

  // Says whether the key is one of the player's.
  press({ key, shiftKey }) {
    const { first, back, play, forward, last, zoom, speed } = this.parts;
    if (shiftKey && key in PANS) {
      const { left, top, columns, rows } = this.painter.view;
      const [across, down] = PANS[key];
      this.pan(left + across * Math.ceil(columns / 3), top + down * Math.ceil(rows / 3));
      return true;
    }
    const button = { " ": play, ArrowLeft: back, ArrowRight: forward, Home: first, End: last, z: zoom, Z: zoom }[key];
    const change = { "+": 1, "=": 1, "-": -1 }[key];
    if (button && !button.hidden) button.click();
    if (change && SPEEDS[speed.selectedIndex + change]) speed.selectedIndex += change;
    return Boolean(button || change);
  }

  layOut() {
    const { width, height, lines } = this.picture;
    const { canvas, stage, zoom } = this.parts;
    this.stageWidth = stage.clientWidth;
    if (this.stageWidth === 0 && this.painter) return;
    const room = Math.min(this.stageWidth || Infinity, lines.length > 0 ? STAGE.widthBesidePanel : STAGE.width);
    const isNarrow = this.stageWidth < STAGE.narrow;
    const whole = Math.max(1, Math.floor(Math.min(LARGEST_CELL, room / width, STAGE.height / height)));
    zoom.hidden = whole >= SMALLEST_READABLE_CELL;
    const wantsZoom = this.isZoomed === null ? isNarrow : this.isZoomed;
    const size = wantsZoom && !zoom.hidden ? CLOSE_UP_CELL : whole;
    // A finger on the picture drags it, so there must be some page left to scroll by.
    const tallest = size > whole ? Math.min(STAGE.height, innerHeight / 2) : STAGE.height;
    const view = new Viewport(this.picture, Math.min(width, Math.floor(room / size)),
      Math.min(height, Math.floor(tallest / size)));
    this.painter = new Painter(canvas, view, size);
    canvas.classList.toggle("drags", !view.isWhole);
    zoom.setAttribute("aria-pressed", size > whole);
    stage.style.minHeight = "";
    this.render();
  }

  play() {
    if (this.scene.isAtEnd) this.position = 0;
    let before = null;
    const advance = (now) => {
      // After a spell in a hidden tab, it goes on from where it was.
      const seconds = before === null ? 0 : Math.min(now - before, 250) / 1000;
      before = now;
      this.position += seconds * Number(this.parts.speed.value);
      if (this.position >= this.picture.lastStep) return this.stopAt(this.picture.lastStep);
      this.nextFrame = requestAnimationFrame(advance);
      this.render();
    };
    this.nextFrame = requestAnimationFrame(advance);
    this.render();
  }

  stopAt(step) {
    cancelAnimationFrame(this.nextFrame);
    this.nextFrame = null;
    this.position = Math.max(0, Math.min(this.picture.lastStep, step));
    this.render();
  }

  render() {
    const { scene, parts } = this;
    scene.seek(Math.ceil(this.position));
    this.painter.view.follow(scene.focus);
    this.painter.paint(scene, scene.step - this.position);
    const counts = [scene.step, this.picture.lastStep].map((count) => count.toLocaleString("en"));
    parts.counter.textContent = counts.join(" / ");
    parts.counter.style.minWidth = `${counts[1].length * 2 + 3}ch`;
    parts.slider.value = scene.step;
    parts.caption.textContent = scene.caption;
    parts.canvas.setAttribute("aria-label", scene.caption);
    parts.panel.replaceChildren(...panelRows(scene.panel));
    parts.stage.style.minHeight = `${parts.stage.offsetHeight}px`; // the panel never makes it shrink
    const label = this.nextFrame === null ? "Play" : "Pause";
    if (parts.play.textContent !== label) parts.play.textContent = label;
  }
}

const players = new WeakMap();
const startedPlayers = () => [...document.querySelectorAll(".player")].filter((figure) => players.has(figure));

// A player in a folded part of the page starts when that is opened.
function startPlayers() {
  for (const figure of document.querySelectorAll(".player")) {
    if (!players.has(figure) && !figure.closest("details:not([open])")) players.set(figure, new Player(figure));
  }
}

// The one with the focus, else the first in view. Other controls keep the keys that they need.
function playerFor({ target, key }) {
  const own = target.closest(".player");
  if (own || target.closest(key === " " ? "input, textarea, select, button, summary" : "input, textarea, select, pre")) {
    return players.get(own);
  }
  const shown = startedPlayers().filter((figure) => !figure.closest("details:not([open])"));
  return players.get(shown.find((figure) => {
    const { top, bottom } = figure.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }) || document.querySelector("main > .player"));
}

document.addEventListener("toggle", startPlayers, true);
document.addEventListener("keydown", (event) => {
  const player = event.ctrlKey || event.altKey || event.metaKey ? null : playerFor(event);
  if (player && player.press(event)) event.preventDefault();
});
// Or Space would also press the button that has the focus.
document.addEventListener("keyup", (event) => {
  if (event.key === " " && event.target.closest(".player")) event.preventDefault();
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  for (const figure of startedPlayers()) players.get(figure).layOut();
});
startPlayers();
