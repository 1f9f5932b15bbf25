### an alarm interrupts a loop, a read and a wait
python3 - <<'END'
import os, re, signal, subprocess, threading
def late(*_): raise TimeoutError
def spin():
    while True: pass
signal.signal(signal.SIGALRM, late)
child = subprocess.Popen(["sleep", "600"])
for task in spin, lambda: re.match("(a*)*b", "a" * 99), lambda: os.read(os.pipe()[0], 1), child.wait, threading.Event().wait:
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.05)
        task()
    except TimeoutError: print("interrupted")
child.kill()
print(child.wait(), signal.alarm(1000), signal.alarm(0) > 900, signal.getitimer(signal.ITIMER_REAL))
END
#> interrupted
#> interrupted
#> interrupted
#> interrupted
#> interrupted
#> -9 0 True (0.0, 0.0)

### a sleep goes on after a handler, and a timer repeats
python3 - <<'END'
import signal, time
rings = []
signal.signal(signal.SIGALRM, lambda *_: rings.append(1))
signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
start = time.monotonic()
time.sleep(0.1)
print(time.monotonic() - start >= 0.099)
while len(rings) < 3: signal.pause()
signal.alarm(0)
END
#> True

### an alarm with no handler ends the program
{ python3 -c 'import signal; signal.setitimer(signal.ITIMER_REAL, 0.01); signal.pause()'; } 2>/dev/null; echo $?
#> 142

### SIGPIPE can have its default back
python3 -c '
import signal
signal.signal(signal.SIGPIPE, signal.SIG_DFL)
while True: print("y")' | head -1; echo "${PIPESTATUS[@]}"
#> y
#> 141 0

### a signal can be ignored, or handled by asyncio
python3 - <<'END'
import asyncio, os, signal, subprocess
signal.signal(signal.SIGUSR1, signal.SIG_IGN)
subprocess.run(f"kill -USR1 {os.getpid()}", shell=True)
async def main():
    stop = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    await (await asyncio.create_subprocess_shell(f"kill {os.getpid()}")).wait()
    print(await stop.wait())
asyncio.run(main())
END
#> True
