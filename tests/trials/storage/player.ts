import { Game } from '#shared/engine/game';
import type { Step } from '#shared/engine/step';
import { Journal } from '#shared/log/journal';
import { PAGE_RECORDS } from '#shared/log/pages';
import type { LogRecord } from '#shared/log/records';
import type { Chance } from '#shared/prep/chance';
import { logEntriesOf, titleOf } from '#shared/rules/facts';
import { systemOf } from '#shared/systems/registry';
import { Table, tableOf } from '../../support/table';

const SYSTEM = 'craftsmen';

export const openingTable = () =>
  tableOf(SYSTEM, 'add Maren party hp=900000 init=12\nadd Ogre foes hp=900000 init=9\nstart\ndamage Ogre 1');
const OPENING_STEPS = openingTable().game.steps.length;

export const tableFrom = (records: readonly string[]) =>
  new Table(
    new Game(
      systemOf(SYSTEM),
      new Journal({ campaign: 'trial', stored: records.map((each) => JSON.parse(each)), now: () => 0 }),
    ),
  );

/** A record without its time and campaign, which alone differ between the app's play and a model's. */
export function gistOf(record: LogRecord) {
  if (record.kind !== 'commit') return `${record.seq} ${record.kind} ${record.target}`;
  const steps = (record.steps as Step[]).map(({ id, facts }) => [id, titleOf(facts), logEntriesOf(facts)]);
  return `${record.seq} keep ${record.keep} ${JSON.stringify(steps)}`;
}

const MOVES = ['step', 'undo', 'amendment'] as const;
type Move = (typeof MOVES)[number];

/** Plays a line that makes one record and rolls nothing, so that the model knows what the app must store. */
export function playMove(table: Table, chance: Chance, move: Move = chance.pick(['step', 'step', ...MOVES])) {
  const { steps, redoTitle } = table.game;
  const amount = chance.within([1, 9]);
  const blow = steps.findLastIndex(({ command }) => command.type === 'damage') + 1;
  let line = chance.pick([
    `damage Ogre ${amount}`,
    `damage Maren ${amount}`,
    'next',
    `note Mark ${table.records.length}`,
  ]);
  if (move === 'undo' && steps.length > OPENING_STEPS)
    line = redoTitle && chance.percent(30) ? 'redo' : 'undo';
  if (move === 'amendment')
    line = `amend ${blow} damage Ogre ${10 + (table.records.length % 50)} because Mark ${table.records.length}`;
  table.play(line);
  return line;
}

/** Undoes and redoes, which is quick, until the next record will be the last of a page. */
export function playToEndOfPage(table: Table) {
  const lines = [];
  while ((table.records.length + 1) % PAGE_RECORDS !== 0) {
    lines.push(table.game.redoTitle ? 'redo' : 'undo');
    table.play(lines.at(-1)!);
  }
  return lines;
}

export interface Action {
  line: string;
  /** Milliseconds until the next, or null to wait for “Saved”. */
  pause: number | null;
}

/**
 * Runs in the window, and works its controls faster than a driver outside could. It logs "playing N" just before
 * action N, and "saved N" whenever the top bar says “Saved” with N actions played.
 */
export async function playInWindow(actions: Action[]) {
  const status = () => document.querySelector('[data-testid=save-status]')?.textContent;
  const sleep = (ms: number) => new Promise((done) => setTimeout(done, ms));
  const button = (start: string) =>
    [...document.querySelectorAll('button')].find((each) =>
      each.textContent.trim().toLowerCase().startsWith(start),
    )!;
  let played = 0;
  const report = () => status() === 'Saved' && console.log(`saved ${played}`);
  new MutationObserver(report).observe(document.querySelector('header')!, {
    subtree: true,
    characterData: true,
    childList: true,
  });

  async function typeIn(line: string) {
    button('command').click();
    await sleep(0);
    const input = document.querySelector<HTMLInputElement>('input[aria-label=Command]')!;
    input.value = line;
    input.dispatchEvent(new Event('input', { bubbles: true }));
    await sleep(0);
    return () => input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
  }

  for (const { line, pause } of actions) {
    const send = ['undo', 'redo'].includes(line) ? () => button(`${line}:`).click() : await typeIn(line);
    console.log(`playing ${played + 1}`);
    send();
    played++;
    await sleep(pause ?? 0);
    report();
    while (pause === null && status() !== 'Saved') await sleep(2);
  }
}
