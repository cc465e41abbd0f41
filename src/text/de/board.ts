import { list } from '../phrasing.js';
import type { Words } from '../words.js';
import { colours } from './cards.js';
import { and, or, percent, some } from './grammar.js';
import { actions, card, cardCount, cubeCount, cubes, cure, hued, outbreakCount, turnCount } from './phrases.js';

// The position in words, and the private looks at it.

export const more: Words['more'] = {
  title: 'Mehr zu diesem Spiel:',
  groups: { play: 'Planen und spielen …', look: 'Nachschlagen …', table: 'Tisch und Plätze …' },
  notes: {
    hint: 'Die besten Pläne des Bots. Das Spiel zählt dann getrennt',
    risk: 'Was in diesem Zug schiefgehen kann',
    propose: 'Schlag dem Team Schritte vor',
    teamPlan: 'Wer was sammelt, und wer sich wo trifft',
    nextTurn: 'Plan, Notiz oder Abwurf hinterlassen',
    everyAction: 'Auch jede Art zu reisen',
    help: 'Die Regeln in Kürze',
    piles: 'Beide Ablagestapel',
    history: 'Alle bisherigen Züge',
    closeUp: 'Die Umgebung deiner Figur',
    board: 'Holt ihn ans Ende des Kanals',
    export: 'Das Spiel zum Speichern',
    coverOrAsk: 'Einen überfälligen Zug spielen oder deinen abgeben',
    offerSeat: 'Jemand anderem oder dem Bot',
    pause: 'Hält alle Uhren an',
    settings: 'Wie dieser Tisch spielt',
    me: 'Deine Zeitzone und Ruhezeit',
    abandon: 'Beendet das Spiel vorzeitig',
  },
};

export const status: Words['status'] = {
  cubes,
  noCards: 'keine Karten',
  station: 'Labor',
  stored: (name) => `${name} (gesichert)`,
  samples: (kept) => `Proben: ${list(kept)}`,
  roleIn: (role, city) => `${role} in ${city}`,
  hand: 'Karten',
  cures: 'Gegenmittel',
  readyWith: (name) => `bereit bei ${name}`,
  nextTo: (city, linked) => `Neben ${city}: ${list(linked)}`,
  epidemics: (drawn, all, chance) =>
    `${drawn} von ${some(all, 'Epidemie', 'Epidemien')} gezogen · ${percent(chance)} für eine beim nächsten Nachziehen`,
  cured: 'geheilt',
  eradicated: 'ausgerottet',
  heap: (what, where) => `${what} in ${where}`,
  cityCount: (count) => `${count} Städten`,
  tracks: (turns, rate, supply, stations) =>
    `Noch ${turnCount(turns)} · Infektionsrate ${rate} · Würfel übrig: ${supply} · Labore: ${list(stations) || 'keine'}`,
  strain: (colour) => `virulenter Stamm (${colours[colour]})`,
  inForce: (names) => `In Kraft: ${list(names)}`,
  warnOutbreaks: (left) =>
    left === 1 ? 'Beim nächsten Ausbruch verliert ihr' : `Noch ${left} Ausbrüche, dann verliert ihr`,
  others: (count) => `${count} weiteren`,
  warnChain: (names) => `Verloren bei Ausbruch in ${or(names)}`,
  warnCubes: (left, colour) =>
    left === 0 ? `Kein ${hued(colour, 'er')} Würfel mehr` : `Nur noch ${cubeCount(left, colour)}`,
  warnTurns: (left) => (left <= 1 ? 'Das ist der letzte Zug' : `Nur noch ${left} Züge`),
};

export const turn: Words['turn'] = {
  yours: (name) => `${name}, du bist dran`,
  covering: (name, holder) => `${name}, du bist für ${holder} dran`,
  alone: 'Du bist dran',
  theirs: (name) => `${name} ist dran`,
  outbreaks: (count, limit) => `Ausbrüche ${count}/${limit}`,
  atThree: (names) => `3 Würfel in ${and(names)}`,
  manyAtThree: (count) => `3 Würfel in ${count} Städten`,
  title: (number) => `Zug ${number}`,
  goal: 'Karten einer Farbe heilen sie im Labor. Behandelt zuerst die Dreier. Regeln unter **Mehr**.',
  canCure: (colour) => `Du hast die Karten für das ${cure(colour)}.`,
  playedOn: (number) => `Noch einmal ab Zug ${number}, mit denselben Karten. Das Spiel wird nicht gewertet.`,
  setUp: 'Aufbau',
  seedHash: (hash) => `Die Karten sind fest gemischt. SHA-256 des Startwerts: ${hash}`,
  nextInfections: (cards) => `Nächste Infektionskarten: ${list(cards.map(card))}`,
};

export const news: Words['news'] = {
  playedForYou: (card) => `Deine Karte ${card} wurde gespielt`,
  discardedForYou: (card) => `Deine Karte ${card} wurde abgeworfen`,
  epidemic: (city) => (city ? `Epidemie in ${city}` : 'Epidemie'),
  outbreaks: (count, names) =>
    `${count === 1 ? 'Ausbruch' : outbreakCount(count)}${names.length > 0 ? ` in ${and(names)}` : ''}`,
};

export const waiting: Words['waiting'] = {
  actions: (left) => (left > 0 ? `Noch ${actions(left)}.` : 'Keine Aktion mehr: Beende den Zug.'),
  discard: (count, hasEvent) =>
    `Über dem Handlimit: Wirf ${cardCount(count)} ab${hasEvent ? ' oder spiel ein Ereignis' : ''}.`,
  thenEnds: 'Danach endet der Zug.',
  order: (cards) => `Sortiere die nächsten Infektionskarten: ${list(cards)}.`,
  resolve: (cards) => `Wähle, was zuerst kommt: ${or(cards)}.`,
  consent: (name, plan) => `${name} bittet um Zustimmung: ${plan}.`,
  window: {
    intensify: 'Ein Ereignis spielen, bevor die Infektionsablage wieder oben auf den Stapel kommt?',
    draw: 'Ein Ereignis spielen, bevor die zweite Karte wirkt?',
    infection: 'Ein Ereignis spielen, bevor die nächste Infektionskarte kommt?',
  },
  secondEpidemic: 'Eine weitere Epidemie ist gezogen und folgt.',
  stake(atRisk, among, names, isReshuffle) {
    const kind = isReshuffle ? 'neu gemischten' : 'möglichen';
    if (among === 1)
      return `In der einzigen ${kind} Stadt gäbe es ${atRisk > 0 ? `einen Ausbruch: ${list(names)}` : 'keinen Ausbruch'}.`;
    return atRisk === 0
      ? `In keiner der ${among} ${kind} Städte gäbe es einen Ausbruch.`
      : `In ${atRisk} der ${among} ${kind} Städte gäbe es einen Ausbruch: ${list(names)}.`;
  },
  windowCloses: (time) => `Ohne Antwort geht es ${time} weiter.`,
  consentCloses: (time) => `Ohne Antwort verfällt die Bitte ${time}.`,
  overdueAt: (time) => `Fällig ${time}.`,
  vacant: 'Jemand aus dem Team kann einspringen.',
  overdueSince: (time: string): string => `Wurde ${time} überfällig: Jemand aus dem Team kann einspringen.`,
  paused: {
    asked: (time) => `Das Spiel wurde ${time} pausiert. Wer mitspielt, kann es fortsetzen.`,
    unreachable: (time) =>
      `Das Spiel wurde ${time} pausiert, weil der Bot diesen Kanal nicht erreichen konnte. Wer mitspielt, kann es fortsetzen.`,
    'bot-failed': (time) =>
      `Das Spiel wurde ${time} pausiert, weil der Bot keinen Zug gefunden hat. Wer mitspielt, kann es fortsetzen oder mit \`/game replace\` seinen Platz übernehmen.`,
    deserted: (time) =>
      `Das Spiel wurde ${time} pausiert, weil kein Mensch mehr gespielt hat. Wer mitspielt, kann es fortsetzen.`,
    parked: (time) =>
      `Nach 30 Tagen Stillstand wurde das Spiel ${time} geparkt. Wer mitspielt, kann es fortsetzen, und mit \`/game abandon\` dürfen es alle wegräumen.`,
  },
};

export const call: Words['call'] = {
  reminder: 'der Tisch wartet auf dich.',
  nudge: 'dein Zug ist noch nicht beendet.',
  allowed: 'das wurde erlaubt, du bist wieder dran.',
  denied: 'dafür gab es keine Zustimmung, du bist wieder dran.',
  unanswered: 'es kam nicht rechtzeitig eine Antwort, du bist wieder dran. Du kannst erneut fragen.',
  withdrawn: 'die Bitte wurde zurückgezogen, du bist wieder dran.',
  overdue: (name) => `${name} ist überfällig. Kann jemand von euch einspringen?`,
  vacant: (role: string): string => `Der Platz mit der Rolle ${role} ist leer. Kann jemand von euch einspringen?`,
  'cover-wanted': (name) => `${name} bittet darum, dass jemand von euch diesen Zug übernimmt.`,
  direct: (channel) => `Dein Pandemie-Spiel in ${channel} braucht dich.`,
  directEnd: (channel) => `Dein Pandemie-Spiel in ${channel} ist zu Ende.`,
};

export const piles: Words['piles'] = {
  infection: (count) => `Abgelegte Infektionskarten (${count})`,
  player: (count) => `Abgelegte Spielerkarten (${count})`,
  removed: (cards) => `Aus dem Spiel: ${cards}`,
  decks: (cards, epidemics, rate) =>
    `Der Nachziehstapel hat ${cardCount(cards)}, darunter ${some(epidemics, 'Epidemie', 'Epidemien')}. Die Infektionsrate liegt bei ${rate}.`,
};

export const risk: Words['risk'] = {
  title: 'Risiken für den Rest dieses Zuges',
  epidemic: (chance) => `Epidemie beim nächsten Nachziehen: **${percent(chance)}**`,
  outbreak: (chance) => `Mindestens ein Ausbruch: **${percent(chance)}**`,
  causes: {
    drawn: (city) => `die Karte ${card(city)} kommt`,
    epidemic: (city) => `eine Epidemie 3 Würfel nach ${card(city)} bringt`,
    mutated: (city) => `ein Mutationsereignis 3 Würfel nach ${card(city)} bringt`,
  },
  worstChain: (cause, chain) =>
    `Schlimmster Fall: Wenn ${cause}, ${outbreakCount(chain.length)}${chain.length > 1 ? ` als Kette (${chain.map(card).join(' → ')})` : ''}.`,
  shielded: (role, cities) => `Trotz 3 Würfeln sicher, solange die Figur bleibt (${role}): ${list(cities.map(card))}`,
  outOfReach: '(ihre Karte kann nicht kommen)',
  endangered: (chances) => `So wahrscheinlich werden die Städte mit 3 Würfeln gezogen: ${list(chances)}`,
  bySpread: '(nur durch einen Ausbruch nebenan)',
  layers: 'Oben auf dem Infektionsstapel, oberste Schicht zuerst',
  noLayers: 'Oben auf dem Infektionsstapel liegt keine bekannte Karte.',
  cure: (colour, left, needed, isPossible) =>
    `${cure(colour)}: braucht ${cardCount(needed)}, noch ${left} im Spiel${isPossible ? '' : ' · **zu wenige**'}`,
  basis: 'Nur aus offenen Informationen berechnet, falls niemand mehr etwas tut.',
};

export const tutorial: Words['tutorial'] = {
  move: 'Du spielst beide Figuren. Heile **Blau**! Ein vierter Würfel ist ein Ausbruch, beim achten verlierst du. Wähle **Chicago**, dort liegen 3. Andere Städte: **Reisen nach …**',
  treat: 'Drück **Behandeln**. Die meisten Rollen entfernen pro Aktion einen Würfel, der Arzt gleich alle.',
  meet: 'Die Wissenschaftlerin braucht deine blaue Karte. Die lässt sich nur in ihrer eigenen Stadt weitergeben, also wähle **Washington** unter **Reisen nach …**',
  end: 'Drück **Zug beenden**: Du ziehst zwei Karten, dann werden zwei Städte infiziert. Bis dahin nimmt **Zurück** jeden Schritt zurück.',
  follow:
    'Jetzt bist du die Wissenschaftlerin, die mit 4 Karten einer Farbe heilt. Reise nach **Washington**, wo der Arzt wartet.',
  take: 'Drück **Nehmen**, um die Karte Washington zu bekommen.',
  station: 'Gegenmittel entstehen im Forschungslabor. Reise nach **Atlanta**, dort steht eins.',
  short: 'Das Gegenmittel braucht 4 blaue Karten, die hast du noch nicht. Drück **Zug beenden**, um nachzuziehen.',
  ready: 'Die Wissenschaftlerin hat jetzt die 4 blauen Karten. Aktionen dürfen verfallen: Drück **Zug beenden**.',
  window:
    'Eine **Epidemie** hat eine neue Stadt gefüllt, und die bisher infizierten Städte kommen gleich wieder dran. Spiel **Ruhige Nacht**, um das zu überspringen, oder drück **Passen**.',
  quiet:
    'Du hast **Ruhige Nacht**: Damit fallen die nächsten Infektionen aus. Spiel sie, oder heb sie mit **Passen** auf.',
  fly: 'Ferne Städte erreichst du mit ihrer Karte. Wähle **Lima** unter **Reisen nach …**: Eine geheilte Seuche verschwindet, sobald der Arzt ankommt.',
  cure: 'Du hast die Karten und ein Labor. Drück **Heilen**.',
  discard: 'Auf die Hand passen 7 Karten. Wirf eine ab, die nicht blau ist.',
  free: 'Bring 4 blaue Karten auf die Hand der Wissenschaftlerin und heile in einem Labor. Unter **Mehr** gibt es einen Tipp.',
  notDone: 'Blau wurde diesmal nicht geheilt. Folge der Zeile mit 🎓, dann dauert es vier Züge.',
  done: 'Das ist schon das ganze Spiel: behandeln, sammeln, heilen. Ein echtes beginnt ohne Gegenmittel. Spiel es mit Freunden oder mit dem Bot.',
};
