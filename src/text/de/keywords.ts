import type { Keywords } from '../keywords.js';

export const keywords: Keywords = {
  verbs: {
    go: 'gehe, geh, gehen, geht, gehst, reise, reisen, ziehe, zieh, ziehen, bewege, bewegen, laufe, lauf, laufen, komm',
    fly: 'fliege, flieg, fliegen, fliegt, fliegst, Flug',
    share: 'teile, teilen, Wissen teilen, tausche, tauschen',
    pass: 'passe, passen, nichts tun',
    drive: 'fahre, fahr, fährst, Fahrt, Auto',
    direct: 'direkt',
    charter: 'chartere, chartern',
    shuttle: 'Zubringer, Shuttleflug',
    meet: 'triff, trifft, treffe, treffen',
    treat: 'behandle, behandele, behandel, behandelt, behandelst, entferne, entfernen, wegnehmen',
    build: 'baue, bau, bauen, baut, baust, baue Labor, errichte, errichten, errichte Labor',
    give: 'gib, gebe, geb, gibt, gibst, abgeben, weitergeben',
    take: 'nimm, nehme, nehm, nimmt, nimmst',
    cure: 'heile, heil, heilt, Gegenmittel, Heilmittel, entdecke, entdecken',
    store: 'sichere, sichern',
    retrieve: 'hole, hol',
    sample: 'Probe, nimm Probe',
    end: 'Ende, fertig, beende, beenden, beende Zug, Zugende, Schluss',
    discard: 'wirf, werfe',
  },
  colours: {
    blue: 'blaue, blauen, blauer, blaues',
    yellow: 'gelbe, gelben, gelber, gelbes',
    black: 'schwarze, schwarzen, schwarzer, schwarzes',
    red: 'rote, roten, roter, rotes',
    purple: 'violette, violetten, violetter, violettes, lila',
  },
  roles: {
    medic: 'Ärztin, Sanitäter, Sani',
    dispatcher: 'Logistiker',
    researcher: 'Forscher',
    scientist: 'Wissenschaftler',
  },
  words: {
    from: 'von, vom, aus',
    to: 'nach, zu, zum, zur, an, bis',
    in: 'in, im, bei',
    with: 'mit, per, bezahlt mit, spiele, spiel, spielt, spielen, nutze, benutze',
    via: 'über, durch',
    on: 'für, auf, gegen, Figur, Spieler, Platz',
    remove: 'entfernt',
    and: 'und, u, sowie',
    // biome-ignore lint/suspicious/noThenProperty: a list of words, never awaited
    then: 'dann, danach, anschließend, zum Schluss, zuletzt',
    aim: 'Ziel',
    me: 'ich, mich, mir, meine Figur, ich will, ich würde',
    you: 'du, dich, dir, deine Figur',
    all: 'alle, alles, komplett',
    times: 'x, mal, Aktion, Aktionen',
    samples: 'Proben',
    cube: 'Würfel',
    station: 'Labor, Forschungslabor, Forschungszentrum, Forschungsstation',
    aside:
      'Karte, Karten, Seuche, Krankheit, Ereignis, Zug, Stadt, dort, da, hier, zurück, weiter, nochmal, wieder, neues, ab, sich',
    filler:
      'der, die, das, den, dem, ein, eine, einen, einem, ne, nen, mein, meine, meinen, meiner, deine, deinen, bitte, ' +
      'danke, ja, erst, zuerst, erstmal, jetzt, noch, einfach, auch, doch, wir, lass uns, vielleicht, ich denke, ' +
      'ich schlage vor, Vorschlag, wie wäre es mit, wie wär’s mit, warum nicht, bleib hier, bleibe hier, hier bleiben',
    hedge:
      'nicht, nein, kein, keine, keinen, nie, ohne, außer, oder, entweder, beide, wenn, falls, sonst, statt, anstatt, ' +
      'aber, bevor, vorher, davor, nachdem, nächste Runde, nächsten Zug, später',
  },
  numbers: ['eins', 'zwei', 'drei, alle drei, alle 3', 'vier', 'fünf'],
  repeats: ['einmal', 'zweimal', 'dreimal', 'viermal'],
  noSamples: 'ohne Proben, keine Proben',
  clock: {
    until: 'bis, und',
    am: 'morgens, früh, vormittags',
    pm: 'abends, nachmittags, mittags',
    night: 'nachts',
    half: 'halb',
    noon: 'Mittag',
    midnight: 'Mitternacht',
    filler: 'von, ab, zwischen, um, Uhr, ca, etwa, bitte, Ruhezeit',
    off: 'aus, keine, nein, nie',
  },
  hours: ['eins, ein', ...'zwei drei vier fünf sechs sieben acht neun zehn elf zwölf'.split(' ')],
};
