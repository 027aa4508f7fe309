// Moves a point while the hypotheses keep holding. They come as arithmetic on a list of numbers.

/** @import { Linkage, Pose, Vector } from "./types" */
import { add, dist, dot, norm, range, sub } from "./vector.js";

/** @type {Record<string, (a: number, b: number) => number>} */
const OPERATIONS = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  sqrt: (a) => Math.sqrt(Math.max(a, 0)),
  abs: Math.abs,
  sin: Math.sin,
  cos: Math.cos,
  atan2: Math.atan2,
  pow: Math.pow,
};
/** The most by which an equation may fail, and the least that is left of an inequality. */
const TOLERANCE = 1e-9;
const MARGIN = 0.02;
/** The pixels that a point moves in one stride, and the most strides for one move of the pointer. */
const STRIDE = 12;
const STRIDES = 40;

/** @type {(linkage: Linkage, unknowns: number[]) => number[]} */
function run(linkage, unknowns) {
  const values = [...unknowns];
  for (const [name, a, b, constant] of linkage.operations) {
    values.push(name === "constant" ? (constant ?? NaN) : OPERATIONS[name](values[a], values[b]));
  }
  return values;
}

/**
 * The step that makes some functions of the unknowns least, by damped least squares.
 * @type {(residuals: (unknowns: number[]) => number[], unknowns: number[], damping: number) => number[]}
 */
function descent(residuals, unknowns, damping) {
  const here = residuals(unknowns);
  const slopes = unknowns.map((x, i) => {
    const [ahead, behind] = [1e-6, -1e-6].map((step) => residuals(unknowns.with(i, x + step)));
    return ahead.map((value, row) => (value - behind[row]) / 2e-6);
  });
  const rows = slopes.map((slope, i) => [
    ...slopes.map((other, j) => dot(slope, other) + (i === j ? damping : 0)),
    -dot(slope, here),
  ]);
  // The matrix is positive definite, so elimination needs no pivots.
  for (const i of range(rows.length)) {
    for (const j of range(rows.length)) {
      if (j !== i && rows[j][i] !== 0) rows[j] = add(rows[j], rows[i], -rows[j][i] / rows[i][i]);
    }
  }
  return rows.map((row, i) => row[rows.length] / row[i]);
}

/**
 * Where each node is.
 * @type {(linkage: Linkage, unknowns: number[]) => Vector[]}
 */
export function placesOf(linkage, unknowns) {
  const values = run(linkage, unknowns);
  return linkage.points.map((slots) => slots.map((slot) => values[slot]));
}

/**
 * The function of the unknowns that the hypotheses make zero. Curves are drawn once, so their
 * coefficients, which follow so many radii among the numbers, must keep their values too.
 * @type {(linkage: Linkage, radii: number) => (unknowns: number[]) => number[]}
 */
export function errorsOf(linkage, radii) {
  const [first, pinned] = [run(linkage, linkage.unknowns), linkage.numbers.slice(radii)];
  return (unknowns) => {
    const values = run(linkage, unknowns);
    const drifts = pinned.map((slot) => (values[slot] - first[slot]) / (Math.abs(first[slot]) + 1));
    return [...linkage.equations.map((slot) => values[slot]), ...drifts];
  };
}

/**
 * Unknowns near these whose errors are zero, or as near to it as so many rounds get.
 * @type {(errors: (unknowns: number[]) => number[], unknowns: number[], rounds: number) => number[]}
 */
export function settled(errors, unknowns, rounds) {
  for (let round = 0; round < rounds && norm(errors(unknowns)) > 1e-3 * TOLERANCE; round++) {
    unknowns = add(unknowns, descent(errors, unknowns, 1e-10));
  }
  return unknowns;
}

/** One point of a pose, while the reader holds it. */
export class Grip {
  /**
   * @param {Pose} pose
   * @param {Linkage} linkage
   * @param {number} node
   */
  constructor(pose, linkage, node) {
    this.pose = pose;
    this.linkage = linkage;
    this.node = node;
    const first = run(linkage, linkage.unknowns);
    this.errors = errorsOf(linkage, pose.radii.length);
    this.floors = linkage.inequalities.map((slot) => Math.min(MARGIN, first[slot]) - 1e-7);
    // A point slides along what the earlier points allow. Where that is nothing, it takes them along.
    this.inertia = 1e3;
    const slides = [0, 1].some((axis) => {
      const next = this.stride(add(pose.places[node], pose.view[axis], 4 / pose.scale));
      return (
        next && dist(this.place(run(linkage, next), node), pose.places[node]) * pose.scale > 0.2
      );
    });
    if (!slides) this.inertia = 0.1;
  }

  /** @type {(values: number[], node: number) => Vector} */
  place(values, node) {
    return this.linkage.points[node].map((slot) => values[slot]);
  }

  /**
   * The unknowns with the point nearer to a target, if there is such a figure.
   * @type {(target: Vector) => number[] | undefined}
   */
  stride(target) {
    const { pose, linkage, node } = this;
    const { handles } = pose.scene;
    const own = handles.indexOf(node);
    const length = 200 / pose.scale;
    // Of the points that must give way, the later ones do.
    const weights = handles.map((_, i) =>
      i < own ? this.inertia * (1 + 1 / (i + 1)) : 0.03 * 0.3 ** (i - own) + 1e-4,
    );
    const residuals = (/** @type {number[]} */ unknowns) => {
      const values = run(linkage, unknowns);
      const miss = sub(this.place(values, node), target);
      const shifts = handles.flatMap((other, i) =>
        sub(this.place(values, other), pose.places[other]).map((shift) => weights[i] * shift),
      );
      const lengths = [dot(miss, pose.view[0]), dot(miss, pose.view[1]), ...shifts];
      return [
        ...this.errors(unknowns).map((error) => 1e4 * error),
        ...lengths.map((x) => x / length),
      ];
    };
    let unknowns = pose.unknowns;
    for (let round = 0; round < 3; round++)
      unknowns = add(unknowns, descent(residuals, unknowns, 1e-6));
    unknowns = settled(this.errors, unknowns, 12);
    const values = run(linkage, unknowns);
    const jumps = pose.places.map(
      (place, other) => dist(this.place(values, other), place) * pose.scale,
    );
    const holds =
      norm(this.errors(unknowns)) <= TOLERANCE &&
      linkage.inequalities.every((slot, i) => values[slot] >= this.floors[i]) &&
      jumps.every((jump) => jump < 40 * STRIDE);
    return holds ? unknowns : undefined;
  }

  /**
   * Takes the point as near as it can go to where `offset` of its place is zero, in pixels.
   * @param {(place: Vector) => Vector} offset
   * @param {(moved: Pose) => boolean} isAllowed Whether the pose may become this one.
   */
  pull(offset, isAllowed) {
    const { pose, node } = this;
    const [right, up] = pose.view;
    let reach = STRIDE;
    for (let round = 0; round < STRIDES && reach > 0.3; round++) {
      const before = pose.places[node];
      const [x, y] = offset(before);
      const gap = Math.hypot(x, y);
      if (gap < 0.2) return;
      // The least shift in space that the view shows as this one on the page.
      const [rr, ru, uu] = [dot(right, right), dot(right, up), dot(up, up)];
      const times = Math.min(1, reach / gap) / pose.scale / (rr * uu - ru * ru);
      const target = add(
        add(before, right, (x * uu - y * ru) * times),
        up,
        (y * rr - x * ru) * times,
      );
      const unknowns = this.stride(target);
      const moved = unknowns && this.posed(unknowns);
      if (moved && norm(offset(moved.places[node])) <= gap - 0.01 && isAllowed(moved)) {
        Object.assign(pose, moved);
      } else reach /= 3;
    }
  }

  /** @type {(unknowns: number[]) => Pose} */
  posed(unknowns) {
    const { pose, linkage } = this;
    const values = run(linkage, unknowns);
    const radii = pose.radii.map((_, i) => values[linkage.numbers[i]]);
    return { ...pose, unknowns, radii, places: placesOf(linkage, unknowns) };
  }
}
