// scripts/bundle imports a style sheet as its text.
declare module "*.css" {
  const text: string;
  export default text;
}

interface Array<T> {
  findLast(test: (item: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (item: T, index: number) => unknown): number;
}
