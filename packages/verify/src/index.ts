export { drivers } from "./drivers.ts";
export { Conversation, Distrusted } from "./session/conversation.ts";
export * from "./session/driver.ts";
export { HostWorkspace } from "./session/host-workspace.ts";
export { orUnplayable, Unplayable } from "./session/unplayable.ts";
