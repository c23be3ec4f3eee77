import type { Tile } from '../../../grid/geometry';
import type { Level } from '../../../model/dungeon';
import { pieceOfScenery } from '../../../rules/scenery';
import { nth, type Chance } from '../../chance';
import { raised, withField, withGround } from '../digging';
import type { NewId } from '../dungeons';
import { PATTERNS } from './arrangements';
import type { Site } from './site';
import type { Feature } from './theme';

const NUMBERS = 'A Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve'.split(' ');
const BRAZIER_RANGE = 4;
/** Ground on fewer tiles than this is not worth a sentence, or a place on the map. */
const LEAST_PATCH = 3;
/** Of a room's floor, the share that scenery leaves for a fight. */
const OPEN_SHARE = 0.4;

export interface PlacedFeature {
  feature: Feature;
  tiles: Tile[];
  sentence: string;
}

/** Places as much of a feature as fits. The sentence describes only what was placed. */
export function place(site: Site, feature: Feature, chance: Chance): PlacedFeature | null {
  const { tiles: candidates, where } = PATTERNS[feature.arranged];
  const isThing = 'thing' in feature;
  const blocks = isThing || feature.ground === 'chasm' || feature.ground === 'ledge';
  const spare = Math.floor(site.free.length - site.tiles.length * OPEN_SHARE);
  const wanted = Math.min(chance.within(feature.count), Math.max(spare, isThing ? 1 : 0));
  const tiles: Tile[] = [];
  for (const tile of candidates(site, chance))
    if (tiles.length < wanted && (blocks ? site.block(tile) : site.take(tile))) tiles.push(tile);
  if (tiles.length < (isThing ? 1 : LEAST_PATCH)) return null;
  const sentence = feature.says
    .replace('{N}', nth(NUMBERS, tiles.length - 1))
    .replace('{where}', where(site, tiles))
    .replace(/\{([^|}]*)\|([^}]*)\}/g, tiles.length === 1 ? '$1' : '$2');
  return { feature, tiles, sentence };
}

export function withFeature(level: Level, { feature, tiles }: PlacedFeature, newId: NewId): Level {
  if ('ground' in feature)
    return feature.ground === 'ledge' ? raised(level, tiles, 1) : withGround(level, tiles, feature.ground);
  const lit = feature.thing === 'brazier' ? tiles : [];
  const pieces = tiles.map((at) => pieceOfScenery(newId(), feature.thing, at));
  const lights = lit.map(({ x, y }) => ({ id: newId(), x: x + 0.5, y: y + 0.5, range: BRAZIER_RANGE }));
  const furnished = withField(level, { scenery: [...level.field.scenery, ...pieces] });
  return { ...furnished, lights: [...level.lights, ...lights] };
}
