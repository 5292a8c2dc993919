/* global GROUNDS, slideCaption, unpackCell */
/* exported buildControls, panelRows, SPEEDS */

const SPEEDS = [2, 8, 30, 120, 1000, 10000, 100000]; // steps a second

// Strings among the children become text, never markup.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function control(tag, className, title, ...children) {
  const node = element(tag, { className, title }, ...children);
  node.setAttribute("aria-label", title);
  return node;
}

function legendOf(picture) {
  const entries = picture.legend.map(([bits, meaning]) => {
    const { ground, piece } = unpackCell(bits);
    return [piece === "none" ? ground : piece, meaning];
  });
  if (picture.faults.length > 0) entries.push(["fault", "where the output goes wrong"]);
  return element("div", { className: "legend" }, ...entries.map(([colour, meaning]) =>
    element("span", {}, element("i", { style: `background: var(--${colour})` }), meaning)));
}

function panelRows(lines) {
  const chip = ([text, tint, isActive]) =>
    element("span", { className: `chip ${GROUNDS[tint]}${isActive ? " active" : ""}` }, text);
  return lines.filter(Boolean).map(({ title, chips }) =>
    element("div", {}, element("b", {}, title), element("div", {}, ...chips.map(chip))));
}

// Fills the figure, and gives its parts by name.
function buildControls(figure, picture) {
  const speeds = SPEEDS.map((value) =>
    element("option", { value }, `${value.toLocaleString("en")} steps/s`));
  const parts = {
    canvas: element("canvas", {}),
    panel: element("div", { className: "panel" }),
    caption: element("figcaption", {}),
    first: control("button", "first", "First step (Home)", "«"),
    back: control("button", "back", "Step back (Left)", "‹"),
    play: control("button", "play", "Play or pause (Space)", "Play"),
    forward: control("button", "forward", "Step forward (Right)", "›"),
    last: control("button", "last", "Last step (End)", "»"),
    slider: Object.assign(control("input", "slider", "Step"), { type: "range", max: picture.lastStep }),
    counter: element("span", { className: "counter" }),
    speed: control("select", "speed", "Speed (+ and -)", ...speeds),
    zoom: control("button", "zoom", "Close up (Z); drag or Shift and an arrow to move", "Zoom"),
  };
  const { canvas, panel, caption, ...bar } = parts;
  canvas.setAttribute("role", "img");
  // The controls come first, so that nothing that grows can move them. The caption has the room of the
  // longest.
  const longest = picture.captions.reduce((one, other) => (other.length > one.length ? other : one), "");
  const roomiest = picture.cells.some((cell) => unpackCell(cell).piece.startsWith("box"))
    ? slideCaption(picture.cells.length, "right", longest) : longest;
  const stage = element("div", { className: "stage" }, canvas, panel);
  figure.append(
    element("div", { className: "controls" }, ...Object.values(bar)),
    element("div", { className: "captions" }, caption, element("div", {}, roomiest)),
    stage,
    legendOf(picture));
  return { ...parts, stage };
}
