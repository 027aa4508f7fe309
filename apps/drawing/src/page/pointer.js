// Dragging a point moves it. Dragging the ground turns a solid, or slides a plane figure. Two
// fingers, or the wheel, zoom.

/** @import { Linkage, Pose, Vector } from "./types" */
import { EDGE, fit, isInView, isWhole, magnify, outline, project, slide, turn, zoom } from "./camera.js";
import { Grip } from "./linkage.js";
import { dist, mean, sub } from "./vector.js";

/** The pixels from a point within which a mouse and a finger take hold of it. */
const [MOUSE_REACH, FINGER_REACH] = [13, 24];
/** A held point stays this many pixels inside the others' bounds, so that they can shrink towards it. */
const HELD_EDGE = EDGE + 12;
/** The least share of its size to which one drag shrinks a figure. A crossing may run off for ever. */
const LEAST_SHRINK = 0.4;
/** The zoom for each pixel of the wheel, as a logarithm, and the most for one event. */
const [WHEEL, MOST_WHEEL] = [0.01, 0.1];

/** @typedef {{ move: (from: Vector, to: Vector) => void, end?: () => void }} Drag */

/**
 * The drag of a point. The figure shrinks about it where anything would leave the page.
 * @type {(pose: Pose, linkage: Linkage, node: number) => Drag}
 */
function pointDrag(pose, linkage, node) {
  const [grip, firstScale, wasWhole] = [new Grip(pose, linkage, node), pose.scale, isWhole(pose)];
  // A reader who has zoomed in keeps the points that are in view.
  const seen = pose.scene.items
    .filter((item) => item.kind === "point")
    .filter(({ stage, at }) => stage <= pose.stage && isInView(pose, project(pose, pose.places[at])));
  /** The zoom about the held point that keeps them all in view. @param {Pose} moved */
  const shrinking = (moved) => {
    const held = project(moved, moved.places[node]);
    const kept = wasWhole ? outline(moved) : seen.map(({ at }) => project(moved, moved.places[at]));
    const limits = kept.filter((at) => !isInView(moved, at)).flatMap((at) =>
      [0, 1].map((axis) => {
        const [room, offset] = [moved.half[axis] - EDGE, at[axis] - held[axis]];
        if (Math.abs(at[axis]) <= room) return 1;
        return Math.abs(held[axis]) < room ? (Math.sign(offset) * room - held[axis]) / offset : 0;
      }),
    );
    return Math.min(1, ...limits);
  };
  return {
    move(_, to) {
      const target = to.map((x, axis) => {
        const room = Math.max(0, pose.half[axis] - HELD_EDGE);
        return Math.max(-room, Math.min(room, x));
      });
      grip.pull(
        (place) => sub(target, project(pose, place)),
        (moved) => shrinking(moved) * moved.scale >= LEAST_SHRINK * firstScale,
      );
      magnify(pose, shrinking(pose), project(pose, pose.places[node]));
    },
    end() {
      if (wasWhole && pose.scale < firstScale) fit(pose);
    },
  };
}

/**
 * The drag that starts at a place: of the nearest free point within reach, or else of the ground.
 * @type {(pose: Pose, at: Vector, reach: number) => Drag}
 */
function dragFrom(pose, at, reach) {
  const { linkage, is_solid: isSolid } = pose.scene;
  const gap = (/** @type {number} */ node) => dist(project(pose, pose.places[node]), at);
  const [node] = pose.free.filter((node) => gap(node) <= reach).sort((a, b) => gap(a) - gap(b));
  if (linkage && node !== undefined) return pointDrag(pose, linkage, node);
  return {
    move(from, to) {
      const by = sub(to, from);
      if (isSolid) turn(pose, by[0], -by[1]);
      else slide(pose, by);
    },
  };
}

/**
 * Zooms and slides the figure so that it follows two fingers.
 * @type {(pose: Pose, before: Vector[], after: Vector[]) => void}
 */
function pinch(pose, before, after) {
  zoom(pose, dist(after[0], after[1]) / dist(before[0], before[1]) || 1, mean(before));
  slide(pose, sub(mean(after), mean(before)));
}

/** @type {(svg: SVGSVGElement, current: () => Pose, redraw: () => void) => void} */
export function followPointer(svg, current, redraw) {
  /** @type {(event: MouseEvent) => Vector} */
  const onPage = ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    return [x, -y, 0];
  };
  /** Where each pointer that is down was last. @type {Map<number, Vector>} */
  const pointers = new Map();
  /** @type {Drag | undefined} */
  let drag;

  svg.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || pointers.size === 2) return;
    pointers.set(event.pointerId, onPage(event));
    const reach = event.pointerType === "touch" ? FINGER_REACH : MOUSE_REACH;
    drag = pointers.size === 1 ? dragFrom(current(), onPage(event), reach) : undefined;
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    const [before, from] = [[...pointers.values()], pointers.get(event.pointerId)];
    if (!from) return;
    pointers.set(event.pointerId, onPage(event));
    if (pointers.size === 2) pinch(current(), before, [...pointers.values()]);
    else drag?.move(from, onPage(event));
    redraw();
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    svg.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      drag?.end?.();
      drag = undefined;
      redraw();
    });
  }
  svg.addEventListener("wheel", (event) => {
    event.preventDefault();
    const amount = Math.min(MOST_WHEEL, WHEEL * Math.abs(event.deltaY));
    zoom(current(), Math.exp(-Math.sign(event.deltaY) * amount), onPage(event));
    redraw();
  });
}
