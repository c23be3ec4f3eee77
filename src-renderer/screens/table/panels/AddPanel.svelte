<script lang="ts">
  import { pick } from 'es-toolkit';
  import { tick, untrack } from 'svelte';
  import { addCommandFor, specimenOf } from '#shared/features/roster/foe-sheet';
  import { misfitsIn } from '#shared/features/roster/misfits';
  import { fieldNamed, type FormField } from '#shared/forms/fields';
  import type { RawFields } from '#shared/forms/values';
  import { squareAt, type Tile } from '#shared/grid/geometry';
  import { isNeutral, isNpc, SIDE_NAMES, type Side } from '#shared/model/creature';
  import type { Foe } from '#shared/model/foe';
  import { kindOf } from '#shared/model/names';
  import { singularOf } from '#shared/model/order-rows';
  import { foesSuggested, sourceFor } from '#shared/prep/bestiary-source';
  import { briefsOf } from '#shared/prep/facet-search';
  import { healthWords } from '#shared/rules/health-words';
  import { JOINING_FIELDS, KEYS_NOT_FOR_LAIRS, SIDE, TOGETHER, TOKENLESS } from '#shared/rules/traits';
  import { attempt } from '#shared/util/refusal';
  import { normalized } from '#shared/util/text';
  import { getPrep, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldSlot from '../../../widgets/FieldSlot.svelte';
  import {
    asInGame,
    changedIn,
    filledIn,
    sheetFormOf,
    templateFor,
    withIconChoices,
  } from '../../../widgets/forms';
  import SheetFields from '../../../widgets/SheetFields.svelte';
  import { aimWhileOpen } from './aiming.svelte';
  import { panelDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';

  const MOST_SUGGESTED = 4;
  const MOST_DESCRIBED = 12;

  const { side: wantedSide, near: wantedTile }: { side?: Side; near?: Tile } = $props();
  const session = getSession();
  const prep = getPrep();
  const table = getTableUi();
  const { system } = session;
  const needsHp = system.sheet.maxHp(system.sheet.blank) === null;
  const joining = (key: string): FormField =>
    asInGame(system, withIconChoices(fieldNamed(JOINING_FIELDS, key)));
  const hp = { ...joining('hp'), ...(needsHp && { blank: '9, or 2d8' }) };
  const essential: FormField[] = system.sheet.fields.filter((field) => field.essential);
  const fields = [
    ...(essential.length > 0 ? [...essential.toSpliced(1, 0, hp), SIDE] : [SIDE, hp]),
    joining('init'),
    joining('icon'),
    { ...joining('size'), label: 'Size' },
    { ...joining('hidden'), label: 'Hidden' },
    joining(TOKENLESS.key),
    TOGETHER,
  ];

  /** `edits` is what the DM has typed over the opening values. It survives a change of name. */
  const typed: { entry: string; edits: RawFields } = $state({ entry: '', edits: {} });
  const draft = panelDraft(`add ${untrack(() => wantedSide ?? '')}`, typed);
  // Mid-fight the DM types without looking, so a name from earlier comes back selected.
  if (untrack(() => draft.isRestored)) void tick().then(() => nameInput?.select());
  const { entry, edits } = $derived(typed);
  let nameInput: HTMLInputElement | undefined = $state();
  let fromScratch = $state(false);

  const [, digits, typedName = ''] = $derived(/^\s*(?:(\d+)\s*x?\s+)?(.*)$/i.exec(entry) ?? []);
  const count = $derived(Number(digits ?? 1));

  const usualSide = $derived(
    wantedSide ??
      (count > 1 || session.stage === 'fighting'
        ? 'foes'
        : (session.state.creatures.at(-1)?.side ?? 'party')),
  );

  const source = $derived(
    fromScratch ? {} : sourceFor(prep.campaign, session.state, typedName, digits !== undefined),
  );
  const model = $derived(source.model);
  // A partial name matches the bestiary only for foes, so that a hero called Al does not become an Alligator.
  const isMeant = ({ name }: Foe): boolean =>
    normalized(name) === normalized(typedName) || (edits.side ?? (digits ? 'foes' : usualSide)) === 'foes';
  const foe = $derived(source.foe && isMeant(source.foe) ? source.foe : undefined);
  const specimen = $derived(foe && attempt(() => specimenOf(system, foe)));
  const pattern = $derived(specimen?.kind === 'value' ? specimen.value : model);
  const name = $derived(
    model ? kindOf(model.name) : (foe?.name ?? (count > 1 ? singularOf(typedName) : typedName)),
  );
  const likelySide = $derived(pattern?.side ?? usualSide);
  const suggested = $derived(foesSuggested(prep.campaign, typedName));
  /** A search such as "undead cr 2" has no best match, so more are offered. */
  const most = $derived(
    normalized(suggested[0]?.name ?? '').includes(normalized(typedName)) || foe
      ? MOST_SUGGESTED
      : MOST_DESCRIBED,
  );

  const opening: RawFields = $derived({
    hp: String(pattern?.hitDice ?? pattern?.givenHp ?? ''),
    icon: pattern?.icon ?? '',
    size: String(pattern?.size ?? 1),
    tokenless: pattern?.tokenless ? 'on' : 'off',
    ...sheetFormOf(system, pattern?.sheet ?? system.sheet.blank),
  });
  const isLair = $derived((edits.tokenless ?? opening.tokenless) === 'on');
  const side = $derived((edits.side as Side | undefined) ?? (isLair ? 'foes' : likelySide));
  const sheetEdits = $derived(
    pick(
      edits,
      system.sheet.fields.map(({ key }) => key),
    ),
  );
  /** The ready-made sheet that the DM's choices call for, such as a stock hero's. The form shows its figures. */
  const readyMade = $derived(templateFor(system, pattern?.sheet ?? system.sheet.blank, sheetEdits));
  const readyHp = $derived(readyMade ? system.sheet.maxHp(readyMade) : null);
  const shownFields = $derived(
    fields
      .filter(
        ({ key }) =>
          !(isLair && KEYS_NOT_FOR_LAIRS.includes(key)) && (key !== TOGETHER.key || isNpc({ side })),
      )
      .map((field) => (field === hp && readyHp ? { ...hp, blank: String(readyHp) } : field)),
  );
  const form: RawFields = $derived({
    ...opening,
    hidden: isNpc({ side }) && session.stage === 'fighting' ? 'on' : 'off',
    ...edits,
    together: (isNpc({ side }) && !isLair && edits.together) || 'off',
    side,
  });

  const shown: RawFields = $derived(
    readyMade ? { ...form, ...sheetFormOf(system, readyMade), ...sheetEdits } : form,
  );

  const onedit = (key: string, text: string): void => void (typed.edits[key] = text);

  function add(near: Tile | undefined = wantedTile): string | null {
    const traits = {
      ...changedIn(form, { ...opening, side, hidden: 'off', together: 'off' }),
      ...(readyMade ? filledIn(sheetEdits) : {}),
    };
    if (foe)
      return (
        misfitsIn(system, traits)[0]?.reason ??
        table.submit({ ...addCommandFor(foe, count, { traits, near }), side })
      );
    return table.submit({
      type: 'add',
      name,
      count,
      side,
      traits,
      ...(model && { like: model.id }),
      ...(near && { near }),
    });
  }

  function take(suggestion: Foe): void {
    typed.entry = digits ? `${digits} ${suggestion.name}` : suggestion.name;
    fromScratch = false;
    nameInput?.focus();
  }

  let problem: string | null = $state(null);
  aimWhileOpen({
    ontile: (tile) => (problem = add(tile)),
    marks: untrack(() => wantedTile && { rect: squareAt(wantedTile) }),
  });
</script>

<PanelForm
  title="Add combatants"
  hint={`${needsHp && !isLair && !isNeutral({ side }) ? `A name and ${healthWords(system).capacity} are` : 'A name is'} enough.${session.state.field && !isLair && !wantedTile ? ' Then click where they stand.' : ''}`}
  confirm="Add to the {SIDE_NAMES[side]}"
  onconfirm={add}
  bind:problem
>
  <div class="fields first">
    <label class="name">
      <span class="muted field-label">Name, or a number and a name</span>
      <input
        bind:this={nameInput}
        bind:value={typed.entry}
        placeholder="Maren, or 4 gob"
        autocomplete="off"
      />
    </label>
    {#if suggested.some((each) => !pattern || each.name !== name)}
      <div class="name suggested wrap" role="group" aria-label="From the bestiary">
        {#each suggested.slice(0, most) as each (each.id)}
          <button
            type="button"
            class="chip smaller"
            tabindex="-1"
            aria-pressed={pattern !== undefined && each.name === name}
            onclick={() => take(each)}
          >
            {each.name}
            {briefsOf(system.presentation.foeFacets, each)
              .slice(0, 1)
              .map((brief) => `(${brief})`)}
          </button>
        {/each}
        {#if suggested.length > most}<small class="muted">
            and {suggested.length - most} more
          </small>{/if}
      </div>
    {/if}
    {#each shownFields as field (field.key)}<FieldSlot {field} form={shown} {onedit} />{/each}
  </div>
  <SheetFields without={essential}>
    {#snippet input(field)}<FieldSlot {field} form={shown} {onedit} />{/snippet}
  </SheetFields>
  {#snippet footer()}
    {#if model || foe}
      <span class="row">
        <span class="grow">Copies <strong>{name}</strong> from the {foe ? 'bestiary' : 'table'}.</span>
        <Button look="quiet" onclick={() => (fromScratch = true)}>Start blank</Button>
      </span>
    {/if}
  {/snippet}
</PanelForm>

<style>
  .first {
    --columns: 2;
  }
  .name {
    grid-column: 1 / -1;
  }
  .suggested {
    align-items: baseline;
    gap: 4px;
  }
  .chip:hover,
  .chip[aria-pressed='true'] {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
