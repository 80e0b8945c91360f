// Time spent on a game. It stands still while the tab is out of sight.

export class Clock {
  #banked = 0;
  /** When it was last set going, if it is going. @type {number | null} */
  #since = null;

  get seconds() {
    return this.#banked + (this.#since === null ? 0 : (performance.now() - this.#since) / 1000);
  }

  /** Call this whenever the game or the tab's visibility changes. @param {boolean} isUnderWay */
  update(isUnderWay, seconds = this.seconds) {
    this.#banked = seconds;
    this.#since = isUnderWay && !document.hidden ? performance.now() : null;
  }
}
