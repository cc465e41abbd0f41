import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/text/index.js';
import { englishIn, readingOf } from '../support/german.js';
import { labelsOf, openTable } from '../support/memory-table.js';

test('the channel gets the table’s language, at first the server’s, and a private reply the reader’s own', async () => {
  const t = await openTable();
  const channel = t.discord.addChannel('spiel', { guild: t.discord.addGuild('Verein', { locale: 'de' }) });
  const jo = t.discord.addUser('Jo', { locale: 'de' });
  const luc = t.discord.addUser('Luc', { locale: 'fr' });
  const lobby = () => channel.messages()[0]?.content;

  expect((await t.command(t.ann, 'join', {}, channel)).content).toContain('You have a seat.');
  expect((await t.command(jo, 'join', {}, channel)).content).toContain('Du hast einen Platz.');
  expect(lobby()).toContain('2 von 4 Plätzen besetzt');
  // For a locale that the bot does not speak, the table's language is the best guess.
  expect((await t.command(luc, 'help', { topic: 'start' }, channel)).content).toContain('So wird gespielt');

  await t.command(t.ann, 'settings', { language: 'en' }, channel);
  expect(lobby()).toContain('2 of 4 seats taken');
  expect((await t.command(jo, 'undo', {}, channel)).content).toContain('Das Spiel hat noch nicht begonnen.');
  expect((await t.command(jo, 'help', {}, jo.dm)).content).toContain('So wird gespielt');

  await t.command(jo, 'join');
  expect(t.last.content).toContain('1 of 4 seats taken');

  const described = (definition) => [definition, ...(definition.options ?? []).flatMap(described)];
  const definitions = t.discord.commands.flatMap(described);
  const choices = definitions.flatMap((definition) => definition.choices ?? []);
  const german = [
    ...definitions.map((definition) => definition.description_localizations.de),
    ...choices.map((choice) => choice.name_localizations.de),
  ];
  expect(german).toContain('Behandle eine Seuche in deiner Stadt');
  expect(german).toContain('Auf Messers Schneide');
  expect(german.flatMap((text) => englishIn(String(text)))).toEqual([]);
});

test('a game is typed, refused and looked at in German', async () => {
  const t = await openTable({ names: ['Jo', 'Uli'] });
  const [jo, uli] = [t.ann, t.bob];
  for (const user of t.users) user.state.locale = 'de';
  await t.startAt(
    {
      players: [
        { role: 'scientist', city: 'istanbul', hand: ['paris', 'airlift'] },
        { role: 'medic', city: 'milan' },
      ],
      cubes: { cairo: { black: 3 }, lima: { yellow: 1 } },
    },
    { language: 'de' },
  );
  expect(t.board.content).toContain('du bist dran · Wissenschaftlerin in Istanbul · Ausbrüche 0/8 · 3 Würfel in Kairo');

  const examples = textsOf(LANGUAGES.de.typing.notAnAim).filter((plan) => !plan.startsWith('baue'));
  for (const plan of examples) {
    expect((await t.command(jo, 'propose', { plan })).content, plan).toContain('Dein Vorschlag steht im Kanal.');
    await t.tap(jo, 'Zurückziehen', t.last);
  }
  await t.command(uli, 'propose', { plan: 'fahre nach Kairo, dann behandle Schwarz und dann Zug beenden' });
  expect(t.last.content).toContain('Fahren: Kairo → Behandeln: Schwarz → Zug beenden');

  expect((await t.command(jo, 'move', { city: 'Peking', by: 'direct' })).content).toContain(
    'Ein Direktflug nach Peking braucht die Karte Peking.',
  );
  expect((await t.suggest(jo, 'move', { city: 'mosk' }))[0]?.name).toContain('Moskau');
  await t.command(jo, 'event', { card: 'Luftbrucke', city: 'Kairo', player: 'Arzt' });
  expect(t.board.content).toContain('Jo: spielt „Luftbrücke“, bewegt Uli nach Kairo');

  const replies = [];
  for (const name of [
    'risk',
    'history',
    'games',
    'stats',
    'preferences',
    'settings',
    'export',
    'forget',
    'cure',
    'build',
    'share',
    'ability',
    'treat',
    'game abandon',
  ]) {
    replies.push(readingOf(await t.command(jo, name)));
  }
  replies.push(readingOf(await t.command(uli, 'end')));
  expect(labelsOf(t.board)).toEqual(expect.arrayContaining([expect.stringMatching(/^Zug beenden/), 'Lage', 'Mehr']));
  for (const label of ['Lage', 'Mehr']) replies.push(readingOf(await t.tap(jo, label)));
  await t.clock.advance(9 * 3_600_000);
  expect(t.last.content).toContain('Jo ist überfällig.');
  for (const text of [...replies, ...t.messages.map(readingOf)]) expect(englishIn(text), text).toEqual([]);
});

const textsOf = (sentence: string) => [...sentence.matchAll(/`([^`]+)`/g)].map(([, text]) => text as string);
