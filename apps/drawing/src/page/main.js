// Lists the proof, and steps through it.

/** @import { Data, Pose } from "./types" */
import { firstPose, keepingWhole, resize, turn, zoom } from "./camera.js";
import { drawFigure } from "./figure.js";
import { followPointer } from "./pointer.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
const svg = /** @type {SVGSVGElement} */ (document.querySelector("#figure"));
/** Of each scene that has been shown. @type {(Pose | undefined)[]} */
const poses = [];
/** How many steps are shown. */
let stage = 0;

const sceneNumber = () => data.steps[stage - 1]?.scene ?? 0;
const halfPage = () => [svg.clientWidth / 2, svg.clientHeight / 2, 0];
const pose = () => (poses[sceneNumber()] ??= firstPose(data.scenes[sceneNumber()], halfPage()));

function redraw() {
  const [shown, half] = [pose(), halfPage()];
  if (`${shown.half}` !== `${half}`) {
    // A figure that the reader has not changed keeps room for the lines to come.
    if (shown.places === shown.scene.places) shown.stage = Infinity;
    resize(shown, half);
  }
  if (shown.stage !== stage) keepingWhole(shown, () => (shown.stage = stage));
  drawFigure(svg, shown, data.pens);
}

/** @type {(tag: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @type {(text: string) => HTMLElement} A text, with code between its backticks. */
const paragraph = (text) =>
  element("p", ...text.split("`").map((part, place) => (place % 2 ? element("code", part) : part)));

/** @type {(verdict: string | null) => HTMLElement} */
function badge(verdict) {
  const made = element("span", verdict ?? "not checked");
  made.className = `verdict ${verdict ?? "unchecked"}`;
  return made;
}

const rows = data.steps.map(({ text, depth, verdict, remarks }, place) => {
  const button = element("button", element("code", text), badge(verdict));
  button.style.paddingLeft = `${0.5 + 1.2 * depth}rem`;
  button.addEventListener("click", () => go(place + 1));
  return element("li", button, ...remarks.map(paragraph));
});

/** What the reader can do with the figure that is shown. */
function help() {
  const { free, scene } = pose();
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const fixed = sceneNumber() ? "" : "The hypotheses fix every point.";
  const orKeys = isTouch ? "" : ", or hold Shift with the arrows,";
  return [
    isTouch ? "" : "Arrow keys step through the proof.",
    free.length ? `Drag a ${free.length < scene.handles.length ? "ringed " : ""}point to move it.` : fixed,
    scene.is_solid ? `Drag the ground${orKeys} to turn the solid.` : "",
    isTouch ? "Pinch to zoom." : "Scroll to zoom.",
  ].join(" ");
}

/** Shows a step, and puts it in the address. @param {number} wanted */
function go(wanted) {
  showStep(wanted);
  history.replaceState(null, "", `#step=${stage}`);
}

function showAddressed() {
  showStep(Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? 0));
}

/** @param {number} wanted */
function showStep(wanted) {
  stage = Math.max(0, Math.min(rows.length, wanted));
  rows.forEach((row, place) => {
    row.ariaCurrent = place + 1 === stage ? "step" : null;
    row.classList.toggle("later", place >= stage);
  });
  for (const id of ["first", "previous"]) byId(id).toggleAttribute("disabled", stage === 0);
  for (const id of ["next", "last"]) byId(id).toggleAttribute("disabled", stage === rows.length);
  byId("position").textContent = `${stage} / ${rows.length}`;

  const isRefuted = data.steps[stage - 1]?.verdict === "refuted";
  const fault = isRefuted
    ? "this line is false"
    : "this line speaks of something that does not exist";
  byId("caption").textContent = sceneNumber()
    ? `Counterexample: the hypotheses hold here, but ${fault}.`
    : "";
  byId("help").textContent = help();
  redraw();
  (rows[stage - 1] ?? byId("text").firstElementChild).scrollIntoView({ block: "nearest" });
}

function reset() {
  poses[sceneNumber()] = undefined;
  redraw();
}

/** @param {number} times */
function zoomBy(times) {
  zoom(pose(), times, [0, 0, 0]);
  redraw();
}

const actions = {
  first: () => go(0),
  previous: () => go(stage - 1),
  next: () => go(stage + 1),
  last: () => go(rows.length),
  reset,
};
/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  Home: actions.first,
  ArrowLeft: actions.previous,
  ArrowUp: actions.previous,
  ArrowRight: actions.next,
  ArrowDown: actions.next,
  End: actions.last,
  r: reset,
  R: reset,
  "+": () => zoomBy(1.25),
  "-": () => zoomBy(0.8),
};
/** @type {Record<string, [number, number] | undefined>} */
const TURNS = { ArrowLeft: [-20, 0], ArrowRight: [20, 0], ArrowUp: [0, -20], ArrowDown: [0, 20] };

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
document.addEventListener("keydown", (event) => {
  const [action, pixels] = [KEYS[event.key], TURNS[event.key]];
  if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  if (!(pixels && event.shiftKey && pose().scene.is_solid)) return action();
  turn(pose(), ...pixels);
  redraw();
});
followPointer(svg, pose, redraw);
new ResizeObserver(redraw).observe(svg);
window.addEventListener("hashchange", showAddressed);

byId("verdict").append(badge(data.verdict));
byId("words").append(...data.words.split("\n").filter(Boolean).map(paragraph));
byId("givens").append(
  ...data.givens.flatMap(([name, claim]) => [element("dt", name), element("dd", claim)]),
);
byId("goal").append(data.goal);
byId("steps").append(...rows);
showAddressed();
