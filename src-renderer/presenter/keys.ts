export const DISPLAY_KEYS = {
  open: '$mod+D',
  blank: '$mod+B',
  hold: '$mod+J',
  preview: '$mod+P',
  ping: '$mod+Shift+P',
} as const;
