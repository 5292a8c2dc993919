/* global unpackCell */
/* exported Painter */

const SMALLEST_LABELLED_CELL = 13;
const STAR = Array.from({ length: 10 }, (_, i) => {
  const radius = i % 2 ? 0.14 : 0.33;
  return [radius * Math.sin((i * Math.PI) / 5), -radius * Math.cos((i * Math.PI) / 5)];
});
const ARROW = [[0.36, 0], [-0.28, 0.29], [-0.13, 0], [-0.28, -0.29]];
const QUARTER_TURNS = { right: 0, down: 1, left: 2, up: 3 };

// Draws cells on a canvas, in the colours that the style sheet names. A place is the [x, y] of a
// cell's centre, in pixels.
class Painter {
  constructor(canvas, view, size) {
    Object.assign(this, { view, size, colours: new Map() });
    const { columns, rows } = view;
    const density = Math.ceil(window.devicePixelRatio);
    canvas.width = columns * size * density;
    canvas.height = rows * size * density;
    canvas.style.width = `${columns * size}px`;
    this.pen = canvas.getContext("2d");
    this.pen.scale(density, density);
    Object.assign(this.pen, {
      textAlign: "center", textBaseline: "middle", lineCap: "round", lineJoin: "round",
    });
  }

  colour(name) {
    if (!this.colours.has(name)) {
      const style = getComputedStyle(document.documentElement);
      this.colours.set(name, style.getPropertyValue(`--${name}`));
    }
    return this.colours.get(name);
  }

  // `lag` is how much of the step's motion is still to come, from 0 to 1.
  paint(scene, lag) {
    const { view } = this;
    const { motion, picture } = scene;
    const placeOf = (index) => [
      ((index % picture.width) - view.left + 0.5) * this.size,
      (Math.floor(index / picture.width) - view.top + 0.5) * this.size,
    ];
    const [from, to] = [placeOf(motion.from), placeOf(motion.to)];
    const remaining = motion.step === scene.step ? lag : 0;
    const gliding = to.map((end, axis) => end + (from[axis] - end) * remaining);
    const cells = view.indices().map((index) => ({
      cell: unpackCell(scene.cells[index]),
      home: placeOf(index),
      place: index === motion.to && !motion.isActor && remaining > 0 ? gliding : placeOf(index),
    }));

    this.pen.clearRect(0, 0, view.columns * this.size, view.rows * this.size);
    for (const { cell, home } of cells) this.paintGround(cell.ground, home);
    scene.trails.forEach((trail, i) => {
      const isLatest = i === scene.trails.length - 1;
      const places = trail.map(placeOf);
      if (isLatest) places[places.length - 1] = gliding;
      this.pen.globalAlpha = isLatest ? 0.75 : 0.3;
      this.stroke(places, scene.actor === "ball" ? "ball" : "robot", 0.07);
    });
    this.pen.globalAlpha = 1;
    for (const { cell, place } of cells) this.paintPiece(cell.piece, place);
    for (const { cell, home } of cells) if (cell.ground === "goal") this.paintGoal(home);
    this.paintPiece(scene.actor, gliding);
    for (const { cell, place } of cells) this.paintLabel(cell, place);
    if (!scene.isAtEnd || lag > 0) return;
    // A frame alone is lost among small cells, and on red ground.
    const isOnRed = unpackCell(scene.cells[scene.focus]).ground === "red";
    this.paintFaults(picture.faults.map(placeOf), this.size < 20 || isOnRed);
  }

  // A frame over the pieces, so that one standing there does not hide it.
  paintGoal([x, y]) {
    const { pen, size } = this;
    pen.strokeStyle = this.colour("good");
    pen.lineWidth = Math.max(1, size / 12);
    const side = size - pen.lineWidth;
    pen.strokeRect(x - side / 2, y - side / 2, side, side);
  }

  paintGround(ground, place) {
    if (ground === "none") return;
    const isTile = ground === "red" || ground === "green" || ground === "blue";
    this.square(place, isTile ? this.size - 2 : this.size, ground, isTile);
  }

  paintPiece(piece, [x, y]) {
    if (piece === "none") return;
    const [family, variant] = piece.split("-");
    const placed = (points) => points.map(([dx, dy]) => [x + dx * this.size, y + dy * this.size]);
    if (family === "pin" || family === "beam") {
      const reach = family === "pin" ? 0.36 : 0.5;
      const rise = variant === "rising" ? -reach : reach;
      this.stroke(placed([[-reach, -rise], [reach, rise]]), family, 0.11);
    } else if (family === "box") {
      this.square([x, y], this.size - Math.max(1, this.size / 10), piece, this.size > 12);
    } else if (family === "star") {
      this.polygon(placed(STAR), "star");
    } else if (family === "arrow") {
      let points = ARROW;
      for (let i = 0; i < QUARTER_TURNS[variant]; i++) points = points.map(([a, b]) => [-b, a]);
      this.polygon(placed(points), "robot");
    } else if (family === "ball") {
      this.disc([x, y], 0.38, "ball");
    }
  }

  paintLabel({ ground, piece, label }, [x, y]) {
    if (label < 0 || (this.size < SMALLEST_LABELLED_CELL && ground !== "goal")) return;
    const text = String(label);
    const scale = Math.min(this.size < 24 ? 0.75 : 0.4, 1.25 / text.length);
    this.pen.font = `600 ${this.size * scale}px system-ui, sans-serif`;
    // A trail passes behind a number, not through it.
    if (piece === "none") this.disc([x, y], 0.29, ground);
    this.pen.fillStyle = this.colour(piece === "box-next" ? "on-colour" : "text");
    this.pen.fillText(text, x, y + this.size * 0.03);
  }

  paintFaults(places, needsRing) {
    const { pen, size } = this;
    pen.strokeStyle = pen.fillStyle = this.colour("fault");
    pen.lineWidth = Math.max(1.5, size / 11);
    const side = size - pen.lineWidth;
    for (const [x, y] of places) {
      pen.globalAlpha = 0.25;
      pen.fillRect(x - side / 2, y - side / 2, side, side);
      pen.globalAlpha = 1;
      pen.strokeRect(x - side / 2, y - side / 2, side, side);
    }
    if (places.length === 0 || !needsRing) return;
    pen.beginPath();
    pen.arc(...places[0], Math.max(16, size * 0.85), 0, 2 * Math.PI);
    pen.stroke();
  }

  square([x, y], side, colour, isRounded) {
    const bounds = [x - side / 2, y - side / 2, side, side];
    this.pen.fillStyle = this.colour(colour);
    if (!isRounded || !this.pen.roundRect) return this.pen.fillRect(...bounds);
    this.pen.beginPath();
    this.pen.roundRect(...bounds, side / 8);
    this.pen.fill();
  }

  disc(place, radius, colour) {
    this.pen.fillStyle = this.colour(colour);
    this.pen.beginPath();
    this.pen.arc(...place, radius * this.size, 0, 2 * Math.PI);
    this.pen.fill();
  }

  stroke(places, colour, thickness) {
    this.pen.strokeStyle = this.colour(colour);
    this.pen.lineWidth = Math.max(1, thickness * this.size);
    this.pen.beginPath();
    for (const place of places) this.pen.lineTo(...place);
    this.pen.stroke();
  }

  polygon(places, colour) {
    this.stroke([...places, places[0]], "outline", 0.07);
    this.pen.fillStyle = this.colour(colour);
    this.pen.fill();
  }
}
