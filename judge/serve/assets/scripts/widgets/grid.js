// Grids of digits or of a few symbols, drawn as coloured cells.

import { make } from "./dom.js";
import { countOf } from "./words.js";

/** @typedef {string[][]} Grid */

// Those of the digits follow the custom of ARC's puzzles.
const COLOURS = [
  "#14171c",
  "#1769d1",
  "#d32f2f",
  "#2fbf55",
  "#f7d725",
  "#a3a9b3",
  "#c81fa6",
  "#ff8c2b",
  "#8adcf7",
  "#7d1128",
];
const DARK_COLOURS = [0, 1, 2, 6, 9];
const FRAME_COLOUR = "#f0f";
const BACKGROUND_SYMBOLS = " .";
const MOST_SYMBOLS = 6;
const LONGEST_SIDE = 100;
const [PICTURE_PX, LARGEST_CELL, SMALLEST_CELL, SMALLEST_LABELLED_CELL] = [180, 20, 4, 12];

/** @param {unknown} row */
function cellsOf(row) {
  if (typeof row === "string") return [...row];
  return Array.isArray(row) && row.every((cell) => typeof cell !== "object") ? row.map(String) : [];
}

/** @param {Grid} grid */
const symbolsOf = (grid) => [...new Set(grid.flat())];

/** @param {Grid} grid */
const shapeOf = (grid) => `${grid.length} by ${grid[0].length}`;

/** @param {string} symbol */
const isDigit = (symbol) => /^\d$/.test(symbol);

/**
 * Null unless it is a rectangle of digits or of a few signs.
 * @param {unknown} value
 */
export function asGrid(value) {
  const rows = typeof value === "string" ? value.replace(/\n$/, "").split("\n") : value;
  if (!Array.isArray(rows) || rows.length < 2 || rows.length > LONGEST_SIDE) return null;
  const grid = rows.map(cellsOf);
  const width = grid[0].length;
  if (width < 2 || width > LONGEST_SIDE || grid.some((row) => row.length !== width)) return null;
  const symbols = symbolsOf(grid);
  if (symbols.some((symbol) => [...symbol].length !== 1)) return null;
  if (Array.isArray(rows[0]) && symbols.every(isDigit)) return grid;
  // Lines of words or numbers may happen to be of one length.
  const isText =
    symbols.filter((symbol) => /[\p{L}2-9]/u.test(symbol)).length > 2 ||
    (symbols.includes(" ") && symbols.some(isDigit));
  return !isText && symbols.length <= MOST_SYMBOLS && width * grid.length >= 9 ? grid : null;
}

/**
 * It is empty if they look alike.
 * @param {Grid} wanted @param {Grid} got
 */
export function differenceOfGrids(wanted, got) {
  if (shapeOf(wanted) !== shapeOf(got))
    return `Expected a grid of ${shapeOf(wanted)}, got ${shapeOf(got)}`;
  const cells = got.flat();
  const { length } = wanted.flat().filter((cell, at) => cell !== cells[at]);
  return length > 0 ? `Wrong in ${countOf(length, "cell")} of ${cells.length}` : "";
}

/**
 * The same symbol has the same colour in every picture.
 * @param {string} symbol
 */
function colourIndex(symbol) {
  if (isDigit(symbol)) return Number(symbol);
  return BACKGROUND_SYMBOLS.includes(symbol)
    ? 0
    : 1 + ((symbol.codePointAt(0) || 0) % (COLOURS.length - 1));
}

/**
 * Cells that differ from those of `wanted` are framed.
 * @param {Grid} grid @param {Grid | null} [wanted]
 */
export function gridView(grid, wanted) {
  const [height, width] = [grid.length, grid[0].length];
  const fitting = Math.floor(PICTURE_PX / Math.max(width, height));
  const size = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, fitting));
  const density = Math.ceil(devicePixelRatio);
  const rows = grid.map((row) => row.join("")).join(", ");
  const canvas = make("canvas", {
    class: "grid",
    role: "img",
    "aria-label": `${shapeOf(grid)}: ${rows}`,
  });
  Object.assign(canvas, { width: width * size * density, height: height * size * density });
  canvas.style.width = `${width * size}px`;
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  pen.scale(density, density);
  Object.assign(pen, {
    font: `${size * 0.65}px monospace`,
    textAlign: "center",
    textBaseline: "middle",
  });
  const isComparable = wanted && shapeOf(wanted) === shapeOf(grid);
  grid.forEach((row, y) =>
    row.forEach((symbol, x) => {
      const colour = colourIndex(symbol);
      pen.fillStyle = COLOURS[colour];
      pen.fillRect(x * size, y * size, size - 1, size - 1);
      pen.fillStyle = pen.strokeStyle = DARK_COLOURS.includes(colour) ? "#fff" : "#000";
      if (size >= SMALLEST_LABELLED_CELL)
        pen.fillText(symbol, (x + 0.5) * size - 0.5, (y + 0.5) * size);
      if (!isComparable || wanted[y][x] === symbol) return;
      pen.lineWidth = 2;
      pen.strokeRect(x * size + 2, y * size + 2, size - 5, size - 5);
      pen.strokeStyle = FRAME_COLOUR;
      pen.strokeRect(x * size + 0.5, y * size + 0.5, size - 2, size - 2);
    }),
  );
  return canvas;
}
