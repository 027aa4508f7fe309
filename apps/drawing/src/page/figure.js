// Draws a pose into an SVG element.

/** @import { Canvas, Item, Part, Pen, Piece, Pose, Vector } from "./types" */
import { project } from "./camera.js";
import { FONTS, INDEX, NAME, VALUE, beside, placed } from "./labels.js";
import { lineOf, pieces, rim, roundOf, runs, shadow } from "./lines.js";
import { drawMarks, wedge } from "./marks.js";
import { across, add, sub, unit } from "./vector.js";

/** @type {(canvas: Canvas, items: Item[]) => void} */
function drawLines({ pose, show, shapes, dots, labels }, items) {
  const { scene, places, radii, view } = pose;
  /** @type {(isAuxiliary: boolean, isHidden?: boolean) => string} */
  const inkOf = (isAuxiliary, isHidden) => {
    if (isHidden) return isAuxiliary ? "HiddenAuxiliary" : "Hidden";
    return isAuxiliary ? (scene.is_solid ? "SolidAuxiliary" : "Auxiliary") : "Given";
  };
  const rounds = items
    .filter((item) => item.kind === "round")
    .map((item) => ({ isAuxiliary: item.stage > 0, ...roundOf(pose, item) }));
  const faces = [
    ...scene.faces.map((face) => face.map((node) => places[node])),
    ...rounds.flatMap((round) => round.faces),
  ];
  const shadows = faces.flatMap((face) => shadow(face, view[2], scene.near));
  const paths = rounds.flatMap(({ lines, isAuxiliary }) =>
    lines.map((ends) => ({ ends, isAuxiliary })),
  );
  for (const { ends, isAuxiliary } of [...pieces(items, places, scene.near), ...paths]) {
    for (const { points, isHidden } of runs(ends, shadows, 4 / pose.scale)) {
      shapes.push({ points: points.map(show), ink: inkOf(isAuxiliary, isHidden) });
    }
  }
  const circles = new Set();
  for (const item of items) {
    const ink = inkOf(item.stage > 0);
    if (item.kind === "point") {
      dots.push({ at: show(places[item.at]), node: item.at, name: item.name, ink });
      labels.push({
        text: item.text,
        size: NAME,
        ink,
        spots: beside([show(places[item.at])], [5.5, 10, 16]),
      });
    } else if (item.kind === "curve") {
      const branches = item.branches.map((branch) => branch.map(([x, y]) => show([x, y, 0])));
      shapes.push(...branches.map((points) => ({ points, ink })));
      const tips = branches
        .flatMap((points) => [points[0], points[points.length - 1]])
        .sort((a, b) => b[1] - a[1]);
      if (item.text && tips.length)
        labels.push({ text: item.text, size: VALUE, ink: "Mark", spots: beside(tips, [7, 14]) });
    } else if (item.kind === "arc") {
      const points = (lineOf(pose, item) ?? []).map(show);
      shapes.push({ points, ink });
      if (item.shade)
        shapes.push({
          points: item.shade === "sector" ? [show(places[item.corner[1]]), ...points] : points,
          ink: "Shade",
          isFilled: true,
        });
    } else if (item.kind === "circle" || item.kind === "sphere") {
      const key = `${[...show(places[item.centre]), radii[item.radius] * pose.scale].map(Math.round)}`;
      if (circles.has(key)) continue;
      circles.add(key);
      shapes.push({ points: (lineOf(pose, item) ?? []).map(show), ink });
      if (item.kind === "circle") continue;
      const equator = rim(places[item.centre], scene.upwards, radii[item.radius], view[2]).map(
        show,
      );
      const quarter = Math.floor(equator.length / 4);
      shapes.push({ points: equator.slice(quarter, 3 * quarter + 1), ink });
      shapes.push({
        points: [...equator.slice(3 * quarter), ...equator.slice(1, quarter + 1)],
        ink: inkOf(item.stage > 0, true),
      });
    }
  }
}

/** @type {(canvas: Canvas, part: Part) => void} */
function light({ pose, show, shapes }, part) {
  const at = (/** @type {number[]} */ nodes) => nodes.map((node) => pose.places[node]);
  /** @type {(points: Vector[] | undefined, isFilled?: boolean) => unknown} */
  const draw = (points, isFilled) =>
    points && shapes.push({ points: points.map(show), ink: "Lit", isFilled });
  if (part.kind === "point")
    draw(rim(pose.places[part.at], pose.view[2], 5 / pose.scale, pose.view[1]));
  if (part.kind === "region") draw(at(part.corners), true);
  if (part.kind === "drop") {
    const point = pose.places[part.at];
    draw([point, [0, 0, 0].with(part.axis, point[part.axis])]);
  }
  if (part.kind === "arrow") {
    const [tail, tip] = at(part.ends).map(show);
    const back = unit(sub(tail, tip));
    const [left, right] = [9, -9].map((side) => add(add(tip, back, 16), across(back), side));
    shapes.push({ points: [tail, tip, left, tip, right], ink: "Lit" });
  }
  if (part.kind === "angle") {
    const { vertex, rim } = wedge(at(part.corner), part.is_counterclockwise);
    draw([vertex, ...rim(34 / pose.scale)], true);
  }
  draw(lineOf(pose, part));
}

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
function drawn(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @type {(text: Piece[]) => (SVGElement | string)[]} */
function typeset(text) {
  return text.flatMap(({ italic, upright, subscript, superscript, root }) => {
    if (root) return ["√", drawn("tspan", { "text-decoration": "overline" }, ...typeset(root))];
    if (italic) return [drawn("tspan", { "font-style": "italic" }, italic)];
    const shift = subscript ? "-20%" : "35%";
    return [
      upright ??
        drawn(
          "tspan",
          { "font-size": `${100 * INDEX}%`, "baseline-shift": shift },
          subscript ?? superscript ?? "",
        ),
    ];
  });
}

/**
 * Shows a pose, with the last of its proof lines lit. A unit of the drawing is a pixel of the screen,
 * so that names and lines keep their size on any screen and at any zoom.
 * @type {(svg: Element, pose: Pose, pens: Pen[]) => void}
 */
export function drawFigure(svg, pose, pens) {
  const { stage, half } = pose;
  /** @type {Canvas} */
  const canvas = { pose, show: (point) => project(pose, point), shapes: [], dots: [], labels: [] };
  const items = pose.scene.items.filter((item) => item.stage <= stage);
  drawLines(canvas, items);
  drawMarks(canvas, items);
  for (const part of pose.scene.lit[stage - 1] ?? []) light(canvas, part);
  const labels = placed(canvas);

  const colours = Object.fromEntries(pens.map(({ ink, colour }) => [ink, `rgb(${colour})`]));
  const groups = pens.map(({ ink, name, width, dashes }) => {
    const shapes = canvas.shapes
      .filter((shape) => shape.ink === ink)
      .map(({ points, isFilled }) => {
        const list = points.map(([x, y]) => `${x.toFixed(2)},${(-y).toFixed(2)}`).join(" ");
        const fill = {
          fill: colours[ink],
          stroke: "none",
          "fill-opacity": ink === "Lit" ? 0.35 : 1,
        };
        return isFilled
          ? drawn("polygon", { points: list, ...fill })
          : drawn("polyline", { points: list });
      });
    const line = {
      stroke: colours[ink],
      "stroke-width": width,
      "stroke-dasharray": dashes.join(" ") || "none",
    };
    return drawn(
      "g",
      { class: name, fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round", ...line },
      ...shapes,
    );
  });
  const texts = labels.map(({ text, size, ink, centre: [x, y] }) =>
    drawn(
      "text",
      { x, y: 0.35 * size - y, "font-size": size, fill: colours[ink] },
      ...typeset(text),
    ),
  );
  const dots = canvas.dots.flatMap(({ at: [x, y], node, name, ink }) => {
    const handle = drawn("circle", { cx: x, cy: -y, r: 13, class: "handle" });
    const mark = drawn("circle", { cx: x, cy: -y, r: 2.6, fill: colours[ink], "data-name": name });
    return pose.free.includes(node) ? [mark, handle] : [mark];
  });
  svg.setAttribute("viewBox", `${-half[0]} ${-half[1]} ${2 * half[0]} ${2 * half[1]}`);
  svg.classList.toggle("partly-free", pose.free.length < pose.scene.handles.length);
  svg.classList.toggle("solid", pose.scene.is_solid);
  svg.replaceChildren(
    ...groups,
    drawn("g", { class: "labels", "font-family": FONTS }, ...texts),
    drawn("g", { class: "points" }, ...dots),
  );
}
