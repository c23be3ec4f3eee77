<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Creature } from '#shared/model/creature';
  import type { Figure } from '#shared/rules/system/presentation';
  import { getCamera } from '../../../map/camera.svelte';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Icon from '../../../ui/Icon.svelte';
  import { stableList } from '../../../ui/stable-list';
  import { lettersFor } from '../controls/letters';
  import { TokenStates } from '../controls/token-states.svelte';
  import Plates from './Plates.svelte';
  import { coveredAmong, labelFontFor, type Label } from './token-labels';
  import Token from './Token.svelte';

  const { figures }: { figures: readonly Figure[] } = $props();
  const session = getSession();
  const table = getTableUi();
  const camera = getCamera();
  const states = new TokenStates();

  const creatures = $derived(session.state.creatures.filter(({ at }) => at));
  const covered = $derived(coveredAmong(creatures, session.state.fight.active));
  const facings = $derived(
    new Map(figures.flatMap((each) => (each.kind === 'facing' ? [[each.creature, each.direction]] : []))),
  );
  const stable = stableList<ComponentProps<typeof Token> & { key: string }>();
  const tokens = $derived(
    stable(
      creatures.map((creature) => ({
        key: creature.id,
        creature,
        tile: camera.tile,
        facing: facings.get(creature.id),
        covered: covered.has(creature.id),
        active: states.isActive(creature),
        pressed: states.isSelected(creature),
        ringed: states.isRinged(creature),
      })),
    ),
  );

  const labelled = $derived(creatures.filter(({ id }) => !covered.has(id)));
  const letters = $derived(lettersFor(session.state.creatures));
  const isAiming = $derived(table.aim?.lettered === true);

  function labelOf(creature: Creature): Label {
    const { id, at, size } = creature;
    return { key: id, x: at?.x ?? 0, y: at?.y ?? 0, size, name: states.shortName(creature) };
  }

  const names = $derived(labelled.filter(({ life }) => life !== 'dead').map(labelOf));
  const keys = $derived(
    labelled.map((each) => ({ ...labelOf(each), letter: letters.get(each.id), odds: states.odds(each) })),
  );
</script>

<div style:--tile="{camera.tile}px" style:--label="{labelFontFor(camera.tile)}px">
  {#each session.state.looseItems as { id, name, at } (id)}
    {#if at}<span class="item" title={name} style:--x={at.x} style:--y={at.y}>
        <Icon name="weapon" size="60%" />
      </span>{/if}
  {/each}
  <div class="tokens">
    {#each tokens as token (token.key)}
      {const { creature, tile, facing, covered, active, pressed, ringed } = $derived(token)}
      <Token {creature} {tile} {facing} {covered} {active} {pressed} {ringed} />
    {/each}
  </div>
  <Plates labels={names} tile={camera.tile} shown={!isAiming} />
  <Plates labels={keys} tile={camera.tile} shown={isAiming} />
</div>

<style>
  .tokens {
    position: absolute;
    z-index: 2;
  }
  .item {
    position: absolute;
    top: calc(var(--y) * var(--tile));
    left: calc(var(--x) * var(--tile));
    display: grid;
    place-items: center;
    width: var(--tile);
    aspect-ratio: 1;
    color: var(--floor-ink);
  }
</style>
