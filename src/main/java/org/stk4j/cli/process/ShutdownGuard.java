package org.stk4j.cli.process;

import java.util.concurrent.CompletableFuture;

/**
 * Turns Ctrl-C or a termination signal into a request to stop, and keeps Java alive until closed.
 */
public final class ShutdownGuard implements AutoCloseable {
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private final Thread hook;
  private volatile boolean isShuttingDown;

  /** Calls {@code stop} on a signal. */
  public ShutdownGuard(Runnable stop) {
    hook =
        new Thread(
            () -> {
              isShuttingDown = true;
              stop.run();
              closed.join();
            });
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Whether a signal has come. */
  public boolean isShuttingDown() {
    return isShuttingDown;
  }

  @Override
  public void close() {
    closed.complete(true);
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException ignored) {
      // The hook is running, and now ends.
    }
  }
}
