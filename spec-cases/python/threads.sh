### a thread has its own name, locals and failure
python3 - 2>&1 <<'END' | grep -v '^ '
import threading
mine = threading.local(); mine.value = "main"
def work():
    print(threading.current_thread().name, hasattr(mine, "value"), threading.get_ident() != threading.main_thread().ident, flush=True)
    raise ValueError("in the thread")
t = threading.Thread(target=work, name="worker"); print(t.is_alive())
t.start(); t.join()
print(t.is_alive(), mine.value, threading.active_count(), threading.Event().wait(0.01))
END
#> False
#> worker False True
#> Exception in thread worker:
#> Traceback (most recent call last):
#> ValueError: in the thread
#> False main 1 False

### pools of processes work on copies, and pass failures on
cat > p.py <<'END'
import multiprocessing.dummy
from concurrent.futures import ProcessPoolExecutor, as_completed
def grow(items): items.append(1); return items
if __name__ == "__main__":
    items = []
    with multiprocessing.Pool(2) as pool:
        print(pool.apply(grow, (items,)), items, pool.starmap(pow, [(2, 3), (3, 2)]), pool.map(abs, []))
        print(list(pool.imap(abs, range(-3, 0), 2)), sorted(pool.imap_unordered(abs, [-1, -2])))
        try: pool.map(int, ["1", "x"])
        except ValueError as error: print(error)
    with ProcessPoolExecutor(2) as pool:
        print([repr(job.exception()) for job in as_completed([pool.submit(int, "y")])], list(pool.map(abs, [-1, -2], chunksize=2)))
    pool = multiprocessing.dummy.Pool(2); print(pool.map(lambda n: n + 1, [1, 2])); pool.close(); pool.join()
END
python3 p.py
#> [1] [] [8, 9] []
#> [3, 2, 1] [1, 2]
#> invalid literal for int() with base 10: 'x'
#> ['ValueError("invalid literal for int() with base 10: \'y\'")'] [1, 2]
#> [2, 3]

### a thread that waits for another is refused
python3 - <<'END'
import queue, threading
held = threading.RLock(); held.acquire()
for options in {"target": queue.SimpleQueue().get}, {"target": held.acquire}, {"target": print, "daemon": True}:
    try: threading.Thread(name="worker", **options).start()
    except RuntimeError as error: print(error)
END
#~ the interpreter has one stack
#> worker waits for another thread: in the sandbox, a thread runs to its end as it is started
#> worker waits for another thread: in the sandbox, a thread runs to its end as it is started
#> can't start a daemon thread: in the sandbox, a thread runs to its end as it is started
