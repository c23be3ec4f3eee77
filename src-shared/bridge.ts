/** What the native menu can ask of the window. */
export type MenuCommand =
  | 'new-campaign'
  | 'campaigns'
  | 'import'
  | 'export'
  | 'undo'
  | 'redo'
  | 'command-bar'
  | 'theme'
  | 'keys'
  | 'about';

export const FILE_KINDS = ['campaign', 'markdown', 'html'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

export type OpenedFile = { name: string; text: string } | { name: string; problem: string };

/** All that the window may ask of the main process. */
export interface Bridge {
  onMenu(listener: (command: MenuCommand) => void): void;
  /** Null where the DM cancels. */
  openCampaignFile(): Promise<OpenedFile | null>;
  saveFile(kind: FileKind, suggestedName: string, text: string): Promise<{ problem: string | null } | null>;
}

export const CHANNELS = {
  menu: 'menu',
  openCampaignFile: 'open-campaign-file',
  saveFile: 'save-file',
} as const;
