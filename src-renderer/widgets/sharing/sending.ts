import { sum } from 'es-toolkit';
import { checkShareSize, writeShareFile } from '#shared/formats/share-file';
import type { Campaign } from '#shared/prep/binder';
import { picturesOf, type Bundle } from '#shared/prep/sharing/bundle';
import { asRefused, refuse } from '#shared/util/refusal';
import { allOf, counted } from '#shared/util/text';
import type { Notices } from '../../state/notices.svelte';
import type { Prep } from '../../state/prep.svelte';
import { loadPictures } from '../../storage/pictures.svelte';

function noticeOf({ kind, name, contents }: Bundle, pictures: number): string {
  const counts: [number, string][] = [
    [kind === 'dungeon' ? contents.encounters.length : 0, 'encounter'],
    [contents.foes.length, 'foe'],
    [contents.designs.length, 'design'],
    [contents.parcels.length, 'parcel'],
    [pictures, 'picture'],
  ];
  const held = allOf(counts.filter(([count]) => count > 0).map((each) => counted(...each)));
  return `Saved ${name} for another DM${held && `, with ${held}`}.`;
}

async function save(bundle: Bundle): Promise<string | null> {
  const pictures = await loadPictures(picturesOf(bundle.contents));
  const urls = Object.values(pictures);
  // The size is also checked before packing, since pictures far past the limit could not be joined into one text.
  checkShareSize(sum(urls.map(({ length }) => length)));
  const bytes = new TextEncoder().encode(writeShareFile({ ...bundle, pictures }));
  checkShareSize(bytes.length);
  const saved = await window.retcon.saveFile('share', bundle.name, bytes);
  return saved && (saved.problem ? refuse(saved.problem) : noticeOf(bundle, urls.length));
}

/** Asks where to save the result of `pack`, and reports the outcome. */
export async function share(
  { campaign }: Prep,
  notices: Notices,
  pack: (campaign: Campaign) => Bundle,
): Promise<void> {
  try {
    notices.say(await save(pack(campaign)));
  } catch (error) {
    notices.say(`Nothing was saved. ${asRefused(error).reason}`);
  }
}
