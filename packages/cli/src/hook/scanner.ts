export { scan } from "@canarygate/scanner";
