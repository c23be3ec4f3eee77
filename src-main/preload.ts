import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS, type Bridge, type MenuCommand } from '../src-shared/bridge';

const bridge: Bridge = {
  onMenu: (listener) =>
    void ipcRenderer.on(CHANNELS.menu, (_event, command: MenuCommand) => listener(command)),
  openCampaignFile: () => ipcRenderer.invoke(CHANNELS.openCampaignFile),
  saveFile: (kind, name, text) => ipcRenderer.invoke(CHANNELS.saveFile, kind, name, text),
};

contextBridge.exposeInMainWorld('retcon', bridge);
