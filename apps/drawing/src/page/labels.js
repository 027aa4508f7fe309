// Places names and values clear of the lines and of each other.

/** @import { Canvas, Label, Piece, Spot, Vector } from "./types" */
import { across, add, between, dot, mean, pairs, range, sub, unit } from "./vector.js";

export const NAME = 18;
export const VALUE = 15;
/** The size of an index or an exponent, as a share of its text's. */
export const INDEX = 0.7;
export const FONTS = '"Times New Roman", "Liberation Serif", "DejaVu Serif", serif';
/** A label this far from everything is clear. */
const CLEAR = 7;
/** The price of each pixel by which a label passes the edge of the page. Crossing a line costs about 12. */
const OVERHANG = 12;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * The width of a text in ems, in the font that this browser has.
 * @type {(text: Piece[]) => number}
 */
function textWidth(text) {
  const widths = text.map(({ italic, upright, subscript, superscript, root }) => {
    ruler.font = `${italic ? "italic" : ""} 100px ${FONTS}`;
    const written = root ? "√" : (italic ?? upright ?? subscript ?? superscript ?? "");
    const size = subscript || superscript ? INDEX : 1;
    return (size * ruler.measureText(written).width) / 100 + (root ? textWidth(root) : 0);
  });
  return widths.reduce((sum, width) => sum + width, 0);
}

/**
 * How far a box reaches in a direction.
 * @type {(half: Vector, direction: Vector) => number}
 */
const reach = (half, direction) =>
  half[0] * Math.abs(direction[0]) + half[1] * Math.abs(direction[1]);

/**
 * Spots all round some points.
 * @type {(points: Vector[], gaps: number[]) => Label["spots"]}
 */
export const beside = (points, gaps) => (half) =>
  points.flatMap((point, rank) =>
    gaps.flatMap((gap) =>
      range(16).map((step) => {
        const direction = [Math.cos((step * Math.PI) / 8), Math.sin((step * Math.PI) / 8), 0];
        const slide = direction.map(
          (along, axis) => Math.max(-1, Math.min(1, 1.6 * along)) * half[axis],
        );
        return { centre: add(add(point, slide), direction, gap), price: 0.4 * gap + rank };
      }),
    ),
  );

/**
 * Spots out from a point in one direction.
 * @type {(point: Vector, direction: Vector) => Label["spots"]}
 */
export const beyond = (point, direction) => (half) =>
  [4, 9, 16, 25, 36, 50].map((gap) => ({
    centre: add(point, direction, gap + reach(half, direction)),
    price: 0.3 * gap,
  }));

/**
 * Spots on either side of a segment.
 * @type {(a: Vector, b: Vector) => Label["spots"]}
 */
export const along = (a, b) => (half) =>
  [0.5, 0.42, 0.58, 0.33, 0.67].flatMap((at) =>
    [1, -1].map((side) => {
      const normal = across(unit(sub(b, a)));
      return {
        centre: add(between(a, b, at), normal, side * (5 + reach(half, normal))),
        price: 22 * Math.abs(at - 0.5),
      };
    }),
  );

/**
 * Spots on a line of its own, for the length of a segment with points inside.
 * @type {(a: Vector, b: Vector) => Label["spots"]}
 */
export const dimension = (a, b) => (half) =>
  [32, -32, 48, -48, 16, -16].map((offset, rank) => {
    const direction = unit(sub(b, a));
    const [normal, clear] = [across(direction), reach(half, direction) + 4];
    const [from, to] = [a, b].map((end) => add(end, normal, offset));
    const centre = between(from, to, 0.5);
    const bars = [from, to].map((end) => [add(end, normal, 4), add(end, normal, -4)]);
    const lines = [
      ...bars,
      [from, add(centre, direction, -clear)],
      [to, add(centre, direction, clear)],
    ];
    return { centre, price: 3 * Math.floor(rank / 2), lines };
  });

/**
 * How far a segment is from a box, negative where it cuts into it.
 * @type {(centre: Vector, half: Vector, ends: Vector[]) => number}
 */
function clearance(centre, [width, height], [a, b]) {
  const [x, y] = [(a[0] + b[0]) / 2 - centre[0], (a[1] + b[1]) / 2 - centre[1]];
  const [u, v] = [(b[0] - a[0]) / 2, (b[1] - a[1]) / 2];
  const boxes = Math.max(Math.abs(x) - width - Math.abs(u), Math.abs(y) - height - Math.abs(v));
  if (boxes > CLEAR || (u === 0 && v === 0)) return boxes;
  return Math.max(
    boxes,
    (Math.abs(x * v - y * u) - width * Math.abs(v) - height * Math.abs(u)) / Math.hypot(u, v),
  );
}

/** @type {(gap: number) => number} */
const crowding = (gap) =>
  gap >= CLEAR ? 0 : 0.06 * (CLEAR - Math.max(gap, 0)) ** 2 + 9 * Math.min(2, Math.max(0, 1 - gap));

/**
 * A spot whose middle is on the page, moved so that the whole label is. One with lines stays with them.
 * @type {(spot: Spot, half: Vector, page: Vector) => Spot}
 */
function nudged(spot, half, page) {
  if (spot.lines || spot.centre.some((x, axis) => Math.abs(x) > page[axis])) return spot;
  const room = page.map((side, axis) => Math.max(0, side - half[axis] - 2));
  return { ...spot, centre: spot.centre.map((x, axis) => Math.max(-room[axis], Math.min(room[axis], x))) };
}

/**
 * Chooses each label's spot, and adds the lines that come with it.
 * @type {(canvas: Canvas) => (Label & Spot)[]}
 */
export function placed({ pose, shapes, dots, labels }) {
  const obstacles = shapes
    .filter(({ ink }) => ink !== "Lit" && ink !== "Shade")
    .map(({ points }) => pairs(points));
  obstacles.push(...dots.map(({ at }) => [[at, at]]));
  const middle = mean(dots.map(({ at }) => at));
  /** @type {{ centre: Vector, half: Vector }[]} */
  const boxes = [];
  return labels.map((label) => {
    const half = [0.5 * label.size * textWidth(label.text), 0.4 * label.size, 0];
    const spots = label.spots(half).map((spot) => nudged(spot, half, pose.half));
    const outwards = unit(sub(mean(spots.map(({ centre }) => centre)), middle));
    const costs = spots.map(({ centre, price, lines = [] }) => {
      const gaps = [
        ...obstacles.map((steps) =>
          steps.reduce((least, step) => Math.min(least, clearance(centre, half, step)), CLEAR),
        ),
        ...boxes.map((box) => clearance(centre, add(half, box.half), [box.centre, box.centre])),
        ...boxes.flatMap((box) => lines.map((line) => clearance(box.centre, box.half, line))),
      ];
      const overhang = Math.max(
        0,
        ...[0, 1].map((axis) => Math.abs(centre[axis]) + half[axis] + 2 - pose.half[axis]),
      );
      const own = price + OVERHANG * overhang - 0.05 * dot(outwards, centre);
      return gaps.reduce((sum, gap) => sum + crowding(gap), own);
    });
    const spot = spots[Math.max(0, costs.indexOf(Math.min(...costs)))];
    boxes.push({ centre: spot.centre, half });
    for (const points of spot.lines ?? []) {
      shapes.push({ points, ink: "Axis" });
      obstacles.push([points]);
    }
    return { ...label, ...spot };
  });
}
