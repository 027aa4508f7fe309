// The data that `mod.rs` and `scene.rs` write into the page, and what the script makes of it.

export type Vector = number[];
export type Piece = {
  italic?: string;
  upright?: string;
  subscript?: string;
  superscript?: string;
  root?: Piece[];
};

export type Part =
  | { kind: "point"; at: number; name: string; text: Piece[] }
  | { kind: "segment"; ends: number[] }
  | { kind: "arrow"; ends: number[] }
  | { kind: "drop"; at: number; axis: number }
  | { kind: "circle" | "sphere"; centre: number; radius: number }
  | { kind: "arc"; corner: number[]; shade: "sector" | "segment" | null }
  | { kind: "region"; corners: number[] }
  | { kind: "round"; axis: number[]; radius: number; is_cone: boolean }
  | { kind: "right_angle"; corner: number[] }
  | {
      kind: "angle";
      corner: number[];
      arcs: number;
      is_counterclockwise: boolean;
      text: Piece[] | null;
    }
  | { kind: "ticks" | "arrows"; ends: number[]; count: number }
  | { kind: "length" | "head"; ends: number[]; text: Piece[] }
  | { kind: "curve"; branches: number[][][]; text: Piece[] | null }
  | { kind: "axes"; window: number[][]; names_origin: boolean };
export type Item = Part & { stage: number };

export interface Linkage {
  unknowns: number[];
  operations: [string, number, number, number | null][];
  equations: number[];
  inequalities: number[];
  points: number[][];
  numbers: number[];
}

export interface Scene {
  is_solid: boolean;
  places: Vector[];
  radii: number[];
  items: Item[];
  faces: number[][];
  lit: Part[][];
  near: number;
  upwards: Vector;
  view: Vector[];
  linkage: Linkage | null;
  handles: number[];
}

export interface Pen {
  ink: string;
  name: string;
  colour: number[];
  width: number;
  dashes: number[];
}

export interface Data {
  verdict: string | null;
  words: string;
  givens: string[][];
  goal: string;
  steps: {
    text: string;
    depth: number;
    verdict: string | null;
    remarks: string[];
    scene: number;
  }[];
  scenes: Scene[];
  pens: Pen[];
}

/** A scene as the reader has moved and turned it. */
export interface Pose {
  scene: Scene;
  places: Vector[];
  radii: number[];
  unknowns: number[];
  /** Right, up, and towards the eye. */
  view: Vector[];
  /** The points that may be dragged. */
  free: number[];
  /** How many proof lines are drawn. */
  stage: number;
  /** The point that a solid turns about, and where it is on the page. */
  pivot: Vector;
  shift: Vector;
  /** The pixels in a unit of length. */
  scale: number;
  /** Half the width and height of the page, whose middle is the origin. */
  half: Vector;
}

export interface Spot {
  centre: Vector;
  price: number;
  lines?: Vector[][];
}

export interface Label {
  text: Piece[];
  size: number;
  ink: string;
  /** The places where it may go, given half its width and height. */
  spots: (half: Vector) => Spot[];
}

/** What is drawn so far, in pixels with `y` upwards. */
export interface Canvas {
  pose: Pose;
  show: (point: Vector) => Vector;
  shapes: { points: Vector[]; ink: string; isFilled?: boolean }[];
  dots: { at: Vector; node: number; name: string; ink: string }[];
  labels: Label[];
}
