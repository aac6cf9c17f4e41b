import type { Rule, Rules } from "@canarygate/host-kit";
import {
  ANYTHING,
  each,
  either,
  LIST,
  listOf,
  mapOf,
  numberThat,
  OBJECT,
  oneOf,
  orNull,
  SWITCH,
  shape,
  TEXT,
  TEXT_LIST,
  WHOLE_NUMBER,
} from "@canarygate/host-kit";

const NUMBER = numberThat("a number", () => true);
const COUNT = numberThat("a whole number above 0", (value) => Number.isInteger(value) && value > 0);
const TIME: Rule = {
  expected: 'a time such as "22:00"',
  test: (value) => /^([01]?\d|2[0-3]):[0-5]\d$/.test(`${value}`),
};
const OPTIONS = mapOf(either(TEXT, NUMBER, SWITCH, TEXT_LIST));
const COMMAND = { type: oneOf("command"), command: TEXT };
const SOURCE_KIND = oneOf(
  ..."github git url npm file directory skills-dir hostPattern pathPattern settings".split(" "),
);
/** Of all that can be wrong with a marketplace, only an unknown kind of source voids the file. */
const lenient = (rule: Rule): Rule => either(rule, ANYTHING);
const MARKETPLACES = lenient(
  mapOf(
    lenient(
      shape({
        source: lenient(
          shape({ source: { ...SOURCE_KIND, test: (kind) => !TEXT.test(kind) || SOURCE_KIND.test(kind) } }),
        ),
      }),
    ),
  ),
);
const SECRET_MODE = oneOf("deny", "mask");

const SANDBOX = shape({
  ...each(
    SWITCH,
    `enabled failIfUnavailable autoAllowBashIfSandboxed allowUnsandboxedCommands enableWeakerNestedSandbox
    allowNestedUserNamespaces allowNewRepositories enableWeakerNetworkIsolation allowAppleEvents
    allowManagedExcludedCommandsOnly`,
  ),
  network: shape({
    ...each(TEXT_LIST, "allowedDomains deniedDomains trustGitOverSsh allowUnixSockets allowMachLookup"),
    ...each(SWITCH, "strictAllowlist allowManagedDomainsOnly allowAllUnixSockets allowLocalBinding"),
    ...each(NUMBER, "httpProxyPort socksProxyPort"),
    allowLocalPorts: listOf(COUNT),
    tlsTerminate: OBJECT,
  }),
  filesystem: shape({
    ...each(TEXT_LIST, "allowWrite denyWrite denyRead allowRead"),
    ...each(SWITCH, "allowManagedReadPathsOnly disabled"),
    deny: listOf(either(TEXT, shape({ path: either(TEXT, TEXT_LIST) }, "path"))),
  }),
  credentials: shape({
    allowPlaintextInject: SWITCH,
    awsPairs: listOf(OBJECT),
    sigv4: OBJECT,
    preset: oneOf("standard", "none"),
    files: listOf(shape({ path: TEXT, mode: SECRET_MODE }, "path", "mode")),
    envVars: listOf(shape({ name: TEXT, mode: SECRET_MODE }, "name", "mode")),
  }),
  ignoreViolations: mapOf(TEXT_LIST),
  windows: shape({ backend: oneOf("sandboxuser", "mxc") }),
  excludedCommands: TEXT_LIST,
  ripgrep: shape({ command: TEXT, args: TEXT_LIST }, "command"),
});

/** Every setting whose wrong value voids the file. The host drops a wrong value of any other setting alone. */
export const SETTINGS: Rules = {
  ...each(
    TEXT,
    `$schema advisorModel agent apiKeyHelper attributionProject autoMemoryDirectory awsAuthRefresh awsCredentialExport
    claudeMd customHeadersHelper downloadsMirrorUrl gcpAuthRefresh language minimumVersion model modelCatalogPublicKey
    modelCatalogUrl otelHeadersHelper outputStyle plansDirectory pluginTrustMessage processWrapper proxyAuthHelper
    prUrlTemplate requiredMaximumVersion requiredMinimumVersion timeFormat timeZone`,
  ),
  ...each(
    SWITCH,
    `agentPushNotifEnabled allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp
    allowNestedModelAccessUnderForceLogin alwaysThinkingEnabled autoCompactEnabled autoDreamEnabled
    autoMemoryEnabled autoScrollEnabled awaySummaryEnabled bashEditDiffEnabled clawdFileProgressEnabled
    disableAllHooks disableReplyCheck doneMeansMerged emojiCompletionEnabled fastMode forceRemoteSettingsRefresh
    idleCompaction includeCoAuthoredBy includeGitInstructions inputNeededNotifEnabled keepAwakeWhileWorking
    precomputeCompactionEnabled prefersReducedMotion promptSuggestionEnabled respectGitignore respondToBashCommands
    sessionTitleUpdatesEnabled showClearContextOnPlanAccept showMessageTimestamps showThinkingSummaries
    showTurnDuration spinnerTipsEnabled switchModelsOnFlag syntaxHighlightingDisabled terminalProgressBarEnabled
    terminalTitleFromRename todoFeatureEnabled totalTokensReminderAfterUserTurn verbose voiceEnabled
    wheelScrollAccelerationEnabled workflowKeywordTriggerEnabled wslInheritsWindowsSettings`,
  ),
  ...each(
    TEXT_LIST,
    `allowedHttpHookUrls availableModels claudeMdExcludes companyAnnouncements fallbackModel httpHookAllowedEnvVars
    pluginSuggestionMarketplaces`,
  ),
  ...each(COUNT, "cleanupPeriodDays skillListingMaxDescChars totalTokensReminderBudget"),
  ...each(either(TEXT_LIST, TEXT), "enabledMcpjsonServers disabledMcpjsonServers"),
  ...orNull({
    ...each(
      SWITCH,
      `allowManagedHooksOnly allowManagedMcpServersOnly allowManagedPermissionRulesOnly autoContinueAtUsageLimit
      autoUploadSessions channelsEnabled disableAgentView disableArtifact disableBundledSkills
      disableClaudeAiConnectors disableCommandPluginSources disableLocalMcpServers disableRemoteControl
      disableSideloadFlags disableSkillShellExecution disableWindowsBashCommandSplit disableWorkflows
      enableAllProjectMcpServers enableArtifact enableWorkflows enforceAvailableModels fastModePerSessionOptIn
      fileCheckpointingEnabled isolatePeerMachines remoteControlAtStartup responseComparisonEnabled
      skipAutoPermissionPrompt skipDangerousModePermissionPrompt skipWebFetchPreflight skipWorkflowUsageWarning
      syncClaudeAiPlugins syncClaudeAiSkills useAutoModeDuringPlan`,
    ),
    ...each(
      listOf(shape({ source: TEXT }, "source")),
      "strictKnownMarketplaces allowedMarketplaces blockedMarketplaces",
    ),
    disableAutoMode: oneOf("disable"),
    disableDeepLinkRegistration: either(oneOf("disable"), SWITCH),
    feedbackDrafts: oneOf("notify", "quiet", "off"),
  }),
  ...each(oneOf("first-wins", "merge"), "parentSettingsBehavior managedSourcesBehavior"),
  ...each(MARKETPLACES, "extraKnownMarketplaces additionalMarketplaces"),
  allowedChannelPlugins: listOf(shape(each(TEXT, "marketplace plugin"), "marketplace", "plugin")),
  attribution: either(shape({ commit: TEXT, pr: TEXT, sessionUrl: SWITCH }), SWITCH),
  autoMode: shape({ ...each(TEXT_LIST, "allow soft_deny hard_deny environment"), classifyAllShell: SWITCH }),
  autoUpdatesChannel: oneOf("latest", "stable", "rc"),
  breakReminder: shape({ enabled: SWITCH, message: TEXT, ...each(COUNT, "intervalMinutes breakThresholdMinutes") }),
  daemonColdStart: oneOf("transient", "ask"),
  defaultShell: oneOf("bash", "powershell"),
  defaultView: oneOf("chat", "transcript"),
  desktopSessionCleanupPeriodDays: WHOLE_NUMBER,
  enabledPlugins: mapOf(either(SWITCH, TEXT_LIST)),
  env: OBJECT,
  feedbackSurveyRate: numberThat("a number from 0 to 1", (value) => value >= 0 && value <= 1),
  fileSuggestion: shape(COMMAND, "type", "command"),
  forceLoginOrgUUID: either(TEXT, TEXT_LIST),
  modelOverrides: mapOf(TEXT),
  permissions: shape({
    ...each(LIST, "allow deny ask"),
    ...each(oneOf("disable"), "disableBypassPermissionsMode disableAutoMode"),
    ...each(
      SWITCH,
      `blockReadsOutsideWorkingDirectories blockFileToolReadsOutsideWorkingDirectories
      blockWritesOutsideWorkingDirectories denyInsteadOfPrompting webFetchAllowRulesSkipAsk`,
    ),
    additionalDirectories: TEXT_LIST,
    defaultMode: oneOf("default", "manual", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"),
  }),
  pluginConfigs: mapOf(shape({ options: OPTIONS, mcpServers: mapOf(OPTIONS) })),
  quietHours: shape({ enabled: SWITCH, start: TIME, end: TIME }),
  remote: shape({ defaultEnvironmentId: TEXT }),
  remoteTools: shape({ ...each(SWITCH, "allowUnattendedServing allowWithoutSandbox"), chatTools: TEXT_LIST }),
  sandbox: SANDBOX,
  skillListingBudgetFraction: numberThat("a number above 0 and at most 1", (value) => value > 0 && value <= 1),
  skillOverrides: mapOf(oneOf("on", "name-only", "user-invocable-only", "off")),
  spinnerVerbs: shape({ mode: oneOf("append", "replace"), verbs: TEXT_LIST }, "mode", "verbs"),
  sshConfigs: listOf(shape({ ...each(TEXT, "id name sshHost"), sshPort: WHOLE_NUMBER }, "id", "name", "sshHost")),
  statusLine: shape({ ...COMMAND, padding: NUMBER, hideVimModeIndicator: SWITCH }, "type", "command"),
  totalTokensReminder: oneOf("off", "infinite", "fixed", "countdown", "padded-countdown"),
  tui: oneOf("default", "fullscreen"),
  voice: shape({ enabled: SWITCH, autoSubmit: SWITCH, mode: oneOf("hold", "tap") }),
  workflowSizeGuideline: oneOf("unrestricted", "small", "medium", "large"),
  worktree: shape({ ...each(TEXT_LIST, "symlinkDirectories sparsePaths"), baseRef: oneOf("fresh", "head") }),
};
