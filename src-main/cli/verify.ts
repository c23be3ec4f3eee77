import { MOST_CAMPAIGN_BYTES, readCampaignFile } from '../../src-shared/formats/campaign-file';
import { upgradeRecords } from '../../src-shared/log/upgrade';
import { refuse } from '../../src-shared/refusal';
import { counted } from '../../src-shared/text';
import { readText } from '../files';
import { aboutFile } from './about-file';

export function verify(file: string): Promise<void> {
  return aboutFile(file, async () => {
    const { records } = readCampaignFile(await readText(file, MOST_CAMPAIGN_BYTES));
    const known = upgradeRecords(records).records.length;
    if (known < records.length)
      refuse(`Record ${known + 1} is from a newer Retcon, and cannot be checked by this one.`);
    console.log(`${file}: ${counted(records.length, 'record')}, all sound.`);
  });
}
