import { isCampaignFile } from '#shared/formats/campaign-file';
import { checkShareSize, readShareFile, readShareHeader, SHARE_EXTENSION } from '#shared/formats/share-file';
import type { ShareKind } from '#shared/prep/sharing/bundle';
import { unpack, type Arrival } from '#shared/prep/sharing/unpacking';
import { Refusal, refuse } from '#shared/util/refusal';
import { counted } from '#shared/util/text';
import type { Session } from '../../state/session.svelte';
import { causeOf } from '../../storage/database';
import { storePictures } from '../../storage/pictures.svelte';

const HEADER_BYTES = 4096;

/** A campaign counts too, so that a screen which takes other files as well can say where it belongs. */
export const isRetconFile = ({ name }: File): boolean =>
  isCampaignFile(name) || name.toLowerCase().endsWith(`.${SHARE_EXTENSION}`);

const textOf = (blob: Blob): Promise<string> =>
  blob.text().catch(() => refuse('It could not be opened. Is it a folder?'));

export type ImportPhase =
  | { kind: 'working'; doing: string; done: number }
  | { kind: 'refused'; reason: string }
  | ({ kind: 'arrived'; leftOut: string[] } & Arrival);

/** The import of one shared file. The campaign is written to once, at the very end. */
export class Receiving {
  stage: ImportPhase = $state.raw({ kind: 'working', doing: 'Reading', done: 0 });
  #isCancelled = false;

  constructor(
    private readonly session: Session,
    private readonly kind: ShareKind,
  ) {}

  async take(file: File): Promise<void> {
    try {
      await this.#import(file);
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      this.stage = {
        kind: 'refused',
        reason: await causeOf(error),
      };
    }
  }

  cancel(): void {
    this.#isCancelled = true;
  }

  async #import(file: File): Promise<void> {
    const { kind, session } = this;
    readShareHeader(await textOf(file.slice(0, HEADER_BYTES)), kind);
    checkShareSize(file.size);
    const text = await textOf(file);
    await this.#show('Checking', 0.2);
    const shared = readShareFile(text, { kind, system: session.system, house: session.state.house });
    const pictures = Object.entries(shared.pictures);
    for (const [place, [hash, url]] of pictures.entries()) {
      this.stage = {
        kind: 'working',
        doing: `Storing picture ${place + 1} of ${pictures.length}`,
        done: 0.4 + (0.5 * place) / pictures.length,
      };
      if (!this.#isCancelled) await storePictures({ [hash]: url });
    }
    await this.#show('Adding it to the campaign', 0.9);
    const problem = session.prep.change((campaign) => {
      const arrival = unpack(campaign, shared);
      if (arrival.isNew && pictures.length > 0) arrival.arrived.push(counted(pictures.length, 'picture'));
      this.stage = { kind: 'arrived', ...arrival, leftOut: shared.leftOut };
    });
    if (problem !== null) refuse(problem);
  }

  /** Shows progress, and yields so that the window can paint and the DM can cancel. */
  async #show(doing: string, done: number): Promise<void> {
    this.stage = { kind: 'working', doing, done };
    await new Promise((resolve) => setTimeout(resolve, 20));
    if (this.#isCancelled) refuse('It was cancelled.');
  }
}
