// A figure's form: the settings that its controls hold, and playing one of them.
/* exported FigureControls */
"use strict";

class FigureControls {
  /** @type {{button: HTMLElement, timer: number} | undefined} */
  #playing;

  /** @param {HTMLFormElement} form @param {() => void} onChange */
  constructor(form, onChange) {
    this.form = form;
    this.onChange = onChange;
    this.inputs = [...form.querySelectorAll(/** @type {"input"} */ ("[name]"))];
    this.defaults = new URLSearchParams(
      this.inputs.map((input) => [input.name, input.parentElement?.dataset.default ?? ""]),
    );
    /** The truth about each control, which a slider would round to its step. */
    this.settings = new URLSearchParams(this.defaults);

    form.addEventListener("submit", (event) => event.preventDefault());
    for (const input of this.inputs) {
      input.addEventListener("input", () => {
        if (this.#playing?.button.parentElement === input.parentElement) this.pause();
        // An empty box is a seed about to be typed, not a mistake.
        if (input.value.trim()) this.set({ [input.name]: input.value });
      });
    }
    this.on("seed", () => this.set({ seed: String(crypto.getRandomValues(new Uint32Array(1))[0] % 1e6) }));
    this.on("play", (button) => (this.#playing?.button === button ? this.pause() : this.#play(button)));
    this.on("reset", () => {
      this.pause();
      this.set(Object.fromEntries(this.defaults));
    });
  }

  /** @param {string} action @param {(button: HTMLElement) => void} act */
  on(action, act) {
    for (const button of this.form.querySelectorAll(/** @type {"button"} */ (`[data-action="${action}"]`))) {
      button.addEventListener("click", () => act(button));
    }
  }

  /** @param {Record<string, string>} changes */
  set(changes) {
    for (const [name, value] of Object.entries(changes)) this.settings.set(name, value);
    for (const input of this.inputs) {
      const value = this.settings.get(input.name) ?? "";
      if (input.value !== value) input.value = value;
      const control = /** @type {HTMLFieldSetElement} */ (input.parentElement);
      const [choice, option] = control.dataset.disabledBy?.split("=") ?? [];
      control.disabled = Boolean(choice) && this.settings.get(choice) === option;
      control.querySelector(".shown")?.replaceChildren(FigureControls.withMinus(value));
    }
    this.onChange();
  }

  /**
   * Sets numbers through their sliders, which clamp and round them.
   * @param {[name: string, value: number][]} numbers
   */
  slide(numbers) {
    const slid = numbers.map(([name, number]) => {
      const slider = /** @type {HTMLInputElement} */ (this.form.elements.namedItem(name));
      slider.value = String(number);
      return [name, slider.value];
    });
    if (slid.length > 0) this.set(Object.fromEntries(slid));
  }

  pause() {
    if (!this.#playing) return;
    clearInterval(this.#playing.timer);
    this.#playing.button.textContent = "Play";
    this.#playing = undefined;
  }

  /** @param {HTMLElement} button */
  #play(button) {
    this.pause();
    const control = /** @type {HTMLElement} */ (button.parentElement);
    const slider = /** @type {HTMLInputElement} */ (control.querySelector("input"));
    const advance = () => {
      if (control.matches(":disabled")) return this.pause();
      if (control.closest('[aria-busy="true"]') || document.hidden) return;
      if (Number(slider.value) >= Number(slider.max)) slider.value = slider.min;
      else slider.stepUp();
      this.set({ [slider.name]: slider.value });
    };
    // Nothing plays unasked. For a reader who wants less motion, playing is a slide show.
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const interval = Math.max(Number(control.dataset.interval), calm ? 1000 : 0);
    this.#playing = { button, timer: setInterval(advance, interval) };
    button.textContent = "Pause";
    advance();
  }

  /** @param {string} text */
  static withMinus(text) {
    return text.replaceAll("-", "−");
  }
}
