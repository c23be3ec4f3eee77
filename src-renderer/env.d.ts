declare module 'virtual:fold-version' {
  const hash: string;
  export default hash;
}

declare module 'virtual:game-icons' {
  const outlines: Record<string, string>;
  export default outlines;
}

interface Window {
  retcon: import('#shared/ipc/bridge').Bridge;
  /** In the players' window, which has no `retcon`. */
  players: import('#shared/ipc/bridge').PlayersBridge;
}
