/**
 * The messages between the main process and the two windows. This folder holds their types and schemas, for both ends.
 */

import type { DisplayTarget, Monitor, Whereabouts } from './display/placement';
import type { Mirror, MirrorAnswer } from './mirror';
import type { NotebookBridge } from './notebook';
import type { TransferBridge } from './transfer';

export type DisplayCommand = 'display' | 'display-blank' | 'display-hold' | 'display-preview';

/** The commands that the native menu can send to the window. */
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
  | 'tour'
  | 'about'
  | DisplayCommand;

export const FILE_KINDS = [
  'campaign',
  'share',
  'game',
  'markdown',
  'html',
  'csv',
  'png',
  'uvtt',
  'pdf',
] as const;
export type FileKind = (typeof FILE_KINDS)[number];

/** Null where the DM cancels. */
type Saved = { problem: string | null } | null;

export interface DisplayStatus {
  at: Whereabouts;
  /** Rises whenever the players' page loads, which it does blank and knowing nothing. */
  opening: number;
  /** The displays that it could fill. */
  others: Monitor[];
  /** Its page and the whole of its display, in CSS pixels, while it is open. */
  sizes: Record<'page' | 'monitor', { width: number; height: number }> | null;
}

/** All that the players' window has: it can listen, and cannot ask. */
export interface PlayersBridge {
  onMessage(listener: (json: string) => void): void;
}

/** All that the window may ask of the main process. */
export interface Bridge {
  onMenu(listener: (command: MenuCommand) => void): void;
  /** The window stays open until `save` has ended. */
  beforeClose(save: () => Promise<void>): void;
  transfer: TransferBridge;
  notebook: NotebookBridge;
  saveFile(kind: FileKind, suggestedName: string, content: string | Uint8Array): Promise<Saved>;
  /** Saves the window as it would be printed. */
  savePdf(suggestedName: string): Promise<Saved>;
  /** Opens the player display or closes it. */
  toggleDisplay(): Promise<void>;
  moveDisplay(place: DisplayTarget): Promise<void>;
  onDisplayStatus(listener: (status: DisplayStatus) => void): void;
  /** Sends a `DisplayMessage`. A message that was meant for an earlier opening is dropped. */
  sendToDisplay(opening: number, json: string): Promise<void>;
  askMirror(name: keyof Mirror, request: unknown[]): Promise<MirrorAnswer>;
  /** Asks Chromium to give back the memory that the window no longer uses, which it would otherwise do only when idle. */
  releaseMemory(): void;
}

/** The query with which the window is loaded again. */
export const AFTER_A_CRASH = { resume: '?crashed', shelf: '?crashed-again' } as const;

export const CHANNELS = {
  menu: 'menu',
  closing: 'closing',
  readyToClose: 'ready-to-close',
  saveFile: 'save-file',
  savePdf: 'save-pdf',
  toggleDisplay: 'toggle-display',
  moveDisplay: 'move-display',
  displayStatus: 'display-status',
  sendToDisplay: 'send-to-display',
  displayMessage: 'display-message',
  mirror: 'mirror',
} as const;
