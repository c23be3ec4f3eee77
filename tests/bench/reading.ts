import { stringify } from 'yaml';
import { systemOf } from '#shared/systems/registry';
import { BELCH, BITE, lurkerText } from '../support/stat-blocks';
import { interleaved, timeEach, type Figure } from './measure';

const namesOf = (count: number) => Array.from({ length: count }, (_, at) => `Lurker No${at}`);
const recordOf = (name: string) => ({
  name,
  ac: 14,
  hp: 45,
  actions: [
    { name: 'Bite', desc: BITE },
    { name: 'Foul Belch (Recharge 5-6)', desc: BELCH },
  ],
});

const LAYOUTS: Record<string, (names: string[]) => string> = {
  text: (names) => names.map((name) => lurkerText(name)).join('\n'),
  JSON: (names) => JSON.stringify(names.map(recordOf)),
  YAML: (names) => stringify(names.map(recordOf)),
};

export async function readingFigures(): Promise<Figure[]> {
  const { content } = systemOf('5e');
  await content.load?.();
  return Object.entries(LAYOUTS).flatMap(([layout, write]): Figure[] => {
    function timerFor(count: number) {
      const text = write(namesOf(count));
      return () =>
        timeEach(1, () => {
          if (content.reader?.readText(text, () => undefined).foes.length !== count)
            throw new Error(`Not all of ${count} blocks of ${layout} were read.`);
        }) / 1000;
    }
    const { few, many } = interleaved(3, { few: timerFor(300), many: timerFor(3000) });
    const key = `read${layout}`;
    return [
      { key, label: `Reading 3,000 stat blocks as ${layout}`, value: many, unit: 'ms' },
      { key: `${key}Ratio`, label: '  against 300', value: many / few, unit: 'x', limit: 12 },
    ];
  });
}
