import { constants } from "node:os";
import type { Architecture, SystemCall } from "./system-calls.ts";

/** A seccomp filter for the ways out that Landlock leaves open. */

export interface FilterOptions {
  /** Lets TCP through, to any address. */
  tcp: boolean;
  /** Landlock keeps signals inside the sandbox by itself. */
  scopesSignals: boolean;
}

/** An argument, by its index, has this value in the bits of the mask. */
type Condition = readonly [argument: number, value: number, mask?: number];
/** The first row that fits a call decides it. A call that none fits is allowed. */
type Row = readonly [calls: readonly SystemCall[], result: number, ...conditions: Condition[]];

const ALLOW = 0x7fff0000;
const fail = (errno: number) => 0x00050000 | errno;
/** The call does nothing and reports success, so that `cp -p`, `touch` and git go on. */
const IGNORE = fail(0);
const DENY = fail(constants.errno.EPERM);
const NO_NETWORK = fail(constants.errno.ENETUNREACH);
const NO_SUCH_CALL = fail(constants.errno.ENOSYS);

const [AF_UNIX, AF_INET, AF_INET6, AF_NETLINK] = [1, 2, 10, 16];
const STREAM: Condition = [1, 1, 0xf];
const SEQUENCED_PACKETS: Condition = [1, 5, 0xf];
/** This is `mseal`. The calls after it set attributes in new ways, or are newer than this table. */
const LAST_KNOWN_CALL = 462;

/** A datagram socket can send to any address without connecting, so only pairs that are joined for good are allowed. */
const SOCKET_PAIRS: Row[] = [
  [["socketpair"], ALLOW, STREAM],
  [["socketpair"], ALLOW, SEQUENCED_PACKETS],
  // The list of network interfaces, which runtimes read at their start.
  [["socket"], ALLOW, [0, AF_NETLINK], [2, 0]],
];
/** A program may listen on a Unix socket, as tsx does, but can connect to nothing. */
const OFFLINE: Row[] = [
  [["socket"], ALLOW, [0, AF_UNIX], STREAM],
  [["socket", "socketpair", "connect"], NO_NETWORK],
];
const TCP_ONLY: Row[] = [
  [["socket"], ALLOW, [0, AF_INET], STREAM],
  [["socket"], ALLOW, [0, AF_INET6], STREAM],
  [["socket", "socketpair"], NO_NETWORK],
];

/** Landlock doesn't cover a file's mode, owner, times or attributes, and a filter can't tell which file is meant. */
const METADATA: Row[] = [
  [["chmod", "fchmod", "fchmodat", "fchmodat2", "chown", "fchown", "lchown", "fchownat"], IGNORE],
  [["utime", "utimes", "futimesat", "utimensat"], IGNORE],
  [["setxattr", "lsetxattr", "fsetxattr", "removexattr", "lremovexattr", "fremovexattr"], IGNORE],
  // FS_IOC_SETFLAGS and FS_IOC_FSSETXATTR.
  ...[0x40086602, 0x401c5820].map((request): Row => [["ioctl"], DENY, [1, request]]),
];

const OTHER_PROCESSES: Row[] = [
  // io_uring opens sockets without the calls above.
  [["io_uring_setup", "add_key", "request_key", "keyctl", "mq_open", "mq_unlink"], NO_SUCH_CALL],
  [["shmget", "shmat", "shmctl", "semget", "semop", "semtimedop", "semctl"], NO_SUCH_CALL],
  [["msgget", "msgsnd", "msgrcv", "msgctl"], NO_SUCH_CALL],
  [["prlimit64"], ALLOW, [0, 0]],
  [["prlimit64"], DENY],
  // TIOCSTI, which types into a terminal.
  [["ioctl"], DENY, [1, 0x5412]],
];

/** A hook may signal its own process group, as `timeout` does, and ask whether a process exists. */
const SIGNALS: Row[] = [
  [["kill"], ALLOW, [0, 0]],
  [["kill"], ALLOW, [1, 0]],
  [["kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo", "pidfd_send_signal"], DENY],
  // F_SETOWN, F_SETOWN_EX, FIOSETOWN and SIOCSPGRP have the kernel send the signal.
  ...[8, 15].map((command): Row => [["fcntl"], DENY, [1, command]]),
  ...[0x8901, 0x8902].map((request): Row => [["ioctl"], DENY, [1, request]]),
];

type Instruction = readonly [code: number, operand: number, ifTrue?: number, ifFalse?: number];
const [LOAD, AND, IF_EQUAL, IF_ABOVE, RETURN] = [0x20, 0x54, 0x15, 0x25, 0x06];
/** Offsets in the kernel's `seccomp_data`. */
const [CALL, ARCHITECTURE, ARGUMENTS] = [0, 4, 16];

/** The filter as the kernel takes it: classic BPF, eight bytes to an instruction. */
export function seccompFilter({ audit, numberOf }: Architecture, { tcp, scopesSignals }: FilterOptions): Buffer {
  const rows = [SOCKET_PAIRS, tcp ? TCP_ONLY : OFFLINE, METADATA, OTHER_PROCESSES, scopesSignals ? [] : SIGNALS].flat();
  const program: Instruction[] = [
    [LOAD, ARCHITECTURE],
    [IF_EQUAL, audit, 1, 0],
    [RETURN, NO_SUCH_CALL],
    [LOAD, CALL],
    [IF_ABOVE, LAST_KNOWN_CALL, 0, 1],
    [RETURN, NO_SUCH_CALL],
    ...rows.flatMap(([calls, result, ...conditions]) =>
      calls.flatMap((call) => numberOf(call) ?? []).flatMap((number) => compileRow(number, conditions, result)),
    ),
    [RETURN, ALLOW],
  ];
  const bytes = Buffer.alloc(8 * program.length);
  for (const [index, [code, operand, ifTrue = 0, ifFalse = 0]] of program.entries()) {
    bytes.set([code, 0, ifTrue, ifFalse], 8 * index);
    bytes.writeUInt32LE(operand, 8 * index + 4);
  }
  return bytes;
}

/** Each test that fails jumps past the rest of its row. */
function compileRow(call: number, conditions: readonly Condition[], result: number): Instruction[] {
  const tests = conditions.flatMap(([argument, value, mask = 0xffffffff], index): Instruction[] => [
    [LOAD, ARGUMENTS + 8 * argument],
    [AND, mask],
    [IF_EQUAL, value, 0, 3 * (conditions.length - index - 1) + 1],
  ]);
  return [[LOAD, CALL], [IF_EQUAL, call, 0, tests.length + 1], ...tests, [RETURN, result]];
}
