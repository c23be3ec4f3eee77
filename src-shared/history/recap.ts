import { uniq } from 'es-toolkit';
import { PLAY_FOLD, type Step } from '../engine/step';
import { isCauseKnown } from '../features/secrecy/enchantments';
import { dayAt, dayText } from '../model/calendar';
import { hasHp, isHero, isWithParty, type Side } from '../model/creature';
import { roundName } from '../model/fight';
import { findCreature, stageOf, type PlayState } from '../model/state';
import { logEntriesOf, overruledIn } from '../rules/facts';
import { healthWords } from '../rules/health-words';
import type { Command, Fact } from '../rules/registered';
import { isSeen, publicName } from '../rules/sight';
import type { HealthTerms } from '../rules/system/sheet';
import type { RuleSystem } from '../rules/system/system';
import { hindsightOf, type Hindsight } from '../views/hindsight';
import { playersLinesOf } from '../views/log';
import { publicRoundName } from '../views/turn';
import { isWithin, type Chapter } from './chapters';
import type { Chronicle } from './chronicle';
import { gistOf, headlineOf } from './outcome';
import { bookOf, type Precedent } from './rulings';
import type { StepRange } from './span';
import { storyOf, type StoryPart } from './story';

export type RecapAudience = 'dm' | 'players';

export interface Fighter {
  name: string;
  side: Side;
  /** Players get only what was done to the party, since the rest would add up to foes' hit points. */
  dealt: number | null;
  taken: number | null;
  /** Health, as the game counts it, at each of the fight's `marks`, or null while absent. Players get them for the party alone. */
  hp: (number | null)[] | null;
}

export interface FightRecap {
  number: number;
  /** Set in a game with a name or a count of its own for health. */
  health?: HealthTerms;
  /** The start, and then the end of each round. */
  marks: string[];
  fighters: Fighter[];
  parts: { title: string; lines: string[] }[];
}

export interface Recap {
  audience: RecapAudience;
  /** The days that it covers, in a campaign that has a calendar. */
  dates?: string;
  story: StoryPart[];
  fights: FightRecap[];
  rulings: Precedent[];
}

/** The commands that set the table up, which a recap leaves out. */
const SETUP_COMMANDS: readonly Command['type'][] = [
  'found',
  'diceHabit',
  'field',
  'clearField',
  'paint',
  'elevate',
  'build',
  'furnish',
  'erase',
  'place',
  'learn',
  'forget',
  'initiative',
  'together',
  'newFight',
  'pause',
  'resume',
  'void',
  'remind',
  'endReminder',
  'restock',
];

const isEvent = (fact: Fact): boolean =>
  fact.type !== 'told' || (fact.tone !== 'turn' && fact.tone !== 'round');

function dmLine(whole: Step): string {
  if (SETUP_COMMANDS.includes(whole.command.type)) return '';
  const step = { ...whole, facts: whole.facts.filter(isEvent) };
  const { amended } = step.command;
  const marks = [
    amended && (amended.how === 'amends' ? 'as amends' : 'amended'),
    overruledIn(step.facts).length > 0 && 'overruled',
  ].filter(Boolean);
  // Most steps' log entries stand by themselves, but an action's verdict needs the step's title before it.
  const isRolled = step.command.type !== 'next' && logEntriesOf(step.facts).some(({ verdict }) => verdict);
  const told = isRolled ? `${headlineOf(step)}: ${gistOf(step)}` : gistOf(step, '');
  return told && `${told}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`;
}

/** Cuts a step where a round begins in it, so that what closes one round is not counted in the next. */
function byRound(step: Step): Step[] {
  const cuts = step.facts.flatMap(({ type }, at) => (type === 'roundBegan' ? at : []));
  return [0, ...cuts].map((from, at) => ({
    ...step,
    command: at === 0 ? step.command : { type: 'next' },
    facts: step.facts.slice(from, cuts[at]),
  }));
}

class FightRecapper {
  readonly recap: FightRecap;
  readonly #fighters = new Map<string, Fighter>();
  #latest: PlayState | undefined;

  constructor(
    private readonly system: RuleSystem,
    private readonly audience: RecapAudience,
    private readonly hindsight: Hindsight,
    number: number,
  ) {
    this.recap = {
      number,
      ...(system.health && { health: system.health }),
      marks: [],
      fighters: [],
      parts: [],
    };
  }

  /** `isHidden` is true of every piece of a step that is kept from the players. */
  take(step: Step, before: PlayState, after: PlayState, isHidden: boolean): void {
    const { marks } = this.recap;
    // Just before a pause or a resumption, another fight is in focus.
    const isSameFight =
      before.fight.number === after.fight.number && !step.facts.some(({ type }) => type === 'tableResumed');
    const opensRound = isSameFight && before.fight.roundsBegun < after.fight.roundsBegun;
    const round = opensRound || stageOf(after) === 'fighting' ? after.fight.round : null;
    this.#latest = after;
    if (marks.length === 0 && round !== null) this.#mark('Start', isSameFight ? before : after);
    else if (opensRound) this.#close(before);
    else if (round === null && isSameFight) this.#close(before, after);
    if (marks.length > 0) this.#count(step, before, after, isHidden);

    // The recap opens on the story, so only what falls within a round is told again.
    if (isHidden || (step.command.type === 'story' && round === null)) return;
    const forDm = this.audience === 'dm';
    const line = forDm ? dmLine(step) : playersLinesOf(this.system, before, step, this.hindsight).join('. ');
    if (line === '') return;
    const title =
      round === null ? `${marks.length > 0 ? 'After' : 'Before'} the fight` : this.#roundName(after, round);
    if (this.recap.parts.at(-1)?.title !== title) this.recap.parts.push({ title, lines: [] });
    this.recap.parts.at(-1)?.lines.push(line);
  }

  /** A round that is still under way is marked only now, since a paused fight may go on with it. */
  finish(): FightRecap {
    if (this.#latest) this.#close(this.#latest);
    return this.recap;
  }

  /** Marks the end of the round that is under way, if one is. */
  #close(state: PlayState, outcome: PlayState = state): void {
    const { round } = state.fight;
    if (stageOf(state) === 'fighting' && round !== null) this.#mark(this.#roundName(state, round), outcome);
  }

  #roundName(state: PlayState, round: number): string {
    return this.audience === 'dm' ? roundName(round) : publicRoundName(this.hindsight.table(state), round);
  }

  #fighter(state: PlayState, id: string | null): Fighter | undefined {
    const creature = findCreature(state, id);
    const forDm = this.audience === 'dm';
    if (!creature || !(forDm || isSeen(state, this.hindsight.creature(creature)))) return undefined;
    const name = forDm ? creature.name : publicName(state, creature);
    const known = this.#fighters.get(creature.id);
    if (known) return Object.assign(known, { name, side: creature.side });
    const hp = forDm || isHero(creature) ? this.recap.marks.map(() => null) : null;
    const dealt = forDm || !isWithParty(creature) ? 0 : null;
    const taken = forDm || isHero(creature) ? 0 : null;
    const fighter: Fighter = { name, side: creature.side, dealt, taken, hp };
    this.#fighters.set(creature.id, fighter);
    this.recap.fighters.push(fighter);
    return fighter;
  }

  #mark(label: string, state: PlayState): void {
    const present = new Map(state.creatures.map((creature) => [this.#fighter(state, creature.id), creature]));
    for (const fighter of this.recap.fighters) {
      const creature = present.get(fighter);
      fighter.hp?.push(
        creature && hasHp(creature) && (this.audience === 'dm' || isHero(creature))
          ? healthWords(this.system).count(creature)
          : null,
      );
    }
    this.recap.marks.push(label);
  }

  /** Players see a hero's hit points fall whatever the cause, so a hidden blow counts as taken, and is nobody's. */
  #count(step: Step, before: PlayState, after: PlayState, isHidden: boolean): void {
    const forDm = this.audience === 'dm';
    const fighterOf = (id: string | null): Fighter | undefined =>
      this.#fighter(findCreature(after, id) ? after : before, id);
    const isKnown = (cause: string | undefined): boolean =>
      cause === undefined ||
      [before, after].some((state) => isCauseKnown(this.system, this.hindsight.table(state), cause));
    for (const fact of step.facts) {
      if (fact.type !== 'harmed') continue;
      if (!forDm && findCreature(before, fact.creature)?.side !== 'party') continue;
      const victim = fighterOf(fact.creature);
      if (!victim || victim.taken === null) continue;
      victim.taken += fact.amount;
      if (fact.by === fact.creature || isHidden || !(forDm || isKnown(fact.cause))) continue;
      const dealer = fighterOf(fact.by);
      if (dealer && dealer.dealt !== null) dealer.dealt += fact.amount;
    }
  }
}

/** The number that a fight had when it was paused, if the step resumes one. Format 1 gave it a new number from then on. */
function numberResumedBy({ facts }: Step, { elsewhere }: PlayState): number | undefined {
  const resumed = facts.find((fact) => fact.type === 'tableResumed');
  return resumed && resumed.round !== null
    ? elsewhere.find(({ id }) => id === resumed.id)?.fight.number
    : undefined;
}

export function recapOf(chronicle: Chronicle, scope: StepRange | Chapter, audience: RecapAudience): Recap {
  const { game } = chronicle;
  const hindsight = hindsightOf(game);
  const recappers = new Set<FightRecapper>();
  const byNumber = new Map<number, FightRecapper>();
  let state = game.stateAfter(Math.max(scope.from, game.first));
  const firstDay = dayAt(state.clock);
  for (const entry of chronicle.within(scope)) {
    if (!isWithin(scope, entry)) {
      state = PLAY_FOLD.apply(state, entry.step);
      continue;
    }
    const recapper =
      byNumber.get(numberResumedBy(entry.step, state) ?? entry.fight) ??
      new FightRecapper(game.system, audience, hindsight, entry.fight);
    recappers.add(recapper);
    byNumber.set(entry.fight, recapper);
    const isHidden = audience === 'players' && hindsight.isHiddenStep(entry.step, () => state);
    for (const piece of byRound(entry.step)) {
      const before = state;
      state = PLAY_FOLD.apply(state, piece);
      recapper.take(piece, before, state, isHidden);
    }
  }
  const fights = [...recappers].map((recapper) => recapper.finish());
  const { calendar } = state;
  const days = uniq([firstDay, dayAt(state.clock)]);
  const isRuling = ({ kind, entry }: Precedent): boolean => kind !== 'note' && isWithin(scope, entry);
  return {
    audience,
    ...(calendar && { dates: days.map((day) => dayText(calendar, day)).join(' to ') }),
    story: storyOf(chronicle, scope, audience),
    fights: fights.filter(({ parts, marks }) => parts.length + marks.length > 0),
    rulings: audience === 'dm' ? bookOf(chronicle).filter(isRuling).reverse() : [],
  };
}
