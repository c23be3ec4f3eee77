/** The round as the Table shows it: the track of segments, badges, and arrows on the field. */
import { upperFirst } from 'es-toolkit';
import { centreOf, squareAt, type Tile } from '../../grid/geometry';
import { isWithParty } from '../../model/creature';
import { findCreature, inTurnOrder, stageOf, type PlayState } from '../../model/state';
import { isOut, stillToCome } from '../../rules/rounds/turns';
import type { Badge, BadgeIcon, Figure, Track } from '../../rules/system/presentation';
import { counted, formatNumber, namesOf } from '../../util/text';
import { UNLOADED } from './attack';
import { HELD_ACTION, SEGMENT_ZERO } from './combat-options';
import { combatStateOf, wayAhead } from './combat-state';
import { engagedWith } from './engagement';
import { gearWarningsOf } from './fighting-style';
import { precedence } from './initiative';
import { planText } from './phased-actions';
import { nextDue } from './segment-zero';
import type { Fighter, Sheet } from './sheet';

const SEGMENTS_ALWAYS_SHOWN = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
const FIRST = Infinity;
const LAST = -Infinity;
const ARROW_LENGTH = 3;
const PLAN_NAMES = {
  engage: 'Engage',
  charge: 'Charge',
  disengage: 'Disengage',
  flee: 'Flee',
  cast: 'Spell',
  task: 'Task',
};

function onwardLabel(state: PlayState<Sheet>): string | undefined {
  const { beat, active } = state.fight;
  const fighter = findCreature(state, active);
  if (beat === HELD_ACTION) return 'End held action';
  if (beat === SEGMENT_ZERO && fighter && combatStateOf(fighter).plan) return 'Resolve it';
  const isLast = stillToCome(state).every((id) => isOut(findCreature(state, id)));
  return isLast ? (nextDue(state) ? 'To segment 0' : 'Next round') : undefined;
}

export function track(state: PlayState<Sheet>): Track | undefined {
  if (stageOf(state) !== 'fighting') return undefined;
  const { initiative, called, beat } = state.fight;
  const fighters = inTurnOrder(state).filter((each) => !isOut(each));
  // A total of 0 or less still comes before segment 0, which is kept for phased actions.
  const segmentOf = (fighter: Fighter): number => {
    const rank = precedence(fighter);
    const total = initiative[fighter.id] ?? 0;
    return rank > 0 ? FIRST : rank < 0 || total < 1 ? LAST : total;
  };
  const counting = beat === SEGMENT_ZERO ? undefined : findCreature(state, called.at(-1) ?? null);
  const segments = [...new Set([...SEGMENTS_ALWAYS_SHOWN, ...fighters.map(segmentOf)])].sort((a, b) => b - a);
  return {
    title: 'Segments',
    onward: onwardLabel(state),
    cells: [
      ...segments.map((segment) => ({
        label: segment === FIRST ? 'First' : segment === LAST ? 'Last' : formatNumber(segment),
        creatures: fighters.filter((each) => segmentOf(each) === segment).map(({ id }) => id),
        current: counting !== undefined && segmentOf(counting) === segment,
      })),
      {
        label: '0',
        help: 'Phased actions end here.',
        creatures: fighters.filter((each) => combatStateOf(each).plan?.rounds === 1).map(({ id }) => id),
        current: beat === SEGMENT_ZERO,
      },
    ],
  };
}

export function badges(state: PlayState<Sheet>, fighter: Fighter): Badge[] {
  const { plan, arms, ground, holding, observing, split, surprise, roundsLost, next, rank } =
    combatStateOf(fighter);
  const foes = engagedWith(state, fighter);
  const texts: [BadgeIcon, string | false | 0 | undefined][] = [
    ['surprise', surprise && `${upperFirst(surprise)} surprise`],
    ['wait', roundsLost && `Loses ${counted(roundsLost, 'round')}`],
    ['wait', (rank === 'last' || next?.last) && 'Goes last'],
    ['dice', (rank === 'natural 10' || rank === 'natural 1') && upperFirst(rank)],
    [
      'plan',
      plan && `${upperFirst(planText(state, plan))}${plan.rounds > 1 ? `, ${plan.rounds} rounds` : ''}`,
    ],
    ['guard', arms === 'parrying' && (ground === undefined ? 'Parrying' : 'Holding its ground')],
    ['guard', next?.parry && 'Will parry'],
    ['command', next?.commands !== undefined && 'Will give commands'],
    ['watch', holding ? (observing ? 'Overwatch' : 'Holding') : observing && 'Observing'],
    ['wait', split && !arms && state.fight.active !== fighter.id && 'Attacks held'],
    ['melee', foes.length > 0 && `Engaged: ${namesOf(foes)}`],
    ['ammunition', fighter.counters[UNLOADED] && 'Unloaded'],
  ];
  const gear = gearWarningsOf(fighter.sheet);
  return [
    ...(fighter.life === 'up' ? texts : []).flatMap(([icon, text]) => (text ? { text, icon } : [])),
    ...(gear.length > 0
      ? [{ text: 'Gear does not fit', icon: 'warning', help: gear.join('. ') } as const]
      : []),
  ];
}

export function figures(state: PlayState<Sheet>): Figure[] {
  return state.creatures.flatMap((fighter): Figure[] => {
    const { at, size, side } = fighter;
    if (!at) return [];
    const { plan } = combatStateOf(fighter);
    const way = plan ? wayAhead(at, plan, ARROW_LENGTH) : [];
    const centre = (tile: Tile): ReturnType<typeof centreOf> => centreOf(squareAt(tile, size));
    const links = (isWithParty(fighter) ? engagedWith(state, fighter) : []).flatMap((foe): Figure[] =>
      foe.at ? [{ kind: 'link', from: centre(at), to: centreOf(squareAt(foe.at, foe.size)) }] : [],
    );
    if (!plan || way.length === 0) return links;
    return [
      { kind: 'arrow', side, label: PLAN_NAMES[plan.kind], points: [at, ...way].map(centre) },
      ...links,
    ];
  });
}
