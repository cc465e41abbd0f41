import { expect, test } from 'vitest';
import { rehearse } from '../../src/advisor/index.js';
import { suggestPlan } from '../../src/interactions/index.js';
import { formatMove } from '../../src/notation/index.js';
import { PaperTable } from '../support/paper-table.js';

const position = {
  players: [
    { role: 'scientist', hand: ['sao-paulo', 'ho-chi-minh-city', 'st-petersburg', 'atlanta', 'chicago'] },
    { role: 'researcher', hand: ['paris', 'airlift', 'forecast'] },
  ],
  cubes: { atlanta: { blue: 2 }, chicago: { blue: 3, red: 1 } },
};
const t = new PaperTable(position);

function read(plan: string, table = t) {
  const idea = table.idea(plan);
  return 'aim' in idea ? idea.aim : idea.moves.map(formatMove).join('; ');
}
const suggest = (text: string, table = t) => suggestPlan(table.context, table.match.view, text);

test.each([
  ['drive chicago; treat blue', 'drive chicago; treat blue'],
  ['fly to Chicago, then Montreal', 'direct chicago; drive montreal'],
  ['fly to Chicago and Atlanta', 'direct chicago; drive atlanta'],
  ['fly to Chicago, then fly to Atlanta', 'direct chicago; direct atlanta'],
  ['fly to Chicago, then São Paulo', 'direct chicago; direct sao-paulo'],
  ['DRIVE to Chicgo, treat blu THEN end', 'drive chicago; treat blue; end'],
  ['treat, and then treat;; done;', 'treat blue; treat blue; end'],
  ['Drive: Chicago → Treat: red', 'drive chicago; treat red'],
  [
    'fly São Paulo then direct HCMC then fly st. petersburg',
    'direct sao-paulo; direct ho-chi-minh-city; direct st-petersburg',
  ],
  ['charter Peking', 'charter beijing'],
  ['give atlanta to Bob, take paris', 'give atlanta to=2; take paris'],
  ['airlift lima scientist', 'play airlift lima pawn=1'],
  ['go montreal; end', 'drive chicago; drive montreal; end'],
  ['go atlanta; treat chicago; build chicago', 'drive chicago; treat blue; build'],
  ['treat red in chicago', 'drive chicago; treat red'],
])('“%s” is read as %s', (typed, moves) => expect(read(typed)).toBe(moves));

test.each([
  ['go lima', { kind: 'go', pawn: 0, city: 'lima' }],
  ['move Bob to Lima', { kind: 'go', pawn: 1, city: 'lima' }],
  ['go researcher to scientist', { kind: 'meet', pawn: 1, other: 0 }],
  ['treat in Chicago', { kind: 'treat', city: 'chicago' }],
  ['build cairo', { kind: 'build', city: 'cairo' }],
  ['aim give paris to Ann', { kind: 'pass', from: 1, to: 0, what: 'paris' }],
  ['aim pass yellow from Ann to Bob', { kind: 'pass', from: 0, to: 1, what: 'yellow' }],
  ['aim take blue from Bob', { kind: 'pass', from: 1, to: 0, what: 'blue' }],
  ['aim cure red', { kind: 'cure', colour: 'red' }],
  ['aim play airlift', { kind: 'event', card: 'airlift' }],
])('“%s” is an aim', (typed, aim) => expect(read(typed)).toEqual(aim));

test.each([
  ['drive chicago; drive lima', /^Move 2 \(drive lima\) fails: No link runs from Chicago to Lima/],
  ['treat; treat; treat', /^Move 3 \(treat\) fails: Atlanta has no blue cube/],
  ['drive chicago; treat', /^Move 2 \(treat\) fails: Treat needs/],
  ['go montreal; go atlanta; treat', /^Move 3 \(treat\) fails: No action is left/],
  ['charter san', /^Move 1 .*could be .*San Francisco.*Santiago/],
  ['treat; dance', /^Move 2 \(dance\) fails: “dance” is not a name/],
  ['end; treat', /^Move 2 \(treat\) fails: A plan has to stop/],
  ['forecast; treat', /^Move 2 \(treat\) fails: A plan has to stop/],
  ['treat; build lagos', /^Move 2 .*needs the Lagos card/],
  [
    'treat; treat; drive miami; build ho chi minh city',
    /^Move 4 .*“Build in Ho Chi Minh City” cannot be done this turn/,
  ],
  ['aim cure blue; end', /^Move 1 .*takes exactly 4 .*the hand has 3/],
  ['go Bob to Lima; end', /^Move 1 .*takes the Dispatcher/],
  ['treat; aim government grant', /^Move 2 .*Nobody holds/],
  ['aim', /An aim looks like/],
  ['aim give blue to Ann', /An aim looks like/],
])('“%s” says which move fails', (typed, why) => expect(() => read(typed)).toThrow(why));

const expert = new PaperTable({
  players: [{ role: 'operations-expert', city: 'chicago', hand: ['paris', 'essen'] }, { role: 'medic' }],
  stations: ['chicago', 'cairo'],
  cubes: { chicago: { blue: 1 } },
});
const builder = new PaperTable(
  {
    players: [{ role: 'medic', hand: ['atlanta', 'chicago'] }, { role: 'scientist' }],
    structures: { clinic: [], 'radio-mast': [] },
  },
  {},
  { edition: 'legacy' },
);

test.each([
  ['ops lima paris', 'operations lima pay=paris', expert],
  ['fly to Lima with Essen', 'operations lima pay=essen', expert],
  ['fly cairo; fly paris; build a research station', 'shuttle cairo; direct paris; build', expert],
  ['blau behandeln, nach San Francisco fahren, errichte ein Labor', 'treat blue; drive san-francisco; build', expert],
  ['fly lima', 'charter lima', builder],
  ['build clinic', 'erect clinic', builder],
  ['erect clinic', 'erect clinic', builder],
  ['build a radio mast', 'erect radio-mast', builder],
  ['build mast', 'erect radio-mast', builder],
  ['Klinik bauen', 'erect clinic', builder],
  ['errichte eine Klinik', 'erect clinic', builder],
  ['build a clinic in Chicago', 'drive chicago; erect clinic', builder],
])('a player’s own words, “%s”, are read as %s', (typed, moves, table) => expect(read(typed, table)).toBe(moves));

test('a drive names Mobile Hospital’s colour', () => {
  const players = [{ role: 'scientist', hand: ['mobile-hospital'] }, { role: 'medic' }];
  const table = new PaperTable({ ...position, players }, {}, { edition: 'brink' });
  expect(read('mobile hospital; drive chicago red', table)).toBe('play mobile-hospital; drive chicago remove=red');
});

test('a named kind of flight is never swapped for another, and a structure is suggested under “build”', () => {
  expect(() => read('direct lima', builder)).toThrow(/needs the Lima card/);
  expect(() => read('build clinic')).toThrow(/“clinic” is not a name/);
  expect(suggest('build cl', builder)[0]).toBe('build clinic');
});

test('players called Red and Paris do not hide the colour and the city', () => {
  const table = new PaperTable(position, {}, {}, ['Red', 'Paris']);
  expect(read('drive chicago; treat red', table)).toBe('drive chicago; treat red');
  expect(read('go paris', table)).toEqual({ kind: 'go', pawn: 0, city: 'paris' });
});

test('autocomplete goes move by move, from where the plan has got to', () => {
  expect(suggest('')).toEqual(expect.arrayContaining(['treat blue', 'drive chicago', 'end']));
  expect(suggest('drive chicago then trea').slice(0, 2)).toEqual([
    'drive chicago; treat blue',
    'drive chicago; treat red',
  ]);
  expect(suggest('go chic')[0]).toBe('drive chicago');
  expect(suggest('go montr')[0]).toBe('go montreal');
  expect(suggest('drive chicago')).toEqual(expect.arrayContaining(['drive chicago', 'drive chicago; build']));
  expect(suggest('end;')).toEqual([]);
});

test('every suggestion can be proposed as it stands', () => {
  const brink = new PaperTable(
    {
      players: [
        { role: 'dispatcher', hand: ['atlanta', 'government-grant', 'new-assignment', 'remote-treatment'] },
        { role: 'operations-expert', city: 'lima', hand: ['airlift', 'special-orders', 'resilient-population'] },
      ],
      cubes: position.cubes,
      infectionDiscard: ['lagos'],
    },
    { edition: 'brink' },
    { edition: 'brink' },
  );
  const starts = ['', 'meet', 'charter l', 'airlift l', 'gov', 'new as', 'remote', 'special', 'resil', 'take', 'go'];
  for (const table of [t, brink]) {
    const plans = (table === t ? ['', 'go', 'fly'] : starts).flatMap((start) =>
      suggest(start, table).slice(0, start === '' ? 25 : 2),
    );
    expect(plans.length).toBeGreaterThan(25);
    for (const plan of plans) {
      const idea = table.idea(plan);
      if (!('moves' in idea)) continue;
      expect(rehearse(table.match.view, idea.moves).failure, plan).toBeNull();
    }
  }
});

const legacy = (settings = {}) =>
  new PaperTable(
    {
      players: [{ role: 'scientist', hand: ['atlanta', 'chicago', 'ho-chi-minh-city', 'airlift'] }, { role: 'medic' }],
      cubes: position.cubes,
      structures: { clinic: [], oven: [], 'radio-mast': ['lagos', 'delhi', 'tokyo'] },
    },
    settings,
    { edition: 'legacy' },
  );

test.each([
  ['build clinic', 'erect clinic'],
  ['erect clinic', 'erect clinic'],
  ['build an oven in Chicago', 'drive chicago; erect oven'],
  ['Backofen bauen', 'erect oven'],
  ['baue einen Ofen', 'erect oven'],
  ['build a clinc; end', 'erect clinic; end'],
  ['build a clinic in Chicago', 'drive chicago; erect clinic'],
  ['build radio mast from Delhi', 'erect radio-mast from=delhi'],
  ['Klinik bauen', 'erect clinic'],
  ['baue eine Klinik in Chicago', 'drive chicago; erect clinic'],
  ['go chicago; build a research station', 'drive chicago; build'],
])('in a campaign, “%s” is read as %s', (typed, moves) => expect(read(typed, legacy())).toBe(moves));

test('suggestions are in the reader’s own words, and can be proposed', () => {
  expect(suggest('build cl', legacy())[0]).toBe('build clinic');
  const german = legacy({ language: 'de' });
  const meant = {
    'baue kl': ['baue Klinik', 'erect clinic'],
    behan: ['behandle Blau', 'treat blue'],
    'fliege ho': ['fliege nach Ho-Chi-Minh-Stadt', 'direct ho-chi-minh-city'],
    'fahre nach chic': ['fahre nach Chicago', 'drive chicago'],
    'Luftbrücke Kairo': ['Luftbrücke Kairo', 'play airlift cairo pawn=1'],
    'Luftbrücke Kairo Ar': ['Luftbrücke Kairo Figur: Arzt', 'play airlift cairo pawn=2'],
  };
  for (const [typed, [shown, move]] of Object.entries(meant)) {
    expect(suggest(typed, german)[0]).toBe(shown);
    expect(read(shown, german)).toBe(move);
  }
  expect(suggest('gehe nach montr', german)[0]).toBe('gehe nach Montreal');
  for (const plan of suggest('', german)) expect(() => read(plan, german), plan).not.toThrow();
});

test('a repeated move is shown once, with its count', () => {
  const table = new PaperTable(position);
  expect(table.text(table.propose('Ann', 'treat; treat; drive chicago'))).toContain('Treat: blue ×2 → Drive: Chicago');
});

test('a flight that any card would pay for asks which', () => {
  const players = [{ role: 'operations-expert', hand: ['essen', 'paris'] }, { role: 'medic' }];
  expect(() => read('fly to Lima', new PaperTable({ players }))).toThrow(/Essen.*Paris|Paris.*Essen/);
  expect(() => read('fly to Lima', new PaperTable({ players, stations: ['cairo'] }))).toThrow(/Lima card/);
});
