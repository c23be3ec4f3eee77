import { once } from 'node:events';
import type { MessagePortMain } from 'electron';
import type { Part } from '../../src-shared/formats/campaign-reader';
import { PAGE_RECORDS, pageOf } from '../../src-shared/log/pages';
import { PLAY_LANE } from '../../src-shared/play/step';
import { asRefused } from '../../src-shared/refusal';
import type { Piece } from '../../src-shared/transfer';
import { checkCampaignFile } from './check';

// A process of its own: schemas compile only where eval is allowed, and no file can take the app down with it.

const UTF8 = new TextEncoder();
const MOST_UNANSWERED = 16;
const MOST_PAGE_LENGTH = 2 ** 22;

type Line = Extract<Part, { json: string }>;

/** The record's JSON under another campaign, without writing it out again where that can be helped. */
function jsonAs(campaign: string, { record, json }: Line): string {
  const startFor = (id: string): string => `{"campaign":${JSON.stringify(id)},`;
  const start = startFor(record.campaign);
  return json.startsWith(start)
    ? startFor(campaign) + json.slice(start.length)
    : JSON.stringify({ ...record, campaign });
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
    const records = lines.map(({ record }) => record);
    const { text, ...page } = pageOf(
      records,
      PLAY_LANE,
      lines.map((line) => jsonAs(campaign, line)),
    );
    [lines, length] = [[], 0];
    await send({ kind: 'page', page, text: UTF8.encode(text), share });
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
