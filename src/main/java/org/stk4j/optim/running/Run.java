package org.stk4j.optim.running;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Listener;
import org.stk4j.optim.Objective;
import org.stk4j.optim.Optimizer;
import org.stk4j.optim.Outcome;
import org.stk4j.optim.Proposal;
import org.stk4j.optim.StopReason;
import org.stk4j.optim.model.Knowledge;
import org.stk4j.optim.policy.Proposer;
import org.stk4j.optim.policy.SpaceFilling;

/**
 * Keeps the workers busy until a stopping rule holds.
 *
 * <p>The calling thread proposes and waits. Workers record their own outcomes, so that none waits
 * for a proposal to be worked out. This object's monitor guards the jobs and the listeners.
 */
public final class Run {
  /** How a run is carried out, and what ends it early. A threshold of NaN is never reached. */
  public record Rules(
      int workers,
      @Nullable Executor executor,
      @Nullable Duration timeout,
      List<Listener> listeners,
      double target,
      @Nullable Duration timeLimit,
      double criterionThreshold) {}

  private static final long WATCH_MILLIS = 10;

  private final Optimizer optimizer;
  private final Supplier<Knowledge> knowledge;
  private final Proposer proposer;
  private final Rules rules;
  private final Objective objective;
  private final int budget;
  private final AtomicBoolean cancelled;
  private final Executor executor;
  private final long startNanos = System.nanoTime();
  private final List<Job> jobs = new ArrayList<>();
  private @Nullable Throwable fault;

  /** Prepares to drive an optimiser, whose current knowledge and proposer are given too. */
  public Run(
      Optimizer optimizer,
      Supplier<Knowledge> knowledge,
      Proposer proposer,
      Rules rules,
      Objective objective,
      int budget,
      AtomicBoolean cancelled) {
    this.optimizer = optimizer;
    this.knowledge = knowledge;
    this.proposer = proposer;
    this.rules = rules;
    this.objective = objective;
    this.budget = budget;
    this.cancelled = cancelled;
    Executor given = rules.executor();
    boolean inline = rules.workers() == 1 && rules.timeout() == null;
    executor = given != null ? given : inline ? Runnable::run : Run::onNewThread;
  }

  /** Runs, and says why it stopped. */
  public StopReason toEnd() {
    try {
      StopReason reason = null;
      while (reason == null) {
        int idle = awaitAtMost(rules.workers() - 1);
        reason = ruleThatHolds();
        reason = reason != null ? reason : refill(idle);
      }
      awaitAtMost(0);
      return cancelled.get() ? StopReason.CANCELLED : targetReached() ? StopReason.TARGET : reason;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return StopReason.CANCELLED;
    } finally {
      abandonJobs();
    }
  }

  /** Acts on a cancellation at once, also when the run's own thread is evaluating. */
  public synchronized void wake() {
    jobs.forEach(Job::interrupt);
    notifyAll();
  }

  private @Nullable StopReason ruleThatHolds() {
    Duration timeLimit = rules.timeLimit();
    if (cancelled.get()) {
      return StopReason.CANCELLED;
    } else if (targetReached()) {
      return StopReason.TARGET;
    } else if (unspent() <= 0) {
      return StopReason.BUDGET;
    } else if (timeLimit != null && since(startNanos).compareTo(timeLimit) >= 0) {
      return StopReason.TIME;
    } else if (rules.criterionThreshold() > 0
        && proposer.largestLogCriterion(knowledge.get(), budget)
            < Math.log(rules.criterionThreshold())) {
      return StopReason.CRITERION;
    }
    return null;
  }

  private boolean targetReached() {
    Knowledge known = knowledge.get();
    double target = known.goals().get(0).loss(rules.target());
    return !Double.isNaN(target) && known.contenders().stream().anyMatch(o -> o.loss() <= target);
  }

  private synchronized int unspent() {
    return budget - knowledge.get().history().size() - jobs.size();
  }

  private @Nullable StopReason refill(int idle) {
    // One at a time where the rule allows, so that the first worker need not wait for the others.
    boolean together = proposer.batchRule() != null;
    List<Proposal> proposals = optimizer.propose(together ? Math.min(idle, unspent()) : 1);
    List<Job> batch = proposals.stream().map(Job::new).toList();
    synchronized (this) {
      jobs.addAll(batch);
    }
    for (Job job : batch) {
      if (!cancelled.get()) {
        announce(job.proposal);
        executor.execute(job);
      }
    }
    boolean finite = SpaceFilling.isListed(optimizer.result().space());
    return !batch.isEmpty() ? null : finite ? StopReason.EXHAUSTED : StopReason.NO_POINT_FOUND;
  }

  private synchronized void announce(Proposal proposal) {
    rules.listeners().forEach(listener -> listener.started(proposal));
  }

  /** Waits until so few jobs are left, or the run is cancelled, and returns the idle workers. */
  private synchronized int awaitAtMost(int count) throws InterruptedException {
    Duration timeout = rules.timeout();
    while (jobs.size() > count && !cancelled.get()) {
      wait(timeout == null ? 0 : WATCH_MILLIS);
      if (timeout != null) {
        List.copyOf(jobs).forEach(job -> job.failAfter(timeout));
      }
    }
    if (fault instanceof Error error) {
      throw error;
    } else if (fault instanceof RuntimeException exception) {
      throw exception;
    } else if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    return rules.workers() - jobs.size();
  }

  private synchronized void abandonJobs() {
    for (Job job : jobs) {
      job.interrupt();
      optimizer.withdraw(job.proposal.x());
    }
    jobs.clear();
  }

  private synchronized void abort(Throwable cause) {
    fault = fault == null ? cause : fault;
    optimizer.cancel();
  }

  private static Duration since(long nanos) {
    return Duration.ofNanos(System.nanoTime() - nanos);
  }

  private static void onNewThread(Runnable job) {
    Thread thread = new Thread(job, "stk4j-worker");
    thread.setDaemon(true);
    thread.start();
  }

  /** One evaluation. It counts only for as long as it is listed in {@code jobs}. */
  private final class Job implements Runnable {
    private final Proposal proposal;
    private @Nullable Thread thread;
    private long beganNanos;
    private boolean interruptedByRun;

    Job(Proposal proposal) {
      this.proposal = proposal;
    }

    @Override
    public void run() {
      try {
        if (begin()) {
          end(evaluate());
        }
      } catch (RuntimeException | Error e) {
        release();
        abort(e);
      }
    }

    private boolean begin() {
      synchronized (Run.this) {
        if (cancelled.get() || !jobs.contains(this)) {
          return false;
        }
        thread = Thread.currentThread();
        beganNanos = System.nanoTime();
        return true;
      }
    }

    private Outcome evaluate() {
      try {
        return objective.evaluate(proposal.x());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return Outcome.failed("interrupted");
      } catch (Exception e) {
        return Outcome.failed(e.toString());
      }
    }

    private void end(Outcome outcome) {
      synchronized (Run.this) {
        release();
        // A listener's files would be closed by a pending interrupt, so it is put back afterwards.
        boolean interrupted = Thread.interrupted();
        try {
          if (interrupted && jobs.contains(this)) {
            optimizer.cancel();
          }
          // A failure during cancellation says nothing about the point.
          if (!(cancelled.get() && outcome.isFailed())) {
            record(outcome);
          }
        } finally {
          if (interrupted) {
            Thread.currentThread().interrupt();
          }
        }
      }
    }

    /** Gives the thread back without any interrupt of ours. */
    private void release() {
      synchronized (Run.this) {
        thread = null;
        if (interruptedByRun) {
          interruptedByRun = false;
          Thread.interrupted();
        }
      }
    }

    private void record(Outcome outcome) {
      if (!jobs.contains(this)) {
        return;
      }
      Outcome timed =
          Double.isNaN(outcome.seconds())
              ? outcome.withSeconds(since(beganNanos).toNanos() / 1e9)
              : outcome;
      Evaluation evaluation = new Evaluation(proposal.x(), timed, proposal.origin());
      optimizer.tell(evaluation);
      jobs.remove(this);
      Run.this.notifyAll();
      rules.listeners().forEach(listener -> listener.finished(evaluation));
    }

    private void failAfter(Duration timeout) {
      if (thread != null && since(beganNanos).compareTo(timeout) >= 0) {
        interrupt();
        record(Outcome.failed("timed out after " + timeout.toMillis() / 1e3 + " s"));
      }
    }

    private void interrupt() {
      if (thread != null) {
        interruptedByRun = true;
        thread.interrupt();
      }
    }
  }
}
