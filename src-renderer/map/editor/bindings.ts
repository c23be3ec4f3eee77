import { ANY_DIGIT } from '#shared/util/keystroke';
import { bind, isTextField, type Binding } from '../../ui/keys';
import type { MapEditor } from './map-editor.svelte';
import { TOOLS, type ToolName } from './tools';

export const KEYS = {
  shelf: 'B',
  export: 'Shift+E',
  addLevel: 'Shift+N',
  fit: 'F',
  zoomIn: ']',
  zoomOut: '[',
  copy: '$mod+C',
  cut: '$mod+X',
  paste: '$mod+V',
  erase: 'Delete',
} as const;

export const ZOOM_STEP = 1.25;
const PAN_PIXELS = 80;
export const ARROWS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

export function editorBindings(
  mapEditor: MapEditor,
  tools: readonly ToolName[] = Object.keys(TOOLS) as ToolName[],
): Binding[] {
  const { camera } = mapEditor;
  // While a text field has the focus, the clipboard shortcuts belong to its text.
  if (isTextField(document.activeElement) || document.activeElement instanceof HTMLSelectElement)
    return [bind('Escape', 'Leave the field', ({ target }) => (target as HTMLElement).blur())];

  function turn(by: number): void {
    const { levels } = mapEditor.dungeon;
    const next = levels[levels.indexOf(mapEditor.level) + by];
    if (next) mapEditor.show(next.id);
  }

  return [
    ...tools.map((name) => bind(TOOLS[name].keys, TOOLS[name].label, () => mapEditor.selectTool(name))),
    bind(ANY_DIGIT, 'The tool’s option', ({ key }) => {
      mapEditor.option = mapEditor.options[(Number(key) + 9) % 10]?.value ?? mapEditor.option;
    }),
    bind('Escape', 'Let go, or put the tool down', () => mapEditor.escape()),
    bind([KEYS.erase, 'Backspace'], 'Erase what is selected', () => mapEditor.erase()),
    ...(getSelection()?.type === 'Range' ? [] : [bind(KEYS.copy, 'Copy', () => mapEditor.copy())]),
    bind(KEYS.cut, 'Cut', () => (mapEditor.copy(), mapEditor.erase())),
    bind(KEYS.paste, 'Paste', () => mapEditor.paste()),
    bind(Object.keys(ARROWS), 'Move what is selected, or the view', ({ key }) => {
      const by = ARROWS[key as keyof typeof ARROWS];
      if (mapEditor.clip) mapEditor.move(by);
      else camera.pan(-by.x * PAN_PIXELS, -by.y * PAN_PIXELS);
    }),
    ...(mapEditor.dungeon.levels.length > 1
      ? [
          bind('PageUp', 'The level before', () => turn(-1)),
          bind('PageDown', 'The next level', () => turn(1)),
        ]
      : []),
    bind(KEYS.fit, 'Fit the map', () => camera.fit()),
    bind(KEYS.zoomIn, 'Zoom in', () => camera.zoom(ZOOM_STEP)),
    bind(KEYS.zoomOut, 'Zoom out', () => camera.zoom(1 / ZOOM_STEP)),
  ];
}
