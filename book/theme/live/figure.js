// Makes the figures live. It knows no figure: the controls come from the page, and every picture
// comes from the Rust code, through the local server or WebAssembly.
"use strict";

/**
 * @typedef {[left: number, top: number, width: number, height: number]} Box Shares of the picture.
 * @typedef {{box: Box, size: number[], origin: number[], step: number, blocky: boolean,
 *   readable: boolean}} FieldHeader
 * @typedef {FieldHeader & {pixels: ImageData, values: Float32Array}} Field
 * @typedef {{box: Box, names: string[], ranges: number[][]}} Handle
 * @typedef {{svg: string, numbers: string, notes: string[], command: string,
 *   settings: Record<string, string>, fields: Field[], handles: Handle[]}} Frame
 * @typedef {((options: {module_or_path: ArrayBuffer}) => Promise<unknown>) &
 *   {frame: (request: string) => Uint8Array<ArrayBuffer>}} Bindings
 */

(() => {
  /**
   * @template {Element} [T=HTMLElement]
   * @param {ParentNode} parent
   * @param {string} selector
   * @returns {T}
   */
  const find = (parent, selector) => /** @type {T} */ (parent.querySelector(selector));

  /** @type {Promise<Bindings> | undefined} */
  let wasm;

  /** @param {string} address */
  async function loadWasm(address) {
    await new Promise((onload, fail) => {
      const onerror = () => fail(new Error("the figures' code could not be loaded"));
      document.head.append(Object.assign(document.createElement("script"), { src: address, onload, onerror }));
    });
    /** @type {{bindings: Bindings, gzipped: string}} */
    const { bindings, gzipped } = Reflect.get(window, "figuresWasm");
    const packed = await (await fetch(`data:application/gzip;base64,${gzipped}`)).blob();
    const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
    await bindings({ module_or_path: await unpacked.arrayBuffer() });
    return bindings;
  }

  /**
   * @param {DOMStringMap} source The figure's data attributes.
   * @param {string} view
   * @param {URLSearchParams} settings
   * @returns {Promise<ArrayBuffer>}
   */
  async function ask(source, view, settings) {
    const request = `${source.figure}/${view}?${settings}`;
    if (source.wasm) {
      wasm ??= loadWasm(source.wasm);
      return (await wasm).frame(request).buffer;
    }
    const response = await fetch(source.server + request).catch(() => {
      throw new Error("the server has stopped; start it again with cargo run");
    });
    if (!response.ok) throw new Error((await response.text()) || response.statusText);
    return response.arrayBuffer();
  }

  /**
   * The layout is described in src/figure/frame.rs.
   * @param {ArrayBuffer} bytes
   * @returns {Frame}
   */
  function unpack(bytes) {
    const length = new DataView(bytes).getUint32(0, true);
    const frame = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, 4, length)));
    let offset = 4 + length;
    for (const field of frame.fields) {
      const [width, height] = field.size;
      const count = width * height;
      field.pixels = new ImageData(new Uint8ClampedArray(bytes, offset, 4 * count), width);
      field.values = new Float32Array(bytes, offset + 4 * count, count);
      offset += 8 * count;
    }
    return frame;
  }

  /** @param {HTMLElement} element @param {Box} box */
  function place(element, box) {
    const [left, top, width, height] = box.map((share) => `${100 * share}%`);
    Object.assign(element.style, { left, top, width, height });
  }

  /**
   * How far across a box, and how far up it, the pointer is.
   * @param {PointerEvent} event @param {Element} picture @param {Box} box
   */
  function within(event, picture, [left, top, width, height]) {
    const bounds = picture.getBoundingClientRect();
    const across = (event.clientX - bounds.left) / bounds.width;
    const down = (event.clientY - bounds.top) / bounds.height;
    return [(across - left) / width, 1 - (down - top) / height];
  }

  /** @param {string} text */
  const withMinus = (text) => text.replaceAll("-", "−");

  class LiveFigure {
    /** @param {HTMLElement} element */
    constructor(element) {
      this.element = element;
      /** @type {HTMLFormElement} */
      this.form = find(element, "form");
      /** @type {HTMLInputElement[]} */
      this.inputs = [...this.form.querySelectorAll(/** @type {"input"} */ ("[name]"))];
      this.prefix = `${element.dataset.figure?.split("/")[1]}.`;
      /** The truth about each control, which a slider would round to its step. */
      this.settings = this.defaults();
      /** @type {Frame | undefined} */
      this.frame = undefined;
      this.view = "";
      this.stale = false;
      this.drawing = false;
      this.linkTimer = 0;
      /** @type {{button: HTMLElement, timer: number} | undefined} */
      this.playing = undefined;
      this.listen();
    }

    defaults() {
      const pairs = this.inputs.map((input) => [input.name, input.parentElement?.dataset.default ?? ""]);
      return new URLSearchParams(pairs);
    }

    /** The stylesheet decides which layout shows. */
    currentView() {
      return find(this.element, ".wide").offsetHeight > 0 ? "wide" : "narrow";
    }

    listen() {
      this.form.addEventListener("submit", (event) => event.preventDefault());
      for (const input of this.inputs) {
        input.addEventListener("input", () => {
          if (this.playing?.button.parentElement === input.parentElement) this.pause();
          // An empty box is a seed about to be typed, not a mistake.
          if (input.value.trim()) this.set({ [input.name]: input.value });
        });
      }
      for (const button of this.form.querySelectorAll("button")) {
        button.addEventListener("click", () => this.act(button));
      }
      for (const picture of this.element.querySelectorAll(/** @type {"div"} */ (".picture"))) {
        for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
          picture.addEventListener(type, (event) => this.point(event, picture));
        }
        picture.addEventListener("pointerleave", (event) => {
          if (event.pointerType === "mouse") find(this.form, ".readout").textContent = "";
        });
      }
      new IntersectionObserver((entries) => {
        if (!entries.at(-1)?.isIntersecting) this.pause();
        else if (!this.view) this.redraw();
      }).observe(this.element);
      new ResizeObserver(() => {
        if (this.view && this.view !== this.currentView()) this.redraw();
      }).observe(this.element);
    }

    /** @param {HTMLButtonElement} button */
    act(button) {
      switch (button.dataset.action) {
        case "seed":
          return this.set({ seed: String(crypto.getRandomValues(new Uint32Array(1))[0] % 1e6) });
        case "reset":
          this.pause();
          return this.set(Object.fromEntries(this.defaults()));
        case "play":
          return this.playing?.button === button ? this.pause() : this.play(button);
        default:
          return this.save().catch((error) => this.complain(`Not saved: ${error.message}.`));
      }
    }

    /** @param {Record<string, string>} changes */
    set(changes) {
      for (const [name, value] of Object.entries(changes)) this.settings.set(name, value);
      this.complain("");
      this.showSettings();
      this.redraw();
    }

    showSettings() {
      for (const input of this.inputs) {
        const value = this.settings.get(input.name) ?? "";
        if (input.value !== value) input.value = value;
        const control = /** @type {HTMLFieldSetElement} */ (input.parentElement);
        const [choice, option] = control.dataset.disabledBy?.split("=") ?? [];
        control.disabled = Boolean(choice) && this.settings.get(choice) === option;
        control.querySelector(".shown")?.replaceChildren(withMinus(value));
      }
    }

    /** @param {string} message */
    complain(message) {
      find(this.form, ".problem").textContent = message;
    }

    /** One request at a time, and always one more after the last change, so the last move wins. */
    async redraw() {
      this.stale = true;
      if (this.drawing) return;
      this.drawing = true;
      this.element.ariaBusy = "true";
      while (this.stale) {
        this.stale = false;
        const view = (this.view = this.currentView());
        try {
          this.paint(unpack(await ask(this.element.dataset, view, this.settings)), view);
        } catch (error) {
          this.pause();
          if (!this.stale) this.complain(`Not drawn: ${/** @type {Error} */ (error).message}.`);
        }
      }
      this.drawing = false;
      this.element.ariaBusy = "false";
    }

    /** @param {Frame} frame @param {string} view */
    paint(frame, view) {
      const picture = find(this.element, `.${view}`);
      find(picture, "svg").outerHTML = frame.svg;
      // Canvases and handles are reused: replacing a handle would end the drag that holds it.
      const layer = (/** @type {string} */ tag, /** @type {number} */ count) => {
        const elements = [...picture.querySelectorAll(/** @type {"canvas"} */ (tag))];
        elements.splice(count).forEach((spare) => spare.remove());
        while (elements.length < count) {
          elements.push(picture.appendChild(document.createElement(/** @type {"canvas"} */ (tag))));
        }
        return elements;
      };
      layer("canvas", frame.fields.length).forEach((canvas, index) => {
        const { box, pixels, blocky } = frame.fields[index];
        place(canvas, box);
        canvas.classList.toggle("blocky", blocky);
        if (canvas.width !== pixels.width) canvas.width = pixels.width;
        if (canvas.height !== pixels.height) canvas.height = pixels.height;
        canvas.getContext("2d")?.putImageData(pixels, 0, 0);
      });
      layer("span", frame.handles.length).forEach((span, index) => place(span, frame.handles[index].box));
      find(this.element, ".numbers").textContent = frame.numbers.trimEnd();
      find(this.element, ".command").textContent = frame.command;
      const [notes, text] = [find(this.form, ".notes"), frame.notes.join(" ")];
      if (notes.textContent !== text) notes.textContent = text;
      this.frame = frame;
      // Browsers limit how often the address may change.
      clearTimeout(this.linkTimer);
      this.linkTimer = setTimeout(() => this.writeLink(frame.settings), 250);
    }

    /** @param {PointerEvent} event @param {HTMLElement} picture */
    point(event, picture) {
      const target = /** @type {HTMLElement} */ (event.target);
      const handle = this.frame?.handles[[...picture.querySelectorAll("span")].indexOf(target)];
      if (handle && event.type === "pointerdown") target.setPointerCapture(event.pointerId);
      if (handle && target.hasPointerCapture(event.pointerId)) {
        this.drag(handle, within(event, picture, handle.box));
      }
      const readings = this.frame?.fields.flatMap(({ box, size, origin, step, values, readable }) => {
        const shares = within(event, picture, box);
        if (!readable || shares.some((share) => share < 0 || share >= 1)) return [];
        const [column, row] = shares.map((share, axis) => Math.floor(share * size[axis]));
        const [x, y] = [column, row].map((index, axis) => Number(((origin[axis] + index) * step).toFixed(3)));
        return [`x ${x}, y ${y}, value ${values[row * size[0] + column].toFixed(3)}`];
      });
      find(this.form, ".readout").textContent = withMinus(readings?.at(-1) ?? "");
    }

    /** @param {Handle} handle @param {number[]} shares */
    drag({ names, ranges }, shares) {
      const changes = names.map((name, axis) => {
        const [low, high] = ranges[axis];
        /** @type {HTMLInputElement} */
        const slider = find(this.form, `[name="${name}"]`);
        // The slider clamps and rounds.
        slider.value = String(low + shares[axis] * (high - low));
        return [name, slider.value];
      });
      this.set(Object.fromEntries(changes));
    }

    /** @param {HTMLElement} button */
    play(button) {
      this.pause();
      const control = /** @type {HTMLElement} */ (button.parentElement);
      /** @type {HTMLInputElement} */
      const slider = find(control, "input");
      const advance = () => {
        if (control.matches(":disabled")) return this.pause();
        if (this.drawing || document.hidden) return;
        if (Number(slider.value) >= Number(slider.max)) slider.value = slider.min;
        else slider.stepUp();
        this.set({ [slider.name]: slider.value });
      };
      // Nothing plays unasked. For a reader who wants less motion, playing is a slide show.
      const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
      const interval = Math.max(Number(control.dataset.interval), calm ? 1000 : 0);
      this.playing = { button, timer: setInterval(advance, interval) };
      button.textContent = "Pause";
      advance();
    }

    pause() {
      if (!this.playing) return;
      clearInterval(this.playing.timer);
      this.playing.button.textContent = "Play";
      this.playing = undefined;
    }

    async save() {
      const file = new Blob([await ask(this.element.dataset, "svg", this.settings)], { type: "image/svg+xml" });
      const download = `${this.element.dataset.figure?.replace("/", "-")}.svg`;
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 10_000);
    }

    /**
     * A changed figure stores all its settings, so that its link outlives a change of defaults.
     * @param {Record<string, string>} settings
     */
    writeLink(settings) {
      const address = new URL(location.href);
      const own = [...address.searchParams.keys()].filter((key) => key.startsWith(this.prefix));
      const changed = [...this.defaults()].some(([name, value]) => settings[name] !== value);
      if (!changed && own.length === 0) return;
      own.forEach((key) => address.searchParams.delete(key));
      if (changed) {
        for (const { name } of this.inputs) address.searchParams.set(this.prefix + name, settings[name]);
        address.hash = this.element.id;
      }
      history.replaceState(history.state, "", address);
    }

    /** The Rust code judges the link, and nothing from it is used until it has. */
    async readLink() {
      const own = [...new URLSearchParams(location.search)].filter(([key]) => key.startsWith(this.prefix));
      if (own.length === 0) return;
      const typed = new URLSearchParams(own.map(([key, value]) => [key.slice(this.prefix.length), value]));
      try {
        const { settings } = unpack(await ask(this.element.dataset, "wide", typed));
        if (String(this.settings) === String(this.defaults())) this.set(settings);
      } catch (error) {
        const cause = /** @type {Error} */ (error).message.slice(0, 300);
        this.complain(`This is the default picture, because the link was not understood: ${cause}.`);
      }
    }
  }

  // The text comes first. The print page keeps its still pictures, which are sharper on paper.
  addEventListener("load", () => {
    for (const element of document.querySelectorAll(/** @type {"div"} */ (".figure:has(form)"))) {
      if (/\/print(\.html)?$/.test(location.pathname)) find(element, "form").remove();
      else new LiveFigure(element).readLink();
    }
  });
})();
