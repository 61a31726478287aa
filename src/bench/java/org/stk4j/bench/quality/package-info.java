/** The optimiser's regret beside STK, Optuna and BoTorch, at equal budgets. */
@NullMarked
package org.stk4j.bench.quality;

import org.jspecify.annotations.NullMarked;
