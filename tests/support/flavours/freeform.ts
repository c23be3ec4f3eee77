import type { Flavour } from './index';

export default {
  setup: 'set everyone damage=1d6',
  mustTell: [/^Surprise round/, / hits .* for /],
} satisfies Flavour;
