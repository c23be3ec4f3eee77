import { expect, test } from './fixture';
import { Markup } from './markup';
import { tourWithMarkup } from './markup-tour';

test('markup in every field stays text on every screen, on the TV and in every export', async ({
  retcon,
}) => {
  expect((await tourWithMarkup(retcon, 'craftsmen')).length).toBeGreaterThan(80);

  const careless = new Markup();
  const name = careless.write('name');
  await careless.inspect(
    'A careless page',
    retcon.page,
    `<p>${name}</p><p>${'Hit %'.replace('%', name.replace('<', '&lt;'))}</p>`,
  );
  expect([...careless.faults].join('\n')).toMatch(/an element was made[^]*name reads/);
});
