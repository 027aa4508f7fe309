// Where a figure lies on the page and how large it is. It stays whole unless the reader zooms in.

/** @import { Pose, Scene, Vector } from "./types" */
import { freePoints } from "./freedom.js";
import { lineOf, roundOf } from "./lines.js";
import { add, between, cross, dot, mean, mul, sub, turned, unit } from "./vector.js";

/** The pixels kept clear at each edge, for the names of the outermost points. */
export const EDGE = 20;
/** The margin of a figure as it starts: this share of the page's shorter side, and at least these pixels. */
const [BORDER, LEAST_BORDER] = [0.12, 36];
/** The turn for each pixel dragged. */
const RADIANS = 0.008;
/** The least and the greatest zoom, where 1 is the whole figure. */
const [LEAST_ZOOM, MOST_ZOOM] = [0.4, 40];

/**
 * A scene as it starts, on a page of half this width and height. It has room for the whole proof.
 * @type {(scene: Scene, half: Vector) => Pose}
 */
export function firstPose(scene, half) {
  const { places, radii, view, linkage } = scene;
  const pose = {
    ...{ scene, places, radii, view, half },
    unknowns: linkage?.unknowns ?? [],
    free: freePoints(scene),
    stage: Infinity,
    pivot: mean(places),
    shift: [0, 0, 0],
    scale: 1,
  };
  fit(pose);
  return pose;
}

/**
 * Where a point is on the page, with `y` upwards.
 * @type {(pose: Pose, point: Vector) => Vector}
 */
export function project({ view, pivot, shift, scale }, point) {
  const offset = mul(sub(point, pivot), scale);
  return add(shift, [dot(offset, view[0]), dot(offset, view[1]), 0]);
}

/**
 * Points of the page whose box is that of all that is drawn.
 * @type {(pose: Pose) => Vector[]}
 */
export function outline(pose) {
  const items = pose.scene.items.filter((item) => item.stage <= pose.stage);
  const points = items.flatMap((item) => {
    if (item.kind === "point") return [pose.places[item.at]];
    if (item.kind === "round") return roundOf(pose, item).lines.flat();
    if (item.kind === "axes") return item.window.map(([x, y]) => [x, y, 0]);
    return lineOf(pose, item) ?? [];
  });
  return (points.length ? points : [pose.pivot]).map((point) => project(pose, point));
}

/**
 * The lower left and upper right corners of the outline.
 * @type {(pose: Pose) => Vector[]}
 */
function corners(pose) {
  const points = outline(pose);
  return [Math.min, Math.max].map((extreme) =>
    points.reduce((corner, point) => corner.map((x, axis) => extreme(x, point[axis]))),
  );
}

/**
 * The zoom at which the figure would just fill the page, less a margin.
 * @type {(pose: Pose, margin: number) => number}
 */
function filling(pose, margin) {
  const [low, high] = corners(pose);
  const room = (/** @type {number} */ axis) => Math.max(1, 2 * (pose.half[axis] - margin));
  const zoom = Math.min(...[0, 1].map((axis) => room(axis) / (high[axis] - low[axis])));
  return Number.isFinite(zoom) ? zoom : 1;
}

/** @type {(pose: Pose, at: Vector) => boolean} */
export const isInView = ({ half }, at) =>
  [0, 1].every((axis) => Math.abs(at[axis]) <= half[axis] - EDGE + 0.5);

/** @type {(pose: Pose) => boolean} */
export const isWhole = (pose) => corners(pose).every((corner) => isInView(pose, corner));

/**
 * Scales the figure about a point of the page.
 * @type {(pose: Pose, times: number, about: Vector) => void}
 */
export function magnify(pose, times, about) {
  pose.scale *= times;
  pose.shift = between(about, pose.shift, times);
}

/**
 * Puts the whole figure in the middle of the page.
 * @param {Pose} pose
 */
export function fit(pose) {
  const border = Math.max(LEAST_BORDER, 2 * BORDER * Math.min(pose.half[0], pose.half[1]));
  pose.scale *= filling(pose, border);
  pose.shift = sub(pose.shift, mean(corners(pose)));
}

/**
 * Slides the figure by some pixels. One that fits the page stops at its edge, and a larger one
 * stops once its own edge is in view.
 * @type {(pose: Pose, by: Vector) => void}
 */
export function slide(pose, by) {
  const [low, high] = corners(pose);
  for (const axis of [0, 1]) {
    const room = pose.half[axis] - EDGE;
    const [least, most] = [-room - low[axis], room - high[axis]].sort((a, b) => a - b);
    pose.shift[axis] += Math.max(least, Math.min(most, by[axis]));
  }
}

/**
 * Zooms about a point of the page, as far as the limits allow.
 * @type {(pose: Pose, times: number, about: Vector) => void}
 */
export function zoom(pose, times, about) {
  const whole = filling(pose, EDGE);
  const [least, most] = [Math.min(1, LEAST_ZOOM * whole), Math.max(1, MOST_ZOOM * whole)];
  magnify(pose, Math.max(least, Math.min(most, times)), about);
  slide(pose, [0, 0]);
}

/**
 * Makes a change after which a figure that was whole is whole again.
 * @type {(pose: Pose, change: () => void) => void}
 */
export function keepingWhole(pose, change) {
  const wasWhole = isWhole(pose);
  change();
  if (wasWhole) magnify(pose, Math.min(1, filling(pose, EDGE)), pose.shift);
  slide(pose, [0, 0]);
}

/**
 * Moves the figure to a page of half this width and height.
 * @type {(pose: Pose, half: Vector) => void}
 */
export function resize(pose, half) {
  const wasWhole = isWhole(pose);
  pose.half = half;
  if (wasWhole) fit(pose);
  else slide(pose, [0, 0]);
}

/**
 * Turns a solid about its upright axis, and tips it towards the eye.
 * @type {(pose: Pose, right: number, down: number) => void}
 */
export function turn(pose, right, down) {
  const { upwards } = pose.scene;
  // A view may show the solid's mirror image, which turns the other way.
  const hand = Math.sign(dot(cross(pose.view[0], pose.view[1]), pose.view[2]));
  const spun = pose.view.map((axis) => turned(axis, upwards, -hand * right * RADIANS));
  keepingWhole(pose, () => {
    pose.view = spun.map((axis) => turned(axis, unit(spun[0]), -hand * down * RADIANS));
  });
}
