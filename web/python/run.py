"""Runs someone's program, unchanged, as if it were alone in a fresh Python.

Starting Python takes seconds and a run takes a millisecond, so one interpreter
serves every run. Whatever file the program opens to read holds the input.
"""

import builtins, errno, functools, gc, importlib, io, json, linecache, os, shutil, signal, sys, threading, time, traceback, types

TOP = "/aoc"
HOME = TOP + "/code/year/day12"  # deep, for programs that look in ../..
real_open, real_exists, real_chdir = io.open, os.path.exists, os.chdir
real_start, real_limit = threading.Thread.start, sys.setrecursionlimit
paths = list(sys.path)
world = None


def is_given(path):
    """Reports whether a path stands for the input: it names no file of Python's own."""
    return path in (0, "/dev/stdin") or not isinstance(path, int) and not real_exists(path)


def open_any(file, mode="r", *args, **options):
    if "r" in mode and is_given(file):
        with real_open(TOP + "/given", "w", newline="") as given:
            given.write(world.read(str(file).removeprefix(HOME)))
        options.pop("closefd", None)
        file = TOP + "/given"
    elif not isinstance(file, int):
        os.makedirs(os.path.dirname(os.path.abspath(file)), exist_ok=True)
    return real_open(file, mode, *args, **options)


def or_input(real):
    """Returns a test of a path that is also true of one that is named like an input."""
    def test(path):
        name = os.path.basename(str(path))
        return real(path) or name.endswith((".txt", ".in", ".input", ".dat", ".data")) or name == "input"
    return test


def chdir_any(path):
    os.makedirs(path or ".", exist_ok=True)
    real_chdir(path or ".")


def start_at_once(thread):
    """There are no threads here, and the usual reason for one is a larger stack."""
    if getattr(thread._target, "__module__", "") != "__main__":
        real_start(thread)
    thread.join = lambda timeout=None: None
    thread.run()


def on_low_stack(*_):
    raise RecursionError("the browser's call stack is full")


builtins.open = io.open = open_any
os.path.exists, os.path.isfile, os.chdir = or_input(os.path.exists), or_input(os.path.isfile), chdir_any
threading.Thread.start, threading.stack_size = start_at_once, lambda size=0: 0
signal.signal(signal.SIGUSR1, on_low_stack)
sys.modules["_functools"] = None  # the cache that is written in Python takes none of that stack
importlib.reload(functools)
sys.setrecursionlimit = lambda depth: real_limit(min(depth, 30_000))  # ample for a real hill, and soon reached
time.sleep = lambda seconds: None
os.system = lambda command: 0  # it clears the screen between frames


def reset(task):
    """Undoes what the last run may have changed, and returns the program's module."""
    real_chdir("/")
    shutil.rmtree(TOP, ignore_errors=True)
    chdir_any(HOME)
    with real_open(task.name, "w", encoding="utf-8") as file:
        file.write(task.source)
    linecache.clearcache()
    gc.enable()
    sys.path[:], sys.argv[:] = paths, [task.name, *task.args]
    sys.stdin = real_open(0, encoding="utf-8", closefd=False)
    sys.stdout, sys.stderr = (real_open(fd, "w", encoding="utf-8", closefd=False) for fd in (1, 2))
    if fileinput := sys.modules.get("fileinput"):
        fileinput.close()
    if logging := sys.modules.get("logging"):
        logging.root.handlers.clear()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = f"{HOME}/{task.name}"
    return main


def describe(error):
    """Returns the end of a traceback, without the frames of this file."""
    told = traceback.TracebackException.from_exception(error, limit=-12)
    told.stack[:] = [frame for frame in told.stack if frame.filename != "<sandbox>"]
    return "".join(told.format()).replace(HOME + "/", "")


def release(error):
    """Frees a long traceback a frame at a time. Left to Python, that would recurse and overflow the stack."""
    link, error.__traceback__, frames = error.__traceback__, None, []
    while link:
        frames.append(link.tb_frame)
        link.tb_next, link = None, link.tb_next
    while frames:
        frames.pop()


def outcome_of(error):
    if isinstance(error, SystemExit):
        failed = isinstance(error.code, str)
        return ("crashed", error.code) if failed else ("finished", "")
    told = describe(error)
    if isinstance(error, KeyboardInterrupt):
        return "hung", told.replace("KeyboardInterrupt", "It was stopped here.")
    lacks_system = getattr(error, "errno", None) in (errno.ENOSYS, errno.ENOTSUP)
    if lacks_system or any(sign in told for sign in ("start new thread", "multiprocessing", "/concurrent/", "/asyncio/")):
        return "blocked", "It uses threads or processes, which Python in a page does not have."
    if isinstance(error, ModuleNotFoundError) or "relative import" in told:
        name = getattr(error, "name", None) or "a file of yours"
        return "blocked", f"It imports {name}, but the page has only this one file and Python's standard library."
    return "crashed", told


def run(given_world, allow):
    global world
    world, task = given_world, given_world.task
    main = reset(task)
    streams, failure = (sys.stdout, sys.stderr), None
    try:
        code = compile(task.source, main.__file__, "exec", optimize=int(task.noAsserts))
        allow(task.limit)
        exec(code, vars(main))
    except BaseException as error:
        failure = error
    allow(float("inf"))
    sys.setrecursionlimit(1000)
    for stream in streams:
        if not stream.closed:
            stream.flush()
    ending, errors = outcome_of(failure) if failure else ("finished", "")
    if failure:
        release(failure)
    vars(main).clear()
    return json.dumps({"ending": ending, "errors": errors})


run
