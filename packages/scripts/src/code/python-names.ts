/** Python's standard library, as far as a hook might use it. */
export const PYTHON_MODULES: ReadonlySet<string> = new Set(
  `__future__ abc argparse array ast asyncio atexit base64 binascii bisect builtins calendar codecs collections concurrent
  configparser contextlib contextvars copy csv ctypes dataclasses datetime decimal difflib email enum errno fcntl filecmp fileinput
  fnmatch fractions functools gc getopt getpass glob gzip hashlib heapq hmac html http importlib inspect io ipaddress itertools json
  keyword locale logging math mimetypes mmap msvcrt multiprocessing ntpath operator os pathlib pickle pkgutil platform plistlib
  posixpath pprint pty pwd py_compile queue random re resource runpy secrets select selectors shlex shutil signal site socket sqlite3
  ssl stat statistics string struct subprocess sys sysconfig tarfile tempfile termios textwrap threading time tokenize tomllib
  traceback tty types typing unicodedata unittest urllib uuid warnings weakref webbrowser winsound xml zipfile zlib zoneinfo`.split(
    /\s+/,
  ),
);
