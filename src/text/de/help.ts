import type { Words } from '../words.js';

// The pages of `/help`.

const helpTopics: Words['help']['topics'] = {
  start: {
    title: 'So wird gespielt',
    text: [
      'Ihr seid ein Team gegen vier Seuchen. **Findet alle vier Gegenmittel**, dann gewinnen alle. Ein Gegenmittel braucht 5 Stadtkarten einer Farbe, auf einer Hand, in einem Forschungslabor.',
      'Ihr verliert beim **8. Ausbruch**, wenn ein **Würfel** gebraucht wird und seine Farbe keinen mehr hat, oder wenn der **Nachziehstapel** ausgeht.',
      'In deinem Zug machst du mit den Knöpfen unter dem Spielplan bis zu **4 Aktionen** und drückst dann **Zug beenden**. Du ziehst 2 Karten, und einige Städte werden infiziert. Bis dahin nimmt **Zurück** jeden Schritt zurück.',
      'Ein guter Anfang: Behandelt Städte mit 3 Würfeln und sprecht ab, wer welche Farbe sammelt.',
      'Mit `/join` nimmst du Platz, mit `/start` geht es los. Du kannst auch mehrere Plätze nehmen oder mit dem Bot spielen.',
      '`/tutorial` zeigt dir alles in einem kurzen Übungsspiel.',
    ],
  },
  actions: {
    title: 'Aktionen',
    text: [
      'Wähle ein Ziel, der Weg wird für dich gesucht. Eine Karte kostet er nur, wenn es dabeisteht. Ein Eintrag wie **Kairo behandeln** reist hin und behandelt dort, und **Zurück** nimmt beides zurück.',
      '**Fahren**: über eine Verbindung in die Nachbarstadt.',
      '**Direktflug**: Gib die Karte einer Stadt ab und flieg dorthin.',
      '**Charterflug**: Gib die Karte der Stadt ab, in der du stehst, und flieg, wohin du willst.',
      '**Zubringerflug**: von einem Labor zu einem anderen.',
      '**Behandeln**: Ein Würfel verlässt deine Stadt. Gibt es sein Gegenmittel schon, gehen alle dieser Farbe.',
      '**Labor bauen**: Gib die Karte deiner Stadt ab. Stehen schon sechs Labore, wird eins verlegt.',
      '**Geben** oder **Nehmen**: die Karte der Stadt, in der ihr beide steht.',
      '**Heilen**: Gib in einem Labor 5 Stadtkarten einer Farbe für ihr Gegenmittel ab.',
      'Auf die Hand passen 7 Karten. Hast du mehr, wirf ab oder spiel ein Ereignis.',
    ],
  },
  infection: {
    title: 'Infektionen, Epidemien und Ausbrüche',
    text: [
      'Nach jedem Zug bekommen so viele Städte einen Würfel, wie die **Infektionsrate** angibt.',
      'Ein vierter Würfel einer Farbe bedeutet einen **Ausbruch**: Stattdessen bekommt jede Nachbarstadt einen, und das kann eine Kettenreaktion auslösen.',
      'In jedem Teil des Nachziehstapels steckt eine **Epidemie**. Sie füllt eine neue Stadt auf 3 auf, kann die Rate erhöhen und legt die bisher infizierten Städte wieder oben auf den Stapel. Sie kommen also bald wieder dran.',
      'Eine geheilte Farbe ohne Würfel auf dem Spielplan ist **ausgerottet** und kommt nicht zurück.',
      '`/risk` rechnet aus, was in diesem Zug passieren kann. **Lage** beschreibt den ganzen Spielplan in Worten und führt zu beiden Ablagestapeln.',
    ],
  },
  roles: { title: 'Rollen', text: ['Jeder Platz hat eine.'] },
  events: {
    title: 'Ereigniskarten',
    text: [
      'Ein Ereignis kostet keine Aktion. Über **Ereignisse** spielst du eins, egal wer am Zug ist. Nach einer Epidemie hält das Spiel an und fragt alle, deren Ereignisse helfen könnten. Unter `/preferences` kannst du dich auch bei jeder Gelegenheit fragen lassen.',
    ],
  },
  commands: {
    title: 'Befehle',
    text: [
      '**Auf dem Server**: `/new` `/weekly` `/setup`',
      '**Tisch**: `/join` `/leave` `/start` `/settings` `/game` `/tutorial` `/campaign`',
      '**Spielen**: `/move` `/treat` `/share` `/cure` `/build` `/event` `/ability` `/discard` `/end` `/undo`',
      '**Team**: `/propose` `/hint`',
      '**Nachsehen**: `/board` `/risk` `/history` `/review` `/games` `/stats` `/export` `/help`',
      '**Du**: `/preferences` `/forget`',
      'Für jeden Schritt gibt es auch einen Knopf. Namen darfst du abkürzen, leicht vertippen und auf Deutsch oder Englisch schreiben.',
    ],
  },
  time: {
    title: 'Über den Tag verteilt spielen',
    text: [
      'Du bekommst einen Ping pro Zug und höchstens drei Erinnerungen. Stell mit `/preferences` deine Zeitzone ein, dann wirst du in deiner Ruhezeit nie angepingt, und deine Uhr steht so lange still.',
      'Das **Tempo** bestimmt die Fristen. Live: 1 Minute für eine Ereignispause, 10 für einen Zug. Über den Tag: 30 Minuten und 8 Stunden. Gemächlich: 8 und 72 Stunden.',
      'Wer in einer Ereignispause schweigt, passt. Ist ein Zug überfällig, kann jemand aus dem Team **einspringen**. Mit `/game cover` bittest du in deinem eigenen Zug sofort darum.',
      'Steht **Zustimmung** auf „fragen“, braucht es dein Ja, um deine Figur zu bewegen oder dir eine Karte zu geben.',
      '`/game pause` hält alle Uhren an, und `/game replace` gibt einen Platz weiter.',
    ],
  },
  votes: {
    title: 'Vorschläge und Abstimmungen',
    text: [
      'Mit **Planen** baust du einen Vorschlag, genau wie einen Zug. Oder du tippst ihn: `/propose plan:gehe nach Kairo; behandle Schwarz; Ende`.',
      'Ein Ziel sagt was, nicht wie: `gehe nach Lima`, `behandle Kairo`, `baue in Delhi`, `Ziel heile Blau`, `Ziel gib Paris an Arzt`. Klappt es in diesem Zug nicht, bleibt es auf dem Spielplan.',
      'Abgestimmt wird mit 👍 und 👎. Bei **beratend** entscheidet, wer am Zug ist. Bei **Mehrheit** wird ein Plan gespielt, sobald die meisten am Tisch dafür sind, außer wer am Zug ist, stimmt dagegen. Bei **Publikum** schlägt der ganze Kanal vor und stimmt ab.',
      '**Planen → Teamplan** sagt, wer welche Farbe sammelt und wer sich wo trifft. Der Bot hält sich daran.',
      '**Planen → Mein nächster Zug** hinterlässt einen Plan, der von selbst abläuft, eine Notiz oder einen Abwurf, oder lässt andere spielen, während du schläfst.',
    ],
  },
  bot: {
    title: 'Der Bot im Team',
    text: [
      '**Bot dazu** gibt ihm in der Lobby einen Platz. Im laufenden Spiel leihst du ihm mit `/game add-bot` deinen, und `/join` holt ihn zurück.',
      'Er sieht nur, was du auch siehst, begründet seine Züge und folgt einem Plan für seinen Zug, der mehr 👍 als 👎 hat.',
      '`/hint` zeigt seine besten Pläne für den laufenden Zug. Spiele mit Bot oder Tipp zählen in `/stats` getrennt.',
    ],
  },
  'brink-roles': {
    title: 'Auf Messers Schneide: Rollen',
    text: ['Die Ausgabe „Auf Messers Schneide“ unter `/settings` bringt diese Rollen und einen fünften Platz.'],
  },
  'brink-events': {
    title: 'Auf Messers Schneide: Ereignisse',
    text: ['Von allen 13 Ereignissen stecken zwei pro Person im Stapel. Niemand weiß, welche.'],
  },
  mutation: {
    title: 'Mutation',
    text: [
      'Eine fünfte Seuche, **Violett**, mit nur 12 Würfeln und ohne eigene Städte.',
      'Zwei Mutationskarten im Infektionsstapel bringen je einen violetten Würfel in eine neue Stadt, und drei Mutationsereignisse im Nachziehstapel richten noch mehr an. Wird eine Stadt infiziert, in der Violett liegt, bekommt sie auch davon einen Würfel mehr.',
      'Das Gegenmittel braucht 5 Stadtkarten beliebiger Farben, darunter eine Stadt mit einem violetten Würfel.',
      'Ihr gewinnt mit allen fünf Gegenmitteln, oder mit den vier anderen, sobald kein violetter Würfel auf dem Spielplan liegt.',
    ],
  },
  virulent: {
    title: 'Virulenter Stamm',
    text: [
      'Bei der ersten Epidemie wird die Farbe mit den meisten Würfeln zum virulenten Stamm. Jede Epidemie hat für ihn zusätzlich eine dieser Folgen:',
    ],
  },
  legacy: {
    title: 'Legacy-Kampagne',
    text: [
      'Eine Kampagne dauert zwölf Monate, und der Spielplan vergisst nichts. Ihr gewinnt ein Spiel, sobald ihr genug **Aufträge** des Monats erfüllt habt, darunter jeden Pflichtauftrag. Für einen verlorenen Monat gibt es einen zweiten Versuch.',
      'Jeder Ausbruch erhöht die **Panik** seiner Stadt für immer. Bei 1 passiert nichts. Ab 2 geht kein Direkt- oder Charterflug hinein oder hinaus, und dort kann kein Labor stehen. Bei 4 kostet die Fahrt hinein eine Stadtkarte in der Farbe der Stadt, bei 5 zwei.',
      'Wer bei einem Ausbruch in der Stadt steht, bekommt eine **Narbe** und wählt sie zu Beginn des nächsten eigenen Zuges. Hat der Charakter schon zwei oder erreicht die Stadt Panik 5, ist er **verloren**: Die Hand wird abgeworfen, und es geht als Zivilperson weiter.',
      'In einer Stadt steht höchstens ein **Bauwerk** jeder Art. Der Bau kostet die Karte der Stadt.',
      'Ein **Leck** bringt seiner Stadt nach jedem dritten Zug einen Würfel, aber nie einen Ausbruch. Es ist ohne Aktion dicht, sobald dort eine Figur steht und kein Würfel liegt.',
      'Ein **Konvoi** fährt mit jeder Figur mit, die die nächste Verbindung seiner Route fährt, eine Verbindung pro Zug.',
      'Manche Monate enden mit einer **Entscheidung** zwischen zwei bleibenden Kosten. Das Team stimmt darüber ab.',
      'Das **Budget** ist die Zahl der Ereigniskarten im Stapel. Nach einem Sieg sinkt es um 2, nach einer Niederlage steigt es um 2.',
      'Nach jedem Spiel wählt ihr zwei **Verbesserungen**: ein Ereignis auf einer Stadtkarte, die dann als das eine oder das andere gespielt wird; ein Startlabor; eine Fähigkeit für einen Charakter; oder eine positive Mutation für eine Seuche, die ihr ausgerottet habt.',
      'Rottet ihr eine Seuche zum ersten Mal aus, dürft ihr sie benennen.',
    ],
  },
  regions: {
    title: 'Legacy-Kampagne: Regionen',
    text: ['Manche Aufträge zählen Regionen. Sie decken sich nicht mit den Farben.'],
  },
};

export const help: Words['help'] = { topics: helpTopics, more: 'Weitere Hilfe …' };
