<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { gearTypesOf } from '#shared/features/inventory/kit';
  import { enchantmentSchema } from '#shared/model/find';
  import { designCopySchema } from '#shared/model/item';
  import { canBear, type LootItem } from '#shared/model/parcel';
  import { keepItem } from '#shared/prep/loot/editing';
  import { gearItem } from '#shared/prep/loot/equipment';
  import {
    bearerOf,
    draftOf,
    gearFieldsOf,
    itemFieldsOf,
    rarityWith,
    readItem,
  } from '#shared/prep/loot/item-form';
  import type { PreparedParcel } from '#shared/prep/parcels';
  import { getPrep, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import FieldInput from '../../ui/FieldInput.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';
  import { getLootView } from './view.svelte';

  const { parcel, item, onclose }: { parcel: PreparedParcel; item?: LootItem; onclose: () => void } =
    $props();
  const session = getSession();
  const prep = getPrep();
  const { system } = session;
  const { gear, enchantments } = getLootView().finders;
  const fields = itemFieldsOf(system);
  const draft = $state(untrack(() => draftOf(system, item)));
  const kept = new FormDraft(
    untrack(() => `parcel ${parcel.id} item ${item?.id ?? ''}`),
    draft,
    {
      schemas: { design: designCopySchema.nullable(), enchantments: enchantmentSchema.array() },
      // A reroll puts another item under the same id.
      about: untrack(() => item?.name),
    },
  );
  const { typed } = $derived(draft);

  const fitting = $derived(
    enchantments.filter(
      (each) => canBear(bearerOf(draft), each) && !draft.enchantments.some(({ name }) => name === each.name),
    ),
  );

  function takeGear({ value }: HTMLSelectElement): void {
    const design = value === '' ? undefined : gear[Number(value)];
    if (!design) return void (draft.design = null);
    const found = draftOf(
      system,
      gearItem(system, system.content.treasure?.atLevel?.(design, parcel.level) ?? design),
    );
    Object.assign(typed, {
      name: found.typed.name,
      worth: found.typed.worth,
      rarity: rarityWith(found.typed.rarity, draft.enchantments),
    });
    draft.design = found.design;
  }

  function enchant(select: HTMLSelectElement): void {
    draft.enchantments.push(...fitting.filter(({ name }) => name === select.value));
    typed.rarity = rarityWith(typed.rarity, draft.enchantments);
    select.value = '';
  }

  function keep(): string | null {
    const problem = prep.change((campaign) =>
      keepItem(campaign, parcel.id, readItem(system, session.state.house, $state.snapshot(draft)), item?.id),
    );
    if (problem === null) onclose();
    return problem;
  }
</script>

<Dialog
  draft={kept}
  title={item ? 'Edit an item' : 'Add an item'}
  width={680}
  confirm={item ? 'Keep it' : 'Add it'}
  onconfirm={keep}
  {onclose}
>
  <div class="grid">
    <FieldInput field={fields.kind} bind:value={typed.kind} />
    {#if typed.kind === 'currency'}
      <FieldInput field={fields.coin} bind:value={typed.coin} />
      <FieldInput field={fields.count} bind:value={typed.count} />
    {:else}
      <div class="three"><FieldInput field={fields.name} bind:value={typed.name} /></div>
      <FieldInput field={fields.count} bind:value={typed.count} />
      <FieldInput field={fields.rarity} bind:value={typed.rarity} />
      <div class="two"><FieldInput field={fields.worth} bind:value={typed.worth} /></div>
      <FieldInput field={fields.note} bind:value={typed.note} />
    {/if}
    {#if typed.kind === 'equipment'}
      <select
        class="all"
        aria-label="Gear from the Workshop"
        onchange={(event) => takeGear(event.currentTarget)}
      >
        <option value="" disabled selected>
          {draft.design ? `${draft.design.raw.name}, or other gear` : 'Make it gear'} from the Workshop…
        </option>
        {#each gearTypesOf(system) as { key, plural } (key)}
          <optgroup label={upperFirst(plural)}>
            {#each gear as { kind, raw }, at (at)}
              {#if kind === key}<option value={at}>{raw.name}</option>{/if}
            {/each}
          </optgroup>
        {/each}
        <option value="">Not gear: it cannot be equipped</option>
      </select>
      {#if draft.design}
        {#each gearFieldsOf(system, draft.design) as field (field.key)}
          <FieldInput {field} bind:value={draft.design.raw[field.key]} />
        {/each}
      {/if}
    {/if}
  </div>
  {#if typed.kind !== 'currency'}
    {#each draft.enchantments as { name, text }, at (name)}
      <p class="row">
        <span class="grow"><b>{name}.</b> {text}</span>
        <Button look="quiet" aria-label="Take off {name}" onclick={() => draft.enchantments.splice(at, 1)}>
          Take off
        </Button>
      </p>
    {/each}
    {#if fitting.length > 0}
      <select aria-label="Add an enchantment" onchange={(event) => enchant(event.currentTarget)}>
        <option value="">Add an enchantment…</option>
        {#each fitting as { name, text, rarity, nature } (name)}
          <option value={name}>{name} ({nature === 'useful' ? rarity : nature}): {text}</option>
        {/each}
      </select>
    {/if}
    {#if draft.enchantments.length > 0}<FieldInput field={fields.known} bind:value={typed.known} />{/if}
  {/if}
</Dialog>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 8px;
  }
  .two {
    grid-column: span 2;
  }
  .three {
    grid-column: span 3;
  }
  .all {
    grid-column: 1 / -1;
    margin-top: 4px;
  }
</style>
