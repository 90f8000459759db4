// What a graph holds: nodes that stand for real things, and labelled edges between them.
import { z } from 'zod';
import { addressToHex } from '../query/addresses';
import '../kit/zod-config';

export const MAX_NODES = 1000;
export const MAX_EDGES = 3000;
export const MAX_LABEL_LENGTH = 300;
export const MAX_EDGE_LABEL_LENGTH = 60;
export const MAX_ENTITY_ID_LENGTH = 1000;

export const NODE_TYPES = [
  'DEVICE',
  'USER',
  'PROCESS',
  'FILE',
  'ADDRESS',
  'DOMAIN',
  'ALERT',
] as const;
export type NodeType = (typeof NODE_TYPES)[number];

export const SHA256 = /^[\da-f]{64}$/i;

const IS_ENTITY_ID: Record<NodeType, (id: string) => boolean> = {
  DEVICE: (id) => /^[1-9]\d{0,14}$/.test(id),
  USER: () => true,
  PROCESS: (id) => !/\s/.test(id),
  FILE: (id) => SHA256.test(id) || /[\\/]/.test(id),
  ADDRESS: (id) => addressToHex(id) !== undefined,
  DOMAIN: (id) => !/[\s\\/:]/.test(id),
  ALERT: (id) => !/\s/.test(id),
};

export const entity = z.object({
  type: z.enum(NODE_TYPES),
  /** A device's or alert's id, a process's GUID, a SHA-256 or path, or else the name itself. */
  entity_id: z.string().min(1).max(MAX_ENTITY_ID_LENGTH),
});

export type Entity = z.output<typeof entity>;

export function isWellFormed({ type, entity_id: id }: Entity): boolean {
  return id !== '' && id.length <= MAX_ENTITY_ID_LENGTH && IS_ENTITY_ID[type](id);
}

export const namedEntity = entity.extend({
  label: z.string().min(1).max(MAX_LABEL_LENGTH),
  /** What tells it from others of its name, such as a process's device. */
  caption: z.string().max(MAX_LABEL_LENGTH).optional(),
  /** An alert's. */
  severity: z.int().min(1).max(10).optional(),
});

export const elementHash = z.string().regex(/^[\da-f]{16}$/, 'Expected 16 hexadecimal digits');

const coordinate = z.number().min(-1e6).max(1e6);
export const point = z.object({ x: coordinate, y: coordinate });

export const nodeDisplay = z.object({ point });
export const edgeDisplay = z.object({ highlighted: z.boolean() });

export const nodeDraft = namedEntity.extend({ display_properties: nodeDisplay });
export const graphNode = nodeDraft.extend({ node_hash: elementHash });

export const edgeDraft = z.object({
  /** Each is a `node_hash`. */
  source: elementHash,
  target: elementHash,
  label: z.string().trim().min(1).max(MAX_EDGE_LABEL_LENGTH),
  display_properties: edgeDisplay.optional(),
});
export const graphEdge = edgeDraft.extend({
  edge_hash: elementHash,
  display_properties: edgeDisplay,
});

export const graphContent = z.object({
  nodes: z.record(elementHash, graphNode),
  edges: z.record(elementHash, graphEdge),
});

export type NamedEntity = z.output<typeof namedEntity>;
export type Point = z.output<typeof point>;
export type GraphNode = z.output<typeof graphNode>;
export type EdgeDraft = z.output<typeof edgeDraft>;
export type GraphEdge = z.output<typeof graphEdge>;
export type GraphContent = z.output<typeof graphContent>;

export const NO_CONTENT: GraphContent = { nodes: {}, edges: {} };

/** A thing has the same hash whoever adds it, so two editors never add it twice. */
export function nodeHashOf({ type, entity_id }: Entity): string {
  return hashOf(`${type}:${entity_id.toLowerCase()}`);
}

export function edgeHashOf({ source, target, label }: EdgeDraft): string {
  return hashOf(`${source}:${target}:${label.toLowerCase()}`);
}

/** 64-bit FNV-1a of the UTF-8 bytes: an optimistic edit cannot wait for the browser's own digests. */
export function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, '0');
}
