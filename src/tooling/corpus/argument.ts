/** The corpus's folder, from the command line of `npm run TASK`. */
export function corpusArgument(task: string): string {
  const [corpus] = process.argv.slice(2);
  if (corpus) return corpus;
  console.error(`Usage: npm run ${task} -- CORPUS (docs/detection.md describes the folder)`);
  process.exit(2);
}
