import type { Slot } from '../../engine/index.js';
import { list } from '../phrasing.js';
import type { Words } from '../words.js';
import { colours, roles, scarLines, scars, verbs } from './cards.js';
import { and, or, some } from './grammar.js';
import {
  aBuilding,
  actions,
  card,
  cubes,
  cure,
  hued,
  huedCards,
  move,
  settingNames,
  titled,
  towns,
  waits,
} from './phrases.js';

// Why something cannot be done.

/** Without an article, so that each fits any sentence. */
const slots: Record<Slot, string> = {
  city: 'Stadt',
  colour: 'Farbe',
  card: 'Karte',
  cards: 'Karten',
  pawn: 'Figur',
  to: 'Person',
  from: 'Labor zum Verlegen',
  pay: 'Karte zum Bezahlen',
  remove: 'Farbe zum Entfernen',
  samples: 'Anzahl der Proben',
  role: 'Rolle',
  first: 'Mutationsereignis',
  cubes: 'Würfel',
  cities: 'Städte',
  scar: 'Narbe',
  structure: 'Bauwerk',
};

export const refusals: Words['refusals'] = {
  'game-over': () => 'Das Spiel ist vorbei.',
  'not-now': ({ verb, waiting }, who) => `${move(verb)} geht gerade nicht: ${waits[waiting.for](who(waiting.seat))}.`,
  missing: ({ verb, slot }) => `Für ${move(verb)} fehlt eine Angabe: ${slots[slot]}.`,
  surplus: ({ verb, slot }) => `Für ${move(verb)} ist eine Angabe zu viel: ${slots[slot]}.`,
  'no-such-seat': ({ seat }) => `Es gibt keinen Platz ${seat + 1}.`,
  'no-actions': () => 'In diesem Zug ist keine Aktion mehr übrig. Beende den Zug oder nimm einen Schritt zurück.',
  'no-ability': ({ verb }) => `${move(verb)} ist die Fähigkeit einer anderen Rolle.`,
  'once-a-turn': ({ verb }) => `${move(verb)} geht nur einmal pro Zug.`,
  'not-your-pawn': () => `Fremde Figuren bewegt nur der Dispatcher oder ein Ereignis wie ${move('airlift')}.`,
  'already-there': ({ city }) => `Diese Figur steht schon in ${card(city)}.`,
  'not-linked': ({ from, to }) => `Von ${card(from)} führt keine Verbindung nach ${card(to)}.`,
  'needs-card'(it) {
    if (it.verb === 'erect') return `Ein Bauwerk in ${card(it.city)} braucht die Karte ${card(it.card)}.`;
    const what = it.verb === 'build' ? `Ein Labor in ${card(it.city)}` : `Ein ${verbs[it.verb]} nach ${card(it.city)}`;
    return `${what} braucht die Karte ${card(it.card)}.`;
  },
  'needs-station': ({ verb, city }) => `${move(verb)} braucht ein Forschungslabor, und in ${card(city)} steht keins.`,
  'no-pawn-there': ({ city }) => `In ${card(city)} steht keine andere Figur.`,
  'city-cards-only': ({ verb }) => `${move(verb)} geht nur mit Stadtkarten, nie mit Ereignissen.`,
  'station-stands': ({ city }) => `In ${card(city)} steht schon ein Labor.`,
  'station-must-move': () => 'Alle sechs Labore stehen schon. Nenne das, das hierher verlegt wird.',
  'stations-left': () => 'Ein Labor wird erst verlegt, wenn alle sechs stehen. Lass diese Angabe weg.',
  'no-station': ({ city }) => `In ${card(city)} steht kein Labor, das sich verlegen ließe.`,
  'no-cubes': ({ city, colour }) =>
    `In ${card(city)} liegt kein ${hued(colour, 'er')} Würfel. Behandelt wird dort, wo deine Figur steht.`,
  'not-together': ({ city }) => `Um eine Karte weiterzugeben, muss noch jemand in ${card(city)} sein.`,
  'not-this-city': (it) =>
    `In ${card(it.city)} lässt sich nur die Karte ${card(it.city)} weitergeben. Trefft euch für ${card(it.card)} dort.`,
  'not-held': (it, who) =>
    it.seat === null
      ? `Niemand hat die Karte ${titled(it.card)}.`
      : `${who(it.seat)} hat die Karte ${titled(it.card)} nicht.`,
  'not-in-game': ({ colour }) => `In diesem Spiel gibt es keine ${hued(colour, 'e')} Seuche.`,
  'already-cured': ({ colour }) => `Das ${cure(colour)} gibt es schon.`,
  'cure-cards': ({ colour, needed, held }) =>
    `Das ${cure(colour)} braucht genau ${needed} passende Stadtkarten. Auf der Hand: ${held}.`,
  'events-only': () => 'Nur ein Ereignis lässt sich sichern.',
  'already-stored': (it) => `${titled(it.card)} ist schon gesichert und muss erst gespielt werden.`,
  'not-in-player-discard': (it) => `${titled(it.card)} liegt nicht in der Ablage der Spielerkarten.`,
  'not-in-infection-discard': ({ city }) => `${card(city)} liegt nicht in der Infektionsablage.`,
  'infection-deck-empty': () => 'Im Infektionsstapel liegt keine Karte zum Ansehen.',
  'wrong-order': ({ cards }) => `Die Reihenfolge muss jede dieser Karten einmal nennen: ${list(cards.map(card))}.`,
  'actions-over': ({ verb }) => `${move(verb)} hilft bei Aktionen und muss deshalb bis zum nächsten Zug warten.`,
  'held-back': ({ city, colour }) =>
    `${card('government-interference')}: Keine Figur verlässt ${card(city)}, bis dort in diesem Zug ${colours[colour]} behandelt wurde.`,
  'remove-which': (it) =>
    `Sag, welcher Würfel ${card(it.city)} verlässt: ${or(it.colours.map((colour) => colours[colour]))}.`,
  'nothing-to-remove': ({ city, colour }) =>
    `Diese Fahrt entfernt keinen ${hued(colour, 'en')} Würfel aus ${card(city)}.`,
  'cure-samples': ({ colour, needed, held }) =>
    `Ein Gegenmittel braucht genau ${needed} ${hued(colour, 'e')} Proben oder gar keine. Gesammelt: ${held}.`,
  'cure-needs-infected-city': ({ colour }) =>
    `Eine der Karten muss eine Stadt zeigen, in der gerade ein ${hued(colour, 'er')} Würfel liegt.`,
  'no-sample': ({ colour }) => `Es gibt keine ${hued(colour, 'e')} Probe zum Zurücklegen.`,
  'role-taken': ({ role }) => `Die Rolle ${roles[role]} ist schon vergeben.`,
  'other-pawn-only': ({ seat }, who) => `Nenne eine andere Figur als die von ${who(seat)}.`,
  'no-fresh-cure': () => `${move('rapid-vaccine-deployment')} geht nur unmittelbar nach einem Gegenmittel.`,
  'too-many-cubes': ({ verb, most }) => `${move(verb)} entfernt höchstens ${most} Würfel.`,
  'too-few-cubes': ({ city, colour, present }) => `${card(city)} hat nur ${cubes(present, colour)}.`,
  'not-one-group': (it) => `${towns(it.cities)} hängen nicht zusammen.`,
  'not-drawn': ({ cards }) => `Wähle ${or(cards.map(titled))}.`,
  rioting: ({ verb, city }) => `${move(verb)} geht nicht: ${card(city)} hat Panik 2 oder mehr.`,
  toll: ({ city, colour, needed, held }) =>
    needed === 0
      ? `Die Fahrt nach ${card(city)} kostet keine Karte.`
      : `Die Fahrt nach ${card(city)} kostet genau ${huedCards(needed, colour)}. Auf der Hand: ${held}.`,
  grounded: () => 'Im Sturm gibt es keine Direkt- und Charterflüge.',
  scarred: ({ seat, scar }, who) => `${who(seat)} hat die Narbe „${scars[scar]}“. ${scarLines[scar]}`,
  'scar-taken': ({ seat, scar }, who) => `${who(seat)} hat die Narbe „${scars[scar]}“ schon.`,
  'panic-cities': ({ chain, count }) => `Nenne ${count} der Städte ${towns(chain)}, darunter die erste.`,
  structure({ problem, structure, city }) {
    const what = aBuilding[structure];
    return {
      'not-in-game': 'Das lässt sich in diesem Spiel nicht bauen.',
      stands: `${card(city)} hat schon ${what}.`,
      'must-move': `Der Vorrat ist leer. Sag, welche Stadt ${what} abgibt.`,
      'some-left': `Der Vorrat hat noch ${what}, also wird nichts verlegt. Lass diese Angabe weg.`,
      'none-there': `${card(city)} hat k${what} zum Verlegen.`,
    }[problem];
  },
  'no-quick-cure': ({ colour }) => `Das ${cure(colour)} kostet eine Aktion im eigenen Zug.`,
  'too-many-cards': ({ verb, most }) => `${move(verb)} geht mit höchstens ${most} Karten.`,
  'other-player-only': ({ verb }) => `${move(verb)} geht nur an eine andere Person.`,
};

export const misspellings: Words['misspellings'] = {
  verb: ({ word }) => `„${word}“ ist kein Spielschritt.`,
  event: ({ word }) => `„${word}“ ist kein Ereignis.`,
  word: ({ slot, word }) => `„${word}“ passt nicht als ${slots[slot]}.`,
  extra: ({ verb, word }) => `„${word}“ passt nicht zu ${move(verb)}.`,
};

export const denials: Words['denials'] = {
  stale: 'Das Spiel ist inzwischen weitergegangen, deshalb hat sich nichts geändert.',
  'no-game': 'In diesem Kanal läuft kein Spiel. `/join` eröffnet eins.',
  'no-campaign': 'In diesem Kanal gibt es keine Kampagne. `/campaign new` beginnt eine.',
  'campaign-running': 'In diesem Kanal läuft schon eine Kampagne. `/campaign status` zeigt sie.',
  'campaign-back': 'Diese Kampagne ist schon zurück.',
  'campaign-kept':
    'Ein Team kann seine aufgegebene Kampagne hier noch zurückholen. Eine neue beginnt nur dieses Team oder die Kanalverwaltung. Jeder andere Kanal oder Thread geht auch.',
  'campaigns-channel':
    'Das Team einer Kampagne nutzt diesen Kanal. Mit `/join` fragst du, ob du mitspielen darfst; jeder andere Kanal oder Thread ist frei.',
  'not-on-team': 'Das kann nur das Team der Kampagne.',
  'asked-to-join': 'Du hast schon gefragt. Jemand aus dem Team oder die Kanalverwaltung muss zustimmen.',
  'not-admitted': 'Das Team hat vorerst abgelehnt. Morgen kannst du wieder fragen.',
  'request-closed': 'Diese Anfrage ist beantwortet oder zurückgezogen.',
  'not-your-character': 'Dieser Platz hat seinen Charakter. Ändern kann ihn nur, wer dort sitzt.',
  'no-such-choice': 'Diese Entscheidung steht gerade nicht an. Nichts wurde geändert.',
  'bad-name': 'Ein Name braucht 1 bis 24 Zeichen.',
  'choices-closed': 'Diese Auswahl ist schon entschieden.',
  'decision-closed': 'Diese Abstimmung ist vorbei.',
  'campaigns-rules':
    'Nichts wurde geändert: Schwierigkeit, Ausgabe, Herausforderungen und Rollen legt die Kampagne selbst fest. Für eine andere Partie eröffne diese erst mit `/join casual:True`.',
  'choices-changed': 'Die Auswahl hat sich geändert, seit du sie gesehen hast. So steht sie jetzt.',
  'choices-open': 'Einige Entscheidungen sind noch offen, oder es fehlt ein zweiter Platz.',
  'choices-first':
    'Zuerst kommen die Entscheidungen nach der letzten Kampagnenpartie. `/join casual:True` eröffnet eine Partie außerhalb der Kampagne.',
  sealed: 'Das würde das Spiel der Woche verraten. Es geht erst nach Ende der Woche, am Montag um 00:00 UTC.',
  'weekly-played': 'Jemand von euch hat den Versuch dieser Woche schon genutzt, deshalb wurde nicht ausgeteilt.',
  'weekly-rules': 'Das Spiel der Woche hat für alle Teams dieselben Regeln.',
  'weekly-team': 'Ein Versuch beim Spiel der Woche gehört allein seinem Team. Mit `/weekly` beginnst du deinen.',
  'weekly-awaits-friend':
    'Du hast deinen Platz. Das Spiel der Woche beginnt, sobald die andere Person auf **Mitspielen** tippt.',
  'weekly-no-bot': 'Das Spiel der Woche wird ohne den Bot und seine Tipps gespielt.',
  'already-shared': 'Dieses Ergebnis wurde schon geteilt.',
  'already-invited': 'Sie haben schon einen Platz oder eine Einladung.',
  'already-pinged': 'Für dieses Spiel wurde die Rolle schon angepingt.',
  'no-open-seat': 'In diesem Spiel ist kein Platz mehr frei.',
  'no-conceding':
    'Eine Kampagnenpartie wird bis zum Sieg oder zur Niederlage gespielt. `/game pause` hält die Uhren an, `/campaign abandon` gibt die Kampagne auf.',
  'needed-for-lesson': 'Diese Karte braucht das Übungsspiel noch. Folge der Zeile mit 🎓 oder nimm einen Weg ohne sie.',
  'channel-in-use': 'Dieser Kanal ist belegt. Das Übungsspiel braucht einen freien Kanal oder Thread.',
  'not-started': 'Das Spiel hat noch nicht begonnen. Mit `/start` geht es los.',
  'game-running':
    'Hier läuft schon ein Spiel. Wer mitspielt, kann mit `/game replace` einen Platz abgeben. Oder du nutzt `/join` in einem anderen Kanal oder Thread.',
  'game-over': 'Dieses Spiel ist vorbei. `/join` eröffnet ein neues.',
  'not-seated': 'Du hast keinen Platz an diesem Tisch. Zuschauen dürfen alle, aber das darf nur, wer mitspielt.',
  'already-seated': 'Du sitzt schon am Tisch. Mit `/join seats:2` spielt eine Person zwei Plätze.',
  'already-playing': 'Du spielst schon mit. `/board` holt das Spiel zurück.',
  'seat-is-theirs': 'Diese Person hat den Platz schon.',
  'needs-players': 'Ein Spiel braucht mindestens zwei Plätze.',
  'no-bot': 'Der Bot hat hier keinen Platz.',
  'needs-person': 'Auf mindestens einem Platz muss ein Mensch sitzen. Mit `/join` nimmst du einen.',
  'roles-are-random': 'Die Rollen werden hier ausgelost. `/settings roles:wählen` ändert das.',
  paused: 'Das Spiel ist pausiert.',
  'not-paused': 'Das Spiel ist nicht pausiert.',
  'nothing-to-undo':
    'Es gibt nichts zurückzunehmen. Ein Schritt steht fest, sobald eine Karte aufgedeckt wurde oder jemand anderes etwas entschieden hat.',
  'not-your-undo': 'Der letzte Schritt war nicht deiner. Zurücknehmen kann ihn nur, wer ihn gemacht hat.',
  'no-window': 'Das Spiel wartet gerade nicht auf Ereigniskarten.',
  'not-asked': 'Das Spiel wartet gerade nicht auf deine Antwort.',
  'nobody-to-hand-to': 'Wer am Zug ist, kann gerade nicht für dich entscheiden. Spiel die Karte oder passe.',
  'already-extended': 'Diese Pause wurde schon verlängert.',
  'no-events': 'Du hast keine Ereigniskarte.',
  'not-your-consent': 'Diese Antwort muss jemand anderes geben.',
  'nothing-to-cover': 'Gerade gibt es keinen Zug und keine Entscheidung, für die du einspringen könntest.',
  'which-seat': 'Sag mit `/game replace seat:`, welchen Platz du meinst.',
  'not-offered': 'Dieser Platz wird dir nicht angeboten.',
  'empty-plan': 'Der Plan enthält keinen Schritt, der in diesem Zug möglich ist.',
  'past-unseen-card':
    'Ein Plan endet spätestens mit „Zug beenden“ oder „Prognose“, denn danach kennt niemand die Karten.',
  'aim-met': 'Das ist schon der Fall.',
  'same-proposal': 'Das wurde schon vorgeschlagen. Gib dem Vorschlag doch ein 👍.',
  'one-in-poll': 'Du hast schon einen Plan in dieser Abstimmung. Zieh ihn zurück, um einen anderen vorzuschlagen.',
  'not-own-turn':
    'Nur ein Plan für deinen eigenen nächsten Zug kann von selbst ablaufen. Bist du gerade dran, beende zuerst den Zug.',
  'proposal-closed': 'Dieser Vorschlag ist geschlossen.',
  'not-your-proposal': 'Einen Vorschlag kann nur zurückziehen, wer ihn gemacht hat.',
  'plan-not-due': 'Dieser Plan ist nicht für diesen Zug.',
  'no-use': ({ verb }) => `${move(verb)} würde gerade nichts bewirken.`,
  'too-far': (it) =>
    `${card(it.city)} ist mit ${actions(it.left)} nicht zu erreichen.${it.actions ? ` Ohne Karte braucht es ${it.actions}.` : ''}`,
  'not-your-plan': ({ seat }, who) => `Das entscheidet ${who(seat)}. Du kannst mit 👍 oder 👎 abstimmen.`,
  'not-yours': ({ seat }, who) => `Diesen Schritt kann nur ${who(seat)} machen.`,
  covered: ({ seat }, who) => `${who(seat)} springt schon ein.`,
  'table-full': ({ seats }) => `Der Tisch hat nur ${seats} Plätze.`,
  'too-many-seats': ({ seats }) => `Diese Ausgabe hat nur ${seats} Plätze. Erst muss jemand aufstehen.`,
  locked: ({ setting }) => `„${settingNames[setting]}“ gehört zu den Spielregeln, und die stehen seit dem Start fest.`,
  'role-taken': ({ role }) => `Die Rolle ${roles[role]} hat schon jemand gewählt.`,
  'too-many-roles': ({ seats }) => `Du hast ${some(seats, 'Platz', 'Plätze')}. Mehr Rollen kannst du nicht wählen.`,
  'bot-keeps-card': ({ city, colour }) => `Der Bot behält ${card(city)}: Er sammelt selbst ${colours[colour]}.`,
  'bot-has-meeting': ({ city }) =>
    `Der Bot hat zuerst ein Treffen in ${card(city)}. Sag das ab, oder frag danach wieder.`,
  'too-many-meetings': ({ limit }) => `Der Plan hat schon ${limit} Treffen. Sag zuerst eines ab.`,
  'note-too-long': ({ limit }) => `Eine Notiz darf höchstens ${limit} Zeichen haben.`,
  'too-many-proposals': ({ limit }) => `Du hast schon ${limit} offene Vorschläge. Zieh erst einen zurück.`,
  'plan-too-long': ({ limit }) => `Ein Plan darf höchstens ${limit} Schritte haben.`,
  'too-many-invited': ({ limit }) => `Eine Lobby kann höchstens ${limit} Leute einladen.`,
  'poll-full': ({ limit }) => `Diese Abstimmung hat schon ihre ${limit} Pläne. Stimm für einen davon.`,
};

export const notOverdue: Words['notOverdue'] = (name, at) =>
  `${name} ist noch nicht überfällig${at ? `, sondern erst ${at}` : ''}. Bis dahin kann niemand sonst den Zug oder den Platz weitergeben.`;

export const trouble: Words['trouble'] = {
  tooFast: (time) =>
    `Das war schneller, als dieser Bot erlaubt, deshalb hat sich nichts geändert. Versuch es ${time} noch einmal.`,
  inDm: 'Gespielt wird in den Kanälen eines Servers. Nutze diesen Befehl dort.',
  unknown:
    'Diesen Knopf oder Befehl kennt der Bot nicht, deshalb hat sich nichts geändert. `/board` zeigt die aktuellen Knöpfe.',
  notSaved:
    'Der Bot konnte nicht in seine Datenbank schreiben, deshalb wurde nichts gespeichert. Versuch es gleich noch einmal.',
  newer:
    'Dieser Tisch wurde von einer neueren Version des Bots gespeichert und bleibt, wie er ist. Wer den Bot betreibt, muss ihn aktualisieren.',
  damaged:
    'Der Spielstand dieses Tisches ist nicht lesbar und bleibt, wie er ist. Wer den Bot betreibt, kann ihn wiederherstellen. Oder ihr spielt in einem anderen Kanal.',
  failed: 'Im Bot ist etwas schiefgegangen. `/board` zeigt, wie das Spiel steht.',
  cannotPost: {
    private: (bot) =>
      `Der Bot kann in diesem privaten Thread nicht schreiben, deshalb sieht niemand den Tisch. Erwähne hier ${bot}, um ihn hereinzuholen, und nutze dann \`/board\`.`,
    locked: () =>
      'Der Bot kann in diesem gesperrten Thread nicht schreiben, deshalb sieht niemand den Tisch. Lass den Thread entsperren und nutze dann `/board`.',
    other: (bot) =>
      `Discord lässt den Bot hier nicht schreiben, deshalb sieht niemand den Tisch. Wer den Kanal verwaltet, kann prüfen, was ${bot} darin darf. Nutze danach \`/board\`.`,
  },
  noUploads: 'Discord hat die Datei nicht angenommen. Vielleicht ist das Hochladen auf diesem Server eingeschränkt.',
  blocked:
    'Discord hat die Antwort wegen eines Wortes oder Links darin blockiert. `/board` zeigt, wie das Spiel steht.',
  permissions: (names) =>
    `Dem Bot ${names.length === 1 ? 'fehlt in diesem Kanal die Berechtigung' : 'fehlen in diesem Kanal die Berechtigungen'} ${and(names.map((name) => `„${name}“`))}. Wer den Kanal verwaltet, kann sie erteilen. Versuch es danach noch einmal.`,
};

export const permissions: Words['permissions'] = {
  ViewChannel: 'Kanal anzeigen',
  Connect: 'Verbinden',
  SendMessages: 'Nachrichten senden',
  SendMessagesInThreads: 'Nachrichten in Threads senden',
  CreatePublicThreads: 'Öffentliche Threads erstellen',
  CreatePrivateThreads: 'Private Threads erstellen',
  AttachFiles: 'Dateien anhängen',
  ReadMessageHistory: 'Nachrichtenverlauf anzeigen',
  AddReactions: 'Reaktionen hinzufügen',
};
