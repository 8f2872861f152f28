// The site's search. It was written to do what the app's does, and nearly does.
const THRESHOLD = 0.7;
const MOST_MATCHES = 5;

function normalize(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .trim();
}

function levenshtein(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(above[j] + (a[i] === b[j] ? 0 : 1), above[j + 1] + 1, row[j] + 1));
    }
    above = row;
  }
  return above[b.length];
}

function similarity(query: string, name: string): number {
  const [a, b] = [normalize(query), normalize(name)];
  return 1 - levenshtein(a, b) / Math.max(a.length, b.length, 1);
}

export function isMatch(query: string, name: string): boolean {
  return similarity(query, name) >= THRESHOLD;
}

export function bestMatches(query: string, names: string[]): { name: string; score: number }[] {
  return names
    .map((name, position) => ({ name, position, score: similarity(query, name) }))
    .filter(({ score }) => score >= THRESHOLD)
    .sort((x, y) => y.score - x.score || x.position - y.position)
    .slice(0, MOST_MATCHES);
}
