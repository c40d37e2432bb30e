// Writes a model as `scene::read_model` reads it: the fields of engine/scene/model.hpp, in order.
import { VertexLayout } from "../engine/layouts.gen.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface ModelNode {
  name: string;
  parent: number;
  /** Translation, rotation and scale: ten numbers. */
  rest: number[];
}

export interface Link {
  node: number;
  /** Three axes and an origin: twelve numbers. */
  unbind: number[];
}

export interface Morph {
  node: number;
  vertices: Uint32Array;
  /** Three numbers a vertex. */
  shifts: Float32Array;
}

const COVERAGES = ["opaque", "cut_out", "blended", "added"] as const;
export type Coverage = (typeof COVERAGES)[number];

export interface Surface {
  node: number;
  /** Laid out as `VertexLayout`. */
  vertices: Float32Array;
  indices: Uint32Array;
  picture: number;
  coverage: Coverage;
  twoSided: boolean;
  morphs: Morph[];
}

export const CHANNELS = ["translation", "rotation", "scale"];

export interface Keys {
  stepped: boolean;
  times: Float32Array;
  values: Float32Array;
}

export interface Track extends Keys {
  node: number;
  /** Into `CHANNELS`. */
  channel: number;
}

export interface Model {
  nodes: ModelNode[];
  links: Link[];
  surfaces: Surface[];
  clips: { name: string; tracks: Track[] }[];
}

const LONGEST_NAME = 200;

export function writePacket({ nodes, links, surfaces, clips }: Model): Bytes {
  const pieces: ArrayBufferView[] = [];
  const integer = (value: number): unknown => pieces.push(Int32Array.of(value));
  const counted = (values: ArrayBufferView & { length: number }, width = 1): void => {
    pieces.push(Int32Array.of(values.length / width), values);
  };
  const text = (words: string): void =>
    counted(new TextEncoder().encode(words.slice(0, LONGEST_NAME)));
  const list = <T>(items: T[], write: (item: T) => void): void => {
    integer(items.length);
    items.forEach(write);
  };

  list(nodes, ({ name, parent, rest }) => {
    text(name);
    pieces.push(Int32Array.of(parent), new Float32Array(rest));
  });
  list(links, ({ node, unbind }) => pieces.push(Int32Array.of(node), new Float32Array(unbind)));
  list(surfaces, ({ node, vertices, indices, picture, coverage, twoSided, morphs }) => {
    integer(node);
    counted(vertices, VertexLayout.words);
    counted(indices);
    pieces.push(Uint8Array.of(picture, COVERAGES.indexOf(coverage), Number(twoSided)));
    list(morphs, (morph) => {
      integer(morph.node);
      counted(morph.vertices);
      counted(morph.shifts, 3);
    });
  });
  list(clips, ({ name, tracks }) => {
    text(name);
    list(tracks, ({ node, channel, stepped, times, values }) => {
      pieces.push(Int32Array.of(node), Uint8Array.of(channel, Number(stepped)));
      counted(times);
      counted(values);
    });
  });

  const packet = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.byteLength, 0));
  let at = 0;
  for (const { buffer, byteOffset, byteLength } of pieces) {
    packet.set(new Uint8Array(buffer, byteOffset, byteLength), at);
    at += byteLength;
  }
  return packet;
}
