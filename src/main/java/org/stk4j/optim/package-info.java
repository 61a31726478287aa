/** Bayesian optimisation of costly functions; start at {@link org.stk4j.optim.Optimizer}. */
@NullMarked
package org.stk4j.optim;

import org.jspecify.annotations.NullMarked;
