// Times every figure's redraw in Chromium, and races the npm package simplex-noise.
// Usage: npm run bench -- [static|server] [part of a page's name]
import { readFileSync } from "node:fs";
import { chapters, hosts, launch } from "./hosts.js";
import { controlsOf, figuresOf, unfold, visit } from "./reader.js";

const [hostName = "static", only = ""] = process.argv.slice(2);

/** The median time from an input event to a drawn and laid-out picture. */
async function redraw(figure, settings) {
  const inputs = [...figure.querySelectorAll("[name]")];
  const move = async (input) => {
    const drawn = new Promise((done) => {
      const watcher = new MutationObserver(() => figure.ariaBusy === "false" && done(watcher.disconnect()));
      watcher.observe(figure, { attributes: true });
    });
    const start = performance.now();
    input.dispatchEvent(new Event("input"));
    await drawn;
    figure.querySelector("svg").getBBox();
    const time = performance.now() - start;
    await new Promise(requestAnimationFrame);
    return time;
  };
  for (const input of inputs.filter((input) => input.value !== settings[input.name])) {
    input.value = settings[input.name];
    await move(input);
  }
  const times = [];
  for (let run = 0; run < 3; run++) times.push(await move(inputs[0]));
  return times.sort((a, b) => a - b)[1];
}

/** Ours is timed for the whole frame, colours and axes included; theirs for the bare samples. */
async function race(source) {
  const { createNoise2D } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const [noise, samples] = [createNoise2D(), new Float32Array(960 * 540)];
  const theirs = () => {
    for (let y = 0; y < 540; y++) {
      for (let x = 0; x < 960; x++) {
        let [sum, amplitude, frequency] = [0, 1, 1 / 256];
        for (let octave = 0; octave < 8; octave++, amplitude /= 2, frequency *= 2) {
          sum += amplitude * noise(x * frequency, y * frequency);
        }
        samples[y * 960 + x] = sum / (2 - 2 * amplitude);
      }
    }
  };
  const ours = () => window.figuresWasm.bindings.frame("octaves/clouds/wide?octaves=8&frequency=-8&noise=simplex");
  const best = [Infinity, Infinity];
  for (let run = 0; run < 12; run++) {
    [ours, theirs].forEach((contestant, index) => {
      const start = performance.now();
      contestant();
      best[index] = Math.min(best[index], performance.now() - start);
    });
  }
  return best;
}

const [host, browser] = await Promise.all([hosts[hostName](), launch()]);
const page = await browser.newPage({ viewport: { width: 1000, height: 900 } });
console.log("figure,default_ms,heaviest_ms,heaviest_settings");
for (const address of chapters.filter((address) => address.includes(only))) {
  await page.goto(host.base + address);
  await unfold(page);
  for (const name of await figuresOf(page)) {
    const figure = await visit(page, name);
    const controls = await controlsOf(figure);
    if (controls.length === 0) continue;
    // Each control in turn keeps whichever of its ends is slowest.
    let settings = Object.fromEntries(controls.map(({ name, value }) => [name, value]));
    const usual = await figure.evaluate(redraw, settings);
    let heaviest = usual;
    for (const { name, ends } of controls) {
      for (const end of ends) {
        const trial = { ...settings, [name]: end };
        const time = await figure.evaluate(redraw, trial);
        if (time > heaviest) [settings, heaviest] = [trial, time];
      }
    }
    console.log(`${name},${usual.toFixed(1)},${heaviest.toFixed(1)},${new URLSearchParams(settings)}`);
  }
  if (hostName === "static" && address === "octaves.html") {
    const source = readFileSync(new URL("node_modules/simplex-noise/dist/esm/simplex-noise.js", import.meta.url), "utf8");
    const [ours, theirs] = await page.evaluate(race, source);
    console.log(`# 960×540, 8 octaves: ${ours.toFixed(1)} ms, simplex-noise ${theirs.toFixed(1)} ms, ${(theirs / ours).toFixed(1)}×`);
  }
}
await browser.close();
host.stop();
