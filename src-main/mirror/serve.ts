import { relative, sep } from 'node:path';
import { app, shell, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { CHANNELS } from '#shared/ipc/bridge';
import {
  BACKUP_REASONS,
  campaignIdSchema as id,
  entrySchema as entry,
  mirrorPositionSchema as place,
  recordRangeSchema,
  SHOWN_FOLDERS,
  type Mirror,
  type MirrorAnswer,
} from '#shared/ipc/mirror';
import { Refusal, refuse } from '#shared/util/refusal';
import { causeOf } from '../files';
import { handlerFor } from '../security';
import { MOST_LINE_BYTES } from './lines';
import { mirrorIn } from './mirror';

const hash = z.string().regex(/^[0-9a-f]{64}$/);
const text = z.string().max(MOST_LINE_BYTES);
const nothing = z.tuple([]);

const REQUESTS: { [Name in keyof Mirror]: z.ZodType<Parameters<Mirror[Name]>> } = {
  entries: nothing,
  keepEntry: z.tuple([entry]),
  tail: z.tuple([id]),
  append: z.tuple([entry, place, text.endsWith('}\n')]),
  read: z.tuple([id, z.int().min(0), place, place]),
  agrees: z.tuple([id, place, z.array(recordRangeSchema)]),
  isUnsalvaged: z.tuple([id]),
  setAside: z.tuple([id]),
  keepAside: z.tuple([id, text]),
  salvage: z.tuple([entry]),
  pictures: nothing,
  keepPicture: z.tuple([hash, text]),
  picture: z.tuple([hash]),
  checkPictures: nothing,
  backups: nothing,
  backUp: z.tuple([entry, z.enum(BACKUP_REASONS)]),
  restore: z.tuple([entry, z.int()]),
  checkWritable: nothing,
  showFolder: z.tuple([z.enum(SHOWN_FOLDERS)]),
};
const nameSchema = z.enum(Object.keys(REQUESTS) as (keyof Mirror)[]);

function causeWithFolder(error: NodeJS.ErrnoException): string {
  const [folder] = relative(app.getPath('userData'), error.path ?? app.getPath('userData')).split(sep);
  return folder ? `${causeOf(error)} See “${folder}” in Retcon’s data folder.` : causeOf(error);
}

async function show(folder: string): Promise<void> {
  if (await shell.openPath(folder)) refuse(`No file manager would open ${folder}.`);
}

export function serveMirror(window: BrowserWindow): void {
  const mirror = mirrorIn(app.getPath('userData'), show);
  handlerFor(window)(CHANNELS.mirror, z.tuple([nameSchema, z.unknown()]), (name, request) => {
    const answer = mirror[name] as (...request: unknown[]) => Promise<unknown>;
    return answer(...REQUESTS[name].parse(request)).then<MirrorAnswer, MirrorAnswer>(
      (value) => ({ value }),
      (error: Error) => ({ problem: error instanceof Refusal ? error.message : causeWithFolder(error) }),
    );
  });
}
