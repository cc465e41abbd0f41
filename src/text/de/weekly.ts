import type { Words } from '../words.js';
import { some } from './grammar.js';

// The deal of the week.

export const weekly: Words['weekly'] = {
  title: (monday) => `Spiel der Woche · ${monday}`,
  rules: (ends) =>
    `Alle Teams hier bekommen dieselben Karten. Zwei Plätze, ein Versuch pro Person, keine Tipps. Es endet ${ends}.`,
  score: ({ isWin, turns, outbreaks, cures }) =>
    isWin
      ? `in ${some(turns, 'Zug', 'Zügen')} gewonnen, ${some(outbreaks, 'Ausbruch', 'Ausbrüche')}`
      : `in Zug ${turns} verloren, ${cures} Gegenmittel`,
  par: (score) => `Par: Der Bot hat ${score}`,
  noPar: 'Par ist das Ergebnis des Bots. Er spielt, sobald das erste Team begonnen hat.',
  playing: (teams) => `${some(teams, 'Team spielt', 'Teams spielen')} noch`,
  more: (teams) => `und ${teams} weitere`,
  final: 'Endstand',
  alone: 'Beide Plätze spielen',
  friend: 'Zu zweit spielen mit …',
  last: 'Letzter Endstand',
  play: 'Zum Spiel dieser Woche',
  replay: 'Nachspielen',
  share: 'Ergebnis teilen',
  shared: (channel) => `Es steht in ${channel}. Zum Kopieren:`,
  notShared: (channel) => `Der Bot kann in ${channel} nicht schreiben. Zum Kopieren:`,
  waiting: (host, friend) =>
    `${friend} ${host} möchte es mit dir spielen. **Mitspielen** teilt die Karten aus und ist für euch beide der Versuch dieser Woche.`,
  begun: (ends) => `Es zählt, wenn es vor dem Ende der Woche fertig ist, also ${ends}.`,
  sealed: (ends) => `\`/weekly\` zeigt den Platz. Der Startwert bleibt geheim bis zum Ende der Woche, ${ends}.`,
  late: 'Die Woche war vor diesem Spiel zu Ende, deshalb zählt es nicht.',
  hasPlayed: (name) => `${name} hat den Versuch dieser Woche schon genutzt.`,
  notYourself: 'Wähle jemand anderen, oder spiel beide Plätze.',
};
