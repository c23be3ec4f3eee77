/** Starts a fight, passes its turns and ends it, by the game's own round machine. */

import { readNumber } from '../../forms/fields';
import { roundName } from '../../model/fight';
import { findCreature, stageOf } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import { leaveEndedFight, markSurprise, requireOwnTurn, whyNotNow } from '../../rules/rounds/fight';
import { accepts, advance } from '../../rules/rounds/procedure';
import { isOut } from '../../rules/rounds/turns';
import { refuse } from '../../util/refusal';
import * as arg from '../../rules/commands/args';

const LAST_ROUND = 9999;

export const startFight = defineCommand({
  label: 'The start of the fight',
  args: {},
  verb: { example: 'start', help: 'Settles initiative and starts the fight.', filler: ['fight'] },
  beginsRounds: true,
  decide(ctx): void {
    leaveEndedFight(ctx);
    if (!accepts(ctx, { type: 'START' })) refuse(whyNotNow(ctx.state));
    if (ctx.state.creatures.every(isOut)) refuse('There is nobody to fight. Add a combatant first.');
    ctx.name('Start the fight');
    advance(ctx, { type: 'START' });
  },
});

export const nextTurn = defineCommand({
  label: 'The end of a turn',
  args: {
    to: arg.optional(arg.creature('The turn goes to', { blank: 'the next in order', tucked: 'whileEmpty' })),
  },
  verb: { example: 'next', help: 'Ends this turn. With a name, that creature goes next.' },
  beginsRounds: true,
  decide(ctx, command): void {
    if (!accepts(ctx, { type: 'END_TURN' })) refuse(whyNotNow(ctx.state));
    requireOwnTurn(ctx, command);
    const active = findCreature(ctx.state, ctx.state.fight.active);
    if (command.to === undefined) {
      const { beat } = ctx.state.fight;
      if (!active) ctx.name(`Go on from ${ctx.system.round.phaseIn?.(ctx.state) ?? 'the pause'}`);
      else ctx.name(beat ? `Go on from ${active.name}: ${beat}` : `End ${active.name}’s turn`);
    } else {
      const next = ctx.creature(command.to);
      if (isOut(next)) refuse(`${next.name} is out of the fight.`);
      ctx.name(`Give ${next.name} the turn`);
      if (ctx.system.round.giveTurn) ctx.system.round.giveTurn(ctx, next);
      else ctx.emit({ type: 'cutInNamed', creature: next.id });
    }
    advance(ctx, { type: 'END_TURN' });
  },
});

export const renumberRound = defineCommand({
  label: 'Another number for the round',
  args: { round: arg.text('Round') },
  verb: { example: 'round 3', help: 'Renumbers this round.' },
  decide(ctx, command): void {
    if (stageOf(ctx.state) !== 'fighting') refuse(whyNotNow(ctx.state));
    if (ctx.state.fight.round === 0) refuse('The surprise round has no number. Play on to round 1 first.');
    const round = readNumber('The round', command.round, 1, LAST_ROUND);
    ctx.announce(`This is now ${roundName(round).toLowerCase()}`);
    ctx.emit({ type: 'roundRenumbered', round });
  },
});

export const endFight = defineCommand({
  label: 'The end of the fight',
  args: {},
  verb: { example: 'end', help: 'Ends the fight.', filler: ['fight'] },
  decide(ctx): void {
    if (!accepts(ctx, { type: 'END_FIGHT' })) refuse(whyNotNow(ctx.state));
    ctx.name('End the fight');
    advance(ctx, { type: 'END_FIGHT' });
  },
});

export const newFight = defineCommand({
  label: 'Setting up the next fight',
  args: {},
  verb: { example: 'new', help: 'Clears the foes away and sets up the next fight.', filler: ['fight'] },
  decide(ctx): void {
    if (!accepts(ctx, { type: 'NEW_FIGHT' })) refuse('End this fight before you set up the next.');
    ctx.name('Set up the next fight');
    advance(ctx, { type: 'NEW_FIGHT' });
  },
});

export const surprise = defineCommand({
  label: 'Surprise',
  args: { targets: arg.creatures(), surprised: arg.toggle('Surprised', { initial: () => true }) },
  insertable: ({ system }) => !!system.round.surprise,
  setsUp: true,
  decide: (ctx, command): void => markSurprise(ctx, command),
});
