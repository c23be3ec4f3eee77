<script lang="ts">
  import { abilityIn } from '#shared/features/roster/ability-type';
  import { isHero } from '#shared/model/creature';
  import { bodyOf, type DesignBody } from '#shared/model/design';
  import type { DesignType } from '#shared/rules/system/designs';
  import { getFocus, getNotices, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';

  /** Gives a copy of a design to a creature. This is a step of play, so it goes in the Table's log. */
  const { kind, design }: { kind: DesignType; design: DesignBody } = $props();
  const { raw } = $derived(design);
  const session = getSession();
  const notices = getNotices();
  const focus = getFocus();

  const isAbility = $derived(kind.activities?.variant === 'ability');
  const recipients = $derived(session.state.creatures.filter((each) => isAbility || isHero(each)));
  let chosen = $state('');
  const recipient = $derived(recipients.find(({ id }) => id === chosen) ?? recipients[0]);

  function give(): void {
    if (!recipient) return;
    const targets = [recipient.id];
    const problem = session.send(
      isAbility
        ? { type: 'learn', targets, ability: {}, activity: abilityIn(design) }
        : {
            type: 'gain',
            targets,
            options: { name: raw.name ?? '' },
            design: { kind: kind.key, ...bodyOf(design) },
          },
    );
    notices.say(problem ?? `${recipient.name} now ${isAbility ? 'knows' : 'carries'} ${raw.name}.`);
  }
</script>

{#if isAbility || kind.slots}
  <section {@attach focus.region(() => undefined)}>
    <h3 class="caption">Put it in play</h3>
    {#if recipient}
      <div class="row">
        <select aria-label="Who gets it" bind:value={() => recipient.id, (id) => (chosen = id)}>
          {#each recipients as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
        <Button onclick={give}>{isAbility ? 'Teach' : 'Give'}</Button>
      </div>
    {:else}
      <p class="muted">Once somebody is at the table, a copy can be handed over here.</p>
    {/if}
  </section>
{/if}

<style>
  h3 {
    margin-bottom: 5px;
  }
  .row > :global(button) {
    flex: none;
  }
</style>
