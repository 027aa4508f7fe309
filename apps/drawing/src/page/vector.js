// Vectors of space. Those of the page have `z = 0`.

/** @import { Vector } from "./types" */

/** @type {(u: Vector, v: Vector, times?: number) => Vector} */
export const add = (u, v, times = 1) => u.map((x, i) => x + times * v[i]);
/** @type {(u: Vector, v: Vector) => Vector} */
export const sub = (u, v) => add(u, v, -1);
/** @type {(u: Vector, times: number) => Vector} */
export const mul = (u, times) => u.map((x) => x * times);
/** @type {(u: Vector, v: Vector) => number} */
export const dot = (u, v) => u.reduce((sum, x, i) => sum + x * v[i], 0);
/** @type {(u: Vector) => number} */
export const norm = (u) => Math.sqrt(dot(u, u));
/** @type {(u: Vector) => Vector} */
export const unit = (u) => mul(u, 1 / (norm(u) || 1));
/** @type {(u: Vector, v: Vector) => number} */
export const dist = (u, v) => norm(sub(u, v));
/** @type {(u: Vector, v: Vector) => Vector} */
export const cross = ([x, y, z], [u, v, w]) => [y * w - z * v, z * u - x * w, x * v - y * u];
/**
 * A vector of the page, turned a quarter counterclockwise.
 * @type {(u: Vector) => Vector}
 */
export const across = ([x, y]) => [-y, x, 0];
/** @type {(a: Vector, b: Vector, share: number) => Vector} */
export const between = (a, b, share) => add(a, sub(b, a), share);
/** @type {(points: Vector[]) => Vector} */
export const mean = (points) =>
  points.reduce((sum, p) => add(sum, p, 1 / points.length), [0, 0, 0]);
/** @type {(count: number) => number[]} */
export const range = (count) => [...Array(count).keys()];
/**
 * Each point with the next.
 * @type {(path: Vector[]) => Vector[][]}
 */
export const pairs = (path) => path.slice(1).map((point, i) => [path[i], point]);

/**
 * The share of the way from `a` to `b` at which a point's foot is.
 * @type {(point: Vector, a: Vector, b: Vector) => number}
 */
export const share = (point, a, b) => dot(sub(point, a), sub(b, a)) / (dist(a, b) ** 2 || 1);

/**
 * Whether a point is on a segment, and at neither end.
 * @type {(point: Vector, a: Vector, b: Vector, near: number) => boolean}
 */
export function isInside(point, a, b, near) {
  const at = share(point, a, b);
  const fromEnds = Math.min(at, 1 - at) * dist(a, b);
  return fromEnds > near && dist(between(a, b, at), point) <= near;
}

/**
 * Turns a vector about an axis of length 1.
 * @type {(u: Vector, axis: Vector, angle: number) => Vector}
 */
export function turned(u, axis, angle) {
  const along = mul(axis, dot(u, axis));
  return add(add(along, sub(u, along), Math.cos(angle)), cross(axis, u), Math.sin(angle));
}

/**
 * Points of the arc that turns an arm about an axis.
 * @type {(centre: Vector, arm: Vector, axis: Vector, angle: number) => Vector[]}
 */
export function arc(centre, arm, axis, angle) {
  const count = Math.max(8, Math.ceil((48 * angle) / Math.PI)) || 8;
  return range(count + 1).map((step) => add(centre, turned(arm, axis, (angle * step) / count)));
}
