"""There are no threads, so a ThreadPoolExecutor runs each job as it is submitted."""


def run_next(executor, future):
    if not hasattr(executor, "_context"):
        executor._context = executor._create_worker_context()
        executor._context.initialize()
    executor._work_queue.get_nowait().run(executor._context)
    return future
