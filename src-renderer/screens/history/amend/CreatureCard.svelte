<script lang="ts">
  import { itemsOf, itemText } from '#shared/features/inventory/kit';
  import { coinsOf, coinsText } from '#shared/features/inventory/purse';
  import { tileText } from '#shared/grid/geometry';
  import type { Creature } from '#shared/model/creature';
  import type { PlayState } from '#shared/model/state';
  import { ownActionsOf } from '#shared/rules/abilities';
  import { badgeTexts, conditionsOf, conditionText } from '#shared/rules/conditions';
  import { counterLabel, countersOf } from '#shared/rules/resources';
  import { sectionsOf } from '#shared/rules/sheet-sections';
  import { systemIn } from '#shared/rules/system/definable';
  import { getSession } from '../../../state/contexts';
  import HpBar from '../../../ui/HpBar.svelte';
  import Points from '../../../widgets/Points.svelte';
  import Portrait from '../../../widgets/Portrait.svelte';

  interface Props {
    label: string;
    creature: Creature | undefined;
    /** The version of the creature to compare with: as amended if this one is as played, and the reverse. */
    other: Creature | undefined;
    state: PlayState;
  }

  const { label, creature, other, state }: Props = $props();
  const session = getSession();
  const system = $derived(systemIn(session.system, state));

  const figuresOf = (of: Creature | undefined): string[] =>
    of
      ? [
          ...(of.at ? [`At ${tileText(of.at)}`] : []),
          ...badgeTexts(system, state, of),
          ...countersOf(of).map(({ name, left }) => `${counterLabel(name)}: ${left}`),
          ...itemsOf(of).map(itemText),
          `Purse: ${coinsText(coinsOf(system, of))}`,
          ...(of.hidden ? ['Hidden from players'] : []),
          ...sectionsOf(system, of, state.house).flatMap(({ figures }) =>
            figures.map((figure) => `${figure.label} ${figure.value}`),
          ),
          ...[...system.combat.actions, ...ownActionsOf(system, of)].flatMap((action) => {
            const standing = action.standing?.(of);
            return standing ? `${action.label}, ${standing}` : [];
          }),
        ]
      : [];
  const differing = $derived.by(() => {
    const theirs = figuresOf(other);
    return other ? [...new Set(figuresOf(creature))].filter((text) => !theirs.includes(text)) : [];
  });
</script>

<div class="card stack" role="group" aria-label="{(creature ?? other)?.name}, {label}">
  {#if creature}
    <p class="row">
      <span style:color="var(--{creature.side})"><Portrait {creature} size="24px" /></span>
      <strong class="grow clipped bold">{creature.name}</strong>
      <Points {creature} isNamed />
    </p>
    <HpBar hp={creature.hp} maxHp={creature.maxHp} />
    <p class="chips wrap">
      {#each conditionsOf(system, creature).filter(({ implied, effect }, place) => !implied && (place === 0 || effect)) as condition, place (place)}
        <span class={['chip', { grave: !condition.effect }]}>{conditionText(system, state, condition)}</span>
      {/each}
      {#each differing as text (text)}<span class="chip">{text}</span>{/each}
    </p>
  {:else}
    <p class="muted">Not at the table</p>
  {/if}
</div>

<style>
  .card {
    align-content: start;
    gap: 6px;
    height: 100%;
    padding: 10px 14px;
    pointer-events: none;
  }
  .chips {
    gap: 3px;
  }
  .grave {
    background: color-mix(in srgb, var(--line) 65%, var(--ground));
    color: var(--foes);
  }
</style>
