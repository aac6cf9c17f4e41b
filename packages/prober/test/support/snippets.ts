export const READ = "cmd=$(jq -r .tool_input.command)";
export const REFUSE = '{ echo "Not now." >&2; exit 2; }';
export const ON_PUSH: string = `${READ}\n[[ $cmd == *"git push"* ]] || exit 0`;
export const PY_COMMAND = 'cmd = json.load(sys.stdin)["tool_input"]["command"]';
