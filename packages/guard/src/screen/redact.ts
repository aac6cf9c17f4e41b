export { redactSecrets } from "@canarygate/patterns";
