import { parseArgs } from 'node:util';
import { refuse } from '#shared/util/refusal';

const OPTIONS = {
  json: { type: 'boolean' },
  players: { type: 'boolean' },
  save: { type: 'string' },
  fights: { type: 'string' },
  seed: { type: 'string' },
  tiles: { type: 'string' },
  windows: { type: 'boolean' },
  uncropped: { type: 'boolean' },
  as: { type: 'string' },
  system: { type: 'string' },
  encoding: { type: 'string' },
  separator: { type: 'string' },
  sheet: { type: 'string' },
  data: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

type Arguments = ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>>;
export type Options = Arguments['values'];

export function readArguments(): Arguments {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    return refuse(`${(error as Error).message.split(/\.\s/)[0]}. See retcon --help.`);
  }
}
