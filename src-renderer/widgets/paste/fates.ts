import type { Planned } from '#shared/prep/pasting/plan';

export const FATES: Record<Planned['fate'], string> = {
  new: 'New',
  replaces: 'Replaces the one here',
  'left out': 'Left out',
  repeated: 'A later block has its name',
  bad: 'Has a fault',
};

export const playedText = ({ played }: Planned): string =>
  Object.entries(played)
    .flatMap(([mark, count]) => (count > 0 ? `${count} ${mark}` : []))
    .join(', ');
