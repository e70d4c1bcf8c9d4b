// Draws any step straight from the tables of times, so a million steps cost no more than one.

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
const packed = Uint8Array.from(atob(byId("data").textContent), (letter) => letter.charCodeAt(0));
const data = await new Response(new Response(packed).body.pipeThrough(new DecompressionStream("gzip"))).json();
const { rows, cols } = data;
const slider = byId("step");
const board = byId("board");
const layers = data.layers.map(([differences, now, after]) => {
  const times = Int32Array.from(differences);
  for (let at = 1; at < times.length; at++) times[at] += times[at - 1];
  return { times, now, after };
}).reverse();

/** Below this many pixels a cell has no room for a glyph, and a close-up is shown instead. */
const GLYPH_PIXELS = 9;
const LENS_CELLS = 14;
const PLAY_SECONDS = 20;

/** @type {number | null} The cell that the user pointed the close-up at. */
let pinned = null;
/** @type {number | null} */
let timer = null;
let drawPending = false;

/** @type {(at: number, step: number) => number} An index into `data.looks`. */
function lookAt(at, step) {
  for (const { times, now, after } of layers) {
    const time = times[at];
    if (time < 0 || time > step) continue;
    const look = time < step ? after : step === 0 ? after ?? now : now ?? after;
    if (look !== null) return look;
  }
  return data.base[at];
}

/** @type {() => {glyph: string, fill: string, ink: string}[]} */
function palette() {
  const style = getComputedStyle(document.documentElement);
  const colour = (name) => style.getPropertyValue(`--${name}`).trim();
  return data.looks.map(([glyph, tone]) => ({ glyph, fill: colour(tone), ink: colour(`${tone}-ink`) }));
}

/** @type {(canvas: HTMLCanvasElement, view: {top: number, left: number, rows: number, cols: number}, side: number, step: number) => void} */
function drawCells(canvas, view, side, step) {
  const { hexagonal } = data;
  const rise = hexagonal ? side * 0.866 : side;
  const width = (view.cols + (hexagonal ? 0.5 : 0)) * side;
  const height = view.rows * rise + (hexagonal ? side * 0.3 : 0);
  const scale = window.devicePixelRatio || 1;
  Object.assign(canvas, { width: width * scale, height: height * scale });
  canvas.style.cssText = `width: ${width}px`;
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  Object.assign(pen, { font: `600 ${side * 0.6}px ui-monospace, Menlo, Consolas, monospace`, textAlign: "center", textBaseline: "middle" });
  const looks = palette();
  const gap = side > 20 ? 2 : 0.6;
  for (let row = 0; row < view.rows; row++) {
    for (let col = 0; col < view.cols; col++) {
      const look = looks[lookAt((view.top + row) * cols + view.left + col, step)];
      const x = (col + (hexagonal && (view.top + row) % 2 === 0 ? 1 : 0.5)) * side;
      const y = row * rise + side * (hexagonal ? 0.58 : 0.5);
      const corners = hexagonal ? 6 : 4;
      const radius = (side - gap) / 2 / Math.cos(Math.PI / corners);
      pen.beginPath();
      for (let corner = 0; corner < corners; corner++) {
        const angle = (2 * corner + 1) * Math.PI / corners;
        pen.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      }
      pen.fillStyle = look.fill;
      pen.fill();
      pen.fillStyle = look.ink;
      pen.fillText(look.glyph, x, y + side * 0.04, side - gap);
    }
  }
}

/** @type {(width: number, step: number) => void} One pixel a cell, scaled by the browser. */
function drawOverview(width, step) {
  Object.assign(board, { width: cols, height: rows });
  const side = Math.min(width / cols, 480 / rows);
  board.style.cssText = `width: ${Math.max(cols * side, 24)}px; height: ${Math.max(rows * side, 24)}px; cursor: crosshair;`
    + (side >= 1 ? "image-rendering: pixelated" : "");
  const pen = board.getContext("2d", { willReadFrequently: true });
  const colours = palette().map(({ fill }) => {
    pen.fillStyle = fill;
    pen.fillRect(0, 0, 1, 1);
    return new Uint32Array(pen.getImageData(0, 0, 1, 1).data.buffer)[0];
  });
  const image = pen.createImageData(cols, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < pixels.length; at++) pixels[at] = colours[lookAt(at, step)];
  pen.putImageData(image, 0, 0);
}

/** @type {(step: number) => void} */
function drawLens(step) {
  const changing = layers.map(({ times }) => times.indexOf(Math.max(step, 1))).find((at) => at >= 0);
  const focus = pinned ?? changing ?? 0;
  const view = { rows: Math.min(rows, LENS_CELLS), cols: Math.min(cols, LENS_CELLS) };
  const start = (centre, span, length) => Math.max(0, Math.min(centre - (span >> 1), length - span));
  view.top = start(Math.floor(focus / cols), view.rows, rows);
  view.left = start(focus % cols, view.cols, cols);
  drawCells(byId("lens"), view, 19, step);
  byId("lens-place").textContent = `Close-up from row ${view.top + 1}, column ${view.left + 1}. Click the map to look elsewhere.`;
}

function draw() {
  drawPending = false;
  const step = slider.valueAsNumber;
  const room = board.parentElement.clientWidth;
  const side = Math.floor(Math.min(56, room / (cols + 0.5), 700 / rows));
  byId("lens-box").hidden = side >= GLYPH_PIXELS;
  if (side >= GLYPH_PIXELS) {
    drawCells(board, { top: 0, left: 0, rows, cols }, side, step);
  } else {
    drawOverview(Math.min(room, 480), step);
    drawLens(step);
  }
}

/** @type {(step: number) => void} */
function show(step) {
  slider.value = step;
  const number = (value) => value.toLocaleString("en");
  const name = slider.valueAsNumber === 0 ? "start" : `${data.unit} ${number(slider.valueAsNumber)} of ${number(data.last_step)}`;
  byId("step-name").textContent = name;
  slider.setAttribute("aria-valuetext", name);
  if (!drawPending) requestAnimationFrame(draw);
  drawPending = true;
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function playOrPause() {
  if (timer !== null) return pause();
  if (slider.valueAsNumber === data.last_step) show(0);
  const pace = Math.max(80, Math.min(600, PLAY_SECONDS * 1000 / data.last_step));
  const stride = Math.ceil(data.last_step * pace / (PLAY_SECONDS * 1000) - 1e-9);
  pinned = null;
  byId("play").textContent = "Pause";
  timer = setInterval(() => {
    show(slider.valueAsNumber + stride);
    if (slider.valueAsNumber === data.last_step) pause();
  }, pace);
}

async function copyInput() {
  let copied = true;
  try {
    await navigator.clipboard.writeText(data.input);
  } catch {
    // Some browsers keep the clipboard from pages that are opened as files.
    const field = Object.assign(document.createElement("textarea"), { value: data.input });
    document.body.append(field);
    field.select();
    copied = document.execCommand("copy");
    field.remove();
  }
  byId("copy").textContent = copied ? "Copied" : "The browser refused";
}

slider.max = data.last_step;
byId("controls").hidden = byId("keys").hidden = data.last_step === 0;
slider.addEventListener("input", () => show(slider.valueAsNumber));
byId("play").addEventListener("click", playOrPause);
byId("copy").addEventListener("click", copyInput);
board.addEventListener("click", (event) => {
  const cell = (offset, pixels, length) => Math.min(length - 1, Math.floor(offset / pixels * length));
  pinned = cell(event.offsetY, board.clientHeight, rows) * cols + cell(event.offsetX, board.clientWidth, cols);
  show(slider.valueAsNumber);
});
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || data.last_step === 0) return;
  const step = slider.valueAsNumber;
  const target = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: data.last_step }[event.key];
  if (target !== undefined) {
    pause();
    show(target);
  } else if (event.key === " " && !event.target.matches("button, summary")) {
    playOrPause();
  } else {
    return;
  }
  event.preventDefault();
});
window.addEventListener("resize", () => show(slider.valueAsNumber));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => show(slider.valueAsNumber));
show(0);
