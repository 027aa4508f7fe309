// Finds which points of a figure the hypotheses leave free to move.

/** @import { Scene, Vector } from "./types" */
import { errorsOf, placesOf, settled } from "./linkage.js";
import { dist, mean, norm } from "./vector.js";

/** How far each unknown is shaken. The figure is about 1 across in the unknowns' units. */
const SHAKE = 0.02;
/** A change of less than this share of the figure's size is an error of the solver. */
const STILL = 1e-4;

/**
 * The problem's points that may be dragged. The figure is shaken and put right again, twice in case
 * one shake misses by chance, and those that have not come back to their places are free.
 * @type {(scene: Scene) => number[]}
 */
export function freePoints({ linkage, handles, places, radii, items }) {
  if (!linkage) return [];
  const errors = errorsOf(linkage, radii.length);
  const shaken = [1, 2].map((salt) => {
    const start = linkage.unknowns.map((x, i) => x + SHAKE * Math.sin(salt * 2.4 * (i + 1) ** 2));
    return settled(errors, start, 40);
  });
  // Where the solver fails nothing is known, so the reader may try.
  if (!shaken.every((unknowns) => norm(errors(unknowns)) < 1e-7)) return handles;

  const figures = shaken.map((unknowns) => placesOf(linkage, unknowns));
  const middle = mean(places);
  const least = STILL * Math.max(...places.map((place) => dist(place, middle) || norm(place)));
  /** @type {(figure: Vector[], a: number, b: number) => boolean} */
  const isStretched = (figure, a, b) =>
    Math.abs(dist(figure[a], figure[b]) - dist(places[a], places[b])) > least;
  // With no axes, a figure that can only be shifted or turned as a whole stays the same figure.
  const canChange =
    items.some(({ kind }) => kind === "axes") ||
    figures.some((figure) => handles.some((a) => handles.some((b) => isStretched(figure, a, b))));
  return handles.filter(
    (node) => canChange && figures.some((figure) => dist(figure[node], places[node]) > least),
  );
}
