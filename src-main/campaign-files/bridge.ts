import { ipcRenderer, webUtils } from 'electron';
import { TRANSFER_CHANNELS as CHANNELS, type TransferBridge } from '#shared/ipc/transfer';

declare const window: { postMessage(message: string, origin: string, ports: unknown[]): void };

/** For the preload. A port cannot cross the context bridge, so it is posted to the page. */
export function transferBridge(): TransferBridge {
  ipcRenderer.on(CHANNELS.port, ({ ports }, campaign: string) => window.postMessage(campaign, '/', ports));
  return {
    choose: () => ipcRenderer.invoke(CHANNELS.choose),
    drop: (file) => ipcRenderer.invoke(CHANNELS.drop, webUtils.getPathForFile(file as File)),
    onWaiting: (listener) => void ipcRenderer.on(CHANNELS.waiting, () => listener()),
    readNext: (campaign) => ipcRenderer.invoke(CHANNELS.readNext, campaign),
    begin: (name, system) => ipcRenderer.invoke(CHANNELS.begin, name, system),
    write: (text) => ipcRenderer.invoke(CHANNELS.write, text),
    finish: (counts) => ipcRenderer.invoke(CHANNELS.finish, counts),
    abandon: () => ipcRenderer.invoke(CHANNELS.abandon),
  };
}
