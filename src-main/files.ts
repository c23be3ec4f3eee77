import { readFile, stat } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { refuse } from '#shared/util/refusal';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'It is a folder.',
  EACCES: 'You do not have permission.',
  EPERM: 'You do not have permission.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your share of the disk is full.',
  ENOTDIR: 'A file stands where a folder should be.',
  EEXIST: 'A file stands where a folder should be.',
};

export const causeOf = ({ code, message }: NodeJS.ErrnoException): string => CAUSES[code ?? ''] ?? message;

export function refuseWithCause(error: NodeJS.ErrnoException): never {
  return refuse(causeOf(error));
}

export async function readBytes(path: string, mostBytes: number): Promise<Uint8Array> {
  const { size } = await stat(path).catch(refuseWithCause);
  if (size > mostBytes) refuse(`It is larger than ${mostBytes / 2 ** 20} MB, the most that Retcon reads.`);
  return readFile(path).catch(refuseWithCause);
}

export const readText = async (path: string, mostBytes: number): Promise<string> =>
  new TextDecoder().decode(await readBytes(path, mostBytes));

export const writeWhole = (path: string, content: string | Uint8Array): Promise<void> =>
  writeFileAtomic(path, Buffer.from(content)).catch(refuseWithCause);
