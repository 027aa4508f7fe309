// The marks for right angles, equal parts and parallels, the given values, and the axes.

/** @import { Canvas, Item, Piece, Vector } from "./types" */
import { NAME, VALUE, along, beside, beyond, dimension } from "./labels.js";
import {
  across,
  add,
  arc,
  between,
  cross,
  dist,
  dot,
  isInside,
  mul,
  norm,
  range,
  sub,
  turned,
  unit,
} from "./vector.js";

/**
 * An angle as the turn of its first arm about an axis.
 * @param {Vector[]} corner
 * @param {boolean} isCounterclockwise
 */
export function wedge([a, vertex, b], isCounterclockwise) {
  const [u, v] = [sub(a, vertex), sub(b, vertex)];
  const normal = cross(unit(u), unit(v));
  const axis = isCounterclockwise || norm(normal) < 1e-6 ? [0, 0, 1] : unit(normal);
  const sweep =
    (Math.atan2(dot(normal, axis), dot(unit(u), unit(v))) + 2 * Math.PI) % (2 * Math.PI);
  const rim = (/** @type {number} */ radius) => arc(vertex, mul(unit(u), radius), axis, sweep);
  return {
    vertex,
    sweep,
    rim,
    middle: turned(unit(u), axis, sweep / 2),
    arm: Math.min(norm(u), norm(v)),
  };
}

/** @type {(canvas: Canvas, items: Item[]) => void} */
function drawAngles({ pose, show, shapes, labels }, items) {
  const angles = items.filter((item) => item.kind === "angle");
  const wedges = angles.map((item) => ({
    item,
    ...wedge(
      item.corner.map((node) => pose.places[node]),
      item.is_counterclockwise,
    ),
    outer: 0,
  }));
  // A narrow angle goes inside a wide one.
  for (const own of wedges.sort((a, b) => Math.round(1e3 * (a.sweep - b.sweep)))) {
    const { item, vertex, sweep, rim, middle, arm } = own;
    const touching = wedges.filter(
      (other) =>
        dist(other.vertex, vertex) <= pose.scene.near &&
        dot(other.middle, middle) > Math.cos(Math.min(Math.PI, (sweep + other.sweep) / 2 + 0.01)),
    );
    const usual = Math.max(8, Math.min(Math.max(16, 17 / sweep), 40, 0.5 * arm * pose.scale));
    const inner = Math.max(usual, ...touching.map(({ outer }) => outer + 5));
    own.outer = inner + 3.4 * (item.arcs - 1);
    for (const i of range(item.arcs))
      shapes.push({ points: rim((inner + 3.4 * i) / pose.scale).map(show), ink: "Mark" });
    const anchor = show(add(vertex, middle, own.outer / pose.scale));
    if (item.text)
      labels.unshift({
        text: item.text,
        size: VALUE,
        ink: "Mark",
        spots: beyond(anchor, unit(sub(anchor, show(vertex)))),
      });
  }
}

/** @type {(canvas: Canvas, ends: Vector[], count: number, areArrows: boolean, taken: Vector[]) => void} */
function drawStrokes({ shapes }, [a, b], count, areArrows, taken) {
  const room = (/** @type {Vector} */ place) =>
    Math.min(24, ...taken.map((other) => dist(other, place)));
  const places = [0.5, 0.4, 0.6, 0.3, 0.7].map((at) => between(a, b, at));
  const place = places.reduce((best, next) => (room(next) > room(best) ? next : best));
  taken.push(place);
  const direction = unit(sub(b, a));
  for (const i of range(count)) {
    const middle = add(place, direction, (areArrows ? 6 : 4) * (i - (count - 1) / 2));
    const wings = [5, -5].map((side) =>
      add(add(middle, across(direction), side), direction, areArrows ? -3.5 : 0),
    );
    shapes.push({
      points: [wings[0], add(middle, direction, areArrows ? 3.5 : 0), wings[1]],
      ink: "Mark",
    });
  }
}

/**
 * Ends an axis with an arrowhead and its name.
 * @type {(canvas: Canvas, ends: Vector[], text: Piece[], ink: string) => void}
 */
function drawHead({ shapes, labels }, [from, tip], text, ink) {
  const direction = unit(sub(tip, from));
  const barbs = [3.2, -3.2].map((side) => add(add(tip, direction, -6), across(direction), side));
  shapes.push({ points: [add(tip, direction, 4), ...barbs], ink, isFilled: true });
  labels.push({ text, size: NAME, ink, spots: beside([tip], [6, 11]) });
}

/** @type {(canvas: Canvas, corners: number[][], namesOrigin: boolean) => void} */
function drawAxes(canvas, corners, namesOrigin) {
  for (const axis of [0, 1]) {
    const points = corners.map((corner) => canvas.show([0, 0, 0].with(axis, corner[axis])));
    canvas.shapes.push({ points, ink: "Axis" });
    drawHead(canvas, points, [{ italic: "xy"[axis] }], "Axis");
  }
  const spots = beside([canvas.show([0, 0, 0])], [6, 11]);
  if (namesOrigin) canvas.labels.push({ text: [{ italic: "O" }], size: NAME, ink: "Axis", spots });
}

/**
 * Draws the marks among these items, once the points are drawn.
 * @type {(canvas: Canvas, items: Item[]) => void}
 */
export function drawMarks(canvas, items) {
  const { pose, show, shapes, dots, labels } = canvas;
  const at = (/** @type {number[]} */ nodes) => nodes.map((node) => pose.places[node]);
  const taken = dots.map((point) => point.at);
  drawAngles(canvas, items);
  for (const item of items) {
    if (item.kind === "right_angle") {
      const [a, vertex, b] = at(item.corner);
      const side = Math.min(
        (pose.scene.is_solid ? 14 : 11) / pose.scale,
        0.45 * dist(a, vertex),
        0.45 * dist(b, vertex),
      );
      const [u, v] = [a, b].map((end) => mul(unit(sub(end, vertex)), side));
      const points = [u, add(u, v), v].map((offset) => show(add(vertex, offset)));
      shapes.push({ points, ink: item.stage > 0 ? "AuxiliaryMark" : "Mark" });
    } else if (item.kind === "ticks" || item.kind === "arrows") {
      drawStrokes(canvas, at(item.ends).map(show), item.count, item.kind === "arrows", taken);
    } else if (item.kind === "length") {
      const [a, b] = at(item.ends);
      const dividers = dots.filter(({ ink }) => !pose.scene.is_solid || ink === "Given");
      const isDivided = dividers.some(({ node }) =>
        isInside(pose.places[node], a, b, pose.scene.near),
      );
      labels.push({
        text: item.text,
        size: VALUE,
        ink: "Mark",
        spots: (isDivided ? dimension : along)(show(a), show(b)),
      });
    } else if (item.kind === "head") {
      drawHead(canvas, at(item.ends).map(show), item.text, "AuxiliaryMark");
    } else if (item.kind === "axes") {
      drawAxes(canvas, item.window, item.names_origin);
    }
  }
}
