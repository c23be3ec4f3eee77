<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import type { Table } from '#shared/ipc/display/message';
  import { healthWords } from '#shared/rules/health-words';
  import type { SeenCreature } from '#shared/views/view';
  import TokenFace from './TokenFace.svelte';

  /** A creature in a list: a row beside the map, or an upright card where there is none. */
  interface Props {
    creature: SeenCreature;
    view: Table['view'];
    pictures: Record<string, string>;
    upright?: boolean;
    tight?: boolean;
  }

  const { creature, view, pictures, upright = false, tight = false }: Props = $props();
  const { name, health, hp, maxHp = 0, tempHp } = $derived(creature);
  const words = $derived(healthWords(view));
  const temp = $derived(tempHp ? ` +${tempHp}` : '');
  const unit = $derived(view.health ? ` ${words.short}` : '');
  const isActive = $derived(view.fighting && name === view.active);
  const isNext = $derived(view.fighting && name === view.next);
  const conditions = $derived([
    ...(creature.surprise ? [creature.surprise] : []),
    ...creature.conditions.filter((each) => hp !== undefined || each !== health),
  ]);
</script>

<li class={['creature', health, { upright, tight, isNext }]} aria-current={isActive}>
  <span class="token"><TokenFace {creature} {pictures} /></span>
  <div class="words">
    <p class="line">
      <strong class="clipped">{name}</strong>
      {#if hp === undefined}
        <!-- Above half its hit points a foe may well have been hit, so it gets no word. -->
        {#if health !== 'unhurt'}<span class="health">
            {upperFirst(health)}
          </span>{/if}
      {:else}
        <span class="health points">
          <b>{words.count({ hp, maxHp })}</b>{words.countsUp
            ? ` / ${maxHp}${temp}`
            : `${temp} / ${maxHp}`}{unit}
        </span>
      {/if}
    </p>
    {#if conditions.length > 0}
      <p class="conditions">
        {#each conditions as condition, place (place)}<span>{upperFirst(condition)}</span>{/each}
      </p>
    {/if}
  </div>
  {#if isActive || isNext}<span class="turn">{isActive ? 'Now' : 'Next'}</span>{/if}
</li>

<style>
  .creature {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.55em;
    padding: 0.4em 0.6em;
    border: 0.08em solid transparent;
    border-radius: 0.5em;
    background: var(--panel);
  }
  .isNext {
    border-color: var(--muted);
  }
  [aria-current='true'] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 16%, var(--panel));
  }
  .token {
    font-size: 2.2em;
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  .line {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.1em 0.4em;
  }
  strong {
    max-width: 100%;
    font-size: 1.1em;
    font-weight: 600;
  }
  .health {
    flex: none;
    color: var(--muted);
    font-size: 0.85em;
  }
  b {
    color: var(--text);
    font-size: 1.4em;
  }
  .bloodied .health:not(.points),
  .bloodied b,
  .down b {
    color: var(--foes);
  }
  .down strong {
    color: var(--muted);
  }
  .conditions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
    margin-top: 0.2em;
    font-size: 0.75em;
  }
  .conditions span {
    padding: 0.05em 0.5em;
    border-radius: 0.7em;
    background: color-mix(in srgb, var(--text) 20%, transparent);
    overflow-wrap: anywhere;
  }
  .turn {
    position: absolute;
    top: -0.75em;
    right: 0.9em;
    padding: 0 0.6em;
    border-radius: 0.7em;
    background: var(--muted);
    color: var(--on-accent);
    font-size: 0.62em;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  [aria-current='true'] .turn {
    background: var(--accent-fill);
  }
  .tight {
    gap: 0.5em;
    padding: 0.1em 0.5em;
  }
  .tight .token {
    font-size: 1.55em;
  }
  .tight .words {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4em;
  }
  .tight .line {
    max-width: 100%;
  }
  .tight b {
    font-size: 1.2em;
  }
  .tight .conditions {
    margin: 0;
  }
  .tight .turn {
    position: static;
  }
  .upright {
    flex-direction: column;
    width: 9.2em;
    padding: 1em 0.5em 0.7em;
  }
  .upright .token {
    font-size: 5.2em;
  }
  .upright .words {
    width: 100%;
    font-size: 1.12em;
  }
  .upright .line {
    flex-direction: column;
    align-items: center;
  }
  .upright .conditions {
    justify-content: center;
  }
  .upright .turn {
    right: auto;
    font-size: 0.85em;
  }
</style>
