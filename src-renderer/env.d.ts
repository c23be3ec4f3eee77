declare module 'virtual:game-icons' {
  const outlines: Record<string, string>;
  export default outlines;
}

interface Window {
  retcon: import('../src-shared/bridge').Bridge;
  /** In the players' window, which has no `retcon`. */
  players: import('../src-shared/bridge').PlayersBridge;
}
