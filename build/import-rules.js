// The import rules of docs/dev/architecture.md. In each list, a folder may import only from its own line and those above.

const SHARED = [
  ['util'],
  ['log', 'dice', 'grid', 'forms', 'markdown'],
  ['model'],
  ['rules'],
  ['features'],
  ['engine'],
  ['tactics', 'views', 'history', 'amend'],
  ['systems'],
  ['prep'],
  ['upgrade'],
  ['simulation', 'search', 'nights', 'people', 'language', 'formats', 'ipc'],
];

const RENDERER = [
  ['ui'],
  ['storage'],
  ['state'],
  ['map'],
  ['player', 'widgets'],
  ['screens'],
  ['presenter'],
  ['app'],
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const folders = (root, names) => `^${root}/(${names.join('|')})/`;

const layers = (root, lines) => [
  ...lines
    .slice(0, -1)
    .map((line, at) =>
      forbid(
        `layers-of-${root}`,
        { path: folders(root, line) },
        { path: folders(root, lines.slice(at + 1).flat()) },
      ),
    ),
  forbid(`folders-of-${root}`, {}, { path: `^${root}/[^/]+/`, pathNot: folders(root, lines.flat()) }),
];

export const IMPORT_RULES = [
  forbid('no-circle-of-files', {}, { circular: true }),
  { ...forbid('no-circle-of-folders', {}, { circular: true }), scope: 'folder' },
  forbid('every-import-resolves', {}, { couldNotResolve: true, pathNot: '^virtual:|\\?' }),
  ...layers('src-shared', SHARED),
  ...layers('src-renderer', RENDERER),

  forbid(
    'shared-knows-no-platform',
    { path: '^src-shared/' },
    { path: '^src-(main|renderer)/|node_modules/(electron|svelte|dexie)/' },
  ),
  forbid('only-main-uses-node', { path: '^src-(shared|renderer)/' }, { dependencyTypes: ['core'] }),
  forbid(
    'renderer-apart-from-main',
    { path: '^src-renderer/' },
    { path: '^src-main/|node_modules/electron/' },
  ),
  forbid('main-apart-from-renderer', { path: '^src-main/' }, { path: '^src-renderer/' }),

  forbid(
    'reducers-know-no-rule',
    { path: '^src-shared/features/[^/]+/facts\\.ts$' },
    { path: folders('src-shared', ['rules', 'features']) },
  ),
  forbid(
    'games-only-through-the-registry',
    { pathNot: '^src-shared/systems/' },
    { path: '^src-shared/systems/[^/]+/' },
  ),
  forbid(
    'no-game-imports-another',
    { path: '^(src-shared/systems/[^/]+/)' },
    { path: '^src-shared/systems/', pathNot: '^$1' },
  ),
  // The TV must not be able to reach the campaign, even by way of another file.
  forbid(
    'tv-knows-no-campaign',
    { path: '^src-renderer/player/' },
    { path: folders('src-renderer', ['storage', 'state', 'widgets']), reachable: true },
  ),
];
