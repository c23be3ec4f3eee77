import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS, type Bridge, type MenuCommand } from '../src-shared/bridge';

const bridge: Bridge = {
  onMenu: (listener) =>
    void ipcRenderer.on(CHANNELS.menu, (_event, command: MenuCommand) => listener(command)),
  openCampaignFile: () => ipcRenderer.invoke(CHANNELS.openCampaignFile),
  saveFile: (kind, name, content) => ipcRenderer.invoke(CHANNELS.saveFile, kind, name, content),
  savePdf: (name) => ipcRenderer.invoke(CHANNELS.savePdf, name),
};

contextBridge.exposeInMainWorld('retcon', bridge);
