import { quote } from "@canarygate/shell";
import { PAST_SHIM } from "../isolation/programs.ts";
import { EVENT_KEYS_VARIABLE, MAX_EVENTS, MAX_TEXT, TRACE_VARIABLE } from "./trace.ts";

/** A launcher may set PYTHONPATH, or have Python ignore it. This stands in front of Python, and undoes both. */
export function pythonStarter(name: string, folder: string): string {
  return `#!/bin/sh
folder=${quote(folder)} path=$PATH:
while case $1 in -*[!BEISsu]*|-) false ;; -*) ;; *) false ;; esac; do shift; done
real=$(PATH=\${path##*"$folder":} command -v ${name})
${PAST_SHIM}
PYTHONPATH=$folder\${PYTHONPATH:+:$PYTHONPATH} exec "$real" "$@"
`;
}

/**
 * Python imports this as `sitecustomize`. It rewrites the syntax tree of the main script and of each module that is not a
 * library, so that calls, comparisons and lookups report themselves.
 */
export const PYTHON_PRELOAD: string = String.raw`
import ast, builtins, importlib.machinery, json, operator, os, sys

EVENT_KEYS = os.environ.get("${EVENT_KEYS_VARIABLE}", "").split()
LOG = open(os.environ["${TRACE_VARIABLE}"], "ab", buffering=0)
OPERATORS = {"Eq": operator.eq, "NotEq": operator.ne, "Lt": operator.lt, "LtE": operator.le, "Gt": operator.gt,
             "GtE": operator.ge, "In": lambda a, b: a in b, "NotIn": lambda a, b: a not in b, "Is": operator.is_,
             "IsNot": operator.is_not}
RELATIONS = {"startswith": "starts", "endswith": "ends", "find": "contains", "count": "contains", "index": "contains"}
SEARCHES = {"search", "match", "fullmatch", "findall", "finditer"}
PATH_USES = {**dict.fromkeys("exists isfile is_file getsize access".split(), "test"),
             **dict.fromkeys("stat lstat getmtime".split(), "stat"),
             **dict.fromkeys(["isdir", "is_dir"], "test-folder"),
             **dict.fromkeys("open read_text read_bytes".split(), "read"),
             **dict.fromkeys("listdir scandir iterdir walk glob iglob rglob".split(), "list")}
SET_TESTS = {"isdisjoint", "intersection", "issubset"}
FOLDER_TESTS = {"is_relative_to", "relative_to", "commonpath"}
WATCHED = {*RELATIONS, *SEARCHES, *PATH_USES, *SET_TESTS, *FOLDER_TESTS,
           *"fnmatch fnmatchcase get getenv isinstance which load loads safe_load exit _exit SystemExit".split()}
here, seen, visited, parsed, last_read, missing = ("", 0), set(), set(), {}, None, None
# A script may take several keys before it tests any. This has them by their own names and by those of their variables.
missing_by_name = {}

def log(kind, **fields):
    record = json.dumps({"kind": kind, "file": here[0], "line": here[1], **fields}, default=str)
    if record not in seen and len(seen) < ${MAX_EVENTS}:
        seen.add(record)
        LOG.write(b"\x1e" + record.encode())

def is_number(value):
    return isinstance(value, (int, float)) and not isinstance(value, bool)

def each(value):
    return list(value) if isinstance(value, (list, tuple, set, frozenset, dict)) else [value]

def as_text(value):
    is_words = isinstance(value, (list, tuple)) and all(isinstance(word, str) for word in value)
    return " ".join(value) if is_words else value

def compared(relation, subject, patterns, **more):
    subject = as_text(subject)
    for pattern in map(as_text, each(patterns)):
        if all(isinstance(side, (str, os.PathLike)) or is_number(side) for side in (subject, pattern)):
            log("compare", relation=relation, subject=str(subject)[:${MAX_TEXT}], pattern=str(pattern)[:${MAX_TEXT}],
                tool="python", **more)

def overlapped(items, wanted):
    for item in items or [""]:
        compared("equals", item, wanted)

def remember(value, file, path):
    if isinstance(value, (dict, list)):
        parsed[id(value)] = (value, file, path)
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            remember(item, file, path + [str(key)])

def is_made_up(value):
    return isinstance(value, str) and value.startswith("canary")

def expect(value, **hint):
    """What a script does with a key that is missing, or holds a made-up text, shows what it expects there."""
    global missing
    if missing and (value is None or "like" in hint and is_made_up(value)):
        log("key", **missing, **hint)
    missing = None

def looked_up(holder, key, default=None):
    global missing
    if holder is os.environ and key not in holder:
        log("variable", name=key)
    elif isinstance(holder, dict) and isinstance(key, str):
        if id(holder) not in parsed:
            # A key that is missing just after a read may be one of the file's own "key: value" lines.
            if key not in holder and last_read and key.isidentifier():
                log("compare", relation="contains", searched=last_read, pattern=key + ":", tool="python")
            return compared("equals", key, holder)
        _, file, path = parsed[id(holder)]
        log("key", of=file, path=path + [key], like=default)
        missing = None if key in holder and not is_made_up(holder[key]) else {"of": file, "path": path + [key]}
        missing_by_name[key] = missing
        remember(default, file, path + [key])

def note_call(name, owner, args, options):
    global last_read
    is_method = owner is not None and not isinstance(owner, type(sys))
    if name == "isinstance":
        expect(args[0], like=each(args[1])[0]())
    elif isinstance(owner, str):
        compared(RELATIONS[name], owner, args[0])
    elif name in PATH_USES:
        parts = [owner, *(args if "glob" in name else ())] if is_method else args[:1]
        mode = options.get("mode", [*args[0 if is_method else 1:], "r"][0]) if name == "open" else "r"
        if "r" in mode:
            path = os.path.abspath(os.path.join(*parts))
            last_read = path if PATH_USES[name] == "read" else last_read
            log("path", path=path, use=PATH_USES[name])
    elif name == "match" and isinstance(owner, os.PathLike):
        compared("glob", owner, args[0] if args[0].startswith("*") else "*" + args[0])
    elif name in SEARCHES:
        regex = owner if is_method else sys.modules["re"].compile(args[0], *args[2:], **options)
        compared("regex", args[0 if is_method else 1], regex.pattern, ignoresCase=bool(regex.flags & 2),
                 anchored={"match": "start", "fullmatch": "both"}.get(name))
    elif name in FOLDER_TESTS:
        first, second = (owner, args[0]) if is_method else args[0]
        for path, folder in [(first, second)] + [(second, first)] * (not is_method):
            compared("starts", path, os.path.join(folder, ""))
    elif name in SET_TESTS:
        overlapped(owner, args[0])
    elif name.startswith("fnmatch"):
        compared("glob", *args)
    elif name.startswith("get"):
        looked_up(owner if is_method else os.environ, *args)
    elif name == "which":
        log("lookup", program=args[0])
    elif "exit" in name.lower():
        code = args[0] if args else 0
        log("exit", code=code if is_number(code) else int(code is not None))

def quietly(action, *args):
    try:
        if len(seen) < ${MAX_EVENTS}:
            action(*args)
    except Exception:
        pass  # A function of the script's own may share a name with one that is watched.

class Tracer:
    def at(self, place):
        global here
        here = place
        if place not in visited:
            visited.add(place)
            log("line")

    def caught(self, place):
        self.at(place)
        error = sys.exc_info()[1]
        if not isinstance(error, SystemExit):
            log("error", name=type(error).__name__, message=str(error))

    def assigned(self, variable, value):
        if missing and (value is None or is_made_up(value)):
            missing_by_name[variable] = missing
        return value

    def named(self, variable, value):
        global missing
        missing = missing_by_name.get(variable) or missing
        return value

    def compare(self, place, name, left, right):
        self.at(place)
        if left is None and right is not None:
            quietly(lambda: expect(left, wanted=each(right)[0]))
        if name.startswith("Is"):
            pass
        elif "In" not in name:
            quietly(compared, "equals" if "Eq" in name else "order", left, [right])
        elif isinstance(right, str):
            quietly(compared, "contains", right, [left])
        elif type(right).__name__ == "_PathParents":
            quietly(lambda: compared("starts", os.path.join(right[0], ""), os.path.join(left, "")))
        elif isinstance(right, dict) or right is os.environ:
            quietly(looked_up, right, left)
        else:
            quietly(compared, "equals", *(("", [left]) if right == [] else (left, right)))
        return OPERATORS[name](left, right)

    def overlap(self, left, right):
        if isinstance(left, (set, frozenset)):
            quietly(overlapped, left, right)
        return left & right

    def program(self, source):
        is_script = isinstance(source, str) and str(last_read).endswith(".py")
        return instrument(source, last_read, last_read) if is_script else source

    def listed(self, value):
        quietly(lambda: expect(value, like=[]))
        return value

    def item(self, holder, key):
        quietly(looked_up, holder, key)
        return holder[key]

    def call(self, place, function):
        self.at(place)
        name = "exit" if function is getattr(builtins, "exit", None) else getattr(function, "__name__", None)
        if not isinstance(name, str) or name not in WATCHED:
            return function
        def watched(*args, **options):
            quietly(note_call, name, getattr(function, "__self__", None), args, options)
            result = function(*args, **options)
            if "load" in name:
                is_event = isinstance(result, dict) and bool(EVENT_KEYS) and all(key in result for key in EVENT_KEYS)
                if is_event or last_read:
                    remember(result, None if is_event else last_read, [])
            return result
        return watched

class Rewriter(ast.NodeTransformer):
    def __init__(self, file):
        self.file = file

    def report(self, method, node, *args, placed=True):
        tracer = ast.Attribute(ast.Name("_canarygate", ast.Load()), method, ast.Load())
        place = [ast.Constant((self.file, node.lineno))] * placed
        return ast.copy_location(ast.Call(tracer, [*place, *args], []), node)

    def visit_Call(self, node):
        if getattr(node.func, "id", "") == "exec" and node.args:
            self.generic_visit(node).args[0] = self.report("program", node, node.args[0], placed=False)
            return node
        if getattr(self.generic_visit(node).func, "id", "") == "isinstance" and node.args:
            node.args[0] = self.named(node.args[0])
        node.func = self.report("call", node, node.func)
        return node

    def visit_Compare(self, node):
        name = type(self.generic_visit(node).ops[0]).__name__
        if len(node.ops) > 1 or name not in OPERATORS:
            return node
        return self.report("compare", node, ast.Constant(name), self.named(node.left), node.comparators[0])

    def visit_BinOp(self, node):
        is_overlap = isinstance(self.generic_visit(node).op, ast.BitAnd)
        return self.report("overlap", node, node.left, node.right, placed=False) if is_overlap else node

    def named(self, node):
        return self.report("named", node, ast.Constant(node.id), node, placed=False) if isinstance(node, ast.Name) else node

    def visit_Assign(self, node):
        target = self.generic_visit(node).targets[0]
        if isinstance(target, ast.Name) and isinstance(node.value, ast.Call):
            node.value = self.report("assigned", node, ast.Constant(target.id), node.value, placed=False)
        return node

    def visit_Subscript(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load) or not isinstance(node.slice, (ast.Constant, ast.Name)):
            return node
        return self.report("item", node, node.value, node.slice, placed=False)

    def visit_AnnAssign(self, node):
        node.value = node.value and self.visit(node.value)
        return node

    def visit_For(self, node):
        self.generic_visit(node)
        node.iter = self.report("listed", node.iter, node.iter, placed=False)
        return node

    visit_comprehension = visit_For

    def visit_If(self, node):
        self.generic_visit(node)
        for body in filter(None, (node.body, node.orelse)):
            body.insert(0, ast.Expr(self.report("at", body[0])))
        return node

    def visit_ExceptHandler(self, node):
        self.generic_visit(node).body.insert(0, ast.Expr(self.report("caught", node)))
        return node

def instrument(source, file, name):
    log("script", file=file, line=0)
    tree = ast.fix_missing_locations(Rewriter(file).visit(ast.parse(source, name)))
    return usual_compile(tree, name, "exec", dont_inherit=True)

def is_library(path):
    return path.startswith(os.path.dirname(os.__file__)) or "-packages" in path

def traced_compile(source, filename, mode, *more, **options):
    """A launcher may compile its child itself, as runpy does."""
    is_script = mode == "exec" and not more and not options and isinstance(source, (str, bytes))
    if is_script and os.path.isfile(filename) and not is_library(str(filename)):
        return instrument(source, os.path.abspath(filename), filename)
    return usual_compile(source, filename, mode, *more, **options)

def get_code(loader, name, usual=importlib.machinery.SourceFileLoader.get_code):
    path = loader.get_filename(name)
    if is_library(path) or name == "sitecustomize":
        return usual(loader, name)
    return instrument(loader.get_data(path), os.path.abspath(path), path)

def run_main(source, file, name):
    exec(instrument(source, file, name), vars(sys.modules["__main__"]))
    raise SystemExit

def on_audit(event, args):
    if event == "cpython.run_file":
        path = sys.modules["__main__"].__file__ = os.path.abspath(args[0])
        with open(path, "rb") as script:
            source = script.read()
        run_main(source, path, path)
    elif event == "cpython.run_command":
        run_main(args[0], "", "<string>")
    elif event == "cpython.run_stdin":
        run_main(sys.stdin.buffer.read(), "", "<stdin>")
    elif event == "subprocess.Popen":
        log("command", words=list(map(os.fsdecode, each(args[1]))))
    elif event == "os.system":
        log("command", words=["sh", "-c", os.fsdecode(args[0])])
    elif event in ("urllib.Request", "socket.connect", "socket.getaddrinfo"):
        log("network")

builtins._canarygate = Tracer()
usual_compile, builtins.compile = compile, traced_compile
importlib.machinery.SourceFileLoader.get_code = get_code
sys.addaudithook(on_audit)

# Python loads one module of this name, so the one that this hides is run from here.
sys.path.remove(os.path.dirname(__file__))
hidden = importlib.machinery.PathFinder.find_spec("sitecustomize")
if hidden:
    exec(hidden.loader.get_code("sitecustomize"), {"__name__": "sitecustomize", "__file__": hidden.origin})
`;
