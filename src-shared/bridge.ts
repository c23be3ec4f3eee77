/** What the native menu can ask of the window. */
export type MenuCommand =
  | 'new-campaign'
  | 'campaigns'
  | 'import'
  | 'export'
  | 'undo'
  | 'redo'
  | 'command-bar'
  | 'search'
  | 'theme'
  | 'keys'
  | 'about';

export const FILE_KINDS = ['campaign', 'markdown', 'html', 'csv', 'png', 'uvtt', 'pdf'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

export type OpenedFile = { name: string; text: string } | { name: string; problem: string };

/** Null where the DM cancels. */
type Saved = { problem: string | null } | null;

/** All that the window may ask of the main process. */
export interface Bridge {
  onMenu(listener: (command: MenuCommand) => void): void;
  /** Null where the DM cancels. */
  openCampaignFile(): Promise<OpenedFile | null>;
  saveFile(kind: FileKind, suggestedName: string, content: string | Uint8Array): Promise<Saved>;
  /** Saves the window as it would be printed. */
  savePdf(suggestedName: string): Promise<Saved>;
}

export const CHANNELS = {
  menu: 'menu',
  openCampaignFile: 'open-campaign-file',
  saveFile: 'save-file',
  savePdf: 'save-pdf',
} as const;
