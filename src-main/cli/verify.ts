import { refuse } from '#shared/util/refusal';
import { counted } from '#shared/util/text';
import { checkCampaignFile } from '../campaign-files/check';
import { aboutFile } from './files';

export function verify(file: string): Promise<void> {
  return aboutFile(file, async () => {
    const { records, firstNewer } = await checkCampaignFile(file);
    if (firstNewer !== null)
      refuse(`Record ${firstNewer} is from a newer Retcon, and cannot be checked by this one.`);
    console.log(`${file}: ${counted(records, 'record')}, all sound.`);
  });
}
