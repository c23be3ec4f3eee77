<script lang="ts">
  import { untrack } from 'svelte';
  import { z } from 'zod';
  import { LONGEST_CAMPAIGN_NAME } from '#shared/formats/campaign-file';
  import { readText } from '#shared/forms/fields';
  import { findSystem } from '#shared/systems/registry';
  import { attempt } from '#shared/util/refusal';
  import type { Library } from '../../state/library.svelte';
  import type { CampaignEntry } from '../../storage/database';
  import Button from '../../ui/Button.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';

  const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

  const { library, entry, onopened }: { library: Library; entry: CampaignEntry; onopened: () => void } =
    $props();
  /** The name is null until the DM chooses Rename. */
  const form: { name: string | null } = $state({ name: null });
  const draft = new FormDraft(`rename ${untrack(() => entry.id)}`, form, {
    schemas: { name: z.string().nullable() },
  });
  let problem: string | null = $state(null);

  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = attempt(() => readText('The name', form.name ?? '', LONGEST_CAMPAIGN_NAME));
    problem = name.kind === 'refusal' ? name.reason : null;
    if (name.kind === 'value' && (await library.change(entry, { name: name.value }))) draft.clear();
  }
</script>

<li class="card row" aria-label={entry.name}>
  {#if form.name === null}
    <div class="grow">
      <h3 class="clipped">{entry.name}</h3>
      <p class="muted">
        {findSystem(entry.system)?.name ?? 'A game that needs a newer Retcon'} · last opened {DAY.format(
          entry.openedAt,
        )}
      </p>
    </div>
    <Button look="quiet" onclick={() => (form.name = entry.name)}>Rename</Button>
    <Button once look="quiet" onclick={() => library.transfers.export(entry)}>Export</Button>
    {#if entry.archived}
      <Button once onclick={() => library.change(entry, { archived: false })}>Unarchive</Button>
    {:else}
      <Button once look="quiet" onclick={() => library.change(entry, { archived: true })}>Archive</Button>
      <Button once onclick={async () => (await library.open(entry)) && onopened()}>Open</Button>
    {/if}
  {:else}
    <form class="row grow" onsubmit={rename}>
      <div class="grow">
        <input
          bind:value={form.name}
          aria-label="New name"
          aria-invalid={problem !== null}
          onkeydown={(event) => event.key === 'Escape' && draft.clear()}
          {@attach (input) => input.select()}
        />
        {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      </div>
      <Button keys="Escape" onclick={() => draft.clear()}>Cancel</Button>
      <Button type="submit" look="primary" keys="Enter">Rename</Button>
    </form>
  {/if}
</li>

<style>
  li {
    min-height: 72px;
    margin-bottom: 8px;
    padding: 10px 18px;
  }
  h3 {
    font: 500 20px var(--title);
  }
</style>
