// Segments and round solids, and which of their parts are hidden.

/** @import { Item, Part, Pose, Vector } from "./types" */
import { wedge } from "./marks.js";
import {
  add,
  arc,
  between,
  cross,
  dist,
  dot,
  isInside,
  mean,
  mul,
  norm,
  pairs,
  range,
  share,
  sub,
  unit,
} from "./vector.js";

/** @typedef {{ normal: Vector, offset: number }[]} Shadow The sides of planes that meet behind a face. */

/**
 * The segments, cut at each other's ends, with each piece once. A given piece wins over an auxiliary one.
 * @type {(items: Item[], places: Vector[], near: number) => { ends: Vector[], isAuxiliary: boolean }[]}
 */
export function pieces(items, places, near) {
  const segments = items.filter((item) => item.kind === "segment");
  const first = places.map((place) => places.findIndex((other) => dist(other, place) <= near));
  const joints = [...new Set(segments.flatMap(({ ends }) => ends.map((node) => first[node])))];
  const found = new Map();
  for (const { ends, stage } of segments.sort((a, b) => a.stage - b.stage)) {
    const [a, b] = ends.map((node) => places[node]);
    const inner = joints.filter((node) => isInside(places[node], a, b, near));
    inner.sort((p, q) => share(places[p], a, b) - share(places[q], a, b));
    for (const pair of pairs([first[ends[0]], ...inner, first[ends[1]]].map((node) => [node]))) {
      const nodes = pair.flat().sort((p, q) => p - q);
      const piece = { ends: nodes.map((node) => places[node]), isAuxiliary: stage > 0 };
      if (nodes[0] !== nodes[1] && !found.has(`${nodes}`)) found.set(`${nodes}`, piece);
    }
  }
  return [...found.values()];
}

/**
 * What a convex polygon hides, which is nothing if it is seen edge on.
 * @type {(face: Vector[], towards: Vector, near: number) => Shadow[]}
 */
export function shadow(face, towards, near) {
  const middle = mean(face);
  const normal = unit(cross(sub(face[0], middle), sub(face[1], middle)));
  /** @type {(normal: Vector, point: Vector, inside: Vector, margin: number) => Shadow[0]} */
  const side = (normal, point, inside, margin) => {
    const facing = mul(normal, dot(normal, inside) < 0 ? -1 : 1);
    return { normal: facing, offset: dot(facing, point) + margin };
  };
  const behind = side(normal, middle, mul(towards, -1), near + 1e-3 * dist(face[0], middle));
  const walls = pairs([...face, face[0]]).map(([a, b]) =>
    side(unit(cross(sub(b, a), towards)), a, sub(middle, a), -near),
  );
  return Math.abs(dot(normal, towards)) < 1e-6 ? [] : [[behind, ...walls]];
}

/**
 * The shares of a segment between which it is in a shadow, if it ever is.
 * @type {(sides: Shadow, a: Vector, b: Vector) => number[][]}
 */
function span(sides, a, b) {
  let [from, to] = [0, 1];
  for (const { normal, offset } of sides) {
    const [start, end] = [dot(normal, a) - offset, dot(normal, b) - offset];
    if (start <= 0 && end <= 0) return [];
    if (end <= 0) to = Math.min(to, start / (start - end));
    if (start <= 0) from = Math.max(from, start / (start - end));
  }
  return from < to ? [[from, to]] : [];
}

/**
 * A path in runs that are hidden or not. A run shorter than `least` joins its neighbour.
 * @type {(path: Vector[], shadows: Shadow[], least: number) => { points: Vector[], isHidden: boolean }[]}
 */
export function runs(path, shadows, least) {
  /** @type {ReturnType<typeof runs>} */
  const found = [];
  for (const [a, b] of pairs(path)) {
    const spans = shadows.flatMap((sides) => span(sides, a, b));
    const gap = least / dist(a, b);
    let from = 0;
    for (const to of [
      ...spans
        .flat()
        .sort((p, q) => p - q)
        .filter((cut) => cut < 1 - gap),
      1,
    ]) {
      if (to < 1 && to - from < gap) continue;
      const middle = (from + to) / 2;
      const isHidden = spans.some(([start, end]) => start <= middle && middle <= end);
      if (found.at(-1)?.isHidden !== isHidden)
        found.push({ points: [between(a, b, from)], isHidden });
      found.at(-1)?.points.push(between(a, b, to));
      from = to;
    }
  }
  return found;
}

/**
 * A circle about an axis. It starts at its point farthest from the eye.
 * @type {(centre: Vector, axis: Vector, radius: number, towards: Vector) => Vector[]}
 */
export function rim(centre, axis, radius, towards) {
  const sides = [towards, [1, 0, 0], [0, 1, 0]].map((direction) => cross(direction, unit(axis)));
  const back = unit(cross(sides.find((side) => norm(side) > 1e-6) ?? towards, axis));
  return arc(centre, mul(back, radius), unit(axis), 2 * Math.PI);
}

/**
 * The rims and outline of a cone or a cylinder, and its faces.
 * @type {(pose: Pose, part: Part & { kind: "round" }) => { lines: Vector[][], faces: Vector[][] }}
 */
export function roundOf({ places, radii, view }, { axis, radius, is_cone: isCone }) {
  const [[centre, top], towards] = [axis.map((node) => places[node]), view[2]];
  const lower = rim(centre, sub(top, centre), radii[radius], towards);
  const upper = lower.map((point) => (isCone ? top : add(point, sub(top, centre))));
  const sides = range(lower.length - 1);
  const front = sides.map(
    (i) => dot(cross(sub(lower[i + 1], lower[i]), sub(upper[i], lower[i])), towards) > 0,
  );
  const outline = sides
    .filter((i) => front[i] !== front.at(i - 1))
    .map((i) => [lower[i], upper[i]]);
  const walls = sides.map((i) => [
    lower[i],
    lower[i + 1],
    upper[i + 1],
    ...(isCone ? [] : [upper[i]]),
  ]);
  const rims = isCone ? [lower] : [lower, upper];
  return {
    lines: [...outline, ...rims],
    faces: [...walls, ...rims.map((points) => points.slice(1))],
  };
}

/**
 * The points of a part's one line, if it is such a part.
 * @type {(pose: Pose, part: Part) => Vector[] | undefined}
 */
export function lineOf({ places, radii, view }, part) {
  if (part.kind === "segment") return part.ends.map((node) => places[node]);
  if (part.kind === "circle" || part.kind === "sphere")
    return rim(places[part.centre], view[2], radii[part.radius], view[1]);
  if (part.kind !== "arc") return undefined;
  const corner = part.corner.map((node) => places[node]);
  return wedge(corner, true).rim(dist(corner[0], corner[1]));
}
