/**
 * Something that happens, and those who want to hear of it.
 * @template [News=void]
 */
export class Signal {
  constructor() {
    /** @type {((news: News) => void)[]} */
    this.listeners = [];
  }

  /** @param {(news: News) => void} listener */
  listen(listener) {
    this.listeners.push(listener);
  }

  /** @param {News} news */
  tell(news) {
    for (const listener of this.listeners) listener(news);
  }
}
