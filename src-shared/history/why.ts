import { uniq, upperFirst } from 'es-toolkit';
import type { Game } from '../engine/game';
import type { Step } from '../engine/step';
import { tileText } from '../grid/geometry';
import { hasHp, type Creature } from '../model/creature';
import { findCreature, type PlayState } from '../model/state';
import { conditionsOf, conditionText, findStatus } from '../rules/conditions';
import { healthWords } from '../rules/health-words';
import { sectionsOf } from '../rules/sheet-sections';
import { systemIn } from '../rules/system/definable';
import type { RuleSystem } from '../rules/system/system';
import { hpWhy } from '../rules/traits';
import { passagesBack } from '../views/passages';

const MOST_CAUSES = 40;
const LONGEST_LOOK_BACK = 5000;

/** Something about a creature of which one can ask "why?". */
export interface Topic {
  key: string;
  label: string;
  /** How the rules work it out, where they do. */
  rule?: string;
  read(creature: Creature, state: PlayState): string | undefined;
  /** Whether nothing that happened before this bears on it. */
  isFresh?(creature: Creature): boolean;
}

export const HP_TOPIC = 'hp';
export const conditionTopic = (name: string): string => `condition ${name}`;
export const figureTopic = (section: string, label: string): string => `figure ${section} ${label}`;

const isWhole = ({ hp, maxHp, tempHp, life }: Creature): boolean =>
  hp >= maxHp && tempHp === 0 && life === 'up';

const healthTopic = (system: RuleSystem): Topic => ({
  key: HP_TOPIC,
  label: healthWords(system).name,
  read: (creature) => healthWords(system).fraction(creature, creature.tempHp),
  isFresh: isWhole,
});

function conditionTopics(system: RuleSystem, creature: Creature): Topic[] {
  return uniq(conditionsOf(system, creature).map(({ name }) => name)).map((name) => {
    const status = findStatus(system.combat.statuses, name);
    const topic = { key: conditionTopic(name), label: upperFirst(name), rule: status?.help };
    // A status that follows from hit points is explained by every change to them, and not only by the last.
    if (status?.derived) return { ...healthTopic(system), ...topic };
    return {
      ...topic,
      read: (then, state) =>
        conditionsOf(systemIn(system, state), then)
          .flatMap((each) => (each.name === name ? conditionText(systemIn(system, state), state, each) : []))
          .join('; ') || undefined,
    };
  });
}

function figureTopics(system: RuleSystem, creature: Creature, { house }: PlayState): Topic[] {
  return sectionsOf(system, creature, house).flatMap(({ title, figures }, section) =>
    figures.map(({ label, why }): Topic => ({
      key: figureTopic(title, label),
      label: `${title}: ${label}`,
      rule: why,
      read(then, state) {
        const sections = sectionsOf(systemIn(system, state), then, state.house);
        // A game that the DM defines may have had other sections then.
        const same = system.definable ? sections.find((each) => each.title === title) : sections[section];
        return same?.figures.find((each) => each.label === label)?.value;
      },
    })),
  );
}

export function topicsFor(rules: RuleSystem, state: PlayState, creature: Creature): Topic[] {
  const system = systemIn(rules, state);
  const initiativeOf: Topic['read'] = ({ id }, { fight }) => fight.initiative[id]?.toString();
  const topics: Topic[] = [
    ...(hasHp(creature)
      ? [
          {
            ...healthTopic(system),
            ...(system.definable && system.sheet.maxHpWhy && { rule: hpWhy(system, creature) }),
          },
        ]
      : []),
    ...conditionTopics(system, creature),
    { key: 'initiative', label: 'Initiative', read: initiativeOf },
    { key: 'place', label: 'Place on the field', read: ({ at }) => (at ? tileText(at) : undefined) },
    ...figureTopics(system, creature, state),
  ];
  return topics.filter((topic) => topic.read(creature, state) !== undefined);
}

interface Cause {
  step: Step;
  index: number;
  /** The topic's value once the step was done. */
  reading: string;
}

export interface Explanation {
  /** The latest first. */
  causes: Cause[];
  /** False where it stopped short of the beginning. */
  whole: boolean;
}

/** The steps that made a creature's number or condition what it was after `count` steps. */
export function explain(game: Game, count: number, id: string, topic: Topic): Explanation {
  const causes: Cause[] = [];
  const readingIn = (state: PlayState): string | undefined => {
    const creature = findCreature(state, id);
    return creature && topic.read(creature, state);
  };
  let reading = readingIn(game.stateAfter(count));
  for (const { step, index, before } of passagesBack(game, count, LONGEST_LOOK_BACK)) {
    const earlier = readingIn(before);
    if (reading === undefined || earlier === reading) continue;
    if (causes.length === MOST_CAUSES) break;
    causes.push({ step, index, reading });
    const then = findCreature(before, id);
    if (!then || earlier === undefined || topic.isFresh?.(then)) return { causes, whole: true };
    reading = earlier;
  }
  return { causes, whole: false };
}
