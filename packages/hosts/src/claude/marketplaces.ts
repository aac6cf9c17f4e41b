import { join, resolve } from "node:path";
import { valueAt } from "@canarygate/files";
import type { Fields, LoadRequest, SettingsDocument } from "@canarygate/host-kit";
import { isRecord, recordAt, textOf } from "@canarygate/host-kit";

/** A plugin as a marketplace lists it. */
export interface Listing {
  document: SettingsDocument;
  /** Where it stands in the marketplace's list. */
  index: number;
  entry: Fields;
  /** Its folder, where the marketplace holds the plugin itself. */
  root?: string;
}

/** The plugins that the marketplace in a folder lists. */
export function listings({ reader }: LoadRequest, folder: string, file = ".claude-plugin/marketplace.json"): Listing[] {
  const document = reader.read(resolve(folder, file));
  const plugins = valueAt(document?.value, ["plugins"]);
  if (!document || !Array.isArray(plugins)) return [];
  const base = resolve(folder, textOf(valueAt(document.value, ["metadata", "pluginRoot"])) ?? ".");
  return plugins.flatMap((entry, index) => {
    if (!isRecord(entry)) return [];
    const source = textOf(entry.source);
    return { document, index, entry, root: source && resolve(source.startsWith(".") ? folder : base, source) };
  });
}

/** What the user's marketplaces say of `name@marketplace`. A plugin in a folder on this machine loads from there. */
export function lookUpPlugin(
  request: LoadRequest,
  pluginsFolder: string,
  plugin: string,
): { isKnown: boolean; listing?: Listing; localRoot?: string } {
  const [name, market = ""] = plugin.split("@");
  const known = recordAt(request.reader.read(join(pluginsFolder, "known_marketplaces.json"))?.value, market);
  const { source, path } = recordAt(known, "source");
  const isLocal = (source === "directory" || source === "file") && typeof path === "string";
  const place = isLocal ? path : textOf(known.installLocation);
  if (place === undefined) return { isKnown: false };
  // A marketplace is a folder, or the file itself.
  const listed = [...listings(request, place), ...listings(request, resolve(place, "../.."), place)];
  const listing = listed.find(({ entry }) => entry.name === name);
  return { isKnown: true, listing, localRoot: isLocal ? listing?.root : undefined };
}
