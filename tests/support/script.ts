import { runScript } from '#shared/language/script';
import { Journal } from '#shared/log/journal';
import { reportOf } from '#shared/views/report';
import { seededRoller } from './seeded';

/** Runs a whole script as `retcon play` does. */
export const run = (script: string, roller = seededRoller(1)) =>
  runScript(script, new Journal({ campaign: 'test', now: () => 0 }), roller);

/** Runs a script that must not be refused. */
export function played(script: string, roller = seededRoller(1)) {
  const result = run(script, roller);
  if (result.kind === 'refusal') throw new Error(`Line ${result.line} was refused: ${result.text}`);
  return { ...result, report: reportOf(result.game.system, result.game.state) };
}
