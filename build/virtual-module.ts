import type { Plugin } from 'vite';

/** Lets the source import a value that is computed at build time, as `virtual:NAME`. */
export function virtualModule(name: string, compute: () => unknown): Plugin {
  const resolved = `\0virtual:${name}`;
  return {
    name,
    resolveId: (id) => (id === `virtual:${name}` ? resolved : null),
    load: async (id) => (id === resolved ? `export default ${JSON.stringify(await compute())};` : null),
  };
}
