/**
 * Node can't make a system call of its own choice, so an interpreter enters the sandbox and then starts the hook. Each
 * program takes: the ruleset and the seccomp filter in hex, the numbers of `prctl` and `capset`, a rule
 * (`RIGHTS:PATH`) for each path, `--`, and the command. The calls 444 to 446 are Landlock's on every processor.
 */
export interface Launcher {
  name: string;
  /** The flags that run a program given as text, without the user's start-up files. */
  flags: string[];
  printVersion: string;
  enter: string;
}

const PERL = `sub must { $_[0] >= 0 or print(STDERR "canarygate: the sandbox could not be entered: $!\\n"), exit 125; $_[0] }
my ($ruleset, $filter) = map pack("H*", $_), splice @ARGV, 0, 2;
my ($prctl, $capset) = map 0 + $_, splice @ARGV, 0, 2;
my $rules = must syscall(444, $ruleset, length $ruleset, 0);
while ((my $rule = shift) ne "--") {
  my ($rights, $path) = split /:/, $rule, 2;
  sysopen(my $file, $path, 010000000) or next;
  my $beneath = pack "Ql", $rights, fileno $file;
  must syscall(445, $rules, 1, $beneath, 0);
}
my ($header, $none, $program) = (pack("Ll", 0x20080522, 0), "\\0" x 24, pack("Sx6P", length($filter) / 8, $filter));
must syscall($prctl, 38, 1, 0, 0, 0);
must syscall($capset, $header, $none);
must syscall(446, $rules, 0);
must syscall($prctl, 22, 2, $program, 0, 0);
exec { $ARGV[0] } @ARGV;
must -1`;

const PYTHON = `import ctypes, os, signal, struct, sys
libc = ctypes.CDLL(None, use_errno=True)
def call(*args):
    result = libc.syscall(*[ctypes.c_long(arg) if isinstance(arg, int) else arg for arg in args])
    if result < 0:
        print("canarygate: the sandbox could not be entered:", os.strerror(ctypes.get_errno()), file=sys.stderr)
        sys.exit(125)
    return result
ruleset, code = map(bytes.fromhex, sys.argv[1:3])
prctl, capset = map(int, sys.argv[3:5])
end = sys.argv.index("--")
rules = call(444, ruleset, len(ruleset), 0)
for rule in sys.argv[5:end]:
    rights, path = rule.split(":", 1)
    try:
        file = os.open(path, os.O_PATH)
    except OSError:
        continue
    call(445, rules, 1, struct.pack("=Qi", int(rights), file), 0)
    os.close(file)
program = ctypes.create_string_buffer(code)
call(prctl, 38, 1, 0, 0, 0)
call(capset, struct.pack("Ii", 0x20080522, 0), bytes(24))
call(446, rules, 0)
call(prctl, 22, 2, struct.pack("HP", len(code) // 8, ctypes.addressof(program)), 0, 0)
for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
    signal.signal(ignored, signal.SIG_DFL)
os.execv(sys.argv[end + 1], sys.argv[end + 1:])`;

/** Perl comes first, as it starts in a tenth of Python's time. */
export const LAUNCHERS: readonly Launcher[] = [
  { name: "perl", flags: ["-e"], printVersion: "print syscall(444, 0, 0, 1)", enter: PERL },
  {
    name: "python3",
    flags: ["-I", "-S", "-c"],
    printVersion: "import ctypes; print(ctypes.CDLL(None).syscall(*map(ctypes.c_long, (444, 0, 0, 1))))",
    enter: PYTHON,
  },
];
