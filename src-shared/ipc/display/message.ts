import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import type { ItemCard } from '../../features/spoils/cards';
import type { SeenMap } from '../../views/map';
import type { PlayersView } from '../../views/view';

export const MOST_MESSAGE_LENGTH = 64 * 2 ** 20;
export const LONGEST_TEXT = 20_000;

const keySchema = z.string().max(64);
const isRecord = (value: unknown): boolean => typeof value === 'object' && value !== null;

/** A players' view whose map, and the picture under that, are named by their keys. */
const tableSchema = z.strictObject({
  view: z.custom<Omit<PlayersView, 'map'>>(isRecord),
  map: keySchema.nullable(),
  underlay: keySchema.nullable(),
});
export type Table = z.infer<typeof tableSchema>;

const tableScreenSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('table'), table: tableSchema, banner: z.string().nullable() }),
  z.strictObject({ kind: z.literal('ruling'), before: tableSchema, after: tableSchema }),
]);
export type TableScreen = z.infer<typeof tableScreenSchema>;

const exhibitSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('picture'), picture: keySchema, title: z.string() }),
  /** `pictures` are the hashes by which the text names them. */
  z.strictObject({ kind: z.literal('text'), text: z.string(), pictures: z.array(keySchema).optional() }),
  z.strictObject({
    kind: z.literal('person'),
    name: z.string(),
    look: z.string(),
    picture: keySchema.nullable(),
  }),
  /** A pin's place is in percent of the picture. */
  z.strictObject({
    kind: z.literal('region'),
    title: z.string(),
    picture: keySchema,
    pins: z.array(z.strictObject({ name: z.string(), x: z.number(), y: z.number() })),
  }),
  z.strictObject({ kind: z.literal('card'), card: z.custom<ItemCard>(isRecord) }),
  z.strictObject({ kind: z.literal('ruler'), inch: z.number().positive() }),
]);
/** Something that the DM has chosen to show, over all else. */
export type Exhibit = z.infer<typeof exhibitSchema>;

const pointSchema = z.strictObject({ x: z.number(), y: z.number() });

const frameSchema = z.strictObject({
  stage: tableScreenSchema.nullable(),
  exhibit: exhibitSchema.nullable(),
  /** The part of the map to show, in tiles. Without one it is all shown. */
  viewport: pointSchema.extend({ w: z.number(), h: z.number() }).nullable(),
  /** Pixels to the inch, where a tile is to be one. */
  inch: z.number().positive().nullable(),
  ping: pointSchema.extend({ number: z.int() }).nullable(),
});
export type Frame = z.infer<typeof frameSchema>;

/** A map or a picture is null where the last message had it too. Any that the message does not name is forgotten. */
export const messageSchema = z.strictObject({
  frame: frameSchema,
  maps: z.record(keySchema, z.custom<SeenMap>(isRecord).nullable()),
  pictures: z.record(keySchema, z.string().startsWith('data:image/').nullable()),
});
export type DisplayMessage = z.infer<typeof messageSchema>;

/** All that the players' window knows. */
export interface Showing {
  frame: Frame;
  maps: Record<string, SeenMap>;
  pictures: Record<string, string>;
}

export const BLANK: Showing = {
  frame: { stage: null, exhibit: null, viewport: null, inch: null, ping: null },
  maps: {},
  pictures: {},
};

type ByKey<Value> = Record<string, Value>;

const onlyNew = <Value>(had: ByKey<Value>, has: ByKey<Value>): ByKey<Value | null> =>
  mapValues(has, (value, key) => (key in had ? null : value));

const filledIn = <Value>(had: ByKey<Value>, told: ByKey<Value | null>): ByKey<Value> =>
  Object.fromEntries(
    Object.entries(told).flatMap(([key, value]) => {
      const known = value ?? had[key];
      return known === undefined ? [] : [[key, known]];
    }),
  );

export const messageFor = (last: Showing, { frame, maps, pictures }: Showing): DisplayMessage => ({
  frame,
  maps: onlyNew(last.maps, maps),
  pictures: onlyNew(last.pictures, pictures),
});

export const received = (last: Showing, { frame, maps, pictures }: DisplayMessage): Showing => ({
  frame,
  maps: filledIn(last.maps, maps),
  pictures: filledIn(last.pictures, pictures),
});
