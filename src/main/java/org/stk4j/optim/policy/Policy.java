package org.stk4j.optim.policy;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.stk4j.optim.Proposal;

/** A reason to evaluate a point. {@link Proposer} asks each in turn, until one gives points. */
@FunctionalInterface
public interface Policy {
  /** At most {@code wanted} open points; none if the policy does not apply to this step. */
  List<Proposal> propose(Step step, int wanted);

  /** A policy that gives at most one point at a time. */
  static Policy single(Function<Step, Optional<Proposal>> next) {
    return (step, wanted) -> next.apply(step).stream().toList();
  }
}
