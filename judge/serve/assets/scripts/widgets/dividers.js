// The gaps between panes, which a drag or the arrows move. The browser remembers where they were left.

import { store, storedTexts } from "../state/storage.js";
import { findAll } from "./dom.js";

const PREFIX = "golfjudge-divider-1-";
const [LEAST_PERCENT, MOST_PERCENT, STEP_PERCENT] = [25, 75, 5];

/**
 * It sets the style variable that is named after it.
 * @param {HTMLElement} divider @param {HTMLElement} frame
 */
function startDivider(divider, frame) {
  const key = PREFIX + divider.id;
  const isUpright = divider.getAttribute("aria-orientation") === "vertical";
  const place = () => Number(divider.getAttribute("aria-valuenow"));
  /** @param {number} wanted */
  const move = (wanted) => {
    const percent = Math.min(MOST_PERCENT, Math.max(LEAST_PERCENT, wanted)).toFixed(1);
    divider.setAttribute("aria-valuenow", percent);
    frame.style.setProperty(`--${divider.id}`, `${percent}%`);
  };
  const remember = () => store(key, String(place()));
  move(Number(storedTexts("localStorage", key)[key]) || place());

  divider.onpointerdown = (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  };
  divider.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (!divider.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = frame.getBoundingClientRect();
    move(100 * (isUpright ? (clientX - left) / width : (clientY - top) / height));
  };
  divider.onpointerup = remember;
  divider.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (step === undefined || event.altKey) return;
    event.stopPropagation();
    move(place() + step * STEP_PERCENT);
    remember();
  };
}

export function startDividers() {
  const [frame] = findAll("main");
  for (const divider of findAll("[role=separator]", frame)) startDivider(divider, frame);
}
