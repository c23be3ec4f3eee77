import { SYSTEMS, USUAL_SYSTEM } from '#shared/systems/registry';

export const HELP = `Retcon, a workstation for Dungeon Masters

Usage:
  retcon [--data FOLDER]   Open the app, with its campaigns in FOLDER if given
  retcon FILE.retcon       Open the app, and import that campaign
  retcon play FILE         Play a script and print how the table stands
      --json                 Print it as JSON
      --players              Print only what the players may know
      --save FILE            Also write a campaign file that the app can import
  retcon forecast FILE     Play a script, then play out its fight many times and print how it goes
      --fights 1000          How many times
      --seed 1               The same seed gives the same figures
      --json                 Print it as JSON
  retcon import FILE       Read a map, foes, spells, a roll table, a game or a folder of notes, and say what would come in
      --json                 Print it as JSON
      --as KIND              What the file holds, where that is not plain: foes, spells, table or notes
      --system ID            The game to read it for (5e for stat blocks and spells, or else ${USUAL_SYSTEM.id})
      --encoding NAME        Of text that is not in UTF-8 or windows-1252, such as windows-1251
      --separator NAME       Between a foe's cells: comma, semicolon, tab or bar
      --sheet NAME           The sheet of a workbook that holds the foes
      --tiles 30x20          How many tiles a plain picture spans
      --windows              Read Universal VTT portals that are not closed as windows
      --uncropped            Keep what lies outside a Universal VTT picture
  retcon verify FILE       Rebuild a campaign file, or name its first bad record
  retcon --help            Show this
  retcon --version         Show the version

A script holds one command a line, and starts by naming its game (${SYSTEMS.map(({ id }) => id).join(', ')}):

  campaign craftsmen
  add Maren party str=6 con=4 armor=C weapon=1d10,strong,two-handed
  add 2 Goblin foes hp=9
  init Maren 12
  start
  attack Maren "Goblin 1" dice 4,4,2

A refused line ends the run with its number and the reason, and exit status 1.
docs/manual/commands.md lists every command.`;
