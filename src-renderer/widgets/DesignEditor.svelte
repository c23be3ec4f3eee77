<script lang="ts">
  import { uniq, upperFirst } from 'es-toolkit';
  import type { Snippet } from 'svelte';
  import { abilityDesign, abilityIn } from '#shared/features/roster/ability-type';
  import { readField, typedForm } from '#shared/forms/fields';
  import { withOptional } from '#shared/forms/values';
  import { bodyOf, renamed, type DesignBody } from '#shared/model/design';
  import { designCard, tidiedDesign } from '#shared/rules/designs';
  import type { DesignField, DesignType } from '#shared/rules/system/designs';
  import { attempt } from '#shared/util/refusal';
  import { getSession } from '../state/contexts';
  import FieldInput from '../ui/FieldInput.svelte';
  import ActivityEditor from './activity/ActivityEditor.svelte';
  import DesignActivities from './DesignActivities.svelte';
  import DesignCard from './DesignCard.svelte';
  import { withPhrase } from './lines';
  import Phrases from './Phrases.svelte';

  interface Props {
    kind: DesignType;
    /** The design as typed so far, replaced on every keystroke. `designCard` refuses it if it is invalid. */
    design: DesignBody;
    /** Called when the DM has finished with a field that holds something valid. */
    onsettle?: () => void;
    /** Shown under the card. */
    children?: Snippet;
  }

  /** Edits a design of any type, as a form beside its card. */
  let { kind, design = $bindable(), onsettle, children }: Props = $props();
  const session = getSession();

  const { raw } = $derived(design);
  const groups = $derived(uniq(kind.fields.map(({ group }) => group)));
  const lines = $derived(kind.phrases?.length ? kind.fields.filter(({ phrased }) => phrased) : []);
  let lastLine = $state('');
  const line = $derived(lines.find(({ key }) => key === lastLine) ?? lines[0]);
  let form: HTMLElement | undefined = $state();

  const named = $derived(raw.name?.trim() ? design : renamed(design, `New ${kind.noun}`));
  const preview = $derived(attempt(() => designCard(kind, tidiedDesign(kind, named), session.state.house)));
  /** The card stays up while a phrase is half typed. */
  let lastRead: { kind: DesignType; card: ReturnType<DesignType['card']> } | undefined;
  const card = $derived.by(() => {
    if (preview.kind === 'value') lastRead = { kind, card: preview.value };
    return lastRead?.kind === kind ? lastRead.card : undefined;
  });

  /** A script may have spelt a choice in another way than the form's lists do. */
  function shown(field: DesignField): string | undefined {
    const text = raw[field.key];
    if (text === undefined || (field.kind !== 'choice' && field.kind !== 'toggle')) return text;
    const read = attempt(() => typedForm(readField(field, text)));
    return read.kind === 'value' ? read.value : text;
  }

  const SENTENCE = 100;

  function widthOf(field: DesignField): 'wide' | 'long' | false {
    if (field.phrased ? lines.length === 1 : field.wide) return 'wide';
    return (field.key === 'name' || (field.kind === 'text' && field.longest >= SENTENCE)) && 'long';
  }

  function edit({ key, kind: type }: DesignField, text: string = ''): void {
    design = {
      ...(key === 'name' ? renamed(design, text) : design),
      raw: withOptional(raw, key, type === 'toggle' && text === 'off' ? '' : text),
    };
  }

  function insert(field: DesignField, phrase: string): void {
    edit(field, withPhrase(raw[field.key] ?? '', phrase));
    onsettle?.();
    form?.querySelector<HTMLElement>(`[data-key="${field.key}"] input`)?.focus();
  }
</script>

{#snippet inputs(fields: readonly DesignField[])}
  <div class="grid">
    {#each fields as field (field.key)}
      <div
        class={['cell', widthOf(field)]}
        data-key={field.key}
        onfocusin={() => field.phrased && (lastLine = field.key)}
      >
        <FieldInput {field} bind:value={() => shown(field), (text) => edit(field, text)} {onsettle} />
      </div>
    {/each}
    {#if line && fields.includes(line)}
      <Phrases
        phrases={kind.phrases ?? []}
        label={line.label}
        line={raw[line.key] ?? ''}
        onpick={(phrase) => insert(line, phrase)}
      />
    {/if}
  </div>
{/snippet}

{#if kind.activities?.variant === 'ability'}
  <div onchange={onsettle}>
    <ActivityEditor
      system={session.system}
      activity={abilityIn(design)}
      openFold={upperFirst(kind.noun)}
      onchange={(changed) => (design = abilityDesign(changed))}
      {children}
    />
  </div>
{:else}
  <div class="editor">
    <div class="stack" bind:this={form}>
      {#each groups as group (group)}
        {const fields = $derived(kind.fields.filter((field) => field.group === group))}
        {#if group && fields.every(({ rare }) => rare)}
          <details {@attach (fold) => void (fields.some(({ key }) => raw[key]) && (fold.open = true))}>
            <summary class="caption line-below">{group}</summary>
            {@render inputs(fields)}
          </details>
        {:else}
          <fieldset>
            {#if group}<legend class="caption line-below">{group}</legend>{/if}
            {@render inputs(fields)}
          </fieldset>
        {/if}
      {/each}
      {#if kind.activities}
        <div class="stack" onchange={onsettle}>
          <DesignActivities
            allowed={kind.activities}
            name={raw.name ?? ''}
            activities={design.activities ?? []}
            onchange={(activities) => (design = bodyOf({ raw, activities }))}
          />
        </div>
      {/if}
    </div>
    <div class="beside stack small">
      <div class="stack" role="status" aria-label="The card">
        {#if card}<DesignCard {card} />{/if}
        {#if preview.kind === 'refusal'}<p class="muted">{preview.reason}</p>{/if}
      </div>
      {@render children?.()}
    </div>
  </div>
{/if}

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(230px, 32%, 320px);
    align-items: start;
    gap: 20px;
  }
  .stack {
    gap: 12px;
  }
  .beside {
    position: sticky;
    top: 0;
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px 8px;
  }
  .cell {
    display: grid;
    align-content: start;
    min-width: 0;
  }
  .cell:has(:global(.toggle)) {
    align-content: end;
  }
  .long {
    grid-column: span 2;
  }
  .wide {
    grid-column: 1 / -1;
  }
  legend,
  summary {
    width: 100%;
    margin-bottom: 6px;
    padding: 0 0 3px;
  }
  summary {
    cursor: pointer;
  }
</style>
