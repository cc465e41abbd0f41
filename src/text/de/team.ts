import type { Words } from '../words.js';
import { and } from './grammar.js';

// Who may join a campaign, and closing what others share.

export const team: Words['team'] = {
  asks: (name) => `**${name}** möchte bei eurer Kampagne mitspielen.`,
  idle: 'Seit 30 Tagen hat niemand gespielt. Stimmt die Kanalverwaltung zu, werden die alten Plätze frei.',
  letIn: 'Aufnehmen',
  notNow: 'Jetzt nicht',
  asked: 'Diese Kampagne hat schon ein Team. Es ist jetzt gefragt, ob du mitspielen darfst.',
  noSeat: 'Du gehörst zum Team, aber in dieser Partie ist kein Platz frei.',
  nextGame: 'Du hast einen Platz in der nächsten Partie der Kampagne.',
  stoodUp:
    'Du hast deinen Platz geräumt, mit `/join` nimmst du wieder einen. Ein weiteres `/leave` nimmt dich aus dem Team.',
  left: 'Du gehörst nicht mehr zu dieser Kampagne.',
  restored: (month) => `Die Kampagne ist zurück: **${month}**.`,
  waitsForChannel: 'Mit `/join` geht sie weiter, sobald dieser Kanal frei ist.',
  shelved: 'Die Partie der Kampagne ist beiseitegelegt, so wie sie steht. Ihr Team holt sie mit `/join` zurück.',
  shelveQuestion:
    'Diese Partie beiseitelegen, damit der Kanal frei wird? Nichts geht verloren: Ihr Team kann sie zurückholen.',
  shelve: 'Beiseitelegen',
};

export const closing: Words['closing'] = {
  wanted: (names) => `Für das Schließen dieser Lobby: ${and(names)}.`,
  casualWanted: (names) =>
    `Für ein freies Spiel vorab: ${and(names)}. Plätze und Entscheidungen des Monats bleiben erhalten.`,
  close: 'Lobby schließen',
  casual: 'Erst ein freies Spiel',
  noted:
    'In dieser Lobby sitzen noch andere. Sie schließt, sobald mehr als die Hälfte dafür ist. Mit `/leave` räumst du nur deinen Platz.',
  monthKept:
    'Diese Lobby ist geschlossen. Die Kampagne behält Plätze und Entscheidungen, und `/join` eröffnet ihren Monat wieder.',
  parking: (time) => `dieses Spiel ist noch pausiert. Es wird ${time} geparkt, und dann kann es jede Person beenden.`,
};
