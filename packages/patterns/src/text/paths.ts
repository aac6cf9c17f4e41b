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
