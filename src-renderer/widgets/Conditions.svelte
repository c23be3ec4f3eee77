<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { mayBeNamed } from '#shared/features/secrecy/enchantments';
  import { conditionTopic } from '#shared/history/why';
  import type { Creature } from '#shared/model/creature';
  import { conditionsOf, conditionText, findStatus } from '#shared/rules/conditions';
  import { isSurprised } from '#shared/rules/rounds/turns';
  import { isInFog, isSeen, publicName } from '#shared/rules/sight';
  import { getSession, getTableUi } from '../state/contexts';

  const { creature, removable = false }: { creature: Creature; removable?: boolean } = $props();
  const session = getSession();
  const table = getTableUi();

  // Next to "dead" or "fleeing the light", "bloodied" says nothing.
  const conditions = $derived(
    conditionsOf(session.system, creature).filter(
      ({ implied, effect }, place) =>
        !implied && (place === 0 || (effect && (removable || creature.life !== 'dead'))),
    ),
  );
  const alias = $derived(
    isSeen(session.state, creature) ? publicName(session.state, creature) : creature.name,
  );
  const badges = $derived(
    (creature.life !== 'dead' && session.system.presentation.badges?.(session.state, creature)) || [],
  );
</script>

<span class="conditions wrap">
  {#if creature.life !== 'dead' && isSurprised(session.state, creature.id)}<span
      class="chip surprised accent"
    >
      {upperFirst(session.system.round.surprise?.marked ?? '')}
    </span>{/if}
  {#each conditions as condition (condition.effect?.id ?? condition.name)}
    {const { name, effect } = $derived(condition)}
    {const hidden = $derived(effect !== null && !mayBeNamed(session.system, session.state, creature, effect))}
    <span
      class={['chip', { grave: !effect, veiled: hidden }]}
      data-why={conditionTopic(name)}
      title={findStatus(session.system.combat.statuses, name)?.help}
    >
      {[
        conditionText(session.system, session.state, condition),
        ...badges.flatMap((badge) => (effect && badge.effect === effect.id ? badge.text : [])),
        ...(hidden ? ['hidden'] : []),
      ].join(' · ')}
      {#if removable && effect && !session.isPast}
        <button
          type="button"
          class="veil"
          aria-label="{hidden ? 'Reveal' : 'Hide'} {name} on {creature.name}"
          onclick={() =>
            table.send({
              type: 'hideCondition',
              targets: [creature.id],
              name,
              effect: effect.id,
              hidden: !hidden,
            })}
        >
          {hidden ? 'Reveal' : 'Hide'}
        </button>
        <button
          type="button"
          aria-label="End {name} on {creature.name}"
          onclick={() => table.send({ type: 'clear', targets: [creature.id], name, effect: effect.id })}
        >
          ×
        </button>
      {/if}
    </span>
  {/each}
  {#if session.state.looseItems.some(({ owner }) => owner === creature.id)}<span class="chip">
      Disarmed
    </span>{/if}
  {#each badges.filter(({ effect }) => !effect) as { text, help } (text)}
    <span class="chip" title={help}>{text}</span>
  {/each}
  {#if creature.hidden}<span class="chip veiled">Hidden from players</span>
  {:else if isInFog(session.state, creature)}<span class="chip veiled">In the fog</span>
  {:else if alias !== creature.name && /\d$/.test(alias)}<span class="chip">Players see “{alias}”</span>{/if}
</span>

<style>
  .conditions {
    gap: 3px;
  }
  .conditions:not(:has(*)) {
    display: none;
  }
  .grave {
    color: var(--foes);
  }
  .grave,
  .surprised {
    background: color-mix(in srgb, var(--line) 65%, var(--ground));
  }
  button {
    margin-right: -4px;
    padding: 0 4px;
    font-size: 14px;
    line-height: 1;
  }
  .veiled {
    outline: 1px dashed var(--muted);
    outline-offset: -1px;
  }
  .veil {
    font-size: inherit;
    text-decoration: underline;
  }
  button:hover {
    color: var(--foes);
  }
</style>
