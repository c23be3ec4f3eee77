import { contextBridge, ipcRenderer } from 'electron';
import type { CHANNELS, PlayersBridge } from '#shared/ipc/bridge';

// Spelled out, since a sandboxed preload cannot load a chunk that it shares with the other one.
const CHANNEL: typeof CHANNELS.displayMessage = 'display-message';

const bridge: PlayersBridge = {
  onMessage: (listener) => void ipcRenderer.on(CHANNEL, (_event, json: string) => listener(json)),
};

contextBridge.exposeInMainWorld('players', bridge);
