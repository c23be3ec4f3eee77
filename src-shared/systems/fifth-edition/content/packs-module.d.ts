/** The build makes this module: see `build/packs.js`. */
declare module 'virtual:fifth-edition-packs' {
  const texts: { foes: string; spells: string };
  export default texts;
}
