export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

export function extension(path: string): string {
  const name = fileName(path);
  return name.includes(".") ? name.slice(name.lastIndexOf(".") + 1).toLowerCase() : "";
}

export function folders(path: string): string[] {
  return path.replaceAll("\\", "/").split("/").slice(0, -1);
}

export function inTestFolder(path: string): boolean {
  return folders(path).some((name) => /^(?:__tests?__|specs?|e2e|cypress)$|(?:^|[._-])tests?$|Tests?$/.test(name));
}

/** Whether a path is that of a test, a test's data or a manual. */
export function holdsSamples(path: string): boolean {
  return (
    inTestFolder(path) ||
    folders(path).some((name) => /^_*(?:testdata|fixtures?|mocks?|snapshots?|cassettes|docs?)_*$/.test(name)) ||
    /^test_|[._-](?:test|spec)\.\w+$|Tests?\.\w+$|\.(?:mdx?|rst|adoc|snap)$/.test(fileName(path))
  );
}
