import { contextBridge, ipcRenderer, webFrame } from 'electron';
import { CHANNELS, type Bridge, type DisplayStatus, type MenuCommand } from '#shared/ipc/bridge';
import { transferBridge } from './campaign-files/bridge';
import { notebookBridge } from './notebook/bridge';

const bridge: Bridge = {
  onMenu: (listener) =>
    void ipcRenderer.on(CHANNELS.menu, (_event, command: MenuCommand) => listener(command)),
  beforeClose: (save) =>
    void ipcRenderer.on(
      CHANNELS.closing,
      () => void save().finally(() => ipcRenderer.send(CHANNELS.readyToClose)),
    ),
  transfer: transferBridge(),
  notebook: notebookBridge,
  saveFile: (kind, name, content) => ipcRenderer.invoke(CHANNELS.saveFile, kind, name, content),
  savePdf: (name) => ipcRenderer.invoke(CHANNELS.savePdf, name),
  toggleDisplay: () => ipcRenderer.invoke(CHANNELS.toggleDisplay),
  moveDisplay: (place) => ipcRenderer.invoke(CHANNELS.moveDisplay, place),
  onDisplayStatus: (listener) =>
    void ipcRenderer.on(CHANNELS.displayStatus, (_event, status: DisplayStatus) => listener(status)),
  sendToDisplay: (opening, json) => ipcRenderer.invoke(CHANNELS.sendToDisplay, opening, json),
  askMirror: (name, request) => ipcRenderer.invoke(CHANNELS.mirror, name, request),
  releaseMemory: () => webFrame.clearCache(),
};

contextBridge.exposeInMainWorld('retcon', bridge);
