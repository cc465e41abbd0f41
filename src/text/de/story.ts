import { type Building, isEpidemic, type PlayerCard } from '../../engine/index.js';
import { capital, isListedInfection, list } from '../phrasing.js';
import type { Words } from '../words.js';
import { objective } from './campaign.js';
import { colours, panicLevels, roles, scars, spells, strainLines, structures } from './cards.js';
import { and, some } from './grammar.js';
import {
  aBuilding,
  actions,
  card,
  cardCount,
  cubeCount,
  cubes,
  cure,
  hued,
  outbreakCount,
  pointCount,
  titled,
  towns,
  turnCount,
  waits,
} from './phrases.js';

// What has happened, told in a turn's account and at the end.

const spared = { eradicated: 'ausgerottet', shielded: 'geschützt' };

const discarded = (cards: readonly PlayerCard[]): string => `wirft ${and(cards.map(titled))} ab`;

const building = (kind: Building): string => (kind === 'station' ? 'Labor' : structures[kind]);

export const facts: Words['facts'] = {
  moved({ seat, pawn, to, by, spent, toll = [] }, who) {
    const cards = spent ? [spent] : toll;
    const paid = cards.length > 0 ? ` (für die ${cards.length > 1 ? 'Karten' : 'Karte'} ${and(cards.map(card))})` : '';
    if (pawn !== seat) return `bewegt ${who(pawn)} nach ${card(to)}${paid}`;
    return `${by === 'drive' || by === 'meet' ? 'reist' : 'fliegt'} nach ${card(to)}${paid}`;
  },
  built: ({ city, from }) =>
    from ? `verlegt das Labor von ${card(from)} nach ${card(city)}` : `baut ein Labor in ${card(city)}`,
  treated: ({ city, colour, count }) => `behandelt ${cubes(count, colour)} in ${card(city)}`,
  cleared: ({ city, colour, count }) => `entfernt ${cubes(count, colour)} aus ${card(city)}`,
  shared: (it, who) =>
    it.seat === it.from ? `gibt ${card(it.card)} an ${who(it.to)}` : `nimmt ${card(it.card)} von ${who(it.from)}`,
  cured: ({ colour, samples }) => `findet ${samples > 0 ? `mit ${samples} Proben ` : ''}das ${cure(colour)}`,
  eradicated: ({ colour }) => `${colours[colour]} ist ausgerottet.`,
  stored: (it) => `sichert ${titled(it.card)}`,
  played: (it) => `spielt ${titled(it.card)}${it.on ? ` (für die Karte ${card(it.on)})` : ''}`,
  discarded: (it) => discarded([it.card]),
  'infection-card-removed': ({ city }) => `Die Infektionskarte ${card(city)} ist aus dem Spiel.`,
  foreseen: ({ cards }) => `Oben auf dem Infektionsstapel: ${list(cards.map(card))}.`,
  ordered: ({ cards }) => `wählt die Reihenfolge ${cards.map(card).join(' → ')}`,
  drew: ({ cards }) => `zieht ${and(cards.filter((id) => !isEpidemic(id)).map(titled))}`,
  epidemic: (it) =>
    `Epidemie${it.card === 'epidemic' ? '' : ` (${card(it.card)})`}! Die Infektionsrate liegt bei ${it.rate}.`,
  infected(it) {
    const city = card(it.city);
    if (isListedInfection(it))
      return `${city} (${it.spared ? spared[it.spared] : it.added > 0 ? cubes(it.total, it.colour) : 'Ausbruch'})`;
    if (it.cause === 'leak' && !it.spared) return `Das Leck tropft: ${city} hat jetzt ${cubes(it.total, it.colour)}.`;
    return it.spared
      ? `${city} bleibt verschont (${spared[it.spared]}).`
      : `${city} hat jetzt ${cubes(it.total, it.colour)}.`;
  },
  outbreak: ({ city, colour, from, spread, steps }) =>
    `${from ? 'Kettenausbruch' : 'Ausbruch'} in ${card(city)}${steps > 1 ? ' (zählt doppelt)' : ''}${spread.length > 0 ? `: ${colours[colour]} greift auf ${towns(spread)} über` : ''}.`,
  intensified: ({ count }) =>
    `${some(count, 'Infektionskarte kommt', 'Infektionskarten kommen')} wieder oben auf den Stapel.`,
  reshuffled: () => 'Der Infektionsstapel ist leer und wird neu gemischt.',
  'infection-skipped': () => 'Die Nacht bleibt ruhig: Keine Stadt wird infiziert.',
  retrieved: (it, who) => `holt ${card(it.card)}${it.to === it.seat ? '' : ` für ${who(it.to)}`} aus der Ablage`,
  sampled: ({ city, colour }) => `nimmt eine ${hued(colour, 'e')} Probe in ${card(city)}`,
  'samples-returned': ({ colour, count }) =>
    `legt ${count} ${hued(colour, 'e')} ${count === 1 ? 'Probe' : 'Proben'} zurück`,
  previewed: ({ cards }) => `zeigt, was auf dem Infektionsstapel liegt (${list(cards.map(card))})`,
  'actions-gained': ({ count }) => `bekommt ${actions(count)} dazu`,
  'pawn-lent': ({ pawn }, who) => `darf in diesem Zug ${who(pawn)} bewegen`,
  reassigned: ({ role }) => `ist jetzt ${roles[role]}`,
  'stored-lost': (it) => `verliert das gesicherte Ereignis ${titled(it.card)}`,
  expired: (it) => `${titled(it.card)} gilt nicht mehr.`,
  mutated: (it) => `${card(it.card)}!${it.isIdle ? ' Das bleibt ohne Folgen.' : ''}`,
  'strain-named': ({ colour, wasTied }) =>
    `${colours[colour]} ist der virulente Stamm${wasTied ? ', bei Gleichstand ausgelost' : ''}.`,
  'strain-struck': (it) =>
    `${card(it.card)} (Stamm ${colours[it.colour]}): ${it.isIdle ? 'keine Wirkung.' : strainLines[it.card]}`,
  'cubes-lost': ({ colour, count }) =>
    `${cubeCount(count, colour)} ${count === 1 ? 'verlässt' : 'verlassen'} den Vorrat für immer.`,
  resurged: ({ colour }) => `${colours[colour]} ist zurück, das Gegenmittel wirkt aber weiter.`,
  'infection-extended': ({ city }) => `${card(city)} zieht eine weitere Infektionskarte nach sich.`,
  panicked: ({ city, level, losesStation }) =>
    `${card(city)} hat jetzt Panik ${level} (${panicLevels[level]})${losesStation ? ' und verliert das Labor' : ''}.`,
  scarred: ({ city }) => `trägt in ${card(city)} eine Narbe davon`,
  'scar-chosen': ({ scar }) => `wählt die Narbe „${scars[scar]}“`,
  'character-lost': ({ role, city, cards }) =>
    `verliert in ${card(city)} die Rolle ${roles[role]}${cards.length > 0 ? `, ${discarded(cards)}` : ''} und spielt als ${roles.civilian} weiter`,
  relocated: ({ to }) => `fängt in ${card(to)} neu an`,
  erected({ seat, structure, city, from }) {
    const what = aBuilding[structure];
    if (seat === null) return `${card(city)} bekommt ${what}.`;
    return from ? `verlegt ${what} von ${card(from)} nach ${card(city)}` : `baut ${what} in ${card(city)}`;
  },
  relieved: ({ city, colour, by }) => `${card(city)} verliert ${cubes(1, colour)}${by ? ` (${building(by)})` : ''}.`,
  twist: ({ id }) => `Wendung: ${id}.`,
  'leak-opened': ({ city }) => `${card(city)} hat ein Leck.`,
  'leak-sealed': ({ city }) => `Das Leck in ${card(city)} ist abgedichtet.`,
  'convoy-moved': ({ city, next }) =>
    `Der Konvoi ist in ${card(city)}${next ? ` und will weiter nach ${card(next)}` : ''}.`,
  'spell-over': ({ spell }) => `„${spells[spell]}“ gilt nicht mehr.`,
  'objective-added': (it) =>
    `Neuer ${it.objective.isMandatory ? 'Pflichtauftrag' : 'Auftrag'}: ${objective(it.objective)}. Zum Sieg braucht ihr jetzt ${it.needed}.`,
  'objective-met': (it) => `Auftrag erfüllt: ${objective(it.objective)}.`,
  won: () => 'Die Seuchen sind besiegt.',
  lost({ loss, colour }) {
    if (loss === 'outbreaks') return 'Der achte Ausbruch hat das Spiel beendet.';
    return loss === 'cubes' && colour
      ? `Ein ${hued(colour, 'er')} Würfel wurde gebraucht, doch der Vorrat war leer.`
      : 'Der Nachziehstapel ist aufgebraucht.';
  },
};

export const story: Words['story'] = {
  infected: 'Infiziert',
  discarded,
  playedBy: (names) => `Gespielt von ${and(names)}.`,
  decidedFor: (name, holder) => `${name} hat für ${holder} entschieden.`,
  viaPlan: 'Nach einem Vorschlag.',
  why: (because) => `Warum: ${capital(because.join('; '))}.`,
  refused: (number, step, reason) => `Schritt ${number} (${step}) wurde abgelehnt: ${reason}`,
  game: (number) => `Spiel ${number}`,
  waiting: (wait, name) => `Das Spiel ist nicht vorbei: ${waits[wait](name)}.`,
};

export const end: Words['end'] = {
  title: { won: '🎉 Ihr habt gewonnen!', lost: 'Die Welt ist verloren', abandoned: 'Das Spiel wurde aufgegeben' },
  after: (turns, outbreaks, cures) => `${turnCount(turns)}, ${cures} Gegenmittel, ${outbreakCount(outbreaks)}.`,
  deeds(done) {
    const parts = [
      done.cures.length > 0 && `${and(done.cures.map((colour) => colours[colour]))} geheilt`,
      done.cubes > 0 && `${done.cubes} Würfel entfernt`,
      done.stations > 0 && `${some(done.stations, 'Labor', 'Labore')} gebaut`,
      done.shared > 0 && `${cardCount(done.shared)} getauscht`,
      done.events > 0 && `${some(done.events, 'Ereignis', 'Ereignisse')} gespielt`,
    ];
    return list(parts.filter((part) => part !== false));
  },
  points: {
    ranked: (points) => (points > 0 ? `Je ${pointCount(points)}.` : 'Diesmal gibt es keine Punkte.'),
    assisted: (points) =>
      `${points > 0 ? `Je ${pointCount(points)}` : 'Keine Punkte'}, wegen der Hilfe des Bots getrennt gezählt.`,
    unscored: () => 'Diese Verteilung konnte vorher bekannt sein und zählt deshalb nicht.',
  },
  sleptThrough: 'das Spiel ist in der Ruhezeit zu Ende gegangen.',
  replay: 'Das Spiel, Zug für Zug',
  seed: (seed) => `Startwert: ${seed}`,
};

export const exported: Words['exported'] = (isOver) =>
  isOver
    ? 'Das ganze Spiel. `pandemic-bot replay` spielt es nach.'
    : 'Das bisherige Spiel. Sein Startwert bleibt bis zum Ende geheim, deshalb lässt es sich noch nicht nachspielen.';
