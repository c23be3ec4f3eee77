import { ipcRenderer, webUtils } from 'electron';
import { NOTEBOOK_CHANNELS as CHANNELS, type NotebookBridge } from '#shared/ipc/notebook';

/** For the preload. */
export const notebookBridge: NotebookBridge = {
  chooseFolder: () => ipcRenderer.invoke(CHANNELS.chooseFolder),
  dropFolder: (folder) => ipcRenderer.invoke(CHANNELS.dropFolder, webUtils.getPathForFile(folder as File)),
  read: (paths) => ipcRenderer.invoke(CHANNELS.read, paths),
  beginExport: (campaign, replace) => ipcRenderer.invoke(CHANNELS.beginExport, campaign, replace),
  write: (files) => ipcRenderer.invoke(CHANNELS.write, files),
  endExport: (isWhole) => ipcRenderer.invoke(CHANNELS.endExport, isWhole),
};
