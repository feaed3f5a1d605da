// A figure's settings in the page's address, as `figure.setting=value`.
/* exported FigureLink */
"use strict";

class FigureLink {
  /** @param {HTMLElement} figure @param {URLSearchParams} defaults */
  constructor(figure, defaults) {
    this.prefix = `${figure.dataset.figure?.split("/")[1]}.`;
    this.anchor = figure.id;
    this.defaults = [...defaults];
  }

  /** The settings as typed, which nothing has checked yet. */
  read() {
    const own = [...new URLSearchParams(location.search)].filter(([key]) => key.startsWith(this.prefix));
    return new URLSearchParams(own.map(([key, value]) => [key.slice(this.prefix.length), value]));
  }

  /**
   * A changed figure stores all its settings, so that its link outlives a change of defaults.
   * @param {Record<string, string>} settings
   */
  write(settings) {
    const address = new URL(location.href);
    const stored = [...this.read().keys()];
    const changed = this.defaults.some(([name, value]) => settings[name] !== value);
    if (!changed && stored.length === 0) return;
    stored.forEach((name) => address.searchParams.delete(this.prefix + name));
    if (changed) {
      for (const [name] of this.defaults) address.searchParams.set(this.prefix + name, settings[name]);
      address.hash = this.anchor;
    }
    history.replaceState(history.state, "", address);
  }
}
