/* exported Viewport */

// The cells of a picture that are in view.
class Viewport {
  constructor(picture, columns, rows) {
    Object.assign(this, { picture, columns, rows, left: 0, top: 0, followed: null });
  }

  get isWhole() {
    return this.columns === this.picture.width && this.rows === this.picture.height;
  }

  moveTo(left, top) {
    this.left = Math.max(0, Math.min(this.picture.width - this.columns, left));
    this.top = Math.max(0, Math.min(this.picture.height - this.rows, top));
  }

  // Scrolls only when the action moves and nears an edge, so a view that was dragged stays.
  follow(focus) {
    if (focus === this.followed) return;
    this.followed = focus;
    const { width } = this.picture;
    const scrolled = (start, at, shown) => (at >= start + 2 && at < start + shown - 2 ? start : at - (shown >> 1));
    this.moveTo(scrolled(this.left, focus % width, this.columns),
      scrolled(this.top, Math.floor(focus / width), this.rows));
  }

  indices() {
    const indices = [];
    for (let y = this.top; y < this.top + this.rows; y++) {
      for (let x = this.left; x < this.left + this.columns; x++) indices.push(y * this.picture.width + x);
    }
    return indices;
  }
}
