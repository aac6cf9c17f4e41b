/** How often a property test runs. `pnpm test:quick` tries the first fifth of the inputs that `pnpm test` tries. */
export function runs(count: number): number {
  return process.env.npm_lifecycle_event === "test:quick" ? Math.ceil(count / 5) : count;
}
