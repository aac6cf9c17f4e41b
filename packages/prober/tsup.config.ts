import { library } from "../../tsup.library.ts";

export default library({
  index: "src/index.ts",
  fix: "src/fix/index.ts",
  "real-host": "src/real-host/index.ts",
  testing: "src/testing/index.ts",
});
