// One layout of a figure: painting a frame in it, and finding what lies under the pointer.
/* exported LivePicture */
"use strict";

class LivePicture {
  /** @type {Frame | undefined} */
  #frame;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** @param {Frame} frame */
  paint(frame) {
    /** @type {Element} */ (this.element.querySelector("svg")).outerHTML = frame.svg;
    this.#layer("span", frame.handles);
    this.#layer("canvas", frame.fields).forEach((canvas, index) => {
      canvas.classList.toggle("blocky", frame.fields[index].blocky);
      LivePicture.#put(canvas, frame.fields[index].pixels);
    });
    this.#frame = frame;
  }

  /** Whether the screen could show a field in much finer detail. */
  isSoft() {
    const canvases = [...this.element.querySelectorAll("canvas")];
    return canvases.some(({ clientWidth, width }, index) =>
      this.#frame?.fields[index].readable && clientWidth * devicePixelRatio > 1.5 * width,
    );
  }

  /**
   * The position and value of the sample under the pointer, or no text if there is none.
   * @param {PointerEvent} event
   */
  reading(event) {
    const readings = this.#frame?.fields.flatMap(({ box, size, origin, step, values, readable }) => {
      const shares = this.#within(event, box);
      if (!readable || shares.some((share) => share < 0 || share >= 1)) return [];
      const [column, row] = shares.map((share, axis) => Math.floor(share * size[axis]));
      const [x, y] = [column, row].map((index, axis) => Number(((origin[axis] + index) * step).toFixed(3)));
      return [`x ${x}, y ${y}, value ${values[row * size[0] + column].toFixed(3)}`];
    });
    return readings?.at(-1) ?? "";
  }

  /**
   * The settings that the pointer is dragging, if any.
   * @param {PointerEvent} event
   * @returns {[name: string, value: number][]}
   */
  drag(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const handle = this.#frame?.handles[[...this.element.querySelectorAll("span")].indexOf(target)];
    if (handle && event.type === "pointerdown") target.setPointerCapture(event.pointerId);
    if (!handle || !target.hasPointerCapture(event.pointerId)) return [];
    const shares = this.#within(event, handle.box);
    return handle.ranges.map(([low, high], axis) => [handle.names[axis], low + shares[axis] * (high - low)]);
  }

  /**
   * An SVG that stands alone. The browser encodes its images, so the WebAssembly need not.
   * @param {Frame} frame In the view `file`.
   */
  static file({ svg, fields }) {
    const images = fields.map(({ pixels }) => LivePicture.#put(document.createElement("canvas"), pixels).toDataURL());
    return new Blob([svg.replaceAll('href=""', () => `href="${images.shift()}"`)], { type: "image/svg+xml" });
  }

  /** @param {HTMLCanvasElement} canvas @param {ImageData} pixels */
  static #put(canvas, pixels) {
    if (canvas.width !== pixels.width) canvas.width = pixels.width;
    if (canvas.height !== pixels.height) canvas.height = pixels.height;
    canvas.getContext("2d")?.putImageData(pixels, 0, 0);
    return canvas;
  }

  /**
   * One element on each box. They are reused: replacing a handle would end the drag that holds it.
   * @template {"canvas" | "span"} Tag
   * @param {Tag} tag @param {{box: Box}[]} parts
   */
  #layer(tag, parts) {
    const elements = [...this.element.querySelectorAll(tag)];
    elements.splice(parts.length).forEach((spare) => spare.remove());
    return parts.map(({ box }, index) => {
      const element = elements[index] ?? this.element.appendChild(document.createElement(tag));
      const [left, top, width, height] = box.map((share) => `${100 * share}%`);
      Object.assign(element.style, { left, top, width, height });
      return element;
    });
  }

  /**
   * How far across a box, and how far up it, the pointer is.
   * @param {PointerEvent} event @param {Box} box
   */
  #within(event, [left, top, width, height]) {
    const bounds = this.element.getBoundingClientRect();
    const across = (event.clientX - bounds.left) / bounds.width;
    const down = (event.clientY - bounds.top) / bounds.height;
    return [(across - left) / width, 1 - (down - top) / height];
  }
}
