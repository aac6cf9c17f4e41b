/** Linux's numbers for the system calls that the Landlock sandbox makes or filters: x86-64's, then ARM64's if it has one. */
const NUMBERS = {
  add_key: [248, 217],
  capset: [126, 91],
  chmod: [90],
  chown: [92],
  connect: [42, 203],
  fchmod: [91, 52],
  fchmodat: [268, 53],
  fchmodat2: [452, 452],
  fchown: [93, 55],
  fchownat: [260, 54],
  fcntl: [72, 25],
  fremovexattr: [199, 16],
  fsetxattr: [190, 7],
  futimesat: [261],
  io_uring_setup: [425, 425],
  ioctl: [16, 29],
  keyctl: [250, 219],
  kill: [62, 129],
  lchown: [94],
  lremovexattr: [198, 15],
  lsetxattr: [189, 6],
  mq_open: [240, 180],
  mq_unlink: [241, 181],
  msgctl: [71, 187],
  msgget: [68, 186],
  msgrcv: [70, 188],
  msgsnd: [69, 189],
  pidfd_send_signal: [424, 424],
  prctl: [157, 167],
  prlimit64: [302, 261],
  removexattr: [197, 14],
  request_key: [249, 218],
  rt_sigqueueinfo: [129, 138],
  rt_tgsigqueueinfo: [297, 240],
  semctl: [66, 191],
  semget: [64, 190],
  semop: [65, 193],
  semtimedop: [220, 192],
  setxattr: [188, 5],
  shmat: [30, 196],
  shmctl: [31, 195],
  shmget: [29, 194],
  socket: [41, 198],
  socketpair: [53, 199],
  tgkill: [234, 131],
  tkill: [200, 130],
  utime: [132],
  utimensat: [280, 88],
  utimes: [235],
} as const;

export type SystemCall = keyof typeof NUMBERS;

export interface Architecture {
  /** How seccomp names it. */
  audit: number;
  numberOf(call: SystemCall): number | undefined;
}

export function architecture(name: string): Architecture {
  const column = ["x64", "arm64"].indexOf(name);
  const audit = [0xc000003e, 0xc00000b7][column];
  if (audit === undefined) throw new Error(`the Landlock sandbox doesn't support ${name} processors`);
  return { audit, numberOf: (call) => NUMBERS[call][column] };
}
