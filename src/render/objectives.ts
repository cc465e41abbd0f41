import { type City, convoyRoute, isMet, type PublicView, REGIONS, sitesOf } from '../engine/index.js';

/** The cities in which an open objective still wants something done. */
export function objectiveCities(view: PublicView): City[] {
  const cities = view.objectives.flatMap((goal, index) => {
    if (isMet(view, index)) return [];
    if (goal.kind === 'visit') return goal.cities.filter((city) => !view.visited.includes(city));
    if (goal.kind === 'build') return goal.cities.filter((city) => !sitesOf(view, goal.structure).includes(city));
    if (goal.kind === 'clear') return REGIONS[goal.region].filter((city) => view.cubes[city]);
    if (goal.kind === 'seal') return goal.cities.filter((city) => !view.sealed.includes(city));
    if (goal.kind === 'escort') return convoyRoute(view).slice(1, 2);
    return 'city' in goal ? [goal.city] : [];
  });
  return [...new Set(cities)];
}
