import { once } from 'node:events';
import type { MessagePortMain } from 'electron';
import { sumBy } from 'es-toolkit';
import { PLAY_LANE } from '#shared/engine/step';
import type { Piece } from '#shared/ipc/transfer';
import { frameOf, PAGE_RECORDS, type EncodedPage } from '#shared/log/pages';
import { asRefused } from '#shared/util/refusal';
import { NEWLINE } from '../line-splitter';
import { checkCampaignFile, type Checked } from './check';

// The import checker is a process of its own: schemas compile only where eval is allowed, and no file can crash the
// app.

const MOST_UNANSWERED = 16;
const MOST_PAGE_LENGTH = 2 ** 22;

type Line = Extract<Checked, { json: string }>;

const startFor = (campaign: string): string => `{"campaign":${JSON.stringify(campaign)},`;

/** These records as a page of another campaign. It reuses the file's bytes, since stringifying is slow. */
function pageAs(campaign: string, lines: readonly Line[]): EncodedPage {
  const records = lines.map(({ record }) => (record.lane === PLAY_LANE ? record : { ...record, campaign }));
  const theirs = startFor(lines[0]?.record.campaign ?? '');
  const ours = Buffer.from(startFor(campaign));
  const skipped = Buffer.byteLength(theirs);
  const ends = lines.map(({ record, json, bytes }) =>
    bytes && json.startsWith(theirs)
      ? bytes.subarray(skipped)
      : Buffer.from(JSON.stringify({ ...record, campaign: undefined }).slice(1)),
  );
  const bytes = new Uint8Array(sumBy(ends, (end) => ours.length + end.length + 1));
  let at = 0;
  for (const end of ends) {
    bytes.set(ours, at);
    bytes.set(end, at + ours.length);
    at += ours.length + end.length;
    bytes[at++] = NEWLINE;
  }
  return { ...frameOf(records, PLAY_LANE), bytes };
}

async function sendPieces(path: string, campaign: string, port: MessagePortMain): Promise<void> {
  let unanswered = 0;
  port.on('message', () => unanswered--);
  async function send(piece: Piece): Promise<void> {
    while (unanswered >= MOST_UNANSWERED) await once(port, 'message');
    unanswered++;
    port.postMessage(piece);
    // A picture can be a hundred times the size of a page.
    while (piece.kind === 'picture' && unanswered > 0) await once(port, 'message');
  }

  let lines: Line[] = [];
  let length = 0;
  async function sendPage(share: number): Promise<void> {
    if (lines.length === 0) return;
    const page = pageAs(campaign, lines);
    lines = [];
    length = 0;
    await send({ kind: 'page', page, share });
  }

  try {
    const contents = await checkCampaignFile(path, async (parts, share) => {
      for (const part of parts) {
        if ('picture' in part) await send({ kind: 'picture', ...part, share });
        else if (lines.push(part) === PAGE_RECORDS || (length += part.json.length) > MOST_PAGE_LENGTH)
          await sendPage(share);
      }
    });
    await sendPage(1);
    await send({ kind: 'end', ...contents });
  } catch (error) {
    await send({ kind: 'refusal', problem: asRefused(error).reason });
  }
}

process.parentPort.once('message', ({ data, ports: [port] }) => {
  const { path, campaign } = data as { path: string; campaign: string };
  if (!port) return;
  port.on('close', () => process.exit());
  port.start();
  sendPieces(path, campaign, port).catch((error: unknown) => {
    console.error(error);
    process.exit(1);
  });
});
