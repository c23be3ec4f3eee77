<script lang="ts">
  import { untrack } from 'svelte';
  import { abilitiesOf } from '../../../src-shared/play/abilities';
  import type { Typed } from '../../../src-shared/play/commands';
  import { readField, typedForm } from '../../../src-shared/play/fields';
  import type { Creature } from '../../../src-shared/play/state';
  import { attempt } from '../../../src-shared/refusal';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import FieldInput from '../../ui/FieldInput.svelte';
  import { getDesk } from '../desk.svelte';
  import { filledIn } from './forms';
  import PanelForm from './PanelForm.svelte';

  const props: { creature: Creature; written?: Typed } = $props();
  const desk = getDesk();
  const { fields, phrases, actionFor, noun = 'ability' } = abilitiesOf(desk.session.system);
  const { creature, written = {} } = untrack(() => ({ ...props }));

  // A script may have spelt a choice in another way than the form's lists do.
  const form: Typed = $state(
    Object.fromEntries(
      fields.flatMap((field) =>
        written[field.key] ? [[field.key, typedForm(readField(field, written[field.key] ?? ''))]] : [],
      ),
    ),
  );
  const ability = $derived(
    Object.fromEntries(Object.entries(filledIn(form)).filter(([, text]) => text !== 'off')),
  );
  const preview = $derived(attempt(() => actionFor({ name: 'Unnamed', ...ability })));

  const save = (): string | null =>
    desk.submit({
      type: 'learn',
      targets: [creature.id],
      ability,
      ...(written.name && { replacing: written.name }),
    });
</script>

<PanelForm title="{written.name ?? `A new ${noun}`} for {creature.name}" confirm="Keep it" onconfirm={save}>
  <div class="columns">
    <div class="fields">
      {#each fields as field (field.key)}<FieldInput {field} bind:value={form[field.key]} />{/each}
    </div>
    <aside>
      <div class="card preview" role="status" aria-label="The card">
        {#if preview.kind === 'value'}
          <h2>{preview.value.label}</h2>
          <Card lines={preview.value.card?.(desk.session.state.house) ?? []} />
        {:else}
          <p class="muted">{preview.reason}</p>
        {/if}
      </div>
    </aside>
  </div>
  {#if phrases.length > 0}
    <h3 class="caption">What a line can say. Part its phrases with commas</h3>
    <ul class="muted">
      {#each phrases as phrase (phrase)}<li>{phrase}</li>{/each}
    </ul>
  {/if}
  {#snippet heading()}
    {#if written.name}
      <Button
        look="quiet"
        onclick={() => desk.send({ type: 'forget', targets: [creature.id], name: written.name ?? '' })}
      >
        Take it away
      </Button>
    {/if}
  {/snippet}
</PanelForm>

<style>
  .columns {
    --columns: 6;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 250px;
    align-items: start;
    gap: 18px;
  }
  .columns :global(.field:has(.toggle)) {
    order: 1;
  }
  .columns :global(.field:not(.wide):has(+ .wide)) {
    grid-column: span 2;
  }
  .columns :global(.field.wide) {
    grid-column: span 3;
  }
  ul {
    columns: 3;
    font-size: 12.5px;
  }
  aside {
    display: grid;
    gap: 8px;
    font-size: 12.5px;
  }
  .preview {
    min-height: 170px;
    padding: 10px 12px;
    background: var(--panel);
  }
  .preview h2 {
    margin-bottom: 6px;
  }
</style>
