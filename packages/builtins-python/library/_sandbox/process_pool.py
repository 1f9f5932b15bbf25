"""A pool of processes runs each job in this one, as it is submitted."""

import os
from concurrent.futures import ThreadPoolExecutor, process
from multiprocessing import pool
from multiprocessing.reduction import ForkingPickler
from types import SimpleNamespace


def _copy(value):
    return ForkingPickler.loads(ForkingPickler.dumps(value))


def _call_on_copies(*job):
    function, args, kwargs = _copy(job)
    return _copy(function(*args, **kwargs))


class ProcessPoolExecutor(ThreadPoolExecutor):
    def __init__(self, max_workers=None, mp_context=None, initializer=None, initargs=(), *, max_tasks_per_child=None):
        super().__init__(max_workers, initializer=initializer, initargs=initargs)

    def submit(self, fn, /, *args, **kwargs):
        return super().submit(_call_on_copies, fn, args, kwargs)


class Pool(pool.Pool):
    _call = staticmethod(_call_on_copies)

    def __init__(self, processes=None, initializer=None, initargs=(), maxtasksperchild=None, context=None):
        self._state = pool.RUN
        self._processes = os.process_cpu_count() if processes is None else processes
        if self._processes < 1:
            raise ValueError("Number of processes must be at least 1")
        self._pool = range(self._processes)
        self._cache = {}
        self._taskqueue = SimpleNamespace(put=self._run)
        if initializer:
            initializer(*initargs)

    def _run(self, batch):
        tasks, set_length = batch
        count = 0
        for job, index, function, args, kwargs in tasks:
            try:
                outcome = True, self._call(function, args, kwargs)
            except Exception as error:
                outcome = False, error
            self._cache[job]._set(index, outcome)
            count += 1
        if set_length:
            set_length(count)

    def close(self):
        self._state = pool.CLOSE

    terminate = close

    def join(self):
        if self._state == pool.RUN:
            raise ValueError("Pool is still running")


class ThreadPool(Pool):
    _call = staticmethod(lambda function, args, kwargs: function(*args, **kwargs))


process.ProcessPoolExecutor = ProcessPoolExecutor
pool.Pool = Pool
pool.ThreadPool = ThreadPool
