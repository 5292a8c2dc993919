/* exported Scene, GROUNDS, slideCaption, unpackCell */
"use strict";

// These follow the enums of reference/core/picture.hpp.
const GROUNDS = ["none", "light", "dark", "wall", "goal", "red", "green", "blue"];
const PIECES = [
  "none", "corner", "wall-across", "wall-down", "pin-rising", "pin-falling", "beam-rising",
  "beam-falling", "star", "box", "box-wanted", "box-next", "ball", "arrow-right", "arrow-down",
  "arrow-left", "arrow-up",
];
const [SET, SLIDE, JUMP, WALK, CAPTION, PANEL] = [0, 1, 2, 3, 4, 5];
const GROUND_BITS = 7;

function unpackCell(bits) {
  return {
    ground: GROUNDS[bits & GROUND_BITS],
    piece: PIECES[(bits >> 3) & 31],
    label: (bits >> 8) - 1,
  };
}

const slideCaption = (label, direction, rest) => `No. ${label} slides ${direction}. ${rest}`;

// Undoes `append_varying` in html_picture.cpp.
function readNumbers(text) {
  const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const values = new Uint8Array(128);
  [...digits].forEach((digit, value) => (values[digit.charCodeAt(0)] = value));
  const numbers = new Int32Array(text.length);
  let count = 0;
  for (let at = 0, shift = 0; at < text.length; at++) {
    const value = values[text.charCodeAt(at)];
    numbers[count] |= (value & 31) << shift;
    shift = value < 32 ? 0 : shift + 5;
    if (value < 32) count++;
  }
  return numbers.subarray(0, count);
}

// A picture at one of its steps. Going back replays from the start, which is quick enough.
class Scene {
  constructor(picture) {
    this.picture = picture;
    this.changes = readNumbers(picture.changes);
    this.rewind();
  }

  rewind() {
    this.step = -1;
    this.nextChange = 0;
    this.lastSubjects = new Int32Array(PANEL + 1);
    this.cells = Int32Array.from(this.picture.cells);
    this.trails = [];
    this.actor = "none";
    this.ownCaption = "";
    this.slidLabel = 0;
    this.panel = [];
    this.focus = 0;
    // What moved last, so that it can glide.
    this.motion = { step: -1, from: 0, to: 0, isActor: false };
  }

  get isAtEnd() {
    return this.step === this.picture.lastStep;
  }

  // A picture may have millions of slides, so it holds no caption for each.
  get caption() {
    const { step, from, to, isActor } = this.motion;
    if (step !== this.step || isActor) return this.ownCaption;
    const [back, forth] = (to - from) % this.picture.width === 0 ? ["up", "down"] : ["left", "right"];
    return slideCaption(this.slidLabel, to < from ? back : forth, this.ownCaption);
  }

  seek(step) {
    if (step < this.step) this.rewind();
    const { table, faults } = this.picture;
    while (this.step < step) {
      const row = this.changes[this.nextChange++] * 3;
      const kind = table[row] >> 1;
      this.lastSubjects[kind] += table[row + 1];
      this.apply(kind, this.lastSubjects[kind], table[row + 2]);
      this.step += table[row] & 1;
    }
    if (this.isAtEnd && faults.length > 0) this.focus = faults[0];
  }

  apply(kind, subject, value) {
    if (kind === SET) {
      this.cells[subject] = value;
      this.focus = subject;
    } else if (kind === SLIDE) {
      const target = subject + value;
      this.slidLabel = unpackCell(this.cells[subject]).label;
      this.cells[target] = (this.cells[target] & GROUND_BITS) | (this.cells[subject] & ~GROUND_BITS);
      this.cells[subject] &= GROUND_BITS;
      this.noteMotion(subject, target, false);
    } else if (kind === JUMP || kind === WALK) {
      if (kind === JUMP) this.trails.push([subject]);
      const trail = this.trails[this.trails.length - 1];
      this.noteMotion(trail[trail.length - 1], subject, true);
      trail.push(subject);
      this.actor = PIECES[value];
    } else if (kind === CAPTION) {
      this.ownCaption = this.picture.captions[subject];
    } else {
      this.panel[value] = this.picture.lines[this.picture.panel[subject]];
    }
  }

  noteMotion(from, to, isActor) {
    this.motion.step = this.step + 1;
    this.motion.from = from;
    this.motion.to = this.focus = to;
    this.motion.isActor = isActor;
  }
}
