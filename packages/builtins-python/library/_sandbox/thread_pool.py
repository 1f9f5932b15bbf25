"""A ThreadPoolExecutor runs each job as it is submitted."""

from concurrent.futures.thread import ThreadPoolExecutor

_submit = ThreadPoolExecutor.submit


def submit(self, fn, /, *args, **kwargs):
    future = _submit(self, fn, *args, **kwargs)
    if not hasattr(self, "_context"):
        self._context = self._create_worker_context()
        self._context.initialize()
    self._work_queue.get_nowait().run(self._context)
    return future


ThreadPoolExecutor.submit = submit
ThreadPoolExecutor._adjust_thread_count = lambda self: None
