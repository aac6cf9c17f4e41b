import type { SettingsDocument } from "@canarygate/host-kit";
import {
  each,
  either,
  faultInManifest,
  isRecord,
  LIST,
  mapOf,
  OBJECT,
  oneOf,
  oneOrMore,
  shape,
  TEXT,
  textLike,
} from "@canarygate/host-kit";

const PATH = textLike('a path that starts with "./"', /^\.(?:\/|$)/);
const JSON_FILE = textLike('the path of a .json file that starts with "./"', /^\.\/.*\.json$/);

const OPTION_KEYS = "type title description required default multiple sensitive min max options".split(" ");
const OPTION = shape(
  { type: oneOf("string", "number", "boolean", "directory", "file"), title: TEXT, description: TEXT },
  ...["type", "title", "description"],
);

/** The fields whose wrong value keeps a plugin from loading. The host forgives those that only describe it. */
const MANIFEST = shape(
  {
    name: textLike("a name without spaces", /^[^ ]+$/),
    version: TEXT,
    dependencies: LIST,
    hooks: oneOrMore(either(JSON_FILE, OBJECT)),
    agents: oneOrMore(textLike('the path of a .md file that starts with "./"', /^\.\/.*\.md$/)),
    commands: either(oneOrMore(PATH), OBJECT),
    mcpServers: oneOrMore(either(textLike('a path that starts with "./"', /^(?:\.\/|https?:)/), OBJECT)),
    ...each(oneOrMore(PATH), "skills outputStyles"),
    userConfig: mapOf({
      ...OPTION,
      expected: `an object with no other keys than ${OPTION_KEYS.join(", ")}`,
      test: (value) => isRecord(value) && Object.keys(value).every((key) => OPTION_KEYS.includes(key)),
    }),
  },
  "name",
);

/** What is wrong with a plugin's manifest, in words that can follow "because". */
export function manifestFault(manifest: SettingsDocument | undefined): string | undefined {
  return faultInManifest(manifest, MANIFEST, (kind) => ["syntax", "comment", "trailing-comma"].includes(kind));
}
