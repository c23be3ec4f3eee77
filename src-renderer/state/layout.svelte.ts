import { z } from 'zod';
import { Remembered } from '../ui/remembered.svelte';

export const SIDE_TABS = { block: 'Stat block', log: 'Log', room: 'Room', notes: 'Notes' } as const;
export type SideTab = keyof typeof SIDE_TABS;

/** In pixels. */
export const PANEL_WIDTHS = { order: { least: 196, most: 420 }, side: { least: 270, most: 640 } } as const;
export type PanelName = keyof typeof PANEL_WIDTHS;

/** A panel without a width of its own takes its share of the window's. */
const panelSchema = z.object({ width: z.number().nullable(), folded: z.boolean() });

const layoutSchema = z.object({
  order: panelSchema,
  side: panelSchema,
  tab: z.enum(['block', 'log', 'room', 'notes']),
  /** The stat block lists every figure of the sheet, and not only those for a fight. */
  wholeSheet: z.boolean(),
});
type Values = z.infer<typeof layoutSchema>;

/** How the DM has arranged the Table's panels. */
class Layout extends Remembered<Values> {
  constructor() {
    const panel = { width: null, folded: false };
    super('table-layout', layoutSchema, { order: panel, side: panel, tab: 'block', wholeSheet: false });
  }

  resize(panel: PanelName, width: number | null): void {
    this.set({ [panel]: { width, folded: false } });
  }

  toggleFold(panel: PanelName): void {
    const { width, folded } = this.values[panel];
    this.set({ [panel]: { width, folded: !folded } });
  }

  /** Brings a tab of the side panel up, and unfolds the panel if need be. */
  show(tab: SideTab): void {
    this.set({ tab, side: { ...this.values.side, folded: false } });
  }
}

export const layout = new Layout();
